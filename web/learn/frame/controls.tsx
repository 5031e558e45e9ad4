import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { Segmented } from '../../ui/fields.tsx';
import { within } from '../../ui/numbers.ts';
import { presenting } from '../classroom/presenter.ts';
import { type Dial, lastSeed, type SliderDial, valueText } from './dial.ts';
import './controls.css';

interface ControlProps<Kind> {
  dial: Kind;
  value: number;
  onChange: (value: number) => void;
}

const glyphs = {
  Play: 'M4 2l10 6-10 6z',
  Pause: 'M3 2h4v12H3zM9 2h4v12H9z',
  'Step back': 'M3 3h2v10H3zM13 3v10L6 8z',
  'Step forward': 'M11 3h2v10h-2zM3 3v10l7-5z',
};

function Transport({ name, onClick }: { name: keyof typeof glyphs; onClick: () => void }) {
  return (
    <button
      type="button"
      class={name.startsWith('Step') ? '' : 'primary'}
      aria-label={name}
      onClick={onClick}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={glyphs[name]} />
      </svg>
    </button>
  );
}

/** It never starts by itself. */
function Player({ dial: { min, max, step, playMs }, value, onChange }: ControlProps<SliderDial>) {
  const [playing, setPlaying] = useState(false);
  const move = (steps: number) => onChange(within(value + steps * step, min, max));
  const tick = useRef(() => {});
  tick.current = () => (value < max ? move(1) : setPlaying(false));
  useEffect(() => {
    const timer = playing ? setInterval(() => tick.current(), playMs) : undefined;
    return () => clearInterval(timer);
  }, [playing]);

  const toggle = () => {
    if (!playing && value >= max) onChange(min);
    setPlaying(!playing);
  };
  const stepBy = (steps: number) => () => {
    setPlaying(false);
    move(steps);
  };
  return (
    <div class="player">
      <Transport name="Step back" onClick={stepBy(-1)} />
      <Transport name={playing ? 'Pause' : 'Play'} onClick={toggle} />
      <Transport name="Step forward" onClick={stepBy(1)} />
    </div>
  );
}

function Slider(props: ControlProps<SliderDial>) {
  const { dial, value, onChange } = props;
  const id = useId();
  const text = valueText(dial, value);
  return (
    <div class="dial dial-slider">
      {dial.playMs && <Player {...props} />}
      <div class="dial-track">
        <label for={id}>{dial.label}</label>
        <strong>{text}</strong>
        <input
          id={id}
          type="range"
          min={dial.min}
          max={dial.max}
          step={dial.step}
          value={value}
          aria-valuetext={text}
          onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
          // After a drag, a presenter's arrow keys should turn the step again.
          onPointerUp={({ currentTarget }) => presenting.value && currentTarget.blur()}
        />
      </div>
    </div>
  );
}

export function Control({ dial, value, onChange }: ControlProps<Dial>) {
  if (dial.kind === 'slider') return <Slider dial={dial} value={value} onChange={onChange} />;
  if (dial.kind === 'seed') {
    return (
      <button type="button" class="dial-seed" onClick={() => onChange((value % lastSeed) + 1)}>
        {dial.label}
      </button>
    );
  }
  const options = dial.options.map((label, index) => ({ label, value: index }));
  return (
    <div class="dial dial-choice">
      <span aria-hidden="true">{dial.label}</span>
      <Segmented label={dial.label} options={options} value={value} onChange={onChange} />
    </div>
  );
}
