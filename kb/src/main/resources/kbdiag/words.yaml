# Written by kbdiag kb fit, from the packs' own text and 3313 labelled tickets. Fit it again; do not edit it.
words:
  admission-webhook-blocking: >-
    * -107, webhook 278, fail call 124, call 113, call webhook 100, none 88, occurr fail 87, admiss webhook 77, internal
    75, internal error 74, admiss 72, error occurr 72, occurr 70, validat 68, svc 64, webhook validat 60, policy 57,
    proxy error 46, gatekeeper 44, k3s nod 44, system svc 44, each node 43, nod 43, kyverno 42, kyverno svc 42, svc fail
    42, after restart 41, drop 38, node 38, kube vip 37, post 37, vip 37, each 35, pend 35, 443 v1 34, kube 34, svc 443
    34, to proxy 34, websocket 34, policy exampl 33, to call 33, endpoint availabl 32, no endpoint 32, org 32, cattl 31,
    clos 31, namespac 31, restart 31, timeout 30, we 30, availabl for 29, handshak 29, post http 29, to updat 29, 443
    28, configurat resourc 28, for servic 28, request 28, need this 27, neither 27, not complet 27, pods are 27, the
    node 27, thos 27, validat policy 27, what 27, within 27, block 26, daemonset 26, exampl org 26, node need 26, node
    or 26, resourc leas 26, acme 25, after 25, can start 25, bad 24, its own 24, operat 24, updat 24, deni 23, flannel
    exit 23, need to 23, trac 23, connect to 22, leas err 22, own 22, complet 21, every 21, exampl 21, exit fail 21,
    failur 21, servic 21, controller manager 20, down 20, refus 20, webhook mutat 20, webhook post 20, controller 19,
    fail unabl 19, initializ rol 19, match 19, pods 19, timeout no 19, connect no 18, system internal 18, this node 18,
    updat namespac 18, 6443 -18, plugin -18, run -18, statu -18, system call -18, tls -18, get -21, io post -21, cannot
    -23, container -24, manager -25, client -26, kubernet -26, ip -29, cluster local -35, no proxy -35, svc cluster -35,
    local -37, localhost -38, cert manager -39, manager webhook -39, cert -40, kubelet -40, cluster -49
  apiserver-address-wrong: >-
    * -106, 6443 connect 192, url 186, port 155, schem 133, cacert 127, get ca 126, plan endpoint 126, cert http 125,
    6443 121, keepaliv 112, load balancer 109, balancer 108, http api 103, k3s url 101, server fail 101, virtual 97,
    wrong 96, public 95, server url 95, support invalid 95, first 92, websocket 92, error dial 91, master 91, invalid
    schem 87, colon 86, ping 84, in addres 83, miss port 83, connect refus 80, accessibl fail 79, protocol 78, ca 76,
    unsupport protocol 76, api v1 75, handshak 75, lookup api 74, api dial 73, connect reset 73, http server 73, port in
    73, elastic 72, float 72, server 72, get 71, ca cert 70, download the 70, updat 69, accessibl 67, error http 67, not
    accessibl 67, ping is 67, load 66, to get 66, first path 65, path segment 65, http 8080 64, proxy error 64, system
    k3s 64, http 6443 63, the ca 63, api server 62, many 62, bad 61, segment 61, activ 60, cacert unauthoriz 60, api 59,
    ip ip 59, refus 59, whil download 59, endpoint 58, accessibl the 57, k8s api 57, port connect 57, agent servic 56,
    control plan 56, io k3s 56, node get 56, plan 56, receiv whil 56, 9345 connect 55, remotedialer 55, remotedialer
    proxy 55, tcp 6443 55, tcp 9345 55, go fail 53, http 53, kubelet host 53, nod 53, tcp lookup 53, url http 53, miss
    52, pair 52, start sinc 52, 6443 cacert 51, host must 51, or host 51, haproxy 50, worker 50, ok 49, reset 49,
    unsupport 49, systemctl is 48, url or 48, url return 48, v1 nod 48, all 47, an http 47, ca certificat 47, k8s 47,
    request url 47, return error 47, 8080 api 45, recreat 45, are support 44, don 44, http respons 44, http urls 44,
    such host 44, urls are 44, cacert bad 43, urls 43, 30443 42, 6443 api 42, api corp 42, cat var 42, cattl node 42,
    cluster local 42, curl sf 42, dial tcp 42, raspbian gnu 42, sf 42, sf http 42, the load 42, dev 41, malform 41, path
    41, sinc 41, to proxy 41, with statu 41, backup 40, buster 40, cacert http 40, dns 40, download 40, http request 40,
    rke2 agent 40, server addres 40, eks amazonaw 39, gr7 39, http gr7 39, join the 39, privileg 39, ready sinc 39,
    resourc vers 39, to port 39, us 39, addres 38, localhost ping 38, lookup 38, rancher k3s 38, too many 38, true 38,
    we 38, eks 37, endpoint invalid 37, error unabl 37, k3s token 37, left 37, localhost port 37, problem 37, to
    localhost 37, us west 37, cert 36, cp1 is 36, exampl on 36, is down 36, kube vip 36, only http 36, rke2 36,
    systemctl 36, vip 36, 9345 v1 35, control 35, proxy url 35, receiv 35, rke2 connect 35, the agent 35, url wss 35,
    wss 35, wss 9345 35, activat start 34, grep 34, join token 34, n3 34, raspberry pi 34, server node 34, configmap 33,
    configmap cluster 33, kube public 33, public configmap 33, raspbian 33, request to 33, respons 33, 9345 32,
    getsockopt connect 32, no server 32, systemd 32, 6444 cacert 31, amazonaw 31, amazonaw com 31, etc systemd 31,
    experimental 31, k3s agent 31, resourc 31, runtim docker 31, the first 31, the request 31, token 31, allow privileg
    30, check initial 30, cluster domain 30, domain 30, getsockopt 30, initial timeout 30, internal 30, invalid 30, no
    such 30, of pass 30, privileg true 30, return 30, utc ago 30, west 30, load etc 29, reason 29, such 29, addres is
    28, addres protocol 28, ago 28, apiserver 28, boot 28, cattl 28, cluster dns 28, entry 28, namespac kube 28, port
    after 28, raspberry 28, sent 28, server endpoint 28, sinc thu 28, thu utc 28, v1 rke2 28, validat cluster 28, addres
    that 27, after power 27, api node 27, bootstrap token 27, connect tim 27, deployment 27, destinat 27, power 27,
    power loss 27, preset enabl 27, server http 27, the correct 27, to connect 27, unauthoriz 27, correct 26, gave 26,
    gave http 26, hang 26, http client 26, lib rancher 26, loss 26, pass 26, server gave 26, systemd start 26, both 25,
    cancel client 25, container runtim 25, enp0s3 25, error error 25, forever 25, forever preferr 25, fresh 25, global
    dynamic 25, info timeout 25, lft 25, lft forever 25, node k8s 25, phas preflight 25, preferr 25, preferr lft 25,
    preflight couldn 25, print 25, proces exit 25, retry error 25, server get 25, thu 25, ufw 25, updat node 25, valid
    lft 25, 8080 24, dialer 24, dialer respons 24, empty dialer 24, fail the 24, kubespher 24, nod dial 24, nod not 24,
    proxy empty 24, redact sh 24, request 24, servic get 24, sudo kubeadm 24, timeout dial 24, upload cert 24, will
    retry 24, activ activat 23, after node 23, default qlen 23, dynamic 23, exit with 23, get kubelet 23, group default
    23, init us 23, is activ 23, kubelet check 23, kubelet node 23, kubelet port 23, mtu qdisc 23, node go 23, qdisc 23,
    qlen 23, replac 23, respons error 23, us kubernet 23, v1 servic 23, was replac 23, dial 22, error updat 22,
    establish connect 22, fail 22, go unabl 22, kubeadm init 22, node was 22, systemd system 22, to apiserver 22, too
    22, usr bin 22, v1 node 22, 6443 k3s 21, cp1 21, error gett 21, error has 21, error is 21, gett node 21, go 21, has
    occurr 21, likely caus 21, unfortunately 21, unfortunately an 21, agent 20, agent cattl 20, creat servic 20, down
    20, empty 20, error list 20, kops 20, occurr 20, preflight 20, reconnect 20, run kubelet 20, servic file 20,
    unexpect error 20, validat error 20, watch v1 20, addres cattl 19, bin kubelet 19, cattl addres 19, cattl internal
    19, cattl k8s 19, cattl server 19, environment cattl 19, file etc 19, info environment 19, internal addres 19, k8s
    manag 19, manag 19, manag true 19, name cattl 19, scop link 19, this error 19, true cattl 19, w2 19, w2 not 19, and
    k3s 18, answer 18, at http 18, cacert read 18, caus by 18, go error 18, join 18, need it 18, nod on 18, out wait 18,
    privileg rancher 18, run k3s 18, run tmpf 18, sh 18, the condit 18, timeout of 18, tmpf 18, tmpf run 18, wher 18,
    with result 18, all reachabl -18, already -18, authority -18, await header -18, back -18, backend dial -18, cn -18,
    configur -18, dial backend -18, exceed whil -18, get all -18, has expir -18, header -18, hub -18, hub corp -18, ip
    addres -18, kube scheduler -18, lib systemd -18, may not -18, member -18, member of -18, not allow -18, not member
    -18, not yet -18, org -18, perform -18, rancher corp -18, reachabl -18, reachabl pag -18, ready control -18,
    scheduler -18, schem is -18, timeout exceed -18, to add -18, warn -18, wed -18, whil await -18, api group -19, code
    sinc -19, config unauthoriz -19, connect client -19, couldn get -19, current server -19, ensur -19, error respons
    -19, failur -19, from daemon -19, get current -19, group list -19, healthz dial -19, io v1beta1 -19, list get -19,
    pag -19, ping connect -19, pod get -19, server api -19, storag -19, to ping -19, v1 pod -19, v1 pods -19, valu 2379
    -19, vers v1 -19, zero -19, 10250 -20, addres ip -20, as root -20, attempt -20, await -20, be run -20, cacert eof
    -20, client timeout -20, cluster reset -20, crt -20, firewalld -20, issuer -20, k3s config -20, m1 -20, off -20,
    port port -20, pre -20, prepar -20, read -20, run as -20, serv -20, ssl -20, v1beta1 -20, activat auto -21, add
    server -21, addres port -21, agent fail -21, auto -21, auto restart -21, becom availabl -21, command -21, defin -21,
    did you -21, host or -21, is set -21, many request -21, net -21, or port -21, refus did -21, respons from -21,
    restart result -21, right host -21, rootles -21, specify the -21, the right -21, url is -21, with rootles -21, you
    specify -21, 10248 -22, 10248 healthz -22, 2380 -22, 6443 token -22, authenticat -22, for server -22, in crash -22,
    key -22, localhost -22, localhost 10248 -22, port is -22, sandbox -22, server is -22, to start -22, url schem -22,
    with url -22, without -22, yet -22, you -22, 6443 vers -23, cert get -23, connect dial -23, creat -23, exceed -23,
    expect -23, external -23, one -23, reach -23, with exit -23, 5432 -24, aws -24, cannot contain -24, contain colon
    -24, exceed client -24, exit statu -24, http 9345 -24, interfac -24, manager -24, map -24, rancher -24, segment in
    -24, statu -24, timeout -24, to becom -24, to verify -24, url cannot -24, 6444 v1 -25, becom -25, bind addres -25,
    crash loop -25, cri -25, discovery fail -25, error -25, http 5000 -25, http cp1 -25, is requir -25, kubernet default
    -25, node ip -25, second -25, server bootstrap -25, sign -25, subnet -25, v2 dial -25, 443 -26, 6443 was -26, api
    timeout -26, contain -26, hidden -26, localhost 8080 -26, no api -26, system kubelet -26, the connect -26, token
    hidden -26, was refus -26, certificat -27, cgroup -27, crash -27, get http -27, initial cluster -27, may -27, root
    -27, selector metadata -27, sett -27, token is -27, v2 http -27, 443 connect -28, after millisecond -28, debian with
    -28, kubelet servic -28, millisecond -28, on debian -28, out after -28, stor -28, to load -28, yaml -28, context
    -29, context deadlin -29, data -29, deadlin exceed -29, err -29, expir -29, io install -29, k3s2 -29, kube -29,
    kubeadm join -29, specifi -29, specify -29, v1 k3s2 -29, 443 api -30, 8080 connect -30, deadlin -30, field selector
    -30, http 443 -30, imag -30, metadata name -30, selector -30, set -30, try -30, unix -30, current -31, daemon -31,
    kube apiserver -31, not support -31, to creat -31, cancel whil -32, code -32, eof -32, field -32, flag -32, for
    connect -32, install k3s -32, leaderelect -32, leaderelect lost -32, lost -32, many open -32, open fil -32, pull
    -32, right -32, socket too -32, ubuntu -32, valid -32, verify -32, whil wait -32, in url -33, network -33, requir
    -33, type -33, 2379 -34, 5000 -34, 5000 v2 -34, 6443 v1 -34, exec -34, healthz -34, metadata -34, server 6443 -34,
    to retriev -34, err post -35, host -35, http rancher -35, retriev -35, discovery -36, level -36, accessibl could
    -37, fil -37, host rancher -37, not resolv -37, resolv host -37, rke2 server -37, server err -37, listen -38, resolv
    -38, servic -38, time -38, form -39, hash -39, in use -39, new -39, the form -39, k3s vers -40, node with -40, post
    http -40, unabl -40, unabl to -40, post -41, to api -41, bind -42, name -42, error from -43, tls -43, wrong ca -43,
    x509 certificat -43, agent v1 -44, none -44, add -45, containerd -45, msg -45, wait for -45, pods -46, use -46, 3128
    connect -47, kubeadm -47, tcp 3128 -47, default -49, 3128 -50, kubernet -50, support for -50, open -51, vers -51,
    restart -52, v1 k3s -52, for k3s -53, k8s io -54, configurat -55, socket -55, proxyconnect -57, proxyconnect tcp
    -57, tcp dial -57, kube proxy -58, config -59, log -59, server to -59, unknown -60, start -62, io -63, wait -69,
    cannot -70, etcd -70, the server -72, forbidden -78, pod -79, runn -79, x509 -82, v2 -89
  apparmor-denial: >-
    * -118, apparmor 272, profil 171, snap 120, signal init 118, permiss 111, apparmor profil 108, signal 107, snap
    docker 104, cannot 96, app armor 89, armor 89, ubuntu 84, operat 83, call 81, child fork 81, the child 81, app 80,
    reopen 80, was load 80, next 79, the next 79, start the 77, stop container 76, profil for 73, confin 70, lxc 70,
    cannot chang 69, child 68, stop 68, to signal 66, apparmor deni 65, deni operat 65, fd permiss 65, file reopen 65,
    open sysctl 65, reopen fd 65, start file 65, unprivileg 64, permiss deni 63, init 60, chang 59, complain 59, sysctl
    net 59, refus 58, after 57, daemon cannot 57, docker root 55, init open 55, sysctl 54, comm 53, exe operat 53, lib
    docker 53, root dir 53, attack 52, avoid 52, elevat 52, go signal 52, init permiss 52, ip unprivileg 52, port start
    52, refus to 52, to avoid 52, unprivileg port 52, clas 51, continu 51, kr 51, parser kr 51, to continu 51, start
    after 50, deni 49, dir var 48, escalat 48, exec 47, pid comm 47, deni unknown 46, init proces 46, containerd
    apparmor 45, exec proc 45, os ubuntu 45, should 45, should be 45, fd 44, tmp 44, output 43, with output 43, cri
    containerd 42, ipv4 ip 42, net ipv4 42, yes 42, line 41, load apparmor 41, parser error 41, port 41, profil tmp 41,
    tmp cri 41, unknown error 41, container 40, permission 40, container go 38, ip 38, kill container 38, common 37,
    common var 37, fail with 37, kill runc 37, name 37, dockerd 36, error profil 36, default1 35, dir 35, ipv4 35, it
    start 35, disconnect 34, proces caus 34, after kill 33, error after 33, exe 33, fuse 33, fuse overlayf 33, info fail
    33, pid 33, rootles 33, rootles snapshotter 33, runn as 33, self exe 33, tty 33, container default 32, daemon
    kubelit 32, endpoint listen 32, fail to 32, for main 32, get listener 32, go 32, kubelit 32, listener for 32, lxc
    container 32, main ttrpc 32, pres 32, profil lxc 32, sock ttrpc 32, thre 32, ttrpc endpoint 32, var snap 32, delegat
    yes 31, listen unix 31, to kill 31, argument unknown 29, cgns 29, comm containerd 29, delegat 29, listener 29,
    proxmox 29, runc did 29, runn 29, k3s 28, match 28, request 28, an updat 27, caus permiss 27, k3s on 27, ttrpc 27,
    armor profil 26, audit apparmor 26, bin containerd 26, kill 26, overlayf 26, snapshotter 26, and reboot 25, cri 25,
    disabl or 25, docker tmp 25, enforc 25, info 25, k3s vers 25, synology 25, unix 25, vers v1 25, within 25, after an
    24, not terminat 24, november 24, unabl 24, unabl to 24, armor parser 23, at line 23, error app 23, error for 23,
    for tmp 23, forc 23, line syntax 23, lxc guest 23, server rootles 23, sock 23, syntax 23, syntax error 23, tim 23,
    unit 23, usern 23, caus 22, docker 22, error respons 22, from daemon 22, nest 22, request mask 22, respons from 22,
    cancel 21, container context 21, context cancel 21, error wait 21, no container 21, apparmor fail 20, apply profil
    20, container unknown 20, creat containerd 20, mask 20, profil writ 20, reboot 20, and start 19, container storag
    19, context 19, enabl and 19, is enabl 19, lib container 19, listen 19, metric server 19, pivot 19, pivot root 19,
    server creat 19, storag overlay 19, to get 19, cach 18, cannot use 18, comm coredn 18, daemon 18, docker in 18, for
    container 18, merg 18, metric 18, microk8 daemon 18, operat not 18, overlay merg 18, replac 18, respons 18, servic
    is 18, terminat successfully 18, warn 18, cannot acces -18, err -18, keycreat permiss -18, kubeadm -18, kubernet
    -18, open var -18, packag -18, var -18, armor enabl -19, be load -19, but apparmor -19, detect -19, devic -19,
    docker servic -19, enabl on -19, exec apparmor -19, exec var -19, on system -19, parser executabl -19, parser miss
    -19, pod sandbox -19, profil could -19, system but -19, attr keycreat -20, bin -20, cis -20, db -20, dev -20, dial
    -20, fail -20, keycreat -20, seccomp profil -20, apparmor parser -21, caus exec -21, command not -21, default profil
    -21, exec format -21, execut -21, flag -21, format error -21, mkdir -21, sys net -21, directory unknown -22, init
    unabl -22, miss -22, you -22, current -23, daemon error -23, data -23, default -23, etcd -23, exec sbin -23, format
    -23, load -23, mode -23, parser no -23, protect -23, servic fail -23, to load -23, acces -24, open proc -24,
    privileg -24, runtim -24, bash -25, proc sys -25, snap microk8 -25, config -26, docker ce -26, mkdir var -26,
    command -27, ce -28, not install -28, rancher -28, date -29, fail reason -29, reason -29, sandbox -29, seccomp -29,
    vers -29, add -30, directory -30, messag -30, the docker -30, docker error -31, minimal -31, not load -31, selinux
    -31, apt -32, imag -32, kubelet -32, nerdctl -32, initializ -33, memory -33, parser vers -33, usr -33, executabl
    file -34, file not -34, admin -35, cgroup -36, executabl -37, usr sbin -38, connect -39, enabl -39, found in -40, in
    path -40, debian -43, statu -43, system -43, path -44, start container -45, sbin -48, exec no -50, install -52
  apparmor-parser-missing: >-
    * -125, apparmor parser 216, apparmor 208, parser 200, install 82, profil 82, parser vers 80, exec no 75, creat
    container 74, default 73, app armor 69, armor 69, get apparmor 67, exec apparmor 66, parser executabl 66, sbin 66,
    container error 63, armor profil 62, nerdctl 62, app 59, apt 58, micro 55, but apparmor 51, enabl 51, parser miss
    51, container get 49, privileg 48, miss 47, default profil 46, ce 45, container 45, docker ce 45, load 45, sle micro
    44, parser no 42, not load 41, exec sbin 40, get 40, sbin apparmor 40, apparmor enabl 37, vers exec 37, armor enabl
    36, be load 36, profil could 36, system but 36, the docker 36, minimal 35, miss fail 35, runn apparmor 35, date 34,
    fail reason 34, k3s on 34, profil cri 34, sle 34, suse 34, apparmor fail 33, apply profil 33, directory 33, enabl
    but 33, enabl on 33, local 33, profil writ 33, creat 32, executabl 32, init unabl 32, not install 32, reason 32, on
    system 31, attr 30, docker default 30, found in 30, self attr 30, writ proc 30, availabl 29, debian 29, messag 29,
    packag 29, path 29, server creat 29, after apt 28, file 28, ones 28, recommend 28, snapd 28, snapd apparmor 28, to
    load 28, start 27, to docker 27, directory unknown 25, initializ 25, system 25, upgrad to 25, apply apparmor 24,
    docker 24, fail 24, local path 24, path provisioner 24, profil apparmor 24, ready 24, system local 24, vers 24, attr
    exec 23, in path 23, no such 23, stopp 23, to apply 23, writ 23, apply 22, command line 22, dur container 22, leap
    22, proc self 22, provisioner 22, self 22, such 22, system coredn 22, work 22, bullsey 21, io docker 21, open suse
    21, which 21, command 20, coredn 20, docker tmp 20, dur 20, error dur 20, exec 20, executabl file 20, install
    containerd 20, proces error 20, sles 20, system metric 20, cannot acces 19, dpkg 19, informat 19, informat is 19, is
    availabl 19, ls cannot 19, or directory 19, proxy runs 19, query 19, file or 18, k3s vers 18, non 18, runc creat 18,
    upgrad 18, which no 18, etc -18, exec usr -19, mount -19, runn -19, sys -19, exec docker -20, invalid -20, kubelet
    -20, stat -20, tmp -20, system helm -21, after an -23, an updat -23, and reboot -23, build -23, cach -23, cannot use
    -23, complain -23, disabl or -23, docker vers -23, forc -23, no container -23, synology -23, vers build -23, via
    -23, operat -24, servic -24, usr -24, disabl -25, armor parser -26, at line -26, error for -26, for tmp -26, line
    syntax -26, run -26, syntax -26, syntax error -26, fail with -27, line -27, output -27, reboot -27, updat -27, with
    output -27, container creat -31, exit statu -33, apparmor profil -35, exit -37, load apparmor -40, parser error -40,
    profil tmp -40, tmp cri -40, was load -43, permiss -70, permiss deni -70, deni -74
  binary-arch-mismatch: >-
    * -103, elf 204, architectur 190, cannot execut 173, format error 151, bash 137, arch 135, tar 132, exec format 120,
    execut 102, sealo 100, usr 97, syntax 96, syntax error 96, unsupport 95, format 93, statu exec 86, fork exec 85,
    header 84, line 80, rke 77, binary file 72, execut binary 72, architectur amd64 71, mips64 71, unsupport arch 71,
    clas 70, k3s exec 70, bin kubelet 67, bit 67, download 67, error download 66, not match 66, wrong 66, amd64 does 64,
    error unexpect 64, to verify 64, unexpect 64, fork 63, v8 smp 63, packag 61, newlin 59, word 59, bash usr 58, xml
    58, ascii 57, document 57, got 57, bin 55, kubelet exec 55, preempt 55, smp preempt 55, loopback fail 54, type
    loopback 54, error 52, kubelet line 52, match 50, mismatch 50, add netplugin 49, bit lsb 49, cannot 49, elf bit 49,
    lsb 49, usr local 49, verify 49, exec spawn 48, step exec 48, servic fail 47, for containerd 46, text 46, to execut
    46, v8 46, executabl x86 45, statically 45, statically link 45, containerd servic 44, linux pi 44, binary 43,
    loopback 41, sha256 41, directory 40, error code 40, smp 39, code no 38, encod utf 38, key code 38, line xml 38,
    sandbox fail 38, such key 38, utf 38, utf error 38, vers encod 38, xml vers 38, cp 37, local 37, never start 37,
    offic 37, pi 37, the offic 37, proces exit 36, behind the 35, encod 35, linux node1 35, lsb executabl 35, bin k0s
    34, link 34, api servic 33, apiserver servic 33, behind 33, dpkg 33, jammy 33, kubernet api 33, very 33, very long
    33, error near 32, lin 32, near unexpect 32, node1 32, unexpect token 32, aarch64 31, execut command 31, gnu 31, gnu
    linux 31, local bin 31, proxy kube 31, aarch64 gnu 30, command not 30, container for 30, kubelet 30, main proces 30,
    proxy error 30, servic main 30, kube bin 29, opt kube 29, runtim error 29, start kubernet 29, arm64 28, cri dockerd
    28, error open 28, json no 28, log json 28, servic 28, libexec 27, near 27, remain 27, usr libexec 27, add 26,
    daemon oci 26, etcd servic 26, fail add 26, fail unabl 26, html 26, never 26, retriev oci 26, start sandbox 26,
    unpack 26, error unknown 25, from kubernet 25, plugin type 25, pod kube 25, sect 25, system 25, to retriev 25,
    archiv 24, error messag 24, main 24, netplugin 24, netplugin fail 24, no error 24, oci runtim 24, pod sandbox 24,
    sbin runc 24, to read 24, error process 23, k0s 23, kubernet 23, process 23, retriev 23, x86 23, clos 22, containerd
    exec 22, execut usr 22, for pod 22, hetzner 22, raspbian 22, sysv 22, vers sysv 22, bin runc 21, curl 21, full disk
    21, is broken 21, kubelet runs 21, loss 21, plugin not 21, power loss 21, program is 21, sandbox for 21, spawn usr
    21, talo 21, talo v1 21, under the 21, was left 21, amd64 20, an error 20, bin loopback 20, fail rpc 20, full 20,
    name or 20, runs 20, sandbox container 20, terminator 20, command 19, kubelet elf 19, long 19, messag 19, under 19,
    binari 18, byt 18, sysv statically 18, x86 vers 18, applicat -18, containerd -18, etc -18, for node -18, glibc -18,
    install -18, k3s -18, libc -18, libc so -18, may -18, object -18, path usr -18, requir -18, sandbox rpc -18, size
    -18, such -18, the request -18, tmp -18, too long -18, unknown -18, activ -19, bash fork -19, calico -19, config
    -19, driver -19, eof -19, execut phas -19, k3s permiss -19, kubeadm -19, pars -19, phas -19, releas -19, runn -19,
    unexpect eof -19, usr sbin -19, warn the -19, after power -20, arch arm64 -20, cannot be -20, cut -20, detect -20,
    end -20, error system -20, executabl usr -20, exist -20, ip -20, kernel -20, locat executabl -20, one of -20, os
    -20, power cut -20, runtim -20, system verificat -20, thu -20, to locat -20, v2 -20, var -20, without -20, hash does
    -21, on one -21, one -21, root usr -21, sp2 -21, tls -21, v10 -21, couldn get -22, error kubelet -22, etcd -22, etcd
    on -22, etcd unsupport -22, execut kubelet -22, get kubelet -22, kubelet vers -22, locat -22, memory -22, on
    unsupport -22, proces exec -22, vers cannot -22, vers couldn -22, aarch64 vers -23, arm aarch64 -23, cluster -23,
    execut hook -23, executabl arm -23, hash -23, hook usr -23, in path -23, rw root -23, too -23, unavailabl -23, block
    -24, couldn -24, deny -24, exit statu -24, fail -24, lib -24, start usr -24, unrecogniz -24, node -25, run -25,
    systemctl -25, verificat -25, cgroup -26, chdir spawn -26, find -26, insert -26, modprob error -26, not insert -26,
    overlay -26, root root -26, step chdir -26, task -26, bin containerd -27, chdir -27, flag -27, load -27, nod -27,
    paus -27, runner -27, set -27, error could -28, for k3s -28, found in -28, not permitt -28, permitt -28, sh -28,
    label -29, binary not -30, error executabl -30, expect -30, imag platform -30, kube -30, modprob -30, exec container
    -31, rw -31, container proces -32, file -32, operat not -32, arm -33, get -33, caus exec -34, exec user -34, go exec
    -34, init go -34, invalid -34, rke2 -34, standard init -34, systemd -34, user proces -34, proces caus -35, resourc
    -35, warn -35, caus -36, error fail -36, platform -36, shim -36, standard -36, user -36, after -37, go -38, match
    the -38, operat -38, server -38, linux amd64 -39, request -39, root -39, docker -40, coredn -41, graviton -41, error
    execut -43, kube proxy -43, exec start -46, file or -46, or directory -46, such file -46, init -47, linux -50, path
    -51, container -53, exec -55, kubelet no -55, deni -60, permiss -60, permiss deni -60, imag -63, proces -63, bin
    kube -64, exit -67
  bootstrap-not-authorized: >-
    * -107, forbidden 194, user kubelet 188, rbac 170, bootstrap cannot 122, clusterrol 119, user 114, kubelet bootstrap
    110, bootstrap 107, creat resourc 104, plndr 98, cp 97, cannot list 85, lock 80, is forbidden 77, new node 72, show
    72, kubelet cannot 71, forbidden user 69, tri 69, audit log 68, cannot 66, to join 66, node never 64, the new 62,
    resourc certificatesigningrequest 60, boo 58, get configmap 58, audit 57, info is 55, join 55, request user 53,
    configmap cluster 52, list 52, io is 49, never 49, log 47, bootstrapper 45, node cannot 45, not found 45, cannot
    creat 44, system 44, role 43, system node 42, creat 41, system kube 41, certificatesigningrequest in 40, group
    certificat 40, boostrap 39, bootstrap cluster 39, exit with 39, first start 37, tls 37, node 36, first 35, not
    register 35, join fail 34, new 34, cluster info 33, kubelet v1 33, system bootstrap 33, creat certificat 32, request
    certificatesigningrequest 32, bootstrap kubeconfig 31, certificat 31, kubelet exit 31, authorizat 30, group system
    30, k8s io 30, io at 29, kubeadm kubelet 29, kubelet 28, configmap in 27, kube system 27, discovery fail 26, from
    server 26, group 26, info will 26, server not 26, the control 26, to request 26, request 25, request cluster 25,
    error from 24, in api 24, kernel 24, to generat 24, cluster 23, generat 23, kubernet kubelet 23, list v1 23, will
    try 23, cent 22, cent os 22, k8s 22, kubeadm join 22, the node 22, api group 20, error err 20, kube public 20,
    logger 20, logger unhandl 20, perform 20, perform the 20, public 20, sign 20, start wait 20, the namespac 20, the
    tls 20, the worker 20, tls bootstrap 20, to perform 20, unhandl error 20, v1 runtim 20, watch v1 20, worker3 with
    20, abcdef cannot 19, apis certificat 19, bootstrap abcdef 19, certificat from 19, go fail 19, info 19, kubelet to
    19, request sign 19, try again 19, us 19, v1beta1 certificatesigningrequest 19, whil request 19, accept the 18,
    binari 18, binding 18, certificat or 18, clas fail 18, cluster is 18, earlier 18, for nod 18, made 18, name of 18,
    need it 18, one of 18, or token 18, overrid 18, runtimeclass 18, the token 18, they 18, they are 18, to watch 18,
    worker does 18, conf -18, connect -18, eks -18, file -18, instanc -18, max -18, modify node -18, node ip -18, pod
    -18, runn -18, api server -19, configurat -19, download -19, expect -19, fail -19, preflight -19, ask -20, name -20,
    resourc -20, unknown -20, with api -20, http 6443 -21, only -21, ready -21, to register -21, token -21, forbidden
    node -22, k3s -22, nod -22, open -22, servic -22, controller -23, down -23, request the -23, modify -24, user
    namespac -25, client -26, exist -26, master -26, unabl -26, unabl to -26, 6443 -27, err nod -27, lab -27, server err
    -27, the request -27, ip -28, vers -29, creat certificatesigningrequest -30, group at -30, nod in -30, node with
    -30, error execut -31, execut phas -31, http -31, the server -31, etcd -32, error -33, execut -33, server -35, pend
    -36, worker3 is -37, config is -38, configmap kubelet -38, kubelet config -41, config -45, resourc configmap -45,
    bootstrap q1w2e3 -46, q1w2e3 -46, request unauthoriz -47, cannot get -49, unauthoriz -59, get -78, get resourc -107
  bpf-jit-limit: >-
    * -115, errno 140, filter errno 127, unknown error 102, filter 100, bpf 82, every container 82, errno unknown 80,
    seccomp 78, every 69, jit 68, fail at 67, kernel error 66, node every 66, unknown 66, core 64, for week 63, filter
    into 61, into kernel 61, net 59, week 59, mode 55, limit 52, seccomp filter 52, older 51, container 48, container
    fail 47, kernel 45, start 45, each 44, node 44, nod 43, error oci 42, load seccomp 42, start on 42, increas 39, to
    cgroup 39, to increas 39, allocat for 38, program 38, attach 37, no longer 37, prob 37, to attach 37, longer 36,
    control 35, init seccomp 35, after each 34, allocat 34, away 34, each reboot 34, goes 34, size 34, proces unabl 33,
    default fail 31, len 31, node was 31, ones 31, pods with 30, error load 29, prob error 29, seccomp error 29,
    unconfin 29, use 29, containerd scop 27, cri containerd 27, grep 27, livenes 27, livenes prob 27, same 27, exec 26,
    exec fail 26, fine 26, devic 25, runtim exec 25, set 25, fail 24, creat error 23, days 23, reboot 23, up days 23,
    aarch64 22, container proces 22, crio 22, error 22, error crun 22, scop 22, worker 20, load 19, to init 19, cri 18,
    add -19, add seccomp -19, container init -19, error add -19, for syscall -19, level -19, libseccomp el7 -19, requir
    -19, rule -19, rule for -19, syscall -19, cannot -20, el7 -20, el7 x86 -20, argument -21, container error -21,
    invalid argument -21, invalid -24, runtim creat -30, creat fail -33, vers -33, libseccomp -35
  certificate-ca-mismatch: >-
    * -98, ca 203, verificat 187, certificat 158, checksum 149, issuer 147, ca checksum 145, bad certificat 140, sign by
    135, fingerprint 133, x509 133, sign 115, issuer certificat 113, verificat error 102, crypto rsa 101, provid
    credential 96, verify 95, unknown authority 94, cryptographic 90, primitiv 90, authority 87, crypto 87, error in 87,
    rsa 84, self sign 81, unauthoriz 71, authority certificat 69, credential 69, strict 68, strict ca 68, rancher 67,
    self 66, provid 65, ecdsa 64, tls handshak 64, tls bad 63, cacert 62, to list 62, issuer cn 60, list v1 59, bad 58,
    by unknown 58, nov 58, not complet 57, pleas check 57, pod get 57, tls 57, v1 pods 57, ca verificat 56, apr 55,
    sha256sum 55, check if 53, all need 52, configur 52, intermediat certificat 52, need intermediat 52, 6443 api 51,
    api v1 51, crt etc 51, setting cacert 51, v3 setting 51, w2 51, w2 not 51, complet 50, intermediat 50, get local 49,
    local issuer 49, agent 48, ca hash 48, list 48, over 48, v1 servic 48, gmt 47, http 2379 47, pods 47, handshak 46,
    remot error 46, setting 46, cacert checksum 45, checksum does 45, configur cacert 45, given ca 45, match given 45,
    verificat fail 45, cp1 43, v3 43, check 42, certificat sign 41, http rancher 41, health remot 40, includ 40, need
    40, reinstall 40, to request 40, unknown 40, v1 pod 40, 2379 39, installat 39, 2379 health 38, certificat apiserver
    38, etcdmain reject 38, in cluster 38, remot 37, touch 37, failur instanc 36, instanc fail 36, the kubernet 36, were
    36, copi 35, given 35, health 35, http 6443 35, join the 35, m1 35, server cluster 35, to join 35, error msg 34,
    level error 34, pki 34, rke2 server 34, abort 33, are includ 33, certificat are 33, chain is 33, complet pleas 33,
    instanc 33, is invalid 33, pleas 33, creat failur 32, io kubernet 32, is set 32, kubernet pkg 32, node creat 32,
    second 32, etcdmain 31, certificat problem 30, error connect 30, nod tls 30, node node1 30, prefac 30, problem 30,
    read server 30, server prefac 30, ssl certificat 30, cert 29, post http 29, encounter error 28, error find 28, host
    get 28, info config 28, not match 28, perhap 28, rancher exampl 28, befor 27, connect to 27, desc error 27,
    directory var 27, local 27, pkg kubelet 27, preflight couldn 27, rancher agent 27, to addr 27, dec 26, kubernet
    cluster 26, rancher vers 26, start etcd 26, to true 26, encounter 25, error tls 25, pkg 25, get summary 24, info
    node 24, manager fail 24, map 24, summary 24, summary stat 24, by correspond 23, go fail 23, if all 23, nil 23, not
    befor 23, server ca 23, set 23, after restart 22, apis 22, certificat server 22, colima 22, correspond 22, enabl but
    22, err x509 22, error http 22, request err 22, vers x509 22, year 22, 2379 err 21, 6443 21, api 21, be set 21,
    bookworm 21, bootstrap cluster 21, cluster data 21, curl ssl 21, error prepar 21, get node 21, host fail 21, info
    21, init fail 21, linux pi 21, node info 21, to bootstrap 21, us default 21, 43334 20, 43334 error 20, are pinn 20,
    authenticat the 20, certficat 20, certificat kubernet 20, cluster ca 20, cn 20, desc 20, exampl ca 20, found in 20,
    from 43334 20, keys sha256 20, kubeconfig 20, kubelet go 20, none of 20, pinn 20, public keys 20, rancher v2 20, the
    public 20, to authenticat 20, wrong ca 20, becaus of 19, configur at 19, curl 19, error remot 19, http 443 19, node
    k8s 19, not sign 19, other 19, possibly becaus 19, post 19, rancher corp 19, runtimeclass 19, to check 19, with
    previou 19, 6443 apis 18, cluster info 18, get 18, is enabl 18, master 18, report 18, server fail 18, cacert
    unauthoriz -18, certificat for -18, control plan -18, deny -18, dial tcp -18, eks -18, error from -18, field -18,
    filesystem -18, node2 -18, port -18, proc -18, respons -18, retriev -18, run kubelet -18, server is -18, time -18,
    to retriev -18, to run -18, websocket -18, x86 -18, account -19, account issuer -19, docker -19, invalid -19, not
    contain -19, not join -19, offic -19, phas cert -19, resolv -19, servic account -19, sign key -19, the kubelet -19,
    the offic -19, to http -19, use -19, vers v1 -19, certificat request -20, cilium -20, cluster err -20, condit -20,
    control -20, devic -20, err imag -20, etc -20, failur load -20, id -20, kube -20, kubernet prepar -20, net -20, out
    wait -20, reason -20, request was -20, return code -20, runn -20, sans -20, sign tim -20, skip -20, tcp -20, the
    condit -20, timeout -20, io -21, kernel -21, length -21, member -21, multu -21, open -21, refus -21, start kubernet
    -21, type -21, worker -21, you -21, cannot creat -22, cert get -22, corp -22, creat certificat -22, download the
    -22, end -22, match the -22, problem certificat -22, unsupport -22, url -22, user -22, already exist -23, crt
    already -23, data -23, discovery token -23, head -23, head http -23, no such -23, or directory -23, plugin type -23,
    sign certificat -23, start -23, such -23, such file -23, support -23, whil download -23, cento -24, certificat x509
    -24, containerd v2 -24, corp exampl -24, file or -24, home -24, nerdctl -24, receiv whil -24, sealo -24, sealo v4
    -24, specifi -24, v4 -24, work on -24, xxxx -24, 6444 -25, 6444 cacert -25, calico -25, exit code -25, http 6444
    -25, kubelet -25, servic fail -25, statu -25, admin kubeconfig -26, base -26, ca cert -26, cert http -26, client
    -26, contain any -26, doesn -26, download -26, error imag -26, fail -26, imag imag -26, k8s -26, manifest -26, pull
    fail -26, receiv -26, availabl -27, cacert tls -27, error execut -27, error system -27, kubeadm -27, system
    verificat -27, the cluster -27, deni -28, dial -28, error fail -28, execut -28, hash does -28, http registry -28,
    tim -28, tim out -28, to verify -28, any -29, fail with -29, forbidden -29, get imag -29, http mirror -29, installer
    -29, lan -29, lan rancher -29, lan v2 -29, result exit -29, rke2 v1 -29, rke2r1 -29, rke2r1 get -29, v1 rke2r1 -29,
    with result -29, agent servic -30, client certificat -30, containerd -30, discovery -30, rancher system -30, requir
    -30, result -30, return -30, pem -31, proxy -31, mirror -32, not after -32, cert ca -33, file -34, run -34,
    configurat -35, host -35, node -35, plugin -36, cannot -37, container -37, execut phas -37, first -37, has expir
    -37, malform certificat -37, phas -37, internal -38, tls fail -38, ubuntu -38, flag -39, tls expir -39, code -40,
    exampl v2 -40, http hub -40, hub -40, hub corp -40, ip -40, malform -41, nod -41, expir certificat -42, http -44,
    request -44, system -44, work -44, imag pull -45, exit -46, sign request -46, token ca -47, fail to -48, name -50,
    registry -51, get ca -53, is valid -60, valid for -60, certificat has -65, pull imag -68, token -70, to pull -73,
    key -79, ca certificat -80, v2 x509 -81, certificat is -89, v2 -102, valid -104, expir -109, imag -116, pull -141
  certificate-expired: >-
    * -112, expir 380, not after 181, year 181, certificat has 179, certificat 172, after 163, gmt 110, client
    certificat 100, expir certificat 94, the server 91, one year 88, get node 85, attent 84, certificat requir 84, is
    expir 84, open shift 77, shift 77, singl 74, not befor 73, over 72, is after 70, oct 69, tls expir 69, certificat
    expir 68, month 66, not ready 66, for k3s 62, has expir 62, k3s to 62, rancher 62, node 61, days 60, responsiv 60,
    client 59, kubelet config 57, kops 56, nod 55, externally 54, residual 54, kubelet crt 53, manag 53, tls 53, worker1
    52, worker1 not 52, ago 50, expir utc 50, fail x509 50, kubelet client 50, not responsiv 50, to get 48, verify
    certificat 48, container keep 47, vers 47, keep restart 46, root may 46, part of 45, list v1 44, may 44, the exist
    44, health x509 43, just 43, localhost 2379 43, on etcd 43, root root 43, rw 43, rw root 43, unauthoriz 43, wait on
    43, availabl get 42, be logg 42, for server 42, logg 42, logg in 42, part 42, queu 42, about 41, error you 41,
    kubernet bootstrap 41, load bootstrap 41, node name 41, rancher v2 41, wait 41, kubectl 40, requir 40, shutdown 40,
    you 40, authenticat the 39, bootstrap kubeconfig 39, found but 39, keep 39, no valid 39, object 39, one 39, problem
    certificat 39, server unauthoriz 39, shut 39, shut down 39, tls internal 39, to authenticat 39, w2 not 39, agent v1
    38, utc 38, w1 not 38, bootstrap client 37, exist bootstrap 37, internal error 37, jan 37, kubeconfig stat 37, not
    start 37, age vers 36, authenticat 36, bootstrap kubelet 36, come up 36, config go 36, err node 36, kubernet kubelet
    36, lab 36, metric 36, pod unauthoriz 36, went not 36, you must 36, after verify 35, akid 35, certificat in 35,
    certificat sn 35, conf no 35, http localhost 35, skid 35, skid akid 35, sn 35, sn skid 35, went 35, c2 34, clean 34,
    clock 34, config 34, k8s master 34, start after 34, to list 34, v1 pod 34, 2379 health 33, apiserver 33, conf 33,
    err x509 33, master not 33, w2 33, age 32, anonymou 32, anonymou cannot 32, down 32, exist 32, feb utc 32, kubelet
    unabl 32, must be 32, not come 32, rol age 32, startup 32, system anonymou 32, to creat 32, v1 config 32, v1 node
    32, w1 32, hetzner 31, ready none 31, server is 31, the request 31, addr 30, end with 30, itself 30, laptop 30, list
    30, name statu 30, of v1 30, remot error 30, rol 30, statu rol 30, thre 30, clock synchroniz 29, come 29, err nod
    29, nod is 29, server to 29, singl node 29, storag backend 29, synchroniz 29, system clock 29, the master 29, crt
    28, request err 28, the rancher 28, config map 27, health 27, io kubernet 27, kubelet stopp 27, kubernet pkg 27,
    post node 27, rancher container 27, stopp post 27, yes 27, connect remot 26, front 26, jun 26, remot addr 26, too
    26, unabl 26, unabl to 26, wait for 26, watch of 26, becom availabl 25, to start 25, 6443 healthz 24, creat storag
    24, is runn 24, open 24, pkg 24, pkg kubelet 24, post 24, remot 24, restart after 24, runn on 24, statu unknown 24,
    system kube 24, this node 24, tue jun 24, us 24, admin conf 23, certificat authority 23, cluster err 23, healthz 23,
    info from 23, jan utc 23, jul 23, node statu 23, none v1 23, server err 23, stat etc 23, after node 22, creat mirror
    22, error tls 22, fail to 22, internal 22, mirror pod 22, too old 22, 6443 vers 21, 6443 was 21, activ client 21,
    conf is 21, currently activ 21, deploy 21, err 21, kubernet ubuntu 21, must 21, net 21, none 21, server 6443 21, the
    cluster 21, the currently 21, to becom 21, becom 20, cluster through 20, get nod 20, node cp1 20, publish local 20,
    sep 20, through raft 20, timeout x509 20, to publish 20, client kubelet 19, crt certificat 19, dec 19, map 19, root
    jun 19, system 19, to load 19, v0 19, fals kube 18, kubelet key 18, member to 18, name 18, need to 18, sat 18, sat
    utc 18, sinc sat 18, storag 18, through 18, timeout tls 18, ubuntu 18, account -18, certificat availabl -18, check
    if -18, client go -18, command -18, container creat -18, endpoint -18, error respons -18, field -18, for key -18,
    from daemon -18, io client -18, kubelet fail -18, ls -18, miss -18, pleas check -18, ready control -18, respons from
    -18, sandbox -18, server name -18, specifi -18, systemctl restart -18, the kubelet -18, to connect -18, to watch
    -18, v1 servic -18, certificat key -19, cloud provider -19, configurat server -19, found in -19, k3s1 -19, malform
    -19, malform certificat -19, match -19, pem -19, to retriev -19, v1 k3s1 -19, wait to -19, worker -19, all -20,
    configur -20, error -20, flag -20, k3s server -20, network -20, os -20, provider -20, respons -20, retriev -20,
    schedul -20, secret -20, yaml no -20, cloud -21, config yaml -21, connect from -21, daemon -21, systemctl -21, to
    check -21, var -21, backend x509 -22, ca -22, dial backend -22, error from -22, etc -22, k3os -22, manifest -22,
    unknown -22, worker3 -22, from server -23, io -23, kube apiserver -23, linux -23, talo -23, tls bad -23, unknown
    authority -23, wrong -23, cacert -24, get http -24, go -24, id -24, is invalid -24, lib -24, open var -24, var lib
    -24, yaml -24, client cert -25, data -25, http 2379 -25, imag -25, the host -25, attempt -26, built -26, cannot -26,
    certificat sign -26, cluster was -26, get local -26, informat -26, install -26, ip -26, local issuer -26, nod x509
    -26, second -26, servic -26, this cluster -26, use -26, was built -26, cni -27, exit -27, join -27, v1 k3s -27, err
    fail -28, 6443 api -29, befor -29, error dial -29, runtim -29, 6443 cacert -30, cu -30, pods -32, cacert x509 -33,
    reboot -33, valid for -33, bad certificat -34, connect -34, cluster -35, dial -35, read -35, registry -35, corp -36,
    corp exampl -36, exampl v2 -36, http hub -36, hub corp -36, issuer certificat -36, sign by -36, thu -36, hub -37,
    not valid -37, exampl -40, new -40, node1 -40, sign -40, bad -41, feb gmt -42, valid -42, kubeadm -43, api -44, fail
    -45, http -46, is valid -46, issuer -46, cst -47, x509 certificat -48, docker -49, x509 -49, check -50, request -50,
    token -51, v2 x509 -51, configurat -53, host -54, key -59, current time -65, valid current -65, is befor -85
  certificate-file-damaged: >-
    * -108, pem 299, key 165, asn1 157, malform certificat 151, privat key 151, privat 137, malform 125, data 106, cert
    ca 102, node password 101, pem data 101, certificat 100, key pair 99, not set 96, kubelet key 94, crt 93, pair 88,
    block 83, password 83, phas cert 83, tls 83, public key 77, pem no 74, kubelet pki 72, public 72, set 72, pki 71,
    cert 67, ssl etcd 67, any 65, any valid 60, data does 60, or ecdsa 60, rsa or 60, valid rsa 60, pki kubelet 59,
    certificat authority 57, not contain 57, tls fail 57, agent client 56, to pars 55, ca certificat 54, contain any 54,
    etcd ssl 54, or key 53, ecdsa 52, client kubelet 51, be load 50, load properly 50, error read 48, is empty 48, pars
    48, ca crt 47, they 47, authority 46, from var 46, certificat and 44, first 44, key pem 44, successfully 44,
    properly 43, ecdsa certificat 42, certificat pem 41, execut phas 41, load 41, ls 41, ls var 41, phas 41, routin 41,
    lib 40, server x509 40, certificat manager 39, sec 39, contain 38, open run 38, empty 37, listener fail 37, power
    cut 37, run 37, apiserver container 36, container exit 36, root mar 36, rsa 36, error execut 35, rke2 agent 35, any
    pem 34, find any 34, format 34, byt 33, listener 33, crypto tls 32, etcdmain 32, kubelet fail 32, msg start 32, pars
    certificat 32, back after 31, client ca 31, come 31, data in 31, fail open 31, kubernet prepar 31, mar 31, not come
    31, power 31, prepar server 31, rw root 31, start kubernet 31, x509 31, apiserver error 30, certificat file 30,
    error x509 30, the first 30, data block 29, exit 29, rancher rke2 29, root root 29, cut 28, doesn match 28, not
    match 28, cert fil 27, cert kubelet 27, content for 27, crt var 27, dynamic certificat 27, execut 27, fil miss 27,
    fil var 27, for kubelet 27, head 27, lib kubelet 27, manager for 27, miss content 27, msg 27, parent 27, serv cert
    27, server cert 27, up dynamic 27, writ 27, end 26, file 26, match 26, node 26, bas certificat 25, dynamic 25, file
    bas 25, hard 25, hard reset 25, initializ file 25, input 25, is directory 25, level 25, ready fail 25, restart 25,
    rke2 25, to initializ 25, agent 24, for serv 24, jul 24, kubelet crt 24, kubelet server 24, manager unabl 24, rw 24,
    server 24, back 23, reset 23, bas 22, certificat input 22, in certificat 22, to set 22, certificat is 21, creat
    kubelet 21, kubelet restart 21, root apr 21, root certificat 21, ssl 21, to find 21, truncat 21, command fail 20,
    fail err 20, kubelet unabl 20, run kubelet 20, apr 19, fil 19, load certificat 19, rather 19, rather than 19, read
    19, sinc the 19, go vers 18, info msg 18, kube apiserver 18, level info 18, public keys 18, set up 18, 2380 -18, bin
    -18, cert apiserver -18, certificat apiserver -18, certificat x509 -18, data root -18, download -18, enabl on -18,
    expect key -18, fail for -18, file with -18, find expect -18, line did -18, listen -18, path -18, ssl ca -18, the
    certificat -18, valu -18, yaml line -18, apiserver couldn -19, control -19, control plan -19, crypto rsa -19, dec
    -19, external ca -19, for apiserver -19, incomplet -19, incomplet external -19, invalid or -19, issuer -19, k3s -19,
    key for -19, or incomplet -19, pki apiserver -19, secret -19, bad certificat -20, context -20, error tls -20, json
    -20, not sign -20, v1 -20, availabl -21, enabl -21, failur -21, for key -21, not find -21, only -21, pleas -21,
    preflight -21, api -22, expir or -22, found -22, get nod -22, ip -22, kubectl -22, kubectl get -22, kubelet client
    -22, miss signatur -22, not yet -22, plan -22, serv kubelet -22, servic -22, sess -22, sess key -22, signatur -22,
    signatur key -22, to verify -22, yet valid -22, imag -23, one -23, or directory -23, plugin -23, specifi -23,
    specify -23, yaml -24, already -25, client certificat -25, databas -25, jun -25, mkdir -25, mkdir var -25, root jun
    -25, cannot -26, connect -26, creat -26, failur load -26, sep -26, valid -26, certificat for -27, error fail -27,
    fail to -27, open etc -27, verify -27, docker -28, network -28, token -28, for default -29, permiss deni -29, pinn
    -29, read client -29, requir -29, sha256 -29, sha256 not -29, sign -29, validat -29, get -30, nod -30, permiss -30,
    bootstrap -31, has expir -31, us -31, cluster -32, deni -32, http -32, kubernet ssl -32, system -32, valid yet -32,
    flag -33, name -33, external -34, server certificat -34, error unabl -35, unknown -36, certificat has -37, config
    -37, not valid -37, default -40, due -41, due to -41, etc kubernet -41, to open -41, to read -44, apiserver key -45,
    crt no -48, certificat key -52, x509 certificat -52, invalid -55, yet -55, expir -58, client cert -61
  certificate-san-mismatch: >-
    * -118, is valid 288, subject 199, valid for 153, certificat is 142, x509 137, match 115, sans 105, alt 104, any
    104, certificat 103, valid 103, dnsnam 95, of dnsnam 95, tls does 95, cover 94, match any 93, any of 92, kubernet
    default 90, name 90, alternativ 88, ip sans 85, san 85, nam 84, dns 81, tls 77, reject 75, mismatch 70, ip 67,
    kubernet 62, name match 61, default 58, join 57, x509 certificat 57, addres ip 56, cn 55, 6443 54, hostnam 54,
    return 53, cert 51, extra 51, connect to 50, component 49, api 47, return code 47, code 46, worker 46, ssl no 45,
    kubernet kubernet 44, validat 44, retry 43, subject alternativ 43, the api 43, the kube 43, tls san 43, work 43, add
    42, certificat does 42, to connect 42, validat certificat 42, cert sans 41, curl ssl 41, internal 41, join 6443 41,
    reject connect 41, worker1 41, worker1 not 41, addres 40, request 40, dns nam 39, kube vip 39, svc cluster 39, vip
    39, 6443 token 38, timeout x509 38, host 37, lookup 37, svc 37, to add 37, cp2 36, ready control 36, cluster local
    35, own 35, request to 35, address 34, cattl 34, certificat reli 34, common 34, common name 34, field use 34, legacy
    common 34, match target 34, name field 34, on legacy 34, reli 34, reli on 34, use sans 34, vers x509 34, field 33,
    curl 32, legacy 32, target 32, any ip 31, becaus it 31, cannot validat 31, certificat for 31, contain 31, doesn
    contain 31, for becaus 31, it doesn 31, kubeadm join 31, ssl 31, system 31, x509 cannot 31, error whil 30, not befor
    30, cert validat 29, fail get 29, gmt 29, error fail 28, kube 28, operat 27, redact 27, token redact 27, not match
    26, ubuntu smp 26, certificat server 25, connect from 25, etcd kube 25, local etcd 25, server name 25, the server
    25, validat fail 25, addres entri 24, alternativ nam 24, becaus 24, contain correct 24, control plan 24, correct dns
    24, dns and 24, entri in 24, etcd on 24, http 6443 24, lookup etcd 24, m1 24, nam san 24, or ip 24, san certificat
    24, server x509 24, the subject 24, verify 24, cp1 23, doesn 23, etcd client 23, limit resourc 23, localhost 23,
    cert apiserver 22, default and 22, linux 22, master1 22, not after 22, plan master 22, control 21, entri 21, error
    remot 21, ip addres 21, node1 21, plan 21, result 21, smp 21, system helm 21, certficat 20, health 20, helm 20, ip
    address 20, limit 20, raft becam 20, raft is 20, resourc vers 20, system svc 20, utc 20, contain any 19, for system
    19, k8s 19, ops 19, pods kube 19, server http 19, st 19, toto 19, tue nov 19, add to 18, addres in 18, cattl system
    18, cert is 18, error gett 18, gett 18, gett node 18, gnu 18, gnu linux 18, is sign 18, msg 18, must use 18, nod 18,
    nov utc 18, one that 18, only for 18, serv cert 18, server certificat 18, the client 18, tim 18, tim out 18, 6443
    connect -18, all -18, be valid -18, dns subdomain -18, eof server -18, find -18, path -18, rancher rke2 -18, rfc
    -18, specifi -18, copi -19, crt -19, data -19, hash -19, malform -19, no valid -19, over -19, server is -19, token
    does -19, usag -19, ca certificat -20, connect error -20, current -20, go -20, none -20, not ready -20, pull imag
    -20, runtim -20, tcp 6443 -20, backend x509 -21, match the -22, valu -22, wait -22, to verify -23, window -23, error
    eof -24, pleas check -24, statu -24, verify client -24, container -25, got -25, node name -25, tls fail -25, wait
    for -25, core -26, deployment -26, edge2 -26, rout -26, shop2 -26, tcp -26, time -26, v1 -26, eof -27, master -27,
    privat registry -27, api server -28, configur -28, found -28, port -28, v2 x509 -28, error error -29, rke2 -29,
    upgrad -29, traefik -30, forbidden -31, subdomain -31, vm -31, an imag -32, want -32, by unknown -33, eth0 -33,
    pleas -33, to get -33, unknown authority -33, 43334 -34, 43334 error -34, ca -34, from 43334 -34, key -34, k3s -35,
    dial backend -36, error dial -36, node -37, singl -37, singl node -37, yet valid -37, backend -38, check if -39,
    expir or -39, privat -39, localhost not -40, minikub -40, minikub ip -40, not yet -40, your -40, has expir -41,
    kubeconfig -41, sign -42, chang -43, client certificat -43, imag from -43, local -43, unknown -43, valid ip -43,
    authority -44, dial -48, sign by -49, yet -50, not valid -51, 8443 -52, certificat sign -52, certificat has -56,
    error -57, registry -57, pull -59, endpoint -67, expir -68, imag -68
  cgroup-controller-missing: >-
    * -116, cgroup 205, cpu 192, subsystem 191, memory 182, pids 151, miss 143, find memory 132, controller 127, cfs
    119, weight 117, requir subsystem 115, config memcg 114, memcg 114, cgroup is 113, raspbian 107, cpu max 104, disabl
    103, to find 102, raspberry 101, cpu cgroup 99, armbian 98, cpu cfs 96, max 95, memory cgroup 95, arm64 87, ubuntu
    87, err system 80, config 78, some 77, open sys 76, cgroup kubepod 75, debian 75, board 74, unavailabl 74, mount
    memory 73, may 72, rpi 71, cgroup controller 70, find 70, rpi v8 70, set 70, config cgroup 69, config cpuset 68,
    inspect 68, k3s servic 68, wsl2 68, not runn 67, miss fail 66, not join 64, or creat 64, sett 64, cgroup pids 63, v8
    63, for k3s 62, kubepod pod1 61, creat cgroup 60, cgroup memory 59, max no 59, not allow 58, rt 58, cannot set 57,
    pi 57, partuuid 56, root partuuid 56, cgroup subsystem 55, not mount 55, k3s 54, not start 54, wsl2 ubuntu 54, warn
    53, cgroup does 52, directory unknown 52, support cgroup 52, warn no 52, kubepod 51, warn the 51, cgroup disabl 50,
    disabl memory 50, requir cgroup 50, unavailabl reject 50, caus open 49, system verificat 49, your 49, reject 48,
    openat2 47, openat2 sys 47, proces openat2 47, cpuset enabl 46, memory limit 46, not set 46, pod1 46, rpt 45, rpt
    rpi 45, sudo 45, manager err 44, are miss 43, bst 43, kernel does 43, on debian 43, shar 43, vendor 43, verificat
    43, creat fail 42, kubelet exit 42, node1 not 42, node3 42, says 42, subsystem pids 42, deeper 41, deeper inspect
    41, exit on 41, for deeper 41, inspect for 41, microk8 inspect 41, microk8 is 41, runn use 41, use microk8 41, for
    cgroup 40, nano 40, node2 40, runtim creat 40, enabl 39, find cpu 39, find subsystem 39, k8s 39, lite 39, mount for
    39, smp preempt 39, subsystem mount 39, the memory 39, vendor kernel 39, check fail 38, kubeconfig 38, servic fail
    38, after 37, k8s on 37, may be 37, preempt mon 37, proces exit 37, controller memory 36, creat shim 36, aarch64 35,
    alpin 35, argument unknown 35, k3s3 35, preempt 35, thu nov 35, activat 34, flight 34, flight check 34, limit 34,
    partuuid rootfstyp 34, pre flight 34, requir 34, start after 34, thu 34, bookworm 33, container 33, daemon fail 33,
    fail follow 33, follow cgroup 33, k3s kubectl 33, linux raspberrypi 33, proc 33, run k3s 33, shim 33, subsystem not
    33, after start 32, apr bst 32, controller subsystem 32, fail cannot 32, kernel 32, main 32, mon apr 32, not enabl
    32, not ready 32, raspberrypi 32, sync 32, sync loop 32, systemd start 32, are enabl 31, container metric 31, dies
    31, due 31, due to 31, error sett 31, fatal msg 31, function 31, kubectl 31, kubelet system 31, level fatal 31,
    memory max 31, period 31, gateway 30, insid docker 30, kubeconfig etc 30, kubepod slic 30, level 30, overlay 30,
    whil wait 30, wrot 30, wrot kubeconfig 30, apr 29, container is 29, error respons 29, from daemon 29, minikub 29,
    nov utc 29, set support 29, the cluster 29, to updat 29, cgroup freezer 28, freezer enabl 28, msg 28, non 28, pod3c
    28, preempt thu 28, ubuntu x86 28, unexpect 28, unexpect kernel 28, validat 28, verificat miss 28, verificat
    unexpect 28, burstabl fail 27, burstabl qos 27, cpuset 27, docker engin 27, docker fail 27, downgrad 27, fail unabl
    27, kairo 27, kubelet servic 27, level burstabl 27, modul 27, modul overlay 27, nov 27, open 27, qos cgroup 27,
    respons from 27, start kubelet 27, system container 27, system validat 27, to inspect 27, updat top 27, was already
    27, allow 26, alpin linux 26, cgroup config 26, control proces 26, emb 26, environment 26, for proc 26, hook proces
    26, itself 26, proc hook 26, scheduler 26, sett cgroup 26, the control 26, validat fail 26, window 26, with error
    26, bst aarch64 25, cluster may 25, config for 25, fail becaus 25, fata 25, fata fail 25, follow 25, get the 25,
    initializ 25, job for 25, join 25, k3s yaml 25, proc self 25, respons 25, rootwait 25, runn 25, scop 25, self 25,
    set memory 25, start k3s 25, add cgroup 24, aufs 24, aufs fs 24, bit 24, cgroup are 24, cgroup fail 24, cgroup you
    24, config aufs 24, for aufs 24, fs not 24, info start 24, init pod 24, insid 24, k3s k3s 24, podman 24, pool 24,
    problem 24, quota 24, rancher k3s 24, set requir 24, shim oci 24, sudo kubeadm 24, aarch64 gnu 23, agent fail 23, be
    set 23, becaus the 23, boot 23, bus 23, byt no 23, cfs bandwidth 23, cgroup cpuset 23, config cfs 23, found 23,
    memory miss 23, memsw 23, none 23, properly 23, safe 23, slic docker 23, sysinfo 23, system 23, the new 23, you may
    23, bandwidth 22, cgroup v2 22, container init 22, docker scop 22, hook 22, job 22, k0s 22, may not 22, minikub
    start 22, pleas ensur 22, right 22, server exit 22, smp 22, updat 22, engin 21, ensur 21, err 21, for requir 21,
    fsck 21, init error 21, metric 21, nr 21, numa 21, pre 21, repair 21, to add 21, config config 20, container does
    20, couldn initializ 20, dec 20, http github 20, initializ kubernet 20, kernel security 20, miss requir 20, mon 20,
    network cidr 20, non systemd 20, pod network 20, security apparmor 20, see http 20, statu bad 20, containerd io 19,
    error all 19, file or 19, microk8 19, msg fail 19, privileg rancher 19, proces error 19, sbin iptabl 19, app 18,
    check 18, cmdlin txt 18, error fail 18, fail on 18, k3s in 18, os lite 18, pi os 18, such file 18, vers ce 18, vers
    docker 18, 6443 -18, agent -18, apparmor enabl -18, arm -18, armv6l -18, cach -18, config yaml -18, docker servic
    -18, enough -18, err fail -18, etcd -18, exit statu -18, expect -18, fri -18, init total -18, limit too -18, machin
    -18, namespac -18, not exist -18, proc cgroup -18, proces runc -18, smp fri -18, specifi -18, start docker -18, talo
    -18, but apparmor -19, by pids -19, byt devic -19, cgroup cpu -19, cgroup fork -19, cgroup out -19, controller in
    -19, creat task -19, devic or -19, fork reject -19, kernel panic -19, mb -19, memory to -19, num -19, or resourc
    -19, parser miss -19, pid -19, pleas -19, program -19, reject by -19, resourc busy -19, runc init -19, sandbox rpc
    -19, srv2 -19, task for -19, time -19, to writ -19, total vm -19, v1 k3s1 -19, apparmor parser -20, cor -20,
    effectiv -20, enabl but -20, filesystem is -20, fork -20, ipv6 -20, kill proces -20, local -20, mapl -20, memory
    kill -20, mount -20, must -20, newer -20, nod -20, parser -20, rpc -20, rpc error -20, tegra -20, v1 support -20,
    writ sys -20, cgroup devic -21, conntrack -21, context -21, cpuset not -21, invalid -21, ip -21, listen -21, memory
    kmem -21, memory manager -21, nf -21, proxy -21, raspi -21, revis -21, statu -21, topology -21, busy -22, chang -22,
    container manager -22, creat pod -22, daemon kubelet -22, exec -22, exit due -22, fail servic -22, flag -22, funct
    -22, kernel modul -22, kubeadm v1 -22, microk8 daemon -22, network -22, nonexistent -22, rc -22, rev -22, rocky -22,
    rocky linux -22, servic snap -22, slic containerd -22, snap microk8 -22, stabl -22, system slic -22, this releas
    -22, var -22, configurat -23, cri -23, filesystem -23, fine -23, kubernet -23, num cpu -23, pods -23, runc -23, task
    max -23, container runtim -24, doesn -24, for container -24, key -24, kubelet -24, plugin -24, rootf -24, run -24,
    security -24, total -24, apply -25, byt -25, daemon devic -25, docker ubuntu -25, fail cgroup -25, k3s1 -25, pod
    -25, preflight runn -25, cpu not -26, insufficient -26, linux kubeadm -26, memory pressur -26, no cgroup -26, policy
    -26, pressur -26, runn pre -26, snap -26, systemd cgroup -26, task -26, unit kubelet -26, with rootles -26, bin -27,
    cannot allocat -27, cgroup no -27, docker -27, fedora -27, limit to -27, load -27, manager policy -27, match -27,
    peak -27, v1 -27, cgroup driver -28, containerd -28, in mount -28, k3d -28, unifi cgroup -28, caus fail -29,
    deprecat -29, exist -29, found in -29, kube -29, unifi -29, writ -29, enabl memory -30, left on -30, not support
    -30, on devic -30, path -30, releas -30, result -30, devic cgroup -31, in system -31, linux node1 -31, current -32,
    kubelet is -32, left -32, no spac -32, spac -32, spac left -32, ubuntu kernel -32, cgroup hierarchy -33, cgroup
    mount -34, journalctl -34, net -34, only -34, panic -34, servic -34, usag -34, cgroup in -35, daemon -35, driver
    -35, k3s rootles -35, kubelet fail -35, rootles servic -35, activat auto -36, auto -36, auto restart -36, caus -36,
    default -36, error start -36, memory kubepod -36, restart result -36, too low -36, activ -37, allocat memory -37,
    kill -37, kmem -37, containerd servic -38, fail to -38, hierarchy -38, too -38, vm -38, resourc -39, allocat -40,
    cpuacct -40, mkdir -40, mkdir sys -40, of memory -40, run kubelet -40, start daemon -40, the kernel -40, to run -40,
    activ activat -41, cannot -41, cgroup v1 -41, cpu cpuset -41, delet -41, are requir -42, servic k3s -43, unit -43,
    mount cgroup -44, cgroupn -45, enabl cpuset -45, minimum memory -45, node -45, option -45, runtim -45, low -48,
    restart -48, arch -49, arch linux -49, cpuset memory -50, error crun -50, error oci -50, mode -51, runtim error -51,
    user -51, delegat -52, crun -53, error -55, hugetlb -57, minimum -57, cpuset to -58, manager system -67, devic -68,
    manager -69, systemd -77, io memory -82, cpuset cgroup -84, cpu cpuacct -89, cpuacct cpuset -89, find cpuset -97,
    rootles -152
  cgroup-driver-mismatch: >-
    * -111, slic 255, systemd cgroup 247, misconfigurat 230, cgroupf 213, misconfigurat kubelet 157, kubepod 147,
    kubelet misconfigurat 128, cgroup manager 127, cgroup 125, invalid slic 122, cgroup driver 117, systemd 107, driver
    systemd 98, slic prefix 98, prefix 97, receiv signal 97, restart 95, kubeadm 94, receiv 93, signal shutt 90, debian
    81, driver cgroupf 79, from docker 77, driver 76, shutt 75, shutt down 75, container kube 73, signal 73, kubelet
    cgroup 72, invalid 70, sandbox 68, runn ago 67, down 66, fail container 64, kubeadm init 64, chang 63, on debian 63,
    phas addon 63, with docker 63, manager 61, addon 60, fresh 58, kube system 58, pods 58, tcp 6443 58, 6443 connect
    54, bookworm 54, kubelet 54, linux bookworm 54, off restart 54, restart fail 54, kube proxy 53, scheduler pod 53,
    pod kube 52, different 51, down signal 51, signal terminat 51, docker 49, slic name 48, off ago 47, kube 46, pass
    46, succes 46, but systemd 45, cgroup flag 45, debian gnu 45, flag pass 45, pass but 45, systemd support 45, valid
    45, ago 44, creat daemonset 44, daemonset 44, docker to 44, kube scheduler 44, node restart 44, together 44, 6443
    43, to containerd 43, not valid 42, parent 42, scheduler 42, containerd 41, kubelet err 41, for systemd 40, pod
    sandbox 40, all 39, all pods 39, configur with 39, cri configur 39, desc cri 39, manager but 39, to creat 39, ubuntu
    39, time 38, cgro 37, check it 37, error execut 37, execut phas 37, isn runn 37, it seem 37, kubelet isn 37, like
    the 37, or healthy 37, phas 37, runn or 37, seem like 37, wsl 37, different from 36, err fail 36, is different 36,
    proxy 36, refus 36, shim 36, terminat 36, like 35, pods on 35, runn 35, seem 35, ubuntu kubeadm 35, add member 34,
    cluster vers 34, creat shim 34, for vers 34, connect connect 33, dri 33, isn 33, local 33, option 33, cgroup got 32,
    cgroup path 32, expect cgroup 32, fail expect 32, format slic 32, instead unknown 32, of format 32, prefix name 32,
    as xxx 31, cgroup parent 31, gnu 31, gnu linux 31, got 31, kubelet config 31, kubernet kubelet 31, nam as 31, node
    info 31, parent for 31, run kubelet 31, run pod 31, shim oci 31, slic nam 31, valid slic 31, xxx 31, xxx slic 31,
    loop 30, code unknown 29, instead 29, kubeadm args 29, nam 29, path 29, path to 29, unknown desc 29, urls http 29,
    vers build 29, be valid 28, cgroup vers 28, containerd config 28, healthz 28, network plugin 28, stopp container 28,
    capabiliti 27, cgroup fals 27, docker cgroup 27, docker on 27, docker vers 27, etc 27, exec opt 27, hello 27, hello
    world 27, initial cluster 27, name for 27, node1 kubelet 27, on ubuntu 27, peer urls 27, system local 27, to run 27,
    world 27, apiserver kube 26, apt 26, back 26, build 26, init us 26, initial 26, node1 26, on wsl 26, sandbox for 26,
    us kubernet 26, and re 25, args 25, be kill 25, caus 25, chang it 25, kill and 25, kubelet kubeadm 25, re 25, re
    creat 25, sandbox chang 25, an error 24, api timeout 24, bin dockerd 24, caus by 24, cluster id 24, container imag
    24, context 24, dir var 24, error has 24, error is 24, etcd kube 24, has occurr 24, id local 24, info get 24, is
    likely 24, kubernet vers 24, likely 24, likely caus 24, manifest this 24, member cluster 24, peer id 24, plan wait
    24, root dir 24, unfortunately 24, unfortunately an 24, cancel 23, container context 23, context cancel 23, descript
    23, dockerd 23, error wait 23, etc kubernet 23, in crash 23, info 23, sandbox from 23, system metric 23, with
    systemd 23, cgroupdriver 22, configur 22, connect refus 22, daemon cgroup 22, daemon fail 22, debian with 22, from
    runtim 22, grep 22, json 22, local member 22, manager kube 22, nativ 22, nativ cgroupdriver 22, without 22, creat
    etc 21, de 21, dec 21, default runtim 21, k3s1 21, minikub none 21, node cri 21, retriev node 21, scheduler kube 21,
    system pods 21, urls 21, v1 k3s1 21, v1 nod 21, 10248 healthz 20, and api 20, birch 20, can take 20, cannot use 20,
    cp1 20, dir 20, err 20, fail after 20, fail get 20, host cannot 20, io kube 20, k3s v1 20, localhost 10248 20, log
    20, minut 20, none driver 20, over pod 20, over stopp 20, prob fail 20, runn on 20, scheduler v1 20, startup 20,
    take up 20, the node 20, this host 20, use systemd 20, v1 already 20, vers v1 20, apps 19, cri 19, filesystem with
    19, for container 19, info of 19, kubelet check 19, local path 19, member id 19, path provisioner 19, provisioner
    19, system container 19, systemd not 19, the filesystem 19, the info 19, to retriev 19, v1 dial 19, wait control 19,
    10248 connect 18, as parent 18, bas 18, bas on 18, base 18, base runtim 18, config node 18, containerd time 18, crio
    conf 18, crio crio 18, enforc node 18, error respons 18, etc crio 18, fals base 18, from daemon 18, go creat 18, in
    pod 18, kubelet root 18, manager object 18, map runc 18, node config 18, object bas 18, on node 18, option map 18,
    parent kubepod 18, proxy kube 18, respons from 18, runc type 18, runtim map 18, runtim spec 18, shim cgroup 18, slic
    as 18, systemd kubelet 18, take 18, tcp 10248 18, becom -18, dump -18, in use -18, is requir -18, kube apiserver
    -18, kubelet servic -18, linux amd64 -18, ls etc -18, manifest -18, master -18, must be -18, oci runtim -18, requir
    for -18, rout -18, some -18, stop -18, upgrad -18, v1 linux -18, cannot execut -19, certificat -19, controller -19,
    ds -19, ensur node -19, execut docker -19, file nativ -19, flag nativ -19, flannel ds -19, from file -19, from flag
    -19, imag kindest -19, info cgroup -19, ip -19, join -19, kindest -19, kindest node -19, messag -19, node imag -19,
    node v1 -19, opts from -19, packag -19, socket -19, sudo -19, systemd from -19, cp3 -20, creat cgroup -20, docker is
    -20, error dial -20, flannel -20, kube flannel -20, listen -20, load -20, os -20, pull -20, rancher -20, the systemd
    -20, wait -20, amd64 error -21, cgroup memory -21, disabl plugin -21, file or -21, mkdir -21, oci -21, or directory
    -21, pods stay -21, str -21, such file -21, token -21, unknown flag -21, v1 namespac -21, valu -21, detect -22,
    docker info -22, event -22, hierarchy -22, in container -22, init tim -22, runtim error -22, stay -22, stay in -22,
    system etcd -22, too -22, updat -22, find -23, found -23, initializ -23, property -23, the cgroup -23, activ -24,
    conmon -24, conmon cgroup -24, delet -24, imag -24, ls -24, not support -24, ready -24, rootles -24, config kubeadm
    -25, container manager -25, containerd runtim -25, crio -25, disabl -25, dns -25, exit -25, kubeadm config -25, list
    -25, runtim v1 -25, namespac -26, system kube -26, task -26, v2 -26, addres -27, apiserver -27, loop back -27, no
    such -27, preflight -27, availabl -28, cgroup controller -28, only -28, tim -28, tim out -28, yaml -28, burstabl
    pod1 -29, crio vers -29, ensur -29, fs -29, fs cgroup -29, init config -29, pod1 -29, sys -29, sys fs -29, validat
    runtim -29, fedora -30, memory -30, not exist -30, v1 the -31, amd64 -32, check -32, pid -32, runtim vers -32, sinc
    -32, empty -33, request -33, config -35, cannot -36, core -36, go -36, such -36, warn -36, file -37, runtim -37,
    runtim config -38, start -38, requir -39, systemd to -39, timeout wait -39, activat -40, statu -40, creat kubepod
    -41, system slic -41, configurat -42, cpu -42, mount -42, vers -42, alpin -43, user slic -43, be pod -44, pod or
    -44, fail -45, to start -45, validat -45, unknown -46, not healthy -49, user -49, v1 -49, unit -53, go fail -55,
    kubelet is -57, error -60, exist -69, servic -71
  cgroup-kmem-leak: >-
    * -117, kmem 193, memory 153, jobs 117, memory kmem 110, memory kubepod 98, allocat memory 89, start with 81, mkdir
    80, month 80, uptim 79, aks node 75, mkdir sys 74, azur 72, memory on 72, node gfp 72, slub 72, slub unabl 72, aks
    71, on node 71, cannot allocat 69, creat 69, go skipp 68, spac left 68, container fail 66, left 65, after 64, cach
    64, cgroup 63, cgroup memory 62, allocat 61, creat cgroup 61, to allocat 59, rhel 58, caus mkdir 56, gfp 55, no spac
    55, amd64 52, synchronizat pleg 52, kernel 50, burstabl 48, configurat for 48, directory 48, for proces 48, kubepod
    burstabl 48, go 47, node 47, reboot 46, kubepod 45, fs cgroup 44, sys fs 44, comm runc 43, kmem cach 43, help 42,
    help for 42, on nod 42, week 42, object 41, spac 41, cgroup or 40, children 40, either 40, join this 40, name 39,
    cgroup system 38, code unkn 38, have already 38, pleg is 38, queu 38, slic docker 38, unkn 38, apply cgroup 37,
    becaus 37, cgroup no 37, error crun 37, fs 36, besteffort 35, el7 x86 35, kubepod besteffort 35, pleg 35, sys 35,
    el7 34, hierarchy num 34, kmem limit 34, name hierarchy 34, not healthy 34, num 34, num cgroup 34, subsy 34, subsy
    name 34, cent 33, cent os 33, cgroup configurat 33, child 33, crun 33, healthy 33, left on 33, limit of 33, on devic
    33, pid uid 33, sess 33, buffer 32, caus 32, creat pod 32, min 32, object size 32, creat on 31, nr 31, pid 31, some
    31, uid 31, cgroup enabl 30, cgroup for 30, comm 30, configurat 30, cpu pid 30, daemon oci 30, memory swap 30, not
    taint 30, of limit 30, pid comm 30, result 30, taint el7 30, fail with 29, memory docker 29, sandbox rpc 29, already
    28, nod 28, unit 28, failcnt 27, limit failcnt 27, rpc 27, rpc error 27, swap 27, taint 27, with error 27, account
    26, and disk 26, docker scop 26, free 26, leak 26, memory and 26, new one 26, no new 26, task 26, with kernel 26,
    error code 25, generic 25, never 25, pod synchronizat 25, proces caus 25, skipp pod 25, synchronizat 25, the cgroup
    25, abov 24, hierarchy 24, pods stay 24, runtim creat 24, to set 24, apply 23, code 23, cpu 23, kernel memory 23, os
    23, be made 22, made 22, scop 22, system slic 22, test 22, unabl 22, unabl to 22, usag 22, new pods 21, runc init
    21, the kernel 21, x86 21, all 20, although 20, delet container 20, disk 20, old 20, caus fail 19, container exist
    19, creat directory 19, ensur pod 19, for kubepod 19, mkdir cannot 19, x86 docker 19, container 18, enough 18, fail
    gett 18, kubernet v1 18, config -18, container id -18, creat network -18, id -18, init caus -18, k3s -18, namespac
    for -18, pod id -18, pod pod -18, runtim -18, slic -18, clon -19, devic -19, fail -19, rancher -19, too -19, allocat
    failur -20, creat containerd -20, exit on -20, failur -20, failur order -20, file system -20, hugetlb -20,
    insufficient memory -20, kubelet exit -20, linux -20, mode -20, not join -20, on debian -20, or creat -20, order
    mode -20, page -20, page allocat -20, read -20, start -20, to unshar -20, writ -20, init total -21, limit -21,
    proces runc -21, addres -22, bash -22, bash fork -22, invalid -22, kernel pid -22, kubelet -22, manager -22, only
    -22, open -22, pid max -22, proc -22, sett -22, slic user -22, ubuntu -22, used -22, user slic -22, debian -23, deni
    -23, enabl -23, exec -23, network namespac -23, of memory -23, permiss -23, permiss deni -23, resourc -23, allow
    -24, for sandbox -24, insufficient -24, sandbox -24, runc creat -25, runtim error -25, memory pressur -26, pressur
    -26, runc -26, warn -26, lib -27, not support -27, servic -27, var lib -27, devic or -28, mb -28, miss -28, system
    -28, task oci -28, controller -29, var -29, err -30, advisor -31, advisor inotify -31, fail cannot -31, fork -31, no
    such -31, start advisor -31, such -31, connect -32, true -32, cannot set -33, exit -33, support -34, max -37, start
    container -37, unknown -37, containerd -38, network -38, user -38, systemd -39, cpuset -40, add watch -41, inotify
    add -41, memory enabl -41, watch sys -41, file -42, inotify -43, namespac -43, watch -46, unshar -50, add -54,
    memory limit -60
  cgroup-not-delegated: >-
    * -109, rootles 357, delegat 201, mkdir sys 139, subtre 137, user slic 137, rootlesskit 132, control 121, root
    cgroup 105, ion 98, mkdir 89, rootles provider 89, controller 85, cgroup 77, io memory 73, user 73, cpuset 71, creat
    root 68, runn in 67, scop 67, provider 64, requir 64, interactiv 63, read only 63, cgroup v2 61, cpu 61, error crun
    60, machin 59, need 58, k3s rootles 57, memory pids 57, only 56, cgroup mkdir 54, only file 54, proces unabl 53,
    requir sett 53, sett systemd 53, slic 53, systemd property 53, to creat 53, v2 53, are requir 52, be delegat 52,
    controller need 52, cpu controller 52, ns cpu 52, error user 51, init 50, permiss 50, permiss deni 50, fail to 49,
    fs cgroup 49, sys fs 49, ns 47, systemd 47, user ns 47, configurat unabl 46, control group 46, k0s worker 46, name
    descript 46, properti 46, properti name 46, scop properti 46, start container 46, start unit 46, cpuset cgroup 45,
    descript 45, find cpuset 45, limit 45, read 45, runn 45, k3s 44, minikub 43, delegat yes 42, yes 42, cpu cpuset 41,
    crun 41, lxc 41, manager err 41, come 40, come up 40, in proxmox 40, not come 40, at once 39, controller cpu 39, cpu
    is 39, exit at 39, k0s 39, k3s from 39, once 39, request cgroup 39, server go 39, worker 39, yml 39, not permitt 38,
    permitt 38, error oci 37, evacuat 37, evacuat root 37, provider requir 37, to evacuat 37, cpu io 36, kubepod 36,
    proxmox 36, authenticat requir 35, cgroup hierarchy 35, err mkdir 35, exampl 35, fs 35, minikub with 35, the request
    35, sett 34, to apply 34, cgroup cgroup2 33, cgroupn 33, ct 33, ro 33, creat 32, option 32, rhel 32, root 32,
    rootles mode 32, slic user 32, command 31, cpuset cpu 31, property delegat 31, add new 30, invok 30, new one 30,
    open file 30, apply cgroup 29, authenticat 29, deni 29, initializ top 29, one 29, unit cri 29, activat auto 28, auto
    restart 28, compos 28, docker compos 28, err 28, quota 28, restart result 28, security 28, activ 27, activ activat
    27, hierarchy 27, mode 27, property 27, cgroup configurat 26, err fail 26, go skipp 26, k8s v1 26, manager mkdir 26,
    memory max 26, rancher1 26, runtim error 26, to list 26, v1 rancher1 26, with selinux 26, attempt 25, attempt to 25,
    cgroup init 25, container proces 25, detect 25, docker ubuntu 25, format 25, init read 25, k3s server 25, writ 25,
    allocat manager 24, find 24, group 24, level qos 24, rancher rancher 24, restart 24, top 24, top level 24, auto 23,
    cgroup kubepod 23, manager object 23, noexec relatim 23, warn no 23, fail unabl 22, lxd container 22, server exit
    22, to allocat 22, verificat miss 22, cgroup cpuacct 21, cgroup2 21, error system 21, find cpu 21, in system 21,
    inspect 21, io 21, ls 21, nodev 21, nodev noexec 21, noexec 21, nosuid 21, nosuid nodev 21, oci 21, oci runtim 21,
    relatim 21, runc creat 21, apply 20, cgroup cpuset 20, cluster agent 20, cluster cluster 20, creat it 20, host 20,
    in rootles 20, kind cluster 20, now 20, platform 20, py 20, qos container 20, system verificat 20, to find 20,
    verificat 20, with cluster 20, cluster runn 19, insid 19, pod synchronizat 19, qos 19, runn kind 19, skipp pod 19,
    synchronizat 19, to add 19, code 18, command execut 18, execut fail 18, lxd 18, need to 18, servic k3s 18, install
    -18, kubepod pod1 -18, kubepod slic -18, open proc -18, proc self -18, rancher -18, sda2 -18, self -18, sysctl -18,
    already -19, at sys -19, cgroup at -19, cgroup systemd -19, com -19, delegat add -19, ip -19, k3s1 -19, mount cgroup
    -19, rw nosuid -19, setup -19, systemd operat -19, to setup -19, ubuntu -19, unabl -19, unabl to -19, updat -19, v1
    k3s1 -19, zero -19, availabl for -20, child -20, daemon -20, etcd -20, hook -20, kubelet -20, mem -20, opt -20,
    proces caus -20, unit type -20, allocat memory -21, cannot allocat -21, creat container -21, due -21, due to -21,
    system slic -21, usr -21, var lib -21, you -21, bin -22, manager fail -22, os -22, root privileg -22, to mount -22,
    user namespac -22, go -23, inotify -23, lib -23, memory kubepod -23, not runn -23, start -23, x86 -23, cannot set
    -24, cpus -24, mkdir var -24, node -24, or unknown -24, period -24, rw -24, set property -24, unknown property -24,
    cni -25, config -25, may -25, must be -25, privileg -25, proxy -25, boot -26, kind -26, must -26, control plan -27,
    imag -27, plan -27, proc sys -27, set -27, valu -27, with result -27, error creat -28, fail -28, got -28, miss -28,
    be run -29, burstabl -29, enabl -29, kubepod burstabl -29, run as -29, caus -30, http -30, kube -30, kubernet -30,
    reject -30, resourc -30, servic fail -30, var -30, error -31, find memory -31, memory cgroup -31, alpin -32, invalid
    file -32, pod1 -32, runtim creat -32, to run -32, too -32, exec -33, open sys -33, unavailabl -33, dev -34, namespac
    -34, us -34, as root -35, invalid -35, kernel -36, exit statu -37, controller subsystem -39, devic -39, operat -39,
    operat not -39, systemd cgroup -41, linux -43, vers -43, unknown -47, v1 -47, subsystem -49, run -50, on sys -52,
    open -54, cgroup memory -55, cannot -62, proc -62, mount -68, type -69
  cgroup-not-mounted: >-
    * -122, cgroup 201, mount 186, cgroup mount 150, alpin 135, on alpin 113, delet 104, mountpoint 93, mountpoint for
    93, cgroupf mount 81, cpuset not 81, no cgroup 81, statu 81, with statu 79, invalid file 77, find cgroup 76, file
    system 73, on sys 73, memory not 72, cgroupf 71, proc 71, rc 71, for memory 69, dockerd 67, nonexistent 67, cannot
    statf 65, root no 65, statf 65, statf cgroup 65, devic 64, exit with 64, grep 63, cgroup root 59, wsl 59, found 58,
    filesystem is 57, daemon devic 55, none 54, panic cannot 54, proc mount 54, cannot 53, cpuset 53, on nod 52, proc
    cgroup 52, start daemon 52, get 51, panic 51, run kubelet 51, enabl on 50, file 50, get mount 50, cannot find 49,
    error oci 49, cgroup are 47, debian with 47, descript 47, kubelet fail 47, mount point 47, un 47, point 46, if
    cgroup 45, core 44, destinat 43, error crun 43, mount destinat 43, to run 43, cpu not 42, for cpu 42, cgroup
    filesystem 39, dev devtmpf 38, devtmpf rw 38, mount cgroup 38, proc rw 38, runc 38, sys sysf 38, sysf rw 38, sysf
    sys 38, unhandl 38, find 37, k3s2 37, rw relatim 37, servic for 37, system 37, v1 k3s2 37, at boot 36, cannot get
    36, cgroup cgroup 36, ctr 36, devtmpf 36, every 36, minimal 36, cgroup isn 35, isn 35, isn mount 35, reboot 35, msg
    start 34, same 34, the same 34, var log 34, calico kube 33, crun 33, kube controller 33, open rc 33, servic k3s 33,
    system calico 33, task 33, some 32, control group 31, crash 31, docker is 31, info msg 31, k3s 31, level info 31,
    metric server 31, nod 31, pend 31, proc proc 31, system metric 31, quiet 30, devic cgroup 29, fs cgroup 29,
    libcontainer 29, mod 29, run fail 29, runtim error 29, standard 29, sys 29, time level 29, calico 28, goroutin 28,
    goroutin runn 28, kubelet mountpoint 28, mountinfo 28, time 28, cgroup no 27, cpuset cgroup 27, daemon 27, func1 27,
    kubernet v1 27, runn 27, type 27, unknown 27, config etc 26, container task 26, error docker 26, etc kubelet 26,
    kubelet config 26, log 26, run 26, sandbox container 26, exit 25, in mount 25, metric 25, no resourc 25, not enabl
    25, open proc 25, resourc found 25, rootfstyp 25, rootfstyp ext4 25, sd 25, cgroup fail 24, debian 24, imag with 24,
    not found 24, start sandbox 24, sysinfo 24, to start 24, worker 24, after 23, cgroup hierarchy 23, invalid 23,
    kubernet 23, mode 23, root 23, test 23, to get 23, availabl 22, boot 22, box fail 22, enabl memory 22, fail no 22,
    storag 22, default 21, ext4 21, id alpin 21, preinstall stop 21, stop 21, stop if 21, the cgroup 21, cmdlin 20,
    daemon no 20, enabl cpuset 20, group 20, k0s 20, kubernet preinstall 20, modprob nf 20, nat fail 20, task kubernet
    20, to docker 20, yaml 20, cgroup at 19, docker no 19, github 19, github com 19, ls 19, preinstall 19, com 18,
    control 18, docker fail 18, err fail 18, fail creat 18, messag modprob 18, modul 18, nat 18, nf nat 18, or directory
    18, pod sand 18, runn modprob 18, sand 18, sand box 18, system coredn 18, with messag 18, add -18, cgroup systemd
    -18, cilium -18, dependenci -18, hostproc -18, hostproc ns -18, kubelet servic -18, mount propagat -18, ns -18, ns
    cgroup -18, nsenter cannot -18, open hostproc -18, propagat -18, respawn -18, systemd operat -18, the memory -18,
    user -18, warn the -18, cach -19, cannot open -19, cgroup manager -19, code exit -19, creat fail -19, k3s fail -19,
    not find -19, openrc -19, root cgroup -19, set -19, valu -19, your -19, container manager -20, effectiv -20, overlay
    -20, pre -20, back -21, blkio -21, kubepod -21, memory enabl -21, not support -21, only file -21, os -21, read only
    -21, start container -21, subsystem -21, the kubelet -21, v1 -21, cgroup2 -22, cgroup2 rw -22, cpu cgroup -22,
    disabl -22, fail follow -22, fatal -22, follow -22, follow cgroup -22, left -22, lib -22, mount memory -22, no spac
    -22, nodev -22, nodev noexec -22, noexec relatim -22, nosuid -22, nosuid nodev -22, not permitt -22, nsdelegat -22,
    open sys -22, operat not -22, permitt -22, pid -22, proces exit -22, relatim nsdelegat -22, rw nosuid -22, shar
    mount -22, spac left -22, stat -22, subsystem not -22, system validat -22, validat fail -22, cgroup to -23, cpus
    -23, mount sys -23, no subsystem -23, proc self -23, read -23, self -23, servic fail -23, validat -23, controller
    -24, exec -24, for mount -24, mkdir sys -24, ok -24, shar -24, subsystem for -24, caus no -25, k3s1 -25, kubelet
    cgroup -25, max -25, use -25, v1 k3s1 -25, kubelet -26, noexec -26, nsenter -26, requir -26, to creat -26, cgroup
    driver -27, ensur -27, exit statu -27, host -27, path -27, unifi cgroup -27, cgroup init -28, cpu -28, operat -28,
    spac -28, to rootf -28, unifi -28, mkdir -29, bin -30, caus -30, activat -31, node -31, warn -31, cgroup memory -32,
    fedora -32, go -32, specifi -32, pids -33, systemd cgroup -33, kernel -34, mount proc -34, support -34, cgroup v1
    -36, to mount -36, systemd -39, vers -40, cgroup v2 -41, creat -41, driver -41, miss -41, v2 -46, manager -47,
    cgroup controller -48, proces -49, fail to -51, container -52
  cgroup-systemd-stuck: >-
    * -117, unit 170, freedesktop 141, org freedesktop 141, dbus 134, org 127, scop 120, transient 113, kubepod 105, bus
    101, connect 92, systemd 91, maximum number 89, slic already 88, unit kubepod 88, maximum 87, clos 85, systemd to
    79, freedesktop systemd1 77, systemd1 77, container 75, tim out 72, start transient 71, tim 70, number 69, number of
    69, timeout wait 63, uid 62, for systemd 61, slic 59, burstabl 57, bus call 57, call connect 57, connection 57,
    kubepod burstabl 57, sd 57, sd bus 57, activ 56, systemd1 tim 55, transient unit 54, reply 53, servic org 53, cgroup
    configurat 52, list 52, argument 51, activat 49, call 49, for kubepod 48, then 48, timeout 48, creat kubepod 47,
    dump 45, exist 45, long 45, too long 45, clos by 43, dbus connect 43, connect clos 42, core 42, creat cgroup 42,
    sinc 42, by user 41, configurat 41, creat 41, container for 40, to creat 40, already exist 39, besteffort 39,
    kubepod besteffort 39, creat container 38, apply cgroup 36, cgroup true 36, container creat 36, to ensur 36, pend
    35, wait for 35, ensur 34, timeout tim 34, configurat error 33, user 33, wait 33, driver 32, error creat 32, activat
    servic 31, apply 31, driver systemd 31, per 31, to activat 31, true 31, cgroup 30, proces unabl 29, to connect 29,
    too 29, error container 28, kubepod slic 28, pod7 28, top 28, fail 27, kubelet unabl 27, new pods 27, run 27, an
    earlier 26, answer 26, answer on 26, ask 26, ask for 26, cgroup systemd 26, connect tim 26, creat fail 26, creat the
    26, earlier 26, hold 26, pid 26, stuck 26, systemd driver 26, thousand 26, cgroup is 25, cgroup that 25, connect to
    25, leak 25, not creat 25, often 25, the cgroup 25, under 25, already 24, creat cri 24, runtim error 24, the systemd
    24, burstabl slic 23, correctly 23, ensur that 23, has stopp 23, qos 23, qos container 23, run container 23, the pod
    23, besteffort slic 22, containerd scop 22, cri containerd 22, docker runc 22, releas 22, root docker 22, to apply
    22, every pod 21, container kubelet 20, container proces 20, event 20, manager fail 20, messag 20, exist and 19,
    start on 19, stopp 19, this node 19, cgroup driver 18, go apply 18, set up 18, hostnam -18, limit -18, not exist
    -18, not found -18, tcp -18, daemon -19, runn -19, to initializ -19, allocat memory -20, cannot allocat -20, devic
    -20, initializ -20, run kubelet -20, set -20, to run -20, cannot set -21, cgroupf -21, go fail -21, or unknown -21,
    set property -21, system -21, to get -21, unknown property -21, v1 -21, container fail -22, fail container -22, host
    -22, k3s -22, vers -22, allocat -23, boot -23, cgroup memory -23, memory kubepod -23, mkdir -23, mkdir sys -23,
    request -23, support -23, availabl -24, kubelet -24, servic unit -24, found -25, pod sandbox -25, authenticat requir
    -27, get -27, interactiv -27, read -27, sandbox -27, unknown -27, authenticat -28, expect -28, invalid -28, kubernet
    -28, deadlin -29, fs -29, fs cgroup -29, sys -29, sys fs -29, kernel -30, out wait -30, requir -31, task -31, to bus
    -31, configurat unabl -33, descript -33, init -33, name descript -33, properti -33, properti name -33, scop properti
    -33, server -33, start unit -33, max -37, property -40, unit type -42, type -45, memory -46, cannot -50, name -66
  cgroup-v1-unsupported: >-
    * -128, cgroup v1 236, v1 139, cgroup 125, configur to 94, v1 support 90, us 86, support 82, kubelet is 80, hybrid
    79, kubelet 79, cgroup in 78, is configur 77, fail cgroup 76, systemd unifi 74, v1 is 74, ru 72, boot 71, host 65,
    host us 61, the upgrad 61, not run 60, run on 58, deprecat 56, loop 56, start on 55, on host 53, configur 52, sinc
    the 52, upgrad from 51, healthy after 50, tmpf 50, upgrad 50, check the 49, mode 49, the kubelet 47, sinc 45,
    kubelet exit 44, support is 44, releas 43, unifi cgroup 43, boot imag 40, cgroup v2 40, error kubelet 40, imag
    vmlinuz 40, kubelet configurat 40, vmlinuz 40, root dev 39, v2 is 39, after 38, go command 38, configurat error 37,
    through 37, refus 36, us cgroup 36, not support 35, on cgroup 35, verificat cgroup 35, fine 34, kubelet check 34,
    option 34, unifi 34, cgroup vers 33, error 33, on rhel 33, ro 33, green 32, obsidian 32, pool 32, rke2r1 on 32, the
    old 32, v2 32, imag 31, rocky linux 31, dev 30, group vers 30, validat 30, default 29, etcd not 29, exit statu 29,
    for etcd 29, found retry 29, kubelet does 29, not sync 29, pod for 29, sandbox not 29, cluster runn 27, docs user
    27, http kind 27, kind sigs 27, old 27, rocky 27, runn kind 27, sigs 27, sigs k8s 27, user rootles 27, fals 26,
    linux releas 26, pod sandbox 26, rke2 v1 26, see http 26, sync pod 26, validat kubelet 26, cgroup hierarchy 25, due
    25, due to 25, futur releas 25, in futur 25, retry 25, see 25, sysinfo 25, true 25, control group 24, enabl for 24,
    etcd 24, for kubernet 24, futur 24, group 24, init ignor 24, kind with 24, refus to 24, reject 24, root 24, rw
    nosuid 24, ubuntu 24, v1 rke2r1 24, with rootles 24, check 23, deprecat and 23, dev sda2 23, ensur node 23, error
    all 23, go 23, is deprecat 23, kind 23, longer support 23, node imag 23, node to 23, on sys 23, sandbox 23, sda2 23,
    statu 23, through kubelet 23, went 23, all 22, ignor preflight 22, no longer 22, not start 22, preflight error 22,
    rhel 22, rke2r1 22, sync 22, system verificat 22, verificat 22, within 22, within second 22, ignor 21, io docs 21,
    to validat 21, configurat opt 20, docs 20, driver cgroupf 20, enabl experimental 20, experimental 20, experimental
    podman 20, explicitly 20, longer 20, mapper vg 20, podman provider 20, set the 20, vg 20, you must 20, or newer 19,
    run 19, type 19, v1 or 19, be remov 18, ensur 18, newer 18, not healthy 18, pod 18, podman 18, remov 18, remov in
    18, second 18, you 18, delegat -18, detect cgroup -18, k3s v1 -18, memory limit -18, plugin -18, cpuset -19, driver
    systemd -19, sett -19, vers v1 -19, kernel -20, plan -20, servic -21, find -22, limit -22, server -22, systemd
    cgroup -22, config -23, mount -23, is support -24, kubelet must -24, only the -24, properly -24, swap is -24, swap
    swap -24, to use -24, warn swap -24, detect -25, k3s -25, must be -25, run kubelet -25, to run -25, for cgroup -26,
    support for -27, swap -29, container -32, docker -34, fail to -35, cpu -36, pleas -45, warn -45, be enabl -46, enabl
    it -46, enabl pleas -46, v1 the -46, seem -55
  cgroup-v2-unsupported: >-
    * -116, cgroup 178, fedora 119, mountpoint 109, to mount 106, cpuacct cpuset 99, unifi 96, activat 94, enabl it 93,
    cpu cpuacct 91, be enabl 89, cpuset to 89, enabl pleas 89, cgroup mountpoint 83, cpuset 82, hierarchy 80, enabl
    cpuset 79, seem 79, effectiv 78, with exit 78, fc33 74, name 72, k3s exit 70, kubelet mountpoint 68, cgroup to 63,
    no subsystem 63, operat system 63, cpus 62, for mount 62, namespac 62, to rootf 62, vers 61, cgroup hierarchy 60,
    cpuset memory 60, open sys 60, cgroup2f 59, manager system 59, daemon cgroup 58, doesn work 58, of runc 58, runc
    doesn 58, work on 58, cgroup2 rw 57, mountpoint for 57, operat 57, rancher vers 56, pleas 55, subsystem for 55, caus
    no 54, this vers 54, unifi cgroup 54, v1 k3s1 54, cpu not 53, for cpu 53, mountpoint does 53, v1 53, x86 53, mode
    52, cgroup cgroup 51, container manager 51, k3s1 51, exist unknown 50, opt 50, vers of 50, vers timeout 49, availabl
    get 48, cpu 48, for server 48, container 47, stabl 47, doesn 46, timeout dial 46, data in 45, fs cgroup 45, in
    memory 45, memory cach 45, rancher 45, rootf 45, subsystem 44, chart 43, cpuacct 43, helm chart 43, ubuntu 43, info
    42, on cgroup 42, specifi 42, sys fs 42, debian 41, docker error 41, docker install 41, installat 41, restart every
    41, work 41, exit with 40, filesystem 40, runc 40, becom availabl 39, server to 39, an invalid 38, cannot enter 38,
    cgroupv2 38, cgroupv2 sys 38, controller it 38, docker 38, domain controller 38, enter cgroupv2 38, invalid stat 38,
    kubepod with 38, run kubelet 38, to becom 38, to run 38, with domain 38, domain 37, helm 37, miss cgroup 37, api 36,
    becom 36, cgroup2 36, container network 36, enter 36, every 36, fail cgroup 36, find data 36, info unabl 36, linux
    kubeadm 36, runtim docker 36, wait for 36, containerd and 35, kubeadm v1 35, memory miss 35, minikub none 35, none
    driver 35, old for 35, restart 35, exit statu 34, look for 34, no cloud 34, provider specifi 34, the worker 34,
    upgrad the 34, and exit 33, came 33, except 33, flatcar 33, go fail 33, install 33, statu except 33, timeout 33,
    updat to 33, v2 33, after upgrad 32, caus 32, cgroup devic 32, find cpuset 32, flannel 32, mount 32, need 32, node
    never 32, not found 32, rancher container 32, releas 32, unhandl 32, 6443 vers 31, arch linux 31, connect refus 31,
    descript ubuntu 31, docker docker 31, io memory 31, k3s in 31, your 31, arch 30, mount cgroup 30, never 30, not
    exist 30, second 30, this releas 30, vers build 30, ami 29, architectur x86 29, auto 29, bullsey 29, cach 29, cmdlin
    29, fs 29, in container 29, linux cmdlin 29, look 29, ostyp 29, pods in 29, to your 29, vers amd64 29, architectur
    28, cgroup systemd 28, cgroup2 sys 28, directory 28, micro k8s 28, nonexistent 28, rke1 28, systemd operat 28, bin
    docker 27, container restart 27, debian gnu 27, descript 27, fail kubelet 27, freezer 27, infra 27, k3s servic 27,
    k3s v1 27, local node 27, manager verifi 27, node local 27, policy none 27, rancher v2 27, rw 27, specifi cgroup 27,
    system debian 27, systemd 27, the node 27, unit kubelet 27, user specifi 27, verifi 27, verifi user 27, verificat
    miss 27, wait 27, caus open 26, cluster fail 26, docker on 26, hour 26, hour ago 26, hyperkub 26, hyperkub v1 26,
    info start 26, init node 26, kubelet go 26, mgmt 26, node not 26, older 26, pods 26, run name 26, warn 26, with
    kubeadm 26, blkio 25, cluster reset 25, command creat 25, container context 25, container id 25, creat statu 25,
    directory unknown 25, error wait 25, for requir 25, get rootf 25, id imag 25, imag command 25, info runn 25, init
    25, init cluster 25, kubelet error 25, not support 25, port nam 25, requir subsystem 25, runn k3s 25, statu port 25,
    to init 25, at sys 24, build 24, cancel 24, cannot creat 24, cgroup at 24, cloud 24, cloud provider 24, context
    cancel 24, creat directory 24, docker containerd 24, head 24, is too 24, kubeadm 24, micro 24, mkdir cannot 24,
    nodev 24, nodev noexec 24, noexec 24, noexec relatim 24, nosuid 24, nosuid nodev 24, start cpu 24, cgroup controller
    23, cgroup cpuacct 23, context 23, controller 23, daemon kubelet 23, error container 23, error start 23, fail servic
    23, install the 23, internal server 23, kubernet vers 23, log sock 23, nsdelegat 23, on tmp 23, privileg 23, relatim
    nsdelegat 23, server error 23, servic restart 23, servic snap 23, start container 23, tmp log 23, too old 23, vers
    stabl 23, your linux 23, add cgroup 22, attempt to 22, cgroup you 22, cpuset cgroup 22, detect cgroup 22, err node
    22, init caus 22, instead 22, kubelet v1 22, listen on 22, manager 22, microk8 daemon 22, node err 22, node with 22,
    port 22, rancher rancher 22, snap 22, snap microk8 22, you may 22, 6443 connect 21, cluster init 21, directory sys
    21, enabl 21, find subsystem 21, fresh 21, fresh install 21, journalctl 21, may need 21, mount for 21, nam 21, reset
    21, rke 21, server cluster 21, subsystem mount 21, to add 21, agent config 20, attempt 20, bind 20, creat cluster
    20, gett node 20, host connect 20, init read 20, local 20, manager cannot 20, memory limit 20, minikub 20, node node
    20, rancher in 20, task oci 20, tcp 6443 20, unit 20, warn fail 20, cgroup kubepod 19, exist 19, generic 19, retriev
    agent 19, ubuntu lts 19, v2 on 19, with result 19, back 18, exit code 18, imag kindest 18, imag rancher 18, kindest
    18, kindest node 18, lib rancher 18, microk8 18, node v1 18, register node 18, usr bin 18, aarch64 -18, api v1 -18,
    crun -18, dev devtmpf -18, devtmpf -18, devtmpf rw -18, dockerd -18, exec -18, fata -18, fata fail -18, flag -18,
    k3s vers -18, match -18, mount sys -18, proc proc -18, proc rw -18, rw relatim -18, storag -18, sys sysf -18, sysf
    -18, sysf rw -18, sysf sys -18, system slic -18, ubuntu on -18, valu -18, wsl2 ubuntu -18, cgroup filesystem -19,
    ctr -19, databas -19, execut -19, expir -19, miss requir -19, modprob -19, nsenter -19, server vers -19, unavailabl
    -19, x509 -19, bas -20, bas on -20, cri -20, etc rancher -20, in system -20, k3s k3s -20, k3s yaml -20, k8s -20,
    kubeconfig etc -20, kubelet does -20, memory enabl -20, on docker -20, os -20, own -20, own node -20, preempt -20,
    smp preempt -20, support -20, v0 on -20, wrot -20, wrot kubeconfig -20, api vers -21, cannot find -21, cento -21,
    cgroup no -21, hierarchy num -21, initializ -21, kubeconfig -21, left -21, left on -21, load -21, name hierarchy
    -21, no spac -21, num -21, num cgroup -21, on devic -21, run 443 -21, runn in -21, spac left -21, start -21, subsy
    -21, subsy name -21, to updat -21, wsl -21, alma -22, alma linux -22, config etc -22, default -22, error docker -22,
    etc kubelet -22, fatal msg -22, hybrid -22, kubelet config -22, level fatal -22, linux releas -22, ocelot -22, only
    -22, reject -22, seafoam -22, to start -22, 6443 api -23, docker fail -23, kubernet v1 -23, ls -23, lxc -23, not
    start -23, proces caus -23, root cgroup -23, the cgroup -23, compos -24, control -24, delet -24, docker compos -24,
    driver systemd -24, exampl -24, k3s from -24, k3s server -24, kubepod -24, max -24, modul -24, nf -24, not ready
    -24, permiss -24, permiss deni -24, requir cgroup -24, server go -24, vmlinuz root -24, wsl2 -24, yml -24, boot imag
    -25, cfs -25, cpu cfs -25, deni -25, dev sda2 -25, err -25, find memory -25, imag vmlinuz -25, root dev -25, sda2
    -25, selinux -25, vmlinuz -25, failur -26, fatal -26, mkdir -26, statu failur -26, certificat -27, devic -27, driver
    -27, exit on -27, kernel -27, valid -27, dir -28, io -28, node imag -28, request -28, smp -28, cgroup is -29, config
    -29, cpuset not -29, kubelet exit -29, disabl -30, k3s kubectl -30, kubernet -30, manager err -30, overlay -30, boot
    -31, cgroup v1 -31, err system -31, kubectl -31, memory cgroup -31, not availabl -31, ready -31, requir -31, level
    -32, run k3s -32, spac -32, server exit -33, v1 is -35, alpin -36, cgroup manager -36, pod -36, etcd -37, proc mount
    -37, systemd unifi -37, tmpf -37, mount memory -38, kube -39, us -40, cpu cgroup -41, proces -42, slic -42, set -43,
    yaml -43, etc -44, runn -44, controller subsystem -45, cgroup mount -46, ro -46, mkdir sys -48, cgroup driver -49,
    dev -49, memory -49, server -54, pids -57, rootles -57, grep -69, systemd cgroup -70, proc -78, root -84
  cis-prerequisite-missing: >-
    * -126, user 187, cis 155, etcd 154, profil 134, user etcd 126, unknown 116, group 111, profil cis 105, cis profil
    104, user unknown 99, unknown user 89, user group 87, miss 81, miss requir 80, group etcd 71, rke2 67, etcd user 62,
    requir user 59, rke2 server 57, requir 54, group unknown 52, requir group 52, unknown group 52, such user 50, etcd
    no 42, not exist 40, rancher 39, chown 38, cluster 38, exist 35, server 34, server servic 33, are fine 32, custom
    32, custom cluster 32, fine 32, global 32, prob 32, account 31, worker 31, failur 30, statu failur 30, stderr 30,
    exit 28, machin 28, code 25, nod 25, the etcd 25, config 24, etc 23, job 23, no such 23, fail fail 22, look 22, look
    up 22, the cis 22, etcd data 21, server profil 21, such 21, and restart 19, apply 19, else 19, etc sysctl 19, etcd
    var 19, host does 19, lookup 19, lookup etcd 19, noth else 19, requirement 19, sysctl 19, sysctl conf 19, to etc 19,
    vers v1 19, wait 19, wait for 19, bin rke2 18, etcd etcd 18, invalid kernel 18, panic expect 18, parameter valu 18,
    pod security 18, start usr 18, valu kernel 18, deni -18, kube -18, acces -19, fail -19, is requir -19, node -19,
    proces -19, root -19, to start -19, as root -20, default true -20, fail to -20, namespac -20, proces exec -20, user
    namespac -20, provid -21, provid for -21, sudo bin -21, cannot -22, found -22, etcd servic -23, member -23, cis
    instead -24, deprecat -24, deprecat pleas -24, invalid valu -24, is deprecat -24, pleas use -24, profil is -24, use
    cis -24, pleas -25, instead -26, open -26, true -26, k3s -27, sudo -27, use -28, error -29, flag -29, kernel default
    -30, protect -30, protect kernel -30, gid -32, uid -32, default -33
  clock-skew: >-
    * -103, yet 259, befor 225, clock 212, sync 208, time 172, valid yet 152, the futur 134, futur 129, in sync 113, utc
    99, not yet 96, is befor 94, not valid 93, ntpd 93, ntp 92, drift 85, match signatur 85, signatur does 85, issu 82,
    high 79, the clock 75, isn set 70, properly utc 70, set properly 70, time isn 70, valid 70, time sync 69, yet valid
    69, differenc 67, isn 67, properly 67, against 66, feb gmt 66, certificat x509 65, server time 63, check 62,
    signatur 62, expir 59, peer is 59, load ca 58, tls fail 58, feb 57, leap 57, prober 57, request 57, time is 53,
    bearer 51, bearer token 51, invalid bearer 51, second 51, certificat the 50, mar 50, mar utc 50, tue 49, tue mar 48,
    daemon get 47, processor 47, not match 46, cacert tls 45, chrony 45, skew 45, too high 45, date 44, go 44, of node
    44, sleep 44, than 44, endpoint http 43, expir or 43, not after 43, pipelin 43, clock drift 42, differ 42, found
    high 42, get http 42, high clock 42, later 42, prober found 42, cert get 41, certificat has 41, not synchronis 41,
    sealo 41, statu not 41, synchronis 41, system 41, time time 41, cacert x509 40, execut 40, crt certificat 39, is
    still 38, to run 38, certificat cn 37, earlier 37, host has 37, min 37, synchroniz no 37, err unauthoriz 36, is too
    36, laptop 36, mon 36, mon jun 36, node is 36, pods in 36, servic account 36, to kubernet 36, account 35, failur
    load 35, still 35, synchroniz 35, fresh install 34, is now 34, jun utc 34, kubelet wait 34, one fail 34, runtim
    controller 34, the certificat 34, the vm 34, vers x509 34, cluster was 33, controller error 33, cst 33, kubeasz 33,
    admin 32, certificat is 32, cn system 32, fresh 32, now 32, to verify 32, abov 31, certificat informat 31, display
    31, display abov 31, informat is 31, is display 31, registry 31, server err 31, vm 31, writ 31, connect from 30, cu
    30, file var 30, nod x509 30, not befor 30, registry docker 30, verify client 30, docker io 29, io v2 29, code fail
    28, desc time 28, etcd wait 28, etcdserver fail 28, fail precondit 28, peer 28, precondit 28, precondit desc 28,
    servic kubelet 28, sync yet 28, talo servic 28, the correct 28, the host 28, to check 28, cluster fail 27, docker
    proxy 27, error fail 27, error tls 27, fail start 27, http registry 27, join to 27, jose 27, jwt 27, nano 27, nbf
    27, new cluster 27, packet 27, reject connect 27, root docker 27, servic etcd 27, squar 27, start lightweight 27,
    vers get 27, was built 27, component controller 26, controller 26, controller runtim 26, informat 26, jetson 26,
    manifest x509 26, node with 26, org 26, pool 26, query 26, rancher os 26, successfully 26, system fail 26, the task
    26, with api 26, with server 26, cattl system 25, certificat fail 25, cn 25, content are 25, dir 25, installat 25,
    kubernet cluster 25, lightweight 25, lightweight kubernet 25, load certificat 25, member 25, new 25, node error 25,
    unauthoriz 25, v2 docker 25, vers v1 25, 4001 24, built 24, component 24, connect x509 24, content 24, correct 24,
    err invalid 24, error find 24, find instanc 24, http 2379 24, info becam 24, is unauthoriz 24, rafthttp 24, rancher
    v2 24, snapshot 24, sourc 24, tcp 4001 24, token servic 24, wait wait 24, cacert 23, cluster may 23, etcd member 23,
    info receiv 23, jun 23, one 23, sandbox for 23, set 23, the datastor 23, fail fail 22, helm 22, info logterm 22, k3s
    vers 22, kubelet could 22, nil 22, pleas check 22, pod helm 22, provider aws 22, server error 22, armv7l 21, cattl
    21, data dir 21, home 21, match 21, prepar data 21, rancher rancher 21, register node 21, server certificat 21, thre
    21, thu 21, validat fail 21, account token 20, ca 20, ca certificat 20, ca failur 20, failur 20, k3os vers 20, k3s
    data 20, server vers 20, try to 20, 6443 cacert 19, calico node 19, check if 19, getsockopt connect 19, info is 19,
    phas control 19, plan prepar 19, to register 19, datastor 18, environment file 18, final 18, flag env 18, folder 18,
    getsockopt 18, kubeadm flag 18, kubelet kubeadm 18, modul config 18, rancher k3s 18, validat 18, after utc -18,
    authenticat -18, befor utc -18, c2 -18, cgroup -18, cp1 -18, due -18, due to -18, expect -18, interfac -18, late
    -18, long -18, publish -18, remov -18, sandbox -18, the node -18, timeout tls -18, us -18, utc not -18, apr -19, bin
    -19, come -19, come up -19, conf -19, coordinat -19, err node -19, externally -19, go fail -19, http localhost -19,
    info from -19, is expir -19, kubelet client -19, low -19, must -19, raft -19, remot -19, residual -19, restart after
    -19, seccomp -19, tcp 2380 -19, usag -19, alpin -20, certificat sign -20, containerd -20, cri -20, durat -20, expir
    certificat -20, heartbeat time -20, kubeadm -20, mirror -20, support -20, took -20, try again -20, url -20, utc x86
    -20, x509 certificat -20, again -21, bad request -21, certificat expir -21, couldn -21, dial -21, level -21, port
    -21, sinc -21, fail x509 -22, initializ -22, internal error -22, ipv4 -22, kube -22, node -22, slic -22, tls
    internal -22, to creat -22, upgrad -22, info msg -23, level info -23, localhost -23, smp -23, stat -23, to connect
    -23, total time -23, contain -24, jws -24, jws signatur -24, kube system -24, leas -24, runn -24, some -24, sync pod
    -24, time level -24, total -24, 2380 -25, error sync -25, format -25, mode -25, need -25, post -25, cert http -26,
    dns -26, forbidden -26, has expir -26, heartbeat -26, incompatibl -26, localhost 2379 -26, on etcd -26, pars -26,
    startup -26, wait on -26, 2379 health -27, apis -27, container -27, health x509 -27, ip -27, linux -27, agent -28,
    kops -28, after verify -29, akid -29, certificat sn -29, imag -29, month -29, nov -29, pod -29, sign -29, skid -29,
    skid akid -29, sn -29, sn skid -29, exit -30, tcp -30, you -30, http -31, key -31, kubernet -31, wait -31, internal
    -32, kubernet ubuntu -32, nod -32, not found -32, specifi -32, certificat authority -33, v2 -33, cannot -34, deploy
    -34, kubelet -34, manag -34, x86 -34, err x509 -35, start -35, wait for -35, exist -37, health -37, ago -38,
    availabl get -38, bad -38, becom -38, becom availabl -38, for server -38, restart -38, this node -38, to becom -38,
    apiserver -39, the cluster -39, availabl -40, server to -41, the server -41, authority -43, unknown -43, corp -45,
    corp exampl -45, exampl v2 -45, http hub -45, hub -45, hub corp -45, valid for -45, year -49, read -50, yes -50,
    server x509 -52, is valid -53, ubuntu -53, exampl -55, after -84, is after -111
  cloud-auth-misconfigured: >-
    * -104, aws 206, iam 169, ec2 164, provider 157, instanc 150, cloud 144, authenticator 133, role 125, identity 117,
    unauthoriz 117, describ 116, iam authenticator 102, servic unauthoriz 100, credential 97, id 95, init cloud 90,
    vspher 90, uninitializ 89, not init 87, unauthoriz operat 87, cloudprovider 84, internal 84, node ip 82, karpenter
    81, not mapp 81, acces 78, cloud config 77, auth 76, list v1 74, azur 71, openstack authenticat 71, sts 69, system
    nod 68, from cloud 67, mapp 67, operat you 67, credential provider 66, you are 66, acces deni 65, group system 65,
    cloud provider 64, eks 64, group 61, operat 61, bootstrapper 59, authenticat fail 58, comput 58, comput internal 58,
    no resourc 58, resourc found 58, to list 58, kubelet could 55, will retry 55, arn 54, aws sts 54, attach 52, init
    51, list 51, profil 51, v1 servic 51, zone 51, instanc id 50, node 50, credential exec 49, error fetch 49, exec
    executabl 49, register 49, with cluster 49, enis 48, with exit 48, caller 47, node role 47, initializat 46, metadata
    46, register with 46, server err 46, io 45, join 45, kubernet io 45, not authoriz 44, west comput 43, ip ec2 42,
    retry 42, clas 41, data 41, ensur leas 41, err nod 41, gett credential 41, ip eu 41, unauthoriz node 41, v1 41, ec2
    internal 40, register node 40, current 39, ipamd 39, json 39, not join 39, you 39, api corp 38, authenticat 38,
    failur 38, http api 38, role is 38, authoriz 36, init fail 36, server unauthoriz 36, no credential 35, not register
    35, code 34, statu code 34, aws iam 33, fail with 33, construct 32, construct v1 32, deni 32, exist will 32, for
    kubelet 32, kubelet fail 32, leas exist 32, object for 32, to construct 32, user data 32, bin aws 31, bearer 30,
    bootstrap sh 30, cluster 30, executabl 30, fetch 30, new eks 30, to ensur 30, to find 30, verify 30, ci 29,
    csidriver 29, failur instanc 29, go fail 29, node object 29, to retriev 29, v1 pod 29, csi 28, etc eks 28, instanc
    fail 28, node not 28, query 28, retry in 28, aws error 27, conf 27, kubeadm kubelet 27, retry err 27, client go 26,
    ensur 26, go informer 26, informer 26, informer go 26, internal not 26, io client 26, arn aws 25, error unauthoriz
    25, eu west 25, fail error 25, ls 25, assum 24, configur in 24, correctly 24, join the 24, kubelet extra 24, node
    with 24, present 24, sh 24, acceptabl 23, acces to 23, code fail 23, command usr 23, config from 23, error runn 23,
    exit code 23, extra 23, extra args 23, not contain 23, other 23, retriev 23, v1 node 23, contact api 22, csinod
    publish 22, for csinod 22, in api 22, in fail 22, nod 22, node name 22, object 22, server when 22, to contact 22,
    west 22, when wait 22, got error 21, to register 21, args 20, client 20, contain 20, error msg 20, fail to 20, got
    20, info 20, kops 20, nod are 20, node does 20, resourc 20, sa 20, the node 20, worker 20, api error 19, east comput
    19, gat map 19, ip us 19, level error 19, the namespac 19, corp exampl 18, east 18, eu 18, kubelet kubeconfig 18,
    map 18, new 18, node label 18, port 18, publish 18, respons error 18, us east 18, with api 18, auth plugin -18,
    chang -18, cloud setup -18, cri auth -18, dev -18, eks ami -18, for user -18, nm -18, nm cloud -18, node k8s -18,
    not match -18, plugin binary -18, provider did -18, register cri -18, runn -18, the server -18, x509 -18, yaml -18,
    you must -18, apis -19, daemon -19, desc -19, error gett -19, hub -19, hub corp -19, linux -19, member -19, network
    -19, pods -19, the request -19, to watch -19, validat -19, auth credential -20, built -20, container -20, directory
    -20, error code -20, http -20, initial -20, kernel -20, may -20, no basic -20, node worker3 -20, not find -20, pull
    acces -20, 6443 api -21, cent -21, cent os -21, central -21, ecr credential -21, eu central -21, kubeadm -21,
    kubelet config -21, log -21, ok -21, unhealthy -21, vers v1 -21, control -22, label node -22, modify -22, read -22,
    rpc -22, rpc error -22, second -22, statu -22, apr -23, docker -23, ecr -23, gmt -23, kubelet bootstrap -23, not
    befor -23, not exist -23, nov -23, password -23, rootles provider -23, v1 runtim -23, basic -24, basic auth -24, can
    set -24, certificat sign -24, cri -24, external ip -24, get instanc -24, http 6443 -24, id from -24, internal ready
    -24, provid -24, pull imag -24, server -24, setup -24, us -24, user -24, 6443 -25, clas fail -25, deni for -25, file
    -25, in cloud -25, kubeadm init -25, role kubernet -25, runtim clas -25, signatur -25, user system -25, cannot
    modify -26, configurat etc -26, couldn open -26, imag credential -26, master -26, name to -26, open cloud -26, os
    -26, rke2 -26, rootles -26, sign -26, ami -27, field -27, v1 nod -27, vpc -27, creat -28, fail err -28, must -28,
    valu -28, addres -29, aws node -29, match -29, watch -29, worker3 -29, are disabl -31, couldn -31, ready none -31,
    registry -31, was specifi -31, etc kubernet -32, k3s -32, type -32, connect -33, disabl -33, plugin -33, provider
    configurat -33, runtim -33, start -33, binary -34, cannot -34, err -34, etcd -34, open -34, err fail -35, match
    signatur -35, min -35, forbidden -36, is forbidden -36, unknown -36, is now -37, now -37, server nod -37, earlier
    -38, expir -38, than -39, instanc not -40, not found -40, provider aws -40, ready -40, request -40, none -41,
    external -42, name -42, api v1 -46, certificat -47, configurat -48, pull -50, vers -53, set -54, requir -55, kubelet
    unknown -56, imag -61, specifi -67
  cni-binary-missing: >-
    * -125, find plugin 234, cni bin 192, bin 169, cni 132, plugin 132, opt cni 124, find 122, in path 116,
    containernetwork 109, containernetwork plugin 109, path 93, opt 90, ls opt 88, kubernet 84, path opt 82, to find 82,
    weav net 74, ls 69, pods 69, add fail 65, host local 64, weav 64, loopback 60, messag 60, flannel in 59, plugin the
    59, requir containernetwork 59, cni plugin 58, fail with 57, plugin flannel 54, local 52, usr lib 52, v1 requir 51,
    driver with 50, with kubernet 50, loopback in 49, packag 49, plugin loopback 49, lib cni 46, plugin is 46, container
    creat 45, proxy runn 45, conflist 44, error messag 44, no error 44, host 43, box fail 42, net 42, runn 42, cni no
    41, plugin bridg 41, flannel 40, home 39, etcd node1 38, node1 runn 38, pa 38, cannot 37, kubernet v1 37, some 37,
    node 36, apiserver node1 35, cannot join 35, network fail 35, node1 35, cbr0 34, gke 34, kubernet bin 34, no pods
    34, old 34, runn container 34, sinc 34, start 34, exit due 33, non 33, rpm 33, agent v1 32, due 32, due to 32, net
    flannel 32, pod 32, add network 31, error sync 31, flannel conflist 31, kube apiserver 31, netplugin 31, netplugin
    fail 31, sync pod 31, system network 31, go 30, info msg 30, level info 30, msg start 30, none driver 30, sync 30,
    the none 30, azur 29, join 29, one node 29, pod start 29, start on 29, bridg 28, multu 28, no new 28, apiserver 27,
    go error 27, k3s agent 27, kubelet go 27, multu cni 27, name multu 27, not install 27, path usr 27, start container
    27, type multu 27, any 26, debian 26, libexec 26, libexec cni 26, usr libexec 26, delet fail 25, error add 25, istio
    25, kubelet network 25, wait 25, cbr0 cni 24, in usr 24, ls cannot 24, start k3s 24, cni in 23, done 23, level 23,
    new pod 23, ready 23, ready fail 23, sleep 23, v3 kubernet 23, writeabl 23, age 22, bridg in 22, cannot start 22,
    file or 22, instruction 22, kube proxy 22, lib 22, net no 22, one 22, or directory 22, pods on 22, thes 22, agent
    configurat 21, all 21, cannot acces 21, configurat server 21, coredn 21, creat 21, exit 21, k8s pod 21, node cannot
    21, retriev agent 21, server is 21, bin opt 20, box 20, error respons 20, from daemon 20, name ready 20, pod sand
    20, portmap 20, ready statu 20, respons 20, respons from 20, restart age 20, sand 20, sand box 20, statu restart 20,
    to retriev 20, directory 19, etcd 19, info 19, k3s1 19, msg 19, name cbr0 19, pleas install 19, proxy 19, such file
    19, v1 k3s1 19, var run 19, wait to 19, acces 18, driver 18, for all 18, goroutin 18, pleas 18, though 18, to creat
    18, type flannel 18, address -18, ago -18, data -18, dir -18, enabl -18, endpoint -18, exec start -18, linux -18,
    runc -18, allocat -19, availabl -19, can creat -19, cannot be -19, dirs -19, found requir -19, glibc not -19, libc
    -19, libc so -19, micro -19, noarch -19, requir by -19, so vers -19, stop -19, task -19, to allocat -19, vers glibc
    -19, allow -20, attempt fail -20, be set -20, config -20, dev -20, error error -20, glibc -20, metadata -20,
    metadata name -20, not directory -20, proces -20, sandbox metadata -20, usr -20, usr bin -20, initializ -21, io -21,
    plugin type -21, same -21, sbin -21, selinux -21, the same -21, already exist -22, cni already -22, cp -22, ds -22,
    executabl -22, exist and -22, found -22, local bin -22, modprob -22, successfully -22, type -22, usr sbin -22,
    generat -23, namespac -23, open -23, support -23, cluster master -24, configurat in -24, primary -24, the cluster
    -24, cri -25, ip -25, systemd -25, writ -25, already -26, error fail -26, loopback fail -26, loopback permiss -26,
    rke2 -26, root root -26, run pod -26, rw -26, type loopback -26, var lib -26, cni net -27, docker -27, exec -27,
    fail error -27, for pod -27, master -27, etc -28, exec format -28, format -28, format error -28, unabl -28, unabl to
    -28, kubelet -29, attempt -30, cgroup -30, fail to -30, not find -30, time -30, addres -31, find the -32, mount -32,
    unauthoriz -32, set -33, bin calico -35, calico -35, calico fail -35, type calico -35, vers -35, add -36, cluster
    -37, fail add -37, servic -42, exist -43, root -45, network plugin -46, plugin not -46, add netplugin -57, messag
    fork -60, permiss -71, permiss deni -71, deni -72
  cni-bridge-conflict: >-
    * -108, cni0 323, flannel 173, already has 163, bridg 124, rout 123, an ip 121, vxlan 119, veth 108, addr 103,
    already 95, bridg addr 93, interfac flannel 93, scop 92, link 90, addres different 86, reset and 81, inet 78, cni0
    already 75, different from 75, error add 74, and try 72, interfac 72, flannel to 71, exist 69, reset 69, side 69,
    configur interfac 68, again 67, to configur 67, cilium vxlan 66, file exist 65, to add 65, cni0 up 63, provid 62,
    address and 60, flannel unknown 60, different 59, flannel fail 58, scop global 58, try again 57, bridg stat 56,
    inconsistent 56, pleas do 55, addres already 54, container 54, k3s with 53, other 53, with cluster 53, exchang 52,
    for interfac 52, every pod 51, pod is 51, reinstall 51, full 49, ensur addres 48, of interfac 48, add 47, try 47,
    additional 46, additional address 46, address remov 46, cilium 46, configur 46, global 46, has incompatibl 46,
    incompatibl 46, incompatibl address 46, is container 46, link has 46, remov additional 46, code unkn 44, devic 44,
    set interfac 44, stat addres 44, unkn 44, up stat 44, cali12 43, reboot 43, stat 43, cluster cidr 41, detect 41, dst
    41, every 41, flannel link 41, ifindex 41, network plugin 40, and join 38, multicast mtu 38, than 38, to ensur 38,
    kubelet fail 37, vxlan devic 37, network fail 36, warn fail 36, box kubelet 35, mov 35, mov to 35, node that 35,
    devic cilium 34, exist for 34, new cluster 34, addres of 33, canal 33, metric 33, the node 33, pleas 32, pod 32, brd
    scop 31, broadcast 31, inet brd 31, mtu 31, multicast 31, statu subsy 31, to set 31, devic creat 30, error exit 30,
    initializ daemon 30, remov 30, set 30, sett up 30, whil initializ 30, join 28, the new 28, bird 27, setup 27, to
    setup 27, we 27, address 26, inet scop 26, sett 26, switch 26, brd 25, creat vxlan 25, ensur 25, this node 25, weav
    25, container creat 24, don 24, exit statu 23, fata 23, pod sand 23, sand 23, sand box 23, start after 23, pods on
    22, days 21, fail fail 21, fram 21, name 21, vms 21, after kubeadm 20, cidr 20, unreachabl 20, were 20, box 19,
    dropp 19, error unabl 19, file 19, initializ 19, rtnetlink 19, rtnetlink answer 19, sandbox rpc 19, cni plugin 18,
    creat daemon 18, error 18, fail to 18, hello 18, whil creat 18, 443 -18, data -18, gateway -18, http 443 -18, ipv4
    -18, no rout -18, server -18, determin -19, dev eth0 -19, opt -19, opt cni -19, policy -19, stopp -19, traffic -19,
    valid -19, drop -20, etc -20, host -20, k8s -20, kubernet -20, rout to -20, to allocat -20, conf -21, leas -21,
    operat -21, receiv -21, servic -21, start daemon -21, unabl -21, unabl to -21, vers -21, assign -22, backend -22,
    desc fail -22, http -22, proces -22, tabl -22, already exist -23, start -23, to creat -23, containerd -24, disabl
    -24, etcd -24, flannel exit -24, tcp -24, allocat -25, bind -25, nod -25, code unknown -26, directory -26, is
    already -26, unknown desc -26, eth0 -27, found -27, kube -27, config -28, desc -29, cannot -30, docker -30, flannel
    ifac -31, to find -31, availabl -32, connect -32, flannel backend -32, get -32, error fail -33, default rout -35,
    not support -35, support -35, creat bridg -36, find -37, ifac -38, network -39, cni0 permiss -40, to cni0 -40, net
    -42, add ip -43, addr could -43, not add -43, addres to -45, permiss -46, permiss deni -46, deni -47, default -67
  cni-config-invalid: >-
    * -107, conflist 215, cni 203, convert 160, network name 151, convert vers 142, netconf 142, network json 119, miss
    network 118, network 115, vers 110, sandbox invalid 108, ls etc 106, fetch 104, cannot convert 99, result 99, net
    98, pars 98, json 96, for sandbox 93, error pars 90, multu 89, type bridg 89, net conf 88, support config 88, decod
    87, type 87, conf json 86, cni net 84, miss 82, creat subnet 81, network for 81, subnet manager 81, config 79, pars
    configurat 79, pod namespac 77, rang specifi 75, perhap 74, startup autodetect 72, autodetect method 71, method go
    71, flannel does 70, get network 70, invalid ip 70, error load 69, eth0 69, vers to 69, bridg fail 68, vxlam 68,
    autodetect 67, config invalid 67, k8s 67, coreo com 66, go invalid 66, key not 66, validat cni 66, coreo 65, error
    fetch 64, method 64, error validat 63, flannel 63, cni version 61, configurat list 61, fail add 61, incompatibl cni
    61, ip rang 61, is plugin 61, plugin support 61, version config 61, config is 60, list 60, pem no 60, run pod 60,
    sandbox 60, version 59, ls 58, startup 58, no valid 57, correct 56, pleas defin 56, chain 55, config list 55, config
    vers 54, delegat 54, backend 53, client 53, couldn fetch 53, fetch network 53, invalid 53, parameter 53, plugin
    flannel 53, up pod 53, com 52, set up 52, cni vers 50, namespac kube 50, backend type 49, delegat add 49, uses 49,
    pods in 48, setup network 48, defin 47, invalid cni 47, manager error 47, master 47, args 46, at line 46, cni
    request 46, destroy network 46, env variabl 46, mtu 46, namespac must 46, to destroy 46, went 46, went not 46,
    destroy 45, list unexpect 45, lookup 45, name and 44, validat 44, variabl 44, connect network 43, error expect 43,
    name 43, vers the 43, oldnet 42, pars subnet 42, core dns 41, edit 41, fail gett 41, from file 41, gett the 41, k0s
    41, manager 41, namespac 41, network cbr0 41, network no 41, pod get 41, conf 40, err rpc 40, key 40, pem 40,
    sandbox k8s 40, 443 connect 39, 6784 39, must be 39, network unabl 39, open opt 39, backend config 38, macvlan 38,
    pod name 38, env 37, etc cni 37, file no 37, invalid character 37, name type 37, to setup 37, call 36, cluster with
    36, desc fail 36, plugin type 36, rebuilt 36, vni 36, after second 35, agent client 35, json input 35, kubelet not
    35, link not 35, master not 35, n1 35, pleas 35, portmap fail 35, sep 35, the agent 35, thu 35, coredn 34, int 34,
    pod coredn 34, to creat 34, add 33, error decod 33, file etc 33, go 33, k0s worker 33, load cni 33, no ip 33, second
    33, the flannel 33, the vers 33, core 32, coredn runn 32, daemon fail 32, in crash 32, load 32, not found 32,
    support 32, tcp 443 32, volum mount 32, be set 31, calico conflist 31, network delegat 31, try 31, v1 config 31, all
    pods 30, calico nodenam 30, fail error 30, from runtim 30, in gett 30, incompatibl 30, info for 30, input 30, k8s
    pod 30, key str 30, lib calico 30, nodenam 30, nodenam no 30, object key 30, of object 30, sa 30, sandbox from 30,
    specifi 30, thos 30, cni multu 29, k8s master 29, network error 29, runtim servic 29, sandbox open 29, setup 29,
    system attempt 29, valid ip 29, volum 29, addres pod 28, error delet 28, error in 28, mount 28, must 28, plugin 28,
    portmap 28, remot go 28, valid network 28, character 27, cidr addres 27, config json 27, fail to 27, urat 27, valid
    27, config file 26, delet 26, k0s v1 26, unix var 26, v1 k0s 26, cilium cilium 25, column 25, kube system 25, line
    column 25, master v1 25, ready master 25, runn 25, stat var 25, str 25, bridg 24, k8s coredn 24, metric 24, metric
    server 24, remov 24, to convert 24, box kubelet 23, cni config 23, err 23, fail open 23, http localhost 23, part 23,
    remot 23, strconv 23, attempt fail 22, between 22, delegat fail 22, docker to 22, from docker 22, host network 22,
    none v1 22, switch 22, worker 22, xxx 22, dial 21, event 21, localhost 21, rang 21, syntax 21, dial tcp 20, in
    network 20, ipam 20, mem 20, not initializ 20, pars error 20, pods 20, ready none 20, 443 19, combin 19, combin from
    19, end 19, fail err 19, file or 19, from similar 19, in container 19, is empty 19, network config 19, or directory
    19, ready network 19, request 19, similar 19, similar event 19, stay in 19, the host 19, unknown 19, cbr0 18, cni
    network 18, conf no 18, event fail 18, invalid cidr 18, ready messag 18, 2379 -18, 6443 -18, accept -18, accept dad
    -18, activat -18, args network -18, box fail -18, cannot allocat -18, cluster informat -18, conf eth0 -18, config
    backend -18, coredn x7k2p -18, dad -18, dad no -18, docker -18, etc docker -18, eth0 accept -18, found network -18,
    gett cluster -18, ip addres -18, key pem -18, kubeadm args -18, kubelet kubeadm -18, manifest -18, namespac name
    -18, network open -18, open proc -18, plan v1 -18, q4m8d -18, retriev -18, seccomp -18, type reason -18, url -18,
    usr -18, addres different -19, aks -19, already has -19, binary -19, cidr -19, config not -19, conmon -19, contain
    -19, creat -19, crt -19, current -19, different from -19, executabl -19, executabl file -19, fail with -19, file not
    -19, go fail -19, group -19, ipv6 conf -19, kube dns -19, kube proxy -19, kubelet config -19, miss fail -19, nft
    -19, panic -19, resolv conf -19, servic -19, slic -19, the pod -19, wait for -19, add ip -20, addr could -20, addres
    no -20, allocat addres -20, alongsid -20, aws -20, be used -20, cgroup -20, control plan -20, has your -20, http 443
    -20, invalid authenticat -20, invalid plugin -20, linux -20, mask -20, max pods -20, network provider -20, new -20,
    no availabl -20, not add -20, on line -20, pend -20, plan -20, provider start -20, ready control -20, rke2 -20,
    specifi in -20, system kube -20, type vxlan -20, v0 -20, valu of -20, your network -20, allocat for -21, another
    -21, cluster -21, different -21, dummy -21, eks -21, error add -21, etc -21, failur -21, for rang -21, informat -21,
    invalid argument -21, kubelet -21, network namespac -21, plugin config -21, port -21, rang no -21, request post -21,
    requir -21, select -21, send -21, shim fail -21, skipp pod -21, storag -21, successfully -21, then -21, to send -21,
    command fail -22, config no -22, error on -22, ipv4 -22, minor -22, network have -22, permiss -22, permiss deni -22,
    policy -22, skipp -22, teardown pod -22, to allocat -22, to list -22, to teardown -22, writ var -22, add error -23,
    add fail -23, cat -23, cat etc -23, cloud -23, cni plugin -23, data -23, disabl -23, for kube -23, install -23,
    length -23, net config -23, pod subnet -23, resolv -23, server -23, teardown -23, used -23, containerd -24, deni
    -24, desc network -24, flannel backend -24, generat -24, lib cni -24, net ipv6 -24, spec -24, wait -24, check -25,
    kops -25, kops kubernet -25, root -25, same -25, unix run -25, authenticat -26, config found -26, control -26, fail
    no -26, initializ fail -26, max -26, net cni -26, oci -26, pod unauthoriz -26, primary -26, your -26, api -27,
    controller -27, cp1 -27, exec -27, exist -27, flannel in -27, init -27, ipv6 -27, proxy -27, rancher -27, respons
    -27, via -27, add container -28, add network -28, add shim -28, cmd add -28, cni0 -28, command -28, container to
    -28, flannel network -28, flannel subnet -28, in rang -28, k8s io -28, network plugin -28, proc sys -28, pull -28,
    reason -28, sys -28, sys net -28, api vers -29, convert yaml -29, exit -29, imag -29, invalid valu -29, iptabl -29,
    multu shim -29, not find -29, proc -29, shim name -29, configur -30, k3s -30, left on -30, net has -30, no spac -30,
    on devic -30, provider -30, spac left -30, already -31, argument -31, configurat file -31, containerd config -31,
    couldn pars -31, etcd -31, flannel fail -31, operat not -31, sandbox fail -31, crio -32, dev -32, spac -32, the
    network -32, addres to -33, an ip -33, creat network -33, name cbr0 -33, valu -33, flag -34, rout -34, to updat -34,
    updat cni -34, us network -34, assign -35, bridg addr -35, certificat -35, daemon -35, set bridg -35, container
    runtim -36, error gett -36, v1 -36, cbr0 cni -37, upgrad -37, addr -38, address -38, cni name -38, kind -38, node
    -38, rang set -39, unabl -39, unabl to -39, host -40, add cmd -41, cmd -41, devic -41, io -41, network fail -41, to
    find -41, address availabl -43, availabl in -43, ls opt -43, shim -43, to load -43, kubeadm -44, to pars -44, in etc
    -45, multu cni -45, name multu -45, to delegat -45, addres -46, allocat -46, local -46, add unauthoriz -47, path opt
    -47, ready -47, yaml -48, operat -49, type flannel -50, updat -50, interfac -51, kernel -51, plugin cni -51, no
    network -52, type multu -52, creat pod -53, start -53, not ready -54, us -55, opt -56, default -57, in path -58,
    find plugin -61, sandbox plugin -61, calico -62, find -65, availabl -66, container -68, kubernet -70, path -73, no
    cni -78, cni bin -92, opt cni -92, bin -100, unauthoriz -103
  cni-credentials-expired: >-
    * -118, unauthoriz 250, kubeconfig 161, calico 127, add unauthoriz 121, connect is 96, multu 88, error gett 86, is
    unauthoriz 83, pod unauthoriz 77, informat connect 74, unauthoriz unauthoriz 74, error unauthoriz 69, gett 68, cni
    67, sandbox 66, plugin 65, this node 61, plugin type 60, mar utc 59, tue mar 59, mar 57, web error 56, gett pod 52,
    tue 51, cni fail 48, error 47, type 47, connect 46, now 46, utc 46, add multu 44, days 42, in container 42,
    installer 41, nil nil 41, cluster informat 40, cni kubeconfig 40, cni name 40, creat token 40, default web 40, gett
    cluster 40, kubeconfig error 40, nil 40, token for 40, web 40, credential 39, informat 39, restart 39, token 38,
    until 38, network 36, add 35, provid credential 35, for cni 33, istio 33, pod coredn 33, teardown 33, teardown pod
    33, to teardown 33, canal 32, expir 31, root jun 31, pod stay 30, clean up 29, new pod 29, pods hang 29, provid 29,
    to clean 29, hang 28, hang in 28, root root 28, rw 28, rw root 28, clean 27, root 27, coredn 26, new 26, account 25,
    account token 25, eks 25, file on 25, in file 25, jump 25, long 25, longer 25, no longer 25, node 25, node has 25,
    refus the 25, reinstall 25, renew 25, server 25, servic account 25, stor 25, suspend 25, the api 25, the clock 25,
    the network 25, their 25, token in 25, wait for 25, which 25, keep 24, macvlan 24, network error 24, system network
    24, after kubeadm 23, kubeadm upgrad 23, network for 23, pod 23, upgrad 22, and then 21, app 21, cis 21, error wait
    21, now and 21, ns 21, profil 21, profil cis 21, after 20, be logg 20, container 20, creat 20, engin 20, error at
    20, error you 20, jun 20, logg 20, logg in 20, new pods 20, server unauthoriz 20, storag 20, the server 20, wait 20,
    you must 20, error kill 19, fail add 19, fail kill 19, for pod 19, jobs 19, pod fail 19, the node 19, upgrad from
    19, aks 18, box pod 18, container network 18, gat 18, ip node 18, none none 18, readines 18, refus 18, rke2 v1 18,
    sandbox container 18, then 18, up sandbox 18, 443 apis -18, apis crd -18, args -18, clusterinformation -18,
    clusterinformation default -18, crd -18, crd projectcalico -18, directory -18, error in -18, eth0 -18, in gett -18,
    informat get -18, invalid -18, no configur -18, node wk2 -18, org v1 -18, projectcalico -18, projectcalico org -18,
    v1 clusterinformation -18, wk2 -18, cilium cni -19, daemon -19, get http -19, in rang -19, rang -19, sandbox for
    -19, type cilium -19, yet -19, addres -20, config -20, org -20, configur -21, host -21, not exist -21, one -21,
    resourc -21, run -21, authenticat requir -22, cni bin -22, find plugin -22, in path -22, opt cni -22, pool -22, to
    find -22, var lib -22, delegat -23, for node -23, lib -23, messag -23, var -23, 443 -24, exist -24, http 443 -24,
    k3s -24, path -24, request -24, flannel -25, not found -25, kubelet -27, not valid -27, requir -27, not ready -28,
    err -29, opt -29, add fail -30, connect to -30, deni -30, apis -31, find -31, ip -31, bin -33, v1 -33, fail to -34,
    found -37, authenticat -38, calico node -38, allocat -42, fail -45, http -48
  cni-interface-wrong: >-
    * -117, calico node 125, us 124, ifac 119, calico 114, interfac 106, bgp 99, auto detect 96, flannel ifac 95,
    establish with 93, auto 92, already us 88, by host 86, detect 86, error ip 86, addres 82, us the 82, addres is 75,
    use by 73, host worker2 71, go us 70, is already 70, the ip 69, cros 68, worker2 68, already 66, node 66, addres on
    65, autodetect ipv4 65, node on 65, us autodetect 65, info 64, flannel 63, on interfac 61, worker 59, crd 57, crd
    projectcalico 57, projectcalico 57, projectcalico org 57, us interfac 56, calico kubernet 55, x2k4p 55, default 53,
    get global 50, peer 50, default via 49, id local 49, org 49, unhealthy 49, on one 48, clusterinformation 47, lost
    47, pod traffic 47, ipv4 46, bgp not 45, establish 45, id 45, micro 45, micro k8s 45, not establish 45, ready bgp
    45, ip 43, one 43, node01 41, runs 41, invalid node 40, node crash 40, node pod 40, vxlan 40, flanneld 39, interfac
    name 39, ip from 39, kubernet 39, runn 39, servic unit 39, stat 39, traffic 39, unit enter 39, enter 38, enter fail
    38, fail stat 38, pods stay 38, via 38, via dev 38, addres ip 37, no valid 37, sinc 37, fresh install 36, stay in
    36, first 35, install on 35, overlay 35, pods 35, age 34, agent 34, interfac found 34, system pod 34, bird is 33, by
    peer 33, info node 33, not found 33, ready bird 33, regex 33, reset by 33, unit 33, container creat 32, eth0 32,
    host 32, stay 32, by default 31, other nod 31, pick 31, the wrong 31, wrong 31, x86 31, addres that 30, autodetect
    method 30, format 30, host with 30, method 30, method go 30, reset 30, the other 30, fresh 29, gett 29, kubernet
    ubuntu 29, only on 29, or docker 29, tak 29, to start 29, conf error 28, del 28, error in 28, in gett 28, invok 28,
    ip net 28, macvlan 28, net no 28, network delegat 28, nod cannot 28, result from 28, rout ip 28, unicast ip 28, add
    container 27, add eth0 27, add interfac 27, already in 27, container to 27, enp0s3 27, kube system 27, to network
    27, delegat 26, ip addres 26, pod 26, they 26, clean 25, clean up 25, error add 25, go unabl 25, health 25, ipv4
    addres 25, monitor 25, number 25, number of 25, own node 25, ready 25, result 25, system network 25, teardown 25,
    teardown pod 25, their own 25, to clean 25, to teardown 25, assign kube 24, cannot reach 24, find valid 24, interfac
    match 24, node cp1 24, on host 24, other 24, shar 24, valid 24, answer 23, bird 23, cp1 is 23, kubernet the 23,
    master is 23, nat 23, own 23, the first 23, the worker 23, addres port 22, cp1 22, link not 22, not find 22, proces
    is 22, startup startup 22, their 22, which 22, autodetect 21, container network 21, dev 21, host interfac 21, name
    ready 21, over combin 21, ready statu 21, restart age 21, sandbox container 21, statu restart 21, such network 21,
    up sandbox 21, box fail 20, global 20, reach 20, startup 20, statu 20, type 20, warn 20, and addres 19, go 19, in
    container 19, install 19, name 19, node with 19, only 19, startup go 19, connect from 18, network interfac 18, the
    ipv4 18, the master 18, to get 18, connect to -18, exist -18, get default -18, k3s server -18, new pods -18, opt
    -18, the node -18, command -19, configur -19, etc -19, for interfac -19, free -19, manager -19, node does -19, not
    start -19, run -19, set -19, system coredn -19, x2 -19, x2 over -19, an ip -20, bin -20, found no -21, interfac
    addres -21, eth1 -22, pull -22, rout -22, after -23, http -23, dns -24, fail calico -24, given -24, network -24,
    cluster -25, io -25, no ipv4 -25, pool -25, multipl -26, same name -26, default rout -27, happen -27, is unreachabl
    -27, new -27, start -27, tcp tcp -27, init -28, go invalid -29, localhost -29, coredn -31, couldn -31, kube -31,
    same -31, the same -31, addres already -32, cidr -32, error -32, fail to -32, v1 -33, exit -35, to find -36,
    unreachabl -36, server -37, tcp -37, k3s -44, fail -72
  cni-not-installed: >-
    * -106, cilium 178, not ready 144, subnet env 138, network 133, calico nodenam 123, ready 121, nodenam 120, no
    network 118, no cni 114, env 110, network ready 109, pod network 95, cni 86, to connect 83, calico 81, cni plugin
    81, for kube 78, etc cni 77, sock 77, network found 75, configurat file 72, plan v1 72, ready fals 72, plugin not
    70, cni config 64, ready control 63, cni net 62, kube flannel 62, subnet 62, check that 57, connect 57, kube router
    57, router 57, server does 57, your 57, 6784 55, in etc 55, resourc 55, error fail 54, default 53, pend 53, acces to
    52, pod spec 52, retriev pod 52, spec for 52, wait for 52, fals 51, found 51, net has 50, nod in 50, rpc 50, creat
    failur 49, env no 49, node creat 49, system kube 49, 50051 48, nodenam no 48, daemon set 47, extension v1beta1 47,
    flannel yml 47, in vers 47, kind daemon 47, not exist 47, proces request 47, recogniz 47, recogniz kube 47, set in
    47, to proces 47, to recogniz 47, vers extension 47, yml no 47, aws node 46, cluster informat 46, daemonset 46,
    error receiv 46, gett cluster 46, nginx 46, yml 46, apps 45, io not 45, is currently 45, kube dns 45, return 45, run
    flannel 45, weav 45, add shim 44, c1 44, cmd add 44, cni network 44, multu shim 44, request post 44, shim fail 44,
    shim name 44, to send 44, v1beta1 44, absent 43, dummy 43, file in 43, has your 43, io 43, network config 43, not
    allow 43, not init 43, open run 43, uninit 43, x2 43, your network 43, backend none 42, configurat in 42, daemon 42,
    nod are 42, not initializ 42, w1 42, coredn x7k2p 41, currently 41, q4m8d 41, stat var 41, the kubernet 41, error
    retriev 40, informat 40, readinessindicatorfil 40, send 40, fil in 39, is ready 39, kubernet cluster 39, primary 39,
    shim 39, add network 38, allow 38, connect connect 38, control plan 38, network provider 38, runn and 38, for ready
    37, nod 37, pod skipp 37, redhat 37, allocat ip 36, cluster master 36, cni configurat 36, for all 36, lab 36,
    request 36, add 35, after 35, config uninitializ 35, creat network 35, extension 35, generat 35, provider start 35,
    to report 35, uninitializ 35, add cmd 34, cmd 34, config json 34, cp 34, for control 34, master 34, plugin 34,
    configurat 33, connect refus 33, flannel 33, for container 33, infra 33, ready network 33, sandbox config 33, acces
    32, cluster 32, dns 32, lib calico 32, system etcd 32, talo 32, fail add 31, for kind 31, match for 31, proces 31,
    to find 31, kube 30, multu 30, plan 30, ready still 30, report 30, still wait 30, call 29, control 29, flannel
    backend 29, to allocat 29, creat the 28, fail sync 28, network for 28, some 28, sync error 28, the cluster 28, to
    etc 28, error from 27, fedora 27, fil 27, node stay 27, selinux 27, stay not 27, unhealthy 27, add unabl 26, agent
    cattl 26, all 26, an updat 26, cattl cluster 26, cluster agent 26, code desc 26, flannel v0 26, kube proxy 26, new
    node 26, node after 26, rke2r1 rhel 26, sandbox open 26, server not 26, to containerd 26, v1 eks 26, you 26, assign
    default 25, cattl system 25, cni request 25, directory pod 25, messag network 25, over fail 25, refus 25, spec 25,
    was found 25, amazon 24, amazon linux 24, cattl 24, crictl 24, dial tcp 24, disabl 24, flannel fail 24, network
    error 24, no match 24, request resourc 24, restor 24, run 24, system with 24, unix run 24, us 24, x11 24, x11 over
    24, crio 23, error gett 23, io sh 23, kubeadm v1 23, manager error 23, sh flannel 23, stat 23, stay 23, still 23,
    updat to 23, x86 23, after an 22, container runtim 22, cp1 22, creat sandbox 22, sandbox fail 22, servic 22, singl
    node 22, after kubeadm 21, all nod 21, appli 21, hold the 21, if one 21, its file 21, its own 21, network not 21,
    pod is 21, real 21, runtim network 21, singl 21, straight 21, that pod 21, the real 21, writ its 21, dial 20, messag
    20, nod not 20, over pod 20, receiv 20, rke2 vers 20, systemd start 20, agent pod 19, calico v3 19, cilium cni 19,
    curl sf 19, error sync 19, failur 19, file 19, get k3s 19, http get 19, k3s io 19, kube apiserver 19, log 19, multu
    cni 19, name multu 19, node not 19, post http 19, ready messag 19, sf 19, sf http 19, sync pod 19, type cilium 19,
    agent 18, creat subnet 18, default network 18, error unabl 18, file or 18, had untolerat 18, hold 18, kubernet io
    18, node kubernet 18, or directory 18, own 18, start k3s 18, taint node 18, until 18, untolerat 18, untolerat taint
    18, address -18, age -18, cannot creat -18, cni0 -18, containerd container -18, delegat add -18, evict -18, fail to
    -18, fork -18, master not -18, msg -18, old -18, pod kube -18, portmap -18, provid -18, rebuilt -18, sep -18,
    timeout -18, volum -18, back -19, cloud -19, com -19, db -19, io kubernet -19, is unreachabl -19, k8s master -19,
    kubelet go -19, kubernet pkg -19, list v1 -19, nf -19, node the -19, pkg -19, pkg kubelet -19, runtim servic -19,
    servic unauthoriz -19, sinc the -19, uses -19, usr -19, v1 servic -19, var -19, 2379 -20, at line -20, attempt to
    -20, bird is -20, cannot modify -20, cluster with -20, column -20, controller -20, couldn -20, crash -20, creat -20,
    error creat -20, error expect -20, fail open -20, flannel does -20, forbidden node -20, go fail -20, in path -20,
    iptabl no -20, is forbidden -20, k8s -20, lack -20, line column -20, modify -20, modify node -20, nod is -20, node
    cannot -20, not join -20, pars error -20, pod subnet -20, read -20, ready bird -20, register node -20, restart -20,
    second -20, server could -20, server nod -20, sign -20, to list -20, to register -20, v1 config -20, with api -20,
    bird -21, cilium cilium -21, cni vers -21, dev mapper -21, informat connect -21, is unauthoriz -21, ls opt -21,
    mapper -21, mapper vg -21, master v1 -21, mtu -21, node is -21, noexec -21, plugin cni -21, proc -21, ready
    container -21, respons -21, unauthoriz unauthoriz -21, vg -21, with calico -21, xfs -21, add multu -22, api server
    -22, check network -22, connect is -22, conntrack -22, containerd containerd -22, containerd sock -22, credential
    -22, edit -22, init -22, internal -22, kubespray -22, memory -22, network json -22, plugin flannel -22, pod coredn
    -22, ready master -22, resolv -22, run containerd -22, seen -22, the network -22, to set -22, traffic -22,
    unreachabl -22, web -22, 443 -23, argument -23, calico conflist -23, decod -23, different -23, expect -23, iptabl
    -23, network unabl -23, runtim -23, addres -24, agent configurat -24, already -24, config vers -24, cri -24, error
    dial -24, error pars -24, error validat -24, object -24, operat -24, pars configurat -24, rancher -24, retriev agent
    -24, support config -24, validat cni -24, via -24, work -24, add error -25, an ip -25, client -25, endpoint -25, err
    -25, invalid cni -25, key -25, multu name -25, os -25, path -25, pod cidr -25, sinc -25, cilium agent -26, delegat
    -26, pressur -26, sett -26, then -26, configurat server -27, error load -27, fail schedul -27, k8s io -27, kubelet
    not -27, localhost -27, must be -27, not found -27, not support -27, register -27, same -27, storag -27, to retriev
    -27, wait to -27, due -28, due to -28, node with -28, none v1 -28, once -28, pod sandbox -28, specifi -28, thu -28,
    bridg -29, config file -29, net flannel -29, rang -29, server is -29, to run -29, valid network -29, ip -30,
    kubeconfig -30, no valid -30, get -31, http -31, interfac -31, join -31, line -31, sandbox -31, unix var -31, enabl
    -32, exit -32, get http -32, ls etc -32, rout -32, unavailabl -32, var run -32, went -32, went not -32, 6443 -33,
    args -33, certificat -33, local -33, must -33, port -33, apiserver -34, error add -34, kubernet -34, network cidr
    -34, namespac -35, server -35, dev -36, imag -36, pull -36, between -37, worker -37, cni bin -38, connect to -38,
    forbidden -38, list -38, opt cni -38, pods -38, file etc -39, flannel conflist -39, support -41, valu -41,
    containerd -42, flannel network -43, valid -43, creat pod -45, to creat -45, load -46, conf -47, bin -48, cbr0 -49,
    go -49, node -49, validat -49, conflist -51, ready none -51, calico node -56, cidr -56, api -57, statu -59, opt -60,
    ls -61, cannot -62, docker -66, name -68, pars -68, invalid -73, sandbox plugin -76, unauthoriz -94, kubelet -100
  conntrack-sysctl-readonly: >-
    * -114, conntrack max 126, nf conntrack 117, kube proxy 111, sysf 109, writabl 109, conntrack 104, nf 94, max 89,
    sys modul 85, writ sys 85, modul nf 76, proxy 75, sys 72, tmpf 70, conntrack parameter 68, net netfilter 67,
    netfilter nf 67, kube 66, parameter 65, writ 65, kind 64, minikub 64, max permiss 60, minikub container 59, modul
    57, m2x8d 55, max to 55, last 53, ever 52, k3d v4 52, v1 linux 52, container restart 51, lxc 51, the minikub 51, v4
    51, kernel 49, restart 49, the server 49, v1 the 48, cgroup v1 47, container 47, exit 47, param 47, provisioner 46,
    arch1 43, loop 43, open proc 43, v0 42, k3s v1 41, go 40, k3s 40, sysctl 40, sys net 39, hashsiz 38, sett 36, coredn
    runn 34, kind v0 34, last night 34, night 34, rancher 34, went 34, with exit 33, netfilter 32, work on 32, crash
    loop 31, dual 31, dual stack 31, loop back 31, stack 31, hashsiz operat 30, k3s exit 30, parameter hashsiz 30, crash
    29, generic 29, net 29, file system 28, host 28, local path 28, only file 28, path provisioner 28, permiss 28,
    permiss deni 28, set sysctl 28, sett nf 28, go open 27, open 27, retriev node 27, successfully retriev 27, node ip
    26, successfully 26, k3d 25, retriev 25, sysctl net 24, in crash 23, path 22, proxy is 22, work 22, exit with 21, v2
    21, go sett 20, go writ 20, insid 20, cluster creat 19, fedora 19, for kube 19, info rancher 19, is start 19, line
    19, operat not 19, report 19, talo 19, to report 19, v2 is 19, can set 18, exit when 18, host can 18, iptabl proxier
    18, k3s or 18, mid 18, only 18, took 18, tri 18, try 18, us iptabl 18, label -18, miss -18, pull back -18, rpi -18,
    usr -18, container creat -19, flannel -19, bin -20, kubelet -20, nameserver -20, pod -20, config -21, imag pull -21,
    namespac -21, pull -21, start -21, apiserver -22, etcd -22, kernel modul -22, kube apiserver -22, net bridg -22,
    bridg -23, requir -23, ago -25, file -25, kube system -25, connect -26, error -26, manager -27, and runn -28, ci
    -28, k3s is -28, master -28, master v1 -28, plan master -28, control -29, control plan -29, ipv4 -29, kubernet -29,
    ready control -29, init -31, fail -32, imag -34, runn -36, max no -39, k3s1 -41, v1 k3s1 -41, file or -59, no such
    -59, or directory -59, such -59, such file -59, directory -72
  container-memory-limit-too-low: >-
    * -135, memory limit 202, limit 194, init 160, memory 159, minimum 111, low 108, runc init 107, kill 101, too low
    92, runc 89, minimum memory 84, task runc 81, resourc 79, caus proces 76, oom 76, container creat 74, allow 73,
    limit too 73, container 70, was oom 69, init total 68, proces runc 68, init was 67, start 66, fail creat 65, oom
    kill 61, start sandbox 61, too 60, start fail 59, usag 59, creat pod 57, go gett 57, least 57, read 56, sandbox 56,
    cgroup out 54, container error 53, peak 53, init connect 52, read init 52, gfp mask 49, invok 49, invok oom 49,
    killer gfp 49, limit to 49, order oom 49, sandbox container 48, by peer 47, connect reset 47, reset 47, reset by 47,
    resourc limit 47, byte 46, killer 46, oom killer 46, pipe 46, gfp kernel 45, mask 45, pid 45, fail cannot 44, peer
    44, set memory 44, connect 43, gett the 43, go start 43, the final 43, container memory 42, gfp 42, proces go 42,
    error fail 41, mem 41, memory cgroup 41, pod 41, writ 41, byt devic 40, devic or 40, gett 40, or resourc 40, to set
    40, container task 39, container that 39, has stopp 39, order 38, run container 38, byt 37, cannot start 37,
    container go 37, the memory 36, busy 35, go sett 35, init pid 35, memcg 35, resourc busy 35, fail can 34, start
    container 34, warn fail 34, writ sys 34, proces caus 33, eof unknown 32, low should 32, should 32, should be 32,
    child pid 31, final 31, final child 31, from pipe 31, pipe caus 31, apps 30, current 30, deployment 30, integer 30,
    is invalid 30, spec container 30, templat 30, valu is 30, at least 29, box 29, container start 29, coredn container
    29, pod sand 29, runc did 29, sand 29, sand box 29, total vm 29, agent creat 28, metric 28, adj 27, agent 27, caus
    eof 27, not terminat 27, oom scor 27, sandbox oci 27, scop 27, scor adj 27, spec 27, coredn 26, error container 26,
    pid from 26, signal kill 26, terminat 26, aug 25, comm exe 25, container init 25, node1 25, start docker 25, to writ
    25, v1 pod 25, bootstrap 24, bootstrap data 24, copy 24, data to 24, ds 24, error error 24, flannel ds 24, kube
    flannel 24, mask gfp 24, peer unknown 24, pod stay 24, busy unknown 23, cgroup config 23, config for 23, for proc
    23, hook proces 23, in byt 23, limit in 23, proc hook 23, sett cgroup 23, data 22, docker container 22, scor 22,
    stopp 22, container proces 21, cri 21, docker scop 21, must 21, must be 21, normally 21, other 21, pid uid 21, task
    oci 21, valu 21, configur 20, error 20, successfully exit 20, broken 19, broken pipe 19, in container 19, init
    broken 19, stay 19, stay in 19, writ init 19, burstabl 18, byt writ 18, kubepod burstabl 18, shim task 18,
    sucessfully 18, terminat sucessfully 18, writ to 18, cannot -18, comm runc -18, plugin -18, context -19, nr -19,
    container manager -20, global -20, manager -20, network -20, none -20, vers -20, for init -21, go runn -21, k3s
    server -21, linux -21, operat -21, size is -21, talo -21, talo task -21, allocat -22, configurat -22, get -22, java
    -22, limit of -22, permiss deni -22, runc vers -22, server -22, size -22, creat -23, etcd -23, exceed -23, exec -23,
    permiss -23, runc child -23, system -23, total memory -23, after -24, check -24, proces -24, swap -25, containerd
    -26, wait -26, wait for -26, deni -27, name -27, kernel does -29, recommend -29, support cgroup -29, runn -30, fail
    unabl -31, kmem -31, open -32, runc creat -32, docker error -33, kubelet -33, cgroup -35, not support -35, file -39,
    k3s -39, cannot set -40, creat cgroup -40, not join -40, or creat -40, warn no -49, join -54, support -83
  container-not-privileged: >-
    * -106, cap 198, dev kmsg 187, kmsg 187, sys 176, lxc 156, ct 153, privileg 147, proc 134, mount 130, sys kernel
    117, apply caps 114, caps 114, kubelet open 112, mount proc 112, dev 108, pivot 93, pivot root 93, proc sys 92, adj
    90, oom scor 90, scor 90, scor adj 90, mount sys 89, nat permiss 88, stay 87, deni you 86, kmsg no 86, server exit
    86, to creat 85, apply 83, oom 83, lxd 80, be root 78, operat not 78, not permitt 77, permitt 76, sys read 75, caps
    operat 71, you must 71, open dev 70, creat kubelet 69, flag permiss 69, capabilit 66, fully support 66, not fully
    66, support snapd 66, system does 66, fully 65, snapd 65, deni 63, guest 61, cgroup doesn 60, docker run 60, error
    mount 60, manager open 60, mode unknown 60, proces result 60, result devic 60, tabl nat 60, target mode 60, drop 59,
    flag 58, devic cgroup 57, root 55, exit with 53, panic permiss 53, sysf 53, 443 rancher 52, operat 52, match target
    51, sys vm 51, doesn match 50, k3s server 50, kernel panic 50, open proc 50, target 50, at proc 49, minut 49, must
    be 49, you 49, cd 48, k0s controller 48, kubelet fail 48, lx 48, openvz 48, permiss deni 48, to apply 48, permiss
    47, proc to 47, run 443 47, devic 46, be ran 45, error rancher 45, flag when 45, privileg flag 45, ran with 45,
    rancher must 45, runn outsid 45, the privileg 45, when runn 45, error system 44, initializ iptabl 44, iptabl tabl
    44, read only 44, dur container 43, error dur 43, featur flag 43, hint 43, hint enabl 43, ignor the 43, in user 43,
    kubelet in 43, namespac featur 43, the error 43, to ignor 43, code 42, dur 42, kernel security 42, not mount 42,
    only file 42, panic 42, start container 42, controller 41, doesn 41, flag to 41, k3s 41, of kubernet 41, can
    initializ 40, fail operat 40, ignor 40, result 40, ago restart 39, entrypoint 39, entrypoint sh 39, err open 39,
    snapd apparmor 39, v2 entrypoint 39, cgroup config 38, config for 38, docker error 38, for proc 38, hook proces 38,
    kubernet 38, outsid 38, outsid of 38, proc hook 38, ran 38, restart second 38, singl 38, system 38, error prepar 37,
    lack 37, rootf at 37, sett cgroup 37, talo 37, use it 37, 443 36, container manager 36, read 36, to rootf 36, user
    ns 36, vm overcommit 36, watcher 36, mount overlay 35, ping 35, updat 35, enabl kubelet 34, must 34, proc proc 34,
    proxmox 34, to call 34, use 34, caus fail 33, container 33, iptabl v1 33, mode 33, run kubelet 33, security 33, nat
    32, overcommit memory 32, permitt unknown 32, proxmox lxc 32, featur 31, file system 31, k0s 31, proces unabl 31, to
    use 31, initializ 30, insufficient permission 30, iptabl fail 30, match 30, permission to 30, vps 30, component 29,
    execut command 29, init error 29, remount 29, scal 29, task oci 29, the node 29, this may 29, daemon linux 28, may
    28, only 28, to updat 28, execut 27, overcommit 27, rang 27, runtim spec 27, to run 27, exe operat 26, fail unabl
    26, prepar 26, rancher rancher 26, sh 26, deeper 25, deeper inspect 25, for deeper 25, go fail 25, inspect for 25,
    microk8 inspect 25, microk8 is 25, mount fail 25, mount tmp 25, runn use 25, sanity 25, second ago 25, squashf 25,
    use microk8 25, container init 24, gnu linux 24, inspect 24, rancher v2 24, self fd 24, admin 23, caus proces 23,
    devic open 23, kubernet install 23, proces go 23, smp 23, tabl 23, error execut 22, spec 22, calico node 21, gnu 21,
    vers build 21, build 20, calico 20, creat task 20, init open 20, insufficient 20, kernel 20, open 20, task for 20,
    us 20, blkio 19, container kube 19, coreo 19, gets 19, log 19, node never 19, on host 19, portal 19, proc mount 19,
    server the 19, start start 19, virtual 19, container fail 18, iptabl error 18, kind 18, second 18, smp thu 18, statu
    iptabl 18, v1 can 18, api vers -18, apparmor -18, bus connect -18, cgroupf -18, connect operat -18, container error
    -18, daemon cannot -18, deni oci -18, disabl -18, exec -18, get bus -18, k3s1 -18, key -18, mask gfp -18, mount
    propagat -18, mount rootf -18, namespac are -18, oci permiss -18, over -18, propagat -18, raspberry -18, raspberry
    pi -18, rootf component -18, to set -18, v1 k3s1 -18, vers is -18, apparmor deni -19, bin -19, bus -19, caus -19,
    cgroup kubepod -19, content -19, content proc -19, couldn -19, deni operat -19, etcd -19, every -19, file content
    -19, go -19, http -19, ipv6 conf -19, lib rancher -19, no such -19, openat2 -19, reopen -19, setrlimit -19, shar
    mount -19, statu -19, such -19, availabl -20, be set -20, crun -20, fals -20, in proc -20, is mount -20, max permiss
    -20, nofil -20, nofil operat -20, opt -20, pid comm -20, protocol -20, rlimit nofil -20, tabl filter -20, container
    runtim -21, control -21, driver -21, encounter -21, gfp -21, gfp mask -21, init permiss -21, invok -21, invok oom
    -21, ipv4 -21, kill -21, killer -21, killer gfp -21, mount point -21, net ipv6 -21, not enabl -21, not exist -21,
    oom killer -21, order oom -21, point -21, run as -21, runc init -21, set to -21, spac -21, timeout -21, v0 -21,
    capability -22, capability cap -22, cgo -22, cgo pthread -22, check -22, creat fail -22, daemon oci -22, fail err
    -22, fail invalid -22, hook exit -22, k3d -22, k3d v4 -22, limit -22, mask -22, open suse -22, pthread -22, pthread
    creat -22, rlimit type -22, sett rlimit -22, suse -22, system verificat -22, type operat -22, unknown capability
    -22, verificat -22, allow -23, conf -23, connect -23, ip unprivileg -23, ipv6 -23, need to -23, path -23, port start
    -23, proc ns -23, root privileg -23, sourc -23, start -23, unprivileg port -23, v1 -23, data -24, do you -24, enabl
    in -24, exist do -24, fatal -24, id -24, info -24, insmod -24, io -24, mkdir var -24, mount cgroup -24, nat tabl
    -24, relatim -24, rw -24, tabl does -24, to insmod -24, used -24, usr -24, filter -25, k3s exit -25, max user -25,
    noexec -25, such devic -25, v4 -25, error runn -26, memory -26, network -26, not found -26, order -26, pid -26,
    rancher k3s -26, exit code -27, size -27, debian -28, fil -28, pi -28, sys user -28, user max -28, clone3 -29, exist
    -29, found -29, mkdir -29, port -29, sysctl net -29, attr -30, child -30, k3s vers -30, self attr -30, tcp -30, vers
    v1 -30, comm -31, default -31, forward -31, servic -31, work -31, conntrack max -32, eperm -32, proces bpf -32, scop
    -33, unknown -33, child fork -34, clon -34, mount on -34, start the -34, the child -34, type -34, you need -34,
    cannot -35, kubepod -35, net bridg -35, sysctl -35, ipv4 ip -36, need -36, writ -36, get -37, runc -38, fail -39, nf
    -39, name -40, systemd -40, rlimit -42, bridg -43, ip -43, var lib -43, as root -44, etc -44, net netfilter -44,
    netfilter nf -44, os -44, vers -44, load -45, lib -46, profil -46, user -47, init -48, nf conntrack -52, argument
    -53, fs cgroup -53, invalid argument -53, var -53, dev pts -55, not support -55, pts -55, max -56, sys fs -56,
    conntrack -62, netfilter -66, fs -67, invalid -75, cgroup -88, sys net -92
  control-plane-option-invalid: >-
    * -107, admiss plugin 207, admiss 199, oidc 179, audit 161, audit policy 146, issuer 146, policy 115, authorizat
    109, etc kubernet 109, account issuer 101, be specifi 100, invalid authenticat 97, plugin 97, api group 95, error
    unknown 91, unknown api 91, authori 89, specifi 89, sz 89, account 86, servic account 86, sign key 81, mode 80, api
    77, authorizat mode 76, config unabl 76, rbca 76, column 73, line column 73, mask 73, kube apiserver 72, kubernet
    audit 72, server must 72, authenticat 66, zero 66, read file 65, allow 62, sign 62, too larg 62, bit 61, larg 61,
    var log 61, file open 59, initializ admiss 59, error open 58, log 58, unknown 56, basic 55, basic auth 55, enabl
    admiss 55, etcd server 55, kubernet 54, rang is 54, file 53, to read 53, token 53, open etc 52, pod security 52,
    valu 52, container exit 51, csv 51, the api 51, to initializ 51, control 50, rke2 v1 50, attempt 49, enc 49, servic
    49, the manifest 49, config 48, m1 48, reject the 48, must 47, setting 47, the kube 47, v1 the 46, only 45, auth 44,
    error 44, exit 44, group 44, key file 44, kube 44, on line 44, port 44, error on 43, exit with 43, ip rang 43,
    apiserver container 42, are requir 42, configurat from 42, edit 42, initializer 42, is too 42, plugin pod 42,
    together 42, usag of 42, yaml 42, egres 41, kubernet api 41, of node 41, and node 40, start controller 40, after
    upgrad 39, log file 39, security 39, admiss control 38, cluster ip 38, configurat 38, pars error 38, sinc 38, 6443
    was 37, clas 37, error fail 37, file and 37, selector 37, within second 37, config open 36, from etc 36, server 6443
    36, usag 36, yaml no 36, apiserver 35, cidr mask 35, enabl 35, error invalid 35, node cidr 35, not valid 35, and
    servic 34, configurat file 34, ensur 34, line 34, address 33, etc 33, external host 33, not accept 33, security
    policy 33, server cannot 33, this vers 33, also 32, an opt 32, default 32, error start 32, file fail 32, file that
    32, gadget 32, host must 32, its pod 32, load audit 32, not specifi 32, policy file 32, refus 32, reject 32, option
    31, specifi us 31, encrypt 30, host was 30, non 30, open 30, read plugin 30, report 30, var 30, begun 29, begun
    start 29, cannot read 29, dual 29, dual stack 29, has begun 29, id 29, pods kube 29, default true 28, down 28,
    invalid 28, opts code 28, pdt 28, pdt ago 28, sat 28, second 28, sinc sat 28, the apiserver 28, upgrad to 28, url
    28, within 28, ipv6 27, nam 27, provider configurat 27, read 27, servic has 27, should 27, should be 27, start up
    27, statu for 27, storag 27, system get 27, system pods 27, accept 26, kubernet bin 26, cach 25, must be 25, opts
    25, the host 25, to get 25, apiserver servic 24, file on 24, init admiss 24, pod 24, pod kube 24, too 24, rang 23,
    stack 23, apiserver exit 22, cent 22, cent os 22, cidr 22, command fail 22, initializ 22, ip addres 22, key 22,
    public 22, connect refus 21, determin 21, servic ip 21, sudo 21, 6443 connect 20, exclusiv 20, for pod 20, kube
    scheduler 20, kubernet master 20, less 20, mutually 20, scheduler 20, statu failur 20, file path 19, k8s io 19, load
    usr 19, rke2 19, upgrad 19, usr lib 19, fail err 18, host 18, host connect 18, key no 18, mask size 18, rke v1 18,
    schem http 18, webhook 18, add -18, after the -18, authority -18, bootstrap -18, cloud provider -18, expect -18, lib
    -18, localhost -18, manifest kube -18, network plugin -18, permiss -18, permiss deni -18, read only -18, unexpect
    -18, vers is -18, x509 -18, yaml line -18, apiserver key -19, bin -19, cloud -19, cluster cidr -19, fatal -19,
    kubelet servic -19, match -19, memory -19, net -19, not found -19, pki apiserver -19, servic fail -19, cannot -20,
    cgroup -20, cp1 -20, data -20, disabl plugin -20, err invalid -20, kubeconfig -20, kubernet pki -20, logtostderr
    -20, pki -20, the cluster -20, addres -21, be one -21, code -21, cri -21, detect -21, execut -21, format -21, get
    -21, init -21, manager -21, messag -21, resourc -21, support -21, acces -22, err -22, file err -22, rancher -22,
    registry -22, args -23, calico -23, daemon -23, go -23, http -23, imag -23, kind -23, kubelet conf -23, miss -23,
    not proces -23, proces manifest -23, proxy -23, root -23, than -23, 8080 was -24, due -24, due to -24, endpoint -24,
    invalid valu -24, pem -24, proces -24, server localhost -24, statu exec -24, the request -24, token is -24, invalid
    configurat -25, json no -25, lib kubelet -25, manifest file -25, runn -25, connect -26, container -26, invalid
    plugin -26, spec -26, ssl -26, stat -26, user -26, 8080 -27, credential -27, exist -27, localhost 8080 -27, no api
    -27, agent -28, api vers -28, find -28, kubelet config -28, the node -28, couldn -29, set -29, type -29, discovery
    -30, pleas -30, runtim -31, validat -31, var lib -31, docker -32, kubernet manifest -32, load -32, to load -32,
    containerd -33, deni -33, kubernet kubelet -33, cni -34, k3s -34, config yaml -36, request -36, usr bin -36, level
    -38, name -38, found -39, run -41, vers -41, ca -42, config file -42, creat -42, certificat -43, json -46, network
    -50, node -51, kubeadm -56, conf -57, kubelet -105
  cpu-count-too-low: >-
    * -108, cpus 193, cpu 117, cor 112, less 105, num cpu 93, num 89, vm 82, cpu count 72, availabl cpus 70, small 69,
    count 66, less than 66, mem 62, init 58, than 54, at least 53, least 53, stop 50, cloud init 49, init error 49, init
    kubeadm 49, availabl 47, of availabl 47, request cpu 47, minikub 45, number 45, number of 45, count is 44, init
    ignor 43, cloud 42, be availabl 41, but kubernet 41, cor docker 41, has less 41, least to 41, request 41, requir at
    41, than cpus 41, kubernet requir 39, preflight 39, kube proxy 38, insufficient cor 37, kubeadm 37, capacity 36,
    enough 36, have enough 36, kubelet node 36, preflight preflight 36, requir 35, than the 35, used 34, didn 32, didn
    have 32, node didn 32, kubeadm init 31, proxy 31, rke2 server 31, system kube 31, kube system 30, execut 28, is less
    28, rke2 27, for control 26, only one 26, phas preflight 26, rsrc insufficient 26, too low 26, kubeadm and 25, node
    worker 25, ask 24, ask for 24, configur 24, the number 24, cor request 23, cpus of 23, is greater 23, minikub start
    23, rsrc 23, the availabl 23, to rsrc 23, allow 22, few 22, node has 22, too few 22, two 22, execut phas 21, node
    21, kubelet 20, plan node 20, resourc 20, the node 20, error execut 19, insufficient 19, kube 19, phas 19, config no
    18, exit due 18, is availabl 18, validat kubelet 18, validator is 18, cidr -18, pod -19, addres -20, apiserver -20,
    default -20, devmapper -20, pool -20, all -21, run -21, nod -22, fail to -23, content -24, content proc -24, fail
    -24, file content -24, proc -24, proc sys -24, sys net -24, net -25, the minimum -25, cgroup -26, dry -26, dry run
    -26, run ignor -26, vers -26, exist -27, sys -27, error -28, system -28, availabl less -29, container -29, for
    kubernet -29, has availabl -29, memory docker -29, only has -29, requir for -29, minimum -31, error file -33, file
    -37, warn num -37, set -40, memory -44, mb -49, mb is -49, mem the -49, minimum mb -49, ram -49, ram mb -49, system
    ram -49, the system -49
  cpu-level-unsupported: >-
    * -97, microarchitectur 200, illegal instruct 179, armv6l 178, ill 177, instruct 176, sigill 166, statu ill 161,
    opcod 157, x86 149, illegal 148, processor 141, goarm 139, result core 135, sse4 133, dump 124, x86 v2 116, cpu 109,
    core dump 104, goamd64 101, core 93, isa 84, raspbian 84, than requir 83, talo 82, v2 82, zero 82, hardwar 80, it
    cannot 80, vfpv3 80, point 79, fatal glibc 78, glibc error 78, level 78, pi 78, float 71, graviton 69, model name
    66, run 59, is lower 58, code dump 57, armv6l gnu 55, rev 53, cpu does 52, error cpu 52, support x86 52, bas 51,
    model 50, program can 49, lower than 48, run on 48, only be 47, rebuilt 47, right after 47, search 46, raspberry pi
    45, right 45, after the 44, arm 44, driver exit 44, ip sp 44, sp 44, sp error 44, boot 43, digest 43, cor 42, csi
    node 42, envoy 42, fp 42, rocky 41, can only 40, dump statu 40, lower 40, away 39, csi 39, exit 39, kvm 39, ones 39,
    common 38, error in 38, runs on 38, exit code 37, last stat 37, proxmox 37, runs 37, stat terminat 37, straight 37,
    featur 36, cannot run 35, k3s servic 35, raspberry 35, be run 34, not sync 34, or higher 34, to kill 34, exit on 33,
    fatal 33, program 33, invalid 32, statu 32, grep 31, the kernel 31, amd64 30, binary 30, lib64 libc 30, support 30,
    glibc 29, gnu linux 29, code 28, de 28, fpu 28, kernel panic 28, last 28, msr 28, pse 28, sse 28, sse2 28, tsc 28,
    alpin 26, bin k3s 26, extension 26, gmt 26, lib64 26, result 26, sun 26, us 26, with result 26, loop 25, on ec2 25,
    or later 25, worker 25, amazon 24, amazon linux 24, error this 24, goroutin runn 24, k3s agent 24, pc 24, servic
    fail 24, this vers 24, usr bin 24, vers of 24, debug 23, imag 23, later 23, attempt to 22, crio servic 22, gnu 22,
    goroutin 22, runtim 22, 6443 token 21, attempt 21, auto 21, fail with 21, higher 21, linux node1 21, load 21, lock
    to 21, requir 21, stat 21, cryptographic 20, k8s install 20, the same 20, echo 19, install cni 19, int 19, only 19,
    system k3s 19, thread 19, bin calico 18, feb 18, feb gmt 18, server http 18, term receiv 18, availabl -18, cfs -18,
    cpu cfs -18, cpu cgroup -18, default -18, free -18, must -18, os -18, paus -18, rpi -18, back off -19, bit -19,
    crash loop -19, el8 -19, el8 x86 -19, get -19, logg -19, loop back -19, max -19, num -19, num cpu -19, pars -19,
    type -19, docker -20, exit with -20, io -20, pleas -20, root -20, shar -20, abort -21, armbian -21, container -21,
    executabl -21, kubernet -21, not terminat -21, policy -21, runc did -21, terminat successfully -21, back -22,
    control -22, off -22, miss -23, unknown -23, disabl -24, lib -24, successfully -24, valu -24, cluster -25, file -25,
    found -25, mem -25, server -25, vers is -25, el7 -26, el7 x86 -26, exec -26, rancher -26, time -26, writ -26, memory
    -27, use -27, etcd -28, fatal msg -28, level fatal -28, error -29, statu kill -29, vers -29, statu failur -31, code
    exit -33, containerd -33, failur -33, runc -34, kubelet -37, msg -39, start -40, fault -41, fault core -41,
    segmentat -41, segmentat fault -41, ubuntu -41, fail to -43, exit statu -46, fail -48, cgroup -55, result exit -76
  cri-plugin-disabled: >-
    * -120, disabl plugin 169, disabl 152, runtim v1alpha2 122, servic runtim 119, unknown servic 115, v1alpha2 111,
    plugin 94, containerd io 81, gett 79, code unimplement 75, unimplement 75, runtim 69, unknown 69, creat kubelet 67,
    grpc 67, grpc v1 67, v1alpha2 runtim 67, connect validat 66, packag 66, cri 61, rpc 60, rpc error 60, api for 59,
    validat cri 59, runtim api 57, v1alpha2 imag 56, gett statu 54, of runtim 54, statu of 54, start containerd 52, toml
    52, runtim rpc 51, restart 50, fail rpc 47, plugin cri 47, v1 cri 47, kubelet does 46, desc unknown 45, either 45,
    remot 45, v1 45, worker 45, containerd config 44, err rpc 44, list 44, statu 44, the kubelet 44, ubuntu containerd
    44, load plugin 43, not start 43, servic connect 43, start on 43, validat servic 43, endpoint 42, config toml 39, io
    39, containerd sock 38, cri v1 38, for endpoint 38, imag rpc 38, not ready 38, run containerd 38, some 38, servic
    37, level 36, sett up 35, to creat 35, containerd cri 34, kubeadm v1 34, sett 34, kubelet get 33, go statu 32, pull
    imag 32, unimplement desc 32, sinc the 31, sudo 31, imag 30, output remot 30, remot go 30, kubelet servic 29, msg
    gett 29, pull 29, becom 28, go 28, ignor 28, imag servic 28, main proces 28, reason 28, servic main 28, containerd
    from 27, download 27, etc containerd 27, get remot 27, remot runtim 27, runtim typ 27, statu from 27, typ 27, typ
    vers 27, endpoint run 26, for cri 26, vers fail 26, can use 25, cri plugin 25, docker and 25, for docker 25, found
    25, from runtim 25, kubeadm config 25, made 25, not found 25, offer 25, ready 25, runs 25, under 25, containerd
    container 24, from docker 24, level info 24, main 24, servic kubelet 24, the containerd 24, an updat 23, distributor
    23, exit statu 23, info 23, is disabl 23, kubelet the 23, kubernet node 23, msg 23, node agent 23, proces exit 23,
    the kubernet 23, then 23, validat 23, vers of 23, code exit 22, containerd vers 22, err 22, execut 22, sudo kubeadm
    22, updat 22, config file 21, configurat file 21, ignor preflight 21, plugin is 21, preflight error 21, x86 21,
    container 20, creat 20, creat the 20, fatal 20, fatal msg 20, level fatal 20, noth 20, chain 19, configurat 19, dnf
    19, fresh 19, imag fail 19, in chain 19, output level 19, provider in 19, provider no 19, rocky 19, start 19,
    systemctl enabl 19, valid provider 19, el7 18, el7 x86 18, k3s server 18, machin 18, no credential 18, no valid 18,
    only 18, ran 18, the node 18, yaml 18, executabl -18, ip -18, join cluster -18, kops -18, kops kubernet -18, listen
    -18, not yet -18, upgrad -18, vendor -18, vers v1 -18, join -19, too -19, var lib -19, yet -19, conf -20, connect no
    -20, dial unix -20, fail -20, file or -20, imag registry -20, network -20, no such -20, or directory -20, sock -20,
    sock connect -20, such -20, such file -20, the api -20, support -21, api is -22, connect cri -22, containerd requir
    -22, flag -22, implement -22, implement for -22, includ -22, load toml -22, not implement -22, not includ -22, warn
    -22, creat cri -23, cri servic -23, desc connect -23, error fail -23, exit -23, tls -23, unavailabl desc -23, crictl
    -24, crio crio -24, crio sock -24, directory -24, run crio -24, snapshotter -24, endpoint unix -25, init -25,
    startup rpc -25, wait -25, wait for -25, be set -26, cannot be -26, cat -26, cat etc -26, config path -26,
    containerd fail -26, imag api -26, is provid -26, path is -26, set when -26, socket -26, startup -26, thes -26, when
    config -26, add -27, cni -27, com -27, sock rpc -27, lts -28, provid -28, cri expect -29, error -29, kubernet v1
    -29, name nvidia -29, runtim name -29, unix -29, uri -29, vx -29, error invalid -30, invalid plugin -30, plugin
    config -30, set -30, unix var -30, expect -31, kubeadm init -31, true -31, io containerd -32, path -32, cannot -33,
    default runtim -33, dial -33, dockerd sock -33, nvidia -33, run cri -33, cri containerd -36, code unavailabl -37,
    registry -37, cgroup true -38, systemd cgroup -38, run kubelet -39, to run -39, default -41, unavailabl -42, name
    -43, cri dockerd -44, dockerd -44, output rpc -44, io v2 -46, var -47, systemd -49, containerd startup -51, cgroup
    -52, v2 -52, cri error -53, for containerd -53, crio vers -55, kubelet -55, run -58, kubernet -60, crio -61, invalid
    -62, code -80, runtim v1 -86
  cri-version-unsupported: >-
    * -121, api vers 149, minimum 140, unsupport docker 130, docker vers 124, vers 120, v1alpha2 117, api 111, runtim
    vers 109, client 105, vers is 103, newer 93, client is 91, api is 89, connect cri 89, implement for 89, check 88,
    containerd containerd 85, kubernet v1 83, runtim v1 81, is older 79, support api 79, than 78, docker api 77, of imag
    77, defin format 75, fail execut 75, format json 75, info format 75, json output 75, output flag 75, size of 75,
    below 74, imag exampl 74, older 74, new 73, older than 72, newer than 70, component 69, kubernet 69, not set 69, v1
    is 69, id 68, implement 68, not implement 68, exampl org 66, runtim 66, the detect 65, org 64, requir vers 64,
    containerd 63, containerd ds1 63, crio vers 63, ds1 63, execut docker 63, json 63, system verificat 63, unimplement
    desc 63, size 62, endpoint unix 60, error exit 59, verificat unsupport 59, error system 58, exampl 58, format 58,
    minimum support 58, verificat 58, containerd vers 57, docker 55, kubelet validat 55, found on 54, runtim api 52,
    docker info 50, too new 50, sock rpc 49, support 49, on host 48, detect 47, imag 47, runtim servic 47, crio 45,
    error is 45, output 45, flatcar 43, desc unknown 42, run kubelet 42, gmt 41, ii 41, join cluster 41, maximum 41,
    sinc sat 41, unsupport 41, arm64 v8 40, cri v1 40, io v2 40, the minimum 40, v8 40, linux arm64 39, os 39, sat 39,
    wk 39, code unimplement 38, in component 38, respawn 38, respawn in 38, servic runtim 38, statu component 38,
    unknown servic 38, component kubelet 37, k0s v1 37, ok 37, os imag 37, to run 37, unimplement 37, minimum requir 36,
    run 36, set 36, unix 36, bullsey 35, code sinc 35, debian gnu 35, paus 35, web is 35, zero 35, crio crio 34, crio
    sock 34, inspect 34, inspect imag 34, kops 34, kops kubernet 34, kubelet container 34, machin 34, none 34, run crio
    34, support only 34, to inspect 34, containerd io 33, is support 33, arm64 32, execut 32, is too 32, unix var 32, v1
    k0s 32, ce illegal 31, check docker 31, illegal 31, illegal zero 31, prefix 31, prefix vers 31, vers component 31,
    zero prefix 31, desc 30, docker fail 30, not yet 30, web 30, exit 29, flag provid 29, kubelet docker 29, not defin
    29, pars docker 29, provid but 29, yet 29, debian 28, exit statu 28, kubelet 28, linux 28, skipp 28, host 27, old
    minimum 27, servic connect 27, this error 27, to pars 27, validat servic 27, code 26, for endpoint 26, to check 26,
    unix run 26, deb11u4 25, defin 25, gnu 25, gnu linux 25, imag api 25, see docker 25, verificat fail 25, with docker
    25, bas on 24, bundl 24, client ca 24, config node 24, config runtim 24, creat container 24, creat devic 24, devic
    plugin 24, enabl true 24, in memory 24, join 24, manager object 24, manager with 24, memory stat 24, node config 24,
    none topology 24, not support 24, object 24, object bas 24, occurr 24, on node 24, plugin manager 24, policy name
    24, start controller 24, topology 24, topology manager 24, true 24, v1 cri 24, vers ce 24, cgroup name 23, client
    vers 23, kubelet rpc 23, preflight 23, remot 23, run cri 23, runtim cgroup 23, scop 23, but cgroup 22, cgroup per
    22, cgroup root 22, containerd github 22, default to 22, ds1 ds1 22, enabl but 22, k0s 22, manager verifi 22, name
    22, not specifi 22, per 22, per qos 22, preflight preflight 22, qos enabl 22, root was 22, specifi cgroup 22,
    specifi default 22, stor 22, user specifi 22, v1 imag 22, verifi 22, verifi user 22, bas 21, devic 21, preflight
    runn 21, qos 21, runn pre 21, sanity 21, ubuntu 21, user 21, creat kubelet 20, fail container 20, flight 20, flight
    check 20, is much 20, much 20, much newer 20, newer v1 20, now 20, pre flight 20, remot vers 20, stabl 20, to stabl
    20, v1 fall 20, vers v1 20, check fail 19, cri socket 19, crictl 19, exit exit 19, open 19, policy 19, docker
    systemd 18, dockerd error 18, info 18, is docker 18, not ready 18, os ubuntu 18, pre 18, preflight some 18, sock 18,
    some 18, some fatal 18, synchronizat container 18, systemd check 18, endpoint -18, kubelet exec -18, kubelet unabl
    -18, manifest -18, match -18, path -18, sandbox -18, v1alpha1 -18, var lib -18, at unix -19, btrf -19, container
    -19, driver btrf -19, graph -19, graph driver -19, level info -19, the packag -19, too low -19, used -19, v1
    containerd -19, warn -19, docker daemon -20, fatal -20, install -20, low -20, releas -20, request -20, run
    containerd -20, to get -20, vers not -20, cgroup -21, desc connect -21, dial -21, docker containerd -21, get -21,
    init us -21, is lower -21, kubeadm v1 -21, kubelet the -21, kubernet node -21, lib -21, node agent -21, the kubernet
    -21, unavailabl desc -21, us kubernet -21, dockershim -22, el7 -22, gett statu -22, http -22, main -22, main proces
    -22, of runtim -22, servic main -22, statu of -22, with result -22, age -23, age vers -23, args container -23,
    kubeadm args -23, kubelet kubeadm -23, pull -23, rol age -23, servic containerd -23, shim -23, vers rpc -23, args
    -24, container runtim -24, control -24, dial unix -24, exec -24, k8s io -24, kubelet v1 -24, usr -24, authenticat
    -25, code exit -25, config toml -25, connect to -25, containerd servic -25, directory -25, load plugin -25, node
    -25, packag -25, containerd container -26, for kubernet -26, miss -26, servic -26, start kubelet -26, the specifi
    -26, v1 the -26, api server -27, etcd vers -27, couldn -28, error -28, kubelet vers -28, not found -28, v3 -28, runn
    output -29, unsupport cri -29, vers build -29, certificat -31, error cri -31, go -31, local -31, runtim containerd
    -31, servic fail -31, toml -31, cannot -32, cri container -32, kubelet unsupport -32, plugin io -32, v1alpha2 runtim
    -32, agent -33, connect -33, docker sock -33, lower -33, lower than -33, runtim endpoint -33, start containerd -33,
    the docker -33, etcd -34, gett -34, not runn -34, task -34, k8s -35, code unavailabl -37, init -37, run docker -37,
    build -38, unavailabl -38, us -39, load -40, config -42, driver -42, el7 x86 -42, invalid -42, determin runtim -43,
    kernel vers -44, configurat -45, start -45, than the -46, determin -48, runtim v1alpha2 -48, to determin -48, file
    -49, unabl -49, unabl to -49, kernel -57, plugin cri -57, connect validat -58, x86 -59, api for -63, disabl -63,
    validat cri -63, disabl plugin -69, kubeadm -84, plugin -87
  csr-not-approved: >-
    * -111, csr 248, pend 176, sign 157, sign request 107, tls internal 107, request 99, still 98, internal error 96,
    serv certificat 92, certificat availabl 86, internal 78, certificat request 77, sign tim 77, condit 76, serv 76,
    http 10250 75, rotat 70, backoff 69, request was 69, error tls 68, remot error 68, availabl for 67, remot 66, approv
    64, 10250 62, certificat 59, not sign 59, the kubelet 58, reach 56, the condit 54, bootstrap 53, bootstrap q1w2e3
    53, is deni 53, q1w2e3 52, availabl 51, request is 51, system 51, this node 51, go 50, system bootstrap 49, cert 48,
    talo 48, tls 46, deni 45, kubelet 45, logs kube 42, reason 41, limit 40, deny 39, key and 39, out wait 39, install
    the 37, kubectl 37, apiserver client 36, issu 36, node is 36, system web 36, wait 36, appear 35, io kube 35, no
    resourc 35, resourc found 35, web 35, binary 34, valid 34, with api 34, 10250 container 33, container logs 33, error
    from 33, kubernet io 33, server get 33, client kubelet 32, no valid 32, runtim 32, never 31, logs 30, unabl 30,
    unabl to 30, hyperkub 29, kubelet system 29, okd 29, openshift 29, pods timeout 29, server node 29, v1 runtim 29, w2
    29, is still 28, operator 28, requestor 28, serviceaccount 28, watch v1 28, handshak error 27, error refresh 26,
    http tls 26, k8s kubelet 26, kubelet static 26, necessary 26, new initial 26, pod controller 26, pod statu 26,
    refresh 26, refresh pod 26, static pod 26, anonymou 25, anonymou cannot 25, certificat go 25, controller k8s 25,
    credential 25, error error 25, error fetch 25, fetch pod 25, install 25, resourc nod 25, static 25, statu error 25,
    system anonymou 25, vendor k8s 25, clas fail 24, fail component 24, io 24, node 24, vendor 24, controller error 23,
    controller fail 23, name 23, talo controller 23, to retriev 23, fetch 22, from server 22, kube 22, machin 22, runtim
    controller 22, to watch 22, asks 21, err unauthoriz 21, http 21, request for 21, tim 21, tim out 21, and certificat
    20, api client 20, certificat and 20, certificat for 20, component controller 20, controller runtim 20, creat api
    20, detect server 20, establish 20, establish connect 20, found 20, generat 20, here 20, join 20, obtain 20, pods
    20, initial 19, kubelet bootstrap 19, system kube 19, the ca 19, wait for 19, allow 18, client to 18, component 18,
    container 18, creat new 18, for serv 18, go no 18, join hang 18, new one 18, only if 18, or creat 18, runtim clas
    18, the node 18, uniqu 18, bad certificat -18, io is -18, k3s -18, tls bad -18, befor -19, creat resourc -19, is
    valid -19, master -19, resourc certificatesigningrequest -19, rol -19, creat -20, kubelet cannot -20, read -20, run
    kubelet -20, token -20, bootstrap cannot -21, certificatesigningrequest -21, certificatesigningrequest certificat
    -21, connect -21, group -21, host -21, vers -21, ready -22, apiserver -23, etcd -23, exampl -23, ip -23, to run -24,
    expir certificat -26, new node -26, show -26, the new -26, tls expir -26, start -27, not found -29, run -30, server
    -30, system coredn -33, x509 certificat -33, bad -35, coredn -35, x509 -35, sign by -40, fail -41, cannot -42, fail
    to -42, cannot creat -43, creat certificat -44, expir -47, error -56
  dangling-symlink: >-
    * -106, symbolic 160, not dir 148, file exist 132, symlink 122, dangl 120, broken 119, eval 110, mkdir 107, cni
    already 93, exist 93, exist and 91, link 86, mkdir var 86, path to 85, dir 80, get the 79, opt cni 76, level 75,
    full 74, sym 74, data 67, link to 67, extract data 64, extract 61, pods file 61, cni 58, log pods 57, root 57,
    symbolic link 53, to get 53, opt 52, broken symbolic 50, to data 50, get 46, var log 43, creat temp 41, creat 40,
    creat etcd 39, etcd fail 39, locat 39, var 39, data no 38, directory mkdir 38, lib docker 38, root directory 37,
    after reboot 36, err 36, err error 36, bootstrap node 35, directory 35, node cri 35, okd 35, okd scos 35, scos 35,
    instanc 34, not start 34, path 34, reboot 34, volum 34, internal 32, logs root 32, modul 32, pod logs 32, already
    exist 31, containerd file 31, crash loop 31, kubelet no 31, loop 31, temp 31, docker fail 30, docker no 30, for var
    30, or directory 30, creat pod 29, srv 29, bin var 28, crash 28, data bin 28, log 28, logs 28, lstat 28, root var
    28, lib rancher 27, cd 26, file or 26, path for 26, stor 26, ephemeral 25, jan 25, jan var 25, pods no 25, root jan
    25, to initializ 25, lib etcd 24, container spec 23, data docker 23, generat container 23, generat spec 23, rancher
    k3s 23, spec fail 23, cri 22, directory var 22, generat 22, spec 22, to generat 22, applicat 21, applicat container
    21, docker applicat 21, not directory 21, pods 21, start docker 21, err fail 20, error creat 20, initializ 20,
    servic kubelet 20, after 19, creat it 19, disk and 19, enter 19, gone 19, gone or 19, is gone 19, mount program 19,
    move 19, often 19, program can 19, root root 19, should be 19, stand 19, then 19, to another 19, was replac 19, wher
    19, bash 18, bin mkdir 18, container engin 18, data to 18, kubelet the 18, kubernet node 18, node agent 18, not
    mount 18, the directory 18, the kubernet 18, unabl 18, unabl to 18, var lib 18, add -18, cluster -18, stat var -18,
    too -18, containerd mkdir -19, creat overlay -19, host -19, invalid -19, kubelet pods -19, not found -19, overlay
    mount -19, overlay2 merg -19, servic -19, dev -20, docker overlay2 -20, found -20, merg -20, name -20, plugin -20,
    daemon mkdir -21, docker tmp -21, mount to -21, open var -21, run docker -21, to var -21, var run -21, data root
    -22, dir var -22, read -22, snap -22, cgroup -23, data dir -23, container -25, not exist -25, vers -25, veth -25,
    bridg -26, containerd -26, overlay2 -26, snapshot -26, tmp -26, imag -27, server -27, exec -29, overlay -29, v1 -30,
    bin -32, start daemon -33, error -36, run -37, daemon -38, deni -39, devic -39, permiss deni -39, permiss -42, rout
    -42, fail -43, open -43, kubelet mkdir -46, lib kubelet -52, kubelet -57
  datastore-unreachable: >-
    * -98, postgr 231, pq 213, datastor 196, mysql 173, sqlstat 170, mariadb 133, kine 130, tcp 2379 128, for user 122,
    connection 111, ping connect 110, 2379 connect 106, 5432 106, to ping 102, error context 97, ssl 90, databas 89,
    connect 88, latest 87, ping 85, datastor endpoint 80, key was 80, role 79, password 78, redact 77, storag endpoint
    77, 3306 75, lan 72, tcp 3306 72, endpoint 70, gave 70, pq ssl 70, ssl is 70, deni for 69, pq password 68, bad 66,
    enabl on 66, rang on 66, whil rang 66, the server 65, connect dial 63, tcp 63, to list 62, 2379 vers 61, error
    external 61, chang 60, gadget 60, many 58, fatal 57, storag 56, vers get 55, 3306 connect 54, external etcd 54, kine
    dial 54, dial tcp 53, user 53, 2379 52, driver 52, k3s servic 52, etcd vers 51, nil err 51, acces deni 50, context
    deadlin 50, k3s k3s 50, k3s is 48, server k3s 48, vers dial 48, not enabl 47, block 45, both 45, creat leas 45,
    error whil 45, factory 45, factory context 45, nil 45, specifi 45, storag factory 45, kine pq 44, leas error 44,
    long 44, too long 44, user k3s 44, acces 43, endpoint postgr 43, go error 43, http 2379 42, too 42, context 41,
    redact tcp 41, error creat 40, password authenticat 39, rang 37, key 36, connect connect 35, backend 34, not permitt
    34, permitt 34, fail for 33, deadlin exceed 31, 2379 nil 30, deni 30, leas 30, msg start 30, prepar 30, prepar
    server 30, to http 30, deadlin 29, flush 29, nil nil 29, noth 29, the unit 29, then 29, too many 29, becaus of 28,
    remain 28, reserv for 28, becaus 27, info msg 27, infra 27, level info 27, manager with 27, reserv 27, with previou
    27, authenticat fail 26, log 26, start controller 26, conn 25, down or 25, etcd local 25, minut 25, previou 25,
    refus the 25, start without 25, the addres 25, authenticat 24, component kine 24, creat subnet 24, in component 24,
    io sh 24, is wrong 24, list 24, respawn 24, respawn in 24, server cannot 24, setting 24, subnet manager 24, without
    its 24, couldn fetch 23, db1 23, fetch network 23, io v1beta1 23, kubespray 23, node k8s 23, or etcd 23, password or
    23, v1 to 23, conn conn 22, conn max 22, connect pool 22, databas connect 22, either 22, from v1 22, idle conn 22,
    lifetim 22, max idle 22, max lifetim 22, max open 22, open conn 22, pool max 22, srv1 22, upgrad from 22, 2379 http
    21, component 21, connect refus 21, fetch 21, idle 21, is down 21, login 21, master v1 21, network config 21, runs
    on 21, ssl ca 21, superuser 21, thre 21, be reach 20, ca pem 20, cd 20, cmd 20, creat storag 20, enabl 20, host is
    20, misconfigur error 20, non 20, part 20, ready master 20, server creat 20, the datastor 20, to v1 20, v1beta1 20,
    cannot be 19, cannot start 19, dial 19, etc ssl 19, external 19, 4001 18, etcd ssl 18, kubernet fail 18, reach 18,
    servic activ 18, start sinc 18, tcp 4001 18, upgrad 18, zv 18, 8080 connect -18, after -18, instanc -18, kine sock
    -18, logg -18, logg driver -18, mapp -18, match -18, nospac -18, only -18, registry -18, remot -18, systemd -18,
    tabl -18, test -18, worker -18, addr -19, desc -19, err -19, exec -19, is full -19, limit -19, must -19, node
    password -19, operat not -19, resourc -19, set -19, tcp 443 -19, try -19, valu -19, aliyunc -20, aliyunc com -20,
    disk is -20, endpoint http -20, find -20, k3d -20, k3d vers -20, messag -20, statu -20, stor -20, to creat -20,
    unhealthy -20, v5 -20, validat -20, vers v5 -20, 443 -21, full -21, index -21, init -21, initializ -21, namespac
    -21, sudo -21, type -21, v1 -21, addres -22, colon -22, defin -22, error dial -22, expect -22, http -22, kubelet
    -22, not defin -22, proxy -22, support -22, tim -22, tim out -22, to 2379 -22, writ -22, add -23, amd64 -23, backend
    is -23, http localhost -23, kubeadm -23, peer -23, rancher -23, receiv -23, rm -23, stat -23, unix -23, xxx -23,
    agent -24, call -24, fail -24, lib -24, rpc -24, tcp 8080 -24, var lib -24, container -25, get -25, ip -25, member
    -25, one -25, tcp 2380 -25, tcp 6443 -25, cgroup -26, kube -26, storag backend -26, token -26, core -27, data -27,
    flag -27, network -27, node -27, system -27, 2380 -28, 6443 connect -28, com -28, localhost -28, read -28, respons
    -28, spac -28, time -28, to get -28, took too -28, attempt -29, default -29, lock -29, daemon -30, databas disk -30,
    disk imag -30, imag is -30, is malform -30, kernel -30, name -30, operat -30, took -30, var -30, storag driver -31,
    invalid -32, pull -32, runtim -32, connect to -33, runn -34, to connect -34, docker -35, check -37, 6443 -38,
    request -38, sock -38, certificat -40, api -41, cluster -41, found -41, file is -42, imag -43, unabl -43, unabl to
    -43, unknown -46, malform -47, 2379 err -49, file -58, disk -62
  directory-permissions: >-
    * -110, permission 235, ownership 156, acces 140, permiss 139, writeabl 133, owner 131, open 130, rw 125, own 109,
    permiss deni 107, drwxr 106, readabl 93, writabl 84, wrong 84, to acces 83, insecur 82, newgrp 82, directory 79,
    acces data 76, bad 72, to open 70, data directory 69, drwxr xr 68, xr 68, file permiss 67, permission to 67, cannot
    acces 64, open var 63, calico node 62, connect permiss 62, deni 62, to provider 62, root root 61, node fail 60, lib
    calico 59, chmod 56, root 56, harden 55, try 55, writ var 55, chown 52, docker sock 52, error cannot 51,
    insufficient permission 51, run docker 51, exit due 50, open etc 50, may 49, node 48, to writ 48, pod fail 47, rke2
    server 47, rw root 47, sudo 47, desir 46, open opt 46, aks 45, component 45, dial unix 45, every pod 45, found no
    45, micro k8s 45, node every 45, daemon socket 44, deni whil 44, in init 44, install cni 44, sock connect 44, socket
    at 44, sync 44, calico nodenam 43, cni 43, imag with 43, nodenam 43, sock 43, whil try 43, yaml permiss 43, back 42,
    init error 42, to creat 42, to host 42, admiss 41, calico v3 41, in etc 41, install 41, kubelet operat 41, operat
    not 41, sock the 41, socket 41, too 41, data dir 40, fresh 40, open databas 40, to start 40, try to 40, insufficient
    39, k3s yaml 39, unix run 39, due 38, due to 38, micro 38, directory mkdir 37, every 37, manifest 37, must be 37,
    profil 37, databas path 36, etcd permiss 36, provider 36, run containerd 36, your 36, container with 35, data 35,
    etcd error 35, management 35, must 35, rancher container 35, volum 35, without 35, chang 34, dial 34, nfs 34, srv
    34, etcd 33, export 33, mnt 33, root usr 33, rootles 33, creat directory 32, discovery fail 32, exist 32, gid 32,
    home user 32, lack 32, oct 32, restor 32, root may 32, acces the 31, backup 31, be still 31, discovery 31, error
    unabl 31, etcd data 31, execut usr 31, exit 31, nobody 31, nogroup 31, rancher k3s 31, server certificat 31, servic
    might 31, servic on 31, start up 31, still start 31, the servic 31, writ 31, apiserver 30, at unix 30, etc rancher
    30, fix 30, in your 30, juju 30, k3s config 30, mk1 30, on exist 30, ran 30, remapp 30, subdirectory 30, bin kubelet
    29, directori 29, drwx 29, drwx root 29, fatal 29, might be 29, opt kubernet 29, restrict 29, rke2 with 29, server
    after 29, servic 29, writ kubeconfig 29, v3 28, var run 28, acces to 27, cni fail 27, copi 27, db 27, kubelet
    permiss 27, lock 27, loopback fail 27, of var 27, path 27, rootles exit 27, server rootles 27, type loopback 27,
    fail error 26, got 26, key pem 26, the user 26, uid 26, with sudo 26, you can 26, add the 25, apr 25, calico 25, cli
    25, containerd servic 25, creat cluster 25, either 25, error open 25, for cluster 25, imag 25, k3d vers 25, local
    bin 25, microk8 25, mountpoint 25, mountpoint for 25, not permitt 25, opts 25, pod 25, root apr 25, runtim fail 25,
    servic fail 25, start etcd 25, start new 25, sudo or 25, used for 25, usr local 25, v5 25, var 25, vers v5 25, volum
    var 25, bin loopback 24, child 24, container for 24, etc 24, fail to 24, home 24, loopback permiss 24, mak 24,
    member snap 24, mount var 24, path opt 24, to setup 24, tool 24, unix 24, user root 24, local 23, permitt 23, prepar
    data 23, snap db 23, sock dial 23, test 23, audit 22, cluster creat 22, cluster reset 22, dir 22, directory var 22,
    for volum 22, informat 22, kubeconfig 22, lib cni 22, might 22, node k3d 22, roll 22, roll back 22, setup 22, to
    execut 22, uid gid 22, again with 21, creat new 21, creat pod 21, docker fail 21, for coredn 21, group 21, kubernet
    ssl 21, restor from 21, root var 21, run netn 21, still 21, the docker 21, can retriev 20, creat container 20, creat
    network 20, k3d 20, loopback 20, namespac for 20, network namespac 20, pod coredn 20, self exe 20, setup netn 20,
    client is 19, containerd runc 19, docker info 19, environment 19, etcd or 19, etcd1 19, exe 19, fork 19, fork exec
    19, graphroot 19, helm 19, helm install 19, imag and 19, install traefik 19, netn 19, not run 19, of file 19, or
    user 19, pod helm 19, recursiv 19, retriev docker 19, runc v2 19, to connect 19, traefik 19, connect 18, containerd
    containerd 18, dir opt 18, docker daemon 18, execut 18, insid 18, make 18, reset 18, already -18, be remov -18,
    command fail -18, creat -18, disabl -18, err open -18, fail err -18, guest -18, id -18, level -18, need -18, network
    for -18, noexec relatim -18, not runn -18, open proc -18, proc sys -18, root data -18, sep -18, unconfin -18,
    unconfin object -18, after -19, attr -19, be root -19, can initializ -19, cert -19, deni you -19, fals -19, flannel
    -19, initializ iptabl -19, iptabl tabl -19, kubelet crt -19, lib kubelet -19, linux -19, many -19, many open -19,
    mount with -19, nat -19, nat permiss -19, not exist -19, relatim -19, self attr -19, tabl nat -19, tcp -19, too many
    -19, wait -19, you must -19, agent -20, cp2 -20, driver -20, etcd cp2 -20, k8s etcd -20, memory -20, oci -20, only
    file -20, remov -20, set -20, start containerd -20, unauthoriz -20, vers -20, worker -20, bridg -21, comm -21,
    connect get -21, dur connect -21, http sock -21, inactiv -21, info error -21, key -21, max -21, nf -21, nodev noexec
    -21, rsrc -21, sock v1 -21, the node -21, to rsrc -21, usr bin -21, v1 info -21, ca -22, docker not -22, init
    permiss -22, listener -22, ready -22, run kubelet -22, to signal -22, addr -23, conntrack -23, crt -23, dur -23,
    error dur -23, error fail -23, exec -23, fail with -23, invalid -23, not directory -23, request -23, cannot open
    -24, default -24, executabl -24, kernel -24, nov -24, only -24, relro -24, root nov -24, sock is -24, writ proc -24,
    be run -25, configurat -25, cri -25, enforc -25, file or -25, is directory -25, kubelet fail -25, lib docker -25,
    mov to -25, none -25, selinux -25, type -25, activat -26, api -26, bin -26, initializ -26, iptabl -26, jun -26, lib
    containerd -26, mount -26, root jun -26, signal -26, signal init -26, xr root -26, can creat -27, dockerd -27, enabl
    -27, nodev -27, not found -27, object unlabel -27, open fil -27, system object -27, unlabel -27, unlabel s0 -27,
    etcdmain cannot -28, file system -28, port -28, tabl -28, file -29, fil -30, get http -30, mov -30, open dev -30,
    pods -30, debian -31, deni for -31, ext4 -31, go -31, pki -31, protect -31, pull -31, disk -32, root privileg -32,
    cent -33, cent os -33, command -33, finish -33, same -33, the same -33, init -34, ip -34, lib rancher -34, cgroup
    -35, container -35, fail permiss -35, proces -35, name -36, proc -36, bin k3s -37, err -37, net -37, such -37,
    privileg -38, error -39, k3s server -39, rwxr -39, rwxr xr -39, setenforc -39, fail -41, kubernet -41, read only
    -41, acces deni -42, apparmor -42, kubeadm -42, kubelet -42, http -43, or directory -43, such file -43, s0 -45, sys
    -45, get -46, object -46, runn -46, os -47, no such -50, dev -51, read -52, system -53, noexec -56, v1 -65
  disk-full: >-
    * -112, spac 280, disk 254, storag 180, enospc 143, ephemeral storag 142, ephemeral 133, evict 126, disk is 116,
    pods 112, full 101, rsrc 98, to rsrc 98, free 93, disk pressur 92, is full 92, io disk 86, of disk 86, podman 84,
    evict manager 81, not enough 79, free spac 78, writ 78, used 77, databas or 76, disk spac 76, kubelet pods 72, which
    72, data 71, imag 70, enough 66, threshold 66, extract 65, to evict 64, lib containerd 63, node out 63, to var 63,
    error writ 62, statu 62, writ var 62, var 60, room 59, usag 58, avail 57, node wk2 57, used avail 57, wk2 57, now
    node 56, exit due 54, met 53, activ to 51, are activ 51, been met 51, met but 51, mkdir var 51, no pods 51,
    threshold have 51, writ to 51, imagef 50, manager 50, no spac 50, pods are 50, to delet 50, block which 49,
    devmapper thin 49, free data 49, has free 49, pool has 49, requir free 49, than minimum 49, which is 49, docker
    storag 48, containerd tmpmount 47, ctr fail 47, devmapper 47, minimum requir 47, sha256 fail 47, tmpmount 47, kube
    system 46, byt 45, error unknown 45, pod kube 45, schedul 45, statu is 45, wal 45, creat new 44, is less 43, node
    kubernet 43, taint node 43, ctr 42, data block 42, mkdir 42, mount on 42, amount 41, amount of 41, collect requir
    41, deployment 41, entri 41, io 41, k3s data 41, minimum 41, of imag 41, on dev 41, pressur fals 41, requir amount
    41, thin 41, thin pool 41, to garbag 41, requir 40, garbag 39, garbag collect 39, gb 39, reclaim ephemeral 39, tmpf
    run 39, to reclaim 39, collect 38, dev mapper 38, error no 38, kube 38, mapper 38, mb 38, stopp 38, taint 38, for
    k3s 37, no schedul 37, save 37, to save 37, lib cni 36, metadata 36, of capacity 36, pend 36, pi 36, raft 36,
    resourc ephemeral 36, run 36, start lightweight 36, cni 35, containerd v1 35, docker is 35, extract data 35, for
    kubelet 35, kubernet prepar 35, lightweight 35, lightweight kubernet 35, pressur 35, rhel 35, tmpf 35, byt but 34,
    delet 34, err mkdir 34, is over 34, job for 34, kubernet io 34, normal 34, over the 34, quickly 34, repeat 34,
    repeat too 34, request repeat 34, servic start 34, start request 34, too quickly 34, bin kube 33, but fre 33,
    committ 33, creat pod 33, errno 33, error devic 33, fre byt 33, imag error 33, imag want 33, is now 33, refer 33,
    start kubernet 33, total 33, want 33, want to 33, finish 32, now 32, error process 31, mount 31, pass 31, prepar
    server 31, bin k3s 30, containerd mkdir 30, high threshold 30, pod 30, pod sandbox 30, admit 29, age 29, check
    initial 29, condition 29, evict threshold 29, initial timeout 29, of pass 29, patch 29, request 29, timeout of 29,
    activ 28, block 28, fre 28, list 28, manager attempt 28, rsrc docker 28, snapshot no 28, bash fork 27, due 27, due
    to 27, file not 27, job 27, process 27, retry resourc 27, tmp 27, uid 27, warn fail 27, cgo 26, cgo pthread 26, com
    26, docker driver 26, docker servic 26, fail resourc 26, free byt 26, mountpoint 26, node1 k3s 26, pthread creat 26,
    reason 26, runtim cgo 26, setup network 26, stopp lightweight 26, to free 26, capabiliti 25, fork retry 25, gmt 25,
    initial 25, logs 25, prepar 25, rancher 25, synchronizat pleg 25, us 25, var lib 25, alt 24, attempt to 24, avail
    use 24, evict the 24, filesystem size 24, hard 24, kubelet fail 24, left on 24, linux releas 24, low on 24, on devic
    24, on resourc 24, reclaim 24, sandbox fail 24, the node 24, to mount 24, to updat 24, use 24, was low 24, wed 24,
    attempt 23, btrf 23, com up 23, end at 23, etcd kube 23, filesystem is 23, high 23, kubelet log 23, less than 23,
    prob 23, provision 23, statu for 23, to setup 23, age from 22, begun 22, begun start 22, box kubelet 22, end 22, etc
    cni 22, free disk 22, from messag 22, has begun 22, kubelet 22, larger 22, last heartbeat 22, last transit 22,
    leaderelect 22, leaderelect lost 22, less 22, lost 22, lost for 22, node was 22, pod is 22, portal 22, pthread 22,
    quantity 22, reason age 22, request is 22, result 22, servic has 22, spac fail 22, start up 22, statu last 22, time
    last 22, time reason 22, transit 22, transit time 22, type statu 22, vers v0 22, admin 21, arch 21, begin 21, begin
    at 21, command fail 21, container calico 21, dev sda5 21, fail err 21, heartbeat 21, heartbeat time 21, is empty 21,
    jan 21, logs begin 21, os ubuntu 21, over stopp 21, pod etcd 21, retry 21, sda5 21, stopp container 21, are availabl
    20, availabl node 20, capacity 20, containerd container 20, filesystem 20, firmwar 20, input 20, input output 20,
    may caus 20, nearly 20, nod are 20, os 20, over start 20, rke 20, schedul nod 20, stabl 20, stop 20, tar 20, tue 20,
    use mount 20, v0 20, 10248 connect 19, calico node 19, kubernet 19, minikub 19, os linux 19, output error 19, reason
    messag 19, servic fail 19, setup 19, statu failur 19, tcp 10248 19, to allocat 19, to fail 19, alpha 18, annotation
    18, calico kube 18, containerd snapshotter 18, coreo com 18, dirs 18, k3s no 18, kairo 18, lib 18, nginx 18, oct 18,
    over 18, overlayf snapshot 18, releas 18, snapshotter v1 18, standard 18, system calico 18, tarball 18, thu oct 18,
    v1 overlayf 18, air -18, air gapp -18, authenticat -18, clon -18, containerd mount1 -18, crictl -18, err fail -18,
    expect -18, fork exec -18, gapp -18, low threshold -18, many -18, mount1 -18, off -18, other -18, proc self -18,
    program -18, self -18, self exe -18, stay -18, to run -18, to writ -18, too many -18, try -18, wait -18, wait for
    -18, after -19, crun -19, endpoint -19, error crun -19, exe -19, get -19, internal -19, k3s agent -19, kernel -19,
    keyr -19, open var -19, proc -19, sinc -19, systemd -19, x86 -19, addres -20, configurat -20, free availabl -20,
    insecur -20, last seen -20, pids -20, raft start -20, ready -20, sql -20, task -20, the filesystem -20, true -20,
    5000 -21, agent containerd -21, alarm -21, cor -21, cpus -21, driver -21, invalid argument -21, io memory -21, no
    such -21, pull -21, rais -21, under -21, watcher -21, allocatabl -22, amd64 -22, argument -22, container creat -22,
    daemon -22, docker no -22, instanc -22, join -22, node allocatabl -22, threshold signal -22, xfs -22, configur -23,
    dev -23, exceed -23, limit -23, network namespac -23, rang is -23, restart -23, such -23, to unshar -23, cpu -24,
    dir -24, etcd databas -24, latency -24, record -24, refus -24, seen -24, build -25, build kine -25, databas spac
    -25, endpoint build -25, exhaust -25, max -25, mvcc -25, mvcc databas -25, rsrc insufficient -25, desktop -26,
    docker desktop -26, host -26, inotify -26, nodef -26, one -26, operat not -26, to start -26, udev -26, udev dev -26,
    bootstrap -27, every -27, for node -27, network -27, support -27, than the -27, user -27, exist -28, filesystem inod
    -28, ifre -28, ifre iuse -28, inod ius -28, insufficient -28, ius -28, ius ifre -28, iuse -28, iuse mount -28, kine
    -28, operat -28, runtim -28, slow disk -28, vine -28, agent -29, ext4 -29, file exist -29, pid -29, remov -29, rke2
    -29, creat -30, found -30, plugin -30, shar -30, touch -30, file -31, code -32, conf -32, error etcdserver -32,
    etcdserver no -32, only -32, storag driver -32, down -33, watch -33, databas disk -34, disk imag -34, imag is -34,
    is malform -34, unshar -34, vers -34, invalid -35, k8s -35, malform -35, open -36, event -37, fail to -37, id -37,
    namespac -37, permiss -37, permiss deni -37, add -38, deni -38, node has -38, though -38, ip -39, cluster -40,
    proces -41, signal -42, etcd -43, cgroup -45, exec -45, fs -47, cannot -49, default -49, etcdserver -49, lib docker
    -49, has disk -50, databas -52, slow -53, directory -56, memory -73, inod -129
  dns-misconfigured: >-
    * -99, nameserver 317, resolv 280, lookup 182, read udp 164, resolv host 160, udp 151, resolv conf 150, resolut 133,
    plugin loop 121, tcp lookup 120, for localhost 111, lookup registry 109, misbehav 109, server misbehav 109, nxdomain
    108, servfail 108, io on 96, read 91, plugin 90, or file 89, hinfo 87, localhost 85, conf no 84, found for 84,
    loopback 84, addres or 83, detect 81, loop 81, error no 79, such host 79, system kube 78, detect for 76, for zone
    76, loop loop 76, zone 76, ips 75, io 73, an ip 71, or servic 71, servic not 71, systemd resolv 71, io try 69, name
    or 67, forward no 66, nameserver found 66, no nameserver 66, plugin forward 66, resolv resolv 66, harden 65,
    accessibl could 63, conf 61, open run 61, ubuntu 61, accessibl 59, not accessibl 59, http rancher 58, error http 57,
    k3s1 57, run systemd 57, v1 k3s1 57, add server 56, agent load 56, agent v1 55, name 54, dial tcp 53, reach 53,
    server to 53, sinc the 52, no server 51, sandbox 51, server could 51, system etcd 51, balancer 50, gets 50, load
    balancer 50, local 6443 50, not known 50, pod gets 50, read connect 50, tim out 50, default svc 49, ip addres 48,
    known 48, not resolv 48, default 47, dial 47, try again 47, again 46, be reach 46, concurrent 46, fail err 46, fail
    fail 46, sandbox open 46, tim 46, hinfo in 45, loop detect 45, loop seen 45, seen hinfo 45, than twic 45, twic 45,
    twic loop 45, after millisecond 44, dns 44, host 44, in crash 44, manifest dial 44, millisecond 44, out after 44,
    seen 44, aks 43, dns resolv 43, error to 43, forward 43, ping 43, pull fail 43, execut command 42, sinc 42,
    directory pod 41, every 41, host rancher 41, provision 41, run 41, try 41, cert get 40, coredn 40, exit statu 40, on
    read 40, see 40, svc cluster 40, err open 39, kube dns 39, more than 39, start k3s 39, such 39, svc 39, amd64 go1
    38, cluster local 38, dns is 38, err rpc 38, ping is 38, to load 38, core dns 37, is empty 37, with exit 37,
    component 36, k8s master 36, kube apiserver 36, manager k8s 36, maximum number 36, runn 36, apiserver k8s 35, linux
    amd64 35, coredn x7k2p 34, host get 34, maximum 34, proxy runn 34, 55953 33, empty 33, more 33, com ping 32, go1 32,
    imag pull 32, io v2 32, pod kube 32, 6444 cacert 31, healthz dial 31, k3s agent 31, pull and 31, server 31, zone see
    31, 10248 30, 10248 healthz 30, coredn io 30, etc resolv 30, ghcr 30, ghcr io 30, healthz 30, http coredn 30, http
    docker 30, io plugin 30, localhost 10248 30, loop troubleshoot 30, rancher exampl 30, registry docker 30, see http
    30, troubleshoot 30, found 29, get ca 29, http 6444 29, in more 29, loop back 29, stderr 29, 6444 28, cat 28, cat
    etc 28, plugin reload 28, reload runn 28, runn configurat 28, servic 28, to execut 28, com on 27, com v2 27, conf
    file 27, devop 27, echo 27, flannel kube 27, health check 27, reload 27, agent fail 26, back off 26, etc host 26,
    generat 26, get k3s 26, http harbor 26, imag harbor 26, info start 26, k3s io 26, mar 26, no such 26, cacert eof 25,
    do request 25, docker error 25, encounter error 25, error exit 25, file error 25, harbor 25, local svc 25, no pod
    25, query 25, troubleshoot query 25, ca cert 24, init tim 24, local 24, nginx 24, number 24, number of 24, open fail
    24, request get 24, agent 23, apiserver 23, etcd error 23, node every 23, off 23, open 23, remot go 23, domain 22,
    encounter 22, getent 22, health 22, http not 22, rancher agent 22, v1 is 22, x7k2p 22, apid 21, creat pod 21, k3s
    registri 21, k3s time 21, kube system 21, may utc 21, rc1 21, servic apid 21, sha 21, systemd 21, tcp 21, than 21,
    user warn 21, warn talo 21, back 20, bridg network 20, cacert read 20, docker on 20, kubectl kube 20, network that
    20, previou 20, serv 20, talo 20, the default 20, time 20, complet 19, file 19, http read 19, mirror paus 19, pi 19,
    preempt dynamic 19, read seeker 19, smp preempt 19, stream stderr 19, and unpack 18, check successful 18, cri to 18,
    empty in 18, for servic 18, imag ghcr 18, k0s in 18, k3s kubectl 18, linux generic 18, max 18, name ready 18, off
    ago 18, on ubuntu 18, paus manifest 18, ready statu 18, restart age 18, runn health 18, servic cri 18, should not
    18, spec 18, statu restart 18, successful 18, unpack 18, unpack imag 18, air -18, all forward -18, bind -18, cannot
    reach -18, conf all -18, cpu -18, env -18, error tls -18, etcd node1 -18, get sandbox -18, group -18, in container
    -18, install traefik -18, key -18, locat -18, new -18, node1 runn -18, other nod -18, pod helm -18, pods cannot -18,
    policy -18, reject -18, remov -18, sandbox error -18, sles -18, stat -18, such file -18, system metric -18, to
    connect -18, unreachabl -18, worker3 -18, 8080 -19, admiss plugin -19, after reboot -19, availabl -19, checksum -19,
    corefil -19, devic -19, error listen -19, interfac -19, k8s io -19, machin -19, manag -19, pc -19, receiv -19, run
    cri -19, servic error -19, stream server -19, system helm -19, tree -19, unexpect statu -19, 443 timeout -20, 6443
    -20, activ -20, activat -20, all -20, cluster -20, docker -20, expect -20, flag -20, http 6443 -20, in use -20, io
    rancher -20, ipv6 -20, ipv6 conf -20, k3s -20, listen tcp -20, log -20, lxc -20, modul -20, net ipv6 -20, no rout
    -20, preflight -20, refus -20, rout to -20, runc -20, system local -20, to host -20, your -20, cri servic -21,
    desktop -21, helm -21, helm install -21, imag rancher -21, ip forward -21, ipv4 ip -21, metric server -21, net ipv4
    -21, peer -21, provid -21, rancher desktop -21, reboot -21, requir -21, the request -21, unknown -21, wait -21, com
    5000 -22, etc kubernet -22, init crash -22, initializ -22, metric -22, pid -22, privat -22, privat registry -22,
    proces -22, registry -22, root -22, admiss -23, agent cattl -23, connect to -23, dev -23, fail add -23, imag -23,
    info us -23, kubelet -23, network cidr -23, node name -23, plugin type -23, sandbox imag -23, tls -23, too -23, vm
    -23, cattl cluster -24, cgroup -24, cluster agent -24, id -24, limit -24, my -24, paus -24, pend -24, resolv
    referenc -24, socket -24, symbol -24, symbol lookup -24, to read -24, undefin -24, undefin symbol -24, v3 -24, 10248
    connect -25, cidr -25, get -25, hostnam -25, must -25, pod network -25, set -25, tcp 10248 -25, true -25, arm64 -26,
    can pull -26, config -26, corporat -26, invalid -26, ip -26, kubeadm -26, only -26, os -26, traefik -26, 443 connect
    -27, address -27, kubernet -27, local path -27, node1 -27, path provisioner -27, provisioner -27, calico -28, fedora
    -28, host name -28, listen -28, var -28, already -29, client -29, corp internal -29, disabl -29, fail to -29, k3s v1
    -29, use -29, alia -30, cni -30, corp exampl -30, name web -30, not match -30, rancher paus -30, short -30, to run
    -30, us resolv -30, accessibl the -31, api corp -31, api dial -31, canal -31, cilium -31, deadlin -31, k3s2 -31,
    request url -31, return -31, return error -31, storag -31, url return -31, v1 k3s2 -31, vers -31, install -32, pleas
    -32, resolv to -32, sandbox rpc -32, cattl -33, referenc -33, rke2 -33, rout -33, kube -34, match -34, proxy exampl
    -34, server error -34, unexpect -34, environment -35, runn ago -35, http api -36, ipv4 -36, lookup api -36, v1 -36,
    network -37, start -37, type -37, api -38, containerd -38, web -38, certificat -39, exampl v2 -39, http hub -39, hub
    -39, hub corp -39, path -39, updat -39, connect connect -40, pods -40, net -41, tcp 443 -41, the host -41, fail -42,
    url -44, 6443 api -45, internal -47, init -48, proxy -48, container -50, not found -51, code -52, fail rpc -54, corp
    -59, us -60, connect -65, 443 -69, node -69, exampl on -70
  docker-address-pool-exhausted: >-
    * -114, predefin 153, availabl network 145, pool 142, addres pool 140, non overlapp 124, network 120, address fail
    108, bridg address 108, controller list 108, list bridg 108, predefin addres 108, non 107, addres 106, via dev 94,
    overlapp 88, list 86, addres spac 83, via 79, availabl 78, privat 77, vpn 77, dev 76, k3d 65, no free 63, runner 60,
    spac 59, bridg 58, fail at 58, found with 58, free privat 58, given parameter 58, subnet found 58, with given 58,
    all 57, privat network 56, never 53, parameter 53, an availabl 52, find an 52, ci 51, network controller 51, default
    via 50, down 48, docker 47, given 47, network subnet 46, fully 45, guest provis 45, other 45, provis 45, subnett 45,
    overlap 44, overlap with 44, daemon error 43, initializ network 43, not find 42, one 41, rc 41, dockerd 40, find 40,
    only 39, dev eth0 38, error exit 37, free 37, eth0 36, guest 36, to guest 36, controller 34, installat 34, post 33,
    address 32, dpkg 32, error process 32, process 32, return error 32, start daemon 31, packag 30, script 30, engin 29,
    fail no 29, invok 29, act 28, local 28, start fail 28, creat 27, start 27, up docker 27, docker engin 26, pars 26,
    request for 26, company 25, no rout 25, return 25, exit statu 24, network that 24, cat etc 23, cover 23, error
    initializ 23, fail 23, after restart 22, cat 22, cluster ip 22, for docker 22, pick 22, this might 22, to pars 22,
    tri 22, daemon 21, in cluster 21, might 21, creat cluster 20, docker servic 20, step 20, ubuntu 20, exit due 19,
    install 19, ipv4 addres 19, none 19, result 19, sett 19, sett up 19, with error 19, fail predefin 18, list no 18,
    local scop 18, network fail 18, network list 18, predefin local 18, scop default 18, the host 18, bin -18, conflict
    with -18, delet the -18, graphdriver -18, miss -18, name -18, not delet -18, v1 -18, add -19, unknown -19, delet
    -20, flannel -20, nod -20, not found -20, vers -20, enabl -21, fail to -21, k3s -21, to find -22, traffic -22,
    controller fail -23, free availabl -23, imag -23, same -23, conflict -24, driver -24, file -25, initializ
    graphdriver -27, exec -28, invalid -28, nat chain -28, host -29, bridg network -30, cannot -30, chain -30, exist
    -30, cannot creat -31, error -31, interfac -31, network cannot -31, default bridg -32, creat network -34, nat -34,
    daemon no -35, ip addres -36, pod -37, node -38, address on -39, availabl ipv4 -39, pool bridg -39, this network
    -39, network have -40, ipv4 address -41, ip -42, ipv4 -43, network addres -56
  docker-option-conflict: >-
    * -107, daemon json 122, as flag 119, both as 119, both 115, from flag 112, directiv 111, follow directiv 111, bip
    106, follow 106, follo 100, from file 96, etc docker 91, flag 91, directiv are 87, bin dockerd 85, exclusiv 78,
    mutually 78, json 73, opts 71, tcp 68, option 67, bridg 64, dockerd 62, json the 62, speci 60, docker runc 59, etc
    59, start usr 54, flag and 51, docker daemon 49, sock tcp 48, nvidia container 47, 2375 46, tcp 2375 46, runc 45,
    sudo 43, mirror http 41, runtim runtim 41, sysconfig 40, sysconfig docker 40, file nativ 38, flag nativ 38, map 38,
    opts from 38, systemd from 38, are specifi 37, cgroupdriver cgroupf 37, linux 37, runc from 37, specifi both 37,
    containerd run 36, lib systemd 36, 2376 35, http mirror 35, jq 35, nofil 35, tcp 2376 35, verificat 35, vers build
    35, add 34, build 34, corp internal 34, internal 34, servic docker 34, signatur 34, command error 33, command sudo
    33, cst ago 33, daemon 33, err exit 33, error runn 33, hard 33, provision 33, provisioner 33, size 33, soft 33, ssh
    command 33, sudo systemctl 33, amazon 32, amazon linux 32, error creat 32, exit 32, for kubernet 32, lib 32, ssh 32,
    the configurat 32, user data 32, writ 32, configurat file 31, dependency fail 31, fail for 31, for docker 31, http
    31, run containerd 31, systemctl start 31, ulimit 31, unix 31, container engin 30, corp 30, cst 30, dependency 30,
    fals 30, sinc mon 30, container runtim 29, docker servic 29, err 29, label 29, provider 29, cat etc 28, kubernet
    kubelet 28, machin 28, mon 28, containerd sock 27, docker vers 27, exec 27, nvidia 27, worker 27, args 26, sock 26,
    max 25, systemctl 25, authorizat 24, data 24, exec start 24, incomplet 24, journal 24, libexec 24, proces exec 24,
    push 24, rotat 24, usr libexec 24, load usr 23, rhel 23, cest 22, docker opts 22, dockerd current 22, fd containerd
    22, file 22, job for 22, applicat 21, applicat container 21, docker applicat 21, exe 21, job 21, preset disabl 21,
    usr bin 21, usr lib 21, equal 20, even 20, lets 20, neither 20, output 20, system docker 20, the other 20,
    unavailabl 20, user 20, valu are 20, was start 20, and exit 19, conflict 19, docker does 19, generic 19, generic
    ubuntu 19, is set 19, its unit 19, linux generic 19, not start 19, selinux enabl 19, two 19, ubuntu x86 19, current
    18, durat 18, name 18, other 18, overrid 18, run 18, start docker 18, is init -18, ist -18, ist ago -18, key -18,
    line -18, ok -18, path usr -18, pid is -18, quickly -18, too quickly -18, wsl2 -18, daemon error -19, deni -19,
    permiss -19, permiss deni -19, ascii -20, begun -20, begun start -20, code exit -20, cri -20, debian -20, directory
    -20, ftyp -20, has begun -20, ma -20, nam -20, pleas -20, server -20, start up -20, true -20, daemon fd -21, docker
    is -21, not support -21, client -22, connect -22, exist -22, graph -22, k3d -22, not runn -22, opts nativ -22,
    runner -22, see -22, servic has -22, cgroup vers -23, driver cgroupf -23, driver systemd -23, beginn -24, beginn of
    -24, cgroup driver -24, character -24, character look -24, fail at -24, for beginn -24, invalid character -24, json
    invalid -24, look -24, look for -24, support -24, fd code -25, pid -25, start daemon -25, unknown -27, cgroup -28,
    error -28, fd -28, socket -28, configurat -30, init -30, bin docker -31, local -31, network -31, vers -31, log
    driver -32, start -33, unit docker -33, statu -35, invalid -36, found -37, driver -39, opt -40, ci -41, etc systemd
    -43, any configurat -46, configurat opt -46, don match -46, match any -46, match -47, any -52, fail -54, directiv
    don -66, don -66
  docker-socket-activation: >-
    * -113, socket 288, docker socket 165, fd 148, no socket 141, socket activat 139, socket found 111, activat 110,
    dockerd fd 87, listener 78, load listener 66, docker 65, found 63, listener no 62, start docker 56, api 54, bin
    dockerd 54, start 51, found via 49, via socket 49, unit docker 47, be found 46, socket could 46, to listen 46, is
    init 45, mask 45, ok 45, path usr 45, pid is 45, socket for 44, to load 44, via 44, wsl2 44, the api 43, on docker
    42, docker docker 41, group 41, down due 40, listen on 40, serv api 40, to serv 40, api error 39, expect 39, too few
    39, serv 38, few 37, docker no 36, dockerd 36, exec start 36, group docker 35, start by 35, was start 35, command
    34, error no 34, gave 34, retri 34, shutt 34, shutt down 34, statu not 34, to resolv 34, command usr 33, init 33,
    resolv 33, too 33, docker is 32, path 32, systemd 32, grep 31, is mask 31, listener fail 31, statu 31, down 30,
    should 30, should be 30, usr 30, bin 29, fatal 29, info 29, load 29, devicemapper 28, enter 27, number 27, to pars
    27, not runn 26, pid 25, daemon fd 24, unit 24, exec 23, pars 23, usr bin 23, fil 22, activat make 21, by systemd
    21, due 21, due to 21, make sure 21, servic was 21, stat 21, sure 21, sure the 21, list 20, make 20, bin docker 19,
    cat 19, no such 18, quickly 18, such 18, too quickly 18, 6443 -18, enabl unit -18, get -18, kubernet -18, not exist
    -18, pleas -18, pre -18, preset enabl -18, run docker -18, to enabl -18, unit file -18, unit unit -18, by docker
    -19, cannot -19, container runtim -19, exist -19, k3s -19, servic docker -19, statu exec -19, systemctl restart -19,
    trigger -19, trigger by -19, with statu -19, ce ubuntu -20, code exit -20, docker ce -20, focal -20, ubuntu focal
    -20, linux -21, only -21, restart -21, endpoint -22, not support -22, open -22, root usr -22, servic enabl -22,
    timeout -22, sinc -23, can creat -26, creat unix -26, error start -26, is directory -26, kubelet -26, listener can
    -26, node -26, servic -26, sock is -26, socket var -26, ce -27, servic not -27, ubuntu -27, tcp -28, error -29,
    container -30, to start -30, sudo systemctl -31, start daemon -34, proces exec -35, root -35, support -37, unix
    socket -37, runtim -38, cri socket -39, directory -39, sudo -39, not found -40, creat -42, enabl -46, cri docker
    -47, unix -47, file -52, cri -80
  dockershim-removed: >-
    * -132, dockershim 311, docker 137, cri 133, requir 125, requir cri 107, install 105, dockershim sock 104, run
    dockershim 104, dockerd 100, kubelet 95, us 94, enabl cri 93, support 90, cri dockerd 85, no longer 79, longer 78,
    kubelet flag 76, unix var 67, kubernet v1 66, docker no 64, error fail 64, flag network 64, enabl sudo 61, flag
    unsupport 61, to validat 61, docker container 59, not support 59, runtim requir 59, cri docker 58, nod not 57,
    kubeasz 56, task kube 56, runtim 54, systemctl enabl 54, kubelet docker 53, runtim docker 52, flag 51, runtim enabl
    51, to runtim 51, kube node 50, error from 47, miss not 47, connect no 46, vers 46, miss 45, server not 45, v1 on
    45, from server 44, network plugin 44, sudo systemctl 44, validat kubelet 44, kubelet vers 43, validat 43, var run
    43, desc transport 42, unsupport cri 42, vers rpc 42, cri socket 41, socket var 39, not found 38, kubernet vers 37,
    gcr 36, gcr io 36, imag k8s 36, k8s gcr 36, kubelet unabl 36, implementat 35, nod 35, alway 34, apt 34, bootstrap sh
    34, consider 34, consider us 34, container runtim 34, desc connect 34, docker has 34, error on 34, etc eks 34, eu
    34, of kubernet 34, on line 34, pleas consider 34, prod 34, systemctl 34, this node 34, us full 34, connect 33, full
    33, network 33, only 33, v1 docker 33, vers container 33, which 33, are runn 32, args network 32, as root 32,
    determin 32, dial unix 32, ran 32, runn as 32, server 32, sh 32, sure you 32, to determin 32, with error 32, you are
    32, continu 31, continu us 31, docker install 31, exit code 31, install cri 31, kubernet 31, servic kubelet 31,
    support to 31, task 31, to continu 31, to execut 31, us docker 31, bin kubelet 30, cluster vers 30, currently 30,
    docker only 30, for cluster 30, healthcheck 30, is currently 30, kube 30, line 30, eks 29, kubelet on 29, name statu
    29, on servic 29, vers v1 29, cfg 28, docker endpoint 28, imag pull 28, io v1beta3 28, kubeadm k8s 28, kubernet bin
    28, opt kubernet 28, progres 28, start opt 28, sudo 28, v1 and 28, v1beta3 28, vers kubeadm 28, cri runtim 27,
    dockerd in 27, error desc 27, from containerd 27, front 27, is set 27, make 27, make sure 27, prepar 27, sure 27,
    unix 27, unpack 27, yml 27, code unavailabl 26, of docker 26, unavailabl desc 26, bootstrap 25, dial dial 25, error
    whil 25, longer support 25, sock connect 25, start containerd 25, support pleas 25, transport 25, transport error
    25, unavailabl 25, var 25, which need 25, whil dial 25, fail to 24, not install 24, rancher1 24, v1 rancher1 24, and
    set 23, dec 23, determin runtim 23, dial 23, io paus 23, paus 23, plugin cni 23, with result 23, enabl 22, fail with
    22, kubelet servic 22, on docker 22, result exit 22, x86 22, api vers 21, dockerd and 21, not ready 21, over 21,
    pars kubelet 21, driver with 20, exec start 20, only support 20, pars 20, pull 20, to pars 20, vers build 20, befor
    19, build 19, etc 19, file or 19, go kubelet 19, k0s worker 19, or directory 19, set 19, such file 19, unknown flag
    19, addres 18, component kubelet 18, flag unknown 18, io 18, k0s v1 18, kubelet is 18, minikub v1 18, node 18, on
    run 18, on ubuntu 18, root 18, v1 k0s 18, cgroup driver -18, connect connect -18, connect refus -18,
    containernetwork -18, containernetwork plugin -18, driver -18, fail err -18, info -18, kubelet fail -18, kubelet v1
    -18, least -18, new -18, plugin the -18, privileg -18, refus -18, requir containernetwork -18, requir for -18, stat
    -18, type -18, unknown -18, usag -18, cni plugin -19, configurat -19, crictl -19, docker daemon -19, fd -19, init
    -19, preflight -19, systemctl restart -19, with statu -19, flag pod -20, kubelet unsupport -20, kubespray -20, one
    -20, read -20, runtim containerd -20, sock -20, stopp -20, unit -20, updat to -20, v1 requir -20, are now -21,
    connect us -21, default endpoint -21, default setting -21, deprecat you -21, endpoint instead -21, instead -21,
    linux -21, now deprecat -21, runtim connect -21, set the -21, setting -21, setting are -21, should set -21, sock as
    -21, sock unix -21, the default -21, us default -21, you should -21, k3s -22, proces -22, usr bin -22, args
    container -23, old -23, run -23, statu -23, the endpoint -23, to creat -23, bin cri -24, client -24, is activ -24,
    should -24, start kubelet -24, too -24, activat -25, deprecat -25, executabl -25, system -25, than -25, to start
    -25, usr -25, runtim api -26, start -27, http -28, at var -29, check if -29, default -29, path -29, the container
    -29, to check -29, after -30, is runn -30, updat -30, cgroup -31, get -33, containerd crio -35, crio crio -35, crio
    sock -35, daemon -35, run crio -35, sock is -35, creat -36, err -36, systemd -36, containerd containerd -37, vers is
    -37, check -42, command -42, run cri -43, docker containerd -44, containerd sock -48, unix run -53, run containerd
    -54, crio -70, dockerd sock -78, containerd -81
  etcd-config-invalid: >-
    * -110, discovery 188, verify flag 181, url 151, verify 138, initial cluster 134, advertis 133, initial 131, flag
    129, client 105, etcd 105, listen 100, db1 99, enabl 93, msg discovery 88, urls 87, shadow 85, level warn 84, 2380
    83, advertis client 83, datadir 83, directori 83, env 83, etcd servic 82, level 80, initial advertis 77, in url 76,
    platform without 76, unsupport platform 76, without etcd 76, duplicat 75, handshak server 75, tls 74, platform 73,
    v2 72, interval 68, both 67, key 67, remov in 67, the initial 67, etcd etcd 66, heartbeat 65, host port 65, arch 64,
    cert file 64, conf 64, form 64, ip in 64, the form 64, cipher suit 63, suit 63, warn 63, listen client 62, logger
    capnslog 62, capnslog 61, cipher 61, error verify 60, client urls 59, set 58, sett 58, error tls 57, key file 57,
    name 57, unset 57, etcd unsupport 56, logger 56, on unsupport 56, should 56, usag 56, elect 55, present 55, verify
    client 55, first 54, flag error 54, advertis peer 53, by correspond 53, conflict environment 53, correspond command
    53, is shadow 53, multipl 53, shadow by 53, first record 52, like tls 52, record 52, record does 52, tls first 52,
    command line 51, conflict 51, line flag 51, correspond 50, etcd name 50, find local 50, incompatibl 50, local name
    50, to verify 50, tun 49, http http 48, etcd no 47, etcd on 47, at least 46, couldn find 46, least 46, url schem 46,
    bind 45, compact 45, etcd exit 45, not present 45, unexpect 44, v3 44, http 43, like 43, look like 43, not look 43,
    see 43, variabl 43, fail error 42, listen on 42, peer urls 42, look 41, proxy 41, unix 41, without 41, cluster
    configurat 40, invalid 40, cluster 39, found 39, file and 38, given 38, server name 38, unsupport arch 38, 2380
    given 37, couldn 37, etcd help 37, given initial 37, line 37, must includ 37, see etcd 37, tim 36, at once 35, cert
    35, exit at 35, quickly 35, repeat 35, repeat too 35, request repeat 35, should be 35, start request 35, timeout 35,
    too quickly 35, client certificat 34, connect from 34, error 34, etcd listen 34, exist 34, schem 34, 2379 for 33,
    43334 33, 43334 error 33, from 43334 33, mode 33, tls1 33, certificat x509 32, chang unreachabl 32, cluster must 32,
    node1 32, ok chang 32, unreachabl fail 32, auto 31, flag is 31, no data 31, once 31, port 31, provid us 31, us
    default 31, arch arm64 30, help 30, not defin 30, ok 30, provid but 30, reject connect 30, requir when 30, urls is
    30, when listen 30, centos7 29, command 29, environment variabl 29, error sett 29, expect 29, explicitly 29, return
    code 29, zero return 29, provid 28, tls fail 28, bootstrap 27, cluster has 27, etcdmain 27, for etcd 27, hour 27,
    includ 27, miss from 27, non 27, non zero 27, sett up 27, arm64 26, disabl flag 26, either unset 26, error unknown
    26, flag either 26, must 26, or disabl 26, task 26, unset environment 26, variabl or 26, x509 certificat 25, amd64
    24, arm 24, discovery fail 24, error unexpect 24, etcd vers 24, linux amd64 24, servic start 24, set when 24, statu
    failur 24, x509 24, zero 24, after 23, code see 23, cst ago 23, etc init 23, exec stop 23, mar 23, should not 23,
    start code 23, statu succes 23, sun 23, cst 22, either 22, ip 22, succes 22, activ activ 21, defin 21, getsockopt
    21, getsockopt connect 21, stop 21, us 21, cpus to 20, data dir 20, of cpus 20, return 20, sett maximum 20, to total
    20, total number 20, configur 19, cpus is 19, fatal msg 19, level fatal 19, tcp 4001 19, unreachabl 19, unsupport
    19, valu 2379 19, cannot 18, chang 18, code exit 18, dir 18, maximum 18, maximum number 18, start new 18, api -18,
    discovery token -18, etcd fail -18, featur -18, fetch -18, from peer -18, imag -18, invalid valu -18, kubeadm init
    -18, limit -18, member has -18, or file -18, pods -18, redact -18, storag -18, unabl -18, unabl to -18, unhealthy
    -18, candidat -19, connect to -19, eof -19, etcd cluster -19, fresh -19, http proxy -19, local member -19, not exist
    -19, receiv -19, servic -19, sinc -19, usr -19, wal -19, 40112 -20, acces -20, add member -20, architectur -20, bind
    addres -20, check -20, count is -20, emb -20, error fail -20, error validat -20, exampl com -20, localhost -20, path
    -20, permiss -20, pleas -20, remov member -20, than -20, try -20, unequal -20, bin -21, cgroup -21, controller -21,
    error proto -21, field -21, flag insecur -21, hour ago -21, insecur port -21, install -21, k8s -21, not match -21,
    proto -21, proto wrong -21, respons -21, tcp -21, verificat -21, wait -21, wait for -21, wire -21, wire type -21,
    bad certificat -22, certificat server -22, config -22, disk -22, error remot -22, etcd plan -22, etcdmain go -22,
    exceed -22, go vers -22, go1 -22, local bin -22, not enabl -22, oidc -22, runn etcd -22, sha -22, stream -22, tls
    bad -22, together -22, usr local -22, valid -22, vers go1 -22, creat -23, endpoint -23, etcd stopp -23, head -23,
    head http -23, http 2379 -23, insecur -23, linux arm64 -23, not found -23, resolv -23, support -23, to find -23,
    attribut -24, certificat sign -24, current -24, databas -24, discovery file -24, error cannot -24, git -24, request
    -24, validat -24, certificat -25, client request -25, listen for -25, manifest -25, member -25, no deploy -25, on
    http -25, peer on -25, rancher -25, request on -25, the server -25, wrong -25, befor -26, defin no -26, http
    registry -26, pod -26, server -26, stopp -26, verify certificat -26, add -27, ca -27, docker servic -27, info -27,
    io -27, leader -27, raft -27, advertis addres -28, detect -28, directory -28, etcdmain listen -28, for peer -28, get
    http -28, system -28, etcdserver -29, external -29, issuer -29, remot error -29, be specifi -30, cluster id -30,
    container -30, get -30, snapshot -30, count -31, fail -31, file -31, deploy -32, incorrect -32, incorrect usag -32,
    master -32, usag flag -32, one -33, server is -33, tim out -33, member id -34, sign -34, kube -35, kubeadm -35, type
    -35, 6443 -36, runtim -36, unknown flag -36, v1 -36, remot -37, bad -38, exampl -38, plan -38, registry -38, etcd
    member -40, restart -40, kubelet -41, match -42, fail to -44, kubernet -44, runn -45, use -45, already -47, docker
    -51, k3s -51, valu -51, node -56, token -58
  etcd-data-corrupt: >-
    * -95, wal 242, snapshot 218, panic 214, corrupt 191, walpb 169, index 167, snap 162, db 153, raft 153, freelist
    148, raft start 143, malform 134, sqlit 131, revis 129, crc 127, crc mismatch 127, mvcc 127, from snapshot 126,
    repair 126, bbolt 122, boltdb 122, databas 120, with peer 116, stat db 113, recover 110, data 109, commit 99,
    inconsistency 99, log 99, server start 98, consistent 95, raft log 95, databas disk 93, disk imag 93, io etcd 92,
    error proto 91, imag is 91, loss 91, wire 91, wire type 91, clos segment 86, http raft 86, rang 85, be repair 83, of
    rang 83, to unmarshal 83, entry 82, server v3 82, wal error 82, mismatch 79, stor 78, com coreo 77, etcd server 77,
    databas snapshot 76, freepag 75, freepag fail 75, valu 75, go etcd 74, key valu 74, empty 73, power 73, the vm 73,
    coreo etcd 72, mvccpb 72, coreo 71, kine 71, v3 71, and http 70, is malform 70, segment 70, start cluster 70, etcd
    io 68, panic freepag 68, proto 68, etcdserver 67, cluster and 66, crash 66, panic cannot 66, cluster info 65, page
    64, msg fail 63, snap db 63, last 62, 1380 61, snapshot file 61, identifi 60, unmarshal 59, error code 58, cannot
    use 57, load clos 57, start io 56, 1234 55, main 55, start node 55, start server 55, v3 mvcc 55, stat 52, dqlit 51,
    discovery fail 50, file is 50, cannot be 49, server db 49, proto wrong 48, field 47, fileutil 47, member snap 47, to
    find 47, fail error 46, offset 46, io 45, keyindex 45, peer 45, discovery 44, lib etcd 44, all reachabl 43, append
    43, backend from 43, checksum 43, get all 43, off 43, on registry 43, put 43, reachabl 43, reachabl pag 43, row 43,
    smaller 43, alarm 42, build kine 42, endpoint build 42, self 42, file path 41, io load 41, doesn exist 40, file
    doesn 40, node raft 40, return error 40, segment entri 40, snap snapshot 40, unclean 40, etcd 39, exit 39, func1 39,
    vm 39, info 38, multipl referenc 38, outag 38, pag page 38, page multipl 38, server 38, to recover 38, yaml 38, at
    var 37, creat storag 37, daemon k8s 37, databas at 37, fail page 37, k8s dqlit 37, pag 37, after power 36, cluster
    36, disarm 36, doesn 36, manually 36, shutdown 36, cut 34, fre 34, to report 34, build 33, db invalid 33, different
    33, file 33, leas 33, level 33, microk8 daemon 33, past 33, server exit 33, snapshot snapshot 33, microk8 32, miss
    from 32, open 32, return 32, assert 31, assert fail 31, cannot open 31, file snap 31, find databas 31, pair 31,
    answer 30, answer on 30, clos 30, damag 30, exit exit 30, master1 30, new 30, nuc 30, on each 30, report 30, error
    found 29, plan node 29, proces exit 29, recover stor 29, snapshot at 29, stor from 29, info msg 28, line mapp 28,
    mapp valu 28, this context 28, valu are 28, allow in 27, desc etcdserver 27, k3s vers 27, lessor 27, miss 27,
    multipl 27, read 27, talo 27, each 26, file not 26, follower 26, in component 26, json yaml 26, level info 26,
    respawn 26, respawn in 26, storag endpoint 26, to read 26, bin etcd 25, item 25, lib k0s 25, snapshot error 25,
    statu component 25, thre 25, addr 24, count in 24, entri count 24, error clos 24, error open 24, in preambl 24, load
    cluster 24, preambl 24, preambl is 24, raft becam 24, rang on 24, unexpect 24, vers v1 24, whil rang 24, wrong 24,
    at byte 23, batch 23, batch start 23, databas file 23, entri batch 23, error databas 23, etcd on 23, invalidargument
    23, is miss 23, is unknown 23, k3s servic 23, start at 23, statu invalidargument 23, 4001 22, all 22, backend 22,
    disk 22, load 22, log commit 22, member id 22, new initial 22, peer local 22, registry 22, srv 22, token redact 22,
    component kine 21, load lib 21, referenc 21, tue utc 21, at commit 20, backend new 20, bus 20, commit index 20,
    connect fail 20, entri 20, error convert 20, failur 20, fetch the 20, freelist page 20, id 20, invalid freelist 20,
    lone 20, mvcc backend 20, new backend 20, none 20, page page 20, restart member 20, rev 20, snapshot no 20, to json
    20, upgrad from 20, usually 20, yaml to 20, code sinc 19, delet the 19, etcd vers 19, health databas 19, lib systemd
    19, max 19, redact 19, remot peer 19, server does 19, sinc tue 19, system etcd 19, cluster at 18, exampl org 18,
    hash 18, nil 18, not allow 18, pc 18, recover v3 18, start usr 18, to start 18, utc ago 18, v3 backend 18, cannot
    pars -18, cannot unmarshal -18, capabiliti -18, cert -18, cgroup v2 -18, chang -18, cluster cluster -18, compil -18,
    config file -18, current -18, every -18, lib containerd -18, msg start -18, node cluster -18, pem data -18, prob
    -18, provider -18, remov member -18, resourc -18, restor path -18, retriev -18, start new -18, such -18, timeout
    -18, tri -18, url -18, warn -18, 6443 -19, already been -19, been bootstrapp -19, bootstrapp -19, cidr -19, cluster
    reset -19, contain -19, dial -19, elect -19, error cannot -19, exec -19, expect -19, fsck -19, has already -19, hour
    -19, lib rancher -19, member has -19, new elect -19, not runn -19, role -19, statu -19, target -19, time -19, to
    connect -19, configur -20, controller -20, data directory -20, find member -20, initial -20, input -20, manager stat
    -20, must -20, other -20, page size -20, rafthttp fail -20, readonly -20, runc -20, server is -20, str -20, support
    -20, sync -20, than the -20, to save -20, urls -20, worker -20, back -21, bind addres -21, checkpoint -21,
    checkpoint is -21, command fail -21, duplicat -21, fail -21, hard -21, kube -21, lib kubelet -21, metadata databas
    -21, not ready -21, object -21, open volum -21, password -21, peer urls -21, port -21, rais -21, reason -21, runtim
    -21, rw root -21, server creat -21, server etcdserver -21, stor metadata -21, system -21, tabl -21, unabl -21, unabl
    to -21, volum stor -21, whil open -21, x86 -21, alpin -22, attempt -22, attempt to -22, find expect -22, flannel
    -22, nam -22, newer -22, seen -22, sent -22, size in -22, snapshotter -22, block -23, btf -23, conf -23, detect -23,
    disk is -23, fail fail -23, kernel panic -23, kubeadm -23, overlayf -23, pem -23, policy -23, requir -23, specifi
    -23, start -23, to cluster -23, ubuntu -23, unit -23, validat -23, xfs -23, cipher -24, cipher suit -24, databas or
    -24, dev -24, encrypt -24, lost -24, master -24, suit -24, the etcd -24, to load -24, unhealthy -24, v1 -24, command
    -25, dropp -25, etcd is -25, k3s server -25, map -25, mode -25, no leader -25, not find -25, opt -25, pod -25,
    sha256 -25, used -25, addres -26, becaus -26, default -26, network -26, pars -26, quota -26, quota backend -26,
    refus -26, wait for -26, error etcdserver -27, left -27, respons -27, save -27, token -27, wait -27, agent -28, cpu
    -28, leader -28, only -28, sandbox -28, tls -28, cgroup -29, is corrupt -29, malform certificat -29, rancher k3s
    -29, reset -29, second -29, another -30, durat -30, is lock -30, k8s io -30, local -30, memory -30, not found -30,
    too -30, vers -30, bootstrap data -31, error error -31, etc -31, kubernet -31, list -31, logs -31, ready none -31,
    volum -31, databas is -32, flag -32, lock -32, manager -32, panic tocommit -32, reboot -32, rke2 server -32, set
    -32, term receiv -32, containerd vendor -33, etcd snapshot -33, join -33, run -33, vendor go -33, databas path -34,
    etcd member -34, heartbeat -34, is full -34, rancher -34, com containerd -35, configurat -35, containerd containerd
    -35, layer -35, path -35, recover stat -35, root root -35, unknown -35, availabl -36, higher -36, page type -36,
    panic invalid -36, parent -36, total -36, allocat -37, in use -37, not empty -37, ready -37, receiv msg -37, cluster
    id -38, connect -38, etcd cluster -38, exit code -38, metadata -38, pull -38, user -38, exist -39, http 2380 -39,
    remov -39, restor -39, term -39, writ -39, alarm nospac -40, certificat -40, pq -40, compact -41, than -41, creat
    -42, ip -42, 2380 -43, not exist -43, receiv -43, runn -43, spac exceed -43, etcdserver mvcc -44, stopp -44,
    bootstrap -46, databas spac -46, mvcc databas -46, kubelet -47, directory -48, rw -48, messag -50, open var -50, k3s
    -51, servic -51, request -52, rke2 -52, invalid -55, invalid page -55, nospac -55, config -56, container -56, docker
    -56, kernel -62, permiss deni -62, deni -64, permiss -71, containerd -77, spac -80, root -93
  etcd-member-mismatch: >-
    * -105, member 261, learner 169, cluster id 160, peer 146, remov 142, tombston 138, cp3 122, find member 115,
    already been 114, been bootstrapp 114, bootstrapp 113, id mismatch 104, stream 96, this node 94, the cluster 93,
    already 91, peer urls 91, mismatch 87, urls 85, cluster 83, 2380 to 82, data dir 81, etcdserver member 78, id 78,
    restart 77, in cluster 74, etcdserver peer 69, member not 69, urls already 69, error etcdserver 68, find 68,
    mismatch got 68, local node 67, rpc 67, want 67, etcdserver 66, find local 66, node has 66, support for 66, dir 63,
    was remov 63, srv1 62, srv2 62, dir used 60, member must 60, stopp 60, this member 60, used by 60, discovery servic
    59, add member 58, be remov 57, already known 56, fail the 56, for learner 56, rafthttp fail 56, remov member 56, to
    dqlit 56, member has 55, count 53, reject the 53, cp1 52, match 52, previously 52, previously register 52, the
    member 52, to etcd 52, dqlit 51, etcd stopp 51, known to 51, sinc 51, delet 50, register with 50, connect fail 49,
    ignor 48, messag 48, reject 48, from peer 47, has already 47, rafthttp 47, start etcd 47, used 47, not member 46, to
    find 46, known 45, must be 45, remov from 45, etcd 44, messag from 44, term receiv 44, heartbeat 43, maintenanc 43,
    request 42, etcd etcd 41, got 41, panic tocommit 41, endpoint http 40, not healthy 40, unequal 40, expect cp1 39,
    member in 39, the join 39, check etcd 38, to dial 38, count is 37, error validat 37, join 37, register 37, unmatch
    37, for etcd 36, higher 36, initial cluster 36, join etcd 36, request sent 36, sent was 36, unknown 36, was ignor
    36, been permanently 35, error error 35, local 35, not found 35, permanently 35, permanently remov 35, error execut
    34, execut phas 34, phas 34, wait for 34, endpoint 33, etcd server 33, join node 33, alpha 32, id local 32,
    membership 32, node is 32, or lost 32, raft messag 32, sent 32, then 32, 6443 31, directory 31, exist 31, is already
    31, pod manifest 31, attribut 30, etcd error 30, http 2380 30, initial 30, its old 30, manifest file 30, not support
    30, other 30, receiv msg 30, term 30, phas control 29, check 28, now 28, the packag 28, complet 27, error creat 27,
    http localhost 27, manag 27, manag etcd 27, servic 27, the other 27, wrot 27, ran 26, execut 25, v1 k3s 25, again
    24, error the 24, etcd listen 24, no data 24, once 24, plan etcd 24, provid us 24, remot peer 24, server error 24,
    us default 24, 2379 23, cp1 http 23, cp3 http 23, fail duplicat 23, found pleas 23, name for 23, name found 23,
    receiv 23, server to 23, uniqu name 23, use uniqu 23, becom 22, becom availabl 22, crictl 22, etcd static 22, found
    for 22, localhost 22, member of 22, static pod 22, the data 22, to becom 22, after an 21, an etcd 21, node name 21,
    request cluster 21, without 21, 2380 20, client 20, client request 20, dial 20, for client 20, listen for 20, peer
    on 20, plan 20, pleas use 20, request on 20, validat 20, code unavailabl 19, db 19, hang 19, logs 19, msg 19, name
    etcd 19, static 19, unavailabl desc 19, add 18, list 18, old3 18, packag 18, been set -18, check local -18, connect
    refus -18, directori -18, due -18, due to -18, error found -18, etcd is -18, etcd statu -18, k3d -18, k3s1 -18,
    learner management -18, majority -18, management -18, management context -18, node with -18, power -18, reason -18,
    rout -18, set up -18, sh -18, statu for -18, switch -18, terminat -18, with name -18, any -19, cidr -19, dial tcp
    -19, get -19, imag -19, key -19, only -19, part -19, part of -19, port -19, proxy -19, true -19, cert -20, cni -20,
    error client -20, follower -20, go -20, id alarm -20, is unavailabl -20, misconfigur -20, misconfigur error -20,
    object -20, or misconfigur -20, revis -20, rke2 server -20, than -20, unavailabl or -20, user -20, cluster through
    -21, databas -21, fetch -21, inactiv -21, informat from -21, level -21, need -21, publish local -21, runtim -21,
    spac -21, through raft -21, to publish -21, v2 -21, warn -21, at index -22, file -22, from snapshot -22, full -22,
    ignor file -22, in use -22, k3s -22, k8s -22, listen -22, name -22, publish -22, raft becam -22, recover -22,
    recover stor -22, snapshot at -22, stor from -22, through -22, at term -23, broken -23, couldn -23, etc -23, health
    -23, initiali -23, new -23, opt -23, request tim -23, run kubelet -23, tcp 2380 -23, to join -23, type -23, 2379 are
    -24, all unreachabl -24, are all -24, certificat -24, cloud -24, cluster has -24, cluster informat -24, different
    -24, from initial -24, is unreachabl -24, member is -24, miss from -24, to run -24, unabl -24, unabl to -24,
    unreachabl http -24, valu -24, aws -25, informat -25, rancher -25, to creat -25, too -25, 2380 given -26, cluster
    must -26, container -26, given initial -26, hash -26, includ -26, interfac -26, must includ -26, not find -27,
    reconfigur -27, start -27, the etcd -27, to all -27, unhealthy -27, vot -27, both -28, capabiliti -28, for vers -28,
    lib -28, member add -28, refus -28, system pods -28, tls -28, to check -28, var -28, var lib -28, cluster info -29,
    kube system -29, nam -29, run -29, fresh -30, inconsistency -30, miss -30, pods -30, tim -30, tim out -30, etcd vers
    -31, kube -31, not enough -31, unreachabl -31, enabl -32, enough -32, local member -32, member snap -32, break -33,
    db1 -33, fail etcdserver -34, kubeadm -34, snap -34, becam -35, info -35, host -36, server -36, 2379 has -37, activ
    -37, connect to -37, etcd member -37, ip -37, rke2 -37, cannot -38, configurat -38, stor -38, system -38, tcp -38,
    were -38, advertis client -39, been remov -39, cluster vers -39, corrupt -39, statu -39, url -39, with peer -39,
    client etcd -40, install -40, no leader -40, snapshot -40, alarm nospac -41, given -41, nospac -41, quorum -41, 1380
    -42, invalid -42, hostnam -45, leader -45, urls http -46, contact -47, contact cluster -47, etcdmain -47, connect
    -48, of member -48, wal -49, advertis peer -50, initial advertis -50, kubelet -50, set -51, cluster at -52, kubernet
    -52, all -54, vers -62, alarm -66, advertis -89
  etcd-quorum-lost: >-
    * -96, no leader 224, quorum 222, leader 212, unhealthy 191, new elect 137, member 123, peer 123, inactiv 122,
    etcdserver 118, lost 114, 2380 112, raft 112, elect 109, apiserver 107, unhealthy cluster 107, withheld 105, fail
    reason 99, reason 98, dropp 95, shut 93, cluster is 90, etcdctl 89, reach the 86, availabl dqlit 82, dqlit leader
    82, leader server 82, server found 82, etcd 80, availabl 79, info is 79, of member 78, un 78, not enough 76, deadlin
    exceed 75, at term 74, currently unabl 74, enough 74, etcd fail 74, rafthttp 74, term 74, to handl 74, down 73,
    handl 73, no availabl 73, err 71, publish 70, exceed 68, all 67, currently 67, 2379 err 66, server not 66,
    unreachabl 66, dqlit 65, majority 65, already initializ 63, internal error 61, possibly 61, local member 60, reach
    60, health 59, member add 59, the vers 59, 2379 are 58, all unreachabl 58, are all 58, get the 58, member is 58,
    unreachabl http 58, connect connect 57, entirely 57, etcd member 57, from etcd 57, indicat 57, new 57, restorat 57,
    rkecontrolplan 57, was already 57, cannot get 56, http 2379 56, not activ 56, replac 56, stepp 56, etcd cluster 55,
    deadlin 52, info 52, not ready 52, vers of 52, client etcd 51, k3s server 51, request tim 51, elect at 50, etcd
    snapshot 50, without 50, health fals 49, member to 49, was exceed 49, initializ 48, no etcd 48, shut down 48, stopp
    48, cannot fetch 47, etcdserver no 47, fetch cluster 47, for etcd 47, given urls 47, internal 47, not retriev 47,
    retriev cluster 47, urls could 47, etcd servic 46, health check 46, info from 46, info logterm 46, machin 46, msg
    46, cluster through 45, publish local 45, re 45, through raft 45, to publish 45, is start 44, is unreachabl 44,
    kubernet the 44, dies 43, off 43, url 43, vote 43, etcdserver request 42, fail etcdserver 42, follower 42, info
    becam 42, informat from 42, the given 42, to all 42, due 41, due to 41, given 41, runn health 41, through 41, err
    node 40, fals 40, gett node 40, node err 40, connect refus 39, reconfigur 39, terminat 39, timeout 39, was restart
    39, cluster join 38, is unhealthy 38, join fail 38, backend config 37, check fail 37, config etcd3 37, etcd3
    registry 37, misconfigur 37, or misconfigur 37, registry http 37, two 37, unavailabl or 37, were 37, break 36,
    cluster informat 36, cp 36, tcp 2380 36, thre server 36, 2379 has 35, 2380 connect 35, kubeadm v1 35, server no 35,
    start new 35, 2380 timeout 34, error fail 34, etcd3 34, is unavailabl 34, refus reconnect 34, activ 33, event 33,
    fail becaus 33, is requir 33, the connect 33, thre 33, to creat 33, 2379 32, attempt 32, can take 32, error gett 32,
    etcd plan 32, gett 32, info receiv 32, join the 32, join to 32, take up 32, the exist 32, connect to 31, detect
    unhealthy 31, prober detect 31, ready 31, request 31, serv 31, to cluster 31, unhealthy statu 31, emb 30, fetch 30,
    statu error 30, etcd wait 29, fals no 29, refus 29, rke2 server 29, cluster 28, job 28, job for 28, publish error
    28, rancher v2 28, check local 27, etcd statu 27, fals reason 27, k3s uninstall 27, learner management 27,
    management 27, management context 27, peer is 27, rc1 27, rc1 k3s1 27, read tcp 27, retriev 27, scheduler 27, server
    with 27, the etcd 27, v1 rc1 27, with embedd 27, healthy 26, srv1 26, srv2 26, uninstall 26, uninstall sh 26, raft
    is 25, start server 25, connect context 24, eof server 24, error eof 24, error on 24, error output 24, error read
    24, etcdserver unhealthy 24, from succeed 24, has prevent 24, manag databas 24, prevent the 24, run on 24, start
    manag 24, succeed 24, to 2379 24, v1 etcd 24, fail http 23, for learner 23, from peer 23, http prob 23, informat 23,
    statu for 23, statuscod 23, the new 23, with statuscod 23, detect 22, each other 22, half 22, known 22, of two 22,
    prevent 22, rebuilt 22, reconnect 22, switch off 22, take 22, talk 22, talk to 22, unles 22, connect 21, connect no
    21, index sent 21, k3s1 21, level warn 21, logterm 21, logterm index 21, statu code 21, storag backend 21, utc 21,
    vote request 21, add 20, cluster info 20, dial dial 20, embedd etcd 20, few 20, startup 20, too few 20, alpin smp
    19, an error 19, becam 19, check initial 19, each 19, embedd 19, initial timeout 19, kubelet check 19, master 19,
    may utc 19, more than 19, of pass 19, pass 19, reboot 19, registry 19, smp thu 19, thu 19, thu may 19, timeout of
    19, virt 19, virt alpin 19, vot 19, x86 linux 19, and start 18, cluster stat 18, error from 18, request from 18,
    start again 18, switch 18, 2379 invalid -18, already been -18, at commit -18, been bootstrapp -18, beginn -18,
    beginn of -18, bootstrapp -18, character -18, character look -18, com -18, commit index -18, cri -18, etcdserver
    peer -18, exit statu -18, first -18, for beginn -18, has already -18, invalid character -18, join cluster -18, kind
    -18, less -18, listen -18, look for -18, lost for -18, miss -18, not exist -18, of valu -18, peer id -18, quota -18,
    readines -18, readines prob -18, restart member -18, this node -18, thread -18, to find -18, urls already -18, yaml
    -18, br -19, br up -19, cgroup -19, edit -19, etc kubernet -19, etcd etcd -19, etcd on -19, etcdserver fail -19,
    execut -19, failur -19, init -19, leader chang -19, not healthy -19, plan etcd -19, rang -19, resolv -19, result
    -19, tcp 2379 -19, to br -19, up etcd -19, used -19, valu -19, verify -19, against -20, already -20, clock -20,
    cluster configurat -20, couldn find -20, cpu -20, disabl -20, disarm -20, find local -20, find member -20, is down
    -20, local name -20, name etcd -20, nil err -20, pleas -20, remot error -20, remov from -20, the clock -20, the
    initial -20, too high -20, truncat -20, com coreo -21, connect from -21, connect this -21, coreo -21, coreo etcd
    -21, etcdmain reject -21, ipv4 -21, is too -21, look -21, must be -21, mvcc -21, over -21, remot peer -21, to dial
    -21, true -21, tunnel -21, var lib -21, already exist -22, appli -22, cluster at -22, cluster due -22, differenc
    -22, fsync -22, install -22, kube system -22, member snap -22, nil -22, nospac rais -22, nov -22, open -22, plugin
    -22, rais -22, rais by -22, receiv signal -22, timeout tim -22, 2379 health -23, by peer -23, client -23, data dir
    -23, default -23, duplicat -23, duplicat node -23, fail err -23, k3s time -23, none -23, overload -23, send -23,
    servic -23, wait -23, 2380 expect -24, api -24, call -24, cluster found -24, dir -24, flag -24, fresh -24,
    insufficient -24, leas -24, likely -24, pod -24, reject the -24, seen -24, unmatch -24, user -24, calico -25,
    certificat has -25, different -25, external -25, list -25, pool -25, ubuntu -25, bootstrap -26, member in -26, old
    -26, this server -26, etcd client -27, etcdmain -27, high -27, manager -27, mismatch -27, node is -27, old3 -27,
    sync -27, type -27, var -27, was remov -27, 4001 -28, any of -28, cluster local -28, connect x509 -28, dnsnam -28,
    expir -28, match any -28, must -28, node2 -28, not match -28, of dnsnam -28, svc cluster -28, tcp 4001 -28, tls does
    -28, use -28, agent -29, etc -29, handshak -29, ignor -29, leaderelect -29, leaderelect lost -29, reject -29, snap
    -29, token -29, wal -29, 2380 to -30, db size -30, finish -30, member id -30, memory -30, raft log -30, resp from
    -30, slow -30, valid -30, validat -30, chang -31, forbidden -31, id local -31, not member -31, peer urls -31, commit
    -32, dev -32, endpoint 2379 -32, in cluster -32, limit -32, localhost -32, on http -32, proxy -32, root -32, control
    -33, couldn -33, get http -33, host -33, initial cluster -33, nam -33, path -33, svc -33, to etcd -33, cluster id
    -34, health of -34, is healthy -34, last -34, member of -34, member on -34, reject connect -34, set -34, size -34,
    the health -34, check the -35, disk -36, durat -36, etcdserver member -36, exit -36, kubelet -36, restart -36,
    unknown -36, ip -37, nod -37, alarm nospac -38, cp1 http -38, id -38, invalid -38, prober -38, after -39, http 2380
    -39, member not -39, cp3 http -40, k8s -40, log -40, name -40, expect -41, io -41, remot -41, remov -41, runtim -41,
    server is -41, any -42, server etcdserver -42, container -43, containerd -43, cp3 -43, system -43, error tls -44,
    corrupt -45, resourc -45, urls -45, find -46, alarm -47, endpoint -47, http -47, db -48, x509 certificat -48, match
    -49, cp1 -51, spac -51, kube -52, addres -55, error -55, network -55, raft messag -55, docker -57, messag -57, becam
    candidat -58, nospac -58, x509 -58, data -59, candidat -60, candidat at -60, add member -62, fail to -64, prober
    round -69, round -76, round tripper -76, tripper -76, tls -78, certificat -82
  etcd-quota-exceeded: >-
    * -113, nospac 248, alarm 225, spac 180, quota 147, size 134, alarm nospac 127, quota backend 127, backend 115,
    databas spac 113, mvcc databas 113, rais 113, databas 105, etcdserver no 93, mvcc 91, etcdserver 87, exceed 87, etcd
    82, fail context 82, spac exceed 82, etcdserver mvcc 75, code resourc 73, resourc exhaust 70, id 66, writ 65,
    exhaust 64, id alarm 62, updat 62, db 53, size in 53, disarm 52, rw root 49, leas 47, resourc 47, db size 46, to
    updat 45, jun 44, root jun 44, byt 43, request header 43, error etcdserver 42, rancher k3s 42, in use 41, k3s 41,
    messag 41, to apply 41, all nod 40, rw 40, activat 39, anyth 39, db etcd 39, error rpc 39, header 39, edit 38,
    member id 38, root root 38, went 38, went not 38, cannot creat 37, all 36, and cannot 36, refus 36, by peer 35, go
    fail 35, nospac rais 35, rais by 35, no spac 34, leas error 33, updat leas 33, apply request 32, error code 32, list
    32, member 32, nod 32, bootstrap 31, error the 31, exc 31, was refus 31, apply 30, is over 30, rancher 30, rpc 30,
    rpc error 30, go 29, k3s server 28, respons 28, valu 28, over 27, root 27, server db 27, use 27, be disabl 26, dev
    26, etcd databas 26, fals 26, fir 26, increas the 26, activ 25, etcdserver fail 25, respons took 25, round 25, round
    tripper 25, save 25, servic ip 25, the etcd 25, to save 25, tripper 25, commit 24, defin 24, the updat 24, ttl 24,
    authenticat handshak 23, exceed the 23, go unabl 23, handshak 23, handshak fail 23, increas 23, on etcd 23, perform
    23, to perform 23, transport authenticat 23, bootstrap data 22, leader 22, low 22, peer 22, container etcd 21,
    defragment 21, etcd client 21, fail 21, is unhealthy 21, kubelet container 21, livenes 21, livenes prob 21, not
    ready 21, sep 21, switch 21, target 21, took 21, writ to 21, etcd member 20, health fals 20, of byt 20, serv 20,
    stor 20, in byt 19, initial 19, k3s1 server 19, mod 19, pleas 19, prob 19, put 19, raft messag 19, ready 19, to
    execut 19, usernam 19, work 19, authenticat 18, data 18, dev sdb1 18, ds 18, sdb1 18, sdb1 var 18, succes 18, to
    etcd 18, unhealthy 18, databas file -18, directory -18, etcdserver request -18, file var -18, is miss -18, request
    tim -18, index -19, join -19, page size -19, servic fail -19, timeout -19, v1 -19, expect -20, imag -20, path -20,
    var lib -20, disk quota -21, error context -21, etcd io -21, free spac -21, get -21, go etcd -21, io etcd -21, msg
    -21, page -21, snapshot -21, to start -21, watch -21, code unavailabl -22, enough -22, k3s vers -22, not enough -22,
    open databas -22, runtim -22, start -22, unavailabl desc -22, wal -22, config -24, kube -24, left on -24, lib etcd
    -24, on devic -24, unavailabl -24, unknown -24, local member -25, devic -26, found -26, rke2 -26, tim -26, tim out
    -26, vers v1 -26, invalid -27, miss -27, open -27, storag -27, after -28, desc -28, no leader -28, too -29, cluster
    -32, io -33, spac left -34, left -35, new -36, file -37, disk -48, corrupt -55
  etcd-slow-disk: >-
    * -98, slow 275, fsync 208, took 157, fdatasync 148, databas is 141, lock 141, took too 141, is lock 139, renew 122,
    percentil 120, leas 115, leaderelect 112, leaderelect lost 112, handler 110, leader 108, server etcdserver 107, send
    105, latency 101, time 101, overload 100, scheduler 99, likely 96, card 94, sd 94, sd card 94, total time 92, kube
    scheduler 88, sql 88, slow disk 86, compact 85, long 85, too long 85, total 82, late 79, likely overload 78, durat
    of 76, emmc 76, expect less 76, of expect 76, sync durat 76, heartbeat 75, heartbeat time 75, disk 73, is likely 73,
    durat 72, etcd3 69, writ 69, fail fail 68, lost for 68, buffer 67, trac 66, request 65, raft messag 62, for k3s 59,
    renew leas 59, server is 59, to renew 59, from server 57, leader chang 57, long to 57, exceed the 56, kube 56, leas
    kube 56, read 56, sync 56, error from 55, msg 55, revis 55, trac end 53, coordinat 52, lock kube 52, resourc lock
    52, retriev resourc 52, sinc 52, elect 51, etcdserver 51, wal 51, lost 50, read writ 50, databas 49, tim out 49, wal
    sync 49, try 48, error retriev 47, etcdserver request 47, end 46, for read 46, index respons 46, read index 46,
    request tim 45, respons 45, dropp 44, only rang 44, rang request 44, system kube 43, to execut 43, bootstrap rol 42,
    hook rbac 42, initializ rol 42, post start 42, rbac bootstrap 42, rol 42, rol fail 42, rol tim 42, slow sql 42, sql
    start 42, start hook 42, await 41, fail unabl 40, kube controller 40, minut 40, timeout 40, high 39, post 39, which
    39, apis coordinat 38, deadlin 38, hook 38, less 38, less than 38, retriev 38, too 38, continu 37, chang 35, request
    took 35, tim 35, updat leas 35, coordinat leas 34, etcd3 type 34, guarante 34, guarante updat 34, result 34, start
    total 34, type coordinat 34, updat etcd3 34, idle 33, mostly 33, sz 33, updat 33, util 33, controller manager 32,
    exceed 32, plan node 32, apis 31, k3s1 cent 31, kube etcd 31, namespac kube 31, rbac 31, within the 31, rw 30,
    datastor 29, kube system 29, resourc vers 29, singl 28, than 28, supervis 27, to initializ 27, url http 27, v1 k3s1
    27, an metav1 26, apiserver receiv 26, error that 26, last 26, local node 26, metav1 26, metav1 statu 26, receiv an
    26, respons local 26, allow 25, apr 25, err node 25, keys 25, node err 25, request key 25, execut 24, fdatasync took
    24, fir 24, index 24, maximum 24, on etcd 24, out wait 24, request to 24, retry 24, slow fdatasync 24, with result
    24, 2379 23, etcdmain 23, from slow 23, is overload 23, k3s 23, k3s vers 23, leader is 23, likely from 23, might 23,
    might have 23, overload likely 23, rancher io 23, root mar 23, system leas 23, time insert 23, unstabl 23, armv7l
    gnu 22, error in 22, k3s1 22, linux raspberrypi 22, raspberrypi 22, stat db 22, task k8s 22, v7 smp 22, cloud 21,
    condit 21, error get 21, heartbeat on 21, jan 21, k3s is 21, k8s dqlit 21, key registry 21, local path 21, messag
    21, on time 21, out heartbeat 21, second 21, send out 21, the condit 21, to send 21, v7 21, armv7l 20, avoid 20,
    expect 20, for more 20, gett node 20, instanc 20, larg 20, long retry 20, mar 20, postgr 20, smp thu 20, than second
    20, url 20, and kube 19, cancel client 19, cp1 19, ensur node 19, error gett 19, every 19, finish 19, gett 19, gmt
    19, insert 19, io local 19, local 19, server db 19, start time 19, coordinat k8s 18, count 18, delet 18, initializ
    18, k8s 18, manager 18, manager and 18, server 18, thu 18, to etcd 18, too low 18, 6443 -18, acces -18, activat -18,
    at term -18, chrony -18, corrupt -18, databas spac -18, forbidden user -18, imag -18, kernel -18, kube proxy -18,
    kubeadm -18, load -18, mvcc databas -18, no spac -18, occurr -18, one -18, pre -18, refus -18, stderr -18, to apply
    -18, acme -19, availabl -19, component -19, connect no -19, etcdserver mvcc -19, invalid -19, is less -19, new elect
    -19, no rout -19, plndr -19, proces -19, rout to -19, server not -19, tcp -19, v3 -19, caus -20, check -20, exit
    -20, fail to -20, find -20, registry -20, time sync -20, to host -20, apiserver -21, backend -21, error context -21,
    ip -21, level info -21, many -21, rafthttp -21, rout -21, storag -21, time is -21, byt -22, certificat request -22,
    dial -22, new -22, not sign -22, operat -22, pend -22, policy -22, possibly -22, readonly -22, request was -22,
    runtim handler -22, sign tim -22, to connect -22, to start -22, acquir leas -23, attempt to -23, etcdserver fail
    -23, etcdserver no -23, expect durat -23, fals -23, publish error -23, pull -23, took expect -23, validat -23, add
    -24, cluster -24, creat -24, found -24, internal error -24, term -24, call webhook -25, fail call -25, forbidden
    -25, key was -25, leas err -25, not ready -25, set -25, cp -26, cpus -26, disk is -26, health databas -26, info -26,
    level -26, addres -27, due -27, due to -27, file -27, hostnam -27, the server -27, unknown -27, config -28, proxy
    -28, configurat -29, after -30, docker -30, member -30, name -30, on registry -30, rang on -30, sign -30, whil rang
    -30, error -31, peer -31, quota -31, databas or -32, error whil -32, memory -32, runn -32, runtim -32, without -32,
    data -33, publish -33, timeout tim -33, kube apiserver -34, pod -34, specifi -34, host -35, to updat -35, servic
    -36, open -37, the request -37, cannot -39, certificat -40, id -40, error etcdserver -41, ready -41, err -43,
    webhook -43, v1 -44, no leader -47, call -49, go -50, kubelet -51, spac -51, container -54, connect -61
  file-descriptor-limit: >-
    * -104, nofil 251, rlimit 240, file descriptor 184, descriptor 182, open fil 178, limit 156, fil 127, fdtab 110,
    entri 102, open 84, rlimit type 76, sett rlimit 76, type operat 76, noth 74, many open 72, fil in 71, file max 71,
    main 71, file 69, error sett 68, limit nofil 68, start on 68, about 67, once 67, this node 67, limit is 66, in
    system 65, crash 64, socket too 64, max limit 63, vfs file 63, nofil operat 61, vfs 61, containerd servic 60, limit
    reach 55, alert 54, rlimit nofil 53, accept4 52, descriptor limit 52, retry in 52, error accept 51, rais 49, nod 48,
    accept 47, for ready 47, max 47, retry 46, sett 46, haproxy 45, limit to 45, tabl 42, fd 41, proces 41, proces error
    40, load container 39, adjust 38, new 38, limit of 37, recommend 37, higher 36, kube apiserver 36, v2 36, docker
    container 35, pleas set 35, is too 34, node 34, resourc limit 34, apiserver 33, not permitt 33, permitt 33, v2 json
    33, fds 32, type 32, mountinfo 31, operat not 31, unix run 31, fs nr 30, nr 30, nr open 30, too 30, activ ago 29,
    file error 29, healthy pleg 29, pipelin 29, pleg was 29, seen activ 29, was last 29, last seen 28, proces is 28,
    seen 28, nod dial 27, containerd fail 26, open proc 26, open rc 26, operat 26, rc 26, docker sock 25, http 25,
    socket 25, synchronizat container 25, system error 25, alpin 24, api error 24, creat fail 24, endpoint listen 24,
    for main 24, get listener 24, listen unix 24, listener for 24, main ttrpc 24, sock ttrpc 24, start 24, ttrpc
    endpoint 24, v1 node 24, ago 23, bin kubelet 23, container system 23, containerd shim 23, detector 23, leaderelect
    23, leaderelect lost 23, lib docker 23, node problem 23, not healthy 23, pleg is 23, problem detector 23, proces
    containerd 23, ttrpc 23, at step 22, fail at 22, healthy 22, list v1 22, many 22, open var 22, problem 22, run
    docker 22, setrlimit 22, spawn 22, too many 22, error sync 21, for pod 21, hang in 21, in container 21, last 21,
    pleas 21, pod skipp 21, pod with 21, pods hang 21, proc self 21, shim 21, skipp fail 21, step 21, sync pod 21, with
    run 21, bash 20, container for 20, error cannot 20, hang 20, lost 20, pipe 20, pleg 20, reach 20, ready 20, self 20,
    sock 20, to load 20, unix 20, 128 19, 150 19, node get 19, servic kubelet 19, tcp 6443 19, to list 19, caus error
    18, system 18, to get 18, control -18, couldn -18, dev pts -18, exit -18, flag -18, open dev -18, path -18, port
    -18, pts -18, rootles -18, dockerd -19, environment -19, err fail -19, exec -19, exist -19, limit too -19, manager
    -19, no such -19, permiss deni -19, such -19, such file -19, check -20, deni -20, found -20, group -20, many request
    -20, permiss -20, exceed -21, need -21, object -21, cgroup -22, cri -22, few -22, host -22, runn -22, after -23, not
    ready -23, dev -24, kernel -24, object too -24, plugin -24, statu failur -24, one -25, advisor -26, cluster -26,
    complet -26, creat -26, pid -26, start advisor -26, unknown -26, read -27, synchronizat pleg -27, instanc -28, net
    -28, rc93 -28, server -28, request -29, user -30, creat fsnotify -31, directory watch -31, err -31, fsnotify -31,
    fsnotify watcher -31, pull -31, watcher -31, watcher too -31, ago threshold -32, fail to -32, failur -32, threshold
    is -32, threshold -33, vers -33, k3s -38, init -39, init too -40, inotify init -40, kubelet -42, directory -51,
    memory limit -51, to creat -55, memory -58, watch -58, fail -69, inotify -111
  filesystem-noexec: >-
    * -115, noexec 299, segment 138, map 121, exec kubelet 115, exit exec 115, kubelet executabl 115, exec var 104, exec
    91, dev 82, ext4 82, kubelet exit 82, deni 67, permiss 67, permiss deni 67, rwxr 64, rwxr xr 64, work 64, xfs 62,
    default 59, execut 58, nodev 58, noth 57, rw noexec 57, server fail 57, mount with 55, messag fork 54, data bin 53,
    bin 51, tmp 50, bash 49, exit 48, k3s server 48, ext4 rw 47, mount 47, root 47, hat 46, red 46, red hat 46, fata 45,
    harden 45, plugin 45, rw nosuid 45, v1 k3s1 45, compos 44, docker compos 44, k3s1 44, bin k3s 42, rke2r1 42, vdb1
    41, calico 40, executabl 40, mapper vg 40, opt 40, shar object 40, vg 40, nodev noexec 38, fail permiss 37, xfs rw
    37, data 36, k3s v1 36, kube bin 36, disabl 35, dynamically 35, kubelet permiss 35, kubelet volumeplugin 35,
    volumeplugin 35, filesystem 33, fork 33, fork exec 33, k3s data 33, tmpf rw 33, xr root 33, container is 32, prob
    32, rke2 bin 32, kubelet 31, rw 31, as root 30, dev mapper 30, error messag 30, mapper 30, no error 30, and k3s 29,
    bin calico 29, fapolicyd 29, go error 29, graphroot 29, librari 29, load shar 29, rke2 29, shar librari 29, stig 29,
    under 29, under var 29, way 29, whil load 29, kubernet v1 28, lib rancher 28, minikub start 28, var does 28, and
    rke2 27, containerd start 27, enterpris 27, error whil 27, even 27, found in 27, k3s and 27, kubespray 27, next 27,
    next boot 27, nosuid 27, nosuid nodev 27, os 27, run as 27, sbin bin 27, suse 27, the next 27, their 27, unpack 27,
    until 27, until the 27, with calico 27, default network 26, etcd servic 26, sbin 26, usr sbin 26, vm 26, bin kubelet
    25, bin usr 25, calico fail 25, copi 25, executabl file 25, file not 25, local sbin 25, miss 25, noexec relatim 25,
    sbin usr 25, type calico 25, etcd permiss 24, exec opt 24, messag 24, netplugin 24, netplugin fail 24, node not 24,
    opt dev 24, root data 24, xr 24, add netplugin 23, binari v1 23, chang 23, fstyp 23, fstyp option 23, interpreter
    23, kk 23, kubekey 23, lib minikub 23, minikub binari 23, on tmp 23, plugin return 23, reject 23, remount 23, sourc
    23, sourc fstyp 23, target sourc 23, the node 23, binari 22, crun 22, deni oci 22, error crun 22, lib 22, mount var
    22, oci permiss 22, return error 22, target 22, warn 22, bin etcd 21, lib k0s 21, of var 21, rke2r1 on 21, tmpf 21,
    v1 21, ami 20, cloud instanc 20, eks 20, eks ami 20, errno 20, kube 20, oci 20, part 20, program 20, start etcd 20,
    to execut 20, var lib 20, instanc 19, minikub 19, ok 19, sh 19, shar 19, bin bash 18, cloud 18, dev vda 18, error
    18, node 18, object 18, return 18, vda 18, add -18, local bin -18, on sys -18, open var -18, read -18, read only
    -18, to find -18, to run -18, user root -18, usr local -18, after -19, cgroup2 -19, to creat -19, bridg -20, daemon
    -20, directory -20, k3s permiss -20, kubelet pods -20, partition map -20, pods -20, proc self -20, s0 -20, self -20,
    ubuntu -20, used -20, writ -20, activ -21, exit code -21, ls -21, open etc -21, servic -21, to start -21, containerd
    -22, lxc -22, pod -22, relro -22, runc -22, code -23, data v1 -23, exit statu -23, local -23, memory -23, path -23,
    rke2 data -23, sandbox -23, apparmor -24, format error -26, fs cgroup -26, proces -26, sys fs -26, bin containerd
    -28, oct -28, only -28, protect -30, ro -30, creat -31, spawn usr -31, component -32, enforc -32, fs -32, open -32,
    cgroup -33, find -33, sys -34, rw root -35, statu -36, cannot -37, mkdir var -39, drwxr -40, usr -47, mkdir -51
  filesystem-read-only: >-
    * -104, readonly 217, ext4 172, read only 155, input output 153, output error 145, clean 138, structur 136, disk
    error 131, xfs 129, input 126, output 116, ext4 fs 112, journal 105, remount 103, touch 95, abort journal 91, fsck
    91, abort 86, file system 86, writ 85, only 84, read 80, to writ 77, devic 75, ext4 ro 74, ro relatim 74, need 73,
    fs 69, lib kubelet 69, lstat 67, ro 66, repair 65, disk 64, open var 64, error 62, only file 58, log error 57,
    attempt to 56, xfs dm 56, relatim 53, dm 52, var 52, log 51, sda2 51, on devic 50, attempt 49, start containerd 49,
    agent servic 48, test 47, can find 46, filesystem read 46, is read 46, op 46, root and 45, fedora core 44, core os
    42, mkdir 42, self 42, down 41, critical 39, error devic 39, fs error 39, kubelet 39, listener for 39, unlink 39,
    uuid 39, detect 38, docker overlay2 38, server servic 38, containerd container 37, creat listener 37, health 37,
    kubelet pod 36, listener 36, result exit 36, system 36, warn 36, err fail 35, referenc 35, to save 35, core 34,
    fedora 34, save 34, container runtim 33, databas 33, shutt 33, shutt down 33, var log 33, for pod 32, entri 31,
    filesystem 31, dev 30, endpoint 30, fdatasync 30, k3s agent 29, to start 29, remount filesystem 28, file 27,
    overlay2 27, stat etc 27, the node 27, the reboot 27, xxx 27, cp2 26, etcd cp2 26, libexec 26, usr libexec 26, all
    25, mnt 25, order 25, delet 24, etcd etcd 24, etcdmain 24, etcdmain cannot 24, fail after 24, fail sync 24,
    filesystem is 24, k8s etcd 24, kubelet and 24, kubelet err 24, logs 24, lookup 24, mkdir var 24, reason messag 24,
    reboot 24, sync error 24, var lib 24, data 23, ephemeral 23, kube controller 23, last seen 23, lock 23, node the 23,
    over fail 23, ready 23, start daemon 23, counter 22, counter is 22, job restart 22, kubectl 22, restart counter 22,
    restart job 22, seen 22, servic schedul 22, socket 22, creat container 21, default endpoint 21, kernel 21, stat 21,
    after the 20, container gcfail 20, controller 20, dev vda1 20, endpoint fail 20, forc 20, gcfail 20, kubeconfig 20,
    path 20, schedul restart 20, sock 20, still 20, vda1 20, container error 19, controller manager 19, describ 19,
    error sync 19, pod skipp 19, sync pod 19, amd64 smp 18, background 18, cluster data 18, debian x86 18, directory var
    18, dynamic debian 18, ec2 internal 18, error prepar 18, ignor file 18, internal 18, no cloud 18, on type 18,
    preempt dynamic 18, provider specifi 18, utc end 18, vers go1 18, containerd v1 -18, local -18, manager err -18,
    none -18, panic -18, pem -18, server -18, unix -18, cent -19, cent os -19, complet -19, fail -19, kubelet fail -19,
    manager -19, not permitt -19, permitt -19, requir -19, to execut -19, too -19, zfs -19, boot -20, config file -20,
    network -20, respons -20, timeout -20, docker -21, enabl -21, lib rancher -21, verificat -21, back file -22, execut
    -22, http -22, mount on -22, registry -22, slow -22, unsupport -22, cpu -23, install -23, lxc -23, name -23,
    property -23, sys net -23, bin -24, containerd tmpmount -24, fs cgroup -24, key -24, mount var -24, statu -24, sys
    fs -24, tmpmount -24, kubelet config -25, lib containerd -25, need to -25, overlay -25, control group -26, k3s
    servic -26, pods -26, scop -26, error creat -27, layer -27, set -27, start -27, start container -27, systemd -27,
    terminat -27, cgroup mkdir -28, evacuat -28, evacuat root -28, exec -28, initializ -28, net -28, node -28, root
    cgroup -28, to evacuat -28, wal -28, cannot -29, command -29, config yaml -29, file or -29, kubelet pods -29, or
    directory -29, rang -29, such file -29, cgroup init -30, container manager -30, init read -30, configurat -31,
    rancher -31, back -32, config -32, file exist -32, found -32, invalid -32, imag -33, opt -33, mkdir sys -34, request
    -34, group -35, no such -35, such -35, yaml -35, error fail -36, control -37, left on -37, no spac -37, spac left
    -37, support -37, cgroup -39, proc sys -39, proc -40, v1 -40, open proc -41, unknown -41, left -42, permiss deni
    -43, spac -44, permiss -45, exist -48, deni -59, init -68, sys -79
  firewall-blocking: >-
    * -103, firewall 166, prohibit 160, agent 140, port 138, tcp 130, zone 115, drop 114, program nat 109, to program
    109, pingabl 107, security 106, rout to 103, administratively 101, no rout 101, ip is 100, chain 99, firewalld 99,
    is drop 99, check network 98, nat 97, to host 97, timeout 94, group 93, ssh 92, program 91, connect 86, acces 85,
    check 83, tcp 10250 83, connect tim 82, to dial 82, hang 81, icmp 79, block 78, follow port 76, docker0 74, nat
    chain 73, host 72, able 71, forward policy 71, not able 71, 443 70, deadlin 70, iptabl forward 70, readines 70,
    readines prob 70, warn iptabl 70, port check 68, ufw 67, join 66, stop 66, test 66, api v1 65, not open 65, prob 65,
    error from 64, rancher connect 64, receiv whil 64, exceed client 63, connect from 62, input 62, join hang 62, rout
    62, ttl 62, oracl 60, open 59, policy is 59, dpt 58, proto tcp 58, spt 58, spt dpt 58, src dst 58, tcp spt 58, 443
    connect 57, await header 57, deny 57, exceed whil 57, timeout exceed 57, whil await 57, worker 57, the follow 56,
    coredn 55, bound 54, k3s vers 54, tcp tcp 54, activ 53, await 53, filter 53, 2380 2380 52, 2380 fail 52, allow in
    52, fail iptabl 52, for port 52, iptabl fail 52, must have 52, network port 52, port 2380 52, tim out 52, backend
    dial 50, dport 50, header 50, host is 50, tcp dport 50, to get 50, 2380 49, coredn runn 49, docker does 49, least
    one 49, warn 49, cluster must 48, dial backend 48, policy 48, timeout net 48, utc 48, v0 48, 10250 47, etcd plan 46,
    host fail 46, line 46, rke2 on 46, timeout tim 46, fail on 45, nod cannot 45, vpc 45, cert get 44, cp1 44, fail 44,
    prober round 44, wait nat 44, client 43, client go 43, follow 43, io client 43, round 43, round tripper 43, tripper
    43, ubuntu 43, agent fail 42, cancel whil 42, for connect 42, routin 42, to server 42, udp 42, watch 42, whil wait
    42, check for 41, client timeout 41, network 41, prober 41, src 41, again get 40, an agent 40, aws 40, connectivity
    40, iptabl wait 40, on rhel 40, proto 40, rhel on 40, tim 40, 10250 connect 39, controller fail 39, availabl 38,
    http 9345 38, prob fail 38, provisioner 38, ssl 38, activ pleas 37, age 37, are open 37, daemon cannot 37, ensur
    port 37, firewalld firewalld 37, firewalld is 37, get kubernet 37, on aws 37, pleas ensur 37, report 37, rhel 37,
    warn firewalld 37, dst len 36, info timeout 36, len 36, out src 36, server does 36, server error 36, servic get 36,
    servic limit 36, ufw block 36, unexpect eof 36, unreachabl 36, curl 35, establish 35, port are 35, public configmap
    34, san 34, tls san 34, v1 servic 34, cannot start 33, consider 33, errno 33, from server 33, incom 33, length 33,
    reject 33, server vers 33, talk 33, wait 33, dst 32, mod 32, pods on 32, reflector 32, accept 31, anywher 31,
    backend 31, block in 31, cach 31, configmap 31, configmap cluster 31, kube public 31, mesh 31, node to 31, plan
    master 31, tabl chain 31, to node 31, traffic 31, admin 30, and watch 30, cacert eof 30, cannot join 30, com api 30,
    conflict 30, iptabl 30, kubelet unabl 30, list and 30, port tcp 30, publish error 30, receiv 30, start utc 30, utc
    total 30, allow 29, cluster info 29, df 29, eks node 29, error dial 29, eth0 29, log 29, plan 29, tcp fail 29, wait
    on 29, at least 28, at sat 28, coredn fail 28, eu 28, eu west 28, kubespray 28, limit resourc 28, linux core 28, ok
    28, sat 28, sat utc 28, start daemon 28, to watch 28, v1 k3s1 28, vers timeout 28, watch v1 28, bgp 27, bgp not 27,
    cent 27, cent os 27, err post 27, kubeasz 27, least 27, master v1 27, nod dial 27, not establish 27, one 27, pi 27,
    public 27, raspbian 27, ready bgp 27, already present 26, begin 26, begin at 26, container imag 26, coredn v1 26,
    fail calico 26, io coredn 26, k3s2 26, logs begin 26, not exist 26, on machin 26, present on 26, pretty 26, pretty
    name 26, relat 26, stat new 26, trac 26, v1 already 26, v1 k3s2 26, x5 26, x5 over 26, 6444 cacert 25, cancel 25,
    different 25, eni 25, failur 25, http request 25, k3s1 25, kubernet preinstall 25, net http 25, overlay 25, post
    http 25, preinstall 25, preinstall stop 25, request cancel 25, start start 25, stop if 25, task kubernet 25, vendor
    k8s 25, vers get 25, aks 24, aks node 24, cannot 24, dnat 24, docker tcp 24, dport dnat 24, error etcdserver 24,
    error start 24, get http 24, imag k3s 24, info will 24, kubeadm join 24, namespac name 24, previou 24, reach the 24,
    request cluster 24, systemctl 24, to request 24, total time 24, us 24, will try 24, default act 23, extens 23,
    forward 23, iptabl no 23, match by 23, process 23, request from 23, target match 23, that name 23, vers v0 23, with
    exit 23, 6444 22, 9345 22, becam candidat 22, behind 22, candidat at 22, ensur 22, http 6444 22, ip 22, is activ 22,
    nc 22, nc connect 22, preflight runn 22, prerout 22, raft messag 22, ready still 22, still wait 22, 6443 api 21,
    azur 21, byt 21, candidat 21, cloud 21, dial 21, fail http 21, hello 21, http prob 21, present 21, prod 21,
    provision 21, runn pre 21, statu 21, statuscod 21, task 21, tcp 443 21, with statuscod 21, act 20, an updat 20,
    error messag 20, not join 20, pkg 20, publish 20, ready control 20, server err 20, strict 20, tool 20, vers v1 20,
    becam 19, com on 19, couldn 19, discovery fail 19, for detail 19, ipvs 19, jul 19, messag 19, must 19, network host
    19, port 2379 19, register node 19, second 19, server http 19, snapshot 19, start container 19, tarball 19, ubuntu
    and 19, with api 19, chart 18, connectivity on 18, coredn coredn 18, daemon driver 18, detail 18, eks amazonaw 18,
    endpoint rancher 18, external connectivity 18, fail for 18, fail programm 18, gr7 18, http gr7 18, http kubernet 18,
    instanc 18, on endpoint 18, programm 18, programm external 18, repo 18, repositori 18, skip 18, the latest 18, we
    18, with sudo 18, 5432 -18, connect dial -18, deni -18, etcd cluster -18, exit -18, fals -18, forbidden -18, initial
    -18, io -18, load balancer -18, nameserver -18, of kubernet -18, reconnect -18, requir -18, resolv -18, scop -18,
    server is -18, server name -18, should -18, unsupport -18, vers of -18, x509 certificat -18, 443 api -19, balancer
    -19, bridg -19, connect tunnel -19, hinfo -19, ip forward -19, lan -19, memory -19, pleas check -19, pod -19, raft
    -19, releas -19, retry -19, rke2 server -19, rke2r1 -19, rul -19, runtim -19, system -19, to retriev -19, valu -19,
    apply -20, cert http -20, controller error -20, etcd -20, exit statu -20, http 2379 -20, ips -20, link -20, member
    -20, not availabl -20, renew -20, addres already -21, cidr -21, configurat -21, find -21, imag pull -21, kubernet
    vers -21, no availabl -21, port is -21, proxy -21, to check -21, updat -21, check fail -22, data -22, detect -22,
    first -22, handshak -22, k3s v1 -22, k8s -22, not match -22, tunnel -22, wait for -22, 2380 timeout -23, 8443 -23,
    be reach -23, cacert read -23, connect informat -23, download rancher -23, error fail -23, exist rout -23, fetch
    -23, imag -23, informat -23, ip rout -23, legacy unknown -23, listen -23, network overlap -23, no server -23,
    overlap -23, overlap with -23, ping connect -23, rout on -23, save -23, server could -23, sock -23, specifi -23,
    this host -23, to initializ -23, to ping -23, unknown opt -23, v2 net -23, whil download -23, with exist -23,
    address -24, calico kubernet -24, container creat -24, dqlit -24, host name -24, hostnam -24, k3s -24, known -24,
    kube -24, kubernet the -24, the condit -24, condit -25, daemon get -25, destinat -25, due -25, due to -25, fail to
    -25, grep -25, in crash -25, leader -25, respons -25, swap -25, v1 legacy -25, activat -26, allocat -26, docker io
    -26, endpoint -26, iptabl nat -26, kubeadm init -26, master is -26, opt -26, peer -26, reject connect -26, the
    master -26, wrong -26, api -27, containerd -27, internal -27, io v2 -27, is already -27, leas -27, lost -27, nft
    -27, not found -27, stor -27, unauthoriz -27, already in -28, call -28, host port -28, invalid token -28, localhost
    -28, master -28, systemd -28, token -28, addres port -29, bad -29, interfac -29, pull imag -29, set -29, to pull
    -29, unhealthy -29, var -29, cgroup -30, kubeadm -30, operat -30, pull -30, root -30, the host -30, user -30,
    addrtyp -31, error occurr -31, fatal error -31, load -31, no such -31, occurr -31, only -31, out wait -31, preflight
    some -31, rafthttp health -31, some fatal -31, such -31, fail invalid -32, get -32, reply -32, health -33, in use
    -33, not ready -33, some -33, connect connect -34, etc -34, not support -34, rafthttp -34, retriev -34, support -34,
    valid -34, dev -35, run -35, api dial -36, creat nat -36, error -36, ipv4 -36, connect network -37, dns -37, config
    -38, container -38, establish with -38, registry -38, the worker -38, x509 -38, you -38, file -39, kubelet -40,
    download -41, kernel -41, url -41, br -43, dial tcp -43, legacy -43, info -44, os -44, rancher os -44, apiserver
    -45, bind -45, custom cluster -45, init -46, use -46, fatal -47, info becam -47, servic -47, certificat -48, custom
    -48, network is -48, to creat -48, cluster on -49, bus -50, creat -51, info is -51, v2 -52, type -53, connect refus
    -56, found -58, local -61, node -62, ping -64, unknown -68, 6443 -72, refus -77, 6443 connect -81, tcp 6443 -85
  glibc-too-old: >-
    * -103, glibc 306, libc 195, libc so 156, vers glibc 121, alpin 105, librar 102, glibc not 97, object 79, build 78,
    the releas 69, so vers 63, shar 60, gnu 58, problem 58, gnu libc 54, packag 53, v3 53, so glibc 52, error usr 50,
    exec usr 50, static 50, anyth 48, unmet 48, v2 no 48, broken 47, the binary 47, lookup error 46, you 46, depend 45,
    build the 44, correct 44, fedora 44, you have 44, dependenci 43, logg 43, releas 43, ubuntu 43, el8 41, el8 x86 41,
    symbol 40, the host 40, host is 39, lib64 39, os the 39, id alpin 38, requir by 38, bucket 36, com 36, id 36, requir
    libc 36, conmon 35, usr local 35, befor 34, proxy runs 34, ctr 33, error docker 33, on cent 33, vers fail 33, link
    32, stop 32, the follow 32, kubelet exit 31, download 30, follow 30, found requir 30, tarball 30, v1 kubelet 30, the
    static 29, to exec 29, amd64 28, containerd from 28, daemon fail 28, sbin runc 28, os 27, bin containerd 26, binary
    26, in file 26, runs 26, aug 25, containerd 25, dynamically 25, interpreter 25, kubelet not 25, lib 25, lookup 25,
    sha1 25, shim runc 25, io depend 24, localhost 24, pretty 24, pretty name 24, runc v2 24, alpin smp 23, be install
    23, ld 23, ld linux 23, local 23, statu failur 23, symbol lookup 23, to provider 23, undefin symbol 23, vers 23,
    virt 23, virt alpin 23, aarch64 vers 22, alpin linux 22, arm aarch64 22, executabl arm 22, kubernet v1 22, machin
    22, musl 22, the packag 22, by hand 21, depend on 21, hand 21, has none 21, kubelet no 21, loader 21, not found 21,
    requir 21, smp thu 21, uses 21, containerd shim 20, exit 20, failur 20, fork exec 20, local sbin 20, made 20, replac
    20, undefin 20, containerd io 19, distribut 19, error packag 19, kubelet elf 19, never 19, own 19, than the 19, thu
    19, aarch64 gnu 18, attr 18, every 18, referenc docker 18, report 18, sinc 18, the file 18, the kernel 18, the
    program 18, crio -18, get -18, kubelet servic -18, var -18, exec format -19, format -19, format error -19, systemd
    -19, creat -20, cpu does -21, error cpu -21, fatal -21, librari libc -21, not support -21, open -21, seccomp api
    -21, support -21, support x86 -21, system -21, api -22, cannot -22, error whil -22, load shar -22, shar librari -22,
    to start -22, whil load -22, x86 v2 -22, librari -23, libseccomp -23, usr bin -24, libseccomp2 -25, fatal glibc -26,
    glibc error -26, error runc -27, container -28, k3s -28, load -28, symbol seccomp -29, seccomp -33, runtim -34, cpu
    -41
  host-out-of-memory: >-
    * -104, kill 322, memory 274, memory pressur 196, ram 191, oom 186, of memory 147, pressur 137, mb 135, mem 123,
    system ram 121, encounter 120, insufficient memory 99, system 96, statu kill 94, enough 93, insufficient 86, total
    82, kubernet control 80, the kubernet 77, cach 74, signal kill 71, error runtim 67, memtotal 67, minimal 67, proces
    62, cp1 57, less 53, for nod 52, buff 51, buff cach 51, cach availabl 51, kill proces 51, oom kill 51, sys 51, total
    used 51, used free 51, x25 51, x25 over 51, mb is 50, minimum mb 50, ram mb 50, the system 50, killer 49, oom killer
    49, run the 49, apiserver cp1 48, fatal error 48, servic 48, availabl less 47, fatal 47, has availabl 47, memory
    docker 47, only has 47, requir for 47, handshak timeout 46, may not 46, net http 46, node has 46, the minimum 46,
    too small 46, total memory 46, ansibl 45, assert 45, assert ansibl 45, off exit 45, the requir 45, to proces 45,
    below 44, rsrc insufficient 44, for kubernet 43, has insufficient 43, io memory 43, kubernet 43, micro 43, pressur
    true 43, send 43, memory is 42, over 41, recommend 41, mem the 40, small 40, all 39, ignor preflight 39, rsrc 39,
    than the 39, to rsrc 39, runtim 38, error all 37, exit code 36, ignor 36, preflight error 36, http tls 35, is too
    35, may 35, server 35, already errno 34, global 34, had 34, have already 34, less than 34, node had 34, allocat
    memory 33, apiserver 33, control plan 33, free shar 33, plan 33, shar buff 33, admit 32, condition 32, errno 32,
    kube apiserver 32, node does 32, pod web 32, rss 32, signal 32, flush 31, web 31, between 30, k3s server 30, kubeadm
    init 30, rke2 30, talo task 30, task 30, to run 30, init ignor 29, k3s 29, error mem 28, have enough 28, shar 28, to
    connect 27, default scheduler 26, fact 26, java 26, net 26, schedul default 26, exit due 25, load 25, new os 25,
    only 25, runtim fail 25, thread have 25, timeout 25, tls handshak 25, to host 25, under 25, condit 24, core os 24,
    full 24, handshak 24, map 24, rancher 24, this node 24, container linux 23, creat new 23, nod 23, tls 23, allocat
    22, already 22, connect to 22, current 22, kubelet or 22, littl 22, node 22, os 22, preflight 22, stall 22, talo 22,
    they 22, used 22, workload 22, etcd or 21, gfp mask 21, invok oom 21, killer gfp 21, mask gfp 21, order oom 21, too
    21, and rke2 20, crash loop 20, desktop 20, docker desktop 20, due 20, due to 20, host 20, invok 20, server servic
    20, the api 20, the kernel 20, unit 20, availabl 19, constraint 19, constraint constraint 19, host has 19, http 19,
    kill constraint 19, loop back 19, container memory 18, control 18, docker only 18, master 18, scheduler 18, size is
    18, take 18, the server 18, warn fail 18, be availabl -18, but kubernet -18, cor docker -18, cpuset -18, find memory
    -18, has less -18, kubepod -18, least to -18, limit too -18, member -18, overcommit -18, overcommit memory -18, read
    -18, requir at -18, restart -18, result -18, scop -18, specifi -18, sync -18, than cpus -18, unshar -18, use -18, vm
    -18, byt -19, cannot chang -19, creat fail -19, etc -19, flannel -19, insufficient cor -19, io pid -19, kubernet
    requir -19, manager policy -19, panic -19, protect -19, protection -19, run kubelet -19, agent -20, certificat -20,
    exit with -20, fail to -20, find -20, init pid -20, memcg -20, node and -20, pidpressur -20, result exit -20, root
    -20, task runc -20, to find -20, allow -21, days -21, error system -21, memory manager -21, system verificat -21,
    unknown -21, up days -21, different -22, dockerd -22, exit statu -22, imag -22, must be -22, room -22, sandbox -22,
    with statu -22, x86 -22, data -23, dns -23, ip -23, kill statu -23, memory on -23, node gfp -23, on node -23, slub
    -23, slub unabl -23, tim -23, tim out -23, to start -23, unabl -23, unabl to -23, devic -24, miss -24, stat -24,
    verificat -24, creat -25, failcnt -25, for memory -25, kube system -25, limit failcnt -25, must -25, not found -25,
    code kill -26, max -26, minimum memory -26, main -27, main proces -27, servic main -27, valu -27, warn -27, cor -28,
    ill -28, name -28, statu ill -28, unsupport -28, storag -29, to allocat -29, type -29, found -30, manager -30,
    policy -30, spac -30, cannot allocat -31, request -31, v1 -31, vers -31, file -32, kubelet servic -32, memory pids
    -32, too low -33, cpu -34, pid uid -34, usag -35, after -36, cgroup memory -36, cluster -36, controller -36, cpus
    -36, enabl -36, kubelet -36, chang -37, memory kmem -37, proces exit -38, resourc -38, total vm -38, pids -39, evict
    -40, disk pressur -41, init total -41, kernel -41, proces runc -41, pressur fals -42, fail -44, start -44, container
    init -45, init was -45, invalid -45, was oom -45, container -48, sufficient -49, kmem -50, cgroup out -54, disk -54,
    memory cgroup -56, fals -69, limit -72, runc init -72, cannot -75, memory limit -80, runc -86, init -93, pid -94,
    cgroup -122
  host-tool-missing: >-
    * -106, conntrack 296, socat 173, iptabl 125, system path 125, iptabl not 124, socat not 121, conntrack not 112, in
    system 110, packag 109, requir conntrack 104, sbin 102, to setup 102, binary 99, not found 99, program 98, dependenc
    96, ies 96, setup 96, crictl exit 93, enabl which 93, install 93, which crictl 93, exec iptabl 91, iptabl executabl
    91, nftabl 90, nsenter fail 90, command not 86, which 86, helper 83, not find 83, pleas install 82, uid 80, dockerd
    error 79, libltdl 79, command 78, crictl 77, uid gid 77, runtim enabl 75, to runtim 75, volum 75, path 74, to execut
    74, wget 74, binary exec 73, ebtabl 73, erro 73, find nftabl 73, nftabl binary 73, statu 73, bad opt 71, iptabl
    iptabl 71, sbin mount 71, sbin usr 71, executabl 70, file no 70, helper program 70, bin sh 69, conntrack is 69,
    iptabl exec 69, servic docker 69, curl 68, docker iptabl 68, gid 68, vers error 68, iptabl no 67, stop 67, execut
    66, creat nat 65, find 65, nsenter 65, requir 65, tool 65, modprob 64, mount volum 64, kubeadm 63, exec fail 62,
    chain docker 61, bash kubeadm 60, fresh 60, guest miss 60, is bash 60, kubeadm command 58, pleas 58, usr sbin 58,
    execut fail 57, ipset 56, mount 56, or directory 56, sh 56, utility 55, abcd 54, env 54, error executabl 54, file
    exist 54, script 54, file or 53, stal 53, stat for 53, cifs 52, directory os 52, execut nft 52, netavark 52,
    netavark nftabl 52, nfs 52, nft no 52, nftabl error 52, os error 52, several 52, kubeadm join 51, nat chain 51,
    debian 50, fail exec 50, go 50, in root 50, root path 50, sorry 50, sorry kubernet 50, servic ip 49, connect track
    48, pipelin 48, track 48, connection 47, download 47, exec 47, executabl file 47, fil 47, not install 47, proxier
    47, error delet 46, install in 46, object file 46, open shar 46, to delet 46, udp 46, or mount 45, so cannot 45, to
    attach 45, volum data 45, applicat container 44, check 44, container engin 44, docker applicat 44, error unabl 44,
    init config 44, mount fail 44, attach 43, conntrack conntrack 43, exist conntrack 43, exit due 43, found in 43, nft
    43, shar object 43, after the 42, librari 42, miss not 42, applicat 41, fail mount 41, find iptabl 41, found 41,
    node1 41, unabl 41, unabl to 41, volum mount 41, warn fail 41, engin 40, err unabl 40, kk 40, miss 40, none 40, bad
    39, be install 39, docker servic 39, file not 39, portmap fail 39, type portmap 39, error exec 38, map 38, check
    error 37, guest 37, might 37, preflight check 37, to guest 37, creat proxier 36, delet 36, instanc 36, iscsiadm 36,
    output 36, port 36, proxy runs 36, runs 36, ssh command 36, command output 35, enabl 35, docker network 34,
    filesystem 34, in path 34, ip no 34, is requir 34, portmap 34, start docker 34, usr 34, join 33, ssh 33, yaml ignor
    33, check rule 32, command result 32, config etc 32, cpumanager none 32, error check 32, exist iptabl 32, forward
    32, hp 32, kubernet kubeadm 32, none policy 32, policy start 32, recommend 32, result is 32, system 32, the
    recommend 32, bin dockerd 31, data 31, error start 31, execut ip 31, result 31, zfs zfs 31, creat cluster 30, imag
    30, load shar 30, longhorn 30, mnt 30, shar librari 30, whil load 30, error 29, filesystem type 29, ip from 29,
    kubeadm config 29, object 29, pod uid 29, due 28, due to 28, error gett 28, higher proces 28, instanc fail 28,
    manager 28, proxy server 28, runn proxy 28, server err 28, stderr 28, type 28, unknown filesystem 28, warn kubeadm
    28, cannot open 27, controller instanc 27, cpumanager 27, error obtain 27, node2 27, obtain 27, obtain controller
    27, proc ns 27, warn file 27, you 27, you can 27, all 26, bin kubeadm 26, hook 26, k8s master 26, kube api 26, mount
    var 26, off exit 26, prod 26, smp mon 26, the ipvs 26, the statu 26, use the 26, vers stderr 26, error error 25,
    error occurr 25, jun 25, jun utc 25, kubelet pods 25, kubernet requir 25, mon jun 25, network controller 25, os 25,
    rule 25, vers build 25, cluster dns 24, dns in 24, in kubelet 24, k3s rootles 24, occurr 24, parent error 24, provid
    valu 24, recommend valu 24, rootles servic 24, rootlesskit parent 24, valu for 24, valu is 24, for volum 23, gett
    23, init crash 23, ipvs proxier 23, nat 23, opt 23, rootlesskit 23, talo 23, transport is 23, up fail 23, volum set
    23, with statu 23, can also 22, can use 22, cannot validat 22, cilium init 22, cloud config 22, config for 22,
    config imag 22, config init 22, config k8s 22, dns 22, error initializ 22, fail for 22, for api 22, for cluster 22,
    go kubernet 22, go msg 22, group kubelet 22, install is 22, io kubeproxy 22, is error 22, kubeproxy 22, kubeproxy
    config 22, kubernet install 22, loop back 22, namespac default 22, set up 22, the provid 22, to reconcil 22, utc x86
    22, validat component 22, x86 x86 22, also 21, an error 21, error pleas 21, home 21, infrastructur 21, need 21, vers
    21, crash 20, crash loop 20, daemon error 20, dockerd 20, error runn 20, fail fail 20, ignor preflight 20, runn pre
    20, such file 20, transport 20, us kubeadm 20, docker vers 19, fail exit 19, fuse 19, other 19, stat 19, vm 19, x86
    gnu 19, api group 18, cni fail 18, controller error 18, creat 18, error file 18, export 18, imag pull 18, initializ
    network 18, ns 18, on user 18, proces exit 18, reconcil 18, to open 18, user configurat 18, utc 18, be root -18,
    call -18, cd -18, cert -18, certificat -18, content -18, elf -18, error port -18, filesystem info -18, find
    filesystem -18, flannel -18, get apparmor -18, in use -18, info cannot -18, info for -18, lxd -18, lxd container
    -18, net ipv4 -18, nvidia -18, on ubuntu -18, path usr -18, proxy in -18, ready -18, rhel -18, rpool -18, the follow
    -18, var lib -18, vers exec -18, you need -18, allow -19, bin k3s -19, bridg -19, code -19, couldn get -19, cri
    docker -19, desc -19, error cannot -19, execut iptabl -19, execut kubelet -19, field -19, get kubelet -19, iptabl
    restor -19, k3s selinux -19, kubernet fail -19, main -19, mem -19, need to -19, rpc -19, rpc error -19, servic unit
    -19, system verificat -19, to pull -19, too -19, unauthoriz -19, v1 on -19, verificat -19, vers cannot -19, vers
    couldn -19, vers executabl -19, addrtyp -20, clusterrol -20, etc -20, etcdserver -20, exec format -20, execut
    command -20, exit -20, fals -20, format error -20, found on -20, imag credential -20, json -20, netfilter -20,
    network for -20, permiss -20, permiss deni -20, registry -20, requir for -20, setup network -20, to mount -20, updat
    -20, v1 legacy -20, agent -21, bin -21, conflict -21, credential provider -21, deni -21, deploy -21, desktop -21,
    fail iptabl -21, for devic -21, format -21, incompatibl -21, ip tabl -21, key -21, level -21, mark -21, not set -21,
    runn -21, storag -21, cgroup -22, conmon -22, connect to -22, container error -22, crio -22, directory lib -22,
    executabl path -22, fail with -22, fatal modul -22, fetch -22, gett credential -22, in directory -22, link not -22,
    load -22, modprob fatal -22, network -22, operat -22, restor -22, sbin iptabl -22, snapshot -22, to connect -22, to
    fetch -22, unit docker -22, with exit -22, xt -22, argument -23, cannot find -23, conf -23, creat container -23,
    daemon -23, drop -23, error no -23, guest provis -23, interfac -23, provis -23, restart -23, runtim config -23,
    sandbox -23, save -23, subnet -23, than the -23, to ensur -23, validat runtim -23, cach -24, member -24, nod -24,
    not exist -24, profil -24, pull imag -24, root -24, upgrad -24, vers is -24, wait -24, comment -25, config map -25,
    container runtim -25, containernetwork -25, containernetwork plugin -25, dev -25, error execut -25, find the -25,
    host path -25, http -25, match -25, overlay -25, parser vers -25, path type -25, rout -25, rul -25, type check -25,
    bpf -26, couldn -26, devic -26, docker command -26, etcd -26, iptabl fail -26, list -26, mode -26, path opt -26,
    proc sys -26, sys fs -26, sys net -26, valid -26, var -26, your -26, architectur -27, disabl -27, iptabl v1 -27,
    local bin -27, sourc -27, validat -27, cni -28, unknown -28, usr local -28, client -29, filter -29, link -29,
    rancher -29, config not -30, docker is -30, error kubelet -30, fatal -30, kubelet vers -30, miss requir -30, open
    -30, rke2 -30, than -30, already -31, kubelet servic -31, librari libseccomp -31, libseccomp -31, libseccomp so -31,
    name -31, respons -31, cni bin -32, find plugin -32, kube -32, opt cni -32, sha256 -32, start containerd -32, task
    -32, containerd exec -33, containerd executabl -33, exec containerd -33, iptabl nat -33, ipv4 -33, legacy -33, token
    -33, code exit -34, memory -34, addres -35, availabl -35, cannot execut -35, complet -36, lib -36, exec apparmor
    -37, parser executabl -37, start -37, ensur -38, local -38, not support -39, sudo -39, preflight warn -40, request
    -40, run -40, default -41, config -42, credential -42, exec kubelet -43, exit exec -43, kubelet executabl -43,
    kubelet exit -43, net -43, kernel -44, line -45, apparmor parser -46, cannot -46, parser -46, selinux -46, exec runc
    -47, runc executabl -47, provider -48, systemctl -48, invalid -49, v1 -49, cri dockerd -50, tabl -53, k3s server
    -54, apparmor -55, get -56, node -56, support -57, sys -60, container -62, nf conntrack -62, cri -70, server -76, nf
    -79, runc -81, docker executabl -83, docker -84, kubelet -87, containerd -101, k3s -106, exec docker -111
  hostname-invalid: >-
    * -105, hostnam 333, rack 195, node name 176, character 132, name 130, rfc 129, modify node 123, byt 119, lower case
    119, hostnam worker3 117, case 116, node rack 114, vm 110, is invalid 109, lower 105, modify 102, worker3 102, etc
    host 101, localhost not 101, forbidden node 98, metadata name 98, is forbidden 97, host 95, name invalid 94, dns 93,
    letter 87, node 86, can only 82, server nod 82, cannot modify 80, err node 80, node registrat 80, system node 80,
    registrat 79, traefik 75, sethostnam 74, name as 73, request node 73, hostnam is 71, refus join 71, same name 71,
    getent 70, server error 70, get ip 68, worker 68, forbidden 67, beta 64, lowercas 64, not ready 64, warn 64, addres
    of 63, can get 63, nuc 63, of node 63, dial backend 62, resolvabl 62, error dial 61, not found 61, refus 59, caus
    58, host is 58, activat 57, node err 57, backend x509 56, than character 55, warn hostnam 55, host name 54, pod for
    54, pod metadata 54, server pod 54, the hostnam 54, valu kube 54, valu must 54, caus node 53, empty 53, get 53, no
    more 53, node caus 53, registrat to 53, valid name 53, very 53, resolv to 52, for kubernet 51, only acces 51,
    register 51, to find 51, backend 50, box 50, system traefik 50, to fail 50, db 49, k3s2 49, such host 49, the
    request 49, v1 k3s2 49, for client 48, invalid pod 48, only 48, connect fail 47, gett node 47, spec node 47, error
    was 46, get nod 46, lookup 46, to run 46, web7 46, attempt to 45, capital 45, underscor 45, com is 44, metadata 44,
    the same 44, task fail 43, acces 42, error listen 42, http ip 42, logs 42, worker3 could 42, addon 41, pc 41, ready
    none 41, user system 41, very long 41, attempt 40, kubectl get 40, localhost 40, more than 40, no resourc 40,
    nodelocaldn 40, registrat name 40, resourc found 40, sess 40, stack 40, construct 39, exampl com 39, for kubelet 39,
    instanc not 39, listen tcp 39, object for 39, proces error 39, register node 39, stream 39, stream server 39, to
    construct 39, api server 38, contain 38, end with 38, etc 38, hostnam hostnam 38, microk8 38, more 38, on servic 38,
    config file 37, pool 37, to register 37, be reach 36, kubernet node 36, nod 36, valid 36, must 35, name for 35, nas
    35, and must 34, dev 34, edge2 34, err fail 34, get instanc 34, hav 34, id from 34, invalid argument 34, k3s is 34,
    kubelet container 34, my 34, node worker 34, shop2 34, uppercas 34, volum 34, acces node 33, container on 33, is too
    33, leas with 33, node leas 33, campu 32, eu 32, fail runc 32, fail schedul 32, hall 32, ip refus 32, lab 32, may
    caus 32, name statu 32, node does 32, node worker3 32, north 32, pods with 32, rol age 32, seventeen 32, statu rol
    32, the ip 32, caus issu 31, dur container 31, error gett 31, invalid valu 31, issu 31, mac 31, maximum 31, nfs 31,
    rancher desktop 31, servic error 31, cri servic 30, find 30, kubectl 30, name is 30, no such 30, openshift 30, out
    wait 30, rol 30, run cri 30, should 30, valu 30, z0 30, z0 z0 30, after reboot 29, argument 29, client 29, container
    29, get resourc 29, invalid metadata 29, rbac 29, successfully 29, 10250 container 28, automatically 28, container
    logs 28, detect in 28, error dur 28, follow 28, in your 28, it seem 28, not valid 28, regex 28, seem 28, seem like
    28, install traefik 27, itself 27, k3s vers 27, node object 27, server get 27, valu couldn 27, and end 26, case
    alphanumeric 26, character or 26, conflict 26, dur 26, end 26, gett 26, helm install 26, like 26, must start 26, of
    lower 26, start and 26, such 26, too long 26, dhcp 25, fail the 25, instanc id 25, join 25, long 25, start kubelet
    25, subdomain must 25, than 25, warn fail 25, autoscal 24, blue 24, cluster at 24, contact cluster 24, desktop 24,
    hostnam must 24, prod 24, runner 24, tcp lookup 24, wait for 24, an alphanumeric 23, cannot get 23, listen 23, wait
    23, allow to 22, api node 22, connect error 22, contact 22, cst 22, factory 22, filesystem stat 22, is requir 22,
    k3s v1 22, kubelet servic 22, node had 22, raw 22, reach 22, reboot 22, result exit 22, schedul 22, task 22, to
    modify 22, true 22, updat 22, watch for 22, arm64 21, container proces 21, devicemapper 21, the kubelet 21, add to
    20, begin at 20, central 20, cloud config 20, eu central 20, fail connect 20, file is 20, had 20, internal with 20,
    kubernet is 20, logs begin 20, object 20, os 20, thre 20, begin 19, fail unabl 19, kube 19, report 19, secret 19,
    web 19, with result 19, corp internal 18, error error 18, run kubelet 18, runtim creat 18, set to 18, vpc 18, your
    18, cert -18, component -18, condit -18, creat -18, devic -18, exec -18, fatal -18, gateway -18, invalid spec -18,
    loop -18, master1 -18, node is -18, none v1 -18, not start -18, pend -18, permiss -18, resourc configmap -18, start
    -18, subject -18, system kube -18, w2 not -18, zone -18, alia -19, anonymou -19, anonymou cannot -19, assign -19,
    bin -19, default -19, disabl -19, disk -19, error occurr -19, expect -19, get node -19, healthz dial -19, kube dns
    -19, kube node -19, level -19, linux -19, mask -19, pid -19, post http -19, proxy exampl -19, resourc -19, retriev
    -19, system anonymou -19, talo -19, target -19, the kubernet -19, timeout -19, to host -19, vers -19, check -20,
    default rout -20, err unauthoriz -20, error fail -20, label node -20, micro -20, no default -20, occurr -20,
    provider -20, resolut -20, socket -20, the api -20, x7k2p -20, apiserver -21, call -21, configmap -21, configurat
    -21, curl -21, duplicat node -21, ec2 -21, ec2 internal -21, exceed -21, exit -21, initializ -21, ip ec2 -21,
    karpenter -21, kubelet node -21, node role -21, operat -21, pull -21, retry err -21, role kubernet -21, system nod
    -21, systemd -21, tls -21, to connect -21, to creat -21, bottlerocket -22, chang -22, content of -22, deni -22,
    duplicat hostnam -22, hostnam or -22, kube apiserver -22, limit -22, list v1 -22, load -22, log -22, of etc -22, or
    content -22, password -22, post -22, run pod -22, sa -22, tcp 10250 -22, to list -22, key -23, known -23, may not
    -23, name web -23, pod sandbox -23, system bootstrap -23, verify -23, w2 -23, addres or -24, cgroup -24, fail node
    -24, info -24, miss -24, open shift -24, part of -24, phas -24, pleas -24, proc -24, retry -24, return -24, shift
    -24, use -24, var lib -24, yaml -24, configur -25, cpu -25, crash -25, docker -25, file -25, found in -25, kernel
    -25, node label -25, v1 nod -25, api v1 -26, cannot creat -26, containerd -26, etc rancher -26, lib -26, mount -26,
    rancher node -26, resolv host -26, slic -26, v2 -26, content -27, type -27, error fetch -28, flag -28, node with
    -28, path -28, support -28, tcp -28, vers v1 -28, exist -29, never -29, node has -29, not match -29, port -29, role
    -29, server err -29, the server -29, this node -29, var -29, agent -30, be valid -30, bootstrap -30, calico node
    -30, cluster -30, connect to -30, ipv4 -30, k8s -30, provid -30, root -30, 6443 api -31, current -31, go -31,
    invalid node -31, certificat -32, fetch -32, label invalid -32, metadata label -32, net -32, is already -33, kubelet
    config -33, to get -33, token -33, uniqu -33, validat -33, creat resourc -34, http 10250 -34, memory -34, node ip
    -34, rout -34, kubeadm -35, local -35, statu -35, internal -36, unauthoriz -36, go fail -37, worker1 not -37, calico
    -38, valid ip -38, availabl -39, fail to -39, k3s server -39, kubernet io -39, match -39, pod cidr -39, the cluster
    -39, worker3 with -39, k3s1 -40, v1 k3s1 -40, interfac -41, imag -42, network -42, cidr -43, unknown -43, peer urls
    -44, urls -44, kubelet cannot -45, user kubelet -45, dial tcp -46, etcd -46, peer -46, v1 -46, worker1 -46, io -47,
    sandbox -47, invalid character -48, part -48, server not -49, server node -50, already -52, http -52, 6443 -53, runn
    -57, valu rack -64, kubelet -66, duplicat -67, label -88
  image-arch-mismatch: >-
    * -116, platform 291, exec format 165, format 140, architectur 137, match 129, arm64 124, linux 122, imag 111,
    uncaught 110, in manifest 109, qemu 106, aarch64 100, imag architectur 100, manifest 94, linux arm64 92, manifest
    list 92, format error 87, signal 84, target 84, arm 83, caus exec 79, exec 76, list 70, error fail 66, for platform
    65, platform in 65, container 63, incompatibl 63, sav 62, rosetta 61, lib64 ld 60, linux x86 60, to open 60, x86 so
    60, guest provis 59, lib64 59, provis 59, no match 58, elf 56, ld 56, ld linux 56, no runn 56, runn task 56, task
    found 56, task no 56, canal 55, coredn 53, no imag 52, traefik 52, x86 52, ls var 50, open 50, runn 50, at once 49,
    init 49, init crash 49, reason 49, get sandbox 48, graviton 48, operat system 48, usr sbin 48, window 48, amd64 47,
    container task 47, manifest not 47, user 47, to guest 46, error 45, exec user 45, go exec 45, init go 45, machin 45,
    standard init 45, user proces 45, beta 44, guest 44, nuc 44, w1 44, bin kube 43, finish 42, sbin 42, standard 42,
    the manifest 42, exec container 41, m1 41, plan is 41, cni 40, error exit 40, ls 40, start and 40, unpack 40, kind
    control 39, label 39, match for 39, once 39, arch 38, cannot be 38, entri 38, sandbox container 38, be used 37,
    cluster on 37, keys 37, kubernet io 37, last stat 37, local dns 37, ssh 37, stat terminat 37, the same 37, air gapp
    36, gapp 36, rpi 36, same 36, container creat 35, hint 35, laptop 35, might be 35, rancher 35, agent 34, air 34,
    exit due 34, kube 34, might 34, v8 34, second 33, system node 33, the node 33, used 33, crash loop 32, due 32, due
    to 32, found 32, loop back 32, task 32, calico 31, manifest for 31, match the 31, install cni 30, juniper 30, linux
    amd64 30, pod traefik 30, system local 30, task not 30, aarch64 aarch64 29, container proces 29, found but 29, found
    in 29, k3s agent 29, system helm 29, the specifi 29, to get 29, arm64 v8 28, choos 28, dns 28, exec usr 28, smp tue
    28, alon 27, cannot run 27, client 27, for another 27, here 27, imag with 27, k3s1 27, loop 27, real 27, sandbox 27,
    system kube 27, the real 27, was built 27, cilium init 26, hold 26, k3s v1 26, node group 26, node local 26, proxy
    runn 26, specifi 26, built for 25, crash 25, cst 25, ctr 25, dies 25, found not 25, from etcd 25, install traefik
    25, io etcd 25, manual 25, pull from 25, rancher rancher 25, sbin iptabl 25, v3 25, v6 25, bad request 24, built 24,
    default container 24, helm install 24, is wait 24, last 24, logg 24, node out 24, paus imag 24, push 24, raw 24,
    start pod 24, system metric 24, tabl raw 24, terminat 24, tue 24, warn fail 24, agent imag 23, an imag 23, and
    unpack 23, control plan 23, helm 23, ky10 23, ky10 aarch64 23, lib rancher 23, node is 23, operat 23, proces 23,
    pull and 23, rke2 on 23, another 22, cannot 22, cni in 22, cp 22, error ip 22, iptabl legacy 22, kube proxy 22,
    legacy save 22, metric server 22, off ago 22, platform linux 22, proces caus 22, program 22, aarch64 gnu 21, control
    21, fail to 21, group 21, install 21, on arm 21, plan 21, rancher k3s 21, rancher1 21, signal segmentat 21, wait to
    21, bad 20, container calico 20, error runc 20, imag exampl 20, imag k8s 20, k8s gcr 20, may 20, output 20, stat 20,
    the imag 20, warn 20, was found 20, architectur amd64 19, calico cni 19, container container 19, creat 19,
    disconnect 19, exampl org 19, felix tabl 19, go iptabl 19, instanc 19, ip vers 19, k3s1 raspberry 19, lb 19, legacy
    19, mismatch 19, os linux 19, pi kernel 19, retri ip 19, system coredn 19, tabl go 19, v7l 19, vers stderr 19, vers
    tabl 19, all 18, entry 18, eof unknown 18, error is 18, every 18, fault core 18, felix 18, filter 18, flannel kube
    18, io calico 18, metric 18, node01 18, stderr 18, v3 rpc 18, bin k3s -18, config -18, container init -18, creat
    container -18, enforc -18, etc -18, kubeadm init -18, pod -18, privat -18, airgap -19, airgap imag -19, alpin -19,
    bin kubelet -19, content -19, imag docker -19, no such -19, such -19, tcp -19, v0 -19, add -20, after power -20,
    binary -20, binary file -20, coredn runn -20, current -20, execut binary -20, file exec -20, find -20, fork -20,
    fork exec -20, go1 -20, not found -20, on one -20, one of -20, read -20, successfully -20, to resolv -20, arch arm64
    -21, cut -21, power -21, power cut -21, registry -21, debian -22, k8s io -22, name -22, platform without -22, pod
    sandbox -22, support -22, unknown -22, unsupport platform -22, without -22, without etcd -22, after -23, bash -23,
    exist -23, exit statu -23, in init -23, not permitt -23, operat not -23, permitt -23, unexpect -23, vers v1 -23,
    cannot execut -24, command -24, cri -24, network -24, requir -24, creat pod -25, directory -25, etcd on -25, etcd
    unsupport -25, on unsupport -25, permiss -25, permiss deni -25, runtim -25, selinux -25, unsupport arch -25, dockerd
    -26, fatal -26, for kind -26, runs -26, one -27, type -27, enabl -28, ubuntu -28, not match -29, resolv -29, start
    container -29, container error -30, plugin -30, system -30, to execut -30, bin runc -31, fail -31, invalid -31, pull
    -31, deni -32, etcd -32, http -34, kubelet -34, error could -35, insert -35, modprob -35, modprob error -35, not
    insert -35, overlay -36, runc -37, kubeadm -38, servic fail -38, usr bin -38, load -42, vers -42, statu -43, file
    -44, packag -44, unsupport -44, bin -45, docker -45, containerd -47, nod -52, v1 -53, execut -55, servic -63
  image-format-unsupported: >-
    * -106, schema 195, prettyjw 173, media 172, media type 172, miss signatur 140, signatur key 140, signatur 105,
    applicat vnd 97, imag format 97, vnd 97, manifest 88, applicat 87, type 73, format v1 70, v1 and 70, format 67, key
    67, miss 62, sinc 61, disabl by 60, tar 56, archiv 55, by default 55, error process 53, mov 53, mov to 53, imag fail
    52, to containerd 52, docker imag 51, header 51, process 51, to pull 51, layer 50, unsupport 49, the imag 47, and
    docker 46, reg lan 46, distribut manifest 45, docker distribut 45, nod 45, vnd docker 45, distribut 44, for docker
    44, imag 43, imag reg 43, reg 43, to register 43, v1 prettyjw 43, for applicat 41, support for 41, sinc containerd
    40, and disabl 39, containerd v2 39, imag have 39, register layer 39, v1 39, default 38, deprecat 38, the oci 38,
    manifest v1 37, oci 37, in manifest 36, sinc the 36, v1 json 36, docker 35, should 34, should be 34, been deprecat
    33, com app 32, disabl 32, containerd 30, imag manifest 30, json 30, vers 30, lan 29, only 29, register 29, type
    applicat 29, v3 rpc 28, chart 27, deprecat and 27, docker cannot 27, imag docker 27, oldest 27, push 27, read the
    27, specific 27, artifact 26, containerd and 26, pull 26, tool 26, cannot read 25, for media 25, get stream 25, helm
    25, no processor 25, processor for 25, stream processor 25, build 24, error pull 24, imag configurat 23, fail
    kubelet 22, processor 22, reg exampl 22, default and 21, exit statu 21, kubelet error 21, stream 21, suggest 21,
    support 21, the runtim 21, upgrad the 21, which 21, manifest v2 20, warn fail 20, app 19, current 19, fail to 19, io
    calico 19, is disabl 19, to get 19, cilium 18, extract layer 18, oci imag 18, support is 18, to extract 18, vnd oci
    18, cgroup -18, plugin -18, kube -19, resolv referenc -19, tree -19, unabl -19, unabl to -19, lib -20, var -20, var
    lib -20, containerd v1 -21, name -21, match -22, resolv -22, to resolv -22, exist -23, servic -23, start -23, html
    -25, text -25, container -26, rancher -26, referenc -26, registry -26, sha256 not -26, k8s -28, kubernet -29,
    unexpect -30, http -31, host -32, sha256 -32, for sha256 -33, not found -39, found -47
  image-not-found: >-
    * -125, imag 204, tag 162, code not 138, found desc 138, never 136, not found 126, imag name 122, manifest unknown
    122, web not 119, referenc 110, name 107, agent imag 105, airgap 104, v1 not 103, short 102, node v3 94, to pull 93,
    repository 91, coredn v1 87, v9 87, in repository 86, airgap imag 85, such imag 85, web 85, daemon pull 84, manifest
    82, coredn manifest 79, format 76, manifest for 76, v1 rke2r1 76, agent 74, not present 74, found 73, resolv 73,
    unknown 72, air 71, coredn 71, deni for 71, found manifest 70, invalid imag 69, paus not 69, rke2r1 67, invalid 66,
    successfully 66, err imag 64, air gapp 63, gapp 63, present 63, runtim manifest 63, k8s coredn 62, pull successfully
    62, registry 62, successfully pull 62, http index 60, nginx 60, repository docker 60, tar 60, alia 59, imag quay 59,
    name web 59, daemon manifest 58, kube router 58, router 58, v1 58, fail fail 55, install 55, resolv to 55, v3 55,
    normal 54, rancher 52, artifact 51, encounter whil 51, import var 51, login 51, web is 51, whil import 51, registry
    k8s 50, import 49, output error 49, config imag 48, encounter 48, error encounter 48, hub 48, the binary 48, not
    resolv 47, off pull 47, rke2 runtim 47, back 46, error invalid 46, imag error 46, no such 46, such 46, amd64 45,
    policy 45, resourc 45, return 45, acces to 43, ambiguou 43, internal runn 43, is deni 43, rke2 43, enforc 42, for
    rancher 42, ip 42, over pull 42, unknown manifest 42, coredn coredn 41, rancher k3s 41, error occurr 40, fail x4 40,
    internal 40, kube apiserver 40, occurr 40, rancher rke2 40, exampl web 39, found pod 39, k8s io 39, pod etcd 39,
    system pod 39, quay 38, quay io 38, apiserver 37, east 37, pull imag 37, result exit 37, calico node 36, desc error
    36, docker login 36, may 36, pull x4 36, requir docker 36, with result 36, unexpect eof 35, fail with 34, output 34,
    rancher rancher 34, server servic 34, to resolv 34, x4 34, x4 over 34, aliyunc 33, aliyunc com 33, error pull 33,
    for hub 33, pull rpc 33, result 33, true 33, back off 32, container imag 32, coreo 32, io paus 32, off 32, resolv
    referenc 32, rke2r1 get 32, beta 31, gap 31, index 31, index docker 31, v1 beta 31, cn 30, flannel unknown 30, get
    runtim 30, host error 30, mode 30, rke2 server 30, tarball 30, v1 fail 30, v2 k8s 30, v2 rancher 30, cni v3 29,
    error respons 29, from daemon 29, http containerd 29, io kube 29, respons from 29, amd64 tar 28, containerd v1 28,
    daocloud 28, daocloud io 28, etcd v3 28, imag amd64 28, io 28, k3s airgap 28, lib rancher 28, over fail 28, skipp
    err 28, all 27, centos7 27, pod skipp 27, upgrad 27, v2 dial 27, controller manager 26, delet 26, err 26, etcd 26,
    manifest v1 26, registry aliyunc 26, via 26, acces deni 25, controller 25, daemon 25, deni you 25, eof 25, pod uid
    25, ec2 internal 24, ip ec2 24, pod kube 24, pre 24, rke 24, com v2 23, deni 23, desc fail 23, k8s 23, may not 23,
    my 23, v3 error 23, yet 23, another 22, archiv 22, belong 22, belong to 22, code 22, config 22, ec2 22, err fail 22,
    error 22, has expir 22, hub corp 22, keep 22, known to 22, misspelt 22, rke2 v1 22, singl 22, to another 22, under
    22, was load 22, and unpack 21, error sync 21, imag rancher 21, pend 21, pull and 21, respons 21, servic fail 21,
    try to 21, xxx 21, all nod 20, amd64 v1 20, be becaus 20, becaus ther 20, credential on 20, detail 20, exit code 20,
    imag gcr 20, io siderolab 20, may be 20, no credential 20, repo 20, request detail 20, siderolab 20, siderolab
    kubelet 20, start to 20, the name 20, this may 20, this request 20, uid 20, dummy 19, expect 19, helm 19, helm
    install 19, imag rpc 19, k3s k3s 19, manifest v0 19, pull 19, the registry 19, xx 19, binary 18, cloud controller
    18, coreo etcd 18, coreo flannel 18, download true 18, flannel v0 18, install sh 18, io coreo 18, k3s skip 18, known
    18, name or 18, not known 18, releas 18, skip 18, skip download 18, skipp 18, true install 18, v3 for 18, 443 -18,
    becaus -18, com app -18, content -18, crash loop -18, fail pull -18, http harbor -18, internet -18, lib docker -18,
    loop -18, loop back -18, nvidia -18, request -18, runtim name -18, sys -18, tls -18, ab -19, argument -19,
    authorizat -19, behind -19, core -19, for sha256 -19, in path -19, init err -19, insufficient -19, invalid argument
    -19, none -19, pars -19, scop -19, sha256 ab -19, system coredn -19, v2 no -19, v3 fail -19, weav -19, weav net -19,
    configurat -20, exampl org -20, exist or -20, found no -20, imag exampl -20, imag with -20, k3s2 -20, kubernet -20,
    master -20, no imag -20, org -20, profil -20, reg -20, remov -20, sandbox rpc -20, sourc -20, specifi -20, stat -20,
    systemctl -20, us -20, v1 k3s2 -20, www -20, authority -21, by unknown -21, check -21, config not -21, crash -21,
    credential provider -21, default runtim -21, found on -21, imag credential -21, inspect -21, io etcd -21, pull acces
    -21, rate -21, restart -21, sign by -21, to inspect -21, unknown authority -21, v2 web -21, web manifest -21, box
    -22, certificat sign -22, command -22, complet -22, disabl -22, fail err -22, member -22, paus error -22, runc -22,
    v1 dial -22, credential -23, key -23, media -23, media type -23, network -23, open -23, server -23, servic -23, sign
    -23, signatur -23, start -23, storag -23, web unexpect -23, app fail -24, code deadlin -24, exceed desc -24, fail
    kubelet -24, kubeadm -24, kubelet error -24, manifest list -24, many -24, many request -24, proxy -24, too -24, too
    many -24, 5000 v2 -25, architectur -25, conf -25, request to -25, tcp lookup -25, authorizat fail -26, deni
    repository -26, directory -26, go -26, linux -26, miss -26, requir authorizat -26, to http -26, command not -27, cri
    -27, deadlin -27, deadlin exceed -27, etc -27, io cilium -27, your -27, bin -28, container creat -28, registry
    docker -28, token -28, toomanyrequest -28, v2 -28, x509 certificat -28, basic -29, dial tcp -29, imag registry -29,
    imag servic -29, lookup -29, read -29, exampl -30, oci -30, endpoint -31, gcr -31, gcr io -31, path -31, to get -31,
    fatal -32, file -32, net -32, progres -32, requir -32, warn fail -32, x509 -32, aarch64 -33, after -33, dial -33,
    host -33, unabl -33, unabl to -33, becaus of -34, container -34, support -34, exceed -35, certificat -36, creat pod
    -36, addres -37, app -37, daemon get -37, imag harbor -37, ops -37, platform -37, statu -37, v3 rpc -38, manifest v3
    -39, pod sandbox -39, pull pull -39, reg exampl -39, authenticat -40, cancel -40, containerd -40, head http -40, for
    platform -42, get sandbox -42, manifest not -42, match for -42, platform in -42, web pull -42, fail -43, unexpect
    statu -43, imag k8s -44, k8s gcr -44, harbor -45, sha256 -45, get -46, no match -46, exampl com -47, tcp -47, com
    -48, connect -48, init -50, corp -53, do request -54, http -54, request head -54, sandbox imag -54, pull runtim -55,
    unauthoriz -57, imag docker -64, http registry -65, in manifest -67, match -67, sandbox -79, code unknown -84, creat
    -84, unknown desc -84
  inodes-exhausted: >-
    * -112, inod 348, dev 104, free 101, pressur 84, left 82, dev vda1 77, vda1 77, inod free 76, room 65, though 65,
    has disk 64, manager 64, node 58, spac left 55, disk pressur 52, on var 52, tmpf run 52, left on 51, to reclaim 51,
    evict manager 50, no spac 50, count 49, grep 49, reclaim 49, disk 48, tmpf 48, on devic 47, filesystem 46, lib
    docker 46, docker no 44, node has 43, touch 43, messag 40, pod to 40, kubelet devic 39, manager mkdir 39, plugin no
    39, devic 38, has sufficient 38, fals kubelet 37, sufficient 36, layer 35, k3s servic 34, availabl 33, must 33, to
    initializ 33, used 33, config json 31, kubelet fail 31, creat shim 30, devic plugin 30, ext4 30, filesystem inod 30,
    ifre 30, ifre iuse 30, inod ius 30, ius 30, ius ifre 30, iuse 30, iuse mount 30, of disk 30, shim 30, shim task 30,
    json no 29, open run 29, run containerd 29, task k8s 29, containerd runtim 28, daemon unabl 28, filesystem on 28,
    fir 28, get the 28, initializ checkpoint 28, low on 28, node was 28, on resourc 28, resourc name 28, runtim v2 28,
    temp dir 28, v2 task 28, was low 28, checkpoint manager 27, dev vdb 27, docker cn 27, open 27, task 27, vdb 27, fals
    26, k8s io 26, low 26, resourc 26, temp 26, tmpf dev 26, checkpoint 25, dev vda 25, json 25, mkdir var 25, modul 25,
    under var 25, vda 25, k8s 24, kubelet has 24, pressur true 24, result exit 24, true kubelet 24, var lib 24, although
    23, availabl capacity 23, be made 23, cn 23, cn hangzhou 23, df 23, hangzhou 23, lib 23, on dev 23, tak 23, they are
    23, v2 23, with result 23, agent containerd 22, docker 22, made 22, register layer 22, the filesystem 22, udev 22,
    udev dev 22, usr shar 22, app 21, containerd 21, dev shm 21, dir 21, error is 21, every 21, fail with 21, filesystem
    is 21, filesystem with 21, js 21, mkdir 21, plugin 21, pressur node 21, shm 21, they 21, to get 21, under 21, config
    20, event 20, fp 20, initializ 20, nodef inod 20, run kubelet 20, signal nodef 20, critical 19, detector 19, docker
    tmp 19, evict 19, exit code 19, get 19, node problem 19, problem detector 19, tmpmount containerd 19, to run 19,
    problem 18, rke2 agent 18, show 18, signal 18, to register 18, used up 18, vine 18, bin -18, pid -18, referenc -18,
    stat -18, to unshar -18, clon -19, collect -19, dev sda1 -19, fs -19, ip -19, kubelet pods -19, pods no -19, sda1
    -19, start -19, system -19, evict the -20, memory pressur -20, pids -21, proces -21, type -22, dev sdb1 -23,
    ephemeral -23, ephemeral storag -23, sdb1 var -23, statu -23, storag -23, writ var -23, exec -24, network -24, root
    -25, sys -25, unshar -25, v1 -25, delet -26, inotify -27, pods -28, dev sda2 -30, imag -30, sandbox -30, cgroup -31,
    writ -33, directory -34, watch -34, fail -35, namespac -35, err mkdir -38, err -41, container -42, sda2 -44, memory
    -45, error -64
  inotify-limit: >-
    * -105, inotify 332, watch 309, fsnotify 178, many open 116, watcher 112, watcher too 96, add 74, many 71, too many
    71, object too 64, init too 62, inotify init 62, user watch 61, advisor 60, max user 60, start advisor 60, too 57,
    detect cgroup 56, user 56, directory watch 55, system detect 55, inotify too 51, instanc 51, advisor inotify 50,
    creat fsnotify 50, fsnotify watcher 50, add watch 49, inotify add 49, watch sys 49, open fil 48, third 48, to
    allocat 47, no spac 46, start node 44, all 43, cgroup v1 43, k3d 43, node k3d 43, allocat manager 42, come 42, come
    up 42, manager object 42, reach 42, two 42, cluster could 41, find log 41, line that 41, match reach 41, open 41,
    target multi 41, log line 40, password to 40, to directory 40, complet 39, multi user 39, run systemd 39, that match
    39, containerd startup 38, insufficient 38, multi 38, user system 38, exit exit 37, reach target 36, runtim v1 36,
    v1 runtim 35, allocat 34, ask 34, detect 34, log 34, password 34, spac 34, startup 34, startup rpc 34, cluster on
    33, kind cluster 33, kubelet exit 33, laptop 33, object 33, are fine 32, fil 32, fine 32, line 32, the first 32,
    creat inotify 31, err unabl 31, fil path 31, path err 31, read config 31, ready 31, start 31, delet 30, for
    containerd 30, config path 29, kubelet 29, kubernet manifest 29, match 29, path etc 29, to read 29, cni conf 28,
    descriptor 28, target 28, to creat 28, work 28, creat cri 27, cri servic 27, ensur node 27, node imag 27, servic
    fail 27, system slic 27, availabl 26, creat 26, fs 26, err fail 25, manifest 24, not find 24, init 23, to add 23,
    creat cluster 22, exit statu 22, imag kindest 22, load plugin 22, fs inotify 21, inotify max 21, left on 21, statu
    failur 21, kindest 20, kindest node 20, node v1 20, on devic 20, path 20, run the 20, runtim servic 20, servic
    runtim 20, unknown servic 20, advisor err 19, cluster 19, control 19, couldn initializ 19, ensur 19, err inotify 19,
    err no 19, error fail 19, resourc exhaust 19, tail 19, thre 19, control group 18, directory 18, enospc 18, first 18,
    memory system 18, once 18, one 18, kubelet fail -18, network namespac -18, runc -18, unix -18, watch of -18, api
    -19, container manager -19, etcdserver -19, mount sys -19, open proc -19, sys read -19, current -20, name -20, per
    -20, component -21, docker -21, file max -21, ip -21, max limit -21, network -21, read only -21, remount -21, set
    -21, sock -21, start kubelet -21, vfs -21, vfs file -21, invalid -22, kube -22, sandbox -23, config -24, etcd -24,
    exec -24, flag -24, only -24, proc self -24, self -24, to find -24, mkdir -25, mount -25, new -25, server -25, to
    list -26, colon -28, error -28, http -28, list -28, connection -29, deni -29, info -29, permiss -29, permiss deni
    -29, proces -29, kubernet -30, many request -30, proc -30, limit -31, limit nofil -31, namespac -31, pull -31, runn
    -31, start task -32, nofil -33, fil in -34, task -35, pod -36, file descriptor -38, warn -39, vers -41, in system
    -42, request -42, cannot -47
  iptables-backend-mismatch: >-
    * -100, nftabl 186, iptabl 182, rule 180, nf tabl 171, xtabl 120, nf 118, v1 nf 99, iptabl v1 98, tabl 96, ip6tabl
    91, chain 89, iptabl legacy 85, iptabl nft 84, nft 82, exist in 76, save 75, chain target 74, no chain 74, rule
    append 74, rul 72, append 71, incompatibl 70, fail invalid 66, command fail 65, random 65, see 65, fully 62, backend
    or 61, docker command 61, invalid ipv 61, ipv ipv4 61, valid backend 61, ipv4 is 59, is unavailabl 58, and userspac
    57, by userspac 57, incompatibl settyp 57, ipv 57, kernel and 57, settyp 57, settyp hash 57, userspac 57, userspac
    incompatibl 57, with revis 57, legacy save 55, hash ip 54, insert 54, target 54, comment comment 52, ipv4 52, nft
    save 50, backend 46, family 46, gets 46, kube 46, save command 46, support by 46, hash 45, statu iptabl 45, v1 45,
    answer 44, return 44, to verify 44, v1 on 44, use 43, ip with 42, revis 42, sbin iptabl 42, input 40, stop 40,
    comment 39, ensur iptabl 39, existenc 39, ipset 39, rule existenc 39, iptabl save 38, unavailabl 38, until 38,
    family ipv4 37, statu family 37, after retri 36, driver fail 36, retri 36, retry time 36, sync fail 36, are
    incompatibl 35, becaus ther 35, incompatibl nft 35, k3s v1 35, nft rul 35, rul in 35, the tabl 35, command 34, cros
    34, kube router 34, router 34, sreg 34, help 33, pi kernel 33, save fail 33, signal segmentat 33, weav net 33, fail
    after 32, pods 32, raspbian 32, verify 32, accept 31, add return 31, check rule 31, controller instanc 31, docker
    cannot 31, docker isolat 31, error check 31, error obtain 31, felix 31, in docker 31, instanc unabl 31, isolat stag
    31, legacy 31, newer 31, obtain 31, obtain controller 31, pdt ago 31, return iptabl 31, return rule 31, revis not
    31, rul error 31, stag chain 31, stag return 31, v7 kernel 31, wait docker 31, at line 30, isolat 30, legacy tabl
    30, legacy to 30, pdt 30, present 30, present use 30, rpi v8 30, see them 30, tabl present 30, use iptabl 30, usr
    sbin 30, v3 30, fail becaus 29, ip 29, run help 29, see docker 29, stag 29, them 29, controller error 28, creat
    chain 28, diet 28, diet pi 28, docker run 28, fail with 28, felix ipset 28, forward 28, jetson 28, not valid 28,
    stopp docker 28, time 28, to add 28, to see 28, older than 27, os 27, stopp 27, v8 27, creat nat 26, ipset go 26,
    kube servic 26, becaus 25, calico v3 25, grep 25, os linux 25, sinc mon 25, after the 24, bridg driver 24, exit
    statu 24, ip family 24, older 24, register bridg 24, sbin 24, to ensur 24, v1 can 24, wait exit 24, activ fail 23,
    dataplan 23, fail result 23, ipset v7 23, iptabl rul 23, more informat 23, tabl not 23, ubuntu lts 23, cmp 22, lts
    22, modul ip 22, mon 22, retry 22, undef 22, after 21, docker fail 21, ensur 21, error occurr 21, family inet 21,
    fault core 21, network plugin 21, occurr 21, rpt 21, rpt rpi 21, smp 21, tue jun 21, error exit 20, fail to 20, for
    more 20, home 20, informat 20, jun 20, load lib 20, nod 20, restor err 20, to creat 20, weav 20, bugs 19, chain
    iptabl 19, ends 19, inet 19, instanc 19, know 19, lack 19, lib 19, not know 19, one that 19, or vers 19, read 19,
    that cannot 19, the one 19, tue 19, valu 19, vers that 19, wrot 19, bad return 18, break 18, cest 18, code from 18,
    code sinc 18, daemon at 18, directory lib 18, each other 18, enabl vendor 18, execut iptabl 18, fatal modul 18, fit
    18, from ipset 18, go bad 18, in directory 18, insid the 18, ipset list 18, iptabl restor 18, made 18, modprob fatal
    18, nat fail 18, not fit 18, rpi 18, signal 18, to register 18, usr 18, valid 18, with result 18, acces -18, addrtyp
    -18, arm -18, canal -18, err fail -18, exec usr -18, fork exec -18, manual -18, on arm -18, panic -18, perhap iptabl
    -18, pod -18, protocol -18, rancher -18, restor v1 -18, rke2 on -18, rout -18, already -19, another -19, availabl
    -19, error ip -19, logs -19, pre -19, storag -19, code exit -20, counter -20, deni -20, docker vers -20, dst -20,
    forward policy -20, miss kernel -20, nf conntrack -20, output -20, permiss -20, permiss deni -20, policy is -20,
    support miss -20, unknown -20, iptabl nat -21, ipv6 -21, to initializ -21, be upgrad -22, containerd -22, flag -22,
    is drop -22, kernel need -22, or your -22, perhap -22, your kernel -22, cgroup -23, ip forward -23, raw -23, for
    family -24, kube proxy -24, no iptabl -24, support for -24, tabl chain -24, your -24, extens -25, fork -25, miss
    -25, receiv invalid -25, run -25, support -25, type -25, warn extens -25, cilium -26, modul -26, node -26, sys -26,
    addres -27, call iptabl -27, us -27, docker -28, error receiv -28, exec format -28, fail iptabl -28, file or -28,
    format error -28, iptabl support -28, kernel error -28, no such -28, or directory -28, receiv -28, set -28, statu
    stderr -28, such file -28, bridg nf -29, directory -29, disabl -29, format -29, iptabl forward -29, nf call -29,
    such -29, not found -30, start -30, extra -31, imag k3s -31, initializ iptabl -31, iptabl is -31, iptabl not -31,
    iptabl tabl -31, not install -31, proces -31, call -32, filter -32, packag -32, server -32, firewall -33, legacy
    unknown -33, nat -33, rke2 -33, cloud -34, dport -35, ip6tabl restor -35, match -35, opt xor -35, tabl unknown -35,
    warn -35, xor -35, xor mark -35, can initializ -37, kubelet -37, iptabl or -38, found -39, proxy -39, not exist -40,
    rhel -41, initializ -42, docker does -43, conntrack -44, install -44, legacy can -44, imag -45, exec -46, iptabl
    fail -49, prerout -50, file -51, mark -51, kernel modul -53, restor -59, docker iptabl -77, v1 legacy -77
  ipv6-disabled: >-
    * -118, ipv6 222, addres family 146, family not 146, ipv6 disabl 144, net ipv6 135, disabl 125, eth0 125, family
    116, addres 104, add ip 103, by protocol 85, add 82, disabl ipv6 78, ipv6 conf 78, to add 76, support by 70, not
    support 65, net 64, add rout 59, addr could 59, eth0 operat 59, nil dev 59, not add 59, rout via 59, via nil 59,
    conf 57, unexpectedly 55, addr 54, nil 54, dev eth0 53, stopp 53, dev 51, stream server 51, addres to 50, via 47,
    244 44, ip addr 44, stream 44, permiss 43, permiss deni 43, protocol 43, not enabl 42, bind cannot 40, dual 40, dual
    stack 40, fd00 40, request addres 40, rke2 40, socket 40, creat listener 39, stack 39, listen 38, accept 37, accept
    dad 37, box fail 37, conf eth0 37, dad 37, dad no 37, deni 37, eth0 accept 37, listener 37, network open 37, setup
    37, sys net 37, to set 37, set bridg 36, bridg addr 32, socket addres 32, enabl 31, initializ ip6tabl 31, ip6tabl
    tabl 31, ip6tabl v1 31, need 31, open proc 31, proc sys 31, cni0 permiss 30, support 30, to cni0 30, assign request
    29, at start 29, cannot assign 29, exit at 29, legacy can 29, sandbox fail 29, sys 29, v1 legacy 29, assign 28, br
    disabl 28, br open 28, bridg br 28, cannot read 28, conf br 28, for bridg 28, ipv6 no 28, ipv6 setup 28, legacy 28,
    read ipv6 28, setup for 28, file proc 27, forward no 27, not open 27, ip6tabl 26, k3s exit 26, br 25, can initializ
    25, ubuntu 25, listen tcp 24, nat 24, to apply 24, bridg 23, cannot 23, apply 22, creat daemon 22, dev mapper 22,
    mapper 22, proxy on 22, tabl 22, the worker 22, whil creat 22, boot imag 21, daemon cannot 21, error exit 21, imag
    vmlinuz 21, ro 21, root dev 21, vmlinuz 21, vmlinuz root 21, and every 20, box 20, configurat has 20, daemon error
    20, fail creat 20, fail to 20, host has 20, need it 20, off and 20, pod sand 20, read 20, sampl 20, sand 20, sand
    box 20, subsy 20, switch 20, switch off 20, tcp6 20, then 20, userland 20, userland proxy 20, all forward 19, boot
    19, creat 19, every 19, fail 19, ip addres 19, kind on 19, conf all 18, file or 18, off 18, or directory 18, such
    file 18, the node 18, config -18, interfac operat -18, run -18, addr cni0 -19, cni0 already -19, for family -19,
    iptabl support -19, net bridg -19, net netfilter -19, netfilter nf -19, nf conntrack -19, no iptabl -19, port -19,
    runn -19, vers -19, compil -20, custom -20, daemon creat -20, delegat -20, fail error -20, fail whil -20, initializ
    daemon -20, ip family -20, plugin -20, reinitializ -20, remov -20, stat -20, whil initializ -20, wsl -20, creat fail
    -21, default rout -21, in proc -21, ipv6 rout -21, net ipv4 -21, net rout -21, no default -21, or proc -21, proc net
    -21, rout found -21, rout or -21, start daemon -21, unabl -21, unabl to -21, bind addr -22, cgroup -22, cidr -22,
    container -22, go -22, ipv6 addres -22, pre -22, found in -23, iptabl -23, kubelet -23, rule -23, support for -23,
    use -23, addres different -24, already has -24, different -24, different from -24, datapath -25, apiserver exit -26,
    conntrack -26, daemon fail -28, interfac -28, to start -28, already -30, apiserver -30, netfilter -30, cni -31, an
    ip -32, error -32, nf -32, ipv4 -35, 2380 -37, 2380 bind -37, found -37, tcp 2380 -37, kubernet -38, default -42
  join-token-invalid: >-
    * -104, token 341, unauthoriz 188, kubeadm cert 169, jws 162, not authoriz 148, jws signatur 146, certificat key
    144, retriev configurat 132, hash 130, request unauthoriz 121, byte 117, signatur 113, authoriz 111, usernam
    password 110, form 109, invalid token 107, to api 105, usernam 104, configurat from 101, get config 99, pinn 99, v1
    k3s 96, match the 95, secret 95, crt unauthoriz 93, kubelet cannot 89, connect informat 88, download rancher 88, key
    85, kubeadm 85, statu bad 84, cluster not 83, token does 83, format 82, identity 82, respons body 82, cluster secret
    81, config unauthoriz 81, fail invalid 81, length 81, prepar 81, z0 79, v1 rke2 78, internal server 76, body 75,
    secret kubeadm 75, try 75, token id 74, download 73, abc 71, creat certificat 71, bootstrap 70, couldn validat 69,
    identity of 69, the identity 69, validat the 69, cattl 68, connect 68, join token 68, ready fail 68, server not 68,
    token ca 68, abcdef 67, apis 67, password 67, server error 67, the form 67, cannot creat 66, rancher connect 66, str
    66, server http 65, sha256 not 65, to proxy 65, whil download 65, 6444 v1 64, found byt 64, sha 64, hex 63, odd 63,
    download cert 62, prepar download 62, cert error 60, encod 60, expect 60, from server 60, connect fail 58, base64
    57, apis unauthoriz 56, k3s config 56, map fail 56, phas control 56, plan prepar 56, valid http 56, certificat 55,
    discovery try 55, has ask 55, id 55, the client 55, informat 54, to provid 54, user system 54, anonymou cannot 53,
    ask for 53, error fail 53, invalid for 53, public 53, public key 53, system anonymou 53, activat start 52, api
    server 51, serv 51, ask 50, fail stat 50, 51946 49, certificatesigningrequest 49, client to 49, config map 49,
    controller 49, not set 49, server bootstrap 49, ca hash 48, fetch the 48, cert 47, decod 47, not valid 47, server
    token 47, the kubeadm 47, byt 46, combinat 46, sha256 46, illegal 45, second 45, server has 45, the server 45, 6443
    v1 44, error download 44, http 9345 44, to authenticat 44, backoff 43, bootstrapp 43, certificat k8s 43, might have
    43, receiv whil 43, the kube 43, config config 42, http 6444 42, internal 42, retry after 42, sha265 42, this
    cluster 42, wrong 42, bootstrap kubelet 41, fail to 41, the cluster 41, wait 41, 6444 40, are availabl 40, hash
    format 40, lsb 40, might 40, modul are 40, server unknown 40, try again 40, unknown hash 40, 9345 v1 39, agent
    servic 39, autoscal 39, sign request 39, activat 38, attempt 38, configurat in 38, discovery fail 38, for second 38,
    join on 38, no cloud 38, none 38, provider specifi 38, second and 38, 40211 37, cluster or 37, distributor 37,
    distributor id 37, error decod 37, exit code 37, id ubuntu 37, try to 37, z0 z0 37, agent configurat 36, descript
    ubuntu 36, dunno 36, exist and 36, how 36, how to 36, id abcdef 36, provid credential 36, request 36, again 35,
    configurat server 35, descript 35, invalid 35, kubelet client 35, neither 35, nor 35, server 35, token must 35, wait
    to 35, exist 34, kube system 33, request from 33, sinc 33, input 32, map 32, modul 32, sleep 32, the api 32, abcdef
    cannot 31, bootstrap abcdef 31, certificat sign 31, configurat 31, connect to 31, couldn 31, get resourc 31, given
    31, oct 31, system 31, to decod 31, cert is 30, cluster us 30, default fals 30, error servic 30, few second 30, lib
    k0s 30, lts 30, may take 30, not chang 30, ubuntu lts 30, us the 30, are pinn 29, certificatesigningrequest
    certificat 29, config no 29, keys sha256 29, none of 29, public keys 29, server after 29, smp tue 29, the public 29,
    to bootstrap 29, to make 29, unit 29, updat cni 29, bootstrap token 28, cluster 28, discovery 28, for start 28,
    network found 28, prepar server 28, proxy 28, take 28, the secret 28, this may 28, timeout of 28, v1 k0s 28, data
    directory 27, ma 27, no network 27, system endpoint 27, data dir 26, endpoint kube 26, etcd fail 26, in etc 26, k3s
    serv 26, not found 26, break 25, chang 25, cni net 25, etc cni 25, fil 25, help for 25, join the 25, regular 25,
    serv kubelet 25, server 6443 25, skip ca 25, token unsaf 25, unsaf 25, unsaf skip 25, 9345 24, abort 24, an error
    24, and disk 24, between datastor 24, data between 24, datastor and 24, help 24, info will 24, k3s 24, reconcil
    bootstrap 24, respons 24, unit kubelet 24, aes 23, authenticat 23, bootstrap kubeconfig 23, few 23, in fail 23,
    manager kube 23, not match 23, statu failur 23, v1 linux 23, will try 23, bin crictl 22, ca certificat 22, config
    file 22, ctr 22, dir 22, fals 22, k0sworker 22, k0sworker servic 22, k3s unit 22, nod 22, provid 22, request due 22,
    to connect 22, tue jun 22, ubuntu 22, abcdef is 21, availabl 21, binary 21, error execut 21, error invalid 21, error
    receiv 21, execut phas 21, find jws 21, for token 21, logg 21, map for 21, request cluster 21, retriev agent 21,
    script 21, server is 21, servic enter 21, signatur in 21, smp 21, uninstall sh 21, ca verificat 20, config 20,
    control plan 20, enter 20, enter fail 20, not ready 20, request the 20, run kubelet 20, the provid 20, ubuntu smp
    20, utc x86 20, cluster at 19, contact 19, contact cluster 19, crictl 19, crypto 19, debug 19, enabl k3s 19, k0s
    worker 19, k3s token 19, k3s vers 19, kubelet crt 19, make 19, systemd enabl 19, tue 19, tue oct 19, usr bin 19, x86
    x86 19, apis certificat 18, can caus 18, caus 18, cleanup 18, conntrack is 18, control 18, github 18, github com 18,
    has expir 18, in network 18, keys 18, put 18, skip 18, to updat 18, v1 k3s1 18, v1beta1 certificatesigningrequest
    18, accept at -18, acces -18, arg -18, arg receiv -18, at most -18, bind -18, character -18, cluster id -18, content
    -18, default -18, deprecat -18, deprecat use -18, endpoint -18, fail error -18, get configmap -18, incorrect -18,
    info is -18, instanc -18, is deprecat -18, k3s2 -18, master cannot -18, most -18, most arg -18, possibly -18, remov
    -18, restart -18, selinux -18, should -18, they -18, too -18, unavailabl -18, usag -18, v1 k3s2 -18, var -18, watch
    -18, account -19, basic auth -19, both -19, cert http -19, connect refus -19, ensur -19, is valid -19, kubelet fail
    -19, nil -19, nil nil -19, restor -19, role -19, root -19, servic account -19, servic unauthoriz -19, snapshot -19,
    tim -19, tim out -19, to pull -19, true -19, upload -19, certificatesigningrequest in -20, cilium -20, curl -20,
    download the -20, etc -20, find the -20, group certificat -20, higher -20, installat -20, io -20, k3s servic -20,
    kubeadm init -20, other -20, pods -20, reset -20, resourc -20, respons error -20, scop -20, servic -20, without -20,
    api group -21, cp1 -21, daemon -21, dbus -21, error respons -21, etcdserver -21, flag -21, found -21, from daemon
    -21, in api -21, internal error -21, kind -21, load -21, made -21, namespac kube -21, not befor -21, slic -21, token
    file -21, validat fail -21, add -22, basic -22, certificat from -22, cni -22, fail whil -22, feb -22, feb gmt -22,
    info -22, may not -22, no api -22, not after -22, only -22, open -22, pull imag -22, registry -22, request sign -22,
    respons from -22, sign certificat -22, to validat -22, whil request -22, authenticator -23, cgroup -23, gmt -23,
    instead -23, is unauthoriz -23, ran -23, rancher rke2 -23, server fail -23, activ -24, becaus -24, beta -24, by
    unknown -24, cacert unauthoriz -24, imag pull -24, read -24, rke2 agent -24, server endpoint -24, to start -24,
    unknown authority -24, web -24, webhook -24, already found -25, current -25, data already -25, local -25, miss
    signatur -25, operat you -25, privat -25, privat key -25, signatur key -25, v1 servic -25, container -26, creat
    resourc -26, defin -26, dial tcp -26, empty -26, file or -26, find -26, resourc certificatesigningrequest -26, start
    -26, support -26, token redact -26, you are -26, disabl -27, gett cluster -27, must -27, plugin type -27, the master
    -27, use token -27, warn -27, again get -28, certificat has -28, certificat is -28, cluster informat -28, dial -28,
    discovery file -28, dns -28, fetch oauth -28, lib rancher -28, mismatch -28, runn -28, sign by -28, config not -29,
    hash sha256 -29, hostnam -29, pars -29, the ca -29, unauthoriz operat -29, component config -30, error from -30,
    error gett -30, get component -30, master -30, node password -30, pi -30, redact -30, wait for -30, forbidden user
    -31, initializ -31, installer -31, is forbidden -31, test -31, time -31, token invalid -31, boo -32, client
    certificat -32, gett -32, join cluster -32, line -32, requir to -32, your -32, 6444 cacert -33, and encrypt -33,
    different token -33, found and -33, ip -33, operat -33, url -33, valid yet -33, with different -33, argument -34,
    deni -34, kubelet config -34, list v1 -34, public configmap -34, refus -34, tcp -34, the request -34, authority -35,
    be set -35, cert hash -35, cni kubeconfig -35, creat token -35, different -35, encrypt with -35, file must -35, for
    cni -35, kubeconfig error -35, token for -35, 6443 token -36, crt forbidden -36, fatal msg -36, level fatal -36,
    secret is -36, authoriz fail -37, etcd -37, plugin -37, pull -37, server cluster -37, statu unauthoriz -37, to
    authoriz -37, token unexpect -37, unexpect statu -37, aws -38, calico -38, get ca -38, member -38, need -38, kubelet
    configurat -39, already -40, err -40, x509 certificat -40, you -40, 6443 api -41, got -41, kube public -41, get -42,
    kube -42, server k3s -42, vers -42, befor -43, exec -43, host -43, in cluster -43, to list -43, use -43, addres -44,
    component -44, io is -44, request certificatesigningrequest -44, to creat -44, unabl -44, unabl to -44, ca -45,
    docker -45, group -45, invalid valu -45, encrypt -46, imag -46, join 6443 -46, list -47, name -47, port -47, yet
    -47, init -48, level -49, register -49, msg -51, cacert -52, configmap cluster -52, node -52, the kubelet -52,
    configmap -54, bootstrap cannot -55, x509 -56, kubeadm join -57, http 6443 -58, oauth -65, oauth token -65, tls -65,
    miss -66, valu -66, unexpect -68, go -70, ca cert -72, get http -75, forbidden -76, kubernet -79, user -79, auth
    -82, file -85, is requir -96, requir -111, user kubelet -114
  k0s-config-invalid: >-
    * -115, k0scontroller 148, k0s 126, k0s yaml 122, spec 114, node config 105, extension 104, yaml 77, within second
    76, config spec 74, k0sctl 73, invalid node 71, error 70, load 69, field 67, balanc 66, error node 66, k0scontroller
    servic 66, node local 66, node cluster 65, unknown field 65, config error 63, error unmarshal 63, json unknown 63,
    storag 63, unmarshal json 63, second 62, network 61, singl node 61, config 60, validat 60, api 57, singl 57, be used
    56, error invalid 56, json 56, node 56, used 55, pod cidr 54, within 54, exit 50, spec network 50, cannot be 49,
    netwrok 48, valu 48, local 45, error fail 36, calico 34, k0s controller 34, to load 34, unknown 34, error error 33,
    api addres 32, c1 32, config fail 32, fail validat 32, pass 32, validat error 32, for calico 31, v0 31, bird 30,
    cidr 30, error config 30, error found 30, valu invalid 30, found network 29, invalid ip 29, unmarshal 29, dual 28,
    dual stack 28, expect key 28, invalid 28, json yaml 28, apply 27, fata 27, info runn 27, only for 27, support only
    27, an unknown 26, and exit 26, anyth 26, befor 26, befor it 26, it start 26, the configurat 26, follow 25, invalid
    valu 25, chart 24, exit at 24, helm 24, helm chart 24, mode 24, must have 24, not empty 24, ns 24, stack 24, cannot
    23, config invalid 23, ip addres 23, is support 23, phas 23, support 23, addres 22, bad 22, counter 22, counter is
    22, job 22, job restart 22, key 22, restart counter 22, restart job 22, schedul 22, schedul restart 22, servic
    schedul 22, cidr invalid 21, configur 20, error convert 20, line did 20, network provider 20, to json 20, yaml to
    20, cidr addres 19, cilium 19, custom 19, invalid cidr 19, network pod 19, cidr not -18, kubernet -18, pod subnet
    -18, data -19, install -19, kubeadm -19, system -19, unmarshal error -19, api server -20, io -20, group -21, open
    -21, v1 -21, cni -22, fail -22, pars -22, name -23, user -23, flag -25, init -25, spec pod -26, kubelet -27, subnet
    -27, k3s -28, vers -29, server -30, fail to -31, file -35
  k3s-option-invalid: >-
    * -109, is requir 188, disabl traefik 146, requir 144, k3s 138, yaml 138, token is 137, cluster reset 131, sever
    130, flag 127, incorrect usag 127, cannot configur 123, cluster cidr 119, flannel backend 119, incorrect 117, deploy
    114, backend 113, reset 109, usag 108, config yaml 107, invalid flag 107, install k3s 105, yaml line 103, instead
    102, provid for 101, token 100, one 99, cannot 98, one of 98, kube apiserver 97, url 95, disabl 94, flannel 94, cni
    93, line could 90, provid 90, traefik 90, arg 88, cluster 88, k3s rke2 88, select 87, defin 86, agent 85, is
    deprecat 84, path 84, server is 82, help topic 81, no help 81, topic 81, topic for 81, rke2 80, must 79, profil 79,
    for server 78, apiserver 77, configur 77, server node 77, 6443 76, fatal 76, server agent 75, be one 74, only on 74,
    registry mirror 74, embedd 73, exec 73, boolean 72, boolean valu 72, init pars 72, invalid boolean 72, msg 72, no
    deploy 72, not defin 72, valu 72, valu yes 72, mode 71, external ip 69, find expect 69, fatal msg 68, level fatal
    68, no etcd 68, validat cluster 68, agent servic 66, url is 66, deprecat 65, etcd snapshot 65, help 64, pars error
    64, name to 63, cloud provider 62, argument 61, dual stack 61, for cluster 61, perform 61, use 61, can set 60, cidr
    60, cis instead 60, dual 60, not exist 60, profil is 60, support for 60, use cis 60, bin k3s 59, compatibl 59, defin
    no 59, enforcement 59, to restart 59, was specifi 59, line 58, pars 58, stack 58, us 58, start lightweight 57, com
    rancher 56, digest 56, invalid 56, latest 56, or vers 56, provider 56, rke2 runtim 55, runtim imag 55, alongsid 54,
    green 54, cluster init 53, and servic 52, match pattern 52, pattern 52, yes 52, cidr addres 51, cidr invalid 51,
    deprecat pleas 51, gadget 51, not find 51, registry 51, ip 50, red 50, restart 50, servic rke2 50, kubeconfig mode
    49, multu 49, writ kubeconfig 49, deprecat use 48, for k3s 48, referenc 48, must be 47, pleas use 47, another 46,
    exampl 46, formatt 46, incorrectly 46, lightweight 46, lightweight kubernet 46, must not 46, resett 46, restor path
    46, snap 46, com 45, primary 45, secret 45, server 45, skipp 45, to validat 45, imag reg 44, invalid cluster 44, you
    must 44, cluster secret 43, invalid cidr 43, remov server 43, role 43, server from 43, tag 43, be empty 42, in
    config 42, snapshot 42, to v1 42, flag is 41, from v1 41, least one 41, resolv conf 41, restor 41, upgrad from 41,
    usag flag 41, k3s exec 40, rke2 v1 40, cannot perform 39, cis 39, k3s agent 39, rm 39, v5 39, vers v5 39, addr 38,
    and start 38, be used 38, io install 38, k3d vers 38, kernel default 38, pleas 38, server servic 38, to setup 38,
    token must 38, xxx 38, aliyunc 37, aliyunc com 37, an argument 37, external 37, flag need 37, need an 37, normally
    37, servic cidr 37, that cannot 37, backend is 36, k3s v1 36, network policy 36, node ip 36, protect kernel 36,
    rancher rke2 36, rc3 36, systemctl cat 36, to pars 36, v1 rc3 36, you 36, build kine 35, endpoint build 35, expect
    or 35, server creat 35, unknown 35, befor 34, build 34, kubeconfig 34, protect 34, reg exampl 34, requir to 34, thu
    oct 34, are support 33, cp 33, flag opt 33, http urls 33, k3d 33, mysql 33, only http 33, pod and 33, reg 33, start
    usr 33, token file 33, urls are 33, exec start 32, kine 32, only 32, secret is 32, defin disabl 31, proces exit 31,
    tls san 31, ubuntu smp 31, at least 30, creat storag 30, default 30, least 30, mirror 30, config yml 29, exampl org
    29, org 29, remov 29, specifi 29, becaus 28, cannot start 28, eth1 28, ipv4 ipv6 28, ipv6 or 28, or dual 28, token
    k3s 28, vers ipv4 28, writ 28, colima 27, colon 27, conf etc 27, contain colon 27, enabl true 27, etc init 27, mac
    27, segment in 27, setup 27, start with 27, storag backend 27, system k3s 27, url cannot 27, advertis addres 26, ip
    from 26, match 26, san 26, to start 26, yml 26, 3306 25, all chang 25, been roll 25, chang have 25, cluster config
    25, cluster creat 25, debian 25, fail all 25, for cni 25, preempt thu 25, remov the 25, rke2 config 25, roll 25,
    roll back 25, start 25, after restart 24, canal 24, fail after 24, node fail 24, node label 24, servic fail 24, sudo
    bin 24, v1 in 24, cmd 23, etc resolv 23, global unicast 23, join cluster 23, pleas set 23, successfully 23, tls 23,
    unicast 23, used 23, aarch64 aarch64 22, airgap 22, any 22, cannot contain 22, code exit 22, flag and 22, k3s with
    22, linux generic 22, oct utc 22, raspi ubuntu 22, utc aarch64 22, v1 rke2r1 22, cis profil 21, empty 21, exampl com
    21, k3s url 21, main proces 21, name 21, rke2 agent 21, servic main 21, systemctl 21, to join 21, ubuntu 21, cidr
    must 20, containerd 20, cpu 20, creat servic 20, in url 20, servic file 20, statu failur 20, backend wireguard 19,
    config 19, exec command 19, storag endpoint 19, thu 19, tue nov 19, weav 19, agent node 18, amd64 18, container exit
    18, db 18, fail becaus 18, found in 18, generic ubuntu 18, in container 18, ipv4 18, is set 18, job for 18, k3s2 18,
    operat 18, resourc 18, v1 k3s2 18, already initializ -18, be run -18, built -18, built in -18, cannot pars -18,
    cattl -18, couldn pars -18, error error -18, field -18, in path -18, insecur -18, is enabl -18, is provid -18,
    leaderelect -18, leaderelect lost -18, lost -18, lost for -18, name aws -18, not match -18, not set -18, overlay
    -18, quota -18, stopp -18, time level -18, to select -18, wsl2 -18, x86 -18, 6444 -19, cni network -19, connect fail
    -19, error unknown -19, etcd cluster -19, etcd servic -19, exit operat -19, flag provid -19, hetzner -19, illegal
    -19, invalid metadata -19, is too -19, k3s exit -19, k3s selinux -19, key file -19, kill -19, kubelet flag -19,
    metadata -19, nativ -19, network config -19, nod -19, open -19, panic expect -19, parameter valu -19, redact -19,
    register -19, rke2 server -19, start servic -19, such user -19, the etcd -19, to connect -19, to node -19, unmarshal
    -19, valu kernel -19, with rootles -19, worker -19, again -20, check -20, cidr pleas -20, correct -20, decod -20,
    default rout -20, dockerd -20, driver -20, err -20, first -20, in cloud -20, is specifi -20, issuer -20, k3s is -20,
    kind -20, max -20, node1 -20, none -20, not within -20, pleas recreat -20, rack -20, read -20, reboot -20, within
    the -20, 2379 -21, config path -21, configurat valu -21, cp1 -21, different -21, discovery fail -21, error invalid
    -21, etc kubernet -21, follow -21, info msg -21, k8s -21, kernel parameter -21, label invalid -21, level info -21,
    line did -21, msg discovery -21, runc -21, second -21, shorthand -21, start rke2 -21, to use -21, unit -21, valu
    mismatch -21, wait -21, allocat -22, cluster info -22, configurat -22, convert yaml -22, defin publish -22, disabl
    network -22, group etcd -22, invalid kernel -22, publish -22, publish binary -22, root -22, sett -22, sh flannel
    -22, shim -22, socket -22, start shim -22, systemd -22, to retriev -22, too -22, use as -22, warn -22, work -22,
    account -23, executabl -23, fail error -23, mon -23, mount -23, operat not -23, recreat -23, result -23, see -23,
    selinux true -23, size -23, start after -23, addres for -24, critical configurat -24, error flag -24, etcd plan -24,
    fail flag -24, init config -24, kube system -24, manager -24, net -24, number -24, old -24, pre -24, registri yaml
    -24, retriev -24, rout -24, start pre -24, dns -25, flannel ifac -25, imag -25, machin -25, malform -25, pi -25,
    rancher -25, server must -25, server start -25, system -25, tcp -25, thre -25, within -25, client urls -26, convert
    -26, determin -26, for interfac -26, group -26, join -26, listen client -26, msg fail -26, own -26, usr bin -26,
    x509 -26, between -27, log -27, mismatch -27, not ready -27, port -27, v1 k3s -27, bad -28, cidr is -28, daemon -28,
    deni -28, disk -28, etcd no -28, k0s -28, password -28, type -28, both -29, default true -29, dev -29, invalid schem
    -29, kernel -29, limit -29, not valid -29, stat -29, support invalid -29, critical -30, lib -30, manag -30, refus
    -30, reset cluster -30, reset restor -30, var lib -30, allow -31, backend none -31, config file -31, etcd server
    -31, kubelet servic -31, new -31, node cidr -31, of cluster -31, parameter -31, proxy -31, redact sh -31, verify
    flag -31, app -32, binary -32, go -32, ready -32, rootles -32, api server -33, cat etc -33, http -33, network -33,
    run -33, activat -34, cluster ip -34, cri -34, etcd local -34, execut -34, no such -34, or etcd -34, registri -34,
    v0 -34, vers v1 -34, availabl -35, ifac -35, is invalid -35, member -35, plugin -35, such -35, ca -36, cloud
    controller -36, conntrack is -36, container creat -36, couldn -36, erro -36, http 6443 -36, invalid argument -36,
    not support -36, selinux -36, support -36, var -36, as root -37, run as -37, runn -37, user etcd -37, activat start
    -38, authenticat -38, requir user -38, statu -38, time -38, and node -39, api -39, bootstrap -39, memory -39, pods
    -39, aws -40, detect -40, initializ -40, kubeadm init -40, mask -40, valid -40, runtim -41, unauthoriz -41, be set
    -42, id -42, local -42, miss requir -42, to find -42, either -43, io k3s -43, load -43, pod -43, rancher k3s -43,
    rang -43, already -44, crio -44, crio servic -44, data -44, fals -44, found -44, client -45, databas -45, than -45,
    discovery -46, fail -47, not found -47, miss -48, certificat -49, interfac -49, cgroup -50, deploy traefik -50,
    docker -50, kernel panic -50, etc -51, etc rancher -51, conntrack -52, format -52, schem -53, kubeadm -55, expect
    key -56, info -56, the server -56, error -59, panic -59, server cluster -59, token redact -60, connect -61,
    container -66, enabl -68, exit -68, host -69, file -72, controller -75, listen -78, user -78, v2 -79, key -95
  kernel-defaults-protected: >-
    * -119, protect kernel 153, kernel 143, protect 142, invalid kernel 116, default true 98, expect 93, kernel panic
    87, panic 81, kernel default 77, overcommit 77, overcommit memory 77, actual valu 75, valu actual 75, actual 73,
    valu 72, expect valu 70, kernel flag 69, appli 65, flag kernel 62, kernel parameter 61, parameter 59, gid 57,
    invalid 56, default 55, uid 54, keys 49, panic on 45, valu invalid 44, vm 43, flag 42, oo 42, flag vm 41, parameter
    valu 41, root 41, byt 38, manager invalid 37, kubelet 36, rke2 36, egres 35, for runtim 35, vm overcommit 35, come
    34, come up 34, container manager 34, memory expect 34, not come 34, setting 34, true 34, tunnel 34, disa 32, stig
    32, max 31, servic kubelet 31, to start 31, err invalid 30, core 29, for rke2 29, memory 29, every 27, group etcd
    27, msg 27, 10248 26, proxy 26, group 25, manager 25, manager err 25, the reboot 25, until the 25, rancher 24,
    server start 24, local 23, reboot 23, server 23, until 23, again 22, be set 22, cis profil 22, differ 22, differ
    from 22, itself 22, rancher hyperkub 22, restart second 22, second ago 22, set on 22, six 22, switch 22, switch on
    22, the cis 22, to check 22, were 22, what 22, which 22, fine 21, second 21, 10248 connect 20, boot 20, error whil
    20, instead 20, kubelet config 20, panic expect 20, prob 20, start container 20, tcp 10248 20, ago 19, args 19,
    check local 19, config etc 19, etcd statu 19, extra 19, extra args 19, for learner 19, kubelet extra 19, kubelet
    protect 19, learner 19, learner management 19, local etcd 19, management 19, management context 19, servic 19, sett
    19, statu for 19, wait 19, becom 18, becom availabl 18, config yaml 18, fail 18, to becom 18, manager open -19,
    cannot -20, invalid valu -20, counter -21, counter is -21, job restart -21, restart counter -21, restart job -21,
    servic schedul -21, file -22, must be -22, read -22, sys vm -24, vers -24, etcd miss -25, group unknown -25, must
    -25, open -25, requir group -25, unknown group -25, open proc -27, sys kernel -27, proc sys -28, proc -29, sys -30,
    system -31, expect invalid -34, us -45, unknown user -47, user unknown -47, unknown -48, miss requir -55, requir
    user -55, user etcd -55, miss -56, requir -60, user -62
  kernel-memory-fragmented: >-
    * -112, page allocat 166, allocat 135, page 118, allocat failur 96, failur order 96, order mode 96, cannot allocat
    92, order 86, mode 71, failur 69, caus exit 66, exec setn 66, runn exec 66, setn 66, setn proces 66, for init 65,
    proces for 63, caus 62, unshar 58, namespac 57, sandbox 52, cannot 51, network namespac 51, pods start 50, init caus
    49, allocat memory 48, veth41d2 46, veth77aa 46, memory 44, all 43, pods 43, fail proces 42, network 42, statu
    unknown 42, proces 41, true 41, runn 40, daemon fail 38, fail cannot 38, exec 36, go gett 36, unshar namespac 35, up
    days 35, days 34, pair 34, child 33, and container 32, and then 32, contiguou 32, el7 32, el7 x86 32, fragment 32,
    now 32, now and 32, plenty 32, show 32, then 32, x86 32, abov 31, although 31, exit statu 31, few 31, kernel memory
    31, long 31, nsenter fail 31, after 30, memory is 30, new network 30, only 30, start again 30, uptim 30, add the 29,
    again 29, creat network 29, hour 29, namespac for 29, pair interfac 29, container start 28, is too 27, nf conntrack
    27, to add 27, conntrack 26, need 26, nf 26, caus eof 25, gett the 25, the final 25, child page 24, gett 24, pipe
    caus 24, runc child 23, conn 22, init 22, to unshar 22, exit 21, fail 21, for sandbox 21, pipe 21, fail runn 20,
    free 20, interfac 20, other 20, stall 20, start 20, the host 20, no such 19, nsenter 19, statu 19, such 19, compact
    18, host 18, normal 18, too 18, add to -18, bash fork -18, bin -18, cgroup no -18, creat pod -18, docker ubuntu -18,
    generic -18, kernel pid -18, pid max -18, size -18, statu failur -18, ubuntu -18, bash -19, code exit -19, devic
    -19, directory -19, invalid -19, memory on -19, node gfp -19, on node -19, slub -19, slub unabl -19, availabl -20,
    container -20, container init -20, panic -20, error -21, code -23, fail container -23, container proces -24, proces
    caus -25, fork -28, rhel -28, daemon json -30, json -30, remap -30, remap default -30, user namespac -30, usern -30,
    usern remap -30, max -32, no spac -34, spac -34, spac left -34, default -35, to allocat -35, user -37, daemon oci
    -43, cgroup -44, container go -44, go start -44, docker -48, docker error -48
  kernel-module-missing: >-
    * -98, ipvs 232, such devic 212, modul 196, insmod 186, kernel modul 185, modprob 178, vxlan 171, wireguard 168, vs
    160, ipset 156, overlay 143, operat not 138, mark 136, netlink 135, this host 129, devic 128, iptabl does 125, veth
    125, netfilter 123, flannel exit 120, ip vs 120, iptabl 119, modprob error 118, kernel 115, lib modul 107, rule 106,
    v1 legacy 105, comment 104, interfac operat 103, not support 103, not exist 102, operat 102, support 100, add 99,
    network operat 99, unknown filesystem 98, not availabl 97, legacy 96, stat proc 95, modul is 94, net bridg 94, sys
    net 94, vendor 94, legacy unknown 93, bridg 92, couldn load 89, register network 89, can use 88, conntrack 88, raspi
    88, such 86, tabl does 84, error could 83, ingres 83, openwrt 82, synology 82, devic unknown 81, error receiv 81,
    linux node1 81, protocol not 81, unknown opt 81, tegra 80, jetson 79, v7 79, addrtyp 78, custom 78, iptabl nat 78,
    lib 78, load match 78, no such 77, tabl 77, devic type 75, exit operat 75, datapath 74, iptabl or 73, kernel error
    73, ipvs not 72, load 72, nf conntrack 72, proc sys 72, statu stderr 72, err no 71, protocol 70, kernel config 68,
    do you 66, error register 66, pi ubuntu 66, prerout 66, register 66, to insmod 66, config unabl 65, modul config 65,
    pars kernel 65, sysctl cannot 65, to initializ 65, cannot stat 64, iptabl proc 64, daemon fail 63, unknown 63, xt
    63, dst 62, overlay not 62, restor 62, set type 62, iptabl is 61, node1 60, not insert 59, err exit 58, restor v1
    58, to pars 58, updat kernel 58, creat bridg 57, initializ iptabl 57, ip6tabl restor 57, iptabl tabl 57, match 57,
    nft 57, opt xor 57, subsy 57, tabl unknown 57, xor 57, xor mark 57, net 56, alma 55, alma linux 55, extens 55, fail
    no 55, fetch 55, filesystem 55, migrat 55, ocelot 55, seafoam 55, use ipvs 55, warn extens 55, workdir var 55,
    datapath loader 54, reboot 54, stderr 54, subsy datapath 54, target 54, config 53, generat 53, loader 53, open sess
    53, pair interfac 53, sess to 53, the kernel 53, to kernel 53, v7 cannot 53, add the 52, err 52, proxy 52, insert
    51, pair 51, receiv 51, runn proxy 51, br 50, cannot reach 50, error libkmod 50, libkmod 50, libkmod libkmod 50,
    node cannot 50, overlay workdir 50, rhel 50, tabl filter 50, install 49, max no 49, the reboot 49, in your 48,
    possibl 48, upgrad 48, creat fail 47, fatal modul 47, modprob fatal 47, ipset v7 46, match target 46, on one 46,
    sess 46, type 46, bridg bridg 45, exit fail 45, initializ 45, linux releas 45, not get 45, rancher in 45, with exit
    45, error runn 44, fs no 44, k3s exit 44, raspberry pi 44, tunnel 44, updat 44, bpf overlay 43, daemon creat 43,
    format error 43, one node 43, overlay subsy 43, server err 43, sinc the 43, you need 43, couldn 42, devic open 42,
    file lib 42, informat from 42, jump 42, legacy couldn 42, linux 42, miss kernel 42, servic unavailabl 42, sett up
    42, support miss 42, to start 42, connect track 41, creat 41, dep 41, dep bin 41, host 41, iptabl fail 41, k3s
    servic 41, moddep 41, moddep file 41, modprob nf 41, modul dep 41, mqueu 41, not open 41, open moddep 41, as support
    40, error system 40, family ipv4 40, filesystem type 40, filter 40, found as 40, ipv4 40, jul 40, smp 40, support
    filesystem 40, track 40, info runn 39, ipvs proxier 39, pi 39, runn k3s 39, stderr ipset 39, to open 39, v6 39,
    cacert eof 38, crd 38, dev 38, docker iptabl 38, subsy daemon 38, support unknown 38, tun 38, ubuntu kernel 38, use
    the 38, x86 gnu 38, your kernel 38, 8443 37, availabl 37, creat wireguard 37, exec format 37, init cluster 37, match
    comment 37, network could 37, ready fail 37, register flannel 37, reject 37, ubuntu on 37, wireguard interfac 37,
    wsl 37, and kube 36, fail with 36, iptabl no 36, not creat 36, proxy crash 36, raspberry 36, reply 36, ce 35, dport
    35, error file 35, external 35, interfac 35, k3s serv 35, kubernet 35, one 35, perhap iptabl 35, preflight preflight
    35, sync 35, addressability 34, addressability took 34, component overlay 34, content addressability 34, echo 34,
    enabl in 34, graph migrat 34, internal not 34, migrat to 34, overlay overlay 34, proxy server 34, system docker 34,
    to content 34, took second 34, cannot open 33, lowerdir 33, sandbox 33, with result 33, without reboot 33, can set
    32, cert get 32, cilium 32, cluster init 32, dns 32, fail whil 32, kmod 32, kmod search 32, moddep could 32, opt 32,
    reinitializ 32, rocky linux 32, search moddep 32, the host 32, to mount 32, unexpect 32, cluster reset 31, creat
    endpoint 31, k8s io 31, network bridg 31, on network 31, verificat fail 31, dev mqueu 30, docker ce 30, expect 30,
    fals 30, ignor 30, local 30, master v1 30, namespac name 30, new 30, ready http 30, task kubernet 30, the ipvs 30,
    workdir 30, wsl2 30, controller sync 29, directory lib 29, in directory 29, initializ daemon 29, kubelet crt 29,
    messag error 29, on raspberry 29, pend 29, pods 29, serv kubelet 29, successful 29, sync successful 29, whil
    initializ 29, 6444 cacert 28, act 28, add fail 28, amd64 smp 28, bare 28, br netfilter 28, config netfilter 28,
    directory 28, error mount 28, get ca 28, in crash 28, install signal 28, masquerad 28, netfilter xt 28, phas
    preflight 28, root dev 28, rootf at 28, signal handler 28, start fail 28, statu failur 28, tcp tcp 28, to rootf 28,
    to sync 28, unavailabl 28, up docker 28, xt match 28, addres to 27, an error 27, default external 27, external
    addres 27, for docker 27, http 443 27, node controller 27, rc 27, server cluster 27, to interfac 27, to register 27,
    took 27, canal 26, deprecat 26, directory rule 26, exit statu 26, exit with 26, fail error 26, informat 26, k3s
    server 26, not proces 26, open 26, pleas ensur 26, receiv invalid 26, add new 25, daemon oci 25, etcd master 25,
    execut phas 25, extra 25, not ready 25, open suse 25, rootwait 25, servic kube 25, smp fri 25, vendor preset 25,
    consol 24, consol serial0 24, consol tty1 24, content proc 24, creat proxier 24, destinat 24, destroy 24, dummy 24,
    fail to 24, file content 24, filesystem on 24, flannel network 24, imag amd64 24, kvm 24, rke2r1 24, rootf 24,
    serial0 24, serial0 consol 24, server no 24, system kube 24, then 24, tty1 24, tty1 root 24, ubuntu 24, v1 rke2r1
    24, warn num 24, and addres 23, bpf 23, eof 23, info rancher 23, interfac with 23, ip us 23, kube proxy 23, modul
    generic 23, preset enabl 23, previou 23, rancher vers 23, reach 23, system verificat 23, udp 23, us interfac 23,
    vers v2 23, becaus the 22, commit 22, content 22, ct 22, deploy traefik 22, dry 22, dry run 22, east 22, east comput
    22, ensur that 22, firewalld 22, firewalld runn 22, is start 22, no deploy 22, output 22, over combin 22, pars schem
    22, phas 22, plan etcd 22, pods on 22, pre 22, reset 22, revis not 22, rocky 22, rootfstyp 22, rootfstyp ext4 22,
    run ignor 22, storag driver 22, subnet manager 22, support subsy 22, suse 22, tabl rule 22, talk to 22, us east 22,
    586 21, 586 kmod 21, 6444 v1 21, be upgrad 21, cc resolver 21, communicat 21, conntrack tcp 21, docker error 21,
    format 21, forward content 21, ifindex 21, in chain 21, inter 21, invalid argument 21, invok 21, kernel need 21,
    libkmod 586 21, mount overlay 21, not install 21, not load 21, or your 21, pods in 21, rancher 21, resolver 21,
    resolver wrapper 21, restrict 21, result exit 21, rule in 21, send updat 21, to cc 21, v2 is 21, we 21, with name
    21, wrapper send 21, cc 20, cilium vxlan 20, compil 20, dev sda2 20, err nil 20, fail retry 20, family 20, flannel
    in 20, flannel v0 20, flush 20, guest 20, haproxy 20, lib systemd 20, may be 20, modul v7 20, nf nat 20, ran 20,
    remov 20, restart 20, rke2 with 20, search 20, to check 20, updat to 20, v7 modul 20, vers v7 20, bad return 19,
    code from 19, debian 19, enabl cpuset 19, enabl memory 19, error execut 19, file or 19, from ipset 19, go bad 19,
    ipset list 19, iptabl command 19, iptabl v1 19, load lib 19, load load 19, machin 19, memory cgroup 19, minikub in
    19, modul overlay 19, node1 ready 19, or directory 19, preset 19, rtnetlink 19, rtnetlink answer 19, run iptabl 19,
    sock nil 19, sourc 19, test 19, veth1 19, veth2 19, aarch64 aarch64 18, age vers 18, applicat container 18,
    background 18, buster 18, cilium cilium 18, comput 18, comput internal 18, container engin 18, containerd proces 18,
    deadlin 18, docker applicat 18, docker tmp 18, exit 18, fail creat 18, imag k3s 18, in docker 18, link 18, name
    statu 18, nil 18, packag 18, proces pid 18, raspi ubuntu 18, renam var 18, rol 18, rol age 18, sets 18, statu rol
    18, systemd system 18, talk 18, tcp 18, to creat 18, to renam 18, utc aarch64 18, wrapper 18, acquir -18, app -18,
    container fail -18, dev pts -18, devic for -18, error swap -18, failur load -18, for dir -18, init config -18, ip
    unprivileg -18, ip6tabl is -18, ips -18, kill -18, left on -18, manifest -18, minimal -18, name -18, only when -18,
    order -18, page -18, peer -18, pod is -18, port start -18, present -18, rootles -18, start kubernet -18, stopp -18,
    swap runn -18, systemctl -18, they -18, unprivileg -18, unprivileg port -18, vxlan devic -18, warn iptabl -18, with
    statu -18, x86 -18, architectur -19, argument unknown -19, both -19, but seccomp -19, cannot configur -19, cat -19,
    config provid -19, curl -19, docker daemon -19, fil -19, flannel backend -19, for learner -19, graphdriver -19, info
    msg -19, insid -19, invalid -19, ip with -19, kubeconfig -19, level info -19, linux kernel -19, mode -19, mon -19,
    non -19, on ubuntu -19, only file -19, panic -19, preempt -19, pts -19, read only -19, seccomp not -19, shim -19,
    smp preempt -19, spac left -19, start usr -19, time level -19, tool -19, unix -19, worker -19, auth -20, bootstrap
    -20, cdi -20, cdi devic -20, cgroup in -20, etcd -20, exec start -20, extract -20, fail unknown -20, formatt -20,
    grep -20, group -20, io containerd -20, ip forward -20, json -20, learner -20, left -20, mountpoint for -20, object
    -20, off -20, ok -20, os on -20, paus -20, resourc -20, runsc -20, runtim handler -20, selinux is -20, spec -20,
    statu succes -20, than -20, to read -20, type support -20, unit -20, v2 -20, another -21, be root -21, cgroup pids
    -21, config cgroup -21, crictl -21, crt no -21, file etc -21, file not -21, flannel fail -21, in system -21, level
    -21, load plugin -21, meta -21, mismatch -21, must -21, must be -21, no spac -21, open var -21, plugin io -21, pod
    traffic -21, raspbian gnu -21, sbin -21, security -21, shar -21, support over -21, system path -21, systemd -21, us
    -21, 6443 -22, api -22, can chang -22, chang directory -22, com -22, directory to -22, file system -22, filesystem
    is -22, fs -22, go error -22, go iptabl -22, initializ graphdriver -22, ipv6 conf -22, is wrong -22, jun -22, later
    -22, linux generic -22, modprob can -22, mountpoint -22, nod -22, or later -22, param -22, request -22, save command
    -22, spac -22, statu -22, the back -22, volum -22, x86 v2 -22, bin sh -23, binary -23, code sinc -23, core -23,
    devic or -23, executabl -23, fs not -23, lost -23, lxc -23, oracl -23, proces caus -23, protect -23, protect kernel
    -23, provid but -23, script -23, snapshotter -23, stor -23, wrong -23, accept -24, also -24, client -24, conmon -24,
    coredn -24, err unabl -24, instanc -24, k0s -24, kubelet servic -24, legacy save -24, limit -24, platform -24,
    profil -24, provid -24, sreg -24, succes -24, such imag -24, to setup -24, usr bin -24, zero -24, cest -25, chain
    docker -25, error occurr -25, field -25, key not -25, net ipv6 -25, occurr -25, pi kernel -25, run -25, socket -25,
    unauthoriz -25, var lib -25, aufs -26, ip -26, kubelet config -26, resolv -26, activ -27, at line -27, caus -27, due
    -27, due to -27, etc kubernet -27, leas -27, need -27, old -27, port -27, rev -27, rpc -27, addres already -28,
    already in -28, bash -28, calico -28, cni0 -28, docker no -28, error creat -28, forward -28, go fail -28, loop -28,
    net netfilter -28, netfilter nf -28, nftabl -28, to ensur -28, too -28, user -28, yaml -28, your linux -28, command
    -29, dataplan -29, error fail -29, hash -29, imag -29, nat addres -29, open etc -29, program -29, support for -29,
    tim -29, tim out -29, to load -29, warn bridg -29, zfs -29, activ fail -30, address -30, connect -30, controller
    -30, dockershim -30, fail result -30, flag -30, on devic -30, policy -30, statu family -30, fail exit -31, found
    -31, ipv6 -31, is disabl -31, may -31, return -31, to find -31, try -31, v1 aufs -31, work -31, allocat -32, creat
    chain -32, dial tcp -32, runn -32, v1 can -32, add rout -33, addres family -33, ago -33, and userspac -33, by
    protocol -33, by userspac -33, chang -33, doesn -33, eth0 operat -33, family not -33, incompatibl settyp -33, index
    -33, intend -33, kube -33, may not -33, network interfac -33, nil dev -33, random -33, rout via -33, settyp -33,
    settyp hash -33, such network -33, unset -33, userspac -33, userspac incompatibl -33, via nil -33, with revis -33,
    exec -34, fully -34, in use -34, join -34, kernel and -34, kube servic -34, upperdir -34, dev eth0 -35, layer -35,
    modul ip -35, not work -35, skip -35, xfs -35, daemon error -36, error initializ -36, error start -36, driver fail
    -37, file exist -37, iptabl legacy -37, longer -37, no longer -37, overlay2 -37, pids -37, runc -37, selinux -37,
    setup -37, statu iptabl -37, devmapper -38, dial -39, error -39, sha256 -39, containerd -40, label -40, rpi v8 -40,
    tabl not -40, token -40, certificat -41, command fail -41, dockerd -41, key -41, node -41, rpi -41, rpt -41, rpt rpi
    -41, runtim -41, start -41, support by -41, to set -41, vers is -41, boot -42, conf -42, memory -42, os -42, after
    -43, configur -43, driver -43, initializ ip6tabl -43, ip6tabl tabl -43, ip6tabl v1 -43, iptabl save -43, go -44,
    path -44, support type -44, usr -44, cni -45, generic -45, env -46, find -46, iptabl proxier -46, kernel vers -46,
    us iptabl -46, var -46, modul br -47, seccomp -47, cluster -48, conntrack parameter -48, hashsiz -48, hashsiz operat
    -48, lts -48, parameter hashsiz -48, pod -48, ubuntu lts -48, v8 -48, ipv4 ip -49, unsupport -49, etc -50, modul nf
    -50, such host -50, parameter -51, already -53, container -53, max permiss -53, rout -53, backend -56, conntrack max
    -56, tabl nat -56, with modprob -56, save -57, vers -57, via -57, eth0 -59, max to -60, v1 nf -60, read -61, content
    are -62, nf tabl -62, writ -63, incompatibl -65, not set -65, permiss -68, permiss deni -68, max -69, deni -70, file
    -70, plugin -70, set to -70, sys modul -70, writ sys -70, requir -71, kubelet -77, only -78, not permitt -80,
    permitt -80, addres -82, iptabl content -83, kernel does -87, disabl -90, fail -96, cgroup -116
  kernel-too-old: >-
    * -107, kernel 264, bpf 262, kernel vers 217, ns 152, funct not 119, funct 115, getsockopt 113, setsockopt 113,
    kernel too 110, implement 103, not implement 103, linux 100, ip error 99, pars ip 99, error ip 96, kernel or 95, bpf
    prog 92, cilium 90, kernel releas 88, prog 88, el7 x86 87, or later 87, proc ns 87, invalid argument 84, later 84,
    requir 81, requir kernel 79, el7 74, split 74, generic 73, program 72, old 71, verifier 71, docker error 70, or
    newer 70, hostproc 69, hostproc ns 69, ns cgroup 69, nsenter cannot 69, open hostproc 69, vps 69, vz vps 69,
    destination 68, releas 68, btf 66, is malform 66, linux kernel 65, proces caus 64, aren 63, cgroup no 63, kernel is
    62, newer 62, apply caps 61, argument 61, need 61, open vz 61, vz 60, your linux 60, x86 is 59, error pars 58,
    malform 58, support for 58, bpff 57, bpff host 57, fail sys 57, proc 57, unprivileg port 57, volum bpff 57, caps 56,
    ip 56, unprivileg 56, el6 55, el6 x86 55, h8x2m 55, mode 55, os on 55, to apply 55, port 54, to list 54, too old 54,
    kernel does 53, ansibl 52, assert ansibl 52, container proces 52, docker ubuntu 52, ok 52, support 52, to run 52,
    assert 51, error fail 51, remain 51, remain namespac 51, unshar remain 51, proxy mode 50, doesn 49, namespac 49,
    pars 49, vers 49, fail with 48, pipe caus 48, init crash 47, releas el7 47, verificat kernel 47, bpf is 46, fail
    requir 46, for bpf 46, fs bpf 46, requir support 46, requirement 46, requirement fail 46, too 46, cannot open 45,
    daemon oci 45, fact 45, is unsupport 44, arch linux 43, exit statu 43, fatal 43, not directory 43, for volum 42, up
    fail 42, volum set 42, open 41, proxy server 41, to unshar 41, window 41, host path 40, microsoft 40, path type 40,
    proxy in 40, statu 40, type check 40, ip unprivileg 39, mount volum 39, port start 39, set up 39, apply 38, enabl in
    38, fail start 38, cent 37, cent os 37, cooki 37, runn docker 37, eof unknown 36, directory 35, kube proxy 35,
    unshar 35, fail container 34, fail invalid 34, copy 33, data to 33, fail 33, fail for 33, init broken 33, upgrad 33,
    writ init 33, x86 33, arch 32, cgroup 32, containerd exit 32, exit exit 32, list 32, multipl 32, nsenter 32, tegra
    32, volum 32, for servic 31, minimal 31, on aws 31, vers is 31, aws 30, for runn 30, ipvs 30, lowerdir 30, vers not
    30, your 30, bootstrap data 29, for container 29, recommend 29, seri 29, to sync 29, to use 29, unsupport 29, at sat
    28, caus writ 28, hit 28, invalid 28, limit hit 28, nftabl 28, sat utc 28, begin 27, begin at 27, bpf cgroup 27,
    broken pipe 27, check fail 27, devic fail 27, docker pleas 27, ipv4 ip 27, kernel to 27, linux core 27, logs begin
    27, pipe 27, prog query 27, query bpf 27, sat 27, stopp docker 27, container on 26, graphdriver driver 26, jessi 26,
    linux ip 26, linux jessi 26, logs 26, not synchronis 26, open proc 26, openvz 26, socket 26, synchronis 26, vfs 26,
    go error 25, preset disabl 25, query 25, runn proxy 25, utc 25, wk 25, arm 24, but want 24, driver cgroupf 24,
    driver json 24, driver not 24, enabl 24, enabl but 24, json file 24, logg driver 24, net ipv4 24, tue 24, broken 23,
    cest ago 23, container context 23, dataplan 23, east 23, east comput 23, err 23, error wait 23, ip us 23, proces bpf
    23, runtim containerd 23, server err 23, swappines 23, sys net 23, us east 23, boot with 22, cgroup devic 22,
    component 22, error system 22, fd 22, featur that 22, hostnam overrid 22, kubeadm and 22, kubeconfig etc 22, logg
    22, logtostderr true 22, offer 22, result start 22, start limit 22, statu unknown 22, system call 22, systemd unifi
    22, the component 22, want 22, with systemd 22, cgroup init 21, cgroupf 21, comput internal 21, cpuset cgroup 21,
    err unabl 21, filesystem 21, find cpuset 21, in mount 21, init container 21, kubernet kube 21, lack 21, logtostderr
    21, rancher rke2 21, rke2 config 21, start error 21, statu failur 21, sys fs 21, system verificat 21, verificat 21,
    vers from 21, comput 20, engin 20, go runn 20, implement unknown 20, is runn 20, kube bin 20, mar utc 20, opt kube
    20, runtim creat 20, smp tue 20, verificat unsupport 20, vers that 20, wait for 20, x86 smp 20, bin kube 19, cancel
    19, context cancel 19, jetson 19, loop back 19, more than 19, on cent 19, pretty 19, pretty name 19, servic kubernet
    19, activ activ 18, activ runn 18, cest 18, cgroup config 18, cluster cidr 18, config for 18, context 18, crash loop
    18, equal 18, equal to 18, for proc 18, greater 18, greater than 18, hook proces 18, or equal 18, prob fail 18, proc
    hook 18, readines 18, readines prob 18, runn sinc 18, sett cgroup 18, than or 18, unprivileg icmp 18, upgrad your
    18, becaus the -18, binary -18, client vers -18, conntrack conntrack -18, conntrack not -18, cpus -18, debian -18,
    docker ce -18, exist conntrack -18, in system -18, manager -18, minimum support -18, modprob -18, namespac name -18,
    nat -18, new -18, read -18, sysctl net -18, system path -18, to open -18, used -18, vers of -18, work -18, allocat
    memory -19, becaus -19, container creat -19, containerd -19, due -19, due to -19, dur -19, dur container -19, error
    dur -19, higher -19, kind -19, left -19, lib docker -19, mount sys -19, node ip -19, nsenter fail -19, older -19,
    security -19, swap -19, agent -20, chang -20, daemon fail -20, disk -20, expect -20, fedora -20, init caus -20, init
    seccomp -20, kill -20, libseccomp el7 -20, limit -20, lower -20, lower than -20, minimum -20, msg -20, order -20,
    seccomp error -20, support cgroup -20, to get -20, to init -20, user namespac -20, wrong -20, add -21, bad -21,
    glibc -21, incompatibl -21, loader -21, lxc -21, open sess -21, replac -21, resourc -21, sess to -21, support api
    -21, to kernel -21, to pars -21, v7 cannot -21, ce -22, comm -22, control -22, custom -22, error file -22, error
    receiv -22, filter into -22, install -22, into kernel -22, kernel error -22, linux generic -22, load seccomp -22, mb
    -22, pid comm -22, unexpect kernel -22, verificat unexpect -22, we -22, api vers -23, cri -23, go sett -23, kernel
    el7 -23, memory limit -23, need to -23, netfilter -23, pid -23, selinux -23, size -23, support by -23, sysctl -23,
    tabl -23, updat kernel -23, usr -23, valu -23, vers v1 -23, api -24, attr -24, found in -24, graph driver -24, level
    -24, master -24, match -24, proc self -24, raspberry pi -24, self attr -24, stderr -24, writ proc -24, conf -25,
    config config -25, fs cgroup -25, not enabl -25, overlay -25, profil -25, unexpect -25, bookworm -26, core -26,
    error load -26, file -26, is requir -26, pods -26, receiv -26, runtim error -26, sys kernel -26, systemd -26, talo
    -26, to execut -26, v2 -26, architectur -27, execut -27, kubernet -27, not mount -27, only -27, info -28, libseccomp
    -28, network -28, none -28, seccomp filter -28, self -28, to creat -28, connect -29, devic -29, page -29, permiss
    deni -29, seccomp -29, caus fail -30, exist -30, fail operat -30, permiss -30, raspberry -30, runc -30, shim -30, to
    call -30, warn -30, code -31, kernel panic -31, max -31, releas core -31, to load -31, updat -31, error container
    -32, nf -32, operat -32, container -33, etcd -33, fail to -33, fail unabl -33, flag -33, miss -33, panic -33,
    conntrack -34, deni -34, family -34, linux releas -34, exec -35, not found -35, not permitt -35, permitt -35, task
    -35, allocat -36, ipvs not -36, kernel config -36, run kubelet -36, argument unknown -37, ipset -37, ipset v7 -37,
    operat not -37, error exit -38, user -38, container init -39, coredn -40, default -40, set -40, found -42, node -42,
    protect -42, protect kernel -42, cgroup memory -43, docker vers -43, after -44, filter -46, iptabl -46, modul -50,
    pi -51, v7 -51, k3s -53, cpu -55, not support -58, kernel modul -64, kubelet -72, v1 -73, memory -74
  keyring-quota: >-
    * -103, keyr 311, disk quota 181, keyctl 166, quota exceed 150, sess 143, sess key 136, quota 101, disk 89, exceed
    89, the keyr 83, are runn 77, gadget 69, about 68, once 67, key 60, container fail 55, key disk 52, exceed unknown
    51, says 46, the cgroup 46, keys 45, creat sess 43, kubelet code 40, join 37, join sess 37, sess keyr 37, kernel
    keyr 36, kernel 35, lxd 35, sulk 35, ci 30, error unabl 28, container 27, container init 27, not valid 27, runtim
    error 27, start error 25, runn 24, dev sda2 23, runc container 23, sda2 23, ses 23, bin kubelet 22, microk8 22, not
    creat 22, proces exec 22, valid 22, start 21, code exit 20, init fail 20, to creat 20, daemon oci 19, start usr 19,
    oci runtim 18, util 18, containerd -18, disabl -18, host -18, kube -18, open -18, deadlin -19, deadlin exceed -19,
    fail err -19, vers -19, alarm -20, corp -20, corp exampl -20, exampl -20, is full -20, rais -20, slow -20, file -21,
    full -22, cannot -23, etcd -23, node -24, backend -25, err -25, spac -26, disk is -27, lib -28, fail to -29,
    containerd mkdir -32, containerd tmpmount -32, lib containerd -32, mkdir var -32, tmpmount -32, var -32, var lib
    -32, mkdir -33
  kubeadm-config-invalid: >-
    * -108, kubeadm 201, invalid valu 161, kind 144, couldn 138, discovery file 127, group vers 123, vers kind 123, for
    kubeadm 118, yaml 118, kubeadm config 116, master 112, configurat 109, discovery 106, convert yaml 105, api spec
    102, specify 102, api 100, doesn 96, old api 96, be valid 95, couldn pars 95, arg 92, init config 92, accept at 91,
    arg receiv 91, kubeadm k8s 91, most arg 91, configurat kind 85, convert 85, hostport 85, pars 85, unmarshal 83,
    config 82, external 82, ml 82, unknown command 82, ya 82, init 81, config from 80, stabl 80, argument 78, at most
    78, master configurat 78, argument pod 77, file must 77, mix 77, mix config 77, not mix 77, with argument 77, dns
    76, error flag 75, init configurat 73, new control 73, without 73, config with 72, advertis addres 71, most 71,
    receiv 70, valu 69, certificat for 68, file 68, advertis 67, command 67, api advertis 66, load certificat 66, subnet
    invalid 66, accept 65, core dns 65, decod config 65, group 64, host root 64, must 64, real 64, root filesystem 64,
    the path 64, the real 64, crt 63, k8s io 63, individual 62, pleas use 62, use 62, exampl com 61, endpoint 60, rootf
    60, unrecogniz 60, unrecogniz featur 60, v1beta4 60, host 58, is used 58, path to 58, valid 58, core 57, crt open
    57, filesystem 57, latest1 57, old 57, semantic 57, boostrap 56, valid ip 56, cluster configurat 55, configurat api
    55, io v1beta4 55, k8s 55, see 55, with embedd 55, don 54, help 54, spec 54, the tls 54, cluster master 53,
    discovery token 53, doesn have 53, doesn match 53, etcd local 53, must specify 53, too small 53, cluster that 52, if
    all 52, match pattern 52, must be 52, network servic 52, pattern 52, add new 51, check if 51, join 51, pars subnet
    51, be set 50, certificat file 50, crt no 50, either 50, exampl 50, inclusiv 50, or key 50, small 50, the requir 50,
    an argument 49, endpoint addres 49, file with 49, flag need 49, need an 49, to add 49, use token 49, certificat or
    48, embedd 48, fetch file 48, file url 48, or etcd 48, the secret 48, txt statu 48, addres 47, http reg 47, instanc
    47, invalid imag 47, statu not 47, between 46, join cluster 46, new 46, cp1 45, includ the 45, label 45, not includ
    45, subdomain 45, the certificat 45, need 44, neither 44, valu couldn 44, all 43, apiserver advertis 43, config
    kubeadm 43, kubeadm yaml 43, preflight couldn 43, be ipv4 42, cp1 is 42, invalid configurat 42, ipv4 or 42, ipv6
    addres 42, kubeadm v1 42, nor 42, object into 42, or ipv6 42, pki ca 42, representat 42, textual 42, unmarshal
    object 42, api server 41, cp 41, network cidr 41, pod network 41, add 40, extra args 40, interpret 40, interpret
    group 40, kind unmarshal 40, not interpret 40, read config 40, schem is 40, etcd listen 39, featur gate 39, gate 39,
    init tim 39, load the 39, servic subnet 39, authenticat 38, byt 38, cidr for 38, format 38, imag repository 38, out
    wait 38, rfc 38, tls 38, unmarshal error 38, cert sans 37, continu 37, credential 37, experimental 37, failur 37, io
    37, lb 37, to continu 37, ip addres 36, sans 36, server cert 36, sha256 36, str 36, args 35, kubeadm join 35, reg
    exampl 35, repository 35, url 35, vers 35, extra 34, featur 34, secret 34, used 34, couldn find 33, etcd 33, number
    33, kubernet vers 32, not allow 32, or file 32, v1alpha2 32, bas 31, external etcd 31, includ 31, kubeadm configurat
    31, lin 31, open etc 31, reg 31, and api 30, dl 30, dl k8s 30, http dl 30, informat that 30, io releas 30, is
    mandatory 30, kind and 30, mandatory 30, mandatory informat 30, not valid 30, requir 30, skip 30, twic 30, was found
    30, check 29, directory etc 29, driver systemd 29, existenc 29, fail rpc 29, file etc 29, ipv6 29, key 29, kubernet
    bootstrap 29, object 29, run kubeadm 29, runtim fail 29, bind 28, bootstrap kubelet 28, cert hash 28, error pars 28,
    failur load 28, preflight runn 28, spec kubeadm 28, subnet 28, altnam 27, content of 27, control plan 27, file proc
    27, informat 27, is specifi 27, of file 27, plan 27, releas stabl 27, stabl txt 27, to fetch 27, txt 27, wildcard
    27, certificat 26, go struct 26, server endpoint 26, struct 26, struct field 26, unabl 26, unabl to 26, valu 2379
    26, ca crt 25, hash 25, invalid 25, ipv4 25, kube config 25, output time 25, url or 25, addres read 24, allow 24,
    code 24, config v1alpha2 24, expect or 24, read str 24, str expect 24, unknown 24, v1alpha2 master 24, yaml upload
    24, but found 23, directory 23, dns subdomain 23, msg gett 23, on disk 23, root 23, schem 23, to decod 23, an old
    22, ca cert 22, config path 22, couldn load 22, debg 22, document 22, the node 22, uses an 22, kubernet pki 21,
    level 21, log level 21, logs 21, pki 21, releas 21, url http 21, 2380 bind 20, assign request 20, bind cannot 20,
    cacert 20, cannot assign 20, cgroup driver 20, read 20, request addres 20, runn output 20, sudo kubeadm 20, tcp 2380
    20, time level 20, vagrant 20, driver 19, global 19, kubernet kubelet 19, retry 19, the container 19, valid http 19,
    2379 18, assign 18, call iptabl 18, flag to 18, instead and 18, into go 18, is too 18, join token 18, json cannot
    18, kubelet conf 18, need to 18, v1 instead 18, apiserver couldn -18, apiserver key -18, apply -18, attempt -18, be
    run -18, bin kubeadm -18, credential provider -18, detect -18, execut phas -18, external ca -18, file is -18, for
    apiserver -18, in system -18, incomplet external -18, invalid or -18, key for -18, kube flannel -18, kubeadm vers
    -18, load key -18, local bin -18, manifest etcd -18, max -18, memory -18, not set -18, or incomplet -18, os -18, own
    -18, pki apiserver -18, pod manifest -18, privat key -18, rancher rke2 -18, run as -18, send -18, slic -18, storag
    -18, system path -18, the privat -18, to load -18, too old -18, validat the -18, vers of -18, certficat -19, cni
    network -19, dockerd -19, init apiserver -19, io v1beta2 -19, join 6443 -19, lib -19, load ca -19, log -19, map fail
    -19, mem -19, minimum -19, net -19, pull imag -19, rang -19, register node -19, target -19, the server -19, to
    register -19, upgrad -19, urls -19, usr local -19, var lib -19, vers kubeadm -19, com is -20, config file -20,
    content proc -20, convert vers -20, curl -20, empty -20, file content -20, first -20, get url -20, id -20, kernel
    -20, linux -20, off -20, set to -20, to init -20, vm -20, agent -21, as root -21, bash kubeadm -21, cert -21, config
    yaml -21, error port -21, etcd yaml -21, fetch the -21, is bash -21, pods -21, server could -21, stor -21, upload
    cert -21, valu of -21, var log -21, warn -21, 6443 token -22, hang -22, join hang -22, k0s -22, kubeadm command -22,
    label invalid -22, list nod -22, of type -22, proxy -22, runroot -22, succeed -22, unexpect -22, check config -23,
    controller -23, error occurr -23, etcdmain -23, fatal error -23, find local -23, ignor -23, ignor preflight -23, is
    miss -23, load -23, local name -23, only -23, opt -23, preflight preflight -23, preflight some -23, privat -23, pull
    -23, run -23, some fatal -23, stat -23, the initial -23, the kubeadm -23, the kubelet -23, to get -23, unknown flag
    -23, autodetect -24, bash -24, calico -24, connect to -24, error invalid -24, fail err -24, fatal -24, form -24, is
    valid -24, no api -24, provider configurat -24, rancher -24, some -24, the form -24, usr -24, yaml couldn -24, an
    ipv4 -25, default -25, error file -25, info -25, ipv4 addres -25, no kind -25, one of -25, reset -25, runn -25,
    v1beta1 -25, you -25, back -26, command not -26, cpu -26, exit -26, incorrect usag -26, invalid metadata -26, not
    found -26, sha265 -26, this vers -26, token is -26, usag flag -26, availabl -27, bin -27, list -27, manifest -27,
    metadata -27, setting -27, 443 -28, cannot -28, connect tim -28, flannel -28, incorrect -28, kubeadm cert -28,
    kubeconfig -28, kubelet configurat -28, occurr -28, profil -28, ready -28, rout -28, stop -28, invalid argument -29,
    key file -29, name invalid -29, phas -29, rack -29, tcp -29, user -29, docker -30, in use -30, plugin -30, api group
    -31, configur -31, imag -31, kubelet config -31, provid for -31, provider -31, ca failur -32, config config -32, err
    -33, start -33, type -33, x509 -33, 443 timeout -34, tcp 443 -34, etcd vers -35, init us -35, line -35, network
    config -35, us kubernet -35, as pod -36, initial cluster -36, pars as -36, than -36, z0 -36, z0 z0 -36, creat -37,
    k3s -37, one -37, pod -37, after -38, configurat data -38, container -38, data no -38, decod cluster -38, dial -38,
    dial tcp -38, nod -40, port -41, config map -42, initial -42, registry -42, server -42, ca certificat -43, exist
    -43, in addres -43, miss port -43, is invalid -44, name -44, pleas check -44, map -45, runtim -45, character -46,
    containerd -46, rke2 -46, etc -47, port in -47, system -47, cni -48, connect -50, support -50, validat -50, provid
    -51, register -51, v1 -51, timeout -52, get http -55, var -56, data -59, kubelet -59, get -61, vers v1 -62, fail
    -64, client -66, error -72, miss -92, node -93, fail to -101
  kubectl-not-configured: >-
    * -110, localhost 8080 183, 8080 163, localhost 117, succeed 82, list nod 80, 8080 connect 79, home 76, list 72, tcp
    8080 66, 8080 was 62, http localhost 62, server localhost 62, config file 53, environment variabl 51, variabl 51,
    without 51, sett 50, kubernet master 49, environment 46, try 46, kube config 43, configurat 41, incomplet 41, miss
    or 41, ops 41, or incomplet 41, the server 41, 8080 vers 40, cluster unreachabl 40, debian 40, error error 40, nod
    40, unreachabl get 40, admin conf 39, config no 39, point 39, refus 39, k3s1 38, unreachabl 38, v1 k3s1 38, complet
    37, error no 37, kubectl 37, kubeadm init 36, deploy 35, pleas 35, server not 35, admin 34, connect connect 34,
    timeout dial 33, keep 32, vers dial 32, error 31, file 31, ls cannot 31, administrator 30, api timeout 30, been
    provid 30, configurat has 30, get current 30, group list 30, list get 30, no configurat 30, node worker 30, not
    configur 30, noth 30, says 30, server api 30, server could 30, tri 30, about 29, current server 29, get http 29,
    kubernet cluster 29, sudo 29, cannot acces 28, k3s vers 28, api group 27, couldn get 27, current 27, miss 27,
    timeout 27, yaml open 27, k3s k3s 26, listen 26, not found 26, wher 26, config 25, configur 25, exist 25, worker 25,
    load config 24, provid 24, the node 24, vers 24, 8080 api 23, data fail 23, init 23, ls 23, did you 22, from server
    22, host or 22, or port 22, refus did 22, right 22, right host 22, specify 22, specify the 22, the right 22, you
    specify 22, error from 21, find the 21, get 21, kubeadm 21, request resourc 21, was refus 21, yaml error 21, acces
    20, calico 20, dind 20, download 20, error load 20, the connect 20, yaml 20, couldn 19, go 19, k3s yaml 19, yaml
    permiss 19, config not 18, get node 18, group 18, kubeconfig 18, kubernet 18, master 18, not find 18, you 18, fail
    retry -18, kube master -18, left -18, loopback -18, non -18, non zero -18, retri -18, retri left -18, return code
    -18, zero -18, zero return -18, cent -19, cent os -19, certificat -19, creat -19, os -19, pod -19, start -19, unabl
    -19, unabl to -19, code -20, kubeasz -20, retry -20, return -20, task kube -20, to list -20, cni -21, kubernet
    kubelet -21, v1 -21, api v1 -22, system -22, task -23, kubelet conf -24, etcd -28, fail to -28, etc -30, etc
    kubernet -30, linux -31, server 6443 -44, kubelet -45, 6443 was -47, fail -49, 6443 -58
  kubelet-checkpoint-stale: >-
    * -109, checkpoint 246, stat 158, static 138, manager stat 131, manager 125, cpu set 116, err start 113, policy
    static 110, node and 104, cpus 93, default cpu 93, different 91, policy 84, default 82, start cpu 80, manager error
    79, set 79, is corrupt 77, checkpoint is 76, cpu manager 70, memorymanager 68, stat file 68, checkpoint manager 65,
    cpu 64, corrupt 62, manager err 62, error could 58, pleas drain 56, the vm 56, drain 55, updat default 55, the
    expect 53, real 52, the real 52, and resourc 49, are different 49, different node 49, node resourc 49, numa 49, numa
    node 49, present 49, resourc are 49, restor stat 49, stat for 49, stat from 49, stat is 49, the numa 49, is
    different 47, reserv cpus 47, reserv 46, different from 44, from stat 44, not initializ 44, kubelet 43, manager
    could 42, stat checkpoint 42, all 41, kubelet could 41, res 41, resourc memory 41, one 40, memory 39, memory stat
    39, to start 39, pleas 38, drain node 37, policy name 37, policy stat 37, remov policy 37, stat pleas 37, and remov
    36, cpus doesn 36, cpus in 36, current set 36, dra 36, in stat 36, with cpus 36, match with 35, set of 35, doesn
    match 34, mem 34, cpuset 33, updat 33, checksum 32, initializ checkpoint 32, invalid stat 32, machin 32, was restart
    32, from disk 31, propagat 31, remov 31, reserv memory 31, to restor 31, we 31, after the 30, doesn 30, restor 30,
    fits 29, guarante 29, refus to 29, size 29, start when 29, written 29, current 28, none 28, vm 28, another 27, fail
    mount 27, file 27, hardwar 27, kube reserv 27, of availabl 27, refus 27, after 26, becaus 26, initializ 26, kubelet
    arg 26, arg 25, availabl cpus 25, cach 25, err 25, stal 25, configur 24, couldn 24, extra 24, extra args 24, in
    container 24, kubelet extra 24, match 24, panic 24, rke2 config 24, stay in 24, the kubelet 24, total 24, under 24,
    which 24, core 23, expect 23, jan 23, jan var 23, last night 23, manager policy 23, night 23, on line 23, pods stay
    23, record 23, root jan 23, thread 23, were 23, add 22, allocat 22, args 22, assign 22, damag 22, disk 22, exit exit
    22, list 22, the condit 22, for volum 21, kubelet no 21, line 21, mount volum 21, no longer 21, per 21, sinc the 21,
    up fail 21, volum set 21, condit 20, cpumanager 20, other 20, policy is 20, stay 20, two 20, and delet 19, cat 19,
    cat etc 19, drain this 19, etc rancher 19, fail for 19, kubelet exit 19, manager checkpoint 19, out wait 19, root
    root 19, rw root 19, activat 18, checkpoint file 18, from checkpoint 18, loop 18, not restor 18, object 18, rw 18,
    the cpu 18, ip -18, kubernet -18, start container -18, full -19, not set -19, overcommit -19, overcommit memory -19,
    unit -19, vm overcommit -19, command -20, info -20, system -20, unknown -20, actual -21, log -21, must be -21, opt
    -21, stat db -21, controller -22, go -22, not found -22, already -23, db -23, devic plugin -23, docker -23, err
    invalid -23, json -23, recover -23, must -24, requir -24, server -24, cpu resourc -25, cpumanager unabl -25,
    determin reserv -25, path -25, reserv cpu -25, resourc for -25, such file -25, than -25, to determin -25, v1 -25, no
    such -26, such -26, for static -27, determin -30, found -32, kernel -32, flag -34, devic -37, plugin -38, err fail
    -41, topology -42, cgroup -43
  kubelet-config-invalid: >-
    * -110, reserv 237, max pods 206, evict 186, label 162, node allocatabl 150, allocatabl 147, unknown command 138,
    max 131, configurat 130, threshold 129, node label 128, kubelet 125, kubelet config 117, specifi 115, high 112,
    kubelet configurat 112, taint 112, unsupport 112, gc 107, pods 107, cluster dns 104, low 99, not allow 98, system
    reserv 96, decod yaml 94, err unknown 91, hard 90, must 90, topology 89, rke2 vers 88, config file 87, cpumanager
    86, decod 82, not exist 82, static policy 82, to enforc 81, invalid 80, ip can 80, loopback addres 80, policy 80,
    worker3 is 80, memory 79, yaml error 79, cgroup limit 78, limit on 78, error load 76, percentag 76, reserv cgroup
    76, construct 75, signal 75, to construct 75, binary 73, period 73, specify 73, swappines 73, kubelet invalid 72, to
    decod 72, dependenci 71, diff 71, low threshold 71, to validat 71, cpu 70, invalid node 70, ip node 70, load config
    70, loopback 70, resourc 70, validat node 70, argument many 69, be negativ 69, for max 69, many for 69, negativ 69,
    pods flag 69, role kubernet 69, run kubelet 69, v1beta1 68, known to 67, percent 67, rke2r2 67, sysctl 67,
    certificat file 66, determin 66, file with 66, flag is 66, node role 66, auth 65, effect 65, express 65, file etc
    65, quantiti 65, regular 65, systemd 65, allow 64, dns 64, not known 64, grac 63, grac period 63, must match 63,
    vers v1 63, auth plugin 62, cri auth 62, plugin binary 62, provider did 62, register cri 62, manager fail 60, no
    schedul 60, match the 59, node ip 59, quantity 59, command 58, conf yaml 58, enforc kube 58, v1 the 58, yaml line
    58, enforc 57, err 57, for memory 57, known 57, fail err 55, k8s io 55, label node 54, role 54, signal memory 54,
    static 54, v1beta1 kubelet 54, authenticat 53, container runtim 53, statu except 53, to run 53, command fail 52,
    except 52, insecur 52, cannot be 51, config yaml 51, kops 51, qos 51, root certificat 51, to register 51, addres 50,
    cgroup does 50, error fail 50, load kubelet 50, memory manager 50, register 50, root nov 50, worker3 50, kind
    kubelet 49, memory availabl 49, node 49, namespac 48, schedul 48, kubereserv 47, log 47, metadata label 47,
    systemreserv 47, valu rack 47, config k8s 46, cpu resourc 46, cpumanager unabl 46, determin reserv 46, reserv cpu
    46, resourc for 46, threshold signal 46, jsn 45, kube system 45, many 45, method 45, nodef availabl 45, the static
    45, v1alpha1 45, kubelet exec 44, nov 44, opt 44, part 44, rke2 44, slic 44, for static 43, k8s 43, kops kubernet
    43, tls12 43, 10248 healthz 42, control character 42, kubelet unsupport 42, localhost 10248 42, manager policy 42,
    not healthy 42, on kube 42, server node 42, allow in 41, expect key 41, line mapp 41, mapp valu 41, must be 41, of
    type 41, runtim containerd 41, this context 41, unknown 41, valu are 41, 10248 40, greater 40, greater than 40,
    invalid configurat 40, line 39, match 39, merg kubelet 39, nodef 39, plugin 39, reservat 39, specifi for 39, than
    39, to merg 39, vers kubelet 39, creat kubelet 38, mapp 38, static pod 38, worker3 with 38, allocatabl configurat
    37, but capacity 37, capacity of 37, cipher 37, cipher suit 37, config fail 37, dir 37, dropin 37, dropin directory
    37, has reservat 37, kubelet dropin 37, on machin 37, reservat of 37, rsa 37, suit 37, to walk 37, walk through 37,
    err the 36, exit fail 36, imag 36, io label 36, io or 36, label specifi 36, on system 36, or k8s 36, specifi with
    36, unknown kubernet 36, vm 36, with node 36, evict threshold 35, fail to 35, high threshold 35, micro os 35, open
    suse 35, suse 35, suse micro 35, behavior 34, config dir 34, dir etc 34, exist 34, invalid kubeconfig 34, memory
    swap 34, of limit 34, pcpu 34, start container 34, str 34, system slic 34, to determin 34, unlimit 34, walk 34,
    cgroup driver 33, file error 33, healthy 33, merg 33, proces exit 33, quickly 33, repeat 33, repeat too 33, request
    repeat 33, start request 33, the valu 33, through kubelet 33, too quickly 33, zero 33, cert 32, configurat resourc
    32, doesn exist 32, invalid metadata 32, kubernet 32, valu 32, with error 32, higher than 31, kubelet qos 31, onlin
    31, subset 31, swap swap 31, through 31, amount 30, amount of 30, configurat max 30, cpus is 30, fail 30, fri 30,
    kubelet arg 30, kubelet no 30, os 30, root root 30, rw root 30, servic start 30, binary si 29, cgroup per 29, equal
    29, equal to 29, etc eks 29, etc systemd 29, kubernet io 29, logg 29, per 29, per qos 29, si 29, swap or 29, validat
    kubelet 29, driver systemd 28, el9 28, el9 x86 28, featur 28, format 28, higher 28, imag credential 28, label
    invalid 28, metadata 28, node worker3 28, path type 28, pod start 28, server after 28, set some 28, singl 28, some
    node 28, statu field 28, strconv 28, syntax 28, apivers 27, aug 27, availabl 27, initializ 27, io 27, ip must 27,
    kind apivers 27, memory has 27, meta 27, meta kind 27, numa 27, oracl 27, oracl linux 27, path etc 27, pdt 27,
    servic kubelet 27, type meta 27, ecr 26, ecr credential 26, exec 26, healthz 26, http localhost 26, kubelet exit 26,
    micro 26, nil 26, up worker 26, worker plan 26, byte of 25, client cert 25, config 25, default auth 25, error found
    25, for default 25, in byte 25, localhost 25, stopp kubelet 25, alphanumeric 24, alphanumeric character 24, arg 24,
    hold off 24, io v1 24, kubeconfig error 24, off time 24, servic hold 24, some 24, storag 24, to v1 24, boringcrypto
    23, control 23, go1 boringcrypto 23, hold 23, int32 23, kube reserv 23, plugin plugin 23, x86 smp 23, after reboot
    22, becaus the 22, flag invalid 22, gchigh 22, gclow 22, kubeconfig 22, kubelet on 22, manager err 22, node statu
    22, to enabl 22, to start 22, yaml 22, are both 21, be valid 21, br 21, br up 21, credential provider 21, data and
    21, dynamic 21, for vers 21, full 21, go vers 21, go1 21, int 21, is register 21, line did 21, plan fail 21, refus
    log 21, register for 21, root was 21, to br 21, verify healthcheck 21, vers go1 21, x86 x86 21, capacity 20, conf
    error 20, conf fail 20, conf kubelet 20, doesn 20, kubeconfig invalid 20, load etc 20, preempt dynamic 20, servic
    servic 20, x86 gnu 20, you need 20, control proces 19, hugepag 19, kubelet kubeconfig 19, load 19, be one 18, cert
    dir 18, cni conf 18, error ssh 18, exit with 18, fail connect 18, host get 18, kubeconfig args 18, net cni 18, one
    of 18, reject connect 18, resourc memory 18, root 18, rotat 18, soft 18, ssh reject 18, up error 18, bas -18, case
    -18, case alphanumeric -18, connect -18, creat certificat -18, el8 -18, el8 x86 -18, featur gat -18, find -18,
    forbidden user -18, gat -18, get node -18, init configurat -18, is older -18, kubernet node -18, lower case -18, new
    -18, node and -18, node had -18, node rack -18, of lower -18, older -18, older than -18, past -18, permiss -18,
    permiss deni -18, pods stay -18, rancher1 -18, run -18, security -18, see -18, sign request -18, stay -18, to
    reclaim -18, unavailabl -18, unkno -18, v1 rancher1 -18, web -18, bin -19, can set -19, configurat data -19,
    configurat kind -19, cpu set -19, data no -19, decod cluster -19, default cpu -19, err start -19, evict the -19,
    filesystem -19, had -19, inod -19, lower -19, manager error -19, metadata name -19, minimum -19, node1 -19, not runn
    -19, over -19, pend -19, privat -19, privat key -19, resourc limit -19, san -19, start kubernet -19, tls san -19,
    ubuntu -19, unauthoriz -19, vm overcommit -19, activat -20, all -20, args -20, block -20, driver cgroupf -20,
    endpoint -20, hostnam -20, hostnam is -20, least -20, local -20, overcommit -20, overcommit memory -20, reach -20,
    sealo -20, start cpu -20, twic -20, unit -20, updat -20, usag -20, as root -21, attempt -21, boot -21, certificat
    sign -21, checkpoint manager -21, counter -21, counter is -21, cpu max -21, daemon -21, err open -21, etc kubelet
    -21, exampl org -21, fatal -21, initializ checkpoint -21, job restart -21, level -21, memory pressur -21, operat
    -21, privileg -21, pull -21, ready -21, restart counter -21, restart job -21, rt -21, servic schedul -21, sign -21,
    too low -21, with result -21, about -22, add -22, be run -22, cannot creat -22, cilium -22, disk pressur -22,
    duplicat -22, external -22, extra -22, extra args -22, join -22, kube apiserver -22, kubelet extra -22, kubelet pods
    -22, kubelet protocol -22, low on -22, node was -22, not load -22, not valid -22, on resourc -22, plugin config -22,
    pod cidr -22, referenc -22, result -22, tcp -22, unix -22, var lib -22, wait for -22, was low -22, cgroup v1 -23,
    deni -23, in config -23, interfac -23, kube proxy -23, kubepod -23, node config -23, pid -23, reclaim -23, server
    err -23, spac -23, subdomain must -23, taint node -23, actual valu -24, campu -24, com is -24, cp -24, error open
    -24, hall -24, http -24, insufficient -24, kernel flag -24, kubelet mountpoint -24, many open -24, mountpoint for
    -24, node with -24, node worker -24, north -24, open fil -24, rancher rke2 -24, sandbox -24, seventeen -24, thre
    -24, too many -24, valu actual -24, activ to -25, actual -25, are activ -25, been met -25, byt -25, met but -25,
    mountpoint -25, no pods -25, org -25, pods are -25, registry -25, threshold have -25, to evict -25, toml -25, url
    -25, apiserver -26, cluster -26, cri -26, initial -26, invalid character -26, layer -26, manager could -26, node
    name -26, var -26, allocat -27, bootstrap client -27, client config -27, different -27, error -27, exist bootstrap
    -27, expect valu -27, from etc -27, go command -27, id -27, input -27, kubelet has -27, kubelet validat -27,
    misconfigurat kubelet -27, mkdir -27, mkdir var -27, pair -27, read exist -27, run as -27, servic connect -27, too
    -27, validat servic -27, 6443 -28, already -28, cgroup manager -28, cluster configurat -28, config from -28, devic
    -28, flag unknown -28, kind cluster -28, kubelet runn -28, protocol -28, request -28, runn with -28, size -28,
    timeout -28, vers kubeadm -28, host us -29, invalid kernel -29, kubelet container -29, kubelet flag -29, kubelet
    start -29, not run -29, proxy -29, run on -29, servic fail -29, to file -29, token -29, after -30, configurat error
    -30, err fail -30, is specifi -30, pleas -30, sett -30, the node -30, tls fail -30, web7 -30, your -30, exampl com
    -31, fals -31, forbidden node -31, go fail -31, group -31, kubeadm k8s -31, modify node -31, only -31, rke -31, to
    find -31, to pars -31, activ -32, attempt to -32, spec -32, api -33, configur to -33, controller -33, etcd -33, lib
    -33, subdomain -33, cgroupf -34, container creat -34, json -34, k3s -34, met -34, network -34, no more -34, pids
    -34, than character -34, unabl -34, unabl to -34, cannot use -35, rancher -35, cidr -36, memory limit -36, name
    invalid -36, none -36, pars -36, reserv memory -36, writ -36, control plan -37, etc rancher -37, port -37, webhook
    -37, checkpoint -38, default -38, openstack -38, provider openstack -38, shim -38, cni -39, data -39, disk -39,
    evict manager -39, get -39, go -39, pars kubelet -39, pem -39, support -39, disabl -40, is configur -40, kub -40,
    open -40, read kubelet -40, systemd cgroup -40, calico -41, rke2 config -41, pressur -42, to get -42, user -42,
    mount -43, use -43, com -44, provid -46, pod -47, kubelet misconfigurat -48, kernel -49, start -49, misconfigurat
    -50, not found -50, runn -50, servic -51, cloud provider -52, creat -53, exampl -53, empty -54, found -54, kubelet
    unabl -54, server -54, stat -54, vers is -54, policy static -56, bootstrap -57, runtim -57, docker -58, read -58,
    warn -58, file or -59, init -59, or directory -59, cloud -60, cri runtim -61, unsupport cri -61, set -62, such file
    -62, name -63, no such -63, such -63, unknown flag -66, etc -68, to read -68, us -70, kubeadm -73, host -92
  kubelet-config-missing: >-
    * -145, configurat 137, kubeconfig 134, kubelet config 128, config 120, bootstrap 116, not found 107, etc kubelet
    106, to read 106, credential 100, been provid 99, configurat has 99, no configurat 99, conf 96, kubelet 92, provider
    configurat 90, etc 89, provid 89, config file 88, provider 88, config not 85, read 84, error open 82, lib kubelet
    81, yaml no 77, stat 76, open var 75, credential provider 73, lstat 72, no such 72, such 72, couldn open 71, open
    cloud 71, found 69, configurat etc 68, found on 68, read kubelet 68, couldn 67, node 67, invalid 66, after 65,
    invalid configurat 63, default 62, acces etc 61, imag credential 61, binary 60, etc kubernet 60, ready 60, client
    config 57, env 57, kubelet kubeconfig 57, pem for 55, json error 54, none v1 54, boot 53, open 53, directory etc 52,
    to open 51, ready none 50, such file 50, cst 49, cst ago 49, kubelet conf 47, kubernet cloud 47, env no 46, due 44,
    due to 44, none 44, not exist 43, kubernet kubelet 42, stat var 42, worker 42, fai 40, read exist 40, cluster 39,
    config no 39, error read 39, not ready 39, config yaml 38, external 38, external registry 38, fri 38, imag 38, is
    directory 38, json no 38, ls 38, opt 38, registry credential 38, file var 37, kubelet invalid 37, pem no 37, exit
    code 36, file or 36, kubelet node 36, miss not 36, or directory 36, to load 36, cloud provider 35, empty 35, kubelet
    error 35, miss 35, file opt 33, open opt 33, the cluster 33, yml 33, yml no 33, app not 32, dev sdb1 32, kubeconfig
    stat 32, restart 32, sdb1 32, sdb1 var 32, code 31, restor 31, activ activat 30, activat auto 30, at sat 30, con 30,
    kubeconfig kubelet 30, registry 30, restart result 30, sat 30, sinc sat 30, err fail 29, for default 29, invalid
    kubeconfig 29, manifest 29, ubuntu 29, var 29, kubernet 28, pem 28, read client 28, rhel 28, var lib 28, backup 27,
    ca pem 27, cert var 27, cloud 27, directory 27, kubelet env 27, kubernet ssl 27, node was 27, restor from 27,
    scheduler 27, ssl ca 27, until 27, until the 27, certificat authority 26, code sinc 26, dropin directory 26, k8s
    kubelet 26, kubelit servic 26, through 26, through kubelet 26, to walk 26, var snap 26, walk 26, walk through 26,
    admin 25, app 25, authority 25, controller 25, controller manager 25, kubeconfig invalid 25, opt k8s 25, result 25,
    result resourc 25, rm 25, snap 25, snap microk8 25, systemctl restart 25, asks for 24, copi 24, devic plugin 24, dir
    data 24, file is 24, file that 24, fit 24, gone 24, gone or 24, has expir 24, internet 24, is gone 24, kubelet has
    24, look at 24, not fit 24, only when 24, or flag 24, plac 24, real 24, restart kubelet 24, root dir 24, start from
    24, start opt 24, the real 24, thos 24, usabl 24, code exit 23, daemon kubelit 23, dropin 23, is miss 23, kubelet
    dropin 23, kubelet on 23, kubelet unabl 23, kubelit 23, look 23, one 23, op 23, os on 23, path error 23, stat etc
    23, the worker 23, ubuntu kubernet 23, admin kubeconfig 22, asks 22, couldn creat 22, devic 22, file not 22, from
    file 22, kubeconfig etc 22, kubelet err 22, microk8 22, microk8 daemon 22, plan node 22, this cluster 22, unabl 22,
    unabl to 22, api node 21, config from 21, fail to 21, flag 21, get nod 21, instead 21, join the 21, kubelet cpu 21,
    kubernet v1 21, node the 21, result start 21, start limit 21, stopp kubernet 21, us default 21, client 20,
    containerd io 20, cpu manager 20, extra 20, extra args 20, kubelet extra 20, ls var 20, manager stat 20, pki 20,
    read configurat 20, after apt 19, apt 19, client current 19, current 19, current pem 19, dev 19, hold 19, hold off
    19, kube bin 19, off 19, off time 19, opt kube 19, pki kubelet 19, reboot 19, servic hold 19, ubuntu after 19, after
    the 18, cluster was 18, exit statu 18, io klog 18, klog 18, kubelet bootstrap 18, kubelet is 18, quickly 18, repeat
    18, repeat too 18, request repeat 18, sinc 18, start request 18, too quickly 18, upgrad 18, vendor k8s 18, was
    restart 18, worker3 18, audit -18, check -18, k3s -18, kubernet audit -18, list v1 -18, mapp -18, mount -18, network
    -18, pre -18, usr bin -18, binari -19, binari v1 -19, config fail -19, cri -19, delet -19, enc -19, encrypt -19,
    fail at -19, home -19, kubeconfig file -19, lib minikub -19, merg -19, merg kubelet -19, minikub binari -19, pki ca
    -19, rancher -19, servic fail -19, to merg -19, v1 kubelet -19, var log -19, alpha -20, already -20, certificat in
    -20, com -20, conf is -20, crio -20, except -20, kubeadm alpha -20, kubeasz -20, statu except -20, assert -21, first
    -21, get -21, is runn -21, kubelet servic -21, policy -21, register -21, root -21, sub -21, task k8s -21, validat
    -21, var run -21, cni -22, dir etc -22, fail -22, fatal -22, iptabl -22, kubernet pki -22, max -22, requir -22, sett
    up -22, to creat -22, token -22, valu -22, authorizat -23, conf error -23, config open -23, eks -23, load etc -23,
    master -23, name -23, path etc -23, webhook -23, yaml line -23, bin -24, client certificat -24, config dir -24,
    control -24, disabl swap -24, error invalid -24, error kubelet -24, in etc -24, init -24, pleas disabl -24, runn
    with -24, support pleas -24, swap on -24, with swap -24, allow -25, character -25, error fail -25, kernel -25, load
    config -25, not allow -25, not support -25, read config -25, servic kubelet -25, support -25, config unabl -26, crt
    no -26, crt open -26, error load -26, found in -26, local -26, swap -26, to decod -26, usr local -26, ca crt -27,
    exec -27, releas -27, system kubelet -27, systemd system -27, etcd -28, join config -28, kubeadm join -28, not run
    -28, run kubeadm -28, specifi -28, statu not -28, crt -29, gat map -29, us exist -29, cent -30, cent os -30,
    configurat file -30, decod -30, docker -30, install -30, root root -30, rw -30, rw root -30, task -30, to file -30,
    user -30, log -31, sett -31, to get -31, disabl -32, linux -32, open etc -32, creat -33, cgroup -34, exist -34, load
    -34, pod -34, root may -34, expir -35, featur gat -35, gat -35, line -35, system -35, content of -36, directori -36,
    etc systemd -36, map -36, reset -36, stateful -36, featur -37, kubelet configurat -37, may -38, writ -38, content
    -39, kubernet bootstrap -40, usr -40, systemd -42, path -45, pleas -45, expir utc -48, is expir -48, part -48, part
    of -48, the exist -48, container -54, run -54, yaml error -54, runn -66, path var -68, utc -78, file path -86, error
    -110
  kubelet-dropin-missing: >-
    * -121, no api 186, kubelet 118, kubelet code 116, standalon 99, standalon mode 99, servic does 98, kubeadm conf 97,
    client 93, api 92, webhook 92, kubelet start 87, mode 83, provid 82, api server 80, specifi 79, be sent 78, server
    defin 78, sent 76, use 72, servic kubeadm 71, warn servic 71, defin no 70, defin 69, not exist 68, start 66, kubeadm
    65, kubelet the 63, to file 63, in standalon 60, cannot use 59, kubelet kubelet 59, writ 59, kubelet servic 58,
    start usr 58, authenticat 57, skip 53, systemd 53, kubelet no 51, kubelet configurat 50, runn in 50, vagrant 49, w2
    not 49, w2 48, conf 47, tim 47, tim out 47, system kubelet 46, event will 45, no event 45, event 44, file var 44,
    servic kubelet 44, run kubelet 43, sent to 43, bin kubelet 41, environment kubelet 41, kubernet manifest 40,
    kubernet node 40, node agent 40, sinc mon 40, mode no 39, the kubernet 39, environment 38, kubelet check 38, to run
    38, node ip 37, sync 37, is runn 35, node 35, systemd system 34, configurat 33, manifest 33, statu updat 33, updat
    will 33, assignment 32, empty 32, ls 32, ls etc 32, no node 32, outsid 32, outsid of 32, sect 32, the condit 32, to
    api 32, yaml 32, api client 31, mon 31, wait control 31, warn 31, args 30, node statu 30, proces exec 30, agent 29,
    apiserver yaml 29, check initial 29, etcd yaml 29, exist 29, ignor 29, initial timeout 29, logtostderr true 29, of
    pass 29, pass 29, ps 29, root 29, server 29, ist 28, ist ago 28, timeout of 28, conf no 27, enabl vendor 27, is
    empty 27, statu failur 27, and kubeadm 26, cat etc 26, cluster and 26, controller manager 26, giv the 26, hostnam
    overrid 26, initial 26, kube controller 26, kube scheduler 26, logtostderr 26, runn 26, start without 26, then 26,
    wed utc 26, giv 25, ip 25, its configurat 25, kubelet runs 25, not specifi 25, or join 25, scheduler 25, without it
    25, binari 24, crisocket 24, failur 24, init tim 24, root usr 24, upload 24, wait 24, bare 23, by hand 23, condit
    23, copi 23, dropin 23, hand 23, kubelet dropin 23, runs 23, set 23, cannot 22, join the 21, kubelet to 21, cat 20,
    controller 20, empty use 20, endpoint to 20, kube apiserver 20, load lib 20, run containerd 20, servic enabl 20, the
    container 20, to set 20, use container 20, args container 19, containerd sock 19, without 19, drop 18, drop in 18,
    error execut 18, execut 18, execut phas 18, fedora 18, init fail 18, kubelet is 18, never start 18, overrid 18, phas
    18, sinc wed 18, updat 18, usr bin 18, availabl -18, fail to -18, go -18, host -18, keyr -18, keys -18, register
    -18, result exit -18, servic is -18, after -19, already -19, endpoint -19, kubeadm kubelet -19, proces exit -19,
    sinc fri -19, with result -19, absolut -20, activ inactiv -20, executabl path -20, extra -20, extra args -20,
    inactiv -20, inactiv dead -20, install -20, not absolut -20, path is -20, plugin -20, ready -20, support -20,
    unknown -20, restart -21, command -22, connect -22, container -22, disabl vendor -22, fail at -22, fri -22, kernel
    -22, servic unit -22, statu exec -22, authorizat -23, configur -23, kubelet bootstrap -23, make -23, network -23,
    bootstrap -24, config -24, dead -24, k3s -24, pleas -24, pre -24, servic executabl -24, activ -25, preflight -25,
    request -25, start error -25, systemctl -25, executabl -26, fail with -26, io -26, load -26, name -26, servic disabl
    -26, config file -27, err -27, k8s io -27, load etc -27, unauthoriz -27, addres for -28, invalid -28, k8s -28, the
    bind -28, use as -28, certificat -29, docker -29, kubeconfig -29, runtim -29, servic fail -29, kubernet v1 -30,
    result -30, bind addres -32, to start -32, creat -33, kubelet conf -33, kubernet kubelet -34, fail -35, vers -36,
    bind -39, the api -40, pod -43, disabl -44, path -46, exit code -48, flag -49, v1 -54, args code -74
  kubelet-flag-removed: >-
    * -112, unknown flag 209, flag 193, args 144, featur 143, been remov 138, set featur 124, featur gate 123, gate 123,
    no longer 119, remov 113, longer 112, featur gat 111, gat 111, unknown 107, kubelet 104, kubelet unknown 97,
    cadvisor 92, kubelet servic 86, activat 85, are disabl 85, fals 84, port 83, kubelet flag 80, openstack 80, provider
    openstack 80, bad 79, pars kubelet 73, cloud 67, to pars 67, kubernet v1 65, error unknown 62, to set 62, err fail
    61, built 60, built in 60, flag opt 59, dynamic kubelet 58, flag provid 56, in cloud 56, kubeadm args 56, true 56,
    updat 56, dynamic 54, cloud provider 51, set 51, provider 49, command fail 48, fail err 48, kubeconfig 48, kubelet
    kubeadm 48, was specifi 48, provider aws 47, unix run 47, allow 45, releas 45, aws 44, cert 44, pars 44, kubelet pre
    42, pre 42, shorthand 42, statu failur 42, unpack 42, volum fals 42, environment kubelet 41, ephemeral 41, flag pod
    41, invalidargument 41, lib 41, node with 41, statu invalidargument 41, allow privileg 40, container 40, failur 40,
    keep 40, upload cert 39, daemon args 38, infra container 38, kops 38, kubespray 38, roll 38, pod 37, terminat 37,
    volum 37, depend 35, depend on 35, enabl but 35, featur that 35, over 35, privileg 35, task kubernet 35, unkno 35,
    experimental 34, ist 34, ist ago 34, task 34, upload 34, cluster dns 33, controller manager 33, flag bas 33, from
    initial 33, gat from 33, initial flag 33, lock to 33, to true 33, containerd containerd 31, disabl 31, is lock 31,
    plan 31, usag of 31, api server 30, kubernet 30, lock 30, also 29, cannot set 29, logtostderr 29, code 28,
    containerd sock 28, controller 28, infra 28, kubelet kubeconfig 28, pod infra 28, provid 28, servic unit 28, unit
    enter 28, cloud controller 27, environment 27, hetzner 27, journal 27, result exit 27, servic unavailabl 27, updat
    to 27, container kubelet 26, data from 26, docker overlay2 26, exit statu 26, from server 26, handl the 26, kubelet
    pod 26, lib docker 26, load usr 26, netn 26, overlay2 26, overlay2 merg 26, registry k8s 26, set of 26, sinc cst 26,
    sourc 26, the k3s 26, 10255 25, bas config 25, config unrecogniz 25, getsockopt 25, getsockopt connect 25, tcp 10255
    25, csimigrat 24, daemon 24, error from 24, flag insecur 24, insecur port 24, of container 24, result 24, run
    containerd 24, statu updat 24, ttl 24, code exit 23, fail with 23, kubelet error 23, kubelet server 23, lib systemd
    23, v1 23, currently unabl 22, flag unknown 22, handl 22, kubelet addres 22, micro k8s 22, panic fail 22, rke 22, to
    handl 22, was remov 22, activ fail 21, allow priv 21, args container 21, err 21, fail result 21, includ 21, insecur
    21, is currently 21, kube allow 21, kube log 21, kube logtostderr 21, limit sinc 21, logtostderr kube 21, port
    kubelet 21, priv 21, the request 21, unavailabl 21, control plan 20, flag api 20, healthz 20, k3s servic 20, kubelet
    config 20, kubelet extra 20, kubelet port 20, merg 20, usr lib 20, cach 19, disabl vendor 19, get http 19, imag
    registry 19, is enabl 19, server certificat 19, specifi 19, act 18, args network 18, can also 18, command 18, config
    imag 18, connect refus 18, container on 18, first control 18, kubeadm config 18, kubernet control 18, perform this
    18, plan kubeadm 18, sync 18, us kubeadm 18, you can 18, both as -18, default -18, exec start -18, fail swap -18,
    from cloud -18, io paus -18, logs -18, many -18, network -18, on flag -18, or set -18, paus -18, remov from -18, set
    fail -18, swap or -18, as flag -19, both -19, configurat -19, content -19, error fail -19, lib kubelet -19, max pods
    -19, miss -19, policy static -19, sh -19, swap on -19, to get -19, discovery -20, gat map -20, k8s -20, listen -20,
    mode -20, open -20, rancher -20, fail to -21, max -21, must -21, only -21, proc -21, should -21, tls -21, unsupport
    -21, us -21, v2 -21, ago -22, availabl -22, configur -22, construct -22, cri -22, dev -22, exec -22, fri -22, kernel
    -22, load -22, memory -22, no deploy -22, not found -22, not ready -22, system -22, to construct -22, unknown opt
    -22, utc ago -22, activ -23, cgroupf -23, driver cgroupf -23, error -23, holdoff -23, holdoff time -23, kube -23,
    map -23, none -23, pods -23, servic holdoff -23, sever -23, statu -23, host -24, load etc -24, os -24, to load -24,
    docker sock -25, found in -25, imag -25, in config -25, resourc -25, cgroup driver -26, conf -26, driver systemd
    -26, join -26, kubelet could -26, verify flag -26, 10248 -27, 10248 healthz -27, authenticat fail -27, docker servic
    -27, etc -27, field -27, flag to -27, localhost 10248 -27, manager policy -27, name -27, openstack authenticat -27,
    ready -27, root -27, skipp -27, swap is -27, type -27, inactiv -28, path -28, the node -28, user -28, utc -28,
    disabl swap -29, fail -29, kubelet no -29, runtim -29, warn -29, argument -30, authenticat -30, code sinc -30, statu
    exec -30, agent -31, empty -31, etcd -31, install -31, cpu manager -32, driver -32, policy -32, runc vers -32, segm
    -32, symbol -32, to validat -32, unknown command -32, validat kubelet -32, chang -33, core dns -33, runc -33,
    support -33, valu -33, sinc -34, manager -35, etc systemd -36, not support -36, total -36, to start -37, bootstrap
    -38, core -38, ip -38, run kubelet -38, to run -38, init cloud -39, key -39, not init -39, pleas -40, cgroup -41,
    creat -41, cpu -42, io -42, m1 -43, start kubelet -43, attempt -44, gcr -44, gcr io -44, imag k8s -44, k8s gcr -44,
    flag network -47, vers -47, kube apiserver -48, kubelet docker -48, validat -48, defin -49, flag graph -49, graph
    -49, not defin -49, provid but -49, unix var -50, var run -50, config yaml -52, found -52, use -52, yaml -52, var
    -53, apiserver -55, file -55, invalid -60, systemd -62, statu unknown -65, swap -72, start -83, docker -85
  kubelet-not-bootstrapped: >-
    * -122, install 111, bootstrap sh 97, path var 92, sh 92, amis 90, load kubelet 87, user 87, remov from 82, kubelet
    kubeadm 80, user data 79, kubeadm 77, path 76, been remov 75, ls etc 75, node config 74, bas 73, miss in 71, eks 70,
    within 70, config 69, fatal 69, to load 69, cluster configurat 68, error config 68, in cluster 68, mime 68,
    multipart 68, reset 68, type is 68, at index 66, utc 66, file path 65, name 65, fatal command 64, is miss 64, name
    is 64, install kubelet 63, kub 63, sett up 62, stateful 62, content of 61, restart 61, directori 60, remov 60,
    content 59, delet 59, index 58, set on 58, systemctl 58, invalid kubeconfig 57, kubelet invalid 57, utc ago 56, thu
    utc 55, args kubelet 54, error fail 54, ago 53, hold 53, ls 53, data 52, load client 50, provider 50, sett 48, yaml
    error 48, client ca 47, fail error 47, kubelet config 47, ca file 46, error unabl 46, nodeadm 45, gat map 44,
    kubeadm args 44, kubernet pki 44, var lib 44, dnf 43, just 43, install the 42, load 42, met 42, the kubeadm 42,
    config yaml 41, creat symlink 41, crt open 41, in kubelet 41, now 41, stat etc 41, check 40, condit 40, kubeadm
    kubectl 40, symlink 40, systemctl enabl 40, want 40, command fail 39, crt no 39, error 39, etc kubernet 39, kubectl
    39, config args 38, kubelet servic 38, ls cannot 38, multi 38, multi user 38, activ 37, packag 37, auto restart 36,
    cannot acces 36, enabl vendor 36, featur 36, featur gat 36, gat 36, is activ 36, map 36, skipp 36, systemctl is 36,
    auto 35, kubernet 35, pki 35, set 35, thu 35, acces 34, kubeadm alpha 34, kubeconfig args 34, noth 34, target 34,
    kubeconfig stat 33, lib kubelet 33, config file 32, est 32, est ago 32, join 32, kubelet vers 32, miss 32, type 32,
    usr lib 32, args code 31, bootstrap 31, cent 31, cent os 31, fail at 31, lib 31, preset disabl 31, cluster 30, imag
    creat 30, init phas 30, not find 30, pod id 30, schedul 30, schedul restart 30, sub 30, task k8s 30, assert 29, fail
    29, is runn 29, attempt 28, conf no 28, creat 28, fedora 28, for sett 28, imag requir 28, new 28, preflight pull 28,
    up kubernet 28, requir for 27, container imag 26, invalid 26, join config 26, run kubeadm 26, statu not 26, var 26,
    cat var 25, configurat 25, os 25, phas preflight 25, build 24, ca 24, err open 24, file err 24, find 24, holdoff 24,
    holdoff time 24, kubelet var 24, or directory 24, pull imag 24, servic holdoff 24, system kubelet 24, to usr 24,
    vendor preset 24, and start 23, command 23, enabl and 23, just after 23, kubernet cluster 23, lib cni 23, not run
    23, on cent 23, start the 23, the kubelet 23, v1 on 23, activat 22, file or 22, kubelet v1 22, pull 22, systemctl
    start 22, yum 22, yum install 22, dockershim 21, extra 21, extra args 21, flag env 21, follow the 21, guid 21, jun
    21, jun worker3 21, kubeadm flag 21, kubeconfig 21, kubelet extra 21, may utc 21, pki ca 21, smp thu 21, thu may 21,
    worker3 kubelet 21, an empty 20, build the 20, ca crt 20, client 20, edt 20, etc systemd 20, noth else 20, read
    kubelet 20, such file 20, the join 20, the packag 20, tue edt 20, unset 20, unset environment 20, alpha 19, else 19,
    evaluat 19, evaluat to 19, go kubelet 19, imag 19, kubelet 19, kubelet kubelet 19, later 19, over 19, over schedul
    19, sinc wed 19, time over 19, wed 19, bin kubelet 18, el7 x86 18, enabl 18, environment variabl 18, follow 18,
    kubelet go 18, kubelet is 18, referenc 18, utc x86 18, x86 smp 18, x86 x86 18, begin -18, begin at -18, daemon -18,
    directory etc -18, end -18, end at -18, fil -18, file opt -18, k3s servic -18, k8s io -18, kubeadm config -18,
    kubelet server -18, logs begin -18, open opt -18, result exit -18, support -18, yml -18, yml no -18, context -19,
    max -19, servic fail -19, valu -19, dir -20, etc kubelet -20, fail err -20, load load -20, preset -20, rancher -20,
    activ activ -21, activ runn -21, api -21, container runtim -21, local -21, logs -21, network -21, pod -21, return
    -21, runn sinc -21, cloud -22, empty -22, err fail -22, load lib -22, mount -22, plugin -22, volum -22, couldn -23,
    default -23, exec -23, after apt -24, cgroup -24, docker -24, execut -24, get -24, resourc -24, ubuntu after -24,
    apt -25, field -25, kubelet configurat -25, none v1 -25, ready none -25, kubespray -26, pods -26, allow -27, cst
    -27, cst ago -27, json error -27, json no -27, stat var -27, unknown -27, not found -29, not ready -29, runtim -30,
    us -30, load bootstrap -31, pleas -31, statu failur -31, after -32, expect key -32, find expect -32, kube -32, line
    did -32, none -32, open var -32, ready -32, root -32, ist -33, ist ago -33, kubelet unabl -33, k3s -34, worker -34,
    certificat -35, opt -35, kubernet bootstrap -36, line -36, bootstrap kubelet -37, found -37, io -37, json -37, decod
    yaml -40, enabl preset -40, containerd -41, expect -41, key -44, open -44, failur -45, yaml line -45, bootstrap
    kubeconfig -46, decod -47, to decod -47, ubuntu -47, sinc mon -49, preset enabl -50, start -54, v1 -55, fail to -56,
    error open -63
  leftover-cluster-state: >-
    * -115, not empty 225, exist 152, first 147, empty 141, install 136, already exist 127, initiali 125, another 112,
    error port 108, busy 104, resourc busy 104, etc kubernet 103, already 102, port port 101, etcd is 100, etc 96, after
    89, not directory 88, cluster 83, deploy 81, re 81, availabl etc 79, file availabl 79, cluster statu 78, been set
    77, ran 77, ca 75, master 75, kubelet conf 74, reset 73, to creat 73, cluster with 72, port is 71, resourc 68, join
    67, kubeadm 67, set up 66, ed 64, is still 64, kubeasz 64, new cluster 64, start error 64, sz 64, k0s 63, crisocket
    62, proces 61, availabl 59, fail fail 58, of member 58, it already 57, kubelet 56, previou 56, server http 56, file
    55, kubelet mkdir 55, preset enabl 55, uninstall 55, directory 54, flock 54, kubeconfig file 54, kubelet file 54, on
    host 53, still runn 53, tak 53, the runn 53, edge 52, edge node 52, check 51, file exist 51, runn on 51, up etcd 51,
    upload 51, when runn 51, fail the 50, proces is 50, root directory 50, cluster on 48, creat cluster 48, creat root
    48, kubelet error 48, node1 48, rancher os 48, to check 48, another proces 47, apiserver couldn 47, conf 47, crt
    already 47, external ca 47, for apiserver 47, incomplet external 47, invalid or 47, key for 47, runn 47, the privat
    47, us exist 47, way 47, admin kubeconfig 46, custom cluster 46, kubernet pki 46, run 46, cannot perform 45, check
    fail 45, creat 45, error file 45, external 45, file is 45, in use 45, info start 45, load key 45, pki apiserver 45,
    rpms 45, start to 45, unauthoriz 45, uninstall sh 45, environment kubelet 44, host with 44, privat key 44, conf
    already 43, incomplet 43, or incomplet 43, statu is 43, conf etc 42, etcd container 42, etcd plan 42, lib etcd 42,
    os 42, pleas run 42, br up 41, cluster at 41, contact 41, contact cluster 41, execut phas 41, install on 41, to br
    41, us 41, br 40, custom 40, error 40, error execut 40, for cluster 40, key file 40, phas kubelet 40, apiserver key
    39, db 39, init 39, kernel el7 39, kubelet start 39, tar 39, too long 39, exist for 38, hidden 38, http 6443 38,
    long 38, retry 38, token hidden 38, already runn 37, environment 37, init was 37, lib kubelet 37, run containerd 37,
    kubernet kubelet 36, phas 36, creat etc 35, dev 35, etcd fail 35, get kubernet 35, info fail 35, kubespher 35, lb
    35, local 6443 35, perform 35, still 35, succes 35, privat 34, the follow 34, by another 33, check error 33, etc
    systemd 33, failur 33, part 33, part of 33, system kubelet 33, the name 33, conflict 32, error fail 32, follow 32,
    the connect 32, to install 32, was refus 32, error creat 31, kubelet system 31, kubernet the 31, pdt 31, pdt ago 31,
    preflight preflight 31, return 31, statu failur 31, stopp 31, system pods 31, v2 on 31, fata fail 30, file etc 30,
    kubelet is 30, kubelet network 30, network cidr 30, rancher 30, rancher rancher 30, that name 30, var lib 30, ca
    cert 29, fail retry 29, init cluster 29, init kubernet 29, init pod 29, kube master 29, kubernet modul 29, modul
    init 29, pod network 29, preflight check 29, rancher agent 29, retri 29, retri left 29, sh 29, systemd system 29, us
    kubeadm 29, wrong ca 29, 6443 28, error validat 28, etcd var 28, k0scontroller 28, k0scontroller servic 28, k3s vers
    28, kube ca 28, kubelet certificat 28, mon utc 28, name etcd 28, node1 k3s 28, pki 28, playbook 28, report 28,
    report healthy 28, rke 28, servic enter 28, should 28, task 28, the server 28, to report 28, unhealthy host 28, unit
    kubelet 28, unix 28, becaus 27, com fail 27, container on 27, directory var 27, el7 27, enter fail 27, fail stat 27,
    feb 27, load etc 27, mon 27, node2 27, node3 27, preflight error 27, product 27, sinc mon 27, warn kubeadm 27, cent
    26, cent os 26, cluster master 26, connect to 26, enter 26, error runn 26, fata 26, plan etcd 26, pre 26, servic
    enabl 26, addres run 25, after restart 25, bin containerd 25, ca pem 25, cluster us 25, config not 25, containerd
    toml 25, creat new 25, go kubelet 25, in docker 25, kubelet wait 25, listen unix 25, pre stag 25, run pre 25, sep
    25, start with 25, apid 24, cadvisor 24, check the 24, cri containerd 24, exit fail 24, fail on 24, is unhealthy 24,
    kernel 24, kubeconfig 24, lib 24, load load 24, node1 exampl 24, preset 24, servic apid 24, should not 24, stag 24,
    task kube 24, v1 k3s1 24, with exist 24, 6443 token 23, enabl preset 23, host error 23, join 6443 23, k3s1 23, name
    23, name dev 23, old 23, client ca 22, exit code 22, left 22, load client 22, talo servic 22, too 22, use 22, 6443
    was 21, code 21, code sinc 21, conflict with 21, containerd requir 21, error was 21, fresh 21, mean 21, node the 21,
    plan fail 21, socket 21, talo 21, the containerd 21, the path 21, vers kubelet 21, ansibl 20, ca failur 20, hard 20,
    info 20, non 20, post 20, second 20, already known 19, bootstrap node 19, by container 19, cidr 19, container name
    19, fail after 19, for product 19, host 19, known 19, known to 19, kube 19, kubeadm is 19, kubeadm warn 19, kubelet
    vers 19, kubernet ssl 19, network 19, not use 19, pleas do 19, product cluster 19, servic is 19, set 19, to
    bootstrap 19, to dqlit 19, unit 19, use it 19, x86 19, activat auto 18, auto 18, auto restart 18, ca file 18, dqlit
    18, new 18, non zero 18, plan 18, releas core 18, restart result 18, return code 18, the container 18, the error 18,
    zero 18, zero return 18, accept -18, boot -18, chang -18, chang the -18, containerd file -18, content -18, context
    -18, delet the -18, dial -18, dst -18, error load -18, hang -18, join cluster -18, join hang -18, level -18, lib
    docker -18, master configurat -18, new join -18, node or -18, other -18, proces exec -18, provider -18, reserv -18,
    runtim is -18, start node -18, thu -18, you must -18, again -19, disabl swap -19, etcd servic -19, exec start -19,
    kubelet check -19, kubernet vers -19, link -19, ls etc -19, net -19, not allow -19, proc -19, proxy -19, sett up
    -19, var run -19, veth -19, allocat -20, bootstrap client -20, ca certificat -20, conntrack -20, conntrack conntrack
    -20, conntrack not -20, controller -20, due -20, due to -20, etc resolv -20, exist bootstrap -20, exist conntrack
    -20, expir utc -20, find -20, is expir -20, lib containerd -20, list -20, manager -20, miss -20, pull imag -20,
    request -20, servic kubeadm -20, start daemon -20, start etcd -20, unknown -20, unmarshal -20, valu -20, allow -21,
    bin -21, clean -21, config args -21, container runtim -21, crio -21, crio crio -21, crio sock -21, delet -21, exist
    rout -21, http 2379 -21, is empty -21, key pem -21, kubelet fail -21, nameserver -21, network overlap -21, overlap
    -21, overlap with -21, provid -21, rout on -21, run crio -21, seem -21, tim -21, tim out -21, bootstrap -22, client
    certificat -22, cpu -22, creat pod -22, etc cni -22, kubernet kubeadm -22, user -22, utc -22, valid -22, agent -23,
    broken -23, cluster reset -23, deni -23, etcdmain -23, gett -23, kubeadm config -23, node agent -23, not ready -23,
    pars -23, permiss deni -23, writ -23, x509 -23, cloud -24, directory etc -24, discovery -24, initial -24, kubeadm
    args -24, kubelet the -24, kubernet node -24, mkdir -24, mkdir var -24, name of -24, preset disabl -24, pull -24,
    run kubelet -24, as root -25, config yaml -25, hostnam -25, invalid -25, ls -25, over -25, plugin -25, tabl -25, k3s
    -26, swap -26, connect -27, containerd -27, iptabl -27, load certificat -27, not found -27, pleas disabl -27, swap
    on -27, sys -27, the kubernet -27, with swap -27, you -27, load ca -28, proces exit -28, read -28, resolv conf -28,
    runtim -28, system path -28, token -28, and statu -29, conf no -29, found in -29, kubelet invalid -29, ready already
    -29, start -29, statu ready -29, etcdserver peer -30, permiss -30, runn with -30, server url -30, sett -30, tcp -30,
    urls already -30, with name -30, addres -31, cni0 already -31, manifest -31, not support -31, peer urls -31, requir
    -31, stat etc -31, than -31, ubuntu -31, urls -31, exist in -32, expir -32, invalid kubeconfig -32, kubelet kubeadm
    -32, pod -32, servic -32, support pleas -32, worker -32, cgroup -33, file or -33, in system -33, cert ca -34, cni0
    -34, debian -34, devic -34, ip -34, opt cni -34, peer -34, api server -35, err fail -35, 2380 -36, already in -36,
    exec -36, found -37, imag -37, in etc -37, support -37, vers -37, command -38, flag -38, instanc -38, certificat
    -39, certificat file -39, client -39, the cluster -39, must -40, node with -40, path -40, to start -40, config file
    -41, snapshot -41, kubelet config -42, opt -42, time -43, control plan -44, fail err -44, resolv -44, the exist -44,
    url -44, phas cert -45, command fail -46, config -47, disabl -47, not exist -47, daemon -48, err -48, cni already
    -49, etcdserver -49, or directory -49, preflight runn -49, such file -49, the certificat -49, bridg -51, data -51,
    no such -51, such -52, container -53, exist and -53, v1 -56, cni -59, api -61, docker -61, configurat -62, rout -64,
    ready -65, control -67, yaml -78
  mount-not-shared: >-
    * -114, mount 201, is mount 168, propagat 159, mount on 139, mount propagat 139, not shar 136, shar mount 135, shar
    129, sourc 88, rshar 79, path 73, creat container 72, node does 59, calico node 58, csi 58, node 57, not find 55,
    alpin 54, not start 53, in init 52, container error 50, key 50, calico 49, all 47, one 47, path var 44, can start
    43, node is 43, plan fail 42, start 40, daemon path 37, plugin 37, error error 34, kube 33, or slav 33, shar or 33,
    slav 33, slav mount 33, spec path 33, generat 32, generat spec 32, to generat 32, csi node 31, plugin with 30, error
    29, find 29, init 29, spec 29, storag 29, for kind 28, longhorn 28, base 27, fals no 27, cannot be 26, container
    storag 26, daemon invalid 26, either 26, got error 26, k8s v1 26, node condit 26, root var 26, the daemon 26, within
    the 26, container 25, docker vers 25, environment 25, fals 25, generat container 25, plan 25, rancher 25, spec fail
    25, vers ce 25, ce 24, creat 24, must use 24, kind control 23, kubelet 23, least one 23, and container 22, condit
    22, is disabl 22, mode 22, need the 22, srv 22, v1 22, which need 22, at least 21, least 21, mak 21, path sys 21,
    sys but 21, systemd 21, ask 20, ask for 20, at boot 20, error respons 20, from daemon 20, host error 20, invalid
    mount 20, kind 20, open rc 20, disabl 19, got 19, k8s 19, mount volum 19, one node 19, up worker 19, volum 19,
    within 19, worker plan 19, result 18, load -18, to creat -18, opt -19, servic -19, system -19, mount cgroup -20,
    agent -21, on one -21, only -21, overlay -21, cgroup mount -22, cni -23, invalid argument -23, set -23, argument
    -24, containerd -24, unknown -24, devic -25, found -25, type -25, arch -27, podman -28, successfully -29, the
    container -29, runs -30, proc -34, file -35, dev -39, fail -39, filesystem -48, cgroup -63
  mount-table-unparsable: >-
    * -112, field 163, of field 131, number of 120, number 112, field expect 105, rw 102, wrong number 78, pars 77,
    expect 72, got 70, mount 70, mnt 69, info 65, after 64, wsl 64, desktop 59, docker desktop 59, cannot pars 58, dies
    58, proc self 58, fil 56, container manager 55, expect got 55, after start 54, right after 54, self 54, proc 53,
    right 53, wrong 50, host 49, start container 48, docker 47, fail wrong 46, incorrect 44, tail 44, mmap 41, mountinfo
    40, pars docker 40, but found 39, manager 39, is runn 36, crash 33, kubelet 33, enough 32, not enough 32, k3s in 31,
    of docker 30, on wsl 30, system validat 30, the tabl 30, unparsabl 30, validat fail 30, fd 29, option 29, path 29,
    program 29, system 29, tabl 29, under 29, kubelet cannot 28, only 28, go 26, line 24, the kubelet 24, validat 24,
    cannot 23, directory 23, err system 22, k3s 22, expect at 21, run kubelet 20, runn 20, time 20, at least 19, least
    19, proc mount 19, to run 19, availabl -18, open -18, var -18, fail -19, flag -19, kernel -19, proto -19, proto
    wrong -19, file -20, max -21, maximum -21, maximum number -21, memory -21, unknown -23, node -26, error -28, cgroup
    -39
  namespace-limit: >-
    * -110, unshar 209, usern 196, namespac 193, user namespac 176, user max 126, user 106, spac left 99, left 97, remap
    88, remap default 88, usern remap 88, exe no 79, sys user 71, left on 68, fail can 67, no spac 67, default 64, exec
    62, net 62, mapp 60, on devic 60, spac 60, new pods 56, clon 51, devic 49, namespac no 49, netn 49, new 49, proces
    49, rang 49, proc 46, re 46, zero 46, id 44, max 44, can get 43, get final 43, max user 43, stay in 43, creat
    network 42, error cannot 42, namespac for 42, pipe eof 42, rhel 42, pods stay 41, exec proc 40, to unshar 40, not
    enabl 39, stay 38, cgroupn 37, except 37, network namespac 37, non zero 37, in container 36, non 36, eof unknown 35,
    fork 35, fork exec 35, get 35, creat fail 34, proc sys 34, enabl in 33, sandbox 33, creat sandbox 31, max net 31,
    net namespac 31, self exe 31, add to 30, daemon json 30, error fail 30, in proc 30, creat namespac 29, exe 29, oci
    29, oci runtim 29, fail no 28, nsexec 27, proc self 27, sandbox fail 27, max mnt 26, mnt 26, mnt namespac 26, new
    network 25, proces for 25, self 25, true 24, child 23, child pid 23, final 23, final child 23, from pipe 23, go runn
    23, creat 22, docker error 22, eof 22, error oci 22, pid from 22, pipe 22, rootles servic 22, sandbox for 22, setup
    netn 22, runc creat 21, container creat 20, default rpc 19, docker servic 19, expect sysctl 19, for unshar 19, got
    19, node1 default 19, noop 19, noop proces 19, pod web 19, start noop 19, sysctl valu 19, unshar fork 19, 15000 18,
    add 18, for pod 18, runtim 18, runtim error 18, etcd -18, io -18, kubepod -18, lib docker -18, mkdir var -18, node
    -18, size -18, apparmor -19, flag -19, go gett -19, hard -19, info -19, not found -19, usr -19, caus eof -20, cgroup
    memory -20, free -20, gett the -20, pipe caus -20, start container -20, sys net -20, system -20, the final -20,
    unprivileg -20, deni -21, kube -21, process -21, systemd -21, task -21, caus -22, gett -22, resourc -22, setup
    network -22, inod -23, network for -23, open -23, stat -23, unabl -23, unabl to -23, bin -24, dev sda1 -24, proces
    can -24, sda1 -24, amd64 -25, fail to -25, file -26, init -26, cni -27, mkdir -27, user watch -27, containerd -28,
    error -28, writ -28, allocat memory -29, are enabl -29, cannot allocat -29, found -29, fs cgroup -29, name -29, shar
    the -29, sys fs -29, cannot -30, exe operat -30, not permitt -30, operat not -30, permitt -30, the host -30, start
    -31, creat cgroup -32, host network -32, allocat -33, inotify -33, shar -33, kubelet -34, argument -36, invalid
    argument -36, is incompatibl -36, incompatibl -37, privileg -38, kernel -39, operat -39, invalid -40, error no -41,
    var -45, dev -46, mode -47, directory -50, run -52, lib -53, var lib -55, watch -55, fs -56, memory -59, cgroup -85
  nm-cloud-setup-enabled: >-
    * -117, cloud setup 131, nm 131, nm cloud 131, cloud 128, setup 120, network manager 78, manager 71, setup servic
    71, network 65, rke2 64, enabl 58, is enabl 53, system network 46, want 44, control proces 43, ec2 43, kernel vers
    43, rhel 43, task rke2 43, control 42, bin sh 40, ls etc 40, servic control 40, sh xc 40, xc 40, xc usr 40, el8 39,
    el8 x86 39, servic rke2 39, to start 39, bin systemctl 38, enabl quiet 38, quiet 38, quiet nm 38, systemctl is 38,
    start rke2 37, rke2 server 36, sh 36, automatically 35, configur network 35, for k3s 35, ls 35, statu k3s 35, befor
    34, kernel 34, hat 33, red 33, red hat 33, systemd system 33, task 33, preset disabl 32, server servic 32, finish
    31, k3s 31, systemctl 31, configur 30, in cloud 30, print 29, system 29, servic code 27, systemd 27, k3s vers 26,
    usr 26, x86 26, rhel on 25, start servic 25, usr lib 25, v1 k3s1 25, ami 24, detect 24, enterpris 24, failur 23,
    statu failur 23, utc ago 22, agent servic 21, for rke2 21, k3s fail 20, lib systemd 20, on ec2 20, pre bin 20,
    proces 20, load usr 19, usr bin 19, adds 18, and rke2 18, check for 18, cut 18, exit code 18, family 18, k3s and 18,
    messag 18, of k3s 18, of their 18, own 18, refus to 18, rul 18, servic enabl 18, servic refus 18, the servic 18, the
    unit 18, their 18, their own 18, they 18, cgroup -18, node -18, activ activ -19, activ runn -19, cloud provider -19,
    devic -19, load etc -19, pi -19, runn sinc -19, container -20, http -20, curl -22, var lib -22, data -23, endpoint
    -23, etcd miss -23, for docker -23, group unknown -23, kubelet -23, requir group -23, rke2r1 -23, unknown group -23,
    unknown user -23, user etcd -23, v1 rke2r1 -23, var -23, found -24, local bin -24, modprob overlay -25, mon -25,
    overlay -25, overlay code -25, sles -25, ubuntu -25, ago -26, local -26, miss -26, miss requir -26, requir user -26,
    sinc -26, user unknown -26, usr local -26, runn -27, kubelet servic -28, docker servic -29, requir -29, docker -30,
    start usr -30, statu succes -31, succes -31, unknown -31, preset enabl -33, user -33, bin k3s -37, group -37, group
    etcd -37, main -37, main proces -37, servic main -37, br -41, br netfilter -41, modprob -41, modprob br -41,
    netfilter -41, netfilter code -41, pre sbin -41, sbin -41, sbin modprob -41, etcd -45
  no-default-route: >-
    * -111, rout 260, default rout 238, host interfac 138, network is 137, is unreachabl 136, no default 112, unreachabl
    111, net rout 110, default 100, interfac unabl 100, select an 99, show 95, choos 91, to select 90, select 86, the
    bind 81, rout tabl 77, gateway 76, use as 75, find suitabl 74, interfac 74, network addres 74, suitabl 74, suitabl
    network 74, an ip 72, destinat gateway 72, ref 72, the api 70, start when 68, use 68, dev 67, destinat 65, only 64,
    cannot use 63, select host 63, network 60, usabl 60, isolat 58, addres for 57, bind addres 57, get default 55, tabl
    55, metric 52, install cni 49, ip rout 49, connect network 46, to find 46, valid ip 46, addres 44, ifac 44, rke2
    server 44, valid 44, bind 43, flag 43, kube flannel 42, back 41, flannel 39, ip 39, kubeconfig 39, controller fail
    38, k0s controller 38, level 38, ens192 36, fail on 36, log level 34, rke2 34, warn no 34, work properly 34, at once
    33, cni in 33, in proc 33, ipv6 rout 33, k0s 33, k3s exit 33, mask 33, net 33, or proc 33, proc net 33, rout found
    33, rout or 33, rtnetlink 33, rtnetlink answer 33, unabl 33, unabl to 33, x5 33, x5 over 33, creat container 32, log
    32, api server 31, limit sinc 31, might not 31, server 31, the host 31, already present 30, container imag 30,
    enp0s8 30, find default 30, flannel in 30, imag docker 30, on machin 30, over back 30, over container 30, over start
    30, present on 30, pull x4 30, calico node 29, exit 29, exit at 29, install 29, micro 29, micro k8s 29, x4 29, x4
    over 29, after reboot 28, air 28, air gapp 28, error cannot 28, eth0 proto 28, gapp 28, might 28, properly 28, pst
    28, result start 28, start limit 28, 443 api 27, api 27, default interfac 27, host 27, http 443 27, in pod 27, not
    work 27, once 27, singl 27, singl node 27, to get 27, work 27, answer 26, ipv6 26, mode no 26, vers 26, attribut 25,
    calico cni 25, cluster cidr 25, cni v3 25, determin 25, docker io 25, error was 25, includ 25, io calico 25, object
    has 25, reboot 25, the error 25, the task 25, undefin 25, an opt 24, any valid 24, find any 24, init phas 24, limit
    24, preflight dry 24, weight 24, dry 23, dry run 23, error num 23, fail container 23, get 23, ignor preflight 23,
    kernel scop 23, node go 23, off restart 23, preflight error 23, present 23, proc 23, proto 23, proto kernel 23,
    restart fail 23, run ignor 23, vers v0 23, back off 22, error no 22, flannel exit 22, from default 22, kubeconfig
    mode 22, v6 22, vm 22, 10250 connect 21, client vers 21, ignor 21, ip addres 21, kube 21, kubelet node 21, local
    client 21, net ipv6 21, num 21, num cpu 21, off 21, redact tcp 21, serviceaccount 21, some 21, start 21, the local
    21, writ kubeconfig 21, address 20, back to 20, disabl vendor 20, fall 20, fall back 20, k3s and 20, lead 20,
    modprob overlay 20, need some 20, object 20, overlay code 20, system k3s 20, to match 20, dev eth0 19, sbin modprob
    19, statu succes 19, succes 19, the default 19, variabl 19, and servic 18, calico 18, cannot 18, field can 18, load
    18, load load 18, modprob 18, modprob br 18, netfilter code 18, over 18, redact 18, servic disabl 18, sinc tue 18,
    start container 18, systemd system 18, token redact 18, tue 18, connect fail -18, enabl vendor -18, interfac with
    -18, leav -18, member -18, operat -18, refus -18, us interfac -18, check -19, config -19, err -19, flannel ifac -19,
    kubelet -19, listen -19, one -19, request -19, runtim -19, to add -19, via -19, cidr -20, detect -20, error add -20,
    init -20, not support -20, pull imag -20, side -20, subnet -20, the server -20, to start -20, vxlan -20, weav -20,
    apiserver -21, default via -21, nil -21, support -21, agent -22, exist -22, find ipv4 -22, nod -22, socket -22, etcd
    -23, plugin -23, ubuntu -23, 6443 -24, bridg -24, core dns -24, dhcp -24, initializ -24, memory -24, pods in -24,
    error -25, not find -25, ready -25, cni0 -26, core -26, in use -27, connect no -28, unknown -28, all -29, file -29,
    invalid -30, to determin -30, us -30, direct -31, direct rout -31, ipv4 addres -32, exist rout -33, network overlap
    -33, no such -33, overlap -33, overlap with -33, rout on -33, rout to -33, with exist -33, node ip -34, not found
    -34, port -34, such -34, devic -35, name -35, on host -35, dns -39, ip net -39, net no -39, rout ip -39, such
    network -39, network interfac -41, add -42, find interfac -42, for interfac -44, pods -44, ipv4 -45, already -52, to
    host -54, no rout -59
  node-interface-no-address: >-
    * -106, interfac 267, ifac 211, link not 139, link 116, ipv4 114, global unicast 112, unicast 112, eth1 110, flannel
    ifac 102, ipv 99, ipv4 addres 98, the interfac 97, addres 96, direct 96, direct rout 96, interfac wg0 96, wg0 96,
    global 95, found on 93, to determin 91, host ip 87, for interfac 84, no ipv4 84, es 82, known 82, such network 80,
    an ipv4 75, address 74, apiserver exit 69, found 69, addres for 68, network interfac 68, no ipv6 68, reason 68, was
    enabl 68, valid interfac 65, on node 63, find 62, after 61, autodetect 60, enabl but 59, addres was 58, v4 58, ipv6
    57, k3s server 57, devic 56, startup startup 56, fail error 55, find interfac 55, find ipv4 54, broadcast multicast
    53, was found 53, can find 52, find ip 52, ip for 52, 6444 bind 50, made 50, tcp 6444 50, down 49, broadcast 48,
    couldn 48, multicast 48, not valid 48, stat 48, no such 47, such 47, unknown 46, exit 45, multicast up 45, that
    match 45, up mtu 45, mtu 44, to use 44, 6444 43, calico network 43, hetzner 43, flannel 42, for calico 42, match the
    42, the same 42, addres found 41, to find 41, an opt 40, attribut 40, enabl 40, go no 40, k3s 40, object has 40,
    tailscale0 40, the error 40, the task 40, variabl 40, found no 39, object 39, undefin 39, includ 38, interfac addres
    38, ipv6 addres 38, kube 38, same 38, error was 37, noop 37, ip 35, need 35, ip no 34, stat down 34, the node 34,
    after each 33, after the 33, determin 33, login 33, work 33, acceptabl 32, each 32, kube hetzner 32, startup go 32,
    bind cannot 31, current 31, request addres 31, warn 31, boot 30, k3s config 29, opt 29, requir for 29, rootles exit
    29, child 28, default qlen 28, group default 28, ip net 28, net no 28, provid 28, rout ip 28, error look 27, look up
    27, node restart 27, cat etc 26, find valid 26, interfac match 26, lower up 26, network policy 26, policy controller
    26, stat up 26, up lower 26, config fail 25, down or 25, gets 25, is miss 25, is told 25, its pod 25, lower 25,
    manag databas 25, mtu qdisc 25, multicast mtu 25, often 25, qdisc 25, qlen 25, spec pod 25, start manag 25, to
    initializ 25, told 25, told to 25, assign request 24, cannot assign 24, cat 24, daemon creat 24, dhcp 24, exit code
    24, fail fail 24, for devic 24, initializ network 24, ip ipv4 24, listen tcp 24, must be 24, node leas 24, node or
    24, start usr 24, stopp 24, task 24, apiserver 23, bin k3s 23, correct global 23, exec start 23, have correct 23,
    interfac eth1 23, interfac to 23, match 23, request tim 23, server start 23, args 22, databas 22, etc rancher 22,
    exit exit 22, fail reason 22, found for 22, group 22, rancher k3s 22, request 22, cloud 21, correct 21, creat fail
    21, enp0s8 21, get 21, look 21, manag 21, network is 21, regex 21, server rootles 21, servic has 21, spec 21, the
    servic 21, nam 20, network 20, startup 20, unavailabl 20, allow privileg 19, amd64 smp 19, between 19, between
    datastor 19, cert dir 19, configur 19, controller to 19, data between 19, debian x86 19, default svc 19, dir var 19,
    given 19, http kubernet 19, kube flannel 19, kube subnet 19, kubernet default 19, linux node1 19, listener fail 19,
    node rbac 19, privileg true 19, reconcil 19, reconcil bootstrap 19, result exit 19, server docker 19, start daemon
    19, start kube 19, subnet manager 19, svc 19, svc cluster 19, to sync 19, bridg 18, cluster local 18, creat the 18,
    datastor and 18, docker0 18, iptabl rul 18, k3s servic 18, main proces 18, pod network 18, servic main 18, inet -18,
    msg -18, multipl -18, not match -18, not support -18, overlapp ipv4 -18, 6443 -19, dev -19, format -19, overlapp
    -19, pleas -19, startup autodetect -19, statu -19, to creat -19, defin -20, in use -20, invalid node -20, k8s -20,
    memory -20, network unabl -20, node ip -20, the server -20, use -20, endpoint -21, level -21, load -21, monitor -21,
    operat -21, refus -21, scop -21, side -21, time -21, with given -21, chang -22, choos -22, determin ip -22, ensur
    addres -22, find any -22, install -22, ip found -22, kubeadm -22, of default -22, of interfac -22, such file -22, to
    ensur -22, addres of -23, configur interfac -23, detect -23, error add -23, flannel fail -23, gateway -23, nod -23,
    non -23, plugin -23, pool -23, to configur -23, type -23, validat -23, any valid -24, command not -24, exist -24,
    key -24, kubelet -24, master -24, no valid -24, path -24, run -24, support -24, cgroup -25, docker -25, ensur -25,
    flannel exit -25, forward -25, availabl -26, code -26, enter -26, enter fail -26, fail stat -26, imag -26, network
    addres -26, servic unit -26, to get -26, unit enter -26, be ipv4 -27, file -27, runs -27, v1 -27, flag -28, go unabl
    -28, server -28, subnet -28, such devic -28, addres pool -29, disabl -29, vers -29, autodetect method -30, cluster
    -30, invalid -30, method -30, method go -30, one -30, pods -30, runtim -30, specifi -30, any -31, container -31,
    interfac flannel -31, the host -31, etcd -32, unit -32, us interfac -32, cp1 -33, default interfac -33, interfac
    unabl -34, register -34, advertis addres -35, error gett -35, found in -35, gett node -35, name -35, node subnet
    -35, subnet fail -35, controller error -36, interfac found -36, ip from -36, proces -36, rke2 -36, gett -37, addres
    ip -39, default -39, calico node -42, add -44, host -44, ip addres -45, autodetect ipv4 -46, go us -46, set -46, us
    autodetect -46, addres on -48, already -50, auto -54, auto detect -54, host interfac -58, default rout -75, fail to
    -75, us -91
  node-ip-changed: >-
    * -116, chang 209, dhcp 146, ips 139, ip 138, the host 133, addres 117, assign request 107, cannot assign 107, ip ip
    102, node ip 100, assign 98, host 88, connect this 85, subnet 83, hostnam 82, this server 81, advertis addres 80,
    another 80, wifi 80, node 79, the etcd 77, tcp 6443 75, new 74, none of 73, got 71, eth0 70, test 69, ip found 68,
    etcd master 67, none 67, machin 65, subnet fail 65, interfac with 63, local 63, server is 62, advertis 61,
    controller error 61, found in 61, field err 60, with given 60, after 59, expect 59, 2380 expect 58, cluster found
    58, node subnet 58, policy controller 57, server to 57, find interfac 56, network policy 56, network unabl 56, vm
    56, not member 55, initializ network 54, member of 54, peer urls 54, to initializ 53, dial 52, if ip 52, ip var 52,
    local ips 52, match local 52, server 52, urls 52, err fail 51, ip not 51, test data 50, to test 50, kind 49, var
    does 49, the connect 48, 2380 47, defragment 47, host ip 47, etcd databas 45, gett node 45, 8443 44, dashboard 44,
    db8 44, error error 44, k3s1 44, kubeconfig 44, reconfigur 44, v1 k3s1 44, 6443 connect 43, addon 43, connect fail
    43, deployment 43, dynamic 43, error gett 43, etcd 43, gett 43, policy 43, record 43, window 43, would 43, host
    network 42, initializ 42, mov 42, network interfac 42, offic 42, be got 41, different 41, network subnet 41, old 41,
    repository 41, stor connect 41, addres ip 40, break 40, come up 40, ensur 40, entrypoint 40, fail addres 40, host
    was 40, in any 40, interfac 40, etcdmain listen 39, field 39, init crash 39, is runn 39, the kube 39, 6443 apis 38,
    after docker 38, csr 38, log 38, microk8 38, want 38, come 37, connect no 37, etcd cluster 37, io v1 37, kube
    apiserver 37, plan v1 37, that match 37, ubuntu 37, apis 36, check if 36, control 36, kind control 36, minikub ip
    36, to updat 36, v1 36, data stor 35, dial tcp 35, from cloud 35, http 2380 35, imag 35, is valid 35, request 35,
    start node 35, 6443 was 34, detect 34, imag kernel 34, internal ip 34, ip external 34, ip os 34, kernel vers 34,
    network 34, os imag 34, refus to 34, selector metadata 34, singl node 34, tcp 2380 34, var 34, vers container 34,
    vers internal 34, connect to 33, given 33, k8s 33, to contact 33, addres is 32, chang the 32, env 32, get node 32,
    go skipp 32, ha 32, match 32, period 32, respond 32, the server 32, valid for 32, apiserver error 31, attempt fail
    31, cilium operator 31, operator 31, stor 31, to kubernet 31, your 31, 2380 bind 30, dqlit 30, field selector 30,
    minikub 30, nodenam 30, not match 30, not ready 30, selector 30, singl 30, skipp 30, addres to 29, any 29, cert is
    29, connect error 29, databas 29, early 29, generic 29, is sign 29, lan 29, metadata name 29, properly 29, rancher
    k3s 29, serv cert 29, set to 29, vers v1 29, controller 28, drain 28, etcdmain 28, fail becaus 28, k3s1 server 28,
    k8s on 28, my 28, server in 28, server start 28, an imag 27, container runtim 27, http 10250 27, metadata 27, upgrad
    27, dns nam 26, error dial 26, etcd server 26, in pod 26, ip addr 26, ipv4 26, k3d 26, this host 26, wait 26, after
    reboot 25, db size 25, finish 25, global dynamic 25, go unabl 25, k3s fail 25, k3s vers 25, log level 25, not
    specifi 25, ready control 25, serv 25, size in 25, tcp 25, v1 rke2r1 25, vms 25, becaus the 24, cilium 24, crash
    loop 24, error unabl 24, for etcd 24, specifi 24, updat 24, el9 23, el9 x86 23, error fail 23, http 9345 23,
    namespac kube 23, node node1 23, operat tim 23, path var 23, proxy configurat 23, servic start 23, start operat 23,
    statu error 23, storag k8s 23, ubuntu lts 23, was refus 23, 10250 container 22, certificat is 22, container logs 22,
    datastor 22, etcd member 22, level 22, lo 22, plan etcd 22, restor 22, the new 22, v1 node 22, brd 21, brd scop 21,
    contact 21, dynamic thu 21, establish connect 21, inet brd 21, loop 21, member 21, node get 21, node1 not 21,
    preinstall stop 21, server get 21, stop if 21, after node 20, byt 20, capnslog 20, cat 20, cat etc 20, cloud
    provider 20, deprecat 20, error get 20, flag is 20, inet 20, k3s config 20, k8s api 20, k8s client 20, kubernet
    preinstall 20, list v1 20, logger capnslog 20, preinstall 20, ready http 20, scop global 20, subsy k8s 20, to detect
    20, to start 20, x86 smp 20, core 19, environment 19, external ip 19, kind on 19, micro k8s 19, the vm 19, thu 19,
    attempt 18, detect unhealthy 18, err 18, gnu 18, gnu linux 18, go vers 18, go1 18, instead 18, is set 18, kubernet
    v1 18, logger 18, mb 18, node statu 18, preempt dynamic 18, prober detect 18, provider 18, reboot 18, set some 18,
    some node 18, statu field 18, stop 18, unhealthy statu 18, vers go1 18, wait for 18, connect refus -18, couldn -18,
    data dir -18, dir -18, etcd no -18, for peer -18, group -18, interfac unabl -18, no data -18, pleas -18, retriev
    -18, start kubernet -18, the request -18, us default -18, 8080 -19, an opt -19, attribut -19, creat listener -19,
    error was -19, listener -19, load -19, prepar -19, prepar server -19, provid us -19, reject -19, resolv -19, select
    -19, select an -19, start -19, the task -19, to add -19, to select -19, token -19, validat -19, variabl -19, cni
    -20, code -20, dev -20, found cp1 -20, id -20, k3s -20, linux amd64 -20, new node -20, pingabl -20, undefin -20, v2
    -20, 2379 -21, addres already -21, apiserver exit -21, certificat has -21, exec -21, for interfac -21, logs kube
    -21, memory -21, object has -21, plugin -21, rout -21, warn -21, bridg -22, coredn -22, daemon -22, etcdserver -22,
    forbidden -22, of node -22, opt -22, rang -22, the error -22, tim out -22, two -22, 10250 connect -23, calico node
    -23, check for -23, cluster ip -23, exist -23, found for -23, master v1 -23, msg -23, no free -23, server tls -23,
    tim -23, unreachabl -23, user -23, valid ip -23, autodetect -24, calico -24, client -24, ip rout -24, may -24, must
    be -24, not valid -24, rke2 -24, stat -24, such host -24, url -24, acces -25, ec2 -25, ec2 internal -25, ip ec2 -25,
    known -25, linux -25, register node -25, addres for -26, all -26, cent -26, cent os -26, default -26, init tim -26,
    invalid -26, listen -26, need -26, object -26, open -26, system -26, the node -26, unauthoriz -26, worker -26, alarm
    -27, disabl traefik -27, pods -27, 6443 api -28, cp1 http -28, initial -28, none v1 -28, tcp 10250 -28, free -29, ip
    is -29, list -29, provid -29, run -29, server node -29, the control -29, addres of -30, lookup -30, net -30, servic
    -30, valid -30, includ -31, stream server -31, unexpectedly -31, already in -32, kubeadm -32, to register -32, api
    dial -33, go fail -33, out wait -33, stopp -33, stream -33, enabl -34, enabl but -34, no ipv6 -34, pod -34, pool
    -34, show -34, was found -34, address -36, api -36, ipv6 addres -36, manager -36, resourc -36, allocat -37, k3s
    server -37, unknown -37, auto detect -38, cidr -38, found on -38, an ip -39, auto -39, file -39, ipv6 -39, must -39,
    6444 bind -40, agent -40, already -40, port -40, tcp 6444 -40, disabl -41, no such -41, such -41, traefik -41,
    expect cp1 -42, add -43, kubeadm init -43, error -44, etcd listen -44, on node -44, 6444 -46, ip addres -46, join
    -46, flannel -47, ip can -49, kubelet -49, loopback addres -49, loopback -51, proxy -52, server x509 -55, srv1 -57,
    srv2 -57, exit -65, us -76
  node-name-conflict: >-
    * -106, duplicat 210, clon 136, password 134, uniqu 134, duplicat node 133, node password 132, nam 129, node passwd
    118, product 111, passwd 109, same 108, crt forbidden 106, uuid 105, node 104, collis 98, validat 95, node with 89,
    for node 83, serv kubelet 80, localhost 77, password validat 73, name 72, already 71, cluster can 71, name not 71,
    master ready 70, kubelet crt 69, taken 69, only one 68, ready 66, the cluster 66, crt 65, to verify 65, fail node
    64, one node 64, ready none 63, worker3 63, forbidden 60, ready master 60, serv 60, hostnam 59, validat fail 59,
    host name 58, and statu 57, ready already 57, same ip 57, statu ready 57, verify 56, one 53, phas 53, v1 k3s 53,
    with name 52, join node 50, join 48, name of 48, peer 48, rancher 48, debian 47, k3s serv 46, crt no 45, cluster
    fail 44, part of 44, exist in 43, join etcd 43, been modifi 41, fail for 41, hash does 41, modifi 41, not match 41,
    object has 41, the object 41, 6443 v1 40, cfg 40, hash 40, leas coordinat 40, ever 39, hostnam is 39, log file 39,
    none 39, part 39, sav 39, duplicat hostnam 38, hostnam or 38, k0sctl 38, k8s 38, node k8s 38, or content 38,
    previously 38, previously register 38, cluster due 37, content 37, rancher node 37, fata 36, info runn 36, to updat
    36, again 35, updat leas 35, cluster cluster 34, happen 34, multipl 34, node2 34, node3 34, the same 34, rke2 agent
    33, chang 32, coordinat k8s 32, host 32, http 6443 32, master 32, node1 32, object 32, coordinat 31, due 31, due to
    31, to start 31, but only 30, cannot be 30, raspberrypi 30, retriev agent 30, etc rancher 29, new join 29, node
    worker3 29, password reject 29, reject duplicat 29, rke2 29, the exist 29, apply 28, node or 28, unabl 28, unabl to
    28, you must 28, got 27, kubernet cluster 27, their 27, agent run 26, conflict 26, kubelet start 26, phas kubelet
    26, rancher rke2 26, cred node 25, file 25, kube node 25, list 25, match 25, only 25, passwd file 25, raspbian gnu
    25, us passwd 25, v7 25, chang will 24, check for 24, cluster 24, delet the 24, for conflict 24, go node 24, ipv4
    chang 24, lib rancher 24, node ipv4 24, operat 24, run on 24, the hostnam 24, validat cluster 24, will check 24,
    manag databas 23, raspbian 23, start manag 23, v2 server 23, chang the 22, contact 22, contact cluster 22, imag
    kernel 22, info 22, installer 22, internal ip 22, ip external 22, ip os 22, k8s io 22, kernel vers 22, kube 22, node
    fail 22, show 22, start node 22, to retriev 22, updat 22, vers container 22, vers internal 22, 6443 21, external ip
    21, file var 21, manag 21, os imag 21, retriev 21, the join 21, content of 20, engin 20, engin v2 20, kubernet engin
    20, of etc 20, rancher kubernet 20, ready node 20, reject 20, sess 20, start rancher 20, two 20, server start 19,
    you 19, away 18, cluster at 18, external 18, in etc 18, install again 18, ip us 18, its old 18, name to 18, ran 18,
    the name 18, tie 18, turn 18, availabl -18, disk -18, exist -18, in use -18, role -18, vm -18, acces -19, acces node
    -19, control -19, control plan -19, docker -19, ip refus -19, leas with -19, mount -19, name as -19, network have
    -19, no pod -19, only acces -19, pods -19, request node -19, to creat -19, config -20, kubernet -20, not found -20,
    resourc -20, rol age -20, tls -20, to get -20, between -21, calico node -21, cert -21, cluster cidr -21, data -21,
    discovery -21, key -21, local -21, manager -21, name statu -21, not resolv -21, pod cidr -21, refus join -21, resolv
    to -21, rol -21, statu rol -21, the request -21, usernam -21, usernam password -21, cluster join -22, cp1 -22, dev
    -22, memory -22, can only -23, default -23, invalid metadata -23, k3s is -23, metadata -23, metadata name -23, node
    leas -23, plan -23, rack -23, connect -24, directory -24, err -24, hostnam worker3 -24, the ip -24, refus -25, db
    -26, node does -26, node name -26, this node -26, addres -27, age -27, allocat -27, is forbidden -27, is invalid
    -27, not allow -27, not ready -27, peer urls -27, ready fail -27, resolv -27, urls -27, already known -28, known
    -28, known to -28, request -28, to dqlit -28, allow -29, api server -29, member -30, ready http -30, ca -31, calico
    -31, dqlit -31, interfac -31, network -31, valid -31, token -32, exit -33, found -33, restart -33, worker -34, get
    -35, vers -35, servic -37, the node -37, api -38, cidr -42, creat -43, node ip -44, pod -45, error -47, fail the
    -47, invalid -49, certificat -50, crt unauthoriz -59, unauthoriz -66, not set -69, set -79
  not-run-as-root: >-
    * -105, as root 205, root 176, run as 160, superuser 138, be run 126, root privileg 120, privileg 100, tty 99, need
    94, run 92, sudo 85, user is 85, need to 82, password 75, user 71, perform this 69, to perform 66, mkdir var 65,
    mkdir 62, perform 62, kubelet need 60, not runn 60, runn as 59, be root 56, containerd vers 51, lib rancher 51, uid
    50, start containerd 49, containerd permiss 47, info start 47, agent 44, must 44, install 43, to run 41, you need
    41, drv 40, is specifi 40, unles 40, info 39, permission 39, go 38, ran 38, runn 36, error you 34, containerd mkdir
    33, error is 31, is privileg 31, privileg user 31, the none 31, user user 31, none driver 29, start 28, go kubelet
    26, lib containerd 26, permiss 26, permiss deni 26, specifi 26, var lib 26, http 25, lib 25, be start 24, com go 24,
    docker com 24, dockerd in 24, docs docker 24, http docs 24, mode as 24, none 24, rootles 24, unprivileg 24, with
    rootles 24, docs 23, run dockerd 23, driver 22, error fail 22, see http 22, start with 22, vers 22, 6443 21, deni
    21, exit due 21, kubelet permiss 21, this script 21, disabl 20, rancher 20, see 20, any 19, kubeadm the 19, script
    19, servic and 19, start as 19, take 19, the unit 19, through 19, not start 18, cannot -18, cpu -18, delegat -18,
    invalid -18, acces -19, endpoint unix -19, max user -19, mount -19, namespac -19, unix var -19, user namespac -19,
    do you -20, enabl -20, endpoint -20, imag -20, insmod -20, stat -20, to insmod -20, execut -21, flag -21, node -21,
    root root -21, v2 -21, creat -22, data root -22, host -22, lib kubelet -22, open -22, sock -22, configurat -23,
    kernel -23, bin -24, max -24, rw -24, are runn -25, make -25, make sure -25, server -25, sure -25, sure you -25,
    docker -26, may -26, runtim -26, unix -26, container -27, etcd -27, root and -27, you are -27, fata -28, hat -28,
    k3s -28, k3s v1 -28, pivot -28, pivot root -28, red -28, red hat -28, exist -29, directory -31, k3s server -31, file
    -33, k3s1 -33, v1 k3s1 -33, connect -34, data -36, fail to -38, var run -41, path -45, kubernet -48, v1 -51, fail
    -57
  oci-hook-failed: >-
    * -106, hook 302, cdi 161, cdi devic 150, prestart 129, nvml 125, hook exit 124, libnvidia 123, runn hook 111, error
    runn 76, cli 73, container cli 73, oci hook 71, devic 70, runn 69, inject 65, unresolvabl 65, execut hook 64, hook
    usr 64, initializat error 62, initializat 60, nvidia 58, prestart hook 56, runn prestart 56, cli initializat 54,
    statu stdout 54, stdout stderr 54, stdout 53, error execut 51, oci 49, hook caus 48, poststart 48, stderr 46, creat
    container 45, nvidia container 43, container 42, library 42, exit 41, fail error 41, gpu 41, go runn 38, bin 36,
    error driver 36, init error 36, hook error 35, driver 33, shar 30, bin nvidia 28, error nvml 28, execut 28, nvml
    error 28, usr 28, usr shar 28, error container 27, jq 27, kube dns 27, path usr 27, container start 26, driver
    library 26, library vers 26, updat default 26, cannot connect 25, dns 25, fail the 25, no pod 25, pod start 25,
    start and 25, the usual 25, usual 25, without reboot 25, caus proces 24, dur container 24, end 24, error dur 24,
    json 24, runtim fail 24, start error 24, the default 24, the oci 24, after the 23, giv 23, if one 23, one fail 23,
    sensor 23, without 23, befor 22, container init 22, error load 22, kernel 22, runtim error 22, the kernel 22, usr
    bin 22, vers mismatch 22, connect to 21, default runtim 21, mismatch 21, nvidia is 21, updat 21, file no 20, dur 19,
    com 18, go start 18, one 18, reboot 18, runs 18, cri -18, exec usr -18, invalid -18, kube proxy -18, kubelet -18,
    container fail -19, run -19, exec -20, fail container -21, unknown -21, cgroup config -22, command -22, config for
    -22, containerd -22, for proc -22, hook proces -22, proc hook -22, proxy -22, sett cgroup -22, sett -24, config -26,
    cgroup -27, docker -35, proc -35, container runtim -40
  oci-runtime-switched: >-
    * -124, runc 131, container 115, run crun 113, crun 109, daemon unknown 109, file run 105, runtim specifi 88,
    unknown runtim 88, crun statu 86, statu no 86, etcd exit 84, open file 83, hour ago 81, upgrad 79, docker runc 78,
    root run 78, error open 77, hour 76, kill 76, default runtim 75, runtim runc 75, specifi docker 75, ago 70, old 66,
    runtim 66, kill fail 65, default 63, restart 63, not availabl 58, container does 57, root 57, run runc 57, run 56,
    etcd 55, oci 55, to upgrad 54, cri 53, start sinc 53, crio 52, or invalid 51, statu 51, unknown or 51, error 50,
    availabl 49, dev 48, runtim name 48, sinc the 48, unknown 48, rhel 47, exit 46, open 46, specifi 45, container error
    44, exist 44, ones 43, runc is 43, to stop 42, new 41, invalid 40, not start 40, now 40, sinc 40, to restart 40, in
    use 39, invalid runtim 39, start container 39, availabl in 38, container container 38, creat with 38, error look 38,
    runtim kata 38, to docker 38, bin runc 37, cento 37, dev null 37, host fail 37, null 37, apiserver cp1 36, fail
    container 35, cp1 34, by container 33, daemon json 33, sudo 33, endpoint fail 31, kata 31, try to 31, use by 31, and
    runc 30, fail error 30, felix 30, the node 30, to container 30, try 30, daemon 29, error unabl 29, is miss 29, look
    up 29, pod sandbox 29, process 29, look 28, and may 27, be start 27, both 27, cannot be 27, command error 27, creat
    it 27, distribut 27, grep 27, health 27, miss 27, use 27, chang 26, error unknown 26, for container 26, longer has
    26, may 26, minikub 26, own 26, prob error 26, readines 26, readines prob 26, reboot 26, stop pod 26, their 26,
    error cannot 25, json no 25, no longer 25, stop 25, stop sandbox 25, usr bin 25, configurat 24, driver 24, error
    listen 24, error rpc 24, keep 24, longer 24, sandbox error 24, statu stdout 24, stdout 24, stdout stderr 24, switch
    24, under 24, bin 23, current 23, statu error 23, stay 23, cluster was 22, creat container 22, error fail 22, server
    unknown 22, stderr 22, befor the 21, container cannot 21, container for 21, invalid argument 21, k3d 21, kill pod
    21, only pods 21, pods creat 21, prob 21, the cluster 21, was made 21, affect 20, apiserver 20, argument 20,
    endpoint 20, err fail 20, k8s io 20, kube apiserver 20, made 19, the oci 19, addres already 18, each container 18,
    sandbox from 18, start 18, the default 18, the old 18, the upgrad 18, usr 18, container manager -18, too -18,
    kubernet -19, manager -19, rancher -19, specifi default -19, stat usr -19, containerd io -20, flag -20, load -20,
    runc vers -20, v1 -20, container with -21, etc -21, not found -21, one -21, runc no -21, type -21, var -21, hook
    -22, list -22, retriev -22, sbin -22, to retriev -22, to run -22, desc fail -23, fail to -23, fail unabl -23, set
    -23, help -24, run help -24, see -24, see docker -24, task -24, deni -25, docker run -25, lib -25, permiss -25,
    permiss deni -25, system -25, memory -26, runc creat -26, container proces -27, id -27, network -27, fail runc -30,
    code -31, found -31, shim -31, to creat -32, vers -33, error crun -34, runn -34, exec -35, daemon oci -38, runc did
    -38, path -39, docker error -40, error oci -41, proces -43, container runtim -44, init -50, runtim error -50, creat
    fail -53, containerd -58, nvidia -58, runtim creat -60
  page-size-incompatible: >-
    * -102, page size 197, page 179, jemalloc 166, align 160, aarch64 150, size 134, exit 107, page align 96, segmentat
    96, segmentat fault 96, fault 93, mmap 92, alignment 71, exit second 71, kylin 71, second ago 67, pag 64, exit code
    61, size is 61, arm 60, arm64 59, elf load 55, load command 55, so elf 55, rpt 54, rpt rpi 54, compil 50, fix 49,
    fault core 48, fedora 47, elf 46, larger 46, larger than 46, fatal 45, bundl 44, privat 44, rpi 44, ago 43, fatal
    error 43, cc 42, googl 42, hint 42, linux 42, load 42, tag 42, core dump 41, internal 41, alloc 40, dump 40,
    external 40, node after 40, system 40, exit on 39, grac 39, switch 39, tool 39, mapl 38, invalid argument 37,
    jemalloc unsupport 37, system page 37, unsupport system 37, command 36, current bin 36, data current 36, envoy 36,
    fine 36, github 36, second 36, than 36, with kernel 36, also 35, fail unabl 35, in config 35, offset 35, com 34, nod
    34, argument 33, box pod 33, img 33, librari 33, load shar 33, nvidia 33, pi 33, pod coredn 33, run on 33, shar
    librari 33, shim 33, to allocat 33, whil load 33, writ 33, code 32, coredn fail 32, on raspberry 32, paus 31, they
    31, txt 31, core 30, addres 29, config 29, el8 29, k3s data 29, kernel 29, runs on 29, same 29, the same 29, map 28,
    rpi smp 28, runs 28, work 28, crash 27, current 27, fail creat 27, off exit 27, only 27, pod sand 27, rhel 27, sand
    27, sand box 27, box 26, data 26, debian rpt1 26, error whil 26, for system 26, posix 26, rpt1 26, system has 26,
    creat shim 25, os on 25, server the 25, shar 25, shim task 25, check fail 24, etcd servic 24, node agent 24, on cent
    24, signal segmentat 24, card 23, cilium 23, creat pod 23, run 23, sd 23, sd card 23, stack 23, work on 23, fail
    container 22, ky10 22, ky10 aarch64 22, n3 22, node error 22, off restart 22, pods 22, preempt debian 22, restart
    fail 22, debian 21, mismatch 21, on ubuntu 21, raspberry pi 21, built for 20, invalidargument 20, k3s v1 20, late
    20, rancher k3s 20, rhel and 20, spr 20, statu invalidargument 20, bottlerocket 19, lib rancher 19, not work 19, of
    byt 19, raspberry 19, uses 19, check 18, from succeed 18, prevent 18, someth 18, succeed 18, task 18, with k3s 18,
    certificat -18, cluster -18, creat -18, databas -18, err -18, error exit -18, find -18, retry -18, stat -18,
    apiserver -19, assert -19, assert fail -19, etcd -19, get -19, init -19, io -19, k3s servic -19, mask size -19, mem
    -19, page type -19, panic invalid -19, proces -19, spac -19, fail to -20, order -20, container -21, executabl -21,
    rancher rancher -21, runc -21, set -21, statu kill -21, cgroup -22, fre -22, kube -22, result exit -22, start -22,
    terminat -22, expect -23, memory -24, found -25, result -25, time -25, x86 -25, v8 -26, cannot -27, docker -27, exit
    with -27, failur -29, kubelet -29, mask -29, type -29, total -30, already -31, imag -31, servic -31, v2 -31, ip -32,
    containerd -33, file -34, page allocat -43, statu -44, panic -51
  pid-limit: >-
    * -100, pid 207, fork 177, resourc temporarily 168, temporarily 168, temporarily unavailabl 168, newosproc 163, pids
    138, pid max 135, unavailabl 135, max 129, resourc 117, thread 117, pidpressur 103, process 84, task max 84, has
    insufficient 83, pressur 83, kernel pid 81, pthread 80, pthread creat 80, creat 73, increas max 68, user process 68,
    exec sync 66, increas 66, to increas 66, may need 63, new os 63, runtim fail 63, thread have 63, insufficient 55,
    temporary 55, felix 54, os thread 54, sleep 54, io pid 53, bird 52, new 52, synchronizat err 51, evict the 48, by
    pids 47, cgroup fork 47, container not 47, controller in 47, fork reject 47, may 47, need to 47, reject by 47, task
    47, alr 46, pids controller 46, retry 46, sh 46, warn 46, tue 45, creat new 44, the start 44, after the 43, tue utc
    43, failcnt 42, limit failcnt 42, node has 42, in system 41, os 41, not start 39, sinc tue 39, few second 38, from
    runtim 38, system slic 38, fork retry 37, runn sinc 37, activ activ 36, activ runn 36, fail rpc 36, fail unabl 36,
    few 36, pleg 36, pleg is 36, ready 36, slic containerd 36, sync 36, evict 35, fatal error 35, not healthy 35, open
    vz 35, vps 35, vz 35, vz vps 35, containerd container 34, true 34, ulimit 34, cmd 33, docker error 33, max user 33,
    servic fail 33, to exec 33, utc ago 33, proces can 32, reject 32, healthy 31, pressur fals 31, skipp 31, aws node
    30, dies 30, kernel 30, variabl 29, stag 28, desc context 27, err 27, cannot allocat 26, exceed desc 26,
    invalidargument 26, mem 26, statu invalidargument 26, desc 25, failur 25, spawn 25, code deadlin 24, extra 24, pod
    synchronizat 24, second 24, skipp pod 24, slic 24, synchronizat 24, true kubelet 24, utc 24, allocat memory 23, aws
    23, code desc 23, filesystem stat 23, had untolerat 23, need 23, runtim exec 23, runtim servic 23, untolerat 23,
    untolerat taint 23, collect 22, diff 22, docker overlay2 22, exec fail 22, fail fork 22, low on 22, node was 22,
    overlay2 22, start 22, stderr 22, was low 22, after 21, exec 21, fatal 21, node kubernet 21, on resourc 21, runtim
    21, taint node 21, error code 20, limit 20, unabl 20, unabl to 20, abcd 19, amazon 19, controller 19, env variabl
    19, go src 19, install cni 19, kind on 19, mov 19, rootles podman 19, containerd servic 18, eks node 18, kubelet has
    18, kubernet io 18, node had 18, node to 18, rpc 18, rpc error 18, config -18, connect is -18, enabl -18, err
    container -18, etcd -18, exe -18, free -18, grpc -18, has sufficient -18, io memory -18, is down -18, listen -18,
    reach -18, shim -18, sys -18, the connect -18, wait -18, wait for -18, exceed -19, exec format -19, fail can -19,
    format -19, format error -19, gett -19, go -19, go skipp -19, instanc -19, net -19, nf -19, runc init -19, runtim
    creat -19, runtim is -19, calico node -20, cpuset -20, fs -20, pre -20, too -20, user namespac -20, v1 -20, caus
    -21, deni -21, fail operat -21, inod -21, messag -21, runc -21, signal -21, thread fail -21, upgrad -21, calico -22,
    cluster -22, core -22, down -22, dump -22, err rpc -22, fail err -22, fil -22, max pods -22, proces -22, request
    -22, storag -22, nod -23, pod -23, spac -23, statu -23, user watch -23, cgroup controller -24, vers -24, eof unknown
    -25, not permitt -25, operat not -25, permitt -25, cri -26, imag -26, is unavailabl -26, server -26, statu from -26,
    systemd -26, connect -27, rancher -27, stopp -27, synchronizat pleg -27, user max -27, watch -27, fd -28, memory
    pressur -28, sandbox -28, docker -29, error -29, system -29, init -30, proc -30, found -31, operat -31, start new
    -31, disk -32, docker pid -32, fail -32, namespac -32, unknown -32, code unavailabl -34, container runtim -34, disk
    pressur -34, pid file -34, retry resourc -34, pods -35, run -35, cpu -36, avail -38, avail use -38, filesystem size
    -38, mount on -38, size used -38, tmpf -38, tmpf run -38, use mount -38, used avail -38, insufficient memory -40,
    size -40, mount -42, use -46, used -48, file -55, pressur true -63, memory -78
  pod-cidr-misconfigured: >-
    * -104, cidr 317, subnet 245, overlap 188, acquir leas 152, acquir 145, pool 137, pod subnet 133, rang 117, mask
    113, pod cidr 108, flannel network 105, net config 105, leas 104, for node 102, mask size 100, cluster ip 99, to
    acquir 94, have net 92, kubenet does 92, the rang 92, kubenet 87, exist rout 85, network overlap 85, rout on 85,
    rang of 82, src 81, no configur 80, with exist 80, flannel ds 78, the servic 78, node wk2 77, wk2 77, ds 76, cidr
    not 74, cidrnot 73, size 72, leas node 71, not within 69, flannel subnet 68, the network 67, via dev 67, within the
    66, io v1beta1 65, within 65, default 63, exist 63, overlap with 63, kube flannel 62, on host 62, v1beta1 62,
    network 61, metric 60, the given 60, apiserver advertis 58, calico 58, node 58, as occupi 57, kubeadm configurat 57,
    mark cidr 57, to mark 57, via 57, invalid spec 56, mark 56, net 56, dhcp src 55, network fail 55, proto dhcp 55,
    specifi in 55, exist or 54, not enabl 54, pod 54, occupi 53, advertis addres 51, node worker3 50, cidr is 49, eth0
    49, kubeadm 49, lose 49, lose their 49, node cidr 49, allocat 48, configur 48, error register 48, of pod 48, cidr
    pleas 47, pleas recreat 47, recreat 47, cluster cidr 46, connect tim 46, dhcp 46, host 46, ipv4pool 46, size of 46,
    advertis 45, of cluster 45, k3s vers 44, network cidr 44, nod 44, rout 44, error requir 43, for k8s 43, informat
    error 43, ipv4 pod 43, k8s node 43, node informat 43, once 43, requir ipv4 43, apis 42, dev 42, register network 42,
    their 42, cidr apiserver 41, given 41, is invalid 41, not exist 41, startup startup 41, 6443 40, weav 40, and node
    39, controller 39, fail with 39, from http 39, ip 39, is now 39, must 39, now 39, or miss 39, startup go 39, statu
    is 39, error kubeadm 38, eth0 proto 37, internal server 37, ip rang 37, link src 37, no pod 37, scop link 37, server
    error 37, traffic 37, whil dial 37, the first 36, at idx 35, cidr at 35, idx 35, worker3 35, default via 34, kube
    34, proxy error 34, availabl 33, db8 33, addres is 32, bits 32, config this 32, from kubernet 32, go invalid 32, ip
    ipv4 32, ip vers 32, k8s 32, length 32, must shar 32, servic kube 32, cluster ips 31, configurat 31, network addres
    31, cert manager 30, controller fail 30, dev eth0 30, is set 30, k3s start 30, manager webhook 30, not availabl 30,
    offic 30, ssh 30, the offic 30, between 29, curl fail 29, for servic 29, is miss 29, kube dns 29, kubeadm init 29,
    port connect 29, shar the 29, the machin 29, to port 29, v1 k3s1 29, k3s1 28, must specify 28, availabl subsy 27, be
    reach 27, enabl 27, focal 27, gateway 27, min 27, no server 27, respons from 27, server cluster 27, spec pod 27, str
    27, subsy k8s 27, at index 26, ip is 26, n1 26, node n1 26, pleas 26, server could 26, allocat ip 25, calico
    kubernet 25, chang pod 25, config backend 25, drop 25, except 25, found network 25, in cluster 25, ip must 25, ips
    25, loop back 25, not chang 25, registry aliyunc 25, subsy 25, xxxx 25, 1234 24, bridg fail 24, informat 24, invalid
    24, miss requir 24, reach 24, sandbox plugin 24, smaller 24, startup 24, the same 24, to node 24, type bridg 24,
    vers v1 24, cidr servic 23, kernel scop 23, kubernet 23, proto kernel 23, webhook 23, configur pod 22, configurat
    ippool 22, configurat is 22, crash loop 22, dial 22, dns is 22, endpoint 22, ippool 22, ippool and 22, ippool is 22,
    lack 22, machin 22, network config 22, network ippool 22, platform configur 22, resolv calico 22, same ip 22, the
    platform 22, valid 22, 443 timeout 21, already 21, be less 21, curl 21, enp0s3 21, may not 21, most 21, rang set 21,
    specify 21, start controller 21, and kubeadm 20, equal 20, equal to 20, from cluster 20, leav 20, namespac name 20,
    network plugin 20, not assign 20, only the 20, or equal 20, remain 20, shar 20, shutdown 20, than or 20, than the
    20, the cluster 20, apiserver 19, cni fail 19, datastor 19, error get 19, flannel 19, link 19, requir 19, spec
    cluster 19, backend type 18, cluster 18, controller manager 18, forbidden node 18, get http 18, http 443 18, miss
    18, platform 18, respons 18, than 18, type vxlan 18, work 18, availabl in -18, canal -18, group -18, http dl -18,
    inet scop -18, initializ -18, io releas -18, mov -18, mov to -18, new cluster -18, node pod -18, node that -18, out
    wait -18, releas stabl -18, stabl -18, stabl txt -18, tabl -18, txt -18, url -18, url http -18, verify -18, worker
    -18, about -19, connect -19, daemon -19, dl -19, dl k8s -19, docker -19, error occurr -19, http 6443 -19, imag -19,
    init us -19, namespac -19, pod traffic -19, reboot -19, releas -19, runtim -19, such -19, the host -19, thin -19,
    thin pool -19, to host -19, us kubernet -19, vm -19, addres pool -20, another -20, certificat -20, client -20, clos
    -20, config kubeadm -20, counter -20, counter is -20, creat subnet -20, directory -20, global -20, inet -20, job
    restart -20, k0scontroller -20, k0scontroller servic -20, kubeadm v1 -20, kubeadm yaml -20, max -20, nameserver -20,
    resourc -20, restart counter -20, restart job -20, schedul restart -20, scop global -20, servic schedul -20, after
    upgrad -21, api server -21, error code -21, from server -21, ip found -21, memory -21, node restart -21, to register
    -21, ubuntu server -21, usag -21, usag of -21, determin -22, init was -22, kube proxy -22, open -22, schedul -22,
    servic -22, specifi -22, stat -22, tcp -22, total -22, able -23, able to -23, call -23, eni -23, enough free -23,
    error gett -23, expect -23, gett -23, increas -23, increas pool -23, label -23, no rout -23, not able -23, not
    enough -23, pool size -23, preflight -23, pull -23, rang specifi -23, renew -23, satisfy -23, satisfy the -23,
    specifi subnet -23, the specifi -23, to increas -23, to satisfy -23, unauthoriz -23, upgrad to -23, 443 connect -24,
    after the -24, cgroup -24, cni -24, error look -24, insufficient -24, job -24, kube scheduler -24, look up -24, node
    leas -24, not found -24, pi ubuntu -24, scheduler -24, start -24, sync -24, bit -25, block in -25, default rout -25,
    dual -25, dual stack -25, error port -25, init config -25, iptabl -25, pod and -25, port port -25, rang is -25,
    system -25, too larg -25, ubuntu -25, upgrad -25, block -26, flag -26, pi -26, port is -26, raspberry -26, raspberry
    pi -26, ready -26, stack -26, with given -26, addres spac -27, connect network -27, is unreachabl -27, local -27,
    look -27, occurr -27, the request -27, this node -27, creat the -28, config spec -29, error invalid -29, ipv6 -29,
    network operat -29, node config -29, other -29, port -29, run -29, spec network -29, subnet manager -29, valu
    invalid -29, find -30, invalid node -30, name -30, network is -30, not allow -30, pods -30, us -30, var -30, we -30,
    calico node -31, check -31, id -31, lost -31, spac -31, system kube -31, json -32, non -32, operat not -32, the new
    -32, agent -33, kube apiserver -33, no ip -33, restart -33, runn -33, the node -33, unabl -33, unabl to -33, yaml
    -33, allow -34, container creat -34, install -34, interfac -34, now node -34, of disk -34, etc -35, ip addres -35,
    operat -35, ipv4 -36, k3s with -36, node out -36, etcd -37, join -37, to start -37, after -39, command -39, exit
    -39, to validat -39, unknown command -39, validat cluster -39, cannot configur -40, disk -40, subnet env -40, for
    kubeadm -41, in use -41, not support -41, unreachabl -41, validat -41, is too -42, support -42, argument -44,
    argument pod -44, config with -44, mix -44, mix config -44, not mix -44, too -44, with argument -44, file -45, error
    -46, one -46, warn -46, couldn pars -47, pars subnet -47, valu couldn -47, couldn -48, found -48, env -49, free -49,
    request -49, use -49, addres -53, and servic -53, pars -53, cidr invalid -58, cidr addres -60, new -63, cannot -64,
    kubelet -64, unknown -64, address -70, creat -80
  pod-ip-exhausted: >-
    * -108, address 244, allocat 200, ipamd 160, ipam 157, assign 128, free 123, availabl 118, exhaust 118, no availabl
    118, pool 107, ipv4 address 101, block 97, to allocat 89, creat on 86, rang is 85, ip 84, availabl in 81, full 80,
    is full 80, rang 79, address availabl 78, allocat addres 78, new 75, the new 74, free availabl 71, duplicat 69, gets
    69, pod gets 69, not allow 67, assign an 66, cmd fail 66, to container 66, in rang 65, per 65, add cmd 63, cmd 63,
    insufficient 63, no pod 63, to assign 63, v4 63, allow 61, no ip 60, instanc 59, addres to 58, ip address 57, pod
    56, pods 56, cidr 54, limit 54, of request 54, addres fail 53, ipv4 53, new eks 53, creat 51, due 51, due to 51, to
    request 50, add 49, container creat 48, ips 48, address on 47, availabl ipv4 47, past 47, plugin cni 47, pool bridg
    47, this network 47, about 46, is container 46, no free 46, addres no 45, aws 45, availabl address 44, delegat fail
    44, plugin 43, to delegat 43, coredn 42, in network 41, network addres 41, addres 40, detail 40, east1 40, project
    40, scal 40, go fail 39, kubelet has 39, demo 38, one node 38, cannot allocat 37, desc network 37, for rang 37, gke
    37, node pod 37, rang no 37, cilium agent 36, allocat for 35, becom ready 35, container 35, eks 35, max pods 35, not
    becom 35, worker does 35, allocat ip 34, cni fail 33, network plugin 33, us 33, addres for 32, becom 32, cidr is 32,
    rang set 31, error add 30, via 30, daemon no 29, fail add 29, plugin type 29, sandbox 29, belong 28, belong to 28,
    error at 28, error that 28, gone 28, group 28, on one 28, pod cidr 28, pods hang 28, start pod 28, unclean 28,
    usually 28, came 27, is reserv 27, node subnet 27, reserv 27, they 27, able 26, able to 26, add unabl 26, delegat
    26, eni 26, enough free 26, increas pool 26, ip in 26, kops 26, kops kubernet 26, leak 26, not able 26, pool size
    26, satisfy 26, satisfy the 26, specifi subnet 26, the error 26, the specifi 26, to satisfy 26, add add 25, aws cni
    25, data stor 25, default network 25, each 25, long 25, prefix 25, type aws 25, addres of 24, becaus 24, block in
    24, calico fail 24, cni 24, engin 24, ip addres 24, no more 24, type calico 24, hang 23, hang in 23, look for 23,
    one 23, add error 22, fail rpc 22, for kube 22, node on 22, post 22, system coredn 22, add container 21, cni no 21,
    container to 21, more 21, pods stay 21, stor 21, to increas 21, to network 21, us network 21, worker 21, an ip 20,
    code unknown 20, first 20, increas 20, not enough 20, over pod 20, unknown desc 20, cni name 19, go error 19,
    sandbox chang 19, subnet 19, type multu 19, acquir 18, cilium cni 18, failur 18, max 18, most 18, over 18, storag
    18, type cilium 18, x12 18, x12 over 18, x4 18, x4 over 18, addres ip -18, configurat -18, days -18, descriptor -18,
    dns -18, err -18, has insufficient -18, namespac -18, occupi -18, order -18, port in -18, rang specifi -18, runtim
    -18, scop -18, statu -18, taken -18, thin -18, thin pool -18, var -18, warn fail -18, address fail -19, bridg
    address -19, cannot convert -19, cidr for -19, cluster ip -19, controller list -19, convert -19, docker -19, error
    initializ -19, fail no -19, free spac -19, imag -19, initializ network -19, inod free -19, list bridg -19, many -19,
    network cidr -19, network controller -19, no valid -19, pod coredn -19, reason -19, successfully -19, true -19,
    bridg addr -20, fail to -20, find plugin -20, for sandbox -20, in path -20, interfac -20, kubeadm -20, manager -20,
    mask -20, set bridg -20, sinc the -20, than -20, to find -20, age -21, cgroup -21, harden -21, leas -21, list -21,
    node worker3 -21, opt -21, pid -21, pod kube -21, schedul -21, in container -22, k3s -22, mode -22, node ip -22,
    valid ip -22, 6784 -23, cidr not -23, cni0 already -23, connect connect -23, connect refus -23, dial -23, dial tcp
    -23, path -23, worker3 -23, addr -24, all -24, inod -24, start -24, to creat -24, http -25, must be -25, addres
    different -26, already has -26, availabl network -26, cluster cidr -26, different from -26, get -26, initializ -26,
    k8s -26, requir -26, rout -26, servic -26, unknown -26, bin -27, configur -27, kube dns -27, refus -27, ipv4 addres
    -28, bridg fail -29, open -29, cni0 -30, exit -30, known -30, network -30, unabl -30, unabl to -30, disk -32, must
    -32, too -32, host ip -33, tcp -33, default -34, server -34, sinc -34, type bridg -34, config -35, add unauthoriz
    -36, different -37, page -37, page allocat -37, pod network -37, port -37, valid -37, bridg -38, for node -39, not
    availabl -41, file -42, find -42, net -42, stay in -43, already -45, found -45, allocat memory -47, connect -50,
    unauthoriz -56, memory -68, cluster -73
  port-in-use: >-
    * -113, bind 245, listen 219, port 202, in use 174, occupi 115, bind addres 109, addres already 106, bind addr 102,
    use 101, port is 99, already 94, fd 91, addr 88, turn 88, off 79, tcp 78, bound 77, pid fd 75, pid 73, pleas 72,
    port servic 70, user 70, 10250 66, already in 63, by another 62, addres in 57, error fail 57, addres port 54,
    applicat 52, allocat 50, listen tcp 50, port in 49, 6443 listen 48, didn have 44, free port 44, have free 44, node
    didn 44, pod port 44, port for 44, request pod 44, already allocat 43, bind for 43, fail port 43, minikub 43, didn
    42, 443 41, start 41, the request 41, node 40, seem 40, taken 40, us 40, tcp 6443 39, are availabl 38, availabl node
    38, nod are 38, node name 38, not availabl 38, 10250 bind 37, emerg 37, nginx 37, to fail 37, traefik 37, free 36,
    rke2 server 36, tcp 10250 34, box 33, establish connect 33, every few 33, http 443 33, k8s client 33, to apiserver
    33, fail addres 32, kubelit 32, nod 32, nodelocaldn 32, 6443 31, listener 31, minikub none 31, after start 30, cach
    30, few second 30, right after 30, subsy k8s 30, to start 30, another 29, availabl expos 29, command 29, daemon port
    29, establish 29, expos 29, expos port 29, few 29, restart every 29, servic 29, sync pod 29, 6443 bind 28, found for
    28, haproxy 28, incom 28, pend 28, authorizat 27, authorizat mod 27, debian 27, first start 27, fresh 27, mod 27,
    mod node 27, node rbac 27, rbac 27, resolv 27, start it 27, udp 27, us authorizat 27, availabl 26, none driver 26,
    type 26, user etcd 26, control plan 25, driver 25, preempt nod 25, sync 25, the flag 25, apiserver 24, apiserver cp1
    24, cannot open 24, check the 24, mesh 24, preempt 24, to open 24, control 23, etcd not 23, every 23, found retry
    23, not sync 23, pod for 23, right 23, sandbox not 23, start node 23, 2379 22, corefil 22, daemon 22, port tcp 22,
    some 22, agent 21, custom 21, pleas check 21, pod sandbox 21, retry 21, v1 21, becom availabl 20, bgp 20, bird 20,
    bring 20, cp 20, crash loop 20, creat listener 20, loop 20, pod 20, to becom 20, ubuntu 20, up control 20, an agent
    19, balancer 19, bash sudo 19, becaus its 19, bin bash 19, bind only 19, config var 19, creat daemon 19, docker
    error 19, each socket 19, error whil 19, etcd or 19, holder 19, initializat fail 19, is normally 19, kubeadm yaml
    19, kubernet is 19, load balancer 19, most 19, move 19, need this 19, normally permitt 19, of each 19, often 19, one
    usag 19, or copy 19, or host 19, or move 19, protocol network 19, sandbox 19, separat 19, stop 19, to another 19,
    usag 19, usag of 19, was left 19, whil creat 19, will try 19, daemon error 18, err listen 18, error respons 18, from
    daemon 18, initializat 18, itself 18, k3s 18, minikub in 18, network addres 18, node minikub 18, permitt 18, plan
    18, port are 18, respons 18, respons from 18, rke 18, the master 18, to listen 18, vers v1 18, apiserver exit -18,
    bridg network -18, creat default -18, default bridg -18, error creat -18, forward -18, gateway -18, miss -18, provid
    -18, ready -18, unknown -18, urls -18, 6443 token -19, already exist -19, bridg -19, conf already -19, connect -19,
    container name -19, crio -19, crio crio -19, crio servic -19, crio sock -19, detect -19, docker -19, hidden -19,
    join 6443 -19, kubeadm join -19, kubelet conf -19, kubernet kubelet -19, run crio -19, system -19, the container
    -19, token hidden -19, unix socket -19, var run -19, bpf -20, error -20, kernel or -20, newer -20, or newer -20,
    plugin -20, port port -20, request -20, to allocat -20, v2 -20, init pod -21, init was -21, rancher -21, server http
    -21, 2380 -22, code -22, exist -22, flannel to -22, interfac flannel -22, name -22, protocol -22, run -22, set
    interfac -22, stat addres -22, up stat -22, calico -23, calico node -23, instanc -23, network fail -23, runtim -23,
    token redact -23, addres family -24, by protocol -24, conf etc -24, coredn -24, devic cilium -24, etc -24, family
    -24, family not -24, join -24, network cidr -24, pod network -24, support by -24, to set -24, default -25, http 6443
    -25, kernel -25, refus -25, token -25, warn -25, host worker2 -26, worker2 -26, flannel -27, not support -27,
    support -27, addres is -28, by host -28, error ip -28, io -28, ip addres -28, wrong -28, advertis -29, and runc -29,
    both -29, by container -29, creat -29, crun -29, endpoint fail -29, felix -29, process -29, redact -29, stopp -29,
    to container -29, to restart -29, fail to -30, stat -30, try to -30, health -31, dir -32, empty -32, error file -32,
    etcd var -32, lib -32, lib etcd -32, not empty -32, availabl etc -33, cannot use -33, cidr -33, endpoint -33, etc
    kubernet -33, file availabl -33, the bind -33, cri -34, interfac -34, kubelet -34, use as -34, var lib -34, addres
    for -36, is reserv -36, reserv -36, go -37, the api -37, unix -37, etcd -38, name is -38, cilium -39, cilium vxlan
    -39, var -39, api server -40, runc -40, sock -40, set -43, container -45, network -45, etcd is -50, file -51, api
    -53, ip -59, cannot -60, assign request -64, bind cannot -64, cannot assign -64, request addres -64, assign -77
  proxy-misconfigured: >-
    * -102, proxy 348, proxyconnect 245, forbidden 219, squid 183, no proxy 159, tunnel 156, http proxy 150, connect
    tunnel 139, proxyconnect tcp 137, socks5 136, gateway 116, http 116, bad gateway 110, 3128 108, tcp dial 108, proxy
    http 106, corporat 90, invalid character 84, connect 83, io v2 83, behind proxy 80, 1080 72, get http 72, 2379
    invalid 69, proxy exampl 69, authenticat requir 68, uses proxy 68, character 67, through 67, behind 66, dialer 64,
    uses 63, eof 62, coredn 61, 6443 api 59, master 59, msg fail 59, health of 58, member on 58, on http 58, sock
    connect 58, the health 57, the server 57, system coredn 56, company 54, of member 53, post http 53, env 52, your 51,
    authenticat 50, connect handshak 50, dial fail 50, do connect 50, err post 50, handshak respons 50, http forbidden
    50, the host 50, fail rpc 49, health 49, informat get 49, ssl 49, curl 48, imag docker 48, k3s servic 48, post 48,
    respons http 48, time 48, check the 47, htp 47, 3128 connect 46, addres http 46, curl connect 46, error whil 46,
    invalid proxy 46, proxy addres 46, tcp 3128 46, v2 invalid 46, docker io 45, head 45, kind control 45, kind v0 45,
    pull imag 45, schem 45, 6443 44, bad 44, includ the 44, minikub ip 44, os linux 44, paus dial 44, 443 apis 43, 6443
    vers 43, apis 43, apis crd 43, clusterinformation default 43, http kubernet 43, node with 43, org v1 43, v1
    clusterinformation 43, auth 42, to 2379 42, error the 41, not includ 41, includ 39, ok 39, system k3s 39, rancher in
    38, request url 38, whil connect 38, 2379 37, connect to 37, exampl com 37, pod coredn 37, to pull 37, can pull 36,
    itself 36, sock 36, v1 nod 36, check 35, svc 35, to check 35, 2379 err 34, api v1 34, error exit 34, imag fail 34,
    k3d 34, kubelet docker 34, sandbox for 34, task kubernet 34, util 34, acces deni 33, and servic 33, generat 33, in
    docker 33, pod and 33, sandbox plugin 33, the request 33, curl could 32, environment 32, establish 32, the control
    32, via 32, w1 32, calico fail 31, configurat 31, network 31, requir 31, type calico 31, creat etc 30, docker engin
    30, io 30, msg 30, of valu 30, proxy server 30, bootstrap token 29, clusterinformation 29, crd projectcalico 29,
    daemon get 29, error msg 29, imag on 29, io post 29, io rancher 29, level error 29, not resolv 29, projectcalico 29,
    projectcalico org 29, cert manager 28, control plan 28, error gett 28, etc systemd 28, http k8s 28, kubernet 28,
    linux 28, manager webhook 28, namespac kube 28, plan 28, systemd system 28, docker network 27, etcdctl 27, html 27,
    linux releas 27, mutat 27, releas core 27, request head 27, run help 27, see docker 27, v1 namespac 27, admin 26,
    admin conf 26, apiclient creat 26, becom ready 26, client wait 26, crd 26, kind 26, kubernet admin 26, plan to 26,
    tcp 26, to connect 26, to kubernet 26, v2 paus 26, 10250 container 25, api client 25, apiserver v1 25, cluster
    informat 25, container logs 25, coredn coredn 25, creat api 25, desc fail 25, docker run 25, engin 25, exampl 25,
    gett cluster 25, logs kube 25, to execut 25, transport error 25, unit kubelet 25, gett 24, ip 6443 24, kube system
    24, logs 24, schem http 24, servic 24, start kubelet 24, to load 24, v0 24, add error 23, adjust 23, adjust your 23,
    appear 23, beginn 23, beginn of 23, character look 23, container creat 23, desc 23, err 23, field selector 23, for
    beginn 23, found network 23, from server 23, http 443 23, intend adjust 23, kubernet kubeadm 23, level 23, look for
    23, network option 23, not intend 23, proxy corp 23, proxy setting 23, quay 23, quay io 23, registry docker 23,
    report healthy 23, start wait 23, system calico 23, to cluster 23, your proxy 23, addr conn 22, apiclient 22, conn
    creat 22, creat transport 22, default servic 22, err connect 22, exit statu 22, for node 22, grpc addr 22, http uses
    22, httpproxy 22, httpproxy connect 22, io library 22, ip found 22, kube node 22, latest dial 22, leas leas 22,
    library 22, master node 22, node go 22, node leas 22, on host 22, reach the 22, repo 22, retriev 22, selector 22,
    server get 22, servic unit 22, set in 22, this may 22, transport fail 22, unsupport 22, vms 22, w1 not 22, warn
    httpproxy 22, whil start 22, 10250 21, acces 21, chart 21, configurat error 21, do request 21, kubelet node 21,
    kubernet master 21, lead 21, lead to 21, look 21, malfunctional 21, malfunctional cluster 21, may lead 21, port
    after 21, svc cluster 21, to malfunctional 21, 6443 apis 20, conn 20, execut 20, id 20, invalid 20, node node 20,
    non zero 20, operat 20, org 20, rancher mirror 20, report 20, respons 20, secret 20, zero return 20, apis coordinat
    19, calico v3 19, coordinat k8s 19, desktop 19, docker desktop 19, go unabl 19, hang 19, internet 19, kubeadm join
    19, latest fail 19, manifest latest 19, option 19, rancher paus 19, return code 19, setting 19, setup 19, terminat
    19, with api 19, 8080 18, and re 18, attempt to 18, be kill 18, calico kube 18, chang it 18, connect error 18, copi
    18, desc transport 18, error desc 18, etc 18, field 18, for pod 18, get 18, goes 18, head http 18, help 18, http
    6443 18, inherit 18, intend 18, kill and 18, kubeconfig 18, lack the 18, misconfigur 18, own 18, re 18, re creat 18,
    sandbox chang 18, servic network 18, set the 18, shell 18, task 18, the one 18, the pod 18, unles 18, zero 18, bus
    -18, calico -18, cilium -18, config -18, curl http -18, enabl but -18, has expir -18, http api -18, hub -18, invalid
    schem -18, may not -18, modify node -18, nftabl -18, not support -18, path is -18, protocol -18, provisioner -18,
    the docker -18, userland -18, userland proxy -18, flag -19, init -19, is enabl -19, miss -19, offic -19, pull back
    -19, rancher -19, registry v2 -19, runtim -19, sandbox imag -19, tcp 443 -19, unexpect -19, v2 net -19, var -19,
    cancel whil -20, connect reset -20, credential -20, for connect -20, get k3s -20, k3s io -20, manifest v1 -20, no
    such -20, not set -20, privat -20, read connect -20, reconnect -20, request cancel -20, second -20, such -20, such
    host -20, to configur -20, usr -20, whil wait -20, writ -20, body -21, bootstrap -21, internal error -21, no rout
    -21, port -21, rout to -21, to http -21, unix -21, updat -21, api dial -22, authority -22, by unknown -22,
    certificat sign -22, driver -22, error dial -22, http server -22, informat connect -22, is unauthoriz -22, nginx
    -22, reset -22, sign by -22, tls internal -22, to host -22, unauthoriz unauthoriz -22, unknown authority -22, web
    -22, bin -23, bridg -23, k3s vers -23, must -23, open -23, request to -23, skipp -23, statu -23, 443 connect -24,
    already -24, availabl -24, certificat is -24, connect is -24, daemon -24, endpoint -24, fail to -24, is valid -24,
    log -24, read -24, true -24, valid for -24, after -25, ca -25, configur -25, connect tim -25, couldn -25, dial dial
    -25, imag pull -25, modify -25, proxier -25, sign -25, v2 rancher -25, cancel -26, connect fail -26, context deadlin
    -26, forbidden user -26, list v1 -26, resourc -26, system bootstrap -26, use -26, v1 fail -26, crt forbidden -27,
    datadir -27, directori -27, k3s serv -27, kubelet crt -27, peer -27, proxy v1 -27, repository docker -27, serv -27,
    serv kubelet -27, server http -27, 6443 v1 -28, both -28, crt -28, find -28, http localhost -28, minikub container
    -28, tim -28, tim out -28, unreachabl -28, calico cni -29, connect no -29, imag rancher -29, io calico -29, v1 k3s
    -29, deadlin -30, deadlin exceed -30, error tls -30, http request -30, iptabl -30, registry -30, remot error -30,
    container -31, error pars -31, expir -31, info -31, malform -31, to get -31, v1 -31, context -32, enabl -32, net
    http -32, bootstrap cannot -33, file -33, rout -34, connect refus -35, net -35, path -35, worker -35, error runn
    -36, exceed -36, host -36, runn proxy -36, cluster not -37, ping -37, repository -37, statu bad -37, client -38,
    containerd -38, sandbox -38, to proxy -38, cannot -39, new -39, remot -39, rke2 -40, user -40, dial -41, exist -41,
    fail -41, runn -41, valid -41, cni -42, dial tcp -42, tls -42, unauthoriz -43, refus -44, support -44, request -45,
    kube -46, 6443 connect -48, name -51, tcp 6443 -51, system kube -53, manifest dial -56, etcd -57, error -60, x509
    certificat -61, proxy error -62, respons body -63, x509 -71, http respons -72, is forbidden -72, certificat -82,
    kube proxy -147
  registry-auth-failed: >-
    * -110, pull 196, unauthoriz 164, pull secret 152, basic 136, corp 130, credential 127, auth 121, scop 121, oauth
    113, oauth token 113, authenticat 105, secret 103, docker login 97, imag pull 96, insufficient 96, token 95, login
    93, to retriev 88, anonymou 87, privat 86, repository 86, pull acces 85, gett credential 83, authenticat requir 80,
    forbidden 80, acces 76, retriev 76, ecr 75, basic auth 73, k8s kube 73, deni 67, lan 65, privat registry 63, statu
    63, password 62, web pull 61, referenc hub 60, authoriz fail 58, to authoriz 58, token invalid 58, token unexpect
    58, init imag 57, daemon get 56, head 55, to fetch 55, desktop 54, imag my 54, unexpect statu 53, usernam 52, gett
    50, web 50, err 49, my 49, pull back 49, hub corp 48, invalid usernam 48, statu from 48, statu unauthoriz 48,
    amazonaw 47, amazonaw com 47, dkr 47, dkr ecr 47, core 46, for sha256 46, incorrect 46, int 46, date 45, harbor 45,
    manifest 45, to date 45, credential from 44, exec credential 44, from external 44, from head 44, head request 44,
    plugin ecr 44, provider error 44, provider plugin 44, authoriz 43, fail gett 43, resolv referenc 43, ap southeast
    42, error exec 42, fetch 42, southeast 42, southeast amazonaw 42, code unknown 40, devop 40, for imag 40, nod 40,
    unknown desc 40, www 40, cluster with 39, docker 39, registry 39, v2 39, admin 38, bad 38, certificat requir 38,
    expir 38, test 38, to resolv 38, auth credential 37, ecr credential 37, exec 37, fetch oauth 37, no basic 37, creat
    failur 36, exec docker 36, node creat 36, pull from 36, referenc 36, rke1 36, the kubernet 36, unhealthy 36, aws
    node 35, imag harbor 35, nod in 35, act 34, ap 34, ecr ap 34, ecr eu 34, istio 34, exit statu 33, com rancher 32, eu
    32, executabl file 32, external registry 32, file not 32, imag is 32, in path 32, registry credential 32, requir 32,
    unexpect 32, from imag 31, hub 31, rancher v2 31, registry v2 31, system calico 31, with statu 31, install traefik
    30, is expir 30, k3s nod 30, kubernet cluster 30, kubernet io 30, off back 30, security 30, start fail 30, v1 30, v1
    k3s1 30, attempt to 29, authorizat 29, container start 29, job 29, k3s1 29, manager 29, manifest v2 29, imag paus
    28, desc error 27, exampl k8s 27, get http 27, imag servic 27, manifest v0 27, rancher 27, some 27, the imag 27, v2
    fail 27, err rpc 26, error gett 26, helm install 26, kubernet 26, may not 26, unauthoriz unauthoriz 26, your 26,
    account 25, attempt 25, exist or 25, external 25, imag 25, imag from 25, resolv 25, v1 error 25, and try 24,
    apiserver v1 24, get runtim 24, rke2r1 get 24, traefik 24, daemon head 23, error tls 23, go 23, helm 23, hyperkub v1
    23, rancher hyperkub 23, rancher1 23, remot error 23, runtim v1 23, v1 rancher1 23, error imag 22, exampl web 22,
    fail pull 22, rke vers 22, rke2 runtim 22, runtim imag 22, to http 22, warn fail 22, fail err 21, http dkr 21,
    hyperkub 21, kube vip 21, or token 21, the provid 21, usernam password 21, v3 fail 21, vip 21, containerd and 20,
    exact 20, for host 20, infra 20, its own 20, own 20, refus the 20, remot 20, rke2 server 20, runtim does 20, server
    servic 20, web fail 20, calico node 19, http harbor 19, imag dkr 19, kube apiserver 19, kubelet unabl 19, the runtim
    19, try again 19, v0 19, again 18, central 18, error respons 18, eu central 18, from daemon 18, init 18, manifest
    unauthoriz 18, respons from 18, sha256 18, to acces 18, v1 fail 18, 5000 -18, authenticat fail -18, docker io -18,
    fail no -18, flannel -18, imag k8s -18, k8s gcr -18, kubelet -18, limit -18, list -18, manifest for -18, match -18,
    name -18, plugin type -18, public -18, register -18, retriev docker -18, runc -18, to register -18, token is -18,
    toomanyrequest -18, containerd -19, credential exec -19, cri -19, eks paus -19, error execut -19, exampl com -19,
    exampl v2 -19, exec executabl -19, execut -19, exit code -19, http hub -19, kube router -19, provider -19, pull
    sandbox -19, quay -19, quay io -19, router -19, to authenticat -19, v3 error -19, cannot -20, connect to -20, curl
    -20, ecr us -20, info -20, receiv -20, tim -20, tim out -20, to registry -20, verify -20, with exit -20, etcd -21,
    io v2 -21, node -21, signatur -21, us -21, code not -22, config -22, error exit -22, fail for -22, found desc -22,
    handshak -22, internal -22, request -22, after -23, cluster secret -23, gcr -23, gcr io -23, multu -23, pod sandbox
    -23, user -23, v2 k8s -23, aws -24, certificat -24, com v2 -24, is deni -24, kube system -24, creat -25, exceed -25,
    many -25, many request -25, provid credential -25, too many -25, acces to -26, cilium -26, is requir -26, not found
    -26, not valid -26, artifact -27, dial -27, dial tcp -27, pull rate -27, rancher mirror -27, registry k8s -27, you
    -27, io kube -28, k8s io -28, unknown -28, base -29, local -29, may requir -29, or may -29, read -29, repository
    does -29, v2 base -29, resourc -31, servic -31, too -31, weav -31, weav net -31, coredn -32, coredn v1 -32, pull
    imag -32, pull pull -32, no credential -33, creat pod -34, etc -34, net -34, http registry -35, to pull -35, found
    -36, valid -36, imag registry -37, unauthoriz operat -37, configurat -38, coredn manifest -38, requir docker -38,
    servic unavailabl -39, tcp -39, to get -39, unavailabl -39, v1 output -39, proxy -40, referenc dkr -40, type -40,
    eks -41, output error -41, and unpack -42, k8s coredn -42, pull and -42, pull fail -42, registry exampl -42, x509
    -42, x509 certificat -42, file -44, io -44, output -44, v3 -44, never -45, rate -45, connect -46, unpack -46, unpack
    imag -46, com eks -48, get -50, operat -50, paus -50, paus fail -50, sandbox -53, imag hub -54, pod -54, coredn
    coredn -56, fail to -56, get sandbox -58, to creat -61, daemon pull -73, sandbox imag -78
  registry-rate-limited: >-
    * -122, rate 185, many request 165, pull 164, toomanyrequest 139, pull rate 131, request 111, limit 99, rate limit
    83, too many 80, many 79, too 73, after 67, weav net 64, weav 63, retry after 62, statu code 61, retry 58, exceed
    57, docker 55, code 54, docker io 54, public 54, manifest v3 52, minut 52, io 51, hour 50, reach 50, v2 rancher 50,
    imag pull 49, net 49, behind 47, nat 47, code http 46, have reach 46, reach your 46, you have 46, runn 43, back 42,
    per 42, registry 42, v3 42, one 41, addres 40, error fail 39, v0 39, respons 37, toomanyrequest you 37, unexpect
    statu 37, k3s2 36, manifest 36, ns 36, v1 k3s2 36, login 35, receiv 35, your 35, rke2 canal 34, you 34, canal 33,
    com 33, harden 33, sourc 33, v1 eks 33, rke2 32, statu 31, err imag 30, manifest sha256 30, open unexpect 30, pull
    imag 30, unauthenticat 30, unauthenticat pull 30, v0 fail 30, your unauthenticat 30, addres no 29, came 29, kubernet
    kube 29, later 29, nat addres 29, registry docker 29, six 29, unexpect 29, eks 28, coredn fail 27, googleapi 27,
    googleapi com 27, header 27, infra 27, init err 27, project 27, recover 27, nod 26, pull back 26, quota exceed 26,
    servic kubelet 26, allow 25, back off 25, ecr 25, operator 25, pre stat 25, prepar 25, prepar runn 25, quota 25,
    retry error 25, first 24, off 24, proxy v1 24, runn pre 24, the first 24, aws 23, calico cni 23, daemon
    toomanyrequest 23, imag docker 23, ma 23, stat 23, talo 23, talo servic 23, cni v3 22, flannel 22, flannel v0 22,
    metric 22, allowanc 21, back after 21, copy http 21, fail open 21, http reader 21, imag kindest 21, kindest 21,
    kindest node 21, node v1 21, rais 21, reader 21, reader seeker 21, seeker 21, seeker fail 21, to copy 21, v1 21,
    command output 20, copy 20, err 20, fetch 20, imag gcr 20, imag ghcr 20, io siderolab 20, kubelet v1 20, siderolab
    20, siderolab kubelet 20, acme 19, cluster fail 19, command docker 19, containerd v1 19, http containerd 19, some
    19, count 18, creat cluster 18, other 18, the registry 18, with error 18, corp exampl -18, hub corp -18, k8s io -18,
    never -18, referenc -18, registry k8s -18, resolv referenc -18, timeout -18, and unpack -19, etcd -19, name -19,
    pull and -19, corp -20, harbor -20, manager -20, system -20, to http -20, calico node -21, node -21, pull secret
    -21, secret -21, cilium cilium -22, cilium v1 -22, deni -22, head http -22, colon -23, connection -23, exampl -23,
    proxy -23, pull pull -23, token -23, do request -24, fil -24, init imag -24, open fil -24, pull fail -24, to resolv
    -24, imag quay -26, cilium -27, not found -27, unpack imag -27, many open -28, unpack -28, lan -29, repository -30,
    resolv -30, container -31, found -32, tcp -32, kube -35, start -36, connect -38, get http -39, unauthoriz -39, node
    v3 -42, k8s -43, head -47
  registry-tls-untrusted: >-
    * -128, v2 138, 5000 136, insecur 136, v2 x509 136, pull 135, 5000 v2 132, registr 121, http respons 111, http 110,
    cert 106, harbor 104, local 102, certificat 95, respons to 95, to http 91, http v2 89, x509 certificat 87, by
    unknown 85, x509 84, respons 82, crt no 78, registry 78, crt 73, head http 72, for key 71, miss 71, certificat sign
    69, only 69, ops 69, imag from 68, unknown authority 68, ca 67, client cert 67, verify 66, verify certificat 66,
    imag 62, only http 61, tls 61, work 61, containerd cert 59, etc containerd 59, ca crt 58, imag 5000 58, lan rancher
    58, exampl v2 56, http hub 56, sign 56, manifest tls 55, 443 connect 54, connect connect 54, docker cert 53, open
    etc 53, sealo v4 51, v4 51, connect refus 50, manifest x509 50, get imag 49, imag pull 49, authority 48, lan 48,
    sealo 48, http 5000 47, untrust 47, etc docker 46, refus 45, http kind 44, hub corp 44, plain 44, registry pull 44,
    etc 43, ctr 42, endpoint 42, hub 42, yml 42, exampl 41, master 41, rancher mirror 41, privat 40, all 39, an imag 39,
    kube proxy 39, request head 39, coredn 38, get 38, ping 38, proxy 38, record 37, runtim 37, com v2 36, containerd
    36, path 36, dockerhub 35, endpoint get 35, kubesphereio 35, mirror 35, or directory 35, port 35, such file 35, tls
    handshak 35, us 35, app 34, do request 34, file or 34, handshak 34, offic 34, plan master 34, pull fail 34, return
    34, return code 34, the offic 34, com 33, corp 33, end 33, key 33, open 33, system local 33, system metric 33, v2
    http 33, cert etc 32, client certificat 32, kind 32, master v1 32, ssl 32, client 31, exampl ca 31, rke2 v1 31, to
    verify 31, cento 30, system coredn 30, xxxx 30, com fail 29, ctr fail 29, file open 29, initializ 29, registry http
    29, tlsconfig 29, v0 29, autoscal 28, container creat 28, kube 28, privat registry 28, registry exampl 28, traefik
    28, x5 28, container 27, directory 27, etcd manifest 27, gave 27, gave http 27, get http 27, home 27, http client
    27, http server 27, imag reg 27, intermediat 27, server gave 27, all endpoint 26, calico cni 26, cni v3 26,
    container registry 26, coredn coredn 26, load ca 26, metric server 26, number 26, ping container 26, routin 26, tcp
    443 26, tls fail 26, use 26, acces etc 25, base 25, code unknown 25, error err 25, etc ssl 25, off pull 25, unknown
    desc 25, v2 base 25, cas 24, err imag 24, for another 24, has none 24, init 24, inspect 24, it start 24, local path
    24, metric 24, name the 24, namespac name 24, not trust 24, only when 24, path provisioner 24, read the 24, speak
    24, the host 24, they are 24, told 24, trust 24, unles 24, age vers 23, another 23, from insid 23, in certificat 23,
    inet 23, insid 23, insid the 23, io from 23, name statu 23, ready control 23, rol 23, rol age 23, skip 23, skip
    verify 23, statu rol 23, they 23, v2 dial 23, behind proxy 22, corp exampl 22, googleapi 22, googleapi com 22, is
    after 22, kubekey 22, node 22, node3 22, read 22, reg 22, sh 22, storag googleapi 22, wrong 22, cannot acces 21,
    endpoint fail 21, error initializ 21, fail retry 21, in error 21, initializ sourc 21, installer 21, ls cannot 21,
    retry in 21, root 21, sourc docker 21, to read 21, v1 rke2r1 21, web manifest 21, any 20, asia 20, behind 20, broken
    20, code 20, containerd containerd 20, control plan 20, endpoint unix 20, exit due 20, exit with 20, hello 20, http
    http 20, imag rpc 20, rke2 20, runtim does 20, runtim vers 20, transport 20, v1 rpc 20, an unknown 19, argument 19,
    attempt fail 19, cst 19, daemon invalid 19, fals 19, length 19, proces 19, provisioner 19, resolv referenc 19, sign
    by 19, successfully 19, support only 19, the daemon 19, with statu 19, cannot 18, cn 18, exit 18, fail with 18,
    first record 18, imag localhost 18, insecur registri 18, latest fail 18, like tls 18, malform 18, none 18, pull imag
    18, record does 18, run containerd 18, sourc 18, the registry 18, the runtim 18, tls first 18, to pull 18, 2379 -18,
    acces deni -18, after -18, auth credential -18, bad -18, basic auth -18, blob sha256 -18, cacert tls -18, emb -18,
    eof -18, error exit -18, no basic -18, not ready -18, pull pull -18, web fail -18, after millisecond -19, api corp
    -19, authenticat -19, certificat file -19, cloudflar -19, cloudflar docker -19, com registry -19, connect tim -19,
    couldn load -19, creat -19, creat pod -19, curl http -19, data -19, eks -19, fail for -19, host tree -19, http
    product -19, infrastructur -19, infrastructur latest -19, invalid host -19, load certificat -19, load the -19, local
    bin -19, mani -19, manifest v2 -19, millisecond -19, out after -19, pod infrastructur -19, product -19, product
    cloudflar -19, referenc hub -19, reject -19, sha256 -19, to start -19, tree -19, type -19, usr local -19, aws -20,
    cert validat -20, certificat authority -20, certificat requir -20, coredn manifest -20, crash -20, curl connect -20,
    docker com -20, fail get -20, http proxy -20, imag my -20, my -20, pem -20, rancher -20, rout -20, sinc containerd
    -20, tim -20, tim out -20, yet -20, 6443 cacert -21, code not -21, com rhel7 -21, exampl k8s -21, exampl on -21,
    found desc -21, incompatibl -21, k8s kube -21, request -21, rhel7 -21, rhel7 pod -21, usag -21, auth -22, cacert
    http -22, error imag -22, failur load -22, for pod -22, http rancher -22, io kube -22, k3s2 -22, pod sandbox -22,
    sinc -22, start -22, unabl -22, unabl to -22, v1 k3s2 -22, v2 docker -22, v1 -23, forbidden -24, registry v2 -24,
    server x509 -24, specifi -24, v2 rancher -24, vers v1 -24, admin -25, usr -25, validat fail -25, 6444 -26, 6444
    cacert -26, http 6444 -26, repository -26, web -26, authority certificat -27, error -27, json -27, to connect -27,
    443 timeout -28, from head -28, head request -28, kubernet pki -28, paus manifest -28, pki -28, pki ca -28, runn
    -28, statu -29, config imag -30, containerd v1 -30, http containerd -30, manifest v1 -30, request to -30, statu from
    -30, basic -31, paus fail -31, requir -31, unexpect statu -31, blob -32, install -32, invalid -32, kubelet -32, dial
    tcp -33, may -33, nod -33, sandbox -33, servic -33, node v3 -34, connect -35, file etc -35, unauthoriz -35, fail
    -36, connect to -37, dial -37, manifest dial -37, not found -38, pod -38, such host -38, unexpect -38, verify client
    -38, default -39, deni -39, found -39, etc kubernet -42, the server -42, config -43, imag hub -44, k8s -44, kubernet
    -44, credential -45, internal -46, k3s vers -47, exampl web -48, tcp -49, timeout -49, lookup -50, tcp lookup -50,
    paus -51, registry docker -52, 6443 api -56, k3s -56, docker io -61, host -64, io v2 -66, api -69, cacert -70,
    server -77, io -81, 6443 -83, http 6443 -83
  registry-unreachable: >-
    * -116, download 190, unexpect 169, 443 159, cancel 131, pull pull 130, internet 119, registry 117, http 109,
    progres 101, gcr io 100, pull 99, gcr 94, imag rancher 93, exceed desc 91, offlin 91, eof 87, io 87, code deadlin
    86, http gcr 86, v2 dial 85, reset 80, servic unavailabl 80, text 80, do request 79, html 79, sha256 not 78,
    unreachabl 77, exampl on 76, air gap 75, such host 74, air 73, etcd fail 73, for sha256 73, gap 73, imag 72,
    handshak timeout 70, hub 68, exampl v2 65, http hub 65, head http 64, product 64, v2 net 64, 443 read 63, becaus of
    63, internal 62, unavailabl 62, copy 60, becaus 59, request head 59, storag 59, internal server 58, net http 58, io
    rancher 56, blob 55, exceed 54, io kube 54, privat 54, tcp 54, registry endpoint 53, cancel whil 52, deadlin exceed
    52, for connect 52, hub corp 52, sandbox rpc 52, whil wait 52, server error 51, timeout 51, airgap 50, cloudflar 50,
    cloudflar docker 50, com registry 50, http product 50, internet connect 50, output 50, product cloudflar 50,
    registry v2 50, respons body 50, short 50, v2 docker 50, your internet 50, from insid 49, insid the 49, io from 49,
    k8s io 49, read tcp 49, type 49, body 48, byt but 48, fail after 48, insid 48, media 48, media type 48, referenc
    docker 48, to copy 48, connect to 47, container 47, dl 47, dl k8s 47, init err 47, pull docker 47, receiv 47, get
    url 46, head 46, http reg 46, tim 46, tim out 46, blob sha256 45, client timeout 45, configurat get 45, deadlin 45,
    error pars 45, http request 45, request cancel 45, tcp 443 45, days 44, days ago 44, init 44, kubernet 44, retri 44,
    retri left 44, depend 43, depend on 43, docker 42, data 41, data verify 41, imag configurat 41, to pull 41, v2 blob
    41, your 41, ago 40, fail error 40, handshak 40, io v1 40, k8s 40, left 40, pull runtim 40, registry k8s 40, rout
    39, system coredn 39, two 39, docker com 38, releas stabl 38, stabl txt 38, coreo 37, fail 37, got 37, io etcd 37,
    no more 37, pars http 37, pkg dev 37, preflight 37, request 37, runtim imag 37, runtim v1 37, sha256 37, byt 36, dev
    36, etcd v3 36, expect 36, imag you 36, minikub container 36, the minikub 36, txt 36, unpack imag 36, attempt 35,
    connect client 35, more 35, pkg 35, unexpect eof 35, 443 timeout 34, by peer 34, endpoint 34, reset by 34, connect
    33, connect reset 33, getsockopt 33, getsockopt connect 33, mirror paus 33, of valu 33, read 33, url http 33, beginn
    32, beginn of 32, character look 32, creat pod 32, for beginn 32, googleapi 32, googleapi com 32, imag k8s 32,
    invalid character 32, k8s gcr 32, look for 32, net 32, rancher rke2 32, referenc registry 32, rke2 runtim 32, wait
    32, warn 32, docker registry 31, http k8s 31, kube proxy 31, might take 31, minut or 31, ping 31, quay 31, quay io
    31, take minut 31, this might 31, v1 output 31, verify redact 31, character 30, configurat 30, kubelet fail 30, new
    30, sts 30, unpack 30, vpc 30, behind proxy 29, client 29, container on 29, endpoint fail 29, error respons 29, from
    daemon 29, hav 29, manifest dial 29, pod coredn 29, pull imag 29, container is 28, etcd plan 28, imag quay 28, nc
    28, nc connect 28, releas 28, to registry 28, up etcd 28, you may 28, and unpack 27, aws node 27, br up 27, can pull
    27, execut phas 27, fail kubelet 27, get http 27, may need 27, metric 27, peer 27, phas 27, provisioner 27, pull and
    27, rancher rke 27, task 27, to br 27, tool 27, v0 on 27, valu 27, answer 26, china 26, com 5000 26, docker imag 26,
    down or 26, ds 26, ec2 26, fata 26, flannel ds 26, gets 26, init imag 26, io sha256 26, k3s io 26, know 26, kube
    flannel 26, mainland 26, not know 26, repositori 26, runtim does 26, subnet 26, the network 26, to configur 26, url
    26, usual 26, v1 repositori 26, east1 25, err imag 25, error pull 25, fail retry 25, is down 25, k3s vers 25,
    kubernet vers 25, need to 25, network 25, rout tabl 25, and docker 24, block 24, desc error 24, eu 24, imag reg 24,
    io cilium 24, need 24, ping dial 24, preflight preflight 24, take 24, the registry 24, v1 ping 24, 443 rancher 23,
    aks 23, behind 23, context cancel 23, curl http 23, github 23, github com 23, mani 23, minikub 23, no such 23,
    outbound 23, such 23, to ping 23, br 22, cis mode 22, config json 22, docker config 22, error error 22, hostnam
    hostnam 22, in cis 22, kube scheduler 22, master1 22, now 22, respons from 22, root docker 22, scheduler 22, stabl
    22, tabl 22, var log 22, asia 21, calico 21, context 21, down 21, endpoint http 21, host 21, http index 21, index
    docker 21, io docker 21, kube 21, look 21, microsoft 21, might 21, node is 21, pars 21, port tcp 21, privat network
    21, proxy v1 21, runn in 21, v3 for 21, amd64 v1 20, aws 20, calico cni 20, cis 20, coreo flannel 20, io coreo 20,
    open fail 20, pull back 20, repository docker 20, request get 20, stat 20, the node 20, v2 fail 20, v3 rpc 20, wait
    for 20, clean 19, com 19, container creat 19, desc 19, desc context 19, docker io 19, kubernet kube 19, log 19, ops
    19, v3 fail 19, warn hostnam 19, dm 18, docker container 18, fatal error 18, http dl 18, http tls 18, imag index 18,
    init us 18, io releas 18, mode 18, preflight some 18, some fatal 18, start rke2 18, systemctl 18, systemctl start
    18, the runtim 18, timeout tim 18, us kubernet 18, v5 18, xfs 18, xfs dm 18, 6444 cacert -18, ab -18, acces deni
    -18, acme -18, amd64 -18, applicat vnd -18, calico kube -18, dualstack -18, east -18, exampl -18, first -18,
    incorrect -18, infra -18, initializ -18, only http -18, out wait -18, rate -18, sha256 ab -18, start -18, support
    -18, us east -18, v0 fail -18, v1 -18, vnd -18, web fail -18, applicat -19, backend -19, call -19, container runtim
    -19, error initializ -19, etcd -19, ex -19, exampl k8s -19, googl -19, googl container -19, http harbor -19, http
    kind -19, imag pull -19, latest dial -19, longer -19, pars error -19, pend -19, public -19, sealo v4 -19, signatur
    -19, time -19, timeout net -19, transport -19, usernam -19, v4 -19, validat -19, api v1 -20, control -20, control
    plan -20, error tls -20, exceed client -20, header -20, linux -20, local -20, over fail -20, panic -20, password
    -20, port -20, pull from -20, remot error -20, retriev -20, v1 namespac -20, daemon get -21, docker error -21, etcd
    error -21, forward -21, hello -21, http localhost -21, in error -21, kubeadm -21, request to -21, restor -21, retry
    in -21, to restor -21, token -21, work -21, 6444 -22, ca cert -22, cacert -22, cert get -22, etcd kube -22, exit
    -22, fetch file -22, file url -22, get ca -22, go -22, http 6443 -22, http 6444 -22, imag gcr -22, kind v0 -22, open
    unexpect -22, pod err -22, statu not -22, system etcd -22, txt statu -22, com v2 -23, connect tim -23, controller
    manager -23, ctr -23, fail to -23, found in -23, lib -23, only -23, pull successfully -23, respons to -23, stor -23,
    successfully pull -23, timeout dial -23, to find -23, var lib -23, app fail -24, authenticat requir -24, connect
    connect -24, exampl 3128 -24, harbor -24, initializ sourc -24, name ready -24, ready statu -24, restart age -24,
    sourc docker -24, statu restart -24, code http -25, config -25, connect refus -25, error from -25, etc systemd -25,
    kube apiserver -25, namespac kube -25, pods -25, proxyconnect -25, proxyconnect tcp -25, retry after -25, stack -25,
    system k3s -25, systemd system -25, acces -26, amd64 error -26, check -26, docker run -26, hyperkub -26, iptabl -26,
    match -26, rancher paus -26, rke vers -26, set -26, v2 x509 -26, 6443 api -27, amazonaw -27, amazonaw com -27, exist
    -27, imag paus -27, io library -27, library -27, proxy corp -27, statu from -27, establish -28, sandbox for -28,
    sandbox imag -28, systemd -28, coredn v1 -29, invalid -29, paus error -29, proxy http -29, servic fail -29, svc -29,
    test -29, deni -30, err -30, manifest latest -30, age -31, container paus -31, coredn coredn -31, coredn manifest
    -31, http 2379 -31, k3s servic -31, k8s kube -31, latest fail -31, limit -31, manager -31, paus amd64 -31, pod -31,
    remot -31, tls -31, 443 api -32, addres http -32, authority -32, by unknown -32, certificat sign -32, imag registry
    -32, invalid proxy -32, proxy addres -32, sign -32, sign by -32, unknown authority -32, v2 invalid -32, config imag
    -33, fail with -33, paus fail -33, registry docker -33, restart -33, see -33, system fail -33, to load -33,
    toomanyrequest -33, v1 not -33, v2 rancher -33, cluster -34, find -34, kube controller -34, node -34, off pull -34,
    paus manifest -34, to fetch -34, 2379 -35, env -35, localhost -35, manifest sha256 -35, ca -36, failur -36, ip -36,
    code not -37, container imag -37, found desc -37, io try -37, kind -37, plugin -37, over -38, code -39, many -39,
    many request -39, namespac -39, referenc hub -39, statu code -39, too many -39, again -40, apiserver -40, app -40,
    creat -40, grep -40, pod kube -40, try again -40, for pod -41, http 443 -41, http v2 -41, ready -41, agent -42,
    default -42, error exit -42, exampl com -42, try -42, unauthoriz -42, api dial -43, found -43, not found -43, on
    read -43, read udp -43, err rpc -44, run -44, controller -45, x509 certificat -45, authenticat -46, file -47, load
    -47, 3128 -48, containerd -48, http proxy -48, udp -50, x509 -51, successfully -52, etc -53, name -53, system -53,
    too -53, addres -54, fail pull -55, fail rpc -55, latest -55, 6443 -56, exit statu -57, sourc -60, error -68,
    certificat -72, forbidden -72, unknown -73, api -77, io paus -80, io on -81, lookup registry -89, sandbox -92, paus
    -106, manifest -109
  root-filesystem-unrecognised: >-
    * -108, partition 134, partition map 134, filesystem info 124, rootf 120, rootf info 120, info 101, devic 99, map
    94, filesystem 90, mapper vg0 89, vg0 89, for dir 81, devic for 78, fsinfo 77, btrf 72, get rootf 67, for devic 66,
    dir 65, root 65, find 59, with error 59, advisor 51, kind control 51, dev 48, find filesystem 47, info cannot 47,
    info for 47, zfs 47, fail on 46, block 44, error no 44, major 44, major minor 44, minor 44, cannot find 43, get 42,
    stat fail 42, go 39, on dev 39, to start 39, kind 38, error exit 37, exit 37, driver btrf 35, becom 34, directory
    34, kubelet fail 34, in memory 33, cach 31, storag 31, dev mapper 30, fs 30, mapper 30, go fail 29, the filesystem
    29, cach partition 28, devic with 28, find devic 28, in cach 28, minor in 28, never 28, start advisor 28, start
    container 28, stat 28, with major 28, are requir 27, cannot 27, cpumanager reconcil 27, juju 27, ma 27, node imag
    27, reconcil 27, to get 27, trigger 27, and exit 26, docker exec 26, err fail 26, happen 26, kubeadm command 26,
    kubeadm conf 26, kubelet cannot 26, look up 26, measur 26, plan kubeadm 26, print 26, root directory 26, subvolum
    26, synchronizat container 26, unrecognis 26, directory to 25, block used 24, control plan 24, count 24, ensur node
    24, just after 24, look 24, mostly 24, used availabl 24, error all 23, every 23, exec privileg 23, filesystem type
    23, just 23, mount proc 23, plan 23, privileg kind 23, start with 23, the node 23, init ignor 22, mountpoint 22, nfs
    22, none 22, skip 22, command docker 21, ensur 21, healthy 21, ignor preflight 21, init node 21, proc proc 21, sbin
    21, storag driver 21, to init 21, try 21, with kubeadm 21, imag kindest 20, kubeadm init 20, node with 20, pid 20,
    under 20, for container 19, ignor 19, is down 19, runtim is 19, conf 18, control 18, dev shm 18, fs fail 18, manager
    fail 18, pool 18, privileg 18, shm 18, stat fs 18, creat -18, docker -18, exist -18, kubelet could -18, lib kubelet
    -18, servic fail -18, container network -19, operat system -19, runtim docker -19, server -19, open -21, runtim -21,
    flannel -22, fail to -23, invalid -23, home -24, operat -24, var lib -24, lib -25, run -25, kubernet -28, path -29,
    found -30, unknown -32, var -32, vers -33, network -35, system -36, cgroup -44, luks -44, mapper luks -44
  runc-incompatible: >-
    * -99, runc 185, runc vers 166, nsenter 154, oci 140, nsexec 129, unknown vers 120, vers specifi 120, crun 114,
    consol 109, defin consol 109, runtim spec 108, crun vers 98, capability cap 97, fail unknown 97, unknown capability
    97, capability 96, ensur we 95, dev pts 92, pts 92, not receiv 91, cannot start 89, we 89, open dev 88, vers 88,
    symbol 87, ensur 85, no statu 85, proces 85, statu provid 85, proc 84, runc did 83, upgrad 83, container 79, relocat
    79, spec 79, clon 78, not terminat 77, debian 76, oci runtim 75, terminat 73, send 72, cap 71, containerd io 69,
    container that 68, absolut 67, invalid mount 67, not absolut 67, fail invalid 66, container linux 65, dead 65,
    docker run 65, to init 65, is already 64, libcontainer 64, receiv 64, runtim error 64, consol socket 63, linux go
    62, proces is 62, destinat 61, has stopp 61, mount destinat 61, daemon oci 59, docker ce 59, creat fail 58, caus 57,
    containerd github 57, ce 56, ce el7 56, go 55, unknown 53, after an 52, vers exit 52, creat error 51, new keyr 51,
    no new 51, rc93 51, code desc 50, sandbox config 50, symbol lookup 50, undefin 50, undefin symbol 50, binary 49,
    fail flag 49, system fail 49, the pod 49, updat 49, abort 48, creat the 48, dev 48, fail rpc 48, safe 48, specifi
    48, error flag 47, open 47, retriev docker 47, sandbox for 47, object into 46, to retriev 46, unmarshal object 46,
    x86 x86 45, caus no 44, core dump 44, dir 44, rc3 44, synchronizat pleg 44, directory runc 43, hang 43, scsi 43,
    config json 42, open run 42, dump 41, init 41, retriev 41, containerd log 40, core 40, kylin 40, lookup 40, pipe eof
    40, pod etcd 40, self exe 40, container init 39, type str 39, ago threshold 38, creat containerd 38, docker runc 38,
    el7 x86 38, est 38, last 38, selinux fals 38, test 38, threshold is 38, container creat 37, creat shim 37, provid
    37, ready 37, segm 37, stopp 37, task fail 37, bin runc 36, containerd containerd 36, detect 36, exe 36, task oci
    36, after upgrad 35, json 35, kubeconfig mode 35, kubelet arg 35, socket 35, writ kubeconfig 35, activ ago 34, ago
    34, back filesystem 34, deni unknown 34, extf 34, for pod 34, go apply 34, healthy pleg 34, local bin 34, mount sys
    34, pleg was 34, seen activ 34, shim task 34, smp thu 34, threshold 34, was last 34, k3d v4 33, last seen 33,
    sandbox fail 33, setup 33, w2 33, and rke2 32, containerd task 32, creat 32, docker volum 32, driver aufs 32, error
    fail 32, error proces 32, fit 32, is broken 32, k3s and 32, may be 32, not fit 32, openstack 32, run the 32, sourc
    var 32, the right 32, their own 32, volum data 32, creat task 31, damag 31, task for 31, usr bin 31, v10 31, v4 31,
    cap perfmon 30, caus unknown 30, clone3 permiss 30, com containerd 30, defin 30, filter rule 30, hid 30, jammy 30,
    not defin 30, object 30, open suse 30, perfmon 30, run 30, suse 30, syscall clone3 30, go valu 29, an upgrad 28, io
    28, lts 28, mask 28, to memory 28, about 27, and docker 27, devic or 27, error clos 27, fscontext 27, fsmount 27,
    linux generic 27, openat2 27, right 27, runc init 27, unsaf 27, x86 smp 27, after 26, bpf 26, br 26, byt writ 26,
    containerd and 26, every 26, fds 26, jan 26, jan utc 26, json cannot 26, k3d 26, kubeconfig 26, mar 26, pod
    synchronizat 26, proces go 26, run containerd 26, seen 26, such devic 26, synchronizat 26, thu 26, volum 26, writ to
    26, x86 gnu 26, after docker 25, aufs mnt 25, implement unknown 25, ip sp 25, kernel el7 25, pid no 25, root apr 25,
    server vers 25, skipp pod 25, sp 25, sp error 25, the first 25, to detect 25, to execut 25, to writ 25, was replac
    25, x86 docker 25, arg 24, bin usr 24, bin var 24, data 24, docker aufs 24, el8 24, el8 x86 24, mon 24, pthread 24,
    pthread creat 24, self 24, the runtim 24, already 23, current bin 23, data current 23, fals 23, generic ubuntu 23,
    in container 23, lib docker 23, of type 23, root dir 23, sbin 23, statu stderr 23, via 23, an updat 22, are fine 22,
    at start 22, back 22, cannot unmarshal 22, container calico 22, first 22, github 22, github com 22, kube system 22,
    last night 22, mnt 22, name kube 22, night 22, node error 22, node that 22, replac 22, rke2r1 22, sbin usr 22, thos
    22, v1 rke2r1 22, whol 22, apr 21, dir var 21, el7 21, keyr 21, operat not 21, own 21, path usr 21, rke2 21, runtim
    21, runtim creat 21, statu 21, to setup 21, unmarshal 21, uses 21, x86 21, activ 20, ctr 20, ctr fail 20, dfsg1 20,
    fine 20, hello 20, hello world 20, is directory 20, kmem limit 20, memory kmem 20, self fd 20, servic no 20, start
    servic 20, sucessfully 20, terminat sucessfully 20, their 20, writ sys 20, add seccomp 19, bad 19, containerd v2 19,
    defin no 19, error add 19, fail start 19, flag provid 19, for syscall 19, init pid 19, init proces 19, k3s data 19,
    rule for 19, syscall 19, unknown flag 19, utc x86 19, world 19, aufs 18, bind 18, disabl 18, execut usr 18, log json
    18, master v1 18, pod stay 18, proces caus 18, rke2 v1 18, rwxr 18, rwxr xr 18, storag driver 18, unstabl 18, again
    -18, box -18, cancel -18, cannot set -18, context cancel -18, convert vers -18, creat sess -18, executabl file -18,
    fail cannot -18, fail operat -18, fail runn -18, fil -18, file not -18, file or -18, ii -18, keycreat permiss -18,
    new pods -18, on respons -18, only -18, oom kill -18, or directory -18, pod sand -18, property -18, provid on -18,
    run pod -18, runtim cgo -18, sand -18, sand box -18, sess key -18, uid -18, unknown property -18, after kill -19,
    alpin -19, becaus -19, child -19, cilium -19, comm runc -19, container is -19, container unknown -19, containerd
    runc -19, delegat -19, docker -19, error after -19, fail with -19, kernel vers -19, keyctl -19, kubelet -19, label
    -19, pid comm -19, run runc -19, runc v2 -19, task k8s -19, the memory -19, act -20, attempt -20, call -20, cgo -20,
    cgo pthread -20, conmon -20, container on -20, containerd container -20, convert -20, db -20, down -20, error runn
    -20, init unabl -20, kind on -20, libseccomp2 -20, pleas -20, proces unabl -20, stop -20, to rootf -20, api get -21,
    arch linux -21, attr -21, bin containerd -21, cgroup2f -21, cpus -21, cpuset -21, effectiv -21, http -21, kill
    container -21, libseccomp el7 -21, not valid -21, packag -21, rootles podman -21, schema -21, seccomp api -21, self
    attr -21, start sandbox -21, to set -21, v1 -21, vm -21, writ proc -21, arch -22, cidr -22, comm -22, enabl -22,
    eperm -22, expect -22, fail can -22, fail fail -22, fedora -22, go skipp -22, join sess -22, linux releas -22, pods
    -22, result -22, sess keyr -22, sethostnam -22, sinc -22, the oci -22, to docker -22, which -22, caus eof -23,
    container cannot -23, coredn -23, docker containerd -23, each -23, error oci -23, exec usr -23, gett the -23, grep
    -23, in path -23, mount proc -23, order -23, os linux -23, such file -23, the final -23, work on -23, cgroup config
    -24, config for -24, fail proces -24, for proc -24, hook exit -24, hook proces -24, imag -24, listen -24, page -24,
    proc hook -24, sandbox rpc -24, sett cgroup -24, str into -24, support -24, sys -24, error container -25, error usr
    -25, exist unknown -25, exit code -25, fail the -25, format -25, found in -25, glibc -25, id exist -25, kube proxy
    -25, namespac -25, requir -25, rootles -25, run container -25, valid -25, vers glibc -25, with id -25, caus open
    -26, container selinux -26, error crun -26, etcd -26, left on -26, no spac -26, nvidia container -26, on devic -26,
    open sys -26, permiss deni -26, reboot -26, rootf at -26, sandbox -26, spac left -26, unknown error -26, vers v1
    -26, bootstrap data -27, broken pipe -27, built from -27, cni -27, container with -27, crio -27, data to -27, init
    broken -27, mount cgroup -27, proxy -27, request -27, rootf -27, sandbox container -27, servic -27, writ init -27,
    cluster -28, code -28, configurat -28, connect -28, copy -28, crowd -28, devic -28, error mount -28, falcon -28,
    falcon sensor -28, go signal -28, oom -28, setenforc -28, strik -28, default runtim -29, defin publish -29, fail to
    -29, init caus -29, publish -29, publish binary -29, runtim is -29, sensor -29, signal init -29, spac -29, start
    shim -29, v2 -29, gett -30, kind -30, net -30, permiss -30, resourc temporarily -30, start fail -30, temporarily
    -30, temporarily unavailabl -30, too low -30, by container -31, fork -31, fork exec -31, id -31, kubeadm -31, left
    -31, lookup error -31, low -31, use by -31, built -32, executabl -32, fail creat -32, no deploy -32, sandbox oci
    -32, server -32, sess -32, shim -32, specifi docker -32, system -32, unsupport -32, context -33, deni -33, deploy
    -33, node -33, nvidia -33, runtim specifi -33, shim runc -33, unknown runtim -33, bootstrap -34, but seccomp -34,
    config provid -34, join -34, network -34, seccomp not -34, fail -35, info -35, k8s io -35, lxc -35, os -35, port
    -35, disk quota -36, name -36, notify -36, quota -36, quota exceed -36, respond -36, restart -36, agent -37, creat
    pod -37, dur container -37, err -37, error dur -37, k8s -37, key -37, opt -37, remov -37, sett -37, work -37, child
    pid -38, disk -38, final -38, final child -38, from pipe -38, container error -39, daemon unknown -39, unavailabl
    -39, containerd shim -40, desc fail -41, memory limit -41, systemd -41, cent -42, cent os -42, code unknown -42,
    error -42, unknown desc -42, host -43, libseccomp -43, pipe caus -43, statu unknown -44, default -45, dur -45, limit
    -45, get -46, kernel -46, load -46, not found -46, too -46, argument unknown -48, exceed -48, install -48, start
    -48, successfully exit -48, not availabl -49, found -51, set -51, api -52, docker error -52, exist -54, file -56,
    resourc -56, to apply -56, fail unabl -57, symbol seccomp -57, caus proces -58, availabl -59, exit -59, runn -60,
    runtim runc -61, container runtim -63, exec -66, to start -66, memory -68, hook -70, kill -75, container go -79, go
    start -83, cgroup -85, proces error -94, seccomp -108
  runtime-already-running: >-
    * -113, pid 189, pid file 151, docker pid 118, timeout 105, ensur 101, runn or 100, boltdb 96, open 92, databas
    timeout 91, still 90, or delet 82, ensur docker 80, start daemon 80, another 79, instanc 79, already 78, daemon 72,
    respons from 72, already runn 69, delet 69, metadata 69, respons 67, found ensur 66, wait for 64, crio sock 61,
    docker is 61, file found 61, run crio 61, crio crio 60, dockerd 59, stor 59, file 57, root usr 57, wait 57, runn 54,
    proces with 51, still runn 50, with pid 49, error start 48, var run 45, is still 44, deploy 43, v4 43, crio 42, dns
    42, kube dns 42, monitor 42, provisioner 42, k8s install 41, kubernet dashboard 41, metadata databas 41, open volum
    41, stor metadata 41, volum stor 41, whil open 41, dashboard 40, msg validat 40, bolt 39, dockerd fd 39, pid is 39,
    content stor 38, error whil 37, docker exec 36, fail on 36, fresh 36, ii 36, jammy 36, micro 36, micro k8s 36, on
    each 36, root 36, run 36, unix socket 36, validat 36, volum 36, not runn 35, root run 35, container creat 34,
    content 34, group docker 34, root var 34, each 33, policy 33, crio servic 32, on var 32, restart 32, var 32, already
    exist 30, back after 30, dind 30, group 30, shar 30, won 30, after docker 29, ce ubuntu 29, databas 29, come 28,
    common 27, common var 27, config 27, docker ce 27, var snap 27, amd64 26, data 26, plugin 26, set 26, daemon pid 25,
    delet var 25, libcontainerd containerd 25, servic fail 25, api 24, ce 24, start containerd 24, docker servic 23,
    install 23, sock 23, bin dockerd 21, can use 21, data root 21, fatal msg 21, level fatal 21, only one 21, proces 21,
    whos 21, back 20, besid 20, copy 20, copy of 20, data directory 20, docker 20, dockerd error 20, msg 19, name ready
    19, now 19, ready statu 19, restart age 19, statu restart 19, containerd is 18, fatal 18, snap 18, socket 18, the
    runtim 18, directory -18, k3s -18, kernel -18, path -18, unknown -18, cannot -19, containerd -19, endpoint unix -19,
    run docker -19, as root -20, daemon mkdir -20, docker containerd -20, load -20, profil -20, driver -22, not found
    -22, pid max -22, support -22, system -22, to load -22, user -22, addres -23, availabl -23, endpoint -23, mkdir -23,
    error initializ -24, file or -24, initializ -24, json -24, no such -24, or directory -24, start usr -24, such -24,
    such file -24, host -25, pleas -25, etc -26, init -26, max -26, vers -26, docker daemon -27, pressur -27, cri -28,
    docker sock -29, unix var -29, error -30, exec start -30, k0s -31, node -31, proces is -31, kubelet -33, error
    respons -38, from daemon -38, invalid databas -52, invalid -58
  runtime-binary-missing: >-
    * -141, path 157, runc not 131, shim 127, runc 121, not install 119, conmon 97, install 92, k3s server 91, runtim
    91, nvidia container 85, containerd exec 84, containerd executabl 84, exec runc 83, runc executabl 83, crio 82,
    runtim no 82, runtim path 80, invalid 75, proxy 75, error docker 74, install on 74, path unknown 74, shim error 74,
    exec containerd 73, stat usr 71, enabl but 70, start containerd 70, proxy is 69, is enabl 68, task oci 68, exec 67,
    file does 67, x7k2p 67, nod 66, on system 66, conmon no 65, crio conmon 65, file not 65, path is 65, userland 64,
    userland proxy 64, remov 63, containerd shim 62, crictl 62, not set 62, to retriev 61, usr 61, retriev 60, bin
    nvidia 59, calico node 58, crio servic 57, docker proxy 56, io containerd 56, run pod 56, config 55, calico 53,
    libexec crio 53, runtim io 53, runtim runc 53, binary 52, directory exec 52, executabl file 52, validat runtim 52,
    enabl 51, runtim config 51, not found 50, to start 50, sandbox metadata 49, bin usr 48, releas 48, containerd 47,
    containerd runc 47, in path 47, server 47, stat 47, validat 47, sandbox for 46, metadata 45, metadata name 45, not
    exist 45, path for 45, upgrad 45, executabl 44, network fail 44, container on 43, node 43, nvidia 43, rke 43, list
    nod 42, ps 42, bin docker 41, cluster fail 41, on host 41, command output 40, crio conf 40, etc crio 40, for pod 40,
    listener 40, runc no 40, code unknown 39, command podman 39, creat cluster 39, fai 39, fail with 39, pod 39, to list
    39, unknown desc 39, container runtim 38, etcd 38, exec usr 38, file or 38, install containerd 38, or directory 38,
    runc vers 38, validat invalid 38, after 37, error exit 37, for runtim 37, libexec 37, output error 37, runtim creat
    37, bash 36, file 36, last 36, such file 36, usr bin 36, command 35, crio crio 35, kubeadm kubelet 35, retriev oci
    35, statu failur 35, with error 35, binary not 34, command not 34, desc fail 34, fail 34, over 34, resolv runtim 34,
    directory unknown 33, failur 33, found in 33, k3s 33, list 33, local sbin 32, ls 32, output 32, pod sandbox 32,
    tarball 32, grep 31, path nil 31, the releas 31, upgrad to 31, port 30, to resolv 30, after upgrad 29, dnf 29, fail
    fork 29, after kill 28, archiv 28, container 28, container unknown 28, error after 28, fork 28, fork exec 28, helper
    28, helper program 28, includ 28, nil 28, not includ 28, or another 28, agent container 27, another 27, binary miss
    27, daemon 27, found 27, kill container 27, kubelet error 27, look up 27, os docker 27, podman 27, program that 27,
    unknown error 27, an empty 26, directory 26, docker runc 26, endpoint rancher 26, evaluat 26, evaluat to 26, exist
    unknown 26, in file 26, json 26, network 26, network option 26, nod do 26, node agent 26, okd 26, okd scos 26, path
    stat 26, scos 26, usr lib 26, usr libexec 26, config from 25, docker servic 25, environment variabl 25, for etcd 25,
    info 25, invalid runtim 25, is miss 25, oci 25, singl 25, stop container 25, storag 25, str 25, unset environment
    25, variabl 25, cluster 24, resolv 24, runtim is 24, skipp err 24, through 24, unset 24, daemon invalid 23, data v1
    23, drop 23, drop in 23, environment 23, exist 23, longer has 23, metric 23, no such 23, oci runtim 23, proxy in 23,
    rke2 data 23, rke2r1 bin 23, the runtim 23, box kubelet 22, connectivity 22, connectivity on 22, custom 22, daemon
    driver 22, default 22, driver fail 22, external 22, external connectivity 22, fail programm 22, kubelet fail 22,
    look 22, loop 22, on endpoint 22, programm 22, programm external 22, rancher rke2 22, sandbox rpc 22, such 22, unit
    docker 22, config runtim 21, each 21, each container 21, fail x3 21, over back 21, referenc 21, set 21, shim runc
    21, start 21, task k8s 21, the old 21, to v1 21, which no 21, x3 21, x3 over 21, x5 21, x5 over 21, code 20, invalid
    argument 20, longer 20, no longer 20, of docker 20, off restart 20, only 20, restart fail 20, rke2r1 20, runtim
    error 20, sync 20, system 20, to stop 20, v1 rke2r1 20, conf 19, crun 19, docker containerd 19, error fail 19, exit
    code 19, fail unabl 19, init 19, main 19, main proces 19, miss 19, option 19, rancher 19, sandbox 19, sbin 19,
    servic main 19, upgrad from 19, an upgrad 18, cancel 18, code exit 18, container context 18, context cancel 18,
    dashboard 18, empty 18, error wait 18, kubernet dashboard 18, old 18, pod skipp 18, stop 18, api -18, args -18,
    configur -18, connect -18, default fail -18, err node -18, error execut -18, exec start -18, gett node -18, imag
    -18, node err -18, provid -18, ready -18, resourc temporarily -18, temporarily -18, temporarily unavailabl -18, the
    host -18, add -19, bin containerd -19, configurat -19, current bin -19, data current -19, error -19, fail exec -19,
    from file -19, linux -19, opt -19, parser vers -19, path var -19, proc -19, resourc -19, set up -19, system path
    -19, for sandbox -20, preflight -20, unavailabl -20, x86 -20, creat shim -21, or invalid -21, rancher k3s -21, to
    run -21, unknown or -21, check rule -22, com -22, container init -22, containerd servic -22, creat container -22,
    daemon unknown -22, error check -22, for container -22, rule -22, run containerd -22, slic -22, successfully -22, to
    get -22, daemon fail -23, detect -23, error unknown -23, k3s1 -23, locat -23, pid -23, to locat -23, dockerd -24,
    execut -24, mount -24, no runtim -24, app armor -25, armor -25, exec apparmor -25, exec docker -25, parser executabl
    -25, addres -26, box fail -26, check -26, cni -26, control -26, runtim name -26, to setup -26, error error -27,
    error oci -27, iptabl exec -27, k3s data -27, proces -28, runtim runtim -28, sandbox fail -28, statu unknown -28,
    bin runc -29, load -29, setup -29, type -29, id -30, runn -30, runtim exec -30, successfully exit -30, var -30, fail
    runc -31, id alpin -31, is requir -31, map -31, profil -31, requir for -31, task fail -31, containerd container -32,
    docker is -32, exec format -32, format error -32, plugin -32, runc creat -32, alpin -33, vers -33, exec iptabl -34,
    exec kubelet -34, exit exec -34, flag -34, hook -34, iptabl executabl -34, kubelet executabl -34, kubelet exit -34,
    app -35, terminat successfully -35, to find -35, container proces -36, exit -36, iptabl -36, kube -36, root -36,
    requir -37, apparmor parser -39, parser -39, start container -39, in system -40, kubelet -40, open -40, get -41,
    systemd -41, cannot -42, format -42, kube proxy -42, error gett -43, cgroup -44, directory runc -45, gett -45,
    apparmor -46, runc did -49, not terminat -51, terminat -51, creat -52, find -59, docker executabl -80
  runtime-config-invalid: >-
    * -101, toml 345, registri 201, be set 163, mirror 156, containerd fail 155, conf 147, policy json 142, load toml
    140, configur the 130, etc container 121, was requir 118, compil templat 117, templat compil 117, templat 113,
    contain 111, sysregistry 111, compil 110, json file 110, logg driver 110, log driver 109, expect 107, reject 103,
    config vers 102, host toml 101, plugin 101, container policy 98, invalid 97, invalid plugin 97, mix 97, insecur 96,
    was specifi 96, logg 94, sysconfig 94, sysconfig docker 94, crio conf 93, registri yaml 93, data root 92, be pod 91,
    line 91, pod or 91, registry 90, crio 88, root 88, toml etc 88, conmon 87, initializ 87, endpoint 86, docker contain
    85, graphdriver var 85, io containerd 83, registry config 82, cgroup should 80, conmon cgroup 80, root and 78, is
    incompatibl 77, output rpc 77, runroot 77, sourc 77, to initializ 77, host tree 75, invalid host 75, load 75,
    correspond 74, no correspond 74, cgroup true 73, exampl 73, graphdriver overlay2 72, user namespac 72, policy 71,
    line cannot 70, opt 70, runtim name 70, tree 70, containerd runtim 68, element 68, patch 68, contain several 67,
    overlay2 67, several 67, several valid 67, valid graphdriver 67, containerd requir 66, driver json 66, the docker
    66, signatur 65, base 64, evaluat 64, json invalid 64, or empty 64, plugin config 64, code see 63, file at 63,
    includ 63, not includ 63, runn output 63, true 63, unpacker 63, us privat 63, containerd 62, directiv don 62, key
    62, schem 62, daemon 61, are enabl 60, bin dir 60, host network 60, major 60, major minor 60, runtim config 60,
    should be 60, network namespac 59, v1 59, different 58, ist 58, ist ago 58, json no 58, to pull 58, don 57,
    snapshotter overlayf 57, configurat etc 56, privat registry 56, root var 56, namespac are 55, only work 55, shar the
    55, work for 55, 24224 54, output 54, uri 54, v1 linux 54, vx 54, config 53, configur 53, error cri 53, initializ
    graphdriver 53, open etc 53, registri mirror 53, seq 53, seq into 53, spec 53, unmarshal seq 53, fail validat 52,
    json 52, log 52, set 52, cri expect 51, daemon with 51, dirs 51, docker config 51, expect key 51, follow 51, str 51,
    urat 51, with file 51, app fail 50, containerd servic 49, creat container 49, daemon fail 49, is provid 49, must be
    49, to configur 49, when config 49, graphdriver devicemapper 48, invalid character 48, pod sandbox 48, systemd
    cgroup 48, cannot be 47, container runtim 47, dock 47, graphdriver 47, policy in 47, the default 47, the follow 47,
    defin 46, exampl com 46, in etc 46, statu failur 46, the same 46, any 45, character 45, cri container 45, error
    initializ 45, opts nativ 45, statu docker 45, storag 45, type io 45, cannot 44, config path 44, for runtim 44,
    runtim v1 44, container creat 43, privileg 43, systemd 43, to decod 43, data 42, insecur registri 42, minor 42,
    overrid 42, start docker 42, type str 42, bare 41, incompatibl 41, near 41, work 41, daemon invalid 40, docker 40,
    error code 40, last 40, name runc 40, oci 40, cannot contain 39, containerd github 39, path is 39, same 39, set when
    39, any of 38, creat pod 38, daemon json 38, file 38, json unknown 38, keys 38, lib containerd 38, should 38, thes
    38, vers 38, any configurat 37, configurat opt 37, containerd startup 37, don match 37, endpoint http 37, failur 37,
    lin 37, no pivot 37, quickly 37, runtim is 37, runtim servic 37, too quickly 37, us 37, amd64 error 36, cannot
    unmarshal 36, file found 36, com app 35, cri containerd 35, enabl vendor 35, engin 35, in config 35, kubelet validat
    35, mode 35, sandbox invalid 35, to creat 35, cni bin 34, conf toml 34, containerd config 34, creat api 34, decod
    configurat 34, host 34, http registry 34, io cilium 34, rke2 on 34, servic rancher 34, toml line 34, ubuntu x86 34,
    cgroupdriver 33, cgroupdriver systemd 33, dns 33, exec opts 33, line did 33, mirror cannot 33, nativ cgroupdriver
    33, on ubuntu 33, platform 33, servic start 33, unmarshal error 33, connect connect 32, connect refus 32, driver 32,
    fail open 32, higher than 32, namespac 32, runtim io 32, cgroupf 31, container fail 31, default bridg 31, error
    invalid 31, etc rancher 31, for docker 31, init 31, k3s registri 31, not runn 31, sinc wed 31, validat 31, valu of
    31, wed 31, api server 30, can start 30, higher 30, io 30, match any 30, server could 30, unknown opt 30, cannot
    load 29, choos 29, cilium v1 29, configurat in 29, dm 29, enabl on 29, io paus 29, load lib 29, path 29, repeat 29,
    repeat too 29, request repeat 29, start request 29, startup rpc 29, applicat container 28, cilium cilium 28,
    devicemapper 28, docker applicat 28, docker cert 28, execut 28, privat 28, registry docker 28, trac 28, unescap 28,
    user 28, v6 28, dir 27, fix 27, ipv6 27, none v1 27, preset enabl 27, ready none 27, runtim type 27, specify 27, v2
    27, v2 server 27, com 26, docker servic 26, imag reg 26, only 26, the control 26, to start 26, amd64 25, and
    journalctl 25, cert etc 25, connect dial 25, ma 25, overlayf 25, provid 25, see systemctl 25, servic and 25,
    systemctl statu 25, v1 runtim 25, code sinc 24, fail becaus 24, pem no 24, resolv referenc 24, snap microk8 24,
    start with 24, with error 24, yaml 24, box fail 23, cgroup in 23, com containerd 23, component 23, config toml 23,
    control character 23, encounter 23, encounter error 23, etc k0s 23, expect got 23, from v1 23, hub corp 23, of type
    23, sinc tue 23, usernam 23, v1 cri 23, v1 rpc 23, becaus the 22, connect no 22, containerd container 22, control
    proces 22, creat containerd 22, debian x86 22, default schem 22, dynamic debian 22, expect valu 22, idle 22, idle
    timeout 22, linux amd64 22, mirror http 22, not register 22, quay 22, quay io 22, register fallback 22, schem modul
    22, schem unix 22, str into 22, stream idle 22, to default 22, tue 22, unix not 22, v2 is 22, container engin 21,
    crio vers 21, engin v2 21, etc 21, find expect 21, handl 21, is enabl 21, kubernet engin 21, load config 21, rancher
    kubernet 21, reg exampl 21, skip 21, skip verify 21, vendor preset 21, alpha 20, alpha kubernet 20, cilium 20,
    containerd run 20, cri registry 20, docker key 20, exampl org 20, fallback to 20, fd code 20, fd containerd 20,
    field 20, flatcar 20, imag hub 20, key pem 20, must 20, network is 20, ready container 20, reg 20, result exit 20,
    setup 20, sock connect 20, time 20, unexpect eof 20, v1 node 20, validat runtim 20, code 19, corp exampl 19, cri
    error 19, debian 19, dial unix 19, docker engin 19, linux 19, node not 19, pod kube 19, preempt dynamic 19,
    processor 19, requir 19, sandbox from 19, servic enabl 19, startup 19, valid 19, x86 19, cleanup 18, daemon fd 18,
    deficienci 18, dynamic 18, exampl web 18, found left 18, group whil 18, implementat 18, implementat deficienci 18,
    in control 18, indicat 18, indicat unclean 18, integer 18, of previou 18, or servic 18, org 18, over proces 18, pod
    uid 18, previou run 18, proces containerd 18, run or 18, servic found 18, servic implementat 18, shim in 18, skipp
    err 18, stabl 18, start unit 18, systemd slic 18, tabl 18, terminat of 18, this usually 18, to resolv 18, unclean
    terminat 18, unit ignor 18, usually 18, usually indicat 18, whil start 18, cannot set -18, cgroup v1 -18, conmon no
    -18, containerd snapshotter -18, crio conmon -18, discovery token -18, durat -18, error execut -18, executabl -18,
    file exist -18, file system -18, harbor -18, kubespray -18, libexec -18, libexec crio -18, listener -18, load usr
    -18, loopback -18, many -18, mtu -18, no socket -18, opcod -18, path stat -18, plugin cri -18, request head -18,
    result start -18, rke2 runtim -18, runtim imag -18, snapshotter v1 -18, start limit -18, struct -18, sys -18, too
    many -18, v1 overlayf -18, web fail -18, zero -18, app armor -19, armor -19, be enabl -19, bip -19, cannot execut
    -19, cest -19, config unabl -19, creat fail -19, differ -19, docker endpoint -19, for systemd -19, ftyp -19, go -19,
    hostnam -19, imag docker -19, initializ admiss -19, invalid databas -19, io v2 -19, layer -19, load key -19, object
    -19, opt cni -19, page type -19, panic invalid -19, pars subnet -19, program -19, reach -19, sinc mon -19, start
    container -19, storag endpoint -19, tmp -19, unauthoriz -19, usr shar -19, validat invalid -19, variabl -19,
    verificat -19, your -19, as root -20, becom -20, byt -20, chain -20, chang -20, cni network -20, conf json -20, do
    request -20, docker registry -20, equal -20, etc systemd -20, extract -20, fail rpc -20, http reg -20, iptabl v1
    -20, load seccomp -20, machin -20, name nvidia -20, network config -20, parent -20, prepar -20, root privileg -20,
    the node -20, vers is -20, admiss plugin -21, azur -21, cloud config -21, cni config -21, containerd from -21,
    discovery file -21, event -21, graph -21, head http -21, input -21, k3s vers -21, kind -21, member -21, new -21, no
    such -21, not set -21, nvidia -21, post -21, requir kernel -21, rootf -21, runtim endpoint -21, runtim nvidia -21,
    stor -21, such -21, vspher -21, warn fail -21, 5000 v2 -22, args -22, cgroup vers -22, coredn -22, data docker -22,
    driver overlay2 -22, err -22, expect or -22, file and -22, find plugin -22, id -22, lib rancher -22, library -22,
    mon -22, operat -22, os -22, permiss deni -22, pi -22, preset disabl -22, selinux enabl -22, should not -22, tcp
    -22, tcp lookup -22, thinpool -22, to unshar -22, vers of -22, 6443 -23, act -23, api -23, backend -23, config no
    -23, crt no -23, databas -23, decod yaml -23, docker overlay2 -23, error could -23, etc docker -23, featur -23, for
    sandbox -23, k3s -23, key file -23, kubelet servic -23, load kubelet -23, opts -23, paus -23, pivot root -23, privat
    key -23, read plugin -23, receiv -23, unix var -23, unshar -23, usr lib -23, via -23, yaml error -23, allow -24,
    been deprecat -24, corp internal -24, doesn -24, fatal -24, for k3s -24, invalid configurat -24, number -24, permiss
    -24, proc -24, run docker -24, unit -24, unknown -24, v1 content -24, writ -24, authenticat -25, connect -25, creat
    cri -25, cri servic -25, endpoint unix -25, from docker -25, is requir -25, kubeadm -25, kubeconfig -25, kubelet rpc
    -25, lib kubelet -25, lookup -25, nat -25, nod -25, rc -25, url -25, var -25, vers build -25, ce -26, cp -26,
    deprecat and -26, driver cgroupf -26, found -26, head -26, imag rpc -26, info msg -26, internal -26, k3s servic -26,
    kernel -26, rang -26, respons -26, server -26, start servic -26, audit policy -27, be valid -27, calico -27, cloud
    -27, convert yaml -27, error convert -27, fail add -27, interfac -27, json yaml -27, label -27, mirror paus -27, nam
    -27, name -27, selinux -27, sinc -27, to json -27, yaml to -27, agent -28, apiserver -28, audit -28, binary -28,
    configur in -28, containerd default -28, correspond runtim -28, due -28, file var -28, get http -28, in containerd
    -28, jq -28, k8s -28, net conf -28, not valid -28, runtim configur -28, runtim for -28, sett up -28, some -28, to
    get -28, db -29, error pars -29, in path -29, kubernet kubelet -29, network for -29, snapshot -29, stat usr -29,
    acces -30, build -30, daemon runn -30, kata -30, need -30, open -30, runtim kata -30, task -30, utc -30, warn -30,
    addres -31, creat subnet -31, deprecat -31, kube -31, manager error -31, nameserver -31, page -31, plugin type -31,
    servic -31, subnet manager -31, to mount -31, fail unknown -32, file must -32, find -32, flannel -32, install -32,
    ip -32, level info -32, memory -32, port -32, resolv -32, statu -32, to find -32, to read -32, content -33, convert
    -33, default -33, kernel vers -33, metadata -33, proxy -33, sett -33, sha256 -33, command -34, error error -34, json
    cannot -34, remov -34, size -34, unavailabl -34, after -35, bootstrap -35, cannot connect -35, couldn -35, crio
    servic -35, error fail -35, error load -35, updat -35, ca -36, crt -36, driver not -36, format -36, graphdriver
    driver -36, max -36, permission -36, storag driver -36, var run -36, zfs -36, devic -37, docker opts -37, restor
    -37, detect -38, found in -38, iptabl -38, deni -39, dockerd -39, driver systemd -39, env -39, network -39, runtim
    -39, use -39, v1 imag -39, connect to -40, disabl plugin -40, embedd -40, load plugin -40, not support -40, availabl
    -41, option -41, specifi both -41, back -42, admiss -43, etc kubernet -43, limit -43, config yaml -44, msg -44, non
    -44, resolv conf -44, the configurat -44, info -45, kubelet config -45, http -46, load container -46, miss -46, are
    specifi -47, both as -47, restart -47, start -47, system -47, net -48, not exist -48, packag -48, runn -48, token
    -48, certificat -49, directiv are -49, level -49, local -49, both -50, cgroup driver -50, from flag -50, mount -50,
    as flag -53, cluster -53, etcd -53, flag and -53, invalid valu -55, manifest -56, disabl -57, error -59, vers v1
    -59, containerd io -60, discovery -60, configurat file -61, read -62, etc containerd -64, kubernet -66, node -66,
    usr -66, run -67, not found -68, json the -69, servic docker -69, list -70, support -71, docker containerd -72,
    creat -73, get -74, follo -84, kubelet -86, cat etc -88, cat -91, flag -101
  runtime-endpoint-wrong: >-
    * -119, endpoint 192, unix 172, cri socket 163, cri 158, multipl cri 150, runtim endpoint 148, containerd 137,
    multipl 131, socket 123, kubelet protocol 122, activ 99, support unix 96, runtim 91, http not 90, only support 86,
    preflight docker 78, imag 77, support 76, protocol 72, only 70, miss addres 69, unix miss 69, crio sock 68, run crio
    68, crio crio 66, found multipl 65, api for 63, code unavailabl 63, validat cri 63, fatal fail 62, docker sock 61,
    kubelet unsupport 61, phas preflight 58, sudo 57, node registrat 56, registrat 56, run kubelet 56, unavailabl 56,
    2375 54, unsupport cri 53, dial unix 52, fatal 52, the kubelet 52, upgrad 52, kubelet v1 51, vers cannot 51, error
    execut 50, look at 48, runtim containerd 48, to run 48, kubeadm 47, crio 45, one 45, requir for 45, info 44, is
    requir 44, look 44, miss 44, cri runtim 43, runtim exec 43, addres 42, containerd is 42, endpoint on 42, execut phas
    42, connect to 41, imag api 41, sock dial 41, sock unix 41, addres was 40, execut docker 40, for container 40, info
    cgroup 40, kubelet cannot 40, not specifi 40, or empty 40, phas 40, preflight 40, specifi or 40, kubelet 39, start
    the 39, cannot pars 38, detail 38, journalctl 38, prefac 38, read 38, server prefac 38, when start 38, ctr fail 37,
    server 37, token file 37, cannot 36, connect no 36, ctr 36, for more 36, retriev docker 36, daemon kubelet 35,
    endpoint addres 35, unavailabl desc 35, beta 34, dial dial 34, docker executabl 34, exec docker 34, fail servic 34,
    localhost 34, lts 34, ubuntu lts 34, uses 34, v1 beta 34, after an 33, fram 33, fram too 33, http2 33, http2 fram
    33, kubeadm v1 33, larg 33, prefac http2 33, the host 33, too larg 33, alpha kubernet 32, error whil 32, get node
    32, kubeadm upgrad 32, n1 32, node n1 32, path 32, select one 32, socket pleas 32, socket to 32, to select 32,
    transport error 32, unix not 32, use cri 32, var snap 32, whil dial 32, desc error 31, docker info 31, error read
    31, kubeadm alpha 31, read server 31, window 31, alpha 30, apply 30, cannot execut 30, containerd container 30,
    docker is 30, fata 30, kubernet io 30, pars 30, select 30, sett 30, annotat 29, empty 29, is activ 29, kubelet fail
    29, rather 29, rather than 29, back to 28, connect dial 28, extra 28, extra args 28, fall 28, fall back 28, kubelet
    extra 28, more 28, on unix 28, bundl 27, client ca 27, context deadlin 27, doesn have 27, edt 27, edt x86 27,
    enterpris 27, etcd1 27, hat 27, in memory 27, linux server 27, memory stat 27, one var 27, pleas use 27, red 27, red
    hat 27, servic snap 27, sock var 27, start controller 27, thu may 27, transport 27, upgrad from 27, x86 smp 27, x86
    x86 27, agent v1 26, execut 26, init config 26, kubeadm yaml 26, read configurat 26, smp thu 26, thu 26, tmp kubeadm
    26, yaml 26, activ runn 25, deprecat 25, run docker 25, the server 25, containerd github 24, cri endpoint 24, cst
    24, cst ago 24, deadlin exceed 24, fail validat 24, format 24, k3s agent 24, kube bin 24, not support 24, opt kube
    24, registry k8s 24, sinc wed 24, socket for 24, stor 24, v1 docker 24, wed 24, x86 gnu 24, activ activ 23,
    automatically 23, back 23, deadlin 23, doesn 23, etc systemd 23, microk8 daemon 23, start opt 23, stream 23, the
    cluster 23, token 23, unix socket 23, us 23, are now 22, connect us 22, context 22, default endpoint 22, default
    setting 22, deprecat you 22, dial run 22, endpoint instead 22, fail err 22, gnu 22, gnu linux 22, now deprecat 22,
    runtim connect 22, set the 22, setting 22, setting are 22, should set 22, sock context 22, start k3s 22, us default
    22, you should 22, ca crt 21, check if 21, connect fail 21, crt 21, deprecat pleas 21, directori 21, directory is
    21, edge 21, edge node 21, enabl vendor 21, exceed 21, for cri 21, is clean 21, join fail 21, load etc 21,
    management 21, management directory 21, necessary directori 21, node join 21, not runn 21, servic fail 21, startup
    21, startup rpc 21, system cri 21, the default 21, the management 21, the necessary 21, vendor preset 21, cannot
    connect 20, client vers 20, config var 20, connect 20, connect context 20, docker on 20, docker vers 20, error
    cannot 20, instead 20, is support 20, k0s worker 20, kube apiserver 20, local client 20, necessary 20, smp 20, sock
    ttrpc 20, the local 20, to retriev 20, url 20, yaml container 20, by sett 19, chosen 19, configurat file 19,
    controller 19, defin which 19, do you 19, field in 19, file unix 19, gues 19, host pleas 19, http 19, info msg 19,
    io kube 19, is used 19, kubeadm and 19, kubelet is 19, level info 19, may 19, msg start 19, one do 19, opt 19, pleas
    defin 19, preset 19, preset enabl 19, runtim vers 19, serv 19, servic activ 19, sett the 19, several 19, sock as 19,
    socket field 19, systemd system 19, use by 19, which one 19, wish 19, wish to 19, you wish 19, bin kubelet 18, clean
    18, com containerd 18, configurat from 18, counter 18, counter is 18, el7 18, el7 x86 18, init us 18, job 18, job
    restart 18, kubeadm configurat 18, no runtim 18, registry aliyunc 18, restart counter 18, restart job 18, run 18,
    schedul 18, schedul restart 18, servic schedul 18, tcp 18, us kubernet 18, 2379 -18, alway -18, apt -18, be found
    -18, been start -18, bootstrap -18, can caus -18, cgroup -18, code -18, control plan -18, cpu -18, deprecat and -18,
    docker has -18, down -18, error in -18, exit code -18, ignor -18, ignor preflight -18, imag pull -18, ip -18, is
    down -18, kubernet node -18, node agent -18, os -18, plan -18, pods -18, port -18, preflight error -18, root and
    -18, schem is -18, server endpoint -18, servic kubelet -18, talk -18, the kubernet -18, this node -18, updat your
    -18, usag of -18, your configurat -18, bin cri -19, cidr -19, crio vers -19, desc unknown -19, dockerd container
    -19, endpoint fd -19, error system -19, fd -19, no longer -19, nod -19, post -19, post http -19, reboot -19, servic
    runtim -19, system verificat -19, systemctl -19, unimplement desc -19, unknown servic -19, verificat -19, are runn
    -20, as root -20, certificat -20, for docker -20, healthy -20, listen tcp -20, load -20, make -20, make sure -20,
    not healthy -20, output -20, pleg -20, ran -20, runn as -20, sure -20, sure you -20, to start -20, v1 runtim -20,
    you are -20, already exist -21, error -21, kubelet error -21, longer -21, pod -21, runc -21, sandbox -21, shim -21,
    family -22, futur -22, interfac -22, not found -22, refus -22, servic cidr -22, stopp -22, the futur -22, without
    -22, availabl -23, containerd cri -23, fals -23, operat -23, provid -23, run containerd -23, start kubelet -23, the
    docker -23, unabl -23, unabl to -23, v1 cri -23, var run -23, your -23, determin runtim -24, driver cgroupf -24,
    driver systemd -24, init -24, kubelet vers -24, runtim v1 -24, start usr -24, cgroupf -25, communicat -25, error
    fail -25, flag unsupport -25, not ready -25, runtim servic -25, already -26, couldn -26, docker containerd -26,
    proces exit -26, request -26, unpack -26, build -27, docker servic -27, kube proxy -27, over -27, runn output -27,
    storag -27, support pleas -27, to load -27, type -27, warn -27, code exit -28, connect permiss -28, control -28,
    desc transport -28, flag -28, k0s v1 -28, statu failur -28, v1 k0s -28, caus -29, failur -29, dockershim -30,
    install -30, io -30, plugin -30, unit -30, containerd io -31, etcd -31, kubelet the -31, runtim docker -31, api
    server -32, containerd containerd -32, root -32, kubelet unabl -33, exit statu -34, unknown -34, component kubelet
    -35, exist -35, proxy -35, deni -36, go -36, permiss -36, permiss deni -36, servic -36, v2 -36, socket var -37, api
    -38, disabl -38, to creat -38, daemon -39, runn -39, vers v1 -39, containerd sock -41, usr -41, runtim api -42,
    proces -44, code unimplement -45, unimplement -45, component -47, exit -47, creat -51, cri dockerd -51, statu -51,
    docker -53, api is -56, connect cri -56, implement -56, implement for -56, not implement -56, vers -56, dockerd -65,
    kubernet -82, kubernet v1 -84
  runtime-handler-missing: >-
    * -103, nvidia 324, runsc 221, kata 219, handler 168, no runtim 166, runtim handler 159, runtim 150, runtim for 136,
    runtim clas 112, gpu 109, default runtim 101, capabiliti 99, clas 93, driver with 93, is configur 89, devic 85,
    select 85, configur 76, docker error 69, container creat 67, runtim nvidia 64, default 60, driver 55, name nvidia
    54, toolkit 54, to get 53, entry 51, nvidia devic 51, set to 51, runtim kata 50, devic plugin 49, spin 48, was found
    48, age 46, creat pod 45, daemon could 45, runtim no 43, from runtim 42, specifi default 41, validator 40, sandbox
    rpc 39, sandbox runtim 39, crun 38, reject 37, sandbox 37, creat 36, v1 the 36, operator 35, had 34, run help 34,
    see docker 34, code unknown 33, for sandbox 33, unknown desc 33, docker run 32, help 32, warn fail 32, vers docker
    31, config etc 30, featur discovery 30, get sandbox 30, gpu featur 30, gpu operator 30, rke2 with 30, runtim vers
    30, see 30, tabl 30, get 29, containerd runtim 28, for nvidia 28, pod 28, the host 28, web 28, containerd v2 27, env
    27, featur 27, k3s2 27, not load 27, work on 27, file and 26, flag fail 26, k3s v1 26, list 26, merg 26, result exit
    25, validat 25, discovery 24, incompatibl 24, io containerd 24, non 24, specifi 24, command line 23, containerd grpc
    23, demo 23, detect 23, fail creat 23, kubelet rpc 23, line flag 23, plugin io 23, qemu 23, runc v2 23, proxy
    container 22, to find 22, v2 22, with result 22, configur in 21, containerd default 21, correspond runtim 21, docker
    servic 21, in containerd 21, k3d 21, platform 21, runtim configur 21, warn 21, config no 20, containerd config 20,
    etc containerd 20, v1 cri 20, grpc 19, grpc v1 19, nvidia container 19, run 19, containerd runc 18, creat daemonset
    18, found 18, not exist 18, result 18, runtim specifi 18, set 18, unknown runtim 18, cluster -18, creat containerd
    -18, daemon -18, dev -18, get http -18, in path -18, ip -18, network for -18, new -18, plugin cri -18, pull -18,
    reboot -18, runs -18, runtim api -18, runtim fail -18, setup -18, wait for -18, default rout -19, fail -19, on devic
    -19, registry -19, requir -19, runn -19, addres -20, connect -20, fail rpc -20, json -20, manifest -20, runtim spec
    -20, unsupport -20, api -21, http -21, manager -21, name runc -21, processor -21, servic runtim -21, trac -21,
    unknown servic -21, docker runc -22, file -22, k8s -22, shim -22, type io -22, creat container -23, directory -23,
    error unknown -23, file or -23, longer -23, longer has -23, no longer -23, or directory -23, runtim error -23, such
    file -23, systemd cgroup -23, cli initializat -24, execut -24, exit -24, initializat -24, initializat error -24,
    memory -24, no pod -24, upgrad -24, cli -25, cni -25, container cli -25, exec -25, systemd -25, json no -26, kubelet
    is -26, restart -26, bin nvidia -27, kubelet -27, runtim endpoint -27, statu -27, the kubelet -27, kernel -28, paus
    -28, rout -28, spec -28, endpoint -29, usr bin -29, no such -30, oci -30, such -30, timeout -30, to start -30, usr
    -31, cri -32, start -32, add -33, creat fail -33, desc fail -33, network -33, runtim creat -33, type -33, container
    error -34, imag -34, start container -34, bin -37, hook -38, linux -38, cgroup -39, fail to -40, node -40, vers -41,
    path -42, runc -56, container runtim -59, error -60
  runtime-not-running: >-
    * -109, docker executabl 173, docker 168, unavailabl 143, clos 140, sock 135, container runtim 128, dependency 125,
    exec docker 121, unit containerd 120, the docker 119, containerd crio 115, get docker 111, msg fail 111, crio 110,
    docker info 106, docker endpoint 104, the container 102, cri 99, info 97, is runn 97, containerd 95, docker
    containerd 95, no container 95, transport 95, dur connect 94, cannot connect 91, daemon 90, docker not 90, command
    not 88, dependency fail 86, podman 86, connect 84, transport is 84, ttrpc 84, containerd sock 81, determin runtim
    81, code unavailabl 80, been start 79, runtim 79, dur 78, error dur 78, runn 78, sudo 78, containerd servic 75, not
    runn 75, unit 75, fail for 73, root and 73, synchronizat err 72, get 71, runtim is 71, code deadlin 69, may 69,
    servic is 69, sock v1 69, runtim not 68, servic disabl 67, connect fail 66, daemon runn 66, to determin 66, docker
    client 65, may be 65, containerd to 64, err container 64, statu from 63, timeout wait 63, v1 info 63, at unix 60,
    inactiv 60, stopp containerd 60, cannot 58, flatcar 58, install 58, timeout context 58, to docker 58, yes 58,
    determin 57, due 57, due to 57, error servic 57, for docker 56, sure you 56, creat kubelet 55, driver exit 55, sock
    is 55, systemctl restart 55, systemctl start 55, activ pleas 54, is down 54, reboot 54, stopp 54, deadlin exceed 53,
    for containerd 53, found cri 53, is activ 53, not activ 53, pod web 53, sock nil 53, kubelet validat 52, to var 52,
    connect is 51, desc 51, docker command 51, openrc 51, retriev 51, run sh 51, servic 51, sh line 51, io is 50, not
    found 50, packag containerd 50, node stay 49, stay not 49, web 49, error cri 48, grpc 48, k3s fail 48, run
    containerd 48, client 47, found error 47, to get 47, wait 47, creat new 46, daemon containerd 46, deadlin 46,
    kubelet fail 46, make 46, make sure 46, one 46, sandbox container 46, sandbox runtim 46, sure 46, with statu 46,
    command 45, k8s install 45, runn wait 45, to k8s 45, you are 45, exceed 44, pods cannot 44, connect to 43, run
    systemctl 43, timeout 43, are runn 42, start sandbox 42, talk 42, armv7l 41, black 41, down 41, enabl unit 41,
    hyprioto 41, ready sinc 41, start docker 41, the endpoint 41, to connect 41, to enabl 41, v7 41, v7 smp 41, at var
    40, sock no 40, sun 40, bas 39, bas on 39, call 39, driver bas 39, go vers 39, go1 39, pleg 39, retriev docker 39,
    stay 39, us the 39, vers go1 39, check if 38, code desc 38, mar utc 38, minikub v1 38, connect make 37, creat 37,
    cri docker 37, on ubuntu 37, runtim has 37, start context 37, the connect 37, container gcfail 36, desc context 36,
    docker api 36, from imag 36, gcfail 36, generic 36, imag creat 36, kubeadm init 36, preempt 36, smp preempt 36, unit
    docker 36, unit unit 36, containerd is 35, is unavailabl 35, servic docker 35, us 35, connect get 34, in path 34,
    info error 34, line 34, post http 34, rc 34, servic enabl 34, servic snap 34, executabl file 33, exit 33, init fail
    33, pleas run 33, the reboot 33, fail 32, snap microk8 32, unit file 32, code unknown 31, load 31, localhost 31,
    unknown desc 31, after reboot 30, ago threshold 30, connect this 30, container with 30, find the 30, info cgroup 30,
    rpc 30, rpc error 30, the file 30, the system 30, threshold is 30, connect error 29, container for 29, containerd
    containerd 29, daemon at 29, deactivat 29, deactivat successfully 29, desc connect 29, doesn 29, for detail 29, get
    sandbox 29, journalctl xe 29, label 29, reconnect 29, sanity 29, servic deactivat 29, to start 29, xe 29, xe for 29,
    dial dial 28, for pod 28, http sock 28, nil 28, runn as 28, servic cidr 28, servic connect 28, the host 28,
    threshold 28, validat servic 28, code 27, couldn creat 27, creat the 27, docker docker 27, empty 27, fai 27, for
    talk 27, interfac used 27, lib k0s 27, pipe 27, pod synchronizat 27, skipp pod 27, synchronizat 27, the interfac 27,
    this error 27, to execut 27, ubuntu after 27, warn couldn 27, context deadlin 26, error msg 26, fail rpc 26, fata
    26, kubelet servic 26, level error 26, notify 26, preflight warn 26, retry 26, servic not 26, talk to 26, the client
    26, the runtim 26, used for 26, utc 26, v1 imag 26, dead 25, docker servic 25, err rpc 25, host can 25, indicat 25,
    kubernet vers 25, restart 25, ssh tunnel 25, tunnel for 25, up ssh 25, cgroup driver 24, daemon k8s 24, info cannot
    24, isn 24, k3d 24, k8s dqlit 24, list nod 24, packag 24, refus reconnect 24, runn get 24, seem 24, snap 24, to
    check 24, to set 24, used 24, cannot find 23, containerd cri 23, cri container 23, docker on 23, exit due 23, in
    cluster 23, kubernet io 23, minikub in 23, node minikub 23, not exist 23, not ready 23, of var 23, or directory 23,
    plan node 23, skipp 23, to provider 23, vers v1 23, volum plugin 23, cidr 22, container error 22, docker engin 22,
    executabl 22, for host 22, map 22, on localhost 22, ssh 22, and kubeadm 21, answer on 21, connect no 21, desc
    transport 21, docker fail 21, exit when 21, mar 21, or docker 21, runtim docker 21, to list 21, was never 21, with
    cri 21, and then 20, broken 20, error cannot 20, goes 20, hang 20, now and 20, on exist 20, set up 20, systemctl 20,
    v1 cent 20, v1 on 20, answer 19, caus 19, command option 19, cri containerd 19, dir 19, display 19, fail container
    19, fallback 19, get http 19, is requir 19, json yaml 19, kubelet and 19, nod 19, of json 19, one of 19, option
    argument 19, server name 19, sinc the 19, successfully 19, the none 19, valu valu 19, activ ago 18, addr conn 18,
    conn 18, err 18, error code 18, exit with 18, file or 18, grpc addr 18, has stopp 18, healthy pleg 18, hold the 18,
    inspect 18, is stopp 18, kubernet node 18, last seen 18, node agent 18, of docker 18, plan 18, pleg was 18, remain
    18, request 18, runtim exec 18, seen activ 18, statu succes 18, transport fail 18, volum 18, was last 18, binary
    -18, connect tim -18, devic -18, disarm -18, docker storag -18, environment fil -18, fil no -18, file -18, fork
    retry -18, graphdriver -18, kubelet -18, linux -18, load environment -18, longer -18, modul -18, on var -18, os
    thread -18, path -18, policy -18, remount -18, rsrc docker -18, runc vers -18, sandbox for -18, sinc mon -18,
    synchronizat pleg -18, thread -18, add -19, api is -19, are now -19, bad -19, certificat -19, com docker -19, config
    yaml -19, connect cri -19, connect us -19, container fail -19, daemon daemon -19, daemon restor -19, default
    endpoint -19, default setting -19, deprecat you -19, docker to -19, driver -19, endpoint instead -19, err fail -19,
    error dial -19, fail with -19, func1 -19, help -19, implement for -19, infra -19, instead -19, kubelet unsupport
    -19, kubelet vers -19, listener -19, mon -19, need to -19, now deprecat -19, on docker -19, output rpc -19, prepar
    -19, provid -19, recover -19, recover stat -19, restor func1 -19, return -19, rootf -19, rout -19, run start -19,
    runtim connect -19, servic does -19, setting -19, setting are -19, should set -19, sock as -19, sock rpc -19, sock
    ttrpc -19, start stream -19, stat fail -19, stream server -19, system slic -19, to recover -19, updat to -19, us
    default -19, vers -19, x86 x86 -19, you should -19, 2379 nil -20, and journalctl -20, apiserver -20, bridg -20, come
    -20, container creat -20, desc etcdserver -20, desktop -20, disabl plugin -20, error gett -20, etcdserver no -20,
    exec -20, fork -20, io containerd -20, iptabl -20, leader -20, listen on -20, load load -20, name -20, no leader
    -20, preset -20, resourc temporarily -20, runtim creat -20, see systemctl -20, servic and -20, sock unix -20,
    systemctl statu -20, systemd system -20, temporarily -20, temporarily unavailabl -20, to run -20, toml -20, tue -20,
    v1 namespac -20, verify -20, work -20, app armor -21, armor -21, bin kubelet -21, cni -21, conmon -21, connect
    handshak -21, containerd run -21, daemon json -21, dial fail -21, do connect -21, docker run -21, github -21, github
    com -21, handshak respons -21, http forbidden -21, implement -21, key -21, kubelet config -21, libcontainerd
    containerd -21, lost -21, not implement -21, not support -21, opt -21, pull imag -21, respons http -21, restor -21,
    sett -21, socket could -21, start task -21, the kubelet -21, to retriev -21, apparmor parser -22, chain docker -22,
    cluster info -22, creat nat -22, enabl vendor -22, exit statu -22, filesystem -22, hook -22, k8s io -22, lan -22,
    least -22, machin -22, msg validat -22, runtim no -22, set the -22, stream -22, sysconfig -22, sysconfig docker -22,
    x86 gnu -22, app -23, bbolt -23, bound -23, ce -23, containerd vendor -23, credential -23, current -23, docker login
    -23, docker runc -23, etcd io -23, go etcd -23, go src -23, io bbolt -23, k3s -23, length -23, login -23, nat chain
    -23, of rang -23, parser -23, peer -23, reply -23, src -23, src github -23, uid -23, unpack -23, validat -23, vendor
    go -23, vendor preset -23, agent v1 -24, bin dockerd -24, chain -24, data -24, docker libcontainerd -24, ensur
    docker -24, for cri -24, from docker -24, handler -24, info msg -24, k3s agent -24, k3s1 -24, kube system -24, level
    info -24, minimum -24, minimum support -24, or delet -24, output -24, runtim v1alpha2 -24, start k3s -24, startup
    rpc -24, stat -24, still -24, the default -24, timeout tim -24, tmp -24, v1 k3s1 -24, v1alpha2 -24, v1alpha2 runtim
    -24, var snap -24, applicat container -25, args -25, automatically -25, docker applicat -25, dockershim -25, fd -25,
    listen -25, msg start -25, rancher -25, requir docker -25, task no -25, the cluster -25, to 2379 -25, unix var -25,
    valid -25, 6443 -26, api for -26, backend -26, daemon socket -26, deni whil -26, environment -26, fail invalid -26,
    is configur -26, kubelet cannot -26, no runtim -26, nvidia -26, panic runtim -26, runtim for -26, socket at -26, try
    to -26, validat cri -26, var lib -26, whil try -26, activ activ -27, becaus the -27, crun -27, error context -27,
    file etc -27, http registry -27, initializ -27, proces -27, ready -27, registry docker -27, runn sinc -27, sandbox
    rpc -27, should -27, stor -27, synchronizat container -27, to find -27, to pull -27, use -27, vers build -27, agent
    -28, all -28, bash -28, befor -28, chang -28, cilium -28, daemon kubelit -28, docker sock -28, ensur -28, forbidden
    -28, k0s worker -28, kubelit -28, miss addres -28, receiv -28, runtim v1 -28, sock dial -28, the control -28, time
    level -28, unix miss -28, user is -28, usr bin -28, wipe -28, controller -29, http -29, manager -29, tcp 2379 -29,
    applicat -30, build -30, daemon fail -30, exec sync -30, gett -30, gnu -30, gnu linux -30, group -30, nat -30, runn
    or -30, start the -30, v1 and -30, command fail -31, dbus -31, docker config -31, fail becaus -31, init cri -31, old
    -31, paus -31, resourc -31, the servic -31, token -31, urat -31, after an -32, apparmor -32, creat pod -32, debian
    -32, delet -32, driver with -32, error start -32, exec start -32, lib docker -32, look -32, look at -32, none -32,
    not start -32, panic -32, run docker -32, runtim error -32, sandbox from -32, start containerd -32, to restart -32,
    unsupport cri -32, with kubernet -32, worker -32, availabl -33, back -33, com -33, control -33, control proces -33,
    daemon error -33, default -33, deprecat -33, docker io -33, fail context -33, mount -33, pars -33, port -33, run pod
    -33, try -33, user -33, becaus -34, el7 -34, etc docker -34, for more -34, handshak -34, local -34, oci runtim -34,
    plugin -34, 2379 err -35, creat fail -35, docker error -35, preflight -35, set -35, container engin -36, dockerd
    -36, etcdserver -36, runtim vers -36, sync -36, unix -36, which -36, already -37, runtim endpoint -37, upgrad -37,
    v2 -37, with error -37, after -38, fil -38, is older -38, kubernet -38, older -38, older than -38, rang -38, connect
    dial -39, connect permiss -39, more -39, prefac -39, rke2 -39, server prefac -39, usr -39, containerd exec -40,
    containerd executabl -40, enabl cri -40, flag -40, libcontainerd -40, pull -40, start -40, start kubelet -40, newgrp
    -41, runtim containerd -41, time -41, vers is -41, activ runn -42, addres -42, error -42, read -42, rsrc -42,
    startup -42, task -42, to rsrc -42, bus -43, start container -43, cri socket -44, enabl sudo -44, invalid -44, slic
    -44, too -44, containerd container -45, cri v1 -45, daemon kubelet -45, dial tcp -45, for endpoint -45, oci -45,
    respons -45, miss -46, only -46, docker container -47, json -47, runtim requir -47, x86 -47, kubelet is -48, proxy
    -48, vendor -48, desc unknown -49, error execut -49, execut phas -49, open -49, phas preflight -49, servic runtim
    -49, unimplement desc -49, permiss deni -50, storag -50, configur the -51, deni -51, dockershim sock -51, kubernet
    v1 -51, permiss -51, phas -51, pid -51, run dockershim -51, v1 runtim -51, exit code -53, network -54, runtim enabl
    -54, systemctl enabl -54, to runtim -54, unit kubelet -54, preflight docker -55, code unimplement -56, endpoint unix
    -56, registry -56, unimplement -56, imag -57, than -57, bin -58, error fail -58, var -59, runc -60, tcp -62, support
    -63, unix run -64, unknown -64, etc -65, pod sandbox -65, 2379 -67, systemd -67, unknown servic -68, etcd -72,
    requir cri -73, start daemon -74, io -76, socket -76, unsupport -77, configur -79, server -89, config -93, requir
    -99, v1 -115
  runtime-state-corrupt: >-
    * -103, layer 222, devmapper 215, sha256 164, parent 153, invalid databas 149, bridg network 148, network have 148,
    with id 142, json 140, stat 140, initial container 137, page type 135, recover stat 135, reserv 134, restor 130, is
    reserv 124, metadata 122, sandbox 120, panic invalid 118, reboot 118, docker overlay2 117, error start 117, page
    117, containerd container 116, same 113, ab 112, load container 112, sha256 ab 112, default bridg 110, stor 108,
    docker libcontainerd 105, initial 105, libcontainerd containerd 104, max 104, error creat 103, containerd 102, name
    k8s 102, power 102, snapshot 101, start daemon 101, invalid page 99, corrupt 98, couldn creat 98, containerd exit
    95, content 95, such file 95, layerdb 94, lib docker 94, meta 94, depth 93, overlay2 93, container 91, layer not 91,
    name is 91, daemon mkdir 89, of container 89, recover 89, run docker 87, unknown devic 86, assert fail 85, id 85,
    libcontainerd 85, take 85, cut 84, exit exit 84, unexpect eof 83, assert 80, overlay2 invalid 78, readlink 78,
    readlink var 78, reserv sandbox 78, sandbox name 78, to reserv 78, from runtim 77, is directory 77, read 77, content
    digest 76, hostconfig 76, kv 76, repositori 76, digest sha256 75, ownership 75, to load 75, checkpoint 74, to
    recover 74, can creat 71, creat snapshot 71, creat unix 71, digest 71, listener can 71, socket var 71, uuid 71,
    error read 70, github com 70, hard 70, network cannot 69, no pod 69, bridg 68, cannot creat 68, github 68, renam 68,
    renam var 68, rwlayer 68, unexpectedly 68, id exist 67, storag overlay 67, var run 67, exec paus 66, known 66, not
    known 66, overlapp 66, paus no 66, paus stat 66, stat paus 66, com docker 65, containerd metadata 65, daemon daemon
    65, daemon restor 65, end of 65, exist unknown 65, inspect imag 65, not directory 65, of json 65, restor func1 65,
    sock is 65, unexpect end 65, unix socket 65, verificat fail 65, base 64, exist 63, not start 63, power cut 63,
    unexpect 63, container with 62, key file 62, load key 62, panic 62, containerd io 61, build 60, couldn 60, mapping
    60, mapping checkpoint 60, network could 60, not retriev 60, port mapping 60, retriev port 60, stat fail 60,
    containerd content 59, containerd vendor 59, content v1 59, eof 59, for stor 59, get metadata 59, k8s 59, metadata
    for 59, nil 59, stor sandbox 59, vendor go 59, directory 58, docker key 58, not delet 58, creat containerd 57, debug
    57, desc error 57, exist not 57, transact 57, invalidargument 56, name 56, statu invalidargument 56, verificat 56,
    teardown 55, teardown pod 55, to teardown 55, creat network 54, fre 54, buildkit 53, bundl 53, container is 53,
    containerd servic 53, creat default 53, lib container 53, thinpool 53, var 53, creat 52, func1 52, larger 52, larger
    than 52, build map 51, db 51, end 51, error initializ 51, map of 51, no podsand 51, of initial 51, podsand 51, runn
    on 51, to build 51, v1 content 51, container from 50, daemon couldn 50, daemon is 50, delet the 50, error load 50,
    io bbolt 50, on one 50, pool 50, to renam 50, com containerd 49, container storag 49, exceed 49, get reader 49,
    invalid 49, occurr 49, reader 49, rw 49, than 49, the default 49, already in 48, docker daemon 48, listener 48,
    statu 48, to inspect 48, cannot restart 47, docker docker 47, restart container 47, hard reset 46, network 46,
    snapshot file 46, to restor 46, v2 json 46, docker sock 45, on raspberry 45, bucket 44, io sha256 44, open var 44,
    to unmarshal 44, imag and 43, pod web 43, retriev 43, code unknown 42, layer does 42, runtim not 42, thin 42, thin
    pool 42, unknown desc 42, after power 41, openshift 41, pod etcd 41, all reachabl 40, fail container 40, fail writ
    40, get all 40, in use 40, inspect 40, one of 40, reachabl 40, reachabl pag 40, reload 40, unpack imag 40, agent
    containerd 39, daemon 39, dependency 39, imag fail 39, tcp 6443 39, this host 39, etcd io 38, fail get 38, go etcd
    38, k8s pod 38, repository 38, runtim no 38, sandbox fail 38, extract sha256 37, fail page 37, imag quay 37, io 37,
    pag 37, bin kube 36, container fail 36, docker ubuntu 36, gateway 36, is less 36, not exist 36, plugin cni 36, 6443
    connect 35, found 35, sandbox with 35, devicemapper 34, error respons 34, from daemon 34, imag id 34, panic runtim
    34, parent stat 34, remov the 34, stat parent 34, to stat 34, cni fail 33, io containerd 33, io library 33, k8s etcd
    33, library app 33, load listener 33, quay 33, quay io 33, reserv for 33, again 32, blob 32, blob sha256 32,
    configuration 32, consider 32, fail to 32, library 32, messag 32, sandbox error 32, servic error 32, start again 32,
    vendor 32, with name 32, 6443 api 31, api v1 31, by container 31, etcd is 31, format error 31, imag to 31, after 30,
    container name 30, content blob 30, core os 30, databas 30, docker tmp 30, error rpc 30, lower 30, non 30, receiv
    30, result exit 30, the imag 30, bbolt 29, content ingest 29, cri servic 29, docker containerd 29, expect at 29,
    imag rancher 29, ingest 29, network plugin 29, on linux 29, plugin manager 29, sha256 not 29, shutdown 29, stat var
    29, symlink 29, tue oct 29, writer 29, delet 28, get runtim 28, imag imag 28, kubelet rpc 28, localhost 6443 28,
    metadata db 28, run fail 28, server is 28, servic get 28, servic limit 28, snapshot extract 28, tue 28, vers dial
    28, creat overlay 27, expect 27, expect or 27, firewalld 27, firewalld runn 27, found error 27, found with 27, from
    content 27, issu 27, manifest for 27, map 27, name of 27, overlay mount 27, overlay2 merg 27, paus fail 27, read
    plugin 27, reader from 27, recreat 27, runn fals 27, stor content 27, the miss 27, to allocat 27, to get 27, already
    26, amd64 26, bbolt cursor 26, connect connect 26, container kubelet 26, cursor 26, cursor search 26, devic 26, exec
    format 26, fail 26, for imag 26, fs mmcblk0p2 26, imag with 26, init proces 26, mmcblk0p2 26, nam 26, run cri 26,
    statu for 26, system get 26, system pods 26, the container 26, unrecogniz 26, web name 26, bootstrap 25, cannot
    connect 25, config go 25, conflict 25, daemon fail 25, error runn 25, error unpack 25, http localhost 25, initializ
    25, io on 25, kubelet go 25, local 25, overlayf snapshot 25, pods field 25, selector spec 25, to read 25, use by 25,
    docker ce 24, error fail 24, fs no 24, imag overlay2 24, localhost 24, miss 24, name web 24, pod 24, runtim vers 24,
    search 24, to decod 24, decod 23, devic creat 23, error found 23, in byte 23, invalid character 23, item 23, length
    23, not initializ 23, plugin config 23, pod name 23, proces exec 23, servic docker 23, shim task 23, spec node 23,
    too many 23, v1 namespac 23, v1 servic 23, vers fail 23, vers from 23, want 23, activ fail 22, and node 22, are both
    22, be pull 22, check fail 22, cluster data 22, data and 22, elsewher 22, exec bin 22, fail result 22, file does 22,
    from stor 22, manager error 22, namespac kube 22, not found 22, on disk 22, other nod 22, raspberry pi 22, rw root
    22, the rancher 22, upgrad to 22, yet 22, after upgrad 21, but found 21, code sinc 21, container manager 21,
    containerd file 21, daemon runn 21, desc 21, etc docker 21, fals 21, head 21, hold 21, imag docker 21, io kubernet
    21, itself 21, kubernet pkg 21, leav 21, limit resourc 21, mount rootf 21, outag 21, pkg kubelet 21, pod start 21,
    record 21, resourc vers 21, rootf component 21, runtim servic 21, spin 21, stal 21, the other 21, unclean 21, vers
    build 21, writ 21, be used 20, cst ago 20, ext4 fs 20, graphdriver devicemapper 20, host was 20, kubelet mkdir 20,
    less than 20, manager fail 20, many 20, overlay 20, result 20, sudo 20, symbolic link 20, thu cst 20, to kill 20, to
    open 20, unpack 20, with kill 20, and reboot 19, and unpack 19, bin sh 19, com 19, connect refus 19, containerd vers
    19, docker 19, error oci 19, exec usr 19, freelist page 19, invalid freelist 19, is unknown 19, jan 19, jan var 19,
    kuberuntim 19, kuberuntim go 19, link 19, mkdir var 19, page page 19, pod get 19, preferr 19, pull and 19, rancher
    container 19, root jan 19, sinc thu 19, stat of 19, thu 19, type is 19, v1 pod 19, v1 pods 19, v1 the 19, after the
    18, byte 18, dockerd data 18, exit code 18, go container 18, go src 18, kube proxy 18, less 18, nil nil 18, node
    name 18, oct 18, reset 18, respons from 18, servic enter 18, snapshot snapshot 18, still runn 18, unmarshal 18, vers
    v1 18, auth -18, block which -18, bridg stat -18, cannot be -18, cat etc -18, ce el7 -18, cidr -18, compil templat
    -18, container not -18, containerd task -18, corp exampl -18, daemon cgroup -18, data block -18, depend -18,
    devmapper thin -18, different -18, docker on -18, fd -18, filesystem on -18, free data -18, handl -18, has free -18,
    host name -18, hub corp -18, instanc -18, instanc id -18, io depend -18, libseccomp2 -18, may -18, minikub -18,
    minimum requir -18, mountpoint -18, not load -18, not runn -18, pool has -18, proto -18, requir free -18, retriev
    oci -18, roll -18, rootles -18, sandbox config -18, servic not -18, sinc tue -18, socket found -18, successfully
    -18, templat compil -18, than minimum -18, to add -18, tue utc -18, utc -18, warn fail -18, byt but -19, cannot -19,
    cannot open -19, container on -19, creat the -19, credential -19, daemon at -19, dev mapper -19, docker socket -19,
    doesn -19, empty -19, enforc -19, env -19, extract data -19, factory -19, from file -19, graphdriver overlay2 -19,
    ipv4 -19, k0s -19, k3s -19, max pods -19, namespac -19, on dev -19, option -19, overlay not -19, pod container -19,
    read kubelet -19, read only -19, revis -19, selinux -19, servic control -19, size -19, stack -19, start shim -19,
    systemctl -19, task not -19, watch -19, which is -19, aarch64 -20, back off -20, broken symbolic -20, cannot convert
    -20, cat -20, check -20, cni0 -20, containerd crio -20, convert vers -20, copy -20, daemon error -20, debian -20,
    el7 x86 -20, ephemeral -20, error exit -20, fedora -20, fetch -20, file run -20, forward -20, get network -20, graph
    -20, hub -20, leas -20, link to -20, machin -20, mode -20, nofil -20, none -20, output error -20, platform -20,
    program -20, rhel -20, rke -20, rke2 -20, rout -20, runsc -20, sandbox k8s -20, server error -20, stop -20, test
    -20, to copy -20, to data -20, ttrpc -20, vers to -20, x509 -20, already exist -21, aufs mnt -21, availabl network
    -21, br -21, com app -21, com coreo -21, container policy -21, control proces -21, convert -21, coreo etcd -21,
    defin -21, dev sda2 -21, el7 -21, endpoint -21, etc container -21, etc kubernet -21, executabl file -21, for media
    -21, get stream -21, html -21, is runn -21, key -21, maximum -21, metric -21, modprob -21, no processor -21, panic
    cannot -21, pem -21, processor for -21, reg exampl -21, runtim -21, short -21, stream processor -21, text -21, time
    -21, toto -21, via -21, at unix -22, bad -22, btrf -22, ca -22, cent -22, cent os -22, code -22, component overlay
    -22, connect no -22, container start -22, daemon pid -22, docker aufs -22, docker volum -22, down -22, eks -22, fail
    at -22, for applicat -22, found ensur -22, hang -22, io etcd -22, miss network -22, nf -22, on host -22, overlay
    overlay -22, pinn -22, public -22, stream -22, token -22, user -22, wal -22, container proces -23, directory var
    -23, disabl -23, disk quota -23, docker registry -23, dqlit -23, error unknown -23, executabl -23, fail after -23,
    flag -23, free -23, hook -23, implement -23, in path -23, invalid valu -23, iptabl -23, js -23, last -23, nat chain
    -23, not implement -23, not ready -23, open run -23, paus -23, quota -23, quota exceed -23, relatim -23, rw relatim
    -23, sandbox runtim -23, sda2 -23, sinc -23, snapshotter overlayf -23, sourc docker -23, terminat -23, to var -23,
    try -23, unit -23, be install -24, binary -24, bind -24, compil -24, connect -24, corp -24, delet var -24, disk -24,
    exampl com -24, handler -24, header -24, imag manifest -24, kubeconfig -24, opt cni -24, pod gets -24, policy json
    -24, processor -24, rc -24, sinc the -24, sock -24, start docker -24, tag -24, apiserver container -25, applicat
    -25, backend from -25, configurat list -25, containerd grpc -25, creat etcd -25, docker is -25, docker pid -25,
    ensur docker -25, error pars -25, etcd fail -25, file found -25, for sha256 -25, gets -25, grpc -25, grpc v1 -25,
    imag reg -25, kubelet error -25, kubepod -25, list unexpect -25, ls -25, open -25, or delet -25, pars configurat
    -25, recover v3 -25, reg -25, restor stat -25, runn or -25, sandbox container -25, servic fail -25, slic -25, start
    sandbox -25, stat from -25, tmpmount containerd -25, us -25, v3 backend -25, age -26, enabl -26, for container -26,
    json unknown -26, manager -26, nat -26, open etc -26, page size -26, permiss -26, permiss deni -26, proc -26, run
    containerd -26, setup network -26, shim -26, sys -26, to docker -26, too -26, unsupport -26, wait -26, web -26,
    which -26, acces -27, allocat -27, at index -27, block -27, broken -27, calico nodenam -27, databas snapshot -27,
    dial unix -27, dra -27, etcd servic -27, fail on -27, fail with -27, fatal error -27, file not -27, lib calico -27,
    minimum -27, mvcc -27, no availabl -27, nodenam -27, nodenam no -27, over -27, recover stor -27, snapshot at -27,
    stor from -27, v2 on -27, wait for -27, argument -28, bash -28, cert -28, coreo -28, etcdserver -28, invalid
    argument -28, load kubelet -28, pods -28, releas -28, specifi -28, stat checkpoint -28, upperdir -28, veth -28, cmd
    -29, deni -29, error no -29, fail error -29, file or -29, initializ sourc -29, is corrupt -29, or directory -29,
    plan -29, pull -29, runn -29, sysctl -29, task oci -29, to execut -29, warn -29, addres spac -30, an availabl -30,
    bin containerd -30, byt -30, container init -30, containerd fail -30, error could -30, every -30, find an -30, load
    plugin -30, nvidia -30, request for -30, sandbox imag -30, sandbox rpc -30, tar -30, to pull -30, with error -30,
    apparmor parser -31, config json -31, download -31, error error -31, etcd -31, network for -31, output -31, parser
    -31, predefin -31, provid -31, registry -31, run pod -31, structur -31, back -32, contain several -32, dial -32,
    fail no -32, left on -32, lowerdir -32, no spac -32, on devic -32, page allocat -32, panic fail -32, pid file -32,
    register -32, several -32, several valid -32, shar -32, spac left -32, system -32, updat -32, valid graphdriver -32,
    caus -33, certificat -33, clean -33, conf -33, fork -33, fork exec -33, multipl referenc -33, not find -33, pag page
    -33, page multipl -33, run -33, sha256 open -33, to setup -33, toml -33, apparmor -34, contain -34, docker contain
    -34, extract layer -34, graphdriver var -34, ip -34, kubernet -34, layer sha256 -34, listener no -34, plugin io -34,
    pod sand -34, ready -34, sand -34, sand box -34, sandbox invalid -34, to extract -34, valu -34, config file -35,
    containerd v1 -35, execut -35, lib etcd -35, lstat -35, multipl -35, systemd -35, tabl -35, to creat -35, to
    initializ -35, to pars -35, crun -36, host -36, index -36, limit nofil -36, listen -36, memory -36, snap -36, task
    -36, usr -36, bin -37, dockerd error -37, ensur -37, panic freepag -37, v2 -37, address fail -38, backend -38, bridg
    address -38, controller list -38, cpu -38, error open -38, identifi -38, list bridg -38, network name -38, only -38,
    workdir -38, calico -39, control -39, cri -39, no socket -39, node -39, server -39, crio -40, extract -40, http -40,
    oci -40, sourc -40, stat db -40, v3 -40, attempt -41, docker container -41, for sandbox -41, found in -41, got -41,
    kubeadm -41, self -41, servic -41, setup -41, usr bin -41, work -41, config -42, containerd tmpmount -42, interfac
    -42, media -42, media type -42, not permitt -42, permitt -42, tmpmount -42, fail creat -43, manager stat -43, not
    support -43, opt -43, valid -43, freepag -44, freepag fail -44, requir -44, add -45, container runtim -45, fatal
    -45, log -45, pleas -45, addres -46, install -46, driver -47, need -47, network json -47, lib kubelet -48, limit
    -48, pull imag -48, find -49, get sandbox -50, policy -50, configur -51, request -51, vers -51, address -52, command
    -52, metadata name -52, to start -52, member -53, net -53, operat not -55, profil -55, configurat -56, container
    creat -56, exampl -56, operat -56, root -57, containerd github -58, cluster -60, set -60, kernel -61, pid -61, etc
    -62, pars -63, support -65, cgroup -66, daemon json -66, path -67, runc -67, dev -68, info -69, not restor -69, spac
    -69, data -70, databas timeout -70, such devic -70, docker error -72, availabl -75, err -76, chain -77, creat pod
    -82, desc fail -83, from snapshot -88, kubelet -91, timeout -97
  runtime-version-mixed: >-
    * -113, shim 273, ttrpc 145, with url 137, shim vers 132, proto 118, unsupport 118, conmon 114, servic containerd
    113, pars 109, url 99, start shim 97, containerd task 96, task 96, on respons 95, provid on 95, unknown 91, dial
    unix 81, containerd 76, fail unknown 76, provid 71, shim start 70, ttrpc connect 69, unknown opt 69, opt 68, v3 63,
    dial 62, respons 62, creat ttrpc 61, illegal 61, unsupport shim 60, cannot pars 59, no statu 59, statu provid 59,
    defin publish 58, publish binary 58, proto wrong 57, fail fail 56, method 56, unimplement 55, namespac 54, publish
    54, usr local 54, wrong 54, containerd shim 52, shim runc 51, type 51, connect unsupport 50, creat 50, run
    containerd 50, connect 48, docker error 48, v1 namespac 48, which 48, code unimplement 47, unimplement desc 47, run
    46, start fail 46, to creat 46, unix 44, connect connect 43, implement 43, local 43, not implement 43, connect refus
    41, to start 41, refus 40, task not 39, v0 39, statu 38, daemon no 36, minikub none 36, protocol 36, none driver 35,
    binary 33, info error 33, load runtim 33, proxy container 33, dial run 32, sync 32, bin containerd 31, el9 31, error
    dial 31, io el9 31, local bin 31, unsupport protocol 31, unpack 30, usag of 30, cri dockerd 29, directory unknown
    29, dockerd sock 29, done 29, echo 29, minikub 29, vers 29, warn 29, connect error 28, creat containerd 28, grep 28,
    none 28, option 28, run cri 28, vers v2 28, kube proxy 27, all pods 26, for pod 26, not defin 26, pod default 26,
    provid but 26, to dial 26, container creat 24, defin 24, dockerd 24, err rpc 24, error respons 24, from daemon 24,
    in usr 24, kept 24, pods 24, respons from 24, to load 24, was upgrad 24, addres run 23, behind 23, box fail 23,
    containerd and 23, cri expect 23, different 23, installat 23, mix 23, part 23, part of 23, replac 23, replac the 23,
    rke2 v1 23, runc v1 23, runc v2 23, the first 23, under 23, v1 container 23, was left 23, all 22, dnf 22, fail 22,
    first 22, hid 22, k3s containerd 22, run k3s 22, runn or 22, runtim vers 22, second 22, start 22, unix run 22,
    addres 21, come 21, namespac k8s 21, pods fail 21, sandbox for 21, statu stderr 21, usag 21, v2 namespac 21, vers
    not 21, is older 20, linux 20, older 20, older than 20, containerd servic 19, fail flag 19, kube 19, nov 19, root
    mar 19, root nov 19, runc creat 19, stderr 19, unknown servic 19, days 18, days ago 18, each container 18, mon 18,
    mon utc 18, month 18, pod err 18, sinc mon 18, the old 18, unix var 18, vers mismatch 18, build -18, check -18, cni
    -18, code unknown -18, connect to -18, context deadlin -18, data -18, deadlin -18, deadlin exceed -18, detect -18,
    endpoint unix -18, pod coredn -18, skipp -18, sock context -18, succes -18, task fail -18, unknown desc -18, context
    -19, coredn -19, directory -19, error sync -19, execut usr -19, fail container -19, file not -19, get -19, imag -19,
    requir -19, slic -19, sync pod -19, unknown flag -19, api -20, arch -20, binary not -20, containerd sock -20, docker
    runc -20, exceed -20, field -20, file does -20, initializ -20, runtim io -20, transport -20, vers v1 -20, 6443 -21,
    container proces -21, grpc -21, in system -21, install -21, such file -21, component -22, init -22, mount rootf -22,
    rootf -22, rootf component -22, to mount -22, aarch64 -23, http -23, k3s -23, pod sandbox -23, servic fail -23,
    connect permiss -24, debian -24, docker vers -24, enabl -24, error -24, fail error -24, name -24, runc vers -24,
    unavailabl -24, unknown vers -24, vers specifi -24, exit -25, iptabl -25, iptabl v1 -25, listen -25, network -25,
    not exist -25, plugin -25, run kubelet -25, sandbox rpc -25, unabl -25, unabl to -25, after -26, open -26, server
    -26, containerd runc -27, endpoint -27, exist -27, io -27, no such -27, such -27, container -28, found -28, socket
    -28, start container -28, to pars -28, devic -29, kubernet -29, node -29, schem -29, system -29, crun -30, proces
    -30, desc unknown -31, exec usr -31, fork -31, fork exec -31, servic runtim -31, creat shim -32, ctr -32, execut
    -32, invalid -32, mount -32, deni -33, permiss -33, permiss deni -33, config -34, specifi -34, cgroup -35, runtim
    creat -35, not install -37, runtim servic -38, usr bin -39, io containerd -40, task oci -42, path -44, creat fail
    -45, dial tcp -46, tcp -47, oci -48, oci runtim -48, exec -54, kubelet -57, runtim -64, file -74
  sandbox-image-unavailable: >-
    * -115, paus 393, sandbox imag 241, pod 152, imag 151, infrastructur 119, pod infrastructur 119, sandbox 116, pull
    sandbox 92, to inspect 82, inspect 81, fail pull 75, com 74, eks 72, air gapp 67, gapp 67, infra 67, creat 64,
    rancher paus 63, air 61, aws 60, desc fail 60, docker imag 60, paus amd64 60, to get 60, initializ 59, amd64 57,
    initializ sourc 57, get 55, cri dockerd 54, err rpc 54, get imag 54, cri 53, from containerd 53, sync kubelet 53,
    com v2 52, http registry 52, paus error 52, bin cri 51, dockerd container 51, endpoint fd 51, fail sync 51, get
    sandbox 51, pod infra 50, paus fail 49, sourc 49, ami 48, eks ami 48, over 48, pod id 48, system fail 48, also 47,
    can also 47, exec start 47, skipp fail 47, start usr 47, imag from 46, registry exampl 46, io local 45, curl fail
    43, dockerd 43, fail for 43, kubelet error 43, port connect 43, base 42, com rhel7 42, interval 42, nod do 42, rhel7
    42, rhel7 pod 42, v2 base 42, over combin 41, sandbox with 41, with name 41, com eks 40, internet 40, io paus 40,
    must specify 40, nod 40, not join 40, sandbox error 40, you must 40, amd64 error 39, fd 39, googl 39, googl
    container 39, hub 39, kube system 39, prod 39, sha256 39, sourc docker 39, wait control 39, couldn initializ 38,
    initializ kubernet 38, phas wait 38, plan couldn 38, you can 38, acces redhat 37, check 37, combin 37, combin from
    37, from similar 37, name 37, pull 37, redhat com 37, registry acces 37, similar 37, similar event 37, skipp 37,
    control 36, control plan 36, event 36, for registry 36, infrastructur latest 36, tcp 443 36, eks paus 35, plan 35,
    specify 35, be pull 34, check initial 34, initial timeout 34, latest 34, of pass 34, pass 34, referenc dkr 34, the
    control 34, timeout of 34, ubuntu smp 34, couldn 33, error unpack 33, eth0 33, free 33, generic ubuntu 33, imag dkr
    33, initial 33, utc x86 33, x2 33, x2 over 33, authorizat fail 32, container paus 32, container runtim 32, error
    error 32, error sync 32, gcr io 32, pod kube 32, pod with 32, usr bin 32, wait 32, curl 31, generic 31, to connect
    31, unabl 31, unabl to 31, daemon no 30, kubernet cluster 30, name k8s 30, paus not 30, start sandbox 30, sync pod
    30, with err 30, x86 gnu 30, x86 x86 30, you 30, gcr 29, kube controller 29, redhat 29, docker registry 28, every
    new 28, imag to 28, kubelet check 28, local 28, new pod 28, runtim endpoint 28, sync 28, error creat 27, fail with
    27, low threshold 27, pod err 27, pull fail 27, fail err 26, imag localhost 26, repository does 26, start 26, west
    amazonaw 26, daemon pull 25, for pod 25, free byt 25, gnu 25, gnu linux 25, imag have 25, remov 25, system etcd 25,
    to free 25, warn fail 25, 443 timeout 24, authorizat 24, byt 24, manifest dial 24, referenc 24, sandbox for 24, smp
    24, try to 24, usr 24, cn hangzhou 23, ecr us 23, from head 23, hangzhou 23, hangzhou aliyunc 23, head request 23,
    hub corp 23, k3s1 23, longer 23, manifest unauthoriz 23, might 23, might take 23, minut 23, minut or 23, must 23,
    port 23, registry cn 23, request to 23, take minut 23, this might 23, utc 23, v1 k3s1 23, china 22, com googl 22,
    desc 22, hang in 22, imag repository 22, us 22, 443 21, aliyunc 21, aliyunc com 21, as static 21, auth credential
    21, basic auth 21, boot up 21, cach 21, container is 21, controller 21, credential 21, desktop 21, directory etc 21,
    ever 21, from directory 21, host with 21, inconsistent 21, init kubernet 21, io googl 21, jan utc 21, linux 21, no
    basic 21, no container 21, paus imag 21, plan as 21, rancher desktop 21, smp wed 21, socket unix 21, static pods 21,
    statu from 21, the cri 21, to boot 21, try 21, used by 21, wed 21, with creat 21, with k3s 21, amd64 tar 20,
    artifact prod 20, aws node 20, boot 20, code not 20, detect 20, dev v2 20, east 20, every 20, found desc 20, hang
    20, imag amd64 20, k3os 20, k3s airgap 20, k8s artifact 20, kubernet 20, latest dial 20, manifest latest 20,
    manifest no 20, mirror paus 20, node fail 20, prod imag 20, pull from 20, repository 20, repository registry 20,
    resolv referenc 20, run cri 20, tar 20, to use 20, us east 20, v1 pod 20, v2 k8s 20, basic 19, calico kube 19, cent
    19, cent os 19, containerd sha256 19, creat with 19, dualstack 19, environment 19, error gett 19, http read 19, http
    sock 19, imag k8s 19, k8s gcr 19, nov 19, nov utc 19, pa 19, pend 19, proxy container 19, read seeker 19, result
    exit 19, they 19, to resolv 19, used 19, with result 19, caus by 18, containerd servic 18, creat pod 18, docker
    login 18, error has 18, exampl v2 18, go vers 18, go1 18, has occurr 18, http hub 18, in container 18, is likely 18,
    kubelet to 18, likely caus 18, linux generic 18, master1 18, mirror 18, name aws 18, never start 18, over fail 18,
    pods from 18, reg 18, requir docker 18, respons error 18, servic fail 18, take 18, the api 18, to start 18,
    unfortunately 18, unfortunately an 18, v2 eks 18, vers go1 18, west 18, agent -18, api -18, data -18, etc systemd
    -18, exec paus -18, expir -18, flag pod -18, flag unknown -18, has expir -18, in path -18, kubelet flag -18, no
    availabl -18, nvidia -18, opt -18, output -18, pars kubelet -18, pod synchronizat -18, remot go -18, setup -18,
    skipp pod -18, synchronizat -18, systemd system -18, to http -18, to set -18, type -18, already -19, containerd task
    -19, error occurr -19, for platform -19, head http -19, in manifest -19, ip -19, k0s -19, k3s on -19, manifest
    sha256 -19, match for -19, no match -19, node01 -19, oci -19, oci runtim -19, platform in -19, pod web -19, receiv
    -19, registry -19, snapshotter overlayf -19, the imag -19, ab -20, config -20, do request -20, endpoint -20, exampl
    web -20, exit statu -20, kubelet start -20, pars -20, runc -20, runsc -20, runtim -20, servic -20, set up -20,
    sha256 ab -20, to pars -20, valid -20, x509 -20, box pod -21, container creat -21, crd -21, error fail -21, etc
    resolv -21, exec format -21, forbidden -21, format error -21, io rancher -21, io v2 -21, k3s -21, kubernet v1 -21,
    peer -21, registry docker -21, resolv conf -21, sha256 not -21, 5000 v2 -22, availabl -22, cat -22, cat etc -22,
    component -22, error -22, flannel -22, for sandbox -22, gave -22, gave http -22, http 5000 -22, http client -22,
    http respons -22, http server -22, imag 5000 -22, pod gets -22, proxyconnect -22, proxyconnect tcp -22, pull pull
    -22, rancher in -22, remot -22, respons to -22, server gave -22, unknown flag -22, ago -23, args container -23, code
    http -23, containerd sock -23, endpoint unix -23, exist -23, format -23, gets -23, helm -23, http -23, lib -23, many
    request -23, no such -23, overlayf -23, paus dial -23, product -23, run containerd -23, snapshotter -23, such -23,
    var lib -23, verify -23, web -23, bad -24, bad request -24, box fail -24, enabl -24, eof -24, http k8s -24, layer
    -24, namespac -24, only -24, pod etcd -24, stat paus -24, to find -24, v2 paus -24, find -25, flag -25, imag on -25,
    proxy -25, read -25, request head -25, skipp err -25, such file -25, tcp -25, v1 -25, container proces -26,
    containerd containerd -26, disabl -26, exit -26, imag docker -26, install -26, match -26, referenc docker -26, ap
    -27, cgroup -27, cni -27, ecr ap -27, exampl org -27, imag exampl -27, messag -27, not set -27, org -27, server -27,
    sinc -27, size of -27, unknown -27, all -28, container -28, many -28, network for -28, node -28, preflight -28, shim
    -28, stderr -28, task -28, too many -28, back -29, back off -29, default -29, off -29, operat -29, support -29,
    unpacker -29, v2 docker -29, activ -30, of imag -30, pod sandbox -30, client -31, conf -31, err fail -31, read
    connect -31, runtim no -31, to initializ -31, devop -32, fail to -32, path -32, sandbox fail -32, vers -32, defin
    -33, deni -33, paus no -33, desc error -34, imag rancher -34, connect -35, request -35, k8s -36, arm64 -37, in
    docker -37, is configur -37, no runtim -37, runtim for -37, invalid argument -38, ap southeast -39, argument -39,
    certificat -39, no pod -39, plugin -39, southeast -39, southeast amazonaw -39, systemd -39, to pull -39, too -39,
    file -40, v2 rancher -40, found -41, paus manifest -42, sandbox container -42, sandbox runtim -42, and unpack -43,
    pull and -43, container imag -44, kubeadm args -45, kubelet kubeadm -45, registry v2 -46, system coredn -46, args
    -47, docker io -49, set -50, network -51, proces -51, platform -53, invalid -55, rancher mirror -56, infra container
    -60, fail -67, manifest -67, coredn -68, pod coredn -68
  seccomp-incompatible: >-
    * -100, seccomp 455, libseccomp 243, clone3 187, faccessat2 162, thread 153, sigsy 134, eperm 129, libseccomp2 129,
    clos 120, thread fail 118, system call 106, requir libseccomp 103, symbol seccomp 98, fail operat 93, getaddrinfo
    89, getaddrinfo thread 89, creat fail 88, fds 84, io depend 84, alpin 83, depend 83, be install 81, act 79,
    conditional 78, error clos 76, can start 73, cgo 69, cgo pthread 69, call 68, container go 68, seccomp profil 68,
    containerd io 67, go start 66, rang 64, built 63, but seccomp 63, config provid 63, seccomp not 63, start new 63,
    scmp 62, seccomp api 62, buster 60, librari libseccomp 60, libseccomp so 60, spec opts 59, ping 57, filter 56, opts
    56, to generat 56, profil 55, bas 52, pthread 52, pthread creat 52, generat 49, libseccomp el7 49, bad 48, not
    permitt 48, permitt 48, bin containerd 47, clock 47, clon 47, error container 47, seccomp rule 47, str 47, syscall
    socket 47, vm 47, lookup error 46, raspbian 46, log 45, provid but 44, containerd servic 43, runtim error 43, cent
    42, cent os 42, statu unknown 41, install 39, kubespray 39, vagrant 39, add seccomp 38, for syscall 38, io log 38,
    new 38, os 38, pod 38, rule for 38, servic containerd 37, from runtim 36, notify 36, fedora 35, on alpin 35, syscall
    35, and runc 34, built on 34, docker and 34, error add 34, respond 34, runtim cgo 34, to start 34, api set 33,
    containerd symbol 33, containerd undefin 33, load seccomp 33, init container 32, object file 32, on ubuntu 32, open
    shar 32, requir 32, to init 32, ok 31, bin sh 30, make 30, symbol lookup 30, undefin symbol 30, api get 29,
    container engin 29, init seccomp 29, node has 29, not valid 29, container on 28, detach 28, not support 28, runtim
    v2 28, so cannot 28, symbol 28, task k8s 28, undefin 28, v2 task 28, cannot open 27, containerd 27, curl 27, default
    to 27, el7 x86 27, gb 27, imag on 27, jammy 27, security context 27, spec 27, start servic 27, attribut 26, for
    containerd 26, pc 26, rule 26, successfully exit 26, terminat successfully 26, the pod 26, directory runc 25, el7
    25, provid 25, retriev oci 25, amd64 24, and api 24, cannot load 24, continu 24, current vers 24, decod 24, default
    act 24, error runc 24, ii 24, once 24, rc92 24, to continu 24, api 23, bin 23, environment 23, java 23, kubeasz 23,
    shar object 23, start 23, support unknown 23, fine 22, gc 22, io 22, librari 22, load shar 22, shar librari 22, whil
    load 22, built from 21, deni oci 21, go 21, handler 21, lookup 21, oci permiss 21, restart 21, runs 21, successfully
    21, system 21, valid 21, containerd container 20, containerd runtim 20, engin 20, insufficient memory 20, runtim 20,
    security 20, fail rpc 19, operat not 19, sandbox oci 19, vers 19, add 18, fail unabl 18, level 18, proces exit 18,
    sandbox from 18, aarch64 -18, apply -18, broken -18, cluster -18, data -18, lib -18, not defin -18, prob -18, shim
    -18, start kubelet -18, statu failur -18, us -18, binary -19, bpf -19, calico -19, crun -19, daemon -19, error fail
    -19, id -19, kubeadm -19, limit -19, packag -19, away -20, crio -20, etcd -20, libc -20, ones -20, rancher -20,
    rlimit -20, transport -20, transport is -20, err -21, failur -21, flag provid -21, last -21, segment -21, servic
    -21, tmp -21, var lib -21, com -22, containerd log -22, defin -22, fil in -22, in system -22, local sbin -22, many
    -22, many open -22, open fil -22, pipelin -22, port -22, sucessfully -22, terminat sucessfully -22, too many -22,
    ttrpc -22, container -23, core -23, dockerd error -23, file error -23, for docker -23, libltdl -23, root -23, usr
    bin -23, caus proces -24, fail runc -24, fail to -24, not found -24, pipe -24, proces go -24, too -24, api vers -25,
    pods -25, sbin -25, bash -26, filter into -26, into kernel -26, network -26, server -26, var -26, after -27, proc
    -27, to creat -27, cgroup -28, sett -28, error oci -29, for week -29, mount -29, path -29, unknown error -29, week
    -29, dockerd -31, kubernet -31, proces unabl -31, runc creat -31, mode -33, node -33, found -35, k3s -35, connect
    -36, start container -36, v1 -36, deni unknown -37, fail resourc -37, kubelet -37, resourc temporarily -37,
    temporarily -37, temporarily unavailabl -37, resourc -39, unavailabl -42, errno unknown -44, unknown -47, creat -48,
    kernel -48, fail start -50, kernel error -58, filter errno -86, errno -95
  security-agent-blocking: >-
    * -104, fanotify 220, falcon 141, falcon sensor 141, fapolicy 137, sensor 134, activ 118, execut 103, sha256 open
    90, block 89, control 80, linux 77, open var 73, deny 72, crowd 70, fanotify resp 70, resp 70, strik 70, trust 70,
    type fanotify 70, app 67, stig 66, bin 62, path var 61, exe usr 58, opt 57, successfully exit 57, not permitt 54,
    permitt 54, statu 51, sp2 50, runc init 48, v10 48, dockerd fail 47, fork exec 47, sec 47, grep 46, bin containerd
    45, fork 45, applicat 44, protect 44, se 44, unrecogniz 44, anti 43, bin kubeadm 43, crowdstrik 43, mcafe 43,
    sentinelon 43, viru 43, differenc 42, info 42, mak 42, runc 42, fan 41, not sign 41, obj 41, path 41, subj 41,
    terminat successfully 41, extract layer 40, layer sha256 40, start containerd 40, to extract 40, containerd 39, lib
    containerd 39, successfully 39, containerd proces 38, data v1 38, proces containerd 38, rke2 data 38, user root 38,
    label 37, rhel 37, uid gid 37, gid 36, js 36, main 36, profil 36, disa 35, exe 35, from tarball 35, not even 35,
    operat not 35, oracl 35, oracl linux 35, rpms 35, sign 35, anyth 34, libexec 34, sha256 34, tarball 34, listener 33,
    start container 33, security 32, bin runc 31, copi 31, exec opt 31, kubelet fail 31, layer 31, nc 31, ps 31, binari
    30, even 30, extract 30, unauthoriz 30, antiviru 29, audit perm 29, auid 29, auid pid 29, came 29, comm containerd
    29, copy 29, current bin 29, data current 29, dec 29, dec deny 29, deny audit 29, execut auid 29, for sandbox 29,
    local bin 29, or copy 29, perm 29, perm execut 29, pid exe 29, rke2 path 29, rule dec 29, setup network 29, unknown
    to 29, veto 29, dies 28, dmesg 28, error oci 28, is stopp 28, lsmod 28, lsmod grep 28, network for 28, pods start
    28, start when 28, succes 28, the program 28, usr 28, arch 27, execut usr 27, for more 27, runtim creat 27, switch
    27, switch on 27, than second 27, them 27, usr local 27, an attempt 26, black 26, bridg 26, code kill 26, container
    fail 26, enforc 26, exec runc 26, file is 26, kill statu 26, kubelet servic 26, permissiv 26, runc executabl 26,
    attempt 25, creat fail 25, detect 25, exec usr 25, lin 25, open 25, path usr 25, prevent 25, rancher rke2 25, runc
    did 25, shim 25, sinc the 25, syscall 25, enabl 24, fail error 24, fapolicyd 24, kubeadm 24, mode 24, more than 24,
    packag 24, program that 24, py 24, rule 24, stopp 24, vendor 24, and runc 23, data 23, dockerd 23, operat 23, statu
    exec 23, way 23, containerd tmpmount 22, not terminat 22, pleg 22, pleg is 22, rke2 22, the same 22, tmpmount 22,
    becaus the 21, bin k3s 21, exec 21, fil in 21, k3s rke2 21, not healthy 21, run runc 21, second 21, snapshot fs 21,
    type 21, web fail 21, audit 20, becaus 20, bin rke2 20, containerd snapshotter 20, fail runc 20, local 20, more 20,
    overlayf snapshot 20, proces can 20, snapshotter v1 20, the file 20, to setup 20, v1 overlayf 20, allow 19,
    containerd permiss 19, current 19, task 19, to start 19, bin kubelet 18, comm 18, network 18, pid 18, snapshotter
    18, task runc 18, terminat 18, acces -18, alpin -18, apply -18, kubernet -18, limit -18, load -18, servic fail -18,
    x86 -18, caus -19, k3s permiss -19, name -19, open dev -19, runtim -19, to get -19, ago -20, ctr -20, noexec -20,
    servic -20, statu failur -20, deni -21, error fail -21, runn -21, rw -21, capability -22, connect -22, containerd
    mount1 -22, failur -22, for key -22, mkdir -22, mkdir var -22, mount1 -22, no such -22, or directory -22, ping -22,
    root root -22, setxattr -22, shar -22, such file -22, containerd servic -23, exe operat -23, exec proc -23, flag
    -23, proc self -23, self -23, self exe -23, selinux -23, install -24, lib kubelet -24, start -24, cannot execut -25,
    code -25, default -25, file or -25, rlimit -25, such -25, to execut -25, ab -26, ab fail -26, fail -26, sha256 ab
    -26, start usr -26, v2 -26, ext4 -27, not support -27, proc -27, mount -28, not found -29, support -29, directory
    -30, key -30, system -30, code exit -31, dev -31, docker -31, plugin -31, found -33, pod -34, exec format -35,
    format error -35, node -35, format -36, container -37, exec start -37, server -43, cannot -46, vers -50, error -65
  selinux-denial: >-
    * -106, selinux 465, setenforc 357, semodul 159, keycreat 158, label 153, container selinux 124, attr 123, avc deni
    112, avc 110, deni 110, context 109, os 100, system container 99, s0 96, noarch 95, container runtim 92, pleas
    install 90, attr keycreat 89, enforc 86, set 83, allow 79, fedora 73, system system 73, current 72, err 69, selinux
    is 68, selinux true 67, can set 66, kubelet pods 66, not set 66, operator 64, true 64, init permiss 63, prevent usr
    63, attr exec 61, container 60, fedora core 60, pleas 60, to set 60, transit 60, error fail 58, label invalid 58,
    relabel 58, cilium operator 57, this kernel 57, alma 54, alma linux 54, self attr 54, selinux policy 53, to usr 53,
    writ 53, container s0 52, item 51, se 51, acces on 50, argument unknown 50, is prevent 50, keycreat invalid 50, writ
    proc 50, can creat 49, permissiv 48, prevent 48, runtim s0 48, sourc 47, apply 46, flatcar 45, proces error 44, rpm
    44, runtim exec 44, cp 43, pki apiserver 43, rke2 43, error start 42, micro 42, run 42, apiserver key 40, kubernet
    pki 40, policy pleas 40, error whil 39, find the 39, k3s selinux 39, keycreat permiss 39, lnk 39, lnk file 39,
    selinux enabl 39, system 39, tclas lnk 39, bin dir 38, fail err 38, logger 38, context system 37, core os 37, creat
    for 37, deni creat 37, docker container 37, fail unabl 37, not support 37, policy 37, rke container 37, target 37,
    the k3s 37, bound 36, cil 36, graph 36, graph driver 36, lib s0 36, name 36, op 36, opt cni 36, resolv
    typeattributeset 36, run pod 36, security 36, selinux target 36, shar 36, so cannot 36, statement at 36, target tmp
    36, tmp modul 36, typeattributeset 36, typeattributeset statement 36, err open 35, etcdmain cannot 35, fail runc 35,
    namespac 35, pki 35, pods 35, proces 35, kine sock 34, micro os 34, usr 34, additional 33, etcdmain 33, librari libc
    33, restorecon 33, argument 32, attempt 32, comm systemd 32, coredn 32, enabl 32, invalid argument 32, rhel 32, s0
    tcontext 32, selinux label 32, uid namespac 32, acces 31, fi 31, fp 31, lib kubelet 31, ls 31, manag 31, normal 31,
    obj 31, runc creat 31, sbin 31, the updat 31, activ 30, after 30, cap 30, cni bin 30, container web 30, default run
    30, driver 30, error sandbox 30, fail in 30, finish 30, kine 30, modul 30, off ago 30, operat not 30, option 30,
    overlay2 30, runn logger 30, runn pod 30, start daemon 30, statement 30, the program 30, to find 30, var lib 30, web
    start 30, error err 29, init writ 29, inod 29, key 29, librari 29, load shar 29, logger unhandl 29, rke 29, runtim
    servic 29, shar librari 29, start fail 29, whil load 29, comput 28, etc kubernet 28, init crash 28, metadata name
    28, proc self 28, system coredn 28, to resolv 28, unhandl 28, unhandl error 28, apiserver 27, by default 27,
    container from 27, endpoint 27, for etcd 27, from runtim 27, pend 27, permiss 27, permiss deni 27, rke2 selinux 27,
    rke2 v1 27, scontext 27, scontext system 27, tclas 27, unknown pod 27, you should 27, conflict 26, crd 26, init
    scontext 26, name type 26, not run 26, skipp err 26, start after 26, support 26, updat 26, web with 26, you can 26,
    enabl selinux 25, etc 25, rul 25, task fail 25, after the 24, cgroup for 24, container var 24, directory sys 24,
    disabl or 24, is specifi 24, multi 24, report 24, resolv 24, runtim 24, specifi in 24, the directory 24, with run
    24, container is 23, container start 23, err exit 23, exe 23, exec user 23, for pid 23, go exec 23, in config 23,
    init go 23, rc1 23, rke2 vers 23, sandbox 23, self 23, standard init 23, user proces 23, which 23, xtabl 23, at etc
    22, config yaml 22, container error 22, container id 22, dur container 22, execut iptabl 22, iptabl restor 22, node1
    default 22, restor err 22, rke2 server 22, standard 22, uid 22, attempt fail 21, bin kube 21, comm coredn 21,
    connect connect 21, container this 21, default endpoint 21, endpoint get 21, for kubernet 21, in pod 21, install
    rancher 21, label label 21, label type 21, lib docker 21, libc 21, libc so 21, mode 21, namespac default 21, need by
    21, not recogniz 21, packag and 21, pod sandbox 21, rancher selinux 21, rancher0 21, rancher0 pleas 21, recogniz
    selinux 21, rhel on 21, rpm packag 21, selector metadata 21, selinux host 21, tarball 21, the same 21, type rke 21,
    v1 on 21, vers rancher0 21, 1024 20, back 20, category 20, category rang 20, config plugin 20, cri plugin 20, fri
    20, idle 20, idle timeout 20, internal ready 20, open etc 20, plugin config 20, plugin with 20, rang 1024 20, runn
    container 20, selinux category 20, start cri 20, stream 20, stream idle 20, timeout enabl 20, with config 20, 2379
    connect 19, comm exe 19, connect refus 19, core 19, escalat 19, field selector 19, kubernet vers 19, plan 19, pod
    skipp 19, pods creat 19, rang 19, recogniz 19, run container 19, selector 19, add 18, bring 18, dial dial 18, dial
    tcp 18, docker is 18, err container 18, error sync 18, etcd master 18, exec 18, for web 18, is disabl 18, noth 18,
    prog 18, resourc vers 18, runc from 18, sandbox container 18, the key 18, bridg -18, cpu -18, etc resolv -18, exceed
    -18, exec format -18, executabl -18, fals -18, fd -18, fork -18, fork exec -18, kubernet io -18, mov -18, not ready
    -18, only -18, request -18, time -18, var run -18, apply caps -19, bash usr -19, caps -19, chang -19, controller
    -19, cri -19, data docker -19, data root -19, differenc -19, disk -19, exec paus -19, in container -19, os linux
    -19, root data -19, rule -19, to get -19, to signal -19, user tmp -19, calico -20, file -20, kubernet -20, lib
    rancher -20, mak -20, oom -20, proces exit -20, unit -20, unknown -20, unsupport -20, upgrad -20, user -20, v1 k3s1
    -20, bin -21, cluster -21, configurat -21, connect -21, file etc -21, listen -21, mar -21, scor -21, servic -21, v0
    -21, exist -22, expect -22, format -22, releas -22, bind addres -23, container manager -23, cri dockerd -23, daemon
    json -23, etcd name -23, spec -23, token -23, ubuntu -23, us -23, docker -24, fail container -24, for rke2 -24, home
    s0 -24, limit -24, acces deni -25, deni read -25, kill -25, kubelet permiss -25, paus -25, read for -25, run kubelet
    -25, tcontext -25, tmp s0 -25, already -26, caus -26, enabl true -26, no container -26, not permitt -26, permitt
    -26, pod -26, seccomp -26, sethostnam -26, apparmor exec -27, attr apparmor -27, cat etc -27, cgroup -27, featur
    -27, object user -27, cat -28, imag -28, kubeconfig mode -28, mount -28, restart -28, such -28, docker daemon -29,
    dockerd -29, lxc -29, packag -29, writ kubeconfig -29, error -30, init error -30, k8s -30, overlay -30, to run -30,
    bind -31, etcd default -31, json -31, kubeconfig -31, signal init -31, bin etcd -32, relro -32, for container -34,
    member -34, mkdir var -34, bash -35, network -35, signal -35, code -36, exit -36, tcontext unconfin -36, ip -37, to
    creat -37, disa -38, manager -39, home -40, type avc -40, apparmor fail -41, apply profil -41, etcd -41, flag -41,
    kubelet -41, profil writ -41, the file -41, comm etcd -43, server -43, c2 tcontext -44, data -45, net -45, read -45,
    container creat -47, addres -48, containerd -48, unconfin -49, unconfin object -49, root -52, tclas file -52,
    apparmor -53, profil -55, unlabel -55, execut -56, mkdir -56, node -56, object -58, disabl -68, not install -69,
    stig -69, object unlabel -73, unlabel s0 -73
  selinux-wrong-label: >-
    * -102, unconfin object 152, object 149, relabel 149, s0 148, unconfin 148, chcon 136, setxattr 135, restorecon 120,
    protect 115, object unlabel 113, unlabel s0 113, protection 100, relro 100, unlabel 99, cannot chang 97, fail
    permiss 87, relocat 82, system object 80, tmp 79, home 76, tcontext unconfin 74, tmp s0 70, mov 69, object var 69,
    the file 68, object user 64, chang 62, execut 60, the label 57, tcontext 55, comm etcd 51, permiss deni 51,
    additional 49, user tmp 49, k3s from 47, memory 47, bin 46, etc coredn 45, open etc 45, permiss 45, tclas file 45,
    server to 42, bin k0s 41, linux 41, k0scontroller servic 39, srv 39, via 39, apply 38, disa 38, stig 38,
    k0scontroller 37, rocky linux 37, statu exec 37, etcd default 36, locat executabl 36, mov to 36, overlay 36, disk
    35, built from 34, came 34, enabl true 34, etc 34, executabl usr 34, file that 34, has none 34, in usr 34, keep 34,
    locat 34, my 34, plac 34, put 34, shell 34, to locat 34, whatever 34, ami 33, as releas 33, deni 33, eks ami 33,
    enabl 33, new 33, nodeadm 33, the wrong 33, built 32, fd code 32, for rke2 32, label 32, object container 32, rocky
    32, should be 32, to var 32, upload 32, amazon linux 31, install k3s 31, opt bin 31, should 31, amazon 30, k3s
    servic 30, k3s to 30, k3s unit 30, selinux enabl 30, selinux label 30, v0 30, c2 tcontext 29, corefil 29, eks 29,
    elaps 29, enabl k3s 29, first control 29, fri 29, fri utc 29, journalctl xeu 29, k0sctl 29, kube hetzner 29, modul
    kube 29, s0 tclas 29, sinc fri 29, such as 29, systemd enabl 29, the k3s 29, to usr 29, xeu 29, xeu k3s 29, cannot
    28, data docker 28, execut command 28, hetzner 28, releas 28, runtim exec 28, servic for 28, dir 27, fine 27, lxc
    27, systemd start 27, tclas dir 27, cis 26, kubernet io 26, serviceaccount 26, exec paus 25, kubelet has 25, runs
    25, acces on 24, bin pod 24, code 24, error container 24, fail exec 24, is prevent 24, null 24, owner 24, ro 24,
    selinux 24, start k3s 24, to start 24, used 24, exec container 23, flag 23, for pid 23, if you 23, level 23, statu
    k3s 23, system 23, unit 23, want to 23, you want 23, data root 22, dev sdb1 22, dir data 22, first 22, init s0 22,
    load 22, path var 22, preset disabl 22, refus 22, rke2 servic 22, rke2 with 22, sdb1 22, system init 22, system rke2
    22, to fix 22, want 22, container storag 21, context 21, download 21, fix 21, k0s 21, lib container 21, playbook 21,
    secret 21, storag overlay 21, wait for 21, container runtim 20, etcd name 20, modul 20, none 20, open 20, pid comm
    20, prevent 20, us 20, crio 19, wrong 19, audit 18, bin cri 18, container with 18, control plan 18, cri dockerd 18,
    dev 18, dockerd container 18, endpoint fd 18, k3s server 18, on rhel 18, plan 18, root data 18, still 18, to open
    18, usr 18, wait 18, cluster -18, ext4 -18, host -18, imag with -18, install -18, librar -18, manag -18, mkdir -18,
    ready -18, rke2 server -18, sourc -18, tcontext system -18, you should -18, by default -19, caus -19, comm exe -19,
    comput -19, containerd -19, failur -19, fork -19, fork exec -19, in etc -19, kubelet pods -19, report -19, statu
    failur -19, you can -19, acces data -20, cannot acces -20, exe -20, kubeadm -20, node -20, preset enabl -20, reason
    -20, x86 -20, container selinux -21, found -21, harden -21, key -21, oci -21, unknown -21, bin kubelet -22,
    containerd permiss -22, go -22, rw root -22, security -22, system docker -22, etcd permiss -23, protect kernel -23,
    run -23, allow -24, container var -24, k3s selinux -24, kubernet -24, or directory -24, rancher -24, such file -24,
    ls -25, no such -25, addres -26, comm coredn -26, file or -26, yaml -26, exec start -27, proc -27, v1 -27, kernel
    -28, cannot execut -29, chronyd -29, control -29, creat for -29, deni creat -29, err -29, keys -29, kubelet -29,
    shar -29, unabl -29, unabl to -29, var lib -29, creat -30, imag -30, not install -30, cgroup -31, packag -31, avc
    avc -32, docker servic -32, k3s -32, lnk -34, lnk file -34, tclas lnk -34, error -35, etcd servic -35, permissiv
    -35, rw -35, runtim s0 -36, lib -37, profil -38, s0 tcontext -39, system container -45, docker -52
  server-config-mismatch: >-
    * -102, encrypt 277, critical 217, decrypt 181, bootstrap 138, messag authenticat 126, between 121, ha 119, secret
    117, bootstrap data 113, authenticat fail 106, k8s cluster 105, different 101, transformer 101, messag 97, mismatch
    97, critical configurat 92, secret encrypt 85, validat server 84, keys 78, data 77, micro k8s 76, micro 74, encrypt
    with 73, disabl 72, server fail 72, authenticat 71, core secret 70, list core 70, padd 67, system web 67, transform
    67, bad request 66, hash does 66, key registry 66, embedd etcd 64, to validat 64, fine 63, m1 63, and encrypt 62,
    different token 62, found and 62, found multipl 62, mismatch between 62, with different 62, caus cluster 61, cluster
    outag 61, configurat valu 61, could caus 61, cred passwd 61, k3s servic 61, server cluster 61, than datastor 61,
    valu mismatch 61, outag 60, embedd 58, manag 58, srv2 58, cred 57, differ 57, passwd 57, server cred 57, cipher 56,
    cipher messag 56, cluster 56, k3s server 56, key 56, newer than 56, server cipher 56, web 56, other 55, key was 54,
    config 53, to list 53, aes 52, kubernet prepar 52, the provid 52, 40112 51, core 51, node2 50, on unix 50, acros 48,
    input 48, caus 47, etcd is 47, match 47, start kubernet 47, tri 47, backup 46, hash 46, k8s 46, multipl 46, nov 46,
    agent 45, and watch 45, cacher 45, dek 45, error rpc 45, kine sock 45, list and 45, listen on 45, outag remov 45,
    request from 45, unix kine 45, cluster domain 44, domain 44, reset cluster 44, reset restor 44, secret fail 44, yet
    initializ 44, found 43, identity 43, kube system 43, passwd newer 43, unix 43, found for 42, datastor and 41, k3s
    time 41, was found 40, already found 39, bad 39, registry 39, server unabl 38, watch 38, and index 37, databas tabl
    37, index are 37, tabl and 37, to date 37, restor path 36, cloud controller 35, date 35, error fail 35, list 35,
    manag etcd 35, newer 35, request 35, the local 35, 6443 34, datastor 34, no match 34, server configurat 34, cluster
    not 33, data already 33, unexpect 33, validat 33, backend wireguard 32, lb 32, nativ 32, sock 32, start 32, egres
    31, http cp1 31, rpc 31, rpc error 31, prepar server 30, restor 30, args 29, cluster local 29, 9345 28, control 28,
    cp1 6443 28, not yet 28, selector 28, not enabl 27, not match 27, server http 27, wireguard 27, and restart 26, be
    recreat 26, cluster due 26, disk and 26, file from 26, from datastor 26, from disk 26, join 26, prepar 26, recreat
    from 26, restart to 26, the file 26, cluster init 25, exit statu 25, fals 25, provid 25, configurat critical 24,
    flannel backend 24, k3s 24, proces exit 24, tabl 24, 6443 v1 23, receiv 23, rke2 v1 23, storag 23, the control 23,
    conf 22, configurat 22, cp1 22, index 22, job 22, recreat 22, rke2r1 22, server 22, than 22, v1 k3s 22, controller
    21, etcd 21, remov the 21, valu 21, yet 21, true 20, for k3s 19, http 19, remov 19, first server 18, local 18, to
    get 18, cluster cidr -18, cluster id -18, dev -18, etc -18, forbidden -18, full -18, requir to -18, resourc -18, run
    -18, servic -18, token must -18, validat cluster -18, wait for -18, agent servic -19, cert -19, crc -19, crc
    mismatch -19, endpoint build -19, go -19, must -19, operat -19, still -19, systemd start -19, unhealthy -19,
    unhealthy cluster -19, use -19, valid -19, wait -19, 9345 v1 -20, and disk -20, between datastor -20, build -20,
    build kine -20, cidr -20, data between -20, etcd fail -20, id mismatch -20, is requir -20, master -20, open -20,
    reconcil bootstrap -20, server k3s -20, v1 rke2 -20, addres -21, bin k3s -21, container -21, cri -21, enabl on -21,
    pq ssl -21, respons -21, save -21, server creat -21, ssl is -21, system bootstrap -21, systemd -21, to save -21,
    type -21, com -22, docker -22, imag -22, plugin -22, pull -22, set -22, specifi -22, ssl -22, storag endpoint -22,
    tls -22, us -22, api -23, endpoint -23, exceed -23, http 9345 -23, kubeadm -23, linux -23, match the -23, provider
    -23, raft -23, add -24, availabl -24, fatal -24, http 2380 -24, id -24, miss -24, raft start -24, support -24, unit
    -24, x509 -24, creat storag -25, discovery -25, expect -25, file -25, http raft -25, verify -25, find -26, join etcd
    -26, name -26, unknown -26, default -27, must be -27, password -27, peer -27, tcp -27, unauthoriz -27, bin -28, 2380
    -29, certificat -29, io -29, cluster secret -30, ip -30, root -30, user -30, json -31, pq -31, and http -33, k3s
    agent -33, pod -33, start cluster -33, yaml -33, ca -34, client -35, exist -35, server start -35, cluster and -36,
    flag -36, cannot -38, connect -38, creat -38, etcdserver -38, member -40, not found -43, requir -45, kubelet -46,
    vers -46, internal server -54, server error -54, internal -56, error -68, node -73
  service-binary-missing: >-
    * -128, statu exec 174, executabl 148, such file 119, k0s 113, exec 110, kubelet no 104, etcd 101, servic 98, usr
    bin 95, exec spawn 92, execut kubelet 92, get kubelet 92, step exec 92, vers cannot 92, vers couldn 92, couldn get
    90, executabl path 89, kubelet vers 89, unit not 82, such 81, servic lightweight 78, k3s no 74, error kubelet 72,
    couldn 69, install 68, kubelet 68, etcd server 67, get 67, etcd no 66, unit 66, bin kube 64, binari v1 64, lib
    minikub 64, minikub binari 64, rc 64, k3s 63, minikub 63, bash 61, binary not 61, error executabl 60, start etcd 60,
    ubuntu 59, args code 58, not found 58, exec start 57, k3s permiss 57, lightweight 57, lightweight kubernet 57,
    binari 56, cannot execut 56, kubelet kubelet 56, no such 56, k3s rke2 55, systemd 55, opt 54, result 54, to start
    54, cri docker 53, supervis 53, v1 kubelet 53, start 52, binary 51, start kubelet 51, opt bin 50, vers executabl 50,
    command 48, kubespray 48, load etc 48, rke2 48, servic unit 47, unit kubelet 47, hyperkub 46, ls var 44, found 43,
    vers exit 43, servic cri 42, preset enabl 41, bin bash 38, is read 38, locat executabl 38, only or 38, or mount 38,
    read only 38, warn kubelet 38, bin cri 37, daemon fail 37, found not 37, mount 37, activ fail 36, be start 36,
    configurat has 36, fail result 36, file 36, mount point 36, proces exec 36, tue 36, config var 35, point 35, result
    exit 35, sinc 35, to exec 35, local bin 34, servic not 34, usr local 34, ce ubuntu 33, command usr 33, execut
    command 33, exit statu 33, focal 33, ubuntu focal 33, auto 32, edt 32, locat 32, path 32, sh 32, to locat 32, tue
    edt 32, bin rke2 31, cannot 31, containerd code 31, restart job 31, run systemctl 31, verify 30, address 29, admiss
    control 29, api addres 29, bin containerd 29, dl 29, etc k0s 29, executabl usr 29, kube etcd 29, kube servic 29,
    port kube 29, server kube 29, thu cest 29, admiss 28, cest 28, cest ago 28, disabl vendor 28, k0s worker 28, k3s
    start 28, kube api 28, kubelet not 28, read 28, servic k3s 28, spawn opt 28, token file 28, apiserver servic 27,
    args 27, chmod 27, kubernet api 27, ls 27, minikub none 27, bin k3s 26, com googl 26, container imag 26, container
    paus 26, enabl preset 26, etcd name 26, for cri 26, googl 26, googl container 26, k0sworker 26, k0sworker servic 26,
    local 26, server 26, servic disabl 26, worker 26, aliyunc 25, aliyunc com 25, avoid 25, binary miss 25, cannot find
    25, cn hangzhou 25, command option 25, cri dockerd 25, cst ago 25, expir schedul 25, hangzhou 25, hangzhou aliyunc
    25, imag registry 25, increas 25, increas the 25, initial advertis 25, k3os 25, kubelet servic 25, lies 25, option
    argument 25, path usr 25, program that 25, registry cn 25, respawn 25, restart sec 25, sec 25, sec expir 25, servic
    restart 25, small 25, stuck 25, such as 25, the server 25, the valu 25, to avoid 25, usr sbin 25, valu of 25, was
    never 25, advertis 24, been remov 24, bin usr 24, dockerd 24, expir 24, fatal error 24, local sbin 24, period 24,
    sbin usr 24, vers 24, apiserver kube 23, cn 23, cst 23, file etc 23, global 23, job 23, only 23, the file 23, code
    22, nam 22, none driver 22, on disk 22, opt k8s 22, reason 22, registry 22, reload 22, script 22, to reload 22, disk
    21, instead 21, loop 21, not start 21, server is 21, sinc thu 21, the program 21, another 20, audit type 20, auid
    20, bootstrap node 20, comm systemd 20, crio crio 20, directory 20, exe 20, exe usr 20, found no 20, limit sinc 20,
    okd 20, on ubuntu 20, option 20, pid uid 20, res 20, ses 20, subj 20, terminal 20, type audit 20, with result 20,
    code sinc 19, com 19, controller 19, cri 19, fatal 19, find the 19, program 19, servic enter 19, servic etcd 19,
    unit kube 19, cri interfac 18, currently 18, end at 18, exit 18, hint 18, interfac for 18, level kube 18, n3 18, opt
    kubernet 18, pleas 18, proces 18, result start 18, start limit 18, system cri 18, the servic 18, the system 18,
    token 18, updat 18, apparmor parser -18, bash usr -18, bin dockerd -18, clean -18, containerd no -18, err -18,
    execut usr -18, expect -18, k0scontroller -18, k0scontroller servic -18, kubelet exec -18, parser -18, pem -18, pem
    no -18, request -18, server http -18, stor -18, the request -18, yaml no -18, cat -19, cloud -19, current -19,
    except -19, install kubelet -19, keyr -19, keys -19, kubelet permiss -19, lsb executabl -19, not find -19, pod -19,
    run start -19, statu except -19, target -19, task no -19, ami -20, bit lsb -20, built -20, built from -20, cannot
    chang -20, drop -20, drop in -20, eks -20, eks ami -20, elf -20, elf bit -20, error code -20, in etc -20,
    invalidargument -20, kubernet kubelet -20, lib systemd -20, lsb -20, network -20, nodeadm -20, object user -20,
    profil for -20, releas -20, run -20, sock -20, start docker -20, start lightweight -20, statu invalidargument -20,
    sysv -20, to creat -20, vers sysv -20, default -21, exec paus -21, id -21, in path -21, io is -21, iptabl -21, link
    -21, packag containerd -21, paus no -21, paus stat -21, runtim -21, set -21, stat paus -21, amazon -22, amazon linux
    -22, args kubelet -22, bin docker -22, crio servic -22, docker daemon -22, hold -22, unconfin -22, unconfin object
    -22, unit containerd -22, unknown -22, azur -23, determin -23, flannel -23, level -23, new -23, to determin -23,
    cgroup -24, containerd io -24, exec kubelet -24, exit exec -24, kubelet executabl -24, requir docker -24, servic
    enabl -24, systemd system -24, unrecogniz -24, v3 -24, apparmor -25, bin kubelet -25, disabl -25, download -25, io
    -25, kubelet kubeadm -25, load usr -25, ls etc -25, lstat -25, next -25, preset disabl -25, proces exit -25, system
    docker -25, the next -25, after -26, block -26, dev -26, home -26, kubelet exit -26, operat -26, pre bin -26, runs
    -26, socket -26, unit is -26, work -26, environment -27, found in -27, kube proxy -27, not install -27, servic
    control -27, cis -28, conf -28, docker -28, flag -28, object -28, agent servic -29, kernel -29, packag -29, terminat
    -29, error -30, key -30, kube bin -30, not absolut -30, opt kube -30, fail no -31, invalid -31, path is -31, to load
    -31, lib -32, absolut -33, alpin -33, creat -33, k3s agent -33, to run -33, control proces -34, credential -34,
    docker servic -34, control -35, os -35, requir -36, sh code -36, spawn sbin -36, stat -36, swapoff -36, cluster -37,
    profil -37, proxy -37, k3s exec -38, k3s servic -38, system kubelet -38, var -38, agent -39, container kubelet -39,
    enabl vendor -39, bit -41, kubelet code -41, servic kubelet -41, linux -42, env -43, http -43, install k3s -43,
    servic is -43, etc -44, fail -45, fork -45, fork exec -45, statu chdir -45, user -45, unit docker -46, root -49, x86
    -50, etc kubernet -54, k3s server -54, load -54, config -57, containerd -59, open -63, executabl file -66, is mask
    -67, mask -67, pre -69, start pre -69, servic fail -74, chdir spawn -76, step chdir -76, file not -77, container
    -81, exec format -85, format -85, format error -85, chdir -101, failur -103, statu failur -103
  service-not-started: >-
    * -115, mask 141, is mask 138, servic is 121, inactiv 108, stopp 97, reboot 75, activ inactiv 70, inactiv dead 70,
    unit 70, systemd 66, dead 62, unit kubelet 59, disabl 57, k3s unit 57, servic 56, servic unit 56, start kubelet 56,
    startup 55, enabl k3s 54, systemd enabl 54, current 51, daemon kubelit 50, kubelit 50, daemon containerd 48, kubelet
    stopp 48, post node 48, stopp post 48, enabl 46, post 46, vendor preset 45, system etcd 44, deactivat 43, deactivat
    successfully 43, etcd servic 43, servic deactivat 43, start rke2 43, vendor 43, daemon 42, node statu 42, k0sworker
    41, k0sworker servic 41, kubernet 41, load load 41, preset 41, two days 41, zero 41, after reboot 40, journal 40,
    lin 40, two 40, days 39, microk8 39, microk8 daemon 39, kubelet servic 38, last 38, chang 36, old 36, kubelet 34, os
    33, ready sinc 33, to start 33, activ 32, etcd 32, k3s skip 32, skip 32, successfully 32, enabl vendor 31, io
    install 31, k0s 31, down 30, rke2 agent 30, unit is 30, sh 29, the reboot 29, sinc the 28, cadvisor 27, install k3s
    27, issu 27, load etc 27, stopp lightweight 27, disabl or 26, error receiv 26, install 26, is forbidden 26, is stopp
    26, node 26, process 26, slic k3s 26, statu 26, to activat 26, with statu 26, 6443 was 25, forbidden 25, info 25,
    loss 25, not start 25, server 6443 25, ssh 25, your 25, ask 24, cat etc 24, etc rancher 24, k3s k3s 24, k3s server
    24, k3s yaml 24, micro os 24, open suse 24, rancher k3s 24, run the 24, suse micro 24, the node 24, after 23, avoid
    23, error error 23, exit with 23, micro 23, noth 23, receiv 23, was start 23, endpoint 22, lightweight 22,
    lightweight kubernet 22, sudo 22, wrapper 22, cat 21, data 21, kind 21, machin 21, os linux 21, the servic 21, v1
    kind 21, x86 21, cest ago 20, command 20, container linux 20, core os 20, coreo 20, never 20, suse 20, cest 19,
    shutt 19, shutt down 19, to run 19, true 19, cgroup system 18, curl sf 18, servic code 18, sf 18, sf http 18, config
    -18, enter -18, enter fail -18, exit -18, fail stat -18, fail with -18, network -18, server -18, sinc -18, var -18,
    control -19, file -19, kubelet kubelet -19, size -19, ubuntu -19, usr -19, kubeadm -20, result -20, invalid -21,
    crio servic -22, fail -22, manager -22, node stay -22, restart -22, servic fail -22, stay not -22, exec -23, main
    proces -23, servic main -23, utc ago -23, code exit -24, main -24, rke2 server -24, unit docker -24, api -25, docker
    socket -25, socket -25, activ activat -26, enabl preset -26, k3s agent -26, start docker -27, crio -28, utc -28, bin
    -29, sinc tue -29, ago -30, tue -30, exit statu -32, code -35, start containerd -37, docker -40, runn -40, docker
    servic -43, unit containerd -46, containerd servic -50, not found -57, found -68
  snapshotter-unsupported-filesystem: >-
    * -97, zfs 289, snapshotter 215, upperdir 206, driver 189, ftyp 181, overlayf 174, whiteout 165, aufs 160, back 152,
    devicemapper 136, invalid argument 128, graphdriver 121, back file 120, overlay 115, graph driver 114, storag driver
    108, type 107, support 103, btrf 102, argument 98, attach 96, diff 95, file system 95, graph 95, to var 95, loopback
    92, ecryptf 90, fs 90, storag 90, virtiof 90, no support 88, support type 87, fs miss 85, requir featur 85, upper
    84, thin 83, thin pool 83, containerd mount1 82, mount1 82, xfs 81, type support 80, insid 78, component invalid 77,
    initializ graphdriver 75, to start 75, formatt 74, lowerdir 74, tmpmount containerd 73, overlayf snapshotter 72,
    snapshotter cannot 72, servic docker 70, find snapshotter 69, rootf 69, to convert 67, wh 67, driver not 66, miss
    requir 66, register layer 66, upper fs 66, daemon error 64, without 64, creat cri 61, featur 61, rancher k3s 61,
    start daemon 61, dataset 60, extract 60, stack 60, cri servic 59, over 59, storag backend 59, containerd tmpmount
    58, servic fail 58, tmpmount 58, deprecat and 56, mount to 56, zfs zfs 56, support over 55, to mount 55, be enabl
    54, jail 54, luks 54, mapper luks 54, rw relatim 54, the back 54, file etc 53, mount tmp 53, pool 53, system is 53,
    mnt 52, verificat unsupport 52, cannot be 51, depth 51, is unsupport 51, mount rootf 51, rootf component 51, aufs
    mnt 50, filesystem is 50, convert 49, prior 49, prior storag 49, capability 48, ping 48, agent containerd 47, docker
    servic 47, k3s agent 47, maximum 47, deprecat 46, ab fail 45, for key 45, startup 45, container fail 44, fstyp 44,
    layer 44, tmp 44, ab 43, been deprecat 43, docker aufs 43, driver btrf 43, sha256 ab 43, unpack 43, kind with 42,
    kindest 42, kindest node 42, node v1 42, stat paus 42, v1 the 42, with error 42, apply 41, relatim 41, rootles
    podman 41, fail on 40, host has 40, opt is 40, pquota 40, ready overlayf 40, xattr 40, and runn 39, containerd log
    39, k3s is 39, setxattr 39, unsupport 39, argument unknown 38, graphdriver driver 38, on dev 38, snapshotter zfs 38,
    stat fail 38, and remov 37, is wrong 37, mount 37, only for 37, register 37, to find 37, v1 rc 37, ascii 36,
    component 36, error initializ 36, is support 36, oracl 36, oracl linux 36, support only 36, docker container 35,
    linux 35, containerd startup 34, event 34, security 34, startup rpc 34, the control 34, grpc 33, mount var 33, rc
    33, remov 33, after utc 32, befor utc 32, healthcheck 32, proces exit 32, rhel 32, start servic 32, target 32, utc
    not 32, v1 container 32, v1 imag 32, walk 32, ci 31, enabl 31, file 31, init error 31, pivot root 31, rpool 31,
    backend 30, driver devicemapper 30, enabl for 30, for var 30, load plugin 30, pivot 30, differ 29, init 29, not
    support 29, v1 content 29, with rootles 29, daemon no 28, dev mapper 28, error creat 28, kernel does 28, nam 28, not
    availabl 28, statu docker 27, availabl 26, certificat cn 26, containerd containerd 26, cri error 26, k3s1 server 26,
    linux generic 26, posix 26, rm 26, run rm 26, to load 26, type io 26, ubuntu on 26, x86 docker 26, containerd grpc
    25, fail no 25, grpc v1 25, podman 25, runtim v1alpha2 25, sourc 25, v1alpha2 runtim 25, back to 24, containerd 24,
    error could 24, fall 24, fall back 24, server cluster 24, with ftyp 24, err invalid 23, error no 23, flag err 23,
    kube proxy 23, list 23, prob 23, root 23, sign by 23, cluster init 22, containerd to 22, content 22, exceed 22, info
    start 22, k3s2 22, nativ 22, overlayf upper 22, rootles 22, unavailabl 22, v1 k3s2 22, docker run 21, fstyp option
    21, lib k0s 21, mount sourc 21, not befor 21, sourc fstyp 21, system verificat 21, target sourc 21, target tmp 21,
    the host 21, boot 20, box x17 20, cn 20, creat 20, mapper 20, operat not 20, retriev agent 20, x17 20, x17 over 20,
    creat sandbox 19, for docker 19, info fail 19, kubelet could 19, lib kubelet 19, sandbox for 19, support on 19, utc
    19, wrong 19, client ca 18, dynamic thu 18, futur releas 18, in futur 18, jun utc 18, k3s1 18, k8s on 18, live 18,
    miss 18, not after 18, not load 18, rancher 18, runtim servic 18, rw 18, srv 18, system 18, system kube 18, v1 k3s1
    18, buildkit -18, dns -18, due to -18, error unknown -18, filesystem type -18, input output -18, invalid databas
    -18, io containerd -18, kubelet servic -18, must -18, not enabl -18, output error -18, permiss -18, permiss deni
    -18, remain -18, request -18, sandbox -18, seccomp -18, singl -18, to add -18, to initializ -18, to pars -18,
    unknown filesystem -18, vxlan -18, caus -19, cni -19, container storag -19, creat container -19, db -19, devmapper
    -19, driver with -19, exampl -19, fetch -19, implement -19, init system -19, input -19, mkdir var -19, modul -19,
    not implement -19, overlay workdir -19, parent -19, plugin -19, registry -19, resourc -19, validat -19, bin -20,
    calico -20, can set -20, command -20, data -20, ephemeral -20, ephemeral storag -20, fail error -20, gpu -20, js
    -20, kubeadm -20, label invalid -20, mirror -20, mountpoint -20, never -20, non -20, overlay not -20, pods -20,
    quota -20, run docker -20, size -20, systemd system -20, than -20, user -20, with url -20, yaml -20, becom -21,
    cgroup v1 -21, daemon is -21, flag -21, for k3s -21, initializ network -21, ip -21, lib docker -21, logg driver -21,
    network controller -21, runc -21, valu -21, vers -21, via -21, apply caps -22, caps -22, container manager -22,
    containerd snapshotter -22, daemon fail -22, disk -22, docker -22, driver overlay2 -22, fs cgroup -22, healthy -22,
    instanc -22, iptabl -22, kube system -22, mismatch -22, self -22, several -22, sha256 -22, snapshotter v1 -22, stat
    var -22, the node -22, to apply -22, unpack imag -22, url -22, 2376 -23, compil -23, compil templat -23, container
    creat -23, eof -23, manager -23, node -23, oci runtim -23, overlayf snapshot -23, ownership -23, rke2 -23, sett -23,
    spac -23, tcp 2376 -23, templat -23, templat compil -23, this host -23, unexpect eof -23, valid -23, age -24, cgroup
    driver -24, creat storag -24, deni -24, etcd -24, found in -24, generat -24, group -24, mkdir -24, page -24, pid
    -24, proc -24, sys fs -24, timeout -24, to pull -24, veth -24, addres -25, conf -25, default -25, dev -25, kernel or
    -25, later -25, manifest -25, oci -25, or later -25, requir kernel -25, schem -25, storag endpoint -25, v2 -25,
    coredn -26, interfac operat -26, kind control -26, not found -26, pars -26, to use -26, docker vers -27, driver json
    -27, drop in -27, failur -27, in etc -27, json file -27, output -27, start usr -27, back off -28, check -28,
    containerd io -28, drop -28, enter -28, etc systemd -28, exec start -28, ignor -28, sys -28, exist -29, flannel -29,
    path -29, statu -29, unix -29, cni0 -30, code see -30, directory -30, exit statu -30, fallback -30, forward -30,
    many -30, namespac -30, start container -30, tcp -30, to get -30, us -30, add -31, arch -31, bad -31, graphdriver
    devicemapper -31, id -31, interfac -31, restart -31, support for -31, contain -32, docker contain -32, graphdriver
    var -32, too -32, api -33, multipl -33, renam -33, sha256 open -33, unexpect -33, unknown -33, bin dockerd -34,
    config -34, max -34, media -34, media type -34, snapshot -34, devic unknown -35, driver aufs -35, memory -35, pleas
    -35, read -35, runtim -35, start -35, workdir var -35, install -36, open var -36, shim -36, writ -36, fals -37, get
    -37, imag -37, none -37, port -37, selinux is -37, systemd -37, this kernel -37, unabl -37, unabl to -37, pull -38,
    use -38, block -39, error -39, fs no -39, panic -39, go -40, controller -41, label -41, dockerd -42, overlay2 -43,
    endpoint -44, protocol -44, bridg -45, such devic -45, connect -47, log driver -47, kubelet -48, open -49, unit -49,
    no such -51, selinux -51, name -52, set -52, such -52, disabl -53, overlay invalid -55, network -58, exit -60, exec
    -64, mount overlay -76, kernel -81, devic -82, cgroup -89, error start -103
  static-pod-manifest-invalid: >-
    * -111, manifest 185, kubernet manifest 135, manifest file 129, as pod 72, pars as 72, check 70, pars 70, pod 65,
    even 61, host path 61, not even 61, type check 61, kubernet 59, disappear 57, path type 57, path 56, check fail 55,
    proces manifest 55, yaml couldn 55, check config 53, container is 53, my 52, apiserver container 51, error expect
    51, after 50, file 49, syntax error 48, pleas check 47, scheduler pod 47, container 46, syntax 46, block 45, edit
    45, couldn pars 43, manifest etcd 43, all 42, but found 41, log 41, one 41, yaml 41, end 39, expect 39, kube
    apiserver 38, etcd yaml 37, file err 37, not proces 37, scheduler 37, couldn 36, pod manifest 36, pod yaml 36, type
    36, proces 34, pleas 33, apiserver 32, it cannot 32, plan is 32, that pod 32, exit 31, host 31, not pars 31, or etcd
    31, skip 30, cannot read 28, etcd 28, spec container 28, without 28, config file 27, kube 27, clean 26, the disk 26,
    had 25, crictl 24, etc kubernet 24, file path 24, error pars 23, the kubelet 23, yaml error 23, character 22, disk
    22, manifest kube 22, after the 21, can proces 21, invalid pod 21, err etc 20, is down 20, the api 20, agent 19, api
    server 19, found 19, invalid 19, control character 18, kubeadm init -18, manager -19, to read -19, docker -21, found
    in -21, imag -21, open -21, already exist -22, kubelet -22, error -23, exampl -23, load -23, must -23, network -23,
    init -24, invalid valu -24, kubernet vers -24, unknown -24, valu -24, vers -24, already -25, directory -28, exist
    -28, kubeadm -28, media -28, media type -28, fail to -30
  swap-enabled: >-
    * -110, swap 441, runn with 146, swap on 136, swap is 128, kubelet runn 106, fail swap 92, disabl swap 91, with swap
    83, sw 76, reboot 75, runn 67, until 63, proc swap 61, chang 59, pleas disabl 59, activat 54, error swap 53, bare
    52, fedora 52, fine 51, swapoff 51, support pleas 50, dev 48, each 48, each reboot 48, kubelet 48, on proc 48, proc
    48, swap content 48, node1 47, after 46, content 46, partit 46, priority 46, failur 45, pleas 45, img 44, not work
    44, swap img 44, kubelet server 43, start kubernet 42, after reboot 41, type size 41, work 41, disabl 40, warn swap
    40, fals 39, flag 39, kubernet 39, 6443 38, dev dm 37, dm 37, kubernet kubelet 36, swap swap 36, swapon 36, to fals
    36, ubuntu 35, size used 34, used 34, enabl 33, mem 32, only 32, unles 32, is enabl 31, node3 30, run kubelet 30,
    statu failur 30, total 30, size 29, support 28, fail 26, for cgroup 26, is support 26, kubelet must 26, mb 26, only
    the 26, the kubelet 26, to run 26, apis certificat 25, combinat 25, controller start 25, default and 25, kubelet
    check 25, request post 25, start controller 25, v1beta1 certificatesigningrequest 25, 6443 apis 24, acros 24, apis
    24, evaluat 24, evaluat to 24, io v1beta1 24, of default 24, reach target 24, target 24, the master 24, v1beta1 24,
    vagrant 24, reach 23, support for 23, swap runn 23, the node 23, error dial 22, filenam 22, filenam type 22, on dev
    22, post http 22, start up 22, the start 22, to use 22, used priority 22, assert ansibl 21, done 21, or set 21,
    result is 21, assert 20, but cgroup 20, cgroup v2 20, configur to 20, default to 20, hidden 20, kubelet no 20, not
    support 20, qos enabl 20, set fail 20, specifi default 20, token hidden 20, updat 20, 6443 was 19, ansibl 19, block
    the 19, check the 19, deployment should 19, enabl product 19, exit code 19, gate of 19, ignor preflight 19,
    installat 19, kubelet config 19, node swap 19, post 19, product deployment 19, server 6443 19, should disabl 19,
    swap featur 19, swap unles 19, test the 19, unles test 19, warn 19, add 18, certificat from 18, certificat k8s 18,
    certificatesigningrequest 18, deployment 18, err open 18, fail whil 18, fs 18, kubernet requir 18, master cannot 18,
    preflight error 18, prio 18, properly 18, request sign 18, sign certificat 18, test 18, whil request 18, configurat
    -18, exist -18, pod -18, see -18, servic fail -18, this error -18, error get -19, healthz dial -19, kernel vers -19,
    phas preflight -19, sock -19, cpu -20, network -20, rt -20, servic kubelet -20, sinc -20, to start -20, transport
    -20, error -21, miss -21, not enabl -21, should be -21, unix -21, api -22, code sinc -22, inet -22, invalid -22, k3s
    v1 -22, manager -22, statu -22, us -22, vm -22, cri -23, get http -23, get -24, mode -24, var -24, config -26, group
    -26, limit -26, time -26, info -28, systemd -28, servic -29, system -31, kernel -33, vers -36, fail to -38, memory
    -40, v1 -44, k3s -47
  sysctl-forwarding-disabled: >-
    * -109, forward 248, ip forward 155, set to 137, bridg nf 108, nf call 108, call 92, iptabl content 92, content are
    91, is disabl 91, ipv4 ip 86, ipv4 84, net ipv4 83, nf 81, net 71, reach 68, ip 67, work 67, loos 66, rpf 66, disabl
    62, pod traffic 62, systemctl restart 60, is set 57, bridg 56, not work 54, call iptabl 50, set 50, systemctl 50,
    after 48, check 48, content 48, forward is 48, ipv4 forward 48, stopp 48, warn 48, all 47, not set 47, pods 47,
    expect 46, lsmod 46, lsmod grep 46, warn bridg 45, pod 44, iptabl is 43, traffic 43, grep br 42, sourc 40, kernel
    39, reply 39, br 38, br netfilter 38, restart 38, sudo sysctl 38, call ip6tabl 37, node and 37, packet 37, total 37,
    etc 36, grep 36, kubernet kubeadm 36, unexpect 36, network 35, conf 34, etc sysctl 34, host 34, rtnetlink 34,
    rtnetlink answer 34, sysctl conf 34, disabl network 33, else 33, network will 33, noth else 33, warn ipv4 33, own
    node 32, their 32, their own 32, us 32, ip rout 31, pod is 31, receiv 31, run 31, ip6tabl 30, noth 30, no server 29,
    only when 29, own 29, server could 29, be reach 28, sudo 28, sysctl 28, etc kubernet 27, intend 27, another 26, get
    26, init config 26, kubeadm config 26, may not 26, redact 26, token redact 26, unset 26, connect tim 24, content
    proc 24, file content 24, fals 23, ipv6 conf 23, dryrun 22, preflight check 22, set the 22, tmp 22, tmp kubeadm 22,
    vers v1 22, add net 21, and runn 21, answer 21, be got 21, beta 21, beta pleas 21, dir 21, error error 21, expect
    sysctl 21, forward to 21, got 21, in beta 21, init phas 21, overrid 21, preflight dry 21, sys net 21, sysctl valu
    21, v6 21, back to 20, check fail 20, client vers 20, cp1 20, dns is 20, fall 20, fall back 20, live restor 20,
    local client 20, only 20, the local 20, this node 20, try 20, backend 19, config etc 19, iptabl proxier 19, kube dns
    19, lost 19, the environment 19, us iptabl 19, chang unreachabl 18, environment variabl 18, execut phas 18, forward
    proc 18, miss 18, ok chang 18, preflight preflight 18, privileg rancher 18, restor 18, through 18, unreachabl fail
    18, accept -18, deni -18, forward no -18, nameserver -18, permiss -18, permiss deni -18, rpc -18, to check -18,
    unabl -18, unabl to -18, var -18, external -19, lib -19, fail -20, flannel -20, init -20, kubeadm init -20, couldn
    -21, kubelet vers -21, worker3 -21, conntrack -22, nf conntrack -22, the kubelet -22, crictl -23, max -23, net bridg
    -23, not support -23, creat -24, forward policy -24, is drop -24, policy is -24, warn iptabl -24, iptabl forward
    -26, name -26, path -26, support -26, found in -27, plugin -27, policy -27, cannot stat -28, sysctl cannot -28, k3s
    -29, not found -29, directory -31, file -32, iptabl no -32, no such -32, port -32, such -32, unknown -33, drop -36,
    cannot -38, fail to -38, addres -41, file or -42, or directory -42, such file -42, kubeadm -44, open suse -46, stat
    proc -46, suse -46, stat -56, cri -58, kubelet -59, found -61, open -65, iptabl proc -68, exist -115, iptabl does
    -116, not exist -123
  systemd-not-running: >-
    * -110, init system 191, bus 161, proces supervisor 139, supervisor 139, systemctl 135, systemd 111, to bus 98, bus
    connect 92, connect operat 92, get bus 92, installer 87, connect 77, run systemd 77, non systemd 73, error updat 70,
    init 70, system 70, non 64, manager 63, detect won 61, support init 61, won 61, proces 59, system detect 59, kubelet
    runn 57, alpin 56, insid docker 56, no support 56, updat 55, for start 54, help for 53, start it 51, to get 51, v1
    k0s 51, go fail 50, insid 50, error exit 49, finish 49, is runn 49, start 49, wsl2 49, as proces 48, find systemd
    48, not availabl 48, openrc to 48, or openrc 48, supervisor for 48, systemd or 48, use as 48, help 47, openrc 46,
    can start 45, for k3s 44, not found 44, ubuntu 44, connect to 43, runn 43, systemd not 43, kubelet is 42, os 41,
    command 40, debug 40, operat 40, start kubelet 40, as init 39, been boot 39, can operat 39, ensur kubelet 39, pid
    can 39, preflight no 39, system has 39, system pid 39, systemd as 39, won ensur 39, bash 38, not find 38, to use 38,
    boot with 37, communicat 37, detect 37, with server 37, chroot 36, host does 36, k0s 36, set the 36, error cannot
    35, unix run 35, without its 35, ensur 34, rke2 34, journal 33, socket 33, them 33, to writ 33, flag 32, get 32, run
    32, the node 32, use 32, with systemd 32, boot 31, kubelet no 31, snap microk8 31, availabl 30, event 30, not run
    30, post http 30, directory fail 29, kubernet preinstall 29, move 29, task kubernet 29, to cgroup 29, cgroup manager
    28, cluster 28, dial unix 28, microsoft 28, microsoft standard 28, oci 28, oci runtim 28, standard wsl2 28, type 28,
    without 28, wsl 28, http localhost 27, internal 27, manag 27, not permitt 27, permitt 27, post 27, preinstall stop
    27, runtim creat 27, snapd 27, stop if 27, the host 27, the runtim 27, writ 27, wsl2 ubuntu 27, go src 26,
    preinstall 26, privat 26, respons error 26, src 26, src github 26, go 25, kubelet 25, servic kubelet 25, stop 25,
    cgroup is 24, connect no 24, time level 24, error dial 23, localhost 23, conmon 22, find 22, or directory 22,
    support for 22, check for 21, error 21, file or 21, microk8 21, snap 21, error oci 20, properly 20, standard 20,
    unix 20, v2 20, exit statu 19, for servic 19, github 19, github com 19, support 19, to add 19, warn 19, creat fail
    18, pid 18, preflight 18, sett 18, skipp 18, activ -18, conf -18, in system -18, mount -18, tcp -18, tim -18, tim
    out -18, validat -18, containerd sock -19, docker -19, error fail -19, go start -19, proces exit -19, rancher -19,
    systemd system -19, timeout -19, unit -19, bin -20, crun -20, name -20, network -20, servic fail -20, not support
    -21, only -21, proxy -21, kubelet servic -22, refus -22, addres -23, containerd containerd -23, err fail -23, sudo
    -23, cgroup -24, code -24, fail -24, stat -24, ip -25, etc -26, command fail -27, fail err -27, run containerd -27,
    start container -27, caus -28, kubeadm -28, to creat -29, var -29, sock connect -30, vers -31, open -32, daemon -33,
    err -33, exec -34, container -35, sock -39
  systemd-too-old: >-
    * -117, property 210, cannot set 141, systemd 134, unknown property 129, container manager 122, unit type 117, set
    property 114, pars servic 108, systemd is 104, lvalu 95, delegat 92, type 90, unknown 90, assignment 87, too old 79,
    old 70, key 69, or unknown 69, availabl for 68, cannot 68, set 67, to pars 66, manager 58, the systemd 57, need by
    54, too 54, dependenci 53, sealo 53, lack 52, cent 51, cent os 51, el8 x86 51, kubelet node 51, node container 51,
    el8 49, kubelet runs 48, runs on 48, machin 47, pars 47, stop 47, creat kubepod 46, name 46, unit 46, ones 45, caus
    no 44, devic or 44, proper 44, configurat for 43, for proces 43, manager go 43, apply cgroup 42, fail 42, transient
    unit 41, is requir 40, manager cannot 40, proces caus 40, read only 40, runs 40, than requir 40, vers or 40, apply
    39, container 39, ml 39, need 39, refus 39, with kernel 39, own node 38, requir for 38, v0 on 38, x86 38, bas 37,
    bas on 37, kind v0 37, node imag 37, on docker 37, own 37, cgroup configurat 36, cri 36, ii 36, k8s 36, os with 36,
    task 36, unifi 36, v0 36, exec stop 35, not availabl 35, or newer 35, vers 35, cgroup driver 34, servic 34, setting
    34, be appli 33, both 33, in system 33, runn in 33, start and 33, dbus 32, debian 32, desktop 32, docker ce 32,
    docker desktop 32, go fail 32, is older 32, older than 32, start container 32, such devic 32, transient 32, addres
    31, all 30, boot 30, caus 30, cento 30, newer 30, such 30, system k3s 30, appli 29, doesn exist 29, fail at 29,
    cgroup v2 28, fail to 28, freedesktop 28, lib systemd 28, mode 28, org freedesktop 28, still 28, thread 28, older
    27, org 25, systemd system 25, allow 24, is too 24, kubepod 24, read 24, sect 24, availabl 23, call 23, cpus 23, nod
    22, os 22, ce 21, configurat 21, container fail 21, ignor 21, 10248 connect 20, doesn 20, exec start 20, k3s servic
    20, node 20, on rhel 20, period 20, proces 20, rhel and 20, root 20, sets 20, support 20, task account 20, tcp 10248
    20, the updat 20, v2 20, at sys 19, error crun 19, initializ top 19, kubelet or 19, mount cgroup 19, only 19, os the
    19, slic name 19, such as 19, system 19, system docker 19, systemd operat 19, cgroup at 18, lib 18, to start 18, bin
    -18, delegat yes -18, flag unknown -18, go apply -18, got -18, join -18, network -18, rootf -18, runc -18, usr -18,
    vers is -18, with rootles -18, yes -18, creat fail -19, enabl -19, kind with -19, kubelet flag -19, pars kubelet
    -19, plugin -19, proces go -19, provider requir -19, requir sett -19, rootles provider -19, runn kind -19, sett
    systemd -19, systemd property -19, tim -19, tim out -19, command -20, control -20, proces unabl -20, scop -20, stat
    -20, sys -20, unknown filesystem -20, conf -21, fatal -21, kube -21, load -21, not found -21, provider -21, run -21,
    to set -21, driver systemd -22, find -22, init -22, kubernet -22, memory -22, servic unit -22, statu failur -22,
    burstabl -23, error -23, file -23, kubepod burstabl -23, connect -24, containerd -24, creat -24, etc -24, failur
    -24, kernel -24, kernel too -24, pod -24, timeout -24, kubeadm -25, non -25, non systemd -25, rootles -25, unknown
    flag -25, cpu -26, limit -26, to get -27, kubernet preinstall -28, host -31, slic already -31, task kubernet -31,
    unit kubepod -31, flag -32, manager err -32, runtim -32, already exist -33, container proces -33, open -33, v1 -35,
    invalid -38, already -39, cgroup manager -48, manager fail -49, err -55
  unit-file-invalid: >-
    * -105, chdir 214, work directory 143, absolut 140, unit file 140, chdir spawn 134, step chdir 134, statu chdir 132,
    sett 126, bad 120, environment 114, environment fil 114, work 114, quot 111, resourc 111, unbalanc 111, kubelet
    servic 105, unit 96, fil 91, cycl 86, break 83, order 80, path is 80, result resourc 77, miss 75, not absolut 73,
    outsid 71, outsid of 71, servic executabl 71, to restart 71, logs 69, sect 69, assignment 68, delet 68, executabl
    68, restart 67, requir docker 66, bin kubelet 65, system error 64, directory 63, or another 62, for kubelet 61, not
    load 61, load properly 59, fail becaus 58, becaus of 56, neither 55, nor 55, servic 54, wipe 54, path 53, properly
    53, servic has 53, exec start 52, task no 51, activ 50, invalid 50, executabl path 49, load 49, to determin 49,
    becaus 48, resourc limit 48, another 47, bin etcd 46, credential 46, job for 46, cgroup filesystem 45, dependenci
    45, determin 45, k3s fail 45, openrc 45, unit docker 45, valid 45, cach 44, for second 44, reason 44, configur 43,
    crio servic 43, respawn 43, ok 42, mount cgroup 41, normally 41, unit is 41, kubelet no 40, start operat 40, alpin
    39, etcd servic 39, servic not 39, config var 38, servic unit 38, ubuntu 38, user 38, crio 37, file 37, each 36,
    kubelet 36, start kubernet 36, centos7 35, code exit 35, second 35, thu cst 35, start k3s 34, chang to 33, directory
    fail 33, pre task 33, servic fail 33, start usr 33, fil no 31, was exceed 31, server vers 30, at step 29, invalid
    argument 29, k3s v1 29, spawn 29, unavailabl 29, dev 28, filesystem 28, cst ago 27, exit statu 27, fail at 27, k3s1
    27, v1 k3s1 27, activat auto 26, restart result 26, servic chang 26, sinc thu 26, time 26, fail no 25, job 25, start
    docker 25, bin 24, cst 24, holdoff 24, holdoff time 24, limit 24, load environment 24, servic holdoff 24, the
    request 24, auto restart 23, bin opt 23, cannot start 23, cp 23, eu 23, gcr 23, gcr io 23, kubelet server 23, not
    pars 23, or user 23, pars or 23, project 23, run rm 23, spawn usr 23, suse 23, to join 23, auto 22, chmod 22,
    describ 22, fail 22, machin 22, operat tim 22, out terminat 22, allow for 21, chang 21, for type 21, has more 21,
    hyperkub v1 21, is only 21, no such 21, one exec 21, oneshot 21, oneshot servic 21, only allow 21, result 21, servic
    refus 21, sett which 21, start sett 21, than one 21, thu 21, type oneshot 21, deactivat 20, deactivat successfully
    20, docker run 20, environment file 20, rm 20, servic deactivat 20, servic enter 20, utc end 20, which is 20, end at
    19, local bin 19, more than 19, proces exec 19, start the 19, usr local 19, activ activat 18, applicat container 18,
    container engin 18, docker applicat 18, run start 18, system kubelet 18, with result 18, bin bash -18, disk -18,
    error fail -18, execut -18, exit with -18, http -18, oci -18, off -18, oom -18, pre operat -18, proces exit -18,
    socket -18, acces etc -19, busy -19, env no -19, load load -19, memory -19, ownership -19, preset -19, rlimit -19,
    too -19, var -19, k3s servic -20, kubelet kubeconfig -20, linux -20, load etc -20, miss requir -20, not permitt -20,
    operat not -20, permitt -20, pod -20, port -20, restart job -20, slic -20, with error -20, addres -21, bin k3s -21,
    fatal -21, kubespray -21, may -21, rke2 -21, size -21, to load -21, unknown -21, install -22, kill -22, preset enabl
    -22, result exit -22, runtim -22, data -23, deni -23, find -23, hold -23, or directory -23, permiss -23, permiss
    deni -23, servic disabl -23, the control -23, via -23, warn -23, error code -24, key -24, kubeadm conf -24, proxy
    -24, run kubelet -24, servic kubeadm -24, yaml no -24, bash -25, enabl -25, statu failur -25, daemon -26, kernel
    -26, kubelet env -26, ls cannot -26, certificat -27, creat -27, failur -27, kubeconfig -27, such file -27, cannot
    acces -28, env -28, fork -28, ignor -28, root -28, servic is -28, unabl -28, unabl to -28, unit not -28, acces -29,
    command -29, found -29, line -29, cluster -30, control -30, control proces -30, kubelet kubelet -30, set -30, becaus
    the -31, cannot -31, containerd -31, statu exec -31, configurat -32, ls -32, reboot -32, resourc temporarily -32,
    temporarily -32, temporarily unavailabl -32, connect -33, config -34, exec -36, start kubelet -36, sbin -37, etc
    kubernet -39, kubernet -39, fail to -40, kubeadm -40, open -41, timeout -41, code -42, conf -42, etc -42, docker
    -43, docker servic -43, flag -44, exit -45, node -45, args -46, unit kubelet -48, is mask -52, mask -52, usr bin
    -59, exit code -60, exec spawn -81, step exec -81
  unit-override-stale: >-
    * -115, docker servic 148, statu unknown 135, daemon is 115, etc systemd 112, dockerd 102, graph 99, accept 96, drop
    in 95, drop 92, flag 83, is deprecat 81, listen 81, unknown flag 80, deprecat 78, containerd no 74, docker 72, start
    task 71, argument 68, exec start 66, cors 65, in etc 62, flag graph 58, usr bin 56, flag api 55, start usr 55, task
    no 54, run start 53, env 50, unknown 50, daemon 49, crio servic 48, task 47, command 46, system docker 46, systemd
    system 45, to run 45, bin docker 44, docker opts 43, docker storag 43, servic 43, ce el7 42, etc 42, provid but 41,
    directly 40, dockerd directly 40, linux pleas 40, on linux 40, support on 40, el7 39, el7 x86 39, vers docker 39,
    opts 38, sett 38, storag 38, conf 37, fil no 37, run dockerd 37, ce 36, docker vers 36, load environment 36, not
    defin 36, defin 35, requir docker 35, config file 34, file opt 34, file or 33, mnt 33, or directory 33, pleas run
    33, setup 33, setup servic 33, statu 33, servic docker 32, sett up 31, up docker 31, environment fil 30, servic does
    30, sinc the 30, the updat 30, updat to 30, usr 30, such file 29, docker daemon 28, flag provid 28, opt is 28, work
    28, by hand 27, fil 27, hand 27, runtim 27, x86 27, docker libcontainerd 26, libcontainerd 26, mon utc 26, servic
    not 26, environment 25, no such 25, system 25, adds 24, an old 24, api 24, bin 24, clear 24, fits 24, gone 24, gone
    or 24, is gone 24, or copy 24, or flag 24, outliv 24, stal 24, still 24, still start 24, such 24, the first 24, the
    servic 24, the unit 24, under 24, driver overlay2 23, sinc 23, start without 23, storag driver 23, dial run 22,
    directory 22, driver aufs 22, servic servic 22, sock context 22, to dial 22, utc ago 22, copy 21, copy of 21, exit
    code 21, not support 21, second 21, start 21, crio 20, linux 20, old 20, servic fail 20, start the 20, updat 20,
    without 20, dockerd data 19, first 19, provid 19, requir 19, run 19, the runtim 19, context 18, context deadlin 18,
    data docker 18, deadlin exceed 18, exceed 18, focal 18, mon 18, sinc mon 18, ubuntu focal 18, utc 18, flag opt -18,
    fork -18, fork exec -18, kubernet -18, node -18, pars -18, server -18, via -18, bin containerd -19, default -19,
    deprecat and -19, disabl -19, flag is -19, iptabl -19, load properly -19, not load -19, option -19, pre task -19,
    properly -19, rc -19, sock -19, to restart -19, unit is -19, container runtim -20, disabl vendor -20, fail -20,
    kubeadm -20, lib docker -20, resourc -20, result resourc -20, servic disabl -20, sudo -20, symbol -20, after -21,
    amd64 -21, dm -21, invalid argument -21, k3s agent -21, remov -21, servic unit -21, var lib -21, var run -21, agent
    -22, cannot -22, containerd crio -22, fd containerd -22, network -22, unit file -22, bad -23, unix -23, activ -24,
    activat -24, containerd containerd -24, result -24, statu exec -24, systemctl cat -24, cat etc -25, command usr -25,
    k3s servic -25, proces exec -25, defin no -26, the docker -26, verify -26, creat -27, cri docker -27, local -27,
    local bin -27, usr local -27, fail with -28, pre -28, start pre -28, with result -28, invalid -29, bin cri -30, lib
    systemd -30, restart -30, insecur -31, unit docker -32, bin kubelet -33, exit -33, cri dockerd -34, executabl -34,
    load -35, no socket -35, socket found -35, cat -37, open -37, deploy -38, lib -38, no deploy -38, run containerd
    -38, cri -40, var -42, found -43, daemon json -44, v2 -44, etc docker -46, dockerd fd -47, unit -50, container -52,
    fd -54, json -55, systemctl -56, k3s -58, socket -63, kubelet servic -75, error -77, kubelet -89
  unit-prestart-failed: >-
    * -124, start pre 249, pre 221, servic control 138, control proces 126, control 107, code exit 77, pre usr 67, pre
    operat 66, exec start 65, start 64, sh code 59, kubelet servic 57, out terminat 55, exit statu 53, exec 52, operat
    tim 52, proces exec 52, hyperkub 51, proces 51, statu 51, operat 48, rm 48, terminat 48, to start 48, via 48, sbin
    47, stor 46, k3s server 45, servic start 45, tim 42, tim out 42, pre bin 41, bin mkdir 40, servic fail 39, proces
    exit 38, instanc 37, devic 36, one 36, sh 36, utc ago 34, activ fail 33, fail result 33, pre start 33, mkdir var 32,
    start kubernet 32, utc 32, cgroup system 31, for kubelet 31, mkdir 31, slic k3s 31, kubernet kubelet 30, system slic
    30, cgroup 29, return 29, script 29, kubelet 28, result timeout 28, slic 28, step 28, fi 27, servic kubelet 27,
    spawn sbin 27, swapoff 27, begin 26, bin k3s 26, dash 26, harm 26, if one 26, itself 26, noth 26, one fail 26,
    preparatory 26, start kubelet 26, the daemon 26, then 26, whos 26, curl 25, lstat 25, request url 25, restorecon 25,
    system kubelet 25, the servic 25, url return 25, usr sbin 25, agent servic 24, bin mount 24, code 24, giv 24, k3s
    24, prestart 24, ready 24, runs 24, url 24, without 24, azur 23, error no 23, etcd1 23, except 23, line syntax 23,
    remov 23, statu except 23, syntax 23, syntax error 23, unexpect 23, wrapper 23, container kubelet 22, fail no 22,
    first 22, hold 22, rke2 agent 22, test 22, test data 22, the request 22, tue utc 22, agent 21, bin 21, cni 21, each
    21, get 21, kubelet pre 21, may 21, sinc thu 21, sys 21, thu 21, never 20, activat start 18, after 18, failur 18,
    kubernet 18, net 18, opt 18, return error 18, statu failur 18, args code -18, becaus -18, becaus the -18, bin etcd
    -18, check -18, fail becaus -18, job for -18, kernel -18, kubelet kubelet -18, with error -18, args -19, enter -19,
    enter fail -19, fail stat -19, holdoff -19, holdoff time -19, modul -19, servic enter -19, servic holdoff -19,
    execut -20, exit with -20, the control -20, bin sh -21, fd -21, result resourc -21, docker -22, systemd system -22,
    yaml -22, disabl -23, error code -23, etc -23, kubeconfig -23, v1 -23, linux -24, manager -24, kubelet config -25,
    kubelet no -25, modprob overlay -25, overlay code -25, servic unit -25, docker servic -26, k3s servic -26, resourc
    -26, runn -26, server -26, system k3s -26, enabl -27, not found -27, environment -28, environment fil -28, fil -28,
    fil no -28, load environment -28, overlay -29, sbin modprob -29, to load -29, fail to -30, load -30, restart -30,
    server servic -30, servic code -30, config -31, err -33, lib -33, modprob -33, for k3s -34, setup servic -34, setup
    -35, rke2 server -36, sh xc -36, xc -36, xc usr -36, bin systemctl -40, enabl quiet -40, is enabl -40, quiet -40,
    quiet nm -40, systemctl is -40, cluster -42, systemctl -42, cloud setup -44, nm -44, nm cloud -44, bin kubelet -53,
    cloud -53, usr -54, usr bin -66, start usr -77, main -87, main proces -87, servic main -87
  version-skew: >-
    * -110, downgrad 192, vers 176, upgrad 154, vers is 146, incompatibl 142, find the 126, than the 122, unsupport 122,
    minor 120, request resourc 118, vers skew 117, field 116, minor vers 112, skew 111, unknown field 109, kind 105,
    lower than 101, no kind 100, the request 95, dur 94, cluster 93, lower 92, config config 90, vers mismatch 90, vers
    of 90, configmap 85, resourc configmap 85, v1 84, are too 83, configmap kubelet 83, resourc 83, go valu 81, server
    vers 81, kubelet config 79, spec cluster 79, of kubernet 78, to k8s 78, for kind 74, plan vers 74, match for 71, the
    kubelet 70, upgrad to 70, current 69, kubernet is 69, no match 69, not find 69, only 69, runn cluster 69, config is
    68, than 68, newer 67, version 67, detect 66, valu of 66, imag is 65, emulat 64, register 64, server could 64, too
    64, thes 63, unmarshal str 63, kubeadm vers 62, ready master 62, kubelet vers 61, at least 60, cluster that 60,
    configurat data 60, data no 60, decod cluster 60, higher 60, kubeadm 60, least 60, server with 60, bootstrap 58,
    higher than 58, config map 57, map 57, is higher 56, label 56, to decod 55, disallow 54, discovery 54, is too 54,
    spec 54, v2stor 54, kubeadm only 53, of kubeadm 53, server 53, cluster ip 52, config not 52, illegal 52, preflight
    unabl 51, system bootstrap 51, valu 51, get component 50, kubelet in 50, sinc 50, stag 50, the control 50, find 49,
    retriev 49, be used 48, been read 48, cannot construct 48, construct envvar 48, envvar 48, error servic 48, least
    once 48, once cannot 48, read at 48, remot 48, servic have 48, str into 48, yet been 48, between 47, get resourc 47,
    retriev agent 47, kubeadm config 46, retry 46, support 46, updat 46, etcd vers 45, master v1 45, read 45, server k3s
    45, this cluster 45, component config 44, forbidden user 44, io v1beta2 44, is lower 44, join this 44, kubernet 44,
    this releas 44, cluster statu 43, unexpect error 43, v1beta2 43, bootstrap q1w2e3 42, custom 42, used 42, vers the
    42, json cannot 41, once 41, to retriev 41, be upgrad 40, content 40, deprecat 40, master 40, mismatch 40, operat
    40, pair 40, q1w2e3 40, server detect 40, to v1 40, vers or 40, agent config 39, ip is 39, not found 39, connect
    fail 38, construct 38, decod 38, etcd imag 38, is forbidden 38, key valu 38, populat 38, support by 38, the server
    38, 6444 v1 37, discovery fail 37, download the 37, kubernet v1 37, ready http 37, the join 37, vers and 37, cannot
    unmarshal 36, component 36, minikub 36, after 35, master cannot 35, prepar server 35, request the 35, agent 34,
    annotat tim 34, caus by 34, condit caus 34, csinod annotat 34, download 34, initializ csinod 34, of type 34, old 34,
    phas preflight 34, server must 34, too old 34, updat csinod 34, annotat 33, control 33, execut phas 33, far 33, map
    fail 33, or newer 33, 6444 32, cannot 32, cluster to 32, down 32, exit due 32, external etcd 32, http 6444 32,
    safely 32, user system 32, creat certificat 31, detect server 31, error kubelet 31, fetch the 31, kube proxy 31,
    rancher1 31, the kubeadm 31, the master 31, the specifi 31, to fetch 31, v1 rancher1 31, caus 30, configurat error
    30, csinod 30, doesn 30, due 30, due to 30, match 30, old for 30, only support 30, phas 30, configmap in 29, k3s2
    29, miss 29, releas 29, this vers 29, unexpect 29, v1 k3s2 29, cannot get 28, configurat from 28, known field 28,
    kubeadm can 28, metadata namespac 28, name metadata 28, namespac 28, not valid 28, only metadata 28, selector only
    28, servic spec 28, to initializ 28, v1 the 28, and may 27, cluster kubelet 27, configmap kube 27, csinod info 27,
    external 27, gets 27, info error 27, into go 27, json 27, proxy is 27, skew and 27, support vers 27, talo 27, the
    namespac 27, to upgrad 27, vers control 27, vers this 27, at start 26, fail at 26, fetch 26, have already 26, lead
    26, lead to 26, malfunctional 26, malfunctional cluster 26, may lead 26, on node 26, rpi 26, set on 26, sett nf 26,
    str 26, stuck 26, to malfunctional 26, validat cluster 26, vers kubeadm 26, assum 25, bootstrap x7k2pq 25, eth0 and
    25, ip 25, level 25, metadata name 25, name eth0 25, not known 25, not ready 25, preflight 25, x7k2pq 25, x7k2pq
    cannot 25, addres of 24, argument is 24, can support 24, default interfac 24, determin ip 24, fatal the 24, invalid
    due 24, kubelet 24, of default 24, proxier 24, thes error 24, to thes 24, upgrad kubelet 24, upgrad vers 24, vers
    argument 24, vers current 24, vers fatal 24, writ 24, authenticat 23, certificat from 23, controller to 23, current
    vers 23, determin 23, etcd 23, fail whil 23, known 23, kube subnet 23, node controller 23, phas kubelet 23, request
    sign 23, runs 23, sign certificat 23, start kube 23, to sync 23, too low 23, unmarshal 23, v1 git 23, whil request
    23, an ipv4 22, error updat 22, field selector 22, iptabl proxier 22, namespac kube 22, selector 22, support pleas
    22, to validat 22, us iptabl 22, and addres 21, apply 21, argument 21, eth0 21, for kubernet 21, group in 21,
    interfac with 21, metadata 21, v3 21, wait for 21, warn kubelet 21, with name 21, behind the 20, conntrack 20, data
    20, fail 20, fail err 20, for node 20, max to 20, nf conntrack 20, request 20, retriev node 20, return 20,
    successfully retriev 20, v1 can 20, v2 20, entri 19, error execut 19, ipv4 addres 19, on nod 19, sett 19, the condit
    19, us interfac 19, v1 servic 19, vers v1 19, behind 18, deploy cluster 18, k8s 18, not yet 18, runn 18, subnet
    manager 18, support deploy 18, to list 18, wal 18, abcdef cannot -18, bootstrap abcdef -18, cgroup memory -18, creat
    -18, endpoint -18, etcdmain -18, etcdmain etcd -18, extension -18, guest -18, lib -18, localhost -18, minimum
    support -18, mount -18, operat not -18, pend -18, revis -18, rsrc -18, run kubelet -18, runtim vers -18, start
    cluster -18, the first -18, to guest -18, to rsrc -18, v1 rke2r1 -18, var lib -18, worker1 not -18, arm64 -19,
    configurat valu -19, crun vers -19, error respons -19, etc -19, file or -19, from daemon -19, install -19, invalid
    valu -19, kubelet is -19, or directory -19, pleas -19, read only -19, respons from -19, signatur -19, such file -19,
    tabl -19, to register -19, valu mismatch -19, will try -19, wrong -19, backend -20, be specifi -20, creat resourc
    -20, crun -20, directory -20, evaluat -20, kubeadm join -20, manifest -20, new -20, no such -20, of v1 -20, old
    minimum -20, reset -20, rke2 vers -20, rke2r1 -20, such -20, to join -20, to run -20, v1 config -20, below -21,
    bootstrap cannot -21, cert error -21, cert is -21, config vers -21, containerd vers -21, critical -21, critical
    configurat -21, download cert -21, end -21, end with -21, error download -21, error from -21, etcdserver -21, expect
    -21, initial cluster -21, kubeadm cert -21, kubernet cluster -21, log -21, phas control -21, plan prepar -21, prepar
    download -21, provid -21, refus -21, secret kubeadm -21, the secret -21, certificat is -22, connect -22, dockerd
    -22, informat -22, isa -22, kube flannel -22, mode -22, need -22, object into -22, ok -22, proto -22, protocol -22,
    scop -22, the detect -22, unmarshal object -22, with api -22, yaml -22, yml -22, your -22, connect to -23,
    credential -23, docker vers -23, enabl -23, error error -23, error fail -23, has ask -23, healthy -23, ip rang -23,
    join cluster -23, provid credential -23, requir vers -23, runc -23, server has -23, to creat -23, to provid -23, try
    again -23, watch of -23, abcdef -24, again -24, get the -24, of member -24, retriev configurat -24, tls -24, type
    str -24, disabl -25, ha -25, pods -25, ready fail -25, remov -25, requir -25, serv -25, the client -25, try -25,
    ubuntu -25, unix -25, vers kubelet -25, addres -26, ask -26, ask for -26, certificat k8s -26, docker api -26,
    maximum -26, not match -26, rancher -26, resourc vers -26, set -26, system kube -26, than requir -26, tmpf -26, var
    -26, x86 -26, api vers -27, cri -27, driver -27, exit statu -27, kubeadm init -27, line -27, linux -27, to start
    -27, unsupport shim -27, upgrad from -27, arch -28, csr -28, id -28, check -29, configurat -29, flag -29, load -29,
    minimum -29, sys -29, err fail -30, get -30, join fail -30, kind kubelet -30, loop -30, ready control -30, secret
    -30, server not -30, sinc the -30, convert vers -31, fals -31, nod -31, rang -31, system -31, x509 certificat -31,
    cidr -32, error -32, io v1 -32, respons -32, result -32, is older -33, oci -33, schema -33, from server -34, io
    v1beta4 -34, k3s vers -34, plugin -34, vers kind -34, convert -35, flannel -35, pars -35, apiserver -36, architectur
    -36, client to -36, config k8s -36, init us -36, older than -36, us kubernet -36, group vers -37, memory -37, token
    -37, us -37, v1beta4 -37, get http -38, run -38, runtim api -38, go struct -39, invalid -39, object -39, shim vers
    -39, struct -39, struct field -39, kernel vers -40, the cluster -40, network -41, use -41, cni -42, daemon -42,
    group -42, member -42, pod -42, rke2 -42, client -43, get config -43, support api -43, acces -44, cent -45, cent os
    -45, unauthoriz -45, cpu -46, fail to -46, host -46, shim -46, systemd -46, os -49, container -50, init -50, start
    -50, containerd -54, cgroup -56, couldn -58, k8s io -59, io -67, node -68, k3s -71, runtim -72, docker -83, kernel
    -100
