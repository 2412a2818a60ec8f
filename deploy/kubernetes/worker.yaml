apiVersion: apps/v1
kind: Deployment
metadata:
  name: worker
spec:
  selector:
    matchLabels: { app: platebank-worker }
  template:
    metadata:
      labels: { app: platebank-worker }
    spec:
      containers:
        - name: platebank
          args: [worker] # It starts one process for each CPU of the limit.
          resources:
            requests: { cpu: "2", memory: 1Gi }
            limits: { cpu: "2", memory: 4Gi } # Room for the largest images.
