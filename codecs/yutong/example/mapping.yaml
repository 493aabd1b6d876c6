# AN INVENTED EXAMPLE. This is NOT Yutong's format, which is not public.
# Copy it, and take the paths and units from Yutong's interface document. docs/yutong-mqtt.md explains each entry.
version: 1

# The array of reports. Other paths are relative to a report, or to the payload root if they begin with "$".
batch: reports

device: terminal
vin: vin
time: { path: time, format: "yyyy-MM-dd HH:mm:ss", zone: Asia/Shanghai }
backfill: resent
coordinates: wgs84

fields:
  latitude: gps.lat
  longitude: gps.lon
  position_valid: gps.fix
  direction_deg: gps.heading
  speed_kmh: { path: speed, scale: 0.1, missing: [65535] }
  total_mileage_km: { path: odometer, unit: m }
  soc_percent: { path: battery.soc, missing: [255] }
  total_voltage_v: battery.volts
  total_current_a: { path: battery.amps, scale: 0.1, offset: -1000 }
  charging_state:
    path: battery.charging
    values: { 0: not_charging, 1: parked_charging }
  cell_voltages_v: { path: battery.cells, unit: mV }
  hydrogen_remaining_percent: hydrogen.level
  hydrogen_max_pressure_mpa: { path: hydrogen.pressure, unit: bar }

alarms:
  hydrogen_leak: { path: warnings, when: [H2_LEAK] }
  soc_low: { path: warnings, when: [LOW_SOC] }

# These members are redacted before anything is stored.
secrets: [$.token, driver.national_id]
