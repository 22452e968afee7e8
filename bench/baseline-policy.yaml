# The five fields of baseline.rego, frozen by the API server itself.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: baseline
spec:
  matchConstraints:
    resourceRules:
      - {apiGroups: [k8ssandra.io], apiVersions: [v1alpha1], resources: [k8ssandraclusters], operations: [UPDATE]}
  variables:
    - {name: before, expression: oldObject.spec.cassandra}
    - {name: after, expression: object.spec.cassandra}
  validations:
    - expression: variables.after.?clusterName == variables.before.?clusterName
    - expression: variables.after.?serverType == variables.before.?serverType
    - expression: variables.after.?superuserSecretRef.?name == variables.before.?superuserSecretRef.?name
    - expression: variables.after.?config.?cassandraYaml.?num_tokens == variables.before.?config.?cassandraYaml.?num_tokens
    - expression: >-
        variables.after.?storageConfig.?cassandraDataVolumeClaimSpec.?storageClassName ==
        variables.before.?storageConfig.?cassandraDataVolumeClaimSpec.?storageClassName
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: baseline
spec:
  policyName: baseline
  validationActions: [Deny]
