import { color } from 'chart.js/helpers';
import { escapeMarkup, plainText } from '../../report/plain-text.ts';
import { type Attributes, element, rounded } from './svg.ts';
import { textWidth } from './text-width.ts';

/** Drawing programs disagree about `dominant-baseline`, so text is moved by this share of its size instead. */
const baselineShifts: Record<string, number> = { top: 0.8, hanging: 0.72, middle: 0.32, bottom: -0.22 };
const anchors: Record<string, string> = { center: 'middle', right: 'end', end: 'end' };

/** All that `save` keeps. */
class DrawingState {
  fillStyle = '#000';
  strokeStyle = '#000';
  globalAlpha = 1;
  lineWidth = 1;
  lineCap = 'butt';
  lineJoin = 'miter';
  font = '10px sans-serif';
  textAlign = 'left';
  textBaseline = 'alphabetic';
  protected dashes: number[] = [];
  protected origin = { x: 0, y: 0 };
  protected angle = 0;
  protected clips: string[] = [];
}

/**
 * The part of a canvas's 2D context that our charts draw with, writing SVG 1.1 with real text. The libraries
 * for this need a DOM, and the command draws its figures without one.
 */
export class SvgContext extends DrawingState {
  readonly #idPrefix: string;
  readonly #saved: DrawingState[] = [];
  readonly #clipIds = new Map<string, string>();
  readonly #canvas: object;
  #shapes: string[] = [];
  #path = '';

  constructor(width: number, height: number, idPrefix: string) {
    super();
    this.#idPrefix = idPrefix;
    this.#canvas = { width, height, getContext: () => this };
  }

  get canvas(): HTMLCanvasElement {
    return this.#canvas as HTMLCanvasElement;
  }

  /** The elements drawn so far. */
  get parts(): string[] {
    const clips = [...this.#clipIds].map(([d, id]) => element('clipPath', { id }, element('path', { d })));
    return [element('defs', {}, clips.join('')), ...this.#shapes];
  }

  save(): void {
    this.#saved.push({ ...this });
  }

  restore(): void {
    Object.assign(this, this.#saved.pop());
  }

  /** Chart.js calls these two only to undo a screen's pixel ratio. */
  setTransform(): void {}
  resetTransform(): void {}

  translate(x: number, y: number): void {
    this.origin = this.#placed(x, y);
  }

  rotate(angle: number): void {
    this.angle += angle;
  }

  setLineDash(dashes: number[]): void {
    this.dashes = dashes;
  }

  beginPath(): void {
    this.#path = '';
  }

  moveTo(x: number, y: number): void {
    this.#path += `M${this.#point(x, y)}`;
  }

  lineTo(x: number, y: number): void {
    this.#path += `${this.#path ? 'L' : 'M'}${this.#point(x, y)}`;
  }

  closePath(): void {
    if (this.#path) this.#path += 'Z';
  }

  rect(x: number, y: number, width: number, height: number): void {
    this.#path += this.#box(x, y, width, height);
  }

  arc(x: number, y: number, radius: number, from: number, to: number, anticlockwise = false): void {
    const full = 2 * Math.PI;
    const ahead = anticlockwise ? from - to : to - from;
    const turn = (ahead >= full ? full : ((ahead % full) + full) % full) * (anticlockwise ? -1 : 1);
    const at = (angle: number) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)] as const;
    this.lineTo(...at(from));
    // In two halves, since one SVG arc can't be a whole circle.
    for (const angle of [from + turn / 2, from + turn]) {
      this.#path += `A${rounded(radius)} ${rounded(radius)} 0 0 ${anticlockwise ? 0 : 1} ${this.#point(...at(angle))}`;
    }
  }

  clip(): void {
    this.clips = [...this.clips, this.#path];
  }

  fill(rule?: CanvasFillRule): void {
    this.#shape(this.#path, this.#paint('fill'), { 'fill-rule': rule });
  }

  stroke(): void {
    this.#shape(this.#path, this.#pen());
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    this.#shape(this.#box(x, y, width, height), this.#paint('fill'));
  }

  strokeRect(x: number, y: number, width: number, height: number): void {
    this.#shape(this.#box(x, y, width, height), this.#pen());
  }

  /** Chart.js clears only the whole canvas. */
  clearRect(): void {
    this.#shapes = [];
  }

  measureText(text: string): { width: number } {
    return { width: textWidth(plainText(String(text)), this.#fontSize()) };
  }

  fillText(text: string, x: number, y: number): void {
    this.#text(text, x, y, this.#paint('fill'));
  }

  strokeText(text: string, x: number, y: number): void {
    this.#text(text, x, y, this.#pen());
  }

  #placed(x: number, y: number): { x: number; y: number } {
    const [cos, sin] = [Math.cos(this.angle), Math.sin(this.angle)];
    return { x: this.origin.x + x * cos - y * sin, y: this.origin.y + x * sin + y * cos };
  }

  #point(x: number, y: number): string {
    const placed = this.#placed(x, y);
    return `${rounded(placed.x)} ${rounded(placed.y)}`;
  }

  /** A bar without a value has no place, and a canvas would pass over it too. */
  #box(x: number, y: number, width: number, height: number): string {
    if (!Number.isFinite(x + y + width + height)) return '';
    const [right, bottom] = [x + width, y + height];
    return `M${this.#point(x, y)}L${this.#point(right, y)}L${this.#point(right, bottom)}L${this.#point(x, bottom)}Z`;
  }

  #fontSize(): number {
    return Number(/([\d.]+)px/.exec(this.font)?.[1]);
  }

  /** Nothing for a transparent colour. SVG 1.1 has no `rgba()`. */
  #paint(part: 'fill' | 'stroke'): Attributes | undefined {
    const colour = color(part === 'fill' ? this.fillStyle : this.strokeStyle);
    const opacity = colour.valid ? colour.rgb.a * this.globalAlpha : 0;
    if (opacity === 0) return undefined;
    return { [part]: colour.alpha(1).hexString(), [`${part}-opacity`]: opacity < 1 ? opacity : undefined };
  }

