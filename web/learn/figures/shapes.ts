const circle = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

export const shapeSize = 24;

/** Paths for the even-odd fill rule. The two classes differ in shape, so that no one needs their colours. */
export const shapes = {
  dot: circle(12, 12, 9.5),
  ring: circle(12, 12, 9.5) + circle(12, 12, 5.5),
  dog: [
    'M.8 5.6l1.5-.5c.5 2.6 1.6 4.4 3.7 4.4h7l1.4-4.6L15 1.5l2.3 2.1c1.6 0 2.6.7 3.2 1.9l3.3.7',
    'c0 2.3-1 3.6-3 3.6h-1.6l-.7 5V22h-3.2l-.5-5.5H9l-1.7 2.6V22H4v-4l-.4-6.5C2 10.3 1.1 8.3.8 5.6z',
    circle(18.2, 5.9, 0.8),
  ].join(''),
  cat: [
    'M3 2l6 4.7a11 11 0 0 1 6 0L21 2l.5 11.5c0 5-4 8.5-9.5 8.5s-9.5-3.5-9.5-8.5z',
    'M5.5 12.3q2.5-2.8 4.7.6-2.8 1.8-4.7-.6z',
    'M18.5 12.3q-2.5-2.8-4.7.6 2.8 1.8 4.7-.6z',
    'M10.4 16h3.2L12 18.2z',
  ].join(''),
};

export type Shape = keyof typeof shapes;
