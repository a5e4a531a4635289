/** Where Linux keeps a graphics card: with most drivers, with NVIDIA's own, and under WSL. */
const DEVICES = ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'];

/** False only where it is certain that there is none, as in many virtual machines. */
export function mayHaveGraphicsCard(platform: string, exists: (path: string) => boolean): boolean {
  return platform !== 'linux' || DEVICES.some((device) => exists(device));
}
