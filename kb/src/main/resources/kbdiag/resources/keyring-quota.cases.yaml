- name: runc cannot make a session key
  cause: keyring-quota
  not: disk-full
  fix: maxkeys
  input: |
    runc create failed: unable to start container process: error during container init: unable to join session keyring: unable to create session key: disk quota exceeded

- name: the count explains a failing start
  cause: keyring-quota
  input: |
    Error response from daemon: OCI runtime create failed: container init caused "disk quota exceeded"
    root@elder:~# cat /proc/key-users
    100000:   200 200/200 200/200 4212/20000

- name: a quota on a directory is the disk's
  cause: disk-full
  not: keyring-quota
  input: |
    Nov 05 03:12:44 elder containerd[702]: containerd: mkdir /var/lib/containerd/tmpmounts: disk quota exceeded

- name: the error stands on the line of its command
  cause: keyring-quota
  input: |
    root@worker1:~# docker start web Error response from daemon: unable to join session keyring: unable to create session key: disk quota exceeded

- name: no keys and nothing else is a lead
  cause: keyring-quota
  silent: true
  input: |
    root@fern:~# cat /proc/key-users
    100000:   200 200/200 200/200 3610/20000
