import { profile } from "../../spec/mod.ts";

export default profile({
  description: "Terminals built to Annex B of the 2016 edition: replies echo the request, and reports get no reply",
  settings: { replyStyle: "echo", acknowledgeReports: false },
});
