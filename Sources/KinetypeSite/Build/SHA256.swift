import Foundation

/// FIPS 180-4's hash, so that anyone can check a manifest with `sha256sum`.
package enum SHA256 {
  /// The first 32 bits after the point of a root of each of the first primes.
  private static func fractions(count: Int, root: (Double) -> Double) -> [UInt32] {
    let primes = (2...).lazy.filter { n in (2..<n).allSatisfy { n % $0 != 0 } }.prefix(count)
    return primes.map { UInt32(root(Double($0)).truncatingRemainder(dividingBy: 1) * 0x1p32) }
  }

  private static let start: [UInt32] = fractions(count: 8) { $0.squareRoot() }
  private static let constants: [UInt32] = fractions(count: 64) { cbrt($0) }

  package static func hex(_ text: String) -> String { hex(Array(text.utf8)) }

  static func hex(_ message: [UInt8]) -> String {
    let whole = message.count / 64 * 64
    var tail = message[whole...] + [0x80]
    tail += repeatElement(0, count: (120 - tail.count) % 64)
    tail += (0..<8).reversed().map { UInt8(truncatingIfNeeded: (message.count * 8) >> (8 * $0)) }
    var state = start
    for part in [message[..<whole], tail] { part.withUnsafeBytes { compress($0, into: &state) } }
    return state.map { String(UInt64($0) | 1 << 32, radix: 16).dropFirst() }.joined()
  }

  private static func compress(_ blocks: UnsafeRawBufferPointer, into state: inout [UInt32]) {
    func turned(_ x: UInt32, _ n: UInt32) -> UInt32 { x &>> n | x &<< (32 &- n) }
    let k = constants
    withUnsafeTemporaryAllocation(of: UInt32.self, capacity: 64) { w in
      for offset in stride(from: 0, to: blocks.count, by: 64) {
        for i in 0..<16 {
          w[i] = UInt32(bigEndian: blocks.loadUnaligned(fromByteOffset: offset + 4 * i, as: UInt32.self))
        }
        for i in 16..<64 {
          let early = turned(w[i - 15], 7) ^ turned(w[i - 15], 18) ^ (w[i - 15] >> 3)
          let late = turned(w[i - 2], 17) ^ turned(w[i - 2], 19) ^ (w[i - 2] >> 10)
          w[i] = w[i - 16] &+ early &+ w[i - 7] &+ late
        }
        var (a, b, c, d, e, f, g, h) = (
          state[0], state[1], state[2], state[3], state[4], state[5], state[6], state[7]
        )
        for i in 0..<64 {
          let (choice, majority): (UInt32, UInt32) = ((e & f) ^ (~e & g), (a & b) ^ (c & (a ^ b)))
          let first = h &+ (turned(e, 6) ^ turned(e, 11) ^ turned(e, 25)) &+ choice &+ k[i] &+ w[i]
          let second = (turned(a, 2) ^ turned(a, 13) ^ turned(a, 22)) &+ majority
          (h, g, f, e, d, c, b, a) = (g, f, e, d &+ first, c, b, a, first &+ second)
        }
        state[0] &+= a
        state[1] &+= b
        state[2] &+= c
        state[3] &+= d
        state[4] &+= e
        state[5] &+= f
        state[6] &+= g
        state[7] &+= h
      }
    }
  }
}
