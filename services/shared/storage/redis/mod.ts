import { z } from "zod";

export const redisSettings = {
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: "use redis://:password@host:6379, or rediss:// for TLS" }).optional()
    .describe("Redis, as redis://:password@host:6379/0, or rediss:// for TLS."),
};
