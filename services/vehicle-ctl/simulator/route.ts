// Synthetic circular routes on a street grid. They do not follow real roads.
import { createRandomSequence } from "./random.ts";

const CITIES = [
  { province: "沪", code: 310114, latitude: 31.29, longitude: 121.25, altitudeM: 5, gridDeg: 18 },
  { province: "京", code: 110115, latitude: 39.78, longitude: 116.4, altitudeM: 38, gridDeg: 2 },
  { province: "豫", code: 410104, latitude: 34.73, longitude: 113.68, altitudeM: 104, gridDeg: -4 },
  { province: "粤", code: 440605, latitude: 23.06, longitude: 113.08, altitudeM: 9, gridDeg: -12 },
  { province: "川", code: 510112, latitude: 30.63, longitude: 104.12, altitudeM: 498, gridDeg: 30 },
];
export type RouteCity = typeof CITIES[number];

const ACCELERATION_M_PER_S2 = 0.7;
const METRES_PER_DEGREE = 111_195;
const RADIANS_PER_DEGREE = Math.PI / 180;

interface Point {
  latitude: number;
  longitude: number;
}

/** A straight segment between two stops, and the wait at the second stop. */
interface Leg {
  from: Point;
  to: Point;
  directionDeg: number;
  lengthM: number;
  cruiseMPerS: number;
  driveS: number;
  /** Measured from the start of the lap. */
  startM: number;
  startS: number;
}

export interface VehicleRoute {
  city: RouteCity;
  legs: Leg[];
  lapM: number;
  lapS: number;
}

export interface RoutePosition extends Point {
  directionDeg: number;
  speedKmh: number;
  accelerationMPerS2: number;
  /** Measured from the start of the lap. */
  distanceM: number;
}

type RandomSequence = ReturnType<typeof createRandomSequence>;

/** The corners run east along a stepped line north of the centre, then back along one south of it. */
function createCorners(city: RouteCity, nextRandom: RandomSequence): Point[] {
  const streetsM = [nextRandom(-7000, -1000)];
  while (streetsM.length < 6) streetsM.push(streetsM[streetsM.length - 1] + nextRandom(900, 2200));
  const createSide = (sign: number) =>
    streetsM.slice(1).flatMap((endM, block) => {
      const northM = sign * (block % 2 ? nextRandom(2400, 3800) : nextRandom(700, 2000));
      return [[streetsM[block], northM], [endM, northM]];
    });
  const [sin, cos] = [Math.sin, Math.cos].map((trigFunction) => trigFunction(city.gridDeg * RADIANS_PER_DEGREE));
  const centreM = nextRandom(-3000, 3000);
  return [...createSide(1), ...createSide(-1).reverse()].map(([eastM, northM]) => {
    const [x, y] = [eastM + nextRandom(-70, 70), centreM + northM + nextRandom(-70, 70)];
    return {
      latitude: city.latitude + (x * sin + y * cos) / METRES_PER_DEGREE,
      longitude: city.longitude + (x * cos - y * sin) / getMetresPerDegreeEast(city.latitude),
    };
  });
}

const getMetresPerDegreeEast = (latitude: number) => METRES_PER_DEGREE * Math.cos(latitude * RADIANS_PER_DEGREE);

export function createRoute(seed: number, number: number): VehicleRoute {
  const city = CITIES[number % CITIES.length];
  const nextRandom = createRandomSequence(seed, ~number);
  const points = createCorners(city, nextRandom);
  const route: VehicleRoute = { city, legs: [], lapM: 0, lapS: 0 };
  for (const [index, from] of points.entries()) {
    const to = points[(index + 1) % points.length];
    const northM = (to.latitude - from.latitude) * METRES_PER_DEGREE;
    const eastM = (to.longitude - from.longitude) * getMetresPerDegreeEast(from.latitude);
    const lengthM = Math.hypot(northM, eastM);
    const cruiseMPerS = Math.min(nextRandom(28, 68) / 3.6, Math.sqrt(ACCELERATION_M_PER_S2 * lengthM));
    const driveS = lengthM / cruiseMPerS + cruiseMPerS / ACCELERATION_M_PER_S2;
    const directionDeg = Math.round(Math.atan2(eastM, northM) / RADIANS_PER_DEGREE + 360) % 360;
    route.legs.push({ from, to, directionDeg, lengthM, cruiseMPerS, driveS, startM: route.lapM, startS: route.lapS });
    const isDelivery = nextRandom(0, 1) < 0.1;
    route.lapM += lengthM;
    route.lapS += driveS + (isDelivery ? nextRandom(120, 420) : nextRandom(0, 40));
  }
  return route;
}

/** Returns the position `lapS` seconds after the start of a lap. */
export function computeRoutePosition({ legs }: VehicleRoute, lapS: number): RoutePosition {
  const leg = legs.findLast(({ startS }) => startS <= lapS) ?? legs[0];
  const { from, to, lengthM, cruiseMPerS, driveS } = leg;
  const elapsedS = Math.min(lapS - leg.startS, driveS);
  const remainingS = driveS - elapsedS;
  const speedMPerS = Math.min(cruiseMPerS, ACCELERATION_M_PER_S2 * Math.min(elapsedS, remainingS));
  const rampM = speedMPerS ** 2 / (2 * ACCELERATION_M_PER_S2);
  const isCruising = speedMPerS === cruiseMPerS;
  const travelledM = isCruising ? cruiseMPerS * elapsedS - rampM : elapsedS < remainingS ? rampM : lengthM - rampM;
  return {
    latitude: from.latitude + (to.latitude - from.latitude) * travelledM / lengthM,
    longitude: from.longitude + (to.longitude - from.longitude) * travelledM / lengthM,
    directionDeg: leg.directionDeg,
    speedKmh: speedMPerS * 3.6,
    accelerationMPerS2: isCruising || speedMPerS === 0 ? 0 : Math.sign(remainingS - elapsedS) * ACCELERATION_M_PER_S2,
    distanceM: leg.startM + travelledM,
  };
}
