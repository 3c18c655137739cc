// What SVG cannot do is a compile error that says so.

/// Metal shaders cannot be exported.
@available(*, unavailable, message: "SVG cannot run Metal shaders; use the filters of GraphicsContext")
public struct Shader {}

/// Metal shaders cannot be exported.
@available(*, unavailable, message: "SVG cannot run Metal shaders; use the filters of GraphicsContext")
public struct ShaderLibrary {}

/// Conic gradients cannot be exported.
@available(*, unavailable, message: "SVG has no conic gradient; use a linear or radial one")
public struct AngularGradient {}

/// Mesh gradients cannot be exported.
@available(*, unavailable, message: "SVG has no mesh gradient; use a linear or radial one")
public struct MeshGradient {}

/// Images cannot be exported.
@available(
  *, unavailable, message: "asset catalogues and SF Symbols exist only in an app; draw a Path or an emoji"
)
public struct Image {}

/// Perspective cannot be exported.
@available(*, unavailable, message: "SVG has no perspective; use an affine transform")
public struct ProjectionTransform {}