  #pen(): Attributes | undefined {
    const paint = this.#paint('stroke');
    if (!paint || !this.lineWidth) return undefined;
    return {
      fill: 'none',
      ...paint,
      'stroke-width': this.lineWidth,
      'stroke-linecap': this.lineCap === 'butt' ? undefined : this.lineCap,
      'stroke-linejoin': this.lineJoin === 'miter' ? undefined : this.lineJoin,
      'stroke-dasharray': this.dashes.join(' ') || undefined,
    };
  }

  #add(markup: string): void {
    const clipped = (inner: string, path: string) => {
      const id = this.#clipIds.get(path) ?? `${this.#idPrefix}-clip-${this.#clipIds.size}`;
      this.#clipIds.set(path, id);
      return element('g', { 'clip-path': `url(#${id})` }, inner);
    };
    this.#shapes.push(this.clips.reduce(clipped, markup));
  }

  #shape(d: string, paint: Attributes | undefined, more: Attributes = {}): void {
    if (d && paint) this.#add(element('path', { d, ...paint, ...more }));
  }

  #text(text: string, x: number, y: number, paint: Attributes | undefined): void {
    if (text === '' || !paint) return;
    const size = this.#fontSize();
    const at = this.#placed(x, y + size * (baselineShifts[this.textBaseline] ?? 0));
    const degrees = rounded((this.angle * 180) / Math.PI);
    const attributes = {
      ...at,
      transform: degrees ? `rotate(${degrees} ${rounded(at.x)} ${rounded(at.y)})` : undefined,
      'font-size': size,
      'font-weight': /\b(bold|[6-9]00)\b/.test(this.font) ? 'bold' : undefined,
      'text-anchor': anchors[this.textAlign],
      ...paint,
    };
    this.#add(element('text', attributes, escapeMarkup(String(text))));
  }
}
