export const releaseWebGL = (gl: WebGLRenderingContext | null) => gl?.getExtension('WEBGL_lose_context')?.loseContext();

/** Whether WebGL runs on a real GPU. In software it is far slower than the 2D canvas. */
export function hasFastWebGL(): boolean {
  const gl = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info ? info.UNMASKED_RENDERER_WEBGL : gl.RENDERER));
  releaseWebGL(gl);
  return !/swiftshader|llvmpipe|software|basic render/i.test(name);
}
