# Written by kbdiag kb fit, from the packs' own text and 1046 labelled tickets. Fit it again; do not edit it.
words:
  admission-webhook-blocking: >-
    * -111, webhook 173, call webhook 63, fail call 63, occurr fail 63, admiss 55, internal error 55, policy 54, error
    occurr 52, occurr 52, policy exampl 51, webhook validat 49, call 47, exampl org 43, internal 43, kube 43, to call
    43, cattl 41, proxy error 40, validat 39, nod 38, org 37, each node 36, validat policy 36, after 35, after restart
    35, each 35, exampl 35, drop 34, vip 34, to proxy 30, svc 29, svc 443 29, availabl for 28, cattl io 28, for servic
    28, pods 28, system svc 28, the request 28, 443 27, failur 27, whil 27, namespac 26, node 26, secret 26, out 25,
    post http 25, restart 25, an 24, post 24, websocket 24, block 23, connect to 23, deni 23, handshak 23, neither 23,
    pods are 23, servic 23, the 23, can start 22, node need 22, node or 22, or its 22, thos 22, what 22, every 21, its
    own 21, down 20, match 20, own 20, request 20, this node 20, timeout context 20, when 20, and 19, availabl 19,
    namespac kube 19, this 19, need to 18, rancher 18, server servic 18, its 17, timeout 17, updat 17, writ 17, rke2
    server 16, server has 16, to register 16, fail 15, proxy 15, secret fail 15, the node 15, in -15, client -16, pod
    -16, is -17, unabl -18, unabl to -18, kubelet -19, cluster local -20, no proxy -20, svc cluster -20, local -21,
    localhost -21, cert -22, cert manager -22, manager webhook -22, manager -23, cluster -25, not -25
  apiserver-address-wrong: >-
    * -108, url 161, 6443 connect 152, port 151, 6443 136, schem 114, cert http 107, cacert 103, colon 98, plan endpoint
    95, public 90, server fail 89, websocket 87, get ca 85, virtual 84, server 83, tcp 6443 81, handshak 80, k3s url 77,
    load balancer 77, balancer 76, server url 74, accessibl fail 70, port connect 70, get 69, ping 69, wrong 69, first
    path 68, path segment 68, http 66, elastic 65, float 65, unsupport protocol 64, ca 63, in addres 63, miss port 63,
    protocol 63, control plan 61, first 61, plan 61, to get 61, accessibl 60, all 60, error http 60, http api 60, not
    accessibl 60, ping is 60, proxy error 60, segment 60, the ca 59, download the 58, error dial 58, haproxy 58,
    keepaliv 58, node get 58, remotedialer 58, api dial 57, master 57, many 56, port in 56, dial tcp 55, load 54, http
    6443 53, api corp 50, to connect 50, 6443 cacert 49, cluster local 48, connect to 48, api 47, connect refus 47,
    system k3s 47, api v1 46, bad 46, whil download 46, agent servic 45, api server 45, 6443 api 44, 9345 44, ca
    certificat 44, ip ip 44, to list 44, vip 44, receiv whil 43, unsupport 43, ca cert 42, accessibl the 41, activat
    start 41, agent 41, dial 41, request url 41, return error 41, rke2 41, start sinc 41, url return 41, cacert bad 40,
    exampl on 40, kubelet host 40, to port 40, http server 39, nod 39, cattl node 38, connect no 38, connect tim 38,
    host must 38, the load 38, updat 38, addres 37, k3s agent 37, or host 37, path 37, refus 37, are support 36, control
    36, curl 36, endpoint 36, http urls 36, localhost port 36, only http 36, pair 36, to localhost 36, urls are 36,
    connect reset 35, the request 35, urls 35, 30443 34, buster 34, endpoint invalid 34, error unabl 34, server addres
    34, too many 34, true 34, url or 34, getsockopt connect 33, raspbian gnu 33, utc ago 33, with statu 33, ago 32, sinc
    32, http respons 31, public configmap 31, worker 31, configmap cluster 30, join token 30, kube public 30, malform
    30, rc3 30, reconnect 30, an http 29, configmap 29, io k3s 29, receiv 29, request to 29, return 29, rke2r1 29, too
    29, url http 29, activ activat 28, curl sf 28, etc systemd 28, get k3s 28, http get 28, k3s io 28, k3s token 28,
    request 28, sf 28, sf http 28, getsockopt 27, raspberry pi 27, resourc 27, to an 27, v1 nod 27, 6444 cacert 26, boot
    26, download 26, error error 26, experimental 26, preflight couldn 26, runtim docker 26, server node 26, systemd 26,
    allow privileg 25, bootstrap token 25, cluster dns 25, cluster domain 25, domain 25, hang 25, http request 25, miss
    25, phas preflight 25, privileg true 25, v1 node 25, exit with 24, list 24, no resourc 24, raspbian 24, resourc
    found 24, sinc thu 24, token 24, on no 23, proces exit 23, us 23, cancel client 22, cattl 22, error updat 22, lib
    rancher 22, load etc 22, no rout 22, node k8s 22, preflight 22, rout to 22, sent 22, the agent 22, to host 22, updat
    node 22, agent cattl 21, cattl cluster 21, cluster agent 21, file etc 21, is not 21, is the 21, join 21, node 21,
    systemd start 21, to proxy 21, utc 21, an 20, both 20, box 20, brd 20, brd scop 20, cert 20, cluster info 20,
    forever 20, forever preferr 20, fresh 20, global 20, inet 20, inet brd 20, lft 20, lft forever 20, multicast up 20,
    node statu 20, preferr 20, preferr lft 20, print 20, raspberry 20, reset 20, scop global 20, thu 20, ufw 20, up mtu
    20, valid lft 20, container runtim 19, mon 19, mon utc 19, namespac kube 19, nod not 19, run kubelet 19, sh 19, sinc
    mon 19, v1 namespac 19, will retry 19, destinat 18, dynamic 18, found 18, get kubelet 18, host port 18, invalid 18,
    rout 18, tcp lookup 18, timeout dial 18, after node 17, broadcast 17, broadcast multicast 17, cat 17, default qlen
    17, group default 17, kubelet port 17, link 17, mtu 17, mtu qdisc 17, multicast 17, must 17, node was 17, preset
    enabl 17, proces 17, qdisc 17, qlen 17, rancher kubernet 17, replac 17, scop link 17, to run 17, usr bin 17, was
    replac 17, 8080 api 16, activat 16, addres protocol 16, and k3s 16, answer 16, bin kubelet 16, environment 16, etc
    16, front 16, info timeout 16, invalid valu 16, list v1 16, manag 16, need it 16, not found 16, not ready 16, wher
    16, creat servic 15, http 6444 15, install 15, is wrong 15, it is 15, point 15, scop 15, server endpoint 15, servic
    file 15, 10250 -15, backend dial -15, byt -15, certificat -15, code sinc -15, connect client -15, crt -15, debian
    -15, dial backend -15, did -15, did you -15, drop -15, exampl v2 -15, exit statu -15, host or -15, http hub -15, io
    -15, may -15, name -15, nc -15, newer -15, none -15, or port -15, refus did -15, remot error -15, result exit -15,
    right -15, right host -15, specify the -15, the connect -15, the right -15, to api -15, to load -15, ttl -15, v2
    dial -15, was refus -15, you specify -15, 443 connect -16, api group -16, api timeout -16, configur -16, couldn get
    -16, current -16, current server -16, disabl traefik -16, error tls -16, get current -16, group list -16, info msg
    -16, is set -16, k3s time -16, kernel -16, level info -16, list get -16, msg start -16, node with -16, port tcp -16,
    rancher connect -16, reach -16, register node -16, remot -16, server api -16, server err -16, smp -16, time level
    -16, to register -16, vers v1 -16, with api -16, you -16, addon -17, after restart -17, already in -17, by peer -17,
    command -17, connect connect -17, connect dial -17, exceed -17, initial cluster -17, kubeadm join -17, not support
    -17, read tcp -17, reset by -17, socket -17, 5432 -18, already -18, backend -18, by unknown -18, certificat sign
    -18, cri -18, external -18, http rancher -18, hub -18, hub corp -18, post -18, post http -18, rancher corp -18, read
    connect -18, register -18, sign by -18, to ping -18, traefik -18, unknown authority -18, url schem -18, wed -18,
    zero -18, 6443 vers -19, all reachabl -19, daemon -19, disabl -19, error -19, expir -19, get all -19, kubernet -19,
    lib systemd -19, local 6443 -19, node info -19, open -19, pag -19, prepar -19, reachabl -19, reachabl pag -19,
    result -19, retriev node -19, start -19, sudo -19, system kubelet -19, 8080 connect -20, agent fail -20, from -20,
    limit -20, mar -20, misbehav -20, network -20, pleas -20, proxy -20, server misbehav -20, server to -20, sett -20,
    sign -20, 443 api -21, after millisecond -21, authority -21, bootstrap -21, form -21, healthz -21, imag -21, initial
    -21, not have -21, out after -21, ssl -21, to -21, type -21, with url -21, data -22, elf -22, eof -22, k3s config
    -22, kubelet servic -22, listen tcp -22, localhost 8080 -22, no api -22, owner -22, server error -22, servic -22,
    set -22, to start -22, 5000 -23, 5000 v2 -23, http 443 -23, k3s vers -23, specify -23, accessibl could -24, availabl
    -24, context -24, context deadlin -24, deadlin -24, deadlin exceed -24, host rancher -24, k3s2 -24, log -24, not
    resolv -24, pod -24, resolv host -24, timeout -24, v1 k3s2 -24, 2379 -25, 443 -25, could -25, could not -25,
    millisecond -25, tcp 443 -25, cancel whil -26, error from -26, for connect -26, whil wait -26, configurat -27, err
    -27, in use -27, listen -27, many request -27, addres port -28, code -28, exec -28, exit code -28, http cp1 -28, k8s
    io -28, level -28, resolv -28, server bootstrap -28, to the -28, cannot -29, connection -29, unabl -29, unabl to
    -29, unix -29, bind addres -30, does -30, does not -30, kubeadm -30, retriev -30, to creat -30, to retriev -30, use
    -30, agent v1 -31, creat -31, msg -31, tls -31, cert get -32, cluster -32, x509 certificat -32, containerd -33, is
    -33, peer -33, wrong ca -33, x509 -33, config -34, read -34, pull -35, restart -35, specifi -35, support for -35,
    hash -36, kube proxy -36, time -36, flag -37, for k3s -37, 6443 v1 -39, wait for -39, not -41, vers -42, runn -43,
    3128 connect -45, bind -45, by -45, etcd -45, proxyconnect -45, proxyconnect tcp -45, tcp 3128 -45, tcp dial -45,
    3128 -46, get http -47, unknown -48, with -48, wait -49, v1 k3s -50, v2 -50, have -63, forbidden -77, for -97
  apparmor-denial: >-
    * -121, apparmor 188, profil 149, signal init 105, app armor 98, armor 98, snap 93, app 92, apparmor profil 92,
    signal 84, ubuntu 84, cannot 72, operat 67, next 63, permiss 63, the next 63, reopen 62, deni 61, child fork 60, the
    child 60, stop container 59, call 58, start the 56, stop 56, apparmor deni 55, deni operat 55, profil for 53, daemon
    cannot 51, docker root 51, init 51, fd permiss 50, file reopen 50, open sysctl 50, reopen fd 50, start file 50,
    child 49, comm 49, lxc 49, pid comm 49, containerd apparmor 47, root dir 47, chang 46, common 46, cri containerd 46,
    dir var 46, for the 46, os ubuntu 46, sysctl net 46, and is 45, cannot chang 45, var snap 45, init permiss 44, yes
    43, sysctl 42, output 41, with output 41, container go 40, deni unknown 40, fd 40, kr 40, lib docker 40, parser kr
    40, unknown error 40, ip unprivileg 39, port start 39, refus 39, unprivileg port 39, dir 38, go 38, init open 38,
    proces caus 38, fail with 37, cri 36, line 36, was load 36, attack 35, avoid 35, confin 35, dockerd 35, elevat 35,
    escalat 35, init proces 35, to avoid 35, exe operat 34, refus to 34, the 34, after 33, continu 33, enforc 33, exec
    33, ipv4 ip 33, net ipv4 33, to continu 33, default1 32, unprivileg 32, container 31, port 31, fuse 30, fuse
    overlayf 30, ip 30, kubelit 30, rootles snapshotter 30, should 30, should be 30, tty 30, after kill 29, comm runc
    29, container unknown 29, error after 29, exec proc 29, kill container 29, to kill 29, and 28, apparmor fail 28,
    apply profil 28, delegat yes 28, disconnect 28, permiss deni 28, permission 28, profil writ 28, thre 28, delegat 27,
    ipv4 27, k3s on 27, net 27, pid 27, runn as 27, servic 27, os 26, root 26, server rootles 26, tmp 26, within 26, an
    25, clas 25, overlayf 25, docker 24, fail to 24, runn 24, cgns 23, november 23, after an 22, an updat 22, caus
    permiss 22, for 22, peer 22, snapshotter 22, tim 22, armor parser 21, at line 21, audit 21, audit type 21, error for
    21, for tmp 21, line syntax 21, load apparmor 21, microk8 daemon 21, over 21, parser error 21, profil tmp 21, syntax
    21, syntax error 21, tmp cri 21, type audit 21, unabl 21, unabl to 21, error app 20, for container 20, k3s server
    20, k3s vers 20, rootles 20, unknown 20, and reboot 19, argument unknown 19, cach 19, complain 19, disabl or 19,
    error respons 19, exe 19, forc 19, from daemon 19, self exe 19, start 19, synology 19, unit 19, vers v1 19, daemon
    18, docker tmp 18, lxc guest 18, reboot 18, respons from 18, runc 18, to 18, docker in 17, user 17, warn 17, as 15,
    feb 15, feb utc 15, k3s 15, no container 15, run 15, start after 15, terminat successfully 15, was 15, armor enabl
    -15, be load -15, command -15, debian -15, default profil -15, directory -15, docker default -15, enabl on -15,
    instanc -15, instanc id -15, not be -15, on system -15, pod sandbox -15, profil could -15, snap microk8 -15, support
    -15, system but -15, api -16, data -16, etcd -16, imag -16, keycreat permiss -16, kubelet -16, open var -16, rancher
    -16, sys -16, acces -17, but the -17, install -17, metadata -17, miss -17, mkdir var -17, vers -17, add -18, apply
    caps -18, bin -18, caps -18, caps operat -18, caus exec -18, protection -18, snap db -18, statu -18, attr keycreat
    -19, cis profil -19, config -19, exec format -19, format -19, format error -19, keycreat -19, mkdir -19, out -19,
    sys net -19, current -20, get -20, profil cis -20, selinux -20, cannot load -21, could -21, could not -21, docker
    error -21, flag -21, load seccomp -21, cis -22, db -22, open proc -22, connect -23, creat -23, executabl file -23,
    file not -23, found in -23, in path -23, proc sys -23, sandbox -23, executabl -24, parser vers -24, start container
    -24, the docker -24, cgroup -25, memory -25, path -25, runtim -25, seccomp profil -27, seccomp -34, system -34,
    enabl -41
  apparmor-parser-missing: >-
    * -124, apparmor parser 164, parser 159, parser vers 74, apparmor 73, exec apparmor 61, parser executabl 61, but 60,
    get apparmor 60, on 52, container get 50, but apparmor 47, parser miss 47, vers exec 47, container error 43, creat
    container 43, get 40, profil 38, enabl 37, system 37, armor enabl 36, attr exec 36, default profil 36, docker
    default 36, profil could 36, system but 36, the docker 36, but the 35, runn apparmor 34, server creat 33, sle micro
    33, app armor 32, armor 32, be load 32, containerd container 32, enabl on 32, micro 32, on system 32, miss 30, creat
    containerd 29, not be 29, directory 28, error fail 27, vers 27, be 26, fail 26, k3s on 26, miss fail 26, sle 26,
    could 25, could not 25, executabl 25, file 25, path 25, app 24, container 24, creat 24, default 24, exec 24, path
    provisioner 24, provisioner 24, sbin 24, system local 24, apparmor fail 23, apply profil 23, local path 23, profil
    writ 23, system coredn 23, the 23, apply 22, enabl but 22, to apply 22, coredn 21, ready 21, self attr 21, writ proc
    21, docker tmp 20, fork 20, fork exec 20, local 20, no such 20, sbin apparmor 19, such 19, writ 19, armbian 18,
    container with 18, debian 18, every 18, imag 18, is on 18, k3os vers 18, kube system 18, leav 18, metric server 18,
    minimal 18, proc self 18, program 18, self 18, suse 18, system metric 18, when the 18, attr 17, in path 17, k3os 17,
    kube 17, metric 17, the runtim 17, vers v0 17, has 16, is not 16, proc 16, v0 16, when 16, executabl file 15, file
    not 15, file or 15, on but 15, or directory 15, out 15, the kernel 15, from -15, open -15, with output -15, use -16,
    default1 -17, disabl -17, exec docker -17, fail with -17, output -17, kubelet -18, warn -18, exit -19, k3s server
    -19, start -22, line -25, apparmor profil -26, cannot -26, deni -34, permiss -34, permiss deni -34
  binary-arch-mismatch: >-
    * -110, elf 170, architectur 155, format error 129, tar 128, arch 120, cannot execut 111, execut 110, line 97, usr
    97, unsupport 76, exec format 75, error 70, syntax 69, syntax error 69, bin kubelet 68, format 67, xml 66, clas 60,
    header 60, to verify 59, bash 58, download 57, mips64 57, bin 54, binary file 54, execut binary 54, kubelet line 54,
    unsupport arch 54, error download 53, newlin 53, statu exec 53, word 53, wrong 53, arm64 51, got 50, verify 49,
    unexpect 48, not match 47, utf 47, execut usr 46, to execut 46, bash usr 45, cannot 44, directory 44, encod 44, fork
    exec 44, k3s exec 44, servic fail 42, binary 41, match 41, mismatch 41, error unexpect 40, fork 40, usr bin 40,
    command not 39, sha256 39, packag 38, amd64 does 37, bin k3s 37, error code 36, kubelet elf 36, loopback fail 35,
    type loopback 35, command 34, fail to 34, kubelet 34, amd64 33, linux node1 33, with no 33, exec spawn 32, step exec
    32, add 31, loopback 31, node1 31, aarch64 30, kubelet exec 29, local bin 28, usr local 28, container for 27, execut
    command 27, libexec 27, main 27, main proces 27, servic main 27, usr libexec 27, fail add 26, api servic 25,
    apiserver servic 25, daemon oci 25, kubernet api 25, plugin type 25, preempt 25, proxy error 25, runtim error 25,
    smp preempt 25, activat 24, code 24, error near 24, near unexpect 24, pod kube 24, unexpect token 24, k3s servic 23,
    sandbox for 23, start kubernet 23, system 23, fail rpc 22, local 22, start sandbox 22, binari 21, kubernet 21,
    machin 21, proces exit 21, bit 20, bit lsb 20, elf bit 20, for pod 20, lsb 20, oci runtim 20, register 20, sandbox
    container 20, stripp 20, sysv 20, vers sysv 20, ascii 19, bin runc 19, document 19, not support 19, raspbian 19,
    terminator 19, text 19, unpack 19, build 18, code exit 18, does 18, does not 18, line syntax 18, servic 18, v8 smp
    18, an error 17, bin kubeadm 17, containerd exec 17, empty 17, full 17, full disk 17, is an 17, is broken 17, is for
    17, kube system 17, left 17, loss 17, name or 17, near 17, or is 17, or was 17, power 17, power loss 17, program is
    17, the kernel 17, under 17, under the 17, was left 17, broken 16, deactivat 16, deactivat successfully 16, servic
    deactivat 16, aug 15, bst aarch64 15, client vers 15, containerd servic 15, for another 15, it was 15, link 15, mon
    15, sav 15, the file 15, the program 15, v1 git 15, etc -15, may -15, network -15, resourc -15, start usr -15, thu
    -15, found in -16, go -16, hash does -16, level -16, runner -16, rw -16, size -16, so -16, statu failur -16,
    containerd -17, driver -17, eof -17, error could -17, failur -17, insert -17, modprob error -17, not insert -17,
    overlay -17, pars -17, statu -17, system verificat -17, tls -17, unexpect eof -17, warn -17, ab -18, config -18,
    could -18, could not -18, daemon fail -18, flag -18, found -18, modprob -18, sha256 ab -18, var lib -18, couldn get
    -19, error kubelet -19, error system -19, exec start -19, execut kubelet -19, execut phas -19, executabl -19, get
    kubelet -19, hash -19, kubelet vers -19, load -19, opt -19, phas -19, root -19, server -19, user -19, vers cannot
    -19, vers couldn -19, caus exec -20, chdir -20, chdir spawn -20, cluster -20, container creat -20, creat -20, creat
    fail -20, disk error -20, exec user -20, go exec -20, hook exit -20, init go -20, kube proxy -20, standard -20,
    standard init -20, step chdir -20, user proces -20, couldn -21, exist -21, invalid -21, k3s permiss -21, match the
    -21, binary not -22, caus -22, error executabl -22, etcd on -22, lib -22, linux -22, linux amd64 -22, proces caus
    -22, proxy -22, without -22, platform -23, var -23, fail error -24, incompatibl -24, init -24, install -24, kube
    -24, shim -24, container proces -25, docker -25, fail -25, get -25, paus -25, path -26, etcd -27, in -27, request
    -27, verificat -27, error fail -28, is -29, run -29, at -31, imag -32, set -32, kubelet no -34, bin kube -35, deni
    -35, permiss -35, permiss deni -35, proces -36, error execut -38, container -39, on -39, or -40, file or -41, or
    directory -41, such file -41, exec -42, exit -47
  bootstrap-not-authorized: >-
    * -113, forbidden 167, user kubelet 143, rbac 140, clusterrol 120, cp 90, plndr 90, user 88, bootstrap cannot 87,
    creat resourc 87, is forbidden 76, forbidden user 72, lock 70, cannot list 69, bootstrap 66, cannot 60, kubelet
    cannot 54, creat 53, boo 51, kubelet bootstrap 51, io is 47, info is 45, list 45, request user 42, configmap cluster
    41, cannot creat 39, certificatesigningrequest in 37, group certificat 37, node cannot 37, resourc
    certificatesigningrequest 37, not found 34, system kube 34, request certificatesigningrequest 33, system 31, not
    register 30, kube system 29, creat certificat 28, join 28, api 27, bootstrap kubeconfig 27, in api 27, join fail 27,
    cluster info 26, found 26, io at 26, the cluster 26, configmap in 25, cent 24, kubeadm join 24, api group 23, kernel
    23, kubelet 23, request 23, is 22, list v1 22, register 22, generat 21, kubernet kubelet 21, to generat 21, will 21,
    go fail 20, sign 20, the control 20, tls 20, anonymou cannot 19, certificat 19, in 19, info 19, system anonymou 19,
    system bootstrap 19, us 19, anonymou 18, certificat sign 18, discovery fail 18, info will 18, nod 18, nod is 18,
    overrid 18, the namespac 18, to request 18, cent os 17, cluster 17, cluster scop 17, kubeconfig 17, map 17, request
    cluster 17, resourc nod 17, at the 16, featur gat 16, gat 16, gat map 16, kube public 16, public 16, try again 16,
    will try 16, abcdef cannot 15, accept the 15, again 15, another 15, binding 15, bootstrap abcdef 15, but no 15, by
    hand 15, certificat or 15, did 15, did not 15, earlier 15, error err 15, for nod 15, hand 15, itself 15, kubelet
    certificat 15, lets 15, logger 15, logger unhandl 15, made 15, nam 15, name of 15, need it 15, not set 15, of its
    15, once 15, one of 15, or token 15, publish 15, scop 15, set up 15, the api 15, the token 15, they 15, they are 15,
    try 15, unhandl error 15, bootstrap data -15, found in -15, is lock -15, k3s -15, request the -16, http 6443 -17,
    the request -17, vers -17, 6443 -18, certificatesigningrequest certificat -18, modify node -18, node worker3 -18,
    the server -18, slic -19, the -19, user slic -19, the node -20, forbidden node -21, group at -21, nod in -21, error
    execut -23, execut phas -23, http -23, modify -23, worker3 -23, etcd -25, user namespac -25, creat
    certificatesigningrequest -26, error -27, execut -27, server -27, config -30, config is -30, configmap kubelet -30,
    kubelet config -31, worker3 is -32, bootstrap q1w2e3 -35, q1w2e3 -35, resourc configmap -36, cannot get -39, request
    unauthoriz -45, unauthoriz -50, get -52, get resourc -86
  bpf-jit-limit: >-
    * -111, errno 102, filter errno 82, into 61, kernel error 50, prob 46, seccomp filter 45, filter 44, filter into 43,
    into kernel 43, init seccomp 35, kernel 34, start 30, unknown 29, load seccomp 27, exec fail 26, livenes 26, runtim
    exec 26, error oci 25, container proces 23, unhealthy 23, proces unabl 22, caps 21, compil 21, fail start 21, jit
    21, program is 21, start container 21, core 20, error is 20, filter is 20, kernel memory 20, net 20, some 20, until
    20, every 19, is used 19, it 19, leak 19, start and 19, the error 19, used up 19, and the 18, each 18, load 18,
    seccomp 18, used 18, init 17, limit 17, no container 17, proces 17, the kernel 17, up 17, bpf 16, exec 16, container
    15, container start 15, program 15, that 15, to -15, runtim creat -23
  certificate-ca-mismatch: >-
    * -104, ca 150, verificat 144, fingerprint 136, certificat 129, x509 125, bad certificat 116, sign 112, checksum
    104, verify 104, sign by 103, unauthoriz 101, unknown authority 101, ca checksum 97, issuer 93, crypto rsa 88,
    issuer certificat 88, self 87, verificat error 83, provid credential 81, rsa 79, authority 77, crypto 76, rancher
    75, by unknown 74, cryptographic 72, error in 72, primitiv 72, tls bad 71, by 64, tls 64, intermediat 62, cacert 60,
    configur 59, provid 59, tls handshak 59, credential 58, strict 57, strict ca 57, ca verificat 56, ecdsa 54, ca hash
    51, all need 49, intermediat certificat 49, need intermediat 49, setting cacert 48, v3 setting 48, pleas check 47,
    agent 45, authority certificat 44, check 44, in 42, bad 41, cacert checksum 41, checksum does 41, configur cacert
    41, given ca 41, match given 41, setting 41, v3 41, if 40, need 40, to get 40, handshak 39, http 2379 39, http
    rancher 39, local 39, to request 39, includ 38, given 37, health 37, certificat problem 36, check if 36, problem 36,
    ssl certificat 36, unknown 35, api v1 33, etcdmain 33, installat 33, verificat fail 33, health remot 32, pleas 32,
    2379 health 31, abort 31, with 31, certificat sign 30, error msg 30, is set 30, level error 30, system agent 30,
    with no 30, 6443 api 28, are includ 28, certificat are 28, certificat chain 28, chain is 28, complet pleas 28,
    connect to 28, error connect 28, not complet 28, perhap 28, remot error 28, apiserver 27, but 27, complet 27, curl
    ssl 27, error 27, not match 27, 2379 26, chain 26, hash 26, all 25, of crypto 25, possibly 25, possibly becaus 25,
    set 25, to check 25, us 25, vers x509 25, authority possibly 24, becaus of 24, cert 24, other 24, server certificat
    24, encounter error 23, error find 23, kubeconfig 23, post http 23, curl 22, get summary 22, host get 22, info node
    22, is enabl 22, limit resourc 22, manager fail 22, rancher exampl 22, report 22, summary 22, summary stat 22, up on
    22, certficat 21, directory var 21, encounter 21, exampl ca 21, healthy 21, post 21, rancher vers 21, us default 21,
    be set 20, dec 20, due 20, due to 20, enabl but 20, over 20, resourc vers 20, start etcd 20, verify certificat 20,
    with previou 20, wrong ca 20, year 20, at http 19, by correspond 19, error http 19, evict manager 19, get node 19,
    nod tls 19, node info 19, node node1 19, pods 19, correspond 18, evict 18, if all 18, if the 18, match with 18, not
    sign 18, previou 18, rancher v2 18, remot 18, successfully 18, becaus 17, candidat authority 17, cattl 17, is no 17,
    plan 17, rancher corp 17, rsa verificat 17, the environment 17, the server 17, ther is 17, try to 17, unabl 17,
    unabl to 17, verify candidat 17, whil try 17, candidat 16, go fail 16, k3s1 16, pod get 16, pods field 16, ssl 16,
    v1 k3s1 16, v1 pods 16, apis 15, bookworm 15, bootstrap cluster 15, cluster data 15, does 15, does not 15, error
    prepar 15, get 15, node kubernet 15, to bootstrap 15, with the 15, cgroup -15, contain any -15, deny -15, do request
    -15, exit -15, invalid token -15, kubernet prepar -15, member -15, out -15, path -15, rancher k3s -15, request head
    -15, resolv -15, servic -15, start kubernet -15, tls fail -15, to do -15, to pull -15, type -15, artifact -16,
    attent -16, behind proxy -16, cert ca -16, com v2 -16, configurat get -16, container imag -16, download the -16,
    driver -16, error pull -16, etcd -16, googl -16, googl container -16, googleapi -16, googleapi com -16, imag
    configurat -16, match the -16, pem data -16, phas cert -16, reason -16, storag googleapi -16, v2 base -16, whil
    download -16, credential provider -17, forbidden -17, kernel -17, kubeadm init -17, length -17, proc -17, record
    -17, unsupport -17, http registry -18, kubeadm -18, proxy -18, registry exampl -18, sans -18, support -18,
    incompatibl -19, init -19, not -19, provider -19, receiv whil -19, runn -19, start -19, use -19, web -19, crt -20,
    download -20, http -20, name -20, usag -20, verify client -20, websocket -20, 6444 cacert -21, calico -21, cilium
    -21, do -21, or -21, plugin type -21, specifi -21, any -22, certificat key -22, client -22, client certificat -22,
    container -22, for not -22, harbor -22, manifest tls -22, pem -22, read -22, receiv -22, registry pull -22, run -22,
    creat -23, deni -23, docker -23, plugin -23, 6444 -24, fail -24, host -24, http 6444 -24, cannot -25, certificat
    authority -25, configurat -25, hash does -25, verify flag -25, base -26, doesn -26, multu -27, error execut -28,
    error system -28, execut phas -28, system verificat -28, valid for -28, ip -29, phas -29, cert http -30, corp -30,
    corp exampl -30, execut -31, has expir -31, head -31, head http -31, manifest -31, pull imag -31, is valid -33,
    requir -33, imag -34, invalid -34, first -36, has -36, flag -39, request -39, expir certificat -40, registry -40,
    get ca -41, v2 x509 -41, token -42, sign request -43, token ca -43, for -45, exampl v2 -48, http hub -48, hub -48,
    hub corp -48, ca certificat -51, fail to -51, certificat is -53, pull -53, malform -55, v2 -55, certificat has -57,
    valid -60, key -71, expir -94
  certificate-expired: >-
    * -123, expir 235, certificat has 137, after 130, year 118, certificat 102, is expir 91, attent 88, not after 85,
    get node 81, has expir 78, has 72, client certificat 70, nod 69, tls 61, expir certificat 58, client 57, about 54,
    expir utc 50, over 50, the exist 50, not ready 49, part of 49, requir 49, the server 49, days 48, is after 48,
    kubelet client 48, part 46, worker1 46, worker1 not 46, one 44, node 42, bootstrap client 41, exist bootstrap 41,
    not 41, certificat in 40, kubelet 40, mar 40, tls internal 40, exist 39, to get 39, internal error 38, kubelet crt
    38, not befor 37, not responsiv 37, responsiv 37, jun 36, no 36, of 36, wait 36, availabl get 35, but the 35, for
    server 35, get 35, healthz 35, month 35, on 35, utc 35, v1 35, becom availabl 34, post 34, to 34, health x509 33,
    http localhost 33, localhost 2379 33, stopp 33, too 33, wait on 33, found but 32, no valid 32, the 32, agent v1 31,
    config 31, end with 31, pod unauthoriz 31, queu 31, remot error 31, server to 31, went 31, becom 30, kubelet config
    30, node statu 30, of the 30, system kube 30, to becom 30, watch of 30, yet valid 30, clock synchroniz 29,
    externally 29, feb utc 29, manag 29, remot 29, residual 29, synchroniz 29, system clock 29, bootstrap kubelet 28,
    error tls 28, internal 28, metric 28, startup 28, certificat is 27, clock 27, config map 27, k8s master 27,
    apiserver 26, but 26, conf is 26, config go 26, crt 26, object 26, system 26, v1 pod 26, you 26, expir or 25, master
    not 25, vers 25, end 24, kube proxy 24, node cp1 24, server is 24, the cluster 24, unauthoriz 24, or is 23, age vers
    22, cert 22, map 22, rol 22, rol age 22, statu rol 22, 6443 21, certificat authority 21, kubeconfig stat 21, load
    bootstrap 21, name 21, name statu 21, node name 21, none v1 21, ready none 21, to the 21, wait for 21, 2379 health
    20, bootstrap kubeconfig 20, in etc 20, io kubernet 20, kubernet bootstrap 20, kubernet pkg 20, master v1 20, pkg
    20, pkg kubelet 20, system nod 20, too old 20, age 19, ago 19, deploy 19, is runn 19, is up 19, kubectl get 19,
    kubelet unabl 19, last 19, load 19, logg 19, on this 19, some 19, statu unknown 19, ubuntu 19, watch 19, yes 19, you
    must 19, 6443 was 18, conf no 18, error 18, for k3s 18, jul 18, k3s to 18, kubelet key 18, runn on 18, server 6443
    18, statu 18, after node 17, cluster err 17, creat mirror 17, err node 17, info from 17, kubectl 17, mirror pod 17,
    must be 17, old 17, timeout 17, amazonaw 16, amazonaw com 16, authenticat 16, error dur 16, error x509 16, init 16,
    kops 16, mirror 16, mon 16, my 16, not yet 16, pod 16, authenticat handshak 15, availabl 15, bootstrap 15, dec 15,
    default 15, fals 15, fals kube 15, handshak fail 15, health 15, list nod 15, master 15, need to 15, sep 15,
    transport authenticat 15, unavailabl 15, endpoint -15, flag -15, join -15, linux -15, may -15, open var -15, ready
    statu -15, reboot -15, server vers -15, specifi -15, to check -15, wrong -15, api server -16, certificat key -16,
    does -16, does not -16, error respons -16, from daemon -16, io -16, logs -16, plugin -16, respons -16, respons from
    -16, upgrad -16, when -16, addres -17, are -17, backend -17, ca certificat -17, cni -17, daemon -17, for the -17,
    get http -17, informat -17, node has -17, start -17, time is -17, tls bad -17, error dial -18, sign by -18, x509
    -18, x509 certificat -18, cannot -19, field -19, in the -19, time -19, writ -19, unknown authority -20, v1 k3s -20,
    cacert -21, http 2379 -21, open -21, registry -21, error from -22, from server -22, task -22, by -23, ip -23, runtim
    -23, new -24, not valid -24, token -24, bad certificat -25, check -25, connect -25, k3s -25, malform -25, not found
    -25, api -26, bad -26, dial -26, http -26, issuer certificat -26, cluster -27, kubeadm -27, and -28, key -28, valid
    for -28, 6443 cacert -29, cacert x509 -29, cu -29, host -29, issuer -30, configurat -32, corp -33, corp exampl -33,
    exampl v2 -33, http hub -33, hub -33, hub corp -33, befor -36, exampl -36, for -38, v2 -39, is valid -40, docker
    -41, fail -44, v2 x509 -47, current time -60, valid current -60, is befor -65, request -76
  certificate-file-damaged: >-
    * -117, pem 240, asn1 151, malform 122, privat key 119, privat 115, key 113, key pair 84, tls 79, crt 78, pem data
    78, pair 77, data 76, certificat 75, not set 75, cert ca 73, phas cert 73, set 68, block 67, node password 67,
    kubelet pki 63, pki kubelet 63, cert 62, pem no 62, pki 57, tls fail 56, password 55, ca certificat 53, public key
    53, key pem 52, public 52, any 51, to pars 49, certificat authority 48, server x509 46, etcd ssl 45, ssl etcd 45, is
    empty 44, kubelet key 44, pars 44, execut phas 43, phas 43, or key 42, error execut 41, from var 40, be load 39,
    certificat manager 39, load 39, rw root 39, successfully 39, root root 38, run 38, they 38, authority 37, first 37,
    msg start 37, not 37, server 37, certificat and 36, ssl 36, error read 35, execut 35, rw 35, and or 34, in 34,
    contain any 33, writ 33, ca crt 32, listener 32, listener fail 32, sec 32, find any 31, kube 31, not contain 31,
    open run 30, error x509 29, input 29, kubelet crt 29, properly 29, cert fil 28, cert kubelet 28, certificat is 28,
    certificat pem 28, content for 28, crt var 28, crypto tls 28, data in 28, doesn match 28, dynamic certificat 28,
    ecdsa 28, empty 28, fil miss 28, fil var 28, for kubelet 28, manager for 28, miss content 28, pars certificat 28,
    root mar 28, serv cert 28, server cert 28, up dynamic 28, byt 27, ca 27, level 27, msg 27, fail open 26, file 26,
    for serv 26, format 26, kubelet fail 26, kubelet server 26, parent 26, set up 26, the first 26, to initializ 26,
    dynamic 25, match 25, rsa 25, to set 25, err fail 24, not be 24, provid 24, rke2 24, x509 24, bas certificat 23,
    contain 23, etcdmain 23, fil 23, file bas 23, initializ file 23, kube apiserver 23, manager unabl 23, mar 23, node
    23, root certificat 23, but 22, is directory 22, jul 22, kubernet prepar 22, lib kubelet 22, prepar server 22,
    rather 22, rather than 22, run kubelet 22, start kubernet 22, to writ 22, as 21, kubelet 21, ls 21, to find 21, and
    20, decod 20, does 20, does not 20, doesn 20, rke2 agent 20, bas 19, for the 19, serv 19, syntax 19, syntax error
    19, to run 19, truncat 19, var lib 19, daemon 18, info msg 18, kube proxy 18, level info 18, pki ca 18, rancher rke2
    18, root 18, certificat file 17, data block 17, init 17, than 17, up 17, be 16, creat kubelet 16, directory 16, find
    16, kubelet unabl 16, absent 15, an empty 15, and exit 15, cannot find 15, cannot load 15, command fail 15, content
    15, copi 15, empty or 15, expect 15, fail err 15, file is 15, full disk 15, giv 15, giv the 15, host has 15, in the
    15, it cannot 15, key that 15, leav 15, loss 15, manager 15, name or 15, point 15, power 15, power cut 15, power
    loss 15, program is 15, random 15, static 15, static pod 15, the file 15, the program 15, then 15, to etc 15, was
    never 15, api -15, conf -15, connect -15, download -15, error tls -15, etc docker -15, mkdir -15, mkdir var -15,
    specifi -15, time -15, us -15, vers -15, already exist -16, apiserver key -16, crt already -16, pki apiserver -16,
    enabl -17, etc kubernet -17, expir or -17, has expir -17, kubectl -17, kubectl get -17, line -17, network -17, not
    yet -17, sep -17, support -17, v1 -17, yet valid -17, hash -18, http -18, issuer -18, has -19, ip -19, not find -19,
    path -19, yaml -19, error fail -20, jun -20, must -20, name -20, verify -20, already -21, certificat has -21,
    cluster -21, docker -21, get -21, with -21, external -22, for default -22, read client -22, requir -22, the -22, nod
    -23, flag -24, sess -24, sess key -24, unknown -24, bootstrap -25, data root -26, config -27, pinn -27, sha256 not
    -27, sha256 -28, yet -28, crt no -29, to -30, x509 certificat -30, client cert -31, context -31, default -31, due
    -31, due to -31, of -31, on -31, to open -31, token -31, to read -32, signatur -33, invalid -38, databas -39, expir
    -46, for -53, certificat key -67
  certificate-san-mismatch: >-
    * -123, is valid 195, subject 176, valid for 135, for not 124, sans 104, certificat is 102, any 96, cover 91, x509
    certificat 90, alt 84, valid 83, alternativ 81, match 78, san 76, ip sans 72, x509 72, dnsnam 71, of dnsnam 71, tls
    does 71, match any 70, any of 67, nam 66, certificat 63, for 60, name 60, tls 60, is 54, ip 49, of 47, extra 44,
    join 6443 43, subject alternativ 43, svc 41, svc cluster 41, 6443 token 40, cert sans 40, certificat does 40,
    cluster local 37, common 37, contain 37, host 37, kubeadm join 37, legacy 37, reli 37, tls san 36, cert 35, redact
    35, token redact 35, field 34, it 34, instead 33, validat 32, worker1 not 32, join 31, use 31, worker1 31, curl ssl
    30, gmt 30, on 30, dns 29, etcd on 29, not 29, to connect 29, ready control 28, 6443 27, any ip 27, becaus it 27,
    cannot validat 27, connect to 27, curl 27, doesn contain 27, error fail 27, etcd 27, get http 27, it doesn 27,
    validat certificat 27, x509 cannot 27, certificat for 26, match target 26, reject connect 26, server certificat 26,
    ssl 26, etcd kube 25, local etcd 25, msg 25, reject 25, server x509 25, target 25, becaus 24, cp2 24, system 24,
    system svc 24, addr 23, addres entri 23, alternativ nam 23, and or 23, contain correct 23, correct dns 23, dns and
    23, entri in 23, lookup 23, nam san 23, or ip 23, san certificat 23, the subject 23, doesn 22, nod 22, node1 22,
    raft becam 22, kubeadm 21, kubernet 21, address 20, contain any 20, control 20, control plan 20, linux 20, not after
    20, not befor 20, to the 20, cert validat 19, certficat 19, fail get 19, want 19, want to 19, abov 17, ca cert 17,
    certificat informat 17, cp1 17, display 17, display abov 17, etcd client 17, for system 17, gnu linux 17, informat
    is 17, ip addres 17, is display 17, raft is 17, st 17, system nod 17, system node 17, tcp 2380 17, toto 17, apr 16,
    deactivat 16, dynamic 16, etcd1 16, etcd3 16, gnu 16, id error 16, k8s 16, limit 16, limit resourc 16, list 16,
    misbehav 16, must use 16, not contain 16, one that 16, peer id 16, plan 16, raft 16, resourc vers 16, server
    misbehav 16, stream 16, the client 16, ubuntu smp 16, utc 16, validat fail 16, written 16, app 15, aug 15, client
    15, feb 15, into 15, kube 15, master1 15, mismatch 15, or the 15, plan master 15, server get 15, smp 15, the addres
    15, them 15, to dial 15, v2 dial 15, after reboot -15, agent -15, com -15, data -15, error error -15, token does
    -15, an -16, reboot -16, rout -16, by unknown -17, configur -17, invalid -17, unknown authority -17, harbor -18,
    match the -18, registry pull -18, find -19, node -19, or -19, platform -19, pleas -19, pull -19, to get -19, backend
    x509 -20, dial backend -20, error dial -20, expir or -20, found -20, if -20, or is -20, yet valid -20, backend -21,
    dial -21, edge2 -22, has expir -22, is expir -22, not ready -22, registry -22, shop2 -22, not yet -23, unknown -23,
    valid ip -23, authority -24, node name -24, current -25, client certificat -26, not valid -26, with -27, sign by
    -28, yet -28, certificat has -29, key -29, by -31, certificat sign -31, error -32, has -33, sign -36, expir -46, is
    not -68
  cgroup-controller-missing: >-
    * -127, cpu 163, subsystem 147, pids 134, memory 122, to find 115, cgroup 112, miss 110, find memory 108, controller
    105, cfs 101, raspberry 98, cgroup is 97, inspect 97, requir subsystem 96, raspbian 93, armbian 91, cgroup memory
    90, cpu max 87, disabl 85, not runn 84, cpu cfs 80, cpu cgroup 80, memory cgroup 80, deeper 79, k3s servic 79,
    weight 79, find 76, config memcg 75, memcg 75, max 74, warn 74, warn no 73, microk8 71, may 70, some 70, unavailabl
    69, v8 69, shar 68, reject 65, system verificat 64, rpi 63, not join 62, wsl2 62, quota 60, set 60, rt 58, ubuntu
    57, verificat 57, err system 56, k3s 56, config cgroup 55, find cpu 55, for 55, miss fail 54, kubepod pod1 52,
    memory enabl 52, sett 52, cgroup kubepod 50, config 50, mount memory 49, cannot set 48, support cgroup 48, verificat
    miss 48, your 48, container 47, join 47, limit 47, rpt 47, rpt rpi 47, is not 46, arm64 45, memory limit 45, bst 43,
    cgroup does 43, requir 43, level 42, msg fail 42, are miss 41, boot 41, openat2 41, openat2 sys 41, proces openat2
    41, requir cgroup 41, cgroup subsystem 40, manager err 40, max no 40, may be 40, not allow 40, cgroup cpu 39, does
    39, proces exit 39, pod1 38, cgroup v2 37, creat 37, fail 37, set memory 37, use 37, alpin 36, enabl 36, find
    subsystem 36, k8s 36, mount for 36, subsystem mount 36, for k3s 35, hugetlb 35, system 35, warn the 35, config
    cpuset 34, for cgroup 34, controller subsystem 33, kubepod 33, nano 33, runn 33, board 32, creat fail 32, node1 not
    32, node2 32, node3 32, not mount 32, open sys 32, says 32, the 32, the memory 32, lite 31, validat 31, cgroup
    config 30, error system 30, fatal msg 30, for proc 30, hook proces 30, k8s on 30, level fatal 30, not ready 30, proc
    hook 30, sett cgroup 30, support 30, with error 30, aarch64 29, config for 29, container metric 29, due 29, due to
    29, initializ 29, kubelet system 29, msg 29, system container 29, does not 28, emb 28, found 28, no 28, non 28,
    problem 28, systemd start 28, window 28, becaus the 27, cgroup controller 27, kernel does 27, rancher k3s 27, runtim
    creat 27, aufs fs 26, bst aarch64 26, config aufs 26, control proces 26, cpuset enabl 26, for aufs 26, fs not 26,
    metric 26, podman 26, set requir 26, the control 26, unexpect kernel 26, verificat unexpect 26, aufs 25, kubeconfig
    25, none 25, not be 25, apr 24, apr bst 24, fail follow 24, flight 24, flight check 24, follow cgroup 24, for requir
    24, kubepod slic 24, mon apr 24, period 24, pod3c 24, pre flight 24, subsystem not 24, subsystem pids 24, system
    validat 24, unexpect 24, add cgroup 23, burstabl fail 23, burstabl qos 23, cert 23, cgroup fail 23, cgroup you 23,
    dec 23, failur 23, fs cgroup 23, initializ top 23, level burstabl 23, level qos 23, linux raspberrypi 23, memory
    pids 23, pi 23, qos 23, qos cgroup 23, qos container 23, raspberrypi 23, set support 23, smp preempt 23, statu
    failur 23, to add 23, to updat 23, top 23, top level 23, updat top 23, you may 23, blkio 22, code 22, micro 22,
    micro k8s 22, minikub 22, miss requir 22, preempt 22, proces 22, are 21, bandwidth 21, cgroup cpuacct 21, container
    fail 21, fail becaus 21, follow 21, fs 21, function 21, get the 21, go fail 21, hook 21, job for 21, k3s k3s 21, k3s
    yaml 21, kubeconfig etc 21, mon 21, or the 21, pre 21, property 21, scheduler 21, time level 21, validat fail 21,
    wrot 21, config config 20, container is 20, could not 20, exit with 20, gateway 20, insid docker 20, its 20, itself
    20, job 20, kairo 20, memsw 20, updat 20, whil wait 20, you 20, be set 19, directory unknown 19, error code 19,
    linux 19, not 19, requir for 19, sys 19, the cluster 19, whil 19, app 18, boot cmdlin 18, cgroup2 rw 18, cmdlin boot
    18, cmdlin txt 18, docker engin 18, err 18, error sett 18, github 18, github com 18, http github 18, insid 18, is
    18, it is 18, non systemd 18, nsdelegat 18, overlay 18, print 18, relatim nsdelegat 18, run k3s 18, runc creat 18,
    rw nosuid 18, sbin iptabl 18, server exit 18, statu bad 18, to inspect 18, txt 18, txt on 18, vmlinuz 18, alpin
    linux 17, cgroup are 17, code exit 17, control 17, etc rancher 17, file or 17, hybrid 17, in container 17, k3s in
    17, kubelet cgroup 17, legacy 17, manager fail 17, may need 17, miss not 17, modul 17, on raspberry 17, rancher 17,
    rw 17, the request 17, v1 legacy 17, allow 16, be 16, bullsey 16, cgroup cpuset 16, couldn initializ 16, drop 16,
    drop in 16, in etc 16, initializ kubernet 16, iptabl v1 16, kine sock 16, kubectl 16, most 16, none v1 16, ready
    none 16, sat 16, see http 16, sinc sat 16, smp 16, sys fs 16, the system 16, to initializ 16, vers ce 16, vers
    docker 16, add 15, age vers 15, apparmor profil 15, bit 15, cgroup2 15, cgroupf 15, cluster may 15, date 15,
    hyprioto 15, microsoft 15, microsoft standard 15, name statu 15, node1 15, nodev 15, nodev noexec 15, noexec 15,
    noexec relatim 15, nosuid 15, nosuid nodev 15, not set 15, ok 15, pleas ensur 15, relatim 15, ro 15, rol 15, rol age
    15, standard wsl2 15, statu rol 15, such file 15, the kubelet 15, token redact 15, ubuntu x86 15, armv6l -15, bpf
    -15, burstabl -15, cannot allocat -15, containerd servic -15, current -15, enabl memory -15, etcd -15, filesystem is
    -15, fri -15, is lower -15, isa -15, kubepod burstabl -15, lower -15, lower than -15, mapl -15, peak -15, rc -15,
    run kubelet -15, to run -15, enabl but -16, filesystem -16, for cpu -16, get -16, hierarchy -16, is in -16, mode
    -16, rootf -16, set property -16, to use -16, var -16, cgroup enabl -17, code unavailabl -17, context -17, glibc
    -17, has -17, k3s1 -17, net -17, revis -17, support for -17, to creat -17, unsupport -17, usag -17, v1 support -17,
    x86 v2 -17, caus -18, caus fail -18, cgroup driver -18, manager policy -18, memory manager -18, nf -18, not exist
    -18, topology -18, utc -18, vers v1 -18, writ -18, in system -19, interfac -19, must -19, systemctl -19, that -19,
    cpuset not -20, daemon -20, exit due -20, kernel modul -20, restart -20, specifi -20, subsy -20, system slic -20,
    systemd cgroup -20, unit kubelet -20, x86 -20, deprecat -21, k3s server -21, key -21, plugin -21, rev -21, k3s vers
    -22, container runtim -23, driver -23, host -23, memory kmem -23, network -23, path -23, containerd -24, cri -24,
    doesn -24, error -24, fail to -24, install -24, left -24, left on -24, memory pressur -24, no spac -24, not find
    -24, on devic -24, pressur -24, spac -24, spac left -24, cpu not -25, fedora -25, io -25, only -25, cgroup v1 -26,
    cpuset to -26, for docker -26, kill -26, kmem -26, memory kubepod -26, pod -26, task max -26, allocat memory -27,
    mkdir -27, mkdir sys -27, cgroup mount -28, match -28, num cpu -28, docker -29, docker servic -29, node -29, servic
    -29, unknown -29, but -30, crun -30, default -30, error oci -30, io memory -30, too low -30, unit -30, allocat -31,
    kubelet -31, runtim -31, runtim error -31, delet -32, exist -32, journalctl -32, too -32, not support -33, policy
    -33, systemd -33, to -33, low -35, resourc -36, mount cgroup -37, task -37, user -37, cpuset memory -38, in -38,
    manager -38, cpuset cgroup -39, raspi -39, start -39, of -40, delegat -43, num -46, find cpuset -51, cpu cpuacct
    -56, minimum -64, devic -65, rootles -78
  cgroup-driver-mismatch: >-
    * -118, systemd cgroup 205, slic 194, misconfigurat 167, cgroupf 162, kubepod 145, cgroup manager 140, cgroup driver
    129, misconfigurat kubelet 108, kubelet misconfigurat 106, systemd 97, driver systemd 76, manager 75, receiv 73, but
    72, driver 72, driver cgroupf 68, receiv signal 68, restart 68, kubelet cgroup 67, invalid 65, kube 64, slic prefix
    64, prefix 63, signal shutt 63, kubeadm 62, pass 61, kube scheduler 57, kubeadm init 57, scheduler 57, valid 56,
    cgroup 55, pod kube 54, kubelet 53, shutt 53, shutt down 53, addon 52, down 52, not valid 52, container kube 51,
    different 51, signal 50, debian 49, kube proxy 49, off restart 49, restart fail 49, back 46, kubelet err 46, kubelet
    check 45, tcp 6443 44, pods 42, back off 41, bookworm 41, cgroup vers 41, linux bookworm 41, from docker 40, refus
    40, daemonset 39, fail container 39, fresh 39, is different 39, node info 39, 6443 connect 38, err fail 38, off 38,
    connect connect 37, different from 37, error execut 37, execut phas 37, phas 37, debian gnu 36, parent 36, on 35,
    descript 33, succes 33, wsl 33, docker 32, runc 32, with docker 32, 6443 31, host cannot 31, kube system 31, local
    31, run 31, runn 31, systemd not 31, 10248 connect 30, grep 30, tcp 10248 30, cgro 29, check it 29, isn 29, isn runn
    29, it 29, it seem 29, kubelet isn 29, like 29, like the 29, or healthy 29, runn or 29, seem like 29, support 29, as
    xxx 28, birch 28, cgroup parent 28, cluster vers 28, configur with 28, connect refus 28, cri configur 28, dockerd
    28, dri 28, for vers 28, gnu 28, gnu linux 28, manager but 28, nam as 28, parent for 28, run kubelet 28, slic nam
    28, valid slic 28, xxx slic 28, add member 27, cannot use 27, creat 27, cri 27, for systemd 27, not availabl 27,
    proxy 27, runn on 27, seem 27, xxx 27, be of 26, cgroup got 26, cgroup path 26, expect cgroup 26, fail expect 26,
    format slic 26, id local 26, local member 26, of format 26, option 26, path to 26, peer id 26, prefix name 26,
    retriev node 26, sandbox 26, urls http 26, an error 25, capabiliti 25, caus by 25, instead 25, is likely 25, likely
    25, nam 25, node1 kubelet 25, system pods 25, cgroup2f 24, creat fail 24, error is 24, healthz 24, log 24, member id
    24, shim 24, to run 24, vers build 24, x7d2k 24, availabl 23, be valid 23, cluster id 23, daemon cgroup 23, got 23,
    name for 23, none 23, server 6443 23, set 23, shim oci 23, to retriev 23, world 23, 10248 22, 10248 healthz 22,
    containerd config 22, controller manager 22, docker on 22, localhost 10248 22, member 22, runtim runc 22, build 21,
    configur 21, did 21, docker cgroup 21, host 21, in pod 21, initial 21, on ubuntu 21, this host 21, v1 nod 21,
    without 21, 6443 was 20, bin dockerd 20, exec opt 20, initial cluster 20, manag 20, off ago 20, pod sandbox 20,
    support for 20, this error 20, ago 19, cancel 19, condit 19, container context 19, context 19, context cancel 19,
    creat shim 19, dec 19, error wait 19, http 2380 19, info 19, loop 19, occurr 19, out wait 19, path 19, peer urls 19,
    the condit 19, this can 19, up to 19, wait control 19, cgroup is 18, containerd grpc 18, cp1 18, dir var 18, engin
    18, grpc v1 18, imag registry 18, node 18, registry k8s 18, root dir 18, to be 18, use 18, v1 cri 18, cpus 17, de
    17, default runtim 17, enforc node 17, for the 17, id 17, install 17, node1 17, on this 17, root 17, runc creat 17,
    take 17, the kubelet 17, already present 16, and api 16, cgroupdriver 16, execut 16, fail get 16, for container 16,
    grpc 16, init 16, minikub 16, minikub none 16, nativ 16, nativ cgroupdriver 16, none driver 16, not runn 16, opts
    nativ 16, over back 16, present 16, present on 16, prob 16, prob fail 16, should be 16, startup 16, unhealthy 16, v1
    already 16, with systemd 16, add 15, apps 15, code unknown 15, daemon 15, dir 15, fail after 15, go fail 15, init us
    15, not receiv 15, run cri 15, to creat 15, unknown desc 15, us kubernet 15, v1 dial 15, x3 15, x3 over 15, at -15,
    cannot execut -15, could -15, could not -15, execut docker -15, fs -15, fs cgroup -15, info cgroup -15, init config
    -15, kubelet fail -15, manager stat -15, no such -15, not -15, slic already -15, storag -15, sys fs -15, the docker
    -15, too old -15, unit kubepod -15, for runtim -16, invalid plugin -16, is in -16, kubeadm config -16, kubelet
    unsupport -16, mkdir -16, mount -16, only work -16, proxy error -16, runtim io -16, task -16, that -16, the -16, to
    -16, v1 linux -16, validat -16, work for -16, dns -17, fail err -17, in use -17, kubelet servic -17, not exist -17,
    only -17, sys -17, unknown flag -17, already exist -18, config yaml -18, exit -18, exit statu -18, find -18,
    initializ -18, must be -18, not support -18, start -18, too -18, updat -18, apiserver -19, file -19, ip -19, is -19,
    load -19, yaml -19, cgroup controller -20, container manager -20, detect -20, docker info -20, from file -20, from
    flag -20, or -20, rootles -20, burstabl pod1 -21, command -21, does -21, does not -21, pod1 -21, k3s -22, k8s -22,
    system slic -22, unsupport -22, v1 the -22, error -23, not healthy -23, requir -23, runtim v1 -23, such -23,
    namespac -24, conmon -25, cpu -25, empty -25, is not -25, or empty -25, preflight -25, start container -25, kubelet
    is -26, timeout -26, warn -26, activat -27, request -28, to start -29, config -32, unit -32, statu -33, configurat
    -37, no -37, timeout wait -39, user slic -50, exist -51, servic -51, user -52
  cgroup-kmem-leak: >-
    * -128, memory 136, kmem 106, memory kmem 81, memory kubepod 79, cannot allocat 77, gfp 60, slub 60, on node 58, to
    allocat 53, subsy 52, on 51, cgroup enabl 49, hierarchy 49, spac left 48, left 47, burstabl 46, kubepod burstabl 46,
    num 45, mkdir sys 41, cgroup no 40, mkdir 39, allocat memory 38, fs 38, fs cgroup 38, name 38, sys fs 38, unabl 38,
    unabl to 38, rhel 36, cannot 35, cgroup 35, creat pod 35, cgroup or 34, children 34, either 34, it has 34, join this
    34, or it 34, sys 34, becaus 33, code unkn 32, pod 32, unkn 32, besteffort 31, it 31, kubepod 31, kubepod besteffort
    31, caus fail 30, creat 30, have 30, have already 30, this 30, caus 29, el7 29, el7 x86 29, task 29, no 28, x86 28,
    already 26, apply cgroup 26, cgroup configurat 26, configurat 26, configurat for 26, for proces 26, no spac 26,
    account 25, after 25, and disk 25, delet container 25, kubernet v1 25, leak 25, memory and 25, never 25, no new 25,
    node 25, spac 25, abov 24, all 24, allocat 24, kernel memory 24, old 24, over 24, the cgroup 24, the kernel 24, to
    set 24, be made 23, can be 23, cgroup memory 23, disk 23, kernel 23, made 23, one 23, sandbox rpc 23, join 22, v1
    22, although 21, can 21, code 21, container exist 21, cpu 21, enough 21, ensur 21, ensur pod 21, error code 21, pod
    container 21, rpc 21, rpc error 21, to ensur 21, in byt 20, limit in 20, new 20, runtim creat 20, are 19, burstabl
    pod1 19, daemon oci 19, delet 19, free 18, has 18, pod7 18, container for 17, exist 17, exist fail 17, for kubepod
    17, freezer 16, in 16, with 16, apply 15, creat container 15, creat fail 15, fail gett 15, proces caus 15, cannot
    chang -15, devic or -15, protection -15, such -15, chang -16, insufficient memory -16, resourc -16, find memory -17,
    namespac -17, out -17, out of -17, warn -17, find -18, memory pids -18, network -18, runc -18, to find -18, advisor
    -19, advisor inotify -19, go -19, kubelet -19, start advisor -19, system -19, file -21, insufficient -21, add watch
    -22, inotify -22, inotify add -22, watch sys -22, unknown -23, user -23, watch -23, init -24, controller -26, memory
    pressur -27, not -27, pressur -27, to start -28, add -30, slic -31, start -36, memory enabl -39, memory limit -39
  cgroup-not-delegated: >-
    * -113, rootles 258, delegat 166, rootlesskit 142, user slic 121, subtre 117, control 97, mkdir sys 95, root cgroup
    89, mkdir 82, ion 81, controller 77, user 70, only file 61, creat root 58, cgroup v2 56, rootles provider 53,
    configurat unabl 52, interactiv 52, properti 52, start unit 52, v2 49, descript 48, scop 48, fs cgroup 47, k3s 47,
    need 47, only 47, io memory 46, requir 46, sys fs 46, memory pids 44, cpuset 43, read only 43, requir sett 43, sett
    systemd 43, systemd property 43, limit 42, ns 42, cpu 41, runn in 41, cpuset cgroup 40, find cpuset 40, property 40,
    file system 39, provider requir 39, slic 39, from the 38, k3s server 37, are 36, err mkdir 36, not permitt 36,
    permitt 36, provider 36, rootles mode 36, cgroup 35, cgroup kubepod 35, fs 34, rhel 34, root 34, creat 33, unit cri
    33, cgroup hierarchy 32, control group 32, delegat yes 32, sett 32, apply cgroup 31, cgroup configurat 31, cgroup
    init 31, cgroup mkdir 31, error oci 31, evacuat 31, evacuat root 31, init 31, init read 31, read 31, to evacuat 31,
    yes 31, containerd scop 30, crun 30, cri containerd 29, proces unabl 29, runtim error 29, to apply 29, to creat 29,
    in rootles 28, start container 28, yml 28, hierarchy 27, permiss 27, permiss deni 27, pids 27, server exit 27,
    systemd 27, exampl 25, the request 25, apply 24, code 24, no 24, property delegat 24, io 23, start k3s 23, fail to
    22, k8s v1 22, manager mkdir 22, rancher1 22, runn 22, authenticat requir 21, cluster runn 21, kubepod 21, runn kind
    21, configurat 20, exit with 20, pod synchronizat 20, rancher rancher 20, skipp pod 20, synchronizat 20, cgroup
    cpuacct 19, cluster agent 19, cluster cluster 19, creat it 19, fata 19, kind cluster 19, manager err 19, now 19,
    platform 19, py 19, compos 18, docker compos 18, file 18, mode 18, runc creat 18, to 18, authenticat 17, it 17, fail
    unabl 16, kind with 16, lxc 16, need to 16, sys 16, to be 16, away 15, cgroup that 15, container proces 15, find 15,
    node or 15, on its 15, or docker 15, server 15, skipp 15, switch off 15, tak 15, that no 15, they 15, writabl 15,
    admiss -15, allocat -15, allocat memory -15, as root -15, cannot allocat -15, devic -15, exit statu -15, hugetlb
    -15, kubelet -15, v1 -15, var -15, cni request -16, http -16, plugin -16, runtim creat -16, to mount -16, unauthoriz
    -16, unifi -16, unifi cgroup -16, availabl for -17, cni -17, unit type -17, vers -17, cannot -18, config -18,
    control plan -18, exist -18, invalid -18, max -18, open proc -18, plan -18, root privileg -18, to run -18, user
    namespac -18, at -19, burstabl -19, configurat error -19, delegat add -19, etcd -19, exec -19, kubepod burstabl -19,
    podman -19, proxy -19, statu -19, got -20, kubernet -20, on sys -20, privileg -20, controller subsystem -21, dev
    -21, pod1 -21, cgroup memory -22, enabl -22, linux -22, memory -22, memory kubepod -22, or -22, namespac -23, error
    creat -24, miss -24, mount -24, subsystem -24, systemd cgroup -24, add -25, kernel -26, cpu cgroup -27, proc sys
    -28, as -31, on -33, type -37, for -40, operat -41, operat not -41, proc -41, run -45, open -49
  cgroup-not-mounted: >-
    * -123, mount 130, delet 127, cgroup mount 108, alpin 81, mountpoint for 75, cgroup 74, mount cgroup 68, proc mount
    68, cpuset not 67, mountpoint 64, memory not 62, cpuset 59, cannot 58, for memory 57, wsl 56, cannot find 55, statf
    55, cgroup root 53, enabl 50, destinat 49, mount destinat 49, invalid file 47, start daemon 46, cgroup are 45, panic
    cannot 45, found 44, on sys 44, error oci 43, get 43, enabl on 42, isn 42, proc 41, are not 40, devic cgroup 40,
    panic 40, point 40, daemon 39, id alpin 39, root 39, cgroupf mount 38, cannot get 37, crun 36, not enabl 36, on 36,
    are 34, kubelet fail 34, run kubelet 34, file system 33, find 33, system 33, unknown 33, at boot 32, cpu not 32,
    filesystem is 32, for cpu 32, grep 32, minimal 32, runtim error 32, servic for 32, task 32, nod 31, open rc 31, rc
    31, or 30, calico kube 29, no resourc 29, pend 29, resourc found 29, some 29, system calico 29, cgroupf 28, same 28,
    the cgroup 28, the same 28, to run 28, devic 27, file 27, its 27, kube controller 27, that 27, open proc 26, system
    metric 26, to start 26, boot 25, calico 25, container task 25, id 25, k0s 25, metric server 25, not found 25, quiet
    25, sd 25, standard 25, start 25, system verificat 25, verificat 25, worker 25, for 24, cgroup subsystem 23, from
    23, mod 23, with 23, cgroup at 22, daemon cgroup 22, error system 22, invalid 22, only 22, preinstall stop 22,
    sandbox container 22, stop if 22, if 21, rootfstyp 21, rootfstyp ext4 21, command fail 20, kubelet mountpoint 20,
    kubernet preinstall 20, modul 20, preinstall 20, start sandbox 20, stop 20, task kubernet 20, type 20, docker no 19,
    error exit 19, fail err 19, nat 19, need 19, nf nat 19, resourc 19, to docker 19, and 18, at 18, box fail 18, cgroup
    cgroup 18, cmdlin 18, enabl cpuset 18, enabl memory 18, err fail 18, metric 18, can chang 17, cgroup no 17, chang
    directory 17, modprob can 17, namespac name 17, oci 17, oci runtim 17, coredn 16, cpuset cgroup 16, default 16,
    directory to 16, may 16, messag 16, system coredn 16, cgroup enabl 15, error start 15, ext4 15, modprob 15, nf 15,
    to get 15, your kernel 15, as -15, config -15, creat -15, proc sys -15, shar mount -15, to creat -15, to find -15,
    use -15, caus -16, caus no -16, of -16, pids -16, shar -16, validat -16, hostproc -17, ns -17, proc self -17, self
    -17, to rootf -17, var -17, cannot open -18, in -18, is mount -18, nsenter -18, nsenter cannot -18, operat -18, os
    -18, systemd cgroup -18, the kubelet -18, to mount -18, cgroup controller -19, container manager -19, dev -19, miss
    -19, mount on -19, specifi -19, v1 -19, driver -20, memory enabl -21, node -21, rootf -22, vers -22, info -24, be
    -25, manager -26, sysf -27, mount proc -28, container -29, is -37, propagat -37
  cgroup-systemd-stuck: >-
    * -117, unit 148, dbus 119, freedesktop 106, org freedesktop 106, org 99, bus 95, transient 90, scop 87, systemd 82,
    slic already 77, unit kubepod 77, clos 62, systemd1 62, sd 60, burstabl 59, call 59, kubepod burstabl 59, maximum
    number 58, maximum 57, kubepod 55, activat 53, connection 53, reply 53, creat 52, connect 51, container 51, tim 51,
    tim out 51, uid 51, for systemd 48, timeout wait 48, slic 46, for 45, of 41, besteffort 40, kubepod besteffort 40,
    out 40, argument 38, fail 38, list 38, container creat 37, number 37, number of 37, configurat error 35, connect
    clos 35, pod7 35, by user 34, creat fail 34, exist 34, error creat 33, long 31, to connect 31, too long 31, connect
    to 30, activ 29, by 26, kubepod slic 26, burstabl pod1 24, for kubepod 24, pod1 24, fail to 23, timeout tim 23,
    container exist 22, ensur pod 22, pod container 22, wait for 22, an earlier 21, answer 21, ask 21, ask for 21,
    cgroup is 21, cgroup systemd 21, cgroup that 21, creat container 21, creat the 21, earlier 21, every 21, every pod
    21, from an 21, hold 21, it is 21, not creat 21, stuck 21, systemd driver 21, that it 21, the cgroup 21, the systemd
    21, thousand 21, under 21, wait 21, already exist 20, leak 20, often 20, to creat 20, to ensur 20, container for 19,
    ensur 19, fail creat 19, pod 19, still 19, pod41d2 18, with the 18, el7 17, el7 x86 17, got 17, manager err 17, user
    17, has stopp 16, level qos 16, qos 16, qos container 16, stopp 16, to start 16, too 16, top 16, top level 16,
    already 15, apply 15, apply cgroup 15, cgroup configurat 15, container kubelet 15, container manager 15, kubelet
    unabl 15, timeout 15, to apply 15, x86 15, fail unknown -15, is mask -15, mask -15, specifi -15, the -15, availabl
    for -16, delegat -16, error -16, init -16, not availabl -16, not support -16, request -16, system -16, file -17, pod
    sandbox -17, cgroup memory -18, memory kubepod -18, mkdir sys -18, no -18, runtim -18, availabl -19, expect -19,
    invalid -19, kubernet -19, mkdir -19, sandbox -19, servic -19, servic unit -19, ttrpc -19, authenticat -20,
    authenticat requir -20, configurat unabl -20, descript -20, docker -20, field -20, fs -20, fs cgroup -20, interactiv
    -20, of field -20, properti -20, start unit -20, sys -20, sys fs -20, vers -20, be -21, support -21, to be -21, out
    wait -22, systemd cgroup -22, insufficient -23, requir -23, cannot -24, cgroup -25, memory -25, unknown -26, unit
    type -32, deadlin -35, type -35, to bus -37, not -42, name -45
  cgroup-v1-unsupported: >-
    * -127, cgroup v1 179, v1 95, configur to 79, to not 79, v1 support 77, hybrid 75, us 59, support 58, in 55, cgroup
    53, ru 53, v1 is 50, kubelet is 49, mode 47, deprecat 45, fail cgroup 44, host us 44, not run 44, run on 44, us
    cgroup 44, is configur 42, releas 41, support is 41, host 40, on 39, on host 39, is 37, configur 35, not 34, ro 33,
    the kubelet 33, vmlinuz 33, boot 32, dev sda2 32, root dev 32, sda2 32, kind 31, error 30, green 30, obsidian 30,
    rocky 30, rocky linux 30, dev 28, go command 28, run 27, unifi 27, unifi cgroup 27, docs 26, enabl experimental 26,
    experimental 26, experimental podman 26, io docs 26, podman provider 26, error all 25, init ignor 25, all 24,
    cluster runn 24, runn kind 24, see 24, see http 24, check the 23, error kubelet 23, healthy after 23, ignor 23,
    ignor preflight 23, podman 23, preflight error 23, root 23, go 22, kind with 22, with rootles 22, by its 21,
    configurat error 21, its 21, kubelet 21, on cgroup 21, refus the 21, through 21, unles 21, workaround 21, once 20,
    systemd 20, validat kubelet 20, distribut 19, from the 19, host is 19, imag 19, is on 19, k8s io 19, kubelet go 19,
    linux releas 19, refus 19, fail 18, kubelet check 18, kubelet configurat 18, preflight 18, requir cgroup 18, after
    17, default 17, fals 17, kubelet exit 17, system verificat 17, to validat 17, verificat 17, apivers 16, cgroup
    hierarchy 16, error system 16, hierarchy 16, info rancher 16, kind apivers 16, maintenanc 16, meta 16, meta kind 16,
    rancher vers 16, type meta 16, v2 is 16, validat 16, vers v2 16, command fail 15, is start 15, linux 15, node1
    kubelet 15, user 15, v2 15, swap -15, docker -16, generic -16, systemd cgroup -17, use -17, no -19, dockershim -20,
    this -20, be -24, be enabl -24, enabl pleas -24, to be -24, seem -26, driver -27, warn -28, it -29, pleas -34
  cgroup-v2-unsupported: >-
    * -125, cgroup 133, to mount 106, fedora 93, activat 90, mountpoint 88, it 76, cgroup mountpoint 75, name 74,
    namespac 73, cpuset 71, enabl pleas 70, be enabl 68, cgroup hierarchy 68, fc33 64, filesystem 60, hierarchy 60,
    operat 60, cpuset memory 58, operat system 58, v2 58, cpu cpuacct 57, k3s exit 55, nonexistent 55, seem 55, with
    exit 55, pleas 54, restart 54, container 53, cpu not 53, for cpu 53, vers 53, container manager 51, mode 50, cgroup
    to 49, no subsystem 49, subsystem for 48, work on 48, cpuset to 47, to 47, caus no 46, cgroup cgroup 46, exist
    unknown 46, for mount 46, this vers 46, to rootf 46, effectiv 45, rancher 44, systemd 43, vers of 43, work 43, cpus
    42, debian 42, on cgroup 42, cgroup systemd 41, docker 40, specifi 40, vers v1 40, api 39, cgroup at 39, daemon
    cgroup 39, enabl cpuset 39, for 38, open sys 38, x86 38, cgroup controller 37, no 37, enabl 36, rootf 36, second 36,
    to be 36, caus 35, container network 35, unifi 35, unifi cgroup 35, docker error 34, doesn 34, mountpoint for 34,
    vers build 34, exit with 33, fs cgroup 33, runtim docker 33, sys fs 33, system 33, this 33, controller 31, no cloud
    31, provider specifi 31, minikub none 30, none driver 30, rancher vers 30, subsystem 30, with 30, build 29, fs 29,
    sys 29, verifi 29, and exit 28, cgroup2f 28, containerd and 28, docker docker 28, error container 28, flannel 28,
    kubelet mountpoint 28, look 28, look for 28, old for 28, generic 27, unit kubelet 27, is too 26, journalctl 26, k3s
    26, k3s vers 26, not exist 26, runc 26, ubuntu 26, architectur 25, architectur x86 25, at 25, cmdlin 25, descript
    25, descript ubuntu 25, exit statu 25, linux cmdlin 25, ostyp 25, port 25, to your 25, ubuntu lts 25, vers amd64 25,
    vers stabl 25, bullsey 24, debian gnu 24, init caus 24, lts 24, need 24, older 24, rancher in 24, add cgroup 23,
    amd64 23, cgroup you 23, kubernet vers 23, not 23, stabl 23, you may 23, 6443 vers 22, an invalid 22, availabl get
    22, cannot enter 22, cgroupv2 22, cgroupv2 sys 22, controller it 22, cpuacct 22, domain 22, domain controller 22,
    enter 22, enter cgroupv2 22, err cannot 22, for server 22, invalid stat 22, kubepod with 22, releas 22, with domain
    22, your linux 22, add 21, becom 21, becom availabl 21, bind 21, entrypoint 21, find cpuset 21, hour 21, in
    container 21, mgmt 21, not found 21, of 21, restart every 21, server to 21, timeout dial 21, to add 21, to becom 21,
    vers timeout 21, agent config 20, command creat 20, container id 20, creat statu 20, docker containerd 20, docker
    vers 20, every 20, get the 20, id imag 20, imag command 20, in an 20, install the 20, internal server 20, is in 20,
    k3s in 20, may need 20, port nam 20, server error 20, servic restart 20, sh 20, statu port 20, v1 20, fail follow
    19, follow cgroup 19, fresh install 19, http 6443 19, internal 19, k3s1 19, minikub 19, nam 19, rancher v2 19,
    retriev agent 19, subsystem not 19, the servic 19, v1 k3s1 19, cloud 18, cloud provider 18, docker info 18, fresh
    18, in docker 18, instead 18, network 18, the host 18, true 18, 6443 17, cgroup enabl 17, cgroup v2 17, data in 17,
    exist 17, find data 17, follow 17, in memory 17, info unabl 17, memory cach 17, cluster init 16, cluster reset 16,
    container context 16, error respons 16, error wait 16, for the 16, from daemon 16, it is 16, kubelet 16, mount 16,
    not mount 16, reset 16, respons from 16, server cluster 16, system validat 16, two 16, wait for 16, 6443 connect 15,
    an 15, connect connect 15, connect refus 15, context cancel 15, fail cgroup 15, k3s2 15, kernel vers 15, registry
    15, second ago 15, start container 15, tcp 6443 15, timeout 15, v1 k3s2 15, validat fail 15, alma -15, alma linux
    -15, apply -15, creat root -15, file system -15, find -15, linux releas -15, mount rootf -15, not support -15,
    ocelot -15, requir cgroup -15, rootf component -15, seafoam -15, cgroup memory -16, exampl -16, fata -16, k3s server
    -16, load -16, only -16, permiss -16, permiss deni -16, server rootles -16, unavailabl -16, valid -16, yml -16, can
    -17, compos -17, cpuset not -17, deni -17, docker compos -17, driver -17, k8s -17, manager err -17, memory enabl
    -17, overlay -17, request -17, root cgroup -17, cannot -18, certificat -18, etcd -18, is -18, kubeadm -18, lib -18,
    runn -18, user namespac -18, was -18, alpin -19, dir -19, fatal msg -19, level fatal -19, not ready -19, by -20, dev
    sda2 -20, err system -20, modul -20, ro -20, root dev -20, sda2 -20, socket -20, type -20, vmlinuz -20, wsl2 -20,
    are -21, boot -21, kernel -21, us -21, dev -22, fatal -22, from -22, from the -22, miss -22, provid -22, ready -22,
    spac -22, creat fail -23, for memory -23, hugetlb -23, memory not -23, delegat -24, kube -24, mkdir -24, mkdir sys
    -24, pod -24, server -24, server exit -24, err -25, api vers -26, node -27, start -27, tmpf -27, creat -29, servic
    -29, to creat -29, code -30, proc mount -30, proces -30, slic -30, controller subsystem -31, mount memory -31,
    support -32, grep -34, is not -35, delet -36, requir -36, cgroup driver -37, devic -37, pids -37, cgroup manager
    -39, memory -39, proc -42, cpu cgroup -44, cgroup mount -46, root -59, rootles -59, systemd cgroup -80
  cis-prerequisite-missing: >-
    * -119, user 112, etcd 108, group 100, cis 98, profil cis 85, profil 79, cis profil 69, group etcd 61, miss requir
    56, unknown user 56, unknown 52, requir user 47, user etcd 47, requir 41, miss 37, group unknown 36, requir group
    36, unknown group 36, user unknown 31, rke2 27, panic expect 24, id 21, account 20, creat the 20, it does 20, its
    own 20, need an 20, not creat 20, prerequisit 20, under 20, without it 20, and exit 19, of its 19, own 19, runs 19,
    an 18, an etcd 18, it 18, its 18, no such 18, such 18, cidr 17, cluster cidr 17, exit 17, invalid kernel 17,
    parameter valu 17, selinux true 17, servic cidr 17, aws 16, creat 16, expect 16, kernel parameter 16, kubeconfig 16,
    kubeconfig mode 16, need 16, parameter 16, vers v1 16, writ 16, writ kubeconfig 16, and 15, mode 15, without 15,
    conf -15, env -15, use -15, error -17, kernel default -23, namespac -23, protect -23, protect kernel -23, slic -23,
    user namespac -23, user slic -23, default -24, is -24, security -27
  clock-skew: >-
    * -109, yet 197, befor 194, sync 174, clock 170, time 136, utc 113, the futur 95, valid yet 92, drift 91, futur 91,
    high 84, not yet 84, request 80, ntpd 76, isn 73, properly 71, prober 70, in sync 62, not valid 62, tue 62, is befor
    61, issu 61, tue mar 58, later 57, signatur 57, mar utc 55, the clock 55, is still 54, not in 54, writ 52, still 51,
    valid 49, in 47, chrony 45, against 43, differenc 43, http 6443 43, feb 42, time time 42, date 41, expir 41, not
    after 41, in the 40, admin 39, check 39, endpoint http 38, load ca 38, set 38, time is 38, not befor 37, certificat
    cn 36, bearer 34, bearer token 34, current 34, invalid bearer 34, cacert x509 33, certificat x509 33, cu 33, the
    certificat 33, cn system 32, differ 32, go 32, skew 32, vers x509 32, daemon get 31, not 31, tls fail 31, 6443 30,
    one 30, cn 29, file var 29, has the 29, snapshot 29, than 29, fail 28, host has 28, is too 28, and if 27, ca
    certificat 27, fail to 27, fresh 27, fresh install 27, home 27, k3os vers 27, mar 27, sourc 27, to writ 27, yet
    valid 27, armv7l 26, cluster fail 26, data dir 26, k3os 26, kubernet cluster 26, one fail 26, vers get 26, 6443
    cacert 25, k3s data 25, kubeasz 25, member 25, peer 25, rancher k3s 25, authenticat the 24, certificat has 24,
    certificat the 24, client 24, has not 24, not match 24, rancher rancher 24, the 24, and 23, certificat is 23, jose
    23, jwt 23, nbf 23, squar 23, to check 23, 6443 vers 22, code fail 22, content 22, content are 22, crt 22, desc time
    22, expir or 22, fail precondit 22, precondit 22, precondit desc 22, sync yet 22, the correct 22, verify client 22,
    abov 21, certificat informat 21, dir 21, display 21, display abov 21, fail fail 21, gmt 21, info becam 21, informat
    21, informat is 21, io v2 21, is display 21, new 21, prepar 21, registry docker 21, try to 21, vers 21, vers v0 21,
    4001 20, cluster may 20, connect from 20, etcd member 20, field 20, host 20, http registry 20, if the 20, info
    receiv 20, install 20, match 20, task 20, tcp 4001 20, the host 20, to authenticat 20, error respons 19, error tls
    19, failur load 19, from daemon 19, header 19, info logterm 19, may be 19, ntp 19, reject connect 19, resourc vers
    19, respons from 19, v0 19, validat 19, docker io 18, fri 18, info is 18, or is 18, server vers 18, thre 18, env 17,
    environment file 17, final 17, flag to 17, folder 17, kubelet configurat 17, kubelet kubeadm 17, kubelet start 17,
    load certificat 17, misconfigur error 17, modul config 17, registry 17, second 17, system 17, to http 17, to list
    17, validat fail 17, cacert 16, error client 16, error dial 16, failur 16, file with 16, getsockopt 16, getsockopt
    connect 16, pleas check 16, reject 16, us certificat 16, bootstrap 15, cannot open 15, check if 15, environment 15,
    for return 15, kubelet config 15, return successfully 15, send 15, teardown 15, unhealthy 15, validat certificat 15,
    with 15, add -15, all -15, apiserver -15, but -15, cgroup -15, hostnam -15, info msg -15, interfac -15, level info
    -15, match the -15, pars -15, ready -15, unauthoriz -15, 2379 health -16, 2380 -16, health x509 -16, http localhost
    -16, localhost -16, localhost 2379 -16, or -16, sign request -16, specifi -16, startup -16, the server -16, time
    level -16, valid for -16, vers skew -16, was -16, whil -16, been -17, find -17, found in -17, get -17, no -17, of
    the -17, runn -17, some -17, token is -17, contain -18, has expir -18, jws -18, jws signatur -18, linux -18, manag
    -18, slow -18, wait on -18, apis -19, authority -19, bad -19, exist -19, from -19, imag -19, month -19, need -19,
    out -19, that -19, wait -19, kubelet -20, kubernet -20, on -20, statu -20, cannot -21, heartbeat -21, heartbeat time
    -21, kube -21, late -21, mode -21, availabl get -22, becom -22, becom availabl -22, clock synchroniz -22, for server
    -22, format -22, is expir -22, key -22, server to -22, synchroniz -22, system clock -22, to becom -22, v1 -22, creat
    -23, deploy -23, server x509 -23, the cluster -23, to the -23, internal error -24, sign -24, slic -24, tls internal
    -24, internal -25, wait for -25, an -26, restart -26, ago -27, node -27, start -27, yes -27, unknown -28, nod -29,
    read -30, availabl -31, corp -31, corp exampl -31, exampl v2 -31, http hub -31, hub -31, hub corp -31, is valid -32,
    not found -33, year -34, exampl -38, ubuntu -39, to -44, after -45, of -45, for -57, is after -78
  cloud-auth-misconfigured: >-
    * -109, aws 170, ec2 165, instanc 146, provider 135, iam 130, cloud 126, authenticator 102, describ 88, internal 87,
    id 82, init cloud 82, not init 80, vspher 77, identity 76, iam authenticator 75, credential 73, unauthoriz operat
    72, cloudprovider 71, uninitializ 71, mapp 69, cloud config 68, failur 68, auth 62, unauthoriz 62, list v1 61, acces
    60, acces deni 59, v1 servic 59, eks 58, init 57, ip ec2 57, azur 56, credential provider 55, operat 55, comput 54,
    comput internal 54, ec2 internal 54, from cloud 54, node ip 54, operat you 54, role 54, you are 54, join 52, zone
    50, cloud provider 47, kubernet io 47, are not 46, kubelet could 46, list 46, profil 46, with exit 46, io 45, node
    45, to list 45, register node 43, v1 43, attach 42, you 42, gett credential 40, go fail 40, error fetch 39, enis 38,
    eu west 38, west 38, west comput 38, init fail 37, initializat 37, instanc fail 37, kubernet cluster 37, join the
    36, with 36, authenticat fail 35, deni 35, eu 35, executabl 35, metadata 35, json 34, no credential 34, the kubernet
    34, api corp 33, http api 33, instanc id 33, new 33, current 31, is not 31, server err 31, could 29, could not 29,
    not authoriz 29, are 28, register 28, to register 28, v1 node 28, api 27, csidriver 27, fail to 27, go 27, to join
    27, fail with 26, kubernet 26, client go 25, csi 25, gett 25, go informer 25, informer 25, informer go 25, io client
    25, kubelet kubeconfig 25, authoriz 24, conf 24, construct 24, construct v1 24, ensur leas 24, err unauthoriz 24,
    for kubelet 24, node object 24, object for 24, retry err 24, to construct 24, with api 24, contact 23, contact api
    23, csinod publish 23, for csinod 23, not join 23, server when 23, to contact 23, to retriev 23, when wait 23, exist
    will 22, fetch 22, leas exist 22, object 22, publish 22, will retry 22, api server 21, code 21, retry 21,
    authenticat 20, csinod 20, error 20, retriev 20, wait 20, wait for 20, when 20, find 19, info 19, ipamd 19, node
    with 19, to ensur 19, kubelet fail 18, to find 18, usr bin 18, bin 17, never 17, node cannot 17, sa 17, the 17, usr
    17, api error 16, east comput 16, error find 16, error msg 16, exit code 16, http respons 16, ip us 16, level error
    16, perform 16, perform this 16, servic 16, to perform 16, and the 15, asks 15, befor it 15, by this 15, east 15,
    error unauthoriz 15, gat map 15, in its 15, is up 15, is wrong 15, misconfigur 15, miss or 15, name is 15, name the
    15, not accept 15, or the 15, role is 15, token that 15, us east 15, already -15, certificat is -15, did -15, ecr
    -15, ecr credential -15, endpoint -15, latest -15, manager -15, node worker3 -15, not exist -15, servic fail -15,
    spec -15, type -15, addres -16, agent -16, as -16, clas fail -16, file -16, forbidden -16, hub -16, hub corp -16,
    metadata name -16, not find -16, request -16, system -16, to be -16, v1 runtim -16, can -17, can set -17, cloud
    setup -17, control -17, cri -17, daemon -17, deni for -17, exit statu -17, label -17, master -17, messag -17, nm
    -17, nm cloud -17, node rack -17, pod -17, runtim clas -17, server -17, valid -17, chang -18, external ip -18, fail
    err -18, for -18, invalid -18, not ready -18, peer -18, read -18, to start -18, v1 nod -18, worker3 -18, 6443 api
    -19, basic -19, basic auth -19, initializ -19, ip is -19, ready -19, watch -19, docker -20, host -20, http 6443 -20,
    k3s -20, network -20, rack -20, setup -20, but -21, configurat etc -21, connect -21, couldn open -21, field -21,
    open cloud -21, the server -21, valu -21, container -22, etc kubernet -22, etcd -23, registry -23, are disabl -24,
    at -24, binary -24, disabl -24, start -24, was specifi -24, api v1 -25, couldn -25, err -25, in -25, pull -25, 6443
    -26, name -26, certificat -27, instanc not -27, plugin -27, err fail -28, provider configurat -28, runn -28, runtim
    -28, statu -28, open -29, found -30, provid -30, whil -30, be -33, external -33, requir -33, nod -34, rootles
    provider -34, vers -34, was -34, imag -35, etc -36, rootles -36, user -36, set -38, configurat -39, specifi -44,
    kubelet unknown -46, unknown -49
  cni-binary-missing: >-
    * -132, find plugin 165, bin 144, cni bin 144, opt cni 122, with 111, opt 105, plugin 100, find 91, cni 84, path 73,
    in path 70, kubernet 68, to find 66, path opt 63, loopback 57, cni plugin 55, kubernet v1 55, containernetwork 48,
    flannel in 48, loopback in 48, messag 48, plugin loopback 48, plugin flannel 45, to not 45, driver with 44, network
    fail 44, weav net 43, in 42, ls opt 42, none driver 41, the none 41, weav 40, fail with 38, cbr0 36, creat 36,
    flannel 36, runn 36, add fail 35, of 34, box fail 33, error messag 33, multu 33, no error 33, pa 33, apiserver node1
    32, conflist 32, exit due 32, requir 32, usr lib 32, due 31, due to 31, creat pod 30, error sync 30, kube apiserver
    30, kube proxy 30, netplugin 30, netplugin fail 30, plugin bridg 30, proxy 30, sync pod 30, coredn 29, local 29,
    node1 29, pod 29, pods 29, azur 28, container 28, join 28, lib 28, no pods 28, non 28, one 28, runn container 28,
    with no 28, apiserver 27, lib cni 27, sync 27, delet fail 26, etcd 26, host local 26, ls 25, name 25, can 24, none
    23, type flannel 23, multu cni 22, name multu 22, cannot 21, driver 21, net 21, at 20, network 20, start container
    20, to creat 20, v1 20, pod sand 19, sand 19, sand box 19, type multu 19, box 18, bridg 18, kube 18, ready 18, bin
    opt 17, cni network 17, kubenet 17, locat 17, net flannel 17, statu 17, binary miss 16, config uninitializ 16,
    debian 16, delet 16, exit 16, fail creat 16, from the 16, home 16, is miss 16, look 16, look the 16, name cbr0 16,
    of their 16, packag 16, program 16, program that 16, rather 16, rather than 16, setup network 16, standard 16, that
    is 16, the directory 16, the network 16, the plugin 16, the runtim 16, their 16, their own 16, uninitializ 16, wher
    16, age 15, container creat 15, error respons 15, from 15, from daemon 15, it 15, multu shim 15, not in 15, own 15,
    respons from 15, shim name 15, the 15, attempt -15, attempt fail -15, be -15, cgroup -15, docker -15, find the -15,
    io -15, metadata -15, metadata name -15, network ready -15, plugin not -15, primary -15, sandbox metadata -15,
    support -15, the cluster -15, address -16, error error -16, fstyp -16, fstyp option -16, has -16, initializ -16,
    namespac -16, not find -16, opt dev -16, option -16, root root -16, rwxr -16, sourc fstyp -16, target sourc -16, xr
    -16, xr root -16, availabl -17, config -17, dir -17, unabl -17, unabl to -17, etc -18, exist -18, ip -18, modprob
    -18, sbin -18, sourc -18, target -18, addres -19, calico -19, unauthoriz -19, ext4 -20, ext4 rw -20, is -20,
    loopback permiss -20, messag fork -20, noexec -20, noexec relatim -20, relatim -20, rw -20, rw noexec -20, and -21,
    cni net -21, dev -21, exec format -21, format error -21, sbin usr -21, deni -22, format -22, permiss -22, permiss
    deni -22, usr sbin -22, install -23, rke2 -23, servic -23, exec -25, run pod -25, fail error -26, root -26, kubelet
    -27, cluster -29, set -29, executabl -31, found in -33
  cni-bridge-conflict: >-
    * -114, cni0 202, flannel 151, bridg 109, veth 105, rout 99, interfac flannel 90, up 89, already has 82, has an 79,
    an 78, cni0 already 76, addr 70, interfac 66, bridg addr 65, exist 64, has 63, and try 61, provid 61, already 58,
    reset 56, configur interfac 55, side 55, to configur 55, link 54, an ip 52, again 51, error add 51, inconsistent 51,
    to add 51, try again 51, pleas do 50, stat 50, try 50, address and 48, exchang 47, full 47, flannel fail 46, do 45,
    other 45, configur 44, for 42, for interfac 42, container 40, detect 40, addres different 38, but is 38, file exist
    38, box kubelet 37, flannel link 37, cali12 36, different from 36, dst 36, ensur addres 36, ifindex 36, kubelet fail
    36, of interfac 36, additional 35, additional address 35, address remov 35, has incompatibl 35, incompatibl address
    35, link has 35, remov additional 35, scop 35, code unkn 34, unkn 34, vxlan 34, warn fail 34, weav 34, add 33,
    address 33, but 33, devic 33, pleas 33, and 31, name 31, different 30, error 30, incompatibl 30, than 30, to set 30,
    addres of 28, to ensur 28, warn 26, addres already 25, ensur 24, inet 24, network fail 24, to 24, broadcast 23, mtu
    23, multicast 23, network plugin 23, fata 22, remov 22, days 21, dropp 21, fram 21, vms 21, were 21, after the 20,
    metric 20, sandbox rpc 20, byt 19, is not 19, kubelet 19, pod sand 19, pods stay 19, sand 19, sand box 19, addr cni0
    18, flannel network 18, flannel subnet 18, mask 18, subnet 18, in container 17, pods 17, box 16, error register 16,
    fail to 16, register network 16, stay 16, stay in 16, file 15, of 15, register 15, us network 15, use 15, daemon
    -15, etc -15, on -15, router -15, support -15, to allocat -15, allocat -16, conf -16, containerd -16, docker -16,
    servic -16, to start -16, be -17, bind -17, calico -17, code unknown -17, fail add -17, or -17, plugin type -17, set
    up -17, unknown desc -17, invalid -18, rancher -18, cidr -19, have -19, net rout -19, start -19, addr could -20,
    connect -20, desc -20, not add -20, already exist -21, gateway -21, add ip -22, addres to -22, kube -22, type -22,
    been -23, creat -23, the -23, cluster -24, with -24, to find -25, could -26, could not -26, deni -26, permiss deni
    -26, default -27, permiss -27, net -28, unabl -31, unabl to -31, default rout -32, find -32, tabl -32, tunnel -34,
    flannel ifac -37, ifac -37, no -37, backend -38, flannel backend -40, not -41
  cni-config-invalid: >-
    * -119, conflist 163, netconf 147, cni 141, multu 129, network name 129, convert vers 109, convert 107, network 107,
    result 97, fetch 94, network json 93, for sandbox 90, vers 87, json 84, cannot convert 82, decod 80, error pars 75,
    net 74, creat subnet 73, net conf 72, add 71, type bridg 71, subnet manager 70, conf json 69, sandbox invalid 69,
    network for 68, rang specifi 67, pars 66, config 64, name 64, pod namespac 64, plugin flannel 63, list 62, perhap
    62, config invalid 61, eth0 60, type 60, cni net 59, vers to 59, vxlam 58, autodetect 57, autodetect method 57, cni
    vers 57, config list 57, coreo 57, coreo com 57, k8s 57, method 57, method go 57, startup autodetect 57, bridg fail
    56, invalid ip 56, sandbox 55, go invalid 54, ip rang 54, k0s 54, master 54, com 53, this is 53, cni version 52,
    incompatibl cni 52, is plugin 52, plugin support 52, startup 52, version 52, version config 52, config is 51, error
    fetch 51, namespac kube 51, backend type 50, pem no 50, couldn fetch 49, delegat add 49, fetch network 49, cni
    config 48, error validat 48, namespac 48, correct 47, delegat 47, manager 47, pleas defin 47, defin 46, get network
    46, miss 46, conf 45, json input 45, parameter 45, setup network 45, backend 44, config vers 44, fail add 44,
    flannel 44, run pod 44, invalid 43, cni request 42, destroy network 42, pleas 42, to destroy 42, destroy 41, lookup
    41, network config 41, env variabl 40, in the 40, key 40, macvlan 40, manager error 40, pars subnet 40, pem 40, this
    40, chain 39, name and 39, name type 39, support 39, variabl 39, go 38, portmap fail 38, call 37, no ip 37, no valid
    37, input 36, validat 36, plugin 35, plugin type 35, vers the 35, cannot 34, specifi 34, to setup 34, as 33, error
    load 33, setup 33, backend config 32, client 32, error 32, int 32, network error 32, not found 32, does 31, does not
    31, the flannel 31, oldnet 30, volum 30, pod name 29, vni 29, be set 28, cluster with 28, conf no 28, desc fail 28,
    ip 28, kubelet not 28, rang 28, rebuilt 28, sep 28, end 27, open opt 27, sandbox from 27, must be 26, ready master
    26, str 26, thu 26, v1 k0s 26, bridg 25, calico nodenam 25, error decod 25, for pod 25, lib calico 25, link not 25,
    load cni 25, master not 25, nodenam 25, nodenam no 25, sa 25, sandbox open 25, the vers 25, thos 25, urat 25, valid
    25, from runtim 24, k8s pod 24, mount 24, on the 24, worker 24, args 23, config json 23, in network 23, incompatibl
    23, ipam 23, k8s master 23, must 23, set up 23, to creat 23, up pod 23, valid ip 23, code unknown 22, ls etc 22,
    metric server 22, net flannel 22, request 22, runtim servic 22, stat var 22, the 22, unknown desc 22, metric 21, up
    21, couldn 20, env 20, fail 20, fail to 20, found 20, info 20, master v1 20, messag docker 20, plugin is 20, servic
    fail 20, unknown 20, unmarshal 20, vxlan 20, all 19, docker network 19, file etc 19, weav 19, cert 18, portmap 18,
    type portmap 18, x7k2p 18, attempt fail 17, err rpc 17, fail gett 17, from docker 17, from file 17, gett the 17, is
    empty 17, mem 17, over 17, sandbox metadata 17, svc 17, switch 17, and 16, auth 16, config file 16, configurat 16,
    container creat 16, ds 16, file no 16, flannel ds 16, go struct 16, invalid character 16, none v1 16, pod get 16,
    ready none 16, struct 16, struct field 16, attempt 15, character 15, directory 15, end of 15, host network 15, kube
    flannel 15, link 15, of json 15, over combin 15, unexpect end 15, unmarshal str 15, coredn -15, creat network -15,
    crt -15, current -15, env no -15, get sandbox -15, network found -15, network is -15, open run -15, pod sandbox -15,
    rancher -15, return -15, successfully -15, to delegat -15, us network -15, add ip -16, addr -16, are -16, assignment
    -16, box fail -16, command -16, cp1 -16, destination -16, error ip -16, invalid valu -16, ip error -16, ip node -16,
    ipv6 conf -16, ipvs -16, key pem -16, kind -16, kubernet vers -16, lib cni -16, line -16, local -16, mismatch -16,
    proc sys -16, rke2r1 -16, server -16, skew -16, start daemon -16, sys -16, sys net -16, upgrad -16, v1 rke2r1 -16,
    vers mismatch -16, vers skew -16, writ -16, alongsid -17, another -17, be used -17, box -17, cap -17, control -17,
    control plan -17, crio -17, etcd -17, fail creat -17, fail with -17, flag -17, flannel subnet -17, get -17, imag
    -17, net config -17, network have -17, new -17, plan -17, pod sand -17, run flannel -17, sand -17, sand box -17,
    select -17, subnet env -17, the network -17, add shim -18, calico fail -18, cmd add -18, k3s -18, loopback -18,
    loopback fail -18, mask -18, net ipv6 -18, operat not -18, proc -18, type calico -18, type loopback -18, address
    -19, allocat for -19, certificat -19, crun -19, deni -19, for rang -19, in rang -19, permiss -19, permiss deni -19,
    provider -19, rang no -19, same -19, to updat -19, updat cni -19, used -19, assign -20, check network -20, cidr -20,
    cni plugin -20, in etc -20, ipv6 -20, length -20, multu shim -20, primary -20, shim name -20, signatur -20, to load
    -20, error gett -21, expect -21, k8s io -21, left on -21, no spac -21, on devic -21, rout -21, spac left -21,
    support type -21, an -22, config no -22, containerd -22, on -22, schema -22, spac -22, type multu -22, cloud -23,
    invalid plugin -23, to list -23, add fail -24, addres to -24, check -24, containerd config -24, convert yaml -24,
    error fail -24, not -24, to allocat -24, updat -24, us -24, add cmd -25, cmd -25, controller -25, kubelet -25, minor
    -25, oci -25, operat -25, plugin config -25, to find -25, couldn pars -26, flannel backend -26, has -26, allocat
    -27, api vers -27, dial -27, host -27, have -28, kubeadm -28, yaml -28, find -29, io -29, ip addres -29, address
    availabl -30, availabl in -30, cluster -30, ls opt -30, shim -30, container runtim -31, in -31, kernel -31, kubernet
    -31, network fail -31, to pars -31, type flannel -31, after -32, devic -32, flannel fail -32, path opt -32, http
    -33, node -33, rang set -33, start -33, not ready -35, opt -35, sandbox fail -35, add unauthoriz -36, daemon -36,
    network plugin -36, unabl -36, unabl to -36, connect -37, no network -37, creat pod -38, ready -38, calico -39,
    default -40, interfac -40, cni fail -41, valu -43, availabl -48, in path -48, plugin cni -49, find plugin -50,
    sandbox plugin -51, container -52, addres -55, path -55, cni bin -57, opt cni -57, unauthoriz -61, no cni -71, bin
    -74
  cni-credentials-expired: >-
    * -121, kubeconfig 130, calico 122, unauthoriz 107, add unauthoriz 86, is unauthoriz 72, connect is 70, error gett
    67, plugin type 59, gett 57, now 56, plugin 56, error 53, pod unauthoriz 52, default web 51, gett pod 51, multu 50,
    error unauthoriz 49, installer 49, kubeconfig error 49, nil nil 49, informat connect 48, unauthoriz unauthoriz 48,
    web 46, nil 45, for cni 43, creat 41, connect 39, for 35, to creat 34, cni 33, credential 33, after 32, pod 32, type
    32, default 31, token 31, is 30, stay 26, stay in 26, calico fail 25, in container 25, type calico 25, do 23, do not
    23, from to 23, not start 23, and 22, cluster informat 22, coredn 22, gett cluster 22, network plugin 22, pod coredn
    22, ran 22, upgrad from 22, provid credential 21, unabl 21, unabl to 21, account 20, aks 20, and then 20, app 20,
    clean 20, clean up 20, clock 20, file on 20, gets 20, in file 20, informat 20, is no 20, jump 20, keep 20, long 20,
    longer 20, network for 20, no longer 20, now and 20, provid 20, refus the 20, reinstall 20, renew 20, servic account
    20, stor 20, suspend 20, system network 20, the api 20, the clock 20, the cluster 20, the node 20, their 20, then
    20, to clean 20, token in 20, which 20, expir 19, of the 19, the network 19, and no 18, box pod 18, cluster 18, gat
    18, ip node 18, none none 18, readines 18, sandbox plugin 18, cilium 17, fail add 17, network 17, none 17, on the
    17, server 17, teardown 17, teardown pod 17, to teardown 17, upgrad 17, container network 16, no pod 16, sandbox
    fail 16, the 16, up sandbox 16, api server 15, kubeadm 15, new 15, sandbox container 15, cannot -15, found -15, not
    ready -15, requir -15, with -15, host -16, addres -17, connect to -17, exist -17, kubelet -17, no configur -17, node
    wk2 -17, pool -17, to connect -17, v1 -17, wk2 -17, apis -18, bin -18, configur -18, daemon -18, fail -18, find
    plugin -18, flannel -18, get -19, http -20, in path -20, find -21, for node -21, path -21, to find -21, allocat -22,
    add fail -25, calico nodenam -26, nodenam -26, not -27, no -30
  cni-interface-wrong: >-
    * -119, calico node 127, flannel ifac 109, calico 84, already us 78, us the 77, auto detect 73, us 72, auto 70,
    detect 69, by host 68, error ip 68, addres is 65, by 64, ifac 61, is already 59, worker2 53, the ip 52, crd 50, crd
    projectcalico 50, projectcalico 50, projectcalico org 50, x2k4p 50, already 49, use by 49, unhealthy 48, with 48,
    addres 46, ip 44, addres ip 43, interfac 43, org 43, invalid node 42, container creat 40, flannel 40, bgp 37, ip
    from 37, pods stay 37, ready 37, clusterinformation 36, flanneld 35, host 35, runs 35, unicast ip 35, agent 34, eth0
    34, node 34, unit enter 33, creat 32, enter 32, enter fail 32, fail stat 32, info 32, is 32, first 31, format 31,
    fresh install 31, in container 31, pods 31, stay 31, stay in 31, global 30, age 29, gett 29, system pod 29, from 28,
    invalid ip 28, servic unit 28, fresh 27, install on 27, micro k8s 27, to get 27, unit 27, micro 26, ipv4 addres 25,
    kube system 25, macvlan 25, node cp1 25, such network 25, that 25, the 25, cni 24, cp1 is 24, del 24, error in 24,
    in gett 24, invok 24, or docker 24, pick 24, result from 24, the other 24, the wrong 24, assign kube 23, bgp not 23,
    bird 23, bird is 23, by default 23, cp1 23, delegat 23, establish 23, not establish 23, overlay 23, prob 23, prob
    fail 23, readines prob 23, ready bgp 23, ready bird 23, tak 23, to start 23, health 22, nat 22, number 22, number of
    22, on 22, reach 22, that is 22, that it 22, the first 22, they 22, wrong 22, clean 21, clean up 21, conf 21, error
    add 21, ip addres 21, match 21, network interfac 21, not found 21, result 21, shar 21, to clean 21, x86 21, all 20,
    default 20, go 20, not find 20, runn 20, warn 20, host with 19, ipv4 19, readines 19, system network 19, teardown
    19, teardown pod 19, to teardown 19, unabl 19, unabl to 19, box fail 18, find 18, global unicast 18, net 18, other
    18, over combin 18, startup go 18, stat 18, unicast 18, bridg 17, container network 17, in 17, name ready 17, nod
    17, ready statu 17, restart age 17, sandbox container 17, servic 17, startup 17, statu restart 17, up pod 17, up
    sandbox 17, which 17, get 16, node is 16, node with 16, of node 16, valid interfac 16, could 15, could not 15, each
    15, ensur that 15, schedul successfully 15, successfully assign 15, this is 15, an ip -15, can -15, io -15, kubernet
    -15, pod etcd -15, proces -15, addres of -16, system coredn -16, its -17, run -17, no -19, calico nodenam -20, go
    invalid -20, kubeconfig -21, interfac with -22, fail -23, local -23, to find -24, and -25, addres already -27, v1
    -28, coredn -29, after reboot -31, reboot -31, after -43
  cni-not-installed: >-
    * -121, cilium 177, network 124, subnet env 120, not ready 111, calico nodenam 104, ready 104, nodenam 103, env 101,
    no network 86, calico 85, no cni 80, network ready 79, etc cni 73, pod network 72, plugin not 70, cni 69, kube 69,
    sock 69, cni plugin 68, network found 68, to connect 68, check that 67, that 66, ready fals 61, kube flannel 58,
    connect 54, resourc 54, 6784 53, allocat ip 53, etc 52, daemon 51, servic 51, no 50, subnet 50, cni network 49,
    daemon set 49, fals 49, recogniz 49, router 49, set in 49, default 48, in 48, v1beta1 48, yml 48, yml no 48, your
    48, env no 47, runn and 47, has 46, request 46, fail add 45, run flannel 45, server does 45, nodenam no 44, ready
    network 44, return 44, lib calico 43, open run 43, plugin 43, acces to 42, agent 42, flannel 42, for kube 42, is
    currently 42, x2 42, add 41, flannel subnet 41, rpc 41, weav 41, 50051 40, add network 40, pod 40, in etc 39, stat
    var 39, cluster 38, error retriev 38, to 38, acces 37, error receiv 37, primary 37, readinessindicatorfil 36, cni
    net 35, error fail 35, not allow 35, add shim 34, allow 34, cmd add 34, connect connect 34, coredn x7k2p 34, default
    network 34, extension 34, multu shim 34, proces 34, q4m8d 34, request post 34, shim fail 34, shim name 34, to
    allocat 34, to send 34, absent 33, call 33, cluster informat 33, cni configurat 33, gett cluster 33, not init 33,
    the cluster 33, uninit 33, currently 32, dummy 32, plan v1 32, you 32, and has 31, mount var 31, network not 31,
    pend 31, runtim network 31, still 31, configurat 30, container is 30, informat 30, net has 30, send 30, shim 30,
    spec 30, stat 30, the calico 30, allocat 29, connect refus 29, cp1 29, creat network 29, dial 29, error 29, for
    container 29, is runn 29, not initializ 29, redhat 29, config json 28, configurat file 28, file in 28, post http 28,
    after 27, dial tcp 27, does 27, does not 27, fedora 27, post 27, network config 26, node stay 26, stay not 26,
    system kube 26, updat 26, code desc 25, coredn 25, creat the 25, flannel fail 25, not exist 25, receiv 25, the pod
    25, wait for 25, container runtim 24, error gett 24, io 24, ip addres 24, for kind 23, ready control 23, refus 23,
    request resourc 23, runn 23, selinux 23, var lib 23, crio 22, lib 22, manager error 22, mount 22, multu cni 22, name
    multu 22, that the 22, the request 22, type multu 22, x86 22, add cmd 21, after an 21, agent cattl 21, an updat 21,
    cattl 21, cattl cluster 21, cattl system 21, cluster agent 21, cmd 21, not 21, run 21, test 21, updat to 21, cni
    config 20, creat sandbox 20, infra 20, sandbox open 20, stay 20, unabl 20, unabl to 20, cni fail 19, creat subnet
    19, match for 19, messag 19, network plugin 19, retriev 19, subnet manager 19, the server 19, calico node 18, file
    or 18, for 18, or directory 18, sandbox fail 18, with creat 18, error unabl 17, gett 17, no match 17, tcp 17, to etc
    17, container 16, find plugin 16, hold the 16, if one 16, its file 16, its own 16, pod is 16, real 16, rke2 vers 16,
    such file 16, that pod 16, the real 16, unix run 16, until 16, writ its 16, appli 15, assign default 15, check 15,
    cni request 15, deploy 15, find the 15, kernel 15, messag network 15, not find 15, plugin return 15, reason 15,
    restor 15, vers v1 15, addres to -15, address -15, already -15, argument -15, at -15, cannot creat -15, cent -15,
    cent os -15, certificat sign -15, cloud -15, cloud provider -15, creat certificat -15, creat containerd -15,
    internal -15, iptabl no -15, is unreachabl -15, kubelet cannot -15, no cloud -15, no valid -15, ping -15, provider
    specifi -15, request unauthoriz -15, respons -15, run pod -15, runtim servic -15, sign -15, sign request -15, stabl
    -15, to initializ -15, to start -15, work -15, 443 -16, back -16, cat -16, cat etc -16, config vers -16, credential
    -16, fail to -16, in path -16, invalid valu -16, list -16, must be -16, namespac -16, predefin -16, run kubelet -16,
    valu -16, args -17, cgroup -17, containerd containerd -17, error dial -17, error load -17, network interfac -17,
    node with -17, not receiv -17, such network -17, up pod -17, an ip -18, container creat -18, containerd sock -18, in
    the -18, informat connect -18, no ip -18, servic fail -18, set up -18, storag -18, to set -18, unauthoriz unauthoriz
    -18, unknown -18, unreachabl -18, 6443 connect -19, bridg -19, connect dial -19, etcd -19, for node -19, iptabl -19,
    load -19, sett -19, tcp 6443 -19, thu -19, connect is -20, delegat add -20, get http -20, is unauthoriz -20, must
    -20, none v1 -20, not support -20, on -20, path -20, pod sandbox -20, ready none -20, sandbox -20, tabl -20, unix
    var -20, availabl network -21, calico fail -21, config file -21, controller -21, kubeconfig -21, port -21, proc -21,
    run containerd -21, same -21, server -21, type calico -21, cni bin -22, is -22, master v1 -22, nod -22, opt cni -22,
    to run -22, var run -22, addres -23, os -23, plugin flannel -23, provid -23, setup -23, support -23, us -23, add
    error -24, certificat -24, k8s -24, 6443 -25, network cidr -25, valid -25, validat -25, cni vers -26, conflist -26,
    decod -26, get -26, register -26, cbr0 -27, creat pod -27, delegat -27, find -27, from -27, name cbr0 -27, opt -27,
    up -27, containerd -28, forbidden -29, specifi -29, network json -30, plugin cni -30, bin -31, cidr -31, connect to
    -31, not found -31, interfac -32, of -32, conf -33, pars -34, availabl -37, docker -38, net flannel -38, api -40,
    check network -41, creat -41, statu -41, cannot -42, kubernet -44, is not -48, invalid -53, with -54, name -55,
    apiserver -56, sandbox plugin -57, kubelet -58, unauthoriz -59
  conntrack-sysctl-readonly: >-
    * -115, conntrack max 98, sysf 87, writabl 84, modul nf 78, sys modul 78, writ sys 78, nf conntrack 69, kube proxy
    67, conntrack parameter 64, writ 63, parameter 62, max 61, net netfilter 57, netfilter nf 57, sys 57, tmpf 57,
    conntrack 56, nf 56, sysctl 51, kube 50, m2x8d 48, modul 47, proxy 47, max to 45, max permiss 44, hashsiz 43, lxc
    42, rancher 39, set sysctl 37, open proc 35, param 35, is 34, sysctl net 33, generic 32, netfilter 30, net 29, back
    off 26, crash loop 26, iptabl proxier 26, loop 26, loop back 26, only file 26, set 26, successfully retriev 26, sys
    net 26, us iptabl 26, crash 25, is not 25, kind 25, off 25, proxier 25, file system 24, retriev node 24,
    successfully 24, work 24, work on 24, dual 23, dual stack 23, on 23, only 23, open 23, stack 23, and 22, establish
    22, v2 22, back 21, conntrack tcp 21, k3s 21, retriev 21, tcp 21, node ip 20, timeout 20, and in 19, exit 19, exit
    when 19, host can 19, is in 19, k3s or 19, mid 19, on no 19, took 19, tri 19, try 19, when it 19, chang 18, in 18,
    longer 18, no longer 18, only the 18, operat 18, permiss 18, permiss deni 18, tak 18, when 18, can set 17, operat
    not 17, info rancher 16, insid 16, is start 16, kernel 16, older 16, v2 is 16, vers v2 16, cannot set 15, desktop
    15, docker desktop 15, in crash 15, iptabl 15, us 15, wsl 15, config -15, manager -15, network -15, bridg -16, fail
    -16, linux -16, mount -16, init -17, file -18, kernel modul -18, runn -18, v1 -20, coredn -23, max no -23, no -23,
    or -25, error -26, file or -37, no such -37, or directory -37, such -37, such file -37, directory -39
  container-memory-limit-too-low: >-
    * -119, memory limit 174, limit 114, runc init 113, init 106, runc 94, minimum 81, was 79, low 77, memory 62, too
    low 59, oom 58, invok 53, limit too 53, gfp 51, caus proces 49, writ 49, killer 48, oom killer 48, memory cgroup 47,
    oom kill 45, go start 44, mask 43, order 42, container go 41, peak 40, byt 39, current 39, pipe 39, start container
    39, allow 38, least 38, usag 38, byt devic 37, devic or 37, or resourc 37, start fail 35, writ sys 34, be 33, fail
    can 33, read init 33, by peer 32, container creat 32, pid 32, pod 32, reset by 32, set memory 32, total 32, total vm
    32, creat fail 31, init pid 31, memcg 31, pid uid 31, proces go 31, start 31, to set 31, too 31, container start 30,
    kill 30, vm 30, broken 29, data to 29, devic 29, error container 29, the 29, container proces 28, copy 28, creat pod
    28, uid 28, box fail 26, connect reset 26, the memory 26, writ to 26, in byt 25, limit in 25, reset 25, by 24, caus
    eof 24, gett 24, gett the 24, peer 24, read 24, the final 24, to creat 24, box 23, constraint 23, nodemask 23, null
    23, pod sand 23, sand 23, sand box 23, to writ 23, busy 21, connect 21, fail creat 21, go sett 21, memory kill 21,
    resourc busy 21, to 21, pod sandbox 20, sandbox 20, can 19, fs cgroup 19, go 19, kubepod 19, pipe caus 19, sys fs
    19, adj 18, bootstrap 18, bootstrap data 18, cannot start 18, container that 18, fs 18, kernel 18, kill proces 18,
    oom scor 18, scor 18, scor adj 18, that has 18, and is 17, befor the 17, burstabl 17, byte 17, fract 17, has stopp
    17, insid 17, insid the 17, kubepod burstabl 17, meant 17, megabyt 17, need some 17, proces caus 17, slip 17, start
    the 17, the container 17, what 17, befor 16, data 16, program 16, some 16, the program 16, the usual 16, usual 16,
    runs 15, set 15, should 15, should be 15, small 15, stopp 15, too small 15, unit is 15, caus -15, el7 -15, el7 x86
    -15, invalid -15, pipe eof -15, runc creat -15, x86 -15, daemon oci -16, dur -16, dur container -16, error dur -16,
    load -16, plugin -16, proc self -16, self -16, to start -16, daemon -17, error respons -17, from daemon -17, respons
    -17, respons from -17, to init -17, deni -18, docker -18, does -18, does not -18, java -18, k3s server -18, kernel
    does -18, not support -18, support cgroup -18, allocat -19, creat -20, server -20, init system -21, system -21,
    cannot set -22, fail -22, not join -22, vers -22, could not -23, file -23, k3s -28, join -29, warn no -30, for -33,
    warn -34, support -48, no -51, not -51
  container-not-privileged: >-
    * -117, cap 161, privileg 149, lxc 133, sys 131, dev kmsg 120, kmsg 120, proc 113, dev 100, mount proc 97, sys
    kernel 95, apply caps 94, caps 93, mount 87, pivot 87, pivot root 87, to creat 80, apply 76, kubelet open 75, proc
    sys 73, lxd 72, adj 70, oom scor 70, scor 70, scor adj 70, operat not 67, deni you 66, flag 66, nat permiss 66, oom
    66, devic 62, not permitt 62, permitt 62, be root 60, caps operat 59, ct 59, capabilit 58, you must 58, fully 57,
    fully support 57, not fully 57, snapd 57, support snapd 57, system does 57, deni 56, kmsg no 56, flag permiss 55,
    drop 53, root 53, sysf 53, container 52, creat kubelet 52, panic permiss 52, of kubernet 50, mount sys 49, open proc
    49, operat 48, tabl nat 48, when runn 48, cd 47, cgroup doesn 47, guest 47, lx 47, mode unknown 47, openvz 47,
    proces result 47, result devic 47, target mode 47, manager open 46, ran 46, must be 45, at proc 44, proc to 44, you
    44, devic cgroup 43, error 43, proc proc 43, proxmox 43, sys vm 43, when 43, with the 43, match target 42, outsid
    42, outsid of 42, kernel panic 41, result 41, doesn match 40, hint 40, kubelet in 40, flag to 39, panic 39, system
    39, target 39, the error 39, error system 38, kernel 38, open dev 38, task oci 38, an 37, cgroup config 37, config
    for 37, for proc 37, hook proces 37, proc hook 37, sett cgroup 37, to apply 37, featur 36, ignor 36, kubernet 36,
    dur container 35, kernel security 35, only file 35, open 35, the 35, error mount 34, kubelet 34, must 34, rootf at
    34, start container 34, to rootf 34, use it 34, can 33, dur 33, err open 33, error dur 33, fail operat 33, init
    error 33, to use 33, only 32, initializ iptabl 31, iptabl tabl 31, nat 31, permiss 31, permiss deni 31, rootf 31, vm
    overcommit 31, doesn 30, enabl kubelet 30, file system 30, to updat 30, updat 30, watcher 30, fail to 29,
    insufficient 29, not mount 29, ping 29, can initializ 28, container manager 28, error prepar 28, overcommit memory
    28, prepar 28, exe operat 27, permitt unknown 27, security 27, to call 27, docker error 26, imag 26, proces unabl
    26, rancher 26, rang 26, but 25, tabl 25, the node 25, at 24, fail unabl 24, net 24, proc mount 24, set 24, shim
    task 24, 443 23, does 23, does not 23, exe 23, execut 23, in 23, manager 23, never 23, overcommit 23, read 23, read
    only 23, sanity 23, self exe 23, squashf 23, unprivileg 23, could 22, could not 22, docker run 22, match 22, may 22,
    rancher v2 22, self fd 22, tmp 22, to start 22, use 22, warn 22, gnu linux 21, smp 21, caus fail 20, enabl 20,
    execut command 20, iptabl fail 20, it 20, podman 20, scal 20, this may 20, daemon fail 19, gnu 19, rancher rancher
    19, config 18, creat shim 18, daemon linux 18, have an 18, iptabl 18, kubernet install 18, mode 18, talo 18, user
    namespac 18, calico 17, calico node 17, call 17, controller fail 17, creat 17, creat task 17, kubelet fail 17, linux
    17, mountpoint 17, proc self 17, runn 17, runtim spec 17, task for 17, us 17, build 16, caus proces 16, cilium 16,
    container init 16, docker 16, exec proc 16, fail can 16, for node 16, gets 16, go sett 16, k8s on 16, on oops 16,
    oops 16, proces go 16, runn in 16, spec 16, start start 16, v1 ubuntu 16, vers build 16, virtual 16, blkio 15,
    container kube 15, coreo 15, iptabl error 15, micro 15, micro k8s 15, on host 15, than v1 15, ubuntu on 15, unabl
    15, unabl to 15, containerd -15, data -15, fail err -15, id -15, init caus -15, network -15, not enabl -15, protocol
    -15, v1 legacy -15, are not -16, bad -16, caus -16, cgo -16, cgo pthread -16, daemon oci -16, do you -16, exist -16,
    exist do -16, expect -16, fd permiss -16, fil -16, file reopen -16, insmod -16, kubernet node -16, max user -16, nat
    tabl -16, nofil -16, not -16, not found -16, open suse -16, open sysctl -16, own -16, proces caus -16, pthread -16,
    pthread creat -16, reopen fd -16, runtim cgo -16, setrlimit -16, start file -16, suse -16, tabl does -16, to insmod
    -16, allow -17, as root -17, conntrack max -17, default -17, fail error -17, gfp -17, invok -17, join -17, killer
    -17, max permiss -17, mount cgroup -17, oom killer -17, order -17, content proc -18, file content -18, funct -18,
    funct not -18, implement -18, implement unknown -18, init permiss -18, is not -18, k3d -18, mask -18, not implement
    -18, pid -18, port -18, reopen -18, runn hook -18, scop -18, systemd -18, tcp -18, are -19, byt -19, conf -19, creat
    fail -19, daemon cannot -19, encounter -19, found -19, legacy -19, need -19, openat2 -19, os ubuntu -19, tabl filter
    -19, load -20, sys user -20, system verificat -20, to mount -20, unknown -20, user max -20, v4 -20, verificat -20,
    capability -21, capability cap -21, eperm -21, name -21, unknown capability -21, you need -21, be set -22, cgroup
    kubepod -22, child fork -22, clone3 -22, etc -22, filter -22, ip unprivileg -22, port start -22, start the -22, the
    child -22, unprivileg port -22, attr -23, nf -23, propagat -23, self attr -23, to -23, writ proc -23, from -24, get
    -24, hook exit -24, k3s vers -24, vers -24, cannot -25, no -25, var lib -25, servic -26, vers v1 -26, error runn
    -27, pod -27, runc init -27, user -28, as -29, clon -29, lib -29, profil -29, sysctl -29, sysctl net -29, net
    netfilter -30, netfilter nf -30, nf conntrack -30, kubepod -31, net bridg -31, fail -32, ipv4 ip -33, os -33, root
    privileg -33, runc -33, var -34, writ -35, argument -37, fs cgroup -37, invalid argument -37, is -37, not support
    -37, sys fs -37, type -37, bridg -38, conntrack -39, info -39, init -39, fs -40, ip -40, cgroup -41, max -41, rlimit
    -45, dev pts -46, pts -46, netfilter -53, invalid -56, sys net -70
  control-plane-option-invalid: >-
    * -111, oidc 150, admiss 147, audit 143, admiss plugin 133, audit policy 109, etc kubernet 101, issuer 101,
    authorizat 93, policy 93, account issuer 85, api group 84, unknown api 83, column 82, be specifi 81, mode 80,
    authori 76, servic account 75, sz 75, account 74, specifi 69, kubernet audit 66, plugin 66, zero 64, authorizat mode
    62, config unabl 62, rbca 62, error unknown 60, kubernet 59, server must 59, servic 59, pod security 57, authenticat
    55, initializ admiss 55, read file 55, valu 54, line 53, file open 52, error on 51, file 51, etcd server 50, sign
    50, api 49, to initializ 49, to read 48, error open 47, open etc 45, etc 43, key file 43, reject the 43, csv 42,
    error 42, error fail 42, larg 42, setting 42, too larg 42, allow 41, be 41, bit 41, pars error 41, initializer 40,
    only 40, yaml 40, enc 39, log 39, basic 38, basic auth 38, control 38, plugin pod 38, reject 38, group 36, audit log
    35, mask 35, token 35, enabl admiss 34, security policy 34, together 34, unknown 34, config 33, egres 33, auth 32,
    enabl 32, initializ 32, not valid 32, rang is 32, selector 32, var log 32, yaml no 32, and servic 31, configurat 31,
    configurat from 31, ensur 31, must 31, apiserver servic 30, configurat file 30, kubernet api 30, read 30, at 29,
    from etc 29, has 29, invalid 29, pod 29, read plugin 29, and 28, ip rang 28, security 28, address 27, fail to 27, is
    too 27, key 27, open 27, begun 26, begun start 26, cluster ip 26, has begun 26, also 25, host must 25, is 25, kube
    apiserver 25, not accept 25, start up 25, this vers 25, cannot read 24, file that 24, its pod 24, nam 24, of its 24,
    on 24, option 24, server cannot 24, servic has 24, that this 24, the host 24, admiss control 23, init admiss 23,
    opts 23, opts code 23, pdt 23, pdt ago 23, sat 23, should 23, should be 23, sinc sat 23, accept 22, cach 22, default
    22, id 22, k8s io 22, file path 21, into 21, unit kube 20, and disabl 19, cent 19, cent os 19, file on 19, gadget
    19, overlapp 19, port 19, error invalid 18, is not 18, load usr 18, pars 18, provider configurat 18, usr lib 18,
    valid 18, encrypt 17, file or 17, lib systemd 17, or directory 17, path etc 17, statu failur 17, that the 17, url
    17, in the 16, io 16, its 16, os 16, sa 16, up 16, webhook 16, api servic 15, holdoff 15, holdoff time 15, key no
    15, over schedul 15, plugin plugin 15, policy in 15, servic holdoff 15, time over 15, be set -15, cgroup -15,
    connect -15, exampl -15, green -15, iptabl -15, of -15, pki ca -15, read kubelet -15, red -15, statu exec -15,
    subnet -15, system -15, warn -15, bad -16, be one -16, due -16, due to -16, invalid valu -16, k3s -16, own -16, pem
    -16, pem no -16, permiss -16, as -17, bootstrap -17, ca crt -17, cloud provider -17, configurat etc -17, container
    policy -17, couldn open -17, crt -17, err open -17, etc container -17, init -17, json no -17, kubernet cloud -17,
    kubernet pki -17, not allow -17, open cloud -17, pki -17, policy json -17, apiserver key -18, cannot -18, cloud -18,
    format -18, kubeconfig -18, level -18, pki apiserver -18, runn -18, ssl -18, the request -18, docker -19, issuer
    certificat -19, kubernet manifest -19, lib kubelet -19, name -19, couldn -20, creat -20, kind -20, no api -20,
    runtim -20, deni -21, discovery -21, manifest -21, start -21, type -21, v1 -21, calico -22, disabl plugin -22, exist
    -22, pleas -22, api vers -23, containerd -23, find -23, kubelet conf -24, set -24, var lib -24, addres -25, invalid
    configurat -25, read only -25, request -25, stat -25, to load -25, usr bin -25, insecur -26, kubelet config -26,
    network -26, token is -26, not -27, container -28, json -28, unknown flag -28, with -28, ca -29, for -29, invalid
    plugin -29, kubernet kubelet -29, run -29, no -30, config yaml -32, node -32, certificat -35, kubeadm -35, config
    file -36, to -36, conf -50, kubelet -73
  cpu-count-too-low: >-
    * -111, cpus 160, cor 108, num 87, num cpu 87, less 71, availabl cpus 70, cpu 63, availabl 58, cpu count 54, count
    52, than 46, at least 45, least 45, less than 40, at 39, of availabl 39, kubernet requir 37, but 36, configur 35,
    number 35, number of 35, is greater 31, requir 31, count is 30, and 27, to be 26, small 25, than the 25, of 24, rsrc
    24, rsrc insufficient 24, the number 24, to rsrc 24, ask 23, ask for 23, kubeadm and 23, only one 23, greater 22,
    greater than 22, minikub 22, node worker 22, plan node 22, the node 22, two 22, worker 22, request 20, too low 20,
    cpus is 19, exit due 19, few 19, insufficient 19, too few 19, exit 18, on 18, has 17, node has 17, low 16, one 16,
    automatically 15, can caus 15, caus 15, error in 15, is deprecat 15, kubelet error 15, schem is 15, usag 15, usag of
    15, your 15, your configurat 15, file -15, ignor -15, ignor preflight -15, of field -15, preflight error -15, storag
    -15, to -15, warn -15, current -16, doesn -16, doesn match -16, expect -16, fail -16, match -16, match with -16, set
    of -16, field -17, stat -17, cgroup -18, preflight -18, sys -19, with -19, fatal -21, error mem -22, mb -22, mb is
    -22, mem -22, mem the -22, minimum mb -22, ram -22, ram mb -22, system ram -22, the minimum -22, the system -22,
    system -24, for kubernet -25, requir for -25, minimum -27, not -29, set -31, memory -37
  cpu-level-unsupported: >-
    * -98, microarchitectur 143, x86 142, sigill 133, sse4 132, armv6l 130, ill 127, statu ill 127, opcod 126, illegal
    instruct 107, instruct 107, goamd64 98, goarm 98, dump 97, result core 95, illegal 90, x86 v2 90, zero 88, core dump
    80, raspbian 76, cpu 74, v2 70, core 67, isa 62, processor 55, rev 54, fatal 52, exit code 48, k3s servic 46, level
    46, is lower 45, run on 44, run 41, lower than 39, raspberry pi 39, result 39, hardwar 38, it cannot 38, point 38,
    vfpv3 38, pi 37, so it 37, this 36, on 35, sun 35, with result 35, armv6l gnu 34, cannot run 34, float 34, program
    32, servic fail 32, has no 31, lower 30, arm 29, can only 29, does not 29, fail with 29, invalid 28, does 27, exit
    26, it 25, raspberry 25, support 25, code 24, gnu 24, gnu linux 24, than 23, with 23, half 22, sw 22, v7l 22, amd64
    21, not support 21, auto 20, be run 20, hyprioto 20, pretty 20, pretty name 20, echo 19, exit exit 19, glibc 19,
    install cni 19, int 19, k8s install 19, ls 19, mar utc 19, minut 19, opt cni 19, term 19, armv7l 18, armv7l gnu 18,
    return 18, armv6 17, code kill 17, cx16 17, cx8 17, de 17, fpu 17, fxsr 17, instruction 17, kill statu 17, kvm64 17,
    lm 17, mar 17, mce 17, mmx 17, msr 17, pae 17, pni 17, pse 17, qemu64 17, receiv 17, sle 17, so 17, sse 17, sse2 17,
    thos 17, tsc 17, us 17, build 16, calico node 16, docker container 16, hid 16, lack 16, that the 16, the cpu 16,
    alternativ 15, architectur x86 15, do not 15, dockerd in 15, jessi 15, on rhel 15, servic 15, the program 15, to
    provid 15, abort -15, el7 -15, k3s vers -15, max -15, mon -15, must -15, runc -15, cluster -16, error code -16, exec
    -16, exist -16, is -16, pars -16, slic -16, valu -16, vers v1 -16, weight -16, abrt -17, config -17, cpu cgroup -17,
    for -17, resourc -17, vers is -17, lookup -18, memory -18, start -18, rancher -19, token -19, type -19, at -20,
    containerd -20, fatal msg -20, level fatal -20, pleas -20, v1 -20, exit with -21, the -21, cfs -22, cpu cfs -22,
    kubernet -22, num -22, num cpu -22, to -22, msg -23, shar -23, failur -24, statu failur -24, result exit -25, ubuntu
    -28, armbian -30, not -30, fail to -31, kubelet -33, kernel -34, kubelet servic -34, cgroup -38, code exit -42,
    fault -45, segmentat -45, vers -45, exit statu -46
  cri-plugin-disabled: >-
    * -123, disabl plugin 112, disabl 111, runtim v1alpha2 108, servic runtim 106, unknown servic 106, creat kubelet 73,
    v1alpha2 runtim 72, cri 71, plugin 61, the 57, grpc 56, grpc v1 56, v1 cri 56, runtim 55, unknown 55, packag 52,
    v1alpha2 51, v1 50, rpc 49, rpc error 49, runtim api 46, remot 44, desc unknown 43, gett 43, fail rpc 41, code
    unimplement 40, unimplement 40, unimplement desc 40, for 38, not ready 38, api for 36, connect validat 36, ready 36,
    validat cri 36, for endpoint 35, this 35, to creat 35, cri v1 34, kubelet get 33, start containerd 33, gett statu
    32, of runtim 32, statu of 32, load plugin 31, plugin cri 31, creat 30, execut 30, go statu 30, some 30, becom 29,
    remot go 29, config toml 28, containerd container 28, go 28, machin 28, output remot 28, runtim rpc 28, from 27,
    from docker 27, of 27, reason 27, restart 27, servic connect 27, servic containerd 27, validat servic 27, containerd
    config 26, etc containerd 26, statu from 26, and its 25, cri plugin 25, get remot 25, made 25, main proces 25, msg
    gett 25, noth 25, offer 25, remot runtim 25, runs 25, runtim typ 25, servic main 25, sudo kubeadm 25, then 25, toml
    25, typ 25, typ vers 25, under 25, containerd cri 24, docker and 24, exit statu 24, for docker 24, ignor 24, its 24,
    found 23, is disabl 23, kubeadm config 23, node 23, plugin is 23, pull imag 23, sinc 23, vers fail 23, err rpc 22,
    kubelet servic 22, to load 22, can use 21, el7 21, el7 x86 21, fatal 21, list 21, main 21, sudo 21, that the 21, the
    node 21, fatal msg 20, from runtim 20, kubelet fail 20, level fatal 20, pull 20, servic 20, x86 20, code exit 19,
    containerd io 19, containerd servic 19, in chain 19, no credential 19, pre 19, proces exit 19, statu 19, that 19,
    but 18, imag fail 18, kubeadm v1 18, no valid 18, not found 18, ubuntu 18, v1 ubuntu 18, chain 17, fail pull 17,
    output 17, yaml 17, aws 16, config imag 16, if 16, imag rpc 16, validat 16, can 15, check 15, endpoint 15, fail err
    15, ignor preflight 15, preflight error 15, runn output 15, whil 15, cni -15, cri runtim -15, expect -15, init -15,
    network -15, of the -15, the api -15, cannot -16, cat -16, cat etc -16, com -16, creat cri -16, cri servic -16, exit
    fail -16, imag registry -16, kubelet exit -16, new -16, set -16, cri dockerd -17, dockerd -17, error invalid -17,
    flag -17, invalid plugin -17, kubeadm init -17, kubernet -17, plugin config -17, run kubelet -17, snapshotter -17,
    to run -17, warn -17, add -18, cri containerd -18, error fail -18, includ -18, io containerd -18, not includ -18,
    thes -18, tls -18, unix var -18, v1 imag -18, var run -18, dial -19, server -19, socket -19, support -19, true -19,
    error -20, file -20, k3s -20, code unavailabl -21, desc connect -21, unavailabl desc -21, has -23, name nvidia -23,
    sock -23, nvidia -24, runtim name -24, startup -25, default runtim -26, wait -26, wait for -26, cgroup true -27,
    default -28, kubelet -28, on -28, systemd cgroup -28, unavailabl -28, io v2 -29, output rpc -29, for containerd -30,
    name -31, invalid -32, registry -32, cri error -33, systemd -34, v2 -34, cgroup -41, var -41, containerd -42,
    containerd containerd -52, run -52, runtim v1 -65, code -67
  cri-version-unsupported: >-
    * -134, v1alpha2 147, minimum 125, docker vers 105, unsupport docker 104, client 96, api vers 91, newer 85, docker
    83, new 80, api 78, is 75, vers 72, containerd containerd 71, docker api 70, support api 69, runtim v1 68, client is
    66, than 65, older 64, below 62, runtim api 62, the detect 62, vers is 62, api is 61, connect cri 61, defin format
    61, endpoint unix 61, fail execut 61, format json 61, implement for 61, info format 61, is older 61, json output 61,
    output flag 61, id 59, imag exampl 58, of imag 58, containerd vers 57, older than 56, size of 54, exampl org 53,
    minimum support 53, org 53, requir vers 52, json 51, kubelet validat 50, newer than 50, size 50, detect 49,
    implement 49, not implement 49, not set 49, system verificat 49, execut docker 48, v1 is 48, verificat 48, support
    47, containerd 46, format 46, error system 44, component 43, exampl 43, verificat unsupport 43, error exit 42, run
    kubelet 42, found on 41, to run 41, output 40, runtim 40, the minimum 39, unsupport 39, docker info 36, on host 36,
    set 36, sock rpc 36, is too 35, maximum 35, cri v1 34, or 34, zero 34, v1 runtim 33, ce illegal 32, check docker 32,
    illegal 32, illegal zero 32, io v2 32, kubelet container 32, of 32, pars docker 32, prefix 32, prefix vers 32,
    runtim servic 32, servic connect 32, validat servic 32, vers component 32, vers v1 32, zero prefix 32, desc unknown
    31, docker fail 31, minimum requir 31, runtim vers 31, but 30, check 30, code unimplement 30, to check 30,
    unimplement 30, unimplement desc 30, execut 29, kubelet docker 29, output time 29, to pars 29, with docker 29,
    deb11u4 28, host 28, none 28, paus 28, servic runtim 28, true 28, unix 28, containerd ds1 27, ds1 27, ds1 ds1 27,
    the kubelet 27, unknown servic 27, on 26, run 26, vers ce 26, vers docker 26, but not 25, client vers 25, flag
    provid 25, imag 25, inspect imag 25, not defin 25, pars 25, provid but 25, to inspect 25, ubuntu 25, ce 24, inspect
    24, containerd github 23, web is 23, defin 22, error is 22, is not 22, msg validat 22, old minimum 22, see docker
    22, time level 22, for endpoint 21, least 21, sock 21, unix run 21, verificat fail 21, bas 20, bas on 20, bundl 20,
    but cgroup 20, cgroup name 20, cgroup per 20, cgroup root 20, client ca 20, com 20, config node 20, containerd sock
    20, creat devic 20, default to 20, devic 20, devic plugin 20, enabl true 20, found 20, in memory 20, manager object
    20, manager with 20, memory stat 20, node config 20, none topology 20, not specifi 20, object 20, object bas 20, on
    node 20, per 20, per qos 20, plugin manager 20, qos 20, qos enabl 20, root was 20, runtim cgroup 20, scop 20,
    specifi default 20, start controller 20, stor 20, topology 20, topology manager 20, unix var 20, verifi 20, creat
    container 19, fail 19, fatal error 19, info 19, preflight some 19, server 19, some fatal 19, was not 19, old 18,
    user 18, web 18, crio crio 17, crio sock 17, help 17, run containerd 17, run crio 17, some 17, system 17, time 17,
    ca crt 16, com containerd 16, docker systemd 16, fail sync 16, is docker 16, is much 16, kubelet get 16, kubernet
    pki 16, much 16, much newer 16, newer v1 16, pki 16, pki ca 16, remot vers 16, stabl 16, sync error 16, systemd
    check 16, to stabl 16, too 16, v1 fall 16, ca 15, cannot validat 15, component config 15, config for 15, config k8s
    15, container manager 15, controller 15, error occurr 15, for api 15, get remot 15, group kubelet 15, io kubeproxy
    15, kubeadm cannot 15, kubeproxy 15, kubeproxy config 15, occurr 15, os ubuntu 15, policy 15, remot runtim 15,
    runtim typ 15, typ 15, typ vers 15, validat component 15, vers fail 15, warn kubeadm 15, warn swap 15, connect error
    -15, docker sock -15, error desc -15, etcd vers -15, for kubernet -15, low -15, miss -15, rancher -15, retriev
    docker -15, the specifi -15, to creat -15, too low -15, v1 the -15, v3 -15, availabl -16, code unavailabl -16, desc
    connect -16, docker daemon -16, kubeadm config -16, listen -16, socket -16, start kubelet -16, unavailabl desc -16,
    agent -17, error file -17, exec -17, is less -17, less than -17, retriev -17, and -18, authenticat -18, btrf -18,
    dial unix -18, disabl -18, driver -18, graph driver -18, load -18, lower -18, lower than -18, result -18, unavailabl
    -18, be -19, configurat -19, directory -19, kubelet vers -19, less -19, pleas -19, the docker -19, yaml -19, at -20,
    certificat -20, containerd container -20, disabl plugin -20, etcd -20, graph -20, runtim containerd -20, error cri
    -21, http -21, path -21, plugin cri -21, build -22, code exit -22, cri container -22, exit code -22, kubelet
    unsupport -22, main -22, main proces -22, proces exit -22, runn output -22, runtim is -22, servic fail -22, servic
    main -22, the -22, to the -22, cluster -23, local -23, plugin -23, unsupport cri -23, cri -24, determin runtim -24,
    dial -24, proces -24, to determin -24, determin -25, kernel vers -26, not runn -26, v1alpha2 runtim -27, unabl -29,
    unabl to -29, kubeadm -31, invalid -33, kernel -33, no -33, than the -33, connect validat -34, el7 -35, el7 x86 -35,
    file -37, runtim v1alpha2 -37, api for -40, validat cri -40, x86 -40, runn -45
  csr-not-approved: >-
    * -112, csr 141, sign 118, pend 99, sign request 91, request 74, serv 64, backoff 63, http 10250 62, tls internal
    62, for the 61, rotat 61, approv 60, bootstrap q1w2e3 60, condit 57, internal error 57, q1w2e3 57, still 57,
    availabl for 53, the kubelet 52, certificat request 51, request was 51, sign tim 51, system bootstrap 51, reach 49,
    10250 48, internal 47, deny 45, system web 45, kubectl 43, web 43, not sign 42, reason 42, talo 42, was not 42, cert
    41, system 40, error tls 38, remot error 38, issu 37, remot 36, logs kube 34, bootstrap 33, certificat 32, deni 31,
    limit 31, requestor 30, the condit 30, unabl 30, unabl to 30, availabl 28, for 28, with api 28, 10250 container 27,
    container logs 27, server get 27, the 27, tls 27, kubelet 26, logs 26, join 25, name 25, wait 25, was 25, necessary
    24, out wait 24, v1 runtim 24, k8s 23, to retriev 23, watch v1 23, clas fail 22, manager 22, server node 22, new 21,
    runtim 21, to watch 21, after an 20, asks 20, certificat and 20, controller 20, error node 20, from server 20, key
    and 20, vendor k8s 20, allow 19, and 19, certificat is 19, error fetch 19, error from 19, has the 19, http 19, it is
    19, k8s kubelet 19, list v1 19, only if 19, plan node 19, pod statu 19, retriev 19, static pod 19, vendor 19, an
    upgrad 18, and certificat 18, attempt to 18, certificat for 18, component controller 18, controller error 18,
    controller fail 18, controller k8s 18, controller runtim 18, creat cluster 18, credential 18, detect server 18, err
    unauthoriz 18, establish 18, fail component 18, fetch 18, for serv 18, from http 18, generat 18, here 18, info from
    18, never 18, node not 18, obtain 18, runtim controller 18, server 6443 18, server vers 18, static 18, statu error
    18, talo controller 18, upgrad 18, user warn 18, warn talo 18, alpha 17, attempt 17, certificat sign 17, client
    request 17, error error 17, is runn 17, keys 17, kube 17, may be 17, no 17, role 17, the ca 17, api client 16,
    component 16, controller manager 16, creat api 16, get http 16, initial 16, itself 16, kube controller 16, node node
    16, pods 16, successfully 16, task 16, this node 16, age 15, api server 15, bind 15, cgroup name 15, container 15,
    detect 15, discovery 15, docker servic 15, if 15, if it 15, name system 15, only 15, retry 15, runtim cgroup 15, the
    certificat 15, uniqu 15, certificatesigningrequest -15, nod -15, on -15, proxy -15, to initializ -15, by -16,
    initializ -16, not found -16, creat -17, kubelet cannot -17, rol -17, run kubelet -17, token -17, exampl -18, expir
    certificat -18, forbidden -18, k3s -18, to run -18, ip -19, post -19, to -19, in -21, run -21, fail to -22, x509
    -26, x509 certificat -26, cannot creat -27, creat certificat -27, sign by -28, error -30, fail -30, resourc -30,
    expir -38, self -39, cannot -42
  dangling-symlink: >-
    * -108, symbolic 136, not dir 113, symlink 113, broken 104, eval 98, dir 84, dangl 81, link 74, cni already 70,
    exist and 69, and is 66, level 65, sym 65, link to 57, path to 56, opt cni 55, get the 54, mkdir 48, mkdir var 48,
    to get 46, opt 45, is not 44, symbolic link 44, and 43, full 43, data 42, lib docker 42, broken symbolic 41, cni 41,
    to data 41, exist 40, directory 38, get 37, internal 36, data no 35, file exist 35, log pods 35, logs root 35, on an
    35, pod logs 35, extract 34, after reboot 32, of 32, reboot 32, volum 32, instanc 31, logs 31, path 31, to initializ
    31, var log 31, crash loop 30, creat pod 30, loop 30, stor 30, crash 29, initializ 27, root 27, root directory 26,
    var 26, an 25, directory var 25, modul 25, err 23, data docker 21, log 21, rancher k3s 21, after 20, already exist
    20, pods 20, lib rancher 19, docker 18, ls 18, creat it 17, data to 17, disk and 17, enter 17, gone 17, gone or 17,
    is 17, is gone 17, move 17, often 17, or not 17, stand 17, to another 17, unabl 17, unabl to 17, was replac 17, and
    its 16, error creat 16, not mount 16, replac 16, then 16, wher 16, fail with 15, on 15, servic fail 15, target 15,
    the 15, the directory 15, with result 15, member -15, merg -15, mount to -15, network -15, to var -15, too -15,
    docker overlay2 -16, for -16, not found -16, veth -16, containerd -17, found -17, to start -17, daemon -18, from
    -18, in -18, server -18, snap -18, cannot -19, overlay -19, vers -19, container -20, error -21, overlay2 -21, data
    root -22, fail to -22, devic -23, run -29, kubelet -30, fail -37, lib kubelet -39
  datastore-unreachable: >-
    * -101, pq 179, postgr 156, datastor 152, mysql 136, mariadb 134, sqlstat 134, kine 133, databas 98, for user 96,
    5432 94, 2379 connect 92, connection 92, tcp 2379 87, connect dial 83, storag endpoint 79, latest 78, error context
    77, connect 73, ssl 73, pq password 66, key was 65, to ping 65, 2379 63, the server 63, ping 61, to list 61, enabl
    on 56, on 55, tcp 3306 55, deni for 54, chang 51, not enabl 51, password 50, tcp 48, gave 47, up on 47, backend 46,
    on the 46, specifi 46, storag 46, acces deni 45, too 44, bad 43, context deadlin 43, datastor endpoint 42, driver
    42, external etcd 42, http 2379 42, user 42, connect connect 41, context 41, dial tcp 41, gadget 41, endpoint 40,
    etcd vers 40, redact 40, 3306 39, rang on 39, vers get 39, whil rang 39, acces 38, list 38, up 37, connect refus 36,
    many 35, too many 35, enabl 34, long 34, too long 34, prepar 33, prepar server 33, was 32, vers dial 30, key 28,
    refus 28, the 28, deni 27, fail for 26, role 26, etc 25, dial 24, io sh 24, rang 24, manager with 22, previou 22,
    with previou 22, be reach 21, couldn fetch 21, creat storag 21, creat subnet 21, deadlin 21, deadlin exceed 21, down
    or 21, external 21, fetch network 21, is down 21, is wrong 21, kubernet prepar 21, or the 21, refus the 21, start
    kubernet 21, start without 21, subnet manager 21, that is 21, the addres 21, zv 21, authenticat fail 20, etcd local
    20, factory 20, fail connect 20, fail to 20, msg start 20, nc 20, port tcp 20, server cannot 20, setting 20, without
    its 20, block 19, curl sf 19, either 19, get k3s 19, http get 19, login 19, network config 19, or etcd 19, reach 19,
    sf 19, sf http 19, error whil 18, k3s io 18, k3s servic 18, level 18, the datastor 18, backend config 17, cd 17, cmd
    17, error creat 17, from v1 17, k3s config 17, kubespray 17, master v1 17, misconfigur error 17, nil err 17, node
    k8s 17, part 17, ready master 17, registry http 17, report 17, runs 17, thre 17, to v1 17, upgrad from 17, v1 to 17,
    4001 16, ca pem 16, cannot be 16, cannot start 16, etc ssl 16, fetch 16, io v1beta1 16, its 16, mode 16, nil 16,
    none 16, server creat 16, sh 16, ssl ca 16, tcp 4001 16, that 16, the connect 16, upgrad 16, v1beta1 16, authenticat
    15, etcd ssl 15, not ready 15, ssl etcd 15, statu k3s 15, to port 15, 2380 connect -15, agent -15, backend is -15,
    cipher -15, cri -15, defin -15, dial dial -15, endpoint build -15, flannel -15, getsockopt -15, getsockopt connect
    -15, group -15, initializ -15, kubeadm -15, kubernet cluster -15, mvcc -15, namespac -15, network -15, not defin
    -15, respons -15, transport error -15, usernam -15, var -15, whil dial -15, aliyunc -16, aliyunc com -16, allocat
    -16, core -16, data -16, disarm -16, k3d vers -16, kube -16, kubernet -16, localhost 8080 -16, nospac -16, peer -16,
    prober -16, raspbian -16, rm -16, stor -16, system -16, to allocat -16, unabl -16, unabl to -16, unhealthy -16, v5
    -16, vers v5 -16, xxx -16, amd64 -17, could -17, desc transport -17, error desc -17, http 6443 -17, k3d -17, lock
    -17, many request -17, ownership -17, rke2 -17, sett -17, start -17, validat -17, cgroup -18, conf -18, connect
    error -18, db -18, desc -18, error dial -18, get http -18, messag -18, node -18, out -18, rpc -18, runtim -18, writ
    -18, 8080 connect -19, are -19, call -19, daemon -19, proxy -19, quota -19, check -20, flag -20, localhost -20, size
    -20, connect tunnel -21, container -21, docker -21, ip -21, receiv -21, registry -21, tcp 2380 -21, tcp 6443 -21, to
    -21, tunnel -21, v1 -21, 2380 -22, addres -22, com -22, default -22, has -22, http localhost -22, invalid -22, 8080
    -23, sock -23, 6443 connect -24, imag -24, certificat -25, connect to -25, health -25, found -26, of -26, tcp 8080
    -26, unknown -26, is -27, open -27, disk -28, pull -28, request -28, cluster -29, lookup -29, took -29, took too
    -29, to connect -30, file is -31, colon -32, no -32, spac -32, 6443 -33, api -33, from -34, storag driver -35, not
    -37, file -43, malform -49
  directory-permissions: >-
    * -110, permission 183, ownership 129, owner 127, acces 113, own 105, open 95, permiss deni 95, permiss 90, readabl
    85, writeabl 85, writabl 82, newgrp 77, wrong 69, open var 67, data directory 63, may 61, to acces 61, insecur 60,
    docker sock 55, bad 54, deni 52, run docker 51, connect permiss 49, acces data 48, cannot acces 48, exit due 43, aks
    42, every pod 42, fresh 42, pod fail 42, root may 41, rw 41, error cannot 40, etcd error 40, sock 40, whil try 40,
    every 39, start 39, try to 39, admiss 38, dial unix 38, too 38, try 38, etcd 37, start etcd 37, data 36, micro k8s
    35, sock connect 35, be 34, bin kubelet 34, chmod 34, nobody 34, nogroup 34, provider 34, volum 34, due 33, due to
    33, juju 33, k3s config 33, mk1 33, to host 33, apr 32, to open 32, drwxr 31, drwxr xr 31, socket 31, dial 30,
    kubelet servic 30, writ kubeconfig 30, lock 29, ls 29, micro 29, rancher k3s 29, xr 29, kubeconfig 28, lib etcd 28,
    must be 28, to the 28, acces the 27, be still 27, directori 27, fix 27, graphroot 27, in your 27, k8s 27, might be
    27, must 27, on exist 27, remapp 27, restrict 27, servic might 27, servic on 27, start up 27, still start 27,
    subdirectory 27, the servic 27, directory open 26, etcd touch 26, gid 26, node 26, root root 26, to start 26, touch
    permiss 26, uid 26, uid gid 26, acces to 25, allow 25, exit 25, on var 25, operat not 25, pod 25, still 25, your 25,
    insufficient 24, might 24, path 24, rw root 24, sudo 24, at unix 23, got 23, whil 23, docker 22, etcd data 22, on
    22, pleas 22, up 22, cli 21, config yaml 21, container for 21, creat cluster 21, creat container 21, directory 21,
    discovery 21, discovery fail 21, docker fail 21, environment 21, for cluster 21, for volum 21, host 21, k3d vers 21,
    mak 21, mountpoint 21, mountpoint for 21, opts 21, run containerd 21, runtim fail 21, to connect 21, tool 21, used
    for 21, v5 21, vers v5 21, volum var 21, back 20, containerd containerd 20, for node 20, k3d 20, make 20, servic 20,
    the 20, chown 19, client is 19, containerd sock 19, data docker 19, destroy 19, etcd or 19, fail error 19, imag and
    19, lack 19, not run 19, of file 19, recursiv 19, run 19, touch 19, informat 18, insid 18, k3s yaml 18, mkdir 18, or
    user 18, program that 18, that does 18, unix run 18, bit 17, db 17, dir opt 17, etc rancher 17, fail open 17, harden
    17, info unabl 17, open fail 17, open opt 17, sock dial 17, the data 17, var run 17, can retriev 16, for host 16,
    host can 16, member snap 16, servic fail 16, set up 16, ssh tunnel 16, start new 16, such as 16, test 16, tunnel for
    16, up ssh 16, creat fail 15, daemon 15, etcd member 15, operat 15, addr -15, be run -15, debian -15, docker socket
    -15, error error -15, invalid -15, k3s k3s -15, noexec relatim -15, open dev -15, selinux -15, system -15, command
    -16, found -16, initializ -16, sett -16, statu -16, activat -17, databas -17, for -17, get -17, iptabl -17, is not
    -17, linux -17, net -17, noexec -17, not runn -17, or -17, registr -17, sock is -17, you -17, add -18, enforc -18,
    err -18, flag -18, from -18, relabel -18, relatim -18, conntrack -19, docker not -19, kubelet pods -19, rsrc -19, to
    rsrc -19, deni for -20, ip -20, no such -20, or directory -20, proc self -20, proces -20, self -20, such file -20,
    cannot connect -21, elf -21, lib docker -21, pods -21, http -22, k3s server -22, read only -23, relro -23, init
    permiss -24, load -24, protect -24, container -25, signal -25, signal init -25, with -25, fil -27, open fil -27,
    this -27, sys -30, init -31, privileg -31, root privileg -31, runn -31, acces deni -32, cgroup -32, error -32, is
    -32, read -32, server -32, dev -33, fail permiss -33, port -34, proc -35, bin k3s -36, file -36, fail -37, no -38,
    kubernet -54
  disk-full: >-
    * -120, spac 194, disk 192, enospc 147, storag 123, evict 113, ephemeral storag 104, pods 103, ephemeral 101, free
    89, disk is 77, of disk 77, kubelet pods 73, disk pressur 72, rsrc 72, to rsrc 72, which 70, writ var 70, evict
    manager 69, not enough 69, threshold 69, enough 67, full 67, has 66, imag 65, room 61, is full 58, writ 58, usag 56,
    extract 54, of 54, podman 54, disk spac 53, lib containerd 53, manager 51, which is 51, data 50, byt 48, mkdir var
    48, is 47, minimum requir 47, pressur 46, var 46, block 45, data block 45, free spac 44, io disk 44, mkdir 44, node
    out 44, devmapper 43, kube system 43, metadata 43, to 43, met 42, minimum 42, to reclaim 42, containerd tmpmount 41,
    has no 41, no spac 41, tmpmount 41, dev 40, filesystem 40, no 40, node wk2 40, wk2 40, is less 39, to delet 39, ctr
    38, error unknown 38, imagef 38, io 38, node was 38, capacity 37, delet 37, over 37, var lib 37, error writ 36, now
    node 36, out of 36, to var 36, writ to 36, activ to 35, are activ 35, been met 35, have been 35, met but 35, node
    35, pod 35, pressur fals 35, quota 35, threshold have 35, to evict 35, deployment 34, no pods 34, pods are 34,
    resourc 34, lib 33, no schedul 33, cni 32, pi 32, amount 31, amount of 31, but fre 31, collect requir 31, exit due
    31, filesystem is 31, fre byt 31, free byt 31, garbag 31, garbag collect 31, imag want 31, of imag 31, reclaim 31,
    requir amount 31, rsrc docker 31, statu 31, taint node 31, to free 31, to garbag 31, want 31, want to 31, docker is
    30, node kubernet 30, requir 30, collect 29, com 29, k3s data 29, left on 29, os 29, thin 29, thin pool 29, kubernet
    prepar 28, lib cni 28, on devic 28, stopp 28, fre 27, input 27, input output 27, output error 27, statu is 27, the
    node 27, us 27, age 26, bolt 26, high 26, less 26, less than 26, out 26, reason 26, reclaim ephemeral 26, result 26,
    setup network 26, start lightweight 26, but no 25, check initial 25, dev sda2 25, err mkdir 25, fals 25, have 25,
    initial timeout 25, lightweight 25, lightweight kubernet 25, of pass 25, pass 25, pods no 25, prepar server 25,
    schedul 25, sda2 25, start kubernet 25, taint 25, timeout of 25, to setup 25, byt but 24, low 24, normal 24, patch
    24, prepar 24, sandbox fail 24, setup 24, statu for 24, with error 24, 10248 connect 23, exit 23, meta 23, pod kube
    23, rancher 23, tcp 10248 23, uid 23, v1 23, activ 22, capabiliti 22, container 22, file not 22, kubernet io 22, on
    22, to updat 22, for pod 21, logs 21, node1 k3s 21, prob 21, rancher k3s 21, stopp lightweight 21, wed 21, alt 20,
    but 20, com up 20, etcd kube 20, evict threshold 20, gmt 20, initial 20, is now 20, jan 20, network for 20, now 20,
    admin 19, admit 19, age from 19, arch 19, condition 19, from messag 19, kube 19, larger 19, linux releas 19, microk8
    19, os linux 19, os ubuntu 19, output 19, pod is 19, quantity 19, reason age 19, stabl 19, sufficient 19, to mount
    19, connect connect 18, container calico 18, disk quota 18, end at 18, extract layer 18, heartbeat time 18, k3s
    servic 18, last heartbeat 18, last transit 18, pod etcd 18, reason messag 18, statu last 18, then 18, time last 18,
    time reason 18, tmpmount containerd 18, to allocat 18, to extract 18, transit 18, transit time 18, type statu 18, v0
    18, vers v0 18, x2 over 18, begun 17, begun start 17, command fail 17, connect refus 17, containerd 17, dirs 17, due
    17, due to 17, end 17, fail err 17, fail with 17, has begun 17, kairo 17, layer sha256 17, nginx 17, pend 17,
    request 17, start up 17, test 17, timeout 17, x2 17, 10248 16, 10248 healthz 16, alpha 16, annotation 16, code see
    16, coreo com 16, etc cni 16, heartbeat 16, is empty 16, lib rancher 16, localhost 10248 16, mac 16, manager attempt
    16, may caus 16, minikub 16, nearly 16, oct 16, pressur true 16, releas 16, standard 16, stop 16, system 16, system
    calico 16, thu oct 16, tue 16, begin 15, begin at 15, call 15, call equal 15, check the 15, curl 15, curl sl 15,
    equal 15, equal to 15, error get 15, healthz 15, healthz dial 15, healthz fail 15, http call 15, img 15, kubelet has
    15, kubelet log 15, layer 15, logs begin 15, may 15, mount var 15, rke 15, sl 15, sl http 15, statu failur 15,
    tarball 15, the control 15, the http 15, to curl 15, acros -15, address -15, fail -15, fs cgroup -15, ip -15,
    majority -15, master -15, of member -15, proc -15, sys fs -15, updat node -15, vers -15, with -15, an -16, cluster
    -16, enabl -16, exist -16, join -16, limit -16, plugin -16, start start -16, touch -16, watch -16, databas spac -17,
    docker containerd -17, enforc -17, internal -17, is mount -17, it is -17, key -17, mvcc databas -17, one -17,
    relabel -17, boot -18, has disk -18, insufficient -18, mvcc -18, node has -18, stat -18, allocatabl -19, configur
    -19, for -19, has been -19, id -19, inod free -19, max pods -19, node allocatabl -19, pid -19, remain -19, remain
    namespac -19, storag endpoint -19, to be -19, to unshar -19, too -19, unshar -19, unshar remain -19, vers v1 -19, by
    -20, for the -20, open var -20, operat not -20, root -20, rsrc insufficient -20, sql -20, containerd mount1 -21, cor
    -21, driver -21, etcd -21, found -21, fs -21, max -21, mount1 -21, operat -21, cpu -22, deni -22, host -22, permiss
    -22, permiss deni -22, support -22, threshold signal -22, unabl -22, unabl to -22, exec -23, member -23, namespac
    -23, no such -23, runtim -23, cpus -24, hard -24, is not -24, such -24, add -25, and -25, creat -25, desktop -25,
    docker desktop -25, it -25, rang is -25, record -25, cannot -26, endpoint -26, signal -26, slow disk -26, availabl
    -27, error etcdserver -27, etcdserver no -27, sys -27, default -28, fail to -28, for node -28, latency -28, this
    -28, databas -29, invalid -29, storag driver -29, open -31, vine -31, only -32, than the -32, event -33, lib docker
    -33, file -34, be -35, cgroup -36, conf -36, etcdserver -36, directory -38, error -38, rang -40, size -44, disk
    error -49, slow -52, memory -59, inod -63
  dns-misconfigured: >-
    * -107, resolv 209, nameserver 181, lookup 152, resolut 124, resolv conf 118, nxdomain 103, servfail 103, read udp
    99, resolv host 98, udp 98, plugin loop 93, misbehav 92, server misbehav 92, localhost 90, for localhost 88, such
    host 85, tcp lookup 84, loop 79, lookup registry 75, loopback 71, read 71, detect 69, io on 65, plugin 65, error no
    64, ips 64, systemd resolv 62, found for 60, not an 59, or file 59, addres or 58, http rancher 57, io 57, accessibl
    55, accessibl could 55, not accessibl 55, or servic 55, servic not 55, an ip 53, detect for 53, for zone 53, loop
    loop 53, zone 53, conf 52, name or 52, error http 51, or 51, resolv resolv 51, coredn 50, name 50, on 50, run
    systemd 50, forward no 48, hinfo 48, nameserver found 48, no nameserver 48, open run 48, plugin forward 48, plugin
    reload 48, reload 48, reload runn 48, runn configurat 48, conf no 47, is empty 46, io try 45, local 6443 45, agent
    v1 44, add server 43, agent load 43, could 43, could not 43, server to 43, not resolv 42, read connect 42, v1 k3s1
    42, k3s1 41, cert get 40, seen 40, twic 40, balancer 39, dial tcp 39, load balancer 39, after millisecond 38, empty
    38, ip addres 38, millisecond 38, on read 38, out after 38, sandbox open 38, ubuntu 38, encounter error 37, file
    error 37, more than 37, ping is 37, servic 37, 55953 36, encounter 36, err rpc 36, host rancher 36, imag pull 36,
    com ping 35, dial 35, manifest dial 35, not known 35, try again 34, default 33, etc resolv 33, every 33, k3s agent
    33, known 33, ping 33, rancher 33, server 33, again 32, apiserver k8s 32, k8s master 32, manager k8s 32, try 32,
    coredn x7k2p 31, fail err 31, host 31, http docker 31, more 31, rancher exampl 31, stderr 31, back off 30, no 30,
    off 29, tcp 29, 10248 28, 10248 healthz 28, back 28, controller manager 28, host get 28, localhost 10248 28, to load
    28, healthz 27, healthz dial 27, kube apiserver 27, start k3s 27, system kube 27, than 27, coredn io 26, file 26,
    has no 26, http coredn 26, io plugin 26, loop troubleshoot 26, rancher corp 26, see http 26, such 26, troubleshoot
    26, x7k2p 26, zone see 26, 6444 cacert 25, agent 25, cannot 25, get ca 25, linux amd64 25, local 25, pull fail 25,
    should not 25, system etcd 25, empty in 24, err 24, forward 24, in etc 24, pull and 24, runn 24, see 24, cat 23, cat
    etc 23, found 23, get k3s 23, go1 23, harbor 23, http 6444 23, imag harbor 23, k3s io 23, mar 23, pars 23, error
    whil 22, loop back 22, remot go 22, sandbox 22, sha 22, 6444 21, be empty 21, kube controller 21, tim out 21, agent
    fail 20, apiserver 20, cacert eof 20, com v2 20, copy http 20, kubeasz 20, open fail 20, pod sandbox 20, request get
    20, seeker 20, seeker fail 20, should 20, tim 20, to copy 20, to resolv 20, 40112 19, add 19, ca cert 19, copy 19,
    in 19, k3s registri 19, may utc 19, out 19, servic fail 19, that 19, to creat 19, udp 40112 19, cacert 18, domain
    18, etc 18, imag servic 18, info 18, info start 18, rc1 18, sha256 18, sudo 18, v1 is 18, after 17, box kubelet 17,
    dynamic 17, fail open 17, from imag 17, ghcr 17, ghcr io 17, http 17, imag from 17, imag ghcr 17, kubelet fail 17,
    list 17, no configur 17, over 17, preempt dynamic 17, query 17, system coredn 17, v1 dial 17, warn fail 17, x26 17,
    x26 over 17, bridg network 16, cp1 16, docker on 16, linux generic 16, manifest v1 16, mon 16, network that 16, pi
    16, preempt 16, smp preempt 16, the default 16, amd64 15, box 15, configurat 15, do 15, do request 15, fail creat
    15, no such 15, open 15, pod sand 15, remot 15, run 15, sand 15, sand box 15, token redact 15, ago -15, connect
    refus -15, dev -15, does -15, does not -15, http 6443 -15, io etcd -15, to -15, to start -15, updat -15, v2 -15,
    alia -16, but -16, cni -16, com 5000 -16, did -16, did not -16, docker socket -16, fail add -16, fail to -16,
    localhost port -16, name web -16, net -16, no pod -16, plugin type -16, privat -16, privat registry -16, resolv to
    -16, rke2 -16, short -16, symbol -16, symbol lookup -16, to an -16, to localhost -16, unauthoriz -16, undefin -16,
    undefin symbol -16, wait -16, x86 -16, 443 timeout -17, address -17, agent cattl -17, cattl cluster -17, cattl node
    -17, cluster agent -17, file or -17, for pod -17, layer -17, my -17, no rout -17, occurr -17, or directory -17, paus
    -17, rancher paus -17, refus -17, rout to -17, run cri -17, sandbox for -17, servic error -17, set -17, stream
    server -17, to host -17, accessibl fail -18, cri servic -18, error listen -18, flannel -18, from -18, interfac -18,
    internal -18, port connect -18, respons -18, 443 connect -19, connect to -19, init crash -19, initializ -19, install
    traefik -19, k3s v1 -19, latest -19, listen tcp -19, path -19, the host -19, to connect -19, v0 -19, accessibl the
    -20, and -20, devic -20, helm -20, helm install -20, kube proxy -20, kubernet -20, listen -20, node name -20,
    request url -20, return -20, return error -20, socket -20, the request -20, to run -20, url return -20, cilium -21,
    cri -21, get -21, invalid -21, io rancher -21, kubeadm -21, manag -21, request -21, stat -21, storag -21, timeout
    -21, web -21, directory -22, disabl -22, imag -22, proces -22, availabl -23, calico -23, certificat -23, find -23,
    node -23, of -23, port -23, traefik -23, var -23, cgroup -24, config -24, server error -24, can -25, connect connect
    -25, containerd -25, daemon -25, such file -25, true -25, type -25, exampl v2 -26, http hub -26, hub -26, hub corp
    -26, k3s2 -26, v1 k3s2 -26, fail -27, os -27, rout -27, vers -27, environment -28, sandbox rpc -28, api -29, install
    -29, only -29, tcp 443 -29, us -29, fail rpc -30, system -30, connect -31, network -31, proxy exampl -31, with -31,
    at -32, host name -32, url -32, 6443 api -34, api corp -34, api dial -34, container -34, corp -34, corp exampl -34,
    http api -34, not found -34, v2 dial -36, init -42, 443 -44, kube -44, the -45, proxy -57, exampl on -60
  docker-address-pool-exhausted: >-
    * -113, predefin 128, non 119, availabl network 118, addres pool 114, overlapp 97, address fail 94, bridg address
    94, controller list 94, list bridg 94, pool 93, list 82, addres 80, network 79, availabl 68, privat 62, no free 54,
    found with 51, privat network 51, with given 50, via 49, with 49, dev eth0 48, parameter 48, all 47, bridg 47, eth0
    45, network controller 44, one 44, network subnet 43, other 43, given 42, daemon error 40, dev 40, initializ network
    39, overlap with 36, guest provis 35, provis 35, controller 34, start daemon 33, default 32, fully 32, have been 32,
    subnett 32, spac 31, been 30, find 29, fail no 27, guest 27, to guest 27, address 26, free 25, not find 25, company
    23, cover 23, error initializ 23, leav 23, no rout 23, that no 23, vpn 23, docker 22, docker servic 22, for docker
    22, network that 22, on this 22, overlap 21, exit 20, its 20, none 20, subnet 20, this 20, an 19, network list 19,
    no availabl 19, of the 19, pick 19, default network 18, local 18, the host 18, initializ 17, overlapp ipv4 17, rang
    17, ipv4 addres 16, that 16, due 15, due to 15, exit due 15, sock 15, in -15, invalid -15, pod network -15, the
    default -15, to find -15, architectur -16, check network -16, conflict -16, delet -16, docker0 -16, incompatibl -16,
    advertis -17, advertis addres -17, check -17, miss -17, unabl -17, unabl to -17, cannot creat -18, chain -18, creat
    default -18, creat network -18, error creat -18, nat chain -18, network cannot -18, not -18, on host -18, is -19,
    imag -20, initializ graphdriver -20, thin -20, thin pool -20, exist -22, ipv4 -22, json -22, pod -22, controller
    error -23, daemon no -23, graphdriver -23, nat -23, free availabl -24, address on -25, availabl ipv4 -25, chang -25,
    error respons -25, from daemon -25, ipv4 address -25, pool bridg -25, respons -25, respons from -25, same -25, this
    network -25, from -28, ip addres -28, creat -29, bridg network -32, default bridg -33, interfac -35, network addres
    -36, network have -36, ip -48
  docker-option-conflict: >-
    * -110, etc docker 100, directiv 90, follow directiv 90, follow 83, as flag 82, bip 77, both as 77, exclusiv 77,
    mutually 77, follo 75, both 74, from flag 68, daemon json 67, from file 65, as 63, directiv are 62, flag 60, json
    the 59, bin dockerd 56, dockerd 56, bridg 55, docker daemon 53, are 50, tcp 47, 2375 44, etc 44, from 44, tcp 2375
    44, json 42, docker servic 41, and in 40, speci 39, flag and 36, servic docker 35, start usr 35, cat etc 32,
    cgroupdriver systemd 31, exec opts 31, exec start 31, add 29, opts 29, cgroupdriver 28, containerd run 28, nativ 28,
    nativ cgroupdriver 28, lib systemd 27, systemd 27, build 25, cest 25, docker vers 25, sinc mon 25, sock 25, usr bin
    25, vers build 25, host 24, lib 24, are specifi 23, containerd sock 23, mon 23, run 23, run containerd 23, the
    configurat 23, for docker 22, docker sock 21, the 21, ubuntu 21, configurat file 20, durat 20, daemon with 19,
    generic 19, generic ubuntu 19, linux generic 19, sudo 19, to configur 19, usr 19, with file 19, and exit 18, cest
    ago 18, equal 18, even 18, exec 18, fd from 18, file host 18, flag fd 18, host from 18, is in 18, lets 18, neither
    18, not start 18, opt is 18, run docker 18, specifi both 18, sysconfig 18, the other 18, two 18, ubuntu x86 18, valu
    are 18, when the 18, authorizat 17, bin nvidia 17, cat 17, conflict 17, creat etc 17, docker runc 17, exe 17,
    incomplet 17, is set 17, journal 17, libexec 17, nvidia container 17, or in 17, other 17, push 17, rotat 17, system
    docker 17, usr libexec 17, exit 16, file 16, in its 16, its unit 16, output 16, overrid 16, rhel 16, runtim nvidia
    16, the follow 16, warn 16, cst 15, cst ago 15, current 15, docker docker 15, enabl preset 15, file etc 15,
    unavailabl 15, unix var 15, with 15, daemon fd -15, fd code -15, start up -15, no -16, bad -17, be -17, bin docker
    -17, code exit -17, main -17, main proces -17, servic main -17, cgroup vers -18, dock -18, driver cgroupf -18,
    driver systemd -18, error -18, socket -18, up -18, cgroup driver -19, connect -19, invalid -19, found -20, runn -20,
    etc host -21, exit statu -21, json file -21, log -21, cgroup -22, local -23, not -23, of -23, match -25, match any
    -25, unit docker -25, any -27, etc systemd -28, mirror -31, registry mirror -31, statu -31, registry -32, fail -35,
    log driver -38, don -39, driver -43
  docker-socket-activation: >-
    * -121, socket 193, docker socket 131, no socket 104, socket activat 97, activat 83, socket found 74, listener 55,
    listener no 53, unit docker 52, api 46, docker 44, found 44, no 44, be found 43, fd 43, group 42, load listener 40,
    start by 40, to listen 40, was start 40, listen on 38, mask 38, socket for 38, api error 37, found via 37, unit 37,
    via socket 37, few 36, the api 36, too few 36, not be 35, be 34, the 33, docker no 32, fil 32, error no 31, listen
    31, shutt 31, shutt down 31, start docker 31, via 31, down 30, could not 29, serv 29, was 29, on 27, resolv 27,
    systemd 27, to resolv 27, could 26, due 25, due to 25, for the 25, too 25, activat make 23, by systemd 23,
    devicemapper 23, servic was 23, sure the 23, is mask 22, make 22, make sure 22, sure 22, the servic 22, system
    docker 21, dockerd 20, fail 20, proces 20, by 19, dockerd fd 18, start 18, to load 18, by hand 17, gets 17, hand 17,
    is miss 17, lack 17, lack the 17, or the 17, take 17, the daemon 17, to 17, usr bin 17, bridg nf 16, container start
    16, docker servic 16, done 16, error exit 16, found error 16, graphdriver devicemapper 16, nf 16, nf nat 16, nov 16,
    start usr 16, worker 16, and 15, docker group 15, etc systemd 15, exit statu 15, expect 15, firewalld 15, firewalld
    runn 15, miss 15, none 15, runn fals 15, their 15, usr 15, docker sock -15, run -15, sock -15, sudo -15, with statu
    -15, containerd -16, enabl vendor -16, log -16, restart -16, servic enabl -16, run docker -17, var run -17, servic
    not -18, kubelet -20, unix socket -20, creat -21, to start -21, support -24, directory -25, unix -27, file -31, cri
    docker -32, enabl -33, cri socket -43, cri -59
  dockershim-removed: >-
    * -130, dockershim 199, install 98, cri 95, docker 94, dockershim sock 86, run dockershim 86, cri dockerd 83, requir
    83, us 81, dockerd 70, kubelet 66, kubelet flag 66, docker no 62, support 60, connect 53, runtim docker 53, flag 52,
    flag network 52, unix var 52, cri docker 49, longer 47, no longer 47, validat kubelet 45, docker container 44, nod
    44, nod not 44, to validat 44, kubeasz 43, network plugin 43, kube node 42, task kube 41, var run 40, dial unix 39,
    from 39, unsupport cri 39, error fail 38, error from 38, plugin 38, validat 38, continu 37, desc transport 37, to
    continu 37, kube 34, connect no 33, is no 33, longer support 33, network 33, server not 33, miss not 32, connect
    error 31, cri runtim 31, desc connect 31, error desc 31, miss 31, sock connect 31, dial 30, kubernet 30, from server
    29, not support 29, kubelet unabl 28, var 28, are runn 26, make 26, make sure 26, no 26, not found 26, sure 26, sure
    you 26, unsupport 26, you are 26, currently 25, dockerd in 25, from containerd 25, front 25, is currently 25, of
    docker 25, start containerd 25, task 25, as root 24, is set 24, kubernet v1 24, runn as 24, vers build 24, which
    need 24, build 23, found 23, server 23, unix 23, vers v1 23, which 23, dec 22, runtim 22, set 22, container runtim
    21, for docker 21, not 21, remot 21, socket var 21, is 20, set up 20, sinc 20, agent 19, code unavailabl 19,
    containerd cri 19, dial dial 19, docker is 19, pars 19, pars kubelet 19, remov 19, to pars 19, transport error 19,
    unavailabl desc 19, whil dial 19, dec node1 18, determin 18, determin runtim 18, error whil 18, flag unknown 18, go
    kubelet 18, kubelet is 18, need 18, root 18, to determin 18, transport 18, up 18, vers kubelet 18, kubelet vers 17,
    servic containerd 17, docker vers 16, kubelet go 16, no resourc 16, node1 16, node1 kubelet 16, of 16, resourc 16,
    resourc found 16, unavailabl 16, unknown flag 16, whil 16, api listen 15, listen on 15, on run 15, allow -15, allow
    privileg -15, creat -15, if -15, is requir -15, linux -15, privileg -15, updat -15, vers is -15, crio crio -16, crio
    sock -16, due -16, due to -16, exit due -16, run crio -16, the container -16, unit -16, docker socket -17, kubelet
    unsupport -17, on -17, runtim containerd -17, sysconfig -17, at -18, check -18, daemon -19, get -19, to not -20,
    statu -21, cgroup -22, start -22, containerd containerd -23, pleas -23, sock -23, the -23, command fail -24, err
    fail -24, fail err -25, servic -27, err -30, containerd crio -31, exit -31, command -32, docker containerd -34,
    containerd sock -36, run containerd -40, unix run -41, dockerd sock -43, crio -47, containerd -54
  etcd-config-invalid: >-
    * -114, discovery 166, verify flag 130, url 119, db1 112, advertis 106, etcd 98, client 92, flag 92, verify 91,
    initial cluster 83, initial 82, listen 81, shadow 81, env 79, initial advertis 76, arm64 73, when 73, level 70,
    platform 70, datadir 68, directori 68, level warn 68, msg discovery 68, set 66, tls 66, etcd on 65, in url 65,
    advertis client 64, urls 64, variabl 63, duplicat 62, first 61, and 59, error verify 59, usag 58, error tls 56,
    record 56, form 55, capnslog 54, conf 54, interval 54, logger capnslog 54, warn 54, without 54, advertis peer 53,
    command line 53, by correspond 52, cert file 52, correspond 52, heartbeat 52, environment variabl 51, logger 51,
    verify client 51, enabl 50, host port 50, remov in 50, unset 50, key 49, cipher 48, cipher suit 48, suit 48, to
    verify 48, conflict 47, listen client 47, http 46, sett 46, key file 45, like 45, look like 45, not look 45, etcd
    name 44, look 44, not have 44, both 43, given 43, client urls 42, environment 42, fail error 42, see 42, tim 42, v2
    42, an 41, present 41, 2380 40, couldn find 40, should 40, etcd etcd 39, etcd help 39, name 39, see etcd 39, found
    38, on 38, are 37, at least 37, certificat x509 37, elect 37, error 37, for etcd 37, hour 37, least 37, line 37,
    peer urls 37, client certificat 36, server name 36, tls fail 36, 2380 given 35, given initial 35, incompatibl 35,
    listen on 35, multipl 35, must includ 35, unsupport arch 35, arch 34, by 34, in 34, unexpect 34, cluster configurat
    33, compact 33, connect from 33, help 33, sett up 33, url schem 33, flag is 32, not present 32, remov 32, unix 32,
    43334 31, 43334 error 31, expect 31, from 43334 31, timeout 31, cert 30, couldn 30, error sett 30, invalid 30, bind
    29, command 29, discovery fail 29, mode 29, proxy 29, reject connect 29, v3 29, cluster must 28, node1 28, ok 28, up
    28, and no 27, error convert 27, json yaml 27, reject 27, to json 27, yaml to 27, error error 26, id 26, non 26, non
    zero 26, return code 26, statu failur 26, zero return 26, auto 25, bootstrap 25, explicitly 25, have 25, or 25,
    return 25, schem 25, tls1 25, unrecogniz 25, zero 25, are not 24, does 24, does not 24, http 2380 24, includ 24,
    x509 certificat 24, chang 23, etcd servic 23, in the 23, should be 23, convert 22, convert yaml 22, exist 21, failur
    21, ip 21, set when 21, start new 21, task 21, thre 21, colon 20, flag invalid 20, be 19, cst ago 19, etc init 19,
    getsockopt 19, getsockopt connect 19, peer 19, start code 19, statu succes 19, succes 19, sun 19, unsupport 19,
    cannot contain 18, cluster 18, code see 18, etcdmain 18, from initial 18, should not 18, ago 17, as 17, but not 17,
    configur 17, cst 17, not defin 17, port 17, provid but 17, unreachabl 17, url http 17, x509 17, activ activ 16, code
    16, code exit 16, disagre 16, error unexpect 16, exit 16, exit when 16, find 16, is given 16, is unknown 16, is used
    16, issu 16, need the 16, or when 16, specifi 16, tcp 4001 16, unknown to 16, used for 16, vers or 16, when its 16,
    also 15, an etcd 15, either 15, etcd listen 15, fatal msg 15, level fatal 15, old 15, proces exit 15, so 15, stop
    15, them 15, urls http 15, warn msg 15, what 15, api -15, are support -15, ca -15, cacert -15, cgroup -15, count
    -15, cpu -15, detect -15, dir -15, err -15, http registry -15, http urls -15, incorrect -15, incorrect usag -15,
    only http -15, plan -15, urls are -15, verify certificat -15, alarm -16, argument -16, be set -16, check -16, client
    cert -16, creat -16, data -16, for peer -16, to find -16, valid -16, whil -16, add member -17, bad certificat -17,
    eof server -17, error eof -17, k8s -17, not enabl -17, not match -17, out -17, runn cluster -17, tls bad -17, been
    -18, current -18, databas -18, discovery token -18, endpoint -18, etcdserver -18, info -18, or file -18, rancher
    -18, registry -18, server is -18, use -18, error fail -19, error proto -19, exceed -19, field -19, imag -19, kube
    -19, manifest -19, proto -19, proto wrong -19, sign -19, wire -19, wire type -19, add -20, disk -20, http proxy -20,
    is not -20, path -20, user -20, vers -20, eof -21, group -21, has -21, not exist -21, server -21, subnet -21,
    kubeadm -22, system -22, as flag -23, both as -23, certificat -23, com -23, container -23, default -23, external
    -23, leader -23, oidc -23, one -23, this -23, together -23, v1 -23, with -23, wrong -23, could -24, could not -24,
    discovery file -24, exampl com -24, fail to -24, insecur -24, kubelet -24, restart -24, storag -24, support -24, k3s
    url -25, runn -25, 6443 -26, config -26, etcd member -26, file -26, not found -26, pod -26, remot error -26, docker
    -27, servic -28, be specifi -29, no -29, snapshot -29, issuer -30, kubernet -30, remot -32, advertis addres -33,
    already -33, type -33, unknown flag -33, request -35, bad -37, exampl -38, of -38, to -39, node -41, k3s -43, match
    -43, valu -43, token -50
  etcd-data-corrupt: >-
    * -99, panic 205, wal 188, snapshot 186, freelist 149, db 146, walpb 145, sqlit 132, mvcc 131, index 130, boltdb
    128, crc 124, bbolt 123, snap 112, raft 110, raft start 110, repair 108, malform 100, clos segment 99, from snapshot
    93, log 93, last 88, mismatch 87, consistent 86, error proto 83, wire 83, wire type 83, corrupt 82, databas 80, raft
    log 79, data 78, of rang 78, server start 77, recover 76, inconsistency 75, segment 73, commit 71, power 71, io etcd
    70, revis 70, databas snapshot 68, http raft 67, etcd server 66, to unmarshal 66, cluster info 65, key valu 64,
    freepag 63, freepag fail 63, mvccpb 63, com coreo 62, empty 62, alarm 60, databas disk 60, disk imag 60, on registry
    60, as 59, imag is 59, load clos 59, coreo etcd 58, stor 58, and http 57, coreo 57, proto 57, rang 57, start cluster
    57, etcdserver 56, server v3 56, is out 55, file is 54, panic freepag 54, cluster and 53, go etcd 53, main 53, lib
    etcd 51, loss 51, stat 51, valu 51, v3 50, 1234 49, dqlit 49, snapshot file 49, with 49, 1380 48, is unknown 48,
    member snap 48, etcd io 47, proto wrong 47, unmarshal 47, etcd 46, identifi 45, segment entri 45, start node 45,
    panic cannot 44, io load 43, member id 43, snap db 43, start io 43, after power 42, and 42, cluster 42, fileutil 42,
    info 42, out of 42, cannot be 41, msg fail 41, build 40, build kine 40, endpoint build 40, entri 40, past 40, type
    is 40, cut 39, is malform 39, server 39, snapshot snapshot 39, msg 38, none 38, yaml 38, cannot use 37, creat storag
    37, doesn exist 36, file doesn 36, keyindex 36, put 36, server db 36, smaller 36, snap snapshot 36, field 35, new
    35, registry 35, to find 35, to open 35, truncat 35, unclean 35, count 34, damag 34, func1 34, open 33, outag 33,
    rang on 33, registry health 33, whil rang 33, off 32, read 32, all reachabl 31, file snap 31, find databas 31, get
    all 31, microk8 31, microk8 daemon 31, pag 31, peer 31, reachabl pag 31, server exit 31, append 30, entry 30, error
    open 30, failur 30, v3 mvcc 30, assert 29, doesn 29, io 29, page 29, preambl 29, reachabl 29, shutdown 29, checksum
    28, databas at 28, db invalid 28, disarm 28, error clos 28, file 28, file path 28, manually 28, open databas 28, to
    report 28, at var 27, file not 27, is miss 27, lessor 26, plan node 26, talo 26, backend from 25, json yaml 25, leas
    25, report 25, self 25, error convert 24, error unexpect 24, found 24, pair 24, to json 24, yaml to 24, at 23,
    master1 23, to read 23, allow in 22, be 22, in this 22, info msg 22, k3s vers 22, level 22, level info 22, line mapp
    22, log commit 22, mapp valu 22, not allow 22, this context 22, valu are 22, wrong 22, zero 22, cannot open 21, clos
    21, disk 21, id 21, bin etcd 20, find 20, invalidargument 20, load 20, multipl 20, statu invalidargument 20, storag
    endpoint 20, thre 20, urls http 20, backend 19, discovery fail 19, to be 19, after 18, backend new 18, fetch the 18,
    k8s 18, lone 18, mvcc backend 18, new backend 18, not start 18, or its 18, out 18, server does 18, snapshot no 18,
    usually 18, vers v1 18, are 17, backup 17, batch 17, but 17, delet the 17, etcd on 17, file var 17, fre 17, go 17,
    item 17, one 17, rev 17, to recover 17, 4001 16, error 16, exampl org 16, exit 16, from to 16, imag 16, load lib 16,
    power loss 16, redact 16, snapshot error 16, srv 16, token redact 16, tue utc 16, unexpect eof 16, upgrad from 16,
    allow 15, at index 15, backend is 15, cluster can 15, corrupt truncat 15, etcd databas 15, fail error 15, http 15,
    index was 15, last index 15, log corrupt 15, rang last 15, the raft 15, tocommit 15, tocommit is 15, truncat or 15,
    was the 15, another -15, attempt -15, block -15, cluster cluster -15, cluster ip -15, cluster secret -15, cpu -15,
    error cannot -15, etcd fail -15, expect -15, got -15, in use -15, init -15, initial -15, ip rang -15, json -15,
    kernel panic -15, key pair -15, leader -15, mismatch between -15, mode -15, port -15, repository -15, runc -15, tim
    -15, unhealthy cluster -15, unit -15, validat -15, verify -15, bind addres -16, cgroup v2 -16, config file -16,
    current -16, detect -16, dial -16, elect at -16, fail fail -16, find member -16, into -16, manager stat -16,
    metadata databas -16, newer -16, open volum -16, prob -16, proc -16, proxy -16, raft messag -16, rafthttp fail -16,
    readonly -16, reject -16, sandbox fail -16, so -16, stor metadata -16, used -16, volum stor -16, when -16, whil open
    -16, an -17, as the -17, audit policy -17, cidr -17, creat -17, disk error -17, durat -17, err -17, error etcdserver
    -17, etcd member -17, exec -17, file exist -17, is start -17, less -17, less than -17, master -17, network -17, new
    elect -17, provider -17, renam -17, renam var -17, secret -17, start new -17, timeout -17, unhealthy -17, unsupport
    -17, wait -17, wait for -17, will -17, audit -18, between -18, cipher -18, cipher suit -18, configurat -18,
    different -18, first -18, jun -18, lib containerd -18, page type -18, panic invalid -18, pem -18, pleas -18, respons
    from -18, root root -18, rw root -18, server fail -18, sha256 -18, suit -18, time -18, to creat -18, alpin -19, be
    specifi -19, conf -19, could not -19, etcd is -19, in -19, kubeadm -19, not empty -19, rafthttp -19, requir -19,
    reset -19, server must -19, sync -19, that -19, the etcd -19, tls -19, unabl -19, unabl to -19, x86 -19, cannot pars
    -20, command fail -20, duplicat -20, elect -20, rais -20, refus -20, server is -20, set -20, specifi -20, volum -20,
    btf -21, command -21, could -21, exist -21, pull -21, rke2 -21, run -21, size -21, url -21, vers mismatch -21, 2380
    -22, allocat -22, databas is -22, has -22, is full -22, is lock -22, join -22, only -22, server creat -22, too -22,
    user -22, fsck -23, it -23, k3s -23, lock -23, rancher k3s -23, restor -23, servic -23, statu -23, token -23, addres
    -24, dropp -24, encrypt -24, k8s io -24, kubernet -24, to connect -24, availabl -25, connect -25, etc -25, logs -25,
    must -25, runn -25, cursor -26, pars -26, policy -26, sandbox -26, search -26, to load -26, cgroup -27, layer -27,
    manager -27, map -27, name -27, remov -27, v1 -27, http 2380 -28, xfs -28, bootstrap data -29, com containerd -29,
    container -29, containerd containerd -29, containerd vendor -29, io bbolt -29, vendor go -29, directory -30, memory
    -30, not exist -30, respons -30, etcdserver mvcc -31, parent -31, reboot -31, spac exceed -31, metadata -32, cluster
    id -33, ip -33, rancher -33, compact -34, databas spac -34, mvcc databas -34, than -34, rw -35, vers -35, alarm
    nospac -36, local -36, nospac -36, pq -36, recover stat -36, stopp -36, the -36, bootstrap -37, invalid -37, no -37,
    exceed -38, kubelet -38, flag -39, open var -39, by -42, config -42, kernel -42, deni -43, docker -43, permiss deni
    -43, permiss -45, etcd cluster -46, request -46, certificat -50, not -50, spac -52, root -60, containerd -62
  etcd-member-mismatch: >-
    * -115, member 228, learner 165, tombston 144, peer 122, cluster id 113, remov 99, find member 91, urls 85, peer
    urls 82, already been 79, been bootstrapp 79, bootstrapp 79, cluster 77, the cluster 75, etcdserver 72, id mismatch
    72, stream 72, already 70, data dir 70, error etcdserver 69, in cluster 66, cp1 64, node is 64, mismatch 63, 2380 to
    62, local node 62, this node 62, to etcd 62, id 61, known to 61, rpc 60, dqlit 59, fail the 59, find 59, from the
    59, support for 59, mismatch got 58, this 58, want 57, previously 56, discovery servic 55, known 55, connect fail
    51, from 51, rafthttp fail 51, dir 50, got 50, join 50, match 49, been 48, request 48, initial cluster 47, unknown
    47, initial 46, add member 45, ignor 45, the join 45, register 44, to find 44, be remov 43, local 43, count 42, join
    node 42, 2379 40, was remov 40, reject 39, the member 39, cp1 http 35, stopp 35, check etcd 34, etcd etcd 34,
    maintenanc 34, node has 34, not member 34, it was 33, join etcd 33, raft messag 33, used by 33, by 32, exist 32, is
    already 32, not found 32, 6443 31, by this 31, expect cp1 31, id local 31, it 31, must be 31, sinc 31, check 30,
    delet 30, endpoint http 30, listen for 30, member has 30, member of 30, not healthy 30, peer on 30, reject the 30,
    request on 30, to dial 30, error 29, not support 29, whil 29, client request 28, cp3 28, cp3 http 28, messag 28,
    servic 28, client 27, endpoint 27, etcd listen 27, for client 27, http 2380 27, us default 27, was 27, alpha 26,
    data 26, error execut 26, execut phas 26, member in 26, phas 26, remov from 26, for peer 25, start etcd 25, the data
    25, http 2379 24, node 24, permanently 24, rafthttp 24, remot 24, remot peer 24, used 24, count is 23, error validat
    23, execut 23, for 23, found 23, name for 23, unequal 23, node name 22, etcd 21, manifest file 21, of the 21, pleas
    use 21, pod manifest 21, static 21, static pod 21, to 21, unmatch 21, crictl 20, discovery 20, error creat 20,
    finish 20, local etcd 20, old3 20, phas control 20, an etcd 19, etcd error 19, from peer 19, logs 19, on http 19,
    restor 19, uniqu 19, after an 18, for this 18, add 17, cluster cluster 17, healthy 17, on 17, provid 17, stay 17, be
    16, code unavailabl 16, sudo 16, support 16, unavailabl desc 16, with 16, an 15, an empty 15, and its 15, carri 15,
    cluster and 15, data of 15, duplicat node 15, found cp1 15, found for 15, is not 15, its data 15, or lost 15, raft
    15, token 15, wait for 15, whil the 15, who 15, with an 15, at -15, availabl -15, both -15, but -15, cluster
    informat -15, cluster reset -15, cluster through -15, etcd member -15, info from -15, informat -15, network -15, no
    -15, publish local -15, runn -15, secret -15, through -15, through raft -15, tls -15, to publish -15, too -15, v1
    -15, 2379 are -16, all unreachabl -16, are all -16, container -16, cp2 -16, flag -16, health -16, is unreachabl -16,
    member is -16, to creat -16, unabl -16, unabl to -16, unreachabl http -16, collis -17, connect refus -17, crc -17,
    fetch -17, get -17, in -17, initiali -17, name -17, no spac -17, server -17, snapshot -17, capabiliti -18, cluster
    vers -18, dial tcp -18, etcdctl -18, for vers -18, loop -18, request tim -18, system pods -18, to join -18, up -18,
    aws -19, becam -19, bootstrap -19, certificat -19, data stor -19, enabl -19, fresh -19, from initial -19, host -19,
    kube system -19, of -19, reset -19, run kubelet -19, spac -19, stor connect -19, tcp -19, test -19, test data -19,
    tim -19, tim out -19, to run -19, to test -19, cloud -20, connect -20, etcdserver no -20, k8s -20, miss -20, pods
    -20, server is -20, unreachabl -20, in the -21, initializ -21, local member -21, alarm nospac -22, as -22, couldn
    -22, etcdmain -22, has not -22, inactiv -22, kube -22, nospac -22, not been -22, reconfigur -22, run -22, to all
    -22, activ -23, cannot -23, does -23, does not -23, etcd cluster -23, kubeadm -23, member add -23, publish -23, 2379
    has -24, cluster info -24, has no -24, runtim -24, start -24, 2380 given -25, cluster must -25, could -25, could not
    -25, given initial -25, includ -25, k3s -25, must includ -25, system -25, db1 -26, inconsistency -26, not enough
    -26, out -26, quorum -26, restart -26, statu -26, stor -26, unhealthy -26, client etcd -27, configurat -27, enough
    -27, info -27, install -27, kubernet -27, or -27, break -28, leader -28, nam -28, no leader -28, connect to -29,
    refus -29, fail etcdserver -30, ip -32, invalid -33, kubelet -34, url -35, urls http -35, and -36, are -36, member
    snap -36, advertis client -38, all -39, given -39, snap -39, wal -39, set -41, of member -42, 1380 -43, advertis
    peer -43, alarm -43, initial advertis -43, vers -45, been remov -50, corrupt -50, advertis -82
  etcd-quorum-lost: >-
    * -101, quorum 166, unhealthy 156, leader 149, no leader 142, 2380 139, peer 128, new elect 125, member 101,
    etcdserver 99, lost 94, inactiv 92, dropp 83, etcd 83, unhealthy cluster 82, rafthttp 81, etcdctl 80, cluster is 79,
    no availabl 79, publish 79, handl 78, of member 78, to handl 78, raft 77, reason 77, apiserver 76, dqlit 73,
    availabl 71, currently 68, un 68, withheld 68, request tim 67, down 66, at term 63, etcd fail 63, term 63, all 61,
    err 61, etcdserver request 61, new 59, stopp 58, majority 57, deadlin exceed 56, server not 56, not ready 55, reach
    55, info is 54, exceed 53, not enough 52, tcp 2380 52, without 52, local member 51, enough 50, info 49, etcd cluster
    48, publish error 48, err node 47, member add 47, node err 47, the vers 47, 2379 are 46, all unreachabl 46, are all
    46, elect 46, elect at 46, gett node 46, info from 46, info logterm 46, member is 46, not activ 46, not retriev 46,
    stepp 46, unreachabl http 46, vers of 46, cannot get 45, client etcd 45, get the 45, the given 45, two 45, already
    initializ 44, is start 43, shut 43, shut down 43, was exceed 43, follower 42, given 42, health 42, ready 42, k3s
    server 41, becam 40, informat from 40, re 40, unreachabl 40, url 40, 2379 has 38, cluster informat 38, error gett
    38, gett 38, for etcd 37, initializ 37, entirely 36, etcd member 36, etcd servic 36, from peer 36, http 2379 36,
    indicat 36, replac 36, restorat 36, rkecontrolplan 36, serv 36, detect unhealthy 35, fals 35, prober detect 35,
    unhealthy statu 35, cluster through 34, dies 34, publish local 34, reconfigur 34, through raft 34, to all 34, to
    publish 34, each 33, healthy 33, is unreachabl 33, machin 33, thre server 33, deadlin 32, possibly 32, fals no 31,
    no 31, start new 31, to 31, connect connect 30, fail becaus 30, info receiv 30, misconfigur 30, or misconfigur 30,
    retriev 30, statu error 30, through 30, to not 30, unavailabl or 30, check for 29, fetch 29, for peer 29, health
    check 29, informat 29, not connect 29, peer could 29, cluster join 28, etcdserver no 28, fail etcdserver 28, from
    the 28, join fail 28, msg 28, at 27, cluster 27, connect refus 27, etcdserver unhealthy 27, has not 27, is
    unavailabl 27, not been 27, reboot 27, that 27, are 26, break 26, detect 26, emb 26, info becam 26, is unhealthy 26,
    kubeadm v1 26, member http 26, the 26, job for 25, request 25, unavailabl desc 25, desc 24, etcd plan 24, job 24,
    sinc 24, to creat 24, connect to 23, scheduler 23, timeout 23, becaus 22, cluster info 22, could 22, could not 22,
    dial dial 22, has no 22, master 22, servic fail 22, to cluster 22, but no 21, core 21, due 21, due to 21, error read
    21, linux 21, read tcp 21, reconnect 21, refus reconnect 21, is requir 20, not 20, configurat 19, dial tcp 19, k3s
    v1 19, may utc 19, smp thu 19, the connect 19, thu may 19, activ 18, alpin 18, alpin smp 18, cannot 18, each other
    18, eof server 18, error eof 18, half 18, is 18, manag databas 18, more than 18, of its 18, rebuilt 18, refus 18,
    start manag 18, switch 18, switch off 18, talk 18, talk to 18, tcp 18, unles 18, utc 18, virt 18, virt alpin 18,
    were 18, 2379 err 17, connect 17, thre 17, thu 17, to 2379 17, unavailabl 17, 22380 16, 2379 16, 2380 connect 16,
    32380 16, and start 16, both 16, few 16, off 16, the etcd 16, tim out 16, too few 16, arch linux 15, member to 15,
    server 15, sha 15, the master 15, api server -15, becaus of -15, bind -15, cluster due -15, count is -15, disk -15,
    github -15, github com -15, k8s -15, no such -15, pod -15, run -15, snap db -15, such -15, to bus -15, use -15,
    verify -15, 2379 attempt -16, attempt -16, attempt error -16, client target -16, connect fail -16, connect tim -16,
    db -16, dead -16, empty -16, endpoint 2379 -16, error rpc -16, etcd endpoint -16, expir -16, fail logger -16, full
    -16, has stopp -16, insufficient memory -16, invoker -16, invoker fail -16, is too -16, kube apiserver -16, logger
    etcd -16, none -16, of unary -16, open -16, or is -16, port -16, prober -16, restor -16, retry of -16, target etcd
    -16, the request -16, unary -16, unary invoker -16, valu -16, 6443 -17, bus -17, com -17, config -17, connect from
    -17, func1 -17, in cluster -17, list -17, raft logterm -17, raft receiv -17, reject connect -17, remot -17, resolv
    -17, to start -17, updat -17, address -18, alarm -18, alarm nospac -18, api -18, conf -18, cri -18, duplicat -18,
    duplicat node -18, env -18, etcd on -18, init -18, listen -18, receiv -18, remov -18, restart -18, target -18, to
    get -18, var lib -18, by peer -19, check the -19, data dir -19, dir -19, disabl -19, exit due -19, group -19, health
    of -19, install -19, k3s time -19, likely -19, member on -19, mvcc -19, node is -19, nov -19, old3 -19, on http -19,
    overload -19, rais -19, result from -19, specifi -19, the cluster -19, the health -19, type -19, unmatch -19, wal
    -19, yaml -19, 2380 expect -20, 2380 to -20, client -20, cluster found -20, com coreo -20, configur -20, containerd
    -20, coreo etcd -20, default -20, exit -20, got -20, it -20, k3s url -20, must -20, node2 -20, plugin -20, proxy
    -20, result -20, runn -20, this server -20, to etcd -20, calico -21, certificat has -21, coreo -21, get http -21,
    handshak -21, localhost -21, name -21, not member -21, storag -21, token -21, var -21, already -22, becam candidat
    -22, cluster id -22, error from -22, external -22, find member -22, member of -22, provid -22, runtim -22, valid
    -22, any -23, any of -23, cluster local -23, dnsnam -23, from server -23, insufficient -23, manager -23, match any
    -23, not found -23, not match -23, of dnsnam -23, server fail -23, svc -23, svc cluster -23, timeout tim -23, tls
    does -23, to check -23, user -23, already exist -24, check -24, error tls -24, id -24, id local -24, ip -24, member
    id -24, path -24, to join -24, to the -24, wait for -24, collis -25, finish -25, memory -25, set -25, 4001 -26, be
    -26, container -26, forbidden -26, member snap -26, raft log -26, snap -26, tcp 4001 -26, to find -26, wait -26,
    expect -27, nospac -27, server is -27, thread -27, unknown -27, limit -28, log -28, peer urls -28, raft becam -28,
    system -28, does -29, does not -29, for -29, and -30, context deadlin -30, http 2380 -30, resourc -30, context -31,
    etcd client -31, kube -31, messag -31, candidat -32, candidat at -32, cp3 -33, cp3 http -33, in -34, invalid -34, io
    -34, logger -34, endpoint -35, raft messag -35, docker -36, this -36, x509 -36, x509 certificat -36, http -37, agent
    -38, kubelet -38, nam -38, urls -38, with -38, is not -39, match -39, no rout -40, rout to -40, to host -40, addres
    -42, fail to -42, find -42, cp1 -43, cp1 http -43, on -43, by -44, rout -44, add member -45, corrupt -46, network
    -46, tls -46, certificat -48, spac -48, data -49, error -51, prober round -51, from -53, host -54, round -55, round
    tripper -55, tripper -55
  etcd-quota-exceeded: >-
    * -109, nospac 158, spac 123, alarm 122, quota 117, rais 105, databas spac 98, mvcc databas 98, backend 92, size 80,
    alarm nospac 79, etcdserver no 78, etcdserver 71, exceed 70, etcdserver mvcc 68, spac exceed 68, disarm 60, error
    etcdserver 54, by 52, databas 52, jun 42, refus 42, its 41, etcd 40, db etcd 36, id 36, writ 36, messag 35, mvcc 35,
    rancher k3s 35, by peer 34, k3s 34, valu 34, rancher 32, root root 32, rw 32, rw root 32, server db 31, exc 30, was
    refus 30, activat 29, context deadlin 29, error the 29, etcd client 29, etcd member 29, the etcd 29, context 28,
    over 28, target 27, to updat 27, defragment 26, updat 26, peer 24, bootstrap 23, compact 23, the 23, and 22,
    authenticat handshak 22, handshak 22, handshak fail 22, round 22, round tripper 22, transport authenticat 22,
    tripper 22, come 21, mod 21, save 21, shutdown 21, to apply 21, usernam 21, client 20, k3s1 server 20, lib rancher
    20, put 20, raft messag 20, receiv 20, root 20, succes 20, failur 19, header 19, k3s server 19, auth 18, availabl
    key 18, backend is 18, etcd highly 18, highly 18, highly availabl 18, key 18, servic etcd 18, valu stor 18, was 18,
    1380 17, availabl 17, fail 17, k3s v1 17, member snap 17, respons error 17, start etcd 17, up 17, by default 16,
    clear 16, cluster cluster 16, com rancher 16, etcd data 16, gi 16, go src 16, however 16, much 16, pkg 16, reclaim
    16, server does 16, src 16, stay 16, until 16, activ activ 15, activ runn 15, desc transport 15, error desc 15, it
    is 15, runn sinc 15, cluster -15, disk spac -15, enough -15, http -15, malform -15, not enough -15, cannot -16,
    connect -16, health -16, not found -17, out -17, tim -17, tim out -17, from -18, full -18, lib etcd -19, page -19,
    page size -19, found -20, container -21, file -21, new -21, flannel -22, flannel backend -22, storag -23, free -25,
    to -25, mask -26, for -27, disk -30, error context -30, free spac -33, corrupt -34, not -35
  etcd-slow-disk: >-
    * -101, slow 215, fsync 149, fdatasync 140, took 130, lock 109, handler 107, databas is 101, leas 97, took too 97,
    is lock 92, latency 87, leaderelect 85, leaderelect lost 85, card 84, leader 84, sd card 84, time 84, compact 83,
    renew 83, sd 82, total time 79, overload 77, likely 76, total 70, late 69, scheduler 66, trac 65, fail fail 64, lost
    for 64, msg 64, elect 63, heartbeat time 63, slow disk 62, wal 62, coordinat 61, send 61, heartbeat 60, for k3s 58,
    is likely 58, emmc 57, etcd3 57, fail unabl 56, rol 56, sql 56, long 55, post 55, too long 55, buffer 54, etcdserver
    53, long to 53, revis 53, durat 52, timeout 52, kube scheduler 49, server is 49, to execut 49, lock kube 48, resourc
    lock 48, retriev resourc 48, writ 48, request 47, hook 46, raft messag 46, respons 46, sinc 46, percentil 45, read
    45, trac end 45, error retriev 43, disk 42, end 42, less 42, less than 42, tim out 42, controller manager 41, dropp
    41, for read 41, index respons 41, only rang 41, rang request 41, read index 41, updat 41, apis coordinat 40, error
    from 40, read writ 40, from server 39, updat leas 39, kube 38, retriev 38, internal 36, which 36, coordinat k8s 35,
    out wait 35, too 35, apis 34, etcdserver request 34, for the 34, is 34, request tim 34, execut 33, leas kube 33, tim
    33, to initializ 33, k3s 32, continu 31, exceed 30, sync 30, initializ 29, lost 29, restart 29, result 29, allow 28,
    bootstrap 28, controller 28, expect 28, kube controller 28, the condit 28, wait for 28, condit 27, every 27, finish
    27, maximum 27, system kube 27, coordinat leas 26, etcd3 type 26, guarante 26, guarante updat 26, index 26, local
    node 26, might 26, might have 26, resourc vers 26, retry 26, slow sql 26, sql start 26, start total 26, type
    coordinat 26, updat etcd3 26, kube system 25, local 25, resourc 25, with result 25, header 24, deadlin 23, gmt 23,
    k3s1 cent 23, local path 23, system leas 23, unstabl 23, databas 22, jan 22, v7 22, v7 smp 22, and kube 21, armv7l
    gnu 21, for 21, io v1 21, linux raspberrypi 21, manager and 21, messag 21, on raspberry 21, raspberrypi 21, root mar
    21, apr 20, err node 20, k3s is 20, manager 20, namespac kube 20, node err 20, rancher 20, rbac 20, and api 19,
    armv7l 19, cancel client 19, cloud controller 19, context 19, context deadlin 19, fail etcdserver 19, from slow 19,
    is overload 19, leader is 19, likely from 19, mar 19, match 19, of 19, often 19, overload likely 19, schedul 19,
    server 19, server db 19, smp thu 19, start time 19, statu code 19, than 19, try 19, ensur node 18, etcdmain 18,
    error get 17, health 17, key registry 17, leas leas 17, thu 17, wait 17, k3s1 16, not found 16, root root 16, rw
    root 16, that 16, v1 k3s1 16, k3s vers 15, os 15, timeout net 15, 6443 -15, after -15, availabl -15, default -15,
    dial tcp -15, differ -15, drift -15, imag -15, minimum -15, rang is -15, skew -15, v1 -15, api v1 -16, bad -16, has
    -16, possibly -16, repair -16, the server -16, to connect -16, cor -17, go -17, invalid -17, many -17, refus -17,
    tcp -17, unknown -17, containerd -18, databas spac -18, err -18, etcdserver mvcc -18, fals -18, forbidden -18, http
    -18, key was -18, level -18, mvcc databas -18, server not -18, spac exceed -18, stopp -18, activat -19, as -19,
    certificat request -19, chrony -19, id -19, new elect -19, not sign -19, proces -19, request was -19, sign tim -19,
    was not -19, by -20, connect tim -20, data -20, docker -20, find -20, is less -20, quota -20, runn -20, time is -20,
    vers -20, due -21, due to -21, error context -21, no leader -21, out of -21, pull -21, cannot -22, dial -22, hostnam
    -22, respons from -22, cluster -23, cpus -23, file -23, publish error -23, specifi -23, certificat -24, cp -24, info
    -24, plndr -24, member -25, memory -25, pod -25, the request -25, new -26, set -26, sign -27, servic -28, spac -28,
    to start -28, ready -29, runtim handler -29, was -30, be -31, kubelet -31, name -31, publish -32, expect durat -33,
    took expect -33, error etcdserver -34, runtim -35, acquir leas -36, open -36, without -38, container -39, not -39,
    timeout tim -41, no -44, connect -45
  file-descriptor-limit: >-
    * -111, rlimit 178, nofil 167, limit 131, descriptor 129, file descriptor 129, open fil 124, fdtab 94, entri 88, fil
    88, file max 75, main 68, error sett 67, vfs 62, file 57, limit is 57, for 55, open 55, sett 53, descriptor limit
    51, many open 49, containerd servic 47, alert 46, haproxy 46, limit nofil 46, rais 44, max 42, limit reach 41, fd
    40, is too 39, fil in 38, unix run 38, higher 37, recommend 37, setrlimit 37, in 36, to allocat 36, proces 35, run
    35, tabl 35, in system 33, pleas set 33, not permitt 32, permitt 32, accept 31, accept4 31, listen unix 30, listener
    for 30, ready 30, retry 30, allocat 28, ttrpc 28, operat 27, operat not 27, proces is 27, containerd fail 26, type
    26, cannot 25, listen 25, listener 25, pleas 25, sock 24, to get 24, to start 24, reach 23, too low 23, api error
    22, container system 22, docker sock 22, proces error 22, etcd 21, of 21, start container 21, start task 21, system
    error 21, unix 21, error 20, error cannot 20, proces containerd 20, run docker 20, runc 20, 128 19, 150 19,
    containerd shim 19, too many 19, conf 18, is 18, set 18, cannot start 17, container error 17, err open 17, for pod
    17, many 17, pod with 17, run container 17, skipp fail 17, with run 17, error sync 16, open etc 16, pod skipp 16,
    shim 16, skipp 16, sync pod 16, task 16, container for 15, fail unabl 15, get 15, low 15, runc creat 15, socket 15,
    system 15, unit 15, cert -15, dev -15, invalidargument -15, need -15, open dev -15, readonly -15, result -15, statu
    invalidargument -15, instanc -16, on -16, servic fail -16, unknown -16, vers -16, bad -17, exist -17, many request
    -18, pid -18, var -18, advisor -19, environment fil -19, fsnotify -19, init too -19, inotify init -19, limit too
    -19, start advisor -19, watcher -19, watcher too -19, connect -20, environment -20, statu failur -20, creat -21,
    request -21, object -22, failur -25, pull -25, init -26, watch -30, fail -33, no -33, to creat -34, fail to -36,
    memory limit -39, memory -41, inotify -64
  filesystem-noexec: >-
    * -112, noexec 169, exec kubelet 94, exit exec 94, kubelet executabl 94, segment 92, kubelet exit 79, map 77, data
    bin 59, noexec relatim 58, exit 56, exec var 50, rw noexec 50, k3s data 49, server fail 49, bin k3s 47, ext4 rw 47,
    dev 46, fail permiss 45, bin 44, relatim 44, lib rancher 39, opt dev 39, ext4 38, on 37, kubelet 36, loopback
    permiss 34, messag fork 34, rw 34, fstyp 31, fstyp option 31, option 31, rancher 31, sourc 31, sourc fstyp 31,
    target sourc 31, opt 29, suse 29, target 29, bin loopback 28, exec 28, found in 28, dev mapper 27, exec opt 27,
    mapper 27, on var 27, permiss 27, permiss deni 27, var 27, vg 27, xfs 27, deni 26, and k3s 25, and rke2 25, even 25,
    harden 25, k3s and 25, linux 25, noth 25, rancher k3s 25, rw nosuid 25, the node 25, under 25, data 24, executabl
    file 24, file not 24, their 24, way 24, containerd start 23, copi 23, sbin 23, unpack 23, are 22, can be 22, mount
    var 22, on rhel 22, rhel 22, rwxr 22, that 22, work 22, by 21, program 21, sbin usr 21, usr sbin 21, vm 21, xr root
    21, can 20, executabl 20, nodev 20, nodev noexec 20, nosuid 20, nosuid nodev 20, rke2r1 20, root 20, configurat 19,
    dev vda 19, k3s server 19, vda 19, error messag 18, netplugin 18, netplugin fail 18, no error 18, opt cni 18, profil
    18, xr 18, execut 17, filesystem 17, k3s vers 17, messag 17, rke2 agent 17, with no 17, be 16, fail 16, kube bin 16,
    opt kube 16, rke2 16, spawn opt 16, v1 k3s1 16, vdb1 16, vers 15, docker -15, exit statu -15, file system -15, get
    -15, only file -15, read -15, read only -15, ro -15, statu -15, is -16, code -17, for -17, only -17, partition -17,
    partition map -17, relro -17, spawn usr -17, to start -17, protect -18, rw root -18, usr -18, rancher rke2 -19, to
    find -19, open -20, find -24, error -25, lib kubelet -26
  filesystem-read-only: >-
    * -107, readonly 165, ext4 125, clean 118, xfs 118, disk error 117, read only 112, structur 109, ext4 fs 97, journal
    96, input output 89, output error 88, fsck 81, output 80, input 79, abort 78, only 76, fs 72, to writ 71, lib
    kubelet 69, need 69, touch 69, devic 68, var 67, read 66, disk 64, error 56, lstat 56, repair 55, writ 55, log 53,
    on devic 49, detect 46, dm 44, open var 41, sda2 41, attempt to 40, attempt 38, only file 38, filesystem read 36,
    filesystem 35, inod 34, listener for 34, the node 34, unlink 34, delet 33, shutt 32, shutt down 32, var log 32,
    creat listener 31, kubelet pod 31, listener 31, referenc 31, var lib 31, down 30, endpoint 29, kubelet 29, ro 29,
    for pod 28, file system 26, file 25, resourc 25, internal 24, last seen 24, lib 24, logs 24, mnt 24, pod 24, seen
    24, start daemon 24, xxx 24, gcfail 23, over fail 23, path 23, reason messag 23, show 23, stat etc 23, docker
    overlay2 22, fail sync 22, still 22, sync error 22, to creat 22, directory var 21, ephemeral 21, kubectl 21, lock
    21, reason 21, relatim 21, err fail 20, remount 20, sock 20, count 19, creat storag 19, endpoint fail 19, error sync
    19, k3s data 19, pod skipp 19, sync pod 19, bootstrap cluster 18, cluster data 18, dynamic debian 18, error prepar
    18, last 18, server fail 18, socket 18, to bootstrap 18, to fail 18, amd64 smp 17, an error 17, background 17,
    debian x86 17, dev sdb1 17, ec2 internal 17, go 17, ignor 17, is on 17, kubeconfig 17, lookup 17, messag 17, no
    cloud 17, overlay2 17, provider specifi 17, ready 17, rotat 17, sdb1 17, sdb1 var 17, specifi 17, system 17, which
    is 17, will 17, core os 16, dmesg 16, fedora core 16, first 16, flatcar 16, for default 16, host path 16, immutabl
    16, its data 16, keep 16, like 16, look at 16, mak 16, nam 16, node cannot 16, plac 16, point 16, preempt dynamic
    16, sun 16, that this 16, the kernel 16, to directory 16, which 16, writ its 16, writabl 16, again 15, core 15,
    databas 15, debian 15, describ 15, dynamic 15, go vers 15, go1 15, log pods 15, logs root 15, look 15, micro 15, pod
    logs 15, sett 15, sle 15, sle micro 15, sync 15, vers go1 15, back -15, container manager -15, execut -15, mount on
    -15, overlay -15, pki -15, read udp -15, to initializ -15, udp -15, cgroup init -16, cgroup mkdir -16, command fail
    -16, evacuat -16, evacuat root -16, fail err -16, for -16, in -16, init read -16, mount -16, opt -16, root cgroup
    -16, to evacuat -16, be -17, containerd -17, cpu -17, fail -17, lib etcd -17, server -17, unix -17, verificat -17,
    container -18, containerd tmpmount -18, control group -18, pods -18, scop -18, tmpmount -18, v1 -18, config file
    -19, imag -19, mount var -19, rang -19, kubelet config -20, invalid -21, left -21, left on -21, mkdir sys -21, no
    spac -21, open proc -21, spac left -21, support -21, error creat -22, initializ -22, lib containerd -22, tar -22,
    cgroup -23, group -23, config yaml -24, of -24, permiss -24, permiss deni -24, request -24, file exist -25, slow
    -25, docker -26, spac -26, wal -26, control -27, manager -27, yaml -27, command -28, proc -28, proc sys -28, type
    -28, unknown -28, config -29, kubelet pods -30, root -31, exist -36, init -42, deni -43, not -49, no -50, sys -51
  firewall-blocking: >-
    * -109, firewall 145, port 109, security 107, administratively 104, prohibit 104, no rout 102, rout to 100, agent
    99, check network 97, to host 96, zone 96, nat 94, block 91, program nat 90, to program 90, check 88, group 87, drop
    86, timeout 86, pingabl 85, firewalld 83, whil 82, ip is 81, program 77, ssh 77, warn iptabl 75, connect 74, tcp 73,
    worker 73, chain 72, policy is 72, to dial 70, acces 69, docker0 69, hang 67, follow port 66, stop 65, 443 connect
    64, able 64, not able 64, 443 60, nat chain 60, connect from 59, not open 59, the follow 59, out 58, from 57, warn
    56, deadlin 54, host 54, ufw 54, test 52, policy 51, connect tim 48, coredn 48, k3s vers 48, 2380 2380 46, 2380 fail
    46, backend dial 46, fail iptabl 46, fail on 46, for port 46, iptabl fail 46, line 46, network port 46, port 2380
    46, port check 46, cluster must 45, no 45, readines 45, readines prob 45, tcp 10250 45, v0 45, wait 45, dpt 44, etcd
    plan 44, follow 44, join 44, prob 44, prob fail 44, rout 44, spt 44, cert get 43, fail 43, network 43, api v1 42,
    bound 42, error from 42, filter 42, utc 42, wait nat 42, block in 41, dial backend 41, least one 41, open 41, server
    error 41, timeout net 41, to get 41, us 41, iptabl wait 40, tcp 443 40, client go 38, io client 38, check for 37,
    client 37, systemctl 37, an 36, to the 36, availabl 35, connect no 35, cp1 35, rancher connect 35, receiv whil 35,
    timeout tim 35, an agent 34, controller fail 34, on aws 34, on rhel 34, prober round 34, provisioner 34, rhel on 34,
    round 34, round tripper 34, tripper 34, watch 34, 10250 33, await 33, await header 33, conflict 33, exceed whil 33,
    info timeout 33, proto 33, src 33, timeout exceed 33, traffic 33, whil await 33, again get 32, kubeadm join 32, plan
    master 32, prober 32, agent fail 31, are open 31, cancel whil 31, daemon cannot 31, ensur port 31, firewalld
    firewalld 31, firewalld is 31, for connect 31, header 31, must 31, pleas ensur 31, warn firewalld 31, whil wait 31,
    after 30, rhel 30, vers get 30, activ pleas 29, backend 29, port are 29, san 29, server does 29, ssl 29, tls san 29,
    age 28, aws 28, cannot start 28, is not 28, plan 28, receiv 28, start 28, ttl 28, v1 k3s1 28, 2380 connect 27, at
    least 27, cach 27, eth0 27, least 27, mod 27, network host 27, port 2379 27, reflector 27, rke2 on 27, tim out 27,
    wait on 27, after reboot 26, already present 26, consider 26, container imag 26, coredn coredn 26, coredn v1 26,
    dial 26, forwardingdial 26, not join 26, on machin 26, present on 26, start start 26, to connect 26, v1 already 26,
    x5 26, able to 25, error start 25, forward 25, host is 25, is activ 25, port tcp 25, public configmap 25, server
    http 25, vers timeout 25, 6444 cacert 24, and watch 24, dnat 24, docker tcp 24, dport 24, dport dnat 24, list and
    24, on 24, pi 24, server vers 24, tabl chain 24, tcp dport 24, byt 23, cent 23, cent os 23, cluster info 23,
    configmap 23, configmap cluster 23, dst 23, k3s1 23, kube public 23, on host 23, preinstall stop 23, public 23,
    raspbian 23, second 23, stop if 23, trac 23, arm64 22, at sat 22, by that 22, clos 22, iptabl 22, iptabl no 22,
    kubernet preinstall 22, match by 22, not exist 22, preinstall 22, previou 22, sat utc 22, servic get 22, target
    match 22, task kubernet 22, that name 22, unexpect eof 22, vers v0 22, 6444 21, begin 21, begin at 21, client
    timeout 21, error dial 21, http 6444 21, logs begin 21, ready control 21, sat 21, start container 21, udp 21, 2380
    20, by 20, cacert eof 20, go 20, http request 20, imag k8s 20, k8s gcr 20, kubeasz 20, limit resourc 20, namespac
    20, net http 20, one 20, preflight 20, rancher 20, reboot 20, request cancel 20, tim 20, 6443 api 19, bgp 19, bgp
    not 19, bird 19, bird is 19, fail with 19, if 19, index 19, k3s2 19, machin 19, master v1 19, not establish 19,
    present 19, pretty 19, pretty name 19, ready bgp 19, ready bird 19, start daemon 19, this 19, time 19, to watch 19,
    token redact 19, total 19, total time 19, v1 k3s2 19, v1 servic 19, vendor k8s 19, watch v1 19, cancel 18,
    connectivity 18, http 443 18, info will 18, pkg 18, preflight couldn 18, programm 18, request cluster 18, servic
    fail 18, system coredn 18, task 18, to request 18, will try 18, 2379 17, from the 17, still 17, tls 17, tool 17,
    ubuntu 17, v1 namespac 17, 9345 16, at 16, calico node 16, discovery fail 16, docker error 16, ensur 16, get ca 16,
    namespac name 16, network controller 16, prerout 16, redact 16, unexpect 16, discovery 15, have 15, jul 15, kubernet
    15, ms 15, node is 15, phas preflight 15, pleas 15, raft messag 15, read 15, vendor 15, vz 15, 5432 -15, apis -15,
    are not -15, balancer -15, bridg -15, connect dial -15, due -15, due to -15, eof -15, etcdserver -15, exit statu
    -15, health -15, info logterm -15, info receiv -15, internal -15, ip addres -15, listen -15, localhost -15, non
    systemd -15, only -15, peer -15, registry k8s -15, renew -15, retriev agent -15, sock -15, the docker -15, to ping
    -15, allocat -16, command -16, container creat -16, docker io -16, handshak -16, init us -16, iptabl is -16, kind
    -16, select -16, to retriev -16, us kubernet -16, 10250 container -17, activat -17, already in -17, call -17, cert
    http -17, code -17, container logs -17, data -17, dev -17, fatal error -17, free -17, imag -17, in use -17, invalid
    token -17, is already -17, is unreachabl -17, kubernet vers -17, memory -17, preflight some -17, reject -17, resolv
    -17, root -17, server name -17, some fatal -17, this host -17, unsupport -17, daemon get -18, databas -18, dbus -18,
    deni -18, detect -18, first -18, forbidden -18, non -18, reconnect -18, remotedialer -18, systemd -18, cgroup -19,
    configurat -19, connect connect -19, connect tunnel -19, endpoint -19, error occurr -19, host port -19, iptabl nat
    -19, legacy unknown -19, not ready -19, not support -19, on this -19, proxy error -19, rc3 -19, set -19, to proxy
    -19, to pull -19, unknown opt -19, apiserver -20, containerd -20, destinat -20, in -20, not availabl -20, occurr
    -20, opt -20, pod -20, tunnel -20, updat -20, v1 legacy -20, v2 net -20, x509 certificat -20, address -21, be -21,
    error whil -21, fail invalid -21, host name -21, io v2 -21, ips -21, member -21, not found -21, pull imag -21,
    respons -21, some -21, br -22, leas -22, network is -22, not match -22, user -22, x509 -22, you -22, config -23, etc
    -23, ipv4 -23, kernel -23, load -23, retriev -23, rke2r1 -23, unauthoriz -23, addrtyp -24, bad -24, fail to -24,
    kubeadm init -24, reject connect -24, the -24, stor -25, nod -26, or -26, run -26, support -26, api -27, get -27,
    legacy -27, request -27, valid -27, fatal -28, handler -28, var -28, availabl network -29, connect fail -29, file
    -29, no such -29, such -29, creat nat -30, servic -30, v2 -30, for -31, to creat -31, certificat -32, informat -32,
    registry -32, reply -32, url -32, whil download -32, container -33, default -33, init -34, use -34, api dial -35,
    node -35, dial tcp -36, 6443 -37, kubelet -37, wrong -37, bind -39, found -39, proxy -39, connect refus -41, of -45,
    unknown -47, download -48, with -48, bus -49, creat -50, local -51, type -53, refus -55, ping -57, 6443 connect -60,
    tcp 6443 -63
  glibc-too-old: >-
    * -103, glibc 162, so 112, libc 96, libc so 96, librar 92, object 79, alpin 71, shar 52, bin containerd 45, build
    36, ctr 36, id alpin 34, containerd lib64 33, glibc not 33, lib64 libc 33, runc v2 33, so vers 33, vers glibc 33,
    packag 31, shim runc 31, containerd shim 29, el9 x86 28, lib64 28, by 27, el9 27, local bin 27, id 26, usr local 26,
    exec usr 24, requir 23, containerd 22, local 22, alpin smp 21, aug 21, dynamically 21, interpreter 21, kubelet not
    21, requir by 21, sha1 21, virt 21, virt alpin 21, alpin linux 20, link 20, pretty 20, pretty name 20, smp thu 20,
    thu 20, v3 20, containerd io 19, fork exec 19, localhost 19, shim 19, aarch64 gnu 18, by hand 18, depend on 18,
    distribut 18, every 18, has none 18, loader 18, musl 18, replac 18, report 18, static 18, uses 18, aarch64 vers 17,
    arm 17, arm aarch64 17, executabl arm 17, fork 17, hand 17, so the 17, than the 17, v2 17, depend 16, for this 16,
    ld 16, ld linux 16, made 16, never 16, not found 16, on the 16, or the 16, own 16, sinc 16, smp 16, the file 16, the
    kernel 16, the program 16, is older 15, kubelet elf 15, older than 15, program 15, at -15, does -15, not -15, open
    -15, error whil -17, librari -17, load shar -17, shar librari -17, whil load -17, whil -18, load -19, usr bin -19,
    fail -21, to -21, cpu -22
  host-out-of-memory: >-
    * -110, kill 220, ram 141, memory 139, memory pressur 138, mb 137, oom 106, insufficient memory 97, pressur 97, of
    memory 94, system 85, system ram 82, enough 79, encounter 78, mem 74, insufficient 69, allocat memory 62, memtotal
    61, minimal 61, kubernet control 60, out of 60, fatal 53, the kubernet 53, allocat 51, ansibl 51, assert 51, assert
    ansibl 51, for nod 50, has 49, out 49, memory is 46, io memory 45, nod 45, signal kill 45, fatal error 44, mb is 44,
    minimum mb 44, ram mb 44, the system 44, too small 43, kubernet 42, less 42, kill proces 41, requir for 41, buff 40,
    buff cach 40, cach availabl 40, free shar 40, had 40, it 40, node had 40, shar buff 40, small 40, total used 40,
    used free 40, cach 39, servic 39, the minimum 39, the requir 39, rsrc insufficient 38, java 37, error mem 36, global
    36, mem the 36, pressur true 36, used 36, run the 35, task 35, for kubernet 34, is too 34, proces 34, rsrc 34, shar
    34, to rsrc 34, may not 33, than the 33, not be 32, pod web 32, the 32, admit 31, availabl 31, condition 31, control
    plan 31, plan 31, sys 31, web 31, too 30, total 30, may 29, only 29, already errno 28, constraint 28, errno 28, k3s
    28, k3s servic 28, nodemask 28, null 28, less than 27, node does 27, signal 27, this 27, to host 27, have already
    26, of 26, of this 26, condit 25, have 25, killer 25, oom killer 25, runtim 25, has insufficient 24, node has 24,
    rke2 24, to run 24, by the 23, desktop 23, docker desktop 23, k3s server 23, master 23, node 23, not have 22,
    rancher 22, control 21, cp1 21, fact 21, host 21, none 21, activity 20, exit code 20, for 20, for system 20, slic
    k3s 20, statu 20, system slic 20, to memory 20, true 20, unit 20, warn 20, exit 19, for with 19, had untolerat 19,
    rke2 bin 19, untolerat 19, untolerat taint 19, warn fail 19, etcd or 18, gb 18, littl 18, server 18, stall 18, the
    node 18, to 18, workload 18, due 17, due to 17, kubelet or 17, not enough 17, or the 17, or when 17, scheduler 17,
    the api 17, they 17, bin containerd 16, by 16, fork exec 16, host has 16, new os 16, os thread 16, rancher rke2 16,
    reclaim 16, runtim fail 16, thread 16, thread have 16, and rke2 15, anon 15, fork 15, rss 15, the kernel 15, this
    node 15, when 15, address -15, count -15, cpu -15, endpoint -15, exit statu -15, gfp -15, has no -15, of the -15, on
    node -15, pidpressur -15, result -15, slub -15, unknown -15, v1 -15, valu -15, enabl -16, exist -16, kube -16,
    manager -16, system verificat -16, found -17, is not -17, main proces -17, not found -17, servic main -17, to
    allocat -17, availabl cpus -18, kubelet -18, kubernet requir -18, low -18, main -18, member -18, servic fail -18, to
    be -18, verificat -18, error system -19, subnet -19, configur -20, for the -20, from -20, resourc -21, scop -21,
    cgroup memory -22, file -23, ip -23, is -23, spac -23, evict -24, proces exit -24, unabl -24, unabl to -24, ill -25,
    io pid -25, start -25, statu ill -25, but -27, disk pressur -27, memory pids -27, pids -27, unsupport -27, cluster
    -28, in -28, container init -29, storag -29, cannot -30, cor -30, vers -30, request -31, on -32, pressur fals -33,
    sufficient -33, disk -35, kmem -35, memory kmem -35, was -35, fals -36, cpus -38, no -38, memory cgroup -39,
    container -40, memory limit -40, limit -43, runc init -49, runc -55, cgroup -67, pid -71, init -73
  host-tool-missing: >-
    * -120, conntrack 225, packag 137, statu 116, install 112, iptabl not 109, socat 109, sbin 101, in system 94, system
    path 94, binary 90, command 89, dependenc 85, ies 85, conntrack not 84, program 84, iptabl 80, to setup 76, setup
    75, pleas install 72, path 71, usr sbin 70, helper 69, not found 69, socat not 69, proxier 68, iptabl iptabl 67,
    exec iptabl 66, iptabl executabl 66, ebtabl 64, sbin usr 63, which 63, crictl exit 62, enabl which 62, runtim enabl
    62, to runtim 62, which crictl 62, command not 61, exec 61, iptabl no 61, pleas 61, requir 61, requir conntrack 61,
    not find 60, env 59, gid 59, uid gid 59, crictl 58, dockerd error 58, file no 58, libltdl 58, servic docker 57, cifs
    56, helper program 56, nfs 56, several 56, err unabl 55, docker iptabl 54, to execut 54, erro 53, error executabl
    53, or 53, uid 53, executabl 52, fresh 52, bash kubeadm 51, bin sh 51, creat proxier 51, is bash 51, find 50, might
    50, not install 50, tool 50, wget 50, curl 49, directory os 49, execut nft 49, netavark 49, netavark nftabl 49, nft
    no 49, nftabl error 49, os error 49, output 49, error exec 48, usr 48, node1 47, os 47, to 47, after the 46, creat
    nat 46, exit due 46, kubeadm command 46, can 45, chain docker 45, debian 45, error unabl 45, init config 45, nftabl
    45, script 44, system 44, nft 43, bash 42, enabl 42, download 41, instanc 41, librari 41, can not 40, fil 40, file
    exist 40, filesystem 40, not 40, to do 40, object file 39, open shar 39, shar object 39, so cannot 39, to creat 39,
    abcd 38, go 38, check 37, error gett 37, utility 37, do 36, executabl file 36, file or 36, ipset 36, miss not 36,
    nat chain 36, or directory 36, conntrack conntrack 35, exist conntrack 35, kubeadm 35, miss 35, modprob 35, after
    34, bad 34, found 34, you 34, error 33, found in 33, its 33, map 33, port 33, command output 32, exist iptabl 32,
    gett 32, no 32, none 32, docker servic 31, in path 31, need 31, be install 30, bin kubeadm 30, data 30, guest 30,
    kubernet requir 30, sh 30, sorry 30, ssh command 30, to guest 30, yaml ignor 30, applicat 29, applicat container 29,
    build 29, chain 29, container engin 29, docker applicat 29, due 29, due to 29, engin 29, file not 29, instanc fail
    29, object 29, all 28, cannot open 28, controller instanc 28, error file 28, error obtain 28, load shar 28, obtain
    28, obtain controller 28, proxy server 28, runn proxy 28, shar librari 28, whil load 28, check rule 27, command
    result 27, config etc 27, conntrack socat 27, cpumanager 27, error check 27, kubernet kubeadm 27, mount var 27,
    result is 27, ssh 27, volum data 27, home 26, kubeadm config 26, minikub 26, mount 26, server err 26, docker network
    25, every pod 25, from to 25, ip from 25, ip is 25, is requir 25, it start 25, its own 25, kubelet pods 25, pod with
    25, start docker 25, with its 25, zfs 25, creat 24, error runn 24, rule 24, unabl 24, unabl to 24, error whil 23,
    every 23, result 23, type 23, volum 23, whil 23, bin dockerd 22, dns 22, locat 22, nsenter 22, opt 22, own 22, to
    locat 22, ubuntu 22, warn file 22, with statu 22, controller error 21, execut 21, flight 21, flight check 21, higher
    proces 21, ignor preflight 21, portmap fail 21, pre flight 21, preflight error 21, preflight runn 21, runn pre 21,
    shar 21, type portmap 21, vers build 21, vm 21, exit statu 20, find iptabl 20, ignor 20, imag pull 20, iptabl error
    20, recommend 20, so 20, stat 20, the recommend 20, upgrad from 20, vers v1 20, you can 20, error pleas 19, forward
    19, fs 19, go kubernet 19, install is 19, is error 19, kubernet install 19, network controller 19, port kube 19,
    preflight check 19, right 19, stat for 19, the statu 19, track 19, warn kubeadm 19, connection 18, docker vers 18,
    ethtool 18, fail error 18, info 18, look for 18, manager fail 18, nat 18, pods 18, stal 18, vers 18, bin 17, get
    rootf 17, ip error 17, ipvs proxier 17, look 17, pre 17, the ipvs 17, use the 17, act 16, add new 16, also 16, aug
    16, can also 16, cloud config 16, config imag 16, exec command 16, infrastructur 16, init us 16, kill 16, namespac
    default 16, reconcil 16, servic kube 16, to reconcil 16, udp 16, us kubernet 16, cni fail 15, container manager 15,
    error initializ 15, for 15, in 15, kube dns 15, kubeadm vers 15, portmap 15, system kube 15, to delet 15, was 15,
    binary not -15, ca -15, checkpoint -15, config -15, crun -15, desc -15, error code -15, exit code -15, file run -15,
    join -15, level -15, name -15, nvidia -15, open file -15, respons -15, rke2 -15, rout -15, rpc -15, rpc error -15,
    sandbox -15, sourc -15, v1 legacy -15, verificat -15, client -16, conflict -16, couldn -16, credential provider -16,
    filter -16, for sandbox -16, format -16, iptabl v1 -16, ipvs not -16, key -16, kubernet fail -16, libc -16, libc so
    -16, local -16, not runn -16, snapshot -16, unauthoriz -16, be root -17, can initializ -17, cannot -17, cgroup -17,
    connect -17, couldn get -17, error kubelet -17, execut kubelet -17, get kubelet -17, initializ iptabl -17, iptabl
    tabl -17, json -17, k3s selinux -17, kube -17, kubelet servic -17, nat docker -17, not after -17, requir for -17,
    rul -17, tabl nat -17, valid -17, vers cannot -17, vers couldn -17, vers executabl -17, are not -18, cni -18, failur
    -18, kubelet vers -18, path opt -18, task -18, the none -18, conf -19, daemon -19, desktop -19, exit -19, fail
    iptabl -19, in the -19, libseccomp -19, proc sys -19, request -19, sys net -19, systemd -19, unit -19, your -19,
    architectur -20, guest provis -20, match -20, modul -20, network for -20, profil -20, provis -20, setup network -20,
    sha256 -20, subnet -20, to connect -20, you need -20, availabl -21, code exit -21, connect to -21, does -21, does
    not -21, fail -21, get apparmor -21, kubernet v1 -21, no statu -21, not exist -21, run -21, statu provid -21, sys
    -21, v1 -21, vers exec -21, already -22, error etcdserver -22, error fail -22, error open -22, etcdserver -22, gett
    credential -22, proc -22, cni bin -23, disabl -23, ensur -23, ill -23, lib -23, link not -23, need to -23, opt cni
    -23, statu ill -23, to not -23, cannot execut -24, default -24, docker is -24, iptabl fail -24, legacy -24, provider
    -24, servic fail -24, fork -25, fork exec -25, member -25, preflight warn -25, exec apparmor -26, find plugin -26,
    has -26, memory -26, parser executabl -26, parser vers -26, sudo -26, this -26, bin k3s -27, iptabl nat -27, node
    -27, token -27, clusterrol -28, config not -28, container runtim -28, kernel -28, net -28, the -28, link -29, not
    support -29, systemctl -29, addres -31, apparmor parser -31, are -31, ipv4 -31, line -31, open -31, parser -31,
    selinux -31, unknown -31, on -32, preflight -32, code -33, containerd exec -34, invalid -34, server -34, set -34,
    start containerd -34, credential -35, docker command -35, tabl -35, executabl path -36, container -37, exec runc
    -38, get -38, runc executabl -38, support -38, apparmor -40, exec kubelet -40, exit exec -40, kubelet executabl -40,
    kubelet exit -40, is not -45, cri dockerd -48, k3s server -48, crictl not -50, kubelet -53, nf conntrack -54, cri
    -56, docker -58, docker executabl -63, nf -65, runc -72, exec docker -82, containerd -88, k3s -116
  hostname-invalid: >-
    * -113, hostnam 294, rack 174, rfc 141, node name 129, dns 127, byt 117, character 99, name 99, hostnam worker3 96,
    lower case 95, modify node 94, node rack 93, case 92, etc host 92, node 87, metadata name 86, lower 84, host 83,
    name invalid 81, modify 80, forbidden node 75, worker3 73, letter 71, node registrat 70, registrat 68, is invalid
    67, server error 67, the hostnam 66, cannot modify 61, sethostnam 60, lowercas 58, is forbidden 57, addres of 55,
    get ip 55, getent 55, server nod 55, warn 55, can 54, dial backend 54, beta 53, error dial 53, refus join 53, caus
    52, can get 51, very 51, worker 51, backend x509 50, node worker 49, of node 49, refus 49, system node 49, pod
    metadata 48, valu kube 48, activat 47, can only 47, for kubernet 47, invalid pod 47, logs 47, web7 47, as the 46,
    etc 45, name as 45, request node 45, same name 45, to fail 45, backend 44, host name 44, connect fail 43, lookup 43,
    register 43, spec node 42, this is 42, get 41, pod for 41, resolv to 41, resolvabl 41, server pod 41, attempt to 40,
    k3s2 40, metadata 40, v1 k3s2 40, campu 39, hall 39, in the 39, kubernet node 39, no more 39, north 39, seventeen
    39, system traefik 39, valu must 39, error listen 38, nod 38, only 38, thre 38, traefik 38, the same 37, this 37,
    exampl com 36, not ready 36, with 36, be 35, for client 35, listen tcp 35, proces error 35, stack 35, stream server
    35, attempt 34, forbidden 34, invalid argument 34, more than 34, stream 34, to find 34, acces 33, capital 33, config
    file 33, construct 33, cri servic 33, edge2 33, for kubelet 33, instanc not 33, maximum 33, more 33, not found 33,
    object for 33, run cri 33, servic error 33, shop2 33, the request 33, to construct 33, underscor 33, user system 33,
    warn hostnam 33, acces node 32, and must 32, leas with 32, node leas 32, only acces 32, end with 31, http ip 31, it
    31, node does 31, such host 31, and or 30, for 30, localhost 30, name for 30, valid 30, worker3 could 30, 10250
    container 29, at 29, be reach 29, is too 29, k3s is 29, must 29, not be 29, sess 29, tcp lookup 29, to run 29, valu
    29, vm 29, argument 28, container logs 28, dur container 28, hav 28, issu 28, out wait 28, too long 28, uppercas 28,
    client 27, contact 27, contain 27, listen 27, long 27, microk8 27, name is 27, reach 27, stay 27, to register 27,
    end 26, fail runc 26, k3s vers 26, register node 26, secret 26, subdomain must 26, com 25, connect error 25, dur 25,
    error dur 25, mac 25, may caus 25, nfs 25, server get 25, automatically 24, but it 24, container on 24, host is 24,
    in your 24, instanc id 24, it seem 24, kubelet container 24, seem like 24, the ip 24, api server 23, join 23, no
    such 23, set to 23, and end 22, begin 22, begin at 22, character or 22, error error 22, error no 22, invalid valu
    22, like 22, logs begin 22, must start 22, node object 22, on no 22, or and 22, seem 22, spec 22, start and 22, the
    kubelet 22, to be 22, z0 22, z0 z0 22, and 21, arm64 21, cst 21, desktop 21, environment 21, follow 21, get resourc
    21, instanc 21, itself 21, k3s 21, machin 21, manager 21, node worker3 21, not valid 21, successfully 21, ubuntu 21,
    case alphanumeric 20, cloud config 20, empty 20, error from 20, file is 20, from server 20, kubernet is 20, my 20,
    of lower 20, to the 20, with the 20, your 20, allow to 19, as 19, is 19, nod is 19, node stay 19, ready master 19,
    regex 19, stay not 19, such 19, to modify 19, true 19, watch 19, container proces 18, k3os 18, kube proxy 18, leas
    18, on an 18, openshift 18, raw 18, singl 18, singl node 18, thin 18, unexpect 18, after reboot 17, cannot get 17,
    connect 17, fail unabl 17, invalid metadata 17, name or 17, pods 17, rbac 17, reboot 17, report 17, than 17, to 17,
    valid for 17, will not 17, all 16, api 16, construct v1 16, container 16, err fail 16, factory 16, filesystem stat
    16, k3s v1 16, kubelet fail 16, object 16, runtim creat 16, tim out 16, but 15, devicemapper 15, docker network 15,
    exampl 15, find 15, hostnam hostnam 15, ip addres 15, messag docker 15, plugin is 15, wait for 15, with an 15, x509
    certificat 15, cert -15, configurat -15, dir -15, expect -15, for this -15, list v1 -15, load -15, never -15, node
    is -15, proc -15, reserv -15, resourc -15, retry -15, socket -15, task -15, tcp -15, the -15, the kubernet -15, to
    creat -15, to list -15, var lib -15, addres or -16, calico -16, cloud provider -16, configmap -16, cover -16, cp
    -16, curl -16, flannel -16, hash -16, lib -16, micro -16, no pod -16, permiss deni -16, root -16, servic -16,
    subject -16, to connect -16, to host -16, cannot list -17, containerd -17, disk -17, error fail -17, healthz dial
    -17, host toml -17, on -17, permiss -17, proxy exampl -17, role -17, server not -17, the cluster -17, token -17, v1
    nod -17, v2 -17, validat -17, yaml -17, allocatabl -18, deni -18, duplicat hostnam -18, hostnam or -18, http 10250
    -18, key -18, kubeadm -18, mask -18, may not -18, miss -18, node allocatabl -18, of etc -18, operat -18, or content
    -18, post -18, system coredn -18, type -18, vers v1 -18, cgroup -19, connect to -19, content -19, content of -19,
    coredn -19, creat resourc -19, error fetch -19, kubernet io -19, memory -19, node password -19, provider -19, rout
    -19, runn -19, this node -19, timeout -19, toml -19, v1 k3s1 -19, api v1 -20, be valid -20, bootstrap -20, docker
    -20, fail error -20, hostport -20, known -20, name web -20, namespac -20, node label -20, part -20, to get -20, zone
    -20, agent -21, cluster -21, duplicat node -21, etc rancher -21, invalid node -21, k3s1 -21, not match -21, path
    -21, pleas -21, rancher node -21, same -21, current -22, fetch -22, have -22, master -22, node passwd -22, passwd
    -22, restart -22, sandbox -22, var -22, 6443 api -23, certificat -23, flag -23, local -23, uniqu -23, ec2 -24, ec2
    internal -24, ip ec2 -24, kubelet config -24, port -24, slic -24, imag -25, info -25, provid -25, tcp 10250 -25,
    worker1 not -25, interfac -26, the server -26, availabl -27, for not -27, k8s -27, support -27, valid ip -27, has
    -28, password -28, etcd -29, fail to -29, network -29, http -30, list -30, pod cidr -30, resolv host -30, resolut
    -31, systemd -31, unknown -31, worker1 -31, label invalid -32, match -32, metadata label -32, already -33, from -33,
    cidr -34, io -35, exist -36, worker3 with -37, 6443 -39, dial tcp -39, kubelet cannot -40, user kubelet -40,
    internal -43, kubelet -43, node ip -43, server node -44, valu rack -50, invalid character -53, duplicat -73, label
    -77
  image-arch-mismatch: >-
    * -119, platform 199, exec format 141, format 111, architectur 105, match 100, linux 97, qemu 83, uncaught 83, imag
    81, format error 79, in manifest 74, manifest 71, arm64 66, linux arm64 66, error fail 64, incompatibl 64, signal
    64, caus exec 62, target 58, guest provis 57, provis 57, v8 56, error 54, list 49, arm64 v8 48, elf 47, rosetta 47,
    lib64 46, lib64 ld 46, linux x86 46, to open 46, x86 so 46, at 45, bin kube 45, aarch64 44, cni 44, ld 42, ld linux
    42, open 42, sbin 42, to guest 42, usr sbin 42, exec user 40, go exec 40, guest 40, init go 40, standard 40,
    standard init 40, user proces 40, window 40, exec usr 39, imag exampl 39, install cni 39, its 39, container task 38,
    found not 38, juniper 38, ky10 38, smp tue 38, so 38, task no 38, in 37, platform linux 37, container proces 36,
    exampl org 36, may 36, on this 36, operat system 36, aarch64 aarch64 35, cst 35, exec 35, kube 35, linux amd64 35,
    traefik 35, tue 35, init 34, off ago 34, org 34, task 33, aarch64 gnu 32, ago 32, container 32, found 32, on 32, x86
    32, sandbox container 31, this 31, arm 30, be used 30, exit due 30, match the 30, get sandbox 29, no match 28, used
    28, cannot be 27, for 27, proces 27, user 27, web 27, due 26, due to 26, install 25, smp 25, proces caus 24, was 24,
    entri 23, request 23, to get 23, manual 22, operat 22, raw 22, the detect 22, alon 21, calico v3 21, canal 21, dies
    21, here 21, logg 21, on an 21, on arm 21, once 21, real 21, sbin iptabl 21, the real 21, upgrad 21, when it 21,
    amd64 20, and its 20, built for 20, cannot 20, cp 20, flannel kube 20, for another 20, found but 20, hold 20, is the
    20, manifest for 20, node out 20, paus imag 20, push 20, rke2 on 20, runn 20, sav 20, that was 20, the specifi 20,
    was built 20, amd64 does 19, and unpack 19, built 19, cannot run 19, error runc 19, is wait 19, logs 19, paus 19,
    pull and 19, sandbox 19, start pod 19, wait to 19, when 19, bad request 18, container calico 18, error ip 18, error
    is 18, imag with 18, iptabl legacy 18, it is 18, out of 18, rke2 18, specifi 18, the imag 18, the request 18, bad
    17, every 17, match for 17, mismatch 17, program 17, the 17, an 16, and the 16, another 16, calico kube 16,
    container container 16, container id 16, disconnect 16, entry 16, gnu 16, gnu linux 16, ip vers 16, k3s1 raspberry
    16, kube proxy 16, lb 16, legacy 16, machin 16, no 16, pi kernel 16, rc1 16, stderr 16, tabl go 16, v7l 16, within
    16, caus 15, creat container 15, default 15, ds 15, exampl 15, felix 15, flannel ds 15, for container 15, found in
    15, github 15, github com 15, kube controller 15, not found 15, panic 15, pi 15, raspberry 15, raspberry pi 15, tabl
    15, add -15, at step -15, binary file -15, cluster -15, couldn -15, dockerd -15, exec spawn -15, execut binary -15,
    fail at -15, file exec -15, no such -15, privat -15, provid -15, spawn -15, spawn usr -15, step -15, step exec -15,
    such -15, bash -16, caus permiss -16, conntrack -16, infra -16, match target -16, mips64 -16, plugin -16, miss -17,
    sandbox imag -17, system -17, to creat -17, binary -18, config -18, container init -18, etcd on -18, exist -18, fork
    -18, fork exec -18, libcontainer -18, mode -18, permiss -18, permiss deni -18, pod sandbox -18, statu -18, unsupport
    arch -18, v1 -18, without -18, code -19, found for -19, network -19, path -19, cannot execut -20, daemon -20,
    endpoint -20, with -20, deni -21, error could -21, insert -21, modprob -21, modprob error -21, not insert -21,
    overlay -21, bin k3s -22, containerd -22, kube system -22, load -22, packag -23, type -23, could -24, could not -24,
    etcd -25, not -25, runtim -25, runc -26, to execut -26, for kind -28, invalid -32, kind -32, file -33, k3s -33, set
    -33, kubelet -34, bin runc -35, unsupport -35, servic fail -36, docker -37, usr bin -42, execut -46, servic -54
  image-format-unsupported: >-
    * -108, schema 167, prettyjw 149, media 132, media type 132, signatur 128, key 71, and 68, manifest 62, applicat vnd
    55, format 55, vnd 55, miss 50, applicat 49, for docker 48, for applicat 45, support for 45, docker imag 44,
    containerd v2 43, sinc containerd 43, type 41, v1 41, com app 39, sinc 39, imag reg 37, by default 33, imag 33, imag
    have 33, unsupport 32, app 31, distribut 31, distribut manifest 31, docker distribut 31, in 31, v1 prettyjw 31, vnd
    docker 31, and disabl 30, docker 30, have been 30, manifest v1 30, reg 30, reg exampl 30, should 29, should be 29,
    default 28, have 28, to get 28, by 26, been deprecat 25, vers 25, cannot read 23, docker cannot 23, json no 23,
    oldest 23, processor 23, push 23, read the 23, stream 23, the imag 23, the oci 23, tool 23, toto 23, and docker 22,
    build 22, deprecat and 22, in manifest 22, of the 22, old 22, support 22, which 22, been 21, converter 21, exampl
    com 21, for 21, the runtim 21, v2 21, ab fail 20, containerd and 20, current 20, to pull 20, json 19, disabl 18,
    docker no 18, extract layer 18, get 18, to extract 18, com 17, read 17, ab 16, containerd 16, extract 16, layer
    sha256 16, longer 16, no longer 16, sha256 ab 16, exampl 15, in the 15, layer 15, key pair -16, or -16, pair -16,
    privat -16, privat key -16, resolv -16, resolv referenc -16, sess -16, sess key -16, to resolv -16, kubernet -17,
    referenc -17, html -18, name -18, sha256 not -18, text -18, error -19, host -19, http -19, unexpect -19, certificat
    -22, file -22, invalid -22, not found -26, found -33, jws -34, jws signatur -34, not -39
  image-not-found: >-
    * -124, imag 158, web not 116, code not 108, found desc 108, imag name 99, tag 99, referenc 98, agent imag 93,
    manifest unknown 87, repository 80, to pull 80, short 77, io 70, v9 70, never 68, not present 68, agent 67, invalid
    65, name 64, format 63, present 62, err imag 61, not found 61, web 61, fail fail 57, node v3 57, successfully 57,
    paus not 56, airgap imag 55, coredn 55, no such 54, such 54, airgap 53, docker io 52, unknown 52, invalid imag 51,
    nginx 51, resolv 50, imag quay 48, v3 48, desc error 47, rancher 47, quay 46, quay io 46, cni v3 45, v1 not 45,
    calico node 44, encounter 44, encounter whil 44, error encounter 44, import 44, import var 44, manifest for 44, rke2
    44, whil import 44, coredn v1 43, tar 43, error occurr 42, occurr 42, x4 42, x4 over 42, for hub 41, not 41, found
    40, hub 40, io calico 40, web is 40, alia 39, an 39, deni for 39, name web 39, ambiguou 38, back 38, back off 38,
    off 38, to an 38, has 37, imag error 37, index docker 37, internal 37, io paus 37, exampl web 36, index 36, policy
    36, rancher rke2 36, pull back 35, container imag 34, controller 34, enforc 34, error pull 34, manifest 34, mode 34,
    resolv to 34, return 34, rke2 runtim 34, air 33, found pod 33, kube apiserver 33, pod etcd 33, rancher rancher 33,
    requir docker 33, whil 33, apiserver 32, lib rancher 32, local 32, not resolv 32, system pod 32, canal 31, err 31,
    get http 31, v2 rancher 31, calico 30, controller manager 30, desc 30, did 30, did not 30, error code 30, error
    invalid 30, load 30, rpc 30, rpc error 30, v1 output 30, docker 29, imag pull 29, try to 29, beta 28, helm 28, helm
    install 28, ip 28, pre 28, artifact 27, resourc 27, tarball 27, imag rpc 26, io v2 26, over fail 26, ubuntu 26, k3s
    agent 25, nod 25, output 25, pull rpc 25, unexpect eof 25, v1 rke2r1 25, list 24, my 24, with 23, corp exampl 22,
    hub corp 22, lib 22, output error 22, registry 22, to resolv 22, var lib 22, 5000 21, cloud controller 21, code 21,
    coredn coredn 21, ls 21, pod skipp 21, pod uid 21, rancher k3s 21, skipp err 21, v2 dial 21, another 20, archiv 20,
    belong 20, belong to 20, ca 20, cni 20, copi 20, eof 20, has not 20, keep 20, misspelt 20, releas 20, resolv
    referenc 20, that does 20, that was 20, the name 20, to another 20, uid 20, under 20, var 20, was load 20, acces to
    19, dummy 19, err fail 19, ghcr 19, ghcr io 19, imag ghcr 19, name or 19, rootf 19, singl 19, v1 fail 19, cloud 18,
    docker login 18, exist not 18, login 18, registry k8s 18, true 18, answer 17, ec2 17, ec2 internal 17, io rancher
    17, ip ec2 17, node3 17, or the 17, referenc registry 17, rke2r1 17, start to 17, the 17, the registry 17, xxx 17,
    air gap 16, air gapp 16, desc fail 16, expect 16, for api 16, from the 16, gap 16, gapp 16, in the 16, install 16,
    manager 16, namespac name 16, pend 16, pod kube 16, repo 16, to 16, try 16, all 15, config vers 15, error 15, error
    updat 15, event fail 15, internal not 15, kubelet fail 15, kubelet not 15, mismatch 15, mismatch got 15, node error
    15, not in 15, resourc nod 15, servic kube 15, stag 15, to the 15, updat node 15, vers mismatch 15, xx 15, already
    -15, apparmor -15, error etcdserver -15, for docker -15, from imag -15, gc -15, go -15, harbor -15, imag harbor -15,
    imag with -15, kubernet -15, low -15, sha256 not -15, support for -15, system coredn -15, unavailabl -15, box -16,
    crash loop -16, cri -16, etcdserver -16, fail creat -16, get -16, invalid valu -16, loop -16, loop back -16, node
    rack -16, or no -16, overlayf -16, pod sand -16, rack -16, read -16, referenc docker -16, registry docker -16, sand
    -16, sand box -16, snapshotter -16, app fail -17, architectur -17, by -17, command -17, found no -17, high -17, imag
    imag -17, interfac -17, nvidia -17, paus fail -17, acces -18, com rancher -18, crash -18, imag servic -18, in path
    -18, io kube -18, modul is -18, slic -18, v2 web -18, web manifest -18, directory -19, id -19, imag reg -19, inspect
    -19, link not -19, lookup -19, support -19, tcp lookup -19, to inspect -19, unexpect -19, valu -19, yaml -19,
    authorizat fail -20, credential -20, deni repository -20, dial -20, dial tcp -20, layer -20, link -20, member -20,
    request -20, requir authorizat -20, servic fail -20, http -21, imag k8s -21, k8s gcr -21, or -21, ready -21, to
    creat -21, unabl -21, unabl to -21, v2 -21, err rpc -22, fail err -22, servic -22, to get -22, code deadlin -23,
    config not -23, connect -23, docker imag -23, exampl org -23, exceed desc -23, file -23, imag exampl -23, match for
    -23, no match -23, org -23, sandbox rpc -23, unauthoriz -23, web unexpect -23, no -24, clusterrol -25, systemctl
    -25, tcp -25, host -26, addres -27, creat pod -27, deadlin exceed -27, pull fail -27, server -28, command not -29,
    deadlin -29, do request -29, gcr -29, gcr io -29, head http -29, reg -29, reg exampl -29, request head -29, to do
    -29, do -30, exceed -30, pod sandbox -31, pull acces -31, get sandbox -32, unexpect statu -32, web pull -33, in
    manifest -34, fail -35, http registry -35, exampl com -36, app -37, code unknown -37, unknown desc -37, com -38,
    head -38, containerd -40, match -42, imag docker -45, sandbox imag -45, sha256 -45, endpoint -48, creat -54, sandbox
    -67
  inodes-exhausted: >-
    * -113, inod 133, inod free 59, free 47, out of 43, used 43, manager mkdir 40, plugin no 40, devic plugin 39,
    kubelet devic 39, out 39, manager 37, vine 36, initializ checkpoint 34, checkpoint manager 31, kubelet fail 31, no
    31, to initializ 31, record 30, plugin 29, disk pressur 28, event 28, has disk 28, left on 27, pressur 27, messag
    26, filesystem 25, for node 25, initializ 25, of 25, on devic 25, spac left 25, dev vda 24, vda 24, left 23, avail
    22, avail use 22, df 22, filesystem is 22, filesystem size 22, manager attempt 22, node has 22, show 22, tak 22, the
    filesystem 22, they are 22, use mount 22, used avail 22, an 21, filesystem inod 21, ifre 21, ifre iuse 21, inod ius
    21, ius 21, ius ifre 21, iuse 21, iuse mount 21, tmpf 21, tmpf run 21, when 21, although 20, be made 20, error is
    20, evict manager 20, exhaust 20, has 20, is no 20, mkdir 20, mkdir var 20, reclaim 20, size used 20, they 20, to
    reclaim 20, use 20, can be 19, made 19, run kubelet 19, size 19, to run 19, and the 18, attempt 18, attempt to 18,
    can 18, dev shm 18, devic 18, every 18, evict 18, lib kubelet 18, shm 18, tmpf dev 18, udev 18, udev dev 18,
    checkpoint 17, disk 17, used up 17, command 15, command fail 15, err fail 15, fail err 15, the error 15, up 15, imag
    -15, of memory -19, fail -20, memory -24, dev sda2 -26, sda2 -29
  inotify-limit: >-
    * -113, watch 217, inotify 198, fsnotify 154, many open 111, add 77, watcher too 77, watcher 75, advisor 69, start
    advisor 69, many 54, too many 54, instanc 51, max user 51, object 51, init too 50, inotify init 50, user 50, too 48,
    advisor inotify 47, manager object 43, reach 41, add watch 40, creat 40, inotify add 40, user watch 40, watch sys
    40, start 37, to allocat 36, to creat 34, log line 33, multi 33, system detect 33, open 32, that match 32, ask 31,
    line 31, run systemd 31, to directory 31, user system 31, fs 30, log 30, detect 29, password 29, target 29, advisor
    err 28, allocat 28, err inotify 28, left on 28, max 28, open fil 28, creat cluster 27, init 27, no spac 27, fail to
    26, match 26, spac 26, config path 25, read config 25, that 25, cgroup v1 24, error fail 24, on devic 24, err unabl
    22, fil 22, file 22, fs inotify 21, inotify max 21, manager 21, on 21, to read 21, kubernet manifest 20, path etc
    20, servic fail 20, spac left 19, systemd 19, directory 18, left 18, not find 18, path 18, user instanc 18, complet
    17, and no 16, cgroup cpu 16, mean 16, mislead 16, v1 16, all 15, cluster 15, control group 15, could 15, could not
    15, devic 15, includ 15, manifest 15, quota 15, for sandbox -15, mkdir -15, network -15, permission -15, vers -15,
    cannot -16, docker -16, fil in -16, file max -16, in system -16, to find -16, vfs -16, exist -17, sandbox -17, with
    -17, node -19, for -22, many request -23, pull -23, namespac -24, limit nofil -27, nofil -27, request -27, start
    task -27, task -29, colon -36, connection -36, in -39
  iptables-backend-mismatch: >-
    * -105, iptabl 159, rule 152, nftabl 137, xtabl 137, ip6tabl 125, nf tabl 117, chain 100, iptabl v1 83, nf 81,
    append 77, tabl 76, rul 75, incompatibl 66, v1 nf 64, chain target 62, insert 62, no chain 62, see 62, command fail
    60, random 56, exist in 55, fully 55, iptabl legacy 54, revis 52, backend or 51, docker command 51, invalid ipv 51,
    ipv ipv4 51, ipv4 is 51, valid backend 51, is unavailabl 49, and userspac 48, by userspac 48, incompatibl settyp 48,
    ipv 48, settyp 48, settyp hash 48, userspac 48, userspac incompatibl 48, with revis 48, hash ip 47, kernel and 47,
    fail invalid 46, command 44, or 44, or is 44, revis not 44, save 42, target 42, hash 41, use 41, support by 40, in
    39, backend 38, nft 38, ip with 36, ipv4 36, not valid 36, after retri 35, becaus ther 35, help 35, present 35,
    retri 35, save command 35, the tabl 35, save fail 34, to see 34, older than 33, them 33, newer 32, return 32, ther
    are 32, fail after 31, stopp 31, existenc 30, ther 30, unavailabl 30, v7 kernel 30, fail becaus 29, older 29, to
    verify 29, cmp 27, iptabl rul 27, kube servic 27, sreg 27, undef 27, becaus 26, legacy 26, or in 26, v1 26, valid
    26, verify 26, for more 25, iptabl save 25, more informat 25, to ensur 25, v1 can 25, at line 24, check rule 24,
    docker cannot 24, docker run 24, error check 24, exist 24, felix 24, pdt 24, pdt ago 24, see docker 24, ensur 23,
    ipset v7 23, jetson 23, newer than 23, stderr 23, than v1 23, and 22, chain kube 22, creat chain 22, filter is 22,
    informat 22, tool 22, v7 22, after 21, generic 21, help for 21, more 21, restor err 21, stopp docker 21, than 21, go
    fail 20, ubuntu 20, bad return 19, code from 19, controller instanc 19, creat nat 19, error obtain 19, error occurr
    19, felix ipset 19, from ipset 19, go bad 19, ip 19, ipset list 19, obtain 19, obtain controller 19, occurr 19, the
    host 19, are 18, by 18, ipset go 18, kube 18, lts 18, return code 18, should 18, should be 18, stderr ipset 18,
    ubuntu lts 18, upgrad from 18, warn iptabl 18, at 17, driver fail 17, fail to 17, is not 17, mon 17, object 17, read
    17, sinc mon 17, activ fail 16, cancel 16, container start 16, context cancel 16, controller error 16, do 16, error
    creat 16, fail result 16, ipset 16, isolat 16, libcontainerd 16, moby 16, shutdown 16, to register 16, with result
    16, bugs 15, cannot read 15, daemon at 15, daemon runn 15, each other 15, enabl vendor 15, ends 15, event 15, exit
    statu 15, fedora 15, fit 15, in docker 15, know 15, lack 15, load lib 15, not fit 15, not know 15, not support 15,
    one that 15, or vers 15, stag 15, statu iptabl 15, stream 15, tabl filter 15, the one 15, to add 15, try 15, two 15,
    vers that 15, wrot 15, containerd -15, couldn -15, couldn load -15, error ip -15, flag -15, iptabl nat -15, iptabl
    no -15, legacy couldn -15, not exist -15, of -15, port -15, rke2 -15, set -15, type -15, unsupport -15, your -15,
    file or -16, find -16, no such -16, or directory -16, start -16, such file -16, ipv6 -17, nf conntrack -17, raw -17,
    such -17, to be -17, iptabl is -18, match -18, policy is -18, receiv invalid -18, server -18, bridg nf -19, call
    iptabl -19, error receiv -19, kernel error -19, nf call -19, receiv -19, to initializ -19, argument -20, cluster
    -20, invalid argument -20, proces -20, requir -20, call -21, fail err -21, initializ iptabl -21, iptabl not -21,
    iptabl tabl -21, iptabl wait -21, kubelet -21, disabl -22, wait -22, addres -23, already -23, exec -23, docker -24,
    can initializ -25, for -25, legacy can -26, not -27, can -28, directory -28, ip6tabl restor -28, legacy unknown -28,
    opt xor -28, restor v1 -28, tabl unknown -28, xor -28, xor mark -28, rout -29, drop -30, initializ -30, dport -31,
    nat -32, not found -32, conntrack -34, file -36, on -36, prerout -36, found -37, iptabl fail -37, wait nat -37, mark
    -38, restor -41, docker iptabl -62, v1 legacy -68
  ipv6-disabled: >-
    * -121, ipv6 168, net ipv6 106, eth0 103, addres family 100, family not 100, ipv6 disabl 91, add ip 90, disabl 90,
    family 82, ipv6 conf 74, add 71, to add 71, disabl ipv6 69, addres 66, by protocol 57, addr could 51, not add 51,
    addr 50, unexpectedly 50, stopp 49, conf 48, stream 47, stream server 47, addres to 45, open proc 45, net 44,
    support by 44, add rout 42, eth0 operat 42, nil dev 42, rout via 42, setup 42, to set 42, via nil 42, 244 40, by 39,
    dev eth0 39, not 39, not enabl 39, via 39, nil 38, accept 37, dad 37, fd00 37, set bridg 36, cannot read 35, server
    35, br 33, initializ ip6tabl 33, ip6tabl tabl 33, dev 32, ip6tabl v1 32, permiss 32, permiss deni 32, sys net 31,
    need 29, not support 29, deni 28, enabl 28, legacy can 28, bridg 27, daemon cannot 27, legacy 27, listen 27, listen
    tcp 27, protocol 27, v1 legacy 27, can initializ 25, nat 25, read 25, bridg addr 24, pod network 24, ip6tabl 23,
    bind cannot 22, request addres 22, tabl 22, could 21, could not 21, proc sys 21, socket 21, socket addres 21, tcp
    21, up pod 21, and every 20, and the 20, but the 20, configurat has 20, host has 20, ip addres 20, need it 20, sampl
    20, sandbox fail 20, set up 20, switch 20, switch off 20, then 20, box fail 19, cannot 19, configurat 19, every 19,
    file or 19, off 19, or directory 19, such file 19, answer 18, sys 18, the node 18, up 18, open 17, the network 17,
    to 17, type bridg 17, bridg fail 16, dual 16, dual stack 16, generic 16, linux generic 16, no such 16, oracl 16,
    oracl linux 16, set 16, such 16, to test 16, x2 16, x2 over 16, x86 16, are availabl 15, assign 15, availabl node
    15, coredn 15, didn 15, fail schedul 15, had 15, lts 15, nod are 15, node had 15, stack 15, subsy 15, system coredn
    15, taint 15, test 15, the pod 15, tolerat 15, ubuntu lts 15, 6443 bind -15, addr cni0 -15, addres different -15,
    already has -15, apiserver -15, cni0 already -15, different -15, different from -15, net rout -15, run -15, unabl
    -15, unabl to -15, already -16, cni -16, net bridg -16, 2380 -17, 2380 bind -17, iptabl -17, start -17, support for
    -17, tcp 2380 -17, conntrack -20, default -20, ipv4 -22, interfac -23, no -24, plugin -24, an ip -25, container -25,
    netfilter -25, nf -25, found -26, exist -27, in -28, on -30
  join-token-invalid: >-
    * -118, token 249, kubeadm cert 136, certificat key 133, jws 127, v1 k3s 115, jws signatur 113, hash 112, not
    authoriz 110, request unauthoriz 103, byte 97, pinn 97, usernam password 92, retriev configurat 89, secret 87,
    cluster secret 86, usernam 86, authoriz 85, unauthoriz 85, kubelet cannot 75, signatur 75, token ca 75, get config
    73, informat 73, match the 73, apis 72, kubeadm 72, was not 72, key 70, prepar 70, statu bad 69, 6444 v1 68, length
    68, rancher connect 68, cluster not 67, body 66, configurat from 66, respons body 66, whil download 66, abcdef 65,
    token id 65, sha 63, to proxy 63, config map 62, creat certificat 62, token does 61, identity 60, internal server
    60, invalid token 60, password 60, expect 59, fail to 59, server 59, apis unauthoriz 57, of the 57, valid http 57,
    cannot creat 56, download 56, secret kubeadm 56, not 55, public 55, str 55, cert error 54, download cert 54, phas
    control 54, plan prepar 54, prepar download 54, encod 53, format 53, has ask 53, hex 53, odd 53, the client 53, to
    provid 53, controller 52, server error 52, the server 52, ask 51, ask for 51, k3s config 51, sha256 51, abc 50, byt
    50, connect 50, form 50, join token 50, again 49, cert 49, to api 49, client to 48, couldn validat 48, from server
    48, http 6444 48, identity of 48, the identity 48, try 48, validat the 48, agent configurat 47, configurat server
    47, invalid for 47, ready fail 47, this 47, v1 47, wait to 47, 6444 46, bootstrap 46, id 46, sha256 not 46,
    certificatesigningrequest 45, map 45, token is 45, was 45, serv 44, server has 44, the 44, try again 44, cluster 43,
    invalid 43, not valid 43, 51946 42, for this 42, internal 42, authenticat 41, decod 41, fail invalid 41, receiv whil
    41, server http 41, certificat k8s 40, system 40, user system 40, wrong 40, 40211 39, certificat sign 39, combinat
    39, dunno 39, how 39, neither 39, retriev agent 39, are availabl 38, certificat 38, fail stat 38, fetch the 38, lsb
    38, map fail 38, modul are 38, nor 38, of 38, public key 38, this cluster 38, connect fail 37, discovery fail 37,
    exist 37, proxy 37, server not 37, descript 36, descript ubuntu 36, exist and 36, id abcdef 36, post 36, the kubeadm
    36, and no 35, api server 35, base64 35, k3s 35, keys 35, to make 35, at 34, error download 34, is not 34, modul 34,
    cattl 33, certificatesigningrequest certificat 33, error decod 33, fil 33, given 33, lts 33, request from 33, sha265
    33, sleep 33, ubuntu 33, ubuntu lts 33, cluster or 32, config config 32, illegal 32, info config 32, is invalid 32,
    it has 32, no cloud 32, or it 32, provider specifi 32, sign request 32, will 32, hash format 31, provid credential
    31, server unknown 31, to authenticat 31, unknown hash 31, agent 30, anonymou cannot 30, bootstrap kubeconfig 30,
    error receiv 30, kube system 30, system anonymou 30, z0 30, abcdef cannot 29, and disk 29, bootstrap abcdef 29,
    datastor and 29, etcd fail 29, make 29, none of 29, regular 29, respons 29, second 29, smp tue 29, control plan 28,
    get resourc 28, has expir 28, server token 28, the api 28, verify 28, chang 27, configurat 27, creat
    certificatesigningrequest 27, k3s serv 27, oct 27, serv kubelet 27, are 26, has 26, job 26, k3s vers 26, might have
    26, plan 26, request 26, the secret 26, tue 26, cannot 25, control 25, input 25, might 25, not ready 25, server is
    25, wait 25, config 24, config no 24, connect to 24, debug 24, default fals 24, error 24, error servic 24, in the
    24, logg 24, network found 24, not chang 24, updat cni 24, 6443 v1 23, couldn 23, not set 23, rancher 23, the
    cluster 23, to verify 23, unit 23, and try 22, ca certificat 22, data directory 22, fals 22, linux 22, no network
    22, statu failur 22, v1 k0s 22, will try 22, cni config 21, cni net 21, config file 21, counter 21, counter is 21,
    discovery 21, error fail 21, etc cni 21, info will 21, job restart 21, k0s 21, ma 21, restart counter 21, restart
    job 21, servic schedul 21, v1 linux 21, valid 21, data dir 20, datastor 20, disk 20, execut phas 20, kubelet crt 20,
    kubelet v1 20, prepar server 20, stat 20, break 19, cloud provider 19, error execut 19, help 19, help for 19, in etc
    19, kubelet 19, kubelet bootstrap 19, request cluster 19, to decod 19, to request 19, to updat 19, azur 18, can 18,
    cluster info 18, fail 18, failur 18, found in 18, is at 18, kube controller 18, reconcil 18, reconcil with 18,
    schedul 18, schedul restart 18, temporary 18, temporary etcd 18, to reconcil 18, tue oct 18, uninstall sh 18, utc
    x86 18, with temporary 18, aes 17, controller manager 17, for token 17, github 17, github com 17, latest 17, put 17,
    server bootstrap 17, size 17, worker 17, x86 x86 17, can caus 16, cp1 6443 16, creat 16, dev 16, dir 16, find jws
    16, http cp1 16, in network 16, jun 16, map for 16, none 16, phas 16, receiv 16, script 16, signatur in 16, smp 16,
    this can 16, unit kubelet 16, updat 16, usr bin 16, agent fail 15, armv7l gnu 15, availabl 15, bst armv7l 15,
    cleanup 15, creat new 15, crypto 15, ctr 15, do not 15, gnu linux 15, kub 15, kubelet servic 15, node to 15, proces
    exit 15, see 15, to retriev 15, use kubeadm 15, v7l 15, xxxx 15, basic -15, basic auth -15, been -15, by unknown
    -15, certificat authority -15, command -15, connect refus -15, defin -15, discovery file -15, error gett -15, error
    occurr -15, find the -15, generat -15, machin -15, master -15, master cannot -15, must -15, not after -15, occurr
    -15, the master -15, to join -15, to setup -15, unknown authority -15, us -15, again get -16, already -16, bind -16,
    cent -16, cluster informat -16, container -16, dbus -16, error respons -16, find -16, for cni -16, from daemon -16,
    from the -16, installer -16, join -16, k3s token -16, kubeconfig error -16, lib rancher -16, lower -16, nil nil -16,
    operat you -16, pair -16, plugin -16, referenc -16, result -16, server endpoint -16, the host -16, tim out -16, too
    -16, unauthoriz operat -16, validat fail -16, are not -17, be set -17, both -17, cert http -17, detect -17, disabl
    -17, file must -17, gett -17, info is -17, iptabl -17, kubeadm k8s -17, may not -17, nil -17, open -17, read -17,
    root -17, than -17, tim -17, to list -17, token invalid -17, you are -17, 6444 cacert -18, client certificat -18,
    daemon -18, default -18, get ca -18, line -18, only -18, pull secret -18, respons from -18, server get -18, sign by
    -18, with the -18, 2380 expect -19, 6443 connect -19, argument -19, cacert -19, cluster found -19, dns -19, http
    2380 -19, info timeout -19, invalid valu -19, privat -19, privat key -19, runtim -19, tcp 6443 -19, the etcd -19,
    use token -19, valid yet -19, 2380 -20, apiserver -20, download the -20, endpoint -20, instead -20, list -20, pars
    -20, pull -20, stor -20, unabl -20, unabl to -20, up -20, use -20, webhook -20, certificat from -21, cgroup -21,
    content -21, error unauthoriz -21, etcd cluster -21, fail whil -21, namespac kube -21, request sign -21, servic -21,
    sign certificat -21, this server -21, time -21, vers -21, whil request -21, certificatesigningrequest in -22, creat
    resourc -22, group certificat -22, member of -22, not member -22, operat -22, resourc certificatesigningrequest -22,
    bootstrap cannot -23, config not -23, dial tcp -23, err -23, fatal msg -23, level fatal -23, out -23, timeout -23,
    6443 -24, api group -24, dial -24, etcd -24, imag -24, in api -24, initializ -24, refus -24, resourc -24, to creat
    -24, certificat has -25, certificat is -25, component config -25, docker -25, get component -25, unexpect statu -25,
    wait for -25, forbidden user -26, is forbidden -26, join 6443 -26, may -26, node password -26, port -26, you -26,
    befor -27, cluster id -27, exec -27, got -27, pleas -27, register -27, tcp -27, yet -27, go -28, kube -28, on -28,
    public configmap -28, support -28, the ca -28, to the -28, boo -29, ca cert -29, component -29, ip -29, authority
    -30, ca -30, kubelet configurat -30, or -30, slic -30, x509 certificat -30, by -31, encrypt -31, kubelet config -31,
    node -31, to -31, could not -32, need -32, could -33, init -33, token redact -33, but -34, 6443 api -35, kubeadm
    join -35, member -35, redact -35, x509 -35, group -36, http 6443 -36, kube public -36, start -36, io is -37, request
    certificatesigningrequest -37, host -38, name -38, test -38, the kubelet -38, level -39, after -40, the request -40,
    addres -42, msg -42, valu -42, configmap cluster -45, configmap -47, user -47, get http -48, tls -48, file -52,
    unexpect -52, is -58, oauth -59, oauth token -59, kubernet -61, miss -62, is requir -63, with -63, auth -65,
    forbidden -72, requir -73, user kubelet -79
  k0s-config-invalid: >-
    * -116, k0s 108, node config 98, k0sctl 90, extension 79, spec 76, balanc 61, error node 61, load 61, yaml 61,
    config error 59, json unknown 59, netwrok 59, node 58, singl 57, singl node 57, be used 51, storag 51, used 51,
    local 49, error 46, invalid node 45, spec network 45, valu invalid 45, network 43, api 42, error fail 40, unknown
    field 40, unmarshal 40, valu 40, cannot be 39, error invalid 36, field 32, network pod 32, config 30, json 30, and
    exit 29, anyth 29, befor it 29, cidr addres 29, cidr invalid 29, invalid cidr 29, it start 29, pod cidr 29, the
    configurat 29, to load 28, be 27, befor 27, config invalid 27, bad 26, unknown 26, in 25, it 25, an 24, validat 23,
    controller 22, at 21, and 20, cannot 20, exit 20, is invalid 20, cluster 18, configurat 17, invalid valu 17, or 15,
    api spec -15, old -15, old api -15, cluster cidr -17, file -17, name -17, subnet -17, network json -18, not -24,
    config yaml -29
  k3s-option-invalid: >-
    * -116, cluster cidr 131, k3s 122, flannel backend 119, cluster reset 114, is requir 114, config yaml 113, disabl
    traefik 113, sever 113, incorrect usag 107, requir 107, defin 100, incorrect 100, token is 100, yaml 100, agent 98,
    usag 98, disabl 94, kube apiserver 94, reset 93, backend 91, for 90, deploy 89, flag 88, instead 87, one 87, not
    defin 84, agent servic 83, cluster 82, k3s agent 81, apiserver 80, traefik 80, install k3s 76, one of 76, fatal 75,
    rke2 75, whil 75, us 74, arg 71, is deprecat 71, profil 70, registry mirror 69, restor 69, select 69, topic 68,
    embedd 66, cni 65, cannot 64, path 64, 6443 63, configur 61, dual 61, dual stack 61, msg 61, must 61, url is 61,
    usag flag 61, be one 60, k3s rke2 59, boolean 58, find expect 58, for server 58, to validat 58, token 58, valu 58,
    was specifi 58, for cluster 57, restart 57, help 56, server agent 56, server node 56, stack 56, yaml line 56, fatal
    msg 55, level fatal 55, use 54, external ip 53, no deploy 53, defin no 52, deprecat 52, perform 52, server 52, skipp
    52, pars error 51, flannel 50, invalid 50, k3s token 50, provid 50, yes 49, digest 48, or vers 48, rke2 runtim 48,
    role 48, runtim imag 48, servic 48, url 48, alongsid 47, can set 47, exampl 47, remov 47, cis instead 46, com
    rancher 46, latest 46, not exist 46, pars 46, profil is 46, use cis 46, compatibl 45, enforcement 45, primary 45, to
    restart 45, argument 44, cluster init 44, gadget 44, green 44, red 44, cidr 43, tag 43, to pars 43, deprecat pleas
    42, etcd 42, mode 41, must be 41, registry 41, cidr addres 40, cidr invalid 40, com 40, match pattern 40, pattern
    40, snap 40, you must 40, another 39, be empty 39, imag reg 39, in config 39, must not 39, snapshot 39, support for
    39, be used 38, external 38, only 38, rke2 server 38, invalid cidr 37, not find 37, referenc 37, start lightweight
    37, validat 37, formatt 36, incorrectly 36, network policy 36, normally 35, resett 35, server creat 35, and start
    34, are not 34, kernel default 34, line 34, server servic 34, unknown 34, cloud provider 33, expect or 33, mirror
    33, not be 33, remov server 33, server from 33, start 33, but not 32, ip 32, least one 32, provider 32, rke2 v1 32,
    cannot perform 31, endpoint build 31, pleas 31, provid but 31, used 31, you 31, be 30, build kine 30, cp 30, creat
    storag 30, default 30, resolv conf 30, systemctl cat 30, tls san 30, befor 29, build 29, exampl org 29, exec 29, k3d
    29, k3d vers 29, node label 29, org 29, pleas use 29, reg 29, reg exampl 29, san 29, to be 29, v5 29, vers v5 29,
    wireguard 29, cloud 28, k3s v1 28, lightweight 28, lightweight kubernet 28, name 28, rm 28, true 28, xxx 28, addr
    27, aliyunc 27, aliyunc com 27, backend is 27, init 27, ipv4 27, kube 27, policy 27, protect 27, protect kernel 27,
    ubuntu smp 27, cis 26, config 26, multu 26, and servic 25, are support 25, file or 25, found in 25, http urls 25, is
    25, k3s exec 25, only http 25, systemctl 25, thu oct 25, urls are 25, at least 24, calico 24, exec command 24, flag
    opt 24, least 24, specifi 24, storag backend 24, tls 24, amd64 23, fd00 23, flag and 23, remov the 23, system k3s
    23, canal 22, colima 22, conf etc 22, enabl true 22, etc init 22, eth1 22, flag is 22, mac 22, rancher rke2 22,
    start k3s 22, successfully 22, use token 22, 3306 21, advertis addres 21, an argument 21, control plan 21, etc
    systemd 21, exampl com 21, flag need 21, kine 21, start kubernet 21, to 21, to join 21, after restart 20, air 20,
    air gapp 20, containerd 20, etc resolv 20, fail after 20, gapp 20, level 20, mysql 20, need an 20, node fail 20, opt
    20, statu failur 20, systemd system 20, are 19, failur 19, for k3s 19, ipv4 ipv6 19, k3s server 19, servic cidr 19,
    thu 19, aarch64 aarch64 18, could not 18, creat servic 18, have 18, ip from 18, kubeconfig mode 18, linux generic
    18, raspi ubuntu 18, rc3 18, servic file 18, ubuntu 18, utc aarch64 18, v1 in 18, was 18, writ kubeconfig 18, at 17,
    becaus 17, bin rke2 17, file etc 17, in container 17, k3s2 17, match 17, oct utc 17, os 17, result exit 17, smp 17,
    sudo bin 17, v1 k3s2 17, cmd 16, control 16, exit code 16, generic ubuntu 16, installat of 16, oct 16, of selinux
    16, skip 16, skipp installat 16, aarch64 15, aarch64 gnu 15, code exit 15, could 15, cpu 15, download 15, generic
    15, k3s vers 15, of 15, once 15, pleas set 15, cni vers -15, container runtim -15, different -15, dump -15, exit
    fail -15, exit operat -15, for interfac -15, for node -15, for servic -15, iptabl -15, is provid -15, kube proxy
    -15, label invalid -15, mirror cannot -15, mon utc -15, panic expect -15, parameter valu -15, path is -15, selinux
    true -15, sinc mon -15, start pre -15, wait for -15, when config -15, 6443 connect -16, allocat -16, argument many
    -16, but no -16, configurat from -16, configurat valu -16, connect reset -16, couldn -16, creat fail -16, critical
    -16, critical configurat -16, daemon is -16, default rout -16, default runtim -16, error invalid -16, etcd servic
    -16, etcdserver -16, fals -16, for max -16, insecur -16, invalid kernel -16, ip for -16, ipv6 -16, kernel parameter
    -16, many -16, many for -16, nil -16, not authoriz -16, overlay -16, parameter -16, pods flag -16, pre -16, publish
    -16, requir user -16, retriev configurat -16, server not -16, set when -16, shim -16, shim start -16, sinc -16,
    start fail -16, start shim -16, to creat -16, unhealthy -16, unhealthy cluster -16, user etcd -16, valu mismatch
    -16, authoriz -17, config path -17, correspond -17, cp1 6443 -17, determin -17, disk -17, err -17, from server -17,
    informat -17, initial cluster -17, k0s -17, k3s url -17, kernel -17, key file -17, lib rancher -17, max -17, max
    pods -17, metadata -17, node1 -17, not ready -17, pull -17, rack -17, refus -17, slic -17, the server -17, time
    level -17, to select -17, upgrad -17, utc ago -17, will -17, binary -18, character -18, cidr pleas -18, go -18,
    member -18, mismatch -18, must specify -18, not valid -18, not within -18, number -18, password -18, pleas recreat
    -18, rout -18, specify -18, v1 k3s -18, within -18, within the -18, api server -19, can not -19, cluster info -19,
    config file -19, curl sf -19, data dir -19, discovery fail -19, due -19, due to -19, error flag -19, executabl -19,
    fail error -19, get k3s -19, http get -19, io k3s -19, k3s io -19, kubelet servic -19, msg discovery -19, nvidia
    -19, operat not -19, requir conntrack -19, server x509 -19, sf -19, sf http -19, such file -19, wait -19, warn -19,
    activ -20, decod -20, execut -20, is specifi -20, malform -20, net -20, of cluster -20, pq -20, registri yaml -20,
    tcp -20, to use -20, unles -20, already -21, between -21, bin kube -21, ca -21, cni network -21, cri -21, initial
    -21, is too -21, mask -21, old -21, out -21, port -21, recreat -21, system -21, thre -21, unauthoriz -21, as root
    -22, convert yaml -22, first -22, is invalid -22, kind -22, network config -22, run -22, run as -22, socket -22, to
    connect -22, type -22, been -23, cidr is -23, msg fail -23, requir subsystem -23, subsystem -23, cp1 -24, dir -24,
    etcd cluster -24, has -24, if -24, pods -24, ready -24, redact -24, registri -24, selinux -24, statu -24, token
    redact -24, too -24, allow -25, app -25, container -25, convert -25, daemon -25, erro -25, flag provid -25,
    initializ -25, or etcd -25, server no -25, this -25, client -26, curl -26, etcd local -26, fail flag -26, limit -26,
    no such -26, quota -26, shorthand -26, such -26, support -26, to retriev -26, var lib -26, verify flag -26, was not
    -26, leaderelect -27, leaderelect lost -27, lib -27, lost for -27, miss requir -27, mon -27, to find -27, bad -28,
    detect -28, etcd server -28, get -28, kubeadm init -28, lost -28, rancher -28, stat -28, be specifi -29, etc -29,
    memory -29, miss -29, rang -29, retriev -29, bootstrap -30, cluster ip -30, not support -30, proxy -30, time -30,
    deploy traefik -31, own -31, pod -31, server must -31, var -31, aws -32, cgroup -32, id -32, interfac -32, invalid
    argument -32, proces -32, x509 -32, controller -33, discovery -33, either -33, error -33, kernel panic -33, api -34,
    docker -34, load -34, authenticat -35, exit -35, http -35, plugin -35, schem -35, valid -35, not found -36, panic
    -36, and node -37, availabl -37, cat etc -37, data -37, format -37, found -37, host -37, local -37, io -38, user
    -38, expect key -39, flannel exit -39, rootles -39, be set -40, file -40, kubeadm -40, runn -40, than -40,
    certificat -41, enabl -41, rancher k3s -41, conntrack -44, in -46, info -47, etc rancher -48, connect -51, v2 -56,
    fail -60, key -61, as -62, listen -70, the -77
  kernel-defaults-protected: >-
    * -115, kernel 96, protect kernel 95, protect 87, kernel panic 75, invalid kernel 72, overcommit 71, expect 69,
    overcommit memory 66, panic 61, actual valu 60, valu actual 60, actual 59, expect valu 58, flag kernel 56, kernel
    flag 55, memory expect 55, valu 50, flag vm 44, valu invalid 39, vm overcommit 37, vm 36, on 35, flag 34, keys 34,
    oo 34, invalid 33, kernel parameter 32, root 32, err invalid 31, kernel default 31, max 30, parameter 30, byt 29,
    every 29, default 27, memory 27, panic on 27, container manager 25, rancher rke2 25, cat 23, cat etc 23, with 23,
    etc rancher 22, manager 22, rke2 config 22, again 21, cis profil 21, instead 21, itself 21, kubelet exit 21, panic
    expect 21, set on 21, sett 21, six 21, switch 21, switch on 21, what 21, which 21, be set 20, boot 20, differ 20,
    differ from 20, manager invalid 20, rancher 20, on the 19, they 19, rke2 17, the kubelet 17, at 16, kubelet 16, the
    host 16, valu vm 16, exit 15, start container 15, is -15, sys kernel -15, sys vm -15, open -16, server -16, profil
    cis -17, kernel vers -18, open proc -18, proc -19, proc sys -19, sys -19, group etcd -20, group unknown -20, k3s
    -20, kernel modul -20, modul -20, requir group -20, unknown -20, unknown group -20, unknown user -20, user unknown
    -20, group -21, us -23, when -23, miss requir -24, requir user -24, user etcd -24, miss -25, vers -25, etcd -29,
    requir -29, user -29
  kernel-memory-fragmented: >-
    * -109, page allocat 121, allocat 79, page 69, allocat failur 58, failur order 58, order mode 58, order 52, caus
    exit 48, exec setn 48, for init 48, proces for 48, runn exec 48, setn 48, setn proces 48, mode 47, failur 45,
    veth41d2 41, veth77aa 41, caus 38, init caus 35, daemon fail 32, add the 31, pair interfac 31, and container 28, and
    then 28, container start 28, contiguou 28, fragment 28, now 28, now and 28, pair 28, plenty 28, show 28, to add 28,
    uptim 28, abov 27, although 27, kernel memory 27, memory is 27, then 27, child 25, sandbox 25, all 24, cannot
    allocat 24, free 24, network namespac 24, the host 24, need 23, only 23, and 22, exit statu 22, long 22, runc 22,
    exit 21, block 20, from 20, interfac 20, is too 20, the 20, for 19, left 19, new 19, runn 19, add 18, after 18, fail
    runn 18, init 18, to start 18, proces 17, statu unknown 17, java 16, cannot 15, exec 15, allocat memory -15, cgroup
    -15, proces go -15, unabl -15, unabl to -15, user namespac -15, container init -16, max -16, page size -16, size
    -16, docker error -17, user -17, container proces -18, go -18, proces caus -18, align -21, not -23, docker -27
  kernel-module-missing: >-
    * -109, ipvs 177, such devic 165, vxlan 162, insmod 158, modprob 154, modul 152, ipset 151, wireguard 149, netlink
    141, vs 134, devic 127, netfilter 124, kernel 113, this host 106, support 105, ip vs 103, kernel modul 102, veth
    102, operat not 96, v1 legacy 95, mark 93, tabl does 92, flannel exit 90, not exist 89, conntrack 88, load 88, add
    85, bridg 85, config 85, sys net 85, legacy 84, lib modul 84, modprob error 83, net bridg 83, modul is 81, tabl 81,
    addrtyp 78, nf conntrack 78, not availabl 75, register 75, vendor 75, jetson 74, lib 74, openwrt 74, operat 74,
    synology 74, on this 73, couldn load 72, interfac operat 72, devic unknown 71, protocol not 71, tegra 71, err no 70,
    not support 70, such 70, filesystem 69, raspi 69, this 68, iptabl 67, br 66, error receiv 66, net 66, the kernel 66,
    creat 65, stat proc 64, iptabl nat 63, legacy unknown 63, v7 63, can use 62, overlay 62, comment 61, error register
    61, kernel config 61, register network 61, no such 60, iptabl does 59, overlay not 59, load match 58, kernel error
    57, proc sys 57, to insmod 57, custom 56, err 56, exit operat 56, unknown 56, protocol 55, restor 55, xt 55, bridg
    bridg 54, do you 54, ipvs not 54, linux node1 54, subsy 54, generat 53, match 53, subsy daemon 53, that 53, to
    initializ 53, exit with 52, network operat 52, target 52, br netfilter 51, error could 51, modul config 51, new 51,
    nft 51, pars kernel 51, cannot stat 50, config unabl 50, filter 50, rule 50, sysctl cannot 50, updat 50, you need
    50, k3s exit 49, prerout 49, with exit 49, could not 48, unknown opt 48, ce 47, could 47, host 47, sett up 47, alma
    46, alma linux 46, can 46, ocelot 46, seafoam 46, ip6tabl restor 45, not insert 45, open sess 45, opt xor 45, restor
    v1 45, sess to 45, tabl unknown 45, to kernel 45, tunnel 45, v7 cannot 45, workdir var 45, xor 45, xor mark 45,
    ignor 44, migrat 44, receiv 44, to pars 44, datapath 43, do 43, err exit 43, initializ iptabl 43, iptabl tabl 43,
    node1 43, runn proxy 43, k3s servic 42, availabl 41, couldn 41, exit fail 41, iptabl is 41, it is 41, reject 41,
    sess 41, directory lib 40, fatal modul 40, fetch 40, in directory 40, iptabl fail 40, modprob fatal 40, dst 39, exit
    39, exit statu 39, tabl filter 39, to mount 39, component overlay 38, error runn 38, ingres 38, insert 38, mqueu 38,
    overlay overlay 38, overlay workdir 38, server err 38, up 38, v6 38, workdir 38, dep 37, dep bin 37, file lib 37,
    format error 37, ipvs proxier 37, legacy couldn 37, moddep 37, moddep file 37, modul dep 37, mount overlay 37, open
    moddep 37, smp 37, ip tabl 36, linux releas 36, opt 36, upgrad 36, becaus the 35, max no 35, nat docker 35, rancher
    in 35, docker iptabl 34, fail to 34, ipset v7 34, match comment 34, match target 34, pleas ensur 34, proxier 34,
    proxy 34, raspberry pi 34, tun 34, add the 33, answer 33, cannot open 33, daemon fail 33, datapath loader 33, dport
    33, in your 33, loader 33, not get 33, pair interfac 33, possibl 33, rtnetlink 33, rtnetlink answer 33, subsy
    datapath 33, devic open 32, docker ce 32, error system 32, jul 32, pi 32, rhel 32, to open 32, to start 32, with
    result 32, cilium vxlan 31, creat fail 31, dev 31, raspberry 31, and kube 30, daemon creat 30, deprecat 30, exec
    format 30, flannel network 30, local 30, need to 30, network could 30, sync 30, becaus 29, directory 29, internal
    not 29, iptabl proc 29, is not 29, link 29, linux 29, not open 29, the ipvs 29, type 29, cluster init 28, cluster
    reset 28, extens 28, initializ 28, kube system 28, miss kernel 28, not creat 28, pair 28, previou 28, server cluster
    28, support miss 28, support subsy 28, time 28, track 28, use the 28, warn extens 28, canal 27, crash 27, dev mqueu
    27, file or 27, fs no 27, id 27, iptabl v1 27, lowerdir 27, master v1 27, not load 27, or directory 27, pend 27,
    bare 26, http 443 26, informat from 26, iptabl no 26, k8s io 26, sett 26, system verificat 26, verificat fail 26,
    you 26, act 25, add fail 25, built 25, cilium 25, error libkmod 25, error mount 25, fail creat 25, family 25,
    invalid argument 25, it 25, kmod 25, kmod search 25, libkmod 25, libkmod libkmod 25, moddep could 25, proxy server
    25, result exit 25, rootf 25, rootf at 25, search moddep 25, start fail 25, talk 25, talk to 25, to rootf 25, your
    kernel 25, an error 24, by the 24, crd 24, format 24, k3s server 24, machin 24, rancher 24, rocky 24, rocky linux
    24, veth1 24, veth2 24, daemon oci 23, dns 23, flannel 23, for family 23, have an 23, ipset go 23, iptabl support
    23, k3s 23, namespac name 23, no iptabl 23, preflight preflight 23, rc 23, search 23, server 23, stderr ipset 23,
    sysctl 23, system kube 23, udp 23, add new 22, commit 22, direct 22, imag amd64 22, interfac 22, lightweight 22,
    lightweight kubernet 22, then 22, wait nat 22, amd64 smp 21, availabl subsy 21, consol 21, consol serial0 21, consol
    tty1 21, creat devic 21, dummy 21, enabl in 21, fail error 21, fail with 21, for docker 21, in docker 21, invok 21,
    ip us 21, kvm 21, mayb 21, root dev 21, serial0 21, serial0 consol 21, test 21, the host 21, tty1 21, tty1 root 21,
    we 21, wsl2 21, x86 gnu 21, background 20, can set 20, dry 20, dry run 20, east 20, east comput 20, etcd master 20,
    fail no 20, grep 20, host pleas 20, ipv4 20, kube dns 20, nil 20, pars 20, proc 20, renam 20, renam var 20, reset
    20, run ignor 20, server no 20, servic kube 20, stderr 20, system docker 20, to register 20, us east 20, warn num
    20, and has 19, apply 19, deploy traefik 19, destinat 19, ensur 19, gnu 19, gnu linux 19, info rancher 19, is start
    19, kubernet 19, modul are 19, no deploy 19, not 19, phas preflight 19, plan etcd 19, qdisc 19, rootfstyp 19,
    rootfstyp ext4 19, smp fri 19, the follow 19, v2 is 19, verificat 19, vers v2 19, argument 18, config vni 18, enough
    18, error file 18, execut phas 18, fals direct 18, gbp 18, gbp fals 18, in 18, init us 18, line 18, load lib 18, map
    18, name for 18, network fail 18, port gbp 18, raspi ubuntu 18, restart 18, rout fals 18, sandbox 18, traefik 18, us
    kubernet 18, utc aarch64 18, vni port 18, vxlan config 18, aarch64 aarch64 17, auto 17, cc 17, cc resolver 17,
    comput 17, comput internal 17, containerd proces 17, deadlin 17, deploy 17, docker tmp 17, driver aufs 17, etcd
    local 17, follow 17, for user 17, ip6tabl 17, lib docker 17, manager with 17, modul v7 17, pars schem 17, proces pid
    17, rancher vers 17, resolver 17, resolver wrapper 17, rke2r1 17, send updat 17, tcp 17, to cc 17, v1 rke2r1 17, v7
    modul 17, vers v7 17, with previou 17, wrapper 17, wrapper send 17, cpuset cgroup 16, docker error 16, enabl cpuset
    16, ensur that 16, exist 16, fail retry 16, flannel in 16, interval 16, out 16, phas 16, preflight some 16, send 16,
    server name 16, statu failur 16, storag driver 16, to sync 16, to the 16, took 16, updat to 16, 586 15, 586 kmod 15,
    age vers 15, communicat 15, content 15, fatal 15, fri 15, input 15, inter 15, iptabl or 15, iptabl wait 15, libkmod
    586 15, master 15, may be 15, miss 15, mount 15, name statu 15, nat chain 15, nf 15, node1 ready 15, perhap iptabl
    15, restrict 15, retry 15, rol 15, rol age 15, sock nil 15, statu rol 15, will not 15, app -15, architectur -15,
    cidr -15, config vers -15, configurat -15, context -15, driver with -15, error executabl -15, error load -15, filter
    into -15, graph driver -15, into kernel -15, kubeadm -15, learner -15, linux generic -15, linux kernel -15, load
    seccomp -15, must -15, must be -15, network policy -15, pod network -15, policy -15, policy controller -15, pthread
    -15, pthread creat -15, seccomp filter -15, selinux is -15, too old -15, tool -15, x86 -15, xfs -15, calico -16,
    cgroup v1 -16, containerd -16, creat shim -16, curl -16, docker daemon -16, error gett -16, error sett -16, exec
    start -16, exit code -16, flag -16, for more -16, gpu -16, help for -16, in system -16, info msg -16, ip with -16,
    level info -16, more informat -16, mount sys -16, not directory -16, proces exec -16, runn -16, see -16, shim task
    -16, system path -16, worker3 -16, at line -17, back -17, can chang -17, chang directory -17, conntrack not -17,
    dial tcp -17, due -17, due to -17, executabl -17, executabl file -17, gett -17, iptabl legacy -17, ipv6 conf -17,
    memory -17, mismatch -17, modprob can -17, net ipv6 -17, of the -17, open var -17, or -17, raspbian gnu -17, save
    -17, select -17, setup -17, sha256 -17, to get -17, unknown flag -17, warn iptabl -17, with the -17, arch -18, be
    root -18, bin sh -18, capabiliti -18, config not -18, directory to -18, fail unknown -18, json -18, layer -18, leas
    -18, more -18, net netfilter -18, netfilter nf -18, on -18, on devic -18, open etc -18, param -18, preempt -18,
    program -18, requir conntrack -18, run kubelet -18, smp preempt -18, time level -18, to -18, unix -18, allocat -19,
    config toml -19, etc kubernet -19, initializ graphdriver -19, is disabl -19, kind -19, level -19, manager -19,
    plugin type -19, present -19, shim -19, socket -19, systemd -19, after -20, auth -20, chain -20, error fail -20,
    file not -20, in the -20, kernel security -20, old -20, pre -20, runsc -20, runtim handler -20, spec -20, stor -20,
    sys kernel -20, vers is -20, api -21, bridg addr -21, cap -21, command -21, conmon -21, dockerd -21, file system
    -21, flannel backend -21, not mount -21, only file -21, read only -21, stat var -21, sys -21, token -21, caus -22,
    formatt -22, limit -22, mode -22, rev -22, to load -22, toml -22, unresolvabl -22, ago -23, command fail -23, config
    yaml -23, determin -23, does -23, does not -23, error creat -23, into -23, kubeadm config -23, security -23, and
    userspac -24, append -24, at -24, by userspac -24, com -24, config cgroup -24, dial -24, error -24, fail err -24,
    incompatibl settyp -24, network interfac -24, pids -24, provid but -24, settyp -24, settyp hash -24, such network
    -24, userspac -24, userspac incompatibl -24, with revis -24, add rout -25, chang -25, cluster -25, err unabl -25,
    eth0 operat -25, field -25, kernel and -25, key -25, nil dev -25, path -25, rout via -25, runc -25, too -25, via
    -25, via nil -25, your linux -25, activ -26, are not -26, driver -26, longer -26, no longer -26, platform -26, rpc
    -26, run -26, sinc -26, unit -26, usr -26, already -27, chain kube -27, creat chain -27, dev eth0 -27, docker no
    -27, exec -27, ip forward -27, selinux -27, thread -27, v1 nf -27, cdi -28, encrypt -28, graphdriver -28, protect
    -28, protect kernel -28, resolv -28, try -28, var -28, zfs -28, certificat -29, container -29, critical -29,
    dockershim -29, file exist -29, fully -29, kube servic -29, random -29, v1 can -29, address -30, and -30, nftabl
    -30, runtim -30, cni -31, configur -31, controller -31, doesn -31, error start -31, imag -31, pod -31, statu iptabl
    -31, upperdir -31, conf -32, env -32, error initializ -32, binary -33, conntrack max -33, is -33, kernel vers -33,
    yaml -33, backend -34, by -34, ip6tabl v1 -34, kube -34, lts -34, to set -34, ubuntu lts -34, unsupport -34, addres
    family -35, by protocol -35, family not -35, forward -35, initializ ip6tabl -35, ip6tabl tabl -35, label -35, max
    -35, start -35, etc -36, hashsiz -36, node -36, support type -36, conntrack parameter -38, only -38, with -38, max
    permiss -39, not find -39, overlay2 -39, support by -39, requir -40, but -42, eth0 -42, iptabl content -42, ipv4 ip
    -42, ipv6 -42, parameter -42, find -43, max to -43, incompatibl -44, nf tabl -45, tabl nat -45, read -46, rout -46,
    such host -46, vers -46, with modprob -46, content are -47, seccomp -47, for -48, set to -48, writ -49, devmapper
    -51, generic -51, are -52, deni -52, permiss -52, permiss deni -52, fail -54, file -54, kernel does -54, modul br
    -54, modul nf -54, sys modul -54, writ sys -54, plugin -55, not permitt -58, permitt -58, addres -60, disabl -63,
    not set -65, kubelet -67, cgroup -94
  kernel-too-old: >-
    * -110, bpf 206, kernel 206, ns 162, kernel vers 116, setsockopt 104, getsockopt 102, funct not 86, el7 x86 85,
    funct 84, implement 79, not implement 79, el7 78, linux 75, or 73, kernel releas 71, destination 69, ip error 69,
    error ip 68, hostproc 68, nsenter cannot 68, linux kernel 66, releas 66, cgroup no 65, error pars 65, or newer 65,
    verifier 64, your linux 63, invalid argument 62, requir 62, bpf prog 60, support for 59, need 57, cilium 56, doesn
    56, to list 55, prog 54, btf 53, docker error 53, is malform 53, old 53, unprivileg 53, unprivileg port 53, proc 52,
    to apply 52, apply caps 51, x86 is 50, aren 49, el6 49, el6 x86 49, or later 49, remain 49, remain namespac 49,
    unshar remain 49, argument 48, cannot open 48, program 48, caps 46, cooki 46, newer 46, pipe caus 46, requirement
    46, split 46, bpff 45, bpff host 45, fail sys 45, h8x2m 45, later 45, requir kernel 45, volum bpff 45, runn docker
    44, support 43, fact 41, namespac 41, to unshar 41, bpf is 40, daemon oci 40, fs bpf 40, list 40, malform 40, init
    crash 39, x86 39, enabl in 38, for volum 38, ip 38, kernel or 38, mount volum 38, ok 38, pars 38, port 38, up fail
    38, volum set 38, fatal 37, ansibl 36, assert 36, assert ansibl 36, volum 36, your 36, apply 35, is unsupport 35,
    pipe 35, set up 35, the kernel 35, upgrad 34, fail start 33, in the 33, microsoft 33, vers 33, window 33, bpf cgroup
    32, devic fail 32, ip unprivileg 32, port start 32, prog query 32, proxy server 32, query 32, query bpf 32, too old
    32, fail for 31, kernel does 31, cgroup devic 30, cgroup init 30, container on 30, copy 30, data to 30, on cent 30,
    broken 29, sys fs 29, directory 28, enabl 28, is 28, mode 28, nsenter 28, vers not 28, caus writ 27, docker pleas
    27, implement unknown 27, kernel to 27, kube proxy 27, proces caus 27, socket 27, check fail 25, container context
    25, error wait 25, for container 25, not directory 25, path type 25, type check 25, cancel 24, context cancel 24,
    host path 24, ipv4 ip 24, unsupport 24, up 24, wait for 24, at sat 23, context 23, featur that 23, kubeadm and 23,
    offer 23, sat utc 23, start 23, the component 23, container proces 22, engin 22, hit 22, init 22, invalid 22, limit
    hit 22, minimal 22, recommend 22, seri 22, system call 22, age 21, begin 21, begin at 21, greater 21, greater than
    21, icmp 21, kubeconfig etc 21, lack 21, logs 21, logs begin 21, net ipv4 21, sat 21, that this 21, unprivileg icmp
    21, wait 21, ipvs 20, kube bin 20, kubernet kube 20, logtostderr 20, more than 20, opt kube 20, result start 20,
    start limit 20, stopp docker 20, unshar 20, upgrad your 20, bin kube 19, equal 19, equal to 19, mount cgroup 19, too
    19, with result 19, activ runn 18, bootstrap data 18, fail invalid 18, hostnam overrid 18, kube 18, open proc 18,
    overrid 18, runn proxy 18, runn sinc 18, server err 18, servic kubernet 18, true 18, activ activ 17, bin 17, error
    runn 17, fail 17, fail with 17, featur 17, lts 17, more 17, stopp 17, system kube 17, tegra 17, this kernel 17,
    current 16, error system 16, invalid plugin 16, pleas upgrad 16, plugin config 16, rhel 16, runn 16, system
    verificat 16, unstabl 16, verificat 16, vers is 16, can be 15, etc systemd 15, load etc 15, preset disabl 15, statu
    failur 15, sys net 15, vers from 15, argument unknown -15, authenticat -15, certificat -15, conf -15, coredn -15,
    error load -15, fd -15, filter into -15, incompatibl -15, init seccomp -15, install -15, into kernel -15, load
    seccomp -15, memory limit -15, netfilter -15, os linux -15, panic -15, proxier -15, releas core -15, stat -15,
    subsystem -15, support api -15, support cgroup -15, to init -15, after -16, be -16, caus fail -16, default -16,
    driver -16, exit -16, fail operat -16, family -16, gfp -16, loos -16, lower than -16, miss -16, overlay2 -16,
    permiss -16, permiss deni -16, rpf -16, runtim -16, set to -16, sys kernel -16, to call -16, to get -16, unit -16,
    api vers -17, container -17, ensur -17, is set -17, linux releas -17, lower -17, only -17, open sess -17, rootf -17,
    sess to -17, sysctl -17, task -17, to kernel -17, token -17, ubuntu -17, unexpect kernel -17, unsupport docker -17,
    use -17, v7 cannot -17, verificat unexpect -17, ago -18, are -18, error receiv -18, kernel error -18, libseccomp
    -18, not mount -18, of -18, overlay -18, sock -18, an -19, attr -19, config -19, match -19, not found -19, proc self
    -19, self attr -19, sess -19, writ proc -19, api -20, by the -20, config config -20, custom -20, ipvs not -20,
    receiv -20, seccomp -20, seccomp filter -20, to run -20, unexpect -20, found -21, into -21, k3s -21, network -21,
    self -21, valu -21, etcd -22, is requir -22, max -22, not permitt -22, permitt -22, support by -22, systemd -22, to
    creat -22, to load -22, could -23, could not -23, new -23, run -23, deni -24, flag -24, kernel config -24, operat
    not -24, containerd -25, iptabl -25, pod -25, set -25, user -25, filter -26, ipset v7 -26, it -26, updat -26, can
    -27, cgroup memory -27, core -27, exist -27, ipset -27, no -27, on -27, conntrack -28, by -29, exec -31, fail unabl
    -31, kubelet -31, docker vers -32, v7 -32, cpu -33, creat -33, file -33, operat -34, v1 -40, modul -51, protect -54,
    protect kernel -54, not support -55, memory -57, kernel modul -64
  keyring-quota: >-
    * -108, keyr 179, keyctl 139, sess key 117, sess 112, disk quota 87, quota exceed 85, the keyr 76, gadget 63, exceed
    55, key 53, quota 52, key disk 50, creat sess 49, disk 44, says 39, the cgroup 39, that the 38, sulk 36, join sess
    31, keyr unabl 31, sess keyr 31, that 30, to join 30, init unabl 27, of the 26, join 24, not valid 24, the 24, fail
    container 22, exceed unknown 21, init caus 21, valid 20, creat 19, not creat 19, error could 18, container error 17,
    container init 17, containerd start 17, container proces 16, to creat 16, do 15, gets 15, here 15, host root 15, key
    and 15, other 15, root may 15, to do 15, disk is -15, containerd tmpmount -18, lib containerd -18, mkdir -18, mkdir
    var -18, tmpmount -18, var -18, var lib -18, backend -19, unknown -19, on -20
  kubeadm-config-invalid: >-
    * -112, kubeadm 172, invalid valu 135, kind 129, couldn 123, master 104, yaml 104, discovery file 103, configurat
    97, convert yaml 95, api 89, group vers 89, vers kind 89, mix 87, specify 84, config with 83, couldn pars 83, doesn
    83, api spec 82, kubeadm config 82, init config 80, configurat kind 79, argument 78, pars 77, discovery 75, old api
    75, or 75, unmarshal 75, kubeadm k8s 74, for kubeadm 73, hostport 71, be valid 70, config from 70, stabl 70, convert
    69, can not 68, external 68, ml 67, ya 67, master configurat 66, init 65, accept at 64, arg receiv 64, at most 64,
    most arg 64, arg 62, new control 62, core dns 61, api advertis 59, error flag 59, load certificat 59, unrecogniz 59,
    unrecogniz featur 59, use 59, file must 58, most 58, crt 57, valu 57, certificat for 56, decod config 56, receiv 56,
    file 55, join 55, core 54, host root 54, root filesystem 54, the path 54, real 52, the real 52, individual 51,
    without 51, accept 49, don 49, help 49, io v1beta4 49, latest1 49, pleas use 49, semantic 49, spec 49, v1beta4 49,
    doesn match 48, endpoint 48, exampl com 48, must specify 48, configurat api 47, filesystem 47, k8s io 47, path to
    47, rootf 47, see 47, small 47, too small 47, valid 47, api server 46, invalid configurat 46, is used 46, k8s 46,
    subnet invalid 46, valid ip 46, boostrap 45, cluster configurat 45, crt open 45, doesn have 45, host 45, instanc 45,
    add new 44, advertis addres 44, certificat file 44, command 44, cp1 44, if all 44, network cidr 44, with embedd 44,
    cluster that 43, must 43, new 43, subdomain 43, to add 43, apiserver advertis 42, config 42, match pattern 42, old
    42, pattern 42, advertis 41, crt no 41, exampl 41, fetch file 41, file url 41, pod network 41, statu not 41, txt
    statu 41, unknown command 41, all 40, check if 40, etcd local 40, group 40, inclusiv 40, lb 40, lin 40, an argument
    39, certificat or 39, discovery token 39, either 39, embedd 39, flag need 39, http reg 39, invalid imag 39, kubernet
    vers 39, need an 39, not includ 39, number 39, the certificat 39, the requir 39, the secret 39, use token 39,
    endpoint addres 38, file with 38, join cluster 38, neither 38, that 38, add 37, be ipv4 37, between 37, cert sans
    37, io 37, ipv6 addres 37, nor 37, sans 37, str 37, with 37, cp1 is 36, dns 36, interpret 36, interpret group 36,
    ipv4 or 36, kind unmarshal 36, not interpret 36, of an 36, or ipv6 36, read config 36, representat 36, textual 36,
    can 35, cp 35, for the 35, if 35, imag repository 35, not allow 35, or etcd 35, or key 35, pars subnet 35, format
    34, ip addres 34, kubeadm join 34, pki ca 34, preflight couldn 34, unabl 34, unabl to 34, extra args 33, load the
    33, need 33, object 33, repository 33, schem is 33, failur 32, kubeadm init 32, label 32, valu 2379 32, be set 31,
    byt 31, crictl 31, driver systemd 31, must be 31, server cert 31, to the 31, unmarshal error 31, authenticat 30, be
    30, credential 30, includ 30, tls 30, twic 30, was found 30, and api 29, couldn find 29, error convert 29, error
    pars 29, experimental 29, informat that 29, is mandatory 29, kind and 29, mandatory 29, mandatory informat 29, open
    etc 29, run kubeadm 29, to json 29, yaml to 29, allow 28, args 28, external etcd 28, extra 28, is specifi 28, at 27,
    etcd 27, go struct 27, ipv6 27, reg exampl 27, skip 27, spec kubeadm 27, struct 27, struct field 27, dl 26, dl k8s
    26, http dl 26, informat 26, io releas 26, not valid 26, reg 26, secret 26, stderr lin 26, yaml upload 26, com 25,
    featur gate 25, file etc 25, from 25, gate 25, have 25, path 25, releas stabl 25, stabl txt 25, to fetch 25, txt 25,
    2379 24, ca crt 24, code 24, json 24, key 24, kubeadm configurat 24, kubeadm v1 24, stderr 24, used 24, addres read
    23, config v1alpha2 23, dns subdomain 23, error error 23, failur load 23, for 23, found in 23, if the 23, or but 23,
    read str 23, schem 23, server endpoint 23, str expect 23, url 23, url or 23, v1alpha2 master 23, addres 22, altnam
    22, but found 22, existenc 22, json yaml 22, kube config 22, kubernet bootstrap 22, on disk 22, or file 22, runtim
    fail 22, to decod 22, wildcard 22, an old 21, bootstrap kubelet 21, check 21, config path 21, debg 21, directory etc
    21, fail rpc 21, featur 21, plan endpoint 21, requir 21, task 21, uses an 21, disk 20, into go 20, json cannot 20,
    read 20, v1alpha2 20, cgroup driver 19, content of 19, document 19, driver 19, invalid 19, my 19, of file 19,
    preflight 19, sha256 19, subnet 19, the node 19, valid http 19, vers 19, cluster 18, expect or 18, file on 18, ipv4
    18, output time 18, releas 18, rfc 18, statu 18, url http 18, bind 17, ca verificat 17, continu 17, crictl not 17,
    log level 17, part 17, servic 17, the 17, to continu 17, vagrant 17, and 16, cacert 16, call iptabl 16, can be 16,
    cannot unmarshal 16, exist crictl 16, file uses 16, join token 16, kubernet kubelet 16, logs 16, root 16, specifi in
    16, stdout 16, was 16, an 15, and run 15, bas 15, bridg bridg 15, certificat 15, couldn load 15, gett statu 15,
    global 15, instead and 15, is too 15, kubelet conf 15, kubelet servic 15, kubernet master 15, msg gett 15, need to
    15, net bridg 15, of runtim 15, statu of 15, task k8s 15, unsaf 15, v1 instead 15, vers stabl 15, and kubeadm -15,
    as pod -15, check config -15, deprecat -15, error fail -15, etcd server -15, init apiserver -15, is miss -15, of the
    -15, pars as -15, pod yaml -15, proxy -15, ran -15, referenc -15, registri yaml -15, to init -15, to use -15, too
    old -15, yaml couldn -15, yes -15, coreo -16, coreo com -16, db1 -16, error file -16, error occurr -16, extension
    -16, fatal error -16, fetch the -16, flag opt -16, get url -16, http 6443 -16, interfac -16, log -16, multipl -16,
    nam -16, nod -16, not be -16, occurr -16, on -16, one of -16, preflight preflight -16, preflight some -16, preflight
    unabl -16, pull imag -16, resolv -16, same -16, seccomp -16, sha265 -16, some fatal -16, the same -16, var log -16,
    agent -17, certficat -17, cluster info -17, couldn fetch -17, fetch network -17, id -17, network pod -17, pars error
    -17, phas -17, ready -17, target -17, the kubeadm -17, back -18, bash kubeadm -18, default -18, different -18,
    docker -18, error open -18, is bash -18, kernel -18, load -18, max -18, port -18, request -18, stor -18, storag -18,
    the server -18, unexpect -18, unknown flag -18, 443 -19, an ipv4 -19, apiserver couldn -19, apiserver key -19,
    autodetect -19, bash -19, character -19, containerd -19, empty -19, error kubeadm -19, exit -19, external ca -19,
    fail err -19, for apiserver -19, has -19, incomplet external -19, info -19, invalid or -19, ipv4 addres -19, its
    -19, key for -19, kubelet config -19, load key -19, or incomplet -19, pki apiserver -19, pod -19, privat key -19,
    registri -19, reset -19, runn -19, the privat -19, to -19, after -20, by -20, command not -20, did -20, disabl -20,
    incorrect -20, incorrect usag -20, init pod -20, join 6443 -20, k0s -20, kubeadm command -20, metadata -20, only
    -20, privat -20, rout -20, slic -20, some -20, to get -20, token is -20, upgrad -20, usag flag -20, user -20, wait
    for -20, 6443 token -21, container -21, error invalid -21, ignor -21, ignor preflight -21, in -21, is valid -21,
    line -21, plugin -21, pull -21, connect -22, linux -22, minimum -22, var -22, warn -22, availabl -23, configur -23,
    controller -23, opt -23, rke2 -23, stat -23, type -23, calico -24, io v1beta2 -24, kubelet configurat -24, label
    invalid -24, provider configurat -24, runroot -24, setting -24, the control -24, the kubelet -24, up -24, v1beta2
    -24, x509 -24, you -24, ca certificat -25, config config -25, config file -25, not find -25, pleas check -25, rack
    -25, convert vers -26, memory -26, own -26, profil -26, 443 timeout -27, api group -27, are -27, ca failur -27,
    config yaml -27, dial -27, dial tcp -27, initial cluster -27, tcp 443 -27, cannot -28, err -28, is invalid -28, key
    file -28, provider -28, system -28, etc -29, initial -29, it -29, name -29, one -29, register -29, server -29, creat
    -30, data no -30, exist -30, init us -30, network config -30, not an -30, tcp -30, than -30, us kubernet -30, wait
    -30, invalid argument -31, registry -31, cni -33, config map -34, runtim -34, error -35, in addres -35, k3s -35,
    miss port -35, port in -35, provid -35, fail -36, validat -37, map -38, support -38, of -41, cert -42, this -43,
    kubeadm cert -44, timeout -44, get http -46, data -49, client -50, no -51, v1 -51, kubelet -52, get -53, vers v1
    -56, node -64, miss -69, fail to -71
  kubectl-not-configured: >-
    * -108, localhost 8080 129, 8080 120, localhost 102, 8080 connect 56, http localhost 51, tcp 8080 48, 8080 was 43,
    server localhost 43, kubernet cluster 38, load config 37, unreachabl 37, k3s k3s 36, error error 34, config file 32,
    vers dial 32, keep 31, open etc 31, api timeout 30, debian 30, file etc 30, get current 30, group list 30, list get
    30, server api 30, couldn get 29, api group 28, current 28, current server 28, error load 28, k3s yaml 27, about 25,
    administrator 25, cluster 25, get http 25, node worker 25, not configur 25, noth 25, refus 25, says 25, tri 25, wher
    25, etc rancher 24, has no 24, that 24, configur 23, listen 23, without 23, connect connect 22, rancher k3s 22, the
    node 22, worker 22, 8080 api 21, couldn 21, group 21, kubectl 21, list 21, did you 20, host or 20, load 20, or port
    20, refus did 20, right 20, right host 20, specify 20, specify the 20, the right 20, you 20, you specify 20, get 19,
    kubeconfig 19, open 19, the connect 19, connect 18, did 18, k3s vers 18, k3s1 18, timeout 18, v1 k3s1 18, vers 18,
    and 17, has 17, rancher 17, was refus 17, yaml 17, does 16, does not 16, file 16, server 16, to the 16, up 16, was
    15, 2379 -15, gnu -15, gnu linux -15, kubelet conf -15, kubernet kubelet -15, kube -16, from -17, etc kubernet -18,
    is -18, master -18, not -18, on -18, conf -19, etcd -19, found -19, linux -19, fail to -25, server 6443 -25, 6443
    was -28, kubelet -28, 6443 -37, fail -40
  kubelet-checkpoint-stale: >-
    * -114, checkpoint 186, stat 116, manager stat 95, manager 94, cpus 92, node and 89, cpu manager 76, is corrupt 73,
    static 70, checkpoint is 69, err start 59, start cpu 59, checkpoint manager 56, cpu 54, policy static 54, stat
    checkpoint 54, manager error 53, different 52, and 51, in 51, pleas drain 51, set 51, drain 50, default 49, manager
    err 48, are 47, present 46, error could 44, match with 44, policy 44, set of 43, doesn match 41, memorymanager 41,
    doesn 40, for the 40, current 39, real 39, stat for 39, the real 39, and resourc 38, are different 38, different
    node 38, node resourc 38, numa 38, numa node 38, resourc are 38, the numa 38, all 37, kubelet 37, memory stat 37,
    not initializ 37, machin 36, res 35, corrupt 34, manager could 34, pleas 34, different from 33, is different 33, dra
    32, is 32, to start 32, activat 31, could 31, could not 31, from 31, from the 31, of availabl 31, one 31, reserv 31,
    and remov 30, kubelet could 30, resourc memory 30, args 29, err 29, extra 29, extra args 29, initializ 29, kubelet
    extra 29, match 29, was 29, availabl cpus 28, initializ checkpoint 28, after 26, invalid stat 26, node 25, after the
    24, expect 24, fits 24, hardwar 24, it has 24, or was 24, refus to 24, restart 24, cpuset 23, fail mount 23, kubelet
    no 23, written 23, allocat 22, another 22, checkpoint policy 22, configur policy 22, couldn 22, damag 22, from stat
    22, policy none 22, propagat 22, stal 22, static differ 22, differ from 21, from checkpoint 21, not restor 21,
    object 21, other 21, record 21, restor stat 21, stat from 21, updat 21, cach 20, fail for 20, for volum 20, kubelet
    fail 20, mount volum 20, remov 20, under 20, up fail 20, vm 20, volum set 20, and delet 19, assign 19, drain this
    19, in container 19, no longer 19, pods stay 19, stay in 19, checkpoint file 18, differ 18, file 18, file var 18,
    refus 18, static policy 18, stay 18, volum 18, when 18, longer 17, which 17, befor restart 16, checkpoint checkpoint
    16, corrupt pleas 16, restart kubelet 16, start after 16, stat befor 16, container creat 15, kubelet cpu 15, manager
    checkpoint 15, mem 15, set up 15, size 15, the 15, the cpu 15, token 15, controller -15, kubelet is -15, less -15,
    statu -15, unknown -15, v1 -15, docker -16, recover -16, flag -17, must -17, no -17, number -17, number of -17,
    requir -17, server -17, devic -18, err fail -18, network -18, not found -18, request -18, path -19, than -19, cannot
    -20, unabl -20, unabl to -20, be -21, certificat -22, is not -22, not set -22, plugin -23, memory manager -24, found
    -25, topology -25, on -26, cgroup -35, json -36, db -37
  kubelet-config-invalid: >-
    * -117, reserv 212, evict 150, max pods 140, label 138, kubelet 130, configurat 127, allocatabl 116, node allocatabl
    116, specifi 110, kubelet config 108, be 106, threshold 105, unknown command 100, high 96, node label 96, gc 93,
    taint 88, max 87, low 86, unsupport 86, are not 83, pods 83, policy 79, cluster dns 78, hard 78, kubelet configurat
    78, not allow 75, invalid 73, worker3 is 72, decod yaml 71, topology 71, err unknown 70, resourc 68, static 68,
    allow 66, invalid node 66, not exist 66, system reserv 66, decod 65, to enforc 65, fail err 64, cpumanager 63,
    dependenci 62, ip can 62, schedul 62, node role 61, percentag 61, reserv cgroup 61, yaml error 61, argument many 60,
    cgroup limit 60, construct 60, for max 60, limit on 60, many for 60, pods flag 60, specify 60, static policy 60,
    systemd 60, to construct 60, ip node 59, role 59, validat node 59, can be 58, memory manager 58, rke2 vers 58,
    effect 57, label node 57, manager policy 57, role kubernet 57, with 57, command fail 56, conf yaml 56, kubelet
    invalid 56, command 55, error load 55, memory 55, rke2 55, run kubelet 55, be negativ 52, memory availabl 52,
    negativ 52, auth 51, no schedul 51, percent 51, signal 51, authenticat 50, config file 50, container runtim 50, cpu
    50, kube reserv 50, load config 50, loopback 50, manager fail 50, auth plugin 49, binary 49, certificat file 49, cri
    auth 49, enforc kube 49, flag is 49, grac 49, grac period 49, node 49, period 49, plugin binary 49, provider did 49,
    register cri 49, file with 48, for memory 48, kops 48, determin 47, k8s io 47, many 46, register 46, to register 46,
    are 45, did not 45, error fail 45, imag 45, metadata label 45, to run 45, did 44, invalid configurat 44, enforc 43,
    than 43, known to 42, quantity 42, rke2r2 42, swappines 42, sysctl 42, fail to 41, kube 41, kubelet exit 41, yaml
    line 41, dropin 40, express 40, is not 40, kubelet dropin 40, quantiti 40, regular 40, valu rack 40, vers v1 40,
    cgroup does 39, err 39, file var 39, jsn 39, merg 39, str 39, to decod 39, to validat 39, walk 39, part 38, reservat
    38, through 38, valu 38, file etc 37, kops kubernet 37, kubelet arg 37, kubelet exec 37, must 37, must match 37,
    root certificat 37, v1alpha1 37, cpu resourc 36, cpumanager unabl 36, determin reserv 36, insecur 36, on kube 36,
    reserv cpu 36, resourc for 36, invalid metadata 35, match the 35, method 35, qos 35, runtim containerd 35, v1beta1
    35, worker3 35, allow in 34, for static 34, line mapp 34, mapp valu 34, node ip 34, the 34, this context 34, tls12
    34, v1 the 34, valu are 34, availabl 33, capacity 33, exist 33, in this 33, threshold signal 33, with the 33, can
    not 32, dns 32, exit exit 32, known 32, kubereserv 32, log 32, logg 32, mapp 32, nodef 32, nodef availabl 32, not
    known 32, specifi for 32, start container 32, static pod 32, systemreserv 32, greater 31, greater than 31, io 31, is
    invalid 31, server node 31, evict threshold 30, kubernet io 30, metadata 30, not healthy 30, to be 30, to determin
    30, v1 30, cannot be 29, driver systemd 29, healthy 29, kube system 29, load kubelet 29, of 29, unknown 29, addres
    28, behavior 28, cipher 28, cipher suit 28, config k8s 28, or no 28, suit 28, unlimit 28, worker3 with 28, can 27,
    cgroup driver 27, doesn exist 27, io v1 27, k8s 27, kubelet no 27, kubernet v1 27, line 27, micro os 27, open suse
    27, suse 27, suse micro 27, fail 26, invalid kubeconfig 26, machin 26, on machin 26, os 26, pcpu 26, plugin plugin
    26, rsa 26, strconv 26, with node 26, zero 26, alphanumeric 25, alphanumeric character 25, apivers 25, config 25,
    exit statu 25, fri 25, kind apivers 25, label invalid 25, meta 25, meta kind 25, onlin 25, path type 25, subset 25,
    syntax 25, this 25, type meta 25, vm 25, arg 24, higher than 24, of type 24, on system 24, opt 24, plugin 24, some
    24, swap swap 24, configurat max 23, container manager 23, cpus is 23, format 23, hold 23, hold off 23, imag
    credential 23, node worker3 23, off time 23, quickly 23, repeat 23, repeat too 23, request repeat 23, resourc memory
    23, servic hold 23, signal memory 23, start request 23, swap or 23, too quickly 23, ecr 22, ecr credential 22, el9
    22, el9 x86 22, expect key 22, higher 22, oracl 22, oracl linux 22, pdt 22, pod start 22, servic start 22, set some
    22, singl 22, some node 22, statu field 22, system slic 22, gchigh 21, gclow 21, int32 21, kubeconfig error 21,
    micro 21, over schedul 21, time over 21, to v1 21, aug 20, client cert 20, default auth 20, flag invalid 20, for
    default 20, full 20, not 20, qo 20, schedul restart 20, servic servic 20, to enabl 20, be valid 19, credential
    provider 19, expect or 19, int 19, match 19, off 19, storag 19, vers kubelet 19, consist 18, consist of 18, data and
    18, error invalid 18, exec 18, must consist 18, numa 18, root was 18, tls 18, boringcrypto 17, cgroup hierarchy 17,
    creat kubelet 17, doesn 17, eks 17, go1 boringcrypto 17, hierarchy 17, kubeconfig invalid 17, limit 17, memory is
    17, node statu 17, not be 17, preempt dynamic 17, restart 17, smp preempt 17, statu 17, to start 17, valid ip 17,
    10248 16, 10248 healthz 16, invalid argument 16, localhost 10248 16, not specifi 16, overrid 16, was specifi 16,
    after reboot 15, be less 15, both 15, go vers 15, go1 15, namespac 15, preempt 15, vers go1 15, was not 15, x86 smp
    15, x86 x86 15, activ to -15, are activ -15, as root -15, becaus -15, been met -15, checkpoint manager -15, cluster
    configurat -15, conf no -15, container creat -15, creat certificat -15, data -15, delet -15, due -15, duplicat -15,
    emulat -15, etcd server -15, exampl org -15, execut -15, fail with -15, follow -15, for the -15, get node -15, group
    -15, have been -15, http 6443 -15, initializ checkpoint -15, kind cluster -15, kubeconfig stat -15, met but -15, no
    pods -15, not availabl -15, not run -15, on this -15, org -15, pid max -15, proc -15, proxy -15, reach -15, reclaim
    -15, request -15, run on -15, same -15, san -15, sign request -15, stat etc -15, the same -15, threshold have -15,
    tls san -15, to evict -15, true -15, unabl -15, unabl to -15, used -15, v4 -15, vers kubeadm -15, activ -16, actual
    -16, actual valu -16, arch -16, be specifi -16, byt -16, cpu not -16, for cpu -16, json -16, kernel flag -16,
    kubelet pods -16, level -16, mountpoint -16, mountpoint for -16, node1 -16, sandbox -16, selinux -16, server must
    -16, unsupport arch -16, validat fail -16, valu actual -16, 6443 -17, all -17, already exist -17, audit -17, audit
    policy -17, control plan -17, cp -17, devic -17, gadget -17, invalid kernel -17, manager could -17, memory pressur
    -17, node agent -17, node config -17, node rack -17, only -17, opcod -17, pods are -17, result resourc -17,
    subdomain must -17, that -17, the memory -17, to not -17, unauthoriz -17, allocat -18, an -18, api -18, be run -18,
    but no -18, certificat sign -18, conf -18, configur to -18, expect valu -18, find -18, have -18, kubeadm k8s -18,
    layer -18, met -18, open var -18, registry -18, run as -18, runc -18, sett -18, sign -18, spac -18, unix -18, yaml
    no -18, cpu max -19, disabl -19, disk pressur -19, err open -19, go -19, invalid plugin -19, node and -19, not runn
    -19, operat -19, present -19, read kubelet -19, referenc -19, rt -19, token -19, too -19, already -20, availabl for
    -20, cannot creat -20, certificat -20, cidr -20, controller -20, default -20, kubernet node -20, mkdir var -20, node
    kubernet -20, none -20, not support -20, pull -20, taint node -20, the kubernet -20, tls fail -20, can set -21,
    extra -21, extra args -21, fals -21, hostnam -21, interfac -21, kube apiserver -21, kubelet extra -21, mkdir -21,
    network plugin -21, not valid -21, pid -21, size -21, successfully -21, sw -21, your -21, activat -22, attempt to
    -22, campu -22, cgroup v1 -22, cri -22, error -22, flag unknown -22, hall -22, k3s -22, kubelet go -22, no more -22,
    node name -22, node worker -22, north -22, seventeen -22, thre -22, unkno -22, at -23, bootstrap client -23, client
    config -23, config from -23, error open -23, exist bootstrap -23, from etc -23, kubelet validat -23, plugin config
    -23, read exist -23, servic connect -23, spec -23, too low -23, validat servic -23, been -24, cluster -24, is
    configur -24, kubelet container -24, pair -24, servic fail -24, subdomain -24, to find -24, toml -24, url -24, web7
    -24, checkpoint -25, misconfigurat kubelet -25, pod -25, apiserver -26, evict manager -26, var lib -26, was -26,
    disk -27, err fail -27, etc -27, forbidden node -27, modify node -27, port -27, empty -28, exampl com -28, id -28,
    pem -28, pleas -28, policy static -28, support -28, docker -29, mount -29, open -29, protocol -29, systemd cgroup
    -29, http -30, kubelet flag -30, lib -30, name invalid -30, own -30, shim -30, var -30, warn -30, args -31, to pars
    -31, webhook -31, calico -32, cannot use -32, could not -32, to get -32, get -33, init -33, invalid character -33,
    kernel -33, kub -33, kubelet runn -33, runn with -33, runtim -33, com -34, memory limit -34, pressur -34, proces
    -34, user -34, not found -35, openstack -35, provider openstack -35, unit -35, us -35, etcd -37, file or -38, or
    directory -38, as -39, creat -39, provid -39, bootstrap -40, servic -40, kubelet unabl -41, pars kubelet -41, no
    such -42, server -42, such -42, such file -42, cni -43, exampl -43, kubelet misconfigurat -43, use -43, vers is -43,
    unknown flag -44, cloud provider -45, name -45, network -45, to read -46, could -47, found -49, read -50, cloud -52,
    cri runtim -52, unsupport cri -52, host -53, set -53, kubeadm -54, misconfigurat -56, in -58, runn -58, stat -60,
    from -65, is -65
  kubelet-config-missing: >-
    * -147, configurat 129, bootstrap 107, etc kubelet 103, conf 93, config not 93, to read 90, config file 85, read 77,
    configurat has 75, lib kubelet 75, provider configurat 75, kubeconfig 74, kubelet 74, kubelet config 74, etc 73,
    open var 73, yaml no 73, not found 66, was 65, no 64, config 61, has 61, couldn open 59, open cloud 59, read kubelet
    59, config yaml 58, been 57, has been 57, provid 56, couldn 54, found 54, invalid configurat 53, stat etc 51, file
    var 50, found on 49, provider 49, imag credential 48, on 48, pem for 48, configurat etc 47, invalid 46, to open 45,
    credential provider 44, after 43, not exist 43, kubernet 42, miss 42, boot 41, directory etc 41, lstat 41, kubelet
    conf 40, binary 39, credential 39, kubernet cloud 39, ubuntu 37, empty 36, fri 36, kubelet unabl 36, var lib 36,
    directory 35, open 35, client config 33, due 33, due to 33, error open 33, external 33, external registry 33, read
    exist 33, registry credential 33, error read 32, kubelet error 32, kubelet is 32, stat 32, for default 31, ls 31,
    was not 31, config etc 30, etc kubernet 30, is directory 30, miss not 30, pem no 30, such file 30, env no 29, to 29,
    unabl 29, unabl to 29, k8s kubelet 28, no such 28, open opt 28, such 28, yml 28, yml no 28, args 27, at 27, extra
    27, extra args 27, kubelet extra 27, k8s 26, kubeconfig kubelet 26, restart 26, through 26, walk 26, not 25,
    authority 24, certificat authority 24, cloud provider 24, config no 24, dropin 24, kubelet dropin 24, load bootstrap
    24, ls cannot 24, pem 24, read client 24, result exit 24, ssl ca 24, to load 24, at sat 23, ca pem 23, cannot acces
    23, con 23, cst 23, cst ago 23, for 23, imag 23, kubeconfig invalid 23, kubernet ssl 23, rhel 23, sat 23, sinc sat
    23, bootstrap kubeconfig 22, cert var 22, kubelet on 22, on the 22, result 22, cloud 21, lib 21, registry 21, vendor
    21, default 20, file or 20, opt k8s 20, or directory 20, client current 19, current 19, current pem 19, err 19, file
    19, kubelet client 19, node 19, result start 19, start limit 19, unit enter 19, vspher 19, yaml 19, ca 18, cluster
    18, containerd io 18, from etc 18, kubeconfig stat 18, kubelet kubeadm 18, opt 18, worker3 18, exit code 17, io 17,
    kubelet no 17, kubernet kubelet 17, load kubelet 17, stopp 17, stopp kubernet 17, var 17, worker 17, after the 16,
    asks 16, asks for 16, client 16, client cert 16, cluster was 16, conf yaml 16, copi 16, env 16, file is 16, file not
    16, file that 16, fit 16, for it 16, gone 16, gone or 16, hold 16, hold off 16, internet 16, io klog 16, is gone 16,
    is miss 16, klog 16, kubelet bootstrap 16, kubelet has 16, look 16, look at 16, miss or 16, not fit 16, off 16, off
    time 16, only when 16, or 16, or flag 16, or has 16, or its 16, plac 16, point 16, quickly 16, real 16, repeat 16,
    repeat too 16, request repeat 16, servic hold 16, servic start 16, so 16, stack 16, start request 16, that 16, that
    the 16, the real 16, this cluster 16, thos 16, too quickly 16, usabl 16, vendor k8s 16, will not 16, activ activat
    15, activat auto 15, auto 15, auto restart 15, code sinc 15, does 15, does not 15, has expir 15, join the 15,
    kubectl 15, kubelet server 15, limit 15, none v1 15, one 15, ready none 15, restart result 15, run kubelet 15, sinc
    fri 15, allow -15, are not -15, certificat in -15, command -15, core -15, crt open -15, egres -15, el7 -15, error
    load -15, from -15, kernel el7 -15, linux -15, linux releas -15, load config -15, merg -15, not allow -15, os linux
    -15, releas -15, releas core -15, selector -15, statu failur -15, systemctl -15, to creat -15, to get -15, unit
    kubelet -15, x86 -15, and -16, been remov -16, ca crt -16, disabl -16, first -16, found no -16, kernel -16, kubelet
    servic -16, no cloud -16, plugin -16, provider specifi -16, remov -16, stat var -16, addres -17, bin -17, container
    -17, content of -17, data -17, directori -17, enc -17, encrypt -17, failur -17, key -17, policy -17, reset -17,
    stateful -17, already -18, audit -18, authorizat -18, exec -18, expir -18, kubeasz -18, kubernet audit -18, kubernet
    bootstrap -18, to decod -18, content -19, decod -19, init -19, runtim -19, configurat file -20, configurat from -20,
    creat -20, disabl swap -20, error invalid -20, etcd -20, get -20, not support -20, on is -20, pleas disabl -20, runn
    with -20, servic -20, support -20, support pleas -20, swap on -20, with swap -20, docker -21, in etc -21, pleas -21,
    webhook -21, with -21, crt -22, iptabl -22, mkdir -22, mkdir var -22, swap -22, touch -22, are -23, config unabl
    -23, control -23, read config -23, cent -24, cent os -24, expir utc -25, is expir -25, is not -25, of the -25, part
    -25, part of -25, specifi -25, the exist -25, json -26, line -26, kubeconfig file -28, of -29, us -29, runn -33,
    load -34, file etc -37, error fail -40, error -44, path var -46, utc -48, in -49, open etc -51, file path -57
  kubelet-dropin-missing: >-
    * -123, no api 127, client 85, kubelet 85, api 72, standalon 72, standalon mode 72, warn servic 72, will 68, no 62,
    servic kubelet 61, api server 60, mode 58, cannot use 57, kubelet kubelet 56, use 52, provid 51, warn 51, kubelet no
    50, be sent 47, server defin 47, kubernet node 46, specifi 46, node agent 45, sent 45, cannot 44, kubelet the 44,
    kubelet servic 42, webhook 42, start 41, will be 41, defin no 40, authenticat 39, defin 39, not exist 39, skip 39,
    the kubernet 39, event 34, node 34, server 33, agent 32, mon 32, sinc mon 32, in 31, runn in 31, it 28, mode no 28,
    sync 28, api client 27, is runn 27, kubelet code 27, to api 27, and kubeadm 26, bare 26, be 26, cluster and 26, does
    26, does not 26, drop 26, drop in 26, giv 26, giv the 26, its configurat 26, kubeadm conf 26, or join 26, start
    without 26, without it 26, init fail 25, join the 25, servic 25, ist 24, ist ago 24, kubelet start 24, never 24,
    runs 24, the 24, the cluster 24, dropin 23, exist 23, kubelet check 23, kubelet dropin 23, systemd 23, start kubelet
    22, start the 22, its 21, run kubelet 21, runn 21, kubernet 20, miss 20, tim 20, tim out 20, without 20, lib systemd
    19, out 19, kubelet is 18, check 17, load usr 17, the control 17, to run 17, usr lib 17, check it 15, isn 15, isn
    runn 15, it seem 15, kubelet isn 15, like 15, like the 15, or healthy 15, runn or 15, seem 15, seem like 15, servic
    enabl 15, args kubelet -15, config args -15, endpoint -15, err -15, file -15, init us -15, kubeadm args -15,
    kubeconfig args -15, kubelet kubeconfig -15, kubernet vers -15, statu -15, us kubernet -15, code exit -16, command
    -16, container -16, docker -16, exit statu -16, kubelet extra -16, us -16, args code -17, at -17, availabl -17, for
    the -17, kubelet kubeadm -17, misconfigurat -17, pod -17, servic unit -17, exit code -18, extra -18, extra args -18,
    fail with -18, load etc -18, method -18, not found -18, with result -18, args -19, bind -19, bind addres -19, etc
    -19, proces -19, statu failur -19, bootstrap -20, code -20, exit -20, failur -20, on -20, runtim -20, vers -20,
    invalid -21, is -21, kubelet config -21, servic fail -21, as -22, flag -22, found -22, the api -22, config -24, to
    start -24, error -25, configur -26, v1 -27, with -31, for -37
  kubelet-flag-removed: >-
    * -120, flag 171, unknown flag 128, featur 122, no longer 104, longer 97, set featur 93, been remov 92, featur gate
    91, gate 91, kubelet 90, featur gat 85, gat 85, openstack 77, provider openstack 77, kubelet unknown 75, args 74,
    unknown 74, kubelet flag 69, remov 69, activat 67, are disabl 66, statu failur 65, failur 64, port 64, bad 62, error
    unknown 62, infra container 62, flag provid 59, kubelet servic 56, set 56, been 54, err fail 53, kubeadm args 53,
    built 51, built in 51, in cloud 51, kubelet kubeadm 50, pars kubelet 50, true 48, upgrad 47, to pars 45, insecur 44,
    to set 44, plugin cni 43, has been 42, command fail 41, flag opt 41, cadvisor 40, container imag 40, fail err 40,
    are 39, container 39, kubernet 39, pars 39, provider aws 39, upgrad from 39, aws 38, cloud provider 38, disabl 38,
    provider 38, upload 38, upload cert 38, cert 37, cloud 36, cni 36, kubelet server 36, task 35, task kubernet 35,
    flag bas 34, from 34, from initial 34, gat from 34, initial flag 34, kubernet v1 34, shorthand 34, err 33,
    experimental 33, pod infra 33, csimigrat 32, was specifi 32, lib 30, allow 29, bas config 29, config unrecogniz 29,
    infra 29, is lock 29, it 29, also 28, was 28, depend 27, depend on 27, enabl but 27, featur that 27, lock 27, plan
    27, ttl 27, unkno 27, has 26, provid 26, updat 26, imag 25, lib systemd 25, load usr 25, usr lib 25, binary 24, but
    24, cach 24, command 24, ephemeral 24, from v1 24, of container 24, server certificat 24, set of 24, v1 to 24, io
    paus 23, that are 23, to v1 23, container kubelet 22, disabl vendor 22, enabl 22, includ 22, json 22, kubelet error
    22, no 22, registry k8s 22, rotat 22, sourc 22, after 21, cannot set 21, exit 21, ist 21, ist ago 21, micro k8s 21,
    node 21, to 21, 10255 20, connect refus 20, control plan 20, docker overlay2 20, getsockopt 20, getsockopt connect
    20, k8s 20, kubeadm 20, kubelet pod 20, lib docker 20, merg 20, netn 20, node statu 20, overlay2 20, overlay2 merg
    20, specifi 20, sync 20, tcp 10255 20, v1 20, hostnam 19, is enabl 19, kubelet addres 19, paus 19, to fals 19, code
    exit 18, healthz 18, http localhost 18, imag registry 18, localhost 18, config imag 17, container on 17, containerd
    containerd 17, containerd sock 17, kubernet control 17, perform this 17, plan kubeadm 17, plan node 17, run
    containerd 17, servic disabl 17, that 17, the kubelet 17, usr local 17, you can 17, act 16, activ fail 16, allow
    priv 16, allow privileg 16, can also 16, data 16, fail result 16, fals 16, get http 16, kube allow 16, kube log 16,
    kube logtostderr 16, kubelet port 16, limit sinc 16, logtostderr kube 16, micro 16, pod 16, port kubelet 16, preset
    disabl 16, priv 16, result start 16, rke 16, start limit 16, unix run 16, containerd 15, exit statu 15, fail with
    15, folder 15, from to 15, kubelet the 15, local 15, local bin 15, opt 15, refus 15, registry 15, servic kubernet
    15, still 15, try 15, us certificat 15, at -15, desc -15, discovery -15, driver cgroupf -15, eks -15, error code
    -15, etc systemd -15, init cloud -15, not init -15, over -15, path -15, pleas -15, rpc -15, rpc error -15, run
    kubelet -15, unsupport -15, warn -15, configurat has -16, construct -16, content -16, could -16, could not -16, cri
    -16, docker sock -16, field -16, from cloud -16, memory -16, no deploy -16, server -16, the node -16, to construct
    -16, to get -16, to run -16, to the -16, user -16, as -17, cgroupf -17, for -17, fri -17, install -17, is not -17,
    misconfigurat -17, misconfigurat kubelet -17, servic fail -17, to load -17, an -18, etcd -18, found in -18, in
    config -18, kubelet config -18, max -18, root -18, sever -18, skipp -18, agent -19, flag to -19, swap is -19, to
    validat -19, unix var -19, validat kubelet -19, var run -19, as flag -20, both -20, both as -20, cgroup driver -20,
    cpu manager -20, disabl swap -20, driver systemd -20, manager policy -20, restart -20, amis -21, and -21, bootstrap
    sh -21, policy -21, start kubelet -21, support -21, usr bin -21, 10248 -22, 10248 healthz -22, api -22, localhost
    10248 -22, not support -22, statu -22, configurat -23, cpu -23, runc vers -23, segm -23, sh -23, symbol -23, the
    -23, tls -23, use -23, lib kubelet -24, runc -24, but not -25, core -25, core dns -25, defin -25, ip -25, not defin
    -25, provid but -25, unknown command -25, valu -25, driver -26, config yaml -27, remov from -27, yaml -27, cgroup
    -28, found -28, k3s -28, panic -28, var -28, vers -29, creat -30, dns -30, docker -30, key -30, argument -31, to
    start -31, validat -31, fail -32, verify -32, manager -34, swap -34, file -35, invalid -37, start -39, or -40,
    bootstrap -41, verify flag -41, systemd -43, flag network -45, graph -52, statu unknown -63, not -68
  kubelet-not-bootstrapped: >-
    * -120, bootstrap sh 86, sh 77, amis 71, install 69, bas 64, path var 63, remov from 63, eks 62, in cluster 62, node
    config 60, cluster configurat 58, file path 57, within 57, mime 56, multipart 56, at index 55, fatal command 54, is
    miss 54, name is 53, type is 53, user 51, command fail 49, index 48, data 47, error fail 47, kubelet kubeadm 47,
    fatal 45, kub 45, config 44, kubelet config 44, fail error 43, invalid kubeconfig 43, kubelet invalid 43, error 42,
    load kubelet 42, path 42, is 41, ls etc 40, nodeadm 40, been remov 39, provider 39, reset 38, kubeconfig 37, to load
    37, node 36, command 35, install kubelet 35, stateful 35, the kubeadm 35, configurat 34, content of 34, directori
    34, enabl vendor 34, load 34, preset disabl 34, config args 33, content 33, ls 33, kubeadm args 32, new 32,
    bootstrap 31, args kubelet 30, ca 30, client ca 30, delet 30, error unabl 30, kubeconfig args 30, not find 30,
    vendor preset 30, ca file 29, fail 29, name 29, could 28, could not 28, kubeconfig stat 28, args code 27, cent 27,
    cent os 27, kubelet kubelet 27, remov 27, crt open 26, lib 26, miss 26, systemctl start 26, vendor 26, at 25, crt no
    25, is no 25, kubeadm 25, os 25, restart 25, stat etc 25, the kubelet 25, ther is 25, client 24, type 24, est 23,
    est ago 23, has 23, kubelet kubeconfig 23, conf no 22, enter 22, enter fail 22, extra 22, extra args 22, fail stat
    22, fedora 22, find 22, kubelet extra 22, servic enter 22, ther 22, unit kubelet 22, and 21, kubernet node 21, node
    agent 21, systemctl 21, the kubernet 21, vers v1 21, args 20, clean 20, cluster 20, disabl 20, go kubelet 20, jun
    20, jun worker3 20, pki ca 20, sinc fri 20, worker3 kubelet 20, just 19, just after 19, kubelet the 19, kubelet v1
    19, kubelet vers 19, on cent 19, start kubelet 19, stat 19, v1 on 19, vers kubelet 19, agent 18, and start 18, ca
    crt 18, edt 18, enabl and 18, follow the 18, go 18, guid 18, has been 18, install the 18, servic kubelet 18, tue edt
    18, unit 18, var lib 18, crt 17, gat map 17, kubelet go 17, may utc 17, smp thu 17, start the 17, start usr 17, thu
    may 17, utc x86 17, x86 gnu 17, x86 smp 17, x86 x86 17, el7 x86 16, kubernet pki 16, servic enabl 16, system kubelet
    16, amazon 15, amazon linux 15, and has 15, and servic 15, bin kubelet 15, broken 15, by hand 15, can use 15, config
    with 15, every 15, every few 15, few 15, for kubeadm 15, freshly 15, hand 15, is broken 15, is wait 15, its
    configurat 15, kubectl 15, kubelet not 15, kubernet kubelet 15, machin 15, not be 15, restart every 15, servic cidr
    15, sets 15, should 15, should not 15, until 15, wait for 15, with the 15, writ its 15, written 15, docker -15,
    expect -15, k8s -15, load lib -15, network -15, node name -15, runtim -15, start -15, code -16, exist -16, exit -16,
    lib kubelet -16, this -16, bootstrap data -17, get -17, pleas -17, for -18, statu failur -18, container -19, enabl
    preset -19, kubernet bootstrap -19, cannot -20, decod -20, decod yaml -20, io -20, key -20, kubelet unabl -20, load
    bootstrap -20, sinc thu -20, to decod -20, yaml line -20, bootstrap kubelet -21, certificat -22, fail to -22, field
    -22, line -22, ubuntu -22, not found -23, containerd -24, failur -24, ist -24, ist ago -24, runn -24, bootstrap
    kubeconfig -25, found -25, unknown -26, preset enabl -27, to -29
  leftover-cluster-state: >-
    * -116, not empty 160, exist 138, empty 102, initiali 100, another 97, install 96, first 95, busy 90, resourc busy
    90, not directory 89, etc kubernet 84, join 78, already exist 74, did 73, re 73, deploy 71, is in 71, directory 68,
    already 67, ran 67, etc 66, etcd is 66, cluster with 63, availabl etc 61, file availabl 61, resourc 60, been set 58,
    creat cluster 58, reset 58, kubelet 57, is still 56, ed 55, sz 55, proces 54, after 53, crisocket 53, up 53, to
    check 52, lib etcd 51, conf 50, kubeadm 50, kubeasz 50, previou 50, uninstall 50, ca 49, set up 49, error execut 48,
    error port 48, availabl 47, kubelet conf 47, file exist 46, k0s 46, upload 46, file 45, kubelet error 45, kubernet
    pki 45, port port 45, check 44, directory var 44, execut phas 44, flock 44, phas 44, phas kubelet 44, root directory
    44, still runn 44, tak 44, creat 43, creat root 43, node1 42, the runn 42, kubelet mkdir 41, kubelet start 41,
    proces is 41, apiserver couldn 40, cannot perform 40, external ca 40, for apiserver 40, incomplet 40, incomplet
    external 40, invalid or 40, key for 40, load key 40, or incomplet 40, preset enabl 40, rpms 40, runn on 40, the
    privat 40, uninstall sh 40, another proces 39, conf already 39, edge 39, edge node 39, external 39, host with 39, to
    creat 39, conf etc 38, pleas run 38, system kubelet 38, way 38, when runn 38, perform 37, pki 37, preflight
    preflight 37, execut 36, file is 36, install on 36, of member 36, run 36, by another 35, check the 35, crt already
    35, failur 35, key file 35, port is 35, apiserver key 34, error file 34, kubeconfig file 34, pki apiserver 34,
    return 34, been 33, environment 33, statu failur 33, error creat 32, fail fail 32, runn 32, sh 32, too long 32, unix
    32, ca cert 31, cent 31, cent os 31, fata 31, long 31, that name 31, file etc 30, it 30, kubernet kubelet 30, non
    30, old 30, part 30, part of 30, already runn 29, cluster 29, kernel el7 29, on host 29, becaus 28, code 28, for
    cluster 28, privat key 28, still 28, db 27, load 27, tar 27, that 27, cadvisor 26, dev 26, kubelet certificat 26,
    kubelet system 26, left 26, pdt 26, pdt ago 26, phas preflight 26, server http 26, should 26, system pods 26,
    unauthoriz 26, ca failur 25, in use 25, kind 25, privat 25, var lib 25, with the 25, admin 24, admin conf 24,
    cluster err 24, com fail 24, config not 24, fail runn 24, health 24, kube master 24, kubernet admin 24, node2 24,
    node3 24, non zero 24, return code 24, zero 24, zero return 24, after restart 23, bin containerd 23, creat etc 23,
    cri containerd 23, error occurr 23, fatal error 23, listen unix 23, load etc 23, master 23, occurr 23, preflight
    some 23, product 23, some fatal 23, stag 23, start with 23, talo 23, apiserver 22, el7 22, go 22, go kubelet 22, in
    docker 22, k3s vers 22, node1 k3s 22, not 22, rke2 22, some 22, the name 22, with 22, with exist 22, wrong ca 22,
    exit fail 21, fail retry 21, kubelet exit 21, node1 exampl 21, os 21, retri 21, runn cluster 21, should not 21, to
    load 21, containerd containerd 20, containerd sock 20, enter fail 20, hard 20, name 20, run containerd 20, servic
    enabl 20, servic enter 20, unit kubelet 20, when 20, enter 19, error 19, error cannot 19, error unabl 19, k3s1 19,
    kubelet vers 19, mon utc 19, sealo 19, sock 19, v1 k3s1 19, vers kubelet 19, alpha 18, client ca 18, fail stat 18,
    member 18, right 18, root 18, task kube 18, the right 18, ca crt 17, ca file 17, enabl preset 17, http 6443 17, load
    load 17, mon 17, on 17, pki ca 17, preset 17, retry 17, set 17, sinc mon 17, task 17, to the 17, container logs 16,
    creat servic 16, dns 16, etcd 16, etcd fail 16, exampl com 16, for container 16, for host 16, for more 16, for
    product 16, health check 16, is unhealthy 16, it for 16, kubeadm is 16, kubeadm warn 16, more informat 16, not use
    16, plan etcd 16, pleas do 16, product cluster 16, releas core 16, report 16, runner 16, start task 16, to report
    16, unit 16, up etcd 16, use it 16, warn 16, x86 16, activat auto 15, auto 15, auto restart 15, bind addres 15, br
    up 15, enabl 15, etc systemd 15, etcd plan 15, execut with 15, for servic 15, more 15, or higher 15, restart result
    15, rke 15, see the 15, servic cri 15, servic etcd 15, stack 15, stack trac 15, the stack 15, this error 15, to br
    15, to see 15, too 15, trac 15, trac of 15, with or 15, addr -15, as root -15, broken -15, clean -15, crio -15, dead
    -15, exec -15, expir utc -15, for the -15, found -15, from -15, is expir -15, k8s -15, kubernet cluster -15, usr
    -15, allow -16, cgroup -16, chang -16, conf no -16, dial -16, flag -16, invalid -16, kubernet kubeadm -16, load ca
    -16, ls etc -16, node with -16, not allow -16, storag -16, token -16, touch -16, valid -16, was -16, with name -16,
    certificat for -17, info -17, k3s -17, manifest -17, pem -17, preset disabl -17, resolv -17, run docker -17, snap
    -17, var run -17, are not -18, certificat is -18, client certificat -18, config args -18, err -18, exist in -18,
    exist rout -18, expir -18, is empty -18, kubeadm args -18, kubeadm config -18, ls -18, network overlap -18, overlap
    -18, overlap with -18, rout on -18, swap -18, tcp -18, than -18, this -18, debian -19, etc host -19, is already -19,
    link -19, load certificat -19, of the -19, on is -19, pleas disabl -19, provider -19, support pleas -19, swap on
    -19, system path -19, veth -19, with swap -19, bootstrap client -20, but is -20, cni0 already -20, err fail -20,
    exist bootstrap -20, found in -20, http 2379 -20, not after -20, not support -20, plugin -20, the cluster -20, time
    -20, user -20, cni0 -21, config yaml -21, creat pod -21, devic -21, in etc -21, init us -21, server url -21, start
    -21, us kubernet -21, in system -22, kubernet vers -22, no -22, not be -22, pod -22, read -22, validat -22, api
    server -23, command -23, kubelet kubeadm -23, kubelet the -23, kubernet node -23, must -23, node agent -23, servic
    fail -23, support -23, vers -23, be -24, opt cni -24, ready -24, servic -24, cluster reset -25, config file -25,
    connect -25, containerd -25, kubelet invalid -25, runn with -25, server -25, the exist -25, bootstrap -26, but -26,
    ca certificat -26, cert ca -26, client -26, in -26, kubeadm init -26, lib docker -26, or directory -26, phas cert
    -26, control plan -27, init -27, instanc -27, invalid kubeconfig -27, requir -27, snapshot -27, the kubernet -27, no
    such -28, such file -28, as -29, data -29, local -29, stat etc -29, statu -29, such -29, url -29, configurat -30,
    fail err -30, not exist -30, opt -30, pleas install -30, to start -30, certificat file -32, container -32, disabl
    -32, v1 -32, command fail -33, config -33, does -33, does not -33, peer -33, peer urls -33, the certificat -33, urls
    -33, and is -34, cni already -34, exist and -34, certificat -35, etcdserver -36, agent -37, cni -38, bridg -40, path
    -40, kubelet config -41, yaml -41, control -42, daemon -43, docker -50, and -51, api -51, rout -55
  mount-not-shared: >-
    * -121, mount 145, propagat 118, is mount 100, shar 96, shar mount 95, not shar 89, mount on 88, sourc 75, but it
    65, it 62, but 60, rshar 60, it is 53, on 47, path 46, not find 40, of 39, path var 39, is 33, on but 33, rancher
    31, find 27, from 26, error fail 25, kubelet 25, container 24, v1 24, and container 21, ask 21, ask for 21, either
    21, for mount 21, generat 21, got 21, k8s v1 21, mak 21, must use 21, need the 21, spec 21, the daemon 21, to
    generat 21, which need 21, ce 20, error error 20, not 20, so 20, to be 20, vers ce 20, within the 20, at boot 19,
    daemon path 19, mode 19, boot 18, do 18, do not 18, host error 18, invalid mount 18, is not 18, open rc 18, rc 18,
    systemd 18, var 18, when 18, could 17, could not 17, docker vers 17, must 17, warn 17, which 17, error respons 16,
    from daemon 16, k8s 16, open 16, plugin 16, respons 16, respons from 16, bind 15, br up 15, host 15, plan fail 15,
    srv 15, the host 15, to br 15, up worker 15, vers 15, within 15, worker 15, worker plan 15, mount proc -15, to load
    -15, sysf -16, to mount -16, with -16, cannot -17, set -17, unknown -18, filesystem -23, mount cgroup -23, cgroup
    mount -24, dev -24, proc -30, cgroup -55
  mount-table-unparsable: >-
    * -113, field 86, number 84, number of 84, field expect 82, of field 78, proc self 61, of 58, expect 57, info 56,
    cannot pars 50, mount 48, proc 48, self 48, pars 45, fail wrong 43, wrong number 43, expect got 42, mountinfo 39,
    tail 39, got 38, but found 37, incorrect 35, system validat 35, err system 34, validat fail 34, system 33, validat
    32, cannot 30, but 27, desktop 26, docker desktop 26, in its 26, option 26, the tabl 26, unparsabl 26, wsl 26, fil
    25, is the 25, kubelet cannot 25, of docker 25, program 25, tabl 25, under 25, wrong 24, found 23, it is 23, its 23,
    line 23, directory 22, the kubelet 22, manager err 21, err 20, it 19, spac 19, proc mount 18, in 17, v1 17, has 16,
    go 15, microk8 15, stabl 15, illegal -15, proto -15, proto wrong -15, availabl -16, availabl cpus -16, cpus -16, of
    availabl -16, requir -16, cgroup -17, mount proc -17, unknown field -18, less -19, unknown -19, for -20, not -26
  namespace-limit: >-
    * -112, usern 163, unshar 151, namespac 135, user namespac 130, user max 109, spac left 83, left 81, user 73, sys
    user 69, remap 64, usern remap 64, default 62, namespac for 50, mapp 48, creat network 47, left on 43, max 42,
    namespac no 41, will be 40, rang 39, no spac 38, will 38, max user 37, proc 35, spac 35, zero 35, on devic 34, be
    33, runc creat 33, creat fail 32, exec proc 32, id 32, network namespac 31, not enabl 31, devic 30, enabl in 30, for
    sandbox 30, to unshar 30, fork 28, fork exec 28, creat 26, in proc 26, max mnt 26, max net 26, mnt 26, mnt namespac
    26, net namespac 26, netn 25, proc sys 25, self exe 25, exe 24, cgroupn 22, except 22, 15000 21, can get 21, default
    rpc 21, default with 21, get final 21, pipe eof 21, runc 21, are not 20, creat sandbox 20, node1 default 20, pod web
    20, on 19, proc self 19, with creat 19, every pod 18, for web 18, harden 18, limit on 18, matter 18, on rhel 18,
    remapp 18, rhel 18, rhel and 18, self 18, them 18, dockremap 17, fail can 17, from 17, non 17, non zero 17, rang of
    17, sandbox 17, subgid 17, subuid 17, can 16, cap 16, child pid 16, core 16, eof 16, exec 16, final 16, final child
    16, for pod 16, from pipe 16, linux releas 16, os linux 16, pid from 16, pipe 16, reach 16, releas core 16, error
    fail 15, need 15, sandbox error 15, cgroup memory -15, exe operat -15, kubepod -15, memory kubepod -15, not permitt
    -15, operat -15, operat not -15, permitt -15, result -15, slic -15, to start -15, file -16, kubelet -16, setup
    network -16, user watch -16, writ -16, writ var -16, directory -17, pid max -17, shar the -17, cni -18, host network
    -18, the host -18, with -18, add -20, fs -20, fs cgroup -20, network for -20, shar -20, sys fs -20, is -22, memory
    -22, when -22, is incompatibl -24, lib -24, incompatibl -25, mode -26, privileg -26, var -26, var lib -26, cannot
    -29, run -29, argument -32, invalid argument -32, invalid -33, the -33, watch -34, cgroup -63
  nm-cloud-setup-enabled: >-
    * -115, cloud setup 86, nm 86, nm cloud 86, setup 82, cloud 71, is enabl 52, bin systemctl 41, enabl quiet 41, quiet
    41, quiet nm 41, setup servic 41, systemctl 41, systemctl is 41, enabl 36, el8 35, el8 x86 35, rke2 35, statu k3s
    35, is 34, usr bin 29, fail with 27, bin sh 26, preset disabl 26, servic code 26, sh xc 26, xc 26, xc usr 26, and
    25, for k3s 25, rhel 25, server servic 25, rke2 server 24, servic control 24, usr 24, pre bin 23, kernel vers 21,
    vers v1 21, k3s servic 20, kernel 19, disabl 18, to start 18, adds 17, control proces 17, cut 17, family 17, for it
    17, journalctl xe 17, k3s vers 17, of k3s 17, of their 17, off 17, own 17, pods 17, rout 17, rul 17, servic refus
    17, start and 17, their own 17, they 17, x86 17, xe 17, xe for 17, and rke2 16, control 16, it 16, k3s and 16,
    messag 16, refus 16, refus to 16, so 16, so the 16, statu 16, the servic 16, the unit 16, their 16, utc ago 16, v1
    16, v1 k3s1 16, with 16, with no 16, activat auto 15, auto 15, auto restart 15, befor 15, bin 15, check 15, check
    for 15, for 15, restart result 15, utc 15, br -15, br netfilter -15, main -15, main proces -15, modprob -15, modprob
    br -15, modprob overlay -15, netfilter -15, netfilter code -15, overlay code -15, pre sbin -15, sbin -15, sbin
    modprob -15, servic main -15, start usr -15, statu succes -15, succes -15, var -15, var lib -15, cest -16, cest ago
    -16, docker servic -16, overlay -16, docker -17, bin k3s -18, ubuntu -18, http -19, kubelet -19, agent -20, preset
    enabl -23
  no-default-route: >-
    * -113, rout 196, default rout 157, host interfac 122, is unreachabl 94, interfac unabl 93, network is 93, default
    92, no default 83, net rout 81, unreachabl 79, choos 75, network addres 67, suitabl 67, for the 64, interfac 61,
    select an 59, tabl 57, select 56, to select 56, select host 53, usabl 51, the bind 50, network 49, use as 49, as the
    48, to find 47, unabl 46, unabl to 46, the api 44, an ip 43, valid ip 43, cannot use 40, get default 40, addres for
    39, an 39, valid 38, use 35, host 32, work properly 32, back 31, bind addres 31, in proc 31, ipv6 rout 31, might 31,
    might not 31, or proc 31, proc net 31, rout found 31, rout or 31, warn no 31, addres 29, properly 29, as 28, flannel
    28, ip addres 28, log level 28, find 27, level 27, not work 27, api server 26, eth0 proto 26, kernel scop 26, proto
    26, proto kernel 26, bind 25, limit sinc 25, work 25, ds 24, error cannot 24, find default 24, flannel ds 24, ip 24,
    ip rout 24, kube flannel 23, log 23, proc 23, result start 23, singl 23, singl node 23, start limit 23, but 22, find
    any 22, http 10250 22, in crash 22, init phas 22, link src 22, micro 22, micro k8s 22, preflight dry 22, servic 22,
    src 22, v6 22, after reboot 21, back to 21, client vers 21, determin 21, dev eth0 21, dry 21, dry run 21, fall 21,
    fall back 21, get 21, kubeconfig mode 21, local client 21, reboot 21, run ignor 21, the local 21, and servic 20,
    anywher 20, cannot 20, error num 20, flannel in 20, found in 20, ignor preflight 20, isolat 20, k3s and 20, lead 20,
    need some 20, preflight error 20, scop link 20, traffic 20, vers v0 20, writ kubeconfig 20, cluster cidr 19, on an
    19, the default 19, v0 19, ignor 18, mode no 18, modprob overlay 18, overlay code 18, sbin modprob 18, sinc tue 18,
    tcp 10250 18, to creat 18, tue 18, writ 18, exit 17, flannel exit 17, k8s 17, limit 17, logs kube 17, mode 17,
    modprob br 17, net 17, netfilter code 17, pre sbin 17, server 17, some 17, statu succes 17, succes 17, to get 17,
    10250 container 16, any 16, container logs 16, dev 16, execut with 16, has no 16, higher 16, host has 16, kubeconfig
    16, msg 16, or higher 16, see the 16, stack trac 16, take 16, the stack 16, this error 16, trac 16, trac of 16, warn
    16, with or 16, default interfac 15, determin ip 15, est 15, est ago 15, from the 15, is 15, kube master 15, logs
    15, modprob 15, not start 15, of default 15, of this 15, sbin 15, server get 15, start pre 15, to use 15, unit kube
    15, config -15, initializ -15, it -15, on -15, restart -15, that -15, was -15, are -16, check -16, error add -16,
    kubelet -16, not find -16, predefin -16, refus -16, side -16, than -16, us -16, connect no -17, memory -17, or -17,
    the server -17, not found -18, rout to -18, availabl -19, is not -19, controller -20, exist rout -20, network
    overlap -20, on host -20, overlap -20, overlap with -20, rout on -20, with exist -20, node ip -21, cidr -22, name
    -22, port -22, with -22, ipv4 -23, pod -24, to determin -24, direct -25, direct rout -25, add -27, file -27, devic
    -28, for interfac -29, find interfac -31, error -33, such network -33, network interfac -35, no such -35, such -35,
    to host -39, no rout -40, to -42, already -57
  node-interface-no-address: >-
    * -114, interfac 220, ifac 138, link not 120, link 97, eth1 89, global unicast 89, unicast 89, ipv4 addres 87,
    interfac wg0 86, known 86, wg0 86, addres 85, ipv 82, global 80, ipv4 80, address 78, the interfac 76, direct 72,
    direct rout 72, valid interfac 71, es 68, to determin 63, no 57, such network 56, no ipv6 54, was enabl 54, for
    interfac 53, autodetect 52, v4 50, an ipv4 49, fail error 49, find 49, found on 49, on node 49, ipv6 48, network
    interfac 48, 6444 bind 47, addres was 47, enabl but 47, tcp 6444 47, unknown 46, 6444 45, found 45, down 44, find
    interfac 44, reason 43, determin 42, the same 42, exit 40, k3s server 40, but no 39, same 39, bind cannot 37,
    request addres 37, to use 37, apiserver 36, ip for 36, is not 36, startup startup 36, was found 36, not found 35,
    enabl 34, addres for 33, requir for 33, that match 33, and or 32, found no 32, interfac addres 32, noop 32, ipv6
    addres 31, match 31, that 31, match the 30, regex 30, correct 29, default qlen 29, group default 29, not valid 29,
    broadcast multicast 28, mtu qdisc 28, qdisc 28, qlen 28, broadcast 27, exit fail 27, k3s config 27, mtu 27,
    multicast 27, group 26, on 26, startup go 26, can 25, configur 25, couldn 25, devic 25, network policy 25, not have
    25, policy controller 25, warn 25, acceptabl 24, kube 24, listen tcp 24, rancher k3s 24, to find 24, up 24, assign
    request 23, cannot assign 23, cat etc 23, go 23, startup 23, listen 22, manag databas 22, remot 22, requir 22,
    server to 22, start manag 22, the k3s 22, cat 21, down or 21, etc rancher 21, eth0 21, gets 21, initializ network
    21, is miss 21, is told 21, its pod 21, must be 21, node is 21, null 21, or has 21, server start 21, to initializ
    21, told 21, told to 21, valid 21, ipv4 or 20, often 20, or ipv6 20, the servic 20, vpn 20, databas 19, first 19,
    manag 19, node or 19, or 19, or its 19, servic has 19, after the 18, config yaml 18, network 18, network is 18,
    rancher 18, servic for 18, still 18, deploy traefik 17, for the 17, server no 17, tcp 17, traefik 17, unabl 17,
    unabl to 17, dhcp 16, for 16, iptabl rul 16, nam 16, policy 16, rul 16, exec 15, no such 15, pod network 15, statu
    k3s 15, such 15, the 15, already us -15, cidr -15, cp1 is -15, docker -15, host -15, interfac flannel -15, is
    already -15, node cp1 -15, server -15, stopp -15, stream -15, stream server -15, unexpectedly -15, us the -15, valid
    ip -15, advertis -16, cgroup -16, it -16, memory -16, non -16, proces -16, such file -16, the host -16, code -17,
    free -17, master -17, one -17, overlapp -17, calico node -18, plugin -18, unit -18, any -19, be ipv4 -19, get
    default -19, key -19, found in -20, load -20, network found -20, no network -20, predefin -20, side -20, to start
    -20, error add -21, exist -21, invalid node -21, no match -21, runtim -21, invalid ip -22, specifi -22, suitabl -22,
    agent -23, availabl -23, format -23, gateway -23, support -23, imag -24, node ip -24, addres pool -25, pool -25,
    chang -26, controller error -26, etcd -26, gett node -26, interfac with -26, network addres -26, node subnet -26,
    subnet fail -26, such devic -27, us -27, vers -27, default -28, interfac unabl -28, invalid -28, set -28, error gett
    -29, gett -30, ip addres -30, ip from -30, subnet -30, advertis addres -31, as -31, cp1 -31, of -31, already -32,
    name -32, choos -35, add -36, flannel -37, in -37, auto -38, auto detect -38, with given -38, addres ip -39, to get
    -39, default rout -44, from -44, fail to -50, host interfac -51
  node-ip-changed: >-
    * -130, dhcp 157, chang 154, ip 135, ips 114, the host 102, addres 101, local 93, assign request 88, cannot assign
    88, ip ip 88, node ip 84, advertis addres 79, advertis 77, host 71, interfac with 65, with given 64, after 63,
    server is 63, was 61, var 60, request 59, none 58, of the 58, connect this 57, assign 56, another 55, 2380 expect
    54, cluster found 54, node 54, this server 54, the etcd 53, found 52, machin 52, match 52, subnet fail 52, to
    initializ 52, gett node 51, error gett 50, gett 50, given 50, network policy 50, policy controller 50, 2380 bind 48,
    new 48, 2380 47, controller error 47, initializ network 47, subnet 47, http 2380 46, node subnet 46, policy 46, wifi
    46, none of 45, tcp 2380 44, test data 44, the 44, to test 44, find interfac 43, network subnet 43, fail to 42,
    initializ 42, different 41, network 41, test 40, not match 39, has 38, stor connect 38, controller 37, k3s1 37, v1
    k3s1 37, addres ip 36, connect 36, plan v1 36, connect fail 35, expect 35, get node 35, to start 35, v1 35, with 35,
    6443 apis 34, after reboot 34, io v1 34, k8s 34, kernel vers 34, apis 33, etcd 33, from cloud 33, host was 33, data
    stor 32, fail 32, found in 32, member of 32, not member 32, reboot 32, stor 32, dqlit 31, that match 31, would 31,
    as 30, break 30, container runtim 30, etcd cluster 30, in any 30, this 30, to updat 30, 6443 connect 29, ip not 29,
    refus to 29, external ip 28, gnu linux 28, it 28, k3d 28, preinstall stop 28, stop if 28, updat 28, cannot 27, chang
    the 27, data 27, gnu 27, my 27, server http 27, tcp 6443 27, that 27, err fail 26, http 6443 26, the connect 26,
    external 25, generic 25, kubernet preinstall 25, preinstall 25, attempt fail 24, did 24, kernel 24, period 24,
    properly 24, respond 24, task kubernet 24, containerd 23, dynamic 23, http 23, interfac 23, member 23, preempt
    dynamic 23, rancher k3s 23, task 23, addres to 22, any 22, control 22, control plan 22, did not 22, drain 22, err
    22, establish 22, etcd member 22, fail becaus 22, flag 22, have 22, host network 22, imag 22, k3s1 server 22, k8s on
    22, lo 22, network interfac 22, ready control 22, server in 22, ubuntu lts 22, attempt 21, becaus the 21, micro k8s
    21, of 21, preempt 21, smp preempt 21, up 21, utc x86 21, x86 gnu 21, byt 20, cloud provider 20, defragment 20, etcd
    databas 20, finish 20, in pod 20, k3s fail 20, lts 20, mb 20, to the 20, vms 20, el9 19, el9 x86 19, if 19, k8s io
    19, micro 19, node node1 19, not 19, path var 19, plan 19, start after 19, stop 19, cat 18, cat etc 18, dial tcp 18,
    etcd master 18, go vers 18, go1 18, host has 18, k3s config 18, provider 18, set some 18, some node 18, statu field
    18, thu 18, utc 18, vers go1 18, cloud 17, directory 17, k3s vers 17, node1 not 17, plan etcd 17, ubuntu 17,
    capnslog 16, config yaml 16, db etcd 16, etc rancher 16, flag is 16, instead 16, is set 16, logger capnslog 16, node
    statu 16, singl node 16, size 16, smp 16, tcp 16, x86 x86 16, after node 15, after the 15, apis coordinat 15, cp2
    15, crash loop 15, current 15, deprecat 15, io 15, kubernet v1 15, logger 15, loop 15, not ready 15, rancher 15,
    restart 15, statu 15, storag 15, the server 15, x86 15, x86 smp 15, at -15, cannot chang -15, elastic -15, exec -15,
    float -15, has no -15, is not -15, known -15, master v1 -15, not have -15, protection -15, register -15, resolv -15,
    same ip -15, such -15, system -15, the ip -15, virtual -15, worker3 -15, bridg -16, cp1 http -16, invalid -16,
    resourc -16, support -16, to list -16, url -16, valid ip -16, add -17, free -17, info -17, no free -17, unauthoriz
    -17, cidr -18, ec2 -18, ec2 internal -18, ip ec2 -18, manager -18, memory -18, run -18, whil -18, already in -19,
    token -19, type -19, disabl traefik -20, interfac unabl -20, on -20, server node -20, the join -20, detect -21,
    docker -21, join node -21, list -21, predefin -21, rang -21, 6444 bind -22, already -22, are -22, enabl but -22,
    found on -22, ipv6 addres -22, match the -22, must -22, no ipv6 -22, pingabl -22, tcp 6444 -22, was enabl -22, 6444
    -23, addres of -23, address -23, but no -23, creat -23, flannel -23, stopp -23, stream -23, stream server -23,
    traefik -23, unexpectedly -23, acces -24, disabl -24, forward -24, ip forward -24, ip is -24, ip vs -24, ipv6 -24,
    vs -24, was found -24, port -25, endpoint -26, error -26, join -26, no -26, peer -26, can be -27, ip can -27,
    loopback -27, on node -27, an -28, auto detect -28, expect cp1 -29, k3s server -29, kubelet -29, valid -29, an ip
    -30, auto -30, us -30, and -31, but -31, allocat -32, enabl -32, exit -33, apiserver -34, servic -34, file -35, to
    -35, is -36, pool -38, be -43, can -48, for -49
  node-name-conflict: >-
    * -111, duplicat 159, clon 140, nam 121, product 104, uuid 102, same 99, node passwd 98, uniqu 98, node password 91,
    passwd 91, node 89, password 89, collis 85, duplicat node 81, taken 77, worker3 72, already 59, to verify 59,
    forbidden 57, join 57, name 55, peer 55, password validat 54, validat fail 52, with name 51, for node 50, validat
    49, node with 48, has the 47, join node 47, verify 45, k3s serv 43, serv kubelet 43, 6443 v1 42, cluster fail 42,
    exist in 41, for 41, host name 41, ready 41, the cluster 41, duplicat hostnam 40, hostnam or 40, or content 40,
    rancher node 40, serv 40, kubelet crt 39, content 38, same ip 38, crt 37, fail for 37, join etcd 37, name of 37, not
    match 37, cluster due 35, etc rancher 35, http 6443 35, password reject 35, reject duplicat 35, cluster can 34, in
    the 34, rancher 34, reject 33, due 30, due to 30, v1 k3s 30, or 28, cluster 27, node worker3 27, the join 27, ready
    node 26, to join 26, file var 25, unabl 25, unabl to 25, 6443 24, match 24, of etc 24, content of 23, hash does 23,
    by 22, cred 22, in 22, server cred 22, etc 21, hash 21, ip us 21, of 21, hostnam 20, kubelet 20, sess 20, entry 19,
    http 19, manag databas 19, match server 19, may not 19, passwd entry 19, password may 19, start manag 19, the exist
    19, you must 19, manag 18, node or 18, of this 18, phas kubelet 18, server start 18, start node 18, the same 18, us
    18, and 17, away 17, by this 17, each node 17, in etc 17, kubelet start 17, of its 17, rke2 17, tie 17, turn 17, v1
    17, agent configurat 16, by user 16, chang the 16, configurat server 16, conflict 16, debian 16, el8 16, el8 x86 16,
    enabl uniqu 16, entry try 16, id flag 16, install again 16, know 16, name with 16, node id 16, not join 16, or user
    16, runn in 16, so 16, statu 16, the with 16, try enabl 16, uniqu node 16, unix 16, user slic 16, wait to 16, with
    node 16, clos 15, delet the 15, each 15, etcd cluster 15, host 15, its own 15, k3s 15, new 15, node has 15, node
    need 15, will 15, will not 15, you 15, addres -15, be -15, been -15, bootstrap -15, bridg -15, error -15, fail to
    -15, hostnam worker3 -15, local -15, pq -15, pq password -15, restart -15, servic -15, the ip -15, calico -16, fail
    -16, from -16, of the -16, rack -16, creat -17, etcdserver -17, has insufficient -17, insufficient -17, memory -17,
    tty -17, vers -17, no pod -18, to creat -18, pod cidr -19, allocatabl -20, connect fail -20, fail the -20, get -20,
    node allocatabl -20, api server -21, discovery -21, network have -21, usernam -21, usernam password -21, valid -21,
    api -23, network -25, connect -26, member -26, found -27, invalid -27, certificat -28, nod -28, kubernet -31, pod
    -32, cidr -33, no -40, node ip -40, is -45, node name -47, unauthoriz -49, not set -61, set -66
  not-run-as-root: >-
    * -111, root 142, superuser 141, as root 137, as 116, root privileg 104, run as 100, sudo 91, tty 89, run 80, need
    62, password 62, user 61, user is 58, be run 56, privileg 47, be 42, this 41, perform this 39, to perform 39, drv
    38, need to 38, not runn 38, agent 37, perform 37, permission 37, runn as 36, the none 34, be root 33, none driver
    31, is 27, is specifi 27, kubelet need 27, unles 27, disabl 26, error is 26, is privileg 26, it is 26, driver 24,
    none 24, you need 24, ran 23, to run 23, uid 23, is not 22, specifi 21, error 20, docker com 19, dockerd in 19, exit
    due 19, it 19, start with 19, unprivileg 19, docs 18, due 18, due to 18, install 18, run dockerd 18, see http 18,
    any 17, com 17, must 17, servic and 17, start as 17, take 17, their 17, through 17, and rke2 16, fatal 16, k3s and
    16, kubeadm the 16, not start 16, rootles 16, runn 16, see 16, start 16, the program 16, the unit 16, to be 16,
    dockerd 15, go 15, http 15, them 15, controller -15, etcd -15, node -15, ns -15, rancher -15, cpu -16, endpoint -16,
    endpoint unix -16, file -16, has -16, sock -16, unix var -16, var run -16, cannot -17, root and -17, and -18,
    delegat -18, namespac -18, user namespac -18, are runn -19, make -19, make sure -19, support -19, sure -19, sure you
    -19, unix -19, you are -19, are -20, on -20, run kubelet -20, use -20, kubernet -22, var -22, connect -23, flag -23,
    fail to -27, path -29, data root -33, pivot -36, pivot root -36, data -40, fail -41
  oci-hook-failed: >-
    * -104, hook 200, cdi 141, nvml 131, hook exit 110, prestart 95, libnvidia 89, runn hook 81, unresolvabl 71, inject
    70, devic 68, oci hook 59, error runn 57, prestart hook 54, runn prestart 54, poststart 44, hook caus 43, cli 41,
    cli initializat 41, container cli 41, creat container 41, error driver 41, error nvml 41, initializat error 41, nvml
    error 41, initializat 40, go runn 39, error execut 38, fail error 38, init error 34, oci 33, driver 32, error
    container 32, runn 32, statu stdout 32, stdout 32, stdout stderr 32, usr bin 32, container creat 30, stderr 30,
    library 29, caus proces 26, container 26, container start 26, execut 26, bin 25, exit 25, fail the 22, kube dns 22,
    nvidia 22, pod start 22, reboot 22, start and 22, the default 22, the oci 22, creat 21, dur container 21, the usual
    21, usual 21, error dur 20, exit statu 20, is the 20, no pod 20, nvidia is 20, runtim error 20, usr 20, container go
    19, default runtim 19, giv 19, go start 19, if one 19, one fail 19, runtim fail 19, if 18, runs 18, vers mismatch
    18, without 18, befor 17, caus error 17, fail to 17, of the 17, proces go 17, up 16, error 15, mismatch 15, one 15,
    proces caus 15, docker -15, to creat -15, exec usr -16, kubelet -16, no such -16, such -16, with -18, not -19,
    container runtim -20, cgroup -21, fail container -23, proc -23, for -26, unknown -26
  oci-runtime-switched: >-
    * -121, runc 101, crun 86, daemon unknown 85, runtim specifi 85, unknown runtim 85, open file 76, file run 72, run
    68, specifi 62, docker runc 61, container 60, error open 60, exist 42, from 42, oci 39, but is 38, kill 38, runtim
    runc 37, is in 35, runtim 35, root 34, it 33, use by 33, after 32, bin runc 31, open 31, fail container 30, statu
    30, availabl 29, by 29, crio 29, docker 29, not availabl 29, do not 28, went 28, do 27, error 27, and 26, container
    fail 26, in use 26, kill container 26, but 25, el7 24, endpoint fail 24, fail 24, felix 24, from to 24, health 24,
    process 24, to container 24, to restart 24, try 24, try to 24, bin 23, both 23, is not 23, use 23, usr bin 23, and
    may 22, cannot be 22, chang 22, creat it 22, distribut 22, not start 22, or from 22, the node 22, to docker 22, and
    runc 21, error listen 21, fail error 21, switch 21, the old 21, with the 21, each container 20, go 20, keep 20, stay
    20, the default 20, the oci 20, under 20, may 19, own 19, their 19, unknown 19, bind addres 18, each 18, on the 18,
    or 18, remov 18, restart 18, old 17, file or 16, not exist 16, or directory 16, stopp 16, listen 15, listen tcp 15,
    usr 15, exec usr -15, fork -15, fork exec -15, init -15, nvidia -15, path -15, var -15, io -16, is -16, kubernet
    -16, open run -16, runtim error -16, docker error -17, for -17, exec -18, fail to -18, exit -20, creat -25, daemon
    oci -26, container runtim -32, runtim creat -32, creat fail -38, containerd -39
  page-size-incompatible: >-
    * -100, jemalloc 151, page 129, align 110, page size 108, fault 94, segmentat 94, exit 74, second ago 67, second 62,
    size 61, ago 59, aarch64 48, core dump 42, dump 42, exit code 42, mapl 39, core 37, offset 37, box pod 31, el8 31,
    pod coredn 30, debian rpt1 29, librari 29, load shar 29, preempt debian 29, rpt1 29, shar librari 29, whil load 29,
    creat shim 28, shim task 28, coredn 27, debian 27, rpt 25, rpt rpi 25, code 24, built for 23, bundl 23, elf 23,
    kylin 23, rhel and 23, rpi 23, spr 23, task 23, and the 22, box 22, fail creat 22, pod sand 22, sand 22, sand box
    22, ther 22, arm 21, built 21, command 21, creat pod 21, not work 21, on arm 21, uses 21, as the 20, crash 20, late
    20, pag 20, with the 20, aarch64 gnu 19, error whil 19, preempt 19, rhel 19, shar 19, smp preempt 19, the kernel 19,
    system 18, to creat 18, signal 17, tool 17, work 17, unsupport 16, whil 16, load 15, shim 15, k3s servic -15, is
    -16, type -16, runc -18, kill -21, servic -21, already -24, fre -24, mask -25, fail -26, allocat -39, page allocat
    -39, statu -39, panic -40
  pid-limit: >-
    * -104, newosproc 142, pid 141, resourc temporarily 129, temporarily 129, temporarily unavailabl 129, fork 118,
    unavailabl 117, thread 99, pids 92, max 89, pressur 89, creat 88, task max 81, pid max 80, pthread 77, pthread creat
    77, process 76, resourc 73, retry 71, new 57, increas 56, to increas 56, may need 55, task 52, kernel pid 51, has
    insufficient 48, new os 46, os thread 46, runtim fail 46, thread have 46, io pid 44, need to 43, may 42, pidpressur
    41, by pids 39, cgroup fork 39, controller in 39, fork reject 39, pids controller 39, reject by 39, in system 38,
    system slic 38, node has 36, fail resourc 35, have 35, alr 34, os 34, insufficient 33, aws node 32, cmd 32, to exec
    32, creat new 31, max user 31, by 30, slic containerd 30, in 29, variabl 27, fail unabl 26, need 26, node 26, exec
    fail 25, pressur fals 25, runtim exec 25, containerd servic 24, kernel 24, aws 23, deactivat 23, deactivat
    successfully 23, fork exec 23, servic deactivat 23, sufficient 23, extra 22, fals 22, had untolerat 22, runtim 22,
    successfully 22, untolerat 22, untolerat taint 22, fail fork 21, proces can 21, reject 21, diff 20, filesystem stat
    20, against 19, be made 19, else 19, leak 19, made 19, more 19, no more 19, often 19, stderr 19, the unit 19, until
    19, zombi 19, abcd 18, amazon 18, and the 18, can be 18, check for 18, collect 18, connectivity 18, fatal error 18,
    go src 18, inod 18, install cni 18, invalidargument 18, mov 18, node to 18, statu invalidargument 18, ulimit 18, usr
    18, docker overlay2 17, env variabl 17, exec usr 17, has 17, kernel thread 17, node kubernet 17, of the 17, overlay2
    17, src 17, taint node 17, thread max 17, validat 17, check 16, count 16, filesystem 16, from 16, had 16, node had
    16, stack 16, stag 16, binary 15, controller 15, is post 15, kubelet ready 15, lib docker 15, node fail 15, noth 15,
    nov 15, nov kubelet 15, nov pressur 15, nov tue 15, one 15, post ready 15, prob fail 15, ready kubelet 15, ready
    true 15, sbin runc 15, true tue 15, tue nov 15, disk -15, failur -15, on -15, cri runtim -16, exec format -16,
    format -16, format error -16, kubelet -16, net -16, no -16, pods -16, user max -16, vers -16, cannot -17, cpu -17,
    runc -17, runn -17, caus -18, depth -18, exceed -18, is -18, busy -19, getaddrinfo -19, pod -19, proc -19, resourc
    busy -19, cgroup controller -20, instanc -20, insufficient memory -20, fail to -21, user watch -21, watch -21, fail
    operat -22, io memory -22, memory pressur -22, not permitt -22, operat not -22, permitt -22, for -24, namespac -25,
    runtim creat -25, cri -26, disk pressur -26, max pods -26, operat -26, code -28, error -30, pressur true -30, start
    new -31, code unavailabl -33, docker pid -37, not -39, pid file -39, docker -41, file -45, memory -68
  pod-cidr-misconfigured: >-
    * -117, cidr 273, subnet 172, overlap 161, mask 137, pool 132, pod cidr 118, acquir leas 116, acquir 114, leas 100,
    net config 91, for node 89, cluster ip 86, to acquir 86, pod subnet 85, size 85, rang 82, kubenet 79, the rang 74,
    node 68, pod 67, no configur 66, not have 65, exist rout 64, network overlap 64, rout on 64, cidr not 63, cidrnot
    63, rang of 62, with exist 62, the servic 60, and node 59, on host 58, cidr is 57, not within 57, within 57, within
    the 57, calico 54, ip 54, leas node 54, node wk2 54, wk2 54, network cidr 52, rout 52, the network 52, overlap with
    50, kubeadm 49, as occupi 48, mark 48, mark cidr 48, network fail 48, of 48, to mark 48, specifi in 47, invalid spec
    45, kubeadm configurat 45, occupi 45, must 44, net 44, or 44, ip rang 42, not in 42, given 41, error register 40,
    exist 40, register network 40, cidr pleas 39, ipv4pool 39, metric 39, pleas recreat 39, recreat 39, the given 39,
    ips 38, is not 38, k3s vers 38, availabl 37, flannel network 37, k8s node 37, default 35, invalid 35, kube 35, not
    enabl 35, startup startup 35, is 34, is now 34, node worker3 34, of cluster 34, statu is 34, vers v1 34, advertis
    addres 33, apiserver advertis 33, exist or 33, init pod 33, controller 32, does 32, does not 32, error kubeadm 32,
    from http 32, host 32, now 32, spec pod 32, whil dial 32, fail with 31, internal server 31, must specify 31, proxy
    error 31, the 31, go invalid 30, io v1beta1 30, startup go 30, advertis 29, kube flannel 29, v1beta1 29, config this
    28, for 28, ip vers 28, is set 28, must shar 28, pleas 28, register 28, server error 28, shar the 28, cert manager
    27, dial 27, have 27, manager webhook 27, or is 27, shar 27, size of 27, wait for 27, as 26, bits 26, cidr apiserver
    26, ds 26, flannel ds 26, is invalid 26, length 26, min 26, network addres 26, not availabl 26, out the 26, specify
    26, addres is 25, apiserver 25, for servic 25, kube dns 25, miss requir 25, servic kube 25, allocat ip 24, apis 24,
    cluster 24, is miss 24, network 24, wait 24, informat 23, miss 23, not assign 23, v1 k3s1 23, error from 22, kubeadm
    init 22, xxxx 22, except 21, from 21, from to 21, k3s1 21, master 21, n1 21, no pod 21, node n1 21, not chang 21,
    requir 21, be less 20, configurat is 20, equal 20, equal to 20, fail to 20, k8s 20, namespac name 20, network plugin
    20, servic cidr 20, startup 20, the same 20, webhook 20, availabl subsy 19, configur 19, provid 19, whil 19, worker3
    19, and kubeadm 18, assign 18, dev 18, eth0 18, ippool 18, platform 18, plugin 18, smaller 18, statu 18, subsy 18,
    valid 18, config backend 17, controller fail 17, dns 17, error start 17, found network 17, get http 17, in the 17,
    loop back 17, manager 17, may not 17, start controller 17, subnet invalid 17, x7k2p 17, 443 api 16, already 16, api
    dial 16, cni fail 16, crash loop 16, forbidden node 16, if 16, internal 16, rang set 16, respons from 16, same ip
    16, str 16, test 16, than 16, up 16, aliyunc 15, aliyunc com 15, allocat 15, bridg fail 15, com googl 15, controller
    to 15, googl 15, googl container 15, http 443 15, imag repository 15, likely 15, loop 15, most 15, name ready 15,
    network config 15, node1 ready 15, node2 15, plugin cni 15, ready statu 15, registry aliyunc 15, repository registry
    15, restart age 15, shutdown 15, statu restart 15, system traefik 15, to sync 15, type bridg 15, weav net 15, acces
    -15, agent -15, empty -15, exampl org -15, ip ip -15, is less -15, json -15, metadata -15, network is -15, tabl -15,
    to start -15, web -15, directory -16, disabl -16, exhaust -16, join node -16, log -16, page -16, page size -16,
    resourc -16, stat -16, the join -16, able -17, able to -17, an -17, block in -17, eni -17, hostnam -17, increas -17,
    initializ -17, insufficient -17, kube proxy -17, not able -17, not enough -17, org -17, run -17, satisfy -17, servic
    -17, such -17, the specifi -17, ther are -17, to increas -17, to not -17, url -17, after -18, are not -18, bit -18,
    block -18, error gett -18, exampl -18, kube controller -18, not support -18, too larg -18, certificat -19, cgroup
    -19, check -19, find -19, gett -19, id -19, other -19, rang is -19, rang specifi -19, support -19, that -19, to -19,
    api -20, docker -20, node ip -20, out of -20, spac -20, ther -20, us -20, var -20, clos -21, creat subnet -21,
    preflight -21, runn -21, start -21, unabl -21, unabl to -21, addres pool -22, api server -22, calico node -22, found
    -22, join -22, port -22, this -22, interfac -23, kernel -23, open -23, unauthoriz -23, etc -24, etcd -24, label -24,
    on this -24, ip addres -25, warn -25, one -26, free -27, install -27, the request -27, are -28, net rout -28,
    connect -29, couldn pars -29, no ip -29, now node -29, of disk -29, thin -29, thin pool -29, error invalid -31, is
    too -31, node out -31, pars subnet -31, spec network -31, too -31, valu invalid -31, couldn -32, creat -32, invalid
    node -32, kubelet -32, node config -32, pars -32, name -33, and servic -34, file -34, argument -36, can not -36,
    disk -36, mix -36, config with -37, request -37, to validat -39, subnet env -42, validat -43, env -47, can -49,
    address -52, cidr addres -53, cidr invalid -53, addres -56, cannot -56
  pod-ip-exhausted: >-
    * -113, address 214, ipamd 149, allocat 142, ipam 138, assign 118, block 92, availabl 87, free 86, ipv4 address 80,
    exhaust 77, rang is 75, free availabl 65, address availabl 61, availabl in 61, is full 61, full 60, per 60, assign
    an 59, cmd fail 59, ipv4 59, not allow 59, to assign 59, to container 59, duplicat 58, v4 58, add cmd 57, cmd 57,
    insufficient 57, rang 55, allow 54, addres to 52, no availabl 52, due 49, due to 49, to allocat 49, ip address 47,
    ip addres 46, limit 45, cannot allocat 44, cni fail 44, address on 43, availabl ipv4 43, ip 43, plugin 43, pool
    bridg 43, this network 43, no ip 42, no free 39, allocat for 37, for rang 37, in rang 37, network addres 37, plugin
    cni 37, rang no 37, has no 36, new 36, pool 36, network plugin 35, to request 35, addres 34, an ip 34, rang set 33,
    able 31, able to 31, eni 31, not able 31, satisfy 31, size 31, the specifi 31, add 30, increas 30, to increas 30, no
    29, on this 29, ther are 29, after 28, are 28, aws 27, calico fail 27, is not 27, ther 27, type calico 27, block in
    26, desc network 26, over 26, restart 26, container 25, out 25, daemon no 24, to delegat 24, are not 23, data stor
    23, in network 23, prefix 23, stor 23, the request 23, belong 22, belong to 22, error that 22, first 22, gone 22, is
    reserv 22, leak 22, look 22, look for 22, node subnet 22, not enough 22, reserv 22, start pod 22, to not 22, unclean
    22, usually 22, attempt to 21, came 21, enough 21, more 21, no more 21, pod 21, skipp pod 21, this 21, attempt 20,
    becaus 20, each 20, fail add 20, long 20, most 20, node has 20, plugin type 20, set 20, the error 20, the node 20,
    they 20, addres of 19, cni 19, code unknown 19, over pod 19, pod sandbox 19, run 19, skipp 19, type flannel 19,
    unknown desc 19, every 18, in the 18, subnet 18, and re 17, be kill 17, flannel fail 17, ips 17, it will 17, kill
    and 17, name 17, re creat 17, sandbox chang 17, us network 17, in 16, is 16, msg fail 16, that are 16, top 16, chang
    it 15, for pod 15, for the 15, pods 15, us 15, will 15, will be 15, bridg -15, could -15, could not -15, err -15,
    find plugin -15, for sandbox -15, in path -15, no such -15, requir -15, scop -15, such -15, to find -15, address
    fail -16, bridg address -16, controller list -16, disk is -16, docker -16, error initializ -16, fail no -16, free
    spac -16, in use -16, initializ network -16, inod free -16, list bridg -16, must -16, network controller -16, quota
    -16, config -17, list -17, not -17, path -17, box fail -18, cni0 -18, configur -18, exit due -18, inod -18, network
    -18, rang specifi -18, unknown -18, bin -19, different -19, disk -19, kubelet -19, manager -19, server -19, too -19,
    use -19, valid ip -20, with -20, already -21, bridg fail -21, initializ -21, tcp -21, exit -22, pod network -22,
    assign request -23, cannot assign -23, port -23, unabl -23, unabl to -23, add unauthoriz -24, find -25, agent -26,
    not availabl -26, spac -26, type bridg -26, ip rang -27, availabl network -28, connect -28, node -28, found -30,
    valid -30, cluster -31, for -31, file -34, known -35, page -35, page allocat -35, unauthoriz -37, allocat memory
    -39, memory -45
  port-in-use: >-
    * -114, bind 190, listen 152, port 150, in use 121, occupi 96, addres already 88, port is 84, use 84, listen tcp 78,
    bind addres 77, already 75, off 73, turn 73, bound 70, in 65, addr 60, bind addr 60, tcp 60, port servic 58, by
    another 49, pleas 47, 10250 bind 45, allocat 44, 10250 42, nod 42, tcp 10250 42, the request 42, didn 41, applicat
    40, not availabl 40, taken 39, are availabl 37, availabl node 37, nod are 37, 443 36, free 36, 6443 bind 34, another
    34, node 34, servic 34, emerg 33, for 33, have 33, nginx 33, to fail 33, addres port 32, already in 31, availabl 29,
    pid fd 29, ss 29, are 28, creat listener 28, fd 28, listener 28, 6443 listen 27, availabl expos 27, daemon port 27,
    driver 27, err 27, expos 27, expos port 27, seem 27, docker error 26, its 26, 6444 bind 25, an 25, debian 25, err
    listen 25, pod 25, port tcp 25, tcp 6444 25, 6444 23, error respons 23, from daemon 23, minikub 23, minikub none 23,
    none 23, none driver 23, respons 23, respons from 23, user 23, agent 22, are not 22, authorizat mod 22, component
    22, mod 22, mod node 22, some 22, to creat 22, to listen 22, us authorizat 22, authorizat 21, balancer 21, load
    balancer 21, node rbac 21, us 21, pid 20, proxy 20, to be 20, daemon 19, load 19, normally 19, permitt 19, port are
    19, port in 19, serv 19, start servic 19, usag of 19, v1 19, was 19, error fail 18, network addres 18, tcp 6443 18,
    usag 18, an agent 17, becaus its 17, etcd or 17, holder 17, itself 17, lntp 17, metric server 17, most 17, move 17,
    or copy 17, or host 17, or move 17, rke2 server 17, separat 17, stop 17, that was 17, to another 17, was left 17, an
    attempt 16, each 16, error port 16, forbidden 16, in way 16, made 16, metric 16, node need 16, often 16, only one
    16, rbac 16, same 16, servic for 16, the same 16, was made 16, way 16, 10255 15, 6443 15, attempt 15, by its 15,
    daemon kubelet 15, github 15, github com 15, rke2 15, selinux 15, snap microk8 15, tcp 10255 15, bpf -15, but -15,
    client -15, conf already -15, kernel or -15, kubelet conf -15, kubernet kubelet -15, newer -15, not support -15,
    open -15, or newer -15, support -15, url -15, conf etc -16, connect -16, advertis -17, already exist -17, conf -17,
    empty -17, lib etcd -17, not empty -17, and runc -18, both -18, bridg network -18, creat default -18, crun -18,
    default bridg -18, dir -18, endpoint fail -18, error creat -18, felix -18, gateway -18, health -18, process -18,
    schem -18, to allocat -18, to container -18, to restart -18, try -18, try to -18, exit -19, flag -19, found -19,
    network -19, the -19, addres for -20, as -20, as the -20, bridg -20, cannot use -20, default -20, exist -20, from to
    -20, go -20, http -20, in addres -20, is not -20, miss port -20, or -20, the bind -20, use as -20, lib -21, miss
    -21, host -22, is -22, kernel -22, var lib -22, availabl etc -23, etcd -23, file availabl -23, network fail -23,
    worker2 -23, apiserver -24, error file -24, interfac flannel -24, to set -24, updat -24, var -24, 2380 -25, addres
    is -25, by host -25, error ip -25, etc kubernet -25, ip addres -25, runc -25, api server -26, etcd is -27, flannel
    -27, interfac -27, stat -27, set -28, the api -29, cri -30, etc -30, not -30, fail to -31, is reserv -32, reserv
    -32, up -32, name is -33, file -36, name -36, container -37, api -39, ip -41, assign -46, assign request -46, bind
    cannot -46, cannot assign -46, request addres -46, cannot -51, wrong -51
  proxy-misconfigured: >-
    * -107, proxy 276, proxyconnect 166, forbidden 160, socks5 138, squid 138, tunnel 128, 3128 127, http proxy 117,
    http 107, connect tunnel 101, proxy http 91, no proxy 90, proxyconnect tcp 84, gateway 82, invalid character 70,
    dialer 69, proxy exampl 66, 1080 63, time 62, coredn 60, corporat 60, curl 60, tcp dial 60, eof 59, io v2 58, 2379
    invalid 57, connect 57, the 54, uses proxy 54, sock connect 53, uses 52, post http 51, character 50, do 50, out 50,
    post 50, through 50, 3128 connect 49, tcp 3128 49, your 49, health of 48, member on 48, curl connect 47, on http 47,
    the health 47, 6443 46, of member 45, 2379 43, msg fail 43, node with 43, ssl 43, to do 43, check the 42, htp 42,
    respons http 41, 6443 api 40, 6443 vers 40, get http 40, health 40, schem 40, 443 apis 39, apis crd 39,
    clusterinformation default 39, err post 39, informat get 39, org v1 39, os linux 39, v1 clusterinformation 39,
    exampl com 38, master 38, to check 37, company 36, pod coredn 36, registry docker 36, the host 36, to the 35, 2379
    err 33, fail rpc 33, to 2379 33, http 6443 32, http registry 31, not includ 31, tcp 31, the server 31, auth 30, bad
    30, desc 30, of valu 30, pod and 30, v1 nod 30, apis 29, authenticat requir 29, behind 29, behind proxy 29, desc
    fail 29, exampl 29, includ 29, sandbox for 29, sock 29, via 29, ex 28, http 443 28, imag get 28, msg 28, rancher in
    28, system coredn 28, and servic 27, docker engin 27, kubelet docker 27, level 27, respons 27, respons error 27,
    clusterinformation 26, crd 26, crd projectcalico 26, pars error 26, projectcalico 26, projectcalico org 26, api v1
    25, calico fail 25, configurat 25, not resolv 25, transport error 25, type calico 25, authenticat 24, beginn 24,
    beginn of 24, can pull 24, cert manager 24, character look 24, conn creat 24, creat 24, creat etc 24, creat
    transport 24, docker io 24, err connect 24, for beginn 24, in docker 24, io library 24, itself 24, kubernet kubeadm
    24, latest 24, latest fail 24, library 24, linux 24, look 24, look for 24, manager webhook 24, sandbox plugin 24,
    that 24, adjust 23, adjust your 23, engin 23, etcdctl 23, exampl 3128 23, if that 23, intend 23, intend adjust 23,
    k3d 23, not intend 23, proxy corp 23, proxy setting 23, releas core 23, resolv 23, setting 23, your proxy 23, add
    error 22, admin 22, admin conf 22, attempt to 22, cluster 22, cluster informat 22, control plan 22, empty 22,
    environment 22, error msg 22, gett cluster 22, kubernet admin 22, level error 22, linux releas 22, requir 22, the
    control 22, addr conn 21, connect error 21, desc transport 21, error desc 21, error gett 21, grpc addr 21, handshak
    21, informat 21, plan 21, servic 21, to cluster 21, transport fail 21, 10250 20, 10250 container 20, apiclient 20,
    apiclient creat 20, attempt 20, check 20, client wait 20, cluster local 20, configurat error 20, conn 20, container
    logs 20, from server 20, imag fail 20, ip 20, logs kube 20, plan to 20, svc cluster 20, that is 20, to pull 20,
    transport 20, unsupport 20, with api 20, and no 19, api client 19, becom ready 19, chart 19, creat api 19, error
    whil 19, http kubernet 19, internet 19, invalid 19, k3s servic 19, kubeadm join 19, logs 19, network 19, proxy
    server 19, repo 19, server get 19, set in 19, task kubernet 19, to becom 19, vms 19, warn 19, with url 19, becom 18,
    calico kube 18, error code 18, grpc 18, http uses 18, httpproxy 18, httpproxy connect 18, k3s v1 18, org 18,
    preflight 18, system calico 18, terminat 18, warn httpproxy 18, addr 17, calico v3 17, cent 17, cent os 17, cni
    configurat 17, code unknown 17, config load 17, container creat 17, host is 17, if 17, kube system 17, load cni 17,
    load fail 17, nod 17, node node 17, unknown desc 17, and the 16, cni plugin 16, connect to 16, copi 16, env 16,
    error cni 16, fail no 16, gett 16, goes 16, grep 16, inherit 16, kubernet 16, lack the 16, messag 16, misconfigur
    16, not initializ 16, own 16, referenc docker 16, servic network 16, set the 16, shell 16, the one 16, to connect
    16, traffic 16, v2 16, v2 dial 16, 443 15, com 15, error sync 15, etc kubernet 15, for the 15, forbidden node 15,
    http 2379 15, http ip 15, into 15, kubeconfig 15, network config 15, plugin not 15, result from 15, sync pod 15, the
    minikub 15, unabl 15, unabl to 15, unles 15, w1 15, way 15, are -15, are support -15, com v2 -15, docker daemon -15,
    enabl -15, error dial -15, format -15, http urls -15, informat connect -15, is unauthoriz -15, mirror -15, net http
    -15, node -15, only http -15, resourc -15, respons to -15, retriev -15, system bootstrap -15, unauthoriz unauthoriz
    -15, urls are -15, valid -15, websocket -15, 443 connect -16, client -16, connect is -16, dial dial -16, endpoint
    -16, err rpc -16, fail err -16, imag registry -16, nftabl -16, ping -16, credential -17, http server -17, hub -17,
    insid the -17, invalid valu -17, k3s vers -17, k8s -17, of -17, reconnect -17, reset -17, urls -17, already -18,
    paus -18, sandbox -18, system kube -18, authority -19, by unknown -19, fail -19, imag rancher -19, insid -19,
    namespac -19, sign by -19, unknown authority -19, v1 -19, bootstrap cannot -20, bridg -20, certificat sign -20,
    connect connect -20, connect tim -20, forbidden user -20, new -20, proxier -20, remot error -20, rout -20, sign -20,
    unix -20, up -20, driver -21, from -21, host -21, no such -21, not -21, statu bad -21, such -21, cluster not -22,
    connect fail -22, connect refus -22, context -22, context deadlin -22, error tls -22, has -22, http request -22,
    rke2 -22, the docker -22, to get -22, api dial -23, both -23, daemon -23, datadir -23, directori -23, find -23, path
    -23, statu -23, unauthoriz -23, web -23, deadlin -24, deadlin exceed -24, error pars -24, remot -24, runn -24, tim
    -24, tim out -24, user -24, 6443 v1 -25, containerd -25, dial -25, exceed -25, fail to -25, info -25, k3s serv -25,
    kubelet crt -25, serv -25, serv kubelet -25, v1 k3s -25, crt -26, tcp 443 -26, error -27, name -27, tls -27, by -28,
    port -28, refus -28, bootstrap -29, malform -30, start -30, error runn -31, runn proxy -31, rancher -33, support
    -33, exist -34, cannot -35, etcd -35, file -35, dial tcp -38, x509 certificat -38, body -39, kube -39, respons body
    -39, x509 -39, tcp 6443 -40, after -41, manifest dial -42, 6443 connect -43, request -43, is forbidden -46, proxy
    error -48, certificat -53, is -59, http respons -63, kube proxy -65
  registry-auth-failed: >-
    * -110, pull 125, oauth 112, oauth token 112, scop 106, pull secret 104, auth 97, docker login 97, login 92,
    credential 91, pull acces 88, insufficient 85, corp 83, gett credential 79, unauthoriz 74, authenticat 73, to
    retriev 71, basic 68, basic auth 68, from 66, secret 64, retriev 60, repository 59, unexpect statu 58, acces 57,
    imag pull 57, ecr 56, token invalid 56, anonymou 54, authenticat requir 54, gett 54, to fetch 50, error exec 49,
    fail gett 49, authoriz 48, for imag 46, web pull 46, desktop 45, forbidden 45, referenc hub 44, unexpect 44, ecr
    credential 43, deni 42, fetch 41, from head 41, head request 41, hub corp 41, auth credential 39, exist or 39, no
    basic 39, or no 38, token 38, web 37, external registry 36, hub 36, or 36, registry credential 36, statu 36,
    registry 35, statu from 35, docker 34, act 33, code unknown 33, com rancher 33, desc error 33, imag harbor 33,
    unknown desc 33, exec docker 32, external 32, out 32, resolv referenc 31, to resolv 31, unauthoriz unauthoriz 31,
    does 30, does not 30, pull from 30, with statu 29, ap 28, corp exampl 27, executabl file 27, file not 27, err 25,
    http dkr 25, requir 25, v2 eks 25, in path 24, plugin 24, registry pull 24, rancher 23, referenc 23, resolv 23,
    error gett 22, v1 22, web fail 22, exampl 21, exampl web 21, exampl k8s 20, exec 20, exit statu 20, in 20, k8s kube
    20, path 20, to acces 20, config imag 19, found in 19, head 19, imag 19, proxy v1 19, request to 19, statu code 19,
    to http 19, usernam 19, usernam password 19, v1 k3s1 19, fail 18, k3s1 18, password 18, skipp fail 18, containerd
    and 17, exact 17, in its 17, k3s2 17, kube proxy 17, or has 17, product 17, refus the 17, v1 k3s2 17, want 17,
    namespac 16, no 16, runtim does 16, that the 16, wrong 16, deni repository 15, its own 15, manifest 15, not have 15,
    only 15, own 15, refus 15, requir authorizat 15, the runtim 15, unabl 15, unabl to 15, manifest for -15, on -15,
    runc -15, the -15, info -16, multu -16, pull fail -16, read -16, with exit -16, api -17, credential provider -17,
    desc fail -17, found -17, tls -17, unpack -17, unpack imag -17, cluster -18, code not -18, cri -18, for user -18,
    found desc -18, many -18, many request -18, too -18, too many -18, transient -18, user -18, encrypt -19, never -19,
    node -19, box -20, default -20, exit code -20, pod sand -20, provider -20, sand -20, sand box -20, configurat -21,
    fail to -21, retriev docker -21, type -21, unit -21, connect -22, head http -22, paus -22, pod -22, to -22, web not
    -22, x509 -22, x509 certificat -22, base -23, get sandbox -23, io -23, paus fail -23, provid credential -23, v2 base
    -23, coredn -24, coredn coredn -24, coredn v1 -24, creat -24, no credential -24, output -24, output error -24, over
    fail -24, servic unavailabl -24, to creat -24, unauthoriz operat -24, v1 output -24, http -25, provid -25, to get
    -25, unavailabl -25, operat -26, over -27, http registry -29, registry exampl -29, is -30, certificat -31, pull rate
    -31, sandbox -32, proxy -33, servic -34, imag hub -36, rate -36, not -37, sandbox imag -37, get -41, aws -42, to
    pull -42, file -43, pull imag -53
  registry-rate-limited: >-
    * -113, many request 128, rate 109, pull 108, pull rate 86, rate limit 65, request 62, limit 58, statu code 51, many
    49, too many 49, unexpect statu 44, have reach 42, reach 42, reach your 42, you have 42, you 41, unexpect 40, your
    40, code 35, too 34, have 33, mirror 32, toomanyrequest 31, unauthenticat 31, allowanc 22, anonymou 22, back 22,
    behind 22, hour 22, public 22, rais 22, rancher mirror 22, registri 22, so 22, some 22, web unexpect 22, after 21,
    count 21, nat 21, other 21, the registry 21, imag rancher 20, it 20, shar 20, to pull 20, nod 19, one 19, statu 19,
    v2 rancher 19, web 19, has been 18, rancher 18, by 17, docker 17, paus manifest 17, addres 16, login 16, or 16, been
    15, limit reach -15, pull sandbox -15, expir -16, corp -17, exampl -19, pull secret -25, secret -25, imag -26, colon
    -30, connection -30
  registry-tls-untrusted: >-
    * -126, registr 116, insecur 101, http 96, v2 96, respons to 85, http respons 81, 5000 v2 78, harbor 77, crt no 71,
    exampl 71, cert 70, x509 certificat 69, 5000 67, crt 66, registry 63, to http 62, com 61, for key 61, client cert
    58, exampl v2 57, http hub 57, manifest x509 57, head http 56, registry pull 56, respons 56, v2 x509 55, ca crt 54,
    manifest tls 54, ca 51, verify certificat 51, client 49, by unknown 48, pull 46, docker cert 45, etc docker 45, open
    etc 45, tls 45, certificat 44, hub corp 43, or 43, client certificat 41, hub 41, imag from 41, certificat sign 40,
    sign 40, x509 40, head 39, etc 37, for 37, miss 37, manifest 36, cert etc 34, etc containerd 34, unknown authority
    34, corp 33, corp exampl 33, tls fail 33, container 32, container creat 32, containerd 31, registry exampl 31, to
    verify 31, docker 30, read 30, master 29, open 29, com fail 28, etc ssl 28, file open 28, load ca 28, pull imag 28,
    registri 28, registry http 28, tlsconfig 28, authority 27, gave 27, gave http 27, http client 27, http server 27,
    server gave 27, web manifest 26, code unknown 25, container imag 25, googleapi 25, googleapi com 25, key 25, request
    head 25, storag googleapi 25, system local 25, system metric 25, unknown desc 25, app 24, com app 24, configurat 24,
    to read 24, 5000 web 23, behind proxy 23, exampl 5000 23, from imag 23, get 23, sh 23, system coredn 23, artifact
    22, base 22, ca cert 22, file or 22, imag reg 22, imag servic 22, local path 22, or directory 22, path provisioner
    22, provisioner 22, pull fail 22, remot 22, storag 22, such file 22, this 22, v2 base 22, behind 21, control plan
    21, do 21, do request 21, expir or 21, for registry 21, local 21, metric 21, metric server 21, to do 21, exampl ca
    20, googl 20, googl container 20, has expir 20, http reg 20, namespac name 20, path 20, plan master 20, err rpc 19,
    init 19, master v1 19, or is 19, plan 19, another 18, cas 18, cat 18, for another 18, has none 18, inspect 18, is
    after 18, is for 18, it start 18, name the 18, not trust 18, or an 18, plain 18, read the 18, rke2 v1 18, runtim
    does 18, speak 18, that this 18, the host 18, the runtim 18, they 18, they are 18, to pull 18, told 18, trust 18,
    unles 18, untrust 18, v1 ubuntu 18, when it 18, x5 18, age vers 17, control 17, desc fail 17, directory 17, get imag
    17, http docker 17, name 17, name statu 17, only when 17, ready control 17, rol 17, rol age 17, statu rol 17, that
    17, tls handshak 17, when 17, acces redhat 16, and unpack 16, ca file 16, configurat get 16, error pull 16, exampl
    com 16, fail err 16, handshak 16, imag configurat 16, name ready 16, namespac 16, only 16, pull and 16, ready statu
    16, redhat 16, redhat com 16, registry acces 16, remot error 16, restart age 16, start 16, statu restart 16, the
    registry 16, to load 16, usernam 16, are 15, certificat x509 15, com v2 15, file 15, it 15, kubeadm init 15, use 15,
    2379 -15, after millisecond -15, bad -15, connect tim -15, curl connect -15, daemon get -15, json no -15, mani -15,
    millisecond -15, out -15, out after -15, repository -15, tim -15, tim out -15, to connect -15, unauthoriz -15,
    certificat is -16, curl -16, json -16, k8s io -16, mirror -16, pem no -16, web unexpect -16, authority certificat
    -17, from head -17, head request -17, incompatibl -17, referenc hub -17, specifi -17, statu from -17, such host -17,
    unexpect statu -17, usag -17, verify client -17, auth credential -18, basic -18, basic auth -18, deni -18, manifest
    no -18, no basic -18, pem -18, pod sandbox -18, request to -18, vers v1 -18, found -19, not found -19, pod -19,
    unexpect -19, web -19, api -20, connect to -20, host -20, paus -20, auth -21, blob -21, 443 timeout -22, error -22,
    permission -22, tcp 443 -23, forbidden -24, credential -25, error respons -25, file etc -25, from daemon -25, http
    proxy -25, k8s -25, kubernet pki -25, manifest dial -25, no -25, pki ca -25, respons from -25, sandbox -25, daemon
    -26, imag hub -26, k3s vers -26, 443 -27, lookup -27, tcp lookup -27, 6443 api -28, 6443 cacert -28, timeout -29,
    pki -30, rancher -30, not -31, registry docker -31, on -32, docker io -33, kubernet -34, invalid -35, etc kubernet
    -38, exampl web -38, fail -39, io v2 -41, k3s -46, connect -47, cacert -48, dial -50, dial tcp -50, io -54, tcp -54,
    http 6443 -61, 6443 -62
  registry-unreachable: >-
    * -118, download 162, unexpect 130, 443 100, http 98, gcr io 96, pull imag 93, gcr 90, registry 88, pull 86, cancel
    81, exceed desc 78, imag rancher 78, code deadlin 76, io 76, offlin 72, html 71, sha256 not 71, text 71, tcp 443 68,
    exampl on 66, air gap 65, gap 65, io kube 65, air 64, do 61, hub 61, unreachabl 61, eof 59, exampl v2 57, http hub
    57, reset 57, internet 56, copy 55, http gcr 55, to copy 55, insid the 53, minikub 53, the minikub 53, insid 52, v2
    dial 52, do request 51, airgap 50, v2 net 50, to do 49, 443 timeout 48, registry k8s 48, etcd fail 46, product 46,
    v0 46, http k8s 45, body 44, deadlin exceed 44, exceed 44, for 44, hub corp 44, internal server 44, respons body 44,
    servic unavailabl 43, docker io 42, io etcd 42, no 42, refus 42, short 42, v2 42, byt but 40, cancel whil 40, client
    timeout 40, daemon get 40, error pars 40, for connect 40, get url 40, googleapi 40, googleapi com 40, sha256 40,
    whil wait 40, imag docker 39, k8s 39, request head 39, after 38, cloudflar 38, cloudflar docker 38, com registry 38,
    docker com 38, error imag 38, http product 38, internal 38, k8s io 38, product cloudflar 38, registry v2 38, server
    error 38, v2 docker 38, dl 37, dl k8s 37, imag 37, unavailabl 37, unpack 37, unpack imag 37, docker 36, handshak
    timeout 36, rancher mirror 36, registry endpoint 35, request 35, sandbox rpc 35, attempt 34, com 34, expect 34, fail
    after 34, timeout 34, connect to 33, deadlin 33, head http 33, http request 33, kube 33, request cancel 33, plan 32,
    becaus 31, error respons 30, from daemon 30, got 30, media 30, media type 30, unexpect eof 30, blob 29, fail 29,
    from 29, of valu 29, releas stabl 29, stabl txt 29, system coredn 29, byt 28, coredn 28, mirror paus 28, net http
    28, pull fail 28, up etcd 28, container 27, etcd plan 27, it 27, kubernet 27, such host 27, to pull 27, url http 27,
    valu 27, amd64 v1 26, and unpack 26, br up 26, but 26, client 26, data verify 26, etcd v3 26, io rancher 26, output
    error 26, pkg dev 26, pull and 26, to br 26, txt 26, v2 blob 26, beginn 25, beginn of 25, br 25, character look 25,
    dial tcp 25, fata 25, fetch 25, for beginn 25, for host 25, invalid character 25, look 25, look for 25, on no 25,
    pkg 25, privat 25, tim 25, tim out 25, becaus of 24, context cancel 24, get http 24, imag k8s 24, k8s gcr 24,
    kubeadm init 24, out 24, progres 24, receiv 24, releas 24, coreo 23, coreo etcd 23, eu 23, kube proxy 23, manifest
    dial 22, ping 22, stabl 22, to connect 22, connect client 21, context 21, getsockopt 21, getsockopt connect 21, k3s
    io 21, mirror 21, v3 21, and docker 20, answer 20, be reach 20, china 20, down or 20, endpoint http 20, from the 20,
    gets 20, handshak 20, is down 20, know 20, mainland 20, node is 20, not know 20, or the 20, tcp 20, the imag 20, the
    network 20, the node 20, use 20, usual 20, var log 20, wait 20, block 19, com 5000 19, dev 19, read tcp 19, reader
    19, runtim does 19, snapshotter overlayf 19, to creat 19, type 19, url 19, us 19, and 18, box fail 18, by peer 18,
    can pull 18, connect 18, data 18, exec 18, ghcr 18, ghcr io 18, host 18, http respons 18, mani 18, metric server 18,
    reset by 18, respons 18, that the 18, behind proxy 17, beta pleas 17, character 17, github 17, github com 17, in
    beta 17, io v1 17, k3s2 17, log 17, net 17, network 17, pleas 17, privat network 17, the registry 17, the runtim 17,
    v1 k3s2 17, blob sha256 16, connect reset 16, couldn initializ 16, phas wait 16, plan couldn 16, pod coredn 16,
    proxy v1 16, read 16, respons from 16, that 16, after millisecond 15, behind 15, box 15, clean 15, dial 15, docker
    imag 15, down 15, error fail 15, millisecond 15, out after 15, overlayf 15, pars 15, pod sand 15, redact 15, sand
    15, sand box 15, snapshotter 15, to ping 15, v1 on 15, 5432 -15, apis -15, cluster -15, com v2 -15, etc -15, fail
    with -15, health -15, k3d -15, manifest tls -15, match -15, member -15, on http -15, over fail -15, platform -15,
    rancher connect -15, support -15, to check -15, to initializ -15, v1 namespac -15, v2 rancher -15, web not -15, age
    -16, amd64 error -16, back -16, err -16, error unexpect -16, exampl k8s -16, failur -16, harbor -16, http registry
    -16, informat -16, pods -16, port -16, pull rate -16, repository -16, set -16, tls fail -16, verify certificat -16,
    was -16, web manifest -16, connect dial -17, forward -17, from runtim -17, has -17, paus fail -17, pull secret -17,
    requir -17, runtim servic -17, timeout net -17, tls handshak -17, v2 paus -17, 6443 api -18, app fail -18, coredn v1
    -18, err rpc -18, http localhost -18, imag quay -18, io library -18, kube controller -18, leas -18, library -18,
    node v3 -18, pod -18, rate -18, secret -18, sourc -18, to -18, check -19, exit statu -19, http 2379 -19, http docker
    -19, imag get -19, io try -19, namespac kube -19, or -19, receiv whil -19, request to -19, start container -19, to
    start -19, to verify -19, whil download -19, acces -20, fetch file -20, file url -20, find -20, http 6443 -20, is
    not -20, rancher paus -20, runtim -20, servic fail -20, statu not -20, txt statu -20, ab -21, authenticat -21, get
    -21, go -21, json -21, kubeadm -21, localhost -21, pod kube -21, proxy -21, sha256 ab -21, app -22, authority -22,
    by unknown -22, creat -22, from head -22, head request -22, latest -22, lib -22, namespac -22, node -22, registry
    pull -22, restor -22, sign by -22, system fail -22, unknown authority -22, var lib -22, again -23, ca -23,
    certificat sign -23, code not -23, controller manager -23, found desc -23, name -23, sign -23, try again -23, web
    fail -23, 2379 -24, container paus -24, controller -24, exampl 3128 -24, get sandbox -24, grep -24, ip -24, k8s kube
    -24, kubeadm k8s -24, paus amd64 -24, proxy corp -24, proxy http -24, run -24, successfully -24, to fetch -24,
    unauthoriz -24, ex -25, pars error -25, sandbox imag -25, agent -26, invalid -26, many -26, many request -26, statu
    from -26, too -26, too many -26, try -26, 443 api -27, config imag -27, for pod -27, config -28, containerd -28,
    referenc hub -28, respons to -28, exist -29, statu code -29, exampl com -30, manager -30, registry docker -30, x509
    -30, x509 certificat -30, on read -31, read udp -31, code unknown -32, deni -32, paus manifest -32, remot -32,
    unknown desc -32, error -33, tls -33, api dial -34, http 443 -34, over -34, start -35, 6443 -36, file -36, not -36,
    code -37, plugin -37, udp -37, addres -39, certificat -40, with -42, exampl -43, fail rpc -43, 3128 -49, http proxy
    -49, api -51, io on -56, forbidden -57, fail pull -59, lookup registry -60, io paus -61, unknown -63, manifest -66,
    sandbox -73, paus -80
  root-filesystem-unrecognised: >-
    * -107, info 105, partition 97, partition map 97, rootf info 96, fsinfo 81, rootf 79, vg0 77, filesystem 73, for dir
    67, devic for 66, map 66, devic 63, dir 62, cach 56, with error 53, find 51, in memory 51, with 50, root 47, get
    rootf 44, on dev 40, error no 39, stat fail 39, btrf 37, fail on 37, dev mapper 33, mapper 33, cach partition 31,
    devic with 31, find devic 31, in cach 31, minor in 31, with major 31, find data 30, info unabl 30, major 30, major
    minor 30, memory cach 30, minor 30, in 29, advisor 27, directory 27, for 27, start advisor 27, to start 27, cannot
    find 26, data in 25, dev 24, ensur node 24, err fail 24, to get 24, ensur 23, and exit 22, and in 22, count 22,
    docker exec 22, happen 22, if it 22, kindest 22, kindest node 22, kubeadm command 22, kubelet cannot 22, measur 22,
    mostly 22, node v1 22, plan kubeadm 22, print 22, root directory 22, subvolum 22, unrecognis 22, with kubeadm 22,
    directory to 21, error all 21, ignor 21, ignor preflight 21, init ignor 21, kubeadm conf 21, look 21, the filesystem
    21, to init 21, under 21, up the 21, manager err 20, nfs 20, node with 20, preflight error 20, skip 20, up 20,
    cluster fail 19, exec privileg 19, if 19, its 19, kind control 19, on 19, privileg kind 19, the kubelet 19, cannot
    18, exit 18, get 18, rw 18, fail 17, preflight 17, container manager 16, creat cluster 16, error exit 16, it 16,
    kubeadm init 16, that 16, error fail 15, insid 15, kind 15, memory 15, not find 15, root filesystem 15, exit with
    -15, fs -15, no -15, data root -16, docker info -16, plugin -16, container network -17, container runtim -17, operat
    system -17, runtim docker -17, to -17, cluster info -18, flannel -18, path -18, operat -19, ubuntu -19, vers v1 -19,
    found -20, kubernet vers -20, cgroup -21, docker -21, not -22, system -23, is -24, the -24, runtim -25, mount -26,
    network -27, type -27, unknown -27, kubernet -28, vers -30
  runc-incompatible: >-
    * -106, runc 153, nsenter 142, nsexec 135, runc vers 127, oci 126, crun 113, runtim spec 100, go 94, consol 89,
    defin consol 89, symbol 86, spec 80, no statu 79, statu provid 79, container 76, proces 76, not receiv 75,
    capability 74, capability cap 74, unknown capability 74, vers 74, containerd io 70, dev pts 67, ensur we 67, pts 67,
    runtim error 67, we 67, proc 66, cannot start 65, unknown 63, docker ce 62, fail unknown 62, container creat 61,
    container init 61, libcontainer 61, open dev 61, receiv 61, relocat 60, ce 59, send 59, debian 58, ensur 58, oci
    runtim 58, symbol lookup 57, undefin 57, undefin symbol 57, creat 56, not terminat 56, runc did 56, terminat 56,
    dead 55, caus 54, docker run 54, lookup 54, proces is 54, that 52, to init 51, to retriev 51, updat 51, binary 50,
    daemon oci 50, absolut 49, cap 49, fail invalid 49, invalid mount 49, is already 49, not absolut 49, are 48, hang
    48, did not 46, that has 46, vers exit 46, after an 45, container that 45, error fail 45, provid 45, upgrad 45,
    proces caus 44, proces go 44, safe 44, fail flag 43, destinat 42, dev 42, did 42, mount destinat 42, retriev 42, has
    stopp 41, linux 41, open 41, code desc 40, creat the 40, el7 x86 40, clon 39, config json 39, creat fail 39, dir 39,
    pipe eof 39, ready 38, runc init 38, runtim creat 38, the pod 38, abort 37, containerd github 37, init 37, retriev
    docker 37, run 37, sandbox fail 37, deni unknown 36, el7 36, error flag 36, rhel 36, json 35, not 35, sucessfully
    35, test 35, fail rpc 34, scsi 34, self exe 34, kubelet error 31, warn fail 31, containerd log 30, exe 30, io 30,
    activ ago 29, ago threshold 29, build 29, est 29, healthy pleg 29, last seen 29, pleg 29, pleg is 29, pleg was 29,
    rke2 29, seen 29, seen activ 29, segm 29, selinux fals 29, threshold is 29, was last 29, ago 27, already 27, an
    upgrad 27, containerd containerd 27, docker runc 27, go valu 27, healthy 27, last 27, mar 27, not healthy 27,
    specifi 27, caus no 26, kubelet arg 26, self 26, threshold 26, type str 26, an 25, and rke2 25, core 25, core dump
    25, damag 25, dump 25, extf 25, fit 25, is broken 25, k3s and 25, kubeconfig mode 25, may be 25, mount sys 25, not
    fit 25, or does 25, right 25, run the 25, smp thu 25, the right 25, their own 25, writ kubeconfig 25, and docker 24,
    back filesystem 24, driver aufs 24, error clos 24, fds 24, fscontext 24, fsmount 24, hid 24, init proces 24, open
    suse 24, openat2 24, stopp 24, suse 24, the first 24, unsaf 24, v4 24, containerd 23, containerd and 23, first 23,
    kubeconfig 23, perfmon 23, runtim 23, socket 23, x86 smp 23, about 22, after 22, in container 22, read 22, ready
    master 22, self fd 22, via 22, volum data 22, br 21, detect 21, disabl 21, object 21, rke2r1 21, server vers 21, v1
    rke2r1 21, x86 x86 21, arg 20, bad 20, implement unknown 20, k3d 20, mask 20, pid from 20, sourc 20, thu 20, an
    updat 19, aufs mnt 19, back 19, el8 19, el8 x86 19, openstack 19, panic 19, rke2 v1 19, servic no 19, start after
    19, start servic 19, uses 19, valu of 19, volum 19, went 19, whol 19, add seccomp 18, but not 18, configurat for 18,
    could 18, could not 18, dfsg1 18, docker aufs 18, error add 18, fals 18, for proces 18, for syscall 18, kylin 18,
    master v1 18, mnt 18, provid but 18, rc3 18, rule for 18, syscall 18, the runtim 18, to creat 18, warn 18, devic or
    17, directory runc 17, eof 17, fd 17, has 17, option 17, own 17, pod synchronizat 17, procf 17, skipp pod 17,
    synchronizat 17, their 17, unstabl 17, valu 17, clos 16, defin 16, dir var 16, json cannot 16, master 16, not defin
    16, pods 16, rc93 16, root dir 16, rule 16, seccomp filter 16, bind 15, cannot unmarshal 15, config 15, filesystem
    15, go container 15, lib docker 15, one 15, releas 15, start and 15, such devic 15, ubuntu 15, act -15, at -15, cent
    -15, cent os -15, containerd config -15, crio -15, daemon -15, error container -15, etcd io -15, execut -15, go etcd
    -15, go sett -15, kube system -15, lxc -15, not valid -15, on respons -15, proc sys -15, provid on -15, runc creat
    -15, runtim servic -15, scmp -15, server -15, shim task -15, stat -15, v1 -15, cilium -16, conmon -16, daemon fail
    -16, exec fail -16, exec user -16, fail error -16, go exec -16, go start -16, in byt -16, init go -16, limit in -16,
    livenes -16, prestart hook -16, prob -16, resourc temporarily -16, runn prestart -16, runtim exec -16, sandbox rpc
    -16, standard -16, standard init -16, support -16, temporarily -16, temporarily unavailabl -16, to rootf -16,
    unhealthy -16, user proces -16, cgo -17, cgo pthread -17, cni vers -17, config vers -17, expect -17, fail operat
    -17, format -17, new -17, not ready -17, opt -17, plugin -17, run docker -17, runtim cgo -17, the -17, unabl -17,
    unabl to -17, veth -17, agent -18, container context -18, container error -18, containerd runtim -18, error runn
    -18, error wait -18, fail container -18, fail runn -18, from -18, initial container -18, io log -18, kill container
    -18, kube -18, mount proc -18, proces supervisor -18, runtim v2 -18, set memory -18, skew -18, supervisor -18, task
    k8s -18, v2 task -18, vers skew -18, wait for -18, caus eof -19, convert vers -19, defin no -19, error mount -19,
    exist unknown -19, gett the -19, id exist -19, init seccomp -19, is in -19, join -19, kubeadm -19, load seccomp -19,
    net -19, no deploy -19, out -19, pars -19, rootf -19, rootf at -19, runtim runc -19, the final -19, use by -19,
    valid -19, wait -19, with id -19, but is -20, byt -20, call -20, cgroup config -20, cni -20, config for -20,
    containerd container -20, deploy -20, fedora -20, for proc -20, hook proces -20, initial -20, ip -20, libseccomp
    -20, metadata -20, mismatch -20, not after -20, of -20, order -20, page -20, proc hook -20, sett cgroup -20, str
    into -20, too -20, usr -20, vers mismatch -20, convert -21, err -21, init caus -21, k8s io -21, key -21, network
    -21, nvidia container -21, proces unabl -21, servic -21, start -21, such file -21, sys -21, user -21, cancel -22,
    context cancel -22, gett -22, init permiss -22, k8s -22, listen -22, mount cgroup -22, ns -22, oom kill -22, requir
    -22, resourc -22, caus fail -23, child pid -23, container go -23, container selinux -23, desc fail -23, exit statu
    -23, field -23, final -23, final child -23, find -23, for -23, fork -23, fork exec -23, from pipe -23, namespac -23,
    sethostnam -23, start fail -23, unavailabl -23, writ -23, container with -24, default -24, docker containerd -24,
    nvidia -24, port -24, availabl -25, child -25, crowd -25, dur container -25, error dur -25, falcon -25, falcon
    sensor -25, io containerd -25, memory limit -25, minor -25, not availabl -25, notify -25, respond -25, sensor -25,
    strik -25, daemon unknown -26, devic -26, hook exit -26, prestart -26, runtim specifi -26, schema -26, seccomp api
    -26, sett -26, unknown runtim -26, by -27, fail to -27, restart -27, result -27, setenforc -28, task -28, unsupport
    -28, disk quota -29, dur -29, for container -29, quota -29, quota exceed -29, code unknown -30, context -30, creat
    pod -30, disk -30, etcd -30, id -30, info -30, set -30, unknown desc -30, bootstrap data -31, data to -31, docker
    error -31, install -31, oom -31, copy -32, file -32, is not -32, not found -32, connect -33, error -33, v2 -33, caus
    proces -34, in -34, permiss -34, permiss deni -34, successfully exit -34, to apply -34, container fail -35, found
    -35, limit -35, signal init -35, error oci -36, system -36, exceed -37, pipe caus -37, name -38, shim -38, argument
    unknown -39, bootstrap -39, deni -39, kernel -39, runn -39, get -40, on -40, load -41, statu unknown -41, exit -43,
    to start -44, api -45, exec -47, with -47, exist -48, cgroup -49, symbol seccomp -51, fail unabl -53, memory -53,
    kill -56, hook -61, container runtim -63, seccomp -66, proces error -68
  runtime-already-running: >-
    * -115, pid 133, pid file 116, docker pid 107, runn or 84, ensur 81, still 72, ensur docker 67, open 67, or delet
    67, already runn 66, daemon 65, docker is 62, start daemon 58, already 54, delet 54, pid is 50, proces with 50, file
    found 49, found ensur 49, with pid 49, instanc 47, timeout 46, another 45, or 44, from 43, wait for 43, file 42, not
    runn 42, on var 42, respons from 42, var run 42, metadata databas 41, open volum 41, stor metadata 41, volum stor
    41, whil open 41, error whil 39, respons 39, validat 39, volum 39, crio crio 38, crio sock 38, run crio 38, wait 37,
    api 36, deploy 36, kube dns 36, msg validat 36, runn 36, v4 36, metadata 35, provisioner 35, stor 35, boltdb 34,
    dashboard 34, kubernet dashboard 34, fresh 33, k8s install 33, crio 31, whil 31, to start 30, container creat 29,
    micro 29, micro k8s 29, docker 28, daemon pid 27, delet var 27, proces 27, sock 26, still runn 26, is not 25, is
    still 25, with 25, config 24, found 24, var 23, databas 22, dns 22, install 22, run 22, k8s 19, can use 18, is runn
    18, now 18, only one 18, or from 18, whos 18, besid 17, copy 17, copy of 17, data directory 17, fatal msg 17, kube
    17, level fatal 17, number 17, of the 17, runtim is 17, already exist 16, connect 16, data 16, fatal 16, left 16,
    name ready 16, ready statu 16, restart age 16, statu restart 16, the runtim 16, level 15, msg 15, only 15, start by
    15, was start 15, cgroup -15, docker sock -15, json -15, lib docker -15, not -15, unix var -15, unknown -15, and
    -16, docker daemon -16, error initializ -16, file or -16, kubelet -16, no such -16, or directory -16, such -16, such
    file -16, to -16, var lib -16, initializ -17, driver -18, the -19, unix -20, no -22, node -23, k0s -25, proces is
    -27, pid max -30, error respons -31, from daemon -31, max -31, containerd -34, error -34, invalid databas -39,
    invalid -42, pressur -43
  runtime-binary-missing: >-
    * -144, runc 134, shim 117, path 111, runc not 102, not install 88, k3s server 78, exec runc 74, runc executabl 74,
    runtim 74, usr 71, install 68, conmon 64, containerd exec 64, file 61, start containerd 61, crio 59, bin nvidia 55,
    exec usr 55, start 55, oci 54, not 52, server 52, install on 50, proxy 50, enabl but 48, path is 48, proxy is 48,
    runtim no 48, userland 48, exec 47, is enabl 47, on system 47, docker runc 46, but 45, file not 45, nvidia container
    45, task oci 45, containerd 44, cri 44, to start 44, runtim io 43, libexec crio 42, on 42, containerd runc 40, k3s
    40, config 39, in path 39, validat runtim 39, interfac for 38, io containerd 38, not set 38, runc no 38, runtim
    config 38, runtim creat 38, usr libexec 38, usr bin 37, binary not 35, code unknown 35, desc fail 35, unknown desc
    35, directory exec 34, enabl 34, file does 34, path unknown 34, binary 33, interfac 33, creat shim 32, directory
    unknown 32, libexec 32, sandbox rpc 32, set 32, shim task 32, stat 32, containerd shim 31, fail fork 31, or
    directory 31, fai 30, executabl file 28, file or 28, fork 28, fork exec 28, such file 28, validat 28, code 27, found
    in 27, has 27, nvidia 27, command not 26, or 26, remov 26, container runtim 25, failur 25, for runtim 25, statu
    failur 25, desc 24, error code 24, loop 24, rpc 24, rpc error 24, sbin runc 24, usr lib 24, an empty 23, config from
    23, do 23, do not 23, environment variabl 23, etc crio 23, evaluat 23, in file 23, invalid 23, metric 23, nod 23, to
    an 23, upgrad from 23, variabl 23, directory 22, drop 22, drop in 22, str 22, system kube 22, creat pod 21,
    environment 21, file etc 21, referenc 21, singl 21, unset 21, archiv 20, has the 20, helper 20, helper program 20,
    io 20, is miss 20, no such 20, on its 20, or another 20, pod uid 20, storag 20, system 20, that it 20, uid 20, up on
    20, found no 19, pod sandbox 19, runtim runc 19, through 19, unit docker 19, unknown 19, unknown pod 19, up 19,
    another 18, binary miss 18, container 18, crio conf 18, does 18, does not 18, for pod 18, includ 18, its 18, look
    18, not includ 18, program that 18, runtim is 18, such 18, an 17, bash 17, bin docker 17, containerd no 17,
    dashboard 17, each 17, each container 17, empty 17, executabl 17, in 17, io log 17, kubernet dashboard 17, longer
    17, no longer 17, releas 17, runtim v2 17, task k8s 17, the old 17, upgrad 17, v2 task 17, assign 16, crio crio 16,
    k8s io 16, node1 16, oci runtim 16, of the 16, schedul successfully 16, successfully assign 16, x11 16, x11 over 16,
    file error 15, init pid 15, io pid 15, is not 15, level warn 15, library 15, msg fail 15, nil 15, over fail 15, pid
    no 15, pod 15, read init 15, servic enter 15, shim fail 15, the runtim 15, to remov 15, warn msg 15, api -15, bin
    runc -15, check rule -15, containerd container -15, data -15, error check -15, etcd -15, exec start -15, gett -15,
    resourc temporarily -15, rule -15, runc v2 -15, systemd -15, temporarily -15, temporarily unavailabl -15, to get
    -15, use -15, cannot -16, check -16, is -16, locat -16, system path -16, to locat -16, for container -17, is requir
    -17, load -17, requir for -17, resourc -17, type -17, unabl -17, unabl to -17, v2 -17, be -18, by -18, hook -18, to
    creat -18, unavailabl -18, apparmor parser -19, cgroup -19, docker is -19, id -19, parser -19, apparmor -20,
    container init -20, directory runc -20, kube proxy -20, linux -20, ctr -21, exec iptabl -21, executabl path -21, id
    alpin -21, iptabl executabl -21, alpin -22, in system -22, proces -22, run -22, var -22, did -23, did not -23, exec
    format -23, format -23, format error -23, not terminat -23, runc did -23, fail runc -24, requir -24, terminat -24,
    exec kubelet -25, exit exec -25, kubelet executabl -25, kubelet exit -25, exit -26, local bin -27, container proces
    -28, get -28, bin containerd -29, creat -29, local -29, usr local -29, runc creat -30, iptabl -32, vers -32, kubelet
    -40, docker executabl -45, exec docker -50, error -56
  runtime-config-invalid: >-
    * -111, toml 233, mirror 138, containerd fail 128, conf 125, sysconfig 121, be set 120, policy json 114, registri
    114, load toml 111, but no 110, contain 103, plugin 103, line 102, logg driver 98, expect 97, configur the 91,
    conmon 88, invalid 86, logg 85, io containerd 84, log driver 84, registry 84, sysregistry 84, container policy 83,
    data root 83, etc container 83, config vers 81, crio conf 79, daemon 79, endpoint 79, invalid plugin 77, load 77,
    when 77, docker contain 76, graphdriver var 76, json file 76, root 76, compil 74, or empty 74, at 73, crio 73, is
    incompatibl 73, reject 73, templat 73, was requir 73, cgroup should 72, registri yaml 72, evaluat 69, host toml 68,
    mix 68, runroot 68, daemon json 67, v1 67, root and 66, toml etc 65, host tree 62, invalid host 62, registry config
    62, tree 62, exampl 61, runtim v1 61, contain several 60, several 60, several valid 60, valid graphdriver 60,
    insecur 59, to initializ 59, containerd 58, docker 58, runtim config 58, schem 58, element 57, initializ 57, patch
    57, policy 57, can 56, containerd config 56, includ 56, not includ 56, major 55, major minor 55, base 54, into 54,
    storag 54, code see 53, json no 53, output rpc 53, plugin config 53, start docker 53, be 52, different 51, runtim
    name 51, urat 51, data 50, expect key 50, containerd runtim 49, was 49, should be 48, to decod 48, unpacker 48, was
    specifi 48, host network 47, ist 47, ist ago 47, json 47, namespac are 47, network namespac 47, sourc 47, spec 47,
    but 46, configur 46, line cannot 46, registri mirror 46, seq 46, seq into 46, unmarshal seq 46, cannot 45, config
    45, valid 45, 24224 44, bin dir 44, no 44, shar the 44, signatur 44, uri 44, user 44, validat 44, vx 44, key 43, log
    43, to pull 43, user namespac 43, work 43, app fail 42, daemon fail 42, from file 42, graphdriver devicemapper 42,
    in etc 42, v2 42, correspond 41, fail 41, for runtim 41, incompatibl 41, init 41, io 41, is not 41, no correspond
    41, only work 41, opt 41, runn output 41, the docker 41, v1 linux 41, work for 41, dock 40, fail validat 40, file at
    40, path 40, policy in 40, statu docker 40, us privat 40, character 39, defin 39, file 39, not runn 39, overlay2 39,
    runtim servic 39, set 39, the default 39, container creat 38, creat container 38, empty 38, error cri 38, privat
    registry 38, any 37, don 37, error code 37, exampl com 37, runtim is 37, sandbox invalid 37, type str 37, config
    toml 36, driver 36, follow 36, initializ graphdriver 36, json unknown 36, open etc 36, us 36, at the 35, dirs 35,
    etc 35, mode 35, the follow 35, applicat container 34, bare 34, cri container 34, docker applicat 34, cannot contain
    33, creat pod 33, host 33, keys 33, near 33, statu failur 33, systemd cgroup 33, daemon with 32, field 32,
    graphdriver 32, in config 32, line did 32, shar 32, to configur 32, to creat 32, type io 32, with file 32, yaml 32,
    any of 31, cgroup true 31, higher than 31, json invalid 31, name runc 31, only 31, platform 31, resolv referenc 31,
    should 31, str 31, error initializ 30, fail to 30, is provid 30, k3s registri 30, lin 30, pod sandbox 30, thes 30,
    v1 runtim 30, when config 30, com app 29, endpoint http 29, error start 29, failur 29, higher 29, imag reg 29, must
    be 29, none v1 29, old 29, output 29, ready none 29, the same 29, choos 28, container engin 28, lib docker 28,
    runtim io 28, wait for 28, with 28, cannot be 27, did 27, did not 27, dm 27, engin 27, error invalid 27, invalid
    character 27, minor 27, pod 27, v1 cri 27, vers 27, cni bin 26, conf toml 26, config path 26, connect connect 26,
    connect refus 26, creat api 26, dir 26, find expect 26, grpc 26, not load 26, on ubuntu 26, rke2 on 26, server could
    26, toml line 26, valu of 26, becaus the 25, cannot load 25, cgroupf 25, configurat etc 25, connect no 25, container
    fail 25, execut 25, file found 25, for rke2 25, last 25, linux 25, no pivot 25, on the 25, path is 25, specify 25,
    start with 25, unescap 25, wait 25, connect dial 24, default bridg 24, default schem 24, fail becaus 24, not find
    24, not register 24, privileg 24, process 24, register fallback 24, same 24, schem modul 24, schem unix 24, skip 24,
    startup 24, the control 24, to default 24, to resolv 24, true 24, ubuntu x86 24, unix not 24, with error 24, fix 23,
    from v1 23, import 23, load config 23, load lib 23, reg 23, reg exampl 23, sinc wed 23, validat runtim 23, wed 23,
    api server 22, applicat 22, containerd container 22, enabl on 22, fail open 22, fallback 22, fallback to 22, gpu 22,
    io paus 22, manager 22, of valu 22, quickly 22, rke2 server 22, runtim type 22, server servic 22, set when 22, too
    quickly 22, can start 21, code 21, creat containerd 21, debian x86 21, decod 21, dial unix 21, dynamic debian 21,
    enabl vendor 21, etc crio 21, exit with 21, oci 21, registry docker 21, runc v2 21, sock connect 21, str into 21,
    usernam 21, yaml line 21, control proces 20, crio crio 20, desc unknown 20, docker daemon 20, http registry 20, ma
    20, map 20, rancher k3s 20, servic runtim 20, setup 20, snap microk8 20, trac 20, v2 server 20, v6 20, container
    runtim 19, dns 19, integer 19, kubelet validat 19, mirror cannot 19, pleas 19, preset enabl 19, privat 19, proces
    exit 19, sinc tue 19, time 19, tue 19, and journalctl 18, component 18, devicemapper 18, docker cert 18, docker
    engin 18, exampl org 18, imag registry 18, key pem 18, org 18, plugin io 18, see systemctl 18, servic and 18,
    systemctl statu 18, unmarshal error 18, upgrad from 18, alpha kubernet 17, cert etc 17, cilium v1 17, etc rancher
    17, fd containerd 17, flatcar 17, imag hub 17, job for 17, match any 17, network is 17, nvidia 17, of type 17, opts
    nativ 17, sandbox from 17, servic start 17, v1 node 17, alpha 16, amd64 smp 16, box fail 16, cleanup 16, containerd
    grpc 16, control 16, dockerd fd 16, dynamic 16, encounter 16, encounter error 16, engin v2 16, exampl web 16, for
    docker 16, grpc v1 16, handl 16, hub corp 16, idle 16, idle timeout 16, kubernet engin 16, node not 16, preempt
    dynamic 16, proces exec 16, rancher kubernet 16, registry mirror 16, requir 16, stream idle 16, tls 16, unknown
    servic 16, vendor preset 16, worker 16, beginn 15, beginn of 15, character look 15, code unimplement 15, containerd
    run 15, cri error 15, error whil 15, expect got 15, for beginn 15, ipv6 15, job 15, k3s v1 15, look 15, look for 15,
    of the 15, pem no 15, pod uid 15, provid 15, servic connect 15, skipp err 15, unimplement 15, unimplement desc 15,
    validat servic 15, vendor 15, x86 15, 2375 -15, 5000 -15, apiserver -15, byt -15, can set -15, column -15, config
    unabl -15, convert -15, convert yaml -15, deadlin -15, detect -15, durat -15, entry -15, error convert -15, etc
    systemd -15, extract -15, field expect -15, file exist -15, harbor -15, has been -15, http reg -15, invalid
    configurat -15, json yaml -15, k3s -15, k3s1 -15, loopback -15, media -15, media type -15, not install -15, number
    of -15, page -15, preset disabl -15, snapshot snapshot -15, tcp 2375 -15, thu -15, to json -15, unauthoriz -15, up
    -15, v1 k3s1 -15, v4 -15, yaml to -15, address fail -16, be valid -16, bridg address -16, control plan -16,
    controller list -16, discovery file -16, docker sock -16, driver cgroupf -16, eth0 -16, imag docker -16, initializ
    sourc -16, kernel vers -16, list bridg -16, lookup registry -16, name k8s -16, network for -16, or -16, os -16, paus
    fail -16, program -16, rang -16, read plugin -16, registr -16, sandbox with -16, sett -16, should not -16, sock -16,
    too -16, updat -16, use -16, vers build -16, with name -16, your -16, acces -17, address -17, app armor -17, armor
    -17, at least -17, back -17, build -17, ca crt -17, cannot connect -17, chain -17, differ -17, doesn -17, event -17,
    github -17, github com -17, input -17, interfac for -17, least -17, listener -17, need -17, not exist -17, panic
    -17, pid -17, prepar -17, proc -17, registry exampl -17, to mount -17, to unshar -17, unshar -17, 6443 -18, args
    -18, cest -18, cgroup vers -18, cni config -18, command -18, configur in -18, containerd default -18, correspond
    runtim -18, cp -18, creat fail -18, deprecat -18, deprecat and -18, err -18, execut phas -18, fatal -18, flannel
    -18, in containerd -18, ip -18, k8s -18, lib -18, nat -18, phas -18, plan -18, privat key -18, runtim configur -18,
    runtim for -18, socket -18, start servic -18, task -18, the node -18, authori -19, azur -19, becom -19, calico -19,
    cloud config -19, cni network -19, decod yaml -19, docker overlay2 -19, driver not -19, error error -19, error pars
    -19, expect or -19, file var -19, from docker -19, graphdriver driver -19, in path -19, initializ admiss -19, load
    kubelet -19, machin -19, network config -19, own -19, plugin cri -19, protect -19, specifi both -19, stopp docker
    -19, sz -19, unix var -19, url -19, vspher -19, yaml error -19, authenticat -20, controller -20, docker registry
    -20, error execut -20, etc host -20, label invalid -20, name nvidia -20, restart -20, root privileg -20, snapshotter
    -20, tcp lookup -20, variabl -20, was found -20, after -21, cgroup v1 -21, content -21, dev -21, disabl plugin -21,
    fail cgroup -21, find -21, found -21, found in -21, go valu -21, id -21, io v2 -21, kind -21, kube -21, kubeconfig
    -21, load seccomp -21, no such -21, proxy -21, such -21, v1 content -21, admiss plugin -22, agent -22, an -22, both
    as -22, daemon runn -22, dockerd -22, info -22, is requir -22, is the -22, lib kubelet -22, lookup -22, port -22,
    sha256 -22, sinc mon -22, thinpool -22, audit policy -23, certificat -23, container init -23, creat cri -23, cri
    servic -23, fail add -23, object -23, restor -23, slic -23, tcp -23, to find -23, unexpect -23, usr -23, via -23,
    audit -24, check -24, cloud -24, conf json -24, creat subnet -24, crt no -24, data docker -24, docker vers -24, http
    -24, k3s vers -24, snapshot -24, start -24, subnet manager -24, to get -24, addres -25, been -25, binary -25, couldn
    -25, driver systemd -25, endpoint unix -25, env -25, for k3s -25, memory -25, not be -25, packag -25, permiss -25,
    permiss deni -25, run docker -25, storag endpoint -25, to be -25, unmarshal str -25, utc -25, are specifi -26,
    cannot execut -26, file must -26, limit -26, number -26, pivot root -26, profil -26, remov -26, statu -26, both -27,
    configurat file -27, error load -27, iptabl -27, non -27, opcod -27, plugin type -27, resolv -27, runn -27, start
    container -27, api -28, devic -28, from flag -28, is -28, kubelet rpc -28, mon -28, not support -28, runtim endpoint
    -28, zfs -28, backend -29, bootstrap -29, by -29, directiv are -29, get http -29, k3s servic -29, kubelet config
    -29, net conf -29, to the -29, and in -30, as flag -30, ca -30, code unknown -30, connect to -30, etc containerd
    -30, flag and -30, local -30, nameserver -30, permission -30, system -30, the configurat -30, to read -30,
    unavailabl -30, unknown desc -30, var run -30, cgroup driver -31, containerd io -31, fail unknown -31, network -31,
    availabl -32, cluster -32, crt -32, find plugin -32, in the -32, label -32, mount -32, var -32, error fail -33, paus
    -33, not found -34, etc kubernet -35, interfac -35, json cannot -35, list -35, load container -35, msg -36, deni
    -37, miss -37, net -37, discovery -38, format -38, token -38, mirror paus -39, config yaml -40, storag driver -40,
    disabl -41, admiss -42, level -42, run -43, creat -45, for -45, kubernet -45, error -46, kernel -46, load plugin
    -46, manifest -46, read -46, embedd -47, invalid valu -47, resolv conf -49, vers v1 -49, support -50, etcd -52,
    kubelet -54, flag -55, not -56, to -56, as -57, node -57, json the -61, get -64, docker containerd -67, follo -72,
    servic docker -72, cat etc -77, cat -79
  runtime-endpoint-wrong: >-
    * -126, unix 159, endpoint 142, containerd 132, cri 129, cri socket 126, multipl cri 104, multipl 93, runtim
    endpoint 91, socket 87, runtim 86, imag 83, support 77, only 67, protocol 66, only support 65, run kubelet 64, to
    run 60, upgrad 60, api for 55, found multipl 55, validat cri 55, node registrat 54, registrat 54, one 52, dial unix
    51, kubeadm 49, crio sock 48, run crio 48, crio crio 47, kubelet unsupport 45, phas preflight 44, activ 43, addres
    41, sock unix 41, unsupport cri 39, server 38, execut phas 37, have 37, preflight 37, requir for 37, runtim exec 37,
    ctr 36, for container 36, is requir 36, or empty 36, addres was 35, error execut 35, not specifi 35, phas 35, empty
    34, endpoint on 33, node 33, alpha 32, alpha kubernet 32, found 32, kubernet io 32, n1 32, node n1 32, on the 32,
    run 32, annotat 31, connect no 31, crio 31, dial 31, docker is 31, from the 31, get node 31, or 31, sock dial 31,
    endpoint unix 30, kubelet 30, miss 30, read 30, the cluster 30, cri runtim 29, endpoint addres 29, runtim containerd
    29, sett 29, unix not 29, was 29, window 29, crictl 28, docker executabl 28, exec docker 28, fatal 28, from to 28,
    http 28, select 28, to select 28, docker sock 27, stream 27, the host 27, upgrad from 27, use 27, context 26,
    context deadlin 26, deadlin 26, deadlin exceed 26, desc error 26, doesn 26, doesn have 26, error read 26, fram 26,
    http2 26, info 26, larg 26, not support 26, pleas use 26, prefac 26, too larg 26, containerd is 25, dial run 25, edt
    25, edt x86 25, etcd1 25, kubelet kubeadm 25, red 25, sock context 25, you 25, activ activ 24, back 24, back to 24,
    connect dial 24, exceed 24, fall 24, fall back 24, kubelet v1 24, run docker 24, set the 24, setting 24, the cri 24,
    thu may 24, us default 24, was not 24, x86 smp 24, x86 x86 24, 2375 23, cri endpoint 23, instead 23, is support 23,
    pleas 23, smp thu 23, the default 23, thu 23, x86 gnu 23, configurat from 22, dial dial 22, error whil 22, execut
    22, socket unix 22, transport error 22, whil dial 22, el7 21, el7 x86 21, execut docker 21, gnu 21, gnu linux 21,
    info cgroup 21, localhost 21, may 21, start the 21, unix run 21, docker info 20, fail to 20, get docker 20, set 20,
    vers cannot 20, when start 20, as the 19, file 19, is the 19, should 19, transport 19, us 19, code unavailabl 18,
    configurat file 18, connect context 18, connect fail 18, connect validat 18, directory 18, do you 18, fail validat
    18, file unix 18, host pleas 18, kubelet cannot 18, pleas defin 18, preset enabl 18, registry aliyunc 18, repository
    registry 18, sinc wed 18, to dial 18, unavailabl desc 18, use by 18, wed 18, wish 18, and will 17, cannot connect
    17, chosen 17, com googl 17, executabl file 17, file not 17, for the 17, googl 17, googl container 17, gues 17, in
    path 17, is used 17, kubeadm and 17, kubeadm configurat 17, nam 17, now 17, several 17, smp 17, that no 17, the 17,
    the wrong 17, to use 17, too 17, will not 17, wrong 17, x86 17, ago 16, aliyunc 16, aliyunc com 16, cst 16, cst ago
    16, each 16, etc systemd 16, executabl 16, got 16, load etc 16, load load 16, local client 16, preset 16, serv 16,
    socket for 16, start cri 16, systemd system 16, the local 16, their 16, their own 16, to get 16, will 16, cannot 15,
    cannot execut 15, client vers 15, cri v1 15, default 15, defin 15, error exit 15, field 15, for endpoint 15, found
    in 15, imag repository 15, repository 15, at unix -15, code exit -15, docker daemon -15, failur -15, grpc -15, io
    -15, listen tcp -15, provid -15, result -15, servic fail -15, stopp -15, after -16, component -16, containerd config
    -16, containerd crio -16, docker servic -16, io containerd -16, operat not -16, to creat -16, and -17, client -17,
    daemon -17, docker containerd -17, etcd -17, exist -17, go -17, handler -17, has -17, k8s io -17, kubelet flag -17,
    must -17, operat -17, runtim handler -17, to load -17, to start -17, to validat -17, validat kubelet -17, build -18,
    connect permiss -18, containerd servic -18, couldn -18, cri dockerd -18, imag registry -18, map fail -18, server
    endpoint -18, start kubelet -18, updat -18, from containerd -19, in -19, k8s -19, kubelet misconfigurat -19,
    misconfigurat -19, new -19, not found -19, runc -19, driver cgroupf -20, driver systemd -20, install -20, plugin
    -20, than -20, the docker -20, vers -20, cgroupf -21, permiss -21, permiss deni -21, read only -21, socket activat
    -21, ubuntu -21, agent -22, container -22, control -22, deni -22, dockerd -22, of -22, storag -22, proces -23,
    runtim docker -23, runtim servic -23, be -24, root -24, sock -24, socket var -24, paus -26, creat -27, docker -27,
    error fail -27, disabl -28, api server -29, container runtim -29, inactiv -29, v1 -29, run containerd -30, flag -31,
    runn -34, servic -37, desc transport -39, fail -40, api is -41, connect cri -41, implement -41, implement for -41,
    kubernet v1 -41, not implement -41, with -43, containerd sock -48, kubernet -48, containerd containerd -54, is not
    -61
  runtime-handler-missing: >-
    * -111, nvidia 216, runsc 162, kata 156, runtim 120, no runtim 112, runtim handler 109, runtim for 98, runtim clas
    92, default runtim 86, gpu 84, handler 83, clas 80, capabiliti 79, driver with 77, default 74, select 67, is
    configur 65, configur 64, name nvidia 55, runtim nvidia 54, nvidia container 49, devic 45, driver 44, with 40,
    runtim no 38, runtim name 37, sandbox runtim 37, to get 36, sandbox rpc 35, was 35, for nvidia 34, docker error 32,
    entry 32, get sandbox 32, crun 31, set to 31, was found 31, could 30, could not 30, name 29, pod 29, nvidia is 28,
    from 26, list 26, get 25, to creat 25, creat pod 24, tabl 24, from runtim 23, specifi default 23, for 22, invalid
    22, is 22, kubelet rpc 22, operator 22, to find 22, but no 21, no 21, pod sandbox 21, reject 21, was not 20, v1
    runtim 19, not 17, configur in 16, containerd default 16, correspond runtim 16, in containerd 16, runtim configur
    16, runtim v1 16, assign default 15, api -15, no pod -15, plugin -15, statu -15, usr -15, usr bin -15, wait for -15,
    and -16, creat fail -16, has -16, imag -16, kubelet is -16, node -16, manager -17, network -17, default rout -18,
    file -18, of -18, the kubelet -18, bin -19, cgroup -19, cri -19, servic -19, containerd -20, no such -20, runtim
    creat -21, add -22, rout -23, fail -24, timeout -26, runtim spec -29, spec -29, runtim endpoint -32, endpoint -33,
    the -33, vers -37, runc -38, container runtim -58
  runtime-not-running: >-
    * -129, docker 153, clos 145, sock 134, dependency 132, unavailabl 132, sudo 124, cri 112, docker executabl 112,
    docker containerd 106, transport 100, exec docker 99, container runtim 96, podman 95, the docker 92, ttrpc 91,
    containerd crio 90, fail for 89, no container 86, info 84, docker info 83, containerd sock 80, msg fail 79, not runn
    78, get docker 77, unit 77, connect 74, docker not 74, runtim 74, code unavailabl 73, crio 71, dur connect 71, runn
    69, runtim is 69, servic is 69, the container 69, containerd 66, cannot 65, cannot connect 65, daemon 64, code
    deadlin 63, servic 63, timeout 62, restart 60, command not 59, dur 59, error dur 59, wait 59, been start 58, code
    58, root and 58, timeout wait 58, determin runtim 55, for containerd 55, is 55, the 55, get 54, sock v1 54, that 54,
    runtim not 53, due 52, due to 52, fail 52, and the 51, inactiv 51, determin 50, may 50, to determin 50, pleg 49, run
    containerd 49, is down 48, kubelet fail 48, to 48, are 47, is runn 47, retriev 47, deadlin exceed 46, has been 46,
    may be 46, that are 46, to not 46, creat new 45, v1 info 45, creat kubelet 44, deadlin 44, driver exit 44, to enabl
    44, connect fail 43, kubelet validat 43, sock nil 43, to docker 43, to the 43, at 42, error cri 42, flatcar 42, k3s
    fail 42, openrc 42, pod synchronizat 42, skipp pod 42, synchronizat 42, systemctl 42, cri docker 41, unit file 41,
    with statu 41, are runn 40, at unix 40, exceed 40, found error 40, statu from 40, sure you 40, systemctl start 40,
    timeout context 40, yes 40, docker client 39, error servic 39, is activ 39, servic connect 39, stopp 39, validat
    servic 39, docker command 38, retriev docker 38, skipp 38, activ pleas 37, been 37, containerd containerd 37,
    containerd servic 37, daemon runn 37, k8s install 37, kubeadm init 37, log 37, make sure 37, pod web 37, run
    systemctl 37, sure 37, to k8s 37, to var 37, activ 36, command 36, generic 36, nil 36, check fail 35, make 35, not
    activ 35, reconnect 35, sandbox runtim 35, sanity 35, sock is 35, web 35, armv7l 34, from imag 34, hyprioto 34,
    sandbox container 34, sh 34, start sandbox 34, to get 34, v7 34, v7 smp 34, connect is 33, context deadlin 33, down
    33, error cannot 33, fail container 33, for docker 33, v1 imag 33, code desc 32, desc 32, err container 32, if 32,
    line 32, not found 32, preempt 32, refus 32, smp preempt 32, stopp containerd 32, sun 32, talk 32, dead 31, that the
    31, exit 30, mar utc 30, pleas run 30, wait for 30, code unknown 29, grpc 29, info cgroup 29, not exist 29, post
    http 29, unknown desc 29, connect make 28, containerd cri 28, docker docker 28, exceed desc 28, not 28, post 28,
    runtim has 28, runtim servic 28, start context 28, unit docker 28, you are 28, cri container 27, docker vers 27, err
    rpc 27, no 27, at var 26, cri dockerd 26, docker servic 26, exit due 26, fata 26, init fail 26, rpc 26, rpc error
    26, snap microk8 26, connect this 25, find the 25, get sandbox 25, k3d 25, nil err 25, one 25, or directory 25, snap
    25, the system 25, check if 24, client 24, cluster 24, daemon containerd 24, desc transport 24, fail rpc 24, if the
    24, is the 24, isn 24, rc 24, the file 24, to list 24, updat 24, container for 23, container with 23, daemon at 23,
    dial dial 23, doesn 23, eof 23, file or 23, in path 23, install 23, is unavailabl 23, label 23, level 23, list nod
    23, mar 23, msg 23, pipe 23, pods 23, seem 23, to execut 23, was 23, after reboot 22, err 22, servic snap 22, utc
    22, bas 21, bas on 21, check 21, context 21, execut docker 21, fatal 21, in cluster 21, indicat 21, info error 21,
    map 21, on localhost 21, plan node 21, servic cidr 21, servic not 21, us the 21, v1 on 21, cgroup driver 20,
    component kubelet 20, creat 20, detail 20, docker engin 20, executabl file 20, fatal msg 20, for detail 20,
    journalctl xe 20, level fatal 20, nod 20, on ubuntu 20, start docker 20, this 20, xe 20, xe for 20, cannot find 19,
    container error 19, couldn creat 19, docker fail 19, error msg 19, level error 19, refus reconnect 19, request 19,
    retry 19, talk to 19, the connect 19, this error 19, used for 19, caus 18, cpus 18, creat the 18, exist 18, fai 18,
    journalctl 18, load 18, on exist 18, preflight warn 18, reboot 18, statu 18, v0 18, and kubeadm 17, cidr 17, connect
    clos 17, connect to 17, docker api 17, executabl 17, exit when 17, hang 17, if it 17, notify 17, on its 17, or
    docker 17, or was 17, root 17, run 17, runn as 17, servic docker 17, the client 17, the interfac 17, was never 17,
    and then 16, api vers 16, desc connect 16, for pod 16, gcfail 16, goes 16, issu 16, k0s 16, now and 16, reset 16,
    this may 16, answer 15, as root 15, control plan 15, cri runtim 15, error code 15, get http 15, minikub 15, never
    15, the runtim 15, to check 15, unreachabl 15, used 15, acces -15, address -15, address fail -15, and unpack -15,
    api -15, apparmor parser -15, are not -15, automatically -15, availabl network -15, bridg address -15, certificat
    -15, configurat from -15, controller list -15, credential -15, daemon kubelet -15, data -15, error gett -15, fail
    the -15, grpc v1 -15, is directory -15, is unhealthy -15, join node -15, kubeadm args -15, kubelet is -15, kubelet
    kubeadm -15, list bridg -15, mon -15, need to -15, no availabl -15, not permitt -15, operat not -15, permitt -15,
    preset enabl -15, pull and -15, rafthttp -15, rootf -15, servic enabl -15, sinc mon -15, sock unix -15, start the
    -15, start up -15, the join -15, thread -15, time -15, timeout tim -15, to validat -15, type -15, unauthoriz -15,
    unpack -15, unpack imag -15, zfs -15, able -16, as the -16, bbolt -16, bound -16, containerd vendor -16, continu
    -16, creat nat -16, docker daemon -16, docker error -16, enabl vendor -16, environment fil -16, etcd io -16, fail no
    -16, fil no -16, from docker -16, go etcd -16, go src -16, graphdriver -16, io bbolt -16, is no -16, kubelet cannot
    -16, length -16, load environment -16, longer support -16, not able -16, not directory -16, of rang -16, open rc
    -16, provid -16, rancher -16, rke2 -16, runn output -16, set the -16, src -16, to continu -16, unhealthy -16, vendor
    go -16, vendor preset -16, vers exit -16, x86 gnu -16, 2379 err -17, activ runn -17, can -17, containerd io -17,
    crictl exit -17, el7 -17, el7 x86 -17, enabl which -17, has no -17, is older -17, older -17, older than -17, parser
    -17, paus -17, runn sinc -17, runtim enabl -17, start servic -17, stor -17, the default -17, to 2379 -17, to runtim
    -17, unavailabl desc -17, which crictl -17, activ activ -18, add -18, apparmor -18, args -18, chain docker -18,
    could -18, could not -18, daemon fail -18, devic -18, error context -18, fail invalid -18, failur -18, initializ
    network -18, kubelet get -18, least -18, load load -18, minimum -18, minimum support -18, nat chain -18, network
    controller -18, nospac -18, on var -18, panic runtim -18, preset -18, start stream -18, stream -18, stream server
    -18, systemd system -18, the servic -18, to inspect -18, var run -18, bash -19, daemon error -19, debian -19, dqlit
    -19, ensur docker -19, error clos -19, exampl -19, from the -19, handshak -19, join -19, mkdir -19, mkdir var -19,
    no longer -19, or delet -19, panic -19, runc vers -19, to pull -19, was not -19, your -19, 6443 -20, as -20, chain
    -20, debug -20, docker sock -20, dockerd -20, error initializ -20, error start -20, iptabl -20, local -20, preflight
    -20, ready -20, runtim endpoint -20, should -20, v1 namespac -20, and journalctl -21, dial run -21, disarm -21,
    etcdserver no -21, go -21, group -21, have -21, kubelet unabl -21, leader -21, multipl -21, multipl cri -21, no
    leader -21, peer -21, pull -21, resourc -21, runn or -21, runtim creat -21, see systemctl -21, servic and -21,
    systemctl statu -21, to dial -21, chang -22, delet -22, do -22, environment -22, fil -22, gett -22, http registry
    -22, is configur -22, longer -22, namespac -22, no runtim -22, old -22, registry docker -22, rsrc docker -22, run
    pod -22, runtim for -22, runtim no -22, sandbox from -22, the cluster -22, try to -22, usr -22, whil try -22, bin
    -23, bridg -23, dockershim -23, flag -23, gnu -23, gnu linux -23, initializ -23, listen -23, manager -23, nvidia
    -23, only -23, respons -23, runtim error -23, runtim v1alpha2 -23, sinc -23, user is -23, v1alpha2 -23, v1alpha2
    runtim -23, vers is -23, dbus -24, docker runc -24, forbidden -24, oci runtim -24, out of -24, output rpc -24, port
    -24, run start -24, than -24, com -25, controller -25, deprecat -25, docker io -25, kube system -25, nat -25, proces
    -25, sandbox rpc -25, to find -25, valid -25, by -26, docker pid -26, ensur -26, fail to -26, fork -26, kubernet
    -26, listener -26, task no -26, too -26, containerd exec -27, control -27, for the -27, runtim v1 -27, sock dial
    -27, start task -27, try -27, unsupport cri -27, use -27, v2 -27, vers build -27, creat fail -28, dial tcp -28, err
    fail -28, runtim containerd -28, slic -28, upgrad -28, var lib -28, api is -29, becaus the -29, build -29, connect
    cri -29, control proces -29, implement -29, implement for -29, json -29, not implement -29, oci -29, urat -29, which
    -29, already -30, connect permiss -30, ctr -30, docker login -30, exit code -30, invalid -30, login -30, or -30, out
    -30, applicat container -31, connect dial -31, docker applicat -31, name -31, proxy -31, the control -31, to run
    -31, x86 -31, becaus -32, but -32, command fail -32, configurat -32, creat pod -32, fail becaus -32, kubelet -32,
    with error -32, error execut -33, execut phas -33, output -33, phas -33, phas preflight -33, plugin -33, stat -33,
    whil -33, etcdserver -34, is not -34, set -34, start container -34, vendor -34, 2379 -35, applicat -35, cilium -35,
    unix run -35, addres -36, bus -37, containerd container -37, default -37, kubelet servic -37, miss -37, run docker
    -37, user -37, rsrc -38, to rsrc -38, container engin -39, cri v1 -39, dockershim sock -39, for endpoint -39, newgrp
    -39, open -39, read -39, run dockershim -39, imag -40, pid -40, docker container -41, sysconfig -41, tcp -41, v1
    -41, var -41, registry -42, task -42, deni -43, of -43, permiss -43, permiss deni -43, unit kubelet -43, etc -44,
    error fail -45, lib docker -45, socket -46, storag -47, support -48, unknown -48, endpoint unix -49, rang -49, v1
    runtim -49, code unimplement -50, configur the -50, desc unknown -50, etcd -50, network -50, runc -50, servic runtim
    -50, start kubelet -50, unimplement -50, unimplement desc -50, pod sandbox -51, systemd -53, config -60, start
    daemon -60, unknown servic -65, unsupport -66, server -70, io -72, configur -76, requir -87
  runtime-state-corrupt: >-
    * -113, layer 183, devmapper 178, bridg network 133, parent 132, sha256 127, with id 124, corrupt 121, stor 120,
    restor 119, sandbox 119, stat 119, invalid databas 112, network have 112, reserv 112, metadata 109, reboot 108,
    error start 106, load container 105, container 104, recover stat 104, ab 101, sha256 ab 101, default bridg 100,
    initial container 99, is reserv 97, json 97, max 97, such file 93, run docker 92, content 90, depth 90, snapshot 90,
    of 87, same 87, docker libcontainerd 86, page 86, containerd 84, initial 83, libcontainerd containerd 83, layerdb
    82, error creat 81, exit exit 80, github 79, github com 79, unexpect eof 79, containerd container 77, couldn creat
    77, docker overlay2 77, have 76, id 75, lib docker 75, kv 74, name is 74, name k8s 74, to load 74, libcontainerd 73,
    no pod 73, start daemon 73, overlay2 71, take 70, creat 68, var 68, from runtim 67, hostconfig 67, repositori 67,
    meta 66, recover 66, assert 65, hard 65, bridg 64, page type 64, panic invalid 64, com containerd 63, creat default
    62, of container 62, var run 62, paus no 61, paus stat 61, stat paus 61, unexpect 60, read 59, known 57, not known
    57, ownership 57, reserv sandbox 57, sandbox name 57, to reserv 57, power 56, readlink 56, digest 55, digest sha256
    55, eof 55, name 55, content digest 54, id exist 54, larger 54, couldn 53, container with 52, containerd content 52,
    content v1 52, found 52, invalidargument 52, statu invalidargument 52, devic 51, dockerd 51, error read 51, fre 51,
    is directory 51, k8s 50, renam 50, renam var 50, stat fail 50, debug 49, mapping 49, mapping checkpoint 49, not
    retriev 49, open var 49, port mapping 49, retriev port 49, sock is 49, to recover 49, already in 48, can creat 48,
    creat unix 48, docker sock 48, exceed 48, exist 48, listener can 48, socket var 48, thinpool 48, unix socket 48,
    containerd vendor 47, io bbolt 47, pool 47, transact 47, vendor go 47, bundl 46, can 46, daemon 46, exist not 46,
    exist unknown 46, for stor 46, get metadata 46, metadata for 46, network could 46, stor sandbox 46, than 46, v1
    content 46, not directory 45, rwlayer 45, teardown 45, teardown pod 45, to teardown 45, unexpectedly 45, build map
    44, daemon couldn 44, in use 44, map of 44, no podsand 44, not delet 44, of initial 44, podsand 44, to build 44, com
    docker 43, daemon daemon 43, daemon restor 43, docker docker 43, end of 43, exit 43, of json 43, restor func1 43,
    unexpect end 43, uuid 43, container from 42, container is 42, containerd servic 42, end 42, invalid 42, pod 42,
    buildkit 41, error initializ 41, local 41, nil 41, overlapp 41, com 40, rw 40, tmp 40, verificat fail 40, cannot
    creat 39, cut 39, directory 39, network cannot 39, panic 39, daemon fail 38, delet the 38, mkdir var 38, retriev 38,
    statu 38, when 38, crash 37, default 37, mkdir 37, receiv 37, sandbox fail 37, shim task 37, container storag 36,
    fail get 36, imag quay 36, lib container 36, storag overlay 36, to unmarshal 36, all reachabl 35, get all 35, lib
    containerd 35, pag 35, reachabl 35, reachabl pag 35, runtim not 35, tcp 6443 35, containerd containerd 34, exit
    statu 34, is 34, k8s pod 34, library app 34, plugin cni 34, pod etcd 34, quay 34, quay io 34, verificat 34, 6443
    connect 33, bootstrap 33, io library 33, library 33, the default 33, and 32, bucket 32, checkpoint 32, creat
    containerd 32, expect 32, fail to 32, listener 32, off 32, sandbox error 32, shutdown 32, to be 32, vendor 32, 6443
    api 31, api v1 31, base 31, docker 31, docker tmp 31, error load 31, inspect imag 31, pod web 31, unpack imag 31,
    already 30, cni fail 30, content blob 30, creat shim 30, cursor 30, func1 30, network 30, plugin manager 30, runtim
    no 30, search 30, use 30, can be 29, consider 29, controller error 29, docker daemon 29, etcd io 29, extract sha256
    29, go etcd 29, imag with 29, key file 29, load key 29, locat 29, network plugin 29, unrecogniz 29, configuration
    28, conflict 28, does 28, does not 28, error fail 28, etcd is 28, fals 28, pod name 28, read plugin 28, reload 28,
    remov the 28, repository 28, the imag 28, v2 28, container fail 27, io 27, is less 27, manager error 27, parent stat
    27, plugin 27, pod sandbox 27, stat parent 27, symlink 27, again 26, content ingest 26, content stor 26, creat
    network 26, error respons 26, fail container 26, firewalld 26, firewalld runn 26, from content 26, from daemon 26,
    get reader 26, ingest 26, issu 26, lower 26, panic runtim 26, reader from 26, respons from 26, runn fals 26,
    snapshot file 26, stor content 26, the container 26, to stat 26, use by 26, bbolt 25, build 25, item 25, manifest
    for 25, to 25, unclean 25, connect connect 24, container kubelet 24, containerd io 24, could not 24, delet 24, fail
    24, file does 24, outag 24, reader 24, reset 24, snapshot extract 24, could 23, gateway 23, load listener 23,
    localhost 6443 23, messag 23, name web 23, no such 23, reserv for 23, stat var 23, system pods 23, web name 23,
    after reboot 22, all 22, controller 22, error rpc 22, for imag 22, found with 22, graphdriver devicemapper 22, imag
    docker 22, imag fail 22, kubelet rpc 22, not found 22, openshift 22, runtim servic 22, runtim vers 22, servic get
    22, such 22, to get 22, vers dial 22, with 22, writer 22, get 21, http localhost 21, loss 21, manager fail 21,
    namespac kube 21, network fail 21, server is 21, statu for 21, tue oct 21, apiserver 20, container manager 20, creat
    overlay 20, imag overlay2 20, initializ network 20, inspect 20, network controller 20, not start 20, oct 20, overlay
    mount 20, overlay2 merg 20, proces exec 20, sha256 not 20, to allocat 20, to inspect 20, vers fail 20, vers from 20,
    code unknown 19, connect refus 19, databas 19, failur 19, init proces 19, nam 19, not initializ 19, remov 19, servic
    error 19, skipp fail 19, symbolic link 19, unknown desc 19, and unpack 18, blob sha256 18, db 18, filesystem 18,
    load 18, localhost 18, map 18, miss 18, name of 18, paus fail 18, pull and 18, respons 18, the miss 18, v1 namespac
    18, affect 17, be pull 17, by hand 17, cluster data 17, code exit 17, config go 17, containerd snapshotter 17, data
    and 17, docker containerd 17, docker io 17, elsewher 17, error unpack 17, hand 17, hold 17, imag and 17, leav 17,
    length 17, match the 17, non 17, on disk 17, overlayf snapshot 17, pod get 17, pods field 17, record 17, recreat 17,
    selector spec 17, snapshotter v1 17, stal 17, stopp 17, that no 17, v1 overlayf 17, v1 pod 17, v1 pods 17, v1 servic
    17, api 16, blob 16, code desc 16, cri servic 16, daemon kubelet 16, file 16, host was 16, kubelet go 16, mount
    rootf 16, nix os 16, rootf component 16, the runtim 16, thin 16, thin pool 16, too many 16, unpack 16, unstabl 16,
    after 15, and reboot 15, container that 15, containerd vers 15, desc 15, devicemapper 15, error occurr 15, go 15,
    initializ 15, kill pod 15, kubernet pkg 15, limit resourc 15, many 15, not exist 15, occurr 15, pkg kubelet 15,
    prevent 15, read writ 15, resourc vers 15, run cri 15, stag 15, stat of 15, to kill 15, unmarshal 15, with kill 15,
    yet 15, 1380 -15, been -15, br -15, capability -15, cdi -15, com coreo -15, config error -15, context -15,
    controller fail -15, copy -15, coreo etcd -15, docker ce -15, docker pid -15, ensur docker -15, fail add -15, format
    -15, handl -15, hang -15, html -15, id alpin -15, in path -15, internal -15, invalid valu -15, is out -15, kubelet
    config -15, lib rancher -15, may -15, memory -15, netwrok -15, node config -15, not match -15, or delet -15, pem
    -15, pem no -15, pinn -15, plugin type -15, proc sys -15, repair -15, runn or -15, security -15, stop -15, sys net
    -15, tag -15, text -15, the pod -15, uid -15, unknown field -15, workdir var -15, addres -16, allocat -16, apparmor
    -16, applicat container -16, applicat vnd -16, apply -16, backend from -16, backend new -16, broken -16, client -16,
    config json -16, connect to -16, container engin -16, creat the -16, devic unknown -16, docker applicat -16, docker
    is -16, duplicat -16, environment -16, fail error -16, fail on -16, field -16, file found -16, for applicat -16,
    from file -16, infra -16, init caus -16, initializ graphdriver -16, its -16, keyindex -16, leas -16, left on -16,
    msg -16, mvcc backend -16, new backend -16, no spac -16, not present -16, on devic -16, over -16, ping -16, present
    -16, processor -16, pthread -16, pthread creat -16, public -16, put -16, recover v3 -16, runc creat -16, sandbox
    container -16, selinux -16, spac left -16, to pull -16, toto -16, truncat -16, url -16, usr bin -16, v3 backend -16,
    vnd -16, with result -16, x509 -16, alarm -17, bash -17, cannot -17, cannot be -17, cannot convert -17, checkpoint
    checkpoint -17, cmd -17, convert -17, convert vers -17, corp exampl -17, creat root -17, data block -17, defin -17,
    directory var -17, el7 x86 -17, exampl com -17, execut -17, file run -17, flag -17, from checkpoint -17, get network
    -17, hub corp -17, invalid argument -17, kubeconfig -17, kubepod -17, last -17, lowerdir -17, member id -17, minimum
    requir -17, modul -17, mount var -17, must -17, option -17, proces is -17, restor stat -17, root directory -17,
    setup network -17, slic -17, start -17, stat from -17, statu failur -17, the docker -17, to docker -17, unsupport
    -17, user -17, vers to -17, argument -18, availabl network -18, block -18, cert -18, code -18, command not -18, corp
    -18, ctr -18, dead -18, fetch -18, fs -18, index -18, io etcd -18, rout -18, runtim fail -18, second -18, self -18,
    smaller -18, stack -18, subnet -18, sys -18, to mount -18, to setup -18, try -18, up -18, v1 cri -18, v3 -18, ce
    -19, com app -19, component overlay -19, config file -19, containerd crio -19, doesn -19, due to -19, hook -19, imag
    reg -19, isn -19, maximum -19, nat chain -19, only -19, opt cni -19, out -19, overlay overlay -19, overlay workdir
    -19, read kubelet -19, reg -19, reg exampl -19, request -19, thread -19, ubuntu -19, work -19, workdir -19, x86 -19,
    already exist -20, bridg addr -20, container policy -20, dial unix -20, docker registry -20, docker socket -20,
    dqlit -20, etc container -20, free -20, host name -20, layer sha256 -20, minimum -20, modprob -20, namespac -20,
    nvidia container -20, page allocat -20, run kubelet -20, sandbox runtim -20, start sandbox -20, stream -20, updat
    -20, which is -20, aufs mnt -21, bind -21, coreo -21, disk -21, docker vers -21, error exit -21, etcd servic -21,
    find -21, flannel -21, fork -21, fork exec -21, http -21, hub -21, ip -21, k3s -21, lib etcd -21, load plugin -21,
    mnt -21, open run -21, pod network -21, revis -21, sh -21, start docker -21, test -21, which -21, with error -21,
    dial -22, discovery -22, docker aufs -22, fail after -22, list -22, mvcc -22, network for -22, nf -22, page size
    -22, policy json -22, proc -22, provider -22, register -22, segment -22, servic -22, systemd -22, toml -22, usr -22,
    an -23, connect no -23, containerd fail -23, control -23, el7 -23, engin -23, fail with -23, initializ sourc -23,
    instanc id -23, js -23, json unknown -23, manager -23, no availabl -23, of the -23, open etc -23, opt -23, calico
    nodenam -24, certificat -24, containerd grpc -24, disk quota -24, do -24, empty -24, enabl -24, ensur -24,
    etcdserver -24, for sandbox -24, grpc v1 -24, iptabl -24, kubelet error -24, lib calico -24, nod -24, nodenam -24,
    nodenam no -24, permiss -24, permiss deni -24, plugin io -24, pod sand -24, pull -24, quota -24, quota exceed -24,
    sand -24, sand box -24, sandbox invalid -24, tmpmount containerd -24, align -25, configur -25, contain several -25,
    container proces -25, containerd github -25, databas snapshot -25, dra -25, due -25, error could -25, extract layer
    -25, file not -25, grpc -25, has -25, log -25, max pods -25, not support -25, output -25, pid file -25, several -25,
    several valid -25, spac -25, stat checkpoint -25, to extract -25, valid graphdriver -25, byt -26, deni -26, download
    -26, extract -26, fail no -26, install -26, kubeadm -26, limit -26, listener no -26, metadata name -26, run
    containerd -26, setup -26, structur -26, lstat -27, no socket -27, oci -27, policy -27, sandbox imag -27, specifi
    -27, calico -28, conf -28, connect -28, contain -28, docker contain -28, graphdriver var -28, interfac -28, key -28,
    kubernet -28, one -28, ready -28, snap -28, task -28, type -28, clean -29, container creat -29, freelist -29, host
    -29, network name -29, provid -29, type is -29, error pars -30, media -30, media type -30, nat -30, registry -30,
    servic fail -30, sha256 open -30, wal -30, attempt -31, driver -31, fail creat -31, got -31, is corrupt -31, multipl
    -31, veth -31, as -32, caus -32, cpu -32, crio -32, panic freepag -32, or -33, rancher k3s -33, system -33, valid
    -33, address fail -34, backend -34, bridg address -34, controller list -34, list bridg -34, need -34, nvidia -34,
    server -34, tabl -34, applicat -35, bin -35, docker error -35, found in -35, info -35, not permitt -35, permitt -35,
    pleas -35, set -35, to initializ -35, command -36, cri -36, freepag -36, freepag fail -36, sourc -36, at -37, profil
    -37, add -38, configurat -38, container init -38, docker servic -38, kernel -38, unit -38, error open -39, net -39,
    requir -39, sandbox rpc -39, to creat -39, valu -39, member -40, address -41, path -41, pull imag -41, availabl -42,
    dev -43, get sandbox -43, on -43, cgroup -44, data -44, exampl -44, pars -44, runn -44, to start -44, operat not
    -45, support -45, containerd tmpmount -47, manager stat -47, pid -47, root -47, tmpmount -47, cluster -48, etc -49,
    lib kubelet -49, operat -51, but -52, network json -52, container runtim -54, err -54, not restor -54, runc -55,
    vers -58, daemon json -59, in -59, timeout -59, chain -61, such devic -61, from snapshot -64, node -64, desc fail
    -68, kubelet -68, creat pod -82
  runtime-version-mixed: >-
    * -112, shim 183, with url 111, proto 102, ttrpc 98, conmon 97, shim vers 94, unsupport 90, on respons 86, provid on
    86, servic containerd 84, pars 82, containerd task 76, task 76, shim start 74, start fail 74, url 74, fail unknown
    72, start shim 66, unknown 66, unknown opt 60, with 60, to creat 59, cannot pars 50, method 50, proto wrong 48,
    illegal 46, opt 46, respons 45, no statu 43, publish 43, statu provid 43, provid 42, v1 namespac 42, v3 42, fail
    flag 40, daemon no 39, unsupport shim 39, run containerd 38, binary 37, containerd 37, code unimplement 36, on 36,
    unimplement 36, unimplement desc 36, unsupport protocol 35, protocol 34, wrong 34, connect 33, dial run 32, namespac
    31, creat containerd 30, containerd servic 29, dial 29, to dial 29, its 28, sync 28, fail 27, type 27, an 26,
    sandbox for 26, all 25, option 25, pod default 25, creat 24, docker error 24, for pod 23, linux 23, pods stay 23, to
    start 23, in container 22, stay 22, stay in 22, unknown servic 22, runc creat 21, and its 20, behind 20, cannot 20,
    come 20, containerd and 20, installat 20, kept 20, mix 20, part 20, part of 20, replac 20, replac the 20, runn or
    20, runtim vers 20, second 20, the first 20, usr local 20, was left 20, which 20, whil the 20, first 19, hid 19,
    under 19, when 19, different 18, is older 18, older 18, older than 18, pods 18, rpc 18, rpc error 18, was 18, each
    17, each container 17, error code 17, fail rpc 17, of the 17, start 17, the old 17, an upgrad 16, but not 16,
    default 16, defin 16, from 16, local 16, not defin 16, old 16, provid but 16, statu 16, code 15, containerd
    containerd 15, desc 15, upgrad 15, vers not 15, container -15, container proces -15, crun -15, manifest -15, network
    -15, pod -15, sock connect -15, such file -15, unknown flag -15, docker vers -16, not install -16, run kubelet -16,
    server -16, to run -16, 6443 -17, cgroup -17, command -17, component -17, debian -17, mount rootf -17, no such -17,
    rootf -17, rootf component -17, specifi -17, such -17, task oci -17, to mount -17, docker -18, error -20, sandbox
    rpc -20, unsupport arch -20, desc unknown -21, incompatibl -21, iptabl v1 -21, kubelet -21, mount -21, runc -21,
    arch -22, devic -22, iptabl -22, kubernet -22, runtim servic -22, servic runtim -22, start container -22, field -23,
    file -23, proces -23, error fail -24, k3s -25, invalid -28, runtim creat -29, oci -30, oci runtim -30, to pars -30,
    clos -31, creat fail -39, schem -41, runtim -47
  sandbox-image-unavailable: >-
    * -120, paus 242, sandbox imag 175, imag 132, pod 127, sandbox 105, infrastructur 82, pod infrastructur 82, with 77,
    infra 70, inspect 66, to inspect 66, eks 65, get 63, pod infra 61, ami 55, eks ami 55, fail pull 54, pull sandbox
    53, com 52, docker imag 52, from 50, over 50, to get 50, over fail 48, initializ sourc 47, amd64 46, desc fail 46,
    initializ 46, by 45, gcr io 45, sourc 45, get sandbox 43, gcr 42, http registry 42, system fail 42, googl 41, googl
    container 41, paus amd64 41, rancher paus 41, sandbox with 41, paus fail 40, start sandbox 40, with name 40, air 39,
    air gapp 39, container paus 39, from containerd 39, gapp 39, get imag 39, name k8s 39, also 38, can also 38, fail
    for 38, control plan 37, kubeadm 37, nod 37, aws 36, com v2 36, control 36, registry exampl 36, io paus 35,
    authorizat 34, authorizat fail 34, paus imag 34, plan 34, wait control 34, can 33, imag from 33, interval 33, wait
    33, must specify 32, specify 32, base 31, couldn initializ 31, initializ kubernet 31, kubernet cluster 31, not join
    31, phas wait 31, plan couldn 31, sandbox error 31, unabl 31, unabl to 31, v2 base 31, you must 31, do not 30, error
    unpack 30, io googl 30, up the 30, as 29, eth0 29, pod kube 29, the control 29, acces redhat 28, be pull 28, com
    rhel7 28, couldn 28, creat pod 28, err rpc 28, error creat 28, mirror 28, mirror paus 28, redhat com 28, registry
    acces 28, rhel7 28, rhel7 pod 28, start 28, you can 28, redhat 27, generic 26, generic ubuntu 26, imag k8s 26, k8s
    gcr 26, to start 26, ubuntu smp 26, utc 26, utc x86 26, auth credential 25, manifest dial 25, no basic 25, pull fail
    25, referenc 25, x2 25, x2 over 25, x86 gnu 25, x86 x86 25, your 25, acces 24, amd64 error 24, code not 24, eks paus
    24, found desc 24, paus not 24, the kubelet 24, credential 23, desc 23, docker registry 22, fail err 22, imag
    registry 22, load 22, pods 22, pull 22, reg 22, containerd 21, err 21, fail rpc 21, for registry 21, gnu 21, gnu
    linux 21, hub corp 21, kubernet 21, skipp fail 21, smp 21, you 21, blob sha256 20, hub 20, join 20, privat 20,
    privat registry 20, sandbox for 20, take 20, x86 20, as static 19, boot 19, boot up 19, directory etc 19, error
    execut 19, execut phas 19, from directory 19, kubelet to 19, must 19, phas 19, plan as 19, pods from 19, static pods
    19, to boot 19, v2 19, 443 timeout 18, an 18, as the 18, basic 18, basic auth 18, cach 18, container is 18, desktop
    18, detect 18, execut 18, host with 18, imag amd64 18, inconsistent 18, init kubernet 18, kubernet manifest 18,
    longer 18, might 18, minut 18, no container 18, of the 18, offlin 18, pod with 18, rancher 18, runtim is 18, smp wed
    18, tar 18, the cri 18, this might 18, to resolv 18, to use 18, v1 pod 18, wed 18, be 17, cluster 17, com googl 17,
    fail no 17, if the 17, imag get 17, imag have 17, in the 17, never 17, registry 17, sha256 17, tcp 443 17, the
    container 17, to be 17, used by 17, apiserver k8s 16, blob 16, creat 16, environment 16, for the 16, in an 16,
    install traefik 16, k3os 16, pod fail 16, recommend 16, resolv referenc 16, system kube 16, with creat 16, aliyunc
    15, aliyunc com 15, box 15, coredn v1 15, error initializ 15, host 15, imag pull 15, into 15, it 15, k3s1 15,
    kubeadm v1 15, master1 15, pod helm 15, pod sand 15, repository does 15, respons error 15, sand 15, sand box 15,
    sandbox rpc 15, system error 15, that the 15, use 15, used 15, v1 k3s1 15, ab -15, api -15, conf -15, config -15,
    for -15, gave -15, gave http -15, http client -15, http respons -15, http server -15, kubelet -15, on -15, remot go
    -15, request head -15, respons to -15, runtim endpoint -15, server gave -15, sha256 ab -15, size -15, var -15, app
    -16, but -16, container proces -16, creat sandbox -16, desc error -16, init -16, k3s v1 -16, kube -16, kube proxy
    -16, no such -16, rancher in -16, servic -16, shim -16, such -16, web fail -16, agent imag -17, already -17, bad
    -17, bad request -17, exit -17, fail -17, to http -17, v1 -17, agent -18, ap -18, code -18, invalid imag -18, 5000
    v2 -19, file -19, read connect -19, receiv -19, runtim no -19, support -19, cgroup -20, defin -20, systemd -20,
    unpacker -20, 5000 -21, certificat -21, container creat -21, exec -21, many -21, many request -21, network for -21,
    remot -21, to initializ -21, to pull -21, too many -21, default -22, eof -22, error fail -22, http -22, infra
    container -22, is configur -22, no pod -22, no runtim -22, runtim for -22, stderr -22, tcp -22, and unpack -23, do
    request -23, docker io -23, path -23, plugin -23, pull and -23, pull imag -23, set -23, task -23, to do -23, too
    -23, bin -24, connect refus -24, refus -24, statu -24, client -25, id -25, proces -25, server -25, in docker -26,
    container imag -27, is not -27, not -27, platform -27, and -28, invalid argument -28, proxy -28, rancher mirror -28,
    runtim -28, imag rancher -29, read -30, sandbox container -30, argument -31, found -31, system coredn -32, is -34,
    sandbox runtim -35, box fail -38, invalid -38, container -40, pod coredn -44, request -44, no -45, network -52,
    connect -53, coredn -53, fail to -55, endpoint -57
  seccomp-incompatible: >-
    * -103, seccomp 328, libseccomp 158, clone3 154, faccessat2 135, sigsy 135, thread 120, clos 98, system call 98,
    getaddrinfo 95, symbol seccomp 79, fds 76, call 72, libseccomp2 72, rang 72, depend 70, conditional 67, fail operat
    67, be install 66, containerd io 64, error clos 63, seccomp api 60, scmp 59, act 58, but is 58, can start 58, eperm
    56, cgo 54, cgo pthread 54, runtim cgo 54, seccomp profil 54, start new 53, but 51, filter 51, lookup error 48,
    start 47, vm 47, creat fail 46, log 46, str 46, cent 44, cent os 44, to init 41, install 40, to be 37, to generat
    37, opts 36, can 35, fedora 35, generat 34, not permitt 34, permitt 34, bad 33, build 33, error container 33, profil
    33, init seccomp 32, containerd servic 31, kubespray 30, system 30, container go 28, go start 28, io 28, provid but
    28, statu unknown 28, vagrant 28, os 27, servic containerd 27, symbol lookup 27, undefin 27, undefin symbol 27, io
    log 26, object file 26, open shar 26, runtim v2 26, shar object 26, so cannot 26, symbol 26, task k8s 26, v2 task
    26, cannot open 25, add seccomp 24, for syscall 24, lookup 24, rule for 24, syscall 24, containerd runtim 23, not
    support 23, not valid 23, container engin 22, is not 22, librari 22, load seccomp 22, load shar 22, shar librari 22,
    start servic 22, whil load 22, containerd 21, error add 21, pthread 21, pthread creat 21, vers build 21, clon 20,
    engin 20, restart 20, valid 20, containerd containerd 19, curl 19, notify 19, requir 19, containerd container 18,
    decod 18, docker vers 18, fail unabl 18, for containerd 18, load 18, respond 18, rule 18, socket 18, to start 18, an
    17, bin containerd 17, io containerd 17, object 17, directory runc 16, el7 16, el7 x86 16, for 16, handler 16,
    cannot load 15, invalid argument 15, runtim 15, successfully exit 15, terminat successfully 15, cri -15, filter into
    -15, into kernel -15, ip -15, proc -15, unreachabl -15, api vers -16, calico -16, enabl -16, error oci -16, found
    -16, kubeadm -16, kubelet -16, last -16, on -16, root -16, snapshot -16, updat -16, at -17, certificat -17, docker
    servic -17, dockerd error -17, expect -17, file no -17, for docker -17, libltdl -17, raft -17, shim -17, type -17,
    bridg -18, clos segment -18, connect -18, container -18, in -18, k3s -18, node -18, or -18, path -18, segment -18,
    sett -18, timeout -18, unit -18, dockerd -20, to creat -20, daemon -21, fail resourc -21, the -21, relocat -22,
    resourc -22, resourc temporarily -22, temporarily -22, temporarily unavailabl -22, into -24, no -24, runc creat -24,
    unavailabl -24, proces -25, v1 -25, unknown -26, transport -27, container proces -28, kernel -30, deni unknown -32,
    creat -34, kubernet -34, ttrpc -37, fail start -38, kernel error -41, start container -42, filter errno -49, errno
    -54
  security-agent-blocking: >-
    * -100, fanotify 150, fapolicy 133, activ 113, falcon 98, falcon sensor 98, sensor 98, trust 88, sha256 open 67,
    crowd 60, strik 60, successfully exit 53, fan 51, obj 51, resp 51, subj 51, bin containerd 50, open var 50, app 48,
    rancher rke2 47, js 45, execut 40, rke2 40, terminat successfully 39, successfully 38, anti 37, auid 37, crowdstrik
    37, dec 37, deny 37, exe usr 37, extract layer 37, layer sha256 37, mcafe 37, perm 37, sentinelon 37, to extract 37,
    viru 37, path var 36, bin rke2 33, audit 31, lib rancher 31, rule 30, data v1 29, exe 29, extract 29, rke2 bin 29,
    rke2 data 29, info 28, sha256 28, and runc 25, antiviru 25, came 25, copy 25, enforc 25, fapolicyd 25, fil in 25,
    lib containerd 25, or copy 25, stig 25, switch 25, switch on 25, the program 25, unknown to 25, veto 25, allow 24,
    layer 24, not permitt 24, permitt 24, program that 24, them 24, var lib 24, local bin 23, opt 23, packag 23, path
    23, runc 23, snapshot fs 23, exec var 22, py 22, the same 22, usr local 22, block 21, containerd snapshotter 21,
    overlayf snapshot 21, rancher 21, snapshotter v1 21, v1 overlayf 21, which 21, container fail 20, error oci 20, exit
    statu 20, main 20, pid 20, var 20, way 20, web fail 20, fail error 19, fail runc 19, overlayf 19, start container
    19, vendor 19, bin 18, open 18, program 18, same 18, in the 17, lib 17, only 17, that 17, fs 16, local 16, exit 15,
    imag hub 15, k3s rke2 15, not terminat 15, runc did 15, runtim creat 15, terminat 15, ab fail -15, fail -15, lib
    kubelet -15, node -15, ab -16, directory -16, sha256 ab -16, signal -16, usr bin -16, deni -17, rancher k3s -17,
    servic -17, found -19, mount -19, not found -19, server -19, tmpmount containerd -19, docker -22, error -22, is -24,
    kubelet -24, no -24, cannot -26, for -26, file -28, setenforc -56
  selinux-denial: >-
    * -116, selinux 332, setenforc 207, semodul 151, label 147, keycreat 133, attr 101, context 101, container runtim
    98, avc 95, avc deni 95, deni 86, set 83, system container 83, selinux is 78, attr keycreat 75, os 75, s0 69,
    current 67, system system 67, container selinux 62, not set 62, operator 62, noarch 61, init permiss 57, error fail
    54, selinux policy 54, container s0 53, err 53, on 53, pleas install 53, attr exec 51, this 51, fedora 50, kubelet
    pods 50, target 50, enabl 49, usr 48, acces on 47, alma 47, alma linux 47, argument unknown 47, is prevent 47, can
    set 46, cil 46, prevent 46, selinux true 46, statement 46, typeattributeset 46, run pod 45, container 44, policy 44,
    keycreat invalid 43, sandbox 43, self attr 43, selinux label 43, writ proc 43, coredn 42, fedora core 42, label
    invalid 42, error start 41, true 41, attempt 40, core 40, rke2 40, this kernel 40, proces 39, core os 38, modul 38,
    not support 38, on the 38, to usr 38, var lib 38, system 37, apiserver 36, apiserver key 36, pki apiserver 36, pod
    sandbox 36, proces error 36, runtim 36, the k3s 36, k3s selinux 35, logger 35, to resolv 35, with the 35, can 34,
    pleas 34, runc 34, to set 34, comput 33, could 33, could not 33, key 33, kubernet pki 33, relabel 33, rke2 selinux
    33, transit 33, acces 32, err open 32, keycreat permiss 32, rhel 32, runtim exec 32, start daemon 32, the 32, activ
    31, fail err 31, find the 31, lib kubelet 31, open etc 31, resolv 31, rke2 v1 31, runtim s0 31, sourc 31, support
    31, argument 30, fail unabl 30, for pid 30, init scontext 30, invalid argument 30, on this 30, proc self 30, runtim
    servic 30, scontext 30, scontext system 30, tclas 30, kine sock 29, linux 29, need 29, off ago 29, writ 29, etc 28,
    overlay2 28, system coredn 28, at etc 27, by 27, enabl selinux 27, init crash 27, pods 27, cluster err 26, fail runc
    26, fail runn 26, for kubernet 26, host does 26, noth 26, rancher0 26, recogniz 26, rke 26, self 26, to find 26, ago
    25, cilium 25, container is 25, container web 25, default run 25, error err 25, error sandbox 25, fail in 25, from
    runtim 25, lnk 25, logger unhandl 25, micro 25, pend 25, rancher rke2 25, runn logger 25, runn pod 25, start fail
    25, unhandl 25, unhandl error 25, web start 25, and try 24, namespac 24, permissiv 24, selinux enabl 24, try again
    24, again 23, crash loop 23, disabl or 23, dur container 23, el8 23, in config 23, is disabl 23, is specifi 23, loop
    back 23, or not 23, pki 23, provid 23, rancher 23, runc creat 23, specifi in 23, uid 23, allow 22, comm 22,
    container from 22, dial dial 22, el9 22, graph driver 22, pid comm 22, run container 22, runn cluster 22, this is
    22, web with 22, with run 22, 1024 21, category 21, category rang 21, comm runc 21, config plugin 21, crd 21, cri
    plugin 21, graph 21, in pod 21, kubernet vers 21, plugin with 21, rang 1024 21, runc init 21, sandbox from 21,
    selinux category 21, skipp err 21, start cri 21, task fail 21, timeout enabl 21, unknown pod 21, with config 21, etc
    kubernet 20, fail 20, idle 20, idle timeout 20, is requir 20, kine 20, not runn 20, operat not 20, requir for 20,
    rke2 vers 20, servic fail 20, stream 20, stream idle 20, attempt fail 19, container id 19, crash 19, dur 19, error
    dur 19, exec 19, loop 19, name type 19, node1 default 19, plugin config 19, requir 19, restorecon 19, rul 19,
    sandbox metadata 19, transport error 19, try 19, usr bin 19, valu of 19, whil dial 19, at 18, conflict 18, etcd
    master 18, exec user 18, go exec 18, init go 18, install 18, ip us 18, last 18, lib 18, ok 18, prog 18, rc1 18,
    return 18, rpm 18, selinux rpm 18, skip 18, standard 18, standard init 18, that 18, user proces 18, bound 17, c1 17,
    c1 c2 17, c2 17, config 17, docker exec 17, endpoint 17, entrypoint 17, error sync 17, flatcar 17, for k3s 17, from
    17, helm 17, helm install 17, micro os 17, permiss 17, permiss deni 17, pod skipp 17, runn container 17, s0 c1 17,
    suse micro 17, sync pod 17, to generat 17, 2379 connect 16, bin docker 16, bpf 16, by default 16, comput internal
    16, connect error 16, creat for 16, default 16, desc transport 16, driver 16, east 16, east comput 16, error desc
    16, exe 16, install rke2 16, metadata name 16, plan etcd 16, proc 16, report 16, sandbox for 16, sbin 16, servic has
    16, should 16, should be 16, snapshot 16, tcp 2379 16, us east 16, want 16, want to 16, config var 15, container
    error 15, containerd task 15, docker servic 15, fix 15, for web 15, if you 15, namespac name 15, open suse 15,
    portmap fail 15, run 15, sandbox container 15, shar 15, system docker 15, type portmap 15, you can 15, audit -15,
    config file -15, context deadlin -15, directory -15, enabl true -15, init error -15, memory -15, runtim containerd
    -15, spec -15, tcontext -15, to get -15, chronyd -16, cni -16, down -16, exceed -16, executabl -16, fail container
    -16, file etc -16, format -16, in container -16, keys -16, kubeconfig mode -16, pod synchronizat -16, skipp pod -16,
    start containerd -16, synchronizat -16, systemd -16, than -16, user -16, writ kubeconfig -16, admin -17, already
    -17, cent -17, cent os -17, container manager -17, docker daemon -17, expect -17, get -17, k3s rke2 -17, kill -17,
    not permitt -17, permitt -17, rancher k3s -17, restart -17, unsupport -17, v1 k3s1 -17, exit statu -18, http -18, io
    -18, mount -18, net -18, relro -18, ubuntu -18, imag -19, k8s -19, not -19, are -20, code -20, etcd name -20, for
    container -20, becom -21, becom availabl -21, etcd server -21, k3s permiss -21, kubeconfig -21, kubelet -21, protect
    -21, rule -21, server to -21, signal init -21, stig -21, to becom -21, var run -21, cannot -22, fals -22, home -22,
    json -22, kubeadm -22, read -22, sethostnam -22, cgroup -23, container creat -23, ip -23, mkdir var -23, network
    -23, no container -23, exit -24, featur -24, signal -24, after -25, availabl -25, fail permiss -25, to creat -25,
    member -26, root -26, tclas file -26, unconfin -26, wait for -26, creat -27, execut -27, flag -27, manager -27,
    unlabel -27, mkdir -28, addres -29, dir -30, wait -30, apparmor fail -32, apply profil -32, profil writ -32, object
    -35, apparmor -36, containerd -38, c2 tcontext -39, etcd -39, object unlabel -39, server -39, unlabel s0 -39, data
    -40, profil -41, disabl -42, node -45, docker -50, not install -52, no -61
  selinux-wrong-label: >-
    * -102, chcon 135, setxattr 135, restorecon 134, relabel 132, protect 109, relro 87, tmp 85, fail permiss 81,
    protection 78, relocat 78, cannot chang 74, unconfin 69, object 68, additional 52, object unlabel 52, unlabel 52,
    unlabel s0 52, c2 tcontext 48, chang 47, tcontext 43, apply 42, linux 40, s0 38, cannot 36, s0 tclas 35, after 31,
    amazon linux 29, ami 29, eks ami 29, enabl true 29, nodeadm 29, selinux enabl 29, stig 29, amazon 28, built 28, data
    docker 28, deni 28, eks 28, for rke2 28, rke2 selinux 28, locat executabl 27, becom availabl 26, came 26, dir
    permissiv 26, executabl usr 26, file that 26, for etcd 26, has none 26, has the 26, locat 26, memory 26, mov 26,
    plac 26, rocky 26, rocky linux 26, server to 26, tclas dir 26, tclas file 26, the wrong 26, to locat 26, whatever
    26, becom 25, keep 25, selinux label 25, that is 25, then 25, to becom 25, servic fail 24, executabl 23, such as 23,
    c1 22, c1 c2 22, c2 22, etcd 22, etcd name 22, etcd server 22, program 22, s0 c1 22, bin 21, cis 21, enforc 21, from
    21, label 21, of the 21, dir 20, etc docker 20, ino 20, ino scontext 20, k3s permiss 20, level 20, true 20, user 20,
    dev dm 19, dm 19, docker daemon 19, enabl 19, it 19, refus 19, system object 19, availabl 18, its 18, permiss 18,
    permiss deni 18, wait 18, wait for 18, appli 17, are 17, be appli 17, but proces 17, context container 17, data
    directory 17, enabl for 17, in context 17, k3s servic 17, new 17, policy may 17, selinux policy 17, disk 16, none
    16, statu exec 16, cat 15, cat etc 15, for pid 15, proces is 15, scontext 15, scontext system 15, tclas 15, to be
    15, to start 15, creat -15, not -15, keys -16, path -16, profil -16, rancher -16, error -17, go -17, no -17, shar
    -17, sourc -17, cannot execut -19, lnk -19, addres -20, coredn -20, runtim s0 -20, acces -22, kubelet -25, var lib
    -25, lib -26, var -27, protect kernel -32, kernel -33
  server-config-mismatch: >-
    * -106, encrypt 211, critical 159, decrypt 154, bootstrap 130, between 116, messag authenticat 107, authenticat fail
    91, bootstrap data 87, transformer 86, messag 82, secret 80, different 79, ha 77, k8s cluster 70, mismatch between
    70, data 66, keys 65, mismatch 63, this is 63, cipher 60, core secret 60, list core 60, authenticat 58, encrypt with
    58, padd 58, transform 58, bad request 57, hash does 56, key registry 56, system web 56, configurat valu 53,
    critical configurat 53, valu mismatch 53, micro k8s 52, input 51, micro 51, core 50, embedd 49, found multipl 49, an
    48, and encrypt 48, different token 48, found and 48, with different 48, differ 47, web 47, hash 46, and could 45,
    caus cluster 45, cluster outag 45, could caus 45, cred passwd 45, key was 45, outag 45, passwd newer 45, than
    datastor 45, aes 44, cred 44, etcd 44, passwd 44, server cred 44, the provid 44, to list 43, found 42, identity 42,
    key 42, other 42, tri 42, k3s server 41, newer than 41, 40112 40, acros 40, found for 40, manag etcd 39, start 39,
    this 39, yet initializ 39, cacher 38, config 38, dek 38, error rpc 38, match 38, multipl 38, nov 38, already found
    37, and 37, data already 37, node2 37, not an 37, secret fail 37, and watch 36, for the 36, list and 36, manag 36,
    was found 36, disabl 35, list 35, registry 35, caus 34, etcd is 34, kube system 34, kubernet prepar 34, no match 34,
    request 34, request from 34, error fail 33, is an 33, newer 33, cluster not 32, k3s time 32, k8s 32, rpc 32, rpc
    error 32, start kubernet 32, unexpect 31, bad 30, between server 30, configurat critical 30, disk and 30, http cp1
    30, server configurat 30, the file 30, validat server 30, could 29, recreat 29, watch 29, cluster 28, storag 28, to
    be 28, 6443 v1 27, cp1 6443 27, datastor and 27, remov the 26, not yet 25, provid 25, server fail 25, but 24, not
    enabl 24, server 24, valu 24, 6443 23, kube 23, rc2 23, rke2 23, rke2 v1 23, server bootstrap 23, v1 rc2 23, etcd
    cluster 22, from 22, initializ 22, first server 21, is not 21, rancher 21, rancher k3s 21, receiv 21, rke2r1 21,
    already 20, configurat 20, lib rancher 20, restart 20, to validat 20, not match 19, prepar server 19, cluster due
    18, cp1 18, prepar 18, yet 18, datastor 17, first 17, in 17, than 17, time level 17, to get 17, info msg 15, level
    info 15, was 15, amd64 -15, api -15, bootstrap cannot -15, enabl on -15, find -15, for -15, plugin -15, specifi -15,
    ssl -15, to initializ -15, use -15, bin k3s -16, could not -16, io -16, kubeadm -16, of -16, password -16, set -16,
    spac -16, still -16, the server -16, x509 -16, cri -17, flag -17, match the -17, platform -17, provider -17, statu
    -17, support -17, addres -18, and disk -18, connect -18, container -18, discovery -18, exceed -18, expect -18,
    forbidden -18, http raft -18, must -18, pull secret -18, raft start -18, user -18, ca -19, creat -19, pod -19,
    certificat -20, http 2380 -20, type -20, yaml -20, 2380 -21, etcd fail -21, peer -21, and http -22, bin -22, has
    -22, json -22, servic -22, start cluster -22, cannot -23, pq -23, root -23, system bootstrap -23, k3s vers -24, pull
    -24, cluster and -25, crc -25, etcdserver -25, the -25, vers v1 -25, client -26, name -26, exist -27, or -27,
    kubelet -28, member -28, must be -28, requir -30, cluster secret -33, databas -33, not found -34, node -41, server
    start -42, internal server -43, server error -43, internal -47, error -50, vers -50
  service-binary-missing: >-
    * -136, statu exec 107, exec 103, executabl 103, etcd 102, such file 96, executabl path 95, kubelet no 90, couldn
    get 75, exec spawn 75, execut kubelet 75, get kubelet 75, step exec 75, vers couldn 75, vers cannot 74, start
    kubelet 71, usr bin 71, kubelet 68, kubelet vers 68, servic 68, as 66, couldn 63, such 63, unit not 63, k3s 62,
    error kubelet 60, k0s 60, get 58, servic not 56, unit 55, bash 54, bin kube 53, been 52, has not 52, not 52, not
    been 52, error executabl 50, etcd server 50, binary not 49, vers executabl 48, binary 47, to start 47, hyperkub 46,
    sh 46, no such 44, servic unit 44, result 43, etcd servic 42, path 42, minikub 41, start 41, has 40, job 40, k3s
    rke2 40, load etc 40, restart job 40, activ 39, at 39, sinc 39, start etcd 39, auto 38, file 38, restart 38, servic
    cri 38, cannot execut 37, exit statu 37, k3s permiss 37, kubespray 37, bin 36, not found 35, of 35, code 34, exit
    33, found not 32, kubelet kubelet 32, run systemctl 32, tue 32, ubuntu 32, the server 31, warn kubelet 31, and 30,
    kubernet 30, lightweight 30, lightweight kubernet 30, activ fail 29, fail result 29, cannot 28, edt 28, exec start
    28, execut 28, rke2 28, tue edt 28, args code 27, kubelet servic 27, vers exit 27, disabl vendor 26, vers 26,
    address 25, admiss 25, admiss control 25, avoid 25, binari v1 25, chmod 25, command option 25, cst ago 25, daemon
    fail 25, global 25, increas 25, k3os 25, kube api 25, kube servic 25, lib minikub 25, minikub binari 25, option
    argument 25, pleas 25, port kube 25, server kube 25, servic disabl 25, small 25, start usr 25, stuck 25, to avoid
    25, v1 kubelet 25, argument 24, binari 24, cst 24, kube 24, loop 24, period 24, unit kubelet 24, valu of 24, ago 23,
    proces exec 23, sinc thu 23, thu cest 23, to exec 23, but 22, cannot acces 22, com googl 22, container imag 22,
    container paus 22, counter 22, counter is 22, etcd name 22, extra 22, extra args 22, googl 22, googl container 22,
    job restart 22, kubelet extra 22, minikub none 22, restart counter 22, runtim endpoint 22, servic schedul 22, acces
    21, aliyunc 21, aliyunc com 21, binary miss 21, cn 21, cn hangzhou 21, cri 21, enabl preset 21, found 21, hangzhou
    21, hangzhou aliyunc 21, imag registry 21, instead 21, it was 21, lies 21, limit sinc 21, none driver 21, preset
    enabl 21, registry cn 21, schedul 21, schedul restart 21, server is 21, usr 21, apiserver kube 20, bin k3s 20,
    cannot find 20, crio 20, find the 20, is at 20, registry 20, result exit 20, sec 20, servic restart 20, that the 20,
    the file 20, was never 20, another 19, args 19, cest 19, cest ago 19, initial advertis 19, install 19, nam 19, on
    ubuntu 19, opt k8s 19, option 19, program that 19, such as 19, ther 19, activat auto 18, advertis 18, apiserver
    servic 18, auto restart 18, controller 18, cri docker 18, endpoint 18, expir 18, install the 18, kubernet api 18,
    more than 18, never 18, on disk 18, proces 18, reload 18, restart result 18, servic start 18, system cri 18, the
    servic 18, thu 18, to reload 18, audit 17, audit type 17, auid 17, bin bash 17, com 17, disk 17, driver 17, exe 17,
    exe usr 17, fail to 17, level kube 17, name 17, none 17, opt 17, pid uid 17, res 17, ses 17, subj 17, terminal 17,
    type audit 17, activ activat 16, for docker 16, initial 16, interfac for 16, kubernet v1 16, losetup 16, reason 16,
    result resourc 16, result start 16, sbin dockerd 16, script 16, start cri 16, start limit 16, uid 16, unit kube 16,
    at step 15, bin mount 15, comm 15, crio crio 15, docker io 15, dockerd 15, fail at 15, locat executabl 15, more 15,
    opt bin 15, port 15, spawn 15, step 15, system system 15, than 15, that 15, the program 15, updat 15, ami -15, built
    -15, cis -15, cloud -15, conntrack -15, eks -15, eks ami -15, env -15, etc kubelet -15, hold -15, hold off -15, http
    -15, interfac addres -15, invalidargument -15, iptabl no -15, kubelet code -15, nodeadm -15, off -15, off time -15,
    preset disabl -15, servic hold -15, statu invalidargument -15, unit is -15, work -15, amazon -16, amazon linux -16,
    checkpoint -16, execut usr -16, install kubelet -16, kubelet exec -16, panic -16, pem -16, pem no -16, start
    lightweight -16, stor -16, apparmor -17, arg -17, bash usr -17, cluster -17, could -17, could not -17, etc kubernet
    -17, may -17, object -17, profil -17, run kubelet -17, servic control -17, system -17, to creat -17, vendor preset
    -17, absolut -18, binary file -18, conf -18, control proces -18, execut binary -18, expect -18, from -18, invalid
    -18, kubeconfig -18, lib systemd -18, not absolut -18, path is -18, servic executabl -18, yaml no -18, docker servic
    -19, rw -19, bin sh -20, vendor -20, exec kubelet -21, exit exec -21, fail -21, k3s servic -21, kubelet config -21,
    kubelet executabl -21, kubelet exit -21, lib -21, k3s exec -22, paus no -22, paus stat -22, stat paus -22, unit
    docker -22, after -23, agent -23, creat -23, lib kubelet -23, systemd system -23, to load -23, load usr -24, start
    docker -24, bin kubelet -25, docker -25, key -25, for -26, is -26, exec usr -27, with -27, linux -28, to run -28,
    root -29, load -30, servic enabl -30, servic is -30, stat -30, etc -31, in path -31, swapoff -32, found in -33, line
    -33, pre -34, start pre -34, yaml -34, container -35, install k3s -35, servic kubelet -36, fork -38, fork exec -38,
    statu chdir -40, k3s server -41, containerd -42, enabl vendor -43, open -45, config -46, executabl file -47, system
    kubelet -50, file not -55, is mask -59, mask -59, chdir spawn -60, step chdir -60, servic fail -68, exec format -69,
    format -69, format error -69, failur -87, statu failur -87, chdir -89
  service-not-started: >-
    * -119, is mask 89, mask 87, servic is 86, kubelet servic 68, activ inactiv 65, inactiv dead 65, start kubelet 61,
    enabl 60, reboot 59, unit kubelet 59, inactiv 57, dead 55, systemd 49, unit 48, stopp 43, is 39, servic 39, chang
    37, to 37, unit is 37, after reboot 36, os 36, etcd servic 35, kubelet 35, system etcd 35, down 34, enabl vendor 34,
    load load 34, preset 34, etcd 31, after 30, disabl 29, servic unit 27, vendor 25, vendor preset 25, activ 23, avoid
    23, disabl or 23, enabl k3s 23, error receiv 23, load 23, loss 23, or 23, process 23, run the 23, stay 23, systemd
    enabl 23, systemd system 23, that was 23, with statu 23, ask 22, cat etc 22, crash 22, micro os 22, never 22, not
    start 22, noth 22, open suse 22, or is 22, ssh 22, sudo 22, suse micro 22, your 22, data 21, error error 21, issu
    21, stopp lightweight 21, was not 21, cat 20, etc 20, exit with 20, k3s k3s 20, k3s server 20, k3s yaml 20,
    lightweight 20, lightweight kubernet 20, machin 20, micro 20, the servic 20, was start 20, cadvisor 19, etc rancher
    19, info 19, load etc 19, pleas 19, receiv 19, servic enabl 19, slic k3s 19, suse 19, the node 19, wrapper 19, but
    18, core os 18, coreo 18, kind 18, os linux 18, system 18, v1 kind 18, x86 18, yaml 18, bin k3s 17, core 17,
    endpoint 17, rancher k3s 17, was 17, worker 17, 6443 was 16, cest 16, cest ago 16, container 16, install 16, modprob
    br 16, netfilter code 16, open 16, run 16, server 6443 16, configurat 15, configurat file 15, disabl preset 15, ins
    15, load lib 15, sourc 15, warn the 15, enabl preset -15, result -15, activat auto -16, agent servic -16, auto -16,
    auto restart -16, fail to -16, is not -16, no -16, restart result -16, unit docker -16, servic fail -17, sinc tue
    -17, tue -17, docker socket -18, runn -18, socket -18, exec -19, fail -19, ago -20, restart -20, usr -20, utc ago
    -20, docker -21, size -22, start docker -22, activ activat -23, bin -25, code -25, start containerd -25, utc -25,
    docker servic -26, containerd servic -29, sinc -29, containerd -37, not found -44, not -45, found -48
  snapshotter-unsupported-filesystem: >-
    * -102, zfs 247, snapshotter 166, aufs 155, driver 154, upperdir 153, whiteout 152, overlayf 146, ftyp 138,
    devicemapper 135, back 132, overlay 122, graphdriver 116, btrf 114, type 102, attach 96, support 96, back file 89,
    invalid argument 89, loopback 85, diff 84, graph driver 82, storag driver 81, driver not 76, fs 76, containerd
    mount1 75, ecryptf 75, lowerdir 75, mount1 75, no support 75, thin 75, thin pool 75, virtiof 75, graph 72, initializ
    graphdriver 72, storag 72, file system 71, over 71, rootf 71, argument 70, to var 70, to start 66, support type 63,
    tmpmount containerd 63, fs miss 62, requir featur 62, upper 62, upper fs 62, formatt 61, xfs 61, start daemon 59,
    storag backend 59, dataset 57, extract 57, graphdriver driver 57, stack 56, find snapshotter 52, wh 52, jail 51,
    miss requir 51, servic docker 51, servic fail 51, pool 50, without 50, featur 48, insid 47, mount rootf 47, rootf
    component 47, aufs mnt 46, containerd tmpmount 46, file etc 46, mnt 46, prior 46, prior storag 46, tmpmount 46,
    creat cri 45, deprecat and 45, maximum 45, startup 45, be enabl 44, component 44, cri servic 44, k3s agent 44, layer
    44, overlayf snapshotter 44, snapshotter cannot 44, system is 44, apply 43, mount to 43, xattr 43, convert 42,
    daemon error 42, rancher k3s 42, verificat unsupport 42, docker aufs 41, unpack 41, depth 40, ping 40, capability
    39, is unsupport 39, for key 38, agent containerd 37, opt is 37, pquota 37, unsupport 37, and 36, container fail 36,
    is support 36, register 36, ab 35, ab fail 35, sha256 ab 35, deprecat 34, been deprecat 33, error initializ 33,
    kindest 33, kindest node 33, node v1 33, rootles podman 33, security 33, stat paus 33, v1 the 33, cannot be 32, is
    wrong 32, docker servic 31, file 31, kind with 31, creat 30, host has 30, list 30, not support 30, availabl 29,
    containerd log 29, filesystem is 29, found 29, init 29, rancher 29, rhel 29, and runn 28, as 28, event 28, fail on
    28, k3s is 28, mount 28, on dev 28, up and 28, grpc 27, stat fail 27, to find 27, with error 27, with rootles 27,
    and remov 26, backend 26, differ 26, healthcheck 26, statu docker 26, v1 container 26, v1 imag 26, walk 26, driver
    devicemapper 25, init error 25, load plugin 25, not load 25, v1 content 25, is up 24, remov 24, stat 24, containerd
    grpc 23, control plan 23, fail no 23, lib rancher 23, podman 23, start servic 23, usr 23, back to 22, daemon no 22,
    enabl for 22, error creat 22, fall 22, fall back 22, for var 22, info start 22, k3s1 server 22, linux generic 22,
    not availabl 22, posix 22, the control 22, type io 22, x86 docker 22, cluster init 21, code unknown 21, creat
    sandbox 21, dev mapper 21, docker run 21, grpc v1 21, mapper 21, plan 21, rm 21, run rm 21, server cluster 21, the
    host 21, ubuntu on 21, unknown desc 21, wait for 21, does 20, does not 20, error could 20, find 20, kind 20, prob
    20, proces 20, rootles 20, rpool 20, to load 20, unavailabl 20, warn 20, common 19, configur 19, fail 19, mount var
    19, pivot 19, pivot root 19, snapshotter overlayf 19, var snap 19, certificat cn 18, containerd containerd 18,
    daemon 18, exceed 18, futur releas 18, in futur 18, k3s2 18, microk8 18, plan node 18, plugin io 18, runtim servic
    18, snap microk8 18, support on 18, v1 k3s2 18, warn msg 18, allocat 17, desc fail 17, enabl 17, error no 17, requir
    17, sandbox for 17, select 17, usr bin 17, agent 16, content 16, cri error 16, dir 16, driver is 16, futur 16, it
    16, kernel does 16, level warn 16, not after 16, start k3s 16, system verificat 16, warn the 16, befor 15, cn 15,
    desc 15, due 15, for pod 15, generic 15, has 15, os 15, setxattr 15, system 15, calico -15, delegat -15, ensur -15,
    format -15, get -15, learner -15, ownership -15, quota -15, scop -15, slic -15, snapshot fs -15, time -15, to
    initializ -15, v1 support -15, via -15, wed -15, yaml -15, cgroup v1 -16, command -16, fail error -16, k3s servic
    -16, manager -16, mkdir -16, must be -16, on -16, runtim -16, shim -16, support is -16, sys fs -16, take -16, than
    -16, architectur -17, been remov -17, cni -17, directory -17, ext4 -17, imag -17, js -17, json -17, kube system -17,
    mirror -17, must -17, oci -17, oci runtim -17, only support -17, output -17, overlay not -17, pars -17, proc -17,
    vxlan -17, age -18, apply caps -18, buildkit -18, caps -18, cpu -18, default -18, doesn -18, etcd -18, exampl -18,
    handler -18, invalid databas -18, manifest -18, page -18, panic -18, rootf info -18, sett -18, systemd -18, this
    kernel -18, to apply -18, transient -18, with the -18, addres -19, address -19, contain several -19, daemon is -19,
    group -19, initializ network -19, mismatch -19, network controller -19, plugin type -19, selinux is -19, several
    valid -19, stat var -19, storag endpoint -19, valid graphdriver -19, data -20, docker overlay2 -20, install -20,
    interfac operat -20, many -20, of -20, overlayf snapshot -20, pid -20, selinux -20, sys -20, unabl -20, unabl to
    -20, with url -20, containerd io -21, exist -21, init system -21, instanc -21, k8s -21, restart -21, runc -21, schem
    -21, several -21, this host -21, timeout -21, valid -21, ephemeral -22, ephemeral storag -22, logg driver -22, or
    -22, sha256 open -22, start container -22, to pull -22, unit type -22, api -23, arch -23, docker daemon -23, ext4 fs
    -23, flannel -23, max -23, memory -23, namespac -23, unpack imag -23, url -23, writ -23, can -24, code see -24,
    disabl -24, flag -24, go -24, id -24, ip -24, lib docker -24, pull -24, read -24, v1 overlayf -24, v2 -24,
    controller -25, devic unknown -25, interfac -25, kube -25, kubelet -25, no -25, non -25, open var -25, support for
    -25, thinpool -25, unknown -25, workdir var -25, fs no -26, pleas -26, too -26, us -26, config -27, docker -27, add
    -28, containerd snapshotter -28, exit -28, label -28, none -28, snapshotter v1 -28, exec -29, path -29, snapshot
    -29, such devic -29, conf -30, docker contain -30, graphdriver var -30, log driver -30, contain -31, unix -31,
    cgroup driver -32, from -32, no such -32, such -32, veth -32, set -33, name -34, overlay2 -34, bad -35, this -35, in
    -36, graphdriver devicemapper -37, media -37, media type -37, open -37, endpoint -39, on this -39, vers -39, connect
    -41, driver overlay2 -41, protocol -44, unit -44, bridg -45, kernel -46, network -51, devic -53, mount overlay -58,
    error start -66, cgroup -74
  static-pod-manifest-invalid: >-
    * -114, manifest 140, kubernet manifest 95, manifest file 94, check 62, path 53, host path 50, path type 50, type
    check 50, check fail 48, kubernet 46, file 40, pars 40, pod 39, as pod 38, check config 38, pars as 38, pod yaml 38,
    yaml couldn 38, file err 37, not proces 37, proces manifest 37, pleas check 35, as 32, host 32, etcd 31, pleas 28,
    path etc 27, etcd yaml 25, manifest etcd 25, config file 24, could 24, could not 24, disappear 24, err etc 24, if it
    24, is the 24, it cannot 24, or etcd 24, skip 24, that it 24, that pod 24, it is 23, log 23, without 23, cannot read
    22, container 22, not pars 22, proces 22, so 22, etc kubernet 21, the control 21, couldn pars 20, invalid 20, that
    20, indicator 19, it 19, the kubelet 19, down 18, if 18, is down 18, line did 18, server 18, couldn 17, did 17, did
    not 17, err 17, pod manifest 17, the api 17, type 17, api server 16, fail 16, web 15, is not -15, valu -15,
    directory -16, kubernet vers -16, network -16, unsupport -17, with -18, exist -21, fail to -21, vers -21, media -22,
    media type -22, for -25, to -26, error -30
  swap-enabled: >-
    * -116, swap 233, runn with 117, kubelet runn 90, swap on 89, swap is 88, disabl swap 87, fail swap 85, on is 82, sw
    71, pleas disabl 65, with swap 65, proc swap 62, support pleas 60, swapoff 53, img 52, disabl 50, type size 50, is
    on 47, on 45, proc 45, used 44, size used 43, pleas 40, swapon 38, with 38, after 35, on proc 35, size 35, swap
    content 35, runn 34, the kubelet 34, content 33, fals 33, swap swap 31, warn swap 31, or set 30, kubelet 29, fail
    28, only 28, set fail 28, whil 28, contain 27, dev dm 27, dm 27, filenam 27, partit 27, priority 27, support 27,
    warn 27, is 26, is not 26, swap or 25, flag to 24, on flag 24, the master 24, error swap 23, only the 23, prio 23,
    unles 23, cgroup v2 22, for cgroup 22, master 22, name type 22, run kubelet 22, to use 22, type 22, healthy after
    21, is support 21, properly 21, to fals 21, to run 21, 6443 apis 20, combinat 20, controller start 20, done 20, of
    default 20, request post 20, start up 20, support for 20, up 20, apis 19, flag 19, io v1beta1 19, not healthy 19,
    not support 19, result is 19, start controller 19, v1beta1 19, vagrant 19, but cgroup 18, default to 18, failur 18,
    kubelet servic 18, no cloud 18, post http 18, provider specifi 18, qos enabl 18, specifi default 18, statu failur
    18, swap runn 18, v2 18, and 17, configur to 17, controller 17, healthy 17, name 17, alon 16, cgroup per 16, cgroup
    root 16, check the 16, dev 16, kubelet check 16, last 16, next 16, not specifi 16, of 16, per 16, per qos 16, post
    16, root was 16, sees 16, tell 16, the next 16, to 16, tolerat 16, until 16, certificat from 15, certificat k8s 15,
    certificatesigningrequest 15, fail whil 15, http 6443 15, kubelet config 15, kubelet to 15, master cannot 15,
    request sign 15, sign certificat 15, was not 15, whil request 15, cri -15, in -15, mount -15, server -15, system
    -15, us -16, var -16, is configur -17, k3s -17, systemd -17, kernel -19, info -20, vers -20, fail to -22, memory
    -22, v1 -28
  sysctl-forwarding-disabled: >-
    * -114, forward 177, ip forward 108, set to 102, ipv4 94, bridg nf 81, nf call 81, ipv4 ip 75, net ipv4 70, call 69,
    content are 65, is disabl 61, nf 60, bridg 53, iptabl content 51, are 50, are not 50, disabl 50, loos 50, rpf 50, ip
    49, to 48, set 47, is set 43, not set 41, content 40, check 39, net 38, warn 37, content proc 36, file content 36,
    kernel 35, disabl network 34, is 34, not work 34, work 34, iptabl is 32, and runn 31, call iptabl 31, forward to 31,
    got 31, sudo 31, to etc 31, etc 30, will not 30, try 29, error file 27, forward proc 27, will 27, add 25, valu 24,
    and 23, expect 23, dryrun 18, overrid 18, preflight check 18, set the 18, the environment 18, tmp 18, client vers
    17, dir 17, environment 17, environment variabl 17, error error 17, init phas 17, it 17, local client 17, preflight
    dry 17, the local 17, variabl 17, vers v1 17, 443 api 16, api dial 16, back to 16, check fail 16, fall 16, fall back
    16, forward content 16, http 443 16, runn 16, to the 16, conf 15, conntrack -15, ip ip -15, max -15, nf conntrack
    -15, fail -16, iptabl no -16, kubelet vers -16, enabl -17, open -17, sysctl net -17, the kubelet -17, unknown -17,
    crictl -18, path -18, addres -19, found in -19, stat proc -20, cannot -22, cluster -22, file or -22, no such -22, or
    directory -22, such -22, such file -22, node -23, port -23, stat -24, in -25, not found -25, policy is -25, warn
    iptabl -25, drop -26, the -26, is not -28, policy -28, fail to -29, does -32, does not -32, kubelet -34, found -36,
    exist -37, no -37, iptabl does -46, not exist -50
  systemd-not-running: >-
    * -117, init system 143, bus 141, systemctl 110, proces supervisor 109, supervisor 109, systemd 91, to bus 72, non
    systemd 69, system 66, connect 63, init 63, error updat 59, as 56, non 55, os 53, kubelet runn 52, proces 52, updat
    49, to get 47, insid docker 46, start 46, v1 k0s 46, help for 45, error exit 43, insid 43, detect won 42, ensur
    kubelet 42, preflight no 42, support init 42, won 42, won ensur 42, is runn 41, help 40, system detect 40, use as
    40, can 39, no support 38, to 38, for k3s 37, openrc 37, operat 37, connect to 36, get 36, kubelet 36, start kubelet
    36, kubelet is 35, ensur 34, runn 34, or 32, to use 32, ubuntu 32, as init 31, been boot 31, boot with 31, can
    operat 31, cluster 31, detect 31, pid can 31, system has 31, system pid 31, systemd as 31, use 31, with systemd 31,
    can not 30, boot 29, k0s 29, chroot 28, command 28, host does 28, installer 28, preflight 28, set the 28, without
    its 28, the host 27, type 27, wsl 27, error 26, not find 26, not run 26, kubernet preinstall 25, preinstall 25,
    preinstall stop 25, stop if 25, them 25, v1 25, not found 24, run systemd 24, stop 24, flag 23, has 23, if 23, its
    23, task kubernet 23, without 23, systemd not 22, up 22, exit statu 21, not 21, the node 21, and 20, and the 20,
    find 20, has no 20, pid 20, no 19, the runtim 19, is down 18, block 17, error read 17, host is 17, kubelet no 17,
    kubelet on 17, not permitt 17, permitt 17, task 17, amazon 16, amazon linux 16, down 16, host 16, for 15, has not
    15, not been 15, etc -15, http -15, be -16, in -16, install -16, not support -16, of -16, creat -17, kubelet servic
    -17, local -17, rlimit -17, vers -17, caus -18, command not -18, systemd cgroup -18, unit -18, var -19, exec -21, ip
    -21, unabl -21, unabl to -21, the -25, name -26, fail -31, is not -31, cgroup -38
  systemd-too-old: >-
    * -119, property 135, unit type 97, assignment 92, cannot set 85, unknown property 77, pars servic 75, container
    manager 74, too old 69, old 64, unknown 64, lvalu 61, set 59, set property 58, start container 58, unit 57, type 55,
    key 53, manager cannot 53, availabl for 52, to pars 51, delegat 47, too 47, manager 46, cannot 44, for 44, systemd
    41, pars 39, proper 37, task account 37, caus no 36, devic or 36, not availabl 36, name 35, or 34, fail to 33, such
    33, vers 33, configurat for 32, for proces 32, container 30, caus 29, proces caus 29, account 28, addres 28, apply
    cgroup 27, cgroup configurat 27, task 27, availabl 26, servic 26, transient 25, apply 24, cent 24, cent os 24, such
    devic 24, cgroup driver 21, kubelet or 21, on rhel 21, os 21, packag 21, rhel and 21, sets 21, such as 21, systemd
    is 21, the systemd 21, to start 21, lack 20, or the 20, rhel 20, that this 20, proces 18, the runtim 18, updat 17,
    old for 16, configurat 15, driver 15, certificat -15, docker -15, kubelet -15, proces go -15, requir -15, runtim
    error -15, system -15, cgroup manager -16, crun -16, find -16, go -16, kubernet -16, in -17, file -18, limit -19,
    runtim -19, already exist -20, filesystem -20, oci -20, oci runtim -20, of -20, slic already -20, unit kubepod -20,
    manager fail -21, scop -21, creat -22, fatal -22, already -24, invalid -25, memory -25, kubepod -26, exist -28,
    manager err -28, err -34, kernel -34, error -36
  unit-file-invalid: >-
    * -106, chdir 162, kubelet servic 121, sett 114, work directory 109, absolut 107, environment 106, quot 102,
    unbalanc 102, chdir spawn 101, step chdir 101, work 101, miss 94, unit file 93, resourc 91, statu chdir 90,
    environment fil 87, cycl 75, break 74, order 73, bad 71, sect 68, outsid 67, outsid of 67, assignment 66, fil 63,
    result resourc 59, directory 58, for kubelet 56, kubelet 56, servic executabl 56, path is 55, delet 52, servic 52,
    not absolut 51, executabl 47, fail becaus 47, neither 47, nor 47, job for 45, or another 43, system error 43, becaus
    42, bin kubelet 42, cach 42, dependenci 42, k3s fail 42, openrc 42, valid 42, an 41, ok 41, is not 39, alpin 38,
    becaus of 38, configur 38, path 38, servic fail 38, start k3s 38, of 37, kubelet no 35, unit 35, another 34, k3s v1
    34, job 33, systemd system 32, filesystem 31, restart 31, invalid 30, limit 30, chang to 29, mount cgroup 29, spawn
    usr 29, at step 27, fail at 27, run start 27, task no 27, holdoff 26, holdoff time 26, logs 26, servic holdoff 26,
    the request 26, thu cst 26, k3s1 25, server vers 25, system docker 25, to the 25, v1 k3s1 25, activat auto 24, auto
    24, auto restart 24, error 24, fail no 24, file 24, restart result 24, result 24, spawn 24, start kubernet 24, activ
    activat 23, no resourc 23, resourc found 23, servic chang 23, systemd 23, etc systemd 22, system kubelet 22, at 21,
    fil no 21, load environment 21, not pars 21, or 21, or user 21, pars or 21, so it 21, step 21, system 21, that does
    21, unavailabl 21, with result 21, allow for 20, applicat 20, applicat container 20, bin docker 20, bin opt 20,
    cannot start 20, container engin 20, cst ago 20, docker applicat 20, docker run 20, engin 20, for type 20, gcr 20,
    gcr io 20, has more 20, is only 20, machin 20, more than 20, one exec 20, oneshot 20, oneshot servic 20, only allow
    20, project 20, run rm 20, servic refus 20, sett which 20, sinc thu 20, start docker 20, start sett 20, suse 20,
    than one 20, to join 20, type oneshot 20, chang 19, cp 19, cst 19, environment file 19, fail with 19, which is 19,
    bin 18, describ 18, eu 18, runs 18, sh 18, start the 18, stop 18, task 18, was exceed 18, chmod 17, deactivat 17,
    deactivat successfully 17, its unit 17, noth 17, opt bin 17, servic deactivat 17, servic has 17, utc 17, kubelet
    server 16, load usr 16, rm 16, the program 16, v1 16, end at 15, file or 15, more 15, over schedul 15, refus 15, thu
    15, time over 15, bad certificat -15, deni -15, permiss -15, permiss deni -15, signal -15, warn servic -15, agent
    -16, cluster -16, control -16, iptabl -16, unabl -16, unabl to -16, unit kubelet -16, addres -17, cannot -17,
    configurat -17, kubelet kubelet -17, root -17, some -17, statu exec -17, too -17, call -18, enabl preset -18, execut
    -18, in -18, memory -18, servic is -18, system call -18, and -19, api -19, bootstrap -19, connect -19, kube -19,
    kubernet -19, servic start -19, var -19, requir -20, runtim -20, servic kubelet -20, command -21, controller -21,
    enabl -21, load load -21, network name -21, preset -21, proces -21, resourc temporarily -21, temporarily -21,
    temporarily unavailabl -21, signatur -22, warn -22, busy -23, creat -23, node -23, on -23, resourc busy -23, run
    kubelet -23, network -24, statu failur -24, certificat -25, k3s servic -25, ownership -25, failur -26, preset enabl
    -26, is mask -27, mask -27, config -28, not found -28, load etc -29, exit code -30, flag -30, key -31, open -31, not
    -33, timeout -34, the -35, usr bin -39, exit -40, code -41, servic unit -45, start kubelet -45, fail to -48, docker
    -54, docker servic -64, exec -68, exec spawn -74, step exec -74
  unit-override-stale: >-
    * -117, docker servic 126, statu unknown 121, daemon is 104, dockerd 90, accept 81, argument 74, unknown flag 70,
    listen 69, drop in 56, graph 56, command 55, cors 55, drop 54, flag 54, docker 52, etc systemd 52, start task 52,
    run start 51, task no 51, deprecat 49, is deprecat 49, daemon 45, unknown 44, directly 43, support on 43, task 43,
    servic fail 40, run dockerd 39, to run 39, is 37, api 36, exec start 36, run 36, no 35, start 35, fil no 34, load
    environment 34, pleas run 32, statu 32, in etc 31, in 30, servic 29, linux 28, but not 27, provid but 27, defin 25,
    docker daemon 25, not defin 25, fd code 23, adds 21, an old 21, clear 21, fits 21, gone 21, gone or 21, is gone 21,
    mon utc 21, or copy 21, or flag 21, outliv 21, second 21, stal 21, start the 21, start without 21, still start 21,
    the unit 21, under 21, copy 20, copy of 20, environment fil 20, etc 20, still 20, that is 20, the first 20, the
    runtim 20, without 20, enabl 19, on 19, or 19, or directory 19, that 19, utc ago 19, allow for 18, fil 18, for type
    18, has more 18, is only 18, not support 18, one exec 18, oneshot 18, oneshot servic 18, only 18, only allow 18,
    overrid 18, pleas 18, servic refus 18, servic servic 18, sett 18, sett which 18, start sett 18, than one 18, type
    oneshot 18, which is 18, daemon fd 17, exec 17, fail to 17, file or 17, first 17, it 17, of the 17, old 17, servic
    has 17, which 17, allow 16, bin docker 16, but 16, fd 16, servic docker 16, by docker 15, mon 15, one 15, sinc mon
    15, trigger 15, trigger by 15, upgrad 15, pre -15, start pre -15, systemctl -15, and -16, containerd -16, creat -16,
    cri -16, docker docker -16, activ -17, daemon json -17, defin no -17, driver -17, flag opt -17, shorthand -17,
    activat -18, bin dockerd -18, container -18, containerd run -18, containerd sock -18, run containerd -18, start
    docker -18, the docker -18, socket -19, start daemon -19, use -19, sock -20, to start -20, v2 -20, etc docker -21,
    k3s -21, open -21, var -21, deploy -24, json -24, no deploy -24, the -25, unit -26, found -27, vers -27, opt -30,
    unit docker -35, error -56, kubelet servic -56, kubelet -65
  unit-prestart-failed: >-
    * -118, start pre 123, pre 118, servic control 99, control proces 88, exec start 70, control 63, start 58, operat
    tim 53, out terminat 53, pre operat 53, proces exec 53, operat 50, terminat 49, failur 48, statu failur 48, code
    exit 47, servic start 47, sh code 43, bin mkdir 41, kubelet code 41, exit statu 36, opt 35, servic fail 35, servic
    kubelet 34, if 33, one 33, swapoff 33, kubelet servic 32, preset enabl 30, tim 30, tim out 30, proces 29, rm 29,
    sinc thu 29, thu 29, activ fail 28, exec 28, fail result 28, out 28, begin 27, k3s server 27, remov 27, step 26,
    prepar 25, utc 25, get 24, proces exit 24, sbin 24, statu 24, lib kubelet 23, logs 23, mkdir 23, mkdir var 23, opt
    bin 23, code 22, pre bin 22, script 22, sh 22, the follow 22, bin k3s 21, dash 21, each 21, first 21, harm 21,
    itself 21, preparatory 21, prestart 21, so the 21, system kubelet 21, the daemon 21, whos 21, follow 20, k3s 20, nix
    20, nix stor 20, noth 20, so 20, code sinc 19, if one 19, net 19, one fail 19, start code 19, the servic 19, unit
    19, bin 18, giv 18, may 18, never 18, of the 18, servic kubernet 18, stor 18, without 18, cni 17, found for 17,
    hyperkub 17, kubernet v1 17, match 17, no match 17, runs 17, to remov 17, up 17, utc ago 17, cannot get 16, result
    16, via 16, var lib 15, cluster -15, config -15, fail to -15, is -15, kubeconfig -15, spawn usr -15, exit with -16,
    lib -16, lib systemd -16, creat -17, error code -17, the control -17, docker -18, extra -18, extra args -18, kubelet
    extra -18, kubelet kubelet -18, run -18, system k3s -18, args -19, args code -19, docker servic -19, error -19,
    kubelet no -19, systemd system -19, bin kubelet -20, bin sh -20, servic code -20, sh xc -20, xc -20, xc usr -20, bin
    systemctl -21, cloud -21, cloud setup -21, enabl quiet -21, is enabl -21, modprob overlay -21, nm -21, nm cloud -21,
    overlay code -21, quiet -21, quiet nm -21, sbin modprob -21, systemctl is -21, system -22, systemctl -22, to -22,
    modprob -23, overlay -23, preset disabl -24, err -27, disabl -28, usr -45, usr bin -63, main -65, main proces -65,
    servic main -65
  version-skew: >-
    * -121, downgrad 168, upgrad 166, vers 139, vers is 129, incompatibl 118, minor 110, field 103, unknown field 103,
    unsupport 97, than the 96, kind 92, find the 91, lower than 90, request resourc 88, cluster 84, no kind 84, resourc
    configmap 83, vers skew 82, skew 80, lower 78, dur 77, vers mismatch 77, the request 75, v1 75, configmap 72, have
    72, resourc 72, upgrad to 71, spec cluster 70, current 69, config config 67, newer 66, sinc 66, detect 64, go valu
    64, only 64, plan vers 62, to k8s 62, higher 61, for kind 58, than 58, register 57, runn cluster 57, at least 56,
    least 56, match for 56, this 56, configmap kubelet 55, kubeadm 55, get resourc 54, label 54, no match 54, server
    with 54, at 53, config map 53, emulat 53, kubelet vers 52, kubernet v1 52, the kubelet 52, vers of 52, bootstrap 51,
    higher than 51, kubelet config 51, server 51, unmarshal str 51, preflight unabl 50, thes 50, valu 50, envvar 49,
    error servic 49, server could 49, valu of 49, read 48, component config 47, config is 47, data no 47, get component
    47, is too 47, spec 47, too 47, could not 46, etcd vers 46, are 45, cannot 45, cluster ip 45, disallow 45, io
    v1beta2 45, of kubernet 45, v1beta2 45, v2stor 45, is higher 44, kubernet 44, once 44, the control 44, to decod 44,
    been 43, config not 43, is lower 43, mismatch 43, to v1 43, by 42, kubeadm only 42, map 42, of kubeadm 42, support
    42, to upgrad 42, construct 41, content 41, illegal 41, no 41, between 40, cluster that 40, remot 40, stag 40,
    component 39, forbidden user 39, configurat from 38, could 38, the server 38, updat 38, version 38, custom 37,
    deprecat 37, discovery fail 37, operat 37, str into 37, bootstrap q1w2e3 36, fail 36, is forbidden 36, kubeadm vers
    35, pair 35, server vers 35, is an 34, join this 34, key valu 34, not find 34, not yet 34, of 34, q1w2e3 34, yet 34,
    by this 33, decod 33, json cannot 33, kube proxy 33, kubeadm config 33, vers or 33, vers the 33, after 32, agent
    config 32, be upgrad 32, imag is 32, populat 32, rancher1 32, retriev 32, to at 32, too low 32, connect fail 31,
    master cannot 31, or newer 31, request the 31, due 30, due to 30, etcd 30, from 30, kubelet in 30, match 30, minikub
    30, prepar server 30, releas 30, system bootstrap 30, the join 30, the master 30, wait for 30, cannot unmarshal 29,
    control 29, detect server 29, exit due 29, find 29, in this 29, kubernet is 29, map fail 29, old for 29, safely 29,
    that are 29, unexpect 29, agent 28, down 28, servic spec 28, the kubeadm 28, too old 28, configmap kube 27, proxy is
    27, retriev agent 27, server must 27, the specifi 27, user system 27, with 27, bootstrap x7k2pq 26, download the 26,
    fetch the 26, k8s 26, phas preflight 26, support by 26, the 26, this cluster 26, this vers 26, to fetch 26, to
    retriev 26, to validat 26, writ 26, x7k2pq 26, x7k2pq cannot 26, annotat tim 25, are not 25, condit caus 25, creat
    certificat 25, csinod 25, csinod annotat 25, discovery 25, execut phas 25, initializ csinod 25, ip is 25, is not 25,
    preflight 25, updat csinod 25, vers current 25, caus by 24, cluster vers 24, fatal 24, local 24, metadata name 24,
    namespac 24, of type 24, old 24, retry 24, servic 24, and 23, by the 23, determin 23, doesn 23, field selector 23,
    known 23, metadata 23, miss 23, not found 23, not known 23, selector 23, when 23, annotat 22, cannot get 22, current
    vers 22, external etcd 22, low 22, sign request 22, v1 can 22, authenticat 21, caus 21, error execut 21, fail err
    21, group in 21, only support 21, phas 21, support pleas 21, ther are 21, argument is 20, be used 20, certificat
    from 20, fail whil 20, fatal the 20, for kubernet 20, invalid due 20, request sign 20, sign certificat 20, to thes
    20, upgrad vers 20, v1 the 20, vers argument 20, vers fatal 20, warn kubelet 20, whil request 20, api 19, argument
    19, fail at 19, fetch 19, have already 19, on node 19, rpi 19, set on 19, to initializ 19, v2 19, v3 19, can 18,
    entri 18, eth0 and 18, external 18, into go 18, ip 18, key 18, kind cluster 18, kube subnet 18, kubelet 18, name
    eth0 18, out wait 18, phas kubelet 18, start kube 18, str 18, the condit 18, ther 18, v1 servic 18, vers kubeadm 18,
    addres of 17, and addres 17, assum 17, certificat 17, configmap in 17, conntrack max 17, controller to 17, default
    interfac 17, determin ip 17, info error 17, ip addres 17, iptabl proxier 17, kubelet start 17, kubernet preinstall
    17, max to 17, node controller 17, of default 17, preinstall 17, preinstall stop 17, retriev node 17, stop if 17,
    successfully retriev 17, to sync 17, us iptabl 17, used 17, with name 17, worker1 17, contain 16, error cannot 16,
    error kubeadm 16, eth0 16, exist 16, interfac with 16, kubeadm k8s 16, nf 16, unmarshal 16, an ipv4 15, command fail
    15, condit 15, error updat 15, for node 15, level 15, runn 15, sett 15, subnet manager 15, us interfac 15, wal 15,
    check -15, com -15, connect -15, creat fail -15, daemon set -15, error register -15, extension -15, guest -15, has
    ask -15, info -15, informat -15, install -15, invalid valu -15, kubelet is -15, msg start -15, on cgroup -15, pleas
    -15, provid credential -15, register network -15, resourc certificatesigningrequest -15, run kubelet -15, sandbox
    -15, server has -15, set in -15, system -15, to guest -15, to provid -15, try again -15, var lib -15, work -15,
    worker3 -15, yml -15, yml no -15, your -15, again -16, alpha -16, below -16, cert error -16,
    certificatesigningrequest -16, containerd vers -16, download cert -16, error download -16, found -16, kubeadm
    configurat -16, least one -16, lib -16, linux -16, of field -16, phas control -16, plan prepar -16, prepar download
    -16, proces -16, sourc -16, the client -16, the detect -16, this is -16, to creat -16, will -16, wrong -16, x86 -16,
    ask -17, ask for -17, bootstrap data -17, cipher -17, credential -17, docker vers -17, kubeadm cert -17, not ready
    -17, pingabl -17, requir vers -17, secret kubeadm -17, the secret -17, x509 certificat -17, cgroup v1 -18, creat
    resourc -18, csr -18, error respons -18, from daemon -18, initial cluster -18, minimum support -18, mount -18, ok
    -18, one -18, pods -18, proto -18, recogniz -18, respons from -18, to connect -18, try -18, v1beta1 -18, abcdef
    cannot -19, at the -19, bootstrap abcdef -19, certificat k8s -19, cluster scop -19, exit statu -19, get http -19,
    log -19, need -19, old minimum -19, plugin -19, rancher -19, reset -19, to run -19, cert -20, cri -20, err fail -20,
    expect -20, flag -20, limit -20, line -20, runc -20, 6443 -21, error fail -21, isa -21, join fail -21, kube flannel
    -21, maximum -21, number -21, number of -21, protocol -21, respons -21, scop -21, set -21, get -22, id -22, memory
    -22, use -22, config k8s -23, driver -23, invalid -23, io v1 -23, type str -23, us -23, bootstrap cannot -24, cni
    vers -24, does -24, does not -24, ip rang -24, provid -24, var -24, abcdef -25, cidr -25, client to -25, docker api
    -25, get the -25, kubeadm init -25, of member -25, ready -25, valid -25, flannel -26, ha -26, pod -26, secret -26,
    to start -26, arch -27, availabl -27, load -27, pars -27, unauthoriz -27, vers kubelet -27, acces -28, architectur
    -28, cent -28, cent os -28, cluster info -28, is older -28, older than -28, on -28, rang -28, creat -29, io v1beta4
    -29, token -29, v1beta4 -29, yaml -29, crun -30, rke2 -30, unsupport shim -30, go struct -31, kernel vers -31,
    network -31, object -31, os -31, read only -31, struct -31, struct field -31, unix -31, the cluster -32, host -33,
    new -33, run -33, start -33, convert vers -34, get config -34, init us -34, k8s io -34, kubeadm join -34, us
    kubernet -34, group vers -35, vers kind -35, client -36, http -36, minimum -36, nod -36, configurat -37, container
    -37, daemon -37, group -37, runtim api -37, support api -37, convert -38, cpu -38, fail to -38, containerd -39,
    couldn -39, k3s vers -40, member -40, cgroup -41, io -41, schema -41, shim vers -41, cni -42, init -42, shim -43,
    result -45, oci -46, systemd -48, has -49, node -50, k3s -52, runtim -54, docker -62, kernel -75
