- name: the kernel logs the denied signal
  cause: apparmor-denial
  verdict: diagnosed
  input: |
    May 12 09:30:10 web2 kernel: audit: type=1400 audit(1747042210.169:59): apparmor="DENIED" operation="signal" class="signal" profile="cri-containerd.apparmor.d" pid=4447 comm="runc" requested_mask="receive" signal=kill peer="runc"

- name: pods cannot be stopped on Ubuntu
  cause: apparmor-denial
  fix: apparmor_parser -R
  input: |
    OS: Ubuntu 24.04
    failed to kill container "91ac": unknown error after kill: runc did not terminate successfully: exit status 1: unable to signal init: permission denied
    root@web2:~# aa-enabled
    Yes

- name: a new runc inside LXC
  cause: apparmor-denial
  never: downgrade
  input: |
    docker: Error response from daemon: OCI runtime create failed: runc create failed: unable to start container process: error during container init: open sysctl net.ipv4.ip_unprivileged_port_start file: reopen fd 8: permission denied: unknown

- name: the profile cannot be applied
  cause: apparmor-denial
  input: |
    unable to apply apparmor profile: apparmor failed to apply profile: write /proc/self/attr/apparmor/exec: permission denied
    May 12 09:30:10 web2 kernel: audit: type=1400 audit(1747042210.169:59): apparmor="DENIED" operation="change_onexec" profile="lxc-container-default" pid=4447 comm="runc:[2:INIT]"

- name: switching AppArmor off cures it
  cause: apparmor-denial
  input: |
    Pods fail to start. I disabled AppArmor and now it works.

- name: loading a profile is routine
  silent: true
  not: apparmor-denial
  input: |
    May 12 09:30:10 web2 kernel: audit: type=1400 audit(1747042210.169:59): apparmor="STATUS" operation="profile_load" profile="unconfined" name="docker-default" pid=911 comm="apparmor_parser"

- name: AppArmor is off
  ruledOut: apparmor-denial
  input: |
    OCI runtime create failed: runc create failed: unable to start container process: error during container init: permission denied
    root@web2:~# cat /sys/module/apparmor/parameters/enabled
    N

- name: Docker's snap refuses no-new-privileges
  cause: apparmor-denial
  kind: indirect
  input: |
    May 12 09:30:09 w1 systemd[1]: Started snap.docker.dockerd.service.
    standard_init_linux.go:211: exec user process caused "operation not permitted"

- name: AppArmor does not confine the snap as it must
  cause: apparmor-denial
  input: |
    snap-confine has elevated permissions and is not confined but should be. Refusing to continue to avoid permission escalation attacks
    microk8s.daemon-kubelite[812]: cannot change profile for the next exec call: No such file or directory

- name: the host's parser is too old for the profile
  cause: apparmor-denial
  input: |
    load apparmor profile /tmp/cri-containerd.apparmor.d12: parser error("AppArmor parser error for /tmp/cri-containerd.apparmor.d12 at line 14: syntax error")

- name: a rootless node on a recent Ubuntu
  cause: apparmor-denial
  kind: indirect
  input: |
    OS: Ubuntu 24.04
    FATA[0000] failed to start the child: fork/exec /proc/self/exe: operation not permitted

- name: the parser runs, and rejects the profile
  cause: apparmor-denial
  not: apparmor-parser-missing
  input: |
    Error response from daemon: AppArmor enabled on system but the docker-default profile could not be loaded: running '/usr/sbin/apparmor_parser -Kr' failed with output: Warning from stdin (line 1)

- name: RootlessKit blames AppArmor's restriction of user namespaces
  cause: apparmor-denial
  input: |
    [rootlesskit:parent] This error might have happened because /proc/sys/kernel/apparmor_restrict_unprivileged_userns is set to 1

- name: a rootless node under the restriction of user namespaces
  cause: apparmor-denial
  not: container-not-privileged
  input: |
    dev@elm:~$ sysctl kernel.apparmor_restrict_unprivileged_userns
    kernel.apparmor_restrict_unprivileged_userns = 1
    dev@elm:~$ k3s server --rootless
    FATA[0000] failed to start the child: fork/exec /proc/self/exe: operation not permitted
