# Written by kbdiag kb fit, from the packs' own text and 5603 labelled tickets. Fit it again; do not edit it.
words:
  admission-webhook-blocking: >-
    * -109, webhook 279, fail call 131, call 115, call webhook 104, none 98, admiss webhook 79, admiss 74, occurr fail
    74, error occurr 69, internal 68, validat 68, internal error 66, policy 66, occurr 64, webhook validat 63, fail clos
    57, webhook fail 57, svc 56, restart 55, request timeout 54, gatekeeper 51, not complet 50, proxy error 50, namespac
    49, nod 48, within 48, clos 45, kyverno 45, kyverno svc 45, svc fail 45, after restart 43, failur 43, complet 42,
    error creat 41, injector 41, each node 40, k3s nod 39, request 39, all nod 38, error websocket 38, timeout 38, kube
    vip 37, system svc 37, vip 37, istio 35, post 35, webhook post 34, cattl 33, each 33, node 33, to call 33, we 32,
    443 v1 31, com back 29, the node 29, to proxy 29, drop 28, flannel exit 28, rancher cattl 28, webhook rancher 28,
    controller 27, need this 27, neither 27, pods are 27, thos 27, what 27, cattl io 26, com 26, creat 26, deni 26,
    exampl org 26, node or 26, secret 26, block 25, can start 25, creat internal 25, fail 25, fail creat 25, ignor 25,
    node need 25, org 25, webhook mutat 25, bad handshak 24, exit fail 24, its own 24, kube 24, label 24, no pod 24,
    selector 24, to updat 24, websocket 24, websocket bad 24, 9443 23, connect to 23, down 23, error from 23, go fail
    23, resourc leas 23, svc 443 23, cattl system 22, pend 22, rancher webhook 22, v1 webhook 22, webhook cattl 22,
    endpoint availabl 21, io secret 21, mutat kyverno 21, need to 21, no endpoint 21, own 21, ready v1 21, sh 21,
    timeout no 21, trac 21, whil dial 21, handshak 20, http rancher 20, operat 20, post http 20, refus 20, wait 20,
    authenticat -20, kubelet -20, manager -20, 443 mutat -22, container -23, get -23, config -24, file -24, cannot -25,
    client -25, statu -25, error internal -26, unabl -29, unabl to -29, cluster local -33, no proxy -33, proxy localhost
    -33, svc cluster -33, cert -34, local -35, localhost -37, cluster -46
  apiserver-address-wrong: >-
    * -106, 6443 connect 198, url 183, 6443 154, port 154, plan endpoint 147, schem 140, keepaliv 137, load balancer
    135, balancer 131, http api 130, k3s url 128, first 116, master 115, server url 112, cacert 108, cert http 102, api
    v1 101, get ca 99, server 99, connect refus 97, wrong 96, ping 95, virtual 95, protocol 93, http server 90, server
    fail 90, worker 90, lb 89, colon 88, v1 nod 87, nod dial 86, port in 83, public 83, apiserver 82, http 8080 79, k8s
    api 78, url http 77, accessibl fail 76, segment 76, tcp 6443 76, http 75, api dial 72, elastic 72, float 72, load
    72, accessibl 71, endpoint 71, error http 71, not accessibl 71, ping is 71, download the 70, enp0s3 70, the ca 70,
    bad handshak 69, websocket 69, websocket bad 69, error dial 68, k3s token 67, lookup api 67, refus 67, updat 67, bad
    64, to get 64, accessibl the 63, http lb 63, many 63, connect reset 62, getsockopt connect 62, on worker 62,
    unsupport 62, download 60, first master 60, such host 60, system k3s 60, k8s 59, no server 59, return error 59, url
    return 59, get 58, ip ip 58, miss 58, nod 58, dial tcp 57, plan 57, proxy error 57, api 56, init control 56, lo 55,
    whil download 55, 8080 api 54, ca 54, lookup 54, receiv whil 54, remotedialer 54, remotedialer proxy 54, start sinc
    54, io k3s 53, kubespher 53, kubespher local 53, lb kubespher 53, path 53, cacert bad 52, cacert not 51, port
    connect 51, handshak 50, haproxy 50, http respons 50, and worker 49, host etc 49, master and 49, 6444 cacert 48,
    activ 47, ca certificat 47, don 47, etc 47, gave http 47, http client 47, preflight couldn 47, proxy url 47, server
    gave 47, url wss 47, wss 47, agent servic 46, api server 46, ca cert 46, dev 46, systemctl is 46, api corp 45, gave
    45, getsockopt 45, http 6444 45, init apiserver 45, pair 45, recreat 45, retry error 45, agent load 44, etc host 44,
    kubelet node 44, node go 44, 6444 43, an http 43, go unabl 43, phas preflight 43, token no 43, with statu 43, 8443
    42, all 42, apiserver advertis 42, control plan 42, 30443 41, check initial 41, go 41, http request 41, initial
    timeout 41, of pass 41, raspbian gnu 41, server http 41, vip 41, activat start 40, dial 40, rke2 agent 40, to port
    40, vagrant 40, 9345 connect 39, addres on 39, backup 39, cacert dial 39, cattl node 39, contact k8s 39, is down 39,
    reason 39, return 39, tcp 9345 39, the load 39, to proxy 39, too many 39, will retry 39, agent 38, curl sf 38, eks
    38, get k3s 38, http get 38, kubeadm init 38, no such 38, node get 38, sf 38, sf http 38, such 38, systemctl 38,
    9345 v1 37, addres 37, addres is 37, cloud 37, correct 37, deployment 37, eks amazonaw 37, entry 37, gr7 37, http
    gr7 37, localhost ping 37, resourc vers 37, rke2 connect 37, server node 37, servic get 37, the correct 37, v1 rke2
    37, wss 9345 37, buster 36, cacert unauthoriz 36, join token 36, localhost port 36, problem 36, rancher k3s 36,
    retry 36, server ip 36, to localhost 36, token 36, k3s io 35, kubelet get 35, malform http 35, pass 35, preset enabl
    35, reset 35, cluster api 34, gnu 34, gnu linux 34, malform 34, proces exit 34, etc systemd 33, http 6443 33, the
    api 33, us west 33, 8080 32, ens33 32, request 32, request to 32, v1 servic 32, destinat 31, grep 31, host
    unreachabl 31, join the 31, kubelet check 31, raspberry pi 31, respons 31, to contact 31, contact 30, control 30,
    exampl on 30, receiv 30, backend 29, error get 29, error unabl 29, k3s agent 29, ok 29, rc3 29, server addres 29,
    join 28, kube vip 28, load etc 28, ready sinc 28, to connect 28, we 28, after power 27, cattl 27, eth1 27, loss 27,
    power 27, power loss 27, 6443 subsy 26, activ activat 26, apiserver host 26, dns 26, establish connect 26, host http
    26, left 26, local 26, raspberry 26, raspbian 26, this error 26, to apiserver 26, urls 26, agent cattl 25, at http
    25, down 25, dur validat 25, error error 25, error list 25, ip 25, nod get 25, only http 25, preflight 25, proxy
    fail 25, the agent 25, unexpect error 25, validat error 25, cancel client 24, dur 24, enabl preset 24, error dur 24,
    error updat 24, fail the 24, kubelet 24, nod not 24, node k8s 24, node was 24, public configmap 24, replac 24, rke2
    24, sent 24, sh 24, sinc 24, tcp lookup 24, updat node 24, validat fail 24, was replac 24, 9345 23, apiserver
    cluster 23, is activ 23, mon utc 23, runn kube 23, set up 23, sinc mon 23, timeout of 23, vm 23, bad request 22,
    both 22, default qlen 22, error gett 22, fe80 22, fresh 22, gett node 22, group default 22, k3s v1 22, lib rancher
    22, print 22, privileg rancher 22, scop link 22, upload cert 22, addr http 21, connect tim 21, dialer 21, dialer
    respons 21, empty dialer 21, error connect 21, forever 21, forever preferr 21, info dial 21, ip addr 21, kubelet
    dial 21, lft 21, lft forever 21, linux 21, preferr lft 21, proxy empty 21, request url 21, respons error 21, startup
    go 21, sudo kubeadm 21, us 21, valid lft 21, ago 20, caus by 20, cluster local 20, condit 20, dead 20, docker run
    20, error has 20, error is 20, has occurr 20, likely caus 20, local 6443 20, mtu qdisc 20, out wait 20, preferr 20,
    privileg 20, qdisc 20, qlen 20, run k3s 20, the condit 20, tmpf 20, tmpf run 20, too 20, unfortunately 20,
    unfortunately an 20, 6443 v1 -20, activ runn -20, cacert context -20, cn k3s -20, error websocket -20, event -20,
    exampl v2 -20, exceed client -20, file -20, healthz dial -20, http hub -20, hub -20, hub corp -20, info start -20,
    invalid authenticat -20, io on -20, kube -20, length -20, localhost -20, modul -20, my -20, second server -20,
    server error -20, sett -20, sock -20, ssl -20, stor -20, to validat -20, url schem -20, validat server -20, add -21,
    availabl get -21, becom -21, becom availabl -21, call -21, k3s exit -21, kube scheduler -21, kubeconfig -21, loop
    back -21, many request -21, match -21, metadata name -21, mov -21, node node -21, proxy -21, rke2 config -21,
    scheduler -21, system kubelet -21, the new -21, to becom -21, v2 dial -21, warn -21, 10250 -22, addon -22, after
    millisecond -22, authority -22, backend dial -22, creat daemonset -22, cri -22, daemonset -22, dial backend -22,
    format -22, iptabl -22, key -22, kubelet servic -22, manager -22, millisecond -22, out after -22, pars -22, reach
    -22, rke2 server -22, san -22, 3306 -23, api group -23, cp1 not -23, ensur leas -23, eu west -23, exit code -23,
    exit statu -23, field selector -23, info msg -23, io v1beta1 -23, k3s time -23, leas exist -23, level info -23,
    member -23, msg start -23, no api -23, proxy http -23, selector -23, server is -23, sudo -23, time level -23,
    timeout dial -23, to ensur -23, v1beta1 -23, 2380 -24, addres port -24, allocat -24, bind addres -24, command -24,
    current -24, eno1 -24, external -24, leas -24, metadata -24, microk8 -24, net -24, rancher rke2 -24, requir -24,
    result -24, start k3s -24, to join -24, 10248 -25, 10248 healthz -25, crt -25, daemon -25, did you -25, field -25,
    host or -25, instanc -25, interfac -25, kubelet unabl -25, listen tcp -25, localhost 10248 -25, or port -25, pre
    -25, refus did -25, registry -25, right host -25, runtim -25, specify the -25, the right -25, valid -25, you -25,
    you specify -25, 6443 vers -26, attempt to -26, back off -26, bootstrap -26, cgroup -26, cp1 6443 -26, data -26,
    exceed -26, initial cluster -26, right -26, server bootstrap -26, servic fail -26, unknown -26, byt -27, byt from
    -27, cancel whil -27, for connect -27, icmp -27, seq ttl -27, server dial -27, time ms -27, to retriev -27, ttl -27,
    ttl time -27, whil wait -27, with exit -27, crash loop -28, dynamiclistener -28, expect -28, fail with -28, failur
    -28, prepar -28, skip -28, back -29, cn -29, exec -29, initializ -29, k3s2 -29, may -29, node -29, off -29, unix
    -29, v1 k3s2 -29, verify -29, contain -30, defin -30, disabl -30, forbidden node -30, server 6443 -30, type -30, v1
    k3s -30, x509 certificat -30, cloud ubuntu -31, debian with -31, default -31, for server -31, host prohibit -31,
    http 9345 -31, icmp host -31, input -31, input reject -31, on debian -31, oracl cloud -31, prohibit -31, rancher
    -31, reject reject -31, reject with -31, sign by -31, with icmp -31, 2379 -32, after docker -32, api timeout -32,
    cat etc -32, config yaml -32, context -32, context deadlin -32, deadlin -32, deadlin exceed -32, docker restart -32,
    etc rancher -32, kind control -32, multi -32, node after -32, port port -32, read -32, ready -32, specifi -32,
    storag -32, 6443 default -33, balancer 6444 -33, container -33, none -33, pull -33, runn load -33, aws -34, crash
    -34, http rancher -34, imag -34, kind -34, leaderelect -34, leaderelect lost -34, lost -34, many open -34, name -34,
    network -34, not support -34, open fil -34, port is -34, resolv -34, server to -34, socket too -34, kubeadm -35,
    specify -35, unabl -35, unabl to -35, 6443 socket -36, ensur -36, exist -36, kubernet -36, offic -36, to api -36,
    6443 was -37, docker -37, new -37, plan master -37, the connect -37, was refus -37, yaml -37, 5000 -38, 5000 v2 -38,
    be retriev -38, cluster -38, error the -38, html -38, mar -38, retriev titl -38, titl -38, titl error -38, url could
    -38, wait for -38, accessibl could -39, authenticat -39, code -39, discovery -39, fil -39, get http -39, host
    rancher -39, not resolv -39, oracl -39, resolv host -39, statu -39, tls -39, to creat -39, flag -40, master v1 -40,
    proxyconnect -40, second -40, support for -40, this machin -40, healthz -41, ipv4 -41, machin -41, for k3s -42, form
    -42, listen -42, work -42, attempt -43, level -43, agent fail -44, allow -44, error -45, hash -45, kube proxy -46,
    8080 connect -47, host -47, subnet -48, http cp1 -49, pods -49, ready control -49, squid -49, containerd -50, open
    -50, after -51, error from -51, in use -51, io -51, msg -51, sign -51, time -51, bind -52, ubuntu -54, configurat
    -55, creat -56, runn -56, vers -56, x509 -56, socket -58, k8s io -59, agent v1 -60, cannot -61, start -61, 3128 -62,
    nod cp1 -63, reject -63, use -63, retriev -65, config -66, etcd -67, log -71, wait -72, timeout -73, restart -79, v2
    -79, pod -81, the server -81, forbidden -117
  apparmor-denial: >-
    * -117, apparmor 286, profil 171, snap 125, signal init 118, apparmor profil 116, snap docker 110, signal 107, app
    armor 99, armor 99, app 92, operat 90, permiss 90, unprivileg 81, cannot 78, ubuntu 77, apparmor deni 71, child fork
    71, deni operat 71, the child 71, confin 70, start the 70, was load 69, call no 68, chang profil 68, exec call 68,
    next exec 68, kr 67, parser kr 67, reopen 64, permiss deni 63, with output 63, call 62, daemon cannot 62, next 62,
    the next 62, stop container 60, clas 59, pid comm 59, stop 59, cannot chang 58, child 57, container go 57, comm 56,
    output 56, aa 55, exe operat 54, profil for 54, common 53, error profil 53, fail with 53, init permiss 53, line 53,
    apparmor restrict 52, kernel apparmor 52, restrict unprivileg 52, deni 51, var snap 51, complain 50, config provid
    50, site 50, dir var 49, init proces 49, sysctl net 49, caus operat 48, restrict 47, caus apply 46, from stdin 45,
    init 45, kr fail 45, match 45, match error 45, output warn 45, pid 45, stdin 45, stdin line 45, warn from 45,
    container 44, lib docker 44, unprivileg usern 44, usern 44, chang 43, common var 42, name 42, refus 42, unprivileg
    port 42, info fail 41, operat mount 41, armor profil 40, might have 40, os ubuntu 40, sysctl 40, this error 39, tmp
    39, happen 38, it start 38, tmp docker 38, becaus 37, info 37, sbin apparmor 37, start after 37, attack 36, be refus
    36, but should 36, confin but 36, confin has 36, continu 36, elevat 36, elevat permission 36, has elevat 36, is set
    36, listener for 36, not confin 36, permission and 36, proces caus 36, refus to 36, snap confin 36, sock ttrpc 36,
    to continu 36, avoid 35, containerd apparmor 35, escalat 35, listen unix 35, request 35, start 35, to avoid 35,
    ttrpc 35, cri containerd 34, deni attempt 34, disconnect 34, dockerd 34, fuse 34, fuse overlayf 34, listener 34, lxd
    34, parser unabl 34, profil whil 34, replac 34, rootles snapshotter 34, run user 34, to replac 34, tty 34, whil
    confin 34, delegat 33, delegat yes 33, exec proc 33, runn as 33, runn usr 33, set to 33, attempt to 32, fd 32, ip
    32, ipv4 ip 32, net ipv4 32, thre 32, bin containerd 31, caus 31, default1 31, enforc 31, request mask 31, warn 31,
    within 31, docker root 30, name var 30, port 30, root dir 30, cgns 29, daemon 29, server rootles 29, yes 29, comm
    containerd 28, load apparmor 28, parser error 28, profil tmp 28, tmp cri 28, apparmor fail 27, apply profil 27,
    attempt 27, exec 27, mask 27, overlayf 27, profil writ 27, provid 27, should 27, should be 27, snapshotter 27,
    daemon kubelit 26, endpoint 26, go 26, sock 26, sys kernel 26, unit 26, unix 26, apply apparmor 25, fail flag 25,
    ipv4 25, k3s vers 25, load runn 25, might 25, proc 25, profil apparmor 25, tim 25, vers v1 25, after 24, error
    respons 24, from daemon 24, kubelit 24, listen 24, lxc 24, permission 24, rootlesskit 24, rootlesskit parent 24,
    self exe 24, argument unknown 23, exit statu 23, k3s 23, mount info 23, respons from 23, armor parser 22, at line
    22, cri 22, docker tmp 22, error app 22, error for 22, exe 22, for tmp 22, kr var 22, line syntax 22, type audit 22,
    operat creat 21, syntax 21, syntax error 21, to get 21, container load 20, error 20, fail to 20, for container 20,
    load profil 20, main 20, parent 20, respons 20, runn sbin 20, stream 20, acces -20, add -20, execut -20, mkdir var
    -20, none -20, parser -20, snap microk8 -20, valu -20, detect -21, dial -21, directory unknown -21, error exec -21,
    imag docker -21, kubelet -21, privileg -21, support -21, vers fail -21, ce -22, docker ce -22, sbin -22, clon -23,
    coredn -23, miss -23, snapd apparmor -23, the docker -23, container proces -24, je -24, je os -24, max -24, you -24,
    k0s -25, rancher -25, snapd -25, crio -26, default fail -26, found in -26, mount -26, apparmor parser -27, debian
    minimal -27, leap -27, memory -27, mkdir -27, open suse -27, profil cis -27, seccomp -27, suse leap -27, directory
    -28, hetzner -28, to load -28, cis -29, path -30, vers -30, bash -31, command not -31, data -31, dev -31, cgroup
    -32, date -32, enabl -32, fail reason -32, mount sys -33, reason -33, statu -33, apt -35, messag -35, connect -37,
    open -37, fail -38, parser vers -38, runtim -38, suse -40, system -40, initializ -41, minimal -41, command -43,
    admin -45, imag -47, start container -49, exec no -52, install -57, load app -61, debian -64
  apparmor-parser-missing: >-
    * -117, apparmor 214, apparmor parser 192, parser 173, load app 103, parser vers 83, exec no 81, suse 73, install
    71, micro 70, armor profil 66, get apparmor 66, profil 66, app armor 63, armor 63, container error 63, suse leap 63,
    default 62, leap 62, creat container 61, debian 58, open suse 58, apt 56, minimal 56, coredn creat 53, je 52, je os
    52, runn apparmor 51, app 49, enabl 47, coredn 46, docker ce 46, ce 45, command line 45, upgrad to 45, default fail
    44, privileg 44, command 43, debian minimal 42, parser is 42, miss 41, sle micro 39, to load 39, load 38, default
    app 37, get 37, security apparmor 37, upgrad 37, fail 36, exec apparmor 35, os 35, vers 35, vers exec 35, container
    get 34, sles 34, date 33, exec 33, initializ 33, fail reason 32, k3s on 32, directory unknown 31, executabl 31,
    profil cri 31, security 31, apparmor fail 30, apply profil 30, enabl but 30, miss fail 30, profil writ 30, server
    creat 30, sle 30, system 30, armor enabl 29, be load 29, default profil 29, directory 29, enabl on 29, messag 29,
    path 29, profil could 29, reason 29, system but 29, the docker 29, after apt 28, apt upgrad 28, crio 28, ones 28,
    packag apparmor 28, ready 28, recommend 28, to docker 28, after 26, not install 26, self attr 26, snapd 26, snapd
    apparmor 26, writ proc 26, attr 25, availabl 25, on system 25, system coredn 25, docker 24, to apply 24, apply 23,
    local path 23, path provisioner 23, stopp 23, system local 23, work 23, bullsey 22, file 22, docker default 21,
    hetzner 21, install containerd 21, kr var 21, packag 21, daemon fail 20, fork 20, fork exec 20, init unabl 20, none
    none 20, unabl 20, unabl to 20, kubelet -20, back -21, daemon app -21, error -21, deni attempt -22, parser unabl
    -22, profil whil -22, to replac -22, whil confin -22, confin -23, kr -23, parser kr -23, replac -23, runn -23, caus
    -24, caus apply -24, config provid -24, init caus -24, load apparmor -24, parser error -24, profil tmp -24, provid
    -24, run -24, site -24, tmp cri -24, tmp docker -24, v1 -24, attempt -25, attempt to -25, not permitt -25, operat
    not -25, permitt -25, line -27, servic -27, armor parser -28, at line -28, error app -28, error for -28, for tmp
    -28, line syntax -28, syntax -28, syntax error -28, exit statu -31, container creat -32, config -33, load runn -33,
    exit -35, runn usr -35, usr sbin -36, apparmor profil -39, operat -43, was load -43, from stdin -45, kr fail -45,
    output warn -45, stdin -45, stdin line -45, warn from -45, with output -48, fail with -49, output -50, warn -50, usr
    -53, permiss deni -69, permiss -70, deni -75
  binary-arch-mismatch: >-
    * -102, elf 212, cannot execut 199, aarch64 180, architectur 171, bash 135, arch 129, tar 115, header 109, execut
    103, syntax 97, syntax error 97, format error 96, unsupport 93, bit 92, bash usr 80, bash kubeadm 78, exec format
    77, bin kubelet 73, mips64 72, word 72, opt kube 70, kube bin 69, bin 68, clas 67, kubeasz 67, not match 66,
    unsupport arch 66, ash 64, bit lsb 64, elf bit 64, error download 64, line 64, lsb 64, lsb executabl 64, download
    62, to verify 62, alpin 60, unexpect 60, usr 60, wrong 60, aarch64 gnu 59, format 59, newlin 58, error 57, cannot
    56, verify 56, architectur amd64 54, error unexpect 52, got 51, loopback fail 51, type loopback 51, v8 smp 50, bin
    etcd 49, bin k3s 49, bin runc 49, amd64 does 48, gnu 48, gnu linux 48, bin sh 47, local bin 47, utf 47, xml 47,
    directory 46, sect 46, sha256 46, match 45, packag 44, encod 43, bin containerd 42, for containerd 42, mismatch 42,
    never start 42, offic 42, the offic 42, v8 42, ascii 41, lin 41, amd64 40, binary 40, very 40, behind the 39, error
    code 39, cp 38, behind 36, execut command 36, linux pi 36, loopback 35, servic fail 35, fork exec 34, kubelet servic
    33, never 33, html 31, kubelet 31, text 31, pi 30, usr local 30, fail add 29, plugin type 29, link 28, nano 28, id
    27, usr bin 27, rke 26, tegra 26, build 25, file not 25, long 25, near 24, aug 23, from kubernet 23, linux node1 23,
    opt 23, remain 23, gz 22, not support 22, tar gz 22, arm64 21, command 21, error messag 21, larg 21, local 21,
    netplugin 21, netplugin fail 21, no error 21, node1 21, to read 21, too larg 21, curl 20, kubeadm 20, runc 20, x86
    20, cni -20, conntrack -20, devic -20, execut phas -20, find -20, match the -20, of file -20, phas -20, size -20,
    system verificat -20, bootstrap -21, cannot be -21, couldn get -21, debian -21, error kubelet -21, get kubelet -21,
    hash -21, kubelet vers -21, rancher -21, releas -21, selinux -21, vers cannot -21, daemon fail -22, etc -22, exec
    usr -22, init -22, libc -22, libc so -22, nod -22, pars -22, paus -22, runc v2 -22, writ -22, cgroup -23, eof -23,
    exist -23, fatal -23, flatcar -23, memory -23, object -23, operat -23, pre -23, rke2 -23, tmp -23, unexpect eof -23,
    vers -23, containerd shim -24, couldn -24, found in -24, open -24, pod -24, runn -24, shim runc -24, unabl -24,
    unabl to -24, without -24, config -25, kylin -25, kylin v10 -25, lib64 -25, sec -25, statu enabl -25, v1 -25, chdir
    -26, end -26, error fail -26, platform -26, resourc -26, tls -26, to usr -26, exit code -27, sp2 -27, user -27,
    verificat -27, arch arm64 -28, creat -28, etcd on -28, etcd unsupport -28, flag -28, for k3s -28, get -28, load -28,
    on unsupport -28, result -28, code exit -29, proces -29, systemd -29, docker -30, invalid -30, node -30, server -30,
    sh line -30, var -30, after -31, error executabl -31, found at -31, cluster -32, coredn -32, deny -32, shim -32, v2
    -32, error execut -33, exec start -33, install -34, daemon -35, kubelet no -35, request -35, runtim -35, set -35,
    such file -35, path -37, label -38, unknown -38, deni -40, enabl -40, permiss -40, permiss deni -40, execut usr -41,
    container -42, imag -43, exec -44, start -48, bin kube -50, run -50, v10 -52, exit statu -54, kube proxy -54, exit
    -64, statu -66
  bootstrap-not-authorized: >-
    * -108, forbidden 200, user kubelet 182, rbac 180, clusterrol 119, user 108, bootstrap cannot 102, plndr 100, cannot
    list 97, kubelet bootstrap 95, cp 93, bootstrap 90, creat resourc 79, lock 79, is forbidden 76, new node 71, cannot
    70, request user 69, info is 68, show 68, system node 68, boo 66, node never 66, forbidden user 65, kubelet cannot
    64, the new 64, tri to 62, audit log 61, configmap cluster 61, to join 61, tri 61, configmap in 55, join 54, never
    53, audit 52, list 51, system 47, list v1 46, node cannot 46, bootstrapper 45, cluster info 44, not found 44, log
    43, node 43, role 43, boostrap 38, bootstrap cluster 38, first start 38, system kube 38, first 37, group 36, tls 36,
    exit with 35, group system 35, not register 35, creat 34, new 34, to list 34, authorizat 33, kubeadm kubelet 33,
    kubelet 33, servic in 33, servic servic 33, w7 33, list resourc 32, namespac kube 32, join fail 31, kube public 31,
    kubeadm join 31, server not 31, kube system 30, public 30, kubernet kubelet 29, the api 29, apis certificat 28, in
    api 28, v1beta1 certificatesigningrequest 28, api group 27, creat certificat 27, info 27, node bootstrapper 27,
    cluster 26, system bootstrap 26, the namespac 26, to generat 26, apis 25, cannot creat 25, certificat 25, deny 25,
    io is 25, kubelet exit 25, servic is 25, cent 24, cent os 24, generat 24, io v1beta1 24, kube 24, worker3 with 24,
    anonymou 23, anonymou cannot 23, system anonymou 23, the node 23, v1beta1 23, kernel 22, discovery fail 21, info
    will 21, kubeadm 21, to request 21, abcdef 20, binari 20, error err 20, logger 20, request cluster 20, v1 runtim 20,
    v1 servic 20, watch v1 20, error -20, host -20, http 6443 -20, connect -21, file -21, name -21, plan -21, pods in
    -21, proxy -21, runn -21, thre -21, to register -21, user namespac -21, v1 eks -21, client -22, data -22, exist -22,
    server vers -22, csv -23, fail -23, forbidden node -23, kubernet io -23, modify -23, open -23, resourc configmap
    -23, unabl -23, unabl to -23, 6443 -24, down -24, io at -24, prod -24, ip -25, k3s -25, server forbidden -25, config
    is -26, kubelet config -26, pods -26, x7k2pq -26, lab -27, nod -27, err nod -28, only -28, server err -28, nod in
    -29, node with -29, nod worker3 -31, server -31, ci -32, http -32, serviceaccount -32, system serviceaccount -32,
    vers v1 -32, etcd -33, request unauthoriz -33, worker3 is -38, eks -39, vers -40, cannot get -42, pend -42, config
    -45, bootstrap q1w2e3 -47, q1w2e3 -47, unauthoriz -54, get -74, get resourc -94
  bpf-jit-limit: >-
    * -113, unknown error 100, filter 86, errno 84, every container 83, bpf 78, seccomp 75, every 70, bpf jit 67, jit
    67, fail at 64, node every 64, kernel error 59, core 57, container 55, net 53, limit 50, kernel 48, unknown 48,
    older 47, container fail 46, mode 45, program 44, start on 43, increas 40, nod 40, to increas 40, attach 39, seccomp
    filter 38, allocat 36, containerd scop 36, control 35, no longer 35, error 34, longer 34, cri containerd 33, size
    33, fail 30, set 30, use 29, node 28, error load 27, scop 26, creat 25, devic 25, load seccomp 25, start 24, cri 21,
    support -20, runtim -21, to start -24
  certificate-ca-mismatch: >-
    * -99, ca 196, verificat 194, certificat 165, sign by 159, x509 158, checksum 157, ca checksum 151, sign 144, bad
    certificat 141, fingerprint 134, unknown authority 125, verify 121, authority 117, issuer 115, issuer certificat
    110, crypto rsa 108, verificat error 106, provid credential 97, cryptographic 89, primitiv 89, crypto 88, self 88,
    rsa 86, error in 81, unauthoriz 79, by unknown 76, provid 74, credential 68, rancher 68, tls bad 67, handshak 65,
    bad 64, apr 62, m1 62, intermediat 60, nov 59, ecdsa 58, authority certificat 57, http rancher 57, check if 56,
    pleas check 56, cacert 55, strict 55, ca verificat 53, configur 53, pod get 53, tls 53, v1 pods 53, yesterday 53, ca
    hash 52, connect to 52, sha256sum 52, to list 52, list v1 50, 2379 49, certificat sign 49, includ 49, start error
    49, kubelet start 48, need 47, tls handshak 47, health remot 45, v3 45, crisocket 44, error upload 44, etcdmain 44,
    unknown 44, upload crisocket 44, v1 servic 44, error msg 43, level error 43, not complet 43, w2 43, w2 not 43,
    certificat problem 42, http 2379 42, over 42, problem 42, setting 42, ssl certificat 42, 2379 health 41, api v1 41,
    apis 41, failur 41, gmt 41, not copi 41, copi 40, get local 40, local issuer 40, upload 40, 6443 api 39, ca crt 39,
    remot error 39, verificat fail 38, complet 37, pki 37, cp1 36, health 36, host get 36, list 36, v1 pod 36, check 35,
    pods 35, verify certificat 35, chain 34, authenticat handshak 33, cert 33, handshak fail 33, master was 33, node w1
    33, remot 33, and re 32, curl ssl 32, kubelet client 32, second 32, to addr 32, encounter error 31, given 31, host
    fail 31, same name 31, master 30, post http 30, re 30, error 29, fail x509 29, local 29, pleas 29, reset and 29,
    verificat failur 29, x509 verificat 29, 43334 28, 43334 error 28, error find 28, from 43334 28, http 6443 28, io v1
    28, kubernet cluster 28, reset 28, desc 27, failur instanc 27, instanc fail 27, kubelet unabl 27, 6443 v1 26, befor
    26, crt 26, depth 26, encounter 26, fail controller 26, join the 26, the kubernet 26, the same 26, com 25, crt var
    25, err connect 25, error connect 25, get 25, kubernet pkg 25, rancher exampl 25, same 25, v1 k3s 25, v1 namespac
    25, w1 25, certficat 24, client current 24, correspond 24, creat failur 24, current pem 24, dec 24, io kubernet 24,
    node creat 24, not sign 24, on cluster 24, perhap 24, rancher corp 24, start etcd 24, talo controller 24, at http
    23, eks amazonaw 23, error at 23, error http 23, gr7 23, http gr7 23, talo v1 23, vers x509 23, abort 22, curl 22,
    hash 22, instanc 22, not match 22, 2379 err 21, already but 21, certificat server 21, conf exist 21, exist already
    21, got the 21, has got 21, k3s1 21, look like 21, may 21, node node1 21, not look 21, pkg 21, pkg kubelet 21, the
    wrong 21, v1 k3s1 21, addr conn 20, amazonaw 20, amazonaw com 20, be set 20, cluster configurat 20, conn creat 20,
    creat transport 20, current 20, desc error 20, grpc addr 20, installat 20, kubelet go 20, limit resourc 20, prefac
    20, read server 20, rebuilt 20, server prefac 20, system agent 20, transport fail 20, unkn 20, v1 20, certificat pem
    -20, crypto tls -20, docker -20, kubernet prepar -20, pars certificat -20, phas kubelet -20, request the -20, rke2
    -20, server http -20, to pars -20, x86 -20, ca cert -21, cn -21, com v2 -21, dial tcp -21, head -21, head http -21,
    http registry -21, kubeadm -21, open etc -21, registry exampl -21, reject connect -21, serv -21, any valid -22,
    cilium -22, client ca -22, cn k3s -22, data does -22, ecdsa certificat -22, failur load -22, match the -22, miss
    -22, open -22, or ecdsa -22, pem data -22, phas cert -22, plugin type -22, rsa or -22, valid rsa -22, you -22,
    availabl for -23, creat -23, download the -23, eks -23, err imag -23, imag pull -23, kubelet cannot -23, manifest
    -23, mar -23, offic -23, runn -23, sans -23, the offic -23, too -23, verify client -23, whil download -23, yet -23,
    fail -24, incompatibl -24, multu -24, or directory -24, read -24, receiv whil -24, refus -24, run kubelet -24, start
    kubernet -24, such file -24, tcp -24, to run -24, work -24, approv -25, cacert unauthoriz -25, error from -25, exit
    -25, file or -25, network -25, no such -25, not contain -25, such -25, unsupport -25, usag -25, verify return -25,
    couldn -26, discovery -26, fail to -26, harbor -26, registry pull -26, return code -26, tls fail -26, user -26, wait
    -26, anonymou -27, availabl -27, certificat availabl -27, corp exampl -27, corp lan -27, deni -27, end -27, load
    -27, receiv -27, repository -27, the kubelet -27, after -28, creat certificat -28, http tls -28, return -28, scop
    -28, specifi -28, support -28, tim -28, tim out -28, to fetch -28, unexpect -28, cannot creat -29, config -29,
    contain any -29, doesn -29, file -29, calico -30, download -30, error system -30, hash does -30, home -30, imag -30,
    authoriz -31, client -31, client certificat -31, host -31, lan -31, forbidden -32, plugin -32, to verify -32,
    already exist -33, ip -33, respons -33, system verificat -33, code -34, dial -34, 6444 cacert -35, any -35, base
    -35, reject -35, has expir -36, cert ca -37, fetch -38, not after -38, statu -38, us -39, requir -40, cert http -42,
    http -42, malform certificat -42, run -42, is valid -43, malform -43, flag -44, tls expir -44, cannot -45, data -45,
    system -45, error execut -46, execut phas -46, phas -46, expir certificat -47, nod -47, token ca -48, execut -49,
    first -49, exampl v2 -50, v2 x509 -50, internal -52, pull -52, sign request -52, name -53, corp -54, invalid -56,
    get ca -59, registry -60, certificat has -64, v2 -66, token -69, request -70, ca certificat -71, http hub -77, hub
    -77, hub corp -77, certificat is -81, key -88, valid -96, expir -111
  certificate-expired: >-
    * -116, expir 365, not after 241, certificat 192, gmt 192, after 173, certificat has 167, year 129, expir certificat
    116, tls expir 93, one year 92, the server 92, attent 84, days 83, open shift 79, shift 79, aug 74, worker1 67,
    certificat expir 64, get node 64, is expir 60, nod 60, client certificat 59, config 59, unauthoriz 59, singl 58, age
    57, availabl get 57, be logg 57, error you 57, logg 57, logg in 57, not ready 57, for server 55, node 55, conf 54,
    anonymou cannot 53, system anonymou 53, you 53, anonymou 52, go fail 52, kubelet config 52, load bootstrap 51, not
    responsiv 51, oct 51, responsiv 51, server unauthoriz 51, you must 51, rw 50, rw root 50, expir residual 49,
    externally 49, externally manag 49, http localhost 49, may 49, residual 49, residual time 49, root root 49, utc
    invalid 49, after mar 48, bootstrap kubeconfig 48, kubelet client 48, mar gmt 48, month 48, ago 47, kubernet
    bootstrap 47, bootstrap kubelet 46, not befor 46, not come 46, rancher 46, come 45, found but 45, no valid 45, one
    45, requir 45, addr 44, creat storag 44, kubelet crt 44, about 43, localhost 2379 43, on etcd 43, wait on 43, kops
    42, storag backend 42, w2 not 42, container keep 41, keep restart 41, over 41, queu 41, clean 40, manag 40, singl
    node 40, start after 40, startup 40, kubelet unabl 39, laptop 39, shutdown 39, to get 39, w1 39, 443 38, keep 38,
    kubeconfig stat 38, master is 38, not start 38, six 38, week 38, agent v1 37, must be 37, node name 37, timeout x509
    37, becom availabl 36, list v1 36, shut 36, shut down 36, watch 36, connect remot 35, mar utc 35, remot addr 35,
    went 35, went not 35, admin conf 34, server to 34, backend 33, csr kubernet 33, fail x509 33, for k3s 33, k3s to 33,
    k8s master 33, kubelet conf 33, lab 33, pod unauthoriz 33, remot error 33, tls 33, unavailabl 33, conf no 32, down
    32, has expir 32, none v1 32, object 32, age vers 31, config go 31, error x509 31, thre 31, v1 pod 31, 2379 health
    30, apiserver 30, authenticat handshak 30, end with 30, handshak fail 30, kubectl 30, name 30, remot 30, transport
    authenticat 30, v1 node 30, yes 30, becom 29, crt 29, err nod 29, kubernet 29, master not 29, server err 29, to
    becom 29, to creat 29, v1 config 29, vers timeout 29, watch of 29, authenticat 28, must 28, ready none 28, reconnect
    28, v1 28, client kubelet 27, come up 27, dns 27, metric 27, nod is 27, deploy 26, giv 26, giv up 26, hetzner 26,
    itself 26, k3s v0 26, node cp1 26, off 26, power off 26, request due 26, rol age 26, statu rol 26, the rancher 26,
    too 26, error remot 25, error tls 25, go unabl 25, init 25, kube dns 25, rol 25, server is 25, the master 25, to
    list 25, tue mar 25, wait 25, apiserver v1 24, config map 24, config registry 24, last 24, mar 24, name statu 24,
    nil 24, post node 24, rancher container 24, stopp post 24, too old 24, forbidden user 23, get 23, kubelet stopp 23,
    localhost 23, part of 23, resourc nod 23, the datastor 23, the exist 23, vers 23, admin 22, dec 22, etcd 22,
    lrwxrwxrwx 22, lrwxrwxrwx root 22, map 22, net 22, part 22, runn on 22, storag 22, work 22, 443 api 21, backend
    config 21, clock 21, datastor 21, dmesg 21, health 21, http 443 21, is runn 21, node statu 21, system kube 21, to
    load 21, v1 cluster 21, verify return 21, w2 21, drwxr 20, drwxr xr 20, in etc 20, resourc vers 20, the control 20,
    xr 20, xr root 20, 8080 -20, abov -20, availabl for -20, boot -20, certificat informat -20, check if -20, cloud -20,
    container creat -20, copi -20, correct -20, daemon get -20, dial tcp -20, display -20, display abov -20, docker io
    -20, futur -20, host has -20, http registry -20, informat is -20, io v2 -20, is display -20, key pem -20, kubernet
    ssl -20, max open -20, namespac name -20, open fil -20, pleas check -20, registry docker -20, tcp -20, the correct
    -20, the futur -20, attempt -21, ca crt -21, connect from -21, controller -21, endpoint -21, error respons -21, fil
    -21, from daemon -21, initializ -21, max -21, open etc -21, pleas -21, respons from -21, secret -21, servic account
    -21, token has -21, try -21, use -21, var lib -21, wrong -21, get local -22, hyperkub -22, local issuer -22, network
    -22, os -22, api server -23, client ca -23, credential -23, data -23, dial -23, lib -23, malform -23, malform
    certificat -23, plugin -23, talo -23, unknown authority -23, worker -23, configur -24, deni -24, pem -24, second
    -24, x86 -24, client go -25, daemon -25, linux -25, this cluster -25, informat -26, match -26, unknown -26, until
    -26, vers x509 -26, yaml -26, account -27, certificat availabl -27, certificat sign -27, err fail -27, fern -27,
    x509 certificat -27, valid -28, the host -29, ip -30, servic -30, tue jun -30, v2 -30, x509 -30, http -31, is valid
    -31, respons -31, cni -33, runtim -33, sign by -33, corp -34, corp exampl -34, exampl v2 -34, http hub -34, hub corp
    -34, pods -34, fresh -35, fresh install -35, hub -35, tls bad -35, io -36, issuer -36, issuer certificat -36, join
    -36, not valid -36, vers get -36, vers v0 -36, namespac -37, server vers -37, containerd -39, thu -39, exit -40,
    configurat -42, fail -42, kubeadm -42, bad certificat -44, new -45, docker -46, sign -46, to check -46, cst -47, bad
    -48, k3os -49, host -51, ca -52, key -54, v2 x509 -54, node1 -55, install -57, token -58, current time -61, valid
    current -61, jun utc -62, exampl -65, check -72, request -78
  certificate-file-damaged: >-
    * -111, pem 311, key 173, privat key 158, asn1 155, malform certificat 148, malform 125, pem data 114, privat 111,
    cert ca 108, key pair 108, certificat 105, data 105, node password 102, kubelet key 99, pair 96, phas cert 94, not
    set 92, tls 92, block 90, cert 88, password 86, pem no 84, crt 83, public key 80, pki 76, public 76, any 71, set 65,
    kubelet pki 64, power 62, data does 61, or ecdsa 61, rsa or 61, valid rsa 61, ca certificat 60, any valid 59, fail
    open 59, ssl etcd 59, tls fail 59, listener fail 57, not contain 57, agent client 56, ecdsa 56, or key 55, be load
    54, client kubelet 53, error read 53, contain any 52, listener 52, etcd ssl 51, from var 50, pki kubelet 50, generat
    49, they 49, to pars 49, certificat authority 48, certificat and 47, execut phas 47, key pem 47, phas 47, any pem
    46, decod 46, is empty 46, server x509 46, first 45, properly 45, bad end 44, bio 44, bio bad 44, end line 44, error
    pem 44, find any 44, line pem 44, pem lib 44, pem read 44, pem routin 44, read bio 44, routin pem 44, ecdsa
    certificat 42, error execut 42, pars 42, routin 42, data in 41, empty 39, load 39, successfully 39, certificat
    manager 38, forc 38, ls 38, ls var 38, v1 after 38, certificat pem 37, power cut 37, rsa 37, authority 36, contain
    36, minikub v1 36, ca crt 35, format 35, input 35, rke2 agent 35, x509 35, certificat input 34, in certificat 34,
    lib 34, power off 34, the first 34, byt 33, etcdmain 33, execut 33, exit 33, file 33, sec 33, server 33, certificat
    file 32, kubelet crt 32, kubelet fail 32, kubernet prepar 32, 809 31, rancher rke2 31, after 30, apiserver error 30,
    back after 30, end 30, error x509 30, msg start 30, prepar server 30, come 29, come back 29, guest 29, mar var 29,
    minikub 29, node 29, not come 29, open run 29, parent 29, root mar 29, to guest 29, writ 29, doesn match 28, exit
    due 28, lib kubelet 28, start kubernet 28, after hard 27, cert fil 27, cert kubelet 27, content for 27, crypto tls
    27, dynamic 27, dynamic certificat 27, error error 27, fil miss 27, fil var 27, for kubelet 27, manager for 27,
    match 27, miss content 27, pars certificat 27, root root 27, rw root 27, serv cert 27, server cert 27, up dynamic
    27, agent 26, certificat is 26, etcd server 26, head 26, jul 26, not match 26, open opt 26, restart 26, rke2 26, tls
    etcd 26, cut 25, for serv 25, is directory 25, load ca 25, to find 25, client ca 24, daemon 24, mar 24, read 24, rw
    24, setup 24, to setup 24, bas certificat 23, cert error 23, file bas 23, initializ file 23, kubelet server 23,
    level 23, manager unabl 23, msg 23, to decod 23, to initializ 23, creat kubelet 22, error decod 22, fail err 22, off
    22, ready fail 22, to writ 22, back 21, command fail 21, hard 21, hard reset 21, kubelet restart 21, load certificat
    21, root apr 21, run 21, sinc the 21, bas 20, directory 20, initializ 20, root 20, servic kubelet 20, content of
    -20, expir or -20, get nod -20, hostnam -20, kubectl -20, kubectl get -20, lrwxrwxrwx -20, lrwxrwxrwx root -20, not
    yet -20, only -20, root sep -20, secret -20, serv kubelet -20, size -20, ssl ca -20, to get -20, yet valid -20, ca
    file -21, certificat for -21, certificat x509 -21, context -21, depth -21, discovery -21, duplicat -21, error at
    -21, failur -21, has expir -21, issuer -21, jun -21, lookup -21, open etc -21, open var -21, plugin -21, root jun
    -21, aes -22, bad certificat -22, cert file -22, control plan -22, current -22, download -22, get -22, imag -22, is
    valid -22, not sign -22, sess -22, sess key -22, all -23, api -23, code -23, creat -23, found -23, ip -23, listen
    -23, mkdir var -23, set context -23, specifi -23, control -24, flag -24, kubernet -24, sep -24, client -25, client
    certificat -25, connect -25, databas -25, docker -25, mkdir -25, error tls -26, validat -26, ca pem -27, read client
    -27, system -27, bootstrap -28, network -28, requir -28, token -28, certificat has -29, error unabl -29, http -29,
    yaml -29, external -30, for default -30, nod -30, pinn -30, sha256 -30, sha256 not -30, cannot -32, one -32, name
    -33, server certificat -33, yet -33, cluster -34, deni -34, permiss deni -34, client key -35, default -35, kubelet
    client -35, kubernet ssl -35, sign -35, error fail -36, unknown -36, permiss -37, signatur -37, verify -37, crt no
    -41, to open -41, config -43, apiserver key -46, etc kubernet -46, to read -46, expir -52, certificat key -56, x509
    certificat -57, client cert -59, invalid -62
  certificate-san-mismatch: >-
    * -108, is valid 212, subject 189, x509 129, sans 118, san 116, certificat is 110, alt 99, cover 99, any 98,
    alternativ 96, nam 93, match 91, certificat 85, valid 83, dynamiclistener 71, mismatch 71, name 68, tls 68, tls san
    67, reject 63, cp2 61, dnsnam 61, 6443 59, hostnam 59, return 58, verify return 58, any of 56, ip 54, extra 52, cn
    51, return code 50, add 49, cert 49, dns 49, localhost 49, reli 43, code 42, cert sans 40, instead 40, legacy 40,
    request to 40, x509 certificat 40, to add 39, common 38, join 38, contain 37, field 37, the kube 37, validat 37,
    kube vip 36, own 36, vip 36, api 35, curl ssl 35, kubernet default 35, ssl 35, becaus it 34, cannot validat 34,
    certificat for 34, curl 34, timeout x509 34, work 34, use 33, 6443 cacert 32, http k3s 32, becaus 31, doesn contain
    30, cn k3s 29, feb 29, allow 28, cert is 28, is sign 28, list 28, serv cert 28, but want 27, cert get 27, home 27,
    match target 27, server certificat 27, want to 27, addres 26, get ca 26, remot 26, remot error 26, verify 26, api
    corp 25, entri 24, certificat server 23, contain any 23, host 23, info timeout 23, internal error 23, serv 23,
    target 23, tls internal 23, internal 22, request 22, ips 21, k3s v1 21, kubernet 21, the server 21, again get 20, ca
    cert 20, must use 20, only for 20, the client 20, check if -20, expir certificat -20, harbor -20, pleas check -20,
    registry pull -20, rout -20, tcp -20, tls expir -20, ca certificat -21, check -21, etcdmain -21, issuer -21, peer
    -21, system -21, unknown -21, vers -21, connect -22, http -22, registry -22, usag -22, pleas -23, 43334 -24, 43334
    error -24, configur -24, from 43334 -24, subdomain -24, pull -25, tls fail -25, authority -26, fail -26, ca -27,
    local -27, yet -27, client certificat -28, not valid -32, node -33, valid ip -34, etcd -36, has expir -36, key -38,
    certificat sign -39, sign by -39, error -44, certificat has -52, expir -74
  cgroup-controller-missing: >-
    * -120, cpu 234, subsystem 217, cgroup 208, memory 198, pids 194, miss 176, cfs 140, cpu cfs 132, weight 127,
    raspberry 122, cpu max 121, raspbian 119, find memory 117, config cpuset 114, memcg 113, k3s 108, to find 107,
    controller 106, cgroup is 104, armbian 96, warn no 96, config 93, config cgroup 90, cpu cgroup 90, max 85, warn 85,
    not runn 84, set 84, caus open 82, open sys 82, ubuntu 82, disabl 81, board 80, find 80, inspect 79, some 79, memory
    controller 77, arm64 76, shar 76, cpuset 72, fail invalid 72, k3s servic 72, memory cgroup 72, user slic 72, not set
    71, fail 69, or creat 68, unavailabl 68, sett 67, cgroup disabl 66, disabl memory 66, enabl 64, not join 64, not
    start 64, creat fail 62, microk8 62, cannot set 59, cgroup devic 59, microk8 inspect 57, cgroup controller 56,
    controller memory 55, deeper 55, deeper inspect 55, devic 55, for deeper 55, inspect for 55, rt 55, runn use 55, use
    microk8 55, bookworm 54, partuuid 54, root partuuid 54, not allow 53, quota 53, rpi 53, rpt 53, rpt rpi 53, cgroup
    kubepod 52, sudo 52, cgroup memory 51, kubectl 51, nr 51, pool 51, run k3s 51, io weight 50, numa 50, scop io 50,
    weight no 50, cgroup does 49, freezer 49, rootwait 49, system verificat 49, directory unknown 48, join 48, kernel
    48, microk8 is 48, cfs period 47, cgroup v2 47, period us 47, slic 47, v8 47, consol 46, consol tty1 46, miss fail
    46, pi os 46, tty1 46, docker scop 45, max no 45, support 45, warn the 45, k3s v1 44, proces openat2 44, runn 44,
    non 43, properly 43, synology 43, us permiss 43, debian 42, for cgroup 42, memory enabl 42, memory miss 42, set
    memory 42, start k3s 42, are miss 41, node1 not 41, node3 41, says 41, verify 41, wsl2 41, may 40, node2 40, scop
    40, vendor kernel 40, argument unknown 39, bpf cgroup 39, cfs bandwidth 39, config cfs 39, devic fail 39, kubepod
    pod1 39, memory limit 39, nano 39, prog query 39, query 39, query bpf 39, slic docker 39, check k3s 38, k8s on 38,
    period 38, task k3s 38, bandwidth 37, creat cgroup 37, kubepod 37, linux 37, the memory 37, after install 36, apr
    bst 36, init 36, mon apr 36, msg error 36, openat2 36, openat2 sys 36, verificat 36, find cpu 35, start after 35,
    docker error 34, partuuid rootfstyp 34, requir 34, start and 34, all nod 33, apr 33, bpf prog 33, cgroup config 33,
    config for 33, container init 33, exit on 33, fail cannot 33, for proc 33, hook proces 33, kubelet exit 33, proc
    hook 33, prog 33, runc creat 33, sett cgroup 33, smp preempt 33, after start 32, cgroup cpu 32, cgroup system 32,
    check 32, dies 32, http github 32, non systemd 32, open 32, os 32, pi 32, raspberrypi 32, see http 32, statu bad 32,
    systemd start 32, due 31, due to 31, error respons 31, for k3s 31, from daemon 31, guest start 31, level 31, none
    31, preempt mon 31, start wait 31, sync 31, bpf 30, burstabl 30, hierarchy num 30, kubepod burstabl 30, name
    hierarchy 30, not ready 30, nov 30, num cgroup 30, raspberry pi 30, start kubelet 30, subsy name 30, thu 30,
    verificat miss 30, aarch64 29, buster 29, error fail 29, hugetlb 29, initializ 29, micro 29, micro k8s 29, mount sys
    29, support cgroup 29, after 28, creat shim 28, invalid argument 28, job 28, k3s vers 28, main 28, memory max 28,
    not found 28, proces exit 28, respons from 28, shim 28, all 27, be function 27, bst 27, cluster may 27, cpuacct
    kubepod 27, ensur cgroup 27, error system 27, fatal msg 27, function 27, function properly 27, gnu 27, hierarchy 27,
    hybrid 27, init caus 27, level fatal 27, may not 27, pleas ensur 27, preempt 27, properly pleas 27, reject 27,
    respons 27, runtim creat 27, task oci 27, the cluster 27, wait bin 27, container is 26, controller subsystem 26,
    gateway 26, insid docker 26, vendor 26, whil wait 26, with error 26, wsl2 ubuntu 26, are enabl 25, bad 25, becaus
    the 25, cgroup subsystem 25, cgroupf mount 25, control proces 25, crun open 25, debian gnu 25, for writ 25, hook 25,
    kernel does 25, max for 25, memsw 25, operat system 25, pod3c 25, right 25, the control 25, to updat 25, ubuntu x86
    25, writ no 25, cgroup cpuacct 24, error sett 24, property 24, scheduler 24, argument 23, cm4 23, ensur 23, fail
    becaus 23, github 23, github com 23, gz 23, initializ top 23, job for 23, level qos 23, lite 23, not enabl 23, proc
    23, qos container 23, requir cgroup 23, top 23, top level 23, allow 22, bandwidth miss 22, bash sudo 22, bin bash
    22, containerd task 22, env path 22, qos 22, sudo env 22, to inspect 22, unexpect 22, alpin 21, becaus 21, found 21,
    init pod 21, msg 21, subsy 21, the k3s 21, agent fail 20, container 20, cpu cpuset 20, creat containerd 20, date 20,
    file or 20, insid 20, k3s server 20, manager fail 20, pod1 20, right after 20, safe 20, such file 20, the new 20,
    blkio cgroup -20, cri -20, detect -20, fil -20, flag -20, for mount -20, ip -20, lib -20, must be -20, network name
    -20, no subsystem -20, on alpin -20, pods -20, root cgroup -20, runc -20, to start -20, unabl -20, unabl to -20,
    addres -21, cgroup cgroup -21, conntrack -21, el7 -21, etcd -21, found in -21, kill proces -21, local bin -21,
    memory kill -21, modul -21, newer -21, pod31 -21, sandbox -21, total vm -21, cpus -22, exec -22, fs -22,
    insufficient -22, k3s1 -22, network -22, srv2 -22, usr local -22, with result -22, at once -23, cgroup docker -23,
    current -23, effectiv -23, exit at -23, for container -23, for memory -23, k0s worker -23, kernel modul -23, machin
    -23, map -23, ns -23, rc -23, revis -23, server -23, start container -23, type -23, unit -23, var -23, writ -23,
    apparmor parser -24, cgroup doesn -24, cgroup driver -24, config yaml -24, docker servic -24, doesn match -24, exist
    -24, match target -24, mode unknown -24, must -24, parser -24, pid -24, pleas -24, proces result -24, result devic
    -24, slic user -24, target -24, target mode -24, total -24, v8 smp -24, x86 -24, availabl -25, daemon oci -25, fine
    -25, fri -25, key -25, memory kmem -25, oci -25, oci runtim -25, once -25, podman driver -25, rootles podman -25, us
    rootles -25, v1 support -25, v2 on -25, work -25, worker -25, error crun -26, fail operat -26, local -26, manager
    policy -26, memory manager -26, rootf -26, to get -26, to writ -26, vm -26, your kernel -26, client -27, err -27,
    fork -27, listen -27, nf -27, program -27, rancher rancher -27, rancher v2 -27, server rootles -27, time -27, to
    call -27, ubuntu kernel -27, arm -28, code unkn -28, container runtim -28, dev -28, enabl memory -28, memory pressur
    -28, net -28, panic -28, pressur -28, to creat -28, unkn -28, call -29, caus -29, enabl but -29, exit -29, k3s to
    -29, linux node1 -29, chang -30, creat -30, left -30, left on -30, no cgroup -30, no spac -30, nonexistent -30, not
    permitt -30, on devic -30, on ubuntu -30, only -30, permitt -30, podman -30, spac left -30, too low -30, cpu cpuacct
    -31, cpuset memory -31, creat pod -31, deprecat -31, doesn -31, in byt -31, kubernet vers -31, limit in -31, ls -31,
    memory kubepod -31, memory not -31, rpc -31, rpc error -31, sandbox rpc -31, slic containerd -31, too -31, usag -31,
    activat auto -32, are requir -32, auto -32, auto restart -32, cannot allocat -32, client docker -32, community -32,
    engin community -32, error -32, k0s -32, num cpu -32, restart result -32, writ sys -32, configurat -33, container
    manager -33, enabl cpuset -33, mountpoint for -33, open proc -33, topology -33, v3 -33, cgroup cpuset -34, cgroup
    namespac -34, cgroup vers -34, rhel -34, spac -34, crun -35, in system -35, manager system -35, match -35, plugin
    -35, systemd cgroup -35, cgroup2 on -36, context -36, delet -36, group -36, kmem -36, k3d -37, activ -38, activ
    activat -38, low -38, operat not -38, busy -39, byt devic -39, devic or -39, error start -39, kvm64 -39, mountpoint
    -39, or resourc -39, resourc busy -39, the kernel -39, cgroup mount -40, containerd -40, get -40, in mount -40,
    mount cpu -40, allocat memory -41, restart -41, mkdir sys -42, allocat -43, cannot -43, default -43, fail with -43,
    mount cgroup -43, containerd servic -44, host -44, kubelet -44, mkdir -44, agent -45, byt -45, cgroup in -45, cgroup
    no -45, kill -46, of memory -46, not support -47, crun the -51, driver -51, error oci -51, result exit -51, runtim
    error -52, arch linux -53, delegat -53, fail cgroup -53, caus fail -54, kubernet -54, cgroup v1 -55, cpuset cgroup
    -55, minimum -55, resourc -56, load -57, io memory -62, find cpuset -67, node -68, runtim -68, arch -69, systemd
    -71, mode -72, manager -77, fail to -78, result -86, rootles -93
  cgroup-driver-mismatch: >-
    * -110, slic 258, systemd cgroup 232, misconfigurat 219, cgroupf 195, kubepod 168, cgroup driver 142, cgroup manager
    136, cgroup 126, misconfigurat kubelet 123, invalid slic 121, systemd 113, debian 101, sandbox 96, signal shutt 94,
    driver 92, slic prefix 90, receiv signal 88, prefix 87, kubeadm 85, driver cgroupf 82, container kube 80, pod kube
    80, receiv 80, restart 78, cri containerd 73, shutt 73, shutt down 73, signal 73, driver systemd 71, slic cri 71, on
    debian 66, addon 63, down 63, invalid 63, bookworm 60, kube proxy 60, ubuntu 60, chang 59, kubelet cgroup 58, off
    restart 56, restart fail 56, fals 55, kube 55, runn ago 55, creat daemonset 52, daemonset 52, fresh 52, slic name
    52, be kill 51, fail container 51, kill and 51, re creat 51, sandbox chang 51, succes 51, and re 50, chang it 50,
    debian gnu 50, kubelet config 50, pod sandbox 50, pod7d1 50, pods 50, re 50, add conmon 49, conmon to 49, privat
    connect 49, sandbox cgroup 49, systemd privat 49, systemd sandbox 49, to systemd 49, cri 48, from docker 48, cgroup
    fals 47, valid 47, over pod 46, add 45, off ago 45, pass 45, with docker 45, yaml cgroup 45, ago 44, besteffort 44,
    keep 44, kubeadm init 44, kubepod besteffort 44, not valid 44, dri 43, kube system 43, privat 43, to add 43, vers
    build 43, error execut 42, execut phas 42, manager 42, memory system 42, 6443 connect 41, wsl 41, but systemd 40,
    cgroup flag 40, flag pass 40, kube scheduler 40, kubelet 40, pass but 40, phas 40, systemd support 40, docker cgroup
    39, k3s v1 39, runn 39, scheduler 39, binary name 38, different 38, proxy 38, stopp container 38, terminat 37,
    containerd 36, docker 36, gnu 36, gnu linux 36, k3s1 36, v1 k3s1 36, build 34, fail rpc 34, loop 34, binary 33,
    cgroup vers 33, cluster vers 33, context 33, docker vers 33, for vers 33, shim 33, tcp 6443 33, auth 32, descript
    32, kubeadm install 32, an error 31, hello 31, kubernet kubelet 31, node info 31, servic kubepod 31, shim oci 31,
    world 31, 6443 30, container context 30, context cancel 30, creat shim 30, default runtim 30, error wait 30, log 30,
    over stopp 30, path 30, add member 29, ami 29, apiclient 29, apiserver kube 29, cancel 29, config json 29, custom
    29, leav 29, retriev node 29, run kubelet 29, after second 28, component 28, initial 28, runtim name 28, sandbox for
    28, urls http 28, xxx 28, configur 27, conmon 27, etc kubernet 27, for container 27, refus 27, second 27, api
    timeout 26, apt 26, code exit 26, daemon fail 26, to run 26, anonymou 25, anonymou auth 25, auth fals 25, connect no
    25, containerd servic 25, different from 25, docker on 25, driver is 25, initial cluster 25, is different 25, json
    25, kubelet addres 25, peer urls 25, run systemd 25, to retriev 25, all 24, be valid 24, code 24, configur with 24,
    container runtim 24, cp1 24, cri configur 24, eks 24, every few 24, few 24, grep 24, healthy after 24, id local 24,
    manager but 24, node cri 24, over 24, peer id 24, statu except 24, system local 24, v1 ubuntu 24, bin nvidia 23, ca
    file 23, client ca 23, cluster id 23, debian with 23, imag registry 23, install 23, member id 23, nam 23, never 23,
    node restart 23, only after 23, option 23, parent 23, slic containerd 23, to containerd 23, together 23, all pods
    22, capabiliti 22, chang from 22, container oci 22, containerd grpc 22, daemon 22, error invalid 22, file var 22,
    lib kubelet 22, local member 22, nvidia container 22, pods on 22, proxy fail 22, start sandbox 22, urls 22, with
    systemd 22, docker io 21, etc 21, except 21, healthz 21, kubelet kubelet 21, metric server 21, minikub none 21, none
    driver 21, system metric 21, unix run 21, can take 20, caus by 20, config var 20, controller manager 20, error has
    20, error is 20, error respons 20, from daemon 20, grpc v1 20, has occurr 20, in crash 20, init us 20, is likely 20,
    likely 20, likely caus 20, local 20, name 20, path to 20, registry k8s 20, static 20, take up 20, unfortunately 20,
    unfortunately an 20, us kubernet 20, v1 cri 20, amd64 -20, controller -20, docker is -20, docker servic -20, el7
    -20, for runtim -20, from file -20, hostnam -20, initializ -20, invalid plugin -20, mode -20, namespac kube -20,
    respons error -20, runc creat -20, runtim io -20, runtim v1 -20, swap -20, systemd from -20, to get -20, v1 linux
    -20, v1 namespac -20, work for -20, apiserver -21, cilium -21, conmon cgroup -21, ip -21, logg -21, logg driver -21,
    phas preflight -21, system slic -21, token -21, vers -21, agent -22, allocat -22, cgroup v1 -22, fork -22, in system
    -22, kubelet dial -22, manager fail -22, namespac -22, rancher -22, than -22, the cgroup -22, the systemd -22,
    already exist -23, certificat -23, critical -23, critical pods -23, delet -23, kubepod slic -23, operat -23, period
    critical -23, shutdown -23, shutdown grac -23, v1 the -23, v2 -23, cannot execut -24, config kubeadm -24, devic -24,
    docker info -24, execut docker -24, exit -24, in container -24, init config -24, k8s -24, kubeadm config -24, pull
    -24, request -24, stay -24, stay in -24, mkdir -25, not support -25, storag -25, sudo -25, config -26, fail creat
    -26, found -26, internal -26, list -26, rootles -26, socket -26, start container -26, systemd is -26, too -26, updat
    -26, load -27, reject -27, activ -28, container manager -28, due -28, due to -28, loop back -28, activat -29, alpin
    -29, cgroup controller -29, imag -29, join -29, kind -29, runtim vers -29, sinc -29, cgroup memory -30, creat fail
    -30, flannel -30, not healthy -30, system kube -30, validat -30, ls -31, core -32, creat cgroup -32, master -32, pid
    -32, or empty -33, ready -33, kubelet is -34, mount -34, preflight -34, error dial -35, os -35, runtim -35, requir
    -36, start -36, cpu -37, fs -37, fs cgroup -37, statu -37, sys fs -37, task -40, unknown -40, fail -42, fail systemd
    -43, kubelet servic -43, sys -43, true -44, configurat -46, creat kubepod -47, systemd to -47, timeout wait -47,
    cannot -48, servic -50, user slic -51, error -53, empty -54, user -54, unit -55, go fail -57, exist -67, go -81
  cgroup-kmem-leak: >-
    * -115, kmem 226, memory 183, jobs 114, usag limit 90, failcnt 88, limit failcnt 88, kmem cach 79, reboot 79, start
    with 79, month 78, kmem usag 76, uptim 76, aks 75, aks node 75, cgroup memory 74, azur 72, cach 70, mkdir 70, usag
    70, memory on 67, node gfp 67, slub 67, slub unabl 67, go 66, memory kmem 65, creat 64, go skipp 63, container fail
    62, mkdir sys 62, fail with 61, allocat memory 60, kernel 60, new pods 60, spac left 59, after 58, to allocat 58,
    with error 57, left 56, el7 x86 53, gfp 53, synchronizat pleg 53, no spac 51, on node 50, memory usag 49, allocat
    48, cgroup no 48, el7 48, until 48, besteffort 47, kubepod besteffort 47, object 47, pod31 46, rhel 46, slic kubepod
    46, cannot allocat 44, creat cgroup 44, directory sys 43, kubepod slic 43, x86 41, cgroup 40, code unkn 40, fs
    cgroup 40, kubepod 40, sys fs 40, unkn 40, on nod 39, week 39, apply cgroup 38, comm runc 38, configurat for 38, for
    proces 38, init not 38, pleg is 37, spac 36, stuck 36, buffer 35, buffer size 35, default order 35, min 35, min
    order 35, object size 35, order min 35, size buffer 35, size default 35, fs 34, test 34, cgroup configurat 33,
    healthy 33, memory swap 33, not healthy 33, pleg 33, burstabl pod1 32, children 31, either 31, join this 31, swap
    31, comm 30, pid comm 30, sys 30, libpod 29, sandbox rpc 29, configurat 28, have already 28, name 28, new 28, pod
    28, and disk 27, apply 27, limit of 27, memory and 27, new one 27, pid uid 27, taint 27, with kernel 27, cento 26,
    on devic 26, proces caus 26, the cgroup 26, v18 26, account 25, becaus 25, cgroup kubepod 25, crun 25, never 25, no
    new 25, nr 25, pod sandbox 25, pod7 25, some 25, directory 24, pod synchronizat 24, rancher v2 24, skipp pod 24,
    synchronizat 24, to creat 24, uid 24, abov 23, be made 23, caus 23, generic 23, made 23, mkdir cannot 23, node 23,
    rpc 23, rpc error 23, container for 22, creat on 22, for kubepod 22, kernel el7 22, leak 22, nod 22, pods 22,
    sandbox oci 22, task 22, all 21, although 21, cannot creat 21, child 21, container 21, result 21, size 21, cach nf
    20, conntrack 20, creat pod 20, default 20, hierarchy num 20, memory kubepod 20, name hierarchy 20, nf conntrack 20,
    num 20, num cgroup 20, subsy name 20, add watch -20, cannot set -20, creat containerd -20, creat new -20, devic -20,
    error -20, exit on -20, init -20, inotify add -20, kubelet exit -20, not join -20, nsenter fail -20, only -20, or
    creat -20, pid max -20, watch sys -20, allow -21, container manager -21, days -21, inotify -21, memory availabl -21,
    runc -21, servic kubepod -21, sett -21, unknown -21, byt -22, deni -22, drop -22, invalid -22, permiss -22, permiss
    deni -22, proc -22, vm -22, fail -23, for sandbox -23, nsenter -23, fail creat -24, insufficient memory -24, k3s
    -24, namespac cannot -24, to unshar -24, too -24, unshar namespac -24, var -24, fork -25, warn -25, watch -25, devic
    or -26, total -26, true -26, systemd -27, v1 -27, connect -28, resourc -28, insufficient -29, manager -31, max -31,
    mb -31, network namespac -31, no such -31, such -31, error no -32, file -32, memory enabl -32, memory pressur -33,
    user -33, add -34, writ sys -34, availabl -35, enabl -35, init total -35, controller -36, pressur -36, servic -36,
    err -37, exit -37, proces runc -38, kubepod pod1 -41, start container -41, containerd -42, of memory -43, network
    -44, system -46, fail cannot -47, byt operat -48, operat not -48, writ -48, operat -51, cpuset -56, namespac -59,
    not support -59, support -64, unshar -65, memory limit -70
  cgroup-not-delegated: >-
    * -111, rootles 364, delegat 200, mkdir sys 144, rootlesskit 137, user slic 132, subtre 125, subtre control 110,
    root cgroup 107, ion 99, rootles provider 99, controller 98, control 93, kubepod permiss 92, err mkdir 88, crun the
    85, user 85, podman 80, mkdir 76, scop 74, cgroup 73, error crun 73, io memory 73, provider 70, creat root 68, crun
    68, read only 68, requir 67, cgroup v2 66, cpuset 65, configurat unabl 64, interactiv 64, interactiv authenticat 64,
    k0s 64, k3s 64, properti name 64, scop properti 64, start unit 64, creat init 63, init scop 63, properti 63, rootles
    podman 63, scop control 63, to creat 62, cpu 61, only file 58, machin 57, v2 57, proxmox ct 56, err 54, fs cgroup
    54, need 54, only 54, podman driver 54, runn in 54, sys fs 54, us rootles 54, init 53, manager err 53, descript 52,
    for writ 51, max for 51, provider requir 51, proxmox 51, writ no 51, read 50, cgroup mkdir 49, permiss deni 49, slic
    49, kubepod 48, permiss 48, are requir 47, creat 47, crun open 47, k0s worker 47, docker host 46, systemd 46, cgroup
    kubepod 45, cpu io 44, k3s rootles 44, not permitt 43, permitt 43, writ 43, cgroup init 42, cpuset cgroup 42, ct 42,
    find cpuset 42, limit 42, cgroup hierarchy 41, come up 40, user ns 40, at once 39, evacuat 39, evacuat root 39, exit
    at 39, ro 39, start container 39, apply cgroup 38, controller cpu 38, cpu is 38, fs 38, mode unknown 38, ns 38, once
    38, request cgroup 38, worker 38, authenticat requir 37, slic user 37, come 36, dind 36, docker dind 36, init read
    36, not come 36, property 36, unit cri 36, cpuset cpu 35, hierarchy 35, lxc 34, proces unabl 34, set fail 34, the
    request 34, cgroup cpuset 33, driver 33, us 33, container manager 32, docker compos 32, host 32, k3s from 32, mode
    32, oci runtim 32, server go 32, to evacuat 32, yml 32, cgroup configurat 31, cgroup subtre 31, fail to 31, root 31,
    to apply 31, authenticat 30, compos 30, control group 30, deni 30, docker 30, servic kubepod 30, allocat manager 29,
    exampl 29, manager object 29, msg fail 29, to allocat 29, minikub 28, node container 28, oci 28, apply 27, component
    kubelet 27, k8s v1 27, manager mkdir 27, rancher rancher 27, rancher1 27, v1 rancher1 27, cgroup2 26, docker rhel
    26, error oci 26, go skipp 26, in rootles 26, io 26, need to 26, runn 26, activ activat 25, activat auto 25, auto
    restart 25, pids 25, restart result 25, cannot enter 24, cgroupv2 24, cgroupv2 sys 24, controller it 24, default
    server 24, domain controller 24, enter 24, enter cgroupv2 24, err cannot 24, find 24, k0s v1 24, k3s default 24,
    nodev noexec 24, noexec relatim 24, nosuid nodev 24, relatim 24, unprivileg 24, v5 24, with domain 24, activ 23, add
    new 23, delegat yes 23, domain 23, encounter 23, info msg 23, level 23, new one 23, one 23, open file 23, retry 23,
    to find 23, to list 23, unit 23, yes 23, auto 22, cgroup cpuacct 22, from node 22, invok 22, k3d vers 22, level info
    22, node k3d 22, nodev 22, roll 22, roll back 22, sett 22, vers v5 22, container proces 21, format 21, initializ top
    21, insid 21, in docker 20, lxd container 20, manager go 20, restart 20, run user 20, thread 20, with code 20,
    already -20, be run -20, cannot creat -20, cgroup config -20, cgroup systemd -20, com -20, config for -20, creat
    container -20, effectiv -20, error -20, etc rancher -20, for proc -20, found -20, hook proces -20, kubelet servic
    -20, mkdir cannot -20, oom -20, panic -20, proc hook -20, proc self -20, self -20, servic fail -20, sett cgroup -20,
    user max -20, var lib -20, with result -20, allocat memory -21, cannot allocat -21, cgroup driver -21, desktop -21,
    docker desktop -21, etcd -21, executabl -21, filesystem -21, rancher k3s -21, user namespac -21, at sys -22, caus
    -22, cfs -22, connect -22, container -22, crun unknown -22, crun vers -22, install -22, lib -22, may -22, not runn
    -22, test -22, to run -22, unknown vers -22, vers specifi -22, cni -23, el7 -23, el7 x86 -23, etc -23, kernel -23,
    root privileg -23, statu -23, fail with -24, find memory -24, http -24, opt -24, path -24, run as -24, servic -24,
    too -24, control plan -25, plan -25, got -26, hook -26, imag -26, max user -26, memory cgroup -26, reject -26, rw
    -26, specifi -26, system slic -26, var -26, wait -26, error creat -27, proxy -27, burstabl -28, error fail -28, kube
    -28, kubepod burstabl -28, privileg -28, proces -28, as root -29, bin -29, kubernet -29, miss -29, usr -29, config
    -30, cpus -30, crun invalid -30, invalid file -30, pod1 -30, system type -30, type on -30, namespac -31, open -31,
    kubepod slic -33, support -34, agent -35, fail -35, unknown -35, vers -35, x86 -36, operat not -37, run -37,
    controller subsystem -38, linux -38, manager cannot -38, start -38, cannot -39, rancher -39, memory -40, exit statu
    -41, systemd cgroup -42, operat -45, subsystem -45, invalid -50, on sys -50, devic -51, exec -54, open sys -55,
    alpin -57, type -60, mount -62, cgroup memory -65, proc -67
  cgroup-not-mounted: >-
    * -119, cgroup 215, cgroup mount 171, alpin 147, mount 144, mountpoint 118, cgroup cgroup 116, no cgroup 115, delet
    99, memory not 94, proc 94, cgroup mode 93, for memory 93, unhandl 93, unhandl cgroup 93, on alpin 91, mountpoint
    for 87, cgroupf mount 84, dockerd exit 84, cgroup no 78, ls 77, rc 76, with statu 76, file system 74, statu 74,
    cgroupf 72, crun invalid 71, system type 71, type on 71, on sys 70, invalid file 69, mode 69, exit with 68, dockerd
    65, self cgroup 65, mount point 63, point 63, open proc 62, cannot statf 60, found 60, root no 60, statf 60, statf
    cgroup 60, filesystem is 59, cgroup root 57, none 57, cpuset 55, get 53, docker does 52, on nod 51, board 50, debian
    with 50, time level 50, error oci 49, kubelet fail 49, panic cannot 49, error crun 48, get mount 48, in mountinfo
    47, mount found 47, runc run 47, time 47, cgroup are 46, core 46, descript 45, enabl on 45, mount cgroup 45,
    mountinfo 45, proc cgroup 45, un 45, control group 44, fs cgroup 44, panic 43, runc 43, rc servic 42, file 41, if
    cgroup 41, start on 41, cannot get 39, invalid 39, not start 39, rw 39, run kubelet 38, cannot find 37, servic
    cgroup 37, servic for 37, unknown 37, at boot 36, root 36, rw relatim 36, system 35, calico kube 34, ctr 34,
    destinat 34, kube controller 34, mount destinat 34, open rc 34, some 34, system calico 34, debian 33, docker is 33,
    every 33, exist unknown 33, found in 33, proc mount 33, same 33, task 33, the same 33, minimal 32, nod 32, runtim
    error 32, wsl 32, pend 31, servic k3s 31, sys fs 31, busybox 30, group 30, imag with 30, proc proc 30, runn 30, to
    get 30, control 29, crun 29, start 29, to run 29, find 28, not exist 28, quiet 28, sd 28, usb 28, metric 27, metric
    server 27, standard 27, sysf 27, system metric 27, test 27, calico 26, data dir 26, enabl 26, libcontainer 26, mod
    26, prepar data 26, 6443 token 25, container task 25, filesystem 25, func1 25, goroutin 25, goroutin runn 25, k0s
    25, kubernet preinstall 25, nat 25, nat fail 25, reboot 25, sandbox container 25, server http 25, start sandbox 25,
    to docker 25, with messag 25, boot 24, cannot 24, dir 24, dir var 24, k3s data 24, modprob nf 24, or directory 24,
    rootfstyp 24, rootfstyp ext4 24, task kubernet 24, token redact 24, docker no 23, error start 23, ext4 23, file or
    23, for cgroup 23, preinstall 23, preinstall stop 23, start daemon 23, stop if 23, storag 23, worker 23, box fail
    22, enabl memory 22, http 6443 22, may 22, namespac name 22, redact 22, start k3s 22, sys 22, type 22, agent v1 21,
    can chang 21, chang directory 21, crash 21, daemon no 21, directory to 21, err fail 21, fail no 21, k3s 21, messag
    21, modprob can 21, modul 21, no resourc 21, not runn 21, proc self 21, reject 21, resourc found 21, run fail 21,
    self 21, stop 21, availabl 20, cmdlin 20, enabl cpuset 20, k3s v1 20, k3s2 20, prepar 20, unavailabl 20, v1 k3s2 20,
    cgroup type -20, code -20, exit statu -20, kubelet cgroup -20, max -20, noexec relatim -20, subsystem -20, cgroup
    memory -21, exit code -21, mount sys -21, shar -21, spac -21, use -21, usr -21, warn -21, caus -22, cgroup manager
    -22, hybrid -22, k3s vers -22, mount info -22, overlay -22, requir -22, sett -22, vers v1 -22, exec -23, kernel -23,
    system slic -23, add -24, kubepod -24, not support -24, writ -24, bin -25, cgroup to -25, disabl -25, hook -25, host
    -25, hostproc -25, hostproc ns -25, no subsystem -25, nodev -25, nodev noexec -25, nosuid nodev -25, ns cgroup -25,
    nsenter cannot -25, open hostproc -25, servic fail -25, subsystem for -25, cgroup mkdir -26, ensur -26, noexec -26,
    path -26, user -26, cpu cgroup -27, for mount -27, init read -27, kubelet -27, nsenter -27, os -27, rootles -27,
    back -28, cannot open -28, cgroup hierarchy -28, not permitt -28, ns -28, only file -28, permitt -28, self mount
    -28, controller -29, miss -29, operat not -29, cgroup namespac -30, read only -30, sys net -30, to rootf -30, cgroup
    docker -31, effectiv -31, proces -31, cgroup driver -32, memory -32, net -32, systemd -32, cpus -33, proc sys -33,
    cgroup v1 -34, creat -34, operat -34, read -34, to mount -34, mount proc -35, node -36, slic -36, cgroup init -37,
    config -38, pids -38, container -39, fail to -41, support -41, cgroup v2 -42, driver -42, systemd cgroup -42, v1
    -42, mkdir sys -44, manager -45, unifi -46, cpu -47, hierarchy -48, mkdir -48, v2 -48, vers -48, cgroup controller
    -53
  cgroup-systemd-stuck: >-
    * -116, unit 158, freedesktop 145, org freedesktop 145, org 132, dbus 129, scop 118, transient 112, kubepod 99, bus
    98, slic already 90, unit kubepod 90, maximum number 89, maximum 88, connect 87, systemd to 86, freedesktop systemd1
    85, systemd1 85, as pid 83, caught 83, core as 83, dump core 83, clos 82, systemd 79, dump 73, number of 73, cgroup
    configurat 71, number 71, start transient 71, tim out 70, tim 68, timeout wait 68, for systemd 66, burstabl 65,
    kubepod burstabl 65, servic org 64, uid 64, container 63, core 61, systemd1 tim 59, configurat 58, apply cgroup 56,
    connection 56, abrt 55, bus call 55, call connect 55, fail sd 55, sd 55, sd bus 55, activ 54, reply 54, slic 53, for
    kubepod 52, list 52, pid 52, argument 51, transient unit 51, timeout 50, activat 48, call 48, exist 48, apply 44,
    creat container 44, long 44, too long 44, been reach 43, container for 43, creat kubepod 43, to creat 43, connect
    has 42, of pend 42, pend repli 42, per connect 42, repli 42, repli per 42, to ensur 42, the maximum 41, besteffort
    40, kubepod besteffort 40, activat servic 38, by user 38, cgroup 38, clos by 38, connect clos 38, dbus connect 38,
    creat 37, pend 37, per 37, already exist 36, to activat 36, creat cri 35, timeout tim 35, to apply 35, cgroup true
    34, containerd scop 33, ensur 33, caus the 32, fail creat 31, configurat error 30, connect tim 30, creat fail 30,
    messag operat 30, releas 30, run 30, proces unabl 29, segv 29, too 29, top 29, wait for 29, messag 28, wait 28, then
    27, an earlier 26, answer 26, answer on 26, ask for 26, cgroup is 26, cgroup systemd 26, cgroup that 26, creat the
    26, cri containerd 26, driver 26, earlier 26, hold 26, introspect 26, introspect object 26, not creat 26, object of
    26, of servic 26, propagat 26, systemd driver 26, systemd1 connect 26, the cgroup 26, thousand 26, to introspect 26,
    under 26, user 26, ask 25, leak 25, often 25, already 24, burstabl slic 24, fail to 24, the systemd 24, every pod
    23, pod7 23, creat cgroup 22, has stopp 22, kubepod slic 22, sinc 22, true 22, connect to 21, container exist 21,
    correctly 21, ensur pod 21, manager fail 21, pod container 21, qos 21, qos container 21, the pod 21, this node 21,
    to connect 21, agent 20, container creat 20, container start 20, stopp 20, file -20, http -20, invalid -20, k3s -20,
    not exist -20, pod sandbox -20, assignment -21, availabl -21, devic -21, fail error -21, go fail -21, prefix -21,
    request -21, such -21, to initializ -21, unit crio -21, allocat memory -22, cannot allocat -22, container fail -22,
    host -22, initializ -22, servic unit -22, support -22, cgroup kubepod -23, expect -23, kubelet -23, limit -23,
    period -23, boot -24, dns -24, fs -24, fs cgroup -24, sandbox -24, sys -24, sys fs -24, allocat -25, error -25,
    found -25, runn -25, read -27, crio -28, kubernet -28, max -28, task -28, deadlin -30, descript -31, init -31, to
    bus -31, cannot -32, out wait -33, server -33, properti -36, authenticat -37, authenticat requir -37, configurat
    unabl -37, interactiv -37, interactiv authenticat -37, properti name -37, requir -37, scop properti -37, start unit
    -37, kernel -44, type -46, memory -50, name -63
  cgroup-v1-unsupported: >-
    * -131, cgroup v1 247, v1 161, cgroup 146, tmpf 109, kubelet 100, cgroup in 78, fail cgroup 77, ru 77, hybrid 76,
    kubelet is 75, systemd unifi 75, support 72, v1 is 71, v1 support 69, dev 67, host 67, configur to 66, retry 64,
    boot 63, healthy after 63, the kubelet 63, check the 62, configur 60, on host 60, ro systemd 60, cgroup vers 57,
    deprecat 56, the upgrad 53, kubelet exit 52, true 49, releas 47, upgrad 47, upgrad from 47, start on 46, not support
    45, root dev 45, is configur 44, sinc the 44, unifi cgroup 44, us 44, ro 43, boot imag 41, imag vmlinuz 41, mode 41,
    not healthy 41, vmlinuz 41, after 39, sinc 39, imag 38, k8s kubelet 38, kubelet not 38, v2 is 38, dev server 37,
    from node 37, k3d dev 37, kubelet check 37, loop 37, node 37, not run 37, run on 37, sda2 ro 37, start node 37, us
    cgroup 37, encounter 36, error msg 36, level error 36, node k3d 36, rhel 36, root 36, kindest 35, kindest node 35,
    on cgroup 35, node v1 34, not sync 34, pod for 34, sandbox not 34, sync pod 34, validat kubelet 34, dev sda2 33,
    etcd not 33, for etcd 33, found retry 33, on sys 33, sda2 33, ubuntu 33, wsl2 33, group vers 32, through 32, unifi
    32, not runn 31, receiv 31, k3d 30, cgroup hierarchy 29, detect cgroupf 29, driver on 29, error 29, healthy 29,
    refus 29, rke2 v1 29, to validat 29, control group 28, fine 28, green 28, group 28, longer support 28, obsidian 28,
    on docker 28, option 28, pod sandbox 28, sandbox 28, support is 28, vers 28, with default 28, kubelet does 27, pool
    27, sync 27, the old 27, check 26, prepar 26, reject 26, request 26, rocky linux 26, v1 rke2r1 26, enabl for 25,
    exit fail 25, exit statu 25, linux releas 25, longer 25, no longer 25, on rhel 25, on ubuntu 25, refus to 25, rke2r1
    25, to k8s 25, msg 24, system verificat 24, systemd 24, validat 24, verificat 24, for kubernet 23, kubernet 23,
    rocky 22, ensur node 21, fatal 21, imag kindest 21, node imag 21, be remov 20, deprecat and 20, etcd 20, exit 20,
    futur 20, futur releas 20, in futur 20, is deprecat 20, level 20, nodev 20, nodev noexec 20, noexec 20, nosuid nodev
    20, remov 20, remov in 20, rw nosuid 20, configurat -20, docker -20, file -20, ipv6 -20, ipv6 disabl -20, kubeadm
    args -20, kubelet kubeadm -20, runtim -20, cpu -21, critical -21, critical pods -21, grac -21, grac period -21,
    limit -21, must be -21, period -21, period critical -21, shutdown grac -21, cgroup2 -22, control plan -22, args -23,
    config -23, containerd -23, plan -23, the node -23, error fail -25, mount -25, pods -25, find -26, k3s v1 -26, vers
    v1 -26, v1 the -28, systemd cgroup -29, is support -32, only the -32, swap is -32, swap swap -32, v2 only -32, warn
    swap -32, swap -35, for cgroup -36, container -37, support for -37, fail to -43, enabl -45, k3s -50, be enabl -51,
    enabl it -51, pleas -58, seem -63
  cgroup-v2-unsupported: >-
    * -118, cgroup 194, unifi 107, to mount 102, enabl it 101, be enabl 97, activat 96, cpuset 92, seem 90, effectiv 80,
    arch 78, cgroup namespac 78, doesn work 72, hierarchy 72, name 72, of runc 72, runc doesn 72, fc33 71, cgroup2 rw
    69, cpus 69, this vers 69, vers 68, mount 67, cgroup to 66, container manager 66, nonexistent 65, pleas 65, k3d 64,
    work on 64, cgroup docker 62, cgroup hierarchy 62, cpu cpuacct 62, open sys 62, vers of 62, arch linux 60, cgroup2
    on 59, find cpuset 59, to rootf 59, caus no 57, doesn 57, container 56, mount cpu 55, rootf 55, work 55, namespac
    54, on cgroup 54, operat system 54, timeout dial 54, vers v1 54, your 54, availabl get 53, cgroup2 53, cpuset memory
    53, for server 53, fedora 52, mountpoint for 52, vers timeout 51, init 50, operat 50, an invalid 49, in mount 49,
    invalid stat 49, kubepod with 49, docker install 47, error container 47, mountpoint 47, helm chart 46, k3s1 46,
    restart every 46, v1 k3s1 46, every 44, filesystem 44, manager cannot 44, no subsystem 44, wait for 44, api 43,
    cpuset cgroup 43, enabl cpuset 43, flatcar 43, for mount 43, k3s exit 43, manager system 43, with exit 43, becom
    availabl 42, blkio 42, blkio cgroup 42, connect refus 42, rw 42, server to 42, mount cgroup 41, opt 41, to becom 41,
    v4 41, chart 40, installat 40, v2 on 40, becom 39, in memory 39, memory cach 39, need 39, v1 39, data in 38, helm
    38, manager verifi 38, restart 38, specifi cgroup 38, subsystem for 38, type cgroup2 38, user specifi 38, verifi 38,
    verifi user 38, 6443 vers 37, mode 37, auto 36, cmdlin 36, kubernet vers 36, linux cmdlin 36, rancher 36, to your
    36, after upgrad 35, fs cgroup 35, install 35, look for 35, nosuid nodev 35, rancher vers 35, the worker 35, unifi
    cgroup 35, x86 35, add 34, and exit 34, containerd and 34, edit 34, log go 34, log sock 34, look 34, memory limit
    34, on tmp 34, on ubuntu 34, rancher container 34, tmp log 34, with result 34, cach 33, cgroup controller 33, get
    the 33, kubelet v1 33, log 33, nodev 33, nodev noexec 33, noexec 33, old for 33, wait 33, caus 32, cgroup systemd
    32, container network 32, head 32, info runn 32, info start 32, init cluster 32, pods in 32, runn k3s 32, support
    cgroup 32, sys fs 32, your kernel 32, ami 31, came 31, docker 31, enabl 31, k3s in 31, node never 31, runtim docker
    31, seclabel 31, v3 31, 6443 connect 30, cannot enter 30, caus open 30, cgroup type 30, cgroupv2 30, cgroupv2 sys
    30, controller it 30, directory unknown 30, domain 30, domain controller 30, enter 30, enter cgroupv2 30, go fail
    30, hyperkub 30, hyperkub v1 30, listen on 30, second 30, stat 30, with domain 30, find data 29, host connect 29, in
    container 29, info unabl 29, older 29, your linux 29, cgroup in 28, client docker 28, cluster init 28, cluster reset
    28, community 28, engin community 28, except 28, is too 28, listen 28, nosuid 28, server cluster 28, sock 28, statu
    except 28, tcp 6443 28, unabl 28, unabl to 28, cannot creat 27, cgroup at 27, docker containerd 27, docker docker
    27, init read 27, mkdir cannot 27, never 27, noexec relatim 27, rancher in 27, timeout 27, updat to 27, flannel 26,
    http 6443 26, servic fail 26, the node 26, tmp 26, too old 26, 10248 25, 10248 healthz 25, add cgroup 25, cgroup
    vers 25, cgroup you 25, featur 25, kernel does 25, kubelet cgroup 25, localhost 10248 25, may need 25, reset 25,
    start container 25, to get 25, you may 25, at sys 24, bind 24, pods 24, start k3s 24, sys 24, to find 24, audit 23,
    audit log 23, creat directory 23, debug 23, embedd 23, fals no 23, path var 23, registry 23, specifi 23, 443 22,
    fail 22, fresh install 22, in kubelet 22, install the 22, k3d vers 22, k3s servic 22, manager 22, problem 22,
    rancher rancher 22, refus 22, relatim 22, servic restart 22, trac 22, up worker 22, upgrad 22, worker plan 22, agent
    config 21, client 21, controller 21, cpuacct 21, directory sys 21, fresh 21, instead 21, internal server 21, kubelet
    on 21, plan fail 21, refus log 21, rw nosuid 21, server error 21, br 20, br up 20, connect connect 20, directory 20,
    docker engin 20, fail cgroup 20, the rancher 20, to add 20, to br 20, api vers -20, cannot find -20, crun -20,
    failur -20, for etcd -20, k0s -20, kind v0 -20, lts -20, microk8 -20, node imag -20, pi ubuntu -20, statu -20, task
    -20, ubuntu lts -20, ubuntu on -20, activ -21, cgroup cgroup -21, cgroupf -21, file -21, overlay -21, unavailabl
    -21, var lib -21, 6443 api -22, aren -22, aren enabl -22, cgroup cpuacct -22, enabl in -22, exit on -22, for cgroup
    -22, gnu linux -22, io -22, msg -22, namespac aren -22, only -22, rhel -22, sett -22, the kernel -22, time level
    -22, certificat has -23, delet -23, etc -23, expir or -23, fata -23, fata fail -23, fatal -23, fatal msg -23, has
    expir -23, invalid argument -23, level fatal -23, ls -23, not availabl -23, not ready -23, not yet -23, v7 -23, yet
    -23, yet valid -23, cgroup v1 -24, compos -24, docker compos -24, err mkdir -24, exampl -24, expir -24, k3s from
    -24, kernel vers -24, kind -24, kubeadm -24, proces caus -24, server exit -24, server go -24, start -24, with code
    -24, x509 -24, x509 certificat -24, yaml -24, cgroup no -25, disabl -25, no cgroup -25, os -25, support -25, the
    cgroup -25, time -25, us -25, alpin -26, ct -26, gnu -26, proxmox -26, proxmox ct -26, reject -26, lib -27, mount
    sys -27, not start -27, rc -27, request -27, start on -27, yml -27, permiss -28, permiss deni -28, valid -28,
    control -29, cpu cgroup -29, deni -29, hierarchy num -29, level -29, manager err -29, name hierarchy -29, num -29,
    num cgroup -29, pod -29, root cgroup -29, subsy -29, subsy name -29, systemd unifi -29, error -30, hybrid -30, miss
    -30, ready -31, kubelet exit -32, mkdir -32, v1 is -32, find memory -33, hugetlb -33, dev -34, err -34, server -34,
    cgroup driver -35, etcd -35, kube -35, node -35, controller subsystem -36, memory cgroup -36, proces -37, certificat
    -38, imag -38, kubectl -38, ro -39, slic -39, tmpf -39, to creat -39, requir -40, run k3s -40, run -41, devic -42,
    kernel -43, cgroup manager -44, runn -44, v0 -44, set -47, driver -49, proc -49, rootles -50, cgroup mount -53,
    memory -54, mkdir sys -55, none -56, pids -56, systemd cgroup -56, root -75
  cis-prerequisite-missing: >-
    * -124, group 174, user 153, etcd 151, cis 134, cis profil 126, profil 125, profil cis 108, group etcd 104, unknown
    100, user etcd 96, user group 89, miss requir 87, miss 86, rke2 72, rke2 server 68, requir 64, custom 60, gr 50,
    apply 49, chown 46, exit 44, rancher 38, code 35, not exist 35, logs on 34, on node 34, are fine 32, fine 32, global
    32, account 31, etcd nod 31, server 31, worker 31, prob 30, etcd no 29, logs 29, plan 29, bootstrap node 28, check
    28, exist 28, machin 27, custom cluster 26, etc 26, rancher custom 26, agent servic 25, fail fail 25, look up 25,
    the cis 25, configur 24, etcd data 24, the etcd 24, failur 23, fatal msg 23, level 23, level fatal 23, statu failur
    23, bootstrap 22, else 22, fatal 22, noth else 22, rancher system 22, server exit 22, system agent 22, cluster reset
    21, etc sysctl 21, host does 21, look 21, lookup 21, meet 21, pod security 21, requirement 21, reset 21, reset
    restor 21, server cluster 21, sysctl conf 21, to etc 21, agent 20, config 20, local bin 20, sysctl 20, work 20,
    cannot -20, deploy -20, deprecat -20, deprecat pleas -20, etcd server -20, found -20, is deprecat -20, is requir
    -20, permiss deni -20, pleas use -20, to restart -20, true -20, k8s -21, permiss -21, pleas -21, etcd servic -22,
    deni -23, instead -23, member -23, servic rke2 -23, rke2 v1 -25, unabl -26, unabl to -26, vers -26, name -27, use
    -27, proces -29, k3s -30, fail -32, open -33, rke2r1 -45, v1 rke2r1 -45, v1 -50
  clock-skew: >-
    * -102, yet 246, clock 227, sync 202, befor 200, time 177, the futur 135, futur 131, valid yet 130, utc 125, in sync
    117, drift 101, match signatur 99, signatur does 97, not valid 95, synchroniz 95, ntpd 93, system time 93, not yet
    91, not synchroniz 89, the time 89, time of 89, issu 88, ntp 82, of node 82, high 79, signatur 79, prober 74, fresh
    install 73, expir 72, the clock 69, tue 68, fresh 67, request 67, check 66, valid 63, properly 61, against 60,
    against peer 60, clock differenc 60, daemon get 60, differenc 60, differenc against 60, isn 60, not befor 60, ntp
    time 59, of ntp 59, second slow 59, slow of 59, time second 59, tue mar 56, bearer 55, bearer token 55, invalid
    bearer 55, node is 54, mar 53, vers x509 53, yet valid 53, earlier 51, earlier than 51, expir is 51, now earlier 51,
    signatur expir 51, than min 51, min 50, peer is 50, time sync 50, skew 49, system 49, vers get 49, second 48, than
    48, error the 47, to check 47, not match 46, worker 46, jun utc 45, mar utc 45, endpoint http 44, later 44, is now
    43, now 43, server vers 43, too high 41, certificat has 40, differ 40, master 40, the correct 40, host has 39, k3os
    39, verify client 38, certificat x509 37, err invalid 37, request err 37, sealo 37, 6443 vers 36, install 36, is too
    36, jose 36, jun 36, jwt 36, nbf 36, rafthttp 36, servic account 36, squar 36, date 35, certificat cn 34, certificat
    informat 34, chrony 34, cn system 34, correct 34, display 34, display abov 34, error tls 34, informat is 34, is
    display 34, thu 34, tls fail 34, cst 33, kubeasz 33, load ca 33, one fail 33, time time 33, desc time 32, fail
    precondit 32, precondit 32, precondit desc 32, rafthttp the 32, sync yet 32, admin 31, ca certificat 31, call ec2
    31, code fail 31, describ network 31, nano 31, authenticat the 30, checker 30, ipamd 30, registry 30, reject connect
    30, run checker 30, slow 30, to run 30, account 29, crt 29, err 29, http registry 29, io v2 29, jetson 29, laptop
    29, node1 29, pleas check 29, pods in 29, registry docker 29, server error 29, the vm 29, to call 29, vers v0 29,
    certificat is 28, informat 28, mon 28, mon jun 28, network interfac 28, sleep 28, the host 28, abov 27, cn 27,
    connect from 27, docker io 27, eks node 27, etcd member 27, http 2379 27, try to 27, validat 27, check if 26,
    cluster fail 26, join to 26, new cluster 26, packet 26, root docker 26, the task 26, to kubernet 26, validat fail
    26, vm 26, fail fail 25, match 25, client certificat 24, cluster may 24, getsockopt connect 24, leap 24, member 24,
    server certificat 24, start rancher 24, statu not 24, tcp 4001 24, to authenticat 24, to http 24, coredn fail 23,
    error fail 23, fail to 23, is still 23, may be 23, peer 23, statu code 23, v2 x509 23, http 6443 22, info becam 22,
    kubelet wait 22, runtim controller 22, set 22, snapshot 22, v0 22, content 21, controller error 21, describ 21, ec2
    describ 21, new 21, processor 21, to list 21, token servic 21, datastor is 20, error client 20, error respons 20,
    expir or 20, from daemon 20, getsockopt 20, info 20, join 20, node error 20, on host 20, os 20, reject 20, respons
    from 20, still 20, admin conf -20, buster -20, cgroup -20, heartbeat time -20, id -20, not ready -20, open -20, ping
    -20, raspbian buster -20, long -21, raspbian -21, to connect -21, will try -21, 2380 -22, initializat -22, less -22,
    less than -22, localhost -22, logg -22, to join -22, token has -22, v2 -22, watch -22, 2379 health -23, contain -23,
    error lookup -23, expir certificat -23, first -23, localhost 2379 -23, name -23, on etcd -23, sign -23, startup -23,
    wait on -23, after mar -24, cluster -24, exist -24, expect -24, format -24, imag -24, key -24, mar gmt -24, pars
    -24, restart -24, servic -24, slic -24, you -24, conf -25, csr for -25, expir residual -25, externally -25,
    externally manag -25, kubeadm -25, residual -25, residual time -25, still valid -25, this node -25, utc invalid -25,
    certificat expir -26, current time -26, jws -26, jws signatur -26, runn -26, valid current -26, wait for -26, health
    -27, lookup -27, read udp -27, ready -27, udp -27, unknown -27, due -28, due to -28, heartbeat -28, request due -28,
    an error -29, manag -29, mode -29, server x509 -29, specifi -29, csr -30, file -30, is valid -30, total -30, total
    time -30, wait -31, kubernet -32, the server -32, exit -33, pod -33, container -34, deploy -34, ip -36, availabl get
    -37, becom -37, becom availabl -37, cni -37, config -37, for server -37, k3s -37, server to -37, to becom -37,
    cannot -38, error x509 -38, http -38, nod -38, start -39, year -39, exampl v2 -40, http hub -40, hub -40, hub corp
    -40, ago -42, corp -42, corp exampl -42, gmt -44, apiserver -45, ubuntu -46, v1 -46, exampl -52, availabl -54,
    kubelet -58, yes -59, read -61, after -100
  cloud-auth-misconfigured: >-
    * -105, aws 199, iam 175, provider 165, ec2 159, instanc 153, cloud 142, authenticator 132, identity 132, role 124,
    unauthoriz 123, describ 102, ec2 describ 102, iam authenticator 102, init cloud 102, not init 99, acces deni 97,
    servic unauthoriz 96, internal 95, id 94, credential 90, uninitializ 89, azur 86, vspher 86, cloudprovider 82, sts
    82, acces 78, arn 78, cloud config 78, not mapp 78, eks 75, kubelet could 72, system nod 71, unauthoriz operat 71,
    auth 69, cloud provider 69, group system 69, mapp 69, list v1 68, openstack authenticat 68, credential provider 67,
    from cloud 67, node ip 67, aws sts 64, have acces 64, worker nod 64, your worker 64, bootstrapper 62, karpenter 62,
    eks bootstrap 61, acces to 60, node role 60, comput 57, comput internal 57, authenticat fail 56, profil 56, zone 55,
    your 54, initializat failur 53, metadata 53, operat you 53, you are 53, ip ec2 52, list 52, register 52, to list 52,
    deni your 51, initializat 51, join 51, no resourc 51, node 51, resourc found 51, bootstrap sh 50, credential exec
    50, ec2 internal 50, exec executabl 50, group 50, io 50, deni 49, kubernet io 49, unknown node 49, with exit 49,
    failur 48, register node 48, unauthoriz node 48, caller 47, error fetch 47, init 47, operat 46, register with 46,
    attach 45, arn aws 44, aws cloud 44, failur instanc 44, instanc fail 44, instanc id 44, sh 44, will retry 44, etc
    eks 43, cluster 42, json 42, worker 42, data 41, request fail 41, the cluster 41, aws iam 40, clas 40, current 40,
    nod do 40, statu code 40, v1 servic 40, api corp 39, http api 39, assum role 38, attach enis 38, enis 38, enis info
    38, gett credential 38, join the 38, kubelet fail 38, not join 38, retriev attach 38, sts assum 38, client secret
    37, invalid client 37, provider azur 37, ci 36, no credential 36, not authoriz 36, refresh 36, retry in 36, west
    comput 36, acceptabl 35, acceptabl node 35, arn arn 35, caus by 35, code 35, error unauthoriz 35, internal with 35,
    not contain 35, retry 35, to retriev 35, authenticat 34, assum 33, fail with 33, server err 33, server unauthoriz
    33, client 32, csidriver 32, failur ipamd 32, ipamd init 32, not register 32, to find 32, bin aws 31, construct 31,
    construct v1 31, for kubelet 31, node object 31, object for 31, to construct 31, v1 31, exit code 30, go fail 30, ip
    us 30, web 30, contain 29, ensur leas 29, error invalid 29, fetch 29, node not 29, query 29, tag 29, v1 node 29,
    verify 29, code fail 28, err arn 28, init fail 28, internal not 28, kops controller 28, new eks 28, other 28, return
    statu 28, user data 28, verify err 28, verify token 28, contact api 27, csinod publish 27, error runn 27, executabl
    27, exist will 27, for csinod 27, ip eu 27, kubelet go 27, leas exist 27, ls 27, server when 27, to contact 27, when
    wait 27, authoriz 26, aws error 26, go informer 26, informer 26, informer go 26, io client 26, retriev 26, to ensur
    26, you 26, fail error 25, io kubernet 25, kubelet extra 25, kubernet cluster 25, kubernet pkg 25, nod 25, object
    25, role is 25, v1 pod 25, contain acceptabl 24, err unauthoriz 24, kubeadm kubelet 24, prod 24, token no 24, bearer
    23, body 23, conf 23, csinod 23, extra 23, extra args 23, is provid 23, node name 23, publish 23, the kubernet 23,
    args 22, ensur 22, node does 22, to register 22, aws instanc 21, command usr 21, contact 21, controller bootstrap
    21, instanc error 21, kops 21, list aws 21, nod is 21, resourc nod 21, secret is 21, api server 20, authorizat fail
    20, authorizer 20, csi 20, pkg 20, pkg kubelet 20, the node 20, availabl -20, basic -20, basic auth -20, cannot list
    -20, central -20, com -20, container -20, control -20, dial -20, eni -20, error code -20, eu central -20, exampl web
    -20, http 6443 -20, initializ -20, kubelet bootstrap -20, kubelet config -20, list resourc -20, nod dial -20, node
    go -20, os -20, permiss deni -20, pull acces -20, rack -20, rke2 -20, to watch -20, you must -20, 6443 -21, befor
    -21, containerd -21, node has -21, ok -21, permiss -21, pull imag -21, the server -21, can set -22, certificat sign
    -22, creat -22, ecr credential -22, error gett -22, external ip -22, for user -22, http -22, kubelet node -22,
    kubelet unabl -22, pleas set -22, second -22, server nod -22, attempt -23, field -23, hub -23, hub corp -23,
    registry -23, type -23, v1 runtim -23, addres -24, only -24, password -24, plugin binary -24, provider aws -24, read
    -24, tcp -24, attempt of -25, built in -25, member -25, must -25, name to -25, ready -25, rootles provider -25,
    signatur -25, us -25, allow to -26, another -26, clas fail -26, go unabl -26, id from -26, runtim clas -26, setup
    -26, sign -26, to modify -26, ami -27, directory -27, file -27, not exist -27, built -28, configurat etc -28, couldn
    open -28, ecr -28, host -28, not found -28, open cloud -28, rootles -28, server -28, endpoint -29, failur unhealthy
    -29, network -29, not allow -29, provider name -29, unhealthy -29, unhealthy nod -29, watch -29, cri -30, request
    -30, apr -31, couldn -31, get instanc -31, gmt -31, not befor -31, nov -31, user -31, in cloud -32, statu -32, allow
    -33, deni for -33, etcd -33, k3s -33, match -33, namespac -33, pleas -33, system node -33, earlier than -34, expir
    is -34, ip is -34, match signatur -34, min -34, now earlier -34, signatur expir -34, than min -34, aws node -35,
    master -35, provider configurat -35, v1 nod -35, vpc -35, cannot -36, is now -36, runtim -36, start -36, unknown
    -36, earlier -37, forbidden node -37, modify node -37, name -37, nod ip -37, now -37, than -37, user system -37, etc
    kubernet -38, are disabl -39, specifi but -39, was specifi -39, certificat -40, connect -40, disabl -40, modify -40,
    plugin -40, kube -42, vers -42, aws was -44, binary -44, internal is -46, api v1 -48, is forbidden -48, requir -49,
    pull -50, expir -54, forbidden -55, configurat -56, external -56, kubelet unknown -61, imag -67, specifi -79, set
    -83
  cni-binary-missing: >-
    * -119, cni bin 193, find plugin 162, bin 130, cni 128, plugin 126, opt cni 121, containernetwork 110,
    containernetwork plugin 110, find 97, host local 96, ls opt 87, weav net 86, kubernet 77, opt 76, weav 76, cni no
    71, ls 70, flannel 66, fail with 65, local 65, local loopback 63, pa 62, messag 60, driver with 59, loopback 57,
    with kubernet 57, container creat 56, pods 56, bridg 53, error messag 52, netplugin 52, netplugin fail 52, no error
    52, plugin is 52, none driver 49, the none 49, bin is 47, dhcp 46, portmap 46, proxy runn 46, host 45, firewall 44,
    node1 43, bandwidth 42, error add 41, usr lib 41, info msg 40, level info 40, packag 39, kube apiserver 36, lib cni
    36, cannot 34, cannot join 34, no pods 34, rpm 34, non 33, requir 33, sandbox fork 33, istio 32, no new 32, pod
    start 32, dns 31, gke 31, agent v1 30, any 30, apiserver 30, container 30, driver 30, exec opt 30, level 30, runn
    30, sinc 30, some 30, v1 30, error sync 29, kube proxy 29, new pod 29, old 29, start on 29, sync pod 29, one node
    28, cni plugin 27, file or 27, home 27, join 27, none 27, or directory 27, proxy 27, azur 26, cilium cni 26, current
    26, kubernet v1 26, msg 26, multu 26, net no 26, node 26, sandbox 26, sandbox fail 26, core dns 25, host opt 25, msg
    start 25, not writeabl 25, path 25, though 25, writeabl 25, writeabl skipp 25, add network 24, creat 24, flannel
    conflist 24, go error 24, goroutin 24, k3s agent 24, kubelet go 24, kubelet network 24, debian 23, for all 23, run
    23, start k3s 23, such file 23, sync 23, error respons 22, from daemon 22, info 22, ready fail 22, respons from 22,
    to find 22, all 21, name eth0 21, namespac default 21, net 21, netn 21, netn cni 21, node cannot 21, node not 21,
    pod 21, pod name 21, pod namespac 21, pod uid 21, request fail 21, run netn 21, sleep 21, cannot find 20, erro 20,
    infra 20, infra container 20, not install 20, pod infra 20, file exist -20, kube -20, kubeconfig -20, us -20, web
    -20, be set -21, cannot be -21, dirs -21, for pod -21, var lib -21, cri -22, mount -22, not find -22, vers -22,
    already -23, already exist -23, cni already -23, exist and -23, find the -23, generat -23, init -23, master -23,
    mkdir -23, same -23, the same -23, proces -24, sh -24, loopback fail -25, set -25, type loopback -25, unauthoriz
    -25, add -26, usr bin -27, after -29, calico fail -29, type calico -29, open host -30, etc cni -31, servic -34, usr
    -34, cluster -35, host etc -35, local bin -35, usr local -35, kubelet -36, etc -38, root -38, docker -41, network
    plugin -41, cni net -42, bin calico -43, config -44, calico -47, exist -47, open -48, fail add -54, plugin type -55,
    type -59, deni -88, permiss -88, permiss deni -88
  cni-bridge-conflict: >-
    * -109, cni0 299, flannel 192, bridg 140, rout 117, already has 115, veth 108, link 107, vxlan 104, inet 96, addr
    93, an ip 92, interfac 88, interfac flannel 87, cilium vxlan 84, already 82, bridg addr 80, exist 80, scop 80, file
    exist 79, reset and 74, again 72, cni0 up 70, side 70, unreachabl 70, and try 69, provid 66, reset 66, error add 65,
    pods 65, to configur 65, inet scop 64, no reboot 62, every pod 61, add vxlan 60, pod is 60, reinstall 60, vxlan rout
    60, address and 59, flannel subnet 58, flannel to 58, flannel unknown 57, bridg stat 56, cni0 already 56, for
    interfac 56, inconsistent 56, pleas do 56, rejoin 56, try again 56, devic 55, ensur addres 55, of interfac 55,
    configurat 54, exchang 54, node that 54, configur interfac 53, scop global 52, other 51, try 51, additional 50,
    address remov 50, full 50, has incompatibl 50, incompatibl 50, incompatibl address 50, link has 50, remov additional
    50, to add 50, every 48, flannel link 47, stat 47, add 46, addres of 46, cluster cidr 46, cali12 44, daemon error
    44, devic or 44, subnet 44, to ensur 44, additional address 43, flannel fail 43, reboot 43, box kubelet 42, devic
    creat 42, ifindex 42, not match 42, global 41, and join 40, detect 39, addres already 38, code unkn 38, configur 38,
    controller error 38, external 38, start on 38, unkn 38, warn fail 38, creat vxlan 37, kubelet fail 37, container 34,
    exist for 33, recreat 33, this node 33, to delet 33, devic fail 32, dst 32, mov 32, mov to 32, multicast mtu 32, new
    cluster 32, set interfac 32, stat addres 32, than 32, up stat 32, canal 31, statu subsy 31, vs 31, ensur 30,
    initializ daemon 30, remov 30, the new 30, weav 30, whil initializ 30, file 29, initializ 29, set 29, error start
    28, join 28, or resourc 28, request 28, network fail 27, register 27, the node 27, error register 26, register
    network 26, creat default 25, pleas 25, address 24, broadcast 24, cilium 24, error exit 24, mtu 24, multicast 24,
    fata 23, found network 23, install signal 23, ipv4 23, match 23, network config 23, pods no 23, signal handler 23,
    was delet 23, busy 22, exit statu 22, fail to 22, pod 22, pod sand 22, resourc busy 22, sand 22, sand box 22, to set
    22, vxlan devic 22, warn 22, assum 21, backend type 21, bird 21, isn 21, sandbox rpc 21, signal 21, type vxlan 21,
    1450 20, days 20, for days 20, fram 20, metric 20, mtu 1450 20, vms 20, were 20, data -20, memory -20, not exist
    -20, receiv -20, rout to -20, the flannel -20, us -20, get -21, no such -21, noth -21, reach -21, such -21, var -21,
    gateway -22, list -22, to creat -22, ubuntu -22, availabl -23, error fail -23, etc -23, flannel v0 -23, rout tabl
    -23, dev eth0 -24, exit fail -24, kube -24, kube flannel -24, proto dhcp -24, unabl -24, unabl to -24, plugin -25,
    tunnel -25, v0 -25, default via -26, dev -26, eth0 -26, ip addres -26, local -26, allocat -27, config -27, default
    rout -27, directory -27, kubernet -27, run -27, tabl -27, connect -28, operat not -29, dhcp -30, eno1 -32, find -32,
    flannel ifac -32, operat -32, flannel exit -33, with docker -33, flannel backend -34, k3s1 -34, not support -34,
    support -34, v1 k3s1 -34, dstport -35, flannel network -35, vxlan id -35, creat bridg -38, id -38, k3s v1 -40, net
    -41, permiss -45, permiss deni -45, to start -45, devic addres -46, v1 -47, cannot -52, deni -52, ifac -53, network
    -53, docker -63, default -69
  cni-config-invalid: >-
    * -104, conflist 237, convert 188, cni 184, network name 163, netconf 142, switch 123, network 111, switch from 111,
    vers 108, ls etc 107, pars 102, fetch 101, json 101, flannel 99, sandbox invalid 95, net conf 92, net 88, conf json
    87, multu 85, decod 84, to creat 84, creat subnet 82, subnet manager 82, pod namespac 81, we 81, delegat 80, to
    calico 80, type 79, config 78, eth0 78, kubectl 78, vers to 78, delet 77, list 76, cni net 75, error pars 75, config
    invalid 74, fail add 73, result 73, miss 71, perhap 71, addres post 70, error load 70, ip dial 70, invalid ip 69,
    vxlam 69, weav 69, 6784 ip 68, http 6784 68, ip autodetect 68, key not 68, coreo com 65, client 63, error fetch 63,
    up pod 63, config is 62, flannel yml 62, go invalid 62, network for 62, subnet config 62, version 62, backend type
    61, method go 61, pem no 61, startup autodetect 61, for sandbox 60, rang specifi 60, set up 60, setup network 60,
    autodetect 59, autodetect method 59, bridg fail 59, delegat add 59, yml 58, agent client 57, correct 57, creat
    cilium 57, coreo 56, method 56, parameter 56, daemon fail 55, ls 55, namespac kube 55, to cilium 55, 6784 connect
    54, tcp 6784 54, args 53, no ip 53, 6784 52, invalid 52, manager error 52, add 51, couldn fetch 51, fetch network
    51, com 50, network unabl 50, runn 50, pars subnet 49, add stat 48, chain 48, chang from 48, connect network 48, key
    48, manager 48, add load 47, env fail 47, load flannel 47, pods in 47, startup 47, to setup 47, and pod 46, conflist
    calico 46, conflist flannel 46, defin 46, env variabl 46, ip rang 46, oldnet 46, run pod 46, setup 46, to flannel
    46, post http 45, 443 connect 44, backend 44, fail gett 44, from file 44, gett the 44, k8s 44, name type 44, not
    initializ 44, plugin type 44, pod get 44, at line 43, calico kubeconfig 43, uses 43, vers the 43, went 43, went not
    43, cni request 42, edit 42, kube flannel 42, mtu 42, name 42, name and 42, variabl 42, file no 41, namespac 41,
    agent runn 40, client after 40, config dial 40, pem 40, run cilium 40, second timeout 40, timeout get 40, type bridg
    40, core dns 39, fail open 39, macvlan 39, pod name 39, cluster with 38, lookup 38, master not 38, v1 config 38,
    link not 37, load 37, rebuilt 37, remot go 37, after second 36, backend config 36, env 36, fals thu 36, k0s worker
    36, mount 36, open opt 36, the agent 36, unix var 36, coredn runn 35, json input 35, k8s master 35, master 35, must
    be 35, no valid 35, thu 35, urat 35, valid ip 35, week 35, err 34, in gett 34, network delegat 34, pods 34, sandbox
    34, str 34, the vers 34, validat cni 34, cilium agent 33, cilium sock 33, cni multu 33, conf 33, error validat 33,
    int 33, pleas 33, second 33, vni 33, cilium 32, coredn 32, error in 32, incompatibl 32, ip 32, not found 32, to set
    32, error decod 31, flannel conflist 31, plugin 31, try 31, all pods 30, atoi 30, attempt fail 30, conf no 30, core
    30, error delet 30, info for 30, msg error 30, n1 30, portmap 30, portmap fail 30, ready after 30, sa 30, system
    attempt 30, thos 30, type portmap 30, calico conflist 29, connectivity 29, invalid character 29, remot 29, sandbox
    metadata 29, tcp 443 29, the flannel 29, volum 29, worker 29, config vers 28, dial 28, err rpc 28, file etc 28, get
    network 28, ip address 28, network config 28, be set 27, between 27, in crash 27, kubelet not 27, podman 27, desc
    fail 26, is empty 26, kube 26, none v1 26, ready none 26, allocat ip 25, cilium cilium 25, coredn kube 25, input 25,
    metadata name 25, must 25, support 25, to convert 25, config json 24, error msg 24, etc cni 24, initializ 24,
    kubeconfig 24, level error 24, part 24, rang 24, strconv 24, syntax 24, xxx 24, calico nodenam 23, check that 23,
    column 23, container is 23, directory check 23, end 23, has mount 23, host network 23, lib calico 23, mount var 23,
    node container 23, nodenam 23, nodenam no 23, ready master 23, the calico 23, call 22, master v1 22, pod coredn 22,
    ready messag 22, the host 22, cilium daemon 21, is runn 21, kube system 21, metadata 21, pod cidr 21, sandbox from
    21, character 20, cidr addres 20, major 20, post 20, runn and 20, sep 20, unmarshal str 20, validat 20, add ip -20,
    age -20, at etc -20, command -20, connect on -20, contain -20, crio crio -20, crio sock -20, error on -20, for cni
    -20, http 443 -20, invalid authenticat -20, left on -20, namespac for -20, network plugin -20, nginx -20, no spac
    -20, on devic -20, on line -20, on var -20, permiss -20, permiss deni -20, proc -20, provid -20, run crio -20, spac
    -20, spac left -20, sys -20, url -20, your -20, cilium cni -21, cni plugin -21, crt -21, dummy -21, go unabl -21,
    invalid argument -21, invalid plugin -21, kernel vers -21, key pem -21, loopback -21, loopback fail -21, max pods
    -21, node not -21, recogniz -21, recogniz kube -21, request post -21, resourc -21, send -21, shim fail -21, sync
    -21, to etc -21, to open -21, to recogniz -21, to send -21, type loopback -21, already exist -22, another -22, apps
    -22, clean -22, cni network -22, conmon -22, deni -22, error convert -22, error gett -22, ifac -22, match -22, multu
    name -22, network have -22, network policy -22, operat not -22, port -22, receiv -22, restor -22, root root -22, rw
    root -22, to json -22, unavailabl -22, warn -22, yaml to -22, 2379 -23, authenticat -23, cidr -23, cloud -23, daemon
    -23, etc -23, fail delet -23, group -23, mask -23, minor -23, net ipv6 -23, one -23, panic -23, pod unauthoriz -23,
    requir -23, spec -23, too -23, agent post -24, cluster -24, disabl -24, eks -24, fals -24, ip via -24, ipam failur
    -24, ipam post -24, local cilium -24, ls opt -24, net config -24, plugin config -24, post ipam -24, rw -24, same
    -24, successfully -24, to network -24, unix run -24, via local -24, an ip -25, body -25, failur -25, found in -25,
    http respons -25, new -25, of valu -25, primary -25, respons body -25, var lib -25, api vers -26, bridg addr -26,
    creat network -26, dev -26, for kube -26, found -26, length -26, network open -26, policy -26, set bridg -26, binary
    -27, configurat file -27, error add -27, executabl -27, executabl file -27, file not -27, find -27, imag -27, lib
    -27, network provider -27, path -27, root -27, acces etc -28, add shim -28, cannot acces -28, cmd add -28, ds -28,
    error fail -28, ls cannot -28, multu shim -28, oci -28, shim name -28, availabl -29, crio vers -29, invalid valu
    -29, io -29, kube dns -29, nod -29, not find -29, upgrad -29, argument -30, calico v3 -30, couldn pars -30, creat
    -30, docker -30, ipv6 -30, kops kubernet -30, network namespac -30, reason -30, unabl -30, unabl to -30, v3 -30,
    addr -31, api -31, cni fail -31, cni name -31, config found -31, config load -31, configur -31, containerd config
    -31, default network -31, etcd -31, exist -31, load fail -31, net cni -31, to load -31, lib cni -32, max -32,
    rancher -32, used -32, iptabl -33, acces -34, already -34, exit -34, init -34, k3s -34, net has -34, no network -34,
    the network -34, to list -34, wait for -34, addres to -35, fail no -35, provider -35, via -35, controller -36, devic
    -36, flag -36, kind -36, node -36, respons -36, to get -36, ipv4 -37, pod -37, server -37, valu -37, flannel backend
    -38, rout -38, to pars -38, v1 -38, wait -38, web -38, add container -39, assign -39, calico -39, container to -39,
    convert yaml -39, crio -39, flannel network -39, plugin cni -39, unsupport -39, certificat -40, not ready -40,
    config no -41, flannel subnet -41, shim -41, to updat -41, updat cni -41, add cmd -42, addres -42, cmd -42, network
    fail -43, sandbox fail -43, host -44, kernel -44, add unauthoriz -45, in etc -46, opt cni -46, start -47, updat -47,
    local -48, operat -48, statu -49, multu cni -50, name multu -50, net no -50, type multu -50, us -51, interfac -52,
    kubelet -53, exec -54, kubeadm -54, pod sandbox -54, yaml -56, cni bin -57, ready -58, bin -63, containerd -63,
    kubernet -68, container -69, no cni -69, default -72, creat pod -73, sandbox plugin -76, unauthoriz -110
  cni-credentials-expired: >-
    * -119, unauthoriz 258, kubeconfig 127, calico 113, connect is 111, add unauthoriz 109, multu 108, this node 88,
    sandbox 87, cni 79, plugin 78, is unauthoriz 75, pod unauthoriz 74, informat connect 71, plugin type 70, web 70,
    error gett 67, error unauthoriz 67, web error 59, cni kubeconfig 55, connect 55, creat token 55, kubeconfig error
    55, token for 55, add container 54, calico kubeconfig 54, container to 54, to network 54, type 54, default web 53,
    multu default 53, network 53, error 52, unauthoriz unauthoriz 51, error add 50, for cni 48, node 48, now 48, restart
    47, token 47, gett 45, cni fail 44, expir 44, network connect 44, at storag 43, engin 43, error at 43, storag engin
    43, suspend 43, cluster informat 40, gett cluster 40, is restart 40, in container 39, error wait 38, storag 38,
    informat 37, credential 36, until 36, account 35, account token 35, servic account 35, network error 34, canal 33,
    cni name 33, installer 33, nil nil 33, shop 33, token has 33, after 32, delet error 32, multu name 32, pod 32,
    provid credential 32, add 31, container 31, days 31, for days 31, istio 31, nil 30, provid 30, type multu 30, ds 29,
    ds runn 29, pods hang 29, wait for 29, gett pod 28, hang 27, hang in 27, pod stay 27, server 27, error kill 26, fail
    kill 26, has expir 26, new pod 26, pod fail 26, upgrad 26, creat 25, multu cni 25, name multu 25, network storag 25,
    add multu 24, calico fail 24, file on 24, in file 24, jump 24, long 24, longer 24, no longer 24, refus the 24,
    reinstall 24, renew 24, stor 24, the api 24, the clock 24, their 24, token in 24, type calico 24, clean up 23, fail
    delet 23, kill pod 23, network for 23, pod coredn 23, to clean 23, to creat 23, to kill 23, wait 23, which 23, clean
    22, for sandbox 22, keep 22, monitor 22, root jun 22, the network 22, watch 22, web shop 22, go unabl 21, new 21, up
    pod 21, eks 20, kubeadm upgrad 20, network k8s 20, network unauthoriz 20, add unabl -20, authenticat requir -20,
    cannot -20, found in -20, one -20, type cilium -20, addres to -21, bin -21, datastor -21, datastor is -21, error
    fail -21, error in -21, eth0 -21, exec -21, exist -21, file or -21, in gett -21, ip addres -21, network delegat -21,
    no such -21, node error -21, or directory -21, such -21, such file -21, the datastor -21, age -22, cidr -22, valid
    yet -22, add cmd -23, cilium cni -23, cmd -23, k3s -23, opt -23, request -23, system -23, directory -24, file -24,
    var -24, delegat -25, messag -25, authenticat -26, conf -26, args -27, addres -28, not ready -28, requir -28, yet
    -28, apis -29, fail to -29, allocat -32, not valid -32, calico node -33, ip -34, connect to -35, not found -36,
    kubelet -37, http -38, run -38, add error -39, deni -40, fail -41, v1 -46, to flannel -49, calico conflist -50,
    conflist -50, conflist calico -50, conflist flannel -50, flannel conflist -50, found -50, switch -52, switch from
    -52, flannel -59
  cni-interface-wrong: >-
    * -114, us 143, interfac 123, calico node 122, ifac 118, calico 100, eth 98, regex eth 98, bgp 95, enp0s3 91,
    establish with 90, already us 89, flannel ifac 89, by host 87, error ip 86, eth no 85, autodetect ipv4 84, us
    autodetect 84, us the 83, addres 79, addres is 78, cros 74, enp0s3 and 74, go us 74, name enp0s3 74, use by 74, auto
    detect 72, host worker2 72, worker2 69, auto 68, is already 68, flannel 67, node on 67, us interfac 65, autodetect
    59, worker 59, addres on 58, detect 58, on interfac 58, and addres 57, crd projectcalico 57, find valid 57, interfac
    match 57, match eth0 57, projectcalico 57, projectcalico org 57, pod traffic 56, crd 55, node 55, x2k4p 55, ip 54,
    already 53, unhealthy 53, info 52, valid interfac 52, on one 51, with name 51, org 50, id local 49, ipv4 49, lost
    49, not find 49, traffic 49, node pod 47, peer 47, runn 47, clusterinformation 45, dstport 45, vxlan id 45, interfac
    br 43, addres ip 42, bgp not 42, not establish 42, one 42, ready bgp 42, establish 41, id 41, micro k8s 41, br 40,
    micro 40, pods stay 40, dev 39, age 38, info node 38, socket connect 38, node01 37, not found 37, sinc 37, stay in
    37, by peer 36, fresh install 36, install on 36, reset 36, reset by 36, system pod 35, vxlan 35, w3 34, agent 33,
    stay 33, flanneld 32, flanneld servic 32, runs 32, autodetect method 31, method 31, servic unit 31, unit enter 31,
    valid 31, x86 31, container creat 30, enter 30, enter fail 30, fail stat 30, overlay 30, interfac with 29, match 29,
    node cp1 29, provid 29, add container 28, addres port 28, bird is 28, del 28, fresh 28, gett 28, invok 28, kubernet
    the 28, macvlan 28, master is 28, pods 28, ready bird 28, regex 28, result from 28, statu 28, the worker 28, to
    network 28, unit 28, in gett 27, install 27, kube system 27, network delegat 27, pod 27, assign kube 26, calico kube
    26, container to 26, delegat 26, eth0 26, first 26, health 26, health go 26, number of 26, this host 26, type 26,
    cp1 is 25, eth0 error 25, eth0 rout 25, number 25, box 24, cp1 24, error in 24, error look 24, look up 24, teardown
    24, teardown pod 24, to teardown 24, up interfac 24, error add 23, kube controller 23, set to 23, the interfac 23,
    the master 23, to start 23, unexpect 23, clean 22, clean up 22, look 22, proces is 22, result 22, to clean 22, box
    fail 21, interfac to 21, ip net 21, ipv4 addres 21, match the 21, monitor 21, net no 21, rout ip 21, that match 21,
    adapter 20, addres that 20, bird 20, by default 20, connect from 20, default 20, fits 20, host and 20, host does 20,
    host with 20, in container 20, is set 20, link not 20, may not 20, or docker 20, over combin 20, pick 20, ready none
    20, shar 20, tak 20, the name 20, the other 20, the wrong 20, through 20, to use 20, uses 20, wrong 20, an ip -20,
    etc -20, found no -20, is unreachabl -20, support -20, calico v3 -21, cannot open -21, detect old -21, free -21, go
    invalid -21, info detect -21, interfac wg0 -21, invalid ip -21, old -21, old ipv4 -21, privat -21, proxy -21, rout
    -21, wg0 -21, file -22, imag -22, interfac addres -22, rout to -22, warn startup -22, for interfac -23, nod -23, run
    -23, subnet -23, exit -24, http -25, network -25, after -26, are multipl -26, go unabl -26, invalid -26, kube -26,
    manager -26, nod with -26, pool -26, v3 -26, listen socket -27, localdomain -27, localhost localdomain -27, node
    localhost -27, open listen -27, stat down -27, localhost -28, broadcast multicast -29, down -29, node ip -29, open
    -29, broadcast -30, listen -30, multicast -30, new -30, servic -30, unreachabl -30, cidr -31, addres has -32, bind
    -32, bind addres -32, go couldn -32, has chang -32, chang -33, given -33, cluster -34, eth1 -34, k3s -34, socket
    -34, v1 -34, configur -35, autodetect an -37, couldn autodetect -37, couldn -38, coredn -39, filter -39, could
    happen -42, happen -42, happen if -42, multipl -42, multipl nod -42, same name -42, the same -46, unabl -46, unabl
    to -46, same -47, addres already -52, fail -56, tcp tcp -56, tcp -114
  cni-not-installed: >-
    * -112, ready 152, network 150, not ready 141, cilium 137, calico nodenam 129, subnet env 128, nodenam 127, no cni
    117, cni config 114, no network 109, env 104, network ready 104, cni 102, to connect 102, calico 96, etc cni 93,
    default 88, network found 87, plan v1 87, cilium sock 86, allow acces 82, server does 82, in etc 81, pod network 80,
    sock 80, configurat file 78, ready control 77, cp 75, resourc 74, host etc 73, nod 73, acces 70, wait for 69, exist
    cluster 68, pend 66, ready fals 66, failur unhealthy 63, io not 63, nod in 63, not allow 63, unhealthy nod 63, cni
    plugin 62, connect 62, fals 62, acces to 61, daemon set 61, kind daemon 61, set in 61, yml no 61, coredn pend 60,
    for kube 60, error fail 59, kube router 59, router 59, net has 58, found 57, cni net 56, daemonset apps 56, nodenam
    no 56, plugin not 56, creat failur 55, for ready 55, node creat 55, cattl cluster 54, cluster agent 54, for control
    54, pod skipp 54, rpc 54, recogniz 53, recogniz kube 53, to recogniz 53, after 52, all k8s 52, cattl 52, control
    plan 52, k8s nod 52, kube 52, kube dns 52, nod to 52, ready some 52, some nod 52, allow 51, backend none 51,
    extension v1beta1 50, in vers 50, vers extension 50, 50051 49, cp not 49, io 49, not exist 49, the kubernet 49, your
    49, file in 48, has your 48, your network 48, daemon 47, error receiv 47, subnet 47, add shim 46, apps 46, cmd add
    46, cni configurat 46, control 46, currently 46, daemonset 46, is currently 46, multu shim 46, network config 46,
    request post 46, shim fail 46, shim name 46, to send 46, add network 45, after kubeadm 45, cluster 45, disabl 45,
    kubernet cluster 45, none 45, us 45, dummy 44, kube flannel 44, nod are 44, request 44, put 43, config uninitializ
    42, default network 42, error sync 42, nginx 42, to find 42, uninitializ 42, proces 41, send 41, the server 41,
    absent 40, configurat in 40, extension 40, lib calico 40, not init 40, uninit 40, v1beta1 40, configur 39,
    configurat 39, provider start 39, request resourc 39, stat var 39, sync pod 39, 6784 38, 6784 connect 38, flannel
    backend 38, gett cluster 38, kube system 38, nod worker3 38, pod spec 38, retriev pod 38, spec for 38, tcp 6784 38,
    check that 37, cluster informat 37, cp1 not 37, jul 37, plugin 37, primary 37, return 37, shim 37, agent 36, cluster
    master 36, plan 36, readinessindicatorfil 36, acces etc 35, add cmd 35, cmd 35, dns 35, fil in 35, is ready 35, talo
    35, be configur 34, config unintializ 34, flannel 34, for container 34, pod us 34, redhat 34, report ready 34, skipp
    pod 34, the pod 34, unhealthy 34, unintializ 34, unintializ skipp 34, us network 34, with setup 34, desir 33, dial
    tcp 33, for all 33, for cluster 33, for kind 33, match for 33, none disabl 33, skipp 33, system kube 33, to report
    32, v1 32, bootstrap node 31, cni request 31, found in 31, in kube 31, kind 31, ready network 31, creat network 30,
    creat the 30, lab 30, messag 30, no match 30, no resourc 30, node kubernet 30, resourc found 30, sandbox fail 30,
    taint node 30, after restor 29, backend 29, custom cluster 29, error retriev 29, etcd runn 29, failur 29, flannel
    yml 29, informat 29, new node 29, rancher custom 29, receiv 29, right after 29, system etcd 29, to etc 29, weav 29,
    worker3 29, yml 29, addon 28, aws node 28, call 28, cilium daemon 28, dial 28, fail add 28, infra 28, kubeadm v1 28,
    singl node 28, some 28, sync 28, assign default 27, cni cni 27, connect connect 27, env no 27, network provider 27,
    node after 27, open run 27, over fail 27, right 27, selinux 27, singl 27, you 27, add 26, config json 26, namespac
    26, rke2r1 rhel 26, x11 26, x11 over 26, allocat ip 25, kubernet io 25, master 25, network fail 25, report 25,
    config found 24, config load 24, connect refus 24, cp1 24, directory 24, fil 24, find plugin 24, load fail 24, net
    cni 24, net no 24, over pod 24, restor 24, rke2 vers 24, run pod 24, c1 23, fedora 23, namespac name 23, pod 23,
    ready still 23, run flannel 23, skipp fail 23, still wait 23, taint 23, to get 23, tolerat 23, wait 23, cni network
    22, code desc 22, disabl network 22, miss 22, network for 22, node stay 22, stay not 22, system with 22, x2 22,
    agent cattl 21, an updat 21, deploy 21, ls cannot 21, node not 21, pod uid 21, runn and 21, spec 21, to acquir 21,
    to containerd 21, unix run 21, updat 21, age from 20, amazon 20, amazon linux 20, and re 20, be kill 20, cannot
    acces 20, cattl system 20, cni directory 20, etc 20, fail no 20, from messag 20, kill and 20, messag network 20,
    network error 20, network plugin 20, re 20, re creat 20, reason age 20, sandbox chang 20, skipp err 20, the request
    20, type reason 20, uid 20, updat to 20, v1 eks 20, 6443 connect -20, add container -20, bird is -20, cent -20, cent
    os -20, cgroup -20, conflist calico -20, conflist flannel -20, connectivity -20, container to -20, current -20, http
    localhost -20, informat connect -20, ingres -20, k8s master -20, m1 ready -20, master not -20, os linux -20, ready
    bird -20, rebuilt -20, same -20, tcp 6443 -20, the control -20, the network -20, to network -20, token -20, via -20,
    volum -20, warn fail -20, with error -20, writ var -20, add error -21, already -21, at line -21, check network -21,
    column -21, config this -21, err -21, expect -21, flannel subnet -21, network name -21, pars error -21, run
    containerd -21, the host -21, calico kubeconfig -22, conntrack -22, ext4 -22, ipv6 -22, memory -22, mtu -22, network
    interfac -22, nodev -22, nodev noexec -22, noexec relatim -22, not join -22, pod cidr -22, proc -22, relatim -22,
    sandbox -22, sep -22, sinc -22, type ext4 -22, vdc -22, add multu -23, cluster with -23, connect is -23, crash -23,
    dev mapper -23, edit -23, endpoint -23, error creat -23, error miss -23, error register -23, group -23, host is -23,
    io kubernet -23, kubernet pkg -23, list v1 -23, mapper -23, mapper vg -23, must -23, pkg -23, pkg kubelet -23, rke2
    -23, servic unauthoriz -23, to list -23, unsupport -23, v1 servic -23, vg -23, week -23, xfs -23, 2379 -24, attempt
    to -24, binary -24, bird -24, cannot modify -24, chang from -24, container -24, delegat add -24, forbidden node -24,
    internal -24, ipam -24, k8s -24, kubectl -24, modify node -24, name statu -24, nod is -24, node cannot -24, node is
    -24, register node -24, respons -24, rw -24, server nod -24, web -24, with api -24, cni bin -25, couldn -25, deni
    -25, error dial -25, kubernet -25, opt cni -25, pull -25, support -25, svc -25, v1 config -25, certificat sign -26,
    cloud provider -26, controller -26, creat certificat -26, error load -26, kubelet cannot -26, kubelet go -26, metric
    -26, no cloud -26, provider specifi -26, request unauthoriz -26, run kubelet -26, runn -26, sign -26, sign request
    -26, udp -26, unknown -26, vm -26, back off -27, between -27, init pod -27, m1 -27, master v1 -27, once -27, agent
    client -28, agent configurat -28, cannot creat -28, creat cilium -28, imag -28, kubespray -28, off -28, os -28,
    retriev agent -28, server could -28, sett -28, api server -29, configurat server -29, is forbidden -29, modify -29,
    network unabl -29, reboot -29, type -29, wait to -29, interfac -30, to retriev -30, unix var -30, certificat -31,
    coredn kube -31, daemon fail -31, due -31, due to -31, ipv4 -31, line -31, localhost -31, pressur -31, decod -32, go
    -32, iptabl -32, name -32, 6443 -33, back -33, fail schedul -33, flannel conflist -33, none v1 -33, operat -33,
    proxy -33, statu -33, switch -33, var -33, args -34, conflist -34, delegat -34, exec -34, kubeconfig -34, node with
    -34, read -34, set up -34, up pod -34, went -34, went not -34, bridg -35, k8s io -35, multu name -35, rke2 v1 -35,
    to run -35, valu -35, enabl -36, pod coredn -36, server is -36, connect to -37, error add -37, containerd -38, rol
    -38, rol age -38, statu rol -38, 6784 ip -39, addres post -39, exit -39, for sandbox -39, http 6784 -39, ip dial
    -39, specifi -39, add load -40, delet -40, env fail -40, fail open -40, get http -40, load flannel -40, local -40,
    pods -40, ready master -40, to set -40, bin -41, restart -41, add stat -42, cilium agent -42, rout -42, join -43,
    addres -44, flannel network -44, node -44, noexec -44, get -45, not found -46, port -46, network cidr -47, var run
    -47, sandbox plugin -48, timeout -48, apiserver -50, forbidden -50, cannot -51, load -51, invalid -53, list -53,
    client -54, http -56, worker -56, conf -59, dev -59, pars -59, api -67, calico node -68, cidr -68, opt -71, ready
    none -73, docker -79, ls -79, ls etc -86, kubelet -90, unauthoriz -107
  conntrack-sysctl-readonly: >-
    * -112, conntrack max 133, nf conntrack 124, sysf 108, writabl 108, conntrack 107, nf 94, kube proxy 89, max 86,
    arch1 82, kind 78, net netfilter 77, netfilter nf 77, parameter 75, writ sys 71, proxy 70, minikub container 68,
    modul nf 67, kind v0 65, sys 63, minikub 61, the minikub 61, v0 60, writ 60, tmpf 58, m2x8d 54, kernel 52, kube 52,
    exit 49, k2x7p 49, last 48, lxc 47, generic 46, host 46, linux amd64 46, go 44, go1 42, max to 42, param 42,
    provisioner 41, net 40, open proc 40, rancher 39, sysctl 38, with exit 38, amd64 37, hashsiz 35, netfilter 35, loop
    34, modul 34, work on 34, k3s 33, set sysctl 33, sysctl net 33, directory host 32, go error 32, in lxd 32, microk8
    32, coredn runn 31, dual 31, dual stack 31, err open 31, k3s exit 31, last night 31, night 31, stack 31, went 31, in
    crash 29, fedora 28, info rancher 28, lxd 28, rancher vers 27, ready 27, v2 is 27, go set 26, is start 26, proxy is
    26, crash loop 25, file system 25, loop back 25, only file 25, restart 25, sys net 23, v2 23, vers v2 23, exit with
    22, local path 22, node ip 22, operat not 22, path provisioner 22, statu 22, successfully retriev 22, work 22,
    cluster creat 21, coredn 21, for kube 21, report ready 21, runn 21, to report 21, load 20, open 20, talo 20, alma
    -20, alma linux -20, linux releas -20, ocelot -20, seafoam -20, ago -21, bin -21, config -21, system coredn -21,
    node1 -22, proxy runn -22, unknown -22, all nod -23, cgroup -23, error -23, error open -23, fail on -23, kube
    apiserver -23, proxy fail -23, rke -23, rke up -23, runn in -23, apiserver -24, nameserver -24, all -25, container
    kube -25, etcd -25, connect -26, kube system -26, requir -26, resourc -28, init -29, kubernet -29, max no -29, nod
    -30, imag -31, namespac name -31, file -32, namespac -35, ipv4 -38, fail -39, file or -53, no such -53, or directory
    -53, such -53, such file -53, directory -65
  container-memory-limit-too-low: >-
    * -129, memory limit 217, limit 180, init 137, memory 126, minimum 117, kill 108, low 101, runc init 99, runc 89,
    resourc 83, task runc 80, proces runc 79, oom 78, container creat 73, exe invok 71, mask order 71, too low 70, start
    fail 68, container 65, oom kill 65, start sandbox 65, order oom 63, cgroup out 62, start 62, caus proces 61, limit
    too 61, byt devic 60, gfp mask 60, init total 60, invok 60, invok oom 60, killer gfp 60, byte 59, fail cannot 57,
    gfp 57, allow 56, devic or 56, mask 56, or resourc 56, order 56, killer 55, oom killer 55, byt 53, fail creat 51,
    mem 51, memory cgroup 51, least 48, peak 48, sandbox container 48, go gett 47, to writ 47, pid 46, sandbox 44, pipe
    43, proces caus 43, too 43, busy 42, cannot start 42, container that 42, exe 42, has stopp 42, resourc busy 42, writ
    to 42, an integer 41, byte valu 41, container resourc 41, fail can 41, fractional 41, fractional byte 41, integer
    41, invalid must 41, is invalid 41, limit memory 41, memory fractional 41, spec container 41, total vm 41, valu is
    41, warn spec 41, devic 40, spec 40, usag 40, start container 39, container task 38, to sys 38, container start 37,
    resourc limit 37, signal kill 37, the final 37, gett the 36, to set 36, writ 36, gfp kernel 35, must 35, must be 35,
    child pid 34, final 34, final child 34, from pipe 34, gett 34, in byt 34, limit in 34, peer unknown 34, sandbox rpc
    34, vm 34, memcg 33, proces go 33, error fail 31, pod 31, set memory 31, the memory 31, adj 30, caus fail 30, oom
    scor 30, runc did 30, scor adj 30, valu 30, current 29, fail to 29, init connect 29, pid from 29, read init 29, run
    container 29, stopp 29, by peer 28, connect reset 28, container error 28, reset 28, reset by 28, successfully exit
    27, fail runc 26, not terminat 26, terminat 26, flannel ds 25, scor 25, anon 24, anon rss 24, container init 24,
    creat pod 24, go start 24, peer 24, vm anon 24, burstabl 23, busy unknown 23, kill proces 23, kubepod burstabl 23,
    memory kill 23, normally 23, other 23, read 23, total 23, connect 22, container proces 22, kube flannel 22, scop 22,
    ds 21, exec setn 21, proces for 21, runn exec 21, setn 21, setn proces 21, terminat successfully 21, aug 20, code
    unknown 20, comm exe 20, constraint 20, constraint constraint 20, container for 20, gke 20, kill constraint 20,
    node1 20, pod stay 20, unknown desc 20, v1 pod 20, permiss -20, permiss deni -20, docker error -21, exit -21, nr
    -21, cach -22, cgroup -22, configurat -22, kernel -22, docker -23, proces -23, recommend -23, system -23, limit of
    -24, linux -24, name -24, fail unabl -25, x86 docker -25, kmem usag -26, statu unknown -26, container manager -27,
    manager -27, pipe unknown -27, kernel does -28, support cgroup -28, wait for -28, caus exit -29, memory swap -29,
    open -29, swap -29, caus writ -30, deni -30, operat -30, runc creat -30, server invok -30, java -31, vers -31, wait
    -32, cannot set -35, creat cgroup -35, fail -35, not join -35, or creat -35, file -36, kubelet -37, k3s server -39,
    not support -40, server -41, join -42, warn no -44, kmem -45, gfp highuser -47, highuser -47, highuser movabl -47,
    movabl -47, movabl order -47, creat -64, k3s -64, support -84
  container-not-privileged: >-
    * -108, lxc 201, cap 192, sys 186, dev kmsg 162, kmsg 162, ct 149, privileg 148, mount 145, proc 134, mount proc
    131, mount sys 121, apply caps 109, caps 109, lxd 104, sys kernel 99, not permitt 96, permitt 96, apply 95, nat
    permiss 95, stay 93, deni you 92, oom 92, pivot root 91, be root 89, operat not 89, server exit 89, pivot 85, sys
    permiss 82, dev 80, you must 80, to creat 79, adj 74, oom scor 74, scor 74, scor adj 74, proc sys 72, sys read 72,
    at proc 70, flag 70, proc to 69, capabilit 68, root 68, deni 67, fully 63, fully support 63, kernel panic 63, not
    fully 63, snapd 63, support snapd 63, system does 63, caps operat 62, permiss deni 62, manager open 61, panic
    permiss 61, guest 60, flag permiss 57, minut 57, cgroup doesn 56, mode unknown 56, proces result 56, proxmox 56,
    result devic 56, tabl nat 56, target mode 56, drop 55, creat kubelet 54, 443 rancher 53, fail operat 53, open proc
    53, to rootf 53, with code 53, must be 52, operat 52, devic cgroup 51, panic 51, target 51, watcher 51, devic 50,
    doesn match 50, restart second 50, docker run 49, mount overlay 49, sysf 49, user ns 49, kubernet 48, match target
    48, mount fail 48, when runn 48, cd 47, lx 47, openvz 47, cannot clon 46, error cannot 46, mount var 46, detect 44,
    error system 44, permiss 44, result 44, you 44, container init 43, controller 43, enabl kubelet 43, featur flag 43,
    hint 43, hint enabl 43, ignor the 43, in user 43, kubelet in 43, namespac featur 43, of kubernet 43, ran 43, rootf
    at 43, snapd apparmor 43, the error 43, to apply 43, to ignor 43, use it 43, doesn 42, dur 42, dur container 42,
    error dur 42, initializ iptabl 42, iptabl tabl 42, k0s controller 42, outsid 42, outsid of 42, adj permiss 41, error
    mount 41, flag to 41, self oom 41, k3s 40, must 40, not mount 40, only file 40, start container 40, to bind 40, 443
    39, fail unabl 39, ignor 39, kernel security 39, read 39, vps 39, bind mount 38, caus rootf 38, cgroup config 38,
    config for 38, for proc 38, go mount 38, hook proces 38, proc caus 38, proc hook 38, read only 38, rootf go 38, sett
    cgroup 38, cannot re 37, exec proces 37, re 37, re exec 37, sys vm 37, talo 37, bind 36, docker 36, docker dind 36,
    k3s server 36, lack 36, ping 36, error prepar 35, iptabl v1 35, mode 35, singl 35, dind 34, match 34, may 34,
    rancher v2 34, insufficient permission 33, only 33, permission to 33, rancher rancher 33, second ago 33, exit with
    32, fail to 32, group 32, vm overcommit 32, rancher 31, to use 31, caus fail 30, docker error 30, featur 30, flannel
    v0 30, k0s 30, proces unabl 30, rootf 30, virt 30, container manager 29, library 29, pull from 29, the node 29,
    agent v1 28, file system 28, lxd container 28, scal 28, security 28, sh 28, to updat 28, imag rancher 27, mb 27,
    restart 27, runtim spec 27, task oci 27, this may 27, can initializ 26, info msg 26, iptabl fail 26, level info 26,
    msg start 26, nat 26, ns 26, runner 26, system 26, time level 26, vers build 26, virtualizat 26, command exit 25,
    config vni 25, fals direct 25, gbp 25, gbp fals 25, imag 25, latest 25, lib docker 25, port gbp 25, rout fals 25, to
    call 25, vni 25, vni port 25, vxlan config 25, build 24, config 24, devic open 24, docker not 24, group docker 24,
    imag docker 24, k3s agent 24, not chang 24, rang 24, second 24, start k3s 24, to docker 24, x86 24, ago 23, creat
    task 23, deni unknown 23, gnu linux 23, initializ 23, remount 23, runtim creat 23, smp 23, spec 23, task for 23,
    code 22, container fail 22, insufficient 22, kubelet 22, open vz 22, overcommit 22, overcommit memory 22, sett 22,
    vz 22, vz vps 22, blkio 21, container 21, container kube 21, exe operat 21, execut command 21, for node 21, gets 21,
    gnu 21, k8s on 21, kubernet install 21, node never 21, overlay 21, sequenc 21, start start 21, talo task 21, updat
    21, v1 can 21, virtual 21, compos 20, coreo 20, daemon fail 20, direct rout 20, driver overlay2 20, iptabl 20, mount
    tmp 20, prepar 20, sanity 20, smp thu 20, squashf 20, to register 20, apparmor profil -20, capability cap -20,
    conntrack max -20, content proc -20, cpuacct -20, creat -20, etc rancher -20, file content -20, k3d -20, k3d v4 -20,
    left -20, make -20, object -20, open suse -20, rss -20, run as -20, suse -20, unknown capability -20, used -20,
    usern -20, verificat -20, acces -21, at sys -21, bin sh -21, cgroup at -21, cgroup systemd -21, creat cgroup -21,
    daemon oci -21, ipv6 -21, manager go -21, nf -21, node container -21, one -21, rshar -21, signal -21, the container
    -21, uid -21, k3s exit -22, kubepod permiss -22, mount point -22, mount rootf -22, pid comm -22, point -22, rootf
    component -22, spac -22, ip forward -23, kill -23, main -23, namespac are -23, need -23, on ubuntu -23, proc ns -23,
    runtim cgo -23, timeout -23, v4 -23, capability -24, etcd -24, fil -24, filter -24, in proc -24, mount propagat -24,
    noexec -24, not enabl -24, open var -24, tcp -24, var lib -24, apparmor deni -25, bus -25, bus connect -25, cni -25,
    connect operat -25, crun -25, deni operat -25, get bus -25, gfp -25, gfp mask -25, init permiss -25, invok -25,
    invok oom -25, killer -25, killer gfp -25, mask -25, oom killer -25, order oom -25, root privileg -25, set to -25,
    stat -25, wait -25, clon vm -26, clone3 flag -26, eperm operat -26, err mkdir -26, error runn -26, flag clon -26,
    hook exit -26, miss -26, opt -26, pid -26, rlimit type -26, runc -26, scop -26, setrlimit -26, sett rlimit -26, type
    operat -26, default -27, k3s vers -27, lib -27, mount cgroup -27, add -28, conf -28, data -28, unknown -28, v1 -28,
    io -29, all -30, apparmor restrict -30, caus apply -30, cgo -30, cgo pthread -30, child -30, clone3 -30, enabl in
    -30, kernel apparmor -30, max user -30, nofil -30, pods -30, pthread -30, pthread creat -30, restrict -30, restrict
    unprivileg -30, rw -30, sourc -30, sys user -30, user max -30, vers v1 -30, comm -31, net bridg -31, proces caus
    -31, eperm -32, ipv4 ip -32, no such -32, order -32, self attr -32, such -32, var -32, attr -33, cgroup kubepod -33,
    do you -33, exist do -33, insmod -33, nat tabl -33, to insmod -33, mount on -34, tabl does -34, unprivileg usern
    -34, name -35, net netfilter -35, netfilter nf -35, not exist -35, such devic -35, as root -36, connect -36, fatal
    -36, mount info -36, work -36, self mount -37, servic -38, exist -39, ip -39, usr -39, bin -40, max -40, you need
    -40, forward -41, nf conntrack -41, apparmor -42, child fork -42, proces open -42, start the -42, the child -42,
    vers -43, get -44, load -44, os -44, bridg -46, fail -46, writ -46, init -47, type -49, user -49, argument -50,
    invalid argument -50, mkdir -50, conntrack -51, kubepod -53, rlimit -56, etc -57, profil -57, netfilter -58, invalid
    -65, dev pts -66, pts -66, pts operat -66, not support -67, fs cgroup -73, sys fs -79, sys net -88, fs -89, cgroup
    -94
  control-plane-option-invalid: >-
    * -107, admiss plugin 209, authorizat 199, admiss 197, audit 194, oidc 183, issuer 144, audit policy 132, authorizat
    mode 131, mode 120, policy 118, servic account 115, be specifi 114, allow 110, account 109, plugin 96, etc kubernet
    95, account issuer 93, error unknown 90, authori 84, kubernet 84, sz 83, specifi 81, config unabl 80, log 75, sign
    key 73, pass 72, valu 71, servic 69, invalid authenticat 66, audit log 65, kube apiserver 65, api group 64, setting
    64, control 63, etcd3 63, mask 63, port 63, var log 62, error open 61, etcd server 61, yaml 61, on line 60, servic
    port 60, storag 60, enabl admiss 59, file 59, to initializ 59, doesn contain 58, zero 58, column 57, rbca 56, read
    file 56, storag backend 56, error on 55, basic 54, basic auth 54, csv 54, m1 54, specify 54, the api 54, to read 54,
    v1 the 54, rang 53, admiss control 52, container exit 52, token 52, unknown 52, apiserver container 51, pod security
    51, the kube 51, together 50, edit 49, kubelet http 49, nix 49, nix os 49, config 48, api 47, attempt 47, enc 47,
    jwks 47, must 47, rke2 v1 47, abac 46, configurat 46, reject the 46, legacy 45, of node 45, pars error 45, doesn 44,
    start controller 44, usag of 44, and node 43, apiserver error 43, authenticat 43, default 43, open etc 43, within
    second 43, auth 42, bit 42, bit address 42, initializer 42, schem 42, too larg 42, configurat from 41, uri 41, from
    etc 40, invalid 40, upgrad 40, after upgrad 39, exit with 39, larg 39, node cidr 39, security 39, enabl 38, ensur
    38, pars as 38, rang is 38, plugin pod 37, selector 37, usag 37, webhook 37, clas 36, error 36, error fail 36, error
    invalid 36, file open 36, key file 36, sinc 36, error start 35, etc 35, sign 34, within 34, log file 33, 6443 was
    32, also 32, configurat file 32, down 32, egres 32, file that 32, its pod 32, must be 32, non 32, not accept 32,
    reject 32, second 32, server 6443 32, cach 31, default true 31, http 31, ipv6 31, least one 31, option 31, opts code
    31, pdt 31, pdt ago 31, sat 31, server cannot 31, sinc sat 31, this vers 31, upgrad to 31, an opt 30, backend 30,
    encrypt 30, ip addres 30, requir 30, should be 30, contain 29, file not 29, kube 29, opts 29, os 29, pod kube 29,
    pods kube 29, security policy 29, should 29, the host 29, apiserver 28, cluster ip 28, exclusiv 28, gadget 28, id
    28, mutually 28, nam 28, only 28, statu for 28, system pods 28, are requir 27, exit 27, initializ 27, k8s io 27,
    cannot read 26, exampl org 26, without 26, dual 25, dual stack 25, ip rang 25, ipv4 25, not valid 25, pars 25, refus
    25, report 25, rke2 25, to get 25, var 25, earlier 24, file on 24, is too 24, keys 24, plan kubeadm 24, pod 24, to
    recover 24, accept 23, for pod 23, group 23, k8s 23, mask size 23, one 23, org 23, provider configurat 23, kube
    scheduler 22, lan 22, open var 22, kubernet master 21, less 21, scheduler 21, 6443 connect 20, and servic 20,
    external host 20, file path 20, line 20, mount 20, not specifi 20, sa 20, specifi us 20, sudo 20, url http 20, v1
    namespac 20, acces -20, allow in -20, cloud provider -20, conf yaml -20, cri -20, disabl plugin -20, disk -20, error
    load -20, etcd -20, exit code -20, load config -20, manager -20, net -20, provid -20, see -20, use -20, x509 -20,
    2379 -21, add -21, bootstrap -21, calico -21, err -21, green -21, lib kubelet -21, max -21, policy json -21, ready
    -21, red -21, registry -21, ssl -21, tcp -21, webhook validat -21, 8080 was -22, allocat -22, data -22, imag -22,
    init -22, public key -22, server localhost -22, sett -22, timeout -22, to join -22, 8080 -23, api vers -23, cloud
    -23, error error -23, expir -23, localhost 8080 -23, logtostderr -23, miss -23, path -23, redact -23, subnet -23, to
    start -23, yaml line -23, detect -24, execut -24, kubelet servic -24, memory -24, no api -24, proces -24, proxy -24,
    root -24, user -24, addres -25, admiss webhook -25, cp1 -25, due -25, due to -25, etcd yaml -25, find -25,
    kubeconfig -25, lib -25, manifest etcd -25, name -25, than -25, args -26, context -26, json no -26, usr bin -26,
    worker -26, be one -27, cert file -27, cluster -27, credential -27, docker -27, exist -27, kubelet config -27, none
    -27, rancher -27, character -28, runtim -28, code -29, kubelet conf -29, localhost -29, invalid configurat -30,
    invalid plugin -30, join -30, unit -30, connect -31, discovery -31, kind -31, set -31, start -32, type -32, k3s -33,
    the node -33, to load -33, vers -33, cgroup -34, cni -34, container -34, containerd -34, kubernet manifest -34, pem
    -34, the request -34, endpoint -35, kubeadm -35, config yaml -36, run -36, runn -36, v1 -36, var lib -36, invalid
    valu -37, load -37, cert -38, pleas -38, support -38, level -39, validat -39, certificat -40, kubernet kubelet -40,
    ca -42, deni -42, found -42, request -43, creat -44, network -51, go -56, node -57, conf -64, apiserver v1 -68,
    kubelet -83
  cpu-count-too-low: >-
    * -110, cpus 178, num cpu 112, cor 110, num 109, less 108, cpu 106, vm 92, cpu count 87, count 82, availabl cpus 72,
    small 72, less than 71, stop 69, preflight 67, preflight preflight 65, request cpu 61, count is 58, than 58,
    availabl 54, at least 53, least 53, number 53, number of 53, of availabl 53, init 52, request 52, phas preflight 49,
    kubeadm init 45, allow of 43, minimum allow 43, allow 42, requir 42, than the 40, but kubernet 39, cor docker 39,
    has less 39, least to 39, requir at 39, than cpus 39, the number 39, be availabl 38, kubernet requir 38, capacity
    36, have enough 36, kubelet node 36, execut 35, init error 35, init kubeadm 35, kubeadm 35, used 35, enough 34, kube
    proxy 34, execut phas 33, phas 33, rke2 server 33, error execut 32, error occurr 32, fatal error 32, kube system 32,
    minikub 32, preflight some 32, some 32, some fatal 32, system kube 32, didn have 31, node didn 31, occurr 31, rke2
    31, cloud 30, cpus is 30, insufficient cor 30, proxy 30, didn 29, is less 29, configur 27, for control 26, kubeadm
    and 26, only one 26, rsrc insufficient 26, too low 26, node worker 25, resourc 25, the node 24, mem 23, node has 23,
    too few 23, ask 22, ask for 22, cpu the 22, few 22, node 22, plan node 22, rsrc 22, to rsrc 22, two 22, enabl -20,
    level -20, port -20, etcd -22, cri container -23, error cri -23, fail -23, fail to -23, miss -23, not runn -23,
    runtim is -23, use -23, devmapper -24, for kubernet -24, pool -24, container runtim -25, vers -25, imag -26, requir
    for -26, runtim -27, mb -29, ram -29, system ram -29, the system -29, all -31, runn -31, cgroup -33, container -34,
    error -35, set -35, memory -51
  cpu-level-unsupported: >-
    * -97, microarchitectur 203, sigill 174, ill 172, armv6l 166, processor 163, x86 159, illegal instruct 156, instruct
    156, statu ill 154, kvm64 147, model 140, sse4 132, invalid opcod 131, opcod 131, result core 129, illegal 128, cpu
    122, model name 114, core dump 110, x86 v2 109, goamd64 107, goarm 107, dump 96, raspbian 91, rev 85, pi 84, talo
    83, container exit 79, the container 79, common kvm 74, kvm 74, kvm processor 74, name common 74, zero 74, level 73,
    v2 72, common 68, isa 66, with code 66, core 65, trap 62, arm 61, node driver 61, csi node 57, hardwar 55, it cannot
    55, vfpv3 55, csi 54, boot 53, raspberry pi 52, glibc 51, halt 51, or higher 51, point 51, armv6l gnu 50, code 50,
    k3s servic 48, rebuilt 48, run 48, cannot run 47, exit 47, loop 47, float 46, search 46, is lower 45, digest 44,
    raspberry 44, rocky 44, fp 43, compliant 42, ip sp 39, sp 39, sp error 39, architectur 38, higher 38, talo boot 38,
    runs on 37, lower than 36, run on 36, with result 36, amazon 35, amazon linux 35, newer 35, right after 35, runs 35,
    after the 34, apr 34, apr bst 34, bst 34, featur 34, mon apr 34, right 34, this vers 34, vers of 33, virtual 33, cor
    32, envoy 31, exit on 31, exit with 31, can only 30, lower 30, driver 29, be run 28, error in 28, kernel panic 28,
    not sync 28, to kill 28, fatal 27, at least 26, fail with 26, gnu linux 26, is requir 26, last stat 26, least 26,
    mon 26, requir 26, sep 26, stat terminat 26, syscall 26, init error 25, os and 25, pc 25, pc sigcod 25, program 25,
    result 25, sigcod 25, support 25, crash 24, goroutin runn 24, invalid 24, node cpu 24, operator 24, servic fail 24,
    worker 24, goroutin 23, grep 23, lock to 23, the kernel 23, amd64 22, bin calico 22, container id 22, k8s install
    22, statu 22, talo v1 22, attempt to 21, exit code 21, int 21, term 21, term receiv 21, agent servic 20, bin k3s 20,
    echo 20, k3s agent 20, the same 20, apiserver -20, cfs -20, cilium -20, cpu cfs -20, cri -20, found -20, one -20,
    pid -20, pod -20, systemd -20, unknown -20, abrt -21, cpu cgroup -21, k3s server -21, manager -21, max -21, paus
    -21, shar -21, vers is -21, cluster -22, execut -22, libc so -22, num cpu -22, valu -22, activat -23, bit -23, init
    crash -23, time -23, use -23, writ -23, armbian -24, control -24, kubernet -24, mem -24, num -24, lib -25, libc -25,
    miss -25, policy -25, code exit -26, containerd -26, failur -26, kubelet servic -26, proces -26, statu failur -26,
    aarch64 -27, etcd -27, file -28, rancher -28, fatal msg -29, level fatal -29, memory -29, nod -29, signal -29, runc
    -31, el7 x86 -33, fault -35, fault core -35, segmentat -35, segmentat fault -35, el7 -37, fail to -37, msg -37,
    kubelet -38, exit statu -40, statu kill -40, start -41, fail -46, server -47, cgroup -52, result exit -83
  cri-plugin-disabled: >-
    * -114, disabl plugin 153, disabl 143, containerd io 132, code unimplement 106, unimplement 103, kubelet exit 93,
    creat kubelet 92, runtim v1alpha2 92, servic runtim 91, unknown servic 91, flatcar 89, gett 85, plugin 82, v1alpha2
    81, servic connect 76, validat servic 76, runn output 75, output 73, containerd config 72, load plugin 70, rpc 69,
    rpc error 69, runtim api 67, v1alpha2 imag 65, connect validat 64, download 64, etc containerd 64, kubelet get 63,
    list 62, unknown 60, grpc 59, grpc v1 59, toml 58, runtim 57, remot 56, start containerd 54, config toml 53, packag
    52, cri 51, docker com 51, from download 51, get remot 51, io from 51, remot runtim 51, runtim typ 51, typ 51, typ
    vers 51, download docker 50, gett statu 50, io 50, kubelet restart 50, of runtim 50, sav 50, statu of 50, vers fail
    50, kubelet fail 49, restart 49, yum 49, restart after 48, docker 46, output level 46, plugin cri 46, level 45, api
    for 44, init fail 44, validat cri 44, imag rpc 43, updat 43, err rpc 42, kubeadm 42, to creat 42, cri v1 41, for
    endpoint 41, validat 41, com 40, fresh 40, container rpc 38, exit 38, pull imag 38, etc 37, runtim rpc 37, either
    36, kubelet does 36, list container 36, config 35, join fail 35, some 35, start on 35, ubuntu containerd 35, error
    code 34, imag servic 33, to load 33, worker 33, not start 32, v1 32, docker ce 31, go statu 30, level info 30, main
    30, sudo 30, join to 29, msg 29, statu from 29, temporary 29, to cluster 29, vers exit 29, vers rpc 29, ce 28, repo
    28, sett up 28, this machin 28, kubeadm join 27, msg gett 27, output remot 27, pull 27, remot go 27, creat 26, desc
    unknown 26, gett the 26, ignor 26, ignor preflight 26, preflight error 26, runtim is 26, serv 26, servic kubelet 26,
    v1 runtim 26, ansibl 25, fatal msg 25, kubeadm v1 25, level fatal 25, minikub 25, occurr error 25, runtim vers 25,
    sett 25, stderr error 25, task kubernet 25, cmd 24, cmd kubeadm 24, containerd container 24, error cri 24, runtim
    containerd 24, sinc the 24, tmp 24, cri container 23, io kube 23, result exit 23, servic 23, also install 22, api
    22, container 22, fail at 22, imag fail 22, import 22, info 22, kubelet the 22, kubernet node 22, load 22, node
    agent 22, result 22, stderr 22, the kubernet 22, v1alpha2 runtim 22, becom 21, can use 21, containerd from 21, get
    21, join 21, made 21, offer 21, runtim enabl 21, the runtim 21, then 21, to runtim 21, under 21, with result 21,
    after 20, an updat 20, containerd vers 20, cri plugin 20, distributor 20, docker and 20, endpoint 20, for docker 20,
    from docker 20, noth 20, runs 20, the kubelet 20, vers of 20, back to -20, be install -20, cannot -20, clos -20, cri
    socket -20, depend -20, fall -20, fall back -20, is much -20, much -20, much newer -20, newer v1 -20, remot vers
    -20, runc -20, system -20, to stabl -20, v1 fall -20, error fail -21, exec -21, miss -21, newer -21, stabl -21, cat
    -22, cat etc -22, containerd grpc -22, registry aliyunc -22, run kubelet -22, server -22, to run -22, flag -23,
    output name -23, registry -23, cri error -24, dockerd sock -24, os -24, run cri -24, snapshotter -24, task v3 -24,
    ubuntu lts -24, uri -24, v3 task -24, vx -24, nvidia -25, vers is -25, v3 -26, containerd task -27, error exit -27,
    k3s -27, support -27, amd64 -28, back -28, cri linux -28, lib -28, linux amd64 -28, to start -28, run -29, systemd
    -29, to v1 -29, expect -30, alpha -31, cgroup -31, cni -31, desc connect -31, dial -31, imag api -31, unavailabl
    desc -31, var run -31, fail to -33, v1 imag -33, vers from -33, cri dockerd -34, crio vers -34, kubelet validat -34,
    containerd containerd -36, desc -36, endpoint unix -36, kata -36, ok -36, dockerd -37, error -37, unix -37, kubernet
    v1 -38, socket -38, sock rpc -39, unix var -39, containerd startup -40, for containerd -40, invalid -40, linux -40,
    lts -40, startup rpc -40, wait for -40, crio -41, kubernet -41, startup -41, kubelet v1 -43, sock -43, code
    unavailabl -45, upgrad -45, wait -47, runtim name -48, var -48, default runtim -49, runtim servic -50, code -51, io
    v2 -52, unavailabl -52, vers -54, v2 -56, io containerd -59, default -61, name -77, cri containerd -88, runtim v1
    -95
  cri-version-unsupported: >-
    * -119, api vers 153, runtim vers 147, unsupport docker 137, minimum 131, v1alpha2 123, docker vers 122, vers 120,
    client 101, api 100, client is 92, newer 89, new 87, debian 83, kubelet v1 81, of imag 81, kubelet validat 79,
    runtim 78, size of 77, kubelet 76, id 74, runtim v1 74, docker api 72, imag exampl 71, newer than 71, vers is 69,
    gmt 68, sinc sat 68, than 68, size 67, component 66, not set 66, sat 65, kubernet v1 64, api is 63, connect cri 63,
    containerd ds1 63, ds1 63, implement for 63, containerd 62, code unimplement 61, execut docker 61, unimplement 61,
    verificat unsupport 60, exampl org 59, apt 58, apt upgrad 58, endpoint unix 58, error system 58, implement 57, is
    older 57, not implement 57, org 57, docker info 56, json 56, too new 55, below 54, found on 54, older 54, system
    verificat 54, kubernet 51, code sinc 50, older than 50, ubuntu 50, the detect 49, verificat 49, code 48, sock rpc
    48, v1 is 48, execut 47, maximum 47, on host 47, v1 fail 47, exampl 46, format 46, ok 46, alpha 45, v1 cri 45,
    unimplement desc 44, unix 44, io v2 43, none 42, none v1 42, support 42, containerd containerd 41, detect 41,
    kubelet container 41, containerd vers 40, output 40, ready none 40, after install 39, crio vers 39, install kubelet
    39, respawn 39, runtim servic 39, set 39, unix var 39, docker 38, w3 38, error exit 37, unsupport 37, flatcar 36,
    join cluster 36, kops kubernet 36, kubelet stopp 36, post 36, post node 36, remot 36, stopp post 36, web is 36, ce
    illegal 35, check docker 35, docker fail 35, illegal 35, illegal zero 35, inspect imag 35, is too 35, kops 35, linux
    35, node statu 35, prefix 35, prefix vers 35, stopp 35, to inspect 35, vers component 35, zero prefix 35, desc
    unknown 34, inspect 34, kubelet kubelet 34, bullsey 33, component kubelet 33, debian gnu 33, k0s v1 33, os 33, paus
    33, v1 debian 33, v1 imag 33, wk 33, imag api 32, kubelet rpc 32, servic runtim 32, to check 32, to pars 32, upgrad
    32, web 32, cri linux 31, os imag 31, pars docker 31, unknown servic 31, vers docker 31, zero 31, vers ce 30, cri
    socket 29, machin 29, ubuntu containerd 29, v1 29, imag 28, v1 k0s 28, vers from 28, containerd sock 27, cri v1 27,
    this error 27, info 26, occurr 26, var run 26, bundl 25, cgroup name 25, client vers 25, config node 25, creat
    container 25, devic plugin 25, enabl true 25, flag provid 25, in memory 25, manager object 25, manager with 25,
    memory stat 25, node config 25, none topology 25, not defin 25, not yet 25, object 25, object bas 25, on node 25,
    provid but 25, runtim cgroup 25, scop 25, start controller 25, the minimum 25, topology manager 25, v2 25, bas 24,
    bas on 24, client ca 24, host 24, linux amd64 24, lts 24, msg validat 24, not ready 24, run 24, run cri 24, topology
    24, v1 runtim 24, v1 ubuntu 24, activ activat 23, activat auto 23, auto restart 23, but cgroup 23, cgroup per 23,
    cgroup root 23, check 23, default to 23, defin 23, manager verifi 23, per 23, per qos 23, qos enabl 23, restart
    result 23, root was 23, run kubelet 23, sock 23, specifi cgroup 23, specifi default 23, user specifi 23, verifi 23,
    verifi user 23, devic 22, fail rpc 22, is much 22, minimum requir 22, much 22, much newer 22, newer v1 22, remot
    vers 22, runtim api 22, stabl 22, to stabl 22, v1 fall 22, yet 22, auto 21, back to 21, exit exit 21, fall 21, fall
    back 21, proces exit 21, run containerd 21, stor 21, true 21, container manager 20, exit statu 20, init pod 20, k0s
    20, not specifi 20, open 20, os ubuntu 20, policy 20, qos 20, sinc 20, statu failur 20, is lower -20, lib -20, main
    -20, releas -20, request -20, thu -20, var lib -20, docker ce -21, kubeadm v1 -21, oci -21, specifi -21, unavailabl
    desc -21, us -21, bin -22, command -22, deprecat -22, dockershim -22, gett statu -22, level info -22, max -22,
    minikub -22, of runtim -22, plugin -22, statu of -22, the specifi -22, v1 the -22, v1alpha2 runtim -22, vers build
    -22, vers for -22, etcd vers -23, exec -23, kubernet node -23, level -23, node agent -23, not found -23, the
    kubernet -23, usag -23, v1alpha2 imag -23, with result -23, build -24, for kubernet -24, init -24, plugin io -24,
    pull imag -24, runtim endpoint -24, start kubelet -24, utc -24, worker -24, control plan -25, creat kubelet -25,
    error -25, go -25, local -25, packag -25, containerd startup -26, dial -26, err -26, for containerd -26, kubelet the
    -26, plan -26, startup -26, startup rpc -26, cgroup -27, directory -27, servic containerd -27, sock connect -27,
    systemd -27, ago -28, authenticat -28, containerd config -28, cri container -28, error cri -28, kernel vers -28,
    load -28, pleas -28, runn output -28, runtim is -28, to get -28, v3 -28, cannot -29, containerd container -29,
    containerd servic -29, etcd -29, lower -29, lower than -29, shim -29, config toml -30, kubelet vers -30, servic
    kubelet -30, creat -31, dial unix -31, docker sock -31, get -31, k8s -31, kubelet fail -31, pull -31, age vers -32,
    api server -32, certificat -32, kubelet unsupport -32, not runn -32, rol age -32, to creat -32, age -33, container
    runtim -33, runtim containerd -33, usr -33, invalid -34, x86 -34, control -35, file -35, start containerd -35, task
    -35, than the -35, kernel -36, unsupport cri -36, repo -37, toml -37, agent -38, configurat -39, run docker -39,
    code unavailabl -40, determin runtim -40, gett -40, unavailabl -40, determin -41, fresh -41, to determin -41,
    container -44, runn -44, unabl -44, unabl to -44, runtim v1alpha2 -45, connect -46, start -46, api for -49, validat
    cri -49, the docker -50, driver -52, containerd io -62, config -74, io -74, connect validat -76, kubeadm -86
  csr-not-approved: >-
    * -114, csr 290, pend 165, sign 147, still 109, sign request 101, request 99, tls internal 99, rotat 97, serv
    certificat 95, internal error 91, condit 87, certificat availabl 85, certificat request 81, sign tim 81, approv 80,
    serv 77, http 10250 76, no serv 76, internal 74, certificat 72, availabl for 70, backoff 68, kubelet 66, this node
    66, 10250 63, csr for 63, still valid 63, request was 62, not sign 61, bootstrap 59, error tls 59, node is 59, remot
    error 59, remot 58, system 54, the kubelet 54, is deni 52, reach 52, availabl 50, tls 50, valid 50, request is 49,
    system bootstrap 49, apiserver client 48, bootstrap q1w2e3 48, io kube 48, not approv 48, the condit 48, go 47, is
    still 46, q1w2e3 46, requestor 46, client kubelet 45, error from 44, binary install 43, handshak error 43, limit 43,
    deni 42, reason 41, binary 40, bootstrapper pend 40, system serviceaccount 40, cert 39, deny 39, kubectl 39, talo
    39, key and 38, runtim 38, serviceaccount 38, http tls 37, out wait 37, system web 37, kubelet system 36, logs kube
    36, web web 36, with api 35, http 34, k2m9d 33, kubernet io 33, issu 32, pods timeout 32, statu error 32, error
    fetch 31, hyperkub 31, install 31, kubelet bootstrap 31, no resourc 31, resourc found 31, 10250 container 30,
    container logs 30, messag 30, name 30, server get 30, w2 30, web 30, but csr 29, certificat rotat 29, csr is 29, csr
    messag 29, diagnostic 29, fail component 29, fetch 29, id kubelet 29, kubelet csr 29, messag kubelet 29, necessary
    29, new 29, rotat is 29, server certificat 29, server node 29, unabl 29, unabl to 29, enabl but 28, logs 28, node
    28, v1 runtim 28, wait 28, watch v1 28, is enabl 27, no valid 27, bootstrapper 26, error refresh 26, k8s kubelet 26,
    kubelet static 26, pod controller 26, pod statu 26, refresh 26, refresh pod 26, static pod 26, credential 25,
    kubelet server 25, to retriev 25, vendor k8s 25, io 24, kube 24, runtim controller 24, vendor 24, container 23,
    error error 23, static 23, tls handshak 23, clas fail 22, component 22, component controller 22, controller k8s 22,
    controller runtim 22, machin 22, attempt 21, attempt to 21, controller error 21, found 21, initial 21, retriev 21,
    certificat for 20, client 20, connect with 20, establish connect 20, generat 20, here 20, id 20, kubelet v1 20,
    obtain 20, pods 20, server 6443 20, to watch 20, age vers -20, exampl -20, name statu -20, rol age -20, statu rol
    -20, tcp 10250 -20, befor -21, csr kubernet -21, dial -21, dial tcp -21, load -21, read -21, set -21, token -21,
    forbidden -22, host -22, kubelet cannot -22, run kubelet -22, sent -22, sent to -22, tcp -22, to run -22, nod -23,
    vers -23, x509 certificat -23, master is -24, not found -24, power -24, power off -24, respons -24, six -24, week
    -24, apiserver -25, etcd -25, ip -25, expir certificat -26, tls expir -26, new node -27, rol -27, run -27, show -27,
    the new -27, receiv -28, off -29, k3s -30, start -30, x509 -30, connect -33, bad -35, system coredn -37, coredn -39,
    expir -39, creat certificat -41, cannot creat -42, fail -44, master -44, sign by -44, error -46, fail to -47, cannot
    -49
  dangling-symlink: >-
    * -107, symbolic 154, not dir 149, file exist 143, dangl 130, symlink 124, eval 110, mkdir 110, broken 105, exist
    99, cni already 91, mkdir var 91, exist and 89, dir 82, full path 78, opt cni 78, the full 78, to root 78, sym 77,
    level 75, data 74, path to 73, link 72, full 65, get the 65, root 59, link to 57, extract data 54, directory mkdir
    53, cni 52, extract 50, kubelet no 50, data docker 49, docker no 49, lib docker 49, log pods 49, root var 49, opt
    46, root directory 45, symbolic link 45, creat 44, to get 43, creat temp 41, locat 41, var 41, creat etcd 39, etcd
    fail 39, docker fail 38, instanc 38, after reboot 37, var log 37, volum 37, lrwxrwxrwx 35, lrwxrwxrwx root 35, node
    cri 35, okd scos 35, reboot 35, scos 35, bootstrap node 34, err 34, get 34, lstat 34, okd 34, path 34, path for 34,
    crash loop 33, or directory 33, statx 33, crash 32, data bin 32, loop 32, ls 32, not start 32, file or 31, stor 31,
    temp 31, ls cannot 30, to generat 30, to mkdir 30, containerd file 29, already exist 28, cd 27, creat pod 27, cri
    27, for var 27, internal 27, spec 27, var lib 27, log 26, modul 26, lib rancher 25, logs 25, generat 24, rancher k3s
    24, root root 24, bin mkdir 23, such file 23, directory 22, ephemeral 22, error creat 22, gone 22, gone or 22, is
    gone 22, jan var 22, move 22, no such 22, not directory 22, often 22, servic kubelet 22, stand 22, such 22, to
    another 22, unabl 22, unabl to 22, was replac 22, wher 22, after 21, pods no 21, start kubelet 21, data to 20, not
    mount 20, the directory 20, then 20, data root -20, dev -20, host -20, servic -20, to start -20, creat overlay -21,
    daemon mkdir -21, docker overlay2 -21, kubelet pods -21, merg -21, overlay mount -21, overlay2 merg -21, restart
    -21, snapshot -21, usr -21, bridg -22, cluster -22, containerd mkdir -22, stat var -22, var run -22, cgroup -23,
    container -23, dir var -23, imag -23, mount to -23, run docker -23, server -23, to var -23, veth -23, etc -24, not
    exist -24, plugin -25, docker tmp -26, data dir -27, invalid -29, overlay -29, overlay2 -30, run -30, snap -30, exec
    -32, rout -32, error -34, start daemon -34, fail -36, v1 -36, open -38, daemon -41, tmp -41, deni -42, devic -42,
    permiss deni -42, containerd -43, bin -46, permiss -49, lib kubelet -50, kubelet -54, kubelet mkdir -56
  datastore-unreachable: >-
    * -98, postgr 231, pq 224, mysql 212, datastor 189, sqlstat 169, tcp 2379 157, kine 155, mariadb 133, connection
    125, 2379 connect 124, error context 113, bad connect 108, driver bad 108, for user 106, databas 95, connect 91,
    5432 89, role 86, ssl 84, datastor endpoint 83, latest 82, key was 81, storag endpoint 78, 3306 77, lan 77, many 74,
    2379 73, gave 71, password 71, connect dial 67, to list 65, block 63, deni for 62, fatal 62, nil err 62, rang on 62,
    vers dial 62, whil rang 62, gadget 60, dial tcp 59, to ping 58, chang 57, user 56, flush 55, redact 55, external
    etcd 54, nil 54, context deadlin 53, config client 52, to log 52, go error 51, infra 51, k3s k3s 51, 2379 vers 50,
    bad 50, endpoint 50, error external 50, error whil 50, becaus 49, k3s is 49, storag 49, tcp 49, becaus of 48, nil
    nil 47, 2379 nil 46, specifi 46, vers get 46, both 45, ping 45, backend 44, long 44, reserv for 44, the server 44,
    too long 44, acces deni 42, creat leas 42, enabl on 42, factory 42, factory context 42, storag factory 42, leas
    error 41, reserv 41, context 40, host is 40, network config 40, etcd vers 39, go 39, acces 38, be availabl 38,
    connect error 38, etcd is 38, on http 38, runn on 38, whil wait 38, driver 37, error creat 37, remain 37, ensur that
    36, error tim 36, external 36, http 2379 36, key 36, subsy 36, superuser 35, too 35, for all 34, is runn 33, rang
    33, msg start 32, non 32, not enabl 32, to http 32, deadlin exceed 31, not permitt 31, permitt 31, prepar 30, prepar
    server 30, ensur 29, list 29, minut 29, noth 29, the unit 29, then 29, flanneld 28, flanneld servic 28, start operat
    28, conn 27, dial 27, fail for 27, k3s 27, log 27, db1 26, down or 26, entry 26, refus the 26, sess 26, start
    without 26, the addres 26, for host 25, k3s servic 25, server cannot 25, setting 25, without its 25, authenticat
    fail 24, deadlin 24, io sh 24, is wrong 24, login 24, manager with 24, misconfigur error 24, or etcd 24, srv1 24,
    cannot start 23, either 23, start kubernet 23, to retriev 23, configurat 22, conn conn 22, conn max 22, connect pool
    22, connect refus 22, creat subnet 22, databas connect 22, deni 22, fail connect 22, host 22, idle conn 22, io
    v1beta1 22, lifetim 22, max idle 22, max lifetim 22, max open 22, node k8s 22, open conn 22, pool max 22, runs on
    22, server creat 22, subnet manager 22, tcp fail 22, v1 to 22, zv 22, 2379 http 21, ca pem 21, for etcd 21, idle 21,
    ssl ca 21, etcd 20, from v1 20, init kubernet 20, is down 20, is unavailabl 20, kubernet modul 20, master1 20,
    misconfigur 20, modul init 20, or misconfigur 20, previou 20, thre 20, unavailabl or 20, upgrad from 20, v1 k3s1 20,
    v1beta1 20, header -20, http localhost -20, namespac -20, policy -20, port -20, set -20, var lib -20, worker -20,
    allow -21, cent -21, cent os -21, cgroup -21, colon -21, fail -21, group -21, imag is -21, may -21, operat not -21,
    pods -21, rancher -21, resourc -21, sudo -21, support -21, tcp 2380 -21, tcp 443 -21, v2 -21, activ -22, data -22,
    expect -22, join -22, lib -22, os -22, respons -22, system -22, to get -22, tunnel -22, err -23, stor -23, addres
    -24, is full -24, localhost -24, lock -24, open -24, open fil -24, or disk -24, peer -24, proxy -24, rpc -24, run
    -24, to creat -24, token -24, unhealthy -24, unix -24, 2380 -25, add -25, core -25, error tls -25, full -25, get
    http -25, ip -25, kernel -25, remot -25, remot error -25, tcp 8080 -25, var -25, 443 -26, connect tim -26, daemon
    -26, disk is -26, leader -26, receiv -26, error client -27, gateway -27, gateway timeout -27, kubeadm -27, storag
    driver -27, timeout -27, api -28, connect context -28, connect to -28, container -28, many open -28, spac -28, tcp
    6443 -28, 6443 connect -29, info -29, read -29, not after -30, to connect -30, attempt -31, gmt -31, invalid -31,
    retry -31, statu -31, took -31, took too -31, connect fail -32, member -32, node -32, pull -32, runtim -32, time
    -32, cluster -33, unknown -33, docker -34, rke2 -34, sock -34, get -35, malform -35, name -35, kube -36, found -37,
    check -38, imag -38, request -39, after -40, 6443 -43, file is -44, certificat -47, disk -58, 2379 err -60, file -61
  directory-permissions: >-
    * -112, permission 236, writeabl 168, ownership 153, open 146, permiss 143, owner 128, acces 123, permiss deni 122,
    drwxr 116, own 109, rw 103, directory 98, to acces 98, found no 94, no writeabl 94, writeabl directory 94, open var
    91, data dir 90, readabl 89, wrong 89, to writ 88, insecur 86, writabl 83, kubelet operat 78, bad 77, home 77,
    newgrp 77, error list 73, etcd default 73, list data 73, dir 71, permission to 67, deni 66, directory exit 64, data
    63, drwxr xr 62, nfs 61, writ 58, xr 57, dir var 55, etc 55, lib calico 55, mkdir 55, oct 55, root oct 55, node fail
    54, etc rancher 53, insufficient permission 53, provider docker 53, root 53, to provider 53, acces data 52, micro
    k8s 52, sock 52, to open 52, directory mkdir 51, environment 51, etcd data 51, component etcd 50, deni component 50,
    exit 50, start fork 50, docker sock 49, gid 49, shar 49, uid 49, unix run 49, calico v3 48, data docker 48, run
    docker 48, discovery fail 46, etcd 46, open etc 46, try 46, acces the 45, from backup 45, insufficient 45, node 45,
    servic on 45, sudo 45, the servic 45, checkpoint 44, operat not 44, sync 44, cni 43, etcd permiss 43, fail error 43,
    harden 43, server vers 43, writ var 43, calico node 42, cannot acces 42, ci 42, data directory 42, default etcd 42,
    discovery 42, error cannot 42, exit due 42, pod fail 42, back 41, backup 41, calico nodenam 41, chown 41, execut usr
    41, management stat 41, nodenam 41, on var 41, rke2 server 41, to host 41, aks 40, databas path 40, desir 40, desir
    file 40, directory directory 40, etcd drwxr 40, exist without 40, file permiss 40, list 40, management 40, node
    every 40, open host 40, permiss rwx 40, pod 40, root usr 40, rwx 40, to start 40, without desir 40, xr exist 40,
    component 39, every pod 39, sock connect 39, error creat 38, kubeconfig 38, must 38, opt 38, profil 38, run
    containerd 38, imag with 37, lock 37, open opt 37, snap db 37, tool 37, var 37, admiss 36, calico 36, fail to 36,
    lib etcd 36, mnt 36, whil try 36, yaml permiss 36, rancher 35, deni drwxr 34, due 34, due to 34, every 34, too 34,
    try to 34, containerd servic 33, k3s yaml 33, mount cgroup 33, rancher container 33, var run 33, found 32, fresh 32,
    group 32, servic 32, srv 32, to creat 32, container with 31, docker 31, export 31, jun var 31, loopback fail 31,
    must be 31, path 31, rancher node 31, recogniz 31, server 31, type loopback 31, without 31, db directory 30,
    environment variabl 30, got 30, mount permiss 30, ran 30, rke2 with 30, server certificat 30, chang 29, containerd
    containerd 29, creat runtim 29, error unabl 29, in init 29, install cni 29, k3s config 29, libpod 29, local 29, on
    exist 29, rancher rke2 29, remapp 29, subdirectory 29, v3 29, chmod 28, containerd sock 28, in your 28, prepar data
    28, provider 28, restor 28, root apr 28, root root 28, rw root 28, client key 27, coredn 27, data permiss 27, error
    open 27, host etc 27, juju 27, k3s v0 27, lack 27, mk1 27, sock the 27, sourc 27, volum 27, writ kubeconfig 27, add
    the 26, creat pod 26, either 26, error error 26, init error 26, open databas 26, opt kubernet 26, sandbox plugin 26,
    stat 26, sudo or 26, the user 26, to execut 26, variabl 26, with sudo 26, you can 26, cni bin 25, container storag
    25, copi 25, directori 25, directory var 25, fork 25, fork exec 25, in etc 25, manifest 25, microk8 25, your 25,
    allow 24, apr 24, jun 24, not permitt 24, of var 24, permitt 24, restrict 24, static 24, used 24, cli 23, cni fail
    23, container k3d 23, err open 23, etcd error 23, key pem 23, mak 23, micro 23, mountpoint 23, mountpoint for 23,
    opts 23, server rootles 23, start new 23, vers 23, dir data 22, member snap 22, runn as 22, runtim fail 22, server
    client 22, server tls 22, volum var 22, acces to 21, again with 21, cilium init 21, cluster creat 21, for cluster
    21, path opt 21, pleas 21, prepar 21, regular 21, tls etcd 21, to connect 21, container for 20, creat network 20,
    find 20, for volum 20, helm 20, helm install 20, informat 20, install traefik 20, k3s 20, kubernet ssl 20, namespac
    for 20, network namespac 20, pod coredn 20, traefik 20, used for 20, with creat 20, add ip -20, attempt -20, be root
    -20, bin dir -20, cannot connect -20, deni you -20, filter -20, get http -20, initializ iptabl -20, iptabl -20,
    iptabl tabl -20, nat -20, nat permiss -20, need -20, network for -20, new disk -20, resourc -20, selinux is -20,
    start after -20, start container -20, tabl nat -20, unix var -20, activ -21, addres -21, attr -21, cert -21, comm
    -21, default nodev -21, linux -21, member -21, net -21, only file -21, protect fail -21, relro -21, relro protect
    -21, rke2 v1 -21, self attr -21, already -22, apply -22, at step -22, bin -22, can initializ -22, etcd etcd -22,
    etcdmain -22, etcdmain cannot -22, exec spawn -22, fail at -22, kubernet pki -22, ls -22, pki apiserver -22, proc
    self -22, self -22, server exit -22, server fail -22, spawn -22, step -22, step exec -22, suse -22, usr bin -22, you
    must -22, command fail -23, data bin -23, engin -23, fail err -23, fals -23, host from -23, is directory -23, messag
    -23, not directory -23, ready -23, statu -23, token -23, wait -23, addr -24, be remov -24, bridg -24, fs cgroup -24,
    kernel -24, level -24, listener -24, mount with -24, mov -24, msg -24, nosuid -24, start -24, ca -25, containerd
    -25, disk -25, dockerd -25, etcd server -25, exec -25, executabl -25, network -25, not found -25, proces -25,
    unauthoriz -25, warn -25, can creat -26, crt -26, deni for -26, info -26, protect -26, request -26, sys fs -26, bin
    k3s -27, cri -27, docker servic -27, enabl -27, error fail -27, from node -27, ls var -27, oci -27, updat -27, user
    etcd -27, docker not -28, initializ -28, invalid -28, many -28, many open -28, too many -28, configurat -29, fs -29,
    k3s v1 -29, signal init -29, file or -30, file system -30, http -30, not runn -30, port -30, root privileg -30, sys
    permiss -30, only -31, pki -31, rwxr xr -31, signal -31, type -31, activat -32, cent -32, cent os -32, same -32,
    tabl -32, the same -32, finish -33, privileg -33, sock is -33, writ proc -33, init permiss -34, mount sys -34, rke2
    selinux -34, name -35, nodev -35, pods -35, command -36, ip -36, worker -36, kubeadm -37, object unlabel -37, root
    system -37, system object -37, unlabel -37, unlabel s0 -37, debian -38, fedora -38, file -38, runn -38, xr root -38,
    containerd mkdir -40, lib rancher -40, get -41, open fil -41, acces deni -42, ext4 default -42, such -42, fail -43,
    fail permiss -43, mount -43, read only -43, init -44, or directory -44, such file -44, proc -45, container -46,
    kubelet -46, setenforc -46, inactiv -48, remov -48, apparmor -49, ext4 -50, mkdir var -50, lib docker -51, no such
    -51, lib containerd -53, s0 -54, dev -55, read -58, enforc -59, noexec -59, object -62, selinux -62, system -63, v1
    -79, sys -81, os -90
  disk-full: >-
    * -111, spac 281, disk 260, storag 157, enospc 142, disk is 125, disk pressur 113, ephemeral storag 110, pods 110,
    ephemeral 104, full 104, is full 99, writ var 99, kubelet pods 98, io disk 93, databas or 92, or disk 92, wal 91,
    writ 90, free 88, evict 84, dev mapper 83, mapper 83, disk spac 82, rsrc 80, to rsrc 80, to save 80, used 80, dev
    79, bus error 77, data 77, sigbu 77, sigbu bus 77, save 75, bus 73, extract 72, threshold 71, free spac 70, of disk
    69, not enough 68, used avail 65, enough 64, error writ 63, var 63, gb 61, cento 60, error in 58, usag 58, activ to
    57, are activ 57, been met 57, data tmp 57, evict manager 57, met but 57, no pods 57, threshold have 57, tmp bin 57,
    to evict 57, podman 56, met 55, err mkdir 53, on dev 53, pods are 53, won 53, which 52, byt 51, docker 51, tmp 51,
    pods no 50, statu 50, containerd tmpmount 49, tmpmount 49, apiserver 48, devmapper 48, exit due 48, minimum requir
    48, ctr fail 47, docker storag 47, extract data 47, avail 46, node wk2 46, to var 46, which is 46, wk2 46, and entri
    45, byt but 45, collect 45, collect requir 45, ctr 45, garbag 45, garbag collect 45, of imag 45, requir amount 45,
    stat and 45, to garbag 45, amount 44, amount of 44, sha256 fail 44, wal error 44, minimum 43, entri 42, error
    unknown 42, is less 42, resiz 42, truncat 42, dev sda2 41, no spac 41, pressur fals 41, sda2 41, thin 41, thin pool
    41, containerd v1 40, mkdir var 40, rke 40, dev sda3 39, k3s data 39, pressur 39, raft 39, sda3 39, writ to 39, cni
    38, kubelet no 38, total 38, avail use 37, filesystem size 37, is over 37, left on 37, over the 37, requir 37, want
    37, want to 37, node kubernet 36, statu is 36, taint node 36, bbolt 35, code addr 35, command fail 35, fail err 35,
    fatal error 35, docker is 34, file exit 34, manager 34, mb 34, process tar 34, tar file 34, addr 33, capacity 33,
    data error 33, evict threshold 33, lib cni 33, member wal 33, meta db 33, rsrc docker 33, to mount 33, error process
    32, high threshold 32, taint 32, use mount 32, are availabl 31, availabl node 31, fre 31, high 31, is now 31, mkdir
    31, nod are 31, pi 31, bin containerd 30, fault 30, free byt 30, meta 30, quota 30, to free 30, bin kubelet 29, free
    disk 29, on resourc 29, pod is 29, quickly 29, repeat 29, repeat too 29, request is 29, request repeat 29, servic
    start 29, size used 29, spac fail 29, start request 29, too quickly 29, admin 28, for kubelet 28, kubernet io 28,
    kubernet prepar 28, network for 28, process 28, refer 28, sandbox fail 28, setup network 28, activ 27, admit 27,
    condition 27, hard 27, infra 27, larger 27, patch 27, statu for 27, tank 27, to setup 27, api server 26, down 26,
    entri error 26, fatal 26, filesystem is 26, for k3s 26, lightweight 26, lightweight kubernet 26, now 26, on registry
    26, pod kube 26, result 26, to updat 26, uid 26, containerd 25, containerd mkdir 25, gmt 25, job for 25, kubelet 25,
    mountpoint 25, rancher 25, schedul 25, sdb1 25, synchronizat pleg 25, unit 25, var var 25, wed 25, capabiliti 24,
    docker driver 24, end at 24, lib containerd 24, logs 24, node was 24, node1 24, tar 24, alt 23, arch 23, begun 23,
    begun start 23, check initial 23, command 23, creat new 23, etcd member 23, for pod 23, has begun 23, initial
    timeout 23, last heartbeat 23, last transit 23, lib kubelet 23, local bin 23, mount on 23, of pass 23, pass 23, rang
    on 23, servic has 23, start kubernet 23, start up 23, statu last 23, time last 23, time reason 23, timeout of 23,
    transit 23, transit time 23, type statu 23, usr local 23, whil rang 23, begin 22, begin at 22, deployment 22, error
    whil 22, gw 22, kubelet log 22, leas kube 22, logs begin 22, may caus 22, nearly 22, panic 22, pod 22, pod sandbox
    22, provision 22, reason 22, servic enter 22, setup 22, successfully 22, tue 22, var lib 22, cannot start 21, daemon
    cannot 21, docker on 21, error code 21, error get 21, error mount 21, healthz dial 21, heartbeat time 21, initial
    21, job 21, kube node 21, less 21, less than 21, lib 21, linux releas 21, node leas 21, quantity 21, schedul nod 21,
    server creat 21, server vers 21, start lightweight 21, to fail 21, use 21, vers v0 21, alpha 20, annotation 20,
    container error 20, coreo com 20, creat pod 20, docker servic 20, fals thu 20, heartbeat 20, is empty 20, jan 20,
    k3s1 20, kube system 20, oct 20, room 20, run lock 20, servic fail 20, stat 20, sufficient 20, zfs 20, 5000 -20,
    cpus -20, file -20, flag -20, host -20, insecur -20, instanc -20, kernel -20, opt -20, ready -20, registri -20,
    support -20, tmpf dev -20, containerd io -21, dev vda1 -21, free inod -21, key -21, low threshold -21, malform -21,
    or directory -21, proces exit -21, pull -21, seen -21, start daemon -21, such file -21, usr bin -21, vda1 -21, wait
    for -21, agent containerd -22, bootstrap -22, kubeadm -22, network -22, no such -22, other -22, sql -22, systemd
    -22, unexpect -22, vers -22, after -23, dev shm -23, didn -23, disk error -23, docker no -23, etcd databas -23, fail
    -23, file or -23, one -23, runn -23, rw -23, shm -23, config -24, configur -24, err fail -24, exceed -24,
    insufficient -24, invalid argument -24, node has -24, pid -24, proces -24, rancher rke2 -24, shar -24, to run -24,
    to writ -24, too many -24, true -24, udev -24, user -24, vda -24, desktop -25, docker desktop -25, fail no -25,
    internal -25, latency -25, many -25, network namespac -25, proc mount -25, rang is -25, such -25, system call -25,
    wait -25, addres -26, conf -26, inotify -26, join -26, only -26, open -26, remov -26, to start -26, wc -26, agent
    -27, container -27, daemon -27, io memory -27, k3s server -27, restart -27, than the -27, fdatasync -28, operat -28,
    operat not -28, watcher -28, xfs -28, argument -29, dir -29, every -29, ext4 -29, system -29, watch -29, cluster
    -30, container creat -30, id -30, k8s -30, mvcc databas -30, rke2 -30, slow disk -30, threshold signal -30, add -31,
    max -31, unabl -31, unabl to -31, ip -32, refus -32, runtim -32, file exist -33, go -33, exhaust -34, pods volum
    -34, cgroup -35, devic -36, databas size -37, error etcdserver -37, etcdserver no -37, invalid -37, mvcc -38, proc
    -38, exec -40, namespac -40, fs -41, databas -42, imag is -43, permiss -44, permiss deni -44, deni -45, touch -45,
    touch var -45, though -46, default -47, etcd -50, cannot -51, directory -52, lib docker -52, slow -56, memory -58,
    inod -81
  dns-misconfigured: >-
    * -98, nameserver 349, resolv 251, lookup 201, read udp 175, resolv host 170, udp 139, misbehav 132, server misbehav
    132, tcp lookup 121, resolv conf 118, io on 115, name resolut 113, resolut 113, for localhost 110, nxdomain 108,
    servfail 108, localhost 95, read 94, or file 92, addres or 87, loopback 87, lookup registry 86, found for 83, no
    server 80, server could 78, error no 75, 55953 74, zone 74, coredn 73, ips 73, reach 73, last stat 72, stat terminat
    72, system etcd 72, io 70, be reach 69, io try 69, on read 68, localhost on 67, lookup localhost 67, accessibl could
    66, core dns 63, plugin 63, terminat 63, an ip 61, default svc 61, v1 k3s1 60, agent v1 59, k3s1 59, svc cluster 59,
    cluster local 58, not resolv 58, svc 58, host 57, servic not 57, system kube 57, sinc the 56, cse 55, vmss 55, vmss
    cse 55, com ping 54, rancher 54, dns 53, name or 53, try 53, forward no 52, gets 52, name 52, or servic 52, pod gets
    52, loop 51, systemd resolv 51, aks 50, command command 50, harden 50, registry docker 50, conf 49, detect 49, such
    host 49, every 48, http rancher 48, io v2 48, kube apiserver 48, last 48, manifest dial 47, sinc 47, execut command
    46, exit statu 46, local svc 45, rancher exampl 45, add server 44, concurrent 44, queri 44, start k3s 44, accessibl
    43, host rancher 43, not accessibl 43, on server 43, 6443 default 42, after millisecond 42, dial tcp 42, enabl fail
    42, millisecond 42, out after 42, local 6443 41, balancer 6444 40, echo 40, runn load 40, server to 40, again 39,
    conf no 39, git 39, k8s master 39, try again 39, ds runn 38, fail fail 38, not known 38, prob fail 38, server 38,
    com on 37, info msg 37, ip addres 37, level info 37, manager k8s 37, no pod 37, open run 37, quay 37, quay io 37,
    read connect 37, tim out 37, to load 37, core 36, dial 36, dns resolv 36, in crash 36, tcp 36, to execut 36, x7k2p
    36, health 35, host get 35, is empty 35, prob 35, dns is 34, error http 34, fatal 34, k3s time 34, run 34, tim 34,
    v2 rancher 34, known 33, run systemd 33, search 33, apiserver 32, command terminat 32, get k3s 32, getent 32, ghcr
    32, ghcr io 32, mar 32, maximum number 32, terminat with 32, vmextens 32, kube dns 31, provision 31, sandbox 31, air
    gap 30, default 30, exampl com 30, gap 30, k3s io 30, maximum 30, stat 30, with exit 30, proxy runn 29, component
    28, do request 28, etcd wait 28, mirror paus 28, paus manifest 28, pull and 28, keep 27, servic 27, agent fail 26,
    air 26, com v2 26, harbor 26, docker io 25, info start 25, manager 25, msg start 25, pi 25, connect tim 24, docker
    error 24, empty 24, k8s gcr 24, node every 24, servic etcd 24, such 24, system coredn 24, talo servic 24, 6444 read
    23, crash 23, daemon get 23, domain 23, domain name 23, felix is 23, flannel ds 23, found 23, http not 23, live 23,
    livenes 23, livenes prob 23, rc1 23, ready felix 23, token redact 23, v1 is 23, wait wait 23, com 22, failur 22,
    file error 22, health go 22, ping 22, rancher mirror 22, server http 22, sha 22, 6444 cacert 21, addon 21,
    controller manager 21, ds 21, encounter error 21, error lookup 21, fail calico 21, http 6444 21, http read 21, kube
    flannel 21, namespac name 21, nginx 21, off ago 21, read seeker 21, talo v1 21, this host 21, time sync 21, v8 21,
    10248 20, 10248 healthz 20, apid 20, cert get 20, desc fail 20, encounter 20, health check 20, healthz 20, healthz
    dial 20, localhost 10248 20, node is 20, number 20, number of 20, ping is 20, redact 20, servic apid 20, to restart
    20, user warn 20, warn talo 20, 443 connect -20, activ -20, activat -20, corp -20, error from -20, fail to -20,
    group -20, kubespher -20, pleas -20, port tcp -20, system -20, system local -20, the vm -20, vm -20, warn -20,
    worker3 -20, 8080 -21, cni -21, dpt -21, dst -21, dst len -21, ens192 -21, ens192 out -21, final -21, final reject
    -21, id -21, in ens192 -21, io paus -21, len -21, len proto -21, node local -21, out src -21, proto -21, proto udp
    -21, refus -21, reject in -21, repository -21, set -21, spt -21, spt dpt -21, src -21, src dst -21, system metric
    -21, udp spt -21, all forward -22, and try -22, app -22, availabl -22, conf all -22, debian -22, deni -22, log -22,
    operat -22, pid -22, rhel -22, root -22, same -22, sles -22, sles sp3 -22, sp3 -22, tree -22, already -23, amd64
    -23, ami -23, be used -23, bin -23, bip -23, client -23, code -23, daemon opt -23, default bridg -23, default
    external -23, docker0 is -23, exec -23, expect -23, hostnam -23, is assign -23, kubeadm init -23, metric -23, metric
    server -23, preferr -23, privat -23, privat registry -23, proces -23, the server -23, type -23, us default -23, used
    to -23, var -23, config -24, curl -24, docker0 -24, http -24, key -24, kubernet -24, network cidr -24, non -24, only
    -24, pc -24, pod network -24, run cri -24, stream -24, stream server -24, used -24, your -24, cri servic -25, curl
    getaddrinfo -25, getaddrinfo -25, getaddrinfo thread -25, imag reg -25, local path -25, my -25, no rout -25, path
    provisioner -25, pend -25, provisioner -25, ready control -25, reg -25, rout to -25, runc -25, symbol -25, symbol
    lookup -25, thread -25, thread fail -25, to host -25, to run -25, undefin -25, undefin symbol -25, unreachabl -25,
    v2 -25, v3 -25, creat -26, external -26, iptabl -26, k3s -26, registry k8s -26, storag -26, arm64 -27, cgroup -27,
    eks -27, init crash -27, resolv referenc -27, tcp 443 -27, updat -27, assign -28, configurat -28, container -28,
    corp exampl -28, limit -28, agent cattl -29, alia -29, api corp -29, api dial -29, cattl cluster -29, cidr -29,
    cluster agent -29, cp -29, k3s v1 -29, lab -29, name web -29, short -29, weav -29, agent -30, can pull -30, corporat
    -30, exit code -30, host name -30, ip forward -30, ipv4 ip -30, match -30, pods -30, reject -30, resolv to -30, to
    set -30, agent error -31, deadlin -31, info us -31, k3s2 -31, tabl -31, to start -31, unexpect -31, us resolv -31,
    v1 k3s2 -31, certificat -32, network -32, ns -32, fail rpc -33, ip -33, k8s io -33, use -33, web -33, accessibl the
    -34, http api -34, imag fail -34, install -34, invalid -34, lookup api -34, request url -34, return -34, return
    error -34, url return -34, rout -35, v0 -35, api -36, cloud -36, port -36, the request -36, 6443 api -37, nod -37,
    proxy exampl -37, containerd -38, all -39, bridg -39, cattl -39, kubelet -39, referenc -39, start -39, vers -39,
    path -40, server error -40, rke2 -41, cp1 -42, exampl v2 -42, http hub -42, hub -42, hub corp -42, net ipv4 -42, url
    -43, fail -46, os -46, proxy -46, 6443 -47, kubeadm -48, the host -48, net -50, not found -50, connect -51, connect
    to -53, 443 -54, internal -54, node -55, ipv4 -56, us -60, exampl on -71, init -72
  docker-address-pool-exhausted: >-
    * -111, predefin 155, pool 142, addres pool 134, non 113, network 109, overlapp 105, addres 103, addres spac 88,
    list 87, vpn 84, availabl 79, docker0 76, network controller 62, never 62, docker0 is 60, fail at 59, privat 59,
    runner 59, default via 58, not find 58, via dev 58, find 56, k3d 55, spac 55, bridg 54, via 54, initializ network
    53, an availabl 52, find an 52, free 52, ci 51, with given 51, docker 50, down 50, no free 50, overlap 48, other 47,
    rang 46, all 44, one 44, parameter 44, dockerd 43, and run 42, daemon could 42, fail no 42, manually 42, subnett 42,
    configur 41, fully 41, only 41, guest provis 40, provis 40, dev eth0 39, given 39, for interfac 37, dev 36, start
    36, error initializ 34, controller 33, error process 33, eth0 33, installat 33, process 33, guest 32, post 32,
    script 32, to guest 32, return error 31, packag 30, request for 30, start daemon 30, act 29, error exit 29, invok
    29, rc 29, run docker 28, start fail 28, cat etc 26, fail 26, docker engin 25, cat 24, for docker 24, pleas 24, up
    docker 24, company 23, initializ 23, no rout 23, pick 23, to pars 23, cover 22, return 21, sett up 21, sett 20,
    chang -20, delet -20, name -20, root -20, vers -20, driver -21, enabl -21, kube -21, match -21, var -21, controller
    error -22, systemd -22, the default -22, add -24, kernel -24, to find -24, allocat -25, flannel -25, same -25, to
    allocat -25, daemon no -26, initializ graphdriver -26, ipv4 address -26, cannot creat -27, creat network -27, exec
    -27, devic -28, error respons -28, exist -28, from daemon -28, respons -28, respons from -28, pod -29, cannot -30,
    unabl -30, unabl to -30, node -32, availabl ip -33, bridg network -34, default bridg -37, network have -39, ip -40,
    fail to -41, network addres -44, ipv4 -50
  docker-option-conflict: >-
    * -106, directiv 131, follow directiv 131, bip 126, follow 111, daemon json 110, as flag 104, both as 104, both 98,
    etc docker 88, etc sysconfig 87, follo 79, exclusiv 73, mutually 73, 2375 72, bin dockerd 72, flag 72, tcp 2375 72,
    tcp 70, json 66, option 66, json the 64, speci 64, dockerd 63, sysconfig docker 63, sysconfig 62, add runtim 58,
    cgroupdriver 58, cgroupdriver systemd 58, from file 58, nativ 58, nativ cgroupdriver 58, bridg 57, docker servic 53,
    exec opts 51, systemd from 47, sudo 45, etc 44, add 43, containerd run 43, mtu 42, exec 41, for docker 41, opts 40,
    won 39, linux 38, run containerd 38, start usr 35, daemon with 34, to configur 34, with file 34, containerd sock 33,
    host 33, docker runc 32, true 32, command error 30, command sudo 30, err exit 30, error creat 30, hard 30,
    provisioner 30, soft 30, ssh command 30, sudo systemctl 30, user data 30, docker sock 29, dockerd current 29, driver
    overlay2 29, error command 29, for kubernet 29, libexec 29, provision 29, ulimit 29, usr libexec 29, amazon 28,
    amazon linux 28, label 28, ssh 28, unix var 28, writ 28, exit 27, nofil 27, systemctl start 27, dependency fail 26,
    docker does 26, err 26, exec start 26, generic ubuntu 26, linux generic 26, the follow 26, authorizat 25, error runn
    25, fail for 25, file etc 25, kubernet kubelet 25, not start 25, rotat 25, was start 25, configur the 24, cst 24,
    cst ago 24, fd containerd 24, file 24, flag and 24, journal 24, push 24, sock code 24, ubuntu x86 24, var run 24,
    worker 24, current 23, incomplet 23, provider 23, run docker 23, bin nvidia 22, dependency 22, exe 22, nvidia
    container 22, overlay2 22, rhel 22, systemd 22, tlsverify 22, unavailabl 22, unix 22, vers build 22, 2376 storag 21,
    docker storag 21, dockerd tcp 21, generic 21, ip 21, runc 21, sinc mon 21, sock 21, build 20, output 20, runtim
    nvidia 20, engin -20, error -20, sett -20, conf -21, daemon fd -21, system docker -21, begun -22, begun start -22,
    ce -22, docker ce -22, has begun -22, init -22, ma -22, proces exec -22, don -23, servic has -23, network -24,
    systemd system -24, start up -25, dock -26, graph -27, cgroup vers -28, driver cgroupf -28, driver systemd -28, log
    driver -28, system -28, cgroup driver -29, connect -29, root -29, found -30, ci -31, container -31, cgroup -33, fail
    -34, socket -34, etc systemd -37, vers -38, bin docker -39, to start -39, unit docker -39, local -40, fail to -51
  docker-socket-activation: >-
    * -112, socket 282, docker socket 191, fd 145, socket activat 124, no socket 119, activat 117, listener 94, load
    listener 92, socket found 89, to listen 78, dockerd fd 75, listen on 75, dockerd 67, to load 62, unit docker 60,
    found 59, bin dockerd 58, listener fail 56, docker 54, systemd 52, be found 48, socket could 48, start docker 46,
    socket is 45, cat 44, listen 44, is init 43, pid is 43, fail to 42, load 42, ok 42, expect 41, too few 41, docker
    docker 40, few 39, wsl2 39, unit 37, gave 36, retri 36, statu not 36, dockerd exit 35, mask 35, on docker 35, should
    35, should be 35, socket for 35, the api 35, command usr 34, docker no 34, enter 34, group docker 34, number 34,
    docker is 33, fatal 33, grep 33, to resolv 32, resolv 31, to pars 31, too 31, init 29, not runn 29, cat etc 27,
    group 27, start 27, stat 27, info 26, list 25, no such 24, pars 24, such 24, etc docker 23, quickly 23, too quickly
    23, daemon json 22, local bin 22, usr local 22, cri dockerd 21, is mask 21, api 20, json 20, container -20, daemon
    -20, error start -20, root usr -20, servic -20, systemctl restart -20, timeout -20, can creat -21, is directory -21,
    sock is -21, socket var -21, ubuntu -21, with statu -21, enabl unit -22, exist -22, node -22, not exist -22, to
    enabl -22, unit unit -22, unit file -23, user -23, restart -24, root -24, bin docker -25, cannot -25, daemon fd -25,
    bind -26, servic is -26, start daemon -26, 6443 -27, directory -27, open -27, kubelet -29, runtim -29, servic not
    -29, sudo systemctl -29, tcp -31, sudo -33, support -34, unix socket -34, creat -36, error -40, not found -40, var
    run -40, cri socket -43, enabl -44, var -45, unix -53, cri docker -54, cri -71
  dockershim-removed: >-
    * -122, dockershim 269, dockerd 127, cri 114, requir 109, docker 105, enabl cri 105, install 101, dockershim sock
    93, run dockershim 93, cri dockerd 90, cri docker 86, us 75, support 74, longer 72, no longer 72, connect no 68,
    flag network 68, kubelet flag 68, docker no 67, kubelet 66, support container 64, the only 63, containerd is 61,
    enabl sudo 61, to validat 61, of kubernet 60, nod not 58, kube node 57, task kube 57, bootstrap sh 56, systemctl
    enabl 55, kubeasz 54, kubernet vers 54, runtim enabl 51, to runtim 51, ready v1 49, miss not 48, docker container
    47, not support 47, unix var 47, network plugin 46, sh 46, task 46, only support 45, var run 45, runtim docker 44,
    vers 44, flag 42, flag unknown 42, runtim 42, sudo systemctl 42, cluster enabl 41, cluster vers 41, dockerd fals 41,
    dockerd for 41, enabl 41, for cluster 41, requir enabl 41, validat 41, bootstrap 40, kube 40, kubelet vers 40,
    container runtim 38, cri socket 38, error from 36, from server 36, server not 36, server 35, unsupport cri 35,
    network 34, rancher1 is 34, validat kubelet 33, which 33, are runn 32, as root 32, runn as 32, sure you 32, v1 on
    32, you are 32, kubeadm k8s 31, make sure 31, on docker 31, servic kubelet 31, sudo 31, sure 31, systemctl 31,
    v1beta3 31, vers kubeadm 31, make 30, only 30, pars kubelet 30, prepar 30, to pars 30, v1 docker 30, validat cluster
    30, vers container 30, connect 29, unknown flag 29, vers rpc 29, miss 28, not ready 28, var 28, vers v1 28, dockerd
    in 27, fals 27, from containerd 27, front 27, is set 27, plugin 27, file or 26, of docker 26, or directory 26,
    continu 25, docker install 25, error on 25, eu 25, k0s v1 25, k0s worker 25, nod 25, on line 25, rancher1 25, statu
    failur 25, to continu 25, v1 k0s 25, v1 rancher1 25, which need 25, component kubelet 24, name statu 24, rke v1 24,
    component 23, dec 23, linux docker 23, node1 kubelet 23, node2 23, start containerd 23, such file 23, exit statu 22,
    go kubelet 22, k0s 22, kubelet is 22, pars 22, v1 cent 22, vers kubelet 22, for docker 21, k8s io 21, kubernet 21,
    node 21, prod 21, set up 21, befor server 20, clos befor 20, cri runtim 20, determin 20, eks bootstrap 20, etc eks
    20, io 20, main proces 20, not install 20, os linux 20, output time 20, prefac receiv 20, servic main 20, to
    determin 20, cannot -20, crio crio -20, crio sock -20, open -20, run crio -20, setting -20, conf -21, kubelet
    kubeadm -21, lib -21, old -21, pleas -21, the endpoint -21, client -22, after updat -23, cgroup -23, command -23,
    creat -23, docker servic -23, k3s -23, kubespray -23, path -23, to get -23, updat to -23, cni -24, runn -24, at var
    -25, check if -25, default -25, restart -25, after -26, is runn -26, system -26, to check -26, updat -26, vers is
    -26, deprecat -27, runtim api -27, exec -28, init -28, containerd containerd -29, start -29, containerd sock -30,
    get -30, check -31, endpoint -31, exit -31, kubeadm -31, runtim endpoint -31, sock is -31, config -32, daemon -32,
    run cri -34, run containerd -35, unix run -35, runtim vers -36, vers containerd -36, containerd crio -39, imag -39,
    the container -42, docker containerd -46, connect connect -52, connect refus -52, refus -52, containerd -56, crio
    -59, dockerd sock -73
  etcd-config-invalid: >-
    * -108, discovery 184, verify flag 156, initial cluster 146, initial 138, url 138, advertis 130, db1 121, verify
    112, etcd 105, listen 104, advertis client 99, flag 94, shadow 92, 2380 91, client 83, level warn 83, msg discovery
    83, env 82, datadir 81, directori 81, level 80, tls 76, form 74, etcd servic 73, http 71, platform 71, an etcd 69,
    arch 69, both 68, error tls 68, cert file 67, duplicat 67, handshak server 67, initial advertis 67, urls 67, host
    port 66, usag 66, warn 66, are set 64, cipher 63, cipher suit 63, heartbeat interval 63, interval 63, sett 63, suit
    63, conf 61, heartbeat 61, set 61, verify client 61, key 60, key file 60, arch arm64 59, etcd unsupport 59, on
    unsupport 59, remov in 59, conflict 57, after 56, first record 56, like tls 56, record 56, record does 56, should
    56, tls first 56, capnslog 55, command line 54, etcd etcd 54, logger 54, arm64 53, correspond 53, etcd on 52, first
    52, etcd no 51, present 51, unexpect 50, explicitly 48, multipl 48, tun 48, hour 47, name 47, without 47,
    incompatibl 46, like 46, look like 46, not look 46, elect 45, fail error 45, line 45, listen on 45, not present 45,
    certificat x509 44, client certificat 44, see 44, tim 44, look 43, compact 42, couldn find 42, kubeasz 42, server
    name 42, to verify 42, http prob 41, statuscod 41, with statuscod 41, at once 40, bind 40, cluster has 40, exit at
    40, variabl 40, at least 39, least 39, proxy 39, tls fail 39, cluster configurat 38, couldn 38, peer urls 38, prob
    38, prob fail 38, unsupport arch 38, auto 37, cert 37, command 37, exist 37, advertis peer 36, be configur 36, tls1
    36, exit 35, once 35, given 34, help 34, id 34, no data 34, provid us 34, unset 34, us default 34, connect from 33,
    found 33, http http 33, reject connect 33, remov 33, unhealthy 33, v3 33, 43334 32, 43334 error 32, centos7 32,
    cluster 32, discovery fail 32, etcd name 32, from 43334 32, invalid 32, port 32, should be 32, url schem 32, error
    sett 31, fail with 31, quickly 31, repeat too 31, request repeat 31, servic start 31, start request 31, too quickly
    31, zero return 31, is enabl 30, x509 30, x509 certificat 30, reject 29, sett up 29, task etcd 29, unix 29, node1
    28, non zero 28, old 28, timeout 28, zero 28, chang unreachabl 27, non 27, ok chang 27, repeat 27, should not 27,
    unreachabl fail 27, bootstrap 26, cluster stat 26, mode 26, code see 25, environment variabl 25, ok 25, cpus to 24,
    error 24, error unknown 24, etcd listen 24, expect 24, mar 24, of cpus 24, sett maximum 24, to total 24, total
    number 24, amd64 23, linux amd64 23, schem 23, unsupport 23, us 23, cpus is 22, environment 22, is requir 22,
    cluster must 21, error unexpect 21, maximum 21, maximum number 21, task 21, warn msg 21, return code 20, activ -20,
    detect -20, exampl com -20, expir -20, fresh -20, get http -20, git -20, go vers -20, go1 -20, io -20, receiv -20,
    respons -20, runn etcd -20, server from -20, sha -20, target -20, unabl -20, unabl to -20, var -20, vers -20, vers
    go1 -20, current -21, index -21, k3s url -21, oidc -21, plan -21, usr -21, client key -22, eof -22, etcdserver -22,
    external -22, fetch -22, file -22, http proxy -22, insecur -22, storag -22, to find -22, together -22, architectur
    -23, defin -23, error cannot -23, get -23, linux arm64 -23, permiss -23, request -23, bin etcd -24, check -24,
    container -24, databas -24, field -24, path -24, pod -24, proto -24, retry -24, wait for -24, wire -24, befor -25,
    bin -25, directory -25, k8s -25, pleas -25, rke2 server -25, v1 -25, wait -25, add member -26, client request -26,
    com -26, controller -26, creat -26, discovery file -26, endpoint -26, install -26, listen for -26, on http -26, peer
    on -26, request on -26, sign -26, support -26, system -26, user -26, br up -27, docker servic -27, etcdmain etcd
    -27, lib -27, node -27, tcp -27, wrong -27, disk -28, etc -28, for peer -28, info -28, issuer -28, master -28, not
    found -28, stopp -28, unknown flag -28, v2 -28, bad -29, be specifi -29, br -29, flag provid -29, kube -29, kubeadm
    -29, rancher -29, sinc -29, already -30, certificat -30, leader -30, snapshot -30, rke2 -31, one -32, certificat
    server -33, error remot -33, restart -33, exampl -34, invalid valu -34, match -34, remot error -34, server is -34,
    6443 -35, etcd member -35, advertis addres -36, error listen -36, type -36, docker -37, kubernet -37, remot -37, k3s
    -38, use -39, runn -40, etcd cluster -41, fail to -41, kubelet -43, 2379 -45, valu -47, token -53
  etcd-data-corrupt: >-
    * -95, wal 242, panic 214, snapshot 205, walpb 179, snap 174, db 168, freelist 166, corrupt 157, crc 157, databas
    140, repair 137, mvcc 131, raft 131, sqlit 131, boltdb 125, from snapshot 123, bbolt 122, raft start 122, commit
    117, stat db 115, revis 114, consistent 106, index 104, recover 104, imag is 102, mismatch 99, malform 98,
    inconsistency 95, wire 92, clos segment 91, databas snapshot 90, to unmarshal 89, com coreo 86, io etcd 84, server
    v3 84, stor 83, log 82, etcd io 81, coreo etcd 80, key valu 78, etcd server 77, segment 77, wal error 77, freepag
    76, freepag fail 76, panic freepag 76, btre 74, mvccpb 73, v3 73, return error 72, cluster info 71, page 71, panic
    assert 71, proto 70, server start 70, coreo 69, power 69, and http 68, http raft 68, etcd 67, go etcd 67, start
    cluster 67, rang 66, the vm 66, unmarshal 65, of rang 64, raft log 64, cannot use 63, cluster and 63, error code 63,
    msg fail 63, crash 62, data 62, empty 62, but self 61, identifi 61, identifi as 61, self identifi 61, alarm 60,
    cannot be 60, v3 mvcc 59, kine 57, loss 57, raft becam 57, 1234 55, broken in 55, entry 55, file wal 55, ignor file
    55, in wal 55, snapshot file 55, start node 55, wal broken 55, wal ignor 55, member snap 54, peer 54, stat 53, build
    kine 52, lib etcd 52, main 52, page allocat 52, raft raft 52, 1380 51, append 51, creat storag 51, panic invalid 51,
    is unknown 50, dqlit 49, file is 49, return 49, etcdserver 48, fileutil 46, pag 46, start server 46, daemon k8s 45,
    dqlit error 45, keyindex 45, put 45, smaller 45, exit 44, self 44, all reachabl 43, get all 43, reachabl pag 43,
    server exit 43, connect with 42, leas 42, outag 42, proces exit 42, unclean 42, unclean shutdown 42, ignor 41,
    microk8 daemon 41, msg 41, reachabl 41, to recover 41, valu 41, broken 40, root jan 40, assert fail 39, clos 39,
    field 39, kubernet prepar 39, ls var 39, to find 39, type is 39, func1 38, msg discovery 38, assert 37, checksum 37,
    invalidargument 37, statu invalidargument 37, vm 37, yaml 37, answer 36, answer on 36, becam follower 36, cluster
    36, exit exit 36, follower at 36, github 36, github com 36, info msg 36, io 36, k8s dqlit 36, last 36, lib k0s 36,
    off 36, on each 36, preambl 36, start kubernet 36, build 35, log commit 35, ls 35, shutdown 35, storag endpoint 35,
    damag 34, item 34, member id 34, multipl 34, of thre 34, pair 34, registry health 34, to read 34, after power 33,
    count 33, disarm 33, fre 33, level 33, level info 33, manually 33, new 33, each 32, read 32, to report 32, is
    malform 31, open 31, past 31, snap db 31, zero 31, at var 30, cluster stat 30, cmd 30, cmd vendor 30, etcd cmd 30,
    expect to 30, on registry 30, page expect 30, vendor github 30, component 29, error open 29, info 29, master1 29,
    microk8 29, fail page 28, file 28, jan 28, unexpect 28, cut 27, disk 27, doesn exist 27, id 27, nuc 27, plan node
    27, report 27, cannot open 26, file not 26, load 26, referenc 26, respawn 26, all 25, entri 25, lessor 25, none 25,
    thre 25, wrong 25, abov high 24, allow in 24, at commit 24, backend 24, batch 24, commit index 24, doesn 24,
    follower 24, high water 24, is miss 24, json yaml 24, line mapp 24, mapp valu 24, panic pgid 24, path error 24, pgid
    24, pgid abov 24, restart member 24, server 24, this context 24, valu are 24, water 24, water mark 24, error clos
    23, error unexpect 23, recover stor 23, snapshot at 23, stor from 23, two 23, appli 22, cluster vers 22, com 22,
    error databas 22, etcd on 22, fetch the 22, file path 22, load cluster 22, lone 22, mark 22, off and 22, raft node
    22, reset or 22, server db 22, use 22, usually 22, vers to 22, abov 21, app 21, db size 21, delet the 21, etcd
    servic 21, prepar server 21, server vers 21, unexpect eof 21, 4001 20, cluster at 20, etcd databas 20, rafthttp the
    20, srv 20, token redact 20, upgrad from 20, add -20, addres -20, be specifi -20, checkpoint -20, cluster reset -20,
    db directory -20, disabl -20, dns -20, engin -20, fals -20, inactiv -20, list -20, no leader -20, other -20, peer
    urls -20, sign -20, urls -20, 2379 -21, allocat failur -21, attempt to -21, dial -21, failur order -21, fsck -21,
    group -21, manag -21, manag databas -21, modul -21, not find -21, object -21, order mode -21, pi -21, policy -21,
    raspberry -21, raspberry pi -21, resiz -21, role -21, rpc -21, rpc error -21, size in -21, start manag -21, validat
    -21, cert -22, corrupt truncat -22, elect at -22, error etcdserver -22, in use -22, input -22, is start -22, kube
    -22, kubelet servic -22, kubernet -22, log corrupt -22, logs -22, map -22, metadata databas -22, open volum -22,
    pars -22, ready none -22, server is -22, stor metadata -22, truncat or -22, unsupport -22, volum stor -22, whil open
    -22, chang -23, cipher -23, connect -23, end -23, http 2380 -23, json -23, k8s io -23, path var -23, run -23, runc
    -23, term -23, the etcd -23, timeout -23, tls -23, token -23, wait for -23, xfs -23, attempt -24, back -24, byt -24,
    conf -24, configurat -24, containerd servic -24, dropp -24, expect -24, find member -24, flannel -24, hostnam -24,
    kubeadm -24, memory -24, rafthttp fail -24, respons -24, rke2 -24, runn -24, sha256 -24, start new -24, system -24,
    to connect -24, worker -24, be empty -25, bootstrap data -25, etcd is -25, fsync -25, last index -25, left on -25,
    no spac -25, nospac -25, rang last -25, runtim -25, set -25, spac left -25, tocommit -25, tocommit is -25, block
    -26, controller -26, error error -26, got -26, is corrupt -26, network -26, new elect -26, not ready -26, or lost
    -26, quota backend -26, sync -26, warn -26, error in -27, manager -27, ready -27, reset -27, specifi -27, to load
    -27, cpu -28, default -28, disk is -28, empti -28, flag -28, info becam -28, or disk -28, order -28, sandbox -28,
    then -28, unhealthy -28, user -28, verify -28, durat -29, k3s server -29, malform certificat -29, rancher k3s -29,
    reboot -29, another -30, cgroup -30, databas or -30, quota -30, enter -31, enter fail -31, fail -31, fail stat -31,
    servic enter -31, unit -31, v1 -31, volum -31, availabl -32, cluster id -32, compact -32, db etcd -32, dev -32, is
    lock -32, refus -32, total -32, creat -33, etc -33, etcdserver mvcc -33, exist -33, ip -33, name -33, requir -33,
    second -33, wait -33, remov -34, rke2 server -34, 2380 -35, databas is -35, local -35, lock -35, opt -35, stopp -35,
    certificat -36, container -36, databas path -36, is full -36, join -36, parent -36, to save -36, layer -37, mvcc
    databas -37, not empty -37, pull -37, save -37, too -37, exit code -38, left -38, mode -38, com containerd -39,
    containerd containerd -39, pq -39, size -39, writ -39, lib rancher -40, lost -40, etcd snapshot -41, metadata -41,
    vers -41, bootstrap -42, only -43, kernel -44, restor -45, than -45, exceed -46, rancher -47, not exist -49, index
    was -50, the raft -50, directory -51, open var -51, docker -53, data dir -54, etcd cluster -54, kubelet -54, request
    -54, path -55, root -55, servic -55, config -56, dir -56, page type -56, deni -65, permiss deni -65, free -69,
    permiss -71, spac -75, k3s -87, containerd -111, panic tocommit -114
  etcd-member-mismatch: >-
    * -103, member 259, learner 171, tombston 164, bootstrapp 147, cluster id 146, peer 142, cp3 141, remov 123, find
    member 119, the cluster 108, data dir 106, panic tocommit 105, peer urls 102, restart 101, already 98, stream 96,
    this node 91, urls 91, want 90, etcdserver peer 88, urls already 88, mismatch 86, dir 83, in cluster 80, etcdserver
    member 79, local node 76, member not 75, cluster 73, id 68, find 67, rpc 67, 2380 to 66, cp1 65, error etcdserver
    65, support for 64, node has 62, rafthttp fail 62, then 61, etcdserver 59, got 59, db directory 58, for learner 58,
    member has 58, previously 56, previously register 56, panic 55, reject 55, was remov 54, register with 53, index was
    52, the raft 52, add member 51, not member 51, to find 51, already known 50, match 50, to dqlit 50, fail the 49,
    join 49, srv1 49, srv2 49, delet 48, maintenanc 48, cp3 http 46, known to 46, stopp 46, endpoint http 45, data 44,
    dqlit 44, request 44, count 43, member in 43, raft messag 43, to dial 43, join etcd 42, known 42, or lost 42, remov
    from 42, check etcd 41, connect fail 41, etcd etcd 41, http 2380 41, sinc 41, reject the 40, to etcd 40, 2380 expect
    39, raft log 39, request cluster 39, unknown 39, 2380 38, ignor 38, last index 37, not healthy 37, of rang 37, rang
    last 37, tocommit 37, tocommit is 37, be remov 36, found pleas 36, name for 36, register 36, unmatch 36, db 35,
    execut phas 35, http localhost 35, index 35, manag 35, phas 35, cluster etcdserver 34, from peer 34, join node 34,
    node name 34, rejoin 34, directory 33, membership 33, must be 33, remot peer 33, pleas use 32, the join 32, alpha
    31, its old 31, unequal 31, 6443 30, endpoint 30, error validat 30, is already 30, not support 30, permanently 30,
    lost 29, client request 28, empti 28, for client 28, listen for 28, peer on 28, request on 28, an etcd 27, crictl
    27, member of 27, messag 27, count is 26, error execut 26, other 26, remot 26, the packag 26, uniqu 26, becom 25,
    becom availabl 25, localhost 25, not found 25, to becom 25, wrot 25, corrupt truncat 24, cp1 http 24, creat local
    24, dial 24, etcd 24, etcd static 24, log corrupt 24, logs 24, pod manifest 24, static pod 24, the other 24, truncat
    or 24, without 24, heartbeat 23, once 23, ran 23, server to 23, duplicat node 22, etcd error 22, expect 22, for peer
    22, found 22, check 21, connect this 21, error creat 21, etcd server 21, found for 21, found unknown 21, local 21,
    manifest file 21, now 21, on http 21, sudo 21, the data 21, truncat 21, 2379 20, after an 20, client 20, code
    unavailabl 20, desc etcdserver 20, etcd listen 20, for etcd 20, info becam 20, initial cluster 20, log 20, member
    http 20, no data 20, node is 20, provid us 20, to updat 20, unavailabl desc 20, us default 20, validat 20, cluster
    to -20, code -20, connect to -20, couldn -20, crc -20, from initial -20, inactiv -20, install again -20, ipv4 -20,
    ipv4 addres -20, network -20, part -20, part of -20, rout -20, successfully -20, true -20, type -20, acces -21, aws
    cloud -21, bind -21, certificat -21, cloud -21, disk -21, etc -21, health -21, need -21, port -21, run kubelet -21,
    set up -21, start k3s -21, to run -21, docker -22, fetch -22, nospac -22, refus -22, rke2 server -22, stat -22, tcp
    2380 -22, unabl -22, unabl to -22, 2379 are -23, all unreachabl -23, are all -23, at term -23, container -23, dir
    var -23, get -23, is unreachabl -23, listen -23, member is -23, proces -23, the etcd -23, to check -23, unreachabl
    http -23, vot -23, capabiliti -24, cidr -24, for vers -24, informat from -24, kubeadm install -24, linux -24, node1
    -24, system pods -24, both -25, break -25, cluster must -25, corrupt -25, db1 -25, full -25, includ -25, kube system
    -25, tls -25, unknown node -25, app -26, connect with -26, etcd data -26, fresh -26, in use -26, inconsistency -26,
    interfac -26, opt -26, rancher -26, cluster informat -27, cluster through -27, cmd -27, cmd vendor -27, com coreo
    -27, coreo -27, coreo etcd -27, enabl -27, etcd cmd -27, fre -27, github -27, github com -27, info -27, informat
    -27, initiali -27, power -27, publish local -27, quorum -27, through -27, through raft -27, to publish -27, vendor
    -27, vendor github -27, com -28, connect -28, due -28, due to -28, aws -29, cluster has -29, cluster info -29, local
    member -29, not find -29, runn -29, system -29, 2379 has -30, kube -30, kubernet -30, nam -30, raft raft -30,
    snapshot -30, too -30, enough -31, lib -31, not enough -31, page -31, server -31, timeout -31, var -31, var lib -31,
    advertis client -32, k8s -32, msg -32, publish -32, unreachabl -32, client etcd -33, configurat -33, etcdmain -33,
    run -33, unhealthy -33, etcd member -34, go -34, member snap -34, pods -34, been remov -35, no leader -35, url -35,
    wal -35, becam -36, name -36, k3s -37, miss -37, oa -37, cannot -38, given -38, host -39, invalid -39, kubelet -39,
    were -39, cluster vers -40, new -40, ip -41, member id -42, raft becam -42, kubeadm -43, 1380 -44, activ -45,
    advertis peer -45, all -45, initial advertis -45, v1 -45, hostnam -46, set -48, tcp -49, install -50, of member -50,
    alarm -51, urls http -51, snap -54, leader -55, contact -58, contact cluster -58, statu -59, cluster at -60,
    advertis -78, vers -83
  etcd-quorum-lost: >-
    * -97, no leader 241, quorum 227, leader 216, unhealthy 194, new elect 150, etcdserver 125, 2380 124, raft 124, peer
    122, inactiv 115, unhealthy cluster 111, elect 109, member 106, publish 102, lost 98, cluster is 97, of member 93,
    apiserver 91, dropp 91, two 85, at term 84, term 84, reach the 82, etcdctl 81, reason 80, availabl 79, 2379 err 78,
    un 78, etcd cluster 77, availabl dqlit 76, dqlit leader 76, leader server 76, off 76, server found 76, currently
    unabl 74, err 74, to handl 74, handl 73, new 73, 2380 timeout 72, down to 72, enough 72, etcd fail 72, not activ 72,
    not enough 72, reason withheld 72, stepp 72, withheld 72, becam 71, fail reason 70, elect at 69, health 68, publish
    error 68, server internal 68, unreachabl 68, deadlin exceed 67, etcd member 67, for etcd 67, currently 66, majority
    66, 2379 are 65, all unreachabl 65, are all 65, dqlit 65, member is 65, unreachabl http 65, is start 64, were 63, no
    availabl 62, server not 62, etcd 61, rafthttp 61, etcdserver request 60, http 2379 60, request tim 60, the vers 60,
    19001 59, health check 58, internal error 58, cannot get 57, shut 56, is unhealthy 55, not ready 55, dial dial 54,
    exceed 54, get the 54, reach 54, local member 53, tcp 2380 53, timeout 53, vers of 53, down 52, is unreachabl 52,
    fals no 51, possibly 51, power 51, was exceed 51, cannot fetch 50, fetch cluster 50, given urls 50, health fals 50,
    info from 50, not retriev 50, rc1 50, retriev cluster 50, urls could 50, v1 rc1 50, announc 49, announc new 49, etcd
    announc 49, exist etcd 49, join to 49, member join 49, new etcd 49, re 49, stopp 49, the exist 49, thre server 49,
    without 49, 2379 48, already initializ 48, member add 48, dies 47, kubernet the 47, start new 47, connect connect
    46, known 46, the given 46, vote 46, initializ 45, internal 45, k3s fail 45, err node 44, follower 44, gett node 44,
    given 44, node err 44, url 44, cluster join 43, deadlin 43, k3s server 43, runn health 43, check fail 42, client
    etcd 42, info 42, informat from 42, connect no 41, etcd servic 41, fals 41, attempt 40, been entirely 40, config
    etcd3 40, entirely 40, entirely replac 40, etcd machin 40, etcd3 registry 40, exist that 40, from etcd 40, have plan
    40, indicat 40, indicat the 40, initializ but 40, machin exist 40, plan has 40, plan indicat 40, replac 40, replac
    restorat 40, restorat 40, restorat from 40, rkecontrolplan 40, rkecontrolplan was 40, snapshot is 40, was already
    40, 2379 has 39, cluster 39, cluster through 39, etcd snapshot 39, publish local 39, through raft 39, to publish 39,
    all 37, etcd3 37, etcdserver no 37, info logterm 37, local 37, through 37, was restart 37, emb 36, error etcdserver
    36, etcd plan 36, event 36, logger raft 36, member to 36, request 36, cluster informat 35, due 35, due to 35, error
    gett 35, power off 35, refus reconnect 35, serv 35, to 2379 35, to cluster 35, err context 34, from peer 34, info is
    34, join fail 34, thre 34, detect unhealthy 33, gett 33, no etcd 33, prober detect 33, unhealthy statu 33,
    etcdserver unhealthy 32, fail becaus 32, fetch 32, ready 32, tcp 19001 32, informat 31, machin 31, statu code 31,
    statu error 31, activ quorum 30, add request 30, all peer 30, been connect 30, break activ 30, cp 30, peer is 30,
    peer reconfigur 30, reconfigur break 30, reject member 30, request local 30, sinc 30, to all 30, to creat 30, activ
    29, backend config 29, registry http 29, cluster not 28, connect context 28, server with 28, uninstall 28, uninstall
    sh 28, with embedd 28, connect to 27, job for 27, k3s 27, microk8 27, misconfigur 27, or misconfigur 27, plan 27,
    pre 27, rke2r2 27, unavailabl or 27, v1 rke2r2 27, etcd nod 26, fals reason 26, job 26, logger 26, retriev 26, rke2
    v1 26, run on 26, break 25, configurat 25, connect refus 25, error fail 25, error on 25, fail http 25, from succeed
    25, is unavailabl 25, reconfigur 25, check local 24, detect 24, each 24, embedd etcd 24, etcd statu 24, is requir
    24, learner management 24, level info 24, management context 24, scheduler 24, statu for 24, timeout wait 24,
    cluster info 23, embedd 23, etcdmain cannot 23, local etcd 23, management 23, msg 23, msg start 23, output 23, read
    tcp 23, reconnect 23, still 23, can take 22, desc 22, join the 22, publish timeout 22, rke2 server 22, sent 22,
    server 22, start k3s 22, take up 22, and worker 21, be availabl 21, error ssh 21, etcd wait 21, fail connect 21,
    prevent 21, request from 21, serv health 21, ssh reject 21, succeed 21, up error 21, an error 20, becaus 20, for
    learner 20, half 20, rebuilt 20, startup 20, switch off 20, the connect 20, 2380 bind -20, bind cannot -20,
    certificat x509 -20, client certificat -20, collis -20, com coreo -20, creat -20, disabl -20, duplicat -20, duplicat
    node -20, edit -20, empty -20, exampl -20, external etcd -20, find member -20, fresh install -20, func1 -20, ipv4
    -20, kubeadm -20, leaderelect -20, leaderelect lost -20, listen tcp -20, misconfigur error -20, panic -20, public
    -20, raft logterm -20, snap -20, user -20, verify client -20, was remov -20, won -20, allocat -21, api -21, api
    server -21, block -21, bootstrap -21, call -21, coreo -21, coreo etcd -21, cpu -21, etcd etcd -21, exit statu -21,
    gmt -21, is too -21, manager -21, node1 -21, not after -21, one fail -21, pleas -21, pool -21, port -21, prober -21,
    shutt -21, shutt down -21, to verify -21, tunnel -21, unmatch -21, 2379 invalid -22, assign -22, beginn -22, beginn
    of -22, cannot assign -22, character -22, character look -22, client -22, cluster at -22, cluster id -22, complet
    -22, fail err -22, for beginn -22, health of -22, invalid character -22, less -22, look for -22, member on -22, of
    valu -22, plugin -22, pod -22, reset -22, snapshot -22, the health -22, thread -22, type -22, ubuntu -22, bind -23,
    check the -23, configur -23, disarm -23, endpoint http -23, header -23, heartbeat -23, kube scheduler -23, left -23,
    local node -23, must -23, node is -23, not healthy -23, over -23, verify -23, 4001 -24, client ssh -24, default -24,
    dhcpv6 -24, dhcpv6 client -24, failur -24, master -24, seen -24, tcp 4001 -24, timeout tim -24, back -25, calico
    -25, finish -25, none -25, old3 -25, rocky -25, to find -25, appli -26, directory -26, insufficient -26, kubernet
    -26, list -26, match -26, tcp 2379 -26, wait to -26, 2379 nil -27, commit -27, connect this -27, etc kubernet -27,
    initial cluster -27, install -27, leader chang -27, localhost -27, member in -27, name -27, nil nil -27, on http
    -27, remov -27, send -27, tls fail -27, agent -28, already -28, becam follower -28, cluster found -28, db size -28,
    etcdserver peer -28, follower at -28, ignor -28, last index -28, listen -28, of rang -28, overload -28, raft log
    -28, rang last -28, root -28, tocommit -28, tocommit is -28, urls already -28, use -28, container -29, durat -29,
    etc -29, host -29, kubelet -29, likely -29, look -29, system -29, this server -29, already exist -30, azur -30,
    handshak -30, memory -30, containerd -31, data -31, exit -31, external -31, limit -31, nam -31, rafthttp health -31,
    true -31, date -32, etcdserver fail -32, expir -32, in cluster -32, ip -32, member id -32, var -32, certificat has
    -33, cp1 http -33, io -33, member of -33, nil err -33, not member -33, servic -33, unknown -33, wal -33, 2380 to
    -34, find -34, forbidden -34, to etcd -34, bad -35, id -35, log -35, node -35, remot error -35, resourc -35, size
    -35, disk -36, fresh -36, invalid -36, is healthy -36, k8s -36, old -36, peer urls -36, proxy -36, restart -36, urls
    -36, cp3 -37, cp3 http -37, endpoint 2379 -37, high -37, index -37, kubeasz -37, nil -37, last -39, member not -39,
    runtim -39, etcdserver member -40, expect -40, fsync -40, fail to -42, set -42, wait -42, x509 -42, x509 certificat
    -42, alarm -43, chang -43, http 2380 -44, corrupt -45, cp1 -45, error -45, raft becam -48, server etcdserver -48,
    addres -49, go -50, server is -51, remot -52, spac -52, sync -53, after -55, db -56, rang -56, docker -59, kube -60,
    error tls -62, round -62, round tripper -62, tripper -62, add member -64, network -66, http -67, endpoint -68, raft
    messag -69, messag -74, tls -76, certificat -81
  etcd-quota-exceeded: >-
    * -110, alarm 187, quota 154, nospac 147, spac 137, size 123, quota backend 120, backend 119, mvcc databas 106,
    databas 103, databas size 98, writ 98, writ fail 98, rais 91, all 88, code resourc 88, mvcc 88, resourc exhaust 86,
    fail context 83, exceed 80, exhaust 77, etcdserver no 68, disarm 66, etcdserver 61, member id 61, db 60, id 58,
    refus 58, etcdserver mvcc 56, db etcd 54, error etcdserver 54, resourc 54, size in 49, db size 47, server db 44,
    error rpc 43, jun var 43, member 43, messag 43, rancher k3s 43, k3s server 42, exc 41, jun 41, root jun 41, rw root
    41, go fail 40, was refus 40, anyth 39, root root 39, updat leas 39, cannot creat 38, in use 38, activat 37, edit
    37, error the 37, went 37, went not 37, is over 36, the etcd 36, all nod 35, over 35, error code 34, fail 34, leas
    error 34, rpc 34, rpc error 34, rw 34, serv 34, serv health 34, to updat 33, 2381 pleas 32, bootstrap 32, defin 32,
    defin quota 32, defrag 32, defrag or 32, health fals 32, increas the 32, or increas 32, pleas defrag 32, quota on
    32, size exceed 32, the defin 32, the quota 32, byt 30, defragment 30, fals 30, pleas 30, due 29, due to 29, exceed
    the 29, increas 29, leas 29, root 29, etcd 28, lib rancher 27, rtt 27, code 26, nod 26, round 26, round tripper 26,
    tripper 26, updat 26, use 26, 2381 24, authenticat handshak 24, compact 24, etcd instanc 24, handshak 24, handshak
    fail 24, instanc 2381 24, no spac 24, on etcd 24, transport authenticat 24, bootstrap system 23, context deadlin 23,
    rancher 23, sp 23, is unhealthy 22, not ready 22, root sep 22, schedul 22, unhealthy 22, context 21, k3s 21,
    priority 21, sep 21, raft messag 20, to commit 20, after -20, fail to -20, fals no -20, local -20, not enough -20,
    open -20, too -20, var -20, cluster -21, devic -22, enough -22, found -22, join -22, path -22, revis -22, left on
    -23, request -23, code unavailabl -24, connect -24, runtim -24, unavailabl desc -24, unknown -24, check -25,
    unavailabl -25, servic -27, spac left -28, storag -28, left -30, miss -30, container -31, disk -34, file -34, v1
    -34, lib etcd -35, no leader -40, corrupt -47
  etcd-slow-disk: >-
    * -98, slow 263, fsync 238, took 161, took too 161, fdatasync 157, lock 142, databas is 137, is lock 134, percentil
    134, renew 131, leaderelect 120, leaderelect lost 120, leas 120, durat 118, leader 118, handler timeout 117, sql
    110, send 105, kube scheduler 104, server etcdserver 100, scheduler 98, total time 97, handler 95, latency 95,
    overload 94, card 93, sd 93, sd card 93, percentil fsync 92, long 91, too long 91, likely 90, total 86, slow disk
    85, time 85, writ 84, late 82, throughput 82, request took 79, sync 79, emmc 77, heartbeat 77, heartbeat time 77,
    etcdserver 76, durat of 74, expect less 74, of expect 74, sync durat 74, too 73, disk 71, renew leas 70, to renew
    70, likely overload 69, request 68, etcd3 66, buffer 65, is likely 65, lost for 63, trac 63, raft messag 60,
    duration 59, duration are 59, fsync duration 59, leas kube 59, for k3s 58, wait 58, read 57, from server 55, error
    from 54, respons 54, sinc 54, index respons 53, lost 53, read index 53, respons local 52, trac end 52, etcdserver
    server 51, lock kube 51, resourc lock 51, retriev resourc 51, wal sync 51, tim out 50, local node 49, read writ 49,
    task etcd 49, elect 48, etcdserver request 48, system kube 48, error retriev 47, expect 47, server is 47, coordinat
    46, end 46, wal 46, compact fail 45, compact to 45, request tim 45, revis databas 45, to compact 45, to revis 45,
    compact 44, kube controller 44, apply 43, block for 43, for more 43, info task 43, kube 43, long to 43, slowest 43,
    slowest request 43, dropp 42, fail fail 42, than second 41, too low 41, await 40, larg 40, leader chang 40, avoid
    39, more than 39, updat 39, bootstrap rol 38, hook rbac 38, initializ rol 38, rbac bootstrap 38, rol fail 38, rol
    tim 38, to execut 38, updat leas 38, apis coordinat 37, kube system 37, post 37, tim 37, apply request 36, commit
    36, continu 36, controller manager 36, exceed the 36, k8s 36, long took 36, queri 36, 2381 35, deadlin 35, etcd
    instanc 35, hdd 35, instanc 2381 35, k3s vers 35, on etcd 35, fail unabl 34, k8s dqlit 34, scheduler tim 34, stick
    34, usb 34, databas 33, only rang 33, post start 33, rang request 33, retriev 33, start hook 33, the maximum 33,
    coordinat leas 32, guarante 32, guarante updat 32, less 32, less than 32, messag 32, resourc vers 32, rol 32, than
    32, trac guarante 32, updat etcd3 32, block 31, etcd3 type 31, hook 31, k3s1 cent 31, master1 31, mostly 31, node
    cpu 31, often 31, restart 31, singl 31, sz 31, type coordinat 31, util 31, apis 30, dqlit error 30, error in 30,
    exceed 30, idle 30, in txn 30, k3s 30, namespac kube 30, rang 30, revis 30, txn 30, expect durat 29, plan node 29,
    select 29, smp 29, task 29, took expect 29, v1 k3s1 29, datastor 28, date 28, fri 28, insert 28, log 28, rbac 28,
    standard 28, try 28, instanc 27, low 27, main 27, microk8 27, vers v1 27, execut 26, index 26, k3s1 server 26, mar
    var 26, msg 26, root mar 26, server agent 26, stat db 26, timeout 26, which 26, an metav1 25, apiserver receiv 25,
    delet 25, error that 25, from slow 25, is overload 25, k3s1 25, leader is 25, likely from 25, metav1 25, metav1
    statu 25, overload likely 25, receiv an 25, second 25, cent 24, cent os 24, cluster main 24, cpu 24, header 24,
    manager 24, apr 23, azur 23, chang 23, ensur node 23, err node 23, for read 23, node err 23, send request 23, system
    leas 23, url http 23, wait to 23, dqlit 22, gnu linux 22, k3s is 22, local 22, rancher io 22, result 22, smp thu 22,
    supervis 22, to initializ 22, unstabl 22, v7 22, armv7l 21, cancel client 21, gnu 21, internal 21, jan gmt 21, keys
    21, local path 21, rw 21, us 21, aarch64 aarch64 20, curl 20, etcdmain 20, io local 20, jan 20, linux 20, mar 20,
    minut 20, more 20, on raspberry 20, perform 20, raspberrypi 20, raspi ubuntu 20, root root 20, rw root 20, utc
    aarch64 20, acces -20, container for -20, default -20, get -20, kernel -20, leas operat -20, readonly -20, restor
    -20, run -20, sent -20, 6443 -21, elect at -21, error context -21, imag -21, internal error -21, sh -21, start new
    -21, time is -21, to updat -21, activat -22, argument -22, byt -22, input -22, ip -22, is less -22, is start -22,
    kubeadm -22, memory limit -22, new elect -22, one -22, policy -22, pre -22, v3 -22, validat -22, addres -23, at term
    -23, attempt to -23, certificat request -23, data -23, dev -23, fals -23, find -23, found -23, kubernet -23, nod
    -23, not sign -23, pend -23, request was -23, server not -23, sign tim -23, acquir leas -24, creat -24, err -24,
    forbidden -24, id -24, possibly -24, proces -24, pull -24, runn -24, to connect -24, to start -24, add -25, availabl
    -25, cluster -25, config -25, health -25, join -25, cp -26, init -26, is too -26, new -26, rafthttp -26, runtim -26,
    storag -26, too many -26, cgroup -27, not ready -27, peer -27, registry -27, term -27, clos -28, docker -28, due
    -28, due to -28, operat -28, set -28, timeout tim -28, call webhook -29, fail call -29, fail clos -29, proxy -29,
    publish error -29, webhook fail -29, hostnam -30, many -30, disk is -31, key was -31, ntp time -31, of ntp -31,
    quota -31, second slow -31, slow of -31, time second -31, gatekeeper -32, host -32, member -32, ntp -32, error whil
    -33, on registry -33, rang on -33, spac -33, whil rang -33, without -33, publish -34, certificat -35, unknown -35,
    servic -36, databas or -37, kube apiserver -37, open -37, or disk -37, sign -37, specifi -37, configurat -38, error
    etcdserver -38, pod -38, the request -38, v1 -38, cannot -39, name -40, after -42, memory -44, system time -44,
    error -46, webhook -49, container -50, no leader -50, ready -50, call -51, go -54, kubelet -58, connect -64
  file-descriptor-limit: >-
    * -104, nofil 252, rlimit 248, open fil 199, file descriptor 186, descriptor 175, limit 148, fil 138, fdtab 110,
    entri 100, open 99, socket too 97, limit is 84, rlimit type 78, sett rlimit 78, type operat 78, noth 77, file max
    74, containerd servic 72, main 71, file 69, max 68, about 67, start on 67, error sett 64, vfs 64, once 63,
    descriptor limit 60, file error 59, limit nofil 59, alert 57, crash 57, many open 57, this node 57, rais 53, sett
    52, for ready 49, librari libc 49, 6443 socket 47, haproxy 47, nod 47, kube apiserver 46, proces error 45, fd 43,
    new 43, accept error 40, accept4 40, accept4 too 40, error accept 40, fern 40, fil retry 40, http accept 40, retry
    in 40, setrlimit 38, socket 38, tabl 38, accept 37, docker container 37, load container 37, proces 37, retry 37, max
    open 36, type 36, v2 36, apiserver 33, is too 33, to allocat 33, fds 32, libc so 32, etcd proces 31, limit of 31,
    mountinfo 31, of etcd 31, recommend 31, set higher 31, v2 json 31, creat fail 30, higher 30, nr 30, not permitt 29,
    permitt 29, unix var 29, activ ago 28, dial 28, pleas set 28, tcp 6443 28, docker sock 27, healthy pleg 26, libc 26,
    node 26, not healthy 26, pleg is 26, pleg was 26, seen activ 26, was last 26, deploy 25, kubelet dial 25, last seen
    25, pleg 25, proces is 25, seen 25, to load 25, allocat 24, at step 24, fail at 24, healthy 24, ready 24, alpin 23,
    fail unabl 23, leaderelect 23, leaderelect lost 23, open rc 23, operat not 23, run docker 23, runc creat 23, unix
    23, detector 22, hang 22, hang in 22, in container 22, node problem 22, object file 22, open proc 22, open shar 22,
    open var 22, past 22, pods hang 22, problem detector 22, rc 22, spawn 22, step 22, synchronizat container 22, too
    22, used 22, adjust 21, last 21, lib docker 21, nod dial 21, problem 21, reach 21, ago 20, caus error 20, containerd
    fail 20, fail with 20, proc self 20, sbin 20, sbin modprob 20, shar object 20, sock 20, start unit 20, tcp 20, used
    limit 20, used used 20, bin -20, cgroup -20, deni -20, invalid -20, libseccomp -20, need -20, server -20, sinc -20,
    after -21, few -21, invalidargument -21, object -21, pod -21, root -21, statu invalidargument -21, activat -22,
    creat -22, exec -22, kube proxy -22, request -22, vers -22, dev pts -23, host -23, open dev -23, permiss -23, pts
    -23, pts operat -23, file or -24, one -24, or directory -24, such file -24, unknown -24, dev -25, net -25, no such
    -25, pid -25, read -25, such -25, synchronizat pleg -25, addres -26, advisor -26, advisor inotify -26, proxy -26,
    start advisor -26, init -27, ago threshold -28, cert -28, threshold -28, threshold is -28, command fail -29, complet
    -29, complet too -29, err fail -29, fail complet -29, instanc -29, k3s -29, failur -30, pull -30, rc93 -30, runn
    -30, statu failur -30, directory -31, fail err -31, fsnotify -33, kubelet -33, watcher -33, io -35, command -36,
    fail to -37, err -39, fail -39, watch -39, memory limit -42, runc -43, memory -56, to creat -58, inotify -79
  filesystem-noexec: >-
    * -119, noexec 312, map segment 131, to map 131, segment 121, exit exec 116, kubelet executabl 116, exec kubelet
    114, exec var 113, map 109, exec 107, ext4 107, dev 105, default 93, ext4 default 88, nodev 83, xfs 77, kubelet exit
    75, execut 71, harden 65, permiss deni 64, permiss 63, deni 62, k3s server 62, sudo unabl 62, from shar 61, segment
    from 61, so fail 61, server fail 57, mount with 56, opt 56, xfs rw 55, shar object 53, plugin 52, disabl 50, rwxr xr
    50, work 50, hat 49, red 49, red hat 49, bin 48, data bin 48, fata 48, lib rancher 48, noth 48, rke2 bin 48,
    executabl 46, to execut 45, sudo 44, root 43, dev mapper 42, librari libz 42, libz 42, libz so 42, mapper 42, bash
    41, fail permiss 41, kubekey 41, nodev noexec 40, nosuid 40, exit 39, filesystem 39, rke2 39, calico 38, cis 38,
    k3s1 38, librari 38, load shar 38, shar librari 38, v1 k3s1 38, whil load 38, fork 37, fork exec 37, rw 36, run as
    35, crun open 34, dev sda1 34, kubelet 34, sda1 34, tmp 34, usb 34, ami 33, data 33, dynamically 33, error whil 33,
    ldd 33, rke2r1 33, var 33, bin calico 32, mount 32, prob 32, rhel 32, sh 32, shar 32, as root 31, bin k3s 31, binari
    v1 31, lib minikub 31, minikub binari 31, rw nosuid 31, xr root 31, container is 30, fapolicyd 30, graphroot 30,
    noexec relatim 30, stig 30, var lib 30, calico fail 29, minikub 29, type calico 29, and k3s 28, copi from 28, go
    error 28, kubernet v1 28, mnt 28, rwxr 28, under var 28, unpack 28, vm 28, way 28, bin usr 27, error messag 27,
    local sbin 27, netplugin 27, netplugin fail 27, no error 27, sbin usr 27, under 27, usr sbin 27, copi 26, default
    nodev 26, enterpris 26, even 26, kube bin 26, network plugin 26, reason 26, vdc 26, and rke2 25, error miss 25, k3s
    and 25, kubespray 25, mapper vg 25, rancher 25, their 25, v1 25, vg 25, binari 24, crun 24, default network 24,
    error crun 24, etcd servic 24, executabl file 24, file not 24, found in 24, kk 24, object 24, the node 24, type ext4
    24, file system 23, reject 23, unabl 23, unabl to 23, error fail 22, interpreter 22, node not 22, oci 22, on rhel
    22, xr 22, bin kubectl 21, k0s bin 21, lib 21, lib k0s 21, minikub start 21, miss 21, next 21, next boot 21, sbin
    21, selinux 21, start driver 21, start etcd 21, the next 21, until 21, until the 21, vg0 var 21, you 21, bin kubelet
    20, docker root 20, k3s data 20, v1 kubeadm 20, var does 20, warn 20, dir data -20, enabl -20, format error -20,
    kubelet pods -20, kubelet servic -20, local -20, pods -20, relabel -20, server vers -20, unconfin -20, unconfin
    object -20, data docker -21, host -21, mode -21, on sys -21, start -21, apparmor -22, cgroup2 -22, directory -22,
    exec k3s -22, jun -22, jun var -22, root jun -22, server executabl -22, signal -22, k3s -23, creat -24, docker -24,
    rke2 v1 -24, rw root -24, servic -24, extract data -25, runc -25, s0 -25, after -26, config -26, pod -26, spawn usr
    -26, writ -26, extract -27, protect -27, memory -28, exit statu -29, find -29, sandbox -29, etcd -30, drwxr -31, usr
    -32, cannot -33, fs cgroup -33, statu -33, sys fs -33, component -35, component etcd -35, deni component -35, mkdir
    var -35, ro -35, start fork -35, open -37, fs -39, cgroup -41, sys -52, mkdir -53
  filesystem-read-only: >-
    * -106, readonly 223, ext4 174, read only 164, input output 151, xfs 145, output error 139, remount 139, structur
    139, disk error 132, clean 131, ext4 fs 128, file system 127, journal 118, output 109, error dev 108, input 108,
    sector 108, writ 105, abort 102, devic 94, only file 93, touch 93, mkdir 90, fsck 89, and kernel 81, kernel file 81,
    lib kubelet 81, only 81, remount root 81, start remount 81, error 75, mkdir usr 75, touch var 75, op writ 74, read
    74, sector op 74, root and 73, need 72, op 71, repair 70, lstat 69, disk 68, log error 68, sda2 65, ext4 ro 63, ro
    relatim 63, medium 62, log 59, dev 57, forc 57, fs 57, ro 57, critical 56, detect 56, info devic 56, relatim 56, dev
    sda 55, sda 55, sda sector 55, system 55, attempt to 53, to writ 53, libexec kubernet 52, dm 51, kernel 49, btrf 48,
    open var 48, to start 47, agent servic 46, blk 46, blk updat 46, request error 46, updat request 46, libexec 44, usr
    libexec 44, on devic 43, attempt 41, core os 41, docker overlay2 41, var 41, kubernet read 40, down 38, file 38,
    referenc 38, flatcar 36, result exit 36, updat 36, k3s agent 35, var log 35, overlay2 34, req 34, writ flag 34,
    print 33, err fail 32, kubernet kubelet 32, shutt 32, shutt down 32, to mkdir 32, creat container 31, on type 31,
    fdatasync 30, kubelet 30, the reboot 30, delet 29, stat etc 29, core 28, databas 28, fedora core 28, filesystem 28,
    containerd container 27, test 27, the node 27, type ext4 27, usr 27, agent 26, and entri 26, creat listener 26, db
    26, entri error 26, listener 26, listener for 26, mkdir var 26, path 26, server in 26, stat and 26, unlink 26,
    container gcfail 25, entri 25, etc rancher 25, etcd fail 25, fail after 25, gcfail 25, kubectl 25, lookup 25,
    mmcblk0 25, node the 25, order 25, over fail 25, self 25, server servic 25, start containerd 25, counter 24, counter
    is 24, cp2 24, etcd cp2 24, job restart 24, restart counter 24, restart job 24, servic schedul 24, describ 23, etcd
    etcd 23, etcdmain 23, etcdmain cannot 23, exit code 23, k3os 23, kubelet and 23, data 22, default endpoint 22, info
    22, last seen 22, reason messag 22, reboot 22, still 22, uuid 22, xxx 22, amd64 smp 21, cluster data 21, container
    error 21, debian x86 21, endpoint 21, ephemeral 21, error prepar 21, for pod 21, k8s etcd 21, lib64 21, logs 21,
    meta 21, meta db 21, seen 21, after the 20, for default 20, go vers 20, go1 20, in pod 20, kubeconfig 20, kubelet
    plugin 20, preempt dynamic 20, schedul restart 20, singl 20, singl node 20, socket 20, vers go1 20, error in -20,
    error unknown -20, exec -20, overlay -20, panic -20, read writ -20, rw -20, too -20, usr local -20, writ fail -20,
    yaml error -20, cent -21, cent os -21, complet -21, err -21, fals -21, key -21, mount var -21, on var -21, pem -21,
    statu -21, used -21, availabl -22, file or -22, layer -22, manager err -22, metadata -22, operat -22, or directory
    -22, such file -22, config file -23, connect -23, error fail -23, lib containerd -23, line -23, need to -23, network
    -23, new -23, terminat -23, config yaml -24, err open -24, execut -24, docker -25, fatal -25, invalid -25, manager
    -25, not permitt -25, permitt -25, pods -25, slow -25, containerd tmpmount -26, control group -26, creat -26, creat
    init -26, init scop -26, initializ -26, name -26, scop control -26, sys net -26, systemd -26, tmpmount -26, boot
    -27, install -27, kubelet config -27, command -28, cpu -28, found -28, scop -28, verificat -28, kubelet pods -29,
    rancher k3s -29, container manager -30, free -30, no such -30, such -30, cgroup mkdir -31, evacuat -31, evacuat root
    -31, imag -31, local -31, open proc -31, root cgroup -31, timeout -31, to evacuat -31, wal -31, cgroup init -32,
    init read -32, rang -32, bin -33, config -33, error creat -33, support -33, unsupport -33, cannot -34, net -34,
    permiss deni -34, yaml -34, group -36, permiss -36, unknown -38, file exist -39, left on -39, no spac -39, spac left
    -39, control -40, lib rancher -40, start container -41, opt -43, proc sys -43, proc -45, v1 -45, deni -48, left -49,
    exist -52, spac -53, back -54, mkdir sys -54, fs cgroup -55, sys fs -55, init -70, cgroup -72, sys -103
  firewall-blocking: >-
    * -103, tcp 183, prohibit 179, port 161, security group 160, firewall 153, agent 137, chain 130, icmp 126, security
    121, input 116, drop 115, group 110, ssh 108, activ 104, is drop 102, rout to 101, to host 101, no rout 100,
    administratively 98, check network 98, timeout 96, check 94, zone 92, tcp tcp 90, acces ip 89, if acces 89, not
    pingabl 89, pingabl 89, nat 88, ip is 85, deny 84, filter 83, 443 connect 81, icmp host 81, program nat 81, to
    program 81, statu activ 80, tcp allow 80, dpt 79, proto 79, src dst 79, aws 78, connect 78, client go 77, connect
    from 77, anywher 76, follow port 75, rout 75, to dial 75, firewalld 74, test 74, iptabl forward 73, warn iptabl 73,
    k3s vers 71, out src 71, 2380 69, deadlin 69, error from 69, policy 69, tcp 10250 69, program 68, able 67, not able
    67, ubuntu 67, 443 66, client 66, host 66, udp 66, block 64, connect tim 64, ip icmp 64, port check 64, tcpdump 64,
    spt 63, spt dpt 63, src 63, not open 62, rancher connect 62, receiv whil 62, api v1 61, readines 61, readines prob
    61, ufw 61, acces 60, coredn 60, fail iptabl 60, k3s2 60, length 60, policy is 60, reject 60, v1 k3s2 60, docker0
    59, oracl 59, allow 58, error dial 58, forward policy 57, iptabl fail 57, await 55, await header 55, exceed whil 55,
    nat chain 55, timeout exceed 55, ttl 55, whil await 55, 2379 2380 54, 2380 pleas 54, limit resourc 54, 2380 2380 53,
    2380 fail 53, for port 53, network port 53, port 2380 53, to get 53, utc 53, 10250 52, allow in 52, header 52, prob
    52, tim out 52, worker 52, dst len 51, len 51, nod cannot 51, second server 51, v0 51, 6783 50, docker does 50, dst
    50, exceed client 50, hang 50, cancel whil 49, for connect 49, namespac 49, proto tcp 49, availabl 48, bgp 48, cert
    get 48, on aws 48, provisioner 48, warn 48, allow anywher 47, fail on 47, http 9345 47, must have 47, one etcd 47,
    open 47, plan host 47, reject with 47, the follow 47, timeout tim 47, v1 namespac 46, bound 45, cluster must 45,
    join 45, rke2 on 45, vpc 45, wait nat 45, whil wait 45, backend dial 44, configmap 44, dial backend 44, from server
    44, iptabl wait 44, port tcp 44, different nod 43, on different 43, pods on 43, etcd plan 42, host fail 42, resourc
    vers 42, daemon cannot 41, get kubernet 41, http request 41, line 41, aks 40, cacert context 40, client timeout 40,
    connectivity 40, coredn runn 40, to server 40, vers v1 40, westeurop 40, admin 39, io client 39, least one 39, rocky
    39, routin 39, timeout net 39, byt from 38, cannot start 38, command terminat 38, dport 38, host prohibit 38, input
    reject 38, public 38, reject reject 38, seq ttl 38, tcp dport 38, terminat with 38, tim 38, time ms 38, ttl time 38,
    with icmp 38, activ pleas 37, agent fail 37, an agent 37, are open 37, check for 37, client ssh 37, coredn coredn
    37, dhcpv6 37, dhcpv6 client 37, ensur port 37, establish 37, final 37, final reject 37, firewalld firewalld 37,
    firewalld is 37, pleas ensur 37, reject in 37, statu 37, tabl chain 37, warn firewalld 37, on rhel 36, public
    configmap 36, rhel 36, system helm 36, unexpect eof 36, us 36, with exit 36, rhel on 35, watch 35, consider 34,
    different 34, helm install 34, install traefik 34, kubespray 34, len proto 34, receiv 34, ssl 34, will try 34, bgp
    not 33, follow 33, go fail 33, helm 33, incom 33, info timeout 33, join hang 33, kubelet unabl 33, not establish 33,
    not exist 33, ok 33, ready bgp 33, report 33, tcp spt 33, traffic 33, conflict 32, coredn crash 32, curl 32, ens192
    out 32, in ens192 32, port are 32, raspbian 32, the etcd 32, ufw block 32, vers timeout 32, and watch 31, com api
    31, configmap cluster 31, eth0 31, get http 31, is healthy 31, kube public 31, list and 31, mod 31, namespac name
    31, unreachabl 31, all 30, byt 30, cancel 30, etcd endpoint 30, go etcd 30, kubernet preinstall 30, preinstall 30,
    preinstall stop 30, proto udp 30, request cancel 30, stop 30, stop if 30, udp spt 30, backend 29, block in 29, cent
    29, cent os 29, host is 29, node is 29, preflight runn 29, provision error 29, server does 29, server vers 29,
    system kube 29, task kubernet 29, vmextens provision 29, again get 28, coredn fail 28, eu 28, eu west 28, nc 28, nc
    connect 28, dnat 27, docker tcp 27, dport dnat 27, dst proto 27, eks node 27, ens192 27, etcd etcd 27, io port 27,
    ip 27, log 27, on kubernet 27, plugin ready 27, request from 27, runn pre 27, terminat 27, vers v0 27, vmextens 27,
    with default 27, at sat 26, check that 26, go 26, ms 26, outbound 26, pi 26, san 26, sat 26, sat utc 26, server
    error 26, time 26, tls san 26, wait on 26, 6444 cacert 25, begin 25, begin at 25, chain docker 25, eni 25, kube
    system 25, logs begin 25, network 25, oracl linux 25, prob fail 25, tool 25, cacert eof 24, connect attempt 24,
    default web 24, fail calico 24, hello 24, iptabl 24, must 24, previou 24, provision 24, to agent 24, wait 24, eks
    amazonaw 23, fail for 23, gr7 23, http gr7 23, mesh 23, mesh start 23, net http 23, node mesh 23, second 23, to node
    23, trac 23, vendor k8s 23, vers get 23, zero return 23, 9345 22, aa 22, act 22, already present 22, at least 22,
    container coredn 22, container imag 22, dur connect 22, fail 22, felix 22, id 22, imag k8s 22, io coredn 22, is
    activ 22, k8s gcr 22, least 22, linux 22, nat prerout 22, node to 22, on machin 22, one 22, port 2379 22, prerout
    22, present on 22, v1 already 22, w2 22, x5 22, x5 over 22, 2380 connect 21, cach 21, cannot 21, cannot join 21,
    cloud ubuntu 21, coredn v1 21, ens3 21, err post 21, http 10250 21, linux core 21, non zero 21, oracl cloud 21, pkg
    21, return code 21, round 21, round tripper 21, rtt 21, rule 21, snapshot 21, start start 21, traefik 21, tripper
    21, web web 21, cluster info 20, creat failur 20, daemon driver 20, dur 20, echo 20, error dur 20, failur instanc
    20, kubeasz 20, microk8 ubuntu 20, node creat 20, tarball 20, v18 20, with sudo 20, addres already -20, apply -20,
    balancer -20, check fail -20, error fail -20, identity -20, kube apiserver -20, kubeadm -20, legacy unknown -20,
    micro -20, not availabl -20, ready none -20, registry k8s -20, rul -20, server is -20, set up -20, subsy -20, such
    host -20, than -20, this host -20, to contact -20, unknown opt -20, updat -20, x509 -20, core dns -21, disabl -21,
    fail to -21, http 6443 -21, insecur -21, kind -21, link -21, listen tcp -21, member -21, nod -21, offlin -21, on
    debian -21, plugin error -21, thre -21, timeout of -21, 5432 -22, api -22, cert http -22, creat leas -22, creat
    storag -22, factory -22, factory context -22, health check -22, keepaliv -22, leas error -22, lookup -22, many -22,
    mode -22, need -22, port is -22, root -22, save -22, server to -22, storag factory -22, to execut -22, to ping -22,
    vagrant -22, activat -23, connect dial -23, debian -23, exampl com -23, handshak timeout -23, initializ -23, lan
    -23, localhost -23, pass -23, pull -23, reconnect -23, registry docker -23, requir -23, some -23, specifi -23, valid
    -23, for etcd -24, ips -24, is already -24, kube -24, pods in -24, rc3 -24, rol -24, tcp 2380 -24, to port -24, whil
    download -24, connect context -25, creat nat -25, disabl network -25, etcd -25, forbidden -25, forward is -25,
    interfac -25, iptabl v1 -25, ipv4 forward -25, is disabl -25, network will -25, not work -25, plan endpoint -25,
    system -25, systemd -25, v1 cent -25, valu -25, warn ipv4 -25, bad -26, cis -26, configurat -26, informat -26,
    kubernet the -26, master is -26, not support -26, proxy -26, the master -26, tunnel -26, v2 -26, work -26, 19001
    -27, addres -27, cgroup -27, condit -27, k8s -27, limit dial -27, scop -27, support -27, tabl -27, the condit -27,
    docker -28, get -28, kubeadm init -28, power -28, reject connect -28, retriev -28, sock -28, type local -28, user
    -28, var -28, addres port -29, establish with -29, etc -29, first -29, handshak -29, host port -29, internal -29,
    pleas check -29, unauthoriz -29, url http -29, allocat -30, already in -30, call -30, deni -30, destinat -30, error
    creat -30, memory -30, read udp -30, reply -30, server -30, unhealthy -30, will retry -30, wrong -30, be reach -31,
    bird bgp -31, cilium -31, control plan -31, lost -31, no server -31, not found -31, opt -31, server could -31, the
    host -31, you -31, 8443 -32, certificat -32, exampl -32, health -32, known -32, listen -32, servic -32, 2379 connect
    -33, bootstrap -33, fatal -33, no such -33, such -33, addrtyp -34, control -34, info -34, k3s -34, load -34, to
    creat -34, connect network -36, dev -36, leader -36, run -36, 443 timeout -37, controller -37, ping -37, container
    -38, docker io -38, 2380 timeout -39, kubelet -39, api dial -40, br -40, cidr -40, peer -40, connect connect -41,
    error -41, reach -41, restart -41, retry -41, tcp 2379 -41, the worker -41, v1 legacy -41, wsl2 -41, config -42,
    file -42, custom cluster -43, dns -43, imag -43, network is -43, only -43, rancher custom -43, in use -44, os -44,
    bus -46, kernel -46, set -46, apiserver -47, leas -48, cluster on -50, type -50, registry -51, custom -52, use -52,
    found -53, legacy -54, creat -55, download -56, dial tcp -57, init -57, local -57, node -57, bind -58, coredn dial
    -58, url -60, ipv4 -62, master -65, unknown -68, connect refus -72, 6443 -77, tcp 6443 -79, refus -86, 6443 connect
    -87
  glibc-too-old: >-
    * -101, glibc 251, libc 230, libc so 165, vers glibc 107, librar 102, gnu libc 87, alpin 84, libc6 83, anyth 81,
    depend 78, logg 78, gnu 72, object 71, glibc not 67, ldd 64, lookup error 61, error usr 60, the releas 59, kubelet
    exit 58, symbol 57, shar 55, tarball 54, befor 53, so glibc 53, ubuntu 52, be install 51, exec usr 49, build 48,
    static 46, ctr 45, the binary 44, com from 43, build the 41, runc v2 40, the host 39, amd64 38, bucket 38, fedora
    38, releas 38, so vers 38, proxy runs 37, v1 kubelet 37, amazon 36, amazon linux 36, conmon 36, host is 36, in file
    36, os 36, containerd io 34, link 34, shim runc 34, stop 34, bin crun 33, statx 33, runs 32, containerd 31, symbol
    lookup 31, undefin symbol 31, v3 31, crun 30, com 29, undefin 29, containerd from 27, defin in 27, lookup 27, need
    27, on cent 27, os the 27, to exec 26, daemon fail 25, referenc 25, the static 25, containerd lib64 24, lib64 24,
    lib64 libc 24, linux 24, statu failur 24, depend on 23, download 23, failur 23, fork exec 23, id 23, kubelet no 23,
    kubernet v1 23, musl 23, the packag 23, by hand 22, fc35 22, hand 22, has none 22, need by 22, on ubuntu 22, replac
    22, containerd servic 21, containerd shim 21, uses 21, distribut 20, made 20, own 20, exec start -20, fatal -20,
    system -20, so cannot -23, runtim -24, error runc -25, libseccomp2 -27, k3s -29, cpu -31, error whil -32, librari
    -32, librari libc -32, load shar -32, shar librari -32, whil load -32, error -33, creat -34, fail -34, load -34,
    cannot -35, kubelet servic -35, container -37
  host-out-of-memory: >-
    * -105, kill 304, memory 266, memory pressur 202, ram 194, oom 183, of memory 161, statu kill 132, pressur 131, mb
    121, system ram 119, oom encounter 118, system oom 118, encounter 115, mem 110, insufficient memory 108, proces 96,
    runtim out 96, enough 95, system 93, server net 89, insufficient 87, error runtim 86, kubernet control 83, net http
    79, signal kill 78, total 76, handshak timeout 75, the kubernet 74, gfp highuser 68, highuser 68, highuser movabl
    68, movabl 68, movabl order 68, mi 64, http tls 60, rss 60, less 59, java 54, mask gfp 54, fatal error 53, io memory
    53, server invok 53, run the 51, runtim 50, timeout 50, victim 50, apiserver cp1 49, earlyoom 49, sigkill 49, send
    48, than the 48, net 47, to connect 47, cach 46, exit code 46, kubernet 46, may not 46, the system 46, micro 45,
    kill proces 44, global 43, k3s 43, memtotal 43, minimal 43, node has 43, sys 43, too small 43, rsrc 42, to rsrc 42,
    condit 41, killer 41, oom killer 41, pressur true 41, tls handshak 41, tls 40, all 39, fact 38, rsrc insufficient
    38, small 38, the minimum 38, apiserver 37, has insufficient 37, is too 37, less than 37, requir for 37, kube
    apiserver 36, cp1 35, for kubernet 35, may 35, control plan 34, handshak 34, k3s servic 34, node 34, admit 33,
    ansibl 33, assert 33, assert ansibl 33, condition 33, connect to 33, fatal 33, memory is 33, pod web 33, already
    errno 32, between 32, flush 32, have already 32, node does 32, plan 32, the server 32, web 32, had 31, node had 31,
    oom kill 31, signal 31, task 31, buff 30, buff cach 30, cach availabl 30, errno 29, error all 29, allocat memory 28,
    have enough 28, over 28, the requir 28, to host 28, to run 28, under 27, unit 27, constraint 26, constraint
    constraint 26, fail schedul 26, full 26, init ignor 26, kill constraint 26, scor 26, desktop 25, docker desktop 25,
    http 25, nodemask 25, nodemask null 25, server 25, too 25, warn system 25, container gcfail 24, exit 24, gcfail 24,
    ignor preflight 24, k3s v1 24, unknown node 24, already 23, anon 23, anon rss 23, is less 23, preflight error 23,
    total used 23, used free 23, vm anon 23, code 22, crash loop 22, kubelet or 22, littl 22, loop back 22, new os 22,
    none 22, null 22, os thread 22, runtim fail 22, servic 22, stall 22, they 22, thread 22, thread have 22, warn fail
    22, workload 22, and rke2 21, armv7 21, creat new 21, etcd or 21, for apiserver 21, host 21, ignor 21, kubelet
    system 21, scheduler 21, the api 21, allocat 20, control 20, k3s server 20, kubeadm init 20, loop 20, this node 20,
    with signal 20, 6443 -20, configur -20, flannel -20, insufficient pid -20, k8s -20, must be -20, namespac -20, pods
    -20, policy -20, root -20, cluster -21, fail with -21, get -21, handshak error -21, local -21, miss -21, not found
    -21, pend -21, pidpressur -21, pidpressur true -21, to find -21, with result -21, agent -22, data -22, error from
    -22, file system -22, io disk -22, memory system -22, must -22, run kubelet -22, x86 -22, cpuset -23, cri containerd
    -23, manager -23, storag -23, allow -24, failur -24, find -24, for memory -24, kube system -24, max -24, memory on
    -24, network -24, node gfp -24, slub -24, slub unabl -24, swap -24, task runc -24, bin -25, cor -25, enabl -25, low
    -25, reboot -25, sandbox -25, usr -25, certificat -26, found -26, on node -26, spac -26, type -26, unshar -26,
    failcnt -27, limit failcnt -27, memory usag -27, read -27, usag limit -27, valu -27, chang -28, request -28,
    unsupport -28, io -29, proces exit -29, cri -30, v1 -30, ip -31, to allocat -31, kubepod -32, cgroup memory -33,
    usag -33, after -34, controller -34, servic fail -34, evict -35, invalid -35, memory kmem -35, name -35, pid uid
    -36, code exit -37, cpus -37, result -37, runn -37, cannot allocat -40, exit statu -40, pids -40, exe invok -41,
    mask order -41, pressur fals -42, resourc -42, container init -43, init total -44, start -44, kubelet servic -45,
    proces runc -45, cpu -46, disk pressur -47, kmem -47, ill -48, statu ill -48, sufficient -49, vers -51, exe -53, pid
    -53, cgroup out -57, disk -59, fail -59, fals -60, memory cgroup -62, memory limit -63, container -66, cannot -74,
    runc init -82, runc -87, limit -101, init -114, cgroup -121
  host-tool-missing: >-
    * -106, conntrack 275, nsenter fail 145, socat 135, nsenter 114, requir conntrack 114, iptabl 113, packag 108, sh
    107, to setup 106, to execut 105, binary 104, not found 104, program 103, not find 101, command 100, conntrack not
    95, dependenc 95, ies 95, install 92, nftabl 92, uid 91, command not 88, setup 88, helper 86, dockerd error 84,
    libltdl 84, file no 83, exec iptabl 81, iptabl exec 81, iptabl executabl 81, iscsiadm 81, output 79, pleas install
    78, execut iscsiadm 75, iscsiadm no 75, statu 74, bad opt 73, gid 72, helper program 72, stop 72, uid gid 72, wget
    72, ebtabl 71, executabl file 71, requir 69, system path 69, crictl 68, execut 68, iptabl no 68, binary exec 67,
    find nftabl 67, in system 67, nftabl binary 67, which 67, in path 66, kubeadm join 66, minimal 66, engin 65, curl
    64, gett ipset 64, ipset vers 64, vers error 64, tool 63, erro 62, exec 62, pleas 62, path 59, debian 58, executabl
    58, find 58, or directory 57, proxier 57, runtim enabl 57, to runtim 57, forward 56, go 56, bin sh 55, fresh 55, is
    bash 55, directory os 54, execut nft 54, netavark 54, netavark nftabl 54, nft no 54, nftabl error 54, os error 54,
    script 54, file not 53, kubeadm command 53, sbin 53, file or 52, mnt 52, object file 52, open shar 52, servic docker
    52, utility 52, confirm 51, docker iptabl 51, download 51, ipset 51, error delet 50, error executabl 50, fil 50,
    servic ip 50, stal 50, stat for 50, to delet 50, env 49, error unabl 49, miss 49, abcd 48, after the 48, creat
    proxier 48, port 48, sh no 48, so cannot 48, command result 47, connect track 47, for udp 47, found 47, kubeadm 47,
    result is 47, sbin mount 47, ssh command 47, track 47, chain docker 46, fail exec 46, nft 46, bad 45, k3s v1 45,
    mount 45, portmap fail 45, type portmap 45, creat nat 44, modprob 44, not install 44, ssh 44, applicat container 43,
    connection 43, container engin 43, docker applicat 43, exit due 43, node1 43, be install 42, error pipelin 42, exec
    fail 42, fail modul 42, modul exec 42, udp 42, delet 41, error exec 41, miss not 41, unabl 41, unabl to 41, cannot
    open 40, cifs 40, cifs you 40, docker servic 40, filesystem nfs 40, for several 40, might need 40, mount fail 40,
    mount type 40, need sbin 40, nfs cifs 40, opt for 40, several 40, several filesystem 40, start docker 40, type
    helper 40, you might 40, backend wireguard 39, nfs 39, open iptabl 39, result 39, systemd unit 39, bin dockerd 38,
    execut fail 38, join 38, librari 38, nat chain 38, applicat 37, sbin usr 37, volum 37, file to 36, map 36, portmap
    36, tarball 36, to usr 36, check rule 35, error check 35, fail to 35, init config 35, kubernet requir 35, sorry 35,
    output mount 34, pods volum 34, proxy runs 34, rocky linux 34, v1 k3s1 34, bad superblock 33, codepag 33, codepag or
    33, fs type 33, guest 33, k3s1 33, kubelet pods 33, manager 33, miss codepag 33, opt bad 33, or helper 33, or other
    33, other error 33, pod uid 33, runs 33, sh line 33, shar object 33, superblock 33, superblock on 33, to guest 33,
    type bad 33, wrong fs 33, command output 32, environment check 32, exit fail 32, flannel backend 32, flannel exit
    32, longhorn 32, other 32, rocky 32, usr sbin 32, wireguard 32, error error 31, program or 31, bash kubeadm 30,
    cpumanager 30, mount var 30, cluster pipelin 29, data 29, due 29, due to 29, error start 29, multipl 29, pipelin
    creat 29, pipelin execut 29, proc ns 29, talo 29, to run 29, might 28, pipelin 28, proces exit 28, rootles mode 28,
    srv 28, go mount 27, kube api 27, lib kubelet 27, proxy server 27, runn proxy 27, with error 27, be configur 26,
    docker network 26, get hp 26, hp 26, hp all 26, io nfs 26, ip no 26, nas 26, network namespac 26, pv 26, server err
    26, the statu 26, volum kubernet 26, zfs get 26, enabl 25, home 25, ip from 25, linux 25, rootles 25, you 25, err
    exit 24, error command 24, for volum 24, found in 24, imag 24, kubernet io 24, load shar 24, podman 24, shar librari
    24, the network 24, to creat 24, up fail 24, volum set 24, whil load 24, zfs zfs 24, creat cluster 23, fail proces
    23, hook 23, is clos 23, is requir 23, transport is 23, an error 22, can also 22, check 22, cloud config 22, config
    init 22, error gett 22, error runn 22, go msg 22, namespac default 22, reconcil 22, set up 22, stderr 22, us kubeadm
    22, you can 22, also 21, cilium init 21, fail fail 21, jun utc 21, k8s master 21, mon jun 21, mount mnt 21, object
    21, to open 21, transport 21, utc x86 21, v1 debian 21, with statu 21, x86 x86 21, add fail 20, backend 20, config
    imag 20, error occurr 20, file 20, file exist 20, for pod 20, infrastructur 20, kubeadm config 20, locat 20, mon 20,
    mount volum 20, occurr 20, tc 20, to locat 20, wrong 20, bash -20, cannot find -20, checkpoint -20, comment -20,
    connect to -20, etc systemd -20, init -20, input -20, lxd -20, not exist -20, operat -20, preflight warn -20, provis
    -20, segment -20, tmp -20, token -20, wait -20, bootstrap -21, bpf -21, cni -21, cst stdout -21, etcd servic -21,
    exec start -21, for container -21, in use -21, interfac -21, iptabl nat -21, lib -21, member -21, nod -21, runtim
    exec -21, sandbox -21, snapshot -21, stdout -21, systemd system -21, task -21, than -21, this host -21, user -21,
    clusterrol -22, error cannot -22, found on -22, max -22, oci -22, oci runtim -22, path usr -22, permiss -22, permiss
    deni -22, profil -22, respons -22, retriev -22, rke2 -22, rout -22, socket -22, subsystem -22, valu -22, calico -23,
    certificat -23, config not -23, cst -23, default -23, devic -23, exec apparmor -23, flag -23, flatcar -23, get
    apparmor -23, kube -23, match -23, minikub -23, parser vers -23, rul -23, to connect -23, unauthoriz -23, vers exec
    -23, web -23, are miss -24, bin k3s -24, cni bin -24, couldn -24, credential provider -24, deni -24, desktop -24,
    initializ -24, key -24, librari libc -24, line -24, opt cni -24, servic fail -24, tcp -24, availabl -25, link not
    -25, run -25, to start -25, gett credential -26, libc -26, libc so -26, save -26, sourc -26, sys fs -26, writ -26,
    filter -27, iptabl v1 -27, memory -27, runtim -27, subnet -27, bin -28, docker command -28, execut iptabl -28,
    iptabl restor -28, legacy -28, not support -28, ready -28, sha256 -28, validat -28, disabl -29, rancher -29, cannot
    execut -30, cgroup -30, find the -30, ipv4 -30, open -30, warn -30, complet -31, configurat -31, container runtim
    -31, ensur -31, load -31, var -31, code exit -32, driver -32, fatal -32, level -32, restor -32, link -34, provider
    -34, start containerd -34, daemon -35, etc -35, kubelet servic -35, request -35, addres -36, net -37, kernel -38,
    config -40, execut command -40, http -40, dev -42, docker is -43, container -44, support -44, apparmor parser -45,
    parser -45, selinux -45, sys -47, credential -48, cri dockerd -49, etcd -49, invalid -49, tabl -49, exec kubelet
    -50, exit exec -50, kubelet executabl -50, kubelet exit -50, local bin -50, systemctl -52, exec k3s -53, k3s server
    -53, node -53, server executabl -53, start -53, unknown -55, apparmor -57, nf conntrack -57, sudo -60, get -66,
    cannot -68, server -73, cri -76, docker -81, k3s -81, nf -82, runc -83, docker executabl -92, containerd -96,
    kubelet -98, exec docker -116
  hostname-invalid: >-
    * -109, hostnam 275, rack 257, node name 172, name 144, hostnam worker3 138, rfc 135, modify node 134, lower case
    125, vm 125, character 124, byt 122, case 122, lower 112, forbidden node 107, host 107, modify 106, worker3 105,
    node rack 98, can only 96, dns 94, is forbidden 93, is invalid 93, letter 93, lowercas 93, nod 93, node 93, etc host
    92, system node 92, metadata name 85, host name 84, not found 83, the hostnam 76, worker 76, node registrat 74,
    registrat 74, traefik 73, server nod 72, warn 72, get ip 70, name invalid 69, addres of 66, name as 66, only acces
    66, request node 66, can get 65, cannot modify 65, server error 65, getent 63, resolvabl 63, only 62, sethostnam 62,
    such host 61, caus 60, get 60, forbidden 59, empty 58, lookup 58, internal is 56, of node 55, for hostnam 54, db 52,
    activat 51, err node 51, node err 51, pod for 51, same name 51, warn hostnam 51, acces node 50, leas with 50,
    metadata 49, node leas 49, register 49, for client 48, ready none 48, ubuntu k3s 48, very 48, capital 47, gett node
    47, host is 47, invalid pod 47, this machin 47, underscor 47, not ready 46, proxy go 46, be reach 45, node info 45,
    run cri 45, stream server 45, worker3 could 45, api server 44, cri servic 44, error lookup 44, for kubernet 44,
    register node 44, stream 44, to find 44, user system 44, addon 43, error was 43, logs 43, volum 43, pc 42, ready 42,
    static 42, allow to 41, get nod 41, proces error 41, to modify 41, for node 40, kube proxy 40, nodelocaldn 40, nuc
    40, pool 40, sess 40, to fail 40, birch 39, kube 39, must 39, on servic 39, task fail 39, warn fail 39, contain 38,
    error listen 38, kubectl get 38, nas 38, stack 38, attempt to 37, construct 37, etc 37, for kubelet 37, hav 37, no
    such 37, node1 not 37, object for 37, system helm 37, to construct 37, uppercas 37, acces 36, beta 36, get resourc
    36, mac 36, mac os 36, nfs 36, to run 36, exampl org 35, go unabl 35, helm 35, helm install 35, install traefik 35,
    k3s 35, nod ip 35, the request 35, api 34, caus issu 34, follow 34, issu 34, kubelet container 34, may caus 34, set
    to 34, such 34, to retriev 34, valid 34, get instanc 33, id from 33, kubelet node 33, rbac 33, refus 33, the same
    33, automatically 32, campu 32, cannot get 32, end with 32, hall 32, in your 32, name to 32, no more 32, north 32,
    plan master 32, set 32, seventeen 32, spec node 32, start kubelet 32, v1 k3s 32, case alphanumeric 31, container on
    31, hostnam overrid 31, is too 31, it seem 31, node worker 31, of lower 31, overrid 31, retriev node 31, seem 31,
    seem like 31, to register 31, and must 30, config file 30, is requir 30, k3s is 30, k3s2 30, kubectl 30, node does
    30, node worker3 30, node1 30, out wait 30, v1 k3s2 30, 10250 container 29, error gett 29, like 29, not valid 29,
    server get 29, dur container 28, environment 28, error from 28, fail the 28, find 28, from server 28, hostnam
    hostnam 28, k3s vers 28, with api 28, affinity 27, container logs 27, dhcp 27, fail runc 27, itself 27, name for 27,
    node affinity 27, reach 27, successfully 27, to set 27, backend dial 26, connect fail 26, dial backend 26, dur 26,
    end 26, error dial 26, error dur 26, file is 26, gett 26, long 26, more than 26, not allow 26, too long 26, valu 26,
    conflict 25, corp internal 25, error leas 25, instanc id 25, k3s v0 25, maximum 25, name is 25, node had 25, node
    object 25, org 25, rol age 25, statu rol 25, web7 25, alphanumeric 24, alphanumeric character 24, attempt 24, fail
    schedul 24, had 24, invalid argument 24, k3s v1 24, kubernet node 24, more 24, none 24, found 23, wait for 23, app
    not 22, argument 22, arm64 22, client 22, container init 22, desktop 22, couldn 21, devicemapper 21, domain name 21,
    ensur leas 21, factory 21, fail 21, invalid valu 21, ip addres 21, k3s nod 21, listen tcp 21, must use 21, my 21,
    name or 21, raw 21, rol 21, start and 21, than 21, the kubelet 21, updat 21, begin 20, begin at 20, cloud config 20,
    cst 20, domain 20, err nod 20, field 20, kubernet is 20, logs begin 20, nam 20, os 20, runtim creat 20, anonymou
    -20, anonymou cannot -20, cannot list -20, command -20, content of -20, debian -20, got -20, hash -20, init -20,
    internal -20, max -20, name resolut -20, node has -20, resolut -20, resourc configmap -20, same -20, system anonymou
    -20, v2 -20, cert -21, config -21, content -21, corp exampl -21, didn -21, docker -21, exec -21, kubeasz -21, limit
    -21, linux -21, load -21, may not -21, mount -21, node didn -21, node with -21, phas -21, proxy exampl -21, request
    resourc -21, server err -21, task kube -21, time -21, w1 -21, w2 -21, addres -22, are availabl -22, availabl node
    -22, bin -22, cgroup -22, disabl -22, list v1 -22, operat -22, post http -22, pull -22, resolv host -22, slic -22,
    after -23, code -23, containerd -23, deni -23, http proxy -23, kernel -23, micro -23, open shift -23, proxy http
    -23, server not -23, shift -23, system bootstrap -23, tls -23, x7k2p -23, configmap -24, creat -24, is already -24,
    kubespher -24, kubespher local -24, label invalid -24, lb -24, lb kubespher -24, net -24, open -24, rancher node
    -24, rke -24, another -25, endpoint -25, etc rancher -25, file -25, ipv4 addres -25, miss -25, restart -25, to list
    -25, uniqu -25, vers -25, get node -26, kubeadm -26, nod not -26, path -26, this host -26, verify -26, cannot be
    -27, fail to -27, invalid node -27, master v1 -27, node label -27, password -27, post -27, return -27, vers v1 -27,
    node role -28, port -28, support -28, this node -28, valid ip -28, worker1 -28, bootstrap -29, default -29, error
    fetch -29, nod are -29, system kube -29, tcp -29, connect -30, statu -30, v1 nod -30, 6443 api -31, default rout
    -31, err unauthoriz -31, no default -31, api v1 -32, kube apiserver -32, kubelet config -32, the cluster -32, type
    -32, cannot creat -33, crash -33, current -33, http 10250 -33, localhost on -33, lookup localhost -33, memory -33,
    provid -33, v1 k3s1 -33, exit -34, fetch -34, found in -34, k3s1 -34, resourc -34, valu rack -34, dial -35, dial tcp
    -35, imag -35, validat -35, peer urls -36, sandbox -36, agent -37, pleas -37, role -37, urls -37, invalid character
    -39, ipv4 -39, part -39, apiserver -40, the server -40, kubernet io -41, peer -41, pod cidr -41, availabl -42,
    calico -42, creat resourc -42, node ip -42, unknown -42, calico node -44, etcd -44, runn -44, interfac -45, already
    -46, network -46, to get -46, cidr -47, k3s server -47, certificat -49, kubelet cannot -49, local -49, user kubelet
    -49, 6443 -50, rout -50, http -51, kubelet -52, io -54, unauthoriz -54, match -55, duplicat -63, cluster -68, v1
    -76, label -90
  image-arch-mismatch: >-
    * -107, platform 243, amd64 140, exec format 125, arm64 119, match 115, imag 109, qemu uncaught 102, target signal
    102, uncaught 102, uncaught target 102, architectur 96, format 94, qemu 94, paus amd64 92, aarch64 83, coreo 76,
    might be 76, flannel v0 74, ctr 73, in manifest 73, v0 72, manifest list 71, target 71, linux arm64 70, might 69,
    linux 65, m1 64, manifest 64, rosetta 62, ld 61, filter 60, init crash 60, signal 60, traefik 59, exec container 58,
    lib64 58, runn task 57, task no 57, to open 57, arm64 v8 56, paus 55, list 54, quay 53, quay io 53, v8 53, from var
    51, incompatibl 51, at once 50, container task 50, error fail 50, signal segmentat 50, system coredn 50, window 50,
    exec 49, get sandbox 49, finish 48, machin 48, x86 48, elf 47, kube proxy 47, guest provis 46, ky10 46, ky10 aarch64
    46, provis 46, sandbox container 46, container proces 45, io 45, second 45, k8s gcr 44, start and 44, beta 43, error
    exit 43, nuc 43, operat system 43, w1 43, once 42, the same 42, open 40, arch 39, be used 39, flannel 39, bin kube
    38, cluster on 38, proxy 38, ssh 38, task 38, canal 37, cannot be 37, platform linux 37, runn 37, system helm 37,
    from runtim 36, init 36, keys 36, rpi 36, sandbox from 36, fault core 35, local 35, run pod 35, runtim servic 35,
    system node 35, install traefik 34, proces 34, reason 34, found 33, guest 33, no match 33, proxy runn 33, sandbox
    33, to guest 33, entri 32, helm 32, helm install 32, kube system 32, label 32, node group 32, web 32, imag k3s 31,
    system local 31, container creat 30, imag from 30, mac 30, arm 29, core dump 29, io paus 29, system kube 29, alon
    28, dump 28, for another 28, here 28, k3s airgap 28, kubernet io 28, match the 28, node local 28, sav 28, segmentat
    28, segmentat fault 28, used 28, built 27, built for 27, client 27, exec user 27, format error 27, go exec 27, group
    27, hold 27, imag exampl 27, init go 27, k3s v1 27, metric server 27, standard init 27, system metric 27, user
    proces 27, was built 27, air gapp 26, fault 26, gapp 26, imag amd64 26, kube 26, last stat 26, manifest for 26, real
    26, registry exampl 26, stat terminat 26, the real 26, to get 26, aarch64 aarch64 25, agent 25, cannot run 25,
    container fail 25, detect host 25, gcr 25, gcr io 25, host platform 25, imag platform 25, import 25, juniper 25,
    push 25, request imag 25, smp tue 25, standard 25, task not 25, the detect 25, user 25, eof unknown 24, error runc
    24, logg 24, same 24, dies 23, dns 23, found in 23, loop back 23, run 23, cannot 22, crash loop 22, exampl 22, found
    not 22, loop 22, the request 22, cst 21, error is 21, specific 21, tue 21, warn the 21, and unpack 20, another 20,
    cpu architectur 20, due 20, due to 20, exit due 20, metric 20, mismatch 20, pull and 20, the imag 20, bash -20, for
    kind -20, host -20, id -20, operat not -20, vers v1 -20, bin -21, imag is -21, network -21, pull fail -21, server
    -21, after power -22, encounter -22, encounter whil -22, endpoint -22, error could -22, error encounter -22, import
    var -22, on one -22, one of -22, overlay -22, rke2 -22, unexpect eof -22, v2 -22, v3 -22, whil import -22, coredn
    -23, cut -23, power -23, power cut -23, arch arm64 -24, etcd on -24, etcd unsupport -24, exist -24, infra -24, on
    unsupport -24, permiss -24, permiss deni -24, read -24, unsupport arch -24, ip -25, kubelet -25, size -25, support
    -25, type -25, execut -26, fedora -26, sha256 -26, after -27, deni -27, bin k3s -28, runc -28, without -28, command
    -29, http -29, one -29, registry k8s -29, invalid -30, err -32, kubeadm -32, k8s io -33, load -33, not match -33, v1
    -33, etcd -35, name -35, vers -35, file -36, fail -38, unsupport -38, statu -39, unexpect -40, imag pull -41, set
    -41, pull -44, containerd -45, packag -45, pull imag -47, docker -48, nod -61
  image-format-unsupported: >-
    * -103, schema 188, prettyjw 172, media type 163, media 162, imag format 100, applicat vnd 95, vnd 95, manifest 90,
    applicat 83, signatur 83, type 71, v1 and 69, archiv tar 61, invalid tar 61, layer error 61, statu archiv 61, tar
    header 61, tar invalid 61, archiv 60, format 60, v1 57, header 54, docker imag 53, key 53, disabl by 50, for docker
    49, unsupport 49, file exit 48, miss 48, process tar 48, tar file 48, by default 47, error process 47, exampl 45,
    process 45, v1 prettyjw 45, to register 44, and docker 43, layer 43, support for 42, tar 42, distribut manifest 40,
    docker distribut 40, register layer 40, vnd docker 40, distribut 38, imag 38, specific 37, type applicat 37,
    artifact 36, com app 34, imag configurat 34, containerd v2 33, in manifest 33, manifest v1 33, sinc containerd 33,
    default 32, deprecat 32, been deprecat 31, docker 31, deprecat and 30, register 30, should 30, should be 30, old 29,
    docker cannot 28, json 28, oldest 28, read the 28, runtim cannot 28, sinc 28, disabl 27, imag reg 27, push 27, the
    oci 27, app 26, cannot read 26, containerd and 26, the imag 26, to get 25, build 24, tool 24, which 24, pars 21, reg
    exampl 21, the runtim 21, configurat 20, converter 20, current 20, vers 20, cgroup -20, container -20, kubernet -20,
    exist -21, resolv -21, html -23, sha256 not -23, text -23, k8s -25, kubelet -25, referenc -25, for sha256 -26,
    unexpect -26, host -28, io -28, http -29, not found -30, sha256 -32, found -37
  image-not-found: >-
    * -116, imag 164, offlin 146, imag name 138, agent 132, tag 132, air 130, air gapp 124, gapp 124, node v3 118,
    coredn v1 117, web not 115, manifest 108, agent imag 107, code not 107, found desc 107, short 102, not found 100, v9
    100, paus not 99, coredn manifest 97, name 93, coredn 92, unknown 92, never 91, artifact 89, referenc 89, install
    88, v1 rke2r1 88, manifest v1 85, v3 83, not present 81, invalid imag 79, rke2 runtim 79, rke2r1 76, repository 74,
    tar 74, the agent 74, invalid 72, daemon pull 70, to pull 70, format 69, k8s coredn 68, present 67, alia 64,
    successfully 63, airgap imag 61, output error 61, resolv to 61, airgap 60, k8s 59, quay 57, quay io 57, rancher rke2
    57, name web 56, nginx 55, web is 55, back 54, encounter whil 54, import var 54, io exampl 54, no such 54, pull imag
    54, pull successfully 54, successfully pull 54, such 54, v2 rancher 54, whil import 54, encounter 53, error
    encounter 53, etcd not 53, found 53, normal 53, rancher 53, web 53, rancher rancher 52, back off 50, off 50, output
    50, config imag 49, error invalid 49, imag pull 49, not resolv 48, v1 unexpect 48, policy 47, deni for 46, pull back
    45, requir docker 45, docker login 44, error imag 44, fail fail 44, k8s etcd 44, ambiguou 43, import 43, off pull
    43, registry 43, rke2 43, cluster 42, coredn coredn 42, desc fail 42, servic fail 42, enforc 41, system pod 41,
    unexpect eof 41, aliyunc 40, aliyunc com 40, fail x4 40, manifest for 40, over fail 40, registry aliyunc 40, the
    binary 40, etcd 39, for hub 39, io rancher 39, internal runn 38, mode 38, v1 forbidden 38, get http 37, internal 37,
    kube apiserver 37, pod etcd 37, resolv 37, container imag 36, login 36, pods 36, return 36, daocloud 35, daocloud io
    35, acces deni 34, done 34, exampl web 33, imag rancher 33, upgrad 33, calico node 32, index 32, index docker 32, is
    deni 32, pull x4 32, x4 32, x4 over 32, acces to 31, apiserver 31, imag error 31, imag quay 31, eof 30, v1 output
    30, reviv 29, v2 29, was delet 29, east 28, io paus 28, pull fail 28, exampl 26, v1 26, via 26, container coredn 25,
    desc 25, error pull 25, known to 25, lib rancher 25, may requir 25, or may 25, repository does 25, result exit 25,
    rpc 25, rpc error 25, centos7 24, com googl 24, delet 24, ec2 internal 24, ip ec2 24, login deni 24, pod kube 24,
    rancher k3s 24, true 24, with result 24, all nod 23, archiv 23, belong 23, belong to 23, ctr 23, error code 23,
    error occurr 23, keep 23, misspelt 23, node3 23, not copi 23, occurr 23, output remot 23, releas 23, remot go 23,
    server servic 23, start to 23, the name 23, to another 23, under 23, was load 23, amd64 22, desc error 22, from imag
    22, kubekey 22, result 22, v1 fail 22, corp exampl 21, deni you 21, err rpc 21, helm 21, helm install 21, hub corp
    21, io kube 21, ip 21, resourc 21, rke2 server 21, all 20, cn 20, ec2 20, googl 20, googl container 20, registry k8s
    20, remot 20, already in -20, app fail -20, authorizat fail -20, bin -20, eu -20, http -20, install traefik -20,
    insufficient -20, insufficient scop -20, key -20, nvidia -20, profil -20, registry docker -20, remov -20, run -20,
    scop -20, servic -20, traefik -20, already -21, api -21, attempt -21, attempt to -21, disabl -21, docker imag -21,
    for sha256 -21, k3d -21, latest -21, network -21, sandbox imag -21, start -21, tcp lookup -21, code unimplement -22,
    desc unknown -22, member -22, privat -22, pull secret -22, secret -22, servic runtim -22, unimplement -22,
    unimplement desc -22, unknown servic -22, architectur -23, flag -23, found no -23, get -23, ghcr -23, ghcr io -23,
    pars -23, sourc -23, system coredn -23, code deadlin -24, command not -24, conf -24, deadlin -24, deadlin exceed
    -24, ecr -24, etc -24, exceed -24, exceed desc -24, retriev -24, to retriev -24, data -25, directory -25, fatal msg
    -25, level fatal -25, provider -25, pull runtim -25, support -25, try -25, 5000 -26, harbor -26, level -26, lookup
    -26, miss -26, msg -26, becaus of -27, endpoint -27, file -27, match for -27, pod sandbox -27, request head -27,
    argument -28, inspect -28, inspect imag -28, invalid argument -28, no match -28, pod -28, pull the -28, to inspect
    -28, arm64 -29, ns -29, reg -29, authenticat -30, authorizat -30, becaus -30, imag k8s -30, kubernet -30, cancel
    -31, do request -31, progres -31, cri -32, fail -32, http registry -32, statu -32, connect -33, unabl -33, unabl to
    -33, app -34, code unknown -34, crash loop -34, host -34, internet -34, loop -34, loop back -34, unknown desc -34,
    imag exampl -35, kubeadm -35, storag -35, k3s -36, pull pull -36, crash -37, reg exampl -37, sha256 -37, corp -38,
    dial tcp -38, imag from -38, proxy -38, to get -38, in manifest -39, web fail -39, addres -40, dial -40, fatal -40,
    k8s gcr -40, imag registry -41, server -41, exampl com -42, match -42, vers -42, credential -45, imag docker -45,
    gcr -46, gcr io -46, tcp -46, com -47, from var -47, web unexpect -48, containerd -57, sandbox -57, init -59, creat
    -68
  inodes-exhausted: >-
    * -111, inod 350, free 128, free inod 98, pressur 89, dev 86, left 81, inod free 77, room 71, though 70, dev vda1
    65, vda1 65, filesystem 63, on var 59, temp dir 59, disk pressur 57, warn 57, temp 54, tmpf run 54, node has 51,
    touch 51, touch var 51, lib docker 50, tmpf 50, disk 47, node 47, manager 46, mount on 46, on devic 43, devic 42,
    docker no 42, kubelet devic 42, manager mkdir 42, plugin no 42, dir 41, no spac 41, spac left 41, 9100 40, 9100 has
    40, availabl inod 40, has only 40, inod left 40, only availabl 40, filesystem on 39, ext4 38, fals kubelet 38, has
    sufficient 38, layer 36, sufficient 36, to initializ 35, devic plugin 34, kubelet fail 34, left on 34, fals 32,
    initializ checkpoint 31, tmpf dev 31, couldn 30, couldn find 30, var 29, checkpoint manager 28, docker 28, of disk
    28, plugin 28, checkpoint 27, dev shm 27, new 27, nodef inod 27, quantity 27, shm 27, signal nodef 27, cn 26, cn
    hangzhou 26, evict manager 26, get the 26, hangzhou 26, ignor 26, under var 26, count 25, kubelet has 25, nodef 25,
    true kubelet 25, udev 25, vda 25, although 24, be made 24, creat temp 24, df 24, err fail 24, fern 24, pressur true
    24, run 24, tak 24, they are 24, threshold signal 24, usr shar 24, agent containerd 23, availabl 23, grac 23, grac
    period 23, grep 23, initializ 23, made 23, on dev 23, only 23, period 23, register layer 23, under 23, error is 22,
    rancher rke2 22, rke2 agent 22, to register 22, used 22, cannot 21, filesystem inod 21, ifre 21, ifre iuse 21, inod
    ius 21, ius 21, ius ifre 21, iuse 21, iuse mount 21, mkdir var 21, the filesystem 21, they 21, used up 21, docker
    tmp 20, modul 20, true 20, address -20, cgroup -20, file exist -20, exist -21, root -21, start -21, inotify -22,
    lookup -23, referenc -23, writ -23, sys -24, delet -27, err -27, directory -28, kubelet -28, lib kubelet -28, fail
    -29, network -30, watch -30, container -32, namespac -32, error no -40, memory -45, err mkdir -47, pods no -47,
    kubelet pods -49, pods -50, error -64
  inotify-limit: >-
    * -104, inotify 307, watch 289, fsnotify 198, watcher 102, many open 101, add 70, user watch 69, advisor inotify 67,
    complet too 67, fail complet 67, too many 67, error no 66, many 66, max user 66, too 65, revert 64, complet 60,
    advisor 58, detect cgroup 58, start advisor 58, no spac 55, system detect 55, reach 54, user 52, instanc 50, err
    fail 47, come up 44, default fail 44, for default 44, insufficient 44, object 44, on devic 43, allocat manager 42,
    come 42, manager object 42, node k3d 41, third 41, k3d 40, spac 40, start 40, cluster could 39, find log 39, line
    that 39, log line 39, match reach 39, multi 39, multi user 39, open 39, target multi 39, all 38, cgroup v1 38, that
    match 38, start node 37, two 37, add watch 36, inotify add 36, to directory 36, watch sys 36, reach target 35,
    containerd startup 34, left on 34, startup 34, startup rpc 34, delet 33, run systemd 33, user system 33, availabl
    32, descriptor 31, detect 31, ask 30, log 30, password 30, to creat 30, error fail 29, monitor 29, open fil 29,
    runtim v1 29, to allocat 29, for containerd 28, line 28, creat 27, cri error 27, memory system 27, conf 26, fs
    inotify 26, grep 26, inotify max 26, m1 26, v1 runtim 26, are fine 25, cluster on 25, creat cri 25, cri servic 25,
    kind cluster 25, match 25, the first 25, work 25, creat cluster 24, enospc 24, ensur node 24, imag kindest 24,
    kubelet servic 24, laptop 24, node imag 24, not find 24, statu failur 24, v1 24, fine 23, spac left 23, system slic
    23, target 23, ready 22, to add 22, kube proxy 21, left 21, allocat 20, cni 20, default 20, kindest 20, kindest node
    20, node v1 20, component -20, creat new -20, find snapshotter -20, read -20, snapshotter -20, go -21, http -21,
    stat -21, to list -21, name -22, network namespac -22, remount -22, runn -22, set -22, rancher -23, sys -23, fail
    with -24, list -24, mkdir -24, only -24, run kubelet -24, socket too -24, to find -24, to run -24, current -25, dial
    -25, k3s -25, mount -25, info -26, many request -26, socket -27, etcd -28, limit nofil -28, proc -28, start task
    -28, wal -28, colon -29, docker -29, nofil -29, pod -29, config -30, connection -30, new -30, permiss -31, permiss
    deni -31, tcp -31, network -32, deni -33, file descriptor -33, pull -33, task -34, var -34, warn -39, etcdserver
    -40, kubernet -40, vers -41, cannot -42, namespac -42, request -43
  iptables-backend-mismatch: >-
    * -102, iptabl 200, nftabl 194, nf tabl 172, rule 169, iptabl legacy 120, nf 119, xtabl 114, iptabl v1 108, statu
    iptabl 108, tabl 108, comment comment 106, chain 103, v1 nf 101, legacy save 91, router input 91, exist in 85,
    ip6tabl 83, nft 83, netpol 80, save 78, comment 77, incompatibl 77, kube 77, chain target 76, no chain 76, see 75,
    rule append 73, kube router 70, random 70, legacy 69, restor exit 69, router 69, dump ip 68, err signal 68, nftabl
    sync 68, fully 66, ipv4 65, fail invalid 64, wait exit 64, and userspac 61, by userspac 61, incompatibl settyp 61,
    iptabl nft 61, kernel and 61, settyp 61, settyp hash 61, userspac 61, userspac incompatibl 61, with revis 61,
    backend or 60, hash ip 60, invalid ipv 60, ipv ipv4 60, valid backend 60, command fail 59, host iptabl 59, ipv4 is
    59, append 58, docker command 58, is unavailabl 58, iptabl restor 57, sync fail 57, drop 56, family ipv4 56, forward
    drop 56, rul 56, ipv 54, support by 54, forward 52, insert 51, debian 50, each other 50, accept 49, hash 49, target
    49, backend 48, to verify 48, debian pods 46, k3s start 46, los 46, el7 45, ip with 45, each 44, packet 44, sbin
    iptabl 44, command 43, wait 43, family 42, ip family 42, revis 42, use 42, unavailabl 41, usr sbin 41, runn usr 40,
    save command 40, add return 39, chain iptabl 39, docker isolat 39, ensur iptabl 39, existenc 39, grep 39, in docker
    39, isolat stag 39, return iptabl 39, return rule 39, rule existenc 39, stag chain 39, stag return 39, wait docker
    39, calico v3 38, dropp 38, isolat 38, nat chain 38, other 38, execut iptabl 37, input 37, legacy tabl 37, on debian
    37, once 37, present 37, present use 37, stag 37, tabl present 37, use iptabl 37, check rule 36, error check 36, os
    36, to see 36, updat 36, ipset 35, return 35, the tabl 35, v3 35, verify 35, docker cannot 34, exit statu 34, fail
    becaus 34, pdt ago 34, tue 34, docker on 33, fault core 33, network 33, pods 33, after updat 32, help 32, pdt 32,
    sync 32, alternativ 31, not valid 31, stopp docker 31, becaus 30, rul error 30, add 29, felix 29, newer 29, revis
    not 29, signal segmentat 29, sreg 29, to add 29, activ fail 28, docker run 28, fail result 28, in kube 28, legacy to
    28, pods cannot 28, sbin 28, see them 28, x86 smp 28, cent 27, cent os 27, cros 27, v7 kernel 27, weav net 27, at
    line 26, instanc unabl 26, k3s agent 26, kube servic 26, may 26, them 26, to execut 26, felix ipset 25, load lib 25,
    retri 25, sinc mon 25, smp 25, cannot reach 24, fail after 24, fail err 24, lts 24, older than 24, signal 24, ubuntu
    lts 24, v1 can 24, creat nat 23, error occurr 23, fail to 23, ipset go 23, occurr 23, to creat 23, code sinc 22,
    controller instanc 22, creat chain 22, enabl vendor 22, error obtain 22, fail with 22, obtain 22, obtain controller
    22, preset enabl 22, calico node 21, fault 21, host 21, jetson 21, list 21, network policy 21, node v1 21, on rhel
    21, segmentat 21, segmentat fault 21, aws node 20, bridg driver 20, built on 20, cest 20, coredn dial 20, el8 x86
    20, exist 20, home 20, lib systemd 20, line 20, may utc 20, more informat 20, older 20, plugin 20, register bridg
    20, start network 20, start the 20, ubuntu 20, already -20, another -20, default -20, deni -20, is disabl -20,
    output -20, permiss -20, permiss deni -20, proces exec -20, rke2 -20, apiserver -21, be upgrad -21, certificat -21,
    found in -21, ipv4 ip -21, kernel need -21, mode -21, or your -21, protocol not -21, rancher -21, rout -21, statu
    stderr -21, your kernel -21, availabl -22, cgroup -22, exec start -22, fatal -22, flag -22, invalid argument -22,
    kube proxy -22, protocol -22, run -22, this host -22, bridg -23, containerd -23, file or -23, inet -23, kube system
    -23, modul iptabl -23, must -23, or directory -23, perhap -23, statu warn -23, such file -23, argument -24, be
    disabl -24, code exit -24, config rt -24, connect -24, group sch -24, net ipv4 -24, ok -24, rt -24, rt group -24,
    sch -24, sch miss -24, swap should -24, transport -24, type -24, xfrm -24, your -24, miss kernel -25, pre -25,
    restor v1 -25, support miss -25, unknown opt -25, acces -26, iptabl or -26, qemu -26, qemu uncaught -26, restart
    -26, server -26, target signal -26, uncaught target -26, bridg nf -27, group -27, in chain -28, initializ iptabl
    -28, ip forward -28, ip tabl -28, iptabl tabl -28, no such -28, swap -28, to initializ -28, uncaught -28, enabl -29,
    extra -29, flannel -29, imag -29, imag k3s -29, such -29, not install -30, xt -30, call iptabl -31, dport -31, nf
    call -31, not set -31, addres -32, support -32, warn extens -32, cloud -33, ipv6 -33, legacy can -33, can initializ
    -34, directory rule -34, extens -34, kubelet -34, receiv invalid -34, cilium -35, cluster -35, counter -35, error
    receiv -35, kernel error -35, policy is -35, addrtyp -36, is drop -36, support for -36, modprob -37, packag -37,
    receiv -37, unknown -37, ip6tabl restor -38, iptabl is -38, notrack -38, opt notrack -38, opt xor -38, tabl unknown
    -38, xor -38, xor mark -38, exec -39, nat docker -40, call -41, docker does -41, match -41, wait nat -41, fail
    iptabl -43, nat -43, directory -45, file -45, proces -46, filter -47, iptabl forward -47, nat prerout -47, config
    -48, not exist -48, prerout -48, warn -48, not found -50, proxy -50, disabl -51, kernel modul -54, conntrack -55,
    install -56, miss -56, legacy unknown -59, found -60, iptabl fail -60, modul -64, v1 legacy -68, docker iptabl -75
  ipv6-disabled: >-
    * -122, ipv6 240, ipv6 disabl 163, addres family 153, family not 153, net ipv6 152, disabl 128, eth0 116, family
    115, addres 101, ipv6 conf 100, add ip 91, by protocol 91, to add 85, add 78, conf 72, disabl ipv6 72, support by
    72, net 68, not support 68, addr 67, dev 65, unexpectedly 59, stopp 58, add rout 57, eth0 operat 57, nil dev 57,
    rout via 57, via nil 57, stream server 56, nil 54, sys net 53, dev eth0 50, protocol 50, 244 46, forward no 46,
    stream 46, addr could 45, not add 45, via 44, permiss 43, permiss deni 43, proc sys 43, ro ipv6 43, socket addres
    43, creat listener 42, open proc 42, listener 41, rke2 41, fd00 40, listen 39, not enabl 39, accept 38, accept dad
    38, conf eth0 38, dad 38, dad no 38, eth0 accept 38, ip addr 38, all forward 37, conf all 37, deni 37, network open
    37, socket 37, support 37, vmlinuz root 37, addres to 35, boot imag 34, box fail 34, imag vmlinuz 34, ro 34, root
    dev 34, vmlinuz 34, dual 33, dual stack 33, fail 33, stack 33, forward 32, listen tcp 32, sys 32, creat 31, open 31,
    setup 31, all 30, boot 30, initializ ip6tabl 30, ip6tabl tabl 30, ip6tabl v1 30, need 30, 6444 29, 6444 bind 29,
    creat daemon 29, directory subsy 29, not open 29, tcp 6444 29, the sysctl 29, to set 28, box 27, bridg addr 27,
    error exit 27, imag 27, legacy can 27, pod sand 27, sand 27, sand box 27, sandbox fail 27, set bridg 27, v1 legacy
    27, whil creat 27, cannot 26, can initializ 25, legacy 25, nat 25, subsy 25, bind cannot 24, br disabl 24, br open
    24, bridg 24, bridg br 24, cannot read 24, conf br 24, enabl 24, for bridg 24, ip6tabl 24, ipv6 no 24, ipv6 setup
    24, read ipv6 24, request addres 24, server 24, setup for 24, tabl 24, ubuntu 23, assign request 22, cannot assign
    22, daemon error 22, exit at 22, tcp 22, socket 6443 21, configurat has 20, db8 20, host has 20, need it 20, off and
    20, sampl 20, tcp6 20, the worker 20, compil -20, custom -20, datapath -20, ipv6 addres -20, reinitializ -20,
    reinitializ datapath -20, use -20, whil reinitializ -20, wsl -20, after -21, container -21, default rout -21, fail
    whil -21, no default -21, remov -21, already -22, daemon creat -22, file -22, found in -22, go -22, in proc -22,
    initializ daemon -22, mount -22, net bridg -22, pre -22, vers -22, whil initializ -22, cni -23, link -23, rule -23,
    cgroup -24, daemon fail -24, kubelet -24, net ipv4 -24, start daemon -24, error -25, ip family -26, iptabl -26,
    conntrack -28, creat fail -28, fail error -28, interfac -28, support for -28, an ip -29, port -29, stat -29, file
    exist -30, nf -31, to start -31, 2380 -32, 2380 bind -32, exist -32, netfilter -32, tcp 2380 -32, found -36, inet
    -38, default -39, apiserver -41, ipv4 -42
  join-token-invalid: >-
    * -104, token 287, kubeadm cert 169, jws 156, hash 145, unauthoriz 145, certificat key 143, jws signatur 142, not
    authoriz 129, pinn 126, abcdef 124, kubelet cannot 120, request unauthoriz 111, byte 105, signatur 104, to bootstrap
    103, respons statu 101, usernam 101, usernam password 101, abc 98, form 98, authenticat sign 94, length 94, prepar
    93, get config 92, redact invalid 91, bootstrap 90, kubeadm 88, ready fail 87, to api 87, token ca 87, key 85, none
    84, authoriz 83, client configurat 83, cluster secret 83, error fail 83, invalid authenticat 83, secret 82,
    bootstrap kubelet 81, v1 k3s 81, creat certificat 80, rancher connect 79, whil download 78, cannot creat 76, match
    the 74, str 73, password 72, informat 70, k3s config 69, sign 69, config map 68, download 68,
    certificatesigningrequest 67, sha 67, kubelet client 66, body cluster 65, cluster not 65, encod 65, hex 65, odd 65,
    proxy respons 65, request respons 65, couldn validat 64, identity of 64, invalid 64, the identity 64, cert error 63,
    expect 63, format 63, phas control 63, internal server 62, server error 62, statu bad 62, validat the 62, public
    keys 61, token is 61, try 61, public 60, the cluster 60, configurat from 58, respons 58, certificat k8s 57, fetch
    the 57, map fail 57, sha256 57, the kubeadm 57, respons body 56, sha256 not 56, controller 55, server http 55,
    authenticat 54, byt 54, certificat 53, fail stat 53, receiv whil 53, token id 53, connect 52, none of 52, to proxy
    52, apis 51, fail invalid 51, z0 51, again 50, fail to 50, identity 49, body 48, cattl 47, cluster scop 47, has ask
    47, io at 47, the client 47, to provid 47, cert 46, certificatesigningrequest certificat 46, public key 46, the kube
    46, try again 46, will try 46, 51946 45, ask for 45, found in 45, internal 45, might have 45, the server 45, not
    valid 44, 6444 v1 43, config config 43, error download 43, kube system 43, might 43, not set 43, sha265 43, ask 42,
    cluster 42, controller bootstrap 42, 40211 41, cp1 6443 41, http cp1 41, wrong 41, combinat 40, no cloud 40,
    provider specifi 40, second 40, server has 40, base64 39, join hang 39, server bootstrap 39, agent configurat 38,
    map 38, wait to 38, 6443 v1 37, 9443 37, api server 37, id 37, info will 37, not ready 37, to sync 37, client to 36,
    configurat server 36, error receiv 36, the api 36, timeout of 36, hang 35, preflight runn 35, discovery fail 34,
    provid credential 34, request from 34, retriev agent 34, abort 33, connect fail 33, exist cluster 33, join token 33,
    keys 33, run kubelet 33, sleep 33, statu not 33, this cluster 33, to authenticat 33, via 33, an exist 32, are
    availabl 32, couldn 32, data dir 32, debug 32, default fals 32, distributor 32, error servic 32, illegal 32, lib k0s
    32, lsb 32, modul are 32, not chang 32, plan 32, request cluster 32, servic in 32, backoff 31, bootstrapp 31, ca
    hash 31, crypto 31, decod 31, error decod 31, not match 31, prepar server 31, request 31, retry after 31, client 30,
    cluster or 30, connect to 30, data directory 30, id abcdef 30, runn pre 30, server is 30, server not 30, system 30,
    aes 29, an error 29, chang 29, configurat 29, exist 29, for start 29, lts 29, ok 29, sign request 29, ubuntu lts 29,
    v1 k0s 29, wait 29, bootstrap kubeconfig 28, certificat sign 28, config 28, dir 28, dunno 28, exist and 28, few
    second 28, how 28, k0s worker 28, logg 28, may take 28, ready 28, break 27, cert is 27, cluster us 27, error 27,
    help for 27, is invalid 27, k3s server 27, retry 27, take 27, the secret 27, to request 27, bad gateway 26,
    bootstrap system 26, controller fail 26, endpoint kube 26, few 26, flight 26, flight check 26, harvester 26,
    harvester v1 26, help 26, join on 26, ma 26, neither 26, nor 26, pre flight 26, put 26, sinc 26, system endpoint 26,
    us the 26, v1 linux 26, 6444 25, config no 25, http 6444 25, join 25, serv 25, updat cni 25, user system 25, config
    file 24, configurat in 24, descript 24, given 24, scop 24, unit kubelet 24, fals 23, from server 23, info config 23,
    kubelet servic 23, modul 23, rancher 23, sync 23, this may 23, join the 22, network found 22, size 22, statu failur
    22, an old 21, attempt 21, bad request 21, client rate 21, error context 21, fil 21, found error 21, gateway 21,
    kubelet bootstrap 21, limiter 21, limiter wait 21, post 21, proxy 21, rate 21, rate limiter 21, registrat 21, return
    an 21, server client 21, to make 21, try to 21, wait return 21, copi from 20, enter 20, enter fail 20, no network
    20, servic enter 20, 9345 -20, anonymou -20, both -20, connect refus -20, empty -20, kubelet fail -20, only -20,
    plugin type -20, port -20, ready none -20, server start -20, than -20, time -20, add -21, authorizat token -21, bas
    discovery -21, be unsaf -21, cgroup -21, character -21, deni your -21, discovery without -21, error occurr -21,
    expir reauthenticat -21, hash can -21, instanc -21, k3s vers -21, object -21, occurr -21, pend -21, pull -21,
    reauthenticat -21, reauthenticat and -21, the master -21, token bas -21, unsaf -21, us token -21, valu us -21, your
    authorizat -21, 6443 api -22, 6444 cacert -22, call -22, detect -22, file must -22, forbidden user -22, from daemon
    -22, get ca -22, is forbidden -22, public configmap -22, ready http -22, respons from -22, skip -22, you -22, bas
    -23, configmap in -23, list v1 -23, namespac kube -23, pair -23, the namespac -23, unavailabl -23, url -23, already
    -24, between -24, conf -24, daemon -24, is unauthoriz -24, load -24, role -24, to retriev -24, token has -24, us
    -24, account -25, and encrypt -25, be set -25, cni -25, different token -25, exit -25, found and -25, go unabl -25,
    path -25, registry -25, serv kubelet -25, with different -25, yaml -25, creat resourc -26, dial tcp -26, ip -26,
    operat -26, retriev -26, slic -26, to validat -26, valid yet -26, bootstrap cannot -27, cni kubeconfig -27,
    container -27, creat token -27, different -27, encrypt with -27, error respons -27, for cni -27, kubeconfig error
    -27, must be -27, pod -27, start -27, token for -27, verificat -27, yet -27, after -28, calico -28, certificat is
    -28, kubelet crt -28, privat -28, privat key -28, refus -28, server fail -28, tcp -28, without -28, addres -29,
    bootstrap data -29, client certificat -29, dns -29, download the -29, initializ -29, open -29, token invalid -29,
    apiserver -30, befor -30, gett cluster -30, kube -30, resourc -30, rke2 -30, test -30, x509 certificat -30,
    authority -31, authorizat -31, dial -31, info is -31, join cluster -31, the ca -31, webhook -31, your -31, cluster
    informat -32, code -32, config not -32, csr -32, lo -32, member -32, secret is -32, unknown -32, vers v1 -32, aws
    -33, error gett -33, exec -33, sign by -33, web -33, 6443 -34, encrypt -34, fatal msg -34, level fatal -34, need
    -34, register -34, request user -34, to list -34, argument -35, cert hash -35, component config -35, crt -35, docker
    -35, get component -35, imag -35, invalid valu -35, the request -36, find -37, get -37, err -38, list -39, pars -39,
    component -40, enp0s3 -40, k3s token -40, wait for -40, kubelet config -41, kubelet configurat -41, boo -42,
    forbidden -42, kube public -42, unabl -42, unabl to -42, unexpect statu -42, x509 -42, etcd -43, is requir -43,
    plugin -43, to creat -43, group -44, level -44, msg -44, host -45, master -45, must -47, line -48, read -48, servic
    -48, unexpect -48, deni -49, http 6443 -49, join 6443 -49, name -49, 6443 token -50, got -50, kubeadm join -52,
    configmap cluster -53, use -53, init -54, miss -54, get http -55, the kubelet -55, configmap -56, kubernet -56, ca
    cert -57, valu -58, vers -65, requir -66, auth -67, tls -68, file -71, node -72, go -73, token redact -73, oauth
    -75, user -80, user kubelet -98
  k0s-config-invalid: >-
    * -112, k0s yaml 144, spec 136, k0scontroller 129, k0s 124, for calico 83, network provider 82, network 80, k0sctl
    78, bird 77, within second 77, storag 74, cannot be 73, weav 73, spec network 71, extension 69, unknown field 68,
    error error 67, error unmarshal 65, json unknown 65, k0s config 65, second 65, unmarshal json 65, dual 63, dual
    stack 63, mode 63, provider 63, stack 61, yaml 61, network storag 60, within 59, unsupport 58, load 57, pod cidr 56,
    valu 56, json 55, node config 55, balanc 54, be empty 54, node local 54, prefix 53, k0s controller 52, calico 51,
    config error 51, singl node 51, cidr invalid 50, singl 47, config 46, k0scontroller servic 46, be used 45, error 45,
    field 45, json yaml 45, used 45, cidr addres 44, is only 44, validat 43, cidr 42, exit 42, invalid cidr 41, support
    for 41, api 40, config fail 40, empty 40, fail validat 40, invalid valu 40, only 40, etcd external 39, netwrok 38,
    cannot 36, controller 36, forbidden 36, local 36, servic cidr 36, unknown 36, network servic 35, external 34, etc
    k0s 33, only support 33, support 33, only for 32, support only 32, to load 32, unmarshal 32, error fail 30, addres
    29, apply fail 29, config etc 29, fata 29, fata apply 29, info runn 29, is support 29, runn phas 29, error convert
    28, invalid node 28, to json 28, yaml to 28, apply 27, phas 27, api addres 26, c1 26, error invalid 26, invalid ip
    26, validat error 26, an unknown 25, and exit 25, befor it 25, configur 25, expect key 25, it start 25, anyth 24,
    bad 24, befor 24, config invalid 24, counter 24, counter is 24, job 24, job restart 24, restart counter 24, restart
    job 24, schedul restart 24, servic schedul 24, cluster 21, etcd 21, node 21, schedul 21, exit at 20, flannel -20,
    msg -20, pod network -20, pod subnet -20, subnet invalid -20, error open -21, install -21, kubelet -21, operat -21,
    runtim -21, kubernet -22, set -22, system -22, flag -23, init -23, kubeadm -23, container -24, fail -24, ipv6 -24,
    open -24, api server -25, server -27, cni -29, spec pod -29, cluster cidr -30, fail to -30, k3s -31, subnet -31,
    file -32, vers -40
  k3s-option-invalid: >-
    * -108, disabl traefik 164, yaml 154, cluster cidr 139, sever 136, traefik 133, profil 131, incorrect usag 129,
    cluster reset 126, config yaml 126, k3s 119, incorrect 118, yaml line 115, flannel backend 112, reset 107, token
    107, one of 106, usag 106, flag 105, flannel 101, is requir 100, cis 96, requir 96, url 96, cluster 94, k3s rke2 94,
    arg 91, one 91, topic 91, must 90, line could 89, select 88, kube apiserver 87, valu 87, boolean 85, cannot 85,
    embedd 85, for server 83, server node 83, server agent 82, backend 81, only on 81, be one 80, fatal 80, help 80,
    install k3s 78, path 78, cni 77, profil cis 77, disabl 76, configur 74, yes 74, etcd snapshot 73, external ip 73, no
    etcd 73, pars error 73, to start 73, apiserver 70, cloud provider 70, fatal msg 68, for cluster 68, level fatal 68,
    dual 67, dual stack 67, argument 66, cidr 66, line 66, rke2 66, exec 65, pars 65, deploy 64, stack 63, us 63, name
    to 62, perform 62, provider name 62, can set 61, find expect 60, provider 60, cluster secret 59, invalid 59, token
    is 59, compatibl 58, enforcement 58, green 58, msg 57, k3s token 56, red 56, server servic 56, was specifi 56,
    alongsid 55, only http 55, primary 55, role 55, skipp 55, validat cluster 55, cluster init 54, gadget 54, not exist
    53, secret 53, rke2r1 52, secret is 52, v1 rke2r1 52, bin k3s 51, 6443 50, agent servic 50, multu 49, registry 49,
    rke2 config 49, ip 48, ipv4 48, must not 48, only 48, servic fail 48, instead 47, to validat 47, formatt 46,
    incorrectly 46, snap 46, snapshot 46, support for 46, rancher rke2 45, and start 44, flag opt 44, server is 44,
    token file 44, you must 44, from v1 43, kernel default 43, provid 43, to v1 43, upgrad from 43, usag flag 43,
    backend wireguard 42, for k3s 42, in config 42, is deprecat 42, not find 42, servic 42, agent 41, specifi 41,
    another 40, cidr addres 40, cidr invalid 40, digest 40, must be 40, no deploy 40, pattern 40, mirror 39, network
    policy 39, normally 39, to restart 39, cluster creat 38, protect 38, protect kernel 38, resett 38, restor path 38,
    roll 38, roll back 38, runtim imag 38, server from 38, you 38, latest 37, rke2 vers 37, system k3s 37, be empty 36,
    be used 36, etcd 36, v2 server 36, urls 35, wireguard 35, imag reg 34, pleas 34, remov 34, rke2 runtim 34, invalid
    cidr 33, join cluster 33, referenc 33, start rancher 33, cannot perform 32, level 32, tls san 32, an argument 31,
    cannot start 31, colon 31, exec command 31, flag need 31, for cni 31, need an 31, redact 31, rke2 cis 31, to agent
    31, to pars 31, ip from 30, restor 30, the servic 30, to join 30, use 30, deprecat 29, systemctl 29, tag 29, with
    error 29, and servic 28, canal 28, deprecat pleas 28, eth1 28, for rke2 28, k3s url 28, operat 28, rke2 v1 28, tls
    28, all 27, becaus 27, cloud 27, cmd 27, conf etc 27, config yml 27, enabl true 27, engin 27, engin v2 27, etc
    resolv 27, flag and 27, kubernet engin 27, mac 27, mac os 27, name 27, rancher kubernet 27, successfully 27,
    containerd 26, global unicast 26, reg exampl 26, unicast 26, validat 26, config 25, creat fail 25, exampl com 25,
    k3s server 25, least one 25, proces exit 25, reg 25, start 25, start with 25, true 25, 9345 24, advertis addres 24,
    defin 24, resolv conf 24, san 24, befor 23, cluster config 23, debian 23, pleas set 23, start lightweight 23, used
    23, any 22, exec start 22, file or 22, io sh 22, server 22, servic rke2 22, weav 22, com 21, deprecat use 21, error
    code 21, etc systemd 21, found in 21, resourc 21, address 20, multipl 20, opt 20, pleas use 20, proces exec 20,
    segment 20, be got -20, built -20, built in -20, cert -20, cluster vers -20, determin -20, etc kubernet -20, expect
    sysctl -20, got -20, imag -20, insecur -20, invalid configurat -20, k0s -20, number -20, pre -20, rout -20, run as
    -20, size -20, start pre -20, sysctl -20, sysctl valu -20, time level -20, to run -20, ubuntu -20, as root -21,
    authorizat mode -21, bird -21, clon -21, daemon -21, error convert -21, executabl -21, exit at -21, fail error -21,
    for calico -21, gr -21, helm -21, helm install -21, in cloud -21, initializ -21, install traefik -21, json yaml -21,
    k8s -21, proxy -21, rack -21, second -21, system agent -21, task -21, to json -21, unmarshal -21, yaml to -21,
    account -22, be specifi -22, cidr pleas -22, decod -22, fe80 -22, initial -22, is provid -22, label -22, manager
    -22, nod -22, not within -22, pleas recreat -22, recreat -22, see -22, specifi but -22, specify -22, stopp -22, to
    connect -22, within the -22, after -23, api server -23, apply -23, authorizat -23, ca -23, cattl -23, deni -23, dns
    -23, flannel exit -23, kernel -23, kubelet servic -23, lib kubelet -23, network servic -23, once -23, or etcd -23,
    pass -23, permiss -23, permiss deni -23, port -23, rootles -23, runc -23, boot -24, cp1 -24, crio servic -24,
    databas -24, fine -24, found -24, io -24, linux -24, no pivot -24, old -24, pivot -24, rang of -24, spec network
    -24, systemd start -24, the rang -24, var lib -24, verify flag -24, within -24, already -25, err -25, execut -25,
    fail with -25, json -25, m2 -25, machin -25, max -25, not support -25, registri yaml -25, shim -25, too -25, with
    result -25, cat etc -26, check -26, directory -26, either -26, error flag -26, http 6443 -26, own -26, storag -26,
    work -26, config path -27, couldn -27, creat -27, dockerd -27, expect key -27, io k3s -27, kubeadm init -27,
    kubernet -27, kubernet prepar -27, lib -27, prepar -27, prepar server -27, rancher -27, thre -27, wait for -27, aws
    -28, backend none -28, cluster info -28, creat error -28, custom -28, docker -28, error incorrect -28, fals -28,
    kind -28, not ready -28, open -28, server exit -28, system -28, url http -28, valid -28, availabl -29, cipher -29,
    client -29, conntrack -29, line did -29, runn -29, agent node -30, bootstrap -30, cloud controller -30, endpoint
    -30, is invalid -30, local -30, runtim -30, start servic -30, var -30, allow -31, config file -31, ready -31, result
    -31, systemd -31, type -31, x86 -31, go -32, node cidr -32, stat -32, time -32, api -33, convert yaml -33, dev -33,
    enabl -33, etcd server -33, limit -33, listen -33, provid but -33, server http -33, wait -33, cidr is -34, etc -34,
    mask -34, member -34, new -34, authenticat -35, cluster ip -35, m1 -35, plugin -35, pods -35, than -35, convert -36,
    crio -36, etcd no -36, format -36, invalid argument -36, node -36, and node -37, cri -37, hostnam -37, reset restor
    -37, user etcd -37, container creat -38, interfac -38, k3s config -38, memory -38, registri -38, the server -38, to
    find -38, certificat -39, detect -39, fail -39, no such -39, schem -39, such -39, http -40, info -40, spec -40,
    statu -40, etcd external -42, group -42, rke2 server -43, id -44, msg fail -44, run -44, be set -45, kubeadm -45,
    etc rancher -46, cgroup -47, master -47, flag provid -48, miss requir -48, rang -48, not found -49, connect -50,
    network -50, server cluster -51, discovery -52, load -52, error -53, key -55, miss -55, pod -56, rancher k3s -56,
    file -61, container -69, controller -71, host -74, user -74, exit -78
  kernel-defaults-protected: >-
    * -113, protect kernel 155, protect 143, kernel 114, expect 100, actual 96, overcommit 96, overcommit memory 96,
    default true 95, kernel default 79, valu 77, default 60, appli 56, kernel parameter 55, parameter 54, oo 51, memory
    47, vm overcommit 45, vm 44, keys 42, byt 41, true 41, kernel panic 40, reboot 39, panic 37, egres 35, for runtim
    35, stig 35, tunnel 35, root 34, come up 33, setting 33, come 31, not come 31, kubelet 30, core 29, kernel flag 29,
    after 28, manager err 28, proxy 28, container manager 26, max 24, start container 24, again 23, be set 23, cis
    profil 23, differ 23, differ from 23, host and 23, instead 23, itself 23, set on 23, six 23, switch on 23, the cis
    23, the reboot 23, until the 23, what 23, check local 22, etcd statu 22, every 22, fail after 22, fine 22, for
    learner 22, invalid 22, learner 22, learner management 22, local etcd 22, management context 22, rancher hyperkub
    22, restart second 22, statu for 22, which 22, becom availabl 21, management 21, manager 21, sett 21, switch 21, to
    becom 21, were 21, after reboot 20, becom 20, hyperkub 20, hyperkub v1 20, kubelet fail 20, rancher1 20, until 20,
    v1 rancher1 20, cannot -20, node -20, system -20, open proc -21, proc sys -21, sys vm -21, open -22, sys -22, proc
    -23, error -24, profil cis -39, us -39
  kernel-memory-fragmented: >-
    * -113, page allocat 140, allocat 130, cannot allocat 114, page 100, unshar 94, allocat failur 89, failur order 89,
    order mode 89, caus 84, cach 81, caus exit 78, order 77, mode 69, allocat memory 65, fail cannot 64, failur 62,
    cannot 57, memory 57, namespac cannot 57, unshar namespac 57, exec setn 55, for init 55, proces for 55, runn exec
    55, setn 55, setn proces 55, caus eof 52, el7 52, network namespac 52, nsenter fail 52, namespac 50, gett the 49,
    pipe caus 49, the final 49, sandbox 48, child 46, all 45, gett 45, fail proces 43, init caus 43, network 43, nsenter
    42, pods start 41, to unshar 41, veth41d2 39, veth77aa 39, daemon fail 38, normal 37, pair 37, exec 36, exit statu
    36, conn 35, nf conn 35, slab 35, slab cach 35, buff 34, buff cach 34, and container 33, and then 33, contiguou 33,
    days 33, fragment 33, help 33, help for 33, now 33, now and 33, plenty 33, runn 33, show 33, then 33, although 32,
    container start 32, drop 32, eof 32, kernel memory 32, long 32, true 32, uptim 32, child pid 31, exit 31, final
    child 31, from pipe 31, memory is 31, pid from 31, add the 30, final 30, pipe 30, pods 29, statu unknown 29, el7 x86
    28, need 28, only 28, x86 28, after 27, mem 27, rhel 27, statu 27, to add 27, creat network 26, is too 26, namespac
    for 26, nf 25, proces 25, abov 24, to creat 24, start all 23, compact 22, host 22, other 22, stall 22, fail 21,
    again 20, few 20, for sandbox 20, start again 20, the host 20, bash -20, creat cgroup -20, default -20, fail
    container -20, fork -20, memory availabl -20, pid max -20, get -22, cgroup no -23, error -23, signal kill -23, code
    -24, signal -25, container -27, caus proces -28, kill -28, availabl -30, container proces -31, daemon oci -31,
    proces caus -33, no spac -34, spac -34, spac left -34, invalid page -35, panic invalid -35, max user -36, remap -36,
    to allocat -36, user max -36, usern -36, usern remap -36, kubepod -38, generic -42, invalid -46, panic -51,
    container go -53, docker error -53, go start -53, user namespac -53, max -55, user -56, cgroup -57, docker -78
  kernel-module-missing: >-
    * -100, modul 254, such devic 249, ipvs 229, modprob 229, kernel modul 187, insmod 183, ipset 183, wireguard 158, vs
    148, netlink 144, devic 143, lib modul 140, unknown filesystem 140, vxlan 140, rule 138, sys net 131, overlay 130,
    iptabl 128, veth 127, kernel 125, netfilter 125, this host 125, legacy unknown 120, v7 117, ip vs 116, support 112,
    modprob error 110, protocol not 107, remov linux 105, unknown opt 105, error could 103, lib 101, tabl does 101,
    linux 100, conntrack 99, error receiv 99, jetson 99, not support 99, comment 97, such 97, flannel exit 96, not
    availabl 96, net bridg 93, bridg 92, tegra 92, mark 91, v1 legacy 91, operat not 90, proc sys 90, kernel error 88,
    raspi 88, addrtyp 87, load 87, protocol 87, vendor 86, ipset v7 85, load match 85, no such 85, datapath 83, legacy
    83, tabl 83, couldn load 82, modul is 82, stat proc 82, unknown 82, modul generic 81, err no 78, openwrt 78,
    synology 78, can use 77, devic unknown 77, not exist 77, dev 74, filesystem type 74, ingres 74, type overlay 74,
    custom 73, iptabl is 71, linux node1 70, nf conntrack 70, tunnel 70, ipvs not 69, type local 69, xt 69, install 68,
    register network 68, dev stdin 67, not proces 67, operat 67, proces rule 67, rule no 67, stdin 67, sess 66, not
    insert 65, register 65, kernel config 64, receiv 64, fail whil 63, max no 63, msg error 63, filesystem 62, br 61, do
    you 61, ip6tabl restor 61, network operat 61, opt xor 61, tabl unknown 61, to insmod 61, tun 61, xor 61, xor mark
    61, prerout 60, the kernel 60, add 59, daemon fail 59, datapath loader 58, fatal modul 58, modprob fatal 58, node
    cannot 58, overlay not 58, subsy datapath 58, the reboot 58, to initializ 58, cannot open 57, creat bridg 57, loader
    57, match 57, notrack 57, opt notrack 57, updat kernel 57, upgrad 57, iptabl or 56, receiv invalid 56, use ipvs 56,
    config 55, net 55, nix 55, nix os 55, bridg bridg 54, remov 54, ubuntu kernel 54, sinc the 53, arch1 52, initializ
    iptabl 52, iptabl tabl 52, one node 52, alma 51, alma linux 51, initializ daemon 51, match comment 51, ocelot 51,
    raspberry pi 51, seafoam 51, statu stderr 51, subsy 51, whil initializ 51, err 50, mount mnt 50, on one 50, pi 50,
    daemon creat 49, warn extens 49, extens 48, insert 48, linux releas 48, ubuntu 48, in your 47, opt 47, possibl 47,
    dst 46, felix 46, fetch 46, match target 46, reinitializ 46, reinitializ datapath 46, type 46, whil reinitializ 46,
    directory lib 45, error libkmod 45, file lib 45, in directory 45, libkmod 45, libkmod libkmod 45, pi ubuntu 45,
    rancher in 45, stderr 45, config unabl 44, firewalld runn 44, load kernel 44, modul config 44, pars kernel 44,
    restor 44, to sync 44, as support 43, br netfilter 43, couldn 43, error register 43, firewalld 43, found as 43,
    initializ 43, interfac 43, mnt 43, modprob nf 43, node1 43, not get 43, proxy 43, runn proxy 43, start daemon 43,
    support filesystem 43, tabl filter 43, target 43, user is 43, xfrm 43, bpf overlay 42, exit fail 42, family ipv4 42,
    overlay subsy 42, reboot 42, restor v1 42, set 42, veth1 42, veth2 42, you need 42, container kube 41, err exit 41,
    ip6tabl 41, mqueu 41, pods on 41, raspberry 41, rhel 41, rke up 41, info runn 40, one 40, runn k3s 40, cilium 39,
    fail no 39, filesystem on 39, informat from 39, ip tabl 39, ipvs proxier 39, list error 39, migrat 39, msg 39, new
    39, overlay no 39, perhap iptabl 39, proxier 39, connect track 38, echo 38, family 38, fs no 38, init cluster 38,
    network fail 38, nft 38, packag 38, support subsy 38, support unknown 38, track 38, v6 38, cannot reach 37, devic
    open 37, docker iptabl 37, exit 37, generat 37, k3s serv 37, nat 37, nat prerout 37, need to 37, proxier ipvs 37,
    runn in 37, stderr ipset 37, to pars 37, and kube 36, found in 36, iptabl nat 36, miss kernel 36, reject 36, server
    err 36, support miss 36, to open 36, cluster init 35, ready http 35, rocky linux 35, servic unavailabl 35, sett up
    35, subsy daemon 35, to register 35, ubuntu smp 35, add the 34, content 34, filter 34, flannel network 34, iptabl
    fail 34, masquerad 34, network could 34, not creat 34, output 34, qdisc 34, replac 34, to creat 34, addressability
    33, addressability took 33, content addressability 33, creat vxlan 33, graph migrat 33, internal not 33, k3s servic
    33, k8s io 33, migrat to 33, pair 33, proxy server 33, to content 33, took second 33, your kernel 33, crd 32, dep
    32, dep bin 32, error runn 32, kmod 32, kmod search 32, kube proxy 32, moddep 32, moddep could 32, moddep file 32,
    modul dep 32, open moddep 32, search moddep 32, server cluster 32, ubuntu on 32, bare 31, cacert eof 31, devic retry
    31, error command 31, except 31, iptabl no 31, mgr 31, mgr go 31, namespac name 31, not ready 31, retry error 31,
    rule iptabl 31, sync 31, system verificat 31, 8443 30, availabl 30, canal 30, cluster reset 30, creat proxier 30,
    enabl in 30, proces error 30, rke 30, root dev 30, the ipvs 30, use the 30, with result 30, add new 29, creat fail
    29, docker0 29, error system 29, go fail 29, info rancher 29, modul are 29, node modprob 29, proces 29, rancher vers
    29, ready fail 29, serv kubelet 29, servic kube 29, smp fri 29, tcp tcp 29, v2 is 29, vers v2 29, dns 28, fail on
    28, jul 28, kubelet crt 28, proxy crash 28, system docker 28, wait nat 28, x86 gnu 28, acces filter 27, can set 27,
    creat 27, dev cilium 27, direct acces 27, drop rule 27, enabl direct 27, etcd master 27, exec format 27, filter drop
    27, for docker 27, format error 27, legacy couldn 27, on arm 27, pend 27, raw tabl 27, reach 27, 6444 v1 26, cert
    get 26, error usr 26, for seccomp 26, inet stderr 26, non zero 26, raspbian buster 26, rocky 26, the host 26, amd64
    smp 25, consol 25, consol serial0 25, consol tty1 25, creat nat 25, fail with 25, jump 25, k3s exit 25, lowerdir var
    25, machin 25, on raspberry 25, open dev 25, pars schem 25, rke2r1 25, rootf at 25, rootwait 25, sandbox 25, schem
    unix 25, serial0 25, serial0 consol 25, site 25, system kube 25, to mount 25, to rootf 25, tty1 25, tty1 root 25,
    updat 25, v1 rke2r1 25, agent configurat 24, be used 24, configurat server 24, daemon oci 24, destroy 24, exit statu
    24, http 443 24, ifindex 24, is start 24, not load 24, plan etcd 24, pods in 24, retry 24, rke2 with 24, start fail
    24, up docker 24, vendor preset 24, wait to 24, with exit 24, 586 23, 586 kmod 23, aarch64 aarch64 23, addres to 23,
    applicat container 23, becaus the 23, cc resolver 23, cilium cilium 23, container engin 23, docker applicat 23,
    enabl cpuset 23, external addres 23, fallback 23, fallback to 23, fals 23, install signal 23, instanc fail 23, ip us
    23, kvm 23, libkmod 586 23, ls 23, not open 23, raspi ubuntu 23, rc 23, resolver 23, resolver wrapper 23, rootfstyp
    23, rootfstyp ext4 23, signal handler 23, smp 23, successful 23, task kubernet 23, to cc 23, took 23, updat to 23,
    utc aarch64 23, wrapper 23, wrapper send 23, all nod 22, calico 22, ce 22, child 22, containerd task 22, creat
    containerd 22, debian 22, docker ce 22, dport 22, error mount 22, extra 22, imag k3s 22, mount rootf 22, not install
    22, not set 22, pleas ensur 22, retriev agent 22, rootf component 22, statu failur 22, task fail 22, then 22, wsl
    22, 6444 cacert 21, cis 21, error start 21, experimental 21, handl 21, master v1 21, modul grpc 21, not enabl 21,
    over combin 21, pre 21, proc 21, rootf 21, run cilium 21, search 21, to enabl 21, to interfac 21, udp 21, workdir
    var 21, bpf 20, ca cert 20, chain prerout 20, combin 20, combin from 20, controller to 20, destinat 20, dnat to 20,
    east 20, east comput 20, enabl for 20, event fail 20, family inet 20, flush 20, from similar 20, fuse 20, fuse
    overlayf 20, get ca 20, imag amd64 20, interval 20, kube subnet 20, kubernet node 20, link 20, may be 20, nat tabl
    20, node controller 20, off restart 20, preset enabl 20, regex 20, restart fail 20, server with 20, similar 20,
    similar event 20, start kube 20, tcp timeout 20, us east 20, agent -20, architectur -20, arm64 -20, cat -20, config
    cpuset -20, container creat -20, cpuset -20, error fail -20, fail err -20, for learner -20, invalid -20, kubeadm
    init -20, memory limit -20, node v1 -20, oracl linux -20, runn docker -20, set up -20, slic -20, src -20,
    successfully -20, sysctl -20, total -20, unreachabl -20, vps -20, vz vps -20, x86 v2 -20, api -21, built on -21,
    caus no -21, code sinc -21, configurat for -21, containerd io -21, dataplan -21, dev pts -21, file not -21,
    filesystem is -21, for proces -21, formatt -21, grep -21, inod -21, is wrong -21, k0s -21, learner -21, mount on
    -21, net ipv4 -21, panic -21, platform -21, pod traffic -21, policy -21, preempt -21, protect -21, protect kernel
    -21, pts -21, pts operat -21, resolv -21, rev -21, rm -21, security -21, shar -21, start -21, start container -21,
    start the -21, upperdir -21, backend wireguard -22, config yaml -22, empty -22, error creat -22, etc kubernet -22,
    extract -22, flannel backend -22, is set -22, not find -22, object -22, on ubuntu -22, only file -22, oracl -22, os
    -22, proces exec -22, read only -22, runc -22, script -22, spec -22, support cgroup -22, the sysctl -22, wrong -22,
    allocat -23, also -23, apparmor -23, apply cgroup -23, cgroup configurat -23, containerd servic -23, dev kmsg -23,
    dial tcp -23, error load -23, etcd -23, fail -23, fail to -23, go set -23, hash ip -23, index -23, kmsg -23, kubelet
    servic -23, lib kubelet -23, linux kernel -23, mangl -23, nf call -23, off -23, rpool -23, seccomp filter -23,
    server -23, setup -23, sha256 -23, unknown flag -23, accept -24, activ fail -24, cilium v1 -24, config provid -24,
    driver on -24, fail result -24, graph driver -24, later -24, linux generic -24, or later -24, order -24, param -24,
    profil -24, stor -24, sys kernel -24, token -24, verify -24, alternativ -25, aufs -25, connect to -25, container
    proces -25, containerd -25, go1 -25, legacy can -25, longer -25, no longer -25, not work -25, start usr -25,
    endpoint -26, felix tabl -26, found -26, go iptabl -26, load seccomp -26, log -26, loop -26, lost -26, microk8 -26,
    miss -26, mode -26, permi -26, proces caus -26, save command -26, selinux is -26, shim -26, to find -26, v0 -26,
    6443 -27, cni0 -27, devic or -27, errno -27, field -27, ip6tabl is -27, nat addres -27, netpol -27, restor exit -27,
    warn bridg -27, add return -28, all forward -28, argument unknown -28, bin sh -28, cdi -28, cdi devic -28, cluster
    -28, com -28, conf all -28, configurat -28, context -28, docker isolat -28, error sett -28, executabl -28, file
    system -28, forward no -28, host iptabl -28, is disabl -28, isolat -28, isolat stag -28, kube router -28, on devic
    -28, return iptabl -28, return rule -28, router input -28, rule append -28, stag -28, stag chain -28, stag return
    -28, tmp -28, to set -28, too -28, wait docker -28, app -29, at line -29, cest -29, command -29, core -29, execut
    iptabl -29, flag -29, hash -29, ip with -29, limit -29, request -29, scop -29, sourc -29, yaml -29, add rout -30,
    binary -30, caus -30, conf -30, error no -30, eth0 operat -30, file exist -30, iptabl proxier -30, join -30, key
    -30, nil dev -30, path -30, rout via -30, tue -30, us iptabl -30, vers is -30, via nil -30, can chang -31,
    certificat -31, chang directory -31, connect -31, directory to -31, due -31, due to -31, in lxd -31, modprob can
    -31, old -31, unprivileg -31, wait exit -31, your linux -31, addres already -32, ago -32, already in -32, deni you
    -32, err open -32, exit code -32, nat permiss -32, ok -32, set to -32, storag driver -32, to execut -32, dev eth0
    -33, dial -33, dir -33, docker no -33, dockerd -33, go error -33, group -33, kube servic -33, label on -33, v1 can
    -33, activ -34, rpc -34, address -35, dockershim -35, error occurr -35, imag -35, in use -35, occurr -35, such
    network -35, var lib -35, bash -36, be root -36, creat chain -36, docker -36, doesn -36, layer -36, memory -36, must
    be -36, network interfac -36, see -36, intend -37, iptabl restor -37, kernel vers -37, may not -37, root -37, iptabl
    save -38, legacy save -38, port -38, provid -38, random -38, seccomp -38, unset -38, you must -38, boot -39, cent
    -39, cent os -39, etc -39, flannel -39, fully -39, overlay fs -39, conmon -40, left -40, only -40, pod -40, addres
    family -41, by protocol -41, execut -41, family not -41, ip forward -41, cni -42, fail unknown -42, must -42, net
    netfilter -42, netfilter nf -42, node -42, and userspac -43, by userspac -43, chain docker -43, env -43, incompatibl
    settyp -43, kernel and -43, settyp -43, settyp hash -43, userspac -43, userspac incompatibl -43, with revis -43,
    call iptabl -44, coredn -44, iptabl legacy -44, lxd -44, x86 -45, ipv6 conf -46, max to -46, net ipv6 -46, initializ
    ip6tabl -47, ip6tabl tabl -47, ip6tabl v1 -47, rout -47, container -48, find -48, hashsiz -48, lts -48, parameter
    -48, ubuntu lts -48, xfs -48, fs -49, storag -49, zfs -49, devmapper -50, eth0 -50, exec -50, may -50, var -50, via
    -50, netfilter modul -51, run -51, driver -52, permiss deni -52, such host -52, unsupport -52, backend -53, ipv6
    -53, label -53, overlay2 -53, already -54, command fail -54, deni -55, permiss -55, selinux -55, directory host -56,
    not permitt -56, permitt -56, after -57, support type -57, chang -58, plugin -58, runtim -58, ipv4 ip -59, go -60,
    read -62, vers -63, writ -63, kubelet -64, support by -67, forward -69, modul nf -70, conntrack max -71, incompatibl
    -71, nf tabl -71, v1 nf -71, writ sys -72, file -74, requir -80, statu iptabl -83, addres -85, max -85, kernel does
    -91, disabl -93, cgroup -119
  kernel-too-old: >-
    * -109, bpf 246, kernel 242, kernel vers 209, ns 152, el7 x86 126, generic 126, epollwait 122, on fd 116, getsockopt
    113, setsockopt 113, cilium 112, funct 109, el7 103, ip error 97, pars ip 97, error ip 94, microsoft 93, funct not
    90, proc ns 90, requir 89, implement 88, not implement 88, docker error 86, fail with 85, kernel or 84, x86 84, fd
    78, kernel is 78, fail requir 77, requir support 77, requirement 77, requirement fail 77, old 76, or newer 76,
    program 76, checker 74, invalid argument 74, or later 74, run checker 74, hostproc 73, hostproc ns 73, ns cgroup 73,
    nsenter cannot 73, open hostproc 73, verifier 72, kernel does 71, later 71, btf 69, is malform 69, releas 69, aren
    68, aren enabl 68, el6 68, namespac aren 68, destination 67, requir kernel 66, linux kernel 65, remain 65,
    unprivileg port 65, apply caps 64, need 64, cgroup no 63, your linux 63, mode 62, too old 62, malform 61, port 61,
    ubuntu generic 60, caps 59, error pars 59, ip 59, support for 59, split 58, window 58, for bpf 57, linux or 57,
    start no 57, support 57, to unshar 57, bpf is 56, bpff 56, bpff host 56, fail sys 56, fs bpf 56, runtim 56, to apply
    56, volum bpff 56, cgroup namespac 55, os on 53, your 53, fact 52, newer 52, x86 is 52, arch linux 51, argument 51,
    doesn 51, fail unknown 51, linux 51, pipe caus 51, h8x2m 50, proc 50, to list 50, bpf prog 49, unprivileg 48, enabl
    in 47, proces caus 46, cannot open 45, error fail 45, not directory 45, pipe unknown 45, assert ansibl 44, pars 44,
    ready master 44, ansibl 43, assert 43, daemon oci 43, mode ipvs 43, prog 42, proxy mode 42, unshar 42, arch 41, cent
    41, cent os 41, for volum 41, mount volum 41, namespac 41, ok 41, up fail 41, vers 41, volum set 41, age 39, caus
    writ 39, set up 39, but want 38, container proces 38, fail 38, master v1 38, path type 38, too 38, type check 38,
    enabl but 37, host path 37, nsenter 36, runn docker 36, to run 36, vers el7 36, copy bootstrap 35, data to 35, fern
    35, init broken 35, runtim creat 35, to pipe 35, want 35, writ init 35, copy 34, dataplan 34, enabl 34, proxy server
    34, fail for 33, kube proxy 32, wait for 32, ipvs 31, load 31, lowerdir 31, multipl 31, open proc 31, statu unknown
    31, uses 31, at sat 30, begin 30, begin at 30, broken pipe 30, eof unknown 30, logs begin 30, on aws 30, sat utc 30,
    the cluster 30, the kernel 30, to sync 30, to use 30, ubuntu 30, unsupport 30, arm 29, broken 29, driver cgroupf 29,
    felix 29, jessi 29, logs 29, not creat 29, openvz 29, os 29, verificat unsupport 29, vers not 29, vfs 29, volum 29,
    aws 28, bootstrap data 28, cilium v1 28, directory 28, discard 28, init crash 28, list 28, minimal 28, output warn
    28, stopp docker 28, cgroup init 27, cgroupf 27, container on 27, name 27, nftabl 27, pipe 27, statu 27, sys net 27,
    tue 27, check fail 26, container context 26, docker 26, exit statu 26, logg driver 26, sat 26, sess key 26, unit
    enter 26, wait 26, apply 25, cest ago 25, command output 25, creat fail 25, fail cgroup 25, filesystem 25, for
    servic 25, linux core 25, oct 25, open vz 25, preset disabl 25, result start 25, server docker 25, start limit 25,
    swappines 25, vps 25, vz 25, vz vps 25, caus proces 24, cest 24, cgroup driver 24, enter fail 24, fail stat 24,
    invalid 24, is too 24, logg 24, rancher rke2 24, rke2 config 24, run 24, bpf get 23, com from 23, commit 23,
    component 23, etc rancher 23, git commit 23, imitat 23, in wsl 23, ipv4 ip 23, kubeadm and 23, move 23, offer 23,
    server vers 23, sett 23, smp tue 23, system call 23, the component 23, cancel 22, config yaml 22, context cancel 22,
    dir 22, error system 22, featur that 22, git 22, mountpoint 22, mountpoint for 22, oci runtim 22, on cent 22, pretty
    22, pretty name 22, runtim containerd 22, utc 22, yaml 22, bin kube 21, debian gnu 21, equal 21, equal to 21, error
    wait 21, hostnam overrid 21, icmp 21, kubeconfig etc 21, kubernet kube 21, logtostderr 21, logtostderr true 21, more
    than 21, net ipv4 21, overrid 21, port servic 21, statu failur 21, system verificat 21, unprivileg icmp 21, upgrad
    21, verificat 21, at least 20, context 20, data 20, fatal fail 20, for post 20, func1 20, greater 20, greater than
    20, key 20, kube bin 20, memory availabl 20, open 20, opt kube 20, syscall 20, v1 container 20, v1 ubuntu 20, attr
    -20, cach -20, conntrack -20, custom -20, dev -20, disk -20, expect -20, fail to -20, incompatibl -20, is set -20,
    not enabl -20, self attr -20, to pars -20, used -20, writ proc -20, add -21, becaus the -21, can use -21, conmon
    -21, container creat -21, docker daemon -21, drop -21, fail cannot -21, ip forward -21, ky10 -21, ky10 aarch64 -21,
    micro -21, none -21, not get -21, not permitt -21, not start -21, permitt -21, receiv -21, runtim error -21, this
    vers -21, apply cgroup -22, bad -22, ce el7 -22, cgroup configurat -22, configurat for -22, datapath -22, exist -22,
    for proces -22, graph driver -22, kernel el7 -22, need to -22, restart -22, shim -22, sys kernel -22, updat kernel
    -22, cannot allocat -23, due -23, due to -23, get -23, go sett -23, higher -23, init caus -23, manager -23, root
    -23, seccomp -23, size -23, stderr -23, unexpect -23, var -23, agent -24, cgroup is -24, flannel -24, forward -24,
    mount sys -24, operat not -24, run kubelet -24, scop -24, security -24, to execut -24, usern -24, valu -24, vers v1
    -24, allocat memory -25, config config -25, controller -25, ensur -25, keys -25, kubernet -25, loader -25, netfilter
    -25, profil -25, tabl -25, becaus -26, configurat -26, not mount -26, overlay -26, remov -26, vers of -26, we -26,
    api vers -27, clon -27, containerd -27, docker runc -27, fail unabl -27, file -27, kernel error -27, lib docker -27,
    minimum -27, nat -27, pi -27, pods -27, updat -27, api -28, ce -28, coredn -28, none v1 -28, permiss -28, permiss
    deni -28, ready none -28, talo -28, build -29, conf -29, core -29, error exit -29, namespac name -29, resourc -29,
    sysctl -29, time -29, v2 -29, imag -30, max -30, proc self -30, to creat -30, user namespac -30, v1 -30, cannot -31,
    pid -31, proxier -31, raspberry -31, selinux -31, aarch64 -32, connect -32, exec -32, io -32, level -32, memory
    limit -32, network -32, nf -32, task -32, allocat -33, found -33, replac -33, docker vers -34, error container -34,
    execut -34, fail invalid -34, filter -34, node -34, releas core -34, self -34, usr -34, apparmor -35, container -35,
    cri -35, kernel config -35, set -35, fs cgroup -36, linux releas -36, protect -36, protect kernel -36, to load -36,
    deni -37, ipset -37, ipset v7 -37, ipvs not -37, bpf cgroup -40, devic fail -40, family -40, prog query -40, query
    -40, query bpf -40, flag -41, default -43, iptabl -43, cpu -44, k3s -44, user -45, systemd -48, after -49, cgroup
    memory -49, cgroup devic -50, not support -50, v7 -52, container init -53, config cgroup -57, kernel modul -57,
    modul -57, memory -61, miss -61, kubelet -68, runc -72, devic -77
  keyring-quota: >-
    * -101, keyr 309, keyctl 181, sess 136, disk quota 118, sess key 103, quota exceed 101, gadget 88, lxc 85, keys 75,
    are runn 72, quota 66, about 62, once 61, pods 59, container fail 57, exceed 57, disk 56, sulk 54, says 53, join
    sess 52, sess keyr 52, the cgroup 52, join 47, key 45, ci 43, exceed unknown 43, error unabl 40, kubelet code 38,
    kernel 35, container 32, fail 32, init unabl 31, creat error 30, not valid 28, fs 27, runn 26, runtim error 24, to
    join 24, bin kubelet 23, start usr 23, oci runtim 22, code exit 21, ses 21, valid 21, init fail 20, oci 20,
    containerd mkdir -20, containerd tmpmount -20, lib containerd -20, max -20, mkdir var -20, tmpmount -20, var lib
    -20, lib -21, mkdir -21, var -21, container proces -22, etcd -22, containerd -26, cannot -27, node -27, fail to -39
  kubeadm-config-invalid: >-
    * -108, kubeadm 185, invalid valu 180, yaml 136, kind 130, couldn 125, vers kind 123, group vers 122, api 119,
    configurat 119, discovery 112, kubeadm config 112, discovery file 111, master 111, api spec 105, specify 105,
    kubeadm k8s 102, convert yaml 101, couldn pars 101, for kubeadm 98, mix 93, old api 92, accept at 88, arg 88, arg
    receiv 88, at most 88, config 88, most arg 88, argument 86, config from 86, hostport 86, be valid 84, doesn 84, ml
    84, ya 84, most 82, init 81, init config 81, init configurat 81, etcd external 80, pars 80, error flag 79, external
    79, convert 75, unmarshal 75, dns 74, must 73, subnet invalid 72, stabl 71, unrecogniz 71, subnet is 69, use 69,
    file must 68, individual 68, exampl com 67, file 67, valu 67, receiv 66, valid 66, host root 65, root filesystem 65,
    the path 65, real 64, the real 64, k8s io 63, don 62, must be 62, unknown command 62, accept 61, cluster master 61,
    group 61, rootf 61, advertis addres 60, is used 60, latest1 60, see 60, semantic 60, cluster configurat 59, core dns
    59, cp1 59, pattern 59, core 58, check if 57, endpoint 57, path to 57, crt 56, io v1beta4 56, v1beta4 56, without
    56, filesystem 55, help 55, join cluster 55, servic subnet 55, advertis 54, old 54, discovery token 53, doesn match
    53, must specify 52, exampl 51, pleas use 51, kubeadm yaml 50, or key 50, certificat for 49, certificat or 49,
    config kubeadm 49, join 49, network servic 49, the requir 49, the secret 49, an argument 48, either 48, experimental
    48, flag need 48, inclusiv 48, label 48, need an 48, valid ip 48, bootstrap token 47, cp 47, includ the 47, not
    includ 47, subdomain 47, k8s 46, or etcd 46, str 46, cp1 is 45, http reg 45, invalid imag 45, load certificat 45,
    representat 45, textual 45, too small 45, bas discovery 44, be unsaf 44, discovery without 44, hash can 44, small
    44, statu not 44, token bas 44, unsaf 44, us token 44, valu us 44, addres 43, between 43, etcd listen 43, neither
    43, add new 42, byt 42, doesn have 42, host 42, ipv6 addres 42, api server 41, bas 41, cluster that 41, command 41,
    imag repository 41, new 41, nor 41, pars subnet 41, server extra 41, certificat file 40, ipv6 40, object into 40, to
    add 40, unmarshal object 40, vers for 40, apiserver advertis 39, be set 39, boostrap 39, crt open 39, endpoint
    addres 39, kubernet vers 39, to decod 39, cert hash 38, instanc 38, io 38, repository 38, secret 38, spec 38, the
    tls 38, with embedd 38, all 37, crt no 37, object 37, reg exampl 37, vers 37, extra args 36, lin 36, schem is 36,
    server endpoint 36, twic 36, args 35, cert sans 35, lb 35, to fetch 35, addres for 34, driver systemd 34, featur
    gate 34, gate 34, ip addres 34, is specifi 34, kubeadm configurat 34, out wait 34, reg 34, sans 34, subnet 34, url
    34, use as 34, bind 33, etcd 33, expect or 33, extra 33, includ 33, schem 33, add 32, ca cert 32, dl 32, dl k8s 32,
    external etcd 32, featur 32, key 32, need 32, the certificat 32, was found 32, cannot use 31, pki ca 31, spec
    kubeadm 31, configurat for 30, embedd 30, error pars 30, failur 30, not allow 30, not valid 30, rfc 30, used 30,
    authenticat 29, but found 29, discovery bootstrap 29, number 29, or file 29, releas stabl 29, stabl txt 29, txt 29,
    without ca 29, cgroup driver 28, path 28, releas 28, the control 28, token 28, altnam 27, bind addres 27, com 27,
    dns subdomain 27, interpret 27, server cert 27, unabl 27, unabl to 27, v1alpha2 27, wildcard 27, kubeadm join 26,
    preflight couldn 26, skip 26, is too 25, kube config 25, load the 25, on disk 25, pleas 25, appli 24, appli to 24,
    invalid configurat 24, my 24, reinstall 24, sealo 24, the node 24, to cluster 24, 2379 23, 2380 bind 23, control
    plan 23, go struct 23, log level 23, logs 23, open etc 23, plan 23, struct 23, struct field 23, tcp 2380 23, check
    22, config path 22, exit statu 22, format 22, mandatory 22, token invalid 22, couldn find 21, driver 21, global 21,
    informat 21, read 21, requir 21, url http 21, clean and 20, ipv4 20, pleas clean 20, stderr 20, unknown 20, be one
    -20, coreo -20, coreo com -20, couldn fetch -20, db1 -20, different -20, fetch network -20, json yaml -20, k0s yaml
    -20, key not -20, minimum -20, own -20, slic -20, tcp 6443 -20, too old -20, upgrad -20, x509 -20, certificat is
    -21, ipv4 addres -21, only support -21, refus -21, rout -21, servic -21, socket -21, unsupport -21, 443 timeout -22,
    as pod -22, check config -22, error kubeadm -22, error port -22, expect key -22, ignor -22, io v1beta2 -22, label
    invalid -22, name invalid -22, period -22, rancher -22, runroot -22, tcp 443 -22, valu rack -22, vers of -22,
    connect to -23, init hang -23, interfac -23, no kind -23, only -23, privat -23, provider configurat -23, ready -23,
    user -23, bash kubeadm -24, cannot -24, config config -24, context -24, default -24, endpoint 6443 -24, of type -24,
    opt -24, stat -24, 443 -25, cannot be -25, cidr addres -25, cidr invalid -25, configur -25, crash -25, empty -25,
    etc kubernet -25, exist -25, flannel -25, get http -25, invalid cidr -25, profil -25, provider -25, pull -25, rang
    -25, spec network -25, yaml line -25, apply -26, ca failur -26, couldn validat -26, identity -26, identity of -26,
    initializ -26, k0s -26, keep -26, kubelet configurat -26, pods -26, reset -26, the identity -26, validat the -26,
    imag -27, join hang -27, kubeconfig -27, plugin -27, run -27, stop -27, system -27, unexpect -27, after -28, config
    map -28, controller -28, fatal -28, invalid argument -28, key file -28, kubeadm cert -28, map -28, mode -28, no api
    -28, one of -28, pars as -28, setting -28, to get -28, v1beta1 -28, vm -28, calico -29, info -29, list -29, this
    vers -29, in use -30, token is -30, warn -30, character -31, incorrect usag -31, usag flag -31, vers v1 -31, api
    group -32, storag -32, config file -33, docker -33, kubelet config -33, pleas check -33, tcp -33, than -33,
    incorrect -34, upload cert -34, client -35, creat -35, name -35, runn -35, bash -36, is invalid -36, manifest -36,
    nod -36, rack -36, register -36, timeout -36, initial cluster -37, k3s -37, line -37, one -37, port in -37, servic
    cidr -37, network config -38, server -38, type -38, config yaml -40, start -40, runtim -41, var -41, ca certificat
    -42, dial -42, dial tcp -42, initial -42, registry -42, port -43, rke2 -43, connect -44, pod -45, containerd -46,
    get -46, validat -47, cni -48, provid -48, container -50, hang -50, support -50, data -52, error -55, init pod -59,
    etc -60, v1 -60, node -67, kubelet -74, fail -76, fail to -77, miss -77
  kubectl-not-configured: >-
    * -112, localhost 8080 185, 8080 167, localhost 116, 8080 connect 94, list nod 84, succeed 82, found the 77, tcp
    8080 70, 8080 was 64, server localhost 64, master environment 61, provid try 61, sett kubernet 61, try sett 61, list
    60, http localhost 59, server could 59, the server 59, sett 56, config file 55, kubernet master 54, environment
    variabl 51, variabl 51, home 50, try 50, timeout dial 49, api timeout 48, server not 48, configurat 47, connect
    connect 47, an exist 46, complet config 46, configurat info 46, environment 46, error miss 46, exist complet 46,
    incomplet 46, incomplet configurat 46, info pleas 46, miss or 46, or incomplet 46, pleas point 46, without 46, point
    to 44, complet 42, debian 42, point 42, refus 42, timeout 42, error error 41, error no 41, k3s1 39, kubeadm init 39,
    microk8 is 39, v1 k3s1 39, 8080 vers 37, cluster unreachabl 37, find the 37, unreachabl get 37, request resourc 36,
    is runn 35, kube config 35, kubectl 35, unreachabl 35, pleas 34, config no 33, error 33, exist 33, from server 33,
    get http 32, keep 32, microk8 32, about 31, administrator 31, been provid 31, configurat has 31, error from 31, file
    31, k3s vers 31, no configurat 31, node worker 31, not configur 31, noth 31, says 31, tri 31, deploy 30, not find
    30, not found 30, provid 30, 8080 openapi 29, current server 29, get current 29, group list 29, list get 29, openapi
    29, openapi v2 29, server api 29, v2 timeout 29, miss 28, nod 28, runn 28, vers dial 28, k3s k3s 27, kubernet 27,
    kubernet cluster 27, wher 27, configur 26, current 26, find 26, ls cannot 26, sudo 26, vers 26, api group 25, cannot
    acces 25, config 25, kubeadm 25, listen 25, load config 25, resourc 25, the node 25, init 24, the request 24, error
    kubernet 23, admin conf 22, couldn get 22, get 22, 8080 api 21, did you 21, dind 21, error load 21, host or 21, or
    port 21, refus did 21, right 21, right host 21, specify the 21, the right 21, you specify 21, the connect 20, was
    refus 20, default -20, retry -20, wait -20, kubeasz -21, kubernet kubelet -21, task kube -21, creat -22, start -22,
    system -22, kubelet conf -23, task -23, getsockopt -24, getsockopt connect -24, etc -25, proxy -26, to list -26,
    http 8080 -27, servic -27, etc kubernet -28, v1 -29, linux -30, etcd -31, api v1 -35, fail to -35, kubelet -43,
    server 6443 -47, 6443 was -50, fail -55, 6443 -58
  kubelet-checkpoint-stale: >-
    * -106, checkpoint 233, stat 160, manager 135, manager stat 118, static 115, policy static 114, cpus 112, cpu
    manager 105, node and 104, the vm 91, start cpu 87, manager err 74, default 70, memorymanager 70, resiz 70, set 70,
    different 69, cpu 66, checkpoint manager 65, vm 64, policy 60, present 60, is corrupt 55, checkpoint is 54, loop 53,
    error could 52, node resourc 52, res 52, sinc the 51, drain 50, numa 50, real 50, stat from 50, the real 50, kubelet
    49, to restor 49, all 48, corrupt 47, manager error 47, is different 46, doesn match 45, initializ 45, different
    from 44, memory stat 44, cpumanager 43, not initializ 42, stat for 42, doesn 41, manager could 41, stat checkpoint
    41, cpuset 40, current 40, and remov 39, disk 39, json input 39, manager policy 39, panic 39, kubelet could 38,
    reserv 38, sinc 38, invalid stat 36, of availabl 36, one 36, updat 36, last night 34, match 34, night 34, on line
    34, thread 34, file 33, per 33, availabl cpus 32, core 32, expect 32, was restart 32, initializ checkpoint 31, remov
    31, after the 30, fits 30, hardwar 30, machin 30, pleas 30, refus to 30, restor 30, start when 30, written 30, line
    29, fail mount 28, another 27, propagat 27, record 27, refus 27, cach 26, damag 26, err 26, jan 26, jan var 26, of
    json 26, root jan 26, stal 26, under 26, were 26, input 25, which 25, assign 24, in container 24, kubelet no 24,
    other 24, pods stay 24, policy none 24, stay in 24, chang 23, couldn 23, differ from 23, dra 23, end 23, end of 23,
    policy is 23, to start 23, unexpect end 23, extra 22, extra args 22, for volum 22, kubelet extra 22, list 22, mount
    volum 22, up fail 22, volum set 22, cpuset cpu 21, fail for 20, no longer 20, node 20, two 20, already -20, etcd
    -20, flag -20, less -20, devic plugin -21, fail to -21, go -21, kubelet fail -21, systemd -21, unknown -21, v1 -21,
    config -22, controller -22, exist -22, host -22, must be -22, statu -22, terminat -22, db -23, must -23, open -23,
    path -23, stat db -23, determin -24, error -24, for static -24, not set -24, ready -24, recover -24, to determin
    -24, kernel -25, server -25, such file -26, than -27, container -28, no such -28, such -28, command fail -30, fail
    err -30, found -30, command -31, requir -31, devic -32, plugin -32, cannot -33, topology -36, kubernet -37, cgroup
    -42, err fail -45
  kubelet-config-invalid: >-
    * -112, reserv 222, max pods 181, label 168, evict 167, node allocatabl 141, max 140, unknown command 140,
    allocatabl 139, node label 139, period 138, kubelet 136, kubelet config 129, configurat 128, pods 125, kubelet
    configurat 124, taint 115, high 111, threshold 110, unsupport 110, cluster dns 109, low 107, specifi 105, gc 102,
    hard 101, system reserv 92, policy 90, loopback addres 89, must 89, cpu 88, grac period 88, not exist 88, auth 87,
    grac 87, not allow 87, memory 86, percentag 84, invalid 83, cpumanager 82, parallel 81, serializ 80, serializ imag
    80, negativ 79, plugin binary 79, binary 78, conf yaml 78, error load 78, loopback 78, ip node 76, validat node 76,
    critical pods 75, period critical 75, shutdown grac 75, fail err 74, static policy 74, to enforc 74, schedul 73,
    cgroup limit 72, for memory 72, limit on 72, command fail 71, reserv cgroup 71, construct 70, invalid configurat 70,
    low threshold 70, percent 70, to construct 70, dependenci 69, effect 69, swappines 69, the sysctl 69, topology 68,
    invalid node 67, load config 67, node role 67, kubelet invalid 66, shutdown 66, sysctl 66, worker3 is 65, enforc 64,
    manager policy 64, node 64, argument many 63, command 63, for max 63, many for 63, pods flag 63, dns 62, known to
    62, memory manager 62, node ip 62, k8s io 61, not known 61, to validat 61, resourc 60, imag 59, manager fail 59,
    rke2 vers 59, rke2r2 59, v1 rke2r2 59, except 58, specify 58, statu except 58, unknown 57, cannot be 56, decod 55,
    kube system 55, run kubelet 55, known 54, role 54, authenticat 53, enforc kube 53, signal 53, systemd 53, kube
    reserv 52, kubelet arg 52, cgroup does 51, express 51, must be 51, quantiti 51, regular 51, certificat file 50, flag
    is 50, nov 50, addres 49, allow 48, config file 48, jsn 48, many 48, match the 48, nodef availabl 48, runtim
    containerd 48, vers v1 48, critical 47, determin 47, err 47, the static 47, v1alpha1 47, container runtim 46, imag
    pull 46, kubelet exec 46, than 46, to register 46, evict threshold 45, invalid kubeconfig 45, kubereserv 45, qos 45,
    systemreserv 45, true 45, method 44, slic 44, to run 44, config fail 43, exit fail 43, exist 42, exit exit 42, file
    etc 42, insecur 42, kube 42, arg 41, merg 41, part 41, plugin 41, yaml line 41, control 40, dropin 40, for static
    40, kubelet dropin 40, on kube 40, walk 39, quantity 38, start container 38, tls12 38, yaml error 38, config 37,
    memory availabl 37, micro os 37, opt 37, str 37, suse micro 37, through kubelet 37, zero 37, apivers 36, behavior
    36, cfsquota 36, etc eks 36, fail 36, greater 36, greater than 36, namespac 36, path type 36, static 36, swap or 36,
    unlimit 36, kubernet io 35, on machin 35, open suse 35, requir featur 35, suse 35, through 35, worker3 35, cipher
    34, cipher suit 34, config k8s 34, format 34, high threshold 34, rsa 34, suit 34, hold 33, kubelet exit 33, micro
    33, on system 33, quickly 33, repeat 33, repeat too 33, request repeat 33, servic start 33, start request 33, too
    quickly 33, v1beta1 33, with error 33, 10248 32, 10248 healthz 32, cpucfsquota 32, cpucfsquota period 32, higher 32,
    higher than 32, kubelet qos 32, localhost 10248 32, memory swap 32, meta 32, onlin 32, servic servic 32, signal
    memory 32, subset 32, swap swap 32, vers kubelet 32, boringcrypto 31, config yaml 31, executabl 31, go vers 31, go1
    31, go1 boringcrypto 31, io 31, io v1 31, match 31, of type 31, pcpu 31, plugin plugin 31, reservat 31, to decod 31,
    vers go1 31, vm 31, cpus is 30, doesn exist 30, expect or 30, kubeconfig error 30, logg 30, nod worker3 30, config
    dir 29, config featur 29, dir flag 29, directory 29, dynamic config 29, ecr 29, ecr credential 29, expect key 29,
    featur 29, gate must 29, in order 29, line did 29, order to 29, proces exit 29, register 29, the dynamic 29, tls 29,
    to determin 29, to start 29, availabl 28, be enabl 28, container manager 28, fail to 28, featur gate 28, gate 28,
    valu rack 28, error invalid 27, order 27, root root 27, rw root 27, client cert 26, custom 26, default auth 26,
    enabl in 26, for default 26, kubelet no 26, numa 26, strconv 26, syntax 26, threshold signal 26, get http 25,
    invalid metadata 25, overrid 25, set some 25, some 25, some node 25, statu field 25, system slic 25, find expect 24,
    limit 24, not find 24, over schedul 24, root was 24, time over 24, to use 24, v1 the 24, you need 24, becaus the 23,
    character 23, control proces 23, credential provider 23, error ssh 23, fail connect 23, host get 23, invalid valu
    23, node statu 23, os 23, reject connect 23, requir 23, root 23, ssh reject 23, up error 23, use the 23, be valid
    22, dial dial 22, diff 22, k8s 22, kubeconfig invalid 22, metadata 22, yaml 22, capacity 21, configur 21, eks 21,
    int 21, int32 21, transport error 21, whil dial 21, alphanumeric 20, alphanumeric character 20, balancer error 20,
    cert 20, cgroup per 20, cgroup root 20, desc latest 20, desc transport 20, dir 20, doesn 20, error connect 20, error
    desc 20, error last 20, full 20, gchigh 20, gclow 20, last connect 20, latest balancer 20, line 20, per 20, per qos
    20, qo 20, to enabl 20, admiss -20, campu -20, complet -20, data -20, emulat -20, err open -20, exampl com -20, hall
    -20, informat -20, init configurat -20, invalid plugin -20, is requir -20, kubelet pods -20, layer -20, mkdir -20,
    no more -20, node worker -20, north -20, number -20, number of -20, pod cidr -20, present -20, referenc -20,
    seventeen -20, thre -20, too -20, twic -20, anyth -21, attempt to -21, befor -21, bin -21, byt -21, certificat -21,
    cluster configurat -21, endpoint -21, has insufficient -21, k0s -21, never -21, not valid -21, pars -21, sandbox
    -21, url -21, vers kubeadm -21, checkpoint -22, extra -22, extra args -22, fals -22, flatcar -22, is configur -22,
    join -22, kubelet extra -22, lower -22, minimum -22, none -22, pids -22, policy is -22, security -22, server
    configurat -22, to initializ -22, usag -22, validat server -22, yaml no -22, 6443 -23, add -23, back -23, be run
    -23, config vers -23, cpu max -23, etcd -23, fatal -23, group -23, kind cluster -23, mask -23, not runn -23, pull
    imag -23, rt -23, sett -23, activ to -24, are activ -24, been met -24, calico -24, cgroup manager -24, config is
    -24, get node -24, kube proxy -24, kubeadm k8s -24, least -24, level -24, manager could -24, met but -24, no pods
    -24, pars kubelet -24, plugin config -24, pods are -24, resourc limit -24, run as -24, spac -24, support -24, tcp
    -24, threshold have -24, to evict -24, already -25, api -25, file -25, insufficient -25, json -25, kubelet protocol
    -25, kubelet validat -25, kubepod -25, met -25, mount -25, pair -25, pid -25, respawn -25, servic connect -25,
    successfully -25, unix -25, validat servic -25, your -25, agent -26, cpuset -26, external -26, http -26, invalid
    character -26, kub -26, not register -26, read kubelet -26, register node -26, request -26, selinux -26, unit -26,
    unknown flag -26, allocat -27, args -27, controller -27, etc -27, forbidden node -27, interfac -27, kubelet
    container -27, modify node -27, node name -27, rke -27, runtim endpoint -27, size -27, too low -27, unauthoriz -27,
    web7 -27, disk -28, go -28, is specifi -28, k3s -28, name invalid -28, only -28, spec -28, unkno -28, activ -29, com
    -29, devic -29, fail with -29, subdomain -29, tls fail -29, control plan -30, default -30, err fail -30, error -30,
    exampl -30, file path -30, memory pressur -30, path var -30, protocol -30, registry -30, unabl -30, unabl to -30,
    bootstrap client -31, client config -31, conf invalid -31, config from -31, exist bootstrap -31, from etc -31, kube
    apiserver -31, proxy -31, read exist -31, the kubelet -31, to find -31, webhook -31, disabl -32, panic -32, shim
    -32, container creat -33, kubernet v1 -33, systemd cgroup -33, cni -34, port -34, rancher -34, cannot use -35,
    kubelet has -35, policy static -35, pressur -35, start -35, inod free -36, nodef inod -36, signal nodef -36, to load
    -36, activat -37, ignor -37, inod -37, pem -37, use -37, cidr -38, or directory -38, result exit -38, with result
    -38, apiserver -39, lib -39, to get -39, user -39, var lib -39, get -41, kubelet flag -41, memory limit -41, not
    found -41, result -41, stat -41, var -41, after -42, docker -43, go fail -43, misconfigurat -44, openstack -44,
    provider openstack -44, kernel -45, provid -45, servic -45, v1 -45, file or -46, creat -47, network -47, empty -48,
    us -48, runn -49, servic fail -49, cloud provider -50, init -50, runtim -51, evict manager -52, such file -53, warn
    -53, no such -54, such -54, kubelet unabl -56, name -56, to read -57, vers is -57, cloud -58, cri runtim -62, found
    -62, unsupport cri -62, pod -63, set -65, bootstrap -66, kubeadm -66, read -66, host -78, server -94
  kubelet-config-missing: >-
    * -145, configurat 145, kubelet config 139, etc kubelet 127, config 120, bootstrap 107, not found 106, etc 104, been
    provid 100, configurat has 100, no configurat 100, kubeconfig 97, to read 91, kubelet 90, provider 89, credential
    87, config etc 86, provider configurat 86, credential provider 84, read 84, config not 83, provid 83, found 81, conf
    78, ready 75, config file 74, couldn open 73, found on 73, open cloud 73, to load 70, binary 66, configurat etc 65,
    default 64, lib kubelet 64, node 64, none v1 63, open 63, client 62, couldn 62, yml 62, no such 60, such 60, node
    was 58, ready none 58, invalid configurat 57, rm 57, pem no 56, activat 54, client config 54, such file 54, open var
    53, ca pem 52, error open 52, pem for 52, read kubelet 52, directory etc 51, manifest 51, not exist 51, file etc 50,
    after 49, kubernet 49, none 49, stat etc 48, cst 47, cst ago 47, kubernet kubelet 47, mar 47, mar var 47, root mar
    47, to open 47, kubernet cloud 46, empty 45, lstat 45, etc kubernet 44, exit statu 44, fri 44, json no 44, cluster
    43, config yaml 42, kubelet unabl 42, var lib 42, ca file 41, yaml 41, disk 40, pki 40, fai 39, stat 39, due 38, due
    to 38, miss not 38, pem 38, yaml no 38, error read 37, external registry 37, miss 37, registry credential 37,
    external 36, file opt 36, kubeconfig kubelet 36, opt 36, restor 36, the cluster 36, yml no 36, app not 35, go unabl
    35, is directory 35, not ready 35, sdb1 35, statx 35, ubuntu 35, w4 35, acces etc 34, cloud provider 34, config yml
    34, file or 34, kubelet error 34, env 33, er 33, extra 33, extra args 33, kubelet conf 33, kubelet extra 33, conf
    invalid 32, kubelet node 32, load kubelet 32, read exist 32, lib kubernet 31, unabl 31, unabl to 31, after apt 30,
    code exit 30, file error 30, backup 29, controller manager 29, days 29, err 29, for days 29, from backup 29, open
    opt 29, restor from 29, scheduler 29, through 29, through kubelet 29, until 29, until the 29, walk 29, yesterday 29,
    controller 28, for default 28, k8s kubelet 28, kubeconfig invalid 28, off 28, op 28, os on 28, path error 28, read
    client 28, result start 28, start limit 28, systemctl restart 28, at sat 27, ca 27, con 27, kubelet on 27, registry
    27, the worker 27, ubuntu kubernet 27, unit enter 27, cert var 26, cloud 26, code sinc 26, dropin 26, kubelet
    bootstrap 26, kubelet dropin 26, lib 26, clean 25, code 25, kubelet kubeconfig 25, path etc 25, worker 25, activ
    activat 24, activat auto 24, boot 24, devic 24, devic plugin 24, file var 24, go fail 24, ls 24, restart result 24,
    sinc 24, var 24, config no 23, limit 23, servic unit 23, ssl ca 23, vspher 23, api node 22, arg 22, certificat
    authority 22, get nod 22, instead 22, kubelet arg 22, load client 22, manager stat 22, node the 22, rhel 22, us
    default 22, v1 22, asks for 21, authority 21, certificat is 21, containerd io 21, copi 21, copi from 21, dev 21,
    directory 21, exit 21, file is 21, file that 21, fit 21, gone 21, gone or 21, has expir 21, internet 21, is gone 21,
    kubelet has 21, kubelet no 21, kubernet ssl 21, look 21, look at 21, not fit 21, one 21, only when 21, or flag 21,
    plac 21, real 21, sat 21, sinc sat 21, the real 21, thos 21, usabl 21, after the 20, app 20, asks 20, client ca 20,
    cluster after 20, cluster was 20, couldn creat 20, creat kubernet 20, dir data 20, file not 20, from file 20, is
    miss 20, kube bin 20, kubeconfig etc 20, minikub cluster 20, node agent 20, opt kube 20, plan node 20, read
    configurat 20, root dir 20, start opt 20, the kubernet 20, this cluster 20, vendor k8s 20, was restart 20, info -20,
    kubeadm yaml -20, resourc -20, authorizat -21, availabl -21, com -21, error invalid -21, found in -21, map -21,
    server -21, webhook -21, already -22, args kubelet -22, config fail -22, crio -22, crio crio -22, decod -22, fi -22,
    go command -22, in etc -22, just -22, merg -22, usr -22, validat -22, assert -23, fatal -23, is runn -23, key -23,
    pki ca -23, sub -23, task k8s -23, vers kubelet -23, cni -24, driver -24, eks -24, featur -24, id -24, journalctl
    -24, kubeadm join -24, kubernet pki -24, mark -24, run kubeadm -24, statu not -24, acces -25, cannot acces -25, fail
    -25, kubeconfig file -25, kubeconfig stat -25, ls cannot -25, releas -25, utc ago -25, cgroup -26, enc -26, encrypt
    -26, linux -26, sett -26, to get -26, allow -27, crt open -27, log -27, not allow -27, register -27, usr bin -27, vm
    -27, cent -28, cent os -28, crt no -28, docker -28, error load -28, load config -28, path -28, specifi -28, config
    unabl -29, etc systemd -29, pod -29, content of -30, delet content -30, directori -30, directori var -30, of
    stateful -30, reset -30, reset delet -30, stateful -30, stateful directori -30, user -30, task -31, vers -31, acces
    var -32, creat -32, kubernet bootstrap -32, run -32, content -33, kubeadm -33, packag -33, ca crt -34, kubelet
    servic -34, line -34, name -34, not run -34, servic enter -34, unit kubelet -34, systemd -35, configurat file -36,
    control -36, crt -36, error fail -37, runn -38, etcd -39, get -40, may -40, servic -42, error unabl -43, master -44,
    install -53, container -54, first -55, utc -55, yaml error -66, file path -90, path var -99, error -125
  kubelet-dropin-missing: >-
    * -121, no api 185, standalon 151, kubelet 123, kubelet code 119, kubeadm conf 103, kubeadm 98, api 93, servic does
    93, webhook 93, client 92, hang 88, kubelet servic 82, api server 79, provid 79, standalon mode 78, system kubelet
    78, be sent 77, server defin 77, servic kubeadm 76, specifi 76, kubeadm init 74, warn servic 74, defin no 73,
    kubeclient 73, assum 72, sent 72, csi 71, not exist 70, systemd 70, mode 68, no container 68, authenticat 67, cannot
    use 63, init hang 63, defin 60, container creat 59, kubelet the 59, use 58, systemd system 55, kubernet io 54,
    kubernet node 54, node agent 54, not set 54, servic kubelet 54, set 53, conf 51, kubelet start 51, start 51, tim 50,
    tim out 50, event will 49, kubelet kubelet 49, no event 49, the kubernet 49, event 48, skip 48, vagrant 48, w2 48,
    w2 not 48, sent to 47, environment kubelet 46, kubelet no 46, proces exec 45, in standalon 41, mode will 41, server
    sync 41, skip api 41, will skip 41, ls 40, to api 40, cannot 38, environment 38, is runn 38, start usr 38, run
    kubelet 37, agent 35, kubelet check 35, runn 35, runn in 35, exist 34, ist 34, ist ago 34, kubernet manifest 33,
    node 33, sync 33, to run 33, activ activ 32, api client 31, check initial 31, initial timeout 31, of pass 31, pass
    31, timeout of 31, assignment 30, assignment outsid 30, bin kubelet 30, of sect 30, outsid 30, outsid of 30, activ
    runn 29, cat etc 29, empty 29, etcd yaml 29, initial 29, ps 29, root usr 29, sect 29, wait control 29, hostnam
    overrid 28, join hang 28, logtostderr 28, logtostderr true 28, node ip 28, bare 27, binari 27, cluster and 27, enabl
    vendor 27, exec start 27, giv 27, giv the 27, is empty 27, node statu 27, snap 27, start without 27, without it 27,
    controller manager 26, copi 26, ignor 26, its configurat 26, kube controller 26, load lib 26, no node 26, or join
    26, root 26, sinc mon 26, then 26, this machin 26, acces etc 25, and kubeadm 25, by hand 25, hand 25, kube scheduler
    25, ls etc 25, runs 25, servic enabl 25, cat 24, dropin 24, etc systemd 24, kubelet dropin 24, kubernet 24, mon 24,
    overrid 24, scheduler 24, the condit 24, join the 23, manifest 23, the kubelet 23, warn 23, fedora 22, start kubelet
    22, args container 21, condit 21, init 21, install kubelet 21, kubelet is 21, conf no 20, containerd sock 20,
    controller 20, endpoint unix 20, error execut 20, execut 20, execut phas 20, lib systemd 20, never start 20, run
    containerd 20, true 20, activ -20, after -20, host -20, kernel -20, load -20, need -20, proces exit -20, result exit
    -20, unit -20, unknown -20, config yaml -21, dockerd -21, fri -21, kubelet kubeadm -21, pre -21, server endpoint
    -21, tcp -21, unabl -21, unabl to -21, bootstrap -22, check for -22, error -22, http -22, kubeadm kubelet -22, pull
    -22, schedul -22, schedul restart -22, servic unit -22, absolut -23, availabl -23, docker -23, executabl -23, fail
    to -23, for servic -23, imag -23, not absolut -23, path is -23, addres for -24, disabl vendor -24, result -24, skipp
    -24, use as -24, with result -24, 6443 -25, bind addres -25, err -25, kubelet v1 -25, request -25, certificat -26,
    k3s -26, kubelet bootstrap -26, configur -27, restart -27, config args -28, kubelet conf -28, name -28, invalid -29,
    activ inactiv -30, fail with -30, file -30, inactiv -30, inactiv dead -30, lib kubelet -30, connect -31, endpoint
    -31, runtim -31, servic fail -31, var lib -31, kubeconfig args -32, kubernet v1 -32, path -32, command -33, k8s io
    -33, servic disabl -33, start error -33, dead -34, kubelet kubeconfig -34, load etc -34, bind -35, k8s -35, args
    kubelet -36, to start -36, vers -36, disabl -37, kubeconfig -37, kubernet kubelet -37, the api -38, unauthoriz -38,
    fail -42, flag -42, preflight -44, args code -45, exit code -45, kubelet config -45, pod -45, config -67, v1 -68
  kubelet-flag-removed: >-
    * -112, flag 180, unknown flag 157, been remov 145, featur 136, no longer 114, featur gate 113, gate 113, longer
    113, set featur 111, are disabl 105, remov 101, unknown 97, args 96, error unknown 89, kubelet unknown 88, kubelet
    flag 85, bad 84, fals 81, v1 79, kubelet 78, featur gat 75, gat 75, kubeadm args 73, built 72, built in 72, flag
    provid 72, openstack 70, provider openstack 70, in cloud 69, flag opt 68, activat 65, aws was 64, dynamic kubelet
    64, kubelet servic 64, cloud 63, kubelet kubeadm 62, dynamic 61, set 61, experimental 60, kubelet v1 60, apiserver
    v1 59, plugin cni 57, statu failur 57, infra container 56, cluster dns 55, container imag 55, failur 55, specifi but
    53, was specifi 53, cloud provider 51, kubernet v1 51, pars kubelet 51, provider aws 51, shorthand 51, cert 50,
    controller manager 50, of usr 50, pod 50, unpack 50, usag of 50, to set 48, result exit 47, releas 46, command fail
    45, fail err 45, volum fals 45, kubespray 44, provid 44, provider 44, upload cert 44, kubelet pre 43, pre 43, to
    pars 43, unkno 43, terminat 42, upload 42, cni 41, controller 41, depend 41, depend on 41, disabl 41, flag pod 41,
    keep 41, enabl but 40, featur that 40, go command 40, roll 40, pod infra 39, volum 39, kops 38, node with 38, port
    38, unit enter 38, from initial 37, servic unit 37, aws 36, err 36, infra 36, rke 35, appear 34, flag insecur 34,
    insecur port 34, kubelet kubeconfig 34, over 34, after updat 33, config is 33, log 33, csimigrat 32, daemon 32, err
    enabl 32, initial 32, lock to 32, true 32, updat 32, err fail 31, is lock 31, pleas set 31, is enabl 30, lock 30,
    also 29, data from 29, file max 29, includ 29, kubeconfig 29, log file 29, sourc 29, updat to 29, vers v1 29, for
    node 28, insecur 28, kubelet exit 28, of container 28, cadvisor 27, docker overlay2 27, kubelet error 27, kubernet
    vers 27, lib docker 27, overlay2 27, overlay2 merg 27, refus log 27, to k8s 27, umount 27, after 26, cannot set 26,
    error fail 26, netn 26, not register 26, run docker 26, v1 kubelet 26, api server 25, bas 25, packag 25, result 25,
    was remov 25, deploy 24, dns 24, exit 24, merg 24, pars 24, bin kubelet 23, cloud controller 23, durat 23, from
    server 23, handl the 23, hetzner 23, is currently 23, journal 23, never 23, the k3s 23, aws cloud 22, connect refus
    22, error from 22, servic unavailabl 22, size 22, verify healthcheck 22, conf dir 21, currently 21, currently unabl
    21, exec kubelet 21, extra 21, extra args 21, flag unknown 21, handl 21, kubelet config 21, kubelet extra 21, ready
    statu 21, to handl 21, to verify 21, wait for 21, command 20, con 20, dir etc 20, exit exit 20, io paus 20, linux
    20, log error 20, servic kube 20, the request 20, unavailabl 20, wk 20, be enabl -20, config dir -20, config featur
    -20, debian -20, dir flag -20, dynamic config -20, enabl in -20, gate must -20, in order -20, kubernet node -20, max
    pods -20, node agent -20, order -20, order to -20, provider name -20, sh -20, successfully -20, swap is -20, the
    dynamic -20, the kubernet -20, to use -20, use the -20, credential -21, default -21, directory -21, exec start -21,
    external host -21, fail swap -21, field -21, in config -21, init cloud -21, k3s -21, kubelet no -21, listen -21, not
    init -21, not ready -21, policy -21, sever -21, specifi us -21, swap on -21, certificat -22, incorrect -22,
    incorrect usag -22, install -22, period -22, type -22, usag flag -22, args container -23, construct -23, file -23,
    found in -23, join -23, kube apiserver -23, path -23, systemd system -23, to construct -23, find -24, flag to -24,
    host -24, host was -24, unix -24, unsupport -24, chang -25, must be -25, not found -25, disabl swap -26, ls -26,
    must -26, root -26, skipp -26, tls -26, to start -26, verify flag -26, warn -26, configurat -27, control -27, driver
    -27, enabl -28, runc vers -28, segm -28, start kubelet -28, symbol -28, vers -28, agent -29, core dns -29, defin
    -29, not defin -29, not support -29, provid but -29, support -29, total -29, unknown opt -29, us -29, manager policy
    -30, servic kubelet -30, unknown command -30, name -31, not specifi -31, the node -31, apiserver error -32, creat
    -32, dev -32, nix -32, nix os -32, runtim endpoint -32, shim -32, authenticat fail -33, core -33, openstack
    authenticat -33, bootstrap -34, config yaml -34, runc -34, cpu manager -35, docker -35, yaml -35, container runtim
    -36, key -37, pods -37, system -37, ago -38, argument -38, cgroup -38, valu -38, ip -39, authenticat -40, code sinc
    -40, load -40, os -40, containerd -41, graph -41, statu -41, endpoint -46, cpu -47, use -47, attempt -48, m1 -48,
    found -49, flag network -51, sinc -53, invalid -54, statu unknown -58, runtim -63, swap -66, systemd -69, start -78
  kubelet-not-bootstrapped: >-
    * -128, install 127, path var 110, kubeadm 105, path 100, user 98, utc 96, kubelet kubeadm 91, sett up 89, file path
    87, kubelet invalid 84, user data 84, utc ago 84, sett 82, node config 81, invalid kubeconfig 80, error fail 79, sh
    78, bootstrap sh 76, name 76, in cluster 75, hold 74, ago 72, cluster configurat 72, name is 72, within 71, args
    kubelet 69, load kubelet 69, config 68, up kubeadm 67, amis 66, restart 66, etc kubernet 65, is miss 65, nodeadm 65,
    been remov 64, remov from 64, error unabl 63, yaml error 63, fatal 62, install kubelet 61, acces var 60, ls etc 60,
    to load 60, not run 59, command fail 58, kubeconfig stat 58, reset 58, bas 56, config yaml 56, config args 55, just
    55, kubeadm kubectl 54, systemctl 54, kubectl 53, kubelet config 53, at index 51, index 51, mime 51, multipart 51,
    type is 51, error 50, ls cannot 50, set on 50, args code 49, crt open 49, eks 49, kubeconfig args 49, lib kubelet
    49, check 47, crt no 47, load client 47, ls 47, thu 47, client ca 46, kubernet pki 46, stat etc 46, cannot acces 45,
    content of 45, delet content 45, directori 45, directori var 45, fail error 45, kubelet servic 45, of stateful 45,
    reset delet 45, stateful 45, stateful directori 45, data 44, ca file 43, conf no 43, miss 43, remov 43, acces 42,
    auto 41, auto restart 41, content 41, dnf 41, kubeconfig 41, kubelet kubelet 41, now 41, systemctl enabl 41,
    systemctl is 41, cluster 40, delet 40, init not 40, var lib 39, in kubelet 38, met 38, not find 38, command 37, env
    no 37, invalid 37, journalctl 37, kubelet vers 37, packag 37, creat symlink 36, is activ 36, load 36, system multi
    36, target want 36, user target 36, want 36, want kubelet 36, condit 35, flag env 35, imag 35, kubeadm flag 35,
    symlink 35, file var 34, lib 34, provider 34, skipp 34, the kubeadm 34, type 34, multi 33, multi user 33, pki 33,
    schedul 33, schedul restart 33, configurat 32, yum 32, yum install 32, target 31, code sinc 30, fail at 30, kub 30,
    new 30, no such 30, cent 29, cent os 29, env 29, kubelet is 29, sinc thu 29, var 29, assert 28, enabl vendor 28,
    install the 28, mark 28, sub 28, such 28, task k8s 28, usr bin 28, est 27, kubernet 27, preset disabl 27, usr lib
    27, ca 26, ca crt 26, creat stat 26, find 26, gat map 26, holdoff 26, holdoff time 26, imag creat 26, pki ca 26,
    servic holdoff 26, set 26, stat name 26, vers v1 26, bin kubelet 25, err fail 25, go kubelet 25, jun 25, kubelet 25,
    kubelet go 25, noth 25, vers kubelet 25, worker3 25, args 24, read kubelet 24, requir for 24, start usr 24, activ
    23, container imag 23, disabl 23, fedora 23, file err 23, kubeadm alpha 23, phas preflight 23, pull imag 23, servic
    kubelet 23, tue utc 23, vers 23, yet 23, first 22, over schedul 22, time over 22, attempt 21, kubelet kubeconfig 21,
    kubelet no 21, or directory 21, sinc tue 21, boot 20, client 20, config file 20, dockershim 20, dockershim var 20,
    fi 20, kubelet var 20, lib dockershim 20, proces exec 20, run kubeadm 20, run kubernet 20, servic usr 20, statu not
    20, symlink etc 20, systemctl start 20, task 20, yaml no 20, begin -20, begin at -20, config var -20, containerd
    containerd -20, containerd io -20, end -20, end at -20, fil -20, fri -20, kubeadm config -20, kubelet pre -20, logs
    begin -20, node with -20, pre -20, cni -21, container runtim -21, minikub -21, preset -21, rw -21, sat -21, sinc sat
    -21, statx -21, yml -21, cni net -22, etc cni -22, field -22, line -22, max -22, mkdir -22, mkdir var -22, net -22,
    node was -22, con -23, go fail -23, rancher -23, resourc -23, server -23, unknown -23, config etc -24, decod -24,
    docker -24, except -24, expect key -24, find expect -24, line did -24, statu except -24, to decod -24, volum -24,
    network -25, load load -26, logs -26, worker -26, couldn -28, failur -28, rm -28, default -29, k3s -29, not found
    -29, yaml line -29, expect -30, found -30, load bootstrap -30, runtim -31, cst -32, cst ago -32, kubelet server -32,
    start kubelet -32, fail to -34, after apt -35, json no -35, kube -35, none v1 -35, not ready -35, ready none -35,
    disk -37, kubernet bootstrap -37, pods -37, certificat -38, open -38, bootstrap kubelet -39, enabl preset -40, io
    -40, none -40, sinc mon -41, containerd -42, key -42, opt -42, after -44, json -44, bootstrap kubeconfig -45,
    kubelet unabl -47, preset enabl -48, root -50, error open -51, ready -61, v1 -67, start -68, ubuntu -68
  leftover-cluster-state: >-
    * -117, not empty 195, exist 166, first 146, install 137, initiali 130, already exist 128, empty 125, already 111,
    error port 109, port port 105, another 104, to creat 102, not directory 96, busy 95, cluster 95, resourc busy 95,
    etc kubernet 94, new cluster 92, after 90, cluster statu 85, daemon conflict 83, etcd is 83, re 82, deploy 80, etc
    80, kubeadm reset 79, reset 75, kubeadm 73, previou 72, set up 72, k0s 71, second 70, port is 66, pleas run 65, ran
    65, ca 64, ed 64, kubeasz 64, proces 64, sz 64, kubelet 63, kubelet mkdir 63, of member 63, phas kubelet 63, custom
    62, directory 61, file 61, cluster at 59, contact 59, contact cluster 59, in use 59, is still 59, preset enabl 59,
    cluster with 58, conflict 58, edgecor 58, kubelet should 58, lib etcd 58, node when 58, on edge 58, runn edgecor 58,
    runn environment 58, conflict the 57, on host 57, resourc 57, container name 56, edge 56, edge node 56, flock 56,
    runn 56, statu is 56, tak 56, error cluster 55, fail the 55, join 55, runn on 55, the runn 55, uninstall 55, when
    runn 55, kubelet conf 54, run 54, the container 54, environment kubelet 52, to check 52, kubeconfig file 50, error
    execut 49, file exist 49, still runn 49, apiserver couldn 48, error 48, external ca 48, file is 48, incomplet
    external 48, init 48, invalid or 48, key for 48, kubelet file 48, load key 48, cluster on 47, environment 47, for
    apiserver 47, os 47, rancher custom 47, server http 47, the privat 47, way 47, another proces 46, conf already 46,
    conf etc 46, name 46, dev 45, pki apiserver 45, proces is 45, us 45, cannot perform 44, cc 44, custom cluster 44,
    fail fail 44, file etc 44, http 6443 44, n1 44, rpms 44, uninstall sh 44, upload 44, attempt 43, check fail 43,
    creat etc 43, host with 43, key file 43, preflight error 43, privat key 43, root directory 43, creat 42, new 42, to
    new 42, creat root 41, node1 41, privat 41, creat cluster 40, incomplet 40, kubernet pki 40, or incomplet 40, succes
    40, too long 40, apiserver key 39, start error 39, the follow 39, cluster node 38, different 38, long 38, node
    already 38, perform 38, run containerd 38, talo 38, host error 37, install on 37, k8s v1 37, kubelet error 37, manag
    etcd 37, mov 37, mov to 37, tar 37, the name 37, info start 36, start to 36, availabl etc 35, conf 35, file availabl
    35, already runn 34, cent 34, cent os 34, container on 34, follow 34, kubeadm init 34, stopp 34, up etcd 34, connect
    shutt 33, crisocket 33, error fail 33, error upload 33, feb 33, get kubernet 33, info fail 33, kernel el7 33, load
    etc 33, local 6443 33, member 33, mon utc 33, not runn 33, retry 33, to error 33, upload crisocket 33, by another
    32, kubelet start 32, kubernet the 32, kubespher 32, kubespher local 32, lb 32, lb kubespher 32, pdt 32, pdt ago 32,
    br up 31, ca pem 31, cadvisor 31, db 31, directory var 31, down due 31, etc systemd 31, kubelet network 31, mon 31,
    part 31, part of 31, sinc mon 31, to br 31, config not 30, error validat 30, failur 30, master 30, pki 30, return
    30, system kubelet 30, system pods 30, age vers 29, go kubelet 29, init cluster 29, kubelet certificat 29, kubelet
    container 29, mnt 29, month 29, name statu 29, node registrat 29, rol age 29, sep 29, set 29, should not 29, statu
    rol 29, to install 29, unit kubelet 29, us kubeadm 29, vers kubelet 29, 6443 28, 6443 token 28, by container 28, com
    fail 28, error runn 28, exit fail 28, join 6443 28, k3s vers 28, kubelet system 28, servic enabl 28, servic enter
    28, shar 28, statu 28, still 28, task kube 28, was refus 28, with exist 28, ansibl 27, check 27, enter fail 27,
    error creat 27, execut 27, fail retry 27, fail stat 27, init kubernet 27, k0scontroller 27, k0scontroller servic 27,
    kubernet modul 27, left 27, manag 27, modul init 27, plan etcd 27, preset 27, releas core 27, report healthy 27,
    retri 27, retri left 27, rol 27, snap 27, statu failur 27, to report 27, unhealthy host 27, addres run 26, after
    restart 26, apid 26, bin containerd 26, containerd toml 26, cri containerd 26, error ip 26, error respons 26, from
    daemon 26, in docker 26, install again 26, kubelet wait 26, listen unix 26, name kind 26, rancher 26, rancher
    hyperkub 26, registrat 26, respons from 26, servic apid 26, start with 26, becaus 25, br 25, cluster dev 25, cluster
    us 25, enabl preset 25, exist for 25, fata 25, fata fail 25, hard 25, is unhealthy 25, kubelet vers 25, kubernet ssl
    25, load load 25, node2 25, node3 25, report 25, shutt 25, shutt down 25, ssl 25, start etcd 25, the connect 25, var
    lib 25, warn file 25, agent node 24, code sinc 24, config etc 24, enter 24, etcd plan 24, hyperkub 24, hyperkub v1
    24, of server 24, return code 24, server agent 24, server fail 24, should 24, systemd system 24, use 24, v1 rancher1
    24, zero return 24, availabl 23, ca failur 23, dev server 23, init ignor 23, k3d dev 23, kube 23, node is 23, stag
    23, check the 22, complet 22, config kubeadm 22, disk 22, docker fail 22, fail on 22, k3d vers 22, kubernet kubelet
    22, non zero 22, plan 22, rancher1 22, rke2 22, talo servic 22, task 22, v2 22, vers v5 22, zero 22, activat auto
    21, already known 21, auto 21, auto restart 21, cluster master 21, code 21, etcd container 21, etcd wait 21,
    external 21, known 21, known to 21, os linux 21, restart result 21, server error 21, to dqlit 21, conflict with 20,
    container k3d 20, error was 20, exit code 20, for cluster 20, join node 20, k3s servic 20, kubeconfig 20, mean 20,
    node the 20, receiv 20, redact 20, server is 20, servic is 20, sh 20, the containerd 20, the path 20, token redact
    20, v5 20, client certificat -20, crio -20, crio crio -20, crio sock -20, current -20, dead -20, exit with -20, fals
    -20, for etcd -20, gett -20, hang -20, ip addres -20, k8s -20, kubelet fail -20, machin -20, manager -20, packag
    -20, permiss deni -20, run crio -20, scop -20, sett up -20, the node -20, tim -20, tim out -20, bootstrapp -21,
    clean -21, deni -21, docker error -21, initial -21, resolv conf -21, server -21, uniqu -21, verify -21, veth -21,
    bash -22, config args -22, init us -22, kubeconfig stat -22, must -22, servic kubeadm -22, us kubernet -22,
    bootstrap client -23, cannot acces -23, exist bootstrap -23, kubeadm args -23, runtim fail -23, server url -23,
    servic -23, successfully -23, agent -24, already in -24, command fail -24, creat pod -24, ensur -24, miss -24, now
    -24, preset disabl -24, request -24, rke v1 -24, sett -24, support -24, unexpect -24, unknown -24, var -24, back
    -25, boot -25, cluster reset -25, etcdmain -25, expir -25, first master -25, invalid -25, io -25, load ca -25, node
    agent -25, updat -25, err -26, error occurr -26, etcd member -26, exit -26, fail err -26, fatal error -26, hostnam
    -26, join etcd -26, k8s pod -26, lib docker -26, name k8s -26, occurr -26, permiss -26, plugin -26, pod etcd -26,
    preflight some -26, some -26, some fatal -26, tabl -26, tcp -26, than -26, user -26, with name -26, worker3 -26,
    acces -27, client -27, control plan -27, controller -27, daemon -27, http 2379 -27, kubelet is -27, kubernet vers
    -27, proxy -27, renam -27, sync -27, conf no -28, exist in -28, flannel -28, init not -28, kubelet kubeadm -28,
    kubelet the -28, manifest -28, not run -28, proces exit -28, valu -28, 2379 2380 -29, 2380 pleas -29, kubernet node
    -29, cgroup -30, delet -30, found -30, stat etc -30, command -31, interfac -31, kubelet invalid -31, resolv -31, the
    exist -31, the kubernet -31, 2380 -32, cert ca -32, certificat file -32, imag -32, ls -32, over -32, phas cert -32,
    read -32, start -32, the kubelet -32, to join -32, cni0 already -33, config file -33, disabl -33, file or -33, data
    -34, v1 -34, var run -34, you -34, api server -35, certificat -35, fatal -35, invalid kubeconfig -35, preflight runn
    -35, the certificat -35, type -35, etcdserver peer -36, k3s -36, ubuntu -36, urls already -36, cni0 -37, in etc -37,
    config -38, nod -38, not ready -38, peer urls -39, runtim -39, urls -39, cannot -40, container -40, instanc -40, cni
    already -41, containerd -41, flag -41, kubelet config -41, opt cni -41, snapshot -41, time -41, url -41, exec -43,
    addres -44, worker -44, node with -45, exist and -46, to start -46, devic -47, opt -47, docker -49, or directory
    -49, such file -49, control -50, bridg -51, no such -51, such -52, api -53, not exist -54, the cluster -54,
    etcdserver -58, configurat -59, rout -59, cni -60, pod -60, yaml -65, ready -67
  mount-not-shared: >-
    * -105, privat 195, propagat 192, mount 165, mount propagat 136, is mount 114, shar mount 103, rshar 92, shar 88,
    mount on 83, sourc 78, not start 77, creat container 68, not shar 67, cilium pod 65, csi 58, not find 54, error
    error 49, alpin 46, calico node 45, cilium 45, in init 45, start 45, container error 37, node does 35, plan fail 33,
    csi node 31, for kind 31, plugin with 31, calico 30, container storag 30, kind control 30, node is 30, pod 30,
    target 30, sys 29, can start 28, node 28, storag 28, docker vers 27, either 27, find 27, got error 27, k8s v1 27,
    plugin 27, root var 27, the daemon 27, vers ce 27, base 26, bind mount 26, ce 26, environment 26, environment check
    26, is disabl 26, kind 26, longhorn 26, node condit 26, on sys 26, cannot be 25, one 25, within the 25, and
    container 24, fals no 24, got 24, mak 24, mount volum 24, must use 24, need the 24, sourc var 24, which need 24, ask
    for 23, invalid mount 23, fals 22, one node 22, result 22, all 21, ask 21, at boot 21, bind 21, which 21, init 20,
    k3s 20, mount not 20, open rc 20, path 20, rc 20, volum 20, cgroup mount -21, data -21, found -21, operat -21,
    system -21, permiss -23, permiss deni -23, arch -24, deni -24, docker -24, podman -24, only -25, overlay -25,
    successfully -25, runs -26, the container -26, type -28, dev -29, mount sys -29, proc -31, file -33, privat key -41,
    filesystem -43, fail -55, cgroup -59
  mount-table-unparsable: >-
    * -110, field 147, number of 114, of field 110, number 105, rw 98, host rw 87, docker host 85, mount info 77, self
    mount 74, wrong number 68, pars 67, fil 64, wsl 62, dies 60, mnt 60, docker desktop 58, desktop 56, expect 56,
    cannot pars 54, mount 54, after 53, after start 53, docker 52, right after 52, right 51, container manager 49, info
    47, proc 47, got 46, host 46, proc self 46, self 43, start container 43, wrong 43, tail 40, incorrect 39, path 39,
    system validat 38, validat fail 38, but found 35, kubelet 35, manager 35, pars docker 35, mountinfo 34, mmap 33, in
    wsl 32, of docker 32, option 32, the tabl 32, unparsabl 32, under 30, is runn 29, kubelet cannot 29, program 29,
    tabl 29, crash 28, validat 28, enough 27, k3s in 27, not enough 27, expect got 26, line 26, the kubelet 26,
    directory 24, only 23, proc mount 23, at least 21, expect at 21, least 21, run kubelet 21, system 21, tmpf 21, to
    run 21, error -21, file -21, requir -21, maximum -22, maximum number -22, unknown -22, node -24, cgroup -29
  namespace-limit: >-
    * -107, usern 226, user namespac 208, namespac 178, unshar 158, user max 133, wc 104, user 92, remap 84, usern remap
    84, spac left 78, left 74, max user 69, clon 65, expect sysctl 65, sysctl valu 65, sysctl 62, fail can 61, sys user
    61, mapp 57, no spac 56, proc 56, be got 55, new 55, default 52, got 52, can get 49, get 49, get final 49, pipe eof
    49, spac 48, expect 47, valu 47, exec 45, max 45, rang 45, not enabl 44, new pods 43, eof unknown 42, in proc 40,
    stay in 39, fail no 38, id 38, pods stay 38, prob 38, pods volum 37, proc mount 37, cgroupn 36, except 36, mount var
    36, network namespac 36, exec proc 35, rhel 35, enabl in 34, fork exec 34, stay 34, fork 33, in container 33,
    rootles 33, system call 33, volum 33, zero 33, cannot re 31, exec proces 31, re 31, re exec 31, child pid 30, creat
    network 30, final 30, final child 30, from pipe 30, namespac for 30, net 30, pid from 30, pipe 30, on devic 29, call
    28, eof 26, exe 25, kubelet pods 25, left on 25, pods 25, proc sys 25, self exe 25, non zero 24, unprivileg 24,
    unprivileg usern 24, cannot clon 23, non 23, to unshar 23, child 20, creat new 20, lib kubelet 20, etcd -20, gett
    -20, inotify -20, permiss -20, permiss deni -20, err -21, ignor -21, mkdir -21, process -21, free -22, name -22,
    node -22, v1 -23, writ -23, add -24, allocat -24, allocat memory -24, cannot allocat -24, k3s -24, inod -26, cgroup
    namespac -27, deni -27, to start -27, exe operat -28, found -28, are enabl -29, not permitt -29, operat not -29,
    permitt -29, shar the -29, the host -29, host network -31, run -31, shar -31, incompatibl -32, incompatibl with -32,
    is incompatibl -32, privileg mode -32, unabl -32, unabl to -32, user watch -32, apparmor restrict -33, kernel
    apparmor -33, restrict -33, restrict unprivileg -33, privileg -35, start -35, operat -39, fs -40, mode -40, dev -41,
    apparmor -43, watch -43, cgroup -51, cannot -52, error -55, memory -55, error no -59
  nm-cloud-setup-enabled: >-
    * -114, nm 152, cloud 135, nm cloud 127, cloud setup 126, setup 110, network manager 91, rke2 79, manager 76, enabl
    75, network 62, rhel 59, is enabl 51, setup servic 51, servic rke2 50, for rke2 48, start servic 47, rke2 server 46,
    x86 46, ami 45, bin systemctl 45, enabl quiet 45, quiet 45, quiet nm 45, servic 45, systemctl is 45, ec2 44,
    systemctl 43, el8 42, el8 x86 42, manager servic 42, servic want 42, stderr 42, system network 42, server servic 41,
    kernel vers 40, rhel on 40, system 40, want 40, ls etc 36, agent 35, exit 35, statu k3s 34, befor 33, task 33, to
    start 33, rancher system 32, kernel 31, system agent 31, automatically 30, automatically configur 30, configur
    network 30, ls 30, manager in 30, system nm 30, proces 29, v1 k3s1 29, control proces 28, usr 28, for k3s 27, in
    cloud 27, servic enabl 27, k3s vers 26, usr lib 26, becaus the 25, cl 25, control 25, lin 25, on azur 25, the
    control 25, rancher 24, sh xc 24, xc 24, xc usr 24, configur 23, enabl preset 23, enterpris 23, hat 23, red 23, red
    hat 23, unabl 23, unabl to 23, bin sh 22, el9 22, el9 x86 22, fail with 22, s1 22, se 22, fail 21, fail becaus 21,
    rocky 21, becaus 20, detect 20, finish 20, journal 20, lookup 20, rke2 agent 20, usr bin 20, cis -20, lightweight
    -20, lightweight kubernet -20, local bin -20, profil -20, profil cis -20, container -21, host -21, k3s server -21,
    kubernet -21, activat -22, modprob -22, modprob br -22, modprob overlay -22, netfilter code -22, overlay code -22,
    pre sbin -22, sbin modprob -22, statu succes -22, succes -22, token -22, cloud provider -23, curl -23, endpoint -23,
    load etc -23, overlay -23, preset enabl -23, sinc -23, ago -24, br -24, br netfilter -24, enabl vendor -24, for
    docker -24, kubelet servic -24, netfilter -24, restart -24, rke2r1 -24, sbin -24, system k3s -24, v1 rke2r1 -24,
    vendor -24, vendor preset -24, found -26, start usr -26, cgroup -27, ubuntu -27, kubelet -28, etcd -29, docker -31,
    docker servic -31, local -32, usr local -32, bin k3s -33, fail to -39, error -40
  no-default-route: >-
    * -109, rout 256, default rout 206, host interfac 139, is unreachabl 135, network is 134, no default 108, unreachabl
    103, default 100, choos 90, show 90, gateway 78, suitabl 77, network addres 75, to select 73, rout tabl 70, select
    68, start when 67, an ip 65, destinat gateway 65, ref 65, interfac 64, usabl 63, use 61, only 60, network 59,
    destinat 58, isolat 57, net 55, metric 54, tabl 50, valid ip 50, to find 49, dev 48, rke2 server 48, valid 47,
    connect network 46, addres 45, flag 42, the api 41, kube flannel 38, rke2 38, use as 38, daemon get 37, cannot use
    36, controller fail 36, ens3 36, k0s controller 36, addres for 35, air gapp 35, gapp 35, install cni 35, creat
    container 34, ifac 34, mask 34, offlin 34, start 34, x5 34, x5 over 34, fail on 33, ip rout 33, k0s 33, air 32, any
    valid 32, level 32, over back 32, over container 32, pull x4 32, v6 32, already present 31, find any 31, imag docker
    31, on machin 31, present on 31, rtnetlink 31, rtnetlink answer 31, singl node 31, unabl 31, unabl to 31, x4 31, x4
    over 31, container imag 30, singl 30, the host 30, vm 30, flannel 29, in proc 29, vers 29, bind addres 28, calico
    cni 28, cni v3 28, error no 28, host 28, io calico 28, vers dial 28, after reboot 27, flannel exit 27, get 27, might
    not 27, some 27, warn no 27, answer 26, docker io 26, fail container 26, in pod 26, might 26, off restart 26,
    restart fail 26, server 26, any 25, cluster cidr 25, disabl vendor 25, error start 25, gapp host 25, kubeconfig mode
    25, properly 25, reboot 25, an opt 24, back off 24, error was 24, http 443 24, includ 24, kubeconfig 24, log level
    24, micro k8s 24, no deploy 24, not work 24, object has 24, proc 24, the error 24, the task 24, undefin 24, writ
    kubeconfig 24, ens192 23, interfac to 23, variabl 23, deploy 22, node go 22, off 22, servic disabl 22, start
    container 22, start daemon 22, v3 22, at once 21, limit sinc 21, machin 21, micro 21, need some 21, object 21,
    result start 21, start limit 21, statu succes 21, succes 21, valid interfac 21, and servic 20, back 20, field can
    20, k3s and 20, kube 20, log 20, vers v0 20, work 20, memory -20, the server -20, addres on -21, error add -21, side
    -21, support -21, tcp -21, us -21, coredn -22, initializ -22, port -22, runtim -22, to start -22, via dev -22, cidr
    -23, fail to -23, on interfac -23, regex -23, init -24, name -24, not find -24, one -24, subnet -24, overlap -25, to
    determin -25, via -25, with exist -25, core dns -26, invalid -26, pods in -26, v1 -26, vxlan -26, core -27, file
    -27, eth0 -28, bridg -29, direct -29, direct rout -29, error -29, exist -29, all -30, for interfac -31, connect no
    -32, ip net -32, net no -32, rout ip -32, such network -32, on host -33, dns -35, find interfac -35, rout to -35,
    ipv4 -36, not found -36, network interfac -37, add -39, devic -39, already -40, pods -40, no such -42, such -42, to
    host -58, no rout -63
  node-interface-no-address: >-
    * -108, interfac 252, ifac 226, eth1 122, flannel ifac 121, global unicast 121, unicast 121, link not 120, link 109,
    interfac wg0 105, wg0 105, ipv 99, direct rout 97, direct 96, ipv4 96, fe80 92, found 91, addres 88, autodetect an
    88, couldn autodetect 88, global 88, address 85, found on 85, the interfac 84, es 82, known 82, to determin 82, host
    ip 80, such network 72, eno1 70, ff 68, no ipv6 65, was enabl 65, after 63, v4 63, 6444 bind 62, an ipv4 62, tcp
    6444 62, down 61, ipv6 60, enabl but 59, broadcast multicast 58, reason 58, to find 57, stat 56, boot 55, addres was
    54, broadcast 54, multicast 54, stat down 54, network interfac 53, unknown 53, for calico 52, 6444 51, for interfac
    51, go no 51, startup startup 51, addres for 50, was found 50, devic 49, flannel 49, determin 48, on node 45, an opt
    44, find 44, no such 44, object has 44, such 44, the task 44, undefin 44, variabl 44, interfac addres 43, k3s server
    43, made 43, the error 43, error was 42, includ 42, need 42, requir for 42, couldn 41, object 41, the same 41, ip
    for 40, ipv4 addres 40, ipv6 addres 40, not valid 40, same 40, request 39, the node 39, to use 39, fail error 38, ip
    38, warn startup 38, find interfac 37, regex 37, acceptabl 36, attribut 36, enabl 36, after the 35, error link 35,
    rancher k3s 35, each 34, login 34, task 34, that match 34, cat etc 33, current 33, exit 33, k3s 33, when start 33,
    at boot 32, fine 32, found no 32, k3s fail 32, later 32, multicast up 32, up mtu 32, cat 31, controller 31, go
    couldn 31, k3s config 31, match the 31, noop 31, opt 31, node restart 30, unabl 30, unabl to 30, fail at 29, for
    devic 29, ip no 29, apiserver 28, etc rancher 28, work 28, and pod 27, are set 27, controller k8s 27, correctly 27,
    default qlen 27, found for 27, found pleas 27, group default 27, make 27, make sure 27, mtu 27, must be 27, offer
    27, operator 27, servic subnet 27, sure 27, component controller 26, controller runtim 26, error unabl 26, filter
    26, get 26, given 26, machin 26, manag 26, manag databas 26, node leas 26, receiv an 26, renew 26, runtim controller
    26, start manag 26, bind cannot 25, component 25, daemon creat 25, fail fail 25, request addres 25, server start 25,
    spec pod 25, startup go 25, talo v1 25, 3457 24, 5054 24, calico 24, config yaml 24, exit code 24, fe12 24, gets 24,
    is miss 24, is told 24, often 24, only after 24, set up 24, told 24, told to 24, tun0 24, warn 24, down or 23, group
    23, its pod 23, kubelet node 23, node or 23, packet 23, args 22, databas 22, dhcp 22, kube 22, listen tcp 22,
    network is 22, network policy 22, policy controller 22, provid 22, receiv 22, servic has 22, talo 22, the servic 22,
    assign request 21, cannot assign 21, config fail 21, controller to 21, info devic 21, k8s node 21, kube subnet 21,
    leas 21, multicast mtu 21, node controller 21, request tim 21, requir 21, start kube 21, to sync 21, agent servic
    20, fail reason 20, initializ network 20, pod 20, addres is -20, addres pool -20, assign to -20, confirm -20,
    confirm ipv4 -20, ensur addres -20, go fail -20, is assign -20, key -20, monitor -20, no interfac -20, of interfac
    -20, restor -20, to confirm -20, to ensur -20, validat -20, again -21, assign -21, configur interfac -21, container
    runtim -21, containerd -21, flannel fail -21, gateway -21, in use -21, network unabl -21, plugin -21, server -21,
    specifi node -21, start network -21, such file -21, with specifi -21, ensur -22, ip from -22, memory -22, one of
    -22, pleas set -22, refus -22, rout -22, scop global -22, type -22, choos -23, defin -23, felix -23, flag -23, free
    -23, old -23, register -23, set -23, this host -23, and addres -24, availabl -24, chang -24, path -24, such devic
    -24, support -24, with name -24, any -25, auto -25, auto detect -25, forward -25, interfac with -25, join -25, vxlan
    -25, inet -26, loop -26, cluster -27, default -27, nod -27, docker -28, file -28, imag -28, proces -28, calico node
    -29, cp1 -29, id -29, interfac br -29, run -29, scop -29, specifi -29, directory -30, eth0 error -30, eth0 rout -30,
    multipl -30, the host -30, to configur -30, interfac eth0 -31, network addres -31, enp0s3 -32, interfac flannel -32,
    rke2 -32, flannel exit -33, one -33, statu -33, add -34, exist -34, host interfac -34, advertis addres -35, already
    -36, br -36, container -36, disabl -36, gett node -36, pods -36, subnet fail -36, error gett -37, node subnet -37,
    controller error -38, gett -38, go us -38, host -38, vers -39, etcd -40, find valid -40, interfac match -40, match
    eth0 -40, addres ip -43, found in -43, error -52, name -53, default rout -54, not find -60, autodetect ipv4 -75, us
    autodetect -75, eth -77, eth no -77, regex eth -77, fail to -84, us -96
  node-ip-changed: >-
    * -110, chang 197, dhcp 140, the host 135, assign 134, ips 129, cannot assign 127, advertis addres 124, ip 123, node
    ip 115, addres 114, ip ip 101, assign request 100, addres has 99, another 98, advertis 96, got 94, subnet 88, detect
    87, machin 87, wifi 87, detect old 84, dynamic 84, info detect 84, old ipv4 84, 8443 want 81, endpoint got 81, got
    8443 81, kubeconfig 81, kubeconfig endpoint 81, tcp 6443 81, want 8443 81, field err 77, chang detect 76, detect
    reconfigur 76, reconfigur the 76, inet 73, none of 73, found in 72, 8443 71, reconfigur 71, this server 71, host 69,
    ipv4 addres 69, old 69, want 69, after 68, 6443 timeout 66, etcd master 66, err fail 65, server is 65, subnet fail
    65, 2380 bind 64, kind control 64, new 64, no interfac 64, node 64, with given 63, hostnam 62, server to 62, the
    etcd 62, the kube 62, after docker 61, docker restart 61, initializ 61, ip not 61, kube apiserver 60, network
    interfac 60, interfac with 59, ip found 59, find interfac 58, controller error 57, host network 57, local 57, node
    subnet 57, cert 56, host ip 56, policy controller 56, assign to 55, brd 55, brd scop 55, confirm 55, confirm ipv4
    55, global dynamic 55, inet brd 55, nod cp1 55, restart 55, to confirm 55, error listen 54, is assign 54, 19001 bind
    53, 19001 listen 53, ipv4 53, listen to 53, network policy 53, to 19001 53, to initializ 53, connect fail 52, etcd
    52, network unabl 52, start network 52, if ip 51, ip var 51, kind 51, local ips 51, match local 51, tcp 2380 51,
    addres ip 50, another subnet 50, defragment 50, fail error 50, bind cannot 49, gett node 49, oa 49, var does 49,
    field 48, initializ network 48, peer urls 48, scop global 48, addres is 47, coredn dial 47, wsl2 47, are multipl 46,
    error gett 46, etcd databas 46, gett 46, nod with 46, urls 46, dqlit 45, etcdmain listen 45, happen 45, warn startup
    45, has chang 44, not member 44, scop 44, test 44, the server 44, this machin 44, info 43, init crash 43, microk8
    43, tcp 19001 43, 19001 42, cluster found 42, network 42, none 42, offic 42, policy 42, vm 42, in any 41, member of
    41, multi 41, the connect 41, this host 41, would 41, be got 40, interfac node 40, after reboot 39, etcd server 39,
    node after 39, different 38, mov 38, connect this 37, dial tcp 37, host was 37, any 36, break 36, connect to 36,
    http 6443 36, listener fail 36, start node 36, controller 35, go vers 35, vers go1 35, ensur 34, etcdmain 34, field
    selector 34, go1 34, restor 34, var 34, could happen 33, dial 33, fail addres 33, happen if 33, multipl nod 33, that
    match 33, the cluster 33, to updat 33, addres to 32, apiserver error 32, cilium operator 32, databas 32, etcd
    cluster 32, my 32, selector 32, to kubernet 32, bind 31, cert is 31, for etcd 31, from cloud 31, get node 31, is
    sign 31, preempt dynamic 31, server dial 31, startup go 31, tcp 31, to creat 31, becom availabl 30, component 30, go
    unabl 30, m1 30, not ready 30, to becom 30, to connect 30, 6443 apis 29, addres from 29, connect attempt 29, drain
    29, k3s1 29, k8s on 29, metadata name 29, node1 not 29, period 29, proxy configurat 29, ready http 29, respond 29,
    serv cert 29, server in 29, system coredn 29, v1 k3s1 29, 6443 was 28, attempt fail 28, in pod 28, serv 28, stor
    connect 28, test data 28, to test 28, vers v1 28, api v1 27, component etcd 27, error unabl 27, http 9345 27, k0s
    controller 27, node node1 27, operator 27, peer 27, refus to 27, req 27, rke2 vers 27, smp preempt 27, endpoint 26,
    k0s 26, lan 26, metadata 26, server 26, to contact 26, v1 26, x86 gnu 26, br up 25, data stor 25, env 25, kube
    system 25, not match 25, point 25, point to 25, preempt 25, properly 25, reboot 25, set some 25, some node 25,
    startup 25, statu field 25, the vm 25, another network 24, connect no 24, crash loop 24, fail becaus 24, go 24, log
    24, media 24, micro k8s 24, node statu 24, to another 24, 10250 connect 23, becom 23, cloud provider 23, contact 23,
    db size 23, el9 23, el9 x86 23, http 10250 23, k3s1 server 23, match 23, not come 23, path var 23, plan etcd 23,
    reboot of 23, size in 23, vms 23, x86 smp 23, an upgrad 22, come back 22, eno1 22, finish 22, given 22, gnu linux
    22, interfac 22, k3s fail 22, request addres 22, smp 22, stor 22, stuck 22, updat 22, v1 nod 22, 2380 21, 6443
    connect 21, apis 21, apr 21, becaus the 21, br 21, cannot 21, cp1 is 21, err 21, etcd member 21, get http 21, host
    has 21, io v1 21, kubernet preinstall 21, loop 21, micro 21, nam 21, preinstall 21, preinstall stop 21, stop if 21,
    v1 rke2r1 21, cluster after 20, control 20, global 20, kubectl 20, kubelet dial 20, misconfigur 20, same name 20,
    storag k8s 20, tcp 10250 20, advertis client -20, already in -20, can get -20, creat listener -20, ec2 -20, exit
    statu -20, field can -20, global unicast -20, http 2380 -20, in crash -20, invalid -20, not valid -20, ok -20, pod
    cidr -20, unicast -20, api dial -21, bin -21, code -21, cri -21, eks -21, first -21, for interfac -21, get ip -21,
    http -21, ip forward -21, ip rout -21, leas -21, node cp1 -21, object has -21, pleas -21, server ip -21, support
    -21, sync -21, system kube -21, an ipv4 -22, container -22, daemon -22, http api -22, init -22, init apiserver -22,
    ip is -22, k3s -22, linux -22, not after -22, respons -22, rout -22, start -22, vers -22, with api -22, x509 -22,
    2379 -23, linux amd64 -23, listen -23, pods -23, runtim -23, tcp lookup -23, the error -23, data -24, etc -24, etcd
    no -24, forbidden -24, includ -24, memory -24, no data -24, opt -24, plugin -24, provid -24, provid us -24, rang
    -24, retriev node -24, run -24, us default -24, v4 -24, worker -24, acces -25, certificat -25, etcdserver -25, eth1
    -25, forward -25, must be -25, nod dial -25, only -25, resourc -25, statu -25, addres of -26, com -26, data dir -26,
    disabl traefik -26, error -26, free -26, go fail -26, namespac -26, all -27, calico node -27, dir -27, id -27, known
    -27, leader -27, localdomain -27, localhost localdomain -27, node localhost -27, of node -27, server node -27, show
    -27, addres for -28, backend -28, containerd -28, couldn -28, exec -28, internal -28, k3s server -28, object -28,
    open -28, ubuntu -28, found for -29, bridg -30, kernel -30, out wait -30, runn -30, unreachabl -30, user -30, on
    interfac -31, already -32, enabl -32, os -32, register node -32, to register -32, client -33, net -33, such host
    -34, traefik -35, autodetect -36, lookup -36, tim -36, tim out -36, file -37, kubelet -37, enabl but -38, no ipv6
    -38, on node -38, srv1 -38, srv2 -38, the control -38, was found -38, api -39, check -39, exist -39, pod -39, pool
    -39, proxy -39, cidr -40, found on -40, stopp -40, stream server -40, unexpectedly -40, address -41, an ip -41, join
    -41, apiserver advertis -42, calico -42, add -43, agent -43, disabl -43, rke2 -43, unknown -43, stream -44, ipv6
    addres -45, must -45, allocat -46, auto detect -47, no such -47, such -47, auto -48, port -48, servic -49, ip addres
    -50, addres on -51, flannel -52, ipv6 -52, valid -53, etcd listen -54, 6444 -60, 6444 bind -60, kubeadm -60,
    loopback addres -60, tcp 6444 -60, default -62, kubeadm init -64, exit -65, loopback -65, us -79
  node-name-conflict: >-
    * -103, duplicat 182, clon 160, nam 145, collis 130, uniqu 129, password 125, passwd 124, node password 118, product
    110, localdomain 108, localhost localdomain 108, only one 107, localhost 106, same 105, hostnam 104, uuid 104, serv
    kubelet 102, node 92, duplicat node 91, kubelet crt 88, worker3 88, node with 85, crt forbidden 83, taken 80, crt
    78, serv 75, one 74, for node 72, repeat 72, cannot be 70, to verify 70, pleas set 69, v1 k3s 69, name 68, same ip
    62, k3s serv 61, show 61, debian 60, the cluster 60, already 59, master and 58, node localhost 57, one node 57,
    validat 55, peer 53, request was 53, sent to 53, 6443 v1 51, different 50, host name 50, join 50, cluster can 49,
    master 49, master ready 49, verify 49, leas operat 48, sent 48, crt no 47, http 6443 47, vms 47, leas coordinat 46,
    rancher node 46, validat fail 46, pleas 44, forbidden 43, part of 43, ready none 43, remot 43, thre 43, to updat 43,
    be fulfill 42, been modifi 42, fulfill 42, fulfill on 42, modifi 42, only 42, operat cannot 42, the object 42, updat
    leas 42, certificat sign 41, etc rancher 41, rke2 agent 41, cfg 40, coordinat k8s 40, node k8s 40, object has 40,
    with name 40, content of 39, coordinat 39, part 39, ready 39, due 38, due to 38, fail for 38, sign request 37,
    content 36, exist in 36, previously 36, previously register 36, cluster fail 35, join etcd 34, log file 34, rancher
    rke2 34, apply fail 33, fata apply 33, info runn 33, k0sctl 33, node worker3 33, not match 33, object 33, runn phas
    33, node3 32, phas 32, rancher 32, respons 32, sav 32, configur with 31, fata 31, tmpl 31, hash does 30, rke2 30,
    the same 30, updat 30, hash 29, k8s io 29, node2 29, retriev agent 29, datastor connect 28, k8s 28, nod are 28,
    node1 28, unabl 27, unabl to 27, conflict 26, contact cluster 26, could happen 26, happen if 26, multipl nod 26,
    their 26, 6443 25, contact 25, interfac eth0 25, join node 25, none 25, raspberrypi 25, eth0 24, happen 24, list 24,
    v7 24, again 23, etcd cluster 23, the join 23, cluster at 22, connect shutt 22, got 22, machin 22, print 22,
    raspbian gnu 22, the hostnam 22, to error 22, chang will 21, down due 21, for conflict 21, go node 21, host 21, imag
    kernel 21, internal ip 21, ip external 21, ip os 21, ipv4 chang 21, kernel vers 21, lib rancher 21, node ipv4 21,
    run on 21, vers container 21, vers internal 21, will check 21, both 20, check 20, datastor 20, installer 20, multipl
    20, os imag 20, sign 20, client -20, connect to -20, ensur -20, go us -20, k3s is -20, kubeadm -20, metadata name
    -20, network have -20, not resolv -20, spec -20, the host -20, user -20, acces node -21, after -21, availabl -21,
    calico -21, cert -21, code -21, delet -21, fail to -21, flag -21, init -21, invalid metadata -21, leas with -21,
    metadata -21, no pod -21, now -21, startup startup -21, acces -22, err -22, expect -22, key -22, name as -22, node
    does -22, only acces -22, request node -22, start -22, tls -22, vers -22, bootstrap -23, k3s server -23, master v1
    -23, node leas -23, refus -23, the request -23, token -23, usernam -23, usernam password -23, api server -24,
    control -24, control plan -24, resourc -24, role -24, go -25, memory -25, not found -25, plan -25, your -25, new
    -26, pod cidr -26, pods -26, rack -26, resolv -26, this node -26, wait for -26, worker -26, ca -27, not allow -27,
    restart -27, error -28, is forbidden -28, is invalid -28, valid -28, already known -29, api -29, can only -29, dqlit
    -29, exit -29, known -29, known to -29, secret -29, to dqlit -29, allow -30, addres -31, network -31, allocat -32,
    member -32, node ip -32, kubernet -33, must -33, peer urls -33, urls -33, the node -34, cidr -35, node name -35, get
    -36, set -38, creat -40, servic -40, hostnam worker3 -42, found -45, fail the -46, invalid -46, pod -47, server -49,
    not ready -50, not set -74
  not-run-as-root: >-
    * -105, as root 187, root 154, run as 134, superuser 134, root privileg 124, be run 108, privileg 102, tty 99, run
    96, containerd permiss 94, sudo 86, need 81, mkdir var 79, containerd mkdir 74, password 74, user is 69, user 68,
    mkdir 64, need to 64, lib containerd 58, lib rancher 55, vers containerd 52, error you 51, info start 51, perform
    this 51, start containerd 51, containerd vers 50, not runn 49, to perform 48, perform 47, kubelet need 46, runn as
    46, sles sp2 44, sp2 44, suse 44, uid 44, sles 43, file var 42, k3s2 42, permission 42, ran 42, v1 k3s2 42, drv 41,
    permiss deni 40, data permiss 39, info 39, must 39, to run 39, be root 37, permiss 37, the none 37, acquir 36, runn
    36, none driver 34, is specifi 32, unles 32, error is 31, install 31, deni 29, start 29, var lib 29, you need 29,
    agent 28, lib 28, lock 27, none 27, k3s data 26, extract 25, extract data 25, docker com 24, dockerd in 24, docs 24,
    driver 24, see http 24, exit due 23, run dockerd 23, start with 23, rancher 22, script 22, see 22, specifi 22, http
    21, unprivileg 21, any 20, program was 20, servic and 20, start as 20, take 20, the unit 20, through 20, with
    rootles 20, data -20, endpoint -20, endpoint unix -20, filesystem -20, init -20, node -20, unix var -20, cgroup -21,
    max -21, run kubelet -21, are runn -22, data root -22, disk -22, exceed -22, make -22, make sure -22, runtim -22,
    sure -22, sure you -22, sys -22, you are -22, creat -24, dev -24, pivot -24, pivot root -24, root and -24, container
    -25, etcd -25, open -25, unix -25, v1 -25, var run -25, exec -26, root root -26, sock -26, rw -27, fata -29, file
    exist -29, hat -29, red -29, red hat -29, mount -32, k3s server -34, kubernet -34, docker -35, path -35, connect
    -36, directory -37, bin -38, exist -39, k3s1 -40, v1 k3s1 -40, fail to -43, server -43, lib kubelet -46, fail -64
  oci-hook-failed: >-
    * -105, hook 301, cdi 158, nvml 154, cdi devic 151, prestart 124, hook exit 106, runn hook 101, libnvidia 100, oci
    hook 98, error runn 75, runn 74, execut hook 71, hook usr 71, devic 70, unresolvabl 66, inject 65, creat runtim 61,
    error execut 58, prestart hook 58, runn prestart 58, nvidia 57, oci 56, cli 54, initializat 51, hook caus 49,
    library 46, usr 46, creat container 45, container 44, driver 43, poststart 42, go runn 39, init error 38, statu
    stdout 38, stdout stderr 38, stdout 37, vers mismatch 37, runtim error 34, execut 33, mismatch 32, stderr 32, error
    container 31, fail error 31, bin 30, container start 30, nvidia container 30, exit code 29, exit 28, bin nvidia 27,
    dur container 27, usr shar 27, error dur 26, fail the 25, json 25, pod start 25, runtim fail 25, start and 25, the
    usual 25, usual 25, cannot connect 24, caus error 24, no pod 24, path usr 24, the default 24, the oci 24, befor 23,
    dur 23, if one 23, kube dns 23, one fail 23, error crun 22, sensor 22, without 22, connect to 21, container oci 21,
    fork 21, fork exec 21, giv 21, giv up 21, nvidia is 21, umount 21, kube system 20, reboot 20, cgroup config -20,
    config for -20, for proc -20, hook proces -20, proc hook -20, sett cgroup -20, sett -21, unknown -21, file -22,
    invalid -22, containerd -23, start -27, config -28, fail container -28, container runtim -31, proc -32, docker -33,
    cgroup -35
  oci-runtime-switched: >-
    * -123, file run 125, runc 112, run crun 106, container 104, container does 99, open file 99, crun 91, error open
    87, docker runc 84, statu 81, run 80, crun statu 78, statu no 78, upgrad 77, crio 73, exist 68, not availabl 68, old
    68, root run 68, stderr 68, kill 67, runtim runc 63, runtim 61, availabl 59, open 57, kill fail 56, start sinc 55,
    to upgrad 55, container stat 51, to updat 50, sinc the 49, availabl in 48, container was 48, creat with 48, current
    configurat 48, ones 48, run runc 48, runc but 48, stat for 48, that runtim 48, was creat 48, with oci 48, runc k8s
    47, the current 47, root 45, by container 44, specifi 44, use by 44, sinc 43, no reboot 42, not exist 42, not start
    42, stat 42, host fail 41, kata 41, start host 41, to stop 40, cri 38, current 38, dev null 38, grep 38, null 38,
    rhel 38, container for 37, error 36, apiserver cp1 35, crio config 35, is miss 35, bin runc 34, error unabl 34, fail
    error 34, k8s io 34, restart 34, run containerd 34, sudo 34, configurat 33, cp1 33, in use 33, miss 32, containerd
    runc 31, container usr 30, new 30, apiserver 28, cannot be 28, chang from 28, command error 28, creat container 28,
    error rpc 28, kube apiserver 28, readines 28, readines prob 28, stop 28, switch 28, usr bin 28, default runtim 27,
    distribut 27, fail container 27, keep 27, reboot 27, runtim is 27, error cannot 26, oci 26, own 26, prob 26, under
    26, chang 25, driver 25, k8s 25, their 25, to docker 25, may 24, affect 23, befor the 23, bin 23, container cannot
    23, dev 23, error container 23, oci runtim 23, pods creat 23, statu stdout 23, stdout 23, stdout stderr 23, unknown
    23, cannot open 22, crio crun 22, crun root 22, pod sandbox 22, stay 22, the oci 22, the old 22, stop pod 21, the
    upgrad 21, usr 21, container error 20, each 20, each container 20, minikub 20, the default 20, hook -20, kubernet
    -20, lib -20, run docker -20, crio servic -21, runc not -21, to creat -21, daemon oci -22, retriev -22, servic -22,
    to retriev -22, container proces -23, fail unabl -23, memory -23, name -23, one -24, containerd io -26, exec -26,
    path -26, task -26, v1 -26, runn -28, not found -29, error crun -30, nvidia -30, runc did -30, shim -30, vers -31,
    found -32, init -32, proces -35, error oci -38, containerd -41, container runtim -45, runtim error -45, creat fail
    -49, runtim creat -55
  page-size-incompatible: >-
    * -103, page size 193, page 187, align 167, jemalloc 157, size 134, aarch64 115, exit 103, mmap 96, fedora 78, exit
    second 70, alignment 68, kylin 67, fine 66, pag 63, second ago 63, node after 62, exit code 60, segmentat 60,
    segmentat fault 60, switch to 60, grac 57, size is 57, arm 56, ago 55, arm64 55, fault 55, is larger 54, switch 54,
    rpi 52, rpt 52, rpt rpi 52, fix 51, kernel page 49, runs on 49, compil 48, larger 48, larger than 48, fatal 47, nod
    47, nvidia 47, elf 46, align fail 44, allocat with 44, hint 44, hint size 44, mmap align 44, size alignment 44, tag
    44, tag hint 44, with tag 44, code 43, fail unabl 43, runs 43, than 43, offset 41, envoy 40, fatal error 40, exit on
    39, linux 39, mapl 39, privat 39, coredn fail 37, load 37, same 37, to allocat 37, el8 36, internal 36, tcmalloc 36,
    alloc 35, alloc cc 35, cc 35, pod coredn 35, system alloc 35, with kernel 35, writ 35, also 34, config 34, signal
    segmentat 34, system 34, addres 33, imag is 33, second 33, txt 33, kernel 32, map 32, img 31, after 30, armv7 30, in
    config 30, invalid argument 30, run on 30, they 30, box 29, creat shim 29, fail creat 29, librari libc 29, pi 29,
    pod sand 29, sand 29, sand box 29, shim task 29, the container 29, cilium envoy 28, creat pod 28, only 28, paus 28,
    the nod 28, argument 27, command 27, container exit 27, debian rpt1 27, preempt debian 27, rpt1 27, for system 26,
    node agent 26, posix 26, system has 26, check fail 25, node 25, coredn 24, debian 24, off restart 24, restart fail
    24, aux 23, bin aux 23, card 23, sd 23, sd card 23, fail container 22, with code 22, run 21, shim 21, stack 21, to
    creat 21, libc so 20, librari 20, load shar 20, read 20, shar librari 20, whil load 20, init -20, usr -20, ip -21,
    docker -22, fail -22, fre -22, result exit -22, set -22, statu kill -22, v2 -22, already -24, found -24, memory -24,
    total -24, kube -25, result -25, start -25, v8 -25, containerd -26, error -26, failur -26, file -26, type -27, error
    code -28, mask -29, server -30, servic -30, kubelet -31, cannot -38, page allocat -43, statu -49, panic -61
  pid-limit: >-
    * -101, pid 201, fork 185, newosproc 149, resourc temporarily 140, temporarily 140, temporarily unavailabl 140,
    thread 125, unavailabl 125, max 123, pid max 116, insufficient pid 115, task 108, task limit 108, pids 106,
    pidpressur 102, pidpressur true 102, pthread 97, pthread creat 97, resourc 94, process 92, pressur 89, creat 75,
    limit 75, increas max 73, user process 73, has insufficient 71, increas 69, to increas 69, may need 66, retry 66,
    new os 60, os thread 60, system slic 60, thread have 60, runtim fail 58, sh 54, insufficient 53, felix 52, runn sinc
    52, synchronizat err 52, activ activ 51, may 51, new 51, temporary 51, temporary failur 51, activ runn 50, need to
    50, sleep 49, bird 48, ready 48, in system 47, runtim 46, alr 45, containerd container 45, process ulimit 45, runtim
    may 45, sles sp2 45, sp2 45, stag 43, the start 43, after the 42, fail rpc 42, sles 42, slic docker 42, spawn 42,
    ulimit 42, max user 41, os 41, creat new 40, fail resourc 40, node has 40, open vz 39, slic containerd 39, vps 39,
    vz 39, vz vps 39, few 38, few second 38, sync 37, pleg 36, pleg is 36, slic 36, cgroup system 35, containerd servic
    35, not healthy 35, container fail 34, container not 33, dies 33, from runtim 33, bash 32, allocat memory 31, fail
    unabl 31, healthy 31, true 31, docker servic 30, warn 30, cannot allocat 29, desc context 29, exceed desc 29, failur
    29, reject 29, utc 29, pressur fals 28, tue 28, failcnt 27, limit failcnt 27, code deadlin 26, tue utc 26, need 25,
    ready statu 25, true kubelet 25, after 24, had untolerat 24, second 24, unabl 24, unabl to 24, untolerat 24,
    untolerat taint 24, fail kubelet 23, kubelet error 23, not start 23, pod synchronizat 23, skipp pod 23, start 23,
    synchronizat 23, memory availabl 22, node kubernet 22, sinc tue 22, taint node 22, node had 21, servic fail 21,
    skipp 21, against 20, be made 20, else 20, kubernet io 20, leak 20, made 20, no more 20, noth else 20, runtim servic
    20, until 20, zombi 20, err container -20, is down -20, listen -20, m1 -20, namespac -20, run -20, runc init -20,
    runtim creat -20, fail to -21, kube -21, start pre -21, wait -21, cgroup controller -22, cluster -22, config -22,
    connect -22, core dump -22, fault -22, fault core -22, init -22, max pods -22, qemu -22, qemu uncaught -22, runtim
    is -22, segmentat -22, segmentat fault -22, signal segmentat -22, target signal -22, uncaught -22, uncaught target
    -22, fork exec -23, fs -23, containerd task -24, fail err -24, fd -24, proc -24, statu from -24, systemd -24, down
    -25, invalid -25, reach -25, signal -25, target -25, v1 -25, oom -26, code unavailabl -27, vers -27, activat -28,
    cpu -28, sandbox -28, shim -28, stopp -28, error -29, imag -29, synchronizat pleg -29, watch -29, cri -30, fail
    operat -30, found -30, pre -30, start new -30, pods -31, disk pressur -32, docker pid -32, err rpc -32, insufficient
    memory -32, not permitt -32, operat not -32, permitt -32, pid file -32, memory pressur -33, proces -33, fail -35,
    core -36, dump -36, runc -38, nod -39, operat -41, unknown -44, disk -45, file -58, pressur true -64, memory -67
  pod-cidr-misconfigured: >-
    * -103, cidr 361, subnet 254, overlap 175, acquir leas 132, mask 121, acquir 120, pool 117, flannel network 111, pod
    subnet 109, rang 108, net config 105, cluster ip 103, mask size 98, have net 92, kubenet does 92, the rang 90,
    kubenet 89, rang of 89, leas 88, once 88, via dev 85, default via 81, flannel ds 80, pod cidr 80, ip pool 79, the
    servic 77, ds 76, pod 75, cidrnot 74, eth0 proto 73, proto dhcp 73, node wk2 72, size 72, the network 72, wk2 72,
    kubeadm 69, via 68, default 67, lose 67, lose their 67, calico 65, ds crash 65, kubeadm init 65, node informat 65,
    io v1beta1 63, network cidr 63, init pod 62, node worker3 62, v1beta1 61, with exist 61, dhcp 60, their 60, kube
    flannel 59, not enabl 59, occupi 59, the given 59, for node 58, kernel scop 58, link src 58, proto kernel 58, scop
    link 58, to acquir 58, cidr not 57, exist or 57, dev eth0 56, network 56, m1 ready 55, not within 55, specifi in 55,
    within 54, within the 54, m1 51, node cidr 51, on host 51, exist 50, ssh 50, net 49, allocat 48, cidr is 48, src 48,
    mark 47, 6443 46, not exist 46, proto 46, error requir 45, fail creat 45, flannel subnet 45, for k8s 45, given 45,
    informat 45, informat error 45, ipv4 pod 45, of pod 45, requir ipv4 45, subsy k8s 45, apiserver advertis 44, cilium
    44, controller fail 44, error register 44, is invalid 44, statu is 44, way 44, eth0 43, ipv4pool 43, k8s node 43,
    kubeadm configurat 43, size of 43, endpoint 6443 42, link 42, spec pod 42, gateway 41, hard 41, node 41, v1 k3s1 41,
    from http 40, k8s 40, or miss 40, startup startup 40, apis 39, cidr pleas 39, is now 39, k3s1 39, leas node 39,
    pleas recreat 39, ready control 39, recreat 39, subsy 39, advertis addres 38, fail with 38, ip rang 38, must 38, now
    38, startup go 38, connect tim 37, servic kube 37, addres is 36, bits 36, init apiserver 36, internal server 36,
    metric 36, server error 36, whil dial 36, error kubeadm 35, kube dns 35, worker3 35, bridg fail 34, calico kube 34,
    ip 34, ip is 34, kube controller 34, n1 34, network addres 34, node n1 34, str 34, type bridg 34, go invalid 33, k3s
    vers 33, proxy error 33, advertis 32, availabl 32, configurat 32, creat pod 32, length 32, not availabl 32, scop 32,
    subsy daemon 32, to connect 32, v5 32, vers v5 32, enabl 31, is set 31, limit dial 31, ready master 31, to watch 31,
    watch v1 31, apiserver 30, rout 30, valid 30, at index 29, coredn 29, focal 29, must specify 29, 443 timeout 28, ccd
    28, control plan 28, controller 28, namespac limit 28, 1234 27, and node 27, calico datastor 27, curl fail 27,
    datastor error 27, default context 27, dhcp src 27, from kubernet 27, host 27, initializ calico 27, invalid 27,
    master 27, port connect 27, register network 27, servic cidr 27, spec 27, to port 27, is miss 26, miss requir 26,
    plan 26, respons from 26, retriev node 26, sandbox invalid 26, sudo kubeadm 26, configur 25, coredn kube 25, dns is
    25, k3d 25, k3d vers 25, kubernet node 25, plan master 25, pleas 25, startup 25, sudo 25, system network 25,
    availabl subsy 24, loop back 24, nod 24, plan endpoint 24, smaller 24, the flannel 24, x2k4p 24, 443 api 23, chang
    pod 23, cidr servic 23, configurat is 23, db8 23, dev cilium 23, eno1 23, informat from 23, master v1 23, min 23,
    network open 23, not chang 23, pod coredn 23, requir 23, v1 namespac 23, watch 23, error from 22, except 22, fd00
    22, in cluster 22, ip vers 22, k3s start 22, pods are 22, contain 21, curl 21, datastor 21, dev 21, ens5 21, error
    get 21, ipv4 is 21, may not 21, miss 21, node node 21, spec cluster 21, specify 21, than the 21, the first 21, the
    same 21, thre 21, thre server 21, crash loop 20, creat daemon 20, drop 20, is most 20, lack of 20, likely due 20,
    loop 20, most likely 20, nativ 20, provid 20, shar the 20, to lack 20, to node 20, whil creat 20, wk 20, api -20,
    block ther -20, canal -20, cidr block -20, cni0 up -20, dial tcp -20, disabl -20, dl -20, dl k8s -20, eni -20,
    expect -20, free cidr -20, get url -20, increas -20, increas pool -20, install -20, insufficient cidr -20, kind -20,
    linux -20, main -20, new pods -20, only -20, pool size -20, releas -20, releas stabl -20, runn -20, stabl -20, stabl
    txt -20, start daemon -20, to host -20, to increas -20, txt -20, var log -20, addres spac -21, after the -21, bird
    -21, counter -21, counter is -21, ensur -21, error gett -21, global -21, inet -21, init crash -21, job restart -21,
    k0scontroller -21, k0scontroller servic -21, localhost -21, not enough -21, not ready -21, restart counter -21,
    restart job -21, schedul restart -21, scop global -21, servic schedul -21, upgrad -21, about -22, agent -22, already
    exist -22, block -22, block in -22, enough free -22, id -22, interfac with -22, load -22, look -22, nameserver -22,
    no rout -22, other -22, reboot -22, specifi subnet -22, stat -22, tcp 6443 -22, the specifi -22, acces -23, box -23,
    creat the -23, flag -23, gett -23, go fail -23, kube apiserver -23, label -23, occurr -23, pod sand -23, renew -23,
    sand -23, sand box -23, servic fail -23, cni -24, conf -24, deni -24, devic -24, group -24, not support -24, to
    register -24, with given -24, hang -25, invalid node -25, local -25, run -25, schedul -25, spac -25, specifi -25,
    storag -25, subnet manager -25, total -25, url http -25, cert -26, go -26, io -26, node config -26, node leas -26,
    privat -26, the control -26, memory -27, preflight -27, support -27, the node -27, after -28, find -28, list -28,
    rejoin -28, system kube -28, url -28, exit -29, file -29, imag -29, log -29, rang specifi -29, the server -29, we
    -29, config -30, connect -30, is too -30, job -30, json -30, no ip -30, of disk -30, servic -30, sync -30, add vxlan
    -31, error -31, invalid argument -31, policy -31, runtim -31, subnet env -31, system -31, vxlan rout -31, cgroup
    -32, cni0 -32, etc -32, insufficient -32, ipv6 -32, this node -32, add -33, etcd -33, join -33, resourc -33, and
    servic -34, check -34, ip addres -34, vm -34, calico node -35, disk -35, error port -35, port is -35, port port -35,
    the new -35, stopp -36, too -36, us -36, couldn pars -37, creat -37, name -37, network servic -37, pars subnet -37,
    the request -37, to validat -37, validat cluster -37, var -37, not allow -38, to add -38, one -39, port -39, restart
    -39, validat -39, dual -40, dual stack -40, to creat -40, unabl -40, unabl to -40, unreachabl -41, couldn -42, env
    -42, stack -42, warn -42, cidr addres -43, pars -43, unknown -43, vxlan -43, spec network -44, tcp -44, interfac
    -45, container -46, ipv4 -46, addres -47, mix -48, container creat -51, in use -52, found -55, cannot -56, free -57,
    request -57, use -57, address -61, allow -61, kubelet -62, pods -64, new -74, cidr invalid -76, argument -79
  pod-ip-exhausted: >-
    * -108, address 239, allocat 195, ipam 183, ipamd 159, assign 144, no availabl 124, exhaust 120, free 117, availabl
    113, pool 107, ipv4 address 100, creat on 89, ips 86, availabl ip 85, ip 85, block 81, rang is 81, new 80, free
    address 78, insufficient free 78, rang 78, full 75, is full 75, the new 74, to assign 74, more 69, pods 69, duplicat
    68, gets 68, not allow 68, pod gets 68, assign an 67, cmd fail 67, request ipv4 67, to container 67, allow 65, no
    pod 65, to allocat 65, to request 65, ovn 64, add cmd 63, cmd 63, container creat 63, v4 61, insufficient 58, ones
    57, new eks 56, addres to 55, pods on 55, enough 52, cidr 50, pod 50, on node 49, acquir 48, allocat ip 48, instanc
    48, about 47, add 47, per 46, addres 44, container 44, detail 44, ipv4 44, past 44, scal 44, cns 43, limit 43, on
    azur 43, wait on 43, stuck 42, gke 41, ip addres 41, no free 41, enough free 40, specifi subnet 40, the specifi 40,
    at storag 39, error at 39, storag engin 39, azur 38, coredn 38, creat 38, engin 38, kubelet has 38, node pod 38, not
    enough 38, aws 37, agent post 36, cni fail 36, ip via 36, ipam failur 36, ipam post 36, local cilium 36, post ipam
    36, shop 36, via local 36, an ip 35, cni 35, one node 35, address in 34, in subnet 34, max pods 34, subnet 34,
    daemon no 33, eks 33, total 33, becom ready 32, cilium agent 32, increas pool 32, not becom 32, pool size 32, via
    32, worker does 32, cidr is 30, data stor 30, due 30, due to 30, network addres 30, no more 30, prefix 30, warn 30,
    pod cidr 29, becom 28, group 28, sandbox 28, on one 27, pods hang 27, storag 27, belong 26, belong to 26, error that
    26, gone 26, increas 26, is reserv 26, look for 26, reserv 26, subnet is 26, to increas 26, unclean 26, usually 26,
    came 25, fail add 25, plugin type 25, respons 25, stor 25, they 25, availabl in 24, becaus 24, code unknown 24, leak
    24, look 24, node subnet 24, unknown desc 24, cannot allocat 23, first 23, ip address 23, the error 23, add unabl
    22, attempt 22, attempt to 22, cilium cni 22, each 22, eni 22, hang in 22, kube 22, long 22, plugin cni 22, satisfy
    22, satisfy the 22, to satisfy 22, type cilium 22, block in 21, block ther 21, cidr block 21, free cidr 21,
    insufficient cidr 21, kops 21, kops kubernet 21, most 21, network fail 21, post 21, desc network 20, one 20, plugin
    20, pods stay 20, cni0 -20, docker -20, informat -20, init -20, name -20, pod network -20, 6784 connect -21, cannot
    -21, configurat -21, connect connect -21, connect refus -21, dial tcp -21, error initializ -21, fail no -21, http
    -21, initializ network -21, messag -21, network controller -21, non -21, rhel -21, tcp 6784 -21, bridg fail -22,
    dial -22, for node -22, list -22, than -22, type bridg -22, wait for -22, cluster ip -23, descriptor -23, different
    -23, exit -23, harden -23, in container -23, leas -23, must be -23, sinc the -23, cidr not -24, pid -24, all -25,
    open -25, refus -25, too -25, host -26, ipv4 addres -26, requir -26, servic -26, initializ -27, known -27, unknown
    -27, start -28, unabl -28, unabl to -28, 6784 -29, add unauthoriz -29, default -29, go -30, interfac -30, reboot
    -30, rout -30, host ip -31, inod -31, must -31, net -31, node ip -31, tcp -31, already -32, config -32, find -32,
    flannel -32, manager -32, node worker3 -32, disk -33, server -33, worker3 -34, sinc -35, valid -36, invalid -38,
    network -38, port -38, not availabl -39, page allocat -39, bridg -40, stay in -40, found -42, page -42, allocat
    memory -43, file -45, unauthoriz -53, connect -57, cluster -71, memory -76
  port-in-use: >-
    * -115, bind 272, listen 224, port 217, in use 184, already 102, use 101, port is 99, addres already 97, occupi 92,
    pid 91, pid fd 86, bind addr 84, bind addres 84, user 84, addr 81, fd 81, bound 78, start 71, devic addres 69,
    occupi pleas 67, off port 67, pleas turn 67, port occupi 67, turn off 67, kubelit 65, turn 65, 10250 64, by another
    62, port in 61, off 57, already in 56, availabl 56, didn have 56, have free 56, pod port 56, port for 56, request
    pod 56, addres in 55, pleas 55, free port 53, web 53, the request 52, port servic 51, rke2 server 51, 10259 50,
    after start 50, k3s v1 49, retry 48, socket 6443 48, start it 48, haproxy 47, id 46, k8s api 46, minikub 46, addres
    port 45, check 45, right after 45, applicat 44, proces 44, us 44, bash 43, fresh 43, nginx 43, apiserver cp1 42,
    connectivity on 42, driver fail 42, external connectivity 42, fail programm 42, first start 42, free 42, k8s 42,
    leftover 42, node name 42, on endpoint 42, programm 42, programm external 42, with docker 42, 6443 41, external 41,
    tcp4 41, traefik 41, web error 41, 6443 bind 40, connectivity 40, driver 40, error fail 40, exit 40, listen socket
    40, node didn 40, open listen 40, seem 39, taken 39, flannel exit 38, socket 38, dstport 37, exit fail 37, node 37,
    tcp 37, vxlan id 37, allocat 36, etcd server 36, right 36, didn 35, expos 34, first 34, listen tcp 34, preflight
    some 34, some fatal 34, bash sudo 33, nodelocaldn 33, bin bash 32, bird bgp 32, etcd not 32, fail 32, found retry
    32, metric server 32, not availabl 32, not sync 32, pod for 32, proxy listen 32, sandbox not 32, some 32, start
    userland 32, svclb 32, svclb traefik 32, sync pod 32, the flag 32, traefik pend 32, userland 32, userland proxy 32,
    are availabl 31, availabl node 31, check the 31, go start 31, pod sandbox 31, fatal error 30, nod 30, rke2 30,
    sandbox 30, start node 30, v1 30, box 29, emerg 29, endpoint 29, error occurr 29, every few 29, nginx emerg 29, nod
    are 29, tcp 6443 29, to fail 29, to open 29, devic sett 28, few 28, few second 28, metric 28, pleas check 28, sett
    up 28, setup vxlan 28, tunnel devic 28, up vxlan 28, vxlan tunnel 28, http 443 27, minikub none 27, occurr 27, pend
    27, preflight 27, tunnel 27, vxlan devic 27, 6443 listen 26, cach 26, creat fail 26, port tcp 26, server fail 26,
    suggest 26, cannot open 25, k3d 25, port are 25, apiserver host 24, establish connect 24, fatal 24, host http 24,
    k3s 24, k8s client 24, restart every 24, sett 24, sync 24, to apiserver 24, to setup 24, udp 24, cp1 23, crash loop
    23, error proces 23, fail addres 23, find the 23, imag 23, sealo 23, sudo 23, alr 22, apt 22, authenticat handshak
    22, guest 22, handshak fail 22, kubeadm install 22, loop 22, none driver 22, proces exit 22, subsy k8s 22, succes
    22, to guest 22, transport authenticat 22, ubuntu 22, becom availabl 21, binari 21, binari v1 21, endpoint 2379 21,
    etcd endpoint 21, install on 21, invoker 21, invoker fail 21, k3s2 21, lib minikub 21, minikub binari 21, of unary
    21, resolv 21, retry of 21, server from 21, target etcd 21, to becom 21, to find 21, unary 21, unary invoker 21, v1
    k3s2 21, authorizat mod 20, bgp 20, bin etcd 20, bird 20, configur interfac 20, corefil 20, earlier 20, find 20,
    flannel fail 20, mod 20, mod node 20, node local 20, proxy 20, to configur 20, us authorizat 20, deni -20, error
    register -20, exec start -20, interfac -20, memory -20, peer -20, provid -20, register -20, register network -20,
    servic fail -20, true -20, valu -20, 6443 token -21, coredn -21, filter -21, host worker2 -21, join 6443 -21,
    kubeadm -21, port port -21, refus -21, server http -21, worker2 -21, init pod -22, kubeadm join -22, localhost -22,
    network cidr -22, addres is -23, by host -23, crio -23, crio crio -23, crio servic -23, crio sock -23, error ip -23,
    host -23, ip addres -23, pod network -23, run crio -23, second -23, token redact -23, unix socket -23, docker -24,
    invalid -24, token -24, unknown -24, var run -24, advertis -25, cannot -25, conflict the -25, container name -25,
    kernel -25, the container -25, code -26, match -26, exec -27, runtim -27, cidr -28, http 6443 -28, instanc -28,
    worker -28, attempt -29, miss -29, system -29, wrong -29, creat -30, init -30, join -30, total -30, connect -31,
    redact -31, set -31, addres family -32, by protocol -32, family -32, family not -32, stat -32, support by -32, by
    container -33, not support -33, protocol -34, cannot use -35, is reserv -35, network fail -35, reserv -35, addres
    for -36, name is -36, warn -36, file -37, use as -37, 2380 -38, name -38, rancher -38, stopp -38, the api -41, error
    -42, network -43, support -43, unix -43, api server -48, sock -48, kubelet -52, cilium vxlan -53, container -55, ip
    -61, assign request -62, request addres -62, assign -66, bind cannot -66, cannot assign -66, fail to -70
  proxy-misconfigured: >-
    * -100, proxy 343, forbidden 219, squid 197, proxyconnect 177, http proxy 171, tunnel 171, no proxy 147, gateway
    142, socks5 135, 3128 125, proxy http 122, http 104, server forbidden 103, bad gateway 102, connect 96, corporat 91,
    behind proxy 87, get http 87, invalid character 87, 6443 api 79, 443 75, 1080 74, behind 72, establish 72, character
    71, uses proxy 70, be retriev 69, retriev titl 69, titl 69, titl error 69, url could 69, dialer 67, 6443 66, error
    the 66, exampl com 66, sock connect 66, through 65, uses 65, servic unavailabl 64, 2379 invalid 63, health of 63,
    member on 63, the health 63, gateway timeout 60, proxy exampl 60, request url 59, curl 58, curl connect 58, healthy
    58, on http 58, the server 58, check the 56, master 56, of member 56, company 54, msg fail 53, com 6443 52, html 52,
    system coredn 52, the host 52, authenticat requir 51, leas 51, the request 51, cp1 not 50, head 50, http cp1 49,
    report 49, v2 paus 48, htp 47, time 47, env 46, io v2 46, the control 46, apiserver healthz 45, ensur leas 45,
    health 45, healthz never 45, imag docker 45, leas exist 45, never report 45, head titl 44, html head 44, k3s servic
    44, to ensur 44, 2379 43, 443 apis 43, apis crd 43, auth 43, clusterinformation default 43, coredn 43, org v1 43,
    retriev 43, v1 clusterinformation 43, your 42, get 41, http kubernet 41, informat get 41, pull imag 41, unavailabl
    41, post http 40, report healthy 40, coredn coredn 39, default servic 39, ok 39, can pull 38, itself 38, servic 38,
    system k3s 38, apis 37, check 37, node with 37, pod and 37, sock 37, and servic 36, config json 36, docker config
    36, found network 36, network option 36, nod cp1 36, proxy server 36, 443 timeout 35, environment does 35, generat
    by 35, healthz 35, includ the 35, minikub ip 35, post 35, proxy environment 35, to check 35, via 35, your no 35,
    imag fail 34, authenticat 33, client configurat 33, clusterinformation 33, crd 33, crd projectcalico 33, error whil
    33, master apiclient 33, not includ 33, projectcalico 33, projectcalico org 33, schem 33, util 33, apiclient creat
    32, becom ready 32, client wait 32, fail rpc 32, plan to 32, v1 nod 32, http 2379 31, http registry 31, option 31,
    to 2379 31, 2379 err 30, api client 30, creat api 30, error msg 30, includ 30, level error 30, set in 30, control
    plan 29, desc fail 29, never 29, becom 28, bootstrap token 28, com 28, environment 28, to becom 28, curl could 27,
    err post 27, ex 27, generat 27, io rancher 27, pars error 27, request head 27, 2379 vers 26, configurat 26, creat
    etc 26, error external 26, error internal 26, etcd vers 26, external etcd 26, proxy localhost 26, adjust 25, adjust
    your 25, apiclient 25, bad 25, eof 25, etc 25, field selector 25, http 3128 25, http uses 25, httpproxy 25,
    httpproxy connect 25, intend adjust 25, k3d 25, logs kube 25, not intend 25, of valu 25, paus manifest 25, proxy
    setting 25, to creat 25, to pull 25, warn httpproxy 25, your proxy 25, desc 24, etc systemd 24, ip 6443 24, namespac
    kube 24, systemd system 24, 10250 container 23, 6443 apis 23, agent fail 23, calico v3 23, cidr connect 23, cluster
    setup 23, configurat error 23, ensur 23, httpproxy cidr 23, io library 23, kind v0 23, latest dial 23, lead 23, lead
    to 23, malfunctional 23, malfunctional cluster 23, may lead 23, not resolv 23, os linux 23, ssl 23, svc cluster 23,
    system calico 23, tcp 443 23, this may 23, to malfunctional 23, to uses 23, transport error 23, 443 mutat 22, add
    error 22, attempt to 22, cluster local 22, desktop 22, docker desktop 22, etcdctl 22, exampl 22, hang 22, head http
    22, kubernet 22, kubernet master 22, msg 22, node node 22, selector 22, addr conn 21, conn 21, conn creat 21, creat
    transport 21, docker io 21, err connect 21, from server 21, grpc addr 21, is healthy 21, misconfigur 21, mutat 21,
    network 21, non zero 21, paus 21, setting 21, timeout 21, transport fail 21, v1 docker 21, zero return 21, 8443 20,
    9345 cacert 20, are set 20, chart 20, cni configurat 20, container logs 20, dialer respons 20, empty dialer 20,
    error cni 20, initializ fail 20, internet 20, kubeconfig 20, kubernet admin 20, latest 20, latest fail 20, load cni
    20, manifest latest 20, not initializ 20, proxy empty 20, reach the 20, repo 20, respons error 20, server get 20,
    vms 20, 2380 -20, already exist -20, api dial -20, client -20, error respons -20, for servic -20, from daemon -20,
    k3s serv -20, kubelet crt -20, mode -20, modify -20, serv kubelet -20, startup -20, unix -20, whil wait -20,
    bootstrap -21, bus -21, calico datastor -21, datastor error -21, default context -21, initializ calico -21, machin
    -21, sign by -21, to initializ -21, updat -21, v1 -21, bin -22, body -22, certificat sign -22, expir -22, find -22,
    informat connect -22, ipv4 -22, log -22, peer -22, read -22, usr -22, corp exampl -23, crt -23, driver -23, nginx
    -23, path -23, protocol -23, request -23, runtim -23, subnet -23, to proxy -23, true -23, unexpect statu -23, writ
    -23, cilium -24, connect is -24, couldn -24, fail -24, forbidden user -24, http server -24, imag registry -24,
    member -24, miss -24, retry -24, serv -24, use -24, v1 k3s1 -24, connect fail -25, init -25, k3s vers -25, k3s1 -25,
    minikub container -25, to get -25, web -25, 6443 timeout -26, 6444 -26, connect tim -26, datastor -26, http 6444
    -26, http localhost -26, no such -26, proxier -26, rke2 -26, such -26, vers dial -26, body cluster -27, bootstrap
    cannot -27, both -27, cluster not -27, connect connect -27, datadir -27, directori -27, may not -27, ping -27, proxy
    respons -27, rancher -27, request respons -27, respons statu -27, userland -27, userland proxy -27, no rout -28,
    pars -28, rout to -28, sign -28, system bootstrap -28, to host -28, to http -28, 2379 connect -29, k8s -29, sandbox
    -29, etcd -30, http api -30, request to -30, resourc -30, respons from -30, unauthoriz -30, 443 api -31, connect no
    -31, enabl -31, statu bad -31, tcp 2379 -31, 6443 v1 -32, http request -32, imag pull -32, user -32, already -33,
    bad request -33, error runn -33, error tls -33, iptabl -33, malform -33, malform http -33, remot error -33, runn
    proxy -33, v2 rancher -33, file -34, join -34, new -34, v1 k3s -34, container -35, imag -35, info -35, x509
    certificat -35, name -36, unexpect -36, cannot -37, containerd -37, error get -38, error pars -38, node -38, respons
    body -38, tim -38, tim out -38, net http -39, availabl -40, list v1 -40, remot -40, statu -40, context -41, context
    deadlin -41, daemon -41, endpoint -41, host -41, runn -41, port -42, 6443 connect -44, error -44, deadlin -45,
    deadlin exceed -45, exceed -45, support -46, net -47, rout -47, system kube -47, after -48, connect refus -48, proxy
    error -49, tls -50, worker -50, x509 -51, refus -52, dial -55, tcp 6443 -55, dial tcp -58, certificat -63, kube -67,
    kubelet -67, is forbidden -69, http respons -76, kube proxy -133
  registry-auth-failed: >-
    * -105, pull 181, pull secret 158, oauth 145, basic 135, credential 122, auth 119, corp 116, insufficient scop 116,
    pull acces 109, authenticat 106, secret 106, deni 105, login 103, unauthoriz 103, docker login 97, ecr 97, gett
    credential 95, token 92, basic auth 86, scop 86, to retriev 86, insufficient 84, referenc hub 76, retriev 75, head
    73, anonymou 72, repository 69, authenticat requir 67, gett 67, gke 67, imag pull 66, authorizat 65, statu 65,
    repositori 64, dkr 63, dkr ecr 63, imag dkr 63, credential from 62, on resourc 62, fail gett 56, forbidden 56, k8s
    kube 56, error exec 55, code manifest 54, for imag 54, from host 54, token invalid 54, desktop 53, authorizat token
    51, retriev imag 51, pull from 50, expir 48, init imag 48, lan 48, artifact 47, retriev some 47, some imag 47, tool
    47, amazonaw 46, amazonaw com 46, manifest 46, expir reauthenticat 45, reauthenticat 45, reauthenticat and 45, your
    authorizat 45, ecr credential 44, hub corp 44, external registry 43, for sha256 43, imag may 43, int 43, k3d v5 43,
    not succe 43, registry credential 43, succe 43, v5 43, docker 42, download 42, with statu 42, date 41, ecr eu 41, to
    date 41, to fetch 41, eu 40, exist or 40, external 40, unexpect statu 39, web fail 39, imag ghcr 38, may not 38,
    attempt to 37, exec docker 37, token has 37, apiserver v1 36, resolv referenc 36, and try 35, authoriz 35, deni your
    35, exit statu 35, from head 35, get runtim 35, head request 35, hub 35, statu from 35, error gett 34, exec 34, k3s
    nod 34, manager 34, server servic 34, usernam 34, usernam password 34, is expir 33, install traefik 32, k3d 32,
    runtim imag 32, runtim v1 32, traefik 32, central 31, container start 31, eu central 31, failur unhealthy 31, job
    31, nod 31, security 31, start fail 31, unhealthy 31, unhealthy nod 31, creat failur 30, executabl file 30, file not
    30, in path 30, node creat 30, rancher v2 30, referenc 30, rke2 server 30, the kubernet 30, v0 30, attempt 29,
    exampl k8s 29, ghcr 29, ghcr io 29, imag 29, imag is 29, nod in 29, password 29, rke2 runtim 29, to resolv 29, bad
    28, io v2 28, pull the 28, rancher rke2 28, web 28, kubernet cluster 27, some 27, statu code 27, aws node 26, com
    fail 26, fail with 26, has expir 26, helm 26, helm install 26, kube apiserver 26, core 24, fetch 24, kubelet unabl
    24, runtim 24, sha256 24, v2 24, err 23, exampl web 23, try again 23, unexpect 23, warn fail 23, acces 22, again 22,
    apiserver 22, head http 22, to get 22, try 22, account 21, kube 21, registry pull 21, resourc 21, web unexpect 21,
    exact 20, harbor 20, refus 20, refus the 20, runtim does 20, system calico 20, the imag 20, want 20, your 20, aws
    -20, caus -20, multu -20, pods -20, sourc -20, system -20, tls fail -20, to verify -20, v1 unexpect -20, verify
    certificat -20, aliyunc -21, aliyunc com -21, config -21, dial -21, dial tcp -21, every -21, many -21, many request
    -21, network -21, registry aliyunc -21, signatur -21, too many -21, unpack -21, unpack imag -21, url -21, worker
    -21, http registry -22, provid credential -22, runc -22, cilium -23, configurat -23, credential exec -23, exec
    executabl -23, identity -23, info -23, provider -23, retriev docker -23, type -23, valid -23, verify -23, cluster
    -24, endpoint -24, http -24, is deni -24, kubelet -24, open -24, user -24, with exit -24, cri -25, kube system -25,
    tcp -25, unauthoriz operat -25, v1 output -25, error imag -26, fail to -26, imag registry -26, provid -26, register
    -26, to register -26, too -26, x509 -26, x509 certificat -26, eks -27, to pull -27, docker io -28, nat -28, never
    -28, no credential -28, paus -28, proxy -28, etc -29, output error -29, pull fail -29, pull rate -29, pull sandbox
    -29, read -29, requir docker -29, http api -30, output -30, sandbox imag -30, servic unavailabl -30, node -31, pod
    -31, pull imag -31, pull pull -31, unavailabl -31, vers -31, found -32, tls -32, v3 -32, acces to -33, k8s io -34,
    registry k8s -34, get -35, operat -36, sandbox -37, rate -38, timeout -38, connect -40, coredn manifest -40, servic
    -40, daemon pull -41, request -41, io -43, certificat -46, file -46, coredn -47, imag hub -50, k8s coredn -54,
    permiss deni -54, unknown -57, coredn v1 -61, coredn coredn -63
  registry-rate-limited: >-
    * -107, pull 152, rate 145, ratelimit 142, many request 136, pull rate 122, remain 102, limit 93, rate limit 74,
    unexpect statu 64, statu code 61, egres 60, request 60, docker io 59, too 59, io 58, too many 57, account 56, many
    56, over the 56, to copy 55, hour 54, is over 54, copy 52, you have 52, behind 51, nat 47, your 46, you 44, ma 43,
    after 41, busybox 41, code 41, respons 41, imag docker 40, reach 40, unexpect 40, v2 library 40, k3s2 38, v1 k3s2
    38, login 37, nod 37, ns 37, over 37, rke2 canal 37, harden 36, addres 35, body 34, canal 34, manifest v3 34,
    respons body 34, retry after 34, docker 33, library 33, one 33, v0 fail 33, came 32, six 32, later 31, error pars
    30, manifest 30, nat addres 30, retry 30, sourc 30, http containerd 29, recover 29, web unexpect 29, containerd v1
    28, flannel v0 28, rke2 28, first 27, header 27, the first 27, calico 26, http respons 26, of valu 26, receiv 26,
    toomanyrequest 26, unauthenticat 26, v2 rancher 26, v3 26, pars 25, flannel 24, registry docker 24, fetch 23,
    registry 23, statu 23, allowanc 22, anonymou 22, back after 22, been reach 22, beginn 22, beginn of 22, character
    look 22, com back 22, for beginn 22, look 22, look for 22, some 22, v0 22, valu 22, err imag 21, public 21, registri
    20, connect -20, forbidden -20, memory limit -20, found -21, many open -21, not found -21, pull back -22, pull
    secret -22, to pull -22, unauthoriz -22, unpack -22, unpack imag -22, colon -23, connection -23, memory -23, corp
    -24, open -24, secret -25, servic -25, tcp -25, head -26, k8s -26, start -28, exampl -30, imag -38, get http -43
  registry-tls-untrusted: >-
    * -118, insecur 130, registr 116, http respons 112, http hub 108, 5000 102, http 102, registry 93, cert 91, ca 87,
    pull 83, v2 83, lan 81, exampl v2 80, 5000 v2 79, crt no 78, respons to 77, head http 74, v2 x509 74, certificat 73,
    hub corp 73, respons 73, to http 73, reg 72, crt 69, hub 68, client key 66, for key 66, harbor 66, client cert 65,
    containerd cert 62, etc containerd 62, app 60, etc 60, miss 59, registry pull 58, ca crt 57, verify certificat 57,
    corp 56, etc docker 54, imag reg 52, tls 52, open etc 50, rancher mirror 50, x509 certificat 48, http reg 47, x509
    47, exampl 45, kube 45, client certificat 44, pull back 44, app manifest 43, broken 43, broken malform 43, connect
    broken 43, http http 43, http transport 43, transport connect 43, verify 42, coredn 41, only 41, back off 40, off
    40, plan master 40, imag pull 39, malform http 39, master v1 38, to verify 38, home 37, offic 37, the offic 37,
    transport 37, net http 36, tls fail 36, coredn coredn 35, end 35, container creat 34, local 34, ready control 34,
    back 33, head 33, intermediat 33, add 32, an unknown 32, get 32, support only 32, work 32, malform 31, calico cni
    30, cni v3 30, file or 30, number 30, or directory 30, routin 30, such file 30, cn 29, com fail 29, kube proxy 29,
    only http 29, system local 29, system metric 29, tlsconfig 29, authoriz 28, cert etc 28, com 28, corp exampl 28,
    corp lan 28, fetch 28, master 28, metric 28, metric server 28, mirror 28, privat 28, registry exampl 28, root 28,
    scop 28, to fetch 28, all 27, base 27, endpoint 27, local path 27, path provisioner 27, read 27, registry http 27,
    wrong 27, x5 27, com v2 26, directory 26, etc ssl 26, path 26, pleas 26, support 26, load ca 25, net 25, unknown 25,
    acces etc 24, age vers 24, control plan 24, endpoint http 24, expir or 24, plan 24, proxy 24, registry endpoint 24,
    anonymou 23, control 23, err imag 23, ask 22, cas 22, chang it 22, com from 22, for another 22, has none 22, inspect
    22, it start 22, key 22, name statu 22, name the 22, plain 22, privat registry 22, read the 22, rol 22, rol age 22,
    runtim configurat 22, ssl 22, start with 22, statu rol 22, system coredn 22, the host 22, they are 22, told 22,
    trust 22, unles 22, untrust 22, us 22, with http 22, containerd 21, get local 21, local issuer 21, open 21,
    provisioner 21, speak 21, they 21, tls handshak 21, to read 21, acces redhat 20, another 20, exampl com 20, only
    when 20, redhat 20, redhat com 20, registry acces 20, remot 20, remot error 20, return 20, return code 20, verify
    return 20, crash loop -20, hash -20, incompatibl -20, loop -20, loop back -20, paus -20, referenc hub -20, runn -20,
    specifi -20, usag -20, v1 rke2r1 -20, 443 -21, 6443 cacert -21, blob -21, crash -21, k8s coredn -21, manifest dial
    -21, rke2r1 -21, valid -21, verify client -21, coredn manifest -22, kubernet cluster -22, authenticat -23, daemon
    get -23, imag hub -23, install -23, certificat is -24, forbidden -24, pem -24, pod -24, exampl on -25, rke2 -25,
    http rancher -26, request -26, v2 dial -26, containerd v1 -27, deni -27, http containerd -27, manifest v1 -28,
    default -29, io v2 -29, kubernet pki -29, pki ca -29, sha256 -29, statu -29, error respons -30, from daemon -30, pki
    -30, respons from -30, such host -30, timeout -30, daemon -31, file etc -32, lookup -32, registry docker -32, tcp
    lookup -32, nod -33, node v3 -33, docker io -34, invalid -34, connect to -35, cluster -37, k3s -37, etc kubernet
    -38, web -38, config -39, http 6443 -41, kubelet -41, api -42, host -42, 6443 -45, exampl web -46, dial tcp -52, v1
    -52, cacert -53, fail -53, dial -54, tcp -54, io -56, k8s -58, error -61, kubernet -67
  registry-unreachable: >-
    * -116, download 164, unexpect 158, http 131, pull pull 125, cancel 119, registry 119, eof 101, copy 97, pull 90, io
    84, v2 dial 84, progres 83, do request 82, 443 81, exceed desc 80, such host 80, unreachabl 79, internet 78, air gap
    76, code deadlin 76, gap 76, html 75, text 75, exampl on 73, gcr 73, gcr io 73, privat 73, blob 72, hub 71, air 69,
    sha256 not 69, imag 67, timeout 67, for sha256 66, init 62, airgap 61, 443 timeout 59, blob sha256 59, etcd fail 59,
    product 59, registry k8s 59, http registry 58, pull imag 58, exampl v2 57, http hub 57, becaus of 56, connect to 56,
    to pull 56, internal server 55, receiv 55, sha256 55, tim out 55, to copy 55, access 53, fail after 53, googleapi
    53, googleapi com 53, hav 53, k8s io 53, storag 53, this container 53, tim 53, insid the 52, server error 52,
    container is 51, deadlin exceed 51, get url 50, insid 50, io etcd 50, docker 49, hub corp 49, init imag 49, media
    49, media type 49, network 49, offlin 49, servic unavailabl 49, type 49, aws node 47, reset 47, docker io 46, try to
    46, exceed 45, read 45, short 45, attempt 44, pull docker 44, subnet 44, tcp 443 44, url http 44, byt but 43,
    cloudflar 43, cloudflar docker 43, com registry 43, handshak timeout 43, http product 43, manifest list 43, product
    cloudflar 43, registry v2 43, system imag 43, to http 43, v2 docker 43, days 42, days ago 42, eu 42, minikub
    container 42, the minikub 42, deadlin 41, dev 41, cancel whil 40, for connect 40, ago 39, byt 39, imag from 39,
    becaus 38, com 38, minikub 38, pull back 38, unexpect eof 38, endpoint 37, error imag 37, proxy v1 37, request head
    37, whil wait 37, get http 36, retry 36, unavailabl 36, whil try 36, k8s 35, to ping 35, aws 34, dl 34, dl k8s 34,
    err imag 34, etcd v3 34, ghcr 34, ghcr io 34, registry endpoint 34, repositori 34, bad gateway 33, internal 33, url
    33, v1 fail 33, warn 33, body 32, context 32, context cancel 32, error pars 32, etcd plan 32, io from 32, respons
    body 32, up etcd 32, br up 31, fail 31, fetch 31, got 31, index docker 31, request cancel 31, to br 31, unpack 31,
    unpack imag 31, client timeout 30, fata 30, for host 30, imag rancher 30, to connect 30, coreo etcd 29, data 29,
    fail error 29, gateway 29, k3s io 29, kubelet v1 29, master1 29, pkg 29, pre stat 29, prepar runn 29, v2 blob 29,
    var log 29, 443 rancher 28, beginn 28, beginn of 28, character look 28, endpoint http 28, error err 28, for beginn
    28, handshak 28, invalid character 28, look for 28, of valu 28, on endpoint 28, pull runtim 28, retry error 28, task
    28, br 27, can pull 27, io port 27, io v1 27, refus 27, runn pre 27, runtim imag 27, runtim v1 27, statu bad 27,
    character 26, coreo 26, docker registry 26, error respons 26, from daemon 26, http request 26, look 26, no such 26,
    request 26, servic kubelet 26, such 26, talo 26, and unpack 25, china 25, config json 25, corp exampl 25, docker
    config 25, down or 25, fail retry 25, gets 25, hostnam hostnam 25, know 25, mainland 25, node is 25, not know 25,
    pull and 25, retri 25, retri left 25, root docker 25, sts 25, usual 25, cis mode 24, docker imag 24, in cis 24, kube
    proxy 24, rancher rke2 24, releas stabl 24, rke2 runtim 24, rout 24, stabl txt 24, warn hostnam 24, and docker 23,
    behind proxy 23, configurat get 23, container 23, desc fail 23, expect 23, imag configurat 23, index 23, is down 23,
    log 23, pre 23, rout tabl 23, runn in 23, runtim does 23, stat 23, txt 23, valu 23, vpc 23, west amazonaw 23, answer
    22, corp 22, fail kubelet 22, github 22, github com 22, kubelet fail 22, nc 22, nc connect 22, open 22, plan 22,
    respons from 22, the network 22, the node 22, cis 21, down 21, imag k8s 21, imag rpc 21, kubeadm v1 21, releas 21,
    snapshotter overlayf 21, bad 20, docker com 20, eu west 20, execut phas 20, k8s gcr 20, mode 20, operat 20, phas 20,
    root 20, the registry 20, timeout tim 20, vers v1 20, 443 connect -20, api corp -20, await -20, await header -20,
    com app -20, connect refus -20, exceed whil -20, expir -20, extract -20, fail to -20, from download -20, has expir
    -20, lookup api -20, match -20, not found -20, out wait -20, pods -20, post -20, ratelimit -20, remot -20, retry
    after -20, systemd -20, timeout exceed -20, validat -20, whil await -20, ab -21, agent fail -21, all -21, harbor
    -21, health -21, init fail -21, mirror paus -21, pull successfully -21, sha256 ab -21, successfully pull -21, tls
    handshak -21, without -21, cacert -22, coredn v1 -22, done -22, found -22, io exampl -22, latest dial -22, latest
    fail -22, manifest latest -22, respons to -22, retriev -22, stor -22, to restor -22, v2 rancher -22, v2 x509 -22,
    acces -23, container paus -23, flannel v0 -23, layer -23, repository -23, 6443 api -24, amd64 -24, fail for -24, io
    coredn -24, pull the -24, rancher mirror -24, restor -24, unauthoriz -24, x509 -24, x509 certificat -24, find -25,
    flannel -25, googl -25, googl container -25, imag docker -25, org -25, apiserver v1 -26, connect -26, io library
    -26, kube apiserver -26, manager -26, manifest v3 -26, namespac -26, over -26, paus manifest -26, servic fail -26,
    statu not -26, ex -27, k8s kube -27, pars error -27, plugin -27, exampl -28, exist -28, invalid -28, statu from -28,
    failur -29, http 2379 -29, ip -29, lib -29, var lib -29, cluster -30, http 443 -30, kubeadm -30, localhost -30,
    ready -30, web fail -30, app fail -31, download docker -31, exit statu -31, k3d -31, nod -31, node v3 -31,
    successfully -31, to fetch -31, api dial -32, ca -32, curl -32, go -32, mirror -32, v1 k3s1 -32, 3128 -33, tls -33,
    v2 library -33, api -34, apiserver -34, config -34, k3s1 -34, containerd io -35, io try -35, referenc hub -35, kube
    -36, error -37, v2 paus -37, etc -38, statu code -38, code -39, config imag -39, on read -39, 2379 -40, check -40,
    connect tim -40, header -40, read udp -40, sandbox imag -40, too -40, 6443 -41, again -41, agent -41, off pull -41,
    try again -41, certificat -42, file -42, http proxy -42, coredn -43, app -45, exampl com -46, udp -46, deni -47,
    credential -48, establish -48, sourc -48, addres -49, default -49, latest -55, io paus -57, creat -60, containerd
    -62, sandbox -62, unknown -64, start -65, lookup registry -72, manifest -74, forbidden -78, io on -86, io v2 -93,
    paus -136
  root-filesystem-unrecognised: >-
    * -109, partition 134, partition map 134, filesystem info 122, rootf info 118, rootf 117, filesystem 98, map 94,
    devic 93, info 93, devic for 88, for dir 88, root with 83, mapper vg0 82, vg0 82, fsinfo 78, btrf 69, dir 65, for
    devic 62, get rootf 61, with error 59, advisor 57, find 56, root 56, zfs 56, dev 54, get 52, error exit 50, kind
    control 50, go 49, and proc 48, are requir 48, dev zfs 48, mount are 48, sbin zfs 48, statu sbin 48, zfs and 48,
    exit 45, tank 45, fail on 44, find filesystem 44, info cannot 44, info for 44, major 43, major minor 43, minor 43,
    to start 43, go stat 42, cannot find 41, error no 41, sbin 41, stat fail 40, stat 39, kubelet fail 38, go fail 37,
    block 36, on dev 36, all 35, kind 35, becom 34, driver btrf 33, fs fail 33, start advisor 33, stat fs 33, c1 32,
    directory 31, requir 31, storag 31, the filesystem 31, fs 29, mountpoint 29, never 29, in memory 28, self mount 28,
    start container 27, and exit 26, cach partition 26, devic with 26, find devic 26, happen 26, in cach 26, its
    directory 26, kubelet cannot 26, measur 26, minor in 26, root directory 26, subvolum 26, unrecognis 26, with major
    26, control plan 25, count 25, directory to 25, docker exec 25, err fail 25, kubeadm command 25, kubeadm conf 25,
    look 25, look up 25, plan kubeadm 25, to init 25, with kubeadm 25, cach 24, dev mapper 24, healthy 24, just 24, just
    after 24, mapper 24, mostly 24, print 24, cluster kind 23, fs type 23, node with 23, plan 23, proc self 23, self 23,
    the node 23, container manager 22, error all 22, fail error 22, filesystem type 22, init ignor 22, nfs 22, skip 22,
    cannot 21, command docker 21, ensur node 21, exec privileg 21, for container 21, get hp 21, hp all 21, ignor
    preflight 21, imag kindest 21, kubeadm init 21, manager fail 21, node imag 21, pid 21, privileg kind 21, zfs get 21,
    control 20, hp 20, ignor 20, to get 20, under 20, flannel -20, fs cgroup -20, mount info -20, proces -20, found in
    -22, fail to -23, lib -23, open -23, sys fs -23, docker -24, home -24, operat -24, ubuntu -24, sys -26, system -26,
    kubernet -27, var -28, found -31, network -31, unknown -31, path -34, init -35, luks -36, mapper luks -36, vers -36,
    luks with -38, cgroup -48
  runc-incompatible: >-
    * -101, runc 227, runc vers 186, nsenter 152, crun 135, oci 134, nsexec 131, unknown vers 126, vers specifi 126, dev
    pts 119, pts 119, pts operat 119, open dev 116, crun vers 111, runtim spec 109, consol 108, defin consol 108, byt
    operat 102, capability 98, capability cap 98, unknown capability 98, error incorrect 96, vers 95, ensur we 94,
    proces 93, not receiv 92, cannot start 89, clon 85, runc did 85, spec 85, no statu 84, statu provid 84, upgrad 83,
    we 83, daemon oci 82, ensur 82, creat error 81, not terminat 81, updat 81, containerd io 80, symbol 78, kmem limit
    77, kylin 76, go 75, send 73, to init 73, v10 73, libcontainer 72, container 71, ce 70, container that 70, proc 70,
    absolut 69, cap 69, fail invalid 69, not absolut 69, receiv 69, deni unknown 68, invalid mount 68, terminat 68,
    docker run 67, runtim error 67, debian 66, disabl 66, relocat error 66, fail unknown 65, memory kmem 65, consol
    socket 64, dead 64, relocat 64, destinat 63, has stopp 63, kubepod pod1 63, mount destinat 63, proces is 62, rc93
    62, bin runc 61, proces open 61, writ sys 61, docker runc 59, is already 59, task oci 59, unknown 59, build 58,
    defin no 57, pod1 57, memory kubepod 55, dev 54, for mount 54, no pivot 54, no subsystem 54, subsystem for 54, oci
    runtim 53, or later 53, later 52, operat not 52, symbol lookup 52, undefin 52, undefin symbol 52, code desc 51,
    kylin v10 51, not defin 51, task fail 51, creat the 50, fail flag 50, get runtim 50, not get 50, the pod 50, to
    retriev 50, container init 49, fail rpc 49, provid 49, retriev 49, safe 49, updat to 49, caus 48, defin 48,
    container creat 47, containerd github 47, core 47, docker ce 47, shim task 47, specifi 47, synchronizat pleg 47,
    config json 46, creat containerd 46, creat shim 46, linux 46, scsi 46, subsystem 46, usag flag 46, error proces 45,
    object into 45, open 45, unmarshal object 45, ce el7 44, kernel el7 44, retriev docker 44, vers exit 44, abort 43,
    json 43, open run 43, sandbox fail 43, containerd task 42, rc3 42, lookup 41, pivot 41, x86 x86 41, binary 40, core
    dump 40, detect 40, init 40, socket 40, after an 39, dir 39, pipe eof 39, activ ago 38, an upgrad 38, containerd log
    38, error flag 38, flag provid 38, init proces 38, podman 38, sandbox for 38, stopp 38, type str 38, ago 37, data
    mount 37, error could 37, est 37, kubeconfig mode 37, new keyr 37, no new 37, permitt unknown 37, selinux fals 37,
    stick 37, system fail 37, writ kubeconfig 37, aarch64 36, after 36, kmem 36, kubelet arg 36, ready 36, releas 36, go
    apply 35, go valu 34, healthy pleg 34, last seen 34, pleg was 34, retriev oci 34, seen activ 34, vers rc93 34, was
    last 34, account 33, after upgrad 33, agent error 33, comput 33, error for 33, in container 33, kernel memory 33,
    reply 33, sbin runc 33, smp thu 33, x86 docker 33, cgroup memory 32, docker volum 32, el7 32, incorrect 32,
    incorrect usag 32, sbin 32, volum data 32, w2 32, cap perfmon 31, caus unknown 31, dump 31, in byt 31, limit in 31,
    mask 31, operat 31, perfmon 31, pod synchronizat 31, segm 31, skipp pod 31, sourc var 31, synchronizat 31, ago
    threshold 30, and rke2 30, creat fail 30, damag 30, driver aufs 30, file k3s 30, fit 30, is broken 30, k3d v4 30,
    k3s and 30, mount sys 30, not fit 30, run the 30, such devic 30, the right 30, their own 30, threshold is 30, ubuntu
    30, web2 30, amd64 29, back filesystem 29, instanc 29, may be 29, pod etcd 29, thu 29, volum 29, already 28, and
    docker 28, error fail 28, kubeconfig 28, open suse 28, openstack 28, suse 28, test 28, threshold 28, v4 28, about
    27, crun unknown 27, error clos 27, fds 27, for pod 27, fscontext 27, fsmount 27, hid 27, json cannot 27, k3d 27,
    openat2 27, right 27, seen 27, self exe 27, unsaf 27, com containerd 26, el8 x86 26, kubepod 26, may 26, warn fail
    26, x86 smp 26, arg 25, aufs mnt 25, caus apply 25, containerd and 25, directory runc 25, docker aufs 25, fs cgroup
    25, ip sp 25, last 25, log json 25, sp 25, sp error 25, sys fs 25, systemd 25, usr local 25, bind 24, caus no 24,
    caus permiss 24, el8 24, kubelet error 24, ky10 24, ky10 aarch64 24, lib docker 24, map 24, mar 24, proces go 24,
    rc10 24, runtim creat 24, to detect 24, to execut 24, writ 24, activ 23, br 23, creat 23, dir var 23, json no 23, of
    type 23, releas core 23, the first 23, v18 23, vers ce 23, cannot unmarshal 22, exec fail 22, fail exec 22, linux
    releas 22, os linux 22, read 22, root apr 22, run 22, runtim exec 22, after docker 21, creat task 21, execut usr 21,
    fail with 21, skipp 21, start container 21, task for 21, the runtim 21, to creat 21, usr sbin 21, was replac 21,
    aufs 20, back 20, bad 20, byt 20, conmon 20, devic or 20, first 20, object 20, pid from 20, procf 20, pthread 20,
    pthread creat 20, rke2 v1 20, runtim 20, statu stderr 20, again -20, becaus -20, box -20, executabl -20, fail -20,
    fail fail -20, http -20, keyctl -20, kill container -20, link -20, lookup error -20, must -20, need -20, on respons
    -20, pod sand -20, pods -20, provid on -20, restart -20, rke -20, sand -20, sand box -20, scop -20, servic fail -20,
    sinc -20, stop container -20, sync -20, the oci -20, ttrpc clos -20, us -20, valid -20, cgroup mount -21, chang -21,
    config vers -21, container for -21, context -21, disk quota -21, error container -21, error sett -21, expect -21,
    fail runc -21, gett the -21, open file -21, quota exceed -21, rancher -21, rlimit -21, such file -21, switch -21,
    talo -21, time -21, to set -21, vers v2 -21, arch linux -22, comm -22, default -22, etcd -22, exit statu -22, fail
    cannot -22, fail runn -22, failur -22, mismatch -22, msg -22, net -22, plugin -22, prevent -22, quota -22, requir
    -22, setenforc -22, slic -22, statx -22, str into -22, task runc -22, total -22, true -22, unavailabl -22, v1 -22,
    vers mismatch -22, argument -23, attr -23, cgroup config -23, child -23, config for -23, controller -23, current
    -23, error crun -23, file run -23, flannel -23, for proc -23, gett -23, hook proces -23, init unabl -23, key -23,
    kubeadm init -23, miss -23, only -23, pipe unknown -23, proc hook -23, profil -23, reboot -23, self attr -23, sett
    cgroup -23, start shim -23, which -23, writ proc -23, arch -24, caus fail -24, enabl -24, go skipp -24, not ready
    -24, oom -24, pars -24, runc k8s -24, signal -24, stat -24, unknown error -24, app -25, container on -25, default
    runtim -25, disk -25, down -25, interfac -25, level -25, nvidia -25, order -25, result -25, runtim servic -25, stop
    -25, with error -25, apparmor -26, bash -26, bin crun -26, container with -26, convert -26, coredn -26, devic -26,
    exist unknown -26, format -26, found in -26, grep -26, id exist -26, init caus -26, max -26, run pod -26, task ttrpc
    -26, ttrpc -26, with id -26, bootstrap data -27, busy -27, byt devic -27, caus open -27, cilium -27, copy bootstrap
    -27, data to -27, error usr -27, fedora -27, init broken -27, kmem cach -27, or resourc -27, resourc busy -27, runc
    not -27, start sandbox -27, to pipe -27, vm -27, writ init -27, built from -28, container cannot -28, glibc -28,
    namespac -28, proces unabl -28, sandbox rpc -28, sess -28, usr bin -28, vers glibc -28, broken pipe -29, burstabl
    -29, copy -29, error mount -29, kubelet -29, kubepod burstabl -29, listen -29, permiss -29, permiss deni -29, bin
    containerd -30, by container -30, code -30, crowd -30, falcon sensor -30, runc v2 -30, sensor -30, strik -30, too
    -30, use by -30, connect -31, container error -31, cpu -31, dur container -31, err -31, error dur -31, memory limit
    -31, sandbox container -31, at proc -32, cach -32, cgroup v2 -32, doesn work -32, exit code -32, notify -32, of runc
    -32, on cgroup -32, open sys -32, proc to -32, respond -32, runc creat -32, runc doesn -32, this vers -32, cluster
    -33, cni -33, configurat -33, exceed -33, request -33, sandbox -33, servic -33, apply -34, host -34, rootf at -34,
    built -35, deni -35, docker -35, doesn -35, microsoft -35, network -35, shim flag -35, unsupport -35, bootstrap -36,
    deploy -36, kubeasz -36, mount proc -36, no deploy -36, vers of -36, cent -37, cent os -37, fail creat -37, info
    -37, load -37, mount cgroup -37, signal init -37, child pid -38, final -38, final child -38, from pipe -38, kernel
    -38, set -38, code unknown -39, libseccomp -39, name -39, opt -39, unknown desc -39, work on -39, creat pod -40, dur
    -40, go start -40, k8s io -40, port -40, successfully exit -40, id -41, join -41, runtim is -41, api -42, bin -42,
    desc fail -42, k8s -42, not availabl -42, pipe caus -42, shim -42, lxc -43, falcon -44, but seccomp -45, config
    provid -45, fail unabl -45, kernel vers -45, kubeadm -45, seccomp config -45, seccomp not -45, sett -46, container
    go -47, sandbox oci -47, shim runc -47, system -47, fail to -48, install -48, remov -48, to rootf -48, not found
    -49, exit -50, availabl -53, os -53, exist -54, to start -54, exec -57, container runtim -58, start -58, runn -60,
    work -61, docker error -62, hook -62, resourc -62, rootf -62, containerd shim -65, found -68, to apply -70, statu
    unknown -71, argument unknown -72, kill -73, runtim runc -78, file -80, caus proces -81, cgroup -85, seccomp -94,
    proces error -104
  runtime-already-running: >-
    * -114, pid 188, pid file 154, timeout 140, daemon timeout 133, docker pid 115, still 109, start daemon 108, ensur
    100, runn or 100, boltdb open 92, for respons 92, from boltdb 92, still runn 86, already 83, boltdb 83,
    libcontainerd containerd 82, daemon 81, error start 81, open 81, ensur docker 79, metadata 79, or delet 79, crio
    sock 76, run crio 76, crio crio 75, is still 74, databas timeout 73, instanc 71, containerd is 69, already runn 67,
    another 67, runn 67, connect on 66, libcontainerd 65, delet 64, found ensur 61, stor 61, root usr 60, docker is 59,
    respons from 59, respons 57, file found 56, on var 54, var run 54, wait for 53, crio 51, bolt 49, file 49, dockerd
    46, monitor 46, var 46, k8s install 45, metadata databas 45, open volum 45, stor metadata 45, volum stor 45, wait
    45, whil open 45, deploy 44, dns 44, kube dns 44, v4 43, sock 42, fresh 41, provisioner 41, volum 41, run 40, docker
    exec 38, dockerd fd 38, error whil 38, fail on 38, on each 38, root run 38, found 37, group docker 37, micro 37,
    micro k8s 37, container creat 36, install 36, start 36, proces with 35, root var 35, start containerd 35, already
    exist 34, databas 34, each 34, with pid 34, group 33, unix socket 33, crio servic 32, root 32, at etc 31, cni
    network 31, crio vers 31, type bridg 31, msg validat 30, ce ubuntu 29, common 29, common var 29, docker servic 29,
    var snap 29, data 28, content stor 27, kube 27, not runn 25, validat 25, amd64 24, data root 23, docker ce 23,
    operat tim 23, out terminat 23, servic fail 23, start operat 23, load plugin 22, pid is 22, terminat 22, besid 21,
    can use 21, cni net 21, content 21, copy 21, copy of 21, daemon pid 21, data directory 21, delet var 21, docker
    volum 21, etc cni 21, whos 21, name ready 20, only one 20, plugin io 20, policy 20, ready statu 20, restart age 20,
    statu restart 20, was start 20, addres -20, devic -20, pid max -20, core -21, directory -21, mkdir var -21, profil
    -21, request -21, docker libcontainerd -22, json -22, system -22, as root -23, availabl -23, cri -23, daemon mkdir
    -23, overlay2 -23, servic snap -23, snap microk8 -23, you -23, daemon containerd -24, docker sock -24, endpoint -24,
    file or -24, graphdriver -24, initializ graphdriver -24, k3s -24, max -24, microk8 daemon -24, no such -24, not
    found -24, or directory -24, read -24, such -24, such file -24, exec start -25, microk8 -25, docker containerd -26,
    init -26, pressur -26, run docker -30, support -30, docker daemon -32, cannot -33, error respons -33, from daemon
    -33, host -33, mkdir -33, unix var -35, driver -36, node -37, start usr -37, error initializ -38, k0s -38, proces is
    -38, initializ -39, kubelet -40, invalid databas -46, invalid -54
  runtime-binary-missing: >-
    * -127, runc 168, runc not 143, path 118, conmon 103, runtim 101, stat usr 100, conmon no 96, crio conmon 96, shim
    93, not install 90, exec k3s 85, server executabl 85, crio 80, runtim runc 79, install 78, k3s server 68, run pod
    64, crictl 62, x7k2p 62, proxy 61, usr 61, containerd shim 59, to start 59, pod sandbox 57, validat 57, proxy is 56,
    enabl but 55, is enabl 55, userland 54, userland proxy 54, after an 53, libexec crio 52, not set 52, path is 52,
    start 52, file does 51, invalid 51, calico node 50, default 50, exec 50, validat runtim 50, runtim config 49, runtim
    no 49, sandbox for 49, releas 48, sandbox rpc 48, to retriev 48, config 47, file 47, not found 47, server 47,
    retriev 46, calico 45, file not 45, sandbox 45, sandbox metadata 45, libexec 44, nvidia container 44, start
    containerd 44, fai 43, install on 43, on system 43, task oci 43, in path 42, stat 42, bin nvidia 41, crio servic 41,
    error docker 41, shim error 41, exec usr 40, metadata 40, metadata name 40, dnf 39, enabl 39, etc crio 39, grep 38,
    network fail 38, last 37, conmon path 36, container on 36, invalid conmon 36, path stat 36, pinn 36, remov 36, rke
    36, on host 35, bin usr 34, command not 34, k3s 34, kubeadm kubelet 34, listener 34, local sbin 34, set 34, usr
    libexec 34, crio conf 33, etcd 33, fork 33, fork exec 33, kubelet error 33, runtim io 33, tarball 33, install
    containerd 32, the releas 32, result exit 31, v1 after 31, not start 30, with result 30, invalid argument 29, port
    29, apt 28, archiv 28, cri 28, executabl file 28, for runtim 28, helper 28, helper program 28, includ 28, kubernet
    v1 28, not includ 28, or another 28, updat 28, another 27, binary miss 27, containerd 27, fail x3 27, not exist 27,
    over error 27, path for 27, x3 27, x3 over 27, after 26, argument 26, crio crio 26, look up 26, off restart 26, over
    back 26, program that 26, restart fail 26, skipp err 26, to creat 26, x5 26, x5 over 26, code unknown 25, fail with
    25, is miss 25, longer 25, no longer 25, pod skipp 25, runc vers 25, unknown desc 25, config from 24, containerd
    runc 24, ls 24, network option 24, nod do 24, okd 24, okd scos 24, or directory 24, result 24, sbin 24, scos 24,
    singl 24, through 24, upgrad from 24, an upgrad 23, bash 23, error sync 23, file or 23, init 23, look 23, metric 23,
    network 23, runc v1 23, task 23, drop in 22, found 22, retriev oci 22, storag 22, such file 22, usr lib 22, an empty
    21, back off 21, but unset 21, drop 21, empty str 21, environment 21, environment variabl 21, evaluat 21, evaluat to
    21, exit code 21, for pod 21, in file 21, no such 21, nod 21, off 21, referenc 21, referenc but 21, restart 21, sbin
    runc 21, servic referenc 21, str 21, the runtim 21, unset 21, unset environment 21, usr bin 21, variabl 21, variabl
    evaluat 21, back 20, bin crio 20, each container 20, skipp 20, the old 20, upgrad 20, acces -20, creat shim -20,
    exec format -20, format -20, format error -20, imag -20, mount -20, rootles -20, com -21, error fail -21, flag -21,
    not availabl -21, opt -21, terminat -21, bin containerd -22, fail runc -22, for container -22, containerd runtim
    -23, error error -23, error open -23, iptabl -23, k3s1 -23, load -23, local -23, provid -23, runn -23, runtim exec
    -23, var -23, exec kubelet -24, exit exec -24, kube -24, kubelet executabl -24, kubelet exit -24, manager -24, setup
    -24, to setup -24, type -24, availabl -25, cgroup -25, check -25, error gett -25, gett -25, k8s -25, open run -25,
    run containerd -25, systemd -25, local bin -26, plugin -26, requir for -26, apparmor parser -27, id -27, parser -27,
    root -27, cni -28, runc creat -28, get -29, go -29, task fail -29, alpin -30, apparmor -30, v2 -31, rke2 -32, exit
    -33, find -33, requir -33, servic -33, bin runc -34, containerd io -34, vers -34, container proces -36, docker -36,
    statu -36, creat fail -37, kubelet -37, cannot -38, proces -39, open -41, docker executabl -42, exec docker -50,
    creat -55
  runtime-config-invalid: >-
    * -100, toml 350, registri 206, config vers 194, policy json 158, conf 136, be set 134, logg driver 124, mirror 122,
    host toml 121, contain 117, specifi but 117, configur the 114, was requir 114, etc container 112, container policy
    109, insecur 108, logg 106, conmon 103, invalid plugin 102, line 99, registry config 99, data root 98, docker
    contain 97, graphdriver var 97, sysregistry 96, containerd fail 95, expect 93, plugin 92, registri yaml 92, load
    toml 91, root 90, containerd 89, crio conf 89, start docker 87, sysconfig 87, sysconfig docker 87, reject 86,
    runroot 86, mix 85, patch 85, cgroup should 82, endpoint 82, io containerd 81, tree 81, crio 80, conmon cgroup 78,
    invalid 78, or empty 78, seq 78, signatur 78, root and 74, was specifi 74, registry 73, sourc 73, config 72, contain
    several 72, from file 72, plugin config 72, several valid 72, valid graphdriver 72, correspond 71, several 71, log
    driver 70, policy 70, privileg mode 69, incompatibl with 68, base 67, the docker 67, configur 66, load 66, is
    incompatibl 65, to initializ 64, initializ 63, element 61, for runtim 60, v1 linux 60, work for 60, follow 59, to
    decod 59, to pull 59, are enabl 58, includ 58, not includ 58, app fail 57, containerd config 57, dirs 57,
    graphdriver devicemapper 57, host network 57, user namespac 57, vx 57, dock 56, docker config 56, engin 56, daemon
    55, should be 55, spec 55, major minor 54, network namespac 53, shar the 53, vers is 53, cgroupf 52, daemon json 52,
    different 52, major 52, the follow 52, unpacker 52, uri 52, command exit 51, containerd containerd 51, join token
    51, provis 51, 24224 50, cannot 50, found at 50, ist 50, ist ago 50, key 50, namespac are 50, type str 50, applicat
    container 49, creat symlink 49, docker applicat 49, policy in 49, in etc 48, storag 48, runtim config 47, any of 46,
    cannot unmarshal 46, code see 46, expect key 46, privat registry 46, vers 46, com app 45, creat pod 45, exampl 45,
    exampl com 45, time 45, urat 45, cannot load 44, statu failur 44, stderr 44, v1 44, is provid 43, line did 43, no
    pivot 43, path 43, runtim io 43, statu docker 43, container engin 42, json 42, json unknown 42, pod sandbox 42,
    registry docker 42, symlink 42, thes 42, bare 41, character 41, containerd servic 41, devicemapper 41, file found
    41, json no 41, lin 41, near 41, read file 41, sandbox invalid 41, user 41, bin dir 40, connect connect 40, connect
    refus 40, http registry 40, invalid character 40, quickly 40, repeat too 40, request repeat 40, start request 40,
    too quickly 40, containerd runtim 39, daemon fail 39, none v1 39, servic start 39, valu of 39, choos 38, component
    38, duplicat 38, imag reg 38, rke2 on 38, servic rancher 38, tabl 38, the same 38, containerd startup 37, decod 37,
    graphdriver 37, initializ graphdriver 37, on ubuntu 37, path is 37, root var 37, set 37, skip 37, startup rpc 37,
    cannot be 36, data 36, exit with 36, host 36, minor 36, privileg 36, ready none 36, reg exampl 36, resolv referenc
    36, should 36, ubuntu x86 36, valid 36, work 36, error initializ 35, must be 35, tmpl 35, us 35, worker 35,
    containerd github 34, cp 34, daemon with 34, error invalid 34, failur 34, io 34, same 34, str 34, str into 34, with
    file 34, 5000 33, cni bin 33, endpoint http 33, open etc 33, containerd time 32, fil 32, in config 32, platform 32,
    v2 server 32, applicat 31, com 31, oci 31, of type 31, to configur 31, config invalid 30, error start 30, lib docker
    30, maximum 30, repeat 30, the maximum 30, to resolv 30, load lib 29, pars 29, preset enabl 29, file 28, usernam 28,
    validat runtim 28, file not 27, hub corp 27, name nvidia 27, proces exec 27, client docker 26, community 26,
    configurat etc 26, don 26, enabl vendor 26, engin community 26, engin v2 26, into go 26, keys 26, kubernet engin 26,
    rancher kubernet 26, vendor preset 26, cn 25, configurat in 25, containerd v1 25, driver 25, find expect 25, idle
    25, idle timeout 25, namespac 25, pull imag 25, stream idle 25, component controller 24, controller error 24,
    controller runtim 24, cri to 24, fail component 24, higher than 24, imag hub 24, jan 24, lib systemd 24, ma 24, only
    24, revis 24, rke2 server 24, runtim controller 24, runtim v1 24, server servic 24, servic kubelet 24, sinc tue 24,
    specifi 24, start all 24, startup 24, talo controller 24, talo task 24, time level 24, user warn 24, warn talo 24,
    with code 24, and journalctl 23, code sinc 23, controller fail 23, corp exampl 23, exist 23, expect got 23,
    explicitly 23, for rke2 23, kubelet to 23, last 23, manager 23, msg start 23, pod 23, sandbox fail 23, see systemctl
    23, servic and 23, systemctl statu 23, tue 23, config path 22, corp 22, docker daemon 22, docker engin 22, exit code
    22, handl 22, log 22, runtim v1alpha2 22, systemctl 22, v1alpha2 runtim 22, activ fail 21, etc k0s 21, fail result
    21, hub 21, integer 21, pivot 21, reg 21, shar 21, system docker 21, unmarshal 21, docker 20, higher 20, incompatibl
    20, io paus 20, load config 20, provid 20, servic servic 20, sinc wed 20, wed 20, argument -20, be remov -20, be
    valid -20, binary -20, check -20, cni -20, debian -20, disabl plugin -20, doesn -20, driver systemd -20, get http
    -20, invalid configurat -20, kind -20, level -20, lookup registry -20, match -20, resolv -20, runtim for -20, this
    machin -20, to unshar -20, unshar -20, user max -20, availabl -21, azur -21, becom -21, cloud config -21, configurat
    -21, connect -21, containerd from -21, containerd metadata -21, docker socket -21, docker storag -21, extract -21,
    file exist -21, from docker -21, instead -21, is deprecat -21, lib kubelet -21, library -21, load kubelet -21, need
    -21, not valid -21, page -21, permiss -21, rang -21, referenc hub -21, servic fail -21, shim -21, storag endpoint
    -21, sys -21, the node -21, vspher -21, yaml error -21, agent -22, byt -22, config unabl -22, dependency -22, equal
    -22, fatal -22, icmp -22, id -22, is runn -22, mirror paus -22, not set -22, not support -22, off -22, opt cni -22,
    pivot root -22, servic containerd -22, sock -22, ssl -22, to find -22, ubuntu containerd -22, v1 content -22,
    convert yaml -23, detect -23, error convert -23, featur -23, for sandbox -23, input -23, json yaml -23, max user
    -23, opts -23, over -23, restor -23, root privileg -23, runtim runc -23, to json -23, to mount -23, yaml to -23,
    acces -24, allow -24, authenticat -24, authorizat -24, configurat file -24, container exit -24, creat subnet -24,
    daemon runn -24, db -24, file var -24, find -24, head -24, ip -24, kernel vers -24, lib rancher -24, net conf -24,
    no such -24, nod -24, runtim endpoint -24, servic -24, subnet manager -24, such -24, to get -24, unix -24, unmarshal
    str -24, bridg -25, build -25, cgroup driver -25, driver overlay2 -25, kubernet kubelet -25, panic -25, snapshotter
    -25, unit -25, warn -25, audit policy -26, backend -26, devic -26, dockerd -26, exec -26, hostnam -26, imag defin
    -26, is requir -26, memory -26, property -26, pull sandbox -26, runtim -26, sha256 -26, storag driver -26, subnet
    -26, utc -26, v1 runtim -26, etc sysconfig -27, join fail -27, kube -27, nameserver -27, port -27, sandbox imag -27,
    snapshot -27, ubuntu -27, fail at -28, file must -28, lookup -28, reason -28, sinc containerd -28, tcp lookup -28,
    cidr -29, driver not -29, graphdriver driver -29, kata -29, run docker -29, sandbox -29, start daemon -29, stopp
    -29, audit -30, couldn -30, defin in -30, http reg -30, io v2 -30, kubeadm join -30, option -30, preflight -30, some
    -30, support -30, cloud -31, cni network -31, field -31, format -31, found in -31, http -31, operat -31, profil -31,
    sinc -31, type -31, var run -31, addres -32, iptabl -32, json cannot -32, k8s -32, system -32, systemd -32,
    unavailabl -32, containerd v2 -33, content -33, kubelet config -33, metadata -33, miss -33, network config -33,
    interfac -34, limit -34, object -34, open -34, cannot connect -35, convert -35, env -35, etc docker -35, remov -35,
    use -35, deprecat -36, load container -36, network -36, permission -36, proxy -36, read -36, runc -36, updat -36,
    url -36, var -36, admiss -37, default -37, embedd -37, k3s vers -37, manifest -37, unexpect -37, creat -38, err -38,
    invalid valu -38, list -38, not found -38, resolv conf -38, connect to -39, deni -39, install -39, non -39, api -40,
    cat -40, cat etc -40, mount -40, unknown -40, containerd io -41, docker vers -41, server -41, ca -42, flag -42, load
    plugin -42, net -42, not exist -42, config yaml -44, valu -44, statu -45, etc kubernet -46, json the -46, local -46,
    name -46, packag -46, start -46, vers v1 -46, certificat -48, after -49, restart -50, cluster -52, node -52, kernel
    -53, kubeadm -53, kubernet -53, usr -53, in containerd -56, discovery -57, error -57, servic docker -59, run -60,
    disabl -61, etcd -62, flannel -63, get -67, runn -71, docker containerd -72, follo -72, kubelet -72, etc containerd
    -76
  runtime-endpoint-wrong: >-
    * -127, endpoint 212, runtim endpoint 195, cri socket 178, unix 165, containerd 157, cri 157, multipl cri 143,
    multipl 130, kubelet protocol 125, activ 119, socket 111, runtim 108, imag 96, support 96, support unix 96, is runn
    85, preflight docker 84, dial unix 82, sock connect 82, http not 81, only 80, code unavailabl 78, miss addres 76,
    vers containerd 76, crio sock 73, run crio 73, crio crio 72, protocol 72, only support 70, phas preflight 68,
    unavailabl 67, upgrad 67, containerd is 65, addres 63, kubelet 62, run kubelet 62, api for 60, validat cri 60,
    servic snap 58, kubelet unsupport 57, to run 57, sudo 56, unavailabl desc 56, vers cannot 56, found multipl 55,
    addres was 54, not specifi 54, or empty 54, specifi or 54, daemon containerd 53, desc connect 53, microk8 daemon 53,
    server 53, docker sock 51, endpoint addres 51, node registrat 51, registrat 51, runtim vers 51, dial dial 50, error
    whil 50, fatal fail 50, kubeadm 50, transport error 50, unsupport cri 50, whil dial 50, connect to 49, execut phas
    49, phas 49, error execut 48, 2375 46, for container 46, is requir 46, miss 46, prefac 46, server prefac 46, docker
    is 45, empty 44, fatal 44, fram 42, fram too 42, http2 42, http2 fram 42, larg 42, prefac http2 42, runtim exec 42,
    the kubelet 42, too larg 42, container runtim 41, crio 41, docker vers 41, var snap 41, cannot pars 40, cri endpoint
    40, connect no 39, preflight 39, activ activ 38, activ runn 38, requir for 38, alpha kubernet 37, docker executabl
    37, error exit 37, exec docker 37, io cri 37, kubernet io 37, runtim containerd 37, token file 37, cri runtim 36,
    fail to 36, to pull 35, url 35, cannot 34, execut 34, kubeadm alpha 34, path 34, token 34, beta 33, docker the 33,
    imag api 33, transport 33, ubuntu lts 33, uses 33, alpha 32, containerd github 32, deprecat 32, initializat 32,
    initializat failur 32, pars 32, args container 31, rather 30, rather than 30, read 30, read server 30, ctr fail 29,
    kubeadm upgrad 29, lts 29, one 29, the server 29, window 29, ctr 28, detail 28, error read 28, for more 28, kubeadm
    v1 28, look at 28, not support 28, snap microk8 28, thu 28, upgrad from 28, url schem 28, v1 after 28, annotat 27,
    bundl 27, client ca 27, get node 27, in memory 27, kubelet kubeadm 27, lib kubernet 27, memory stat 27, n1 27, node
    n1 27, on unix 27, pull imag 27, start controller 27, args 26, containerd v1 26, cst 26, cst ago 26, desc error 26,
    error desc 26, fail validat 26, journalctl 26, load etc 26, node 26, select 26, sinc wed 26, socket for 26, to
    select 26, v1 docker 26, wed 26, crictl 25, doesn have 25, edt 25, enterpris 25, etc systemd 25, etcd1 25, fail err
    25, format 25, hat 25, is deprecat 25, linux server 25, look 25, preset enabl 25, red 25, red hat 25, retriev docker
    25, smp thu 25, x86 gnu 25, x86 smp 25, x86 x86 25, directori 24, directory is 24, edge 24, edge node 24, file 24,
    get docker 24, necessary 24, node join 24, pleas use 24, the host 24, to get 24, ca crt 23, clean 23, com containerd
    23, connect validat 23, current 23, fata 23, load load 23, management 23, preset 23, unix socket 23, client vers 22,
    crt 22, dockershim sock 22, error cannot 22, is support 22, microk8 22, run dockershim 22, stor 22, systemd system
    22, back to 21, consider 21, deprecat pleas 21, doesn 21, extra 21, extra args 21, fall 21, fall back 21, github 21,
    github com 21, gnu 21, gnu linux 21, kubelet extra 21, kubelet fail 21, localhost 21, msg gett 21, registry aliyunc
    21, registry k8s 21, set 21, system cri 21, us 21, cannot connect 20, controller 20, dial 20, execut docker 20, imag
    servic 20, kubelet cannot 20, read configurat 20, smp 20, start the 20, too 20, v1 imag 20, 6443 -20, fetch -20,
    storag -20, your -20, containerd connect -21, event error -21, fail -21, family -21, interfac for -21, modul
    libcontainerd -21, refus unknown -21, request -21, runn -21, servic cidr -21, socket connect -21, standard -21,
    start kubelet -21, start usr -21, this error -21, warn -21, are runn -22, as root -22, daemon -22, daemon runn -22,
    for docker -22, make -22, make sure -22, run cri -22, runn as -22, sure -22, sure you -22, unix run -22, v1 -22, you
    are -22, 2379 -23, cilium -23, cilium agent -23, creat stat -23, days -23, days ago -23, from containerd -23, kube
    proxy -23, kubeadm join -23, kubernet node -23, node agent -23, not found -23, operat -23, port -23, reconnect -23,
    runtim servic -23, servic connect -23, servic containerd -23, servic kubelet -23, sock nil -23, stat name -23, the
    kubernet -23, tls -23, validat servic -23, api vers -24, binari -24, bootstrap -24, by hand -24, cidr -24, copi -24,
    error rpc -24, hand -24, imag creat -24, kubelet code -24, then -24, containerd cri -25, creat kubelet -25, event
    -25, fals -25, main proces -25, servic main -25, certificat -26, cri containerd -26, failur -26, kubelet vers -26,
    not ready -26, plugin -26, vers is -26, api server -27, availabl -27, communicat -27, containerd io -27, main -27,
    no socket -27, on fd -27, socket found -27, to listen -27, var run -27, local bin -28, os -28, start -28, usr local
    -28, libcontainerd -29, modul -29, runtim docker -29, sock is -29, cgroupf -30, couldn -30, driver cgroupf -30,
    driver systemd -30, proxy -30, stopp containerd -30, vers v1 -30, etcd -31, k0s v1 -31, k8s -31, name -31, talk -31,
    v1 k0s -31, go -32, nil -32, v2 -32, which -32, exit -33, kubelet unabl -33, stopp -33, docker containerd -34, open
    -34, dockerd container -35, endpoint fd -35, exit statu -35, fd -35, proces exit -35, usr -35, interfac -36, unknown
    -36, cgroup -37, run containerd -37, disabl -38, containerd sock -39, io -39, runtim api -39, unabl -39, unabl to
    -39, deni -40, not runn -40, permiss -40, permiss deni -40, component kubelet -41, docker -42, kubernet vers -42,
    init -43, statu -44, vers -45, kubernet -46, component -47, statu failur -49, code exit -51, agent -52, api -53, to
    creat -53, code unimplement -55, unimplement -55, api is -58, connect cri -58, implement -58, implement for -58, not
    implement -58, proces -64, cri dockerd -79, creat -81, dockerd -105
  runtime-handler-missing: >-
    * -101, nvidia 279, kata 214, runsc 200, handler 154, runtim 149, runtim handler 131, default runtim 120, no runtim
    120, gpu 118, runtim clas 106, capabiliti 100, runtim for 98, driver with 94, clas 87, devic 80, select 80,
    container creat 63, runtim name 63, toolkit 63, runtim nvidia 56, creat pod 55, default 55, devic plugin 52, daemon
    could 47, etc containerd 44, to get 43, containerd config 41, v1 the 40, driver 39, for sandbox 39, had 39, k3s v1
    39, list 39, web container 39, set to 38, was found 38, entry 37, age 35, docker error 35, nvidia container 35, name
    34, sandbox 34, config etc 32, name nvidia 32, operator 32, rke2 with 32, validator 32, container rpc 31, for nvidia
    31, conf 30, box 29, from runtim 29, pod sand 29, sand 29, sand box 29, crun 28, list container 28, reject 28, fail
    creat 27, featur 27, specifi default 27, tabl 27, cri containerd 26, get 26, plugin io 26, work on 26, runc v2 25,
    warn fail 25, io containerd 24, ml 24, not load 24, the host 24, detect 23, discovery 23, incompatibl 23, nvidia is
    23, containerd grpc 22, env 22, object file 22, open shar 22, shar object 22, so cannot 22, cannot open 21,
    containerd 21, get sandbox 21, libnvidia 21, non 21, platform 21, sandbox runtim 21, web 21, config toml 20, error
    respons 20, etc 20, from daemon 20, v1 runtim 20, chang -20, tmpl -20, wait for -20, imag -21, kernel -21, new -21,
    option -21, runc option -21, network -22, runtim spec -22, ubuntu -22, unknown -22, handler timeout -23, restart
    -23, binary -24, timeout -24, wait -24, add -25, cri -25, exit -25, plugin cri -25, rout -25, runs -25, spec -25,
    kubelet -26, runtim creat -26, cgroup -27, runtim endpoint -27, creat fail -28, endpoint -29, servic -29, hook -30,
    only -33, linux -35, bin nvidia -38, fail -38, node -39, usr bin -39, vers -41, bin -42, usr -44, runc -45, error
    -70, container runtim -77
  runtime-not-running: >-
    * -112, docker 173, docker executabl 149, unavailabl 146, the docker 142, sock 136, unit containerd 135, exec docker
    131, container runtim 129, clos 125, dependency 125, daemon 116, containerd crio 115, not runn 114, daemon runn 113,
    docker containerd 113, docker info 107, docker not 104, msg fail 104, sock is 104, info 101, cri 98, runtim is 98,
    connect fail 97, docker endpoint 97, crio 96, determin runtim 95, inactiv 90, no container 89, ttrpc clos 88,
    connect 86, servic is 86, the container 86, transport 85, command not 84, dependency fail 84, is down 83, is clos
    82, transport is 82, containerd 80, podman 80, code unavailabl 79, sudo 77, cannot connect 76, to determin 76,
    containerd sock 75, to connect 75, fail for 74, runtim 74, been start 73, determin 73, dur connect 72, containerd
    servic 70, may 70, servic disabl 70, runn 69, docker client 66, may be 66, root and 66, sock v1 66, synchronizat err
    65, cannot 63, deadlin exceed 63, err container 63, dur 62, error dur 62, runtim not 62, containerd to 61, exceed
    61, output name 61, ttrpc 61, activ pleas 60, creat new 60, run systemctl 60, due 59, due to 59, retriev 59,
    systemctl restart 59, systemctl start 59, run 58, unit 58, not found 57, reboot 57, deadlin 56, is restart 56, stopp
    containerd 56, to docker 56, to var 56, yes 56, creat kubelet 55, not activ 55, sock nil 55, sure you 55, talk 55,
    timeout wait 55, v1 info 55, desc 54, io is 54, make sure 54, ready sinc 54, statu from 54, sure 54, dead 53, is
    activ 53, get docker 52, node stay 52, run containerd 52, sandbox runtim 52, stay not 52, wait 52, at unix 51, smp
    preempt 51, stopp 51, error cri 50, get 50, kubelet fail 50, make 50, pod web 50, timeout context 50, code deadlin
    49, minikub v1 49, preempt 49, connect is 48, down 48, fail servic 48, for containerd 48, install 48, openrc 48, the
    reboot 48, cri docker 47, docker servic 47, get sandbox 47, with statu 47, you are 47, fail 46, generic pleg 46, nil
    46, pleg unabl 46, retriev pods 46, runtim servic 46, sanity 46, sh line 46, start sandbox 46, at var 45, found
    error 45, label 45, pleg 45, rc 45, sandbox container 45, are runn 44, check if 44, docker command 44, fals 44, grpc
    44, retriev docker 44, to get 44, docker vers 43, flatcar 43, for docker 43, k8s install 43, one 43, runn wait 43,
    code unknown 42, couldn creat 42, crio is 42, exit 42, for talk 42, interfac used 42, k3s fail 42, kubelet validat
    42, pleas run 42, the endpoint 42, unknown desc 42, warn couldn 42, activ inactiv 41, disabl 41, from imag 41, imag
    creat 41, inactiv dead 41, list 41, talk to 41, timeout 41, v1 imag 41, v7 41, ago threshold 40, command 40, creat
    the 40, enabl unit 40, go1 40, stay 40, the interfac 40, the none 40, threshold 40, threshold is 40, black 39, exit
    due 39, hyprioto 39, mar utc 39, system crio 39, unit file 39, used for 39, client 38, fail container 38, post http
    38, servic docker 38, servic not 38, sub 38, code desc 37, host from 37, in path 37, localhost 37, the connect 37,
    conn 36, container with 36, daemon k8s 36, k8s dqlit 36, preflight warn 36, to enabl 36, web 36, connect context 35,
    driver bas 35, error servic 35, generic 35, kubelet servic 35, call 34, cluster dev 34, disabl preset 34, for pod
    34, rpc 34, rpc error 34, sun 34, unit unit 34, us the 34, executabl file 33, is unavailabl 33, runn on 33, servic
    enabl 33, container for 32, docker api 32, executabl 32, for detail 32, journalctl xe 32, load 32, mar 32, not ready
    32, snap microk8 32, systemctl 32, the host 32, xe 32, xe for 32, bas on 31, creat 31, doesn 31, fals kubelet 31,
    from node 31, info error 31, line 31, list nod 31, map 31, ready container 31, servic connect 31, sinc the 31, us
    31, used 31, validat servic 31, armv7l 30, containerd containerd 30, init fail 30, lib k0s 30, list container 30,
    runn as 30, smp 30, after reboot 29, bas 29, couldn 29, err rpc 29, snap 29, to list 29, to provider 29, api vers
    28, cannot execut 28, code 28, connect get 28, empty 28, go vers 28, http sock 28, pods cannot 28, restart 28, vers
    go1 28, check fail 27, connect make 27, connect this 27, cri runtim 27, event error 27, find the 27, not exist 27,
    pod synchronizat 27, runtim has 27, servic cidr 27, skipp pod 27, start context 27, start docker 27, synchronizat
    27, the file 27, the system 27, v1 on 27, containerd cri 26, context deadlin 26, engin 26, error msg 26, execut
    docker 26, fai 26, level error 26, notify 26, skipp 26, the client 26, to k8s 26, transport connect 26, beta pleas
    25, desc context 25, for product 25, in beta 25, isn 25, kubeadm is 25, kubeadm warn 25, not use 25, pleas do 25,
    product 25, product cluster 25, sandbox 25, seem 25, sometim 25, use it 25, vers for 25, warn 25, warn kubeadm 25,
    cgroup driver 24, connect to 24, daemon is 24, fail rpc 24, on ubuntu 24, post 24, runn get 24, server name 24, this
    error 24, activ ago 23, beta 23, cannot find 23, cluster 23, desc transport 23, docker on 23, eof 23, found the 23,
    issu 23, nod 23, reconnect 23, request 23, sock context 23, to execut 23, broken 22, cri dockerd 22, daemon at 22,
    indicat 22, kubeadm init 22, packag 22, pipe 22, servic snap 22, this host 22, to check 22, utc 22, dqlit 21, fata
    21, interfac 21, k3d 21, none driver 21, not install 21, of var 21, provider 21, signal kill 21, this may 21, to
    addr 21, addr conn 20, aws 20, container error 20, grpc addr 20, in cluster 20, minikub in 20, on localhost 20, plan
    node 20, runn docker 20, transport fail 20, you 20, acces -20, bad -20, containerd run -20, creat shim -20, desktop
    -20, directory -20, docker pid -20, docker storag -20, enabl vendor -20, err fail -20, fully -20, grpc v1 -20, lost
    -20, none -20, nvidia -20, over -20, ready v1 -20, rsrc docker -20, sandbox from -20, stat -20, system docker -20,
    system kubelet -20, test -20, the kubelet -20, to http -20, use -20, valid -20, vers containerd -20, zfs -20, 2379
    nil -21, ago -21, app armor -21, armor -21, by hand -21, certificat -21, creat container -21, detect -21, disarm
    -21, docker error -21, forbidden -21, hand -21, kubelet unsupport -21, mkdir -21, mkdir var -21, new os -21, only
    -21, os thread -21, socket is -21, thread have -21, x86 gnu -21, 2379 connect -22, cluster info -22, connect tim
    -22, container creat -22, containerd container -22, desc etcdserver -22, docker login -22, docker runc -22, el7 x86
    -22, error fail -22, etcdserver no -22, kube system -22, leader -22, load lib -22, login -22, microk8 is -22, no
    leader -22, policy -22, rout -22, still -22, task no -22, thread -22, timeout tim -22, v1 namespac -22, activ activ
    -23, attempt -23, backend -23, cgroup -23, chain docker -23, creat nat -23, credential -23, error gett -23, fail
    invalid -23, handshak -23, health -23, mon -23, nat chain -23, ready -23, runn sinc -23, runtim creat -23, servic
    does -23, sinc mon -23, start containerd -23, synchronizat pleg -23, try to -23, whil try -23, writ -23, apparmor
    parser -24, applicat -24, bbolt -24, bound -24, container exit -24, cp -24, etcd io -24, go etcd -24, go src -24,
    help -24, http registry -24, io bbolt -24, is still -24, length -24, minimum -24, of rang -24, parser -24, preset
    enabl -24, pull imag -24, registry docker -24, runc vers -24, schem -24, src -24, src github -24, srw -24, srw rw
    -24, still runn -24, to 2379 -24, to restart -24, unix -24, updat to -24, vers -24, wipe -24, with code -24, with
    error -24, work -24, 2379 err -25, also install -25, app -25, bin dockerd -25, cilium -25, connect validat -25,
    container engin -25, exec -25, gett statu -25, libcontainerd -25, memory -25, of runtim -25, on host -25, peer -25,
    provid -25, requir docker -25, run pod -25, runtim rpc -25, sysconfig -25, sysconfig docker -25, unit crio -25,
    unpack -25, user is -25, var lib -25, com containerd -26, is deprecat -26, kubepod -26, limit -26, listener -26, not
    start -26, panic runtim -26, rw root -26, sock rpc -26, 6443 -27, also -27, apparmor -27, cgroupf -27, cni -27, crun
    -27, docker ce -27, el7 -27, environment -27, namespac -27, off -27, protocol -27, set -27, startup -27, statu of
    -27, than -27, type -27, worker -27, availabl -28, becaus the -28, chain -28, daemon json -28, docker libcontainerd
    -28, msg validat -28, nat -28, user -28, back -29, connect connect -29, creat pod -29, docker config -29, docker
    sock -29, iptabl -29, output level -29, rw -29, start usr -29, the control -29, to find -29, token -29, urat -29,
    dbus -30, ensur docker -30, fd -30, http -30, initializat -30, initializat failur -30, k0s worker -30, k8s io -30,
    libcontainerd containerd -30, old -30, or delet -30, should -30, upgrad -30, api for -31, api is -31, apiserver -31,
    connect cri -31, creat fail -31, devic -31, dockershim -31, fail becaus -31, implement for -31, kubelet get -31, usr
    -31, validat cri -31, args container -32, command fail -32, debian -32, implement -32, kubeadm args -32, kubelet
    kubeadm -32, manager -32, miss -32, not implement -32, plugin -32, proces -32, read -32, resourc -32, runtim error
    -32, runtim vers -32, connect refus -33, start container -33, usr bin -33, which -33, becaus -34, befor -34, befor
    server -34, clos befor -34, delet -34, local -34, look -34, look at -34, prefac receiv -34, stor -34, v1 after -34,
    addres -35, bash -35, bus -35, daemon fail -35, daemon kubelit -35, docker io -35, error context -35, fil -35,
    kubelit -35, oci runtim -35, port -35, rang -35, unix var -35, docker container -36, kubelet is -36, least -36, runn
    or -36, error -37, gid -37, lib docker -37, receiv -37, runtim v1alpha2 -37, unsupport cri -37, v1alpha2 -37,
    v1alpha2 runtim -37, vendor preset -37, args -38, flag -38, for more -38, panic -38, rke2 -38, tcp 2379 -38, the
    cluster -38, the servic -38, to pull -38, to run -38, v2 -38, after an -39, ce -39, control -39, github -39, github
    com -39, on docker -39, prepar -39, rsrc -39, shim -39, sync -39, to rsrc -39, unit kubelet -39, etcdserver -40,
    fail context -40, more -40, open -40, respons -40, runtim containerd -40, too -40, exit code -41, mount -41, pars
    -41, proxy -41, default -42, enabl cri -42, already -43, deprecat -43, json -43, desc unknown -44, enabl sudo -44,
    ensur -44, not support -44, prefac -44, pull -44, server prefac -44, servic runtim -44, unimplement desc -44, data
    -46, go -46, newgrp -46, code unimplement -47, control proces -47, systemctl enabl -47, try -47, uid -47,
    unimplement -47, slic -48, exec start -49, runtim enabl -49, to runtim -49, pod sandbox -50, gett -51, oci -51,
    endpoint -52, cri socket -53, imag -53, storag -53, deni -54, permiss -54, permiss deni -54, registry -54, activ
    runn -55, after -55, dial tcp -55, dockershim sock -56, invalid -56, run dockershim -56, systemd -56, etc -59,
    network -59, preflight docker -60, start daemon -60, vers cannot -60, endpoint unix -61, for endpoint -61, v1 runtim
    -61, bin -62, configur the -62, cri v1 -62, group -62, error execut -63, execut phas -63, phas -63, phas preflight
    -63, runc -63, runtim endpoint -63, x86 -63, io -64, unknown servic -64, vendor -65, 2379 -66, tcp -68, com -69, pid
    -69, unknown -69, unix run -71, task -72, unsupport -72, var snap -73, config -76, current -77, v1 -78, etcd -79,
    socket -80, configur -83, support -84, var -91, server -93, requir -110
  runtime-state-corrupt: >-
    * -102, layer 242, devmapper 206, sha256 165, network have 160, is reserv 143, parent 142, invalid databas 141,
    restor 137, page type 130, overlay2 128, page 128, sandbox 127, metadata 126, docker overlay2 122, reserv 121, json
    120, bridg network 118, containerd container 117, same 115, stat 114, reboot 113, name k8s 112, panic 112, with id
    112, load container 108, stor 108, containerd exit 107, such file 106, ab 105, sha256 ab 105, name is 104, container
    103, repositori 103, meta 100, snapshot 100, corrupt 99, daemon mkdir 94, lib docker 94, overlay2 invalid 94,
    readlink 94, readlink var 94, couldn creat 93, rw 93, exit exit 92, max 92, power 91, depth 90, take 90, unexpect
    eof 90, of container 89, error creat 88, initial 87, layer not 87, id 86, content 85, default bridg 85, error read
    85, cut 84, layerdb 84, panic cannot 84, exec paus 83, paus stat 83, stat paus 83, containerd io 82, run docker 79,
    containerd 78, ownership 78, github com 77, exist 76, format error 76, github 76, kv 76, daemon layer 75, layer does
    75, free 74, not directory 74, checkpoint 73, overlapp 73, docker libcontainerd 72, hostconfig 71, containerd
    metadata 70, renam var 70, start daemon 70, storag overlay 69, invalidargument 68, statu invalidargument 68, eof 67,
    nil 67, read 67, creat containerd 66, rwlayer 66, to load 66, unexpectedly 66, exist unknown 65, hard 65, id exist
    65, new var 65, power cut 65, renam renam 65, snapshot new 65, daemon readlink 64, digest sha256 64, no pod 64,
    bridg 63, known 63, not known 63, thinpool 63, assert fail 62, assert 61, com docker 61, daemon daemon 61, daemon
    restor 61, exceed 61, restor func1 61, var run 61, digest 60, k8s 60, recover 60, container with 59, content digest
    59, couldn 59, cannot creat 58, containerd content 58, content v1 58, go etcd 58, mapping 58, mapping checkpoint 58,
    network could 58, not retriev 58, port mapping 58, retriev port 58, transact 58, exist not 57, is directory 57, pool
    57, renam 57, bundl 56, docker docker 56, to renam 56, var 56, creat snapshot 55, daemon 55, error initializ 55, lib
    container 55, pag 55, buildkit 54, com containerd 54, exec format 54, reserv for 54, rw root 54, containerd servic
    53, pod etcd 53, unexpect 53, uuid 53, libcontainerd containerd 52, name web 52, not start 52, teardown 52, teardown
    pod 52, to teardown 52, verificat fail 52, end of 51, imag overlay2 51, io containerd 51, of json 51, unexpect end
    51, vendor 51, occurr 50, v1 content 50, already in 49, coredn 49, io bbolt 49, shutdown 49, snapshot extract 49,
    than 49, func1 48, on one 48, snapshot file 48, container storag 47, db 47, delet 47, pod sandbox 47, to unmarshal
    47, code unknown 46, error start 46, etcd io 46, inspect imag 46, io 46, statu 46, unknown desc 46, can creat 45,
    docker containerd 45, hard reset 45, imag fail 45, invalid page 45, larger 45, larger than 45, name 45, network 45,
    reload 45, sandbox fail 45, socket var 45, the default 45, delet the 44, not exist 44, runtim not 44, to allocat 44,
    verificat 44, container is 43, debug 43, desc error 43, v2 json 43, directory 42, unix socket 42, 6443 connect 41,
    base 41, end 41, invalid 41, one of 41, overlayf snapshot 41, container fail 40, container kubelet 40, in use 40,
    thin 40, thin pool 40, to recover 40, vers from 40, creat network 39, openshift 39, unpack imag 39, error respons
    38, fail container 38, fail get 38, fail to 38, from daemon 38, k8s pod 38, on raspberry 38, panic invalid 38, sock
    is 38, tcp 6443 38, unclean shutdown 38, containerd file 37, imag quay 37, pod web 37, retriev 37, circular 36,
    circular dependency 36, dependency occurr 36, docker imag 36, etcd is 36, unclean 36, vers build 36, writ circular
    36, boot 35, cursor 35, fre 35, paus fail 35, plugin cni 35, pod 35, to get 35, all reachabl 34, bucket 34, bucket
    not 34, databas 34, get all 34, imag with 34, io sha256 34, library app 34, miss parent 34, panic runtim 34, parent
    k8s 34, reachabl 34, reachabl pag 34, sandbox error 34, sha256 bucket 34, snapshot miss 34, configuration 33, creat
    33, creat overlay 33, from content 33, gateway 33, get reader 33, ingest 33, is less 33, kubelet mkdir 33,
    libcontainerd 33, manifest for 33, overlay mount 33, parent stat 33, reader 33, reader from 33, root root 33, search
    33, start again 33, stat parent 33, stor content 33, to inspect 33, to stat 33, after power 32, again 32, bolt 32,
    cni fail 32, consider 32, fail writ 32, for imag 32, lower 32, network plugin 32, pod name 32, bin kube 31, core os
    31, graphdriver devicemapper 31, io library 31, merg 31, non 31, result 31, writer 31, 6443 api 30, agent containerd
    30, cannot 30, exec 30, from runtim 30, inspect 30, library 30, stat var 30, build 29, creat default 29, imag id 29,
    messag 29, plugin config 29, quay 29, quay io 29, sandbox with 29, the imag 29, unrecogniz 29, abov 28, abov high
    28, after 28, api v1 28, com 28, expect or 28, found error 28, high water 28, mkdir var 28, name of 28, panic pgid
    28, pgid 28, pgid abov 28, raspberry pi 28, result exit 28, sandbox for 28, symlink 28, water 28, water mark 28,
    after hard 27, content blob 27, docker sock 27, error unpack 27, get runtim 27, invalid character 27, k8s etcd 27,
    kubelet rpc 27, localhost 6443 27, receiv 27, vers dial 27, with name 27, error oci 26, expect to 26, fail page 26,
    from stor 26, imag imag 26, issu 26, kubelet go 26, mmcblk0p2 26, on linux 26, page expect 26, prepar 26, runtim
    vers 26, servic limit 26, statu for 26, system pods 26, tue 26, upgrad to 26, blob not 25, bootstrap 25, byte 25,
    connect connect 25, dependency 25, docker ce 25, docker daemon 25, expect at 25, fail rpc 25, file does 25, get 25,
    http localhost 25, imag 25, imag docker 25, nam 25, repository 25, runtim servic 25, servic enter 25, servic get 25,
    sha256 blob 25, sha256 expect 25, to open 25, too many 25, creat sandbox 24, devicemapper 24, exit code 24, fail
    delet 24, format 24, found 24, fs no 24, go src 24, host was 24, jan 24, length 24, mar var 24, mkdir 24, not
    initializ 24, recreat 24, root mar 24, server is 24, sudo 24, to resolv 24, v1 namespac 24, after the 23, already
    23, be pull 23, by hand 23, character 23, cluster data 23, config go 23, containerd containerd 23, devic 23,
    elsewher 23, hand 23, hold 23, imag and 23, limit resourc 23, match the 23, namespac kube 23, on disk 23, power off
    23, resourc vers 23, shim task 23, stal 23, symbolic link 23, to read 23, vers fail 23, after upgrad 22, blob 22,
    blob sha256 22, error fail 22, fail 22, item 22, leav 22, link 22, manager error 22, node name 22, rke v1 22, spec
    node 22, the rancher 22, after reboot 21, conflict with 21, desc 21, head 21, io on 21, itself 21, kubernet pkg 21,
    local 21, many 21, nil nil 21, pkg kubelet 21, raspberry 21, record 21, reset 21, with result 21, amd64 20, bound
    20, but found 20, containerd snapshotter 20, directory unknown 20, docker 20, docker vers 20, io kubernet 20, load
    listener 20, main proces 20, mar 20, respons from 20, servic main 20, snapshotter v1 20, unmarshal 20, v1 overlayf
    20, applicat -20, argument unknown -20, cni0 -20, configur -20, eks -20, error exit -20, found unknown -20, freelist
    -20, from containerd -20, gcr -20, gcr io -20, html -20, info devic -20, join -20, k8s gcr -20, msg -20, no socket
    -20, org -20, readonly -20, rootles -20, start -20, stop container -20, text -20, already exist -21, at index -21,
    bin containerd -21, broken -21, cmd -21, com coreo -21, container for -21, coreo etcd -21, creat the -21, ctr -21,
    docker runc -21, err -21, forc -21, http registry -21, instanc id -21, je -21, je os -21, keyindex -21, not runn
    -21, paus -21, put -21, read kubelet -21, recover stor -21, rke2 -21, rout -21, sandbox rpc -21, servic containerd
    -21, smaller -21, snapshot at -21, stor from -21, storag driver -21, sysctl -21, that name -21, to pars -21, to
    retriev -21, unit -21, wait for -21, aarch64 -22, align -22, calico nodenam -22, chang -22, container does -22,
    empty -22, etcd servic -22, fail unknown -22, flag -22, hook -22, implement -22, infra -22, lib calico -22, lib
    rancher -22, minimum requir -22, nodenam -22, nodenam no -22, not implement -22, opt cni -22, policy json -22,
    registry exampl -22, respawn -22, specifi -22, stderr -22, the pod -22, try -22, which is -22, aufs -23, aufs mnt
    -23, bus -23, bus error -23, containerd task -23, corp exampl -23, defin -23, depend -23, docker aufs -23, fatal
    error -23, found in -23, gets -23, hub -23, hub corp -23, pod gets -23, pod network -23, revis -23, rule -23,
    sandbox runtim -23, sigbu -23, sigbu bus -23, snapshot work -23, stat for -23, subnet -23, tag -23, temp -23, test
    -23, wait -23, bash -24, containerd fail -24, crash loop -24, etcdserver -24, every -24, exec container -24, failur
    -24, invalid valu -24, k0s -24, listen -24, loop -24, memory -24, microk8 -24, not find -24, output -24, run pod
    -24, sandbox metadata -24, short -24, sys -24, to updat -24, veth -24, workdir var -24, back off -25, container to
    -25, docker registry -25, endpoint -25, etcd not -25, imag reg -25, leas -25, maximum -25, reg -25, reus -25, sha256
    open -25, successfully -25, too -25, unavailabl -25, v2 on -25, yaml -25, containerd grpc -26, corp -26, directory
    var -26, dockerd error -26, fail after -26, grpc v1 -26, load kubelet -26, lowerdir var -26, minimum -26, repair
    -26, sandbox imag -26, tmpmount containerd -26, unabl -26, unabl to -26, unix var -26, age -27, apparmor parser -27,
    btrf -27, cannot be -27, caus -27, certificat -27, container init -27, dra -27, got -27, grpc -27, ipv4 -27, is
    corrupt -27, json input -27, json unknown -27, modprob -27, namespac -27, network for -27, nvidia -27, option -27,
    parser -27, sinc -27, toml -27, which -27, be install -28, cert -28, control -28, databas snapshot -28, exampl com
    -28, fetch -28, imag from -28, layer sha256 -28, left on -28, no spac -28, oci -28, on devic -28, only -28, setup
    network -28, spac left -28, to set -28, attempt -29, component overlay -29, config file -29, coreo -29, for sha256
    -29, last -29, match -29, minikub -29, mnt -29, overlay workdir -29, pods -29, proces -29, register layer -29, start
    sandbox -29, stat checkpoint -29, terminat -29, truncat -29, us -29, workdir -29, ensur -30, extract layer -30,
    ready -30, runtim -30, systemd -30, tar -30, to execut -30, to extract -30, apparmor -31, backend -31, cannot use
    -31, error error -31, file or -31, initializ sourc -31, lowerdir -31, ls -31, or directory -31, pleas -31, sandbox
    container -31, bad -32, contain several -32, etcd -32, fail creat -32, inod -32, network name -32, proc -32, several
    -32, several valid -32, shar -32, unauthoriz -32, valid graphdriver -32, back -33, lib etcd -33, limit nofil -33,
    nofil -33, open -33, page size -33, run containerd -33, to mount -33, to pull -33, wal -33, byt -34, containerd v1
    -34, fail add -34, manager stat -34, not match -34, not permitt -34, rhel -34, structur -34, system -34, to
    initializ -34, ubuntu -34, cpu -35, enabl -35, error open -35, execut -35, load plugin -35, permitt -35, plugin io
    -35, root var -35, start container -35, contain -36, disabl -36, docker contain -36, graphdriver var -36, iptabl
    -36, permiss -36, permiss deni -36, usr bin -36, vers -36, work -36, connect to -37, download -37, error could -37,
    event -37, get sandbox -37, index -37, provid -37, valu -37, acces -38, cpumanager -38, crun -38, fatal -38, manager
    -38, media -38, media type -38, overlay overlay -38, pull -38, register -38, sandbox invalid -38, task oci -38,
    docker container -39, for sandbox -39, lstat -39, stat db -39, statu failur -39, to setup -39, block -40, check -40,
    docker volum -40, input -40, json no -40, net -40, policy -40, disk -41, interfac -41, not support -41, servic -41,
    to start -41, updat -41, address -42, clean -42, deni -42, tabl -42, valid -42, limit -43, none -43, addres -44,
    conf -44, ip -44, kubeadm -44, multipl -44, server -44, command -45, daemon json -45, lib kubelet -45, member -45,
    path -45, profil -45, registry -45, calico -46, containerd tmpmount -46, metadata name -46, need -46, requir -46,
    tmpmount -46, usr -46, cri -47, crio -47, daemon conflict -47, info -47, v3 -47, setup -48, sourc -48, copy -49,
    operat not -49, snap -49, spac -49, but self -50, find -50, freepag -50, freepag fail -50, identifi -50, identifi as
    -50, panic freepag -50, self identifi -50, availabl -51, dev -51, k3s -51, kernel -51, log -51, databas timeout -52,
    http -52, install -52, bin -53, driver -53, pars -53, cgroup -54, run -54, support -54, host -55, pid -55, pull imag
    -55, self -55, daemon error -56, stat from -56, key -57, cluster -58, connect -58, operat -58, set -58, container
    creat -59, container runtim -59, runc -59, add -60, task -60, configurat -61, request -61, containerd github -62,
    runn -62, docker error -66, node -66, opt -67, root -67, allocat -68, creat pod -69, exampl -70, data -73, desc fail
    -73, etc -76, from snapshot -77, such devic -79, kubelet -87, page allocat -92, timeout -92
  runtime-version-mixed: >-
    * -111, shim 328, ttrpc 150, proto 124, type with 123, with url 123, start shim 114, conmon 112, unsupport 109, pars
    107, servic containerd 105, unknown 97, warn vers 97, on respons 96, provid on 96, containerd task 88, url 87, warn
    82, provid 81, containerd connect 79, refus unknown 79, task 76, fail unknown 73, dial unix 71, unknown opt 71,
    ttrpc connect 70, unimplement 68, vers mismatch 66, cannot pars 64, task v3 64, v3 task 64, illegal 62, shim runc
    62, creat ttrpc 61, wrong 61, containerd shim 59, opt 59, to start 59, no statu 58, respons 58, runc v2 58, statu
    provid 58, dial 57, mismatch 57, containerd 56, v3 56, run 54, run containerd 53, to creat 53, task ttrpc 52, not
    defin 51, provid but 51, defin 50, v1 namespac 49, creat 48, method 48, vers 48, shim flag 47, namespac 46, vers v2
    46, which 46, connect connect 45, docker error 42, protocol 42, connect 41, connect refus 41, task not 41, usr local
    41, bin containerd 40, binary 40, daemon no 40, refus 39, unimplement desc 39, unix 39, code unimplement 38, option
    38, defin publish 37, minikub none 37, none driver 37, publish binary 37, shim start 37, start fail 37, type 37, v0
    37, cri dockerd 35, dockerd sock 35, error dial 35, fail fail 35, run cri 35, flag provid 34, publish 34, statu 34,
    sync 34, addres run 33, dockerd 32, dial run 31, local 31, desc fail 30, rke2 v1 29, minikub 28, err rpc 27, k3s
    containerd 27, run k3s 27, unpack 27, v2 27, echo 26, none 26, start 26, grep 25, info error 25, load runtim 25, to
    dial 25, behind 24, connect error 24, containerd and 24, done 24, kept 24, part 24, part of 24, replac the 24, runc
    v1 24, the first 24, unix run 24, was left 24, installat 23, k8s 23, kube proxy 23, mix 23, replac 23, runn or 23,
    under 23, first 22, hid 22, implement 22, not implement 22, all pods 21, come 21, creat containerd 21, creat task
    21, different 21, el9 21, pod default 21, second 21, task for 21, v1 container 21, box fail 20, is older 20, older
    20, older than 20, usag of 20, cgroup -20, component -20, config vers -20, connect to -20, context deadlin -20,
    deadlin -20, deadlin exceed -20, etcd -20, exceed -20, exe -20, exe usr -20, fanotify -20, fanotify resp -20, modul
    -20, resp -20, sandbox rpc -20, sock context -20, syscall -20, type fanotify -20, vers build -20, 6443 -21, context
    -21, desc transport -21, dockershim -21, endpoint -21, error desc -21, error fail -21, grpc -21, imag -21, io
    containerd -21, restart -21, run kubelet -21, sock connect -21, succes -21, topic -21, unabl -21, unabl to -21,
    command -22, coredn -22, debian -22, fail container -22, file not -22, go -22, pod coredn -22, schem -22, transport
    -22, unknown flag -22, updat -22, plugin -23, support -23, usr bin -23, alpin -24, build -24, comm -24, comm
    containerd -24, id -24, k3s -24, kube system -24, lib -24, proces -24, aarch64 -25, api -25, docker vers -25, file
    or -25, invalid -25, or directory -25, runtim servic -25, specifi -25, start container -25, unknown vers -25, vers
    specifi -25, devic -26, exit -26, error docker -27, found -27, incorrect usag -27, network -27, shim error -27, usag
    flag -27, directory -28, kubeadm -28, not install -28, path -28, ctr -29, kubernet -29, server -29, consol -30,
    defin consol -30, iptabl v1 -30, get -31, incorrect -31, arch -32, execut -32, iptabl -32, servic runtim -32, to
    pars -32, mount -33, such file -33, deni -34, error -34, permiss -34, permiss deni -34, desc unknown -35, exec -35,
    name -35, crun -36, docker runc -36, runc vers -37, no such -38, such -38, dial tcp -39, socket -39, config -40,
    listen -41, runtim creat -41, tcp -41, container -42, after -47, creat fail -49, task oci -51, kubelet -55, oci -58,
    oci runtim -58, runtim -74, file -79
  sandbox-image-unavailable: >-
    * -107, paus 353, sandbox imag 190, attempt of 171, imag 132, attempt 128, pod 117, sandbox 113, infrastructur 110,
    pod infrastructur 110, pull sandbox 105, infra 83, pull 81, to inspect 72, not join 71, inspect 70, nod do 70,
    docker imag 67, credential 64, credential imag 63, googl container 61, fail for 59, get imag 59, googl 59, nod 58,
    from containerd 57, latest 57, without 57, pull fail 55, imag from 54, imag without 54, pod infra 54, without
    credential 54, initializ 53, container paus 50, kubeadm v1 50, sha256 50, initializ sourc 49, creat stat 47, stat
    name 47, host error 46, next 46, timeout host 46, the nod 45, be pull 44, mirror paus 44, try 44, com 43, internet
    43, eks 42, connect refus 41, creat 41, fail creat 41, pull the 41, sandbox with 41, couldn initializ 40, initializ
    kubernet 40, io googl 40, latest dial 40, phas wait 40, plan couldn 40, with name 40, cri 39, io local 39, join 39,
    creat pod 38, err node 38, gcr 38, gcr io 38, gett node 38, hang 38, node err 38, sourc 38, 443 connect 37, air gapp
    36, crictl 36, gapp 36, get 35, kubernet cluster 35, minut 35, refus 35, this might 35, v2 35, can also 34, check
    initial 34, initial timeout 34, of pass 34, port connect 34, timeout of 34, also 33, imag k8s 33, pass 33, control
    plan 32, curl fail 32, initial 32, name k8s 32, registry exampl 32, remov 32, to get 32, air 31, containerd 31,
    control 31, error gett 31, longer 31, the control 31, to start 31, wait 31, defin in 30, down to 30, every new 30,
    gett 30, imag defin 30, in containerd 30, new pod 30, combin 29, combin from 29, curl 29, event 29, from similar 29,
    kubelet check 29, local 29, low threshold 29, over combin 29, similar 29, similar event 29, ami 28, base 28,
    containerd config 28, eks ami 28, eth0 28, interval 28, mirror 28, over 28, respons 28, tcp timeout 28, v2 paus 28,
    with kubeadm 28, com v2 27, couldn 27, plan 27, the imag 27, wait control 27, you must 27, error fail 26, must
    specify 26, authorizat fail 25, docker registry 25, free byt 25, hang in 25, inconsistent 25, kubernet 25, sandbox
    error 25, the cri 25, to free 25, try to 25, you can 25, china 24, cidr apiserver 24, config toml 24, recommend 24,
    socket unix 24, as static 23, boot up 23, directory etc 23, every 23, for registry 23, from directory 23, http k8s
    23, localhost 23, might 23, plan as 23, pods from 23, static pods 23, to boot 23, to use 23, acces redhat 22, boot
    22, cri dockerd 22, detect 22, error unpack 22, gapp host 22, m1 22, master1 22, redhat 22, redhat com 22, registry
    acces 22, respons error 22, rhel7 22, run cri 22, system error 22, toml 22, unabl 22, unabl to 22, aws 21, check 21,
    com googl 21, container runtim 21, daemon get 21, down 21, name 21, specify 21, the container 21, aliyunc 20,
    aliyunc com 20, authorizat 20, configur 20, curl connect 20, detail 20, dockerd 20, get sandbox 20, host 20, may be
    20, never start 20, no credential 20, pods 20, start 20, container proces -20, coredn -20, flag -20, k8s -20, list
    -20, pars -20, requir -20, support -20, configurat -21, enabl -21, kubernet v1 -21, minikub -21, retriev -21, statu
    -21, to http -21, to retriev -21, attempt to -22, error -22, establish -22, io try -22, operat -22, sinc -22, vers
    -22, again -23, arm64 -23, authenticat -23, default -23, dial -23, exec -23, fail to -23, kube -23, manager -23, try
    again -23, unauthoriz -23, kubelet start -24, lookup registry -24, network -24, pull pull -24, pull secret -24,
    runtim servic -24, sandbox from -24, secret -24, v2 rancher -24, activ -25, code -25, format -25, imag docker -25,
    rancher mirror -25, servic fail -25, stat paus -25, aarch64 -26, certificat -26, conf -26, etcd -26, registry docker
    -26, ab -27, proxy -27, sha256 ab -27, unpacker -27, from runtim -28, preflight -28, run pod -28, such file -28,
    back off -29, found -29, lookup -29, off -29, tcp lookup -29, to initializ -29, ubuntu -29, argument -30, invalid
    argument -30, only -30, proces -30, warn -30, imag exampl -31, not set -31, size of -31, unknown -31, 443 timeout
    -32, server -32, platform -33, container -34, runtim -34, to pull -34, back -35, rancher -35, sandbox fail -35, deni
    -36, exist -36, kubeadm args -36, kubelet kubeadm -36, no pod -36, no such -37, of imag -37, such -37, args -39, set
    -39, node -41, run -41, docker io -43, pod sandbox -43, pull imag -44, file -45, servic -46, v1 -51, infra container
    -52, invalid -54, container imag -57, to creat -71, exit -72
  seccomp-incompatible: >-
    * -99, seccomp 394, libseccomp 221, clone3 202, faccessat2 160, libseccomp2 149, sigsy 134, thread 134, clos 121,
    system call 108, buster 107, raspbian buster 107, getaddrinfo 106, getaddrinfo thread 106, thread fail 106, fail
    operat 92, seccomp profil 85, raspbian 82, fds 81, ping 80, but seccomp 79, eperm 79, seccomp not 79, cgo 75, cgo
    pthread 75, can start 74, error clos 74, make 74, armv7l 72, conditional 72, config provid 70, alpin 69, act log 68,
    call 68, log is 68, scmp 68, scmp act 68, start new 65, rang 62, seccomp config 62, to generat 61, act 59, not
    permitt 59, permitt 59, clock 58, creat fail 58, opts 58, profil 58, provid but 58, containerd io 57, bas 56, bin sh
    56, log 56, cent 55, cent os 55, generat 55, built 54, statu unknown 54, curl getaddrinfo 53, depend 53, be install
    51, seccomp is 50, to init 50, runtim cgo 48, filter 47, runc 47, bad 46, clon vm 46, clone3 flag 46, eperm operat
    46, flag clon 46, runn in 45, notify 44, step 44, add 43, pthread 43, pthread creat 43, ubuntu 43, curl 42, io log
    42, on ubuntu 42, task k8s 41, respond 40, vagrant 40, pc 39, pc sigcod 39, servic containerd 39, sigcod 39, pod 38,
    runtim v2 38, spec 38, v2 task 38, kubeasz 37, not support 37, load seccomp 36, sh 34, docker and 33, new 33, cannot
    load 32, container engin 32, kubespray 32, on alpin 32, containerd runtim 31, vm 31, node has 30, decod 29, start
    29, container on 28, for containerd 28, support by 28, all 27, lab 27, rancher agent 27, requir 27, str 27, time 27,
    can initializ 26, container go 26, io containerd 26, object file 26, open shar 26, os 26, provid 26, built on 25,
    clon 25, default to 25, error container 25, fine 25, from runtim 25, goes 25, imag on 25, operat not 25, seccomp
    filter 25, security context 25, to start 25, to unconfin 25, cannot open 24, containerd servic 24, go start 24,
    restart 24, containerd containerd 23, for seccomp 23, pod sandbox 23, start servic 23, engin 22, error add 22,
    handler 22, init 22, successfully exit 22, syscall 22, the pod 22, bas on 21, desc fail 21, el7 21, k8s io 21, runn
    21, unconfin 21, v2 21, built from 20, directory runc 20, internal 20, json no 20, log json 20, once 20, support
    unknown 20, system 20, terminat successfully 20, cilium -20, cluster -20, container init -20, fail to -20, libc -20,
    raft -20, registry -20, support for -20, user -20, docker servic -21, enabl -21, flag provid -21, for docker -21,
    kube -21, not defin -21, not found -21, segment -21, app -22, child -22, com -22, container -22, kubeadm -22, last
    -22, linux -22, runc creat -22, sucessfully -22, terminat sucessfully -22, ttrpc -22, ttrpc clos -22, var -22, apply
    -23, etcd -23, goroutin -23, goroutin runn -23, lock -23, lock to -23, pid -23, port -23, server -23, defin -24,
    libc6 -24, memory -24, usr bin -24, get -25, lib -25, k3s -26, kubelet -26, open dev -27, root -27, daemon -28, proc
    -28, rlimit -29, sett -29, errno -31, found -31, proces -32, cgroup -34, connect -34, containerd runc -34, fail
    resourc -34, network -34, resourc temporarily -34, temporarily -34, temporarily unavailabl -34, unknown error -34,
    core -36, unavailabl -36, v1 -36, mount -37, creat -38, resourc -38, set -40, mode -45, usr -45, kernel error -48,
    kernel -57
  security-agent-blocking: >-
    * -107, fanotify 239, falcon 171, fapolicy 139, falcon sensor 134, sensor 125, execut 99, fanotify resp 99, resp 99,
    type fanotify 99, block 92, deny 91, sec 86, sha256 open 84, statu enabl 83, trust 80, v10 79, control 75, app 69,
    crowd 67, strik 67, applicat 61, stig 61, creat fail 60, exe 60, lib containerd 59, open var 58, extract layer 57,
    to extract 57, opt 56, successfully exit 56, path 55, path usr 55, prevent 55, runc 55, not permitt 54, permissiv
    54, permitt 54, security 52, syscall 52, activ runn 51, runc creat 51, enabl 50, succes 50, usr 50, auid 49,
    fapolicyd 49, perm 49, dec 48, linux 47, runc init 47, statu 47, arch 46, rule 46, exe usr 45, sp2 45, unrecogniz
    45, layer 44, open 44, attempt 43, se 43, anti 42, crowdstrik 42, error oci 42, mcafe 42, sentinelon 42, viru 42,
    containerd tmpmount 41, extract 41, protect 41, rhel 41, terminat successfully 41, tmpmount 41, bin kubelet 40,
    kubelet fail 40, not sign 40, segv 39, task runc 39, fork exec 38, grep 38, info 37, rhel stig 37, comm 36, exec usr
    36, fork 36, start containerd 36, successfully 36, audit 35, local bin 35, sandbox fork 35, setup 35, start
    container 35, bin 34, delet 34, exec 34, execut usr 34, fail error 34, sign 34, uid gid 34, file var 33, from
    tarball 33, not even 33, oracl 33, oracl linux 33, rpms 33, bridg 32, fan 32, obj 32, setup network 32, unauthoriz
    32, activ 31, block for 31, exec opt 31, for more 31, gid 31, info task 31, js 31, main 31, profil 31, subj 31, than
    second 31, containerd 30, copi 30, ds 30, even 30, label 30, to start 30, type 30, anyth 29, init connect 29,
    kubeadm 29, kylin 29, kylin v10 29, read init 29, antiviru 28, came 28, fil in 28, more than 28, operat not 28, or
    copy 28, statu exec 28, switch 28, switch on 28, tarball 28, unknown to 28, veto 28, bash usr 27, binari 27, copy
    27, dockerd 27, for sandbox 27, listener 27, micro 27, network for 27, ps 27, runc did 27, s1 27, the program 27, an
    attempt 26, connect reset 26, nc 26, pid 26, agent 25, black 25, exec paus 25, fail unabl 25, file is 25, libexec
    25, packag 25, program that 25, py 25, run 25, second 25, servic file 25, them 25, vendor 25, way 25, by peer 24,
    dies 24, dmesg 24, init 24, is stopp 24, mode 24, name etcd 24, path var 24, pods start 24, reset by 24, start when
    24, the same 24, usr bin 24, usr local 24, web fail 24, acces 23, acces deni 23, container fail 23, cp1 23, for init
    23, k3s rke2 23, snapshot fs 23, stopp 23, with signal 23, agent servic 22, more 22, not terminat 22, sinc the 22,
    attempt fail 21, ftyp 21, layer sha256 21, namespac kube 21, pleg 21, pleg is 21, reset 21, run runc 21, signal 21,
    system attempt 21, than 21, activ activ 20, becaus the 20, for pod 20, healthy 20, local 20, metadata name 20, not
    healthy 20, oci runtim 20, paus 20, program 20, rke2r1 rhel 20, sandbox metadata 20, sha256 20, to setup 20, wait
    for 20, dev pts -20, fail to -20, flag -20, install -20, k8s -20, kubernet -20, mem -20, open dev -20, proces error
    -20, pts -20, pts operat -20, alpin -21, apply -21, fail container -21, proces caus -21, rlimit -21, acces on -22,
    ctr -22, is prevent -22, cgroup -23, failur -23, mkdir -23, mkdir var -23, pod -23, root root -23, selinux is -23,
    statu failur -23, to execut -23, code exit -24, containerd servic -24, file not -24, runc vers -24, writ -24,
    capability -25, container creat -25, executabl -25, for key -25, ping -25, plugin -25, setxattr -25, start -25, to
    creat -25, containerd mount1 -26, docker -26, log -26, mount1 -26, default -27, lib kubelet -27, no such -27, or
    directory -27, such file -27, x86 -27, file or -28, requir -28, such -28, caus -29, code -29, mount -29, systemd
    -29, exec format -30, format error -30, node -30, not found -30, selinux -30, ab -31, ab fail -31, go -31, sha256 ab
    -31, start usr -31, dev -32, exe operat -32, format -32, key -32, directory -33, exec proc -33, not support -33,
    found -34, support -34, vers -35, container -36, cannot execut -38, exec start -38, cannot -42, error -72
  selinux-denial: >-
    * -108, selinux 461, setenforc 268, keycreat 158, semodul 158, label 154, selinux is 148, set context 131, context
    130, attr 129, label on 126, avc deni 122, avc 119, enforc 114, file open 109, allow 108, container selinux 108,
    cert file 106, deni 100, os 100, system container 98, k3s selinux 89, set 88, attr keycreat 83, noarch 83, container
    runtim 82, system system 79, s0 77, selinux true 76, sourc 75, pleas install 73, cert 72, container 69, on mount 67,
    sett label 67, init permiss 66, kubelet pods 66, not set 66, selinux policy 66, attr exec 65, fedora core 64,
    restorecon 64, err 61, run 61, can set 59, mount sourc 59, relabel 59, context for 58, error sett 58, for var 58,
    proces error 58, restorecon could 58, rocky 57, srv docker 57, transit 57, current 56, rke2 56, true 55, container
    s0 54, self attr 54, alma 53, alma linux 53, label invalid 53, cilium operator 52, apply container 50, exec to 50,
    init crash 50, k3s pleas 50, keycreat invalid 50, micro os 50, operator 50, fedora 49, item 49, requir container 49,
    start after 49, cil 48, error fail 48, fail err 48, typeattributeset 48, after 47, argument 47, invalid argument 47,
    srv 47, driver on 46, flatcar 46, pleas 46, writ 46, prevent usr 45, proces 45, this kernel 45, to set 45, writ proc
    45, packag 44, runtim s0 44, core os 43, fail unabl 43, micro 43, target tmp 43, the directory 43, to resolv 43,
    acces on 42, daemon error 42, is prevent 42, pki apiserver 42, to usr 42, install 41, apiserver key 40, argument
    unknown 40, statement 40, lnk 39, err open 38, k3s 38, kubernet pki 38, resolv 38, rke2 selinux 38, sett 38, so
    cannot 38, fail runc 37, lib s0 37, rhel 37, scontext 37, scontext system 37, kine sock 36, linux 36, run pod 36,
    avc avc 35, context system 35, etcdmain cannot 35, init 35, librari libc 35, option 35, prevent 35, runc creat 35,
    find the 34, for pid 34, kine 34, policy 34, policy pleas 34, sbin 34, shar 34, task fail 34, tclas 34, the k3s 34,
    cap 33, complet 33, error whil 33, fp 33, manag 33, normal 33, tarball 33, target 33, var lib 33, apply 32, core 32,
    creat for 32, deni creat 32, etc kubernet 32, modul 32, not support 32, pid comm 32, system 32, the updat 32, driver
    31, etcdmain 31, fi 31, for etcd 31, inod 31, obj 31, permiss deni 31, pki 31, ago 30, dur container 30, finish 30,
    graph 30, graph driver 30, lib kubelet 30, read 30, additional memory 29, after relocat 29, apply additional 29, at
    etc 29, cannot apply 29, exec user 29, from runtim 29, go exec 29, init go 29, librari 29, load shar 29, memory
    protect 29, name var 29, operat not 29, pod sandbox 29, protect after 29, rke container 29, security 29, shar
    librari 29, standard 29, standard init 29, support 29, the same 29, user proces 29, whil load 29, additional 28,
    apiserver 28, key 28, pods 28, runtim servic 28, selinux label 28, system coredn 28, the program 28, comm 27, docker
    container 27, host opt 27, name 27, by default 26, ls 26, not run 26, off ago 26, permiss 26, rke2 v1 26, you can
    26, you should 26, attempt 25, containerd task 25, need 25, proc self 25, requir 25, same 25, sandbox 25, becom 24,
    bin loopback 24, comm systemd 24, error dur 24, error start 24, libc 24, libc so 24, loopback 24, selinux enabl 24,
    to becom 24, to find 24, usr 24, which 24, creat containerd 23, el7 noarch 23, fri 23, k3s data 23, pend 23, report
    23, rul 23, sandbox for 23, sandbox from 23, se 23, to install 23, try 23, uid 23, 1024 22, after the 22, category
    22, category rang 22, cgroup for 22, config plugin 22, conflict 22, cri plugin 22, dur 22, enabl selinux 22, etcd
    server 22, idle 22, idle timeout 22, logger 22, multi 22, name type 22, plugin config 22, plugin with 22, proxy go
    22, rang 1024 22, rc1 22, self 22, selinux category 22, skipp err 22, start cri 22, stream idle 22, timeout enabl
    22, with config 22, xtabl 22, bound 21, cilium 21, directory sys 21, disabl or 21, el8 21, err exit 21, is disabl
    21, op 21, plan 21, rancher k3s 21, rke 21, server to 21, specifi in 21, work 21, bin kube 20, comm runc 20, common
    20, config yaml 20, crash loop 20, crd 20, execut iptabl 20, iptabl restor 20, is specifi 20, local bin 20, loop
    back 20, open 20, overlay2 20, pod skipp 20, restor err 20, rhel on 20, runc 20, usr sbin 20, v1 rc1 20, acces deni
    -20, command -20, data docker -20, exec var -20, k3s rke2 -20, proxy -20, stop -20, aarch64 -21, add -21, chronyd
    -21, context deadlin -21, drop -21, etcd default -21, io -21, keys -21, kubeconfig mode -21, limit -21, oom -21, run
    kubelet -21, run secret -21, runtim is -21, serviceaccount -21, sethostnam -21, cat -22, cat etc -22, dir -22, el7
    x86 -22, mov -22, root root -22, admin home -23, cannot -23, fapolicyd -23, file permissiv -23, home s0 -23,
    initializ -23, kubernet -23, object admin -23, protect fail -23, read only -23, releas -23, relro -23, relro protect
    -23, secret -23, upgrad -23, writ kubeconfig -23, admin -24, bin containerd -24, bin kubelet -24, cgroup -24,
    container go -24, creat -24, deni drwxr -24, drwxr -24, drwxr xr -24, enabl true -24, file etc -24, init caus -24,
    mkdir var -24, spec -24, sys -24, to creat -24, data -25, exist -25, flannel -25, kubernet io -25, net -25, no
    container -25, noexec -25, tcontext unconfin -25, caus -26, docker daemon -26, error -26, k8s -26, to run -26,
    connect -27, error oci -27, exit -27, for container -27, imag -27, kubeconfig -27, link to -27, messag operat -27,
    not found -27, system error -27, dockerd -28, lib systemd -28, link -28, nfs -28, xr root -28, comm etcd -29, servic
    -29, to start -29, init error -30, json -31, kubelet -31, open var -31, such -31, systemd -31, fail container -32,
    ip -32, signal init -32, network -33, object user -33, only -33, user tmp -33, file k3s -34, manager -34, mount -34,
    not permitt -34, permitt -34, tmp s0 -34, apparmor fail -35, apply profil -35, k3s default -35, profil writ -35,
    server -35, container creat -36, signal -36, systemd from -36, token -36, unlabel -36, usr lib -36, xr -36, flag
    -37, deni read -38, read for -38, default label -40, label should -40, v1 -41, home -42, addres -43, should -45,
    should be -45, code -48, default -48, containerd -51, unconfin -51, unconfin object -51, node -52, mkdir -53, profil
    -53, apparmor -55, object unlabel -55, unlabel s0 -55, tclas file -65, execut acces -66, from execut -66, the file
    -66, disabl -69, root -69, execut -70, object -70
  selinux-wrong-label: >-
    * -102, s0 165, relabel 156, object 153, unconfin object 151, unconfin 147, chcon 136, setxattr 134, restorecon 113,
    object unlabel 102, protect fail 102, relro 102, relro protect 102, unlabel s0 102, protect 100, home 90, fail
    permiss 85, unlabel 85, relocat 83, chang memory 82, memory protection 82, protection 82, cannot chang 79, mov 78,
    execut acces 77, from execut 77, system object 76, runtim exec 72, default label 70, fedora 70, label should 70, tmp
    67, the file 65, k3s default 64, label 61, object container 60, should be 60, should 59, tmp s0 58, object user 55,
    run secret 53, serviceaccount 53, chang 51, just 49, new disk 49, file k3s 48, os 48, tcontext unconfin 48, execut
    47, object var 47, bin 46, tclas file 46, user tmp 45, s0 to 44, kubernet io 42, statu exec 41, the worker 41, root
    unconfin 39, coreo 38, open 38, permiss deni 38, the label 38, container runtim 37, memory 37, secret 37, var run
    37, executabl usr 36, home s0 36, corefil 35, mov to 35, my 35, shell 35, built 34, built from 34, exec s0 34, locat
    34, locat executabl 34, musl 34, nodeadm 34, put 34, selinux 34, to locat 34, ami 33, eks ami 33, open etc 33, s0
    usr 33, var 33, came 32, disk 32, elaps 32, etc 32, etc coredn 32, file that 32, first control 32, has none 32,
    hetzner 32, init s0 32, ld 32, modul kube 32, program or 32, root system 32, servic for 32, system init 32, whatever
    32, k0scontroller servic 31, plac 31, root 31, srv 31, the k3s 31, upload 31, via 31, k3s from 30, new 30, null 30,
    opt bin 30, execut command 29, k0scontroller 29, permiss 29, server to 29, the wrong 29, to start 29, acces on 28,
    enabl 28, fri utc 28, is prevent 28, k0sctl 28, keep 28, runs 28, to var 28, admin home 27, eks 27, fine 27, fri 27,
    object admin 27, sinc fri 27, such as 27, used 27, additional 26, additional memory 26, after relocat 26, amazon 26,
    amazon linux 26, apply additional 26, as releas 26, cannot apply 26, deni 26, ino 26, ino scontext 26, memory
    protect 26, protect after 26, selinux enabl 26, selinux label 26, statu k3s 26, tcontext 26, worker 26, enabl true
    25, file containerd 25, k3s to 25, k3s unit 25, prevent 25, servic does 25, token 25, admin 24, core os 24, data
    docker 24, first 24, open var 24, updat 24, control plan 23, enabl k3s 23, error container 23, etcd default 23, for
    k3s 23, install k3s 23, owner 23, plan 23, releas 23, ro 23, still 23, system containerd 23, systemd enabl 23, unit
    23, comm etcd 22, start k3s 22, system 22, systemd start 22, to open 22, v0 22, exec spawn 21, fail exec 21, from
    unconfin 21, step exec 21, would 21, would relabel 21, at step 20, enabl unit 20, level 20, modul 20, on rhel 20,
    preset disabl 20, spawn 20, to enabl 20, unit unit 20, xr root 20, bin runc -20, client -20, failur -20, runn -20,
    statu failur -20, too -20, addres -21, no such -21, or directory -21, such file -21, bash -22, directory -22, fork
    -22, fork exec -22, manager -22, mount -22, sourc -22, tcontext system -22, by default -23, exec var -23, lnk -23,
    ls -23, report -23, you can -23, you should -23, file or -24, found -24, host -24, librari -24, librari libc -24,
    load shar -24, shar librari -24, whil load -24, cannot execut -25, chronyd -25, etcd servic -25, keys -25, libc so
    -25, creat -26, libc -26, so cannot -26, type avc -26, allow -27, cgroup -27, control -27, fail to -27, kernel -27,
    node -27, system container -27, exec start -28, error whil -29, rancher -29, system system -29, unabl -29, unabl to
    -29, profil -30, error -31, runc -31, kubelet -32, name -32, vers -32, key -33, imag -34, writ -38, type -40, var
    lib -42, docker -44, shar -47, avc avc -54
  server-config-mismatch: >-
    * -102, encrypt 266, decrypt 182, critical 178, between 147, bootstrap 138, messag authenticat 133, validat server
    130, bootstrap data 125, ha 121, secret 121, k8s cluster 111, authenticat fail 109, messag 100, transformer 99,
    different 94, server configurat 90, to validat 89, server fail 84, data 76, keys 76, micro k8s 75, authenticat 72,
    micro 72, core secret 71, list core 71, padd 69, transform 69, m1 68, cipher 67, system web 67, hash does 66, key
    registry 66, encrypt with 65, differ 63, disabl 63, embedd etcd 63, reset restor 61, srv2 61, k3s servic 60, other
    60, fine 59, found multipl 59, validat 59, mismatch 58, embedd 57, key 56, key was 56, server cluster 56, acros 55,
    config 55, and encrypt 54, different token 54, found and 54, start kubernet 54, with different 54, aes 53, bad
    request 52, could caus 52, cred 52, passwd 52, web 52, outag 51, 40112 50, newer than 49, restor path 49, to list
    49, etcd is 48, hash 48, the provid 48, core 47, and watch 46, cacher 46, cluster domain 46, dek 46, domain 46,
    error rpc 46, kube system 46, list and 46, backup 45, was found 45, match 44, multipl 44, k8s 43, on unix 43, secret
    fail 43, server 43, input 42, tri 42, tri to 42, caus 41, cluster 41, found for 41, datastor 40, found 40, k3s
    server 40, request from 40, restor 40, third 40, watch 40, agent 39, and index 39, databas tabl 39, identity 39,
    index are 39, kine sock 39, tabl and 39, to date 39, unix kine 39, date 38, listen on 37, unix 37, http 36, not
    enabl 36, registry 36, cloud controller 34, m2 34, no match 34, request 34, storag 34, nativ 32, receiv 32, unexpect
    32, bad 31, egres 31, join 31, 9345 30, backend wireguard 30, conf 30, args 29, cluster local 29, index 29, rpc 29,
    rpc error 29, selector 29, sock 29, error fail 28, kubernet prepar 28, prepar server 28, tabl 28, k3s 27, prepar 27,
    cluster init 26, cluster reset 26, lb 26, not match 26, wireguard 26, provid 25, to join 25, configurat 24, flannel
    backend 24, list 24, local 23, manag databas 23, newer 23, start manag 23, 6443 22, true 22, control 21, job 21,
    kine 21, kube 21, controller 20, fals 20, http 6443 20, path 20, reset 20, with error 20, cluster cidr -20,
    etcdserver -20, k3s data -20, kubeadm -20, linux -20, pull secret -20, to start -20, type -20, default -21,
    discovery -21, info -21, level -21, pq -21, provider -21, support -21, cacert -22, connect fail -22, creat -22, dev
    -22, docker -22, expect -22, password -22, unknown -22, and http -23, certificat -23, http raft -23, k3s agent -23,
    raft start -23, start cluster -23, x509 -23, cidr -24, container -24, etc -24, go -24, plugin -24, pull -24, specifi
    -24, validat cluster -24, etcd cluster -25, flag -25, match the -25, name -25, peer -25, api -26, cluster and -26,
    cluster secret -26, pod -26, set -26, cert -27, db -27, exist -27, io -27, tcp -27, ip -28, raft -28, root -28, user
    -28, disk -30, json -30, tls -30, cannot -31, imag -31, member -32, v1 -32, yaml -33, client -35, ca -36, file -37,
    requir -40, connect -41, internal server -43, not found -43, server error -46, vers -47, internal -48, kubelet -53,
    node -57, error -72
  service-binary-missing: >-
    * -122, statu exec 192, executabl 159, servic 123, such file 121, k0s 110, etcd 99, exec 91, get kubelet 83, vers
    cannot 83, couldn get 82, error kubelet 82, unit not 82, kubelet vers 81, start kubelet 79, bin kube 77, such 77,
    install 75, k3s no 74, supervis 74, supervis daemon 74, etcd servic 73, couldn 65, ubuntu 65, opt 61, daemon fail
    60, found at 60, command 59, exec spawn 59, execut command 59, step exec 59, binari v1 58, k3s 58, lib minikub 58,
    minikub binari 58, opt bin 58, unit kubelet 58, rke2 57, error executabl 56, minikub 56, to exec 56, activ fail 54,
    fail result 54, get 54, is read 54, only or 54, system etcd 54, sinc 53, exit statu 52, mount point 52, no such 52,
    path 52, point 52, servic lightweight 52, to start 52, bin crio 51, rc 50, k3s rke2 49, ls var 49, usr bin 49, v1
    kubelet 49, exec start 48, not found 47, start etcd 47, usr local 46, etcd no 45, proces exec 45, args code 44,
    binari 44, flatcar 44, kubelet 44, local 44, ls 44, servic not 43, edt 42, found not 42, read only 42, tue edt 42,
    ago 41, vers exit 41, bash 40, binary 40, cannot 40, hyperkub 40, bin etcd 39, disabl vendor 39, found 39, crio crio
    38, option 38, servic cri 38, apiserver servic 37, config var 37, kubernet api 37, preset enabl 37, etcd server 36,
    result 36, servic kubernet 36, spawn usr 36, unit 36, bin cri 35, crio is 35, dockerd container 35, endpoint fd 35,
    servic disabl 35, ce ubuntu 34, code 34, cst ago 34, fd code 34, focal 34, kubespray 34, path usr 34, runtim
    endpoint 34, bin bash 33, daemon 33, dl 33, etc k0s 33, lightweight 33, lightweight kubernet 33, only 33, cannot
    execut 32, cest 32, cest ago 32, k0s worker 32, kubelet no 32, kubelet servic 32, token file 32, command usr 31,
    kube 31, load etc 31, read 31, sbin usr 31, usr 31, cst 30, etcd not 29, limit sinc 29, servic unit 29, worker 29,
    code sinc 28, endpoint 28, sinc thu 28, thu 28, code exit 27, locat executabl 27, result start 27, start limit 27,
    been remov 26, binary miss 26, cannot find 26, etcd name 26, expir 26, in another 26, instead 26, lies 26, of usr
    26, program that 26, restart job 26, servic restart 26, such as 26, vers 26, was never 26, begin at 25, end at 25,
    logs begin 25, minikub none 25, begin 24, chmod 24, found no 24, mon utc 24, remov 24, sec 24, servic enter 24, the
    file 24, tue 24, auto 23, enabl preset 23, exit 23, fd 23, file etc 23, the program 23, address 22, admiss 22,
    admiss control 22, aliyunc 22, aliyunc com 22, api addres 22, cn 22, cn hangzhou 22, com googl 22, container imag
    22, container paus 22, crio config 22, googl 22, googl container 22, hangzhou 22, hangzhou aliyunc 22, infra 22,
    infra container 22, kube etcd 22, kube servic 22, logtostderr 22, none driver 22, pod infra 22, port kube 22, priv
    22, registry cn 22, script 22, system crio 22, api 21, argument 21, avoid 21, cannot acces 21, command command 21,
    command option 21, cri dockerd 21, crio 21, extra args 21, fail retry 21, global 21, increas 21, increas the 21,
    k3os 21, kube node 21, kubelet extra 21, kubelet port 21, nam 21, option argument 21, respawn 21, retri left 21,
    server is 21, servic etcd 21, sinc wed 21, small 21, stuck 21, systemd 21, task kube 21, than to 21, the servic 21,
    the start 21, to avoid 21, token 21, valu of 21, wed 21, args 20, bin 20, daemon reload 20, disk 20, end 20, enter
    fail 20, extra 20, fail stat 20, initial 20, initial advertis 20, locat 20, log level 20, on disk 20, period 20,
    reload 20, run systemctl 20, start up 20, systemctl daemon 20, to locat 20, warn kubelet 20, applicat -20, fine -20,
    flannel -20, found in -20, install kubelet -20, io is -20, kill -20, kubernet kubelet -20, nsenter fail -20, paus
    stat -20, proces exit -20, runc -20, runtim -20, sat -20, sinc sat -20, stat paus -20, true -20, unit containerd
    -20, unit is -20, yaml no -20, args kubelet -21, drop in -21, error fail -21, exec paus -21, in etc -21, in path
    -21, kubernet v1 -21, proxy -21, restorecon -21, set -21, terminat -21, to run -21, amazon -22, amazon linux -22,
    ami -22, apparmor -22, bash kubeadm -22, built -22, built from -22, containerd io -22, creat -22, drop -22, eks ami
    -22, exec kubelet -22, exit exec -22, kubelet executabl -22, nodeadm -22, absolut -23, eks -23, fail no -23, hold
    -23, nsenter -23, preset disabl -23, socket -23, used -23, bin sh -24, cgroup -24, conf -24, containerd no -24, kube
    bin -24, lib systemd -24, pem no -24, runn -24, alpin -25, cluster -25, except -25, key -25, kubelet kubeconfig -25,
    s0 -25, servic is -25, sett -25, statu except -25, unconfin -25, unconfin object -25, lstat -26, node -26, pem -26,
    tue utc -26, acces var -27, agent servic -27, daemon fd -27, kubeadm -27, kubelet exit -27, not install -27, object
    -27, packag -27, sh no -27, unknown -27, executabl usr -28, invalidargument -28, iptabl -28, statu invalidargument
    -28, bash usr -29, block -29, cis -29, container kubelet -29, etc -29, kernel -29, servic enabl -29, servic kubelet
    -29, system docker -29, unrecogniz -29, azur -30, bit -30, data mount -30, dev -30, docker daemon -30, http -30,
    mount not -30, servic fail -30, io -31, profil -31, run -31, bin docker -32, default -32, download -32, user -32,
    var -32, control -33, kubeconfig -33, pre bin -33, lib -34, runs -34, credential -35, load -35, after -36, error
    -36, system kubelet -37, to load -37, install k3s -38, unit docker -39, fail -40, k8s -40, kubelet code -40, sh code
    -40, env -41, os -41, stat -41, k3s agent -42, requir -42, x86 -42, config -43, linux -43, agent -44, data -44, exec
    format -44, fork -44, fork exec -44, format -44, format error -44, home -45, is mask -47, k3s server -47, k3s servic
    -47, mask -47, bin kubelet -48, enabl vendor -48, etc kubernet -48, root -49, container -55, chdir -58, open -59,
    docker servic -63, executabl file -63, containerd -65, docker -65, start pre -72, pre -73, file not -74, failur
    -102, statu failur -102
  service-not-started: >-
    * -111, lightweight 126, lightweight kubernet 126, stopp lightweight 116, mask 112, stopp 109, is mask 104, inactiv
    100, servic is 86, start lightweight 84, kubernet 79, servic 77, reboot 76, vendor preset 76, vendor 73, activ
    inactiv 70, startup 70, inactiv dead 67, current 66, daemon kubelit 66, kubelit 66, start 64, disabl 61, unit 59, sh
    58, dead 55, unit is 55, k3s skip 54, containerd disabl 53, disabl inactiv 53, skip 52, install k3s 51, disabl
    vendor 50, activat the 48, and avoid 48, avoid data 48, chang and 48, daemon containerd 48, data loss 48, machin to
    48, pleas reboot 48, reboot your 48, servic unit 48, systemd 48, the chang 48, your 48, your machin 48, k3s unit 46,
    loss 46, machin 46, to activat 45, avoid 44, days 44, enabl k3s 44, system kubelet 44, systemd enabl 44, after
    reboot 43, start kubelet 43, system etcd 43, journal 42, true 42, two 42, zero 42, last 41, lin 41, enabl 40,
    kubelet servic 40, load etc 40, microk8 40, microk8 daemon 40, old 39, chang 38, preset 38, etcd servic 37, 6443 was
    36, server 6443 36, for oci 35, oci cri 35, runtim interfac 35, servic container 35, microk8 is 33, interfac for 31,
    load load 31, try 31, unit docker 31, deactivat 30, deactivat successfully 30, oci 30, servic deactivat 30,
    successfully 30, install 29, k0s 29, data 28, true install 28, disabl or 27, interfac 27, is stopp 27, load 27, wk
    27, ask 26, install sh 26, crio servic 25, enabl vendor 25, unit kubelet 25, ready none 24, servic disabl 24, servic
    kubelet 24, 6443 23, forbidden 23, is forbidden 23, issu 23, run the 23, to run 23, container runtim 22, cadvisor
    21, cri 21, daemon 21, never 21, pleas 21, the node 21, was start 21, wrapper 21, down 20, noth 20, os 20, x86 20,
    activat start -20, exit -20, exit statu -20, fail servic -20, for kubernet -20, init -20, servic enabl -20, until
    -20, usr -20, has stopp -21, k3s agent -21, system nm -21, 8080 -22, 8080 was -22, agent servic -22, api -22,
    kubernet kubelet -22, localhost -22, localhost 8080 -22, pre -22, server localhost -22, utc ago -22, cannot -23,
    find -23, cluster -24, containerd is -24, creat -24, error -24, exec -24, manager -24, ago -25, enabl preset -25,
    runn -25, code -26, file -26, servic snap -26, snap microk8 -26, socket is -26, tue -26, swap -27, bin -28,
    containerd -28, network -28, start k3s -29, restart -30, servic lightweight -30, snap -30, start containerd -30,
    system crio -30, activ activat -31, control -31, utc -32, docker socket -34, socket -34, kubeadm -37, unit
    containerd -49, not found -51, containerd servic -58, found -58, sinc -58, fail -59
  snapshotter-unsupported-filesystem: >-
    * -97, zfs 296, snapshotter 241, overlayf 187, ftyp 184, upperdir 176, back 172, driver 170, whiteout 161,
    devicemapper 145, aufs 135, invalid argument 132, storag driver 127, file system 123, overlay 121, type 120, support
    113, graph driver 109, support type 109, to start 109, graphdriver 106, attach 104, btrf 104, argument 100, virtiof
    100, graph 99, xfs 97, diff 93, lowerdir 91, loopback 90, storag 89, ecryptf 88, no support 88, containerd mount1
    87, mount1 87, to var 86, thin 79, thin pool 79, insid 78, formatt 74, servic docker 72, to mount 70, rootf 69,
    requir featur 68, fs 67, over 66, miss requir 63, nfs 63, convert whiteout 62, etc wh 62, find snapshotter 62, to
    convert 62, wh 62, whiteout file 62, dataset 61, layer 61, servic fail 60, tmp 60, register layer 59, start daemon
    59, mount tmp 58, without 58, deprecat and 57, aufs mnt 56, docker aufs 56, pool 56, tmpmount containerd 56, operat
    not 55, prior 55, prior storag 55, driver zfs 54, containerd startup 53, stack 53, startup rpc 53, cri servic 52,
    depth 52, featur 52, jail 52, zfs zfs 52, initializ graphdriver 51, proces exec 51, ready overlayf 51, storag
    backend 51, upper 51, upper fs 51, extract 50, file etc 50, startup 50, maximum 49, mount rootf 49, rootf component
    49, boot 48, capability 48, creat cri 48, rm 48, filesystem is 47, mount to 47, overlayf snapshotter 47, snapshotter
    cannot 47, cent 46, cent os 46, ping 46, ascii 45, ascii ci 45, bsiz 45, bsiz ascii 45, ci ftyp 45, daemon error 45,
    luks with 45, nam vers 45, remov 45, unsupport 45, vers bsiz 45, for key 44, driver btrf 43, linux 43, luks 43,
    mapper luks 43, unpack 43, convert 42, kind with 42, stat paus 42, to find 42, v1 the 42, verificat unsupport 42,
    deprecat 41, kindest 41, kindest node 41, node v1 41, ci 40, containerd tmpmount 40, host has 40, tmpmount 40, ab
    39, ab fail 39, and runn 39, containerd log 39, k3s is 39, opt is 39, overlayf linux 39, pquota 39, sha256 ab 39, is
    wrong 38, nam 38, not support 38, component 37, driver not 37, event 37, security 37, setxattr 37, apply 36, fail on
    36, linux docker 36, stat fail 36, with error 36, been deprecat 35, docker container 35, driver has 35, oracl 35,
    oracl linux 35, and remov 34, container proces 34, containerd grpc 34, current mode 34, link to 34, runtim v1alpha2
    34, selinux statu 34, statu enabl 34, v1alpha2 runtim 34, argument unknown 33, file 33, grpc 33, grpc v1 33, on dev
    33, proces 33, agent containerd 32, fail no 32, rc 32, system error 32, linux amd64 31, load plugin 31, permissiv
    31, pivot root 31, snapshotter zfs 31, stat 31, system 31, wait 31, with rootles 31, cannot be 30, cat 30, cat etc
    30, healthcheck 30, operat 30, pivot 30, target 30, v1 container 30, v1 imag 30, walk 30, daemon no 29, init error
    29, messag operat 29, overlay overlay 29, differ 28, err invalid 28, flag err 28, k8s on 28, kernel does 28, list
    28, mount 28, not load 28, rancher k3s 28, register 28, is support 27, only for 27, rw 27, support only 27, type io
    27, cri linux 26, exceed 26, target tmp 26, the host 26, v1alpha2 26, be enabl 25, container fail 25, current 25,
    driver devicemapper 25, forc 25, k3s agent 25, microk8 common 25, on type 25, to load 25, v1 content 25, availabl
    24, enabl 24, error add 24, error initializ 24, for docker 24, init 24, linux generic 24, proces exit 24, statu
    docker 24, the control 24, x86 docker 24, containerd containerd 23, docker servic 23, k3s v1 23, not availabl 23,
    posix 23, rpool 23, run rm 23, ubuntu on 23, backend 22, cifs 22, coredn 22, dev mapper 22, done 22, error creat 22,
    imag error 22, jun utc 22, k3s1 server 22, mapper 22, mnt 22, podman 22, podman vers 22, prob 22, runtim servic 22,
    server cluster 22, snapshotter overlayf 22, thu 22, back filesystem 21, copy 21, docker is 21, finish 21, k3s1 cent
    21, microsoft 21, microsoft standard 21, overlay fs 21, rhel 21, standard wsl2 21, start servic 21, cluster init 20,
    committ 20, content 20, error error 20, info start 20, jun 20, result exit 20, snap microk8 20, wait for 20, all
    -20, bpf -20, code see -20, come -20, cri containerd -20, docker storag -20, ephemeral -20, ephemeral storag -20,
    exampl -20, healthy -20, k3s data -20, kubelet fail -20, never -20, overlay2 invalid -20, propagat -20, readlink
    -20, readlink var -20, support is -20, the node -20, transient -20, var run -20, after -21, command -21, container
    creat -21, creat containerd -21, error register -21, flannel exit -21, found in -21, ip -21, iptabl -21, network
    operat -21, register network -21, runc creat -21, seccomp -21, unsupport docker -21, user -21, vxlan -21, becom -22,
    context -22, error sett -22, etcd -22, filesystem type -22, kubernet -22, panic -22, policy -22, proc self -22, run
    docker -22, self -22, take -22, to add -22, to use -22, type overlay -22, valid -22, for var -23, fs cgroup -23,
    handler -23, nix -23, nix os -23, overlay not -23, pleas -23, plugin -23, several -23, shim -23, spec -23, sys fs
    -23, age -24, caus -24, cgroup v1 -24, cni -24, ensur -24, error -24, fail error -24, input output -24, kind control
    -24, manifest -24, mismatch -24, output error -24, path -24, pull imag -24, request -24, rke2 -24, runtim -24,
    storag endpoint -24, timeout wait -24, allow -25, creat fail -25, generat -25, graphdriver devicemapper -25, init
    system -25, input -25, minikub -25, only -25, pars -25, pod -25, to get -25, unpack imag -25, use -25, v1 runtim
    -25, apply caps -26, caps -26, cni0 -26, dev -26, fallback -26, forward -26, kube system -26, many -26, multipl -26,
    page -26, parent -26, podman driver -26, proc -26, runtim v1 -26, us rootles -26, addres -27, label on -27, log
    driver -27, logg driver -27, open var -27, ownership -27, sha256 open -27, spac -27, unix -27, veth -27, won -27,
    bad -28, docker vers -28, enter -28, exec -28, file exist -28, ignor -28, new var -28, pods -28, renam renam -28,
    renam var -28, snapshot file -28, snapshot new -28, to renam -28, docker contain -29, flannel -29, graphdriver var
    -29, pid -29, runc -29, to pull -29, install -30, stat var -30, to apply -30, v2 -30, back off -31, conf -31,
    container manager -31, default -31, driver aufs -31, interfac -31, memory -31, too -31, docker overlay2 -32, id -32,
    max -32, overlayf snapshot -32, port -32, start usr -32, sys -32, valu -32, calico -33, driver on -33, manager -33,
    mkdir -33, system docker -33, this kernel -33, tlsverify -33, bin -34, contain -34, deni -34, endpoint -34, group
    -34, imag -34, new -34, systemd system -34, timeout -34, api -35, none -35, oci runtim -35, selinux is -35,
    controller -36, devic unknown -36, get -36, msg error -36, namespac -36, sett -36, bridg -37, mount mnt -37, oci
    -37, data -38, exist -38, network -38, read -38, 2376 -39, 2376 storag -39, arch -39, dockerd tcp -39, media -39,
    media type -39, not found -39, not permitt -39, output -39, permitt -39, support for -39, tcp 2376 -39, unknown
    filesystem -39, restart -40, snapshot -40, writ -40, connect -41, go -41, tcp -41, open -42, fs no -43, argument
    storag -44, overlay invalid -44, unit -44, drop in -45, in etc -45, modul -45, start -45, bin dockerd -46, drop -46,
    etc systemd -46, exec start -46, pull -46, overlay2 -48, dockerd -49, disabl -51, label -51, systemd -51, unknown
    -52, name -53, protocol -53, renam -54, kubelet -55, such devic -59, config -62, exit -64, support aufs -67, no such
    -68, such -68, us -68, set -69, mount overlay -72, kernel -77, devic -79, cgroup -100, error start -114
  static-pod-manifest-invalid: >-
    * -111, manifest 187, kubernet manifest 134, manifest file 111, check 68, pod 65, even 62, not even 62, host path
    61, pars 61, type check 61, path 60, disappear 59, path type 59, check fail 56, container is 56, my 56, kubernet 55,
    apiserver container 53, as pod 50, check config 50, manifest etcd 50, pars as 50, syntax error 50, edit 49, after
    48, block 48, expect 48, syntax 48, but found 46, end 46, file 46, container 44, etcd yaml 43, all 42, one 42,
    scheduler 42, pleas check 40, pod manifest 39, not proces 35, proces manifest 35, file err 34, it cannot 33, pleas
    33, skip 33, that pod 33, exit 32, not pars 32, or etcd 32, config file 31, pod yaml 31, yaml couldn 31, etcd 30,
    cannot read 29, couldn pars 29, kube apiserver 29, type 29, log 28, crictl 27, host 27, the disk 27, without 27,
    apiserver 26, couldn 26, yaml error 26, clean 25, had 25, yaml 25, file path 24, error pars 23, path etc 23, after
    the 22, disk 22, etc kubernet 22, is down 22, agent 21, creat 21, indicator 20, lb 20, the api 20, the kubelet 20,
    not found -20, unknown -21, load -22, network -22, vers -23, imag -24, exist -27, directory -28, media -28, media
    type -28, fail to -31
  swap-enabled: >-
    * -108, swap 451, swap is 132, swap on 115, fail swap 102, sw 102, runn with 100, type size 93, used 78, size used
    76, priority 68, prio 66, reboot 65, kubelet 64, kubelet server 64, kubelet runn 63, until 63, dev 62, partit 61,
    size 60, to fals 60, chang 57, disabl swap 57, name type 56, runn 54, warn swap 54, evaluat 51, evaluat to 51,
    swaptotal 51, w6 51, dev sda3 50, sda3 50, start kubernet 50, fals 49, swapoff 49, after 48, kubernet kubelet 47,
    swap swap 45, assert ansibl 44, 6443 42, assert 42, fedora 42, mb 42, on proc 42, proc swap 42, swap content 42,
    content 41, flag 41, acros 40, img 40, swap img 40, ansibl 39, dev dm 39, dm 39, dm partit 39, kubelet servic 38,
    only the 38, v2 only 38, for cgroup 37, is support 37, server 6443 36, total 36, type 36, 6443 was 35, activat 35,
    disabl 35, late 35, run systemd 35, start 35, gate of 34, node swap 34, support for 34, swap featur 34, swapon 33,
    name 32, only 32, the node 32, after reboot 31, kubelet stopp 31, mnt 30, add 29, is enabl 29, proc 29, enabl 28,
    fatal 28, fine 28, the master 28, unles 28, filenam 27, filenam type 27, generat 27, preflight 27, used priority 27,
    warn 27, was refus 27, each 26, 6443 apis 25, apis 25, apis certificat 25, combinat 25, halt 25, of default 25,
    pleas disabl 25, request post 25, start controller 25, v1beta1 certificatesigningrequest 25, with swap 25, cgroup v2
    24, post http 24, support pleas 24, azur 23, code exit 23, fail 23, info 23, io v1beta1 23, result 23, result is 23,
    the connect 23, the start 23, v1beta1 23, vagrant 23, code 22, error dial 22, exit code 22, no cloud 22, node not
    22, on var 22, provider specifi 22, ready after 22, and delet 21, block the 21, fail whil 21, kubelet check 21,
    kubelet must 21, kubernet requir 21, pleas 21, raspbian 21, restart 21, sign certificat 21, this host 21, vm 21, but
    cgroup 20, default to 20, delet 20, done 20, installat 20, kubelet no 20, qos enabl 20, reach target 20, server 20,
    set up 20, specifi default 20, cpu -20, err -20, exist -20, inet -20, use -20, bin -21, invalid -21, kill -21,
    servic kubelet -21, statu -21, failcnt -22, filesystem -22, kmem -22, kmem usag -22, limit failcnt -22, manager -22,
    memory usag -22, mount on -22, runtim -22, usag limit -22, use mount -22, ago -23, cluster -23, config -23,
    container -23, containerd -23, get http -23, imag -23, init -23, kubeadm init -23, sbin -23, servic enter -23, unit
    kubelet -23, usag -23, enter -24, enter fail -24, fail stat -24, miss -24, stat -24, api -25, etc -25, servic fail
    -25, to start -25, error -26, docker -27, lib -27, get -28, system -28, vers -29, unit -31, code sinc -32, memory
    swap -32, kernel -35, limit -35, memory -41, sinc -41, fail to -42, k3s -47
  sysctl-forwarding-disabled: >-
    * -108, forward 259, ip forward 201, net ipv4 145, ipv4 ip 134, nf call 127, ipv4 124, is disabl 107, work 105, call
    101, all 90, nf 87, from unexpect 86, reply from 86, sourc expect 86, unexpect sourc 86, bridg nf 82, reply 79,
    sourc 79, traffic 78, not work 77, loos 74, rpf 74, set to 74, ip 71, unexpect 71, restart 68, is set 67, after 66,
    call iptabl 66, pod is 65, only when 63, disabl 62, expect 60, forward is 56, ipv4 forward 56, warn bridg 55,
    another 54, iptabl is 53, outsid 53, pods 53, after systemctl 51, backend 50, lose 50, net 48, systemctl restart 47,
    check 46, netfilter modul 46, pod 44, warn 44, disabl network 43, intend 43, network will 43, systemctl 43, warn
    ipv4 43, bridg 42, conf 42, systemd 41, unset 41, pod traffic 40, br netfilter 39, may not 39, reach 39, only 38, ip
    rout 37, may 37, node and 37, packet 37, br 35, cilium 35, rtnetlink 35, rtnetlink answer 35, total 34, miss 33, own
    node 33, set 33, their own 33, kernel 32, noth else 32, else 31, ip6tabl is 31, call ip6tabl 30, get 30, receiv 30,
    sles sp3 30, sp3 30, stopp 30, own 29, sysctl 29, noth 28, sles 27, answer 26, proxy 26, their 26, fals 25, modul
    25, netfilter 25, all forward 24, conf all 24, etc sysctl 23, sysctl conf 23, host 22, ip6tabl 22, line 22, network
    22, pods cannot 22, servic 22, can creat 21, grep 21, svclb 21, svclb traefik 21, cat 20, entry 20, rke2 v1 20,
    rke2r2 20, v1 rke2r2 20, docker -20, statu -20, unabl -20, unabl to -20, unprivileg port -20, cidr -22, conntrack
    -22, nameserver -22, nf conntrack -22, reboot -22, support -22, tabl -22, is drop -23, kubelet -23, policy is -23,
    stat proc -23, accept -24, back -24, config -24, node ip -24, forward no -25, kube -25, name -26, warn iptabl -26,
    iptabl forward -27, forward policy -28, node cannot -28, on one -28, sinc the -28, the reboot -28, not exist -29,
    addres -30, file -30, one node -30, unprivileg -30, cannot -31, file or -31, or directory -31, sinc -31, stat -31,
    such file -31, no such -32, policy -32, exist -34, one -34, such -34, open -35, port -36, start -36, directory -39,
    found -39, bridg bridg -41, net bridg -41, fail -43, drop -49
  systemd-not-running: >-
    * -110, init system 191, bus 167, systemctl 144, proces supervisor 141, supervisor 141, systemd 105, bus connect 96,
    connect operat 96, get bus 96, to bus 96, installer 84, fail systemd 83, init 76, system 76, connect 74, manager 73,
    non systemd 70, wsl2 70, error updat 68, kubelet runn 59, non 57, support init 57, systemd not 57, insid docker 55,
    socket connect 55, to get 55, for start 54, start 54, start kubelet 54, system detect 54, insid 53, no support 53,
    help for 52, help 50, snapd 50, start it 50, as proces 49, detect won 49, find systemd 49, openrc to 49, or openrc
    49, proces 49, run systemd 49, socket 49, supervisor for 49, systemd or 49, v1 k0s 49, error exit 48, go fail 48,
    ubuntu 48, use as 48, won 48, finish 47, microsoft 47, microsoft standard 47, standard wsl2 47, ensur kubelet 46,
    get 46, openrc 46, preflight no 46, updat 46, won ensur 46, as init 45, been boot 45, can operat 45, pid can 45,
    system has 45, system pid 45, systemd as 45, can start 44, debug 44, http localhost 44, boot with 43, for k3s 43, go
    43, not found 43, os 42, runn 42, alpin 41, connect to 41, use 41, bash 40, cgroup manager 40, command 40, kubelet
    is 40, not availabl 40, operat 40, localhost 37, not find 37, standard 37, to use 37, with systemd 37, rke2 36, run
    36, kubelet no 35, runc creat 35, boot 34, chroot 34, event 34, go src 34, host does 34, journal 34, k0s 34, move
    34, not run 34, servic container 34, set the 34, src 34, src github 34, without its 34, creat fail 33, unix run 33,
    v2 33, check for 32, ensur 32, respons error 32, to writ 32, type 32, kubernet preinstall 31, preflight 31, task
    kubernet 31, them 31, error dial 30, flag 30, internal 30, not runn 30, servic kubelet 30, the host 30, wsl2 ubuntu
    30, communicat 29, dial unix 29, error get 29, for servic 29, skipp 29, the node 29, time level 29, with server 29,
    is runn 28, preinstall 28, preinstall stop 28, stop if 28, cluster 27, detect 27, kubelet 27, without 27, writ 27,
    github 26, github com 26, the runtim 26, warn 26, wsl 26, connect no 25, post http 25, stop 25, systemd cgroup 25,
    availabl 24, exit statu 24, host cannot 23, snap microk8 23, use systemd 23, for manag 22, manag 22, manag cgroup
    22, post 22, runn on 22, set 22, snap 22, find 21, not permitt 21, permitt 21, activ -20, containerd containerd -20,
    fatal -20, nod -20, path -20, the kubelet -20, timeout -20, to creat -20, kube -21, tcp -21, acces etc -22, cannot
    acces -22, code -22, install kubelet -22, ls -22, ls cannot -22, system kubelet -22, after -23, sock connect -24,
    tim -24, tim out -24, open -26, run containerd -26, var -26, caus -27, docker -27, stat -27, command fail -28,
    daemon -28, err fail -28, fail err -28, refus -29, etc systemd -30, install -31, kubeadm -31, start container -32,
    systemd system -32, sock -33, acces -34, cgroup -34, exec -35, err -36, etc -36, kubelet servic -36, vers -38,
    container -40
  systemd-too-old: >-
    * -117, property 208, assignment 125, container manager 124, systemd 124, cannot set 120, pars servic 109, systemd
    is 106, unknown property 106, lvalu 93, type 86, too old 79, unknown 78, old 71, key 66, to pars 66, cent 62, cent
    os 62, delegat 62, unit 62, manager 60, set 59, the systemd 59, cannot 56, too 55, caus no 54, devic or 54, el8 x86
    54, el8 53, dependenci 52, creat kubepod 51, node container 51, availabl for 50, kubelet node 50, need by 50,
    manager cannot 49, start container 49, runs on 48, sealo 48, pars 46, proper 46, cri 45, for proces 45, machin 45,
    container 44, lib systemd 44, manager go 44, ones 44, configurat for 43, transient unit 43, fail 42, cgroup driver
    40, is requir 40, proces caus 40, requir for 40, vers or 40, bas 39, bas on 39, cento 39, ml 39, node imag 39,
    period 39, with kernel 39, on docker 38, own node 38, runs 38, own 37, such devic 37, unifi 37, kind v0 36, name 36,
    or newer 36, scop unknown 36, task 36, desktop 35, docker desktop 35, go fail 35, in system 35, need 35, runn in 35,
    cgroup v2 34, os 34, unit crio 34, dbus 33, newer 33, addres 32, appli to 32, be appli 32, boot 32, is older 32, k8s
    32, lib 32, older than 32, servic 32, transient 32, v0 32, cpus 31, fail error 31, such 31, allow 30, error creat
    30, rancher system 30, system agent 30, appli 29, apply cgroup 29, read only 29, setting 29, v2 29, systemd unit 28,
    vers 28, doesn exist 27, older 27, still 27, container creat 26, doesn 26, error fail 25, fail to 25, freedesktop
    25, org freedesktop 25, agent servic 24, at sys 24, cgroup configurat 24, system containerd 24, x86 24, account 23,
    caus 23, cgroup at 23, cgroup systemd 23, crio 23, error get 23, mount cgroup 23, node 23, nod 22, org 22, systemd
    system 22, not availabl 21, proces 21, to start 21, apply 20, healthz dial 20, is too 20, on rhel 20, rhel and 20,
    sets 20, such as 20, the updat 20, cgroup kubepod -20, connect -20, control -20, exist -20, failur -20, fals -20,
    get -20, go apply -20, kube -20, plugin -20, statu failur -20, burstabl -21, command -21, disabl -21, driver systemd
    -21, find -21, kubepod burstabl -21, proces go -21, specifi -21, fatal -22, init -22, k3s -22, network -22, open
    -22, directory -23, el7 -23, el7 x86 -23, limit -23, non -23, non systemd -23, not found -23, rootf -23, run -23,
    stat -23, tim -23, tim out -23, timeout -23, load -24, servic unit -24, container proces -25, cpu -25, kubernet
    preinstall -25, pod -25, runc -25, start -25, task kubernet -25, host -26, provider requir -26, rootles provider
    -26, etc systemd -27, oci runtim -27, provider -27, flag -28, kubeadm -29, manager err -29, oci -31, rootles -31,
    sett -31, slic already -31, to get -31, true -31, unit kubepod -31, already exist -33, file -33, runtim -34, etc
    -36, already -37, v1 -37, invalid -42, cgroup manager -43, manager fail -43, err -49
  unit-file-invalid: >-
    * -104, chdir 139, result resourc 136, resourc 125, work directory 123, kubelet servic 122, unit file 117,
    environment 114, environment fil 113, absolut 111, bad 111, quot 111, unbalanc 111, mount not 108, sett 108, agent
    node 106, unit 106, work 102, respawn 98, data mount 90, cycl 86, fil 86, break 84, bin kubelet 83, order 79, to
    restart 77, k3s agent 75, node ip 73, servic unit 72, hostnam 71, servic fail 71, delet 68, system error 66, miss
    65, for kubelet 63, or another 63, requir docker 63, becaus of 61, directory 58, neither 58, nor 58, restart 58,
    executabl 57, to determin 57, assignment outsid 55, etcd servic 55, of sect 55, outsid of 55, path is 55, exec start
    54, determin 53, fail becaus 53, logs 53, outsid 53, path 53, sect 53, start usr 51, wipe 51, assignment 49,
    credential 49, activ 48, becaus 47, invalid 46, start containerd 46, valu 45, resourc limit 44, configur 43, unit
    crio 43, max 42, resourc sinc 42, bin k3s 41, kubelet no 41, not absolut 41, applicat container 40, container engin
    40, docker applicat 40, for docker 40, valid 40, dependency fail 39, applicat 38, normally 38, start operat 38, data
    37, ubuntu 37, unit docker 37, another 36, code exit 36, unavailabl 36, user 36, ip 35, job for 35, kubelet server
    35, mount 35, run start 35, servic enter 35, task no 35, agent 34, result 34, start task 34, config var 32, each 32,
    fail for 32, group 32, kubelet 31, second 31, at step 30, dependency 30, fail at 30, operat tim 30, out terminat 30,
    crio servic 29, servic 29, was exceed 29, engin 28, not load 28, time 27, cannot start 26, exit statu 26, fail 26,
    its unit 26, load usr 26, not found 26, not pars 26, pars or 26, describ 25, enabl vendor 25, no such 25, proces 25,
    spawn 25, start kubernet 25, terminat 25, allow for 24, bin 24, for type 24, has more 24, is only 24, one exec 24,
    oneshot 24, oneshot servic 24, only allow 24, properly 24, servic refus 24, sett which 24, start sett 24, step 24,
    than one 24, type oneshot 24, name 23, centos7 22, fil no 22, load environment 22, more than 22, servic has 22,
    servic start 22, start the 22, thu cst 22, config yaml 21, k8s 21, sinc thu 21, which is 21, with result 21, system
    docker 20, thu 20, tim 20, tim out 20, usr lib 20, binary -20, cri docker -20, error -20, exec -20, mnt -20, size
    -20, systemctl -20, cgroup -21, creat fail -21, found in -21, is invalid -21, kubelet code -21, kubelet the -21,
    kubernet node -21, mon -21, node agent -21, restart job -21, set -21, the kubernet -21, to load -21, unit enter -21,
    var -21, args -22, certificat -22, code sinc -22, enabl -22, ready -22, servic disabl -22, servic is -22, stopp -22,
    after -23, config -23, exit code -23, find -23, flannel -23, io -23, kubeconfig -23, linux -23, network -23, resourc
    temporarily -23, start docker -23, temporarily -23, temporarily unavailabl -23, docker -24, execut command -24,
    memory -24, or directory -24, proxy -24, start pre -24, to execut -24, connect -25, flag -25, install -25, kube -25,
    line -25, bash -26, execut -26, main proces -26, pre -26, root -26, servic main -26, such file -26, unit containerd
    -26, etc systemd -27, kubernet -27, main -27, unabl -27, unabl to -27, fail to -28, servic kubelet -28, v1 -28,
    addres -29, agent servic -29, exit with -30, sbin -30, start kubelet -30, warn -30, with error -30, runtim -31,
    kubeadm conf -32, servic kubeadm -32, cluster -33, ignor -33, to start -33, error code -34, docker servic -35, open
    -36, unknown -36, the control -37, unit not -37, becaus the -38, k3s servic -38, creat -40, daemon -40, timeout -40,
    exec spawn -43, kubeadm -43, step exec -43, unit kubelet -44, code -47, command -48, is mask -48, mask -48, etc -49,
    usr bin -56, exit -58, result exit -60, conf -62
  unit-override-stale: >-
    * -118, docker servic 148, daemon is 133, statu unknown 122, graph 117, bin docker 109, usr bin 103, accept 102,
    containerd no 99, etc systemd 96, drop in 91, dockerd 90, drop 88, flag 88, exec start 87, deprecat 86, system
    docker 86, daemon fd 85, is deprecat 85, daemon 83, unknown flag 78, start usr 77, docker daemon 75, in etc 70,
    listen 70, docker 68, argument 67, command 66, conf 65, run 64, env 63, docker storag 56, support aufs 56, systemd
    system 55, unknown 55, servic 54, bin 53, cors 48, run start 48, start task 48, task no 48, provid but 47, fil no
    46, load environment 46, use 46, aufs 42, sett 42, system 42, defin 41, docker vers 41, not defin 41, storag 41, to
    run 40, ce el7 39, updat 39, environment fil 38, crio servic 37, el7 x86 37, exec 37, fil 37, usr 37, ce 36, config
    file 35, file opt 35, requir docker 35, statu 35, directly 34, dockerd directly 34, flag provid 34, linux pleas 34,
    on linux 34, support on 34, 2376 33, flatcar 33, tcp 2376 33, driver aufs 32, file or 32, mnt 32, or directory 32,
    servic servic 32, such file 32, task 32, up docker 32, cgroupf 31, el7 31, etc 31, servic fail 31, sett up 31, use
    data 31, 2376 storag 30, dockerd tcp 30, environment 30, run dockerd 30, deprecat use 29, main proces 28, opt is 28,
    requir 28, servic main 28, servic not 28, exit code 27, not support 27, pleas run 27, sinc the 27, the updat 27,
    work 27, data root 26, docker opts 26, main 26, systemd 26, updat to 26, directory 25, docker libcontainerd 25,
    libcontainerd 25, no such 25, servic does 25, start 25, setup 24, setup servic 24, adds 23, an old 23, clear 23,
    failur 23, fits 23, gone 23, gone or 23, is gone 23, or copy 23, or flag 23, outliv 23, proces exit 23, stal 23,
    start without 23, statu failur 23, such 23, the first 23, tlsverify 23, under 23, vers docker 23, by hand 22, hand
    22, provid 22, start the 22, the unit 22, upgrad 22, instead 21, old 21, opts 21, srv 21, srv docker 21, still 21,
    still start 21, first 20, mon utc 20, result exit 20, x86 20, ago -20, docker docker -20, exec usr -20, file etc
    -20, flag opt -20, found in -20, iptabl -20, not load -20, properly -20, stat -20, to restart -20, true -20, unabl
    -20, unabl to -20, unit is -20, binary -21, com -21, deploy -21, execut -21, fd -21, fork -21, fork exec -21, load
    -21, no deploy -21, preset enabl -21, remov -21, sbin -21, v1 -21, cat etc -22, load load -22, preset -22, unix -22,
    bad -23, cri -23, server -23, add -24, amd64 -24, containerd crio -24, defin no -24, found -24, invalid argument
    -24, code -25, configur -25, configur the -25, lib systemd -25, unit file -25, restart -26, runc -26, sinc tue -26,
    tue -26, after -27, etcd -27, servic unit -27, executabl -28, sudo -28, host -29, kubeadm -29, with result -29,
    activ -30, fail with -30, k3s -30, cannot -31, invalid -32, statu exec -32, containerd containerd -33, run
    containerd -33, container runtim -36, creat -36, result -36, var -38, docker socket -40, lib -40, daemon json -41,
    open -41, bin kubelet -43, fail -44, cat -45, proces exec -45, the docker -45, unit docker -45, exit -46, etc docker
    -47, local -47, local bin -47, usr local -47, json -48, shim -49, resourc -50, result resourc -50, kubelet servic
    -52, container -54, socket -61, systemctl -61, unit -62, error -79, dockerd fd -87, kubelet -93
  unit-prestart-failed: >-
    * -122, start pre 256, pre 242, servic control 147, control proces 117, control 101, start 89, pre usr 75, code exit
    70, pre sinc 70, exec start 61, activat start 60, proces 57, sh code 56, exit statu 54, proces exec 50, sbin 50, sh
    49, statu 49, activ activat 47, activat 45, kubernet 45, k3s server 42, one 41, proces exit 41, exec 39, instanc 39,
    to start 39, usr sbin 37, utc ago 36, bin bash 35, utc 35, v2 35, bash 34, activ 33, kubelet servic 33, stor 32,
    operat tim 30, out terminat 30, v2 agent 30, fail with 29, url 29, with result 29, opt 27, fail no 26, restorecon
    26, servic start 26, dash 25, each 25, except 25, exit code 25, harm 25, itself 25, lstat 25, preparatory 25, start
    rancher 25, statu except 25, step 25, terminat 25, the daemon 25, tue utc 25, giv up 24, if one 24, noth 24, one
    fail 24, prestart 24, test 24, test data 24, tim 24, tim out 24, whos 24, azur 23, devic 23, end of 23, engin v2 23,
    error unexpect 23, for kubelet 23, giv 23, kubernet engin 23, line syntax 23, of file 23, pre start 23, rancher
    kubernet 23, runs 23, sh line 23, syntax 23, syntax error 23, the servic 23, unexpect 23, unexpect end 23, v0 23,
    without 23, containerd servic 22, insert 22, karpenter 22, mangl 22, may 22, not set 22, operat 22, primary 22,
    servic fail 22, tabl 22, variabl 22, agent servic 21, begin 21, etcd1 21, rm 21, slic 21, system slic 21, wrapper
    21, accept 20, accept code 20, another app 20, app 20, app is 20, cgroup 20, container kubelet 20, currently 20,
    currently hold 20, end 20, first 20, forward 20, forward accept 20, hold the 20, iptabl forward 20, is currently 20,
    lock 20, mon utc 20, never 20, restrict 20, result exit 20, rule 20, sbin iptabl 20, sinc mon 20, start etcd 20, the
    xtabl 20, xtabl 20, xtabl lock 20, bin sh -20, kubeadm -20, servic unit -20, load etc -21, load load -21, manager
    -21, preset -21, restart -21, yaml -21, etc -22, kube -22, kubelet kubeconfig -22, var -22, check -23, modul -23,
    runn -23, cloud setup -24, kubelet config -24, load -24, setup -24, setup servic -24, docker -25, for k3s -25, stat
    -26, etc systemd -27, usr -27, systemd system -28, kubelet code -29, cluster -30, not found -30, config -31, statu
    exec -32, linux -33, code sinc -34, bin systemctl -37, enabl quiet -37, is enabl -37, quiet -37, quiet nm -37, sh xc
    -37, systemctl is -37, xc -37, xc usr -37, bin kubelet -38, lib -40, usr bin -40, nm -41, nm cloud -41, systemctl
    -41, enabl -42, cloud -51, main -76, main proces -76, servic main -76, start usr -80
  version-skew: >-
    * -110, downgrad 188, vers 175, incompatibl 156, upgrad 149, vers is 147, minor 131, field 126, vers of 114,
    unsupport 111, minor vers 110, unknown field 106, lower than 105, than the 105, find the 101, no kind 100, vers skew
    98, request resourc 96, lower 94, kind 93, skew 92, dur 89, cluster 88, kubeadm 87, spec cluster 87, kubeadm vers
    81, newer 81, resourc configmap 80, go valu 79, are too 78, kubernet is 76, v1 76, incompatibl with 75, to k8s 75,
    envvar 74, error servic 74, config config 73, higher 73, the request 73, configmap 72, join this 72, only 72, this
    cluster 71, of kubernet 70, server vers 69, runn cluster 67, current 66, for kind 66, thes 66, match for 65, resourc
    65, at least 64, kubelet config 64, least 64, no match 64, once 64, plan vers 64, upgrad to 64, valu of 64, version
    64, component config 63, get component 63, unmarshal str 63, config not 62, emulat 62, vers mismatch 62, construct
    61, server with 61, valu 60, cluster ip 59, etcd vers 59, imag is 59, is too 59, not find 59, too 58, kubelet vers
    57, label 57, detect 56, disallow 55, read 55, register 55, sinc 55, v2stor 55, bootstrap 54, cluster that 53,
    component 53, connect fail 53, spec 53, than 53, the kubelet 53, get resourc 52, x7k2pq 52, config map 51, content
    51, illegal 51, kubernet 51, higher than 50, kubernet v1 50, retriev 50, stag 50, kubeadm config 49, bootstrap
    q1w2e3 48, ready master 48, str into 48, system bootstrap 48, between 47, find 47, is lower 47, custom 46, download
    the 46, master 46, preflight unabl 46, remot 46, to decod 46, io v1beta2 45, is higher 45, q1w2e3 45, the control
    45, to v1 45, v1beta2 45, cannot 44, cluster statu 44, ip is 44, server 44, unexpect error 44, deprecat 43, kube
    proxy 43, updat 43, configurat from 42, kubelet in 42, pair 42, configmap kube 41, k3s2 41, master v1 41, ready http
    41, v1 k3s2 41, json cannot 40, populat 40, proxy is 40, retriev agent 40, support by 40, system imag 40, 6444 v1
    39, discovery 39, due 39, due to 39, key valu 38, operat 38, support 38, vers and 38, be used 37, prepar server 37,
    control 36, determin 36, far 36, map 36, releas 36, used 36, cluster api 35, info error 35, of type 35, vers v1 35,
    caus by 34, external etcd 34, fail 34, field selector 34, install on 34, phas preflight 34, to retriev 34, vers the
    34, 6444 33, agent config 33, annotat 33, be upgrad 33, cannot unmarshal 33, discovery fail 33, fail whil 33, http
    6444 33, mismatch 33, not yet 33, only support 33, request the 33, server could 33, sign certificat 33, too old 33,
    csinod 32, exit due 32, git vers 32, helm install 32, info major 32, minor git 32, not known 32, to initializ 32,
    vers info 32, vers or 32, vers vers 32, metadata name 31, selector 31, yet 31, forbidden user 30, old 30, or newer
    30, retry 30, safely 30, the master 30, which is 30, chart 29, error installat 29, git 29, have already 29,
    installat 29, installat fail 29, not found 29, on node 29, set on 29, to upgrad 29, user system 29, warn kubelet 29,
    decod 28, download 28, helm 28, match 28, metadata 28, the specifi 28, v1 cluster 28, v1 k3s 28, v1 the 28, an ipv4
    27, assum 27, doesn 27, fetch the 27, map fail 27, max to 27, minikub 27, name eth0 27, old for 27, pleas upgrad 27,
    rpi 27, successfully retriev 27, to fetch 27, caus 26, configurat error 26, conntrack max 26, creat certificat 26,
    error updat 26, iptabl proxier 26, retriev node 26, sett 26, unexpect 26, us iptabl 26, cluster to 25, into go 25,
    is forbidden 25, k3s v1 25, the kubeadm 25, this vers 25, too low 25, config is 24, controller to 24, default
    interfac 24, determin ip 24, eth0 24, json 24, kube subnet 24, local 24, node controller 24, none v1 24, not valid
    24, of default 24, preflight 24, start kube 24, support pleas 24, to sync 24, addres of 23, api server 23, rancher1
    23, rancher1 is 23, str 23, talo 23, v1 rancher1 23, argument 22, behind the 22, cannot creat 22, cannot get 22,
    fetch 22, for node 22, gets 22, on nod 22, proxy 22, subnet manager 22, v1 kubeadm 22, v1 servic 22, v3 22, k8s 21,
    known 21, kubelet 21, prepar 21, stuck 21, the join 21, and addres 20, behind 20, down 20, interfac with 20, ip
    addres 20, nf conntrack 20, proxier 20, runs 20, wait for 20, with name 20, arm -20, configurat -20, crun -20,
    databas -20, error respons -20, etcdserver -20, from daemon -20, glibc -20, has expir -20, invalid valu -20, ok -20,
    one -20, protocol -20, ready fail -20, respons from -20, system -20, tabl -20, to start -20, uses -20, api group
    -21, ask -21, ask for -21, configur -21, disabl -21, empty -21, endpoint -21, etcd cluster -21, in api -21, init us
    -21, system kube -21, us kubernet -21, watch -21, exit statu -22, expir -22, fil -22, k3s server -22, k8s v1 -22,
    kube system -22, kubeadm join -22, log -22, microk8 -22, microk8 is -22, object into -22, serv -22, the servic -22,
    tls -22, unmarshal object -22, bootstrap cannot -23, check -23, client to -23, directory -23, not match -23, open
    -23, pend -23, provid -23, rke2r1 -23, secret -23, ubuntu -23, v1 rke2r1 -23, api vers -24, arch -24, code -24,
    connect to -24, cri -24, docker api -24, error -24, id -24, ip rang -24, kubeadm configurat -24, runc -24, tcp -24,
    to creat -24, token -24, x509 certificat -24, again -25, config k8s -25, docker vers -25, isa -25, line -25, nod
    -25, pi -25, type str -25, unix -25, var -25, availabl -26, refus -26, cent -27, cent os -27, extension v1beta1 -27,
    fals -27, get the -27, ha -27, healthy -27, in vers -27, is requir -27, join fail -27, of member -27, vers extension
    -27, cert -28, csr -28, extension -28, flag -28, is runn -28, load -28, maximum -28, memory -28, new -28, rke2 -28,
    tmpf -28, vers kubelet -28, err fail -29, flannel -29, get -29, io v1 -29, mode -29, sinc the -29, dockerd -30,
    found the -30, minimum -30, read only -30, result -30, run -30, schema -30, apiserver -31, cidr -31, driver -31,
    pods -31, rang -31, invalid -32, io v1beta4 -32, is older -32, k3s -32, loop -32, runtim api -32, vers kind -32,
    acces -33, oci -33, respons -33, arm64 -34, older than -34, group vers -35, linux -35, os -35, server not -35,
    upgrad from -35, get config -36, the cluster -36, v1beta4 -36, warn vers -36, x86 -36, use -37, daemon -38, object
    -38, plugin -38, yaml -38, get http -39, go struct -39, struct -39, struct field -39, config -40, enabl -40, abcdef
    -41, architectur -41, client -41, config vers -41, error from -41, kernel vers -42, pars -42, cpu -43, member -43,
    unauthoriz -43, v1beta1 -43, cni -44, convert -44, network -44, from server -45, couldn -46, fail to -46, host -47,
    init -47, systemd -47, start -49, k8s io -51, pod -52, cgroup -53, container -56, shim -57, group -59, io -66, node
    -70, containerd -74, docker -78, runtim -86, kernel -91
