# Needs KEDA, two Secrets and a volume claim: see docs/deployment.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: platebank
resources:
  - api.yaml
  - migrate.yaml
  - scan.yaml
  - worker.yaml
  - autoscaling.yaml
images:
  - name: platebank
    newName: platebank # Your registry's name for the image.
    newTag: 0.1.0

# Every pod runs one locked-down container named platebank, which can read the bank.
patches:
  - target:
      kind: Deployment|Job
    path: pod.yaml
