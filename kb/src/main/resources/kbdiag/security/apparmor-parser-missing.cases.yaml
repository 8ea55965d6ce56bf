- name: containerd cannot find the parser
  cause: apparmor-parser-missing
  verdict: diagnosed
  fix: apparmor
  input: |
    Error: failed to create containerd container: get apparmor_parser version: exec: "apparmor_parser": executable file not found in $PATH

- name: the state shows it
  cause: apparmor-parser-missing
  input: |
    root@pi3:~# docker run --rm busybox true
    docker: Error response from daemon: AppArmor enabled on system but the docker-default profile could not be loaded
    root@pi3:~# cat /sys/module/apparmor/parameters/enabled
    Y
    root@pi3:~# apparmor_parser --version
    bash: apparmor_parser: command not found

- name: the parser is there
  not: apparmor-parser-missing
  input: |
    root@pi3:~# docker run --rm busybox true
    docker: Error response from daemon: AppArmor enabled on system but the docker-default profile could not be loaded
    root@pi3:~# which apparmor_parser
    /usr/sbin/apparmor_parser

- name: apparmor parser not found, in the words of k3s check-config
  cause: apparmor-parser-missing
  input: |
    - apparmor: enabled, but apparmor_parser missing (fail)

- name: CRI-O does not find the parser
  cause: apparmor-parser-missing
  input: |
    validating runtime config: unable to load AppArmor profile: installing default AppArmor profile "crio-default" failed: find `apparmor_parser` binary: apparmor_parser binary neither found in /sbin nor $PATH

- name: AppArmor is on without its package
  cause: apparmor-parser-missing
  kind: indirect
  input: |
    ash:~ # kubectl get pods -n kube-system
    NAME            READY   STATUS                 RESTARTS   AGE
    coredns-7x2kd   0/1     CreateContainerError   0          4m
    ash:~ # aa-enabled
    Yes
    ash:~ # rpm -q apparmor-parser
    package apparmor-parser is not installed

- name: the parser is missing, and the profile does not load
  cause: apparmor-parser-missing
  kind: indirect
  input: |
    root@ash:~# docker start web
    Error response from daemon: AppArmor enabled on system but the docker-default profile could not be loaded
    root@ash:~# apparmor_parser --version
    -bash: apparmor_parser: command not found

- name: a host that does not use AppArmor
  not: apparmor-parser-missing
  input: |
    [root@ash ~]# rpm -q apparmor-parser
    package apparmor-parser is not installed
    [root@ash ~]# systemctl is-active kubelet
    failed
