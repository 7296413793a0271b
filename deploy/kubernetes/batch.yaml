# Labels /data/deals.txt in eight shards. A pod that is replaced goes on where the last one stopped.
apiVersion: batch/v1
kind: Job
metadata:
  name: shedsolve-batch
spec:
  completionMode: Indexed
  # Keep this equal to the number after the slash in --shard.
  completions: 8
  parallelism: 8
  # Two pods must never write one file.
  podReplacementPolicy: Failed
  backoffLimitPerIndex: 5
  podFailurePolicy:
    rules:
      # An eviction or a preemption is no fault of the shard's.
      - action: Ignore
        onPodConditions: [{type: DisruptionTarget}]
      # Flags that are refused once will be refused again.
      - action: FailIndex
        onExitCodes: {operator: In, values: [2]}
  template:
    spec:
      restartPolicy: Never
      enableServiceLinks: false
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        # Most drivers do not apply fsGroup to a ReadWriteMany volume. Then this user or group must be able to write
        # to it already: change the numbers to those of the volume's owner.
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: shedsolve
          image: shedsolve:2.1.0
          args:
            - batch
            - /data/deals.txt
            - --shard
            - $(JOB_COMPLETION_INDEX)/8
            - --output
            - /data/labels-$(JOB_COMPLETION_INDEX).jsonl
            - --resume
            - --threads
            - "2"
          resources:
            requests: {cpu: "2", memory: 768Mi}
            limits: {memory: 768Mi}
          volumeMounts:
            - {name: data, mountPath: /data}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: shedsolve-data}
