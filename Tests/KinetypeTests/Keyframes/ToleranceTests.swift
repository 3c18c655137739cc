import Foundation
import Testing

@testable import Kinetype

@Suite struct ToleranceTests {
  /// For a longer search, set `KINETYPE_SEEDS` to a range such as `100..5000`.
  static let seeds: [Int] = {
    let ends = ProcessInfo.processInfo.environment["KINETYPE_SEEDS"]?.fields(".").compactMap { Int($0) }
    return ends.map { Array($0[0]..<$0[1]) } ?? Array(0..<40)
  }()

  @Test(arguments: seeds) func randomEffectsPlayWithinTheTolerance(seed: Int) throws {
    let effect = RandomEffect(seed: seed)
    var dice = Dice(seed: seed + 1)
    let horizon = effect.clock.horizon
    let times = (0..<60).map { (Double($0) + dice.share()) / 60 * horizon }
    let (css, smil, stills) = try TestScenes.withEffect(effect.yaml) { path in
      try TestScenes.scene(RandomEffect.text, [path], ["tolerance": "\(effect.tolerance)"]).produce {
        let keyframes = try $0.keyframes()
        return (
          SVGDocument.css(keyframes, on: $0.stage), SVGDocument.smil(keyframes, on: $0.stage),
          try stride(from: 0, to: 60, by: 15).map { times[$0] }.map($0.frame)
        )
      }
    }

    func misses(_ svg: String, at times: [Double]) -> [String] {
      let player = Player(svg)
      return times.flatMap { time -> [String] in
        let glyphs = player.glyphs(at: time)
        guard glyphs.count == 3 else { return ["\(glyphs.count) glyphs at \(time) s"] }
        return glyphs.indices.compactMap { index in
          let error = effect.error(of: glyphs[index], index: index, at: time)
          let passes = error <= 1 || effect.jumpsSoon(after: time, index: index)
          return passes ? nil : "glyph \(index) is \(Float(error)) tolerances off at \(Float(time)) s"
        }
      }
    }
    let failures = [
      "CSS": misses(css, at: times), "SMIL": misses(smil, at: times),
      "frame": stills.indices.flatMap { misses(stills[$0], at: [times[$0 * 15]]) },
    ].compactMapValues(\.first)
    #expect(failures == [:], "tolerance \(effect.tolerance)\n\(effect.yaml)")
  }

  @Test func theComparisonNoticesAShiftOfJustOverTheTolerance() throws {
    let effect = RandomEffect(seed: 1)
    var glyph = try TestScenes.withEffect(effect.yaml) {
      try TestScenes.scene(RandomEffect.text, [$0], ["tolerance": "0.001"]).glyphs(at: 0.0123)[0]
    }
    #expect(effect.error(of: glyph, index: 0, at: 0.0123) < 1)
    glyph.matrix.m[4] += effect.tolerance * 1.2
    #expect(effect.error(of: glyph, index: 0, at: 0.0123) > 1)
  }
}
