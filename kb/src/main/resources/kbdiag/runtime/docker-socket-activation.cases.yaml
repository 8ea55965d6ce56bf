- name: dockerd says so
  cause: docker-socket-activation
  verdict: diagnosed
  fix: docker.socket
  input: |
    May 12 09:30:10 app7 dockerd[640]: failed to load listeners: no sockets found via socket activation: make sure the service was started by systemd

- name: the docker group is missing
  cause: docker-socket-activation
  fix: groupadd
  input: |
    May 12 09:30:10 app7 systemd[640]: docker.socket: Failed to resolve group docker: No such process
    May 12 09:30:10 app7 systemd[1]: Failed to listen on Docker Socket for the API.

- name: the state shows it
  cause: docker-socket-activation
  input: |
    root@app7:~# systemctl start docker
    Job for docker.service failed because the control process exited with error code.
    root@app7:~# systemctl cat docker
    # /etc/systemd/system/docker.service
    [Service]
    ExecStart=/usr/bin/dockerd -H fd://
    root@app7:~# systemctl status docker.socket
    Unit docker.socket could not be found.

- name: a socket that listens
  silent: true
  not: docker-socket-activation
  input: |
    May 12 09:30:10 app7 systemd[1]: Listening on Docker Socket for the API.

- name: Docker 1.x is handed no socket
  cause: docker-socket-activation
  input: |
    May 05 10:00:01 n1 docker[811]: time="2016-05-05T10:00:01Z" level=fatal msg="Shutting down due to ServeAPI error: No sockets found"

- name: the address after fd:// is not a socket that systemd passed
  cause: docker-socket-activation
  input: |
    failed to load listeners: failed to parse systemd fd address: should be a number: /run/docker.sock
    failed to load listeners: failed to listen on systemd activated file: fd 3
    No sockets found
