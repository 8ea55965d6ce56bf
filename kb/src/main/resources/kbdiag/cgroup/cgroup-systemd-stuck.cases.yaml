- name: a slice is left from an earlier install
  cause: cgroup-systemd-stuck
  fix: systemctl stop 'kubepods
  input: |
    E0814 10:01:03.118311    2210 kubelet.go:1384] "Failed to start ContainerManager" err="Unit kubepods.slice already exists."

- name: systemd does not answer
  cause: cgroup-systemd-stuck
  fix: daemon-reexec
  input: |
    Warning  FailedCreatePodContainer  9s  kubelet  unable to ensure pod container exists: Timeout waiting for systemd to create kubepods-besteffort-pod41d2.slice

- name: a slice is made as usual
  silent: true
  not: cgroup-systemd-stuck
  input: |
    Aug 14 10:01:03 gum systemd[1]: Created slice libcontainer container kubepods.slice.

- name: the connection to systemd is gone
  cause: cgroup-systemd-stuck
  fix: daemon-reexec
  input: |
    Warning  FailedCreatePodContainer  kubelet  unable to ensure pod container exists: failed to create container for [kubepods burstable pod7] : dbus: connection closed by user

- name: systemd does not answer, in the words of runc and crun
  cause: cgroup-systemd-stuck
  input: |
    runc create failed: unable to start container process: unable to apply cgroup configuration: error creating systemd unit `cri-containerd-4f1.scope`: got `failed`
    container create failed: sd-bus call: Connection timed out

- name: systemd has crashed, and calls to it pile up
  cause: cgroup-systemd-stuck
  input: |
    Caught <ABRT>, dumped core as pid 7741.
    unable to apply cgroup configuration: The maximum number of pending replies per connection has been reached
    Failed to introspect object / of service org.freedesktop.systemd1: Connection timed out
