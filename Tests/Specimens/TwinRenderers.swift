// The core effects, as an app would write them for SwiftUI.

import Kinetype

struct Emphasis: TextAttribute {}

struct Zebra: TextRenderer {
  func draw(layout: Text.Layout, in context: inout GraphicsContext) {
    for (index, line) in layout.enumerated() {
      var copy = context
      copy.opacity = index.isMultiple(of: 2) ? 1 : 0.5
      copy.draw(line)
    }
  }
}

struct Fading: TextRenderer {
  func draw(layout: Text.Layout, in context: inout GraphicsContext) {
    for (index, line) in layout.enumerated() {
      var copy = context
      copy.opacity = max(1 - 0.3 * Double(index), 0.3)
      copy.draw(line)
    }
  }
}

struct Boxed: TextRenderer {
  func draw(layout: Text.Layout, in context: inout GraphicsContext) {
    func outline(_ bounds: Text.Layout.TypographicBounds, _ color: Color) {
      context.stroke(Rectangle().path(in: bounds.rect), with: .color(color), lineWidth: 2)
    }
    for line in layout {
      for run in line {
        for glyph in run { outline(glyph.typographicBounds, Color(red: 0, green: 0, blue: 1)) }
        outline(run.typographicBounds, Color(red: 0, green: 128 / 255, blue: 0))
      }
      outline(line.typographicBounds, Color(red: 1, green: 0, blue: 0))
    }
    for line in layout { context.draw(line) }
  }
}

struct Wave: TextRenderer {
  var strength: Double

  var animatableData: Double {
    get { strength }
    set { strength = newValue }
  }

  func draw(layout: Text.Layout, in context: inout GraphicsContext) {
    for run in layout.flattenedRuns {
      for (index, glyph) in run.enumerated() {
        var copy = context
        copy.translateBy(x: 0, y: strength * sin(Double(index) * 0.5))
        copy.draw(glyph, options: .disablesSubpixelQuantization)
      }
    }
  }
}

struct Quake: TextRenderer {
  var amount: Double

  var animatableData: Double {
    get { amount }
    set { amount = newValue }
  }

  func draw(layout: Text.Layout, in context: inout GraphicsContext) {
    for glyph in layout.flattenedRunSlices {
      var copy = context
      copy.translateBy(x: 0, y: amount * Double.random(in: -1...1))
      copy.draw(glyph)
    }
  }
}

struct Pulse: TextRenderer {
  var scale: Double

  var animatableData: Double {
    get { scale }
    set { scale = newValue }
  }

  func draw(layout: Text.Layout, in context: inout GraphicsContext) {
    for line in layout {
      let rect = line.typographicBounds.rect
      var copy = context
      copy.translateBy(x: rect.midX, y: rect.midY)
      copy.scaleBy(x: scale, y: scale)
      copy.translateBy(x: -rect.midX, y: -rect.midY)
      copy.draw(line)
    }
  }
}

struct Bounce: TextRenderer {
  var offset: Double
  var blurs: Bool

  var animatableData: Double {
    get { offset }
    set { offset = newValue }
  }

  func draw(layout: Text.Layout, in context: inout GraphicsContext) {
    for run in layout.flattenedRuns {
      guard run[Emphasis.self] != nil else {
        context.draw(run)
        continue
      }
      for (index, glyph) in run.enumerated() {
        var copy = context
        if blurs { copy.addFilter(.blur(radius: offset / 3)) }
        copy.translateBy(x: 0, y: index.isMultiple(of: 2) ? offset : -offset)
        copy.draw(glyph)
      }
    }
  }
}

struct Floating: TextRenderer {
  var offset: Double

  var animatableData: Double {
    get { offset }
    set { offset = newValue }
  }

  func draw(layout: Text.Layout, in context: inout GraphicsContext) {
    for run in layout.flattenedRuns {
      var copy = context
      if run[Emphasis.self] != nil { copy.translateBy(x: 0, y: -offset) }
      copy.draw(run)
    }
  }
}

struct Reveal: TextRenderer {
  var progress: Double

  var animatableData: Double {
    get { progress }
    set { progress = newValue }
  }

  func draw(layout: Text.Layout, in context: inout GraphicsContext) {
    let glyphs = layout.flattenedRunSlices
    for (index, glyph) in glyphs.enumerated() {
      let share = min(max((progress * Double(glyphs.count + 5) - Double(index)) / 6, 0), 1)
      var copy = context
      copy.opacity = share
      copy.translateBy(x: 0, y: -12 * (1 - share))
      copy.draw(glyph)
    }
  }
}

struct Typewriter: TextRenderer {
  var progress: Double

  var animatableData: Double {
    get { progress }
    set { progress = newValue }
  }

  func draw(layout: Text.Layout, in context: inout GraphicsContext) {
    let glyphs = layout.flattenedRunSlices
    for glyph in glyphs.prefix(Int(Double(glyphs.count) * progress)) { context.draw(glyph) }
  }
}

struct LineByLine: TextRenderer {
  var elapsedTime: TimeInterval

  var animatableData: Double {
    get { elapsedTime }
    set { elapsedTime = newValue }
  }

  func draw(layout: Text.Layout, in context: inout GraphicsContext) {
    let (count, element) = (Double(layout.count), 0.5)
    let gap = max((1 - count * element) / (count + 1), (1 - element) / count)
    for (index, line) in layout.enumerated() {
      let time = min(max(elapsedTime - Double(index) * gap, 0), element)
      let bounds = line.typographicBounds
      let drop = Spring(duration: element - 0.05, bounce: 0.55).value(
        fromValue: -bounds.descent, toValue: 0, initialVelocity: 0, time: time)
      var copy = context
      copy.opacity = UnitCurve.easeIn.value(at: 1.4 * time / element)
      copy.addFilter(.blur(radius: bounds.rect.height / 16 * UnitCurve.easeIn.value(at: 1 - time / element)))
      copy.translateBy(x: 0, y: time < element ? drop : 0)
      copy.draw(line)
    }
  }
}

struct LineByLineTransition: Transition {
  func body(content: Content, phase: TransitionPhase) -> some View {
    content.transaction { transaction in
      if !transaction.disablesAnimations { transaction.animation = .linear(duration: 1) }
    } body: { view in
      view.textRenderer(LineByLine(elapsedTime: phase.isIdentity ? 1 : 0))
    }
  }
}

struct FadeTransition: Transition {
  func body(content: Content, phase: TransitionPhase) -> some View {
    content.opacity(phase.isIdentity ? 1 : 0)
  }
}
