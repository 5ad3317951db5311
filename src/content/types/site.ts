import type { VatWording } from "~/domain/text/copy-values";

export interface PageMeta {
  title: string;
  description: string;
}

export interface ToastCopy {
  title: string;
  description?: string;
}

export interface FaqItem {
  question: string;
  answer: string;
}

export interface SectionIntro {
  eyebrow: string;
  heading: string;
  intro?: string;
}

export interface SiteCopy {
  ribbon: { label: string; note: string };
  vat: VatWording;
  risk: string;
  exampleFigures: string;
  languages: string;
  sections: string;
  close: string;
  carousel: { previous: string; next: string; pause: string; play: string; slide: string };
  footer: {
    label: string;
    company: string[];
    privacy: string;
    support: string;
    terms: string;
    companyPage: string;
    disclaimer: string;
    sources: string;
  };
}

export interface ErrorScreenCopy {
  heading: string;
  text: string;
  reload: string;
}
