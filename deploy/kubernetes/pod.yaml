# What all pods share. kustomization.yaml merges it into each, whatever its kind and name.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false # They would set PLATEBANK_* variables.
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: platebank
          image: platebank
          envFrom:
            - secretRef:
                name: platebank
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - { name: bank, mountPath: /bank, readOnly: true }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: bank
          persistentVolumeClaim: { claimName: bank, readOnly: true }
        - name: tmp
          emptyDir: {}
