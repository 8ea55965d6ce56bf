- name: dockerd says so
  cause: docker-option-conflict
  verdict: diagnosed
  fix: d.pop\("exec-opts"\)
  input: |
    May 12 09:30:10 app7 dockerd[640]: unable to configure the Docker daemon with file /etc/docker/daemon.json: the following directives are specified both as a flag and in the configuration file: exec-opts: (from flag: [native.cgroupdriver=systemd], from file: [native.cgroupdriver=systemd])

- name: the unit and the file show it
  cause: docker-option-conflict
  verdict: diagnosed
  input: |
    root@app7:~# systemctl restart docker
    Job for docker.service failed because the control process exited with error code.
    root@app7:~# systemctl cat docker
    # /lib/systemd/system/docker.service
    [Service]
    ExecStart=/usr/bin/dockerd --data-root=/data/docker
    root@app7:~# cat /etc/docker/daemon.json
    {"data-root": "/data/docker"}

- name: the pager cut the deciding words
  cause: docker-option-conflict
  verdict: inconclusive
  input: |
    May 12 09:30:10 app7 dockerd[640]: unable to configure the Docker daemon with file /etc/docker/daemon.json: the follo>

- name: hosts in daemon.json
  cause: docker-option-conflict
  input: |
    root@app7:~# cat /etc/docker/daemon.json
    {"hosts": ["unix:///var/run/docker.sock", "tcp://127.0.0.1:2375"]}
    root@app7:~# systemctl restart docker
    Job for docker.service failed because the control process exited with error code.

- name: the driver beside Docker 1.13
  cause: docker-option-conflict
  input: |
    [root@old1 ~]# docker --version
    Docker version 1.13.1, build 7d71120/1.13.1
    [root@old1 ~]# cat /etc/docker/daemon.json
    {"exec-opts": ["native.cgroupdriver=systemd"]}
    [root@old1 ~]# systemctl restart docker
    Job for docker.service failed because the control process exited with error code.

- name: different options do not conflict
  not: docker-option-conflict
  input: |
    root@app7:~# systemctl restart docker
    Job for docker.service failed because the control process exited with error code.
    root@app7:~# systemctl cat docker
    # /lib/systemd/system/docker.service
    [Service]
    ExecStart=/usr/bin/dockerd -H fd://
    root@app7:~# cat /etc/docker/daemon.json
    {"data-root": "/data/docker"}

- name: only the failed process of the status is shown
  cause: docker-option-conflict
  kind: indirect
  input: |
    Process: 812 ExecStart=/usr/bin/dockerd -H fd:// (code=exited, status=1/FAILURE)
    root@app7:~# cat /etc/docker/daemon.json
    {"hosts": ["unix:///var/run/docker.sock"]}

- name: the unit failed once, and runs now
  silent: true
  input: |
    May 12 09:30:10 app7 systemd[1]: docker.service: Failed with result 'exit-code'.
    root@app7:~# cat /etc/docker/daemon.json
    {"hosts": ["unix:///var/run/docker.sock"]}
    root@app7:~# systemctl is-active docker
    active
