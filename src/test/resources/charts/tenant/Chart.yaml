apiVersion: v2
name: tenant
description: A Tenant and its configuration Secret, for tests.
version: 1.0.0
