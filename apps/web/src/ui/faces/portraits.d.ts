/** The address of each face's picture. The build draws them: see `build/faces`. */
declare const portraits: Readonly<Record<import('./faces.ts').FaceName, string>>;
export default portraits;
