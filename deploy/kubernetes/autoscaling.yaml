# Scales on the files owed in the ledger. The length of the Redis queue says nothing about that.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: worker
spec:
  scaleTargetRef:
    name: worker
  minReplicaCount: 0
  maxReplicaCount: 10 # Raise it together with PostgreSQL's max_connections.
  pollingInterval: 15
  triggers:
    - type: postgresql
      metadata:
        connectionFromEnv: PLATEBANK_DB
        query: >-
          SELECT COALESCE(SUM(files_queued - files_done), 0)
          FROM runs WHERE finished_at IS NULL AND queue IS NOT NULL
        targetQueryValue: "20000" # Files owed for each pod.
