apiVersion: v2
name: holdfast
description: An admission webhook that refuses the edits that database operators cannot carry out.
type: application
version: 0.2.0
appVersion: 0.2.0
# Match conditions are stable from 1.30.
kubeVersion: ">=1.30.0-0"
