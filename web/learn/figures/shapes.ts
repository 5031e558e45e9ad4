const circle = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

export const shapeSize = 24;

/** Paths for the even-odd fill rule. The two classes differ in shape, so that no one needs their colours. */
export const shapes = {
  dot: circle(12, 12, 9.5),
  ring: circle(12, 12, 9.5) + circle(12, 12, 5.5),
  dog: [
    'M9 3h6c2 0 3 1.6 3 4v8c0 4.5-2.5 7.5-6 7.5S6 19.5 6 15V7c0-2.4 1-4 3-4z',
    'M6 3.4C3 3.4.5 8.5.5 13c0 2.2 1.5 3.3 2.7 2.9C4.7 15.4 5 12 5 8c0-1.8.2-3.3 1-4.6z',
    'M18 3.4c3 0 5.5 5.1 5.5 9.6 0 2.2-1.5 3.3-2.7 2.9-1.5-.5-1.8-3.9-1.8-7.9 0-1.8-.2-3.3-1-4.6z',
    circle(9.3, 9.3, 1.2),
    circle(14.7, 9.3, 1.2),
    circle(12, 16.8, 4),
    'M9.8 14.6h4.4l-2.2 3z',
  ].join(''),
  cat: [
    'M3 2l6 4.7a11 11 0 0 1 6 0L21 2l.5 11.5c0 5-4 8.5-9.5 8.5s-9.5-3.5-9.5-8.5z',
    'M5.5 12.3q2.5-2.8 4.7.6-2.8 1.8-4.7-.6z',
    'M18.5 12.3q-2.5-2.8-4.7.6 2.8 1.8 4.7-.6z',
    'M10.4 16h3.2L12 18.2z',
  ].join(''),
};

export type Shape = keyof typeof shapes;
