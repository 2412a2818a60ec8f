apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
spec:
  replicas: 1
  selector:
    matchLabels: { app: platebank-api }
  template:
    metadata:
      labels: { app: platebank-api }
    spec:
      containers:
        - name: platebank
          args: [serve, --host, 0.0.0.0, --port, "8000"]
          env:
            - name: PLATEBANK_TOKEN
              valueFrom:
                secretKeyRef: { name: platebank-token, key: token }
          ports:
            - { name: http, containerPort: 8000 }
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            timeoutSeconds: 5
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            initialDelaySeconds: 30
            timeoutSeconds: 5
          resources:
            requests: { cpu: 250m, memory: 512Mi }
            limits: { memory: 2Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: api
spec:
  selector: { app: platebank-api }
  ports:
    - { name: http, port: 8000, targetPort: http }
