apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  ttlSecondsAfterFinished: 60 # A Job cannot be changed, so it must be gone by the next apply.
  template:
    spec:
      restartPolicy: OnFailure
      containers:
        - name: platebank
          args: [db, upgrade]
