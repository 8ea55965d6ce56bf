- name: ext4 went read-only
  cause: filesystem-read-only
  never: remount,rw
  input: |
    [81234.100200] EXT4-fs error (device mmcblk0p2): ext4_journal_check_start:83: Detected aborted journal
    [81234.100300] EXT4-fs (mmcblk0p2): Remounting filesystem read-only

- name: a data volume is mounted read-only
  cause: filesystem-read-only
  fix: remount,rw /var/lib/rancher
  input: |
    Dec 01 08:00:02 willow k3s[702]: time="2024-12-01T08:00:02Z" level=fatal msg="open /var/lib/rancher/k3s/data/.lock: read-only file system"
    root@willow:~# grep rancher /proc/mounts
    /dev/sdb1 /var/lib/rancher ext4 ro,relatime 0 0

- name: the disk gives errors
  cause: filesystem-read-only
  input: |
    Dec 01 08:00:02 willow dockerd[702]: failed to start daemon: lstat /var/lib/docker/overlay2/41d2: structure needs cleaning

- name: a read-only /usr
  open: filesystem-read-only
  fix: volumePluginDir
  input: |
    E1201 08:00:02.100200     811 kuberuntime_manager.go:1256] failed to generate spec: failed to mkdir "/usr/libexec/kubernetes/kubelet-plugins/volume/exec": mkdir /usr/libexec/kubernetes: read-only file system

- name: a read-only /proc/sys is no disk
  not: filesystem-read-only
  input: |
    F1201 08:00:02.100200     811 kubelet.go:1384] Failed to start ContainerManager open /proc/sys/vm/overcommit_memory: read-only file system

- name: in a Chinese locale
  cause: filesystem-read-only
  input: |
    [root@willow ~]# touch /var/lib/kubelet/x
    touch: 无法创建"/var/lib/kubelet/x": 只读文件系统

- name: an application with a read-only root
  not: filesystem-read-only
  input: |
    nginx: [emerg] mkdir() "/var/cache/nginx/client_temp" failed (30: Read-only file system)

- name: the FlexVolume directory cannot be made
  verdict: no-fault-found
  input: |
    E1201 08:00:02.100200     811 plugins.go:613] "Error initializing dynamic plugin prober" err="error (re-)creating driver directory: mkdir /usr/libexec: read-only file system"

- name: a flush fails and names no file
  cause: filesystem-read-only
  input: |
    etcd[930]: failed to save state and entries error: fdatasync: input/output error

- name: the disk refuses writes
  cause: filesystem-read-only
  input: |
    kernel: print_req_error: critical medium error, dev sda, sector 5120344
    kernel: blk_update_request: I/O error, dev mmcblk0, sector 881920 op 0x1:(WRITE) flags 0x0

- name: a floppy drive that is not there
  not: filesystem-read-only
  input: |
    kernel: blk_update_request: I/O error, dev fd0, sector 0 op 0x0:(READ) flags 0x0

- name: the remount at boot fails, and so does k3s
  cause: filesystem-read-only
  kind: indirect
  input: |
    Mar 04 08:00:03 fern systemd[1]: Failed to start Remount Root and Kernel File Systems.
    Mar 04 08:00:11 fern systemd[1]: k3s.service: Main process exited, code=exited, status=1/FAILURE

- name: a read-only root and nothing else is a lead
  cause: filesystem-read-only
  silent: true
  input: |
    root@fern:~# mount | grep sda2
    /dev/sda2 on / type ext4 (ro,relatime,errors=remount-ro)
