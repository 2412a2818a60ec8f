# Lists the bank and queues what is new or changed. Each apply runs it again.
apiVersion: batch/v1
kind: Job
metadata:
  name: scan
spec:
  ttlSecondsAfterFinished: 600
  template:
    spec:
      restartPolicy: OnFailure
      containers:
        - name: platebank
          args: [scan, /bank, --detach]
          resources:
            requests: { cpu: 500m, memory: 256Mi }
