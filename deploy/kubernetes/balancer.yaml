# HAProxy in front of the pods of service.yaml. It needs its configuration first:
#   kubectl create configmap shedsolve-balancer --from-file=deploy/haproxy.cfg

# With no address of its own, this name resolves to every pod that is ready.
apiVersion: v1
kind: Service
metadata:
  name: shedsolve-replicas
spec:
  clusterIP: None
  selector: {app: shedsolve}
  ports:
    - {name: http, port: 8080}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shedsolve-balancer
spec:
  # Each further pod would count rates and place deals by itself.
  replicas: 1
  selector:
    matchLabels: {app: shedsolve-balancer}
  template:
    metadata:
      labels: {app: shedsolve-balancer}
    spec:
      enableServiceLinks: false
      automountServiceAccountToken: false
      # It finishes the requests that it has, and a search may take a minute.
      terminationGracePeriodSeconds: 75
      securityContext:
        runAsNonRoot: true
        # The image gives its user by name, which Kubernetes cannot check.
        runAsUser: 99
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: haproxy
          image: haproxy:2.6
          env:
            - name: NAMESPACE
              valueFrom: {fieldRef: {fieldPath: metadata.namespace}}
            # HAProxy applies no search domains, so the name is given in full.
            - {name: FLEET_SERVICE, value: "shedsolve-replicas.$(NAMESPACE).svc.cluster.local:8080"}
            - {name: FLEET_DNS, value: "kube-dns.kube-system.svc.cluster.local:53"}
          ports:
            - {name: http, containerPort: 8080}
          resources:
            requests: {cpu: 500m, memory: 512Mi}
            limits: {memory: 512Mi}
          # A new pod gets no traffic until it has found a replica.
          startupProbe:
            httpGet: {path: /status, port: http}
            periodSeconds: 2
            failureThreshold: 150
          lifecycle:
            # Requests keep coming until every node has heard that the pod is going.
            preStop:
              exec: {command: [sleep, "5"]}
          volumeMounts:
            - {name: configuration, mountPath: /usr/local/etc/haproxy, readOnly: true}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
      volumes:
        - name: configuration
          configMap: {name: shedsolve-balancer}
---
apiVersion: v1
kind: Service
metadata:
  name: shedsolve-balancer
spec:
  selector: {app: shedsolve-balancer}
  ports:
    - {name: http, port: 80, targetPort: http}
