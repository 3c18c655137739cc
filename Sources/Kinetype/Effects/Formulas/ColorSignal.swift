/// A colour as a function of time, with components from 0 to 1.
struct ColorSignal {
  var rgb: [Signal]
  var alpha: Signal = 1

  /// Applies one operation to each pair of components.
  static func combine(_ a: ColorSignal, _ b: ColorSignal, _ operation: (Signal, Signal) -> Signal)
    -> ColorSignal
  {
    // A colour that cannot be seen lends no hue, so that a fade from `transparent` does not pass through grey.
    let (from, to) = (a.alpha == 0 ? b.rgb : a.rgb, b.alpha == 0 ? a.rgb : b.rgb)
    return ColorSignal(rgb: zip(from, to).map(operation), alpha: operation(a.alpha, b.alpha))
  }
}

extension ColorSignal {
  init(_ color: RGBA) {
    self.init(rgb: [color.red, color.green, color.blue].map(Signal.constant), alpha: .constant(color.alpha))
  }

  /// Each component is a trapezoid wave of the hue, so a sweep of hue compiles to exact keys.
  init(hue: Signal, saturation: Signal, lightness: Signal) {
    let amplitude = saturation * .apply(.min, lightness, 1 - lightness)
    let phases: [Double] = [0, 8, 4]
    self.init(
      rgb: phases.map { phase in
        let turn = Signal.apply(.modulo, hue / 30 + phase, 12)
        return lightness - amplitude * Signal.apply(.min, turn - 3, 9 - turn).clamped(from: -1, to: 1)
      })
  }
}
