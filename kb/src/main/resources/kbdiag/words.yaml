# Written by kbdiag kb fit, from the packs' own text and 6342 labelled tickets. Fit it again; do not edit it.
words:
  admission-webhook-blocking: >-
    * -109, webhook 294, fail call 141, call 117, call webhook 114, none 105, validat 75, admiss 73, policy 73, occurr
    fail 71, webhook validat 70, admiss webhook 69, error occurr 68, failur policy 68, policy fail 68, gatekeeper 67,
    internal error 63, occurr 62, internal 60, svc 57, fail clos 54, failur 54, webhook fail 54, restart 53, proxy error
    52, nod 51, post 50, request timeout 48, namespac 46, clos 45, kyverno 45, kyverno svc 45, svc fail 45, not complet
    44, within 44, after restart 43, each node 41, error creat 40, k3s nod 40, all nod 39, kube vip 39, validat webhook
    39, vip 39, error websocket 38, injector 37, request 36, system svc 36, each 35, controller 34, node 34, org 34,
    back 33, cattl 32, complet 32, post http 32, to call 32, we 32, webhook post 32, istio 31, all 30, timeout 30, to
    proxy 30, 443 v1 29, drop 28, pend 28, rancher cattl 28, webhook mutat 28, webhook rancher 28, cattl io 27, creat
    internal 27, flannel exit 27, refus 27, secret 27, validat kyverno 27, fail 25, fail creat 25, the node 25, bad
    handshak 24, bootstrap rol 24, com back 24, rbac 24, rbac bootstrap 24, rol fail 24, websocket 24, websocket bad 24,
    9443 23, 9443 code 23, connect to 23, creat 23, dial 9443 23, exampl org 23, io secret 23, cattl system 22, deni 22,
    exit fail 22, fail fail 22, need this 22, neither 22, node need 22, node or 22, pods are 22, post start 22, rancher
    webhook 22, start hook 22, svc 443 22, thos 22, v1 webhook 22, webhook cattl 22, what 22, whil dial 22, x1 22, block
    21, can start 21, error from 21, hook 21, ignor 21, no pod 21, resourc leas 21, scal 21, daemonset 20, down 20,
    handshak 20, http api 20, http rancher 20, its own 20, kube 20, label 20, node pool 20, selector 20, to updat 20,
    443 mutat -20, ip -20, tcp -21, container -22, authenticat -23, client -24, file -24, get -24, manager -24, config
    -25, cannot -26, statu -28, unabl -28, unabl to -28, error internal -29, cert -34, cluster local -34, no proxy -34,
    proxy localhost -34, svc cluster -34, local -36, localhost -39, cluster -47
  apiserver-address-wrong: >-
    * -106, 6443 connect 200, url 187, port 154, plan endpoint 148, schem 143, 6443 139, load balancer 134, keepaliv
    133, balancer 131, k3s url 130, http api 126, first 116, server url 110, cacert 108, api v1 107, get ca 107, server
    103, cert http 101, connect refus 98, wrong 97, protocol 95, virtual 95, server fail 94, http server 93, nod dial
    92, v1 nod 91, worker 91, master 90, colon 89, lb 88, ping 86, apiserver 84, port in 83, public 83, tcp 6443 83,
    http 8080 80, url http 79, accessibl fail 78, k8s api 78, segment 77, api dial 74, load 74, connect reset 73, error
    dial 73, elastic 72, float 72, accessibl 71, download the 71, endpoint 71, enp0s3 71, error http 71, not accessibl
    71, ping is 71, the ca 71, bad handshak 70, to get 70, updat 70, websocket 70, websocket bad 70, http 69, refus 68,
    lookup api 66, bad 65, accessibl the 63, http lb 63, many 63, dial tcp 61, on worker 61, plan 61, unsupport 61, init
    control 60, nod 60, return error 60, such host 60, url return 60, download 59, getsockopt connect 59, api 58, first
    master 58, k3s token 58, no server 58, worker not 58, get 57, ip ip 57, start sinc 57, 6444 cacert 56, lo 56, system
    k3s 56, whil download 56, miss 55, receiv whil 55, 8080 api 54, http 6444 54, k8s 54, vagrant 54, kubespher 53,
    kubespher local 53, lb kubespher 53, lookup 53, port connect 53, activ 52, ca certificat 52, handshak 52, path 52,
    proxy error 52, api server 51, ca 51, cacert not 51, http respons 51, cacert bad 49, dev 48, gave http 48, http
    client 48, server gave 48, kubeadm init 47, systemctl is 47, agent servic 46, control plan 46, getsockopt 46, host
    etc 46, init apiserver 46, kubelet node 46, pair 46, reset 46, retry error 46, 9345 connect 45, an http 45, and
    worker 45, api corp 45, ca cert 45, dial 45, don 45, gave 45, tcp 9345 45, apiserver advertis 44, etc host 44, http
    request 44, preflight couldn 44, recreat 44, remotedialer 44, remotedialer proxy 44, vip 44, 30443 43, cacert dial
    43, cloud init 43, proxy url 43, return 43, token no 43, url wss 43, with statu 43, wss 43, all 42, master and 42,
    node go 42, raspbian gnu 42, server http 42, 8443 41, cattl node 41, go unabl 41, io k3s 41, server node 41,
    systemctl 41, to port 41, 6444 40, 9345 v1 40, addres on 40, haproxy 40, node get 40, rke2 connect 40, v1 rke2 40,
    wss 9345 40, activat start 39, backup 39, contact k8s 39, etc 39, eth1 39, no such 39, phas preflight 39, such 39,
    the load 39, token from 39, too many 39, will retry 39, addres 38, agent load 38, buster 38, cacert unauthoriz 38,
    resourc vers 38, addres is 37, correct 37, curl sf 37, deployment 37, entry 37, get k3s 37, http get 37, server ip
    37, servic get 37, sf 37, sf http 37, the correct 37, check initial 36, initial timeout 36, is down 36, join token
    36, localhost ping 36, of pass 36, problem 36, retry 36, rke2 agent 36, token 36, ens33 35, gnu 35, gnu linux 35,
    http gr7 35, localhost port 35, malform http 35, rancher k3s 35, reason 35, to localhost 35, cloud 34, cluster api
    34, eks 34, grep 34, host unreachabl 34, join 34, malform 34, ok 34, sudo kubeadm 34, us west 34, vm 34, eks
    amazonaw 33, gr7 33, kubelet get 33, preflight 33, preset enabl 33, v1 servic 33, west eks 33, agent 32, destinat
    32, etc systemd 32, rc3 32, 8080 31, backend 31, contact 31, http 6443 31, request to 31, respons 31, to connect 31,
    to contact 31, agent install 30, error unabl 30, info dial 30, kube vip 30, raspbian 30, request 30, the api 30, to
    proxy 30, urls 30, cattl 29, error get 29, exampl on 29, k3s agent 29, pass 29, dns 28, k3s io 28, only http 28,
    receiv 28, server addres 28, the agent 28, fail the 27, left 27, local 27, ready sinc 27, this error 27, we 27, 6443
    subsy 26, balancer rke2 26, dur validat 26, error list 26, init 26, ip 26, join the 26, kubelet check 26, nod get
    26, rke2 26, unexpect error 26, validat error 26, agent cattl 25, apiserver host 25, at http 25, cancel client 25,
    control 25, dur 25, error dur 25, error updat 25, establish connect 25, host http 25, mon utc 25, nod not 25, node
    k8s 25, node was 25, proxy fail 25, replac 25, runn kube 25, set up 25, sinc mon 25, to apiserver 25, updat node 25,
    was replac 25, activ activat 24, apiserver cluster 24, down 24, linux 24, load etc 24, loss 24, power loss 24,
    proces exit 24, raspberry pi 24, after power 23, both 23, eof 23, every 23, fe80 23, fresh 23, hang 23, is activ 23,
    lib rancher 23, local 6443 23, power 23, print 23, public configmap 23, rancher kubernet 23, request url 23, sinc
    23, cacert read 22, cluster local 22, default qlen 22, error connect 22, group default 22, http k3s 22, kubelet dial
    22, scop link 22, startup go 22, tcp lookup 22, us 22, addr http 21, bad request 21, dead 21, error gett 21, forever
    21, forever preferr 21, gett node 21, ip addr 21, join 6443 21, kubelet 21, lft 21, lft forever 21, preferr lft 21,
    reconnect 21, run kubelet 21, valid lft 21, configmap cluster 20, dialer 20, dialer respons 20, empty dialer 20,
    enabl preset 20, kube public 20, mon 20, mtu qdisc 20, not set 20, preferr 20, proxy empty 20, qdisc 20, qlen 20,
    respons error 20, sh 20, systemd system 20, ufw 20, upload cert 20, availabl get -20, becom -20, becom availabl -20,
    couldn get -20, current server -20, exampl v2 -20, get current -20, group list -20, http hub -20, hub -20, hub corp
    -20, info start -20, invalid authenticat -20, io on -20, k3s exit -20, key -20, kube scheduler -20, list get -20,
    localhost on -20, lookup localhost -20, many request -20, metadata name -20, os -20, pars -20, pre -20, requir -20,
    rke2 server -20, scheduler -20, server 6443 -20, server api -20, sett -20, stor -20, the new -20, to becom -20, to
    validat -20, url schem -20, validat server -20, without -20, 6443 healthz -21, addon -21, after millisecond -21,
    creat daemonset -21, daemonset -21, deni -21, fail get -21, field selector -21, format -21, io v1beta1 -21, listen
    tcp -21, loop back -21, match -21, net -21, out after -21, proxy -21, result -21, rke2 config -21, selector -21,
    v1beta1 -21, 10250 -22, 6443 v1 -22, abort -22, backend dial -22, cp1 not -22, cri -22, dial backend -22, eno1 -22,
    ensur leas -22, http proxy -22, iptabl -22, k3s time -22, leas -22, leas exist -22, microk8 -22, prepar -22, serv
    -22, server after -22, server is -22, time level -22, to ensur -22, v1 rke2r1 -22, 6443 vers -23, add -23, addres
    port -23, api group -23, cacert context -23, did you -23, disabl traefik -23, exceed client -23, exit -23, field
    -23, host or -23, member -23, or port -23, proxy http -23, reach -23, read -23, refus did -23, right host -23,
    specify the -23, the right -23, v2 dial -23, writ -23, you specify -23, 10248 -24, 10248 healthz -24, 2380 -24, 3306
    -24, back off -24, bind addres -24, cgroup -24, cp1 6443 -24, error code -24, eu west -24, exit statu -24, fail with
    -24, localhost 10248 -24, metadata -24, one -24, right -24, server bootstrap -24, singl node -24, traefik -24, warn
    -24, with exit -24, you -24, certificat -25, certificat sign -25, current -25, daemon -25, event -25, initial
    cluster -25, interfac -25, pi -25, rancher rke2 -25, registry -25, runtim -25, singl -25, attempt to -26, balancer
    6444 -26, becaus -26, call -26, cancel whil -26, container -26, dynamiclistener -26, external -26, for connect -26,
    instanc -26, k3s2 -26, m1 -26, no api -26, skip -26, to join -26, to retriev -26, v1 k3s2 -26, valid -26, whil wait
    -26, allocat -27, crash loop -27, expect -27, info -27, mode -27, to verify -27, v1 k3s -27, aws -28, crt -28,
    forbidden node -28, off -28, rancher -28, resolv -28, unix -28, yaml -28, bootstrap -29, contain -29, type -29, with
    error -29, cent -30, cent os -30, cn -30, command -30, debian with -30, defin -30, exec -30, initializ -30, mov -30,
    on debian -30, with containerd -30, 2379 -31, for server -31, kubeconfig -31, may -31, plan master -31, port port
    -31, sign by -31, timeout dial -31, after docker -32, api timeout -32, cat etc -32, config yaml -32, default -32,
    docker restart -32, etc rancher -32, exceed -32, info msg -32, level info -32, msg start -32, multi -32, node after
    -32, pull -32, runn load -32, specify -32, storag -32, cloud ubuntu -33, crash -33, host prohibit -33, icmp host
    -33, input -33, input reject -33, kind control -33, millisecond -33, network -33, not support -33, oracl cloud -33,
    port is -33, prohibit -33, reject reject -33, reject with -33, specifi -33, with icmp -33, exist -34, many open -34,
    mar -34, server to -34, socket too -34, to api -34, 6443 default -35, icmp -35, kind -35, kubernet -35, leaderelect
    -35, leaderelect lost -35, lost -35, servic fail -35, statu -35, unabl -35, unabl to -35, back -36, byt -36, byt
    from -36, disabl -36, failur -36, http rancher -36, open fil -36, seq ttl -36, server dial -36, time ms -36, ttl
    -36, ttl time -36, wait for -36, 6443 socket -37, 6443 was -37, be retriev -37, error the -37, html -37, http 9345
    -37, name -37, retriev titl -37, the connect -37, titl -37, titl error -37, url could -37, verify -37, was refus
    -37, work -37, ensur -38, imag -38, new -38, ready -38, start k3s -38, support for -38, to creat -38, 5000 -39, 5000
    v2 -39, accessibl could -39, authenticat -39, host rancher -39, none -39, not resolv -39, resolv host -39, cluster
    -40, data -40, fil -40, master v1 -40, runn -40, allow -41, context -41, context deadlin -41, deadlin -41, deadlin
    exceed -41, discovery -41, flag -41, machin -41, node -41, oracl -41, proxyconnect -41, this machin -41, docker -42,
    form -42, get http -42, attempt -43, kube proxy -43, ipv4 -44, second -44, subnet -44, agent fail -45, offic -45,
    code -46, tls -46, http cp1 -47, in use -47, containerd -48, listen -48, squid -48, x509 certificat -48, 8080
    connect -49, error -49, pods -49, bind -50, hash -50, level -50, ready control -50, after -51, error from -51,
    healthz -51, host -51, vers -51, io -52, open -52, ubuntu -52, for k3s -54, configurat -55, k8s io -55, sign -55,
    kubeadm -57, socket -58, agent v1 -61, msg -61, time -61, cannot -62, config -62, 3128 -63, nod cp1 -63, retriev
    -63, use -63, reject -64, start -64, creat -66, wait -68, log -70, etcd -72, x509 -74, restart -76, v2 -77, pod -78,
    timeout -85, the server -92, forbidden -122
  apparmor-denial: >-
    * -119, apparmor 279, profil 184, snap 130, signal init 114, signal 109, apparmor profil 108, snap docker 106,
    permiss 97, operat 95, app armor 88, armor 88, cannot 85, ubuntu 84, app 82, child fork 78, the child 78, start the
    77, confin 76, unprivileg 75, permiss deni 70, call no 68, chang profil 68, exec call 68, kr 68, next exec 68,
    parser kr 68, child 66, with output 64, comm 63, common 63, apparmor deni 62, call 62, deni operat 62, profil was
    62, var snap 62, was load 62, daemon cannot 61, next 61, reopen 61, the next 61, cannot chang 59, error profil 59,
    line 59, stop container 59, stop 58, output 57, clas 56, deni 55, docker dockerd 55, pid comm 55, profil for 55, aa
    53, match error 53, container go 52, name 52, complain 51, match 51, operat mount 51, apparmor restrict 50, config
    provid 50, init permiss 50, kernel apparmor 50, restrict unprivileg 50, site 50, dir var 49, exe operat 49, fail
    with 49, info fail 49, from stdin 48, kr fail 48, output warn 48, stdin 48, stdin line 48, warn from 48, lxd 47,
    caus apply 46, caus operat 46, init 46, init proces 46, restrict 45, info 43, rootlesskit 43, rootlesskit parent 43,
    unprivileg usern 43, usern 43, chang 42, common var 42, lib docker 42, pid 42, refus 42, sysctl net 42, deni attempt
    40, parser unabl 40, profil whil 40, replac 40, to replac 40, whil confin 40, might have 39, request 39, sbin
    apparmor 39, start after 39, armor profil 38, enforc 38, exec proc 38, ip unprivileg 38, it start 38, os ubuntu 38,
    parent 38, port start 38, this error 38, unprivileg port 38, containerd apparmor 37, cri containerd 37, happen 37,
    is set 37, attack 36, attempt to 36, avoid 36, be refus 36, but should 36, confin but 36, confin has 36, container
    36, continu 36, elevat 36, elevat permission 36, has elevat 36, listen unix 36, listener for 36, not confin 36,
    permission and 36, refus to 36, snap confin 36, sock ttrpc 36, tmp docker 36, to avoid 36, to continu 36, ttrpc 36,
    becaus 35, escalat 35, listener 35, runn usr 35, work 35, apparmor permiss 34, fail flag 34, flag match 34, replac
    cri 34, sysctl 34, caus 33, delegat 33, delegat yes 33, disconnect 33, dockerd 33, fuse 33, fuse overlayf 33, main
    33, proces caus 33, rootles snapshotter 33, run user 33, runn as 33, tty 33, thre 32, yes 32, attempt 31, default1
    31, ipv4 ip 31, mount info 31, net ipv4 31, proc 31, within 31, bin containerd 30, ip 30, parser error 30, server
    rootles 30, set to 30, apparmor fail 29, apply profil 29, overlayf 29, profil writ 29, provid 29, request mask 29,
    should 29, should be 29, snapshotter 29, start 29, apply apparmor 28, cgns 28, docker root 28, exe 28, load runn 28,
    profil apparmor 28, root dir 28, self exe 28, comm containerd 27, daemon 27, generic 27, k3s vers 27, load profil
    27, port 27, storag 27, tmp 27, vers v1 27, armor parser 26, at line 26, cri 26, endpoint 26, error 26, error app
    26, error for 26, exit statu 26, for tmp 26, line syntax 26, mask 26, permission 26, sys kernel 26, work on 26,
    listen 25, name var 25, syntax 25, syntax error 25, tim 25, unit 25, unix 25, daemon kubelit 24, fd 24, go 24, ipv4
    24, might 24, sock 24, argument unknown 23, exe permiss 23, guest 23, k1 23, to get 23, comm runc 22, exec 22, in
    lxd 22, type audit 22, warn 22, error respons 21, from daemon 21, kubelit 21, not load 21, respons from 21, docker
    tmp 20, kr var 20, add -20, executabl -20, ext4 -20, mkdir var -20, ready -20, vers fail -20, apparmor parser -21,
    attr keycreat -21, creat container -21, dial -21, keycreat -21, seccomp profil -21, ce -22, clon -22, docker ce -22,
    enabl on -22, etcd -22, invalid -22, k0s -22, miss -22, on system -22, snap microk8 -22, system but -22, to load
    -22, leap -23, open suse -23, rhel -23, suse leap -23, you -23, privileg -24, debian minimal -25, rancher -25,
    default fail -26, found in -26, hetzner -26, memory -26, container proces -27, coredn -27, crio -27, max user -27,
    namespac -27, user max -27, user namespac -27, vers -27, bash -28, command not -28, date -28, directory -28, fail
    reason -28, mount -28, profil cis -28, the docker -29, dev -30, mkdir -30, path -30, reason -30, seccomp -30, snapd
    apparmor -30, fail -31, messag -31, cgroup -32, cis -32, snapd -32, runtim -33, armor enabl -34, mount sys -34, data
    -35, connect -36, statu -36, suse -36, max -37, parser vers -37, initializ -38, minimal -38, kubelet -39, open -39,
    command -40, purg -41, imag -42, admin -43, system -43, apt -45, enabl -45, start container -48, exec no -50,
    install -54, load app -60, debian -75
  apparmor-parser-missing: >-
    * -120, apparmor 239, apparmor parser 188, parser 167, load app 101, container error 78, exec no 78, suse 78, creat
    container 77, install 77, parser vers 77, app armor 74, armor 74, get apparmor 74, minimal 71, leap 69, suse leap
    69, micro 67, armor profil 65, open suse 65, apt 64, default 63, enabl 63, coredn creat 61, debian 61, app 58,
    profil 57, privileg 55, availabl 52, coredn 51, runn apparmor 50, armor enabl 48, je 48, je os 48, purg 45, command
    line 43, default fail 43, docker ce 43, ce 42, sles 42, after apt 41, container get 41, to load 41, command 40, get
    40, server creat 40, upgrad to 40, debian minimal 39, packag apparmor 39, sle micro 38, miss 37, default app 36,
    snapd 36, snapd apparmor 36, security apparmor 35, enabl on 33, exec 33, load 33, not install 33, ready 33, system
    but 33, the docker 33, exec apparmor 31, executabl 31, security 31, upgrad 31, after 30, date 30, directory 30, fail
    reason 30, packag 30, sp4 30, containerd container 29, fail 29, k3s on 29, miss fail 29, on system 29, os 29, parser
    is 29, path 29, apparmor exec 28, apparmor fail 28, apply profil 28, enabl but 28, profil cri 28, profil writ 28,
    sle 28, container 27, crio 27, directory unknown 27, error fail 27, initializ 27, reason 27, vers exec 27, apt
    upgrad 26, to docker 26, vers 26, attr 25, cannot acces 25, docker default 25, kube 25, ls cannot 25, messag 25,
    self attr 25, system 25, writ proc 25, ones 24, recommend 24, acces 23, diet 23, diet pi 23, dpkg 23, informat is
    23, install and 23, ls 23, pi k3s 23, pods start 23, query 23, ready statu 23, sbin 23, svclb 23, svclb traefik 23,
    bullsey 22, ds runn 22, file 22, kr var 22, kube vip 22, to apply 22, vip 22, apply 21, docker 21, ds 21, install
    containerd 21, rke2 v1 21, traefik 21, found in 20, informat 20, init unabl 20, none none 20, pi 20, sbin apparmor
    20, start 20, runn sbin -20, d12 -21, use -21, v1 k3s1 -21, back -22, etc -22, k3s1 -22, init -23, tmp docker -23,
    caus -24, caus apply -24, config provid -24, init caus -24, not permitt -24, operat not -24, permitt -24, provid
    -24, site -24, run -25, deni attempt -26, parser unabl -26, profil whil -26, replac -26, to replac -26, whil confin
    -26, kr -27, parser kr -27, attempt -28, attempt to -28, confin -28, servic -29, armor parser -31, at line -31,
    error app -31, error for -31, for tmp -31, line syntax -31, syntax -31, syntax error -31, parser error -33, config
    -36, exit statu -36, line -36, apparmor profil -37, runn usr -38, load runn -39, profil was -39, usr sbin -39, was
    load -39, container creat -40, exit -40, warn -41, operat -43, from stdin -48, kr fail -48, output warn -48, stdin
    -48, stdin line -48, warn from -48, with output -52, output -53, fail with -54, usr -59, permiss deni -71, permiss
    -73, deni -77
  binary-arch-mismatch: >-
    * -102, cannot execut 199, elf 198, aarch64 185, architectur 180, bash 142, arch 120, tar 108, header 104, execut
    98, syntax error 98, syntax 97, unsupport 96, bash usr 93, format error 90, bash kubeadm 80, bit 77, bin kubelet 76,
    download 74, word 73, exec format 72, mips64 71, clas 70, opt kube 70, kubeasz 69, unsupport arch 68, usr 68, bin
    65, kube bin 65, not match 65, ash 64, to verify 64, error download 63, wrong 63, alpin 62, line 59, unexpect 59,
    newlin 58, aarch64 gnu 57, architectur amd64 57, bin k3s 57, cannot 57, verify 57, format 56, error 54, remain to
    54, executabl x86 53, v8 smp 53, error unexpect 51, gnu linux 51, servic fail 51, got 49, local bin 49, amd64 does
    48, bit lsb 48, elf bit 48, loopback fail 48, lsb 48, lsb executabl 48, type loopback 48, bin etcd 47, bin runc 47,
    match 47, remain 47, utf 47, v8 47, xml 47, bin sh 46, directory 46, fo 46, sha256 45, packag 44, curl 43, encod 43,
    gnu 43, to read 43, add netplugin 42, binary 42, byt 42, for containerd 42, mismatch 42, ascii 41, kubelet exec 41,
    lin 41, never start 41, offic 41, the offic 41, amd64 40, behind the 39, cp 39, k3s exec 39, kubelet servic 39, very
    39, behind 38, linux pi 38, sect 38, clos 36, error code 36, bin containerd 35, pi 35, execut command 34, fork exec
    32, loopback 32, never 32, html 31, text 31, usr bin 31, exec spawn 30, kubelet 30, nano 30, step exec 30, main
    proces 29, segv 29, servic main 29, statu segv 29, usr local 29, fail add 28, plugin type 28, rke 28, tegra 28, id
    26, rwxr 26, rwxr xr 26, statu exec 26, xr 26, xr root 26, long 25, near 25, aug 24, build 24, file not 24, from
    kubernet 24, linux node1 24, x86 23, command not 22, main 22, not support 22, code kill 21, download true 21, kill
    statu 21, kubeadm 21, local 21, node1 21, skip download 21, error messag 20, install sh 20, k3s servic 20, k3s skip
    20, link 20, netplugin 20, netplugin fail 20, no error 20, skip 20, true install 20, acces -20, daemon fail -20,
    debian -20, hash -20, kind -20, repair -20, spac -20, system verificat -20, tarball -20, var lib -20, bootstrap -21,
    couldn get -21, end of -21, file or -21, flatcar -21, get kubelet -21, init -21, kubelet pre -21, kubelet vers -21,
    or directory -21, pars -21, pre start -21, releas -21, size -21, tmp -21, unexpect end -21, vers cannot -21, cannot
    be -22, conntrack -22, conntrack not -22, error kubelet -22, error whil -22, proxy -22, rke2 -22, v0 -22, writ -22,
    couldn -23, exist -23, memory -23, paus -23, runc v2 -23, sec -23, start usr -23, statu enabl -23, unabl -23, unabl
    to -23, vers -23, without -23, cgroup -24, eof -24, error fail -24, found in -24, libc -24, libc so -24, of file
    -24, operat -24, platform -24, s0 -24, tls -24, unconfin -24, unconfin object -24, unexpect eof -24, containerd shim
    -25, etc -25, fatal -25, find -25, k3s server -25, runn -25, shim runc -25, sp2 -25, v10 sp2 -25, cluster -26,
    selinux -26, to usr -26, verificat -26, flag -27, get -27, pod -27, pre -27, resourc -27, v1 -27, arch arm64 -28,
    control -28, etcd on -28, etcd unsupport -28, on unsupport -28, creat -29, invalid -29, ky10 -29, lib64 -29, object
    -29, after -30, chdir -30, coredn -30, deny -30, end -30, error executabl -30, found at -30, node -30, var -30, for
    k3s -31, linux -31, result -31, v2 -31, docker -32, load -32, user -32, request -33, set -33, shim -33, config -34,
    error execut -34, sh line -34, label -35, daemon -36, exec -37, such file -37, runtim -38, execut usr -39, imag -39,
    start -39, enabl -40, exec start -40, unknown -40, path -42, container -44, server -44, exit statu -46, bin kube
    -47, kylin -47, kylin v10 -47, kubelet no -50, run -50, statu -52, deni -53, permiss -53, permiss deni -53, exit
    -58, kube proxy -62, v10 -72
  bootstrap-not-authorized: >-
    * -108, forbidden 199, user kubelet 182, rbac 181, clusterrol 119, user 107, bootstrap cannot 102, plndr 99, cannot
    list 97, kubelet bootstrap 97, cp 94, bootstrap 88, lock 79, creat resourc 78, is forbidden 77, new node 72, cannot
    71, request user 69, system node 68, info is 67, node never 67, boo 66, forbidden user 65, kubelet cannot 65, show
    65, the new 65, tri to 62, audit log 61, configmap cluster 61, tri 61, to join 60, configmap in 55, join 53, audit
    52, list 52, never 51, system 48, list v1 46, node cannot 46, bootstrapper 44, not found 44, role 44, cluster info
    43, log 43, node 41, boostrap 38, bootstrap cluster 38, first start 38, system kube 38, first 37, group 37,
    authorizat 35, exit with 35, group system 35, kubeadm kubelet 35, not register 35, new 34, to list 34, server not
    33, servic in 33, servic servic 33, w7 33, creat 32, join fail 32, list resourc 32, namespac kube 32, tls 32,
    kubelet 31, kube public 30, kube system 30, kubernet kubelet 30, public 30, the api 29, info 28, kubeadm join 28,
    api group 27, apis certificat 27, apiserver go 27, cluster 27, creat certificat 27, in api 27, node bootstrapper 27,
    system bootstrap 27, v1beta1 certificatesigningrequest 27, to generat 26, apis 25, cannot creat 25, certificat 25,
    deny 25, generat 25, kubelet exit 25, servic is 25, the namespac 25, io is 24, io v1beta1 24, kube 24, the node 24,
    worker3 with 24, anonymou cannot 23, system anonymou 23, v1 servic 23, v1beta1 23, anonymou 22, init with 22, abcdef
    21, cent 21, cent os 21, discovery fail 21, info will 21, kernel 21, to request 21, error err 20, from binari 20,
    kubernet from 20, logger 20, request cluster 20, certificat k8s -20, cidr -20, http 6443 -20, name -20, plan -20, to
    register -20, yaml -20, connect -21, data -21, file -21, pods in -21, proxy -21, thre -21, user namespac -21, v1 eks
    -21, ip -22, kubernet io -22, server vers -22, csv -23, error -23, exist -23, forbidden node -23, open -23, resourc
    configmap -23, unabl -23, unabl to -23, client -24, down -24, io at -24, k3s -24, modify -24, prod -24, 6443 -25,
    fail -25, server forbidden -25, config is -26, kubelet config -26, server -26, x7k2pq -26, lab -27, nod -27, pods
    -27, err nod -28, server err -28, nod in -29, node with -29, only -30, http -31, ci -32, etcd -32, nod worker3 -32,
    serviceaccount -32, system serviceaccount -32, vers v1 -32, request unauthoriz -33, vers -38, worker3 is -38, eks
    -40, cannot get -41, pend -42, config -44, bootstrap q1w2e3 -47, q1w2e3 -47, unauthoriz -57, get -73, get resourc
    -94
  bpf-jit-limit: >-
    * -113, unknown error 98, filter 86, errno 84, every container 83, bpf 76, seccomp 75, every 70, bpf jit 67, jit 67,
    fail at 64, node every 64, kernel error 59, core 57, container 55, net 53, limit 49, kernel 48, older 47, unknown
    47, container fail 46, mode 45, start on 43, program 41, nod 40, to attach 40, allocat for 38, increas 38, to
    increas 38, attach 37, seccomp filter 37, no longer 35, containerd scop 34, error 34, longer 34, allocat 33, control
    33, cri containerd 32, size 32, fail 30, node 28, set 28, error load 27, use 27, creat 26, load seccomp 25, scop 24,
    start 24, devic 23, cri 20, support -20, runtim -21, to start -24
  certificate-ca-mismatch: >-
    * -99, ca 203, verificat 195, sign by 176, certificat 159, checksum 155, ca checksum 152, x509 152, sign 148, bad
    certificat 134, fingerprint 134, unknown authority 123, authority 118, verify 117, issuer 116, issuer certificat
    114, crypto rsa 108, verificat error 106, provid credential 97, cryptographic 89, primitiv 89, crypto 87, rsa 86,
    self 82, error in 81, by unknown 73, ca hash 73, unauthoriz 73, provid 72, credential 69, handshak 65, bad 64,
    certificat sign 64, m1 64, nov 61, http rancher 60, rancher 59, ecdsa 58, intermediat 58, tls bad 58, apr 57,
    authority certificat 57, check if 57, pleas check 56, configur 55, http 2379 55, strict 55, ca verificat 53, pod get
    53, v1 pods 53, api v1 52, previou 52, 2379 51, connect to 51, includ 51, sha256sum 51, tls handshak 51, yesterday
    51, cacert 50, list v1 48, tls 48, etcdmain 47, need 47, to list 47, v3 47, crisocket unauthoriz 46, kubelet start
    46, over 46, setting 46, start error 46, unknown 45, 6443 api 44, get local 44, local issuer 44, not complet 44, the
    previou 44, token from 44, w2 44, w2 not 44, error msg 43, level error 43, not copi 43, crisocket 42, error upload
    42, health remot 42, upload crisocket 42, v1 servic 42, apis 41, failur 41, 2379 health 40, copi 40, health 39,
    upload 39, v1 pod 39, pki 38, verificat fail 38, ca crt 37, complet 37, desc 37, err connect 37, certificat problem
    36, problem 36, ssl certificat 36, cp1 35, pods 35, remot error 35, chain 34, master was 34, node w1 34, start
    operat 34, 6443 v1 33, check 33, given 33, kubelet client 33, local 33, post http 33, authenticat handshak 32, hash
    32, http 6443 32, list 32, operat tim 32, second 32, servic start 32, to addr 32, and re 31, encounter error 31,
    handshak fail 31, same name 31, gmt 30, re 30, remot 30, reset and 30, 43334 29, 43334 error 29, from 43334 29, scal
    29, agent 28, curl ssl 28, error find 28, host get 28, kubernet cluster 28, pleas 28, reset 28, v1 k3s 28, verificat
    failur 28, x509 verificat 28, cert 27, error connect 27, fail x509 27, host fail 27, io v1 27, on cluster 27, w1 27,
    2379 nil 26, encounter 26, error 26, get 26, k3s connect 26, kubelet unabl 26, kubernet 26, the same 26, verify
    certificat 26, wss 6443 26, agent servic 25, certificat server 25, com 25, crt 25, crt var 25, fail controller 25,
    failur instanc 25, go error 25, http gr7 25, instanc fail 25, perhap 25, proxy url 25, rancher corp 25, rancher
    exampl 25, same 25, the kubernet 25, to proxy 25, url wss 25, v1 namespac 25, wss 25, at http 24, client current 24,
    current pem 24, dec 24, error at 24, error http 24, instanc 24, join the 24, nil 24, rke up 24, start lightweight
    24, talo controller 24, to start 24, abort 23, befor 23, certficat 23, connect error 23, creat failur 23, depth 23,
    error desc 23, master 23, node creat 23, talo v1 23, apiserver is 22, io kubernet 22, k3s vers 22, kubernet pkg 22,
    node node1 22, transport authenticat 22, be set 21, current 21, k3s1 21, like 21, look like 21, not look 21, v1 k3s1
    21, vers x509 21, already but 20, conf exist 20, correspond 20, curl 20, error x509 20, exist already 20, got the
    20, has got 20, installat 20, kubeconfig 20, may 20, not sign 20, the wrong 20, v1 20, cacert unauthoriz -20, cert
    get -20, certificat pem -20, clock -20, cn k3s -20, com v2 -20, crypto tls -20, devic -20, etcd -20, http registry
    -20, off -20, pars certificat -20, phas cert -20, reason -20, registry exampl -20, to pars -20, wait for -20, west
    -20, yet -20, after mar -21, ago -21, connect refus -21, discovery token -21, exit -21, failur load -21, mar gmt
    -21, miss -21, msg start -21, offic -21, open etc -21, request the -21, retriev -21, rke2 v1 -21, the offic -21, too
    -21, v1 nod -21, vers -21, work on -21, any valid -22, client ca -22, cn -22, data does -22, docker -22, ecdsa
    certificat -22, endpoint http -22, error from -22, fail -22, or ecdsa -22, pem data -22, phas kubelet -22, plugin
    type -22, rsa or -22, the cluster -22, the kubelet -22, transport error -22, v1 node -22, valid rsa -22, verify
    client -22, whil dial -22, availabl for -23, download the -23, kubelet cannot -23, kubernet prepar -23, open -23,
    receiv whil -23, registry pull -23, run kubelet -23, to run -23, usag -23, validat -23, verify return -23, whil
    download -23, bootstrap -24, dial tcp -24, err imag -24, go unabl -24, head -24, head http -24, incompatibl -24,
    multu -24, no such -24, or directory -24, such -24, such file -24, unexpect -24, user -24, you -24, approv -25,
    certificat availabl -25, client -25, config -25, file or -25, harbor -25, http tls -25, length -25, mar -25, network
    -25, not contain -25, opt -25, request was -25, return -25, return code -25, support -25, unsupport -25, 6444 -26,
    cilium -26, couldn -26, end -26, manifest -26, reject connect -26, anonymou -27, cannot creat -27, corp exampl -27,
    corp lan -27, creat -27, creat certificat -27, deni -27, download -27, home -27, repository -27, scop -27, token ca
    -27, token get -27, availabl -28, contain any -28, doesn -28, eks -28, file -28, ip -28, kubeadm -28, read -28, tcp
    -28, to fetch -28, after -29, calico -29, client certificat -29, common -29, error system -29, lan -29, legacy -29,
    reli -29, specifi -29, discovery -30, match the -30, start kubernet -30, authoriz -31, ca cert -31, forbidden -31,
    refus -31, 6444 cacert -32, any -32, has expir -32, plugin -32, system verificat -32, tls fail -32, receiv -33,
    already exist -34, base -34, code -34, rke2 -34, runn -34, cert ca -35, imag pull -35, wait -35, cert http -36,
    statu -36, us -36, dial -37, reject -37, respons -37, to verify -37, fetch -38, load -38, not after -38, requir -39,
    host -40, malform -41, malform certificat -41, run -41, tls expir -41, flag -42, is valid -42, work -42, expir
    certificat -44, cannot -45, data -45, error execut -46, execut phas -46, imag -46, phas -46, first -47, execut -48,
    token -48, name -49, system -50, exampl v2 -51, v2 x509 -51, v2 -52, corp -54, http -55, internal -56, sign request
    -56, get ca -57, registry -57, nod -60, invalid -63, certificat has -64, pull -64, ca certificat -77, http hub -78,
    hub -78, hub corp -78, request -81, key -85, certificat is -86, valid -90, expir -105
  certificate-expired: >-
    * -118, expir 361, not after 253, certificat 198, gmt 195, certificat has 179, after 161, year 129, expir certificat
    116, days 106, tls expir 92, one year 89, the server 88, server unauthoriz 87, attent 84, open shift 78, shift 78,
    aug 74, unauthoriz 70, get node 67, month 66, certificat expir 65, config 65, node 65, worker1 65, be logg 63, logg
    63, logg in 63, error you 62, go unabl 62, conf 61, is expir 60, not ready 59, after mar 57, mar gmt 57, availabl
    get 56, client certificat 56, kubelet config 56, you 56, you must 56, for server 55, creat storag 54, http localhost
    54, load bootstrap 54, nod 54, anonymou 53, anonymou cannot 53, bootstrap kubeconfig 53, kubernet bootstrap 53,
    system anonymou 53, age 52, may 52, not come 52, ago 50, expir residual 50, externally 50, externally manag 50, not
    responsiv 50, residual 50, residual time 50, responsiv 50, storag backend 50, utc invalid 50, come 49, oct 49, rw
    root 49, storag go 49, age vers 48, bootstrap kubelet 48, kubelet crt 48, rw 48, kubelet client 47, singl node 47,
    about 46, clean 46, localhost 2379 46, on etcd 46, rancher 46, root root 46, shutdown 46, wait on 46, found but 45,
    laptop 45, addr 44, no valid 44, error x509 43, kops 43, must be 43, one 43, requir 43, w2 not 42, wait 42,
    container keep 41, go fail 41, keep restart 41, over 41, queu 41, kubeconfig stat 40, manag 40, startup 40, vers 40,
    client 39, timeout x509 39, 443 38, kubelet conf 38, kubelet unabl 38, master is 38, request due 38, six 38, week
    38, agent v1 37, backend 37, not befor 37, tls 37, connect remot 36, keep 36, mar 36, remot addr 36, shut 36, shut
    down 36, went 36, went not 36, conf no 35, for k3s 35, k3s to 35, node name 35, remot error 35, yes 35, csr kubernet
    34, mar utc 34, name 34, object 34, server to 34, v1 kubeadm 34, down 33, must 33, singl 33, to creat 33, w1 33,
    becom availabl 32, list v1 32, 2379 health 31, config go 31, end with 31, reconnect 31, remot 31, system kube 31, to
    get 31, watch 31, apiserver 30, crt 30, ex 30, k8s master 30, pod unauthoriz 30, storag 30, unavailabl 30, v1 config
    30, v1 pod 30, background 29, kubernet 29, lab 29, manager kube 29, transport authenticat 29, watch of 29,
    authenticat 28, come up 28, fail x509 28, master not 28, rol age 28, statu rol 28, thre 28, v1 28, vers timeout 28,
    error remot 27, error tls 27, giv 27, giv up 27, name statu 27, dns 26, kube controller 26, metric 26, power off 26,
    rol 26, rotat is 26, system 26, too 26, authenticat handshak 25, authenticat the 25, becom 25, client kubelet 25,
    clock 25, err nod 25, for prob 25, handshak fail 25, net 25, nod is 25, node cp1 25, off 25, the rancher 25, to
    authenticat 25, to becom 25, dec 24, kube dns 24, lrwxrwxrwx 24, lrwxrwxrwx root 24, panic get 24, server is 24,
    today 24, apiserver v1 23, config map 23, deploy 23, health 23, hetzner 23, itself 23, k3s v0 23, made with 23, none
    v1 23, part of 23, rancher container 23, rotat 23, the control 23, the datastor 23, the exist 23, the master 23, to
    list 23, to load 23, too old 23, tue mar 23, unabl 23, unabl to 23, wait for 23, clock synchroniz 22, feb utc 22,
    node unauthoriz 22, part 22, resourc nod 22, root sep 22, synchroniz 22, system clock 22, verify return 22, 443 api
    21, come back 21, datastor 21, drwxr 21, drwxr xr 21, has expir 21, http 443 21, is runn 21, kubectl 21, last 21,
    map 21, prob 21, ready none 21, return code 21, runn on 21, xr 21, xr root 21, 6443 was 20, cer 20, certificat
    problem 20, certificat the 20, dmesg 20, fals kube 20, problem 20, restart after 20, server 6443 20, sinc tue 20,
    ssl certificat 20, tue utc 20, user system 20, w2 20, x509 cer 20, abov -20, all -20, birch -20, certificat informat
    -20, certificat key -20, check if -20, connect from -20, correct -20, credential -20, dial -20, display -20, display
    abov -20, exampl org -20, fil -20, for etcd -20, futur -20, host has -20, in container -20, informat is -20, is
    display -20, kernel -20, ls etc -20, manifest pki -20, manual -20, max -20, org -20, pleas -20, pleas check -20, ran
    -20, retry -20, schedul -20, secret -20, the correct -20, the futur -20, token has -20, unknown authority -20, wrong
    -20, x509 -20, addres -21, boot -21, canal -21, conf kubelet -21, kubernet ssl -21, malform -21, malform certificat
    -21, reset -21, rm -21, try -21, vm -21, 8080 -22, attempt -22, ca crt -22, el7 -22, hyperkub -22, logs -22, network
    -22, servic account -22, to http -22, vers x509 -22, configur -23, connect to -23, daemon -23, http 2379 -23,
    initializ -23, namespac name -23, open etc -23, os -23, pem -23, this cluster -23, to retriev -23, unknown -23,
    client ca -24, config yaml -24, container creat -24, endpoint -24, plugin -24, talo -24, to connect -24, connect
    -25, data -25, deni -25, lib -25, runn -25, second -25, certificat availabl -26, match -26, v2 -26, account -27,
    kubelet go -27, linux -27, ls -27, manifest -27, the host -27, fail -28, informat -28, again -29, err fail -29, get
    local -29, local issuer -29, until -29, yaml -29, certificat sign -30, fern -30, is valid -30, tue jun -30, worker
    -30, fresh -31, fresh install -31, ip -31, sign by -31, x86 -31, exit -32, http -32, valid -32, vers v0 -32, corp
    -33, corp exampl -33, eks -33, exampl v2 -33, http hub -33, hub -33, hub corp -33, tls bad -33, cloud -34, join -34,
    k3s does -34, pods -34, respons -34, runtim -34, cni -35, containerd -35, not valid -35, vers get -35, install -36,
    mov -36, reboot -37, server vers -38, x509 certificat -38, thu -39, issuer -40, issuer certificat -40, io -41, bad
    certificat -43, board -44, cst -44, docker -44, to check -45, bad -46, namespac -46, new -46, configurat -48, v2
    x509 -50, key -51, sign -51, ca -53, node1 -54, current time -56, host -56, valid current -56, token -58, exampl
    -61, jun utc -61, check -69, k3os -77, request -81
  certificate-file-damaged: >-
    * -111, pem 310, key 175, privat key 156, asn1 154, malform certificat 148, malform 125, pem data 115, privat 113,
    key pair 109, cert ca 108, certificat 106, data 106, node password 102, kubelet key 101, pair 97, phas cert 95, not
    set 92, block 91, tls 89, password 87, crt 84, cert 83, public key 80, pem no 75, public 75, any 72, pki 70, set 66,
    power 62, data does 61, fail open 61, or ecdsa 61, rsa or 61, valid rsa 61, ca certificat 60, ssl etcd 60, any valid
    58, kubelet pki 58, listener fail 58, not contain 57, agent client 56, ecdsa 56, tls fail 56, or key 55, from var
    54, be load 53, client kubelet 53, listener 53, contain any 52, error read 52, etcd ssl 52, to pars 50, generat 49,
    they 49, certificat authority 48, decod 48, execut phas 48, key pem 48, phas 48, any pem 47, certificat and 47,
    first 47, is empty 46, pki kubelet 46, server x509 46, bad end 45, bio 45, bio bad 45, end line 45, error pem 45,
    line pem 45, pem lib 45, pem read 45, pem routin 45, properly 45, read bio 45, routin pem 45, find any 44, error
    execut 43, routin 43, data in 42, pars 42, ecdsa certificat 41, empty 39, successfully 39, certificat manager 38, v1
    after 38, authority 37, ca crt 37, certificat pem 37, forc 37, format 37, load 37, ls 37, minikub v1 37, rsa 37,
    contain 36, ls var 36, power cut 36, certificat input 35, in certificat 35, input 35, server 35, the first 35, x509
    35, byt 34, lib 34, power off 34, rke2 agent 34, execut 33, file 33, kubelet crt 33, rancher rke2 33, sec 33,
    certificat file 32, etcdmain 32, kubelet fail 32, 809 31, exit 31, node 31, after 30, apiserver error 30, back after
    30, end 30, error x509 30, kubernet prepar 30, mar var 30, minikub 30, open run 30, root mar 30, start kubernet 30,
    come 29, come back 29, not come 29, parent 29, prepar server 29, writ 29, after hard 28, cert fil 28, cert kubelet
    28, content for 28, crypto tls 28, doesn match 28, dynamic 28, dynamic certificat 28, fil miss 28, fil var 28, for
    kubelet 28, guest 28, manager for 28, miss content 28, pars certificat 28, rw root 28, serv cert 28, server cert 28,
    to guest 28, up dynamic 28, error error 27, etcd server 27, exit due 27, match 27, msg start 27, open opt 27, client
    ca 26, head 26, is directory 26, jul 26, kubelet server 26, not match 26, root root 26, rw 26, to find 26, cut 25,
    for serv 25, mar 25, restart 25, setup 25, tls etcd 25, to setup 25, agent 24, cert error 24, certificat is 24,
    daemon 24, lib kubelet 24, load ca 24, to initializ 24, bas certificat 23, file bas 23, initializ file 23, manager
    unabl 23, ready fail 23, run 23, to decod 23, creat kubelet 22, error decod 22, rke2 22, fail err 21, hard 21, hard
    reset 21, kubelet restart 21, level 21, load certificat 21, msg 21, restart sinc 21, root apr 21, sinc the 21, to
    writ 21, bas 20, command fail 20, initializ 20, off 20, root 20, servic kubelet 20, content of -20, failur -20, has
    expir -20, hostnam -20, jun -20, not find -20, open etc -20, root jun -20, secret -20, serv kubelet -20, size -20,
    ssl ca -20, cert file -21, certificat for -21, context -21, duplicat -21, get -21, is valid -21, issuer -21, not
    sign -21, or directory -21, plugin -21, aes -22, all -22, bad certificat -22, discovery -22, listen -22, mkdir var
    -22, api -23, certificat x509 -23, client certificat -23, client current -23, connect -23, control plan -23, current
    pem -23, download -23, imag -23, kubernet -23, mkdir -23, sep -23, sess -23, sess key -23, set context -23, specifi
    -23, code -24, control -24, databas -24, flag -24, found -24, ip -24, system -24, creat -25, docker -25, for default
    -25, bootstrap -26, current -26, error tls -26, the kubelet -26, ca pem -27, client -27, network -28, token -28,
    certificat has -29, http -29, requir -29, validat -29, yaml -29, default -30, error unabl -30, nod -30, pinn -30,
    sha256 -30, sha256 not -30, client key -31, external -31, one -31, not start -32, yet -32, cannot -33, name -33,
    sign -33, server certificat -34, error fail -35, to open -35, unknown -35, deni -36, kubernet ssl -36, permiss deni
    -36, signatur -36, cluster -37, permiss -39, read client -39, verify -39, crt no -40, kubelet client -40, config
    -43, apiserver key -46, etc kubernet -46, expir -51, to read -56, certificat key -57, x509 certificat -57, invalid
    -61, client cert -69
  certificate-san-mismatch: >-
    * -109, is valid 203, subject 200, x509 148, certificat is 128, san 113, sans 111, alternativ 108, cover 99, alt 98,
    any 93, match 92, certificat 90, nam 90, tls 75, valid 75, dynamiclistener 74, mismatch 73, name 72, subject
    alternativ 72, reli 67, tls san 67, reject 64, legacy 62, cp2 61, dnsnam 61, hostnam 61, common 60, work 59, any of
    57, verify return 57, dns 56, return 56, cert 55, cn 54, ip 53, validat 53, x509 certificat 53, extra 52, kubernet
    default 51, return code 50, add 48, localhost 48, 6443 43, code 43, cert sans 41, request to 40, to add 39, join 38,
    api 36, instead 35, own 35, verify 35, curl 34, curl ssl 34, kube vip 34, ssl 34, the kube 34, timeout x509 34, 6443
    cacert 33, becaus it 33, cannot validat 33, certificat for 33, contain 33, http k3s 33, cn k3s 32, error context 32,
    val 31, vip 31, addres 30, addres ip 30, build 30, ca cert 30, work on 30, 2379 err 29, becaus 29, field 29, doesn
    contain 28, etcd1 28, home 28, use 28, 9345 cacert 27, cert is 27, feb 27, is sign 27, kubernet 27, serv cert 27,
    allow 26, but want 26, certificat server 26, fail get 26, kube 26, match target 26, server certificat 26, want to
    26, apiserver 25, default 25, validat fail 25, api corp 24, tls internal 24, cacert 23, contain any 23, internal
    error 23, target 23, apiserver go 22, entri 22, host 22, info timeout 22, list 22, serv 22, http 9345 21, internal
    21, namespac kube 21, v1 namespac 21, addres in 20, balancer rke2 20, ips 20, must use 20, one that 20, only for 20,
    request 20, rke2 agent 20, the client 20, ca -20, client -20, etcdmain -20, found -20, incompatibl -20, issuer -20,
    kubelet -20, unabl -20, unabl to -20, verify client -20, check -21, master -21, rout -21, harbor -22, pleas -22,
    registry pull -22, server -22, configur -23, subdomain -23, tcp -23, us -23, 43334 -24, 43334 error -24, expir or
    -24, from 43334 -24, not yet -24, unknown -24, vers -24, yet valid -24, 6444 cacert -25, ca certificat -25, http
    6444 -26, local -27, registry -27, fail -28, not valid -28, usag -28, pull -29, sign -32, valid ip -32, client
    certificat -33, yet -33, authority -34, node -34, error -35, has expir -40, etcd -43, key -43, sign by -50,
    certificat sign -53, certificat has -55, expir -77
  cgroup-controller-missing: >-
    * -118, cpu 240, subsystem 211, cgroup 205, memory 189, pids 180, miss 177, cfs 137, raspberry 135, find memory 133,
    cpu cfs 130, weight 123, raspbian 122, armbian 121, config cpuset 114, cpu max 114, memcg 114, controller 107,
    cgroup is 106, to find 97, k3s 95, cpu cgroup 94, config cgroup 93, config 89, no memory 89, arm64 88, memory cgroup
    86, open sys 84, warn no 84, cpuset 83, caus open 82, not runn 80, set 80, max 79, board 78, k3s servic 76, memory
    controller 76, warn 76, shar 75, ubuntu 73, fail invalid 72, not set 72, find 71, some 71, user slic 71, or creat
    70, disabl 67, sett 67, creat fail 66, not join 66, unavailabl 66, inspect 64, rpi 64, cannot set 61, cgroup devic
    61, fail 61, find subsystem 61, mount for 61, subsystem mount 61, not start 60, cgroup controller 58, cgroup disabl
    58, disabl memory 58, enabl 58, sudo 56, controller memory 55, freezer 55, rt 55, microk8 54, quota 54, rpt 54, rpt
    rpi 54, devic 52, not allow 52, synology 52, raspberry pi 51, cgroup does 50, cgroup kubepod 50, system verificat
    50, http github 49, support 49, bookworm 48, cgroup memory 48, consol 48, consol tty1 48, directory unknown 48, slic
    48, tty1 48, io weight 47, memory miss 47, miss fail 47, properly 47, scop io 47, weight no 47, wsl2 47, cfs period
    46, max no 46, period us 46, warn the 46, cgroup v2 45, proces openat2 45, rootwait 45, set memory 45, cgroup system
    44, join 44, v8 44, are miss 43, docker scop 43, init 43, k3s kubectl 43, partuuid 43, pi 43, pool 43, root partuuid
    43, run k3s 43, runn 43, us permiss 43, non 42, start k3s 42, apr bst 41, check k3s 41, creat cgroup 41, debian 41,
    mon apr 41, task k3s 41, coherent 40, coherent pool 40, find cpu 40, for cgroup 40, interleav 40, memory numa 40,
    not ready 40, nr 40, nr uart 40, numa 40, numa policy 40, policy interleav 40, pool nr 40, scop 40, uart 40, bpf
    cgroup 39, cfs bandwidth 39, config cfs 39, devic fail 39, error fail 39, kernel 39, kubectl 39, lite 39, msg error
    39, node1 not 39, node3 39, os bookworm 39, pi os 39, prog query 39, query 39, query bpf 39, says 39, vendor kernel
    39, node2 38, node2 not 38, the memory 38, verificat 38, argument unknown 37, bandwidth 37, kubepod pod1 37, memory
    limit 37, microk8 inspect 37, none 37, period 37, slic docker 37, verify 37, after install 36, apr 36, cgroup pids
    36, deeper 36, deeper inspect 36, docker error 36, for deeper 36, inspect for 36, k8s on 36, may 36, nano 36, runn
    use 36, use microk8 36, exit on 35, github com 35, k3s3 35, kubelet exit 35, kubepod 35, openat2 sys 35, smp preempt
    35, start and 35, all nod 34, appear 34, cgroup config 34, check 34, config for 34, error respons 34, fail cannot
    34, for proc 34, from daemon 34, hook proces 34, in component 34, main 34, never appear 34, openat2 34, proc hook
    34, respawn in 34, sett cgroup 34, after start 33, bpf prog 33, buster 33, container init 33, dies 33, preempt mon
    33, prog 33, raspberrypi 33, runc creat 33, preempt thu 32, respawn 32, respons from 32, runtim creat 32, alpin 31,
    bpf 31, bst 31, due 31, due to 31, for k3s 31, k3s time 31, mount sys 31, non systemd 31, nov 31, requir 31, see
    http 31, statu bad 31, sync 31, systemd start 31, verificat miss 31, aarch64 30, all 30, burstabl 30, container is
    30, gateway 30, github 30, insid docker 30, kubepod burstabl 30, level 30, memory max 30, microk8 is 30, partuuid
    rootfstyp 30, reject 30, respons 30, ubuntu x86 30, whil wait 30, wsl2 ubuntu 30, controller subsystem 29, fatal msg
    29, init caus 29, invalid argument 29, job 29, level fatal 29, start after 29, start kubelet 29, ubuntu on 29, be
    function 28, becaus the 28, cluster may 28, cpuacct kubepod 28, debian gnu 28, ensur cgroup 28, function 28,
    function properly 28, guest start 28, may not 28, memory enabl 28, operat system 28, preempt 28, properly pleas 28,
    start wait 28, statu failur 28, the cluster 28, the control 28, thu 28, with error 28, are enabl 27, cgroup cpu 27,
    consol serial0 27, control proces 27, error system 27, fail becaus 27, hierarchy num 27, job for 27, linux 27, msg
    27, name hierarchy 27, num cgroup 27, pleas ensur 27, right 27, serial0 27, serial0 consol 27, subsy name 27, tty1
    root 27, cgroup cpuacct 26, creat shim 26, failur 26, hook 26, hybrid 26, micro 26, micro k8s 26, not found 26, open
    26, see 26, shim 26, support cgroup 26, task oci 26, to inspect 26, after 25, argument 25, becaus 25, cgroup
    subsystem 25, cgroupf mount 25, error sett 25, hierarchy 25, kernel does 25, not enabl 25, pod3c 25, requir cgroup
    25, bad 24, cm4 24, component 24, component kubelet 24, gnu 24, isn 24, memsw 24, rootfstyp 24, rootfstyp ext4 24,
    the k3s 24, wait bin 24, bandwidth miss 23, ext4 23, gz 23, insid 23, k0s v1 23, k3s vers 23, proc 23, property 23,
    scheduler 23, allow 22, cest 22, cest ago 22, containerd task 22, cpuacct enabl 22, enabl preset 22, ensur 22, init
    pod 22, load etc 22, right after 22, system k3s 22, to updat 22, tue cest 22, vendor 22, com 21, date 21, etc
    systemd 21, proces exit 21, subsy 21, unexpect 21, bash sudo 20, bin bash 20, cgroup hugetlb 20, creat containerd
    20, daemon fail 20, env path 20, exit with 20, initializ 20, initializ top 20, level qos 20, never 20, none v1 20,
    qos container 20, sudo env 20, sudo kubeadm 20, top 20, top level 20, activ activat -20, blkio -20, cgroup cgroup
    -20, cgroup docker -20, cgroup out -20, client -20, cpus effectiv -20, cpuset cpus -20, current -20, dev sda2 -20,
    docker cpuset -20, effectiv -20, effectiv no -20, exec -20, fil -20, for memory -20, imag -20, init total -20, kill
    proces -20, map -20, memory kill -20, modul -20, mount -20, network name -20, pod31 -20, proces runc -20, root dev
    -20, runc init -20, sda2 -20, servic -20, start container -20, statu -20, total vm -20, unknown -20, var -20, activ
    -21, blkio cgroup -21, cgroup manager -21, conntrack -21, flag -21, insufficient -21, messag -21, pods -21, snap
    -21, type -21, unit -21, vers el7 -21, yaml -21, bin k3s -22, docker servic -22, exist -22, fine -22, kernel modul
    -22, network -22, pleas -22, pod -22, read -22, revis -22, to load -22, wait for -22, watch -22, apparmor parser
    -23, at once -23, container on -23, daemon oci -23, exit at -23, found in -23, go -23, k0s worker -23, listen -23,
    local bin -23, ls sys -23, mac -23, mac os -23, machin -23, must -23, nf -23, ns -23, podman container -23, rc -23,
    runc -23, v8 smp -23, availabl -24, cgroup doesn -24, cgroup driver -24, config yaml -24, creat -24, doesn match
    -24, for container -24, fri -24, kubeadm v1 -24, match target -24, mode unknown -24, once -24, proces result -24,
    result devic -24, rootf -24, slic user -24, stabl -24, target -24, target mode -24, total -24, v2 on -24, key -25,
    lib -25, memory kmem -25, podman driver -25, program -25, rootles podman -25, to get -25, to writ -25, us rootles
    -25, v1 support -25, client docker -26, code unkn -26, community -26, crash -26, engin community -26, fail operat
    -26, manager policy -26, memory manager -26, memory not -26, pid -26, ubuntu kernel -26, unkn -26, usr local -26,
    work -26, caus -27, container runtim -27, error crun -27, namespac -27, only -27, to call -27, vm -27, etcd -28,
    fork -28, memory pressur -28, parser -28, pressur -28, rancher rancher -28, rancher v2 -28, your kernel -28, activat
    auto -29, auto -29, auto restart -29, cpuset memory -29, doesn -29, enabl memory -29, linux node1 -29, memory
    kubepod -29, not permitt -29, oci -29, oci runtim -29, permitt -29, restart result -29, sandbox rpc -29, time -29,
    too -29, too low -29, call -30, docker ce -30, enabl but -30, in byt -30, k3s level -30, limit in -30, local -30, ls
    -30, nonexistent -30, panic -30, slic containerd -30, usag -30, are requir -31, container manager -31, creat pod
    -31, deprecat -31, kubernet vers -31, open proc -31, rpc -31, rpc error -31, server -31, arm -32, cgroup cpuset -32,
    cgroup namespac -32, cgroup2 on -32, group -32, kubelet is -32, manager system -32, num cpu -32, writ sys -32, x86
    -32, find blkio -33, no cgroup -33, rhel -33, writ -33, configurat -34, cpu cpuacct -34, cpu kvm64 -34, in system
    -34, k3s to -34, kubelet -34, kvm64 -34, left -34, left on -34, match -34, no spac -34, on devic -34, spac left -34,
    dev -35, el7 x86 -35, exit -35, topology -35, cannot allocat -36, crun -36, err -36, error -36, kmem -36, low -36,
    the kernel -36, containerd -37, context -37, delet -37, el7 -37, k3s2 -37, mount cpu -37, v1 k3s2 -37, with result
    -37, busy -38, byt devic -38, devic or -38, enabl cpuset -38, operat not -38, or resourc -38, plugin -38, resourc
    busy -38, restart -38, systemd cgroup -38, cgroup mount -39, get -39, k3d -39, mount cgroup -39, spac -39, v3 -39,
    mkdir sys -41, default -42, kill -42, mkdir -42, of memory -42, allocat memory -43, byt -43, cannot -43, cgroup no
    -43, containerd servic -43, mountpoint for -43, host -44, in mount -44, kubernet -44, not support -44, agent -46,
    crun the -46, cgroup vers -47, error start -47, load -47, on ubuntu -47, server rootles -47, allocat -49, cgroup in
    -49, mountpoint -49, podman -49, driver -50, fail cgroup -50, arch linux -52, delegat -52, fail with -52, caus fail
    -53, minimum -53, cgroup v1 -54, cpuacct cpuset -54, resourc -59, error oci -61, result exit -61, runtim error -62,
    node -64, systemd -64, runtim -67, mode -70, arch -74, manager -76, fail to -80, cpuset cgroup -90, io memory -92,
    result -97, find cpuset -98, rootles -109
  cgroup-driver-mismatch: >-
    * -111, slic 259, systemd cgroup 232, misconfigurat 220, cgroupf 195, kubepod 169, cgroup driver 143, cgroup manager
    138, cgroup 130, misconfigurat kubelet 124, invalid slic 120, systemd 115, debian 100, pod kube 95, driver 92,
    sandbox 90, slic prefix 90, signal shutt 89, prefix 88, receiv signal 84, kubeadm 83, shutt 83, shutt down 83,
    container kube 81, driver cgroupf 81, receiv 79, restart 78, cri containerd 75, driver systemd 74, slic cri 73, down
    72, signal 68, invalid 66, on debian 65, ubuntu 65, addon 62, bookworm 60, kubelet cgroup 57, runn ago 57, fals 56,
    chang 54, creat daemonset 54, daemonset 54, kube proxy 54, fresh 52, kube 52, kube system 52, slic name 52, off
    restart 51, restart fail 51, succes 51, with containerd 51, add conmon 50, cgroup fals 50, conmon to 50, debian gnu
    50, pod7d1 50, privat connect 50, sandbox cgroup 50, systemd privat 50, systemd sandbox 50, to systemd 50, over pod
    49, valid 49, yaml cgroup 48, cri 47, from docker 47, kubeadm init 47, fail container 46, besteffort 45, kubepod
    besteffort 45, not valid 45, off ago 45, with docker 45, privat 44, vers build 44, to add 43, dri 42, error execut
    42, execut phas 42, kubelet config 42, memory system 42, phas 42, stopp container 42, 6443 connect 41, add 41, keep
    41, wsl 41, ago 40, and re 40, be kill 40, binary name 40, but systemd 40, cgroup flag 40, chang it 40, docker
    cgroup 40, flag pass 40, kill and 40, pass 40, pass but 40, re 40, re creat 40, sandbox chang 40, systemd support
    40, manager 39, pods 39, docker 38, driver docker 38, kubelet 38, loop 38, pod sandbox 38, runn 38, k3s v1 37, kube
    scheduler 37, proxy 37, build 36, containerd 36, different 36, k3s1 36, scheduler 36, v1 k3s1 36, binary 35, docker
    vers 35, gnu 35, gnu linux 35, cgroup vers 34, cluster vers 34, descript 34, fail rpc 34, for vers 34, kubeadm
    install 34, over stopp 34, tcp 6443 34, ubuntu kubeadm 34, auth 33, node info 33, terminat 33, run kubelet 32, shim
    32, an error 31, container context 31, context cancel 31, default runtim 31, hello 31, hello world 31, path 31, shim
    oci 31, world 31, 6443 30, add member 30, cancel 30, creat shim 30, kubernet kubelet 30, retriev node 30, servic
    kubepod 30, configur 29, to run 29, after second 28, all 28, apiclient 28, code exit 28, conmon 28, containerd no
    28, custom 28, etc 28, etc kubernet 28, jq 28, kubeadm cluster 28, leav 28, runtim name 28, xxx 28, ami 27,
    apiserver kube 27, code 27, config json 27, daemon fail 27, initial cluster 27, json 27, log 27, to retriev 27, urls
    http 27, v1 ubuntu 27, docker on 26, driver is 26, eks 26, error wait 26, grep 26, manager kube 26, peer urls 26,
    refus 26, system local 26, anonymou 25, anonymou auth 25, api timeout 25, auth fals 25, component 25, different from
    25, err fail 25, every few 25, few 25, initial 25, is different 25, kubelet addres 25, node restart 25, only after
    25, second 25, statu except 25, to containerd 25, together 25, all pods 24, apt 24, bin nvidia 24, chang from 24,
    connect no 24, debian with 24, healthy after 24, plan wait 24, run systemd 24, be valid 23, ca file 23, capabiliti
    23, client ca 23, cluster id 23, configur with 23, cp1 23, cri configur 23, de 23, except 23, for container 23, id
    local 23, kill 23, manager but 23, never 23, node cri 23, nvidia container 23, option 23, parent 23, peer id 23,
    runn kubelet 23, sandbox for 23, slic containerd 23, back off 22, config var 22, container oci 22, containerd grpc
    22, error invalid 22, local member 22, nam 22, proxy fail 22, start sandbox 22, urls 22, can take 21, container
    runtim 21, context 21, grpc v1 21, healthz 21, imag registry 21, local 21, member id 21, metric server 21, name 21,
    registry k8s 21, restart every 21, system metric 21, take up 21, unix run 21, v1 cri 21, caus by 20, check it 20,
    containerd servic 20, dial 20, error has 20, error is 20, has occurr 20, id 20, install 20, is likely 20, isn runn
    20, it seem 20, kubelet isn 20, like 20, like the 20, likely 20, likely caus 20, local path 20, minikub none 20,
    none driver 20, or healthy 20, path provisioner 20, path to 20, provisioner 20, runn or 20, seem like 20, static 20,
    system pods 20, unfortunately 20, unfortunately an 20, x11 20, x11 over 20, amd64 -20, cgroup v1 -20, cilium -20,
    el7 -20, flatcar -20, is requir -20, kubeconfig -20, no rout -20, open -20, phas preflight -20, plugin -20, requir
    for -20, rout to -20, runc creat -20, slic already -20, than -20, to host -20, to load -20, token -20, unit kubepod
    -20, vers -20, conmon cgroup -21, kubelet dial -21, max -21, operat -21, root -21, rout -21, storag driver -21, to
    get -21, upgrad -21, v1 on -21, warn -21, agent -22, devic -22, fork -22, in system -22, mode -22, rancher -22,
    system slic -22, the cgroup -22, v2 -22, config -23, config kubeadm -23, init config -23, kubeadm config -23,
    kubepod slic -23, loop back -23, manager fail -23, mkdir -23, namespac -23, runtim v1 -23, the systemd -23, cannot
    execut -24, delet -24, docker info -24, docker servic -24, execut docker -24, in container -24, list -24, stay -24,
    stay in -24, sudo -24, already exist -25, box -25, certificat -25, critical -25, critical pods -25, internal -25,
    k8s -25, period critical -25, pod sand -25, rootles -25, sand -25, sand box -25, shutdown -25, shutdown grac -25, v1
    the -25, allocat -26, not support -26, request -26, socket -26, storag -26, systemd is -26, controller -27, exit
    -27, found -27, imag -27, pull -27, sinc -27, too -27, updat -27, x86 -27, cgroup controller -28, coredn -28, creat
    fail -28, runtim vers -28, activat -29, alpin -29, cgroup memory -29, reject -29, validat -29, activ -30, container
    manager -30, join -30, not healthy -30, start -30, core -31, creat cgroup -31, due -31, due to -31, pid -31, kind
    -32, master -32, ls -33, ready -33, error dial -34, flannel -34, kubelet is -34, mount -34, or empty -34, os -34,
    fail creat -35, cpu -36, preflight -36, requir -36, load -37, runtim -37, fs -38, fs cgroup -38, sys fs -38, unknown
    -38, statu -39, task -40, fail systemd -42, servic -42, kubelet servic -43, sys -43, true -43, creat kubepod -45,
    systemd to -45, timeout wait -45, error -46, cannot -47, configurat -48, fail -50, user slic -51, empty -52, user
    -53, unit -58, exist -66, go fail -71, go -95
  cgroup-kmem-leak: >-
    * -115, kmem 226, memory 188, jobs 115, usag limit 90, failcnt 88, limit failcnt 88, el7 82, kmem cach 79, start
    with 79, month 78, aks node 77, cach 76, kmem usag 76, new pods 76, uptim 76, pods stuck 74, aks 73, cgroup memory
    71, usag 71, azur 70, go 70, memory on 69, node gfp 69, slub 69, slub unabl 69, mkdir 66, memory kmem 64, allocat
    memory 63, container fail 63, creat 63, mkdir sys 61, reboot 61, go skipp 60, spac left 58, kernel 57, to allocat
    57, after 55, left 55, gfp 54, fail with 53, synchronizat pleg 53, stuck container 51, with error 51, no spac 50,
    stuck 50, allocat 49, memory usag 49, object 49, cannot allocat 47, cgroup no 46, on node 45, pod31 45, slic kubepod
    45, besteffort 44, directory sys 44, kubepod besteffort 44, creat cgroup 43, el7 x86 43, kubepod slic 43, rke 43,
    cgroup 42, code unkn 42, unkn 42, fs cgroup 41, sys fs 41, apply cgroup 38, buffer 38, buffer size 38, comm runc 38,
    configurat for 38, default order 38, for proces 38, init not 38, min 38, min order 38, object size 38, on nod 38,
    order min 38, size buffer 38, size default 38, week 38, kubepod 37, pleg is 37, fs 36, new 36, spac 36, until reboot
    36, rhel 35, not healthy 34, cgroup configurat 33, healthy 33, memory swap 33, sandbox rpc 32, burstabl pod1 31,
    children 31, either 31, join this 31, swap 31, sys 31, test 31, until 31, x86 31, comm 30, kmalloc 30, name 30, pid
    comm 30, pleg 30, pod sandbox 30, libpod 29, and disk 27, apply 27, configurat 27, limit of 27, memory and 27, new
    one 27, pid uid 27, pod 27, pod7 27, taint 27, with kernel 27, account 26, nr 26, the cgroup 26, be made 25, becaus
    25, cento 25, crun 25, have already 25, made 25, no new 25, on devic 25, proces caus 25, uid 25, v18 25, v2 kubernet
    25, abov 24, cgroup kubepod 24, container 24, size 24, skipp 24, task 24, default 23, directory 23, mkdir cannot 23,
    never 23, pod synchronizat 23, rancher v2 23, skipp pod 23, some 23, synchronizat 23, although 22, cannot creat 22,
    caus 22, fail apply 22, generic 22, pods 22, rpc 22, rpc error 22, sandbox oci 22, all 21, creat on 21, go apply 21,
    kernel el7 21, leak 21, to creat 21, child 20, help 20, help for 20, hierarchy num 20, kernel memory 20, memory
    kubepod 20, name hierarchy 20, num 20, num cgroup 20, old 20, result 20, subsy name 20, add watch -20, creat
    containerd -20, dev -20, drop -20, fail -20, fatal -20, inotify -20, inotify add -20, invalid -20, memory availabl
    -20, net -20, not join -20, or creat -20, servic kubepod -20, synchronizat err -20, watch sys -20, addres -21, allow
    -21, container manager -21, creat new -21, deni -21, devic -21, kubelet exit -21, nsenter fail -21, permiss -21,
    permiss deni -21, sett -21, true -21, vm -21, byt -22, error -22, for sandbox -22, init -22, k3s -22, nsenter -22,
    proc -22, cannot set -23, fork -23, ones -23, pods on -23, unknown -23, connect -24, insufficient memory -24, runc
    -24, linux -25, namespac cannot -25, to unshar -25, too -25, unshar namespac -25, vers -25, devic or -26, fail creat
    -27, watch -27, resourc -28, var -28, insufficient -29, systemd -29, error no -30, max -30, total -30, warn -30,
    manager -31, mb -31, no such -31, such -31, network namespac -32, v1 -32, file -33, memory pressur -33, user -33,
    availabl -34, unshar fail -34, unshar unshar -34, writ sys -34, add -35, init total -35, pressur -35, controller
    -36, enabl -36, memory enabl -36, servic -37, proces runc -38, err -39, exit -39, fail cannot -41, kubepod pod1 -41,
    start container -41, of memory -42, containerd -43, network -43, byt operat -48, operat not -48, operat -50, writ
    -50, system -51, cpuset -57, not support -59, unshar -59, namespac -64, support -64, memory limit -71
  cgroup-not-delegated: >-
    * -112, rootles 369, delegat 197, mkdir sys 146, rootlesskit 139, user slic 134, subtre 122, subtre control 107,
    root cgroup 105, controller 103, ion 101, rootles provider 98, podman 97, control 93, io memory 89, kubepod permiss
    83, crun the 82, k3s 82, user 82, v2 82, cgroup v2 80, err mkdir 79, cgroup 77, mkdir 76, error crun 75, cpuset 71,
    read only 71, scop 71, creat root 70, provider 70, manager err 67, requir 65, creat init 64, for writ 64, init scop
    64, max for 64, only file 64, scop control 64, writ no 64, podman driver 63, us rootles 63, cpuset cgroup 62, err
    62, find cpuset 62, configurat unabl 61, cpu 61, interactiv 61, interactiv authenticat 61, kubepod 61, properti name
    61, scop properti 61, start unit 61, cgroup kubepod 60, crun 60, crun open 60, properti 59, machin 58, only 57, fs
    cgroup 56, ro 56, sys fs 56, k3s in 54, proxmox ct 54, lxc 53, read 53, k0s 52, need 52, runn in 52, err cannot 51,
    open file 50, rootles podman 50, slic 50, to creat 50, descript 49, podman container 49, provider requir 49, runn
    49, permiss 48, permiss deni 48, k0s worker 47, k3s level 47, proces unabl 47, apply cgroup 46, cpu io 46, proxmox
    46, writ 46, init 45, limit 44, auto 43, cgroup mkdir 43, msg fail 43, are requir 42, creat 42, cgroup hierarchy 41,
    not permitt 41, permitt 41, user ns 41, at once 40, cgroup configurat 40, come up 40, exit at 40, k3d vers 40, k3s
    rootles 40, once 40, to apply 40, us 40, vers v5 40, docker host 39, fs 39, cpuset cpu 38, hierarchy 38, property
    38, authenticat requir 37, come 37, controller cpu 37, cpu is 37, ct 37, not come 37, ns 37, relatim 37, request
    cgroup 37, slic user 37, cgroup init 36, systemd 36, docker with 35, evacuat 35, evacuat root 35, mode unknown 35,
    podman rootles 35, start container 35, v5 35, time level 34, cannot enter 33, cgroupv2 33, cgroupv2 sys 33,
    controller it 33, dind 33, docker dind 33, domain 33, domain controller 33, driver 33, enter cgroupv2 33, error oci
    33, the request 33, with domain 33, minikub 32, deni 31, enter 31, init read 31, node k3d 31, root 31, unit cri 31,
    allocat manager 30, apply 30, authenticat 30, cgroup cpuset 30, cgroup vers 30, host 30, manager object 30, oci
    runtim 30, to allocat 30, ci 29, control group 29, fail to 29, servic kubepod 29, mac 28, mac os 28, to evacuat 28,
    cgroup subtre 27, container proces 27, io 27, mode 27, vers v2 27, hugetlb 26, k8s v1 26, manager mkdir 26, memory
    permiss 26, node container 26, oci 26, rancher rancher 26, rancher1 26, rhel with 26, set fail 26, v1 rancher1 26,
    container manager 25, docker compos 25, docker rhel 25, fail unabl 25, find 25, go skipp 25, k3s from 25, server go
    25, time 25, yml 25, cgroup2 24, cluster start 24, in rootles 24, initializ top 24, k3s is 24, one 24, ready error
    24, sett 24, start fail 24, start server 24, to find 24, and runn 23, level 23, log 23, runc creat 23, activ activat
    22, activat auto 22, auto restart 22, cgroup cpuacct 22, compos 22, container on 22, err fail 22, error wait 22,
    exampl 22, fail cluster 22, lxc guest 22, need to 22, pids 22, proc rw 22, restart result 22, rw relatim 22, server
    fail 22, start node 22, add new 21, configurat 21, docker machin 21, invok 21, k8s 21, level qos 21, max 21, new one
    21, runtim error 21, server node 21, top 21, top level 21, worker 21, activ 20, dev sda1 20, dev server 20, k3d dev
    20, thread 20, to list 20, activat -20, cgroup driver -20, cgroup systemd -20, enabl -20, executabl -20, install
    -20, kubepod pod1 -20, mkdir cannot -20, not ready -20, not runn -20, oom -20, pi -20, reach -20, timeout -20, var
    lib -20, with result -20, already -21, at sys -21, be run -21, cannot creat -21, cgroup config -21, cni -21, com
    -21, config for -21, connect -21, creat container -21, for proc -21, found -21, hook proces -21, kubelet servic -21,
    manager fail -21, panic -21, proc hook -21, proc self -21, resourc -21, self -21, sett cgroup -21, to run -21, user
    namespac -21, you -21, allocat memory -22, cannot allocat -22, cfs -22, proc sys -22, user max -22, bin -23, control
    plan -23, etc rancher -23, plan -23, run as -23, error -24, etc -24, fork -24, open -24, opt -24, rancher k3s -24,
    v1 -24, el7 x86 -25, filesystem -25, max user -25, may -25, root privileg -25, caus -26, desktop -26, docker desktop
    -26, http -26, lib -26, system slic -26, too -26, cpus -27, got -27, hook -27, kind -27, miss -27, rw nosuid -27,
    servic -27, unknown -27, agent -28, crun unknown -28, crun vers -28, ls sys -28, start -28, unknown vers -28, vers
    specifi -28, el7 -29, kernel -29, proces -29, proxy -29, as root -30, var -30, imag -31, kube -31, burstabl -32,
    kubepod burstabl -32, pod1 -32, specifi -32, crun invalid -33, fail with -33, invalid file -33, reject -33, type on
    -33, config -34, fail -34, run -34, system type -34, kubernet -35, namespac -35, kubepod slic -36, statu -36,
    systemd cgroup -36, cannot -37, controller subsystem -38, find memory -38, linux -39, error creat -40, error fail
    -40, memory cgroup -40, operat not -41, usr -41, support -42, x86 -42, memory -43, invalid -44, mount -47, operat
    -49, rancher -49, exit statu -50, subsystem -50, type -50, manager cannot -52, open sys -52, devic -54, proc -54, on
    sys -55, cgroup memory -62, exec -63, alpin -64
  cgroup-not-mounted: >-
    * -121, cgroup 217, cgroup mount 183, mount 148, mountpoint 145, alpin 134, mountpoint for 123, no cgroup 116,
    cgroup cgroup 108, delet 101, proc 97, cgroup mode 92, unhandl 92, unhandl cgroup 92, dockerd exit 86, on alpin 86,
    system type 86, ls sys 84, cgroupf mount 82, for memory 82, memory not 82, file system 80, rc 79, statu 79, cgroup
    no 78, with statu 78, on sys 76, find cgroup 75, cgroupf 74, exit with 72, found 72, ls 68, crun invalid 67, mode
    67, type on 67, invalid file 66, self cgroup 66, sysf rw 65, open proc 63, dockerd 61, cannot statf 60, root no 60,
    statf 60, statf cgroup 60, mount point 58, point 58, control group 57, filesystem is 57, cgroup root 54, cgroup
    statu 54, mount found 54, runc 54, runc run 54, cpuset 53, on nod 51, none 50, rc servic 50, time level 50, cannot
    find 49, ctr 49, panic cannot 49, root 49, get 48, mount cgroup 48, open rc 48, time 48, docker does 47, error crun
    47, cgroup are 46, debian with 46, destinat 45, error oci 45, mount destinat 45, servic cgroup 45, sysinfo 45,
    busybox 44, enabl on 44, panic 44, proc cgroup 44, board 43, core 43, kubelet fail 43, group 42, if cgroup 42, k0s
    42, proc rw 42, rw relatim 42, find 41, get mount 41, cannot get 40, fs cgroup 40, descript 39, descript availabl
    39, no descript 39, none no 39, un 39, control 37, servic for 37, start on 37, file 36, at boot 35, calico kube 35,
    invalid 35, sysf 35, system calico 35, type 35, daemon devic 34, found in 34, kube controller 34, not start 34, proc
    mount 34, same 34, the same 34, cannot 33, run fail 33, run kubelet 33, some 33, task 33, fail no 32, ascii 31, cgr
    31, enabl 31, every 31, ext4 31, in mountinfo 31, system 31, wsl 31, creat network 30, docker is 30, error start 30,
    minimal 30, rw 30, start 30, sys 30, for pids 29, mountinfo 29, nod 29, pids not 29, quiet 29, sd 29, start daemon
    29, usb 29, creat node 28, node k3d 28, run 28, standard 28, ce 27, docker ce 27, imag 27, metric 27, metric server
    27, sys fs 27, system metric 27, agent server 26, calico 26, cgroup enabl 26, container task 26, crun 26, exist
    unknown 26, goroutin 26, goroutin runn 26, kubernet preinstall 26, libcontainer 26, mod 26, run test 26, sandbox
    container 26, servic k3s 26, start sandbox 26, 6443 token 25, data dir 25, file or 25, func1 25, or directory 25,
    prepar data 25, server http 25, task kubernet 25, token redact 25, chroot 24, container go 24, go start 24, http
    6443 24, load plugin 24, namespac name 24, plugin io 24, preinstall 24, preinstall stop 24, proc proc 24, redact 24,
    rootfstyp 24, rootfstyp ext4 24, stop if 24, unknown 24, err fail 23, open 23, reboot 23, runtim error 23, start k3s
    23, to get 23, to run 23, boot 22, box fail 22, cgroup fail 22, dir 22, dir var 22, enabl memory 22, filesystem 22,
    imag with 22, k3s data 22, k3s2 22, proc self 22, rc93 22, runn 22, self 22, v1 k3s2 22, worker 22, cmdlin 21,
    debian 21, in mount 21, io containerd 21, monitor 21, nat 21, nat fail 21, nf nat 21, not exist 21, runn modprob 21,
    stop 21, storag 21, to load 21, with messag 21, agent v1 20, command fail 20, crash 20, docker no 20, fail err 20,
    master 20, modprob nf 20, no resourc 20, not enabl 20, on proc 20, pend 20, resourc found 20, such file 20, var log
    20, devic cgroup -20, left -20, not support -20, pids -20, pod -20, use -20, warn -20, arch -21, cent -21, cent os
    -21, cgroup manager -21, client -21, docker error -21, requir -21, ro -21, shar -21, usr -21, cgroup2 rw -22, fail
    -22, hybrid -22, kernel -22, mount info -22, overlay -22, sett -22, spac -22, system slic -22, type cgroup2 -22,
    cgroup mkdir -23, cpu cgroup -23, exit code -23, find cpuset -23, k3s vers -23, v1 -23, vers v1 -23, cgroup2 -24,
    exit statu -24, hook -24, init read -24, kubelet exit -24, mount sys -24, open file -24, rootles -24, cgroup to -25,
    cpus effectiv -25, cpuset cpus -25, docker cpuset -25, effectiv -25, effectiv no -25, hostproc -25, hostproc ns -25,
    no subsystem -25, ns cgroup -25, nsenter cannot -25, open hostproc -25, subsystem for -25, back -26, bin -26, exec
    -26, max -26, noexec relatim -26, ns -26, add -27, ensur -27, servic fail -27, user -27, cannot open -28, cgroup
    docker -28, cgroup type -28, for mount -28, kubepod -28, memory -28, not permitt -28, nsenter -28, path -28, permitt
    -28, self mount -28, writ -28, cgroup namespac -29, cpus -29, operat not -29, to rootf -29, cgroup driver -30,
    cgroup hierarchy -30, disabl -30, host -30, os -30, sys net -30, miss -31, controller -32, fail to -32, nodev noexec
    -32, noexec -32, net -33, systemd -33, cgroup init -34, only file -34, proc sys -34, read only -34, to mount -34,
    slic -35, mount proc -36, config -37, hierarchy -37, operat -37, proces -37, read -38, cgroup v1 -39, driver -39,
    kubelet -40, systemd cgroup -40, cgroup v2 -42, container -42, support -42, manager -44, mkdir sys -45, unifi -45,
    mkdir -50, cgroup controller -52, v2 -53, vers -54, cpu -61
  cgroup-systemd-stuck: >-
    * -116, unit 160, freedesktop 146, org freedesktop 146, dbus 133, org 132, scop 120, transient 112, bus 97, kubepod
    95, maximum number 90, slic already 89, unit kubepod 89, connect 88, maximum 88, systemd to 88, freedesktop systemd1
    86, systemd1 86, as pid 84, caught 84, clos 84, core as 84, dump core 84, systemd 79, dump 74, number of 74, number
    72, start transient 72, tim out 70, cgroup configurat 69, tim 69, timeout wait 69, burstabl 68, kubepod burstabl 68,
    for systemd 67, container 66, uid 65, servic org 64, core 61, systemd1 tim 59, configurat 57, connection 56, abrt
    55, bus call 55, call connect 55, fail sd 55, sd 55, sd bus 55, reply 54, slic 54, apply cgroup 53, list 53, pid 53,
    activ 52, transient unit 52, timeout 51, argument 50, activat 48, exist 47, for kubepod 47, call 46, been reach 44,
    long 44, too long 44, apply 43, creat kubepod 43, pod cgroup 43, connect has 42, of pend 42, pend repli 42, per
    connect 42, repli 42, repli per 42, the maximum 42, to creat 42, by user 41, clos by 41, creat container 41, dbus
    connect 41, connect clos 40, container for 39, activat servic 38, per 38, to ensur 37, already exist 36, cgroup 36,
    creat 36, besteffort 35, creat cri 35, kubepod besteffort 35, timeout tim 35, to activat 35, cgroup true 34,
    containerd scop 34, pend 34, caus the 33, to apply 33, wait for 32, configurat error 31, messag operat 30, releas
    30, run 30, top 30, wait 30, connect tim 29, creat fail 29, ensur 29, segv 29, too 29, cri containerd 28, messag 28,
    then 28, user 28, proces unabl 27, propagat 27, driver 26, introspect 26, introspect object 26, object of 26, of
    servic 26, pod7 26, systemd1 connect 26, to introspect 26, already 25, an earlier 25, answer 25, answer on 25, ask
    for 25, cgroup is 25, cgroup systemd 25, cgroup that 25, creat the 25, earlier 25, fail creat 25, fail to 25, hold
    25, not creat 25, systemd driver 25, the cgroup 25, thousand 25, under 25, ask 24, burstabl slic 24, leak 24, often
    24, the systemd 24, container creat 23, kubepod slic 23, qos 23, qos container 23, creat cgroup 22, every pod 22,
    manager fail 22, sinc 22, true 22, agent 21, connect to 21, correctly 21, has stopp 21, to connect 21, up mount 21,
    pod41d2 20, start on 20, this node 20, fail error -20, file -20, http -20, initializ -20, nod -20, prefix -20,
    servic unit -20, unit crio -20, allocat memory -21, availabl -21, container fail -21, request -21, support -21,
    assignment -22, devic -22, host -22, limit -22, period -22, unknown assignment -22, boot -23, dns -23, error -23,
    expect -23, go fail -23, sandbox -23, allocat -24, cgroup kubepod -24, fs -24, fs cgroup -24, sys fs -24, v1 -24,
    found -25, kubernet -25, sys -26, crio -27, kubelet -27, runn -27, task -28, max -29, read -29, deadlin -30,
    descript -30, server -31, to bus -31, init -32, out wait -33, properti -34, authenticat -36, authenticat requir -36,
    configurat unabl -36, interactiv -36, interactiv authenticat -36, properti name -36, scop properti -36, start unit
    -36, requir -37, cannot -38, kernel -41, memory -47, type -50, name -63
  cgroup-v1-unsupported: >-
    * -133, cgroup v1 239, v1 159, cgroup 149, tmpf 130, kubelet 92, configur to 82, kubelet is 81, cgroup in 79,
    systemd unifi 79, hybrid 77, fail cgroup 76, v1 is 74, ru 73, support 71, the kubelet 71, v1 support 68, configur
    66, boot 65, ro systemd 65, retry 64, kubelet exit 61, host 60, validat kubelet 60, cgroup vers 59, healthy after
    59, deprecat 58, dev 57, is configur 57, check the 56, receiv 55, on host 54, the upgrad 53, kubelet check 51, to
    validat 51, node 50, request 50, rocky linux 49, unifi cgroup 49, root dev 48, sinc 47, true 47, sinc the 46, not
    support 45, start on 45, upgrad 45, after 44, boot imag 44, healthy 44, imag vmlinuz 44, upgrad from 44, validat 44,
    vmlinuz 44, not sync 43, pod for 43, releas 43, rocky 43, sandbox not 43, etcd not 42, found retry 42, sda2 ro 42,
    sync pod 42, for etcd 41, generic 41, linux 41, ro 41, v2 is 41, on sys 40, shutdown 40, system verificat 40,
    verificat 40, loop 39, wsl2 39, imag 38, dev sda2 37, pod sandbox 37, sandbox 37, sda2 37, ubuntu 37, generic root
    36, on cgroup 36, vmlinuz generic 36, mode 35, not run 35, run on 35, us cgroup 35, v1 rke2r1 35, k8s kubelet 34,
    kindest 34, kindest node 34, kubelet not 34, node v1 34, rke2r1 34, sync 34, us 34, cgroup hierarchy 33, err 33,
    error msg 33, exit fail 33, from node 33, init ignor 33, level error 33, node k3d 33, not healthy 33, start node 33,
    dev server 32, encounter 32, group vers 32, ignor preflight 32, k3d dev 32, kubelet configurat 32, preflight error
    32, ignor 31, rw nosuid 31, error system 30, through 30, unifi 30, vers 30, check 29, detect cgroupf 29, driver on
    29, el8 29, el8 x86 29, error 29, on docker 29, prepar kubernet 29, refus 29, error kubelet 28, longer support 28,
    enabl for 27, etcd 27, fail whil 27, fals 27, nodev noexec 27, whil wait 27, work on 27, at http 26, can take 26,
    noexec 26, refus to 26, reject 26, rhel with 26, root 26, support is 26, take 26, take up 26, with default 26,
    configurat error 25, for kubernet 25, longer 25, no longer 25, nosuid nodev 25, not runn 25, option 25, oracl 25,
    oracl linux 25, phas wait 25, rhel 25, to k8s 25, error error 24, kubelet does 24, nodev 24, on rhel 24, pod 24,
    prepar 24, the old 24, wait control 24, control group 23, failur 23, fine 23, green 23, k3d 23, microsoft 23,
    microsoft standard 23, msg 23, nosuid 23, obsidian 23, pool 23, standard wsl2 23, statu failur 23, sysinfo 23,
    systemd 23, tue utc 23, ensur node 22, imag kindest 22, config dir 21, etc kubelet 21, linux releas 21, node imag
    21, same node 21, standard 21, ubuntu generic 21, agent etc 20, be remov 20, cgroup memory 20, deprecat and 20,
    futur 20, futur releas 20, group 20, if cgroup 20, in futur 20, is deprecat 20, kubelet to 20, not enabl 20, remov
    20, remov in 20, result 20, runn kubelet 20, rw 20, type 20, utc ago 20, ipv6 -20, ipv6 disabl -20, kubeadm -20,
    kubelet must -20, limit -20, properly -20, to creat -20, to use -20, cgroup mode -21, cluster -21, cpu -21, kubeadm
    args -21, kubelet kubeadm -21, must be -21, pass -21, runtim -21, unhandl -21, unhandl cgroup -21, cgroup2 rw -22,
    critical -22, critical pods -22, grac -22, grac period -22, period -22, period critical -22, pids -22, requir -22,
    shutdown grac -22, code -23, containerd -23, manager -23, find -24, io -24, the node -24, mount -26, error fail -27,
    v1 the -28, systemd cgroup -31, cgroup2 -32, file -32, pods -32, arg -33, is support -33, kubelet arg -33, only the
    -33, swap is -33, swap swap -33, v2 only -33, warn swap -33, support for -37, for cgroup -38, container -40, swap
    -41, fail to -43, enabl it -48, k3s -48, be enabl -49, enabl -51, pleas -55, seem -63
  cgroup-v2-unsupported: >-
    * -119, cgroup 194, unifi 108, to mount 103, enabl it 100, activat 98, be enabl 96, cpuset 94, arch 90, seem 87, on
    ubuntu 80, cgroup2 rw 79, cgroup namespac 78, k3d 75, doesn work 74, runc doesn 74, of runc 72, this vers 72,
    cgroup2 on 71, hierarchy 71, fc33 70, find cpuset 69, name 69, vers 69, cpus effectiv 68, cpuset cpus 68, docker
    cpuset 68, effectiv 68, effectiv no 68, cgroup to 66, mount 65, work on 65, container manager 64, pleas 64, cgroup2
    63, nonexistent 63, vers of 63, cgroup hierarchy 60, caus no 59, cpus 59, to rootf 59, arch linux 58, container 58,
    enabl cpuset 58, operat system 58, cpu cpuacct 57, cpuacct cpuset 57, doesn 57, fedora workstat 57, manager cannot
    57, on cgroup 57, work 57, workstat 57, rootf 56, k3s1 55, timeout dial 55, v1 k3s1 55, fedora 54, namespac 54,
    availabl get 53, cpuset cgroup 53, for server 53, open sys 53, vers timeout 53, mount cpu 52, cgroup docker 51,
    cpuset memory 51, find blkio 51, operat 50, type cgroup2 50, error container 48, stabl 48, v3 48, vers v1 48, x86
    48, wait for 47, docker install 46, filesystem 46, helm chart 46, init 46, need 46, restart every 45, api 44, every
    44, mountpoint for 44, rw 44, for mount 43, mount cgroup 43, no subsystem 43, your 43, add 42, cgroup type 42, k3s
    exit 42, with exit 42, becom availabl 41, in mount 41, manager system 41, an invalid 40, invalid stat 40, kubepod
    with 40, opt 40, server to 40, to becom 40, v1 40, chart 39, edit 39, fail 39, flatcar 39, manager verifi 39, mode
    39, mountpoint 39, specifi cgroup 39, user specifi 39, verifi 39, verifi user 39, becom 38, enabl 38, fail servic
    38, in memory 38, installat 38, log 38, memory cach 38, v4 38, and exit 37, auto 37, containerd and 37, data in 37,
    helm 37, look for 37, microk8 daemon 37, rancher vers 37, servic snap 37, snap microk8 37, subsystem for 37, v2 on
    37, 6443 vers 36, caus open 36, directory unknown 36, kubelet is 36, rancher 36, wait 36, cgroup controller 35,
    connect refus 35, rancher container 35, snap 35, ubuntu 35, unifi cgroup 35, add cgroup 34, after upgrad 34, blkio
    cgroup 34, cgroup you 34, kubernet vers 34, log go 34, look 34, nosuid nodev 34, the worker 34, you may 34, get the
    33, log sock 33, may need 33, old for 33, on tmp 33, tmp log 33, 6443 connect 32, blkio 32, caus 32, cgroup systemd
    32, fs cgroup 32, in container 32, info runn 32, init cluster 32, nodev noexec 32, noexec 32, runn k3s 32, cach 31,
    container network 31, head 31, memory limit 31, nodev 31, pods in 31, runtim docker 31, ami 30, docker docker 30,
    install 30, older 30, start container 30, sys fs 30, 10248 29, 10248 healthz 29, auto updat 29, came 29, client
    docker 29, cluster init 29, cluster reset 29, cmdlin 29, community 29, engin community 29, find data 29, info unabl
    29, is too 29, linux cmdlin 29, listen on 29, localhost 10248 29, node never 29, rancher in 29, seclabel 29, server
    cluster 29, tcp 6443 29, to your 29, your kernel 29, docker containerd 28, info start 28, kubelet v1 28, noexec
    relatim 28, support cgroup 28, tmp 28, cannot creat 27, cgroup at 27, except 27, init read 27, listen 27, mkdir
    cannot 27, nosuid 27, rancher1 27, restart 27, statu except 27, updat to 27, v1 rancher1 27, second 26, to add 26,
    to get 26, at sys 25, bind 25, deeper 25, deeper inspect 25, featur 25, flannel 25, for deeper 25, inspect for 25,
    kernel does 25, kubelet cgroup 25, microk8 inspect 25, microk8 is 25, never 25, reset 25, runn use 25, stat 25, the
    node 25, too old 25, use microk8 25, connect connect 24, exit with 24, http 6443 24, hyperkub 24, hyperkub v1 24,
    registry 24, sock 24, with result 24, 443 23, cannot enter 23, cgroupv2 23, cgroupv2 sys 23, controller it 23, creat
    directory 23, docker 23, domain 23, domain controller 23, enter cgroupv2 23, go fail 23, relatim 23, rke 23, timeout
    23, trac 23, unabl 23, unabl to 23, with domain 23, your linux 23, audit 22, audit log 22, client 22, debian 22,
    debug 22, directory sys 22, enter 22, fals no 22, need to 22, path var 22, pods 22, rw nosuid 22, servic kubelet 22,
    start k3s 22, sys 22, upgrad 22, controller 21, directory 21, embedd 21, in kubelet 21, run privileg 21, specifi 21,
    the rancher 21, up worker 21, worker plan 21, you 21, cgroup in 20, check http 20, daemon oci 20, healthcheck fail
    20, healthz for 20, kubelet on 20, manager 20, not support 20, plan fail 20, rancher rancher 20, to find 20, to
    verify 20, verify healthcheck 20, and runn -20, api v1 -20, containerd -20, crun -20, error crun -20, error oci -20,
    gnu linux -20, k3s is -20, kind v0 -20, ls -20, ls sys -20, lts -20, lxc -20, proces caus -20, rhel -20, server
    rootles -20, sett -20, ubuntu lts -20, vers v0 -20, yml -20, aren -21, aren enabl -21, cgroup cpuacct -21, cgroup is
    -21, cgroup no -21, cgroupf -21, enabl in -21, for cgroup -21, for etcd -21, invalid argument -21, k3s -21, kubelet
    check -21, master -21, max -21, msg -21, namespac aren -21, only -21, the kernel -21, time -21, ubuntu on -21,
    unavailabl -21, var lib -21, 6443 api -22, certificat has -22, err cannot -22, expir or -22, has expir -22, node
    imag -22, not ready -22, not yet -22, support -22, warn -22, yet -22, yet valid -22, cgroup memory -23, configurat
    -23, delet -23, disabl -23, etc -23, exit on -23, expir -23, failur -23, fata -23, fata fail -23, fatal msg -23, io
    -23, kind -23, level fatal -23, not availabl -23, statu failur -23, the cgroup -23, x509 -23, x509 certificat -23,
    alpin -24, fatal -24, level -24, no cgroup -24, not start -24, start on -24, v7 -24, yaml -24, cpu cgroup -25, ct
    -25, fail to -25, gnu -25, lib -25, permiss -25, permiss deni -25, proxmox -25, proxmox ct -25, deni -26, imag -26,
    mkdir -26, rc -26, reject -26, root cgroup -26, server -26, us -26, memory cgroup -27, mount sys -27, valid -27,
    node -28, os -28, control -29, hierarchy num -29, kubeadm -29, miss -29, name hierarchy -29, num -29, num cgroup
    -29, subsy name -29, systemd unifi -29, cgroup v1 -30, hybrid -30, start -30, subsy -31, ready -32, v1 is -32,
    controller subsystem -34, hugetlb -34, cgroup driver -36, etcd -36, kube -36, proces -36, runn -36, test -36,
    request -37, certificat -38, k3s kubectl -38, kubectl -38, ro -39, run k3s -39, tmpf -39, dev -40, run -40, slic
    -40, cgroup manager -41, error -41, requir -41, manager err -42, kubelet exit -43, pod -43, proc -44, to creat -45,
    set -46, v0 -46, devic -48, kernel -49, mkdir sys -49, cgroup mount -51, driver -52, rootles -52, memory -55, none
    -56, err -58, systemd cgroup -58, pids -62, root -81
  cis-prerequisite-missing: >-
    * -127, group 167, user 165, etcd 158, cis 151, profil 141, profil cis 132, miss 119, cis profil 109, user etcd 100,
    group etcd 99, miss requir 99, unknown 98, rke2 85, user group 84, etcd user 78, requir 74, chown 67, server profil
    66, custom 63, rke2 server 60, server 52, apply 48, gr 48, sysctl 47, etcd etcd 38, such user 38, server servic 37,
    task rke2 37, etc 36, for prob 35, job 35, worker 35, appli 33, not exist 33, prob 33, logs on 32, on node 32, plan
    check 32, rancher 32, task 32, bin rke2 31, custom cluster 31, rancher custom 31, v1 server 31, etcd no 29, first
    server 29, logs 29, plan 29, servic on 29, the first 29, bootstrap node 28, code 28, for rke2 28, job for 28, are
    fine 27, check 27, etcd nod 27, exist 27, global 27, failur 26, invalid 26, statu failur 26, exit code 25, fatal msg
    25, fine 25, level fatal 25, account 24, machin 24, agent servic 23, configur 23, exit 23, config 22, etcd data 21,
    fail fail 21, fatal 21, fresh 21, look up 21, the cis 21, the etcd 21, with result 21, bootstrap 20, cluster 20,
    sbin 20, start 20, deprecat -20, deprecat pleas -20, is deprecat -20, member -20, must -20, must be -20, pleas -20,
    pleas use -20, error -21, instead -21, is requir -21, requir cgroup -22, cgroup -23, found -23, fail to -24, permiss
    -24, permiss deni -24, proces -24, v1 -24, rke2 vers -25, vers v1 -25, deni -26, etcd server -26, cannot -27, etcd
    servic -27, true -27, use -29, deploy -30, k3s -30, to restart -30, vers -30, fail -32, open -35, name -36, v1
    rke2r1 -43, rke2r1 -45
  clock-skew: >-
    * -103, yet 247, clock 231, sync 210, befor 209, time 182, valid yet 136, the futur 135, futur 131, in sync 117, utc
    115, drift 101, match signatur 101, synchroniz 101, signatur does 98, not valid 97, ntp 96, ntpd 93, system time 91,
    issu 88, not synchroniz 88, the time 88, time of 88, not yet 86, of node 82, synchroniz no 81, signatur 79, high 78,
    not befor 78, prober 74, k3os 72, expir 67, request 66, tue 66, the clock 65, fresh install 64, time sync 64, valid
    64, isn 62, properly 62, against peer 59, clock differenc 59, differenc 59, differenc against 59, ntp time 59, of
    ntp 59, second slow 59, slow of 59, time second 59, tue mar 59, certificat has 58, check 58, fresh 58, against 57,
    bearer 57, bearer token 57, invalid bearer 57, minut 57, minut ago 57, yet valid 56, daemon get 55, node is 55, than
    52, earlier 51, earlier than 51, expir is 51, now earlier 51, signatur expir 51, than min 51, board 50, min 50, vers
    x509 50, master 49, skew 49, system 49, peer is 48, vers get 48, mar utc 47, not match 47, to check 47, made 46,
    error the 45, is now 45, worker 45, later 44, mar 44, endpoint http 43, server vers 43, differ 42, reject connect
    42, err invalid 41, error tls 41, install 41, now 41, request err 41, second 41, connect from 40, for time 40, jun
    utc 40, k3s does 40, servic account 40, start after 40, too high 40, mov 39, vm 39, the correct 38, host has 37,
    sealo 37, etcd wait 36, is too 36, five 35, jul 35, rafthttp 35, snapshot 35, jose 34, jwt 34, nbf 34, squar 34,
    verify client 34, account 33, certificat informat 33, correct 33, date 33, desc time 33, display 33, display abov
    33, fail precondit 33, informat 33, informat is 33, is display 33, load ca 33, precondit 33, precondit desc 33, sync
    yet 33, 6443 vers 32, chrony 32, code fail 32, install with 32, one fail 32, singl 32, thu 32, wait wait 32, admin
    31, certificat cn 31, cn system 31, jun 31, kubeasz 31, reject 31, talo servic 31, ca certificat 30, certificat x509
    30, checker 30, cst 30, run checker 30, servic etcd 30, time time 30, authenticat the 29, err 29, http registry 29,
    jetson nano 29, nano 29, rafthttp the 29, registry docker 29, slow 29, to run 29, call ec2 28, crt 28, describ
    network 28, docker io 28, eks node 28, http 2379 28, ipamd 28, match 28, pleas check 28, server error 28, abov 27,
    jetson 27, rock64 27, task 27, tls fail 27, token servic 27, v1 on 27, cluster fail 26, fail to 26, laptop 26, node1
    26, packet 26, pods in 26, root docker 26, set 26, to call 26, to kubernet 26, bad certificat 25, check if 25, cn
    25, http 6443 25, io v2 25, is still 25, kubelet v1 25, mon jun 25, network interfac 25, new cluster 25, peer 25,
    retry error 25, talo retry 25, the task 25, tls bad 25, validat 25, x509 25, from http 24, info 24, join to 24, leap
    24, registry 24, server certificat 24, statu not 24, the host 24, the vm 24, to authenticat 24, try to 24, val 24,
    agent install 23, cer 23, cluster may 23, error fail 23, etcd member 23, fail fail 23, k3s level 23, may be 23, mon
    23, pi k3s 23, servic kubelet 23, sleep 23, tcp 4001 23, today 23, unhealthy fail 23, validat fail 23, vers v0 23,
    x509 cer 23, account token 22, all servic 22, getsockopt connect 22, start all 22, start rancher 22, talo task 22,
    task start 22, to http 22, content 21, error client 21, ghcr 21, ghcr io 21, imag ghcr 21, kubelet to 21, not start
    21, still 21, certificat is 20, client certificat 20, describ 20, ec2 describ 20, err unauthoriz 20, error respons
    20, expir or 20, from daemon 20, member 20, processor 20, servic servic 20, statu code 20, bad gateway -20, cgroup
    -20, gateway -20, heartbeat time -20, not ready -20, open -20, ping -20, prepar -20, rang -20, raspbian -20, the
    server -20, var -20, 2380 -21, addr -21, gmt -21, incompatibl -21, ipv4 -21, jws signatur -21, kops -21, rancher
    -21, the connect -21, to join -21, initializat -22, less -22, less than -22, network -22, over -22, sql -22, conf
    -23, has expir -23, logg -23, on read -23, pars -23, pki -23, post -23, pre -23, slic -23, the cluster -23, tls
    expir -23, vers v1 -23, watch -23, csr for -24, days -24, expect -24, expir residual -24, externally -24, externally
    manag -24, http localhost -24, residual -24, residual time -24, still valid -24, this node -24, utc invalid -24,
    certificat expir -25, contain -25, error lookup -25, exist -25, first -25, format -25, key -25, sign -25, wait -25,
    you -25, jws -26, localhost -26, localhost 2379 -26, on etcd -26, startup -26, time level -26, token has -26, wait
    on -26, cluster -27, 2379 health -28, csr -28, heartbeat -28, unknown -28, expir certificat -29, lookup -29, mode
    -29, ready -29, after mar -30, mar gmt -30, read udp -30, udp -30, v2 -30, request due -31, specifi -31, v1 -31, an
    error -32, due -33, due to -33, file -33, total -33, total time -33, current time -34, manag -34, restart -34, valid
    current -34, health -35, container -36, exit -36, http -36, ip -36, name -36, pod -36, is valid -38, availabl get
    -40, becom -40, becom availabl -40, cannot -40, for server -40, to becom -40, nod -41, cni -42, error x509 -42,
    exampl v2 -42, http hub -42, hub -42, hub corp -42, server to -43, kubernet -45, corp -46, corp exampl -46, runn
    -47, year -47, apiserver -48, config -48, exampl -55, kubelet -56, availabl -57, ubuntu -58, read -61, yes -68,
    after -86
  cloud-auth-misconfigured: >-
    * -104, aws 199, iam 176, provider 163, ec2 150, instanc 148, cloud 138, unauthoriz 135, authenticator 133, identity
    129, role 121, describ 104, ec2 describ 104, iam authenticator 103, init cloud 100, credential 99, eks 98, not init
    98, acces deni 96, kubelet could 95, id 93, uninitializ 90, vspher 88, azur 86, servic unauthoriz 84, cloudprovider
    82, internal 82, sts 80, acces 79, cloud config 79, karpenter 79, list v1 79, not mapp 78, arn 77, cloud provider
    72, credential exec 71, system nod 70, mapp 69, unauthoriz operat 69, auth 68, group system 68, register 66, eks
    bootstrap 65, node ip 65, openstack authenticat 65, aws sts 64, from cloud 64, have acces 62, your worker 62,
    credential provider 61, to list 61, worker nod 61, bootstrapper 60, nod do 60, acces to 57, list 57, profil 57, node
    role 56, gett credential 55, kubelet fail 55, io 54, node 54, your 54, zone 54, authenticat fail 53, metadata 53, no
    resourc 53, operat you 53, resourc found 53, you are 53, initializat failur 52, bootstrap sh 51, comput 51, comput
    internal 51, v1 node 51, initializat 50, deni your 49, failur 49, failur instanc 49, kubernet io 49, error fetch 48,
    register node 48, deni 47, init 47, join 47, etc eks 46, operat 46, caller 45, unauthoriz node 45, arn aws 44,
    attach 44, aws cloud 44, not join 44, authenticat 43, instanc id 43, nod 43, sh 43, unknown node 43, with cluster
    43, aws iam 42, claim 42, exec executabl 42, north 42, with exit 42, current 41, ip ec2 41, node unauthoriz 41,
    request fail 41, the cluster 41, will retry 41, ec2 internal 40, err unauthoriz 40, json 40, server err 40, statu
    code 40, register with 39, assum role 38, attach enis 38, enis 38, enis info 38, retriev attach 38, sts assum 38,
    api corp 37, data 37, http api 37, token redact 37, ci 36, internal with 36, not authoriz 36, acceptabl 35,
    acceptabl node 35, arn arn 35, caus by 35, client secret 35, cluster 35, invalid client 35, not contain 35, provider
    azur 35, refresh 35, to find 35, bin aws 33, clas 33, contact api 33, csinod publish 33, for csinod 33, instanc fail
    33, redact 33, retry in 33, server when 33, to contact 33, to retriev 33, when wait 33, worker 33, error unauthoriz
    32, io kubernet 32, kubelet go 32, kubernet pkg 32, no credential 32, retry 32, web 32, contain 31, failur ipamd 31,
    go fail 31, group 31, ipamd init 31, assum 30, csidriver 30, csinod 30, node not 30, verify 30, fetch 29, get token
    29, not get 29, publish 29, query 29, tag 29, v1 29, west comput 29, cn 28, code 28, code fail 28, command usr 28,
    construct 28, construct v1 28, err arn 28, error invalid 28, for kubelet 28, kops controller 28, ls 28, node object
    28, not register 28, object for 28, other 28, return statu 28, server unauthoriz 28, to construct 28, verify err 28,
    verify token 28, contact 27, error runn 27, init fail 27, join the 27, prod 27, sh prod 27, v1 pod 27, v1 servic 27,
    you 27, aws error 26, get 26, ip us 26, pkg 26, pkg kubelet 26, authoriz 25, cluster name 25, conf 25, csi 25, ensur
    leas 25, fail with 25, ip eu 25, kubeadm kubelet 25, contain acceptabl 24, exec 24, new eks 24, retriev 24, role is
    24, exist will 23, go informer 23, informer 23, informer go 23, io client 23, leas exist 23, to ensur 23, user data
    23, body 22, eu west 22, exit code 22, gett 22, is provid 22, object 22, to register 22, token 22, bearer 21,
    command 21, fail error 21, featur gat 21, gat 21, gat map 21, node name 21, token no 21, amazon 20, aws instanc 20,
    client 20, ensur 20, instanc error 20, kops 20, list aws 20, nod is 20, node with 20, resourc 20, resourc nod 20,
    secret is 20, west 20, availabl -20, basic -20, basic auth -20, can set -20, cannot list -20, central -20, dial tcp
    -20, eni -20, eu central -20, external ip -20, field -20, load -20, node go -20, node group -20, node has -20, part
    -20, templat -20, 6443 api -21, exit with -21, http gr7 -21, kubelet node -21, max -21, nod dial -21, os -21, read
    -21, server nod -21, to watch -21, validat -21, you must -21, addres -22, age vers -22, certificat sign -22, cluster
    ip -22, dial -22, for user -22, hub -22, hub corp -22, node get -22, rack -22, rke2 -22, rol age -22, statu rol -22,
    the server -22, v1 runtim -22, warn -22, http 6443 -23, http server -23, kubelet bootstrap -23, name to -23, pleas
    set -23, provider aws -23, statu -23, unexpect -23, ami -24, clas fail -24, creat -24, eks node -24, kubeadm -24,
    kubelet config -24, member -24, name statu -24, password -24, pull imag -24, runtim clas -24, second -24, type -24,
    6443 -25, age -25, another -25, built in -25, http -25, plugin binary -25, rootles provider -25, container -26,
    directory -26, ecr credential -26, must -26, not exist -26, provider name -26, setup -26, apr -27, gmt -27, host
    -27, id from -27, network -27, not befor -27, nov -27, same -27, signatur -27, tcp -27, aws node -28, built -28,
    configurat etc -28, couldn open -28, go unabl -28, open cloud -28, pods -28, registry -28, rootles -28, runn -28,
    sign -28, watch -28, namespac -29, request -29, attempt -30, attempt of -30, cri -30, pleas -30, allow to -31,
    couldn -31, file -31, ip is -31, not ready -31, system node -31, to modify -31, deni for -32, ecr -32, error gett
    -32, get instanc -32, in cloud -32, k3s -32, cannot -33, etcd -33, provider configurat -33, server -33, user -34,
    user system -34, earlier than -35, expir is -35, is now -35, match -35, match signatur -35, min -35, not allow -35,
    now earlier -35, signatur expir -35, start -35, than min -35, failur unhealthy -36, name -36, now -36, unhealthy
    -36, unhealthy nod -36, not found -37, ready -37, us -37, earlier -38, than -38, are disabl -39, kube -39, specifi
    but -39, unknown -39, was specifi -39, allow -40, master -40, connect -41, plugin -42, runtim -42, v1 nod -42, vpc
    -42, certificat -43, etc kubernet -43, forbidden node -43, modify node -43, nod ip -43, aws was -44, binary -44,
    modify -44, internal is -50, is forbidden -50, pull -50, requir -50, configurat -52, api v1 -54, expir -54, disabl
    -55, external -57, vers -57, forbidden -59, kubelet unknown -60, imag -72, specifi -77, set -82
  cni-binary-missing: >-
    * -123, cni bin 190, find plugin 163, bin 146, cni 130, plugin 130, opt cni 120, containernetwork 110,
    containernetwork plugin 110, weav net 103, find 98, host local 90, weav 88, ls opt 82, opt 80, flannel 78, kubernet
    77, container creat 76, messag 75, ls 70, fail with 64, cni no 62, pa 61, local 60, portmap 58, driver with 57, with
    kubernet 57, coredn 56, usr lib 56, error messag 54, no error 54, debian containerd 51, lib cni 51, plugin is 51,
    the none 50, bin is 49, none driver 49, host 46, loopback 46, proxy runn 45, v1 45, bandwidth bridg 44, bridg 44,
    bridg dhcp 44, dhcp 44, dhcp firewall 44, firewall host 44, multu 44, portmap ptp 44, ptp 44, v1 with 44, dir usr
    43, firewall 43, node1 43, go error 42, local loopback 42, driver 41, pods 41, container 40, bandwidth 39, netplugin
    39, netplugin fail 39, packag 39, cannot 38, cni plugin 38, net flannel 38, debian 36, flannel conflist 36, cannot
    join 35, coredn container 35, info msg 35, level info 35, no pods 35, non 35, rpm 35, conflist 34, net 34, requir
    34, sandbox fork 34, some 34, old 33, sinc 33, kube apiserver 32, containerd ds1 31, ds1 31, istio 31, no new 31,
    pod start 31, start on 31, gke 30, one node 30, any 29, dns 29, error sync 29, home 29, host opt 29, kube proxy 29,
    kubernet bin 29, sandbox plugin 29, sync pod 29, add fail 28, azur 28, network 28, proxy 28, ready fail 28, sandbox
    28, apiserver 27, go 27, new pod 27, current 26, level 26, none 26, sync 26, error add 25, file or 25, join 25, or
    directory 25, agent v1 24, cilium cni 24, exec opt 24, msg 24, multu cni 24, name 24, name multu 24, not writeabl
    24, type multu 24, writeabl 24, writeabl skipp 24, core dns 23, goroutin 23, kubernet v1 23, not install 23, one 23,
    runn 23, though 23, to find 23, add network 22, configurat server 22, error respons 22, for all 22, from daemon 22,
    kubeadm 22, node cannot 22, path 22, ready 22, respons from 22, kubelet network 21, sleep 21, start container 21,
    such file 21, to creat 21, vers name 21, agent configurat 20, cannot find 20, error validat 20, kubelet go 20, lib
    20, network fail 20, node 20, pod 20, retriev 20, retriev agent 20, validat cni 20, args network -20, container
    runtim -20, exit statu -20, kubeadm args -20, kubelet kubeadm -20, messag network -20, mount -20, network error -20,
    plugin return -20, return -20, return error -20, rke2 -20, sh -20, sys -20, unabl -20, unabl to -20, var lib -20,
    file exist -21, kubeconfig -21, not initializ -21, pod network -21, vers -21, already -22, already exist -22, cni
    already -22, exist and -22, find the -22, kernel -22, load -22, usr -22, be set -23, connect -23, dirs -23,
    initializ -23, rw -23, system -23, cannot be -24, code -24, generat -24, init -24, mkdir -24, not find -24, same
    -24, the same -24, calico node -25, runn as -25, for pod -27, open host -28, set -28, usr bin -28, plugin not -29,
    kube -30, loopback fail -31, master -31, proces -31, type loopback -31, web -32, host etc -34, ubuntu -34, type -35,
    after -36, docker -37, etc cni -37, local bin -37, usr local -37, calico fail -40, type calico -40, cluster -41, etc
    -42, config -43, root -43, servic -44, unauthoriz -44, cni net -45, network plugin -45, exist -46, fail add -47, bin
    calico -50, open -51, plugin type -51, add netplugin -55, calico -56, deni -89, permiss -89, permiss deni -89
  cni-bridge-conflict: >-
    * -111, cni0 310, flannel 198, bridg 143, rout 117, inet 113, already has 110, veth 109, link 103, vxlan 102, an ip
    89, interfac 89, error add 85, already 84, cilium vxlan 84, scop 83, interfac flannel 82, addr 80, exist 80, reset
    and 80, file exist 78, bridg addr 73, cni0 up 73, no reboot 73, with cluster 73, again 72, reinstall 70, reset 70,
    and try 69, inet scop 69, provid 67, side 67, rejoin 66, flannel subnet 64, pods 64, unreachabl 64, to configur 61,
    devic 60, address and 59, flannel fail 59, add vxlan 58, flannel unknown 58, for interfac 58, vxlan rout 58, scop
    global 57, try again 57, ensur addres 56, of interfac 56, bridg stat 55, configurat 55, inconsistent 55, pleas do
    55, to set 55, cluster cidr 53, exchang 53, every pod 52, try 52, other 51, pod is 51, to add 51, additional 50,
    address remov 50, configur interfac 50, flannel to 50, full 50, has incompatibl 50, incompatibl 50, incompatibl
    address 50, link has 50, remov additional 50, node that 49, global flannel 48, cni0 already 47, set 47, up broadcast
    47, flannel link 46, global 46, subnet 46, add 44, additional address 44, cali12 44, devic or 44, linkdown 44, src
    linkdown 44, stat 44, to ensur 44, addres of 43, devic creat 43, ifindex 43, not match 43, reboot 43, code unkn 42,
    daemon error 42, unkn 42, container 41, every 41, configur 39, detect 38, external 38, addres already 37, box
    kubelet 37, container creat 37, controller error 37, creat vxlan 37, to delegat 36, warn fail 36, kubelet fail 35,
    start on 35, and join 34, than 34, devic fail 33, exist for 33, recreat 33, to delet 33, network fail 32, this node
    32, vs 32, broadcast 31, dst 31, ensur 31, multicast 31, remov 31, statu subsy 31, initializ daemon 30, weav 30,
    whil initializ 30, mov 29, mov to 29, new cluster 29, or resourc 29, cbr0 28, delegat add 28, address 27, canal 27,
    error start 27, fail to 27, file 27, initializ 27, set interfac 27, stat addres 27, up stat 27, multicast mtu 26,
    pleas 26, system coredn 26, cilium 25, error exit 25, join 25, after the 24, busy 24, creat default 24, match 24,
    register 24, resourc busy 24, the new 24, delegat 23, exit statu 23, fata 23, warn 23, add fail 22, backend type 22,
    error register 22, found network 22, install signal 22, ipv4 22, network config 22, register network 22, request 22,
    signal handler 22, type vxlan 22, vxlan devic 22, cidr 21, pods no 21, signal 21, the node 21, was delet 21, another
    20, kube system 20, pod sandbox 20, add ip -20, addr could -20, data -20, gateway -20, ip rout -20, kube router -20,
    leftover -20, loop -20, nod -20, not add -20, not exist -20, noth -20, receiv -20, router -20, stuck -20, us -20,
    proces -21, rout tabl -21, ubuntu -21, fail -22, reach -22, server -22, to find -22, assign -23, code unknown -23,
    desc fail -23, etc -23, memory -23, no such -23, such -23, to allocat -23, unknown desc -23, availabl -24, list -24,
    tunnel -24, creat fail -25, default rout -25, error fail -25, exit fail -25, proto dhcp -25, tabl -25, containerd
    -26, default via -26, get -26, kubernet -26, unabl -26, unabl to -26, desc -27, dev -27, dev eth0 -28, run -28,
    config -29, directory -29, eth0 -29, operat not -29, dhcp -30, flannel ifac -30, eno1 -31, flannel v0 -31, ip addres
    -31, connect -32, operat -32, v0 -32, flannel backend -33, k3s1 -33, v1 k3s1 -33, find -34, flannel exit -34, kube
    flannel -34, not support -34, support -34, dstport -35, vxlan id -35, with docker -35, allocat -37, creat bridg -38,
    id -39, flannel network -40, net -40, network -40, permiss -44, permiss deni -44, devic addres -45, k3s v1 -46, to
    start -48, cannot -51, ifac -51, deni -52, docker -52, v1 -56, default -74
  cni-config-invalid: >-
    * -104, conflist 246, convert 188, cni 184, network name 160, netconf 141, switch 125, ls etc 120, switch from 112,
    network 109, pars 105, vers 103, flannel 102, json 102, fetch 101, sandbox invalid 93, net conf 91, conf json 87,
    delegat 87, creat subnet 85, subnet manager 85, decod 84, net 83, multu 82, to calico 81, cni net 80, cni vers 79,
    kubectl 79, pod namespac 79, type 79, vers to 79, we 79, error pars 78, eth0 78, bridg fail 77, config 77, delet 77,
    config invalid 75, result 74, list 71, addres post 70, ip dial 70, network for 70, perhap 70, to creat 70, for
    sandbox 69, invalid ip 69, ip autodetect 69, miss 69, vxlam 69, 6784 ip 68, error load 68, http 6784 68, key not 68,
    setup network 66, coreo com 64, fail add 64, subnet config 64, error fetch 63, go invalid 63, backend type 62,
    config is 62, flannel yml 62, up pod 62, version 62, client 61, rang specifi 61, runn 61, weav 61, method go 60,
    startup autodetect 60, autodetect 59, autodetect method 59, set up 59, yml 59, pem no 58, to cilium 58, coreo 57,
    correct 57, plugin type 57, parameter 56, type bridg 56, method 55, 6784 connect 54, namespac kube 54, tcp 6784 54,
    ls 53, manager error 53, 6784 52, invalid 52, agent client 51, args 51, com 51, couldn fetch 51, creat cilium 51,
    delegat add 51, fetch network 51, network unabl 51, no valid 51, to setup 51, chain 50, pars subnet 50, setup 50,
    agent runn 49, daemon fail 49, pods in 49, run cilium 49, add 48, ip rang 48, run pod 48, startup 48, add stat 47,
    defin 47, flannel conflist 47, manager 47, no ip 47, and pod 46, chang from 46, env variabl 46, key 46, add load 45,
    connect network 45, env fail 45, load flannel 45, not initializ 45, to flannel 45, backend 44, core dns 44, name 44,
    name type 44, namespac 44, oldnet 44, post http 44, the agent 44, 443 connect 43, cni request 43, conflist calico
    43, conflist flannel 43, fail gett 43, from file 43, gett the 43, name and 43, pod get 43, vers the 43, at line 42,
    edit 42, kube flannel 42, uses 42, variabl 42, calico kubeconfig 41, mtu 41, unix var 41, went 41, went not 41, file
    no 40, lookup 40, pod name 40, cilium sock 39, cluster with 39, k8s master 39, master 39, master not 39, fals thu
    38, link not 38, pem 38, rebuilt 38, thu 38, add ipam 37, env 37, fail open 37, macvlan 37, remot go 37, sandbox
    open 37, client after 36, cni multu 36, config dial 36, delegat fail 36, k0s worker 36, mount 36, open opt 36,
    second timeout 36, timeout get 36, backend config 35, core 35, in crash 35, json input 35, load 35, must be 35, net
    flannel 35, pods 35, portmap fail 35, str 35, urat 35, cbr0 plugin 34, cilium cilium 34, coredn runn 34, err 34, in
    gett 34, network delegat 34, the vers 34, vni 34, after second 33, dial 33, int 33, ip 33, not found 33, pleas 33,
    v1 config 33, cilium 32, conf 32, incompatibl 32, last week 32, n1 32, remot 32, sandbox 32, week 32, all pods 31,
    atoi 31, attempt fail 31, error decod 31, error delet 31, error in 31, info for 31, k8s network 31, msg error 31,
    network config 31, plugin 31, sa 31, second 31, system attempt 31, the flannel 31, thos 31, try 31, chang 30, etc
    cni 30, valid ip 30, volum 30, be set 29, cbr0 29, err rpc 29, invalid character 29, ready after 29, sandbox
    metadata 29, worker 29, cilium agent 28, k8s 28, none v1 28, normal 28, normal sandbox 28, tcp 443 28, conf no 27,
    connectivity 27, get network 27, ip address 27, ready none 27, allocat ip 26, between 26, box fail 26, calico
    conflist 26, config vers 26, input 26, is empty 26, podman 26, support 26, to convert 26, error msg 25, kube 25,
    level error 25, metadata name 25, must 25, strconv 25, syntax 25, the host 25, call 24, cilium daemon 24, config
    json 24, part 24, pod network 24, to set 24, chang pod 23, column 23, error validat 23, file etc 23, host network
    23, in container 23, initializ 23, ready master 23, stay in 23, validat cni 23, xxx 23, check that 22, cidr addres
    22, container is 22, coredn kube 22, directory check 22, end 22, has mount 22, kubeconfig 22, master v1 22, metadata
    22, mount var 22, node container 22, pod cidr 22, sandbox from 22, the calico 22, uninstall 22, calico nodenam 21,
    desc fail 21, lib calico 21, nodenam 21, nodenam no 21, open 21, pod coredn 21, runtim servic 21, valid 21,
    character 20, dial tcp 20, event fail 20, major 20, metric server 20, post 20, sep 20, apps -20, cgroup -20, contain
    -20, crt -20, error gett -20, error sync -20, key pem -20, kubeadm init -20, left on -20, loopback fail -20, max
    pods -20, network policy -20, no spac -20, none -20, on devic -20, plugin not -20, pod skipp -20, provid -20, requir
    -20, skipp -20, spac -20, spac left -20, sync pod -20, sys -20, to network -20, type loopback -20, url -20, v0 -20,
    2379 -21, an ip -21, at etc -21, box plugin -21, bridg addr -21, connect on -21, crio crio -21, crio sock -21,
    daemon -21, deni -21, disabl -21, etc -21, http 443 -21, invalid argument -21, invalid plugin -21, linux -21, node
    not -21, on var -21, root root -21, run crio -21, rw root -21, scop -21, too -21, already exist -22, another -22,
    authenticat -22, conmon -22, dummy -22, error convert -22, go error -22, group -22, match -22, minor -22, net ipv6
    -22, new -22, one -22, operat not -22, recogniz -22, recogniz kube -22, request post -22, send -22, shim fail -22,
    spec -22, sync -22, to delegat -22, to json -22, to recogniz -22, to send -22, yaml to -22, your -22, agent post
    -23, azur -23, cloud -23, fail delet -23, failur -23, ifac -23, imag -23, ip via -23, ipam failur -23, ipam post
    -23, local cilium -23, mask -23, net config -23, network have -23, network open -23, panic -23, port -23, post ipam
    -23, restor -23, rw -23, successfully -23, to etc -23, unavailabl -23, via local -23, allocat -24, creat network
    -24, executabl -24, executabl file -24, file not -24, found -24, loopback -24, plugin config -24, receiv -24, same
    -24, unabl -24, unabl to -24, api vers -25, availabl -25, body -25, cidr -25, cni0 -25, error add -25, http respons
    -25, manager with -25, network ready -25, policy -25, respons body -25, var lib -25, multu name -26, oci -26, of
    valu -26, primary -26, unix run -26, add shim -27, binary -27, cmd add -27, cni fail -27, fals -27, find -27, for
    kube -27, io -27, length -27, multu shim -27, network provider -27, opt -27, set bridg -27, shim name -27, unclean
    -27, api -28, configurat file -28, ds -28, eks -28, invalid valu -28, ipv6 -28, kube dns -28, network namespac -28,
    root -28, already -29, cni network -29, dev -29, not find -29, path -29, acces etc -30, argument -30, cannot acces
    -30, cluster -30, cni name -30, couldn pars -30, creat -30, crio vers -30, error fail -30, etcd -30, exist -30, kops
    kubernet -30, ls cannot -30, pod unauthoriz -30, calico v3 -31, configur -31, pod -31, v3 -31, max -32, to list -32,
    to load -32, used -32, weav net -32, config found -33, config load -33, config no -33, containerd config -33,
    controller -33, iptabl -33, lib -33, load fail -33, net cni -33, not ready -33, the network -33, to updat -33, updat
    cni -33, addres to -34, default network -34, exit -34, provider -34, rancher -34, reason -34, rout -34, to get -34,
    add container -35, container to -35, init -35, ipv4 -35, kind -35, respons -35, server -35, acces -36, addr -36,
    fail no -36, net has -36, web -36, assign -37, certificat -37, ls opt -37, node -37, valu -37, calico -38, convert
    yaml -38, devic -38, docker -38, flag -38, flannel backend -38, flannel network -38, lib cni -38, plugin cni -38, to
    pars -38, unsupport -38, via -38, updat -39, shim -40, crio -41, in etc -41, add cmd -42, cmd -42, sandbox fail -43,
    kernel -44, wait for -44, add unauthoriz -45, containerd -45, flannel subnet -45, host -46, k3s -46, statu -46, wait
    -46, exec -47, operat -47, pod sandbox -48, start -48, addres -49, net no -49, no network -50, network fail -51, v1
    -51, ready -52, default -53, multu cni -53, name multu -53, type multu -53, us -53, interfac -54, local -55, opt cni
    -55, yaml -57, kubelet -59, cni bin -62, kubeadm -62, kubernet -68, no cni -68, creat pod -71, bin -73, container
    -74, sandbox plugin -90, unauthoriz -111
  cni-credentials-expired: >-
    * -119, unauthoriz 273, kubeconfig 131, calico 113, add unauthoriz 111, connect is 104, multu 104, this node 88, pod
    unauthoriz 86, sandbox 84, cni 78, plugin 77, is unauthoriz 76, web 75, error unauthoriz 69, plugin type 68, error
    gett 67, informat connect 64, cni kubeconfig 58, creat token 58, kubeconfig error 58, token for 58, connect 57, web
    error 57, add container 56, calico kubeconfig 56, container to 56, expir 56, to network 56, error 55, node 52,
    default web 51, error add 51, for cni 51, multu default 51, network 50, type 50, cni fail 49, error wait 49, now 47,
    restart 47, gett 45, network connect 44, suspend 44, token has 44, unauthoriz unauthoriz 44, add multu 43, at storag
    42, engin 42, error at 42, in container 42, storag engin 42, token 41, has expir 39, is restart 39, cluster informat
    38, gett cluster 38, network error 38, storag 38, credential 36, shop 36, until 36, cni name 35, informat 35, wait
    for 35, delet error 34, after 33, canal 33, error kill 32, fail kill 32, pod fail 32, provid credential 32, days 31,
    for days 31, istio 31, multu name 31, pod 31, provid 31, for sandbox 30, gett pod 30, installer 30, network for 30,
    nil nil 30, type multu 30, wait 30, for pod 29, pods hang 29, creat 28, hang 28, hang in 28, kill pod 28, to kill
    28, account 27, account token 27, monitor 27, new 27, new pod 27, server 27, servic account 27, ds 26, ds runn 26,
    network storag 26, nil 26, pod coredn 26, pod stay 26, watch 26, fail delet 25, file on 25, in file 25, jump 25,
    long 25, longer 25, no longer 25, refus the 25, reinstall 25, renew 25, stor 25, the clock 25, their 25, token in
    25, upgrad 25, add 24, multu cni 24, name multu 24, the api 24, the network 24, to creat 24, keep 23, web shop 23,
    which 23, root jun 22, clean up 21, desc fail 21, eks 21, network k8s 21, network unauthoriz 21, new pods 21,
    teardown 21, teardown pod 21, to clean 21, to teardown 21, clean 20, pods 20, ran 20, week 20, addres to -20, age
    -20, err -20, file -20, file or -20, ip addres -20, no such -20, one -20, or directory -20, such -20, such file -20,
    system -20, add cmd -21, authenticat requir -21, cmd -21, v1 with -21, cilium cni -22, error fail -22, error in -22,
    eth0 -22, in gett -22, messag -22, network delegat -22, apis -23, args -23, cidr -23, containerd -23, directory -23,
    var -23, vm -23, connect to -25, lib -25, opt -25, token is -25, addres -26, bin -26, calico node -26, conf -26,
    coredn container -26, delegat -27, k3s v1 -27, not ready -27, request -27, requir -29, allocat -30, valid -30, from
    snapshot -31, http -32, fail to -33, ip -33, add fail -34, authenticat -34, not found -34, run -35, kubelet -36,
    snapshot -37, k3s -38, deni -40, valid yet -43, fail -45, yet -46, calico conflist -47, conflist -47, conflist
    calico -47, conflist flannel -47, flannel conflist -47, to flannel -47, add error -48, found -48, not valid -50,
    switch -50, switch from -50, flannel -63, v1 -65
  cni-interface-wrong: >-
    * -113, us 142, interfac 122, calico node 116, ifac 111, eth 103, regex eth 103, calico 100, bgp 96, flannel ifac
    93, enp0s3 92, already us 90, eth no 89, establish with 88, by host 87, error ip 86, autodetect ipv4 85, us
    autodetect 85, us the 85, addres 78, enp0s3 and 75, go us 75, name enp0s3 75, cros 74, use by 74, host worker2 72,
    auto detect 71, worker2 71, is already 70, node on 67, auto 65, addres is 64, match eth0 64, us interfac 63, addres
    on 62, on interfac 62, flannel 61, crd projectcalico 59, projectcalico 59, projectcalico org 59, worker 59, and
    addres 57, crd 57, detect 57, pod traffic 55, already 54, x2k4p 54, autodetect 53, ip 52, node 52, on one 52, org
    52, unhealthy 52, id local 50, traffic 49, with name 49, lost 48, node pod 48, find valid 47, interfac match 47,
    peer 47, dstport 46, info 46, node crash 46, runn 46, vxlan id 46, clusterinformation 45, one 45, interfac br 43,
    addres ip 42, age 41, bgp not 41, establish 41, id 41, not establish 41, not find 41, pods stay 41, ready bgp 41,
    warn unhealthy 41, br 40, ipv4 40, micro k8s 40, info node 39, micro 39, socket connect 39, valid interfac 39, by
    peer 38, dev 38, not found 38, reset 38, reset by 38, node01 37, agent 36, sinc 36, stay in 36, vxlan 36, flanneld
    35, flanneld servic 35, fresh install 35, install on 35, runs 35, w3 35, servic unit 34, system pod 34, unit enter
    34, enter 33, enter fail 33, fail stat 33, pods 33, stay 33, overlay 32, pod calico 31, provid 31, unit 31, regex
    30, interfac with 29, kube system 29, node cp1 29, x86 29, add container 28, addres port 28, del 28, eth0 error 28,
    eth0 rout 28, gett 28, install 28, invok 28, kubernet the 28, macvlan 28, master is 28, result from 28, statu 28,
    the worker 28, this host 28, to network 28, assign kube 27, container creat 27, error look 27, eth0 27, first 27,
    fresh 27, health 27, health go 27, in gett 27, ipv4 addres 27, look up 27, network delegat 27, up interfac 27, bird
    is 26, container to 26, delegat 26, number of 26, ready bird 26, the interfac 26, type 26, calico kube 25, cp1 is
    25, match the 25, number 25, pod 25, that match 25, autodetect method 24, box 24, cp1 24, error in 24, ip net 24,
    look 24, method 24, net no 24, rout ip 24, teardown 24, teardown pod 24, the master 24, to teardown 24, kube
    controller 23, proces is 23, unexpect 23, clean up 22, error add 22, link not 22, match 22, result 22, to clean 22,
    clean 21, connect from 21, is runn 21, name ready 21, over combin 21, ready none 21, ready statu 21, restart age 21,
    statu restart 21, adapter 20, addres that 20, bird 20, box fail 20, by default 20, find interfac 20, fits 20, guest
    20, host and 20, host does 20, host with 20, in container 20, interfac to 20, is set 20, may not 20, monitor 20, or
    docker 20, pick 20, shar 20, startup 20, system network 20, tak 20, the name 20, the other 20, the wrong 20, through
    20, uses 20, whos 20, wrong 20, an ip -20, back -20, cannot open -20, detect old -20, found no -20, imag -20, info
    detect -20, kube flannel -20, old -20, old ipv4 -20, privat -20, rout -20, start -20, interfac addres -21, support
    -21, free -22, rout to -22, warn startup -22, file -23, run -23, exit -24, manager -24, network -24, stat down -24,
    subnet -24, http -25, invalid -25, after -26, are multipl -26, localdomain -26, localhost localdomain -26, nod with
    -26, node localhost -26, pool -26, servic -26, down -27, find ip -27, listen socket -27, node ip -27, open listen
    -27, eth1 -28, go couldn -28, go unabl -28, localhost -28, open -28, to find -28, unreachabl -28, fail to -29,
    listen -29, bind addres -31, cidr -31, new -31, addres has -32, bind -32, cluster -32, has chang -32, socket -32,
    autodetect an -33, chang -33, couldn autodetect -33, given -33, k3s -33, configur -34, v1 -34, couldn -35, kube -35,
    coredn -36, filter -36, broadcast -37, broadcast multicast -37, multicast -37, calico v3 -38, v3 -39, could happen
    -42, happen -42, happen if -42, multipl -42, multipl nod -42, same name -42, unabl -45, unabl to -45, the same -46,
    addres already -49, same -49, tcp tcp -54, fail -61, tcp -119
  cni-not-installed: >-
    * -113, not ready 156, network 150, ready 144, cilium 141, calico nodenam 130, subnet env 130, nodenam 129, no
    network 123, cni 120, no cni 110, network ready 108, cni config 106, env 105, to connect 105, pend 100, calico 98,
    etc cni 95, ready control 94, coredn pend 93, pod network 84, allow acces 83, server does 83, default 82, plan v1
    81, acces 79, sock 79, io not 78, network found 78, cp 77, cilium sock 76, resourc 76, host etc 74, configurat file
    72, ready fals 72, failur unhealthy 69, nod in 69, unhealthy nod 69, fals 68, exist cluster 67, plugin not 67,
    connect 65, in etc 65, not allow 65, wait for 65, kind daemon 64, kube 64, set in 64, yml no 64, acces to 63, disabl
    62, nod 62, backend none 60, daemon set 60, for kube 60, creat failur 59, kube router 59, node creat 59, none 59,
    router 59, cattl cluster 58, cluster agent 58, error fail 58, found 57, nodenam no 57, cattl 55, cp not 55, kubeadm
    v1 55, recogniz 55, recogniz kube 55, rpc 55, to recogniz 55, after 54, cni net 54, daemonset apps 54, net has 54,
    pod skipp 54, the kubernet 53, extension v1beta1 52, for ready 52, in vers 52, io 52, kube dns 52, not exist 52,
    plan ready 52, vers extension 52, warn tim 52, subnet 50, 50051 49, all k8s 49, allow 49, k8s nod 49, nod to 49,
    ready some 49, some nod 49, kubernet cluster 48, us 48, acces etc 47, add shim 47, cmd add 47, daemon 47, error
    receiv 47, flannel backend 47, multu shim 47, nod are 47, request post 47, shim fail 47, shim name 47, add network
    46, control plan 46, cp1 46, currently 46, is currently 46, kube flannel 46, to send 46, your 46, cluster 45, dummy
    45, talo 45, to find 45, apps 44, disabl default 44, nginx 44, put 44, request 44, cni plugin 43, control 43,
    network config 43, daemonset 42, error sync 42, file in 42, for control 42, has your 42, none disabl 42, v1beta1 42,
    your network 42, after kubeadm 41, cni configurat 41, configurat in 41, extension 41, lib calico 41, send 41, absent
    40, addon 40, check that 40, default network 40, not init 40, stat var 40, sync pod 40, the server 40, uninit 40,
    6784 39, 6784 connect 39, for cluster 39, gett cluster 39, proces 39, request resourc 39, tcp 6784 39, backend 38,
    cluster informat 38, is ready 38, kube system 38, nod worker3 38, ready network 38, shim 38, unhealthy 38, cluster
    master 37, for all 37, jul 37, pod spec 37, primary 37, retriev pod 37, return 37, spec for 37, v1 37, add cmd 36,
    cmd 36, cp1 not 36, fil in 36, readinessindicatorfil 36, agent to 35, config unintializ 35, configurat 35, for kind
    35, match for 35, net no 35, node not 35, pod us 35, unintializ 35, unintializ skipp 35, us network 35, with setup
    35, configur 34, dial tcp 34, for container 34, redhat 34, skipp pod 34, be configur 33, kind 33, provider start 33,
    sandbox fail 33, cni request 32, desir 32, env no 32, no resourc 32, node kubernet 32, resourc found 32, skipp 32,
    taint node 32, dns 31, failur 31, flannel yml 31, kube apiserver 31, no match 31, open run 31, report ready 31, to
    etc 31, yml 31, creat network 30, just 30, ls cannot 30, plan 30, worker3 30, after restor 29, creat the 29, disabl
    network 29, error retriev 29, fail add 29, in kube 29, new node 29, receiv 29, singl node 29, the pod 29, to report
    29, add 28, agent 28, cannot acces 28, cni cni 28, informat 28, run pod 28, singl 28, some 28, sync 28, system kube
    28, apiserver cp1 27, connect connect 27, find plugin 27, kubernet io 27, node after 27, over pod 27, run flannel
    27, selinux 27, x11 27, x11 over 27, you 27, allocat ip 26, assign default 26, call 26, dial 26, infra 26, network
    policy 26, over fail 26, plugin 26, rke2r1 rhel 26, taint 26, talo v1 26, bootstrap node 25, config json 25, config
    uninitializ 25, directory 25, etc 25, lab 25, network fail 25, ready still 25, still wait 25, uninitializ 25, after
    add 24, amazon linux 24, c1 24, custom cluster 24, helm install 24, install traefik 24, miss 24, network for 24,
    network sandbox 24, rancher custom 24, sandbox k8s 24, system etcd 24, to get 24, unix run 24, v1 eks 24, amazon 23,
    aws node 23, cilium daemon 23, config found 23, config load 23, connect refus 23, etcd runn 23, found in 23, helm
    23, load fail 23, name none 23, net cni 23, restor 23, rke2 vers 23, runn and 23, skipp fail 23, system with 23,
    wait 23, weav 23, x2 23, cni directory 22, config 22, fil 22, finish 22, master 22, messag 22, network error 22,
    network provider 22, still 22, code desc 21, file 21, messag network 21, register network 21, report 21, to acquir
    21, age from 20, agent cattl 20, agent pod 20, an updat 20, cattl system 20, fedora 20, from messag 20, node stay
    20, pod uid 20, reason age 20, statu for 20, to allocat 20, to containerd 20, type reason 20, updat to 20, 6443
    connect -20, age vers -20, at line -20, cent -20, cent os -20, column -20, config this -20, expect -20, fail schedul
    -20, flag -20, found the -20, informat connect -20, io kubernet -20, k8s master -20, kubernet pkg -20, last week
    -20, m1 ready -20, master not -20, network name -20, pars error -20, pkg -20, pkg kubelet -20, plugin cni -20, pod
    cidr -20, proc -20, rebuilt -20, seen -20, sep -20, servic unauthoriz -20, sinc -20, tcp 6443 -20, the host -20, to
    proxy -20, unsupport -20, v1 servic -20, week -20, agent client -21, bird is -21, cgroup -21, check network -21,
    creat cilium -21, current -21, detect -21, disk pressur -21, ext4 -21, ext4 rw -21, group -21, io disk -21, ipv6
    -21, list v1 -21, msg -21, mtu -21, nodev -21, nodev noexec -21, noexec relatim -21, ready bird -21, relatim -21,
    runtim -21, rw -21, to list -21, type ext4 -21, uninstall -21, v1 config -21, vdc -21, watch -21, webhook -21, with
    error -21, 2379 -22, already -22, attempt to -22, binary -22, cannot modify -22, conntrack -22, edit -22, endpoint
    -22, err -22, error creat -22, error register -22, evict -22, forbidden node -22, kubelet go -22, modify node -22,
    nod is -22, node cannot -22, rke2 -22, same -22, server nod -22, add multu -23, connect is -23, dev mapper -23,
    error miss -23, ingres -23, mapper -23, mapper vg -23, must -23, network interfac -23, register node -23, unknown
    -23, vg -23, with api -23, xfs -23, bird -24, chang from -24, cloud provider -24, creat certificat -24, daemon fail
    -24, delegat add -24, disk -24, fail creat -24, host is -24, kubectl -24, kubelet cannot -24, m1 -24, no cloud -24,
    portmap -24, provider specifi -24, proxy -24, request unauthoriz -24, run kubelet -24, sandbox -24, sign request
    -24, agent runn -25, certificat sign -25, deni -25, no valid -25, opt cni -25, plugin is -25, respons -25, run
    cilium -25, sign -25, the agent -25, tun -25, volum -25, amd64 -26, api server -26, between -26, cannot creat -26,
    cni bin -26, couldn -26, error dial -26, k8s -26, kubespray -26, rke2r1 -26, support -26, v1 rke2r1 -26, devic -27,
    memory -27, node is -27, start -27, svc -27, udp -27, validat -27, file etc -28, is forbidden -28, modify -28, name
    -28, os -28, vm -28, apiserver -29, certificat -29, network unabl -29, once -29, server could -29, sett -29, switch
    -29, agent configurat -30, ipv4 -30, pull -30, retriev agent -30, runn -30, configurat server -31, coredn kube -31,
    crash -31, due -31, due to -31, interfac -31, line -31, read -31, to retriev -31, valid -31, wait to -31, container
    -32, init pod -32, ipam -32, kubeconfig -32, reboot -32, args -33, back off -33, cri -33, decod -33, iptabl -33,
    localhost -33, node with -33, controller -34, error add -34, get http -34, k8s io -34, off -34, operat -34, ready
    master -34, restart -34, rke2 v1 -34, rol -34, rol age -34, set up -34, statu rol -34, to run -34, up pod -34,
    cilium agent -35, valu -35, went -35, went not -35, 6443 -36, delet -36, imag -36, master v1 -36, pod coredn -36,
    add load -37, cbr0 -37, cbr0 plugin -37, enabl -37, env fail -37, get -37, load flannel -37, rout -37, add stat -38,
    apiserver not -38, back -38, fail open -38, gateway -38, server is -38, unix var -38, 6784 ip -39, addres post -39,
    http 6784 -39, ip dial -39, specifi -39, exit -40, for sandbox -40, multu name -40, to set -40, var -40, connect to
    -41, bin -42, containerd -42, flannel network -42, local -42, none v1 -42, addres -43, load -43, pods -43, pressur
    -43, timeout -43, type -43, node -44, noexec -44, cannot -45, join -46, not found -47, sandbox plugin -47, client
    -48, forbidden -48, port -49, go -50, bridg -51, network cidr -51, http -53, invalid -53, list -53, conf -54, var
    run -54, delegat -57, dev -58, net flannel -58, pars -60, worker -60, conflist -61, flannel conflist -64, api -65,
    cidr -71, opt -71, calico node -73, docker -75, ready none -82, ls -85, kubelet -96, ls etc -99, unauthoriz -99
  conntrack-sysctl-readonly: >-
    * -115, conntrack max 128, nf conntrack 124, conntrack 112, sysf 110, writabl 110, nf 94, proxy 91, max 90, kernel
    85, minikub 81, arch1 79, kube proxy 79, parameter 76, go 74, kind 74, writ sys 73, net netfilter 72, netfilter nf
    72, modul nf 68, sys 68, minikub container 67, writ 65, provisioner 61, net 60, the minikub 59, kind v0 58, tmpf 55,
    v0 55, m2x8d 53, exit 52, dev server 49, k3d dev 49, host 48, k2x7p 48, k3d v4 48, generic 47, max to 47, restart
    47, last 46, v0 go1 46, go open 45, open proc 45, go1 linux 44, k3d 44, lxc 44, v4 43, kube 42, linux amd64 41,
    param 41, sysctl 41, microk8 40, with exit 40, sysctl net 38, hashsiz 36, k3s 36, restart second 36, rancher 35, lxd
    34, set sysctl 34, amd64 33, modul 33, go vers 32, go1 32, loop 32, directory host 31, err open 31, go set 31, in
    lxd 31, last night 31, night 31, went 31, work on 31, docker driver 30, dual 30, dual stack 30, k3s exit 30,
    netfilter 30, stack 30, storag provisioner 30, vers v1 30, loop back 29, node ip 29, successfully retriev 29, coredn
    runn 28, info rancher 28, is start 28, provisioner crash 28, rancher vers 28, v2 is 28, crash loop 27, in crash 27,
    sys net 26, privileg 25, successfully 25, file system 24, only file 24, proxy is 24, retriev node 24, second ago 24,
    sinc 24, vers v2 24, crash 23, exit with 23, iptabl proxier 23, minikub v1 23, us iptabl 23, go error 22, statu 22,
    v1 on 22, v2 22, fedora 21, work 21, cluster creat 20, for kube 20, report ready 20, talo 20, to report 20, cgroup
    -20, container creat -20, kubelet -20, mode -20, mount -20, proxy runn -20, manager -21, unknown -21, all nod -22,
    bin -22, controller -22, error open -22, fail on -22, kube apiserver -22, nameserver -22, on all -22, proxy fail
    -22, rke up -22, runn in -22, kernel modul -23, memory -23, rke -23, system coredn -23, apiserver -24, container
    kube -24, etcd -24, config -25, connect -26, requir -26, resourc -26, command -27, fail to -27, kube system -27, nod
    -27, all -28, default -28, max no -30, init -31, imag -34, kubernet -34, namespac name -34, file -37, namespac -38,
    ipv4 -41, file or -54, no such -54, or directory -54, such -54, such file -54, fail -61, directory -63
  container-memory-limit-too-low: >-
    * -130, memory limit 220, limit 173, init 142, memory 136, minimum 117, kill 113, low 102, runc init 99, runc 88,
    resourc 85, proces runc 80, task runc 80, oom 76, exe invok 71, mask order 71, too low 71, container creat 70, start
    fail 70, start sandbox 68, container 66, order oom 63, cgroup out 62, oom kill 62, byt devic 60, gfp 60, gfp mask
    60, init total 60, invok 60, invok oom 60, killer gfp 60, limit too 60, start 60, byte 58, allow 57, caus proces 57,
    order 57, devic or 56, fail cannot 56, killer 56, mask 56, oom killer 56, or resourc 56, sandbox container 54, byt
    53, signal kill 51, memory cgroup 50, least 49, peak 48, to writ 48, pid 47, sandbox 47, too 46, exe 45, container
    that 44, has stopp 44, busy 43, pipe 43, resourc busy 43, fail can 42, fail creat 42, mem 42, total vm 42, writ to
    42, cannot start 41, usag 41, an integer 40, byte valu 40, container resourc 40, devic 40, fractional 40, fractional
    byte 40, go gett 40, integer 40, invalid must 40, is invalid 40, limit memory 40, memory fractional 40, spec
    container 40, valu is 40, warn spec 40, container task 39, proces caus 39, spec 39, writ 39, container start 38,
    resourc limit 37, to set 37, to sys 37, gfp kernel 36, must 35, must be 35, start container 35, error fail 34, fail
    runc 34, go start 34, in byt 34, limit in 34, sandbox rpc 34, gett the 33, memcg 33, set memory 33, the final 33, vm
    33, child pid 32, final 32, final child 32, from pipe 32, proces go 32, runc did 32, adj 31, gett 31, oom scor 31,
    scor adj 31, successfully exit 31, caus fail 30, fail to 30, valu 30, not terminat 29, peer unknown 29, run
    container 29, the memory 29, container error 28, current 28, exec setn 28, pid from 28, proces for 28, runn exec 28,
    setn 28, setn proces 28, stopp 28, container go 27, flannel ds 27, kubelet pod 27, terminat 27, scor 25, signal 25,
    anon 24, anon rss 24, kube flannel 24, normally 24, other 24, scop 24, terminat successfully 24, vm anon 24, box
    kubelet 23, burstabl 23, busy unknown 23, kill proces 23, kubepod burstabl 23, memory kill 23, successfully 23, code
    unknown 22, desc fail 22, ds 22, kubelet fail 22, pod 22, sucessfully unknown 22, unknown desc 22, worker 22, aug
    21, by peer 21, comm exe 21, connect reset 21, docker container 21, init connect 21, node1 21, read init 21, reset
    21, reset by 21, taint 21, constraint 20, constraint constraint 20, docker scop 20, kill constraint 20, nodemask 20,
    nodemask null 20, null 20, pod stay 20, shim task 20, v1 pod 20, cgroup -20, kernel vers -20, kube system -20, nr
    -20, runtim error -20, talo -20, configurat -21, rhel -21, system -21, to creat -21, linux -22, recommend -22, wait
    for -22, docker error -23, go copy -23, kernel -23, limit of -23, servic -23, total memory -23, ubuntu -23, cent
    -24, cent os -24, container manager -24, os -24, fail unabl -25, kmem usag -25, manager -25, wait -25, x86 docker
    -25, cach -26, open -26, proces -26, node -27, pipe unknown -27, kernel does -28, name -28, support cgroup -28, caus
    writ -29, deni -29, exit -29, memory swap -29, runc creat -29, swap -29, server invok -30, operat -31, java -32,
    file -33, vers -33, cannot set -34, creat cgroup -34, not join -34, or creat -34, after -35, statu unknown -38, k3s
    server -39, docker -40, not support -40, server -40, warn no -40, fail -42, kmem -43, caus exit -44, no memory -44,
    join -45, gfp highuser -47, highuser -47, highuser movabl -47, movabl -47, movabl order -47, k3s -67, creat -79,
    support -80
  container-not-privileged: >-
    * -108, lxc 215, cap 196, sys 186, ct 161, dev kmsg 160, kmsg 160, mount 148, privileg 146, proc 134, mount proc
    126, mount sys 119, apply caps 112, caps 112, lxd 110, sys kernel 104, nat permiss 100, not permitt 100, permitt
    100, deni you 97, operat not 96, be root 94, apply 93, pivot root 92, oom 91, to creat 91, server exit 90, stay 90,
    dev 87, pivot 85, you must 84, sys permiss 80, overlay operat 75, adj 74, oom scor 74, proc sys 74, scor 74, scor
    adj 74, entrypoint 72, creat kubelet 71, deni 71, flag 71, sys read 71, docker run 69, root 69, capabilit 67, panic
    permiss 67, 443 rancher 66, caps operat 66, at proc 65, permiss deni 64, proc to 64, fully 63, fully support 63,
    kernel panic 63, not fully 63, snapd 63, support snapd 63, system does 63, restart second 60, flag permiss 59,
    manager open 57, mount overlay 57, cgroup doesn 56, drop 56, mode unknown 56, proces result 56, result devic 56,
    target mode 56, open proc 55, tabl nat 55, fail operat 54, lxd container 54, proxmox 54, target 54, with code 53,
    devic 52, must be 52, panic 52, sysf 52, to rootf 52, doesn match 51, watcher 51, devic cgroup 50, user ns 50, match
    target 49, when runn 48, 443 47, cannot clon 47, mount fail 47, operat 47, cd 46, error cannot 46, error mount 46,
    lx 46, openvz 46, permiss 46, you 46, detect 45, doesn 45, kubernet 45, of kubernet 45, error system 44, initializ
    iptabl 44, iptabl tabl 44, k3s 44, result 44, dur 43, dur container 43, error dur 43, only file 43, outsid 43,
    outsid of 43, snapd apparmor 43, use it 43, cgroup config 42, config for 42, enabl kubelet 42, featur flag 42, for
    proc 42, hint 42, hint enabl 42, hook proces 42, ignor the 42, in user 42, kubelet in 42, mount var 42, namespac
    featur 42, not mount 42, proc hook 42, sett cgroup 42, the error 42, to ignor 42, vps 42, flag to 41, iptabl v1 41,
    rancher rancher 41, to apply 41, container 40, controller 40, read only 40, adj permiss 39, guest 39, kernel
    security 39, must 39, rancher v2 39, self oom 39, cannot re 38, exec proces 38, fail unabl 38, imag 38, ran 38, re
    38, re exec 38, rootf at 38, second ago 38, sys vm 38, talo 38, docker dind 37, minut 37, minut ago 37, mode 37,
    overlay 37, rancher 37, start container 37, to bind 37, container init 36, error prepar 36, fail to 36, ignor 36,
    open dev 36, read 36, sh 36, bind mount 35, dind 35, k0s controller 35, lack 35, ping 35, rootf 35, iptabl fail 33,
    only 33, restart 33, runner 33, docker 32, insufficient permission 32, kubelet fail 32, may 32, permission to 32,
    caus rootf 31, file system 31, go mount 31, proc caus 31, rootf go 31, vm overcommit 31, caus fail 30, container
    manager 30, k3s server 30, security 30, to use 30, virt 30, x86 30, bind 29, group 29, library 29, second 29, singl
    29, virtualizat 29, ago 28, can initializ 28, docker error 28, exit with 28, flannel v0 28, lib docker 28, mb 28,
    system 28, task oci 28, the node 28, to updat 28, use 28, container id 27, deni open 27, id imag 27, imag command
    27, ns 27, on oops 27, oops 27, proces unabl 27, pull from 27, runtim spec 27, scal 27, updat 27, agent v1 26,
    featur 26, imag rancher 26, k0s 26, latest 26, match 26, unles 26, pve 25, rang 25, sett 25, this may 25, command
    exit 24, config 24, config vni 24, container fail 24, creat task 24, deeper 24, deeper inspect 24, fals direct 24,
    for deeper 24, gbp 24, gbp fals 24, info msg 24, inspect for 24, iptabl nat 24, level info 24, microk8 inspect 24,
    msg start 24, open vz 24, port gbp 24, rout fals 24, run kubelet 24, runn use 24, task for 24, time level 24, to
    call 24, use microk8 24, vni 24, vni port 24, vxlan config 24, vz 24, vz vps 24, command 23, devic open 23, group
    docker 23, microk8 is 23, not chang 23, remount 23, spec 23, to docker 23, creat cluster 22, docker not 22, err open
    22, fail iptabl 22, for node 22, gets 22, imag docker 22, insufficient 22, k8s on 22, kubeadm 22, kubernet install
    22, manager err 22, nat 22, nat docker 22, node never 22, prepar 22, proc proc 22, smp 22, start k3s 22, start start
    22, stopp 22, to register 22, vers build 22, virtual 22, cach 21, code 21, gnu linux 21, inspect 21, k3s agent 21,
    proces error 21, sequenc 21, talo task 21, direct rout 20, exe operat 20, informat 20, mount tmp 20, on host 20,
    overcommit 20, overcommit memory 20, sanity 20, squashf 20, statu 20, all -20, availabl -20, be set -20, capability
    -20, coredn -20, crash -20, creat fail -20, join -20, loop -20, off -20, one -20, open suse -20, pid comm -20, rshar
    -20, start -20, step -20, suse -20, writ proc -20, at sys -21, cgroup at -21, cgroup systemd -21, content proc -21,
    file content -21, ipv6 conf -21, mount point -21, namespac are -21, object -21, point -21, runc init -21, runtim cgo
    -21, wait -21, apparmor deni -22, conntrack max -22, creat cgroup -22, deni operat -22, disabl -22, exit second -22,
    in proc -22, info fail -22, make -22, mount rootf -22, net ipv6 -22, node container -22, pid -22, rootf component
    -22, signal -22, spac -22, var lib -22, bin sh -23, driver -23, err -23, k3d -23, k3d v4 -23, kubepod permiss -23,
    mount propagat -23, not enabl -23, on ubuntu -23, proc ns -23, relatim -23, request -23, run as -23, snap -23, the
    container -23, used -23, filter -24, ip forward -24, ipv6 -24, main -24, noexec -24, open var -24, bus -25, bus
    connect -25, connect operat -25, crun -25, get bus -25, gfp -25, gfp mask -25, invok -25, invok oom -25, k3s exit
    -25, killer -25, killer gfp -25, mask -25, oom killer -25, order oom -25, rlimit type -25, root privileg -25, scop
    -25, sett rlimit -25, timeout -25, type operat -25, v4 -25, clon vm -26, clone3 flag -26, eperm operat -26, etc
    rancher -26, fil -26, flag clon -26, miss -26, operat mount -26, runtim -26, stat -26, cgo -27, cgo pthread -27, err
    mkdir -27, error runn -27, hook exit -27, k3s vers -27, kill -27, mount cgroup -27, nf -27, pthread -27, pthread
    creat -27, set to -27, setrlimit -27, default -28, enabl in -28, etcd -28, proces caus -28, caus apply -29, cni -29,
    max user -29, sys user -29, user max -29, clone3 -30, fatal -30, net bridg -30, opt -30, pods -30, sourc -30, ubuntu
    -30, apparmor restrict -31, data -31, kernel apparmor -31, nofil -31, restrict -31, restrict unprivileg -31, self
    attr -31, tcp -31, add -32, attr -32, child -32, eperm -32, forward -32, io -32, order -32, pi -32, mount on -33,
    unprivileg usern -33, rw -35, self mount -35, such devic -35, usr -35, ipv4 ip -36, load -36, connect -37, net
    netfilter -37, netfilter nf -37, no such -37, runc -37, servic -37, such -37, vers v1 -37, cgroup kubepod -38, do
    you -38, exist do -38, insmod -38, nat tabl -38, not exist -38, tabl does -38, to insmod -38, unknown -38, apparmor
    -39, child fork -39, start the -39, the child -39, exist -40, work -40, os -41, v1 -42, bin -43, proces open -43,
    bridg -44, comm -44, ip -44, name -44, nf conntrack -44, var -44, you need -44, as root -45, argument -46, get -46,
    invalid argument -46, max -46, mount info -46, netfilter -46, vers -46, writ -46, user -49, type -52, fail -53,
    conntrack -55, kubepod -56, rlimit -56, init -57, mkdir -59, etc -61, not support -66, invalid -67, dev pts -71,
    profil -71, pts -71, pts operat -71, fs cgroup -77, sys fs -81, sys net -87, cgroup -94, fs -94
  control-plane-option-invalid: >-
    * -107, admiss plugin 209, authorizat 199, admiss 198, audit 194, oidc 182, issuer 144, audit policy 132, authorizat
    mode 131, mode 121, policy 117, be specifi 114, servic account 114, allow 110, account 108, etc kubernet 95, plugin
    95, account issuer 94, error unknown 90, authori 84, kubernet 83, sz 83, specifi 81, config unabl 80, log 73, sign
    key 73, pass 71, valu 71, servic 69, invalid authenticat 66, api group 64, audit log 64, control 64, mask 64, etcd3
    63, setting 63, error open 62, kube apiserver 62, etcd server 61, port 61, yaml 61, on line 60, storag 60, enabl
    admiss 59, to initializ 59, zero 59, column 57, file 57, servic port 57, rbca 56, read file 56, storag backend 56,
    var log 56, basic 55, basic auth 55, doesn contain 55, error on 55, to read 55, specify 54, the api 54, v1 the 54,
    container exit 53, csv 53, admiss control 52, apiserver container 52, apiserver m1 52, token 52, unknown 52, pod
    security 51, the kube 51, rang 50, together 50, edit 49, kubelet http 49, nix 49, nix os 49, api 48, config 48, enc
    47, jwks 47, m1 47, must 47, rke2 v1 47, abac 46, configurat 46, kubernet servic 46, reject the 46, attempt 45,
    legacy 45, of node 45, pars error 45, apiserver error 44, start controller 44, usag of 44, within second 44, and
    node 43, auth 43, default 43, open etc 43, authenticat 42, bit 42, bit address 42, doesn 42, initializer 42, schem
    42, too larg 42, uri 42, configurat from 41, exit with 40, from etc 40, invalid 40, security 40, upgrad 40, after
    upgrad 39, larg 39, node cidr 39, pars as 39, enabl 38, rang is 38, ensur 37, error fail 37, plugin pod 37, selector
    37, usag 37, webhook 37, clas 36, error 36, error invalid 36, error start 36, key file 36, sinc 36, etc 35, file
    open 34, sign 34, within 34, egres 33, log no 33, 6443 was 32, also 32, configurat file 32, down 32, file that 32,
    its pod 32, log file 32, must be 32, non 32, not accept 32, option 32, reject 32, second 32, server 6443 32, backend
    31, cach 31, default true 31, http 31, kubernet bin 31, least one 31, opts code 31, pdt 31, pdt ago 31, sat 31,
    server cannot 31, sinc sat 31, this vers 31, an opt 30, encrypt 30, ipv6 30, requir 30, should be 30, upgrad to 30,
    file not 29, id 29, ip addres 29, k8s io 29, kube 29, nam 29, pod kube 29, security policy 29, should 29, statu for
    29, the host 29, exclusiv 28, gadget 28, mutually 28, only 28, opts 28, os 28, pods kube 28, apiserver 27, are
    requir 27, cluster ip 27, initializ 27, system pods 27, cannot read 26, exampl org 26, pars 26, report 26, to get
    26, without 26, contain 25, dual 25, dual stack 25, ipv4 25, not valid 25, refus 25, rke2 25, earlier 24, exit 24,
    for pod 24, ip rang 24, is too 24, keys 24, plan kubeadm 24, pod 24, to recover 24, file on 23, group 23, k8s 23,
    kube scheduler 23, mask size 23, one 23, open var 23, org 23, provider configurat 23, accept 22, kubernet master 22,
    lan 22, scheduler 22, file path 21, less 21, sudo 21, 6443 connect 20, and servic 20, external host 20, grep 20,
    line 20, mount 20, sa 20, specifi us 20, tcp 6443 20, url http 20, var 20, allow in -20, cloud provider -20, conf
    yaml -20, disabl plugin -20, error load -20, error read -20, etcd -20, exit code -20, lib kubelet -20, load config
    -20, max -20, provid -20, ready -20, registry -20, see -20, use -20, x509 -20, 2379 -21, add -21, bootstrap -21,
    calico -21, err -21, green -21, init -21, manager -21, policy json -21, red -21, ssl -21, tcp -21, to join -21,
    webhook validat -21, 8080 was -22, allocat -22, api vers -22, expir -22, file var -22, imag -22, logtostderr -22,
    path -22, public key -22, server localhost -22, sett -22, 8080 -23, data -23, detect -23, error error -23, localhost
    8080 -23, memory -23, miss -23, proces -23, proxy -23, redact -23, root -23, subnet -23, to start -23, admiss
    webhook -24, cloud -24, cp1 -24, execut -24, kubelet servic -24, no api -24, timeout -24, yaml line -24, addres -25,
    context -25, due -25, due to -25, etcd yaml -25, find -25, kubeconfig -25, lib -25, manifest etcd -25, name -25,
    than -25, user -25, usr bin -25, args -26, credential -26, docker -26, exist -26, json no -26, worker -26, be one
    -27, cert file -27, cluster -27, kubelet config -27, none -27, rancher -27, runtim -27, character -28, localhost
    -28, code -29, kubelet conf -29, unit -29, connect -30, invalid plugin -30, join -30, set -30, invalid configurat
    -31, start -31, kind -32, the node -32, type -32, container -33, discovery -33, k3s -33, to load -33, cgroup -34,
    cni -34, kubernet manifest -34, pem -34, the request -34, vers -34, containerd -35, runn -35, v1 -35, var lib -35,
    config yaml -36, endpoint -36, kubeadm -36, cert -37, invalid valu -37, load -37, pleas -37, support -37, level -38,
    run -38, certificat -39, validat -39, kubernet kubelet -40, ca -41, found -41, deni -42, creat -43, request -43,
    network -50, node -56, go -58, conf -64, apiserver v1 -67, kubelet -82
  cpu-count-too-low: >-
    * -111, cpus 190, num cpu 112, num 111, cpu 110, cor 109, less 106, vm 102, cpu count 86, count 81, preflight 78,
    availabl cpus 70, less than 70, small 70, stop 67, availabl 62, preflight preflight 62, request cpu 60, than 58,
    count is 57, at least 54, least 54, number 53, number of 53, request 53, init 52, of availabl 52, kubeadm init 51,
    phas preflight 49, requir 43, allow of 42, minimum allow 42, allow 41, but kubernet 39, cor docker 39, has less 39,
    least to 39, minikub 39, requir at 39, than cpus 39, than the 39, be availabl 38, the number 38, kubernet requir 37,
    error occurr 36, have enough 36, kubelet node 36, capacity 35, enough 35, used 35, init error 34, occurr 34, init
    kubeadm 33, kube proxy 33, rke2 server 33, didn have 32, node didn 32, cloud init 31, kube system 31, kubeadm 31,
    system kube 31, cpus is 30, execut phas 30, phas 30, didn 29, fatal error 29, insufficient cor 29, is less 29,
    preflight some 29, proxy 29, some 29, some fatal 29, execut 28, rke2 28, error execut 27, resourc 27, for control
    26, ignor 26, ignor preflight 26, kube 26, kubeadm and 26, only one 26, preflight error 26, rsrc insufficient 26,
    cloud 25, configur 25, node worker 25, too low 25, node has 24, rsrc 24, the node 24, to rsrc 24, ask 23, ask for
    23, few 23, minikub start 23, too few 23, two 23, cmd fail 22, config var 22, cpu the 22, error start 22, kubeadm
    yaml 22, mem 22, on ubuntu 22, start cluster 22, sudo usr 22, driver none 21, minikub v1 21, ubuntu 21, v1 on 21,
    error num 20, insufficient 20, low 20, on docker 20, plan node 20, prepar 20, prepar kubernet 20, usr bin 20, miss
    -20, level -21, port -21, cgroup memory -22, error all -22, cri container -23, error cri -23, runtim is -23,
    container runtim -24, devmapper -24, enabl -24, etcd -24, pool -24, use -24, fail to -25, for kubernet -25, imag
    -25, not runn -25, requir for -25, runtim -26, mb -28, ram -28, system ram -28, the system -28, error -29, vers -29,
    all -32, container -33, set -35, memory -37, cgroup -40
  cpu-level-unsupported: >-
    * -97, microarchitectur 193, ill 191, armv6l 183, sigill 173, processor 168, model 163, illegal instruct 159,
    instruct 159, x86 150, statu ill 149, model name 138, kvm64 135, invalid opcod 133, opcod 133, sse4 132, illegal
    130, result core 124, cpu kvm64 122, cpu 118, core dump 111, goamd64 107, goarm 107, dump 98, pi 97, x86 v2 96, talo
    89, raspbian 86, pi zero 84, container exit 82, the container 80, csi node 79, fatal glibc 78, glibc error 78, zero
    78, csi 75, rev 71, level 70, with code 69, common kvm 68, kvm 68, kvm processor 68, name common 68, isa 66, trap
    63, common 62, core 62, loop 61, v2 59, arm 55, hardwar 55, it cannot 55, vfpv3 55, node driver 54, code 52, fp 52,
    point 51, run 50, halt 48, or higher 48, cannot run 47, float 47, armv6l gnu 46, is lower 46, program can 45, boot
    44, rebuilt 44, search 44, opcod ip 43, raspberry pi 43, runs 43, trap invalid 43, with result 43, agent code 42,
    host only 42, ip sp 42, rocky 42, sp 42, sp error 42, digest 41, only be 41, run on 41, exit 40, glibc 40, instruct
    core 40, kernel panic 40, not sync 40, to kill 40, architectur 39, de 39, featur 39, envoy 38, talo v1 38, lower
    than 37, raspberry 37, compliant 36, agent servic 35, higher 35, k3s servic 35, syscall 35, virtual 35, be run 34,
    can only 33, result 33, runs on 33, sep 33, code kill 32, program 32, talo boot 32, cpu vers 31, name qemu 31, qemu
    virtual 31, virtual cpu 31, attempt to 30, exit on 30, fail on 30, fail with 30, lower 30, only 30, right after 30,
    apr 29, apr bst 29, bst 29, k3s agent 29, mon apr 29, newer 29, right 29, this vers 29, vers of 29, after the 28,
    amd64 28, error in 28, fatal 28, amazon 27, amazon linux 27, cor 27, crash 27, exit with 27, driver 26, is requir
    25, node crash 25, requir 25, bin k3s 24, goroutin runn 24, invalid 24, pc 24, pc sigcod 24, sigcod 24, goroutin 23,
    kill 23, worker 23, at least 22, attempt 22, init error 22, least 22, lock to 22, mon 22, two 22, ago exit 21, bin
    calico 21, k8s install 21, reason error 21, start usr 21, auto 20, gnu linux 20, int 20, os and 20, proxmox 20,
    thread 20, activat -20, cfs -20, controller -20, core dns -20, cpu cfs -20, cpu cgroup -20, flannel -20, found -20,
    ready -20, restart -20, total -20, vers is -20, dns -21, k3s v1 -21, lib -21, max -21, num cpu -21, one -21, pod
    -21, successfully -21, unknown -21, armbian -22, becaus the -22, manager -22, mount -22, root -22, too -22, abrt
    -23, bit -23, cluster -23, docker -23, execut -23, miss -23, num -23, proces exit -23, read -23, valu -24,
    containerd -25, file -25, init crash -25, policy -25, writ -25, code exit -26, etcd -26, failur -26, nod -26,
    rancher -26, statu failur -26, use -26, fatal msg -27, level fatal -27, with error -27, error code -28, memory -28,
    kubelet servic -29, kubernet -29, mem -29, time -29, runc -30, aarch64 -32, el7 x86 -33, fail -34, el7 -35, exit
    statu -35, fault -35, fault core -35, segmentat -35, segmentat fault -35, msg -38, kubelet -41, statu kill -41,
    start -42, fail to -43, server -48, cgroup -49, result exit -88
  cri-plugin-disabled: >-
    * -114, containerd io 158, disabl plugin 135, disabl 134, runtim v1alpha2 108, kubelet exit 97, v1alpha2 95, load
    plugin 94, code unimplement 92, unimplement 91, servic runtim 90, unknown servic 90, gett 88, flatcar 86, creat
    kubelet 84, plugin 81, containerd config 79, output 79, runn output 77, servic connect 76, validat servic 76,
    v1alpha2 imag 72, rpc 71, rpc error 71, list 70, docker com 69, connect validat 67, grpc 67, grpc v1 67, kubelet get
    67, runtim api 64, toml 62, etc containerd 61, download 60, unknown 59, config toml 58, start containerd 57, get
    remot 55, remot runtim 55, runtim typ 55, typ 55, typ vers 55, vers fail 55, after yum 54, io 54, runtim 54, yum
    updat 54, plugin cri 53, sav 53, yum 53, for endpoint 52, gett statu 52, of runtim 52, packag 52, statu of 52, cri
    v1 51, err rpc 51, download docker 50, from download 50, imag rpc 50, cri 49, docker ce 49, io from 49, docker 48,
    ce 47, api for 44, kubelet restart 44, restart after 44, updat 44, validat cri 44, go statu 43, init fail 43, pull
    imag 43, level 42, container rpc 41, remot 41, restart 41, to creat 41, ubuntu containerd 41, exit 40, output level
    40, kubelet fail 39, list container 39, statu from 39, runtim rpc 38, validat 38, either 37, kubelet does 37, some
    37, noth 36, with docker 36, error code 35, get 35, join fail 35, etc 34, worker 34, config 33, io kube 33, kubeadm
    33, load 33, output remot 33, start on 33, main 31, v1alpha2 runtim 31, endpoint 30, fresh 30, minikub driver 30,
    provisioner 30, pull 30, vagrant 30, kubeadm join 29, vers rpc 29, com 28, msg 28, msg gett 28, not start 28,
    preflight 28, ready for 28, result exit 28, runtim vers 28, serv 28, gett the 27, this machin 27, api 26, container
    26, containerd container 26, fail at 26, fatal msg 26, level fatal 26, level info 26, result 26, runtim containerd
    26, sudo 26, to load 26, with result 26, install with 25, repo 25, servic kubelet 25, ansibl 24, desc unknown 24,
    execut 24, ignor 24, ignor preflight 24, join to 24, kubelet the 24, kubernet node 24, node agent 24, occurr error
    24, preflight error 24, servic 24, stderr error 24, the kubernet 24, tmp 24, to cluster 24, becom 23, cmd 23, cmd
    kubeadm 23, containerd from 23, err 23, sett up 23, sinc the 23, the runtim 23, fail pull 22, imag fail 22, join 22,
    runtim fail 22, the kubelet 22, connect 21, containerd vers 21, fail err 21, from docker 21, not runn 21, sett 21,
    stderr 21, task kubernet 21, also install 20, an updat 20, bin crictl 20, box 20, can use 20, cri plugin 20,
    distributor 20, docker and 20, driver none 20, for docker 20, import 20, info 20, made 20, not found 20, offer 20,
    registry k8s 20, sudo usr 20, temporary 20, then 20, under 20, vers exit 20, vers of 20, clos -20, creat cri -20,
    cri docker -20, cri servic -20, no such -20, such -20, to get -20, unit -20, cannot -21, cat -21, cat etc -21, exec
    -21, system -21, v3 -21, dial unix -22, flag -22, kubelet rpc -22, runc -22, snapshotter -22, sock connect -22, uri
    -22, v1 imag -22, vx -22, containerd servic -23, cri registry -23, go fail -23, nvidia -23, server -23, containerd
    task -24, error fail -24, unix var -24, registry aliyunc -25, support -25, be install -26, depend -26, dockerd sock
    -26, k3s -26, run cri -26, ubuntu lts -26, alpha -27, expect -27, lib -27, run -27, to start -27, unix -27, cgroup
    -28, containerd containerd -28, cri error -28, os -28, path -28, crio vers -29, systemd -29, back to -30, com
    containerd -30, containerd github -30, fall -30, fall back -30, github -30, github com -30, is much -30, jetson -30,
    jetson nano -30, much -30, much newer -30, nano -30, newer v1 -30, remot vers -30, stabl -30, to stabl -30, to v1
    -30, ubuntu kubeadm -30, v1 fall -30, add -31, amd64 -31, linux amd64 -31, desc connect -32, unavailabl desc -32,
    fail to -33, runn -33, sock -33, cni -34, dial -34, kata -34, newer -34, run kubelet -35, socket -35, to run -35,
    var -35, vers is -35, arm64 -36, arm64 v8 -36, kubelet v1 -36, kubelet validat -36, linux arm64 -36, v8 -36, back
    -37, crio -38, invalid -38, runtim servic -38, error exit -39, containerd startup -40, for containerd -40, startup
    -40, startup rpc -40, wait for -40, desc -41, sock rpc -41, cri dockerd -44, kubernet v1 -44, lts -44, vers from
    -44, error -45, default runtim -46, dockerd -46, ok -46, runtim name -46, vers -46, wait -47, code unavailabl -49,
    upgrad -49, kubernet -51, io containerd -52, io v2 -53, code -55, unavailabl -55, v2 -55, default -61, cri linux
    -62, name -70, linux -72, cri containerd -97, runtim v1 -114
  cri-version-unsupported: >-
    * -123, api vers 159, unsupport docker 143, vers 135, minimum 134, runtim vers 127, docker vers 117, v1alpha2 115,
    client 105, ubuntu 102, runtim 94, newer 93, api 92, client is 90, kubelet validat 90, debian 86, kubelet 86, new
    86, runtim v1 85, containerd 83, kubelet v1 83, code unimplement 81, of imag 81, unimplement 81, size of 79, docker
    api 77, id 76, newer than 72, imag exampl 71, not set 71, kubernet v1 70, size 69, vers is 69, connect cri 68, code
    67, component 67, than 67, execut docker 65, gmt 65, sinc sat 65, crio vers 64, exampl org 64, verificat unsupport
    64, docker info 63, error system 63, ok 63, sat 63, org 62, containerd ds1 60, ds1 60, json 60, is older 59, found
    on 58, system verificat 58, upgrad 58, apt upgrad 57, cri linux 55, linux 55, older 55, too new 55, v1 cri 55,
    verificat 55, below 53, remot 53, kubernet 52, older than 52, cri 50, kubelet rpc 50, v1 is 50, api is 48, exampl
    48, implement for 48, bullsey 47, format 47, implement 47, maximum 47, none 47, not implement 47, v1 debian 47, the
    detect 46, apt 45, debian gnu 45, go command 45, os imag 45, validat 45, vers from 45, on host 44, output 44, execut
    43, msg validat 43, after install 42, code sinc 42, io v2 42, w3 42, endpoint unix 41, ii 41, install kubelet 41,
    support 41, validat servic 41, error exit 40, alpha 38, arm64 v8 38, ce illegal 37, check docker 37, containerd vers
    37, crio 37, docker fail 37, flatcar 37, illegal 37, illegal zero 37, inspect imag 37, prefix 37, prefix vers 37,
    set 37, to inspect 37, v8 37, vers component 37, web is 37, zero prefix 37, v1 fail 36, detect 35, fail rpc 35,
    inspect 35, kubelet kubelet 35, none v1 35, ready none 35, containerd containerd 34, disabl plugin 34, in component
    34, jetson 34, jetson nano 34, join cluster 34, kops 34, kops kubernet 34, kubelet container 34, linux arm64 34,
    nano 34, pars docker 34, paus 34, respawn 34, respawn in 34, runtim servic 34, to check 34, ubuntu kubeadm 34, is
    too 33, sock rpc 33, to pars 33, unimplement desc 33, vers ce 33, web 33, zero 33, 6443 was 32, server 6443 32,
    unsupport 32, imag 31, kubelet stopp 31, node statu 31, os 31, post 31, post node 31, servic runtim 31, stopp post
    31, unix var 31, unknown servic 31, v1 31, run 30, stopp 30, vers docker 30, cri socket 29, is much 29, much 29,
    much newer 29, newer v1 29, remot vers 29, run kubelet 29, the connect 29, to stabl 29, v1 fall 29, was refus 29,
    activ activat 28, activat auto 28, auto 28, auto restart 28, component kubelet 28, gnu linux 28, info 28, k0s v1 28,
    machin 28, restart result 28, stabl 28, ubuntu containerd 28, unix 28, activat 27, arm64 27, back to 27, check 27,
    conn 27, desc unknown 27, fall 27, fall back 27, flag provid 27, imag api 27, not defin 27, provid but 27, run cri
    27, v1 imag 27, v1 k0s 27, with cri 27, wk 27, bundl 26, cgroup name 26, config node 26, creat container 26, defin
    26, devic plugin 26, docker 26, enabl true 26, gnu 26, in memory 26, manager object 26, manager verifi 26, manager
    with 26, memory stat 26, node config 26, none topology 26, object bas 26, on node 26, runtim cgroup 26, scop 26,
    servic activ 26, specifi cgroup 26, start controller 26, this error 26, topology manager 26, user specifi 26, verifi
    26, verifi user 26, client ca 25, cri containerd 25, cri v1 25, object 25, system 25, the minimum 25, topology 25,
    v2 25, head 24, not yet 24, user 24, bas 23, bas on 23, client vers 23, minimum requir 23, occurr 23, open 23, refus
    23, to run 23, back 22, container manager 22, cri dockerd 22, devic 22, exit statu 22, name 22, yet 22, 6443 21,
    disabl 21, stor 21, true 21, up kubelet 21, wk1 21, wk1 not 21, controller 20, kube key 20, name none 20, os ubuntu
    20, policy name 20, runt 20, v1 ubuntu 20, cgroup driver -20, dial -20, io kube -20, k3s -20, low -20, output remot
    -20, pleas upgrad -20, registry -20, rke2 -20, statu from -20, unknown -20, vers build -20, desc connect -21, docker
    containerd -21, reboot -21, sinc the -21, support pleas -21, thu -21, vers for -21, control plan -22, cri container
    -22, err rpc -22, error cri -22, get docker -22, k8s io -22, level info -22, request -22, runtim is -22, sock
    connect -22, the specifi -22, to pull -22, unavailabl desc -22, v1 the -22, with docker -22, build -23, for kubernet
    -23, is lower -23, kubernet node -23, main -23, max -23, node agent -23, oci -23, only -23, the kubernet -23, to
    creat -23, usag -23, usr bin -23, v1alpha2 runtim -23, bin kubelet -24, creat -24, dial unix -24, directory -24,
    etcd vers -24, gett statu -24, lib -24, of runtim -24, start kubelet -24, statu of -24, var lib -24, connect -25,
    cpu -25, etc containerd -25, node -25, plan -25, systemd -25, usr -25, authenticat -26, kubelet the -26, packag -26,
    runtim endpoint -26, dockershim -27, imag rpc -27, kubelet fail -27, list -27, not found -27, specifi -27, worker
    -27, certificat -28, containerd startup -28, runn -28, startup -28, startup rpc -28, to get -28, vers rpc -28, for
    containerd -29, pleas -29, cannot -30, etc -30, shim -30, docker sock -31, invalid -31, load plugin -31, pull imag
    -31, servic containerd -31, v3 -31, age vers -32, api server -32, exec -32, init -32, kernel vers -32, lower -32,
    lower than -32, rol age -32, than the -32, age -33, cgroup -33, container runtim -33, containerd container -33,
    control -33, error -33, repo -33, servic kubelet -33, utc ago -33, v1alpha2 imag -33, code exit -34, containerd
    config -34, docker ce -34, etcd -34, configurat -35, file -35, kubelet vers -35, task -35, utc -35, fresh -36, get
    -36, run docker -36, endpoint -37, kernel -38, not runn -38, x86 -38, agent -39, config toml -39, start containerd
    -39, ago -41, determin -41, determin runtim -41, driver -41, to determin -41, runtim containerd -42, k8s -43, the
    docker -43, kubelet unsupport -44, load -44, toml -44, code unavailabl -45, unavailabl -45, plugin io -46, unabl
    -46, unabl to -46, gett -47, unsupport cri -49, container -51, api for -57, runtim v1alpha2 -57, validat cri -57,
    start -63, kubeadm -72, config -85, containerd io -85, connect validat -87, io -87
  csr-not-approved: >-
    * -113, csr 291, pend 162, sign 149, still 109, tls internal 100, request 99, sign request 98, rotat 97, serv
    certificat 96, internal error 91, certificat availabl 85, certificat request 84, sign tim 84, condit 82, approv 80,
    serv 78, http 10250 76, no serv 76, internal 74, certificat 70, availabl for 69, this node 67, backoff 66, not sign
    66, kubelet 65, 10250 63, csr for 63, still valid 63, request was 61, bootstrap 59, error tls 59, node is 59, remot
    error 59, remot 58, system 54, reach 53, the kubelet 53, is deni 52, availabl 51, valid 51, request is 50, tls 50,
    system bootstrap 49, apiserver client 48, bootstrap q1w2e3 48, io kube 48, not approv 48, error from 46, is still
    46, q1w2e3 46, requestor 46, client kubelet 45, binary install 43, deni 43, go 43, handshak error 43, limit 43,
    reason 42, the condit 42, binary 41, bootstrapper pend 40, deny 40, system serviceaccount 40, runtim 39, key and 38,
    serviceaccount 38, cert 37, http tls 37, system web 37, talo 37, web web 37, kubectl 36, kubelet system 36, logs
    kube 36, http 35, kubernet io 34, with api 34, k2m9d 33, kubelet bootstrap 33, issu 32, name 32, out wait 32, pods
    timeout 32, statu error 32, 10250 container 31, container logs 31, error fetch 31, hyperkub 31, messag 31, server
    get 31, fail component 30, new 30, w2 30, web 30, but csr 29, certificat rotat 29, csr is 29, csr messag 29,
    diagnostic 29, fetch 29, id kubelet 29, kubelet csr 29, messag kubelet 29, necessary 29, rotat is 29, server
    certificat 29, server node 29, wait 29, enabl but 28, logs 28, no resourc 28, resourc found 28, v1 runtim 28, watch
    v1 28, bootstrapper 27, install 27, no valid 27, unabl 27, unabl to 27, age 26, credential 26, error refresh 26, is
    enabl 26, k8s kubelet 26, kubelet static 26, node 26, pod controller 26, pod statu 26, refresh 26, refresh pod 26,
    static pod 26, to retriev 26, io 25, kubelet server 25, machin 25, runtim controller 25, vendor 25, vendor k8s 25,
    error error 24, clas fail 23, component controller 23, controller k8s 23, controller runtim 23, initial 23, tls
    handshak 23, attempt to 22, component 22, kube 22, retriev 22, to watch 21, certificat for 20, connect with 20,
    container 20, controller error 20, establish connect 20, generat 20, here 20, obtain 20, server 6443 20, creat -20,
    csr kubernet -20, dial -20, dial tcp -20, exampl -20, kubelet to -20, tcp 10250 -20, befor -21, forbidden -21,
    kubelet cannot -21, run kubelet -21, set -21, to run -21, apiserver -22, host -22, tcp -22, token -22, etcd -23, ip
    -23, nod -23, not found -23, x509 certificat -23, and respons -24, master is -24, power -24, power off -24, respons
    was -24, six -24, was receiv -24, was sent -24, week -24, expir certificat -25, sent -25, sent to -25, tls expir
    -25, run -26, new node -27, respons -27, show -27, the new -27, k3s -29, x509 -29, off -30, start -31, receiv -32,
    connect -33, bad -35, system coredn -35, expir -38, coredn -40, creat certificat -41, fail -41, cannot creat -42,
    sign by -42, fail to -45, cannot -49, error -49, master -49
  dangling-symlink: >-
    * -107, symbolic 154, not dir 148, file exist 144, dangl 130, symlink 123, eval 111, mkdir 111, broken 104, exist
    101, cni already 91, mkdir var 91, exist and 89, dir 84, full path 78, sym 78, the full 78, to root 78, opt cni 77,
    level 76, data 74, path to 73, link 72, get the 66, full 65, root 59, link to 56, extract data 53, cni 52, directory
    mkdir 51, kubelet no 51, root var 50, data docker 49, docker no 49, lib docker 49, extract 48, log pods 47, opt 46,
    root directory 45, symbolic link 44, to get 44, creat 43, locat 41, var 41, creat temp 40, creat etcd 39, etcd fail
    39, instanc 39, docker fail 38, after reboot 37, lrwxrwxrwx 36, lrwxrwxrwx root 36, var log 36, volum 36, bootstrap
    node 35, err 35, get 35, node cri 35, okd scos 35, reboot 35, scos 35, lstat 34, okd 34, path 34, path for 34, crash
    33, crash loop 33, or directory 33, statx 33, data bin 32, file or 32, loop 31, stor 31, temp 31, ls 30, not start
    30, to generat 30, to mkdir 30, containerd file 29, already exist 28, cri 28, cd 27, for var 27, internal 27, ls
    cannot 27, var lib 27, creat pod 26, lib rancher 26, modul 26, spec 26, log 25, logs 25, generat 24, rancher k3s 24,
    bin mkdir 23, root root 23, servic kubelet 23, such file 23, ephemeral 22, error creat 22, jan var 22, no such 22,
    not directory 22, pods no 22, such 22, unabl 22, unabl to 22, after 21, directory 21, disk and 21, gone 21, gone or
    21, is gone 21, move 21, often 21, program can 21, stand 21, start kubelet 21, to another 21, was replac 21, wher
    21, not mount 20, the directory 20, to initializ 20, data root -20, host -20, kubelet pods -20, open var -20, read
    -20, runtim -20, system -20, usr -20, containerd mkdir -21, creat overlay -21, daemon mkdir -21, dev -21, docker
    overlay2 -21, merg -21, overlay mount -21, overlay2 merg -21, restart -21, servic -21, bridg -22, cgroup -22, server
    -22, stat var -22, var run -22, veth -22, imag -23, mount to -23, not exist -23, run docker -23, snapshot -23, to
    var -23, cluster -24, container -24, dir var -24, etc -25, plugin -25, docker tmp -26, data dir -27, overlay -28,
    invalid -29, run -29, overlay2 -30, snap -30, exec -31, rout -32, error -33, start daemon -34, fail -36, open -38,
    v1 -38, daemon -40, deni -41, permiss deni -41, tmp -41, containerd -42, bin -45, devic -45, permiss -49, lib
    kubelet -50, kubelet mkdir -56, kubelet -57
  datastore-unreachable: >-
    * -99, postgr 224, mysql 212, pq 211, datastor 190, sqlstat 169, tcp 2379 156, kine 150, mariadb 134, connection
    124, 2379 connect 122, bad connect 107, driver bad 107, databas 105, error context 102, for user 102, ssl 98,
    connect 91, 5432 90, role 85, datastor endpoint 84, latest 84, key was 80, nil err 80, user k3s 79, lan 78, 3306 77,
    storag endpoint 76, 2379 75, fatal 75, many 74, password 72, gave 71, nil 70, connect dial 67, to list 67, block 64,
    gadget 63, rang on 63, whil rang 63, deni for 62, user 62, vers dial 61, dial tcp 60, redact 58, to ping 58,
    external 57, context deadlin 55, flush 55, chang 54, error whil 53, storag 53, infra 52, bad 51, config client 51,
    endpoint 51, external etcd 51, backend 50, becaus 50, tcp 50, becaus of 49, k3s is 49, k3s k3s 49, msg start 49, to
    log 49, go error 48, 2379 vers 47, error external 47, specifi 46, entry 45, long 45, ping 45, too long 45, vers get
    44, both 43, for host 43, reserv for 43, acces deni 42, context 42, creat leas 42, enabl on 42, factory 42, factory
    context 42, leas error 42, reserv 42, storag factory 42, acces 39, network config 39, the server 39, 2379 nil 38,
    driver 38, host is 38, too 38, be availabl 37, error creat 37, etcd is 37, go 37, nil nil 37, on http 37, runn on
    37, subsy 37, whil wait 37, connect error 36, ensur that 36, etcd vers 36, http 2379 36, key 36, remain 36, error
    tim 35, for all 35, is runn 34, superuser 34, rang 33, deadlin exceed 32, non 32, not enabl 32, off 32, list 31, not
    permitt 30, permitt 30, host 29, k3s servic 29, apiserver servic 28, dial 28, ensur 28, flanneld 28, flanneld servic
    28, minut 28, noth 28, prepar 28, prepar server 28, the unit 28, then 28, true 28, admiss controller 27, start k3s
    27, start operat 27, db1 26, down or 26, misconfigur error 26, proces exit 26, refus the 26, sess 26, start without
    26, the addres 26, admiss 25, fail for 25, io sh 25, server cannot 25, setting 25, without its 25, controller 24,
    k3s2 24, login 24, server http 24, v1 k3s2 24, authenticat fail 23, cannot start 23, code exit 23, conn 23, connect
    refus 23, creat storag 23, deadlin 23, deni 23, etcd 23, is wrong 23, k3s v1 23, manager with 23, or etcd 23, srv1
    23, creat subnet 22, either 22, fail connect 22, server creat 22, start kubernet 22, subnet manager 22, successfully
    22, tcp fail 22, to http 22, zv 22, config registry 21, conn conn 21, conn max 21, connect pool 21, databas connect
    21, idle conn 21, init kubernet 21, io v1beta1 21, is unavailabl 21, kubernet modul 21, lifetim 21, log 21, max idle
    21, max lifetim 21, max open 21, misconfigur 21, modul init 21, node k8s 21, open conn 21, or misconfigur 21, pool
    max 21, runs on 21, to retriev 21, unavailabl or 21, v1 to 21, configurat 20, is down 20, ssl ca 20, tcp 4001 20,
    443 connect -20, cent -20, cent os -20, containerd -20, desc -20, expect -20, http localhost -20, lib -20, may -20,
    must -20, policy -20, set -20, sudo -20, system -20, tabl -20, bus -21, colon -21, data -21, group -21, initializ
    -21, pods -21, port -21, rancher -21, tcp 443 -21, to get -21, tunnel -21, two -21, x509 certificat -21, activ -22,
    agent -22, allow -22, call -22, imag is -22, kubespray v2 -22, namespac -22, os -22, remot -22, remot error -22, tcp
    2380 -22, open -23, resourc -23, rpc -23, stor -23, support -23, core -24, error tls -24, fail -24, is full -24,
    join -24, lock -24, open fil -24, or disk -24, peer -24, tcp 8080 -24, 443 -25, add -25, cgroup -25, error client
    -25, full -25, handshak -25, kubelet -25, localhost -25, disk is -26, many open -26, receiv -26, run -26, token -26,
    connect context -27, daemon -27, gateway timeout -27, ip -27, kubeadm -27, proxy -27, unhealthy -27, unix -27, 2380
    -28, container -28, get http -28, leader -28, storag driver -28, tcp 6443 -28, x509 -28, 6443 connect -29, gateway
    -29, spac -29, timeout -29, var -29, connect fail -30, kernel -30, member -30, read -30, retry -30, statu -30, took
    -30, took too -30, invalid -31, unknown -31, v2 -31, api -32, attempt -32, get -32, name -33, pull -33, to connect
    -33, kube -34, node -34, runtim -34, cluster -35, rke2 -35, sock -35, docker -36, gmt -37, malform -37, not after
    -37, imag -38, found -39, time -41, check -42, request -42, file is -45, 6443 -46, after -46, certificat -59, disk
    -59, file -62, 2379 err -70
  directory-permissions: >-
    * -112, permission 236, writeabl 168, ownership 153, permiss 145, open 139, owner 129, acces 123, permiss deni 122,
    drwxr 117, own 110, directory 103, rw 97, to acces 97, data dir 95, found no 94, no writeabl 94, writeabl directory
    94, readabl 89, wrong 89, error list 88, insecur 88, list data 88, open var 88, to writ 87, writabl 83, kubelet
    operat 79, newgrp 79, bad 75, home 73, sudo 72, umask 72, dir 70, dir var 68, root 68, gid 67, deni 66, uid 66, etcd
    default 65, server vers 65, directory exit 64, permission to 64, drwxr xr 63, xr 62, writ 60, data 59, nfs 59,
    directory mkdir 58, docker sock 58, run docker 58, mkdir 57, etcd data 56, sock 56, node fail 55, shar 55, etc 54,
    lib calico 54, micro k8s 54, etc rancher 53, insufficient permission 53, to open 53, acces data 52, component etcd
    51, deni component 51, exit 51, list 51, provider docker 51, start fork 51, to provider 51, unix run 51, restor 50,
    data docker 49, group 49, ci 48, home ci 48, open etc 48, environment 47, got 47, with sudo 47, data directory 46,
    insufficient 46, node 46, oct 46, root oct 46, apr 45, calico v3 45, cni 45, error cannot 45, error creat 45, try
    45, writ var 45, back 44, cilium mount 44, from backup 44, volum 44, writ checkpoint 44, acces the 43, etcd permiss
    43, operat not 43, pod fail 43, servic on 43, the servic 43, var 43, checkpoint 42, desir 42, desir file 42,
    directory directory 42, discovery fail 42, exist without 42, file permiss 42, node every 42, opt 42, permiss rwx 42,
    rwx 42, without desir 42, xr exist 42, cannot acces 41, chown 41, every pod 41, execut usr 41, exit due 41, open
    host 41, root docker 41, srw 41, srw rw 41, sync 41, aks 40, calico nodenam 40, databas path 40, lib etcd 40,
    management stat 40, mount permiss 40, nodenam 40, on var 40, root usr 40, rw root 40, backup 39, calico node 39,
    component 39, discovery 39, etcd 39, jun 39, management 39, to host 39, fail error 38, fail to 38, open opt 38, pod
    38, rancher 38, rke2 server 38, server 38, sock connect 38, var run 38, admiss 37, creat runtim 37, default etcd 37,
    libpod 37, shar container 37, snap db 37, to start 37, tool 37, every 36, run containerd 36, calico 35, error error
    35, etcd drwxr 35, kubeconfig 35, rancher rke2 35, ubuntu 35, yaml permiss 35, containerd servic 34, deni drwxr 34,
    must 34, whil try 34, without 34, lock 33, must be 33, rancher container 33, static 33, container storag 32, drwx
    32, drwx root 32, fresh 32, k3s yaml 32, local 32, servic 32, srv 32, to creat 32, too 32, try to 32, container with
    31, export 31, in init 31, install cni 31, rancher node 31, due 30, due to 30, profil 30, db directory 29, found 29,
    loopback fail 29, mnt 29, ran 29, rke2 with 29, type loopback 29, cp cannot 28, creat regular 28, error unabl 28, in
    your 28, juju 28, jun var 28, k3s config 28, k3s v0 28, mk1 28, on exist 28, provider 28, regular 28, regular file
    28, remapp 28, server certificat 28, subdirectory 28, to connect 28, writ kubeconfig 28, client key 27, cni bin 27,
    environment variabl 27, host etc 27, init error 27, on nfs 27, open databas 27, recogniz 27, sourc 27, vers 27,
    chmod 26, containerd containerd 26, containerd sock 26, copi 26, cp 26, data permiss 26, docker 26, manifest 26, mnt
    shar 26, opt kubernet 26, root apr 26, server after 26, v3 26, add the 25, cannot creat 25, chang 25, cni fail 25,
    creat pod 25, dir data 25, directori 25, fork 25, fork exec 25, harden imag 25, imag with 25, lack 25, path 25, root
    root 25, sudo or 25, the user 25, you can 25, either 24, harden 24, not permitt 24, of var 24, permitt 24, restrict
    24, server rootles 24, variabl 24, your 24, allow 23, consider 23, coredn 23, err open 23, etcd error 23, etcdctl
    23, here 23, key pem 23, pick 23, sandbox plugin 23, to execut 23, cli 22, container k3d 22, creat node 22, find 22,
    mak 22, member snap 22, microk8 22, mount cgroup 22, mountpoint 22, mountpoint for 22, not healthy 22, opts 22,
    order 22, permi 22, profil cis 22, restor snapshot 22, sock the 22, start new 22, acces to 21, again 21, configmap
    21, informat 21, kubespray 21, pleas 21, root jun 21, stat 21, again with 20, caddyfil 20, caddyfil via 20, coredn
    corefil 20, corefil 20, corefil permiss 20, creat network 20, flag open 20, helm 20, helm install 20, install
    traefik 20, load caddyfil 20, namespac for 20, network namespac 20, path opt 20, pod coredn 20, runn as 20, runtim
    fail 20, traefik 20, used for 20, via flag 20, volum kubernet 20, volum var 20, what 20, with creat 20, agent -20,
    at step -20, be root -20, bin -20, bin dir -20, cannot connect -20, cert -20, connect get -20, deni you -20, exec
    spawn -20, fail at -20, host from -20, http sock -20, id -20, initializ iptabl -20, iptabl tabl -20, nat permiss
    -20, open dev -20, protect fail -20, relro -20, relro protect -20, resourc -20, rke2 v1 -20, sock v1 -20, spawn -20,
    step -20, step exec -20, tabl nat -20, v1 info -20, attempt -21, attr -21, command fail -21, devic -21, etcd etcd
    -21, kubernet pki -21, nat -21, net -21, only file -21, pki apiserver -21, rancher k3s -21, rke2 -21, self attr -21,
    server exit -21, usr bin -21, apply -22, fail err -22, iptabl -22, level -22, linux -22, msg -22, plan -22, proc
    self -22, proces -22, self -22, tcp -22, user etcd -22, you must -22, addr -23, already -23, be remov -23, can
    initializ -23, control -23, core -23, etcd server -23, fail with -23, fs cgroup -23, listener -23, manager -23,
    start after -23, bridg -24, conf -24, containerd -24, deni for -24, dockerd -24, from node -24, is directory -24, ls
    -24, member -24, messag -24, mount with -24, mov -24, ca -25, docker servic -25, enabl -25, engin -25, etcdmain
    cannot -25, executabl -25, protect -25, request -25, root unconfin -25, sys fs -25, unix var -25, after -26, api
    -26, coreo -26, disk -26, error fail -26, etcdmain -26, finish -26, get http -26, just -26, kernel -26, network -26,
    not directory -26, token -26, unauthoriz -26, bash -27, cgroup -27, fals -27, ls var -27, many -27, many open -27,
    oci -27, server fail -27, too many -27, unconfin -27, unconfin object -27, warn -27, work -27, configurat -28, data
    bin -28, fs -28, initializ -28, invalid -28, port -28, rwxr xr -28, the same -28, exec -29, k8s etcd -29, wait -29,
    can creat -30, file system -30, nosuid -30, pki -30, same -30, signal init -30, start -30, bin k3s -31, file -31,
    file or -31, info -31, only -31, root privileg -31, sys permiss -31, type -31, cri -32, kubeadm -32, not runn -32,
    k3s v1 -33, not found -33, ready -33, root system -33, system object -33, tabl -33, writ proc -33, updat -34,
    activat -35, init permiss -35, mount sys -35, privileg -35, sock is -35, name -36, pods -36, signal -36, worker -36,
    cent -37, cent os -37, crt -37, os kubeadm -37, ip -38, lib rancher -38, container -39, http -39, mount -39, dev
    -40, nodev -40, open fil -40, acces deni -41, containerd mkdir -41, inactiv -41, read only -42, rke2 selinux -42,
    such -42, init -44, remov -44, or directory -45, proc -45, such file -45, xr root -45, fail permiss -46, fedora -46,
    runn -46, apparmor -47, ext4 default -47, get -47, object unlabel -47, unlabel -47, unlabel s0 -47, command -48,
    debian -48, fail -48, lib docker -50, no such -51, after setenforc -53, lib containerd -53, kubelet -54, mkdir var
    -54, read -56, setenforc -56, s0 -60, system -60, noexec -62, ext4 -65, enforc -68, object -69, selinux -70, sys
    -81, v1 -81, os -85
  disk-full: >-
    * -111, spac 276, disk 260, storag 151, enospc 142, disk is 132, wal 117, disk pressur 115, writ var 115, ephemeral
    storag 111, ephemeral 107, kubelet pods 106, pods 104, full 99, databas or 98, or disk 98, io disk 95, is full 93,
    writ 93, free 85, disk spac 84, evict 83, to save 83, used 82, dev mapper 81, mapper 81, byt 79, rsrc 77, to rsrc
    77, dev 76, bus error 74, sigbu 74, sigbu bus 74, save 72, threshold 72, bus 70, not enough 68, of disk 68, data 67,
    free spac 67, enough 66, used avail 62, docker 61, error in 61, var 60, gb 59, usag 59, activ to 58, are activ 58,
    been met 58, met but 58, no pods 58, threshold have 58, to evict 58, err mkdir 57, pods no 57, to var 57, error no
    56, met 56, podman 54, pods are 54, which 54, won 54, cento 52, evict manager 52, writ to 52, devmapper 51, ctr fail
    49, docker storag 49, extract 49, minimum requir 49, on dev 49, statu 49, ctr 48, error writ 48, sha256 fail 48,
    avail 47, exit due 47, which is 47, apiserver 46, dev sda2 46, is less 46, node wk2 46, sda2 46, wk2 46, byt but 45,
    collect 45, containerd v1 45, error unknown 45, garbag 45, garbag collect 45, data tmp 44, minimum 44, tmp bin 44,
    and entri 42, cni 42, collect requir 42, of imag 42, requir amount 42, stat and 42, tmp 42, to garbag 42, dev sda3
    41, pressur 41, pressur fals 41, resiz 41, sda3 41, truncat 41, amount 40, amount of 40, kubelet no 40, sp 40, thin
    40, thin pool 40, bin containerd 39, rke 39, containerd tmpmount 38, entri 38, no spac 38, node kubernet 38, taint
    node 38, tmpmount 38, total 38, wal error 38, is over 37, over the 37, statu is 37, code addr 36, extract data 36,
    lib cni 36, v0 36, when creat 36, addr 35, are availabl 35, availabl node 35, but fre 35, command fail 35, evict
    threshold 35, file exit 35, fre byt 35, mb 35, member wal 35, meta db 35, nod are 35, process tar 35, raft 35, tar
    file 35, wal file 35, want 35, want to 35, avail use 34, bbolt 34, fail err 34, filesystem size 34, pi 34, quota 34,
    taint 34, capacity 33, containerd mkdir 33, error process 33, manager 33, segment 33, signal sigbu 33, containerd
    32, docker is 32, high 32, high threshold 32, is now 32, k3s data 32, mkdir var 32, msg fail 32, requir 32, to mount
    32, fatal error 31, for kubelet 31, msg 31, process 31, admin 30, fre 30, free disk 30, kubelet 30, kubernet io 30,
    pod is 30, request is 30, spac fail 30, bin kubelet 29, check initial 29, infra 29, initial timeout 29, larger 29,
    layer sha256 29, network for 29, of pass 29, pass 29, setup network 29, timeout of 29, filesystem is 28, hard 28,
    lib kubelet 28, quickly 28, refer 28, repeat 28, repeat too 28, request repeat 28, rsrc docker 28, sandbox fail 28,
    servic start 28, start request 28, tank 28, to setup 28, too quickly 28, var var 28, admit 27, condition 27, fault
    27, in txn 27, job for 27, logs 27, patch 27, pod kube 27, result 27, root 27, size used 27, statu for 27, txn
    databas 27, free byt 26, initial 26, kubernet prepar 26, left on 26, lightweight 26, lightweight kubernet 26, meta
    26, mountpoint 26, now 26, synchronizat pleg 26, tar 26, txn 26, unit 26, creat new 25, dev sdb1 25, docker driver
    25, end at 25, for pod 25, gmt 25, k3s1 25, on registry 25, overlay 25, rancher 25, reason 25, run lock 25, sdb1 var
    25, uid 25, wed 25, alt 24, arch 24, begun 24, begun start 24, bin k3s 24, capabiliti 24, etcd member 24, for k3s
    24, has begun 24, local bin 24, node1 24, sdb1 24, servic has 24, setup 24, start kubernet 24, start up 24,
    successfully 24, usr local 24, var lib 24, api server 23, down 23, gw 23, last heartbeat 23, last transit 23, lib
    rancher 23, linux releas 23, mkdir 23, on resourc 23, statu last 23, time last 23, time reason 23, timeout 23,
    transit 23, transit time 23, tue 23, type statu 23, activ 22, begin 22, begin at 22, cannot start 22, container
    error 22, daemon cannot 22, entri error 22, error mount 22, for sandbox 22, heartbeat time 22, jan 22, kubelet log
    22, leas kube 22, logs begin 22, node was 22, os linux 22, quantity 22, rang on 22, server creat 22, server vers 22,
    servic enter 22, to updat 22, vers v0 22, whil rang 22, deployment 21, docker on 21, error code 21, error get 21,
    error whil 21, healthz dial 21, k3s no 21, kind v0 21, kube node 21, may caus 21, nearly 21, panic 21, provision 21,
    rke v1 21, room 21, servic fail 21, to fail 21, use 21, alpha 20, annotation 20, coreo com 20, disk quota 20, due
    20, due to 20, fals thu 20, heartbeat 20, is empty 20, oct 20, pod sandbox 20, reason messag 20, start lightweight
    20, 5000 -20, ce -20, control -20, control plan -20, cor -20, inotify -20, insecur -20, is malform -20, kubelet
    config -20, low threshold -20, operat -20, opt -20, plan -20, pleas -20, program -20, proxy -20, pull -20, registri
    -20, schedul restart -20, start usr -20, the request -20, to watch -20, bootstrap -21, cpus -21, exceed -21, exec
    start -21, fals kubelet -21, kernel -21, malform -21, no such -21, one -21, or directory -21, other -21, overlay2
    -21, such file -21, addres spac -22, dev vda1 -22, fail -22, fail no -22, file or -22, host -22, internal -22,
    network namespac -22, rancher rke2 -22, seen -22, sql -22, system call -22, vda1 -22, agent -23, code -23, disk
    error -23, docker no -23, insufficient -23, leader -23, many -23, reclaim -23, rw -23, to run -23, too many -23,
    udev -23, vda -23, k3s server -24, log pods -24, node has -24, on devic -24, rang is -24, start daemon -24, such
    -24, support -24, user -24, var log -24, wait for -24, wc -24, x86 -24, dir -25, err fail -25, etcd databas -25,
    file var -25, pid -25, proc mount -25, storag driver -25, conf -26, invalid argument -26, latency -26, log -26,
    proces -26, unexpect -26, watcher -26, add -27, after -27, configur -27, fdatasync -27, io memory -27, kubeadm -27,
    ready -27, remov -27, runn -27, to start -27, vers -27, only -28, true -28, xfs -28, daemon -29, exhaust -29, file
    exist -29, mvcc databas -29, rke2 -29, than the -29, wait -29, argument -30, cgroup -30, cluster -30, config -30,
    every -30, max -30, not ready -30, slow disk -30, threshold signal -30, card -31, container -31, etcd -31, fs -31,
    join -31, pods volum -31, sd card -31, system -31, unabl -31, unabl to -31, v1 on -31, addres -32, made with -32,
    refus -32, container creat -33, id -33, restart -33, ip -34, namespac -34, databas size -35, etcdserver no -35,
    watch -35, proc -36, error etcdserver -38, invalid -38, sd -38, databas -39, k8s -39, mvcc -40, touch -40, touch var
    -40, exec -41, made -41, runtim -41, imag is -43, deni -44, go -44, permiss -44, permiss deni -44, open var -45,
    though -45, cannot -47, lib docker -47, default -50, open -52, devic -53, directory -53, ext4 -53, slow -55, memory
    -58, inod -75
  dns-misconfigured: >-
    * -99, nameserver 343, resolv 255, lookup 203, read udp 170, resolv host 170, udp 134, misbehav 131, server misbehav
    131, name resolut 129, resolut 129, tcp lookup 123, io on 110, resolv conf 110, for localhost 109, nxdomain 108,
    servfail 108, last stat 106, stat terminat 106, coredn 97, lookup registry 96, localhost 93, or file 93, read 90,
    loopback 89, addres or 88, terminat 88, found for 83, no server 79, server could 78, error no 75, 55953 74, zone 74,
    ips 73, be reach 70, on read 69, systemd resolv 69, k3s1 68, v1 k3s1 68, accessibl could 67, localhost on 67, lookup
    localhost 67, io try 66, last 66, system etcd 66, reach 65, an ip 63, default svc 62, io 62, loop 62, core dns 61,
    network manager 60, cluster local 59, svc 59, svc cluster 59, cse 57, servic not 57, sinc the 57, vmss 57, vmss cse
    57, host 56, not resolv 56, agent v1 55, forward no 55, plugin 55, rancher 55, name or 54, such host 54, com ping
    53, or servic 53, dns 52, harden 52, k8s network 52, try 51, com on 50, detect 50, gets 50, manager with 50, pod
    gets 50, system kube 50, add server 49, aks 49, command command 49, open run 49, run systemd 49, 6443 default 48,
    every 48, http rancher 48, name 48, sinc 48, conf 47, exit statu 47, registry docker 47, execut command 46, local
    6443 46, manager 46, stat 46, concurrent 45, manifest dial 45, queri 45, rancher exampl 45, server to 45, accessibl
    44, kube apiserver 44, local svc 44, not accessibl 44, server 44, after millisecond 43, host rancher 43, millisecond
    43, out after 43, to load 43, coredn crash 42, enabl fail 42, git 42, io v2 42, on server 42, dial tcp 41, echo 40,
    ip addres 40, not known 40, run 40, quay 39, quay io 39, balancer 6444 38, default 38, manifest sha256 38, runn load
    38, start k3s 38, again 37, com v2 37, conf no 37, ds runn 37, k3s time 37, k8s master 37, try again 37, dial 36,
    dns resolv 36, error http 36, flannel kube 36, host get 36, known 36, tcp 36, fail fail 35, health 35, manager k8s
    35, no memory 35, tim out 35, air gap 34, although 34, crash 34, do request 34, gap 34, the node 34, to execut 34,
    core 33, get k3s 33, is empty 33, maximum number 33, node has 33, sandbox 33, search 33, v2 rancher 33, dns is 32,
    fatal 32, getent 32, ghcr 32, ghcr io 32, in crash 32, k3s io 32, mar 32, no pod 32, prob fail 32, read connect 32,
    tim 32, x7k2p 32, command terminat 31, coredn kube 31, maximum 31, provision 31, servic 31, skipp fail 31, terminat
    with 31, vmextens 31, container is 30, kube dns 30, with exit 30, air 29, container coredn 29, container for 29,
    coredn container 29, http read 29, info msg 29, level info 29, prob 29, read seeker 29, with crash 29, component 28,
    fail container 28, info start 28, off back 28, off restart 28, restart fail 28, copy http 27, etcd wait 27, http
    quay 27, open fail 27, pod coredn 27, pull and 27, seeker 27, seeker fail 27, to creat 27, empty 26, loop back 26,
    mirror paus 26, proxy runn 26, balancer k3s 25, error sync 25, exampl com 25, node every 25, paus manifest 25, sync
    pod 25, apiserver 24, com 24, connect tim 24, docker error 24, domain 24, domain name 24, failur 24, found 24, http
    not 24, keep 24, servic etcd 24, such 24, talo servic 24, to copy 24, token redact 24, v1 is 24, agent fail 23, an
    ubuntu 23, copy 23, daemon get 23, docker io 23, join to 23, k8s gcr 23, ping 23, proxy container 23, rc1 23, res
    23, sandbox open 23, server http 23, servic network 23, sha 23, wait wait 23, addon 22, endpoint fail 22, error
    lookup 22, fail calico 22, felix is 22, health go 22, imag docker 22, live 22, oom kill 22, pi 22, ready felix 22,
    redact 22, this host 22, v8 22, 6444 read 21, corp lan 21, file error 21, healthz dial 21, livenes 21, livenes prob
    21, rancher mirror 21, sha256 21, start container 21, systemd 21, talo v1 21, time level 21, ubuntu 21, 10248 20,
    10248 healthz 20, 6444 cacert 20, apid 20, creat pod 20, encounter error 20, fail open 20, health check 20, healthz
    20, http 6444 20, localhost 10248 20, memory pressur 20, number of 20, ping is 20, restart 20, servic apid 20, cp
    not -20, devic -20, directory -20, env -20, eof -20, error from -20, etcdserver -20, group -20, lib -20, log -20,
    machin -20, plan v1 -20, port tcp -20, runtim -20, system local -20, the same -20, too -20, and try -21, app -21,
    availabl -21, dpt -21, dst -21, dst len -21, ens192 -21, ens192 out -21, err -21, fedora -21, final -21, final
    reject -21, in ens192 -21, io paus -21, kernel -21, len -21, len proto -21, netfilter -21, out src -21, proto -21,
    proto udp -21, refus -21, reject in -21, spt -21, spt dpt -21, src -21, src dst -21, udp spt -21, v3 -21, x86 -21,
    8080 -22, already -22, corp -22, disabl -22, forbidden -22, hostnam -22, index -22, node local -22, privat registry
    -22, proces -22, upgrad -22, your -22, agent v2 -23, be used -23, bip -23, chang -23, client -23, config -23, curl
    -23, curl getaddrinfo -23, daemon opt -23, default bridg -23, default external -23, deni -23, docker0 is -23,
    getaddrinfo -23, getaddrinfo thread -23, imag reg -23, is assign -23, key -23, non -23, pid -23, preferr -23, privat
    -23, reg -23, the server -23, thread -23, thread fail -23, us default -23, used -23, used to -23, amd64 -24, docker0
    -24, id -24, load -24, repository -24, root -24, system metric -24, tabl -24, warn -24, 443 connect -25, ami -25,
    bin -25, expect -25, imag -25, iptabl -25, lab internal -25, pc -25, pend -25, run cri -25, stream -25, stream
    server -25, undefin symbol -25, var -25, cni -26, configurat -26, cri servic -26, eks -26, external -26, http -26,
    limit -26, my -26, network cidr -26, no rout -26, pod network -26, policy -26, rout to -26, set -26, symbol -26,
    symbol lookup -26, to host -26, undefin -26, updat -26, arm64 -27, assign -27, cluster agent -27, creat -27, exec
    -27, operat -27, storag -27, to run -27, v1 -27, agent cattl -28, corp exampl -28, host name -28, metric server -28,
    only -28, rhel -28, unreachabl -28, agent error -29, alia -29, api corp -29, api dial -29, kubernet -29, local path
    -29, match -29, metric -29, name web -29, path provisioner -29, provisioner -29, ready control -29, runc -29, same
    -29, short -29, cattl cluster -30, certificat -30, corporat -30, cp -30, deadlin -30, k3s2 -30, kubeadm init -30,
    lab -30, registry k8s -30, resolv referenc -30, tcp 443 -30, v1 k3s2 -30, can pull -31, cgroup -31, init crash -31,
    ip forward -31, ipv4 ip -31, offlin -31, reject -31, resolv to -31, type -31, use -31, cidr -32, info us -32, to set
    -32, us resolv -32, internal ping -33, invalid -33, k3s -33, unexpect -33, accessibl the -34, fail rpc -34, request
    url -34, return -34, return error -34, url return -34, v0 -34, web -34, all -35, http api -35, lookup api -35, code
    -36, imag fail -36, start -36, the request -36, bridg -37, containerd -37, install -37, proxy exampl -37, 6443 api
    -38, api -38, cattl -38, rout -38, cloud -39, exit code -39, ip -39, k8s io -39, nod -39, kubelet -40, port -40,
    agent -41, exampl v2 -41, http hub -41, hub -41, hub corp -41, k3s v1 -41, net ipv4 -41, path -41, referenc -41,
    server error -41, 6443 -43, proxy -43, url -43, cp1 -44, weav -45, vers -47, not found -48, os -48, rke2 -48, node
    -49, fail -50, net -50, pods -52, the host -52, connect to -53, connect -54, internal -57, ipv4 -57, kubeadm -57,
    443 -59, us -62, exampl on -71, init -80
  docker-address-pool-exhausted: >-
    * -111, predefin 155, pool 143, addres pool 134, non 113, network 109, overlapp 104, addres 102, list 87, addres
    spac 85, vpn 82, availabl 80, docker0 77, never 62, network controller 61, docker0 is 60, fail at 59, not find 59,
    privat 59, runner 59, default via 58, via dev 58, bridg 55, find 55, spac 54, via 54, initializ network 53, k3d 53,
    an availabl 52, find an 52, free 52, ci 51, no free 51, with given 51, down 50, docker 49, overlap 49, other 48,
    rang 46, all 45, one 45, parameter 44, dockerd 43, and run 42, daemon could 42, fail no 42, manually 42, subnett 42,
    fully 41, only 41, configur 40, guest provis 40, provis 40, dev eth0 39, given 39, dev 37, for interfac 37, start
    36, error initializ 34, error process 33, eth0 33, installat 33, process 33, controller 32, dpkg 32, script 32, to
    guest 32, guest 31, post 31, return error 31, request for 30, start daemon 30, error exit 29, act 28, invok 28, rc
    28, run docker 28, start fail 28, cat etc 27, fail 27, packag 27, docker engin 25, cat 24, company 24, for docker
    24, pleas 24, up docker 24, no rout 23, pick 23, to pars 23, cover 22, initializ 22, return 21, sett up 21, none 20,
    sett 20, addres no -20, container -20, delet -20, driver -20, name -20, root -20, vers -20, enabl -21, iptabl -21,
    kube -21, match -21, var -21, systemd -22, the default -22, controller error -23, kernel -23, to find -23, add -24,
    allocat -24, to allocat -24, same -25, cannot creat -26, creat network -26, flannel -26, initializ graphdriver -26,
    daemon no -27, ipv4 address -27, devic -28, error respons -28, exec -28, exist -28, from daemon -28, respons -28,
    respons from -28, pod -29, unabl -30, unabl to -30, node -32, availabl ip -33, cannot -33, bridg network -34,
    default bridg -37, network have -39, fail to -40, ip -40, network addres -44, ipv4 -50
  docker-option-conflict: >-
    * -107, directiv 130, follow directiv 130, bip 123, daemon json 122, follow 117, etc sysconfig 115, as flag 104,
    both as 104, both 97, etc docker 92, sysconfig docker 84, sysconfig 82, bin dockerd 76, flag 75, follo 75, exclusiv
    74, mutually 74, json 73, tcp 72, add runtim 68, 2375 65, json the 65, tcp 2375 65, dockerd 64, speci 63, option 62,
    cgroupdriver 60, cgroupdriver systemd 60, nativ 60, nativ cgroupdriver 60, bridg 59, from file 59, etc 57, amazon
    55, amazon linux 55, linux 55, docker servic 54, sudo 51, for docker 50, add 49, exec opts 48, systemd from 48,
    dockerd host 43, exec 43, linux docker 43, command error 42, command sudo 42, provision 42, sudo systemctl 42,
    containerd run 41, error creat 41, ssh command 41, host 40, masq 40, run containerd 40, mtu 39, ssh 39, systemctl
    start 39, runtim nvidia 37, error runn 36, bin nvidia 35, nvidia container 35, containerd sock 34, start usr 34,
    opts 33, daemon with 32, driver overlay2 32, the follow 32, tlsverify 32, to configur 32, with file 32, won 32, 2376
    storag 31, dockerd tcp 31, true 31, docker sock 29, host fd 28, machin 27, unix var 27, exec start 26, authorizat
    25, cst ago 25, file 25, journal 25, proces exit 25, rotat 25, was start 25, cst 24, dependency fail 24, err exit
    24, fail for 24, file etc 24, flag and 24, for kubernet 24, hard 24, nofil 24, provisioner 24, push 24, run docker
    24, soft 24, systemd 24, ulimit 24, configur the 23, container runtim 23, current add 23, docker runc 23, error
    command 23, exe 23, exit 23, incomplet 23, libexec docker 23, overlay2 23, runc current 23, unavailabl 23, unix 23,
    user data 23, var run 23, dockerd current 22, label 22, libexec 22, usr libexec 22, writ 22, 2376 21, command 21,
    dependency 21, docker does 21, fd containerd 21, generic ubuntu 21, linux generic 21, not start 21, nvidia 21,
    output 21, rhel 21, sinc mon 21, sock code 21, tcp 2376 21, ubuntu x86 21, usr bin 21, vers build 21, err 20, ip 20,
    worker 20, docker socket -20, fd code -20, k3s -20, applicat -21, applicat container -21, container engin -21,
    docker applicat -21, statu -21, cat -22, daemon fd -23, begun -24, begun start -24, don -24, has begun -24, init
    -24, ma -24, servic has -24, system docker -24, container -25, network -25, dock -26, start up -26, systemd system
    -27, connect -28, graph -28, cgroup driver -29, cgroup vers -29, driver cgroupf -29, driver systemd -29, root -29,
    system -30, engin -31, etc systemd -32, log driver -32, cgroup -33, ci -33, found -33, proces exec -38, socket -38,
    bin docker -40, fail -41, vers -41, unit docker -42, docker ce -43, local -43, ce -44, to start -46, fail to -60
  docker-socket-activation: >-
    * -113, socket 283, docker socket 198, fd 149, socket activat 124, activat 118, dockerd fd 110, no socket 110, load
    listener 108, listener 106, socket found 92, bin dockerd 74, dockerd 74, to listen 74, unit docker 73, listen on 72,
    to load 71, found 60, load 55, socket is 55, systemd 54, listener no 51, docker 50, be found 49, socket could 49,
    listener fail 48, unit 44, cat 43, is init 43, mask 43, ok 43, pid is 43, listen 41, too few 41, wsl2 41, expect 40,
    few 40, docker docker 39, on docker 37, start 37, fail to 36, docker is 35, docker no 35, dockerd exit 35, gave 35,
    group docker 35, retri 35, socket for 35, statu not 35, the api 35, should 34, should be 34, command usr 33, enter
    33, not runn 32, number 32, start docker 32, resolv 31, to resolv 31, cat etc 30, fatal 30, init 30, is mask 30,
    grep 29, local bin 29, reason 29, to pars 28, usr local 28, stat 27, too 27, group 26, info 26, no such 26, such 26,
    local 24, host fd 23, sock 23, an ubuntu 22, api 22, bin 22, copi 22, copi from 22, cri dockerd 22, etc docker 22,
    guid 22, list 22, overrid 22, pars 22, daemon json 21, connect -20, dockerd host -20, k3s -20, servic -20, statu
    exec -20, code exit -21, container -21, cannot -22, repeat -22, repeat too -22, request repeat -22, servic start
    -22, start request -22, bind -23, can creat -23, error start -23, is directory -23, node -23, sock is -23, socket
    var -23, user -23, daemon fd -24, opts -24, root usr -24, timeout -24, bin docker -25, daemon -25, request -25,
    servic is -25, sudo systemctl -25, servic not -26, file -27, open -27, restart -27, kubelet -28, root -29, 6443 -30,
    directory -30, start daemon -30, sudo -32, to start -32, support -33, unix socket -34, runtim -35, enabl -41, var
    run -41, cri socket -42, error -47, var -47, not found -48, creat -50, unix -53, cri docker -57, cri -73
  dockershim-removed: >-
    * -129, dockershim 279, docker 129, cri 125, requir 121, dockerd 120, enabl cri 103, install 103, dockershim sock
    93, run dockershim 93, kubelet vers 92, cri docker 87, us 80, runtim dockerd 77, longer 76, no longer 76, support
    76, kubelet 75, connect no 72, runtim docker 71, cri dockerd 68, flag network 68, docker no 65, runtim enabl 65, to
    runtim 65, socket exit 63, enabl sudo 61, network plugin 60, v1 docker 58, bootstrap sh 57, nod not 57, not support
    57, vers v1 57, task kube 56, vers 56, kube node 55, support container 55, systemctl enabl 55, unsupport cri 55,
    runtim 54, the only 54, kubeasz 52, of kubernet 52, to validat 52, cluster vers 51, kubelet flag 51, sh 50, miss not
    49, node2 48, node2 not 48, network 47, node 46, statu failur 46, containerd is 44, docker container 44, task 44,
    imag k8s 43, cri socket 42, only support 42, bootstrap 41, container runtim 41, cluster enabl 40, dockerd fals 40,
    dockerd for 40, for cluster 40, requir enabl 40, sudo systemctl 40, unix var 40, connect endpoint 39, kubernet vers
    39, sock make 39, sudo 39, var run 39, yum updat 38, enabl 37, error fail 37, error on 37, kube 37, on docker 37, on
    line 37, plugin 37, error from 36, from server 36, server not 36, sett up 36, vers docker 36, ready v1 35, which 35,
    yum 35, failur 34, flag unknown 34, gcr 34, gcr io 34, k8s gcr 34, are runn 33, as root 33, cent 33, cent os 33,
    from binari 33, kubeconfig etc 33, kubelet kubeconfig 33, miss 33, not ready 33, prepar 33, prepar kubernet 33,
    rancher1 is 33, runn as 33, you are 33, make 32, make sure 32, sett 32, sure 32, sure you 32, code exit 31, kubeadm
    k8s 31, line 31, v1beta3 31, validat cluster 31, var 31, vers kubeadm 31, binari 30, flag 30, kubelet the 30, not
    found 30, only 29, server 29, servic kubelet 29, validat 29, dockerd in 28, from containerd 28, front 28, io 28, is
    set 28, of docker 28, pars kubelet 28, v1 28, k0s worker 27, kubelet container 27, systemctl 27, unknown flag 27, v1
    k0s 27, args network 26, bin kubelet 26, continu 26, docker install 26, enabl unit 26, file cri 26, k8s 26, socket
    does 26, to continu 26, unit file 26, unit unit 26, up kubelet 26, vers container 26, which need 26, component
    kubelet 25, file or 25, k0s 25, k0s v1 25, or directory 25, ready none 25, such file 25, to pars 25, kubelet is 24,
    kubelet x86 24, none v1 24, fals 23, rke v1 23, with error 23, dec 22, kubelet unabl 22, kubernet kubelet 22, none
    22, proces exec 22, prod 22, rancher1 22, sh prod 22, start containerd 22, to enabl 22, unsupport 22, v1 rancher1
    22, vers rpc 22, cloud instanc 21, component 21, fail runn 21, instanc script 21, lib cloud 21, manag 21, node group
    21, node1 kubelet 21, py 21, runn var 21, script 21, script part 21, socket var 21, util 21, validat kubelet 21, eks
    bootstrap 20, etc eks 20, fail to 20, kubernet 20, nod 20, pars 20, sinc 20, activat -20, cannot -20, endpoint -20,
    http -20, kubeadm init -20, too -20, v1 runtim -20, crio crio -21, crio sock -21, deprecat -21, error exit -21, exec
    -21, init us -21, open -21, run crio -21, systemctl restart -21, us kubernet -21, with statu -21, host -22, old -22,
    code unimplement -23, default -23, runtim api -23, than -23, the endpoint -23, unabl -23, unabl to -23, unimplement
    -23, pleas -24, to start -24, after updat -25, cgroup -25, containerd sock -25, error cri -25, kubespray -25, path
    -25, preflight -25, runtim containerd -25, to get -25, updat to -25, at var -26, check if -26, imag -26, is runn
    -26, start -26, client -27, kubeadm -27, to check -28, docker servic -29, k3s -29, statu -29, after -30, creat -30,
    system -30, conf -31, restart -31, containerd containerd -32, get -32, run containerd -32, servic -32, sock is -32,
    the container -32, ubuntu -32, unix run -32, config -33, fd -33, vers is -33, run cri -34, runtim endpoint -34,
    containerd crio -35, daemon -36, check -37, init -40, vers containerd -40, docker containerd -41, connect connect
    -46, connect refus -55, refus -56, crio -57, dockerd sock -69, containerd -88
  etcd-config-invalid: >-
    * -109, discovery 179, verify flag 159, initial cluster 146, url 141, initial 138, advertis 133, db1 122, verify
    110, etcd 108, listen 108, advertis client 100, 2380 97, flag 96, shadow 91, client 87, etcd servic 84, level warn
    84, env 82, datadir 81, directori 81, level 76, tls 75, form 74, msg discovery 74, duplicat 71, initial advertis 70,
    platform 70, error tls 69, cert file 68, http 68, an etcd 67, cipher 67, cipher suit 67, handshak server 67, host
    port 67, suit 67, warn 67, both 66, usag 66, arch 65, are set 64, etcd exit 63, heartbeat interval 63, interval 63,
    key 63, set 63, conf 62, heartbeat 61, key file 61, arch arm64 60, etcd unsupport 60, on unsupport 60, sett 60, urls
    60, verify client 60, remov in 59, should 59, conflict 57, first record 56, like tls 56, record 56, record does 56,
    tls first 56, arm64 55, capnslog 55, command line 54, logger 54, correspond 53, unexpect 53, after 52, present 52,
    etcd on 51, hour 50, after add 49, first 49, multipl 49, name 49, incompatibl 48, without 48, elect 47, like 47,
    look like 47, not look 47, etcd no 46, explicitly 46, cluster has 45, etcd etcd 45, line 45, certificat x509 44, not
    present 44, see 44, tun 44, client certificat 43, compact 43, couldn find 43, listen on 43, look 43, server name 43,
    exist 42, bind 41, at least 40, least 40, tim 40, variabl 40, advertis peer 39, unsupport arch 39, at once 38, auto
    38, be configur 38, cluster configurat 38, couldn 38, exit at 38, http prob 38, kubeasz 38, proxy 38, statuscod 38,
    tls1 38, with statuscod 38, etcd node 36, found 36, prob 36, prob fail 36, remov 36, statu failur 36, to verify 36,
    command 35, fatal msg 35, unset 35, given 34, help 34, http http 34, once 34, connect from 33, invalid 33, reject
    connect 33, url schem 33, v3 33, 43334 32, 43334 error 32, error sett 32, from 43334 32, is enabl 32, no data 32,
    provid us 32, should be 32, timeout 32, cert 31, etcd name 31, fail error 31, sett up 31, tls fail 31, unhealthy 31,
    us default 31, x509 certificat 31, zero return 31, exit 30, old 30, peer urls 30, x509 30, error unknown 29, failur
    29, mode 29, node1 29, port 29, quickly 29, repeat too 29, request repeat 29, servic start 29, should not 29, start
    request 29, too quickly 29, chang unreachabl 28, non zero 28, ok chang 28, reject 28, unreachabl fail 28, zero 28,
    centos7 27, environment variabl 27, etcd server 27, non 27, ok 27, unix 27, task etcd 26, bootstrap 25, cluster 25,
    schem 25, code see 24, expect 24, repeat 24, start etcd 24, unsupport 24, cluster must 23, environment 23, error 23,
    error unexpect 23, proces exit 23, warn msg 23, 2380 bind 22, to start 22, us 22, id 21, return code 21, with http
    21, amd64 20, discovery fail 20, is requir 20, linux amd64 20, activ -20, ca -20, client key -20, expir -20, fetch
    -20, field -20, file -20, get http -20, k3s url -20, proto -20, receiv -20, server from -20, stat new -20, vers -20,
    wire -20, architectur -21, empty -21, error cannot -21, etcdserver -21, http proxy -21, init -21, insecur -21, oidc
    -21, storag -21, the server -21, to find -21, together -21, unabl -21, unabl to -21, bin etcd -22, container -22,
    eof -22, exampl com -22, external -22, get -22, linux arm64 -22, pod -22, usr -22, connect to -23, index -23, path
    -23, retry -23, tcp -23, tim out -23, add member -24, defin -24, imag -24, listen for -24, on http -24, peer on -24,
    plan -24, request on -24, result -24, result exit -24, sign -24, system -24, with result -24, wrong -24, befor -25,
    client request -25, controller -25, directory -25, disk -25, exec -25, lib -25, permiss -25, pleas -25, rancher -25,
    rke2 server -25, support -25, databas -26, discovery file -26, docker servic -26, endpoint -26, etcdmain etcd -26,
    for peer -26, info -26, k8s -26, v1 -26, com -27, error validat -27, fail to -27, issuer -27, ts -27, user -27, bin
    -28, creat -28, etc -28, install -28, leader -28, not found -28, sinc -28, unknown flag -28, v2 -28, wait -28, wait
    for -28, bad -29, certificat -29, flag provid -29, validat -29, br up -30, etcdmain -30, master -30, match -30,
    servic fail -30, snapshot -30, stopp -31, br -32, certificat server -32, kube -32, one -32, be specifi -33, error
    remot -33, node -33, restart -33, rke2 -33, type -33, etcd member -34, invalid valu -34, remot error -35, server is
    -35, exampl -36, kubeadm -36, remot -36, advertis addres -38, cluster id -38, kubernet -38, runn -38, already -39,
    docker -39, etcd cluster -39, use -40, k3s -42, 6443 -43, error listen -45, 2379 -47, kubelet -47, valu -47, token
    -50
  etcd-data-corrupt: >-
    * -95, wal 235, panic 221, snapshot 201, snap 182, walpb 179, freelist 166, db 164, corrupt 161, crc 157, databas
    140, repair 138, sqlit 131, raft 126, boltdb 125, mvcc 123, raft start 122, from snapshot 116, commit 115, stat db
    115, bbolt 113, revis 113, recover 110, consistent 106, index 106, host crash 105, imag is 102, mismatch 99, malform
    98, wire 94, with peer 92, clos segment 91, com coreo 90, to unmarshal 90, io etcd 89, databas snapshot 88, etcd io
    87, stor 86, inconsistency 85, log 85, raft becam 82, crash 81, freepag 81, freepag fail 81, panic freepag 81,
    server v3 80, error code 79, key valu 79, wal error 78, etcd server 77, coreo etcd 75, power 75, server start 74,
    cluster info 73, coreo 73, mvccpb 73, segment 73, btre 72, go etcd 72, page 72, proto 71, panic assert 70, and http
    69, http raft 69, return error 69, start cluster 69, rang 67, v3 66, unmarshal 65, cluster and 64, empty 63, of rang
    63, raft log 63, but self 61, identifi 61, identifi as 61, msg fail 61, self identifi 61, cannot use 60, data 60,
    cannot be 59, broken in 58, file wal 58, ignor file 58, in wal 58, wal broken 58, wal ignor 58, becam follower 57,
    etcd 57, follower at 57, kine 57, member snap 57, start node 57, 1234 56, alarm 56, the vm 56, loss 55, pag page 55,
    v3 mvcc 55, build kine 52, snapshot file 52, 1380 51, append 51, dqlit 51, entry 51, page allocat 51, raft raft 51,
    stat 51, file is 50, is unknown 50, panic invalid 50, creat storag 49, main 49, pag 49, after power 48, dqlit error
    47, fileutil 47, return 47, backend from 46, etcdserver 46, unexpect 46, all reachabl 45, daemon k8s 45, func1 45,
    get all 45, ignor 45, reachabl pag 45, follower 44, lib etcd 44, reachabl 44, self 44, server exit 44, broken 43,
    keyindex 43, peer 43, put 43, smaller 43, start server 43, root jan 42, valu 42, io 41, kubernet prepar 41, outag
    41, to find 41, unclean 41, unclean shutdown 41, field 40, assert fail 39, clos 39, start kubernet 39, type is 39,
    checksum 38, github 38, github com 38, ls var 38, rke2 v1 38, signal sigbu 38, to recover 38, v1 after 38, assert
    37, count 37, k8s dqlit 37, microk8 daemon 37, yaml 37, answer on 36, exit 36, new 36, on each 36, preambl 36,
    proces exit 36, to read 36, answer 35, build 35, cluster 35, leas 35, member id 35, storag endpoint 35, damag 34,
    invalidargument 34, item 34, lib k0s 34, pair 34, registry health 34, shutdown 34, statu invalidargument 34, disarm
    33, in component 33, last 33, level 33, ls 33, manually 33, msg discovery 33, read 33, respawn in 33, snap db 33, to
    report 33, fault 32, log commit 32, master1 32, past 32, zero 32, at var 31, exit exit 31, fre 31, jan 31, msg 31,
    vm 31, connect with 30, each 30, expect to 30, info msg 30, is malform 30, on registry 30, page expect 30, becam 29,
    cluster stat 29, component 29, fail page 29, load 29, the connect 29, error open 28, file not 28, level info 28, of
    thre 28, open 28, report 28, server 28, all 27, cmd 27, cmd vendor 27, doesn exist 27, etcd cmd 27, file 27, vendor
    github 27, after 26, cannot open 26, disk 26, entri 26, none 26, nuc 26, plan node 26, server db 26, at term 25, cut
    25, is miss 25, lessor 25, microk8 25, multipl 25, wrong 25, abov high 24, backend 24, high water 24, id 24, info
    24, json yaml 24, load cluster 24, panic pgid 24, pgid 24, pgid abov 24, pkg 24, recover stor 24, respawn 24, signal
    24, snapshot at 24, stor from 24, use 24, water 24, water mark 24, allow in 23, batch 23, com 23, doesn 23, error
    clos 23, failur 23, host 23, is leader 23, line mapp 23, mapp valu 23, mark 23, nil 23, off 23, start at 23, this
    context 23, valu are 23, at commit 22, commit index 22, prepar server 22, restart member 22, 4001 21, abov 21, fetch
    the 21, k3s time 21, key 21, lone 21, path error 21, raft node 21, reset or 21, srv 21, upgrad from 21, usually 21,
    cluster vers 20, delet the 20, error convert 20, error databas 20, error unexpect 20, fatal msg 20, file var 20,
    imag 20, off and 20, stat new 20, thre 20, to json 20, token redact 20, vers to 20, yaml to 20, checkpoint -20,
    engin -20, http 2380 -20, linux -20, object -20, other -20, policy -20, proxy -20, ready none -20, result -20, spec
    -20, system -20, terminat -20, ubuntu -20, used -20, wal file -20, between -21, cert -21, dns -21, down -21, dropp
    -21, error no -21, etcd is -21, fsck -21, fsync -21, input -21, k3s v1 -21, kind -21, list -21, member wal -21,
    metadata databas -21, modul -21, not find -21, not member -21, open volum -21, or lost -21, pi -21, port -21, pre
    -21, raspberry -21, raspberry pi -21, restor path -21, size in -21, stor metadata -21, unsupport -21, volum stor
    -21, whil open -21, allocat failur -22, controller -22, default -22, dial -22, failur order -22, kubernet -22, map
    -22, meta db -22, order mode -22, pars -22, path var -22, profil -22, rafthttp fail -22, runc -22, server fail -22,
    ssl -22, tcp -22, token -22, 2379 -23, back -23, chang -23, cipher -23, cluster reset -23, configurat -23, desc -23,
    end -23, find member -23, flannel -23, json -23, kube -23, left on -23, meta -23, msg start -23, no spac -23, spac
    left -23, tls -23, xfs -23, backend byt -24, bootstrap data -24, elect at -24, got -24, hostnam -24, is start -24,
    k8s io -24, logs -24, quota backend -24, refus -24, reset -24, resiz -24, run -24, seen -24, set -24, sha256 -24,
    the etcd -24, wait for -24, be empty -25, expect -25, last index -25, messag -25, nospac -25, rang last -25, respons
    -25, rpc -25, rpc error -25, server is -25, start new -25, to connect -25, to load -25, tocommit -25, tocommit is
    -25, unabl -25, unabl to -25, block -26, conf -26, error etcdserver -26, heartbeat messag -26, is corrupt -26, msg
    heartbeat -26, sync -26, unhealthy -26, v1 -26, validat -26, warn -26, attempt -27, disk is -27, enter -27, enter
    fail -27, fail stat -27, k3s server -27, network -27, not ready -27, or disk -27, runn -27, servic enter -27,
    specifi -27, unit -27, worker -27, another -28, byt -28, cgroup -28, flag -28, new elect -28, quota -28, rancher k3s
    -28, ready -28, sandbox -28, cpu -29, durat -29, exist -29, heartbeat -29, malform certificat -29, manager -29,
    order -29, timeout -29, verify -29, compact -30, databas or -30, error in -30, requir -30, user -30, volum -30,
    availabl -31, fail -31, total -31, is lock -32, join -32, name -32, second -32, stopp -32, creat -33, databas is
    -33, db etcd -33, empti -33, etc -33, info becam -33, lock -33, reboot -33, remov -33, wait -33, cluster id -34,
    error error -34, is full -34, local -34, not empty -34, exceed -35, opt -35, parent -35, then -35, databas path -36,
    ip -36, layer -36, left -36, pull -36, certificat -37, mvcc databas -37, pq -37, 2380 -38, rke2 server -38, com
    containerd -39, container -39, containerd containerd -39, than -39, to save -39, too -39, lib rancher -40, mode -40,
    save -40, writ -40, etcdserver mvcc -41, metadata -41, bootstrap -42, etcd snapshot -42, lost -42, dev -43, kernel
    -43, vers -43, size -44, exit code -45, directory -48, not exist -48, rancher -48, index was -49, the raft -49, wip
    -49, etcd cluster -51, only -52, open var -53, restor -53, request -54, config -56, kubelet -56, page type -57, path
    -57, root -57, data dir -58, docker -59, dir -60, deni -63, permiss deni -63, servic -65, permiss -69, free -70,
    spac -73, panic tocommit -94, k3s -95, containerd -107
  etcd-member-mismatch: >-
    * -105, member 250, cluster id 175, learner 173, tombston 164, peer 153, cp3 138, already been 132, remov 121, find
    member 118, bootstrapp 114, data dir 112, peer urls 109, restart 108, the cluster 102, already 97, urls 94, in
    cluster 92, stream 90, dir 88, id 87, etcdserver peer 85, this node 85, urls already 85, want 85, mismatch 82,
    cluster 81, then 79, error etcdserver 77, panic tocommit 77, etcdserver member 75, member not 74, local node 73,
    find 71, member has 70, 2380 to 67, cp1 65, rpc 65, node has 63, support for 63, ignor 62, etcdserver 61, for
    learner 59, rafthttp fail 59, wip 58, the member 57, previously 56, previously register 56, got 55, index was 55,
    the raft 55, to find 55, was remov 55, db directory 54, not member 53, register with 53, reject 53, match 52, add
    member 50, already known 50, delet 50, fail the 50, to dqlit 50, data 49, error validat 48, maintenanc 48, join 47,
    known to 47, srv1 47, srv2 47, dqlit 45, cp3 http 44, request 44, to dial 44, endpoint http 43, raft messag 43,
    connect fail 42, known 42, member in 42, messag 42, reject the 42, stopp 42, http 2380 41, join etcd 41, raft log
    41, to etcd 41, unknown 41, count 40, etcd etcd 40, heartbeat messag 40, last index 40, msg heartbeat 40, of rang
    40, panic 40, rang last 40, remot peer 40, tocommit 40, tocommit is 40, 2379 39, 2380 expect 39, check etcd 39,
    heartbeat 39, or lost 39, sinc 39, 2380 38, be remov 38, error error 38, ran 38, not healthy 37, register 37, remov
    from 37, unmatch 36, validat 36, an empty 35, db 35, etcd on 35, execut phas 35, join node 35, fail duplicat 34,
    found pleas 34, from peer 34, http localhost 34, name for 34, phas 34, request cluster 34, empti 33, etcd1 33, index
    33, not support 33, rejoin 33, the join 33, cluster etcdserver 32, kubeasz 32, must be 32, its own 31, manag 31,
    membership 31, node name 31, restart with 31, member of 30, pleas use 30, remot 30, servic 30, alpha 29, directory
    29, endpoint 29, 6443 28, becom 28, becom availabl 28, is already 28, its old 28, to becom 28, etcd servic 27, first
    start 27, not found 27, other 27, server to 27, start on 27, unequal 27, higher term 26, messag with 26, term from
    26, term receiv 26, the packag 26, with higher 26, crictl 25, error execut 25, etcd 25, etcd server 25, localhost
    25, ts 25, uniqu 25, wrot 25, connect this 24, creat local 24, etcd static 24, higher 24, info becam 24, log 24,
    permanently 24, pod manifest 24, sent 24, static pod 24, the other 24, client request 23, count is 23, cp1 http 23,
    dial 23, expect 23, found 23, initial cluster 23, listen for 23, peer on 23, request on 23, an etcd 22, etcd error
    22, for client 22, for etcd 22, lost 22, manifest file 22, wait for 22, without 22, corrupt truncat 21, error creat
    21, found for 21, http 21, log corrupt 21, logs 21, msg discovery 21, node is 21, once 21, the data 21, truncat or
    21, check 20, desc etcdserver 20, discovery 20, duplicat node 20, etcd restor 20, found unknown 20, raft 20, truncat
    20, unavailabl desc 20, cluster to -20, couldn -20, docker -20, etcdmain -20, key -20, need -20, os -20, port -20,
    reason -20, refus -20, successfully -20, type -20, acces -21, bind -21, etc -21, install again -21, linux -21, nil
    -21, read -21, runtim -21, start k3s -21, true -21, var -21, var lib -21, vote -21, cluster through -22, fetch -22,
    fre -22, from initial -22, get -22, inconsistency -22, lib -22, publish local -22, the etcd -22, through raft -22,
    to publish -22, v2 -22, both -23, health -23, initiali -23, nospac -23, through -23, unabl -23, unabl to -23, aws
    cloud -24, certificat -24, disk -24, in use -24, info -24, tcp 2380 -24, to check -24, after -25, break -25,
    capabiliti -25, cidr -25, cloud -25, container -25, for vers -25, kube system -25, kubeadm install -25, node1 -25,
    opt -25, power -25, rke2 server -25, run kubelet -25, system pods -25, to run -25, unknown node -25, 2379 are -26,
    all unreachabl -26, app -26, are all -26, cluster must -26, cmd -26, cmd vendor -26, com coreo -26, coreo -26, coreo
    etcd -26, etcd cmd -26, etcd data -26, github -26, github com -26, includ -26, is unreachabl -26, listen -26, member
    is -26, page -26, rancher -26, unreachabl http -26, vendor -26, vendor github -26, com -27, corrupt -27, db1 -27,
    interfac -27, quorum -27, vot -27, full -28, informat from -28, new -28, tls -28, due -29, due to -29, enabl -29,
    raft raft -29, runn -29, connect with -30, enough -30, local member -30, nam -30, not enough -30, not find -30,
    cluster informat -31, fresh -31, go -31, informat -31, system -31, aws -32, been remov -32, cluster info -32, k8s
    -32, kube -32, kubernet -32, member snap -32, 2379 has -33, advertis client -33, configurat -33, dir var -33, server
    -33, timeout -33, becam follower -34, follower -34, follower at -34, client etcd -35, oa -35, snapshot -35, cluster
    has -36, connect -36, pods -36, run -36, too -36, unreachabl -36, were -36, no leader -37, unhealthy -37, cannot
    -38, member id -38, name -38, with peer -38, cluster vers -39, invalid -39, ip -39, url -39, wal -39, given -40,
    host -40, k3s -42, kubelet -42, miss -43, 1380 -45, at term -45, etcd member -45, kubeadm -45, all -46, of member
    -46, advertis peer -48, hostnam -48, initial advertis -48, set -48, statu -48, v1 -48, activ -50, install -51, alarm
    -52, snap -52, tcp -54, urls http -54, becam -55, leader -57, contact -58, contact cluster -58, cluster at -61, raft
    becam -68, advertis -81, vers -84
  etcd-quorum-lost: >-
    * -97, no leader 257, quorum 226, unhealthy 197, leader 181, new elect 136, apiserver not 133, 2380 123, etcdserver
    121, peer 117, inactiv 114, raft 112, unhealthy cluster 111, member 110, elect 108, lost 103, two 102, cluster is
    95, dropp 95, of member 93, publish 93, at term 90, term 90, apiserver 88, reach the 84, health 80, un 79, 2379 err
    78, reason 77, off 76, 2380 timeout 75, availabl 75, dqlit 75, etcdctl 75, availabl dqlit 74, dqlit leader 74, err
    74, leader server 74, server found 74, currently unabl 73, not enough 73, to handl 73, down to 72, not activ 72,
    stepp 72, enough 71, handl 71, new 70, deadlin exceed 69, etcd cluster 68, unreachabl 68, etcd fail 67, etcd member
    67, server internal 67, currently 66, etcd 66, majority 66, rafthttp 66, 2379 are 65, all unreachabl 65, are all 65,
    health check 65, member is 65, unreachabl http 65, fail reason 63, http 2379 63, reason withheld 63, withheld 63, no
    availabl 62, vote 62, for etcd 61, publish error 61, server not 61, down 60, is unhealthy 60, server one 60, the
    vers 60, check fail 59, replac 59, thre 59, internal error 58, power 58, tcp 2380 58, becam 57, cannot get 57,
    exceed 57, etcdserver request 56, request tim 56, timeout 56, get the 55, reach 55, shut 54, 19001 53, 19001 dial
    53, 19001 no 53, attempt server 53, health fals 53, known leader 53, local member 53, no known 53, possibly 53,
    server 19001 53, without 53, is unreachabl 52, not ready 52, thre server 52, vers of 52, was exceed 52, elect at 51,
    fals no 51, re 51, announc 50, announc new 50, cannot fetch 50, etcd announc 50, exist etcd 50, fetch cluster 50,
    given urls 50, info from 50, join to 50, member join 50, new etcd 50, not retriev 50, retriev cluster 50, the exist
    50, urls could 50, is start 49, stopp 49, info 48, info is 48, member add 48, already initializ 47, cluster join 47,
    of thre 47, url 47, were 47, deadlin 46, dies 46, fals 46, kubernet the 46, event 45, internal 45, the given 45, err
    node 44, gett node 44, given 44, k3s server 44, node err 44, client etcd 43, etcdserver no 43, follower 43, power
    off 43, dial dial 42, 2379 has 41, core grpc 41, informat from 41, msg pre 41, pre vote 41, config etcd3 40, etcd3
    registry 40, initializ 40, known 40, all 39, been entirely 39, entirely 39, entirely replac 39, etcd machin 39,
    exist that 39, from etcd 39, have plan 39, indicat 39, indicat the 39, initializ but 39, local 39, machin exist 39,
    plan has 39, plan indicat 39, rc1 39, replac restorat 39, request 39, restorat 39, restorat from 39, rkecontrolplan
    39, rkecontrolplan was 39, snapshot is 39, v1 rc1 39, was already 39, cluster 38, etcd snapshot 38, info logterm 38,
    due 37, due to 37, was restart 37, 2379 36, cluster informat 36, etcd plan 36, etcd3 36, k3s fail 36, refus
    reconnect 36, cluster through 35, connect connect 35, error etcdserver 35, error gett 35, from peer 35, msg 35,
    publish local 35, serv 35, start new 35, through raft 35, to publish 35, detect unhealthy 34, fail becaus 34, prober
    detect 34, to 2379 34, unhealthy statu 34, connect no 33, err context 33, etcdserver unhealthy 33, index sent 33,
    informat 33, logterm 33, logterm index 33, runn health 33, statu code 33, through 33, vote request 33, emb 32, fetch
    32, gett 32, no etcd 32, plan 32, etcd nod 31, join fail 31, machin 31, rke2r2 31, sinc 31, to creat 31, v1 rke2r2
    31, activ quorum 30, add request 30, all peer 30, been connect 30, break activ 30, fals reason 30, member to 30,
    peer reconfigur 30, reconfigur break 30, reject member 30, request local 30, request to 30, rke2 server 30, statu
    error 30, to all 30, to cluster 30, activ 29, attempt 29, connect to 29, fail fail 29, k3s 29, peer is 29, backend
    config 28, configurat 28, detect 28, etcd servic 28, job for 28, registry http 28, the second 28, connect context
    27, desc 27, job 27, misconfigur 27, or misconfigur 27, retriev 27, unavailabl or 27, desc context 26, join the 26,
    reconfigur 26, retry 26, startup prob 26, check local 25, connect refus 25, etcd statu 25, info becam 25, learner
    management 25, management 25, management context 25, reconnect 25, server 25, statu for 25, still 25, break 24, cp
    24, each 24, for read 24, long retry 24, respons took 24, is requir 23, is unavailabl 23, manag databas 23, microk8
    23, sent 23, server with 23, start manag 23, uninstall 23, uninstall sh 23, with embedd 23, and worker 22, cluster
    info 22, error ssh 22, etcdmain cannot 22, fail connect 22, from succeed 22, local etcd 22, one is 22, publish
    timeout 22, run on 22, scheduler 22, ssh reject 22, time level 22, up error 22, v1 server 22, becaus 21, can take
    21, for learner 21, one 21, output 21, ready 21, refus 21, take up 21, tcp 19001 21, two of 21, etcd wait 20, fail
    context 20, fail http 20, level info 20, rke v1 20, serv health 20, srv1 20, srv2 20, timeout wait 20, bad
    certificat -20, bootstrap -20, call -20, cluster reset -20, com -20, com coreo -20, complet -20, connect with -20,
    etcd etcd -20, func1 -20, health remot -20, ipv4 -20, node1 -20, panic -20, prober -20, pull -20, ran -20, server
    error -20, term logger -20, tls bad -20, 2379 invalid -21, assign -21, beginn -21, beginn of -21, cannot assign -21,
    certificat x509 -21, character -21, character look -21, check the -21, client certificat -21, coreo -21, coreo etcd
    -21, file -21, for beginn -21, fresh install -21, health of -21, heartbeat -21, install with -21, invalid character
    -21, is too -21, left -21, less -21, look for -21, manager -21, member on -21, node is -21, of valu -21, one fail
    -21, pleas -21, pool -21, port -21, server fail -21, shutt -21, shutt down -21, the health -21, to dial -21, to
    verify -21, tunnel -21, verify client -21, bind -22, client ssh -22, cluster health -22, cockpit -22, commit -22,
    cpu -22, default -22, dev -22, dhcpv6 -22, dhcpv6 client -22, empty -22, etcd endpoint -22, gmt -22, kind -22,
    kubeadm -22, leaderelect -22, leaderelect lost -22, nospac -22, not after -22, over -22, rocky -22, root root -22,
    rw -22, rw root -22, snap -22, type -22, unmatch -22, block -23, cluster at -23, db size -23, disabl -23, endpoint
    http -23, not healthy -23, pod -23, tcp 2379 -23, timeout tim -23, verify -23, 4001 -24, already -24, back -24,
    calico -24, etc kubernet -24, fail err -24, header -24, kube scheduler -24, must -24, none -24, remov -24, tcp 4001
    -24, wait to -24, configur -25, container -25, duplicat -25, duplicat node -25, list -25, match -25, member in -25,
    on http -25, snapshot -25, task -25, disarm -26, finish -26, first start -26, insufficient -26, likely -26, master
    -26, old3 -26, overload -26, rafthttp health -26, send -26, user -26, 2379 nil -27, agent -27, appli -27, etc -27,
    etcdserver peer -27, install -27, localhost -27, look -27, nil nil -27, the member -27, tls fail -27, urls already
    -27, use -27, already exist -28, cluster found -28, cluster id -28, connect this -28, data -28, date -28, directory
    -28, failur -28, initial cluster -28, kubernet -28, name -28, raft log -28, reset -28, validat -28, becam follower
    -29, follower at -29, last -29, last index -29, memory -29, nam -29, of rang -29, rang last -29, tocommit -29,
    tocommit is -29, disk -30, expir -30, io -30, start -30, this server -30, external -31, fsync -31, handshak -31,
    high -31, rke2 -31, size -31, system -31, to find -31, var -31, k8s -32, limit -32, loop -32, wal -32, node -33, old
    -33, root -33, unknown -33, certificat has -34, containerd -34, cp1 http -34, etcdserver leader -34, fresh -34,
    leader chang -34, log -34, member of -34, nil err -34, not member -34, remot error -34, cp3 -35, cp3 http -35,
    forbidden -35, host -35, peer urls -35, proxy -35, standard -35, to etcd -35, urls -35, wait -35, 2380 to -36,
    etcdserver fail -36, kubelet -36, listen -36, true -36, bad -37, hdd -37, invalid -37, alarm nosp -38, etcdserver
    member -38, ignor -38, member not -38, nil -38, nosp -38, ubuntu -38, find -39, ip -39, is healthy -39, resourc -40,
    set -40, expect -41, member id -41, restart -41, durat -42, endpoint 2379 -42, exit -42, http 2380 -42, in cluster
    -42, fail to -43, x509 -43, x509 certificat -43, azur -45, runtim -45, corrupt -46, cp1 -46, alarm -47, raft becam
    -47, id -48, kubeasz -48, sync -49, addres -50, after -50, server is -51, spac -51, chang -53, db -53, error -53, go
    -57, rang -57, server etcdserver -57, kube -58, remot -58, becam candidat -61, docker -61, error tls -61, network
    -63, round -63, round tripper -63, tripper -63, http -64, leader at -65, add member -68, raft messag -69, endpoint
    -72, messag -72, tls -74, certificat -80
  etcd-quota-exceeded: >-
    * -111, alarm 211, quota 150, nospac 147, size 137, spac 137, backend 128, quota backend 114, rais 109, writ fail
    104, mvcc databas 102, mvcc 100, writ 99, databas 98, databas size 97, all 90, db 88, fail context 87, code resourc
    85, resourc exhaust 83, alarm nosp 82, nosp 82, etcdserver mvcc 81, exceed 76, exhaust 76, etcdserver 73, id 68,
    etcdserver no 67, gb 66, disarm 63, error etcdserver 61, refus 58, member id 57, size in 57, jun 54, root jun 54, db
    etcd 50, rw root 50, resourc 49, leas error 48, etcd 47, db size 45, root root 45, to updat 45, rw 43, exc 41, jun
    var 41, k3s server 41, messag 41, rancher k3s 41, compact 40, was refus 40, error rpc 39, leas 39, anyth 37, fail
    37, go fail 37, serv 37, serv health 37, edit 36, server db 36, updat leas 36, went 36, went not 36, all nod 35,
    backend byt 35, cannot creat 35, in use 35, unhealthy 35, updat 35, nod 34, true 34, health fals 33, member 33, rpc
    33, rpc error 33, 2381 pleas 32, activat 32, commit proposal 32, defin 32, defin quota 32, defrag 32, defrag or 32,
    error the 32, increas the 32, or increas 32, pleas defrag 32, quota on 32, size exceed 32, the defin 32, the quota
    32, 2379 is 31, error code 31, is over 31, pleas 31, proposal 31, unhealthy fail 31, code 30, due 30, due to 30,
    exceed the 30, fals 30, over 29, the etcd 29, 2379 28, bootstrap 28, increas 28, etcd no 27, is unhealthy 27, rtt
    27, root 26, round 26, round tripper 26, tripper 26, 2381 25, activ 25, byt 25, defragment 25, dev 25, embedd 25,
    embedd etcd 25, etcd instanc 25, instanc 2381 25, k3s 25, no spac 25, on etcd 25, to commit 25, every writ 24,
    transport authenticat 24, authenticat handshak 23, bootstrap system 23, commit 23, handshak 23, handshak fail 23,
    raft messag 23, sp 23, dev nvme0n1p2 22, in byt 22, lib rancher 22, nvme0n1p2 22, context deadlin 21, auto 20, k3s
    servic 20, priority 20, root sep 20, schedul 20, etcdserver member -20, imag -20, io -20, member not -20, rke2
    server -20, var -20, watch -20, check fail -21, enough -21, page size -21, path -21, servic -21, stat -21, too -21,
    runtim -22, code unavailabl -23, local -23, page -23, unavailabl desc -23, unknown -23, after -24, join -24, devic
    -25, left on -25, to writ -25, used -25, v1 -26, check -27, container -27, rke2 -27, unavailabl -27, request -28,
    revis -28, spac left -29, storag -29, left -30, lib etcd -30, miss -30, cluster -33, file -33, disk -36, no leader
    -40, corrupt -53
  etcd-slow-disk: >-
    * -98, slow 261, fsync 230, took 171, took too 158, fdatasync 152, lock 143, durat 140, databas is 137, percentil
    134, is lock 133, renew 129, leaderelect 123, leaderelect lost 123, leader 122, leas 118, handler timeout 116, sql
    112, server etcdserver 107, kube scheduler 106, send 105, scheduler 99, handler 95, latency 95, total time 93,
    overload 92, card 91, sd card 91, sd 90, likely 89, long 89, percentil fsync 89, too long 89, time 87, slow disk 84,
    writ 84, etcdserver 82, late 82, throughput 82, trac 82, sync 80, total 80, emmc 78, request took 78, heartbeat 77,
    heartbeat time 77, disk 72, too 72, hdd 71, request 71, durat of 70, expect less 70, of expect 70, sync durat 70,
    from server 68, likely overload 68, leas kube 67, renew leas 67, to renew 67, error from 66, buffer 65, etcd3 65, is
    likely 65, raft messag 61, read 61, for k3s 58, duration 56, duration are 56, fsync duration 56, lost 56, expect 55,
    sinc 53, coordinat 52, etcdserver request 52, respons 52, tim out 52, wal 52, etcdserver server 51, respons local
    51, task etcd 51, trac end 51, leader chang 50, lost for 50, wait 49, elect 48, local node 48, read writ 48, request
    tim 48, server is 48, index respons 47, read index 47, wal sync 47, standard 46, compact fail 45, kube 45, revis
    databas 45, to compact 45, to revis 45, apis coordinat 44, compact 44, compact to 44, dropp 44, slowest 43, slowest
    request 43, apply 42, end 42, fail fail 42, long to 42, system kube 42, too low 41, block for 40, expect durat 40,
    for more 40, info task 40, larg 40, lock kube 40, resourc lock 40, retriev resourc 40, took expect 40, azur 39, hook
    rbac 39, initializ rol 39, rol tim 39, tim 39, avoid 38, await 38, kube system 38, than second 38, to execut 38,
    updat leas 38, apis 37, error retriev 37, namespac kube 37, txn 37, 2381 36, bootstrap rol 36, commit 36, continu
    36, deadlin 36, etcd instanc 36, etcdserver leader 36, exceed the 36, instanc 2381 36, k3s vers 36, more than 36, on
    etcd 36, post 36, rbac bootstrap 36, rol fail 36, apply request 35, fail unabl 35, long took 35, messag 35, queri
    35, updat 35, k8s dqlit 34, databas 33, k8s 33, only rang 33, rang request 33, resourc vers 33, rol 33, scheduler
    tim 33, stick 33, than 33, the maximum 33, usb 33, v1 k3s1 33, k3s 32, post start 32, start hook 32, system leas 32,
    timeout 32, coordinat leas 31, etcd3 type 31, exceed 31, guarante 31, guarante updat 31, hook 31, k3s1 cent 31, kube
    controller 31, log 31, master1 31, often 31, rang 31, trac guarante 31, type coordinat 31, updat etcd3 31, chang 30,
    less 30, less than 30, mostly 30, node cpu 30, select 30, singl 30, sz 30, util 30, block 29, dqlit error 29, fri
    29, idle 29, insert 29, k3s1 29, plan node 29, restart 29, revis 29, vers v1 29, datastor 28, instanc 28, loop 28,
    low 28, smp 28, task 28, which 28, controller manager 27, error in 27, execut 27, in txn 27, k3s1 server 27, server
    agent 27, trac list 27, try 27, cluster main 26, main 26, mar var 26, rbac 26, retriev 26, root mar 26, stat db 26,
    date 25, microk8 25, spinn 25, an metav1 24, apiserver receiv 24, apr 24, cpu 24, error that 24, from slow 24,
    header 24, index 24, is overload 24, leader is 24, likely from 24, local 24, metav1 24, metav1 statu 24, overload
    likely 24, receiv an 24, to initializ 24, delet 23, err node 23, node err 23, rw 23, send request 23, url http 23,
    coordinat k8s 22, ensur node 22, etcdmain 22, gnu 22, gnu linux 22, k3s is 22, keys 22, mar 22, perform 22, rancher
    io 22, result 22, smp thu 22, supervis 22, txn databas 22, unstabl 22, us 22, v7 22, cancel client 21, dqlit 21, io
    local 21, jan gmt 21, might 21, might have 21, on raspberry 21, raspberrypi 21, wait to 21, armv7l 20, cent 20, cent
    os 20, context 20, context deadlin 20, for read 20, gett node 20, jan 20, level warn 20, postgr 20, raspi ubuntu 20,
    request to 20, root root 20, rw root 20, second 20, timeout context 20, utc aarch64 20, acces -20, imag -20, leas
    operat -20, mvcc -20, new elect -20, plndr -20, policy -20, restor -20, sh -20, two -20, 6443 -21, certificat
    request -21, code -21, coredn -21, fals -21, is less -21, kill -21, kubeadm -21, logger -21, nod -21, not sign -21,
    request was -21, sign tim -21, time is -21, v3 -21, vm -21, addres -22, argument -22, attempt to -22, byt -22, data
    -22, fail context -22, input -22, ip -22, pend -22, server internal -22, tcp -22, activat -23, bin -23, check -23,
    containerd -23, find -23, forbidden -23, init -23, memory limit -23, opt -23, to start -23, add -24, availabl -24,
    cp -24, kernel -24, kubernet -24, new -24, proces -24, validat -24, becam -25, becam pre -25, candidat -25, candidat
    at -25, cgroup -25, join -25, not ready -25, pre candidat -25, pull -25, runtim -25, too many -25, unauthoriz -25,
    acquir leas -26, config -26, defin -26, found -26, is too -26, possibly -26, to connect -26, clos -27, docker -27,
    internal error -27, logger raft -27, registry -27, server not -27, dev -28, operat -28, peer -28, rafthttp -28, runn
    -28, set -28, due -29, due to -29, fail clos -29, hostnam -29, id -29, many -29, ntp time -29, of ntp -29, second
    slow -29, slow of -29, time second -29, webhook fail -29, key was -30, ntp -30, pre -30, timeout tim -30, at term
    -31, call webhook -31, error whil -31, kube apiserver -31, member -31, on registry -31, proxy -31, quota -31, rang
    on -31, storag -31, whil rang -31, api -32, disk is -32, fail call -32, gatekeeper -32, health -33, host -33, sent
    -33, spac -33, unknown -33, go -34, publish error -34, term -34, without -34, sign -35, name -36, open -36, specifi
    -36, the request -36, configurat -38, pod -38, after -39, databas or -39, or disk -39, publish -39, cannot -41,
    memory -41, servic -41, call -43, system time -43, error -45, error etcdserver -45, ready -45, container -47, no
    leader -47, certificat -50, webhook -50, v1 -55, kubelet -58, connect -69
  file-descriptor-limit: >-
    * -104, rlimit 250, nofil 247, open fil 198, file descriptor 187, descriptor 177, limit 149, fil 136, fdtab 111,
    entri 100, open 99, socket too 96, limit is 88, about 87, rlimit type 78, sett rlimit 78, type operat 78, noth 76,
    file max 74, main 72, file 71, containerd servic 68, fil fil 66, max 66, error sett 65, vfs 65, descriptor limit 64,
    start on 64, once 61, file error 59, this node 58, alert 57, limit nofil 55, many open 55, nod 55, sett 55, crash
    54, rais 53, for ready 50, librari libc 49, haproxy 47, 6443 socket 46, kube apiserver 45, accept error 44, accept4
    44, accept4 too 44, error accept 44, http accept 44, proces error 44, fd 43, new 42, accept 41, max open 39,
    setrlimit 39, tabl 39, proces 38, shim 38, docker container 37, load container 37, socket 37, type 37, fern 36, v2
    36, apiserver 35, fil retry 35, retry in 35, libc so 32, over 32, tcp 32, tcp 6443 32, v2 json 32, fds 31, lost 31,
    mountinfo 31, open var 31, to allocat 31, too 31, unit 31, etcd proces 30, limit of 30, nr 30, of etcd 30, recommend
    30, set higher 30, is too 29, unix var 29, alpin 28, higher 28, not permitt 28, permitt 28, pleas set 28, retry 28,
    activ ago 27, containerd start 27, docker sock 27, open rc 27, rc 27, start from 27, creat fail 26, dev null 26,
    kubelet dial 26, start shim 26, dial 25, etcdserver of 25, healthy pleg 25, libc 25, not healthy 25, pleg is 25,
    pleg was 25, proces is 25, seen activ 25, used 25, used limit 25, used used 25, was last 25, deploy 24, healthy 24,
    is used 24, last seen 24, node 24, pleg 24, seen 24, warn 24, accept tcp 23, allocat 23, at step 23, fail at 23,
    ready 23, run docker 23, spawn 23, the file 23, to load 23, unix 23, fail unabl 22, null 22, object file 22, open
    proc 22, open shar 22, operat not 22, runc creat 22, step 22, task fail 22, adjust 21, box 21, caus error 21, daemon
    oci 21, detector 21, fail with 21, leaderelect 21, leaderelect lost 21, node problem 21, pod sand 21, problem 21,
    problem detector 21, reach 21, sand 21, sand box 21, shar object 21, warn fail 21, containerd 20, containerd fail
    20, containerd task 20, controller 20, creat containerd 20, http 20, lib docker 20, proc self 20, sbin 20, sbin
    modprob 20, self 20, start unit 20, synchronizat container 20, back -20, bin -20, deni -20, libseccomp -20, permiss
    deni -20, revert -20, sinc -20, few -21, invalid -21, object -21, off -21, root -21, server -21, activat -22, exec
    -22, host -22, invalidargument -22, need -22, path -22, process -22, statu invalidargument -22, vers -22, failur
    -23, kube proxy -23, statu failur -23, net -24, or directory -24, permiss -24, request -24, synchronizat pleg -24,
    after -25, ago threshold -25, creat -25, file or -25, no such -25, pid -25, such -25, such file -25, threshold -25,
    threshold is -25, addres -26, go -26, cert -27, fail to -27, instanc -27, k3s -27, one -27, advisor -28, advisor
    inotify -28, proxy -28, rc93 -28, start advisor -28, dev pts -29, init -29, pts -29, pts operat -29, command fail
    -30, complet too -30, err fail -30, fail complet -30, unknown -30, complet -31, directory -31, fail err -31, pull
    -31, runn -31, fsnotify -34, read -34, watcher -34, command -37, io -37, watch -38, kubelet -39, memory limit -43,
    fail -44, runc -45, err -48, to creat -53, memory -56, inotify -79
  filesystem-noexec: >-
    * -120, noexec 307, ext4 132, map segment 131, to map 131, segment 122, exit exec 114, kubelet executabl 114, exec
    kubelet 113, map 111, exec 109, dev 105, exec var 102, ext4 default 98, default 93, nodev 89, harden 78, k3s server
    72, kubelet exit 72, server fail 70, execut 67, permiss deni 67, xfs 66, permiss 65, deni 64, data bin 61, from shar
    61, segment from 61, so fail 61, sudo unabl 59, mount with 57, opt 57, plugin 54, bin 53, ext4 rw 53, fail permiss
    53, rke2 bin 53, rwxr xr 53, shar object 53, dev mapper 51, mapper 51, nosuid 51, disabl 49, fata 49, hat 49, noth
    49, red 49, red hat 49, executabl 48, work 48, lib rancher 47, rw 45, to execut 45, kubelet 43, librari libz 43,
    libz 43, libz so 43, mnt 43, rw nosuid 42, filesystem 41, root 41, stig 41, sudo 41, cis 39, fork 39, fork exec 39,
    kubekey 39, rke2 39, add netplugin 38, bash 38, bin k3s 38, librari 38, load shar 38, shar librari 38, whil load 38,
    xfs rw 38, as root 37, nodev noexec 37, xr root 36, calico 35, error whil 35, crun open 34, run as 34, binari v1 33,
    dynamically 33, exit 33, k3s1 33, ldd 33, lib minikub 33, minikub binari 33, rwxr 33, tmp 33, type ext4 33, v1 k3s1
    33, warn 33, graphroot 32, k3s data 32, mount 32, shar 32, uuid 32, ami 31, dev sda1 31, error messag 31, fapolicyd
    31, no error 31, prob 31, rke2r1 31, sda1 31, usb 31, var 31, container is 30, mapper vg 30, sh 30, and k3s 29, data
    29, netplugin 29, netplugin fail 29, under var 29, unpack 29, vg 29, way 29, even 28, under 28, var lib 28, bin
    calico 27, binari 27, calico fail 27, minikub 27, noexec relatim 27, type calico 27, agent vers 26, bin usr 26,
    containerd start 26, copi 26, copi from 26, go error 26, kubernet v1 26, local sbin 26, nosuid nodev 26, sbin usr
    26, usr sbin 26, vm 26, and rke2 25, crun 25, default nodev 25, error crun 25, error miss 25, executabl file 25,
    file not 25, found in 25, k3s and 25, kube bin 25, nodev nosuid 25, nosuid noexec 25, the node 25, their 25, v1 25,
    xr 25, default network 24, dir 24, docker root 24, enterpris 24, file system 24, kk 24, network plugin 24, reason
    24, reject 24, root dir 24, sp4 24, vdc 24, etcd servic 23, kubespray 23, on rhel 23, error fail 22, exec opt 22,
    interpreter 22, oci 22, prepar data 22, rancher 22, start etcd 22, bin kubectl 21, driver none 21, minikub start 21,
    next 21, next boot 21, node not 21, rhel 21, sbin 21, start driver 21, the next 21, unabl 21, unabl to 21, until 21,
    until the 21, you 21, bin kubelet 20, miss 20, of var 20, program 20, v1 kubeadm 20, var does 20, data docker -20,
    dir data -20, kubelet pods -20, mov -20, pods -20, cgroup2 -21, jun var -21, mount sys -21, proc -21, proces -21,
    rke2 v1 -21, sandbox -21, sys permiss -21, apparmor -22, host -22, jun -22, root jun -22, server vers -22, creat
    -23, k3s -23, start -23, after -24, exec k3s -24, format error -24, server executabl -24, config -25, extract data
    -25, root root -25, writ -25, directory -26, enforc -26, runc -26, usr -26, extract -27, spawn usr -27, docker -28,
    protect -28, on sys -29, rw root -29, etcd -30, find -30, memory -30, drwxr -32, ro -32, exit statu -33, mkdir var
    -33, s0 -34, servic -34, open -35, statu -35, cannot -36, component etcd -36, deni component -36, start fork -36,
    component -37, fs cgroup -39, sys fs -39, fs -45, sys -46, cgroup -47, mkdir -55
  filesystem-read-only: >-
    * -106, readonly 228, read only 162, ext4 160, xfs 155, input output 150, output error 139, structur 139, remount
    137, disk error 133, clean 130, ext4 fs 128, input 125, file system 122, error dev 113, sector 113, output 108,
    journal 107, writ 104, abort journal 95, mkdir 93, touch 92, abort 91, devic 91, fsck 89, only file 87, lib kubelet
    81, and kernel 80, kernel file 80, remount root 80, start remount 80, only 79, touch var 77, mkdir usr 76, root and
    74, op writ 72, sector op 72, read 71, error 70, need 70, repair 70, xfs dm 70, op 69, disk 68, ext4 ro 68, lstat
    68, ro relatim 68, open var 65, dm 63, btrf info 61, forc 61, forc readonly 61, medium 61, info devic 60, system 59,
    dev 58, error devic 58, fs error 58, relatim error 58, sda2 57, log error 56, critical 55, dev sda 55, down 55, sda
    55, sda sector 55, attempt to 54, fs 53, libexec kubernet 53, blk 52, blk updat 52, request error 52, updat request
    52, kernel 51, relatim 51, to start 51, usr 51, error remount 50, remount ro 50, to writ 50, unmount 50, btrf 49,
    detect 48, log 48, kubeadm v1 46, libexec 46, mount volum 46, usr libexec 46, ro 45, kubernet read 44, agent servic
    43, attempt 43, for pod 43, save stat 43, docker overlay2 41, k8s 41, result exit 41, v1 on 40, volum 40, var 39,
    the filesystem 38, and entri 36, controller 36, entri error 36, file 36, kubeconfig 36, stat and 36, overlay2 35,
    updat 35, req 34, writ flag 34, core os 33, entri 33, filesystem 33, k3s agent 33, on type 33, print 33, referenc
    33, kubernet kubelet 32, mkdir var 31, var log 31, container linux 30, is down 30, on devic 30, to mkdir 30, attach
    29, ca certificat 29, err fail 29, flatcar 29, skipp 29, stat etc 29, to attach 29, ca cert 28, kubelet 28, linux
    28, manager kube 28, type ext4 28, kube controller 27, save 27, server in 27, the node 27, usr shar 27, can find 26,
    creat container 26, exit code 26, self 26, shutt 26, shutt down 26, start containerd 26, container gcfail 25,
    containerd fail 25, creat listener 25, databas 25, etc rancher 25, gcfail 25, kubelet pod 25, listener for 25, node
    the 25, outag 25, over fail 25, path 25, pod kube 25, test 25, unlink 25, counter 24, counter is 24, etcd fail 24,
    fdatasync 24, job restart 24, listener 24, restart counter 24, restart job 24, servic schedul 24, the reboot 24, cp2
    23, data 23, etcd cp2 23, internal fail 23, k3os 23, kubectl 23, logs 23, mmcblk0 23, reason messag 23, still 23,
    xxx 23, agent 22, containerd container 22, delet 22, describ 22, etcd etcd 22, lookup 22, nuc 22, order 22, problem
    22, server servic 22, amd64 smp 21, cluster data 21, core 21, data lock 21, debian x86 21, default endpoint 21,
    endpoint fail 21, error prepar 21, etcdmain 21, etcdmain cannot 21, go vers 21, go1 21, in pod 21, info 21, k3s on
    21, len 21, schedul restart 21, vers go1 21, fedora core 20, for default 20, lib64 20, preempt dynamic 20, shar 20,
    singl 20, singl node 20, socket 20, wait 20, cent -20, cent os -20, cgroup kubepod -20, complet -20, config file
    -20, extract layer -20, io -20, kubepod -20, layer sha256 -20, lxc -20, memory -20, none -20, registry -20, sha256
    -20, tmpmount containerd -20, to extract -20, writ fail -20, writ var -20, couldn -21, directory -21, exec -21,
    fatal -21, kubelet operat -21, kubelet servic -21, not found -21, panic -21, pem -21, use -21, usr local -21, activ
    -22, get -22, line -22, ls -22, need to -22, operat not -22, vm -22, availabl -23, config yaml -23, connect -23,
    error unknown -23, key -23, layer -23, overlay -23, swap -23, file or -24, mount var -24, new -24, on var -24, or
    directory -24, slow -24, such file -24, terminat -24, args -25, enabl -25, error fail -25, http -25, sys net -25,
    vers -25, boot -26, command -26, control group -26, creat init -26, init scop -26, network -26, rw -26, scop control
    -26, statu -26, used -26, verificat -26, cgroup mkdir -27, evacuat -27, evacuat root -27, install -27, not permitt
    -27, operat -27, permitt -27, root cgroup -27, scop -27, size -27, to evacuat -27, cgroup init -28, docker -28,
    execut -28, found -28, init read -28, initializ -28, name -29, err open -30, free -30, imag -30, kubelet config -30,
    no such -30, such -30, systemd -30, unsupport -30, wal -30, cannot -31, creat -31, invalid -31, kubelet pods -31,
    lib rancher -31, error creat -32, open proc -32, rang -32, yaml -32, local -33, permiss deni -33, pods -33, support
    -33, net -35, permiss -35, timeout -35, cpu -37, start container -38, v1 -39, group -40, config -41, control -41,
    proc sys -41, file exist -42, left on -42, no spac -42, spac left -42, bin -43, opt -45, deni -46, unknown -46, back
    -52, left -52, proc -52, exist -56, init -56, spac -56, fs cgroup -59, mkdir sys -59, sys fs -61, cgroup -81, sys
    -108
  firewall-blocking: >-
    * -103, prohibit 177, tcp 174, security group 161, port 159, firewall 152, agent 137, icmp 123, security 123, chain
    121, input 115, drop 108, group 108, is drop 107, ssh 107, no rout 104, rout to 104, to host 104, activ 99,
    administratively 99, check 99, timeout 98, check network 96, tcp tcp 95, zone 95, acces ip 90, if acces 90, not
    pingabl 90, pingabl 90, nat 89, deny 85, ip is 85, dpt 83, src dst 83, connect 82, program nat 82, proto 81, client
    go 80, aws 79, filter 79, icmp host 78, to program 78, follow port 77, iptabl forward 77, 443 connect 76, client 76,
    connect from 76, statu activ 76, tcp allow 76, to dial 76, out src 75, warn iptabl 75, rout 74, firewalld 73, k3s
    vers 73, anywher 72, error from 72, deadlin 71, 2380 70, able 70, not able 70, test 70, port check 68, 443 66,
    program 66, policy 65, src 65, tcp 10250 65, not open 64, policy is 64, ubuntu 64, connect tim 63, host 63, rancher
    connect 63, receiv whil 63, allow 62, await 62, await header 62, block 62, exceed whil 62, timeout exceed 62, ttl
    62, whil await 62, oracl 61, spt 61, spt dpt 61, api v1 60, docker0 60, exceed client 60, ip icmp 60, reject 60,
    fail iptabl 59, network port 59, ufw 59, 2379 2380 58, acces 58, error dial 58, iptabl fail 58, limit resourc 58,
    nat chain 58, udp 58, k3s2 57, v1 k3s2 57, header 56, nod cannot 56, readines 56, readines prob 56, to get 55,
    cacert context 54, worker 54, dst 53, utc 53, 2380 2380 52, 2380 fail 52, docker does 52, for port 52, port 2380 52,
    proto tcp 52, 2380 pleas 51, 6783 51, availabl 51, coredn 51, dst len 51, hang 51, len 51, allow anywher 50, cert
    get 50, forward policy 50, prob 50, the follow 50, tim out 50, 10250 49, bgp 49, open 49, provisioner 49, wait nat
    49, cancel whil 48, different nod 48, for connect 48, namespac 48, on aws 48, on different 48, pods on 48, reject
    with 48, rocky 48, second server 47, timeout tim 47, v0 47, bound 46, client timeout 46, fail on 46, must have 46,
    one etcd 46, plan host 46, port tcp 46, tcpdump 46, allow in 45, backend dial 45, byt from 45, cluster must 45, dial
    backend 45, from server 45, resourc vers 45, rke2 on 45, seq ttl 45, time ms 45, ttl time 45, v1 namespac 45, vpc
    45, iptabl wait 44, length 44, line 44, whil wait 44, tabl chain 43, configmap 42, join 42, warn 42, daemon cannot
    41, establish 41, etcd plan 41, get kubernet 41, host fail 41, http 9345 41, io client 41, rhel 41, to server 41,
    westeurop 41, aks 40, client ssh 40, dhcpv6 40, dhcpv6 client 40, dport 40, tcp dport 40, 9345 39, admin prohibit
    39, command terminat 39, different 39, host prohibit 39, http request 39, input reject 39, ip otv 39, otv 39, otv
    flag 39, reject reject 39, terminat with 39, unreachabl admin 39, with icmp 39, activ pleas 38, are open 38,
    connectivity 38, ensur port 38, firewalld firewalld 38, firewalld is 38, info timeout 38, least one 38, pleas ensur
    38, warn firewalld 38, with exit 38, an agent 37, byt 37, cannot start 37, error ssl 37, not exist 37, on rhel 37,
    policy drop 37, public 37, routin 37, ssl routin 37, system helm 37, tim 37, timeout net 37, vers v1 37, agent fail
    36, check for 36, consider 36, final 36, final reject 36, follow 36, install traefik 36, public configmap 36, reject
    in 36, unexpect eof 36, admin 35, cent 35, cent os 35, coredn coredn 35, coredn runn 35, ms 35, rhel on 35, traffic
    35, us 35, bgp not 34, join hang 34, len proto 34, not establish 34, ready bgp 34, receiv 34, v1 rke2r1 34, conflict
    33, ip 33, kubelet unabl 33, kubespray 33, port are 33, raspbian 33, ssl 33, watch 33, will try 33, allow outgo 32,
    default deny 32, deny incom 32, dst proto 32, etcd etcd 32, gr7 eu 32, incom 32, incom allow 32, is healthy 32, ok
    32, outgo 32, the etcd 32, all 31, com api 31, configmap cluster 31, ens192 out 31, host is 31, in ens192 31, kube
    public 31, tcp spt 31, vers timeout 31, and watch 30, etcd endpoint 30, go etcd 30, kubernet preinstall 30, list and
    30, mod 30, nc 30, nc connect 30, preinstall 30, preinstall stop 30, proto udp 30, provision error 30, start utc 30,
    statu 30, stop 30, stop if 30, udp spt 30, vmextens provision 30, backend 29, chain docker 29, coredn fail 29, get
    http 29, namespac name 29, outbound 29, server does 29, task kubernet 29, terminat 29, ufw block 29, cancel 28,
    coredn crash 28, dnat 28, docker tcp 28, dport dnat 28, eks node 28, eu 28, eu west 28, helm install 28, request
    cancel 28, request from 28, server error 28, server vers 28, vers v0 28, vmextens 28, with default 28, 6444 cacert
    27, at sat 27, begin 27, begin at 27, block in 27, helm 27, log 27, logs begin 27, mesh 27, on kubernet 27, plugin
    ready 27, san 27, sat 27, sat utc 27, system kube 27, tls san 27, check that 26, curl 26, iptabl 26, node is 26,
    provision 26, wait on 26, eni 25, linux 25, port 2379 25, preflight runn 25, previou 25, report 25, tool 25, vendor
    k8s 25, again get 24, connect attempt 24, fail for 24, is activ 24, nat prerout 24, oracl linux 24, prerout 24,
    start rke2 24, wait 24, zero return 24, aa 23, act 23, already present 23, cloud ubuntu 23, container coredn 23,
    container imag 23, default web 23, id 23, kube system 23, must 23, non zero 23, on machin 23, oracl cloud 23,
    present on 23, rule 23, runn pre 23, start start 23, time 23, v1 already 23, vers get 23, w2 23, x5 23, x5 over 23,
    at least 22, cannot 22, creat failur 22, dur connect 22, ens3 22, fail 22, failur instanc 22, hello 22, http gr7 22,
    least 22, node creat 22, on ec2 22, one 22, pi 22, round 22, round tripper 22, snapshot 22, to agent 22, trac 22,
    traefik 22, tripper 22, 2380 connect 21, aws eks 21, bird is 21, cach 21, cannot join 21, cluster info 21, eks
    amazonaw 21, error command 21, gr7 21, http 10250 21, io port 21, ipip 21, kubeasz 21, linux core 21, mesh start 21,
    messag 21, net http 21, network 21, node mesh 21, prob fail 21, ready bird 21, return code 21, timeout dial 21, to
    join 21, to node 21, unreachabl 21, v18 21, west eks 21, cloud 20, cockpit 20, daemon driver 20, dur 20, echo 20,
    ens192 20, err post 20, error dur 20, error tim 20, execut phas 20, fail http 20, felix 20, for udp 20, get ca 20,
    instanc fail 20, logs 20, node to 20, phas 20, pkg 20, ready still 20, rtt 20, seq 20, still wait 20, tarball 20,
    web web 20, with sudo 20, 19001 -20, 19001 dial -20, 19001 no -20, addres already -20, attempt server -20, cancel
    client -20, control plan -20, curl http -20, handler -20, kind -20, known leader -20, kube apiserver -20,
    leaderelect -20, leaderelect lost -20, localhost -20, lock -20, lookup -20, no known -20, not availabl -20, proxy
    error -20, request -20, requir -20, server 19001 -20, server is -20, server to -20, thre -20, to proxy -20, updat
    -20, yet -20, 6444 read -21, advertis -21, creat leas -21, creat storag -21, error fail -21, exit statu -21, factory
    -21, factory context -21, find -21, info -21, member -21, need -21, offic -21, offlin -21, ping -21, pods in -21,
    port is -21, rul -21, set up -21, storag factory -21, this host -21, wait for -21, 5432 -22, ago -22, exampl com
    -22, health check -22, imag pull -22, leas error -22, many -22, mode -22, nf -22, pass -22, registry docker -22,
    root -22, specifi -22, than -22, to ping -22, activat -23, cert http -23, check fail -23, control -23, disabl -23,
    fail fail -23, handshak timeout -23, io v2 -23, is already -23, link -23, listen tcp -23, noth -23, ready none -23,
    reconnect -23, some -23, timeout of -23, to execut -23, to port -23, valid -23, whil download -23, cacert read -24,
    creat nat -24, error read -24, exit -24, for etcd -24, forbidden -24, interfac -24, ips -24, not support -24, rc3
    -24, rol -24, api -25, cis imag -25, configurat -25, connect context -25, connect dial -25, disabl network -25,
    forward is -25, ipv4 forward -25, is disabl -25, keepaliv -25, known -25, network will -25, power -25, pull -25,
    support -25, systemd -25, tcp 2380 -25, v1 cent -25, vagrant -25, bad -26, cgroup -26, cis -26, fail to -26, gateway
    -26, informat -26, kubernet the -26, not work -26, proxy -26, server -26, url http -26, valu -26, x509 -26, docker
    -27, eof -27, first -27, handshak -27, host port -27, plan endpoint -27, save -27, sock -27, tunnel -27, work -27,
    addres -28, condit -28, deni -28, establish with -28, get -28, lan -28, master is -28, memory -28, scop -28, the
    condit -28, the master -28, type local -28, warn ipv4 -28, addres port -29, already in -29, call -29, error creat
    -29, etc -29, exampl -29, initializ -29, kubeadm init -29, not found -29, packet -29, reject connect -29, system
    -29, the host -29, user -29, allocat -30, health -30, leader -30, opt -30, pleas check -30, reply -30, retriev -30,
    unauthoriz -30, unhealthy -30, var -30, will retry -30, wrong -30, bootstrap -31, cilium -31, internal -31, limit
    dial -31, lost -31, tabl -31, you -31, 8443 -32, bird bgp -32, to creat -32, certificat -33, chain forward -33,
    fatal -33, k8s -33, no such -33, plugin error -33, such -33, v2 -33, addrtyp -34, docker io -34, k3s -34, load -34,
    servic -34, 443 timeout -35, iptabl v1 -35, read udp -35, run -35, 2379 connect -36, debian -36, dns -36, controller
    -37, dev -37, kubelet -37, listen -37, v1 legacy -37, container -38, the worker -38, api dial -39, cidr -39,
    destinat -39, os -39, restart -39, 2380 timeout -40, reach -40, wsl2 -40, config -41, custom cluster -41, error -41,
    file -41, rancher custom -41, tcp 2379 -41, connect network -42, in use -42, imag -43, connect connect -44, br -45,
    peer -45, registry -45, set -45, kernel -46, retry -46, apiserver -47, bus -47, leas -47, only -47, master -48,
    cluster on -49, type -49, custom -50, network is -50, found -51, legacy -51, use -51, creat -54, coredn dial -55,
    bind -56, download -56, url -57, init -58, dial tcp -59, local -59, node -59, ipv4 -61, connect refus -69, unknown
    -72, 6443 -78, tcp 6443 -81, refus -83, 6443 connect -89
  glibc-too-old: >-
    * -101, glibc 265, libc 234, libc so 178, libc6 129, depend 103, librar 103, gnu libc 97, vers glibc 87, alpin 86,
    anyth 81, gnu 76, logg 76, lib64 73, object 69, ldd gnu 68, ldd 67, error usr 62, ubuntu 62, amd64 59, symbol 56,
    lookup error 55, shar 55, the releas 55, kubelet exit 54, depend on 53, befor 52, exec usr 49, glibc not 49, be
    install 46, lib64 libc 46, tarball 45, amazon 44, amazon linux 44, build 44, static 44, com from 43, ctr 43, the
    binary 43, build the 41, so glibc 41, the host 41, undefin symbol 40, bucket 38, so vers 38, v1 kubelet 38, conmon
    37, fedora 37, host is 37, proxy runs 37, x86 37, ubuntu and 36, built on 34, containerd shim 34, statx 34, bin crun
    33, bookworm 33, dpkg 33, however 33, in file 33, link 33, on system 33, stop 33, container creat 32, of runc 32,
    problem 32, releas 32, runc from 32, dependency 31, forc 31, copi 30, demo 30, lib x86 30, linux 30, linux gnu 30,
    prevent 30, runs 30, statu unknown 30, symbol lookup 30, x86 linux 30, com 29, configurat 28, containerd 28, defin
    in 28, undefin 28, v3 28, docker machin 27, over 27, binary 26, os 26, referenc 26, system is 26, to exec 26,
    containerd lib64 25, crun 25, error start 25, id 25, lookup 25, on cent 25, os the 25, containerd servic 24, daemon
    fail 24, download 24, need 24, on ubuntu 24, the static 24, v2 24, containerd io 23, kubelet no 23, kubernet v1 23,
    musl 23, runc v2 23, the packag 23, built 22, by hand 22, has none 22, shim start 22, start fail 22, cento 21,
    containerd from 21, failur 21, go error 21, hand 21, made 21, replac 21, statu failur 21, uses 21, distribut 20,
    error exit 20, shim 20, gnu linux -21, open -21, cgroup -22, docker -22, so cannot -22, found -23, fatal -26, error
    runc -27, libseccomp2 -27, runc symbol -27, runc undefin -27, fatal glibc -28, glibc error -28, runtim -28, k3s -30,
    kubelet servic -30, fail -31, cpu -32, error whil -32, librari -32, librari libc -32, load shar -32, shar librari
    -32, whil load -32, load -33, cannot -36, error -36
  host-out-of-memory: >-
    * -104, kill 299, memory 259, oom 203, memory pressur 197, ram 194, of memory 163, statu kill 146, mem 137, pressur
    127, system oom 124, mb 120, system ram 118, oom encounter 113, insufficient memory 111, encounter 109, runtim out
    104, error runtim 95, enough 94, proces 91, server net 91, insufficient 90, system 87, total 87, micro 84, gb 82,
    kubernet control 82, signal kill 82, net http 81, handshak timeout 78, t2 78, t2 micro 78, the kubernet 72, gfp
    highuser 65, highuser 65, highuser movabl 65, movabl 65, movabl order 65, http tls 64, mi 62, less 57, rss 57, java
    56, io memory 53, runtim 52, server invok 52, trac list 52, run the 51, v1 server 51, mask gfp 50, earlyoom 49,
    sigkill 49, victim 49, apiserver cp1 48, timeout 48, to connect 48, trac 48, net 47, cach 46, invok oom 46, may not
    46, send 46, than the 46, the system 46, total memory 46, desktop 45, docker desktop 45, invok 45, memtotal 44,
    minimal 44, tls handshak 44, exit code 43, stop 43, apiserver 42, condit 42, fatal error 42, global 42, kill proces
    42, pressur true 42, too small 42, has insufficient 41, sys 41, all 40, rsrc insufficient 40, cilium agent 39,
    control plan 39, kube apiserver 39, rsrc 39, to rsrc 39, is too 38, kubernet 38, signal 38, the minimum 38, fact 37,
    handshak 37, k3s servic 37, less than 37, may 37, plan 37, small 37, admit 36, claim 36, condition 36, persistent
    36, pod web 36, requir for 36, respond 36, start utc 36, tls 36, web 36, exit 35, extract 35, killer 35, list api
    35, memory is 35, oom killer 35, ansibl 34, assert 34, assert ansibl 34, cilium 34, flush 34, for rke2 34, list 34,
    cp1 33, for kubernet 33, had 33, node does 33, node had 33, to list 33, warn system 33, between 32, connect to 32,
    end 32, k3s 32, with signal 32, node 31, allocat memory 30, k3s exit 30, rke2 v1 30, to run 30, http 29, k3s v1 29,
    node has 29, buff 28, buff cach 28, cach availabl 28, error all 28, error fail 28, have enough 28, rancher v2 28,
    task 28, under 28, volum 28, full 27, nod 27, over 27, server 27, the requir 27, the server 27, to host 27, unit 27,
    vm 27, about 26, already errno 26, constraint 26, constraint constraint 26, have already 26, kill constraint 26, utc
    26, and worker 25, init ignor 25, is less 25, kind with 25, nodemask 25, nodemask null 25, scheduler 25, container
    gcfail 24, crd 24, docker on 24, errno 24, fail schedul 24, fatal 24, gcfail 24, in docker 24, lost for 24, null 24,
    provision 24, too 24, unknown node 24, 6443 healthz 23, join fail 23, millisecond 23, round 23, api 22, armv7 22,
    ignor preflight 22, join node 22, rke2 22, schedul 22, allocat 21, anon 21, anon rss 21, directory 21, external 21,
    leaderelect 21, leaderelect lost 21, preflight error 21, to join 21, vm anon 21, code kill 20, control 20, for
    apiserver 20, healthz 20, kill statu 20, kubelet or 20, kubelet system 20, littl 20, scor 20, servic 20, stall 20,
    they 20, this node 20, workload 20, insufficient pid -20, io -20, miss -20, run kubelet -20, abrt -21, although -21,
    configur -21, container coredn -21, container for -21, container is -21, coredn kube -21, endpoint -21, error from
    -21, error sync -21, max -21, memory system -21, off back -21, overcommit -21, overcommit memory -21, pend -21, pod
    coredn -21, skipp fail -21, sync pod -21, unshar -21, verify -21, with crash -21, addres -22, cpuset -22, must -22,
    pidpressur -22, pidpressur true -22, to find -22, with result -22, client -23, cri containerd -23, el7 -23, for
    memory -23, io disk -23, memory kill -23, memory on -23, network -23, node gfp -23, off restart -23, restart fail
    -23, slub -23, slub unabl -23, total vm -23, allow -24, certificat -24, config -24, find -24, not found -24, to
    start -24, bin -25, fail container -25, low -25, sandbox -25, storag -25, swap -25, task runc -25, usr -25, cor -26,
    coredn container -26, data -26, on node -26, failcnt -27, free -27, limit failcnt -27, local -27, memory usag -27,
    no memory -27, reboot -27, usag limit -27, valu -27, chang -28, error newosproc -28, failur -28, newosproc -28,
    skipp -28, cent -29, cent os -29, coredn -29, imag -29, proces exit -29, request -29, spac -29, type -29, controller
    -30, cri -30, to allocat -30, unsupport -30, cgroup memory -31, found -31, ip -31, start container -31, sync -31,
    enabl -32, evict -32, kubepod -32, after -33, read -33, runn -33, usag -33, exit statu -34, name -34, memory kmem
    -35, pid uid -35, servic fail -35, cpus -36, invalid -36, k8s -37, kube system -38, cannot allocat -39, result -39,
    container init -40, pids -41, resourc -41, pressur fals -42, start -42, code exit -43, exe invok -44, mask order
    -44, init total -45, proces runc -45, disk pressur -47, kmem -47, cpu -48, kubelet servic -48, ill -49, statu ill
    -49, sufficient -49, vers -52, pid -53, exe -56, cgroup out -57, disk -58, fals -59, memory limit -61, memory cgroup
    -63, fail -67, cannot -76, container -78, runc init -85, runc -91, limit -98, init -119, cgroup -120
  host-tool-missing: >-
    * -106, conntrack 272, nsenter fail 149, minimal 125, socat 125, iptabl 121, packag 117, nsenter 115, requir
    conntrack 115, to execut 108, sh 105, install 104, to setup 104, not found 102, command 101, program 99, not find
    98, binary 97, uid 97, conntrack not 96, dependenc 95, ies 95, do port 87, iptabl exec 87, nftabl 87, port forward
    87, setup 86, command not 85, helper 85, iscsiadm 84, dockerd error 83, file no 83, libltdl 83, which 83, execut
    iscsiadm 78, iscsiadm no 78, output 78, statu 75, execut 74, pleas install 74, bad opt 73, wget 73, confirm 72,
    helper program 72, uid gid 72, exec iptabl 71, iptabl executabl 71, stop 71, ebtabl 70, executabl file 70, gid 70,
    system path 70, exec 68, in system 68, iptabl no 68, in path 67, requir 67, pleas 66, curl 65, gett ipset 65, ipset
    vers 65, vers error 65, crictl 64, sbin 64, erro 63, kubeadm join 63, binary exec 62, engin 62, find nftabl 62,
    nftabl binary 62, tool 61, chain docker 60, find 59, is bash 58, modprob 58, not install 58, path 58, error pipelin
    57, exec fail 57, fail modul 57, modul exec 57, executabl 56, or directory 56, bin sh 55, directory os 54, execut
    nft 54, kubeadm command 54, netavark 54, netavark nftabl 54, nft no 54, nftabl error 54, os error 54, proxier 54,
    runtim enabl 54, script 54, to runtim 54, be install 53, creat nat 53, go 53, error executabl 52, ipset 52, object
    file 52, open shar 52, sbin usr 52, download 51, execut fail 51, file not 51, file or 51, mnt 51, servic docker 51,
    error delet 50, nat chain 50, portmap fail 50, servic ip 50, stal 50, stat for 50, to delet 50, type portmap 50,
    utility 50, command result 49, error unabl 49, fresh 49, result is 49, sh no 49, ssh command 49, abcd 48, debian 48,
    env 48, forward 48, after the 47, connect track 47, for udp 47, track 47, bad 46, fail exec 46, fil 46, found 46,
    kubeadm 46, miss 46, sbin mount 46, so cannot 46, open iptabl 45, ssh 45, exit due 44, k3s v1 44, mount 44, proxier
    could 44, connection 43, error exec 43, init config 43, nft 43, applicat container 42, binari 42, container engin
    42, creat proxier 42, docker applicat 42, err unabl 42, miss not 42, mount fail 42, udp 42, delet 41, portmap 41,
    cifs 40, cifs you 40, cluster pipelin 40, docker servic 40, filesystem nfs 40, for several 40, might need 40, mount
    type 40, need sbin 40, nfs 40, nfs cifs 40, node1 40, opt for 40, pipelin creat 40, pipelin execut 40, pod uid 40,
    port to 40, several 40, several filesystem 40, type helper 40, you might 40, backend wireguard 39, result 39, start
    docker 39, systemd unit 39, applicat 38, docker iptabl 38, environment check 38, longhorn 38, longhorn manager 38,
    pipelin 38, port 38, rocky 38, bin dockerd 37, cannot open 37, kube key 37, map 36, unabl 36, unabl to 36, check
    rule 35, error check 35, join 35, bad superblock 34, bash kubeadm 34, codepag 34, codepag or 34, fs type 34, miss
    codepag 34, opt bad 34, or helper 34, or other 34, other error 34, output mount 34, pods volum 34, shar object 34,
    superblock 34, superblock on 34, type bad 34, volum 34, wg 34, wrong fs 34, file to 33, guest 33, kubernet requir
    33, manager 33, sorry 33, tarball 33, to guest 33, command output 32, fail to 32, flannel backend 32, kubelet pods
    32, librari 32, program or 32, proxy runs 32, rocky linux 32, to usr 32, v1 k3s1 32, creat cluster 31, exit fail 31,
    flannel exit 31, k3s1 31, mount var 31, to run 31, wireguard 31, an error 30, error error 30, instanc 30, multipl
    30, you 30, cpumanager 29, due 29, due to 29, os 29, runs 29, sh line 29, talo 29, container start 28, data 28,
    other 28, proces exit 28, srv 28, be configur 27, lib kubelet 27, load container 27, might 27, nas 27, nat fail 27,
    nf nat 27, proc ns 27, pv 27, rootles mode 27, runn modprob 27, to creat 27, with messag 27, check 26, docker
    network 26, fail proces 26, for volum 26, found in 26, go mount 26, home 26, ip from 26, ip no 26, kube api 26,
    kubeadm config 26, network namespac 26, ssh error 26, the statu 26, up fail 26, usr sbin 26, v3 26, volum set 26,
    add fail 25, container creat 25, get hp 25, hp 25, hp all 25, imag 25, io nfs 25, rootles 25, to open 25, volum
    kubernet 25, zfs get 25, enabl 24, error occurr 24, is requir 24, kubernet io 24, occurr 24, podman 24, proxy server
    24, runn proxy 24, set up 24, the network 24, with statu 24, zfs zfs 24, err exit 23, error command 23, object 23,
    server err 23, wrong 23, can also 22, cilium init 22, cloud config 22, config init 22, config root 22, environment
    22, fail with 22, file exist 22, go msg 22, hook 22, jun utc 22, k8s master 22, mon jun 22, mount mnt 22, reconcil
    22, rke2 v1 22, root kubeadm 22, upload cert 22, us kubeadm 22, you can 22, config imag 21, exec command 21, locat
    21, mon 21, mount volum 21, namespac default 21, static 21, stderr 21, to locat 21, upload 21, utc x86 21, with
    error 21, x86 x86 21, also 20, argument nfs 20, cannot connect 20, configur 20, error gett 20, for pod 20, from
    binari 20, jun 20, kubernet from 20, mount argument 20, prod 20, tc 20, code -20, comment -20, directory lib -20,
    etc systemd -20, fatal modul -20, in directory -20, lxd -20, mark -20, minikub v1 -20, modprob fatal -20, preflight
    warn -20, provis -20, resourc -20, restart -20, snapshot -20, statu iptabl -20, bash -21, call -21, cannot find -21,
    clusterrol -21, crun -21, docker socket -21, etcd servic -21, exec apparmor -21, for container -21, get apparmor
    -21, inspect -21, interfac -21, member -21, name -21, need to -21, nf tabl -21, operat -21, parser vers -21, servic
    -21, systemd system -21, tmp -21, work -21, config not -22, error execut -22, exist -22, failur -22, flatcar -22,
    found on -22, in use -22, max -22, miss requir -22, nod -22, path usr -22, rout -22, runtim exec -22, task -22,
    valid -22, web -22, are miss -23, bpf -23, certificat -23, cni -23, credential provider -23, exec start -23, flag
    -23, lib -23, not exist -23, oci runtim -23, pag -23, this host -23, user -23, valu -23, wait -23, kubernet v1 -24,
    librari libc -24, link not -24, oci -24, permiss -24, permiss deni -24, respons -24, servic fail -24, socket -24,
    than -24, bin -25, bin k3s -25, cni bin -25, gett credential -25, iptabl nat -25, match -25, opt cni -25, rul -25,
    sourc -25, tcp -25, too -25, unauthoriz -25, couldn -26, default -26, deni -26, desktop -26, libc -26, libc so -26,
    profil -26, retriev -26, save -26, sys fs -26, upgrad -26, validat -26, calico -27, cst stdout -27, devic -27,
    disabl -27, init -27, ready -27, sha256 -27, stdout -27, to connect -27, writ -27, your -27, configurat -28, daemon
    -28, filter -28, minikub -28, vers exec -28, warn -28, execut iptabl -29, iptabl restor -29, legacy -29, availabl
    -30, cst -30, docker command -30, ensur -30, line -30, memory -30, subnet -30, cgroup -31, find the -31, iptabl v1
    -31, runtim -31, var -31, cannot execut -32, restor -32, start containerd -32, level -33, not support -33, provider
    -33, run -33, addres -34, container -34, container runtim -34, fatal -34, ipv4 -34, link -34, rancher -34, code exit
    -35, complet -35, driver -35, exec containerd -35, request -35, kubelet servic -36, net -38, config -40, execut
    command -40, etc -41, dev -43, docker is -43, http -44, credential -47, kernel -47, selinux -47, cri dockerd -48,
    sys -48, exec kubelet -49, exit exec -49, kubelet executabl -49, kubelet exit -49, apparmor parser -50, parser -50,
    support -50, systemctl -50, etcd -51, exec k3s -51, k3s server -51, server executabl -51, invalid -52, start -54,
    tabl -55, unknown -55, local bin -56, cannot -59, apparmor -60, node -60, nf conntrack -63, sudo -64, get -67, nf
    -67, cri -79, server -79, docker -80, k3s -83, runc -88, docker executabl -92, containerd -95, kubelet -101, exec
    docker -116
  hostname-invalid: >-
    * -109, hostnam 275, rack 250, node name 171, name 146, vm 144, hostnam worker3 139, modify node 139, rfc 134, lower
    case 124, character 123, case 122, byt 117, forbidden node 112, letter 112, lower 112, modify 110, host 107,
    lowercas 107, worker3 105, is invalid 99, node 98, can only 96, node rack 96, dns 95, metadata name 95, is forbidden
    93, system node 91, etc host 90, not found 87, host name 83, nod 83, name invalid 79, nuc 78, server nod 78, worker
    75, the hostnam 74, node registrat 71, registrat 71, get ip 70, traefik 70, cannot modify 68, warn 68, server error
    67, addres of 66, can get 65, name as 65, only acces 65, request node 65, getent 63, resolvabl 62, sethostnam 62,
    err node 61, node err 61, forbidden 60, only 60, caus 58, get 58, internal is 58, such host 58, empty 57, gett node
    56, lookup 56, of node 55, for hostnam 54, mac 54, metadata 53, activat 52, pod for 52, warn hostnam 52, acces node
    51, leas with 51, same name 50, for client 49, node leas 49, ubuntu k3s 49, not ready 48, very 48, host is 47,
    capital 46, cri servic 46, db 46, must 46, node info 46, proxy go 46, run cri 46, stream server 46, this machin 46,
    to find 46, underscor 46, worker3 could 46, ready none 45, stream 45, for kubernet 44, k3s v1 44, logs 44, register
    44, api server 43, be reach 43, error lookup 43, invalid pod 43, allow to 42, error was 42, for node 42, pc 42,
    proces error 42, to modify 42, volum 42, addon 41, get nod 41, k3s 41, nod ip 41, to fail 41, attempt to 40, kube
    proxy 40, nodelocaldn 40, ready 40, ready master 40, static 40, user system 39, acces 38, error listen 38, kubectl
    get 38, node1 not 38, offic 38, on servic 38, rol age 38, sess 38, statu rol 38, successfully start 38, task fail
    38, construct 37, contain 37, error gett 37, for kubelet 37, object for 37, stack 37, to construct 37, to run 37,
    hav 36, kube 36, nas 36, no such 36, ran 36, uppercas 36, beta 35, birch 35, register node 35, caus issu 34, etc 34,
    follow 34, get resourc 34, issu 34, kubelet container 34, nfs 34, set to 34, to retriev 34, api 33, get instanc 33,
    gett 33, id from 33, mac os 33, may caus 33, pool 33, rol 33, such 33, error from 32, exampl org 32, from server 32,
    hostnam overrid 32, is too 32, name statu 32, not valid 32, overrid 32, rbac 32, refus 32, spec node 32, start
    kubelet 32, the request 32, automatically 31, campu 31, case alphanumeric 31, hall 31, in your 31, it seem 31, no
    more 31, node worker 31, node1 31, north 31, of lower 31, out wait 31, retriev node 31, seem 31, seem like 31,
    seventeen 31, system helm 31, the same 31, v1 k3s 31, warn fail 31, 10250 container 30, config file 30, end with 30,
    node does 30, server get 30, valid 30, attempt 29, cannot get 29, container on 29, environment 29, fail the 29, helm
    29, helm install 29, hostnam hostnam 29, install traefik 29, is requir 29, k3s2 29, like 29, name to 29, node
    worker3 29, v1 k3s2 29, valu 29, and must 28, client 28, container logs 28, dhcp 28, fail runc 28, invalid metadata
    28, k3s vers 28, node cp 28, not allow 28, connect fail 27, dur container 27, error leas 27, invalid valu 27, itself
    27, k3s is 27, kubectl 27, name for 27, set 27, affinity 26, backend dial 26, corp internal 26, dial backend 26,
    error 26, error dial 26, file is 26, find 26, ip corp 26, more than 26, node affinity 26, to set 26, again 25, dur
    25, error dur 25, long 25, maximum 25, node had 25, reach 25, successfully 25, too long 25, web7 25, end 24, fail
    schedul 24, instanc id 24, invalid argument 24, k3s v0 24, more 24, name is 24, no resourc 24, node object 24,
    resourc found 24, to register 24, alphanumeric 23, alphanumeric character 23, conflict 23, kubernet node 23, my 23,
    wait for 23, app 22, argument 22, desktop 22, err nod 22, go unabl 22, org 22, the kubelet 22, with api 22, an open
    21, arm64 21, book 21, container proces 21, couldn 21, dash 21, devicemapper 21, domain name 21, factory 21, fail
    unabl 21, found 21, had 21, instanc 21, k3s nod 21, mac book 21, min 21, nam 21, name or 21, node statu 21, period
    21, plan master 21, raw 21, reboot 21, than 21, valu user 21, api node 20, app not 20, begin 20, begin at 20, cloud
    config 20, cst 20, domain 20, ip eu 20, kubernet is 20, leas can 20, listen tcp 20, logs begin 20, resourc leas 20,
    retry 20, runtim creat 20, vpc 20, command -20, content of -20, gateway -20, got -20, link -20, load -20, may not
    -20, name resolut -20, nameserver -20, node has -20, node password -20, off -20, resolut -20, timeout -20, w2 -20,
    addres -21, anonymou -21, anonymou cannot -21, config -21, content -21, controller -21, failur -21, kubeasz -21, max
    -21, mount -21, pod sandbox -21, profil -21, proxy exampl -21, pull -21, slic -21, system anonymou -21, task kube
    -21, v2 -21, another -22, cannot list -22, creat -22, host etc -22, http proxy -22, n1 -22, proxy http -22, request
    resourc -22, resolv host -22, resourc configmap -22, same -22, tls -22, to creat -22, back -23, bin -23, cgroup -23,
    com -23, ipv4 addres -23, limit -23, metric -23, micro -23, phas -23, rke -23, servic -23, system bootstrap -23,
    total -23, x7k2p -23, containerd -24, deni -24, docker -24, etc rancher -24, etcdserver -24, file -24, get node -24,
    is already -24, miss -24, rancher node -24, size -24, this host -24, time -24, code -25, ip not -25, nod are -25,
    open -25, path -25, port -25, post http -25, uniqu -25, label invalid -26, list v1 -26, net -26, verify -26,
    configmap -27, disabl -27, err unauthoriz -27, fail to -27, kernel -27, open shift -27, pend -27, restart -27, shift
    -27, this node -27, to list -27, vers v1 -27, cannot be -28, endpoint -28, exec -28, flannel -28, invalid node -28,
    node label -28, support -28, valid ip -28, default -29, default rout -29, kubespher -29, kubespher local -29, lb
    -29, lb kubespher -29, no default -29, node role -29, password -29, return -29, server not -29, tcp -29, cannot
    creat -30, nod not -30, system kube -30, 6443 api -31, bootstrap -31, error fetch -31, worker1 -31, after -32, type
    -32, current -33, exit -33, http 10250 -33, kubelet config -33, memory -33, provid -33, the cluster -33, connect
    -34, dial -34, dial tcp -34, statu -34, age vers -35, api v1 -35, found in -35, kube apiserver -35, localhost on
    -35, lookup localhost -35, v1 nod -35, crash -36, fetch -36, kubeadm -36, master v1 -36, peer urls -36, pleas -36,
    vers -36, k3s1 -37, local -37, urls -37, v1 k3s1 -37, validat -37, invalid character -38, agent -39, availabl -39,
    ipv4 -39, part -39, role -39, sandbox -39, apiserver -40, pod cidr -40, runn -40, unknown -40, creat resourc -41,
    imag -41, kubernet io -41, the server -42, valu rack -42, peer -43, to get -43, calico -44, node ip -44, interfac
    -45, already -47, calico node -47, cidr -47, etcd -48, network -48, rout -48, kubelet cannot -49, user kubelet -49,
    http -51, k3s server -51, certificat -52, kubelet -53, match -53, io -54, 6443 -56, unauthoriz -56, duplicat -64,
    cluster -67, v1 -78, label -93
  image-arch-mismatch: >-
    * -108, platform 244, amd64 148, exec format 127, match 117, imag 112, arm64 109, qemu uncaught 106, target signal
    106, uncaught 106, uncaught target 106, architectur 102, qemu 98, format 97, paus amd64 86, aarch64 79, coreo 78,
    target 75, flannel v0 74, in manifest 73, manifest list 73, linux arm64 72, might be 70, m1 69, v0 69, container
    task 67, manifest 66, might 65, ctr imag 64, ctr 63, sandbox container 60, ld 59, rosetta 59, x86 so 59, traefik 58,
    arm64 v8 57, exec container 57, filter 57, runn task 56, task no 56, to open 56, v8 56, paus 55, quay 55, quay io
    55, signal 55, lib64 54, linux 54, list 54, init crash 53, incompatibl 52, x86 51, io 50, system coredn 50, finish
    49, machin 49, proces 49, task 49, window 49, from var 48, get sandbox 48, exec 47, guest provis 47, provis 47,
    second 47, error fail 46, kube proxy 46, the same 46, at once 45, error exit 45, start and 45, k8s gcr 44, signal
    segmentat 44, beta 43, container proces 43, k3s airgap 43, operat system 43, w1 43, container creat 42, nuc 42, imag
    amd64 41, air gapp 40, fault core 40, flannel 40, gapp 40, runn 40, be used 39, bin kube 39, cluster on 39, once 39,
    open 39, proxy 39, reason error 39, ssh 39, platform linux 38, rpi 38, elf 37, keys 37, local 37, m1 kind 36, mac
    36, sandbox 36, cannot be 35, no match 35, system helm 35, system node 35, reason 34, arch 33, canal 33, core dump
    33, entri 33, guest 33, ky10 aarch64 33, to guest 33, air 32, dump 32, found 32, from runtim 32, install traefik 32,
    kube system 32, label 32, proxy runn 32, sandbox from 32, system kube 32, amd64 tar 31, cannot 31, run pod 31,
    runtim servic 31, web 31, helm 30, helm install 30, init 30, install 30, start sandbox 30, system local 30, io paus
    29, match the 29, node group 29, node local 29, used 29, alon 28, for another 28, format error 28, here 28, kubernet
    io 28, sav 28, built for 27, hold 27, imag exampl 27, juniper 27, smp tue 27, task not 27, user 27, was built 27,
    built 26, error runc 26, exec user 26, gcr 26, gcr io 26, go exec 26, imag from 26, imag k3s 26, init go 26, kube
    26, manifest for 26, real 26, standard init 26, system metric 26, the real 26, to get 26, user proces 26, arm 25,
    cannot run 25, dns 25, eof unknown 25, group 25, ky10 25, logg 25, push 25, registry exampl 25, standard 25, detect
    host 24, found not 24, host platform 24, imag platform 24, last stat 24, metric server 24, request imag 24, stat
    terminat 24, the detect 24, client 23, container fail 23, dies 23, found in 23, tar 23, tue 23, agent 22, exampl 22,
    run 22, start stopp 22, the request 22, cpu architectur 21, due 21, due to 21, error is 21, exec usr 21, exit due
    21, pod sandbox 21, the imag 21, airgap 20, airgap imag 20, and unpack 20, crash loop 20, loop back 20, mismatch 20,
    pull and 20, segmentat 20, segmentat fault 20, specific 20, warn the 20, daemon -20, host -20, operat not -20, start
    container -20, unabl -20, unabl to -20, asahi -21, endpoint -21, fedora -21, kind -21, os -21, pull fail -21, read
    -21, v2 -21, v3 -21, after power -22, arch arm64 -22, error could -22, etcd on -22, etcd unsupport -22, exit statu
    -22, five -22, ip -22, network -22, on one -22, on unsupport -22, one of -22, overlay -22, rke2 -22, tag -22,
    unsupport arch -22, work -22, bin -23, cent -23, cent os -23, cut -23, permiss -23, permiss deni -23, power -23,
    power cut -23, type -23, encounter -24, encounter whil -24, error encounter -24, exist -24, import var -24, support
    -24, unexpect eof -24, usr bin -24, whil import -24, server -25, size -25, deni -26, id -26, without -26, after -27,
    bin k3s -27, execut -27, sha256 -27, http -28, infra -28, one -28, runc -28, vers -28, kubelet -29, err -30,
    registry k8s -30, ubuntu -30, invalid -31, kubeadm -31, not match -32, name -33, etcd -34, fail -35, k8s io -35,
    file -36, load -36, unsupport -36, command -37, set -39, imag pull -40, unexpect -40, statu -41, v1 -43, containerd
    -45, packag -45, pull -46, docker -47, pull imag -47, nod -53
  image-format-unsupported: >-
    * -103, schema 189, prettyjw 173, media type 164, media 162, imag format 101, applicat vnd 95, vnd 95, manifest 88,
    applicat 84, signatur 83, type 70, v1 and 70, archiv tar 62, invalid tar 62, layer error 62, statu archiv 62, tar
    header 62, tar invalid 62, archiv 60, format 60, docker imag 54, header 54, v1 54, key 53, disabl by 51, for docker
    50, error process 48, file exit 48, process tar 48, tar file 48, unsupport 48, by default 47, miss 47, exampl 46,
    process 45, v1 prettyjw 45, to register 44, and docker 43, layer 43, support for 42, tar 42, distribut manifest 40,
    docker distribut 40, register layer 40, vnd docker 40, distribut 38, imag 38, specific 37, type applicat 37,
    artifact 36, com app 34, imag configurat 34, manifest v1 34, containerd v2 33, deprecat 33, in manifest 33, sinc
    containerd 33, default 32, been deprecat 31, docker 31, deprecat and 30, register 30, should 30, should be 30, old
    29, docker cannot 28, imag reg 28, json 28, oldest 28, read the 28, runtim cannot 28, sinc 28, disabl 27, push 27,
    the oci 27, app 26, cannot read 26, containerd and 26, the imag 26, build 24, to get 24, tool 24, which 24, pars 21,
    reg exampl 21, the runtim 21, vers 21, configurat 20, converter 20, current 20, cgroup -20, container -20, exist
    -20, resolv -20, html -23, sha256 not -23, text -23, k8s -25, kubelet -25, referenc -25, for sha256 -26, unexpect
    -26, host -27, http -29, io -29, not found -30, sha256 -31, found -37
  image-not-found: >-
    * -115, offlin 204, imag 155, tag 145, imag name 140, agent imag 128, coredn v1 123, agent 120, air 120, air gapp
    118, gapp 118, web not 113, manifest 112, code not 109, found desc 109, node v3 108, short 100, coredn manifest 98,
    paus not 98, v9 98, not found 96, never 93, artifact 90, upgrad 90, name 88, output error 87, manifest for 86,
    repository 85, v1 rke2r1 83, unknown 81, invalid imag 80, not present 80, v3 79, rke2 runtim 78, coredn 77, offlin
    install 75, output 75, invalid 73, rke2r1 72, format 71, install 71, k8s coredn 71, tar 70, daemon pull 66, present
    66, normal 65, off pull 65, referenc 65, manifest v1 63, alia 62, kubespray 60, coredn imag 59, resolv to 59, the
    agent 59, to pull 59, upgrad to 59, web 58, nginx 57, successfully 57, import 56, no such 56, quay 56, quay io 56,
    resolv 56, such 56, encounter whil 55, import var 55, whil import 55, error encounter 54, io exampl 54, name web 54,
    web is 54, encounter 53, found 53, ref 53, cluster 52, etcd not 52, pull imag 52, airgap imag 51, deni for 51, v1
    output 51, v1 unexpect 51, error invalid 50, registry 50, requir docker 50, config imag 49, error exit 49, policy
    49, rancher rke2 49, runtim manifest 49, k8s 48, not resolv 48, pull successfully 48, rancher 48, successfully pull
    48, airgap 47, back 47, coredn coredn 47, desc fail 47, k8s etcd 47, v1 forbidden 47, etcd 46, rke2 46, aliyunc 45,
    aliyunc com 45, error imag 45, rancher rancher 45, registry aliyunc 45, back off 44, http index 44, off 44, ambiguou
    43, archiv 43, enforc 42, system pod 42, the binary 42, unexpect eof 42, container coredn 41, fail x4 41, mode 41,
    over fail 41, in var 40, servic fail 40, io kube 39, pod etcd 39, fail fail 38, internal runn 38, io rancher 38,
    kube apiserver 38, get http 37, pods 37, return 37, acces deni 36, daocloud 36, daocloud io 36, lib rancher 36,
    acces to 35, exampl web 35, for hub 35, go pull 35, imag pull 35, is deni 35, output remot 35, remot go 35, from
    imag 34, install with 34, pull x4 34, v2 rancher 34, x4 34, x4 over 34, apiserver 33, com googl 33, exampl 33, imag
    error 33, imag quay 33, newer 33, pull back 33, docker login 32, remot 32, v1 fail 32, ctr 31, ctr imag 31, eof 31,
    googl 30, googl container 30, index 30, index docker 30, ls 30, pull fail 30, container imag 29, reviv 29, was delet
    29, download 28, east 28, imag rancher 28, server servic 28, daemon 27, error respons 27, from daemon 27, login deni
    27, respons from 27, via 27, calico node 26, cluster fail 26, desc 26, helm 26, helm install 26, rpc 26, rpc error
    26, apis 25, command docker 25, delet 25, desc error 25, download newer 25, error code 25, error pull 25, for k8s
    25, known to 25, newer imag 25, rke2 server 25, runt 25, statu download 25, v1 25, centos7 24, corp exampl 24, ec2
    internal 24, error occurr 24, hub corp 24, ip ec2 24, login 24, may requir 24, occurr 24, or may 24, pod kube 24,
    repository does 24, true 24, v1 pull 24, with error 24, belong 23, belong to 23, cni v3 23, creat cluster 23, keep
    23, kubekey 23, local imag 23, misspelt 23, node3 23, not copi 23, on all 23, releas 23, resourc 23, start to 23, to
    another 23, under 23, v1 work 23, was load 23, apiserver v1 22, check local 22, command output 22, imag for 22, ip
    22, ls var 22, rancher k3s 22, the name 22, canal 21, k3s agent 21, registry k8s 21, copi 20, ensur node 20, hub 20,
    imag kindest 20, install rke2 20, io paus 20, kindest 20, kindest node 20, node v1 20, over 20, aarch64 -20, again
    -20, api -20, attempt to -20, certificat -20, exampl v2 -20, http hub -20, http reg -20, invalid valu -20, new -20,
    pull secret -20, runtim v1alpha2 -20, secret -20, token -20, v1alpha2 -20, attempt -21, container creat -21, error
    err -21, flag -21, for sha256 -21, member -21, pars -21, registry docker -21, run -21, unexpect statu -21, yaml -21,
    443 -22, 443 timeout -22, already -22, architectur -22, docker imag -22, found no -22, layer -22, provision -22,
    reject -22, remov -22, restart job -22, sandbox imag -22, schedul restart -22, servic schedul -22, sourc -22, tcp
    443 -22, together -22, v1 nod -22, cert -23, data -23, imag k8s -23, miss -23, ns -23, system coredn -23, to retriev
    -23, agent servic -24, code manifest -24, fail -24, ghcr -24, ghcr io -24, k3d -24, only -24, provider -24, retriev
    -24, rke2 v1 -24, support -24, code unimplement -25, deadlin -25, deadlin exceed -25, desc unknown -25, get -25,
    imag reg -25, master -25, net -25, network -25, server messag -25, servic runtim -25, unimplement -25, unimplement
    desc -25, unknown servic -25, authorizat fail -26, basic -26, becaus of -26, conf -26, directory -26, eu -26, http
    -26, imag from -26, restart -26, 5000 -27, after -27, creat pod -27, docker -27, etc -27, pull the -27, try -27,
    user -27, account -28, argument -28, authenticat -28, dial tcp -28, fatal msg -28, invalid argument -28, level fatal
    -28, arm64 -29, command not -29, corp internal -29, inspect -29, inspect imag -29, job -29, kubeadm -29, match for
    -29, msg -29, no match -29, progres -29, servic -29, to inspect -29, becaus -30, cancel -30, endpoint -30, head http
    -30, imag harbor -30, level -30, resolv referenc -30, http registry -31, timeout -31, crash loop -32, k8s gcr -32,
    loop -32, loop back -32, start -32, statu code -32, storag -32, app -33, cri -33, dial -33, host -33, nod -33, reg
    exampl -33, code unknown -34, ecr -34, exceed -34, tcp -34, unabl -34, unabl to -34, unknown desc -34, authorizat
    -35, crash -35, imag index -35, pod -35, proxy -35, pull pull -35, request head -35, imag registry -36, web fail
    -36, kubernet -37, exampl com -38, file -38, harbor -38, imag exampl -38, internet -38, pod sandbox -38, server -38,
    do request -39, sha256 -39, vers -39, addres -40, match -40, in manifest -41, to get -41, com -42, credential -42,
    imag docker -42, connect -44, fatal -45, from var -45, gcr -45, gcr io -45, reg -45, web unexpect -47, k3s -48, pull
    runtim -50, containerd -56, corp -56, creat -59, init -60, sandbox -66
  inodes-exhausted: >-
    * -113, inod 370, free 125, free inod 91, dev 90, pressur 89, left 86, inod free 74, room 72, dev vda1 70, though
    70, vda1 70, filesystem 67, manager 67, ext4 60, node 59, on devic 59, on var 59, disk pressur 57, temp dir 57, warn
    57, evict manager 54, devic 52, layer 51, made 51, node has 49, mount on 48, temp 48, tmpf run 48, lib docker 47, no
    spac 46, spac left 46, touch 45, touch var 45, disk 44, kubelet fail 44, tmpmount containerd 44, left on 43, tmpf
    43, dir 41, docker no 41, 9100 40, 9100 has 40, availabl inod 40, has only 40, inod left 40, mkdir var 40, only
    availabl 40, has sufficient 37, kubelet devic 37, manager mkdir 37, plugin no 37, filesystem on 36, gke 36, evict
    35, extract 35, extract layer 35, reclaim 35, sufficient 35, to extract 35, fals kubelet 34, mkdir 34, to initializ
    34, node was 32, on resourc 32, var 32, made with 31, v1 on 31, couldn 30, couldn find 30, fals 30, devic plugin 29,
    must 29, low 28, of disk 28, card 27, docker 27, initializ checkpoint 27, sd 27, sd card 27, used 27, cn 26, cn
    hangzhou 26, filesystem inod 26, hangzhou 26, ifre 26, ifre iuse 26, inod ius 26, ius 26, ius ifre 26, iuse 26, tmpf
    dev 26, fern 25, get the 25, checkpoint 24, checkpoint manager 24, count 24, kubelet has 24, nodef inod 24, plugin
    24, signal nodef 24, true kubelet 24, udev 24, vda 24, pressur true 23, under var 23, although 22, be made 22,
    containerd tmpmount 22, dev shm 22, df 22, find 22, ignor 22, initializ 22, new 22, resourc 22, shm 22, tak 22, they
    are 22, threshold signal 22, tmpmount 22, creat temp 21, err fail 21, grep 21, only 21, quantity 21, true 21,
    availabl 20, grac 20, grac period 20, nodef 20, period 20, under 20, file -20, file exist -20, memory pressur -20,
    sandbox -20, wal -20, lookup -21, operat -21, operat not -21, referenc -21, sda2 -21, bin k3s -22, cgroup -22, exist
    -22, start -22, to var -22, to watch -22, writ to -22, error devic -23, fs error -23, inotify -23, sdb1 -23, delet
    -24, network namespac -24, root -25, sys -27, writ var -31, err -33, network -36, fail -37, container -38, dev sdb1
    -39, lib kubelet -39, sdb1 var -39, namespac -40, watch -42, error no -47, err mkdir -49, memory -49, pods no -49,
    kubelet pods -53, pods -56, error -63
  inotify-limit: >-
    * -106, watch 307, inotify 299, fsnotify 189, many open 107, watcher 95, revert 90, complet too 75, fail complet 75,
    user watch 74, too many 72, too 70, many 68, max user 68, complet 67, add 66, advisor 63, error no 63, start advisor
    63, advisor inotify 62, no spac 61, detect cgroup 57, reach 57, cni conf 55, for default 55, system detect 55, user
    54, default fail 53, log 51, on devic 49, open 49, to watch 49, instanc 48, k3d 48, err fail 46, open fil 46, spac
    46, tail 46, containerd startup 45, insufficient 45, startup 45, startup rpc 45, agent to 41, allocat manager 40,
    cgroup v1 40, come up 40, for containerd 40, manager object 40, come 39, file var 39, left on 39, log no 39, object
    39, cluster could 38, default 38, find log 38, line that 38, match reach 38, multi user 38, target multi 38, that
    match 38, conf 37, cri error 37, log pods 37, multi 37, start 37, third 37, all 36, log line 36, monitor 36, runtim
    v1 36, two 36, availabl 35, error fail 35, reach target 35, add watch 34, delet 34, detect 34, inotify add 34, node
    k3d 34, user system 34, watch sys 34, creat cri 33, cri servic 33, start node 33, system slic 33, to creat 33, to
    directory 33, fil 32, file 32, v1 runtim 32, var log 32, err 31, password 31, registrat 31, creat 30, laptop 30, run
    systemd 30, cni 29, err unabl 29, match 29, factory 28, raw 28, spac left 28, ask 27, config path 27, fs inotify 27,
    inotify max 27, left 27, devic 26, line 26, memory system 26, to allocat 26, to read 26, enospc 25, grep 25, work
    25, ensur node 24, imag kindest 24, load plugin 24, node imag 24, proxy crash 24, statu failur 23, descriptor 22,
    go1 22, go1 linux 22, kind 22, not find 22, run test 22, shop web 22, test 22, v0 go1 22, wait for 22, web web 22,
    are fine 21, cluster on 21, creat cluster 21, go command 21, kind cluster 21, kube proxy 21, m1 21, pods 21, target
    21, the first 21, fine 20, kindest 20, kindest node 20, node v1 20, servic fail 20, config -20, free -20, k8s -20,
    kubelet fail -20, read only -20, runtim v1alpha2 -20, v1alpha2 -20, v1alpha2 runtim -20, watch of -20, writ -20,
    component -21, creat new -21, dev -21, directory sys -21, kubepod -21, open proc -21, per -21, proc self -21, self
    -21, type -21, unexpect -21, creat pod -22, find snapshotter -22, invalid -22, limit -22, memory -22, sandbox -22,
    snapshotter -22, stat -22, var -22, http -23, rancher -23, remount -23, set -23, inod -25, only -25, to list -25,
    etcd -26, many request -26, name -26, current -27, fail with -27, list -27, mount -27, run kubelet -27, runn -27, to
    run -27, info -28, mkdir var -28, server -28, socket too -28, wal -28, colon -29, dial -29, k3s -29, permiss -29,
    permiss deni -29, connection -30, deni -30, lib -30, network namespac -30, to find -30, var lib -30, limit nofil
    -31, start task -31, proc -32, socket -32, pull -33, new -34, nofil -34, tcp -34, mkdir -35, docker -36, network
    -37, file descriptor -38, etcdserver -40, task -41, vers -42, kubernet -44, cannot -45, pod -46, request -46,
    namespac -49, warn -50
  iptables-backend-mismatch: >-
    * -102, iptabl 197, nftabl 192, nf tabl 172, rule 168, iptabl v1 127, xtabl 115, chain 114, nf 114, iptabl legacy
    113, statu iptabl 110, tabl 109, v1 nf 108, comment comment 105, router input 91, exist in 85, legacy save 85,
    ip6tabl 84, comment 82, nft 81, netpol 80, restor exit 80, save 78, incompatibl 76, see 76, chain target 74, no
    chain 74, kube 73, packet 72, rule append 72, fail invalid 71, chain forward 70, debian 70, kube router 70, random
    69, router 67, dump ip 66, err signal 66, nftabl sync 66, fully 65, legacy 65, sync fail 65, command fail 64,
    forward 63, ipv4 63, and userspac 61, backend or 61, by userspac 61, drop 61, host iptabl 61, incompatibl settyp 61,
    invalid ipv 61, iptabl nft 61, ipv ipv4 61, ipv4 is 61, kernel and 61, settyp 61, settyp hash 61, userspac 61,
    userspac incompatibl 61, valid backend 61, wait exit 61, with revis 61, hash ip 60, docker command 59, iptabl restor
    59, is unavailabl 59, family ipv4 58, rul 57, insert 56, append 55, ipv 54, support by 54, forward drop 51, backend
    50, hash 50, target 50, wait 48, chain iptabl 47, pods 47, to verify 47, ip with 45, k3s start 45, los 45, accept
    44, each other 43, revis 43, save command 43, unavailabl 43, command 41, family 41, ip family 41, sbin iptabl 41,
    use 41, weav 40, debian pods 39, el7 39, execut iptabl 39, exit statu 39, once 39, return 39, sync 39, usr sbin 39,
    add return 38, docker isolat 38, ensur iptabl 38, existenc 38, grep 38, in docker 38, isolat 38, isolat stag 38,
    return iptabl 38, return rule 38, rule existenc 38, stag chain 38, stag return 38, wait docker 38, dropp 37, each
    37, legacy tabl 37, present use 37, runn usr 37, tabl present 37, use iptabl 37, calico v3 36, check rule 36, error
    check 36, stag 36, the tabl 35, to see 35, tue 35, verify 35, docker cannot 34, fault core 34, pdt ago 34, fail
    becaus 33, ipset 33, network 33, present 33, felix 32, not valid 32, pdt 32, v3 32, after updat 31, alternativ 31,
    other 31, reach 31, updat 31, work after 31, 4410 30, add 30, after retri 30, buster 30, error read 30, input 30,
    newer 30, on debian 30, revis not 30, rul error 30, stopp docker 30, to add 30, becaus 29, docker run 29, legacy to
    29, nat chain 29, plugin 29, retri 29, see them 29, to execut 29, v7 kernel 29, activ fail 28, fail after 28, fail
    result 28, x86 smp 28, in kube 27, os 27, read 27, sreg 27, them 27, cros 26, docker on 26, fail to 26, help 26,
    instanc unabl 26, lts 26, signal segmentat 26, ubuntu lts 26, weav net 26, docker user 25, fail err 25, forward
    docker 25, kube servic 25, plugin error 25, sinc mon 25, cent 24, cent os 24, host 24, noth 24, older than 24, sbin
    24, to ensur 24, code sinc 23, forward policy 23, jetson orin 23, load lib 23, orin 23, smp 23, bridg driver 22,
    felix ipset 22, ipset v7 22, policy drop 22, preset enabl 22, register bridg 22, ubuntu 22, v1 can 22, 443 timeout
    21, core dump 21, enabl vendor 21, ensur 21, exit 21, ipset go 21, k3s agent 21, lib systemd 21, may 21, older 21,
    pods cannot 21, retry time 21, signal 21, built 20, built on 20, cest 20, coredn dial 20, docker fail 20, docker
    servic 20, driver fail 20, go iptabl 20, home 20, list 20, may utc 20, node v1 20, on rhel 20, smp tue 20, start the
    20, tabl go 20, v7 20, valid 20, vendor preset 20, already -20, back off -20, crash loop -20, found in -20, loop
    -20, loop back -20, off -20, proces exec -20, rke2 -20, statu stderr -20, this host -20, unsupport -20, you -20,
    code exit -21, deni -21, exec start -21, flag -21, in chain -21, local -21, operat -21, perhap -21, permiss -21,
    permiss deni -21, protocol not -21, system -21, availabl -22, cidr -22, fatal -22, restor v1 -22, rout -22,
    apiserver -23, cgroup -23, connect -23, iptabl or -23, mode -23, must -23, pre -23, protocol -23, type -23, your
    -23, be disabl -24, config rt -24, containerd -24, error could -24, group sch -24, kube proxy -24, miss kernel -24,
    modul iptabl -24, ok -24, rt -24, rt group -24, sch -24, sch miss -24, statu warn -24, support miss -24, swap should
    -24, transport -24, xfrm -24, restart -25, acces -26, bridg nf -26, inet -26, ipv4 ip -26, qemu -26, qemu uncaught
    -26, run -26, target signal -26, uncaught target -26, unknown opt -26, file or -27, kube system -27, load match -27,
    or directory -27, such file -27, extra -28, group -28, imag k3s -28, swap -28, uncaught -28, imag -29, ip tabl -29,
    addres -30, call iptabl -30, initializ iptabl -30, iptabl tabl -30, net ipv4 -30, nf call -30, not set -30, flannel
    -31, warn extens -31, xt -31, dport -32, enabl -32, extens -32, no such -32, support for -32, cilium -33, cloud -33,
    ipv6 -33, legacy can -33, such -33, cluster -34, directory rule -34, ip forward -34, kubelet -34, support -34,
    addrtyp -36, counter -36, fail iptabl -36, can initializ -37, filter -37, ip6tabl restor -37, opt xor -37, receiv
    invalid -37, tabl unknown -37, xor -37, xor mark -37, error receiv -38, exec -38, kernel error -38, notrack -38, opt
    notrack -38, server -38, nat -39, nat docker -39, not install -39, unknown -39, policy is -40, call -41, is drop
    -41, receiv -42, docker does -43, wait nat -44, modprob -45, iptabl is -46, packag -46, config -47, directory -47,
    file -48, match -48, proces -48, disabl -49, nat prerout -49, not found -49, proxy -49, prerout -50, not exist -51,
    iptabl forward -52, warn -52, kernel modul -53, iptabl fail -54, conntrack -55, miss -56, found -60, legacy unknown
    -60, install -63, modul -64, docker iptabl -65, v1 legacy -66
  ipv6-disabled: >-
    * -122, ipv6 240, ipv6 disabl 164, net ipv6 153, addres family 152, family not 152, disabl 128, eth0 117, family
    115, addres 102, ipv6 conf 101, add ip 92, by protocol 91, to add 86, add 77, support by 73, conf 72, disabl ipv6
    72, not support 69, addr 67, net 67, dev 63, unexpectedly 59, stopp 58, add rout 57, eth0 operat 57, nil dev 57,
    rout via 57, stream server 57, via nil 57, nil 55, dev eth0 51, sys net 51, protocol 50, forward no 47, via 47, 244
    46, stream 46, addr could 45, not add 45, ro ipv6 44, permiss 43, permiss deni 43, creat listener 42, proc sys 42,
    rke2 42, socket addres 42, listener 41, deni 39, fd00 39, listen 39, open proc 39, accept 38, accept dad 38, conf
    eth0 38, dad 38, dad no 38, eth0 accept 38, ip addr 38, not enabl 38, socket 38, support 38, vmlinuz root 38,
    network open 37, all forward 35, conf all 35, addres to 34, boot imag 34, imag vmlinuz 34, ro 34, root dev 34,
    vmlinuz 34, dual 33, dual stack 33, stack 33, fail 32, listen tcp 32, setup 32, 6444 31, 6444 bind 31, boot 31,
    forward 31, tcp 6444 31, all 30, box fail 30, initializ ip6tabl 30, ip6tabl tabl 30, ip6tabl v1 30, need 30, open
    30, sys 30, creat 29, creat daemon 29, directory subsy 29, not open 29, sandbox fail 29, the sysctl 29, set bridg
    28, whil creat 28, bridg addr 27, legacy can 27, to set 27, v1 legacy 27, cannot 26, error exit 26, imag 26, subsy
    26, box 25, can initializ 25, legacy 25, nat 25, pod sand 25, sand 25, sand box 25, bind cannot 24, br disabl 24, br
    open 24, bridg 24, bridg br 24, cannot read 24, conf br 24, enabl 24, for bridg 24, ip6tabl 24, ipv6 no 24, ipv6
    setup 24, read ipv6 24, request addres 24, setup for 24, tabl 24, assign request 22, cannot assign 22, daemon error
    22, exit at 22, server 22, tcp 22, db8 21, socket 6443 21, and every 20, configurat has 20, host has 20, kube system
    20, need it 20, off and 20, sampl 20, switch off 20, tcp6 20, the worker 20, compil -20, custom -20, datapath -20,
    ipv6 addres -20, reinitializ -20, reinitializ datapath -20, remov -20, whil reinitializ -20, wsl -20, already -21,
    container -21, fail whil -21, net bridg -21, pre -21, daemon creat -22, default rout -22, file -22, found in -22, in
    proc -22, initializ daemon -22, link -22, no default -22, whil initializ -22, go -23, rule -23, vers -23, apiserver
    exit -24, cgroup -24, daemon fail -24, kubelet -24, mount -24, net ipv4 -24, start daemon -24, error -25, iptabl
    -25, after -26, ip family -26, conntrack -27, interfac -27, fail error -28, port -28, support for -28, an ip -29,
    creat fail -29, stat -29, cni -30, file exist -30, nf -31, exist -32, 2380 -33, 2380 bind -33, tcp 2380 -33, to
    start -33, netfilter -34, found -36, inet -38, apiserver -39, default -39, ipv4 -42
  join-token-invalid: >-
    * -104, token 281, jws 169, kubeadm cert 168, unauthoriz 144, certificat key 143, hash 141, jws signatur 134, not
    authoriz 128, pinn 127, abcdef 126, kubelet cannot 119, request unauthoriz 115, byte 105, to bootstrap 105, respons
    statu 101, usernam 101, usernam password 101, abc 99, form 99, signatur 97, length 96, authenticat sign 94, prepar
    93, get config 92, redact invalid 92, kubeadm 91, to api 91, ready fail 88, bootstrap 87, key 85, none 85, authoriz
    84, client configurat 84, secret 84, bootstrap kubelet 83, cluster secret 83, token ca 83, creat certificat 82,
    invalid authenticat 81, rancher connect 79, whil download 79, config map 78, match the 78, v1 k3s 78, cannot creat
    77, error fail 77, fail invalid 75, str 71, invalid 69, password 69, download 68, informat 68, k3s config 68, sign
    68, couldn validat 67, identity of 67, kubelet client 67, sha 67, the identity 67, certificatesigningrequest 66,
    validat the 66, body cluster 65, encod 65, hex 65, odd 65, proxy respons 65, request respons 65, expect 64, format
    64, the cluster 64, phas control 63, cert error 62, cluster not 62, internal server 62, public keys 62, second 62,
    statu bad 62, token is 62, configurat from 60, server error 60, connect 59, sha256 59, sha256 not 57, fetch the 56,
    map fail 56, the kubeadm 56, try 56, byt 54, controller 54, public 54, respons body 54, identity 53, receiv whil 53,
    server http 53, authenticat 52, none of 52, respons 52, to proxy 52, z0 52, certificat 51, certificat k8s 51, fail
    stat 51, apis 50, post 49, server after 49, cattl 48, fail to 48, body 47, cert 47, client 47, public key 47,
    timeout of 47, cluster scop 46, found in 46, has ask 46, io at 46, might have 46, the client 46, the kube 46, to
    provid 46, 51946 45, cluster 45, map 45, abort 44, ask for 44, certificatesigningrequest certificat 44, internal 44,
    not valid 44, 6444 v1 43, config config 43, connect fail 43, controller bootstrap 43, error download 43, might 43,
    not set 43, token id 43, wrong 43, go discovery 42, kube system 42, the server 42, request 41, sha265 41, 40211 40,
    again 40, agent configurat 40, ask 40, join 40, no cloud 40, provider specifi 40, wait to 40, base64 39, combinat
    39, configurat server 39, cp1 6443 39, http cp1 39, server has 39, preflight runn 38, the api 38, try again 38,
    error receiv 37, not ready 37, server bootstrap 37, 9443 36, line that 36, retriev agent 36, to sync 36, work for
    36, 6443 v1 35, couldn 35, provid credential 35, backoff 34, info config 34, retry after 34, reus 34, sleep 34, the
    second 34, decod 33, exist cluster 33, illegal 33, info will 33, join hang 33, join token 33, not match 33, prepar
    server 33, request from 33, runn pre 33, server is 33, server not 33, statu not 33, via 33, will try 33, an exist
    32, are availabl 32, cluster api 32, cluster or 32, configurat 32, debug 32, default fals 32, distributor 32, error
    servic 32, id 32, id abcdef 32, lib k0s 32, lsb 32, modul are 32, not chang 32, servic in 32, tok 32, client to 31,
    crypto 31, data dir 31, error decod 31, k8s v1 31, plan 31, run kubelet 31, to authenticat 31, connect to 30, for
    start 30, keys 30, system 30, v1 k0s 30, aes 29, api server 29, bootstrap kubeconfig 29, bootstrapp 29, chang 29,
    data directory 29, discovery fail 29, hang 29, retry 29, two 29, an error 28, ca hash 28, cert is 28, config 28,
    dunno 28, exist 28, exist and 28, flight 28, flight check 28, help for 28, how 28, k3s server 28, logg 28, lts 28,
    neither 28, nor 28, pre flight 28, ready 28, serv 28, ubuntu lts 28, configurat in 27, controller fail 27, dir 27,
    endpoint kube 27, few second 27, k0s worker 27, ma 27, may take 27, put 27, request cluster 27, system endpoint 27,
    the secret 27, us the 27, work 27, bad gateway 26, break 26, cluster us 26, from server 26, harvester 26, harvester
    v1 26, help 26, is invalid 26, join on 26, take 26, v1 linux 26, wait 26, bootstrap system 25, certificat sign 25,
    config no 25, days 25, descript 25, few 25, scop 25, sync 25, updat cni 25, 6444 24, api 24, attempt 24, error 24,
    fals 24, http 6444 24, rancher 24, statu failur 24, this cluster 24, config file 23, contain jws 23, discovery the
    23, from 6443 23, given 23, map does 23, sig 23, sign request 23, size 23, to request 23, two days 23, user system
    23, yet contain 23, cluster info 22, fil 22, modul 22, network found 22, ok 22, sinc 22, this may 22, unit kubelet
    22, execut phas 21, gateway 21, k0s 21, kubelet bootstrap 21, manager kube 21, old 21, to make 21, v2 21, an old 20,
    client rate 20, exit code 20, for days 20, found error 20, join command 20, limiter 20, limiter wait 20, main 20,
    main proces 20, no network 20, rate 20, rate limiter 20, registrat 20, return an 20, sav 20, server client 20,
    servic enter 20, servic main 20, wait return 20, 9345 -20, alpha -20, both -20, containerd -20, deny -20, error on
    -20, k3s vers -20, kubeadm init -20, kubelet fail -20, local -20, not find -20, object -20, pend -20, referenc -20,
    sent -20, servic account -20, than -20, too -20, vagrant -20, validat server -20, watch -20, bas discovery -21, be
    unsaf -21, call -21, character -21, client cert -21, configmap in -21, discovery without -21, empty -21, err invalid
    -21, error occurr -21, forbidden user -21, from daemon -21, hash can -21, io -21, is already -21, is forbidden -21,
    line -21, occurr -21, only -21, plugin type -21, port -21, pull -21, ready http -21, request err -21, respons from
    -21, server start -21, statu code -21, support -21, the namespac -21, to retriev -21, to start -21, token bas -21,
    unsaf -21, us token -21, valu us -21, 6444 cacert -22, bas -22, conf -22, connect refus -22, get ca -22, instanc
    -22, lib kubelet -22, ready none -22, time -22, token has -22, with api -22, you -22, after -23, between -23, daemon
    -23, file must -23, k3s v1 -23, list v1 -23, pair -23, serv kubelet -23, skip -23, tim -23, tim out -23, unavailabl
    -23, vm -23, and encrypt -24, certificat has -24, different token -24, found and -24, role -24, with different -24,
    yet -24, account -25, cgroup -25, cni -25, different -25, load -25, registry -25, the master -25, us -25, apiserver
    -26, detect -26, encrypt with -26, is unauthoriz -26, path -26, slic -26, url -26, verificat -26, yaml -26, be set
    -27, bootstrap cannot -27, certificat is -27, cni kubeconfig -27, creat token -27, dns -27, error respons -27, exit
    -27, for cni -27, go unabl -27, ip -27, kubeconfig error -27, kubelet crt -27, must be -27, open -27, pod -27,
    privat -27, privat key -27, start -27, token for -27, bootstrap data -28, container -28, creat resourc -28, to
    validat -28, authority -29, authorizat -29, info is -29, server fail -29, the ca -29, token invalid -29, valid yet
    -29, without -29, your -29, calico -30, client certificat -30, download the -30, initializ -30, namespac kube -30,
    retriev -30, sign by -30, 6443 api -31, befor -31, dial tcp -31, gett cluster -31, join cluster -31, public
    configmap -31, test -31, aws -32, code -32, encrypt -32, operat -32, resourc -32, web -32, webhook -32, addres -33,
    already -33, config not -33, crt -33, csr -33, fatal msg -33, level fatal -33, member -33, refus -33, rke2 -33,
    secret is -33, unknown -33, cluster informat -34, dial -34, error gett -34, exec -34, imag -34, lo -34, need -34,
    tcp -34, to list -34, x509 certificat -34, cert hash -35, invalid valu -35, register -35, component config -36, get
    component -36, request user -36, argument -37, find -37, the request -37, forbidden -38, kube -38, vers v1 -38,
    docker -39, err -39, list -39, k3s token -40, component -41, kubelet configurat -41, unexpect statu -41, enp0s3 -42,
    init -42, is requir -42, kubelet config -42, pars -42, unabl -42, unabl to -42, boo -43, get -43, host -43, master
    -43, wait for -43, x509 -43, etcd -44, msg -44, plugin -45, deni -46, group -46, level -46, must -46, read -47,
    unexpect -47, http 6443 -48, name -48, to creat -48, kube public -49, got -50, servic -51, node -52, 6443 token -53,
    go -53, join 6443 -53, use -54, miss -55, the kubelet -57, ca cert -58, valu -58, configmap cluster -60, kubernet
    -60, configmap -63, get http -63, user -63, auth -66, kubeadm join -66, tls -67, requir -70, file -73, oauth -73,
    token redact -78, vers -78, user kubelet -100
  k0s-config-invalid: >-
    * -112, k0s yaml 144, spec 137, k0scontroller 129, k0s 124, for calico 83, network provider 82, network 80, k0sctl
    78, bird 77, within second 77, storag 74, weav 73, cannot be 72, spec network 71, extension 69, unknown field 68,
    error error 66, error unmarshal 65, json unknown 65, k0s config 65, second 65, unmarshal json 65, dual 63, dual
    stack 63, mode 63, provider 63, yaml 61, network storag 60, stack 59, within 59, unsupport 58, load 56, node config
    56, pod cidr 56, valu 56, json 55, be empty 54, k0s controller 53, prefix 53, balanc 51, calico 51, config error 51,
    error node 51, node local 51, cidr invalid 50, singl node 49, config 46, k0scontroller servic 46, cidr addres 45,
    field 45, json yaml 45, singl 45, error 44, is only 44, be used 43, cidr 43, used 43, validat 43, exit 42, invalid
    cidr 42, empty 41, only 41, support for 41, api 40, config fail 40, fail validat 40, invalid valu 40, etcd external
    39, netwrok 38, forbidden 37, controller 36, servic cidr 36, unknown 36, cannot 35, network servic 35, external 34,
    etc k0s 33, only support 33, support 33, local 32, only for 32, support only 32, to load 32, unmarshal 32, error
    fail 31, apply fail 29, fata apply 29, info runn 29, is support 29, runn phas 29, addres 28, config etc 28, error
    convert 28, fata 28, invalid node 28, to json 28, yaml to 28, apply 27, phas 27, configur 26, error invalid 26, an
    unknown 25, api addres 25, befor it 25, c1 25, expect key 25, invalid ip 25, it start 25, validat error 25, and exit
    24, anyth 24, bad 24, befor 24, config invalid 24, counter 24, counter is 24, job 24, job restart 24, restart
    counter 24, restart job 24, schedul restart 24, servic schedul 24, etcd 21, schedul 21, exit at 20, key 20, node 20,
    flannel -20, msg -20, pod network -20, pod subnet -20, warn -20, error open -21, install -21, kubelet -21, kubernet
    -21, operat -21, subnet invalid -21, system -21, set -22, fail -23, flag -23, init -23, kubeadm -23, open -23,
    runtim -23, api server -24, container -24, ipv6 -24, server -28, cni -29, fail to -29, spec pod -29, cluster cidr
    -30, subnet -31, file -32, k3s -32, vers -40
  k3s-option-invalid: >-
    * -109, disabl traefik 174, traefik 157, yaml 151, sever 136, incorrect usag 131, cluster reset 128, cluster cidr
    125, profil 124, config yaml 122, incorrect 120, yaml line 116, token 115, k3s 114, cannot configur 113, flannel
    backend 112, usag 110, one of 108, flag 107, reset 106, arg 103, install k3s 103, is requir 103, deploy 102, url 97,
    flannel 96, cluster 93, k3s rke2 93, requir 93, cis 92, must 91, topic 91, select 90, valu 89, cannot 85, kube
    apiserver 85, one 85, for server 84, line could 84, boolean 82, only on 82, server agent 82, cni 81, no deploy 81,
    registry mirror 81, backend 80, be one 80, help 79, to start 79, embedd 77, path 76, server node 76, etcd restor 75,
    exec 75, external ip 74, cloud provider 73, configur 73, fatal 73, profil cis 72, disabl 71, pars error 71, yes 71,
    apiserver 69, dual 69, dual stack 69, etcd snapshot 69, server no 68, fatal msg 67, msg 67, no etcd 66, for cluster
    65, level fatal 65, argument 64, cluster init 64, line 63, provider 63, provider name 63, rke2 63, stack 63, can set
    62, name to 62, pars 62, perform 62, k3s exec 60, server is 60, compatibl 59, enforcement 59, invalid 59, validat
    cluster 59, find expect 58, green 58, role 58, token is 58, bin k3s 57, cidr 57, cluster secret 57, k3s token 56,
    6443 55, not exist 55, alongsid 54, gadget 54, only http 54, primary 54, us 54, red 53, rke2 config 52, skipp 52,
    was specifi 51, secret is 50, multu 49, redact 49, roll 49, roll back 49, snap 49, agent 48, v1 rke2r1 48, instead
    47, must not 47, provid 47, registry 47, support for 47, formatt 46, incorrectly 46, only 46, rke2r1 46, usag flag
    46, you must 46, servic fail 45, to validat 45, and start 44, flag opt 44, in config 44, ip 44, kernel default 44,
    snapshot 44, is deprecat 43, system k3s 43, to restart 43, cidr addres 42, cidr invalid 42, another 41, normally 41,
    not find 41, rke2 vers 41, server servic 41, start usr 41, digest 40, k3s server 40, must be 40, pattern 40, specifi
    40, agent servic 39, protect 39, protect kernel 39, rancher rke2 39, runtim imag 39, token file 39, you 39, resett
    38, secret 38, server from 38, start lightweight 38, systemctl 38, back 37, be used 37, for k3s 37, from v1 37, ipv4
    37, level 37, proces exit 37, rke2 cis 37, rke2 runtim 37, to v1 37, be empty 36, latest 36, remov 36, upgrad from
    36, cluster creat 35, code sinc 35, invalid cidr 35, join cluster 35, kubeconfig mode 35, mirror 35, restor path 35,
    server token 35, writ kubeconfig 35, cannot start 34, imag reg 34, k3s1 34, network policy 34, pleas 34, v1 k3s1 34,
    etcd 33, lightweight 33, lightweight kubernet 33, referenc 33, urls 33, cannot perform 32, to join 32, use 32, with
    error 32, docs 31, ip from 31, and servic 30, colon 30, deprecat 30, eth1 30, exec command 30, servic 30, tag 30,
    the servic 30, tls san 30, to agent 30, an argument 29, de 29, flag need 29, for cni 29, for rke2 29, need an 29,
    servic rke2 29, to pars 29, canal 28, deprecat pleas 28, exec no 28, k3s url 28, name 28, all 27, backend wireguard
    27, flag and 27, global unicast 27, restor 27, statu failur 27, true 27, unicast 27, agent server 26, cmd 26, conf
    etc 26, enabl true 26, etc resolv 26, etc systemd 26, k3s install 26, mac 26, mac os 26, req 26, successfully 26,
    tls 26, vers v1 26, becaus 25, exampl com 25, init 25, k3s io 25, least one 25, reg exampl 25, resourc 25, sinc wed
    25, start rancher 25, v2 server 25, wed 25, any 24, cluster config 24, config 24, error code 24, failur 24, pleas
    set 24, reg 24, resolv conf 24, start with 24, used 24, befor 23, config yml 23, creat fail 23, debian 23, option
    23, validat 23, 9345 22, match 22, multipl 22, san 22, segment 22, weav 22, wireguard 22, address 21, advertis
    addres 21, deprecat use 21, exec start 21, exit with 21, found in 21, pid 21, systemd system 21, activat auto 20,
    agent v1 20, allow in 20, auto restart 20, containerd 20, exampl 20, line mapp 20, mapp valu 20, pleas use 20,
    restart result 20, this context 20, valu are 20, add -20, authenticat fail -20, be specifi -20, between -20, bin
    rke2 -20, binary -20, cloud setup -20, connect fail -20, db -20, determin -20, first -20, fresh -20, get -20,
    invalid configurat -20, net -20, not valid -20, only support -20, reset cluster -20, runn -20, setup -20, setup
    servic -20, unmarshal -20, wrong -20, zero -20, account -21, api server -21, cat etc -21, cidr pleas -21, cluster
    vers -21, daemon -21, decod -21, error convert -21, fe80 -21, initializ -21, json yaml -21, k0s -21, kubelet servic
    -21, kubernet -21, manager -21, nm cloud -21, not within -21, pi -21, pleas recreat -21, proxy -21, rack -21, reboot
    -21, recreat -21, rhel -21, rout -21, run as -21, specifi but -21, statu succes -21, succes -21, to json -21, utc
    -21, within -21, within the -21, work -21, yaml to -21, apply -22, as root -22, authorizat mode -22, bird -22, cert
    -22, databas -22, deni -22, discovery fail -22, etc kubernet -22, fine -22, for calico -22, is provid -22, kernel
    -22, kill -22, msg discovery -22, network servic -22, pend -22, permiss -22, permiss deni -22, rang of -22, runc
    -22, sbin -22, specify -22, the rang -22, to connect -22, traefik pend -22, v2 -22, cp1 -23, executabl -23, found
    -23, initial -23, k8s -23, label -23, pass -23, registri yaml -23, see -23, shim -23, tim -23, tim out -23, to run
    -23, tue -23, usr -23, cattl -24, check -24, data -24, directory -24, dns -24, execut -24, expect key -24, fail
    error -24, flannel exit -24, json -24, local -24, log -24, machin -24, no pivot -24, or etcd -24, pivot -24, port
    -24, second -24, selinux -24, spec network -24, such user -24, systemd start -24, too -24, verify flag -24,
    authorizat -25, boot -25, crio servic -25, io k3s -25, nm -25, number -25, previou -25, read -25, rootles -25, stopp
    -25, storag -25, after -26, already -26, config path -26, couldn -26, disabl network -26, either -26, err -26, error
    flag -26, fals -26, hash -26, helm -26, helm install -26, install traefik -26, line did -26, none disabl -26, not
    support -26, own -26, plan master -26, provid but -26, ready control -26, server exit -26, var lib -26, vm -26, wait
    for -26, ago -27, bin -27, client -27, http -27, join -27, kubeadm init -27, node -27, url http -27, user etcd -27,
    v0 -27, allow -28, availabl -28, conntrack -28, creat error -28, custom -28, dockerd -28, enabl -28, error incorrect
    -28, go -28, info -28, kind -28, m2 -28, max -28, new -28, old -28, pong -28, runtim -28, systemd -28, api -29,
    cluster info -29, creat -29, endpoint -29, is invalid -29, time level -29, valid -29, cipher -30, node cidr -30,
    open -30, sysctl -30, system -30, aws -31, cidr is -31, config file -31, etcd no -31, etcd server -31, lib -31, ca
    -32, cluster ip -32, convert yaml -32, k3s v1 -32, kubernet prepar -32, mask -32, prepar server -32, rancher -32,
    start servic -32, wait -32, backend none -33, prepar -33, reset restor -33, run -33, stat -33, thre -33, type -33,
    ubuntu -33, bootstrap -34, cloud controller -34, dev -34, docker -34, k3s config -34, member -34, not ready -34,
    pods -34, than -34, x86 -34, agent node -35, authenticat -35, certificat -35, etc -35, fail -35, listen -35, m1 -35,
    registri -35, var -35, and node -36, convert -36, cri -36, crio -36, plugin -36, ready -36, result -36, rke2 server
    -36, server http -36, time -36, interfac -37, no such -37, such -37, v1 -37, invalid argument -38, limit -38,
    container creat -39, detect -39, etc rancher -39, format -39, linux -41, schem -41, to find -41, etcd external -42,
    fail with -42, hostnam -42, memory -42, spec -42, with result -42, flag provid -43, id -43, be set -44, kubeadm -44,
    server profil -44, the server -44, load -45, group -46, rang -46, msg fail -48, not found -49, cgroup -50, network
    -50, statu -50, key -51, master -51, discovery -52, rancher k3s -52, pod -53, connect -54, server cluster -54, error
    -55, miss requir -58, file -66, container -68, exit -69, controller -74, miss -75, host -77, user -78
  kernel-defaults-protected: >-
    * -118, protect kernel 158, protect 148, kernel 138, default true 104, expect 101, actual 87, kernel default 85,
    overcommit 79, overcommit memory 79, kernel panic 77, appli 76, invalid kernel 73, valu 71, default 66, panic 65,
    keys 63, root 54, vm 53, kernel parameter 51, parameter 51, panic on 50, invalid 45, on oops 45, oops 45, kubelet
    44, true 44, after 42, oo 42, manager invalid 37, tun 37, vm overcommit 37, byt 36, disa 34, egres 34, for runtim
    34, manager err 34, stig 34, harden 33, come up 32, container manager 32, memory 32, start container 32, templat 32,
    tunnel 32, come 31, not come 31, servic kubelet 30, setting 30, err 29, worker 29, core 27, err invalid 27, manager
    27, open shift 27, proxy 27, shift 27, profil was 26, reboot 26, worker not 26, new 25, to check 25, oom 24, ready
    after 24, not ready 23, again 22, be set 22, becom availabl 22, cis profil 22, differ 22, differ from 22, host and
    22, host connect 22, instead 22, itself 22, kernel keys 22, set on 22, six 22, switch 22, switch on 22, the cis 22,
    to becom 22, to start 22, what 22, which 22, becom 21, check local 21, etcd statu 21, every 21, for learner 21, go
    fail 21, learner 21, learner management 21, local etcd 21, management 21, management context 21, statu for 21, were
    21, host 20, kubelet exit 20, rancher hyperkub 20, ready 20, servic 20, sett 20, file -20, modul -20, must -20, must
    be -20, deni -21, found -21, log -21, permiss -21, permiss deni -21, cannot -22, cis -22, rke -22, system -22, k3s
    -26, open proc -26, proc sys -26, sys vm -26, node -28, proc -30, error -31, sys -31, us -42, profil cis -44
  kernel-memory-fragmented: >-
    * -114, page allocat 151, allocat 131, page 110, cannot allocat 105, cach 94, allocat failur 86, failur order 86,
    order mode 86, caus 85, unshar 82, caus exit 79, order 72, mode 69, child 63, el7 63, caus eof 60, failur 59,
    allocat memory 58, namespac cannot 57, unshar namespac 57, gett the 55, pipe caus 55, the final 55, cannot 54,
    network namespac 54, normal 54, sandbox 54, memory 52, namespac 52, nsenter fail 52, pods start 52, drop 51, exec
    setn 50, fail cannot 50, for init 50, node normal 50, proces for 50, runn exec 50, setn 50, setn proces 50, gett 49,
    unshar fail 47, unshar unshar 47, to unshar 44, nsenter 43, all 42, fail proces 41, after 40, network 40, up days
    40, conn slab 39, creat nf 39, init caus 39, nf conn 39, slab 39, slab cach 39, veth41d2 39, veth77aa 39, conn 38,
    daemon fail 38, days 38, exit statu 38, mem 38, pair 38, rhel 37, eof 35, child pid 34, final child 34, from pipe
    34, again 33, and container 33, and then 33, contiguou 33, final 33, fragment 33, now and 33, pid from 33, plenty
    33, show 33, start again 33, then 33, although 32, container start 32, exit 32, kernel memory 32, long 32, memory is
    32, now 32, pipe 32, uptim 32, exec 31, hour 31, statu unknown 31, add the 30, runc child 30, need 29, pods 29, only
    28, runn 28, statu 28, to add 28, away 27, buff 27, buff cach 27, goes 27, is too 27, namespac for 27, proces 27,
    creat network 26, fail 26, help 26, help for 26, nf 26, true 25, go gett 24, host 24, to creat 24, abov 23, other
    22, stall 22, start all 22, the host 22, compact 21, el7 x86 21, x86 21, back to 20, creat 20, fall 20, fall back
    20, interfac 20, open shift 20, over pod 20, shift 20, start 20, default -20, cgroup no -21, can get -22, get final
    -22, kubelet -22, pipe eof -22, size -22, caus proces -23, kill -23, daemon oci -25, error -25, container -26, code
    -27, get -27, proces caus -28, container proces -29, signal kill -29, signal -32, no spac -33, spac -33, spac left
    -33, kubepod -36, generic -37, invalid page -37, max user -37, panic invalid -37, remap -37, to allocat -37, user
    max -37, usern -37, usern remap -37, fail container -38, docker error -49, invalid -50, cgroup -52, panic -53, user
    namespac -54, max -55, user -56, docker -61, container go -78, go start -78
  kernel-module-missing: >-
    * -99, modul 252, such devic 249, ipvs 229, modprob 201, ipset 188, insmod 183, kernel modul 179, wireguard 159, vs
    151, devic 146, netlink 144, vxlan 142, unknown filesystem 141, lib modul 138, sys net 137, iptabl 127, rule 127,
    netfilter 125, this host 124, legacy unknown 123, veth 123, kernel 121, modprob error 118, ip vs 116, jetson 115,
    overlay 115, support 114, v7 111, protocol not 108, mark 106, conntrack 105, remov linux 104, tabl does 104, linux
    103, unknown opt 102, lib 101, load match 101, error receiv 100, not support 99, raspi 99, such 99, flannel exit 97,
    not availabl 96, comment 94, bridg 93, error could 93, tegra 93, couldn load 92, kernel error 91, net bridg 91,
    protocol 90, addrtyp 89, no such 87, v1 legacy 87, vendor 87, proc sys 86, modul is 85, operat not 85, unknown 85,
    datapath 84, modul generic 84, load 82, can use 80, ipset v7 80, legacy 80, register 80, stat proc 80, tabl 79,
    ingres 78, nf conntrack 78, not exist 77, openwrt 77, type overlay 77, devic unknown 76, err no 76, tunnel 75,
    filesystem type 74, rule no 74, nix 73, nix os 73, synology 73, custom 72, type local 72, ipvs not 70, xt 70, dev
    69, kernel config 69, linux node1 69, not insert 69, sess 69, receiv 66, register network 66, match 65, operat 64,
    fail whil 63, prerout 63, add 62, daemon fail 62, do you 62, filesystem 62, max no 62, to insmod 62, cannot open 61,
    err 60, install 60, network operat 60, to initializ 60, tun 60, creat bridg 59, datapath loader 59, msg error 59,
    notrack 59, opt notrack 59, receiv invalid 59, subsy datapath 59, the kernel 59, the reboot 59, upgrad 59, loader
    58, node cannot 58, use ipvs 58, restor v1 57, ubuntu kernel 57, iptabl is 55, iptabl or 55, config 54, fatal modul
    54, initializ iptabl 54, ip6tabl restor 54, iptabl tabl 54, modprob fatal 54, opt xor 54, tabl unknown 54, ubuntu
    smp 54, xor 54, xor mark 54, gentoo 53, on one 53, remov 52, restor 52, sinc the 52, subsy 52, couldn 51, dev stdin
    51, initializ daemon 51, mount mnt 51, not proces 51, ocelot 51, one node 51, proces rule 51, seafoam 51, stdin 51,
    whil initializ 51, alma 50, alma linux 50, arch1 50, bridg bridg 50, daemon creat 50, error libkmod 50, file lib 50,
    libkmod 50, libkmod libkmod 50, v6 50, net 49, proxy 49, br 48, config unabl 48, in your 48, linux releas 48, modul
    config 48, pars kernel 48, possibl 48, statu stderr 48, stderr 48, warn extens 48, dst 47, extens 47, felix 47,
    firewalld 47, firewalld runn 47, insert 47, match comment 47, pi 47, raspberry pi 47, overlay not 46, pi ubuntu 46,
    rancher in 46, reinitializ 46, reinitializ datapath 46, type 46, updat kernel 46, whil reinitializ 46, family ipv4
    45, fetch 45, as support 44, exit fail 44, found as 44, list error 44, not get 44, overlay no 44, support filesystem
    44, family 43, interfac 43, mnt 43, raspi ubuntu 43, user is 43, utc aarch64 43, xfrm 43, you need 43, bpf overlay
    42, docker iptabl 42, error register 42, initializ 42, match target 42, new 42, node1 42, overlay subsy 42, rhel 42,
    to sync 42, veth1 42, veth2 42, availabl 41, container kube 41, fail no 41, ipvs proxier 41, mqueu 41, nft 41, on
    all 41, opt 41, rke up 41, tabl filter 41, to pars 41, cilium 40, info runn 40, mgr 40, mgr go 40, migrat 40, one
    40, pods on 40, runn k3s 40, start daemon 40, stderr ipset 40, aarch64 aarch64 39, cluster init 39, content 39,
    directory lib 39, generat 39, in directory 39, informat from 39, ip tabl 39, iptabl nat 39, perhap iptabl 39, ready
    http 39, servic unavailabl 39, target 39, and kube 38, err exit 38, exit 38, filesystem on 38, masquerad 38, nat
    prerout 38, network fail 38, reboot 38, runn in 38, support subsy 38, support unknown 38, cannot reach 37, connect
    track 37, echo 37, fs no 37, ip6tabl 37, k3s serv 37, proxier ipvs 37, rocky linux 37, subsy daemon 37, track 37,
    devic open 36, init cluster 36, nat 36, ubuntu 36, addressability 35, addressability took 35, br netfilter 35,
    cacert eof 35, content addressability 35, dep 35, dep bin 35, graph migrat 35, k8s io 35, kmod 35, kmod search 35,
    migrat to 35, miss kernel 35, moddep 35, moddep could 35, moddep file 35, modprob nf 35, modul dep 35, msg 35, open
    moddep 35, raspberry 35, replac 35, runn proxy 35, search moddep 35, server cluster 35, set 35, sett up 35, support
    miss 35, to content 35, took second 35, your kernel 35, creat vxlan 34, flannel network 34, inet stderr 34, internal
    not 34, iptabl fail 34, need to 34, network could 34, node modprob 34, not creat 34, qdisc 34, stdin error 34,
    system verificat 34, add the 33, crd 33, found in 33, output 33, pair 33, rule iptabl 33, canal 32, docker0 32,
    enabl in 32, error system 32, ipip 32, metric server 32, proxier 32, reject 32, system docker 32, system metric 32,
    to open 32, with result 32, 6444 v1 31, 8443 31, creat fail 31, error command 31, except 31, informat 31, k3s servic
    31, kubelet crt 31, modul are 31, serv kubelet 31, the ipvs 31, use the 31, can set 30, cluster reset 30, config ip
    30, etcd master 30, format error 30, ip set 30, node was 30, not open 30, root dev 30, set is 30, to register 30,
    wait nat 30, exec format 29, for docker 29, info rancher 29, n1 29, rancher vers 29, smp 29, v2 is 29, vers v2 29,
    acces filter 28, bare 28, cis conf 28, dev cilium 28, devic retry 28, direct acces 28, drop rule 28, enabl direct
    28, fail on 28, feb 28, feb utc 28, filter drop 28, iptabl no 28, jul 28, load kernel 28, packag 28, proces error
    28, raw tabl 28, reach 28, retry 28, retry error 28, rocky 28, rootf at 28, smp fri 28, to rootf 28, be used 27,
    diet 27, diet pi 27, kube system 27, non zero 27, not ready 27, open dev 27, os aarch64 27, pend 27, proxy server
    27, raspbian buster 27, sandbox 27, server err 27, sync 27, the host 27, ubuntu on 27, x86 gnu 27, 586 26, 586 kmod
    26, add new 26, applicat container 26, cert get 26, container engin 26, docker applicat 26, exit statu 26, fals 26,
    family inet 26, libkmod 586 26, lowerdir var 26, new servic 26, on arm 26, plan etcd 26, rke 26, rke2r1 26, servic
    kube 26, site 26, task kubernet 26, tcp tcp 26, tunnel devic 26, v1 rke2r1 26, amd64 smp 25, directory rule 25,
    enabl cpuset 25, error mount 25, error usr 25, filter 25, for seccomp 25, k3s exit 25, machin 25, not load 25, off
    ago 25, pars schem 25, schem unix 25, took 25, with exit 25, crash 24, dns 24, dport 24, error runn 24, is start 24,
    kubernet node 24, start fail 24, to creat 24, up docker 24, v1 the 24, addres to 23, agent containerd 23, all nod
    23, becaus the 23, bpf 23, cc resolver 23, cilium cilium 23, containerd task 23, destroy 23, external addres 23,
    fallback 23, fallback to 23, ifindex 23, imag k3s 23, install signal 23, jump 23, ls 23, metric 23, mount rootf 23,
    namespac name 23, nat tabl 23, not set 23, pleas ensur 23, pods in 23, proces 23, rc 23, resolver 23, resolver
    wrapper 23, rke2 with 23, rootf 23, rootf component 23, signal handler 23, statu failur 23, successful 23, system
    kube 23, then 23, to cc 23, to enabl 23, updat to 23, wrapper 23, wrapper send 23, wsl 23, chain prerout 22, cis 22,
    creat containerd 22, creat nat 22, enabl for 22, extra 22, fuse 22, fuse overlayf 22, handl 22, k3s1 arch 22, nat
    docker 22, over combin 22, pods 22, run cilium 22, search 22, task fail 22, tcp timeout 22, updat 22, workdir var
    22, bad return 21, ce 21, cet 21, code from 21, component overlay 21, creat 21, debian 21, destinat 21, dnat to 21,
    docker ce 21, engin 21, error exit 21, experimental 21, format 21, from ipset 21, go bad 21, http 443 21, imag amd64
    21, instanc fail 21, ip us 21, ipset list 21, master v1 21, modul grpc 21, mount 21, not enabl 21, overlay workdir
    21, pre 21, preempt thu 21, system coredn 21, unavailabl 21, vendor preset 21, verificat fail 21, workdir 21, 6444
    cacert 20, agent configurat 20, applicat 20, becom 20, becom availabl 20, combin 20, combin from 20, configurat
    server 20, controller to 20, daemon oci 20, defin 20, error open 20, event fail 20, from similar 20, invalid
    argument 20, invok 20, kube subnet 20, kvm 20, line 20, node controller 20, preset enabl 20, process 20, regex 20,
    similar 20, similar event 20, start kube 20, test 20, to becom 20, to interfac 20, usr lib 20, wait to 20, also -20,
    backend wireguard -20, binary -20, built on -20, but seccomp -20, caus no -20, cgroup in -20, configurat for -20,
    containerd io -20, creat shim -20, devic for -20, exec start -20, filesystem is -20, flannel backend -20, for dir
    -20, for proces -20, grep -20, ipv4 conf -20, is set -20, is wrong -20, kubeadm -20, linux amd64 -20, linux generic
    -20, memory limit -20, messag -20, on dev -20, open etc -20, provid but -20, resolv -20, rpool -20, sbin -20,
    seccomp not -20, shim task -20, support cgroup -20, to start -20, total -20, upperdir -20, usr -20, x1 -20, x86 v2
    -20, api server -21, apiserver -21, apply cgroup -21, cgroup configurat -21, cgroup v1 -21, config yaml -21,
    containerd servic -21, empty -21, etc kubernet -21, execut iptabl -21, file not -21, for learner -21, invalid -21,
    k3s1 -21, kube -21, learner -21, same -21, script -21, server -21, server to -21, start -21, start the -21, stat var
    -21, sysctl -21, apparmor -22, aufs -22, cannot acces -22, dev kmsg -22, error fail -22, error load -22, fil -22,
    formatt -22, forward no -22, go set -22, index -22, kmsg -22, linux kernel -22, ls cannot -22, mangl -22, mount on
    -22, nameserver -22, seccomp filter -22, sha256 -22, spec -22, unknown flag -22, wrong -22, accept -23, activ fail
    -23, alternativ -23, arm64 -23, br nf -23, calico node -23, cilium v1 -23, containerd -23, docker run -23, fail
    result -23, input -23, intend -23, iptabl proxy -23, kind v0 -23, kubernet kube -23, later -23, legacy can -23,
    longer -23, may not -23, miss br -23, modul or -23, nftabl -23, no longer -23, node init -23, not run -23, or later
    -23, or unset -23, oracl -23, platform -23, proxy may -23, rule append -23, shar -23, stopp -23, sysctl br -23,
    unset -23, unset sysctl -23, verify -23, work as -23, allocat -24, code sinc -24, container proces -24, errno -24,
    go1 -24, hash ip -24, init error -24, manager err -24, not start -24, order -24, policy -24, proces exec -24, profil
    -24, rpi -24, stor -24, succes -24, all -25, argument unknown -25, cni0 -25, config provid -25, container creat -25,
    dial tcp -25, driver on -25, endpoint -25, graph driver -25, lib kubelet -25, load seccomp -25, param -25, to load
    -25, add return -26, container manager -26, context -26, docker isolat -26, error sett -26, extract -26, fail to
    -26, field -26, go open -26, ip6tabl is -26, isolat -26, isolat stag -26, kubelet servic -26, log -26, modprob br
    -26, netfilter code -26, off -26, return iptabl -26, return rule -26, runc -26, selinux is -26, setup -26, stag -26,
    stag chain -26, stag return -26, token -26, wait docker -26, warn bridg -26, bin sh -27, cluster -27, com -27, devic
    or -27, felix tabl -27, go iptabl -27, iptabl proxier -27, is disabl -27, join -27, kube router -27, limit -27,
    microk8 -27, nat addres -27, netpol -27, overlay operat -27, router input -27, save command -27, scop -27, sourc
    -27, start usr -27, us iptabl -27, api -28, app -28, cest -28, executabl -28, found -28, in lxd -28, lost -28, on
    devic -28, port -28, proces caus -28, too -28, add rout -29, cdi -29, cdi devic -29, configurat -29, connect -29,
    etcd -29, eth0 operat -29, ip with -29, iptabl restor -29, k3s1 server -29, label on -29, nil dev -29, ok -29, old
    -29, request -29, rout via -29, set to -29, shim -29, to find -29, tue -29, vers is -29, via nil -29, vm -29, wait
    exit -29, yaml -29, activ -30, can chang -30, chang directory -30, directory to -30, err unabl -30, error no -30,
    hash -30, host iptabl -30, loop -30, minimal -30, modprob can -30, proxier could -30, tmp -30, unprivileg -30, v0
    -30, caus -31, docker no -31, key -31, panic -31, storag driver -31, to execut -31, your linux -31, agent -32, cni
    -32, core -32, dev eth0 -32, due -32, due to -32, fail err -32, file exist -32, mode -32, restor exit -32, start
    container -32, var lib -32, addres already -33, already in -33, call iptabl -33, group -33, net ipv4 -33, net
    netfilter -33, netfilter nf -33, rpc -33, sys kernel -33, certificat -34, coredn -34, deni you -34, dial -34, dir
    -34, kernel vers -34, kube servic -34, nat permiss -34, see -34, v1 can -34, address -35, dockershim -35, network
    interfac -35, such network -35, boot -36, creat chain -36, doesn -36, flag -36, flannel -36, ip forward -36, layer
    -36, netfilter modul -36, permi -36, provid -36, be root -37, ipv6 conf -37, legacy save -37, must be -37, net ipv6
    -37, only file -37, random -37, read only -37, seccomp -37, exit code -38, imag -38, in use -38, left -38, overlay
    fs -38, conf -39, conmon -39, fully -39, to set -39, cent -40, cent os -40, execut -40, iptabl save -40, may -40,
    node -40, you must -40, bash -41, dockerd -41, fail unknown -41, all forward -42, conf all -42, file system -42, lxd
    -42, addres family -43, and userspac -43, by protocol -43, by userspac -43, err open -43, etc -43, family not -43,
    incompatibl settyp -43, kernel and -43, must -43, settyp -43, settyp hash -43, userspac -43, userspac incompatibl
    -43, with revis -43, find -44, iptabl legacy -44, chain docker -45, zfs -45, command -46, env -46, exec -46, fs -46,
    initializ ip6tabl -46, ip6tabl tabl -46, ip6tabl v1 -46, ipv6 -46, memory -46, rout -46, xfs -46, var -47, docker
    -48, hashsiz -48, max to -48, parameter -48, root -48, storag -48, x86 -48, via -49, backend -50, eth0 -50, pod -50,
    command fail -51, devmapper -51, driver -52, only -52, overlay2 -52, selinux -52, unsupport -52, after -53,
    container -53, go error -53, such host -53, already -54, ipv4 ip -54, runtim -55, lts -56, not permitt -56, permitt
    -56, ubuntu lts -56, chang -57, directory host -57, plugin -58, support type -58, v1 nf -59, writ -61, vers -63,
    kubelet -64, label -64, conntrack max -65, permiss deni -65, deni -66, permiss -66, modul nf -67, support by -68,
    incompatibl -69, file -70, read -71, statu iptabl -71, run -73, writ sys -73, requir -79, max -81, nf tabl -82,
    forward -84, addres -85, go -86, kernel does -88, disabl -95, cgroup -121
  kernel-too-old: >-
    * -109, bpf 246, kernel 238, kernel vers 204, ns 151, el7 x86 134, epollwait 124, on fd 118, getsockopt 113,
    setsockopt 113, cilium 112, el7 109, funct 109, generic 108, ip error 96, pars ip 96, microsoft 94, error ip 93,
    requir 91, proc ns 90, funct not 89, x86 89, fail with 87, implement 87, not implement 87, el6 86, el6 x86 86,
    docker error 83, kernel or 81, checker 80, run checker 80, kernel is 78, old 78, or newer 78, start no 76,
    unprivileg port 76, fail requir 75, program 75, requir support 75, requirement 75, requirement fail 75, hostproc 72,
    hostproc ns 72, ns cgroup 72, nsenter cannot 72, open hostproc 72, verifier 72, mode 71, or later 71, port 71, btf
    70, is malform 70, fd 69, invalid argument 69, need 69, proxy mode 69, later 68, destination 67, aren 66, aren enabl
    66, kernel does 66, namespac aren 66, remain 66, linux 65, releas 65, linux kernel 63, support 63, cgroup no 62,
    ubuntu generic 62, malform 61, requir kernel 61, error pars 60, window 60, your linux 60, apply caps 59, ip 59,
    runtim 59, split 59, too old 59, unprivileg 59, vers el7 59, to unshar 58, linux or 57, bpf is 56, bpff 56, bpff
    host 56, fail sys 56, fs bpf 56, ip unprivileg 56, port start 56, support for 56, volum bpff 56, for bpf 55, caps
    54, kubernet kube 54, namespac 54, cent 53, cent os 53, fact 53, cgroup namespac 51, fail unknown 51, ok 51, os on
    51, to apply 51, x86 is 51, bpf prog 50, doesn 50, k3s2 50, arch linux 49, pipe caus 49, proc 49, to list 49, your
    49, daemon oci 47, fatal 47, h8x2m 47, cannot open 46, enabl 46, argument 45, kube proxy 45, not directory 45, pars
    45, proxy server 45, pipe unknown 44, prog 44, ready master 44, ansibl 43, assert 43, assert ansibl 43, newer 43,
    docker ubuntu 42, enabl in 42, proces caus 42, age 41, container proces 41, for volum 41, mount volum 41, up fail
    41, volum set 41, arch 40, caus writ 40, nftabl 40, set up 40, mode ipvs 39, path type 39, type check 39, but want
    38, host path 38, open proc 38, unshar 38, vers not 38, too 37, ubuntu 37, vers 37, dataplan 36, enabl but 36, fern
    36, master v1 36, nsenter 36, want 35, copy bootstrap 34, data to 34, error could 34, fail 34, fail for 34, init
    broken 34, synology 34, to pipe 34, writ init 34, multipl 33, run 33, runn docker 33, runtim creat 33, wait for 33,
    copy 32, ipv4 ip 32, load 32, lowerdir 32, not run 32, proces 32, sys net 32, to use 32, v1 k3s2 32, coredn
    container 31, net ipv4 31, node init 31, the cluster 31, tue 31, volum 31, at sat 30, begin 30, begin at 30, felix
    30, logs 30, logs begin 30, os el7 30, sat utc 30, statu unknown 30, uses 30, broken 29, broken pipe 29, container
    context 29, directory 29, go error 29, list 29, runn proxy 29, the kernel 29, to run 29, arm 28, bootstrap data 28,
    calico node 28, docker cent 28, driver cgroupf 28, jessi 28, json file 28, on aws 28, openvz 28, server err 28,
    stopp docker 28, to sync 28, vfs 28, check fail 27, cilium v1 27, discard 27, logg driver 27, minimal 27, output
    warn 27, sat 27, unit enter 27, aws 26, cancel 26, cgroupf 26, context cancel 26, oct 26, preset disabl 26, result
    start 26, server docker 26, start limit 26, unsupport 26, wait 26, cgroup init 25, cilium mount 25, commit 25,
    context 25, enter fail 25, err unabl 25, fail stat 25, filesystem 25, for servic 25, git commit 25, ipvs 25, is too
    25, logg 25, pipe 25, proxier could 25, proxy crash 25, smp tue 25, an open 24, bpf get 24, cest ago 24, com from
    24, command output 24, container on 24, error fail 24, error wait 24, go copy 24, imitat 24, in wsl 24, kubeadm and
    24, move 24, offer 24, server 24, swappines 24, system call 24, the component 24, tue cest 24, cgroup driver 23,
    component 23, eof unknown 23, fail cgroup 23, for pids 23, git 23, linux core 23, pids not 23, proxy in 23, runtim
    containerd 23, server vers 23, sett 23, verificat unsupport 23, cest 22, cilium pod 22, creat sess 22, docker 22,
    featur that 22, more than 22, not creat 22, os 22, port servic 22, built 21, debian gnu 21, err 21, error system 21,
    exit statu 21, init crash 21, invalid 21, mountpoint 21, mountpoint for 21, oci runtim 21, open vz 21, pretty 21,
    pretty name 21, sandbox fail 21, sess key 21, vps 21, vz 21, vz vps 21, apply 20, data 20, equal 20, equal to 20,
    func1 20, greater 20, greater than 20, icmp 20, memory availabl 20, memory enabl 20, more 20, name 20, on cent 20,
    runs 20, unprivileg icmp 20, v1 ubuntu 20, argument unknown -20, conmon -20, custom -20, execut -20, exist -20,
    expect -20, fail cannot -20, fail to -20, fs -20, go sett -20, kill -20, ky10 -20, ky10 aarch64 -20, os linux -20,
    rule no -20, to pars -20, used -20, becaus the -21, controller -21, datapath loader -21, etc -21, graph driver -21,
    incompatibl -21, informat -21, micro -21, only -21, raspberry pi -21, specifi -21, subsy datapath -21, this vers
    -21, type -21, unexpect -21, updat kernel -21, v1 -21, bad -22, cach -22, ce el7 -22, due -22, due to -22, fedora
    -22, get -22, go vers -22, kernel keys -22, keys maxkey -22, kube system -22, maxkey -22, need to -22, none -22,
    reopen -22, seccomp -22, stderr -22, task -22, user max -22, cgroup is -23, config config -23, conntrack -23, go
    -23, ip forward -23, keys -23, lib -23, max user -23, mount sys -23, profil -23, provisioner -23, restart -23, scop
    -23, sys kernel -23, valu -23, apply cgroup -24, cannot allocat -24, cgroup configurat -24, configurat for -24, cpus
    -24, flannel -24, for proces -24, lib docker -24, nat -24, not enabl -24, not get -24, runtim error -24, we -24,
    fail unabl -25, higher -25, kernel el7 -25, lxc -25, not mount -25, root -25, security -25, sysctl net -25, vers of
    -25, agent -26, binary -26, can use -26, clon -26, conf -26, docker runc -26, ensur -26, init caus -26, kernel error
    -26, limit -26, loader -26, manager -26, minimum -26, pods -26, remov -26, size -26, to execut -26, allocat memory
    -27, api vers -27, becaus -27, forward -27, proc self -27, v2 -27, build -28, cannot -28, configurat -28, daemon
    fail -28, namespac name -28, netfilter -28, none v1 -28, not permitt -28, overlay -28, permitt -28, ready none -28,
    time -28, updat -28, disk -29, usern -29, work -29, ce -30, resourc -30, replac -31, usr -31, add -32, api -32,
    apparmor -32, core -32, error container -32, found -32, pid -32, raspberry -32, connect -33, cri -33, docker vers
    -33, io -33, network -33, pi -33, cgroup memory -34, error exit -34, ipset -34, ipset v7 -34, level -34, permiss
    -34, permiss deni -34, protect -34, protect kernel -34, self -34, selinux -34, set -34, exec -35, file -35, filter
    -35, kernel config -35, memory limit -35, node -35, talo -35, to load -35, max -36, releas core -36, user namespac
    -36, linux releas -37, sysctl -37, vers v1 -37, ipvs not -38, aarch64 -39, allocat -39, bpf cgroup -39, default -39,
    devic fail -39, prog query -39, query -39, query bpf -39, k3s -40, not support -40, run kubelet -40, deni -41, flag
    -41, fs cgroup -41, fail invalid -43, imag -44, container init -45, family -45, systemd -45, container -47, memory
    -47, cpu -48, after -49, cgroup devic -49, user -51, iptabl -52, v7 -52, config cgroup -54, miss -56, kernel modul
    -57, modul -58, runc -67, devic -81, kubelet -85
  keyring-quota: >-
    * -103, keyr 312, keyctl 174, sess 174, sess key 118, lxc 117, disk quota 114, quota exceed 97, gadget 92, about 87,
    disk 84, keys maxkey 82, maxkey 82, kernel keys 81, join sess 79, once 74, are runn 72, keys 70, join 67, quota 64,
    exceed 60, pods 59, key 57, sulk 55, init unabl 54, says 54, the cgroup 53, container fail 51, sess keyr 48, exceed
    unknown 47, ci 40, error unabl 38, container init 37, the host 37, to join 36, fail 34, kernel 34, ses 34, runtim
    error 31, not valid 30, k3s in 29, kind 29, chang pod 28, container on 28, creat error 28, container 27, lxd
    container 27, rancher agent 27, docker in 26, kubelet code 26, to creat 26, normal 25, normal sandbox 25, sandbox
    chang 25, valid 25, creat sess 24, not creat 24, sandbox oci 24, start container 24, error creat 23, rancher 23,
    dataset 22, docker error 22, docker no 22, name kind 22, oci 22, oci runtim 22, rpool 22, agent 21, init caus 21,
    used 21, rootles podman 20, containerd mkdir -20, containerd tmpmount -20, lib -20, lib containerd -20, mkdir -20,
    mkdir var -20, tmpmount -20, var lib -20, operat -21, spac -21, var -21, dev -22, disk is -22, fail runc -22, hook
    -22, kube -22, connect -23, invalid -23, vers -24, etcd -26, open -26, fail to -28, mount -28, cannot -29, node -34,
    containerd -35
  kubeadm-config-invalid: >-
    * -108, kubeadm 185, invalid valu 179, yaml 136, kind 131, couldn 125, group vers 122, vers kind 122, api 119,
    configurat 119, kubeadm config 113, discovery 111, discovery file 111, master 110, api spec 105, specify 105,
    kubeadm k8s 102, convert yaml 101, couldn pars 101, for kubeadm 98, mix 92, old api 92, config 89, accept at 88, arg
    88, arg receiv 88, at most 88, most arg 88, argument 86, config from 86, hostport 86, be valid 84, doesn 84, ml 84,
    ya 84, most 82, init configurat 81, etcd external 80, init config 80, pars 80, error flag 79, external 79, init 79,
    convert 75, unmarshal 75, dns 74, must 73, subnet invalid 72, stabl 71, unrecogniz 71, subnet is 69, file must 68,
    individual 68, use 68, exampl com 67, file 67, valu 67, valid 66, host root 65, receiv 65, root filesystem 65, the
    path 65, k8s io 64, real 64, the real 64, don 62, group 62, must be 62, unknown command 62, accept 61, cluster
    master 61, rootf 61, advertis addres 60, is used 60, latest1 60, see 60, semantic 60, core dns 59, cp1 59, join
    cluster 59, pattern 59, cluster configurat 58, core 58, endpoint 58, check if 57, crt 57, path to 57, io v1beta4 56,
    servic subnet 56, v1beta4 56, filesystem 55, help 55, without 55, advertis 54, old 54, discovery token 53, doesn
    match 53, must specify 52, exampl 51, pleas use 51, certificat for 50, kubeadm yaml 50, or key 50, certificat or 49,
    config kubeadm 49, experimental 49, network servic 49, the requir 49, the secret 49, an argument 48, bootstrap token
    48, either 48, flag need 48, inclusiv 48, label 48, need an 48, valid ip 48, cp 47, includ the 47, join 47, not
    includ 47, subdomain 47, k8s 46, or etcd 46, str 46, http reg 45, invalid imag 45, load certificat 45, neither 45,
    representat 45, textual 45, too small 45, bas discovery 44, be unsaf 44, cp1 is 44, discovery without 44, hash can
    44, small 44, statu not 44, token bas 44, unsaf 44, us token 44, valu us 44, addres 43, between 43, nor 43, add new
    42, api server 42, doesn have 42, etcd listen 42, host 42, ipv6 addres 42, byt 41, command 41, imag repository 41,
    new 41, pars subnet 41, server extra 41, apiserver advertis 40, bas 40, be set 40, cert hash 40, certificat file 40,
    cluster that 40, init tim 40, ipv6 40, object into 40, to add 40, unmarshal object 40, vers for 40, all 39, boostrap
    39, crt open 39, endpoint addres 39, kubernet vers 39, the tls 39, to decod 39, instanc 38, io 38, repository 38,
    spec 38, with embedd 38, crt no 37, object 37, reg exampl 37, secret 37, twic 37, vers 37, extra args 36, lin 36,
    schem is 36, args 35, cert sans 35, lb 35, server endpoint 35, to fetch 35, url 35, addres for 34, driver systemd
    34, featur gate 34, gate 34, ip addres 34, is specifi 34, kubeadm configurat 34, reg 34, sans 34, subnet 34, use as
    34, bind 33, ca cert 33, etcd 33, expect or 33, extra 33, includ 33, out wait 33, schem 33, the certificat 33, dl
    32, dl k8s 32, external etcd 32, featur 32, key 32, need 32, was found 32, add 31, cannot use 31, embedd 31, pki ca
    31, spec kubeadm 31, used 31, configurat for 30, discovery bootstrap 30, error pars 30, failur 30, not allow 30, not
    valid 30, rfc 30, without ca 30, authenticat 29, but found 29, number 29, releas stabl 29, stabl txt 29, txt 29, or
    file 28, path 28, releas 28, token 28, altnam 27, bind addres 27, cgroup driver 27, com 27, dns subdomain 27,
    interpret 27, kubeadm join 27, server cert 27, unabl 27, unabl to 27, v1alpha2 27, wildcard 27, skip 26, the control
    26, appli 25, appli to 25, is too 25, load the 25, on disk 25, pleas 25, to cluster 25, invalid configurat 24, kube
    config 24, preflight couldn 24, reinstall 24, the node 24, 2379 23, control plan 23, format 23, go struct 23, log
    level 23, logs 23, my 23, plan 23, struct 23, struct field 23, token invalid 23, 2380 bind 22, config path 22,
    mandatory 22, open etc 22, sealo 22, tcp 2380 22, url http 22, check 21, couldn find 21, driver 21, exit statu 21,
    global 21, informat 21, read 21, requir 21, ipv4 20, unknown 20, be one -20, coreo -20, coreo com -20, couldn fetch
    -20, cri -20, db1 -20, different -20, fetch network -20, json yaml -20, k0s yaml -20, key not -20, minimum -20, only
    support -20, own -20, refus -20, servic -20, slic -20, tcp 6443 -20, too old -20, unsupport -20, upload -20, x509
    -20, 443 timeout -21, certificat is -21, error kubeadm -21, rout -21, socket -21, tcp 443 -21, as pod -22, check
    config -22, error port -22, expect key -22, interfac -22, io v1beta2 -22, ipv4 addres -22, label invalid -22,
    provider configurat -22, rancher -22, runroot -22, valu rack -22, cannot -23, init hang -23, name invalid -23, no
    kind -23, only -23, period -23, privat -23, user -23, vers of -23, 443 -24, config config -24, context -24, default
    -24, endpoint 6443 -24, exist -24, get http -24, of type -24, opt -24, provider -24, pull -24, ready -24, stat -24,
    apply -25, bash kubeadm -25, cannot be -25, cidr addres -25, cidr invalid -25, configur -25, invalid cidr -25, keep
    -25, kubeconfig -25, pods -25, profil -25, rang -25, reset -25, spec network -25, yaml line -25, ca failur -26,
    connect to -26, crash -26, empty -26, etc kubernet -26, flannel -26, initializ -26, join hang -26, k0s -26, kubelet
    configurat -26, couldn validat -27, fatal -27, identity -27, identity of -27, imag -27, no api -27, pars as -27,
    plugin -27, the identity -27, unexpect -27, v1beta1 -27, validat the -27, calico -28, config map -28, controller
    -28, invalid argument -28, key file -28, kubeadm cert -28, map -28, mode -28, one of -28, run -28, stop -28, to get
    -28, vm -28, in use -29, setting -29, system -29, this vers -29, warn -29, after -30, token is -30, character -31,
    info -31, list -31, storag -31, vers v1 -31, api group -32, config file -32, incorrect usag -32, tcp -32, usag flag
    -32, docker -33, kubelet config -33, pleas check -33, than -33, incorrect -34, upload cert -34, client -35, name
    -35, bash -36, manifest -36, nod -36, rack -36, runn -36, creat -37, is invalid -37, k3s -37, line -37, one -37,
    port in -37, register -37, server -37, servic cidr -37, initial cluster -38, network config -38, type -38, timeout
    -40, config yaml -41, dial -41, dial tcp -41, runtim -41, start -41, ca certificat -42, var -42, initial -43, port
    -43, registry -43, rke2 -43, connect -45, get -45, pod -45, containerd -46, cni -48, provid -48, support -48,
    validat -48, container -49, hang -49, data -52, error -54, init pod -59, etc -60, node -65, v1 -65, kubelet -74,
    fail -77, fail to -77, miss -77
  kubectl-not-configured: >-
    * -112, localhost 8080 186, 8080 168, localhost 116, 8080 connect 94, list nod 84, succeed 82, found the 77, tcp
    8080 70, 8080 was 64, server localhost 64, master environment 61, provid try 61, sett kubernet 61, try sett 61, list
    60, http localhost 59, server could 59, the server 59, sett 56, config file 55, kubernet master 54, environment
    variabl 51, home 51, variabl 51, try 50, server not 49, timeout dial 49, api timeout 48, connect connect 48, an
    exist 46, complet config 46, configurat 46, configurat info 46, environment 46, error miss 46, exist complet 46,
    incomplet 46, incomplet configurat 46, info pleas 46, miss or 46, or incomplet 46, pleas point 46, without 46, point
    to 45, complet 42, point 42, debian 41, error no 41, refus 41, timeout 41, error error 40, kubeadm init 39, k3s1 38,
    microk8 is 38, v1 k3s1 38, 8080 vers 37, cluster unreachabl 37, unreachabl get 37, find the 36, request resourc 36,
    is runn 35, kube config 35, kubectl 35, pleas 35, unreachabl 35, config no 33, exist 33, from server 33, error 32,
    file 32, get http 32, keep 32, microk8 32, about 31, administrator 31, been provid 31, configurat has 31, error from
    31, k3s vers 31, no configurat 31, node worker 31, not configur 31, provid 31, says 31, tri 31, deploy 30, not find
    30, not found 30, noth 30, 8080 openapi 29, current server 29, get current 29, group list 29, list get 29, nod 29,
    openapi 29, openapi v2 29, server api 29, v2 timeout 29, miss 28, vers dial 28, k3s k3s 27, kubernet 27, kubernet
    cluster 27, ls cannot 27, runn 27, sudo 27, wher 27, current 26, find 26, the node 26, vers 26, api group 25, cannot
    acces 25, config 25, init 25, load config 25, kubeadm 24, resourc 24, the request 24, configur 23, error kubernet
    23, get 23, listen 23, admin conf 22, couldn get 22, 8080 api 21, did you 21, dind 21, error load 21, host or 21, or
    port 21, refus did 21, right 21, right host 21, specify the 21, the right 21, you specify 21, the connect 20, was
    refus 20, default -20, retry -20, wait -20, kubeasz -21, kubernet kubelet -21, start -21, system -21, task kube -21,
    creat -22, getsockopt -23, getsockopt connect -23, kubelet conf -23, task -23, etc -25, http 8080 -27, proxy -27,
    servic -27, to list -27, etc kubernet -28, v1 -29, linux -30, etcd -31, api v1 -35, fail to -35, kubelet -44, server
    6443 -48, 6443 was -50, fail -57, 6443 -58
  kubelet-checkpoint-stale: >-
    * -107, checkpoint 236, stat 153, static 140, manager 134, policy static 124, cpus 117, cpu manager 116, manager
    stat 116, start cpu 106, node and 98, cpu set 95, vm was 93, the vm 84, checkpoint manager 78, err start 77, policy
    77, different 72, cpu 69, reserv cpus 69, set 69, default 68, memorymanager 68, default cpu 67, resiz 66, cpumanager
    61, manager err 60, vm 60, pleas drain 58, is corrupt 56, drain 55, initializ 55, checkpoint is 54, manager could
    54, not initializ 54, node resourc 53, numa 52, manager policy 51, real 50, the real 50, set of 49, stat from 48, to
    restor 48, corrupt 47, is different 47, panic 47, error could 46, kubelet 46, res 46, different from 45, memory stat
    45, sinc the 45, stat for 44, initializ checkpoint 43, restor 43, doesn match 42, loop 42, manager error 42, current
    41, on line 40, present 40, reserv 40, disk 39, doesn 38, json input 38, sinc 38, stat checkpoint 38, pleas 37,
    expect 36, one 36, line 35, add 34, kubelet could 34, cpuset 33, match 33, of availabl 33, and remov 32, machin 32,
    file 31, invalid stat 31, all 30, updat 30, was restart 30, availabl cpus 29, fits 29, hardwar 29, refus to 29,
    start when 29, after the 28, last night 28, list 28, night 28, written 28, remov 27, thread 27, another 26, cach 26,
    fail mount 26, of json 26, per 26, propagat 26, record 26, refus 26, stal 26, under 26, which 26, input 25, kubelet
    no 25, assign 24, core 24, damag 24, dra 24, in container 24, jan 24, jan var 24, none 24, root jan 24, stay in 24,
    were 24, other 23, pods stay 23, policy name 23, end 22, end of 22, unexpect end 22, availabl 21, checksum 21,
    couldn 21, kubelet v1 21, node 21, allocat 20, for volum 20, mount volum 20, no longer 20, policy is 20, policy none
    20, to start 20, up fail 20, volum set 20, devic plugin -20, kubelet fail -20, less -20, must be -20, not found -20,
    unknown -20, db -21, etcd -21, host -21, memory manager -21, stat db -21, controller -22, last stat -22, not set
    -22, stat terminat -22, true -22, path -23, recover -23, systemd -23, such file -24, terminat -24, must -25, no such
    -26, open -26, server -26, such -26, container -27, kernel -27, error -28, for static -28, to determin -28, determin
    -29, ready -29, than -29, found -30, plugin -31, command fail -32, fail err -32, command -33, devic -33, requir -33,
    cannot -34, kubernet -37, topology -40, cgroup -44, err fail -45
  kubelet-config-invalid: >-
    * -112, reserv 214, max pods 189, label 168, evict 157, max 144, node allocatabl 144, allocatabl 142, node label
    140, unknown command 139, threshold 136, kubelet 135, kubelet config 133, period 130, pods 128, configurat 120,
    kubelet configurat 119, taint 117, unsupport 111, cluster dns 107, specifi 107, high 106, hard 101, gc 99, percent
    96, threshold percent 96, system reserv 94, not exist 93, loopback addres 90, memory 90, auth 88, grac 88, grac
    period 88, low 88, cpu 85, invalid 85, percentag 85, policy 84, not allow 83, must 81, parallel 81, serializ 81,
    serializ imag 81, loopback 79, negativ 79, ip node 77, plugin binary 77, validat node 77, to enforc 76, cgroup limit
    74, critical pods 74, fail err 74, limit on 74, period critical 74, shutdown grac 74, binary 73, conf yaml 73,
    reserv cgroup 73, cpumanager 72, for memory 72, construct 71, error load 71, static policy 71, to construct 71,
    dependenci 70, topology 70, command fail 69, effect 69, invalid node 69, schedul 69, swappines 69, the sysctl 69,
    worker3 is 67, enforc 66, memory manager 66, node ip 66, node role 66, command 65, invalid configurat 65, sysctl 65,
    systemd 64, kubelet invalid 63, rke2 vers 63, rke2r2 63, v1 rke2r2 63, k8s io 62, known to 62, manager fail 62,
    manager policy 62, shutdown 62, argument many 61, dns 61, for max 61, load config 61, many for 61, not known 61,
    pods flag 61, config file 59, imag 59, specify 59, unknown 59, to validat 58, cannot be 57, file etc 56, gchigh 56,
    resourc 56, except 55, role 55, statu except 55, enforc kube 54, kube reserv 54, node 54, run kubelet 54, vers v1
    54, known 53, kube system 53, low threshold 53, signal 53, cgroup does 52, decod 52, must be 52, express 51,
    quantiti 51, regular 51, addres 50, certificat file 50, determin 50, flag is 50, the static 50, authenticat 49,
    match the 49, config yaml 48, custom 48, imag pull 48, jsn 48, nov 48, runtim containerd 48, critical 47, kubereserv
    47, nodef availabl 47, slic 47, syntax 47, systemreserv 47, v1alpha1 47, err 46, qos 46, to register 46, true 46,
    container runtim 45, directory opt 45, many 45, to run 45, allow 44, kubelet exec 44, config fail 43, edit 43, evict
    threshold 43, exit fail 43, for static 43, kube 43, insecur 42, method 42, quantity 42, this context 42, merg 41,
    part 41, than 41, dropin 40, kubelet dropin 40, on kube 40, plugin 40, invalid kubeconfig 39, walk 39, worker3 39,
    zero 39, config 38, greater 38, greater than 38, memory availabl 38, micro os 38, namespac 38, start container 38,
    stopp after 38, suse micro 38, tls12 38, yaml line 38, fail 37, kubernet io 37, through kubelet 37, apivers 36,
    behavior 36, control 36, etc eks 36, on machin 36, open suse 36, path type 36, suse 36, swap or 36, through 36,
    unlimit 36, cfsquota 35, config k8s 35, kubelet arg 35, requir featur 35, servic servic 35, str 35, io 34, opt 34,
    quickly 34, repeat 34, repeat too 34, request repeat 34, rsa 34, servic start 34, start request 34, too quickly 34,
    v1beta1 34, with error 34, character 33, cipher 33, cipher suit 33, exist 33, format 33, hold 33, kubelet qos 33,
    match 33, meta 33, micro 33, on system 33, onlin 33, proces exit 33, signal memory 33, subset 33, suit 33, swap swap
    33, to start 33, vers kubelet 33, yaml 33, boringcrypto 32, cpucfsquota 32, cpucfsquota period 32, cpus is 32, go1
    boringcrypto 32, io v1 32, memory swap 32, pcpu 32, reservat 32, doesn exist 31, ecr 31, ecr credential 31,
    executabl 31, nod worker3 31, to determin 31, 10248 30, 10248 healthz 30, error invalid 30, expect or 30, featur 30,
    load kubelet 30, localhost 10248 30, logg 30, of type 30, plugin plugin 30, valu rack 30, vm 30, be enabl 29, config
    dir 29, config featur 29, container manager 29, dir flag 29, dynamic config 29, gate must 29, in order 29, order to
    29, the dynamic 29, fail to 28, featur gate 28, gate 28, kubeconfig error 28, kubelet no 28, numa 28, some 28,
    system slic 28, yaml error 28, availabl 27, expect key 27, line did 27, order 27, register 27, rw root 27, set some
    27, some node 27, statu field 27, stopp 27, to decod 27, arg 26, client cert 26, default auth 26, enabl in 26, for
    default 26, get http 26, limit 26, overrid 26, requir 26, root root 26, tls 26, credential provider 25, directory
    25, find expect 25, go1 25, root 25, static 25, threshold signal 25, to use 25, user data 25, vers go1 25, you need
    25, becaus the 24, eks 24, error ssh 24, error unexpect 24, fail connect 24, go vers 24, high threshold 24, higher
    24, higher than 24, host get 24, kubelet v1 24, kubernet kubelet 24, reject connect 24, ssh reject 24, strconv 24,
    up error 24, use the 24, capacity 23, dial dial 23, exit exit 23, full 23, invalid metadata 23, log 23, be valid 22,
    invalid valu 22, k8s 22, kubeconfig invalid 22, load 22, metadata 22, root was 22, syntax error 22, transport error
    22, v1 the 22, whil dial 22, alphanumeric 21, alphanumeric character 21, balancer error 21, configur 21, desc latest
    21, diff 21, doesn 21, error connect 21, error last 21, expect 21, file error 21, file var 21, int32 21, kops 21,
    last connect 21, latest balancer 21, not find 21, to enabl 21, acces the 20, be one 20, be still 20, both 20,
    control proces 20, desc transport 20, error desc 20, healthz unabl 20, int 20, kubelet exit 20, kubelet unsupport
    20, node statu 20, on localhost 20, one of 20, over schedul 20, qo 20, servic might 20, servic on 20, still start
    20, time over 20, to acces 20, an exist -20, attempt to -20, back off -20, befor -20, connect -20, deni -20, exampl
    com -20, hostnam -20, init configurat -20, not availabl -20, not initializ -20, number -20, reach -20, restor -20,
    sandbox -20, sw -20, to initializ -20, twic -20, url -20, bin kubelet -21, certificat -21, cluster configurat -21,
    emulat -21, endpoint -21, err open -21, etcd -21, fine -21, go -21, has insufficient -21, invalid plugin -21, least
    -21, lower -21, not valid -21, ready -21, referenc -21, security -21, vers kubeadm -21, byt -22, interfac -22, k0s
    -22, kubepod -22, mask -22, minimum -22, pars -22, the same -22, 6443 -23, activ to -23, agent -23, are activ -23,
    back -23, be run -23, been met -23, checkpoint manager -23, config vers -23, cpu max -23, fatal -23, get node -23,
    initializ checkpoint -23, kind cluster -23, level -23, met but -23, no pods -23, not runn -23, pars kubelet -23,
    pods are -23, pull imag -23, rt -23, server configurat -23, size -23, support -23, tcp -23, threshold have -23, to
    evict -23, to load -23, too low -23, unit -23, usag -23, validat server -23, yaml no -23, already -24, api -24,
    config is -24, external -24, insufficient -24, is configur -24, kubeadm k8s -24, max user -24, met -24, pair -24,
    pid -24, pids -24, plugin config -24, request -24, resourc limit -24, run as -24, successfully -24, unix -24, your
    -24, calico -25, cpuset -25, etc -25, extra -25, extra args -25, kube proxy -25, kubelet extra -25, kubelet protocol
    -25, mar -25, mount -25, none -25, not register -25, selinux -25, sett -25, spac -25, unknown flag -25, allocat -26,
    bin -26, checkpoint -26, controller -26, forbidden node -26, http -26, kubelet container -26, kubelet validat -26,
    modify node -26, node name -26, respawn -26, rke -26, servic connect -26, unabl -26, unabl to -26, validat servic
    -26, web7 -26, cgroup manager -27, cgroupf -27, devic -27, disk -27, manager -27, only -27, register node -27,
    runtim endpoint -27, spec -27, the node -27, control plan -28, is specifi -28, never -28, subdomain -28, user -28,
    com -29, err fail -29, memory pressur -29, the kubelet -29, unkno -29, bootstrap client -30, client config -30, conf
    invalid -30, config from -30, exampl -30, exist bootstrap -30, fail with -30, fals -30, from etc -30, group -30, k3s
    -30, manager could -30, name invalid -30, read exist -30, unauthoriz -30, webhook -30, kube apiserver -31, proxy
    -31, read kubelet -31, same -31, shim -31, tls fail -31, to find -31, registry -32, activ -33, port -33, cannot use
    -34, cni -34, inod free -34, nodef inod -34, pressur -34, signal nodef -34, args -35, container creat -35, error
    -35, kubelet has -35, protocol -35, systemd cgroup -35, use -35, activat -36, add -36, go fail -36, kub -36,
    kubernet v1 -36, lib kub -36, cidr -37, default -37, file path -37, ignor -37, path var -37, panic -38, rancher -38,
    result exit -38, to get -38, apiserver -39, get -39, kubelet flag -39, memory limit -39, not found -39, pem -40,
    policy static -40, rke2 v1 -40, with result -40, disabl -41, var lib -41, lib -42, or directory -42, servic -44,
    misconfigurat -45, openstack -45, provid -45, provider openstack -45, var -45, network -46, result -46, stat -46, us
    -46, docker -47, file or -47, kernel -47, runn -48, start -48, cloud provider -49, inod -49, warn -49, runtim -50,
    servic fail -50, v1 -50, empty -53, init -53, such file -53, creat -55, no such -56, such -56, vers is -56, cloud
    -58, kubelet unabl -58, name -58, found -60, cri runtim -61, to read -61, unsupport cri -61, evict manager -63, set
    -64, bootstrap -69, read -70, kubeadm -71, host -78, pod -78, server -90
  kubelet-config-missing: >-
    * -145, kubelet config 145, configurat 140, etc kubelet 123, config 121, bootstrap 114, kubeconfig 114, not found
    104, been provid 99, configurat has 99, no configurat 99, ls 97, provider 91, kubelet 90, to read 90, lib kubelet
    89, ls var 89, provider configurat 89, config etc 86, credential 86, etc 86, none v1 85, config not 84, credential
    provider 83, provid 83, read 81, binary 79, found 79, ready 79, couldn open 75, open cloud 75, conf 74, after 73,
    pem no 73, found on 72, ready none 71, configurat etc 69, couldn 69, config file 67, yml 67, kub 65, lib kub 65,
    open 65, stat 64, manifest pki 63, was ready 63, node 62, none 61, conf kubelet 60, json error 59, manifest 59, no
    such 59, pki 59, such 59, default 58, kubernet 58, to load 58, client config 57, not ready 55, ca pem 54, directory
    etc 52, activat 51, invalid configurat 51, such file 51, file etc 50, not exist 50, kubernet cloud 49, cluster 48,
    cst 48, cst ago 48, lstat 48, rm 47, disk 45, error open 45, fri 45, mar 45, mar var 45, pem 45, pem for 45, root
    mar 45, ca file 44, node not 44, unit enter 44, var lib 44, kubeconfig kubelet 43, read client 43, yaml 43,
    controller manager 42, json no 42, node was 42, opt 42, scheduler 42, open var 41, to open 41, client 40, exit statu
    40, cert var 39, controller 39, empty 39, miss not 39, config yml 38, fai 38, miss 38, read etc 38, config yaml 37,
    days 37, error read 37, external 37, external registry 37, for days 37, registry credential 37, yaml no 37, servic
    unit 36, start opt 36, cloud provider 35, conf invalid 35, kubernet kubelet 35, read exist 35, read kubelet 35,
    ready for 35, the cluster 35, unabl 35, unabl to 35, worker 35, code sinc 34, is directory 34, kubelet unabl 34,
    restor 34, due 33, due to 33, invalid 33, statx 33, w4 33, extra 32, extra args 32, file opt 32, go fail 32, kubelet
    error 32, kubelet extra 32, kubelet node 32, lib kubernet 32, yml no 32, code exit 31, dev 31, file or 31, go unabl
    31, lib 31, new disk 31, through 31, through kubelet 31, walk 31, acces etc 30, clean 30, k8s kubelet 30, run
    kubelet 30, systemctl restart 30, to run 30, after apt 29, apt install 29, ubuntu after 29, ca 28, registry 28, at
    sat 27, client cert 27, dropin 27, kubelet dropin 27, off 27, op 27, os on 27, path error 27, result start 27, start
    limit 27, stat etc 27, v1 rhel 27, var 27, backup 26, cloud 26, env 26, from backup 26, kubelet bootstrap 26,
    kubelet on 26, restor from 26, rhel 26, stat var 26, the worker 26, ubuntu kubernet 26, until the 26, boot 25, load
    client 25, open opt 25, path etc 25, re 25, runn cluster 25, ssl ca 25, bin kubelet 24, kubernet v1 24, sat 24, sinc
    sat 24, until 24, admin 23, app not 23, authority 23, certificat authority 23, code 23, dev sdb1 23, kubelet does
    23, limit 23, load kubelet 23, sdb1 23, sdb1 var 23, sinc 23, activ activat 22, activat auto 22, and reboot 22, api
    node 22, config no 22, dev nvme1n1 22, devic plugin 22, disk and 22, file error 22, for default 22, get nod 22,
    instead 22, kubelet invalid 22, kubernet ssl 22, list api 22, manager 22, node the 22, nvme1n1 22, restart result
    22, the kubelet 22, us default 22, v1 22, vspher 22, arg 21, asks for 21, client ca 21, copi 21, copi from 21,
    couldn creat 21, creat kubernet 21, dir data 21, err 21, file is 21, file that 21, fit 21, from file 21, gone 21,
    gone or 21, has expir 21, internet 21, is gone 21, kube bin 21, kubeconfig etc 21, kubelet arg 21, kubelet has 21,
    look 21, look at 21, not fit 21, not start 21, one 21, only when 21, opt kube 21, or flag 21, plac 21, plan node 21,
    read configurat 21, ready after 21, real 21, root dir 21, start from 21, the real 21, thos 21, usabl 21, after the
    20, asks 20, client current 20, cluster after 20, cluster was 20, containerd io 20, current 20, current pem 20,
    devic 20, er 20, etc kubernet 20, free spac 20, is miss 20, kubelet conf 20, kubelet no 20, kubelet pki 20, minikub
    cluster 20, this cluster 20, to free 20, upgrad 20, vendor k8s 20, was restart 20, crio -20, pleas -20, requir -20,
    server -20, to decod -20, vers v1 -20, wait -20, authorizat -21, error invalid -21, expect -21, info -21, resourc
    -21, selector -21, vers kubelet -21, webhook -21, config fail -22, join -22, kubeconfig file -22, merg -22, binari
    -23, binari v1 -23, character -23, crt no -23, lib minikub -23, mark -23, minikub binari -23, mkdir var -23, pki ca
    -23, releas -23, validat -23, assert -24, fatal -24, id -24, journalctl -24, kubeadm join -24, run -24, run kubeadm
    -24, statu not -24, sub -24, task k8s -24, v1 kubelet -24, allow -25, cannot -25, conf no -25, enc -25, encrypt -25,
    fi -25, init -25, log -25, map -25, mkdir -25, not allow -25, path -25, cent -26, cent os -26, crt open -26, error
    load -26, load config -26, max pods -26, data -27, driver systemd -27, eks -27, etc systemd -27, kubelet kubeadm
    -27, max -27, pod -27, to get -27, utc ago -27, cni -28, content of -28, decod -28, delet -28, delet content -28,
    directori -28, directori var -28, fail -28, featur -28, kubelet servic -28, linux -28, of stateful -28, sett -28,
    stateful -28, stateful directori -28, cgroup driver -29, context -29, creat -29, is runn -29, just -29, register
    -29, task -29, this context -29, usr -29, usr bin -29, content -30, kubernet bootstrap -30, specifi -30, config
    unabl -31, kubernet pki -31, line -31, docker -33, ca crt -34, driver -34, vm -34, user -35, acces -36, cannot acces
    -36, cgroup -36, configurat file -36, ls cannot -36, name -36, servic enter -36, packag -37, background -38, may
    -38, rotat -38, rotat is -38, unit kubelet -38, not run -39, reset -39, reset delet -39, servic -39, vers -39, crt
    -40, etcd -40, get -40, key -40, error unabl -41, master -41, acces var -45, systemd -46, install -47, utc -51,
    container -53, kubeadm -53, first -55, yaml error -56, file path -83, path var -92, error -109
  kubelet-dropin-missing: >-
    * -121, no api 180, standalon 149, kubelet 133, kubelet code 121, kubeadm 102, client 98, kubeadm conf 97, webhook
    93, servic does 91, api 87, hang 85, system kubelet 84, kubelet servic 82, provid 81, standalon mode 78, specifi 77,
    api server 76, be sent 73, server defin 73, systemd 72, warn servic 72, assum 71, defin no 71, kubeclient 71, csi
    70, servic kubeadm 70, kubeadm init 69, no container 69, sent 69, authenticat 67, not exist 67, init hang 65, mode
    65, servic kubelet 65, cannot use 64, container creat 62, kubelet the 58, defin 57, tim 57, tim out 57, binari 56,
    systemd system 56, use 56, not set 55, event will 54, kubernet node 54, no event 54, node agent 54, sent to 53,
    kubelet start 52, kubernet io 51, skip 51, the kubernet 49, vagrant 49, w2 49, w2 not 49, conf 48, event 48, kubelet
    no 48, proces exec 48, by hand 47, environment kubelet 47, hand 47, kubelet kubelet 47, set 45, start 45, in
    standalon 44, mode will 44, server sync 44, skip api 44, will skip 44, exist 43, the condit 43, activ activ 42, is
    runn 42, ps 42, start usr 42, runn 41, conf assignment 40, empty 40, is empty 40, sect ignor 40, sinc mon 40, activ
    runn 39, environment 39, to api 39, load lib 38, condit 37, ls 37, runn in 37, agent 36, cannot 36, sync 36, enabl
    vendor 35, ist 34, ist ago 34, mode no 34, run kubelet 34, kubeadm join 33, mon 33, join 32, kubernet 31, kubernet
    manifest 31, node ip 31, to run 31, cat etc 30, go kubelet 30, api client 29, csidriver 29, exec start 29,
    initializat 29, nil 29, runn sinc 29, warn 29, bin kubelet 28, assignment 27, assignment outsid 27, cat 27, cluster
    and 27, crisocket 27, docker ps 27, error upload 27, etcd yaml 27, giv 27, giv the 27, of sect 27, outsid 27, outsid
    of 27, root usr 27, sect 27, start without 27, upload crisocket 27, client is 26, hostnam overrid 26, its configurat
    26, lib systemd 26, logtostderr 26, logtostderr true 26, or join 26, runs 26, snap 26, then 26, without it 26,
    controller manager 25, copi 25, dropin 25, kube controller 25, kubelet check 25, kubelet dropin 25, ls etc 25, root
    25, servic enabl 25, upload 25, and kubeadm 24, check initial 24, initial timeout 24, install 24, ip 24, of pass 24,
    pass 24, the kubelet 24, this machin 24, wait control 24, error execut 23, execut phas 23, join hang 23, node 23,
    out wait 23, phas kubelet 23, timeout of 23, bare 22, execut 22, join the 22, manifest 22, overrid 22, acces etc 21,
    args container 21, ignor 21, init fail 21, initial 21, kube scheduler 21, never start 21, phas 21, scheduler 21,
    server 21, statu failur 21, conf no 20, containerd sock 20, fedora 20, kubelet is 20, run containerd 20, availabl
    -20, kubeadm kubelet -20, need -20, os -20, sinc fri -20, tcp -20, check for -21, pull -21, servic unit -21, with
    result -21, absolut -22, error -22, executabl -22, for servic -22, fri -22, host -22, not absolut -22, path is -22,
    start error -22, start start -22, us -22, bootstrap -23, init pod -23, network cidr -23, pod network -23, pre -23,
    preset disabl -23, proces exit -23, server endpoint -23, addres for -24, bind addres -24, disabl vendor -24, docker
    -24, exit -24, fail to -24, http -24, use as -24, cidr -25, fail with -25, kubelet v1 -25, load -25, than -25, unabl
    -25, unabl to -25, unknown -25, invalid -26, kubelet bootstrap -26, name -26, restart -26, result -26, k3s -27,
    kubernet kubelet -27, skipp -27, configur -28, kubelet conf -28, lib kubelet -28, config args -29, connect -29,
    kubernet v1 -29, request -29, servic fail -29, command -30, kubelet kubeadm -30, var lib -30, network -31, runtim
    -31, activ inactiv -32, certificat -32, file -32, inactiv -32, inactiv dead -32, k8s io -32, kubeconfig args -32,
    6443 -34, err -34, kubelet kubeconfig -34, k8s -35, path -35, args kubelet -36, bind -36, dead -36, endpoint -36,
    servic disabl -36, to start -36, kubelet config -37, the api -37, vers -38, kubeconfig -41, load etc -41, disabl
    -42, args code -44, preflight -44, fail -45, flag -49, pod -49, exit code -50, crisocket unauthoriz -52, config -56,
    unauthoriz -57, v1 -62
  kubelet-flag-removed: >-
    * -112, flag 180, unknown flag 156, been remov 144, featur 134, no longer 117, longer 116, featur gate 113, gate
    113, set featur 112, are disabl 104, fals 104, remov 100, unknown 98, error unknown 91, kubelet 89, kubelet unknown
    89, args 88, kubelet flag 86, bad 83, v1 77, featur gat 73, gat 73, built in 72, flag provid 72, built 71, openstack
    70, provider openstack 70, exit exit 69, flag opt 68, in cloud 68, kubeadm args 68, aws was 63, cloud 63, dynamic
    kubelet 63, volum fals 62, kubelet exit 61, activat 60, experimental 60, terminat 59, apiserver v1 58, keep 58,
    dynamic 57, kubelet kubeadm 57, statu failur 57, set 56, disabl 55, to set 55, log 54, kubernet v1 53, cluster dns
    52, of usr 52, pod 52, specifi but 52, true 52, usag of 52, was specifi 52, cloud provider 51, kubelet servic 51,
    provider aws 51, shorthand 51, volum 51, cert 50, over 50, controller manager 49, kubelet v1 49, unpack 49, pars
    kubelet 48, plugin cni 47, flag pod 46, infra container 46, kubespray 46, releas 46, container imag 45, failur 45,
    daemon 44, kubelet pre 44, provider 44, unkno 44, upload cert 44, fail err 43, pre 43, to pars 43, upload 43,
    command fail 42, depend 42, depend on 42, controller 41, enabl but 41, featur that 41, provid 41, port 40, rke2 v1
    40, from initial 39, kops 39, dir 38, result exit 38, kubelet extra 37, roll 37, to stabl 37, var log 37, extra 36,
    extra args 36, flag insecur 36, insecur port 36, logtostderr 36, logtostderr true 36, err enabl 35, exit 35, node
    with 35, refresh 35, after updat 34, aws 34, servic unit 34, unit enter 34, updat 34, args network 33, config is 33,
    dir var 33, wed 33, exit statu 32, rke2 config 32, cni 31, csimigrat 31, el7 x86 31, err 31, infra 31, initial 31,
    insecur 31, is enabl 31, lock to 31, pod infra 31, rke 31, updat to 31, utc x86 31, also 30, appear 30, args cluster
    30, go vers 30, go1 30, hostnam 30, is lock 30, kubelet kubeconfig 30, mar utc 30, never appear 30, pleas set 30,
    refus log 30, vers go1 30, daemon kubelit 29, el7 29, kubelit 29, data from 28, docker overlay2 28, for node 28,
    includ 28, lib docker 28, of container 28, overlay2 28, overlay2 merg 28, packag 28, set of 28, sourc 28, umount 28,
    cadvisor 27, err fail 27, fals max 27, linux 27, netn 27, node group 27, stabl 27, api server 26, bas 26, cannot set
    26, kubelet error 26, lock 26, not register 26, v1 kubelet 26, vers v1 26, config 25, connect refus 25, deploy 25,
    etc rancher 25, fail servic 25, from server 25, handl the 25, hetzner 25, is currently 25, journal 25, kubernet vers
    25, launch 25, pars 25, registry k8s 25, run docker 25, the k3s 25, to k8s 25, was remov 25, x86 smp 25, cloud
    controller 24, imag registry 24, merg 24, servic unavailabl 24, dns 23, durat 23, eks node 23, error from 23, go
    command 23, micro k8s 23, servic snap 23, x86 x86 23, after 22, aws cloud 22, currently 22, currently unabl 22,
    handl 22, same 22, to handl 22, con 21, log error 21, servic kube 21, the request 21, verify healthcheck 21, x86 gnu
    21, 10250 the 20, bin kubelet 20, cni cni 20, cni conf 20, conf dir 20, exec kubelet 20, flag unknown 20, mar 20,
    ready statu 20, templat 20, to verify 20, unavailabl 20, wk 20, be enabl -20, cgroup driver -20, config featur -20,
    config yaml -20, credential -20, crio -20, debian -20, dir flag -20, driver systemd -20, dynamic config -20, empty
    -20, enabl in -20, etc systemd -20, gat map -20, gate must -20, in order -20, map -20, order -20, order to -20, set
    fail -20, sh -20, sock -20, statu -20, successfully -20, the dynamic -20, to use -20, use the -20, utc ago -20,
    befor -21, config file -21, external host -21, kubelet check -21, kubernet node -21, load kubelet -21, node agent
    -21, specifi us -21, static -21, thu -21, args container -22, certificat -22, field -22, kubelet is -22, ls -22,
    network -22, period -22, policy -22, swap is -22, user -22, code exit -23, construct -23, host was -23, in config
    -23, incorrect -23, incorrect usag -23, init cloud -23, kubelet no -23, not init -23, path -23, proces exec -23,
    sever -23, to construct -23, type -23, unix -23, usag flag -23, flatcar -24, found in -24, install -24, kube
    apiserver -24, kubernet kubelet -24, listen -24, open -24, servic enter -24, sett -24, systemd system -24, tls -24,
    to load -24, unit kubelet -24, unsupport -24, config dir -25, enabl -25, find -25, mode -25, must be -25, validat
    -25, verify flag -25, chang -26, creat -26, k3s -26, on flag -26, or set -26, pods -26, swap or -26, default -27,
    defin -27, driver -27, etcd -27, exec start -27, host -27, must -27, none v1 -27, not defin -27, ready none -27, to
    start -27, v1 rke2r1 -27, dev -28, root -28, runc vers -28, segm -28, support -28, symbol -28, total -28, yaml -28,
    control -29, core dns -29, io -29, not specifi -29, rke2r1 -29, servic kubelet -29, unknown command -29, unknown opt
    -29, container runtim -30, none -30, not found -30, not support -30, provid but -30, runtim endpoint -30, skipp -30,
    start kubelet -30, the node -30, not ready -31, us -31, apiserver error -32, configurat -32, flag to -32, manager
    policy -32, nix -32, nix os -32, shim -32, authenticat fail -33, openstack authenticat -33, runc -33, vers -33, code
    sinc -34, core -34, file -34, warn -34, disabl swap -35, key -35, valu -35, bootstrap -36, cpu manager -36, agent
    -38, authenticat -38, os -38, ago -39, name -39, argument -40, ip -40, load -41, cgroup -43, endpoint -43, graph
    -43, swap -44, apiserver m1 -45, attempt -45, m1 -45, system -45, flag network -47, docker -48, sinc -49, use -49,
    cpu -50, containerd -53, invalid -55, found -57, statu unknown -61, runtim -63, systemd -68, start -85
  kubelet-not-bootstrapped: >-
    * -128, install 134, kubelet kubeadm 112, path var 112, kubeadm 111, path 102, file path 91, sett up 89, user 87,
    node config 86, utc 85, sett 84, etc kubernet 83, bootstrap sh 82, name 82, reset 81, in cluster 78, sh 78, load
    kubelet 76, utc ago 75, cluster configurat 74, kubelet invalid 74, reset delet 74, within 74, acces var 73, hold 73,
    name is 73, up kubeadm 71, user data 71, delet 70, error fail 70, fatal 69, invalid kubeconfig 69, nodeadm 68, amis
    67, is miss 67, remov from 67, restart 67, just 66, to load 65, been remov 64, error unabl 63, systemctl 63, yaml
    error 63, config 62, install kubelet 61, kubernet pki 60, ago 59, bas 58, config yaml 58, ls etc 58, systemctl enabl
    58, not run 57, args code 55, kubeadm kubectl 55, kubeconfig args 55, ls cannot 55, check 54, kubectl 54, command
    fail 53, at index 52, index 52, mime 52, multipart 52, type is 52, env no 51, set on 51, yum 51, yum install 51,
    journalctl 50, cannot acces 49, crt open 49, fail error 49, kubelet servic 49, load client 49, client ca 48, thu 48,
    flag env 47, kubeadm flag 47, stat etc 47, acces 46, crt no 46, auto 44, auto restart 44, ca file 44, kubelet config
    44, miss 44, remov 44, not find 43, eks 42, enabl now 42, kubeconfig stat 42, now 42, packag 42, content of 41,
    delet content 41, directori 41, directori var 41, file var 41, of stateful 41, stateful 41, stateful directori 41,
    conf no 40, lib kubelet 40, in kubelet 39, init not 39, met 39, error 38, args kubelet 37, content 37, env 37,
    kubelet kubelet 37, var 37, by hand 36, file err 36, hand 36, kubelet vers 36, type 36, condit 35, kubeconfig 35,
    the kubeadm 35, args 34, cent 34, cent os 34, creat symlink 34, load 34, provider 34, skipp 34, system multi 34,
    target want 34, user target 34, want 34, want kubelet 34, data 33, dnf 33, find 33, no such 33, read kubelet 33, var
    lib 33, pki 32, symlink 32, systemctl start 32, boot 31, command 31, conf etc 31, lib 31, multi 31, multi user 31,
    such 31, usr bin 31, assert 30, first 30, gat map 30, kubelet conf 30, sinc thu 30, sub 30, task k8s 30, config file
    29, enabl vendor 29, fail at 29, imag 29, install the 29, is activ 29, result 29, schedul 29, schedul restart 29,
    set 29, systemctl is 29, target 29, bin kubelet 28, cluster 28, config args 28, kubelet kubeconfig 28, activ 27,
    admin conf 27, flag 27, holdoff 27, holdoff time 27, kubernet admin 27, new 27, preset disabl 27, servic holdoff 27,
    mark 26, noth 26, start usr 26, usr lib 26, vers 26, vers v1 26, an empty 25, but unset 25, empty str 25, enabl 25,
    est 25, evaluat 25, evaluat to 25, os 25, referenc but 25, servic referenc 25, str kubelet 25, unit kubelet 25,
    unset 25, unset environment 25, variabl evaluat 25, creat stat 24, err fail 24, imag creat 24, jun 24, or directory
    24, pki ca 24, stat name 24, vers kubelet 24, worker3 24, disabl 23, featur 23, featur gat 23, gat 23, kubeadm alpha
    23, kubelet 23, kubelet go 23, ls 23, over schedul 23, time over 23, admin 22, ca 22, ca crt 22, environment variabl
    22, for sett 22, imag requir 22, kubernet 22, map 22, phas preflight 22, referenc 22, requir for 22, str 22, up
    kubernet 22, variabl 22, yaml no 22, container imag 21, fedora 21, fi 21, go kubelet 21, proces exec 21, run
    privileg 21, start by 21, task 21, to read 21, with docker 21, attempt 20, configurat 20, docker run 20, kubelet no
    20, pull imag 20, servic kubelet 20, vendor preset 20, begin -20, begin at -20, context -20, end -20, end at -20,
    kubeadm config -20, kubelet pre -20, logs begin -20, node with -20, preset -20, sock -20, systemd -20, exit -21,
    kubelet configurat -21, linux -21, manifest -21, max pods -21, minikub -21, plugin -21, v2 -21, volum -21, cni net
    -22, configur -22, container -22, etc cni -22, for days -22, max -22, net -22, ready for -22, rke2 -22, bash -23,
    decod -23, except -23, expect key -23, find expect -23, kubelet pki -23, line did -23, resourc -23, sat -23, sinc
    sat -23, statu except -23, to decod -23, worker -23, cgroup -24, default -24, er -24, pre -24, rm -24, yml -24, k3s
    -25, logs -25, clean up -26, cni -26, container runtim -26, days -26, file etc -26, load load -26, stat var -26,
    expect -27, config etc -28, network -28, yaml line -28, not found -29, rancher -29, was ready -29, config json -30,
    json no -30, validat -30, couldn -31, cst -32, cst ago -32, kubelet server -32, load bootstrap -32, server -32,
    ubuntu after -32, error kubelet -33, runtim -33, after apt -34, found -34, con -35, disk -35, apt install -37, io
    -39, kube -39, enabl preset -40, key -40, open -40, sinc mon -41, certificat -42, json error -43, opt -43, ls var
    -44, containerd -45, fail to -45, kubernet bootstrap -45, none v1 -45, ready none -45, bootstrap kubeconfig -46,
    error open -46, bootstrap kubelet -47, pods -47, kubelet unabl -48, preset enabl -48, json -49, none -49, root -49,
    not ready -50, after -51, start -52, v1 -58, ready -73, ubuntu -73
  leftover-cluster-state: >-
    * -117, not empty 196, exist 167, first 141, install 136, already exist 130, initiali 126, empty 125, another 119,
    already 112, error port 110, port port 105, to creat 101, busy 96, resourc busy 96, not directory 95, after 92,
    cluster 92, etc kubernet 92, new cluster 91, cluster statu 88, etcd is 83, re 83, daemon conflict 82, kubeadm reset
    82, deploy 80, etc 79, been set 76, previou 71, reset 69, k0s 67, ed 66, kubeasz 66, port is 66, set up 66, sz 66,
    phas kubelet 65, pleas run 65, kubelet mkdir 64, file 63, kubeadm 63, proces 62, cluster with 61, directory 61,
    kubelet 61, lib etcd 60, ran 60, ca 59, contact 59, contact cluster 59, is still 59, to check 59, conflict 58,
    crisocket unauthoriz 58, custom 58, edgecor 58, fail the 58, kubelet should 58, node when 58, of member 58, on edge
    58, runn edgecor 58, runn environment 58, second 58, error cluster 57, in use 57, resourc 57, statu is 57, conflict
    the 56, edge 56, edge node 56, preset enabl 56, cluster at 55, container name 55, the runn 55, uninstall 55, when
    runn 55, flock 54, tak 54, the container 54, runn on 53, init 52, kubeconfig file 52, on host 52, server http 52,
    error execut 51, run 51, kubelet conf 50, runn 50, still runn 50, apiserver couldn 49, environment kubelet 49,
    external ca 49, file exist 49, for apiserver 49, incomplet external 49, invalid or 49, key for 49, kubelet file 49,
    load key 49, month 48, way 48, cluster on 47, dev 47, file is 47, perform 47, the privat 47, another proces 46,
    creat etc 46, file etc 46, pki apiserver 46, proces is 46, cc 45, conf already 45, http 6443 45, join 45, n1 45, os
    45, cannot perform 44, check fail 44, fail fail 44, kubeadm init 44, rancher custom 44, root directory 44, rpms 44,
    uninstall sh 44, upload 44, attempt 43, environment 43, error 43, host with 43, key file 43, kubernet pki 43, privat
    key 43, start etcd 43, to new 43, us 43, succes 42, apiserver key 41, cluster node 41, creat root 41, custom cluster
    41, incomplet 41, name 41, node already 41, or incomplet 41, privat 41, up etcd 41, creat 40, node1 40, start error
    40, the name 40, too long 40, rancher hyperkub 39, the follow 39, conf 38, different 38, install on 38, kubelet
    error 38, long 38, mov 38, mov to 38, talo 38, tar 38, container on 37, hyperkub 37, hyperkub v1 37, info start 37,
    preflight error 37, run containerd 37, start to 37, v1 rancher1 37, manag etcd 36, new 36, rancher 36, already runn
    35, creat cluster 35, follow 35, get kubernet 35, info fail 35, load etc 35, local 6443 35, pki 35, rancher1 35,
    availabl etc 34, check 34, connect shutt 34, file availabl 34, host error 34, k8s v1 34, kernel el7 34, not runn 34,
    plan etcd 34, report healthy 34, to error 34, to report 34, unhealthy host 34, error fail 33, kubespher 33,
    kubespher local 33, lb 33, lb kubespher 33, 6443 token 32, br up 32, cadvisor 32, code sinc 32, conf etc 32,
    directory var 32, down due 32, hard way 32, init cluster 32, kubelet network 32, kubernet the 32, pdt 32, pdt ago
    32, report 32, the hard 32, to br 32, us kubeadm 32, config not 31, crisocket 31, db 31, error runn 31, error upload
    31, error validat 31, etc systemd 31, is unhealthy 31, kubelet container 31, retry 31, return 31, stopp 31, system
    kubelet 31, system pods 31, upload crisocket 31, age vers 30, ansibl 30, by another 30, by container 30, cent 30,
    cent os 30, etcd plan 30, feb 30, join 6443 30, kubelet system 30, master 30, mon utc 30, root feb 30, start start
    30, to install 30, today 30, exit fail 29, go kubelet 29, init kubernet 29, kubelet certificat 29, kubernet modul
    29, modul init 29, mon 29, should not 29, sinc mon 29, vers kubelet 29, cluster us 28, execut 28, k3s vers 28, left
    28, preset 28, releas core 28, servic enabl 28, ca pem 27, exist for 27, fail retry 27, init pod 27, install again
    27, k0scontroller 27, k0scontroller servic 27, member 27, name statu 27, network cidr 27, part of 27, pod network
    27, retri 27, retri left 27, rol age 27, shutt 27, shutt down 27, snap 27, statu rol 27, use 27, with exist 27,
    addres run 26, after restart 26, availabl 26, bin containerd 26, br 26, com fail 26, containerd toml 26, cri
    containerd 26, enabl preset 26, error ip 26, error respons 26, from daemon 26, in docker 26, kubelet wait 26, listen
    unix 26, mnt 26, node is 26, node registrat 26, respons from 26, set 26, should 26, start with 26, still 26, task
    kube 26, var lib 26, apid 25, becaus 25, cluster dev 25, config etc 25, enter fail 25, fail stat 25, failur 25, fata
    25, fata fail 25, hard 25, manag 25, part 25, redact 25, return code 25, sep 25, servic apid 25, servic enter 25,
    shar 25, start the 25, statu 25, token redact 25, unit kubelet 25, zero return 25, agent node 24, ca failur 24, etcd
    fail 24, load load 24, node2 24, node3 24, plan 24, receiv 24, rol 24, server agent 24, stag 24, v2 custom 24,
    already known 23, check the 23, cluster master 23, config kubeadm 23, dev server 23, fail on 23, for cluster 23, in
    another 23, join node 23, k3d dev 23, known 23, known to 23, non zero 23, of server 23, registrat 23, server fail
    23, statu failur 23, systemd system 23, to dqlit 23, warn file 23, were 23, zero 23, ago 22, complet 22, enter 22,
    error creat 22, kubelet start 22, kubernet ssl 22, name kind 22, os linux 22, talo servic 22, v1 nod 22, code 21,
    creat node 21, docker fail 21, dqlit 21, etcd wait 21, execut phas 21, external 21, fail cluster 21, k3d vers 21,
    kubelet vers 21, rke2 21, server error 21, sh 21, ssl 21, task 21, tool 21, unauthoriz 21, vers v5 21, was refus 21,
    config map 20, container k3d 20, el7 20, hour 20, is forbidden 20, k3s servic 20, kubeconfig 20, kubelet exit 20,
    kubernet kubelet 20, rke vers 20, the connect 20, v4 20, bin -20, crio -20, crio crio -20, crio sock -20, exec start
    -20, kubeconfig stat -20, pull -20, run crio -20, scop -20, server -20, year -20, yum -20, activ -21, add -21, bash
    -21, ensur -21, exit with -21, io -21, ip addres -21, just -21, k8s -21, kubelet fail -21, kubelet kubeadm -21, list
    -21, machin -21, must -21, permiss deni -21, preset disabl -21, servic kubeadm -21, verify -21, veth -21, bootstrap
    client -22, cannot acces -22, command fail -22, deni -22, exist bootstrap -22, first master -22, join the -22, miss
    -22, proces exit -22, resolv conf -22, sett -22, tcp -22, worker not -22, creat pod -23, fail with -23, join etcd
    -23, preflight -23, runtim fail -23, server url -23, unexpect -23, unknown -23, cluster reset -24, fail err -24,
    hostnam -24, kube apiserver -24, load ca -24, nod -24, out wait -24, plugin -24, the condit -24, user -24, var -24,
    worker3 -24, already in -25, binari -25, boot -25, cgroup -25, controller -25, error occurr -25, etcdmain -25, expir
    -25, lib docker -25, node agent -25, occurr -25, preflight some -25, proxy -25, renam -25, servic -25, some -25,
    some fatal -25, support -25, updat -25, agent -26, back -26, conf no -26, init not -26, init us -26, invalid -26,
    k8s pod -26, kubelet is -26, name k8s -26, not run -26, permiss -26, pod etcd -26, server 6443 -26, than -26, us
    kubernet -26, acces -27, by hand -27, control plan -27, daemon -27, exist in -27, exit -27, fatal error -27, go -27,
    hand -27, kubelet the -27, seem -27, start -27, sync -27, tabl -27, valu -27, condit -28, err -28, flannel -28, opt
    -28, 2379 2380 -29, 2380 pleas -29, client -29, disabl -29, etcd member -29, kubelet invalid -29, kubernet node -29,
    manifest -29, stat etc -29, the kubelet -29, kubernet vers -30, with name -30, you -30, interfac -31, now -31,
    resolv -31, the kubernet -31, ubuntu -31, cert ca -32, certificat -32, certificat file -32, config -32, ls -32, phas
    cert -32, preflight runn -32, rke v1 -32, to join -32, file or -33, found -33, imag -33, invalid kubeconfig -33,
    type -33, cni0 already -34, data -34, fatal -34, read -34, the exist -34, 2380 -35, k3s -35, kubelet config -35, the
    certificat -35, api server -36, config file -36, etcdserver peer -36, urls already -36, var run -36, cni0 -37,
    command -37, in etc -37, request -37, not ready -38, cannot -39, containerd -39, over -39, peer urls -39, tim -39,
    tim out -39, urls -39, runtim -40, url -40, addres -42, instanc -43, snapshot -43, time -43, cni already -44, delet
    -44, exec -44, opt cni -44, worker -45, devic -46, flag -46, node with -46, to start -46, container -47, exist and
    -47, or directory -47, such file -47, control -49, v1 -50, pod -51, bridg -52, docker -52, not exist -53, no such
    -54, the cluster -54, such -55, api -59, configurat -60, rout -60, etcdserver -62, cni -63, yaml -66, ready -69
  mount-not-shared: >-
    * -105, privat 194, propagat 191, mount 163, mount propagat 137, is mount 114, shar mount 104, rshar 92, shar 87,
    mount on 83, sourc 79, not start 75, creat container 69, not shar 67, cilium pod 65, csi 58, not find 54, error
    error 50, alpin 46, cilium 45, in init 45, start 45, calico node 44, container error 37, kube key 35, node does 34,
    for kind 32, csi node 31, node is 31, plan fail 31, plugin with 31, sys 30, calico 29, container storag 29, kind
    control 28, pod 28, target 28, base 27, can start 27, docker vers 27, either 27, environment 27, environment check
    27, got error 27, k8s v1 27, longhorn 27, node 27, plugin 27, root var 27, storag 27, the daemon 27, vers ce 27,
    bind mount 26, cannot be 26, find 26, is disabl 26, node condit 26, on sys 26, and container 25, ce 25, mak 25, must
    use 25, need the 25, one 25, which need 25, within the 25, fals no 24, got 24, kind 24, sourc var 24, ask for 23,
    invalid mount 23, fals 22, mount volum 22, one node 22, all 21, ask 21, at boot 21, bind 21, result 21, which 21,
    init 20, mount not 20, open rc 20, path 20, rc 20, argument -20, operat -20, run -20, data -21, found -21, cgroup
    mount -22, docker -23, system -23, arch -24, permiss -24, permiss deni -24, podman -24, successfully -24, deni -25,
    overlay -25, the container -25, only -26, runs -26, type -28, dev -29, mount sys -29, proc -31, file -32, privat key
    -41, filesystem -44, fail -53, cgroup -60
  mount-table-unparsable: >-
    * -110, field 147, number of 115, of field 110, number 105, rw 98, host rw 88, docker host 85, mount info 77, self
    mount 74, wrong number 68, pars 67, fil 65, wsl 62, dies 60, mnt 60, docker desktop 57, desktop 56, expect 56,
    cannot pars 54, mount 54, after start 53, docker 52, right 52, right after 52, after 51, container manager 49, info
    48, proc 47, got 46, host 46, proc self 46, self 43, start container 43, wrong 43, incorrect 39, path 39, tail 39,
    system validat 38, validat fail 38, kubelet 36, manager 36, but found 35, pars docker 35, mountinfo 34, in wsl 32,
    mmap 32, of docker 32, option 32, the tabl 32, unparsabl 32, under 31, tabl 30, is runn 29, kubelet cannot 29,
    program 29, crash 28, validat 28, enough 27, k3s in 27, line 27, not enough 27, expect got 26, the kubelet 25,
    directory 24, only 23, proc mount 23, at least 21, expect at 21, least 21, run kubelet 21, system 21, tmpf 21, to
    run 21, to start -20, error -21, file -21, requir -21, maximum -22, maximum number -22, unknown -23, node -25,
    cgroup -29
  namespace-limit: >-
    * -108, usern 227, user namespac 206, namespac 183, unshar 160, user max 156, wc 104, user 102, remap 86, usern
    remap 86, spac left 77, left 74, max user 70, clon 66, expect sysctl 64, sysctl valu 64, fail can 60, sysctl 60, be
    got 56, mapp 56, max 56, no spac 56, proc 56, new 55, sys user 55, got 53, default 50, spac 50, can get 48, exec 48,
    expect 48, get 48, get final 48, pipe eof 48, network namespac 46, rang 46, valu 46, eof unknown 45, creat network
    44, new pods 44, net 43, not enabl 40, pods stay 39, exec proc 38, fail no 38, pods volum 38, proc mount 38, stay in
    38, fork 37, fork exec 37, id 37, mount var 37, cgroupn 36, except 36, prob 36, rootles 36, in proc 35, rhel 35,
    volum 35, system call 34, stay 33, in container 32, on devic 32, enabl in 31, child pid 30, final 30, final child
    30, from pipe 30, pid from 30, pipe 30, zero 30, cannot re 29, exe 29, exec proces 29, re 29, re exec 29, self exe
    29, call 28, eof 27, kubelet pods 27, child 26, left on 26, lib kubelet 24, namespac for 24, cent 23, cent os 23,
    proc sys 23, unprivileg 23, unprivileg usern 23, network 22, cannot clon 21, non zero 21, to creat 21, to unshar 21,
    creat 20, non 20, etcd -20, exe permiss -20, inotify -20, may -20, process -20, ignor -21, permiss -21, permiss deni
    -21, free -22, mkdir var -22, node -22, to start -22, ubuntu -23, add -24, inod -24, name -24, v1 -24, writ -24,
    mkdir -25, allocat -26, allocat memory -26, cannot allocat -26, cgroup namespac -26, file -26, deni -27, found -27,
    start -28, var -29, are enabl -30, shar -30, shar the -30, the host -30, host network -31, unabl -31, unabl to -31,
    run -32, exe operat -33, incompatibl -33, incompatibl with -33, is incompatibl -33, not permitt -33, operat not -33,
    permitt -33, privileg mode -33, user watch -34, apparmor restrict -35, kernel apparmor -35, restrict -35, restrict
    unprivileg -35, privileg -36, fs -39, dev -40, mode -40, operat -44, apparmor -46, cgroup -50, cannot -53, watch
    -53, memory -57, error -59, error no -59
  nm-cloud-setup-enabled: >-
    * -115, nm 163, cloud 134, cloud setup 128, nm cloud 126, setup 114, enabl 84, network manager 84, rke2 76, manager
    72, network 62, ami 57, setup servic 55, rhel 53, ec2 51, is enabl 50, servic 47, bin systemctl 46, enabl quiet 46,
    quiet 46, quiet nm 46, x86 46, systemctl is 45, exit 44, systemctl 44, el8 43, el8 x86 43, manager servic 43, servic
    want 43, stderr 43, system network 43, rke2 server 42, system 42, start servic 41, want 41, kernel vers 40, server
    servic 39, servic rke2 38, agent 37, cl 37, ls etc 36, rancher 36, enterpris 35, enterpris linux 35, hat 35, hat
    enterpris 35, red 35, red hat 35, rhel on 35, kernel 33, proces 33, rancher system 33, task rke2 33, befor 32,
    system agent 32, system nm 32, for k3s 31, statu k3s 31, ls 30, sh xc 30, start rke2 30, to start 30, xc 30, xc usr
    30, for rke2 29, automatically 28, automatically configur 28, becaus the 28, bin sh 28, configur network 28, k3s
    vers 28, manager in 28, servic enabl 28, control proces 27, usr 27, the control 26, fail becaus 25, linux 25, becaus
    24, rke2 agent 24, usr lib 24, v1 k3s1 24, configur 23, control 23, in cloud 23, el9 22, el9 x86 22, rocky 22, s1
    22, unabl 22, unabl to 22, lin 21, lookup 21, on azur 21, servic k3s 21, usr bin 21, agent servic 20, se 20, sh 20,
    container -20, data -20, k3s io -20, k3s server -20, start k3s -20, token -20, arm64 -21, cloud provider -21, io
    -21, profil cis -21, raspberry -21, raspberry pi -21, servic lightweight -21, cest -22, cest ago -22, cis -22,
    kubelet servic -22, modprob -22, modprob br -22, modprob overlay -22, netfilter code -22, overlay -22, overlay code
    -22, pre sbin -22, profil -22, sbin modprob -22, statu succes -22, succes -22, url -22, br -23, br netfilter -23,
    curl -23, found -23, netfilter -23, enabl vendor -24, endpoint -24, first -24, for docker -24, http -24, vendor -24,
    vendor preset -24, local bin -25, com -26, kubelet -26, lightweight -27, lightweight kubernet -27, sbin -27, pi -28,
    user -28, docker -29, docker servic -29, rke2r1 -29, v1 rke2r1 -29, load etc -31, preset enabl -31, start usr -31,
    system k3s -31, ubuntu -33, bin k3s -34, cgroup -35, local -35, usr local -35, etcd -36, error -38, fail to -41
  no-default-route: >-
    * -110, rout 257, default rout 203, is unreachabl 148, network is 147, host interfac 139, unreachabl 106, no default
    105, default 99, gateway 97, choos 91, show 88, suitabl 77, network addres 76, to select 74, connect network 72,
    destinat gateway 70, select 69, isolat 68, rout tabl 68, start when 66, an ip 64, only 64, network 63, usabl 62,
    interfac 61, destinat 58, net 56, use 56, ref 55, dev 52, rke2 52, tabl 50, valid ip 50, host only 49, addres 48,
    flag 48, ens3 47, rtnetlink 47, rtnetlink answer 47, to find 47, ip rout 46, rke2 server 46, metric 44, valid 44,
    the api 42, ens192 40, offlin 40, use as 40, answer 39, addres for 38, cannot use 37, any valid 35, gateway genmask
    35, genmask 35, genmask flag 35, find any 34, get 34, install cni 34, pod calico 34, x5 34, x5 over 34, creat
    container 33, mask 33, start 33, flannel 32, already present 31, daemon get 31, imag docker 31, level 31, on machin
    31, over back 31, over container 31, present on 31, pull x4 31, v6 31, x4 31, x4 over 31, container imag 30,
    controller fail 30, k0s controller 30, the host 30, unabl 30, unabl to 30, vlan 30, air gapp 29, gapp 29, in proc
    29, vm 29, bind addres 28, calico cni 28, cni v3 28, host 28, io calico 28, might not 28, singl node 28, warn no 28,
    air 27, any 27, flannel exit 27, in pod 27, install 27, interfac to 27, k0s 27, might 27, singl 27, cluster cidr 26,
    disabl vendor 26, fail on 26, gapp host 26, kube flannel 26, kubeconfig mode 26, mode no 26, deploy traefik 25,
    docker io 25, proc 25, properly 25, some 25, writ kubeconfig 25, after reboot 24, an opt 24, error no 24, error was
    24, fail container 24, includ 24, kubeconfig 24, log level 24, object has 24, off restart 24, restart fail 24, the
    error 24, the task 24, undefin 24, flannel crash 23, http 443 23, install rke2 23, servic disabl 23, variabl 23,
    back off 22, error start 22, ifac 22, ip addres 22, limit sinc 22, micro k8s 22, not work 22, object 22, reboot 22,
    result start 22, rke2 canal 22, server 22, start limit 22, activ fail 21, fail result 21, k3s and 21, machin 21,
    need some 21, no deploy 21, node go 21, start container 21, vers 21, vers v0 21, 443 connect 20, and servic 20,
    docker0 20, number 20, off 20, present 20, sinc tue 20, tue 20, v3 20, writ 20, dev eth0 -20, other -20, runtim -20,
    cidr -21, dhcp -21, enabl -21, error add -21, fail to -21, find ip -21, side -21, the server -21, to start -21, v1
    -21, on interfac -22, ready -22, refus -22, regex -22, support -22, us -22, one -23, via dev -23, port -24, invalid
    -25, to determin -25, via -25, coredn -26, overlap -26, with exist -26, error -27, file -27, for interfac -27,
    ubuntu -27, vxlan -27, exist -28, bridg -29, all -30, direct -30, direct rout -30, not find -30, core dns -31, ip
    net -31, name -31, net no -31, pods in -31, rout ip -31, such network -31, core -32, on host -33, not found -34,
    subnet -34, find interfac -35, network interfac -36, connect no -39, add -40, devic -40, ipv4 -40, rout to -40,
    already -41, dns -41, eth0 -41, no such -41, such -41, pods -47, to host -62, no rout -67
  node-interface-no-address: >-
    * -109, ifac 257, interfac 249, flannel ifac 133, global unicast 129, unicast 129, eth1 122, ipv4 118, link not 117,
    link 105, wg0 104, direct 99, direct rout 99, ipv 98, found 96, global 94, interfac wg0 94, addres 88, found on 86,
    to determin 85, autodetect an 84, couldn autodetect 84, fe80 84, find ip 84, the interfac 84, host ip 83, known 83,
    address 82, es 82, to find 80, apiserver exit 77, find ipv4 71, ff 70, such network 69, no ipv6 66, was enabl 66, an
    ipv4 65, eno1 64, v4 64, enabl but 60, ipv6 59, 6444 bind 58, tcp 6444 58, boot 57, addres was 56, broadcast
    multicast 56, flannel 56, after 55, stat 55, down 54, reason 54, unknown 54, broadcast 53, multicast 53, find 52,
    was found 52, for calico 51, go no 50, stat down 50, network interfac 47, tailscale0 47, v1 flannel 47, 6444 46,
    devic 46, no such 46, such 46, ifac eth1 45, on node 44, an opt 43, error was 43, interfac addres 43, ipv6 addres
    43, kube subnet 43, object has 43, startup startup 43, the error 43, the task 43, to use 43, undefin 43, variabl 43,
    includ 42, ip 42, k3s server 42, need 42, object 42, requir for 42, addres for 41, the same 41, at boot 40, determin
    40, same 40, enabl 39, fail error 39, mtu 39, couldn 38, can find 37, config has 37, ip for 37, made 37, request 37,
    warn startup 37, attribut 36, multicast up 36, up mtu 36, acceptabl 35, not valid 35, regex 35, task 35, work after
    35, args 34, eth0 up 34, the node 34, flannel crash 33, found no 33, cat etc 32, error link 32, for interfac 32,
    kube flannel 32, agent servic 31, each 31, exit 31, unabl 31, unabl to 31, after the 30, find interfac 30, fine 30,
    hetzner 30, k3s config 30, k3s fail 30, node restart 30, opt 30, when start 30, current 29, kube 29, later 29, login
    29, must be 29, that match 29, cat 28, down group 28, fail at 28, for devic 28, ip no 28, k3s 28, noop 28, noop stat
    28, qdisc noop 28, rancher k3s 28, calico 27, manag 27, manag databas 27, server start 27, start manag 27, startup
    go 27, and pod 26, are set 26, canal 26, component controller 26, controller k8s 26, controller runtim 26, correctly
    26, error unabl 26, found for 26, found pleas 26, given 26, go couldn 26, lower 26, lower up 26, machin 26, make 26,
    make sure 26, match the 26, offer 26, operator 26, pleas make 26, receiv an 26, runtim controller 26, servic subnet
    26, stat up 26, sure 26, up lower 26, dhcp 25, etc rancher 25, exit fail 25, filter 25, gets 25, group default 25,
    is miss 25, is told 25, its pod 25, often 25, only after 25, renew 25, told 25, told to 25, bind cannot 24,
    component 24, controller 24, daemon creat 24, down or 24, exit code 24, fail fail 24, ipv4 addres 24, request addres
    24, warn 24, 3457 23, 5054 23, databas 23, fe12 23, kubelet node 23, network is 23, node or 23, receiv 23, servic
    has 23, the servic 23, tun0 23, apiserver 22, config yaml 22, group 22, node3 22, packet 22, result exit 22, set up
    22, talo v1 22, assign request 21, cannot assign 21, controller to 21, interfac to 21, k3s agent 21, leas for 21,
    listen tcp 21, masq 21, node controller 21, servic fail 21, start kube 21, to sync 21, bin k3s 20, config fail 20,
    k8s node 20, network policy 20, pod network 20, policy controller 20, requir 20, talo 20, work 20, addres pool -20,
    cluster cidr -20, container runtim -20, default interfac -20, determin ip -20, find memory -20, isolat -20, master
    -20, monitor -20, no interfac -20, of default -20, pool -20, refus -20, restor -20, rout tabl -20, tabl go -20, v6
    -20, calico node -21, connect -21, detect old -21, ensur addres -21, info detect -21, ip rout -21, key -21, kubeadm
    -21, not support -21, of interfac -21, old ipv4 -21, system -21, the cluster -21, to ensur -21, to get -21, type
    -21, unit -21, validat -21, choos -22, ensur -22, enter -22, free -22, install -22, set -22, assign -23, assign to
    -23, auto detect -23, configur interfac -23, confirm -23, confirm ipv4 -23, delet -23, flannel fail -23, gateway
    -23, in use -23, ip from -23, is assign -23, old -23, one of -23, path -23, pleas set -23, such devic -23, to
    confirm -23, again -24, and addres -24, auto -24, availabl -24, cgroup -24, defin -24, dev -24, forward -24, plugin
    -24, scop global -24, with name -24, felix -25, find valid -25, init -25, interfac match -25, memory -25, register
    -25, specifi node -25, vxlan -25, with specifi -25, flag -26, network unabl -26, start network -26, addres on -27,
    join -27, run -27, this host -27, file -28, id -28, imag -28, inet -28, interfac br -28, chang -29, proces -29, rout
    -29, support -29, add -30, cluster -30, docker -30, enp0s3 -30, interfac with -30, nod -30, directory -31, host
    interfac -31, multipl -31, rke2 -31, to configur -32, cp1 -33, interfac flannel -33, one -33, specifi -33, statu
    -33, br -34, disabl -34, network addres -34, advertis addres -35, exist -35, eth0 error -36, eth0 rout -36, the host
    -36, container -37, scop -37, default -38, interfac eth0 -38, already -39, pods -39, gett node -40, host -40, node
    subnet -40, subnet fail -40, controller error -41, error gett -41, vers -41, found in -42, go us -42, addres ip -43,
    etcd -43, gett -43, not find -47, match eth0 -51, default rout -52, error -53, name -54, fail to -71, autodetect
    ipv4 -75, us autodetect -75, eth no -82, eth -84, regex eth -84, us -92
  node-ip-changed: >-
    * -111, chang 202, dhcp 141, the host 133, advertis addres 130, assign 130, ips 129, ip 124, cannot assign 119, node
    ip 116, addres 111, another 110, ip ip 101, addres has 98, advertis 97, got 97, assign request 93, dynamic 92,
    machin 88, subnet 88, detect 87, detect old 84, info detect 84, old ipv4 84, wifi 84, 8443 want 81, endpoint got 81,
    got 8443 81, kubeconfig endpoint 81, want 8443 81, kubeconfig 80, field err 79, tcp 6443 79, chang detect 76, detect
    reconfigur 76, reconfigur the 76, found in 75, network interfac 75, inet 74, none of 73, host 72, 8443 71, ipv4
    addres 71, reconfigur 71, this server 71, after 70, want 70, error listen 69, subnet fail 69, err fail 68, 2380 bind
    66, interfac with 66, kind control 66, old 66, new 65, server is 65, 6443 timeout 64, etcd master 64, no interfac
    64, server to 64, brd scop 63, global dynamic 63, inet brd 63, network unabl 63, node 63, start network 63, the etcd
    63, with given 63, hostnam 62, initializ 61, kube apiserver 61, node subnet 61, the kube 61, find interfac 60, local
    60, after docker 59, brd 59, controller error 59, docker restart 59, fail error 59, ip found 59, host network 58,
    policy controller 58, ip not 57, network policy 57, assign to 56, confirm 56, confirm ipv4 56, restart 56, to
    confirm 56, 19001 bind 55, 19001 listen 55, bind cannot 55, cert 55, is assign 55, listen to 55, nod cp1 55, to
    19001 55, to initializ 55, connect fail 54, ipv4 54, kind 53, defragment 52, peer urls 52, scop global 52, tcp 2380
    52, vm 52, host ip 51, if ip 51, ip var 51, local ips 51, match local 51, addres ip 50, another subnet 50, initializ
    network 50, oa 50, urls 50, field 49, mov 49, gett node 48, var does 48, etcd 47, scop 47, are multipl 46, coredn
    dial 46, dqlit 46, error gett 46, etcd databas 46, etcdmain listen 46, gett 46, nod with 46, tcp 19001 46, wsl2 46,
    19001 45, policy 45, test 45, warn startup 45, addres is 44, happen 44, init crash 44, not member 44, the server 44,
    this machin 44, has chang 43, cluster found 42, info 42, member of 42, none 42, offic 42, this host 42, be got 41,
    in any 41, multi 41, network 41, would 41, start node 40, after reboot 38, connect this 38, interfac node 38, node
    after 38, server dial 38, the connect 38, to another 38, connect to 37, controller 37, different 37, microk8 37,
    restor 37, to connect 37, any 36, break 36, dial tcp 36, ensur 36, host was 36, tcp 36, bind 35, databas 35, for
    etcd 35, vers go1 35, addres to 34, chang the 34, dial 34, etcdmain 34, fail addres 34, field selector 34, go1 34,
    http 6443 34, that match 34, the cluster 34, var 34, listener fail 33, to updat 33, apiserver error 32, cilium
    operator 32, could happen 32, etcd cluster 32, from cloud 32, go vers 32, happen if 32, multipl nod 32, preempt
    dynamic 32, selector 32, startup go 32, to kubernet 32, 6443 was 31, cert is 31, get node 31, go unabl 31, is sign
    31, to creat 31, m1 30, not ready 30, proxy configurat 30, ready http 30, start after 30, system coredn 30, addres
    from 29, api v1 29, becom availabl 29, connect attempt 29, connect no 29, drain 29, in pod 29, k8s on 29, metadata
    name 29, my 29, peer 29, period 29, respond 29, serv cert 29, server in 29, to becom 29, 6443 apis 28, attempt fail
    28, http 9345 28, k3s1 28, kubeadm cluster 28, node1 not 28, operator 28, refus to 28, rke2 vers 28, v1 k3s1 28,
    vers v1 28, component 27, ens33 27, env 27, error unabl 27, lan 27, metadata 27, serv 27, server 27, set some 27,
    some node 27, statu field 27, stor connect 27, test data 27, the vm 27, to test 27, x86 gnu 27, component etcd 26,
    discovery 26, discovery fail 26, k0s controller 26, node node1 26, node statu 26, properly 26, req 26, smp preempt
    26, specifi 26, specifi node 26, to contact 26, with specifi 26, endpoint 25, etcd server 25, fail becaus 25,
    interfac 25, k3s1 server 25, not match 25, point 25, point to 25, startup 25, 6443 connect 24, cannot 24, cloud
    provider 24, data stor 24, db size 24, el9 24, el9 x86 24, laptop 24, not come 24, preempt 24, v1 nod 24, vms 24,
    becom 23, br up 23, come back 23, contact 23, finish 23, global 23, k0s 23, k3s fail 23, kube system 23, micro k8s
    23, nam 23, path var 23, updat 23, v1 rke2r1 23, x86 smp 23, an upgrad 22, another network 22, apr 22, cp1 is 22,
    crash loop 22, eno1 22, http 10250 22, listener 22, match 22, media 22, reboot 22, reboot of 22, stuck 22, 10250
    connect 21, becaus the 21, come 21, control plane2 21, etcd member 21, io v1 21, log 21, plane2 21, same name 21,
    apis 20, back 20, given 20, gnu linux 20, go 20, host has 20, kubectl 20, kubernet preinstall 20, loop 20,
    misconfigur 20, plan etcd 20, preinstall 20, preinstall stop 20, provider 20, smp 20, stop if 20, stor 20, v1 20,
    8080 -20, already in -20, can get -20, db -20, ec2 internal -20, failur -20, field can -20, host name -20, invalid
    -20, ip ec2 -20, manager -20, node cp1 -20, pleas -20, pod cidr -20, support -20, system kube -20, two -20, us
    interfac -20, advertis client -21, bin -21, container -21, cri -21, get ip -21, global unicast -21, ip forward -21,
    ip rout -21, linux amd64 -21, node fail -21, object has -21, ok -21, rout -21, unicast -21, creat listener -22, go
    fail -22, http api -22, ip is -22, linux -22, listen -22, not after -22, pods -22, proces -22, respons -22, retriev
    node -22, server ip -22, 2379 -23, an ipv4 -23, api dial -23, ec2 -23, etcd no -23, exit statu -23, must be -23, no
    data -23, opt -23, run -23, tcp lookup -23, the error -23, us default -23, com -24, daemon -24, data -24, eth1 -24,
    forward -24, go error -24, init apiserver -24, known -24, leader -24, memory -24, namespac -24, nod dial -24, plugin
    -24, provid -24, provid us -24, rang -24, rke2 v1 -24, statu -24, x509 -24, acces -25, data dir -25, error -25,
    forbidden -25, free -25, runtim -25, v4 -25, worker -25, addres for -26, addres of -26, code -26, dir -26, includ
    -26, init -26, k3s server -26, show -26, start etcd -26, all -27, containerd -27, couldn -27, etcd servic -27,
    localdomain -27, localhost localdomain -27, node localhost -27, of node -27, to register -27, bridg -28, certificat
    -28, disabl traefik -28, exec -28, init tim -28, object -28, only -28, resourc -28, server node -28, start -28, with
    api -28, already -29, apiserver exit -29, found for -29, on interfac -29, open -29, out wait -29, calico node -30,
    etcdserver -30, internal -30, register node -30, ubuntu -30, unreachabl -30, user -30, id -31, kernel -31, os -31,
    backend -32, runn -32, tim -33, tim out -33, client -34, enabl -34, such host -34, traefik -35, file -36, lookup
    -36, kubeadm -37, kubelet -37, pool -37, srv1 -37, srv2 -37, the control -37, autodetect -38, proxy -38, address
    -39, check -39, enabl but -39, net -39, no ipv6 -39, on node -39, stopp -39, stream server -39, unexpectedly -39,
    was found -39, an ip -40, cidr -40, exist -40, found on -40, pod -40, unknown -40, add -42, disabl -43, stream -43,
    agent -44, api -44, calico -44, join -44, must -44, allocat -45, apiserver advertis -45, ipv6 addres -46, no such
    -47, port -47, such -47, auto -48, auto detect -48, ip addres -48, rke2 -48, etcd listen -52, servic -52, addres on
    -53, ipv6 -54, flannel -56, 6444 -57, 6444 bind -57, tcp 6444 -57, valid -57, default -58, loopback addres -60,
    loopback -63, exit -64, kubeadm init -68, us -79
  node-name-conflict: >-
    * -103, duplicat 192, clon 160, nam 144, collis 130, passwd 125, password 125, uniqu 123, node password 118,
    duplicat node 110, product 110, serv kubelet 109, uuid 105, hostnam 104, only one 104, node with 103, same 103,
    localdomain 102, localhost localdomain 102, localhost 97, kubelet crt 94, node 94, crt forbidden 91, one 85, worker3
    85, crt 82, serv 82, taken 80, v1 k3s 75, for node 73, master 73, master and 72, repeat 72, to verify 71, ready 70,
    cannot be 69, name 68, pleas set 68, join 67, k3s serv 67, and respons 62, request was 62, respons was 62, same ip
    62, sent to 62, was receiv 62, was sent 62, debian 61, ready none 61, already 60, node localhost 59, show 59, with
    name 59, the cluster 57, one node 55, peer 55, sent 55, validat 51, host name 50, different 49, verify 49, forbidden
    48, leas operat 48, certificat sign 47, cluster can 47, 6443 46, crt no 46, leas coordinat 46, rancher node 46,
    validat fail 46, vms 45, phas 44, raspberrypi 44, remot 44, to updat 43, part of 42, sign request 42, updat leas 42,
    be fulfill 41, been modifi 41, fulfill 41, fulfill on 41, modifi 41, object has 41, operat cannot 41, pleas 41, the
    object 41, thre 41, cfg 40, etc rancher 40, master ready 40, node k8s 40, content of 39, coordinat k8s 39, fail for
    39, part 39, 6443 v1 38, due 38, due to 38, respons 38, rke2 agent 38, coordinat 37, only 37, content 36, none 36,
    previously 36, previously register 36, not match 34, cluster fail 33, http 6443 33, log file 33, node worker3 33,
    node3 33, object 33, rancher rke2 33, ubuntu 33, apply fail 32, configur with 32, exist in 32, fata apply 32, info
    runn 32, k0sctl 32, runn phas 32, sav 32, hash does 31, fail duplicat 30, fata 30, info 30, node1 30, node2 30,
    rancher 30, the master 30, datastor connect 29, hash 29, join etcd 29, plan etcd 29, rke2 29, tmpl 29, updat 29,
    could happen 28, etcd master 28, happen if 28, k8s io 28, multipl nod 28, retriev agent 28, the same 28, unabl 28,
    unabl to 28, al 27, conflict 27, nod are 27, happen 26, interfac eth0 26, k8s 26, templat 26, their 26, list 25, srv
    25, stretch 25, contact cluster 24, join node 24, connect shutt 23, contact 23, eth0 23, machin 23, msg start 23,
    phas kubelet 23, print 23, to error 23, v7 23, chang will 22, datastor 22, for conflict 22, go node 22, got 22, ipv4
    chang 22, join 6443 22, lib rancher 22, node ipv4 22, raspberry 22, receiv 22, run on 22, sign 22, start node 22,
    the join 22, will check 22, cluster at 21, down due 21, imag kernel 21, internal ip 21, ip external 21, ip os 21,
    join fail 21, kernel vers 21, multipl 21, the hostnam 21, vers container 21, vers internal 21, away 20, both 20,
    check for 20, info msg 20, installer 20, its old 20, level info 20, os imag 20, raspbian gnu 20, ready master 20,
    start k3s 20, tie 20, turn 20, acces node -20, age -20, call -20, connect to -20, discovery -20, k3s is -20, leas
    with -20, metadata name -20, name statu -20, network have -20, not resolv -20, post -20, preflight -20, spec -20,
    the host -20, unauthoriz -20, acces -21, directory -21, err -21, flag -21, go us -21, invalid metadata -21, metadata
    -21, name as -21, no pod -21, now -21, only acces -21, request node -21, startup startup -21, availabl -22, code
    -22, config -22, ensur -22, node does -22, the kubelet -22, time -22, usernam -22, usernam password -22, after -23,
    calico -23, k3s server -23, key -23, node leas -23, proxy -23, static -23, use -23, api server -24, error -24,
    expect -24, the request -24, client -25, pods -25, rack -25, resourc -25, role -25, tls -25, your -25, fail to -26,
    memory -26, not found -26, pod cidr -26, valid -26, resolv -27, token -27, bootstrap -28, can only -28, is forbidden
    -28, is invalid -28, not allow -28, restart -28, already known -29, dqlit -29, go -29, known -29, known to -29,
    refus -29, to dqlit -29, vers -29, exit -30, init -30, member -30, node ip -30, secret -30, allow -31, api -31,
    network -31, this node -31, cert -32, must -32, wait for -32, allocat -33, ca -33, cidr -34, peer urls -34, urls
    -34, addres -35, the node -35, worker -35, kubernet -37, node name -38, set -38, hostnam worker3 -39, get -40, creat
    -41, servic -41, fail the -46, invalid -47, pod -48, found -51, server -57, not ready -67, not set -74
  not-run-as-root: >-
    * -105, as root 186, root 154, run as 135, superuser 134, root privileg 123, be run 109, privileg 102, tty 99, run
    98, containerd permiss 95, sudo 86, need 81, mkdir var 78, containerd mkdir 75, password 74, user is 70, user 69,
    mkdir 64, need to 63, lib containerd 57, lib rancher 54, vers containerd 52, containerd vers 51, error you 51, info
    start 51, perform this 51, start containerd 51, to perform 49, not runn 48, perform 47, runn as 47, kubelet need 45,
    permission 43, sles sp2 43, sp2 43, suse 43, uid 43, file var 42, ran 42, sles 42, drv 41, k3s2 41, v1 k3s2 41,
    permiss deni 40, to run 40, data lock 38, data permiss 38, info 38, must 38, be root 37, permiss 37, runn 37, the
    none 37, acquir 35, none driver 34, is specifi 32, unles 32, error is 31, install 31, start 30, agent 29, deni 29,
    var lib 29, you need 29, lib 27, k3s data 26, lock 26, none 26, docker com 24, docs 24, driver 24, exit due 24,
    extract data 24, see http 24, start with 24, dockerd in 23, run dockerd 23, rancher 22, script 22, see 22, specifi
    22, unprivileg 22, extract 21, http 21, any 20, program was 20, servic and 20, start as 20, take 20, the unit 20,
    through 20, with rootles 20, cgroup -20, filesystem -20, k3s -20, node -20, run kubelet -20, acces -21, are runn
    -21, data root -21, disk -21, make -21, make sure -21, max -21, sure -21, sure you -21, you are -21, containerd
    tmpmount -22, data -22, exceed -22, runtim -22, tmpmount -22, pivot -23, pivot root -23, root and -23, sys -23,
    container -24, dev -24, unix -24, var run -24, creat -25, exec -25, sock -25, open -26, root root -26, rw -26, etcd
    -27, file exist -28, fata -29, hat -29, red -29, red hat -29, v1 -29, mount -31, k3s server -33, kubernet -34, path
    -34, connect -35, docker -36, directory -37, bin -38, exist -39, k3s1 -41, v1 k3s1 -41, fail to -44, server -44, lib
    kubelet -45, fail -67
  oci-hook-failed: >-
    * -105, hook 299, cdi 158, nvml 154, cdi devic 151, prestart 123, hook exit 106, runn hook 102, libnvidia 100, oci
    hook 97, error runn 75, runn 74, execut hook 71, hook usr 71, devic 70, unresolvabl 66, inject 65, creat runtim 60,
    error execut 59, prestart hook 58, runn prestart 58, nvidia 57, oci 55, cli 54, initializat 51, hook caus 49, creat
    container 46, library 46, usr 45, container 44, driver 42, poststart 42, go runn 39, init error 38, statu stdout 38,
    stdout stderr 38, stdout 37, vers mismatch 37, runtim error 35, execut 34, mismatch 32, stderr 32, error container
    31, fail error 31, nvidia container 30, bin 29, container start 29, exit code 29, exit 28, bin nvidia 27, dur
    container 27, error dur 26, caus error 25, fail the 25, jq 25, one is 25, pod start 25, start and 25, usr shar 25,
    no pod 24, runtim fail 24, the default 24, the oci 24, the usual 24, usual 24, dur 23, error crun 23, json 23, kube
    dns 23, path usr 23, shar container 23, befor 22, cannot connect 22, if one 22, one fail 22, without 22, fork 21,
    fork exec 21, giv 21, giv up 21, nvidia is 21, sensor 21, umount 21, kube system 20, cgroup config -20, config for
    -20, for proc -20, hook proces -20, proc hook -20, servic -20, sett cgroup -20, unknown -20, file -21, sett -21,
    containerd -22, invalid -22, start -27, config -28, fail container -28, container runtim -30, proc -31, docker -33,
    cgroup -34
  oci-runtime-switched: >-
    * -123, file run 128, runc 113, run crun 109, container 107, crun 106, open file 102, container does 98, statu no
    92, error open 91, crun statu 80, run 79, docker runc 76, statu 76, upgrad 71, crio 70, stderr 69, old 68, exist 66,
    kill 66, runtim runc 66, not availabl 65, root run 65, runtim 64, container was 61, creat with 61, runc but 61, was
    creat 61, with oci 61, start sinc 57, to upgrad 57, open 56, availabl 55, io statu 54, kill fail 54, container stat
    51, to updat 51, chang 49, ones 49, runc k8s 49, stat for 49, sinc the 48, specifi 47, run runc 46, chang from 44,
    not exist 44, sinc 44, root 43, runc to 43, by container 42, cri 42, no reboot 42, stop 42, to stop 42, use by 42,
    availabl in 41, current configurat 41, that runtim 41, host fail 40, restart 40, start host 40, the current 40, to
    crun 40, dev null 39, fail error 39, grep 39, kata 39, null 39, stat 38, apiserver cp1 37, crio config 37, k8s io
    37, container for 36, not start 36, run containerd 36, cp1 34, in use 34, is miss 34, remov 34, current 33, error
    33, error unabl 33, from runtim 33, sudo 33, bin runc 32, miss 32, rhel 32, oci 31, new 30, podman container 30,
    stop pod 30, apiserver 29, kube apiserver 29, oci runtim 29, usr bin 29, command error 28, configurat 28, error rpc
    28, readines 28, readines prob 28, container usr 27, containerd runc 27, creat container 27, prob 27, error cannot
    26, fail container 26, k8s 26, driver 25, start stopp 25, statu error 25, switch 25, bin 24, cannot be 24, cannot
    open 24, dev 24, reboot 24, distribut 23, keep 23, statu stdout 23, stdout 23, stdout stderr 23, bin crun 22, own
    22, their 22, to docker 22, under 22, affect 21, befor the 21, may 21, only pods 21, pods creat 21, container error
    20, error container 20, minikub 20, runtim is 20, the upgrad 20, code -20, runc not -20, runn -20, daemon oci -21,
    io containerd -21, lib -21, retriev -21, to retriev -21, container proces -22, crio servic -22, hook -22, memory
    -22, fail unabl -23, one -23, task -24, v1 -24, v2 -24, containerd io -25, path -26, to creat -26, shim -27, nvidia
    -28, not found -29, error crun -32, init -33, found -34, vers -34, proces -36, runc did -39, error oci -41,
    containerd -42, container runtim -47, runtim error -47, creat fail -51, runtim creat -54
  page-size-incompatible: >-
    * -105, page size 184, jemalloc 181, page 178, aarch64 171, align 165, size 126, exit 100, pag 100, asahi 88, mmap
    88, arm64 85, grac 84, alignment 83, segmentat 83, segmentat fault 83, kylin 80, config arm64 75, rpi 75, fault 74,
    elf 73, exit second 70, fatal error 65, arm 64, exit code 64, fatal 60, node after 60, switch to 60, el8 58, second
    ago 58, fedora 57, switch 53, is fine 52, ky10 52, ago 51, same 51, size is 51, fine 50, runtim stack 49, map 48,
    bit 47, linux 47, runs on 47, code 46, is larger 46, rpt 46, rpt rpi 46, signal segmentat 45, fix 44, addres 43,
    align fail 43, allocat with 43, compil 43, mmap align 43, nvidia 43, than 43, with tag 43, kernel page 42, larger
    42, larger than 42, runs 42, stack 42, command 40, config 40, fail unabl 40, hint 40, hint size 40, load 40, size
    alignment 40, tag 40, tag hint 40, addres spac 39, alloc 38, alloc cc 38, cc 38, system alloc 38, el9 37, rhel 37,
    with kernel 37, offset 36, mapl 35, os aarch64 35, privat 35, also 33, gnu 33, img 33, nod 33, pi 33, system 33, the
    container 33, container exit 32, coredn fail 32, internal 32, pod coredn 32, read 32, runtim cannot 32, element 30,
    envoy 30, in config 30, they 30, txt 30, work 30, cannot allocat 29, error read 29, initializat 29, invalid argument
    29, parser 29, second 29, tcmalloc 29, writ 29, cst 28, kylin v10 28, librari 28, load shar 28, shar librari 28, to
    allocat 28, v10 28, whil load 28, argument 27, asn1 27, creat shim 27, crypto 27, exit on 27, node 27, raspberry pi
    27, run on 27, shim task 27, after 26, check fail 26, error whil 26, for system 26, posix 26, system has 26, work on
    26, box 25, error in 25, fail creat 25, node agent 25, node init 25, pod sand 25, raspberry 25, sand 25, sand box
    25, shar 25, card 24, creat pod 24, off restart 24, paus 24, restart fail 24, sd 24, sd card 24, unsupport 24,
    allocat memory 23, kernel 23, mon 23, on ubuntu 23, proxy error 23, back off 22, cilium envoy 22, may 22, mismatch
    22, run 22, to creat 22, 614 21, 614 mmap 21, calico node 21, cc 614 21, check 21, debian rpt1 21, etcd servic 21,
    iptabl 21, k3s v1 21, off 21, preempt debian 21, rpt1 21, signal 21, armv7 20, aux 20, bin aux 20, debian 20, fail
    container 20, ky10 aarch64 20, pa 20, proc sys 20, shim 20, smp 20, deni -20, error -20, expect -20, result exit
    -20, so cannot -20, statu kill -20, vers -20, cgroup -21, cpu -21, directory -21, object -21, server -21, set -21,
    dev -22, free -22, k8s -22, local -22, already -23, apiserver -23, flannel -23, of memory -23, result -23, servic
    fail -23, docker -24, get -24, k3s servic -24, miss -24, kube -25, proces -25, type -25, containerd -26, mask -27,
    memory -27, failur -28, ip -28, total -28, x86 -28, amd64 -29, qemu -29, qemu uncaught -29, target -29, target
    signal -29, uncaught -29, uncaught target -29, kubelet -30, v8 -30, error code -31, file -32, servic -32, runtim out
    -33, start -37, fail -40, page allocat -45, statu -47, panic -61
  pid-limit: >-
    * -103, pid 206, fork 187, newosproc 164, resourc temporarily 137, temporarily 137, temporarily unavailabl 137, task
    limit 136, thread 133, max 121, resourc 121, unavailabl 120, pid max 117, insufficient pid 116, task 116, pids 111,
    pidpressur 103, pidpressur true 103, pthread 96, pthread creat 96, pressur 92, limit 90, process 86, creat 78,
    increas max 74, new os 74, os thread 74, thread have 74, has insufficient 73, runtim fail 72, increas 71, to increas
    71, fork retry 67, may need 67, sles 67, user process 66, retry 59, new 57, may 55, need to 55, sh 55, kernel pid
    54, reject 54, system slic 54, felix 53, insufficient 53, runtim 53, creat new 52, synchronizat err 52, temporary
    52, temporary failur 52, sleep 51, bird 50, open vz 50, vps 50, vz 50, vz vps 50, activ activ 47, ready 47, runn
    sinc 47, activ runn 46, in system 46, docker servic 45, runtim may 45, stag 43, containerd container 42, spawn 41,
    fail rpc 40, node has 40, sles sp2 40, alr 39, sp2 39, sync 39, the start 39, slic containerd 38, fail resourc 37,
    max user 37, pleg is 37, process ulimit 37, slic 37, slic docker 37, failcnt 36, kind with 36, limit failcnt 36,
    pleg 36, with rootles 36, worker nod 36, not healthy 35, ulimit 35, container not 34, error newosproc 34, temp 34,
    few 33, few second 33, rootles podman 33, healthy 32, os 32, after the 31, cgroup system 31, dies 31, pi 31, sandbox
    oci 31, fatal error 30, from runtim 30, sles sp3 30, sp3 30, warn 30, bash fork 29, desc context 29, exceed desc 29,
    podman 29, pressur fals 29, container fail 28, start 28, true 28, fail unabl 27, tue 27, allocat memory 26, bash 26,
    code deadlin 26, containerd servic 26, fail creat 26, need 26, cannot allocat 25, exec 25, ready statu 25, true
    kubelet 25, tue utc 25, failur 24, servic docker 24, unabl 24, unabl to 24, had untolerat 23, untolerat 23,
    untolerat taint 23, usr local 23, utc 23, fail kubelet 22, kubelet error 22, open 22, pod synchronizat 22, runc v2
    22, servic 22, sinc tue 22, skipp pod 22, synchronizat 22, worker 22, cgroup 21, kubernet io 21, node had 21, node
    kubernet 21, not start 21, nsexec 21, shim runc 21, taint node 21, code desc 20, containerd shim 20, kubelet has 20,
    second 20, skipp 20, err container -20, etcd -20, io memory -20, is down -20, kmem -20, max pods -20, not ready -20,
    request -20, set -20, statu failur -20, too -20, connect -21, enabl -21, exe -21, fil -21, init -21, runc init -21,
    start pre -21, unimplement -21, usag limit -21, user max -21, fail to -22, run -22, runtim is -22, server -22, user
    namespac -22, config -23, deni -23, fd -23, kube -23, m1 -23, usag -23, activat -24, code unavailabl -24, fail err
    -24, fs -24, statu from -24, to creat -24, cgroup controller -25, core dump -25, down -25, fault -25, fault core
    -25, namespac -25, oom -25, qemu -25, qemu uncaught -25, segmentat -25, segmentat fault -25, signal segmentat -25,
    target signal -25, uncaught -25, uncaught target -25, cluster -26, container -26, creat containerd -26, reach -26,
    runc -26, systemd -26, watch -26, containerd task -27, invalid -27, stopp -27, cpu -28, target -28, error -29, fail
    operat -29, imag -29, v1 -29, fail -30, pid file -30, pre -30, signal -30, synchronizat pleg -30, insufficient
    memory -31, pods -31, start new -31, disk pressur -32, memory pressur -32, cri -33, docker pid -33, err rpc -33,
    found -33, not permitt -33, operat not -33, permitt -33, vers -34, proces -35, core -38, dump -38, operat -39,
    unknown -39, disk -44, memory -61, file -62, pressur true -63
  pod-cidr-misconfigured: >-
    * -103, cidr 353, subnet 255, overlap 176, acquir leas 128, mask 121, acquir 118, pool 116, flannel network 114, pod
    subnet 108, rang 108, leas 106, net config 106, cluster ip 97, mask size 94, have net 93, kubenet does 93, kubenet
    90, the rang 90, rang of 88, pod cidr 86, flannel ds 85, eth0 proto 82, ip pool 82, once 81, ds 80, kubeadm init 79,
    pod 77, the servic 77, default 75, kubeadm 75, cidrnot 74, node informat 74, size 73, default via 72, node wk2 72,
    the network 72, via dev 72, wk2 72, kube flannel 68, proto dhcp 68, dev eth0 67, lose 67, lose their 67, calico 66,
    kernel scop 63, link src 63, node worker3 63, scop link 63, io v1beta1 62, occupi 62, proto kernel 62, spec pod 62,
    their 62, v1beta1 61, with exist 61, ds crash 60, not enabl 59, the given 59, exist or 58, ssh 58, apiserver
    advertis 57, dhcp 57, network cidr 57, to acquir 57, cilium 56, for node 56, init apiserver 56, not within 56, error
    requir 55, for k8s 55, informat error 55, init pod 55, ipv4 pod 55, requir ipv4 55, specifi in 55, within 55, within
    the 55, k8s node 54, via 54, network 53, exist 52, flannel subnet 52, informat 52, src 52, m1 ready 51, node cidr
    51, on host 51, allocat 50, net 48, not exist 48, proto 48, ssh drop 48, mark 47, node 47, advertis addres 46, link
    46, startup 46, cidr is 45, m1 45, of pod 45, 6443 44, eth0 44, given 44, kubeadm configurat 44, statu is 44, error
    register 43, hard way 43, ipv4pool 43, is invalid 43, the hard 43, cidr not 42, gateway 42, size of 42, endpoint
    6443 41, ready control 41, way 41, advertis 40, is now 40, apis 39, cidr pleas 39, hard 39, leas node 39, pleas
    recreat 39, recreat 39, spec 39, startup startup 39, subsy k8s 39, 6443 whil 38, cilium ipam 38, controller fail 38,
    from 6443 38, from http 38, now 38, or miss 38, ip rang 37, kube dns 37, metric 37, must 37, sudo kubeadm 37, v1
    k3s1 37, addres is 36, apiserver 36, bits 36, internal server 36, server error 36, servic kube 36, default context
    35, error kubeadm 35, ip is 35, k3s1 35, loop 35, network addres 35, startup go 35, str 35, sudo 35, bridg fail 34,
    connect tim 34, fail creat 34, go invalid 34, k3s vers 34, limit dial 34, scop 34, the cluster 34, type bridg 34,
    whil dial 34, worker3 34, calico datastor 33, coredn 33, datastor error 33, host 33, initializ calico 33, offic 33,
    v5 33, vers v5 33, chang 32, configurat 32, enabl 32, fail with 32, k8s 32, node n1 32, proxy error 32, to watch 32,
    watch v1 32, is set 31, kube controller 31, length 31, n1 31, namespac limit 31, rout 31, subsy 31, 443 timeout 30,
    availabl 30, at index 29, flannel kube 29, focal 29, ip 29, must specify 29, ready master 29, subsy daemon 29, to
    connect 29, calico kube 28, control plan 28, drop 28, is miss 28, it logs 28, master 28, plan master 28, requir 28,
    1234 27, and node 27, ccd 27, configur 27, controller 27, curl fail 27, invalid 27, pleas 27, port connect 27,
    register network 27, the flannel 27, to port 27, miss requir 26, plan 26, respons from 26, sandbox invalid 26,
    servic cidr 26, watch 26, dns is 25, error get 25, k3d 25, k3d vers 25, master v1 25, valid 25, cidr servic 24,
    datastor 24, dev 24, fail connect 24, from kubernet 24, min 24, pods are 24, smaller 24, configurat is 23, coredn
    container 23, dhcp src 23, init 23, limit 23, not availabl 23, option 23, plan endpoint 23, retriev node 23, startup
    prob 23, x2k4p 23, cluster cidr 22, db8 22, eno1 22, in cluster 22, ipv4 is 22, kubernet node 22, loop back 22, thre
    server 22, 443 api 21, broken pipe 21, chang pod 21, curl 21, disconnect 21, ens5 21, except 21, fd00 21, informat
    from 21, ip vers 21, is most 21, k3s default 21, lack of 21, likely due 21, most likely 21, nod 21, node subnet 21,
    not chang 21, provid 21, spec cluster 21, specify 21, thre 21, to lack 21, v1 namespac 21, config this 20, contain
    20, dev cilium 20, env no 20, error from 20, from icmp 20, icmp seq 20, ipam 20, miss 20, network open 20, open run
    20, seq 20, than the 20, the same 20, to initializ 20, 443 connect -20, addres spac -20, api -20, bird -20, block
    ther -20, cidr block -20, cluster informat -20, controller to -20, counter -20, counter is -20, eni -20, error gett
    -20, error look -20, expect -20, flannel v0 -20, free cidr -20, increas -20, increas pool -20, insufficient cidr
    -20, job restart -20, k0scontroller -20, k0scontroller servic -20, kernel vers -20, localhost -20, look up -20, no
    interfac -20, node controller -20, node restart -20, occurr -20, pool size -20, restart counter -20, restart job
    -20, schedul restart -20, servic schedul -20, start daemon -20, start kube -20, stat -20, this error -20, to increas
    -20, to sync -20, type -20, up interfac -20, var run -20, with cluster -20, about -21, acces -21, creat -21, error
    execut -21, for kubeadm -21, ip found -21, nameserver -21, not enough -21, only -21, other -21, reinstall -21,
    servic fail -21, to host -21, ubuntu -21, upgrad -21, x86 -21, block -22, block in -22, enough free -22, execut -22,
    gett -22, id -22, ifac -22, inet scop -22, init crash -22, interfac with -22, max -22, network is -22, no rout -22,
    not support -22, specifi -22, specifi subnet -22, the specifi -22, v0 -22, already exist -23, another -23, every
    -23, look -23, not ready -23, storag -23, to register -23, to set -23, unauthoriz -23, url http -23, dial tcp -24,
    ensur -24, group -24, label -24, linux -24, privat -24, renew -24, scop global -24, sock -24, cert -25, conf -25,
    deni -25, devic -25, global -25, invalid node -25, run -25, schedul -25, spac -25, subnet env -25, support -25, the
    control -25, unreachabl -25, with given -25, cni0 -26, containerd -26, disabl -26, list -26, no ip -26, node config
    -26, system -26, tcp 6443 -26, total -26, agent -27, kube apiserver -27, rang specifi -27, reboot -27, url -27, we
    -27, file -28, hang -28, io -28, json -28, local -28, memory -28, add vxlan -29, exit -29, go fail -29, inet -29,
    invalid argument -29, job -29, kube subnet -29, manager -29, sync -29, vxlan rout -29, box -30, config -30, cri -30,
    flag -30, is too -30, log -30, of disk -30, pod sand -30, policy -30, preflight -30, resourc -30, sand -30, sand box
    -30, start -30, the server -30, cgroup -31, cni -31, insufficient -31, runtim -31, subnet manager -31, imag -32,
    servic -32, this node -32, error port -33, port is -33, port port -33, rejoin -33, system kube -33, etc -34, join
    -34, stopp -34, the new -34, too -34, and servic -35, find -35, go -35, network servic -35, the request -35, to add
    -35, us -35, add -36, env -36, etcd -36, vm -36, calico node -37, couldn pars -37, disk -37, not allow -37, pars
    subnet -37, cannot configur -38, ipv4 -38, port -38, to validat -38, validat cluster -38, check -39, ip addres -39,
    validat -39, vxlan -39, container creat -40, dual -40, dual stack -40, name -40, one -41, unabl -41, unabl to -41,
    container -43, couldn -43, error -43, pars -43, restart -43, spec network -43, unknown -43, to creat -44, var -45,
    addres -46, cidr addres -46, mix -46, linkdown -49, src linkdown -49, in use -51, tcp -51, warn -51, cannot -54,
    stack -54, request -55, free -57, address -59, interfac -59, allow -60, found -62, kubelet -65, use -66, new -72,
    pods -74, argument -75, cidr invalid -76
  pod-ip-exhausted: >-
    * -109, address 236, allocat 204, ipam 193, ipamd 161, assign 146, no availabl 123, free 119, pool 116, exhaust 113,
    availabl 107, ipv4 address 102, creat on 89, pods on 88, rang 88, ip 87, availabl ip 86, ips 84, to allocat 84,
    block 80, free address 78, insufficient free 78, new 78, rang is 78, to assign 78, pods 76, full 74, is full 74, the
    new 73, assign an 70, cmd fail 70, to container 70, gke 69, request ipv4 69, duplicat 68, not allow 68, add cmd 67,
    cmd 67, gets 67, more 67, pod gets 67, to request 67, allow 66, ovn 65, no pod 64, insufficient 61, v4 60, addres to
    59, eks nod 57, new eks 56, ones 56, pod 54, unclean 54, add 53, creat 52, scal 52, enough 51, network add 51,
    acquir 49, azur 48, cidr 48, allocat for 47, allocat ip 47, about 46, addres 46, ipv4 46, on node 46, past 45, per
    45, instanc 43, no free 43, limit 42, kubelet has 40, addres no 39, enough free 39, ip addres 39, node pod 39,
    specifi subnet 39, the node 39, the specifi 39, at storag 38, cni fail 38, cns 38, error at 38, on azur 38, storag
    engin 38, total 38, wait on 38, agent post 37, container creat 37, demo 37, detail 37, engin 37, ip via 37, ipam
    post 37, local cilium 37, post ipam 37, via local 37, an ip 36, not enough 36, max pods 35, no ip 35, cilium agent
    34, node pool 34, one node 34, address in 33, aws 33, daemon no 33, in subnet 33, kubenet 33, cni 32, container 32,
    eks 32, network addres 32, no more 32, not becom 32, worker does 32, becom ready 31, cidr is 31, default network 31,
    desc network 31, group 31, increas pool 31, pool size 31, sandbox 31, via 31, data stor 30, gke node 30, ipam failur
    30, prefix 30, shop 30, stuck container 30, v1 after 30, add fail 29, due 29, due to 29, pod cidr 29, pods hang 29,
    warn 29, becom 28, fail add 28, plugin type 28, subnet 28, on one 27, plugin cni 27, respons 26, stor 26, add unabl
    25, after 25, belong 25, belong to 25, chang pod 25, cilium cni 25, error that 25, gone 25, hang in 25, ip addr 25,
    is reserv 25, look for 25, reserv 25, storag 25, stuck 25, subnet is 25, type cilium 25, usually 25, after unclean
    24, came 24, increas 24, invoker 24, post 24, to increas 24, code unknown 23, leak 23, pods stay 23, they 23,
    unknown desc 23, with error 23, addr 22, becaus 22, box plugin 22, cannot allocat 22, node subnet 22, over fail 22,
    satisfy 22, satisfy the 22, the error 22, to satisfy 22, and re 21, be kill 21, block in 21, block ther 21, cidr
    block 21, eni 21, free cidr 21, insufficient cidr 21, kill and 21, look 21, normal sandbox 21, re creat 21, sandbox
    chang 21, attempt 20, attempt to 20, check network 20, each 20, first 20, k8s v1 20, kops 20, kops kubernet 20, long
    20, node 20, node on 20, normal 20, or resourc 20, plugin 20, box fail -20, configur -20, error initializ -20, fail
    no -20, flannel -20, initializ network -20, kubeadm -20, network controller -20, runtim -20, wait for -20, 6784
    connect -21, configurat -21, connect connect -21, connect refus -21, deni -21, dial -21, dial tcp -21, k8s -21, list
    -21, messag -21, non -21, pod network -21, rhel -21, scop -21, set -21, system -21, tcp 6784 -21, than -21, cannot
    -22, cluster cidr -23, descriptor -23, exit -23, for node -23, pid -23, sinc the -23, ubuntu -23, vers -23, cidr not
    -24, cluster ip -24, different -24, harden -24, host -24, http -24, informat -24, must be -24, init -25, leas -25,
    requir -25, initializ -26, ipv4 addres -26, known -26, refus -26, runn -26, unknown -26, too -27, add unauthoriz
    -28, cni0 -29, containerd -29, go -29, 6784 -30, interfac -30, name -30, rout -30, server -30, inod -31, net -31,
    pods stuck -31, servic -31, tcp -31, all -32, config -32, find -32, host ip -32, node ip -32, node worker3 -32,
    bridg fail -33, must -33, type bridg -33, worker3 -33, sinc -34, already -35, disk -35, not availabl -35, start -35,
    unabl -35, unabl to -35, manager -36, valid -36, open -37, to creat -38, invalid -39, port -40, stay in -40, allocat
    memory -42, found -43, network -44, page allocat -44, page -46, file -47, unauthoriz -49, bridg -51, connect -58,
    cluster -71, memory -85
  port-in-use: >-
    * -115, listen 270, bind 255, port 224, in use 177, port is 116, pid fd 107, use 105, pid 102, already 101, addres
    already 98, occupi 93, fd 92, bind addr 85, bind addres 85, user 85, 10250 80, addr 78, bound 71, error fail 71,
    devic addres 69, occupi pleas 68, off port 68, pleas turn 68, port occupi 68, turn off 68, 6443 67, turn 66, haproxy
    64, port in 63, by another 61, nginx 60, addres in 58, start 58, didn have 57, have free 57, pod port 57, port for
    57, request pod 57, availabl 55, free port 54, tcp 54, already in 53, port servic 52, pleas 51, web 51, after start
    50, socket 6443 50, the request 50, kubelit 49, off 49, rke2 server 49, k8s api 47, start it 47, fresh 46, go 46,
    k8s 46, addres port 45, exit 45, id 45, proces 45, retry 45, right after 45, v1 45, applicat 44, check 44, bash 43,
    k3s v1 43, alr 42, leftover 42, node didn 42, connectivity on 41, driver fail 41, external connectivity 41, fail
    programm 41, free 41, listen socket 41, on endpoint 41, open listen 41, programm 41, programm external 41, with
    docker 41, 10248 40, k3s 40, node name 40, tcp 10248 40, cockpit 39, connectivity 39, external 39, tcp4 39, web
    error 39, apiserver cp1 38, app 38, dstport 38, first start 38, on ubuntu 38, rke2 38, seem 38, taken 38, us 38,
    vxlan id 38, component 37, didn 37, java 37, k0s v1 37, k3s install 37, not work 37, 10259 36, allocat 36, user etcd
    36, v1 cent 36, driver 35, install with 35, node 35, preflight some 35, respawn 35, respawn in 35, some fatal 35,
    stabl 35, traefik 35, kube apiserver 34, some 34, start node 34, traefik pend 34, ubuntu 34, bird bgp 33, controller
    33, flannel exit 33, minikub 33, not availabl 33, not sync 33, pod for 33, sandbox not 33, are availabl 32, availabl
    node 32, bash sudo 32, etcd not 32, exit fail 32, expos 32, found retry 32, microk8 v1 32, nodelocaldn 32, right 32,
    rke2 v1 32, sync pod 32, tcp 10250 32, bin bash 31, proxy listen 31, second ago 31, start userland 31, svclb 31,
    svclb traefik 31, the master 31, userland 31, userland proxy 31, 6443 bind 30, creat listener 30, fatal error 30,
    ingres 30, ingres nginx 30, master 30, metric server 30, nginx controller 30, nod are 30, proxy 30, rke2 ingres 30,
    apiserver 29, emerg 29, etcd server 29, nginx emerg 29, nod 29, preflight 29, runs 29, to fail 29, v1 on 29, devic
    sett 28, fail 28, kube scheduler 28, other 28, scheduler 28, sett up 28, setup vxlan 28, tunnel devic 28, up vxlan
    28, vxlan tunnel 28, creat fail 27, docker container 27, go start 27, metric 27, minikub none 27, pend 27, tcp 6444
    27, vxlan devic 27, cannot open 26, check the 26, first 26, guest 26, http 443 26, install 26, socket 26, suggest
    26, the flag 26, to guest 26, tunnel 26, 6444 25, ago 25, endpoint 25, error occurr 25, fail addres 25, serv 25, to
    listen 25, apiserver host 24, box 24, cach 24, establish connect 24, every few 24, few 24, few second 24, host http
    24, k8s client 24, occurr 24, pod sandbox 24, port are 24, port tcp 24, sandbox 24, server fail 24, sett 24, to
    apiserver 24, to open 24, to setup 24, ago exit 23, binari v1 23, crash loop 23, error proces 23, fail container 23,
    k0s 23, lib minikub 23, loop 23, minikub binari 23, off restart 23, restart fail 23, sealo 23, sudo 23, udp 23,
    authorizat mod 22, k3d 22, kube controller 22, listen tcp 22, mod 22, mod node 22, none driver 22, proces exit 22,
    resolv 22, subsy k8s 22, transport authenticat 22, us authorizat 22, authenticat handshak 21, authorizat 21, bgp 21,
    binari 21, bird 21, endpoint 2379 21, etcd endpoint 21, handshak fail 21, microk8 21, node rbac 21, pleas check 21,
    succes 21, target etcd 21, 6443 healthz 20, 6443 listen 20, becom availabl 20, bin etcd 20, configur interfac 20,
    corefil 20, first record 20, flannel fail 20, found for 20, go fail 20, like 20, like tls 20, look like 20,
    millisecond 20, node local 20, not look 20, path var 20, rbac 20, record does 20, restart every 20, round 20, server
    from 20, server to 20, sh 20, tls first 20, to becom 20, to configur 20, too 20, with custom 20, cgroup -20, deni
    -20, dockerd -20, error register -20, found -20, http 6443 -20, interfac -20, pull -20, register network -20, vm
    -20, you -20, controller manager -21, host worker2 -21, init pod -21, network cidr -21, on docker -21, worker2 -21,
    6443 token -22, addres is -22, by host -22, defin -22, docker socket -22, error ip -22, filter -22, host -22, ip
    addres -22, join 6443 -22, kubeadm join -22, no such -22, pod network -22, server -22, server http -22, such -22,
    urls -22, provid -23, crio -24, crio crio -24, crio servic -24, crio sock -24, kubeadm -24, register -24, run crio
    -24, token -24, token redact -24, unix socket -24, api -25, level -25, refus -25, var run -25, conflict the -26,
    container name -26, manager -26, match -26, servic fail -26, the container -26, unknown -26, cidr -27, coredn -27,
    cannot use -28, instanc -28, kernel -28, kubelet -28, localhost -28, port port -28, connect -29, request -29, addres
    for -30, creat -30, invalid -30, minikub v1 -30, miss -30, runtim -30, total -30, worker -30, set -31, use as -31,
    wrong -31, 2380 bind -32, advertis -32, by container -32, code -32, peer -32, redact -32, exec -33, is reserv -33,
    stat -33, addres family -34, by protocol -34, family -34, family not -34, network fail -34, reserv -34, stopp -34,
    support by -34, init -35, join -35, name is -35, not support -35, attempt -37, protocol -37, cannot -38, error -38,
    warn -41, name -42, system -42, api server -43, rancher -43, support -44, the api -45, file -47, network -47, unix
    -48, cilium vxlan -52, sock -52, container -56, ip -59, fail to -62, assign request -69, request addres -69, assign
    -79, cannot assign -79, bind cannot -83
  proxy-misconfigured: >-
    * -100, proxy 344, forbidden 226, squid 196, http proxy 187, proxyconnect 177, tunnel 171, no proxy 157, gateway
    141, socks5 135, proxy http 129, 3128 124, bad gateway 105, http 103, connect establish 102, http connect 102,
    server forbidden 101, corporat 97, connect 96, invalid character 88, behind proxy 86, get http 84, establish 80,
    6443 api 78, 443 77, 1080 73, behind 72, character 72, servic unavailabl 72, be retriev 69, retriev titl 69, titl
    69, titl error 69, url could 69, uses proxy 69, 6443 68, dialer 66, error the 66, exampl com 66, sock connect 65,
    through 65, uses 65, 2379 invalid 62, health of 62, member on 62, the health 62, gateway timeout 60, curl 59,
    request url 59, proxy exampl 58, curl connect 57, on http 57, check the 56, io v2 56, of member 56, healthy 55, msg
    fail 55, head 54, the server 54, html 53, master 53, authenticat requir 52, system coredn 52, company 51, leas 51,
    com 6443 50, environment 50, cp1 not 49, the host 49, the request 49, report 48, htp 47, http cp1 47, 2379 46, pull
    imag 46, the control 46, time 46, unavailabl 46, leas exist 45, auth 44, ensur leas 44, head titl 44, health 44,
    html head 44, to ensur 44, apiserver healthz 43, healthz never 43, never report 43, 443 timeout 42, apis crd 42,
    clusterinformation default 42, informat get 42, org v1 42, v1 clusterinformation 42, http kubernet 41, http registry
    41, proxy localhost 41, retriev 41, 443 apis 40, report healthy 40, env 39, post http 39, imag docker 38, k3s servic
    38, ok 38, proxy server 38, your 38, can pull 37, check 37, coredn 37, coredn coredn 37, default servic 37, itself
    37, request head 37, sock 37, token get 37, and servic 36, get 36, pod and 36, to check 36, apis 35, config json 35,
    docker config 35, found network 35, generat by 35, network option 35, nod cp1 35, node with 35, schem 35, servic 35,
    client configurat 34, etc 34, imag fail 34, master apiclient 34, util 34, v2 paus 34, via 34, clusterinformation 33,
    environment does 33, error whil 33, fail rpc 33, includ the 33, minikub ip 33, proxy environment 33, your no 33, crd
    32, crd projectcalico 32, http 2379 32, post 32, projectcalico 32, projectcalico org 32, to 2379 32, 2379 err 31,
    authenticat 31, head http 31, to pull 31, apiclient creat 30, becom ready 30, client wait 30, http 3128 30, plan to
    30, system k3s 30, apiserver 29, desc fail 29, do request 29, error msg 29, level error 29, not includ 29, set in
    29, api client 28, apiserver v1 28, creat api 28, curl could 28, look 28, never 28, v1 nod 28, 2379 vers 27, becom
    27, bootstrap token 27, com 27, configurat 27, control plan 27, err post 27, error external 27, external etcd 27,
    generat 27, healthz 27, includ 27, to becom 27, bad 26, creat etc 26, etcd vers 26, logs kube 26, option 26, desc
    25, ensur 25, error internal 25, of valu 25, adjust 24, adjust your 24, apiclient 24, configurat error 24, http uses
    24, httpproxy 24, httpproxy connect 24, intend adjust 24, not intend 24, not resolv 24, proxy setting 24, ssl 24, to
    creat 24, transport error 24, warn httpproxy 24, your proxy 24, 10250 container 23, add error 23, cluster health 23,
    ex 23, field selector 23, ip 6443 23, minikub v1 23, os linux 23, pars error 23, system calico 23, 443 mutat 22,
    6443 apis 22, agent fail 22, attempt to 22, cidr connect 22, cluster setup 22, docker cent 22, eof 22, err connect
    22, etcdctl 22, httpproxy cidr 22, imag get 22, io kube 22, io library 22, k3d 22, kubeconfig 22, lead 22, lead to
    22, leas for 22, malfunctional 22, malfunctional cluster 22, may lead 22, msg 22, sandbox plugin 22, this may 22,
    timeout 22, to malfunctional 22, to uses 22, apiserver is 21, calico v3 21, cni configurat 21, error cni 21, hang
    21, initializ fail 21, is healthy 21, load cni 21, network 21, node node 21, non zero 21, not initializ 21, selector
    21, svc cluster 21, v1 docker 21, zero return 21, 10250 20, are set 20, chart 20, cluster local 20, container logs
    20, from server 20, internet 20, kubernet master 20, minikub 20, reach the 20, repo 20, server get 20, setting 20,
    tcp 443 20, to connect 20, v1 namespac 20, vms 20, 2380 -20, allow -20, api dial -20, aws -20, bridg -20, bus -20,
    configmap -20, error dial -20, error respons -20, find -20, from daemon -20, miss -20, client -21, crt forbidden
    -21, default context -21, expir -21, informat connect -21, io paus -21, ipv4 -21, load -21, machin -21, unix -21,
    bin -22, exampl org -22, log -22, peer -22, protocol -22, request -22, sign by -22, subnet -22, unreachabl -22,
    updat -22, whil wait -22, bootstrap -23, calico datastor -23, connect is -23, couldn -23, datastor error -23, go
    -23, initializ calico -23, k3s serv -23, kubelet crt -23, may not -23, nginx -23, path -23, proxier -23, retry -23,
    serv kubelet -23, to initializ -23, usr -23, writ -23, body -24, certificat sign -24, corp exampl -24, fail -24,
    forbidden user -24, http server -24, member -24, open -24, proxy v1 -24, use -24, 443 api -25, cilium -25, crt -25,
    k3s vers -25, ping -25, rancher -25, runtim -25, unexpect statu -25, vers dial -25, 6444 -26, driver -26, http 6444
    -26, no such -26, read -26, serv -26, such -26, userland -26, userland proxy -26, web -26, 6443 timeout -27, both
    -27, connect fail -27, datadir -27, directori -27, minikub container -27, 2379 connect -28, bootstrap cannot -28,
    datastor -28, init -28, no rout -28, rout to -28, system bootstrap -28, to get -28, to host -28, body cluster -29,
    cluster not -29, connect tim -29, http api -29, proxy respons -29, request respons -29, respons from -29, respons
    statu -29, rke2 -29, connect connect -30, connect no -30, enabl -30, k3s1 -30, pars -30, sign -30, tcp 2379 -30, to
    http -30, unauthoriz -30, v1 k3s1 -30, error runn -31, error tls -31, etcd -31, http localhost -31, info -31, remot
    error -31, resourc -31, runn proxy -31, iptabl -32, new -32, statu bad -32, v2 rancher -32, already -33, http
    request -33, imag -33, request to -33, sandbox -33, bad request -34, node -34, user -34, file -35, malform -35,
    malform http -35, x509 certificat -35, join -36, k8s -36, name -36, 6443 v1 -37, cannot -37, error pars -37,
    unexpect -37, availabl -38, endpoint -38, list v1 -38, remot -38, v1 k3s -38, container -39, daemon -39, error get
    -39, imag pull -39, net http -39, proxy error -39, respons body -40, tim -40, tim out -40, context -41, context
    deadlin -41, port -41, deadlin -44, deadlin exceed -44, exceed -44, rout -45, runn -45, statu -45, host -46, support
    -46, error -47, 6443 connect -48, connect refus -48, tls -48, system kube -49, after -51, net -52, worker -52, refus
    -53, x509 -53, kube -59, dial -60, tcp 6443 -60, dial tcp -62, certificat -64, kubelet -68, is forbidden -69, http
    respons -76, kube proxy -137
  registry-auth-failed: >-
    * -106, pull 169, pull secret 157, corp 145, oauth 144, basic 137, auth 118, deni 116, insufficient scop 115, login
    115, credential 114, authenticat 109, docker login 108, secret 108, pull acces 107, unauthoriz 101, ecr 95, token
    92, gett credential 90, scop 87, imag pull 86, gke 84, to retriev 83, insufficient 82, basic auth 81, code manifest
    81, forbidden 78, anonymou 74, retriev 72, authorizat 71, repository 68, authenticat requir 67, head 67, statu 67,
    referenc hub 65, credential from 63, gett 63, repositori 63, dkr 61, dkr ecr 61, imag dkr 61, eu 60, no basic 60,
    from host 59, on resourc 59, fail gett 58, error exec 57, k8s kube 57, token invalid 57, for imag 56, pull from 56,
    manifest 55, account 54, desktop 54, resolv referenc 51, retriev imag 51, authorizat token 49, expir 48, tool 48,
    with statu 48, docker 47, ecr credential 47, artifact 46, retriev some 46, some imag 46, expir reauthenticat 45,
    external registry 45, k3d v5 45, reauthenticat 45, reauthenticat and 45, registry credential 45, statu code 45,
    unexpect statu 45, v5 45, your authorizat 45, amazonaw 44, amazonaw com 44, lan 44, referenc 44, for sha256 43, int
    43, external 41, imag may 41, not succe 41, pull back 41, succe 41, to fetch 41, date 40, download 40, ecr eu 40, to
    date 40, to resolv 40, exec docker 39, corp internal 38, init imag 38, exist or 37, hub corp 37, imag ghcr 37, may
    not 37, token has 37, and try 36, deni your 36, error gett 36, web fail 36, acces 35, server servic 35, usernam 35,
    usernam password 35, authoriz 34, attempt to 33, harbor 33, apiserver v1 32, is expir 32, k3s nod 32, creat failur
    31, exit statu 31, failur unhealthy 31, in path 31, install traefik 31, k3d 31, node creat 31, rke2 server 31,
    security 31, unhealthy 31, unhealthy nod 31, exampl k8s 30, exec 30, from head 30, head request 30, hub 30, nod in
    30, rancher v2 30, statu from 30, get runtim 29, manager 29, password 29, the kubernet 29, traefik 29, attempt 28,
    central 28, container start 28, eu central 28, imag is 28, off back 28, start fail 28, unexpect 28, bad 27,
    executabl file 27, fail with 27, fetch 27, file not 27, kubernet cluster 27, pull the 27, rke2 runtim 27, runtim
    imag 27, some 27, ghcr 26, ghcr io 26, has expir 26, kube apiserver 26, rancher rke2 26, runtim v1 26, aws node 25,
    only 25, resolv 25, v0 25, calico node 24, helm 24, helm install 24, kubelet unabl 24, authorizat fail 23, head http
    23, imag 23, job 23, registry pull 23, runtim 23, acme 22, apiserver 22, core 22, imag reg 22, my 22, new servic 22,
    sha256 22, try again 22, web 22, gke node 21, infra 21, node pool 21, try 21, your 21, again 20, com fail 20, net
    20, the imag 20, and unpack -20, cannot -20, config -20, configurat -20, container -20, googl -20, googl container
    -20, login deni -20, many -20, many request -20, nod do -20, provid credential -20, provider -20, pull and -20,
    signatur -20, too many -20, you -20, acces deni -21, aliyunc -21, aliyunc com -21, aws -21, cert -21, cilium -21,
    import -21, registry aliyunc -21, system -21, tar -21, tree -21, v1 unexpect -21, valid -21, with exit -21, app -22,
    dial -22, dial tcp -22, exampl com -22, info -22, retriev docker -22, unpack -22, unpack imag -22, cri -23, fail to
    -23, never -23, node -23, node init -23, offlin -23, paus -23, pull imag -23, type -23, cluster -24, identity -24,
    network -24, pods -24, runc -24, every -25, kube system -25, manifest for -25, manifest v1 -25, x509 -25, x509
    certificat -25, provid -26, too -26, unauthoriz operat -26, v3 -26, http registry -27, is deni -27, open -27, pull
    rate -27, register -27, tcp -27, to register -27, exampl -28, no credential -28, pull sandbox -28, sandbox imag -28,
    tls fail -28, to verify -28, http api -29, imag registry -29, pull pull -29, v1 output -29, etc -30, nat -30, servic
    -30, credential exec -31, endpoint -31, found -31, servic unavailabl -31, unavailabl -31, verify -32, http -33, pod
    -33, proxy -33, pull fail -33, docker io -34, kubelet -34, sandbox -34, vers -34, k8s io -35, read -35, registry k8s
    -35, requir docker -35, acces to -36, error imag -36, output error -36, rate -37, coredn -38, output -38, timeout
    -38, tls -38, connect -39, io -39, operat -39, get -40, eks -41, coredn manifest -42, daemon pull -43, file -45,
    certificat -50, request -52, imag hub -54, unknown -54, k8s coredn -56, permiss deni -56, coredn v1 -61, coredn
    coredn -67
  registry-rate-limited: >-
    * -111, rate 168, pull 164, ratelimit 143, many request 134, pull rate 118, remain 106, limit 95, nod 70, rate limit
    69, unexpect statu 67, to copy 64, docker io 63, statu code 62, copy 61, egres 59, request 59, too 59, many 57, too
    many 57, behind one 56, nod behind 56, one nat 56, over the 56, is over 55, io 54, behind 51, you have 50, code 49,
    nat 49, account 48, public 48, respons 47, v2 rancher 44, imag docker 43, unexpect 43, docker 42, ma 42, you 42,
    your 42, hour 41, one 41, reach 40, v2 library 39, came 38, busybox 37, over 37, harden 36, k3s2 36, v1 k3s2 36,
    manifest 35, rke2 canal 35, body 34, canal 34, container kubelet 34, first 34, ns 34, respons body 34, the first 34,
    aws eks 32, host error 32, retry after 32, start at 32, after 31, error no 31, error pars 31, off pull 31, server
    messag 31, eks nod 30, flannel v0 30, registry docker 30, sourc 30, v1 server 30, addres 29, at once 29, docker
    container 29, hyperkub 29, hyperkub v1 29, init err 29, kubelet on 29, kubernet kube 29, rancher hyperkub 29, retry
    29, together 29, up worker 29, v0 fail 29, worker plan 29, header 28, library 28, containerd v1 27, http containerd
    27, login 27, manifest v3 27, messag 27, of valu 27, once 27, provision 27, rancher1 27, rke v1 27, v1 rancher1 27,
    flannel 26, get runtim 26, http respons 26, toomanyrequest 26, err imag 25, unauthenticat 25, web unexpect 25, ecr
    24, eks 24, pars 24, plan fail 24, proxy v1 24, receiv 24, restart job 24, rke 24, schedul restart 24, servic
    schedul 24, v1 nod 24, valu 24, addres no 23, can pull 23, fetch 23, imag get 23, later 23, normal 23, pull docker
    23, rke2 23, six 23, agent servic 22, beginn 22, beginn of 22, calico 22, character 22, character look 22, for
    beginn 22, imag index 22, init 22, invalid character 22, nat addres 22, on host 22, recover 22, docker imag 21, no
    such 21, pull successfully 21, schedul 21, successfully pull 21, such 21, aws 20, job 20, look 20, look for 20, pull
    runtim 20, rancher 20, runn 20, successfully 20, to get 20, worker 20, cancel -20, certificat -20, cluster -20, fil
    -20, head http -20, lookup -20, name -20, open fil -20, quay -20, quay io -20, rancher mirror -20, system -20, tcp
    lookup -20, colon -21, connection -21, coredn -21, dial tcp -21, pull pull -21, to pull -21, context -22, dial -22,
    etcd -22, memory -22, unauthoriz -22, corp -23, many open -23, node v3 -23, pull secret -23, unpack -23, unpack imag
    -23, do request -24, unknown -24, connect -25, not found -25, secret -25, found -26, pull back -26, forbidden -28,
    imag -28, node -28, servic -29, tcp -29, exampl -34, head -39, k8s -40, get http -42
  registry-tls-untrusted: >-
    * -121, insecur 130, registr 118, http 111, http respons 110, cert 109, pull 107, http hub 105, 5000 104, 5000 v2
    93, head http 88, v2 86, certificat 85, registry 85, ca 84, harbor 83, reg 81, crt no 80, exampl v2 78, respons to
    78, v2 x509 75, hub corp 73, lan 72, crt 70, respons 70, verify 70, hub 69, http reg 68, to http 68, client key 64,
    for key 64, endpoint 63, ca crt 61, client cert 60, miss 60, tls 59, tls fail 58, to verify 58, etc docker 57, lab
    internal 56, open etc 55, imag pull 54, registry pull 54, pong 53, containerd cert 52, etc containerd 52, etc 51,
    imag fail 51, number 50, root ca 50, endpoint http 49, error ssl 49, routin 49, ssl routin 49, app 48, mirror 47,
    ssl 47, lab 46, read 46, all 45, corp 45, intermediat 45, rancher mirror 43, plan master 42, x5 42, calico cni 41,
    request head 41, cni v3 40, do request 40, err imag 40, exampl 40, master v1 40, the host 40, x509 certificat 40,
    app manifest 39, broken 39, broken malform 39, connect broken 39, head 39, http http 39, http transport 39,
    transport connect 39, client certificat 38, cn 38, container creat 38, get 38, root 38, work 38, x509 38, kube 37,
    pull back 37, imag 35, malform http 35, net http 35, only 34, verify certificat 34, back off 33, client 33, corp
    exampl 33, imag reg 33, off 33, ready control 33, us 33, transport 32, file or 31, handshak 31, or directory 31,
    such file 31, an unknown 30, home 30, kind 30, master 30, offic 30, support only 30, system local 30, the offic 30,
    after 29, containerd 29, coredn 29, end 29, err 29, error imag 29, malform 29, only http 29, registri 29, sign 29,
    sign certificat 29, system metric 29, add 28, alert 28, back 28, byt 28, cni 28, endpoint fail 28, local 28, metric
    28, metric server 28, authoriz 27, base 27, coredn coredn 27, scop 27, to fetch 27, token get 27, age vers 26, cert
    etc 26, com v2 26, local path 26, path provisioner 26, registry exampl 26, support 26, after the 25, com fail 25,
    expir or 25, fetch 25, internal 25, k8s after 25, move 25, move to 25, registry http 25, self 25, tlsconfig 25, to
    containerd 25, corp lan 24, get runtim 24, name statu 24, rol 24, rol age 24, statu rol 24, system coredn 24,
    anonymou 23, directory 23, load ca 23, path 23, etc ssl 22, kube proxy 22, pleas 22, v2 calico 22, v3 fail 22, acces
    redhat 21, company 21, control plan 21, depth 21, error num 21, handshak fail 21, http quay 21, kubelet error 21,
    laptop 21, num 21, plan 21, provisioner 21, redhat 21, redhat com 21, registry acces 21, v1 fail 21, another 20, ask
    20, cas 20, chang it 20, com from 20, control 20, for another 20, get local 20, has none 20, imag harbor 20, inspect
    20, it start 20, local issuer 20, name the 20, net 20, only when 20, open 20, plain 20, proxy 20, pull imag 20, pull
    runtim 20, read the 20, registri yaml 20, registry endpoint 20, runtim configurat 20, serv 20, speak 20, start with
    20, they 20, they are 20, told 20, trust 20, unles 20, untrust 20, with http 20, wrong 20, 6443 cacert -20, agent
    -20, api v1 -20, daemon get -20, exampl k8s -20, exampl on -20, expir -20, found -20, from head -20, go -20, head
    request -20, request to -20, sandbox -20, statu from -20, to pull -20, 443 timeout -21, imag registry -21, k8s kube
    -21, login -21, pod -21, proxy v1 -21, rke2 -21, tcp 443 -21, 2379 -22, 6444 -22, config imag -22, connect -22, sign
    by -22, blob -23, get ca -23, k3s -24, k8s coredn -24, kubernet cluster -24, normal -24, unexpect statu -24, v2 dial
    -24, 443 -25, coredn manifest -25, incompatibl -25, specifi -25, tree -25, unexpect -25, usag -25, verify client
    -25, manifest dial -26, referenc hub -26, kubernet pki -27, pem -27, pki ca -27, certificat is -28, http rancher
    -28, file etc -30, imag hub -30, pki -30, authenticat -31, install -31, timeout -31, daemon -32, error respons -32,
    from daemon -32, registry docker -32, respons from -32, forbidden -33, kubelet -33, such host -33, v1 -33, host -35,
    statu -35, containerd v1 -36, coredn imag -36, http containerd -36, runn -37, sha256 -37, connect to -38, error -38,
    etc kubernet -38, lookup -39, tcp lookup -39, deni -40, http 6443 -40, nod -40, 6443 -41, cluster -41, invalid -41,
    config -42, docker io -42, node v3 -44, api -45, fail -46, web -48, exampl web -49, k8s -54, dial tcp -60, io -61,
    tcp -61, cacert -62, dial -62, kubernet -68
  registry-unreachable: >-
    * -117, download 163, unexpect 156, http 136, pull pull 135, cancel 121, registry 121, eof 100, copy 91, pull 91, io
    86, progres 83, 443 82, v2 dial 80, internet 79, unreachabl 79, do request 78, privat 78, such host 77, air gap 76,
    blob 76, gap 76, html 76, text 76, hub 74, exampl on 73, for sha256 72, sha256 not 72, air 71, exceed desc 71, gcr
    69, gcr io 69, code deadlin 68, imag 67, timeout 66, airgap 64, etcd fail 64, blob sha256 63, connect to 63, 443
    timeout 61, receiv 60, registry k8s 60, tim out 60, exampl v2 59, http hub 59, privat subnet 59, product 59, tim 58,
    internal server 57, becaus of 56, fail after 56, init 56, server error 55, access 54, aws node 54, deadlin exceed
    54, hav 54, k8s io 54, minikub 54, storag 54, this container 54, io etcd 53, container is 52, googleapi 52,
    googleapi com 52, docker 51, insid the 51, reset 51, type 51, get url 50, hub corp 50, media 50, media type 50, pull
    imag 50, read 50, servic unavailabl 50, docker io 49, insid 49, network 49, to pull 49, io port 48, exceed 47,
    attempt 46, sha256 46, short 46, subnet 46, tcp 443 46, to copy 46, byt but 45, manifest list 45, system imag 45,
    init imag 44, try to 44, cloudflar 43, cloudflar docker 43, com 43, com registry 43, handshak timeout 43, http
    product 43, minikub container 43, product cloudflar 43, registry v2 43, the minikub 43, v2 docker 43, days 42, days
    ago 42, dev 42, k8s 42, offlin 42, to http 42, url http 42, cancel whil 41, deadlin 41, error imag 41, for connect
    41, get http 40, context 39, fail fail 39, pull docker 39, to connect 39, unavailabl 39, unexpect eof 39, becaus 38,
    imag from 38, whil wait 38, aws 37, http registry 37, proxy v1 37, ago 36, to ping 36, unpack 36, unpack imag 36,
    bad gateway 35, byt 35, etcd v3 35, node init 35, retry 35, warn 35, endpoint 34, etcd plan 34, fail error 34, fetch
    34, registry endpoint 34, up etcd 34, context cancel 33, dl 33, dl k8s 33, eu 33, fata 33, ghcr 33, ghcr io 33, got
    33, whil try 33, body 32, data 32, error pars 32, for host 32, io from 32, repositori 32, request cancel 32, respons
    body 32, master1 31, pre stat 31, prepar runn 31, request get 31, coreo etcd 30, v2 blob 30, client timeout 29, fail
    29, fail retry 29, pkg 29, pull runtim 29, request 29, retri 29, retri left 29, runn pre 29, statu bad 29, url 29,
    var log 29, 443 rancher 28, br up 28, err imag 28, internal 28, k3s io 28, sig 28, to br 28, and unpack 27, beginn
    27, beginn of 27, character 27, character look 27, coreo 27, docker registry 27, error err 27, for beginn 27,
    gateway 27, hostnam hostnam 27, imag k8s 27, invalid character 27, look for 27, of valu 27, pull and 27, request
    head 27, config json 26, docker config 26, http request 26, imag rancher 26, kubelet v1 26, on endpoint 26, refus
    26, root docker 26, warn hostnam 26, behind proxy 25, br 25, china 25, cis mode 25, corp exampl 25, down or 25,
    error respons 25, expect 25, from daemon 25, gets 25, handshak 25, in cis 25, io v1 25, k8s gcr 25, know 25, log 25,
    look 25, mainland 25, manifest dial 25, node is 25, not know 25, retry error 25, rout 25, runn in 25, stat 25, talo
    retry 25, usual 25, and docker 24, configurat get 24, endpoint http 24, http index 24, imag configurat 24, index
    docker 24, pull back 24, releas stabl 24, runtim does 24, stabl txt 24, down 23, imag pull 23, is down 23, no such
    23, pre 23, runtim imag 23, runtim v1 23, servic kubelet 23, snapshotter overlayf 23, sts 23, such 23, the node 23,
    us 23, answer 22, can pull 22, cis 22, desc context 22, docker com 22, init us 22, kube proxy 22, nc 22, nc connect
    22, rout tabl 22, talo 22, the network 22, txt 22, us kubernet 22, valu 22, bad 21, busybox 21, corp 21, driver
    docker 21, ec2 21, execut phas 21, github 21, github com 21, k3s2 21, left 21, mode 21, operat 21, phas 21, prepar
    21, task 21, the registry 21, v1 k3s2 21, vpc 21, desc fail 20, error fail 20, io cilium 20, kubeadm v1 20, kubernet
    20, open fail 20, respons from 20, to configur 20, vers v1 20, you may 20, ab -20, aliyunc -20, aliyunc com -20, api
    corp -20, await -20, await header -20, calico -20, connect refus -20, done -20, exceed whil -20, extract -20, fail
    rpc -20, forward -20, from download -20, init fail -20, lookup api -20, one -20, out wait -20, post -20, sha256 ab
    -20, stor -20, timeout exceed -20, to port -20, unauthoriz -20, validat -20, whil await -20, 443 connect -21,
    authorizat -21, container paus -21, ctr -21, exampl k8s -21, found -21, health -21, io exampl -21, latest fail -21,
    manifest latest -21, org -21, plugin -21, pods -21, retriev -21, servic -21, tcp lookup -21, v2 x509 -21, without
    -21, amd64 -22, code not -22, fail to -22, flannel v0 -22, found desc -22, hello -22, latest dial -22, over -22,
    rancher -22, respons to -22, tls handshak -22, to restor -22, cacert -23, curl -23, http quay -23, k3s v1 -23, pod
    -23, ready -23, remot -23, to creat -23, 6443 api -24, ex -24, fail for -24, find -24, flannel -24, googl -24, googl
    container -24, invalid -24, k8s kube -24, node v3 -24, pars error -24, pull the -24, restor -24, calico node -25,
    manager -25, namespac -25, repository -25, statu from -25, acces -26, failur -26, io library -26, statu not -26,
    x509 -26, x509 certificat -26, coredn -27, manifest v3 -27, v2 paus -27, com on -28, com v2 -28, ip -28, k3d -28,
    kind -28, mirror -28, v2 library -28, web fail -28, apis -29, connect tim -29, exist -29, http 2379 -29, imag docker
    -29, api -30, servic fail -30, successfully -30, to fetch -30, 3128 -31, all -31, app fail -31, download docker -31,
    k3s1 -31, localhost -31, v1 k3s1 -31, var lib -31, connect -32, containerd io -32, etc -32, exit statu -32, fail
    pull -32, io try -32, lib -32, referenc hub -32, api dial -33, ca -33, cluster -33, config -33, http 443 -33,
    kubeadm -33, off pull -33, too -34, tls -35, v2 calico -35, on read -36, config imag -37, manifest v1 -37, again
    -38, go -38, read udp -38, try again -38, addres -39, file -39, header -39, nod -39, 2379 -40, http proxy -41,
    sandbox imag -41, 6443 -42, apiserver v1 -42, app -42, code -42, error -42, kube apiserver -42, agent -43, exampl
    com -43, check -44, imag get -44, manifest sha256 -44, default -45, deni -45, udp -46, sourc -47, unknown -47,
    credential -49, connect establish -50, http connect -50, apiserver -51, kube -51, certificat -54, latest -54, statu
    code -54, establish -56, io paus -59, sandbox -62, creat -67, start -67, containerd -78, lookup registry -80,
    forbidden -82, io on -82, io v2 -90, manifest -106, paus -123
  root-filesystem-unrecognised: >-
    * -108, partition 134, partition map 134, filesystem info 122, rootf info 118, rootf 117, filesystem 97, map 95,
    info 94, devic 93, devic for 88, for dir 88, root with 83, mapper vg0 82, vg0 82, fsinfo 78, btrf 71, dir 65, for
    devic 62, get rootf 62, advisor 56, root 56, with error 56, find 55, zfs 55, dev 52, get 50, and proc 49, are requir
    49, dev zfs 49, mount are 49, sbin zfs 49, statu sbin 49, zfs and 49, error exit 48, kind control 46, fail on 45,
    tank 45, find filesystem 44, info cannot 44, info for 44, major 43, major minor 43, minor 43, to start 43, cannot
    find 42, error no 42, exit 42, go 42, go stat 42, sbin 42, stat fail 41, kubelet fail 38, stat 37, all 36, block 36,
    on dev 35, becom 34, driver btrf 34, fs fail 34, go fail 34, stat fs 34, c1 33, start advisor 33, directory 31, kind
    31, requir 31, storag 31, the filesystem 31, fs 30, never 30, cluster kind 28, in memory 28, kubeadm conf 28,
    mountpoint 28, plan kubeadm 28, print 28, self mount 28, to init 28, and exit 26, cach partition 26, count 26, dev
    mapper 26, devic with 26, find devic 26, happen 26, in cach 26, its directory 26, kubelet cannot 26, look 26, look
    up 26, mapper 26, measur 26, minor in 26, root directory 26, start container 26, subvolum 26, unrecognis 26, with
    major 26, cach 25, directory to 25, err fail 25, skip 25, just 24, just after 24, mostly 24, the node 24, type tmpf
    24, control plan 23, fs type 23, proc self 23, self 23, cannot 22, container manager 22, docker exec 22, error all
    22, filesystem type 22, healthy 22, kubeadm command 22, kubeadm init 22, nfs 22, plan 22, with kubeadm 22, ensur
    node 21, for container 21, get hp 21, hp 21, hp all 21, ignor preflight 21, imag kindest 21, init ignor 21, manager
    fail 21, node imag 21, pid 21, to get 21, under 21, zfs get 21, fail error 20, node with 20, zfs zfs 20, creat -20,
    kernel -20, found in -21, fs cgroup -21, mount info -21, flannel -22, invalid -22, lib -22, fail to -23, home -24,
    kubernet -24, open -24, operat -24, sys fs -24, ubuntu -24, sys -25, docker -26, system -26, var -27, found -29,
    network -29, unknown -30, vers -33, path -34, init -35, luks -35, mapper luks -35, luks with -38, cgroup -45
  runc-incompatible: >-
    * -100, runc 222, runc vers 155, nsenter 154, unknown vers 138, vers specifi 138, crun 135, crun vers 132, nsexec
    131, oci 131, dev pts 121, pts 121, pts operat 121, open dev 117, consol 114, defin consol 114, runtim spec 110, byt
    operat 100, capability cap 100, unknown capability 100, capability 99, error incorrect 96, ensur we 95, proces 94,
    vers 94, not receiv 92, updat 90, cannot start 88, clon 86, spec 86, ensur 85, we 84, no statu 83, statu provid 83,
    fail unknown 82, creat error 80, docker run 79, kmem limit 77, kylin 77, upgrad 75, v10 73, cap 72, daemon oci 72,
    deni unknown 72, disabl 72, go 72, send 72, to init 72, consol socket 71, container that 71, symbol 71, container
    70, runc did 69, absolut 68, fail invalid 68, invalid mount 68, not absolut 68, relocat error 68, runtim error 68,
    debian 67, not terminat 67, receiv 67, relocat 67, container linux 66, undefin symbol 66, build 65, containerd io
    65, libcontainer 65, proc 65, rc93 65, has stopp 64, memory kmem 64, proces open 64, destinat 63, kubepod pod1 63,
    mount destinat 63, dead 62, proces is 62, bin runc 61, writ sys 60, is already 59, defin no 57, docker runc 57, not
    defin 57, rc3 57, no pivot 56, pod1 56, for mount 55, memory kubepod 55, no subsystem 55, specifi 55, subsystem for
    55, operat not 54, terminat 54, ce el7 53, container creat 53, defin 53, kylin v10 53, or later 53, task fail 53,
    later 52, synchronizat pleg 52, get runtim 51, not get 51, oci runtim 51, core 50, kernel el7 50, provid 49, retriev
    docker 49, safe 49, task oci 49, vers rc93 49, code desc 48, retriev 48, the pod 48, to retriev 48, updat to 48,
    caus 47, ce 47, creat the 47, scsi 47, vers exit 47, abort 46, container init 46, containerd log 46, dev 46, error
    proces 46, object into 46, subsystem 46, unknown 46, unmarshal object 46, containerd github 45, fail rpc 45, detect
    44, json 44, open 44, open run 44, pivot 44, retriev oci 44, binary 43, config json 43, creat containerd 43, linux
    43, core dump 42, creat fail 42, shim task 42, socket 42, ubuntu 42, dir 41, permitt unknown 41, usag flag 41, activ
    ago 40, error could 40, fail flag 40, symbol lookup 40, undefin 40, containerd task 39, directory runc 39, init
    proces 39, kmem 39, x86 x86 39, after upgrad 38, creat shim 38, est 38, kubeconfig mode 38, kubelet arg 38, sandbox
    fail 38, sandbox for 38, selinux fals 38, stick 38, stopp 38, writ kubeconfig 38, data mount 37, flag provid 37,
    healthy pleg 37, last seen 37, pipe eof 37, pleg was 37, sbin runc 37, seen activ 37, type str 37, was last 37, ago
    threshold 36, error flag 36, in container 36, new keyr 36, no new 36, segm 36, smp thu 36, system fail 36, threshold
    is 36, x86 docker 36, aarch64 35, el7 35, ready 35, account 34, agent error 34, comput 34, error for 34, go valu 34,
    kernel memory 34, ky10 aarch64 34, reply 34, cap perfmon 33, cgroup memory 33, error fail 33, perfmon 33, pod
    synchronizat 33, skipp pod 33, synchronizat 33, threshold 33, after 32, ago 32, docker volum 32, dump 32, go apply
    32, in byt 32, init 32, limit in 32, thu 32, volum data 32, w2 32, caus unknown 31, lookup 31, mask 31, sourc var
    31, such devic 31, and rke2 30, damag 30, driver aufs 30, file k3s 30, fit 30, instanc 30, is broken 30, k3s and 30,
    may be 30, not fit 30, releas 30, run the 30, seen 30, the right 30, their own 30, web2 30, back filesystem 29,
    kubeconfig 29, mount sys 29, open suse 29, pod etcd 29, podman 29, suse 29, already 28, and docker 28, caus permiss
    28, error clos 28, fds 28, for pod 28, fs cgroup 28, fscontext 28, fsmount 28, hid 28, incorrect 28, incorrect usag
    28, json cannot 28, lib docker 28, openat2 28, openstack 28, operat 28, rc10 28, right 28, self exe 28, sys fs 28,
    unsaf 28, writ 28, caus apply 27, log json 27, start container 27, test 27, volum 27, about 26, amd64 26, caus no
    26, com containerd 26, json no 26, activ 25, are fine 25, byt 25, containerd and 25, containerd runc 25, dir var 25,
    hang 25, releas core 25, runtim creat 25, sbin 25, to detect 25, to execut 25, v18 25, vers ce 25, after docker 24,
    aufs mnt 24, container proces 24, docker aufs 24, exec fail 24, fail exec 24, fine 24, k3d v4 24, kubepod 24, ky10
    24, linux releas 24, map 24, of type 24, os linux 24, read 24, root apr 24, runtim exec 24, skipp 24, the first 24,
    usr sbin 24, was replac 24, bind 23, docker ce 23, fail with 23, mar 23, v4 23, apr 22, cannot unmarshal 22, crun
    unknown 22, devic or 22, kubelet error 22, object 22, rc92 22, rke2 v1 22, root root 22, rwxr 22, rwxr xr 22, statu
    stderr 22, systemd 22, to creat 22, x86 smp 22, xr 22, xr root 22, arg 21, conmon 21, creat 21, ctr fail 21, exe 21,
    execut usr 21, last 21, may 21, pleas 21, procf 21, pthread 21, pthread creat 21, run containerd 21, the runtim 21,
    their 21, usr local 21, v2 runc 21, after updat 20, aufs 20, first 20, github 20, github com 20, jan 20, lts 20, own
    20, pid from 20, run 20, self 20, self fd 20, sp2 20, start servic 20, topic 20, unknown flag 20, v10 sp2 20, attr
    -20, cgroup mount -20, conf -20, context -20, controller -20, error oci -20, expect -20, fail cannot -20, flannel
    -20, fo -20, fork -20, modul -20, need -20, on sys -20, reboot -20, rke -20, self attr -20, stop -20, to set -20,
    true -20, valid -20, vers exec -20, veth -20, writ proc -20, arch linux -21, cgroup config -21, code unknown -21,
    config for -21, config vers -21, container for -21, error sett -21, fail -21, file run -21, for proc -21, found in
    -21, hook proces -21, is down -21, kube -21, mismatch -21, msg -21, new pods -21, on respons -21, only -21, proc
    hook -21, provid on -21, runc k8s -21, setenforc -21, sett cgroup -21, start shim -21, statx -21, sys -21, time -21,
    unknown desc -21, vers mismatch -21, bin containerd -22, caus fail -22, caus rootf -22, code -22, container on -22,
    executabl file -22, fail fail -22, fail runn -22, failur -22, file not -22, init unabl -22, level -22, permiss -22,
    permiss deni -22, proc caus -22, rlimit -22, runtim cgo -22, signal -22, slic -22, talo -22, usr bin -22, arch -23,
    bin crun -23, cgo -23, cgo pthread -23, chang from -23, child -23, comm runc -23, container cannot -23, ds -23, exit
    statu -23, oom -23, overlay -23, plugin -23, pods -23, requir -23, result -23, server -23, servic fail -23, str into
    -23, such file -23, to crun -23, ttrpc clos -23, vers v2 -23, apparmor -24, container with -24, default runtim -24,
    docker in -24, exist unknown -24, id exist -24, node -24, nvidia -24, order -24, sandbox -24, with id -24, enabl
    -25, gett -25, grep -25, memory -25, namespac -25, net -25, not ready -25, open file -25, pars -25, pipe unknown
    -25, restart -25, runc not -25, apiserver m1 -26, app -26, cilium -26, container error -26, container was -26, creat
    with -26, down -26, error usr -26, format -26, glibc -26, go vers -26, guest -26, kmem cach -26, pend -26, rancher
    -26, runc but -26, stat -26, vers el7 -26, vers glibc -26, was creat -26, with oci -26, busy -27, byt devic -27,
    caus open -27, convert -27, deni -27, init caus -27, or resourc -27, resourc busy -27, runc v1 -27, sucessfully
    unknown -27, unavailabl -27, with error -27, built from -28, by container -28, caus eof -28, crowd -28, eof unknown
    -28, error mount -28, falcon sensor -28, imag -28, interfac -28, key -28, prevent -28, proces unabl -28, sensor -28,
    start sandbox -28, strik -28, use by -28, vm -28, bash -29, bootstrap data -29, burstabl -29, comm -29, copy
    bootstrap -29, data to -29, devic -29, from runtim -29, init broken -29, kubepod burstabl -29, notify -29, profil
    -29, respond -29, task ttrpc -29, to pipe -29, too -29, writ init -29, cach -30, cgroup v2 -30, doesn work -30, init
    vers -30, install -30, listen -30, memory limit -30, on cgroup -30, runc doesn -30, runtim servic -30, sandbox
    container -30, this vers -30, ttrpc -30, broken pipe -31, connect -31, copy -31, error crun -31, m1 -31, os
    containerd -31, request -31, run pod -31, v1 -31, disk -32, exceed -32, open sys -32, runc creat -32, tarball -32,
    creat pod -33, doesn -33, exit code -33, kubelet -33, max -33, apply -34, chang -34, cni -34, coredn -34, dur
    container -34, error dur -34, kubeasz -34, lookup error -34, not availabl -34, servic -34, sess -34, total -34, at
    proc -35, host -35, load -35, microsoft -35, network -35, proc to -35, shim flag -35, start docker -35, unsupport
    -35, upgrad from -35, built -36, child pid -36, configurat -36, cpu -36, deploy -36, final -36, final child -36,
    from pipe -36, link -36, no deploy -36, bootstrap -37, err -37, go start -37, mount cgroup -37, mount proc -37,
    signal init -37, cluster -38, of runc -38, rootf at -38, runc v2 -38, runtim is -38, work on -38, bin -39, docker
    -39, fedora -39, libseccomp el7 -39, not start -39, id -40, port -40, rhel docker -40, set -40, falcon -41, k8s io
    -41, libseccomp -41, pipe caus -41, api -42, dur -42, executabl -42, fail to -42, fail unabl -42, container go -43,
    join -43, shim -43, vers of -43, info -44, kernel -44, sett -44, but seccomp -45, config provid -45, opt -45,
    seccomp config -45, seccomp not -45, successfully exit -45, name -46, kernel vers -47, k8s -48, exit -49, shim runc
    -49, availabl -50, kubeadm -50, lxc -50, sandbox oci -50, system -50, to rootf -51, desc fail -52, to start -52,
    exist -53, work -56, cent -57, cent os -57, container runtim -57, not found -57, remov -58, runn -58, hook -59,
    resourc -61, docker error -63, rootf -64, start -67, argument unknown -68, containerd shim -68, kill -68, to apply
    -68, exec -70, os -70, statu unknown -73, found -74, seccomp -82, cgroup -83, runtim runc -83, file -86, caus proces
    -92, proces error -112
  runtime-already-running: >-
    * -114, pid 188, pid file 153, timeout 141, daemon timeout 133, docker pid 116, still 109, start daemon 108, ensur
    100, runn or 100, boltdb open 92, for respons 92, from boltdb 92, still runn 86, already 83, boltdb 83, error start
    81, libcontainerd containerd 81, daemon 80, ensur docker 79, metadata 79, open 79, or delet 79, crio sock 77, run
    crio 77, crio crio 76, databas timeout 73, is still 73, containerd is 70, another 68, instanc 68, already runn 67,
    connect on 66, runn 66, libcontainerd 65, delet 64, found ensur 61, root usr 61, docker is 60, stor 60, respons from
    59, respons 57, file found 56, var run 55, on var 54, crio 52, wait for 52, file 50, bolt 49, monitor 46, var 46,
    wait 46, dockerd 45, k8s install 45, metadata databas 45, open volum 45, stor metadata 45, volum stor 45, whil open
    45, dns 44, kube dns 44, v4 44, deploy 42, fresh 42, volum 41, provisioner 40, sock 40, error whil 38, run 38,
    dockerd fd 37, start 37, container creat 36, docker exec 36, fail on 36, found 36, ii 36, jammy 36, on each 36,
    proces with 36, root run 36, start containerd 36, databas 35, docker data 35, micro 35, micro k8s 35, already exist
    34, group docker 34, unix socket 34, with pid 34, install 33, root 33, root var 33, crio servic 32, each 32, at etc
    31, cni network 31, crio vers 31, group 31, type bridg 31, msg validat 30, ce ubuntu 29, common 27, common var 27,
    kube 27, var snap 27, content stor 26, not runn 25, data 24, start operat 24, validat 24, amd64 23, docker servic
    23, operat tim 23, out terminat 23, pid is 23, content 22, data root 22, docker volum 22, servic fail 22, terminat
    22, can use 21, cni net 21, daemon pid 21, delet var 21, etc cni 21, load plugin 21, besid 20, copy 20, copy of 20,
    data directory 20, name ready 20, only one 20, plugin io 20, policy 20, ready statu 20, restart age 20, statu
    restart 20, whos 20, addres -20, core -20, pid max -20, profil -20, directory -21, mkdir var -21, request -21,
    servic snap -21, daemon containerd -22, daemon mkdir -22, devic -22, docker libcontainerd -22, docker sock -22, you
    -22, as root -23, availabl -23, cri -23, endpoint -23, json -23, k3s -23, overlay2 -23, exec start -24, file or -24,
    graphdriver -24, initializ graphdriver -24, max -24, no such -24, not found -24, or directory -24, such -24, such
    file -24, system -24, docker containerd -25, init -25, read -25, snap microk8 -25, microk8 -26, microk8 daemon -26,
    pressur -26, run docker -28, support -30, docker daemon -31, cannot -32, host -32, mkdir -32, error respons -33,
    from daemon -33, unix var -35, driver -36, start usr -37, error initializ -38, k0s -38, node -38, proces is -38,
    initializ -39, kubelet -41, invalid databas -46, invalid -53
  runtime-binary-missing: >-
    * -129, runc 171, runc not 148, path 129, conmon 104, stat usr 101, runtim 99, conmon no 98, crio conmon 98, shim
    96, not install 90, exec k3s 83, server executabl 83, crio 80, exec containerd 77, init vers 74, to retriev 74, k3s
    server 73, retriev 73, exec 72, install 71, runtim runc 66, releas 65, containerd shim 62, x7k2p 62, config 61,
    proxy 60, run pod 60, validat 57, enabl but 56, file not 56, pod sandbox 56, proxy is 56, is enabl 55, usr 55, bin
    usr 54, invalid 54, libexec crio 54, local sbin 54, releas tarball 54, to start 54, userland 54, userland proxy 54,
    crictl 53, tarball 53, validat runtim 52, not set 51, path is 51, runtim config 51, after an 50, file 50, sandbox
    rpc 50, server 50, the releas 50, calico node 49, start 49, file does 47, runtim no 47, task oci 47, calico 46,
    libexec 46, runtim io 46, sandbox for 45, install on 44, on system 44, runc vers 44, sandbox metadata 44, stat 44,
    fo 43, init 43, nvidia container 43, runc v1 43, sandbox 43, error docker 42, ls 42, shim error 42, start containerd
    42, fai 41, metadata 41, metadata name 41, sbin 41, task 41, bin nvidia 40, crio servic 40, not found 40, default
    39, enabl 39, etc crio 39, executabl file 39, conmon path 38, invalid conmon 38, path stat 38, pinn 36, usr libexec
    36, grep 35, last 35, crio conf 34, set 34, command not 33, dnf 32, remov 32, exec usr 31, not start 31, vers exec
    31, code unknown 30, containerd containerd 30, etcd port 30, invalid argument 30, io containerd 30, network fail 30,
    unknown desc 30, v1 after 30, with result 30, container on 29, container runtim 29, kubeadm kubelet 29, on host 29,
    result exit 29, rke 29, updat 29, apt 28, archiv 28, helper program 28, includ 28, kubelet error 28, not includ 28,
    or another 28, path for 28, to creat 28, argument 27, configur in 27, helper 27, in config 27, is configur 27, is
    miss 27, listener 27, resolv 27, runsc 27, to resolv 27, another 26, binary miss 26, cri 26, fail with 26, look up
    26, program that 26, ru 26, shim fail 26, after 25, config from 25, containerd from 25, fail x3 25, for runtim 25,
    fork 25, fork exec 25, install containerd 25, k3s 25, kubeadm 25, longer 25, network option 25, no longer 25, nod do
    25, over back 25, over error 25, retriev oci 25, singl 25, x3 25, x3 over 25, x5 25, x5 over 25, box kubelet 24,
    crio crio 24, etcd 24, in path 24, kubelet fail 24, look 24, metric 24, not exist 24, off restart 24, okd 24, okd
    scos 24, or directory 24, restart fail 24, result 24, scos 24, v1 containerd 24, bash 23, file or 23, for pod 23,
    kubernet v1 23, port 23, through 23, upgrad from 23, config toml 22, drop 22, drop in 22, found 22, restart 22,
    upgrad 22, usr lib 22, an empty 21, but unset 21, code 21, desc fail 21, each 21, each container 21, empty str 21,
    environment 21, environment variabl 21, evaluat 21, evaluat to 21, exit code 21, in file 21, no such 21, pod skipp
    21, referenc but 21, servic referenc 21, skipp err 21, storag 21, such file 21, the old 21, the runtim 21, toml 21,
    unset environment 21, variabl 21, variabl evaluat 21, program 20, referenc 20, str 20, unset 20, vers containerd 20,
    acces -20, container init -20, daemon -20, directory unknown -20, kill -20, podman -20, provid but -20, rc3 -20, run
    containerd -20, usag -20, exec format -21, exec iptabl -21, format -21, format error -21, iptabl exec -21, iptabl
    executabl -21, mount -21, not defin -21, v1 k3s1 -21, var lib -21, com -22, error error -22, imag -22, local -22,
    opt -22, defin -23, flag -23, for container -23, iptabl -23, load -23, local bin -23, manager -23, to setup -23,
    runn -24, setup -24, error gett -25, gett -25, provid -25, systemd -25, task fail -25, type -25, exec kubelet -26,
    exit exec -26, kubelet executabl -26, kubelet exit -26, var -26, error fail -27, fail runc -27, namespac -27, requir
    for -27, runtim exec -27, check -28, exit statu -28, k3s1 -28, kube -28, kubelet -28, cni -29, directory runc -29,
    rootles -29, containerd io -30, id -30, plugin -30, root -30, apparmor parser -31, not terminat -31, parser -31,
    runc did -31, alpin -32, apparmor -32, requir -32, runc creat -32, servic -32, bin runc -34, cgroup -34, go -34,
    terminat -34, bin containerd -35, creat fail -35, rke2 -35, find -36, open -36, cannot -39, container proces -39,
    get -39, proces -41, v2 -42, docker executabl -44, statu -45, docker -46, exit -46, exec docker -52, creat -54
  runtime-config-invalid: >-
    * -101, toml 342, registri 218, config vers 194, policy json 153, be set 132, conf 132, mirror 132, host toml 123,
    logg driver 120, contain 117, configur the 115, specifi but 114, was requir 114, etc container 111, container policy
    109, insecur 107, registri yaml 106, conmon 104, invalid plugin 102, logg 101, plugin 98, docker contain 97,
    graphdriver var 97, start docker 97, sysregistry 97, containerd fail 96, data root 95, expect 93, log driver 93,
    line 92, load toml 92, registry config 92, containerd 91, crio conf 91, reject 90, root 87, mix 86, runroot 86,
    patch 85, tree 83, cgroup should 82, sysconfig 81, sysconfig docker 81, conmon cgroup 79, crio 79, or empty 79,
    registry 79, signatur 79, invalid 78, endpoint 77, io containerd 77, was specifi 77, seq 76, config 75, correspond
    74, contain several 72, from file 72, json file 72, root and 72, several 72, several valid 72, valid graphdriver 72,
    plugin config 71, sourc 71, privat registry 70, privileg mode 70, base 68, incompatibl with 68, policy 67, the
    docker 67, initializ 65, is incompatibl 65, to initializ 65, load 62, element 61, for runtim 61, to decod 61, to
    pull 61, v1 linux 61, configur 60, user namespac 59, work for 59, are enabl 58, engin 58, spec 58, app fail 57, dirs
    57, graphdriver devicemapper 57, k3s registri 57, vx 57, dock 56, follow 56, host network 56, includ 56, not includ
    56, should be 56, docker config 55, major minor 55, time 55, shar the 54, network namespac 53, unpacker 53, uri 53,
    applicat container 52, daemon 52, different 52, docker applicat 52, major 52, type str 52, vers is 52, 24224 51,
    cannot 51, containerd containerd 51, json 51, namespac are 51, cgroupf 50, command exit 50, join token 50, provis
    50, token from 50, creat symlink 49, ist 49, ist ago 49, policy in 49, runtim config 49, exampl 48, path 48, daemon
    json 47, the follow 47, cannot load 46, code see 46, containerd config 46, exampl com 46, key 46, storag 46, vers
    46, com app 45, container engin 45, containerd servic 45, expect key 45, cannot unmarshal 44, config path 44,
    containerd runtim 44, creat pod 44, found at 44, urat 44, character 43, cri registry 43, in etc 43, no pivot 43,
    stderr 43, any of 42, bare 42, bin dir 42, devicemapper 42, invalid character 42, json unknown 42, line did 42, near
    42, sandbox invalid 42, statu docker 42, symlink 42, v1 42, connect refus 41, daemon fail 41, thes 41, json no 40,
    pod sandbox 40, statu failur 40, time level 40, valu of 40, choos 39, http registry 39, imag reg 39, is provid 39,
    lin 39, component 38, connect connect 38, decod 38, duplicat 38, none v1 38, rke2 on 38, servic rancher 38, skip 38,
    user 38, work 38, must be 37, read file 37, reg exampl 37, should 37, the same 37, driver 36, file found 36,
    graphdriver 36, initializ graphdriver 36, minor 36, quickly 36, ready none 36, registry docker 36, repeat too 36,
    request repeat 36, resolv referenc 36, set 36, start request 36, tabl 36, too quickly 36, valid 36, 5000 35, data
    35, log 35, msg start 35, on ubuntu 35, privat 35, privileg 35, runtim v1 35, servic start 35, sock code 35, str
    into 35, tmpl 35, ubuntu x86 35, worker 35, applicat 34, cannot be 34, cp 34, error initializ 34, error invalid 34,
    exit with 34, host 34, path is 34, platform 34, root var 34, runtim io 34, same 34, str 34, cni bin 33, containerd
    github 33, daemon with 33, etc rancher 33, lib docker 33, of type 33, rancher k3s 33, with file 33, containerd
    startup 32, error start 32, oci 32, startup rpc 32, to configur 32, v2 server 32, endpoint http 31, is directory 31,
    k3s3 31, proces exec 31, read etc 31, us 31, com 30, config invalid 30, docker ubuntu 30, failur 30, fil 30, file
    30, io 30, max 30, name nvidia 30, pars 30, validat runtim 30, containerd time 29, load lib 29, preset enabl 29,
    usernam 29, after add 28, containerd run 28, dockerd fd 28, error cri 28, fd containerd 28, maximum 28, open etc 28,
    the maximum 28, don 27, enabl vendor 27, hub corp 27, info msg 27, into go 27, keys 27, vendor preset 27, configurat
    etc 26, docker io 26, higher than 26, imag hub 26, on unix 26, repeat 26, specifi 26, client docker 25, community
    25, configurat in 25, engin community 25, engin v2 25, etc 25, idle timeout 25, in config 25, kine sock 25, kubernet
    engin 25, namespac 25, only 25, rancher kubernet 25, sinc tue 25, stream idle 25, to resolv 25, unix kine 25, and
    journalctl 24, cn 24, component controller 24, containerd v1 24, controller runtim 24, cri container 24, cri to 24,
    docker 24, exist 24, fail component 24, file not 24, for rke2 24, idle 24, k3s v1 24, lib systemd 24, ma 24, manager
    24, not runn 24, rke2 server 24, runtim controller 24, sandbox fail 24, see systemctl 24, server servic 24, servic
    and 24, systemctl statu 24, talo controller 24, tue 24, user warn 24, warn talo 24, all servic 23, controller error
    23, controller fail 23, corp exampl 23, expect got 23, jan 23, job 23, lib containerd 23, pull imag 23, runtim is
    23, servic kubelet 23, start all 23, talo task 23, task start 23, corp 22, explicitly 22, higher 22, incompatibl 22,
    path etc 22, pivot 22, pod 22, revis 22, systemctl 22, with code 22, code sinc 21, hub 21, integer 21, io paus 21,
    kubelet to 21, reg 21, docker engin 20, etc k0s 20, find expect 20, last 20, load load 20, preset 20, provid 20,
    runtim v1alpha2 20, startup 20, v1alpha2 runtim 20, argument -20, as root -20, be valid -20, cannot pars -20,
    containerd metadata -20, creat cri -20, cri servic -20, crt no -20, dependency -20, discovery file -20, docker
    storag -20, get http -20, gpu -20, in path -20, invalid configurat -20, kind -20, lib kubelet -20, load kubelet -20,
    nam -20, permiss deni -20, pid -20, pull -20, registry endpoint -20, rke2 agent -20, sav -20, storag endpoint -20,
    apiserver -21, azur -21, binary -21, cloud config -21, cni -21, context -21, creat containerd -21, disabl plugin
    -21, etc systemd -21, executabl -21, fail creat -21, file exist -21, file var -21, for sandbox -21, library -21,
    lookup registry -21, need -21, over -21, page -21, pivot root -21, proc -21, rang -21, read -21, remov in -21,
    servic fail -21, sudo -21, unabl -21, unabl to -21, unix var -21, upgrad -21, v1 and -21, v1 content -21, vspher
    -21, availabl -22, becom -22, box -22, config unabl -22, configurat -22, containerd from -22, convert yaml -22,
    debian -22, detect -22, equal -22, error convert -22, from docker -22, icmp -22, input -22, ip -22, is runn -22,
    json yaml -22, kubernet kubelet -22, line could -22, not set -22, not valid -22, overlayf -22, socket -22, the node
    -22, to find -22, to json -22, to verify -22, ubuntu containerd -22, user max -22, yaml to -22, authenticat -23, byt
    -23, creat subnet -23, crt -23, daemon runn -23, driver systemd -23, featur -23, head -23, id -23, is deprecat -23,
    not support -23, opt cni -23, permiss -23, resolv -23, restor -23, root privileg -23, subnet manager -23, to mount
    -23, acces -24, allow -24, authorizat -24, backend -24, be remov -24, bridg -24, configurat file -24, databas -24,
    db -24, dockerd -24, instead -24, kernel vers -24, mirror paus -24, nod -24, rke2 -24, servic -24, servic containerd
    -24, sys -24, to get -24, build -25, container exit -25, hostnam -25, max user -25, net conf -25, off -25, runtim
    endpoint -25, runtim runc -25, shim -25, snapshot -25, unmarshal str -25, container invalid -26, imag defin -26,
    panic -26, pull sandbox -26, sha256 -26, ssl -26, subnet -26, devic -27, find -27, is requir -27, nameserver -27, no
    such -27, rancher rke2 -27, such -27, utc -27, audit policy -28, ce -28, file must -28, join fail -28, option -28,
    port -28, snapshotter -28, start daemon -28, tcp lookup -28, unit -28, connect -29, couldn -29, docker socket -29,
    driver overlay2 -29, exec -29, fail at -29, fatal -29, lookup -29, memory -29, property -29, sandbox imag -29, stopp
    -29, warn -29, cgroup driver -30, cidr -30, kata -30, kube -30, kubeadm join -30, profil -30, sinc containerd -30,
    addres -31, after -31, cloud -31, cni network -31, defin in -31, field -31, http reg -31, io v2 -31, iptabl -31,
    operat -31, preflight -31, some -31, unavailabl -31, agent -32, cannot connect -32, content -32, driver not -32,
    format -32, graphdriver driver -32, json cannot -32, k8s -32, kubelet config -32, lib rancher -32, metadata -32,
    object -32, runtim -32, sandbox -32, load container -33, network config -33, reason -33, run docker -33, sinc -33,
    support -33, env -34, interfac -34, k3s vers -34, limit -34, proxy -34, audit -35, convert -35, etc sysconfig -35,
    found in -35, http -35, miss -35, permission -35, restart -35, system -35, containerd io -36, resolv conf -36,
    storag driver -36, admiss -37, containerd v2 -37, deprecat -37, not found -37, runc -37, systemd -37, updat -37, url
    -37, invalid valu -38, manifest -38, network -38, remov -38, unexpect -38, use -38, connect to -39, deni -39, docker
    vers -39, etc docker -39, flag -39, non -39, type -39, var run -39, install -40, mount -40, embedd -41, list -41,
    cat -42, cat etc -42, creat -42, not exist -42, open -42, server -42, valu -42, err -43, net -44, var -44, vers v1
    -44, api -45, unknown -45, ca -46, config yaml -46, local -46, name -46, start -46, statu -46, etc kubernet -47,
    json the -47, packag -47, default -48, usr -48, certificat -49, cluster -50, load plugin -51, kernel -53, kubeadm
    -56, in containerd -57, kubernet -57, node -57, run -57, discovery -58, etc containerd -59, error -60, etcd -61,
    disabl -62, flannel -63, runn -65, get -66, servic docker -69, follo -72, docker containerd -75, kubelet -76
  runtime-endpoint-wrong: >-
    * -127, endpoint 203, runtim endpoint 199, cri socket 172, cri 170, unix 166, containerd 162, multipl cri 157,
    multipl 142, activ 131, kubelet protocol 123, runtim 108, socket 100, support unix 98, support 97, imag 92, code
    unavailabl 88, preflight docker 88, only 85, vers containerd 81, http not 80, unavailabl 80, crio sock 77, run crio
    77, is runn 76, crio crio 75, miss addres 74, dial unix 73, found multipl 73, protocol 73, kubeadm 72, only support
    72, sock connect 72, addres 71, crio 70, containerd is 68, sudo 67, transport 63, run kubelet 62, init cri 61, vers
    cannot 60, docker sock 59, error execut 59, kubelet 59, prefac 59, server prefac 59, servic activ 58, to run 58,
    upgrad 58, api for 57, kubelet unsupport 57, validat cri 57, servic snap 56, phas preflight 55, node registrat 53,
    registrat 53, activ runn 52, daemon containerd 52, desc connect 52, fatal fail 52, microk8 daemon 52, not specifi
    52, or empty 52, specifi or 52, addres was 51, connect to 50, is requir 50, unavailabl desc 50, dial dial 49, docker
    is 49, for container 49, unsupport cri 49, whil dial 49, endpoint addres 48, error exit 47, 2375 46, error whil 46,
    transport error 46, execut 45, runtim exec 45, the kubelet 44, fram 43, fram too 43, http2 43, http2 fram 43, larg
    43, miss 43, prefac http2 43, too larg 43, var snap 43, docker executabl 42, docker vers 42, exec docker 42, channel
    41, channel grpc 41, channel sub 41, core channel 41, empty 41, server 41, sub channel 41, container runtim 40,
    runtim vers 40, fail to 39, cannot pars 38, fatal 38, tok 38, runtim containerd 37, sudo kubeadm 37, token file 37,
    connect no 36, execut phas 36, imag api 36, phas 36, args container 35, cannot 35, preflight 35, containerd github
    34, docker the 34, is ready 34, requir for 34, socket unix 34, token 34, ubuntu lts 34, uses 34, cri runtim 33, read
    server 33, v1 node 33, alpha kubernet 32, initializat 32, initializat failur 32, io cri 32, kubernet io 32, path 32,
    to pull 32, activ activ 31, error read 31, lts 31, url 31, alpha 30, kubeadm alpha 30, node is 30, rather 30, rather
    than 30, read 30, sub 30, thu 30, us 30, annotat 29, beta 29, cri endpoint 29, crio servic 29, desc error 29, get
    node 29, kubeadm upgrad 29, load etc 29, n1 29, node n1 29, not support 29, window 29, core 28, detail 28, fail err
    28, fail validat 28, for more 28, k3s containerd 28, kubelet servic 28, look at 28, microk8 v1 28, on unix 28, pars
    28, run k3s 28, snap microk8 28, socket for 28, v1 docker 28, args 27, cst 27, cst ago 27, default endpoint 27,
    journalctl 27, runtim connect 27, sinc wed 27, sock unix 27, unix var 27, upgrad from 27, us default 27, v1 after
    27, wed 27, befor server 26, clos befor 26, doesn have 26, prefac receiv 26, pull imag 26, start context 26, clean
    25, connect us 25, containerd v1 25, current 25, directori 25, directory is 25, dockershim sock 25, edge 25, edge
    node 25, edt 25, enterpris 25, enterpris linux 25, etcd1 25, hat 25, hat enterpris 25, is activ 25, linux server 25,
    look 25, necessary 25, node join 25, one 25, preset enabl 25, red 25, red hat 25, retriev docker 25, run dockershim
    25, smp thu 25, x86 gnu 25, x86 smp 25, x86 x86 25, agent etc 24, bundl 24, client ca 24, ctr 24, ctr fail 24, etc
    systemd 24, get docker 24, in memory 24, kubelet v1 24, lib kubernet 24, load load 24, management 24, memory stat
    24, microk8 24, preset 24, rke2 agent 24, select 24, start controller 24, stream 24, to select 24, url schem 24, com
    containerd 23, context deadlin 23, crictl 23, enabl vendor 23, fata 23, file 23, is support 23, kubeadm v1 23,
    kubelet kubeadm 23, pleas use 23, receiv 23, registry k8s 23, system cri 23, doesn 22, error cannot 22, execut
    docker 22, format 22, found 22, kubelet cannot 22, node 22, read configurat 22, rke2 v1 22, start the 22, the api
    22, too 22, after an 21, befor 21, client vers 21, connect connect 21, directory 21, may 21, rpc error 21, smp 21,
    the host 21, to determin 21, ca crt 20, docker info 20, error code 20, github 20, github com 20, gnu 20, gnu linux
    20, kubelet fail 20, more 20, systemd system 20, the server 20, to get 20, unix socket 20, chang -20, for docker
    -20, timeout -20, tls -20, your -20, 2379 -21, db -21, imag pull -21, runn kube -21, systemd -21, ago runn -22,
    cilium -22, cilium agent -22, containerd crio -22, creat stat -22, event error -22, from containerd -22, listen -22,
    modul libcontainerd -22, port -22, server endpoint -22, stat name -22, storag -22, check -23, days -23, days ago
    -23, fail -23, imag creat -23, kube -23, operat -23, remot -23, unabl -23, unabl to -23, bin -24, bootstrap -24,
    containerd connect -24, containerd cri -24, daemon -24, docker servic -24, error rpc -24, kube proxy -24, on docker
    -24, refus unknown -24, runtim api -24, start usr -24, vers docker -24, certificat -25, communicat -25, daemon runn
    -25, err connect -25, event -25, interfac for -25, not found -25, reconnect -25, sock nil -25, v1 runtim -25, cri
    containerd -26, servic cidr -26, sock rpc -26, start kubelet -26, v2 -26, vers is -26, binari -27, by hand -27, copi
    -27, couldn -27, fals -27, hand -27, kubelet code -27, kubelet unabl -27, kubernet node -27, no socket -27, node
    agent -27, on fd -27, servic kubelet -27, socket found -27, the kubernet -27, then -27, to listen -27, warn -27, api
    server -28, availabl -28, run cri -28, servic connect -28, creat kubelet -29, libcontainerd -29, runtim docker -29,
    ubuntu -29, yum -29, yum updat -29, cent -30, cent os -30, etcd -30, kubelet the -30, local bin -30, open -30, proxy
    -30, runtim servic -30, talk -30, usr local -30, agent -31, containerd io -31, install -31, msg validat -31, not
    runn -31, server name -31, servic containerd -31, statu -31, statu failur -31, to addr -31, cgroupf -32, containerd
    servic -32, driver cgroupf -32, driver systemd -32, modul -32, not ready -32, plugin -32, code exit -33, stopp
    containerd -33, nil -34, containerd sock -35, dockerd container -35, endpoint fd -35, fd -35, validat servic -36,
    docker containerd -37, k8s -37, sock is -37, stopp -37, which -37, cgroup -38, unknown -38, usr -38, desc transport
    -39, interfac -40, k0s v1 -40, v1 k0s -40, v1 -41, api -42, disabl -42, os -44, deni -45, permiss -45, permiss deni
    -45, proces -48, component kubelet -49, io -50, kubernet vers -50, kubernet -51, kubelet vers -54, code unimplement
    -56, to creat -56, unimplement -56, docker -57, component -58, name -60, api is -62, implement -62, implement for
    -62, not implement -62, connect cri -63, vers -63, creat -66, cri dockerd -69, vers v1 -69, dockerd -92
  runtime-handler-missing: >-
    * -101, nvidia 273, kata 216, runsc 191, runtim 157, handler 155, default runtim 140, runtim handler 131, gpu 116,
    no runtim 110, runtim clas 103, capabiliti 96, driver with 92, runtim for 89, clas 84, devic 81, select 81,
    container creat 75, runt 68, default 63, toolkit 63, runtim name 58, to get 58, nvidia devic 57, v2 runc 56, devic
    plugin 55, runc v2 55, creat pod 54, runtim nvidia 53, docker error 52, get sandbox 47, containerd runc 46, etc
    containerd 45, daemon could 43, name 43, containerd config 42, driver 41, web container 40, for sandbox 39, list 39,
    name nvidia 38, nvidia container 38, runtim no 38, v1 the 38, had 37, sandbox runtim 37, was found 37, set to 36,
    entry 35, get 35, age 34, config etc 32, io containerd 32, k3s v1 32, operator 32, rke2 with 32, sandbox 32,
    validator 32, vers name 32, reject 31, container rpc 30, talo v1 30, v1 pod 30, v2 30, warn fail 30, box 29, pod
    sand 29, pod stay 29, sand 29, sand box 29, to crun 29, featur 28, talo 28, conf 27, containerd 27, list container
    27, tabl 27, etc 26, fail creat 26, cri containerd 25, specifi default 25, for nvidia 24, web 24, discovery 23, env
    23, error respons 23, from daemon 23, plugin io 23, respons from 22, from runtim 21, ml 20, pod 20, respons 20, work
    on 20, http -20, no such -20, requir -20, runtim v1alpha2 -20, tmpl -20, v1alpha2 -20, cni -21, pods -21, restart
    -21, task -21, wait for -21, creat containerd -22, handler timeout -22, option -22, runc option -22, new -23, plugin
    cri -23, statu -23, timeout -23, exit -24, imag -24, kernel -24, runtim spec -24, node -25, run -25, wait -25,
    binary -26, cri -26, path -26, rout -26, runs -26, shim -26, spec -26, cgroup -27, hook -27, runtim creat -27,
    runtim endpoint -27, to start -27, chang -28, ubuntu -28, network -29, creat fail -30, endpoint -30, servic -31, add
    -32, vers -33, bin nvidia -36, linux -36, only -36, runc -36, usr bin -37, fail -44, usr -45, bin -54, error -65,
    container runtim -84
  runtime-not-running: >-
    * -111, docker 175, docker executabl 153, unavailabl 149, unit containerd 147, the docker 143, sock 136, exec docker
    133, container runtim 132, dependency 125, clos 122, containerd crio 119, docker containerd 117, daemon 114, daemon
    runn 113, connect fail 107, docker info 106, not runn 104, sock is 104, docker not 103, msg fail 102, info 101,
    runtim is 100, inactiv 96, no container 91, code unavailabl 90, docker endpoint 90, cri 88, ttrpc clos 88, is down
    86, containerd servic 85, dependency fail 85, command not 84, crio 84, is clos 84, the container 84, transport is
    84, connect 81, containerd 80, containerd sock 80, podman 79, servic disabl 79, transport 77, determin runtim 76,
    dur connect 76, fail for 75, sock v1 74, to connect 74, desc 73, runtim 73, reboot 72, synchronizat err 72, been
    start 71, cannot 71, runn 71, to docker 71, cannot connect 70, err container 70, runtim not 70, creat kubelet 68,
    dur 68, error dur 68, output name 68, may 67, may be 66, new cri 66, servic is 66, docker command 65, docker servic
    65, root and 65, to determin 65, disabl 64, dead 63, deadlin exceed 63, determin 63, retriev 63, ttrpc 63, v1 info
    63, activ pleas 62, docker client 62, run systemctl 62, systemctl start 62, exceed 61, run 61, kubelet fail 60, sudo
    60, systemctl restart 60, containerd to 59, after reboot 58, conn 58, docker vers 58, due 58, due to 58, not activ
    58, statu from 57, deadlin 56, is restart 56, to get 56, yes 56, node stay 55, stay not 55, at unix 54, one 54,
    stopp containerd 54, timeout wait 54, to var 54, generic pleg 53, inactiv dead 53, not found 53, pleg unabl 53,
    retriev pods 53, sock nil 53, cri docker 52, io is 52, sandbox runtim 52, sure you 52, wait 52, code deadlin 51,
    connect is 51, pod web 51, smp preempt 51, down 50, err rpc 50, make sure 50, sure 50, timeout context 50, k8s
    install 49, preempt 49, make 48, sanity 48, with statu 48, pleg 47, for containerd 46, install 46, openrc 46, run sh
    46, talk 46, at var 45, creat new 45, error cri 45, fail 45, get docker 45, label 45, sandbox container 45, start
    sandbox 45, stopp 45, unit 45, get sandbox 44, kubelet validat 44, pleas run 44, ready sinc 44, retriev docker 44,
    runtim servic 44, sh line 44, the none 44, you are 44, check if 43, fail container 43, flatcar 43, for docker 43,
    found error 43, load 43, runn wait 43, crio is 42, k3s fail 42, list 42, rc 42, code desc 41, generic 41, get 41,
    localhost 41, are runn 40, desc transport 40, from imag 40, go1 40, imag creat 40, init fail 40, nil 40, python 40,
    the endpoint 40, v1 imag 40, v7 40, ago threshold 39, black 39, code unknown 39, connect context 39, fals 39,
    hyprioto 39, mar utc 39, threshold 39, threshold is 39, unknown desc 39, us 39, v1 on 39, command 38, exit due 38,
    post http 38, run containerd 38, system crio 38, the connect 38, timeout 38, connect get 37, daemon k8s 37, http
    sock 37, in path 37, k8s dqlit 37, stay 37, the reboot 37, call 36, list nod 36, systemctl 36, web 36, client 35,
    connect error 35, container for 35, creat 35, error servic 35, fail servic 35, info error 35, sun 35, cluster dev
    34, container with 34, driver bas 34, executabl 34, executabl file 34, for pod 34, host from 34, is unavailabl 34,
    kubelet servic 34, runn on 34, servic not 34, restart 33, us the 33, disabl preset 32, docker api 32, map 32, to
    execut 32, couldn creat 31, creat the 31, except 31, for detail 31, for talk 31, interfac used 31, is activ 31,
    journalctl xe 31, mar 31, server name 31, servic enabl 31, smp 31, statu except 31, talk to 31, the host 31, to list
    31, warn couldn 31, xe 31, xe for 31, activ inactiv 30, bas on 30, cluster 30, connect make 30, list container 30,
    runtim has 30, the interfac 30, to provider 30, vers v1 30, armv7l 29, exit 29, from node 29, pod synchronizat 29,
    runn as 29, servic cidr 29, skipp pod 29, synchronizat 29, used for 29, bas 28, cgroup driver 28, containerd cri 28,
    fals kubelet 28, lib k0s 28, ready container 28, servic docker 28, skipp 28, sock context 28, start docker 28, to
    addr 28, ubuntu after 28, vers go1 28, error msg 27, event error 27, fai 27, fail rpc 27, level error 27, none
    driver 27, sandbox 27, to k8s 27, beta pleas 26, connect this 26, doesn 26, find the 26, for product 26, in beta 26,
    kubeadm is 26, kubeadm warn 26, not ready 26, not use 26, notify 26, packag 26, pleas do 26, preflight warn 26,
    product 26, product cluster 26, rpc 26, rpc error 26, the file 26, the system 26, transport connect 26, use it 26,
    warn kubeadm 26, cannot execut 25, check fail 25, daemon is 25, empty 25, execut docker 25, found the 25, go vers
    25, kubernet vers 25, line 25, post 25, servic connect 25, start context 25, the client 25, context deadlin 24,
    dqlit 24, engin 24, format 24, not install 24, provider 24, reconnect 24, activ ago 23, beta 23, cannot find 23, cri
    dockerd 23, daemon at 23, dial 23, interfac 23, isn 23, minikub v1 23, proces exit 23, runn get 23, seem 23, sometim
    23, vers for 23, code 22, dialer 22, fata 22, grpc 22, indicat 22, issu 22, snap microk8 22, to check 22, utc 22,
    and kubeadm 21, answer on 21, check 21, connect endpoint 21, dial unix 21, docker daemon 21, docker with 21, error
    desc 21, exit when 21, found 21, in cluster 21, minikub in 21, of var 21, on exist 21, on localhost 21, or docker
    21, pipe 21, pods cannot 21, preflight runn 21, runn docker 21, runn pre 21, sinc the 21, sock make 21, start host
    21, this host 21, used 21, was never 21, answer 20, broken 20, container error 20, desc context 20, docker engin 20,
    docker fail 20, docker on 20, enabl unit 20, eof 20, file cri 20, file not 20, k3d 20, main proces 20, plan node 20,
    runtim docker 20, servic main 20, signal kill 20, snap 20, socket does 20, ssh 20, sub 20, up error 20, acces -20,
    automatically -20, connect us -20, container fail -20, container manager -20, default endpoint -20, defin -20,
    docker pid -20, docker storag -20, flag provid -20, fork -20, grpc v1 -20, kubelet unsupport -20, nil nil -20, not
    defin -20, only -20, provid but -20, result -20, rsrc docker -20, run start -20, runtim connect -20, schem -20, sock
    unix -20, start task -20, system docker -20, us default -20, use -20, vers rpc -20, x86 gnu -20, zfs -20, also
    install -21, app armor -21, applicat container -21, armor -21, container exit -21, containerd container -21, default
    profil -21, disarm -21, docker applicat -21, http registry -21, kubelet cannot -21, kubernet v1 -21, linux -21,
    nvidia -21, output remot -21, over -21, registry docker -21, still -21, whil dial -21, with code -21, with result
    -21, activ activ -22, cgroupf -22, desktop -22, docker runc -22, driver none -22, enabl vendor -22, forbidden -22,
    health -22, initializ -22, minimum -22, msg validat -22, runn sinc -22, the kubelet -22, timeout tim -22, to restart
    -22, try to -22, unit crio -22, updat to -22, user is -22, whil try -22, wipe -22, 2379 connect -23, backend -23,
    bbolt -23, bound -23, chain docker -23, config has -23, connect tim -23, creat nat -23, desc etcdserver -23, docker
    login -23, error exit -23, etcd io -23, etcdserver no -23, go command -23, go etcd -23, go src -23, io bbolt -23, is
    deprecat -23, join 6443 -23, k0s worker -23, kube system -23, kubelet kubeadm -23, length -23, login -23, mkdir -23,
    mkdir var -23, no leader -23, of rang -23, pull imag -23, run pod -23, src -23, src github -23, with error -23, also
    -24, api for -24, cgroup -24, cluster info -24, credential -24, docker error -24, error gett -24, fail with -24,
    file -24, help -24, k8s io -24, kernel -24, kubelet v1 -24, libcontainerd -24, listener -24, memory -24, nat chain
    -24, on docker -24, on host -24, ready -24, reason -24, task no -24, v1 namespac -24, validat cri -24, which -24,
    writ -24, 2379 nil -25, agent -25, app -25, back -25, bash -25, cilium -25, cni -25, container creat -25, cp -25,
    el7 x86 -25, fail invalid -25, is still -25, kubeadm join -25, mon -25, not start -25, output level -25, rancher
    -25, sinc -25, sinc mon -25, still runn -25, work -25, docker libcontainerd -26, environment -26, exec -26, leader
    -26, msg unabl -26, panic runtim -26, protocol -26, provid -26, requir docker -26, runc vers -26, runtim creat -26,
    rw root -26, srw -26, srw rw -26, system kubelet -26, than -26, to 2379 -26, unix -26, unpack -26, user -26, api is
    -27, applicat -27, availabl -27, certificat -27, com containerd -27, daemon json -27, docker config -27, dockershim
    -27, implement for -27, least -27, limit -27, microk8 daemon -27, peer -27, set -27, should -27, startup -27,
    synchronizat pleg -27, sysconfig -27, sysconfig docker -27, time -27, to http -27, urat -27, var lib -27, apparmor
    parser -28, becaus the -28, chain -28, connect connect -28, container engin -28, containerd run -28, dbus -28,
    dockerd -28, local -28, off -28, old -28, parser -28, token -28, 2379 err -29, connect refus -29, crun -29, devic
    -29, el7 -29, ensur docker -29, handshak -29, implement -29, install with -29, namespac -29, nat -29, not implement
    -29, or delet -29, rw -29, to find -29, attempt -30, connect cri -30, fail becaus -30, http -30, iptabl -30, kubepod
    -30, runtim vers -30, socket is -30, the control -30, upgrad -30, apparmor -31, creat pod -31, libcontainerd
    containerd -31, none -31, plugin -31, runtim error -31, type -31, vendor preset -31, bin dockerd -32, delet -32,
    docker io -32, initializat -32, initializat failur -32, look at -32, microk8 v1 -32, miss -32, proces -32, socket
    unix -32, to run -32, v1 after -32, connect rpc -33, daemon fail -33, debian -33, err fail -33, kubelet get -33,
    look -33, resourc -33, stor -33, unsupport cri -33, becaus -34, bus -34, containerd config -34, creat fail -34,
    docker sock -34, lib docker -34, read -34, docker container -35, go -35, to pull -35, apiserver -36, fd -36, flag
    -36, join -36, panic -36, rang -36, unit kubelet -36, vers cannot -36, deprecat -37, docker com -37, fil -37, for
    more -37, oci runtim -37, open -37, servic activ -37, start usr -37, tcp 2379 -37, usr bin -37, after an -38, args
    container -38, control -38, kubeadm args -38, manager -38, microk8 is -38, more -38, port -38, rsrc -38, runn or
    -38, shim -38, the cluster -38, the servic -38, to rsrc -38, github -39, github com -39, init cri -39, pars -39,
    respons -39, rke2 -39, runtim containerd -39, start container -39, sync -39, already -40, command fail -40,
    etcdserver -40, fail context -40, json -40, runtim v1alpha2 -40, usr -40, v1alpha2 -40, v1alpha2 runtim -40, after
    -41, desc unknown -41, not support -41, oci -41, servic runtim -41, unimplement desc -41, ensur -42, gid -42, pull
    -42, too -42, args -43, error -43, error context -43, gett -43, mount -43, prepar kubernet -43, befor -44, befor
    server -44, clos befor -44, control proces -44, endpoint -44, prefac receiv -44, try -44, v1 docker -44, daemon
    kubelit -45, enabl cri -45, enabl sudo -45, kubelet is -45, kubelit -45, prepar -45, proxy -45, socket exit -45,
    newgrp -46, receiv -46, systemctl enabl -46, 6443 -47, default -47, exit code -47, slic -47, docker ce -48, unix var
    -48, registry -49, v2 -49, kubeadm -50, systemd -50, uid -50, for endpoint -51, v1 runtim -51, pod sandbox -52,
    activ runn -53, dockershim sock -53, exec start -53, permiss -53, permiss deni -53, run dockershim -53, addres -54,
    cri v1 -54, deni -54, imag -54, storag -54, prefac -55, server prefac -55, cri socket -56, dial tcp -56, start
    daemon -56, invalid -57, vendor -59, endpoint unix -60, execut phas -60, phas -60, phas preflight -60, ce -61,
    configur the -62, network -62, unknown -62, unknown servic -62, error execut -64, runc -64, x86 -64, bin -65, group
    -65, preflight docker -65, runtim endpoint -65, unix run -65, data -66, etc -66, tcp -66, runtim enabl -67, to
    runtim -67, io -69, pid -69, task -71, 2379 -72, unsupport -72, var snap -73, code unimplement -74, unimplement -74,
    current -76, etcd -78, support -79, v1 -80, socket -82, configur -83, com -88, config -89, var -96, server -99,
    requir -105
  runtime-state-corrupt: >-
    * -102, layer 237, devmapper 208, sha256 167, network have 161, parent 148, is reserv 143, invalid databas 141,
    restor 138, page type 132, sandbox 129, page 127, overlay2 126, metadata 124, json 122, containerd container 121,
    docker overlay2 120, bridg network 119, name k8s 118, reserv 118, stat 116, same 114, with id 111, panic 110, reboot
    110, stor 110, such file 107, containerd exit 106, repositori 105, ab 104, sha256 ab 104, name is 103, readlink 103,
    readlink var 103, of container 102, load container 101, meta 101, container 100, corrupt 100, snapshot 99, error
    creat 96, daemon mkdir 94, lib docker 94, rw 93, couldn creat 92, exit exit 92, overlay2 invalid 91, depth 90, take
    90, container mount 89, unexpect eof 89, initial 88, max 88, layer not 87, content 86, default bridg 86, error read
    86, panic cannot 86, id 85, layerdb 84, cut 83, exec paus 83, paus stat 83, stat paus 83, containerd io 82, power
    82, container invalid 80, containerd 79, run docker 79, rwlayer 79, unexpectedly 79, exist 78, format error 77,
    ownership 77, not directory 76, checkpoint 75, free 75, kv 75, storag overlay 75, github com 74, creat containerd
    73, github 73, overlapp 73, containerd metadata 72, renam var 72, docker libcontainerd 71, hostconfig 71, nil 71,
    daemon layer 69, layer does 69, start daemon 69, invalidargument 68, statu invalidargument 68, eof 67, to load 67,
    bridg 66, id exist 66, new var 66, read 66, renam renam 66, snapshot new 66, exist unknown 65, power cut 65, digest
    sha256 64, exceed 63, known 63, not known 63, thinpool 63, var run 63, assert fail 62, com docker 62, daemon daemon
    62, daemon readlink 62, daemon restor 62, no pod 62, restor func1 62, assert 61, couldn 61, k8s 61, lib container
    61, container with 60, digest 60, mapping checkpoint 60, network could 60, shutdown 60, containerd content 59,
    content digest 59, content v1 59, hard 59, renam 59, transact 59, cannot creat 58, docker docker 57, is directory
    57, pool 57, recover 57, var 57, bundl 56, daemon 56, error initializ 56, to renam 56, containerd servic 55, exec
    format 55, exist not 55, mapping 55, not retriev 55, port mapping 55, retriev port 55, buildkit 54, container is 54,
    creat snapshot 54, pag 54, reserv for 54, rw root 54, teardown 54, teardown pod 54, to teardown 54, vendor 54, go
    etcd 53, io bbolt 53, uuid 53, com containerd 52, container storag 52, libcontainerd containerd 52, name web 52, not
    start 52, than 52, unexpect 52, verificat fail 52, imag overlay2 51, snapshot file 51, v1 content 51, db 50, end of
    50, not exist 50, of json 50, pod etcd 50, snapshot extract 50, unexpect end 50, already in 49, container fail 48,
    occurr 48, to unmarshal 48, unclean shutdown 48, inspect imag 47, on one 47, coredn 46, delet 46, invalid page 46,
    io containerd 46, larger 46, larger than 46, the default 46, unclean 46, can creat 45, code unknown 45, delet the
    45, imag fail 45, reload 45, runtim not 45, socket var 45, statu 45, unknown desc 45, desc error 44, sandbox error
    44, to allocat 44, v2 json 44, verificat 44, 6443 connect 43, debug 43, directory 43, error start 43, func1 43, name
    43, pod sandbox 43, to recover 43, base 42, docker containerd 42, etcd io 42, unix socket 42, five 41, io 41,
    network 41, parent stat 41, stat parent 41, to stat 41, end 40, error respons 40, from daemon 40, in use 40, invalid
    40, one of 40, panic invalid 40, pod 40, sandbox fail 40, tcp 6443 40, thin 40, thin pool 40, vers from 40, fail get
    39, k8s pod 39, sock is 39, unpack imag 39, agent containerd 38, containerd file 38, cursor 38, imag quay 38, on
    raspberry 38, openshift 38, overlayf snapshot 38, pod web 38, the miss 38, fail container 37, paus fail 37, circular
    36, circular dependency 36, container kubelet 36, databas 36, dependency occurr 36, etcd is 36, fre 36, hard reset
    36, sandbox with 36, vers build 36, writ circular 36, fail to 35, retriev 35, search 35, symlink 35, bucket 34,
    bucket not 34, imag with 34, ingest 34, io sha256 34, miss parent 34, parent k8s 34, sha256 bucket 34, snapshot miss
    34, to inspect 34, again 33, all reachabl 33, configuration 33, creat network 33, creat overlay 33, from content 33,
    gateway 33, get all 33, get reader 33, kubelet mkdir 33, library app 33, overlay mount 33, reachabl 33, reachabl pag
    33, reader 33, reader from 33, recreat 33, result 33, root root 33, start again 33, stor content 33, with name 33,
    bolt 32, boot 32, consider 32, core os 32, docker imag 32, fail writ 32, fs no 32, is less 32, lower 32, pod name
    32, to get 32, writer 32, 6443 api 31, cni fail 31, exec 31, for imag 31, graphdriver devicemapper 31, inspect 31,
    io library 31, libcontainerd 31, library 31, non 31, plugin cni 31, quay 31, quay io 31, stat var 31, api v1 30, bin
    kube 30, creat default 30, from runtim 30, manifest for 30, merg 30, plugin config 30, after 29, build 29, cannot
    29, creat 29, prepar 29, raspberry pi 29, result exit 29, the imag 29, unrecogniz 29, abov 28, abov high 28, after
    hard 28, after unclean 28, docker sock 28, high water 28, imag id 28, imag to 28, kubelet rpc 28, messag 28, mkdir
    var 28, network plugin 28, panic pgid 28, pgid 28, pgid abov 28, vers dial 28, water 28, water mark 28, content blob
    27, edge 27, error oci 27, error unpack 27, expect or 27, found error 27, from stor 27, get runtim 27, receiv 27,
    runtim vers 27, connect connect 26, docker daemon 26, expect to 26, file does 26, invalid character 26, issu 26,
    kubelet go 26, localhost 6443 26, mmcblk0p2 26, page expect 26, panic runtim 26, servic enter 26, servic limit 26,
    tue 26, already 25, blob not 25, bootstrap 25, byte 25, com 25, dependency 25, expect at 25, fail page 25, get 25,
    go src 25, host was 25, imag 25, imag docker 25, imag imag 25, k8s etcd 25, name of 25, on linux 25, runtim servic
    25, server is 25, servic get 25, sha256 blob 25, sha256 expect 25, system pods 25, to open 25, too many 25, vers
    fail 25, after the 24, after upgrad 24, config go 24, devicemapper 24, fail rpc 24, format 24, found 24, http
    localhost 24, length 24, limit resourc 24, nam 24, not initializ 24, power off 24, resourc vers 24, statu for 24, to
    read 24, v1 namespac 24, after power 23, be pull 23, by hand 23, character 23, cluster data 23, elsewher 23, exit
    code 23, fail delet 23, hand 23, hold 23, imag and 23, jan 23, mar var 23, match the 23, on disk 23, repository 23,
    root mar 23, stal 23, the rancher 23, blob 22, blob sha256 22, docker 22, docker ce 22, error fail 22, fail 22, head
    22, item 22, leav 22, manager error 22, mkdir 22, node name 22, respons from 22, spec node 22, sudo 22, symbolic
    link 22, unmarshal 22, upgrad to 22, with result 22, bbolt 21, conflict 21, conflict with 21, connect refus 21,
    creat sandbox 21, daemon fail 21, desc 21, directory unknown 21, io kubernet 21, io on 21, itself 21, kubernet pkg
    21, many 21, nil nil 21, pkg kubelet 21, raspberry 21, record 21, sandbox for 21, affect 20, amd64 20, containerd
    snapshotter 20, devic 20, host crash 20, load listener 20, miss 20, modul grpc 20, namespac kube 20, pod calico 20,
    snapshotter v1 20, v1 overlayf 20, yet 20, at index -20, bin containerd -20, cni0 -20, docker socket -20, err -20,
    extract data -20, found unknown -20, html -20, http registry -20, kubelet error -20, legacy -20, org -20, paus -20,
    present -20, recover stor -20, retry -20, rke2 -20, rootles -20, sandbox rpc -20, snapshot at -20, stor from -20,
    text -20, to pars -20, to retriev -20, v1 -20, apply -21, broken -21, cmd -21, containerd v2 -21, docker runc -21,
    error pars -21, gcr -21, gcr io -21, hook -21, instanc id -21, k8s gcr -21, keyindex -21, nf -21, pid file -21, pod
    network -21, put -21, read kubelet -21, sandbox runtim -21, smaller -21, specifi -21, stat for -21, storag driver
    -21, sysctl -21, tabl does -21, task ttrpc -21, temp -21, test -21, that name -21, wait for -21, aarch64 -22, align
    -22, cannot acces -22, container to -22, corp exampl -22, creat the -22, depend -22, error exit -22, fail unknown
    -22, fatal error -22, flag -22, found in -22, hub -22, hub corp -22, je -22, je os -22, layer sha256 -22, listen
    -22, ls cannot -22, minimum requir -22, policy json -22, registry exampl -22, respawn -22, rout -22, stop container
    -22, the pod -22, too -22, unit -22, wait -22, which is -22, already exist -23, bus -23, bus error -23, chang -23,
    container does -23, crash loop -23, defin -23, error no -23, filesystem type -23, infra -23, k0s -23, loop -23,
    microk8 -23, not find -23, option -23, revis -23, rule -23, sha256 open -23, short -23, sigbu -23, sigbu bus -23,
    snapshot work -23, stderr -23, subnet -23, successfully -23, sys -23, tag -23, to creat -23, user -23, veth -23,
    aufs -24, aufs mnt -24, bash -24, btrf -24, docker aufs -24, etcd not -24, exec container -24, gets -24, imag reg
    -24, output -24, pod gets -24, ready -24, reg -24, reus -24, ttrpc -24, unavailabl -24, v2 on -24, workdir var -24,
    back off -25, calico nodenam -25, directory var -25, endpoint -25, fail after -25, filesystem on -25, invalid valu
    -25, leas -25, lib calico -25, lowerdir var -25, network for -25, nodenam -25, nodenam no -25, opt cni -25, repair
    -25, to updat -25, unabl -25, unabl to -25, unix var -25, apparmor parser -26, be install -26, cannot be -26, caus
    -26, certificat -26, clos -26, com coreo -26, container init -26, containerd fail -26, corp -26, ctr fail -26,
    databas snapshot -26, docker registry -26, dockerd error -26, etcd servic -26, every -26, json unknown -26, load
    kubelet -26, maximum -26, minimum -26, oci -26, parser -26, run pod -26, sandbox metadata -26, sinc -26, try -26,
    yaml -26, age -27, control -27, dra -27, exampl com -27, fetch -27, got -27, ipv4 -27, is corrupt -27, mnt -27,
    nvidia -27, only -27, register layer -27, sandbox imag -27, setup network -27, toml -27, us -27, which -27, cert
    -28, containerd grpc -28, containerd v1 -28, etcdserver -28, grpc -28, grpc v1 -28, imag from -28, json input -28,
    proces -28, system -28, tmpmount containerd -28, attempt -29, component overlay -29, config file -29, for sha256
    -29, match -29, memory -29, modprob -29, overlay workdir -29, pods -29, stat checkpoint -29, to execut -29,
    unauthoriz -29, workdir -29, cannot use -30, ctr -30, ensur -30, etcd -30, file or -30, inod -30, lowerdir -30,
    mount on -30, or directory -30, sandbox container -30, start sandbox -30, to pull -30, truncat -30, v2 -30, apparmor
    -31, bad -31, calico -31, extract layer -31, load plugin -31, network name -31, pleas -31, plugin io -31, rhel -31,
    run containerd -31, systemd -31, terminat -31, to extract -31, to set -31, valu -31, back -32, backend from -32,
    contain several -32, failur -32, last -32, limit nofil -32, minikub -32, namespac -32, nofil -32, proc -32, several
    -32, several valid -32, shar -32, start container -32, tar -32, valid graphdriver -32, check -33, error error -33,
    for sandbox -33, initializ sourc -33, not permitt -33, page size -33, permitt -33, to initializ -33, wal -33, byt
    -34, coreo -34, cpu -34, execut -34, index -34, left on -34, manager stat -34, no spac -34, not match -34, on devic
    -34, open -34, root var -34, spac left -34, structur -34, work -34, backend -35, fail add -35, register -35, runtim
    -35, ubuntu -35, contain -36, docker contain -36, error open -36, graphdriver var -36, iptabl -36, lib etcd -36,
    overlay overlay -36, provid -36, statu failur -36, task oci -36, usr bin -36, vers -36, enabl -37, error could -37,
    fatal -37, multipl -37, permiss -37, permiss deni -37, sandbox invalid -37, to mount -37, block -38, cpumanager -38,
    download -38, ls -38, media -38, media type -38, to setup -38, cri -39, crun -39, dev -39, fail creat -39, lstat
    -39, manager -39, not support -39, policy -39, pull -39, stat db -39, to start -39, disk -40, docker volum -40, get
    sandbox -40, input -40, json no -40, updat -40, v3 -40, address -41, deni -41, disabl -41, docker container -41,
    servic -41, acces -42, clean -42, connect to -42, interfac -42, limit -42, conf -43, host -43, info -43, ip -43,
    path -43, tabl -43, valid -43, need -44, registry -44, profil -45, requir -45, usr -45, daemon conflict -46, daemon
    json -46, member -46, net -46, setup -46, command -47, containerd tmpmount -47, lib kubelet -47, metadata name -47,
    none -47, pag page -47, tmpmount -47, copy -48, crio -48, kernel -48, log -48, operat not -48, sourc -48, availabl
    -49, addres -50, but self -50, identifi -50, identifi as -50, self identifi -50, kubeadm -51, support -51, databas
    timeout -52, find -52, freepag -52, freepag fail -52, http -52, panic freepag -52, server -52, install -54, k3s -54,
    pars -54, spac -54, bin -55, pid -55, pull imag -55, self -55, container runtim -56, daemon error -56, snap -56,
    stat from -56, cgroup -57, key -57, run -57, cluster -58, driver -58, operat -59, runc -59, container creat -60,
    configurat -61, connect -61, request -61, set -61, add -62, node -63, task -63, runn -65, allocat -66, root -66,
    containerd github -67, desc fail -69, exampl -69, opt -70, creat pod -71, docker error -71, from snapshot -71, data
    -74, etc -75, such devic -79, kubelet -80, page allocat -92, timeout -93
  runtime-version-mixed: >-
    * -112, shim 324, ttrpc 155, proto 124, type with 123, with url 123, conmon 111, unsupport 110, pars 108, unknown
    104, servic containerd 103, warn vers 100, on respons 95, provid on 95, url 87, containerd connect 86, refus unknown
    86, provid 82, start shim 81, task 79, containerd task 78, dial unix 74, warn 74, unimplement 73, fail unknown 72,
    ttrpc connect 71, unknown opt 71, vers mismatch 68, shim runc 65, cannot pars 64, illegal 63, wrong 62, creat ttrpc
    61, task v3 61, v3 task 61, mismatch 59, respons 59, run 59, task ttrpc 59, no statu 58, opt 58, run containerd 58,
    statu provid 58, to creat 58, containerd 56, dial 56, defin 55, not defin 55, v3 55, provid but 53, runc v2 51, vers
    51, which 50, connect connect 49, v1 namespac 49, binary 48, containerd shim 48, method 48, namespac 48, shim flag
    48, creat 47, to start 47, docker error 46, vers v2 45, connect refus 44, defin publish 44, publish binary 44,
    protocol 43, refus 43, unix 43, connect 42, daemon dial 41, task not 41, bin containerd 40, daemon no 40, publish
    40, unimplement desc 40, unpack 40, code unimplement 38, type 38, upgrad 38, usr local 38, minikub none 37, none
    driver 37, v0 37, addres run 36, dockerd sock 36, fail fail 36, flag provid 36, sync 36, option 35, statu 35, error
    dial 34, run cri 34, cri dockerd 33, runc v1 32, rke2 v1 31, shim start 31, start fail 31, local 30, desc fail 29,
    dial run 29, dockerd 29, err rpc 29, k3s containerd 29, run k3s 29, unix run 29, echo 28, minikub 28, proxy
    container 28, done 26, grep 26, info error 26, load runtim 26, box fail 25, el9 25, k8s 25, none 25, v1 container
    25, behind 24, containerd and 24, creat task 24, kept 24, mix 24, part 24, part of 24, replac the 24, task for 24,
    to dial 24, under 24, usag of 24, v2 24, was left 24, connect error 23, containerd linux 23, hid 23, installat 23,
    kube proxy 23, replac 23, runn or 23, the first 23, ttrpc clos 23, addres 22, come 22, different 22, dnf 22, first
    22, k8s io 22, rke2 22, all pods 21, for container 21, implement 21, is older 21, not implement 21, older 21, older
    than 21, pod default 21, containerd servic 20, for pod 20, month 20, second 20, connect to -20, context deadlin -20,
    deadlin -20, deadlin exceed -20, dockershim -20, endpoint -20, exceed -20, file not -20, io -20, lib64 -20, modul
    -20, pod coredn -20, sock context -20, succes -20, successfully -20, support -20, topic -20, unabl -20, unabl to
    -20, updat -20, vers build -20, vers containerd -20, 6443 -21, consol socket -21, creat pod -21, etcd -21, fanotify
    -21, imag -21, k3s -21, kind -21, schem -21, start container -21, worker -21, context -22, coredn -22, debian -22,
    desc transport -22, error desc -22, plugin -22, rootles -22, build -23, comm -23, comm containerd -23, command -23,
    found -23, invalid -23, kube system -23, lib -23, proces -23, run kubelet -23, transport -23, exit -24, unknown flag
    -24, file or -25, go -25, or directory -25, specifi -25, unit -25, unknown vers -25, vers specifi -25, ctr -26, dev
    -26, devic -26, docker vers -26, error docker -26, runtim servic -26, shim error -26, sock connect -26, task fail
    -26, aarch64 -27, api -27, directory -27, kubeadm -27, network -27, not install -27, exec usr -28, fork -28, fork
    exec -28, get -28, kubernet -28, glibc -29, incorrect usag -29, open -29, runtim io -29, ubuntu -29, usag flag -29,
    consol -30, defin consol -30, io containerd -30, iptabl v1 -30, mount -30, server -30, arch -31, error -31, execut
    -31, iptabl -31, cgroup -32, to pars -32, incorrect -33, path -33, such file -33, deni -35, name -35, permiss -35,
    permiss deni -35, runc vers -35, servic runtim -35, docker runc -36, no such -36, such -36, desc unknown -37, crun
    -39, socket -39, listen -41, runtim creat -41, dial tcp -42, tcp -43, config -44, container -46, exec -46, after
    -48, creat fail -48, task oci -53, oci -57, oci runtim -57, kubelet -59, file -74, runtim -80
  sandbox-image-unavailable: >-
    * -110, paus 361, sandbox imag 194, attempt of 174, imag 136, attempt 129, pod 121, pull sandbox 121, sandbox 120,
    infrastructur 112, pod infrastructur 112, infra 90, pull 89, to inspect 72, credential 69, inspect 69, docker imag
    68, not join 68, latest 67, nod do 66, pod infra 64, credential imag 61, get imag 61, googl container 60, fail for
    59, from containerd 59, fail pull 58, googl 58, without 58, creat stat 56, initializ 56, stat name 56, imag from 55,
    imag without 53, nod 53, without credential 53, next 52, next host 52, pull fail 52, try next 52, host error 51,
    latest dial 50, sha256 50, initializ sourc 49, 443 connect 48, eks 48, the nod 48, connect refus 47, try 47, com 46,
    creat 46, crictl 46, imag to 46, remov 46, container paus 45, mirror paus 45, be pull 43, imag k8s 43, to get 43,
    free byt 42, internet 42, refus 42, to free 42, couldn initializ 41, fail creat 41, initializ kubernet 41, plan
    couldn 41, aws 40, io local 40, the control 40, cri 39, gcr 39, gcr io 39, io googl 39, kubeadm v1 39, phas wait 39,
    pull the 39, defin in 38, imag defin 38, in containerd 38, sandbox with 38, sourc 38, v2 38, creat pod 37, timeout
    host 37, wait 37, with name 37, containerd config 36, err node 36, gett node 36, node err 36, offlin 36, you can 36,
    control plan 35, get 35, minut 35, this might 35, byt 34, containerd 34, control 34, free 34, port connect 34, proxy
    container 34, air gapp 33, check initial 33, gapp 33, hang 33, initial 33, initial timeout 33, join 33, longer 33,
    of pass 33, pass 33, timeout of 33, configur 32, curl fail 32, error gett 32, also 31, can also 31, config toml 31,
    plan 31, curl 30, kubernet cluster 30, mirror 30, over combin 30, reg 30, after 29, combin 29, combin from 29,
    couldn 29, error fail 29, from similar 29, id 29, localhost 29, name k8s 29, similar 29, similar event 29, unabl 29,
    unabl to 29, air 28, host 28, respons 28, toml 28, base 27, com v2 27, kubelet check 27, local 27, registry exampl
    27, you 27, ami 26, down to 26, eks ami 26, eth0 26, every new 26, interval 26, new pod 26, wait control 26, you
    must 26, authorizat fail 25, cri dockerd 25, docker registry 25, imag get 25, inconsistent 25, low threshold 25,
    must specify 25, the cri 25, cidr apiserver 24, event 24, might 24, recommend 24, socket unix 24, tcp timeout 24,
    the imag 24, with kubeadm 24, acces redhat 23, authorizat 23, china 23, error unpack 23, for registry 23, gett 23,
    pa 23, redhat 23, redhat com 23, registry acces 23, rhel7 23, run cri 23, to start 23, all 22, com googl 22, detect
    22, directory etc 22, error initializ 22, from directory 22, gapp host 22, kubernet 22, master1 22, node init 22,
    pods from 22, respons error 22, start 22, system error 22, to use 22, try to 22, v1 with 22, aliyunc 21, aliyunc com
    21, as static 21, boot 21, boot up 21, hang in 21, imag repository 21, manifest 21, never start 21, plan as 21, pods
    stuck 21, sandbox error 21, static pods 21, the container 21, to boot 21, v2 paus 21, box 20, curl connect 20,
    daemon get 20, dockerd 20, go error 20, load 20, must 20, name 20, over 20, pod sand 20, pods 20, sand 20, sand box
    20, specify 20, arm64 -20, establish -20, flag pod -20, flannel -20, gets -20, manager -20, once -20, operat -20,
    restart -20, to http -20, unknown flag -20, us -20, v3 -20, availabl -21, cannot -21, cidr -21, default -21, failur
    -21, kubernet v1 -21, list -21, pars -21, requir -21, authenticat -22, configurat -22, container -22, dial -22, flag
    -22, io try -22, minikub -22, pull secret -22, secret -22, sinc -22, try again -22, v0 -22, warn -22, container
    proces -23, format -23, kubelet start -23, lookup registry -24, pull pull -24, again -25, attempt to -25, code -25,
    coredn -25, imag docker -25, rancher mirror -25, unauthoriz -25, v2 rancher -25, ab -26, activ -26, certificat -26,
    error -26, node -26, sha256 ab -26, stat paus -26, such file -26, unpacker -26, only -27, registry docker -27, found
    -28, preflight -28, conf -29, etcd -29, exec -29, lookup -29, plugin -29, runtim -29, tcp lookup -29, to initializ
    -29, to pull -29, vers -29, statu -30, deni -32, imag exampl -32, not set -32, platform -32, size of -32, ubuntu
    -32, aarch64 -33, exist -33, unknown -33, 443 timeout -34, network -34, sandbox fail -34, server -34, back off -35,
    no such -35, off -35, run -35, such -35, argument -36, invalid argument -36, no pod -36, rancher -36, container imag
    -37, fail to -37, servic -38, infra container -39, of imag -39, proces -39, back -41, kubeadm args -41, kubelet
    kubeadm -41, set -41, args -42, docker io -42, pod sandbox -42, file -43, pull imag -43, invalid -58, v1 -59, to
    creat -74, exit -85
  seccomp-incompatible: >-
    * -100, seccomp 388, libseccomp 230, clone3 201, faccessat2 160, libseccomp2 148, thread 137, sigsy 134, clos 123,
    getaddrinfo 114, getaddrinfo thread 114, thread fail 114, system call 107, buster 104, raspbian buster 104, fail
    operat 99, seccomp profil 85, fds 82, cgo 81, cgo pthread 81, alpin 80, but seccomp 80, seccomp not 80, raspbian 79,
    eperm 78, containerd io 77, bas 76, error clos 76, make 75, armv7l 73, buster armv7l 73, can start 73, ping 72,
    conditional 71, config provid 71, call 70, act log 67, log is 67, scmp 67, scmp act 67, start new 65, cent 64, cent
    os 64, rang 64, curl getaddrinfo 63, not permitt 63, permitt 63, seccomp config 62, to generat 61, libseccomp el7
    60, act 59, opts 59, profil 58, provid but 58, armhf 57, creat fail 57, generat 56, bin sh 55, runtim cgo 55, log
    54, clock 52, to init 52, built 51, seccomp is 51, bad 49, be install 49, os containerd 49, rhel docker 48, curl 47,
    filter 47, pc 47, pc sigcod 47, sigcod 47, io log 46, runn in 46, upgrad from 46, ce after 45, clon vm 45, clone3
    flag 45, depend 45, eperm operat 45, flag clon 45, step 45, task k8s 44, m1 43, runtim v2 43, v2 task 43, add 42,
    pthread 41, pthread creat 41, runc 41, statu unknown 41, ubuntu 41, python 40, runc vers 40, vagrant 40, servic
    containerd 39, spec 39, not support 38, rhel 38, load seccomp 37, after an 36, an upgrad 36, notify 36, os 36,
    containerd runtim 35, pod 35, runc symbol 35, runc undefin 35, start 35, sucessfully unknown 35, errno operat 34,
    cannot load 33, from runtim 33, respond 33, sh 33, start docker 33, can initializ 32, decod 32, kubeasz 32, vm 32,
    bas on 31, docker and 31, imag bas 31, node has 31, not start 31, on alpin 31, work with 31, successfully exit 30,
    for containerd 29, kubespray 29, new 29, pod sandbox 29, str 29, time 29, all 28, apiserver m1 28, container engin
    28, container on 28, lookup error 28, on ubuntu 28, operat not 28, requir 28, run pod 28, runtim servic 28, support
    by 28, el8 x86 27, object file 27, open shar 27, seccomp filter 27, error runc 26, for seccomp 26, provid 26, cannot
    open 25, io containerd 25, clon 24, container go 24, containerd servic 24, io 24, permiss 24, privileg 24, restart
    24, built on 23, default to 23, desc fail 23, error container 23, go start 23, goes 23, imag 23, imag on 23, k8s io
    23, main 23, security context 23, to start 23, to unconfin 23, agent v2 22, directory runc 22, error add 22, handler
    22, pend 22, rancher agent 22, syscall 22, the pod 22, el8 21, symbol lookup 21, undefin 21, built from 20, docker
    ubuntu 20, init 20, jammy 20, runn 20, so cannot 20, start servic 20, support unknown 20, unconfin 20, applicat -20,
    cluster -20, container init -20, etc -20, fail runc -20, for docker -20, init go -20, invalid -20, libc -20, ones
    -20, raft -20, runc creat -20, standard -20, standard init -20, aarch64 -21, api -21, com -21, enabl -21, error fail
    -21, exit -21, linux -21, panic -21, plugin -21, pods -21, registry -21, segment -21, server -21, usr bin -21, child
    -22, cilium -22, crun -22, fail error -22, flag provid -22, last -22, not defin -22, var -22, warn -22, app -23,
    core dump -23, dump -23, etcd -23, found -23, get -23, pid -23, ttrpc -23, ttrpc clos -23, apply -24, port -24,
    start container -24, systemd -24, core -25, defin -25, fail to -25, goroutin runn -25, lock -25, lock to -25, updat
    -25, containerd log -26, docker run -26, lib -26, docker servic -27, open dev -27, proc -27, errno -28, k3s -28,
    root -28, sett -28, kubeadm -29, libc6 -30, memory -30, rlimit -30, kubelet -31, daemon -33, network -33, fail
    resourc -34, resourc temporarily -34, temporarily -34, temporarily unavailabl -34, connect -35, proces -35, unknown
    error -35, v1 -35, unavailabl -36, cgroup -37, mount -38, resourc -39, set -40, containerd runc -41, creat -44,
    kernel error -46, mode -47, usr -51, kernel -70
  security-agent-blocking: >-
    * -109, fanotify 254, falcon 164, fapolicy 140, falcon sensor 135, sensor 126, execut 99, block 98, fanotify resp
    95, resp 95, type fanotify 95, deny 90, sec 84, sha256 open 84, statu enabl 81, opt 79, trust 79, permissiv 78, stig
    77, v10 75, control 71, protect 70, rhel 69, app 68, crowd 68, strik 68, creat fail 65, runc init 63, applicat 60,
    containerd fork 60, runc 60, not permitt 59, open var 59, permitt 59, disa 58, lib containerd 57, exe 56, path usr
    55, ds 54, successfully exit 54, extract layer 53, to extract 53, path 52, syscall 51, security 49, perm 48, setup
    48, activ runn 47, auid 47, bin 47, dec 47, enabl 47, fork exec 47, profil 47, runc creat 47, succes 47, arch 46,
    error oci 46, rule 46, unrecogniz 46, fapolicyd 45, fork 45, info 45, start container 45, statu 45, containerd 44,
    exe usr 44, v10 sp2 44, anti 43, attempt 43, crowdstrik 43, layer 43, mcafe 43, prevent 43, se 43, sentinelon 43,
    usr 43, viru 43, init connect 42, open 42, read init 42, sp2 42, init preliminary 41, not sign 41, preliminary 41,
    preliminary setup 41, bin kubelet 40, block for 40, for more 40, grep 40, info task 40, linux 40, terminat
    successfully 40, than second 40, init read 38, kubelet fail 38, containerd tmpmount 37, dockerd fail 37, more than
    37, set 37, sign 37, tmpmount 37, audit 36, extract 36, segv 36, statu segv 36, successfully 36, execut usr 35,
    agent 34, comm 34, connect reset 34, file var 34, start after 34, after an 33, by peer 33, for init 33, reset by 33,
    sandbox fork 33, setup network 33, uid gid 33, unauthoriz 33, fail error 32, fan 32, js 32, main 32, not even 32,
    obj 32, oracl 32, oracl linux 32, rpms 32, second 32, from tarball 31, gid 31, kylin v10 31, operat not 31, rhel
    stig 31, subj 31, activ 30, bash usr 30, corporat 30, eof 30, exec 30, imag docker 30, label 30, start containerd
    30, than 30, type 30, more 29, root 29, task runc 29, anyth 28, bridg 28, delet 28, even 28, exec opt 28, for
    sandbox 28, kylin 28, network for 28, acces 27, an attempt 27, antiviru 27, black 27, came 27, fil in 27, fsnotify
    27, init 27, layer sha256 27, local bin 27, nc 27, or copy 27, ps 27, s1 27, unknown to 27, veth 27, veto 27, acces
    deni 26, caus eof 26, copi 26, exec paus 26, file is 26, getenforc 26, handl 26, kubeadm 26, servic file 26, set to
    26, switch 26, switch on 26, the program 26, to start 26, copy 25, cp1 25, event 25, exec usr 25, hang 25, os k3s
    25, reset 25, servic activ 25, tarball 25, them 25, v1 containerd 25, binari 24, container fail 24, dmesg 24,
    endpoint 24, is stopp 24, k3s rke2 24, mode 24, packag 24, peer 24, program that 24, py 24, rancher rke2 24, sinc
    the 24, start when 24, v2 server 24, vendor 24, wait for 24, web fail 24, activ activ 23, name etcd 23, rhel with
    23, sha256 23, way 23, with signal 23, br netfilter 22, dies 22, fail unabl 22, limit 22, path var 22, pid 22, run
    22, start rancher 22, the same 22, to setup 22, usr local 22, attempt fail 21, bin kube 21, br 21, engin v2 21, eof
    unknown 21, ftyp 21, kubernet engin 21, rancher kubernet 21, runc did 21, signal 21, snapshot fs 21, system attempt
    21, becaus the 20, bin rke2 20, filter 20, imag 20, libexec 20, metadata name 20, micro 20, namespac kube 20,
    netfilter 20, rke2r1 rhel 20, run runc 20, sandbox for 20, sandbox metadata 20, left -20, permiss -20, aarch64 -21,
    acces on -21, caus permiss -21, ctr -21, executabl -21, install -21, invalid -21, is prevent -21, runtim -21, alpin
    -22, apply -22, host -22, permitt unknown -22, commit -23, dev pts -23, open dev -23, pts -23, pts operat -23,
    selinux is -23, capability -24, child -24, containerd mount1 -24, for key -24, k8s -24, mount1 -24, ping -24,
    setxattr -24, task etcd -24, code exit -25, container creat -25, docker -25, file not -25, plugin -25, proc -25,
    rlimit -25, to creat -25, cgroup -26, file or -26, lib kubelet -26, no such -26, or directory -26, such file -26,
    writ -26, flag -27, mkdir var -27, root root -27, such -27, mkdir -28, systemd -28, ab -29, ab fail -29, containerd
    servic -29, etcd -29, exec format -29, format error -29, not found -29, requir -29, sha256 ab -29, x86 -29, default
    -30, fail to -30, log -30, pod -30, exe operat -31, exec proc -31, format -31, found -31, go -31, directory -32, key
    -33, not support -33, container -34, start usr -34, dev -35, node -35, support -35, runc vers -36, cannot execut
    -37, code -37, mount -39, exec start -43, cannot -45, vers -47, error -58
  selinux-denial: >-
    * -108, selinux 460, setenforc 276, semodul 159, keycreat 157, label 154, selinux is 149, avc 132, context 132, set
    context 130, attr 129, label on 127, avc deni 120, enforc 114, allow 110, file open 110, cert file 107, deni 101,
    system container 98, container selinux 94, os 94, k3s selinux 90, set 87, container runtim 85, attr keycreat 82,
    noarch 82, system system 82, sourc 78, selinux true 75, cert 72, pleas install 72, after setenforc 70, not set 69,
    true 69, container 68, rocky 68, selinux policy 68, err 67, on mount 67, s0 67, sett label 67, init permiss 66, attr
    exec 65, kubelet pods 65, restorecon 64, fedora core 62, can set 60, error sett 60, mount sourc 60, relabel 60, run
    59, transit 59, context for 58, current 58, for var 58, restorecon could 58, srv docker 57, proces error 56, self
    attr 55, alma 53, alma linux 53, cilium operator 53, container s0 53, label invalid 53, relocat permiss 53, requir
    container 53, operator 52, rke2 52, apply container 50, exec to 50, item 50, k3s pleas 50, keycreat invalid 50,
    after 49, error fail 49, fedora 49, init crash 49, os kubeadm 49, srv 49, avc avc 48, micro os 48, argument 47, cil
    47, fail err 47, flatcar 47, invalid argument 47, to set 47, typeattributeset 47, driver on 46, proces 46, writ 46,
    writ proc 46, packag 45, runtim s0 45, this kernel 45, etcdmain cannot 44, pleas 44, prevent usr 44, target tmp 44,
    argument unknown 43, core os 43, the directory 43, ago 42, daemon error 42, fail runc 42, pki apiserver 42, start
    after 42, to resolv 42, acces on 41, install 41, is prevent 41, micro 41, to usr 41, apiserver key 40, etcdmain 40,
    lnk 40, run pod 40, statement 40, option 39, sett 39, context system 38, kubernet pki 38, lib s0 38, resolv 38, fail
    unabl 37, scontext 37, scontext system 37, so cannot 37, linux 36, prevent 36, rke2 selinux 36, runc creat 36,
    target 36, var lib 36, err open 35, kine sock 35, policy 35, sbin 35, attempt 34, core 34, for pid 34, librari libc
    34, policy pleas 34, task fail 34, tclas 34, the k3s 34, cap 33, find the 33, fp 33, k3s 33, kine 33, normal 33, pid
    comm 33, pod sandbox 33, the updat 33, work 33, error whil 32, fi 32, init 32, inod 32, manag 32, modul 32, not
    support 32, obj 32, security 32, tarball 32, apply 31, complet 31, creat for 31, deni creat 31, permiss deni 31,
    shar 31, at etc 30, becom 30, graph 30, graph driver 30, key 30, operat not 30, pki 30, rancher k3s 30, skip 30,
    support 30, the program 30, to becom 30, apiserver 29, dur container 29, librari 29, load shar 29, rke container 29,
    rpm 29, sandbox for 29, shar librari 29, system 29, whil load 29, driver 28, etc kubernet 28, lib kubelet 28, name
    var 28, need 28, not run 28, pods 28, selinux label 28, usr 28, additional memory 27, after relocat 27, apply
    additional 27, cannot apply 27, comm 27, for etcd 27, host opt 27, memory protect 27, name 27, proc self 27, protect
    after 27, requir 27, system coredn 27, additional 26, by default 26, containerd task 26, docker container 26, exec
    user 26, go exec 26, init go 26, permiss 26, read 26, selinux enabl 26, standard 26, standard init 26, user proces
    26, you can 26, you should 26, comm systemd 25, off ago 25, pend 25, rhel 25, runtim servic 25, which 25, el7 noarch
    24, error start 24, from runtim 24, libc 24, libc so 24, ls 24, open 24, rul 24, self 24, to find 24, to install 24,
    bound 23, creat containerd 23, error dur 23, etcd exit 23, fri 23, local bin 23, multi 23, name type 23, op 23,
    proxy go 23, report 23, rke2 v1 23, root var 23, se 23, the same 23, touch permiss 23, xtabl 23, 1024 22, category
    22, category rang 22, cgroup for 22, config plugin 22, conflict 22, cri plugin 22, directory 22, enabl selinux 22,
    err exit 22, idle 22, idle timeout 22, plan 22, plugin config 22, plugin with 22, rancher 22, rang 1024 22, selinux
    category 22, skipp err 22, start cri 22, stream idle 22, timeout enabl 22, try 22, uid 22, with config 22, after the
    21, bin kube 21, bin loopback 21, c1 21, c1 c2 21, c2 21, caus operat 21, directory sys 21, disabl or 21, dur 21,
    enabl 21, finish 21, is disabl 21, is specifi 21, loopback 21, rc1 21, rhel on 21, s0 c1 21, sandbox from 21,
    specifi in 21, usr sbin 21, work after 21, acces 20, comm runc 20, etcd server 20, execut iptabl 20, in config 20,
    iptabl restor 20, k3s data 20, kube system 20, overlay2 20, pod skipp 20, restor err 20, rke 20, selinux rpm 20,
    traefik crd 20, add -20, cat -20, cat etc -20, file permissiv -20, kernel vers -20, protect fail -20, relatim
    seclabel -20, relro -20, relro protect -20, root system -20, runtim is -20, seclabel -20, stig -20, v2 -20, acces
    deni -21, cannot -21, chronyd -21, drop -21, etc rancher -21, etcd default -21, go -21, io -21, keys -21, kubeconfig
    mode -21, no such -21, oom -21, run secret -21, rw relatim -21, serviceaccount -21, sethostnam -21, error -22, exec
    var -22, proxy -22, secret -22, admin home -23, bin kubelet -23, command -23, daemon fail -23, el7 x86 -23, enabl
    true -23, fapolicyd -23, home s0 -23, init caus -23, object admin -23, releas -23, to run -23, writ kubeconfig -23,
    docker daemon -24, exist -24, net -24, read only -24, rw -24, spec -24, tcontext unconfin -24, upgrad -24, xfs rw
    -24, container go -25, for container -25, kubernet -25, kubernet io -25, mov to -25, no container -25, relatim -25,
    sys -25, bin containerd -26, docker -26, dockerd -26, file etc -26, initializ -26, limit -26, ubuntu -26, xfs -26,
    aarch64 -27, cgroup -27, deni drwxr -27, drwxr -27, drwxr xr -27, error oci -27, flannel -27, init error -27, link
    to -27, messag operat -27, open var -27, to start -27, admin -28, caus -28, lib systemd -28, nfs -28, not found -28,
    system error -28, to creat -28, link -29, mkdir var -29, servic -29, comm etcd -30, ip -30, json -30, signal init
    -30, connect -31, systemd -31, xr root -31, imag -32, kubeconfig -32, not permitt -32, object user -32, only -32,
    permitt -32, such -32, tmp s0 -32, user tmp -32, data root -33, mount -34, network -34, signal -34, apparmor fail
    -35, apply profil -35, file k3s -35, flag -35, k3s default -35, profil writ -35, v1 -35, fail container -36, manager
    -36, systemd from -36, token -36, usr lib -36, deni read -37, mov -37, read for -37, server -38, unlabel -38,
    kubelet -39, default label -40, label should -40, xr -40, data -41, addres -42, container creat -42, home -42,
    should -43, should be -43, mkdir -45, containerd -49, code -50, unconfin -52, unconfin object -52, profil -53, node
    -54, apparmor -55, object unlabel -55, unlabel s0 -55, default -59, tclas file -62, execut acces -65, from execut
    -65, root -65, the file -65, execut -70, disabl -74, object -81
  selinux-wrong-label: >-
    * -102, s0 179, object 161, relabel 157, unconfin object 154, unconfin 148, chcon 136, setxattr 134, restorecon 113,
    object unlabel 103, unlabel s0 103, mov 102, protect fail 101, relro 101, relro protect 101, protect 100, unlabel
    87, system object 86, home 83, chang memory 81, memory protection 81, protection 81, relocat 80, cannot chang 78,
    fail permiss 78, execut acces 77, fedora 77, from execut 77, runtim exec 71, default label 70, label should 70, tmp
    69, the file 66, k3s default 65, label 62, should 58, should be 58, tmp s0 57, error relocat 56, relocat bin 56,
    object container 55, object user 54, run secret 53, serviceaccount 53, chang 50, execut 50, file k3s 49, root system
    48, mov to 47, tcontext unconfin 47, just 46, os 46, root unconfin 46, mv 45, tclas file 45, user tmp 45, new disk
    44, s0 to 44, bin 43, object var 42, selinux 41, the worker 41, enforc 40, rsync 40, permiss deni 39, secret 38, var
    run 38, bin k0s 36, coreo 36, executabl usr 36, memory 36, nodeadm 36, the label 36, container runtim 35, kubernet
    io 35, locat executabl 35, musl 35, open 35, disk 34, eks ami 34, exec s0 34, home s0 34, lib ld 34, locat 34, to
    locat 34, ami 33, in usr 33, my 33, s0 usr 33, shell 33, statu exec 33, built from 32, put 32, built 31, came 31,
    elaps 31, file that 31, first control 31, has none 31, hetzner 31, init s0 31, journalctl xeu 31, k0scontroller
    servic 31, ld 31, modul kube 31, opt bin 31, plac 31, program or 31, servic for 31, system init 31, upload 31,
    whatever 31, x86 so 31, xeu 31, eks 30, k3s from 30, null 30, the k3s 30, to start 30, execut command 29, the wrong
    29, var 29, acces on 28, data root 28, is prevent 28, k0scontroller 28, keep 28, permiss 28, server to 28, srv 28,
    additional 27, additional memory 27, after relocat 27, apply additional 27, as releas 27, cannot apply 27, fri 27,
    fri utc 27, k0sctl 27, k3s unit 27, memory protect 27, protect after 27, root 27, sinc fri 27, to var 27, worker 27,
    amazon 26, amazon linux 26, etc 26, fine 26, new 26, rhel 26, runs 26, such as 26, system 26, token 26, used 26,
    deni 25, enabl k3s 25, file containerd 25, open var 25, prevent 25, selinux label 25, servic does 25, statu k3s 25,
    systemd enabl 25, unit 25, admin home 24, first 24, for k3s 24, ino 24, ino scontext 24, object admin 24, releas 24,
    tcontext 24, core os 23, default 23, dev sdb1 23, enabl 23, preset disabl 23, root root 23, rw relatim 23, sdb1 23,
    xr root 23, control plan 22, error container 22, etcd default 22, from unconfin 22, open etc 22, owner 22, plan 22,
    ro 22, selinux enabl 22, still 22, type xfs 22, v0 22, would 22, would relabel 22, admin 21, enabl true 21, k3s to
    21, level 21, caddyfil 20, caddyfil via 20, comm etcd 20, coredn corefil 20, corefil 20, corefil permiss 20, enabl
    unit 20, etc coredn 20, fail exec 20, flag open 20, k0s 20, load caddyfil 20, modul 20, rocky 20, to enabl 20, unit
    unit 20, via flag 20, back off -20, crash -20, crash loop -20, dir -20, docker servic -20, fork -20, fork exec -20,
    in etc -20, loop -20, loop back -20, ls -20, off -20, statu enabl -20, addres -21, bash -21, cluster -21, directory
    -21, exec var -21, mount -21, noexec -21, too -21, back -22, file or -22, found -22, host -22, runn -22, by default
    -23, lnk -23, manager -23, tcontext system -23, type -23, you can -23, you should -23, control -24, etcd servic -24,
    ext4 default -24, report -24, cannot execut -25, cgroup -25, chronyd -25, ext4 -25, keys -25, librari -25, librari
    libc -25, load shar -25, shar librari -25, whil load -25, allow -26, libc -26, libc so -26, node -26, type avc -26,
    umask -26, kernel -27, kubeadm -27, so cannot -27, exec start -28, fail to -28, rancher -28, sourc -28, creat -29,
    error -29, system container -29, unabl -29, unabl to -29, error whil -30, profil -30, runc -30, key -31, kubelet
    -31, name -31, system system -32, vers -32, imag -34, docker -38, relocat permiss -38, writ -38, var lib -44, shar
    -49, avc avc -55
  server-config-mismatch: >-
    * -103, encrypt 270, critical 186, decrypt 182, between 154, bootstrap 138, messag authenticat 130, server fail 129,
    bootstrap data 126, secret 126, validat server 123, ha 122, k8s cluster 112, authenticat fail 108, to validat 104,
    messag 100, transformer 100, different 93, secret encrypt 90, keys 78, micro k8s 75, server configurat 75,
    authenticat 73, data 73, core secret 71, list core 71, validat 71, micro 70, start kubernet 69, config 68, padd 68,
    transform 68, system web 67, key registry 66, m1 65, encrypt with 64, hash does 64, differ 63, start rke2 63, server
    cluster 61, cipher 60, cipher messag 60, args cluster 59, fine 59, mismatch 59, reset restor 59, srv2 59, disabl 58,
    found multipl 58, key 58, other 57, embedd etcd 56, key was 55, acros 54, bad request 54, datastor and 54, 40112 53,
    and encrypt 53, different token 53, found and 53, with different 53, aes 52, args 52, web 52, embedd 51, could caus
    50, cred 50, kube system 49, outag 49, passwd 49, k3s servic 48, restor path 48, server 48, etcd is 47, hash 47,
    newer than 47, the provid 47, and watch 46, cacher 46, datastor 46, dek 46, error rpc 46, list and 46, multipl 46,
    was found 46, cluster 45, core 45, match 45, to list 45, kubernet prepar 44, val 44, found 43, input 43, tri 43, tri
    to 43, registry 42, secret fail 42, and index 41, backup 41, cluster domain 41, databas tabl 41, domain 41, found
    for 41, index are 41, manag 41, request from 41, tabl and 41, caus 40, control 40, k8s 40, on unix 40, restor 40, to
    date 40, watch 40, identity 39, date 38, join 38, request 38, rke2 v1 38, for k3s 36, kine sock 36, prepar server
    36, unix kine 36, agent 35, cloud controller 35, k3s v1 35, m2 35, no match 35, not enabl 35, pong 35, receiv 35,
    rke2r1 35, storag 35, unix 35, listen on 34, nativ 34, prepar 34, third 34, unexpect 34, bad 33, k3s server 33,
    reset cluster 33, first server 32, k3s 32, backend wireguard 31, yet initializ 31, error fail 30, index 29, rpc 29,
    rpc error 29, egres 28, ip net 28, rc1 28, tabl 28, v1 rc1 28, cluster local 27, second server 27, sock 27,
    wireguard 27, cluster not 26, cluster dns 25, cluster init 25, cluster reset 25, flannel backend 25, not match 25,
    selector 25, provid 24, with error 24, 6443 23, conf 23, exit code 23, http 6443 23, kine 22, manag etcd 22, newer
    22, not yet 22, exit statu 21, http 21, kube 21, local 21, job 20, path 20, addres -20, agent servic -20, cert get
    -20, cluster etcdserver -20, default -20, deni -20, discovery -20, exit fail -20, kubeadm -20, password -20, pull
    secret -20, support -20, 2380 -21, ca cert -21, connect fail -21, container -21, cri -21, docker -21, find -21,
    forbidden -21, get ca -21, respons -21, runn -21, server start -21, type -21, unknown -21, valid -21, fatal msg -22,
    imag is -22, join etcd -22, k3s data -22, lan -22, level fatal -22, peer -22, snap -22, specifi -22, dev -23, expect
    -23, match the -23, pq -23, root -23, cluster cidr -24, plugin -24, proces -24, time level -24, add -25, cidr -25,
    creat -25, io -25, k3s1 -25, pod -25, v1 k3s1 -25, fatal -26, flag -26, k3s agent -26, open -26, pull -26, set -26,
    certificat -27, cluster secret -27, etcdserver -27, get http -27, linux -27, etc -28, x509 -28, and http -29, db
    -29, for rke2 -29, http raft -29, name -29, raft start -29, start cluster -29, api -30, cluster and -30, exist -30,
    go -30, tls -30, cacert -31, raft -31, tcp -31, validat cluster -31, cannot -32, cert -32, disk -32, json -32,
    member -33, user -33, imag -36, start k3s -37, client -38, file -38, time -38, yaml -38, requir -40, ca -45,
    internal server -45, server error -48, connect -49, not found -49, internal -50, vers -51, kubelet -55, node -60,
    error -72
  service-binary-missing: >-
    * -124, statu exec 196, executabl 159, servic 129, such file 121, k0s 108, etcd 92, exec 90, etcd servic 86, get
    kubelet 84, vers cannot 83, couldn get 82, error kubelet 82, unit not 82, kubelet vers 81, start kubelet 79, such
    78, bin kube 77, install 73, k3s no 73, supervis 73, supervis daemon 73, opt 69, couldn 67, k3s 64, found at 61,
    start etcd 61, binari v1 60, daemon fail 60, execut command 60, lib minikub 60, minikub binari 60, unit kubelet 60,
    get 58, is read 58, local is 58, only or 58, opt bin 58, opt rke2 58, or mount 58, sinc 58, ubuntu 58, activ fail
    57, fail result 57, path 57, system etcd 57, error executabl 56, to exec 56, command 55, mount point 55, point 55,
    minikub 54, local 53, not found 53, bin crio 52, exit statu 52, k3s rke2 52, no such 52, servic lightweight 52, bin
    cri 51, exec spawn 51, ls 51, rc 51, step exec 51, v1 kubelet 51, binari 50, ls var 50, proces exec 50, to start 50,
    args code 48, dockerd container 48, endpoint fd 48, fd code 48, rke2 47, usr bin 47, ago 46, read only 46, runtim
    endpoint 45, kubelet 44, servic not 44, edt 43, etcd server 43, tue edt 43, cri docker 42, found not 42, preset
    enabl 42, bash 41, flatcar 41, kube 41, hyperkub 40, kubelet no 40, bin etcd 39, config var 39, crio crio 39,
    endpoint 39, kubernet api 39, servic kubernet 39, vers exit 39, apiserver servic 38, disabl vendor 38, etcd no 38,
    exec start 38, found 38, option 38, result 38, servic cri 36, cannot execut 35, crio is 35, kubespray 35, only 35,
    path usr 35, unit 35, ce ubuntu 34, code sinc 34, cst ago 34, daemon 34, focal 34, read 34, servic disabl 34, usr
    local 34, etcd not 33, cest 32, cest ago 32, code exit 32, dl 32, etc k0s 32, k0s worker 32, token file 32, binary
    31, code 31, sbin usr 31, cst 30, load etc 30, sinc thu 30, thu 30, cannot 29, command usr 29, cri dockerd 29,
    kubelet servic 29, sourc 29, bin 28, bin bash 28, enabl preset 28, file 28, k0sworker 28, k0sworker servic 28, spawn
    usr 28, etcd name 27, expir 27, lightweight 27, lightweight kubernet 27, limit sinc 27, locat executabl 27, servic
    restart 27, servic unit 27, been remov 26, begin at 26, binary miss 26, cannot find 26, end at 26, in another 26,
    instead 26, lies 26, logs begin 26, minikub none 26, mon utc 26, of usr 26, program that 26, result start 26, sec
    26, start limit 26, such as 26, was never 26, begin 25, found no 25, remov 25, restart job 25, servic enter 25,
    chmod 24, extra 24, extra args 24, file etc 24, kubelet extra 24, none driver 24, preset 24, the file 24, the
    program 24, the servic 24, vers 24, address 23, admiss control 23, api addres 23, args 23, crio 23, crio config 23,
    dockerd 23, kube etcd 23, kube servic 23, kubelet port 23, logtostderr 23, port kube 23, priv 23, script 23, servic
    etcd 23, start 23, system crio 23, tue 23, api 22, docker dockerd 22, host local 22, nam 22, worker 22, admiss 21,
    advertis 21, argument 21, avoid 21, command command 21, command option 21, end 21, global 21, increas 21, increas
    the 21, initial 21, initial advertis 21, k3os 21, option argument 21, period 21, respawn 21, sinc wed 21, small 21,
    stuck 21, than to 21, to avoid 21, valu of 21, wed 21, aliyunc 20, aliyunc com 20, auto 20, cn hangzhou 20, com
    googl 20, container imag 20, container paus 20, controller 20, daemon reload 20, disk 20, exit 20, fail retry 20,
    googl 20, googl container 20, hangzhou 20, hangzhou aliyunc 20, infra 20, infra container 20, kube api 20, kube node
    20, locat 20, logs 20, micro 20, on disk 20, pod infra 20, program 20, reason 20, registry cn 20, reload 20, retri
    left 20, run systemctl 20, sle 20, sle micro 20, start up 20, systemctl daemon 20, task kube 20, the start 20, to
    locat 20, warn kubelet 20, applicat -20, containerd io -20, current -20, docker socket -20, exec paus -20, kubernet
    kubelet -20, ls etc -20, paus stat -20, stat paus -20, true -20, unit is -20, validat -20, yaml no -20, absolut -21,
    containerd no -21, err -21, exec k3s -21, for etcd -21, network -21, nsenter fail -21, restorecon -21, server
    executabl -21, system -21, alpin -22, amazon -22, amazon linux -22, apparmor parser -22, bin dockerd -22, eks ami
    -22, error fail -22, exec kubelet -22, exit exec -22, fail no -22, fine -22, found in -22, kubelet executabl -22,
    kubernet v1 -22, nodeadm -22, parser -22, proxy -22, to run -22, usr libexec -22, wait -22, bash kubeadm -23, eks
    -23, fedora -23, kubelet kubeconfig -23, node -23, nsenter -23, set -23, start docker -23, used -23, acces var -24,
    creat -24, drop in -24, in etc -24, in path -24, key -24, kubernet bin -24, not install -24, opts -24, s0 -24, sett
    -24, start lightweight -24, unconfin -24, unconfin object -24, ami -25, bash usr -25, control -25, drop -25, enabl
    -25, except -25, executabl usr -25, runn -25, servic is -25, statu except -25, cgroup -26, daemon fd -26, etc -26,
    hold -26, kubeadm -26, kubelet exit -26, object -26, packag -26, pem no -26, servic kubelet -26, tue utc -26, agent
    servic -27, apparmor -27, containerd servic -27, kernel -27, lstat -27, mv -27, pem -27, runc -27, socket -27, var
    -27, bin sh -28, conf -28, data mount -28, invalidargument -28, iptabl -28, mount not -28, sh no -28, statu
    invalidargument -28, system docker -28, block -29, error -29, unrecogniz -29, bit -30, container kubelet -30, dev
    -30, http -30, system kubelet -30, usr lib -30, azur -31, io -31, kubelet code -31, lib systemd -31, unknown -31,
    default -32, docker daemon -32, fo -32, profil -32, cis -33, cluster -34, credential -34, run -34, aarch64 -35, bin
    docker -35, runs -35, download -36, servic enabl -37, to load -37, install k3s -38, kubelet exec -39, os -39, pre
    bin -39, user -39, k8s -40, servic fail -40, sh code -40, env -41, exec format -41, format -41, format error -41,
    kubeconfig -41, stat -41, unit docker -41, x86 -41, enabl vendor -42, lib -42, requir -42, agent -43, fail -43, home
    -43, fork -44, fork exec -44, k3s agent -44, after -45, config -45, is mask -45, linux -45, mask -45, etc kubernet
    -46, load -46, k3s servic -47, docker -48, container -49, k3s server -49, root -50, data -51, chdir -55, bin kubelet
    -58, open -58, start pre -61, pre -63, docker servic -66, containerd -67, executabl file -68, file not -76, failur
    -105, statu failur -105
  service-not-started: >-
    * -110, stopp 136, stopp lightweight 120, lightweight 114, lightweight kubernet 114, mask 110, is mask 103, inactiv
    98, reboot 94, servic is 88, servic 75, startup 73, kubernet 71, start lightweight 70, vendor preset 70, activ
    inactiv 69, current 68, vendor 68, daemon kubelit 64, inactiv dead 64, kubelit 64, start 64, unit 63, sh 60, disabl
    59, unit is 55, containerd disabl 54, disabl inactiv 54, k3s skip 54, dead 53, servic unit 53, skip 52, daemon
    containerd 51, disabl vendor 49, activat the 47, and avoid 47, avoid data 47, chang and 47, data loss 47, k3s unit
    47, machin to 47, pleas reboot 47, reboot your 47, the chang 47, your 47, your machin 47, enabl k3s 46, system etcd
    46, systemd 46, systemd enabl 46, to activat 45, install k3s 44, loss 44, avoid 43, machin 43, true 43, load etc 42,
    start kubelet 42, system kubelet 42, etcd servic 41, microk8 41, microk8 daemon 41, servic container 39, chang 38,
    days 37, k0sworker 37, k0sworker servic 37, preset 37, the last 37, two days 37, 6443 was 36, server 6443 36,
    journal 35, last 35, ready sinc 35, zero 35, after reboot 34, for oci 34, lin 34, oci cri 34, runtim interfac 34,
    post 33, post node 33, stopp post 33, two 33, interfac for 32, load load 32, the reboot 32, try 32, enabl 31,
    microk8 is 31, node statu 31, data 30, oci 30, old 30, disabl or 28, is stopp 28, kubelet servic 28, true install
    28, wk 28, deactivat 27, deactivat successfully 27, interfac 27, kubelet stopp 27, servic deactivat 27, sinc the 27,
    successfully 27, 6443 26, install sh 26, unit docker 26, ask 25, unit kubelet 25, forbidden 24, is forbidden 24,
    issu 24, k0s 24, run the 24, server code 24, to run 24, cadvisor 23, os 23, servic kubelet 23, cri 22, daemon 22,
    etcd 22, load 22, not ready 22, pleas 22, was start 22, container linux 21, core os 21, enabl vendor 21, never 21,
    the node 21, wrapper 21, container runtim 20, coreo 20, noth 20, os linux 20, the servic 20, x86 20, activ activ
    -20, configur -20, creat -20, fail servic -20, until -20, 8080 -21, 8080 was -21, activ runn -21, agent servic -21,
    exit -21, k3s agent -21, localhost 8080 -21, run -21, server localhost -21, sinc mon -21, system nm -21, cloud -22,
    containerd is -22, exit statu -22, kubernet kubelet -22, mon -22, cluster -23, file -23, servic snap -23, tue -23,
    enabl preset -24, has stopp -24, unavailabl -24, snap microk8 -25, ago -26, control -26, node stay -26, pre -26,
    stay not -26, utc ago -26, init -27, swap -27, localhost -28, manager -28, network -28, server -28, servic
    lightweight -28, activ activat -29, api -29, cannot -29, snap -29, start containerd -29, start k3s -29, system crio
    -29, v1 -29, socket is -30, bin -31, error -31, restart -31, exec -33, servic enabl -34, ubuntu -34, docker socket
    -36, runn -36, socket -36, containerd -37, k3s v1 -38, code -40, utc -41, kubeadm -43, unit containerd -47, not
    found -52, found -57, containerd servic -58, fail -59
  snapshotter-unsupported-filesystem: >-
    * -97, zfs 301, snapshotter 250, overlayf 192, ftyp 186, upperdir 177, driver 170, back 165, whiteout 161,
    devicemapper 144, aufs 134, invalid argument 134, storag driver 130, type 123, file system 119, overlay 115, graph
    driver 109, support 109, support type 109, to start 108, graphdriver 105, argument 103, attach 103, btrf 102,
    virtiof 100, graph 99, xfs 96, diff 95, support storag 92, loopback 91, lowerdir 89, ecryptf 88, to var 88,
    containerd mount1 87, mount1 87, storag 87, thin 79, thin pool 79, to mount 76, insid 74, no support 74, formatt 73,
    servic docker 72, fs 70, rootf 70, tmp containerd 69, nfs 68, requir featur 68, over 65, tmp 64, find snapshotter
    63, miss requir 63, convert whiteout 62, driver zfs 62, etc wh 62, layer 62, mount tmp 62, to convert 62, wh 62,
    whiteout file 62, dataset 61, system is 61, register layer 60, ready overlayf 59, servic fail 59, startup 59, operat
    not 58, start daemon 58, without 58, boot 57, deprecat and 57, overlayf snapshotter 57, pool 57, snapshotter cannot
    57, aufs mnt 56, docker aufs 56, mount rootf 54, rootf component 54, initializ graphdriver 53, tmpmount containerd
    53, prior 52, prior storag 52, proces exec 52, stack 52, zfs zfs 52, depth 51, featur 51, file etc 51, jail 51,
    upper 51, upper fs 51, cri servic 50, pxe 50, capability 49, containerd startup 49, maximum 49, rm 49, startup rpc
    49, ascii 48, ascii ci 48, bsiz 48, bsiz ascii 48, ci ftyp 48, daemon error 48, mount to 48, nam vers 48, vers bsiz
    48, extract 47, creat cri 46, filesystem is 46, luks with 46, ping 46, overlay2 fail 45, remov 45, storag backend
    45, cent 44, cent os 44, ci 44, for key 44, luks 44, mapper luks 44, unpack 44, verificat unsupport 43, component
    42, deprecat 42, driver btrf 42, not support 42, to find 42, unsupport 42, containerd log 41, convert 41, kind with
    41, stat paus 41, v1 the 41, and runn 40, host has 40, k3s is 40, nam 40, opt is 40, pquota 40, ab 39, ab fail 39,
    containerd tmpmount 39, kindest 39, kindest node 39, linux 39, node v1 39, sha256 ab 39, tmpmount 39, is wrong 38,
    security 38, setxattr 38, driver not 37, stat fail 37, v1alpha2 runtim 37, cannot be 36, container proces 36, event
    36, fail on 36, overlayf linux 36, with error 36, been deprecat 35, current mode 35, driver has 35, runtim v1alpha2
    35, selinux statu 35, statu enabl 35, and remov 34, apply 34, link to 34, proces 34, amd64 error 33, argument
    unknown 32, docker container 32, fail no 32, linux docker 32, on dev 32, snapshotter zfs 32, system error 32, agent
    containerd 31, containerd grpc 31, file 31, grpc v1 31, oracl 31, oracl linux 31, permissiv 31, system 31, grpc 30,
    healthcheck 30, messag operat 30, mount 30, pivot root 30, v1 imag 30, walk 30, cat 29, cat etc 29, kernel does 29,
    load plugin 29, mnt shar 29, operat 29, pivot 29, stat 29, with rootles 29, differ 28, exceed 28, is support 28,
    linux amd64 28, list 28, not load 28, only for 28, sandbox for 28, support only 28, type io 28, v1 container 28,
    wait for 28, dev mapper 27, error initializ 27, init error 27, mapper 27, overlay overlay 27, rc 26, target 26, the
    host 26, v1alpha2 26, driver devicemapper 25, forc 25, k3s v1 25, linux generic 25, microk8 common 25, v1 content
    25, wait 25, x86 docker 25, cifs 24, cri linux 24, current 24, error add 24, for docker 24, init 24, proces exit 24,
    rancher k3s 24, register 24, rw 24, statu docker 24, to load 24, ubuntu on 24, x1 24, container fail 23, daemon no
    23, docker servic 23, err invalid 23, flag err 23, imag error 23, k8s on 23, mnt 23, not availabl 23, posix 23, run
    pod 23, run rm 23, runtim servic 23, snapshotter overlayf 23, srv 23, containerd containerd 22, copy 22, done 22,
    finish 22, k3s1 server 22, overlay fs 22, podman 22, podman vers 22, prob 22, rpool 22, server cluster 22, target
    tmp 22, availabl 21, back filesystem 21, docker is 21, info start 21, jun utc 21, k3s1 cent 21, on type 21, pi 21,
    rhel 21, rw relatim 21, snap microk8 21, start servic 21, thu 21, committ 20, containerd to 20, content 20, coredn
    20, creat sandbox 20, error creat 20, layer with 20, microsoft 20, microsoft standard 20, result exit 20, standard
    wsl2 20, code see -20, come -20, container storag -20, docker storag -20, ephemeral -20, ephemeral storag -20, fail
    to -20, overlay2 invalid -20, propagat -20, runc creat -20, seccomp -20, support is -20, traefik -20, transient -20,
    var run -20, vxlan -20, block -21, context -21, error register -21, flannel exit -21, found in -21, healthy -21, ip
    -21, k3s data -21, kubelet fail -21, loop -21, network operat -21, parent stat -21, policy -21, register network
    -21, rke2 -21, run docker -21, stat parent -21, to stat -21, unsupport docker -21, after -22, error sett -22, exampl
    -22, panic -22, plugin -22, readlink -22, readlink var -22, shim -22, the node -22, to use -22, user -22, valid -22,
    command -23, creat fail -23, error -23, flag -23, for var -23, handler -23, kube -23, nix -23, nix os -23, overlay
    not -23, pleas -23, pod -23, runtim -23, spec -23, storag endpoint -23, take -23, to add -23, age -24, allow -24,
    cgroup v1 -24, ensur -24, kube system -24, kubernet -24, manifest -24, minikub -24, mismatch -24, pars -24, path
    -24, several -24, timeout wait -24, unpack imag -24, becom -25, caus -25, container creat -25, creat containerd -25,
    dev -25, fs cgroup -25, generat -25, init system -25, input output -25, only -25, output error -25, podman driver
    -25, proc self -25, pull imag -25, self -25, to get -25, type overlay -25, us rootles -25, addres -26, graphdriver
    devicemapper -26, input -26, logg driver -26, many -26, multipl -26, request -26, sys fs -26, unix -26, won -26,
    apply caps -27, caps -27, cni -27, cni0 -27, fallback -27, forward -27, label on -27, log driver -27, never -27,
    open var -27, overlayf snapshot -27, ownership -27, page -27, runtim v1 -27, sha256 open -27, timeout -27, use -27,
    v1 runtim -27, veth -27, docker vers -28, enter -28, exec -28, file exist -28, ignor -28, new var -28, pid -28, pods
    -28, renam renam -28, renam var -28, snapshot file -28, snapshot new -28, to renam -28, parent -29, proc -29, v2
    -29, back off -30, bad -30, docker contain -30, graphdriver var -30, id -30, interfac -30, memory -30, spac -30, to
    pull -30, container manager -31, data -31, docker overlay2 -31, flannel -31, to apply -31, valu -31, driver aufs
    -32, port -32, runc -32, too -32, conf -33, driver on -33, endpoint -33, manager -33, new -33, start usr -33, system
    docker -33, this kernel -33, default -34, deni -34, group -34, install -34, oci runtim -34, stat var -34, tlsverify
    -34, bin -35, calico -35, contain -35, controller -35, devic unknown -35, max -35, none -35, selinux is -35,
    snapshot -35, sys -35, systemd system -35, api -36, get -36, imag -36, not found -36, oci -36, read -36, sett -36,
    bridg -37, msg error -37, network -37, not permitt -37, permitt -37, support for -37, arch -38, exist -38, mkdir
    -38, namespac -38, restart -38, writ -38, 2376 -39, 2376 storag -39, connect -39, dockerd tcp -39, media -39, media
    type -39, mount mnt -39, output -39, tcp 2376 -39, tcp -41, unknown filesystem -41, argument storag -42, go -42,
    overlay invalid -42, unit -42, modul -43, pull -44, drop in -45, in etc -45, bin dockerd -46, drop -46, etc systemd
    -46, exec start -46, fs no -46, start -46, overlay2 -47, dockerd -50, open -50, label -51, systemd -51, kubelet -52,
    disabl -53, name -53, protocol -53, renam -54, unknown -55, config -59, such devic -59, exit -64, support aufs -67,
    no such -68, such -68, us -69, set -70, mount overlay -71, kernel -79, devic -81, cgroup -100, error start -112
  static-pod-manifest-invalid: >-
    * -111, manifest 186, kubernet manifest 133, manifest file 111, check 68, pod 65, even 62, not even 62, host path
    61, pars 61, type check 61, disappear 60, path 60, path type 59, container is 57, check fail 56, my 56, kubernet 55,
    apiserver container 53, as pod 50, check config 50, manifest etcd 50, pars as 50, syntax error 50, edit 49, expect
    49, block 48, syntax 48, after 47, but found 46, end 46, file 46, container 44, etcd yaml 44, one 43, all 42,
    scheduler 42, pleas check 39, pod manifest 39, file err 35, not proces 35, proces manifest 35, exit 33, it cannot
    33, not pars 33, pleas 33, skip 33, that pod 33, config file 32, or etcd 32, etcd 31, pod yaml 31, yaml couldn 31,
    kube apiserver 30, type 30, cannot read 29, couldn pars 29, log 28, apiserver 27, host 27, without 27, crictl 26,
    the disk 26, yaml error 26, clean 25, couldn 25, file path 25, had 25, yaml 24, error pars 23, path etc 23, is down
    22, after the 21, agent 21, etc kubernet 21, creat 20, indicator 20, proces 20, the api 20, the kubelet 20, cluster
    -20, not found -20, unknown -21, init -22, load -22, network -22, vers -23, imag -25, exist -26, directory -28,
    media -28, media type -28, fail to -31
  swap-enabled: >-
    * -110, swap 462, swap is 129, sw 104, swap on 102, kubelet runn 97, runn with 94, fail swap 92, type size 92,
    reboot 89, used 78, size used 76, until 76, prio 68, runn 65, to fals 64, priority 63, size 61, work 61, disabl swap
    58, name type 58, partit 57, swapfil 56, ubuntu 56, chang 55, after reboot 54, after 53, warn swap 53, bare 50,
    evaluat 50, evaluat to 50, swaptotal 50, w6 50, dev 49, swapoff 49, dev sda3 48, kubelet 48, sda3 48, work after 48,
    chang fals 47, preflight 45, fals 43, flag 43, node1 43, vers generic 43, kubelet servic 42, mb 42, node not 42,
    swap swap 42, vers ubuntu 42, 6443 41, assert 41, assert ansibl 41, not work 41, dev dm 40, dm 40, dm partit 40, go
    vers 40, acros 39, add swap 39, content 39, extent 39, extent acros 39, on proc 39, only the 39, priority extent 39,
    proc swap 39, swap content 39, v2 only 39, for cgroup 38, is support 38, lts 38, ubuntu lts 38, kubelet go 37, type
    37, until reboot 37, ignor preflight 36, late 36, none swap 36, only 36, os 36, run systemd 36, swap sw 36, ansibl
    35, code exit 35, enabl 35, fedora 35, img 35, swap img 35, total 35, support for 34, generic 33, kernel vers 33,
    mem 33, swapon 33, activat 31, gate of 31, mnt 31, node swap 31, preflight error 31, swap featur 31, the node 31,
    but cgroup 30, code 30, default to 30, qos enabl 30, specifi default 30, 6443 was 29, server 6443 29, the master 29,
    info 28, is enabl 28, generat 27, ignor 27, kubelet server 27, name 27, unles 27, add 26, azur 26, cgroup v2 26,
    fatal 26, fine 26, ready sinc 26, the kubelet 26, each 25, fail 25, pleas disabl 25, proc 25, stopp after 25,
    support pleas 25, with swap 25, 6443 apis 24, cgroup per 24, cgroup root 24, combinat 24, error all 24, filenam 24,
    filenam type 24, halt 24, not specifi 24, per 24, per qos 24, qos 24, request post 24, root was 24, start controller
    24, used priority 24, and delet 23, apis 23, apis certificat 23, io v1beta1 23, kubelet stopp 23, of default 23, on
    var 23, post http 23, result is 23, run 23, the start 23, unmount 23, up mount 23, v1beta1 23, v1beta1
    certificatesigningrequest 23, warn 23, done 22, enabl but 22, kubelet check 22, kubelet config 22, kubelet must 22,
    set up 22, sign certificat 22, vagrant 22, block the 21, featur gate 21, gate 21, installat 21, kubernet requir 21,
    load load 21, pleas 21, resourc 21, support 21, this host 21, v2 21, default 20, no cloud 20, provider specifi 20,
    start kubernet 20, start up 20, v0 fail 20, command -20, config -20, data -20, etc -20, filesystem -20, install -20,
    micro k8s -20, one -20, statu -20, statu failur -20, dir -21, err -21, get http -21, k8s -21, kill -21, kubelet fail
    -21, ago -22, bin -22, failcnt -22, kmem -22, kmem usag -22, limit failcnt -22, memory usag -22, micro -22, microk8
    -22, usag limit -22, warn servic -22, fail after -23, inet -23, invalid -23, linux -23, miss -23, network -23, pull
    -23, stabl -23, to creat -23, to stabl -23, usag -23, cpu -24, imag -24, servic -24, cluster -25, kubernet v1 -25,
    var -25, api -26, exist -26, manager -26, servic fail -26, servic kubelet -26, true -27, upgrad -27, go fail -28,
    not runn -29, open -29, code sinc -30, creat -30, to start -30, runtim -31, lib -32, memory swap -33, get -34,
    containerd -36, limit -36, system -37, docker -40, fail to -40, memory -42, k3s -51
  sysctl-forwarding-disabled: >-
    * -108, forward 253, ip forward 204, ipv4 142, net ipv4 142, ipv4 ip 138, nf call 122, is disabl 102, work 97, call
    93, from unexpect 89, reply from 89, sourc expect 89, unexpect sourc 89, bridg nf 85, all 84, nf 84, sourc 82, reply
    80, traffic 75, warn ipv4 75, loos 74, rpf 74, set to 74, ip 72, unexpect 72, restart 69, is set 67, pod is 64, not
    work 63, expect 62, only when 62, disabl 61, warn 60, after 58, call iptabl 58, another 55, pods 55, outsid 54, warn
    bridg 54, forward is 53, ipv4 forward 53, after systemctl 52, iptabl is 52, lose 52, restart network 52, net 51,
    backend 49, systemctl restart 48, bridg 46, check 46, only 46, rke 44, systemctl 44, internal ping 43, stopp after
    43, systemd 43, conf 41, pod 41, connect tim 40, br netfilter 39, disabl network 38, netfilter modul 38, network
    will 38, ip rout 37, node and 37, br nf 36, cilium 36, iptabl proxy 36, miss br 36, modul or 36, or unset 36, proxy
    may 36, rtnetlink 36, rtnetlink answer 36, sysctl br 36, unset sysctl 36, work as 36, total 35, br 34, host 34, lab
    34, lab internal 34, pod traffic 34, curl http 33, may not 33, noth else 33, unset 33, else 32, internal 32, may 32,
    own node 32, same node 32, their own 32, kernel 31, reach 31, set 31, ipv4 conf 30, node 30, own 30, sles sp3 30,
    sp3 30, etc sysctl 29, get 29, receiv 29, curl 28, ip6tabl is 28, packet 28, answer 27, call ip6tabl 27, fals 27,
    miss 27, sles 27, their 27, netfilter 26, stopp 26, cis imag 23, line 23, can creat 22, svclb 22, svclb traefik 22,
    sysctl 22, sysctl conf 22, cat 21, entry 21, ip6tabl 21, rke2r2 21, timeout net 21, v1 rke2r2 21, accessibl 20,
    error http 20, http rancher 20, intend 20, no server 20, not accessibl 20, ping 20, ping is 20, pods cannot 20,
    server could 20, servic 20, chain -20, config -20, conntrack -20, nf conntrack -20, open proc -20, statu -20, init
    -21, k3s -21, kube -21, stat proc -21, forward no -22, is drop -22, policy is -22, support -22, tabl -22, wait -22,
    exit -23, nameserver -24, iptabl forward -25, server -25, back -26, kubelet -26, not exist -26, warn iptabl -26,
    file or -27, no such -27, or directory -27, reboot -27, such file -27, unprivileg -27, cidr -28, node ip -29, stat
    -29, such -29, file -30, name -30, node cannot -30, on one -30, sinc the -30, the reboot -30, one node -31, sinc
    -31, exist -32, forward policy -33, addres -34, cannot -34, port -34, directory -35, one -35, found -36, start -36,
    policy -37, bridg bridg -39, net bridg -39, open -39, fail -47, drop -51
  systemd-not-running: >-
    * -110, init system 192, bus 166, systemctl 143, proces supervisor 141, supervisor 141, systemd 105, bus connect 96,
    connect operat 96, get bus 96, to bus 96, installer 85, fail systemd 84, init 76, system 76, connect 73, manager 73,
    non systemd 70, wsl2 68, cluster start 65, error updat 64, systemd not 58, localhost v2 57, non 57, support init 57,
    insid docker 55, system detect 55, to get 55, for start 54, kubelet runn 54, start 54, help for 53, insid 53, no
    support 53, socket connect 52, help 51, start it 51, start kubelet 51, v1 k0s 50, as proces 49, detect won 49, find
    systemd 49, openrc to 49, or openrc 49, proces 49, run systemd 49, supervisor for 49, systemd or 49, won 49, error
    exit 48, go fail 48, use as 48, finish 47, snapd 47, socket 47, ensur kubelet 46, get 46, openrc 46, preflight no
    46, won ensur 46, as init 45, been boot 45, can operat 45, debug 45, microsoft 45, microsoft standard 45, pid can
    45, standard wsl2 45, system has 45, system pid 45, systemd as 45, can start 44, for k3s 44, ubuntu 44, updat 44,
    boot with 43, not found 43, connect to 42, go 41, http localhost 41, not availabl 41, os 41, runn 41, alpin 40, bash
    40, cgroup manager 40, operat 40, use 40, kubelet is 38, not find 37, to use 37, with systemd 37, command 36,
    kubelet no 36, go src 35, k0s 35, localhost 35, move 35, run 35, runc creat 35, src github 35, standard 35, boot 34,
    chroot 34, event 34, host does 34, journal 34, rke2 34, servic container 34, set the 34, without its 34, not run 33,
    src 33, type 33, check for 32, creat fail 32, respons error 32, ensur 31, error dial 31, flag 31, kubernet
    preinstall 31, preflight 31, servic kubelet 31, task kubernet 31, them 31, to writ 31, unix run 31, v2 31, internal
    30, is runn 30, not runn 30, the host 30, wsl2 ubuntu 30, for servic 29, skipp 29, time level 29, communicat 28,
    detect 28, error get 28, preinstall 28, preinstall stop 28, server post 28, stop if 28, the node 28, with server 28,
    dial unix 27, the runtim 27, without 27, wsl 27, cluster 26, github 26, github com 26, warn 26, writ 26, stop 25,
    systemd cgroup 25, availabl 24, connect no 24, exit statu 24, host cannot 24, kubelet 24, post http 24, use systemd
    24, for manag 22, manag 22, manag cgroup 22, not permitt 22, permitt 22, runn on 22, find 21, post 21, set 21, snap
    microk8 20, activ -20, bin -20, dev -20, fatal -20, ip -20, kernel -20, nod -20, path -20, tcp -20, the kubelet -20,
    timeout -20, kube -21, to creat -21, acces etc -22, cannot acces -22, install kubelet -22, ls -22, ls cannot -22,
    system kubelet -22, code -23, sock connect -23, docker -25, run containerd -25, tim -25, tim out -25, var -25, after
    -26, open -26, stat -26, caus -27, command fail -28, err fail -28, fail err -28, refus -28, daemon -29, etc systemd
    -30, install -31, kubeadm -31, sock -32, systemd system -32, start container -33, acces -34, cgroup -34, exec -34,
    kubelet servic -35, etc -36, err -37, vers -38, container -40
  systemd-too-old: >-
    * -118, property 211, cannot set 137, unknown assignment 137, systemd 129, container manager 124, assignment 121,
    lvalu 110, pars servic 107, systemd is 107, unknown property 100, type 88, too old 78, unknown 75, delegat 73, old
    72, cent 70, cent os 70, to pars 68, node container 65, cannot 64, kubelet node 63, set 63, manager 61, key 58, the
    systemd 58, creat kubepod 56, manager go 55, too 55, unit 55, dependenci 53, el8 x86 53, start container 53, need by
    52, el8 51, for proces 51, configurat for 50, availabl for 49, caus no 49, devic or 49, lib systemd 49, pars 48,
    sealo 48, proces caus 47, fail 46, runs on 46, manager cannot 45, cri 44, ones 44, container 43, machin 43, nod 43,
    proper 43, transient unit 43, is requir 41, os 41, requir for 41, vers or 41, ml 39, servic 39, with kernel 39,
    cgroup driver 38, node imag 38, own node 38, v0 on 38, bas 37, bas on 37, imag bas 37, need 37, or newer 37, cento
    36, own 36, runs 36, unifi 36, apply cgroup 35, desktop 35, docker desktop 35, kind v0 35, lib 35, such devic 35,
    transient 35, in system 34, is older 34, period 34, runn in 34, cgroup v2 33, go fail 33, newer 33, older than 33,
    on docker 32, scop unknown 32, appli to 31, be appli 31, boot 31, caus 31, such 31, task 31, unit crio 31, five 30,
    k8s 30, one of 30, stay not 30, v0 30, allow 29, fail error 29, had 29, kubepod 29, older 29, read only 29, cgroup
    configurat 28, cpus 28, kubelet v1 28, rancher system 28, sect 28, setting 28, system agent 28, usr 28, addres 27,
    dbus 27, name 27, agent servic 26, apply 26, systemd system 26, appli 25, container kubelet 25, error creat 25,
    error get 25, kubelet unabl 25, stay 25, still 25, to start 25, v2 25, at sys 24, fail to 24, rhel 24, vers 24, yum
    24, yum updat 24, cgroup systemd 23, freedesktop 23, org freedesktop 23, systemd unit 23, account 22, cgroup at 22,
    container kubepod 22, container root 22, doesn 22, doesn exist 22, exist fail 22, healthz dial 22, kubepod doesn 22,
    mount cgroup 22, root container 22, crio 21, node 21, org 21, proces 21, rhel docker 21, caus unknown 20, error fail
    20, updat 20, control -20, default -20, cgroup kubepod -21, dev -21, driver systemd -21, find -21, join -21, network
    -21, plugin -21, pod -21, rootf -21, run -21, stat -21, command -22, fals -22, not found -22, oci runtim -22, servic
    unit -22, to set -22, user -22, connect -23, directory -23, fatal -23, k3s -23, kube -23, memory -23, non -23, non
    systemd -23, wait for -23, after -24, containerd -24, disabl -24, go apply -24, init -24, specifi -24, bin -25,
    docker -25, el7 x86 -25, kernel -25, kubernet preinstall -25, oci -25, proces go -25, task kubernet -25, host -26,
    limit -26, open -26, wait -26, burstabl -27, container proces -27, kubepod burstabl -27, provider -28, provider
    requir -28, rootles provider -28, etc systemd -29, flag -29, tim -29, tim out -29, timeout -29, cpu -31, load -31,
    slic already -31, start -31, unit kubepod -31, manager err -32, runc -32, sett -32, true -32, already exist -33, to
    get -33, file -34, rootles -36, runtim -36, etc -38, already -39, invalid -43, cgroup manager -45, manager fail -45,
    err -51
  unit-file-invalid: >-
    * -104, chdir 140, result resourc 137, resourc 125, work directory 123, kubelet servic 122, unit file 116,
    environment fil 113, environment 112, absolut 111, quot 111, unbalanc 111, bad 110, mount not 109, sett 109, agent
    node 108, unit 105, respawn 98, work 98, data mount 90, cycl 86, fil 85, break 84, bin kubelet 83, order 79, to
    restart 78, node ip 74, hostnam 73, k3s agent 70, servic fail 70, servic unit 69, delet 68, system error 66, for
    kubelet 65, miss 65, it logs 64, or another 64, requir docker 63, becaus of 61, directory 59, neither 59, nor 59,
    restart 59, etcd servic 58, to determin 58, assignment outsid 57, executabl 57, of sect 57, outsid of 57, outsid 55,
    path is 54, sect 54, determin 53, path 53, assignment 51, exec start 51, logs 51, wipe 51, fail becaus 50,
    credential 49, start usr 49, start containerd 48, activ 45, invalid 45, resourc limit 45, valu 45, becaus 44,
    configur 44, unit crio 44, max 42, bin k3s 41, for docker 41, kubelet no 41, not absolut 41, resourc sinc 41,
    applicat container 40, container engin 40, docker applicat 40, valid 40, dependency fail 39, another 38, applicat
    38, data 38, kubelet server 38, servic enter 38, unavailabl 38, normally 37, unit docker 37, mount 36, code exit 35,
    ip 35, run start 35, start task 35, task no 35, user 35, start operat 34, group 33, kubelet 33, agent 32, config var
    31, each 31, fail for 31, job for 31, was exceed 31, crio servic 30, dependency 30, out terminat 30, result 30, at
    step 29, second 29, engin 28, fail at 28, not load 28, operat tim 28, ubuntu 28, enabl vendor 27, not found 27,
    servic 27, fail 26, time 26, no such 25, properly 25, terminat 25, allow for 24, cannot start 24, describ 24, for
    type 24, has more 24, is only 24, its unit 24, load usr 24, not pars 24, one exec 24, oneshot 24, oneshot servic 24,
    only allow 24, pars or 24, servic refus 24, sett which 24, spawn 24, start sett 24, than one 24, type oneshot 24,
    exit statu 23, name 23, start kubernet 23, step 23, centos7 22, fil no 22, k8s 22, load environment 22, more than
    22, servic has 22, thu cst 22, bin 21, preset disabl 21, proces 21, sinc thu 21, start the 21, thu 21, which is 21,
    servic start 20, system docker 20, kubeconfig -20, run -20, runn -20, set -20, size -20, systemctl -20, var -20,
    args -21, config -21, creat fail -21, enabl -21, fd -21, found in -21, is invalid -21, kubelet the -21, kubernet
    node -21, node agent -21, reboot -21, restart job -21, servic disabl -21, servic is -21, start docker -21, stopp
    -21, the kubernet -21, to load -21, find -22, load -22, ready -22, certificat -23, docker -23, flannel -23, io -23,
    kill -23, network -23, or directory -23, proxy -23, resourc temporarily -23, temporarily -23, temporarily unavailabl
    -23, cgroup -24, etc systemd -24, execut command -24, kube -24, memory -24, to execut -24, bash -25, connect -25,
    exec -25, execut -25, exit code -25, install -25, root -25, statu exec -25, such file -25, unit containerd -25, flag
    -26, line -26, exit with -27, main proces -27, servic kubelet -27, servic main -27, start pre -27, unit enter -27,
    with error -27, after -28, main -28, addres -29, conf assignment -29, fail to -29, ignor -29, kubeadm conf -29,
    linux -29, pre -29, sbin -29, sect ignor -29, servic kubeadm -29, start kubelet -29, unabl -29, unabl to -29,
    kubernet -30, warn -30, error code -31, runtim -32, v1 -32, cluster -33, becaus the -34, k3s servic -34, unknown
    -34, docker servic -35, agent servic -36, to start -36, open -37, unit not -37, daemon -38, creat -39, kubeadm -39,
    timeout -39, the control -43, unit kubelet -43, exec spawn -45, step exec -45, etc -46, code -47, is mask -47, mask
    -47, command -48, exit -50, usr bin -57, conf -60, result exit -61
  unit-override-stale: >-
    * -119, docker servic 149, daemon is 135, statu unknown 126, graph 115, bin docker 105, dockerd 105, accept 101,
    exec start 97, containerd no 95, start usr 95, etc systemd 90, flag 90, drop in 87, deprecat 86, is deprecat 86,
    drop 85, daemon fd 83, unknown flag 82, usr bin 81, daemon 77, listen 72, docker daemon 70, servic 66, argument 64,
    in etc 64, docker storag 63, conf 62, docker 62, run 62, system docker 62, ce 61, env 60, flatcar 60, systemd system
    60, support aufs 57, updat 57, unknown 54, command 53, docker opts 53, provid but 50, run start 50, start task 50,
    task no 50, aufs 48, bin containerd 48, cors 48, fil no 48, load environment 48, system 48, data docker 47, exec 46,
    not defin 44, sett 44, bin 43, opts 43, statu 42, storag 42, system containerd 42, use 42, crio servic 41, data 41,
    defin 41, enabl 41, to run 41, usr 41, environment fil 39, driver aufs 37, fil 37, docker vers 36, flag provid 36,
    directly 34, docker ce 34, dockerd directly 34, linux pleas 34, on linux 34, support on 34, up docker 34, config
    file 33, environment 33, file opt 33, file or 33, or directory 33, requir docker 33, sett up 33, such file 33, task
    33, ce el7 32, early 32, el7 x86 32, load usr 32, servic servic 32, containerd servic 31, run dockerd 31, usr lib
    31, mnt 30, 2376 29, etc 29, not found 29, not support 29, opt is 29, systemd 29, tcp 2376 29, use data 29, coreo
    28, pleas run 28, auto updat 27, deprecat use 27, no such 27, requir 27, servic fail 27, sinc the 27, the updat 27,
    2376 storag 26, updat to 26, upgrad 26, cgroupf 25, directory 25, docker libcontainerd 25, el7 25, libcontainerd 25,
    such 25, target 25, work 24, adds 23, an old 23, clear 23, fits 23, gone 23, gone or 23, is gone 23, old 23, or copy
    23, or flag 23, outliv 23, stal 23, start 23, start without 23, the first 23, the unit 23, under 23, containerd 22,
    dial run 22, dockerd tcp 22, provid 22, servic enabl 22, sock context 22, start the 22, still start 22, to dial 22,
    by hand 21, environment file 21, failur 21, hand 21, replac 21, servic does 21, srv 21, srv docker 21, statu failur
    21, still 21, storag driver 21, support 20, x86 20, bin cri -20, bin k3s -20, code -20, dockerd container -20,
    endpoint fd -20, error runn -20, etc sysconfig -20, flag opt -20, lib systemd -20, listener -20, not load -20,
    properly -20, runtim endpoint -20, snap -20, sysconfig -20, sysconfig docker -20, to restart -20, unit is -20, be
    found -21, execut command -21, iptabl -21, socket could -21, to execut -21, v1 -21, activ fail -22, cri dockerd -22,
    deploy -22, fail result -22, found in -22, job -22, no deploy -22, remov -22, sock code -22, bad -23, binary -23,
    com -23, configur -23, configur the -23, pre -23, proces exec -23, start pre -23, add runtim -24, containerd crio
    -24, control -24, endpoint -24, fd containerd -24, sbin -24, systemctl start -24, var lib -24, disabl -25, defin no
    -26, invalid argument -26, os docker -26, preset enabl -26, rc -26, sock -26, add -27, execut -27, sinc tue -27, tue
    -27, with result -27, bin nvidia -28, nvidia -28, nvidia container -28, runtim nvidia -28, unit file -28, cent -29,
    cent os -29, etcd -29, vendor -29, vendor preset -29, 2375 -30, ago -30, executabl -30, fail with -30, tcp 2375 -30,
    ubuntu -30, amd64 -31, k3s -31, cri -32, invalid -32, kubeadm -32, restart -32, cannot -33, server -33, sudo -33,
    local bin -34, os -34, usr local -35, cat -36, local -37, open -37, run containerd -37, containerd containerd -38,
    the docker -39, var -39, preset -41, activ -43, exit -43, result -44, creat -45, docker socket -46, resourc -51,
    result resourc -51, unit -51, bin kubelet -52, kubelet servic -53, etc docker -54, shim -55, container runtim -56,
    daemon json -57, fail -59, unit docker -62, systemctl -63, socket -65, json -66, container -75, error -86, kubelet
    -98, dockerd fd -118
  unit-prestart-failed: >-
    * -124, start pre 261, pre 241, servic control 159, control proces 120, control 104, start 92, pre usr 85, code exit
    70, pre sinc 69, exec start 63, activat start 62, sh code 59, proces 55, server code 55, exit statu 54, activ
    activat 50, kubernet 48, activat 47, sh 47, proces exit 46, statu 46, k3s server 44, kubelet servic 43, exec 41, one
    39, proces exec 39, to start 39, activ 38, instanc 37, bash 36, bin bash 36, kubernet kubelet 36, usr sbin 36, sbin
    34, start kubernet 32, stor 32, utc ago 32, out terminat 31, v2 31, v2 agent 31, curl 30, operat tim 30, utc 30, url
    29, system slic 28, slic 27, terminat 26, v0 26, another app 25, app 25, app is 25, containerd servic 25, currently
    25, currently hold 25, dash 25, each 25, exit code 25, harm 25, hold the 25, is currently 25, itself 25, lock 25,
    noth 25, preparatory 25, start rancher 25, step 25, the daemon 25, the xtabl 25, xtabl 25, xtabl lock 25, another
    24, giv 24, giv up 24, if one 24, one fail 24, prestart 24, runs 24, test 24, test data 24, the servic 24, tim 24,
    tim out 24, tue utc 24, whos 24, without 24, devic 23, end of 23, error unexpect 23, except 23, fail no 23, fail
    with 23, line syntax 23, lstat 23, of file 23, pre start 23, restorecon 23, sh line 23, statu except 23, syntax 23,
    syntax error 23, unexpect 23, unexpect end 23, with result 23, azur 22, cgroup 22, for kubelet 22, insert 22,
    karpenter 22, mangl 22, never 22, not set 22, pre bin 22, primary 22, servic start 22, tabl 22, variabl 22, begin
    21, bin mkdir 21, etcd1 21, may 21, operat 21, restrict 21, rm 21, servic 21, wrapper 21, container kubelet 20, hold
    20, mon utc 20, result exit 20, rule 20, sinc mon 20, api -20, args code -20, exit with -20, kubelet kubelet -20,
    modprob overlay -20, overlay code -20, runn -20, args -21, dockerd -21, fatal -21, fd code -21, kube -21, load etc
    -21, modul -21, overlay -21, preset -21, restart -21, rke2 server -21, becaus -22, check -22, fail becaus -22, job
    for -22, k3s agent -22, load load -22, the control -22, bin sh -23, cloud setup -23, docker servic -23, install -23,
    manager -23, mount -23, setup -23, setup servic -23, yaml -23, docker socket -24, fd -24, group -24, load -24,
    socket -24, statu succes -24, succes -24, docker -25, kubelet config -25, cluster -26, etc -26, kubelet code -26,
    kubelet kubeconfig -26, server -26, etc systemd -27, server servic -27, for k3s -28, linux -28, systemd system -28,
    usr -29, not found -31, config -33, statu exec -34, v1 -35, code sinc -37, lib -37, nm cloud -38, usr bin -39, bin
    systemctl -40, enabl quiet -40, is enabl -40, quiet -40, quiet nm -40, sh xc -40, systemctl is -40, xc -40, xc usr
    -40, systemctl -43, bin kubelet -44, enabl -44, nm -44, cloud -47, main -82, main proces -82, servic main -82, start
    usr -88
  version-skew: >-
    * -110, downgrad 189, vers 178, incompatibl 156, vers is 147, upgrad 142, minor 132, field 128, unsupport 112, vers
    of 112, minor vers 111, find the 108, unknown field 107, lower than 106, than the 105, no kind 101, request resourc
    101, vers skew 98, lower 95, kubeadm 92, skew 92, kind 90, cluster 87, spec cluster 87, dur 86, newer 84, go valu
    80, are too 79, kubeadm vers 79, resourc configmap 79, the request 78, kubernet is 77, incompatibl with 76, to k8s
    76, envvar 75, error servic 75, v1 74, config config 73, join this 73, this cluster 73, higher 72, only 71,
    configmap 70, resourc 70, server vers 70, of kubernet 68, runn cluster 68, current 67, at least 66, least 66, for
    kind 65, kubelet config 65, match for 65, no match 65, not find 65, thes 65, valu of 64, version 64, component
    config 63, config not 63, get component 63, plan vers 63, unmarshal str 63, construct 62, once 62, vers mismatch 62,
    emulat 61, server with 61, valu 61, cluster ip 59, etcd vers 59, imag is 59, is too 59, kubernet 58, sinc 58, too
    58, label 57, read 57, bootstrap 55, connect fail 55, detect 55, disallow 55, than 55, v2stor 55, component 54, spec
    54, upgrad to 54, cluster that 53, kubelet vers 53, retriev 53, content 52, illegal 52, kube proxy 52, stag 52, get
    resourc 51, register 51, x7k2pq 51, config map 50, find 50, higher than 50, between 48, kubeadm config 48, preflight
    unabl 48, retriev agent 48, bootstrap q1w2e3 47, custom 47, download the 47, is lower 47, kubelet x86 47, server
    could 47, str into 47, system bootstrap 47, the kubelet 47, to decod 47, remot 46, ip is 45, q1w2e3 45, ready master
    45, the control 45, updat 45, cannot 44, configurat from 44, io v1beta2 44, is higher 44, v1beta2 44, vers v1 44,
    deprecat 43, server 43, to v1 43, unexpect error 43, cluster statu 42, kubelet in 42, due 41, due to 41, error when
    41, json cannot 41, k3s2 41, none v1 41, pair 41, ready http 41, v1 k3s2 41, support by 40, 6444 v1 39, configmap
    kube 39, kubernet v1 39, master 39, populat 39, support 39, system imag 39, discovery 38, master v1 38, vers and 38,
    key valu 37, proxy is 37, to retriev 37, be used 36, control 36, determin 36, far 36, operat 36, prepar server 36,
    used 36, discovery fail 35, map 35, of type 35, phas preflight 35, cannot unmarshal 34, field selector 34, mismatch
    34, ready none 34, 6444 33, agent config 33, annotat 33, caus by 33, external etcd 33, git vers 33, http 6444 33,
    info error 33, info major 33, install on 33, minor git 33, releas 33, to initializ 33, vers info 33, vers the 33,
    vers vers 33, be upgrad 32, cluster api 32, exit due 32, helm install 32, not known 32, only support 32, vers or 32,
    check initial 31, csinod 31, fail 31, fail whil 31, initial timeout 31, metadata name 31, of pass 31, or newer 31,
    request the 31, safely 31, sign certificat 31, too old 31, error installat 30, git 30, installat fail 30, not yet
    30, retry 30, selector 30, v1 cluster 30, v1 k3s 30, which is 30, chart 29, decod 29, download 29, fetch the 29,
    forbidden user 29, installat 29, map fail 29, not found 29, old 29, to fetch 29, user system 29, v1 the 29, doesn
    28, have already 28, is forbidden 28, metadata 28, on node 28, proxy 28, set on 28, the specifi 28, to upgrad 28,
    yet 28, cluster to 27, configurat error 27, helm 27, max to 27, minikub 27, old for 27, pleas upgrad 27, rpi 27, the
    kubeadm 27, the master 27, timeout of 27, warn kubelet 27, an ipv4 26, assum 26, conntrack max 26, error updat 26,
    eth0 and 26, json 26, match 26, name eth0 26, pass 26, successfully retriev 26, this vers 26, unexpect 26, fetch 25,
    into go 25, kubelet 25, local 25, not valid 25, too low 25, caus 24, config is 24, iptabl proxier 24, retriev node
    24, us iptabl 24, addres of 23, behind the 23, controller to 23, creat certificat 23, default interfac 23, determin
    ip 23, kube subnet 23, node controller 23, of default 23, on nod 23, rancher1 23, rancher1 is 23, sett 23, start
    kube 23, support pleas 23, the join 23, to sync 23, v1 rancher1 23, gets 22, known 22, list v1 22, str 22, stuck 22,
    to list 22, v3 22, agent 21, api server 21, argument 21, cannot creat 21, for node 21, k8s 21, none 21, request 21,
    runs 21, subnet manager 21, talo 21, unmarshal 21, validat cluster 21, after 20, authenticat 20, behind 20, cannot
    get 20, ip addres 20, nf conntrack 20, node ip 20, prepar 20, proxier 20, upgrad vers 20, cannot be -20, configur
    -20, creat fail -20, crun -20, disabl -20, empty -20, error respons -20, etc -20, fc33 -20, file or -20, from daemon
    -20, k3s server -20, kubernet cluster -20, log -20, mount -20, no such -20, or directory -20, proces -20, protocol
    -20, requir for -20, respons from -20, such -20, such file -20, uses -20, watch of -20, activat -21, ask -21, ask
    for -21, check the -21, expir -21, http -21, kubelet is -21, ready fail -21, set -21, to creat -21, token -21,
    ubuntu -21, v1 rke2r1 -21, you -21, api group -22, api vers -22, client to -22, code -22, fil -22, in api -22,
    initial cluster -22, kubeadm join -22, object into -22, open -22, provid -22, restart -22, rke2r1 -22, secret -22,
    system -22, system kube -22, the servic -22, unmarshal object -22, directory -23, etcd cluster -23, id -23, kube
    system -23, pend -23, serv -23, to start -23, with api -23, again -24, bootstrap cannot -24, docker api -24, exit
    statu -24, ip rang -24, k8s v1 -24, tcp -24, tls -24, warn -24, x509 certificat -24, arch -25, config k8s -25, isa
    -25, k3s vers -25, kubeadm configurat -25, microk8 -25, microk8 is -25, nod -25, not match -25, ok -25, to register
    -25, type str -25, cri -26, load -26, pi -26, csr -27, error -27, fals -27, ha -27, join fail -27, line -27, refus
    -27, vers kubelet -27, availabl -28, cent -28, cent os -28, docker vers -28, flag -28, get -28, get the -28, is
    requir -28, maximum -28, memory -28, of member -28, sinc the -28, tmpf -28, var -28, cert -29, connect to -29, err
    fail -29, extension -29, extension v1beta1 -29, in vers -29, io v1 -29, mode -29, new -29, respons -29, unix -29,
    vers extension -29, cidr -30, dockerd -30, driver -30, rang -30, read only -30, result -30, rke2 -30, schema -30,
    healthy -31, is runn -31, minimum -31, runtim api -31, apiserver -32, io v1beta4 -32, is older -32, runc -32, vers
    kind -32, arm64 -33, found the -33, init -33, invalid -33, k3s -33, oci -33, pods -33, get config -34, kubeadm init
    -34, loop -34, os -34, run -34, the cluster -34, upgrad from -34, flannel -35, group vers -35, older than -35, warn
    vers -35, acces -36, v1beta4 -36, plugin -37, daemon -38, enabl -38, use -38, yaml -38, architectur -39, go struct
    -39, linux -39, object -39, server not -39, struct -39, struct field -39, config vers -40, abcdef -41, get http -41,
    cni -42, kernel vers -42, member -42, client -43, config -43, cpu -43, convert -44, error from -44, pars -44,
    network -45, v1beta1 -45, systemd -46, fail to -48, from server -48, couldn -49, host -49, cgroup -50, unauthoriz
    -50, k8s io -51, pod -54, start -55, shim -58, container -59, group -59, io -67, containerd -76, docker -79, node
    -79, runtim -83, kernel -93
