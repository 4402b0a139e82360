"""The self-test's verdict on each part: whether it passed, and what was found or which wire to check."""

import os

import microcontroller
import supervisor

from handheld.devices import drive, pins
from handheld.devices.battery import Cell
from handheld.devices.motion import OUT_X_L_ONWARDS, Motion
from handheld.devices.panel import Panel
from handheld.devices.repair import advice, wires
from handheld.devices.save_files import BACKUP, BACKUP_SIZE
from handheld.devices.saves import Saves
from handheld.saving import keys

_WHO_AM_I = b"\x0f"
_LIS3DH = 0x33
_TENTHS_MV = (3400, 3600, 3690, 3740, 3780, 3820, 3870, 3930, 4000, 4080, 4170)  # A LiPo, 0% to 100%.


def was_switched_on() -> bool:
    """Rather than restarted in the middle of play, when a button may well be down."""
    reasons = microcontroller.ResetReason
    return supervisor.runtime.run_reason == supervisor.RunReason.STARTUP and (
        microcontroller.cpu.reset_reason in (reasons.POWER_ON, reasons.RESET_PIN)
    )


def panel(device: Panel, was_confirmed: bool) -> "tuple[bool, str]":
    if not device.driver:
        return False, advice(device.bus)
    if was_confirmed:
        return True, "The picture is right."
    other = "SSD1306" if pins.IS_SH1106 else "SH1106"
    return False, (
        f'Not confirmed. In settings.toml, for noise or a shifted picture try MIMIC_PANEL = "{other}". '
        f"If upside down, MIMIC_ROTATION = {0 if pins.IS_ROTATED else 180}."
    )


def piezo(was_heard: bool) -> "tuple[bool, str]":
    if not pins.PIEZO:
        return True, "None is set up."
    if was_heard:
        return True, "It was heard."
    return False, f"Not heard. Check its wires to {pins.NAMES[8]} and GND. It must be a passive piezo."


def sensor(motion: Motion) -> "tuple[bool, str]":
    if not motion.read(_WHO_AM_I, 1):
        return False, f"No sensor at 0x18 or 0x19. Check its {wires()}. A also rolls the dice."
    chip = "LIS3DH" if motion.samples[0] == _LIS3DH else f"A clone (ID 0x{motion.samples[0]:02X})"
    if motion.read(OUT_X_L_ONWARDS, 6):
        mg = round(sum(motion.mg(at) ** 2 for at in (0, 2, 4)) ** 0.5)
        if 700 < mg < 1300:
            return True, f"{chip} feels gravity as {mg} mg."
        chip += f" reads {mg} mg at rest, not 1000"
    return False, f"{chip}. Check its {wires()}."


def _percent(cell_mv: int) -> int:
    for tenth in range(10):
        low, high = _TENTHS_MV[tenth], _TENTHS_MV[tenth + 1]
        if cell_mv < high:
            return max(0, 10 * tenth + 10 * (cell_mv - low) // (high - low))
    return 100


def gauge(cell: Cell) -> "tuple[bool, str]":
    name = pins.NAMES[9]
    if not pins.BATTERY:
        return True, "No gauge is set up."
    cell.find()
    cell_mv = cell.millivolts()
    if cell_mv:
        return True, f"{cell_mv / 1000:.2f} V on {name}, about {_percent(cell_mv)}%."
    if name != "VOLTAGE_MONITOR":
        return False, (
            f"No cell reads on {name}. Check its plug, and the resistors from {name} to BAT and to GND. "
            'Without them, set MIMIC_BATTERY = "none".'
        )
    if supervisor.runtime.usb_connected:
        return True, "USB hides the cell. Unplug it to test the gauge."
    return False, "VSYS is not at a cell's voltage. Unplug USB, and check the cell's wires to VSYS and GND."


def storage(kept: Saves) -> "tuple[bool, str]":
    if kept.too_new:
        return False, "The saves are from a later release. Update the firmware."
    token = os.urandom(8)
    kept.put((keys.SELF_TEST, token))
    nvm = microcontroller.nvm
    is_kept = nvm is not None and token in bytes(nvm[:])
    kept.put((keys.SELF_TEST, b""))
    if not is_kept:
        return False, "The flash didn't keep a test value. No wire is at fault: install CircuitPython again."
    if drive.rewrite(BACKUP, BACKUP_SIZE, lambda file: None):
        return True, "Saves are kept, and the drive can be written."
    if supervisor.runtime.usb_connected:
        return True, "Saves are kept. Unplug the computer to test the drive too."
    return False, "The drive can't be written. Free some space on CIRCUITPY, and deploy again."
