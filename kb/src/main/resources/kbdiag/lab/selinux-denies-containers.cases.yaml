# Written by `lab/lab record`.
- name: selinux-denies-containers, collected in the lab
  cause: selinux-denial
  input: |
    @@kb begin 1 node1
    @@kb run date -u
    Fri Dec 25 22:05:40 UTC 2026
    @@kb run kubelet --version
    Kubernetes v1.34.3
    @@kb run containerd --version
    containerd github.com/containerd/containerd 1.6.20~ds1 1.6.20~ds1-1+deb12u3
    @@kb run systemctl status kubelet --no-pager -l -n 0
    * kubelet.service - kubelet: The Kubernetes Node Agent
         Loaded: loaded (/etc/systemd/system/kubelet.service; enabled; preset: enabled)
        Drop-In: /etc/systemd/system/kubelet.service.d
         Active: active (running) since Fri 2026-12-25 22:05:19 UTC; 32s ago
       Main PID: 358 (kubelet)
    @@kb run journalctl -u kubelet -n 2000 --no-pager -o short-iso
    2026-12-25T22:05:25+0000 node1 kubelet[358]: E1225 22:05:25.766689     358 kubelet.go:2452] "Skipping pod synchronization" err="[container runtime status check may not have completed yet, PLEG is not healthy: pleg has yet to be successful]"
    2026-12-25T22:05:25+0000 node1 kubelet[358]: E1225 22:05:25.850088     358 eviction_manager.go:267] "eviction manager: failed to check if we have separate container filesystem. Ignoring." err="no imagefs label for configured runtime"
    2026-12-25T22:05:49+0000 node1 kubelet[358]: E1225 22:05:49.759460     358 log.go:32] "StartContainer from runtime service failed" err="rpc error: code = Unknown desc = failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to create new parent process: namespace path: lstat /proc/640/ns/ipc: no such file or directory: unknown" containerID="fa96b1d7ee7112e7908c787b5fc049a4f5782482072b30a9c002c05fcd050dca"
    2026-12-25T22:05:49+0000 node1 kubelet[358]: E1225 22:05:49.768497     358 kuberuntime_manager.go:1449] "Unhandled Error" err="container web start failed in pod web-node1_default(6d676ce0e4476f80a8c970312c770076): RunContainerError: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to create new parent process: namespace path: lstat /proc/640/ns/ipc: no such file or directory: unknown" logger="UnhandledError"
    2026-12-25T22:05:49+0000 node1 kubelet[358]: E1225 22:05:49.785789     358 pod_workers.go:1324] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with RunContainerError: \"failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to create new parent process: namespace path: lstat /proc/640/ns/ipc: no such file or directory: unknown\"" pod="default/web-node1" podUID="6d676ce0e4476f80a8c970312c770076"
    2026-12-25T22:05:50+0000 node1 kubelet[358]: I1225 22:05:50.733893     358 kubelet.go:3220] "Creating a mirror pod for static pod" pod="default/web-node1"
    @@kb run systemctl status containerd --no-pager -l -n 0
    * containerd.service - containerd container runtime
         Loaded: loaded (/lib/systemd/system/containerd.service; enabled; preset: enabled)
         Active: active (running) since Fri 2026-12-25 22:05:19 UTC; 34s ago
        Process: 347 ExecStartPre=/sbin/modprobe overlay (code=exited, status=0/SUCCESS)
       Main PID: 348 (containerd)
    @@kb run journalctl -u containerd -n 2000 --no-pager -o short-iso
    2026-12-25T22:05:44+0000 node1 containerd[348]: time="2026-12-25T22:05:44.255923284Z" level=error msg="get state for 8b80e78f57c0a4bd26101fbe4e8d4512e58a1db15be1aefec11365742398b298" error="context deadline exceeded: unknown"
    2026-12-25T22:05:49+0000 node1 containerd[348]: time="2026-12-25T22:05:49.681878375Z" level=error msg="copy shim log" error="read /proc/self/fd/17: file already closed"
    2026-12-25T22:05:49+0000 node1 containerd[348]: time="2026-12-25T22:05:49.692600589Z" level=error msg="Failed to pipe stdout of container \"fa96b1d7ee7112e7908c787b5fc049a4f5782482072b30a9c002c05fcd050dca\"" error="reading from a closed fifo"
    2026-12-25T22:05:49+0000 node1 containerd[348]: time="2026-12-25T22:05:49.702216528Z" level=error msg="Failed to pipe stderr of container \"fa96b1d7ee7112e7908c787b5fc049a4f5782482072b30a9c002c05fcd050dca\"" error="reading from a closed fifo"
    2026-12-25T22:05:49+0000 node1 containerd[348]: time="2026-12-25T22:05:49.734583521Z" level=error msg="StartContainer for \"fa96b1d7ee7112e7908c787b5fc049a4f5782482072b30a9c002c05fcd050dca\" failed" error="failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to create new parent process: namespace path: lstat /proc/640/ns/ipc: no such file or directory: unknown"
    2026-12-25T22:05:52+0000 node1 containerd[348]: time="2026-12-25T22:05:52.541639648Z" level=info msg="RunPodSandbox for &PodSandboxMetadata{Name:web-node1,Uid:6d676ce0e4476f80a8c970312c770076,Namespace:default,Attempt:2,}"
    @@kb run grep -E 'avc: +denied|apparmor=.DENIED|type=FANOTIFY' /var/log/audit/audit.log
    type=AVC msg=audit(1798224534.648:42): avc:  denied  { read write } for  pid=333 comm="dmesg" path=2F6D656D66643A6F7574707574202864656C6574656429 dev="tmpfs" ino=5 scontext=system_u:system_r:dmesg_t:s0 tcontext=system_u:object_r:tmpfs_t:s0 tclass=file permissive=1
    type=AVC msg=audit(1798224534.700:43): avc:  denied  { ioctl } for  pid=333 comm="dmesg" path=2F6D656D66643A6F7574707574202864656C6574656429 dev="tmpfs" ino=5 ioctlcmd=0x5401 scontext=system_u:system_r:dmesg_t:s0 tcontext=system_u:object_r:tmpfs_t:s0 tclass=file permissive=1
    type=AVC msg=audit(1798236316.388:48): avc:  denied  { read write } for  pid=342 comm="modprobe" path=2F6D656D66643A6F7574707574202864656C6574656429 dev="tmpfs" ino=10 scontext=system_u:system_r:kmod_t:s0 tcontext=system_u:object_r:tmpfs_t:s0 tclass=file permissive=1
    type=AVC msg=audit(1798236316.424:49): avc:  denied  { getattr } for  pid=342 comm="modprobe" path=2F6D656D66643A6F7574707574202864656C6574656429 dev="tmpfs" ino=10 scontext=system_u:system_r:kmod_t:s0 tcontext=system_u:object_r:tmpfs_t:s0 tclass=file permissive=1
    type=AVC msg=audit(1798236316.452:50): avc:  denied  { read } for  pid=342 comm="modprobe" name="veth.ko" dev="vda" ino=5047 scontext=system_u:system_r:kmod_t:s0 tcontext=system_u:object_r:unlabeled_t:s0 tclass=file permissive=1
    type=AVC msg=audit(1798236316.452:50): avc:  denied  { open } for  pid=342 comm="modprobe" path="/usr/lib/modules/6.1.0-50-amd64/kernel/drivers/net/veth.ko" dev="vda" ino=5047 scontext=system_u:system_r:kmod_t:s0 tcontext=system_u:object_r:unlabeled_t:s0 tclass=file permissive=1
    type=AVC msg=audit(1798236316.468:51): avc:  denied  { getattr } for  pid=342 comm="modprobe" path="/usr/lib/modules/6.1.0-50-amd64/kernel/drivers/net/veth.ko" dev="vda" ino=5047 scontext=system_u:system_r:kmod_t:s0 tcontext=system_u:object_r:unlabeled_t:s0 tclass=file permissive=1
    type=AVC msg=audit(1798236316.472:52): avc:  denied  { map } for  pid=342 comm="modprobe" path="/usr/lib/modules/6.1.0-50-amd64/kernel/drivers/net/veth.ko" dev="vda" ino=5047 scontext=system_u:system_r:kmod_t:s0 tcontext=system_u:object_r:unlabeled_t:s0 tclass=file permissive=1
    type=AVC msg=audit(1798236316.476:53): avc:  denied  { module_load } for  pid=342 comm="modprobe" path="/usr/lib/modules/6.1.0-50-amd64/kernel/drivers/net/veth.ko" dev="vda" ino=5047 scontext=system_u:system_r:kmod_t:s0 tcontext=system_u:object_r:unlabeled_t:s0 tclass=system permissive=1
    type=AVC msg=audit(1798236327.576:86): avc:  denied  { search } for  pid=413 comm="(spawn)" name="fs" dev="proc" ino=11007 scontext=system_u:system_r:udev_t:s0 tcontext=system_u:object_r:sysctl_fs_t:s0 tclass=dir permissive=0
    type=AVC msg=audit(1798236327.820:88): avc:  denied  { search } for  pid=419 comm="(spawn)" name="fs" dev="proc" ino=11007 scontext=system_u:system_r:udev_t:s0 tcontext=system_u:object_r:sysctl_fs_t:s0 tclass=dir permissive=0
    type=AVC msg=audit(1798236327.972:89): avc:  denied  { search } for  pid=423 comm="(spawn)" name="fs" dev="proc" ino=11007 scontext=system_u:system_r:udev_t:s0 tcontext=system_u:object_r:sysctl_fs_t:s0 tclass=dir permissive=0
    type=AVC msg=audit(1798236328.132:90): avc:  denied  { search } for  pid=428 comm="(spawn)" name="fs" dev="proc" ino=11007 scontext=system_u:system_r:udev_t:s0 tcontext=system_u:object_r:sysctl_fs_t:s0 tclass=dir permissive=0
    type=AVC msg=audit(1798236331.124:97): avc:  denied  { nnp_transition } for  pid=463 comm="runc:[2:INIT]" scontext=system_u:system_r:initrc_t:s0 tcontext=system_u:system_r:container_t:s0:c590,c1012 tclass=process2 permissive=0
    type=AVC msg=audit(1798236335.568:101): avc:  denied  { search } for  pid=562 comm="(spawn)" name="fs" dev="proc" ino=11007 scontext=system_u:system_r:udev_t:s0 tcontext=system_u:object_r:sysctl_fs_t:s0 tclass=dir permissive=0
    type=AVC msg=audit(1798236337.608:102): avc:  denied  { search } for  pid=583 comm="(spawn)" name="fs" dev="proc" ino=11007 scontext=system_u:system_r:udev_t:s0 tcontext=system_u:object_r:sysctl_fs_t:s0 tclass=dir permissive=0
    type=AVC msg=audit(1798236337.880:104): avc:  denied  { search } for  pid=589 comm="(spawn)" name="fs" dev="proc" ino=11007 scontext=system_u:system_r:udev_t:s0 tcontext=system_u:object_r:sysctl_fs_t:s0 tclass=dir permissive=0
    type=AVC msg=audit(1798236344.816:111): avc:  denied  { nnp_transition } for  pid=640 comm="runc:[2:INIT]" scontext=system_u:system_r:initrc_t:s0 tcontext=system_u:system_r:container_t:s0:c155,c1013 tclass=process2 permissive=0
    type=AVC msg=audit(1798236351.556:115): avc:  denied  { search } for  pid=872 comm="(spawn)" name="fs" dev="proc" ino=11007 scontext=system_u:system_r:udev_t:s0 tcontext=system_u:object_r:sysctl_fs_t:s0 tclass=dir permissive=0
    type=AVC msg=audit(1798236353.412:116): avc:  denied  { search } for  pid=924 comm="(spawn)" name="fs" dev="proc" ino=11007 scontext=system_u:system_r:udev_t:s0 tcontext=system_u:object_r:sysctl_fs_t:s0 tclass=dir permissive=0
    type=AVC msg=audit(1798236353.668:118): avc:  denied  { search } for  pid=931 comm="(spawn)" name="fs" dev="proc" ino=11007 scontext=system_u:system_r:udev_t:s0 tcontext=system_u:object_r:sysctl_fs_t:s0 tclass=dir permissive=0
    type=AVC msg=audit(1798236358.336:125): avc:  denied  { nnp_transition } for  pid=995 comm="runc:[2:INIT]" scontext=system_u:system_r:initrc_t:s0 tcontext=system_u:system_r:container_t:s0:c808,c908 tclass=process2 permissive=0
    type=AVC msg=audit(1798236363.548:132): avc:  denied  { search } for  pid=1186 comm="(spawn)" name="fs" dev="proc" ino=11007 scontext=system_u:system_r:udev_t:s0 tcontext=system_u:object_r:sysctl_fs_t:s0 tclass=dir permissive=0
    type=USER_AVC msg=audit(1798236365.016:134): pid=216 uid=102 auid=4294967295 ses=4294967295 subj=system_u:system_r:system_dbusd_t:s0 msg='avc:  denied  { send_msg } for msgtype=method_return dest=:1.20 spid=1173 tpid=1172 scontext=system_u:system_r:ntpd_t:s0 tcontext=system_u:system_r:initrc_t:s0 tclass=dbus permissive=0  exe="/usr/bin/dbus-daemon" sauid=102 hostname=? addr=? terminal=?'
    UID="messagebus" AUID="unset" SAUID="messagebus"
    type=AVC msg=audit(1798236365.356:135): avc:  denied  { search } for  pid=1236 comm="(spawn)" name="fs" dev="proc" ino=11007 scontext=system_u:system_r:udev_t:s0 tcontext=system_u:object_r:sysctl_fs_t:s0 tclass=dir permissive=0
    type=AVC msg=audit(1798236365.488:137): avc:  denied  { search } for  pid=1246 comm="(spawn)" name="fs" dev="proc" ino=11007 scontext=system_u:system_r:udev_t:s0 tcontext=system_u:object_r:sysctl_fs_t:s0 tclass=dir permissive=0
    type=AVC msg=audit(1798236367.492:144): avc:  denied  { nnp_transition } for  pid=1280 comm="runc:[2:INIT]" scontext=system_u:system_r:initrc_t:s0 tcontext=system_u:system_r:container_t:s0:c79,c323 tclass=process2 permissive=0
    type=AVC msg=audit(1798236370.160:148): avc:  denied  { search } for  pid=1343 comm="(spawn)" name="fs" dev="proc" ino=11007 scontext=system_u:system_r:udev_t:s0 tcontext=system_u:object_r:sysctl_fs_t:s0 tclass=dir permissive=0
    type=AVC msg=audit(1798236371.836:149): avc:  denied  { search } for  pid=1403 comm="(spawn)" name="fs" dev="proc" ino=11007 scontext=system_u:system_r:udev_t:s0 tcontext=system_u:object_r:sysctl_fs_t:s0 tclass=dir permissive=0
    type=AVC msg=audit(1798236371.988:151): avc:  denied  { search } for  pid=1410 comm="(spawn)" name="fs" dev="proc" ino=11007 scontext=system_u:system_r:udev_t:s0 tcontext=system_u:object_r:sysctl_fs_t:s0 tclass=dir permissive=0
    type=AVC msg=audit(1798236373.928:158): avc:  denied  { nnp_transition } for  pid=1444 comm="runc:[2:INIT]" scontext=system_u:system_r:initrc_t:s0 tcontext=system_u:system_r:container_t:s0:c473,c733 tclass=process2 permissive=0
    type=AVC msg=audit(1798236378.436:162): avc:  denied  { search } for  pid=1549 comm="(spawn)" name="fs" dev="proc" ino=11007 scontext=system_u:system_r:udev_t:s0 tcontext=system_u:object_r:sysctl_fs_t:s0 tclass=dir permissive=0
    type=AVC msg=audit(1798236382.112:163): avc:  denied  { search } for  pid=1728 comm="(spawn)" name="fs" dev="proc" ino=11007 scontext=system_u:system_r:udev_t:s0 tcontext=system_u:object_r:sysctl_fs_t:s0 tclass=dir permissive=0
    type=AVC msg=audit(1798236382.332:165): avc:  denied  { search } for  pid=1737 comm="(spawn)" name="fs" dev="proc" ino=11007 scontext=system_u:system_r:udev_t:s0 tcontext=system_u:object_r:sysctl_fs_t:s0 tclass=dir permissive=0
    type=AVC msg=audit(1798236387.688:172): avc:  denied  { nnp_transition } for  pid=1834 comm="runc:[2:INIT]" scontext=system_u:system_r:initrc_t:s0 tcontext=system_u:system_r:container_t:s0:c50,c994 tclass=process2 permissive=0
    @@kb end 9
