# Written by kbdiag kb fit, from the packs' own text and 2806 labelled tickets. Fit it again; do not edit it.
words:
  admission-webhook-blocking: >-
    * -114, webhook 198, fail call 110, call 98, call webhook 92, occurr fail 88, internal 76, internal error 74, error
    occurr 73, occurr 72, admiss webhook 69, admiss 66, validat 63, svc 61, policy 55, webhook validat 55, whol 52,
    cluster was 51, pod is 50, power 45, system svc 43, after 42, proxy error 42, after the 41, no pod 41, gatekeeper
    39, none 39, k3s nod 38, off 38, creat 37, each node 36, 443 v1 34, after restart 34, kube 34, drop 33, node 33,
    pend 33, kube vip 32, post 32, to updat 32, vip 32, each 31, kyverno 31, kyverno svc 31, svc fail 31, cattl 30,
    namespac 30, nod 30, org 30, svc 443 30, policy exampl 29, the node 29, to call 28, to proxy 27, 443 26, request 26,
    restart 26, timeout 26, updat 26, websocket 26, endpoint availabl 25, exampl org 25, for servic 25, no endpoint 25,
    availabl for 24, block 24, can start 24, configurat resourc 24, daemonset 24, handshak 24, need this 24, neither 24,
    not complet 24, operat 24, pods are 24, post http 24, thos 24, we 24, what 24, within 24, acme 23, node need 23,
    node or 23, resourc leas 23, validat policy 23, exampl 22, its own 22, servic 22, complet 21, controller 21, down
    21, connect to 20, need to 20, own 20, refus 20, trac 20, cattl system 19, clos 19, controller manager 19, leas err
    19, match 19, rancher webhook 19, this node 19, v1 19, v1 webhook 19, webhook cattl 19, deni 18, every 18, fail
    unabl 18, flannel exit 18, initializ rol 18, system internal 18, timeout context 18, total time 18, updat namespac
    18, fail 17, http rancher 17, secret 17, the request 17, total 17, cattl io 16, exit fail 16, io v1 16, rancher 16,
    rke2 server 16, writ 16, aws node 15, connect no 15, failur 15, need 15, pods 15, rol 15, sh 15, client -15, tls
    -15, etcd -16, not after -16, io post -17, manager -17, plugin -17, cannot -18, mutat -18, get -20, ip -20, kubernet
    -20, system call -23, container -27, cluster local -29, kubelet -29, no proxy -29, svc cluster -29, localhost -30,
    local -31, cert -32, cert manager -32, manager webhook -32
  apiserver-address-wrong: >-
    * -115, 6443 connect 162, url 147, port 139, cert http 117, schem 115, plan endpoint 108, 6443 105, cacert 98, k3s
    url 95, keepaliv 95, get ca 93, master 92, colon 90, server fail 90, websocket 89, load balancer 88, http api 87,
    balancer 86, virtual 86, public 83, server url 82, handshak 81, support invalid 80, wrong 80, error dial 78, first
    77, server 76, connect refus 75, invalid schem 73, ping 70, api v1 69, updat 69, get 68, accessibl fail 67,
    unsupport protocol 67, elastic 66, float 66, in addres 66, miss port 66, ca 65, protocol 65, http server 63, lookup
    api 62, download the 61, api dial 60, load 60, port connect 60, remotedialer 59, remotedialer proxy 59, api 58,
    first path 58, http 6443 58, path segment 58, port in 58, proxy error 58, many 57, accessibl 56, all 56, error http
    56, not accessibl 56, ping is 56, bad 55, k8s 54, segment 54, system k3s 54, the ca 54, http 8080 53, refus 53, to
    get 53, control plan 52, plan 52, ca cert 51, whil download 51, 6443 cacert 49, http 49, receiv whil 49, tcp lookup
    48, cluster local 46, kubelet host 46, accessibl the 45, api server 45, dial tcp 45, node get 45, start sinc 45,
    unsupport 45, ca certificat 44, cacert unauthoriz 44, connect reset 44, pair 44, to port 44, host must 43, io k3s
    43, or host 43, tcp 6443 43, worker 43, 6443 api 42, agent servic 42, haproxy 42, systemctl is 42, dev 41, url http
    41, url or 41, cattl node 40, endpoint 40, go fail 40, ok 40, path 40, to proxy 40, an http 39, nod 39, recreat 38,
    request url 38, rke2 38, the load 38, url return 38, 8080 api 37, api corp 37, are support 37, cacert bad 37, don
    37, grep 37, http urls 37, k3s agent 37, return error 37, sinc 37, urls are 37, backup 36, ip ip 36, localhost port
    36, receiv 36, resourc vers 36, server addres 36, to localhost 36, too many 36, agent 35, connect tim 35, http
    respons 35, urls 35, activ 34, addres 34, buster 34, cat var 34, control 34, endpoint invalid 34, error unabl 34, is
    down 34, malform 34, raspbian gnu 34, with statu 34, cp1 is 33, eks amazonaw 33, gr7 33, http gr7 33, http request
    33, join the 33, left 33, problem 33, server http 33, us 33, 6444 cacert 32, k3s token 32, rc3 32, resourc 32, such
    host 32, us west 32, 30443 31, exampl on 31, namespac kube 31, raspberry pi 31, systemctl 31, true 31, 9345 30,
    apiserver 30, internal 30, invalid 30, kube vip 30, lookup 30, miss 30, only http 30, ready sinc 30, rke2r1 30, v1
    nod 30, vip 30, we 30, ago 29, connect to 29, download 29, eks 29, join token 29, request to 29, the agent 29,
    activat start 28, dial 28, load etc 28, n3 28, no server 28, server node 28, amazonaw 27, amazonaw com 27, bootstrap
    token 27, etc systemd 27, getsockopt 27, getsockopt connect 27, raspbian 27, return 27, v1 namespac 27, west 27,
    allow privileg 26, check initial 26, cluster dns 26, cluster domain 26, curl sf 26, domain 26, error error 26,
    experimental 26, get k3s 26, http get 26, initial timeout 26, of pass 26, pass 26, privileg true 26, raspberry 26,
    reason 26, reconnect 26, runtim docker 26, sf 26, sf http 26, the request 26, thu utc 26, too 26, utc ago 26,
    namespac 25, no such 25, port after 25, sent 25, such 25, token 25, v1 rke2 25, boot 24, configmap 24, configmap
    cluster 24, gave 24, gave http 24, hang 24, http client 24, k3s io 24, kube public 24, public configmap 24, rke2
    agent 24, server gave 24, sinc thu 24, the first 24, to connect 24, addres is 23, addres that 23, cattl 23,
    container runtim 23, correct 23, entry 23, preset enabl 23, the correct 23, validat cluster 23, activ activat 22,
    agent cattl 22, api node 22, deployment 22, destinat 22, down 22, is activ 22, join 22, kubelet check 22, phas
    preflight 22, preflight couldn 22, server endpoint 22, thu 22, both 21, cattl cluster 21, cluster agent 21, enp0s3
    21, forever 21, forever preferr 21, fresh 21, global dynamic 21, lft 21, lft forever 21, lib rancher 21, nod dial
    21, preferr 21, preferr lft 21, print 21, run kubelet 21, timeout dial 21, ufw 21, valid lft 21, cancel client 20,
    cp1 20, default qlen 20, error updat 20, fail 20, group default 20, manag 20, mtu qdisc 20, node go 20, node k8s 20,
    qdisc 20, qlen 20, retry error 20, systemd 20, updat node 20, after node 19, curl 19, dynamic 19, go 19, go unabl
    19, info timeout 19, kubelet node 19, kubespher 19, rancher k3s 19, replac 19, server get 19, servic get 19, sh 19,
    systemd start 19, to run 19, usr bin 19, v1 servic 19, was replac 19, watch v1 19, 8080 18, addres protocol 18, and
    k3s 18, cert 18, establish 18, establish connect 18, fail the 18, file etc 18, get kubelet 18, info 18, need it 18,
    nod not 18, node was 18, privileg 18, respons 18, subsy 18, subsy k8s 18, to watch 18, wher 18, answer 17, client
    17, creat servic 17, error gett 17, error list 17, exit with 17, gett node 17, init us 17, kops 17, kubelet port 17,
    kubernet vers 17, proces exit 17, redact sh 17, request 17, scop link 17, servic file 17, systemd system 17, the
    master 17, timeout of 17, unexpect error 17, us kubernet 17, utc 17, validat error 17, w2 17, w2 not 17, watch 17,
    will retry 17, connect no 16, copi 16, go error 16, is wrong 16, kubelet 16, point 16, reset 16, v1 node 16, bin
    kubelet 15, controller 15, dialer 15, empty 15, for kube 15, invalid valu 15, ip 15, lower up 15, ms 15, respons
    error 15, stat up 15, to list 15, unauthoriz 15, up lower 15, 2380 -15, activat auto -15, authority -15, auto -15,
    auto restart -15, backend dial -15, becom -15, call -15, cgroup system -15, cluster reset -15, cn -15, code sinc
    -15, command -15, debian -15, dial backend -15, error respons -15, expect -15, from daemon -15, has expir -15, http
    9345 -15, info msg -15, init -15, is set -15, k3s time -15, kernel -15, kubelet go -15, level info -15, localhost
    6443 -15, mar -15, master v1 -15, mov -15, msg start -15, not yet -15, offic -15, pkg -15, plan master -15, pre -15,
    prepar server -15, reject -15, restart result -15, run -15, singl -15, slic -15, stor -15, system slic -15, the new
    -15, time level -15, timeout -15, to add -15, valu 2379 -15, your -15, 10248 -16, 10248 healthz -16, after restart
    -16, again -16, api group -16, api timeout -16, attempt -16, certificat is -16, connect client -16, couldn get -16,
    current server -16, did you -16, disabl -16, ensur -16, exceed -16, exceed client -16, firewalld -16, get current
    -16, group list -16, host or -16, interfac -16, issuer -16, k3s config -16, list get -16, localhost 10248 -16, mode
    -16, net -16, node node -16, or port -16, refus did -16, right host -16, server api -16, specify the -16, the
    cluster -16, the right -16, url is -16, wed -16, without -16, you -16, you specify -16, agent fail -17, all reachabl
    -17, data -17, error -17, failur -17, get all -17, http rancher -17, lib systemd -17, node ip -17, pag -17, ping
    connect -17, port is -17, port port -17, rancher -17, rancher corp -17, reachabl -17, reachabl pag -17, ready
    control -17, sandbox -17, sudo -17, to ping -17, url schem -17, 6444 v1 -18, authenticat -18, config unauthoriz -18,
    cri -18, defin -18, eof -18, http localhost -18, m1 -18, one -18, pleas -18, reach -18, second -18, ssl -18, statu
    -18, to load -18, 10250 -19, 443 -19, cannot contain -19, certificat -19, contain colon -19, pars -19, prepar -19,
    respons from -19, segment in -19, to start -19, to verify -19, url cannot -19, with exit -19, yet -19, 5432 -20,
    addres ip -20, as root -20, be run -20, by peer -20, connect dial -20, context -20, context deadlin -20, deadlin
    exceed -20, initial cluster -20, map -20, may -20, read tcp -20, reset by -20, retriev -20, rootles -20, run as -20,
    set -20, to retriev -20, v2 dial -20, with rootles -20, yaml -20, 443 connect -21, 6443 vers -21, 6443 was -21,
    configur -21, contain -21, creat -21, deadlin -21, discovery fail -21, elf -21, external -21, hidden -21, http 5000
    -21, kube apiserver -21, many request -21, owner -21, servic -21, the connect -21, token hidden -21, was refus -21,
    443 api -22, addres port -22, after millisecond -22, cgroup -22, daemon -22, field selector -22, k3s vers -22, k3s2
    -22, listen -22, metadata name -22, millisecond -22, not support -22, on debian -22, out after -22, sign -22, system
    kubelet -22, unix -22, v1 k3s2 -22, err -23, exit statu -23, host -23, http 443 -23, http cp1 -23, imag -23, kube
    proxy -23, kubernet default -23, localhost -23, selector -23, server bootstrap -23, v2 http -23, valid -23, warn
    -23, add -24, connection -24, current -24, expir -24, field -24, for server -24, localhost 8080 -24, read connect
    -24, sett -24, specify -24, default -25, kubeadm join -25, kubelet servic -25, kubernet -25, right -25, root -25, to
    creat -25, 8080 connect -26, cancel whil -26, code -26, discovery -26, exec -26, for connect -26, healthz -26, in
    url -26, leaderelect -26, leaderelect lost -26, level -26, lost -26, many open -26, metadata -26, open fil -26, pods
    -26, rke2 server -26, socket too -26, verify -26, whil wait -26, accessibl could -27, bind addres -27, host rancher
    -27, not resolv -27, resolv host -27, try -27, vers -27, 2379 -28, 5000 -28, 5000 v2 -28, err post -28, flag -28,
    network -28, server 6443 -28, with url -28, agent v1 -29, fil -29, get http -29, hash -29, io -29, no api -29, pull
    -30, server err -30, specifi -30, resolv -31, tls -31, unabl -31, unabl to -31, 6443 v1 -32, after -32, in use -32,
    node with -32, time -32, to api -32, init on -33, post http -33, type -33, containerd -34, msg -34, new -34, peer
    -34, post -34, wrong ca -34, none -35, configurat -36, error from -36, name -36, open -36, use -36, bind -37, cert
    get -37, k8s io -37, form -38, read -38, server to -38, the form -38, x509 certificat -40, socket -41, 3128 connect
    -42, kubeadm -42, restart -42, tcp 3128 -42, log -43, support for -43, v1 k3s -43, 3128 -44, config -44, etcd -44,
    unknown -45, for k3s -46, start -46, pod -48, wait for -48, cannot -50, proxyconnect -50, proxyconnect tcp -50, tcp
    dial -50, runn -56, wait -56, the server -62, x509 -65, v2 -71, forbidden -74
  apparmor-denial: >-
    * -124, apparmor 201, profil 143, signal init 101, snap 98, apparmor profil 95, permiss 92, snap docker 92, signal
    82, cannot 79, ubuntu 78, app armor 77, armor 77, operat 77, call 73, child fork 73, the child 73, start the 70,
    stop container 70, app 68, apparmor deni 67, deni operat 67, profil for 67, reopen 67, was load 66, child 63, confin
    63, stop 62, cannot chang 56, comm 56, lxc 55, to signal 55, unprivileg 55, fd permiss 54, file reopen 54, open
    sysctl 54, reopen fd 54, start file 54, chang 52, refus 52, complain 51, daemon cannot 50, next 50, the next 50,
    sysctl net 49, clas 48, docker root 47, init 47, sysctl 47, attack 46, avoid 46, continu 46, elevat 46, go signal
    46, init open 46, refus to 46, to avoid 46, to continu 46, containerd apparmor 45, permiss deni 45, pid comm 45,
    start after 45, escalat 44, exe operat 44, kr 44, parser kr 44, root dir 44, unknown error 44, after 43, init
    permiss 43, cri containerd 42, kill container 42, tmp 42, ip unprivileg 41, output 41, port start 41, should 41,
    should be 41, unprivileg port 41, with output 41, dir var 40, init proces 39, lib docker 39, deni unknown 38, exec
    proc 38, fd 38, line 38, load apparmor 38, name 38, parser error 38, permission 38, profil tmp 38, tmp cri 38, yes
    38, deni 37, os ubuntu 37, fail with 36, after kill 35, container go 35, error after 35, ipv4 ip 35, net ipv4 35,
    container 34, error profil 34, fail to 34, ip 34, kill runc 34, port 34, to kill 34, disconnect 33, dockerd 33,
    proces caus 33, default1 32, dir 32, exec 32, common 31, common var 31, info fail 31, daemon kubelit 30, go 30, it
    start 30, tty 30, container default 29, delegat yes 29, fuse 29, fuse overlayf 29, ipv4 29, kubelit 29, lxc
    container 29, profil lxc 29, rootles snapshotter 29, endpoint listen 28, enforc 28, exe 28, for main 28, get
    listener 28, listener for 28, main ttrpc 28, pid 28, self exe 28, sock ttrpc 28, thre 28, ttrpc endpoint 28, var
    snap 28, cri 27, delegat 27, listen unix 27, runn as 27, k3s 26, rootles 26, after an 25, an updat 25, audit
    apparmor 25, caus permiss 25, cgns 25, comm containerd 25, info 25, listener 25, match 25, request 25, runn 25, k3s
    on 24, november 24, usern 24, within 24, apparmor exec 23, argument unknown 23, attr apparmor 23, bin containerd 23,
    container unknown 23, runc did 23, server rootles 23, unabl 23, unabl to 23, error respons 22, from daemon 22, k3s
    vers 22, overlayf 22, request mask 22, respons from 22, snapshotter 22, tim 22, unix 22, and reboot 21, armor parser
    21, at line 21, disabl or 21, error app 21, error for 21, for tmp 21, forc 21, line syntax 21, sock 21, synology 21,
    syntax 21, syntax error 21, ttrpc 21, vers v1 21, apparmor fail 20, apply profil 20, caus 20, containerd 20, daemon
    20, docker tmp 20, listen 20, profil writ 20, root 20, container error 19, docker 19, lxc guest 19, mask 19, respons
    19, unit 19, and start 18, container storag 18, enabl and 18, for container 18, is enabl 18, kill 18, lib container
    18, merg 18, microk8 daemon 18, no container 18, proxmox 18, storag overlay 18, user 18, bind 17, cancel 17,
    container context 17, context cancel 17, error wait 17, not terminat 17, to get 17, apply apparmor 16, armor profil
    16, comm coredn 16, creat containerd 16, error crun 16, exit statu 16, family 16, main 16, make sure 16, metric
    server 16, net 16, profil apparmor 16, server creat 16, servic is 16, sure 16, warn 16, work 16, work on 16, attempt
    to 15, aws 15, cannot use 15, containerd io 15, context 15, daemon could 15, deni creat 15, ec2 15, feb 15, feb utc
    15, k3s server 15, metric 15, on aws 15, open sys 15, replac 15, storag 15, stream 15, ce -15, error start -15, init
    unabl -15, kubernet -15, miss -15, mode -15, query -15, signal kill -15, support -15, you -15, default profil -16,
    dial unix -16, minimal -16, acces -17, cannot load -17, cis profil -17, command not -17, devic -17, dial -17, docker
    servic -17, get apparmor -17, keycreat permiss -17, load seccomp -17, metadata -17, pod sandbox -17, attr keycreat
    -18, current -18, keycreat -18, load -18, packag -18, privileg -18, profil cis -18, snap db -18, sys net -18, caus
    exec -19, daemon error -19, debian -19, directory -19, exec format -19, format -19, format error -19, protect -19,
    bash -20, exec sbin -20, execut -20, parser no -20, protection -20, servic fail -20, cis -21, command -21, default
    -21, rancher -21, seccomp profil -21, snap microk8 -21, config -22, db -22, kubelet -22, mkdir var -22, open proc
    -22, runtim -22, the docker -22, add -23, date -23, executabl file -23, fail reason -23, file not -23, imag -23,
    proc sys -23, reason -23, vers -23, not install -24, not load -24, selinux -24, messag -25, apt -26, executabl -26,
    initializ -26, sandbox -26, usr -26, after the -27, cgroup -27, found in -27, in path -27, to load -27, parser vers
    -28, seccomp -28, enabl -29, path -29, admin -31, system -31, usr sbin -31, docker error -32, memory -32, statu -32,
    connect -33, install -33, start container -36, sbin -38
  apparmor-parser-missing: >-
    * -127, apparmor parser 199, parser 187, apparmor 97, profil 73, default 71, install 70, exec apparmor 66, parser
    executabl 66, parser vers 66, sbin 66, creat container 65, app armor 57, armor 57, container error 54, apt 52, get
    apparmor 52, container get 49, app 48, armor profil 48, micro 46, container 44, default profil 44, enabl 43, sbin
    apparmor 41, but apparmor 40, parser miss 40, load 38, not load 38, parser no 38, vers exec 38, runn apparmor 37,
    exec sbin 36, creat 35, not install 35, armor enabl 34, be load 34, privileg 34, profil could 34, sle micro 34, suse
    34, system but 34, the docker 34, availabl 31, docker default 31, enabl on 31, local 31, miss 31, packag 31,
    apparmor fail 30, apply profil 30, date 30, profil cri 30, profil writ 30, system 30, attr exec 29, get 29, start
    29, directory 28, fail reason 28, on system 28, after 27, fail 27, found in 27, k3s on 27, messag 27, recommend 27,
    sle 27, snapd 27, snapd apparmor 27, to docker 27, after apt 26, after the 26, ce 26, docker ce 26, ones 26, path
    26, reason 26, self attr 26, writ proc 26, apparmor enabl 25, attr 25, local path 25, path provisioner 25, system
    local 25, executabl 24, miss fail 24, upgrad to 24, writ 24, informat 23, informat is 23, proc self 23, provisioner
    23, query 23, self 23, server creat 23, system coredn 23, enabl but 22, error fail 22, initializ 22, stopp 22,
    system metric 22, apply 21, coredn 21, file 21, to apply 21, to load 21, work 21, command 20, exec 20, init unabl
    20, which 20, cannot acces 19, command line 19, docker tmp 19, kube 19, kube system 19, leap 19, ls cannot 19,
    minimal 19, non 19, sles 19, vers 19, acces 18, containerd container 18, docker 18, error 18, fix this 18, next 18,
    no such 18, open suse 18, such 18, the next 18, to fix 18, upgrad 18, executabl file 17, in path 17, k3s vers 17, ls
    17, proc 17, ready 17, armbian 16, container for 16, file or 16, fork 16, fork exec 16, leav 16, or directory 16,
    runs 16, security apparmor 16, vers v1 16, dur container 15, error start 15, file not 15, kube proxy 15, cannot -15,
    default1 -15, docker executabl -15, oci runtim -15, stat -15, daemon -16, exec usr -16, runtim creat -16, exec
    docker -17, invalid -17, kubelet -17, line -17, shim -17, after an -18, an updat -18, and reboot -18, build -18,
    cach -18, cannot use -18, chang -18, complain -18, disabl or -18, docker vers -18, forc -18, no container -18,
    synology -18, vers build -18, via -18, armor parser -19, at line -19, disabl -19, error for -19, for tmp -19, line
    syntax -19, mount -19, output -19, run -19, servic -19, syntax -19, syntax error -19, usr -19, with output -19, fail
    with -20, container creat -22, updat -23, exit statu -26, apparmor profil -31, exit -31, load apparmor -31, parser
    error -31, profil tmp -31, tmp cri -31, was load -51, permiss -53, permiss deni -53, deni -54
  binary-arch-mismatch: >-
    * -112, elf 180, architectur 161, format error 145, cannot execut 136, tar 127, bash 122, arch 112, sealo 96, execut
    90, exec format 88, usr 88, syntax 81, syntax error 81, unsupport 80, line 76, fork exec 75, statu exec 73, format
    71, header 71, rke 70, error 63, bit 62, to verify 62, binary file 59, execut binary 59, architectur amd64 58, not
    match 58, download 57, error download 57, fork 57, k3s exec 57, mips64 57, unexpect 57, clas 56, unsupport arch 55,
    wrong 54, amd64 does 53, bin 53, v8 smp 53, got 52, error unexpect 51, xml 51, ascii 49, document 49, match 49,
    newlin 49, verify 49, word 49, smp preempt 48, preempt 47, arm64 46, bash usr 46, bin kubelet 46, cannot 46,
    loopback fail 46, type loopback 46, add netplugin 45, bit lsb 44, directory 44, elf bit 44, lsb 44, mismatch 44,
    kubelet line 43, servic fail 41, executabl x86 40, packag 40, statically 40, statically link 40, text 40, exec spawn
    39, for containerd 39, step exec 39, usr local 39, v8 39, binary 38, pi 37, loopback 36, sha256 36, containerd
    servic 35, error code 35, to execut 35, code no 34, encod utf 34, key code 34, line xml 34, local 34, sandbox fail
    34, such key 34, utf 34, utf error 34, vers encod 34, xml vers 34, cp 33, smp 33, encod 32, link 32, linux node1 32,
    lsb executabl 32, never start 32, offic 32, proces exit 32, the offic 32, behind the 31, servic 31, behind 30, gnu
    30, gnu linux 30, node1 30, runtim error 30, add 29, jammy 29, kubelet exec 29, lin 29, very 29, very long 29,
    aarch64 28, error near 28, near unexpect 28, unexpect token 28, api servic 27, apiserver servic 27, aarch64 gnu 26,
    kubernet api 26, main proces 26, proxy kube 26, servic main 26, system 26, container for 25, cri dockerd 25, kube
    bin 25, libexec 25, oci runtim 25, opt kube 25, proxy error 25, usr libexec 25, execut command 24, fail add 24,
    local bin 24, remain 24, sect 24, command not 23, error open 23, etcd servic 23, html 23, json no 23, kubelet 23,
    log json 23, main 23, near 23, never 23, plugin type 23, start kubernet 23, clos 22, curl 22, daemon oci 22, error
    unknown 22, dockerd 21, fail unabl 21, kubernet 21, pod sandbox 21, retriev oci 21, spawn usr 21, start sandbox 21,
    sysv 21, to read 21, to retriev 21, ubuntu 21, vers sysv 21, archiv 20, error process 20, from kubernet 20, not
    support 20, pod kube 20, process 20, retriev 20, sbin runc 20, an error 19, fail rpc 19, full 19, full disk 19, is
    broken 19, k0s 19, loss 19, plugin not 19, power loss 19, program is 19, under the 19, unpack 19, was left 19, bin
    k3s 18, bin loopback 18, byt 18, command 18, containerd exec 18, execut usr 18, fail to 18, hetzner 18, long 18,
    name or 18, under 18, x86 18, activat 17, amd64 17, at step 17, empty 17, err node 17, error messag 17, fail at 17,
    for pod 17, gett node 17, kubelet elf 17, machin 17, netplugin 17, netplugin fail 17, no error 17, node err 17, not
    found 17, raspbian 17, sandbox container 17, spawn 17, step 17, support 17, sysv statically 17, terminator 17, x86
    vers 17, deactivat 16, deactivat successfully 16, error oci 16, network plugin 16, sandbox for 16, servic deactivat
    16, v1 git 16, bin runc 15, broken 15, build 15, client vers 15, the kernel 15, the program 15, ab -15, activ -15,
    after power -15, cgroup -15, cut -15, detect -15, end -15, execut phas -15, fail -15, ip -15, may -15, object -15,
    on one -15, one -15, one of -15, opt bin -15, pars -15, phas -15, power cut -15, pre -15, rosetta -15, sandbox rpc
    -15, sha256 ab -15, start pre -15, the request -15, tls -15, tmp -15, to creat -15, to open -15, unrecogniz -15, usr
    sbin -15, v2 -15, var -15, warn the -15, daemon fail -16, disk error -16, driver -16, error system -16, k3s permiss
    -16, lib -16, nod -16, system verificat -16, thu -16, v1 -16, aarch64 vers -17, arm aarch64 -17, bash fork -17,
    calico -17, cannot be -17, cluster -17, eof -17, executabl arm -17, for node -17, incompatibl -17, sp2 -17, too -17,
    unexpect eof -17, v10 -17, couldn get -18, error kubelet -18, execut kubelet -18, executabl usr -18, exist -18, get
    kubelet -18, kubelet vers -18, locat executabl -18, not permitt -18, permitt -18, proces exec -18, sh -18, to locat
    -18, unavailabl -18, vers cannot -18, vers couldn -18, block -19, couldn -19, deny -19, execut hook -19, exit statu
    -19, flag -19, hash does -19, hook usr -19, locat -19, in path -20, run -20, rw root -20, systemctl -20, chdir -21,
    chdir spawn -21, find -21, hash -21, load -21, runner -21, start usr -21, step chdir -21, task -21, for k3s -22,
    paus -22, root root -22, bin containerd -23, error could -23, etcd -23, expect -23, insert -23, label -23, modprob
    error -23, not insert -23, operat not -23, overlay -23, after -24, arm -24, file -24, found in -24, kube -24,
    modprob -24, etcd on -25, get -25, imag platform -25, root -25, systemd -25, verificat -25, go -26, invalid -26,
    operat -26, resourc -26, rke2 -26, rw -26, caus exec -27, exec container -27, exec user -27, go exec -27, init go
    -27, server -27, standard init -27, user -27, user proces -27, without -27, binary not -28, caus -28, container
    proces -28, error executabl -28, proces caus -28, shim -28, standard -29, warn -29, set -30, request -31, docker
    -32, linux -32, init -33, linux amd64 -33, match the -33, error execut -34, error fail -34, kube proxy -36, platform
    -38, exec start -40, path -40, file or -41, or directory -41, such file -41, kubelet no -47, container -48, imag
    -49, deni -50, permiss -50, permiss deni -50, proces -50, exec -52, exit -53, bin kube -55
  bootstrap-not-authorized: >-
    * -115, user kubelet 161, forbidden 154, rbac 154, clusterrol 124, user 96, plndr 91, creat resourc 90, cp 89,
    bootstrap 88, bootstrap cannot 88, kubelet bootstrap 86, lock 74, cannot list 71, is forbidden 71, forbidden user
    65, new node 63, show 61, tri 61, cannot 60, kubelet cannot 60, audit log 59, node never 57, to join 57, the new 55,
    join 53, resourc certificatesigningrequest 53, info is 50, boo 49, audit 47, configmap cluster 47, io is 47, list
    45, never 45, request user 44, cannot creat 41, not found 41, log 40, system 40, bootstrapper 39, node cannot 39,
    role 39, creat 38, node 38, system node 37, certificatesigningrequest in 36, group certificat 36, tls 36, system
    kube 34, boostrap 33, bootstrap cluster 33, exit with 33, request certificatesigningrequest 33, first start 32, new
    31, not register 31, io at 30, creat certificat 29, first 29, kubelet exit 29, kubelet v1 29, cluster 28, cluster
    info 28, kubelet 28, bootstrap kubeconfig 27, group system 27, join fail 27, k8s io 27, configmap in 26, system
    bootstrap 26, authorizat 25, kernel 25, kubeadm kubelet 25, the node 25, cent 23, certificat 23, k8s 23, kube system
    23, cent os 22, from server 22, group 22, in api 22, request 22, discovery fail 21, info will 21, kubernet kubelet
    21, server not 21, the control 21, the namespac 21, to generat 21, to request 21, error from 20, kubeadm join 20,
    kubelet to 20, perform 20, request cluster 20, start wait 20, the tls 20, to perform 20, exit 19, generat 19, list
    v1 19, will try 19, found 18, kube public 18, public 18, us 18, abcdef cannot 17, api group 17, apis certificat 17,
    bootstrap abcdef 17, certificat from 17, certificat sign 17, certificatesigningrequest 17, cluster scop 17, csr 17,
    error err 17, logger 17, logger unhandl 17, os 17, overrid 17, request sign 17, sign 17, the cluster 17, the worker
    17, try again 17, unhandl error 17, v1 runtim 17, v1beta1 certificatesigningrequest 17, watch v1 17, whil request
    17, worker3 with 17, accept the 16, binding 16, certificat k8s 16, certificat or 16, cluster is 16, deny 16, earlier
    16, for nod 16, go fail 16, info 16, made 16, name of 16, need it 16, one of 16, or token 16, the token 16, they 16,
    they are 16, try 16, worker does 16, abcdef 15, another 15, apis 15, binari 15, built 15, clas fail 15, kube 15,
    kubelet certificat 15, lets 15, mak 15, once 15, runtimeclass 15, set up 15, start 15, the api 15, to watch 15,
    download -15, forbidden node -15, nod -15, only -15, this node -15, worker3 -15, data -16, instanc -16, resourc -16,
    to register -16, with api -16, ask -17, controller -17, down -17, exist -17, http 6443 -17, client -18, k3s -18,
    modify -18, open -18, unabl -18, unabl to -18, user group -18, 6443 -19, bootstrap data -19, ip -19, error -20,
    master -20, request the -20, slic -20, user slic -20, vers -20, err nod -22, http -22, lab -22, server err -22, the
    request -22, creat certificatesigningrequest -23, server -24, the server -24, error execut -25, execut phas -25,
    node with -25, group at -26, nod in -26, user namespac -26, etcd -28, execut -28, config is -30, configmap kubelet
    -30, pend -31, worker3 is -31, kubelet config -33, config -34, bootstrap q1w2e3 -37, cannot get -37, q1w2e3 -37,
    resourc configmap -38, request unauthoriz -43, unauthoriz -53, get -60, get resourc -92
  bpf-jit-limit: >-
    * -116, errno 120, filter errno 107, unknown error 90, filter 82, every container 72, errno unknown 65, bpf 64,
    every 62, jit 61, core 57, fail at 56, node every 55, unknown 55, for week 54, filter into 52, into kernel 52, week
    51, kernel error 48, limit 48, mode 47, start 46, older 45, error oci 43, each 42, net 42, container fail 40,
    container 39, nod 38, kernel 37, prob 37, seccomp 37, seccomp filter 37, node 36, start on 35, allocat for 34,
    increas 34, to increas 34, program 33, to attach 33, control 31, size 31, after each 30, away 30, each reboot 30,
    goes 30, prob error 30, allocat 29, load seccomp 29, attach 28, livenes 28, livenes prob 28, default fail 27, init
    seccomp 27, len 27, node was 27, ones 27, use 27, exec fail 26, pods with 26, runtim exec 26, fail 25, grep 25,
    unconfin 25, containerd scop 24, cri containerd 24, error 24, same 24, fine 23, set 23, container proces 22, proces
    unabl 22, aarch64 21, creat error 21, days 21, no longer 21, scop 21, up days 21, crio 20, error crun 20, exec 20,
    longer 20, seccomp error 20, reboot 18, worker 18, creat 17, devic 17, caps 16, compil 16, error for 16, error is
    16, fail exec 16, for calico 16, is used 16, kernel memory 16, program is 16, used 16, used up 16, cri 15, crun 15,
    filter is 15, proces 15, argument -15, invalid argument -15, level -15, requir -15, cannot -16, container error -18,
    invalid -18, new -18, libseccomp -25, vers -26, creat fail -30, runtim creat -33
  certificate-ca-mismatch: >-
    * -104, ca 161, verificat 155, fingerprint 136, x509 128, certificat 119, sign by 113, issuer 112, bad certificat
    111, checksum 101, sign 101, unauthoriz 101, unknown authority 99, ca checksum 94, authority 90, crypto rsa 89,
    verify 87, verificat error 82, cryptographic 81, primitiv 81, provid credential 80, error in 79, issuer certificat
    76, crypto 75, rsa 75, by unknown 71, self sign 69, rancher 64, tls 62, strict 61, strict ca 61, tls handshak 59,
    provid 58, self 58, credential 56, tls bad 56, cacert 55, issuer cn 55, ecdsa 52, ca verificat 51, pleas check 51,
    setting cacert 51, v3 setting 51, configur 50, nov 50, all need 49, intermediat certificat 49, need intermediat 49,
    apr 48, ca hash 48, intermediat 48, setting 48, sha256sum 48, api v1 47, check if 46, get local 46, local issuer 46,
    agent 45, crt etc 45, pod get 45, v1 pods 45, v3 44, 6443 api 43, over 43, gmt 42, w2 42, w2 not 42, bad 41,
    handshak 41, http 2379 41, to list 41, authority certificat 40, http rancher 40, remot error 40, to request 39,
    unknown 39, 2379 38, check 38, cp1 38, includ 38, master 38, need 38, cacert checksum 37, checksum does 37, configur
    cacert 37, given ca 37, installat 37, match given 37, v1 pod 37, reinstall 35, touch 35, health remot 34, list 34,
    2379 health 33, abort 33, certificat sign 33, health 33, list v1 33, pods 33, verificat fail 33, in cluster 32, were
    32, certificat apiserver 31, etcdmain 31, given 31, pleas 31, remot 31, are includ 30, certificat are 30, chain is
    30, complet pleas 30, init on 30, m1 30, not complet 30, certificat problem 29, copi 29, error msg 29, is invalid
    29, is set 29, level error 29, local 29, problem 29, rke2 server 29, ssl certificat 29, error connect 28, failur
    instanc 28, instanc fail 28, join the 28, perhap 28, pki 28, second 28, server cluster 28, to join 28, http 6443 27,
    instanc 27, the kubernet 27, connect to 26, cn 25, complet 25, desc error 25, not match 25, prefac 25, read server
    25, reset and 25, server prefac 25, to addr 25, vers x509 25, at http 24, cert 24, configur at 24, creat failur 24,
    encounter error 24, error find 24, get summary 24, kubeadm reset 24, node creat 24, summary 24, summary stat 24, the
    master 24, encounter 23, found in 23, info node 23, manager fail 23, set 23, curl ssl 22, directory var 22, host get
    22, info config 22, nod tls 22, node node1 22, post http 22, rancher agent 22, rancher corp 22, rancher exampl 22,
    rancher vers 22, to true 22, dec 21, if all 21, kubeconfig 21, limit resourc 21, map 21, other 21, possibly becaus
    21, preflight couldn 21, start etcd 21, us default 21, 2379 err 20, becaus of 20, certificat server 20, curl 20,
    error tls 20, get node 20, node info 20, post 20, reset 20, servic unauthoriz 20, to check 20, apis 19, be set 19,
    befor 19, certficat 19, desc 19, enabl but 19, error http 19, exampl ca 19, kubernet cluster 19, ran 19, rancher v2
    19, resourc vers 19, server ca 19, server certificat 19, year 19, 6443 18, certificat kubernet 18, error remot 18,
    evict 18, evict manager 18, is enabl 18, not sign 18, on ec2 18, only 18, possibly 18, trust 18, with previou 18,
    wrong ca 18, 43334 17, 43334 error 17, api 17, by correspond 17, cluster ca 17, correspond 17, from 43334 17, hash
    17, info 17, phas preflight 17, rke2 on 17, are pinn 16, authority possibly 16, bookworm 16, bootstrap cluster 16,
    cluster data 16, cluster info 16, colima 16, err connect 16, error 16, error prepar 16, host fail 16, keys sha256
    16, match with 16, may 16, none of 16, pinn 16, public keys 16, the environment 16, the public 16, to bootstrap 16,
    after restart 15, certificat chain 15, config map 15, connect error 15, error desc 15, failur 15, healthy 15, node
    k8s 15, not ready 15, pi 15, pods field 15, previou 15, report 15, rsa verificat 15, runtimeclass 15, see 15, stat
    fail 15, v1 servic 15, account -15, account issuer -15, authenticat requir -15, certificat in -15, cluster err -15,
    devic -15, exit due -15, failur load -15, from insid -15, in certificat -15, inet -15, insid -15, insid the -15, io
    from -15, kubeadm -15, minikub -15, minikub container -15, no such -15, offic -15, open etc -15, or directory -15,
    phas cert -15, registry k8s -15, servic account -15, sign key -15, such -15, such file -15, tcp -15, the minikub
    -15, the offic -15, to http -15, to pars -15, untrust -15, url -15, user -15, control -16, control plan -16, do
    request -16, end -16, for server -16, incompatibl -16, invalid token -16, manifest tls -16, node -16, not contain
    -16, open -16, pars -16, pend -16, registry pull -16, request head -16, runn -16, sans -16, timeout -16, unsupport
    -16, use -16, verify client -16, work -16, cacert unauthoriz -17, credential provider -17, data -17, file or -17, io
    -17, kubernet prepar -17, member -17, problem certificat -17, provider -17, refus -17, return code -17, start
    kubernet -17, to verify -17, type -17, usag -17, cannot creat -18, corp -18, creat certificat -18, discovery token
    -18, docker -18, length -18, certificat key -19, home -19, internal -19, kernel -19, match the -19, servic fail -19,
    specifi -19, support -19, download the -20, kubeadm init -20, proxy -20, receiv whil -20, start -20, verify flag
    -20, whil download -20, admin kubeconfig -21, already exist -21, availabl -21, ca cert -21, cert get -21, cilium
    -21, contain any -21, crt already -21, doesn -21, err imag -21, harbor -21, imag pull -21, kubelet -21, not after
    -21, receiv -21, sign certificat -21, statu -21, tim -21, tim out -21, websocket -21, client -22, dial -22, download
    -22, err -22, forbidden -22, plugin type -22, calico -23, cert http -23, deni -23, error system -23, get imag -23,
    http mirror -23, lan rancher -23, nod -23, result exit -23, return -23, rke2r1 -23, rke2r1 get -23, run -23, system
    verificat -23, tls fail -23, v1 rke2r1 -23, with result -23, 6444 cacert -24, agent servic -24, any -24, base -24,
    corp exampl -24, fail with -24, http 6444 -24, plugin -24, rke2 v1 -24, 6444 -25, client certificat -25, execut phas
    -25, file -25, hash does -25, installer -25, multu -25, phas -25, rancher system -25, result -25, discovery -26,
    exit code -26, has expir -26, host -26, ip -26, cacert tls -27, cannot -27, container -27, error execut -27, http
    registry -27, mirror -27, pem -27, the cluster -27, execut -28, head -28, head http -28, lan -28, lan v2 -28,
    manifest -28, system -28, cert ca -29, configurat -29, k8s -29, pull imag -29, first -30, to pull -31, fail to -32,
    name -32, requir -33, flag -34, expir certificat -37, tls expir -37, code -38, malform certificat -38, sign request
    -38, malform -39, exampl v2 -40, http hub -40, hub -40, hub corp -40, http -41, token ca -42, exit -43, get ca -44,
    registry -44, is valid -45, request -45, valid for -45, token -56, v2 x509 -59, ca certificat -62, key -66, imag
    -68, certificat has -71, certificat is -71, v2 -71, pull -75, valid -76, expir -90
  certificate-expired: >-
    * -124, expir 261, certificat has 152, year 150, after 129, not after 117, certificat 108, client certificat 98,
    attent 96, get node 86, is expir 79, the server 79, has expir 78, over 76, client 66, certificat expir 65, days 64,
    expir certificat 64, tls expir 64, month 61, tls 58, is after 57, for k3s 56, nod 56, node 56, not ready 56, k3s to
    55, utc 53, externally 51, manag 51, not befor 51, requir 51, residual 51, wait 51, gmt 50, responsiv 50, expir utc
    49, kubelet crt 48, kubelet client 47, worker1 45, worker1 not 45, part of 44, rancher 44, the exist 44, about 43,
    part 43, tls internal 42, vers 41, just 40, internal error 39, oct 39, root may 39, to get 39, rancher v2 38, health
    x509 37, kubernet bootstrap 37, localhost 2379 37, on etcd 37, bootstrap kubelet 36, jan 36, kubelet config 36, load
    bootstrap 36, root root 36, rw 36, rw root 36, wait for 36, wait on 36, you 36, age vers 35, apiserver 35, bootstrap
    client 35, exist 35, exist bootstrap 35, found but 35, http localhost 35, no valid 35, not responsiv 35, open shift
    35, queu 35, shift 35, availabl get 34, bootstrap kubeconfig 34, certificat in 34, for server 34, problem certificat
    34, singl 34, w2 not 34, addr 33, list v1 33, w1 not 33, agent v1 32, lab 32, pod unauthoriz 32, storag backend 32,
    be logg 31, conf 31, fail to 31, logg 31, logg in 31, metric 31, ready none 31, server is 31, server unauthoriz 31,
    went 31, went not 31, crt 30, error you 30, jun 30, kubeconfig stat 30, rol age 30, age 29, anonymou 29, anonymou
    cannot 29, authenticat the 29, conf no 29, config go 29, err nod 29, k8s master 29, shut 29, shut down 29, startup
    29, system anonymou 29, to authenticat 29, you must 29, 2379 health 28, 6443 healthz 28, clock 28, healthz 28,
    kubernet kubelet 28, remot error 28, system 28, thre 28, unauthoriz 28, verify certificat 28, w1 28, w2 28, clock
    synchroniz 27, creat storag 27, feb utc 27, internal 27, master not 27, name statu 27, statu rol 27, synchroniz 27,
    system clock 27, to creat 27, to start 27, too 27, v1 pod 27, yet valid 27, kubelet 26, kubelet unabl 26, rol 26,
    system nod 26, this node 26, to list 26, unabl 26, unabl to 26, v1 config 26, config 25, connect remot 25, end with
    25, list 25, object 25, of v1 25, remot addr 25, the request 25, ago 24, authenticat 24, creat 24, down 24, error
    tls 24, front 24, io kubernet 24, jan utc 24, kubernet pkg 24, load 24, must be 24, nod is 24, one 24, remot 24,
    system kube 24, ubuntu 24, watch of 24, certificat authority 23, health 23, kubelet stopp 23, post node 23, server
    err 23, stopp post 23, the cluster 23, validat 23, admin conf 22, client kubelet 22, config map 22, deploy 22, none
    22, v1 node 22, yes 22, kubectl 21, kubectl get 21, node statu 21, pkg kubelet 21, becom availabl 20, conf is 20,
    crt certificat 20, get 20, must 20, none v1 20, pkg 20, post 20, root jun 20, storag 20, after node 19, cluster err
    19, creat mirror 19, info from 19, is runn 19, kubelet key 19, mirror pod 19, name 19, node name 19, rotat 19, runn
    on 19, server to 19, statu unknown 19, in etc 18, init 18, k8s io 18, last 18, need to 18, proxy 18, sep 18, the ca
    18, too old 18, us 18, cluster through 17, error x509 17, kube proxy 17, map 17, member to 17, need 17, node cp1 17,
    publish local 17, request err 17, through 17, through raft 17, to load 17, to publish 17, 6443 vers 16, authenticat
    handshak 16, becom 16, cannot creat 16, certificat is 16, context deadlin 16, deadlin 16, deadlin exceed 16, default
    16, error dur 16, error list 16, fail x509 16, fals 16, handshak fail 16, jul 16, kube 16, kube controller 16, local
    member 16, not yet 16, old 16, raft 16, reconnect 16, sat 16, sat utc 16, sinc sat 16, some 16, stat etc 16, statu
    16, timeout x509 16, to becom 16, to cluster 16, transport authenticat 16, unexpect error 16, us west 16, validat
    error 16, 6443 15, backend 15, cn system 15, com api 15, context 15, controller manager 15, dec 15, edge 15, edge
    node 15, end 15, err node 15, fals kube 15, k3s on 15, kops 15, kube config 15, kubelet conf 15, nod not 15, node to
    15, node with 15, publish 15, the certificat 15, trigger 15, unavailabl 15, backend x509 -15, cni -15, connect from
    -15, daemon -15, data -15, dial backend -15, install -15, pend -15, respons -15, signatur -15, the host -15, two
    -15, wrong -15, cloud -16, credential -16, field -16, for key -16, linux -16, logs -16, ls -16, provider -16,
    specifi -16, systemctl -16, talo -16, task -16, use -16, v1 servic -16, cannot -17, config yaml -17, etc -17, imag
    -17, kube apiserver -17, lib -17, var -17, certificat sign -18, id -18, is invalid -18, schedul -18, sign -18, this
    cluster -18, to retriev -18, var lib -18, authenticat requir -19, built -19, error dial -19, kubelet fail -19,
    malform -19, malform certificat -19, nod x509 -19, not found -19, open var -19, runtim -19, second -19, to connect
    -19, unknown authority -19, valid -19, was built -19, attempt -20, cacert -20, cluster was -20, from server -20,
    informat -20, tls bad -20, worker3 -20, error from -21, get local -21, http 2379 -21, ip -21, local issuer -21,
    retriev -21, yaml -21, connect -22, client cert -23, err fail -23, pods -23, 6443 api -24, fail -24, sign by -24,
    check -25, bad certificat -26, issuer certificat -26, kubeadm -26, read -26, registry -26, thu -26, 6443 cacert -27,
    cacert x509 -27, cu -27, host -27, v1 k3s -27, valid for -28, api -29, befor -29, dial -29, reboot -29, bad -30,
    corp -30, corp exampl -30, exampl v2 -30, http hub -30, hub -30, hub corp -30, cluster -31, http -31, not valid -31,
    x509 certificat -31, exampl -32, issuer -32, new -32, x509 -32, token -33, node1 -35, docker -36, is valid -39, key
    -40, configurat -41, cst -42, v2 x509 -42, current time -57, valid current -57, is befor -66, request -77
  certificate-file-damaged: >-
    * -116, pem 242, asn1 150, malform certificat 126, key 125, privat key 109, privat 106, cert ca 94, malform 94, data
    84, kubelet key 84, key pair 82, not set 81, tls 80, crt 79, phas cert 79, pem data 78, pair 73, block 69, set 69,
    node password 68, kubelet pki 66, cert 63, pki 63, public key 63, pem no 61, public 61, any 60, ssl etcd 59,
    certificat 58, password 56, pki kubelet 55, or key 54, tls fail 54, ca certificat 51, any valid 49, be load 49, data
    does 49, or ecdsa 49, rsa or 49, valid rsa 49, agent client 48, error read 48, not contain 48, to pars 48, etcd ssl
    47, they 47, contain any 46, certificat and 45, client kubelet 45, load 43, properly 43, certificat authority 42,
    ecdsa 41, first 41, from var 41, certificat manager 40, execut phas 39, is empty 39, lib 39, phas 39, successfully
    39, ca crt 38, pars 38, run 38, server x509 38, key pem 37, ls 37, contain 36, error execut 36, authority 35, load
    certificat 35, ls var 35, open run 34, routin 34, sec 34, etcdmain 33, kubelet fail 33, any pem 32, find any 32,
    container exit 31, listener fail 31, power cut 31, apiserver container 30, byt 30, execut 30, match 30, read 30,
    rke2 agent 30, data in 29, empty 29, format 29, rsa 29, server 29, apiserver error 28, error x509 28, exit 28,
    listener 28, msg start 28, root mar 28, root root 28, rw root 28, back after 27, certificat pem 27, come 27, crypto
    tls 27, fail open 27, kubelet crt 27, kubernet prepar 27, msg 27, not come 27, pars certificat 27, power 27, prepar
    server 27, start kubernet 27, the first 27, certificat file 26, doesn match 26, head 26, level 26, parent 26,
    restart 26, rke2 26, ssl 26, to initializ 26, cert fil 25, cert kubelet 25, certificat is 25, client ca 25, content
    for 25, crt var 25, cut 25, dynamic certificat 25, fil miss 25, fil var 25, for kubelet 25, input 25, kubelet server
    25, manager for 25, mar 25, miss content 25, rancher rke2 25, rw 25, serv cert 25, server cert 25, up dynamic 25,
    x509 25, back 24, end 24, not match 24, dynamic 23, for serv 23, hard 23, hard reset 23, lib kubelet 23, node 23,
    writ 23, agent 22, bas certificat 22, file bas 22, initializ file 22, manager unabl 22, root certificat 22, jul 21,
    reset 21, certificat input 20, file 20, in certificat 20, is directory 20, rather 20, rather than 20, ready fail 20,
    to set 20, bas 19, fil 19, kube 19, load ca 19, set up 19, apr 18, ca failur 18, command fail 18, doesn 18, fail err
    18, kubelet 18, kubelet restart 18, root apr 18, run kubelet 18, sinc the 18, to find 18, ca 17, creat kubelet 17,
    daemon 17, decod 17, go vers 17, kube apiserver 17, kubelet unabl 17, public keys 17, sinc 17, directory 16, find
    16, init 16, manager 16, provid 16, truncat 16, absent 15, an empty 15, and exit 15, cannot find 15, cannot load 15,
    copi to 15, data block 15, empty or 15, error error 15, file is 15, find the 15, giv 15, giv the 15, host has 15,
    info msg 15, is miss 15, it cannot 15, key that 15, leav 15, level info 15, name or 15, not mount 15, password to
    15, program is 15, random 15, static pod 15, the file 15, then 15, to etc 15, was never 15, already exist -15, api
    -15, apiserver couldn -15, availabl -15, bootstrap data -15, cattl -15, cert apiserver -15, certificat apiserver
    -15, client certificat -15, crt already -15, enabl on -15, error tls -15, external ca -15, for apiserver -15, imag
    -15, incomplet -15, incomplet external -15, invalid or -15, json -15, key for -15, not find -15, only -15, or
    incomplet -15, path -15, pki apiserver -15, auth -16, certificat x509 -16, default auth -16, kubeadm -16, kubelet
    servic -16, specify -16, control -17, control plan -17, creat -17, crypto rsa -17, enabl -17, expir or -17, fail to
    -17, for key -17, kubectl -17, kubectl get -17, not yet -17, or directory -17, plugin -17, to verify -17, valid yet
    -17, yet valid -17, cannot -18, is valid -18, not valid -18, preflight -18, serv kubelet -18, servic -18, sign -18,
    specifi -18, bad certificat -19, name -19, requir -19, certificat for -20, connect -20, ip -20, jun -20, miss
    signatur -20, network -20, plan -20, root jun -20, signatur -20, signatur key -20, docker -21, kubernet ssl -21,
    open etc -21, sep -21, verify -21, already -22, cluster -22, permiss deni -22, validat -22, yaml -22, deni -23, http
    -23, mkdir -23, mkdir var -23, permiss -23, system -23, token -23, for default -24, has expir -24, nod -24, server
    certificat -24, get -25, error fail -26, external -26, flag -26, read client -26, unknown -26, us -26, data root
    -27, sess -27, sess key -27, bootstrap -29, certificat has -29, config -29, databas -29, pinn -29, sha256 -29,
    sha256 not -29, default -32, error unabl -32, etc kubernet -33, due -34, due to -34, to open -34, yet -34, apiserver
    key -36, context -36, to read -36, x509 certificat -36, invalid -40, crt no -43, expir -46, client cert -51,
    certificat key -65
  certificate-san-mismatch: >-
    * -123, is valid 225, subject 174, valid for 168, certificat is 130, any 103, match 94, sans 94, cover 89, x509
    certificat 89, alt 85, valid 83, alternativ 82, nam 80, kubernet default 79, san 77, dnsnam 76, of dnsnam 76, tls
    does 76, match any 75, default 74, ip sans 74, any of 73, x509 73, name 68, reject 68, certificat 63, tls 61,
    kubernet 60, name match 57, join 52, mismatch 52, cn 51, 6443 49, ip 49, return 48, cert 47, hostnam 46, dns 45,
    extra 44, component 43, connect to 43, return code 42, ssl no 42, code 41, validat 41, addres ip 40, api 40,
    certificat does 40, kubernet kubernet 40, subject alternativ 40, curl ssl 39, reject connect 39, validat certificat
    39, retry 38, the api 38, add 37, the kube 37, tls san 37, to connect 37, join 6443 36, svc cluster 36, work 36,
    cert sans 35, curl 35, own 35, request 35, 6443 token 34, addres 34, contain 34, svc 34, worker 34, worker1 34,
    worker1 not 34, timeout x509 33, cluster local 32, kube vip 32, lookup 32, vip 32, certificat reli 31, common 31,
    common name 31, field 31, field use 31, internal 31, legacy 31, legacy common 31, name field 31, on legacy 31, ready
    control 31, reli 31, reli on 31, to add 31, use sans 31, match target 30, ssl 30, dns nam 29, host 29, kube 29,
    kubeadm join 29, request to 29, address 28, any ip 28, becaus it 28, cannot validat 28, cattl 28, doesn contain 28,
    for becaus 28, it doesn 28, target 28, vers x509 28, x509 cannot 28, certificat for 27, cp2 27, gmt 27, ip addres
    27, server name 27, server x509 27, cert validat 26, fail get 26, certificat server 25, error fail 25, not befor 25,
    redact 25, token redact 25, becaus 24, control plan 24, etcd on 24, k8s 24, lookup etcd 24, system 24, addres entri
    23, alternativ nam 23, but want 23, contain correct 23, correct dns 23, dns and 23, doesn 23, entri in 23, error
    whil 23, etcd kube 23, linux 23, local etcd 23, nam san 23, operat 23, or ip 23, san certificat 23, the subject 23,
    want to 23, control 22, error remot 22, to match 22, validat fail 22, contain any 21, m1 21, node1 21, not after 21,
    verify 21, cert apiserver 20, certficat 20, connect from 20, default and 20, entri 20, get http 20, msg 20, plan 20,
    raft becam 20, raft is 20, server certificat 20, cp1 19, etcd client 19, limit resourc 19, tim 19, tim out 19, again
    18, etcd 18, health 18, master1 18, ubuntu smp 18, add to 17, addres in 17, feb 17, limit 17, must use 17, one that
    17, only for 17, plan master 17, result 17, server 17, system svc 17, the addres 17, the client 17, the server 17,
    utc 17, written 17, 40112 16, 443 api 16, etcd servic 16, for system 16, gett node 16, home 16, http 6443 16, nod
    x509 16, ops 16, pods kube 16, resourc vers 16, server ca 16, smp 16, st 16, system helm 16, system nod 16, system
    pods 16, temporarily 16, them 16, toto 16, apiserver 15, cert is 15, check for 15, connect x509 15, error gett 15,
    focal 15, for peer 15, gett 15, gnu 15, gnu linux 15, health check 15, health x509 15, helm 15, instead 15, is sign
    15, localhost 15, lts 15, node1 ready 15, node2 15, not connect 15, not contain 15, not match 15, nov utc 15, peer
    could 15, plan v1 15, raft 15, serv cert 15, start operat 15, system node 15, tue nov 15, all -15, ca certificat
    -15, data -15, harbor -15, is expir -15, no valid -15, registry pull -15, server is -15, specifi -15, tls fail -15,
    to verify -15, usag -15, crt -16, hash -16, internal error -16, none -16, ping -16, v1 -16, valu -16, 6443 connect
    -17, file -17, find -17, runtim -17, local -18, pull imag -18, backend x509 -19, dial backend -19, eof server -19,
    error dial -19, not ready -19, port -19, subdomain -19, tcp 6443 -19, verify client -19, backend -20, check if -20,
    match the -20, pleas check -20, statu -20, time -20, token does -20, got -21, api server -22, configur -22, edge2
    -22, shop2 -22, tcp -22, current -23, error eof -23, node -23, rke2 -24, ca -25, eof -25, found -25, key -26, master
    -26, rout -26, v2 x509 -26, by unknown -27, platform -27, pleas -27, unknown authority -27, 43334 -29, 43334 error
    -29, from 43334 -29, yet valid -29, dial -30, node name -30, not valid -30, registry -30, error -31, expir or -31,
    forbidden -31, to get -31, minikub ip -32, not yet -32, unknown -32, valid ip -32, client certificat -33, has expir
    -33, minikub -33, pull -33, your -33, chang -34, kubeconfig -34, sign -34, localhost not -35, authority -36, imag
    -38, yet -40, sign by -42, 8443 -44, certificat has -45, certificat sign -45, endpoint -52, expir -56
  cgroup-controller-missing: >-
    * -124, subsystem 164, cpu 159, pids 138, find memory 127, memory 114, cgroup 109, cgroup is 104, controller 103,
    memory cgroup 102, raspbian 102, config memcg 97, memcg 97, cfs 94, raspberry 94, cpu max 92, disabl 91, armbian 88,
    miss 88, to find 87, requir subsystem 85, weight 84, some 81, max 76, cgroup kubepod 75, err system 71, may 71, cpu
    cgroup 69, cpu cfs 68, unavailabl 68, arm64 67, cgroup memory 67, rpi 67, v8 67, config cgroup 66, board 65, config
    cpuset 65, mount memory 65, find 64, set 61, k3s servic 60, miss fail 60, wsl2 60, max no 59, not allow 59, cpuset
    58, kubepod pod1 58, sett 58, inspect 57, not runn 57, cgroup does 56, cgroup pids 56, creat cgroup 56, not join 56,
    or creat 56, requir cgroup 55, warn 55, cgroup subsystem 54, reject 54, system verificat 54, your 54, for k3s 52,
    not mount 52, rpt 52, rpt rpi 52, config 51, ubuntu 50, warn no 50, memory limit 49, open sys 49, rt 49, cgroup
    disabl 48, disabl memory 48, openat2 48, openat2 sys 48, proces openat2 48, bst 47, partuuid 47, root partuuid 47,
    shar 47, support cgroup 47, wsl2 ubuntu 47, unavailabl reject 46, verificat 46, enabl 45, vendor 45, controller
    memory 44, cpuset enabl 44, k3s 44, limit 44, pod1 44, cannot set 42, creat fail 41, warn the 41, are miss 40,
    container 40, on debian 40, exit on 39, kubelet exit 39, nano 39, vendor kernel 39, alpin 38, for cgroup 38, kubepod
    38, manager err 38, not set 38, kernel does 37, node1 not 37, node3 37, says 37, flight 36, flight check 36, kernel
    36, may be 36, pre flight 36, requir 36, verificat miss 36, cgroup v2 35, deeper 35, deeper inspect 35, find cpu 35,
    for deeper 35, inspect for 35, microk8 inspect 35, microk8 is 35, node2 35, runn use 35, use microk8 35, cgroup
    controller 34, check fail 34, controller subsystem 34, the memory 34, validat 34, k8s on 33, lite 33, allow 32, due
    32, due to 32, fail follow 32, follow cgroup 32, k8s 32, kubepod slic 32, not ready 32, period 32, runtim creat 32,
    subsystem not 32, subsystem pids 32, are enabl 31, bst aarch64 31, function 31, linux raspberrypi 31, miss requir
    31, raspberrypi 31, find subsystem 30, kubeconfig 30, level 30, mount for 30, subsystem mount 30, the cluster 30,
    activat 29, after start 29, container metric 29, dies 29, directory unknown 29, fatal msg 29, follow 29, kubelet
    system 29, level fatal 29, msg 29, pi 29, quota 29, sudo 29, sync 29, cgroup config 28, cgroup freezer 28, fail 28,
    fail cannot 28, for proc 28, found 28, freezer enabl 28, hook proces 28, minikub 28, modul 28, proc hook 28, sett
    cgroup 28, burstabl fail 27, burstabl qos 27, cfs bandwidth 27, cgroup are 27, config cfs 27, config for 27, debian
    27, level burstabl 27, non 27, pre 27, proces exit 27, qos cgroup 27, servic fail 27, set support 27, systemd start
    27, to updat 27, updat top 27, apr 26, apr bst 26, aufs fs 26, bandwidth 26, cgroup cpuset 26, config aufs 26, for
    aufs 26, fs not 26, initializ 26, join 26, kairo 26, main 26, mon apr 26, pool 26, scheduler 26, set memory 26, set
    requir 26, system container 26, system validat 26, aufs 25, cgroup fail 25, docker engin 25, gateway 25, hook 25,
    insid docker 25, overlay 25, pod3c 25, properly 25, run k3s 25, start kubelet 25, unexpect kernel 25, validat fail
    25, verificat unexpect 25, whil wait 25, be set 24, boot 24, cluster may 24, container is 24, mon 24, none 24, pleas
    ensur 24, rancher k3s 24, rootwait 24, unexpect 24, aarch64 23, emb 23, ensur 23, error sett 23, get the 23,
    kubeconfig etc 23, kubectl 23, metric 23, modul overlay 23, msg fail 23, node1 23, problem 23, start k3s 23, ubuntu
    x86 23, was already 23, window 23, wrot 23, agent fail 22, bus 22, cert 22, container fail 22, fail unabl 22, info
    start 22, insid 22, itself 22, k0s 22, may not 22, not enabl 22, nr 22, numa 22, proces 22, safe 22, the new 22, the
    request 22, to inspect 22, with error 22, add cgroup 21, becaus the 21, byt no 21, cgroup you 21, check 21, control
    proces 21, engin 21, fail on 21, k3s yaml 21, memsw 21, podman 21, the control 21, updat 21, alpin linux 20, caus
    open 20, error system 20, fata 20, fata fail 20, file or 20, such file 20, support 20, to add 20, you may 20, config
    config 19, dec 19, fail becaus 19, job for 19, microk8 19, minikub start 19, miss not 19, most 19, proc 19, sysinfo
    19, system 19, the kubelet 19, vers ce 19, vers docker 19, couldn initializ 18, docker error 18, err 18, error all
    18, initializ kubernet 18, manager fail 18, open 18, right after 18, root 18, slic kubepod 18, smp preempt 18, time
    level 18, v7 18, app 17, container does 17, http github 17, hybrid 17, job 17, k3s k3s 17, loop 17, miss cgroup 17,
    non systemd 17, runn 17, sbin iptabl 17, security apparmor 17, see http 17, server exit 17, statu bad 17, v2 17, age
    vers 16, blkio 16, cgroupf 16, couldn 16, fail print 16, for requir 16, hyprioto 16, ignor 16, ignor preflight 16,
    init apiserver 16, iptabl v1 16, kubelet servic 16, micro 16, micro k8s 16, name 16, no such 16, output from 16,
    preempt 16, preflight error 16, preflight the 16, print 16, print the 16, subsystem for 16, such 16, the output 16,
    the system 16, the verificat 16, token redact 16, validat vers 16, age 15, apiserver advertis 15, apparmor profil
    15, at unix 15, consol 15, consol serial0 15, consol tty1 15, containerd scop 15, containerd task 15, creat
    containerd 15, drop 15, drop in 15, error fail 15, error runc 15, fatal 15, in etc 15, initializ top 15, k3s in 15,
    legacy 15, level qos 15, microsoft 15, microsoft standard 15, ok 15, qos 15, qos container 15, ready 15, requir for
    15, right 15, rol age 15, run pod 15, sandbox fail 15, scop 15, serial0 15, serial0 consol 15, sinc sat 15, slic cri
    15, smp 15, standard wsl2 15, top 15, top level 15, tty1 15, tty1 root 15, v1 legacy 15, wait for 15, conntrack -15,
    effectiv -15, expect -15, total -15, utc -15, writ -15, apparmor enabl -16, apparmor parser -16, but apparmor -16,
    caus fail -16, config not -16, cor -16, cri -16, daemon kubelet -16, exit statu -16, fail servic -16, for kubelet
    -16, install -16, is requir -16, k3s1 -16, kubeadm v1 -16, local -16, memory to -16, microk8 daemon -16, nonexistent
    -16, parser -16, parser miss -16, pid -16, rocky -16, rocky linux -16, servic snap -16, slic containerd -16, snap
    microk8 -16, start -16, stat -16, systemd cgroup -16, this releas -16, to creat -16, unsupport -16, v1 -16, chang
    -17, creat pod -17, file -17, filesystem -17, filesystem is -17, flag -17, host -17, insufficient -17, k3s vers -17,
    namespac -17, nf -17, result -17, rootf -17, srv2 -17, stabl -17, v1 support -17, caus -18, cgroup devic -18, cgroup
    no -18, enabl but -18, err fail -18, exit due -18, go -18, hierarchy -18, listen -18, memory manager -18, net -18,
    not support -18, policy -18, revis -18, topology -18, var -18, vers v1 -18, caus proces -19, cgroup driver -19,
    cgroup hierarchy -19, container go -19, doesn -19, exist -19, fail cgroup -19, fine -19, go container -19, go sett
    -19, go start -19, kernel modul -19, limit to -19, linux kubeadm -19, match -19, peak -19, pods -19, proces go -19,
    servic -19, unifi cgroup -19, cpuset not -20, found in -20, in mount -20, invalid -20, ipv6 -20, memory kmem -20, no
    cgroup -20, only -20, plugin -20, cgroup in -21, container runtim -21, containerd -21, context -21, docker -21,
    network -21, unifi -21, unit kubelet -21, bin -22, cpuacct -22, daemon devic -22, devic cgroup -22, k3d -22, rev
    -22, security -22, snap -22, cpu not -23, current -23, deprecat -23, kill -23, kubelet is -23, left -23, left on
    -23, manager policy -23, memory pressur -23, no spac -23, on devic -23, panic -23, path -23, pressur -23, spac -23,
    spac left -23, unknown -23, usag -23, vm -23, with rootles -23, activ -24, cgroup v1 -24, in system -24, pod -24,
    ubuntu kernel -24, armv6l -25, fedora -25, memory kubepod -25, preflight runn -25, releas -25, runn pre -25, system
    slic -25, the kernel -25, allocat memory -26, resourc -26, allocat -27, arch -27, arch linux -27, containerd servic
    -27, driver -27, journalctl -27, cpu cpuset -28, enabl memory -28, num -28, activat auto -29, auto restart -29,
    cgroup mount -29, kmem -29, kubelet fail -29, restart result -29, activ activat -30, auto -30, enabl cpuset -30,
    error start -30, k3s rootles -30, rootles servic -30, unit -30, default -31, mkdir -31, mkdir sys -31, mode -31,
    start daemon -31, task -31, task max -31, run kubelet -32, servic k3s -32, to run -32, too low -32, delet -33, fail
    to -33, node -33, runtim -33, too -33, raspi -34, are requir -35, error -35, cgroupn -36, daemon -36, mount cgroup
    -36, num cpu -37, option -37, restart -37, user -37, error crun -38, error oci -38, low -38, runtim error -38,
    cpuset memory -40, systemd -41, crun -42, cpuset to -43, manager -44, minimum memory -44, delegat -45, of memory
    -45, devic -51, minimum -52, manager system -55, hugetlb -60, io memory -63, cpuset cgroup -65, cpu cpuacct -72,
    cpuacct cpuset -72, find cpuset -78, rootles -119
  cgroup-driver-mismatch: >-
    * -124, systemd cgroup 202, slic 191, cgroupf 183, misconfigurat 177, kubepod 149, cgroup manager 130, cgroup driver
    125, kubelet misconfigurat 116, misconfigurat kubelet 116, driver systemd 94, systemd 94, driver cgroupf 81, receiv
    80, invalid slic 79, driver 75, receiv signal 75, restart 73, slic prefix 71, kubelet cgroup 70, prefix 70, pass 68,
    signal shutt 68, kubeadm 67, cgroup 64, kubeadm init 62, invalid 60, shutt 59, shutt down 59, debian 58, container
    kube 57, init on 56, manager 56, signal 55, phas addon 53, valid 53, addon 52, down 52, fail container 52, sandbox
    51, with docker 50, different 49, fresh 49, off restart 49, restart fail 49, kube 47, pod kube 46, kube proxy 45,
    kube system 45, parent 45, pods 44, bookworm 43, kubelet 43, linux bookworm 43, for systemd 42, tcp 6443 42, debian
    gnu 41, kube scheduler 41, scheduler pod 41, fresh kubeadm 40, not valid 40, kubelet err 39, scheduler 39, 6443
    connect 38, runn ago 38, creat daemonset 37, docker 37, wsl 37, daemonset 36, slic name 36, support 36, is different
    35, refus 35, shim 35, succes 35, configur with 34, connect connect 34, creat shim 34, cri configur 34, desc cri 34,
    from docker 34, manager but 34, ago 33, cgroup got 33, cgroup path 33, expect cgroup 33, fail expect 33, format slic
    33, gnu 33, gnu linux 33, of format 33, prefix name 33, check it 32, error execut 32, execut phas 32, got 32, isn
    32, isn runn 32, it seem 32, kubelet isn 32, like 32, like the 32, or healthy 32, proxy 32, runn or 32, seem 32,
    seem like 32, shim oci 32, 6443 31, back 31, caus 31, cgro 31, cri 31, different from 31, info 31, path to 31, phas
    31, runn 31, an error 30, as xxx 30, caus by 30, cgroup parent 30, err fail 30, instead unknown 30, is likely 30,
    likely 30, nam as 30, node info 30, parent for 30, pod sandbox 30, slic nam 30, valid slic 30, xxx 30, xxx slic 30,
    containerd config 29, error is 29, instead 29, nam 29, node1 29, add member 28, birch 28, cgroup fals 28, cluster
    vers 28, creat 28, docker cgroup 28, dockerd 28, etc 28, for vers 28, name for 28, on debian 28, option 28, run 28,
    be valid 27, dri 27, stopp container 27, and re 26, be kill 26, cgroup vers 26, chang it 26, configur 26, container
    imag 26, docker on 26, grep 26, healthz 26, hello 26, kill and 26, kubernet kubelet 26, re 26, re creat 26, run
    kubelet 26, sandbox chang 26, urls http 26, world 26, connect refus 25, fals 25, initial cluster 25, log 25, peer
    urls 25, to creat 25, vers build 25, chang 24, daemon cgroup 24, flag 24, minut 24, node1 kubelet 24, run pod 24,
    terminat 24, to run 24, args 23, back off 23, build 23, capabiliti 23, context 23, descript 23, exec opt 23, host
    23, info get 23, kubeadm args 23, manag 23, sandbox for 23, system pods 23, this error 23, x7d2k 23, bin dockerd 22,
    cgroup2f 22, code unknown 22, kubelet kubeadm 22, local 22, network plugin 22, off 22, on ubuntu 22, pod 22, retriev
    node 22, support for 22, unknown desc 22, with systemd 22, cluster id 21, err 21, id local 21, in pod 21, initial
    21, kubelet check 21, local member 21, member cluster 21, occurr 21, off ago 21, peer id 21, v1 nod 21, 10248
    connect 20, 10248 healthz 20, cancel 20, container context 20, context cancel 20, dir var 20, error wait 20, init us
    20, json 20, kubelet config 20, localhost 10248 20, root dir 20, tcp 10248 20, urls 20, us kubernet 20, without 20,
    cgroupdriver 19, condit 19, daemon fail 19, docker vers 19, filesystem with 19, manifest this 19, member id 19,
    nativ 19, nativ cgroupdriver 19, out wait 19, over 19, plan wait 19, sandbox from 19, system container 19, the
    condit 19, the filesystem 19, cannot use 18, config toml 18, de 18, dec 18, default 18, dir 18, etc containerd 18,
    for container 18, host cannot 18, http 2380 18, kubernet vers 18, none 18, over pod 18, path 18, run cri 18, runn on
    18, to retriev 18, use systemd 18, can take 17, com 17, cp1 17, default runtim 17, enforc node 17, filesystem 17,
    minikub none 17, none driver 17, runc 17, server 6443 17, systemd not 17, take up 17, this host 17, ubuntu 17, vers
    v1 17, already present 16, and api 16, apps 16, as parent 16, cgroup is 16, code 16, creat etc 16, daemon 16, engin
    16, etc kubernet 16, fail after 16, fail get 16, from runtim 16, id 16, member 16, on machin 16, over back 16,
    parent kubepod 16, present 16, present on 16, prob fail 16, proxy kube 16, slic as 16, startup 16, v1 already 16, v1
    dial 16, 10248 15, allocatabl 15, bas 15, bas on 15, base 15, base runtim 15, besteffort 15, config json 15, config
    node 15, containerd time 15, creat fail 15, custom 15, expect 15, fals base 15, format 15, get the 15, go creat 15,
    io kube 15, kubelet root 15, kubepod besteffort 15, leav 15, loop 15, manager and 15, map runc 15, msg start 15,
    node allocatabl 15, node config 15, not receiv 15, object bas 15, on node 15, option map 15, root 15, runc type 15,
    runtim map 15, runtim spec 15, scheduler v1 15, set 15, shim cgroup 15, should be 15, systemd kubelet 15, take 15,
    wait control 15, x3 15, x3 over 15, cannot execut -15, cgroup controller -15, containerd runtim -15, detect -15,
    driver exit -15, ensur node -15, execut docker -15, find -15, healthy after -15, imag kindest -15, info cgroup -15,
    kindest -15, kindest node -15, kubelet servic -15, list -15, manifest -15, new -15, node imag -15, node v1 -15,
    preflight -15, top -15, availabl -16, control -16, file nativ -16, flag nativ -16, from file -16, from flag -16,
    imag pull -16, in container -16, in use -16, kube controller -16, only -16, opts from -16, pods stay -16, pull back
    -16, stay -16, stay in -16, systemd from -16, task -16, to set -16, already exist -17, amd64 -17, amd64 error -17,
    cannot -17, dns -17, file -17, ls -17, rootles -17, addres -18, container manager -18, no such -18, runtim v1 -18,
    v2 -18, unknown flag -19, validat -19, docker info -20, fs cgroup -20, kube apiserver -20, mount -20, namespac -20,
    runtim vers -20, sys -20, sys fs -20, updat -20, config kubeadm -21, fail -21, fedora -21, fs -21, init config -21,
    kubeadm config -21, kubeconfig -21, not support -21, yaml -21, check -22, cpu -22, not exist -22, pid -22, system
    slic -22, burstabl pod1 -23, pod1 -23, request -23, sinc -23, ensur -24, error -24, initializ -24, runtim -24, core
    -25, statu -25, such -25, timeout -25, v1 the -25, apiserver -27, warn -27, or empty -29, activat -30, requir -31,
    alpin -33, go -33, configurat -34, systemd to -35, timeout wait -35, unknown -35, to start -37, v1 -38, creat
    kubepod -39, not healthy -40, servic -40, empty -41, unit -42, kubelet is -45, user slic -46, user -48, go fail -49,
    exist -56
  cgroup-kmem-leak: >-
    * -125, kmem 130, memory 126, memory kubepod 94, memory kmem 81, aks node 76, aks 73, azur 73, cannot allocat 73,
    start with 70, month 69, creat 68, spac left 68, uptim 68, left 66, mkdir 66, memory on 60, node gfp 60, on node 60,
    slub 60, slub unabl 60, kernel 58, gfp 57, rhel 57, cach 56, creat cgroup 56, mkdir sys 56, after 54, cgroup memory
    54, container fail 54, to allocat 54, synchronizat pleg 52, configurat for 48, for proces 48, caus mkdir 46, reboot
    46, fs cgroup 45, node 45, sys fs 45, go 44, kmem limit 43, directory 42, kmem cach 40, fs 39, on nod 39, sys 39,
    allocat memory 38, amd64 38, apply cgroup 38, burstabl 38, cgroup no 38, help 38, help for 38, kubepod burstabl 38,
    no spac 38, week 38, comm 37, comm runc 37, pid comm 37, cgroup configurat 35, cgroup or 35, children 35, either 35,
    generic 35, join this 35, cgroup system 34, configurat 34, pleg is 34, queu 34, slic docker 34, becaus 33, el7 33,
    el7 x86 33, some 33, caus 32, crun 32, error crun 32, healthy 32, hierarchy num 32, name hierarchy 32, not healthy
    32, num cgroup 32, subsy 32, subsy name 32, taint 32, besteffort 31, cent 31, cent os 31, cgroup 31, code unkn 31,
    have already 31, kubepod besteffort 31, left on 31, object 31, on devic 31, pleg 31, scop 31, unkn 31, cgroup enabl
    30, runc init 30, sess 30, cgroup for 29, free 29, cpu 28, fail with 28, nod 28, num 28, creat on 27, creat pod 27,
    os 27, with error 27, x86 27, caus fail 26, account 25, and disk 25, leak 25, memory and 25, new one 25, no new 25,
    sandbox rpc 25, to set 25, unit 25, with kernel 25, apply 24, hierarchy 24, never 24, pod synchronizat 24, proces
    caus 24, runtim creat 24, skipp pod 24, spac 24, synchronizat 24, the cgroup 24, abov 23, already 23, error code 23,
    in byt 23, kernel memory 23, kubepod 23, limit in 23, rpc 23, rpc error 23, unabl 23, unabl to 23, be made 22,
    buffer 22, code 22, daemon oci 22, made 22, memory docker 22, min 22, allocat 21, system slic 21, the kernel 21, all
    20, although 20, container exist 20, container for 20, creat directory 20, ensur pod 20, for kubepod 20, go apply
    20, pod 20, pods stay 20, stay 20, stay in 20, test 20, container 19, kubernet v1 19, old 19, cannot creat 18, fail
    gett 18, pid 18, disk 17, exist fail 17, new pods 17, over 17, to ensur 17, byt 16, delet container 16, enough 16,
    one 16, skipp 16, chang -15, node has -15, too -15, creat network -16, debian -16, exit on -16, file system -16,
    find -16, hook -16, id -16, kubelet exit -16, namespac for -16, on debian -16, only -16, system -16, to find -16, to
    unshar -16, used -16, addres -17, bash -17, bash fork -17, config -17, container init -17, exec -17, kernel pid -17,
    manager -17, not join -17, or creat -17, pid max -17, clon -18, fail unabl -18, invalid -18, permiss -18, permiss
    deni -18, support -18, synchronizat err -18, deni -19, init caus -19, miss -19, open -19, proc -19, total -19, for
    sandbox -20, lib -20, network namespac -20, sett -20, user slic -20, var lib -20, enabl -21, insufficient memory
    -21, runc creat -21, servic -21, var -21, warn -21, controller -22, fork -22, limit -22, resourc -22, runtim error
    -22, sandbox -22, exit -23, insufficient -24, connect -25, cpuset -25, fail cannot -25, mb -25, containerd -26,
    advisor -27, advisor inotify -27, devic or -27, start advisor -27, true -27, memory pressur -28, no such -28,
    pressur -28, such -28, unknown -28, cannot set -29, err -29, network -29, start container -29, max -31, file -33,
    user -33, systemd -34, add watch -35, inotify add -35, watch sys -35, namespac -36, inotify -37, watch -40, unshar
    -41, add -45, memory enabl -45, of memory -49, memory limit -52
  cgroup-not-delegated: >-
    * -118, rootles 267, delegat 176, rootlesskit 143, subtre 126, user slic 121, mkdir sys 113, control 108, root
    cgroup 87, mkdir 85, ion 81, controller 78, user 78, io memory 67, cpuset 66, need 61, scop 59, creat root 58,
    cgroup v2 57, requir 57, error user 55, cpu 54, fs cgroup 54, interactiv 54, only file 54, runn in 54, sys fs 54, v2
    53, fail to 52, ns 51, to creat 51, user ns 51, init 49, limit 49, rootles provider 49, proces unabl 47, requir sett
    47, sett systemd 47, systemd property 47, systemd 46, cgroup mkdir 45, memory pids 45, only 45, error oci 44, fs 44,
    are requir 43, cpuset cgroup 43, find cpuset 43, read only 42, start container 42, error crun 41, not permitt 41,
    permiss 41, permiss deni 41, permitt 41, provider 41, configurat unabl 40, cpu cpuset 40, descript 40, k0s worker
    40, name descript 40, properti 40, properti name 40, scop properti 40, start unit 40, cgroup 39, control group 39,
    delegat yes 38, k3s 38, lxc 38, sett 38, slic 38, runtim error 37, yes 37, at once 36, exit at 36, k0s 36, once 36,
    worker 36, come 35, come up 35, not come 35, provider requir 35, controller cpu 34, cpu is 34, machin 34, manager
    err 34, read 34, request cgroup 34, server go 33, the request 33, yml 33, cgroup hierarchy 32, exampl 32, proxmox
    32, root 32, ct 31, rhel 31, ro 31, cgroupn 30, creat 30, k3s rootles 30, option 30, to apply 30, cgroup cgroup2 29,
    cgroup init 29, crun 29, evacuat 29, evacuat root 29, init read 29, property 29, runn 29, to evacuat 29, err mkdir
    28, mode 28, cpu io 27, hierarchy 27, need to 27, property delegat 27, apply cgroup 26, initializ top 26, activ
    activat 25, activat auto 25, auto restart 25, k3s server 25, kubepod 25, quota 25, restart result 25, security 25,
    sys 25, unit cri 25, authenticat requir 24, cgroup configurat 24, container proces 24, deni 24, detect 24, err 24,
    err fail 24, rootles mode 24, cpuset cpu 23, find 23, manager mkdir 23, rancher1 23, v1 rancher1 23, cluster runn
    22, compos 22, docker compos 22, exit 22, io 22, restart 22, runc creat 22, runn kind 22, allocat manager 21, auto
    21, error system 21, k8s v1 21, level qos 21, nodev 21, nodev noexec 21, noexec relatim 21, nosuid 21, nosuid nodev
    21, rancher rancher 21, top 21, top level 21, verificat miss 21, warn no 21, activ 20, cgroup kubepod 20, cluster
    agent 20, cluster cluster 20, creat it 20, fail unabl 20, kind cluster 20, manager object 20, now 20, platform 20,
    py 20, relatim 20, system verificat 20, verificat 20, with cluster 20, authenticat 19, cgroup2 19, configurat 19,
    insid 19, k3d 19, lxd container 19, noexec 19, none 19, pod synchronizat 19, qos container 19, skipp pod 19,
    synchronizat 19, to allocat 19, apply 18, cgroup cpuacct 18, file system 18, in system 18, qos 18, servic k3s 18,
    cgroup cpuset 17, find cpu 17, kind with 17, shar 17, to find 17, deni unknown 16, hugetlb 16, in rootles 16, lxd
    16, minikub start 16, nginx 16, pids 16, server rootles 16, set fail 16, skipp 16, system 16, command execut 15,
    execut fail 15, group 15, level 15, warn 15, admiss -15, cgroup2 rw -15, com -15, config -15, configurat error -15,
    mem -15, miss -15, sysinfo -15, usr -15, var lib -15, boot -16, k3s1 -16, may -16, plugin -16, v1 k3s1 -16, caus
    -17, cni -17, cni request -17, creat container -17, lib -17, mkdir var -17, not runn -17, os -17, set -17,
    unauthoriz -17, you -17, activat -18, inotify -18, open sys -18, period -18, x86 -18, allocat memory -19, at sys
    -19, cannot allocat -19, cannot set -19, cgroup at -19, cgroup systemd -19, daemon -19, delegat add -19, etcd -19,
    http -19, mount cgroup -19, or unknown -19, resourc -19, rw -19, set property -19, systemd operat -19, unknown
    property -19, var -19, with result -19, availabl for -20, be run -20, enabl -20, imag -20, reject -20, root privileg
    -20, run as -20, unit type -20, user namespac -20, exit statu -21, max -21, unavailabl -21, valu -21, control plan
    -22, got -22, plan -22, privileg -22, too -22, dev -23, error creat -23, kube -23, memory kubepod -23, proc sys -23,
    burstabl -24, invalid -24, kubepod burstabl -24, kubernet -24, to mount -24, vers -24, find memory -25, memory
    cgroup -25, pod1 -25, proxy -25, statu -25, to run -25, us -25, exec -26, namespac -26, runtim creat -26, servic
    fail -26, alpin -27, as root -27, invalid file -27, controller subsystem -28, devic -28, add -29, kernel -30, operat
    -32, operat not -32, linux -33, systemd cgroup -33, unknown -34, subsystem -35, v1 -37, cannot -39, proc -42, cgroup
    memory -46, on sys -48, run -53, mount -55, open -56, type -61
  cgroup-not-mounted: >-
    * -123, mount 136, alpin 122, cgroup mount 121, delet 109, on alpin 103, cgroup 87, mountpoint 85, mountpoint for
    81, no cgroup 77, cgroupf mount 73, find cgroup 73, with statu 70, invalid file 67, on sys 67, cpuset not 66,
    nonexistent 66, rc 64, grep 61, cannot statf 60, root no 60, statf 60, statf cgroup 60, dockerd 59, file system 58,
    memory not 58, cgroup root 56, wsl 56, exit with 55, devic 54, for memory 54, daemon devic 52, filesystem is 52,
    proc mount 51, cpuset 50, mount cgroup 50, get mount 49, on nod 49, proc 49, proc cgroup 49, start daemon 48, cannot
    46, cgroup are 46, none 46, panic cannot 46, cannot find 45, get 45, run kubelet 45, statu 45, descript 44, enabl on
    44, found 44, if cgroup 44, mount point 44, un 44, error oci 43, kubelet fail 43, point 43, cpu not 42, for cpu 42,
    destinat 41, mount destinat 41, core 40, panic 40, cgroupf 39, error crun 39, file 39, every 38, fs cgroup 38, runc
    36, cgroup cgroup 35, cgroup filesystem 35, crash 35, dev devtmpf 34, devtmpf 34, devtmpf rw 34, proc rw 34, rw
    relatim 34, sys sysf 34, sysf rw 34, sysf sys 34, unhandl 34, cgroup isn 33, find 33, isn 33, isn mount 33, servic
    for 33, system 33, to run 33, v1 k3s2 33, at boot 32, cgroup hierarchy 32, ctr 32, k3s 32, k3s2 32, minimal 32, proc
    proc 32, cgroup no 31, devic cgroup 31, reboot 31, servic k3s 31, var log 31, cannot get 30, crun 30, invalid 30,
    mountinfo 29, nod 29, open rc 29, run fail 29, runtim error 29, some 29, sys 29, the same 29, calico kube 28, cpuset
    cgroup 28, exit 28, fail 28, kube controller 28, kubelet mountpoint 28, msg start 28, same 28, system calico 28,
    system metric 28, control group 27, enabl 27, metric server 27, mode 27, root 27, task 27, time level 27, goroutin
    26, goroutin runn 26, info msg 26, kubernet v1 26, level info 26, libcontainer 26, pend 26, sys fs 26, the cgroup
    26, daemon 25, docker is 25, in mount 25, not enabl 25, quiet 25, runn 25, standard 25, time 25, availabl 24, calico
    24, config etc 24, debian 24, etc kubelet 24, func1 24, mod 24, open proc 24, run 24, sysinfo 24, boot 23, cgroup
    fail 23, hierarchy 23, imag with 23, kubelet config 23, log 23, metric 23, test 23, unknown 23, after 22, rootfstyp
    22, rootfstyp ext4 22, worker 22, container task 21, error docker 21, sandbox container 21, box fail 20, enabl
    memory 20, id alpin 20, sd 20, to get 20, cgroup in 19, for cgroup 19, found in 19, k0s 19, memory 19, need 19, no
    resourc 19, resourc found 19, start sandbox 19, system verificat 19, to docker 19, cgroup at 18, cmdlin 18, control
    18, docker no 18, enabl cpuset 18, fail no 18, github 18, github com 18, nat 18, nf nat 18, preinstall stop 18, stop
    18, stop if 18, type 18, com 17, error exit 17, group 17, kubernet 17, kubernet preinstall 17, level 17, ls 17,
    memory cgroup 17, preinstall 17, task kubernet 17, yaml 17, box 16, fail creat 16, file or 16, fs 16, msg 16, or
    directory 16, pod sand 16, sand 16, sand box 16, storag 16, system coredn 16, to start 16, unavailabl reject 16,
    verificat 16, coredn 15, daemon no 15, err fail 15, error system 15, ext4 15, may 15, messag 15, modul 15, namespac
    name 15, relatim 15, unavailabl 15, add -15, cgroup systemd -15, fatal -15, hostproc -15, info -15, left -15, no
    spac -15, ns -15, nsenter cannot -15, requir -15, set -15, spac left -15, systemd operat -15, the memory -15, user
    -15, warn the -15, blkio -16, cannot open -16, caus no -16, cgroup to -16, cpu cgroup -16, effectiv -16, fail follow
    -16, follow -16, follow cgroup -16, for mount -16, kubepod -16, mount memory -16, no subsystem -16, os -16, runtim
    creat -16, start container -16, subsystem for -16, subsystem not -16, system validat -16, validat fail -16, cach
    -17, cannot use -17, dependenci -17, memory enabl -17, nsenter -17, only file -17, pids -17, proces exit -17, read
    only -17, systemd -17, the kubelet -17, validat -17, back file -18, cpus -18, host -18, k3s fail -18, mkdir sys -18,
    mount on -18, open sys -18, openrc -18, pid -18, read -18, support -18, caus -19, cgroup2 -19, cgroup2 rw -19,
    container manager -19, ensur docker -19, exec -19, lib -19, nodev -19, nodev noexec -19, noexec relatim -19, nosuid
    -19, nosuid nodev -19, not permitt -19, nsdelegat -19, operat not -19, or delet -19, permitt -19, relatim nsdelegat
    -19, runn or -19, rw nosuid -19, spac -19, stat -19, systemd cgroup -19, cgroup init -20, creat fail -20, mount sys
    -20, proc sys -20, sourc -20, to rootf -20, bin -21, noexec -21, not find -21, ok -21, proc self -21, self -21,
    servic fail -21, to creat -21, use -21, back -22, cgroup memory -22, cgroup v1 -22, k3s1 -22, kernel -22, miss -22,
    path -22, shar mount -22, v1 k3s1 -22, mkdir -23, unifi -23, unifi cgroup -23, warn -23, go -24, operat -24, shar
    -24, ensur -25, node -25, is mount -26, driver -28, mount propagat -28, propagat -28, cgroup controller -29, cgroup
    v2 -29, fedora -29, specifi -29, manager -30, creat -33, proces -33, to mount -33, vers -33, activat -34, v2 -34,
    container -37, mount proc -39, fail to -46
  cgroup-systemd-stuck: >-
    * -123, unit 150, dbus 125, freedesktop 101, org freedesktop 101, org 93, scop 93, transient 92, bus 83, maximum
    number 79, maximum 77, slic already 77, unit kubepod 77, systemd 75, systemd to 68, clos 67, connect 65, start
    transient 65, container 59, for systemd 59, tim 58, tim out 58, burstabl 57, kubepod burstabl 57, number 57, number
    of 57, uid 56, kubepod 55, call connect 53, freedesktop systemd1 53, systemd1 53, systemd1 tim 53, timeout wait 53,
    bus call 52, reply 52, sd 52, sd bus 52, connection 51, activat 49, cgroup configurat 49, call 48, for kubepod 45,
    list 44, argument 43, configurat 42, creat 42, creat kubepod 41, then 41, besteffort 40, dump 40, kubepod besteffort
    40, sinc 40, clos by 39, connect clos 39, dbus connect 39, exist 39, by user 38, creat cgroup 38, slic 38, to creat
    38, transient unit 38, container for 37, core 37, long 37, too long 37, activ 34, creat container 34, run 34, to
    ensur 34, wait for 34, apply cgroup 33, ensur 33, fail 33, wait 33, to activat 32, top 32, apply 31, pend 30,
    container creat 29, driver systemd 29, to connect 29, configurat error 28, timeout tim 28, error creat 27, per 27,
    pid 27, user 27, kubepod slic 26, already exist 25, driver 25, proces unabl 25, qos 25, qos container 25, timeout
    25, error container 24, kubelet unabl 24, an earlier 23, answer 23, answer on 23, ask 23, ask for 23, cgroup is 23,
    cgroup systemd 23, cgroup that 23, creat the 23, earlier 23, hold 23, leak 23, often 23, pod7 23, stuck 23, systemd
    driver 23, the cgroup 23, thousand 23, too 23, under 23, containerd scop 22, cri containerd 22, manager fail 22, new
    pods 22, not creat 22, the systemd 22, correctly 21, creat cri 21, ensur that 21, runtim error 21, the pod 21,
    connect to 20, every pod 20, start on 20, this node 20, to apply 20, burstabl slic 19, cgroup true 19, container
    start 19, has stopp 19, run container 19, container kubelet 18, container proces 18, exist and 18, manager err 18,
    cgroup 17, set up 17, stopp 17, true 17, go apply 16, oci runtim 16, pod 16, qo 16, already 15, appli 15, caus
    proces 15, cgroup driver 15, container exist 15, ensur pod 15, no container 15, oci 15, pod41d2 15, delegat -15,
    request -15, ttrpc -15, allocat memory -16, boot -16, cannot allocat -16, containerd to -16, devic -16, for
    containerd -16, kubelet servic -16, cannot set -17, fail container -17, go fail -17, or unknown -17, run kubelet
    -17, set property -17, to run -17, unknown property -17, allocat -18, get -18, vers -18, cgroup memory -19, expect
    -19, memory kubepod -19, system -19, container fail -20, field -20, found -20, mkdir -20, mkdir sys -20, of field
    -20, pod sandbox -20, read -20, availabl -21, insufficient -21, sandbox -21, server -21, servic unit -21,
    authenticat -22, authenticat requir -22, interactiv -22, kernel -22, fs -23, fs cgroup -23, init -23, not support
    -23, sys -23, sys fs -23, task -23, invalid -24, out wait -24, servic -24, unknown -24, requir -25, configurat unabl
    -26, descript -26, name descript -26, properti -26, properti name -26, scop properti -26, start unit -26, kubernet
    -29, max -29, systemd cgroup -29, deadlin -30, property -31, support -33, memory -37, unit type -38, type -39,
    cannot -40, to bus -43, name -49
  cgroup-v1-unsupported: >-
    * -129, cgroup v1 198, v1 114, configur to 99, v1 support 85, hybrid 78, cgroup in 77, systemd unifi 69, us 69,
    support 64, boot 63, ru 63, kubelet 61, fail cgroup 58, kubelet is 58, v1 is 57, host 55, host us 55, not run 54,
    run on 53, the upgrad 52, cgroup 51, is configur 51, support is 50, mode 49, start on 49, loop 48, healthy after 47,
    on host 47, check the 46, deprecat 45, cgroup v2 44, releas 43, sinc the 43, tmpf 42, upgrad from 42, error kubelet
    41, kubelet exit 41, go command 39, upgrad 39, configurat error 37, error 37, us cgroup 37, boot imag 36, imag
    vmlinuz 36, kubelet configurat 36, through 36, vmlinuz 36, on cgroup 35, refus 35, root dev 35, kubelet check 34,
    configur 33, unifi cgroup 33, v2 is 33, verificat cgroup 33, after 31, imag 31, ro 31, sinc 31, default 30, v2 30,
    fals 29, fine 29, on rhel 29, option 29, cgroup vers 28, dev 28, rke2r1 on 28, rocky linux 28, green 27, kubelet
    does 27, obsidian 27, pool 27, the kubelet 27, the old 27, unifi 27, ensur node 26, etcd not 26, found retry 26,
    node imag 26, not sync 26, rocky 26, root 26, sandbox not 26, for etcd 25, group vers 25, old 25, pod for 25,
    systemd 25, validat 25, sysinfo 24, cgroup hierarchy 23, control group 23, exit statu 23, futur 23, futur releas 23,
    go 23, in futur 23, reject 23, rke2 v1 23, cluster runn 22, dev sda2 22, docs user 22, due 22, due to 22, enabl
    experimental 22, enabl for 22, experimental 22, experimental podman 22, http kind 22, kind sigs 22, longer support
    22, not start 22, pod sandbox 22, podman provider 22, refus to 22, runn kind 22, sda2 22, sigs 22, sigs k8s 22, sync
    pod 22, true 22, user rootles 22, v1 rke2r1 22, check 21, ensur 21, for kubernet 21, group 21, linux releas 21, node
    to 21, retry 21, rke2r1 21, see http 21, system verificat 21, through kubelet 21, v1 cgroup 21, validat kubelet 21,
    went 21, configurat opt 20, explicitly 20, imag kindest 20, init ignor 20, no longer 20, node 20, not healthy 20, on
    sys 20, or newer 20, run 20, rw nosuid 20, see 20, set the 20, ubuntu 20, you must 20, be remov 19, deprecat and 19,
    driver cgroupf 19, error all 19, etcd 19, is deprecat 19, kind with 19, newer 19, podman 19, remov 19, remov in 19,
    rhel 19, sandbox 19, statu 19, sync 19, v1 or 19, verificat 19, with rootles 19, within 19, within second 19, you
    19, all 18, docs 18, for kubelet 18, ignor preflight 18, in maintenanc 18, io docs 18, longer 18, maintenanc 18,
    maintenanc mode 18, mapper vg 18, preflight error 18, to fals 18, vg 18, allow 17, command fail 17, hierarchy 17, if
    cgroup 17, ignor 17, kindest 17, kindest node 17, node v1 17, not enabl 17, exit on 16, fail err 16, host is 16,
    kind 16, once 16, refus the 16, second 16, to validat 16, unles 16, v1 to 16, workaround 16, apivers 15, kind
    apivers 15, kubeadm upgrad 15, meta kind 15, opt 15, type meta 15, vmlinuz root 15, cpuset -15, sett -15, arg -16,
    mount -16, plan -16, systemd cgroup -17, vers v1 -17, detect -18, is support -18, kubelet must -18, must be -18,
    only the -18, properly -18, swap is -18, swap swap -18, to use -18, warn swap -18, container -19, dockershim -19,
    for cgroup -19, run kubelet -19, to run -19, support for -22, swap -22, cpu -25, fail to -26, docker -28, warn -32,
    pleas -34, v1 the -34, be enabl -37, enabl it -37, enabl pleas -37, seem -44
  cgroup-v2-unsupported: >-
    * -127, cgroup 128, fedora 106, to mount 102, mountpoint 98, cpuacct cpuset 86, activat 85, unifi 85, enabl it 80,
    be enabl 78, cpu cpuacct 78, enabl pleas 76, cgroup mountpoint 75, name 75, namespac 73, seem 70, effectiv 67,
    cpuset 66, with exit 66, hierarchy 65, cpuset to 62, fc33 60, k3s exit 60, cgroup to 59, no subsystem 59, v1 59, for
    mount 58, to rootf 58, container 57, cpus 57, kubelet mountpoint 56, pleas 55, container manager 54, operat system
    54, subsystem for 54, caus no 53, cpuset memory 52, open sys 52, operat 52, vers 52, daemon cgroup 51, mountpoint
    for 51, cpu not 50, doesn work 50, enabl cpuset 50, for cpu 50, manager system 50, mode 50, of runc 50, runc doesn
    50, work on 50, unifi cgroup 49, cgroup2f 48, debian 48, this vers 48, cgroup hierarchy 46, mountpoint does 46, v1
    k3s1 46, cgroup2 rw 45, filesystem 45, k3s1 45, stabl 45, systemd 45, vers of 45, cgroup cgroup 44, api 43, cpuacct
    42, exist unknown 42, fs cgroup 41, restart 41, runc 41, subsystem 41, work 41, restart every 40, doesn 39, on
    cgroup 39, second 39, specifi 39, sys fs 39, docker error 38, data in 37, every 37, in memory 37, info 37, memory
    cach 37, your 36, availabl get 35, cgroup controller 35, exit with 35, for server 35, rancher 35, releas 35, x86 35,
    6443 vers 34, caus 34, cgroup2 34, controller 34, need 34, vers timeout 34, rootf 33, wait for 33, an invalid 32,
    cannot enter 32, cgroupv2 32, cgroupv2 sys 32, controller it 32, docker 32, domain 32, domain controller 32, enter
    32, enter cgroupv2 32, go fail 32, invalid stat 32, kubepod with 32, miss cgroup 32, not exist 32, run kubelet 32,
    timeout dial 32, with domain 32, cpu 31, linux kubeadm 31, to run 31, v2 31, becom availabl 30, cmdlin 30, container
    network 30, containerd and 30, exit statu 30, kubeadm v1 30, linux cmdlin 30, minikub none 30, no cloud 30, none
    driver 30, old for 30, provider specifi 30, runtim docker 30, to becom 30, to your 30, unhandl 30, and exit 29, came
    29, cgroup devic 29, enabl 29, find data 29, flatcar 29, info unabl 29, look for 29, server to 29, updat to 29,
    verifi 29, becom 28, except 28, fs 28, kubeadm 28, look 28, node never 28, not found 28, statu except 28, after
    upgrad 27, auto 27, cgroup2 sys 27, connect refus 27, descript ubuntu 27, ubuntu lts 27, upgrad the 27, verificat
    miss 27, vers build 27, wait 27, warn 27, cgroup systemd 26, docker docker 26, in container 26, k3s 26, k3s in 26,
    k3s v1 26, never 26, systemd operat 26, the worker 26, descript 25, flannel 25, freezer 25, lts 25, port 25, rancher
    vers 25, rw 25, this releas 25, your linux 25, 6443 connect 24, architectur 24, architectur x86 24, build 24,
    bullsey 24, cgroup at 24, container context 24, debian gnu 24, error wait 24, generic 24, is too 24, ostyp 24, tcp
    6443 24, the node 24, timeout 24, vers amd64 24, at sys 23, cgroup cpuacct 23, exist 23, init node 23, micro k8s 23,
    nodev 23, nodev noexec 23, noexec 23, noexec relatim 23, nosuid 23, nosuid nodev 23, to init 23, unit kubelet 23,
    with kubeadm 23, cach 22, cancel 22, cluster fail 22, command creat 22, container id 22, context cancel 22, creat
    statu 22, docker containerd 22, error container 22, hour 22, hour ago 22, id imag 22, imag command 22, info start
    22, init caus 22, io memory 22, kubelet go 22, mgmt 22, nam 22, node with 22, open 22, port nam 22, rancher in 22,
    start container 22, statu port 22, vers stabl 22, add cgroup 21, arch 21, arch linux 21, caus open 21, cgroup you
    21, context 21, daemon kubelet 21, directory unknown 21, enabl memory 21, fail kubelet 21, fail servic 21, find
    cpuset 21, for requir 21, http 6443 21, journalctl 21, k3s servic 21, memory to 21, minikub 21, mount 21, older 21,
    rancher container 21, requir subsystem 21, servic snap 21, sys 21, you may 21, blkio 20, creat cluster 20, docker on
    20, hyperkub 20, hyperkub v1 20, kubernet vers 20, may need 20, microk8 daemon 20, not support 20, rke 20, snap 20,
    snap microk8 20, ubuntu 20, add 19, agent config 19, bind 19, cloud provider 19, detect 19, get rootf 19, get the
    19, imag kindest 19, install the 19, instead 19, kindest 19, kindest node 19, kubelet error 19, kubelet v1 19, micro
    19, node v1 19, servic restart 19, the host 19, to add 19, unit 19, back 18, internal server 18, server error 18,
    cgroup cgroup2 17, cgroup kubepod 17, cloud 17, file or 17, find subsystem 17, fresh 17, fresh install 17, manager
    cannot 17, memory limit 17, mount for 17, nsdelegat 17, or directory 17, provider 17, relatim nsdelegat 17, retriev
    agent 17, rocky 17, rocky linux 17, subsystem mount 17, such file 17, with result 17, 6443 16, daemon 16, error
    start 16, exit code 16, host connect 16, microk8 16, nonexistent 16, warn fail 16, amd64 15, cgroup cpu 15, data 15,
    docker info 15, imag rancher 15, in mount 15, internal 15, on ubuntu 15, refus 15, to find 15, 6443 api -15, aren
    -15, burstabl -15, cannot -15, cgroup no -15, creat -15, databas -15, enabl in -15, file -15, flag -15, io -15,
    kubelet does -15, kubepod burstabl -15, lib -15, modprob -15, node -15, on debian -15, os -15, the kernel -15, to
    updat -15, bas -16, bas on -16, cannot find -16, cento -16, control -16, delegat -16, deni -16, fata -16, fata fail
    -16, initializ -16, lxc -16, not start -16, on docker -16, own -16, permiss -16, permiss deni -16, reject -16, x509
    -16, alma -17, alma linux -17, cfs -17, cgroup filesystem -17, cpu cfs -17, devic -17, docker fail -17, error docker
    -17, fatal msg -17, hierarchy num -17, in system -17, level fatal -17, linux releas -17, ls -17, master -17, miss
    requir -17, name hierarchy -17, num -17, num cgroup -17, ocelot -17, pi kernel -17, seafoam -17, smp -17, subsy -17,
    subsy name -17, unavailabl -17, boot imag -18, config etc -18, dev sda2 -18, dir -18, disabl -18, etc kubelet -18,
    imag vmlinuz -18, kubectl -18, load -18, nf -18, requir cgroup -18, runn in -18, sda2 -18, vmlinuz -18, vmlinuz root
    -18, compos -19, docker compos -19, driver -19, fatal -19, find memory -19, not ready -19, proces caus -19, provid
    -19, requir -19, root dev -19, run k3s -19, server go -19, valid -19, yml -19, config -20, exampl -20, hybrid -20,
    kubelet config -20, kubernet v1 -20, node imag -20, wsl2 -20, cgroup is -21, exit on -21, kubernet -21, manager err
    -21, spac -21, v7 -21, file system -22, level -22, memory cgroup -22, modul -22, not availabl -22, certificat -23,
    failur -23, memory enabl -23, ready -23, statu failur -23, err system -24, kubelet exit -24, only -24, request -24,
    start -24, etcd -25, kernel -25, set -25, api vers -26, pod -26, cpuset not -27, overlay -27, us -27, k3s server
    -28, slic -28, systemd unifi -28, err -29, tmpf -29, alpin -30, server exit -30, yaml -30, etc -31, mkdir -31, mkdir
    sys -31, proc mount -31, cgroup v1 -32, delet -32, memory -32, mount memory -32, v1 is -32, ro -33, runn -33, proces
    -36, dev -37, server -37, kube -38, cgroup driver -39, controller subsystem -40, cgroup manager -41, pids -45,
    cgroup mount -48, cpu cgroup -51, rootles -53, grep -58, root -60, proc -64, systemd cgroup -80
  cis-prerequisite-missing: >-
    * -129, user 139, cis 129, etcd 113, profil 110, user etcd 100, profil cis 87, cis profil 82, group 82, miss requir
    75, unknown 75, user group 69, user unknown 66, requir user 63, rke2 63, group etcd 55, requir 55, rke2 server 55,
    miss 48, such user 47, unknown user 47, group unknown 45, requir group 45, unknown group 45, etcd no 39, chown 36,
    rancher 35, account 34, not exist 33, server 33, cluster 32, server servic 30, are fine 29, custom 29, exit 29, fine
    29, global 29, prob 29, exist 28, worker 28, machin 27, stderr 26, the etcd 26, code 25, the cis 25, config 24, no
    such 24, nod 24, wait 24, wait for 24, creat 23, failur 23, statu failur 23, such 23, etc 22, panic expect 21, valu
    kernel 21, etcd data 20, fail fail 20, look 20, look up 20, job 19, pod 19, and restart 18, apply 18, else 18, etc
    sysctl 18, etcd var 18, host does 18, invalid kernel 18, lookup 18, lookup etcd 18, noth else 18, parameter valu 18,
    pod security 18, requirement 18, sysctl 18, sysctl conf 18, to etc 18, add 17, after the 17, ensur 17, etcd etcd 17,
    harden 17, its own 17, kernel parameter 17, need an 17, not creat 17, noth 17, parameter 17, prerequisit 17, remov
    17, server profil 17, stag 17, start after 17, without it 17, work 17, admiss 16, and exit 16, creat the 16, etcd
    static 16, expect 16, id 16, own 16, reset cluster 16, reset restor 16, runs 16, server cluster 16, static pod 16,
    stopp 16, under 16, us 16, creat etcd 15, data 15, local bin 15, start usr 15, usr local 15, without 15, acces -15,
    as root -15, env -15, bin -16, deni -16, error -16, etcd servic -16, kube -16, node -16, proces exec -17, cannot
    -18, default true -18, k3s -18, sudo bin -18, found -19, cis instead -20, deprecat -20, deprecat pleas -20, gid -20,
    is deprecat -20, member -20, open -20, pleas -20, pleas use -20, profil is -20, true -20, uid -20, use cis -20,
    instead -21, provid -21, provid for -21, sudo -21, invalid valu -23, use -24, flag -25, kernel default -26, namespac
    -26, protect -26, protect kernel -26, slic -26, user namespac -26, user slic -26, default -28
  clock-skew: >-
    * -110, yet 207, befor 184, sync 176, clock 171, time 153, valid yet 119, the futur 109, futur 107, utc 88, ntp 82,
    not valid 76, ntpd 75, in sync 71, is befor 71, match signatur 71, request 71, signatur does 70, issu 69, drift 67,
    high 67, not yet 66, the clock 66, signatur 63, against 55, differenc 55, feb 55, isn set 55, properly utc 55, set
    properly 55, time isn 55, check 54, isn 54, certificat x509 53, leap 53, properly 53, time sync 52, valid 51, not
    after 50, server time 49, tls fail 49, peer is 48, prober 48, second 48, expir 45, load ca 45, bearer 44, bearer
    token 44, invalid bearer 44, time is 44, mar 43, mar utc 43, sleep 43, tue 43, date 42, execut 41, tue mar 41,
    endpoint http 40, not match 40, processor 40, than 40, synchroniz 39, too high 39, cacert tls 38, certificat the 38,
    of node 38, pipelin 38, statu not 37, synchroniz no 37, yet valid 37, cert get 36, go 36, clock drift 35, found high
    35, high clock 35, laptop 35, later 35, mon 35, prober found 35, crt certificat 34, cst 34, is too 34, system 34,
    certificat cn 33, expir or 33, get http 33, is still 33, node is 33, sealo 33, skew 33, differ 32, err unauthoriz
    32, host has 32, still 32, earlier 31, may 31, min 31, the vm 31, vm 31, admin 30, chrony 30, cn system 30, http
    6443 30, is now 30, not befor 30, cu 29, daemon get 29, file var 29, peer 29, the certificat 29, to run 29, vers v1
    29, abov 28, certificat informat 28, cluster was 28, display 28, display abov 28, failur load 28, fresh 28, fresh
    install 28, informat is 28, is display 28, now 28, one fail 28, writ 28, cacert x509 27, certificat is 27, cn 27,
    controller error 27, etcd wait 27, jun 27, kubelet wait 27, runtim controller 27, servic kubelet 27, talo servic 27,
    time time 27, jose 26, jwt 26, kubeasz 26, nbf 26, server err 26, squar 26, the correct 26, the host 26, thu 26,
    vers x509 26, certificat has 25, cluster fail 25, docker proxy 25, join to 25, match 25, new cluster 25, nod x509
    25, packet 25, servic etcd 25, the task 25, vers get 25, code fail 24, desc time 24, dir 24, etcdserver fail 24,
    fail precondit 24, gmt 24, k3s vers 24, member 24, one 24, org 24, precondit 24, precondit desc 24, prepar 24, set
    24, snapshot 24, sourc 24, start lightweight 24, sync yet 24, to kubernet 24, was built 24, built 23, component 23,
    informat 23, node error 23, pool 23, to verify 23, content 22, content are 22, correct 22, lightweight 22,
    lightweight kubernet 22, node with 22, node1 22, pleas check 22, rafthttp 22, wait wait 22, 4001 21, cacert 21,
    error fail 21, error find 21, find instanc 21, register node 21, server certificat 21, server vers 21, tcp 4001 21,
    verify certificat 21, with api 21, armv7l 20, ca certificat 20, check if 20, component controller 20, connect x509
    20, controller runtim 20, data dir 20, err invalid 20, fail fail 20, home 20, info becam 20, is unauthoriz 20, pods
    20, provider aws 20, query 20, rancher rancher 20, registry docker 20, token servic 20, try to 20, with server 20,
    6443 19, 6443 cacert 19, docker io 19, etcd member 19, info 19, info receiv 19, instanc 19, phas control 19, plan
    prepar 19, the datastor 19, to check 19, to register 19, to start 19, unauthoriz 19, calico node 18, cluster may 18,
    connect from 18, info logterm 18, io v2 18, k3os 18, k3os vers 18, k3s data 18, kubelet could 18, thre 18, account
    17, account token 17, api 17, cloud init 17, configur 17, crt 17, current 17, environment file 17, error dial 17,
    final 17, flag env 17, folder 17, fri 17, http registry 17, kubeadm flag 17, kubelet kubeadm 17, messag 17, modul
    config 17, new 17, rancher k3s 17, register 17, reject connect 17, servic account 17, 6443 api 16, bootstrap 16, env
    16, error tls 16, failur 16, flag to 16, getsockopt 16, getsockopt connect 16, host 16, install 16, resourc vers 16,
    task 16, to file 16, to http 16, us certificat 16, validat fail 16, aws 15, battery 15, behind the 15, calico 15,
    cannot open 15, cas 15, endpoint 15, fail 15, fail to 15, field 15, file with 15, for return 15, googl 15, host with
    15, info is 15, init 15, is wrong 15, k3s1 15, kubelet start 15, kubernet cluster 15, lose 15, lose their 15, made
    15, or token 15, process 15, registry 15, return successfully 15, stop pod 15, v1 k3s1 15, verify client 15, whos
    15, x509 15, bad request -15, connect dial -15, durat -15, expect -15, externally -15, kubelet client -15, local
    -15, long -15, low -15, residual -15, runn -15, stat -15, upgrad -15, utc x86 -15, wait -15, wait for -15, an error
    -16, certificat expir -16, cni -16, cri -16, dns -16, due -16, due to -16, port -16, rancher -16, sinc -16, tcp 2380
    -16, us -16, v1 -16, bad gateway -17, be logg -17, container -17, error you -17, gateway -17, leas -17, logg in -17,
    must be -17, node -17, tcp -17, total time -17, you must -17, 2379 health -18, health x509 -18, imag -18,
    incompatibl -18, localhost 2379 -18, mode -18, need -18, on etcd -18, pars -18, server unauthoriz -18, total -18,
    contain -19, expir certificat -19, http -19, http localhost -19, info msg -19, level info -19, smp -19, startup -19,
    took -19, wait on -19, 2380 -20, forbidden -20, is expir -20, kube -20, kubelet -20, localhost -20, logg -20, must
    -20, some -20, time level -20, apis -21, has expir -21, linux -21, post -21, sandbox -21, to creat -21, exit -22,
    nov -22, specifi -22, v2 -22, cert http -23, certificat authority -23, heartbeat time -23, jws -23, jws signatur
    -23, late -23, month -23, slic -23, cannot -24, health -24, internal error -24, nod -24, tls internal -24, deploy
    -25, format -25, pod -25, not found -26, sign -26, you -26, heartbeat -27, manag -27, x86 -27, kubernet -28, the
    server -28, availabl get -29, becom -29, becom availabl -29, exist -29, for server -29, key -29, to becom -29, the
    cluster -30, ago -31, availabl -31, server to -31, valid for -31, authority -32, bad -32, internal -32, restart -32,
    start -32, corp -33, corp exampl -33, exampl v2 -33, http hub -33, hub -33, hub corp -33, unknown -34, server x509
    -35, year -36, this node -37, read -38, yes -38, exampl -40, apiserver -41, ubuntu -41, is valid -43, after -47, is
    after -84
  cloud-auth-misconfigured: >-
    * -111, aws 184, ec2 145, instanc 132, provider 128, iam 123, cloud 118, role 103, authenticator 102, identity 102,
    describ 99, credential 83, id 82, internal 80, vspher 78, cloudprovider 77, init cloud 77, not init 77, unauthoriz
    operat 77, uninitializ 75, iam authenticator 73, karpenter 71, not mapp 70, acces 69, cloud config 67, auth 65, list
    v1 63, azur 62, operat you 61, system nod 61, unauthoriz 61, you are 61, comput 60, comput internal 60, from cloud
    60, node ip 60, sts 60, group system 59, mapp 58, servic unauthoriz 58, openstack authenticat 57, operat 57, eks 55,
    bootstrapper 54, acces deni 53, kubelet could 52, attach 51, group 51, credential provider 50, init 50, no resourc
    49, resourc found 49, arn 48, aws sts 48, will retry 48, cloud provider 47, node 47, to list 47, list 46, profil 45,
    register 45, zone 45, credential exec 44, enis 44, exec executabl 44, instanc id 44, with exit 44, v1 43, west
    comput 43, authenticat fail 42, error fetch 42, io 42, kubernet io 42, with cluster 42, init fail 41, initializat
    41, v1 servic 41, caller 40, failur 40, register with 40, metadata 39, node role 39, retry 39, you 39, clas 38, gett
    credential 38, server err 37, unauthoriz node 37, json 36, role is 36, authenticat 35, current 35, ensur leas 35,
    aws iam 34, ip ec2 34, ec2 internal 33, register node 33, data 32, fail with 32, join 32, new eks 32, statu code 32,
    api corp 31, http api 31, not register 31, code 30, deni 30, err nod 30, kubelet fail 30, no credential 30, bin aws
    29, construct 28, construct v1 28, executabl 28, exist will 28, fetch 28, for kubelet 28, leas exist 28, object for
    28, to construct 28, to retriev 28, conf 27, error unauthoriz 27, eu west 27, node not 27, client 26, csidriver 26,
    not authoriz 26, to ensur 26, bearer 25, client go 25, cluster 25, contact api 25, csi 25, csinod publish 25, eu 25,
    fail to 25, for csinod 25, go fail 25, go informer 25, informer 25, informer go 25, io client 25, node object 25,
    server when 25, to contact 25, user data 25, west 25, when wait 25, arn aws 24, aws error 24, bootstrap sh 24, ci
    24, failur instanc 24, get 24, instanc fail 24, kubeadm kubelet 24, retriev 24, retry err 24, retry in 24, to find
    24, v1 pod 24, verify 24, ensur 23, fail error 23, got 23, node with 23, query 23, acces to 22, assum 22, authoriz
    22, configur in 22, correctly 22, ipamd 22, join the 22, kubelet extra 22, ls 22, new 22, present 22, publish 22,
    command usr 21, contact 21, etc eks 21, v1 node 21, args 20, extra 20, extra args 20, object 20, acceptabl 19, code
    fail 19, config from 19, error runn 19, got error 19, in fail 19, kubelet kubeconfig 19, not contain 19, not join
    19, other 19, resourc 19, sh 19, error msg 18, level error 18, node does 18, the node 18, to register 18, worker 18,
    api error 17, api server 17, authoriz to 17, contain 17, default 17, east 17, east comput 17, err unauthoriz 17, ip
    us 17, kops 17, nod 17, sa 17, server unauthoriz 17, the cluster 17, us east 17, usr bin 17, ap 16, corp exampl 16,
    error list 16, expect got 16, gat map 16, in api 16, leas 16, map 16, respons error 16, return 16, the kubernet 16,
    wait 16, wait for 16, with api 16, amazon 15, caus by 15, cluster with 15, csinod 15, exit code 15, is provid 15,
    list v1beta1 15, node cannot 15, node name 15, port 15, rancher v2 15, refresh 15, the namespac 15, auth plugin -15,
    certificat is -15, cri auth -15, hub -15, hub corp -15, initial -15, load -15, messag authenticat -15, not find -15,
    not ready -15, plugin binary -15, provider did -15, proxy -15, pull acces -15, register cri -15, us -15, validat
    -15, with node -15, built -16, chang -16, cloud setup -16, ecr credential -16, error code -16, kernel -16, latest
    -16, nm -16, nm cloud -16, not exist -16, ok -16, pull imag -16, resourc vers -16, rpc -16, rpc error -16, second
    -16, vers v1 -16, ecr -17, file -17, http server -17, ip -17, node rack -17, rack -17, type -17, error gett -18, get
    instanc -18, id from -18, kubelet bootstrap -18, read -18, server nod -18, signatur -18, unhealthy -18, 6443 api
    -19, ami -19, auth credential -19, clas fail -19, configurat etc -19, control -19, couldn open -19, creat -19, cri
    -19, directory -19, in cloud -19, no basic -19, open cloud -19, rke2 -19, runtim clas -19, setup -19, v1 runtim -19,
    valu -19, apr -20, can set -20, container -20, err -20, external ip -20, for user -20, gmt -20, http 6443 -20, imag
    credential -20, master -20, must -20, node worker3 -20, not befor -20, nov -20, password -20, registry -20, addres
    -21, basic -21, basic auth -21, docker -21, 6443 -22, field -22, is forbidden -22, label node -22, match -22, name
    to -22, network -22, provid -22, role kubernet -22, user system -22, vpc -22, couldn -23, fail err -23, forbidden
    -23, k3s -23, etcd -24, request -24, unknown -24, user -24, watch -24, aws node -25, deni for -25, internal ready
    -25, binary -26, etc kubernet -26, provider configurat -26, start -26, v1 nod -26, are disabl -27, connect -27,
    plugin -27, was specifi -27, worker3 -27, err fail -28, open -28, ready none -28, disabl -29, match signatur -29,
    min -29, is now -30, now -30, earlier -31, rootles provider -31, certificat -32, expir -32, instanc not -32, name
    -32, provider aws -32, runtim -32, rootles -33, than -33, external -34, configurat -36, none -36, not found -37,
    pull -37, requir -39, ready -40, vers -41, api v1 -42, set -42, imag -48, kubelet unknown -50, specifi -51
  cni-binary-missing: >-
    * -133, find plugin 173, cni bin 143, bin 141, opt cni 115, plugin 106, in path 99, containernetwork 94,
    containernetwork plugin 94, path opt 93, cni 91, find 87, opt 87, path 87, ls opt 81, kubernet 77, to find 77, ls
    63, weav net 63, host local 60, weav 59, cni plugin 57, loopback 57, flannel in 52, fail with 51, messag 50, plugin
    the 50, pods 50, requir containernetwork 50, v1 requir 50, local 48, loopback in 48, plugin loopback 48, add fail
    47, plugin flannel 47, kubernet v1 46, packag 45, plugin is 45, usr lib 45, driver with 42, with kubernet 42, lib
    cni 41, error messag 40, no error 40, cni no 39, flannel 38, plugin bridg 38, runn 38, cbr0 36, net 36, network fail
    36, pod 36, conflist 35, etcd node1 35, home 35, node1 runn 35, box fail 34, apiserver node1 33, bridg 33, cannot
    33, gke 33, some 33, host 32, multu 32, node1 32, old 32, kubernet bin 31, container creat 30, error sync 30,
    netplugin 30, netplugin fail 30, no pods 30, pa 30, rpm 30, runn container 30, sinc 30, sync pod 30, go 29, kube
    apiserver 29, node 29, none driver 29, the none 29, wait 29, coredn 28, creat 28, debian 28, non 28, sync 28, agent
    v1 27, join 27, net flannel 27, start 27, apiserver 26, error add 26, flannel conflist 26, multu cni 26, name 26,
    name multu 26, network 26, one node 26, system network 26, type multu 26, add network 25, delet fail 25, due 25, due
    to 25, exit due 25, info msg 25, level info 25, ls cannot 25, msg start 25, no new 25, pod start 25, start container
    25, start on 25, all 24, any 24, azur 24, not install 24, one 24, portmap 24, ready 24, cannot acces 23, cbr0 cni
    23, istio 23, lib 23, acces 22, cni network 22, fail 22, k3s agent 22, kubelet go 22, v1 22, kube proxy 21, kubelet
    network 21, directory 20, level 20, new pod 20, start k3s 20, box 19, bridg in 19, error 19, etcd 19, exit 19, file
    or 19, go error 19, instruction 19, k8s pod 19, or directory 19, pod sand 19, proxy 19, ready fail 19, sand 19, sand
    box 19, thes 19, type flannel 19, agent configurat 18, configurat server 18, error respons 18, from daemon 18, k3s1
    18, respons 18, respons from 18, retriev agent 18, sandbox 18, sandbox fail 18, server is 18, v1 k3s1 18, wait for
    18, age 17, driver 17, msg 17, name cbr0 17, net no 17, to retriev 17, wait to 17, add eth0 16, add interfac 16, for
    all 16, goroutin 16, info 16, pleas install 16, pod kube 16, though 16, bandwidth 15, bin pod 15, binary miss 15,
    current 15, dhcp 15, in usr 15, is miss 15, look 15, look the 15, miss from 15, multu shim 15, node not 15, none 15,
    of their 15, pleas 15, pods are 15, rather 15, rather than 15, shim name 15, standard 15, stuck 15, such file 15,
    the directory 15, the network 15, the plugin 15, the runtim 15, their 15, their own 15, tun 15, wher 15, allow -15,
    be set -15, cp -15, disabl -15, exec -15, for pod -15, loopback fail -15, ls etc -15, proces -15, runc -15, type
    loopback -15, address -16, attempt fail -16, availabl -16, generat -16, master -16, metadata -16, metadata name -16,
    not directory -16, sandbox metadata -16, task -16, connect -17, docker -17, find local -17, initializ -17, io -17,
    local node -17, not found -17, peer -17, selinux -17, cluster master -18, configurat in -18, error error -18, error
    fail -18, ip -18, local bin -18, modprob -18, namespac -18, primary -18, support -18, the cluster -18, usr local
    -18, var lib -18, ds -19, open -19, rke2 -19, unabl -19, unabl to -19, writ -19, executabl -20, fail to -20, time
    -20, usr bin -20, config -21, loopback permiss -21, mount -21, not find -21, root root -21, rw -21, set -21, systemd
    -21, attempt -22, fail error -22, found -22, sbin -22, sbin usr -22, already exist -23, cni already -23, exist and
    -23, kubelet -23, run pod -23, usr sbin -23, add -24, find the -24, addres -25, cgroup -25, cni net -26, dir -26,
    exec format -26, format -26, format error -26, unauthoriz -26, cluster -27, fail add -27, vers -27, bin calico -28,
    already -29, calico fail -29, type calico -29, calico -30, network plugin -30, servic -31, root -33, plugin not -35,
    exist -36, add netplugin -50, messag fork -50, deni -56, permiss -56, permiss deni -56
  cni-bridge-conflict: >-
    * -117, cni0 225, flannel 161, already has 139, bridg 107, an ip 102, rout 101, veth 101, interfac flannel 90, addr
    85, addres different 82, bridg addr 81, flannel to 75, scop 75, already 73, different from 72, cni0 already 71, inet
    68, interfac 67, reset and 67, link 66, to add 66, error add 63, and try 62, again 60, provid 59, cni0 up 57,
    configur interfac 57, different 57, reset 57, side 57, to configur 57, flannel unknown 56, address and 55, exist 55,
    container 54, other 51, add 50, flannel fail 50, try again 50, scop global 49, bridg stat 47, exchang 47,
    inconsistent 47, full 46, k3s with 46, pleas do 46, try 46, with cluster 46, file exist 45, for interfac 45,
    reinstall 45, every pod 44, stat 44, vxlan 43, configur 42, flannel link 42, additional 41, additional address 41,
    address remov 41, global 41, has incompatibl 41, incompatibl 41, incompatibl address 41, is container 41, link has
    41, pod is 41, remov additional 41, ensur addres 40, of interfac 40, to set 40, cali12 39, ifindex 39, reboot 39,
    code unkn 38, dst 38, every 38, network fail 38, unkn 38, cluster cidr 37, detect 37, network plugin 36, than 36,
    devic 34, multicast mtu 34, the node 34, mtu 33, pod 33, to ensur 33, and join 32, join 32, metric 31, broadcast 30,
    exist for 30, kubelet fail 30, multicast 30, warn fail 30, addres of 29, box kubelet 29, canal 29, container creat
    29, error 29, mov 29, mov to 29, name 29, new cluster 29, node that 29, pleas 29, remov 29, we 28, address 27, brd
    scop 27, inet brd 27, fail to 26, weav 25, bird 24, ensur 24, the new 24, addres already 23, switch 23, brd 22,
    flannel subnet 22, this node 22, warn 22, don 21, inet scop 21, kernel 21, pods 21, fata 20, pods on 20, days 19,
    dropp 19, fram 19, k3s 19, pod sand 19, sand 19, sand box 19, set 19, set bridg 19, start after 19, subnet 19, vms
    19, were 19, after the 18, hello 18, new 18, fail fail 17, sandbox rpc 17, unreachabl 17, after kubeadm 16, box 16,
    byt 16, cidr 16, cni plugin 16, error unabl 16, pod kube 16, addr cni0 15, mask 15, register 15, us network 15,
    acquir -15, acquir leas -15, bin -15, bind addr -15, cluster reset -15, find plugin -15, flannel exit -15, gateway
    -15, proces -15, sandbox plugin -15, the flannel -15, to acquir -15, unabl -15, unabl to -15, vers -15, addres or
    -16, dev eth0 -16, directory -16, disabl -16, is already -16, leas -16, opt -16, opt cni -16, or file -16, rout to
    -16, type -16, containerd -17, desc fail -17, exit -17, kube -17, assign -18, between -18, connect -18, found -18,
    network -18, allocat -19, availabl -19, bind -19, error fail -19, docker -20, insufficient -20, traffic -20, cannot
    -21, code unknown -21, creat -21, unknown desc -21, eth0 -22, get -23, config -24, desc -25, nod -25, default rout
    -28, already exist -29, not support -29, support -30, tabl -30, to find -30, cni0 permiss -31, creat bridg -31, to
    cni0 -31, tunnel -31, addres to -33, find -33, add ip -35, addr could -35, not add -35, permiss -37, permiss deni
    -37, backend -38, deni -38, flannel ifac -40, net -40, flannel backend -42, ifac -45, default -46
  cni-config-invalid: >-
    * -120, conflist 178, cni 152, netconf 147, multu 122, network name 113, convert vers 110, result 108, convert 105,
    network json 102, network 95, for sandbox 94, fetch 93, miss network 88, ls etc 87, vers 87, pars 84, sandbox
    invalid 83, error pars 82, decod 80, cannot convert 79, json 79, network for 78, cni net 75, net 75, perhap 75,
    support config 75, type bridg 75, net conf 73, conf json 72, creat subnet 71, subnet manager 71, eth0 70, pars
    configurat 70, pod namespac 69, rang specifi 65, flannel does 64, bridg fail 62, vxlam 60, autodetect method 59,
    config 59, config invalid 59, method go 59, startup autodetect 59, type 59, setup network 58, autodetect 57, vers to
    57, add 56, invalid ip 56, method 56, coreo com 55, error fetch 55, coreo 54, key not 54, validat cni 54, configurat
    list 53, error validat 53, no valid 53, cni version 52, config is 52, go invalid 52, incompatibl cni 52, is plugin
    52, plugin support 52, version 52, version config 52, correct 51, list 51, ls 51, miss 51, pleas defin 51, plugin
    flannel 51, sandbox 50, config list 49, get network 49, ip rang 49, k8s 49, parameter 49, backend 48, com 48, defin
    48, error load 48, run pod 48, uses 48, client 47, name 47, namespac 47, namespac kube 47, startup 47, backend type
    46, chain 46, cni vers 46, couldn fetch 46, fail add 46, fetch network 46, delegat 45, invalid 45, pem no 45, conf
    44, delegat add 44, flannel 44, invalid cni 44, key 44, manager 44, master 44, weav 44, config vers 43, to setup 43,
    env variabl 42, network no 42, portmap fail 42, cni request 41, desc fail 41, destroy network 41, name and 41, to
    destroy 41, variabl 41, destroy 40, list unexpect 40, validat 40, k0s 39, manager error 39, mtu 39, set up 39, up
    pod 39, macvlan 38, pleas 38, support 38, at line 37, error expect 37, setup 37, went 37, went not 37, cni config
    36, etc cni 36, go 36, lookup 36, pars subnet 36, call 35, edit 35, file etc 35, load cni 35, pod name 35, portmap
    35, backend config 34, int 34, n1 34, pem 34, specifi 34, vers the 34, coredn runn 33, must be 33, not found 33,
    plugin type 33, the flannel 33, vni 33, json input 32, mount 31, plugin 31, valid network 31, 6784 30, cluster with
    30, mov 30, network unabl 30, oldnet 30, rebuilt 30, urat 30, valid 30, we 30, be set 29, error decod 29, input 29,
    key str 29, kubelet not 29, must 29, object key 29, of object 29, open opt 29, sandbox from 29, sep 29, err rpc 28,
    from runtim 28, master not 28, name type 28, pod coredn 28, str 28, thu 28, after second 27, agent client 27, calico
    nodenam 27, k0s worker 27, k8s pod 27, lib calico 27, network error 27, nodenam 27, nodenam no 27, second 27, the
    agent 27, unknown 27, args 26, daemon fail 26, no ip 26, runn 26, runtim servic 26, the vers 26, to creat 26, all
    pods 25, config json 25, fail to 25, info for 25, k8s master 25, thos 25, v1 config 25, calico conflist 24, link not
    24, sa 24, volum 24, volum mount 24, between 23, cilium cilium 23, config file 23, coredn 23, fail error 23, ip 23,
    ipam 23, k0s v1 23, metric 23, metric server 23, sandbox k8s 23, type portmap 23, unix var 23, v1 k0s 23, env 22,
    http localhost 22, sandbox open 22, stat var 22, addres pod 21, cannot 21, column 21, line column 21, localhost 21,
    ready master 21, request 21, unmarshal 21, valid ip 21, box kubelet 20, bridg 20, cidr addres 20, code unknown 20,
    conf no 20, incompatibl 20, master v1 20, remot go 20, unknown desc 20, after 19, allocat ip 19, attempt fail 19,
    directory 19, from docker 19, messag docker 19, network config 19, ready messag 19, switch 19, docker network 18,
    fail gett 18, file or 18, from file 18, gett the 18, host network 18, kube system 18, load 18, mem 18, not initializ
    18, or directory 18, rke2 with 18, svc 18, timeout 18, conflist error 17, end 17, error error 17, file no 17, list
    file 17, over combin 17, pars error 17, pod get 17, servic fail 17, var run 17, worker 17, auth 16, fail err 16, in
    container 16, invalid character 16, is empty 16, link 16, none v1 16, plugin is 16, plugin not 16, remot 16, stay in
    16, the host 16, beginn 15, beginn of 15, character look 15, for beginn 15, go struct 15, go unabl 15, initializ 15,
    look 15, look for 15, object 15, rang 15, ready none 15, struct 15, struct field 15, unmarshal str 15, accept -15,
    api -15, assignment -15, cni network -15, current -15, dad -15, destination -15, error ip -15, get sandbox -15, has
    your -15, ip error -15, ipvs -15, kubelet config -15, mask -15, mismatch -15, network namespac -15, network provider
    -15, open proc -15, resolv -15, retriev -15, rke2r1 -15, skew -15, spec -15, specifi in -15, v1 rke2r1 -15, valu of
    -15, vers mismatch -15, vers skew -15, your network -15, add ip -16, addr could -16, cap -16, crun -16, crun vers
    -16, for kube -16, gett pod -16, ipv6 conf -16, key pem -16, loopback -16, loopback fail -16, max -16, new -16,
    nginx -16, not add -16, open run -16, pod subnet -16, rancher -16, ready control -16, root -16, run flannel -16,
    skipp -16, subnet env -16, type loopback -16, addres different -17, allocat memory -17, already has -17, cbr0 -17,
    check network -17, cni plugin -17, control plan -17, crt -17, different -17, different from -17, engin -17, error
    fail -17, exist -17, exit -17, go fail -17, invalid authenticat -17, ip addres -17, net config -17, on line -17,
    operat not -17, plan -17, skipp pod -17, storag -17, alongsid -18, another -18, argument -18, be used -18, cannot
    allocat -18, check -18, containerd -18, controller -18, deni -18, desc network -18, dummy -18, error on -18, fail
    with -18, imag -18, ip address -18, length -18, net ipv6 -18, network have -18, permiss -18, permiss deni -18,
    request post -18, select -18, send -18, shim fail -18, successfully -18, to send -18, unix run -18, your -18, add
    container -19, add network -19, cloud -19, cluster informat -19, command -19, configur -19, connect -19, container
    to -19, gett cluster -19, k8s io -19, kind -19, unabl -19, unabl to -19, used -19, authenticat -20, cni fail -20,
    config found -20, cp1 -20, dns -20, fail no -20, informat -20, initializ fail -20, ipv6 -20, k3s -20, lib cni -20,
    minor -20, name cbr0 -20, net cni -20, respons -20, support type -20, to list -20, writ var -20, box fail -21, cni
    name -21, config not -21, control -21, flannel subnet -21, invalid plugin -21, network plugin -21, node -21, plugin
    config -21, proxy -21, same -21, to updat -21, updat cni -21, valu -21, convert yaml -22, crio -22, rout -22, schema
    -22, sys net -22, add shim -23, allocat for -23, cmd add -23, for rang -23, gett -23, invalid valu -23, iptabl -23,
    primary -23, proc -23, proc sys -23, provider -23, rang no -23, sys -23, the network -23, add error -24, api vers
    -24, certificat -24, flag -24, local -24, multu shim -24, net has -24, shim name -24, upgrad -24, already -25,
    configurat file -25, left on -25, no spac -25, on devic -25, reason -25, spac left -25, cbr0 cni -26, cni0 -26,
    flannel backend -26, host -26, ready -26, to delegat -26, addres -27, addres to -27, an ip -27, couldn pars -27,
    daemon -27, multu cni -27, name multu -27, spac -27, address -28, allocat -28, assign -28, io -28, oci -28, operat
    -28, to load -28, us network -28, addr -29, bridg addr -29, calico -29, sandbox fail -29, set bridg -29, containerd
    config -30, creat network -30, in rang -30, kubeadm -30, container runtim -31, devic -31, error add -31, add fail
    -32, kernel -32, add cmd -33, cmd -33, ls opt -33, error gett -34, shim -34, updat -34, yaml -34, type multu -35,
    interfac -36, rang set -36, sandbox plugin -36, not ready -37, start -38, to pars -38, path opt -39, address
    availabl -40, availabl in -40, flannel fail -40, to find -40, in etc -41, add unauthoriz -42, creat pod -43, network
    fail -43, us -43, kubernet -45, default -46, find -46, plugin cni -46, opt -48, type flannel -50, availabl -51, find
    plugin -55, in path -55, no network -55, container -57, path -64, cni bin -73, opt cni -73, no cni -76, unauthoriz
    -83, bin -87
  cni-credentials-expired: >-
    * -123, kubeconfig 143, unauthoriz 129, add unauthoriz 110, calico 104, connect is 82, error gett 76, is unauthoriz
    72, error unauthoriz 68, gett 65, plugin 61, informat connect 60, plugin type 60, unauthoriz unauthoriz 60, pod
    unauthoriz 58, web error 58, gett pod 55, sandbox 55, cni 53, error 53, mar utc 50, tue mar 50, mar 49, this node
    49, multu 48, now 47, tue 45, days 42, utc 42, web 42, cni fail 41, cni name 41, default web 39, in container 39,
    add 38, cni kubeconfig 38, connect 38, creat token 38, network 38, token for 38, credential 37, installer 37,
    kubeconfig error 37, nil nil 37, nil 36, pod coredn 34, restart 34, type 33, istio 32, server 32, token 32, until
    32, for cni 31, add multu 30, cluster informat 30, gett cluster 30, informat 30, coredn 28, new pod 28, pod stay 28,
    root jun 28, canal 27, node 27, account 26, account token 26, be logg 26, logg 26, logg in 26, server unauthoriz 26,
    servic account 26, system network 26, you must 26, eks 25, expir 25, root root 25, rw 25, rw root 25, error you 24,
    hang 24, hang in 24, pods hang 24, provid credential 24, teardown 24, teardown pod 24, to teardown 24, after kubeadm
    23, kubeadm upgrad 23, macvlan 23, root 23, the server 23, creat 22, file on 22, in file 22, jump 22, keep 22, long
    22, node has 22, refus the 22, reinstall 22, renew 22, stor 22, suspend 22, the api 22, the clock 22, the network
    22, their 22, to creat 22, token in 22, which 22, jun 21, you 21, container 20, fail add 20, the node 20, upgrad
    from 20, apps 19, engin 19, error at 19, for week 19, new 19, not start 19, pod 19, pods 19, provid 19, storag 19,
    and then 18, app 18, clean 18, clean up 18, longer 18, network for 18, no longer 18, now and 18, to clean 18, week
    18, calico fail 17, clock 17, cluster 17, sandbox fail 17, then 17, type calico 17, aks 16, box pod 16, gat 16, ip
    node 16, network plugin 16, none none 16, ran 16, readines 16, stay in 16, container network 15, k8s 15, new pods
    15, refus 15, sandbox container 15, servic 15, stay 15, up sandbox 15, add unabl -15, bridg -15, config -15, daemon
    -15, delegat -15, gmt -15, not after -15, not valid -15, 443 apis -16, apis crd -16, args -16, clusterinformation
    -16, clusterinformation default -16, crd -16, crd projectcalico -16, get http -16, host -16, in rang -16, informat
    get -16, org v1 -16, projectcalico -16, projectcalico org -16, run -16, v1 clusterinformation -16, yet -16, cilium
    cni -17, deni -17, ip addres -17, no configur -17, node wk2 -17, org -17, rang -17, type cilium -17, var lib -17,
    wk2 -17, assign -18, configur -18, err -18, fail to -18, feb -18, find plugin -18, messag -18, request -18, var -18,
    in path -19, k3s -19, lib -19, addres -20, apis -20, authenticat -20, cni bin -20, opt cni -20, path -20, pool -20,
    to find -20, not exist -21, not found -21, not ready -21, resourc -21, 443 -22, calico nodenam -22, flannel -22, for
    node -22, http 443 -22, nodenam -22, opt -22, exist -24, find -24, ip -24, fail -26, found -27, add fail -28, bin
    -28, calico node -28, connect to -28, v1 -28, http -29, allocat -34
  cni-interface-wrong: >-
    * -119, calico node 121, flannel ifac 107, us 100, auto detect 87, auto 83, detect 82, calico 78, by host 77, error
    ip 77, addres is 76, already us 68, us the 67, use by 65, is already 64, cros 63, interfac 63, worker2 62, ifac 60,
    go us 57, addres on 56, autodetect ipv4 56, the ip 56, us autodetect 56, establish with 55, node on 55, on interfac
    53, one 52, unhealthy 51, already 50, crd 49, crd projectcalico 49, projectcalico 49, projectcalico org 49, x2k4p
    49, invalid node 45, default 43, node 42, org 42, default via 41, id local 41, lost 41, pod traffic 41, addres 40,
    ip from 40, on one 40, bgp 39, clusterinformation 39, flannel 38, host 38, ipv4 addres 38, micro 38, micro k8s 38,
    id 37, runs 37, agent 36, format 36, unit enter 36, enter 35, enter fail 35, fail stat 35, flanneld 35, node pod 35,
    servic unit 35, traffic 35, via 35, via dev 35, age 34, net no 34, no valid 34, pods stay 33, unicast ip 33, first
    32, go unabl 32, info 32, startup go 32, worker 32, addres ip 31, eth0 31, regex 31, stay in 31, us interfac 31,
    fresh install 30, unit 30, install on 29, ip 29, system pod 29, bgp not 28, container creat 28, establish 28,
    install 28, ipv4 28, not establish 28, ready bgp 28, to get 28, addres that 27, by default 27, gett 27, pick 27,
    stay 27, the wrong 27, wrong 27, dev 26, fresh 26, health 26, or docker 26, tak 26, the other 26, vxlan 26, host
    with 25, ip addres 25, ready 25, they 25, cannot reach 24, del 24, error in 24, in gett 24, invok 24, macvlan 24,
    result from 24, add eth0 23, add interfac 23, already in 23, autodetect method 23, global 23, method 23, method go
    23, node with 23, number 23, number of 23, overlay 23, reach 23, shar 23, add container 22, clean 22, clean up 22,
    container to 22, delegat 22, go 22, nat 22, other 22, peer 22, pods 22, runn 22, startup startup 22, teardown 22,
    teardown pod 22, the first 22, to clean 22, to network 22, to teardown 22, all 21, conf 21, cp1 is 21, kube system
    21, node cp1 21, pod 21, result 21, to start 21, valid 21, which 21, x86 21, cp1 20, find valid 20, interfac match
    20, name ready 20, not find 20, over combin 20, ready statu 20, restart age 20, statu restart 20, such network 20,
    unabl 20, unabl to 20, vpn 20, assign kube 19, box fail 19, install the 19, not found 19, startup 19, warn 19, bird
    is 18, container network 18, error add 18, found 18, in container 18, invalid ip 18, of node 18, prob fail 18, ready
    bird 18, sandbox container 18, system network 18, up sandbox 18, network interfac 17, on host 17, tailscale0 17, cni
    16, combin 16, combin from 16, event 16, find 16, from similar 16, get 16, monitor 16, prob 16, readines prob 16,
    restart 16, similar 16, similar event 16, stat 16, bird 15, kubelet 15, match 15, schedul successfully 15, servic
    15, sinc 15, bin -15, configur -15, exit -15, for interfac -15, found for -15, imag -15, addres of -16, http -16,
    kubernet -16, new pods -16, tcp tcp -16, to node -16, x2 -16, x2 over -16, activ -17, error -17, interfac with -17,
    io -17, is unreachabl -17, node to -17, port -17, pull -17, run -17, calico nodenam -18, cluster -18, given -18,
    init -18, pool -18, same name -18, eth1 -19, happen -19, multipl -19, tcp -19, choos -20, kubeconfig -20, start -20,
    default rout -21, unreachabl -21, an ip -22, localhost -22, same -22, the same -22, no ipv4 -23, fail to -24, k3s
    -24, coredn -25, addres already -26, after reboot -27, cidr -27, socket -27, to find -29, couldn -30, new -30, go
    invalid -31, reboot -31, v1 -31, after -38, fail -38
  cni-not-installed: >-
    * -118, cilium 161, not ready 124, subnet env 122, network 113, calico nodenam 100, no network 99, nodenam 99, ready
    99, pod network 96, env 95, no cni 90, network ready 87, etc cni 76, to connect 75, calico 72, cni 72, sock 70, cni
    plugin 68, for kube 65, configurat file 62, plan v1 60, network found 59, connect 57, ready control 57, default 56,
    ready fals 56, cni config 55, check that 54, plugin not 54, wait for 53, found 52, in etc 51, kube router 51, router
    51, your 51, kube flannel 50, nod are 50, 6784 49, cni network 48, env no 48, resourc 48, server does 48, nodenam no
    47, pend 47, return 47, rpc 47, io 46, not exist 46, error fail 45, pod spec 45, retriev pod 45, run flannel 45,
    servic 45, spec for 45, acces to 44, plugin 44, subnet 44, is currently 43, open run 43, system kube 43, to proces
    43, 50051 42, daemon 42, daemon set 41, extension v1beta1 41, fals 41, flannel yml 41, in vers 41, kind daemon 41,
    net has 41, recogniz 41, recogniz kube 41, set in 41, to recogniz 41, vers extension 41, yml 41, yml no 41, nod in
    40, stat var 40, aws node 39, error receiv 39, runn and 39, v1beta1 39, add shim 38, c1 38, cluster informat 38, cmd
    add 38, creat failur 38, currently 38, gett cluster 38, multu shim 38, node creat 38, ready network 38, request 38,
    request post 38, shim fail 38, shim name 38, to send 38, backend none 37, cni net 37, daemonset 37, dummy 37, io not
    37, master 37, network config 37, not allow 37, allocat ip 36, apps 36, configurat in 36, control plan 36, kube 36,
    send 36, w1 36, absent 35, connect connect 35, fil in 35, not init 35, primary 35, shim 35, uninit 35, x2 35, allow
    34, coredn x7k2p 34, error retriev 34, file in 34, has your 34, informat 34, nginx 34, q4m8d 34,
    readinessindicatorfil 34, your network 34, cluster 33, etc 33, fail add 33, kube dns 33, not initializ 33, aws 32,
    flannel 32, for all 32, is ready 32, proces 32, talo 32, to report 32, acces 31, add network 31, cni configurat 31,
    extension 31, flannel subnet 31, lab 31, node not 31, redhat 31, configurat 30, cp 30, default network 30, for ready
    30, generat 30, lib calico 30, network provider 30, nod 30, report 30, the kubernet 30, call 29, connect refus 29,
    kubernet cluster 29, plan 29, system etcd 29, system with 29, to allocat 29, cluster master 28, config json 28,
    control 28, creat network 28, flannel fail 28, for control 28, provider start 28, stat 28, the cluster 28, weav 28,
    add cmd 27, cmd 27, for container 27, network not 27, runtim network 27, some 27, config uninitializ 26, kube proxy
    26, to find 26, uninitializ 26, container runtim 25, infra 25, pod skipp 25, ready still 25, sandbox config 25,
    still wait 25, warn 25, you 25, add 24, fedora 24, for kind 24, kube apiserver 24, node stay 24, refus 24, stay not
    24, to etc 24, was found 24, add unabl 23, creat the 23, dial tcp 23, error 23, fail sync 23, fil 23, match for 23,
    spec 23, sync error 23, desc fail 22, multu 22, network error 22, run 22, the pod 22, unix run 22, directory check
    21, dns 21, file 21, has mount 21, mount var 21, network for 21, node container 21, pod 21, selinux 21, server not
    21, still 21, the calico 21, us 21, after an 20, agent cattl 20, an updat 20, cattl 20, cattl cluster 20, cattl
    system 20, cluster agent 20, cni request 20, code desc 20, crio 20, error from 20, flannel v0 20, io sh 20, is runn
    20, kube system 20, no match 20, sh flannel 20, to containerd 20, updat to 20, wait 20, x86 20, cilium cni 19, error
    sync 19, flannel backend 19, manager error 19, new node 19, node after 19, singl node 19, straight 19, sync pod 19,
    system coredn 19, type cilium 19, unabl 19, unabl to 19, appli 18, container is 18, dial 18, disabl 18, error gett
    18, hold the 18, if one 18, its file 18, its own 18, network plugin 18, over fail 18, pod is 18, post http 18, real
    18, receiv 18, restor 18, rke2 vers 18, sandbox open 18, singl 18, systemd start 18, that pod 18, the real 18,
    unhealthy 18, writ its 18, after kubeadm 17, assign default 17, attempt 17, cp1 17, crictl 17, curl sf 17, exist 17,
    file or 17, get k3s 17, http get 17, k3s io 17, kubeadm v1 17, log 17, messag network 17, network sandbox 17, or
    directory 17, pi 17, plugin return 17, reason 17, request resourc 17, sandbox k8s 17, sf 17, sf http 17, type
    flannel 17, until 17, agent 16, configur 16, error unabl 16, failur 16, hold 16, ip addres 16, over pod 16, own 16,
    sh 16, skipp fail 16, start k3s 16, such file 16, x11 16, x11 over 16, after 15, calico v3 15, creat sandbox 15,
    creat subnet 15, curl 15, had untolerat 15, kube scheduler 15, kubernet io 15, multu cni 15, name multu 15, node
    kubernet 15, return error 15, taint node 15, the server 15, untolerat 15, untolerat taint 15, updat 15, 6443 connect
    -15, address -15, at line -15, back -15, back off -15, cannot creat -15, certificat sign -15, cloud provider -15,
    cluster with -15, column -15, com -15, config list -15, creat -15, creat certificat -15, edit -15, error expect -15,
    fork -15, gett pod -15, k8s master -15, kubelet cannot -15, lack -15, line column -15, master not -15, no cloud -15,
    off -15, pars error -15, provider specifi -15, rebuilt -15, request unauthoriz -15, run kubelet -15, sep -15, sign
    request -15, tcp 6443 -15, the host -15, to initializ -15, v1 config -15, attempt to -16, cannot modify -16, cloud
    -16, cni0 -16, conntrack -16, couldn -16, db -16, error add -16, evict -16, expect -16, forbidden node -16, from
    runtim -16, is forbidden -16, kubernet -16, kubernet v1 -16, ls opt -16, master v1 -16, memory -16, modify -16,
    modify node -16, mov -16, mtu -16, nod is -16, node cannot -16, provid -16, provid credential -16, register node
    -16, resolv -16, sandbox from -16, server nod -16, sinc -16, to register -16, token -16, vm -16, with api -16,
    containerd container -17, creat containerd -17, different -17, list -17, node fail -17, path opt -17, pod subnet
    -17, podman -17, ready container -17, ready master -17, sign -17, to writ -17, var -17, writ var -17, api server
    -18, calico fail -18, cilium cilium -18, containerd containerd -18, containerd sock -18, credential -18, cri -18,
    delegat add -18, dev -18, disabl plugin -18, endpoint -18, flannel does -18, flannel network -18, ip -18, must be
    -18, not found -18, operat -18, over -18, reboot -18, servic fail -18, set up -18, sett -18, traffic -18, type
    calico -18, up pod -18, via -18, add multu -19, agent configurat -19, configurat server -19, decod -19, error dial
    -19, informat connect -19, iptabl no -19, key -19, localhost -19, network unabl -19, object -19, pod sandbox -19,
    proc -19, retriev agent -19, runtim servic -19, unauthoriz unauthoriz -19, wait to -19, we -19, work -19, 443 -20,
    addres -20, argument -20, config vers -20, error pars -20, in path -20, internal -20, line -20, os -20, pars
    configurat -20, plugin flannel -20, pressur -20, respons -20, run containerd -20, server is -20, support config -20,
    to retriev -20, web -20, calico conflist -21, due -21, due to -21, error validat -21, iptabl -21, is unauthoriz -21,
    is unreachabl -21, kubelet not -21, node -21, pod cidr -21, pull -21, specifi -21, storag -21, to set -21, validat
    cni -21, already -22, connect is -22, error load -22, http -22, invalid cni -22, local -22, node with -22, pod
    coredn -22, rout -22, went -22, went not -22, availabl -23, bridg -23, client -23, cni vers -23, exit -23, fail
    schedul -23, multu name -23, must -23, none v1 -23, path -23, same -23, server -23, thu -23, an ip -24, availabl
    network -24, calico node -24, enabl -24, err -24, imag -24, not support -24, rang -24, register -24, sandbox -24,
    unreachabl -24, delegat -25, load -25, net flannel -25, plugin cni -25, port -25, unavailabl -25, 6443 -26,
    certificat -26, config file -26, interfac -26, to run -26, valid network -26, add error -27, args -27, ls etc -27,
    no valid -27, to creat -27, unix var -27, get -28, get http -29, network cidr -29, var run -29, cbr0 -30, kubeconfig
    -30, between -31, creat pod -31, namespac -31, worker -31, go -32, network json -32, pods -32, cni bin -33, opt cni
    -33, file etc -34, valu -34, check network -35, flannel conflist -35, support -35, forbidden -36, valid -37, connect
    to -39, containerd -39, opt -39, validat -39, conf -41, ready none -42, statu -43, bin -44, conflist -44, api -47,
    cidr -48, ls -50, apiserver -52, name -52, cannot -53, docker -56, invalid -56, pars -57, unauthoriz -68, sandbox
    plugin -69, kubelet -73
  conntrack-sysctl-readonly: >-
    * -120, conntrack max 133, kube proxy 112, sysf 105, writabl 104, max 79, conntrack 77, sys modul 77, writ sys 77,
    kube 71, modul nf 71, net netfilter 65, netfilter nf 65, nf conntrack 65, proxy 63, sys 61, writ 61, tmpf 59,
    conntrack parameter 56, max permiss 56, minikub 56, parameter 55, nf 52, max to 51, kind 50, lxc 46, modul 46, last
    45, minikub container 45, open proc 45, m2x8d 44, go 43, loop 42, work 42, exit 41, provisioner 41, the minikub 40,
    hashsiz 39, host 39, kernel 39, sys net 39, param 38, arch1 37, netfilter 37, rancher 37, sett 37, sysctl 37, v0 35,
    open 34, container 33, with exit 32, restart 31, crash loop 30, hashsiz operat 30, k3s 30, loop back 30, parameter
    hashsiz 30, k3s exit 29, net 29, crash 28, sett nf 28, coredn runn 27, go open 27, kind v0 27, last night 27, night
    27, went 27, went from 27, file system 26, generic 26, only file 26, work on 26, dual 25, dual stack 25, stack 25,
    ever 24, k3d v4 24, local path 24, node ip 24, path provisioner 24, per 24, permiss 24, permiss deni 24,
    successfully retriev 24, v1 linux 24, with k3s 24, arg 23, cgroup v1 23, in crash 23, insid 23, set sysctl 23, the
    server 23, v4 23, docker 22, k3s v1 22, successfully 22, exit with 21, go writ 21, retriev node 21, v1 the 21, v2
    21, go sett 20, retriev 20, sysctl net 20, core 19, path 19, cluster creat 18, line 18, only 18, operat not 18,
    report 18, set 18, stay 18, talo 18, to report 18, very 18, establish 17, k3s server 17, proxy is 17, can set 16,
    cannot set 16, conntrack tcp 16, exit when 16, fedora 16, host can 16, info rancher 16, iptabl proxier 16, is start
    16, k3s or 16, mid 16, only the 16, operat 16, proxy on 16, servic kube 16, statu 16, tak 16, the host 16, took 16,
    tri 16, try 16, us iptabl 16, v2 is 16, chang 15, for kube 15, not support 15, sinc 15, bin -15, code -15, container
    creat -15, file -15, label -15, nameserver -15, rpi -15, max pods -16, usr -16, flannel -17, mount -17, ago -18,
    apiserver -18, etcd -18, kube apiserver -18, kube system -18, kubernet -18, pod -18, connect -19, ipv4 -19, and runn
    -20, ci -20, k3s is -20, master v1 -20, net bridg -20, no proxy -20, plan master -20, pull back -20, bridg -21,
    error -21, fail -21, requir -21, server -21, control -22, control plan -22, manager -22, ready control -22, imag
    pull -23, master -23, pull -23, runn -23, init -25, kernel modul -26, k3s1 -28, v1 k3s1 -28, imag -32, max no -33,
    file or -49, no such -49, or directory -49, such -49, such file -49, directory -58
  container-memory-limit-too-low: >-
    * -136, memory limit 159, limit 155, init 114, runc init 105, low 90, memory 83, runc 81, too low 79, was oom 78,
    init was 75, minimum 75, limit too 72, task runc 69, caus proces 64, usag 63, resourc 62, container creat 59,
    container error 57, cgroup out 54, init total 54, kill 54, minimum memory 54, proces runc 54, sandbox 53, least 52,
    start 52, start fail 52, container 51, oom 51, allow 50, too 50, gfp kernel 49, creat pod 47, memory cgroup 46, peak
    46, byte 43, limit to 43, set memory 42, go gett 41, resourc limit 41, container memory 40, error 40, fail creat 40,
    writ 40, fail cannot 39, oom kill 39, read 38, run container 38, byt 37, mem 37, box 36, byt devic 36, devic or 36,
    gfp mask 36, invok 36, invok oom 36, killer gfp 36, mask gfp 36, or resourc 36, order oom 36, pipe 36, pod sand 36,
    sand 36, sand box 36, container task 35, go sett 35, killer 35, oom killer 35, pid 35, sandbox oci 35, start sandbox
    35, to set 35, mask 34, agent 33, proces go 33, total vm 33, writ sys 33, caus eof 32, gett the 32, gfp 32, the
    final 32, low should 31, should 31, should be 31, at least 30, current 30, error fail 30, gett 30, init pid 30,
    memcg 30, pid uid 30, start container 30, task 30, agent creat 29, eof unknown 29, metric 29, busy unknown 28, error
    container 28, apps 27, deployment 27, integer 27, is invalid 27, spec container 27, templat 27, the memory 27, valu
    is 27, cannot start 26, container that 26, coredn container 26, error error 26, fail can 26, go start 26, has stopp
    26, order 26, by peer 25, byt writ 25, connect reset 25, container start 25, kill memory 25, proces caus 25, read
    init 25, reset 25, reset by 25, to writ 25, warn fail 25, writ to 25, container go 24, peer 24, sandbox container
    24, spec 24, connect 23, coredn 23, pipe caus 23, vm 23, container proces 22, copy 22, data to 22, ds 22, flannel ds
    22, in byt 22, kube flannel 22, limit in 22, valu 22, bootstrap 21, bootstrap data 21, cgroup config 21, config for
    21, data 21, for proc 21, hook proces 21, memory kill 21, proc hook 21, sett cgroup 21, task oci 21, box fail 20,
    child pid 20, final 20, final child 20, from pipe 20, must 20, must be 20, set 20, total 20, uid 20, unknown 20, pod
    19, adj 18, broken 18, broken pipe 18, cri 18, eof 18, init broken 18, kill proces 18, oom scor 18, pid from 18,
    scor 18, scor adj 18, signal kill 18, to creat 18, writ init 18, burstabl 17, kubepod burstabl 17, over pod 17, sett
    17, befor 16, befor the 16, busy 16, configur 16, constraint 16, constraint constraint 16, crun vers 16, fail the
    16, fract 16, insid 16, insid the 16, kill constraint 16, meant 16, megabyt 16, need some 16, nodemask 16, nodemask
    null 16, null 16, resourc busy 16, run 16, runs 16, slip 16, start it 16, start the 16, successfully exit 16,
    terminat successfully 16, the container 16, the program 16, the usual 16, unit is 16, usual 16, what 16, caus fail
    15, creat fail 15, csi 15, csi node 15, pod sandbox 15, program 15, runtim vers 15, small 15, some 15, stopp 15, too
    small 15, allocat -15, fail proces -15, inotify -15, permiss -15, permiss deni -15, proc self -15, self -15, caus
    -16, containerd -16, etcd -16, java -16, plugin -16, configurat -17, error code -17, k3s server -17, many -17, rpc
    -17, rpc error -17, runc child -17, runc vers -17, runn -17, too many -17, wait -17, wait for -17, code -18, deni
    -18, el7 -18, el7 x86 -18, rootles -18, server -18, system -18, get -19, x86 -19, recommend -20, fail unabl -21,
    runc creat -21, docker error -22, open -23, kernel does -25, support cgroup -25, kubelet -26, docker -27, not
    support -28, daemon oci -29, desc fail -29, file -31, cannot set -32, creat cgroup -32, k3s -32, not join -32, or
    creat -32, join -43, warn no -45, support -73
  container-not-privileged: >-
    * -117, cap 170, privileg 144, ct 139, sys 136, dev kmsg 130, kmsg 130, lxc 129, proc 107, mount 105, mount proc 96,
    sys kernel 95, apply caps 92, caps 92, pivot 86, pivot root 86, dev 85, stay 84, kubelet open 82, to creat 81, adj
    75, oom scor 75, scor 75, scor adj 75, server exit 75, deni you 74, nat permiss 74, mount sys 73, apply 72, lxd 72,
    oom 70, operat not 70, proc sys 70, kmsg no 69, be root 66, not permitt 66, sys read 66, permitt 65, you must 64,
    capabilit 60, flag permiss 58, fully support 57, not fully 57, snapd 57, support snapd 57, system does 57, fully 56,
    caps operat 55, drop 55, deni 54, flag 54, guest 54, error mount 53, root 53, you 53, manager open 52, tabl nat 52,
    creat kubelet 51, devic 50, docker run 50, operat 50, open proc 49, cgroup doesn 48, k3s server 48, mode unknown 48,
    panic permiss 48, proces result 48, result devic 48, target 48, target mode 48, 443 rancher 47, k3s 47, sys vm 47,
    devic cgroup 45, exit with 45, must be 45, open dev 45, sysf 44, doesn match 43, kernel panic 43, at proc 42, cd 42,
    k0s controller 42, lx 42, minut 42, openvz 42, match target 41, proc to 41, dur container 40, only file 40, run 443
    40, system 40, use 40, controller 39, dur 39, error dur 39, result 39, code 38, container 38, err open 38, error
    system 38, kubernet 38, panic 38, singl 38, start container 38, be ran 37, error rancher 37, featur flag 37, flag
    when 37, hint 37, hint enabl 37, ignor the 37, in user 37, kubelet in 37, namespac featur 37, privileg flag 37, ran
    with 37, rancher must 37, runn outsid 37, the error 37, the privileg 37, to ignor 37, when runn 37, cgroup config
    36, config for 36, for proc 36, hook proces 36, lack 36, permiss 36, permiss deni 36, proc hook 36, proc proc 36,
    doesn 35, flag to 35, initializ iptabl 35, iptabl tabl 35, match 35, must 35, sett cgroup 35, talo 35, ago restart
    34, entrypoint 34, entrypoint sh 34, fail operat 34, ignor 34, of kubernet 34, restart second 34, user ns 34, v2
    entrypoint 34, vm overcommit 34, 443 33, docker error 33, init error 33, kernel 33, outsid 33, outsid of 33, snapd
    apparmor 33, watcher 33, can initializ 32, mode 32, rootf at 32, task oci 32, to apply 32, to rootf 32, to use 32,
    container manager 31, error prepar 31, featur 31, kernel security 31, ran 31, use it 31, not mount 30, overcommit
    memory 30, ping 30, updat 30, execut 29, iptabl v1 29, k0s 29, kubelet fail 29, mount overlay 29, proxmox 29, read
    29, enabl kubelet 28, file system 28, iptabl fail 28, proxmox lxc 28, the node 28, daemon fail 27, error 27,
    insufficient permission 27, permission to 27, rang 27, read only 27, remount 27, server 27, caus fail 26, initializ
    26, may 26, nat 26, overcommit 26, prepar 26, log 25, permitt unknown 25, security 25, sh 25, to updat 25, vps 25,
    execut command 24, exit fail 24, gnu linux 24, only 24, proces unabl 24, scal 24, this may 24, to call 24, container
    init 23, deeper 23, deeper inspect 23, fail unabl 23, for deeper 23, inspect for 23, microk8 inspect 23, microk8 is
    23, mount fail 23, mount tmp 23, open 23, run kubelet 23, runn use 23, sanity 23, smp 23, squashf 23, tabl 23, use
    microk8 23, daemon linux 22, docker 22, exe operat 22, exit 22, rancher rancher 22, self fd 22, admin 21, enabl 21,
    error execut 21, gnu 21, go fail 21, kubelet 21, net 21, rancher v2 21, runtim spec 21, to run 21, config 20, creat
    task 20, inspect 20, kubelet exit 20, on oops 20, oops 20, proc mount 20, second ago 20, set 20, spec 20, task for
    20, us 20, insufficient 19, kubernet install 19, caus proces 18, component 18, devic open 18, exe 18, linux 18,
    microk8 18, proces go 18, restart 18, rootf 18, self exe 18, x86 18, for container 17, manager 17, never 17, overlay
    17, talo task 17, ago 16, blkio 16, break 16, build 16, calico 16, calico node 16, cilium 16, container fail 16,
    container kube 16, coreo 16, deni open 16, detect 16, for node 16, gets 16, iptabl 16, k8s on 16, mount var 16, node
    never 16, portal 16, rancher 16, runn 16, second 16, server the 16, start start 16, vers build 16, virtual 16, cach
    15, container that 15, fail iptabl 15, given 15, hyperkub 15, init open 15, iptabl nat 15, is given 15, kind 15,
    kubelet start 15, might 15, nat docker 15, on host 15, only if 15, proc self 15, sbin iptabl 15, sep 15, shim task
    15, smp thu 15, start with 15, statu iptabl 15, than v1 15, they 15, tmp 15, ubuntu on 15, v1 can 15, v1 ubuntu 15,
    addres -15, apparmor deni -15, cgroupf -15, data -15, deni oci -15, deni operat -15, expect -15, fail err -15, fd
    permiss -15, file reopen -15, funct -15, funct not -15, gfp -15, gfp mask -15, implement -15, implement unknown -15,
    in proc -15, invok -15, invok oom -15, key -15, killer -15, killer gfp -15, limit -15, mask -15, mask gfp -15, not
    exist -15, not implement -15, oci permiss -15, oom killer -15, open sysctl -15, order -15, order oom -15, path -15,
    pi -15, pid comm -15, reopen fd -15, runtim cgo -15, start file -15, timeout -15, check -16, control -16, err fail
    -16, etcd -16, fil -16, ipv4 -16, ipv6 conf -16, max permiss -16, memory -16, mount point -16, mount rootf -16, no
    such -16, not enabl -16, point -16, reopen -16, rootf component -16, runn as -16, shar mount -16, such -16, allow
    -17, bus -17, bus connect -17, cgo -17, cgo pthread -17, connect operat -17, container runtim -17, get bus -17, init
    permiss -17, join -17, lib rancher -17, max user -17, need to -17, proces bpf -17, pthread -17, pthread creat -17,
    rancher k3s -17, relatim -17, runc init -17, rw -17, size -17, sourc -17, be set -18, daemon cannot -18, driver -18,
    id -18, k3d -18, k3d v4 -18, kill -18, mkdir -18, mount cgroup -18, net ipv6 -18, open suse -18, openat2 -18, own
    -18, pid -18, protocol -18, suse -18, system verificat -18, v4 -18, verificat -18, cgroup kubepod -19, child -19,
    ipv6 -19, noexec -19, setrlimit -19, sys user -19, to set -19, user max -19, usr -19, work -19, connect -20, daemon
    oci -20, encounter -20, fatal -20, ip unprivileg -20, k3s exit -20, nat tabl -20, nofil -20, port start -20, rlimit
    nofil -20, rlimit type -20, sett rlimit -20, tabl filter -20, type operat -20, unprivileg port -20, conf -21, do you
    -21, exist do -21, insmod -21, is mount -21, mount propagat -21, propagat -21, tabl does -21, to insmod -21,
    capability -22, capability cap -22, creat fail -22, exist -22, filter -22, not found -22, servic -22, unknown
    capability -22, attr -23, forward -23, hook exit -23, port -23, scop -23, self attr -23, such devic -23, tcp -23,
    ubuntu -23, writ -23, clone3 -24, comm -24, default -24, found -24, sysctl net -24, exit code -25, k3s vers -25,
    name -25, network -25, vers v1 -25, conntrack max -26, fail -26, get -26, type -26, eperm -27, error runn -27, need
    -27, nf -27, cannot -28, kubepod -28, mount on -28, root privileg -28, sysctl -28, var lib -28, child fork -29, info
    -29, ipv4 ip -29, start the -29, the child -29, you need -29, clon -30, etc -30, net bridg -30, unknown -30, as root
    -31, runc -31, lib -32, proc ns -32, systemd -33, bridg -35, ip -35, load -35, net netfilter -35, netfilter nf -35,
    os -35, profil -35, user -35, vers -36, argument -37, init -37, invalid argument -37, var -37, nf conntrack -40,
    rlimit -40, fs cgroup -43, max -43, sys fs -44, not support -46, conntrack -48, fs -49, dev pts -53, pts -53,
    invalid -56, netfilter -56, cgroup -64, sys net -73
  control-plane-option-invalid: >-
    * -114, oidc 158, admiss 144, admiss plugin 137, audit 131, audit policy 113, issuer 112, policy 101, etc kubernet
    95, authorizat 93, be specifi 86, api group 83, authori 82, invalid authenticat 82, sz 82, account issuer 81, mode
    79, unknown api 74, specifi 73, account 72, error unknown 72, servic account 72, kube apiserver 70, plugin 68,
    config unabl 67, api 65, authorizat mode 65, rbca 65, kubernet audit 64, sign key 64, zero 64, column 62, line
    column 62, server must 62, bit 56, too larg 56, authenticat 55, initializ admiss 55, larg 55, pod security 55, read
    file 55, valu 54, servic 53, file open 52, file 50, sign 50, the api 50, to read 50, etcd server 49, to initializ
    49, error open 48, kubernet 48, m1 48, must 48, mask 47, attempt 46, error 46, rang is 46, allow 45, only 44, the
    manifest 44, container exit 43, csv 43, apiserver 42, enc 42, exit 42, open etc 42, plugin pod 42, rke2 v1 42, key
    file 41, the kube 41, unknown 41, error on 40, kube 40, reject the 40, setting 40, yaml 40, edit 39, enabl admiss
    39, initializer 39, is too 39, port 39, sinc 39, token 39, v1 the 39, basic 38, basic auth 38, configurat 38, are
    requir 37, control 37, kubernet api 37, together 37, and servic 36, exit with 36, on line 36, security policy 36,
    error fail 35, ip rang 35, log 35, log file 35, address 34, config 34, configurat from 34, file and 34, apiserver
    container 33, egres 33, enabl 33, refus 33, var log 33, yaml no 33, auth 32, cluster ip 32, etc 32, line 32, reject
    32, selector 32, ensur 31, group 31, not valid 31, pars error 31, config open 30, configurat file 30, down 30, error
    invalid 30, from etc 30, read plugin 30, security 30, open 29, file fail 28, load audit 28, policy file 28, should
    28, should be 28, within second 28, also 27, an opt 27, file that 27, host must 27, initializ 27, invalid 27, its
    pod 27, not accept 27, server cannot 27, this vers 27, option 26, pod 26, read 26, accept 24, begun 24, begun start
    24, cannot read 24, gadget 24, has begun 24, id 24, must be 24, nam 24, url 24, default true 23, init admiss 23,
    opts code 23, pdt 23, pdt ago 23, sat 23, servic has 23, sinc sat 23, the host 23, 6443 was 22, apiserver servic 22,
    cach 22, opts 22, provider configurat 22, start up 22, kubernet bin 21, too 21, within 21, admiss control 20,
    apiserver exit 20, cent 20, cent os 20, command fail 20, file on 20, k8s 20, key 20, second 20, and disabl 19,
    default 19, determin 19, encrypt 19, external host 19, is unknown 19, not specifi 19, server 6443 19, specifi us 19,
    audit log 18, fail err 18, k8s io 18, overlapp 18, plugin plugin 18, rang 18, rke2 18, servic ip 18, valid 18, file
    path 17, host was 17, statu failur 17, usr lib 17, 6443 healthz 16, host 16, is requir 16, load usr 16, localhost
    6443 16, policy in 16, primary 16, rke v1 16, schem http 16, webhook 16, 6443 15, key no 15, lib systemd 15, open
    var 15, unit kube 15, yaml open 15, 8080 -15, bad -15, bootstrap -15, cloud -15, cloud provider -15, configurat etc
    -15, control proces -15, couldn open -15, data -15, err open -15, exit code -15, kubeconfig -15, kubelet servic -15,
    kubernet cloud -15, localhost 8080 -15, logtostderr -15, manifest kube -15, miss -15, open cloud -15, pem no -15,
    proxy -15, rancher -15, registry -15, servic fail -15, system -15, worker -15, yaml line -15, acces -16, args -16,
    bin -16, green -16, k0scontroller -16, own -16, read kubelet -16, red -16, user -16, cni -17, container policy -17,
    etc container -17, invalid valu -17, not allow -17, permiss -17, permiss deni -17, policy json -17, root -17, start
    -17, the node -17, due -18, due to -18, err invalid -18, format -18, http -18, kubernet pki -18, lib kubelet -18,
    pem -18, pki -18, pki apiserver -18, runn -18, spec -18, statu exec -18, validat -18, apiserver key -19, be one -19,
    couldn -19, disabl plugin -19, exist -19, file err -19, k3s -19, kubelet conf -19, not proces -19, proces -19,
    proces manifest -19, ssl -19, the request -19, calico -20, issuer certificat -20, kind -20, load -20, type -20,
    credential -21, imag -21, runtim -21, stat -21, containerd -22, docker -22, invalid configurat -22, name -22, token
    is -22, var lib -22, found -23, json no -23, read only -23, set -23, api vers -24, discovery -24, find -24, manifest
    file -24, pleas -24, after -25, vers -25, kubelet config -26, level -26, kubernet manifest -27, request -27, deni
    -28, kubernet kubelet -28, usr bin -28, creat -29, invalid plugin -29, network -29, to load -29, ca -30, addres -31,
    config yaml -32, run -32, no api -33, config file -36, certificat -38, json -38, kubeadm -38, conf -45, node -47,
    kubelet -87
  cpu-count-too-low: >-
    * -111, cpus 160, cor 91, cpu 91, less 83, num cpu 79, num 77, vm 71, cpu count 63, availabl cpus 60, count 59, mem
    57, small 57, less than 53, at least 49, least 49, init 46, than 46, stop 43, minikub 41, availabl 40, cloud init
    40, init error 40, init kubeadm 40, request cpu 40, of availabl 39, count is 38, be availabl 37, but kubernet 37,
    cor docker 37, has less 37, least to 37, requir at 37, than cpus 37, kubernet requir 36, number 36, number of 36,
    insufficient cor 35, preflight 35, cloud 34, init ignor 34, kubeadm 34, request 34, capacity 32, kubelet node 32,
    than the 32, have enough 31, kubeadm init 31, enough 30, preflight preflight 30, used 30, requir 29, didn 28, didn
    have 28, node didn 28, rke2 server 28, kube system 27, system kube 27, execut 26, rke2 26, kube proxy 24, rsrc
    insufficient 24, for control 23, is less 23, only one 23, configur 22, kubeadm and 22, node worker 22, phas
    preflight 22, rsrc 22, to rsrc 22, too low 22, ask 21, ask for 21, cor request 21, cpus of 21, is greater 21, node
    21, the availabl 21, the number 21, two 21, resourc 20, few 19, minikub start 19, too few 19, allow 18, execut phas
    18, node has 18, plan node 18, proxy 18, the node 18, insufficient 17, cpus is 16, error execut 16, exit due 16,
    phas 16, init kubernet 15, m1 15, stdout 15, command -15, shar -15, cpu cgroup -16, default -16, devmapper -16, pool
    -16, system -16, the minimum -16, content -17, content proc -17, error -17, fail to -17, file content -17, proc -17,
    proc sys -17, sys net -17, net -18, nod -18, all -19, dry -19, dry run -19, run ignor -19, minimum -20, cfs -21, cpu
    cfs -21, exist -21, sys -21, vers -21, warn num -22, availabl less -23, for kubernet -23, has availabl -23, memory
    docker -23, only has -23, requir for -23, container -24, error file -24, file -27, set -31, cgroup -32, mb -35, mb
    is -35, mem the -35, minimum mb -35, ram -35, ram mb -35, system ram -35, the system -35, memory -36
  cpu-level-unsupported: >-
    * -99, microarchitectur 156, opcod 149, sigill 141, x86 140, armv6l 139, sse4 133, ill 129, statu ill 129, processor
    126, goarm 121, illegal instruct 112, instruct 112, result core 110, dump 107, x86 v2 94, illegal 93, goamd64 89,
    core dump 86, core 79, cpu 79, raspbian 77, zero 77, talo 72, isa 71, than requir 70, v2 70, hardwar 68, it cannot
    68, vfpv3 68, pi 67, point 67, fatal glibc 63, glibc error 63, level 63, model name 63, graviton 62, float 59, run
    52, is lower 50, bas 44, exit code 43, run on 43, lower than 42, only be 41, program can 41, arm 40, right after 40,
    after the 39, code dump 39, cpu does 39, driver exit 39, dump statu 39, error cpu 39, rebuilt 39, rev 39, right 39,
    support x86 39, boot 38, digest 38, ip sp 38, raspberry pi 38, search 38, sp 38, sp error 38, csi node 37, rocky 37,
    cor 35, csi 35, exit 35, featur 35, model 35, can only 34, away 33, kvm 33, lower 33, ones 33, runs 33, runs on 33,
    sun 33, armv6l gnu 32, common 32, error in 32, fatal 32, last stat 32, stat terminat 32, invalid 31, k3s servic 31,
    proxmox 31, straight 31, cannot run 30, not sync 30, to kill 30, be run 29, exit on 29, lib64 libc 29, or higher 29,
    grep 28, program 28, binary 27, de 27, fpu 27, msr 27, pse 27, sse 27, sse2 27, the kernel 27, tsc 27, pc 26, us 26,
    amd64 25, goroutin runn 25, lib64 25, goroutin 24, kernel panic 24, last 24, lock to 24, extension 23, gnu linux 23,
    loop 23, support 23, alpin 22, on ec2 22, or later 22, raspberry 22, servic fail 22, this vers 22, vers of 22, with
    result 22, worker 22, amazon 21, amazon linux 21, code 21, error this 21, imag 21, usr bin 21, later 20, result 20,
    thread 20, attempt to 19, echo 19, exit exit 19, higher 19, install cni 19, k8s install 19, requir 19, term receiv
    19, attempt 18, docker container 18, fail with 18, int 18, main proces 18, only 18, servic main 18, the same 18,
    architectur 17, byt 17, crio servic 17, linux kubeadm 17, lock 17, runtim 17, stat 17, armv6 16, auto 16, bin calico
    16, black 16, built on 16, command creat 16, creat statu 16, cryptographic 16, gnu 16, half 16, hid 16, hyprioto 16,
    id imag 16, imag command 16, instruction 16, kvm64 16, load 16, ls 16, minut 16, newer 16, on rhel 16, port nam 16,
    pretty 16, pretty name 16, qemu64 16, statu port 16, sw 16, the cpu 16, thos 16, build 15, container id 15, driver
    15, lack 15, main 15, sle 15, term 15, v7l 15, back off -15, crash loop -15, featur gate -15, gate -15, kubelet
    servic -15, loop back -15, plugin -15, user -15, with error -15, container -16, lib -16, logg -16, not support -16,
    paus -16, pleas -16, policy -16, rpi -16, time -16, el8 -17, el8 x86 -17, executabl -17, exit with -17, found -17,
    free -17, off -17, rancher -17, root -17, token -17, weight -17, writ -17, back -18, cpu cgroup -18, exec -18,
    execut -18, file -18, kubernet -18, max -18, miss -18, abort -19, cluster -19, disabl -19, not terminat -19, runc
    did -19, terminat successfully -19, memory -20, signal -20, vers is -20, mem -21, shar -21, successfully -21, use
    -21, containerd -22, statu failur -22, symbolic -22, cfs -23, cpu cfs -23, el7 x86 -23, num -23, num cpu -23, v1
    -23, valu -23, el7 -24, error -24, failur -24, fatal msg -24, level fatal -24, etcd -25, msg -27, server -28,
    armbian -29, statu kill -30, kubelet -31, runc -31, start -31, ubuntu -31, fail -33, vers -34, code exit -36, fail
    to -38, fault -40, fault core -40, segmentat -40, segmentat fault -40, exit statu -43, cgroup -46, result exit -64
  cri-plugin-disabled: >-
    * -129, disabl plugin 130, disabl 125, runtim v1alpha2 110, servic runtim 105, unknown servic 100, containerd io 73,
    plugin 73, gett 70, code unimplement 68, unimplement 68, creat kubelet 64, cri 61, unknown 61, v1alpha2 runtim 60,
    rpc 59, rpc error 59, grpc 58, grpc v1 58, v1alpha2 56, runtim 55, connect validat 53, packag 53, runtim api 50,
    v1alpha2 imag 50, api for 49, validat cri 49, desc unknown 48, fail rpc 48, restart 48, gett statu 47, of runtim 47,
    statu of 47, start containerd 46, v1 45, plugin cri 44, remot 44, runtim rpc 44, containerd config 43, io 42, list
    40, v1 cri 40, ubuntu containerd 39, err rpc 38, not ready 38, load plugin 37, servic connect 37, validat servic 37,
    containerd sock 36, imag rpc 36, kubelet get 36, run containerd 36, unimplement desc 35, containerd cri 34, cri v1
    34, for endpoint 34, toml 34, config toml 33, level 33, servic 33, some 33, statu 33, to creat 33, go statu 30, imag
    servic 29, kubeadm v1 29, sett 29, sett up 29, sinc the 29, endpoint 28, get remot 28, go 28, output remot 28,
    reason 28, remot runtim 28, runtim typ 28, typ 28, typ vers 28, ignor 27, remot go 27, vers fail 27, becom 26,
    containerd from 26, download 26, exit statu 26, found 26, ready 26, creat 25, cri plugin 25, docker and 25, etc
    containerd 25, for docker 25, from runtim 25, imag 25, made 25, offer 25, pull imag 25, runs 25, statu from 25,
    under 25, can use 24, containerd container 24, err 24, from docker 24, is disabl 24, noth 24, sudo 24, then 24,
    execut 23, info 23, kubeadm config 23, level info 23, main proces 23, msg gett 23, plugin is 23, pull 23, servic
    main 23, docker 22, endpoint run 22, for cri 22, not found 22, validat 22, fatal 21, kubelet servic 21, main 21, msg
    21, kubelet the 20, kubernet node 20, node agent 20, proces exit 20, servic kubelet 20, the kubernet 20, the node
    20, use 20, an updat 19, code exit 19, config file 19, creat the 19, distributor 19, ignor preflight 19, preflight
    error 19, sinc 19, sudo kubeadm 19, updat 19, vers of 19, x86 19, configurat file 18, containerd vers 18, yaml 18,
    fatal msg 17, level fatal 17, machin 17, configurat 16, container 16, fail pull 16, imag fail 16, in chain 16, no
    credential 16, no valid 16, node 16, provider in 16, provider no 16, valid provider 16, ce 15, chain 15, dnf 15,
    docker ce 15, el7 15, el7 x86 15, fresh 15, install 15, now 15, only 15, output level 15, pre 15, ran 15, rocky 15,
    runtim fail 15, systemctl enabl 15, type io 15, executabl -15, runtim servic -15, connect no -16, dial unix -16,
    exit fail -16, file or -16, init -16, join -16, kubelet exit -16, no such -16, or directory -16, sock connect -16,
    such -16, such file -16, support -16, the api -16, too -16, var lib -16, warn -16, conf -17, directory -17, imag
    registry -17, join cluster -17, kops -17, kops kubernet -17, load toml -17, not yet -17, startup -17, startup rpc
    -17, wait -17, wait for -17, crictl -18, yet -18, endpoint unix -19, thes -19, tls -19, unix var -19, add -20, creat
    cri -20, cri servic -20, crio crio -20, crio sock -20, error fail -20, run crio -20, be set -21, cannot be -21, cni
    -21, config path -21, containerd fail -21, imag api -21, is provid -21, path is -21, provid -21, set when -21,
    snapshotter -21, sock rpc -21, when config -21, com -22, containerd -22, desc connect -22, includ -22, io containerd
    -22, not includ -22, socket -22, unavailabl desc -22, unix -22, cri expect -23, expect -23, kubeadm init -23, name
    nvidia -23, true -23, uri -23, vx -23, runtim name -24, cat -25, cat etc -25, nvidia -25, path -25, set -25, default
    runtim -26, error invalid -26, invalid plugin -26, plugin config -26, cri containerd -27, kubernet v1 -27, cannot
    -28, dial -28, dockerd sock -29, run cri -29, registry -30, cgroup true -31, systemd cgroup -31, var -32, default
    -33, code unavailabl -34, kubelet -35, name -35, cri dockerd -36, dockerd -36, output rpc -36, run kubelet -36, to
    run -36, systemd -37, unavailabl -38, containerd startup -39, io v2 -39, cgroup -42, v2 -42, for containerd -43, run
    -44, kubernet -45, cri error -46, crio vers -47, crio -51, invalid -51, code -62, runtim v1 -69
  cri-version-unsupported: >-
    * -128, v1alpha2 139, minimum 125, docker vers 108, unsupport docker 108, vers is 96, client 95, api vers 94, newer
    83, api is 77, connect cri 77, containerd containerd 77, implement for 77, client is 76, vers 76, runtim v1 75, api
    73, check 73, runtim vers 73, support api 73, than 73, kubernet v1 70, docker api 68, is older 68, new 66, component
    65, defin format 65, fail execut 65, format json 65, info format 65, json output 65, of imag 65, output flag 65,
    below 64, older 64, size of 64, imag exampl 62, older than 61, exampl org 57, id 57, runtim api 57, implement 56,
    minimum support 56, newer than 56, not implement 56, size 56, the detect 56, crio vers 55, docker 55, org 55,
    endpoint unix 54, requir vers 54, containerd ds1 53, ds1 53, execut docker 53, not set 53, system verificat 53,
    unimplement desc 53, v1 is 53, exampl 52, runtim 52, containerd vers 51, kubernet 51, json 50, verificat 49, error
    system 48, format 48, too new 48, containerd 47, error exit 47, sock rpc 46, verificat unsupport 46, found on 45,
    kubelet validat 45, support 45, imag 44, on host 42, crio 41, detect 41, docker info 39, none 39, runtim servic 39,
    maximum 38, cri v1 37, os 37, output 37, join cluster 36, run 36, zero 36, arm64 v8 35, desc unknown 35, linux arm64
    35, run kubelet 35, the minimum 35, unix 35, unsupport 35, v8 35, gmt 34, ii 34, sat 34, sinc sat 34, code
    unimplement 33, io v2 33, ok 33, os imag 33, unimplement 33, wk 33, in component 32, is too 32, respawn 32, respawn
    in 32, set 32, statu component 32, arm64 31, is support 31, linux 31, support only 31, ce illegal 30, check docker
    30, code sinc 30, component kubelet 30, containerd io 30, docker fail 30, illegal 30, illegal zero 30, k0s v1 30,
    minimum requir 30, prefix 30, prefix vers 30, unix var 30, vers component 30, web is 30, zero prefix 30, bullsey 29,
    crio crio 29, crio sock 29, debian gnu 29, kops 29, kops kubernet 29, kubelet docker 29, run crio 29, servic runtim
    29, to run 29, unknown servic 29, code 28, execut 28, inspect 28, inspect imag 28, kubelet container 28, machin 28,
    not yet 28, pars docker 28, paus 28, to check 28, to inspect 28, yet 28, desc 27, kubelet 27, unix run 27, vers v1
    26, error is 25, exit 25, gnu 25, gnu linux 25, old minimum 25, skipp 25, to pars 25, v1 k0s 25, vers ce 25, web 25,
    flag provid 24, for endpoint 24, not defin 24, provid but 24, verificat fail 24, with docker 24, debian 23, imag api
    23, preflight 23, servic connect 23, the kubelet 23, ubuntu 23, validat servic 23, client vers 22, deb11u4 22, defin
    22, exit statu 22, join 22, run cri 22, see docker 22, sock 22, bas on 21, bundl 21, but cgroup 21, cgroup name 21,
    cgroup per 21, cgroup root 21, client ca 21, config node 21, config runtim 21, containerd github 21, creat container
    21, creat devic 21, creat kubelet 21, default to 21, devic plugin 21, enabl but 21, enabl true 21, host 21, in
    memory 21, manager object 21, manager with 21, memory stat 21, node config 21, none topology 21, not specifi 21, now
    21, object 21, object bas 21, on node 21, open 21, per 21, per qos 21, plugin manager 21, policy name 21, qos enabl
    21, root was 21, runtim cgroup 21, specifi default 21, start controller 21, topology 21, topology manager 21, true
    21, user 21, verifi 21, name 20, qos 20, stor 20, bas 19, cri socket 19, devic 19, ds1 ds1 19, kubelet rpc 19,
    preflight preflight 19, sanity 19, scop 19, v1 cri 19, v1 imag 19, vers docker 19, fail container 18, flight 18,
    flight check 18, io 18, k0s 18, pre flight 18, preflight runn 18, runn pre 18, check fail 17, container manager 17,
    controller 17, crictl 17, dockerd error 17, msg validat 17, not ready 17, policy 17, pre 17, preflight some 17,
    remot 17, some 17, some fatal 17, synchronizat container 17, api group 16, cannot validat 16, client to 16,
    component config 16, config for 16, config k8s 16, docker systemd 16, dockerd 16, for api 16, group kubelet 16, io
    kubeproxy 16, is docker 16, is much 16, kubeadm cannot 16, kubeproxy 16, kubeproxy config 16, much 16, much newer
    16, newer v1 16, not support 16, os ubuntu 16, proces exit 16, remot vers 16, stabl 16, system 16, systemd check 16,
    to stabl 16, v1 fall 16, v1 runtim 16, validat component 16, warn kubeadm 16, warn swap 16, activ activat 15,
    activat auto 15, auto 15, auto restart 15, ca crt 15, com containerd 15, crt 15, down 15, exit exit 15, fatal error
    15, github 15, github com 15, is down 15, kubelet config 15, kubernet pki 15, none v1 15, pki 15, pki ca 15, pod
    synchronizat 15, ready none 15, restart result 15, rol 15, skipp pod 15, statu rol 15, synchronizat 15, upgrad your
    15, v1 15, with kubernet 15, cri runtim -15, endpoint -15, error -15, error file -15, funct -15, install -15,
    kubeadm v1 -15, request -15, run containerd -15, the packag -15, vers rpc -15, at unix -16, desc connect -16, docker
    daemon -16, for docker -16, get docker -16, imag rpc -16, incompatibl -16, is lower -16, kubelet the -16, kubernet
    node -16, lib -16, main -16, main proces -16, node agent -16, oci -16, path -16, result -16, servic main -16, the
    kubernet -16, too low -16, unavailabl desc -16, v1alpha2 imag -16, wait -16, btrf -17, container runtim -17, driver
    btrf -17, graph -17, graph driver -17, init us -17, low -17, shim -17, us kubernet -17, age -18, age vers -18, api
    server -18, cgroup -18, connect to -18, rol age -18, support for -18, to get -18, usr -18, with result -18,
    authenticat -19, code exit -19, dial unix -19, directory -19, docker containerd -19, dockershim -19, exec -19, gett
    statu -19, of runtim -19, pull -19, statu of -19, control -20, fail with -20, k8s -20, kubelet v1 -20, load plugin
    -20, miss -20, not found -20, servic containerd -20, start kubelet -20, args container -21, config toml -21,
    containerd servic -21, kubeadm args -21, kubelet kubeadm -21, kubelet vers -21, packag -21, args -22, containerd
    container -22, dial -22, etcd vers -22, for kubernet -22, get -22, the specifi -22, v1 the -22, agent -23,
    certificat -23, go -23, cannot -24, http -24, task -24, v3 -24, vers build -24, config -25, couldn -25, error cri
    -25, init -25, runn output -25, configurat -26, cri container -26, docker sock -26, driver -26, local -26, lower
    -26, lower than -26, not runn -26, runtim containerd -26, unsupport cri -26, servic -27, servic fail -27, start
    containerd -27, toml -27, us -27, etcd -28, gett -28, kubelet unsupport -28, plugin io -28, build -29, code
    unavailabl -29, connect -29, invalid -29, runtim endpoint -29, start -29, run docker -30, the docker -30, unavailabl
    -30, determin runtim -31, load -31, v1alpha2 runtim -32, kernel vers -33, el7 x86 -34, determin -35, to determin
    -35, unabl -36, unabl to -36, file -37, than the -37, kernel -42, plugin cri -44, runtim v1alpha2 -47, disabl -48,
    x86 -48, connect validat -49, api for -54, validat cri -54, disabl plugin -56, kubeadm -62, plugin -67
  csr-not-approved: >-
    * -115, csr 205, pend 145, sign 116, serv certificat 90, sign request 88, still 87, tls internal 84, request 79,
    internal error 75, serv 74, availabl for 68, condit 65, certificat request 64, request was 64, rotat 64, sign tim
    64, internal 61, backoff 60, the kubelet 59, http 10250 57, error tls 54, remot error 54, approv 52, remot 52, not
    sign 50, reach 48, go 47, is deni 47, 10250 46, request is 46, the condit 46, bootstrap 43, tls 43, system 42, this
    node 42, talo 41, availabl 40, cert 40, kubelet 40, bootstrap q1w2e3 38, deni 38, q1w2e3 38, reason 38, key and 37,
    system bootstrap 36, system web 36, certificat 35, wait 35, web 35, deny 33, kubernet io 33, apiserver client 32,
    install the 32, limit 32, logs kube 32, out wait 32, appear 31, error from 31, io kube 31, kubectl 31, node is 31,
    binary 30, 10250 container 29, client kubelet 29, container logs 29, no resourc 29, resourc found 29, server get 29,
    with api 29, no valid 27, unabl 27, unabl to 27, logs 26, necessary 26, certificat go 25, credential 25, hyperkub
    25, io 25, kubelet system 25, never 25, okd 25, openshift 25, server node 25, valid 25, w2 25, operator 24,
    requestor 24, serviceaccount 24, v1 runtim 24, watch v1 24, http 23, install 23, is still 23, issu 23, node 22,
    resourc nod 22, runtim 22, to retriev 22, anonymou 21, anonymou cannot 21, clas fail 21, join 21, kube 21, system
    anonymou 21, vendor k8s 21, error refresh 20, k8s kubelet 20, kubelet static 20, pod controller 20, pod statu 20,
    refresh 20, refresh pod 20, static pod 20, vendor 20, wait for 20, asks 19, certificat and 19, controller error 19,
    controller k8s 19, err unauthoriz 19, error error 19, found 19, name 19, static 19, to watch 19, after an 18,
    controller fail 18, creat new 18, error node 18, go no 18, machin 18, new one 18, node after 18, or creat 18,
    retriev 18, retry error 18, talo controller 18, talo task 18, the ca 18, true 18, allow 17, alpha 17, and certificat
    17, api client 17, certificat for 17, client to 17, creat api 17, detect server 17, establish 17, establish connect
    17, for serv 17, generat 17, here 17, messag 17, obtain 17, only if 17, plan node 17, server vers 17, an upgrad 16,
    bind 16, cgroup name 16, client request 16, container 16, creat cluster 16, discover 16, docker servic 16, from http
    16, http tls 16, info from 16, initial 16, kubelet bootstrap 16, name system 16, runtim cgroup 16, server 6443 16,
    slic docker 16, the certificat 16, the node 16, tim 16, tim out 16, uniqu 16, upgrad 16, vers v1 16, container
    manager 15, error fetch 15, from server 15, itself 15, keys 15, manager 15, node with 15, one 15, statu error 15,
    successfully 15, task 15, befor -15, connect -15, creat resourc -15, io is -15, resourc certificatesigningrequest
    -15, tcp -15, token -15, kubelet cannot -16, run kubelet -16, exampl -17, ip -17, is valid -17, server -17,
    bootstrap cannot -18, certificatesigningrequest -18, certificatesigningrequest certificat -18, etcd -18, group -18,
    kubelet is -18, to run -19, start -21, run -22, expir certificat -23, tls expir -23, new node -25, not found -25,
    show -25, the new -25, x509 certificat -25, self -26, self sign -26, bad -27, system coredn -27, x509 -27, coredn
    -28, fail -31, cannot -33, fail to -33, cannot creat -34, sign by -34, creat certificat -35, error -40, expir -41
  dangling-symlink: >-
    * -111, symbolic 145, not dir 129, symlink 112, dangl 103, broken 101, eval 101, mkdir 96, file exist 94, cni
    already 81, exist and 81, level 74, path to 74, dir 73, link 73, mkdir var 73, exist 69, get the 68, opt cni 67,
    full 64, sym 63, data 58, extract data 56, link to 56, pods file 54, extract 53, cni 51, log pods 50, opt 49, to get
    45, root 43, symbolic link 43, broken symbolic 40, to data 40, creat 39, get 39, var log 39, creat temp 37, var 36,
    err 35, locat 35, path 35, root directory 35, creat etcd 34, etcd fail 34, directory 33, lib docker 33, data no 32,
    err error 32, after reboot 31, reboot 30, containerd file 29, instanc 29, internal 29, temp 29, volum 29, crash loop
    28, logs root 28, loop 28, pod logs 28, crash 27, modul 27, or directory 27, creat pod 26, docker fail 26, docker no
    26, for var 26, kubelet no 26, log 26, logs 26, bin var 25, cd 25, data bin 25, file or 25, srv 25, lstat 24, root
    var 24, directory var 23, generat container 23, generat spec 23, path for 23, spec 23, spec fail 23, stor 23, to
    initializ 23, ephemeral 22, generat 22, jan 22, jan var 22, pods no 22, rancher k3s 22, root jan 22, to generat 22,
    initializ 21, lib rancher 21, error creat 20, mount 20, pods 20, after 19, lib etcd 19, unabl 19, unabl to 19,
    already exist 18, data docker 18, ls 18, no such 18, root root 18, servic kubelet 18, such file 18, applicat 17,
    applicat container 17, bash 17, bin mkdir 17, creat it 17, data to 17, disk and 17, docker applicat 17, enter 17,
    err fail 17, gone 17, gone or 17, is gone 17, kubelet the 17, kubernet node 17, mount program 17, move 17, neither
    17, node agent 17, nor 17, often 17, program can 17, should be 17, stand 17, start docker 17, such 17, the kubernet
    17, then 17, to another 17, was replac 17, wher 17, container engin 16, not mount 16, replac 16, should 16, the
    directory 16, var lib 16, dockerd 15, fail with 15, noth 15, program 15, rancher 15, result exit 15, with result 15,
    container creat -15, loopback -15, run docker -15, too -15, containerd mkdir -16, data dir -16, dev -16, found -16,
    not found -16, stat var -16, creat overlay -17, docker tmp -17, overlay mount -17, overlay2 merg -17, server -17,
    daemon mkdir -18, docker overlay2 -18, imag -18, merg -18, not exist -18, plugin -18, var run -18, veth -18, cgroup
    -19, containerd -19, dir var -19, mount to -19, open var -19, read -19, snap -19, snapshot -19, to var -19, bridg
    -20, kubelet pods -20, tmp -20, vers -21, error -22, overlay2 -22, bin -23, exec -23, v1 -24, fail -25, overlay -26,
    run -27, start daemon -27, rout -29, daemon -32, deni -32, devic -32, permiss deni -32, data root -33, open -35,
    permiss -35, kubelet mkdir -37, lib kubelet -52, kubelet -53
  datastore-unreachable: >-
    * -107, postgr 176, pq 169, datastor 165, mysql 153, sqlstat 151, mariadb 138, kine 134, tcp 2379 107, connection
    106, databas 104, for user 103, 2379 connect 89, ping connect 89, 5432 87, error context 87, connect 85, to ping 83,
    latest 80, ssl 80, storag endpoint 75, key was 72, ping 72, datastor endpoint 71, redact 69, gave 66, 3306 64, to
    list 64, lan 61, deni for 60, gadget 60, password 60, role 60, tcp 3306 60, endpoint 58, pq ssl 58, ssl is 58, tcp
    58, the server 58, bad 57, fatal 56, enabl on 55, chang 54, rang on 54, whil rang 54, context deadlin 52, 2379 51,
    connect dial 51, driver 51, many 51, specifi 51, 2379 vers 49, error external 49, user 49, pq password 47, k3s
    servic 46, external etcd 45, storag 45, 3306 connect 44, dial tcp 44, kine dial 44, vers get 44, too 43, acces deni
    42, backend 42, block 42, context 42, k3s k3s 42, acces 41, both 41, etcd vers 41, k3s is 41, nil err 41, not enabl
    41, kine pq 40, server k3s 40, nil 39, creat leas 38, endpoint postgr 38, factory 38, factory context 38, http 2379
    38, key 38, leas error 38, long 38, storag factory 38, too long 38, error whil 37, redact tcp 37, vers dial 37, user
    k3s 36, rang 35, go error 34, error creat 33, password authenticat 33, connect connect 32, fail for 32, list 32, not
    permitt 31, permitt 31, log 30, deni 29, leas 28, too many 27, msg start 26, 2379 nil 25, becaus 25, deadlin 25,
    deadlin exceed 25, noth 25, prepar 25, prepar server 25, the unit 25, then 25, to http 25, becaus of 24, enabl 24,
    flush 24, infra 24, nil nil 24, remain 24, reserv for 24, authenticat fail 23, reserv 23, start controller 23, conn
    22, down or 22, host 22, info msg 22, is wrong 22, level info 22, manager with 22, minut 22, previou 22, refus the
    22, start without 22, the addres 22, with previou 22, authenticat 21, db1 21, error 21, etcd local 21, server cannot
    21, server creat 21, setting 21, without its 21, component kine 20, couldn fetch 20, creat subnet 20, either 20,
    fetch network 20, in component 20, io sh 20, k3s 20, or etcd 20, respawn 20, respawn in 20, subnet manager 20, be
    reach 19, component 19, connect refus 19, external 19, fetch 19, login 19, non 19, srv1 19, cannot be 18, conn conn
    18, conn max 18, connect pool 18, creat storag 18, databas connect 18, from v1 18, host is 18, idle 18, idle conn
    18, io v1beta1 18, is down 18, kubespray 18, lifetim 18, max idle 18, max lifetim 18, max open 18, network config
    18, node k8s 18, open conn 18, pool max 18, reach 18, runs on 18, ssl ca 18, the datastor 18, upgrad from 18, v1 to
    18, ca pem 17, dial 17, ready master 17, servic activ 17, start sinc 17, thre 17, to v1 17, upgrad 17, wrong 17,
    cannot start 16, cd 16, cmd 16, etc ssl 16, etcd ssl 16, fail to 16, go 16, kubernet prepar 16, level 16, master v1
    16, misconfigur error 16, none 16, part 16, start kubernet 16, v1beta1 16, without 16, zv 16, 4001 15, controller
    15, etc 15, fail connect 15, kubernet fail 15, refus 15, runs 15, tcp 4001 15, the connect 15, 8080 -15, after -15,
    desc -15, endpoint build -15, getsockopt -15, getsockopt connect -15, handshak -15, kubelet -15, logg -15, logg
    driver -15, namespac -15, return -15, tabl -15, to dial -15, unix kine -15, validat -15, 8080 connect -16, aliyunc
    -16, aliyunc com -16, identity -16, init -16, k3d -16, k3d vers -16, kubeadm -16, mapp -16, remot -16, resourc -16,
    support -16, systemd -16, v5 -16, vers v5 -16, 443 -17, databas is -17, endpoint http -17, fail -17, find -17, get
    -17, is lock -17, kine sock -17, member -17, node -17, stat -17, statu -17, storag backend -17, sudo -17, tim -17,
    tim out -17, type -17, unhealthy -17, v1 -17, backend is -18, defin -18, expect -18, is full -18, not defin -18,
    ownership -18, peer -18, rancher -18, receiv -18, rm -18, sett -18, shut -18, shut down -18, to 2379 -18, token -18,
    two -18, writ -18, xxx -18, add -19, addres -19, agent -19, amd64 -19, call -19, connect from -19, container -19,
    disk is -19, error dial -19, full -19, initializ -19, network -19, proxy -19, rpc -19, size -19, stor -19, unix -19,
    worker -19, core -20, http localhost -20, index -20, lib -20, runn -20, system -20, time -20, var lib -20, cgroup
    -21, connect tunnel -21, kube -21, tcp 6443 -21, tcp 8080 -21, tunnel -21, com -22, ip -22, localhost -22, one -22,
    operat -22, tcp 2380 -22, data -23, read -23, respons -23, var -23, 2380 -24, 6443 connect -24, attempt -24, default
    -24, docker -24, flag -24, kernel -24, to get -24, databas disk -25, disk imag -25, imag is -25, invalid -25, is
    malform -25, name -25, daemon -26, pull -26, runtim -26, check -27, connect to -28, lock -28, took too -28, spac
    -29, took -29, certificat -30, colon -30, unabl -30, unabl to -30, found -31, request -31, 6443 -32, sock -32, 2379
    err -33, cluster -33, api -34, to connect -34, unknown -35, imag -36, storag driver -37, file is -43, disk -54, file
    -54, malform -54
  directory-permissions: >-
    * -115, permission 190, ownership 148, owner 128, acces 117, open 116, own 112, permiss 110, rw 106, permiss deni
    91, readabl 90, writeabl 90, writabl 75, wrong 74, newgrp 73, to acces 68, insecur 62, data directory 61, acces data
    60, open etc 59, cannot acces 56, chmod 55, lib calico 55, permission to 55, bad 54, connect permiss 54, node fail
    54, writ var 54, drwxr 53, drwxr xr 53, to open 53, try 53, chown 51, may 51, to provider 51, deni 50, root root 48,
    rw root 48, docker sock 47, exit due 47, run docker 46, sudo 45, back 44, root 44, to writ 44, dial unix 43, etcd
    error 42, node 42, open var 42, harden 41, sock connect 41, daemon socket 40, deni whil 40, directory 40, error
    cannot 40, insufficient permission 40, must be 40, pod fail 40, socket at 40, calico node 39, must 39, to host 39,
    whil try 39, aks 38, due 38, due to 38, node every 38, profil 38, sock 38, start etcd 38, try to 38, every pod 37,
    fresh 37, writ 37, your 37, admiss 36, provider 36, etc 35, gid 35, kubelet operat 35, micro k8s 35, operat not 34,
    too 34, chang 33, dial 33, nobody 33, nogroup 33, servic 33, sock the 33, volum 33, yaml permiss 33, exist 32, uid
    32, lack 31, to start 31, container with 30, every 30, export 30, k3s yaml 30, management 30, micro 30, nfs 30,
    rancher container 30, srv 30, xr 30, at unix 29, backup 29, calico nodenam 29, insufficient 29, nodenam 29, rke2
    server 29, root may 29, acces the 28, be still 28, corefil 28, desir 28, etc coredn 28, imag with 28, in etc 28,
    might be 28, mnt 28, pod 28, root usr 28, servic might 28, servic on 28, start up 28, still start 28, the servic 28,
    apiserver 27, db 27, directori 27, fix 27, in your 27, juju 27, mk1 27, on exist 27, remapp 27, restrict 27, rke2
    with 27, socket 27, subdirectory 27, sync 27, via 27, writ kubeconfig 27, copi 26, directory var 26, drwx 26, drwx
    root 26, error unabl 26, got 26, lock 26, server certificat 26, servic fail 26, acces to 25, execut usr 25, fail to
    25, group 25, loopback fail 25, ran 25, type loopback 25, etc rancher 24, imag 24, k3s config 24, key pem 24, load
    24, rancher k3s 24, to creat 24, uid gid 24, add the 23, bin kubelet 23, bin loopback 23, coredn 23, discovery fail
    23, either 23, execut 23, loopback permiss 23, open databas 23, path 23, the user 23, without 23, you can 23, cli
    22, creat cluster 22, data dir 22, discovery 22, for cluster 22, k3d vers 22, kubelet permiss 22, mak 22, microk8
    22, mountpoint 22, mountpoint for 22, opts 22, restor from 22, root var 22, runtim fail 22, sock dial 22, start new
    22, sudo or 22, tar 22, test 22, tool 22, touch permiss 22, used for 22, user root 22, v5 22, vers v5 22, volum var
    22, with sudo 22, apr 21, container for 21, daemon 21, for volum 21, kubeconfig 21, might 21, root apr 21, still 21,
    again with 20, cluster creat 20, db etcd 20, fail error 20, informat 20, local bin 20, loopback 20, node k3d 20,
    roll 20, roll back 20, unix run 20, usr local 20, audit 19, can retriev 19, containerd servic 19, creat container
    19, data docker 19, docker fail 19, exit 19, graphroot 19, local 19, pleas 19, restor 19, allow 18, component kine
    18, containerd containerd 18, containerd sock 18, kube apiserver 18, kubernet ssl 18, sandbox plugin 18, to execut
    18, var 18, as root 17, client is 17, data 17, databas file 17, destroy 17, dir opt 17, environment 17, etcd 17,
    etcd or 17, etcd servic 17, exec opt 17, imag and 17, k3d 17, not permitt 17, of file 17, open opt 17, or user 17,
    permitt 17, program that 17, recursiv 17, run containerd 17, runs 17, statu component 17, to connect 17, component
    16, config json 16, config open 16, error list 16, find 16, host 16, insid 16, make 16, not run 16, suggest 16,
    unabl 16, unabl to 16, bit 15, connect 15, creat pod 15, docker info 15, etcd data 15, lib k0s 15, retriev docker
    15, the cis 15, try again 15, unix 15, var run 15, command fail -15, cp2 -15, crt -15, data root -15, dev pts -15,
    err open -15, etcd cp2 -15, fail err -15, file or -15, k8s etcd -15, kubelet pods -15, linux -15, listener -15, miss
    -15, network -15, noexec relatim -15, not found -15, only file -15, pid -15, pts -15, relabel -15, relatim -15,
    request -15, script -15, start containerd -15, sysf -15, tcp -15, unconfin -15, unconfin object -15, wait -15,
    worker -15, be root -16, can initializ -16, container -16, creat -16, deni you -16, driver -16, fail with -16,
    initializ iptabl -16, invalid -16, iptabl tabl -16, kernel -16, max -16, mov to -16, nat -16, nat permiss -16, nf
    -16, nodev noexec -16, tabl nat -16, usr bin -16, you must -16, ca -17, cannot open -17, configurat -17, connect get
    -17, dur -17, dur connect -17, error dur -17, file -17, file system -17, for user -17, http sock -17, inactiv -17,
    info error -17, object unlabel -17, only -17, pool -17, proces -17, sock v1 -17, system object -17, unlabel -17,
    unlabel s0 -17, v1 info -17, writ proc -17, addr -18, conntrack -18, cri -18, etcd etcd -18, executabl -18, is
    directory -18, pull -18, rsrc -18, sock is -18, to rsrc -18, disk -19, dockerd -19, elf -19, enabl -19, go -19,
    iptabl -19, mov -19, nodev -19, selinux -19, api -20, enforc -20, ext4 -20, init permiss -20, jun -20, lib
    containerd -20, lib docker -20, not runn -20, root jun -20, to signal -20, bin -21, can creat -21, exec -21, exec
    var -21, initializ -21, kubelet -21, open dev -21, such -21, activat -22, docker not -22, err -22, get http -22,
    listen -22, pods -22, signal -22, signal init -22, tabl -22, name -23, proc self -23, relro -23, rwxr -23, rwxr xr
    -23, self -23, cent -24, cent os -24, finish -24, same -24, the same -24, ip -25, be run -26, bin k3s -26, deni for
    -27, net -27, pki -27, protect -27, apparmor -28, debian -28, fail permiss -28, setenforc -28, dev -29, http -29,
    mount -29, open fil -29, port -29, cgroup -30, command -30, get -30, mkdir var -30, xr root -31, fil -32, k3s server
    -32, kubeadm -32, or directory -32, s0 -32, such file -32, object -33, read only -33, sys -33, os -34, v1 -34, fail
    -35, no such -35, root privileg -35, after -37, noexec -37, acces deni -38, privileg -38, proc -39, runn -40, error
    -41, system -42, kubernet -46, read -46, init -51
  disk-full: >-
    * -121, spac 207, disk 189, enospc 148, storag 136, evict 113, ephemeral storag 109, pods 105, ephemeral 102, disk
    is 99, rsrc 85, to rsrc 85, full 81, disk pressur 76, of disk 75, writ 74, free 73, podman 70, which 70, databas or
    69, is full 69, evict manager 68, imag 68, data 67, io disk 66, kubelet pods 66, not enough 64, used 64, var 59,
    threshold 58, extract 57, lib containerd 57, enough 55, to evict 54, now node 53, writ var 53, disk spac 52, error
    writ 52, to var 52, free spac 51, node out 51, usag 50, room 48, node wk2 47, wk2 47, exit due 46, met 46, manager
    45, writ to 45, block which 44, devmapper thin 44, free data 44, has free 44, pool has 44, requir free 44, than
    minimum 44, byt 43, docker storag 43, which is 43, minimum requir 42, mkdir var 42, pod kube 42, statu 42, statu is
    42, activ to 41, are activ 41, been met 41, devmapper 41, met but 41, no pods 41, no spac 41, on dev 41, threshold
    have 41, wal 41, containerd tmpmount 40, imagef 40, kube system 40, pods are 40, tmpmount 40, to delet 40, ctr fail
    39, deployment 39, error unknown 39, reclaim ephemeral 39, sha256 fail 39, collect requir 38, io 38, is less 38,
    kube 38, of imag 38, requir 38, requir amount 38, to garbag 38, amount 37, amount of 37, creat new 37, dev mapper
    37, entri 37, gb 37, mapper 37, minimum 37, rhel 37, to reclaim 37, avail 36, delet 36, no schedul 36, node kubernet
    36, pend 36, pod 36, pressur fals 36, request 36, taint node 36, total 36, used avail 36, collect 35, ctr 35, data
    block 35, err mkdir 35, garbag 35, garbag collect 35, k3s data 35, mb 35, metadata 35, schedul 35, error no 34,
    mkdir 34, normal 34, pi 34, of capacity 33, pressur 33, raft 33, taint 33, cni 32, docker is 32, is now 32, is over
    32, job for 32, now 32, over the 32, save 32, stopp 32, to save 32, containerd v1 31, extract data 31, for kubelet
    31, lib cni 31, mountpoint 31, byt but 30, left on 30, list 30, on devic 30, but fre 29, for k3s 29, fre byt 29,
    high threshold 29, imag want 29, kubelet 29, pass 29, rancher 29, start lightweight 29, want 29, want to 29, bin
    kube 28, block 28, committ 28, errno 28, error devic 28, error process 28, finish 28, imag error 28, kubernet prepar
    28, lightweight 28, lightweight kubernet 28, quickly 28, repeat 28, repeat too 28, request repeat 28, servic start
    28, start request 28, thin 28, thin pool 28, too quickly 28, age 27, capacity 27, containerd mkdir 27, fre 27, free
    byt 27, job 27, pod sandbox 27, prepar 27, prepar server 27, reclaim 27, start kubernet 27, to free 27, us 27, warn
    fail 27, com 26, creat pod 26, docker servic 26, due 26, due to 26, kubernet io 26, over 26, reason 26, schedul nod
    26, admit 25, attempt to 25, condition 25, filesystem is 25, kubernet 25, manager attempt 25, patch 25, process 25,
    statu for 25, the node 25, attempt 24, bin k3s 24, command fail 24, kubelet fail 24, less 24, less than 24, tmp 24,
    to updat 24, btrf 23, check initial 23, initial timeout 23, logs 23, of pass 23, rsrc docker 23, timeout of 23, uid
    23, v1 23, activ 22, docker driver 22, fail err 22, file not 22, gmt 22, mount on 22, node1 k3s 22, snapshot no 22,
    stopp lightweight 22, synchronizat pleg 22, capabiliti 21, com up 21, etcd kube 21, evict the 21, evict threshold
    21, high 21, initial 21, kubelet log 21, larger 21, last heartbeat 21, last transit 21, low on 21, mount 21, on
    resourc 21, os 21, pod is 21, portal 21, prob 21, provision 21, quantity 21, setup network 21, statu last 21, time
    last 21, time reason 21, transit 21, transit time 21, was low 21, wed 21, admin 20, age from 20, alt 20, arch 20,
    container calico 20, etc cni 20, from messag 20, heartbeat 20, heartbeat time 20, is empty 20, may caus 20, nearly
    20, reason age 20, request is 20, servic fail 20, stopp container 20, to setup 20, type statu 20, var lib 20, zfs
    20, 10248 connect 19, begun 19, begun start 19, container 19, dev sda5 19, end 19, end at 19, for pod 19, has begun
    19, linux releas 19, node was 19, os ubuntu 19, pod etcd 19, sandbox fail 19, sda5 19, servic has 19, start up 19,
    tar 19, tcp 10248 19, then 19, to fail 19, to mount 19, box kubelet 18, calico node 18, health databas 18, input 18,
    input output 18, jan 18, reason messag 18, registry health 18, rke 18, setup 18, stabl 18, stop 18, to allocat 18,
    tue 18, v0 18, vers v0 18, alpha 17, annotation 17, begin 17, begin at 17, calico kube 17, coreo com 17, docker 17,
    fail schedul 17, fals 17, io containerd 17, leaderelect 17, leaderelect lost 17, logs begin 17, lost 17, lost for
    17, mac 17, may 17, nginx 17, node 17, oct 17, output error 17, releas 17, result 17, servic 17, thu oct 17, x2 17,
    x2 over 17, dirs 16, error get 16, health 16, healthz dial 16, k3s no 16, kairo 16, lib rancher 16, minikub 16, on
    registry 16, os linux 16, quota 16, rang on 16, standard 16, sufficient 16, system calico 16, tarball 16, whil rang
    16, 10248 15, 10248 healthz 15, bin containerd 15, bolt 15, calico 15, code see 15, coreo 15, devic 15, error whil
    15, exit 15, hard 15, img 15, kube controller 15, localhost 10248 15, spac left 15, statu failur 15, with error 15,
    addres -15, etcd databas -15, exit code -15, io memory -15, remain -15, remain namespac -15, sock -15, tmpf dev -15,
    try -15, udev -15, udev dev -15, unshar remain -15, wait -15, clon -16, container creat -16, containerd mount1 -16,
    crun -16, dev shm -16, error crun -16, free availabl -16, insecur registri -16, mount1 -16, off -16, pull -16, rang
    -16, registri -16, remov -16, seen -16, shm -16, watcher -16, authenticat -17, daemon -17, databas spac -17, dir
    -17, found -17, insecur -17, internal -17, k3s agent -17, max pods -17, mvcc -17, mvcc databas -17, no such -17,
    open var -17, record -17, agent containerd -18, amd64 -18, argument -18, boot -18, cor -18, cpus -18, exhaust -18,
    invalid argument -18, join -18, limit -18, such -18, 5000 -19, cpu -19, filesystem inod -19, ifre -19, ifre iuse
    -19, inod ius -19, ius -19, ius ifre -19, iuse -19, iuse mount -19, k8s -19, one -19, raft start -19, build kine
    -20, configur -20, docker no -20, endpoint -20, endpoint build -20, every -20, exist -20, network namespac -20, sql
    -20, support -20, to writ -20, user -20, bootstrap -21, build -21, fail to -21, for node -21, host -21, network -21,
    operat not -21, pids -21, size -21, to unshar -21, desktop -22, docker desktop -22, file -22, inotify -22, kine -22,
    nodef -22, operat -22, pid -22, rke2 -22, rsrc insufficient -22, shar -22, agent -23, driver -23, file exist -23,
    invalid -23, plugin -23, slow disk -23, than the -23, creat -24, down -24, etcd -24, ext4 -24, sys -24, to start
    -24, vine -24, only -25, threshold signal -25, code -26, event -26, latency -26, vers -26, cluster -27, databas disk
    -27, disk imag -27, id -27, imag is -27, insufficient -27, is malform -27, node has -27, malform -28, open -28,
    watch -28, ip -29, max -29, touch -29, add -30, error etcdserver -30, etcdserver no -30, namespac -30, rang is -30,
    unshar -30, permiss -31, permiss deni -31, deni -32, proces -33, runtim -33, storag driver -33, cannot -36, though
    -36, default -37, disk error -37, exec -37, fs -37, cgroup -38, has disk -38, databas -39, etcdserver -39, signal
    -40, conf -43, directory -43, lib docker -43, slow -49, memory -54, inod -103
  dns-misconfigured: >-
    * -106, resolv 205, nameserver 202, lookup 172, resolut 133, resolv conf 123, read udp 119, udp 113, resolv host
    106, nxdomain 102, servfail 102, misbehav 95, server misbehav 95, plugin loop 92, for localhost 91, tcp lookup 91,
    such host 80, localhost 79, or file 78, loopback 75, addres or 74, io on 73, lookup registry 73, read 72, io 71,
    found for 70, hinfo 70, plugin 69, systemd resolv 69, detect 64, error no 63, loop 63, or servic 62, servic not 60,
    an ip 59, harden 58, ips 58, name or 58, resolv resolv 58, detect for 57, for zone 57, loop loop 57, run systemd 57,
    zone 57, reach 56, read connect 56, conf no 54, accessibl could 53, open run 53, accessibl 52, not accessibl 52,
    forward no 51, io try 51, name 51, nameserver found 51, no nameserver 51, plugin forward 51, error http 49, conf 48,
    no server 48, run 48, server could 48, default 47, on read 47, system kube 47, add server 46, sinc the 46, agent
    load 45, default svc 45, http rancher 45, server to 45, concurrent 44, etc resolv 44, manifest dial 44, agent v1 43,
    be reach 43, ip addres 43, dial tcp 42, is empty 42, not resolv 42, server 42, v1 k3s1 42, coredn 41, fail fail 41,
    gets 41, k3s1 41, kube dns 41, pod gets 41, balancer 40, cert get 40, load balancer 40, local 6443 40, ping 39, sinc
    39, sandbox 38, tim out 38, after millisecond 37, err rpc 37, every 37, millisecond 37, not known 37, out after 37,
    pull fail 37, tim 37, try again 37, known 36, such 36, dial 35, error to 35, hinfo in 35, in more 35, loop detect
    35, loop seen 35, plugin reload 35, reload runn 35, runn configurat 35, seen hinfo 35, than twic 35, twic 35, twic
    loop 35, 55953 34, again 34, aks 34, apiserver k8s 34, coredn x7k2p 34, empty 34, exit statu 34, k8s master 34,
    manager k8s 34, maximum 34, maximum number 34, provision 34, reload 34, seen 34, host 33, host rancher 33, imag pull
    33, sandbox open 33, try 33, ubuntu 33, cluster local 32, encounter error 32, execut command 32, more than 32, ping
    is 32, svc cluster 32, com on 31, com ping 31, encounter 31, host get 31, svc 31, file error 30, pull and 30, query
    30, to load 30, coredn io 29, generat 29, http coredn 29, io plugin 29, local 29, loop troubleshoot 29, see http 29,
    troubleshoot 29, zone see 29, ghcr 28, ghcr io 28, http docker 28, more 28, rancher exampl 28, start k3s 28, stderr
    28, with exit 28, x7k2p 28, 6444 cacert 27, cat etc 27, echo 27, found 27, healthz dial 27, pull 27, servic 27, cat
    26, file 26, k3s agent 26, see 26, 10248 25, 10248 healthz 25, error whil 25, fail err 25, get ca 25, get k3s 25,
    healthz 25, linux amd64 25, localhost 10248 25, singl 25, singl node 25, tcp 25, to execut 25, component 24, k3s io
    24, mar 24, system etcd 24, error exit 23, http 6444 23, no such 23, number 23, number of 23, rancher 23, the
    cluster 23, troubleshoot query 23, 6444 22, agent 22, cacert eof 22, dns 22, max 22, noth 22, remot go 22, to creat
    22, agent fail 21, ca cert 21, cannot 21, com v2 21, controller manager 21, do request 21, err open 21, etcd error
    21, getent 21, go1 21, harbor 21, http harbor 21, imag harbor 21, paus manifest 21, sandbox config 21, config for
    20, domain 20, forward 20, http not 20, info start 20, io v2 20, node every 20, open fail 20, rancher agent 20, rc1
    20, request get 20, runn 20, than 20, to generat 20, v1 is 20, local svc 19, sha 19, and unpack 18, empty in 18, etc
    18, from imag 18, imag servic 18, k3s registri 18, may utc 18, name ready 18, no configur 18, pi 18, pod kube 18,
    ready statu 18, restart age 18, search 18, should not 18, statu restart 18, stay 18, unpack 18, unpack imag 18,
    bridg network 17, docker on 17, k3s time 17, kubeasz 17, mirror paus 17, network that 17, open 17, quay 17, quay io
    17, rancher corp 17, sudo 17, temporary 17, terminat 17, the default 17, time 17, to resolv 17, back off 16, http
    read 16, imag from 16, imag ghcr 16, manifest sha256 16, pars 16, read seeker 16, servic fail 16, time level 16, v1
    dial 16, x26 16, x26 over 16, after 15, be empty 15, box kubelet 15, component kubelet 15, core dns 15, enabl 15, in
    etc 15, k0s in 15, kube apiserver 15, kube controller 15, linux generic 15, loop back 15, manifest v1 15, mon 15, no
    pod 15, off 15, pod skipp 15, preempt 15, preempt dynamic 15, read tcp 15, skipp err 15, smp preempt 15, 443 connect
    -15, addres of -15, address -15, admiss -15, ago -15, already -15, availabl -15, can get -15, can pull -15, cannot
    reach -15, cgroup -15, conf nameserver -15, coredn coredn -15, corporat -15, disabl plugin -15, error from -15, get
    ip -15, hostnam -15, info us -15, init crash -15, io library -15, latest fail -15, local path -15, metric -15,
    metric server -15, modul -15, of node -15, path provisioner -15, pleas -15, provisioner -15, read only -15, root
    -15, to start -15, tree -15, upgrad -15, v2 -15, accessibl fail -16, activ -16, all -16, daemon -16, desktop -16,
    group -16, localhost port -16, port connect -16, preflight -16, runc -16, to localhost -16, worker3 -16, 443 timeout
    -17, agent cattl -17, cattl node -17, com 5000 -17, expect -17, id -17, ip forward -17, ipv4 ip -17, k3s v1 -17,
    library -17, net ipv4 -17, pc -17, privat -17, privat registry -17, refus -17, run cri -17, sandbox imag -17, servic
    error -17, stream server -17, v1 -17, 10248 connect -18, cri servic -18, devic -18, error listen -18, fail add -18,
    my -18, plugin type -18, such file -18, tcp 10248 -18, unauthoriz -18, updat -18, var -18, client -19, error fail
    -19, flannel -19, listen tcp -19, must -19, not match -19, request -19, resolv referenc -19, to connect -19, 6443
    -20, cilium -20, cni -20, get -20, http 6443 -20, initializ -20, kube -20, layer -20, manag -20, registry -20, set
    -20, socket -20, checksum -21, corp exampl -21, corp internal -21, deadlin -21, invalid -21, latest -21, limit -21,
    port -21, proces -21, rancher paus -21, rout -21, storag -21, symbol -21, symbol lookup -21, undefin -21, undefin
    symbol -21, us resolv -21, v2 dial -21, v3 -21, wait -21, accessibl the -22, helm -22, helm install -22, install
    traefik -22, match -22, pods -22, request url -22, return -22, return error -22, stat -22, system -22, the request
    -22, url return -22, v0 -22, cattl -23, listen -23, only -23, os -23, cri -24, disabl -24, find -24, imag -24,
    network -24, node name -24, path -24, rke2 -24, connect to -25, kubeadm -25, nod -25, sandbox for -25, the host -25,
    traefik -25, alia -26, calico -26, certificat -26, k3s2 -26, name web -26, referenc -26, sandbox rpc -26, short -26,
    start -26, true -26, v1 k3s2 -26, api corp -27, api dial -27, ipv4 -27, resolv to -27, to run -27, type -27,
    unexpect -27, vers -27, kubernet -28, install -29, net -29, tcp 443 -29, containerd -30, server error -30, connect
    -31, environment -31, exampl v2 -31, http hub -31, hub -31, hub corp -31, cattl cluster -32, cluster agent -32, http
    api -32, lookup api -32, proxy exampl -32, us -32, web -32, fail -33, url -33, api -34, host name -34, container
    -36, fail rpc -36, connect connect -37, internal -39, 6443 api -40, init -40, node -40, code -41, corp -42, not
    found -43, 443 -45, proxy -45, exampl on -59
  docker-address-pool-exhausted: >-
    * -120, predefin 123, availabl network 120, addres pool 111, pool 107, non overlapp 101, address fail 93, bridg
    address 93, controller list 93, list bridg 93, non 93, network 91, predefin addres 85, via dev 79, addres 78, list
    71, vpn 69, overlapp 68, via 68, availabl 66, privat 65, dev 64, k3d 58, bridg 55, no free 55, other 52, all 51,
    runner 51, fail at 50, found with 50, free privat 50, given parameter 50, privat network 50, subnet found 50, with
    given 50, overlap with 49, one 47, parameter 47, never 46, spac 46, ci 44, docker 44, down 44, an availabl 43, find
    an 43, network controller 43, given 42, network subnet 42, fully 39, subnett 39, daemon error 38, default via 38,
    dev eth0 38, guest provis 38, only 38, provis 38, initializ network 37, eth0 36, find 35, not find 35, dockerd 34,
    controller 31, guest 30, to guest 30, default 29, overlap 29, fail no 28, fail 27, start daemon 27, creat 26,
    docker0 26, free 26, local 26, address 24, company 23, cover 23, leav 23, network that 23, no rout 23, pars 23,
    daemon 22, start 22, exit 21, none 21, pick 21, the host 21, cat etc 20, creat cluster 20, subnet 20, after restart
    19, cat 19, cluster ip 19, default network 19, error initializ 19, fail predefin 19, in cluster 19, ipv4 addres 19,
    list no 19, local scop 19, might 19, network list 19, predefin local 19, scop default 19, step 19, this might 19,
    tri 19, daemon json 17, result 17, to pars 16, assum 15, docker network 15, error start 15, exit due 15, nil nil 15,
    output error 15, resolv resolv 15, run systemd 15, systemd resolv 15, to creat 15, to ensur 15, us resolv 15, with
    error 15, conflict with -15, controller error -15, delet the -15, free spac -15, nod -15, not delet -15, server -15,
    storag -15, check network -16, check -17, error -17, delet -18, k3s -18, not found -18, controller fail -19, imag
    -19, conflict -20, network json -20, to find -20, exec -21, file -21, free availabl -21, invalid -21, thin -21, thin
    pool -21, cannot -23, driver -23, initializ graphdriver -23, same -23, graphdriver -24, cannot creat -25, chain -25,
    exist -25, interfac -25, nat chain -25, network cannot -25, node -25, bridg network -28, creat network -28, daemon
    no -29, nat -29, pod -29, default bridg -30, ipv4 -30, ip addres -31, address on -32, availabl ipv4 -32, pool bridg
    -32, this network -32, ipv4 address -33, network have -37, ip -40, network addres -46
  docker-option-conflict: >-
    * -112, from flag 102, etc docker 98, as flag 94, both as 93, both 91, directiv 91, follow directiv 91, from file
    88, follow 87, daemon json 85, follo 79, exclusiv 78, mutually 78, bip 77, directiv are 74, flag 71, opts 65, bin
    dockerd 64, tcp 62, json the 61, etc 58, docker daemon 57, option 57, bridg 56, flag and 55, dockerd 49, json 49,
    docker runc 48, speci 44, start usr 42, 2375 41, sock tcp 41, tcp 2375 41, are specifi 40, specifi both 39, sudo 38,
    nvidia container 37, linux 36, runc 36, runtim runtim 36, for docker 34, http mirror 34, the configurat 34, corp
    internal 33, internal 33, jq 33, servic docker 33, exit 32, file nativ 32, flag nativ 32, map 32, opts from 32, runc
    from 32, systemd from 32, 2376 31, cgroupdriver cgroupf 31, configurat file 31, containerd run 31, tcp 2376 31, fail
    for 30, hard 30, soft 30, writ 30, amazon 29, amazon linux 29, corp 29, dependency 29, for kubernet 29, ulimit 29,
    user data 29, vers build 29, build 28, command error 28, command sudo 28, err exit 28, error runn 28, lib systemd
    28, provision 28, provisioner 28, ssh command 28, sudo systemctl 28, verificat 28, add 27, docker servic 27, error
    creat 27, run containerd 27, signatur 27, ssh 27, container runtim 26, lib 26, sysconfig 26, sysconfig docker 26,
    args 25, cat etc 25, container engin 25, fals 25, kubernet kubelet 25, label 25, machin 25, sinc mon 25, size 25,
    systemctl 25, systemctl start 25, worker 25, containerd sock 24, err 24, mirror http 24, mon 24, docker opts 23,
    file 23, sock 23, cest 22, fd containerd 22, max 22, nvidia 22, provider 22, specifi 22, data 21, docker vers 21,
    the follow 21, equal 20, even 20, lets 20, nofil 20, run 20, the other 20, valu are 20, and exit 19, conflict 19,
    generic 19, generic ubuntu 19, http 19, is set 19, its unit 19, job for 19, linux generic 19, neither 19, not start
    19, other 19, two 19, user 19, exec start 18, job 18, overrid 18, the flag 18, ubuntu x86 18, applicat 17, applicat
    container 17, creat 17, docker applicat 17, durat 17, unix var 17, authorizat 16, cest ago 16, creat etc 16, default
    16, incomplet 16, journal 16, libexec 16, name 16, push 16, rhel 16, rotat 16, runtim 16, usr libexec 16, bin nvidia
    15, cgroupdriver systemd 15, cluster 15, dockerd current 15, dockerd data 15, exe 15, exec 15, exec opts 15, fd from
    15, file host 15, flag fd 15, host from 15, output 15, proces exec 15, selinux enabl 15, usr bin 15, begun -15,
    begun start -15, com -15, daemon error -15, daemon fd -15, dock -15, flag provid -15, has begun -15, is init -15,
    json file -15, line -15, ma -15, ok -15, pid is -15, pleas -15, provid -15, see -15, start up -15, true -15, verify
    -15, verify flag -15, wsl2 -15, ascii -16, configurat -16, container -16, ftyp -16, graph -16, nam -16, not support
    -16, path usr -16, connect -17, cri -17, docker is -17, error -17, opts nativ -17, servic has -17, support -17,
    cgroup vers -18, driver cgroupf -18, driver systemd -18, k3d -18, not runn -18, runner -18, start daemon -18,
    unknown -18, beginn -19, beginn of -19, cgroup -19, cgroup driver -19, character -19, character look -19, exist -19,
    for beginn -19, invalid character -19, json invalid -19, look -19, look for -19, main -19, main proces -19, servic
    main -19, start -19, bad -20, etc host -20, fail at -20, pid -20, fd code -21, socket -22, vers -22, init -24, local
    -24, opt -24, statu -24, bin docker -25, invalid -25, found -26, network -26, unit docker -27, log driver -28,
    driver -32, ci -34, configurat opt -34, etc systemd -34, match any -34, match -35, fail -38, any -39, directiv don
    -50, don -50
  docker-socket-activation: >-
    * -117, socket 203, fd 135, docker socket 122, no socket 120, socket found 103, socket activat 93, dockerd fd 91,
    activat 74, listener 67, bin dockerd 58, found 55, load listener 54, start 53, start docker 51, found via 50, via
    socket 50, listener no 48, dockerd 47, api 44, via 43, unit docker 42, to listen 41, docker 39, group 38, is init
    38, mask 38, ok 38, socket for 38, start by 38, was start 38, wsl2 38, path usr 37, be found 36, listen on 36, on
    docker 36, pid is 36, socket could 36, the api 36, too few 36, expect 35, docker no 34, few 34, group docker 33,
    systemd 33, api error 32, docker docker 32, down due 32, serv 32, to load 32, to resolv 32, usr 30, resolv 29, bin
    28, docker is 28, info 28, shutt 28, shutt down 28, gave 27, grep 27, path 27, retri 27, statu not 27, too 27,
    command usr 26, error no 26, init 26, command 25, is mask 25, listener fail 25, exec start 24, fatal 24, fil 24,
    should 24, should be 24, unit 24, activat make 23, by systemd 23, daemon fd 23, down 23, load 23, make 23, make sure
    23, not runn 23, servic was 23, statu 23, sure 23, sure the 23, to pars 23, enter 22, number 22, usr bin 22,
    devicemapper 21, due 20, due to 20, pars 20, stat 20, cat 18, list 18, no such 18, such 18, the servic 18, listen
    17, container start 16, fail to 16, found error 16, graphdriver devicemapper 16, messag 16, nf nat 16, bridg nf 15,
    dev mapper 15, disabl vendor 15, dm 15, dockerd and 15, error exit 15, gets 15, in docker 15, is miss 15, lack the
    15, mapper 15, nf 15, nov 15, servic disabl 15, take 15, the daemon 15, their 15, thinpool 15, true 15, warn 15, wed
    utc 15, by docker -15, cannot -15, code -15, enabl vendor -15, k3s -15, only -15, preset enabl -15, trigger -15,
    trigger by -15, amd64 -16, linux -16, log -16, not support -16, rc -16, restart -16, container runtim -17, open -17,
    start daemon -17, code exit -18, endpoint -18, statu exec -18, can creat -19, ce ubuntu -19, creat unix -19, docker
    ce -19, focal -19, is directory -19, listener can -19, servic enabl -19, sock is -19, socket var -19, kubelet -20,
    sudo systemctl -20, servic -21, servic not -21, ce -23, tcp -23, container -25, ubuntu -25, sudo -26, unix socket
    -26, directory -27, runtim -27, support -27, to start -28, cri docker -30, unix -32, creat -33, enabl -34, proces
    exec -34, not found -35, file -42, cri socket -45, cri -67
  dockershim-removed: >-
    * -142, dockershim 221, docker 115, cri 101, dockershim sock 99, run dockershim 99, dockerd 96, requir 96, install
    92, us 87, kubelet 84, cri dockerd 81, requir cri 80, support 76, kubelet flag 71, docker no 66, unix var 62,
    kubernet v1 57, to validat 53, flag unsupport 52, error fail 51, flag 51, flag network 51, no longer 50, longer 49,
    var run 49, nod not 48, kubeasz 47, kubernet 47, task kube 47, runtim docker 46, docker container 45, nod 45, vers
    45, not support 44, kubelet docker 43, kube node 42, error from 41, miss 41, runtim 41, miss not 40, which 40,
    validat kubelet 39, connect 38, connect no 38, from server 38, network plugin 38, server not 38, socket var 38,
    validat 38, vers rpc 38, dial unix 37, consider 36, desc transport 36, kubelet vers 36, runtim enabl 36, to runtim
    36, full 35, implementat 35, server 35, cri docker 34, unsupport cri 34, v1 on 34, var 34, on docker 33, prepar 33,
    kube 31, kubelet unabl 31, network 31, only 31, sock connect 31, systemctl enabl 31, cri socket 30, vers v1 30,
    alway 29, apt 29, bootstrap sh 29, cluster vers 29, currently 29, desc connect 29, docker has 29, error on 29, etc
    eks 29, exit code 29, for cluster 29, healthcheck 29, is currently 29, kubernet vers 29, on line 29, prod 29, sh 29,
    this node 29, continu 28, continu us 28, dial 28, docker install 28, docker only 28, eks 28, eu 28, fail to 28, gcr
    28, gcr io 28, imag k8s 28, install cri 28, k8s gcr 28, kubelet on 28, of kubernet 28, on servic 28, support to 28,
    to continu 28, us docker 28, v1 docker 28, vers container 28, are runn 27, as root 27, bin kubelet 27, line 27, ran
    27, runn as 27, servic kubelet 27, sudo systemctl 27, sure you 27, v1 27, with error 27, you are 27, container
    runtim 26, determin 26, kubeadm k8s 26, longer support 26, not found 26, set 26, support pleas 26, task 26, to
    determin 26, vers kubeadm 26, args network 25, from containerd 25, front 25, imag pull 25, is set 25, of docker 25,
    result exit 25, unix 25, bootstrap 24, dockerd in 24, error desc 24, make 24, make sure 24, sure 24, which need 24,
    and set 23, code unavailabl 23, cri runtim 23, dockerd and 23, name statu 23, not ready 23, rancher1 23, unavailabl
    desc 23, v1 rancher1 23, cfg 22, docker endpoint 22, io 22, kubernet bin 22, not install 22, opt kubernet 22,
    progres 22, start opt 22, systemctl 22, unavailabl 22, x86 22, yml 22, start containerd 21, unpack 21, with result
    21, api vers 20, fail with 20, kubelet servic 20, container imag 19, dec 19, determin runtim 19, dial dial 19, enabl
    19, error whil 19, infra container 19, io paus 19, k8s 19, pars kubelet 19, pod infra 19, pull 19, to pars 19,
    transport 19, transport error 19, whil dial 19, etc 18, exit with 18, flag unknown 18, infra 18, packag 18, paus 18,
    plugin cni 18, remot 18, remov 18, root 18, sudo 18, unknown flag 18, addres 17, befor 17, build 17, enabl unit 17,
    k0s worker 17, kubelet is 17, set up 17, sinc 17, unit file 17, unit unit 17, vers build 17, k0s v1 16, need 16,
    over 16, plugin 16, result 16, to enabl 16, v1 k0s 16, component 15, component kubelet 15, connect error 15,
    container 15, dec node1 15, exec start 15, go kubelet 15, name 15, node 15, on run 15, pars 15, receiv 15, validat
    cluster 15, allow -15, allow privileg -15, fd -15, kubelet configurat -15, stopp -15, support for -15, task kubernet
    -15, command fail -16, err fail -16, executabl -16, kubelet fail -16, kubelet v1 -16, linux -16, privileg -16,
    support unix -16, than -16, usag -16, usr -16, usr bin -16, are now -17, cgroup driver -17, cgroupf -17, connect us
    -17, default endpoint -17, default setting -17, deprecat you -17, docker daemon -17, driver cgroupf -17, driver
    systemd -17, endpoint instead -17, fail err -17, instead -17, now deprecat -17, runtim connect -17, set the -17,
    setting -17, setting are -17, should set -17, sock as -17, sock unix -17, the default -17, us default -17, you
    should -17, bin cri -18, client -18, deprecat -18, init -18, kubelet unsupport -18, runtim containerd -18, to creat
    -18, is activ -19, should -19, the endpoint -19, too -19, type -19, activat -20, path -20, statu -20, args container
    -21, http -21, system -21, to start -21, default -22, runtim api -22, the container -22, at var -23, check if -23,
    start kubelet -23, to check -23, is runn -24, daemon -25, run cri -25, crio crio -26, crio sock -26, err -26, get
    -26, run crio -26, systemd -27, creat -29, sock is -29, cgroup -30, containerd containerd -31, command -32,
    containerd crio -32, vers is -32, check -34, docker containerd -39, containerd sock -41, unix run -43, run
    containerd -45, dockerd sock -57, crio -58, containerd -61
  etcd-config-invalid: >-
    * -115, discovery 165, verify flag 138, url 125, advertis 109, flag 101, etcd 100, client 96, verify 94, db1 87,
    enabl 86, initial cluster 86, initial 84, listen 79, initial advertis 78, urls 77, v2 77, arm64 76, datadir 75,
    directori 75, env 74, msg discovery 74, etcd on 73, level warn 73, platform 73, in url 72, shadow 71, set 68,
    advertis client 67, duplicat 64, level 64, the initial 64, listen client 62, tls 61, error verify 59, interval 59,
    cert file 58, client urls 58, form 57, ip in 57, logger capnslog 57, remov in 57, the form 57, advertis peer 56,
    capnslog 56, conf 55, heartbeat 55, host port 55, usag 55, warn 55, etcd servic 54, logger 54, flag error 53,
    present 53, without 53, cipher suit 52, key 52, key file 52, suit 52, to verify 52, unset 52, both 51, cipher 51,
    http 50, should 50, variabl 50, verify client 50, error tls 48, find local 47, local name 47, url schem 47, etcd
    name 45, first 45, by correspond 43, conflict environment 43, correspond command 43, couldn find 43, is shadow 43,
    multipl 43, see 43, shadow by 43, unix 43, command line 42, conflict 42, elect 42, line flag 42, name 42, sett 42,
    tun 42, not present 41, 2380 40, correspond 40, fail error 40, first record 40, like tls 40, record 40, record does
    40, tls first 40, at least 39, least 39, listen on 39, v3 39, cluster configurat 38, compact 38, error 38, etcd help
    38, incompatibl 38, see etcd 38, unsupport arch 38, arch 37, couldn 37, found 37, tim 37, 43334 36, 43334 error 36,
    environment variabl 36, file and 36, from 43334 36, given 36, invalid 36, 2380 given 35, bind 35, etcdmain 35, flag
    is 35, given initial 35, must includ 35, unexpect 35, 2379 for 34, certificat x509 34, etcd etcd 34, like 34, look
    like 34, not look 34, etcd exit 33, not defin 33, provid but 33, at once 32, cert 32, exist 32, exit at 32, look 32,
    peer urls 32, schem 32, sett up 32, error sett 31, help 31, server name 31, timeout 31, cluster must 30, repeat 30,
    repeat too 30, request repeat 30, should be 30, start request 30, tls fail 30, client certificat 29, cluster has 29,
    miss from 29, once 29, quickly 29, too quickly 29, auto 28, expect 28, explicitly 28, line 28, proxy 28, tls1 28,
    after 27, chang unreachabl 27, connect from 27, for etcd 27, includ 27, mode 27, node1 27, ok chang 27, port 27,
    unreachabl fail 27, x509 certificat 27, ok 26, defin 25, must 25, reject connect 25, command 24, environment 24, ip
    24, or disabl 24, return code 24, set when 24, unset environment 24, zero return 24, unrecogniz 23, id 22, non 22,
    non zero 22, servic start 22, start new 22, cluster 21, code see 21, cst ago 21, discovery fail 21, etc init 21,
    should not 21, start code 21, sun 21, task 21, zero 21, bootstrap 20, configur 20, cst 20, error unknown 20, from
    initial 20, getsockopt 20, getsockopt connect 20, return 20, statu succes 20, succes 20, thre 20, valu 2379 20,
    chang 19, either 19, error unexpect 19, stop 19, x509 19, activ activ 17, again with 17, also 17, an etcd 17,
    configurat 17, disagre 17, etcdmain etcd 17, exit when 17, flag invalid 17, is given 17, is used 17, issu 17, need
    the 17, setting are 17, tcp 4001 17, unknown to 17, unreachabl 17, unsupport 17, used for 17, vers or 17, what 17,
    auth 16, convert yaml 16, error convert 16, fatal msg 16, json yaml 16, level fatal 16, to json 16, yaml to 16,
    config invalid 15, convert 15, error dial 15, exit 15, flag and 15, hour 15, is unknown 15, join 15, lab 15, name
    and 15, specifi 15, statu failur 15, used 15, warn msg 15, allow -15, bin -15, bootstrap token -15, br up -15, creat
    -15, enabl but -15, endpoint invalid -15, fetch -15, for key -15, member has -15, not allow -15, not match -15,
    schem is -15, to br -15, to start -15, up etcd -15, usr -15, yaml -15, add member -16, br -16, check -16, client
    cert -16, com -16, config -16, count is -16, data -16, detect -16, error proto -16, error validat -16, field -16,
    for peer -16, local member -16, memory -16, not set -16, proto -16, proto wrong -16, remov member -16, respons -16,
    start etcd -16, tcp 2380 -16, unequal -16, user -16, valid -16, wire -16, wire type -16, 2379 has -17, 40112 -17,
    argument -17, bad certificat -17, certificat server -17, certificat sign -17, default -17, eof -17, error remot -17,
    imag -17, limit -17, no leader -17, not exist -17, or file -17, rancher -17, receiv -17, resolv -17, servic -17, tls
    bad -17, validat -17, wal -17, attribut -18, befor -18, certificat -18, discovery token -18, group -18, io -18, k8s
    -18, local bin -18, localhost -18, path -18, raft -18, runn cluster -18, subnet -18, usr local -18, verify
    certificat -18, cgroup -19, databas -19, disk -19, error fail -19, etcd fail -19, exampl com -19, head -19, head
    http -19, rke2 -19, with url -19, current -20, fail -20, flag insecur -20, get http -20, info -20, insecur port -20,
    member http -20, oidc -20, storag -20, support -20, to find -20, together -20, wrong -20, endpoint -21, etcd plan
    -21, not found -21, tcp -21, add -22, ca -22, deploy -22, directory -22, etcdserver -22, file -22, insecur -22, kube
    -22, kubeadm -22, manifest -22, no deploy -22, request -22, system -22, tim out -22, as flag -23, both as -23,
    cluster id -23, defin no -23, discovery file -23, docker servic -23, get -23, http registry -23, incorrect -23,
    incorrect usag -23, not enabl -23, remot error -23, sign -23, usag flag -23, count -24, exceed -24, master -24,
    runtim -24, external -25, issuer -25, k3s url -25, member id -25, plan -25, 6443 -26, hour ago -26, http proxy -26,
    runn -26, be specifi -27, kubelet -27, one -27, pod -27, server is -27, snapshot -27, use -27, container -28, server
    -28, v1 -28, leader -29, registry -31, remot -31, restart -31, unknown flag -31, kubernet -33, already -34, advertis
    addres -35, etcd member -35, exampl -35, type -37, valu -37, fail to -39, docker -40, bad -42, match -44, k3s -45,
    node -46, token -52
  etcd-data-corrupt: >-
    * -100, panic 190, snapshot 187, wal 186, index 155, freelist 142, walpb 142, sqlit 133, mvcc 132, bbolt 129, boltdb
    129, db 124, malform 118, snap 117, raft 115, raft start 112, revis 112, data 101, repair 100, clos segment 99, with
    peer 99, from snapshot 97, log 95, corrupt 92, crc 92, crc mismatch 92, of rang 89, stat db 88, inconsistency 85,
    loss 85, databas disk 81, disk imag 81, recover 81, commit 80, server start 79, imag is 78, consistent 77, segment
    77, error proto 76, wire 76, wire type 76, io etcd 75, databas 74, stor 70, be repair 69, http raft 69, to unmarshal
    69, wal error 69, com coreo 68, freepag 68, freepag fail 68, raft log 68, databas snapshot 67, valu 67, server v3
    66, key valu 65, last 65, coreo etcd 64, crash 64, the vm 64, mvccpb 63, cluster info 62, coreo 62, and http 61,
    mismatch 61, start cluster 61, entry 60, etcd server 60, load clos 60, etcdserver 59, panic cannot 59, rang 59, 1380
    58, go etcd 58, panic freepag 58, v3 58, cluster and 57, empty 56, power 56, proto 56, identifi 55, is malform 55,
    etcd io 54, snap db 53, msg fail 52, snapshot file 51, unmarshal 51, error code 50, 1234 49, member snap 49, file is
    48, alarm 47, cannot use 47, etcd 47, server db 47, dqlit 46, main 46, page 46, segment entri 45, start node 45,
    stat 45, io load 43, start io 43, cluster 42, to find 42, build kine 41, cannot be 41, discovery fail 41, endpoint
    build 41, v3 mvcc 41, after power 40, fileutil 40, info 40, past 40, snapshot snapshot 40, build 39, field 38, on
    registry 38, proto wrong 38, row 38, creat storag 37, doesn exist 37, fail error 37, file doesn 37, snap snapshot
    37, io 36, keyindex 36, outag 36, self 36, unclean 36, at var 35, databas at 35, discovery 35, exit 35, peer 35, put
    35, smaller 35, assert 34, cut 34, doesn 34, fail page 34, open 34, vm 34, all reachabl 33, append 33, get all 33,
    offset 33, reachabl pag 33, return error 33, server 33, shutdown 33, checksum 32, damag 32, db invalid 32, disarm
    32, error open 32, manually 32, multipl referenc 32, pag page 32, page multipl 32, reachabl 32, yaml 32, different
    31, file path 31, func1 31, kine 31, rke2 etcd 31, to report 31, cannot open 30, file snap 30, find databas 30, miss
    from 30, start server 30, daemon k8s 29, error clos 29, file 29, k8s dqlit 29, leas 29, pag 29, exit exit 28, k3s
    vers 28, member id 28, node raft 28, backend from 27, databas file 27, entri 27, level 27, lib etcd 27, microk8 27,
    microk8 daemon 27, recover stor 27, report 27, snapshot at 27, stor from 27, error found 26, info msg 26, level info
    26, nuc 26, plan node 26, return 26, vers v1 26, desc etcdserver 25, in component 25, k3s servic 25, lessor 25,
    master1 25, off 25, preambl 25, read 25, respawn 25, respawn in 25, server exit 25, allow in 24, answer 24, answer
    on 24, get pods 24, kubectl get 24, lib k0s 24, line mapp 24, mapp valu 24, multipl 24, new 24, on each 24, statu
    component 24, this context 24, valu are 24, file not 23, json yaml 23, kubectl 23, pair 23, registry 23, talo 23,
    truncat 23, component kine 22, giv 22, is miss 22, load 22, proces exit 22, storag endpoint 22, to read 22, bin etcd
    21, clos 21, fre 21, hash 21, is unknown 21, item 21, batch 20, disk 20, each 20, failur 20, id 20, invalid databas
    20, log commit 20, msg 20, none 20, to recover 20, zero 20, all 19, count 19, error convert 19, fetch the 19, file
    var 19, lone 19, snapshot no 19, to json 19, unexpect 19, usually 19, wrong 19, yaml to 19, 4001 18, addr 18,
    backend new 18, bus 18, component 18, delet the 18, etcd databas 18, health databas 18, load lib 18, mvcc backend
    18, new backend 18, not allow 18, rang on 18, srv 18, thre 18, token redact 18, tue utc 18, whil rang 18, connect
    fail 17, find 17, invalidargument 17, not start 17, referenc 17, sinc tue 17, start usr 17, statu invalidargument
    17, to start 17, upgrad from 17, at index 16, code sinc 16, etcd vers 16, host 16, imag 16, kubernet prepar 16, lib
    systemd 16, mapp 16, miss 16, path error 16, redact 16, remot peer 16, server does 16, snapshot error 16, system
    etcd 16, to open 16, utc ago 16, cluster can 15, etcd data 15, exampl org 15, fault 15, github 15, github com 15,
    max 15, member 15, pc 15, proces exec 15, registry health 15, remot 15, upgrad 15, already been -15, audit policy
    -15, been bootstrapp -15, bootstrapp -15, capabiliti -15, cgroup v2 -15, cluster cluster -15, cluster ip -15, compil
    -15, compil templat -15, contain -15, current -15, data directory -15, dial tcp -15, disabl -15, disk error -15,
    driver -15, every -15, hard -15, has already -15, higher -15, ip rang -15, key pair -15, manager stat -15, other
    -15, prob -15, pull imag -15, remov member -15, retriev -15, sandbox fail -15, snapshotter overlayf -15, tabl -15,
    templat -15, templat compil -15, time -15, tri -15, 6443 -16, addres -16, chang -16, cidr -16, data block -16,
    default -16, disk is -16, exec -16, find member -16, first -16, in cluster -16, is corrupt -16, member has -16,
    metadata databas -16, mode -16, mount -16, newer -16, open fil -16, open volum -16, peer urls -16, provider -16,
    rafthttp fail -16, readonly -16, receiv msg -16, respons from -16, rw root -16, secret -16, stor metadata -16,
    system -16, than the -16, to save -16, volum stor -16, whil open -16, already -17, be specifi -17, bind addres -17,
    cannot pars -17, configur -17, databas or -17, fail fail -17, flannel -17, input -17, must -17, nam -17, network
    -17, page size -17, rafthttp -17, rais -17, runc -17, server creat -17, server etcdserver -17, server is -17, server
    must -17, str -17, audit -18, detect -18, dial -18, hour -18, k3s server -18, kube -18, kubeadm -18, master -18, not
    ready -18, object -18, overlayf -18, reason -18, receiv -18, requir -18, reset -18, restor -18, seen -18, server
    fail -18, size in -18, snapshotter -18, sync -18, worker -18, x86 -18, alpin -19, cpu -19, duplicat -19, kubernet
    -19, left -19, no leader -19, pem data -19, sha256 -19, to cluster -19, to connect -19, token -19, unabl -19, unabl
    to -19, block -20, cipher -20, cipher suit -20, command fail -20, dev -20, find expect -20, initial -20, pem -20,
    rancher k3s -20, specifi -20, suit -20, the etcd -20, unhealthy -20, validat -20, becaus -21, command -21, conf -21,
    etcd is -21, fsck -21, is lock -21, kernel panic -21, local -21, only -21, quota -21, quota backend -21, second -21,
    used -21, databas is -22, encrypt -22, leader -22, lock -22, manager -22, memory -22, refus -22, rke2 server -22,
    save -22, set -22, tls -22, dropp -23, error error -23, etcd member -23, k8s io -23, not find -23, run -23, term
    -23, volum -23, policy -24, to load -24, wait for -24, and start -25, another -25, are healthy -25, configurat -25,
    durat -25, empti -25, is full -25, on node -25, pars -25, sandbox -25, start it -25, unknown -25, writ -25, xfs -25,
    btf -26, cgroup -26, join -26, logs -26, messag -26, too -26, v1 -26, wait -26, again -27, allocat -27, availabl
    -27, etc -27, exist -27, flag -27, list -27, map -27, respons -27, start -27, vers -27, error etcdserver -28, pull
    -28, ready none -28, reboot -28, root root -28, in use -29, metadata -29, not found -29, etcd snapshot -30, layer
    -30, page type -30, panic invalid -30, path -30, than -30, total -30, user -30, com containerd -31, containerd
    containerd -31, containerd vendor -31, node and -31, ready -31, remov -31, runn -31, vendor go -31, connect -32,
    creat -32, exit code -32, kubelet -32, bootstrap data -33, parent -33, compact -34, k3s -34, servic -34, spac exceed
    -34, etcdserver mvcc -35, ip -35, pq -35, recover stat -35, 2380 -36, alarm nospac -36, malform certificat -36,
    databas spac -37, mvcc databas -37, not exist -37, directory -38, not empty -38, cluster id -39, etcd cluster -39,
    http 2380 -39, stopp -39, certificat -42, container -42, open var -42, rancher -42, request -42, rw -43, bootstrap
    -44, docker -44, config -45, permiss deni -45, invalid -47, deni -48, permiss -49, nospac -51, kernel -57, spac -59,
    containerd -61, root -81
  etcd-member-mismatch: >-
    * -116, member 212, learner 159, tombston 144, cluster id 130, peer 125, cp3 109, remov 108, restart 90, stream 86,
    the cluster 86, already been 85, been bootstrapp 85, bootstrapp 84, find member 84, id mismatch 82, this node 82,
    already 75, cluster 72, mismatch 72, error etcdserver 71, in cluster 70, 2380 to 68, peer urls 68, data dir 67,
    etcdserver 67, urls 66, id 65, node has 59, was remov 58, find 57, local node 57, support for 57, etcdserver peer
    56, urls already 56, rpc 55, find local 54, mismatch got 54, want 54, etcd 53, again 51, discovery servic 51,
    initial cluster 51, add member 50, srv1 50, srv2 50, match 49, remov member 48, dir 47, initial 47, previously 47,
    previously register 47, count 46, ignor 46, messag 46, reject the 46, sinc 46, to etcd 46, already known 45, etcd
    stopp 45, fail the 45, for learner 45, register with 45, reject 45, to dqlit 45, request 44, the member 44, cp1 43,
    delet 43, known to 43, remov from 43, stopp 43, be remov 42, connect fail 41, dqlit 41, etcd on 41, from peer 41,
    member has 41, to find 41, unknown 41, healthy 40, known 40, node is 40, rafthttp fail 39, dir used 38, join 38,
    local 38, member must 38, not found 38, this member 38, used by 38, id local 37, messag from 36, register 36, got
    35, http 2380 35, maintenanc 35, must be 35, not member 35, start etcd 35, etcd etcd 34, join etcd 34, not healthy
    34, rafthttp 34, unequal 34, count is 33, has already 33, member in 33, endpoint http 32, start it 32, are healthy
    31, check etcd 31, directory 31, empti 31, error validat 31, other 31, unmatch 31, attribut 30, error execut 30,
    execut phas 30, is already 30, on node 30, phas 30, to dial 30, used 30, error error 29, member of 29, node and 29,
    pod manifest 29, the join 29, exist 28, for etcd 28, membership 28, or lost 28, permanently 28, request sent 28,
    sent was 28, wait for 28, was ignor 28, 6443 27, its old 27, manifest file 27, phas control 27, raft messag 27,
    alpha 26, endpoint 26, etcd error 26, etcd listen 26, heartbeat 26, not support 26, term receiv 26, us default 26,
    2379 25, check 25, complet 25, execut 25, expect cp1 25, sent 25, servic 25, then 25, error creat 24, join node 24,
    manag etcd 24, now 24, etcd server 23, manag 23, panic tocommit 23, term 23, and start 22, higher 22, remot peer 22,
    2380 21, client 21, client request 21, error 21, etcd static 21, for client 21, listen for 21, peer on 21, request
    on 21, static pod 21, the other 21, the packag 21, without 21, wrot 21, add 20, found for 20, raft 20, the data 20,
    crictl 19, fail duplicat 19, found 19, found pleas 19, http localhost 19, name for 19, name found 19, once 19,
    support 19, to cluster 19, uniqu name 19, use uniqu 19, after an 18, an etcd 18, cp3 http 18, error the 18, http
    2379 18, list 18, logs 18, node name 18, plan 18, server error 18, static 18, becom availabl 17, code unavailabl 17,
    finish 17, name etcd 17, old3 17, ops 17, pleas use 17, ran 17, server client 17, unavailabl desc 17, validat 17,
    addres 16, becom 16, for peer 16, localhost 16, on http 16, packag 16, provid 16, receiv msg 16, server to 16, sudo
    16, to becom 16, wait 16, an empty 15, and join 15, belong 15, carri 15, cluster and 15, data of 15, db 15, its data
    15, manifest 15, no match 15, old 15, reinstall 15, remot 15, two 15, uniqu 15, who 15, any -15, crc -15, crc
    mismatch -15, error client -15, go -15, informat -15, is unavailabl -15, k8s -15, management -15, misconfigur -15,
    misconfigur error -15, need -15, not dir -15, not match -15, opt -15, or misconfigur -15, provider -15, same ip -15,
    statu for -15, terminat -15, to join -15, unabl -15, unabl to -15, unavailabl or -15, unset -15, v1 -15, was restart
    -15, cp2 -16, fetch -16, in use -16, key -16, majority -16, runtim -16, server http -16, cluster through -17, collis
    -17, connect refus -17, different -17, etc -17, initiali -17, publish local -17, rancher -17, rke2 server -17,
    through raft -17, to publish -17, v2 -17, already exist -18, dial tcp -18, interfac -18, k3d -18, name -18, not find
    -18, through -18, to creat -18, too -18, 2379 are -19, all unreachabl -19, are all -19, certificat -19, etcdctl -19,
    is unreachabl -19, member is -19, run kubelet -19, to run -19, unreachabl http -19, valu -19, aws -20, cloud -20,
    hash -20, health -20, no spac -20, run -20, 2380 given -21, both -21, container -21, couldn -21, given initial -21,
    includ -21, local member -21, member add -21, must includ -21, reconfigur -21, request tim -21, server -21, spac
    -21, to all -21, unhealthy -21, were -21, capabiliti -22, cluster has -22, cluster must -22, cluster vers -22, for
    vers -22, fresh kubeadm -22, from initial -22, host -22, inactiv -22, miss from -22, rke2 -22, system pods -22,
    cluster info -23, etcdserver no -23, fresh -23, kube system -23, tls -23, etcd vers -24, pods -24, refus -24, to
    check -24, unreachabl -24, becam -25, cannot -25, stor -25, tcp -25, break -26, enabl -26, inconsistency -26, kube
    -26, miss -26, configurat -27, connect to -27, info -27, kubeadm -27, publish -27, activ -28, ip -28, system -28,
    enough -29, etcd member -29, k3s -29, kubernet -29, nam -29, not enough -29, snapshot -29, db1 -30, install -30,
    quorum -30, tim -30, tim out -30, invalid -31, fail etcdserver -32, with peer -32, 2379 has -33, cluster at -33,
    connect -33, etcdmain -33, given -33, alarm nospac -34, nospac -34, statu -34, member snap -35, advertis client -36,
    client etcd -36, no leader -36, snap -36, urls http -36, 1380 -37, leader -38, of member -38, url -38, all -41,
    contact -41, contact cluster -41, kubelet -42, set -42, advertis peer -44, corrupt -44, initial advertis -44, wal
    -44, been remov -47, hostnam -51, alarm -55, vers -57, advertis -80
  etcd-quorum-lost: >-
    * -101, quorum 169, no leader 155, unhealthy 151, 2380 127, leader 122, new elect 121, lost 112, peer 111, member
    98, inactiv 97, etcdserver 96, apiserver 93, shut 92, reason 88, raft 87, withheld 85, cluster is 84, etcdctl 84,
    dropp 83, unhealthy cluster 83, fail reason 81, publish 80, down 77, reach the 77, at term 75, term 74, etcd 72,
    availabl dqlit 71, dqlit leader 71, leader server 71, server found 71, availabl 70, un 69, of member 67, currently
    unabl 66, to handl 66, deadlin exceed 65, handl 65, no availabl 64, err 61, health 61, rafthttp 61, currently 60,
    info is 60, etcd fail 59, exceed 59, server not 58, shut down 57, dqlit 56, enough 56, majority 56, new 56, not
    enough 56, two 56, reach 55, request tim 55, 2380 timeout 54, all 54, elect 54, member add 54, already initializ 53,
    etcd member 52, etcd cluster 51, health check 51, local member 50, were 50, without 50, 2379 are 49, all unreachabl
    49, are all 49, entirely 49, from etcd 49, http 2379 49, indicat 49, member is 49, replac 49, restorat 49,
    rkecontrolplan 49, the vers 49, unreachabl 49, unreachabl http 49, was already 49, etcdserver request 48, get the
    48, info logterm 48, k3s server 48, not activ 48, stepp 48, stopp 48, cannot get 47, client etcd 47, publish error
    47, etcdserver no 45, master 45, msg 45, possibly 45, follower 44, 2379 err 43, elect at 43, etcd snapshot 43,
    health fals 43, not ready 43, was exceed 43, err node 42, gett node 42, node err 42, vers of 42, cannot fetch 41,
    fetch cluster 41, given urls 41, info from 41, initializ 41, machin 41, no etcd 41, not retriev 41, off 41, re 41,
    retriev cluster 41, tcp 2380 41, urls could 41, deadlin 40, becam 39, member to 39, to all 39, internal error 38, is
    start 38, dies 37, etcd servic 37, is unreachabl 37, cluster through 36, due 36, due to 36, informat from 36,
    publish local 36, reconfigur 36, through raft 36, timeout 36, to publish 36, url 36, 2379 has 35, given 35, runn
    health 35, the given 35, thre 35, break 34, connect connect 34, fals 34, for etcd 34, info 34, terminat 34, through
    34, error gett 33, gett 33, is unhealthy 33, misconfigur 33, or misconfigur 33, unavailabl or 33, error fail 32,
    management 32, ready 32, server no 32, statu for 32, was restart 32, is unavailabl 31, start server 31, cluster
    informat 30, is requir 30, thre server 30, check fail 29, cp 29, detect unhealthy 29, fail becaus 29, for learner
    29, info receiv 29, internal 29, prober detect 29, unhealthy statu 29, fail etcdserver 28, info becam 28, serv 28,
    cluster join 27, connect to 27, etcd plan 27, event 27, join fail 27, request 27, start new 27, the connect 27,
    fetch 26, healthy 26, retriev 26, unavailabl desc 26, cluster 25, fals no 25, kubeadm v1 25, my 25, refus reconnect
    25, the etcd 25, to creat 25, can take 24, error output 24, etcd wait 24, etcdserver unhealthy 24, fals reason 24,
    job 24, job for 24, join the 24, join to 24, local etcd 24, take up 24, the exist 24, to cluster 24, connect refus
    23, desc etcdserver 23, detect 23, each 23, emb 23, fail http 23, http prob 23, one of 23, rancher v2 23, rke2
    server 23, statuscod 23, with statuscod 23, connect context 22, from peer 22, scheduler 22, statu error 22, utc 22,
    backend config 21, connect 21, error read 21, known 21, read tcp 21, registry http 21, srv1 21, srv2 21, startup 21,
    cluster info 20, kubeadm reset 20, linux 20, peer is 20, statu code 20, vote 20, connect no 19, each other 19, eof
    server 19, error eof 19, etcd3 19, half 19, manag databas 19, one 19, rebuilt 19, start manag 19, switch 19, switch
    off 19, talk 19, talk to 19, unavailabl 19, unles 19, 22380 18, 2379 18, 32380 18, alpin smp 18, few 18, informat
    18, local 18, may utc 18, smp thu 18, thu 18, thu may 18, to 2379 18, too few 18, virt 18, virt alpin 18, x86 linux
    18, activ 17, check 17, k3s v1 17, refus 17, then 17, alpin 16, cannot 16, core 16, for peer 16, kubeadm 16, member
    http 16, more than 16, not connect 16, peer could 16, reconnect 16, take 16, the first 16, add 15, admin 15, attempt
    15, bin bash 15, ca file 15, check initial 15, cluster stat 15, code unavailabl 15, command sudo 15, cst messag 15,
    cst retry 15, exec command 15, export 15, fail fail 15, fail with 15, file etc 15, initial timeout 15, kubelet check
    15, of pass 15, output 15, sudo bin 15, the new 15, timeout of 15, to exec 15, utc x86 15, with statu 15, 2380 bind
    -15, 6443 -15, arg -15, cluster configurat -15, cluster fail -15, com -15, control plan -15, couldn find -15, creat
    -15, disabl -15, env -15, establish -15, etc kubernet -15, external etcd -15, failur -15, flag -15, func1 -15, last
    -15, listen tcp -15, local name -15, miss -15, must be -15, name etcd -15, no spac -15, overload -15, readines -15,
    readines prob -15, remot peer -15, result -15, the initial -15, the request -15, valu -15, verify -15, 2379 attempt
    -16, already been -16, attempt error -16, becaus of -16, been bootstrapp -16, bootstrapp -16, br -16, br up -16,
    client target -16, code -16, connect tim -16, dead -16, depth -16, endpoint 2379 -16, error rpc -16, etcd endpoint
    -16, etcd stopp -16, etcdserver peer -16, execut -16, exit statu -16, fail logger -16, has already -16, http
    localhost -16, insufficient memory -16, invoker -16, invoker fail -16, ipv4 -16, likely -16, logger etcd -16, mvcc
    -16, nil -16, not healthy -16, of unary -16, plan etcd -16, pleas -16, pod -16, retry of -16, run -16, seen -16,
    target -16, target etcd -16, to br -16, took -16, unary -16, unary invoker -16, up etcd -16, urls already -16,
    against -17, bootstrap -17, clock -17, commit -17, connect from -17, db size -17, different -17, etcdserver fail
    -17, find member -17, install -17, is down -17, k3s time -17, k3s url -17, lost for -17, member in -17, not exist
    -17, nov -17, open -17, remot error -17, tcp 2379 -17, the clock -17, this node -17, to etcd -17, too high -17, yaml
    -17, bind -18, cluster due -18, conf -18, differenc -18, disarm -18, etcdmain -18, find local -18, fresh -18, is too
    -18, kind -18, kube system -18, leas -18, look -18, over -18, plugin -18, proxy -18, resp from -18, size -18, to
    dial -18, to find -18, var lib -18, 2379 health -19, already -19, code deadlin -19, com coreo -19, connect this -19,
    coreo etcd -19, init -19, listen -19, manager -19, mismatch -19, none -19, nospac rais -19, raft logterm -19, raft
    receiv -19, rais -19, rais by -19, reject the -19, remov from -19, server fail -19, user -19, already exist -20, by
    peer -20, client -20, coreo -20, data dir -20, dir -20, duplicat -20, duplicat node -20, fail err -20, found -20,
    handshak -20, node is -20, reject -20, slow -20, type -20, wait -20, certificat has -21, chang -21, collis -21, etcd
    on -21, in cluster -21, member snap -21, node2 -21, old3 -21, thread -21, use -21, was remov -21, api -22, calico
    -22, default -22, durat -22, etc -22, external -22, high -22, ignor -22, index -22, insufficient -22, must -22, the
    server -22, token -22, var -22, 2380 to -23, any of -23, cluster local -23, dnsnam -23, match any -23, member id
    -23, not match -23, of dnsnam -23, root -23, runtim -23, stream -23, svc cluster -23, tls does -23, unknown -23,
    2380 expect -24, cluster found -24, disk -24, expir -24, forbidden -24, list -24, old -24, this server -24, timeout
    tim -24, wal -24, 4001 -25, containerd -25, dev -25, finish -25, member of -25, not found -25, not member -25, tcp
    4001 -25, unmatch -25, valid -25, host -26, leaderelect -26, leaderelect lost -26, limit -26, memory -26, raft log
    -26, svc -26, becam candidat -27, couldn -27, get http -27, health of -27, id local -27, initial cluster -27, is
    healthy -27, member on -27, nod -27, on http -27, path -27, snap -27, the health -27, exit -28, restart -28, set
    -28, validat -28, alarm nospac -29, check the -29, connect x509 -29, control -29, error context -29, prober -29,
    reject connect -29, cluster id -30, raft becam -30, agent -31, etcd client -31, id -31, peer urls -31, after -32,
    invalid -32, io -32, localhost -32, name -32, remot -32, db -33, ip -33, kubelet -33, system -33, error -34, http
    2380 -34, k8s -34, log -34, alarm -35, cp1 http -35, expect -35, http -35, remov -35, server is -35, nam -36,
    container -37, cp3 http -37, any -38, candidat -38, candidat at -38, cp3 -38, error tls -38, match -38, kube -39,
    server etcdserver -39, docker -40, find -40, messag -40, raft messag -40, x509 certificat -40, corrupt -42, endpoint
    -42, resourc -42, fail to -43, urls -43, cp1 -44, data -47, addres -48, nospac -48, add member -49, network -49,
    x509 -52, spac -54, prober round -58, round -60, round tripper -60, tripper -60, tls -66, certificat -70
  etcd-quota-exceeded: >-
    * -117, nospac 204, alarm 180, spac 128, size 119, quota 113, databas spac 103, mvcc databas 103, rais 97, alarm
    nospac 96, quota backend 96, etcdserver no 88, backend 87, exceed 75, spac exceed 75, etcdserver 74, fail context
    72, etcdserver mvcc 70, etcd 66, code resourc 64, resourc exhaust 62, writ 62, databas 59, exhaust 56, updat 49, id
    48, size in 48, db 46, disarm 46, mvcc 46, db size 45, db etcd 40, rancher k3s 40, error etcdserver 39, leas 39,
    refus 39, rw root 39, k3s 38, request header 38, resourc 38, root root 38, root jun 37, to apply 37, in use 36, jun
    36, error rpc 35, header 35, all nod 33, anyth 33, etcd databas 33, to updat 33, activat 32, edit 32, go 32, rw 32,
    went 32, went not 32, apply request 31, messag 31, rancher 31, and cannot 30, byt 30, cannot creat 30, by peer 29,
    error code 29, nospac rais 29, rais by 29, all 28, apply 28, exc 28, updat leas 28, was refus 28, dev 27, error the
    27, go fail 27, rpc 27, rpc error 27, fals 26, is over 26, leas error 26, nod 26, respons 26, root 26, save 26, to
    save 26, be disabl 25, fir 25, increas the 25, list 25, valu 25, over 24, use 24, bootstrap 23, container etcd 23,
    fail 23, k3s server 23, kubelet container 23, livenes 23, livenes prob 23, server db 23, stor 23, the etcd 23,
    commit 22, defin 22, etcd client 22, etcdserver fail 22, exceed the 22, increas 22, member id 22, on etcd 22,
    respons took 22, servic ip 22, target 22, the updat 22, took 22, ttl 22, authenticat handshak 21, defragment 21,
    etcd member 21, handshak fail 21, in byt 21, leader 21, low 21, not ready 21, peer 21, perform 21, round 21, round
    tripper 21, to perform 21, transport authenticat 21, tripper 21, work 21, writ to 21, dev sdb1 20, go unabl 20,
    handshak 20, health fals 20, is unhealthy 20, pleas 20, prob 20, ready 20, sdb1 20, sdb1 var 20, serv 20, activ 19,
    context deadlin 19, initial 19, instanc 19, ds 18, lib rancher 18, raft messag 18, sep 18, size is 18, to etcd 18,
    auth 17, by default 17, clear 17, come 17, come up 17, context 17, gi 17, go src 17, however 17, k3s1 server 17,
    member 17, member snap 17, mod 17, much 17, not come 17, pkg 17, put 17, reclaim 17, src 17, succes 17, to execut
    17, unhealthy 17, until 17, usernam 17, com rancher 16, err 16, failur 16, bootstrap data 15, etcd mvcc 15, fail to
    15, k3s v1 15, server error 15, etcdserver unhealthy -15, expect -15, health check -15, left on -15, on devic -15,
    open databas -15, pod -15, unhealthy cluster -15, watch -15, config -16, devic -16, imag -16, local member -16,
    servic fail -16, wal -16, error context -17, flannel -17, flannel backend -17, msg -17, cluster -18, deadlin exceed
    -18, disk quota -18, invalid -18, join -18, left -18, lib etcd -18, runtim -18, spac left -18, unknown -18, deadlin
    -19, local -19, open -19, to start -19, after -20, desc -20, tim -20, tim out -20, code unavailabl -21, get -21,
    unavailabl desc -21, free -22, miss -22, not found -22, too -22, unavailabl -22, rke2 -23, storag -23, enough -24,
    io -24, not enough -24, mask -26, mask size -26, page -27, page size -27, file -28, found -28, new -28, no leader
    -28, free spac -31, disk -38, corrupt -49
  etcd-slow-disk: >-
    * -102, slow 207, fsync 163, fdatasync 140, took 130, lock 113, took too 110, databas is 108, handler 107, is lock
    107, percentil 105, renew 99, leas 97, leader 93, leaderelect 93, leaderelect lost 93, server etcdserver 92, time
    87, scheduler 81, latency 80, card 79, compact 79, likely 79, overload 79, sd 79, sd card 79, total time 74, send
    72, total 70, kube scheduler 69, heartbeat 66, late 66, heartbeat time 63, is likely 63, likely overload 63, long
    63, too long 63, writ 62, emmc 61, etcd3 60, fail fail 60, slow disk 60, sql 60, lost for 59, buffer 58, elect 58,
    trac 57, disk 53, revis 53, durat 52, durat of 52, expect less 52, of expect 52, sync durat 52, wal sync 52, exceed
    the 51, raft messag 51, server is 51, wal 51, for k3s 50, from server 50, index respons 50, kube 50, msg 50, read
    index 50, coordinat 49, error from 49, timeout 49, etcdserver 48, long to 48, request 48, for read 47, lock kube 47,
    resourc lock 47, retriev resourc 47, sinc 47, read 46, trac end 45, dropp 44, respons 44, error retriev 43, leas
    kube 43, etcdserver request 42, apis coordinat 41, end 41, renew leas 41, to renew 41, minut 40, request tim 40,
    only rang 39, rang request 39, read writ 38, tim out 38, kube controller 37, try 37, bootstrap rol 36, controller
    manager 36, hook rbac 36, initializ rol 36, post start 36, rbac bootstrap 36, rol 36, rol fail 36, rol tim 36, start
    hook 36, sync 36, to execut 36, fail unabl 35, high 35, retriev 35, hook 34, which 34, apis 33, await 33, continu
    33, post 33, request took 32, retry 32, slow sql 31, sql start 31, updat 31, chang 30, too 30, updat leas 30, exceed
    29, kube etcd 29, mostly 29, system kube 29, sz 29, util 29, coordinat leas 28, etcd3 type 28, guarante 28, guarante
    updat 28, idle 28, index 28, lost 28, type coordinat 28, updat etcd3 28, within the 28, namespac kube 27, plan node
    27, second 27, controller 26, result 26, rw 26, k3s 25, k3s1 cent 25, less 25, less than 25, local node 25, resourc
    vers 25, respons local 25, fir 24, last 24, on etcd 24, singl 24, tim 24, an metav1 23, apiserver receiv 23, cloud
    23, deadlin 23, error that 23, local 23, metav1 23, metav1 statu 23, receiv an 23, system leas 23, to initializ 23,
    allow 22, an error 22, condit 22, error in 22, every 22, execut 22, k8s 22, out wait 22, start total 22, task k8s
    22, the condit 22, unstabl 22, armv7l gnu 21, coordinat k8s 21, fdatasync took 21, finish 21, k3s vers 21, k3s1 21,
    linux raspberrypi 21, local path 21, manager 21, maximum 21, might 21, might have 21, raspberrypi 21, slow fdatasync
    21, than 21, v1 k3s1 21, v7 smp 21, with result 21, and kube 20, apr 20, armv7l 20, databas 20, delet 20, err node
    20, for more 20, heartbeat on 20, instanc 20, internal 20, jan 20, k8s dqlit 20, kube system 20, messag 20, node err
    20, on time 20, out heartbeat 20, request key 20, root mar 20, send out 20, to send 20, v7 20, context 19, count 19,
    gmt 19, k3s is 19, manager and 19, on raspberry 19, respons took 19, server 19, than second 19, wait for 19, avoid
    18, cancel client 18, cent 18, cent os 18, context deadlin 18, larg 18, leas leas 18, schedul 18, time insert 18,
    cloud controller 17, cp1 17, error get 17, etcdmain 17, key registry 17, livenes 17, livenes prob 17, network 17,
    raspberry pi 17, seen 17, smp thu 17, start time 17, start utc 17, stat db 17, utc total 17, vers v1 17, and exit
    16, election 16, ensur node 16, from slow 16, insert 16, is overload 16, leader is 16, likely from 16, lose 16, lose
    their 16, mar 16, match 16, often 16, or rke2 16, overload likely 16, server db 16, spinn 16, starv 16, the usual
    16, too high 16, too low 16, usual 16, workload 16, and api 15, block 15, bootstrap 15, error gett 15, gett 15, gett
    node 15, initializ 15, look the 15, more 15, more than 15, os 15, raspberry 15, thu 15, acme -15, acquir -15, at
    least -15, connect no -15, error context -15, etcd server -15, hostnam worker3 -15, interval -15, kernel -15, least
    -15, many -15, no rout -15, resolvabl -15, resourc leas -15, rout to -15, storag -15, successfully -15, worker3 -15,
    acces -16, cluster -16, corrupt -16, etcdserver mvcc -16, exit -16, kubeadm -16, respons from -16, should -16,
    should be -16, tcp -16, to host -16, availabl -17, byt -17, check -17, chrony -17, etcdserver fail -17, fals -17,
    found -17, in sync -17, new elect -17, repair -17, rout -17, system -17, the server -17, time is -17, unknown -17,
    backend -18, disk is -18, docker -18, find -18, internal error -18, pend -18, possibly -18, proxy -18, readonly -18,
    stopp -18, time sync -18, to connect -18, addres -19, certificat request -19, dial -19, expir -19, new -19, not sign
    -19, policy -19, request was -19, set -19, sign tim -19, after -20, call webhook -20, cpus -20, etcdserver no -20,
    fail call -20, forbidden -20, health databas -20, operat -20, pull -20, rafthttp -20, server not -20, validat -20,
    config -21, due -21, due to -21, error -21, not ready -21, to start -21, configurat -22, file -22, id -22, leas err
    -22, name -22, peer -22, publish error -22, expect durat -23, hostnam -23, plndr -23, took expect -23, databas or
    -24, member -24, key was -25, memory -25, on registry -25, rang on -25, whil rang -25, cannot -26, error whil -26,
    pod -26, quota -26, runn -26, the request -26, data -27, sign -27, cp -28, to updat -28, host -29, kube apiserver
    -29, publish -30, runtim handler -30, err -31, open -31, specifi -32, ready -33, servic -33, go -34, certificat -36,
    runtim -36, spac -36, v1 -36, webhook -36, acquir leas -37, timeout tim -37, call -38, without -39, container -44,
    error etcdserver -44, kubelet -44, no leader -51, connect -52
  file-descriptor-limit: >-
    * -111, nofil 184, rlimit 178, open fil 149, file descriptor 137, descriptor 136, limit 129, fdtab 107, entri 101,
    fil 101, many open 83, open 71, noth 69, rlimit type 66, sett rlimit 66, type operat 66, fil in 63, limit is 63,
    file max 61, main 61, start on 61, crash 60, this node 60, about 59, error sett 59, once 59, limit nofil 58,
    containerd servic 57, in system 56, file 55, socket too 53, descriptor limit 52, max limit 50, vfs 50, vfs file 50,
    alert 46, max 46, nod 46, rlimit nofil 45, for ready 44, rais 44, accept4 43, accept 42, error accept 42, retry in
    42, haproxy 40, limit reach 40, proces 40, limit to 39, retry 39, sett 39, fd 38, new 37, is too 36, node 36, v2 36,
    kube apiserver 35, proces error 35, tabl 35, limit of 34, recommend 34, docker container 33, higher 33, load
    container 33, pleas set 33, apiserver 30, fs nr 30, nr 30, nr open 30, v2 json 29, setrlimit 28, to allocat 28, fds
    27, mountinfo 27, proces is 27, too 27, activ ago 26, healthy pleg 26, http 26, last seen 26, pleg was 26, seen 26,
    seen activ 26, start 26, was last 26, many 25, not permitt 25, open rc 25, permitt 25, rc 25, too many 25, unix run
    25, alpin 24, file error 24, operat not 24, pipelin 24, pleas 24, adjust 23, ago 23, not healthy 23, open proc 23,
    pleg is 23, socket 23, type 23, allocat 22, bash 22, containerd shim 22, healthy 22, nod dial 22, open var 22,
    operat 22, ready 22, system 22, creat fail 21, docker sock 21, endpoint listen 21, for main 21, get listener 21,
    last 21, listen unix 21, listener for 21, main ttrpc 21, resourc limit 21, sock ttrpc 21, synchronizat container 21,
    ttrpc 21, ttrpc endpoint 21, api error 20, connect 20, container system 20, containerd fail 20, hang 20, hang in 20,
    in container 20, leaderelect 20, leaderelect lost 20, pleg 20, pods hang 20, proces containerd 20, sbin modprob 20,
    shim 20, system error 20, warn 20, detector 19, node problem 19, past 19, problem 19, problem detector 19, proc self
    19, sbin 19, self 19, to load 19, 128 18, 150 18, error sync 18, for pod 18, kube 18, list v1 18, number 18, number
    of 18, pipe 18, pod skipp 18, pod with 18, skipp fail 18, sock 18, spawn sbin 18, sync pod 18, unix 18, v1 node 18,
    with run 18, cannot 17, caus error 17, etcd 17, lib docker 17, lost 17, reach 17, run docker 17, sync 17, tcp 6443
    17, container for 16, error cannot 16, run 16, shim runc 16, to get 16, conf 15, containerd 15, fail container 15,
    node get 15, servic kubelet 15, set 15, too low 15, after -15, check -15, deni -15, dev pts -15, exceed -15, inotify
    too -15, invalidargument -15, open dev -15, permiss -15, permiss deni -15, pts -15, statu invalidargument -15,
    advisor inotify -16, control -16, file or -16, no such -16, or directory -16, such -16, such file -16, allocat
    manager -17, bin -17, group -17, manager object -17, plugin -17, statu failur -17, cgroup -18, creat -18, cri -18,
    dev -18, few -18, limit too -18, runn -18, server -18, err fail -19, fail to -19, one -19, directory -20, k3s -20,
    not ready -20, pid -20, read -20, rootles -20, cluster -21, manager -21, many request -21, need -21, permission -21,
    instanc -22, net -22, synchronizat pleg -22, user -22, complet -23, environment -23, environment fil -23, failur
    -23, unknown -23, object -24, rc93 -24, vers -26, advisor -27, request -27, start advisor -27, ago threshold -28,
    creat fsnotify -28, fsnotify -28, fsnotify watcher -28, object too -28, pull -28, threshold -28, threshold is -28,
    watch -28, watcher -28, watcher too -28, init -29, init too -29, inotify init -29, kubelet -29, err -30, fail -43,
    memory limit -43, memory -47, to creat -50, inotify -93
  filesystem-noexec: >-
    * -121, noexec 202, segment 119, exec var 115, map 102, exec kubelet 98, exit exec 98, kubelet executabl 98, ext4
    72, kubelet exit 68, dev 65, nodev 63, bin 60, work 57, rw noexec 56, execut 54, rwxr 52, rwxr xr 52, xr root 52,
    permiss 51, permiss deni 51, deni 50, exit 50, fork 50, fork exec 50, messag fork 50, mount with 50, noth 50, server
    fail 50, exec 49, data bin 47, xr 47, ext4 rw 46, rw nosuid 46, nodev noexec 44, harden 43, mount 42, bash 41, bin
    k3s 41, xfs 41, xfs rw 41, rw 40, tmp 40, root 39, disabl 37, executabl 37, rke2r1 37, bin etcd 36, compos 36,
    docker compos 36, vdb1 36, default 35, filesystem 33, kubelet permiss 33, noexec relatim 33, nosuid 33, nosuid nodev
    33, shar object 33, fail permiss 32, container is 31, kube bin 31, dynamically 29, found in 29, k3s data 29, kubelet
    volumeplugin 29, opt 29, prob 29, rke2 29, volumeplugin 29, data 28, graphroot 28, tmpf rw 28, var 28, exec opt 27,
    os 27, rke2 bin 27, and k3s 26, and rke2 26, bin calico 26, go error 26, k3s and 26, kubelet 26, librari 26, load
    shar 26, shar librari 26, their 26, under 26, under var 26, way 26, whil load 26, enterpris 25, even 25, kubernet v1
    25, lib 25, minikub start 25, opt dev 25, suse 25, unpack 25, var does 25, containerd start 24, error whil 24, fstyp
    option 24, k3s server 24, next 24, next boot 24, sourc fstyp 24, target sourc 24, the next 24, until 24, until the
    24, var lib 24, vm 24, add netplugin 23, calico fail 23, error messag 23, fapolicyd 23, fstyp 23, messag 23, no
    error 23, plugin 23, sbin 23, sourc 23, stig 23, the node 23, tmpf 23, type calico 23, usr sbin 23, warn 23, bin usr
    22, copi 22, crun 22, deni oci 22, error crun 22, executabl file 22, file not 22, local sbin 22, oci permiss 22,
    sbin usr 22, etcd servic 21, lib rancher 21, program 21, remount 21, target 21, bin kubelet 20, chang 20, cloud
    instanc 20, errno 20, interpreter 20, kk 20, kubekey 20, mount var 20, ok 20, on tmp 20, option 20, part 20, root
    data 20, script 20, ami 19, binari 19, binari v1 19, cloud 19, eks 19, eks ami 19, instanc 19, lib minikub 19,
    minikub binari 19, oci 19, reason 19, reject 19, relatim 19, rke2r1 on 19, calico 18, kube 18, netplugin 18,
    netplugin fail 18, agent 17, error 17, bin bash 16, boot 16, dev vda 16, driver 16, k3s vers 16, lib k0s 16, mapper
    vg 16, object 16, on rhel 16, sh 16, to execut 16, v1 k3s1 16, vda 16, vg 16, you 16, bad 15, cis 15, k3s1 15, load
    15, loopback permiss 15, minikub 15, on var 15, sudo 15, code -15, daemon -15, data root -15, exit code -15, lib
    kubelet -15, local bin -15, pod -15, relabel -15, to find -15, usr local -15, availabl -16, cgroup2 -16, db -16, etc
    -16, on sys -16, open var -16, path -16, sandbox -16, to creat -16, used -16, activ -17, k3s permiss -17, s0 -17,
    directory -18, kubelet pods -18, local -18, pods -18, proces -18, exit statu -19, lxc -19, apparmor -20, runc -20,
    containerd -21, data v1 -21, format error -21, memory -21, relro -21, rke2 data -21, fs cgroup -22, only -22, sys fs
    -22, ro -23, cgroup -24, creat -24, enforc -24, spawn usr -24, protect -26, bin containerd -27, sys -27, partition
    map -28, find -29, fs -29, cannot -30, statu -30, rw root -35, mkdir var -36, mkdir -44, usr -44
  filesystem-read-only: >-
    * -113, readonly 191, ext4 140, read only 128, clean 119, xfs 118, structur 116, input output 114, disk error 112,
    output error 111, input 100, output 93, journal 91, fsck 85, touch 85, ext4 fs 84, remount 84, abort journal 77,
    abort 74, only 73, writ 72, devic 70, file system 69, read 68, ext4 ro 65, need 65, ro relatim 65, error 64, disk
    62, lib kubelet 62, to writ 62, open var 60, ro 58, lstat 57, repair 57, fs 56, log 53, only file 53, var 50,
    attempt to 48, log error 48, relatim 48, xfs dm 48, dm 45, attempt 42, agent servic 41, is read 41, kubelet 41, on
    devic 41, sda2 41, start containerd 40, can find 38, core os 38, detect 38, down 38, fedora core 38, op 38, test 38,
    error devic 37, filesystem read 37, fs error 37, root and 37, system 37, self 36, mkdir 35, warn 34, critical 33,
    dev 33, listener for 33, unlink 33, core 32, fedora 32, health 32, server servic 32, creat listener 31, err fail 31,
    kubelet pod 31, listener 31, referenc 31, result exit 31, save 31, to save 31, uuid 31, docker overlay2 30, file 30,
    filesystem 30, var log 30, entri 29, k3s agent 29, endpoint 28, containerd container 27, for pod 27, the node 27,
    container runtim 26, data 25, ready 25, shutt 25, shutt down 25, stat 25, all 24, delet 24, order 24, stat etc 24,
    to start 24, filesystem is 23, logs 23, mnt 23, var lib 23, xxx 23, cp2 22, databas 22, etcd cp2 22, libexec 22,
    overlay2 22, path 22, remount filesystem 22, the reboot 22, usr libexec 22, counter 21, counter is 21, etcd etcd 21,
    fail after 21, fail sync 21, job restart 21, k8s etcd 21, kubelet and 21, kubelet err 21, lock 21, lookup 21, over
    fail 21, reason messag 21, restart counter 21, restart job 21, servic schedul 21, start daemon 21, sync error 21,
    ephemeral 20, etcdmain 20, etcdmain cannot 20, kernel 20, kube controller 20, kubectl 20, last seen 20, reboot 20,
    after the 19, container gcfail 19, fdatasync 19, gcfail 19, schedul restart 19, seen 19, sock 19, socket 19, still
    19, creat container 18, default endpoint 18, endpoint fail 18, forc 18, inod 18, mkdir var 18, controller 17,
    describ 17, dev vda1 17, directory var 17, error sync 17, find 17, internal 17, kubeconfig 17, on type 17, pod skipp
    17, sync pod 17, vda1 17, amd64 smp 16, background 16, cluster data 16, container error 16, controller manager 16,
    debian x86 16, dynamic debian 16, ec2 internal 16, error prepar 16, first 16, go1 16, maintenanc 16, no cloud 16,
    offlin 16, preempt dynamic 16, provider specifi 16, rke2 server 16, san 16, schedul 16, specifi 16, thre 16, vers
    go1 16, vms 16, went 16, went not 16, an error 15, dmesg 15, error was 15, flatcar 15, for default 15, go vers 15,
    host path 15, immutabl 15, its data 15, lib 15, like 15, look at 15, mak 15, node cannot 15, plac 15, preempt 15,
    resourc 15, rotat is 15, show 15, smp preempt 15, sun 15, the kernel 15, to directory 15, to fail 15, which is 15,
    writ its 15, writ to 15, writabl 15, boot -15, command fail -15, docker -15, empty -15, enabl -15, err open -15,
    fail err -15, kubelet fail -15, manager -15, node -15, not permitt -15, permitt -15, pki kubelet -15, read writ -15,
    unix -15, cent -16, cent os -16, execut -16, kubelet is -16, manager err -16, registry -16, start -16, statu -16,
    unsupport -16, bin -17, config file -18, fs cgroup -18, http -18, install -18, key -18, lib containerd -18, lib
    rancher -18, mount var -18, name -18, sys fs -18, sys net -18, cannot -19, containerd tmpmount -19, layer -19, lxc
    -19, mount on -19, property -19, tar -19, tmpmount -19, cpu -20, need to -20, overlay -20, pods -20, slow -20,
    systemd -20, verificat -20, invalid -21, net -21, set -21, exec -22, opt -22, rang -22, cgroup init -23, cgroup
    mkdir -23, control group -23, evacuat -23, evacuat root -23, file or -23, imag -23, init read -23, initializ -23, or
    directory -23, root cgroup -23, scop -23, start container -23, such file -23, to evacuat -23, error creat -24, found
    -24, k3s servic -24, kubelet config -24, back file -25, command -25, rancher -25, container manager -26, config yaml
    -27, configurat -27, kubelet pods -27, request -27, no such -28, such -28, cgroup -29, config -29, file exist -29,
    mkdir sys -29, support -29, v1 -29, wal -29, group -30, left on -31, no spac -31, spac left -31, yaml -31, control
    -32, error fail -32, back -33, proc -33, proc sys -33, unknown -33, open proc -34, spac -34, left -35, permiss deni
    -37, permiss -38, exist -39, deni -48, init -56, sys -65
  firewall-blocking: >-
    * -109, firewall 157, prohibit 142, agent 128, tcp 117, port 114, security 105, check network 103, zone 97, nat 91,
    pingabl 91, program nat 91, to program 91, group 89, administratively 88, ssh 88, firewalld 86, ip is 85, rout to
    84, no rout 83, to host 81, chain 80, check 80, connect from 77, connect tim 77, program 76, acces 75, connect 75,
    icmp 75, block 74, to dial 74, drop 73, 443 69, follow port 69, hang 68, timeout 68, worker 67, docker0 66, able 65,
    forward policy 65, is drop 65, not able 65, tcp 10250 65, ufw 65, deadlin 64, host 64, iptabl forward 64, warn
    iptabl 64, 443 connect 63, api v1 61, nat chain 59, stop 58, test 57, exceed client 56, policy is 56, the follow 56,
    error from 55, not open 55, host is 54, join hang 52, open 51, rancher connect 51, receiv whil 51, await header 50,
    exceed whil 50, filter 50, rout 50, timeout exceed 50, ttl 50, whil await 50, await 49, deny 49, join 49, port check
    48, tim out 48, warn 48, allow in 47, bound 46, k3s vers 46, tcp tcp 46, cert get 45, cluster must 45, dpt 45, fail
    iptabl 45, follow 45, header 45, iptabl fail 45, least one 45, proto tcp 45, spt 45, spt dpt 45, src dst 45, tcp spt
    45, backend dial 44, client 44, dport 44, etcd plan 44, host fail 44, readines 44, readines prob 44, tcp dport 44,
    v0 44, 2380 2380 43, 2380 fail 43, for port 43, network port 43, port 2380 43, timeout tim 43, wait nat 43, line 42,
    to get 42, 10250 41, availabl 41, dial backend 41, fail on 41, prob fail 41, iptabl wait 40, prob 40, prober round
    40, coredn runn 39, fail 39, network 39, oracl 39, receiv 39, round 39, round tripper 39, server error 39, tim 39,
    timeout net 39, tripper 39, utc 39, cp1 38, prober 38, client timeout 37, wait 37, an agent 36, on aws 36, on rhel
    36, out src 36, rhel on 36, udp 36, ufw block 36, again get 35, cancel whil 35, for connect 35, io client 35, report
    35, unreachabl 35, whil wait 35, agent fail 34, client go 34, connectivity 34, controller fail 34, establish 34,
    http 9345 34, routin 34, watch 34, activ pleas 32, are open 32, consider 32, ensur port 32, firewalld firewalld 32,
    firewalld is 32, reject 32, rhel 32, san 32, server does 32, servic limit 32, ssl 32, tcp 443 32, tls san 32, warn
    firewalld 32, accept 31, block in 31, coredn 31, from server 31, servic get 31, ubuntu 31, allow 30, bgp 30, bgp not
    30, daemon cannot 30, get kubernet 30, length 30, not establish 30, pleas ensur 30, port are 30, proto 30,
    provisioner 30, ready bgp 30, src 30, talk 30, traffic 30, admin 29, age 29, errno 29, incom 29, info timeout 29,
    policy 29, v1 servic 29, activ 28, after reboot 28, at least 28, check for 28, least 28, ok 28, pods on 28, port tcp
    28, public configmap 28, rke2 on 28, tabl chain 28, anywher 27, backend 27, cannot start 27, conflict 27, fail
    calico 27, plan master 27, us 27, 10250 connect 26, after 26, aws 26, eth0 26, len 26, mod 26, network host 26, port
    2379 26, raspbian 26, reflector 26, tcp fail 26, unexpect eof 26, v1 k3s1 26, and watch 25, cach 25, com api 25, dst
    25, kube public 25, kubelet unabl 25, list and 25, node to 25, start daemon 25, start utc 25, to node 25, utc total
    25, vpc 25, already present 24, cacert eof 24, configmap 24, configmap cluster 24, container imag 24, coredn v1 24,
    different 24, eks node 24, not exist 24, on machin 24, pi 24, plan 24, present on 24, relat 24, server vers 24,
    start start 24, stat new 24, v1 already 24, x5 24, 6444 cacert 23, arm64 23, at sat 23, err post 23, error dial 23,
    eu 23, eu west 23, get http 23, is activ 23, log 23, must 23, previou 23, public 23, reboot 23, sat 23, sat utc 23,
    second 23, wait on 23, byt 22, imag k3s 22, k3s1 22, limit resourc 22, namespac name 22, not join 22, prerout 22,
    pretty 22, pretty name 22, rancher 22, reach the 22, vers timeout 22, vers v0 22, able to 21, begin 21, begin at 21,
    bird is 21, cloud 21, cluster info 21, dnat 21, docker tcp 21, dport dnat 21, eni 21, fail http 21, http prob 21,
    index 21, input 21, iptabl no 21, kube system 21, kubeasz 21, kubernet 21, kubernet preinstall 21, logs begin 21,
    match by 21, nc 21, nc connect 21, nod dial 21, preinstall 21, preinstall stop 21, ready bird 21, statuscod 21, stop
    if 21, systemctl 21, target match 21, that name 21, trac 21, with statuscod 21, 6444 20, aks 20, aks node 20, bird
    20, cancel 20, cent 20, cent os 20, extens 20, http 6444 20, kubeadm join 20, namespac 20, net http 20, one 20,
    present 20, process 20, request cancel 20, request from 20, start container 20, task kubernet 20, to watch 20, total
    time 20, unexpect 20, vendor k8s 20, watch v1 20, coredn coredn 19, dial 19, error start 19, http request 19, master
    v1 19, messag 19, rule 19, server http 19, system kube 19, vers get 19, with exit 19, 9345 18, act 18, azur 18,
    behind 18, ensur 18, failur 18, forward 18, hello 18, info will 18, ip 18, k3s2 18, loop back 18, pkg 18, prod 18,
    ready control 18, ready still 18, request cluster 18, server err 18, still wait 18, tarball 18, task 18, to request
    18, v1 k3s2 18, vers v1 18, will try 18, 2380 17, 2380 connect 17, connect no 17, df 17, dmesg 17, http 443 17,
    instanc 17, node is 17, provision 17, res 17, snapshot 17, tool 17, with sudo 17, 6443 api 16, an updat 16, build
    the 16, cannot 16, com on 16, crash loop 16, detail 16, eks amazonaw 16, error messag 16, for detail 16, get ca 16,
    gr7 16, http gr7 16, index sent 16, logterm 16, logterm index 16, msg vote 16, network controller 16, on host 16,
    overlay 16, pleas 16, post http 16, raft messag 16, resp from 16, sent msg 16, stack 16, start 16, statu 16, strict
    16, system coredn 16, ubuntu and 16, vote request 16, we 16, window 16, connectivity on 15, daemon driver 15,
    endpoint rancher 15, external connectivity 15, fail programm 15, imag k8s 15, jul 15, k8s gcr 15, limit 15, logs 15,
    ms 15, on endpoint 15, programm 15, programm external 15, register node 15, time 15, west 15, agent imag -15, beta
    -15, configurat -15, controller error -15, dev eth0 -15, ds -15, establish with -15, eth0 proto -15, find -15,
    flannel ds -15, for peer -15, k3s v1 -15, kernel scop -15, leader -15, link src -15, non -15, not connect -15, peer
    could -15, proto kernel -15, proxy error -15, releas -15, remotedialer -15, remotedialer proxy -15, renew -15,
    requir -15, restart -15, scop link -15, server agent -15, server name -15, tabl -15, to proxy -15, v1 rke2 -15, app
    -16, balancer -16, cidr -16, fil -16, forbidden -16, host toml -16, kube flannel -16, link -16, load balancer -16,
    member -16, output -16, protocol -16, proxy -16, retry -16, runtim -16, save -16, to check -16, to retriev -16, toml
    -16, wait for -16, x509 certificat -16, be reach -17, check fail -17, data -17, dqlit -17, error fail -17, imag pull
    -17, ip forward -17, kind -17, kube apiserver -17, lost -17, no server -17, not availabl -17, of kubernet -17, ping
    connect -17, rc3 -17, reconnect -17, server could -17, specifi -17, the condit -17, to ping -17, token -17,
    unsupport -17, vers of -17, condit -18, container creat -18, dns -18, due -18, due to -18, endpoint -18, exist rout
    -18, fail to -18, grep -18, hinfo -18, http 2379 -18, k3s -18, memory -18, network overlap -18, no availabl -18,
    overlap -18, overlap with -18, peer -18, port is -18, rafthttp health -18, rke2 -18, rout on -18, scop -18, set -18,
    tcp 2380 -18, verify -18, with exist -18, addres already -19, cert http -19, connect tunnel -19, handshak -19,
    listen -19, rafthttp -19, resolv -19, sock -19, stor -19, v2 net -19, 8443 -20, address -20, detect -20, health
    check -20, hostnam -20, invalid token -20, ip rout -20, ips -20, iptabl nat -20, known -20, legacy unknown -20, nft
    -20, not match -20, operat -20, respons -20, rke2r1 -20, swap -20, this host -20, to initializ -20, unknown opt -20,
    destinat -21, imag -21, localhost -21, tunnel -21, updat -21, var -21, activat -22, allocat -22, connect connect
    -22, connect dial -22, connect to -22, daemon get -22, etcd -22, handler -22, kubeadm -22, kubeadm init -22, systemd
    -22, unhealthy -22, v1 legacy -22, addrtyp -23, call -23, connect informat -23, containerd -23, download rancher
    -23, fail invalid -23, get -23, informat -23, interfac -23, io v2 -23, is already -23, leas -23, opt -23, root -23,
    unauthoriz -23, whil download -23, cgroup -24, config -24, docker io -24, not found -24, not ready -24, out wait
    -24, retriev -24, user -24, error occurr -25, fatal error -25, load -25, occurr -25, preflight some -25, reject
    connect -25, some fatal -25, the host -25, already in -26, bad -26, host port -26, in use -26, info becam -26,
    internal -26, no such -26, not support -26, such -26, to pull -26, valid -26, availabl network -27, connect network
    -27, host name -27, pull -27, pull imag -27, run -27, some -27, support -27, dev -28, error -28, info -28, you -28,
    etc -29, only -29, file -30, info is -30, container -31, creat nat -31, health -31, ipv4 -32, registry -32, reply
    -32, servic -32, x509 -32, legacy -33, api dial -34, kernel -34, kubelet -35, to creat -35, creat -36, url -36,
    apiserver -37, certificat -38, fatal -38, use -38, network is -39, wrong -39, br -40, dial tcp -40, download -40,
    unknown -41, 2380 timeout -42, bind -42, init -42, node -43, found -44, connect refus -45, local -45, bus -46, v2
    -47, type -48, ping -56, 6443 -60, refus -60, 6443 connect -71, tcp 6443 -74
  glibc-too-old: >-
    * -107, glibc 205, libc 146, vers glibc 113, libc so 111, librar 94, glibc not 91, object 77, alpin 71, build 69,
    gnu 57, shar 56, so vers 56, gnu libc 54, problem 53, static 51, error usr 47, so glibc 47, anyth 44, you 44, broken
    42, lookup error 42, ubuntu 42, packag 41, unmet 41, correct 39, el8 39, el8 x86 39, logg 39, the binary 39, ctr 38,
    id alpin 38, build the 37, fedora 37, you have 37, depend 36, requir by 36, dependenci 34, host is 34, os the 34,
    the host 34, kubelet exit 33, lib64 33, symbol 33, the static 33, com 32, on cent 32, conmon 31, containerd from 31,
    exec usr 31, id 31, requir libc 31, error docker 30, shim runc 30, the releas 30, vers fail 30, runc v2 29, in file
    28, tarball 28, the follow 28, befor 27, found requir 27, binary 26, containerd shim 26, follow 26, link 26, usr
    local 26, lib 25, sbin runc 25, requir 24, error packag 23, aug 22, exit 22, interpreter 22, kubelet not 22, sha1
    22, dynamically 21, linux 21, localhost 21, pretty 21, pretty name 21, v3 21, vers 21, alpin linux 20, alpin smp 20,
    bin containerd 20, depend on 20, has none 20, local sbin 20, musl 20, the packag 20, uses 20, virt 20, virt alpin
    20, aarch64 vers 19, arm aarch64 19, by hand 19, executabl arm 19, fork exec 19, hand 19, ld 19, ld linux 19, loader
    19, made 19, not found 19, replac 19, sinc 19, to provider 19, attr 18, containerd 18, distribut 18, local 18, never
    18, own 18, referenc docker 18, report 18, smp thu 18, than the 18, containerd io 17, driver 17, every 17, file 17,
    fork 17, kubelet elf 17, lookup 17, machin 17, statu failur 17, the file 17, the program 17, thu 17, x86 linux 17,
    be install 16, bin dockerd 16, copi to 16, io depend 16, referenc 16, releas 16, skip 16, symbol lookup 16, the
    kernel 16, try 16, try us 16, ubuntu and 16, undefin symbol 16, x86 16, aarch64 gnu 15, built on 15, creat pod 15,
    failur 15, host 15, is older 15, nod 15, older 15, older than 15, container -15, cpu does -15, error cpu -15, error
    fail -15, kube -15, librari libc -15, not support -15, support -15, support x86 -15, system -15, systemd -15, usr
    bin -15, x86 v2 -16, error whil -17, k3s -17, librari -17, load shar -17, open -17, seccomp api -17, shar librari
    -17, whil load -17, cannot -18, fail to -18, libseccomp -18, start -18, api -20, fatal glibc -20, glibc error -20,
    v1 -21, load -23, runtim -23, error runc -24, symbol seccomp -24, libseccomp2 -25, seccomp -27, cpu -32
  host-out-of-memory: >-
    * -111, kill 214, memory pressur 168, memory 155, ram 145, oom 129, mb 121, of memory 113, pressur 112, mem 107,
    total 96, insufficient memory 89, statu kill 89, system ram 85, encounter 76, enough 75, system 73, cach 70,
    insufficient 69, kubernet control 68, memtotal 64, minimal 64, the kubernet 63, error runtim 61, signal kill 56,
    proces 54, cp1 52, less 52, sys 50, for nod 49, killer 48, oom killer 48, fatal error 47, servic 47, fatal 46, total
    memory 46, availabl less 45, has availabl 45, io memory 45, memory docker 45, only has 45, allocat memory 44,
    kubernet 44, requir for 44, rsrc insufficient 44, task 44, buff 43, buff cach 43, cach availabl 43, mb is 43,
    minimum mb 43, ram mb 43, rss 43, the system 43, too small 43, total used 43, used free 43, ansibl 42, assert 42,
    assert ansibl 42, memory is 42, run the 41, the requir 41, apiserver cp1 40, for kubernet 40, handshak timeout 40,
    may not 40, net http 40, the minimum 40, below 39, to proces 39, allocat 38, mem the 38, pressur true 37, send 37,
    all 36, micro 36, node has 36, recommend 36, rsrc 36, small 36, than the 36, to rsrc 36, global 35, kill proces 34,
    runtim 34, server 34, k3s 33, rke2 33, is too 32, may 32, rancher 32, admit 31, between 31, condition 31, error all
    31, flush 31, had 31, ignor preflight 31, kube apiserver 31, less than 31, node had 31, oom kill 31, pod web 31,
    signal 31, apiserver 30, has insufficient 30, http tls 30, ignor 30, web 30, already errno 29, errno 29, have
    already 29, preflight error 29, under 29, control plan 28, error mem 28, exit code 28, free shar 28, java 28, nod
    28, node 28, node does 28, plan 28, shar buff 28, full 27, map 27, only 27, talo task 27, to run 27, too 27,
    availabl 26, net 26, timeout 26, fact 25, k3s server 25, shar 25, constraint 24, constraint constraint 24, current
    24, init ignor 24, kill constraint 24, load 24, default scheduler 23, due 23, due to 23, have enough 23, kubeadm
    init 23, kubelet or 23, littl 23, schedul default 23, stall 23, they 23, workload 23, condit 22, crash loop 22, etcd
    or 22, nodemask 22, nodemask null 22, talo 22, the api 22, the kernel 22, to host 22, used 22, exit due 21, host 21,
    loop back 21, new os 21, runtim fail 21, thread have 21, unit 21, already 20, and rke2 20, connect to 20, handshak
    20, host has 20, null 20, this node 20, tls handshak 20, desktop 19, docker desktop 19, gfp mask 19, http 19, invok
    19, invok oom 19, k3s exit 19, k3s servic 19, killer gfp 19, loop 19, mask gfp 19, master 19, order oom 19, server
    servic 19, take 19, creat new 18, none 18, rancher v2 18, size is 18, tls 18, to connect 18, back off 17, check 17,
    container memory 17, docker only 17, preflight 17, the docker 17, uid 17, off 16, some 16, activity 15, for system
    15, kill system 15, os thread 15, pressur for 15, reclaim 15, reclaim activity 15, rke2 bin 15, scheduler 15, servic
    due 15, slic be 15, swap 15, the server 15, thread 15, to memory 15, warn fail 15, with reclaim 15, coredn -15,
    disabl -15, dockerd -15, evaluat -15, evaluat to -15, flannel -15, must -15, name -15, page -15, pidpressur -15,
    system verificat -15, to fals -15, warn -15, with statu -15, agent -16, certificat -16, code kill -16, data -16,
    devic -16, error system -16, imag -16, init pid -16, kill statu -16, memcg -16, pid uid -16, policy -16, task runc
    -16, be availabl -17, but kubernet -17, cor docker -17, etc -17, has less -17, insufficient cor -17, least to -17,
    manager -17, max -17, requir at -17, restart -17, than cpus -17, tim -17, tim out -17, type -17, verificat -17, days
    -18, kube system -18, kubelet -18, kubernet requir -18, memory on -18, node gfp -18, not found -18, on node -18,
    slub -18, slub unabl -18, up days -18, valu -18, exit statu -19, io pid -19, minimum memory -19, room -19, unknown
    -19, cgroup memory -20, ip -20, result exit -20, to allocat -20, unsupport -20, usag -20, after -21, fail -21, file
    -21, main -21, main proces -21, servic main -21, controller -22, found -22, ill -22, resourc -22, statu ill -22, cpu
    -23, scop -23, v1 -23, cannot allocat -24, chang -24, cluster -24, kernel -24, cor -25, kubelet servic -25, request
    -25, too low -25, enabl -26, evict -27, memory pids -27, vers -28, storag -29, invalid -30, pids -30, spac -30, cpus
    -31, pressur fals -32, start -32, disk pressur -33, limit -33, proces exit -33, container init -34, init was -34,
    was oom -34, cgroup out -37, container -37, init total -37, memory cgroup -37, proces runc -37, sufficient -38, kmem
    -39, memory kmem -39, disk -42, cannot -45, memory limit -52, fals -57, runc init -61, runc -66, cgroup -68, init
    -74, pid -77
  host-tool-missing: >-
    * -116, conntrack 229, socat 148, packag 134, iptabl not 117, statu 104, system path 96, sbin 95, socat not 93,
    conntrack not 92, dependenc 91, ies 91, install 90, binary 88, program 88, to setup 88, in system 85, setup 82, exec
    iptabl 77, iptabl executabl 77, not found 77, pleas install 77, helper 74, command not 73, not find 72, uid 72,
    command 71, iptabl 71, iptabl iptabl 69, crictl exit 68, enabl which 68, exec 68, wget 68, which 68, which crictl
    68, dockerd error 67, libltdl 67, stop 67, volum 67, ebtabl 66, iptabl no 66, uid gid 66, curl 65, runtim enabl 64,
    servic docker 64, to runtim 64, sbin usr 63, bad opt 62, crictl 62, docker iptabl 62, helper program 62, sbin mount
    62, erro 61, path 61, vers error 61, gid 60, file no 59, guest miss 59, pleas 59, to execut 59, conntrack is 58,
    creat nat 57, kubeadm 57, usr sbin 57, env 56, find 56, mount volum 56, requir 56, tool 56, chain docker 55, bin sh
    54, fresh 54, proxier 54, execut 53, nsenter fail 53, requir conntrack 53, iptabl exec 52, kubeadm join 52, bash
    kubeadm 51, exec fail 51, executabl 51, go 51, is bash 51, or directory 50, error executabl 49, init config 49,
    directory os 48, execut nft 48, exit due 48, file or 48, kubeadm command 48, netavark 48, netavark nftabl 48, nft no
    48, nftabl error 48, os error 48, execut fail 47, script 47, cifs 46, debian 46, err unabl 46, kubernet requir 46,
    nfs 46, several 46, sorry 46, stal 46, stat for 46, utility 46, connect track 45, fail exec 45, mount 45, nat chain
    45, track 45, file exist 44, creat proxier 43, fil 43, in path 43, nftabl 43, servic ip 43, unabl 43, unabl to 43,
    connection 42, conntrack conntrack 42, exist conntrack 42, install in 42, abcd 41, error unabl 41, found 41, pipelin
    41, to delet 41, udp 41, error delet 40, error exec 40, miss not 40, object file 40, open shar 40, iscsiadm 39,
    librari 39, mount fail 39, or mount 39, so cannot 39, to attach 39, volum data 39, bad 38, check 38, download 38,
    enabl 38, executabl file 38, not install 38, attach 37, none 37, warn fail 37, be install 36, imag 36, miss 36,
    modprob 36, shar object 36, volum mount 36, data 35, docker servic 35, error 35, exist iptabl 35, fail mount 35,
    guest 35, instanc 35, join 35, kk 35, to guest 35, usr 35, due 34, due to 34, found in 34, map 34, might 34, port
    34, sh 34, applicat 33, applicat container 33, container engin 33, delet 33, docker applicat 33, engin 33,
    filesystem 33, node1 33, yaml ignor 33, after the 32, error start 32, output 32, policy start 32, config etc 31,
    file not 31, ipset 31, kubernet kubeadm 31, os 31, proxy server 30, runn proxy 30, runs 30, server err 30, stderr
    30, check rule 29, command output 29, cpumanager 29, error check 29, error occurr 29, is requir 29, nsenter 29,
    occurr 29, build 28, error gett 28, mnt 28, nat 28, nft 28, ssh command 28, command result 27, creat cluster 27,
    load shar 27, object 27, result is 27, shar librari 27, system 27, whil load 27, all 26, bin kubeadm 26, cannot open
    26, controller instanc 26, error obtain 26, error runn 26, manager 26, obtain 26, obtain controller 26, opt 26,
    portmap fail 26, ssh 26, start docker 26, type portmap 26, vers 26, warn file 26, bin dockerd 25, docker network 25,
    every pod 25, filesystem type 25, find iptabl 25, ip is 25, ip no 25, it start 25, its own 25, pod uid 25, pod with
    25, right after 25, unknown filesystem 25, creat 24, home 24, instanc fail 24, node2 24, result 24, rule 24, type
    24, vers stderr 24, add fail 23, an error 23, error error 23, error file 23, forward 23, higher proces 23, k3s
    rootles 23, mount var 23, network controller 23, parent error 23, proc ns 23, rootles servic 23, rootlesskit parent
    23, every 22, execut ip 22, gett 22, kube api 22, kubeadm config 22, need 22, own 22, portmap 22, stat 22, to creat
    22, vers build 22, vers v1 22, you can 22, error initializ 21, for volum 21, ip from 21, kubelet pods 21, set up 21,
    the recommend 21, to open 21, up fail 21, upgrad from 21, volum set 21, warn kubeadm 21, you 21, chain 20, fail fail
    20, fail for 20, ignor preflight 20, preflight error 20, recommend 20, right 20, the ipvs 20, transport is 20, use
    the 20, conntrack socat 19, error pleas 19, go kubernet 19, install is 19, ipvs proxier 19, is error 19, kubernet
    install 19, rootlesskit 19, the statu 19, with statu 19, after 18, dns 18, docker vers 18, error whil 18, hook 18,
    ip 18, preflight check 18, transport 18, also 17, can also 17, can use 17, cloud config 17, config imag 17,
    controller error 17, daemon error 17, fail 17, imag pull 17, infrastructur 17, iptabl error 17, kill 17, kubeadm
    vers 17, loop back 17, namespac default 17, ns 17, reconcil 17, to reconcil 17, us kubeadm 17, vm 17, zfs 17, bash
    16, cst 16, ethtool 16, exec command 16, fail exit 16, fuse 16, go fail 16, init us 16, initializ network 16,
    minikub 16, minikub v1 16, other 16, ubuntu 16, us kubernet 16, beta 15, beta pleas 15, cannot validat 15, cluster
    dns 15, config for 15, config k8s 15, crash 15, crash loop 15, dns in 15, export 15, for api 15, group kubelet 15,
    ignor 15, in beta 15, in kubelet 15, io kubeproxy 15, kubeproxy 15, kubeproxy config 15, provid valu 15, recommend
    valu 15, result exit 15, the provid 15, validat component 15, valu for 15, valu is 15, allow -15, are miss -15, bin
    k3s -15, certificat -15, cgroup is -15, comment -15, content -15, deni -15, execut iptabl -15, fail with -15,
    filesystem info -15, find filesystem -15, for sandbox -15, go error -15, info cannot -15, info for -15, iptabl
    restor -15, is init -15, kernel or -15, lxd -15, lxd container -15, mem -15, nat docker -15, net ipv4 -15, open etc
    -15, permiss -15, permiss deni -15, rpool -15, rul -15, save -15, servic unit -15, storag -15, system verificat -15,
    to pull -15, updat -15, verificat -15, xt -15, you need -15, be root -16, bridg -16, client -16, conmon -16, couldn
    get -16, devic -16, err exit -16, execut kubelet -16, field -16, get apparmor -16, get kubelet -16, imag architectur
    -16, json -16, key -16, list -16, need to -16, not set -16, privileg -16, pull imag -16, requir for -16, requir
    kernel -16, servic fail -16, snapshot -16, var lib -16, vers cannot -16, vers couldn -16, vers exec -16, vers
    executabl -16, agent -17, bin -17, container error -17, crun -17, daemon -17, error fail -17, error kubelet -17,
    error open -17, fail iptabl -17, fals -17, find memory -17, for devic -17, found on -17, http -17, imag credential
    -17, iptabl v1 -17, kube -17, kubernet fail -17, local bin -17, no statu -17, nod -17, open -17, path usr -17, ready
    -17, restor -17, start -17, statu provid -17, than -17, to mount -17, argument -18, cannot find -18, complet -18,
    conflict -18, containernetwork -18, containernetwork plugin -18, desc -18, desktop -18, dev -18, error no -18, error
    port -18, exec start -18, fatal -18, fetch -18, filter -18, fork -18, fork exec -18, incompatibl -18, interfac -18,
    io -18, kubelet vers -18, level -18, modul is -18, network -18, proxy in -18, rpc -18, rpc error -18, runtim config
    -18, sbin iptabl -18, to ensur -18, to fetch -18, validat runtim -18, var -18, wait -18, checkpoint -19, cni -19,
    container runtim -19, deploy -19, error code -19, etcd -19, execut command -19, init -19, load -19, name -19, not
    exist -19, proc sys -19, rout -19, sys net -19, valid -19, bpf -20, creat container -20, credential provider -20,
    error etcdserver -20, exec format -20, format error -20, k3s selinux -20, kubernet v1 -20, match -20, mode -20,
    network for -20, overlay -20, path opt -20, restart -20, setup network -20, validat -20, conf -21, config map -21,
    crio -21, format -21, gett credential -21, iptabl fail -21, miss requir -21, parser vers -21, profil -21, subnet
    -21, to connect -21, usr local -21, your -21, connect to -22, couldn -22, error execut -22, etcdserver -22, find
    plugin -22, find the -22, guest provis -22, host path -22, ill -22, link not -22, path type -22, provis -22, sandbox
    -22, sha256 -22, statu ill -22, sys fs -22, type check -22, unknown -22, architectur -23, disabl -23, rancher -23,
    rke2 -23, task -23, addres -24, already -24, docker is -24, member -24, cgroup -25, cni bin -25, code exit -25,
    legacy -25, librari libseccomp -25, libseccomp -25, libseccomp so -25, opt cni -25, iptabl nat -26, lib -26, request
    -26, respons -26, availabl -27, config not -27, local -27, token -27, clusterrol -28, exit -28, ipv4 -28, link -28,
    not support -28, docker command -29, ensur -29, memory -29, sourc -29, sudo -29, cannot execut -30, kubelet servic
    -30, run -30, start containerd -30, code -31, containerd exec -31, containerd executabl -31, exec apparmor -31,
    parser executabl -31, net -32, config -33, executabl path -33, default -34, kernel -34, line -34, cannot -35,
    systemctl -37, apparmor parser -38, credential -38, exec kubelet -38, exit exec -38, kubelet executabl -38, kubelet
    exit -38, parser -38, tabl -38, preflight warn -39, v1 -39, invalid -40, node -40, selinux -40, support -40,
    provider -41, sys -42, exec runc -43, runc executabl -43, get -44, apparmor -45, container -48, cri dockerd -48, k3s
    server -51, server -56, kubelet -57, cri -58, nf conntrack -59, docker -65, runc -69, nf -71, docker executabl -72,
    containerd -93, k3s -93, exec docker -95
  hostname-invalid: >-
    * -114, hostnam 269, rack 162, rfc 141, node name 133, dns 126, byt 113, character 106, name 105, modify node 104,
    etc host 97, lower case 97, case 94, node rack 91, modify 90, forbidden node 87, hostnam worker3 86, lower 86, is
    invalid 85, metadata name 83, vm 83, localhost not 80, worker3 80, letter 79, name invalid 78, system node 77, host
    74, can only 72, node 70, node registrat 69, registrat 68, name as 64, request node 64, warn 64, worker 64, server
    nod 63, not ready 62, refus join 62, same name 62, server error 62, sethostnam 62, cannot modify 60, get ip 60,
    addres of 59, beta 58, can get 57, getent 57, of node 57, err node 56, refus 56, caus 55, is forbidden 55, lowercas
    55, only 54, dial backend 53, error dial 53, hostnam is 52, resolvabl 52, than character 52, activat 51, valu must
    51, no more 50, box 49, pod metadata 49, the hostnam 49, valu kube 49, backend x509 47, register 47, very 47, db 46,
    invalid pod 46, only acces 46, etc 45, host name 45, resolv to 45, caus node 44, localhost 44, logs 44, lookup 44,
    node caus 44, pod for 44, registrat to 44, server pod 44, spec node 44, the request 44, valid name 44, backend 43,
    not found 43, the same 43, warn hostnam 43, for kubernet 42, get 42, to fail 42, to find 42, user system 42, web7
    42, no resourc 41, resourc found 41, system traefik 41, acces 40, metadata 40, traefik 40, attempt to 39, connect
    fail 39, empty 39, node worker 39, stack 39, to run 39, for client 38, k3s2 38, must 38, v1 k3s2 38, after reboot
    37, and must 37, capital 37, end with 37, forbidden 37, more than 37, underscor 37, attempt 36, node err 36,
    registrat name 36, very long 36, dev 35, exampl com 35, invalid argument 35, more 35, pc 35, valid 35, error listen
    34, node does 34, such host 34, config file 33, construct 33, contain 33, http ip 33, instanc not 33, machin 33,
    microk8 33, object for 33, to construct 33, argument 32, for kubelet 32, get resourc 32, hav 32, kubernet node 32,
    name for 32, proces error 32, ready none 32, sess 32, stream 32, stream server 32, uppercas 32, api server 31, campu
    31, hall 31, is too 31, issu 31, join 31, listen tcp 31, north 31, reboot 31, seventeen 31, allow to 30, edge2 30,
    end 30, err fail 30, k3s is 30, lab 30, maximum 30, may caus 30, name is 30, node worker3 30, on servic 30, register
    node 30, shop2 30, to modify 30, volum 30, acces node 29, get instanc 29, gett node 29, id from 29, ip refus 29,
    leas with 29, node leas 29, than 29, the ip 29, to register 29, valu 29, 10250 container 28, client 28, cri servic
    28, hostnam hostnam 28, invalid valu 28, pods with 28, run cri 28, servic error 28, and end 27, cannot get 27,
    character or 27, container logs 27, dur container 27, fail runc 27, k3s 27, k3s vers 27, must start 27, not valid
    27, out wait 27, should 27, start and 27, tcp lookup 27, container on 26, follow 26, kubelet container 26, mac 26,
    nas 26, nfs 26, automatically 25, detect in 25, in your 25, server get 25, set to 25, successfully 25, too long 25,
    valu couldn 25, be reach 24, case alphanumeric 24, error dur 24, fail schedul 24, find 24, it seem 24, long 24, not
    allow 24, of lower 24, seem 24, seem like 24, set 24, wait for 24, worker3 could 24, an alphanumeric 23, connect
    error 23, fail the 23, host is 23, itself 23, like 23, no such 23, subdomain must 23, the kubelet 23, arm64 22, dur
    22, listen 22, node object 22, cluster at 21, contact cluster 21, cst 21, environment 21, invalid metadata 21,
    result exit 21, thre 21, wait 21, begin 20, begin at 20, blue 20, desktop 20, error error 20, instanc id 20, logs
    begin 20, prod 20, rbac 20, runner 20, schedul 20, such 20, web 20, z0 20, z0 z0 20, api node 19, com 19, conflict
    19, contact 19, file is 19, hostnam must 19, is requir 19, may 19, my 19, raw 19, request 19, secret 19, spec 19,
    thin 19, true 19, warn fail 19, watch for 19, your 19, add to 18, cannot 18, cloud config 18, container 18,
    container proces 18, dhcp 18, factory 18, filesystem stat 18, ip addres 18, k3os 18, k3s v1 18, kubelet servic 18,
    kubernet is 18, manager 18, nuc 18, singl node 18, start kubelet 18, unexpect 18, corp internal 17, exampl 17, exit
    code 17, leas 17, name or 17, nod 17, object 17, regex 17, runtim creat 17, stay 17, vpc 17, watch 17, with api 17,
    with result 17, command fail 16, devicemapper 16, fail unabl 16, instanc 16, k8s io 16, kube proxy 16, node had 16,
    openshift 16, plan 16, result 16, valid for 16, container init 15, error from 15, error gett 15, fail connect 15,
    from server 15, healthz unabl 15, name statu 15, oci runtim 15, on localhost 15, report 15, rol age 15, statu rol
    15, storag k8s 15, tim out 15, cluster -15, cpu -15, crash -15, curl -15, default rout -15, down -15, ec2 -15, ec2
    internal -15, expect -15, healthz dial -15, init permiss -15, ip ec2 -15, lib -15, load -15, mount -15, no default
    -15, node go -15, not find -15, post http -15, provider -15, read -15, same ip -15, socket -15, statu -15, toml -15,
    var lib -15, anonymou -16, anonymou cannot -16, app -16, apply -16, configurat -16, cover -16, disabl -16, docker
    -16, err unauthoriz -16, kube dns -16, list v1 -16, node passwd -16, none of -16, operat -16, passwd -16, permiss
    -16, permiss deni -16, system anonymou -16, system nod -16, to host -16, to list -16, type -16, v2 -16, zone -16,
    addres or -17, alia -17, cert -17, configmap -17, connect from -17, cp -17, duplicat node -17, karpenter -17, key
    -17, known -17, may not -17, miss -17, phas -17, retriev -17, run pod -17, sa -17, same -17, verify -17, cannot
    creat -18, content -18, content of -18, duplicat hostnam -18, flag -18, hostnam or -18, hostport -18, initializ -18,
    ipv4 -18, not match -18, of etc -18, or content -18, pod sandbox -18, post -18, retry err -18, system bootstrap -18,
    the api -18, to connect -18, v1 nod -18, certificat -19, fail to -19, never -19, password -19, path -19, port -19,
    retry -19, return -19, root -19, containerd -20, deni -20, local -20, node label -20, rancher node -20, restart -20,
    role -20, timeout -20, api v1 -21, connect to -21, creat -21, etc rancher -21, fail node -21, kubelet node -21, part
    of -21, runn -21, slic -21, the host -21, token -21, var -21, agent -22, be valid -22, go -22, name web -22, support
    -22, system coredn -22, tcp -22, tcp 10250 -22, v1 k3s1 -22, validat -22, apiserver -23, error fetch -23, http 10250
    -23, invalid node -23, k3s1 -23, kubeadm -23, memory -23, namespac -23, the server -23, yaml -23, 6443 api -24,
    bootstrap -24, exist -24, interfac -24, label invalid -24, metadata label -24, node has -24, this node -24,
    unauthoriz -24, uniqu -24, fail error -25, none v1 -25, provid -25, to get -25, coredn -26, creat resourc -26, fetch
    -26, rout -26, calico node -27, imag -27, kubernet io -27, worker1 not -27, calico -28, current -28, io -29, is
    already -29, list -29, network -29, resolv host -29, sandbox -29, v1 -29, k3s server -30, match -30, systemd -30,
    worker3 with -30, availabl -31, etcd -31, kubelet config -31, valid ip -31, pod cidr -32, resolut -32, the cluster
    -32, unknown -32, worker1 -32, cidr -33, go fail -34, http -35, kubelet cannot -35, user kubelet -35, server not
    -36, internal -38, dial tcp -39, node ip -39, server node -39, part -41, already -42, 6443 -44, peer urls -46, urls
    -46, peer -47, kubelet -50, invalid character -55, valu rack -58, duplicat -65, label -68
  image-arch-mismatch: >-
    * -122, platform 220, exec format 138, architectur 120, linux 119, format 112, imag 95, uncaught 95, qemu 94, match
    92, in manifest 91, linux arm64 89, manifest list 86, imag architectur 82, manifest 82, arm 81, format error 76,
    target 72, signal 70, caus exec 69, list 64, aarch64 60, error fail 56, sav 55, amd64 53, incompatibl 53, arm64 51,
    for platform 50, manifest not 50, no runn 50, platform in 50, rosetta 50, runn task 50, task found 50, task no 50,
    to open 50, lib64 ld 49, linux x86 49, x86 so 49, error 48, guest provis 48, lib64 48, ls var 48, provis 48, at once
    47, container 46, ld 46, ld linux 46, cni 45, elf 45, found 45, init 44, window 44, open 43, container task 42, exec
    user 42, go exec 42, init go 42, standard 42, standard init 42, user proces 42, ls 41, no match 41, operat system
    41, rancher 41, usr sbin 41, init crash 39, install cni 39, once 39, beta 38, w1 38, bin kube 37, cannot be 37, nuc
    37, runn 37, sbin 37, the manifest 37, be used 36, exec 36, exec container 36, exec usr 36, get sandbox 36, guest
    36, m1 36, plan is 36, sandbox container 36, to guest 36, finish 35, label 35, v8 35, arch 34, kubernet io 34, linux
    amd64 34, match the 34, x86 34, calico 33, entri 33, kind control 33, start and 33, unpack 33, error exit 32, used
    32, v3 32, ctr 31, hint 31, k3s agent 31, laptop 31, last stat 31, might be 31, reason 31, same 31, stat terminat
    31, task 31, the same 31, off ago 30, rpi 30, the node 30, arm64 v8 29, manifest for 29, might 29, container proces
    28, exit due 28, juniper 28, second 28, smp tue 28, task not 28, traefik 27, aarch64 aarch64 26, crash loop 26, cst
    26, due 26, due to 26, found but 26, last 26, loop back 26, the specifi 26, alon 25, cannot 25, cannot run 25, choos
    25, for another 25, found in 25, here 25, hold 25, kube 25, loop 25, real 25, the real 25, to get 25, was built 25,
    ago 24, control plan 24, imag with 24, platform linux 24, proces caus 24, specifi 24, tue 24, agent imag 23, built
    23, built for 23, crash 23, dies 23, found not 23, imag exampl 23, lib rancher 23, logg 23, sandbox 23, start 23,
    user 23, fail to 22, from etcd 22, io etcd 22, ky10 22, ky10 aarch64 22, match for 22, node group 22, paus imag 22,
    plan 22, proces 22, pull from 22, rancher k3s 22, v6 22, aarch64 gnu 21, another 21, control 21, exampl org 21,
    instanc 21, logs 21, manual 21, program 21, push 21, raw 21, rke2 on 21, sbin iptabl 21, tabl raw 21, architectur
    amd64 20, container creat 20, every 20, flannel kube 20, node out 20, on arm 20, operat 20, org 20, rancher rancher
    20, signal segmentat 20, stat 20, bad 19, bad request 19, calico node 19, canal 19, creat cluster 19, install 19, is
    wait 19, may 19, start pod 19, terminat 19, the imag 19, wait to 19, was found 19, all 18, and unpack 18, caus 18,
    container container 18, coredn 18, creat 18, disconnect 18, error ip 18, error is 18, filter 18, group 18, iptabl
    legacy 18, k3s1 raspberry 18, lb 18, legacy save 18, mismatch 18, node is 18, pi kernel 18, pull and 18, v7l 18,
    calico cni 17, cp 17, entry 17, error runc 17, felix tabl 17, go iptabl 17, io calico 17, ip vers 17, legacy 17,
    machin 17, not runn 17, rc1 17, retri ip 17, tabl go 17, v3 rpc 17, vers stderr 17, vers tabl 17, calico v3 16,
    cilium 16, detect host 16, eof unknown 16, error from 16, fail kubelet 16, from server 16, host platform 16, imag
    platform 16, kubelet error 16, output 16, pod kube 16, request imag 16, smp 16, stderr 16, the detect 16, container
    calico 15, container id 15, cpu 15, fault core 15, felix 15, for container 15, github 15, github com 15, graviton
    15, os linux 15, panic 15, shim 15, the request 15, warn 15, add -15, bin k3s -15, caus permiss -15, config -15,
    container go -15, current -15, debian -15, k8s io -15, kubelet servic -15, mips64 -15, token -15, bin -16, cri -16,
    infra -16, ubuntu -16, after -17, after power -17, binary -17, binary file -17, cut -17, execut binary -17, file
    exec -17, kubeadm init -17, no such -17, on one -17, one of -17, power -17, power cut -17, requir -17, selinux -17,
    such -17, unknown -17, airgap -18, airgap imag -18, alpin -18, bash -18, enabl -18, exit statu -18, not permitt -18,
    operat not -18, permitt -18, sandbox imag -18, dockerd -19, fork -19, fork exec -19, not found -19, permiss -19,
    permiss deni -19, plugin -19, runtim -19, successfully -19, unexpect -19, vers -19, cannot execut -20, exist -20,
    http -20, k3s -20, one -20, path -20, resolv -20, support -20, creat pod -21, kubernet manifest -21, libcontainer
    -21, network -21, start container -21, container error -22, etcd on -22, unsupport arch -22, without -22, pod
    sandbox -23, deni -24, endpoint -24, kube system -24, to execut -24, pull -25, container init -26, nod -26, error
    could -28, insert -28, modprob -28, modprob error -28, not insert -28, for kind -29, kubelet -29, invalid -30, load
    -30, overlay -30, statu -30, type -30, bin runc -31, docker -31, system -31, servic fail -32, kubeadm -33, v1 -33,
    containerd -34, packag -35, usr bin -35, runc -36, file -38, unsupport -43, execut -45, servic -51
  image-format-unsupported: >-
    * -112, schema 178, prettyjw 149, media 136, media type 136, miss signatur 107, signatur key 107, imag format 83,
    applicat vnd 79, vnd 79, signatur 78, applicat 71, manifest 61, sinc 59, v1 and 59, format 55, key 51, to pull 48,
    archiv 47, disabl by 47, error process 46, reg lan 46, by default 45, mov 45, mov to 45, process 45, to containerd
    45, type 44, docker imag 43, header 43, reg 43, for applicat 42, for docker 42, imag fail 42, layer 42, the imag 42,
    imag 41, support for 41, nod 40, unsupport 40, v1 40, sinc containerd 39, tar 39, v1 json 39, containerd v2 38, and
    docker 37, to register 37, imag reg 36, miss 35, docker 34, in manifest 34, should 34, should be 34, default 33,
    json 33, lan 33, register layer 33, and disabl 32, imag have 32, distribut manifest 31, docker distribut 31, sinc
    the 31, vnd docker 31, deprecat 30, distribut 30, imag manifest 30, com app 29, disabl 29, type applicat 29, been
    deprecat 27, v3 rpc 27, for media 26, get stream 26, manifest v1 26, no processor 26, only 26, processor for 26,
    register 26, stream processor 26, containerd 25, oci 25, oci imag 25, vers 25, vnd oci 25, deprecat and 24, docker
    cannot 24, oldest 24, processor 24, push 24, the oci 24, tool 24, build 23, cannot read 23, chart 23, containerd and
    23, read the 23, specific 23, v1 prettyjw 23, artifact 22, helm 22, stream 22, error pull 21, imag configurat 21,
    pull 21, reg exampl 21, io calico 20, the runtim 20, which 20, current 19, app 18, extract layer 18, to extract 18,
    to get 18, exit statu 17, fail kubelet 17, fail to 17, imag docker 17, kubelet error 17, old 17, support 17, toto
    17, converter 16, json no 16, layer sha256 16, operat 16, warn fail 16, calico node 15, cilium 15, code unknown 15,
    configurat 15, unknown desc 15, start -15, desc fail -16, host tree -16, invalid host -16, kube -16, servic -16,
    tree -16, exist -17, lib -17, resolv referenc -17, unabl -17, unabl to -17, var -17, var lib -17, html -18, manifest
    file -18, resolv -18, text -18, to resolv -18, jws -19, jws signatur -19, k8s -19, rancher -19, registry -19,
    kubernet -20, sha256 not -20, container -21, unexpect -22, not support -23, sha256 -23, referenc -24, for sha256
    -25, host -25, http -29, not found -33, found -38
  image-not-found: >-
    * -129, imag 153, tag 140, code not 115, found desc 115, never 114, v1 not 102, web not 101, referenc 99, imag name
    97, manifest unknown 93, agent imag 89, short 89, not found 86, to pull 86, node v3 84, repository 80, name 75, in
    repository 71, such imag 71, web 71, airgap imag 70, format 70, v9 68, successfully 65, not present 64, agent 63,
    err imag 63, invalid 63, unknown 63, air 62, resolv 62, manifest for 61, v3 61, k8s coredn 60, airgap 59, daemon
    pull 59, present 59, imag quay 57, hub 56, fail fail 55, found 54, air gapp 53, gapp 53, manifest 53, nginx 53, paus
    not 53, registry 53, runtim manifest 53, found manifest 52, v1 51, alia 50, kube router 50, name web 50, router 50,
    artifact 49, invalid imag 49, deni for 48, http index 48, repository docker 48, normal 47, v1 rke2r1 47, daemon
    manifest 46, encounter whil 46, import var 46, resolv to 46, tar 46, whil import 46, rke2 45, coredn v1 44, error
    occurr 44, import 44, occurr 44, x4 44, x4 over 44, encounter 43, error encounter 43, web is 43, back 42, not resolv
    42, requir docker 42, amd64 41, imag error 41, io 41, the binary 41, ambiguou 40, for rancher 40, quay 40, quay io
    40, resourc 40, rke2 runtim 40, rke2r1 40, acces to 39, desc error 39, is deni 39, no such 39, policy 39, such 39,
    coredn 38, internal 38, rancher k3s 38, enforc 37, calico node 36, found pod 36, kube apiserver 36, rancher rke2 36,
    registry acces 36, return 36, cni v3 35, ip 35, pod etcd 35, error imag 34, system pod 34, container imag 33, coreo
    33, over fail 33, result exit 33, v2 rancher 33, apiserver 32, error invalid 32, error pull 32, exampl web 32, for
    hub 32, install 32, mode 32, rancher 32, coredn manifest 31, lan 31, registry k8s 31, result 30, with result 30,
    docker login 29, fail with 29, gap 29, pull rpc 29, server servic 29, true 29, v2 k8s 29, all 28, controller 28,
    controller manager 28, coredn coredn 28, index 28, index docker 28, rke2 server 28, tarball 28, unexpect eof 28,
    amd64 tar 27, back off 27, etcd v3 27, http containerd 27, imag amd64 27, k3s airgap 27, k8s 27, lib rancher 27, off
    27, rancher rancher 27, beta 26, code 26, err 26, get runtim 26, helm 26, helm install 26, off pull 26, to resolv
    26, containerd v1 25, desc fail 25, flannel unknown 25, hub corp 25, io paus 25, rke2r1 get 25, skipp err 25, upgrad
    25, delet 24, pod uid 24, via 24, eof 23, error 23, imag hub 23, may 23, pod skipp 23, pre 23, resolv referenc 23,
    cloud controller 22, login 22, output error 22, pod kube 22, another 21, archiv 21, belong 21, belong to 21, canal
    21, get http 21, has expir 21, imag rpc 21, io siderolab 21, k8s io 21, keep 21, log 21, misspelt 21, rke2 v1 21,
    siderolab 21, siderolab kubelet 21, the name 21, to another 21, under 21, was load 21, acces 20, apiserver v1 20,
    binary 20, ca 20, cluster 20, known to 20, local 20, pend 20, uid 20, docker 19, ec2 internal 19, error respons 19,
    from daemon 19, install from 19, ip ec2 19, manifest v0 19, manifest v1 19, may requir 19, my 19, or may 19, releas
    19, repository does 19, respons from 19, rke vers 19, singl 19, try to 19, v3 error 19, xxx 19, aliyunc 18, aliyunc
    com 18, all nod 18, ci 18, coreo etcd 18, docker fail 18, ec2 18, err fail 18, exit code 18, expect 18, host error
    18, k3s agent 18, k3s k3s 18, kube 18, lib 18, machin 18, over 18, server docker 18, start to 18, the registry 18,
    v2 dial 18, v3 for 18, all chang 17, answer 17, been roll 17, chang 17, chang have 17, cloud 17, cluster creat 17,
    copi 17, creat fail 17, dummy 17, fail all 17, for api 17, imag gcr 17, load 17, name not 17, name or 17, node k3d
    17, repo 17, roll 17, roll back 17, v1 fail 17, age 16, amd64 v1 16, be becaus 16, becaus ther 16, credential on 16,
    cst retry 16, daemon 16, desc 16, detail 16, download true 16, error code 16, error sync 16, etcd 16, expir 16,
    googl 16, googl container 16, ingres nginx 16, install sh 16, k3s skip 16, known 16, lan rancher 16, list 16, may be
    16, namespac name 16, no credential 16, not known 16, pod helm 16, request detail 16, rpc 16, rpc error 16, skip 16,
    skip download 16, skipp 16, this may 16, this request 16, true install 16, ubuntu 16, v1 output 16, xx 16, and
    unpack 15, apiserver error 15, config vers 15, coreo flannel 15, east 15, east comput 15, error updat 15, event fail
    15, exist not 15, found in 15, install rke2 15, internal not 15, io coreo 15, k3s v1 15, kubelet not 15, mismatch
    got 15, node 15, node error 15, opt 15, pre stag 15, pull and 15, resourc nod 15, respons 15, run pre 15, servic
    kube 15, stag 15, updat 15, updat node 15, us east 15, var lib 15, vers mismatch 15, authorizat -15, behind -15,
    container -15, crash loop -15, credential -15, disabl -15, error etcdserver -15, etcdserver -15, for sha256 -15,
    found no -15, imag from -15, interfac -15, internet -15, io containerd -15, loop -15, loop back -15, nvidia -15,
    profil -15, runc -15, runtim name -15, sys -15, authority -16, by unknown -16, certificat sign -16, directory -16,
    fail creat -16, for docker -16, init err -16, insufficient -16, k3s2 -16, open -16, registry docker -16, scop -16,
    sign -16, sign by -16, specifi -16, support for -16, system coredn -16, unknown authority -16, v1 dial -16, v1 k3s2
    -16, v2 web -16, valu -16, web manifest -16, web unexpect -16, check -17, cilium cilium -17, cilium v1 -17, com
    rancher -17, credential provider -17, found on -17, imag credential -17, inspect -17, io cilium -17, linux -17,
    network -17, node name -17, node rack -17, rack -17, rate -17, read -17, sourc -17, to inspect -17, unexpect -17,
    yaml -17, bin -18, conf -18, crash -18, exit statu -18, imag format -18, io etcd -18, lookup -18, many -18, many
    request -18, media -18, media type -18, tcp lookup -18, too many -18, v1 and -18, weav -18, weav net -18, app fail
    -19, architectur -19, box -19, fail kubelet -19, from imag -19, gcr -19, gcr io -19, manifest list -19, sandbox rpc
    -19, token -19, your -19, command -20, error fail -20, kubelet error -20, link -20, link not -20, modul is -20, path
    -20, paus fail -20, x509 certificat -20, configurat -21, head -21, in path -21, member -21, miss -21, oci -21, basic
    -22, certificat -22, cilium -22, code deadlin -22, cri -22, err rpc -22, exceed desc -22, kubeadm -22, kubernet -22,
    toomanyrequest -22, x509 -22, you -22, authorizat fail -23, deni repository -23, dial tcp -23, file -23, requir
    authorizat -23, servic -23, to get -23, to http -23, after -24, becaus of -24, daemon get -24, deadlin -24, deadlin
    exceed -24, fail -24, key -24, ops -24, progres -24, proxy -24, signatur -24, config not -25, unabl -25, unabl to
    -25, authenticat -26, command not -26, container creat -26, platform -26, warn fail -26, clusterrol -27, creat pod
    -27, go -27, host -27, imag harbor -27, v2 -27, aarch64 -28, dial -28, imag k8s -28, imag servic -28, k8s gcr -28,
    net -28, pod sandbox -28, request to -28, statu -28, systemctl -28, addres -29, containerd -29, etc -29, fail err
    -29, app -30, cancel -30, get -30, harbor -31, support -31, exceed -32, for platform -32, init -32, manifest not
    -32, manifest v3 -32, match for -32, platform in -32, get sandbox -34, reg exampl -34, do request -35, no match -35,
    request head -35, tcp -35, unauthoriz -36, v3 rpc -36, connect -37, http registry -37, pull acces -37, web pull -37,
    unexpect statu -38, exampl com -39, head http -40, http -40, com -42, corp -42, endpoint -44, pull runtim -44,
    sandbox imag -44, imag docker -49, in manifest -51, match -54, sha256 -57, sandbox -60, code unknown -62, creat -62,
    unknown desc -62
  inodes-exhausted: >-
    * -114, inod 291, dev 85, left 73, free 70, pressur 69, dev vda1 66, vda1 66, has disk 56, left on 55, room 55, inod
    free 54, though 54, manager 52, disk pressur 50, spac left 49, on devic 48, on var 47, evict manager 44, node 44, to
    reclaim 44, count 43, disk 43, filesystem 43, reclaim 43, grep 42, tmpf run 41, lib docker 40, docker no 38, no spac
    38, tmpf 37, node has 36, used 36, messag 35, kubelet devic 34, manager mkdir 34, plugin no 34, touch 34, pod to 33,
    availabl 32, fals kubelet 32, has sufficient 32, layer 31, sufficient 31, to initializ 29, ext4 28, kubelet fail 28,
    must 28, config json 27, devic 27, devic plugin 27, k3s servic 27, creat shim 26, shim task 26, filesystem on 25,
    fir 25, json no 25, of disk 25, open run 25, run containerd 25, shim 25, task k8s 25, containerd runtim 24, daemon
    unabl 24, dev vdb 24, get the 24, initializ checkpoint 24, resourc 24, resourc name 24, result exit 24, runtim v2
    24, temp dir 24, v2 task 24, vdb 24, checkpoint manager 23, fals 23, open 23, task 23, temp 23, var lib 23, availabl
    capacity 22, cn 22, cn hangzhou 22, hangzhou 22, kubelet has 22, mkdir var 22, true kubelet 22, under var 22,
    although 21, be made 21, dev vda 21, df 21, filesystem inod 21, ifre 21, ifre iuse 21, inod ius 21, ius 21, ius ifre
    21, iuse 21, iuse mount 21, k8s io 21, low on 21, made 21, node was 21, on resourc 21, plugin 21, pressur true 21,
    tak 21, they are 21, under 21, vda 21, was low 21, with result 21, agent containerd 20, error is 20, every 20, json
    20, k8s 20, low 20, register layer 20, the filesystem 20, they 20, to get 20, usr shar 20, v2 20, app 19, docker 19,
    fail with 19, filesystem is 19, filesystem with 19, js 19, modul 19, nodef inod 19, on dev 19, pressur node 19,
    signal nodef 19, detector 18, initializ 18, lib 18, node problem 18, problem detector 18, run kubelet 18, get 17,
    mkdir 17, problem 17, rke2 agent 17, signal 17, the error 17, tmpf dev 17, tmpmount containerd 17, to register 17,
    udev 17, udev dev 17, used up 17, capacity 16, checkpoint 16, containerd 16, dir 16, docker tmp 16, manager attempt
    16, mount on 16, rancher rke2 16, show 16, to run 16, vine 16, warn 16, nodef 15, register 15, address -15, collect
    -15, file exist -15, fs -15, referenc -15, clon -16, dev sdb1 -16, exist -16, sdb1 var -16, to unshar -16, memory
    pressur -17, pods -17, proces -17, stat -17, dev kmsg -18, ephemeral -18, ephemeral storag -18, evict the -18, ip
    -18, kmsg -18, statu -18, storag -18, type -18, exec -19, pids -19, v1 -19, writ var -19, kubelet -20, network -20,
    root -22, unshar -22, delet -23, fail -24, imag -24, inotify -24, pid -25, sandbox -26, writ -26, cgroup -27, watch
    -29, dev sda2 -30, err -30, err mkdir -30, namespac -30, directory -31, container -32, memory -38, sda2 -42, error
    -52
  inotify-limit: >-
    * -115, watch 257, inotify 226, fsnotify 155, many open 110, watcher 93, add 77, watcher too 77, object too 60,
    start advisor 58, advisor 57, many 55, too many 55, inotify too 50, max user 49, too 49, add watch 47, inotify add
    47, instanc 47, watch sys 47, all 46, user 45, advisor inotify 44, init too 44, inotify init 44, user watch 43,
    complet 40, allocat manager 39, manager object 39, password to 39, run systemd 39, start 39, to directory 39,
    insufficient 37, k3d 37, node k3d 37, start node 37, system detect 37, creat fsnotify 36, fsnotify watcher 36,
    object 36, password 36, ask 35, come 34, come up 34, descriptor 34, kubelet 34, open fil 33, runtim v1 33, to
    allocat 32, v1 runtim 32, containerd startup 31, creat 31, laptop 31, open 31, the first 31, third 31, are fine 30,
    creat inotify 30, err unabl 30, fil path 30, fine 30, fs 30, kind cluster 30, path err 30, read config 30, ready 30,
    system slic 30, err fail 29, exit exit 29, kubelet exit 29, no spac 29, reach 29, startup 29, startup rpc 29, cgroup
    v1 28, config path 28, line that 28, log line 28, path etc 28, that match 28, to read 28, allocat 27, multi user 27,
    availabl 26, err 26, log 26, multi 26, to creat 26, two 26, user system 26, control group 25, fil 25, kubernet
    manifest 25, left on 25, match 25, spac 25, detect 24, line 24, on devic 24, reach target 24, to add 24, cluster 23,
    for containerd 23, fs inotify 23, inotify max 23, servic fail 23, manifest 22, exit statu 21, first 21, spac left
    21, v1 21, advisor err 20, couldn initializ 20, creat cluster 20, err inotify 20, error fail 20, init 20, left 20,
    runtim servic 20, target 20, cri error 19, memory system 19, path 19, creat cri 18, cri servic 18, err no 18,
    kubelet plugin 18, m1 18, not find 18, resourc exhaust 18, servic runtim 18, statu failur 18, tail 18, unknown
    servic 18, delet 17, for oci 17, grep 17, group 17, interfac for 17, oci cri 17, runtim interfac 17, couldn 16,
    enospc 16, exhaust 16, failur 16, control 15, devic 15, for default 15, mean 15, mislead 15, component -15, current
    -15, info -15, kubelet fail -15, name -15, node -15, per -15, runc -15, sock -15, user slic -15, file max -16,
    invalid -16, max limit -16, mount -16, network namespac -16, set -16, vfs -16, vfs file -16, etcd -17, http -17,
    kubernet -17, server -17, container manager -18, deni -18, exec -18, network -18, permiss -18, permiss deni -18, to
    find -18, proc -19, run kubelet -19, to list -19, flag -20, new -20, start kubelet -20, to run -20, docker -21,
    limit -21, list -21, pod -21, sandbox -21, many request -22, pull -22, runn -22, proces -23, mkdir -24, file
    descriptor -25, fil in -26, namespac -26, limit nofil -27, nofil -27, start task -28, task -30, vers -30, warn -30,
    request -31, in system -33, cannot -34, colon -36, connection -36
  iptables-backend-mismatch: >-
    * -104, iptabl 151, rule 147, nftabl 142, nf tabl 132, xtabl 131, ip6tabl 120, iptabl v1 90, nf 89, v1 nf 84, chain
    79, iptabl nft 73, rul 72, iptabl legacy 70, nft 70, command fail 66, exist in 66, save 66, chain target 65, no
    chain 65, rule append 61, incompatibl 60, append 59, tabl 59, random 55, see 55, backend or 54, docker command 54,
    invalid ipv 54, ipv ipv4 54, valid backend 54, fail invalid 53, ipv4 is 53, fully 52, is unavailabl 52, insert 50,
    ipv 50, target 50, revis 49, and userspac 48, by userspac 48, incompatibl settyp 48, kernel and 48, settyp 48,
    settyp hash 48, userspac 48, userspac incompatibl 48, with revis 48, hash ip 47, kube 44, legacy save 44, nft save
    44, return 43, command 42, gets 41, input 41, revis not 41, v1 41, answer 40, iptabl save 40, hash 39, save command
    39, stop 39, v1 on 39, backend 38, sbin iptabl 37, support by 37, ip with 36, use 36, statu family 35, to verify 35,
    unavailabl 35, accept 34, felix 32, pods 32, until 32, comment 31, ensur iptabl 31, existenc 31, kube router 31, rul
    error 31, rule existenc 31, are incompatibl 30, becaus ther 30, help 30, incompatibl nft 30, nft rul 30, raspbian
    30, router 30, rul in 30, save fail 30, sreg 30, the tabl 30, fail to 29, ipv4 29, k3s v1 29, newer 29, after retri
    28, chain iptabl 28, cros 28, felix ipset 28, retri 28, statu iptabl 28, ubuntu 28, usr sbin 28, v7 kernel 28, weav
    net 28, in docker 27, iptabl rul 27, isolat 27, legacy tabl 27, legacy to 27, present 27, present use 27, see them
    27, tabl present 27, use iptabl 27, verify 27, check rule 26, creat chain 26, error check 26, fail after 26, ipset
    go 26, kube servic 26, older than 26, them 26, to see 26, at line 25, docker cannot 25, fail becaus 25, for more 25,
    legacy 25, more informat 25, pdt 25, pdt ago 25, sbin 25, stag 25, stopp 25, to add 25, controller instanc 24, error
    obtain 24, informat 24, not valid 24, obtain 24, obtain controller 24, dataplan 23, jetson 23, older 23, os 23, run
    help 23, see docker 23, to ensur 23, v1 can 23, v3 23, becaus 22, docker run 22, exist 22, family inet 22, ipset v7
    22, more 22, stopp docker 22, after the 21, ensur 21, grep 21, controller error 20, error occurr 20, forward 20,
    inet 20, lts 20, occurr 20, ubuntu lts 20, v7 20, cmp 19, coredn 19, error creat 19, exit statu 19, generic 19,
    ipset 19, the host 19, undef 19, usr 19, activ fail 18, after 18, fail result 18, mon 18, nod 18, read 18, restor
    err 18, sinc mon 18, try 18, valid 18, valu 18, bad return 17, be older 17, code from 17, creat nat 17, driver fail
    17, from ipset 17, go bad 17, go fail 17, help for 17, in legacy 17, instanc 17, ipset list 17, legacy mode 17, mode
    fail 17, tabl should 17, v1 newer 17, v1 or 17, with result 17, break 16, bugs 16, calico v3 16, each other 16,
    enabl vendor 16, ends 16, filter is 16, fit 16, go iptabl 16, incompatibl use 16, insid the 16, know 16, lack 16,
    load lib 16, newer than 16, nft tool 16, not fit 16, not know 16, object 16, on debian 16, one that 16, or vers 16,
    outbound 16, tabl filter 16, that cannot 16, the one 16, to register 16, tool 16, two 16, upgrad from 16, use nft
    16, vendor preset 16, vers that 16, wrot 16, cannot read 15, check 15, daemon at 15, fail with 15, lib systemd 15,
    made 15, other 15, sets 15, should 15, should be 15, stderr ipset 15, system docker 15, time 15, another -15, arm
    -15, canal -15, deni -15, error ip -15, exec format -15, exec usr -15, for family -15, fork exec -15, format error
    -15, iptabl or -15, iptabl support -15, iptabl wait -15, manual -15, no iptabl -15, on arm -15, permiss -15, permiss
    deni -15, rke2 on -15, stat -15, statu stderr -15, support for -15, tabl chain -15, type -15, us -15, containerd
    -16, fail -16, file or -16, filter -16, flag -16, format -16, ip forward -16, logs -16, no such -16, not availabl
    -16, or directory -16, protocol -16, such file -16, this host -16, fork -17, ipv6 -17, output -17, proxy -17, such
    -17, addres -18, code exit -18, ip tabl -18, match -18, requir -18, set -18, cgroup -19, cilium -19, forward policy
    -19, is drop -19, nat docker -19, node -19, policy is -19, protocol not -19, disabl -20, docker -20, iptabl not -20,
    nf conntrack -20, receiv invalid -20, availabl -21, error receiv -21, kernel error -21, modul -22, receiv -22, rout
    -22, start -22, bridg nf -23, call iptabl -23, fail err -23, nf call -23, rke2 -23, sys -23, to initializ -23,
    initializ -24, proces -24, argument -25, extra -25, imag k3s -25, invalid argument -25, not install -25, iptabl
    forward -26, server -26, call -27, firewall -27, kubelet -27, restor v1 -27, cloud -28, legacy unknown -28, packag
    -28, initializ iptabl -29, ip6tabl restor -29, iptabl is -29, iptabl tabl -29, opt xor -29, tabl unknown -29, xor
    -29, xor mark -29, mark -30, exec -31, install -32, not found -32, directory -33, dport -33, kernel modul -33, nat
    -33, not exist -34, rhel -34, can initializ -35, file -35, imag -35, conntrack -37, iptabl fail -38, legacy can -38,
    prerout -38, found -41, wait nat -42, restor -59, v1 legacy -67, docker iptabl -73
  ipv6-disabled: >-
    * -123, ipv6 179, addres family 115, family not 115, eth0 107, ipv6 disabl 105, net ipv6 102, disabl 99, add ip 93,
    by protocol 91, family 90, addres 76, ipv6 conf 76, support by 72, to add 66, add 65, disabl ipv6 54, addr could 53,
    not add 53, conf 51, not support 48, unexpectedly 48, addres to 47, stopp 47, protocol 45, addr 44, stream server
    44, add rout 43, eth0 operat 43, nil dev 43, rout via 43, via nil 43, net 42, 244 40, nil 40, stream 40, bind cannot
    39, dev eth0 39, dual 39, dual stack 39, request addres 39, dev 38, stack 38, sys net 38, via 38, fd00 37, to set
    37, rke2 36, accept 34, dad 34, not enabl 34, open proc 33, set bridg 33, socket 33, listen 32, permiss 32, permiss
    deni 32, setup 32, creat listener 31, need 30, proxy 30, subsy 30, enabl 29, creat 28, deni 28, initializ ip6tabl
    28, ip6tabl tabl 28, ip6tabl v1 28, br disabl 27, br open 27, bridg br 27, cannot read 27, cni0 permiss 27, conf br
    27, for bridg 27, ipv6 no 27, ipv6 setup 27, read ipv6 27, setup for 27, to cni0 27, at start 26, bridg addr 26,
    exit at 26, listener 26, socket addres 26, br 25, fail 25, legacy can 25, proc sys 25, v1 legacy 25, assign 24, box
    fail 24, legacy 24, ip6tabl 23, k3s exit 23, pod network 23, can initializ 22, fail to 22, file proc 22, forward no
    22, not open 22, sys 22, assign request 21, cannot assign 21, open 21, and every 20, boot imag 20, cannot 20,
    configurat has 20, daemon cannot 20, dev mapper 20, host has 20, imag vmlinuz 20, listen tcp 20, mapper 20, nat 20,
    need it 20, read 20, ro 20, root dev 20, sampl 20, switch 20, switch off 20, tabl 20, then 20, to apply 20, vmlinuz
    20, vmlinuz root 20, apply 19, conf all 19, daemon 19, every 19, ip addres 19, proxy on 19, sandbox fail 19, set up
    19, support 19, the worker 19, type bridg 19, up pod 19, boot 18, error exit 18, error start 18, file or 18, network
    18, off 18, or directory 18, tcp6 18, the node 18, userland 18, userland proxy 18, all forward 17, bridg 17, bridg
    fail 17, configurat 17, server 17, to test 17, x2 17, x2 over 17, are availabl 16, availabl node 16, command execut
    16, creat daemon 16, didn 16, error whil 16, execut fail 16, fail schedul 16, generic 16, had 16, linux generic 16,
    nod are 16, node had 16, oracl 16, oracl linux 16, such file 16, system coredn 16, taint 16, test 16, the network
    16, the pod 16, tolerat 16, whil creat 16, lts 15, set 15, subsy daemon 15, ubuntu lts 15, x86 15, default rout -15,
    go -15, in proc -15, ipv6 rout -15, ipvs -15, net netfilter -15, net rout -15, netfilter nf -15, nf conntrack -15,
    no default -15, or proc -15, port -15, proc net -15, rout found -15, rout or -15, to start -15, vxlan -15, cgroup
    -16, cidr -16, ipv6 addres -16, net bridg -16, use -16, error -17, kubelet -17, kubernet -17, net ipv4 -17, servic
    -17, vers -17, addr cni0 -18, cni -18, cni0 already -18, for family -18, found in -18, iptabl support -18, no iptabl
    -18, chang -19, exist -19, run -19, support for -19, addres different -20, already has -20, conntrack -20, different
    -20, different from -20, iptabl -21, apiserver exit -22, apiserver -23, bind addr -23, nf -24, an ip -25, interfac
    -25, already -26, container -26, netfilter -26, plugin -26, ipv4 -27, 2380 -28, 2380 bind -28, found -28, tcp 2380
    -28, default -30
  join-token-invalid: >-
    * -114, token 244, kubeadm cert 143, certificat key 128, jws 128, not authoriz 121, jws signatur 111, request
    unauthoriz 110, retriev configurat 109, byte 108, unauthoriz 105, authoriz 97, hash 96, to api 95, v1 k3s 92, form
    91, usernam password 89, pinn 88, secret 87, get config 85, configurat from 84, usernam 84, cluster secret 83,
    kubelet cannot 82, signatur 81, match the 79, connect informat 77, download rancher 77, key 76, invalid token 73,
    token id 73, config unauthoriz 72, identity 72, kubeadm 72, statu bad 71, try 71, cluster not 70, length 69, respons
    body 69, token ca 69, prepar 68, z0 68, creat certificat 66, join token 66, secret kubeadm 66, bootstrap 65, body
    64, ready fail 64, abcdef 63, cattl 63, v1 rke2 63, apis 62, server http 62, internal server 61, token does 61,
    cannot creat 60, couldn validat 60, identity of 60, the identity 60, validat the 60, abc 59, password 58, 6444 v1
    57, expect 57, format 57, str 57, sha256 not 56, to proxy 56, whil download 56, download cert 55, found byt 55,
    prepar download 55, rancher connect 55, sha 55, the form 55, base64 54, hex 54, odd 54, cert error 53, connect 53,
    fail invalid 53, apis unauthoriz 52, server error 52, valid http 52, config map 51, download 51, encod 51, id 51,
    informat 51, server not 51, api server 49, discovery try 48, from server 48, has ask 48, invalid for 48, k3s config
    48, not valid 48, phas control 48, plan prepar 48, the client 48, to provid 48, ask for 47, controller 47, map fail
    47, public key 47, ask 46, public 46, serv 46, user system 46, activat start 45, decod 45, illegal 45, http 9345 44,
    not set 44, the server 44, anonymou cannot 43, client to 43, connect fail 43, system anonymou 43, 51946 42, fail
    stat 42, byt 41, certificatesigningrequest 41, none 41, server bootstrap 41, sha256 41, to authenticat 41, cert 39,
    certificat 39, combinat 39, fail to 39, fetch the 39, server has 39, the kubeadm 39, this cluster 39, try again 39,
    wrong 39, are availabl 38, distributor 38, http 6444 38, lsb 38, modul are 38, 6444 37, backoff 37, bootstrapp 37,
    descript ubuntu 37, error download 37, internal 37, might 37, might have 37, server 37, the kube 37, activat 36,
    again 36, attempt 36, certificat k8s 36, input 36, k3s serv 36, retry after 36, sha265 36, the cluster 36, bootstrap
    kubelet 35, certificat sign 35, config config 35, descript 35, for second 35, id abcdef 35, second and 35,
    configurat in 34, connect to 34, discovery 34, dunno 34, exist and 34, hash format 34, how 34, map 34, modul 34,
    neither 34, no cloud 34, nor 34, provider specifi 34, receiv whil 34, server unknown 34, system 34, ubuntu lts 34,
    unknown hash 34, 40211 33, 6443 v1 33, authenticat 33, configurat 33, exist 33, invalid 33, join on 33, lts 33, try
    to 33, ubuntu 33, cluster 32, couldn 32, discovery fail 32, error decod 32, sleep 32, z0 z0 32, cluster or 31, exit
    code 31, given 31, kubelet client 31, provid credential 31, agent configurat 30, configurat server 30, k3s 30,
    request 30, request from 30, sinc 30, the api 30, wait to 30, fil 29, oct 29, smp tue 29, 9345 28, agent servic 28,
    kube system 28, proxy 28, server token 28, to decod 28, to make 28, abcdef cannot 27, are pinn 27, bootstrap abcdef
    27, cert is 27, chang 27, get resourc 27, keys sha256 27, none of 27, public keys 27, respons 27, the public 27, the
    secret 27, bootstrap token 26, ca certificat 26, nod 26, certificatesigningrequest certificat 25, error fail 25, for
    token 25, regular 25, sign request 25, to bootstrap 25, tue 25, unit 25, and disk 24, between datastor 24, bootstrap
    kubeconfig 24, config no 24, data between 24, datastor and 24, debug 24, default fals 24, error servic 24, etcd fail
    24, k3s token 24, lib k0s 24, not chang 24, reconcil bootstrap 24, second 24, server 6443 24, server after 24, updat
    cni 24, aes 23, an error 23, break 23, client 23, data directory 23, endpoint kube 23, fatal 23, linux 23, ma 23,
    network found 23, no network 23, not found 23, prepar server 23, serv kubelet 23, skip ca 23, timeout of 23, token
    unsaf 23, unsaf 23, unsaf skip 23, v1 23, binary 22, ca hash 22, data dir 22, find jws 22, for start 22, in etc 22,
    k0sworker 22, k0sworker servic 22, logg 22, make 22, map for 22, signatur in 22, v1 k0s 22, v1 linux 22, availabl
    21, cni net 21, control plan 21, dir 21, etc cni 21, utc x86 21, x86 x86 21, abort 20, ca verificat 20, config file
    20, error execut 20, error invalid 20, execut phas 20, help 20, help for 20, in fail 20, request due 20, smp 20,
    will try 20, and try 19, control 19, discovery token 19, error receiv 19, fals 19, one 19, plan 19, server is 19,
    token is 19, tue oct 19, uninstall sh 19, unit kubelet 19, wait 19, agent 18, bin crictl 18, controller manager 18,
    github 18, github com 18, has expir 18, info will 18, install 18, k0s worker 18, k3s unit 18, keys 18, kube
    controller 18, kubelet crt 18, not ready 18, put 18, request cluster 18, script 18, servic enter 18, skip 18, statu
    failur 18, to updat 18, ubuntu smp 18, can caus 17, can connect 17, caus 17, cleanup 17, cluster can 17, conntrack
    is 17, crypto 17, ctr 17, enter 17, enter fail 17, error 17, in network 17, jun 17, jws sign 17, no jws 17, retriev
    agent 17, sign token 17, this token 17, valid 17, x86 gnu 17, config 16, dev 16, info config 16, k3s agent 16, k3s
    vers 16, latest 16, not install 16, not match 16, reconcil 16, reconcil with 16, request the 16, server servic 16,
    stat 16, temporary 16, temporary etcd 16, to reconcil 16, to verify 16, verify 16, with temporary 16, and rke2 15,
    cloud provider 15, conntrack 15, crictl 15, cut 15, easily 15, enabl k3s 15, found in 15, gnu 15, gnu linux 15, join
    config 15, k3s and 15, oct utc 15, result exit 15, retry 15, run kubelet 15, size 15, systemd enabl 15, to fetch 15,
    token in 15, type 15, usr bin 15, accept at -15, account -15, arg -15, arg receiv -15, at most -15, basic -15, beta
    -15, bootstrap data -15, bus -15, cgroup -15, connect refus -15, deprecat -15, deprecat use -15, endpoint -15, ensur
    -15, error occurr -15, exit statu -15, fail error -15, gmt -15, higher -15, info timeout -15, is deprecat -15, is
    unauthoriz -15, k3s servic -15, kubeadm init -15, may not -15, most -15, most arg -15, not after -15, not befor -15,
    occurr -15, other -15, registry -15, remov -15, request user -15, reset -15, root -15, secret encrypt -15, servic
    account -15, sess -15, sess key -15, to bus -15, token file -15, validat fail -15, validat server -15, 6443 connect
    -16, empty -16, flag -16, info is -16, is valid -16, k3s2 -16, kubeadm k8s -16, master cannot -16, respons error
    -16, tcp 6443 -16, v1 k3s2 -16, certificatesigningrequest in -17, container -17, daemon -17, download the -17, error
    respons -17, find the -17, from daemon -17, group certificat -17, internal error -17, local -17, operat you -17,
    plugin type -17, pod -17, rancher rke2 -17, read -17, referenc -17, segment -17, unauthoriz operat -17, wait for
    -17, you are -17, api group -18, authenticator -18, cacert unauthoriz -18, cert http -18, in api -18, kind -18, only
    -18, pair -18, pi -18, ran -18, resourc -18, respons from -18, rke2 agent -18, to start -18, warn -18, web -18, 6444
    cacert -19, add -19, already found -19, data already -19, deni -19, fetch oauth -19, file or -19, get ca -19, load
    -19, server endpoint -19, to validat -19, url -19, activ -20, becaus -20, by unknown -20, certificat from -20, cp1
    -20, error gett -20, fail whil -20, gett cluster -20, hostnam -20, join cluster -20, list v1 -20, master -20,
    mismatch -20, namespac kube -20, request sign -20, requir to -20, sign certificat -20, the master -20, unknown
    authority -20, whil request -20, argument -21, certificat has -21, cluster informat -21, current -21, defin -21,
    discovery file -21, installer -21, instead -21, may -21, operat -21, runn -21, sign by -21, support -21, time -21,
    your -21, 6443 token -22, certificat is -22, dial tcp -22, disabl -22, get -22, gett -22, must -22, pars -22, pleas
    -22, privat -22, privat key -22, use token -22, webhook -22, and encrypt -23, creat resourc -23, different -23,
    different token -23, dns -23, found and -23, ip -23, miss signatur -23, resourc certificatesigningrequest -23,
    server fail -23, signatur key -23, with different -23, again get -24, cni kubeconfig -24, creat token -24, dial -24,
    encrypt with -24, etcd -24, for cni -24, hash sha256 -24, kubeconfig error -24, line -24, no api -24, refus -24,
    slic -24, the request -24, token for -24, token invalid -24, authoriz fail -25, calico -25, config not -25, dbus
    -25, error from -25, fatal msg -25, level fatal -25, lib rancher -25, node password -25, plugin -25, statu
    unauthoriz -25, the ca -25, to authoriz -25, token unexpect -25, unexpect statu -25, you -25, client certificat -26,
    cluster id -26, forbidden user -26, initializ -26, is forbidden -26, us -26, valid yet -26, be set -27, component
    config -27, file must -27, get component -27, need -27, tcp -27, to join -27, boo -28, cert hash -28, member -28,
    unabl -28, unabl to -28, already -29, authority -29, aws -29, pull -29, test -29, to list -29, imag -30, secret is
    -30, cacert -31, docker -31, err -31, kubelet config -31, server cluster -31, to creat -31, got -32, list -32,
    public configmap -32, host -33, kube -33, server k3s -33, use -33, vers -33, befor -34, invalid valu -34, kubelet
    configurat -34, ca -35, in cluster -35, x509 certificat -35, yet -35, addres -36, component -36, exec -36, group
    -36, init -36, io is -36, join 6443 -36, level -36, name -36, node -36, request certificatesigningrequest -36,
    encrypt -37, port -37, register -37, 6443 api -38, kube public -38, msg -39, the kubelet -39, crt forbidden -40,
    http 6443 -44, kubeadm join -44, bootstrap cannot -45, ca cert -47, x509 -47, configmap cluster -48, unexpect -49,
    configmap -50, go -51, tls -51, valu -51, miss -53, get http -57, oauth -57, oauth token -57, kubernet -60, file
    -63, user -66, auth -67, forbidden -73, is requir -87, requir -92, user kubelet -97
  k0s-config-invalid: >-
    * -120, k0scontroller 128, k0s 108, k0s yaml 107, extension 97, node config 93, spec 93, config spec 67, invalid
    node 65, within second 65, balanc 64, error node 64, k0sctl 64, error 63, load 63, singl node 61, config error 58,
    error unmarshal 58, unmarshal json 58, json unknown 57, k0scontroller servic 57, singl 57, validat 57, yaml 56, be
    used 54, used 53, pod cidr 52, node 51, second 51, api 50, error invalid 50, storag 50, cannot be 46, network 46,
    exit 45, field 45, within 45, json 44, valu 44, spec network 43, local 42, netwrok 42, config 39, unknown field 37,
    calico 33, error fail 33, k0s controller 33, error error 32, to load 30, unmarshal 30, json yaml 29, api addres 28,
    bird 28, c1 28, config fail 28, fail validat 28, pass 28, v0 28, validat error 28, dual 27, dual stack 27, error
    config 27, error found 27, for calico 27, invalid 27, found network 26, valu invalid 26, cannot 25, invalid ip 25,
    an unknown 24, and exit 24, anyth 24, apply 24, befor 24, befor it 24, chart 24, cidr 24, expect key 24, fata 24,
    follow 24, helm 24, info runn 24, it start 24, only for 24, support only 24, the configurat 24, exit at 23, ip
    addres 23, mode 23, ns 23, stack 23, support 23, config invalid 22, error convert 22, is support 22, to json 22,
    yaml to 22, controller 21, invalid valu 21, phas 21, unknown 21, cluster 20, key 20, not empty 20, addres 19, bad
    19, counter 19, counter is 19, job 19, job restart 19, restart counter 19, restart job 19, schedul 19, schedul
    restart 19, servic schedul 19, line did 18, restart 18, target 18, cilium 17, configur 17, custom 17, network
    provider 17, cidr invalid 15, cluster config 15, only 15, provider 15, runn 15, agent -15, cidr not -15, config yaml
    -15, imag -15, kubernet -15, label -15, open -15, pars -15, subnet invalid -15, unmarshal error -15, api server -16,
    for node -16, runtim spec -16, user data -16, v1 -16, cni -17, data -17, group -17, pod subnet -17, api spec -18,
    flag -18, old -18, old api -18, runtim -19, init -20, user -20, install -21, kubelet -21, server -21, spec pod -21,
    subnet -21, k3s -22, name -22, network json -22, vers -22, fail to -24, file -28
  k3s-option-invalid: >-
    * -119, is requir 128, disabl traefik 119, requir 112, cluster reset 111, k3s 110, yaml 110, flannel backend 109,
    sever 109, cluster cidr 108, incorrect usag 104, cannot configur 99, flag 98, incorrect 97, config yaml 96, deploy
    96, invalid flag 95, backend 94, reset 93, token is 92, usag 90, provid for 89, install k3s 88, one 88, cannot 87,
    instead 87, defin 85, disabl 85, kube apiserver 84, yaml line 82, one of 81, arg 79, agent 77, traefik 77, cni 76,
    select 76, for server 74, apiserver 73, cluster 72, must 72, not defin 71, server agent 71, is deprecat 70, rke2 70,
    valu 69, embedd 68, provid 68, fatal 67, help topic 67, k3s rke2 67, no help 67, registry mirror 67, topic 67, topic
    for 67, path 66, us 66, configur 65, profil 65, url is 65, be one 64, msg 64, url 64, 6443 63, etcd snapshot 63, no
    etcd 62, external ip 60, fatal msg 60, level fatal 60, name to 60, no deploy 60, server node 60, validat cluster 60,
    boolean 58, boolean valu 58, init pars 58, invalid boolean 58, token 58, valu yes 58, agent servic 57, bin k3s 57,
    support for 57, use 57, argument 56, flannel 56, help 56, pars 54, perform 54, server is 54, compatibl 53, deprecat
    53, enforcement 53, find expect 53, invalid 53, start lightweight 53, not exist 52, cluster init 51, dual 51, dual
    stack 51, pars error 51, was specifi 51, can set 50, cis instead 50, profil is 50, server 50, use cis 50, for
    cluster 49, restor path 49, stack 49, to restart 49, alongsid 48, com rancher 48, defin no 48, digest 48, latest 48,
    line 48, mode 48, or vers 48, for k3s 47, must be 47, rke2 runtim 47, runtim imag 47, gadget 46, green 46,
    kubeconfig mode 46, match pattern 46, pattern 46, registry 46, restor 46, usag flag 46, writ kubeconfig 46, cloud
    provider 45, com 45, exampl 45, k3s exec 45, to validat 45, deprecat pleas 44, ip 44, lightweight 44, lightweight
    kubernet 44, red 44, restart 44, skipp 44, cidr addres 43, cidr invalid 43, must not 43, you must 43, another 42, be
    empty 42, only 42, provider 42, role 42, servic rke2 42, yes 42, deprecat use 41, primary 41, resett 41, external
    40, snap 40, formatt 39, incorrectly 39, not find 39, tag 39, cidr 38, exec 38, imag reg 38, invalid cidr 38,
    network policy 38, pleas use 38, referenc 38, remov server 38, secret is 38, server from 38, default 37, invalid
    cluster 37, pleas 37, snapshot 37, token file 37, from v1 36, in config 36, unknown 36, upgrad from 36, cannot
    perform 35, to pars 35, to v1 35, you 35, and start 34, becaus 34, exec start 34, rancher rke2 34, remov 34, requir
    to 34, ubuntu 34, be used 33, least one 33, name 33, normally 33, resolv conf 33, rm 33, server servic 33, that
    cannot 33, to setup 33, v5 33, vers v5 33, xxx 33, addr 32, aliyunc 32, aliyunc com 32, k3d vers 32, start usr 32,
    an argument 31, and servic 31, are support 31, befor 31, expect or 31, flag is 31, flag need 31, http urls 31,
    kernel default 31, need an 31, only http 31, start 31, tls san 31, ubuntu smp 31, urls are 31, backend is 30, build
    kine 30, endpoint build 30, mirror 30, server creat 30, build 29, cis 29, k3d 29, kubeconfig 29, match 29, protect
    kernel 29, systemctl cat 29, cp 28, multu 28, protect 28, reg exampl 28, rke2 v1 28, specifi 28, start k3s 28, thu
    oct 28, used 28, cidr must 27, defin disabl 27, etcd 27, exampl org 27, k3s agent 27, org 27, proces exit 27, reg
    27, san 27, to join 27, writ 27, at least 26, cannot start 26, least 26, node label 26, colon 25, contain colon 25,
    segment in 25, setup 25, system k3s 25, url cannot 25, advertis addres 24, creat storag 24, eth1 24, flag opt 24,
    join cluster 24, k3s v1 24, secret 24, systemd start 24, tls 24, aarch64 aarch64 23, amd64 23, canal 23, for cni 23,
    raspi ubuntu 23, storag backend 23, utc aarch64 23, 3306 22, after restart 22, any 22, colima 22, conf etc 22, enabl
    true 22, etc init 22, exampl com 22, exec command 22, fail after 22, in url 22, init 22, mac 22, mysql 22, node fail
    22, sudo bin 22, v1 in 22, all chang 21, been roll 21, cannot contain 21, chang have 21, cluster creat 21, code exit
    21, containerd 21, fail all 21, ip from 21, kine 21, operat 21, rke2 agent 21, roll 21, roll back 21, validat 21,
    config 20, etc resolv 20, fd00 20, linux generic 20, main proces 20, pleas set 20, rc3 20, remov the 20, resourc 20,
    servic cidr 20, servic main 20, successfully 20, thu 20, cluster secret 19, cmd 19, flag and 19, found in 19, level
    19, raspi 19, systemctl 19, creat servic 18, global unicast 18, install 18, is set 18, policy 18, provid but 18,
    servic 18, servic file 18, unicast 18, v1 rke2r1 18, backend wireguard 17, becaus the 17, container exit 17, cpu 17,
    db 17, fail becaus 17, file or 17, in container 17, invalid valu 17, ipv4 ipv6 17, job for 17, k3s token 17, multipl
    17, oct utc 17, os 17, weav 17, calico 16, generic ubuntu 16, k3s2 16, statu failur 16, v1 k3s2 16, 9345 15, control
    plan 15, global 15, job 15, kube 15, oct 15, set 15, tue nov 15, wireguard 15, 6444 -15, backup -15, be run -15,
    cattl -15, check -15, cidr pleas -15, correct -15, couldn pars -15, defin publish -15, dockerd -15, flannel ifac
    -15, follow -15, get -15, imag -15, in cloud -15, initial -15, is too -15, k3s exit -15, k3s url -15, kernel
    parameter -15, line did -15, not set -15, not within -15, nvidia -15, panic expect -15, parameter valu -15, pleas
    recreat -15, publish -15, publish binary -15, rang of -15, read -15, shim -15, start servic -15, start shim -15,
    system -15, the rang -15, to node -15, valu kernel -15, within the -15, wsl2 -15, account -16, allocat -16, data dir
    -16, default runtim -16, deni -16, dns -16, err -16, etcd servic -16, exit operat -16, fail flag -16, invalid kernel
    -16, is enabl -16, k3s is -16, machin -16, mount -16, redact sh -16, result -16, see -16, such user -16, time level
    -16, to select -16, to use -16, unles -16, url http -16, cni bin -17, cni network -17, config path -17, configurat
    valu -17, decod -17, different -17, dir -17, error invalid -17, info msg -17, io -17, leaderelect -17, leaderelect
    lost -17, level info -17, lost -17, lost for -17, network config -17, not valid -17, quota backend -17, requir
    conntrack -17, selinux true -17, socket -17, start rke2 -17, stopp -17, valu mismatch -17, default rout -18,
    determin -18, etc kubernet -18, etcd plan -18, io sh -18, k3s rootles -18, kube system -18, manager -18, network
    -18, operat not -18, pre -18, size -18, start pre -18, too -18, worker -18, addres for -19, client urls -19, cluster
    info -19, cp1 -19, discovery fail -19, etcd cluster -19, executabl -19, group etcd -19, is specifi -19, listen
    client -19, msg discovery -19, not ready -19, number -19, old -19, password -19, quota -19, rack -19, recreat -19,
    rout -19, to connect -19, to retriev -19, type -19, use as -19, 2379 -20, critical configurat -20, fail error -20,
    for interfac -20, group -20, init config -20, insecur -20, label invalid -20, mon -20, net -20, pi -20, registri
    yaml -20, run -20, thre -20, backend none -21, between -21, cni vers -21, daemon -21, dev -21, k0s -21, log -21, new
    -21, port -21, retriev -21, tcp -21, usr bin -21, within -21, be specifi -22, ca -22, disk -22, error flag -22,
    kernel -22, limit -22, member -22, refus -22, stat -22, v0 -22, app -23, binary -23, cloud controller -23, convert
    yaml -23, ifac -23, io k3s -23, malform -23, mismatch -23, parameter -23, pods -23, requir subsystem -23, selinux
    -23, server start -23, shorthand -23, subsystem -23, both -24, container creat -24, etcd no -24, go -24, manag -24,
    ready -24, reset cluster -24, reset restor -24, var lib -24, allow -25, cidr is -25, config file -25, cri -25,
    critical -25, http 6443 -25, is invalid -25, lib -25, msg fail -25, node cidr -25, unauthoriz -25, x509 -25, cat etc
    -26, cluster ip -26, conntrack is -26, erro -26, proxy -26, statu -26, support -26, api server -27, convert -27,
    couldn -27, default true -27, execut -27, fail -27, invalid schem -27, kubelet servic -27, of cluster -27, registri
    -27, runn -27, support invalid -27, availabl -28, bootstrap -28, no such -28, valid -28, var -28, authenticat -29,
    aws -29, databas -29, etcd local -29, or etcd -29, plugin -29, server must -29, such -29, verify flag -29, detect
    -30, found -30, initializ -30, local -30, memory -30, not support -30, user etcd -30, as root -31, cgroup -31, etcd
    server -31, id -31, invalid argument -31, own -31, requir user -31, run as -31, api -32, bad -32, client -32, http
    -32, mask -32, rootles -32, runtim -32, time -32, activat -33, fals -33, kubeadm init -33, miss requir -33, etc -34,
    rancher k3s -34, rang -34, than -34, the server -34, to find -34, activat start -35, crio -35, crio servic -35,
    discovery -35, format -35, already -36, interfac -36, be set -37, docker -37, either -37, error -37, load -37, miss
    -37, token redact -38, deploy traefik -39, kernel panic -39, etc rancher -40, panic -40, certificat -41, not found
    -41, data -42, conntrack -43, file -43, flag provid -43, schem -43, and node -44, container -44, kubeadm -44, expect
    key -46, info -46, host -47, pod -47, server cluster -48, exit -49, connect -53, enabl -54, controller -56, user
    -67, v2 -69, key -71, listen -73
  kernel-defaults-protected: >-
    * -121, protect kernel 112, protect 106, kernel 105, invalid kernel 99, default true 89, kernel panic 84, expect 80,
    panic 76, kernel default 71, actual valu 67, valu actual 67, actual 66, overcommit 65, overcommit memory 65, expect
    valu 63, kernel flag 62, valu 62, flag kernel 60, default 54, kernel parameter 51, parameter 49, gid 47, uid 45,
    invalid 43, panic on 42, valu invalid 42, keys 41, root 40, vm 38, flag 36, flag vm 35, manager invalid 35, oo 35,
    true 35, appli 32, parameter valu 32, byt 31, vm overcommit 31, container manager 30, kubelet 29, servic kubelet 29,
    to start 29, rancher 28, every 27, for rke2 27, err invalid 26, max 26, memory expect 26, panic expect 26, group
    etcd 24, memory 24, msg 24, 10248 23, reboot 23, the reboot 23, until 23, until the 23, group 22, manager 22, fine
    21, manager err 21, rke2 21, rke2 server 21, server start 21, again 20, be set 20, boot 20, cis profil 20, differ
    20, differ from 20, itself 20, restart 20, servic 20, set on 20, six 20, srv1 20, switch 20, switch on 20, the cis
    20, what 20, which 20, config etc 19, host 19, kubelet protect 19, rancher hyperkub 19, restart second 19, runn 19,
    sett 19, start container 19, config yaml 18, error whil 18, instead 18, prob 18, args 17, connect refus 17, extra
    17, extra args 17, kubelet extra 17, refus 17, second 17, second ago 17, they 17, 10248 connect 16, kubelet exit 16,
    tcp 10248 16, the host 16, the kubelet 16, hyperkub 15, hyperkub v1 15, oops expect 15, rancher1 15, v1 rancher1 15,
    cannot -15, manager open -15, page -15, support -15, counter -17, counter is -17, job restart -17, kernel vers -17,
    read -17, restart counter -17, restart job -17, servic schedul -17, file -18, invalid valu -18, kernel modul -19,
    must be -19, etcd miss -20, group unknown -20, modul -20, requir group -20, sys vm -20, unknown group -20, must -21,
    open -22, open proc -23, sys kernel -23, proc sys -24, system -24, expect invalid -25, proc -25, sys -25, vers -26,
    unknown user -37, user unknown -37, unknown -38, us -40, miss requir -43, requir user -43, user etcd -43, miss -44,
    requir -47, user -50
  kernel-memory-fragmented: >-
    * -116, page allocat 131, cannot allocat 95, allocat 92, allocat failur 84, failur order 84, order mode 84, page 81,
    order 76, failur 64, mode 63, caus 54, namespac 51, cannot 49, caus exit 49, exec setn 49, for init 49, pods start
    49, proces for 49, runn exec 49, setn 49, setn proces 49, sandbox 45, network namespac 43, pods 42, proces 40,
    network 38, true 38, all 37, veth41d2 37, veth77aa 37, fail cannot 36, init caus 36, unshar namespac 36, child 35,
    fail proces 35, go gett 34, daemon fail 33, up days 33, days 32, pair 32, el7 31, el7 x86 31, unshar 31, after 30,
    abov 28, although 28, and container 28, and then 28, contiguou 28, few 28, fragment 28, kernel memory 28, now 28,
    now and 28, nsenter fail 28, plenty 28, show 28, then 28, again 27, memory is 27, only 27, start again 27, child
    page 26, fail 26, hour 26, long 26, new network 26, uptim 26, add the 25, container start 25, creat network 25, is
    too 25, namespac for 25, pair interfac 25, runc child 25, caus eof 24, gett the 24, need 24, the final 24, to add
    24, gett 23, pipe caus 23, exit statu 22, free 22, other 22, stall 22, to unshar 22, allocat memory 21, pipe 21,
    runn 21, x86 21, conn 20, exec 20, memory 20, statu unknown 20, compact 19, fail runn 19, nf conntrack 19, conntrack
    18, for sandbox 18, host 18, init 18, nf 18, runc 18, exit 17, normal 17, nsenter 17, too 17, dockerd 16, statu 16,
    the host 16, to creat 16, interfac 15, align -15, bash fork -15, cgroup no -15, code -15, ip -15, kernel pid -15,
    page align -15, pid max -15, bash -16, fail container -16, memory on -16, node gfp -16, on node -16, page size -16,
    slub -16, slub unabl -16, container init -17, size -17, rhel -19, fork -20, daemon json -21, remap -21, remap
    default -21, usern -21, usern remap -21, json -22, to allocat -24, default -25, container go -26, go start -26,
    container -27, daemon oci -27, max -27, no spac -28, spac -28, spac left -28, go runn -29, user namespac -29, user
    -30, caus proces -31, docker -32, cgroup -33, docker error -33, container proces -36, proces caus -36
  kernel-module-missing: >-
    * -110, ipvs 179, such devic 169, insmod 160, vxlan 157, modprob 156, wireguard 151, modul 150, ipset 147, netlink
    140, vs 138, kernel modul 127, this host 123, veth 110, devic 109, netfilter 109, ip vs 104, operat not 104, kernel
    103, flannel exit 99, mark 93, modprob error 92, v1 legacy 92, operat 91, conntrack 90, stat proc 89, legacy 88,
    support 87, interfac operat 86, sys net 86, bridg 85, lib modul 84, modul is 84, tabl does 84, nf conntrack 83, not
    availabl 83, add 82, tabl 82, unknown filesystem 81, config 80, not exist 80, raspi 79, couldn load 78, vendor 78,
    addrtyp 77, devic unknown 76, iptabl does 76, error receiv 75, openwrt 75, protocol not 75, net bridg 74, overlay
    74, can use 73, jetson 73, not support 73, synology 73, tegra 73, overlay not 72, err no 68, load 68, lib 67, v7 67,
    iptabl 66, legacy unknown 66, kernel error 65, load match 65, rule 65, such 65, cannot stat 64, devic type 64,
    sysctl cannot 64, exit operat 62, kernel config 62, comment 61, error could 61, to initializ 61, to insmod 61, do
    you 60, filesystem 60, generat 59, register 59, unknown 58, error register 57, linux node1 57, protocol 57, register
    network 57, no such 56, proc sys 56, restor 56, unknown opt 56, xt 56, config unabl 55, custom 55, modul config 55,
    pars kernel 55, br 54, err 54, fetch 54, iptabl nat 54, net 54, network operat 54, nft 54, reboot 53, initializ
    iptabl 52, iptabl is 52, iptabl tabl 52, not insert 52, the kernel 52, err exit 51, prerout 51, receiv 51, to pars
    51, match 50, use ipvs 50, workdir var 50, creat 49, ipvs not 49, restor v1 49, rhel 49, ipv4 48, alma 47, alma
    linux 47, filter 47, host 47, ip6tabl restor 47, migrat 47, ocelot 47, opt xor 47, seafoam 47, tabl unknown 47,
    target 47, xor 47, xor mark 47, creat bridg 46, pair interfac 46, runn proxy 46, add the 45, ce 45, ip tabl 45,
    overlay workdir 45, pair 45, updat 45, directory lib 44, fatal modul 44, in directory 44, modprob fatal 44, node1
    44, upgrad 44, cannot reach 43, couldn 43, format error 43, in your 43, install 43, possibl 43, statu stderr 43, the
    reboot 43, error runn 42, filesystem on 42, sett up 42, tabl filter 42, datapath 41, fals 41, legacy couldn 41, max
    no 41, new 41, node cannot 41, not get 41, on one 41, open sess 41, sess to 41, to kernel 41, tunnel 41, v7 cannot
    41, docker iptabl 40, dst 40, dep 39, dep bin 39, directory 39, exit fail 39, fail no 39, ignor 39, informat from
    39, insert 39, iptabl proc 39, linux releas 39, moddep 39, moddep file 39, modul dep 39, one node 39, open moddep
    39, raspberry pi 39, server err 39, sinc the 39, you need 39, ingres 38, ipvs proxier 38, rancher in 38, sess 38,
    smp 38, br netfilter 37, bridg bridg 37, datapath loader 37, devic open 37, filesystem type 37, mqueu 37, reject 37,
    subsy datapath 37, to open 37, ubuntu kernel 37, v6 37, with exit 37, answer 36, availabl 36, fs no 36, ipset v7 36,
    k3s exit 36, loader 36, match target 36, pleas ensur 36, rtnetlink 36, rtnetlink answer 36, your kernel 36, info
    runn 35, initializ 35, raspberry 35, tun 35, init cluster 34, iptabl fail 34, jul 34, one 34, subsy daemon 34,
    component overlay 33, exec format 33, iptabl no 33, k3s servic 33, match comment 33, overlay overlay 33, stderr
    ipset 33, without reboot 33, creat wireguard 32, docker ce 32, extens 32, flannel network 32, miss kernel 32,
    network could 32, pi 32, register flannel 32, stderr 32, support miss 32, to mount 32, warn extens 32, wireguard
    interfac 32, dport 31, nat docker 31, proxy server 31, to start 31, 8443 30, and kube 30, cilium vxlan 30, cluster
    init 30, crd 30, creat fail 30, linux 30, lowerdir 30, mount overlay 30, not creat 30, opt 30, proxy 30, proxy crash
    30, subsy 30, support subsy 30, the ipvs 30, unexpect 30, workdir 30, daemon fail 29, mount 29, reply 29, sync 29,
    type 29, use the 29, verificat fail 29, an error 28, becaus the 28, cluster reset 28, connect track 28, deprecat 28,
    enabl in 28, error file 28, error system 28, expect 28, id 28, iptabl or 28, not load 28, not open 28, pend 28, talk
    to 28, track 28, we 28, act 27, can set 27, error libkmod 27, file lib 27, internal not 27, k8s io 27, kmod 27, kmod
    search 27, libkmod 27, libkmod libkmod 27, moddep could 27, rocky linux 27, search moddep 27, start fail 27, with
    result 27, add fail 26, bare 26, becaus 26, daemon creat 26, dev mqueu 26, fail creat 26, interfac 26, proxier 26,
    rancher 26, support unknown 26, talk 26, tcp tcp 26, the host 26, add new 25, canal 25, cannot open 25, dev 25,
    error mount 25, extra 25, local 25, need to 25, nil 25, previou 25, rc 25, rootf at 25, server cluster 25, task
    kubernet 25, to rootf 25, x86 gnu 25, amd64 smp 24, config netfilter 24, invalid argument 24, invok 24, k3s server
    24, link 24, namespac name 24, netfilter xt 24, not install 24, output 24, sandbox 24, set 24, stat 24, system
    verificat 24, wait nat 24, xt match 24, exit statu 23, fail to 23, format 23, kube system 23, master v1 23, pods on
    23, reset 23, time 23, destinat 22, init us 22, ip us 22, iptabl v1 22, kubernet 22, preflight preflight 22, result
    exit 22, root dev 22, rootf 22, servic kube 22, then 22, us kubernet 22, warn num 22, can initializ 21, cilium 21,
    commit 21, consol 21, consol serial0 21, consol tty1 21, daemon oci 21, dns 21, dry 21, dry run 21, etcd master 21,
    modul generic 21, nat chain 21, packag 21, ran 21, rootwait 21, run ignor 21, serial0 21, serial0 consol 21, server
    no 21, system kube 21, tty1 21, tty1 root 21, udp 21, creat proxier 20, deploy traefik 20, direct 20, east 20, east
    comput 20, ensur that 20, file or 20, for family 20, gnu 20, gnu linux 20, http 443 20, imag amd64 20, imag k3s 20,
    info rancher 20, iptabl support 20, map 20, no deploy 20, no iptabl 20, or directory 20, qdisc 20, receiv invalid
    20, smp fri 20, us east 20, v2 is 20, vers v1 20, vers v2 20, age vers 19, argument 19, auto 19, background 19,
    cannot 19, content proc 19, creat devic 19, docker tmp 19, enough 19, file content 19, host pleas 19, is start 19,
    k3s 19, kernel is 19, lightweight 19, lightweight kubernet 19, mayb 19, name statu 19, pars 19, rancher vers 19,
    reach 19, renam var 19, rocky 19, rol 19, rol age 19, rootfstyp 19, rootfstyp ext4 19, search 19, statu failur 19,
    statu rol 19, system docker 19, test 19, to renam 19, traefik 19, availabl subsy 18, built 18, cc 18, cc resolver
    18, containerd proces 18, content 18, creat nat 18, dummy 18, ensur 18, error unknown 18, family 18, flannel in 18,
    follow requir 18, for docker 18, found in 18, kvm 18, load ip 18, load lib 18, machin 18, modul v7 18, not enabl 18,
    pars schem 18, plan etcd 18, proces pid 18, proxier will 18, renam 18, resolver 18, resolver wrapper 18, send updat
    18, to cc 18, to check 18, to register 18, to sync 18, used becaus 18, v7 modul 18, vers v7 18, veth1 18, veth2 18,
    wrapper 18, wrapper send 18, aarch64 aarch64 17, bin 17, call ip6tabl 17, check 17, communicat 17, conntrack tcp 17,
    deadlin 17, docker error 17, endpoint postgr 17, exit with 17, flannel 17, flannel v0 17, flush 17, informat 17,
    inter 17, may be 17, not found 17, raspi ubuntu 17, restrict 17, storag driver 17, tcp 17, updat to 17, utc aarch64
    17, 586 16, 586 kmod 16, age 16, bad return 16, code from 16, comput 16, comput internal 16, cpuset cgroup 16,
    driver aufs 16, enabl cpuset 16, follow 16, for user 16, fri 16, from ipset 16, go bad 16, interval 16, ipset go 16,
    ipset list 16, libkmod 586 16, name for 16, node1 ready 16, perhap iptabl 16, pods 16, proc 16, releas 16, rke2r1
    16, server name 16, sets 16, sock nil 16, the follow 16, took 16, v1 rke2r1 16, verificat 16, you 16, back 15, bpf
    15, buster 15, combin 15, combin from 15, config vni 15, container metric 15, deploy 15, destroy 15, docker 15,
    enabl memory 15, etcd local 15, event fail 15, fals direct 15, from similar 15, gbp 15, gbp fals 15, ignor preflight
    15, in crash 15, in docker 15, kubernet v1 15, kubernet vers 15, lib docker 15, manager with 15, memory cgroup 15,
    modul overlay 15, off back 15, off restart 15, open dev 15, over combin 15, pod metric 15, port gbp 15, preflight
    error 15, restart fail 15, return code 15, root dir 15, rout fals 15, send 15, server 15, server pod 15, server with
    15, similar 15, similar event 15, sourc 15, task 15, vni port 15, vxlan config 15, wed 15, with previou 15, argument
    unknown -15, by default -15, cat -15, cgroup v1 -15, config for -15, config vers -15, due -15, due to -15, flannel
    does -15, in system -15, in use -15, ip unprivileg -15, ip with -15, join -15, kubelet servic -15, left -15, linux
    generic -15, manager -15, need this -15, none of -15, paus -15, plugin flannel -15, port start -15, present -15,
    server could -15, spac -15, support config -15, system path -15, to find -15, to read -15, traffic -15, true -15,
    unknown devic -15, unprivileg -15, unprivileg port -15, unresolvabl -15, wait for -15, also -16, api server -16,
    backend wireguard -16, cidr -16, containerd snapshotter -16, deni you -16, docker daemon -16, error load -16,
    extract -16, fail err -16, fail unknown -16, for learner -16, have net -16, if you -16, json -16, kubenet -16,
    kubenet does -16, later -16, learner -16, linux kernel -16, mismatch -16, nat permiss -16, net config -16, or later
    -16, oracl -16, profil -16, request -16, runsc -16, runtim handler -16, security -16, selinux is -16, snapshotter v1
    -16, socket -16, spec -16, support over -16, sys -16, tim -16, tim out -16, to ensur -16, to get -16, tool -16,
    updat your -16, volum -16, with statu -16, work -16, you must -16, apiserver -17, auth -17, can chang -17, cap -17,
    chang directory -17, client -17, config not -17, configurat -17, daemon error -17, directory to -17, filesystem is
    -17, fs not -17, iptabl not -17, ipv6 conf -17, is wrong -17, modprob can -17, net ipv6 -17, only file -17, open var
    -17, pre -17, read only -17, rke2 -17, sbin -17, shim -17, the back -17, thread -17, to setup -17, wrong -17, x86 v2
    -17, ago -18, at line -18, bridg addr -18, cdi -18, cdi devic -18, config toml -18, conmon -18, error occurr -18,
    file system -18, flag -18, for more -18, go iptabl -18, help for -18, kubeadm config -18, legacy save -18, limit
    -18, load plugin -18, more -18, more informat -18, occurr -18, open etc -18, plugin io -18, preempt -18, proces caus
    -18, raspbian gnu -18, save command -18, server exit -18, set sysctl -18, smp preempt -18, sysctl net -18, systemd
    -18, accept -19, cannot configur -19, dial tcp -19, etc kubernet -19, flannel backend -19, formatt -19, io
    containerd -19, kind -19, must be -19, not find -19, provid -19, run -19, script -19, stat var -19, stor -19, type
    support -19, warn bridg -19, bash -20, binary -20, connect -20, devic for -20, executabl -20, file not -20, for dir
    -20, go error -20, initializ graphdriver -20, kubeadm -20, leas -20, loop -20, must -20, old -20, param -20, program
    -20, resolv -20, unit -20, cgroup pids -21, com -21, command -21, config cgroup -21, config yaml -21, field -21, is
    disabl -21, key not -21, mode -21, not work -21, runn -21, support for -21, toml -21, us -21, vers is -21, zfs -21,
    api -22, conntrack not -22, may -22, node -22, pids -22, platform -22, sha256 -22, token -22, too -22, aufs -23, be
    root -23, calico -23, caus -23, dataplan -23, err unabl -23, go fail -23, imag -23, memory -23, nat addres -23, add
    rout -24, bin sh -24, cni0 -24, dockerd -24, error -24, eth0 operat -24, intend -24, may not -24, nil dev -24, on
    devic -24, rout via -24, rpc -24, runc -24, setup -24, statu family -24, statu modprob -24, unset -24, via nil -24,
    allocat -25, already -25, critical -25, dev eth0 -25, dial -25, docker no -25, encrypt -25, exec -25, kube -25, rev
    -25, xfs -25, your linux -25, activ -26, and userspac -26, boot -26, by userspac -26, error start -26, graphdriver
    -26, incompatibl settyp -26, layer -26, protect -26, protect kernel -26, settyp -26, settyp hash -26, such imag -26,
    to load -26, userspac -26, userspac incompatibl -26, with revis -26, certificat -27, chang -27, cluster -27,
    containerd -27, error creat -27, error initializ -27, fail exit -27, index -27, kernel and -27, network interfac
    -27, random -27, runtim -27, such network -27, v1 aufs -27, address -28, creat chain -28, fully -28, ip6tabl v1 -28,
    key -28, net netfilter -28, netfilter nf -28, selinux -28, v1 can -28, yaml -28, error fail -29, ip forward -29,
    iptabl save -29, provid but -29, statu iptabl -29, cni -30, configur -30, controller -30, dockershim -30, file exist
    -30, find -30, iptabl legacy -30, skip -30, var -30, initializ ip6tabl -31, ip6tabl tabl -31, kube servic -31, start
    -31, iptabl proxier -32, kernel vers -32, lts -32, path -32, to set -32, try -32, ubuntu lts -32, us iptabl -32,
    doesn -33, command fail -34, conf -34, container -34, go -34, label -34, longer -34, no longer -34, overlay2 -34,
    unsupport -34, generic -35, tabl nat -36, addres family -37, by protocol -37, conntrack parameter -37, env -37,
    family not -37, hashsiz -37, hashsiz operat -37, parameter hashsiz -37, after -38, backend -38, etc -38, forward
    -39, nftabl -39, parameter -39, v1 nf -39, vers -39, eth0 -40, upperdir -40, usr -40, max permiss -41, devmapper
    -42, via -42, modul nf -43, pod -43, save -43, ipv6 -44, ipv4 ip -45, support by -47, read -48, seccomp -48, writ
    -49, conntrack max -50, max -50, nf tabl -50, requir -50, rout -50, with modprob -50, incompatibl -51, iptabl
    content -51, only -52, plugin -53, such host -53, max to -54, file -56, content are -57, sys modul -57, writ sys
    -57, deni -58, permiss -58, permiss deni -58, support type -58, modul br -59, not permitt -62, permitt -62, set to
    -62, not set -63, kubelet -64, disabl -65, kernel does -66, addres -67, fail -67, cgroup -85
  kernel-too-old: >-
    * -114, bpf 217, kernel 202, kernel vers 151, ns 136, setsockopt 106, getsockopt 105, funct not 93, funct 91, kernel
    too 86, implement 84, not implement 84, kernel or 81, or later 79, later 76, kernel releas 75, requir kernel 75,
    linux 74, requir 74, cilium 71, hostproc 71, nsenter cannot 71, proc ns 71, generic 70, destination 69, ip error 69,
    el7 x86 68, error ip 68, split 67, cgroup no 65, verifier 65, error pars 64, invalid argument 64, or newer 64,
    releas 62, linux kernel 61, bpf prog 58, btf 58, docker error 58, is malform 58, x86 is 58, your linux 58, el7 57,
    prog 56, aren 54, support 54, need 53, support for 53, to list 53, apply caps 52, old 52, bpff 50, bpff host 50, el6
    50, el6 x86 50, fail sys 50, fail with 50, unprivileg port 50, volum bpff 50, caps 49, to apply 49, unprivileg 49,
    argument 48, doesn 48, ansibl 47, assert ansibl 47, cannot open 47, h8x2m 47, ok 47, port 47, to run 47, assert 45,
    exit statu 45, malform 45, open vz 45, remain 45, remain namespac 45, unshar remain 45, vps 45, vz vps 45, vz 44,
    mode 43, newer 43, daemon oci 42, fail requir 42, for bpf 42, pipe caus 42, proc 42, program 42, requir support 42,
    requirement 42, requirement fail 42, init crash 41, ip 41, kernel is 41, namespac 41, releas el7 41, verificat
    kernel 41, bpf is 40, fs bpf 40, is unsupport 40, too old 40, error fail 39, fact 39, proces caus 39, enabl in 38,
    fatal 38, proxy in 38, proxy server 38, for volum 37, list 37, runn docker 37, up fail 37, volum set 37, enabl 36,
    upgrad 36, container proces 35, pars 35, fail 34, fail container 34, mount volum 34, open 34, set up 34, to unshar
    34, vers 34, apply 33, bpf cgroup 33, devic fail 33, fail start 33, kernel does 33, microsoft 33, prog query 33,
    query bpf 33, vers not 33, window 33, ip unprivileg 32, path type 32, port start 32, too 32, type check 32, fd 31,
    host path 31, tegra 31, volum 31, cooki 30, docker pleas 30, fail invalid 30, kernel to 30, query 30, vers is 30,
    cgroup devic 29, container on 29, for runn 29, minimal 29, recommend 29, seri 29, x86 29, eof unknown 28, on cent
    28, unsupport 28, data to 27, init broken 27, multipl 27, writ init 27, copy 26, fail for 26, kube proxy 26,
    lowerdir 26, pipe 26, proces bpf 26, broken 25, broken pipe 25, caus writ 25, cgroup init 25, directory 25, init
    container 25, invalid 25, ipv4 ip 25, nsenter 25, sys fs 25, to use 25, at sat 24, hit 24, limit hit 24, sat utc 24,
    wk 24, begin 23, begin at 23, logs 23, logs begin 23, runn proxy 23, runtim containerd 23, sat 23, upgrad your 23,
    exit 22, go error 22, net ipv4 22, not directory 22, runn 22, server err 22, stopp docker 22, vers from 22, but want
    21, component 21, dataplan 21, driver not 21, enabl but 21, error system 21, go runn 21, graphdriver driver 21,
    implement unknown 21, is too 21, result start 21, start limit 21, want 21, your 21, boot with 20, check fail 20,
    container context 20, error wait 20, exit exit 20, featur that 20, hostnam overrid 20, is runn 20, kubeadm and 20,
    kubeconfig etc 20, kubernet kube 20, lack 20, logtostderr 20, logtostderr true 20, offer 20, open proc 20, socket
    20, statu 20, sys net 20, system call 20, system verificat 20, systemd unifi 20, the component 20, vers that 20,
    with systemd 20, bin kube 19, containerd exit 19, engin 19, kube bin 19, mount cgroup 19, nftabl 19, opt kube 19,
    pleas upgrad 19, servic kubernet 19, start container 19, statu unknown 19, the kernel 19, unshar 19, verificat 19,
    wait for 19, activ activ 18, activ runn 18, age 18, bootstrap data 18, disabl 18, err unabl 18, greater 18, greater
    than 18, icmp 18, lts 18, more than 18, or equal 18, readines 18, readines prob 18, run 18, runn sinc 18, sandbox
    fail 18, than or 18, unprivileg icmp 18, cancel 17, cluster cidr 17, context cancel 17, equal 17, equal to 17, error
    sett 17, jetson 17, system kube 17, utc 17, wait 17, context 16, felix 16, file or 16, for container 16, load etc
    16, or directory 16, prob fail 16, ready 16, start error 16, vers el6 16, aarch64 15, arch linux 15, assign kube 15,
    at least 15, bin dir 15, crash loop 15, dir var 15, featur 15, host local 15, hostnam 15, least 15, lib calico 15,
    lib modul 15, loop back 15, more 15, stopp 15, such file 15, system calico 15, ubuntu 15, verificat unsupport 15,
    volum var 15, with result 15, argument unknown -15, error file -15, expect -15, filter into -15, find -15, found in
    -15, glibc -15, into kernel -15, left -15, load seccomp -15, mountpoint -15, runc -15, support cgroup -15, sysctl
    net -15, unsupport docker -15, valu -15, add -16, ago -16, aks -16, aks node -16, azur -16, bad -16, dockerd -16,
    due -16, due to -16, fs cgroup -16, incompatibl -16, kernel el7 -16, kernel security -16, match -16, memory limit
    -16, minimum -16, minimum support -16, nf -16, os linux -16, pod -16, to pars -16, unexpect kernel -16, user
    namespac -16, usr -16, verificat unexpect -16, warn fail -16, api -17, client vers -17, comm -17, config -17,
    connect -17, ensur -17, exist -17, graph driver -17, info -17, level -17, linux releas -17, lower -17, lower than
    -17, lxc -17, pid comm -17, security -17, swap -17, to get -17, wrong -17, conf -18, config config -18, container
    creat -18, graph -18, mount sys -18, not enabl -18, open sess -18, page -18, sess to -18, support api -18, to kernel
    -18, unexpect -18, v2 -18, v7 cannot -18, we -18, api vers -19, attr -19, component invalid -19, creat -19, cri -19,
    custom -19, error load -19, error receiv -19, kernel error -19, kernel panic -19, manager -19, proc self -19,
    raspberry -19, raspberry pi -19, seccomp filter -19, self attr -19, shim -19, size -19, subsystem -19, sysctl -19,
    to load -19, writ proc -19, caus fail -20, default -20, fail operat -20, is requir -20, libseccomp -20, max -20, mb
    -20, need to -20, panic -20, seccomp -20, sess -20, stderr -20, systemd -20, to call -20, chang -21, code -21, etcd
    -21, imag -21, network -21, receiv -21, selinux -21, sys kernel -21, warn -21, fail unabl -22, miss -22, pi -22,
    sock -22, not mount -23, oci -23, oci runtim -23, overlay -23, self -23, updat -23, coredn -24, error container -24,
    new -24, task -24, allocat -25, container init -25, file -25, flag -25, kernel config -25, node -25, permiss -25,
    permiss deni -25, support by -25, user -26, after -27, family -27, not permitt -27, permitt -27, run kubelet -27,
    set -27, deni -28, error exit -28, operat not -28, exec -29, ipset -29, ipset v7 -29, k3s -29, conntrack -30, filter
    -30, iptabl -30, not found -31, runtim error -31, cgroup memory -32, core -32, found -34, v7 -35, operat -37, ipvs
    not -38, docker vers -39, cpu -41, v1 -48, modul -50, protect -51, protect kernel -51, kubelet -52, not support -54,
    kernel modul -64, memory -66
  keyring-quota: >-
    * -111, keyr 214, disk quota 155, keyctl 150, quota exceed 131, sess 119, sess key 109, quota 83, exceed 82, the
    keyr 76, disk 73, are runn 68, gadget 65, about 62, once 62, key 53, container fail 49, key disk 45, creat sess 44,
    kubelet code 43, the cgroup 43, join sess 42, keys 42, sess keyr 42, exceed unknown 41, says 41, kernel 40, join 39,
    kernel keyr 38, sulk 34, container 30, runtim error 30, not valid 27, start 25, valid 25, bin kubelet 24, ci 24,
    error unabl 22, start error 22, dev sda2 21, microk8 21, proces exec 21, runc container 21, sda2 21, ses 21, to
    creat 21, fail 20, runn 20, start usr 20, code exit 19, init fail 19, lxd 19, keyr unabl 18, oci 18, oci runtim 18,
    to join 18, cluster command 17, container init 17, init unabl 17, util 17, command podman 16, dev 16, error could
    16, exec start 16, not creat 16, pid 15, sbin modprob 15, alarm -15, containerd -15, creat fail -15, max -15, quota
    backend -15, rais -15, corp -16, corp exampl -16, deadlin -16, deadlin exceed -16, exampl -16, fail err -16, slow
    -16, cannot -17, etcd -17, node -17, spac -17, fail to -19, err -20, full -21, is full -21, disk error -25, disk is
    -25, lib -25, backend -26, containerd mkdir -27, containerd tmpmount -27, lib containerd -27, mkdir var -27,
    tmpmount -27, var lib -27, mkdir -28, var -28
  kubeadm-config-invalid: >-
    * -114, kubeadm 158, invalid valu 135, couldn 116, kind 115, discovery file 109, kubeadm config 98, yaml 98,
    configurat 97, master 97, group vers 96, vers kind 96, for kubeadm 93, convert yaml 90, discovery 89, specify 88,
    doesn 86, api spec 83, api 81, configurat kind 80, old api 79, couldn pars 78, init config 78, be valid 76, hostport
    76, kubeadm k8s 76, pars 74, unmarshal 73, arg 72, ml 71, ya 71, external 70, stabl 69, accept at 68, arg receiv 68,
    at most 68, config from 68, init 68, most arg 68, file must 66, master configurat 65, convert 64, error flag 64,
    without 64, api advertis 63, argument pod 63, mix 63, mix config 63, most 63, new control 63, not mix 63, with
    argument 63, unknown command 62, argument 61, core dns 61, receiv 60, certificat for 59, config with 59, decod
    config 59, file 58, unrecogniz 58, unrecogniz featur 58, valu 58, command 57, load certificat 57, exampl com 56, use
    56, core 55, host root 55, real 55, root filesystem 55, the path 55, the real 55, v1beta4 55, crt 54, pleas use 54,
    endpoint 53, individual 53, must 53, k8s io 52, is used 51, exampl 50, filesystem 50, host 50, latest1 50, path to
    50, rootf 50, semantic 50, boostrap 48, network servic 48, see 48, too small 48, cluster configurat 47, configurat
    api 47, crt open 47, doesn match 47, don 47, help 47, io v1beta4 47, join 47, k8s 47, must specify 47, old 47,
    subdomain 47, the tls 47, with embedd 47, new 46, small 46, valid 46, advertis addres 45, apiserver advertis 45,
    check if 45, config 45, discovery token 45, doesn have 45, etcd local 45, group 45, if all 45, instanc 45, match
    pattern 45, pattern 45, valid ip 45, accept 44, add new 44, certificat file 44, cluster that 44, config kubeadm 44,
    either 44, invalid configurat 43, or key 43, spec 43, the requir 43, advertis 42, certificat or 42, dns 42, endpoint
    addres 42, inclusiv 42, network cidr 42, pod network 42, the secret 42, to add 42, use token 42, an argument 41, cp1
    41, crt no 41, embedd 41, fetch file 41, file url 41, file with 41, flag need 41, need 41, need an 41, txt statu 41,
    all 40, cp 40, kubeadm yaml 40, kubernet vers 40, or etcd 40, statu not 40, subnet invalid 40, api server 39, be
    ipv4 39, cluster master 39, http reg 39, includ the 39, invalid imag 39, ipv4 or 39, ipv6 addres 39, label 39, must
    be 39, neither 39, not includ 39, or ipv6 39, the certificat 39, between 38, cert sans 38, cp1 is 38, nor 38,
    representat 38, textual 38, extra args 37, interpret 37, interpret group 37, kind unmarshal 37, not interpret 37,
    preflight couldn 37, sans 37, imag repository 36, object into 36, pki ca 36, unmarshal object 36, add 35, be set 35,
    schem is 35, str 35, continu 34, etcd 34, etcd listen 34, failur 34, load the 34, pars subnet 34, repository 34,
    server cert 34, to continu 34, unmarshal error 34, args 33, authenticat 33, io 33, join cluster 33, kubeadm join 33,
    lb 33, read config 33, used 33, byt 32, out wait 32, sha256 32, tls 32, bas 31, extra 31, and api 30, cidr for 30,
    credential 30, informat that 30, is mandatory 30, kind and 30, lin 30, mandatory 30, mandatory informat 30, valu
    couldn 30, addres 29, cert hash 29, includ 29, informat 29, ip addres 29, not allow 29, not valid 29, number 29,
    format 28, is specifi 28, object 28, reg exampl 28, skip 28, twic 28, url 28, was found 28, couldn find 27, dns
    subdomain 27, driver systemd 27, experimental 27, ipv4 27, ipv6 27, key 27, open etc 27, requir 27, run kubeadm 27,
    secret 27, bind 26, expect or 26, external etcd 26, http dl 26, io releas 26, kubeadm configurat 26, kubeadm init
    26, reg 26, unabl 26, unabl to 26, addres read 25, altnam 25, config v1alpha2 25, dl 25, dl k8s 25, error pars 25,
    featur gate 25, file etc 25, gate 25, invalid 25, kubeadm v1 25, read 25, read str 25, server endpoint 25, spec
    kubeadm 25, str expect 25, v1alpha2 master 25, wildcard 25, code 24, com 24, control plan 24, failur load 24, go
    struct 24, plan 24, releas stabl 24, stabl txt 24, struct 24, struct field 24, tim out 24, to decod 24, to fetch 24,
    txt 24, yaml upload 24, bootstrap kubelet 23, but found 23, ca cert 23, config path 23, directory etc 23, existenc
    23, fail rpc 23, featur 23, kube config 23, kubernet bootstrap 23, or file 23, runtim fail 23, tim 23, url or 23,
    valu 2379 23, vers 23, allow 22, check 22, debg 22, hash 22, my 22, on disk 22, the node 22, an old 21, apiserver
    21, ca crt 21, uses an 21, v1alpha2 21, valid http 21, content of 20, directory 20, document 20, file proc 20, is
    too 20, level 20, of file 20, releas 20, 2380 bind 19, couldn load 19, log level 19, logs 19, output time 19, path
    19, rfc 19, tcp 2380 19, url http 19, zero return 19, 2379 18, assign request 18, bind cannot 18, cannot assign 18,
    file on 18, file or 18, global 18, msg gett 18, part 18, request addres 18, return code 18, root 18, cacert 17, call
    iptabl 17, certificat 17, flag to 17, join token 17, kubernet pki 17, pki 17, preflight runn 17, specifi in 17,
    subnet 17, sudo kubeadm 17, vagrant 17, assign 16, be specifi 16, bridg bridg 16, cgroup driver 16, cidr 16, cluster
    16, driver 16, net bridg 16, non 16, non zero 16, pass 16, retry 16, runn output 16, set 16, task 16, task kubernet
    16, the container 16, time level 16, vers is 16, 6443 15, ca verificat 15, disk 15, file uses 15, instead and 15,
    into go 15, json cannot 15, kubernet kubelet 15, need to 15, skip ca 15, start cluster 15, stderr 15, sudo 15, token
    unsaf 15, unknown 15, unsaf skip 15, v1 instead 15, your 15, api dial -15, cni network -15, config file -15, error
    kubeadm -15, error open -15, error unabl -15, etcd servic -15, external registry -15, for kind -15, ignor preflight
    -15, kernel -15, kube apiserver -15, kubeadm reset -15, map fail -15, match for -15, max -15, no match -15, not
    resolv -15, only -15, rang -15, registry credential -15, too old -15, urls -15, usr local -15, validat the -15, var
    log -15, vers of -15, agent -16, apiserver couldn -16, apiserver key -16, empty -16, error file -16, external ca
    -16, for apiserver -16, ignor -16, incomplet external -16, invalid flag -16, invalid or -16, key for -16, kube -16,
    linux -16, load ca -16, load key -16, name invalid -16, network pod -16, of type -16, or incomplet -16, pki
    apiserver -16, platform -16, pods -16, privat key -16, registri -16, seccomp -16, storag -16, target -16, the
    kubelet -16, the privat -16, warn file -16, 6443 token -17, and kubeadm -17, certficat -17, credential provider -17,
    etcd yaml -17, fetch the -17, get url -17, hang -17, join hang -17, k0s -17, mem -17, metadata -17, pull imag -17,
    stor -17, the server -17, unexpect -17, yaml couldn -17, as root -18, bash kubeadm -18, cannot -18, check config
    -18, default -18, error port -18, etcdmain -18, fail err -18, flannel -18, id -18, is bash -18, kubeadm command -18,
    load -18, not found -18, port is -18, port port -18, preflight preflight -18, privat -18, resolv -18, run -18, to
    load -18, usr -18, valu of -18, you -18, back -19, dockerd -19, error invalid -19, fatal -19, fatal error -19, is
    miss -19, minimum -19, one of -19, preflight some -19, rancher -19, runn -19, some fatal -19, the kubeadm -19, to
    get -19, to init -19, unknown flag -19, bin -20, controller -20, docker -20, error occurr -20, find local -20, first
    -20, form -20, info -20, io v1beta2 -20, local name -20, occurr -20, opt -20, phas -20, proxy -20, pull -20, reset
    -20, sha265 -20, some -20, start -20, stat -20, the form -20, the initial -20, this vers -20, v1beta2 -20, vm -20,
    443 -21, autodetect -21, availabl -21, bash -21, exit -21, is valid -21, kubeconfig -21, kubelet config -21, list
    nod -21, slic -21, succeed -21, warn -21, z0 -21, z0 z0 -21, an ipv4 -22, command not -22, cpu -22, ipv4 addres -22,
    kubelet configurat -22, manifest -22, tcp -22, user -22, calico -23, cert -23, incorrect usag -23, own -23, plugin
    -23, port -23, provider configurat -23, ready -23, token is -23, type -23, usag flag -23, containerd -24, invalid
    argument -24, key file -24, label invalid -24, pod -24, config config -25, connect -25, incorrect -25, k3s -25, no
    api -25, no kind -25, rout -25, setting -25, stop -25, after -26, as pod -26, configur -26, convert vers -26, err
    -26, imag -26, list -26, pars as -26, profil -26, rack -26, api group -27, ca failur -27, in use -27, line -27, name
    -27, provider -27, runroot -27, than -27, 443 timeout -28, one -28, provid for -28, tcp 443 -28, x509 -28, container
    -29, etcd vers -29, is invalid -29, network config -29, server -29, character -30, creat -30, initial cluster -30,
    config yaml -31, configurat data -31, data no -31, decod cluster -31, init us -31, registry -31, us kubernet -31,
    config map -32, dial -32, dial tcp -32, rke2 -32, exist -33, initial -34, pleas check -34, runtim -34, map -35, nod
    -35, system -35, etc -36, in addres -37, miss port -37, register -37, support -37, cni -38, fail -38, validat -38,
    ca certificat -39, var -39, port in -40, provid -42, v1 -44, data -45, error -45, kubeadm cert -45, get http -46,
    timeout -46, kubelet -48, get -51, vers v1 -52, client -54, node -67, fail to -75, miss -76
  kubectl-not-configured: >-
    * -111, localhost 8080 152, 8080 136, localhost 96, 8080 connect 70, succeed 70, list nod 69, home 67, list 66, tcp
    8080 59, 8080 was 51, http localhost 51, server localhost 51, config file 47, kubernet master 46, environment
    variabl 45, variabl 45, without 44, try 43, sett 39, environment 38, incomplet 36, kube config 36, miss or 36, nod
    36, ops 36, or incomplet 36, error error 35, the server 35, 8080 vers 34, cluster unreachabl 34, config no 34,
    debian 34, point 34, unreachabl get 34, admin conf 33, connect connect 33, kubeadm init 33, sudo 33, deploy 32,
    error no 32, complet 31, refus 31, unreachabl 31, keep 30, pleas 30, server not 30, timeout dial 30, admin 29, api
    timeout 29, configurat 29, get current 29, group list 29, list get 29, server api 29, current server 28, get http
    28, administrator 27, api group 27, couldn get 27, current 27, error 27, ls cannot 27, node worker 27, not configur
    27, noth 27, says 27, server could 27, tri 27, vers dial 27, cannot acces 26, kubernet cluster 26, about 25, k3s
    vers 25, k3s1 25, listen 25, v1 k3s1 25, timeout 24, wher 24, file 23, kubectl 23, yaml open 23, configur 22, go 22,
    init 22, k3s k3s 22, not found 22, the node 22, kubernet 21, load config 21, ls 21, data fail 20, acces 19, couldn
    19, did you 19, dind 19, exist 19, from server 19, group 19, host or 19, info 19, or port 19, refus did 19, right
    19, right host 19, specify 19, specify the 19, the right 19, worker 19, you specify 19, been provid 18, configurat
    has 18, miss 18, no configurat 18, vers 18, yaml error 18, 8080 api 17, download 17, error from 17, the connect 17,
    was refus 17, yaml permiss 17, you 17, error load 16, k3s yaml 16, work 16, etc rancher 15, kubeadm 15, yaml 15,
    kubeasz -15, node -15, ready -15, retry -15, return -15, task -15, task kube -15, cent -16, cent os -16, code -16,
    gnu -16, gnu linux -16, os -16, start -16, to list -16, creat -17, for localhost -17, found for -17, ips -17,
    kubernet kubelet -17, loopback -17, api v1 -18, cni -18, kubelet conf -19, fail to -20, v1 -20, etc -21, etcd -21,
    linux -21, etc kubernet -26, fail -28, server 6443 -35, 6443 was -38, kubelet -39, 6443 -45
  kubelet-checkpoint-stale: >-
    * -113, checkpoint 184, stat 114, static 113, manager stat 104, cpu set 99, err start 95, manager 93, node and 92,
    policy static 92, start cpu 82, cpus 80, default cpu 79, different 78, policy 77, is corrupt 73, checkpoint is 72,
    cpu manager 72, default 70, set 67, manager error 66, memorymanager 66, manager err 59, stat file 57, checkpoint
    manager 55, cpu 52, pleas drain 52, drain 51, the vm 47, updat default 47, error could 46, restor stat 46, stat from
    46, the expect 45, real 44, the real 44, stat checkpoint 43, stat for 42, stat is 42, and resourc 41, are different
    41, different node 41, node resourc 41, numa 41, numa node 41, present 41, resourc are 41, the numa 41, is different
    39, memory stat 39, reserv cpus 39, kubelet 38, not initializ 38, reserv 38, different from 37, all 36, manager
    could 36, one 36, pleas 36, to start 36, from stat 35, kubelet could 35, none 35, dra 34, updat 34, corrupt 33,
    resourc memory 33, err 32, machin 32, policy name 32, cpus doesn 31, cpus in 31, current set 31, drain node 31, in
    stat 31, mem 31, policy stat 31, remov policy 31, res 31, stat pleas 31, with cpus 31, and remov 30, checksum 30,
    cpuset 30, doesn match 30, match with 30, restor 30, set of 30, vm 29, doesn 27, initializ 27, initializ checkpoint
    27, invalid stat 27, reserv memory 27, size 27, total 27, was restart 27, current 26, exist container 26, fits 26,
    from disk 26, refus to 26, start when 26, to restor 26, we 26, written 26, after the 25, another 25, file 25,
    guarante 25, hardwar 25, memory 25, becaus 24, kube reserv 24, manager policy 24, propagat 24, refus 24, remov 24,
    stal 24, expect 23, match 23, of availabl 23, availabl cpus 22, damag 22, fail mount 22, kubelet arg 22, record 22,
    the kubelet 22, under 22, which 22, after 21, and delet 21, assign 21, couldn 21, drain this 21, jan 21, jan var 21,
    rke2 config 21, root jan 21, were 21, add 20, arg 20, cach 20, checkpoint file 20, core 20, in container 20, last
    night 20, night 20, on line 20, pods stay 20, stay in 20, allocat 19, disk 19, from checkpoint 19, not restor 19,
    other 19, this node 19, two 19, args 18, exit exit 18, extra 18, extra args 18, fail for 18, for volum 18, kubelet
    extra 18, kubelet fail 18, kubelet no 18, line 18, list 18, manager checkpoint 18, mount volum 18, panic 18, per 18,
    root root 18, rw root 18, the condit 18, the cpu 18, thread 18, up fail 18, volum set 18, cat 17, cat etc 17, condit
    17, configur 17, etc rancher 17, loop 17, node 17, object 17, policy is 17, sinc the 17, stay 17, cpumanager 16,
    exit statu 16, last 16, memory manager 16, out wait 16, rw 16, start after 16, delet 15, delet the 15, kubelet exit
    15, no longer 15, restart 15, sinc 15, to get 15, log -15, opt -15, cannot set -16, command -16, err invalid -16,
    full -16, unit -16, controller -17, must be -17, not found -17, server -17, system -17, unknown -17, already -18,
    requir -18, v1 -18, devic plugin -19, must -19, than -19, not set -20, recover -20, such file -21, cpu resourc -22,
    cpumanager unabl -22, determin -22, determin reserv -22, kernel -22, no such -22, path -22, reserv cpu -22, resourc
    for -22, such -22, to determin -22, for static -23, flag -24, found -24, devic -26, stat db -26, db -28, plugin -29,
    err fail -32, cgroup -37, json -37, topology -47
  kubelet-config-invalid: >-
    * -118, reserv 199, max pods 156, evict 154, label 135, node allocatabl 119, allocatabl 117, configurat 117, kubelet
    115, unknown command 111, threshold 108, specifi 104, kubelet config 103, node label 101, cluster dns 98, high 98,
    max 95, gc 94, taint 92, unsupport 91, kubelet configurat 90, pods 90, low 87, not allow 85, decod yaml 84, policy
    80, topology 80, decod 77, ip can 76, cpumanager 73, err unknown 73, rke2 vers 73, must 72, system reserv 72, config
    file 71, hard 69, static policy 69, worker3 is 69, ip node 68, to enforc 68, validat node 68, swappines 66, not
    exist 65, percentag 65, reserv cgroup 65, binary 64, cgroup limit 64, invalid 64, limit on 64, kubelet invalid 63,
    specify 63, sysctl 63, construct 62, dependenci 62, diff 62, period 62, to construct 62, to decod 62, be negativ 61,
    invalid node 61, known to 61, loopback 61, negativ 61, signal 61, conf yaml 60, run kubelet 60, argument many 59,
    cpu 59, for max 59, low threshold 59, many for 59, pods flag 59, resourc 59, to validat 59, yaml error 59, effect
    58, label node 58, node role 58, role kubernet 58, error load 57, certificat file 56, file with 56, flag is 56,
    percent 56, auth 55, express 55, quantiti 55, quantity 55, regular 55, vers v1 55, auth plugin 54, cri auth 54,
    memory 54, no schedul 54, plugin binary 54, provider did 54, register cri 54, rke2r2 54, enforc kube 53, must match
    53, fail err 52, for memory 52, grac 52, grac period 52, manager fail 52, yaml line 52, systemd 51, enforc 50, match
    the 50, not known 50, role 50, allow 49, command 49, k8s io 49, kops 49, container runtim 48, load config 48, static
    48, addres 47, authenticat 47, load kubelet 47, manager policy 47, schedul 47, signal memory 47, to register 47, err
    46, v1 the 46, command fail 45, determin 45, known 45, file etc 44, node ip 44, cannot be 43, many 43, register 43,
    rke2 43, root certificat 43, v1beta1 43, worker3 43, insecur 42, memory availabl 42, the static 42, error fail 41,
    invalid configurat 41, to run 41, jsn 40, metadata label 40, nodef availabl 40, than 40, v1alpha1 40, after power
    39, control character 39, kubelet exec 39, kubereserv 39, node 39, on kube 39, part 39, systemreserv 39, valu rack
    39, vm 39, 10248 healthz 38, cgroup does 38, cpu resourc 38, cpumanager unabl 38, determin reserv 38, dns 38, except
    38, kops kubernet 38, line 38, localhost 10248 38, reserv cpu 38, resourc for 38, runtim containerd 38, specifi for
    38, statu except 38, imag 37, method 37, namespac 37, root nov 37, valu 37, 10248 36, allow in 36, for static 36,
    kube system 36, line mapp 36, log 36, mapp valu 36, nodef 36, power cut 36, qos 36, server node 36, this context 36,
    tls12 36, valu are 36, config yaml 35, configurat max 35, creat kubelet 35, greater 35, greater than 35, mapp 35,
    match 35, config k8s 34, driver systemd 34, expect key 34, memory manager 34, must be 34, not healthy 34, nov 34,
    reservat 34, cut 33, file error 33, power 33, static pod 33, unknown 33, behavior 32, exist 32, fail 32, invalid
    kubeconfig 32, threshold signal 32, unlimit 32, cipher 31, cipher suit 31, fail to 31, on machin 31, opt 31, rsa 31,
    start container 31, suit 31, swap swap 31, with error 31, worker3 with 31, allocatabl configurat 30, but capacity
    30, capacity of 30, has reservat 30, io 30, kube reserv 30, kubelet unsupport 30, kubernet io 30, memory has 30,
    plugin 30, reservat of 30, dropin 29, dropin directory 29, evict threshold 29, io v1 29, kubelet dropin 29, pcpu 29,
    str 29, to walk 29, walk through 29, with node 29, config fail 28, doesn exist 28, high threshold 28, kubelet no 28,
    kubelet qos 28, micro os 28, open suse 28, quickly 28, repeat 28, repeat too 28, request repeat 28, servic start 28,
    start request 28, suse 28, suse micro 28, swap or 28, to determin 28, too quickly 28, configurat resourc 27, format
    27, healthy 27, healthz 27, http localhost 27, invalid metadata 27, k8s 27, localhost 27, logg 27, of type 27,
    strconv 27, walk 27, zero 27, exit fail 26, higher than 26, kubelet arg 26, onlin 26, proces exit 26, some 26,
    subset 26, syntax 26, through kubelet 26, vers kubelet 26, alphanumeric 25, alphanumeric character 25, apivers 25,
    cpus is 25, etc eks 25, fri 25, higher 25, kind apivers 25, kubernet v1 25, meta 25, meta kind 25, numa 25, path
    type 25, set some 25, some node 25, statu field 25, type meta 25, availabl 24, config 24, imag credential 24,
    kubernet 24, merg 24, metadata 24, node worker3 24, on system 24, plugin plugin 24, resourc memory 24, root root 24,
    rw root 24, slic 24, system slic 24, through 24, binary si 23, cgroup driver 23, control 23, ecr 23, ecr credential
    23, el9 23, el9 x86 23, micro 23, oracl 23, oracl linux 23, pdt 23, pod start 23, root 23, server after 23, si 23,
    singl 23, be valid 22, client cert 22, default auth 22, for default 22, load 22, node statu 22, storag 22, to v1 22,
    v1 22, aug 21, flag invalid 21, get http 21, int32 21, kubeconfig error 21, kubelet exit 21, kubelet on 21, label
    invalid 21, to enabl 21, to start 21, up worker 21, worker plan 21, be one 20, becaus the 20, capacity 20, doesn 20,
    equal 20, equal to 20, gchigh 20, gclow 20, int 20, kube 20, nil 20, root was 20, you need 20, arg 19, boringcrypto
    19, credential provider 19, data and 19, executabl 19, go1 boringcrypto 19, hold off 19, invalid valu 19, kubeconfig
    invalid 19, limit 19, off time 19, one of 19, servic hold 19, consist 18, consist of 18, hold 18, kubeconfig 18,
    line did 18, memory is 18, must consist 18, overrid 18, preempt dynamic 18, qo 18, servic servic 18, soft 18, tls
    18, validat kubelet 18, x86 smp 18, x86 x86 18, after reboot 17, be less 17, cgroup root 17, error invalid 17, exec
    17, full 17, go vers 17, go1 17, linux 17, vers go1 17, worker 17, x86 gnu 17, amount 16, amount of 16, both 16, br
    16, br up 16, cert 16, check http 16, connect refus 16, container manager 16, eks 16, error get 16, exit with 16,
    find expect 16, for servic 16, healthcheck fail 16, healthz dial 16, healthz for 16, os 16, plan fail 16, refus log
    16, servic kubelet 16, to br 16, valid ip 16, verify healthcheck 16, 10248 connect 15, character 15, context 15,
    control proces 15, cpu manager 15, deadlin 15, deadlin exceed 15, rack 15, reserv cpus 15, rke2 agent 15, smp
    preempt 15, tcp 10248 15, upgrad to 15, all -15, block -15, certificat -15, cgro -15, correspond -15, cpu set -15,
    creat certificat -15, default cpu -15, err start -15, forbidden user -15, help -15, kubelet pods -15, kubepod -15,
    manager -15, manager error -15, minimum -15, must specify -15, no correspond -15, node1 -15, not initializ -15,
    operat -15, over -15, privat -15, privat key -15, rancher rke2 -15, rancher1 -15, reach -15, ready -15, resourc
    limit -15, sign request -15, sinc -15, sinc the -15, tcp -15, tmpf -15, ttrpc -15, unavailabl -15, updat -15, us
    cgroup -15, v1 rancher1 -15, valu invalid -15, attach -16, configurat data -16, data no -16, decod cluster -16,
    different -16, el8 -16, el8 x86 -16, err fail -16, evict the -16, exampl org -16, join -16, many open -16, metadata
    name -16, node rack -16, open fil -16, privileg -16, reclaim -16, see -16, tabl does -16, too many -16, usag -16,
    validat cluster -16, about -17, as root -17, attempt -17, audit -17, audit policy -17, byt -17, certificat sign -17,
    checkpoint manager -17, cp -17, devic -17, disk pressur -17, emulat -17, err open -17, extra -17, extra args -17,
    hostnam is -17, in config -17, initializ checkpoint -17, interfac -17, kubelet extra -17, least -17, node kubernet
    -17, pid max -17, pod cidr -17, pull -17, sign -17, spac -17, subdomain must -17, tabl -17, taint node -17,
    unauthoriz -17, unsupport arch -17, actual -18, actual valu -18, arch -18, boot -18, configurat kind -18, error -18,
    etc kubelet -18, get node -18, invalid plugin -18, is older -18, is requir -18, json -18, kernel flag -18, low on
    -18, node config -18, node was -18, node with -18, not load -18, older -18, older than -18, on resourc -18, request
    -18, selinux -18, server err -18, sw -18, twic -18, valu actual -18, wait for -18, was low -18, activ to -19, are
    activ -19, be run -19, been met -19, can set -19, cannot creat -19, conf no -19, insufficient -19, met but -19, no
    pods -19, org -19, pods are -19, proxy -19, sandbox -19, size -19, threshold have -19, to evict -19, too low -19,
    unix -19, unkno -19, already -20, campu -20, cgroup v1 -20, controller -20, error open -20, hall -20, id -20,
    kubelet has -20, mkdir -20, mkdir var -20, node worker -20, north -20, not valid -20, pair -20, rancher -20,
    referenc -20, registry -20, result -20, servic fail -20, seventeen -20, thre -20, too -20, url -20, api -21, cluster
    configurat -21, expect valu -21, flag unknown -21, kind cluster -21, kube apiserver -21, kubelet mountpoint -21,
    kubelet protocol -21, manager could -21, mountpoint -21, mountpoint for -21, plugin config -21, rke -21, vers
    kubeadm -21, allocat -22, bootstrap client -22, client config -22, cpu max -22, duplicat -22, exist bootstrap -22,
    from etc -22, input -22, pars -22, read exist -22, rt -22, subdomain -22, the node -22, cgroup manager -23, cgroupf
    -23, config from -23, group -23, initial -23, invalid kernel -23, invalid slic -23, kubeadm k8s -23, only -23, own
    -23, pid -23, run as -23, sett -23, tls fail -23, token -23, 6443 -24, activ -24, apiserver -24, cri -24, data -24,
    fals -24, host us -24, is specifi -24, kubelet container -24, kubelet start -24, misconfigurat kubelet -24, not run
    -24, run on -24, spec -24, to file -24, toml -24, true -24, unabl -24, unabl to -24, unit -24, var lib -24, web7
    -24, attempt to -25, configur to -25, error kubelet -25, exampl com -25, forbidden node -25, hostnam -25, kubelet
    validat -25, met -25, modify node -25, node name -25, pleas -25, servic connect -25, timeout -25, to find -25,
    validat servic -25, your -25, args -26, configurat error -26, go command -26, k3s -26, none -26, open -26, pids -26,
    protocol -26, cat -27, cat etc -27, kubelet runn -27, layer -27, reserv memory -27, runn with -27, cidr -28,
    container creat -28, go fail -28, lib -28, no more -28, port -28, than character -28, to pars -28, cannot use -29,
    disabl -29, disk -29, etc rancher -29, evict manager -29, go -29, pod -29, pressur -29, var -29, checkpoint -30,
    etcd -30, get -30, mount -30, rke2 config -30, support -30, writ -30, calico -31, control plan -31, kubelet flag
    -31, memory limit -31, name invalid -31, start -31, com -32, pem -32, read kubelet -32, systemd cgroup -32, user
    -32, invalid character -33, webhook -33, default -34, kernel -34, openstack -34, provider openstack -34, shim -34,
    kub -35, cni -36, network -36, pars kubelet -36, is configur -37, creat -38, runn -38, not found -39, provid -39, to
    get -40, server -41, exampl -42, servic -42, use -42, cloud provider -44, file or -44, init -44, or directory -44,
    found -45, warn -45, bootstrap -46, docker -46, kubelet unabl -46, runtim -46, such file -47, kubelet misconfigurat
    -48, policy static -49, stat -49, vers is -49, no such -50, read -50, such -50, cloud -51, set -51, name -52, us
    -52, misconfigurat -53, to read -54, cri runtim -55, empty -55, etc -55, unsupport cri -55, unknown flag -57,
    kubeadm -63, host -74
  kubelet-config-missing: >-
    * -152, configurat 120, kubeconfig 120, bootstrap 99, conf 92, etc kubelet 89, config not 88, kubelet config 88, to
    read 87, etc 86, read 83, not found 80, been provid 76, configurat has 76, no configurat 76, config file 75, lib
    kubelet 75, stat 73, config 72, provider configurat 72, yaml no 72, kubelet 69, open var 66, default 65, provid 64,
    credential 62, found on 62, read kubelet 62, couldn 61, error open 60, node 60, binary 58, imag credential 58,
    directory etc 57, found 57, couldn open 56, open cloud 56, invalid 55, lstat 54, no such 54, provider 54, ready 54,
    such 54, acces etc 53, after 53, invalid configurat 53, kubelet kubeconfig 53, client config 52, configurat etc 50,
    empty 50, kubelet conf 50, not exist 49, such file 49, open 48, pem for 48, etc kubernet 47, none v1 47, boot 46,
    json error 46, credential provider 45, env 45, to open 45, cst 44, cst ago 44, env no 44, kubernet kubelet 42, due
    40, due to 40, ready none 40, worker 40, config yaml 39, config no 38, kubernet cloud 38, none 38, result 38,
    directory 37, opt 37, err fail 36, ls 36, external registry 35, not ready 35, registry credential 35, external 34,
    file or 34, or directory 34, statu failur 34, fai 33, file opt 33, imag 33, open opt 33, read exist 33, stat var 33,
    yml 33, yml no 33, fri 32, miss 32, restart 32, ubuntu 32, error read 31, is directory 31, json no 31, miss not 31,
    pem no 31, cluster 30, kubeconfig kubelet 30, kubelet node 30, var 30, cloud provider 28, dropin directory 28,
    failur 28, flag 28, kubelet invalid 28, manifest 28, through 28, through kubelet 28, to load 28, to walk 28, var lib
    28, walk 28, walk through 28, client 27, kubelet error 27, registry 27, for default 26, app not 25, at sat 25, con
    25, dev sdb1 25, dropin 25, err 25, kubeconfig stat 25, kubelet dropin 25, read client 25, restor 25, rhel 25, sat
    25, sdb1 25, sdb1 var 25, sinc sat 25, the cluster 25, cert var 24, code 24, k8s kubelet 24, kubelit servic 24,
    kubernet 24, pem 24, snap 24, snap microk8 24, var snap 24, admin 23, backup 23, ca pem 23, cloud 23, code sinc 23,
    controller manager 23, kubernet ssl 23, node was 23, restor from 23, result resourc 23, scheduler 23, ssl ca 23,
    unabl 23, unabl to 23, until 23, until the 23, activ activat 22, activat auto 22, certificat authority 22,
    controller 22, devic plugin 22, extra 22, extra args 22, kubeconfig invalid 22, kubelet extra 22, kubelet unabl 22,
    restart result 22, asks 21, asks for 21, authority 21, bootstrap kubeconfig 21, copi 21, file is 21, file that 21,
    fit 21, gone 21, gone or 21, has expir 21, internet 21, invalid kubeconfig 21, io 21, is gone 21, kubelet has 21,
    kubelet on 21, look 21, look at 21, not fit 21, one 21, only when 21, or flag 21, plac 21, real 21, restart kubelet
    21, rm 21, start from 21, systemctl restart 21, the real 21, the worker 21, this cluster 21, thos 21, usabl 21, app
    20, daemon kubelit 20, dir data 20, kubelit 20, microk8 20, microk8 daemon 20, root dir 20, start opt 20, stat etc
    20, admin kubeconfig 19, api node 19, command fail 19, couldn creat 19, cpu manager 19, exit code 19, fail err 19,
    fail to 19, file not 19, from file 19, instead 19, join the 19, kubeconfig etc 19, kubelet cpu 19, kubelet kubeadm
    19, not load 19, op 19, opt k8s 19, path error 19, plan node 19, read configurat 19, reboot 19, us default 19, after
    apt 18, apt 18, client current 18, code exit 18, current 18, current pem 18, dir 18, is miss 18, pki kubelet 18,
    sinc 18, skipp 18, worker3 18, after the 17, cluster was 17, config etc 17, config from 17, containerd io 17, hold
    17, hold off 17, io klog 17, klog 17, kube bin 17, kubelet err 17, kubelet is 17, nod 17, off time 17, opt kube 17,
    quickly 17, repeat 17, repeat too 17, request repeat 17, result start 17, servic hold 17, start limit 17, start
    request 17, too quickly 17, vendor 17, vendor k8s 17, was restart 17, args 16, exit 16, exit statu 16, k8s 16,
    kubeadm kubectl 16, kubectl 16, manager stat 16, off 16, pki 16, result exit 16, second 16, stack 16, stopp kubernet
    16, two 16, year 16, clean up 15, dev 15, kubelet client 15, kubelet go 15, kubelet kubelet 15, mar 15, only 15, pkg
    15, pkg kubelet 15, root mar 15, servic start 15, vspher 15, wk 15, assert -15, calico nodenam -15, control -15,
    fatal -15, first -15, is runn -15, kubeasz -15, lib calico -15, linux -15, master -15, nodenam -15, nodenam no -15,
    sub -15, task k8s -15, bundl -16, egres -16, etcd ssl -16, install the -16, kubeadm yaml -16, log -16, packag -16,
    selector -16, ssl etcd -16, valu -16, var log -16, csv -17, eks -17, iptabl no -17, pki ca -17, touch -17, var run
    -17, alpha -18, certificat in -18, conf is -18, kubeadm alpha -18, load etc -18, system kubelet -18, systemd system
    -18, token -18, yaml line -18, already -19, audit -19, authorizat -19, client certificat -19, config open -19,
    configurat file -19, cri -19, enc -19, encrypt -19, kubernet audit -19, max -19, root root -19, rw -19, rw root -19,
    sett up -19, webhook -19, character -20, disabl swap -20, error invalid -20, install -20, iptabl -20, join config
    -20, kernel -20, kubeadm join -20, kubernet pki -20, not run -20, not support -20, pleas disabl -20, run kubeadm
    -20, runn with -20, specifi -20, statu not -20, support -20, support pleas -20, swap on -20, to decod -20, user -20,
    with swap -20, calico -21, cgroup -21, etcd -21, gat map -21, in etc -21, system -21, allow -22, crt no -22, init
    -22, kubeconfig file -22, kubelet configurat -22, load config -22, not allow -22, pod -22, policy -22, swap -22, to
    file -22, to get -22, ca crt -23, crt open -23, decod -23, disabl -23, docker -23, exist -23, featur -23, featur gat
    -23, gat -23, kubelet servic -23, mkdir -23, mkdir var -23, task -23, usr -23, cent -24, cent os -24, config unabl
    -24, creat -24, error load -24, read config -24, crt -25, map -26, sett -26, content of -27, directori -27, expir
    -27, reset -27, root may -27, stateful -27, to creat -27, etc systemd -28, line -28, content -29, may -29, container
    -30, load -30, systemd -30, writ -30, us exist -31, kubernet bootstrap -32, pleas -34, open etc -35, yaml error -40,
    expir utc -41, is expir -41, part -41, part of -41, the exist -41, run -44, runn -47, path var -56, file path -57,
    error -62, utc -64
  kubelet-dropin-missing: >-
    * -126, no api 144, kubeadm conf 89, kubelet 83, client 82, standalon 80, standalon mode 80, servic does 79, kubelet
    start 77, api 73, api server 70, mode 66, provid 65, specifi 65, use 65, kubeadm 64, be sent 63, kubelet kubelet 63,
    sent 63, server defin 63, kubelet servic 61, kubelet the 61, start 59, defin no 58, not exist 56, warn servic 56,
    defin 55, in standalon 55, authenticat 54, kubelet code 54, to file 52, systemd 51, cannot use 50, skip 50, writ 49,
    kubelet configurat 48, kubelet no 48, webhook 47, conf 44, runn in 43, system kubelet 43, run kubelet 41, tim 41,
    tim out 41, vagrant 40, w2 not 40, kubernet node 39, node 39, w2 39, node agent 38, environment kubelet 37, file var
    37, kubelet check 37, sync 37, the kubernet 37, args 36, servic kubelet 36, start usr 35, to run 35, sinc mon 34,
    environment 33, event will 33, is runn 33, no event 33, sent to 33, systemd system 33, configurat 32, event 32,
    statu updat 31, updat will 31, agent 29, cat etc 29, no node 29, node statu 29, yaml 29, check initial 28, initial
    timeout 28, ist 28, ist ago 28, kubernet manifest 28, ls 28, of pass 28, pass 28, the condit 28, timeout of 28, ls
    etc 27, server 27, empty 26, initial 26, mon 26, root 26, apiserver yaml 25, assignment 25, conf no 25, etcd yaml
    25, ignor 25, logtostderr true 25, mode no 25, outsid 25, outsid of 25, ps 25, sect 25, wait control 25, warn 25,
    enabl vendor 24, is empty 24, manifest 24, runn 24, to api 24, wait 24, and kubeadm 23, bare 23, by hand 23, cat 23,
    cluster and 23, controller manager 23, copi 23, giv the 23, hand 23, kube controller 23, kube scheduler 23, kubeadm
    init 23, logtostderr 23, scheduler 23, set 23, start without 23, bin kubelet 22, binari 22, cannot 22, giv 22,
    hostnam overrid 22, root usr 22, then 22, without it 22, containerd sock 21, controller 21, init fail 21, its
    configurat 21, not specifi 21, or join 21, run containerd 21, runs 21, servic 21, true 21, wed utc 21, condit 20,
    dropin 20, empty use 20, endpoint to 20, etc systemd 20, kubelet dropin 20, kubelet to 20, the container 20, to set
    20, use container 20, config yaml 19, fedora 19, join the 19, node ip 19, updat 19, api client 18, check 18,
    crisocket 18, drop 18, drop in 18, exist 18, never start 18, servic enabl 18, upload 18, without 18, kubelet is 17,
    load lib 17, wait for 17, args container 16, containerd containerd 16, execut phas 16, kube apiserver 16, never 16,
    start the 16, control plan 15, endpoint unix 15, error execut 15, overrid 15, phas 15, plan 15, unix var 15, var run
    15, already -15, availabl -15, bootstrap -15, host -15, id -15, kubeadm kubelet -15, load -15, method -15, restart
    -15, server endpoint -15, with result -15, code exit -16, exit statu -16, io -16, k3s -16, misconfigurat -16, servic
    is -16, sinc fri -16, support -16, unknown -16, us -16, after -17, config -17, config file -17, container -17,
    docker -17, fail at -17, absolut -18, activat -18, command -18, executabl path -18, install -18, make -18, not
    absolut -18, path is -18, request -18, activ -19, activ inactiv -19, authorizat -19, certificat -19, endpoint -19,
    exit -19, inactiv -19, inactiv dead -19, k8s -19, k8s io -19, kubelet bootstrap -19, connect -20, disabl vendor -20,
    go -20, go start -20, name -20, proces -20, code -21, err -21, fail with -21, fri -21, invalid -21, pleas -21,
    preflight -21, dead -22, result -22, servic unit -22, start error -22, unauthoriz -22, configur -23, kubernet
    kubelet -23, servic executabl -23, systemctl -23, runtim -24, servic disabl -24, vers -24, executabl -25, fail -25,
    kubelet conf -25, kubernet v1 -25, servic fail -25, addres for -26, creat -26, load etc -26, the bind -26, use as
    -26, exit code -28, to start -29, bind addres -30, pod -33, the api -33, bind -35, disabl -38, path -40, flag -41,
    args code -46, v1 -47
  kubelet-flag-removed: >-
    * -123, flag 162, unknown flag 154, args 131, been remov 115, featur 115, no longer 106, set featur 106, remov 103,
    longer 101, featur gate 99, gate 99, featur gat 98, gat 98, kubelet 93, kubelet unknown 86, unknown 86, cadvisor 79,
    fals 79, activat 78, kubelet servic 78, are disabl 72, openstack 72, provider openstack 72, kubelet flag 71, port
    71, bad 68, dynamic kubelet 61, err fail 58, built 56, built in 56, dynamic 56, in cloud 56, pars kubelet 55, true
    55, to set 54, flag provid 52, set 52, to pars 50, allow 44, provider aws 44, was specifi 43, aws 42, command fail
    41, fail err 41, kubeadm args 41, provider 41, cert 40, container 40, flag opt 40, unix run 40, cloud provider 39,
    unpack 38, ephemeral 37, lib 37, allow privileg 36, cloud 36, error unknown 36, kubernet 36, upload cert 36, volum
    fals 36, environment kubelet 35, keep 35, kubernet v1 35, upgrad 35, invalidargument 34, kubelet kubeadm 34, statu
    invalidargument 34, terminat 34, over 33, pars 33, task 33, task kubernet 33, updat 33, upgrad from 33, upload 33,
    volum 33, daemon args 32, experimental 32, kops 32, provid 32, roll 32, err 31, kubeconfig 31, plan 31, shorthand
    31, v1 31, disabl 30, flag bas 30, from initial 30, gat from 30, initial flag 30, lock to 30, pod 30, to true 30,
    also 29, api server 29, cluster dns 29, infra container 29, containerd containerd 28, is lock 28, after upgrad 27,
    depend 27, depend on 27, enabl but 27, featur that 27, from v1 27, lock 27, logtostderr 27, unkno 27, usag of 27,
    bas config 26, config unrecogniz 26, privileg 26, cannot set 25, containerd sock 25, daemon 25, data from 25,
    environment 25, kubelet server 25, of container 25, set of 25, sourc 25, statu failur 25, statu updat 25, ttl 25, v1
    to 25, unit enter 24, failur 23, kubelet error 23, servic unit 23, to v1 23, args network 22, container kubelet 22,
    control plan 22, includ 22, ist 22, ist ago 22, kubelet pod 22, registry k8s 22, run containerd 22, 10255 21, cach
    21, docker overlay2 21, exit code 21, getsockopt 21, getsockopt connect 21, lib docker 21, lib systemd 21, micro k8s
    21, netn 21, overlay2 21, overlay2 merg 21, requir 21, rke 21, tcp 10255 21, args container 20, csimigrat 20, exit
    statu 20, kubelet addres 20, load usr 20, node statu 20, servic 20, specifi 20, sync 20, binary 19, code 19, command
    19, flag insecur 19, get http 19, healthz 19, insecur port 19, panic fail 19, result exit 19, usr lib 19, act 18,
    activ fail 18, after 18, allow priv 18, can also 18, config imag 18, container on 18, fail result 18, flag api 18,
    is enabl 18, kube allow 18, kube log 18, kube logtostderr 18, kubeadm config 18, kubelet port 18, limit sinc 18, log
    18, logtostderr kube 18, perform this 18, plan kubeadm 18, plan node 18, port kubelet 18, priv 18, server certificat
    18, us kubeadm 18, you can 18, connect refus 17, container runtim 17, data 17, imag registry 17, json 17, kubernet
    control 17, rotat 17, still 17, cert us 16, code exit 16, fail with 16, folder 16, insecur 16, kubelet v1 16,
    kubernet ssl 16, merg 16, micro 16, plugin cni 16, remot 16, ssl 16, try 16, us certificat 16, 10250 15, bas 15, cni
    15, disabl vendor 15, enter 15, enter fail 15, fail stat 15, hold off 15, infra 15, off 15, off time 15, pod infra
    15, result 15, servic hold 15, servic kubernet 15, unrecogniz 15, unrecogniz featur 15, ago -15, containerd servic
    -15, kubeadm join -15, kubeconfig args -15, many -15, memory -15, misconfigurat -15, misconfigurat kubelet -15, name
    -15, pods -15, policy static -15, ready -15, result resourc -15, server endpoint -15, socket -15, support pleas -15,
    the server -15, activ -16, configur -16, construct -16, content -16, error fail -16, listen -16, max pods -16, set
    fail -16, sett -16, tmpf -16, to construct -16, unknown servic -16, user -16, cri -17, discovery -17, exec start
    -17, fail swap -17, max -17, on flag -17, or set -17, request -17, sinc the -17, statu exec -17, swap or -17, type
    -17, etcd -18, found in -18, gat map -18, in config -18, kube -18, runtim -18, servic fail -18, sever -18, swap on
    -18, the node -18, tls -18, to load -18, conf -19, driver cgroupf -19, holdoff -19, holdoff time -19, imag -19, map
    -19, servic holdoff -19, skipp -19, statu -19, utc ago -19, cgroupf -20, code sinc -20, docker servic -20, etc
    systemd -20, exec -20, join -20, path -20, root -20, swap is -20, v2 -20, argument -21, cgroup driver -21, docker
    sock -21, driver systemd -21, kubelet could -21, 10248 -22, 10248 healthz -22, agent -22, authenticat fail -22,
    driver -22, localhost 10248 -22, manager policy -22, openstack authenticat -22, os -22, to validat -22, validat
    kubelet -22, authenticat -23, both -23, both as -23, field -23, flag to -23, install -23, kubelet no -23, resourc
    -23, utc -23, as flag -24, chang -24, inactiv -24, ip -24, warn -24, disabl swap -25, empty -25, policy -25, runc
    vers -25, segm -25, symbol -25, cpu manager -26, io -26, runc -26, valu -26, sinc -27, start kubelet -27, support
    -27, total -28, verify -28, core dns -30, creat -30, init cloud -30, not init -30, bootstrap -31, cpu -31, pleas
    -31, to start -31, cgroup -32, gcr -32, gcr io -32, imag k8s -32, k8s gcr -32, not support -32, run kubelet -32, to
    run -32, unknown command -32, core -33, m1 -33, use -33, key -34, kubelet docker -34, attempt -35, validat -36,
    manager -37, var -37, found -38, kube apiserver -38, verify flag -38, unix var -39, var run -39, config yaml -40,
    yaml -40, vers -41, apiserver -42, defin -42, file -42, not defin -42, provid but -42, invalid -43, flag network
    -46, flag graph -48, graph -48, systemd -51, start -59, swap -59, statu unknown -60, docker -62
  kubelet-not-bootstrapped: >-
    * -126, bootstrap sh 87, load kubelet 86, install 85, amis 79, path var 77, sh 72, kubeadm 71, kubelet kubeadm 71,
    user data 71, remov from 70, bas 67, node config 67, path 67, eks 65, ls etc 64, to load 63, user 62, within 62,
    fatal 61, miss in 59, at index 58, error config 58, mime 58, multipart 58, type is 58, in cluster 57, cluster
    configurat 56, fatal command 55, name is 55, file path 54, install kubelet 54, utc 54, content of 53, restart 53,
    sett up 53, stateful 53, is miss 52, args kubelet 51, content 51, directori 51, index 50, invalid kubeconfig 50,
    kubelet invalid 50, reset 50, set on 49, name 48, thu utc 48, delet 46, ls 46, ago 45, hold 45, utc ago 45, fail
    error 44, been remov 42, data 42, load 42, load client 42, systemctl 42, error 41, provider 41, client ca 40, error
    fail 40, nodeadm 40, sett 40, ca file 39, config file 39, error unabl 39, kubeadm args 39, kubelet config 39, kub
    38, kubelet servic 38, var lib 38, config args 37, dnf 37, thu 37, yaml error 37, config 36, just 36, kubeadm
    kubectl 36, kubectl 36, now 36, command fail 35, crt open 35, kubernet 35, kubernet pki 35, systemctl enabl 35,
    condit 34, config yaml 34, etc kubernet 34, gat map 34, in kubelet 34, install the 34, kubeconfig args 34, ls cannot
    34, met 34, packag 34, systemctl is 34, the kubeadm 34, crt no 33, enabl vendor 33, set 33, stat etc 33, cannot
    acces 32, cluster 32, is activ 32, fail 31, noth 31, args code 30, join 30, kubeadm alpha 30, lib 30, map 30, not
    find 30, preset disabl 30, remov 30, skipp 30, acces 29, activ 29, auto restart 29, auto 28, featur 28, featur gat
    28, gat 28, pki 28, fail at 27, lib kubelet 27, miss 27, go 26, sub 26, task k8s 26, type 26, var 26, bootstrap 25,
    cent 25, cent os 25, configurat 25, init phas 25, is runn 25, pod id 25, assert 24, attempt 24, est 24, est ago 24,
    fedora 24, find 24, invalid 24, kubeconfig stat 24, new 24, ca 23, read kubelet 23, schedul 23, schedul restart 23,
    build 22, container imag 22, enabl 22, extra 22, extra args 22, for sett 22, imag requir 22, kubeconfig 22, kubelet
    extra 22, os 22, phas preflight 22, preflight pull 22, requir for 22, up kubernet 22, vendor preset 22, cat var 21,
    client 21, conf no 21, err open 21, file err 21, green 21, join config 21, run kubeadm 21, sinc thu 21, statu not
    21, the kubelet 21, to usr 21, want 21, command 20, creat the 20, kubelet var 20, lib cni 20, multi 20, multi user
    20, symlink 20, alpha 19, check 19, dockershim 19, holdoff 19, holdoff time 19, just after 19, not run 19, on cent
    19, or directory 19, servic holdoff 19, v1 on 19, and start 18, befor 18, enabl and 18, file or 18, jun 18, jun
    worker3 18, kubelet the 18, kubernet cluster 18, node agent 18, pull 18, pull imag 18, start the 18, systemctl start
    18, the kubernet 18, worker3 kubelet 18, yum 18, an empty 17, build the 17, ca crt 17, else 17, flag env 17, follow
    the 17, guid 17, kubeadm flag 17, kubelet v1 17, kubernet node 17, may utc 17, noth else 17, pki ca 17, the join 17,
    the packag 17, thu may 17, unset 17, unset environment 17, usr lib 17, edt 16, el7 x86 16, evaluat 16, evaluat to
    16, go kubelet 16, later 16, smp thu 16, str 16, target 16, tue edt 16, utc x86 16, x86 smp 16, x86 x86 16, activat
    15, and servic 15, bootstrapp 15, by hand 15, can use 15, config with 15, done 15, environment variabl 15, every few
    15, few 15, few second 15, freshly 15, from etc 15, hand 15, imag 15, is broken 15, is wait 15, its configurat 15,
    kubeadm init 15, kubelet go 15, kubelet not 15, kubelet vers 15, machin 15, no node 15, node 15, over 15, over
    schedul 15, referenc 15, restart every 15, servic cidr 15, sets 15, should 15, should not 15, task 15, the file 15,
    time over 15, writ its 15, written 15, x86 gnu 15, already exist -15, cert -15, containerd containerd -15, context
    -15, daemon -15, empty -15, pod -15, sat -15, sinc sat -15, support -15, swap -15, touch -15, already -16, begin
    -16, begin at -16, cluster reset -16, control -16, end -16, end at -16, fail err -16, k8s io -16, local -16, logs
    begin -16, max -16, mount -16, statu exec -16, api -17, cloud -17, file opt -17, mkdir -17, mkdir var -17, open opt
    -17, upgrad -17, yml -17, yml no -17, container runtim -18, default -18, etc kubelet -18, get -18, logs -18, plugin
    -18, volum -18, activ activ -19, activ runn -19, after apt -19, apt -19, couldn -19, docker -19, err fail -19,
    kubelet configurat -19, network -19, resourc -19, runn sinc -19, cst -20, cst ago -20, execut -20, kubespray -20, us
    -20, allow -21, fail with -21, load lib -21, result exit -21, with result -21, field -22, json error -22, json no
    -22, none v1 -22, ready none -22, stat var -22, ist -23, ist ago -23, pods -23, not ready -24, runtim -24, unknown
    -25, k3s -26, kube -26, none -26, root -26, start -26, expect key -27, find expect -27, kubeadm config -27, line did
    -27, load bootstrap -27, not found -27, opt -27, pleas -27, ready -27, worker -27, certificat -28, kubelet unabl
    -28, open -29, expect -30, found -30, io -30, kubernet bootstrap -30, bootstrap kubelet -31, containerd -31, statu
    failur -31, json -32, servic fail -32, enabl preset -33, key -36, decod yaml -37, ubuntu -37, yaml line -37, line
    -38, error open -39, after -40, bootstrap kubeconfig -41, decod -41, to decod -41, fail to -42, failur -42, sinc mon
    -42, preset enabl -44, v1 -46
  leftover-cluster-state: >-
    * -125, not empty 168, exist 129, install 112, first 110, empty 107, initiali 107, not directory 100, etc kubernet
    94, busy 93, resourc busy 93, another 90, etcd is 90, already exist 88, already 81, error port 78, etc 77, deploy
    75, port port 74, re 74, cluster statu 72, join 71, ca 70, cluster with 69, kubeadm reset 69, directory 68, availabl
    etc 67, been set 67, file availabl 67, to creat 63, resourc 62, kubeadm 61, after 60, k0s 60, ran 59, set up 59,
    kubelet conf 58, is still 57, kubelet 57, cluster 56, port is 56, proces 56, ed 55, file 55, sz 55, start error 54,
    crisocket 53, kubeasz 53, availabl 52, on host 52, uninstall 52, reset 51, of member 50, previou 50, server http 48,
    flock 47, kubelet mkdir 47, tak 47, kubelet file 46, still runn 46, up etcd 46, creat 45, kubeconfig file 45, runn
    on 45, the runn 45, when runn 45, conf 44, edge 44, edge node 44, upload 44, conf already 43, conf etc 43, creat
    cluster 43, error 43, fail the 43, file exist 43, node1 43, proces is 43, to check 43, another proces 42, cannot
    perform 42, etcd plan 42, preset enabl 42, rpms 42, uninstall sh 42, apiserver couldn 41, external ca 41, file is
    41, for apiserver 41, host with 41, incomplet external 41, info start 41, invalid or 41, key for 41, pleas run 41,
    runn 41, start to 41, the privat 41, environment kubelet 40, load key 40, new cluster 40, root directory 40, statu
    is 40, us exist 40, way 40, admin kubeconfig 39, crt already 39, error execut 39, external 39, for cluster 39,
    kubernet pki 39, succes 39, br up 38, cluster at 38, contact 38, contact cluster 38, creat root 38, install on 38,
    kubelet error 38, pki apiserver 38, to br 38, br 37, etcd container 37, incomplet 37, or incomplet 37, http 6443 36,
    key file 36, environment 35, init was 35, perform 35, phas kubelet 35, cent 34, cent os 34, error file 34, execut
    phas 34, exist for 34, kubelet start 34, lib etcd 34, long 34, network cidr 34, too long 34, apiserver key 33, dev
    33, kubernet kubelet 33, pod network 33, sh 33, unauthoriz 33, db 32, etc systemd 32, etcd fail 32, fail fail 32,
    get kubernet 32, in use 32, info fail 32, init cluster 32, kubespher 32, lb 32, lib kubelet 32, local 6443 32,
    master 32, preflight check 32, privat key 32, us kubeadm 32, already runn 31, by another 31, check 31, hidden 31,
    kernel el7 31, old 31, privat 31, still 31, stopp 31, token hidden 31, etcd var 30, k0scontroller 30, k0scontroller
    servic 30, kubelet is 30, part 30, part of 30, phas 30, us 30, code 29, init kubernet 29, name 29, return 29, run
    29, the connect 29, was refus 29, 6443 28, init 28, init pod 28, systemd system 28, the name 28, unix 28, check the
    27, failur 27, file etc 27, rancher rancher 27, rke 27, var lib 27, becaus 26, ca cert 26, cidr 26, creat new 26,
    error creat 26, fata fail 26, rancher agent 26, report 26, report healthy 26, should 26, statu failur 26, that name
    26, the server 26, to report 26, unhealthy host 26, cluster master 25, execut 25, kube master 25, kubelet network
    25, kubelet system 25, pdt 25, pdt ago 25, pki 25, preflight preflight 25, product 25, system kubelet 25, system
    pods 25, tar 25, use 25, with exist 25, wrong ca 25, el7 24, error fail 24, fail retry 24, fata 24, feb 24, k3s vers
    24, kubelet certificat 24, load etc 24, name etcd 24, node1 k3s 24, retri 24, retri left 24, sep 24, info 23, is
    unhealthy 23, left 23, mon utc 23, non 23, plan etcd 23, set 23, warn 23, addres run 22, after restart 22, bin
    containerd 22, ca pem 22, com fail 22, connect to 22, container on 22, containerd toml 22, creat etc 22, cri
    containerd 22, dir 22, in docker 22, kernel 22, kubelet wait 22, listen unix 22, mon 22, node2 22, node3 22, pre
    stag 22, rke2 22, run pre 22, runn pre 22, servic enabl 22, servic enter 22, should not 22, sinc mon 22, start with
    22, unit kubelet 22, cluster err 21, config not 21, directory var 21, enter 21, enter fail 21, exit code 21, exit
    fail 21, fail stat 21, fresh 21, go kubelet 21, lib 21, releas core 21, stag 21, talo servic 21, task kube 21,
    cadvisor 20, enabl preset 20, fail runn 20, host error 20, kube 20, load load 20, preset 20, talo 20, too 20, 6443
    token 19, etcd 19, join 6443 19, k3s1 19, name dev 19, node1 exampl 19, runn cluster 19, v1 k3s1 19, x86 19, by
    container 18, ca failur 18, code sinc 18, container name 18, containerd sock 18, for product 18, host 18, kubeadm is
    18, kubeadm warn 18, kubelet exit 18, kubelet vers 18, kubernet 18, kubernet cluster 18, network 18, not use 18, os
    18, os linux 18, plan fail 18, pleas do 18, product cluster 18, run containerd 18, use it 18, vers kubelet 18, 6443
    was 17, cert us 17, client ca 17, containerd containerd 17, exampl com 17, hard 17, http 17, kubernet admin 17,
    kubernet ssl 17, load 17, load client 17, member 17, modul 17, non zero 17, return code 17, sock 17, the container
    17, zero 17, zero return 17, activat auto 16, alpha 16, auto 16, auto restart 16, ca file 16, caus 16, for container
    16, restart result 16, retry 16, runn health 16, runner 16, servic cri 16, statu 16, task 16, task kubelet 16, unit
    16, v2 16, wait wait 16, already known 15, an attempt 15, attempt fail 15, be made 15, command line 15, creat servic
    15, dangl 15, drop 15, drop in 15, error cannot 15, exampl 15, half 15, health 15, health check 15, known 15, known
    to 15, leftover 15, node has 15, not mount 15, plac 15, pre stat 15, prepar runn 15, repeat 15, replac the 15, sealo
    15, servic etcd 15, start task 15, the directory 15, to directory 15, to dqlit 15, wrot 15, clean -15, conntrack
    -15, conntrack conntrack -15, conntrack not -15, dead -15, directory etc -15, exist conntrack -15, join cluster -15,
    join hang -15, kubeconfig stat -15, link -15, master configurat -15, not after -15, proces exec -15, pull -15,
    runtim is -15, system k3s -15, thu -15, unknown -15, unmarshal -15, usr -15, delet -16, deni -16, error load -16,
    etcd member -16, etcd servic -16, exec start -16, gett -16, hang -16, http 2379 -16, invalid -16, kubelet fail -16,
    lib containerd -16, ls etc -16, permiss deni -16, reserv -16, run kubelet -16, start etcd -16, task kubernet -16,
    bootstrap client -17, ca certificat -17, config args -17, connect -17, container runtim -17, exist bootstrap -17,
    exist rout -17, expir utc -17, is empty -17, is expir -17, join to -17, name of -17, nameserver -17, network overlap
    -17, not allow -17, not ready -17, overlap -17, overlap with -17, pars -17, preset disabl -17, rout on -17, seem
    -17, sys -17, user -17, veth -17, addres -18, allow -18, broken -18, client certificat -18, cloud -18, cpu -18,
    discovery -18, etcdmain -18, hostnam -18, lib docker -18, resolv conf -18, swap -18, init config -19, key pem -19,
    kubeadm args -19, not support -19, over -19, pleas disabl -19, plugin -19, pod -19, runtim -19, swap on -19, valid
    -19, with swap -19, creat pod -20, init us -20, kubernet node -20, node agent -20, proces exit -20, system path -20,
    tabl -20, tcp -20, touch -20, us kubernet -20, worker -20, you -20, and statu -21, debian -21, found in -21, initial
    -21, kubeadm config -21, kubelet the -21, ls -21, permiss -21, ready already -21, runn with -21, statu ready -21, as
    root -22, exit statu -22, kubernet kubeadm -22, load certificat -22, sett -22, than -22, ubuntu -22, with name -22,
    x509 -22, cgroup -23, chang -23, support pleas -23, validat -23, config yaml -24, etc host -24, etcdserver peer -24,
    exist in -24, expir -24, imag -24, kubernet vers -24, manifest -24, read -24, support -24, urls already -24, devic
    -25, err -25, found -25, in system -25, ip -25, kubelet invalid -25, load ca -25, peer urls -25, the kubernet -25,
    urls -25, bootstrap -26, conf no -26, k8s -26, kubelet kubeadm -26, mkdir -26, mkdir var -26, must -26, resolv -26,
    server url -26, stat etc -26, certificat -27, client -27, cluster reset -27, containerd -27, exec -27, flag -27,
    peer -27, pleas install -27, preflight runn -27, already in -28, api server -28, err fail -28, file or -28, in etc
    -28, snapshot -28, time -28, vers -28, command -29, invalid kubeconfig -29, node with -29, cert ca -30, cni0 already
    -30, control plan -31, requir -31, servic -31, certificat file -32, fail err -32, instanc -32, config file -33,
    disabl -33, url -33, cni0 -34, daemon -34, to start -34, command fail -36, container -36, opt cni -36, data -37, not
    exist -38, configurat -39, etcdserver -39, opt -39, path -39, phas cert -39, the certificat -40, the cluster -40,
    config -41, the exist -41, docker -42, kubelet config -42, no such -43, or directory -43, such file -43, v1 -43,
    bridg -44, such -44, cni already -48, ready -49, exist and -50, control -52, api -53, cni -53, rout -53, yaml -60
  mount-not-shared: >-
    * -118, mount 143, not shar 141, shar mount 119, is mount 116, propagat 115, shar 110, mount on 99, mount propagat
    95, sourc 86, path 61, creat container 59, csi 58, alpin 53, not find 50, rshar 49, container error 46, node 46,
    node is 45, can start 44, path var 43, error 37, container 35, daemon path 35, plan fail 34, plugin with 31, calico
    node 30, csi node 30, kubelet 29, or slav 29, shar or 29, slav 29, slav mount 29, find 28, plugin 28, spec path 28,
    base 27, calico 27, cannot be 27, fals no 27, init 27, environment 26, error error 26, fals 26, condit 25, generat
    25, generat spec 25, least one 25, rancher 25, storag 25, to generat 25, at least 24, creat 24, is disabl 24, k3s
    24, least 24, plan 24, daemon invalid 23, either 23, got error 23, k8s v1 23, one node 23, root var 23, spec 23, the
    daemon 23, v1 23, within the 23, docker vers 22, must use 22, mode 21, up worker 21, vers ce 21, worker plan 21, and
    container 20, invalid mount 20, need the 20, result 20, which need 20, ask 19, ask for 19, ce 19, could caus 19, for
    kind 19, got 19, issu 19, mak 19, or miss 19, systemd 19, at boot 18, for mount 18, srv 18, container storag 17,
    disabl 17, error respons 17, from daemon 17, generat container 17, host error 17, mount with 17, on run 17, open rc
    17, rc 17, spec fail 17, start 17, warn 17, which 17, with rootles 17, error fail 16, imag 16, support 16, volum 16,
    within 16, boot 15, br up 15, daemon linux 15, host 15, linux mount 15, miss 15, mount path 15, on host 15, respons
    from 15, to br 15, data -15, librar -15, overlay -15, pod -15, set -15, to var -15, weight -15, load -16, mount proc
    -16, sysf -16, to load -16, type -16, argument -17, containerd -17, cpu -17, devic -17, invalid argument -17, object
    -17, to creat -17, unknown -18, agent -22, file -22, mount cgroup -23, cgroup mount -24, fail -25, dev -28, proc
    -30, filesystem -33, cgroup -60
  mount-table-unparsable: >-
    * -115, field 119, field expect 96, number of 94, of field 92, rw 90, number 89, wrong number 74, expect 69, got 66,
    pars 65, mnt 63, proc self 59, wsl 58, expect got 57, mount 56, info 55, desktop 53, docker desktop 53, after 51,
    dies 50, self 49, cannot pars 48, after start 47, fil 47, right after 47, container manager 46, right 46, proc 45,
    fail wrong 42, start container 39, host 38, tail 38, wrong 38, docker 37, incorrect 36, pars docker 35, but found
    34, manager 34, mmap 34, mountinfo 34, is runn 32, crash 28, fd 28, go 28, kubelet 28, of docker 28, system 28,
    system validat 28, under 28, unparsabl 28, validat fail 28, option 27, program 27, tabl 27, the tabl 27, path 26,
    kubelet cannot 25, only 25, k3s 24, k3s in 24, directory 23, err system 23, cannot 22, enough 22, line 22, not
    enough 22, the kubelet 22, validat 22, time 20, container 17, proc mount 17, run kubelet 17, to run 17, expect at
    16, field in 16, linux 16, microk8 16, runn 16, tmpf rw 16, at least 15, go could 15, least 15, nas 15, servic 15,
    tmpf 15, get -15, kernel -15, node -15, not after -15, max -16, flag -17, illegal -17, maximum -17, maximum number
    -17, error -18, memory -18, mount proc -18, proto -18, proto wrong -18, unknown field -25, unknown -29, cgroup -30
  namespace-limit: >-
    * -123, unshar 171, usern 166, namespac 151, user namespac 126, user max 117, spac left 96, left 95, user 87, left
    on 66, exe no 65, remap 65, remap default 65, usern remap 65, sys user 64, fail can 58, net 57, on devic 57, default
    56, mapp 55, devic 52, new pods 51, proces 49, rang 49, new 47, namespac no 46, netn 45, zero 45, id 43, max 43,
    proc 43, re 43, max user 42, no spac 42, spac 42, stay in 40, get 39, can get 38, get final 38, pipe eof 38, pods
    stay 38, rhel 38, error cannot 37, exec 36, stay 36, exec proc 35, in container 34, non zero 34, not enabl 34,
    cgroupn 33, except 33, non 33, clon 32, creat network 32, enabl in 32, fork 32, fork exec 32, namespac for 32, creat
    fail 31, network namespac 31, sandbox 31, creat 30, to unshar 30, daemon json 29, error fail 29, in proc 29, creat
    sandbox 28, eof unknown 28, max net 28, net namespac 28, self exe 28, creat namespac 27, exe 27, oci 27, oci runtim
    27, proc sys 27, add to 25, proc self 25, sandbox fail 25, fail no 24, sandbox for 24, self 24, child 23, max mnt
    23, mnt 23, mnt namespac 23, nsexec 23, new network 22, only 22, proces for 22, rootles 22, runtim 22, add 21, child
    pid 21, docker error 21, final 21, final child 21, from pipe 21, runc creat 21, container creat 20, eof 20, error
    oci 20, for pod 20, go runn 20, pid from 20, pipe 20, pods 20, rootles servic 20, true 20, docker 19, ip 19, sysctl
    19, default rpc 18, default with 18, expect sysctl 18, got 18, runtim error 18, sysctl valu 18, need 17, node1
    default 17, pod 17, pod web 17, with creat 17, 15000 16, docker servic 16, dockremap 16, exit 16, expect 16, fail
    16, for web 16, rang of 16, sandbox error 16, subgid 16, subuid 16, json 15, node1 15, node1 pod 15, pid 15, pod uid
    15, skipp err 15, statu unknown 15, valu 15, web node1 15, apparmor -15, caus -15, cgroup memory -15, fail container
    -15, hard -15, mkdir var -15, not found -15, process -15, unprivileg -15, bin -16, cannot -16, fs inotify -16, go
    gett -16, init -16, inod -16, inotify max -16, lib docker -16, systemd -16, task -16, caus eof -17, fail to -17,
    gett the -17, pipe caus -17, resourc -17, start container -17, the final -17, unabl -17, unabl to -17, cni -18, gett
    -18, name -18, stat -18, containerd -19, file -19, network for -19, setup network -19, found -20, proces can -20,
    start -20, allocat memory -21, cannot allocat -21, kubelet -21, are enabl -22, fs cgroup -22, mkdir -22, shar the
    -22, sys fs -22, writ -22, allocat -23, amd64 -23, exe operat -23, not permitt -23, operat not -23, permitt -23,
    sda1 -23, kernel -24, the host -24, host network -25, shar -25, user watch -25, creat cgroup -28, inotify -28,
    operat -29, incompatibl -30, is incompatibl -30, privileg -30, var -32, argument -33, invalid argument -33, mode
    -34, dev -35, invalid -35, error no -36, run -39, directory -43, lib -44, memory -44, fs -46, var lib -46, watch
    -48, cgroup -76
  nm-cloud-setup-enabled: >-
    * -121, cloud setup 100, nm 100, nm cloud 100, cloud 96, setup 93, setup servic 78, network manager 72, enabl 61,
    manager 60, is enabl 56, rke2 54, network 50, bin systemctl 43, enabl quiet 43, quiet 43, quiet nm 43, systemctl is
    43, system network 42, want 42, rhel 41, ec2 39, systemctl 37, task rke2 37, control proces 36, servic control 36,
    bin sh 35, control 35, sh xc 35, usr 35, xc 35, xc usr 35, rke2 server 34, sh 34, to start 34, automatically 33,
    configur network 33, ls etc 33, befor 32, el8 32, el8 x86 32, start rke2 32, in cloud 31, configur 30, for k3s 30,
    server servic 30, servic rke2 30, statu k3s 30, ls 29, systemd system 29, task 29, finish 28, k3s 27, system 26,
    systemd 26, usr bin 26, kernel vers 25, preset disabl 24, rhel on 24, usr lib 23, vers v1 23, ami 22, detect 22,
    enterpris 22, hat 22, red 22, red hat 22, start servic 22, failur 20, k3s vers 20, statu failur 20, kernel 19, pre
    bin 19, proces exit 19, etc systemd 18, k3s fail 18, lib systemd 18, on ec2 18, print 18, servic code 18, adds 17,
    agent servic 17, and rke2 17, check for 17, cut 17, exit code 17, family 17, k3s and 17, messag 17, of k3s 17, of
    their 17, own 17, refus to 17, rul 17, servic enabl 17, servic refus 17, the servic 17, the unit 17, their 17, their
    own 17, they 17, x86 17, activat auto 16, anyth 16, auto 16, auto restart 16, fail with 16, k3s servic 16, off 16,
    pre 16, proces 16, restart result 16, start and 16, v1 k3s1 16, refus 15, statu 15, cest -15, cest ago -15, days
    -15, days ago -15, group -15, group etcd -15, modprob overlay -15, mon -15, node -15, overlay code -15, pi -15,
    token -15, cgroup -16, devic -16, local bin -16, overlay -16, activ activ -17, activ runn -17, container -17, runn
    sinc -17, local -18, usr local -18, var -18, var lib -18, curl -19, endpoint -19, for docker -19, http -19, ubuntu
    -19, data -20, found -21, kubelet servic -21, ago -22, runn -23, sinc -23, start usr -23, cloud provider -24, etcd
    -24, bin k3s -25, docker -25, docker servic -25, kubelet -25, preset enabl -26, main -28, main proces -28, servic
    main -28, br -30, br netfilter -30, modprob -30, modprob br -30, netfilter -30, netfilter code -30, pre sbin -30,
    sbin -30, sbin modprob -30, statu succes -30, succes -30
  no-default-route: >-
    * -117, rout 199, default rout 173, host interfac 116, network is 112, is unreachabl 111, no default 98, unreachabl
    92, default 91, interfac unabl 87, show 84, select an 83, choos 82, net rout 80, to select 75, select 72, use 68,
    ref 66, find suitabl 62, network addres 62, suitabl 62, suitabl network 62, the bind 62, destinat 61, metric 61,
    only 61, an ip 59, connect network 58, start when 58, use as 57, gateway 56, network 56, tabl 56, the api 54, dev
    52, isolat 52, usabl 51, interfac 50, addres for 48, cannot use 48, select host 46, bind addres 45, valid 45, kube
    flannel 41, rke2 server 41, ip rout 40, to find 39, flag 38, get default 38, ip 38, valid ip 38, bind 36, addres 34,
    level 34, at once 33, controller fail 33, k0s controller 33, the host 33, fail on 32, k3s exit 32, rke2 32, unabl
    32, unabl to 32, server 31, answer 30, host 30, k0s 30, mask 30, rtnetlink 30, rtnetlink answer 30, air 29, air gapp
    29, api server 29, exit at 29, flannel 29, gapp 29, once 29, warn no 29, work properly 29, in proc 28, ipv6 rout 28,
    log level 28, or proc 28, proc net 28, rout found 28, rout or 28, back 27, enp0s8 27, eth0 proto 27, exit 27, ifac
    27, log 27, might not 27, error cannot 26, limit sinc 26, might 26, not work 26, work 26, error unabl 25, ip addres
    25, kubeconfig 25, micro k8s 25, properly 25, start 25, vers 25, find any 24, kernel scop 24, micro 24, proto kernel
    24, result start 24, start limit 24, any valid 23, docker0 23, from default 23, proto 23, to creat 23, vm 23, an opt
    22, attribut 22, dev eth0 22, dry 22, dry run 22, error num 22, error was 22, includ 22, init phas 22, kube 22, mode
    no 22, object has 22, preflight dry 22, run ignor 22, some 22, the error 22, the task 22, undefin 22, error no 21,
    k3s 21, modprob overlay 21, overlay code 21, proc 21, addres of 20, address 20, api 20, client vers 20, cluster cidr
    20, find default 20, get 20, ignor preflight 20, ipv6 20, limit 20, local client 20, node go 20, preflight error 20,
    sinc tue 20, the local 20, tue 20, v6 20, vers v0 20, back to 19, determin 19, fall 19, fall back 19, ignor 19, k3s
    and 19, kubeconfig mode 19, kubelet node 19, lead 19, link src 19, need some 19, net 19, object 19, sbin modprob 19,
    scop link 19, set 19, to get 19, to match 19, writ kubeconfig 19, 10250 connect 18, 443 api 18, and servic 18, ds
    18, flannel ds 18, go 18, http 10250 18, k8s 18, modprob 18, modprob br 18, netfilter code 18, pre sbin 18, redact
    tcp 18, serviceaccount 18, statu succes 18, succes 18, traffic 18, default interfac 17, determin ip 17, http 443 17,
    install cni 17, interfac to 17, ip from 17, load load 17, of default 17, start pre 17, system k3s 17, systemd system
    17, tcp 443 17, the default 17, to set 17, variabl 17, any 16, directly 16, disabl vendor 16, go fail 16, host has
    16, proces exec 16, sbin 16, tcp 10250 16, token redact 16, try to 16, writ 16, activ fail 15, deploy traefik 15,
    est 15, est ago 15, fail result 15, field can 15, find 15, fix 15, fix this 15, kube master 15, mode 15, namespac
    kube 15, num 15, num cpu 15, overlay 15, phas preflight 15, post http 15, proxy kube 15, redact 15, servic disabl
    15, src 15, take 15, to fix 15, unit kube 15, v0 15, v1 namespac 15, allow -15, flannel ifac -15, http 6443 -15,
    listen -15, subnet -15, support -15, not valid -16, ready -16, refus -16, runtim -16, addres ip -17, addres or -17,
    availabl -17, bridg -17, check -17, nil -17, the server -17, error add -18, exit fail -18, initializ -18, node -18,
    side -18, socket -18, us -18, after -19, agent -19, etcd -19, unknown -19, via dev -19, all -20, in use -20, ipv4
    addres -20, not find -20, cni0 -21, restart -21, memory -22, name -22, 6443 -23, invalid -23, cidr -24, node ip -24,
    pod -24, via -24, connect no -25, not found -25, exist rout -26, network overlap -26, on host -26, overlap -26,
    overlap with -26, rout on -26, with exist -26, devic -27, to determin -27, direct -28, direct rout -28, net no -29,
    such network -29, file -30, port -30, network interfac -31, rout to -31, add -32, ipv4 -32, find interfac -34, for
    interfac -34, no such -36, such -36, to host -51, no rout -54, already -62
  node-interface-no-address: >-
    * -112, interfac 200, ifac 155, link not 116, link 100, global unicast 92, ipv4 92, unicast 92, eth1 91, ipv4 addres
    90, ipv 89, direct rout 85, direct 84, known 79, addres 78, found on 78, global 78, the interfac 78, to determin 77,
    address 75, es 74, no ipv4 73, for interfac 72, interfac wg0 65, wg0 65, an ipv4 61, addres for 60, reason 60,
    apiserver exit 59, found 59, no ipv6 58, such network 58, valid interfac 58, was enabl 58, on node 56, after 52,
    find interfac 52, fail error 51, v4 51, addres was 50, autodetect 50, enabl but 50, ipv6 50, made 49, broadcast
    multicast 48, find 48, find ipv4 48, flannel ifac 47, network interfac 47, unknown 46, broadcast 45, down 45, k3s
    server 45, multicast 45, stat 45, can find 44, find ip 44, ip for 44, was found 44, devic 43, startup startup 43,
    6444 bind 42, exit 42, mtu 42, tcp 6444 42, not valid 41, that match 41, couldn 40, the same 40, to use 40, determin
    38, hetzner 38, k3s 38, match the 38, multicast up 38, need 38, up mtu 38, same 37, enabl 36, tailscale0 36, 6444
    35, an opt 35, attribut 35, calico network 35, error was 35, for calico 35, found no 35, ipv6 addres 35, noop 35,
    object has 35, the error 35, the task 35, to find 35, undefin 35, variabl 35, warn 35, go no 34, includ 34, object
    34, work 34, after each 33, each 33, interfac addres 33, login 33, stopp 32, boot 31, current 31, stat down 31, ip
    30, no such 30, such 30, acceptabl 28, default qlen 28, group default 28, ip no 28, kube 28, multicast mtu 28,
    requir for 28, bind cannot 27, cat etc 27, k3s config 27, provid 27, request addres 27, find valid 26, interfac
    match 26, opt 26, match 25, network policy 25, policy controller 25, config fail 24, exit fail 24, gets 24, is told
    24, its pod 24, mtu qdisc 24, often 24, qdisc 24, qlen 24, server to 24, startup go 24, task 24, the k3s 24, to
    initializ 24, told 24, told to 24, apiserver 23, cat 23, down or 23, is miss 23, must be 23, bin k3s 22, correct
    global 22, etc rancher 22, group 22, have correct 22, node or 22, rancher k3s 22, request tim 22, start usr 22,
    startup 22, cloud 21, correct 21, exec start 21, first 21, found for 21, info 21, initializ network 21, interfac to
    21, listen tcp 21, lower 21, lower up 21, null 21, regex 21, stat up 21, unavailabl 21, up lower 21, bridg 20,
    configur 20, daemon creat 20, enp0s8 20, fail fail 20, ip ipv4 20, kube flannel 20, manag databas 20, nam 20,
    request 20, servic for 20, servic has 20, start manag 20, still 20, args 19, for devic 19, go 19, network is 19, the
    servic 19, and journalctl 18, assign request 18, cannot assign 18, creat fail 18, detail 18, docker0 18, fail reason
    18, for detail 18, get 18, journalctl 18, network 18, see systemctl 18, server start 18, servic and 18, statu k3s
    18, systemctl statu 18, iptabl rul 17, main 17, main proces 17, result exit 17, rul 17, servic main 17, exit code
    16, manag 16, node is 16, pod network 16, allow privileg 15, amd64 smp 15, between 15, between datastor 15, cluster
    local 15, data between 15, debian 15, debian x86 15, default svc 15, dhcp 15, dir var 15, http kubernet 15, kubernet
    default 15, linux node1 15, listener fail 15, node rbac 15, privileg true 15, reconcil 15, reconcil bootstrap 15,
    requir 15, server docker 15, svc 15, svc cluster 15, temporary 15, addres family -15, defin -15, exist -15, family
    not -15, file -15, free -15, kubeadm -15, kubelet -15, level -15, memory -15, not known -15, operat -15, pleas -15,
    proces exec -15, systemd -15, time -15, to creat -15, type -15, advertis -16, cidr -16, find default -16, find
    suitabl -16, in use -16, ipv4 address -16, member -16, node ip -16, overlapp -16, predefin -16, predefin addres -16,
    refus -16, run -16, scop -16, statu -16, suitabl -16, suitabl network -16, cgroup -17, cluster -17, command -17,
    configur interfac -17, endpoint -17, ensur addres -17, flannel fail -17, install -17, network unabl -17, nod -17,
    non -17, of interfac -17, to configur -17, to ensur -17, default interfac -18, determin ip -18, docker -18, forward
    -18, of default -18, path -18, plugin -18, config not -19, default -19, master -19, not after -19, support -19,
    validat -19, autodetect method -20, availabl -20, detect -20, ensur -20, enter -20, enter fail -20, fail stat -20,
    find any -20, go unabl -20, host -20, imag -20, interfac with -20, load -20, method -20, method go -20, no valid
    -20, one -20, register -20, server -20, servic unit -20, side -20, specifi -20, unit enter -20, v1 -20, error add
    -21, flag -21, key -21, pods -21, runs -21, any valid -22, container -22, proces -22, the host -22, us interfac -22,
    be ipv4 -23, etcd -23, gateway -23, network addres -23, runtim -23, code -24, interfac flannel -24, invalid ip -24,
    invalid node -24, pool -24, chang -25, disabl -25, addres pool -26, format -26, rke2 -26, unit -26, vers -26, any
    -27, gett node -27, node subnet -27, subnet fail -27, to get -27, choos -28, controller error -28, cp1 -28, error
    gett -28, found in -28, gett -29, such devic -29, advertis addres -31, interfac unabl -31, invalid -31, set -31,
    calico node -33, ip addres -33, name -33, addres on -34, autodetect ipv4 -34, subnet -34, us autodetect -34, go us
    -35, with given -36, ip found -37, add -38, addres ip -38, ip from -39, already -40, auto -47, auto detect -47, fail
    to -55, default rout -57, host interfac -57, us -67
  node-ip-changed: >-
    * -129, chang 185, dhcp 154, ip 123, the host 118, ips 116, assign request 96, cannot assign 96, addres 95, ip ip
    93, node ip 83, advertis addres 82, another 77, host 76, node 75, after 72, new 72, hostnam 69, none 69, tcp 6443
    69, got 67, local 66, assign 64, ip found 64, advertis 63, connect this 63, expect 63, interfac with 63, none of 59,
    with given 59, 2380 expect 58, cluster found 58, the etcd 58, this server 58, etcd 56, machin 56, server is 56,
    server 55, subnet fail 55, peer urls 54, server to 54, etcd master 53, subnet 53, controller error 52, found in 52,
    urls 52, field err 51, node subnet 51, the server 49, find interfac 48, network 48, network policy 48, policy
    controller 48, to initializ 47, 6443 connect 46, dynamic 45, initializ network 45, network unabl 45, error gett 44,
    gett 44, gett node 44, if ip 44, ip var 44, local ips 44, match local 44, wifi 44, dial tcp 43, imag 43, ip not 43,
    kind 43, 8443 42, connect fail 42, err fail 42, policy 42, var does 42, 2380 41, initializ 41, tcp 2380 41,
    reconfigur 40, record 40, request 40, the connect 40, different 39, kubeconfig 39, tcp 39, test data 39, to test 39,
    v1 k3s1 39, want 39, eth0 38, http 2380 38, k3s1 38, network subnet 38, controller 37, field 37, kube apiserver 37,
    old 37, os imag 37, vers container 37, would 37, ensur 36, host network 36, minikub ip 36, 2380 bind 35, 6443 apis
    35, be got 35, break 35, fail addres 35, in any 35, init crash 35, kernel vers 35, member of 35, not member 35,
    addres ip 34, apis 34, csr 34, detect 34, entrypoint 34, io v1 34, minikub 34, network interfac 34, test 34, that
    match 34, the kube 34, your 34, after docker 33, control 33, host was 33, k3d 33, var 33, dial 32, etcd server 32,
    for etcd 32, found 32, from cloud 32, get node 32, given 32, offic 32, stor connect 32, v1 32, kind control 31, mov
    31, plan v1 31, refus to 31, to updat 31, any 30, chang the 30, container runtim 30, dqlit 30, ha 30, field selector
    29, selector 29, match 28, metadata 28, metadata name 28, start node 28, 6443 was 27, cert is 27, connect to 27,
    generic 27, ipv4 27, is sign 27, my 27, serv cert 27, addres to 26, attempt fail 26, cannot 26, connect no 26, crash
    loop 26, data stor 26, etcdmain listen 26, gnu 26, gnu linux 26, loop 26, period 26, respond 26, dns nam 25, global
    dynamic 25, k8s 25, properly 25, rancher k3s 25, serv 25, updat 25, after reboot 24, becom availabl 24, not match
    24, restor 24, to becom 24, establish connect 23, fail becaus 23, interfac 23, k8s on 23, stor 23, containerd 22,
    env 22, err 22, error fail 22, etcd member 22, external ip 22, log 22, server http 22, statu 22, ubuntu lts 22,
    drain 21, etcd cluster 21, k3s1 server 21, kernel 21, kubernet preinstall 21, lo 21, operat tim 21, preinstall 21,
    preinstall stop 21, server in 21, server start 21, servic start 21, start operat 21, stop if 21, utc x86 21, becaus
    the 20, bind cannot 20, brd 20, brd scop 20, data 20, db size 20, defragment 20, etcd databas 20, finish 20, inet
    brd 20, k3s fail 20, node get 20, node node1 20, not ready 20, preempt dynamic 20, request addres 20, size in 20,
    the vm 20, vms 20, x86 gnu 20, becom 19, el9 19, el9 x86 19, establish 19, go 19, inet 19, micro k8s 19, path var
    19, restart 19, runtim 19, scop global 19, start after 19, statu error 19, storag k8s 19, task kubernet 19, cat 18,
    cat etc 18, connect 18, crash 18, etcdmain 18, in pod 18, k3d vers 18, k3s config 18, k3s vers 18, k8s io 18, nam
    18, node1 not 18, ready control 18, reboot 18, sign 18, to start 18, cloud provider 17, host has 17, lts 17, node
    statu 17, plan etcd 17, preempt 17, provider 17, scop 17, set some 17, size 17, smp preempt 17, some node 17, statu
    field 17, stop 17, the new 17, thu 17, vm 17, was refus 17, after node 16, apr 16, byt 16, capnslog 16, cert 16,
    current 16, db etcd 16, deprecat 16, flag is 16, go vers 16, go1 16, ip 6443 16, jan utc 16, k3s servic 16, logger
    capnslog 16, mb 16, member snap 16, micro 16, nuc 16, register 16, smp 16, smp wed 16, snap 16, snap db 16, utc 16,
    vers go1 16, config yaml 15, contact api 15, cp3 http 15, csinod publish 15, deeper 15, deeper inspect 15, detect
    unhealthy 15, external 15, find default 15, for csinod 15, for deeper 15, inspect for 15, instead 15, is set 15, jan
    15, microk8 inspect 15, microk8 is 15, peer 15, prober 15, prober detect 15, runn use 15, server when 15, timeout
    15, to get 15, unhealthy statu 15, use microk8 15, when wait 15, x86 15, x86 smp 15, x86 x86 15, 2379 -15, 8080 -15,
    connect refus -15, cp1 http -15, creat listener -15, daemon -15, elastic -15, float -15, for peer -15, ip rout -15,
    listener -15, noth -15, of node -15, rang -15, rout -15, select -15, select an -15, start kubernet -15, such host
    -15, tim -15, to select -15, validat -15, virtual -15, 443 connect -16, agent -16, can set -16, coredn -16, for
    interfac -16, in path -16, local node -16, net -16, no ipv4 -16, object has -16, prepar -16, prepar server -16,
    resolv -16, the error -16, token does -16, api dial -17, etcdserver -17, exec -17, id -17, initial -17, invalid -17,
    manager -17, must be -17, pingabl -17, predefin addres -17, warn -17, addres already -18, alarm -18, kubernet -18,
    not after -18, object -18, stat -18, token -18, user -18, v2 -18, valid ip -18, worker -18, cluster ip -19, listen
    -19, match the -19, predefin -19, system -19, addres for -20, apiserver exit -20, cannot chang -20, creat -20, known
    -20, latest -20, lookup -20, none v1 -20, protection -20, retriev -20, unauthoriz -20, acces -21, api -21, exist
    -21, forward -21, found for -21, go fail -21, ip forward -21, need -21, no free -21, register node -21, run -21,
    cidr -22, default -22, ip vs -22, show -22, vs -22, 443 -23, add -23, check -23, ec2 -23, ec2 internal -23, includ
    -23, ip ec2 -23, list -23, memory -23, port -23, addres of -24, already in -24, etcd listen -24, ip is -24, resourc
    -24, to register -24, disabl traefik -25, flannel -25, forbidden -25, kubeadm -25, server node -25, address -26,
    free -26, enabl but -27, no ipv6 -27, server x509 -27, the control -27, url -27, was enabl -27, was found -27, ip
    addres -28, ipv6 addres -28, no such -28, out wait -28, proxy -28, stream server -28, such -28, unexpectedly -28,
    valid -28, client -29, must -29, stream -29, already -30, expect cp1 -30, file -30, found on -30, kubelet -30, ipv6
    -31, join -31, rke2 -31, an ip -32, stopp -32, 6444 bind -34, allocat -34, auto detect -34, tcp 6444 -34, traefik
    -34, auto -35, 6444 -36, k3s server -36, on node -36, disabl -37, pool -37, error -39, kubeadm init -39, us -39,
    enabl -42, srv1 -42, srv2 -42, ip can -47, loopback -47, exit -50
  node-name-conflict: >-
    * -113, duplicat 169, clon 139, uniqu 123, nam 121, same 108, duplicat node 107, product 105, uuid 101, node
    password 100, node passwd 97, password 96, crt forbidden 92, passwd 90, collis 89, node 83, validat 79, node with
    78, for node 75, serv kubelet 72, localhost 69, password validat 63, kubelet crt 62, master ready 61, name not 61,
    already 60, crt 59, taken 59, fail node 56, the cluster 56, ready 55, ready master 55, to verify 54, cluster can 53,
    name 53, serv 53, join 51, validat fail 51, worker3 51, and statu 50, hostnam 50, ready already 50, statu ready 50,
    ready none 48, same ip 48, with name 48, forbidden 47, rancher 46, debian 44, phas 44, verify 44, join node 43, name
    of 43, peer 43, k8s 42, object has 41, cluster fail 39, chang 38, cfg 37, not match 37, only one 37, part of 37, crt
    no 36, ever 36, k3s serv 36, leas coordinat 36, none 36, conflict 35, duplicat hostnam 35, exist in 35, host name
    35, hostnam or 35, node k8s 35, one 35, or content 35, previously 35, previously register 35, again 34, content 34,
    join etcd 34, object 34, one node 34, part 34, rancher node 34, cluster due 33, coordinat k8s 33, hostnam is 33,
    k0sctl 33, log file 33, rke2 33, sav 33, coordinat 32, fail for 32, info runn 32, master 32, node1 32, node2 32,
    node3 32, to updat 32, updat leas 32, fata 31, hash 31, hash does 31, the same 31, cluster cluster 30, etc rancher
    30, happen 30, multipl 30, password reject 30, reject duplicat 30, their 30, cannot be 29, retriev agent 29, unabl
    28, unabl to 28, apply 27, check for 27, due 27, due to 27, go node 27, kube 27, ubuntu 27, v1 k3s 27, 6443 v1 26,
    got 26, kube node 26, rke2 agent 26, the exist 26, you must 26, file 25, host 25, match 25, new join 25, node or 25,
    reject 25, to start 25, list 24, node worker3 24, operat 24, cred node 23, delet the 23, passwd file 23, to retriev
    23, updat 23, us passwd 23, http 6443 22, kubernet cluster 22, node fail 22, phas kubelet 22, retriev 22, start node
    22, the hostnam 22, kubelet start 21, lib rancher 21, ready node 21, chang the 20, file var 20, installer 20, k8s io
    20, rancher rke2 20, sess 20, cluster 19, content of 19, info 19, manag databas 19, of etc 19, start 19, start manag
    19, validat cluster 19, you 19, contact 18, contact cluster 18, http 18, manag 18, register 18, v2 server 18, away
    17, in etc 17, install again 17, ip us 17, its old 17, name to 17, ran 17, send 17, the join 17, the name 17, tie
    17, turn 17, agent config 16, by user 16, cluster at 16, cred 16, each node 16, el8 16, el8 x86 16, go calico 16,
    know 16, not join 16, old 16, or user 16, server cred 16, server start 16, startup 16, user root 16, user slic 16,
    6443 15, enabl uniqu 15, engin 15, engin v2 15, entry 15, entry try 15, fail 15, id flag 15, kube system 15, kubelet
    15, kubernet engin 15, match server 15, may not 15, name with 15, node id 15, node need 15, passwd entry 15,
    password may 15, rancher kubernet 15, start rancher 15, try enabl 15, uid 15, uniqu node 15, cp1 is -15, default
    -15, ensur -15, init -15, memory -15, mount -15, not resolv -15, plan -15, rule -15, acces -16, acces node -16, age
    vers -16, bridg -16, can only -16, cidr for -16, cluster join -16, exist -16, forbidden user -16, in use -16, leas
    with -16, manager -16, name as -16, node does -16, node leas -16, only acces -16, refus join -16, request node -16,
    resolv to -16, the request -16, vm -16, addres -17, allocatabl -17, cp1 -17, err -17, linux -17, local -17, no pod
    -17, node allocatabl -17, node cp1 -17, to creat -17, token -17, cluster cidr -18, configurat from -18, connect -18,
    dev -18, hostnam worker3 -18, internal -18, invalid metadata -18, k3s is -18, metadata -18, metadata name -18, rack
    -18, retriev configurat -18, tty -18, not found -19, pod cidr -19, calico -20, is invalid -20, name statu -20, refus
    -20, rol -20, rol age -20, statu rol -20, the ip -20, resolv -21, get -22, interfac -22, network have -22, request
    -22, restart -22, servic -22, api server -23, creat -23, discovery -23, ready fail -23, usernam -23, usernam
    password -23, between -24, ca -24, exit -24, is forbidden -24, member -24, allocat -25, already known -25, db -25,
    directory -25, dqlit -25, known -25, known to -25, this node -25, to dqlit -25, age -26, allow -26, network -26, not
    allow -26, vers -26, peer urls -28, urls -28, valid -28, worker -28, the node -29, api -30, error -30, found -32,
    certificat -34, node ip -35, pod -35, invalid -36, node name -36, cidr -37, fail the -39, unauthoriz -55, not set
    -69, set -74
  not-run-as-root: >-
    * -112, as root 166, root 143, superuser 141, run as 136, root privileg 110, tty 93, be run 84, run 84, sudo 80,
    need 77, need to 67, password 65, user is 62, user 58, perform this 56, to perform 54, perform 51, mkdir var 50,
    privileg 50, kubelet need 49, mkdir 49, not runn 47, be root 46, lib rancher 46, uid 44, containerd vers 43, runn as
    42, start containerd 41, to run 40, info start 39, install 39, containerd permiss 38, drv 36, go 36, start 35, must
    34, permission 34, agent 33, info 32, is specifi 32, ran 32, unles 32, error is 30, is privileg 30, privileg user
    30, the none 30, user user 30, you need 30, none driver 29, containerd mkdir 28, error you 28, http 27, be start 26,
    docker com 26, dockerd in 26, mode as 26, none 26, permiss 26, permiss deni 26, unprivileg 26, var lib 26, docs 25,
    lib 25, run dockerd 25, see http 25, start with 25, rancher 24, go kubelet 23, lib containerd 23, see 23, specifi
    23, driver 22, 6443 21, com 21, deni 21, runn 21, dockerd 19, exit due 19, kubelet permiss 19, vers 19, with rootles
    18, any 17, disabl 17, error fail 17, in rootles 17, kubeadm the 17, rootles 17, rootles mode 17, servic and 17,
    start as 17, take 17, the program 17, the unit 17, through 17, not start 16, them 16, fatal 15, kubeadm 15, kubelet
    mkdir 15, acces -15, configurat -15, docker -15, imag -15, kubelet -15, root root -15, stat -15, limit -16, etcd
    -17, execut -17, max -17, open -17, sock -17, are runn -18, container -18, controller -18, cpu -18, creat -18, error
    user -18, kernel -18, make -18, make sure -18, ns -18, sure -18, sure you -18, user ns -18, delegat -19, node -19,
    rancher k3s -19, runtim -19, rw -19, unix -19, you are -19, may -20, do you -21, insmod -21, lib kubelet -21, root
    and -21, to insmod -21, exist -23, v1 -23, file -25, directory -26, connect -27, fail to -29, data root -33, path
    -34, pivot -36, pivot root -36, var run -37, data -41, fail -43, kubernet -43
  oci-hook-failed: >-
    * -110, hook 237, cdi 123, cdi devic 123, prestart 117, nvml 116, libnvidia 108, hook exit 103, error runn 76, runn
    hook 66, oci hook 65, cli 57, cli initializat 57, container cli 57, initializat error 57, initializat 56, devic 55,
    prestart hook 55, runn prestart 55, inject 54, execut hook 52, hook usr 52, hook caus 49, unresolvabl 48, statu
    stdout 46, stdout 46, stdout stderr 46, stderr 44, error execut 43, go runn 42, oci 40, poststart 39, creat
    container 38, library 38, runn 36, error driver 35, exit 35, init error 35, container 34, bin 31, error nvml 31,
    fail error 31, nvidia 31, nvml error 31, gpu 30, driver 29, usr 29, shar 27, caus proces 25, container start 25,
    error container 25, jq 25, usr shar 25, bin nvidia 24, driver library 24, dur container 24, execut 24, hook error
    24, library vers 24, path usr 24, error dur 23, cannot connect 22, fail the 22, kube dns 22, pod start 22, start and
    22, the default 22, the oci 22, the usual 22, updat default 22, usual 22, without reboot 22, default runtim 21, end
    21, json 21, kernel 21, no pod 21, start error 21, usr bin 21, after the 20, caus error 20, com 20, giv 20, if one
    20, one fail 20, runtim error 20, runtim fail 20, sensor 20, without 20, error load 19, nvidia is 19, runs 19, the
    kernel 19, toolkit 19, updat 19, after 18, befor 18, connect to 18, dur 18, exit statu 18, error error 17, mismatch
    17, nvidia container 17, one 17, opt 17, podman 17, proces go 17, reboot 17, vers mismatch 17, file no 16, go start
    16, path 16, ml 15, runtim is 15, invalid -15, unknown -15, cgroup config -16, config for -16, cri -16, for proc
    -16, hook proces -16, kubelet -16, proc hook -16, sett cgroup -16, proxy -17, command -18, run -18, sett -18, config
    -19, cgroup -20, fail container -20, containerd -21, docker -25, proc -26, container runtim -30
  oci-runtime-switched: >-
    * -127, runc 113, run crun 94, crun 92, container 90, daemon unknown 88, file run 87, open file 72, etcd exit 71,
    crun statu 70, hour ago 70, runtim specifi 70, statu no 70, unknown runtim 70, default runtim 66, hour 66, root run
    65, specifi docker 65, runtim runc 64, upgrad 64, docker runc 62, error open 61, ago 58, default 58, old 56, not
    start 55, run 54, exist 53, container does 52, run runc 52, oci 51, restart 51, cri 48, etcd 47, root 47, runtim 47,
    crio 46, exist container 46, not availabl 45, start sinc 45, to upgrad 45, error 44, open 44, container error 43,
    kill 43, dev 42, or invalid 42, unknown or 42, to stop 41, availabl 40, runtim name 40, sinc the 40, new 39, rhel
    39, now 37, ones 36, statu 36, unknown 36, exit 35, invalid 35, specifi 35, runc is 34, to docker 34, availabl in
    32, bin runc 32, container container 32, creat with 32, dev null 32, error look 32, host fail 32, invalid runtim 32,
    null 32, runtim kata 32, fail container 31, start container 31, apiserver cp1 30, cp1 29, by container 28, for
    container 28, in use 28, sinc 28, sudo 28, daemon 27, endpoint fail 27, felix 27, process 27, stop 27, to container
    27, to restart 27, try 27, try to 27, kata 26, longer has 26, look up 26, minikub 26, pod sandbox 26, the node 26,
    use 26, use by 26, and runc 25, both 25, grep 25, is miss 25, look 25, usr bin 25, cento 24, command error 24,
    configurat 24, error rpc 24, error unabl 24, error unknown 24, health 24, stop pod 24, went 24, went from 24, bin
    23, fail error 23, miss 23, prob error 23, readines 23, readines prob 23, reboot 23, and may 22, be start 22, cannot
    be 22, creat it 22, daemon json 22, distribut 22, error cannot 22, json no 22, keep 22, no longer 22, statu stdout
    22, stdout 22, stdout stderr 22, chang 21, cluster was 21, container for 21, current 21, error listen 21, kill pod
    21, longer 21, may 21, own 21, sandbox error 21, server unknown 21, start 21, stderr 21, stop sandbox 21, under 21,
    after docker 20, driver 20, el7 20, k3d 20, prob 20, statu error 20, the cluster 20, their 20, was made 20, affect
    19, befor the 19, err fail 19, k8s io 19, made 19, only pods 19, pods creat 19, switch 19, usr 19, apiserver 18,
    container cannot 18, creat container 18, invalid argument 18, kube apiserver 18, stay 18, argument 17, only 17,
    endpoint 16, listen tcp 16, sandbox from 16, the old 16, the upgrad 16, after 15, bind addres 15, cannot open 15,
    cannot restart 15, config 15, containerd runc 15, each container 15, error fail 15, podman 15, restart container 15,
    the default 15, the oci 15, id exist -15, install -15, provid -15, with id -15, cannot start -16, container manager
    -16, crun vers -16, etc -16, exec usr -16, fork -16, fork exec -16, load -16, run docker -16, type -16, desc fail
    -17, exist unknown -17, kubernet -17, manager -17, var -17, cgroup -18, fail to -18, runc no -18, set -18, container
    with -19, fail unabl -19, help -19, hook -19, run help -19, runc vers -19, sbin -19, see -19, see docker -19, docker
    run -20, retriev -20, shim -20, to retriev -20, containerd io -21, deni -21, error crun -21, found -21, lib -21,
    network -21, permiss -21, permiss deni -21, to run -21, container proces -22, runc creat -22, specifi default -22,
    code -23, id -23, system -23, to creat -23, fail runc -24, runn -26, vers -26, path -27, exec -28, daemon oci -33,
    docker error -33, runc did -33, error oci -34, proces -36, init -40, runtim error -40, creat fail -42, runtim creat
    -48, container runtim -50, containerd -50, nvidia -56
  page-size-incompatible: >-
    * -106, jemalloc 146, page size 142, aarch64 133, align 117, page 114, size 95, exit 89, segmentat 85, segmentat
    fault 85, fault 83, mmap 72, page align 69, kylin 63, exit second 61, alignment 59, pag 59, second ago 58, arm 56,
    arm64 53, elf load 51, load command 51, so elf 51, compil 50, size is 48, larger 46, larger than 46, rpt 45, rpt rpi
    45, linux 44, exit code 43, fault core 43, fix 43, bundl 41, elf 40, fedora 40, rpi 40, load 39, than 39, privat 36,
    ago 35, core dump 35, dump 35, exit on 35, fatal 35, node after 35, offset 35, signal segmentat 34, switch 34, tool
    34, current bin 33, data current 33, grac 33, invalid argument 33, mapl 33, command 32, nod 32, also 31, fine 31,
    librari 31, load shar 31, second 31, shar librari 31, shim 31, whil load 31, with kernel 31, argument 30, fatal
    error 30, in config 30, system 30, cc 29, crash 29, googl 29, hint 29, img 29, run on 29, tag 29, txt 29, external
    28, nvidia 28, rhel 28, writ 28, box pod 27, core 27, coredn fail 27, k3s data 27, kernel 27, pi 27, pod coredn 27,
    they 27, current 26, github 26, jemalloc unsupport 26, runs on 26, system page 26, to allocat 26, unsupport system
    26, com 25, for system 25, internal 25, posix 25, runs 25, shar 25, system has 25, the same 25, work 25, el8 24,
    error whil 24, etcd servic 24, same 24, check fail 23, map 23, node agent 23, on raspberry 23, stack 23, box 22,
    debian rpt1 22, fail creat 22, fail unabl 22, only 22, pod sand 22, preempt debian 22, rpt1 22, run 22, sand 22,
    sand box 22, mismatch 21, off restart 21, restart fail 21, server the 21, built for 20, code 20, debian 20, fail
    container 20, invalidargument 20, late 20, on cent 20, rhel and 20, spr 20, statu invalidargument 20, uses 20,
    addres 19, creat pod 19, creat shim 19, error in 19, k3s v1 19, lib rancher 19, n3 19, node error 19, not work 19,
    shim task 19, with k3s 19, work on 19, card 18, check 18, config 18, ky10 18, ky10 aarch64 18, on ubuntu 18, pods
    18, rancher k3s 18, sd 18, sd card 18, back off 17, on arm 17, signal 17, data 16, incompatibl 16, node 16, off 16,
    raspberry 16, raspberry pi 16, built 15, cilium 15, iptabl error 15, etcd -15, fre -15, hour -15, init -15, ip -15,
    mem -15, of memory -15, proces -15, certificat -16, cgroup -16, container -16, creat -16, k0scontroller -16, k3s
    server -16, kube -16, object -16, result exit -16, within -16, within second -16, executabl -17, get -17, runc -17,
    start -17, databas -18, found -18, k3s servic -18, result -18, terminat -18, assert -19, docker -19, fail to -19,
    rancher rancher -19, spac -19, x86 -19, cannot -20, expect -20, failur -20, type -20, statu kill -21, servic -22,
    kubelet -23, mask size -23, memory -23, total -23, file -24, already -25, exit with -25, imag -25, containerd -26,
    v8 -26, v2 -27, mask -29, panic -33, statu -35, page allocat -46
  pid-limit: >-
    * -106, fork 161, pid 155, resourc temporarily 150, temporarily 150, temporarily unavailabl 150, newosproc 148, pids
    116, unavailabl 105, resourc 102, thread 100, max 91, pidpressur 88, pid max 87, pressur 76, pthread 76, pthread
    creat 76, creat 75, task max 73, process 72, kernel pid 71, has insufficient 70, increas max 56, user process 56,
    increas 55, to increas 55, may need 52, new os 51, runtim fail 51, thread have 51, retry 50, synchronizat err 50,
    warn 49, io pid 47, temporary 47, felix 46, sleep 46, bird 45, task 45, insufficient 44, os thread 44, new 42, by
    pids 41, cgroup fork 41, container not 41, controller in 41, evict the 41, fork reject 41, fork retry 41, may 41,
    reject by 41, err 40, need to 40, pids controller 40, tue 40, alr 39, the start 39, os 37, after the 36, creat new
    36, not start 36, tue utc 36, few second 35, fail resourc 34, few 34, in system 34, node has 34, system slic 34,
    sinc tue 33, open vz 32, true 32, vps 32, vz 32, vz vps 32, activ runn 31, containerd container 31, evict 31, pleg
    31, pleg is 31, runn sinc 31, slic containerd 31, ulimit 31, activ activ 30, cmd 30, fatal error 30, kernel 30, max
    user 30, not healthy 30, reject 30, to exec 30, docker error 29, utc ago 29, aws node 28, proces can 28, skipp 28,
    dies 27, fail unabl 27, healthy 27, pressur fals 26, second 26, start 26, variabl 26, limit 25, code desc 24, exec
    fail 24, fail fork 24, runtim exec 24, bash fork 22, failur 22, k3s 22, true kubelet 22, after 21, aws 21, extra 21,
    had untolerat 21, invalidargument 21, pod synchronizat 21, skipp pod 21, statu invalidargument 21, synchronizat 21,
    untolerat 21, untolerat taint 21, cannot allocat 20, mem 20, utc 20, collect 19, containerd servic 19, controller
    19, diff 19, fatal 19, filesystem stat 19, need 19, docker overlay2 18, kubelet has 18, node kubernet 18, overlay2
    18, stderr 18, taint node 18, unabl 18, unabl to 18, abcd 17, against 17, allocat memory 17, amazon 17, bash 17, be
    made 17, else 17, env variabl 17, go src 17, install cni 17, leak 17, low on 17, made 17, mov 17, no more 17, node
    to 17, node was 17, noth else 17, often 17, rootles podman 17, runtim 17, the task 17, until 17, was low 17, zombi
    17, check for 16, connectivity 16, crun 16, eks node 16, kubernet io 16, node 16, node had 16, on resourc 16, podman
    16, src 16, usr 16, desc 15, fail kubelet 15, kind 15, kubelet error 15, stag 15, the unit 15, validat 15, calico
    -15, caus -15, deni -15, depth -15, has sufficient -15, list -15, runc init -15, shim -15, statu failur -15, too
    -15, v1 -15, code -16, core -16, cpuset -16, dump -16, exec format -16, format -16, format error -16, free -16, gett
    -16, go -16, scop -16, signal -16, can start -17, fail can -17, imag -17, instanc -17, io memory -17, is down -17,
    pod -17, cgroup controller -18, connect -18, cri -18, err container -18, runtim is -18, system -18, vers -18, fil
    -19, is unavailabl -19, messag -19, rancher -19, request -19, systemd -19, thread fail -19, user max -19, user watch
    -19, inod -20, sandbox -20, server -20, spac -20, stopp -20, cluster -21, down -21, fd -21, init -21, nod -21,
    runtim creat -21, eof unknown -22, found -22, max pods -22, watch -22, error -23, proc -23, fail -24, namespac -24,
    disk -25, busy -26, fail operat -26, memory pressur -26, resourc busy -26, unknown -26, container runtim -27, exceed
    -27, not permitt -27, operat not -27, permitt -27, cpu -29, disk pressur -29, pods -29, synchronizat pleg -30,
    operat -31, docker -33, code unavailabl -35, start new -35, insufficient memory -38, pid file -39, docker pid -45,
    file -52, pressur true -52, memory -67
  pod-cidr-misconfigured: >-
    * -115, cidr 238, subnet 175, overlap 156, pool 125, acquir leas 113, pod subnet 113, acquir 106, mask 105, for node
    96, net config 94, pod cidr 94, rang 94, mask size 91, leas 89, cluster ip 84, have net 78, kubenet does 78, to
    acquir 76, the rang 74, kubenet 73, size 71, src 70, not within 68, cidr not 66, cidrnot 66, within 66, within the
    66, the servic 65, no configur 64, node cidr 64, rang of 64, and node 63, flannel network 63, flannel ds 61, exist
    rout 60, kubeadm configurat 60, network overlap 60, rout on 60, ds 59, the network 59, leas node 58, node 57, with
    exist 57, default 56, node wk2 55, wk2 55, network cidr 54, via dev 54, calico 53, given 53, kubeadm 52, specifi in
    52, kube flannel 51, the given 51, apiserver advertis 49, nod 49, pod 49, exist 48, exist or 48, host 48, invalid
    spec 48, on host 48, as occupi 47, mark 47, mark cidr 47, network fail 47, occupi 47, to mark 47, dev 46, error
    register 46, ip 46, must 46, not enabl 46, register network 46, via 46, advertis addres 43, cidr apiserver 43, lose
    43, lose their 43, of pod 43, configur 42, net 42, controller 41, kube 41, ipv4pool 40, rout 40, size of 40, cidr is
    39, cidr pleas 39, overlap with 39, pleas recreat 39, recreat 39, advertis 38, is now 38, network 38, now 38, once
    38, statu is 38, their 38, apis 37, spec pod 36, invalid 35, node worker3 35, startup startup 35, allocat 34, at idx
    34, cidr at 34, from http 34, idx 34, ip rang 34, is invalid 34, k3s start 34, k3s vers 34, offic 34, or miss 34,
    ssh 34, the offic 34, between 33, error requir 33, fail with 33, for k8s 33, informat error 33, ip vers 33, ipv4 pod
    33, k8s node 33, must shar 33, node informat 33, requir ipv4 33, flannel subnet 32, io v1beta1 32, metric 32, of
    cluster 32, shar the 32, startup go 32, the first 32, v1beta1 32, whil dial 32, availabl 31, config this 31,
    controller fail 31, error kubeadm 31, eth0 31, internal server 31, kubeadm init 31, server error 31, addres is 30,
    bits 30, from kubernet 30, network addres 30, cert manager 29, drop 29, ippool 29, length 29, manager webhook 29,
    platform 29, pleas 29, proxy error 29, register 29, sudo 29, sudo kubeadm 29, and kubeadm 28, go invalid 28, is set
    28, k3s 28, not assign 28, vers v1 28, for servic 27, ip ipv4 27, min 27, servic kube 27, wait for 27, worker3 27,
    cluster ips 26, configurat 26, enabl 26, is miss 26, link src 26, must specify 26, network plugin 26, scop link 26,
    no pod 25, not exist 25, specify 25, xxxx 25, dial 24, go 24, kube dns 24, not resolv 24, server cluster 24, str 24,
    valid 24, availabl subsy 23, calico network 23, cluster 23, get http 23, n1 23, node n1 23, shar 23, subsy k8s 23,
    wait 23, chang pod 22, except 22, ips 22, lack 22, loop back 22, most 22, not availabl 22, not chang 22, requir 22,
    subsy 22, than 22, the same 22, bridg fail 21, configurat is 21, dhcp 21, gateway 21, likely 21, miss requir 21,
    namespac name 21, same ip 21, the cluster 21, to node 21, traffic 21, type bridg 21, work 21, 6443 20, allocat ip
    20, already 20, default via 20, eth0 proto 20, from cluster 20, ip is 20, miss 20, only the 20, rang set 20, remain
    20, respons from 20, sandbox plugin 20, smaller 20, v1 k3s1 20, accept 19, apiserver 19, cilium 19, crash loop 19,
    equal 19, equal to 19, informat 19, loop 19, may not 19, or equal 19, than or 19, webhook 19, 443 timeout 18, be
    less 18, cni fail 18, config backend 18, had 18, k3s1 18, network config 18, plugin 18, startup 18, statu 18, back
    off 17, enp0s3 17, manager 17, than the 17, cluster cidr 16, dns 16, error from 16, forbidden node 16, found network
    16, installat 16, k8s 16, may 16, of node 16, provid 16, respons 16, wg0 16, cidr of 15, config doesn 15, contain
    pod 15, doesn contain 15, error get 15, flannel 15, http 443 15, informat from 15, off 15, plugin cni 15, query 15,
    same 15, server kube 15, servic no 15, subnet specifi 15, system is 15, to remov 15, were 15, call -15, canal -15,
    check -15, coredn -15, counter -15, counter is -15, directory -15, error code -15, job restart -15, k0scontroller
    -15, k0scontroller servic -15, kube scheduler -15, max -15, mov -15, no rout -15, node ip -15, resolv host -15,
    restart counter -15, restart job -15, run -15, schedul restart -15, servic schedul -15, worker -15, x86 -15, agent
    -16, availabl in -16, certificat -16, cgroup -16, connect network -16, iptabl -16, is unreachabl -16, scheduler -16,
    stat -16, such -16, system -16, able -17, able to -17, already exist -17, availabl network -17, block -17, block in
    -17, eni -17, enough free -17, error occurr -17, from server -17, increas -17, increas pool -17, init was -17,
    insufficient -17, not able -17, not enough -17, occurr -17, operat -17, pool size -17, preflight -17, satisfy -17,
    satisfy the -17, schedul -17, specifi subnet -17, the specifi -17, to increas -17, to satisfy -17, 443 connect -18,
    api server -18, find -18, interfac -18, job -18, resourc -18, this node -18, total -18, var -18, default rout -19,
    determin -19, disabl -19, error port -19, network is -19, not found -19, open -19, port is -19, port port -19,
    system kube -19, unauthoriz -19, error gett -20, flag -20, gett -20, id -20, kube proxy -20, to start -20, bit -21,
    json -21, rang is -21, rang specifi -21, runn -21, too larg -21, after -22, creat subnet -22, the request -22, us
    -22, label -23, name -23, net rout -23, not support -23, servic -23, unabl -23, unabl to -23, api -24, config spec
    -24, container -24, error invalid -24, etcd -24, invalid node -24, join -24, kube apiserver -24, other -24, spec
    network -24, support -24, the new -24, valu invalid -24, we -24, addres pool -25, found -25, node config -25, spac
    -25, yaml -25, container creat -26, etc -26, install -26, unreachabl -26, calico node -27, ip addres -27, clos -28,
    exit -28, now node -28, of disk -28, port -28, thin -29, thin pool -29, couldn pars -30, no ip -30, node out -30,
    valu couldn -30, and servic -31, in use -31, pars -31, pars subnet -31, couldn -32, warn -32, argument pod -33,
    config with -33, file -33, is too -33, mix -33, mix config -33, not mix -33, with argument -33, argument -34, too
    -34, use -34, command -35, for kubeadm -35, free -35, unknown command -35, connect -36, disk -37, one -37, to
    validat -37, validat cluster -37, validat -38, kubelet -39, cannot configur -40, request -40, subnet env -43, addres
    -46, unknown -46, new -47, cidr invalid -49, cidr addres -50, env -50, creat -51, cannot -53, address -63
  pod-ip-exhausted: >-
    * -117, address 206, allocat 159, ipamd 151, ipam 145, assign 107, exhaust 101, free 99, availabl 96, no availabl
    90, block 86, ipv4 address 86, rang is 77, availabl in 76, address availabl 72, creat on 71, to allocat 71, full 70,
    is full 70, rang 70, the new 66, gets 63, pod gets 63, new 62, in rang 60, ip 60, not allow 60, ip address 58, pool
    58, assign an 57, cmd fail 57, free availabl 57, to container 57, allow 56, instanc 56, add cmd 55, cmd 55, duplicat
    55, no ip 55, per 55, v4 55, ipv4 54, to assign 54, pod 53, addres fail 52, allocat addres 52, addres to 51,
    insufficient 50, container creat 49, due 49, due to 49, no pod 49, limit 47, add 46, creat 46, pods 46, cni fail 45,
    plugin 45, new eks 44, address on 43, availabl ipv4 43, of request 43, past 43, plugin cni 43, pool bridg 43, this
    network 43, coredn 42, ips 42, to request 42, no free 41, availabl address 40, us 40, about 39, detail 38, project
    38, scal 38, cannot allocat 37, container 37, is container 37, network addres 37, for rang 36, in network 36,
    kubelet has 36, rang no 36, go fail 35, addres 34, allocat for 34, becom ready 34, cidr 34, gke 34, node pod 34,
    worker does 34, becom 32, ip addres 31, one node 31, eks 30, network plugin 30, rang set 30, desc network 29, group
    29, over 29, pod cidr 29, sandbox 29, addres for 28, error add 28, cidr is 27, daemon no 27, fail add 27, plugin
    type 27, to delegat 27, able 26, able to 26, eni 26, enough free 26, increas pool 26, not able 26, pool size 26,
    satisfy 26, satisfy the 26, specifi subnet 26, the specifi 26, to satisfy 26, block in 25, pods hang 25, addres no
    24, belong 24, belong to 24, came 24, delegat fail 24, error at 24, error that 24, gone 24, ip in 24, is reserv 24,
    leak 24, start pod 24, the error 24, they 24, unclean 24, usually 24, becaus 23, increas 23, node subnet 23, sandbox
    chang 23, to increas 23, add add 22, addres of 22, aws cni 22, calico fail 22, reserv 22, total 22, type aws 22,
    type calico 22, cni 21, each 21, engin 21, hang 21, hang in 21, long 21, look for 21, storag 21, system coredn 21,
    add error 20, allocat ip 20, aws 20, data stor 20, not enough 20, one 20, pods stay 20, prefix 20, us network 20,
    aks 19, for kube 19, max pods 19, node on 19, over pod 19, subnet 19, add container 18, cni no 18, container to 18,
    enough 18, first 18, node 18, on one 18, stor 18, to network 18, type multu 18, add fail 17, an ip 17, kube system
    17, look 17, most 17, worker 17, acquir 16, attempt 16, attempt to 16, creat fail 16, fail rpc 16, multu 16, no more
    16, size 16, after 15, and re 15, be kill 15, default network 15, error respons 15, flannel fail 15, from daemon 15,
    go error 15, kill and 15, re creat 15, respons 15, respons from 15, type flannel 15, x12 15, x12 over 15, x4 15, x4
    over 15, days -15, has insufficient -15, occupi -15, opt -15, pod coredn -15, port in -15, quota -15, schedul -15,
    taken -15, 6784 -16, address fail -16, age -16, bridg address -16, cluster ip -16, connect connect -16, connect
    refus -16, controller list -16, dial tcp -16, disk is -16, error initializ -16, fail no -16, initializ network -16,
    inod free -16, leas -16, list bridg -16, network cidr -16, network controller -16, path -16, pid -16, rang specifi
    -16, valid ip -16, clos -17, cluster cidr -17, cni0 already -17, dial -17, in container -17, k3s -17, list -17, mask
    -17, pod kube -17, rout -17, warn fail -17, addr -18, assign request -18, box fail -18, bridg addr -18, cannot
    assign -18, cidr not -18, inod -18, ip ip -18, kubeadm -18, requir -18, set bridg -18, cidr for -19, harden -19,
    initializ -19, k8s -19, must be -19, node worker3 -19, open -19, refus -19, sinc the -19, bin -20, get -20, ipv4
    addres -20, thread -20, worker3 -20, configur -21, exit -22, tcp -22, too -22, addres different -23, already has
    -23, different from -23, server -23, default -24, for sandbox -24, kube dns -24, network -24, bridg fail -25, cni0
    -25, must -25, node ip -25, bridg -26, disk -26, free spac -26, availabl network -27, find -28, unabl -28, unabl to
    -28, valid -28, config -29, port -29, to creat -29, type bridg -29, pod network -30, sinc -30, unknown -30,
    different -31, file -32, for node -32, add unauthoriz -33, known -33, net -33, not availabl -33, connect -34, stay
    in -36, already -37, found -37, page -41, page allocat -41, allocat memory -42, unauthoriz -47, cluster -54, memory
    -57
  port-in-use: >-
    * -119, listen 197, bind 184, port 146, in use 135, addres already 101, occupi 97, bind addres 86, use 84, fd 83,
    port is 80, tcp 79, turn 76, already 74, off 74, pid fd 68, addr 64, bind addr 64, pleas 62, 10250 61, port servic
    61, bound 60, pid 58, user 58, listen tcp 56, by another 55, addres in 52, already in 48, applicat 46, 6443 listen
    45, allocat 43, port in 43, didn have 42, free port 42, have free 42, node didn 42, pod port 42, port for 42,
    request pod 42, error fail 41, already allocat 40, bind for 40, didn 40, fail port 40, start 40, the request 40,
    10250 bind 37, are availabl 36, availabl node 36, nod 36, nod are 36, free 35, seem 35, taken 35, tcp 10250 35,
    addres port 34, node 34, minikub 33, rke2 server 33, not availabl 32, traefik 32, 443 31, emerg 31, nginx 31, node
    name 31, tcp 6443 31, to fail 31, 6443 29, another 29, availabl 29, availabl expos 29, daemon port 29, expos 29,
    expos port 29, fail addres 28, box 27, every few 27, few second 27, kubelit 27, listener 27, servic 27, daemon 26,
    debian 26, after start 25, cach 25, command 25, control plan 25, few 25, right after 25, some 25, sync pod 25, 6443
    bind 24, authorizat mod 24, cannot open 24, creat daemon 24, devic creat 24, error whil 24, establish 24, establish
    connect 24, http 443 24, mod 24, mod node 24, restart every 24, start it 24, to open 24, tunnel 24, udp 24, us
    authorizat 24, whil creat 24, authorizat 23, bgp 23, bird 23, control 23, exit statu 23, first start 23, fresh 23,
    haproxy 23, node rbac 23, pod 23, port tcp 23, right 23, the flag 23, to setup 23, to start 23, vxlan devic 23,
    check the 22, daemon error 22, found for 22, incom 22, minikub none 22, port are 22, preempt 22, sett up 22, user
    etcd 22, balancer 21, err listen 21, k3s 21, load balancer 21, pend 21, pleas check 21, setup 21, start node 21,
    subsy k8s 21, sync 21, type 21, us 21, 2379 20, apiserver cp1 20, docker error 20, err 20, etcd not 20, found retry
    20, not sync 20, pod for 20, rbac 20, sandbox not 20, sett 20, v1 20, vxlan 20, bind only 19, component 19, each
    socket 19, every 19, is normally 19, k8s 19, none driver 19, normally permitt 19, of each 19, one usag 19, plan 19,
    protocol network 19, schedul nod 19, subsy daemon 19, usag 19, usag of 19, bring 18, cp 18, driver 18, error respons
    18, fail schedul 18, from daemon 18, network addres 18, respons from 18, sudo 18, to listen 18, agent 17, an agent
    17, an attempt 17, apiserver 17, bash sudo 17, becaus its 17, config var 17, each 17, etcd or 17, fatal error 17,
    holder 17, in way 17, initializat fail 17, itself 17, kubeadm yaml 17, kubernet is 17, made 17, most 17, move 17,
    need this 17, normally 17, often 17, or copy 17, or host 17, or move 17, permitt 17, pod sandbox 17, preflight some
    17, respons 17, retry 17, rke 17, separat 17, servic for 17, some fatal 17, ss 17, start servic 17, subsy 17, to
    another 17, ubuntu 17, unabl 17, unabl to 17, was left 17, was made 17, way 17, will try 17, and serv 16, becom
    availabl 16, bin bash 16, listen and 16, load 16, node minikub 16, node need 16, sandbox 16, serv err 16, stop 16,
    to becom 16, vers v1 16, after 15, creat listener 15, error occurr 15, etcd server 15, github 15, github com 15,
    guest 15, initializat 15, kube apiserver 15, occurr 15, same 15, serv 15, the same 15, to guest 15, try again 15,
    advertis client -15, already exist -15, apiserver exit -15, container name -15, crio -15, crio crio -15, crio servic
    -15, crio sock -15, flag provid -15, forward -15, init pod -15, init was -15, miss -15, not defin -15, peer -15,
    peer urls -15, provid but -15, request -15, run crio -15, socat not -15, the container -15, total -15, unix socket
    -15, var run -15, bpf -16, bridg network -16, calico -16, calico node -16, conf -16, conf etc -16, creat default
    -16, default bridg -16, defin -16, error creat -16, gateway -16, kernel or -16, newer -16, or newer -16, provid -16,
    server http -16, token redact -16, docker -17, refus -17, to allocat -17, urls -17, v2 -17, 2380 -18, bridg -18,
    exist -18, join -18, network cidr -18, protocol -18, endpoint -19, instanc -19, kubelet -19, pod network -19, token
    -19, warn -19, code -20, http 6443 -20, network fail -20, stopp -20, and runc -21, both -21, crun -21, endpoint fail
    -21, felix -21, runtim -21, to container -21, try to -21, availabl etc -22, error file -22, fail to -22, file
    availabl -22, process -22, redact -22, to restart -22, addres family -23, by container -23, by protocol -23, default
    -23, dir -23, empty -23, etc kubernet -23, etcd var -23, family -23, family not -23, flannel to -23, health -23,
    interfac flannel -23, kernel -23, lib etcd -23, name -23, not empty -23, support by -23, to set -23, advertis -24,
    cannot use -24, lib -24, the bind -24, worker2 -24, addres is -25, by host -25, error ip -25, ip addres -25, port
    port -25, use as -25, var lib -25, cidr -26, go -26, not support -26, var -26, addres for -27, cri -27, etc -27,
    etcd -27, support -27, updat -27, flannel -28, stat -28, set -29, api server -30, interfac -30, runc -30, unix -30,
    the api -31, network -32, sock -32, container -35, file -35, is reserv -35, reserv -35, name is -36, etcd is -38, ip
    -38, api -40, cannot -45, wrong -46, assign -58, assign request -58, bind cannot -58, cannot assign -58, request
    addres -58
  proxy-misconfigured: >-
    * -111, proxy 267, proxyconnect 181, forbidden 166, squid 157, socks5 141, tunnel 125, proxyconnect tcp 120, http
    proxy 119, gateway 105, http 103, 3128 102, connect tunnel 102, no proxy 102, proxy http 102, bad gateway 98, tcp
    dial 94, io v2 74, invalid character 69, connect 67, corporat 66, 1080 64, coredn 64, proxy exampl 62, uses proxy
    62, dialer 61, 2379 invalid 60, through 58, uses 58, get http 57, eof 55, sock connect 53, time 52, character 51,
    health of 51, member on 51, on http 51, post http 50, system coredn 50, the health 50, the server 50, msg fail 49,
    of member 49, post 48, 6443 api 47, k3s servic 47, authenticat requir 46, curl 46, ssl 46, health 45, check the 44,
    to pull 44, connect handshak 43, dial fail 43, do connect 43, error whil 43, handshak respons 43, http forbidden 43,
    respons http 43, your 43, 3128 connect 42, env 42, err post 42, htp 42, informat get 42, tcp 3128 42, head 41, schem
    41, company 40, curl connect 40, includ the 40, minikub ip 40, pull imag 40, tcp 40, os linux 39, the host 39, 6443
    vers 38, addres http 38, fail rpc 38, imag docker 38, invalid proxy 38, kind v0 38, not includ 38, proxy addres 38,
    v2 invalid 38, 2379 37, 443 apis 37, apis crd 37, clusterinformation default 37, connect to 37, includ 37, kind
    control 37, org v1 37, v1 clusterinformation 37, bad 36, paus dial 36, to 2379 36, authenticat 35, exampl com 35,
    sock 35, v1 nod 35, 2379 err 34, 6443 34, configurat 34, environment 34, error the 34, node with 34, docker io 33,
    system k3s 33, auth 32, pod coredn 32, request url 32, svc 32, behind proxy 31, requir 31, and servic 30, generat
    30, ok 30, pod and 30, via 30, w1 30, daemon get 29, desc fail 29, msg 29, respons 29, to check 29, acces 28, apis
    28, error exit 28, kubelet docker 28, rancher in 28, sandbox for 28, sandbox plugin 28, the control 28, util 28,
    calico fail 27, curl could 27, html 27, kind 27, level 27, the request 27, to kubernet 27, type calico 27, acces
    deni 26, api v1 26, clusterinformation 26, control plan 26, crd projectcalico 26, error msg 26, establish 26, etc
    systemd 26, in docker 26, io library 26, itself 26, latest 26, latest fail 26, level error 26, library 26, master
    26, network 26, of valu 26, plan 26, projectcalico 26, projectcalico org 26, systemd system 26, unsupport 26, can
    pull 25, crd 25, desc 25, docker engin 25, invalid 25, kubernet 25, mutat 25, registry docker 25, behind 24, cert
    manager 24, cluster 24, creat etc 24, etcdctl 24, exampl 24, io post 24, linux 24, manager webhook 24, releas core
    24, servic 24, adjust 23, adjust your 23, imag on 23, intend adjust 23, ip 23, ip 6443 23, k3d 23, kubernet kubeadm
    23, linux releas 23, not intend 23, not resolv 23, proxy server 23, proxy setting 23, setting 23, unabl 23, unabl to
    23, your proxy 23, 10250 22, 10250 container 22, admin 22, admin conf 22, attempt to 22, cluster informat 22,
    container logs 22, engin 22, error gett 22, etc 22, gett cluster 22, http 443 22, imag fail 22, kubernet admin 22,
    logs kube 22, proxy corp 22, schem http 22, server get 22, addr conn 21, api client 21, apiclient 21, apiclient
    creat 21, appear 21, becom ready 21, beginn 21, beginn of 21, character look 21, client wait 21, conn creat 21,
    control 21, creat api 21, creat transport 21, err connect 21, for beginn 21, for node 21, found network 21, grpc
    addr 21, http k8s 21, http uses 21, httpproxy 21, httpproxy connect 21, intend 21, ip found 21, logs 21, look for
    21, plan to 21, report healthy 21, start wait 21, this may 21, to cluster 21, transport fail 21, warn httpproxy 21,
    add error 20, conn 20, io 20, kubeadm join 20, lead 20, lead to 20, look 20, malfunctional 20, malfunctional cluster
    20, may lead 20, on host 20, quay 20, quay io 20, report 20, request head 20, svc cluster 20, system calico 20, to
    malfunctional 20, transport error 20, v0 20, v2 paus 20, 8080 19, cent 19, cent os 19, chart 19, cluster local 19,
    configurat error 19, container creat 19, coredn coredn 19, default servic 19, deni 19, gett 19, http kubernet 19, io
    rancher 19, node go 19, org 19, reach the 19, repo 19, respons error 19, retriev 19, server 19, set in 19, setup 19,
    terminat 19, v2 19, vms 19, w1 not 19, apiserver v1 18, connect error 18, desc transport 18, error desc 18, exit
    statu 18, from server 18, handshak 18, id 18, informat 18, node node 18, resolv 18, task kubernet 18, transport 18,
    error code 17, for pod 17, get 17, go error 17, goes 17, healthy 17, http 9345 17, inherit 17, kubelet node 17, lack
    17, lack the 17, misconfigur 17, option 17, own 17, servic network 17, set the 17, shell 17, the one 17, to becom
    17, unles 17, and kubeadm 16, attempt 16, becom 16, calico v3 16, check 16, cni configurat 16, empty 16, err 16, go
    unabl 16, guest 16, minikub 16, network servic 16, os 16, port after 16, redact 16, referenc docker 16, the minikub
    16, the pod 16, to connect 16, to guest 16, calico kube 15, cni plugin 15, config found 15, config load 15, do
    request 15, error cni 15, etc kubernet 15, ex 15, fail no 15, http 6443 15, imag get 15, initializ fail 15, join to
    15, load cni 15, load fail 15, net cni 15, network config 15, not initializ 15, pars error 15, system 15, the runtim
    15, timeout 15, with url 15, bin -15, error dial -15, has expir -15, http server -15, hub -15, internal -15, io
    calico -15, is enabl -15, k8s -15, miss -15, modify -15, not found -15, open -15, read connect -15, resourc -15,
    successfully -15, to configur -15, updat -15, after -16, amd64 -16, authority -16, basic -16, by unknown -16,
    certificat sign -16, configur -16, forbidden user -16, init -16, io v1 -16, is unreachabl -16, namespac -16, no rout
    -16, only http -16, rout to -16, second -16, sign by -16, skipp -16, to list -16, unix -16, unknown authority -16,
    whil try -16, already -17, body -17, ca -17, connect tim -17, imag pull -17, log -17, peer -17, port -17, pull back
    -17, rancher -17, reset -17, system bootstrap -17, to host -17, use -17, 10250 connect -18, bridg -18, cancel -18,
    cancel whil -18, code -18, for connect -18, informat connect -18, is unauthoriz -18, k3s vers -18, reconnect -18,
    request cancel -18, sign -18, tcp 10250 -18, token -18, unauthoriz unauthoriz -18, v2 net -18, whil wait -18, you
    may -18, credential -19, endpoint -19, fail -19, fail err -19, http index -19, index -19, index docker -19, iptabl
    -19, read -19, start -19, to http -19, web -19, 6443 v1 -20, bus -20, crt -20, crt forbidden -20, err rpc -20, k3s
    serv -20, kubelet crt -20, proxier -20, sandbox imag -20, serv -20, serv kubelet -20, to bus -20, api dial -21, both
    -21, certificat is -21, connect is -21, connect no -21, datadir -21, directori -21, http localhost -21, is valid
    -21, no such -21, repository -21, such -21, try to -21, v1 k3s -21, valid for -21, connect fail -22, context -22,
    context deadlin -22, error tls -22, fail to -22, find -22, remot error -22, server http -22, tcp 443 -22, 443
    connect -23, bootstrap cannot -23, container -23, containerd -23, dial dial -23, driver -23, v2 rancher -23, cni
    -24, deadlin -24, deadlin exceed -24, expir -24, host -24, minikub container -24, to proxy -24, enabl -25, http
    request -25, imag rancher -25, statu -25, unreachabl -25, dial -26, info -26, malform -26, rke2 -26, user -26, to
    get -27, cluster not -28, error pars -28, net http -28, rout -28, statu bad -28, tim -28, tim out -28, worker -28,
    bootstrap -29, name -29, new -29, request -29, valid -29, client -30, error runn -30, file -30, net -30, path -30,
    runn proxy -30, connect refus -31, runn -31, support -31, error -32, exceed -32, remot -32, cannot -33, exist -33,
    ping -33, sandbox -33, v1 -33, dial tcp -34, tls -34, 6443 connect -35, system kube -36, refus -37, tcp 6443 -37,
    unauthoriz -37, etcd -43, kube -46, proxy error -47, x509 certificat -48, respons body -52, x509 -52, manifest dial
    -53, certificat -62, http respons -62, is forbidden -86, kube proxy -100
  registry-auth-failed: >-
    * -118, pull 146, scop 115, basic 114, pull secret 109, corp 108, credential 108, login 96, oauth 96, oauth token
    96, authenticat 93, unauthoriz 93, docker login 91, auth 89, insufficient 88, pull acces 86, repository 84, imag
    pull 77, to retriev 77, anonymou 76, gett credential 73, secret 72, retriev 65, ecr 62, lan 62, statu from 62,
    unexpect statu 62, token 60, deni 58, k8s kube 58, head 56, authenticat requir 55, token invalid 55, from head 54,
    head request 54, init imag 53, authoriz fail 52, basic auth 52, to authoriz 52, token unexpect 52, to fetch 50,
    acces 49, gett 49, password 49, web pull 48, desktop 47, invalid usernam 47, docker 46, incorrect 45, statu 45, hub
    corp 44, statu unauthoriz 43, unexpect 43, fetch 42, harbor 42, authoriz 41, credential from 41, exec credential 41,
    fail gett 41, from external 41, plugin ecr 41, provider error 41, provider plugin 41, referenc hub 41, core 40, err
    40, error exec 40, v1 40, forbidden 39, resolv referenc 39, authorizat 38, for sha256 38, int 38, nod 38, to http
    38, web 38, date 37, pull from 37, to date 37, rancher 36, request to 36, desc error 35, ecr credential 35, for imag
    35, usernam 35, auth credential 34, imag harbor 34, no basic 34, to resolv 34, unhealthy 34, v2 34, amazonaw 33,
    amazonaw com 33, dkr 33, dkr ecr 33, exit statu 33, fetch oauth 33, with statu 33, aws node 32, exec docker 32,
    external registry 32, istio 32, registry credential 32, act 31, bad 31, creat failur 31, hub 31, node creat 31, the
    kubernet 31, your 31, com rancher 30, exist or 30, nod in 30, manager 29, referenc 29, executabl file 28, file not
    28, imag is 28, in path 28, rancher v2 28, v0 28, ap 27, expir 27, external 27, kubernet cluster 27, unauthoriz
    unauthoriz 27, http dkr 26, k3s1 26, kubernet 26, kubernet io 26, some 26, system calico 26, v1 k3s1 26, error gett
    25, eu west 25, install traefik 25, is expir 25, k3s nod 25, may not 25, pull back 25, v2 eks 25, and try 24,
    attempt to 24, exec 24, init 24, manifest 24, runtim 24, security 24, sha256 24, attempt 23, daemon get 23, dev 23,
    failur 23, kube vip 23, manifest v0 23, or token 23, resolv 23, the imag 23, the provid 23, traefik 23, vip 23, imag
    22, account 21, helm install 21, infra 21, warn fail 21, containerd and 20, error imag 20, exact 20, exampl k8s 20,
    hyperkub v1 20, its own 20, own 20, rancher hyperkub 20, rancher1 20, refus the 20, rke vers 20, runtim does 20, the
    runtim 20, to acces 20, try again 20, v1 rancher1 20, again 19, apiserver v1 19, code unknown 19, config imag 19,
    has expir 19, not exist 19, refus 19, registry pull 19, unknown desc 19, calico node 18, for host 18, hyperkub 18,
    install 18, kube 18, path 18, plugin 18, want 18, web fail 18, eu 17, get runtim 17, helm 17, rke2 server 17, rke2r1
    get 17, runtim v1 17, server servic 17, skipp fail 17, warn 17, wrong 17, kubelet unabl 16, namespac 16, statu code
    16, sys 16, go 15, http harbor 15, rke2 runtim 15, rke2r1 15, runtim imag 15, v1 fail 15, v1 rke2r1 15, coredn -15,
    cri -15, dial -15, dial tcp -15, docker io -15, exit code -15, internal -15, local -15, pod sandbox -15, rancher
    mirror -15, receiv -15, runc -15, signatur -15, to authenticat -15, unit -15, after -16, code not -16, connect to
    -16, do request -16, found desc -16, gcr -16, gcr io -16, may requir -16, multu -16, or may -16, paus manifest -16,
    quay -16, quay io -16, repository does -16, request -16, request head -16, tag -16, you -16, authenticat fail -17,
    cannot -17, cluster secret -17, credential exec -17, exec executabl -17, info -17, is requir -17, v2 k8s -17, v3
    error -17, with exit -17, kube router -18, over fail -18, pull sandbox -18, router -18, base -19, credential
    provider -19, many -19, many request -19, not found -19, too many -19, v2 base -19, acces to -20, is deni -20, off
    pull -20, valid -20, artifact -21, aws -21, io -21, io kube -21, over -21, provider -21, registry acces -21, start
    -21, to get -21, user -21, creat pod -22, etc -22, imag registry -22, log -22, retriev docker -22, container -23,
    coredn v1 -23, read -23, tcp -23, and unpack -24, com eks -24, coredn manifest -24, no credential -24, pull and -24,
    too -24, unknown -24, box -25, configurat -25, desc fail -25, pod sand -25, sand -25, sand box -25, tls -25, resourc
    -26, type -26, unpack -26, unpack imag -26, weav -26, weav net -26, x509 -26, x509 certificat -26, found -27, net
    -27, requir docker -27, unauthoriz operat -27, registry exampl -29, connect -30, output error -30, provid credential
    -30, output -31, v1 output -31, v3 -31, fail to -32, pull rate -32, paus -33, servic unavailabl -33, to creat -33,
    unavailabl -33, get -34, get sandbox -34, paus fail -34, pod -34, servic -34, certificat -36, k8s coredn -37, operat
    -37, pull fail -37, never -39, proxy -40, pull imag -40, file -43, sandbox -43, rate -44, imag hub -45, coredn
    coredn -47, daemon pull -50, sandbox imag -52
  registry-rate-limited: >-
    * -124, many request 142, rate 140, toomanyrequest 125, pull 106, pull rate 90, request 82, limit 79, rate limit 75,
    statu code 56, docker io 55, many 55, too many 55, retry after 54, weav 53, weav net 53, after 52, imag pull 51, io
    51, retry 51, too 51, exceed 49, public 49, back 46, code 46, manifest v3 45, minut 45, v2 rancher 45, hour 44,
    docker 43, reach 43, code http 42, net 42, behind 41, nat 41, have reach 40, reach your 40, you have 40, per 38,
    registry 38, v3 38, com 37, addres 36, manifest 36, one 36, respons 35, unexpect statu 35, toomanyrequest you 34, v0
    34, err imag 33, error fail 33, you 32, imag docker 31, receiv 30, your 30, back off 29, off 29, runn 29, sourc 29,
    cach 28, k3s2 28, ns 28, through 28, unauthenticat 28, unauthenticat pull 28, v1 k3s2 28, your unauthenticat 28,
    kubernet kube 27, login 27, nod 27, rke2 canal 27, statu 27, unexpect 27, canal 26, ecr 26, eks 26, harden 26,
    manifest sha256 26, v0 fail 26, err 25, addres no 24, came 24, coredn fail 24, header 24, later 24, nat addres 24,
    operator 24, rke2 24, six 24, googleapi 23, googleapi com 23, infra 23, project 23, pull back 23, pull imag 23,
    recover 23, registry docker 23, init err 22, pre stat 22, prepar 22, prepar runn 22, proxy v1 22, retry error 22,
    servic kubelet 22, v1 22, allow 21, aws 21, first 21, quota exceed 21, runn pre 21, stat 21, talo 21, talo servic
    21, the first 21, allowanc 20, back after 20, calico cni 20, flannel 20, flannel v0 20, imag kindest 20, kindest 20,
    kindest node 20, node v1 20, quota 20, to pull 20, copy 19, copy http 19, count 19, fail open 19, ma 19, mirror 19,
    seeker 19, seeker fail 19, the registry 19, to copy 19, cni v3 18, command output 18, imag gcr 18, imag ghcr 18, io
    siderolab 18, kubelet v1 18, log 18, metric 18, rais 18, siderolab 18, siderolab kubelet 18, some 18, acme 17,
    cluster fail 17, command docker 17, other 17, shar 17, fetch 16, http reader 16, output error 16, rancher 16, reader
    16, reader seeker 16, registri 16, coredn manifest 15, creat cluster 15, csi 15, csi node 15, egres 15, exceed the
    15, identity 15, is over 15, limit of 15, over the 15, pre 15, second 15, servic 15, to registry 15, window 15, with
    error 15, authoriz -15, authoriz fail -15, corp exampl -15, deni -15, dial -15, dial tcp -15, docker login -15,
    forbidden -15, hub corp -15, k8s io -15, node -15, registry k8s -15, to authoriz -15, to fetch -15, token unexpect
    -15, calico node -16, cilium cilium -16, cilium v1 -16, fil -16, head http -16, imag reg -16, io cilium -16, manager
    -16, name -16, open fil -16, to http -16, and unpack -17, container -17, corp -17, pull and -17, harbor -18, do
    request -19, many open -19, to resolv -19, acces -20, exampl -20, init imag -20, cilium -21, start -21, pull fail
    -22, pull secret -22, secret -22, token -22, proxy -23, repository -23, expir -24, not found -24, resolv -24, unpack
    imag -24, imag quay -25, unpack -25, found -28, lan -28, tcp -29, colon -31, connection -31, connect -32, kube -33,
    unauthoriz -33, get http -35, node v3 -36, head -37, k8s -37
  registry-tls-untrusted: >-
    * -134, v2 124, registr 119, 5000 109, insecur 108, 5000 v2 105, v2 x509 101, http 100, harbor 97, pull 83, cert 81,
    respons to 76, head http 75, http respons 74, to http 72, x509 certificat 72, crt no 68, ca 67, for key 66, only 66,
    crt 63, by unknown 62, only http 61, client cert 60, local 58, registry 58, tls 58, respons 57, certificat 55,
    manifest tls 55, manifest x509 55, containerd cert 53, etc containerd 53, imag 5000 52, exampl 51, ca crt 49, imag
    from 49, registry pull 49, verify certificat 49, get imag 47, x509 47, imag pull 46, lan 46, docker cert 45, unknown
    authority 45, untrust 45, certificat sign 44, com 44, get 44, lan rancher 44, miss 44, yml 44, all 43, open etc 43,
    rancher mirror 42, client certificat 41, exampl v2 41, http hub 41, ops 41, request head 41, kube 40, etc 39, kube
    proxy 39, etc docker 38, client 37, do request 37, port 37, coredn 36, corp 36, imag 36, master 36, http 5000 35,
    path 35, record 35, err imag 34, endpoint 33, file or 33, get http 33, or directory 33, ssl 33, verify 33, dockerhub
    32, hub corp 32, imag reg 32, kubesphereio 32, sign 32, such file 32, 443 connect 31, authority 31, end 31, hub 31,
    off pull 31, offic 31, return code 31, the offic 31, v2 http 31, cert etc 30, connect connect 30, error err 30, init
    30, mirror 30, head 29, key 29, registry exampl 29, return 29, system local 29, system metric 29, to verify 29, work
    29, back off 28, rke2 v1 28, com fail 27, container 27, file open 27, intermediat 27, off 27, proxy 27, registry
    http 27, tlsconfig 27, back 26, connect refus 26, etcd manifest 26, open 26, ping 26, plan master 26, reg 26, root
    26, use 26, directory 25, home 25, refus 25, runtim 25, system coredn 25, v1 rke2r1 25, web manifest 25, corp exampl
    24, endpoint fail 24, etc ssl 24, exampl ca 24, in certificat 24, inet 24, load ca 24, master v1 24, metric 24,
    metric server 24, system 24, tls fail 24, calico cni 23, cn 23, cni v3 23, container imag 23, googleapi 23,
    googleapi com 23, handshak 23, number 23, routin 23, sh 23, storag googleapi 23, tls handshak 23, acces etc 22,
    another 22, base 22, cas 22, container creat 22, containerd 22, ctr fail 22, for another 22, has none 22, http kind
    22, inspect 22, it start 22, name the 22, only when 22, plain 22, privat 22, read the 22, rke2r1 22, speak 22, they
    are 22, to read 22, told 22, unles 22, us 22, v0 22, v2 base 22, wrong 22, 8443 21, error fail 21, exit due 21, from
    insid 21, gave 21, gave http 21, http client 21, http server 21, insid 21, insid the 21, io from 21, kubekey 21,
    local path 21, node 21, node3 21, not trust 21, path provisioner 21, rke2 21, server gave 21, the host 21, they 21,
    trust 21, x5 21, 5000 web 20, artifact 20, com v2 20, cst 20, err 20, exampl 5000 20, expir or 20, has expir 20,
    runtim does 20, the runtim 20, age vers 19, behind proxy 19, cannot acces 19, certificat chain 19, certificat in 19,
    chain 19, control plan 19, exit 19, exit with 19, from imag 19, ls cannot 19, name statu 19, namespac name 19,
    proces 19, pull fail 19, ready control 19, remot 19, rol 19, rol age 19, sign certificat 19, statu rol 19, the
    registry 19, with statu 19, an unknown 18, app 18, argument 18, attempt fail 18, bash env 18, behind 18, cannot 18,
    com app 18, crictl pull 18, daemon invalid 18, env path 18, http docker 18, imag servic 18, installer 18, is after
    18, length 18, none 18, path crictl 18, path path 18, servic fail 18, storag 18, support only 18, the daemon 18, to
    get 18, acces redhat 17, agent servic 17, coredn coredn 17, ctr 17, err rpc 17, file 17, first 17, first record 17,
    like tls 17, provisioner 17, proxy v1 17, rancher system 17, read 17, record does 17, redhat 17, redhat com 17,
    system agent 17, tls first 17, v2 dial 17, add 16, crictl 16, desc fail 16, fail with 16, flannel v0 16, http harbor
    16, imag rancher 16, insecur registri 16, kubeadm init 16, pull imag 16, self 16, self sign 16, cilium 15, control
    15, cst messag 15, flannel 15, googl 15, googl container 15, ingres 15, manifest 15, messag 15, acces deni -15, code
    not -15, connect to -15, crash -15, error -15, for pod -15, found desc -15, match -15, referenc hub -15, token -15,
    validat fail -15, 2379 -16, ca hash -16, eof -16, failur load -16, pem no -16, rke2 server -16, server servic -16,
    server x509 -16, weav -16, weav net -16, after millisecond -17, authority certificat -17, connect tim -17, curl
    connect -17, forbidden -17, helm -17, incompatibl -17, latest -17, mani -17, millisecond -17, out after -17, tim out
    -17, to start -17, usag -17, 6444 -18, 6444 cacert -18, auth credential -18, basic auth -18, hash -18, http 6444
    -18, manifest no -18, no basic -18, paus fail -18, statu -18, tim -18, config imag -19, exampl k8s -19, pem -19,
    specifi -19, usr -19, auth -20, deni -20, exampl on -20, http rancher -20, k8s kube -20, permission -20, default
    -21, fail -21, json -21, manifest v1 -21, may -21, nod -21, 6443 cacert -22, log -22, sandbox -22, v2 rancher -22,
    bad -23, from head -23, head request -23, pod -23, kubelet -24, kubernet pki -24, pki ca -24, repository -24,
    request to -24, statu from -24, verify client -24, 443 timeout -25, blob -25, containerd v1 -25, http containerd
    -25, pki -25, net -26, node v3 -26, unauthoriz -26, unexpect statu -26, basic -27, connect -27, invalid -27, vers v1
    -27, error imag -28, imag hub -28, such host -28, the server -28, config -29, file etc -29, not found -29, manifest
    dial -30, found -31, exampl web -32, k3s vers -32, unexpect -32, http proxy -33, internal -33, api -34, etc kubernet
    -36, 6443 api -37, paus -37, timeout -37, dial -38, dial tcp -38, k8s -38, credential -39, lookup -39, registry
    docker -39, tcp lookup -39, docker io -43, host -43, server -43, kubernet -45, tcp -48, cacert -59, k3s -59, io v2
    -62, http 6443 -63, 6443 -65, io -69
  registry-unreachable: >-
    * -123, download 167, unexpect 138, 443 119, registry 115, cancel 112, internet 112, http 100, pull 93, do request
    90, exceed desc 89, gcr io 85, code deadlin 83, progres 82, gcr 79, offlin 74, imag rancher 73, text 73, eof 72,
    exampl on 72, html 72, io 72, reset 70, sha256 not 70, for sha256 69, http gcr 68, servic unavailabl 68, air gap 65,
    gap 65, air 64, unreachabl 64, hub 62, exampl v2 61, http hub 61, request head 61, pull imag 60, etcd fail 59, v2
    net 58, imag 55, internal 55, tcp 443 54, v2 dial 54, copy 53, to copy 53, becaus 52, becaus of 52, handshak timeout
    52, net http 52, unavailabl 51, airgap 50, internal server 49, exceed 48, your 48, hub corp 47, io kube 47, tcp 47,
    cancel whil 46, container 46, for connect 46, head http 46, k8s io 46, privat 46, product 46, request 46, sha256 46,
    whil wait 46, deadlin exceed 45, server error 44, short 44, byt but 43, from insid 43, insid 43, insid the 43, io
    from 43, connect to 42, dl 42, dl k8s 42, init err 42, io v1 42, client timeout 41, error pars 41, respons body 41,
    such host 41, tim 41, tim out 41, blob 40, body 40, depend 40, depend on 40, fail 40, fail error 40, registry
    endpoint 40, sandbox rpc 40, unpack imag 40, get url 39, http k8s 39, http request 39, output 39, receiv 39, request
    cancel 39, 443 read 38, fail after 38, init 38, registry k8s 38, connect 37, preflight 37, pull docker 37, read tcp
    37, cloudflar 36, cloudflar docker 36, com 36, com registry 36, connect client 36, days 36, days ago 36, docker 36,
    fail retry 36, get http 36, http product 36, product cloudflar 36, registry v2 36, retri 36, retri left 36, unpack
    36, v2 docker 36, kubernet 35, more 35, no more 35, coreo 34, etcd v3 34, you may 34, ago 33, left 33, network 33,
    repositori 33, pars http 32, ping 32, releas stabl 32, stabl txt 32, storag 32, two 32, client 31, deadlin 31,
    expect 31, io etcd 31, media 31, media type 31, system coredn 31, url http 31, wait 31, attempt 30, configurat get
    30, pkg dev 30, txt 30, and unpack 29, behind proxy 29, blob sha256 29, by peer 29, data 29, docker imag 29,
    googleapi 29, googleapi com 29, got 29, imag configurat 29, might take 29, minikub container 29, minut or 29, of
    valu 29, open fail 29, pkg 29, pull and 29, request get 29, reset by 29, take minut 29, the minikub 29, this might
    29, 443 connect 28, beginn 28, beginn of 28, byt 28, character look 28, for beginn 28, getsockopt 28, getsockopt
    connect 28, http index 28, index docker 28, invalid character 28, look for 28, provisioner 28, rout 28, type 28, can
    pull 27, handshak 27, kube proxy 27, new 27, quay 27, quay io 27, releas 27, tool 27, you 27, 443 timeout 26,
    container is 26, desc error 26, error respons 26, from daemon 26, hav 26, imag rpc 26, url 26, v0 26, calico 25,
    container on 25, data verify 25, etcd plan 25, io rancher 25, k8s 25, manifest dial 25, may need 25, net 25, sts 25,
    timeout 25, to configur 25, unexpect eof 25, up etcd 25, v2 blob 25, valu 25, docker com 24, imag k8s 24, k8s gcr
    24, kubelet fail 24, nc 24, nc connect 24, proxy v1 24, refus 24, to registry 24, vpc 24, and docker 23, answer 23,
    aws node 23, behind 23, br up 23, china 23, down or 23, eu 23, fata 23, gets 23, k3s io 23, know 23, mainland 23,
    may 23, not know 23, ops 23, peer 23, subnet 23, take 23, to br 23, usual 23, com 5000 22, corp exampl 22, docker io
    22, error pull 22, io sha256 22, is down 22, operat 22, runtim does 22, the network 22, the registry 22, block 21,
    character 21, cilium cilium 21, cilium v1 21, configurat 21, connect reset 21, context 21, context cancel 21, desc
    21, ec2 21, fail kubelet 21, http reg 21, imag quay 21, io cilium 21, need 21, need to 21, pod coredn 21, respons
    from 21, task 21, us 21, exec 20, github 20, github com 20, head 20, index 20, init imag 20, look 20, mani 20, might
    20, minikub 20, stabl 20, v3 for 20, wait for 20, endpoint http 19, error error 19, node is 19, now 19, pull runtim
    19, read 19, the node 19, to pull 19, var log 19, amd64 v1 18, box fail 18, br 18, coreo flannel 18, ds 18, execut
    phas 18, flannel ds 18, if you 18, io coreo 18, kube flannel 18, metric server 18, outbound 18, phas 18, port tcp
    18, privat network 18, referenc docker 18, referenc registry 18, tabl 18, the runtim 18, to creat 18, v1 output 18,
    whil try 18, aks 17, be reach 17, container registry 17, err imag 17, error code 17, kube scheduler 17, ping
    container 17, retry 17, rpc 17, rpc error 17, scheduler 17, to ping 17, aws 16, beta pleas 16, clean 16, container
    start 16, coreo etcd 16, creat pod 16, desc context 16, dm 16, docker container 16, external 16, ghcr 16, ghcr io
    16, in beta 16, k3s vers 16, lan rancher 16, microsoft 16, mirror paus 16, output error 16, ping dial 16, to connect
    16, v1 ping 16, v5 16, want to 16, warn 16, xfs 16, xfs dm 16, calico cni 15, couldn initializ 15, dial tcp 15,
    filesystem 15, for product 15, from imag 15, http dl 15, io releas 15, kubeadm config 15, kubeadm is 15, kubeadm
    warn 15, mount 15, not use 15, phas wait 15, plan couldn 15, pleas do 15, product cluster 15, start docker 15, start
    fail 15, the imag 15, use it 15, v1 on 15, want 15, warn kubeadm 15, 6444 -15, call -15, com v2 -15, control -15,
    control plan -15, coredn v1 -15, credential -15, health -15, http 6444 -15, informat -15, key -15, master -15, never
    -15, out wait -15, retriev -15, servic fail -15, support -15, the control -15, to verify -15, token -15, v2 x509
    -15, amd64 -16, app fail -16, connect connect -16, etcd error -16, ex -16, exampl k8s -16, exit -16, forward -16,
    http harbor -16, imag pull -16, iptabl -16, kube controller -16, longer -16, node v3 -16, panic -16, pars error -16,
    ready -16, registry pull -16, try -16, agent fail -17, all -17, artifact -17, bus -17, container imag -17, error err
    -17, header -17, io library -17, kubeadm -17, kubeadm k8s -17, library -17, linux -17, receiv whil -17, rke vers
    -17, sandbox imag -17, set -17, start -17, start container -17, stor -17, v1 namespac -17, web fail -17, whil
    download -17, authenticat requir -18, cni v3 -18, connect refus -18, container init -18, exampl 3128 -18, exceed
    client -18, fetch file -18, file url -18, found in -18, hyperkub -18, imag gcr -18, lib -18, list -18, port -18,
    pull rate -18, pull secret -18, signatur -18, statu not -18, timeout net -18, txt statu -18, var lib -18, api v1
    -19, etc systemd -19, http localhost -19, http registry -19, io v2 -19, off pull -19, over fail -19, pod kube -19,
    public -19, system k3s -19, systemd system -19, yml -19, 6443 api -20, controller manager -20, establish -20, googl
    -20, googl container -20, kind v0 -20, only http -20, pod -20, proxy corp -20, rancher paus -20, restor -20, runn
    -20, secret -20, timeout dial -20, to restor -20, app -21, error from -21, invalid -21, namespac kube -21, proxy
    http -21, proxyconnect -21, proxyconnect tcp -21, remot -21, retry after -21, run -21, systemd -21, code http -22,
    config imag -22, default -22, err rpc -22, find -22, from head -22, from runtim -22, head request -22, http 6443
    -22, kind -22, localhost -22, only -22, paus fail -22, runtim servic -22, unexpect statu -22, v2 paus -22, acces
    -23, connect tim -23, coredn manifest -23, latest -23, rate -23, svc -23, amd64 error -24, controller -24, exist
    -24, for pod -24, http 2379 -24, limit -24, match -24, authority -25, by unknown -25, creat -25, io try -25, load
    -25, runtim -25, sign by -25, unknown authority -25, addres http -26, certificat sign -26, config -26, coredn coredn
    -26, env -26, fail to -26, fail with -26, invalid proxy -26, json -26, k3s servic -26, k8s kube -26, manager -26,
    proxy addres -26, sign -26, v1 not -26, v2 invalid -26, ip -27, kube apiserver -27, request to -27, 2379 -28,
    cluster -28, code -28, container paus -28, deni -28, paus amd64 -28, paus manifest -28, tls -28, to fetch -28, 443
    api -29, again -29, ca -29, paus error -29, referenc hub -29, toomanyrequest -29, try again -29, exampl -30, failur
    -30, registry docker -30, respons to -30, system -30, containerd -31, exampl com -31, name -31, namespac -31, system
    fail -31, error exit -32, grep -32, imag registry -32, plugin -33, statu from -33, agent -34, api dial -34, manifest
    sha256 -34, many -34, many request -34, too many -34, over -35, statu code -35, v2 rancher -35, 3128 -37, found -37,
    not found -37, on read -37, read udp -37, http 443 -38, unauthoriz -38, apiserver -39, file -39, sourc -39,
    successfully -39, code not -40, found desc -40, x509 certificat -41, etc -42, exit statu -42, addres -43, udp -43,
    x509 -43, authenticat -44, 6443 -45, http proxy -45, too -47, error -49, fail rpc -49, certificat -52, forbidden
    -52, fail pull -53, io paus -54, unknown -56, lookup registry -58, io on -59, api -62, sandbox -74, manifest -88,
    paus -88
  root-filesystem-unrecognised: >-
    * -111, partition 104, partition map 104, rootf 101, filesystem info 99, rootf info 95, info 85, filesystem 75,
    devic 74, map 73, for dir 72, mapper vg0 72, vg0 72, devic for 71, get rootf 68, fsinfo 61, btrf 58, with error 57,
    for devic 53, dir 50, find 50, advisor 45, fail on 45, root 45, kind control 43, major 43, major minor 43, minor 43,
    error no 42, stat fail 42, find filesystem 38, go 38, info cannot 38, info for 38, on dev 38, dev 36, cannot find
    35, kind 32, to get 32, go fail 31, to start 30, dev mapper 29, driver btrf 29, in memory 29, manager fail 29,
    mapper 29, becom 28, exit 28, get 28, cach 27, cach partition 27, cannot 27, devic with 27, directory 27, find devic
    27, in cach 27, minor in 27, with major 27, and exit 24, directory to 24, happen 24, kubelet cannot 24, look up 24,
    measur 24, root directory 24, start advisor 24, subvolum 24, unrecognis 24, count 23, docker exec 23, kubeadm
    command 23, look 23, mostly 23, never 23, nfs 23, plan kubeadm 23, print 23, block used 22, dev shm 22, filesystem
    type 22, healthy 22, just after 22, kubeadm conf 22, node imag 22, shm 22, used availabl 22, control plan 21, just
    21, plan 21, the filesystem 21, the node 21, under 21, block 20, ensur node 20, error all 20, exec privileg 20,
    kubelet fail 20, privileg kind 20, skip 20, zfs 20, command docker 19, container manager 19, control 19, ensur 19,
    err fail 19, init ignor 19, tmpf 19, fs 18, ignor preflight 18, init node 18, kubeadm init 18, rw 18, to init 18,
    with kubeadm 18, ignor 17, kubelet v1 17, the kubelet 17, imag kindest 16, insid 16, node with 16, preflight 16,
    preflight error 16, stat 16, storag 16, storag driver 16, find data 15, info unabl 15, kubelet exit 15, lxd
    container 15, mountpoint 15, cpumanager -15, flannel -15, home -15, path -15, path to -15, policy -15, policy start
    -15, such devic -15, ubuntu -15, kubernet vers -16, open -16, devic type -17, lib -17, not dir -17, operat -17,
    unknown filesystem -17, var lib -17, vers v1 -17, found -18, fail to -21, network -23, var -24, runtim -26, system
    -27, unknown -27, kubernet -28, luks -31, mapper luks -31, vers -32, cgroup -33
  runc-incompatible: >-
    * -108, runc 161, runc vers 147, nsenter 145, nsexec 136, oci 129, runtim spec 102, consol 94, defin consol 94,
    ensur we 85, proces 84, not receiv 83, crun vers 82, we 81, unknown vers 80, vers specifi 80, no statu 79, statu
    provid 79, cannot start 78, capability 78, capability cap 78, dev pts 78, ensur 78, pts 78, spec 78, unknown
    capability 78, proc 77, symbol 77, containerd io 76, open dev 76, vers 75, fail unknown 73, relocat 72, crun 70,
    container 69, libcontainer 67, runc did 66, daemon oci 65, receiv 63, send 62, container that 61, runtim error 61,
    not terminat 60, oci runtim 60, terminat 60, upgrad 58, cap 57, container init 56, go 56, absolut 55, consol socket
    55, debian 55, docker ce 55, docker run 55, fail invalid 55, has stopp 55, invalid mount 55, not absolut 55, dead
    54, ce 53, to init 53, containerd github 52, is already 52, unknown 52, proces is 51, updat 51, caus 50, mount
    destinat 50, destinat 49, symbol lookup 49, undefin 49, undefin symbol 49, dev 48, rc93 47, ce el7 46, init 45, open
    45, after an 44, binary 44, fail flag 44, el7 x86 43, safe 43, vers exit 43, creat error 42, new keyr 42, no new 42,
    system fail 42, abort 41, sandbox config 41, clon 40, code desc 40, creat the 40, directory runc 40, object into 40,
    task fail 40, the pod 40, to retriev 40, unmarshal object 40, creat fail 39, error flag 39, for pod 39, io 39,
    docker runc 38, error fail 38, rc3 38, retriev docker 38, sandbox for 38, detect 37, fail rpc 37, ready 37, core
    dump 36, hang 36, last 36, provid 36, self exe 36, stopp 36, core 35, dir 35, dump 35, open run 35, retriev 35,
    synchronizat pleg 35, caus no 34, config json 34, json 34, scsi 34, specifi 34, type str 34, ago threshold 33,
    already 33, bin runc 33, container creat 33, creat 33, kylin 33, linux 33, pod etcd 33, threshold is 33, containerd
    log 32, deni unknown 32, est 32, pipe eof 32, selinux fals 32, containerd containerd 31, exe 31, setup 31, socket
    31, test 31, threshold 31, error proces 30, kubeconfig mode 30, local bin 30, lookup 30, object 30, writ kubeconfig
    30, activ ago 29, containerd task 29, creat containerd 29, devic or 29, healthy pleg 29, last seen 29, pleg was 29,
    seen activ 29, smp thu 29, was last 29, ago 28, back filesystem 28, cap perfmon 28, caus unknown 28, driver aufs 28,
    extf 28, k3d v4 28, kubelet arg 28, mar 28, mount sys 28, perfmon 28, proces caus 28, sandbox fail 28, segm 28,
    sucessfully 28, terminat sucessfully 28, v4 28, and rke2 27, com containerd 27, creat shim 27, damag 27, el7 27, fit
    27, is broken 27, k3s and 27, may be 27, not fit 27, run the 27, runc init 27, the right 27, their own 27, usr bin
    27, after 26, defin 26, hid 26, not defin 26, open suse 26, openstack 26, server vers 26, suse 26, v10 26, an upgrad
    25, clone3 permiss 25, every 25, filter rule 25, self 25, syscall clone3 25, thu 25, via 25, and docker 24, data 24,
    fscontext 24, fsmount 24, go valu 24, mask 24, pod synchronizat 24, run containerd 24, runtim 24, seen 24,
    synchronizat 24, unsaf 24, about 23, br 23, containerd and 23, docker volum 23, error clos 23, kubeconfig 23,
    openat2 23, right 23, to execut 23, volum data 23, x86 smp 23, build 22, containerd v2 22, fds 22, k3d 22, rke2 22,
    self fd 22, skipp pod 22, such devic 22, back 21, bad 21, disabl 21, fals 21, first 21, implement unknown 21, in
    container 21, ip sp 21, json cannot 21, kubelet error 21, read 21, rke2r1 21, run 21, sp 21, sp error 21, the first
    21, v1 rke2r1 21, went from 21, x86 x86 21, arg 20, aufs mnt 20, docker aufs 20, github 20, github com 20, kernel
    el7 20, name kube 20, root apr 20, root dir 20, statu stderr 20, the runtim 20, was replac 20, x86 docker 20, apr
    19, bin usr 19, bin var 19, cannot unmarshal 19, current bin 19, data current 19, dir var 19, featur 19, mnt 19, of
    type 19, own 19, pid no 19, replac 19, sbin 19, shim task 19, statu 19, their 19, unmarshal 19, volum 19, went 19,
    after docker 18, an updat 18, are fine 18, at start 18, clos 18, container calico 18, dfsg1 18, el8 18, el8 x86 18,
    execut usr 18, fine 18, last night 18, lib docker 18, night 18, node error 18, node that 18, path usr 18, sbin usr
    18, servic no 18, start servic 18, thos 18, uses 18, warn fail 18, whol 18, add seccomp 17, containerd 17, ctr 17,
    ctr fail 17, error add 17, for syscall 17, rhel 17, rule for 17, syscall 17, to setup 17, filesystem 16, init pid
    16, is directory 16, k3s data 16, master v1 16, pod stay 16, proces go 16, root root 16, rwxr 16, rwxr xr 16, start
    after 16, storag driver 16, unstabl 16, var lib 16, xr 16, xr root 16, bind 15, defin no 15, fail start 15, fd 15,
    got 15, kube system 15, log json 15, panic 15, rke2 v1 15, rule 15, usr local 15, alpin -15, attempt -15, cancel
    -15, cannot set -15, cilium -15, command -15, conmon -15, containerd metadata -15, context cancel -15, cpuset -15,
    fail runn -15, failur -15, ii -15, imag -15, init seccomp -15, label -15, load seccomp -15, manager -15, metadata db
    -15, new pods -15, not valid -15, rootles -15, run docker -15, servic fail -15, task -15, task k8s -15, the memory
    -15, the oci -15, v2 -15, vers v1 -15, attr -16, bin containerd -16, call -16, comm runc -16, devic -16, etcd -16,
    fail cannot -16, fail fail -16, init permiss -16, initial -16, initial container -16, linux releas -16, os linux
    -16, proxy container -16, run pod -16, run runc -16, runc v2 -16, sandbox -16, self attr -16, such file -16, writ
    proc -16, after kill -17, api get -17, cidr -17, connect -17, container cannot -17, container on -17, container
    unknown -17, containerd runc -17, coredn -17, daemon -17, db -17, directory exec -17, each -17, error after -17,
    exec runc -17, executabl file -17, fail can -17, file not -17, fs -17, grep -17, keycreat permiss -17, kill
    container -17, minor -17, minor vers -17, only -17, oom kill -17, path unknown -17, request -17, runc executabl -17,
    seccomp api -17, skew -17, stop -17, to rootf -17, vers skew -17, caus eof -18, cluster -18, error runn -18, gett
    the -18, lxc -18, mismatch -18, order -18, pid comm -18, proc ns -18, reboot -18, system -18, the final -18, valid
    -18, vers mismatch -18, caus open -19, code -19, comm -19, containerd container -19, convert vers -19, crio -19,
    daemon fail -19, error oci -19, expect -19, fail proces -19, fail the -19, fedora -19, join sess -19, left on -19,
    mount proc -19, no spac -19, ns -19, on devic -19, open sys -19, page -19, server -19, sess keyr -19, spac left -19,
    to docker -19, work on -19, container selinux -20, convert -20, enabl -20, error crun -20, error mount -20, error
    usr -20, exec usr -20, exist unknown -20, format -20, glibc -20, id exist -20, init caus -20, kind -20, kubeadm -20,
    proces supervisor -20, requir -20, rootf at -20, spac -20, str into -20, supervisor -20, vers glibc -20, with id
    -20, crowd -21, docker containerd -21, error container -21, hook exit -21, in path -21, libseccomp2 -21, listen -21,
    nvidia container -21, rootf -21, strik -21, bootstrap data -22, broken pipe -22, container with -22, data to -22,
    desc fail -22, exit code -22, falcon -22, falcon sensor -22, found in -22, init broken -22, join -22, kube proxy
    -22, namespac -22, on respons -22, os -22, provid on -22, proxy -22, run container -22, runtim is -22, servic -22,
    sess -22, sethostnam -22, unknown error -22, writ init -22, built from -23, copy -23, defin publish -23, fail -23,
    left -23, network -23, opt -23, publish -23, publish binary -23, resourc temporarily -23, restart -23, sensor -23,
    start shim -23, support unknown -23, temporarily -23, temporarily unavailabl -23, cent -24, cent os -24, creat pod
    -24, default runtim -24, executabl -24, key -24, lookup error -24, low -24, not support -24, oom -24, respons -24,
    too low -24, cni -25, configurat -25, mount cgroup -25, node -25, nvidia -25, permiss -25, permiss deni -25, sett
    -25, unsupport -25, built -26, code unknown -26, gett -26, libseccomp -26, name -26, net -26, schema -26, setenforc
    -26, shim runc -26, specifi docker -26, start fail -26, unknown desc -26, context -27, deploy -27, go signal -27, id
    -27, no deploy -27, remov -27, runtim specifi -27, signal init -27, support -27, unknown runtim -27, agent -28, by
    container -28, fork -28, fork exec -28, k8s io -28, memory limit -28, port -28, result -28, use by -28, bootstrap
    -29, error -29, host -29, statu unknown -29, sys -29, deni -30, disk quota -30, quota -30, quota exceed -30, sandbox
    oci -30, child pid -31, containerd shim -31, disk -31, fail to -31, final -31, final child -31, from pipe -31, k8s
    -31, notify -31, respond -31, too -31, work -31, daemon unknown -32, default -32, shim -32, systemd -32, unavailabl
    -32, err -33, info -33, kernel -33, dur container -34, error dur -34, pipe caus -34, container error -35, container
    fail -35, for container -35, install -35, set -35, start -35, to apply -35, successfully exit -36, dur -37, get -37,
    resourc -37, file -38, load -38, not found -38, exceed -39, api -40, found -40, not availabl -41, argument unknown
    -42, exist -45, exit -45, limit -45, docker error -46, fail unabl -46, availabl -47, symbol seccomp -48, to start
    -48, hook -50, runn -51, caus proces -52, runtim runc -53, exec -58, container runtim -59, kill -60, memory -61,
    cgroup -63, container go -69, go start -70, proces error -85, seccomp -86
  runtime-already-running: >-
    * -119, pid 139, pid file 117, docker pid 104, runn or 89, databas timeout 83, open 82, ensur 80, still 79, respons
    from 70, or delet 69, ensur docker 68, another 66, instanc 65, already runn 63, already 61, respons 61, wait for 60,
    timeout 59, daemon 58, metadata 58, delet 56, crio crio 54, crio sock 54, run crio 54, start daemon 54, stor 54,
    found ensur 53, wait 53, docker is 52, file found 50, proces with 48, with pid 46, boltdb 45, run 44, still runn 43,
    file 42, var run 40, crio 39, is still 39, pid is 39, metadata databas 37, open volum 37, stor metadata 37, volum
    stor 37, whil open 37, not runn 36, runn 36, deploy 35, error whil 35, kube dns 35, monitor 35, provisioner 35, v4
    35, bolt 34, content stor 34, dashboard 34, kubernet dashboard 34, msg validat 34, var 34, dockerd 33, k8s install
    33, volum 33, validat 32, docker exec 30, fail on 30, fresh 30, ii 30, jammy 30, micro 30, micro k8s 30, on each 30,
    policy 30, root run 30, root var 30, content 29, each 29, restart 29, shar 29, ce ubuntu 28, container creat 28,
    daemon pid 28, data 28, delet var 28, back after 27, come 27, crio servic 27, dind 27, group 27, group docker 27,
    plugin 27, unix socket 27, won 27, after docker 26, docker 26, on var 26, set 26, amd64 25, docker ce 25, ce 24, dns
    24, sock 24, common 23, common var 23, config 23, databas 23, start containerd 23, var snap 23, dockerd error 22,
    servic fail 22, docker servic 21, libcontainerd containerd 21, proces 21, can use 20, install 20, only one 20, snap
    20, ubuntu 20, back 19, besid 19, copy 19, copy of 19, daemon error 19, data root 19, number 19, whos 19, api 18,
    data directory 18, fatal msg 18, level fatal 18, now 18, already exist 17, containerd is 17, fatal 17, left 17,
    start by 17, the runtim 17, was start 17, after 16, another proces 16, by hand 16, hand 16, level 16, msg 16, name
    ready 16, ready statu 16, restart age 16, runtim is 16, socket 16, statu restart 16, use 16, age 15, kube 15, snap
    docker 15, start 15, containerd -15, docker containerd -15, error initializ -15, initializ -15, pleas -15, unknown
    -15, addres -16, daemon mkdir -16, directory -16, driver -16, endpoint unix -16, etc -16, fil -16, json -16,
    endpoint -17, init -17, support -17, vers -17, cri -18, fd -18, profil -18, file or -19, host -19, not found -19, or
    directory -19, such file -19, no such -20, such -20, to load -20, mkdir -21, docker daemon -22, node -24, kubelet
    -26, unix var -26, error respons -28, from daemon -28, docker sock -30, pid max -30, max -31, k0s -32, proces is
    -32, error -41, pressur -43, invalid databas -47, invalid -49
  runtime-binary-missing: >-
    * -143, path 112, runc 110, runc not 110, shim 100, not install 98, conmon 83, install 82, containerd exec 78,
    containerd executabl 78, k3s server 78, runtim 72, runtim no 72, task oci 72, exec runc 71, runc executabl 71, proxy
    65, start containerd 64, crio 62, usr 62, file not 60, crio servic 59, enabl but 58, error docker 58, install on 58,
    proxy is 58, shim error 58, is enabl 57, remov 57, runtim path 57, bin nvidia 56, nod 56, path is 56, nvidia
    container 54, userland 54, userland proxy 54, on system 53, x7k2p 53, to start 52, not set 51, runtim io 51, docker
    proxy 50, exec 50, crictl 49, io containerd 49, calico node 48, retriev 48, runtim runc 48, to retriev 48, calico
    46, containerd runc 46, invalid 46, stat usr 46, validat runtim 46, executabl file 45, releas 45, run pod 45, runtim
    config 45, exec usr 44, bin usr 43, config 43, file 43, file does 43, server 43, enabl 42, fail with 42, runc no 42,
    libexec crio 41, node 41, sandbox metadata 40, directory exec 39, directory unknown 39, path unknown 39, pod 39,
    metadata 38, metadata name 38, sandbox for 38, install containerd 37, network fail 37, bin docker 36, cluster fail
    36, code unknown 36, fail 36, in path 36, pod sandbox 36, ps 36, unknown desc 36, command output 35, to list 35,
    command podman 34, container on 34, path for 34, rke 34, runtim creat 34, containerd 33, creat cluster 33, desc fail
    33, error exit 33, list nod 33, oci 33, on host 33, binary 32, etcd 32, for pod 32, listener 32, output error 32,
    usr libexec 32, with error 32, binary not 31, fai 31, for runtim 31, fork 31, fork exec 31, local sbin 31, statu
    failur 31, usr bin 31, not exist 30, validat 30, fail fork 29, found in 29, not found 29, output 29, start 29, stat
    29, usr lib 29, failur 28, file or 28, install from 28, kubeadm kubelet 28, last 28, libexec 28, network 28, or
    directory 28, such file 28, command 27, grep 27, port 27, retriev oci 27, sbin 27, tarball 27, task k8s 27, the
    releas 27, containerd shim 26, cri 26, init 26, ls 26, agent container 25, archiv 25, command not 25, helper 25,
    helper program 25, includ 25, info 25, k3s 25, list 25, loop 25, not includ 25, or another 25, runc vers 25, sandbox
    25, sandbox rpc 25, an empty 24, binary miss 24, cluster 24, config from 24, dnf 24, endpoint rancher 24,
    environment variabl 24, evaluat 24, evaluat to 24, in file 24, is miss 24, look up 24, nod do 24, nvidia 24, oci
    runtim 24, okd 24, podman 24, program that 24, runtim is 24, the runtim 24, unset environment 24, variabl 24, bash
    23, crun 23, drop 23, drop in 23, json 23, os docker 23, shim fail 23, singl 23, str 23, through 23, another 22,
    code 22, each 22, each container 22, environment 22, etc crio 22, executabl 22, kubelet error 22, longer has 22,
    node agent 22, storag 22, sync 22, system 22, the old 22, unset 22, connectivity 21, connectivity on 21, daemon
    driver 21, daemon invalid 21, default 21, driver fail 21, exit code 21, external 21, external connectivity 21, fail
    programm 21, longer 21, look 21, metric 21, no longer 21, on endpoint 21, only 21, programm 21, programm external
    21, proxy in 21, referenc 21, runc v1 21, skipp err 21, which 21, directory 20, for etcd 20, for oci 20, interfac
    for 20, oci cri 20, runtim interfac 20, set 20, system kube 20, to resolv 20, upgrad from 20, docker runc 19, docker
    servic 19, invalid runtim 19, not start 19, box kubelet 18, crio crio 18, daemon 18, docker containerd 18, found no
    18, in usr 18, interfac 18, old 18, option 18, resolv 18, unit docker 18, unknown pod 18, upgrad 18, container
    runtim 17, kube system 17, kubelet fail 17, main 17, main proces 17, miss 17, no such 17, pod uid 17, servic main
    17, crio conf 16, dashboard 16, invalid argument 16, kubeadm 16, kubernet dashboard 16, schedul successfully 16,
    successfully assign 16, such 16, admin 15, after kill 15, after upgrad 15, apiserver container 15, assign 15,
    container name 15, container unknown 15, container with 15, empty 15, error after 15, exist 15, grac 15, grac period
    15, io 15, kill container 15, kubespray 15, node2 15, pod skipp 15, pods kube 15, runtim v2 15, shim runc 15, sourc
    15, v2 task 15, with result 15, x11 15, x11 over 15, box fail -15, com -15, exec apparmor -15, get sandbox -15, k3s1
    -15, or invalid -15, parser executabl -15, runtim exec -15, system path -15, unknown or -15, bin -16, daemon oci
    -16, detect -16, docker error -16, exec start -16, kata -16, kubelet servic -16, mount -16, opt -16, plugin -16,
    resourc -16, run containerd -16, start container -16, unavailabl -16, unknown -16, bin k3s -17, daemon unknown -17,
    error -17, error unknown -17, execut -17, slic -17, addres -18, app armor -18, armor -18, check rule -18, cni -18,
    error check -18, id -18, k3s data -18, locat -18, rule -18, runn -18, to load -18, to locat -18, to run -18, type
    -18, check -19, configur -19, containerd servic -19, dockerd -19, error error -19, exit -19, is requir -19, profil
    -19, requir for -19, statu unknown -19, to setup -19, configurat -20, docker is -20, runtim name -20, v1 -20,
    container init -21, error oci -21, for container -21, go -21, iptabl exec -21, no runtim -21, proces -21, setup -21,
    to get -21, var lib -21, vers -21, alpin -22, data -22, id alpin -22, kube -22, runtim runtim -22, successfully exit
    -22, bin runc -23, control -23, rke2 -23, sandbox fail -23, terminat successfully -23, executabl path -24, flag -24,
    map -24, containerd container -25, linux -25, app -26, cannot -26, exec iptabl -26, iptabl executabl -26, requir
    -26, fail runc -27, iptabl -27, kubelet -27, task fail -27, to find -27, apparmor -28, apparmor parser -28, exec
    kubelet -28, exit exec -28, hook -28, kubelet executabl -28, kubelet exit -28, load -28, parser -28, root -28, runc
    creat -28, systemd -28, var -28, container proces -30, in system -30, cgroup -31, error gett -31, exec format -31,
    format error -31, bin containerd -32, directory runc -32, get -32, gett -32, kube proxy -33, not terminat -36, runc
    did -36, terminat -36, open -38, format -39, creat -43, find -45, docker executabl -61
  runtime-config-invalid: >-
    * -112, toml 229, registri 162, containerd fail 140, be set 137, load toml 128, mirror 128, conf 126, policy json
    119, configur the 106, was requir 103, compil templat 101, expect 101, templat compil 101, etc container 100,
    contain 99, plugin 98, compil 97, logg driver 97, sysregistry 97, templat 97, json file 95, reject 95, log driver
    93, was specifi 90, endpoint 88, sysconfig 87, sysconfig docker 87, mix 86, invalid 85, data root 84, line 83, logg
    83, registry 83, root 83, container policy 82, conmon 80, crio conf 80, insecur 80, config vers 79, load 79,
    registry config 78, invalid plugin 77, toml etc 77, initializ 76, docker contain 74, graphdriver var 74, is
    incompatibl 74, or empty 73, cgroup should 72, conmon cgroup 72, correspond 72, no correspond 72, sourc 72, host
    toml 70, registri yaml 69, v1 69, root and 68, io containerd 67, exampl 66, runroot 66, crio 65, to initializ 65,
    output rpc 63, policy 63, graphdriver overlay2 62, host tree 62, invalid host 62, cgroup true 61, daemon 61, element
    61, patch 61, tree 61, true 60, contain several 59, line cannot 59, several 59, several valid 59, valid graphdriver
    59, driver json 58, includ 58, not includ 58, runtim name 58, should be 58, signatur 58, base 57, evaluat 57,
    containerd runtim 56, code see 55, different 55, major 55, major minor 55, schem 55, file at 54, opt 54, overlay2
    54, unpacker 54, us privat 54, are enabl 53, containerd 53, host network 53, key 53, network namespac 53, plugin
    config 53, user namespac 53, bin dir 52, configur 52, storag 52, daemon json 51, json 51, namespac are 51, runn
    output 51, spec 51, set 50, shar the 50, the docker 50, configurat etc 49, directiv don 49, json invalid 49, privat
    registry 49, to pull 49, containerd servic 48, docker config 48, uri 48, vx 48, don 47, ist 47, ist ago 47, json no
    47, runtim config 47, snapshotter overlayf 47, str 47, urat 47, only work 46, to decod 46, v1 linux 46, work for 46,
    24224 45, cri expect 45, data 45, expect key 45, log 45, dirs 44, docker 44, mode 44, must be 44, cannot 43, config
    43, fail validat 43, open etc 43, registri mirror 43, seq 43, seq into 43, unmarshal seq 43, app fail 42, daemon
    fail 42, defin 42, dock 42, error cri 42, graphdriver devicemapper 42, last 42, root var 42, creat container 41,
    follow 41, initializ graphdriver 41, output 41, pod sandbox 41, statu docker 41, the default 41, the follow 41,
    containerd v1 40, for runtim 40, policy in 40, containerd config 39, init 39, insecur registri 39, should 39, the
    same 39, type str 39, us 39, container runtim 38, error initializ 38, file 38, graphdriver 38, in etc 38,
    incompatibl 38, runtim v1 38, start docker 38, statu failur 38, any 37, cannot be 37, container creat 37, cri
    container 37, daemon with 37, exampl com 37, is provid 37, opts nativ 37, overrid 37, when config 37, with file 37,
    linux 36, path 36, work 36, bare 35, character 35, error code 35, minor 35, near 35, to configur 35, failur 34, any
    of 33, cannot contain 33, config path 33, daemon invalid 33, lin 33, name runc 33, same 33, v2 33, amd64 32, cni bin
    32, keys 32, runtim is 32, runtim servic 32, unmarshal error 32, conf toml 31, containerd startup 31, decod
    configurat 31, endpoint http 31, host 31, http registry 31, json unknown 31, thes 31, toml line 31, containerd
    github 30, creat pod 30, cri containerd 30, file found 30, in config 30, io 30, line did 30, no pivot 30, oci 30,
    set when 30, vers 30, cgroupdriver 29, cgroupdriver systemd 29, com 29, connect connect 29, exec opts 29, higher
    than 29, invalid character 29, nativ cgroupdriver 29, path is 29, platform 29, quickly 29, registry docker 29,
    sandbox invalid 29, systemd cgroup 29, too quickly 29, validat 29, valu of 29, amd64 error 28, cannot unmarshal 28,
    cilium v1 28, com app 28, config toml 28, connect refus 28, creat api 28, driver 28, engin 28, error invalid 28, etc
    28, etc rancher 28, for docker 28, higher 28, io cilium 28, kubelet validat 28, lib containerd 28, rke2 on 28,
    servic rancher 28, ubuntu x86 28, choos 27, cilium cilium 27, configurat opt 27, dir 27, docker servic 27, linux
    amd64 27, on ubuntu 27, privileg 27, resolv referenc 27, servic start 27, to creat 27, type io 27, api server 26,
    applicat container 26, can start 26, configurat in 26, default bridg 26, docker applicat 26, io paus 26, k3s
    registri 26, only 26, skip 26, unescap 26, container fail 25, enabl vendor 25, fail open 25, nativ 25, server could
    25, start with 25, systemd 25, v1 cri 25, valid 25, cannot load 24, dm 24, empty 24, enabl on 24, execut 24, fail
    24, imag reg 24, ipv6 24, not runn 24, requir 24, runtim io 24, sinc wed 24, specify 24, startup rpc 24, str into
    24, tabl 24, time 24, to start 24, user 24, wed 24, cgroupf 23, connect dial 23, docker cert 23, fix 23, match any
    23, mirror cannot 23, mirror http 23, must 23, of type 23, overlayf 23, provid 23, repeat too 23, request repeat 23,
    start request 23, trac 23, and journalctl 22, cilium 22, dns 22, error start 22, find expect 22, privat 22, process
    22, repeat 22, runtim type 22, see systemctl 22, servic and 22, systemctl statu 22, the control 22, to resolv 22, v2
    server 22, v6 22, vendor preset 22, 5000 21, box fail 21, cgroup in 21, container engin 21, control character 21,
    encounter 21, encounter error 21, etc k0s 21, expect valu 21, from v1 21, load lib 21, ma 21, unknown opt 21, cert
    etc 20, code 20, component 20, debian x86 20, docker engin 20, dynamic debian 20, exampl org 20, fail becaus 20,
    field 20, handl 20, namespac 20, none v1 20, org 20, pem no 20, ready none 20, reg 20, reg exampl 20, usernam 20,
    with error 20, yaml 20, becaus the 19, connect no 19, control proces 19, decod 19, default schem 19, expect got 19,
    hub corp 19, idle 19, idle timeout 19, manager 19, not register 19, preset enabl 19, register fallback 19, schem
    modul 19, schem unix 19, sinc tue 19, snap microk8 19, stream idle 19, to default 19, tue 19, unix not 19, v1 rpc
    19, v1 runtim 19, v2 is 19, containerd container 18, corp exampl 18, devicemapper 18, imag hub 18, key pem 18, load
    config 18, old 18, pod 18, quay 18, quay io 18, sock connect 18, startup 18, unexpect eof 18, alpha 17, alpha
    kubernet 17, com containerd 17, creat containerd 17, cri error 17, etc crio 17, exist 17, fallback 17, fallback to
    17, flatcar 17, grpc 17, k0s 17, network is 17, not find 17, processor 17, ready container 17, setup 17, activ fail
    16, config invalid 16, containerd crio 16, containerd toml 16, deficienci 16, dial unix 16, fail result 16, found
    left 16, from file 16, group whil 16, imag registry 16, implementat 16, implementat deficienci 16, in control 16,
    indicat 16, indicat unclean 16, integer 16, into go 16, is enabl 16, node not 16, of previou 16, or servic 16, over
    proces 16, preempt dynamic 16, previou run 16, proces containerd 16, run or 16, sandbox from 16, servic found 16,
    servic implementat 16, shim in 16, start unit 16, terminat of 16, this usually 16, unclean 16, unclean terminat 16,
    unit ignor 16, upgrad from 16, usually indicat 16, v1 node 16, vendor 16, whil start 16, amd64 smp 15, cleanup 15,
    containerd run 15, dynamic 15, engin v2 15, error whil 15, exampl web 15, explicitly 15, fd containerd 15, ignor 15,
    kubernet engin 15, left over 15, microk8 15, not load 15, pod kube 15, pod uid 15, rancher kubernet 15, servic
    connect 15, skipp err 15, usually 15, validat servic 15, with result 15, address -15, address fail -15, becom -15,
    bridg address -15, command line -15, config unabl -15, container init -15, containerd from -15, control plan -15,
    controller list -15, creat fail -15, error execut -15, etc host -15, fail rpc -15, ftyp -15, hostnam -15, http reg
    -15, kernel -15, kube apiserver -15, kubeadm -15, layer -15, line flag -15, list bridg -15, lookup registry -15,
    manager err -15, member -15, merg -15, no socket -15, or file -15, plan -15, proc -15, profil -15, program -15, rang
    -15, receiv -15, socket found -15, specifi default -15, stor -15, the node -15, to restor -15, ubuntu containerd
    -15, usr shar -15, v4 -15, verificat -15, vers is -15, web fail -15, authenticat -16, be valid -16, container
    manager -16, controller -16, discovery token -16, equal -16, extract -16, go valu -16, harbor -16, k3s -16, miss
    signatur -16, mtu -16, no such -16, nod -16, own -16, prepar -16, read plugin -16, requir kernel -16, root privileg
    -16, sbin -16, shim runc -16, signatur key -16, stopp docker -16, such -16, vers of -16, your -16, 6443 -17, cni
    config -17, cni network -17, connect -17, driver cgroupf -17, event -17, fail cgroup -17, file system -17, head -17,
    imag docker -17, input -17, lib rancher -17, network config -17, os -17, registry exampl -17, rootf -17, sinc -17,
    variabl -17, vers build -17, allow -18, cannot set -18, chain -18, code unknown -18, config no -18, coredn -18,
    docker registry -18, expect or -18, file and -18, file exist -18, for sandbox -18, imag -18, initializ admiss -18,
    invalid configurat -18, invalid slic -18, io v2 -18, iptabl v1 -18, kind -18, name nvidia -18, opt cni -18, pi -18,
    readlink -18, should not -18, sinc mon -18, tcp -18, unit -18, unknown desc -18, admiss plugin -19, azur -19, been
    deprecat -19, cgroup vers -19, cloud config -19, dependency -19, discovery file -19, doesn -19, from docker -19,
    graph -19, install -19, ip -19, library -19, nat -19, new -19, opts -19, permiss -19, permiss deni -19, respons -19,
    selinux enabl -19, server -19, sett up -19, slic -19, some -19, thinpool -19, to unshar -19, vspher -19, warn fail
    -19, writ -19, api -20, args -20, build -20, creat cri -20, cri servic -20, crt no -20, decod yaml -20, err -20, for
    k3s -20, id -20, imag rpc -20, kubeconfig -20, kubelet rpc -20, load kubelet -20, manager error -20, minor vers -20,
    nam -20, open -20, runtim nvidia -20, tcp lookup -20, to mount -20, unix var -20, unshar -20, url -20, v1 content
    -20, yaml error -20, data docker -21, default -21, docker endpoint -21, driver overlay2 -21, error pars -21, etc
    systemd -21, info msg -21, k3s servic -21, k8s -21, kata -21, lookup -21, need -21, number -21, object -21, runtim
    kata -21, size -21, start container -21, start servic -21, statu -21, via -21, apiserver -22, calico -22, cannot
    execut -22, ce -22, cloud -22, deprecat and -22, docker overlay2 -22, due -22, fatal -22, k3s vers -22, kube -22,
    lib kubelet -22, memory -22, mon -22, run docker -22, sett -22, sha256 -22, var -22, acces -23, agent -23, cgroup v1
    -23, convert yaml -23, corp internal -23, cp -23, error convert -23, fail add -23, imag servic -23, interfac -23,
    json yaml -23, kubelet servic -23, load seccomp -23, not valid -23, page -23, selinux -23, to find -23, to json -23,
    yaml to -23, addres -24, conf json -24, configur in -24, containerd default -24, correspond runtim -24, daemon runn
    -24, db -24, detect -24, etc docker -24, file var -24, flannel -24, in containerd -24, in path -24, internal -24,
    kernel vers -24, label -24, level info -24, network for -24, port -24, privat key -24, registr -24, runtim configur
    -24, runtim for -24, servic -24, snapshot -24, task -24, to get -24, audit policy -25, couldn -25, creat subnet -25,
    endpoint unix -25, error load -25, is requir -25, jq -25, kubernet kubelet -25, metadata -25, nameserver -25, subnet
    manager -25, audit -26, binary -26, convert -26, find -26, http -26, max -26, opcod -26, plugin type -26, proxy -26,
    remov -26, storag endpoint -26, warn -26, content -27, deprecat -27, disabl plugin -27, find plugin -27, get http
    -27, iptabl -27, network -27, paus -27, resolv -27, runtim endpoint -27, after -28, cannot connect -28, file must
    -28, runtim -28, to read -28, updat -28, zfs -28, backend -29, bootstrap -29, command -29, devic -29, dockerd -29,
    error error -29, pivot root -29, use -29, utc -29, ca -30, crio servic -30, crt -30, driver not -30, error fail -30,
    found in -30, graphdriver driver -30, json cannot -30, limit -30, packag -30, system -30, back -31, deni -31, driver
    systemd -31, info -31, net conf -31, unavailabl -31, v1 imag -31, var run -31, certificat -32, docker opts -32,
    format -32, not support -32, restor -32, availabl -33, env -33, fail unknown -33, option -33, start -33, connect to
    -34, local -34, specifi both -34, cgroup driver -35, mirror paus -35, miss -35, non -35, permission -35, cluster
    -36, config yaml -36, etc kubernet -36, mount -36, not exist -36, restart -36, the configurat -36, admiss -37,
    kubelet config -37, msg -37, directiv are -38, net -38, storag driver -38, are specifi -39, both as -39, runn -39,
    etc containerd -40, from flag -41, level -41, both -42, as flag -43, embedd -43, error -43, flag and -43, token -43,
    containerd io -44, etcd -44, configurat file -45, invalid valu -46, load container -46, resolv conf -46, usr -46,
    disabl -48, discovery -49, load plugin -49, manifest -49, read -49, kubernet -50, node -52, vers v1 -52, run -55,
    not found -56, docker containerd -57, list -58, support -58, creat -59, json the -61, servic docker -62, get -64,
    follo -71, kubelet -72, cat etc -76, cat -79, flag -83
  runtime-endpoint-wrong: >-
    * -134, containerd 151, endpoint 150, unix 138, cri 133, cri socket 132, runtim endpoint 120, multipl cri 107,
    socket 105, kubelet protocol 99, multipl 98, imag 88, runtim 79, http not 72, support 72, support unix 70, only
    support 65, protocol 63, run kubelet 62, activ 61, crio crio 60, crio sock 60, run crio 60, upgrad 60, only 57,
    found multipl 56, fatal fail 54, to run 53, api for 52, fatal 52, node registrat 52, registrat 52, validat cri 52,
    code unavailabl 49, dial unix 49, kubelet unsupport 49, kubelet v1 49, phas preflight 49, containerd is 48, 2375 47,
    error execut 46, one 46, run 46, unavailabl 45, addres 43, read 41, crio 39, prefac 39, server prefac 39, unsupport
    cri 39, sock dial 38, execut phas 37, server 37, cri runtim 36, miss 36, phas 36, preflight 36, sock unix 36, addres
    was 35, info 35, localhost 35, not specifi 35, or empty 35, specifi or 35, unavailabl desc 35, dial dial 34,
    endpoint on 34, error whil 34, kubeadm 34, transport error 34, whil dial 34, cannot pars 33, ctr 33, ctr fail 33,
    token file 33, endpoint addres 32, file 32, is requir 32, kubelet 32, requir for 32, runtim exec 32, sett 32, error
    read 31, execut 31, for container 31, fram 31, fram too 31, http2 31, http2 fram 31, larg 31, path 31, prefac http2
    31, read server 31, too larg 31, transport 31, desc error 30, empty 30, http 30, imag api 30, pars 30, read
    configurat 30, alpha kubernet 29, annotat 29, cannot 29, connect no 29, get node 29, kubernet io 29, n1 29, node n1
    29, kubeadm alpha 28, select 28, select one 28, socket pleas 28, socket to 28, sudo 28, to select 28, use cri 28,
    alpha 27, docker sock 27, doesn have 27, kubeadm upgrad 27, node 27, the cluster 27, the host 27, unix not 27,
    window 27, pleas use 26, context deadlin 25, is activ 25, activ runn 24, apply 24, back to 24, context 24, docker
    executabl 24, edt 24, edt x86 24, enterpris 24, etcd1 24, exec docker 24, extra 24, extra args 24, fall 24, fall
    back 24, fata 24, found 24, hat 24, kubelet extra 24, red 24, red hat 24, smp thu 24, thu 24, thu may 24, token 24,
    upgrad from 24, x86 smp 24, x86 x86 24, configurat from 23, connect dial 23, doesn 23, fail err 23, runtim
    containerd 23, tcp 23, too 23, vers cannot 23, activ activ 22, back 22, cri endpoint 22, deadlin 22, deadlin exceed
    22, directory 22, docker is 22, el7 22, el7 x86 22, gnu 22, gnu linux 22, not support 22, x86 gnu 22, agent v1 21,
    endpoint unix 21, exceed 21, kube bin 21, opt kube 21, run docker 21, socket unix 21, start k3s 21, start opt 21,
    start the 21, you 21, containerd container 20, execut docker 20, info cgroup 20, init cri 20, k0s worker 20, kubelet
    cannot 20, may 20, opt 20, preflight preflight 20, servic activ 20, smp 20, sock connect 20, the cri 20, use 20,
    chosen 19, config var 19, config yaml 19, cst 19, cst ago 19, dial run 19, each 19, fail validat 19, get 19, get
    docker 19, got 19, gues 19, info msg 19, is used 19, k3s agent 19, kubeadm and 19, kubelet kubeadm 19, level info
    19, msg start 19, nam 19, no runtim 19, registry k8s 19, runtim vers 19, serv 19, several 19, sinc wed 19, sock
    context 19, socket for 19, the kubelet 19, the wrong 19, time level 19, v1 docker 19, wed 19, yaml container 19, are
    now 18, by sett 18, com googl 18, configurat file 18, connect context 18, connect fail 18, connect us 18, default
    endpoint 18, default setting 18, defin which 18, deprecat you 18, do you 18, docker info 18, endpoint instead 18,
    etc systemd 18, file unix 18, googl 18, googl container 18, host pleas 18, instead 18, kubeadm configurat 18, load
    etc 18, now deprecat 18, one do 18, pleas defin 18, repository registry 18, runtim connect 18, set the 18, sett the
    18, setting 18, setting are 18, should set 18, sock as 18, sock ttrpc 18, socket field 18, the default 18, unix
    socket 18, us default 18, use by 18, vers from 18, which one 18, wish 18, wish to 18, wrong 18, you should 18, you
    wish 18, args 17, check if 17, client vers 17, counter 17, counter is 17, directori 17, directory is 17, edge 17,
    edge node 17, enabl vendor 17, field in 17, imag repository 17, is clean 17, is support 17, job 17, job restart 17,
    join fail 17, kubelet servic 17, load load 17, local client 17, management 17, management directory 17, necessary
    17, necessary directori 17, node join 17, none 17, preset 17, preset enabl 17, repository 17, restart counter 17,
    restart job 17, schedul 17, schedul restart 17, servic schedul 17, stream 17, system cri 17, systemd system 17, the
    local 17, the management 17, the necessary 17, their 17, their own 17, time 17, vendor preset 17, cannot connect 16,
    clean 16, container 16, dockerd sock 16, error cannot 16, for cri 16, own 16, servic fail 16, set 16, startup 16,
    startup rpc 16, validat 16, bin kubelet 15, crictl 15, defin 15, dial 15, field 15, for return 15, return
    successfully 15, to get 15, as root -15, bin cri -15, dockerd container -15, endpoint fd -15, family -15, fd -15,
    imag from -15, kubelet misconfigurat -15, misconfigurat -15, servic containerd -15, shim -15, socket activat -15, v1
    cri -15, already exist -16, command not -16, containerd cri -16, desc unknown -16, docker servic -16, healthy -16,
    kubelet vers -16, kubernet node -16, node agent -16, not healthy -16, ran -16, read only -16, servic kubelet -16,
    servic runtim -16, the kubernet -16, unit containerd -16, unknown servic -16, updat -16, warn -16, be found -17,
    determin runtim -17, error fail -17, etcd -17, from containerd -17, io -17, runtim servic -17, stopp -17, support
    pleas -17, unimplement desc -17, usr bin -17, build -18, cgroupf -18, connect permiss -18, couldn -18, driver
    cgroupf -18, driver systemd -18, flag unsupport -18, kubernet vers -18, listen tcp -18, memory -18, operat -18, paus
    -18, servic -18, start kubelet -18, to creat -18, cgroup -19, communicat -19, dockershim -19, kube proxy -19, run
    containerd -19, runtim v1 -19, storag -19, to load -19, type -19, install -20, proces exit -20, socket var -20,
    control -21, go -21, k0s v1 -21, plugin -21, proxy -21, runtim docker -21, start usr -21, the docker -21, v1 k0s
    -21, already -22, daemon -22, deni -22, init -22, permiss -22, permiss deni -22, ubuntu -22, api server -23, code
    exit -23, root -23, statu failur -23, than -23, unpack -23, api -24, docker containerd -24, failur -24, not found
    -24, over -24, runn -24, v2 -24, component kubelet -25, exist -25, kubelet unabl -25, unit -25, exit statu -26,
    unknown -26, containerd io -27, kubelet the -27, containerd sock -28, cri dockerd -28, desc transport -28, runtim
    api -28, to start -28, exit -29, v1 -30, creat -31, disabl -33, fail -33, usr -33, dockerd -34, component -36,
    proces -36, docker -37, vers v1 -37, code unimplement -38, statu -38, unimplement -38, containerd containerd -42,
    api is -44, connect cri -44, implement -44, implement for -44, not implement -44, vers -47, kubernet v1 -60,
    kubernet -84
  runtime-handler-missing: >-
    * -111, nvidia 269, runsc 175, kata 174, no runtim 139, handler 114, runtim handler 114, runtim for 112, runtim 109,
    gpu 98, runtim clas 93, capabiliti 83, clas 79, default runtim 79, driver with 79, select 74, devic 72, is configur
    69, configur 66, container creat 58, docker error 58, default 55, entry 47, name nvidia 47, driver 46, runtim kata
    46, set to 46, age 45, nvidia devic 45, from runtim 44, to get 44, toolkit 44, was found 44, devic plugin 43, creat
    40, runtim nvidia 40, creat pod 39, operator 39, daemon could 38, sandbox rpc 38, crun 36, validator 36, code
    unknown 33, runtim no 33, unknown desc 33, pod 32, reject 32, specifi default 31, v1 the 31, containerd runtim 30,
    had 30, help 30, run help 30, see docker 30, tabl 30, featur discovery 29, for nvidia 29, gpu featur 29, gpu
    operator 29, docker run 28, list 28, see 28, validat 28, vers docker 28, web 28, featur 27, get 27, runtim vers 27,
    warn fail 27, config etc 26, for sandbox 26, rke2 with 26, sandbox runtim 26, env 25, containerd v2 24, discovery
    24, k3s2 24, not load 24, v2 24, work on 24, detect 23, file and 23, k3s v1 23, merg 23, name 23, run 23, sandbox
    23, incompatibl 22, non 22, nvidia is 22, platform 22, to find 22, warn 22, command line 21, io containerd 21, line
    flag 21, qemu 21, runc v2 21, specifi 21, the host 21, docker 20, docker servic 20, result exit 20, set 20, config
    no 19, configur in 19, containerd default 19, correspond runtim 19, fail creat 19, found 19, get sandbox 19, in
    containerd 19, k3d 19, kubelet rpc 19, proxy container 19, runtim configur 19, with result 19, containerd grpc 18,
    containerd runc 18, plugin 18, plugin io 18, creat daemonset 17, line 17, not support 17, rke2 17, code 16,
    containerd config 16, controller error 16, error invalid 16, etc containerd 16, over 16, runtim specifi 16, unknown
    runtim 16, v1 cri 16, cannot open 15, cri containerd 15, grpc 15, grpc v1 15, ml 15, object file 15, open shar 15,
    result 15, shar object 15, so cannot 15, support 15, amd64 -15, api -15, daemon -15, on devic -15, podman -15,
    rancher -15, requir -15, system -15, unsupport -15, box kubelet -16, connect -16, execut -16, in path -16, json -16,
    manager -16, name runc -16, processor -16, task -16, trac -16, default rout -17, fail rpc -17, http -17, kubelet
    fail -17, registry -17, runtim error -17, setup network -17, shim -17, type io -17, upgrad -17, bin nvidia -18,
    creat container -18, directory -18, error unknown -18, exec -18, file or -18, longer -18, longer has -18, network
    for -18, no longer -18, or directory -18, such file -18, to setup -18, cli -19, cli initializat -19, container cli
    -19, creat containerd -19, docker runc -19, initializat -19, initializat error -19, restart -19, setup -19, systemd
    cgroup -19, usr bin -19, k8s -20, kernel -20, oci -20, servic runtim -20, start -20, such -20, unknown servic -20,
    cni -21, json no -21, memory -21, no pod -21, systemd -21, usr -21, cri -22, kubelet -22, rout -22, statu -22, the
    kubelet -23, imag -24, kubelet is -24, no such -24, to start -24, type -24, container error -25, desc fail -25, paus
    -25, bin -26, hook -26, runtim spec -26, spec -26, start container -26, creat fail -27, endpoint -27, runtim creat
    -27, runtim endpoint -27, add -28, linux -28, node -28, vers -29, network -30, cgroup -31, error -34, fail to -34,
    path -34, runc -38, timeout -39, container runtim -49
  runtime-not-running: >-
    * -123, docker executabl 146, docker 138, dependency 128, sock 128, unavailabl 127, clos 125, unit containerd 107,
    exec docker 104, the docker 103, cri 99, sudo 99, crio 98, container runtim 96, no container 93, containerd crio 92,
    msg fail 91, the container 91, docker endpoint 89, podman 89, get docker 88, ttrpc 88, is runn 86, fail for 85, dur
    connect 84, docker containerd 83, transport 83, docker info 82, info 80, not runn 77, connect 76, docker not 75,
    transport is 74, daemon 72, cannot connect 71, code unavailabl 71, dur 71, error dur 71, may 71, runtim 71, determin
    runtim 70, unit 69, code deadlin 68, containerd 68, containerd servic 68, been start 67, containerd sock 65, runtim
    is 65, sock v1 65, get 63, at unix 62, root and 62, command not 61, connect fail 61, cannot 59, containerd to 59,
    due 59, due to 59, servic is 59, timeout wait 59, v1 info 59, servic 58, may be 57, runtim not 57, synchronizat err
    57, daemon runn 56, sock is 56, to determin 56, inactiv 55, servic disabl 55, err container 54, is down 54, runn 54,
    determin 53, desc 51, for docker 50, install 50, stopp 50, to docker 50, wait 50, for containerd 49, stopp
    containerd 49, sure you 49, flatcar 48, driver exit 47, error servic 47, fail 47, yes 47, deadlin exceed 46, desc
    context 46, log 46, retriev 46, systemctl start 46, timeout context 46, kubelet validat 45, not activ 45, restart
    45, activ pleas 44, not found 44, pod web 44, sock nil 44, systemctl restart 44, connect is 43, down 43, is activ
    43, reboot 43, statu from 43, are runn 42, deadlin 42, docker client 42, docker command 42, sandbox runtim 42, to
    get 42, to var 42, web 42, grpc 41, io is 41, minikub v1 41, node stay 41, openrc 41, packag containerd 41, run sh
    41, sh line 41, stay not 41, found error 40, k3s fail 40, make 40, make sure 40, sandbox container 40, servic snap
    40, sure 40, talk 40, timeout 40, connect to 39, error cri 39, exceed 39, kubelet fail 39, on ubuntu 39, you are 39,
    code 38, creat kubelet 38, creat new 38, pods cannot 37, retriev docker 37, run containerd 37, start sandbox 37,
    connect error 36, k8s install 36, line 36, one 36, run systemctl 36, runn wait 36, to k8s 36, daemon at 35, kubeadm
    init 35, snap microk8 35, the endpoint 35, with statu 35, armv7l 34, at var 34, black 34, check if 34, command 34,
    from imag 34, hyprioto 34, pleg 34, ready sinc 34, v7 34, v7 smp 34, cri docker 33, is unavailabl 33, minikub 33,
    snap 33, sun 33, bas 32, bas on 32, code desc 32, connect make 32, crio servic 32, daemon containerd 32, driver bas
    32, exit 32, generic 32, go vers 32, go1 32, mar utc 32, runtim has 32, servic enabl 32, sh 32, start context 32,
    stay 32, the connect 32, us the 32, vers go1 32, client 31, connect get 31, docker api 31, fail rpc 31, http sock
    31, info cgroup 31, info error 31, post http 31, container gcfail 30, gcfail 30, context deadlin 29, creat 29, enabl
    unit 29, get sandbox 29, pleas run 29, preempt 29, servic docker 29, servic not 29, smp preempt 29, start docker 29,
    to enabl 29, unit unit 29, load 28, rc 28, the reboot 28, cgroup driver 27, connect this 27, docker docker 27, find
    the 27, pipe 27, refus 27, the file 27, the runtim 27, the system 27, ubuntu 27, ago threshold 26, deactivat 26,
    deactivat successfully 26, doesn 26, error msg 26, exceed desc 26, exit due 26, init fail 26, level error 26, mar
    26, runtim servic 26, servic connect 26, servic deactivat 26, threshold is 26, v1 imag 26, validat servic 26, code
    unknown 25, container for 25, container with 25, containerd containerd 25, couldn creat 25, creat the 25, dead 25,
    executabl file 25, for talk 25, interfac used 25, nil 25, not exist 25, pod synchronizat 25, preflight warn 25,
    skipp pod 25, synchronizat 25, talk to 25, the interfac 25, threshold 25, to list 25, unknown desc 25, warn couldn
    25, containerd cri 24, in path 24, indicat 24, label 24, servic cidr 24, the host 24, this error 24, to execut 24,
    used for 24, cannot find 23, fai 23, for pod 23, isn 23, kubernet vers 23, reconnect 23, sanity 23, seem 23, used
    23, containerd is 22, detail 22, docker engin 22, execut docker 22, for detail 22, get http 22, is requir 22,
    journalctl 22, journalctl xe 22, lib k0s 22, map 22, packag 22, rpc 22, rpc error 22, runn as 22, unit docker 22,
    unit file 22, us 22, xe 22, xe for 22, after reboot 21, channel 21, cidr 21, container error 21, context 21, docker
    on 21, exist 21, fata 21, list nod 21, or directory 21, request 21, runtim exec 21, server name 21, skipp 21, sub
    21, sudo systemctl 21, to check 21, caus 20, cri container 20, daemon k8s 20, dial dial 20, err 20, k3d 20, k8s
    dqlit 20, localhost 20, notify 20, pods 20, successfully 20, systemctl 20, the client 20, to connect 20, utc 20, v1
    on 20, vers v1 20, broken 19, call 19, cluster 19, desc connect 19, fatal msg 19, inspect 19, level fatal 19, refus
    reconnect 19, requir for 19, retry 19, the none 19, to addr 19, updat 19, addr conn 18, and kubeadm 18, answer 18,
    answer on 18, api vers 18, conn 18, containerd io 18, desc transport 18, exit when 18, file or 18, for container 18,
    grpc addr 18, node minikub 18, not ready 18, or docker 18, plan node 18, post 18, transport fail 18, v0 18, wait for
    18, was never 18, with cri 18, you 18, activ ago 17, and then 17, check 17, cri containerd 17, docker fail 17, error
    cannot 17, error code 17, fals 17, found in 17, goes 17, hang 17, healthy pleg 17, in cluster 17, issu 17, last seen
    17, nod 17, none driver 17, now and 17, on exist 17, pleg was 17, reset 17, root 17, run 17, runtim docker 17, seen
    activ 17, sinc the 17, this may 17, was last 17, addr 16, command option 16, communicat 16, cri dockerd 16, dial 16,
    disabl 16, display 16, docker is 16, docker vers 16, enabl 16, engin 16, eof 16, json yaml 16, level 16, of json 16,
    on localhost 16, one of 16, option argument 16, servic unit 16, smp 16, valu valu 16, activ 15, as root 15, dial
    unix 15, executabl 15, fail container 15, has stopp 15, hold the 15, is stopp 15, kubelet and 15, kubelet the 15,
    kubernet node 15, node agent 15, not install 15, the kubernet 15, unabl 15, unabl to 15, unreachabl 15, all -15, app
    -15, are now -15, automatically -15, bad -15, chang -15, configurat from -15, connect us -15, container creat -15,
    credential -15, daemon error -15, default endpoint -15, default setting -15, deprecat you -15, endpoint instead -15,
    error clos -15, failur -15, initializ network -15, k0s -15, lan -15, lost -15, network controller -15, now deprecat
    -15, read configurat -15, reserv sandbox -15, resourc temporarily -15, rootf -15, rootf info -15, runtim connect
    -15, sandbox name -15, setting -15, setting are -15, should set -15, sock as -15, still -15, temporarily -15,
    temporarily unavailabl -15, to inspect -15, to reserv -15, toml -15, updat to -15, us default -15, verify -15, you
    should -15, 2379 nil -16, after -16, apparmor parser -16, ce -16, config yaml -16, crio conf -16, debug -16, enabl
    vendor -16, error initializ -16, error start -16, fd -16, instead -16, kubelet cannot -16, kubelet vers -16, mon
    -16, namespac -16, nospac -16, output rpc -16, pull imag -16, reserv -16, sinc mon -16, sock ttrpc -16, sock unix
    -16, start servic -16, start stream -16, stream server -16, unit not -16, v1 and -16, vendor preset -16, vers exit
    -16, work -16, bash -17, bridg -17, chain -17, chain docker -17, conf -17, configurat -17, connect tim -17,
    containerd run -17, creat nat -17, current -17, disabl plugin -17, disarm -17, docker storag -17, environment fil
    -17, fail with -17, fil no -17, libcontainerd containerd -17, load environment -17, nat chain -17, parser -17,
    rancher -17, recover -17, recover stat -17, rsrc docker -17, runtim creat -17, set the -17, stream -17, to recover
    -17, use -17, vers rpc -17, agent v1 -18, and journalctl -18, args -18, backend -18, bbolt -18, bound -18, conmon
    -18, connect handshak -18, containerd vendor -18, crun -18, data -18, dial fail -18, do connect -18, docker run -18,
    driver with -18, error -18, etcd io -18, go etcd -18, go src -18, handshak respons -18, http -18, http forbidden
    -18, io bbolt -18, is configur -18, k3s agent -18, k8s io -18, kube system -18, kubelet unsupport -18, length -18,
    listener -18, msg validat -18, multipl -18, multipl cri -18, no runtim -18, nvidia -18, of rang -18, respons http
    -18, runtim for -18, runtim v1alpha2 -18, see systemctl -18, servic and -18, sock rpc -18, src -18, start k3s -18,
    stat fail -18, systemctl statu -18, the default -18, to run -18, uid -18, unix -18, v1alpha2 -18, v1alpha2 runtim
    -18, vendor go -18, with kubernet -18, worker -18, api is -19, applicat container -19, bin kubelet -19, connect cri
    -19, desc etcdserver -19, docker applicat -19, dockerd -19, error gett -19, etcdserver no -19, handler -19,
    implement -19, implement for -19, k3s1 -19, kubelet config -19, kubelet get -19, leader -19, minimum -19, minimum
    support -19, msg start -19, no leader -19, not implement -19, preflight -19, reply -19, runc vers -19, socket could
    -19, stor -19, timeout tim -19, v1 k3s1 -19, agent -20, availabl -20, bin dockerd -20, daemon kubelet -20, daemon
    socket -20, deni whil -20, docker libcontainerd -20, etc docker -20, nat -20, panic runtim -20, run start -20,
    socket at -20, start containerd -20, start the -20, try to -20, v1 namespac -20, valid -20, whil try -20, command
    fail -21, daemon json -21, docker pid -21, environment -21, for cri -21, fork -21, fork retry -21, initializ -21,
    least -21, mount -21, old -21, paus -21, proces -21, should -21, start task -21, startup rpc -21, synchronizat
    container -21, unpack -21, applicat -22, controller -22, docker runc -22, ensur docker -22, fail invalid -22, gnu
    -22, gnu linux -22, kubelet is -22, listen -22, manager -22, on docker -22, or delet -22, panic -22, port -22,
    prepar -22, requir docker -22, sandbox rpc -22, sock dial -22, usr bin -22, validat -22, activ activ -23, apparmor
    -23, daemon kubelit -23, forbidden -23, gett -23, group -23, kubelit -23, local -23, runn sinc -23, the cluster -23,
    to 2379 -23, try -23, api for -24, becaus the -24, befor -24, com -24, control -24, daemon fail -24, deprecat -24,
    http registry -24, registry docker -24, runtim v1 -24, task no -24, validat cri -24, 6443 -25, delet -25, ensur -25,
    handshak -25, pars -25, resourc -25, set -25, tcp 2379 -25, the control -25, vers build -25, 2379 err -26, build
    -26, control proces -26, creat fail -26, creat pod -26, debian -26, docker io -26, fail context -26, init cri -26,
    k0s worker -26, receiv -26, runn or -26, runtim error -26, the servic -26, user -26, back -27, container engin -27,
    containerd container -27, dockershim -27, fail becaus -27, to find -27, user is -27, already -28, becaus -28, docker
    config -28, docker error -28, docker login -28, el7 -28, info msg -28, level info -28, login -28, oci runtim -28,
    stat -28, sysconfig -28, sysconfig docker -28, to pull -28, token -28, urat -28, v2 -28, json -29, sandbox from -29,
    time level -29, unsupport cri -29, upgrad -29, etcdserver -30, exec start -30, fil -30, is older -30, older -30,
    older than -30, run pod -30, error context -31, flag -31, runtim endpoint -31, runtim vers -31, connect permiss -32,
    dbus -32, only -32, output -32, pull -32, respons -32, rke2 -32, usr -32, var lib -32, vers is -32, with error -32,
    libcontainerd -33, runtim containerd -33, systemctl enabl -33, time -33, containerd exec -34, containerd executabl
    -34, open -34, slic -34, startup -34, vendor -34, which -34, activ runn -35, connect dial -35, prefac -35, run
    docker -35, server prefac -35, lib docker -36, read -36, rsrc -36, to rsrc -36, too -36, x86 -36, addres -37,
    invalid -37, miss -37, oci -37, bus -38, cri socket -38, default -38, plugin -38, runtim enabl -38, start container
    -38, to runtim -38, cilium -39, docker container -39, kubernet -39, proxy -39, task -39, dial tcp -40, var -40, deni
    -41, error execut -41, execut phas -41, kubernet v1 -41, permiss deni -41, phas preflight -41, cri v1 -42, desc
    unknown -42, exit code -42, for endpoint -42, newgrp -42, permiss -42, phas -42, servic runtim -42, start kubelet
    -42, unimplement desc -42, than -43, bin -44, etc -44, network -44, registry -44, dockershim sock -45, rang -45, run
    dockershim -45, runc -45, storag -46, code unimplement -47, imag -47, pid -47, unimplement -47, start daemon -48,
    support -48, unknown -48, endpoint unix -49, v1 runtim -49, 2379 -51, error fail -51, unit kubelet -51, systemd -52,
    unix run -52, configur the -54, pod sandbox -55, tcp -57, etcd -58, unknown servic -59, io -61, socket -64,
    unsupport -65, server -66, requir cri -70, configur -73, config -75, v1 -76, requir -83
  runtime-state-corrupt: >-
    * -113, devmapper 183, layer 176, sha256 134, network have 132, parent 131, invalid databas 126, with id 126, bridg
    network 125, corrupt 123, reboot 120, restor 112, stat 112, recover stat 111, is reserv 108, initial container 107,
    reserv 107, sandbox 105, docker overlay2 104, metadata 104, containerd container 103, json 102, stor 102, ab 99,
    load container 99, sha256 ab 99, same 97, default bridg 95, max 95, error start 93, page 93, containerd exit 90,
    docker libcontainerd 90, snapshot 89, such file 89, depth 88, libcontainerd containerd 88, couldn creat 86, initial
    86, overlay2 86, layerdb 84, meta 84, page type 84, panic invalid 84, take 84, container 83, name k8s 81, daemon
    mkdir 80, lib docker 80, power 80, error creat 79, run docker 79, content 78, of container 77, exit exit 76, start
    daemon 76, id 74, libcontainerd 74, name is 74, read 73, unknown devic 73, containerd 72, recover 72, to load 72,
    readlink 71, cut 70, kv 69, ownership 69, hostconfig 68, repositori 68, unexpect eof 68, from runtim 66, github 66,
    github com 66, is directory 65, reserv sandbox 64, sandbox name 64, to reserv 64, unexpect 64, sock is 62, renam 61,
    renam var 61, bridg 60, creat snapshot 60, hard 60, known 60, no pod 60, not known 60, can creat 59, couldn 59,
    creat unix 59, listener can 59, socket var 59, var run 59, exist unknown 58, rwlayer 58, storag overlay 58,
    unexpectedly 58, uuid 58, verificat fail 58, cannot creat 57, end of 57, network cannot 57, of json 57, unexpect end
    57, exec paus 56, fail page 56, id exist 56, paus no 56, paus stat 56, stat paus 56, var 56, digest sha256 55, error
    read 55, nil 55, stat fail 55, base 54, digest 54, fre 54, k8s 54, overlapp 54, than 54, unix socket 54, assert 53,
    container with 53, containerd content 53, containerd metadata 53, content digest 53, content v1 53, creat 53, debug
    52, exceed 52, mapping 52, mapping checkpoint 52, network could 52, not retriev 52, port mapping 52, retriev port
    52, containerd vendor 51, invalidargument 51, power cut 51, statu invalidargument 51, vendor go 51, eof 50, inspect
    imag 50, com docker 49, creat containerd 49, daemon couldn 49, daemon daemon 49, daemon restor 49, exist 49, name
    49, restor func1 49, transact 49, bundl 48, thinpool 48, to recover 48, containerd servic 47, error initializ 47,
    lib container 47, not delet 47, teardown 47, teardown pod 47, to teardown 47, v1 content 47, build map 46, container
    is 46, creat default 46, end 46, exist not 46, for stor 46, get metadata 46, map of 46, metadata for 46, no podsand
    46, of initial 46, podsand 46, stor sandbox 46, to build 46, com containerd 45, container from 45, found 45,
    verificat 45, container storag 44, containerd io 44, creat network 44, daemon 44, larger 44, larger than 44,
    buildkit 43, expect 43, invalid 43, io bbolt 43, on one 43, rw 43, to renam 43, is unknown 42, v2 json 42, cannot
    restart 41, docker sock 41, restart container 41, db 40, delet the 40, fail to 40, hard reset 40, retriev 40,
    snapshot file 40, the default 40, to unmarshal 40, vendor 40, bucket 39, io sha256 39, pod etcd 39, pool 39, to
    restor 39, all reachabl 38, get all 38, listener 38, network 38, reachabl 38, reachabl pag 38, runtim no 38, runtim
    not 38, unpack imag 38, checkpoint 37, func1 37, pag 37, container fail 36, directory 36, docker docker 36, inspect
    36, pod web 36, statu 36, to inspect 36, agent containerd 35, delet 35, docker daemon 35, one of 35, plugin cni 35,
    after power 34, fail get 34, imag quay 34, local 34, not directory 34, reload 34, sandbox error 34, sandbox fail 34,
    build 33, cni fail 33, etcd io 33, fail container 33, go etcd 33, is less 33, k8s etcd 33, k8s pod 33, key file 33,
    load key 33, open var 33, tmp 33, again 32, already in 32, bin kube 32, firewalld 32, firewalld runn 32, io
    containerd 32, library app 32, not exist 32, repository 32, reserv for 32, runn fals 32, desc error 31, extract
    sha256 31, io 31, io library 31, library 31, plugin manager 31, consider 30, network plugin 30, parent stat 30,
    remov the 30, stat parent 30, tcp 6443 30, to stat 30, 6443 api 29, amd64 29, bootstrap 29, com 29, content blob 29,
    crash 29, devic 29, gateway 29, imag id 29, in use 29, messag 29, panic 29, panic runtim 29, quay 29, quay io 29,
    read plugin 29, start again 29, stat var 29, 6443 connect 28, already 28, error load 28, error respons 28, fals 28,
    from daemon 28, receiv 28, symlink 28, the imag 28, api v1 27, configuration 27, conflict 27, docker containerd 27,
    docker tmp 27, error rpc 27, from content 27, get reader 27, imag fail 27, manager error 27, reader from 27,
    shutdown 27, snapshot extract 27, stor content 27, to allocat 27, by container 26, container name 26, content ingest
    26, daemon fail 26, etcd is 26, expect at 26, ingest 26, lower 26, rancher container 26, reader 26, thin 26, thin
    pool 26, tue 26, for imag 25, found with 25, load listener 25, manifest for 25, map 25, overlay2 merg 25, run fail
    25, servic error 25, use by 25, after 24, bbolt cursor 24, container kubelet 24, cri servic 24, cursor 24, cursor
    search 24, devic creat 24, error unpack 24, fail 24, file does 24, imag with 24, issu 24, item 24, metadata db 24,
    sandbox with 24, to read 24, with name 24, writer 24, bbolt 23, connect connect 23, expect or 23, found error 23, fs
    mmcblk0p2 23, imag overlay2 23, initializ 23, localhost 6443 23, mmcblk0p2 23, nam 23, openshift 23, overlayf
    snapshot 23, system pods 23, unmarshal 23, unrecogniz 23, dockerd 22, error runn 22, get runtim 22, imag imag 22,
    init proces 22, kubelet rpc 22, name of 22, non 22, pod name 22, pod sandbox 22, recreat 22, search 22, server is
    22, servic get 22, servic limit 22, shim task 22, statu for 22, the miss 22, too many 22, tue oct 22, vers dial 22,
    vers fail 22, check fail 21, code unknown 21, devicemapper 21, docker 21, fs no 21, http localhost 21, imag docker
    21, incomplet 21, manager fail 21, oct 21, paus fail 21, plugin config 21, proces exec 21, servic docker 21, to get
    21, unknown desc 21, unpack 21, want 21, activ fail 20, containerd file 20, databas 20, error found 20, fail result
    20, graphdriver devicemapper 20, head 20, in byte 20, many 20, namespac kube 20, proxy 20, run cri 20, runtim vers
    20, the container 20, v1 namespac 20, vers from 20, cluster data 19, config go 19, container manager 19, data and
    19, desc 19, elsewher 19, error fail 19, ext4 fs 19, failur 19, get 19, imag and 19, kubelet go 19, length 19, level
    19, localhost 19, main proces 19, miss 19, outag 19, pod 19, pods field 19, reset 19, selector spec 19, servic main
    19, skipp fail 19, stal 19, symbolic link 19, unclean 19, vers v1 19, yet 19, after reboot 18, be pull 18, blob 18,
    blob sha256 18, but found 18, code sinc 18, connect refus 18, docker0 18, error oci 18, hold 18, host was 18, itself
    18, kubelet mkdir 18, leav 18, lib containerd 18, mount rootf 18, name web 18, on disk 18, plugin 18, pod get 18,
    rootf component 18, spec node 18, sudo 18, to kill 18, v1 pod 18, v1 pods 18, v1 servic 18, web name 18, with kill
    18, and unpack 17, be used 17, containerd containerd 17, creat shim 17, cst ago 17, format error 17, less 17, less
    than 17, not initializ 17, preferr 17, pull and 17, record 17, runtim servic 17, stat of 17, the runtim 17, thu cst
    17, unstabl 17, v1 overlayf 17, and reboot 16, byte 16, containerd vers 16, daemon is 16, experimental 16, go
    container 16, jan 16, jan var 16, kubernet pkg 16, limit resourc 16, no such 16, node name 16, pkg kubelet 16,
    prevent 16, remov 16, resourc vers 16, respons from 16, root jan 16, runn on 16, rw root 16, sinc thu 16, still runn
    16, such 16, thu 16, to open 16, 6443 15, affect 15, api vers 15, by hand 15, containerd snapshotter 15, content
    stor 15, cp2 15, creat kubelet 15, daemon kubelet 15, dm 15, etcd cp2 15, exec format 15, exec usr 15, filesystem
    15, go src 15, hand 15, io kubernet 15, link 15, mkdir var 15, not found 15, snapshotter v1 15, src 15, start
    kubelet 15, symbolic 15, 1380 -15, alarm -15, argument -15, back off -15, cannot convert -15, cannot open -15,
    convert -15, convert vers -15, corp exampl -15, creat the -15, daemon error -15, discovery -15, eks -15, env -15,
    etcd -15, executabl -15, executabl file -15, filesystem on -15, for container -15, forward -15, get network -15,
    graph -15, http registry -15, hub corp -15, invalid argument -15, invalid valu -15, k0s -15, kubeconfig stat -15, ls
    -15, not load -15, overlay not -15, pinn -15, pod network -15, public -15, rancher rancher -15, read kubelet -15,
    read udp -15, relatim -15, runtim name -15, rw relatim -15, sandbox k8s -15, sandbox metadata -15, servic control
    -15, terminat -15, test -15, type -15, user -15, v1 cri -15, vers to -15, which is -15, yaml -15, addr -16, allocat
    -16, availabl network -16, backend from -16, broken symbolic -16, cni0 -16, com app -16, command not -16, container
    on -16, coreo -16, daemon pid -16, dev sda2 -16, disabl -16, empty -16, ephemeral -16, fetch -16, for media -16,
    found ensur -16, get stream -16, html -16, infra -16, link not -16, link to -16, no processor -16, none -16, not
    ready -16, paus not -16, processor for -16, program -16, recover v3 -16, reg exampl -16, retriev oci -16, run
    kubelet -16, sandbox runtim -16, server error -16, slic -16, start shim -16, stop -16, stream processor -16, text
    -16, the docker -16, to data -16, toto -16, ubuntu -16, udp -16, v3 backend -16, warn fail -16, aarch64 -17, agent
    imag -17, be install -17, cannot -17, connect to -17, containerd task -17, control proces -17, dev mapper -17, disk
    -17, docker socket -17, down -17, el7 -17, engin -17, factory -17, free -17, from file -17, hook -17, hub -17, imag
    manifest -17, in path -17, linux -17, maximum -17, modprob -17, nat chain -17, nf -17, on dev -17, on host -17, pem
    -17, processor -17, read only -17, runsc -17, sda2 -17, sh -17, snapshotter overlayf -17, sock -17, sys -17, system
    -17, systemctl -17, task not -17, try -17, unsupport -17, acces -18, aufs mnt -18, br -18, bridg addr -18, byt but
    -18, cert -18, code -18, compil -18, container policy -18, corp -18, docker aufs -18, duplicat -18, enabl -18, etc
    container -18, exampl com -18, file found -18, file or -18, for applicat -18, header -18, host name -18, implement
    -18, instanc id -18, is runn -18, kubernet -18, member id -18, miss network -18, nofil -18, not implement -18, open
    etc -18, opt cni -18, option -18, or directory -18, output error -18, paus -18, platform -18, restor stat -18, short
    -18, stack -18, stat from -18, successfully -18, tag -18, to execut -18, web -18, which -18, bin containerd -19,
    conf -19, connect -19, container start -19, copy -19, crun -19, defin -19, delet var -19, directory var -19, disk
    quota -19, docker vers -19, docker volum -19, error unknown -19, extract data -19, file run -19, flag -19, for
    sha256 -19, instanc -19, io etcd -19, ip -19, js -19, kubepod -19, last -19, manager -19, nat -19, quota -19, quota
    exceed -19, run -19, segment -19, sourc docker -19, start sandbox -19, task oci -19, to copy -19, to pull -19, too
    -19, wait for -19, align -20, bind -20, component overlay -20, container proces -20, docker is -20, docker pid -20,
    docker registry -20, dqlit -20, etcdserver -20, fail on -20, fatal error -20, grpc -20, imag reg -20, kubelet config
    -20, layer sha256 -20, mnt -20, open run -20, or delet -20, overlay overlay -20, page align -20, pod container -20,
    pods -20, policy json -20, proc -20, reg -20, runn or -20, stream -20, ttrpc -20, updat -20, wal -20, already exist
    -21, an availabl -21, broken -21, connect no -21, containerd grpc -21, ensur docker -21, find an -21, gets -21, grpc
    v1 -21, json unknown -21, kubelet error -21, memory -21, no availabl -21, over -21, permiss -21, permiss deni -21,
    pod gets -21, provider -21, registry -21, runn -21, sandbox container -21, servic fail -21, start -21, sysctl -21,
    apiserver container -22, block -22, config json -22, creat etcd -22, deni -22, docker servic -22, etcd fail -22,
    extract layer -22, fail after -22, file not -22, handler -22, index -22, iptabl -22, minimum -22, mvcc -22, non
    overlapp -22, panic fail -22, setup network -22, specifi -22, tmpmount containerd -22, to extract -22, upperdir -22,
    wait -22, age -23, applicat -23, configurat list -23, dial -23, error could -23, error pars -23, execut -23, fail no
    -23, fail with -23, initializ sourc -23, list unexpect -23, load kubelet -23, not find -23, pars configurat -23,
    predefin -23, systemd -23, to setup -23, back -24, byt -24, containerd fail -24, databas snapshot -24, dial unix
    -24, dra -24, error no -24, etcd servic -24, kubeconfig -24, max pods -24, page allocat -24, plan -24, sandbox imag
    -24, shar -24, stat checkpoint -24, task -24, usr -24, valu -24, veth -24, warn -24, with error -24, bad -25, bash
    -25, calico nodenam -25, download -25, is corrupt -25, lib calico -25, load plugin -25, lowerdir -25, network for
    -25, nodenam -25, nodenam no -25, pid file -25, pull -25, run containerd -25, toml -25, apparmor parser -26, config
    -26, identifi -26, output -26, parser -26, provid -26, register -26, tar -26, to pars -26, unit -26, apparmor -27,
    contain several -27, crio -27, error error -27, every -27, key -27, left on -27, multipl referenc -27, no spac -27,
    on devic -27, pag page -27, page multipl -27, ready -27, sandbox invalid -27, several -27, several valid -27, sha256
    open -27, snap -27, spac left -27, start docker -27, structur -27, valid graphdriver -27, backend -28, clean -28,
    config file -28, extract -28, listen -28, page size -28, pod sand -28, run pod -28, sand -28, sand box -28, self
    -28, caus -29, certificat -29, contain -29, containerd v1 -29, cpu -29, cri -29, docker contain -29, graphdriver var
    -29, http -29, lstat -29, only -29, panic freepag -29, usr bin -29, dockerd error -30, ensur -30, fork -30, fork
    exec -30, kubeadm -30, listener no -30, multipl -30, nvidia -30, oci -30, pleas -30, plugin io -30, setup -30, to
    creat -30, v3 -30, work -30, addres -31, attempt -31, container init -31, docker container -31, for sandbox -31,
    install -31, network name -31, not support -31, tabl -31, workdir -31, add -32, address fail -32, bridg address -32,
    configur -32, controller list -32, driver -32, fail error -32, interfac -32, lib etcd -32, limit nofil -32, list
    bridg -32, media -32, media type -32, requir -32, to initializ -32, control -33, got -33, opt -33, error open -34,
    fatal -34, find -34, log -34, no socket -34, not permitt -34, permitt -34, request -34, server -34, sourc -34,
    calico -35, containerd tmpmount -35, found in -35, freepag -35, freepag fail -35, sandbox rpc -35, tmpmount -35,
    valid -36, command -37, policy -37, bin -38, fail creat -38, configurat -39, get sandbox -39, need -39, address -40,
    node -40, to start -40, metadata name -41, exampl -42, host -42, limit -42, container runtim -43, containerd github
    -43, operat not -43, member -44, net -44, operat -44, lib kubelet -45, manager stat -45, path -45, container creat
    -46, profil -46, pull imag -46, kernel -47, root -47, servic -47, vers -47, cgroup -48, etc -48, set -48, support
    -48, pid -50, data -51, pars -51, runc -51, cluster -53, dev -53, info -53, availabl -54, spac -54, not restor -55,
    network json -56, stat db -56, docker error -58, databas timeout -59, such devic -60, chain -61, err -63, daemon
    json -64, desc fail -67, creat pod -68, kubelet -72, from snapshot -74, timeout -79
  runtime-version-mixed: >-
    * -122, shim 220, with url 127, ttrpc 109, proto 104, conmon 96, servic containerd 95, task 94, containerd task 92,
    pars 91, unsupport 90, start shim 89, on respons 87, provid on 87, url 86, unknown 83, shim vers 82, fail unknown
    66, ttrpc connect 61, respons 60, shim start 60, containerd 56, opt 56, unknown opt 56, run containerd 55, v3 55,
    containerd shim 54, creat ttrpc 54, cannot pars 51, dial unix 51, illegal 51, dial 50, docker error 50, fail fail
    50, proto wrong 50, defin publish 48, publish binary 48, creat 47, namespac 47, provid 47, to creat 47, usr local
    46, publish 45, connect unsupport 44, run 44, shim runc 44, which 44, wrong 44, method 43, code unimplement 42,
    connect 42, unimplement 42, unimplement desc 42, binary 41, local 41, start fail 41, v1 namespac 40, no statu 37,
    statu provid 37, unsupport shim 37, type 36, to start 35, creat containerd 34, implement 34, not implement 34, task
    not 33, unix 33, daemon no 31, proxy container 31, unix run 31, unpack 29, bin containerd 28, info error 28, load
    runtim 28, sync 28, dial run 27, fail 27, start 27, kube proxy 26, local bin 26, runc v2 26, connect connect 25,
    done 25, echo 25, el9 25, for pod 25, io el9 25, protocol 25, usag of 25, vers v2 25, connect refus 24, defin 24,
    directory unknown 24, kept 24, not defin 24, provid but 24, refus 24, statu 24, warn 24, was upgrad 24, grep 23,
    kube 23, option 23, all pods 22, daemon 22, err rpc 22, over 22, pod default 22, pods 22, to load 22, addres 21,
    error respons 21, from daemon 21, respons from 21, sandbox for 21, to dial 21, unsupport protocol 21, behind 20,
    containerd and 20, cri expect 20, different 20, first 20, hid 20, in usr 20, installat 20, mix 20, part 20, part of
    20, replac 20, replac the 20, runn or 20, runtim vers 20, second 20, the first 20, under 20, was left 20, addres run
    19, all 19, box fail 19, cannot 19, come 19, statu stderr 19, upgrad 19, usag 19, an upgrad 18, k3s containerd 18,
    run k3s 18, runc v1 18, v1 container 18, container creat 17, containerd servic 17, dnf 17, each container 17, info
    17, is older 17, namespac k8s 17, older 17, older than 17, rke2 v1 17, stderr 17, the old 17, v2 namespac 17, copi
    16, days ago 16, each 16, mar 16, mon 16, mon utc 16, month 16, nov 16, old 16, only the 16, root mar 16, root nov
    16, runn 16, sinc mon 16, the new 16, unknown servic 16, vers 16, vers not 16, days 15, desc fail 15, k8s 15, load
    15, new 15, pid 15, pods fail 15, than 15, through 15, v1 15, command -15, err fail -15, found -15, imag -15,
    initializ -15, runtim path -15, socket -15, context -16, debian -16, error -16, execut usr -16, fail unabl -16,
    incompatibl -16, pids -16, plugin -16, resolv -16, such file -16, system -16, to resolv -16, unknown flag -16, crun
    -17, docker runc -17, docker vers -17, endpoint -17, exceed -17, network -17, slic -17, connect permiss -18, file
    does -18, in system -18, io -18, listen -18, runtim io -18, 6443 -19, aarch64 -19, binary not -19, containerd runc
    -19, enabl -19, fail error -19, init -19, open -19, pod sandbox -19, runc vers -19, servic fail -19, unabl -19,
    unabl to -19, unavailabl -19, clos -20, component -20, field -20, mount rootf -20, name -20, rootf -20, rootf
    component -20, to mount -20, container proces -21, no such -21, run kubelet -21, server -21, such -21, execut -22,
    iptabl v1 -22, kubernet -22, not exist -22, config -23, deni -23, devic -23, dial tcp -23, iptabl -23, node -23,
    permiss -23, permiss deni -23, sandbox rpc -23, arch -24, ctr -24, specifi -24, tcp -24, creat shim -25, desc
    unknown -25, exist -25, invalid -25, runtim creat -25, servic runtim -25, proces -26, fork -27, fork exec -27, exec
    usr -28, mount -28, to pars -28, path -29, start container -29, schem -30, task oci -30, usr bin -31, cgroup -32, io
    containerd -32, not install -32, runtim servic -33, exec -36, creat fail -37, sock connect -37, oci -38, oci runtim
    -38, kubelet -43, runtim -48, file -50
  sandbox-image-unavailable: >-
    * -128, paus 254, sandbox imag 207, pod 139, imag 127, sandbox 92, infrastructur 86, pod infrastructur 86, inspect
    71, to inspect 71, get 67, eks 66, infra 66, creat 63, paus error 61, fail pull 59, air gapp 58, gapp 58, over 58,
    paus fail 58, initializ 56, nod 56, pull sandbox 56, air 55, com 55, to get 55, docker imag 54, ami 53, eks ami 53,
    pod infra 53, initializ sourc 52, aws 51, get sandbox 51, rancher paus 50, start 50, cri 49, http registry 49, sourc
    47, sync kubelet 47, desc fail 46, fail sync 46, bin cri 45, dockerd container 45, endpoint fd 45, from containerd
    44, paus amd64 44, amd64 43, also 42, can also 42, get imag 42, sandbox with 42, system fail 42, with name 42, start
    sandbox 41, exec start 40, pod id 40, start usr 40, container paus 39, control 39, control plan 39, cri dockerd 39,
    fd 39, kubelet error 39, plan 39, fail for 38, imag from 37, internet 37, port connect 37, sourc docker 37, the
    control 37, googl 36, googl container 36, hub 36, sha256 36, be pull 35, interval 35, must specify 35, nod do 35,
    you must 35, com rhel7 34, creat pod 34, gcr io 34, name 34, registry exampl 34, rhel7 34, rhel7 pod 34, specify 34,
    acces 33, container runtim 33, dockerd 33, err rpc 33, io paus 33, name k8s 33, not join 33, over combin 33, over
    fail 33, authorizat fail 32, base 32, com v2 32, combin 32, combin from 32, couldn initializ 32, event 32, from
    similar 32, initializ kubernet 32, phas wait 32, plan couldn 32, similar 32, similar event 32, skipp fail 32, tcp
    443 32, v2 base 32, wait control 32, you can 32, acces redhat 31, eth0 31, free 31, gcr 31, latest 31, redhat com
    31, registry acces 31, skipp 31, com eks 30, couldn 30, pod with 30, unabl 30, unabl to 30, check 29, daemon no 29,
    for registry 29, infrastructur latest 29, port 29, remov 29, runtim endpoint 29, sandbox error 29, usr bin 29, you
    29, amd64 error 28, curl 28, error unpack 28, imag dkr 28, pull fail 28, 443 timeout 27, docker registry 27, error
    error 27, io googl 27, kubernet 27, paus imag 27, pull 27, ubuntu smp 27, utc x86 27, with err 27, x2 27, x2 over
    27, x86 gnu 27, x86 x86 27, eks paus 26, generic ubuntu 26, paus not 26, to connect 26, to start 26, authorizat 25,
    desc 25, error sync 25, every 25, every new 25, fail creat 25, imag have 25, kubernet cluster 25, local 25, low
    threshold 25, mirror paus 25, new pod 25, warn fail 25, check initial 24, generic 24, initial 24, initial timeout
    24, longer 24, must 24, of pass 24, pass 24, pod skipp 24, redhat 24, referenc 24, timeout of 24, try to 24, v2 24,
    443 23, gnu 23, gnu linux 23, might 23, might take 23, minut 23, minut or 23, mirror 23, pod kube 23, smp 23, sync
    23, sync pod 23, take 23, take minut 23, this might 23, utc 23, aws node 22, byt 22, free byt 22, stat 22, to free
    22, usr 22, credential 21, detect 21, hub corp 21, inconsistent 21, reg 21, repository does 21, the cri 21, to use
    21, try 21, used by 21, fail err 20, kubelet check 20, x86 20, after 19, code not 19, error gett 19, fail with 19,
    found desc 19, hang in 19, new 19, privat 19, privat registry 19, recommend 19, used 19, amd64 tar 18, as static 18,
    blob sha256 18, boot 18, boot up 18, cach 18, desktop 18, directory etc 18, error respons 18, from daemon 18, from
    directory 18, hang 18, host with 18, imag amd64 18, imag k8s 18, k3s airgap 18, k8s gcr 18, linux 18, name aws 18,
    node fail 18, plan as 18, rancher 18, resolv referenc 18, respons from 18, servic fail 18, static pods 18, tar 18,
    timeout 18, to boot 18, wait 18, with k3s 18, auth credential 17, basic auth 17, container is 17, down 17, err node
    17, ever 17, for pod 17, gett node 17, in container 17, init kubernet 17, jan utc 17, k3s1 17, k8s kube 17, kubernet
    manifest 17, no basic 17, no container 17, node err 17, pods from 17, result exit 17, smp wed 17, the container 17,
    to resolv 17, us west 17, use 17, v1 k3s1 17, v1 pod 17, wed 17, west amazonaw 17, with result 17, your 17, basic
    16, canal 16, connect to 16, containerd servic 16, error creat 16, exampl com 16, fail no 16, join 16, kubelet to
    16, pod fail 16, proxy container 16, respons 16, sandbox for 16, sealo 16, the api 16, apiserver k8s 15, creat with
    15, daemon 15, dev v2 15, error execut 15, error initializ 15, execut phas 15, exit code 15, gett 15, go vers 15,
    go1 15, healthy after 15, host 15, id 15, imag repository 15, install traefik 15, k3os 15, kube scheduler 15,
    kubeadm 15, localhost 15, master1 15, never start 15, offlin 15, pa 15, pod helm 15, prod 15, respons error 15,
    sandbox rpc 15, scheduler 15, server is 15, system kube 15, they 15, v2 k8s 15, vers go1 15, args container -15,
    config -15, containerd sock -15, endpoint unix -15, exist -15, failur -15, gets -15, healthz -15, http -15, kubernet
    v1 -15, mount -15, pod gets -15, run containerd -15, stat paus -15, such host -15, system -15, unix -15, unknown
    flag -15, verify -15, activ -16, agent -16, container fail -16, disabl -16, flannel -16, io containerd -16, k0s -16,
    lib -16, nvidia -16, resolv conf -16, servic -16, sinc -16, sock -16, var lib -16, web fail -16, containerd
    containerd -17, exampl web -17, find -17, flag -17, gave -17, gave http -17, http 5000 -17, http client -17, http
    respons -17, http server -17, imag 5000 -17, oci -17, oci runtim -17, off -17, remot -17, request head -17, respons
    to -17, server gave -17, setup -17, to find -17, cat -18, cat etc -18, component -18, enabl -18, etcd -18, exampl
    org -18, imag exampl -18, kubelet fail -18, not set -18, only -18, preflight -18, proxy -18, size of -18, skipp err
    -18, v2 paus -18, 5000 v2 -19, ab -19, org -19, product -19, proxyconnect -19, proxyconnect tcp -19, rancher in -19,
    runsc -19, sha256 ab -19, support -19, all -20, ap -20, bad -20, bad request -20, cgroup -20, container -20,
    container proces -20, http k8s -20, no such -20, of imag -20, such -20, code http -21, for sandbox -21, many request
    -21, runc -21, tcp -21, to http -21, to pull -21, v2 rancher -21, certificat -22, connect -22, imag rancher -22,
    path -22, read connect -22, statu -22, unknown -22, unpacker -22, vers -22, eof -23, many -23, paus no -23, task
    -23, to initializ -23, too many -23, var -23, defin -24, desc error -24, file -24, server -24, shim -24, stderr -24,
    client -25, conf -25, default -25, node -25, to creat -25, do request -26, err fail -26, network for -26, platform
    -26, v1 -26, fail -27, cni -28, endpoint -28, kubeadm args -28, kubelet kubeadm -28, args -29, runtim no -29, and
    unpack -30, fail to -30, in docker -30, pull and -30, read -30, too -30, argument -31, invalid argument -31, systemd
    -31, docker io -32, found -32, system coredn -33, set -34, is configur -36, no runtim -36, runtim for -36, proces
    -37, box fail -39, infra container -39, rancher mirror -39, sandbox container -40, container imag -41, invalid -42,
    plugin -42, sandbox runtim -42, no pod -43, request -43, pod coredn -52, network -59, coredn -61
  seccomp-incompatible: >-
    * -106, seccomp 339, libseccomp 188, clone3 159, faccessat2 147, sigsy 137, thread 124, eperm 116, libseccomp2 106,
    clos 104, system call 101, thread fail 98, symbol seccomp 92, requir libseccomp 86, creat fail 85, fail operat 82,
    fds 78, alpin 74, getaddrinfo 73, getaddrinfo thread 73, act 70, depend 68, io depend 68, rang 67, error clos 66, be
    install 65, conditional 65, call 64, can start 64, cgo 62, cgo pthread 62, built 61, container go 58, containerd io
    58, seccomp api 58, start new 57, scmp 55, go start 54, buster 53, filter 53, librari libseccomp 52, libseccomp so
    52, ping 50, vm 48, bas 47, seccomp profil 46, lookup error 45, provid but 45, str 44, error container 43, profil
    43, containerd servic 41, log 41, bin containerd 39, pthread 39, pthread creat 39, raspbian 39, fedora 38, not
    permitt 38, permitt 38, bad 37, cent 37, cent os 37, opts 37, to generat 37, install 35, pod 35, add seccomp 34, for
    syscall 34, rule for 34, notify 33, os 33, generat 32, kubespray 32, respond 32, runtim cgo 32, syscall 32, vagrant
    32, error add 31, servic containerd 31, built on 30, on ubuntu 30, requir 30, and runc 29, docker and 29, on alpin
    29, start 29, object file 28, open shar 28, provid 28, api 27, not valid 27, ok 27, symbol 27, symbol lookup 27,
    undefin symbol 27, api get 26, fail 26, init container 26, new 26, undefin 26, bin sh 25, curl 25, detach 25, make
    25, not support 25, rule 25, so cannot 25, support unknown 25, system 25, to init 25, attribut 24, cannot open 24,
    containerd 24, default to 24, imag on 24, init seccomp 24, io 24, load seccomp 24, sandbox oci 24, security context
    24, built from 23, clon 23, container on 23, deni oci 23, gb 23, ii 23, io log 23, jammy 23, java 23, node has 23,
    oci permiss 23, pc 23, retriev oci 23, statu unknown 23, the pod 23, and api 22, clock 22, container engin 22,
    continu 22, current vers 22, runtim error 22, to continu 22, valid 22, amd64 21, bin 21, environment 21, fail unabl
    21, fine 21, for containerd 21, librari 21, load shar 21, once 21, restart 21, shar librari 21, shar object 21, whil
    load 21, add 20, from runtim 20, gc 20, imag 20, rc92 20, security 20, start servic 20, to start 20, error runc 19,
    go 19, level 19, runs 19, sourc 19, handler 18, runtim v2 18, sh 18, task k8s 18, v2 task 18, vers 18, engin 17,
    lookup 17, successfully exit 17, terminat successfully 17, containerd container 16, insufficient memory 16, proces
    exit 16, spec 16, warn 16, cannot load 15, containerd containerd 15, containerd runtim 15, decod 15, free 15, runtim
    15, socket 15, time level 15, aarch64 -15, apply -15, clos segment -15, com -15, containerd log -15, filter into
    -15, into kernel -15, libc -15, ones -15, shim -15, sucessfully -15, terminat sucessfully -15, updat -15, var lib
    -15, bpf -16, containerd task -16, creat containerd -16, crio -16, fail runc -16, for docker -16, limit -16, not
    defin -16, rlimit -16, servic -16, tmp -16, too -16, docker servic -17, fil in -17, many -17, many open -17, open
    fil -17, pipelin -17, root -17, run -17, server -17, too many -17, defin -18, file error -18, in system -18, last
    -18, lib -18, local sbin -18, network -18, node -18, pods -18, relocat -18, sbin -18, bash -19, calico -19, dockerd
    error -19, flag provid -19, libltdl -19, path -19, after -20, for week -20, pipe -20, port -20, sett -20, start
    kubelet -20, unknown error -20, var -20, week -20, cgroup -21, found -21, usr bin -21, caus proces -22, fail to -22,
    mount -22, proc -22, proces go -22, segment -22, mode -23, proces unabl -23, api vers -24, connect -25, runc creat
    -25, transport -25, transport is -25, dockerd -26, kubernet -26, start container -26, error oci -27, k3s -27, v1
    -28, deni unknown -31, kernel -31, fail resourc -32, resourc temporarily -32, temporarily -32, temporarily
    unavailabl -32, errno unknown -33, resourc -33, kubelet -34, unavailabl -34, ttrpc -38, fail start -40, creat -42,
    unknown -43, kernel error -48, filter errno -70, errno -76
  security-agent-blocking: >-
    * -110, fanotify 171, fapolicy 140, activ 117, falcon 115, falcon sensor 115, sensor 111, execut 92, block 79,
    sha256 open 79, linux 70, deny 64, open var 64, trust 64, control 63, fanotify resp 63, resp 63, type fanotify 63,
    stig 59, app 58, crowd 55, strik 55, bin 54, exe usr 52, path var 52, opt 51, successfully exit 51, not permitt 43,
    permitt 43, runc init 43, sp2 43, bin containerd 42, fork exec 42, fork 41, dockerd fail 40, grep 40, info 40, sec
    40, v10 40, applicat 39, terminat successfully 39, bin kubeadm 38, differenc 38, fan 38, mak 38, obj 38, extract
    layer 37, layer sha256 37, path 37, protect 37, runc 37, se 37, subj 37, successfully 37, to extract 37, unrecogniz
    37, anti 36, crowdstrik 36, mcafe 36, sentinelon 36, viru 36, lib containerd 35, not sign 35, rhel 35, profil 34,
    start containerd 34, data v1 33, label 33, rke2 data 33, sha256 33, containerd proces 32, exe 32, js 32, proces
    containerd 32, user root 32, main 31, not even 31, oracl 31, oracl linux 31, rpms 31, sign 31, statu 31, anyth 30,
    from tarball 30, tarball 30, usr 30, extract 29, gid 29, layer 29, libexec 29, start container 29, uid gid 29,
    listener 28, audit perm 27, auid pid 27, dec 27, dec deny 27, deny audit 27, exec opt 27, execut auid 27, perm 27,
    perm execut 27, pid exe 27, rke2 path 27, rule dec 27, security 27, auid 26, binari 26, comm containerd 26,
    containerd 26, error oci 26, even 26, kubelet fail 26, local bin 26, nc 26, ps 26, antiviru 25, bridg 25, came 25,
    copi 25, copy 25, for sandbox 25, kubelet servic 25, network for 25, operat not 25, or copy 25, setup network 25,
    unknown to 25, usr local 25, veto 25, bin runc 24, current bin 24, data current 24, dies 24, dmesg 24, dockerd 24,
    enabl 24, enforc 24, for more 24, is stopp 24, lsmod 24, lsmod grep 24, mode 24, pods start 24, runtim creat 24,
    shim 24, start when 24, succes 24, switch 24, switch on 24, than second 24, the program 24, them 24, an attempt 23,
    arch 23, attempt 23, black 23, container fail 23, creat fail 23, detect 23, exec usr 23, file is 23, kubeadm 23,
    more than 23, open 23, prevent 23, rke2 23, rule 23, sinc the 23, stopp 23, execut usr 22, lin 22, path usr 22,
    program that 22, rancher rke2 22, syscall 22, and runc 21, code kill 21, exec runc 21, fapolicyd 21, kill statu 21,
    kubelet operat 21, runc executabl 21, the same 21, vendor 21, bin k3s 20, data 20, fail error 20, py 20, second 20,
    the file 20, way 20, audit 19, becaus 19, becaus the 19, bin rke2 19, containerd tmpmount 19, current 19, local 19,
    more 19, operat 19, packag 19, pleg 19, pleg is 19, snapshot fs 19, tmpmount 19, var lib 19, allow 18, containerd
    snapshotter 18, fail runc 18, fil in 18, k3s rke2 18, network 18, not healthy 18, overlayf snapshot 18, pid 18, run
    runc 18, snapshotter v1 18, statu exec 18, task 18, v1 overlayf 18, web fail 18, comm 17, init 17, k3s 17, lib 17,
    opt cni 17, proces can 17, to setup 17, type 17, unauthoriz 17, bin kubelet 16, containerd permiss 16, exit 16, oom
    16, permissiv 16, pods 16, proces 16, program 16, same 16, task runc 16, var 16, healthy 15, overlayf 15, runc did
    15, to start 15, caus -15, connect -15, container creat -15, kubernet -15, name -15, start -15, to get -15, flag
    -16, load -16, noexec -16, open dev -16, rlimit -16, runn -16, selinux -16, k3s permiss -17, mkdir var -17, shar
    -17, ago -18, capability -18, containerd mount1 -18, ctr -18, error fail -18, for key -18, install -18, mkdir -18,
    mount1 -18, ping -18, root root -18, rw -18, setxattr -18, statu failur -18, subtre -18, code -19, exe operat -19,
    exec proc -19, failur -19, no such -19, or directory -19, proc self -19, self -19, self exe -19, such file -19,
    containerd servic -20, default -20, v2 -20, ab -21, ab fail -21, file or -21, lib kubelet -21, mount -21, plugin
    -21, proc -21, sha256 ab -21, such -21, ext4 -22, not support -22, to execut -22, docker -23, start usr -23, support
    -23, directory -24, node -24, system -24, cannot execut -25, code exit -25, key -25, dev -26, not found -26, pod
    -26, container -28, found -29, exec format -30, format error -30, exec start -31, format -31, setenforc -32, server
    -34, cannot -38, vers -39, error -52
  selinux-denial: >-
    * -119, selinux 346, setenforc 214, semodul 152, label 137, keycreat 130, context 107, attr 102, deni 99, avc deni
    93, os 93, avc 92, container runtim 89, system container 87, set 83, allow 80, noarch 80, current 78, container
    selinux 76, attr keycreat 73, selinux is 72, system system 72, err 69, selinux true 69, enforc 63, writ 62, not set
    60, operator 60, s0 59, pleas install 58, kubelet pods 57, acces on 56, init permiss 56, is prevent 56, prevent 56,
    se 55, true 55, can set 53, prevent usr 52, to usr 52, attr exec 51, container 51, this kernel 51, rpm 50, selinux
    policy 50, argument unknown 49, error fail 49, error start 49, rke2 49, label invalid 48, transit 48, alma 46, alma
    linux 46, enabl 46, container s0 45, self attr 45, coredn 44, micro 44, pleas 44, to set 44, fedora 43, policy 43,
    proces 43, runtim s0 43, can creat 42, pods 41, proces error 41, run pod 41, writ proc 41, cp 40, system 40, acces
    39, find the 39, policy pleas 39, shar 39, start daemon 38, target 38, the k3s 38, error whil 37, fedora core 37,
    keycreat invalid 37, pki apiserver 37, attempt 36, keycreat permiss 36, logger 36, micro os 36, selinux label 36,
    cil 35, context system 35, kubernet pki 35, resolv typeattributeset 35, run 35, selinux enabl 35, selinux target 35,
    statement at 35, tmp modul 35, typeattributeset 35, typeattributeset statement 35, usr 35, apiserver key 34, lib
    kubelet 34, runtim exec 34, target tmp 34, bound 33, core os 33, etcdmain cannot 33, fail unabl 33, op 33, overlay2
    33, relabel 33, var lib 33, bin dir 32, etcdmain 32, modul 32, not support 32, pki 32, scontext 32, scontext system
    32, tclas 32, after 31, apply 31, comput 31, k3s selinux 31, kine sock 31, runtim 31, so cannot 31, to find 31,
    additional 30, core 30, err open 30, fail err 30, fail runc 30, key 30, librari libc 30, off ago 30, opt cni 30,
    statement 30, argument 29, finish 29, for pid 29, invalid argument 29, proc self 29, rke2 selinux 29, sandbox 29, to
    resolv 29, namespac 28, runc creat 28, activ 27, ago 27, apiserver 27, driver 27, init scontext 27, ino 27, ino
    scontext 27, rke2 v1 27, system coredn 27, container web 26, default run 26, error sandbox 26, fail in 26, init writ
    26, logger unhandl 26, permissiv 26, runn logger 26, runn pod 26, sbin 26, self 26, sourc 26, unhandl 26, unhandl
    error 26, web start 26, comm coredn 25, enabl selinux 25, error err 25, etc kubernet 25, init crash 25, librari 25,
    lnk 25, load shar 25, ls 25, pend 25, runtim servic 25, shar librari 25, start fail 25, support 25, whil load 25, by
    default 24, cni bin 24, container is 24, open etc 24, operat not 24, pid comm 24, restorecon 24, you should 24, back
    23, cilium 23, comm 23, container from 23, graph 23, graph driver 23, grep 23, kine 23, name etcd 23, need by 23,
    pod sandbox 23, report 23, rke2 vers 23, security 23, uid 23, web with 23, you can 23, container this 22, exec user
    22, for kubernet 22, from runtim 22, go exec 22, init go 22, install rancher 22, label label 22, label type 22, not
    recogniz 22, noth 22, packag and 22, rancher selinux 22, rancher0 22, rancher0 pleas 22, recogniz selinux 22, rhel
    22, rke container 22, rpm packag 22, selinux host 22, standard 22, standard init 22, tarball 22, type rke 22, user
    proces 22, vers rancher0 22, with run 22, attempt fail 21, cgroup for 21, container error 21, disabl or 21, dur
    container 21, host does 21, is disabl 21, is specifi 21, kube system 21, need 21, rancher rke2 21, recogniz 21,
    specifi in 21, the directory 21, unknown pod 21, 1024 20, and try 20, bin k3s 20, bring 20, category 20, category
    rang 20, config 20, config plugin 20, config yaml 20, container id 20, container var 20, crd 20, cri plugin 20,
    endpoint 20, err exit 20, exe 20, find 20, for k3s 20, idle 20, idle timeout 20, in config 20, internal ready 20,
    item 20, lib s0 20, multi 20, plugin config 20, plugin with 20, pods creat 20, prog 20, rang 1024 20, selinux
    category 20, skipp err 20, start cri 20, stream idle 20, the same 20, timeout enabl 20, with config 20, xtabl 20, at
    etc 19, crash loop 19, dial dial 19, docker error 19, el9 19, etc 19, loop back 19, node1 default 19, opt 19,
    permiss 19, permiss deni 19, rke 19, s0 tcontext 19, stream 19, task fail 19, them 19, try again 19, 2379 connect
    18, again 18, complet 18, dur 18, error dur 18, exec 18, execut iptabl 18, iptabl restor 18, is requir 18, kubernet
    vers 18, libc 18, libc so 18, name 18, no match 18, provid 18, rancher 18, relocat 18, restor err 18, runn container
    18, bin kube 17, bpf 17, c1 17, c1 c2 17, c2 17, conflict 17, el8 17, escalat 17, etcd master 17, for web 17, helm
    17, helm install 17, in pod 17, ip us 17, load 17, mode 17, name type 17, proc 17, rang 17, rhel on 17, rocky 17,
    rul 17, s0 c1 17, same 17, sandbox for 17, tcontext system 17, try 17, usr shar 17, valu of 17, add 16, avc avc 16,
    docker exec 16, err container 16, for etcd 16, fri 16, fs 16, namespac name 16, nft 16, option 16, perm 16, pid 16,
    portmap fail 16, rc1 16, requir for 16, resolv 16, return 16, run container 16, servic fail 16, servic has 16,
    snapshot 16, sock 16, suse micro 16, then 16, transport error 16, whil dial 16, all 15, all pods 15, comput internal
    15, crash 15, east 15, east comput 15, error sync 15, flatcar 15, last 15, lib 15, linux 15, node1 pod 15, ok 15,
    open suse 15, plan etcd 15, pod skipp 15, sandbox container 15, sandbox from 15, sandbox metadata 15, tcp 2379 15,
    us east 15, after reboot -15, audit -15, bind addres -15, conf -15, containerd containerd -15, error cri -15, exec
    paus -15, fork -15, fork exec -15, restart -15, runtim is -15, user -15, caus -16, dockerd -16, exec format -16, fd
    -16, file etc -16, format error -16, in container -16, k8s -16, max -16, node password -16, not permitt -16, oom
    -16, password -16, permitt -16, reboot -16, rule -16, to signal -16, v1 k3s1 -16, wait -16, calico -17, cat -17, cat
    etc -17, connect -17, container manager -17, file permissiv -17, format -17, k3s rke2 -17, type avc -17, user tmp
    -17, already -18, api -18, daemon json -18, enabl true -18, etc docker -18, for rke2 -18, kill -18, kubernet v1 -18,
    paus -18, bind -19, home s0 -19, rancher k3s -19, run kubelet -19, token -19, ubuntu -19, exit -20, fail container
    -20, featur -20, kubeconfig mode -20, kubelet permiss -20, limit -20, seccomp -20, writ kubeconfig -20, code -21,
    docker daemon -21, etcd -21, imag -21, overlay -21, such -21, tmp s0 -21, var run -21, apparmor exec -22, attr
    apparmor -22, net -22, system object -22, to run -22, bash -23, for container -23, init error -23, ip -23, json -23,
    kubeconfig -23, object user -23, sethostnam -23, acces deni -24, path -24, read -24, signal init -25, etcd default
    -26, mount -26, relro -26, the file -26, bin etcd -27, flag -27, home -28, packag -28, signal -28, manager -29,
    mkdir var -29, network -30, tcontext unconfin -30, comm etcd -31, member -31, server -31, to creat -32, docker -33,
    kubelet -33, container creat -34, apparmor fail -35, apply profil -35, c2 tcontext -35, profil writ -35, data -37,
    execut -37, addres -38, root -38, unconfin -39, unconfin object -39, apparmor -40, containerd -40, unlabel -41,
    tclas file -42, node -43, mkdir -44, no container -44, profil -47, disabl -49, stig -49, object unlabel -56, unlabel
    s0 -56, object -62, not install -68
  selinux-wrong-label: >-
    * -107, relabel 143, unconfin object 139, chcon 138, setxattr 137, unconfin 135, s0 134, object 132, restorecon 132,
    protect 98, object unlabel 96, unlabel s0 96, protection 90, relro 88, unlabel 87, cannot chang 86, fail permiss 79,
    tmp 75, relocat 72, system object 72, home 68, tcontext unconfin 67, tmp s0 64, mov 59, object user 59, chang 53,
    the label 52, tcontext 51, user tmp 47, tclas file 45, additional 44, object container 43, linux 40, permiss deni
    39, apply 38, label 36, bin 35, cannot 35, permiss 35, srv 35, statu exec 34, stig 34, etcd default 33, for rke2 33,
    locat executabl 33, execut 32, executabl usr 32, memory 32, rocky linux 32, should be 32, the file 32, mov to 31,
    new 31, should 31, disk 30, locat 30, selinux enabl 30, to locat 30, built from 29, c2 tcontext 29, comm etcd 29,
    eks ami 29, enabl true 29, put 29, shell 29, ami 28, built 28, came 28, file that 28, has none 28, in usr 28, keep
    28, my 28, nodeadm 28, plac 28, the wrong 28, whatever 28, eks 27, rocky 27, s0 tclas 27, fine 26, selinux label 26,
    after 25, amazon 25, amazon linux 25, data docker 25, fd code 25, such as 25, etcd 24, if you 24, runtim exec 24,
    system 24, to fix 24, want to 24, you want 24, fix 23, runs 23, to open 23, usr 23, want 23, bin pod 22, cis 22,
    error container 22, execut command 22, fail exec 22, level 22, program 22, ro 22, enabl 21, exec paus 21, init s0
    21, rke2 21, rke2 selinux 21, serviceaccount 21, system init 21, used 21, for pid 20, kubelet has 20, kubernet io
    20, none 20, usr bin 20, audit 19, container storag 19, exec container 19, lib container 19, refus 19, root data 19,
    storag overlay 19, bin etcd 18, comm systemd 18, container with 18, crio 18, dev sdb1 18, dir data 18, member 18,
    overlay 18, path var 18, pid comm 18, rke2 with 18, sdb1 18, secret 18, system rke2 18, download 17, on rhel 17, be
    appli 16, but proces 16, command 16, container 16, context container 16, enabl for 16, etc docker 16, home s0 16, in
    context 16, policy may 16, proces 16, rhel 16, selinux 16, selinux policy 16, you 16, appli 15, bin cri 15, cat etc
    15, comm 15, container creat 15, context 15, cri dockerd 15, dir 15, dockerd container 15, endpoint fd 15, exec s0
    15, graphroot 15, owner 15, servic fail 15, user 15, found -15, kubelet -15, node -15, oci -15, proc -15, system
    docker -15, v1 -15, allow -16, error -16, exe -16, k3s -16, kubelet pods -16, tcontext system -16, yaml -16,
    containerd permiss -17, for k3s -17, k3s selinux -17, rw root -17, security -17, sourc -17, bin kubelet -18, err
    -18, ls -18, unabl -18, unabl to -18, cgroup -19, docker servic -19, etcd servic -19, not install -19, packag -19,
    profil -19, addres -20, go -20, writ -20, docker -21, or directory -21, s0 tcontext -21, such file -21, system
    system -21, comm coredn -22, control -22, coredn -22, lnk -22, file or -23, rw -23, var lib -23, chronyd -24, keys
    -24, librar -24, no such -24, creat -25, install -25, lib -26, avc avc -27, cannot execut -27, protect kernel -27,
    kernel -28, system container -28, shar -30, runtim s0 -31
  server-config-mismatch: >-
    * -108, encrypt 212, critical 188, decrypt 155, bootstrap 118, between 109, messag authenticat 101, ha 97, bootstrap
    data 89, k8s cluster 88, transformer 86, authenticat fail 84, different 84, messag 81, mismatch 78, critical
    configurat 75, validat server 74, secret 73, keys 70, data 65, micro k8s 64, disabl 63, micro 63, core secret 62,
    list core 62, server fail 60, authenticat 59, encrypt with 59, hash does 59, padd 59, transform 59, key registry 58,
    system web 58, bad request 57, server cluster 56, fine 54, found multipl 54, m1 54, to validat 54, embedd 53, k3s
    servic 51, manag 51, mismatch between 51, web 51, differ 50, secret encrypt 50, and encrypt 49, different token 49,
    found and 49, srv2 49, with different 49, caus cluster 48, cluster outag 48, could caus 48, cred passwd 48, key 48,
    other 48, outag 48, passwd newer 48, than datastor 48, cipher 47, cipher messag 47, k3s server 47, key was 47,
    server cipher 47, 40112 46, core 46, cred 45, on unix 45, passwd 45, server cred 45, to list 45, input 44, newer
    than 44, the provid 44, aes 43, cluster 43, configurat valu 43, hash 43, kubernet prepar 43, valu mismatch 43, etcd
    is 42, request from 42, tri 42, acros 41, k8s 41, node2 41, reset cluster 41, reset restor 41, agent 40, backup 40,
    cacher 40, dek 40, error rpc 40, kine sock 40, listen on 40, match 40, multipl 40, secret fail 40, unix kine 40, and
    watch 39, caus 39, cluster domain 39, domain 39, list and 39, nov 39, start kubernet 39, already found 38, data
    already 38, found 38, identity 38, unix 38, config 37, kube system 37, registry 37, yet initializ 37, found for 36,
    was found 35, datastor and 34, k3s time 33, request 33, restor path 33, unexpect 32, watch 32, 6443 31, and index
    31, bad 31, databas tabl 31, error fail 31, index are 31, list 31, manag etcd 31, server configurat 31, tabl and 31,
    to date 31, validat 31, cloud controller 30, date 30, the local 30, and restart 29, be recreat 29, cluster not 29,
    disk and 29, file from 29, from datastor 29, from disk 29, newer 29, no match 29, outag remov 29, recreat from 29,
    restart to 29, rpc 29, rpc error 29, the file 29, backend wireguard 28, etcd 28, start 28, http cp1 27, lb 27, nativ
    27, not match 27, prepar server 27, receiv 27, args 26, egres 26, remov the 26, rke2 v1 26, selector 26, sock 26,
    http 25, k3s 25, not enabl 25, not yet 25, recreat 25, 9345 24, cluster local 24, control 24, cp1 6443 24, prepar
    24, provid 24, restor 24, rke2r1 24, server http 24, cluster init 23, fals 23, tabl 23, configurat critical 22,
    index 22, 6443 v1 21, configurat 21, exit statu 21, storag 21, join 20, local 20, rc2 20, the control 20, v1 rc2 20,
    controller 19, etcd bootstrap 19, kube 19, proces exit 19, than 19, true 19, yet 19, already 18, cp1 18, datastor
    18, first server 18, server 18, flannel backend 17, initializ 17, data fail 16, for k3s 16, job 16, listen 16, rke2
    16, wireguard 15, addres -15, bin k3s -15, bundl -15, cert -15, endpoint build -15, operat -15, raft -15, still -15,
    systemd start -15, to start -15, unknown -15, wait -15, build -16, build kine -16, com -16, container -16, cri -16,
    docker -16, find -16, full -16, is requir -16, latest -16, master -16, platform -16, pull secret -16, resourc -16,
    respons -16, server k3s -16, tls -16, us -16, valid -16, api -17, cidr -17, cluster cidr -17, endpoint -17, etcd
    fail -17, exceed -17, expect -17, fatal -17, id -17, save -17, server creat -17, set -17, systemd -17, to save -17,
    unit -17, v1 rke2 -17, validat cluster -17, add -18, availabl -18, enabl on -18, pq ssl -18, provider -18, ssl -18,
    ssl is -18, storag endpoint -18, support -18, x509 -18, creat storag -19, io -19, linux -19, plugin -19, pull -19,
    specifi -19, system bootstrap -19, discovery -20, http 9345 -20, ip -20, k3s vers -20, name -20, password -20,
    verify -20, vers v1 -20, crc -21, crc mismatch -21, default -21, http 2380 -21, join etcd -21, match the -21, must
    be -21, tcp -21, user -21, bin -22, certificat -22, peer -22, raft start -22, unauthoriz -22, http raft -23, root
    -24, yaml -24, 2380 -25, exist -25, pod -25, pq -25, server start -25, and http -26, json -26, start cluster -26,
    creat -27, ca -28, cannot -28, cluster and -28, connect -28, k3s agent -28, flag -29, member -30, client -31,
    etcdserver -31, requir -34, kubelet -35, not found -35, cluster secret -38, internal server -46, server error -46,
    vers -47, error -48, internal -48, node -57
  service-binary-missing: >-
    * -142, statu exec 145, executabl 132, k0s 110, such file 110, exec 105, servic 100, kubelet no 93, etcd 91, usr bin
    85, executabl path 83, exec spawn 81, step exec 81, couldn get 79, execut kubelet 79, get kubelet 79, vers cannot
    79, vers couldn 79, kubelet vers 77, install 73, such 67, unit not 67, servic lightweight 64, error kubelet 63,
    couldn 62, k3s no 62, kubelet 61, get 60, ubuntu 60, etcd server 59, unit 59, start 58, v1 kubelet 57, bash 56,
    minikub 56, binary 55, not found 54, rc 54, binari v1 53, binary not 53, etcd no 53, lib minikub 53, minikub binari
    53, opt 53, error executabl 52, bin kube 51, systemd 51, args code 50, k3s 50, lightweight 49, lightweight kubernet
    49, opt bin 49, start etcd 49, binari 48, result 48, cri docker 47, k3s permiss 47, exec start 46, kubelet kubelet
    46, vers executabl 46, no such 45, daemon fail 44, hyperkub 44, load etc 44, command 43, cannot execut 42, servic
    unit 42, to exec 42, to start 40, kubespray 39, path 39, rke2 etcd 39, unit kubelet 38, file 36, ls var 36, rke2 36,
    sinc 36, found not 35, servic not 35, found 34, k3s rke2 34, mount 34, servic cri 34, sh 34, activ fail 33, exit
    statu 33, fail result 33, start kubelet 33, vers exit 33, warn kubelet 33, is read 32, local bin 32, locat executabl
    32, only or 32, or mount 32, tue 32, usr local 32, bin cri 31, mount point 31, point 31, proces exec 31, read only
    31, command usr 30, be start 29, ce ubuntu 29, code 29, configurat has 29, focal 29, vers 29, amd64 28, bin bash 28,
    config var 28, local 28, preset enabl 28, result exit 28, server 28, auto 27, edt 27, restart job 27, run systemctl
    27, tue edt 27, bin rke2 26, cannot 26, cri 26, enabl preset 26, execut command 26, locat 26, the server 26, to
    locat 26, address 25, admiss 25, admiss control 25, api addres 25, args 25, disabl vendor 25, kube api 25, kube etcd
    25, kube servic 25, port kube 25, read 25, server kube 25, verify 25, bin containerd 24, containerd code 24, etcd
    name 24, executabl usr 24, exit 24, kubelet not 24, minikub none 24, bin usr 23, cst ago 23, daemon 23, directory
    23, dockerd 23, expir 23, k3s start 23, kubernet 23, local sbin 23, ls 23, sbin usr 23, sec 23, servic disabl 23,
    servic k3s 23, servic restart 23, thu cest 23, usr sbin 23, avoid 22, cest 22, cest ago 22, chmod 22, command option
    22, fatal error 22, global 22, increas 22, increas the 22, k3os 22, option argument 22, period 22, respawn 22, small
    22, stuck 22, to avoid 22, valu of 22, aliyunc 21, aliyunc com 21, apiserver servic 21, been remov 21, binary miss
    21, cannot find 21, cn 21, cn hangzhou 21, com googl 21, container imag 21, container paus 21, cst 21, dl 21, etc
    k0s 21, folder 21, for cri 21, googl 21, googl container 21, hangzhou 21, hangzhou aliyunc 21, imag registry 21,
    install from 21, k0s worker 21, kubernet api 21, lies 21, nam 21, none driver 21, path usr 21, program that 21, ran
    21, registry 21, registry cn 21, such as 21, the file 21, was never 21, week 21, another 20, apiserver kube 20, bin
    k3s 20, found no 20, initial advertis 20, job 20, limit sinc 20, loop 20, only 20, restart 20, the program 20, token
    file 20, worker 20, advertis 19, fatal 19, instead 19, k0sworker 19, k0sworker servic 19, kubernet v1 19, last 19,
    option 19, proces 19, server is 19, spawn opt 19, the servic 19, activ 18, ago 18, audit type 18, auid 18, com 18,
    comm systemd 18, cri dockerd 18, disk 18, exe 18, exe usr 18, not start 18, okd 18, on disk 18, pid uid 18, reason
    18, reload 18, remov 18, res 18, result start 18, ses 18, sinc thu 18, start limit 18, subj 18, terminal 18, to
    reload 18, type audit 18, bin 17, find the 17, name 17, never 17, node 17, program 17, script 17, controller 16, end
    at 16, execut 16, exit code 16, file etc 16, kubelet servic 16, level kube 16, on ubuntu 16, opt k8s 16, pleas 16,
    rke2 server 16, servic etcd 16, unit kube 16, updat 16, v1 16, with result 16, begin 15, begin at 15, ce 15,
    configurat 15, content 15, content of 15, content proc 15, cri interfac 15, crio crio 15, docker ce 15, docker io
    15, file content 15, file proc 15, forward 15, given 15, go runn 15, hint 15, interfac for 15, ip forward 15, iptabl
    proc 15, is valid 15, logs begin 15, lookup 15, messag from 15, msg 15, name is 15, other 15, preset 15, reachabl
    15, schedul 15, schedul restart 15, servic enter 15, system cri 15, the given 15, the system 15, touch 15, validat
    the 15, warn 15, warn file 15, whether 15, you are 15, apparmor parser -15, bit lsb -15, cadvisor -15, conmon -15,
    elf -15, elf bit -15, enforc -15, err -15, error code -15, execut usr -15, kubelet exec -15, lib kubelet -15, lsb
    -15, lsb executabl -15, parser -15, proxy -15, server http -15, sock -15, start lightweight -15, sysv -15, vers sysv
    -15, yaml no -15, ami -16, built -16, built from -16, cannot chang -16, checkpoint -16, default -16, eks -16, eks
    ami -16, error -16, except -16, id -16, invalidargument -16, kubernet kubelet -16, level -16, link -16, nodeadm -16,
    not find -16, object user -16, pem -16, pem no -16, profil for -16, start docker -16, statu except -16, statu
    invalidargument -16, amazon -17, amazon linux -17, cgroup -17, cloud -17, containerd no -17, drop -17, drop in -17,
    in etc -17, in path -17, install kubelet -17, iptabl no -17, kubelet permiss -17, lib systemd -17, new -17, unknown
    -17, flannel -18, hold -18, io -18, io is -18, iptabl -18, keyr -18, keys -18, packag containerd -18, run start -18,
    runtim -18, set -18, systemd system -18, task no -18, terminat -18, unconfin -18, unconfin object -18, unit
    containerd -18, var -18, args kubelet -19, bin kubelet -19, servic enabl -19, unrecogniz -19, work -19, apparmor
    -20, azur -20, bin docker -20, block -20, conf -20, determin -20, docker daemon -20, exec paus -20, flag -20, next
    -20, paus no -20, paus stat -20, proces exit -20, stat paus -20, the next -20, to determin -20, bash usr -21,
    containerd io -21, environment -21, exec kubelet -21, exit exec -21, kubelet executabl -21, kubelet exit -21, ls etc
    -21, lstat -21, not install -21, requir docker -21, socket -21, system docker -21, cis -22, found in -22, home -22,
    kubelet kubeadm -22, load usr -22, to creat -22, docker -23, object -23, creat -24, key -24, pre bin -24, after -25,
    fail no -25, kernel -25, servic control -25, to load -25, unit is -25, agent servic -26, invalid -26, lib -26, opt
    kube -26, packag -26, fail -27, kube bin -27, not absolut -27, credential -28, k3s agent -28, kubelet code -28,
    absolut -29, cluster -29, control -29, path is -29, http -30, profil -30, spawn sbin -30, stat -30, swapoff -30, to
    run -30, container kubelet -31, control proces -31, k3s servic -31, user -31, bit -32, requir -32, sh code -32, etc
    -33, linux -33, agent -34, docker servic -34, k3s exec -34, enabl vendor -35, env -36, system kubelet -36, servic
    kubelet -37, statu chdir -38, servic is -39, root -40, x86 -40, fork -41, fork exec -41, load -41, unit docker -42,
    config -45, etc kubernet -46, k3s server -48, install k3s -49, open -51, containerd -53, pre -56, start pre -56,
    executabl file -60, is mask -62, mask -62, file not -66, chdir spawn -67, container -67, step chdir -67, servic fail
    -69, exec format -71, format -71, format error -71, failur -85, statu failur -85, chdir -87
  service-not-started: >-
    * -116, is mask 116, mask 111, servic is 101, inactiv 92, stopp 80, activ inactiv 67, inactiv dead 67, reboot 65,
    unit 63, dead 58, unit kubelet 52, k3s unit 50, systemd 50, startup 48, disabl 47, enabl k3s 47, servic 47, systemd
    enabl 47, current 44, daemon kubelit 43, kubelit 43, enabl 42, kubelet stopp 41, post node 41, stopp post 41, vendor
    41, vendor preset 41, daemon containerd 40, post 40, load load 39, preset 39, deactivat 37, deactivat successfully
    37, servic deactivat 37, start rke2 37, node statu 36, after reboot 35, days 35, k0sworker 35, k0sworker servic 35,
    kubelet servic 35, system etcd 35, two 35, two days 35, zero 35, daemon 34, etcd servic 34, journal 34, lin 34,
    kubernet 33, microk8 33, microk8 daemon 33, servic unit 33, start kubelet 33, chang 32, last 32, os 31, kubelet 30,
    old 29, etcd 28, unit is 28, enabl vendor 27, k3s skip 27, ready sinc 27, sh 27, skip 27, successfully 27, rke2
    agent 26, install k3s 25, disabl or 24, is stopp 24, load etc 24, the reboot 24, 6443 was 23, ask 23, down 23, not
    start 23, server 6443 23, sinc the 23, the node 23, activ 22, cadvisor 22, error receiv 22, issu 22, process 22, run
    the 22, statu 22, stopp lightweight 22, to activat 22, to start 22, true 22, with statu 22, your 22, cat etc 21, k0s
    21, loss 21, node 21, slic k3s 21, ssh 21, sudo 21, was start 21, avoid 20, exit with 20, info 20, k3s k3s 20, k3s
    yaml 20, micro os 20, noth 20, open suse 20, suse micro 20, the servic 20, core os 19, coreo 19, error error 19, etc
    rancher 19, install 19, micro 19, never 19, wrapper 19, yaml 19, after 18, cat 18, core 18, data 18, endpoint 18,
    k3s server 18, lightweight 18, lightweight kubernet 18, machin 18, os linux 18, rancher k3s 18, receiv 18, bin k3s
    17, command 17, crash 17, kind 17, suse 17, to run 17, v1 kind 17, x86 17, cest 16, cest ago 16, curl sf 16, http
    get 16, is forbidden 16, sf 16, sf http 16, worker 16, forbidden 15, get k3s 15, k3s io 15, modprob br 15, netfilter
    code 15, preset enabl 15, servic etcd 15, bin kubelet -15, not enabl -15, result -15, servic fail -15, warn servic
    -15, control -16, main -16, main proces -16, servic main -16, invalid -17, manager -17, code exit -18, exit statu
    -18, kubeadm -18, peer -18, restart -18, api -19, crio servic -19, kubelet kubelet -19, node stay -19, stay not -19,
    fail -20, unit docker -20, utc ago -20, docker socket -21, k3s agent -21, rke2 server -21, activ activat -22, enabl
    preset -22, exec -22, sinc tue -22, socket -22, mask size -23, tue -23, ago -24, bin -25, crio -25, size -26, start
    docker -26, utc -26, code -27, docker -28, runn -29, docker servic -31, start containerd -32, unit containerd -40,
    containerd servic -43, not found -48, found -54
  snapshotter-unsupported-filesystem: >-
    * -106, zfs 245, upperdir 178, snapshotter 166, ftyp 156, whiteout 153, aufs 149, driver 147, overlayf 139,
    devicemapper 138, back 133, overlay 127, type 111, graphdriver 110, btrf 102, invalid argument 100, attach 95, back
    file 92, loopback 89, support 89, graph driver 84, storag driver 83, diff 82, ecryptf 80, virtiof 80, argument 78,
    thin 78, thin pool 78, to var 78, fs 76, no support 75, containerd mount1 71, file system 71, mount1 71, storag 71,
    xfs 71, graph 70, support type 69, component invalid 68, upper 68, tmpmount containerd 66, type support 66, fs miss
    63, lowerdir 63, requir featur 63, initializ graphdriver 62, wh 62, over 60, rootf 60, to start 60, formatt 59,
    dataset 58, register layer 58, driver not 57, extract 56, find snapshotter 56, servic docker 56, stack 56, daemon
    error 55, rancher k3s 54, storag backend 54, start daemon 53, upper fs 53, file etc 52, jail 52, pool 52, without
    52, containerd tmpmount 51, rw relatim 51, tmpmount 51, miss requir 50, servic fail 50, creat cri 49, mnt 49, mount
    to 49, featur 48, cri servic 47, deprecat and 47, mount rootf 47, prior 47, prior storag 47, rootf component 47, the
    back 47, be enabl 46, maximum 46, overlayf snapshotter 46, snapshotter cannot 46, filesystem is 45, insid 45,
    convert 44, depth 44, startup 44, support over 44, system is 44, verificat unsupport 44, capability 43, docker
    servic 43, driver btrf 43, k3s agent 43, aufs mnt 42, is unsupport 42, luks 42, mapper luks 42, ping 42, apply 41,
    container fail 41, fstyp 41, xattr 41, for key 40, deprecat 39, layer 39, ab fail 38, agent containerd 38, relatim
    38, unpack 38, cannot be 36, docker aufs 36, kindest 36, kindest node 36, node v1 36, stat paus 36, unsupport 36, v1
    the 36, ab 35, been deprecat 35, kind with 35, register 35, rootles podman 35, sha256 ab 35, with error 35, argument
    unknown 34, component 34, graphdriver driver 34, opt is 34, pquota 34, target 34, security 33, fail on 32, host has
    32, init 32, remov 32, and remov 31, and runn 31, ascii 31, backend 31, containerd log 31, enabl 31, file 31, k3s is
    31, mount var 31, on dev 31, only for 31, availabl 30, enabl for 30, error initializ 30, for var 30, is support 30,
    is wrong 30, ready overlayf 30, stat fail 30, support only 30, to find 30, grpc 29, mount 29, rhel 29, containerd
    startup 28, event 28, rpool 28, startup rpc 28, the control 28, ci 27, creat 27, healthcheck 27, list 27, nam 27,
    podman 27, to mount 27, v1 container 27, v1 imag 27, walk 27, back to 26, differ 26, driver devicemapper 26, error
    creat 26, fall 26, fall back 26, init error 26, sourc 26, load plugin 25, not availabl 25, proces exit 25, start
    servic 25, with ftyp 25, with rootles 25, containerd containerd 24, fail no 24, root 24, statu docker 24, to load
    24, v1 content 24, exceed 23, k3s1 server 23, linux generic 23, posix 23, the host 23, unavailabl 23, x86 docker 23,
    configur 22, cri error 22, daemon no 22, dev mapper 22, err invalid 22, error could 22, k8s on 22, kernel does 22,
    not support 22, rm 22, rootles 22, run rm 22, server cluster 22, daemon 21, found 21, prob 21, target tmp 21,
    containerd grpc 20, grpc v1 20, info start 20, proces 20, runtim v1alpha2 20, stat 20, type io 20, ubuntu on 20,
    v1alpha2 runtim 20, wait for 20, cluster init 19, docker run 19, etc 19, for docker 19, fstyp option 19, lib k0s 19,
    rancher 19, setxattr 19, sourc fstyp 19, support on 19, system verificat 19, target sourc 19, cifs 18, index 18,
    invalid 18, mount tmp 18, pivot 18, pivot root 18, sandbox for 18, server ca 18, wrong 18, certificat cn 17,
    containerd to 17, content 17, error no 17, info fail 17, operat not 17, rw 17, system 17, to enabl 17, warn msg 17,
    creat sandbox 16, live 16, msg 16, nfs 16, plan node 16, srv 16, task fail 16, the filesystem 16, this graph 16,
    unsupport for 16, var lib 16, warn 16, and http 15, cat 15, cat etc 15, cluster and 15, due 15, error system 15, for
    control 15, futur releas 15, http raft 15, in futur 15, k3s2 15, level warn 15, lib rancher 15, not load 15,
    overlayf upper 15, requir 15, runtim servic 15, select 15, servic 15, start cluster 15, start k3s 15, v1 k3s2 15,
    address -15, architectur -15, caus -15, command -15, container storag -15, containerd io -15, data -15, found for
    -15, implement -15, initializ network -15, kubelet servic -15, network controller -15, not enabl -15, not implement
    -15, output error -15, overlay2 merg -15, parent -15, permiss -15, permiss deni -15, pods -15, proc -15, quota -15,
    readlink -15, remain -15, remain namespac -15, singl -15, size -15, to unshar -15, unit type -15, unshar -15, unshar
    remain -15, cni -16, contain several -16, containerd v1 -16, creat container -16, daemon is -16, devmapper -16, disk
    -16, docker overlay2 -16, error unknown -16, etcd -16, fail error -16, fetch -16, group -16, manifest -16, mirror
    -16, overlayf snapshot -16, plugin type -16, registry -16, sett -16, several valid -16, systemd system -16, v1
    overlayf -16, valid graphdriver -16, valu -16, var run -16, addres -17, buildkit -17, conflist -17, container -17,
    creat storag -17, dev -17, driver overlay2 -17, exampl -17, fs cgroup -17, generat -17, healthy -17, invalid databas
    -17, js -17, kube system -17, logg driver -17, mkdir var -17, never -17, node -17, overlay workdir -17, pars servic
    -17, perhap -17, rke2 -17, statu -17, take -17, the node -17, thinpool -17, to pars -17, valid -17, validat -17,
    vxlan -17, yaml -17, 2376 -18, age -18, becom -18, can set -18, compil -18, compil templat -18, daemon fail -18,
    dockershim -18, eof -18, ext4 -18, label invalid -18, lib docker -18, mismatch -18, pid -18, sys fs -18, tcp 2376
    -18, templat -18, templat compil -18, unexpect eof -18, v2 -18, apply caps -19, bin -19, caps -19, default -19,
    ephemeral -19, ephemeral storag -19, for k3s -19, instanc -19, non -19, not found -19, oci runtim -19, output -19,
    run docker -19, runc -19, several -19, stat var -19, timeout -19, to apply -19, to get -19, to pull -19, unpack imag
    -19, back off -20, container manager -20, deni -20, exist -20, ext4 fs -20, filesystem type -20, found in -20, init
    system -20, ip -20, kernel or -20, kind control -20, later -20, manager -20, mkdir -20, or later -20, page -20,
    requir kernel -20, schem -20, sys -20, to use -20, unknown filesystem -20, arch -21, container creat -21, coredn
    -21, drop -21, drop in -21, enter -21, forward -21, imag -21, in etc -21, oci -21, ownership -21, pars -21, restart
    -21, start -21, support for -21, cni0 -22, driver json -22, etc systemd -22, exec start -22, flannel -22, get -22,
    ignor -22, json file -22, renam -22, start usr -22, storag endpoint -22, unknown -22, us -22, containerd snapshotter
    -23, directory -23, docker vers -23, error -23, fallback -23, id -23, interfac operat -23, pleas -23, snapshotter v1
    -23, exit statu -24, failur -24, many -24, memory -24, none -24, path -24, runtim -24, tcp -24, too -24, unix -24,
    api -25, code see -25, docker -25, multipl -25, namespac -25, snapshot -25, with url -25, add -26, cgroup driver
    -26, check -26, overlay not -26, start container -26, bin dockerd -27, driver aufs -27, fals -27, port -27, read
    -27, shim -27, unexpect -27, url -27, use -27, conf -28, contain -28, docker contain -28, graphdriver var -28,
    interfac -28, max -28, pull -28, selinux is -28, sha256 open -28, systemd -28, this kernel -28, writ -28, this host
    -29, config -30, devic unknown -30, graphdriver devicemapper -30, install -30, workdir var -30, bad -31, block -31,
    dockerd -31, fs no -31, go -31, open var -31, controller -32, panic -32, label -33, unabl -33, unabl to -33, veth
    -33, kubelet -36, endpoint -37, media -37, media type -37, selinux -37, such devic -37, overlay2 -38, log driver
    -39, set -39, unit -39, open -40, disabl -41, protocol -41, connect -42, exit -42, name -43, no such -43, such -43,
    bridg -44, network -46, overlay invalid -49, exec -52, kernel -63, mount overlay -65, devic -66, cgroup -72, error
    start -82
  static-pod-manifest-invalid: >-
    * -117, manifest 147, kubernet manifest 105, manifest file 99, check 66, pars 61, as pod 60, pars as 60, pod 56,
    path 53, check config 52, even 52, not even 52, host path 51, type check 51, disappear 50, path type 50, pleas check
    50, check fail 47, container is 46, proces manifest 46, yaml couldn 45, kubernet 44, my 44, apiserver container 43,
    error expect 43, container 42, after 41, syntax error 41, edit 40, manifest etcd 40, one 40, scheduler pod 40,
    syntax 40, block 39, file err 38, not proces 38, pleas 38, file 37, pod yaml 37, all 36, expect 36, but found 35,
    etcd yaml 35, kube apiserver 35, log 35, couldn pars 34, end 34, crictl 33, pod manifest 33, scheduler 33, yaml 32,
    apiserver 31, config file 30, couldn 30, proces 30, etc kubernet 29, etcd 28, exit 28, host 28, spec container 28,
    it cannot 27, not pars 27, or etcd 27, plan is 27, that pod 27, skip 26, without 26, cannot read 25, file path 24,
    kube 24, clean 23, had 23, the disk 23, disk 21, err etc 21, error pars 21, path etc 21, the kubelet 21, found 20,
    type 20, cannot 19, character 19, the api 19, yaml error 19, after the 18, agent 18, is down 18, manifest kube 18,
    spec 18, api server 17, err invalid 17, control 16, creat 16, indicator 16, the control 16, control character 15,
    env 15, invalid 15, lb 15, lib rancher 15, rke2 agent 15, must -15, already exist -16, invalid valu -16, kubelet
    -16, open -16, to read -16, unsupport -16, exampl -17, unknown -17, init -18, kubeadm -18, already -19, exist -19,
    load -19, directory -20, found in -21, network -22, fail to -23, kubernet vers -23, media -25, media type -25, vers
    -31
  swap-enabled: >-
    * -113, swap 340, runn with 134, swap on 128, swap is 113, kubelet runn 98, disabl swap 84, with swap 81, fail swap
    75, sw 66, pleas disabl 59, until 56, proc swap 54, support pleas 52, chang 48, error swap 46, fine 44, each 43,
    each reboot 43, activat 42, disabl 42, failur 42, pleas 42, img 41, swap img 41, dev 40, on proc 40, runn 40, swap
    content 40, fals 39, fedora 39, proc 39, content 38, priority 36, dev dm 35, dm 35, enabl 35, partit 35, reboot 35,
    warn swap 35, 6443 34, swapoff 34, to fals 34, flag 33, total 33, type size 33, swap swap 32, mem 31, only 31,
    kubelet 30, the kubelet 29, node3 28, size used 28, fail 27, used 27, statu failur 26, unles 26, is enabl 25, is
    support 25, kubelet check 25, kubelet must 25, kubernet 25, only the 25, run kubelet 25, size 25, the master 25, to
    run 25, for cgroup 24, support 24, to use 24, warn 24, mb 23, or set 23, the node 23, acros 22, evaluat 22, evaluat
    to 22, properly 22, reach target 22, target 22, combinat 21, controller start 21, default and 21, of default 21,
    request post 21, restart 21, support for 21, 6443 apis 20, after 20, apis 20, apis certificat 20, io v1beta1 20, on
    dev 20, post http 20, reach 20, set fail 20, start controller 20, swap runn 20, updat 20, v1beta1 20, v1beta1
    certificatesigningrequest 20, vagrant 20, assert ansibl 19, but cgroup 19, check the 19, configur to 19, default to
    19, qos enabl 19, specifi default 19, swapon 19, 6443 was 18, add 18, ansibl 18, block the 18, cgroup v2 18, done
    18, error dial 18, fs 18, hidden 18, installat 18, kubelet config 18, kubernet requir 18, name type 18, post 18,
    prio 18, result is 18, server 6443 18, start up 18, the start 18, token hidden 18, assert 17, healthy 17, healthy
    after 17, ignor preflight 17, kubelet no 17, master 17, no cloud 17, preflight error 17, provider specifi 17, result
    17, this host 17, activ activ 16, cgroup per 16, cgroup root 16, not healthy 16, not specifi 16, on flag 16, per 16,
    per qos 16, preflight 16, qos 16, root was 16, alon 15, and cannot 15, block 15, certificat from 15, certificat k8s
    15, certificatesigningrequest 15, controller 15, deployment 15, deployment should 15, detect in 15, dial 15, dial
    tcp 15, enabl product 15, err open 15, fail whil 15, flag to 15, gate of 15, in kubelet 15, initializat 15,
    initializat fail 15, last 15, master cannot 15, next 15, next boot 15, node swap 15, not support 15, problem 15,
    product deployment 15, request sign 15, sees 15, should disabl 15, sign certificat 15, start the 15, swap featur 15,
    swap or 15, swap unles 15, tell 15, test 15, test the 15, the next 15, tolerat 15, unles test 15, whil request 15,
    driver -15, manager -15, pars -15, pod -15, rt -15, servic fail -15, sock -15, transport -15, api -16, configurat
    -16, error get -16, healthz dial -16, k3s v1 -16, kernel vers -16, mode -16, phas preflight -16, servic kubelet -16,
    should be -16, inet -17, limit -17, miss -17, unix -17, var -17, cpu -18, invalid -18, code sinc -19, cri -19, get
    http -19, config -20, get -20, group -20, servic -20, us -20, not enabl -21, server -21, info -22, systemd -23,
    system -25, kernel -26, fail to -28, memory -28, vers -30, v1 -33, k3s -37
  sysctl-forwarding-disabled: >-
    * -115, forward 182, set to 129, ip forward 120, ipv4 ip 97, net ipv4 93, nf call 92, bridg nf 91, content are 91,
    ipv4 91, call 75, is disabl 73, nf 66, reach 61, iptabl content 60, work 59, pod traffic 56, loos 55, rpf 55, call
    iptabl 54, disabl 53, ip 51, bridg 50, net 50, systemctl restart 50, is set 48, not work 48, pods 48, set 48, all
    45, after 43, expect 43, stopp 43, systemctl 43, check 41, traffic 41, forward is 40, forward proc 40, ipv4 forward
    40, content 39, not set 39, lsmod 36, lsmod grep 36, pod 36, restart 35, sudo sysctl 35, sourc 34, warn 34, grep br
    33, kernel 33, no server 33, reply 33, server could 33, warn bridg 33, etc 32, etc sysctl 32, node and 32, packet
    32, sysctl conf 32, their 32, their own 32, total 32, forward content 31, iptabl is 31, rtnetlink 31, rtnetlink
    answer 31, unexpect 31, call ip6tabl 30, conf 30, grep 30, else 29, kubernet kubeadm 29, noth else 29, run 29, br
    28, br netfilter 28, ip rout 28, own 28, us 28, receiv 27, disabl network 26, network will 26, noth 26, pod is 26,
    sysctl 26, warn ipv4 26, answer 25, network 25, only when 25, another 24, be reach 24, content proc 24, fals 24,
    file content 24, intend 24, sudo 24, connect tim 23, host 23, unset 23, get 22, may not 22, etc kubernet 21, ipv6
    conf 21, add 20, live restor 20, only 20, this node 20, add net 19, and runn 19, be got 19, dryrun 19, error file
    19, expect sysctl 19, forward to 19, got 19, ip6tabl 19, kube dns 19, preflight check 19, restor 19, set the 19,
    sysctl valu 19, tmp 19, try 19, check fail 18, dir 18, error error 18, execut phas 18, overrid 18, preflight
    preflight 18, through 18, address 17, backend 17, client vers 17, init phas 17, local client 17, lost 17, phas 17,
    phas preflight 17, preflight dry 17, the local 17, tim 17, tim out 17, 443 16, and run 16, back to 16, be enabl 16,
    canal 16, cattl cluster 16, cluster agent 16, cni0 16, corp internal 16, enabl it 16, environment variabl 16, fall
    16, fall back 16, live 16, miss 16, modul 16, other 16, pods cannot 16, the environment 16, to enabl 16, to etc 16,
    v6 16, and set 15, bridg bridg 15, chang 15, chang unreachabl 15, config etc 15, cp1 15, dns 15, edit 15, error
    execut 15, invalid 15, iptabl proxier 15, ok chang 15, privileg 15, sles 15, unreachabl fail 15, us iptabl 15,
    control -15, control plan -15, ip ip -15, plan -15, check network -16, deni -16, node password -16, not support -16,
    password -16, permiss -16, permiss deni -16, worker3 -16, couldn -17, node ip -17, tabl -17, conntrack -18, creat
    -18, forward policy -18, is drop -18, name -18, nf conntrack -18, policy is -18, support -18, warn iptabl -18,
    iptabl forward -19, max -19, crictl -20, k3s -20, kubelet vers -20, policy -20, file -21, the kubelet -21, context
    -22, open -22, not found -23, path -23, plugin -23, found in -24, directory -26, drop -26, port -26, fail to -27,
    iptabl no -27, addres -28, unknown -28, cannot stat -29, sysctl cannot -29, file or -33, no such -33, or directory
    -33, such -33, such file -33, cannot -34, iptabl proc -37, stat proc -43, kubelet -45, found -46, stat -49, exist
    -68, iptabl does -68, not exist -74
  systemd-not-running: >-
    * -114, init system 154, bus 133, systemctl 133, proces supervisor 108, supervisor 108, systemd 83, to bus 79, bus
    connect 77, connect operat 77, get bus 77, installer 75, non systemd 65, error updat 62, connect 58, system 58, init
    57, non 54, detect won 52, support init 52, won 52, go fail 51, start 51, system detect 51, updat 51, kubelet runn
    49, no support 48, proces 48, insid docker 47, alpin 46, for start 45, help for 45, is runn 45, to get 45, insid 44,
    os 44, start it 43, v1 k0s 43, error exit 42, manager 42, finish 41, help 40, systemd not 39, as proces 37, connect
    to 37, find systemd 37, not found 37, openrc to 37, or openrc 37, supervisor for 37, systemd or 37, use as 37,
    detect 36, kubelet is 36, operat 36, for k3s 35, openrc 35, can start 34, as init 33, bash 33, been boot 33, can
    operat 33, cgroup manager 33, communicat 33, ensur kubelet 33, error cannot 33, pid can 33, preflight no 33, system
    has 33, system pid 33, systemd as 33, with server 33, won ensur 33, boot with 32, chroot 32, host does 32, set the
    32, command 31, k0s 31, not find 31, rke2 31, use 31, with systemd 31, without its 31, wsl 31, post 30, post http
    30, to use 30, get 29, microsoft 29, microsoft standard 29, not availabl 29, runn 29, standard wsl2 29, the node 29,
    them 29, cluster 28, kubelet no 28, not run 28, ubuntu 28, boot 27, ensur 27, runtim creat 27, the host 27, snap
    microk8 26, snapd 26, kubernet preinstall 25, run systemd 25, start kubelet 25, task kubernet 25, the runtim 25,
    without 25, http localhost 24, kubelet 24, preinstall stop 24, stop if 24, type 24, warn 24, preinstall 23, standard
    23, v2 23, wsl2 23, localhost 22, servic kubelet 22, stop 22, error 21, flag 21, exit statu 20, check for 19, find
    19, pid 19, properly 19, run 19, sett 19, snap 19, availabl 18, bus host 18, creat fail 18, microk8 18, not runn 18,
    skipp 18, unix run 18, dial unix 17, for servic 17, not permitt 17, permitt 17, preflight 17, host 16, kubelet
    restart 16, linux kubeadm 16, on servic 16, runtim 16, set 16, 150 15, begin 15, down 15, enabl and 15, error read
    15, is down 15, kubelet start 15, servic file 15, run containerd -15, servic fail -15, systemd system -15, cri -16,
    tim -16, tim out -16, err fail -17, open -17, proces exit -17, sudo -17, code -18, refus -18, ip -19, kubeadm -19,
    to creat -19, caus -20, command fail -20, container -20, etc -20, fail err -20, start container -20, var -20,
    kubelet servic -21, sock -21, vers -22, err -23, go start -23, daemon -24, name -25, exec -27, cgroup -36
  systemd-too-old: >-
    * -124, property 159, systemd 114, cannot set 109, unknown property 106, container manager 100, unit type 100, pars
    servic 96, systemd is 90, assignment 84, set property 84, delegat 75, unknown 75, or unknown 70, lvalu 68, too old
    67, old 61, availabl for 59, key 59, type 58, set 56, to pars 56, cannot 55, manager 51, the systemd 51, cent 50,
    cent os 50, lack 48, need by 46, too 46, dependenci 45, el8 x86 45, el8 43, pars 43, unit 43, runs on 42, stop 42,
    machin 41, container 40, ones 40, fail 39, apply cgroup 38, caus no 38, configurat for 38, devic or 38, for proces
    38, apply 37, runs 37, kubelet node 36, yum 36, is requir 35, ml 35, need 35, node container 35, proces caus 35,
    proper 35, than requir 35, vers or 35, with kernel 35, cgroup configurat 34, cri 34, caus 33, cgroup driver 33, kind
    v0 33, manager cannot 33, node imag 33, own 33, requir for 33, task 33, unifi 33, bas 32, bas on 32, cento 32, fail
    to 32, ii 32, on docker 32, updat 32, v0 32, vers 32, manager go 31, or newer 31, servic 31, both 30, creat kubepod
    30, dbus 30, start and 30, transient unit 30, addres 29, boot 29, debian 29, os 29, runn in 29, be appli 28, desktop
    28, docker desktop 28, in system 28, mode 28, name 28, newer 28, not availabl 28, read only 28, setting 28, start
    container 28, x86 28, docker ce 27, refus 27, such 27, system 27, all 26, fail at 26, is older 26, lib systemd 26,
    older than 26, system k3s 26, cgroup v2 25, nod 25, appli 24, doesn exist 24, go fail 24, still 24, such devic 24,
    transient 24, is too 23, older 23, allow 22, configurat 22, ignor 22, systemd system 22, thread 22, v2 22, availabl
    20, cpus 20, error crun 20, lib 20, period 20, root 20, ce 19, driver 19, exec start 19, freedesktop 19, node 19,
    org freedesktop 19, slic name 19, support 19, k3s servic 18, kubelet or 18, on rhel 18, only 18, org 18, proces 18,
    rhel and 18, sect 18, sets 18, task account 18, the updat 18, container fail 17, doesn 17, imag 17, initializ top
    17, kubelet fail 17, kubepod 17, os the 17, property task 17, read 17, servic fail 17, such as 17, system docker 17,
    to start 17, at sys 16, bus call 16, cgroup at 16, mount cgroup 16, sd 16, sd bus 16, systemd operat 16, task max
    16, cgroup systemd 15, exist fail 15, kind 15, max 15, ubuntu 15, control -15, error -15, field -15, flag unknown
    -15, go apply -15, group -15, host -15, kube -15, kubelet flag -15, memory -15, pars kubelet -15, stat -15, command
    fail -16, creat fail -16, crun vers -16, fail err -16, fail unknown -16, failur -16, find -16, kubeadm -16, load
    -16, proces go -16, provider -16, statu failur -16, sys -16, unknown filesystem -16, command -17, conf -17, vers is
    -17, driver systemd -18, init -18, limit -18, not found -18, proces unabl -18, scop -18, to set -18, after -19,
    creat -19, kernel -19, burstabl -20, kubepod burstabl -20, non -20, non systemd -20, rootles -20, to get -20,
    unknown flag -20, cpu -21, get -21, runtim -21, servic unit -21, kubernet preinstall -23, fatal -24, flag -24, v1
    -25, kernel too -26, open -26, manager err -27, slic already -27, systemd cgroup -27, task kubernet -27, unit
    kubepod -27, connect -29, already exist -30, container proces -31, invalid -31, already -34, cgroup manager -39,
    manager fail -39, err -44
  unit-file-invalid: >-
    * -113, chdir 175, unit file 126, absolut 123, sett 121, work directory 116, chdir spawn 111, step chdir 111, statu
    chdir 110, quot 105, unbalanc 105, work 104, resourc 102, miss 100, kubelet servic 98, environment 95, environment
    fil 92, bad 90, cycl 78, break 77, order 76, fil 75, path is 69, unit 66, outsid 65, outsid of 65, assignment 64,
    sect 63, not absolut 62, result resourc 62, servic executabl 62, logs 61, requir docker 61, bin kubelet 59, delet
    57, unit docker 55, system error 53, neither 52, nor 52, or another 52, for kubelet 50, becaus of 49, directory 48,
    fail becaus 47, load 47, executabl 46, resourc limit 46, servic has 45, kubelet 44, not load 44, servic 44, valid
    43, another 42, becaus 42, invalid 42, to determin 42, cgroup filesystem 41, dependenci 41, k3s fail 41, openrc 41,
    properly 41, task no 41, cach 40, ok 40, path 40, reason 40, alpin 39, bin etcd 39, credential 39, determin 39, exec
    start 38, file 38, job for 38, configur 36, for second 36, mount cgroup 36, user 36, normally 34, etcd servic 33,
    start operat 33, kubelet no 32, second 32, start kubernet 32, each 31, filesystem 31, activ 30, config var 30, limit
    30, servic fail 30, to start 30, chang to 29, k3s v1 29, start docker 29, start k3s 29, pre task 28, start usr 28,
    thu cst 28, at step 27, bin 27, code exit 27, fil no 27, spawn 27, activat auto 26, fail at 26, invalid argument 26,
    restart result 26, k3s1 25, server vers 25, time 25, v1 k3s1 25, auto 24, auto restart 24, job 24, servic chang 24,
    spawn usr 23, unavailabl 23, unit is 23, exit statu 22, load environment 22, chang 21, fail no 21, holdoff 21,
    holdoff time 21, kubelet server 21, result 21, servic holdoff 21, was exceed 21, bin opt 20, cannot start 20, cp 20,
    cst ago 20, describ 20, docker run 20, eu 20, gcr 20, gcr io 20, machin 20, no such 20, not pars 20, or user 20,
    pars or 20, project 20, run rm 20, sinc thu 20, suse 20, to join 20, activ activat 19, cst 19, deactivat 19,
    deactivat successfully 19, error 19, hyperkub v1 19, restart 19, servic deactivat 19, the request 19, argument 18,
    chmod 18, environment file 18, fail 18, requir 18, servic enter 18, end at 17, rm 17, start the 17, utc 17, allow
    for 16, executabl path 16, for type 16, has more 16, is only 16, local bin 16, one exec 16, oneshot 16, oneshot
    servic 16, only allow 16, operat tim 16, out terminat 16, pars 16, servic refus 16, sett which 16, start sett 16,
    step 16, stop 16, stopp kubernet 16, than one 16, thu 16, type oneshot 16, usr local 16, exceed 15, id 15, more than
    15, nam 15, spawn opt 15, such 15, v1 15, which is 15, api -15, bin bash -15, exit with -15, find the -15, not
    directory -15, pod -15, port -15, some -15, start task -15, system call -15, with error -15, acces etc -16, bad
    gateway -16, bootstrap -16, creat -16, data -16, env no -16, execut -16, gateway -16, k3s servic -16, kill -16,
    kubelet kubeconfig -16, load etc -16, load load -16, memory -16, pre operat -16, preset -16, proces exit -16, proxy
    -16, runtim -16, servic kubelet -16, to load -16, call -17, enabl -17, kubespray -17, miss network -17, network name
    -17, or directory -17, reboot -17, slic -17, addres -18, bad certificat -18, daemon -18, deni -18, find -18, hold
    -18, kernel -18, permiss -18, permiss deni -18, preset enabl -18, the control -18, network -19, run kubelet -19,
    warn -19, yaml no -19, bin k3s -20, error code -20, found -20, start kubelet -20, such file -20, unabl -20, unabl to
    -20, unknown -20, cannot -21, controller -21, key -21, root -21, set -21, command -22, connect -22, kubeconfig -22,
    ls cannot -22, resourc busy -22, via -22, acces -23, becaus the -23, cannot acces -23, certificat -23, cluster -23,
    env -23, bash -24, failur -24, fork -24, kubeadm conf -24, servic is -24, statu failur -24, containerd -25, line
    -25, miss requir -25, unit not -25, busy -26, config -26, configurat -26, control proces -26, not found -26, statu
    exec -26, control -27, ignor -27, kubelet kubelet -27, ownership -27, ls -28, resourc temporarily -28, temporarily
    -28, temporarily unavailabl -28, docker servic -29, kubernet -29, sbin -29, etc -31, docker -32, open -32, etc
    kubernet -33, code -34, exit -34, timeout -34, args -35, exec -35, kubeadm -35, node -35, conf -36, fail to -36,
    flag -39, unit kubelet -40, usr bin -45, is mask -46, mask -46, exit code -47, exec spawn -73, step exec -73
  unit-override-stale: >-
    * -122, docker servic 134, statu unknown 112, daemon is 99, etc systemd 97, dockerd 96, accept 89, drop in 89, drop
    87, graph 79, argument 74, listen 74, is deprecat 71, deprecat 69, unknown flag 66, containerd no 64, in etc 63,
    flag 62, exec start 60, docker 59, start task 58, cors 54, usr bin 54, system docker 49, flag graph 47, start usr
    47, docker storag 46, flag api 46, run start 44, systemd system 44, task no 44, command 42, env 42, provid but 42,
    bin docker 41, crio servic 41, daemon 41, etc 41, task 40, not defin 39, servic 39, unknown 39, defin 38, to run 38,
    docker opts 36, ce el7 35, directly 35, dockerd directly 35, linux pleas 35, on linux 35, sett 35, support on 35,
    vers docker 34, el7 33, el7 x86 33, fil no 33, load environment 33, opts 33, ce 32, docker vers 32, run dockerd 32,
    storag 32, api 31, file or 30, or directory 30, config file 29, file opt 29, usr 29, mnt 28, pleas run 28, requir
    docker 28, system 28, sett up 27, start 27, bin 26, servic does 26, setup 26, setup servic 26, sinc the 26, such
    file 26, the updat 26, updat to 26, servic docker 25, statu 25, by hand 24, conf 24, hand 24, opt is 24, runtim 24,
    docker libcontainerd 23, libcontainerd 23, work 23, x86 23, the servic 22, adds 21, an old 21, clear 21, fits 21,
    gone 21, gone or 21, is gone 21, mon utc 21, no such 21, or copy 21, or flag 21, outliv 21, second 21, stal 21,
    still 21, still start 21, the first 21, the unit 21, under 21, dial run 20, directory 20, driver overlay2 20,
    environment fil 20, servic not 20, sock context 20, start without 20, such 20, to dial 20, copy 19, copy of 19,
    docker daemon 19, linux 19, requir 19, sinc 19, without 19, crio 18, environment 18, exit code 18, fail to 18, fil
    18, not support 18, old 18, run 18, start the 18, storag driver 18, the runtim 18, driver aufs 17, exec 17, failur
    17, first 17, statu failur 17, updat 17, allow 16, allow for 16, context 16, context deadlin 16, data docker 16,
    deadlin exceed 16, dockerd data 16, exceed 16, focal 16, for type 16, has more 16, is only 16, one exec 16, oneshot
    16, oneshot servic 16, only allow 16, overrid 16, pleas 16, servic has 16, servic refus 16, sett which 16, start
    sett 16, than one 16, type oneshot 16, which is 16, containerd 15, deprecat use 15, flag provid 15, main 15, main
    proces 15, proces exit 15, servic fail 15, servic main 15, support 15, utc ago 15, cannot -15, default -15, flag is
    -15, fork -15, fork exec -15, iptabl no -15, kubeadm -15, need -15, node -15, nvidia -15, pars -15, remov -15, sudo
    -15, via -15, graph driver -16, lib docker -16, proces exec -16, rc -16, resourc -16, result resourc -16, amd64 -17,
    container runtim -17, dm -17, iptabl -17, load -17, shorthand -17, sock -17, var lib -17, var run -17, after -18,
    k3s agent -18, result -18, activ -19, containerd crio -19, flag opt -19, unit file -19, agent -20, command usr -20,
    fd containerd -20, no socket -20, socket found -20, bad -21, creat -21, fail with -21, k3s servic -21, statu exec
    -21, with result -21, activat -22, cat etc -22, containerd containerd -22, lib systemd -22, systemctl cat -22,
    verify -22, cri docker -23, pre -23, start pre -23, defin no -24, the docker -24, exit -25, local -25, local bin
    -25, usr local -25, open -26, bin cri -27, bin kubelet -27, cri dockerd -29, executabl -29, found -29, lib -29, unit
    -32, cat -33, deploy -33, no deploy -33, run containerd -33, var -34, cri -35, daemon json -36, unit docker -37, v2
    -37, etc docker -39, container -41, dockerd fd -44, json -44, fd -46, k3s -47, socket -49, systemctl -49, error -52,
    kubelet servic -66, kubelet -75
  unit-prestart-failed: >-
    * -125, start pre 214, pre 195, servic control 123, control proces 112, control 81, code exit 68, exec start 61,
    start 58, pre usr 55, proces exec 51, exit statu 49, sh code 49, kubelet servic 46, proces 46, hyperkub 45, pre
    operat 45, rm 43, sbin 42, via 42, stor 40, pre bin 39, out terminat 38, k3s server 37, operat tim 37, servic fail
    37, bin mkdir 36, operat 35, proces exit 35, to start 35, one 33, statu 33, terminat 33, servic start 32, start
    kubernet 32, devic 31, exec 31, tim 31, tim out 31, instanc 30, pre start 30, kubernet kubelet 28, script 28, sh 28,
    bin 27, for kubelet 27, cgroup system 26, mkdir var 26, return 26, servic kubelet 26, slic k3s 26, begin 25, cgroup
    25, failur 25, mkdir 25, statu failur 25, system slic 25, remov 24, slic 24, spawn sbin 24, step 24, swapoff 24,
    then 24, bin mount 23, kubelet 23, utc 23, activ fail 22, bin k3s 22, code 22, dash 22, fail result 22, harm 22,
    hold 22, if one 22, itself 22, one fail 22, preparatory 22, restorecon 22, the daemon 22, usr sbin 22, whos 22, azur
    21, curl 21, except 21, first 21, giv 21, kubelet code 21, lstat 21, noth 21, prestart 21, ready 21, request url 21,
    runs 21, statu except 21, the servic 21, url 21, url return 21, utc ago 21, without 21, container kubelet 20, get
    20, line syntax 20, preset enabl 20, sinc thu 20, syntax 20, syntax error 20, sys 20, system kubelet 20, thu 20,
    unexpect 20, activat start 19, after 19, agent servic 19, each 19, etcd1 19, fail no 19, may 19, never 19, rke2
    agent 19, test 19, test data 19, the request 19, wrapper 19, error no 18, logs 18, cni 17, net 17, agent 16, enabl
    vendor 16, error 16, return error 16, stopp 16, the follow 16, bin bash 15, cannot get 15, found for 15, nix 15, nix
    stor 15, no match 15, opt 15, servic kubernet 15, start kubelet 15, stopp kubelet 15, to remov 15, becaus -15,
    becaus the -15, bin etcd -15, default -15, fail becaus -15, job for -15, preset disabl -15, subtre -15, docker
    daemon -16, enter -16, enter fail -16, fail stat -16, holdoff -16, holdoff time -16, servic enter -16, servic
    holdoff -16, the control -16, with error -16, args code -17, check -17, execut -17, kubelet kubelet -17, statu
    succes -17, systemd system -17, bin sh -18, enabl -18, etc -18, exit with -18, fd code -18, kernel -18, kubeconfig
    -18, not found -18, succes -18, system k3s -18, yaml -18, args -19, error code -19, kubelet config -19, load -19,
    manager -19, restart -19, result resourc -20, runn -20, disabl -21, docker -21, server -21, docker servic -22, fd
    -22, kubelet no -22, servic unit -22, config -23, environment -23, environment fil -23, fil -23, fil no -23, lib
    -23, load environment -23, resourc -23, to load -23, k3s servic -24, modprob overlay -24, overlay code -24, server
    servic -25, fail to -26, sbin modprob -26, err -27, overlay -27, servic code -27, setup servic -28, for k3s -29,
    setup -29, modprob -30, cluster -31, rke2 server -32, sh xc -32, xc -32, xc usr -32, bin kubelet -35, bin systemctl
    -35, enabl quiet -35, is enabl -35, quiet -35, quiet nm -35, systemctl -35, systemctl is -35, cloud setup -37, nm
    -37, nm cloud -37, usr -41, cloud -45, usr bin -51, start usr -61, main -76, main proces -76, servic main -76
  version-skew: >-
    * -120, downgrad 166, upgrad 140, vers 133, incompatibl 121, vers is 117, field 107, find the 102, unknown field
    101, unsupport 101, than the 100, minor 95, request resourc 95, kind 94, no kind 91, lower than 89, v1 86, dur 83,
    vers skew 83, minor vers 82, resourc configmap 82, skew 81, cluster 80, config config 80, the request 80, vers
    mismatch 79, vers of 79, lower 76, are too 73, configmap 71, resourc 71, spec cluster 70, of kubernet 69, server
    vers 69, go valu 68, current 67, detect 66, newer 66, to k8s 66, upgrad to 65, configmap kubelet 64, version 63, for
    kind 62, server could 62, the kubelet 62, match for 61, runn cluster 61, higher 60, no match 60, plan vers 60,
    register 60, not find 59, too 59, imag is 58, kubernet is 58, config map 57, emulat 57, than 57, only 56, valu of
    56, kubelet config 55, thes 55, at least 53, config is 53, least 53, unmarshal str 53, cluster that 52, configurat
    data 52, data no 52, decod cluster 52, get resourc 52, kubelet vers 52, ready master 52, bootstrap 51, is too 51,
    label 51, server with 51, updat 50, valu 50, higher than 48, kubeadm 48, kubernet 47, retriev 47, sinc 47, to decod
    47, kubeadm only 46, map 46, of kubeadm 46, server 46, spec 46, disallow 45, v2stor 45, component config 44, get
    component 44, find 43, illegal 43, is higher 43, preflight unabl 43, retry 43, between 42, cluster ip 42, etcd vers
    42, is lower 42, master 42, been read 41, cannot construct 41, construct envvar 41, content 41, envvar 41, error
    servic 41, kubelet in 41, least once 41, master v1 41, mismatch 41, once cannot 41, read at 41, remot 41, servic
    have 41, stag 41, str into 41, the server 41, yet been 41, config not 40, after 39, kubeadm config 39, retriev agent
    39, this cluster 39, cluster statu 38, component 38, discovery fail 38, join this 38, server k3s 38, the control 38,
    this releas 38, to v1 38, custom 37, io v1beta2 37, kubeadm vers 37, operat 37, read 37, support 37, system
    bootstrap 37, to retriev 37, v1beta2 37, forbidden user 36, once 36, populat 36, unexpect error 36, vers or 36, be
    used 35, bootstrap q1w2e3 35, cannot 35, json cannot 35, server detect 35, support by 35, due 34, due to 34, etcd
    34, kubernet v1 34, used 34, 6444 v1 33, agent config 33, be upgrad 33, connect fail 33, construct 33, decod 33,
    deprecat 33, ip is 33, kube proxy 33, pair 33, q1w2e3 33, the join 33, cannot unmarshal 32, download the 32, far 32,
    releas 32, vers the 32, vers v1 32, detect server 31, key valu 31, map fail 31, match 31, not found 31, or newer 31,
    the kubeadm 31, 6444 30, annotat 30, annotat tim 30, caus by 30, condit caus 30, control 30, csinod annotat 30, down
    30, http 6444 30, initializ csinod 30, master cannot 30, minikub 30, rancher1 30, request the 30, updat csinod 30,
    v1 rancher1 30, discovery 29, exit due 29, fetch the 29, of type 29, prepar server 29, to fetch 29, doesn 28, fail
    28, is forbidden 28, not ready 28, old for 28, the master 28, the specifi 28, caus 27, csinod 27, execut phas 27,
    kubeadm can 27, old 27, safely 27, server must 27, this vers 27, to upgrad 27, configmap kube 26, external etcd 26,
    fetch 26, group in 26, namespac 26, only support 26, preflight 26, proxy is 26, writ 26, agent 25, bootstrap x7k2pq
    25, configurat error 25, configurat from 25, creat certificat 25, json 25, known field 25, metadata namespac 25,
    name metadata 25, only metadata 25, selector only 25, servic spec 25, too old 25, unexpect 25, user system 25,
    x7k2pq 25, x7k2pq cannot 25, api 24, determin 24, download 24, k3s2 24, not known 24, not valid 24, phas preflight
    24, to initializ 24, v1 k3s2 24, v1 the 24, vers current 24, argument is 23, csinod info 23, external 23, fatal the
    23, info error 23, into go 23, invalid due 23, ip 23, metadata name 23, phas 23, str 23, talo 23, to thes 23, upgrad
    vers 23, validat cluster 23, vers argument 23, vers fatal 23, fail err 22, known 22, kubelet 22, phas kubelet 22,
    runs 22, sign request 22, too low 22, vers kubeadm 22, wait for 22, apply 21, argument 21, at start 21, can support
    21, error execut 21, error kubelet 21, fail at 21, field selector 21, have already 21, k8s 21, level 21, on node 21,
    rpi 21, selector 21, set on 21, sett nf 21, upgrad kubelet 21, v3 21, warn kubelet 21, addres of 20, and addres 20,
    assum 20, cannot get 20, configmap in 20, controller to 20, current vers 20, default interfac 20, determin ip 20,
    entri 20, eth0 and 20, exist 20, for kubernet 20, imag 20, interfac with 20, kube subnet 20, miss 20, name eth0 20,
    node controller 20, of default 20, retriev node 20, start kube 20, successfully retriev 20, support pleas 20, thes
    error 20, to sync 20, unmarshal 20, wal 20, with name 20, behind the 19, kubeadm k8s 19, metadata 19, on nod 19, an
    ipv4 18, authenticat 18, certificat from 18, data 18, error cannot 18, eth0 18, fail whil 18, fatal 18, for node 18,
    iptabl proxier 18, local 18, request sign 18, sign certificat 18, the namespac 18, to validat 18, us interfac 18, us
    iptabl 18, v2 18, whil request 18, command fail 17, conntrack max 17, deploy cluster 17, error updat 17, ip addres
    17, ipv4 addres 17, kubelet start 17, max to 17, not yet 17, proxy 17, sett 17, support deploy 17, wait 17, api
    server 16, behind 16, certificat sign 16, cluster with 16, namespac kube 16, request 16, subnet manager 16, v1 can
    16, yet 16, and may 15, clas fail 15, cluster kubelet 15, cluster vers 15, cmd 15, infra 15, key 15, kind cluster
    15, list v1beta1 15, only be 15, proxier 15, runn 15, skew and 15, support vers 15, target 15, the condit 15, to
    list 15, to watch 15, v1beta1 runtim 15, vers control 15, vers this 15, cert error -15, cert is -15,
    certificatesigningrequest -15, cgroup v2 -15, download cert -15, error download -15, error gett -15, error respons
    -15, etcdserver -15, evaluat -15, extension -15, for server -15, from daemon -15, gett -15, http 6443 -15, is valid
    -15, kubeadm cert -15, kubernet cluster -15, manifest -15, minimum support -15, mount -15, of v1 -15, ok -15, old
    minimum -15, phas control -15, plan master -15, plan prepar -15, preflight preflight -15, prepar download -15,
    register node -15, resourc certificatesigningrequest -15, respons from -15, secret kubeadm -15, stack -15, start
    cluster -15, tabl -15, the secret -15, the upgrad -15, to load -15, to register -15, unsupport arch -15, v1 config
    -15, wrong -15, end -16, end with -16, expect -16, flag -16, for kubeadm -16, guest -16, new -16, pend -16, remov
    -16, rke2 vers -16, support unix -16, system -16, tls -16, to guest -16, to run -16, try again -16, unknown api -16,
    with api -16, again -17, cluster scop -17, config -17, docker vers -17, informat -17, invalid valu -17, kubelet is
    -17, number -17, number of -17, object into -17, rancher -17, runc -17, set -17, such -17, try -17, unmarshal object
    -17, watch of -17, backend -18, below -18, certificat is -18, containerd vers -18, creat resourc -18, dockerd -18,
    healthy -18, kube flannel -18, line -18, linux -18, need -18, protocol -18, requir vers -18, server agent -18, to
    creat -18, worker1 not -18, be specifi -19, cert -19, certificat k8s -19, credential -19, csr -19, directory -19,
    disabl -19, etc -19, file or -19, has ask -19, initial cluster -19, kubeadm configurat -19, memory -19, no such -19,
    or directory -19, provid credential -19, ready control -19, requir -19, reset -19, serv -19, server has -19, such
    file -19, the detect -19, to provid -19, type str -19, var -19, vers kubelet -19, bootstrap data -20, cgroup v1 -20,
    enabl -20, isa -20, k3s vers -20, log -20, mode -20, pods -20, rke2r1 -20, scop -20, system kube -20, the client
    -20, abcdef cannot -21, apiserver -21, ask -21, ask for -21, availabl -21, bootstrap abcdef -21, exit statu -21, not
    match -21, proto -21, respons -21, than requir -21, x86 -21, 6443 -22, crun -22, crun vers -22, driver -22, resourc
    vers -22, to start -22, unix -22, use -22, yaml -22, bootstrap cannot -23, cidr -23, cni vers -23, cri -23, error
    fail -23, fals -23, id -23, join fail -23, kubeadm init -23, retriev configurat -23, cluster info -24, creat -24,
    get the -24, invalid -24, ip rang -24, of member -24, ready fail -24, secret -24, the cluster -24, abcdef -25,
    docker api -25, err fail -25, get -25, get http -25, ha -25, nod -25, plugin -25, run -25, server not -25, check
    -26, flannel -26, from server -26, maximum -26, upgrad from -26, client to -27, pars -27, provid -27, read only -27,
    x509 certificat -27, config k8s -28, is older -28, loop -28, tmpf -28, arch -29, load -29, us -29, io v1 -30, io
    v1beta4 -30, network -30, older than -30, rang -30, sinc the -30, token -30, unsupport shim -30, object -31, start
    -31, architectur -32, cent -32, cent os -32, daemon -32, os -32, pod -32, v1beta4 -32, go struct -33, kubeadm join
    -33, struct -33, struct field -33, convert -34, convert vers -34, fail to -34, group -34, minimum -34, host -35,
    member -35, rke2 -35, vers kind -35, container -36, init us -36, us kubernet -36, cpu -37, group vers -37, init -37,
    acces -38, containerd -38, get config -38, kernel vers -38, cgroup -39, shim vers -40, support api -40, cni -42,
    result -42, runtim api -42, unauthoriz -42, k8s io -43, oci -43, schema -43, shim -43, client -44, couldn -46, io
    -47, node -47, systemd -47, k3s -49, runtim -62, docker -66, kernel -77
