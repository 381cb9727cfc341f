#include "os/linux/supervisor/system_calls.hpp"

#include <algorithm>
#include <cerrno>
#include <future>
#include <memory>
#include <thread>

#include <netinet/in.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/socket.h>

#include "base/text.hpp"
#include "os/linux/supervisor/descendants.hpp"
#include "os/run.hpp"

namespace bestplay::supervisor {
namespace {

// Among those left out are mounts, namespaces, tracing, keys, BPF and io_uring; memfd_create and
// System V memory, which no limit of ours would count; and clone3, whose flags a filter cannot
// read. The C library falls back on clone.
constexpr std::string_view ordinary_calls =
    // Files.
    "access chdir chmod chown close close_range copy_file_range creat dup dup2 dup3 faccessat "
    "faccessat2 fadvise64 fallocate fchdir fchmod fchmodat fchown fchownat fcntl fdatasync "
    "fgetxattr flistxattr flock fstat fstatfs fsync ftruncate getcwd getdents getdents64 getxattr "
    "ioctl lchown lgetxattr link linkat listxattr llistxattr lseek lstat mkdir mkdirat mknod "
    "mknodat newfstatat open openat pread64 preadv preadv2 pwrite64 pwritev pwritev2 read readlink "
    "readlinkat readv rename renameat renameat2 rmdir sendfile stat statfs statx symlink symlinkat "
    "truncate umask unlink unlinkat utime utimensat utimes write writev "
    // Memory.
    "brk madvise membarrier mincore mlock mmap mprotect mremap msync munlock munmap "
    // Processes and threads.
    "arch_prctl capget execve exit exit_group fork futex get_robust_list getcpu getegid geteuid "
    "getgid getgroups getpgid getpgrp getpid getppid getpriority getresgid getresuid getrlimit "
    "getrusage getsid gettid getuid personality prctl prlimit64 rseq sched_get_priority_max "
    "sched_get_priority_min sched_getaffinity sched_getparam sched_getscheduler sched_setaffinity "
    "sched_yield set_robust_list set_tid_address setgid setpgid setpriority setresgid setresuid "
    "setrlimit setsid setuid vfork wait4 waitid "
    // Signals, time and facts of the machine.
    "alarm clock_getres clock_gettime clock_nanosleep getitimer getrandom gettimeofday kill "
    "nanosleep pause restart_syscall rt_sigaction rt_sigpending rt_sigprocmask rt_sigqueueinfo "
    "rt_sigreturn rt_sigsuspend rt_sigtimedwait rt_tgsigqueueinfo setitimer sigaltstack signalfd4 "
    "sysinfo tgkill time timer_create timer_delete timer_getoverrun timer_gettime timer_settime "
    "timerfd_create timerfd_gettime timerfd_settime times tkill uname "
    // Pipes, sockets and waiting for them.
    "accept accept4 bind connect epoll_create epoll_create1 epoll_ctl epoll_pwait epoll_wait "
    "eventfd2 getpeername getsockname getsockopt listen pipe pipe2 poll ppoll pselect6 recvfrom "
    "recvmsg select sendmsg sendto setsockopt shutdown";

using CallFilter = std::unique_ptr<void, decltype(&seccomp_release)>;

CallFilter new_filter(std::uint32_t usual_action) {
  CallFilter filter(seccomp_init(usual_action), seccomp_release);
  seccomp_attr_set(filter.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);
  // Without this an older kernel turns speculation off, and a program is slower than outside.
  seccomp_attr_set(filter.get(), SCMP_FLTATR_CTL_SSB, 1);
  return filter;
}

void allow_call(const CallFilter& filter, int call, std::initializer_list<scmp_arg_cmp> only_if) {
  seccomp_rule_add_array(filter.get(), SCMP_ACT_ALLOW, call, only_if.size(), only_if.begin());
}

scmp_arg_cmp argument_is(unsigned position, scmp_datum_t value) {
  return {position, SCMP_CMP_EQ, value, 0};
}

/// Counting walks /proc, so it is done only once in many requests while there is room.
[[noreturn]] void answer_requests_for_tasks(int listener) {
  constexpr int permits_between_counts = 64;
  seccomp_notif* request = nullptr;
  seccomp_notif_resp* answer = nullptr;
  seccomp_notify_alloc(&request, &answer);
  for (int permits = permits_between_counts;;) {
    *request = {};
    if (seccomp_notify_receive(listener, request) != 0) continue;  // The caller was killed.
    if (permits == 0 && usage_of_descendants(0).tasks <= most_tasks)
      permits = permits_between_counts;
    *answer = {request->id, 0, -EAGAIN, 0};
    if (permits > 0) *answer = {request->id, 0, 0, SECCOMP_USER_NOTIF_FLAG_CONTINUE};
    permits = std::max(permits - 1, 0);
    seccomp_notify_respond(listener, answer);
  }
}

}  // namespace

int filter_system_calls() {
  const CallFilter filter = new_filter(SCMP_ACT_ERRNO(ENOSYS));
  for (const std::string& call : split(ordinary_calls, ' '))
    allow_call(filter, seccomp_syscall_resolve_name(call.c_str()), {});
  constexpr scmp_datum_t new_namespaces = CLONE_NEWCGROUP | CLONE_NEWIPC | CLONE_NEWNET |
                                          CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWUSER | CLONE_NEWUTS;
  allow_call(filter, SCMP_SYS(clone), {{0, SCMP_CMP_MASKED_EQ, new_namespaces, 0}});
  // The sandbox has a network of its own, with nobody else on it. The JVM looks at it.
  allow_call(filter, SCMP_SYS(socketpair), {argument_is(0, AF_UNIX)});
  for (const int family : {AF_UNIX, AF_INET, AF_INET6})
    allow_call(filter, SCMP_SYS(socket), {argument_is(0, family), argument_is(2, IPPROTO_IP)});
  return -seccomp_load(filter.get());
}

void limit_tasks() {
  // The thread starts before the filter is loaded, or it would wait for its own permission.
  std::promise<int> loaded;
  std::thread([listener = loaded.get_future()]() mutable {
    if (const int descriptor = listener.get(); descriptor >= 0)
      answer_requests_for_tasks(descriptor);
  }).detach();
  const CallFilter filter = new_filter(SCMP_ACT_ALLOW);
  for (const int call : {SCMP_SYS(clone), SCMP_SYS(fork), SCMP_SYS(vfork)})
    seccomp_rule_add_array(filter.get(), SCMP_ACT_NOTIFY, call, 0, nullptr);
  loaded.set_value(seccomp_load(filter.get()) == 0 ? seccomp_notify_fd(filter.get()) : -1);
}

}  // namespace bestplay::supervisor