- name: selinux-denies-containers, from the journal
  cause: selinux-denial
  input: |
    root@node1:~# journalctl --no-pager -n 300 -u kubelet -u containerd
    Dec 25 22:05:18 node1 containerd[348]: time="2026-12-25T22:05:18.948982103Z" level=info msg="Start cri plugin with config {PluginConfig:{ContainerdConfig:{Snapshotter:overlayfs DefaultRuntimeName:runc DefaultRuntime:{Type: Path: Engine: PodAnnotations:[] ContainerAnnotations:[] Root: Options:map[] PrivilegedWithoutHostDevices:false BaseRuntimeSpec: NetworkPluginConfDir: NetworkPluginMaxConfNum:0} UntrustedWorkloadRuntime:{Type: Path: Engine: PodAnnotations:[] ContainerAnnotations:[] Root: Options:map[] PrivilegedWithoutHostDevices:false BaseRuntimeSpec: NetworkPluginConfDir: NetworkPluginMaxConfNum:0} Runtimes:map[runc:{Type:io.containerd.runc.v2 Path: Engine: PodAnnotations:[] ContainerAnnotations:[] Root: Options:map[BinaryName: CriuImagePath: CriuPath: CriuWorkPath: IoGid:0 IoUid:0 NoNewKeyring:false NoPivotRoot:false Root: ShimCgroup: SystemdCgroup:true] PrivilegedWithoutHostDevices:false BaseRuntimeSpec: NetworkPluginConfDir: NetworkPluginMaxConfNum:0}] NoPivot:false DisableSnapshotAnnotations:true DiscardUnpackedLayers:false IgnoreRdtNotEnabledErrors:false} CniConfig:{NetworkPluginBinDir:/opt/cni/bin NetworkPluginConfDir:/etc/cni/net.d NetworkPluginMaxConfNum:1 NetworkPluginConfTemplate: IPPreference:} Registry:{ConfigPath: Mirrors:map[] Configs:map[] Auths:map[] Headers:map[]} ImageDecryption:{KeyModel:node} DisableTCPService:true StreamServerAddress:127.0.0.1 StreamServerPort:0 StreamIdleTimeout:4h0m0s EnableSelinux:true SelinuxCategoryRange:1024 SandboxImage:registry.k8s.io/pause:3.6 StatsCollectPeriod:10 SystemdCgroup:false EnableTLSStreaming:false X509KeyPairStreaming:{TLSCertFile: TLSKeyFile:} MaxContainerLogLineSize:16384 DisableCgroup:false DisableApparmor:false RestrictOOMScoreAdj:false MaxConcurrentDownloads:3 DisableProcMount:false UnsetSeccompProfile: TolerateMissingHugetlbController:true DisableHugetlbController:true DeviceOwnershipFromSecurityContext:false IgnoreImageDefinedVolumes:false NetNSMountsUnderStateDir:false EnableUnprivilegedPorts:false EnableUnprivilegedICMP:false} ContainerdRootDir:/var/lib/containerd ContainerdEndpoint:/run/containerd/containerd.sock RootDir:/var/lib/containerd/io.containerd.grpc.v1.cri StateDir:/run/containerd/io.containerd.grpc.v1.cri}"
    Dec 25 22:05:33 node1 containerd[348]: time="2026-12-25T22:05:33.450675618Z" level=error msg="Failed to pipe stdout of container \"09fe944a9550acc4c4e9f32a2b0ea2527397b19a7bcb0c072fbd24b7ec1cc363\"" error="reading from a closed fifo"
    Dec 25 22:05:33 node1 containerd[348]: time="2026-12-25T22:05:33.475898551Z" level=error msg="StartContainer for \"09fe944a9550acc4c4e9f32a2b0ea2527397b19a7bcb0c072fbd24b7ec1cc363\" failed" error="failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to create new parent process: namespace path: lstat /proc/463/ns/ipc: no such file or directory: unknown"
    Dec 25 22:05:33 node1 kubelet[358]: E1225 22:05:33.489668     358 log.go:32] "StartContainer from runtime service failed" err="rpc error: code = Unknown desc = failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to create new parent process: namespace path: lstat /proc/463/ns/ipc: no such file or directory: unknown" containerID="09fe944a9550acc4c4e9f32a2b0ea2527397b19a7bcb0c072fbd24b7ec1cc363"
    Dec 25 22:05:33 node1 kubelet[358]: E1225 22:05:33.494816     358 kuberuntime_manager.go:1449] "Unhandled Error" err="container web start failed in pod web-node1_default(6d676ce0e4476f80a8c970312c770076): RunContainerError: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to create new parent process: namespace path: lstat /proc/463/ns/ipc: no such file or directory: unknown" logger="UnhandledError"
    Dec 25 22:05:33 node1 kubelet[358]: E1225 22:05:33.503265     358 pod_workers.go:1324] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with RunContainerError: \"failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to create new parent process: namespace path: lstat /proc/463/ns/ipc: no such file or directory: unknown\"" pod="default/web-node1" podUID="6d676ce0e4476f80a8c970312c770076"
    Dec 25 22:05:34 node1 containerd[348]: time="2026-12-25T22:05:34.902918605Z" level=info msg="Container to stop \"09fe944a9550acc4c4e9f32a2b0ea2527397b19a7bcb0c072fbd24b7ec1cc363\" must be in running or unknown state, current state \"CONTAINER_EXITED\""
    root@node1:~# ausearch -m avc,user_avc -ts today | tail -n 40
    type=PROCTITLE msg=audit(1798236316.472:52): proctitle=6D6F6470726F62650076657468
    type=SYSCALL msg=audit(1798236316.472:52): arch=c000003e syscall=9 success=yes exit=140737352826880 a0=0 a1=11631 a2=1 a3=2 items=0 ppid=340 pid=342 auid=4294967295 uid=0 gid=0 euid=0 suid=0 fsuid=0 egid=0 sgid=0 fsgid=0 tty=(none) ses=4294967295 comm="modprobe" exe="/usr/bin/kmod" subj=system_u:system_r:kmod_t:s0 key=(null)
    type=AVC msg=audit(1798236316.472:52): avc:  denied  { map } for  pid=342 comm="modprobe" path="/usr/lib/modules/6.1.0-50-amd64/kernel/drivers/net/veth.ko" dev="vda" ino=5047 scontext=system_u:system_r:kmod_t:s0 tcontext=system_u:object_r:unlabeled_t:s0 tclass=file permissive=1
    ----
    time->Fri Dec 25 22:05:16 2026
    type=PROCTITLE msg=audit(1798236316.476:53): proctitle=6D6F6470726F62650076657468
    type=KERN_MODULE msg=audit(1798236316.476:53): name="veth"
    type=SYSCALL msg=audit(1798236316.476:53): arch=c000003e syscall=313 success=yes exit=0 a0=3 a1=5555555754a0 a2=0 a3=3 items=0 ppid=340 pid=342 auid=4294967295 uid=0 gid=0 euid=0 suid=0 fsuid=0 egid=0 sgid=0 fsgid=0 tty=(none) ses=4294967295 comm="modprobe" exe="/usr/bin/kmod" subj=system_u:system_r:kmod_t:s0 key=(null)
    type=AVC msg=audit(1798236316.476:53): avc:  denied  { module_load } for  pid=342 comm="modprobe" path="/usr/lib/modules/6.1.0-50-amd64/kernel/drivers/net/veth.ko" dev="vda" ino=5047 scontext=system_u:system_r:kmod_t:s0 tcontext=system_u:object_r:unlabeled_t:s0 tclass=system permissive=1
    ----
    time->Fri Dec 25 22:05:27 2026
    type=PROCTITLE msg=audit(1798236327.576:86): proctitle="(spawn)"
    type=SYSCALL msg=audit(1798236327.576:86): arch=c000003e syscall=257 success=no exit=-13 a0=ffffff9c a1=555555651668 a2=80000 a3=0 items=0 ppid=375 pid=413 auid=4294967295 uid=0 gid=0 euid=0 suid=0 fsuid=0 egid=0 sgid=0 fsgid=0 tty=(none) ses=4294967295 comm="(spawn)" exe="/usr/bin/udevadm" subj=system_u:system_r:udev_t:s0 key=(null)
    type=AVC msg=audit(1798236327.576:86): avc:  denied  { search } for  pid=413 comm="(spawn)" name="fs" dev="proc" ino=11007 scontext=system_u:system_r:udev_t:s0 tcontext=system_u:object_r:sysctl_fs_t:s0 tclass=dir permissive=0
    ----
    time->Fri Dec 25 22:05:27 2026
    type=PROCTITLE msg=audit(1798236327.820:88): proctitle="(spawn)"
    type=SYSCALL msg=audit(1798236327.820:88): arch=c000003e syscall=257 success=no exit=-13 a0=ffffff9c a1=555555651668 a2=80000 a3=0 items=0 ppid=415 pid=419 auid=4294967295 uid=0 gid=0 euid=0 suid=0 fsuid=0 egid=0 sgid=0 fsgid=0 tty=(none) ses=4294967295 comm="(spawn)" exe="/usr/bin/udevadm" subj=system_u:system_r:udev_t:s0 key=(null)
    type=AVC msg=audit(1798236327.820:88): avc:  denied  { search } for  pid=419 comm="(spawn)" name="fs" dev="proc" ino=11007 scontext=system_u:system_r:udev_t:s0 tcontext=system_u:object_r:sysctl_fs_t:s0 tclass=dir permissive=0
    ----
    time->Fri Dec 25 22:05:27 2026
    type=PROCTITLE msg=audit(1798236327.972:89): proctitle="(spawn)"
    type=SYSCALL msg=audit(1798236327.972:89): arch=c000003e syscall=257 success=no exit=-13 a0=ffffff9c a1=555555651668 a2=80000 a3=0 items=0 ppid=375 pid=423 auid=4294967295 uid=0 gid=0 euid=0 suid=0 fsuid=0 egid=0 sgid=0 fsgid=0 tty=(none) ses=4294967295 comm="(spawn)" exe="/usr/bin/udevadm" subj=system_u:system_r:udev_t:s0 key=(null)
    type=AVC msg=audit(1798236327.972:89): avc:  denied  { search } for  pid=423 comm="(spawn)" name="fs" dev="proc" ino=11007 scontext=system_u:system_r:udev_t:s0 tcontext=system_u:object_r:sysctl_fs_t:s0 tclass=dir permissive=0
    ----
    time->Fri Dec 25 22:05:28 2026
    type=PROCTITLE msg=audit(1798236328.132:90): proctitle="(spawn)"
    type=SYSCALL msg=audit(1798236328.132:90): arch=c000003e syscall=257 success=no exit=-13 a0=ffffff9c a1=555555651668 a2=80000 a3=0 items=0 ppid=415 pid=428 auid=4294967295 uid=0 gid=0 euid=0 suid=0 fsuid=0 egid=0 sgid=0 fsgid=0 tty=(none) ses=4294967295 comm="(spawn)" exe="/usr/bin/udevadm" subj=system_u:system_r:udev_t:s0 key=(null)
    type=AVC msg=audit(1798236328.132:90): avc:  denied  { search } for  pid=428 comm="(spawn)" name="fs" dev="proc" ino=11007 scontext=system_u:system_r:udev_t:s0 tcontext=system_u:object_r:sysctl_fs_t:s0 tclass=dir permissive=0
    ----
    time->Fri Dec 25 22:05:31 2026
    type=PROCTITLE msg=audit(1798236331.124:97): proctitle=72756E6300696E6974
    type=SYSCALL msg=audit(1798236331.124:97): arch=c000003e syscall=59 success=no exit=-1 a0=c0001a5f80 a1=c000024800 a2=c0000d5c08 a3=0 items=0 ppid=440 pid=463 auid=4294967295 uid=0 gid=0 euid=0 suid=0 fsuid=0 egid=0 sgid=0 fsgid=0 tty=(none) ses=4294967295 comm="runc:[2:INIT]" exe="/" subj=system_u:system_r:initrc_t:s0 key=(null)
    type=SELINUX_ERR msg=audit(1798236331.124:97): op=security_bounded_transition seresult=denied oldcontext=system_u:system_r:initrc_t:s0 newcontext=system_u:system_r:container_t:s0:c590,c1012
    type=AVC msg=audit(1798236331.124:97): avc:  denied  { nnp_transition } for  pid=463 comm="runc:[2:INIT]" scontext=system_u:system_r:initrc_t:s0 tcontext=system_u:system_r:container_t:s0:c590,c1012 tclass=process2 permissive=0
    ----
    time->Fri Dec 25 22:05:35 2026
    type=PROCTITLE msg=audit(1798236335.568:101): proctitle="(spawn)"
    type=SYSCALL msg=audit(1798236335.568:101): arch=c000003e syscall=257 success=no exit=-13 a0=ffffff9c a1=555555651668 a2=80000 a3=0 items=0 ppid=560 pid=562 auid=4294967295 uid=0 gid=0 euid=0 suid=0 fsuid=0 egid=0 sgid=0 fsgid=0 tty=(none) ses=4294967295 comm="(spawn)" exe="/usr/bin/udevadm" subj=system_u:system_r:udev_t:s0 key=(null)
    type=AVC msg=audit(1798236335.568:101): avc:  denied  { search } for  pid=562 comm="(spawn)" name="fs" dev="proc" ino=11007 scontext=system_u:system_r:udev_t:s0 tcontext=system_u:object_r:sysctl_fs_t:s0 tclass=dir permissive=0
