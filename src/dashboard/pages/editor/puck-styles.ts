import styles from "@puckeditor/core/no-external.css?inline";

/** Puck's dragging announces itself in English alone. The editor has notices of its own. */
export const puckStyles = `${styles}[id^="dnd-kit-announcement"] { display: none; }`;
