# The HTTP service: two to twenty replicas, as the load asks.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shedsolve
spec:
  selector:
    matchLabels: {app: shedsolve}
  strategy:
    rollingUpdate: {maxUnavailable: 0}
  template:
    metadata:
      labels: {app: shedsolve}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      # The Service below would otherwise set SHEDSOLVE_PORT to a URL.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 20
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: shedsolve
          image: shedsolve:2.1.0
          # The server sizes itself by the memory limit. It cannot see a request for processors, so it is told.
          args: [serve, --workers, "2"]
          ports:
            - {name: http, containerPort: 8080}
          resources:
            requests: {cpu: "2", memory: 768Mi}
            limits: {memory: 768Mi}
          readinessProbe:
            httpGet: {path: /status, port: http}
            periodSeconds: 2
          livenessProbe:
            httpGet: {path: /status, port: http}
            periodSeconds: 10
          lifecycle:
            # Requests keep coming until every node has heard that the pod is going.
            preStop:
              exec: {command: [sleep, "5"]}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: Service
metadata:
  name: shedsolve
spec:
  selector: {app: shedsolve}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: shedsolve
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: shedsolve}
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: shedsolve
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: shedsolve}
