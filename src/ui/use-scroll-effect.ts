import { useEffect, useEffectEvent } from "react";

/** Measures once its island has hydrated, and again after every scroll or resize. */
export function useScrollEffect(measure: () => void): void {
  const onMove = useEffectEvent(measure);
  useEffect(() => {
    const listener = (): void => onMove();
    listener();
    addEventListener("scroll", listener, { passive: true });
    addEventListener("resize", listener);
    return () => {
      removeEventListener("scroll", listener);
      removeEventListener("resize", listener);
    };
  }, []);
}
