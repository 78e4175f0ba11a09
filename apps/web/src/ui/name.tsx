/** A name that somebody has typed. It keeps its own direction, and a browser that translates the page leaves it alone. */
export const Name = ({ children }: { children: string | undefined }) => (
  <b translate={false} dir="auto">
    {children}
  </b>
);
