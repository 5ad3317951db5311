/** What a phone's browser sends with every request. */
export const phoneHeaders = {
  "user-agent":
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.1 Mobile/15E148 Safari/604.1",
  "accept-encoding": "gzip, deflate, br",
  "accept-language": "nl-NL,nl;q=0.9",
};

export const adQuery =
  "?utm_source=instagram&utm_medium=paid_social&utm_campaign=winter&utm_content=reel";
