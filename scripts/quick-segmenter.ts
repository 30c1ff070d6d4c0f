// Stands in for Intl.Segmenter in the bundle. Ink's packages each make one at load and pass every row through it, and
// the first makes Node load its tables of Unicode, which the trainer's own screens never need.

const { Segmenter } = Intl;

/** No character of these joins another: Latin without the carriage return, punctuation, arrows, boxes and symbols. */
const UNJOINED = /^[\0-\f\cN-\u02ff\u2010-\u205e\u2190-\u2bff]*$/;

type Segment = Pick<Intl.SegmentData, 'segment' | 'index' | 'input'>;

interface Segments extends Iterable<Segment> {
  containing(index: number): Segment | undefined;
}

/** Only for graphemes. */
class QuickSegmenter {
  #real: Intl.Segmenter | undefined;

  segment(input: string): Segments {
    if (!UNJOINED.test(input)) {
      this.#real ??= new Segmenter();
      return this.#real.segment(input);
    }
    const segments = input.split('').map((segment, index) => ({ segment, index, input }));
    return { [Symbol.iterator]: () => segments.values(), containing: (index) => segments[index] };
  }
}

export { QuickSegmenter as 'Intl.Segmenter' };
