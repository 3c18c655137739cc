// Swift's Mutex waits and wakes in a library that ThreadSanitizer cannot see into, so all that a contended lock
// guards looks like a race. Linked into the binary, these stand in front of that library and report the hand-over.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>
#include <stdint.h>

#define SWIFT_METHOD __attribute__((swiftcall))
#define SELF __attribute__((swift_context))
#define LOCK_SLOW "$s15Synchronization12_MutexHandleV9_lockSlowyys6UInt32VF"
#define UNLOCK_SLOW "$s15Synchronization12_MutexHandleV11_unlockSlowyyF"

SWIFT_METHOD void lock_slow(uint32_t thread, SELF void *mutex) __asm__(LOCK_SLOW);
SWIFT_METHOD void unlock_slow(SELF void *mutex) __asm__(UNLOCK_SLOW);

SWIFT_METHOD void lock_slow(uint32_t thread, SELF void *mutex) {
  ((__typeof__(&lock_slow))dlsym(RTLD_NEXT, LOCK_SLOW))(thread, mutex);
  __tsan_acquire(mutex);
}

SWIFT_METHOD void unlock_slow(SELF void *mutex) {
  __tsan_release(mutex);
  ((__typeof__(&unlock_slow))dlsym(RTLD_NEXT, UNLOCK_SLOW))(mutex);
}
