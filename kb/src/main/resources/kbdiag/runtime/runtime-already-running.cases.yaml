- name: the PID file is in use
  cause: runtime-already-running
  verdict: diagnosed
  input: |
    May 12 09:30:10 app7 dockerd[640]: failed to start daemon: pid file found, ensure docker is not running or delete /var/run/docker.pid

- name: the database is locked
  cause: runtime-already-running
  not: runtime-state-corrupt
  input: |
    May 12 09:30:10 app7 dockerd[640]: failed to start daemon: error while opening volume store metadata database: timeout

- name: a damaged database is not a locked one
  not: runtime-already-running
  input: |
    May 12 09:30:10 app7 dockerd[640]: failed to start daemon: error while opening volume store metadata database: invalid database

- name: docker pid file in use, in the words of dockerd and cri-o
  cause: runtime-already-running
  input: |
    failed to start daemon: process with PID 812 is still running
    level=fatal msg="validating api config: already existing connection on /var/run/crio/crio.sock"

- name: Docker 1.12 gives only the word of its database
  cause: runtime-already-running
  input: |
    Error starting daemon: timeout

- name: containerd's PID file names a live process
  cause: runtime-already-running
  kind: indirect
  input: |
    time="2026-05-12T09:30:10Z" level=info msg="libcontainerd: containerd is still running" module=libcontainerd pid=29
    failed to start containerd: timeout waiting for containerd to start
