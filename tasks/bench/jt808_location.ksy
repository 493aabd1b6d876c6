# The body of JT/T 808's 0x0200 with its common items, for comparing Kaitai Struct with the generated decoder.
meta:
  id: location_report
  endian: be
seq:
  - { id: alarms, type: u4 }
  - { id: status, type: u4 }
  - { id: latitude, type: s4 }
  - { id: longitude, type: s4 }
  - { id: altitude, type: s2 }
  - { id: speed, type: u2 }
  - { id: direction, type: u2 }
  - { id: time, size: 6 }
  - { id: items, type: item, repeat: eos }
types:
  item:
    seq:
      - { id: id, type: u1 }
      - { id: length, type: u1 }
      # The size confines each item to its length, so that one which does not fit cannot derail the next.
      - id: body
        size: length
        type:
          switch-on: id
          cases:
            0x01: four_bytes
            0x02: two_bytes
            0x03: two_bytes
            0x30: one_byte
            0x31: one_byte
  four_bytes:
    seq: [{ id: value, type: u4 }]
  two_bytes:
    seq: [{ id: value, type: u2 }]
  one_byte:
    seq: [{ id: value, type: u1 }]
