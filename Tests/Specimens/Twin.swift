import Kinetype

/// A core effect, written again as a renderer or a transition.
package enum Twin: String, CaseIterable, Sendable {
  case zebra, fading, boxed, wave, quake, pulse, bounce, float, fade, reveal, typewriter
  case blurBounce = "blur-bounce"
  case lineByLine = "line-by-line"

  /// Has kerning, a ligature, descenders and three lines.
  package static let text: String = "Wavy fig\nAV, jog\nok!"

  /// The word that moves, if only one does.
  package var mark: String? { [.bounce, .blurBounce, .float].contains(self) ? "fig" : nil }

  package var view: any View {
    let marked = Text("Wavy \(Text("fig").customAttribute(Emphasis()))\nAV, jog\nok!")
    let text = (mark == nil ? Text(Self.text) : marked).font(.custom("DejaVu Sans", size: 32))
    func loop(_ duration: Double) -> Animation {
      .easeInOut(duration: duration).repeatForever(autoreverses: true)
    }
    switch self {
    case .zebra: return text.textRenderer(Zebra())
    case .fading: return text.textRenderer(Fading())
    case .boxed: return text.textRenderer(Boxed())
    case .wave:
      return text.textRenderer(from: Wave(strength: -10), to: Wave(strength: 10), animation: loop(1))
    case .quake: return text.textRenderer(from: Quake(amount: 0), to: Quake(amount: 10), animation: loop(1))
    case .pulse: return text.textRenderer(from: Pulse(scale: 1), to: Pulse(scale: 1.3), animation: loop(1))
    case .bounce, .blurBounce:
      let blurs = self == .blurBounce
      return text.textRenderer(
        from: Bounce(offset: 0, blurs: blurs), to: Bounce(offset: 10, blurs: blurs), animation: loop(0.8))
    case .float:
      return text.textRenderer(from: Floating(offset: 0), to: Floating(offset: 10), animation: loop(1))
    case .fade: return text.transition(FadeTransition().animation(.smooth))
    case .reveal:
      return text.textRenderer(
        from: Reveal(progress: 0), to: Reveal(progress: 1), animation: .easeOut(duration: 1.2))
    case .typewriter:
      return text.textRenderer(
        from: Typewriter(progress: 0), to: Typewriter(progress: 1), animation: .linear(duration: 2))
    case .lineByLine: return text.transition(LineByLineTransition())
    }
  }
}
