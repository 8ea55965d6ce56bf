- name: a drop-in still runs docker daemon
  cause: unit-override-stale
  verdict: diagnosed
  input: |
    root@app7:~# systemctl status docker
    ● docker.service - Docker Application Container Engine
       Loaded: loaded (/usr/lib/systemd/system/docker.service; enabled; vendor preset: disabled)
      Drop-In: /etc/systemd/system/docker.service.d
               └─override.conf
       Active: failed (Result: exit-code) since Mon 2025-05-12 09:30:10 UTC; 1min ago
      Process: 640 ExecStart=/usr/bin/docker daemon -H fd:// (code=exited, status=125)
     Main PID: 640 (code=exited, status=125)

- name: dockerd no longer knows a flag
  cause: unit-override-stale
  input: |
    May 12 09:30:10 app7 dockerd[640]: Status: unknown flag: --graph
    May 12 09:30:09 app7 docker[630]: `docker daemon` is not supported on Linux. Please run `dockerd` directly

- name: a second ExecStart
  cause: unit-override-stale
  input: |
    May 12 09:30:10 app7 systemd[1]: docker.service: Service has more than one ExecStart= setting, which is only allowed for Type=oneshot services. Refusing.

- name: the kubelet's flags are another cause
  not: unit-override-stale
  input: |
    May 12 09:30:10 web2 kubelet[640]: Error: failed to parse kubelet flag: unknown flag: --allow-privileged

- name: an old systemd misses the runtime's environment file
  cause: unit-override-stale
  input: |
    docker.service failed to run 'start' task: No such file or directory

- name: dockerd blames the file for a flag
  cause: unit-override-stale
  kind: indirect
  input: |
    ExecStart=/usr/bin/dockerd -g /srv/docker
    May 12 09:30:10 app7 dockerd[640]: the "graph" config file option is deprecated; use "data-root" instead

- name: Docker 20 still takes the flag
  not: unit-override-stale
  input: |
    Docker version 20.10.24, build 297e128
    ExecStart=/usr/bin/dockerd --graph=/srv/docker
    May 12 09:30:10 app7 systemd[1]: docker.service: Start request repeated too quickly.

- name: one line of an old unit under a new Docker
  cause: unit-override-stale
  kind: indirect
  input: |
    Docker version 24.0.9, build 2936816
    ExecStart=/usr/bin/docker daemon -H fd://
    May 12 09:30:10 app7 systemd[1]: docker.service: Start request repeated too quickly.
